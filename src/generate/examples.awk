# Reads files of cases and prints, each without its `expect`:
#   TOPIC(name, text)   for each file of positions/examples
#   RULING(id, text)    for each ruling, the shortest case that expects it to be decisive
# A case's own keys start in the first column.

function quoted(text,    out, i, c) {
    out = "\""
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        if (c == "\n")
            out = out "\\n\"\n\""
        else
            out = out (c == "\\" || c == "\"" || c == "?" ? "\\" : "") c
    }
    return out "\""
}

# `expect` with its block style rewritten as flow style, so that one scan reads both.
function add_expectation(line,    indent) {
    sub(/(^|[ \t])#.*/, "", line)
    if (line !~ /[^ ]/)
        return
    indent = match(line, /[^ ]/)
    for (; blocks && indent <= block_indent[blocks]; blocks--)
        expectation = expectation "}"
    expectation = expectation line ","
    if (line ~ /: *$/) {
        sub(/ *,$/, " {", expectation)
        block_indent[++blocks] = indent
    }
}

# Only the case's own `decisive` counts, not one under `readings`.
function decisive_pairs(    i, c, depth, rest) {
    for (i = 1; i <= length(expectation); i++) {
        c = substr(expectation, i, 1)
        depth += (c == "{") - (c == "}")
        if (depth == 1 && substr(expectation, i, 9) == "decisive:") {
            rest = substr(expectation, i + 9)
            sub(/}.*/, "", rest)
            gsub(/[ {"']/, "", rest)
            return rest
        }
    }
    return ""
}

function end_case(    pairs, count, i, ruling) {
    sub(/\n+$/, "\n", body)
    if (topic != "" && body != "")
        print "TOPIC(\"" topic "\", " quoted(commented body) ")"
    count = split(decisive_pairs(), pairs, ",")
    for (i = 1; i <= count; i++) {
        ruling = pairs[i]
        if (!sub(/:true$/, "", ruling))
            continue
        if (!(ruling in shortest))
            rulings[++ruling_count] = ruling
        if (!(ruling in shortest) || length(body) < length(shortest[ruling]))
            shortest[ruling] = body
    }
    body = expectation = commented = topic = ""
    expecting = blocks = 0
}

FNR == 1 {
    end_case()
    if (FILENAME ~ /(^|\/)examples\/[^\/]*$/) {
        topic = FILENAME
        gsub(/.*\/|\.yaml$/, "", topic)
    }
}
/^---/ { end_case(); next }
body == "" && /^(#|$)/ { commented = commented $0 "\n"; next }
/^[^ #]/ { expecting = /^expect:/ }
expecting { add_expectation($0); next }
{ body = body $0 "\n" }

END {
    end_case()
    for (r = 1; r <= ruling_count; r++)
        print "RULING(\"" rulings[r] "\", " quoted(shortest[rulings[r]]) ")"
}

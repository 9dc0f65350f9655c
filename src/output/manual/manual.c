#include "output/manual/manual.h"

#include <string.h>

#include "output/markup/json.h"
#include "talk/reader.h"

static void add_roff(Text *out, const char *words, size_t length)
{
    static const char *const ESCAPES[] = {['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['`'] = "\\(ga",
                                          ['"'] = "\\(dq", ['^'] = "\\(ha", ['~'] = "\\(ti"};
    text_add(out, *words == '.' ? "\\&" : "");
    for (const char *at = words; at < words + length; at++) {
        const char *escape = *at > 0 && *at <= '~' ? ESCAPES[(int)*at] : NULL;
        text_add_bytes(out, escape ? escape : at, escape ? strlen(escape) : 1);
    }
}

/* What stands between backticks is set in bold. */
static void put_prose(Text *out, const char *words, size_t length)
{
    bool bold = false;
    for (const char *at = words, *end = words + length; at < end; at++) {
        const char *tick = memchr(at, '`', (size_t)(end - at));
        add_roff(out, at, (size_t)((tick ? tick : end) - at));
        bold = tick ? !bold : bold;
        text_add(out, !tick ? "" : bold ? "\\fB" : "\\fR");
        at = tick ? tick : end - 1;
    }
    text_add(out, bold ? "\\fR\n" : "\n");
}

/* A paragraph a line, where a run of indented lines is an example. */
static void put_passage(Text *out, const char *text, size_t length)
{
    bool in_example = false;
    for (size_t at = 0, count = 0; at < length; at += count + 1) {
        count = strcspn(text + at, "\n\v");
        const bool example = text[at] == ' ';
        if (example != in_example)
            text_add(out, example ? ".RS\n.EX\n" : ".EE\n.RE\n");
        in_example = example;
        if (example) {
            const size_t indent = strspn(text + at, " ");
            add_roff(out, text + at + indent, count - indent);
            text_add_char(out, '\n');
        } else if (count) {
            text_add(out, ".PP\n");
            put_prose(out, text + at, count);
        }
    }
    text_add(out, in_example ? ".EE\n.RE\n" : "");
}

static void put_flag(Text *out, const struct argp_option *flag, Formats formats)
{
    text_add(out, ".TP\n");
    if (flag_letter(flag))
        text_format(out, "\\fB\\-%c\\fR, ", flag_letter(flag));
    text_add(out, "\\fB\\-\\-");
    add_roff(out, flag->name, strlen(flag->name));
    text_format(out, "\\fR%s\\fI", flag->arg ? " " : "");
    if (flag->arg)
        add_roff(out, flag->arg, strlen(flag->arg));
    text_add(out, "\\fR\n");
    if (flag->doc)
        put_prose(out, flag->doc, strlen(flag->doc));
    if (flag->arg && strcmp(flag->arg, "FORMAT") == 0) {
        word_formats(formats, out);
        text_add_char(out, '\n');
    }
}

void write_manual_command(const char *name, const struct argp *syntax, Formats formats, Text *out)
{
    const char *usage = syntax->args_doc ? syntax->args_doc : "", *doc = syntax->doc ? syntax->doc : "";
    text_format(out, ".SS %s\n", name);
    do {
        const size_t length = strcspn(usage, "\n");
        text_format(out, "\\fBmentat %s\\fR [OPTION...] ", name);
        add_roff(out, usage, length);
        usage += length + (usage[length] == '\n');
        text_add(out, *usage ? "\n.br\n" : "\n");
    } while (*usage);
    const size_t before = strcspn(doc, "\v");
    put_passage(out, doc, before);
    const Flags flags = flags_of(syntax);
    for (size_t i = 0; i < flags.count; i++)
        put_flag(out, flags.items[i], formats);
    if (doc[before])
        put_passage(out, doc + before + 1, strlen(doc + before + 1));
}

void write_manual_start(Text *out)
{
    text_add(
        out,
        ".TH MENTAT 1 " MENTAT_RELEASED " \"mentat " MENTAT_VERSION "\" \"User Commands\"\n"
        ".nh\n.ad l\n"
        ".SH NAME\nmentat \\- a rules judge for the board game Dune\n"
        ".SH SYNOPSIS\n\\fBmentat\\fR TEXT\n.br\n\\fBmentat\\fR COMMAND [OPTION...] [ARGUMENT...]\n"
        ".SH DESCRIPTION\n"
        "\\fBmentat\\fR judges Dune (Gale Force Nine, 2019) and its three expansions.\n"
        "Give it a \\fIcase\\fR, which is a position and a proposed action in YAML or JSON.\n"
        "It prints the legal outcome and cites each step.\n"
        "Where the published rules are silent it says so, names the provisional reading that it used, and "
        "says whether another would change the result.\n"
        ".PP\n\\fBmentat example\\fR prints cases to start from, and \\fBmentat list\\fR the keys and ids "
        "that "
        "they use.\nEvery command takes \\fB\\-\\-help\\fR.\n"
        ".SH SENTENCES\n"
        "A TEXT that describes an action is judged, and one that asks about a rule is looked up.\n"
        "A sentence may give facts and choices too. Words that are not understood are refused, never "
        "skipped.\n"
        "There is one for each action:\n.PP\n.RS\n.EX\n");
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        const char *example = example_sentence((ActionKind)kind);
        add_roff(out, example, strlen(example));
        text_add(out, *example ? "\n" : "");
    }
    text_add(out, ".EE\n.RE\n.SH COMMANDS\n");
}

void write_manual_end(Text *out)
{
    text_add(out, ".SH EXIT STATUS\n"
                  ".TP\n0\nThe action is legal, or the command succeeded.\n"
                  ".TP\n1\nThe action is illegal, a check failed, or no rule was found.\n"
                  ".TP\n2\nThe input or the call is wrong.\n"
                  ".TP\n3\nSomeone must answer a question first.\n"
                  ".TP\n4\nWith \\fB\\-\\-strict\\fR, a default reading decided the verdict.\n"
                  ".PP\nOver many cases the highest counts, and 2 outranks them all.\n"
                  ".SH ENVIRONMENT\n"
                  ".TP\n.B MENTAT_RULINGS\nA file of house rulings: a map from ruling to reading.\n"
                  ".TP\n.B NO_COLOR\nIf set, nothing is printed in colour.\n"
                  ".SH SEE ALSO\n.BR jq (1)\n");
}

void write_command_json(const char *name, const char *summary, const struct argp *syntax, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_string(root, "command", name);
    put_json_string(root, "summary", summary);
    put_json_string(root, "arguments", syntax->args_doc);
    Text words = {0};
    for (const char *at = syntax->doc ? syntax->doc : ""; *at; at++)
        text_add_bytes(&words, *at == '\v' ? "\n\n" : at, *at == '\v' ? 2 : 1);
    put_json_words(root, "help", &words);
    json_t *options = put_json_array(root, "options");
    const Flags flags = flags_of(syntax);
    for (size_t i = 0; i < flags.count; i++) {
        json_t *object = put_json_object(options, NULL);
        put_json_string(object, "name", flags.items[i]->name);
        put_json_string(object, "argument", flags.items[i]->arg);
        put_json_string(object, "help", flags.items[i]->doc);
    }
    end_json_line(&line, out);
}

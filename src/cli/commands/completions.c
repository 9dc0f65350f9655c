/* mentat completions: a script for each shell, and the query that all of them make. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/completion/offers.h"
#include "cli/print.h"
#include "output/markup/json.h"

enum { OPTION_JSON = 0x300, OPTION_WORDS };

static const char BASH[] =
    "# Completion for mentat in bash.\n"
    "_mentat() {\n"
    "    local line=${COMP_LINE:0:COMP_POINT} word kept each\n"
    "    local -a words\n"
    "    read -ra words <<< \"$line\"\n"
    "    [[ $line == *[[:space:]] ]] && words+=(\"\")\n"
    "    word=${words[${#words[@]}-1]}\n"
    "    # bash replaces only what follows the last = or :\n"
    "    kept=${word%\"$2\"}\n"
    "    COMPREPLY=()\n"
    "    while IFS= read -r each; do\n"
    "        if [[ $each == :files ]]; then\n"
    "            compopt -o filenames 2>/dev/null\n"
    "            while IFS= read -r each; do COMPREPLY+=(\"$each\"); done < <(compgen -f -- \"$2\")\n"
    "        else\n"
    "            COMPREPLY+=(\"${each#\"$kept\"}\")\n"
    "        fi\n"
    "    done < <(\"${1/#\\~/$HOME}\" completions --words -- \"${words[@]:1}\" 2>/dev/null)\n"
    "    if [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *[=.] ]]; then\n"
    "        compopt -o nospace +o filenames 2>/dev/null\n"
    "    fi\n"
    "    return 0\n"
    "}\n"
    "complete -F _mentat mentat\n";

static const char ZSH[] = "#compdef mentat\n"
                          "_mentat() {\n"
                          "    local -a found\n"
                          "    local before=$compstate[nmatches]\n"
                          "    found=(${(f)\"$(${~words[1]} completions --words -- "
                          "\"${(@)words[2,CURRENT-1]}\" \"$PREFIX\" 2>/dev/null)\"})\n"
                          "    (( ${found[(I):files]} )) && _files\n"
                          "    found=(${found:#:files})\n"
                          "    compadd -Q -S '' -- ${(M)found:#*[=.]}\n"
                          "    compadd -Q -- ${found:#*[=.]}\n"
                          "    (( compstate[nmatches] > before ))\n"
                          "}\n"
                          "if [[ $funcstack[1] == _mentat ]]; then\n"
                          "    _mentat \"$@\"\n"
                          "else\n"
                          "    compdef _mentat mentat\n"
                          "fi\n";

static const char FISH[] = "# Completion for mentat in fish.\n"
                           "function __mentat_complete\n"
                           "    set -l words (commandline -opc)\n"
                           "    set -l word (commandline -ct)\n"
                           "    set -l program (string replace -r -- '^~/' \"$HOME/\" $words[1])\n"
                           "    set -e words[1]\n"
                           "    for each in ($program completions --words -- $words \"$word\" 2>/dev/null)\n"
                           "        if test \"$each\" = :files\n"
                           "            __fish_complete_path \"$word\"\n"
                           "        else\n"
                           "            printf '%s\\n' $each\n"
                           "        end\n"
                           "    end\n"
                           "end\n"
                           "complete -c mentat -f -a '(__mentat_complete)'\n";

static const char *const SHELLS[] = {"bash", "zsh", "fish"}, *const SCRIPTS[] = {BASH, ZSH, FISH};

typedef struct Request {
    bool json, query;
    size_t shell;
    char **words;
    size_t count;
} Request;

static error_t parse(int key, char *argument __attribute__((unused)), struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case OPTION_JSON:
        request->json = true;
        return 0;
    case OPTION_WORDS:
        request->query = true;
        return 0;
    case ARGP_KEY_ARGS:
        request->words = state->argv + state->next;
        request->count = (size_t)(state->argc - state->next);
        state->next = state->argc;
        return 0;
    case ARGP_KEY_END:
        if (!request->query && request->count != 1)
            usage_error(state, "name one shell: bash, zsh or fish");
        if (!request->query)
            request->shell = name_argument(state, "shell", request->words[0], SHELLS, COUNT_OF(SHELLS));
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static void write_offers(const Request *request, Text *out)
{
    const size_t before = request->count ? request->count - 1 : 0;
    Offers offers = {.word = request->count ? request->words[before] : ""};
    complete_line(request->words, before, &offers);
    if (request->json) {
        Guard line;
        json_t *object = begin_json_line(&line), *words = put_json_array(object, "words");
        for (size_t i = 0; i < offers.found.count; i++)
            put_json_string(words, NULL, offers.found.items[i]);
        put_json_flag(object, "files", offers.files);
        end_json_line(&line, out);
    } else {
        for (size_t i = 0; i < offers.found.count; i++)
            text_format(out, "%s\n", offers.found.items[i]);
        text_add(out, offers.files ? ":files\n" : "");
    }
    arena_free(&offers.arena);
}

static const struct argp_option FLAGS[] = {
    {"json", OPTION_JSON, NULL, 0, "Print one JSON object", 0},
    {"words", OPTION_WORDS, NULL, 0,
     "Take the arguments as a command line, and print what its last word can become; `:files` stands for the "
     "names of files",
     0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "bash|zsh|fish",
    .doc = "Print a script with which the shell completes commands, options, actions, keys and ids.\v"
           "Examples:\n"
           "  source <(mentat completions bash)\n"
           "  mentat completions zsh > ~/.zfunc/_mentat\n"
           "  mentat completions fish | source\n"
           "  mentat completions --words -- judge ship to=car",
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&request});
    Text out = {0};
    if (request.query) {
        write_offers(&request, &out);
    } else if (request.json) {
        Guard line;
        json_t *object = begin_json_line(&line);
        put_json_string(object, "shell", SHELLS[request.shell]);
        put_json_string(object, "script", SCRIPTS[request.shell]);
        end_json_line(&line, &out);
    } else {
        text_add(&out, SCRIPTS[request.shell]);
    }
    print_text(&out);
    return EXIT_LEGAL;
}

const Command completions_command = {"completions", "Print completions for bash, zsh or fish", &SYNTAX, run,
                                     0};

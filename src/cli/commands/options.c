/* mentat options: what a faction may do. */
#include <string.h>
#include <unistd.h>

#include "cli/cases.h"
#include "cli/print.h"
#include "cli/sentence_words.h"
#include "output/menu/menu.h"
#include "output/verdict_page.h"
#include "talk/reader.h"

typedef struct Listing {
    CaseOptions cases;
    OutputOptions output;
    Faction by;
    ActionKind kind;
    Text sentence;
    bool unread; /* the sentence is refused, and the reader of cases will say why */
    Menu menu;
} Listing;

static ExitStatus list_options(const Hearing *hearing, void *context)
{
    Listing *listing = context;
    const Position *position = &hearing->proposal->position;
    if (position->players_known && !is_playing(position, listing->by)) {
        Diagnostic error;
        diagnose(&error, "`%s` is not among the `players`", id_text(VOCABULARY_FACTION, listing->by));
        diagnostic_help(&error, "name a faction that is in this game after `by=`");
        case_reader_locate(hearing->reader, &position->players, &error);
        return reject_case(hearing, &error);
    }
    compile_menu(&listing->menu, hearing->proposal, listing->by, listing->kind, hearing->output->viewer);
    if (hearing->output->format == FORMAT_JSON) {
        write_menu_json(&listing->menu, hearing->out);
    } else {
        Page page = {.out = hearing->out, hearing->output->format == FORMAT_MARKDOWN, hearing->colour};
        page_understood(&page, hearing->proposal, hearing->output->viewer);
        page_menu(&page, &listing->menu);
        page_free(&page);
    }
    return EXIT_LEGAL;
}

static ActionKind kind_argument(const struct argp_state *state, const char *word)
{
    const char *names[ACTION_KIND_COUNT];
    size_t count = 0;
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        if (has_options((ActionKind)kind))
            names[count++] = id_text(VOCABULARY_ACTION_KIND, kind);
    }
    return vocabulary_find(VOCABULARY_ACTION_KIND,
                           names[name_argument(state, "kind of option", word, names, count)]);
}

/* A sentence gives facts, and may say whose options are wanted and of which kind. One word is no sentence. */
static void take_sentence(const struct argp_state *state, Listing *listing)
{
    const char *text = text_chars(&listing->sentence);
    if (!strpbrk(text, " \n")) {
        if (vocabulary_find(VOCABULARY_FACTION, text))
            usage_error(state, "name the faction as `by=%s`", text);
        listing->kind = *text ? kind_argument(state, text) : listing->kind;
        return;
    }
    case_options_add(&listing->cases, &listing->cases.overrides.sentences, text);
    Heard heard;
    const bool read = read_sentence(text, &(Setting){.speaker = listing->by}, &listing->cases.arena, &heard);
    listing->unread = !read;
    listing->cases.overrides.speaker = listing->by;
    listing->by = listing->by ? listing->by : heard.subject;
    listing->kind = listing->kind ? listing->kind : heard.option;
}

static void take_argument(const struct argp_state *state, Listing *listing, const char *word)
{
    const bool exists = strcmp(word, "-") == 0 || access(word, F_OK) == 0;
    if (strncmp(word, "by=", 3) == 0)
        listing->by = (Faction)id_argument(state, VOCABULARY_FACTION, word + 3);
    else if (!exists && is_loose(word) &&
             (strpbrk(word, " \n") || listing->sentence.length || !is_action(word)))
        text_add_item(&listing->sentence, " ", word);
    else if (!exists && strchr(word, '='))
        usage_error(state, "`options` takes only `by=FACTION`, not `%s`; state a fact with --set", word);
    else if (!vocabulary_find(VOCABULARY_ACTION_KIND, word) && (exists || strpbrk(word, "./")))
        case_options_add(&listing->cases, &listing->cases.files, word);
    else if (listing->kind)
        usage_error(state, "name one kind of option, or none for all; `%s` is a second", word);
    else
        listing->kind = kind_argument(state, word);
}

static void check_call(const struct argp_state *state, const Listing *listing)
{
    const Overrides *overrides = &listing->cases.overrides;
    if (!listing->by && !listing->unread)
        usage_error(state, "say whose options are wanted, as in `by=emperor`");
    if (!listing->cases.files.count && !overrides->sets.count && !overrides->sentences.count)
        usage_error(state, "no position was given: name a file, or state facts with --set");
    if (overrides->choices.count)
        usage_error(state, "--choose answers the questions of one action, and `options` judges none");
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Listing *listing = state->input;
    if (key == ARGP_KEY_ARG) {
        take_argument(state, listing, argument);
    } else if (key == ARGP_KEY_END) {
        take_sentence(state, listing);
        check_call(state, listing);
    } else {
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static const struct argp_child CHILDREN[] = {
    {&CASE_OPTIONS, 0, "The position:", 1},
    {&OUTPUT_OPTIONS, 0, "The output:", 2},
    {0},
};

static const struct argp SYNTAX = {
    .parser = parse,
    .args_doc = "[FILE...] by=FACTION [ship|move|revive|battle|bid|ally|...]\n[FILE...] SENTENCE",
    .doc = "Say what a faction may do: where it can ship and at what price, where each group can go, what it "
           "can "
           "revive, bid, dial and play, and with whom it can ally. Without a kind, it covers those of the "
           "stated "
           "phase. An action in FILE is ignored, unless it is that faction's battle: its Voice then binds "
           "the plans.\v"
           "Examples:\n"
           "  mentat options \"where can the Guild ship with 3 spice? storm is in 7\"\n"
           "  mentat options game.yaml by=emperor\n"
           "  mentat options by=guild ship --set storm=7 --set factions.guild.spice=3\n"
           "  mentat options game.yaml by=fremen move --json | jq '.move[].to'\n"
           "\n"
           "Exit status: 0 even if it may do nothing, or 2 for an error.",
    .children = CHILDREN,
};

static ExitStatus run(int argc, char **argv)
{
    Listing listing = {.cases.overrides = {.action_optional = true, .with_battle = true}};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&listing, &listing.cases, &listing.output});
    const ExitStatus status = hear_cases(&listing.cases, &listing.output, list_options, &listing);
    text_free(&listing.sentence);
    menu_free(&listing.menu);
    case_options_free(&listing.cases);
    return status;
}

const Command options_command = {"options", "Say what a faction may ship, move, bid, revive or dial", &SYNTAX,
                                 run, FORMAT_BIT(FORMAT_MARKDOWN)};

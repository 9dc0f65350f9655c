/* Covers the sentence with phrases from left to right, longest first, and backs out of a choice that fails.
 */
#include "talk/reader.h"

#include <string.h>

#include "talk/discourse.h"
#include "talk/refusal.h"

/* The work allowed for each token keeps the time in proportion to the text, whatever it says. */
enum { STEPS_PER_TOKEN = 5000, STEPS_PER_ATTEMPT = 300, SPARE_TOKENS = 150 };

/* A reading that takes many second choices is more likely an accident than what was meant. */
enum { MOST_DETOURS = 2, TOKENS_PER_FURTHER_DETOUR = 30 };

/* An understanding that has been tried from a token on, and led nowhere. */
typedef struct DeadEnd {
    uint64_t hash;
    size_t detours;
    const struct DeadEnd *next;
} DeadEnd;

typedef struct Junction {
    bool matched;
    Matches matches;
    const DeadEnd *visited;
} Junction;

typedef struct Turn {
    Understanding understanding;
    size_t token, next_match;
    size_t detours; /* the phrases so far that were taken after a better one had fitted and led nowhere */
    bool followed;  /* one has fitted here */
} Turn;

typedef struct Search {
    Attempt attempt;
    Junction *junctions; /* one for each token */
    Turn *turns;
    size_t depth, room;
    long budget;
    Impasse impasse;
} Search;

static uint64_t hash_of(const Understanding *understanding)
{
    uint64_t hash = understanding->hash;
    for (size_t i = 1; i < REMEMBERED_COUNT; i++) {
        const char *value = understanding->remembered[i] ? understanding->remembered[i] : "";
        hash = hash_bytes(hash + (understanding->unused[i].end != 0), value, strlen(value) + 1);
    }
    return hash;
}

static void note_impasse(Search *search, size_t token, ActionKind kind, Misfit misfit)
{
    Impasse *impasse = &search->impasse;
    if (token > impasse->token || misfit.gravity == MISFIT_FINAL ||
        (token == impasse->token && misfit.gravity > impasse->misfit.gravity))
        *impasse = (Impasse){token, misfit, kind};
}

static void go_on_from(Search *search, size_t token, size_t detours)
{
    Arena *arena = search->attempt.tokens->arena;
    Junction *junction = &search->junctions[token];
    if (detours > MOST_DETOURS + token / TOKENS_PER_FURTHER_DETOUR)
        return;
    const uint64_t hash = hash_of(&search->attempt.now);
    for (const DeadEnd *end = junction->visited; end; end = end->next, search->budget--)
        if (end->hash == hash && end->detours <= detours)
            return;
    DeadEnd *visit = arena_take(arena, sizeof *visit);
    *visit = (DeadEnd){hash, detours, junction->visited};
    junction->visited = visit;
    if (!junction->matched && token < search->attempt.tokens->count)
        junction->matches = matches_at(search->attempt.tokens, token, &search->budget);
    junction->matched = true;
    if (search->depth == search->room)
        search->turns = arena_grow(arena, search->turns, search->room++, sizeof(Turn));
    search->turns[search->depth++] =
        (Turn){.understanding = search->attempt.now, .token = token, .detours = detours};
    note_impasse(search, token, search->attempt.now.kind, (Misfit){0});
}

static bool find_reading(Search *search, Heard *heard)
{
    Attempt *attempt = &search->attempt;
    const Tokens *tokens = attempt->tokens;
    go_on_from(search, 0, 0);
    while (search->depth && search->impasse.misfit.gravity != MISFIT_FINAL &&
           (search->budget -= STEPS_PER_ATTEMPT) > 0) {
        Turn *turn = &search->turns[search->depth - 1];
        const Matches *matches = &search->junctions[turn->token].matches;
        attempt->now = turn->understanding;
        attempt->misfit = (Misfit){0};
        if (turn->next_match < matches->count) {
            const Match *match = &matches->items[turn->next_match++];
            attempt->misfit.said =
                (Stretch){tokens->items[match->start].said.start, tokens->items[match->end - 1].said.end};
            if (take_phrase(attempt, match)) {
                const size_t detours = turn->detours + turn->followed;
                turn->followed = true;
                go_on_from(search, match->end, detours);
            } else if (attempt->misfit.cause) {
                note_impasse(search, match->end - 1, turn->understanding.kind, attempt->misfit);
            }
            continue;
        }
        search->depth--;
        if (turn->token < tokens->count)
            continue;
        if (take_end(attempt, heard))
            return true;
        if (!search->impasse.misfit.cause || search->impasse.token < tokens->count)
            search->impasse = (Impasse){tokens->count, attempt->misfit, attempt->now.kind};
    }
    return false;
}

/* The conversation starts from whoever speaks, is asked or last acted, and from where that was. */
static void set_the_scene(Attempt *attempt, Statements *earlier)
{
    const Setting *setting = attempt->setting;
    const Action *action = setting_action(setting);
    const char **remembered = attempt->now.remembered;
    Arena *arena = attempt->tokens->arena;
    if (action) {
        state_action(earlier, action, 0, arena);
        attempt->now.kind = action->kind;
        remembered[VARIABLE_WHO] = value_at(attempt, ".by");
        remembered[VARIABLE_PLACE] = value_at(attempt, ".in");
        remembered[VARIABLE_THERE] = action->terms.in ? remembered[VARIABLE_PLACE] : value_at(attempt, ".to");
    }
    if (setting->speaker)
        remembered[VARIABLE_WHO] = remembered[VARIABLE_ME] = id_text(VOCABULARY_FACTION, setting->speaker);
    remembered[VARIABLE_THEY] = remembered[VARIABLE_WHO];
    remembered[VARIABLE_STOP] = "yes";
    if (setting->open.question)
        attempt->open_key = choice_key_in_path(&setting->open, arena);
}

/* "I" may be used before the sentence says who that is. */
static const char *speaker_named(const Search *failed)
{
    Attempt attempt = failed->attempt;
    long budget = (long)attempt.tokens->count * STEPS_PER_TOKEN;
    for (size_t token = 0; token < attempt.tokens->count; token++) {
        const Matches matches = matches_at(attempt.tokens, token, &budget);
        for (size_t i = 0; i < matches.count && (budget -= STEPS_PER_ATTEMPT) > 0; i++) {
            attempt.now = (Understanding){0};
            if (take_phrase(&attempt, &matches.items[i]) && attempt.now.remembered[VARIABLE_ME])
                return attempt.now.remembered[VARIABLE_ME];
        }
    }
    return NULL;
}

static Search search_of(Attempt start)
{
    const Tokens *tokens = start.tokens;
    return (Search){.attempt = start,
                    .junctions = arena_take(tokens->arena, (tokens->count + 1) * sizeof(Junction)),
                    .budget = (long)(tokens->count + SPARE_TOKENS) * STEPS_PER_TOKEN};
}

static bool search_sentence(const char *text, const Setting *setting, Arena *arena, Heard *heard)
{
    if (strnlen(text, LONGEST_SENTENCE + 1) > LONGEST_SENTENCE) {
        *heard = (Heard){
            .refusal = {.cause = arena_format(arena, "a sentence is at most %d bytes long", LONGEST_SENTENCE),
                        .help = "put the position in a file, and say only the action"}};
        return false;
    }
    const Tokens tokens = tokens_of(text, arena);
    Statements earlier = {0};
    Attempt start = {.tokens = &tokens, .text = text, .setting = setting, .earlier = &earlier};
    set_the_scene(&start, &earlier);
    Search search = search_of(start);
    if (find_reading(&search, heard))
        return true;
    if (!setting->speaker && (start.now.remembered[VARIABLE_ME] = speaker_named(&search))) {
        search = search_of(start);
        if (find_reading(&search, heard))
            return true;
    }
    *heard = (Heard){.refusal = refusal_for(text, &tokens, &search.impasse)};
    return false;
}

static const char *kept_in(Arena *arena, const char *text)
{
    return text ? arena_copy(arena, text) : NULL;
}

/* The search takes far more memory than what it finds, and judging can then use the same pages. */
bool read_sentence(const char *text, const Setting *setting, Arena *arena, Heard *heard)
{
    Arena scratch = {0};
    const bool read = search_sentence(text, setting, &scratch, heard);
    const Statements found = heard->statements;
    heard->statements = (Statements){0};
    for (size_t i = 0; i < found.count; i++) {
        Statement statement = found.items[i];
        statement.path = kept_in(arena, statement.path);
        statement.value = kept_in(arena, statement.value);
        statements_add(&heard->statements, statement, arena);
    }
    heard->refusal.cause = kept_in(arena, heard->refusal.cause);
    heard->refusal.help = kept_in(arena, heard->refusal.help);
    arena_free(&scratch);
    return read;
}

Likeness likeness_to_a_case(const char *text, Arena *arena)
{
    const Tokens tokens = tokens_of(text, arena);
    size_t factions = 0, particulars = 0;
    for (size_t i = 0; i < tokens.count;) {
        const size_t faction = mention_at(&tokens, i, VOCABULARY_FACTION)->end;
        const size_t place = mention_at(&tokens, i, VOCABULARY_TERRITORY)->end;
        const size_t leader = mention_at(&tokens, i, VOCABULARY_LEADER)->end,
                     name = place > leader ? place : leader;
        factions += faction != 0;
        particulars += tokens.items[i].kind == TOKEN_NUMBER || name > faction;
        i = name ? name : i + 1;
    }
    if (particulars > (factions ? 1 : 2))
        return LIKE_A_CASE;
    return factions + particulars ? LIKE_EITHER : LIKE_NO_CASE;
}

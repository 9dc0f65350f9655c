#include "talk/discourse.h"

#include <string.h>

#include "talk/effects.h"
#include "talk/values.h"

enum { MOST_ACTIONS = 10 };

#define BOARD "board."

static void recall(Attempt *attempt)
{
    memset((void *)attempt->values, 0, sizeof attempt->values);
    memcpy((void *)attempt->values, (const void *)attempt->now.remembered, sizeof attempt->now.remembered);
    memset(attempt->read, 0, sizeof attempt->read);
}

static const Note *kind_note(const Attempt *attempt, int action)
{
    return note_at(attempt->now.notes, (char[]){(char)('0' + action), '.', 'd', 'o', 0}, false);
}

/* A closing phrase whose tests fail is passed over. */
static bool close_action(Attempt *attempt)
{
    for (const Phrase *phrase = GRAMMAR_PHRASES + 1; phrase < GRAMMAR_PHRASES + GRAMMAR_PHRASE_COUNT;
         phrase++) {
        if (phrase->role != ROLE_CLOSES || (phrase->action && phrase->action != attempt->now.kind))
            continue;
        Attempt trial = *attempt;
        recall(&trial);
        trial.misfit = (Misfit){.said = kind_note(attempt, attempt->now.action)
                                            ? kind_note(attempt, attempt->now.action)->statement.said
                                            : (Stretch){0}};
        if (carry_out(&trial, phrase)) {
            attempt->now = trial.now;
            if (trial.read[VARIABLE_PLACE])
                attempt->now.unused[VARIABLE_PLACE] = (Stretch){0};
        } else if (trial.misfit.gravity >= MISFIT_TWICE) {
            attempt->misfit = trial.misfit;
            return false;
        }
    }
    return true;
}

static bool open_action(Attempt *attempt, ActionKind kind)
{
    attempt->now.kind = kind;
    attempt->now.opened = true;
    return make_statement(attempt, ".do", id_text(VOCABULARY_ACTION_KIND, kind), FORCE_STATED, false);
}

/* Without `then`, what another faction does in another phase is more likely a reaction than an action. */
static bool may_come_next(const Attempt *attempt, ActionKind kind)
{
    const char *link = attempt->values[VARIABLE_LINK];
    const Phase phase = action_kind_info(kind)->phase;
    return link && (strcmp(link, "then") == 0 || (value_at(attempt, ".by") && subject_acts(attempt)) ||
                    (phase && phase == action_kind_info(attempt->now.kind)->phase));
}

static bool open_next_action(Attempt *attempt, ActionKind kind)
{
    if (!may_come_next(attempt, kind))
        return misfit(attempt, MISFIT_TWICE, "is a second action, and their order is not plain",
                      "give the actions in the order in which they happen, with `then` between them");
    if (attempt->now.action + 1 == MOST_ACTIONS)
        return misfit(attempt, MISFIT_FINAL, "is one action too many for a sentence",
                      "list the actions in a file, under `actions`");
    if (!close_action(attempt))
        return false;
    attempt->now.action++;
    return open_action(attempt, kind);
}

static bool captures(const Match *match, Variable variable)
{
    for (size_t i = 0; i < match->capture_count; i++)
        if (match->captures[i].variable == variable)
            return true;
    return false;
}

static bool plays_its_role(Attempt *attempt, const Match *match, bool anew)
{
    const Phrase *phrase = match->phrase;
    const Understanding *now = &attempt->now;
    if (phrase->role == ROLE_OPENS && now->opened && (anew || now->kind != phrase->action))
        return open_next_action(attempt, phrase->action);
    if (phrase->role == ROLE_OPENS || phrase->role == ROLE_IMPLIES)
        return open_action(attempt, phrase->action);
    return phrase->role != ROLE_CONTINUES || captures(match, VARIABLE_WHO) || subject_acts(attempt);
}

/* Sardaukar are the Emperor's, and so name the subject if nothing else has. */
static bool owns_forces(Attempt *attempt)
{
    const char **values = attempt->values, *whose = values[VARIABLE_WHOSE];
    if (!whose)
        return true;
    if (!values[VARIABLE_WHO] && !values[VARIABLE_FACTION] && !is_several(whose))
        values[VARIABLE_WHO] = whose;
    const char *owner = values[VARIABLE_FACTION] ? values[VARIABLE_FACTION] : values[VARIABLE_WHO];
    for (Values each = {.rest = whose}; next_value(&each);)
        if (!owner || strcmp(each.value, owner) != 0)
            return misfit(attempt, MISFIT_VAGUE, "names the forces of another faction", NULL);
    return true;
}

/* In "A ships, B has 3 there, has 4 spice" the spice could be either's. */
static bool has_clear_subject(Attempt *attempt, const Match *match)
{
    const Token *first = &attempt->tokens->items[match->start];
    const char *they = attempt->values[VARIABLE_THEY];
    if (match->phrase->role != ROLE_FREE || match->phrase->question || !attempt->read[VARIABLE_WHO] ||
        is_unused(&attempt->now, VARIABLE_WHO) || captures(match, VARIABLE_WHO) ||
        first->kind != TOKEN_WORD || !opens_clause(attempt->tokens, match->start) || !is_several(they) ||
        subject_acts(attempt))
        return true;
    return !values_have(they, value_at(attempt, ".by")) || could_be(attempt, VOCABULARY_FACTION, they);
}

/* "They" is each subject of the sentence so far, or of the last one; but after an action starts, its actor.
 */
static void note_subject(Attempt *attempt, const Match *match)
{
    const char **values = attempt->values, *who = values[VARIABLE_WHO];
    if (!who || (who == attempt->now.remembered[VARIABLE_WHO] && !captures(match, VARIABLE_WHO) &&
                 match->phrase->role != ROLE_OPENS))
        return;
    if (values[VARIABLE_STOP] || (match->phrase->role == ROLE_OPENS && is_stated(attempt, ".by", who)))
        values[VARIABLE_THEY] = NULL;
    values[VARIABLE_STOP] = NULL;
    if (!values_have(values[VARIABLE_THEY], who))
        values[VARIABLE_THEY] = values_plus(values[VARIABLE_THEY], who, attempt->tokens->arena);
}

/* A faction or a place that is named must be put to use before another takes its place. */
static bool remember(Attempt *attempt, const Match *match)
{
    Understanding *now = &attempt->now;
    for (size_t variable = 1; variable < REMEMBERED_COUNT; variable++) {
        const char *was = now->remembered[variable], *is = attempt->values[variable];
        const bool named = captures(match, (Variable)variable),
                   changed = was && (!is || strcmp(was, is) != 0);
        if (is_unused(now, variable) && changed && (named || variable == VARIABLE_PLACE))
            return goes_unused(attempt, variable);
        if (named || attempt->read[variable])
            now->unused[variable] = attempt->read[variable] ? (Stretch){0} : attempt->misfit.said;
    }
    memcpy((void *)now->remembered, (const void *)attempt->values, sizeof now->remembered);
    return true;
}

/* An answer with no subject is from whoever is asked; or, in a battle, from the one side that has the power.
 */
static Faction implied_subject(const Attempt *attempt, const Phrase *phrase)
{
    const ChoiceKey *open = &attempt->setting->open;
    const Faction only = question_info(phrase->question)->only;
    if (phrase->question && phrase->question == open->question)
        return open->who;
    const bool in_battle = only && attempt->now.kind == DO_BATTLE &&
                           values_have(attempt->values[VARIABLE_THEY], id_text(VOCABULARY_FACTION, only));
    return in_battle ? only : NO_FACTION;
}

static bool take_as(Attempt *attempt, const Match *match, bool anew)
{
    const size_t noted = attempt->now.note_count;
    recall(attempt);
    const Faction implied =
        is_unused(&attempt->now, VARIABLE_WHO) ? NO_FACTION : implied_subject(attempt, match->phrase);
    if (implied)
        attempt->values[VARIABLE_WHO] = id_text(VOCABULARY_FACTION, implied);
    if (!bind_captures(attempt, match) || !owns_forces(attempt))
        return false;
    if (captures(match, VARIABLE_WHO) && attempt->read[VARIABLE_WHO]) {
        attempt->now.unused[VARIABLE_WHO] = (Stretch){0};
        attempt->read[VARIABLE_WHO] = false;
    }
    if (!plays_its_role(attempt, match, anew) || !carry_out(attempt, match->phrase) ||
        !has_clear_subject(attempt, match))
        return false;
    if (attempt->now.note_count > noted)
        attempt->values[VARIABLE_LINK] = NULL;
    if (captures(match, VARIABLE_FROM) && value_at(attempt, ".to"))
        attempt->values[VARIABLE_THERE] = value_at(attempt, ".to");
    if (attempt->read[VARIABLE_NTH])
        attempt->values[VARIABLE_ABOUT] = attempt->values[VARIABLE_NTH] = NULL;
    note_subject(attempt, match);
    return remember(attempt, match);
}

bool take_phrase(Attempt *attempt, const Match *match)
{
    const Phrase *phrase = match->phrase;
    const Understanding before = attempt->now;
    const bool other_action = phrase->action != before.kind;
    if ((phrase->role == ROLE_CONTINUES && other_action) ||
        (phrase->role == ROLE_IMPLIES && before.opened && other_action) ||
        (phrase->role == ROLE_ANSWERS && phrase->question != attempt->setting->open.question))
        return false;
    const char *link = before.remembered[VARIABLE_LINK];
    const bool may_follow = link && phrase->role == ROLE_OPENS && before.opened && !other_action;
    if (take_as(attempt, match, may_follow && strcmp(link, "then") == 0))
        return true;
    if (phrase->role != ROLE_OPENS || !before.opened || other_action ||
        attempt->misfit.gravity != MISFIT_TWICE)
        return false;
    attempt->now = before;
    return take_as(attempt, match, true);
}

static bool mentions(const Note *note, const char *id)
{
    return note->force < FORCE_NEEDED &&
           (strstr(note->statement.value, id) || strstr(note->statement.path, id));
}

/* Whether each value is in some statement, so that a question which names it adds nothing to the case. */
static bool are_named(const Attempt *attempt, const char *values)
{
    for (Values each = {.rest = values}; next_value(&each);) {
        const Note *note = attempt->now.notes;
        while (note && !mentions(note, each.value))
            note = note->before;
        if (!note)
            return false;
    }
    return true;
}

static bool holds(const Attempt *attempt, const Statement *wanted)
{
    if (strcmp(wanted->path, "~named") == 0)
        return setting_action(attempt->setting) || are_named(attempt, wanted->value);
    return is_stated(attempt, wanted->path, wanted->value);
}

static bool needs_are_met(Attempt *attempt)
{
    for (const Note *note = attempt->now.notes; note; note = note->before) {
        const Statement *wanted = &note->statement;
        if (note->force < FORCE_NEEDED || holds(attempt, wanted) == (note->force == FORCE_NEEDED))
            continue;
        attempt->misfit.said = wanted->said;
        if (note->force == FORCE_BARRED)
            return misfit(attempt, MISFIT_FINAL, "goes against the rest of the case",
                          "say what is so, in place of what is not");
        return misfit(attempt, MISFIT_VAGUE, "does not fit the rest of the sentence", NULL);
    }
    return true;
}

/* In "2 Fremen and 4 Atreides in Tabr", the place that comes later in the same sentence. */
static const char *place_shared_with(const Attempt *attempt, Stretch said)
{
    const size_t end = said.end + strcspn(attempt->text + said.end, ".;?!\n");
    const char *found = NULL;
    for (const Note *note = attempt->now.notes; note; note = note->before) {
        const Statement *later = &note->statement;
        if (later->said.start < said.end || later->said.start >= end || note->force >= FORCE_NEEDED ||
            strpbrk(later->path, "*~"))
            continue;
        /* The nearest statement decides, and is met last. */
        found = starts_with(later->path, BOARD) ? later->path + strlen(BOARD) : NULL;
    }
    return found ? arena_text(attempt->tokens->arena, found, strcspn(found, ".")) : NULL;
}

/* Forces in a battle that is nowhere in particular belong to their side's plan. NULL if nothing fits. */
static const char *path_filled(const Attempt *attempt, const Statement *statement, const char *blank)
{
    static const char FORCES[] = "*.forces.";
    Arena *arena = attempt->tokens->arena;
    const bool in_battle = starts_with(statement->path, BOARD) && attempt->now.kind == DO_BATTLE;
    const char *step = starts_with(statement->path, BOARD) ? place_shared_with(attempt, statement->said)
                                                           : value_at(attempt, ".by");
    step = !step && in_battle ? value_at(attempt, ".in") : step;
    if (step)
        return arena_format(arena, "%.*s%s%s", (int)(blank - statement->path), statement->path, step,
                            blank + 1);
    if (!in_battle || !starts_with(blank, FORCES))
        return NULL;
    const char *plan = arena_format(arena, ".plans.%s", blank + strlen(FORCES));
    return value_at(attempt, arena_format(arena, "%s.dial", plan)) ? arena_format(arena, "%s.forces", plan)
                                                                   : NULL;
}

/* A `*` in a path waits for the rest: for a place named later, where the battle is, or whoever acts. */
static bool fill_blanks(Attempt *attempt)
{
    for (const Note *note = attempt->now.notes; note; note = note->before) {
        const Statement *statement = &note->statement;
        const char *blank = strchr(statement->path, '*');
        if (!blank)
            continue;
        const char *path = path_filled(attempt, statement, blank);
        attempt->misfit.said = statement->said;
        if (!path && starts_with(statement->path, BOARD))
            return misfit(attempt, MISFIT_AMBIGUOUS, "does not say where",
                          "name the territory, as in `5 in Carthag`");
        if (!path)
            return misfit(attempt, MISFIT_VAGUE, "does not say which faction", NULL);
        if (!make_statement(attempt, path, statement->value, note->force, statement->list))
            return false;
    }
    return true;
}

static const Field *term_missing(const Attempt *attempt, int action, ActionKind kind)
{
    const ActionKindInfo *info = action_kind_info(kind);
    for (int i = 0; i < info->required_count; i++) {
        const Field *field = term_field(info->required[i]);
        if (!note_at(attempt->now.notes, arena_format(attempt->tokens->arena, "%d.%s", action, field->key),
                     true))
            return field;
    }
    return NULL;
}

static ActionKind kind_of(const Attempt *attempt, int action)
{
    const Note *note = kind_note(attempt, action);
    return note ? (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, note->statement.value) : NO_ACTION_KIND;
}

/* An action of the same kind as the one before changes that one, unless it is whole by itself. */
static bool amends(const Attempt *attempt)
{
    const Action *before = setting_action(attempt->setting);
    const ActionKind kind = kind_of(attempt, 0);
    if (!before || !kind)
        return before != NULL;
    if (kind != before->kind || note_at(attempt->now.notes, "~whole", false))
        return false;
    return !action_kind_info(kind)->required_count || term_missing(attempt, 0, kind);
}

static bool actions_are_whole(Attempt *attempt, const Heard *heard)
{
    for (int action = heard->amends; action <= attempt->now.action; action++) {
        const ActionKind kind = kind_of(attempt, action);
        const Note *any =
            note_at(attempt->now.notes, arena_format(attempt->tokens->arena, "%d", action), true);
        const Field *missing = kind ? term_missing(attempt, action, kind) : NULL;
        if (!any || (kind && !missing))
            continue;
        attempt->misfit.said = kind ? kind_note(attempt, action)->statement.said : any->statement.said;
        return misfit(
            attempt, MISFIT_AMBIGUOUS,
            missing ? arena_format(attempt->tokens->arena, "leaves out %c%.*s", prose(missing->doc)[0] | 0x20,
                                   (int)strcspn(prose(missing->doc) + 1, ".:"), prose(missing->doc) + 1)
                    : "is a choice, and no action is described for it",
            NULL);
    }
    return true;
}

/* That a faction is in the game goes without saying, if it acts or has anything. */
static bool goes_without_saying(const Attempt *attempt, const Note *note)
{
    const char *path = note->statement.path, *faction = strrchr(path, '.');
    if (note->force != FORCE_DEFAULT || !starts_with(path, "factions.") ||
        strcmp(note->statement.value, "{}") != 0)
        return false;
    for (const Note *other = attempt->now.notes; other; other = other->before)
        if (other != note && other->force < FORCE_NEEDED && *other->statement.path != '~' &&
            strcmp(other->statement.value, "0") != 0 && strstr(other->statement.path, faction))
            return true;
    return is_stated(attempt, ".by", faction + 1);
}

/* In the order in which they were said. Paths that start with `~` are the grammar's own jottings. */
static void gather(const Attempt *attempt, const Note *note, Heard *heard)
{
    if (!note)
        return;
    gather(attempt, note->before, heard);
    const char *path = note->statement.path, *rest = NULL;
    if (*path == '~' || strchr(path, '*') || goes_without_saying(attempt, note) ||
        note != note_at(attempt->now.notes, path, note->force == FORCE_DEFAULT))
        return;
    statements_add(&heard->statements, note->statement, attempt->tokens->arena);
    if (statement_action(&note->statement, &rest) >= (int)heard->action_count)
        heard->action_count = (size_t)statement_action(&note->statement, &rest) + 1;
}

bool take_end(Attempt *attempt, Heard *heard)
{
    if (!close_action(attempt))
        return false;
    for (size_t variable = 1; variable < REMEMBERED_COUNT; variable++)
        if (is_unused(&attempt->now, variable))
            return goes_unused(attempt, variable);
    if (!fill_blanks(attempt) || !needs_are_met(attempt))
        return false;
    const char *const *remembered = attempt->now.remembered;
    const char *option = value_at(attempt, "~option"), *asker = value_at(attempt, "~asker");
    *heard = (Heard){.amends = amends(attempt),
                     .speaker = faction_in(remembered[VARIABLE_ME]),
                     .subject = faction_in(asker ? asker : remembered[VARIABLE_THEY]),
                     .wants_options = asker != NULL,
                     .option = option ? (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, option)
                                      : NO_ACTION_KIND};
    if (!actions_are_whole(attempt, heard))
        return false;
    gather(attempt, attempt->now.notes, heard);
    return heard->statements.count || heard->wants_options || heard->speaker != attempt->setting->speaker ||
           misfit(attempt, MISFIT_VAGUE, "states nothing that can be judged", NULL);
}

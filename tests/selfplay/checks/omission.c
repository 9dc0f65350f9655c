#include <string.h>

#include "model/complete.h"
#include "model/secrets.h"
#include "selfplay/checks/checks.h"

static bool is_among(const Field *field, const char *const *keys)
{
    while (*keys && strcmp(field->key, *keys) != 0)
        keys++;
    return *keys != NULL;
}

/* Others, when they are left out, mean a definite thing: no alliance, an empty board. */
static bool may_be_unknown(const Field *field)
{
    static const char *const OTHERS[] = {"turn", "last_turn", "phase", "storm", "order", "seat", NULL};
    static const char *const MEANING_NONE[] = {"auction", "modules", NULL};
    return is_among(field, OTHERS) || (field->unknown && !is_among(field, MEANING_NONE));
}

/* These note what is known of the play so far, and a position without them makes no claim about it. */
static bool marks_progress(const Field *field)
{
    static const char *const MARKS[] = {"done",
                                        "moment",
                                        "acting",
                                        "row",
                                        "row_shuffled",
                                        "earlier_nexus",
                                        "next_spice_card",
                                        "storm_dialers",
                                        "traitor_shuffled",
                                        "traitor_undealt",
                                        NULL};
    return is_among(field, MARKS);
}

static Fact any_fact(Dice *dice, const Case *proposal)
{
    const Faction by = proposal->actions[0].terms.by;
    const size_t faction = by && one_in(dice, 2) ? by : pick_listed(dice, &proposal->position.players);
    const struct {
        const Record *record;
        size_t offset;
    } holders[] = {
        {&POSITION_RECORD, 0},
        {&PHASE_FACTS_RECORD, offsetof(Position, this_phase)},
        {&DECKS_RECORD, offsetof(Position, decks)},
        {&FACTION_FACTS_RECORD, offsetof(Position, factions) + faction * sizeof(FactionFacts)},
    };
    const int which = one_in(dice, 2) ? 3 : roll(dice, 3);
    return (Fact){&holders[which].record->fields[roll(dice, (int)holders[which].record->count)],
                  holders[which].offset};
}

Fact pick_fact(Dice *dice, const Case *proposal)
{
    for (;;) {
        const Fact fact = any_fact(dice, proposal);
        if (may_be_unknown(fact.field) &&
            field_is_stated(fact.field, (const char *)&proposal->position + fact.record_offset, 0))
            return fact;
    }
}

static void leave_out(Position *position, Fact fact)
{
    void *record = (char *)position + fact.record_offset;
    memset(field_place(fact.field, record, 0), 0, fact.field->size);
    field_set_known(fact.field, record, 0, false);
}

/* To take a leader for dead, who was taken to be alive, is a new assumption about the same fact. */
static bool assumed_already(const Outcome *full, const Assumption *assumption)
{
    for (size_t i = 0; i < full->assumption_count; i++)
        if (full->assumptions[i].offset == assumption->offset &&
            strcmp(full->assumptions[i].say.text, assumption->say.text) == 0)
            return true;
    return false;
}

static bool names_an_assumption(const Outcome *full, const Outcome *partial, Fact fact)
{
    for (size_t i = 0; i < partial->assumption_count; i++) {
        const Assumption *assumption = &partial->assumptions[i];
        if (!assumed_already(full, assumption) ||
            assumption->offset - (fact.record_offset + fact.field->offset) < fact.field->size)
            return true;
    }
    return false;
}

/* To say `unknown`, or to list only the top of a deck, is to say less and not something else. */
static bool only_says_less(const Change *change)
{
    const Field *field = changed_field(change);
    if (!change->to.value || !change->from.value)
        return field->unknown;
    if ((may_be_unknown(field) || marks_progress(field)) && !field->unknown &&
        bytes_are_zero(change->to.value, field->size))
        return true;
    const Id unknown = field->of ? vocabulary_find(field->of, "unknown") : 0;
    if (!unknown || field->type == FIELD_ID)
        return unknown && field_number(field, change->to.value) == unknown;
    const Ids ids = field_ids(field, change->to.value), all = field_ids(field, change->from.value);
    const bool is_deck = field->type == FIELD_PILE && secret_kept_in(field) == SECRET_DECKS;
    if (is_deck && ids.count <= all.count &&
        memcmp(ids.items, all.items, (size_t)ids.count * sizeof(Id)) == 0)
        return true;
    for (int i = 0; i < ids.count; i++)
        if (ids.items[i] == unknown)
            return true;
    return false;
}

/* Appends the path of the first thing, but for the fact itself, on which the two contradict each other. */
static bool contradicts(const Outcome *full, const Outcome *partial, Fact fact, Text *path)
{
    Position a = full->position, b = partial->position;
    leave_out(&a, fact);
    leave_out(&b, fact);
    Arena arena = {0};
    const Changes changes = changes_between(&a, &b, &arena);
    for (size_t i = 0; i < changes.count && !path->length; i++)
        if (!only_says_less(&changes.items[i]))
            change_path(&changes.items[i], path);
    arena_free(&arena);
    return path->length > 0;
}

static bool silently_differs(const Outcome *full, const Outcome *partial, Fact fact, Text *what)
{
    const bool asks = partial->verdict == VERDICT_PENDING || partial->verdict == VERDICT_ERROR;
    if (asks || names_an_assumption(full, partial, fact))
        return false;
    if (partial->verdict != full->verdict)
        text_add(what, "the verdict");
    else if (!records_equal(&RESULT_RECORD, &full->result, &partial->result))
        text_add(what, "the result");
    return what->length || (full->verdict == VERDICT_LEGAL && contradicts(full, partial, fact, what));
}

/* The draws named after a reshuffle would name the deck's own cards instead, and so tell of another game. */
static bool renumbers_draws(const Case *proposal, const Outcome *outcome, Fact fact)
{
    if (fact.record_offset != offsetof(Position, decks) || fact.field->type != FIELD_PILE ||
        (secret_kept_in(fact.field) != SECRET_DECKS && secret_kept_in(fact.field) != SECRET_ROW))
        return false;
    for (size_t i = 0; i < proposal->actions[0].choice_count; i++)
        if (outcome->bindings[i].asked)
            return true;
    return false;
}

bool check_omission(Inspector *inspector, const Case *proposal, const Outcome *outcome, Fact fact)
{
    if (renumbers_draws(proposal, outcome, fact))
        return true;
    Case *partial = &inspector->draft.proposal;
    draft_begin(&inspector->draft, proposal);
    leave_out(&partial->position, fact);
    complete_case(partial, NO_FACTION);
    Text what = {0}, path = {0};
    const bool differs = silently_differs(outcome, judge_draft(inspector), fact, &what);
    if (differs) {
        record_path(&POSITION_RECORD, fact.record_offset + fact.field->offset, &path);
        found(&inspector->finding, PROPERTY_OMISSION, proposal, "leaving out `%s` silently changes %s",
              text_chars(&path), text_chars(&what));
        found_in(&inspector->finding, outcome);
        found_in(&inspector->finding, &inspector->second);
    }
    text_free(&what);
    text_free(&path);
    return !differs;
}

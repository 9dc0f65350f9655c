#include "analysis/uncovered.h"

#include "model/secrets.h"

typedef struct Glimpse {
    const Position *before, *after;
    Viewer viewer;
    bool uncovered;
} Glimpse;

/* Spice and discards move in the open. The Storm Card is read without being changed. */
static bool was_met(const Glimpse *glimpse, const Spot *spot)
{
    const void *was = spot_value(spot, glimpse->before);
    if (spot->secret == SECRET_SPICE || spot->secret == SECRET_SEARCHED_DISCARDS ||
        spot->secret == SECRET_SEMUTA_CHANCE || bytes_are_zero(was, spot->field->size))
        return false;
    if (spot->secret == SECRET_STORM_CARD)
        return glimpse->before->phase <= PHASE_STORM;
    return memcmp(was, spot_value(spot, glimpse->after), spot->field->size) != 0;
}

static void look_at(const Spot *spot, void *context)
{
    Glimpse *glimpse = context;
    glimpse->uncovered |=
        was_met(glimpse, spot) && !viewer_sees_member(glimpse->before, glimpse->viewer, spot_offset(spot));
}

/* Had the Nexus Card been another, it might have made the action legal. */
static bool counts_on_unseen_card(const Action *action, const Position *position, Viewer viewer)
{
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        if (choice->key.question == QUESTION_NEXUS_CARD && choice->answer.word != REPLY_PASS &&
            !viewer_is(viewer, choice->key.who) && position->factions[choice->key.who].nexus_card_known)
            return true;
    }
    return false;
}

bool refusal_uncovers_a_secret(const Case *proposal, const Outcome *outcome, Viewer viewer)
{
    if (proposal->live)
        return false;
    Glimpse glimpse = {&outcome->position, outcome->when_refused, viewer, false};
    if (outcome->when_refused)
        each_spot(&outcome->position, look_at, &glimpse);
    return glimpse.uncovered || outcome->turned_on_the_unseen ||
           counts_on_unseen_card(&proposal->actions[outcome->action_index], &outcome->position, viewer);
}

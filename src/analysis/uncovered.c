#include "analysis/uncovered.h"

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
    glimpse->uncovered |= was_met(glimpse, spot) && !viewer_sees(glimpse->viewer, spot, glimpse->before);
}

static bool names_a_no_field(const Terms *terms)
{
    bool named = terms->forces.no_field || terms->no_field;
    for (int i = 0; i < terms->from.count; i++)
        named = named || terms->from.parts[i].forces.no_field;
    return named;
}

bool stakes_a_secret(const Action *action, const Position *position)
{
    const Terms *terms = &action->terms;
    const bool silent =
        position->this_phase.auction.style == STYLE_SILENT || terms->auction_style == STYLE_SILENT;
    return action->kind == DO_PLAY || action->kind == DO_TRADE || action->kind == DO_SELL || terms->card ||
           terms->terror || names_a_no_field(terms) || (action->kind == DO_BID && silent);
}

/* Had the Nexus Card or the No-Field been another, it might have made the action legal. */
static bool counts_on_the_unseen(const Action *action, const Position *position, Viewer viewer)
{
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        const bool claims_card = choice->key.question == QUESTION_NEXUS_CARD &&
                                 choice->answer.word != REPLY_PASS &&
                                 position->factions[choice->key.who].nexus_card_known;
        if ((claims_card || names_a_no_field(&choice->answer.terms)) && !viewer_is(viewer, choice->key.who))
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
           counts_on_the_unseen(&proposal->actions[outcome->action_index], &outcome->position, viewer);
}

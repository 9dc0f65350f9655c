#include "analysis/nearest.h"

#include "model/clock.h"

/* No faction has the forces for a higher dial. */
enum { HIGHEST_HALVES = 60 };

/* Lowers a count of the action's forces to the most that is legal. One force is tried first, as most
 * refusals have nothing to do with the number. */
static void lower_count(Probe *probe, const Action *action, uint8_t *count, int asked)
{
    int legal = 0, illegal = asked + 1;
    for (int next = 1; next > legal && next < illegal; next = (legal + illegal) / 2) {
        *count = (uint8_t)next;
        if (probe_allows(probe, action))
            legal = next;
        else
            illegal = next;
    }
    *count = (uint8_t)legal;
}

static bool take_fewer(Probe *probe, Action *action)
{
    Group *forces = &action->terms.forces;
    const Group asked = *forces;
    if (group_size(asked) < 2 || asked.no_field || action->terms.from.count)
        return false;
    *forces = (Group){0};
    lower_count(probe, action, &forces->elite, asked.elite);
    lower_count(probe, action, &forces->regular, asked.regular);
    lower_count(probe, action, &forces->advisors, asked.advisors);
    if (group_size(*forces) && !group_equal(*forces, asked))
        return true;
    *forces = asked;
    return false;
}

static bool take_other_sector(Probe *probe, Action *action)
{
    const Place asked = action->terms.to;
    if (!asked || asked == PLACE_RESERVES || lacks_sector(asked))
        return false;
    EACH_PLACE_OF (place, territory_of(asked)) {
        action->terms.to = place;
        if (place != asked && place != action->terms.from.place && !lacks_sector(place) &&
            probe_allows(probe, action))
            return true;
    }
    action->terms.to = asked;
    return false;
}

static bool lower_dial(Probe *probe, Action *battle, Faction faction)
{
    int16_t *dial = &battle->terms.plans[faction].dial;
    const int16_t asked = *dial;
    for (*dial = asked > HIGHEST_HALVES ? HIGHEST_HALVES : asked - 1; *dial >= 0; --*dial)
        if (probe_allows(probe, battle))
            return true;
    *dial = asked;
    return false;
}

static bool take_lower_dial(Probe *probe, const Outcome *refusal, Suggestion *nearest)
{
    if (refusal->violations.count != 1 || refusal->violations.items[0].say.rules[0] != RULE_BATTLE_DIAL)
        return false;
    EACH_FACTION (faction) {
        nearest->dialer = faction;
        if (lower_dial(probe, &nearest->action, faction))
            return true;
    }
    return false;
}

static SuggestionKind amend(Probe *probe, const Outcome *refusal, Suggestion *nearest)
{
    if (nearest->action.kind == DO_BATTLE)
        return take_lower_dial(probe, refusal, nearest) ? SUGGEST_LOWER_DIAL : SUGGEST_NOTHING;
    if (take_fewer(probe, &nearest->action))
        return SUGGEST_FEWER_FORCES;
    return take_other_sector(probe, &nearest->action) ? SUGGEST_OTHER_SECTOR : SUGGEST_NOTHING;
}

void find_nearest(Probe *probe, const Case *proposal, const Outcome *refusal, Viewer viewer,
                  Suggestion *nearest)
{
    const Action *refused = &proposal->actions[refusal->action_index];
    const Phase phase = action_kind_info(refused->kind)->phase;
    *nearest = (Suggestion){.action = *refused};
    probe_begin(probe, proposal, &refusal->position);
    if (refused->kind == DO_END_PHASE && !refused->terms.until && event_to_come(&refusal->position)) {
        nearest->action = (Action){.kind = event_to_come(&refusal->position)};
        nearest->kind = probe_allows(probe, &nearest->action) ? SUGGEST_EVENT : SUGGEST_NOTHING;
        return;
    }
    if (phase && refusal->position.phase && refusal->position.phase != phase) {
        nearest->action = (Action){DO_END_PHASE, .terms.until = phase};
        if (phase > refusal->position.phase && probe_allows(probe, &nearest->action))
            nearest->kind = SUGGEST_END_PHASE;
        return;
    }
    if (viewer.limited) {
        nearest->action.choice_count = 0;
        if (refused->kind == DO_BATTLE || !viewer_is(viewer, refused->terms.by) ||
            probe_allows(probe, &nearest->action))
            return;
    }
    nearest->kind = amend(probe, refusal, nearest);
}

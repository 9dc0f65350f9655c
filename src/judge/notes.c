#include "judge/notes.h"

#include "judge/state.h"
#include "model/board.h"

static Position *notes(Judgment *j)
{
    stop_if_illegal(j);
    return &j->out->position;
}

PhaseFacts *phase_notes(Judgment *j)
{
    return &notes(j)->this_phase;
}

TurnFacts *turn_notes(Judgment *j, Faction faction)
{
    return &notes(j)->factions[faction].this_turn;
}

void note_phase(Judgment *j, Phase phase)
{
    notes(j)->phase = phase;
}

void note_last_blow(Judgment *j, SpicePile pile, Territory territory)
{
    Decks *decks = &notes(j)->decks;
    *(pile == SPICE_PILE_B ? &decks->last_blow_b : &decks->last_blow) = territory;
}

void note_threshold(Judgment *j, Territory world, Threshold side)
{
    notes(j)->board[whole_of(world)].threshold = side;
}

void note_occupier(Judgment *j, Territory world, Faction occupier)
{
    notes(j)->board[whole_of(world)].occupier = occupier;
}

void note_shifted_reserves(Judgment *j, Group shifted)
{
    notes(j)->factions[EMPEROR].shifted_reserves = shifted;
}

void note_just_discarded(Judgment *j, const List *cards)
{
    Decks *decks = &notes(j)->decks;
    decks->just_discarded = cards ? *cards : (List){0};
    decks->just_discarded_known = cards != NULL;
}

void note_storm_dialers(Judgment *j, FactionSet dialers)
{
    notes(j)->storm_dialers = set_as_list(dialers);
}

void note_total(Judgment *j, Faction side, int halves)
{
    j->out->totals[j->out->totals[0].faction ? 1 : 0] = (Total){side, halves};
}

void note_forces_lost(Judgment *j, int total)
{
    FactionFacts *facts = &notes(j)->factions[ATREIDES];
    facts->forces_lost = (int16_t)total;
    facts->forces_lost_known = true;
}

void note_entrants(Judgment *j, Territory territory, Entrants entrants)
{
    notes(j)->entered[territory] = entrants;
}

void note_atreides_tokens(Judgment *j, Place place, int count, bool known)
{
    PlaceFacts *facts = &notes(j)->board[place];
    facts->atreides_tokens = (int16_t)count;
    facts->atreides_tokens_known = known;
}

void forget_post(Judgment *j, Leader dead)
{
    LeaderFacts *facts = &notes(j)->leaders[dead];
    facts->at = NO_POST;
    facts->guard = NO_LEADER;
    facts->prisoner = facts->poisoned = false;
}

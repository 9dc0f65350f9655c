#include "judge/notes.h"

#include "judge/state.h"
#include "model/board.h"

static Position *notes(Judgment *j)
{
    stop_if_illegal(j);
    return &j->out->position;
}

static bool overlaps(const char *start, size_t size, const void *piece, size_t piece_size)
{
    return start < (const char *)piece + piece_size && (const char *)piece < start + size;
}

void *phase_note(Judgment *j, size_t offset, size_t size)
{
    PhaseFacts *phase = &notes(j)->this_phase;
    char *note = (char *)phase + offset;
    if (overlaps(note, size, &phase->row, sizeof(List)) ||
        overlaps(note, size, &phase->auction.card, sizeof(Card)) ||
        overlaps(note, size, &phase->auction.face_up, sizeof(Card)))
        bad_case(j, NULL, NOTE("mentat moved a card as if that were bookkeeping"),
                 "this is a fault in mentat, and not in the case");
    return note;
}

void note_card_on_sale(Judgment *j, Lot lot, Card card)
{
    PhaseFacts *phase = &notes(j)->this_phase;
    Card *up = lot == LOT_CACHE ? &phase->auction.face_up : &phase->auction.card;
    phase->auction.lot = lot;
    if (phase->auction_known && (!*up || *up == CARD_UNKNOWN || card_info(*up)->stand_in))
        *up = card;
}

/* Cards from a wholly unknown deck need no list: `cards_left` counts them. */
void forget_unknown_row(Judgment *j)
{
    const List *row = &now(j)->this_phase.row;
    if (!now(j)->decks.treachery_known && list_copies(row, CARD_UNKNOWN) == row->count)
        notes(j)->this_phase.row = (List){0};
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

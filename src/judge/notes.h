/*
 * Bookkeeping: what a position remembers so that later actions can be judged. It moves no piece, and so needs
 * no rule and makes no step. Every other change goes through a primitive or amend().
 */
#ifndef MENTAT_JUDGE_NOTES_H
#define MENTAT_JUDGE_NOTES_H

#include "judge/judgment.h"

/*
 * How far the phase, and a faction's turn, have got: `PHASE_NOTE(j, cards_left)--`. The row and the card that
 * is up are pieces, and to reach for them ends the case with an error.
 */
#define PHASE_NOTE(j, member)                                                           \
    (*(__typeof__((PhaseFacts){0}.member) *)phase_note(j, offsetof(PhaseFacts, member), \
                                                       sizeof((PhaseFacts){0}.member)))
void *phase_note(Judgment *j, size_t offset, size_t size);
TurnFacts *turn_notes(Judgment *j, Faction faction);

/* What was inferred or asked, or follows from where the forces stand. */
void note_phase(Judgment *j, Phase phase);
void note_last_blow(Judgment *j, SpicePile pile, Territory territory);
void note_threshold(Judgment *j, Territory world, Threshold side);
void note_occupier(Judgment *j, Territory world, Faction occupier);
void note_shifted_reserves(Judgment *j, Group shifted);

/* Neither touches a card that is known: one names the card that is up, and one drops a row of unseen cards.
 */
void note_card_on_sale(Judgment *j, Lot lot, Card card);
void forget_unknown_row(Judgment *j);

/* What has just happened, for a rule that looks back. With no `cards`, the discards are forgotten. */
void note_just_discarded(Judgment *j, const List *cards);
void note_storm_dialers(Judgment *j, FactionSet dialers);
void note_forces_lost(Judgment *j, int total);

/* For the verdict alone: what each side of a battle came to, in halves. */
void note_total(Judgment *j, Faction side, int halves);

/* In Dune for Three. The last forgets where a dead leader stood, and what had befallen it. */
void note_entrants(Judgment *j, Territory territory, Entrants entrants);
void note_atreides_tokens(Judgment *j, Place place, int count, bool known);
void forget_post(Judgment *j, Leader dead);

#endif

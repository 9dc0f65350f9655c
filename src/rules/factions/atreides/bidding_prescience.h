/* Atreides sees each card that is auctioned. */
#ifndef MENTAT_RULES_FACTIONS_ATREIDES_BIDDING_PRESCIENCE_H
#define MENTAT_RULES_FACTIONS_ATREIDES_BIDDING_PRESCIENCE_H

#include "judge/judgment.h"

/* As a card comes up face down. */
void atreides_sees_card(Judgment *j, Card card);

#endif

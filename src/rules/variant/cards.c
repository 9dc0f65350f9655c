/* The action `play` in Dune for Three: the cards that the variant changes. */
#include "rules/variant/parts.h"

#define POISON RULE_DUNE_FOR_THREE_RESIDUAL_POISON

static bool could_be_poisoned(const Judgment *j, Leader leader, FactionSet sides)
{
    return set_has(sides, leader_holder(now(j), leader)) && !is_dead(j, leader) &&
           !is_prisoner(now(j), leader) && !territory_at(leader_facts(j, leader)->at);
}

static Leader draw_victim(Judgment *j, FactionSet sides)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      SAY(POISON, "which of the leaders off the map is picked at random?"));
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_LEADER);
    bool any = false;
    EACH_LEADER (leader) {
        if (!could_be_poisoned(j, leader, sides))
            continue;
        any = true;
        offer_value(q, leader);
        if (!leader_facts(j, leader)->at && leader_holder(now(j), leader) != GUILD)
            assume(j, now(j)->leaders, NOTE("the leaders whose places are not stated are off the map"));
    }
    if (!any || (named && !could_be_poisoned(j, named->terms.leader, sides)))
        refuse(j, SAY(POISON,
                      any ? "the victim must be a living leader of {0} who is off the map"
                          : "no living leader of {0} is off the map",
                      FACTIONS(sides)));
    return ask(q)->terms.leader;
}

static void play_duel_poison(Judgment *j, const Terms *terms)
{
    const Faction target = terms->faction ? terms->faction : terms->with;
    require_card(j, terms->by, CARD_RESIDUAL_POISON, POISON);
    require(j, !terms->leader, SAY(POISON, "the victim is picked at random, and cannot be named"));
    require(j, target != terms->by, SAY(POISON, "the poison is put on another side's leader"));
    const Leader victim = draw_victim(j, target ? set_of(target) : variant_sides() & ~set_of(terms->by));
    const Say *step = SAY(POISON, "{0} puts Residual Poison on {1}", FACTION(terms->by), LEADER(victim));
    discard(j, terms->by, CARD_RESIDUAL_POISON, step);
    amend(j, SAY(RULES(POISON, RULE_KANLY_UNSOURCED),
                 "no source says what the poison then does, so that is left to the table"))
        ->leaders[victim]
        .poisoned = true;
    headline(j, step);
}

static void play_variant_karama(Judgment *j, const Terms *terms)
{
    const Answer *claim = peek_claim(j, terms->by, QUESTION_SPECIAL_KARAMA);
    Terms aimed = *terms;
    aimed.cancels = rule_in_force(j, terms->cancels);
    if (terms->cancels)
        play_karama(j, &aimed);
    else if (terms->leader || terms->forces_known ||
             (claim && (claim->terms.leader || claim->terms.forces_known)))
        revive_by_variant_karama(j, terms);
    else if (claim && claim->terms.in && terms->by == ATREIDES)
        play_fremen_karama(j, terms);
    else
        judge_play(j, terms);
}

void variant_play(Judgment *j, const Terms *terms)
{
    if (terms->nexus_card || (terms->card && !card_copies_in(now(j), terms->card)))
        bad_case(j, terms->nexus_card ? (const void *)&terms->nexus_card : &terms->card,
                 NOTE("that card is not in Dune for Three"),
                 "the variant has the base game's Treachery Cards, and Residual Poison");
    if (terms->card == CARD_TLEILAXU_GHOLA && !terms->cancels)
        play_variant_ghola(j, terms);
    else if (terms->card == CARD_RESIDUAL_POISON && !terms->cancels)
        play_duel_poison(j, terms);
    else if (terms->card == CARD_KARAMA)
        play_variant_karama(j, terms);
    else
        judge_play(j, terms);
}

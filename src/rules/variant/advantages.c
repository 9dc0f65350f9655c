/* Which side has a faction's advantage, and under which rule. */
#include "rules/variant/parts.h"

static const struct {
    Rule printed, own;
    Faction side;
} REPLACEMENTS[] = {
    {RULE_ATREIDES_PRESCIENCE, RULE_DUNE_FOR_THREE_PRESCIENCE, ATREIDES},
    /* A Karama on Paul's Prescience is the one that stops all his powers. */
    {RULE_DUNE_FOR_THREE_KARAMA_AGAINST_PAUL, RULE_DUNE_FOR_THREE_PRESCIENCE, ATREIDES},
    {RULE_ATREIDES_SPICE_PRESCIENCE, RULE_DUNE_FOR_THREE_SPICE_PRESCIENCE, ATREIDES},
    {RULE_ATREIDES_KWISATZ_HADERACH, RULE_DUNE_FOR_THREE_KWISATZ_HADERACH, ATREIDES},
    {RULE_BENE_GESSERIT_VOICE, RULE_DUNE_FOR_THREE_VOICE, ATREIDES},
    {RULE_FREMEN_ALLIANCE_WORMS, RULE_DUNE_FOR_THREE_WORM_PROTECTION, ATREIDES},
    {RULE_EMPEROR_PAYMENT, RULE_DUNE_FOR_THREE_HARKONNEN_PAYMENT, HARKONNEN},
    {RULE_HARKONNEN_EXTRA_CARD, RULE_DUNE_FOR_THREE_HARKONNEN_EXTRA_CARD, HARKONNEN},
    {RULE_HARKONNEN_TRAITORS, RULE_DUNE_FOR_THREE_TRAITORS, HARKONNEN},
    {RULE_HARKONNEN_CAPTURE, RULE_DUNE_FOR_THREE_CAPTURE, HARKONNEN},
    {RULE_MOVEMENT_ONCE, RULE_DUNE_FOR_THREE_SHIPMENT_AND_MOVEMENT, NO_FACTION},
    {RULE_VICTORY_STRONGHOLDS, RULE_DUNE_FOR_THREE_VICTORY, NO_FACTION},
    {RULE_BATTLE_AGGRESSOR, RULE_DUNE_FOR_THREE_AGGRESSOR, NO_FACTION},
    {RULE_DUNE_FOR_THREE_GUILD_BUYS_LEADERS, RULE_DUNE_FOR_THREE_GUILD_BUYS_LEADERS, GUILD},
};

/* The printed advantages that the variant neither lists nor replaces. */
static const Rule UNMENTIONED[] = {
    RULE_ATREIDES_BIDDING_PRESCIENCE,
    RULE_FREMEN_WORM_RIDE,
    RULE_FREMEN_STORM_FORESIGHT,
    RULE_FREMEN_EXTRA_WORMS,
    RULE_FREMEN_STORM_LOSSES,
    RULE_FREMEN_STORM_SHIPMENT,
    RULE_FREMEN_FULL_STRENGTH,
    RULE_FREMEN_SPECIAL_KARAMA,
    RULE_HARKONNEN_SPECIAL_KARAMA,
    RULE_GUILD_PAYMENT,
    RULE_GUILD_HALF_PRICE,
    RULE_GUILD_SHIPMENT_TYPES,
    RULE_GUILD_TURN_ORDER,
    RULE_GUILD_SPECIAL_KARAMA,
};

Rule rule_in_force(const Judgment *j, Rule printed)
{
    for (size_t i = 0; in_variant(j) && i < COUNT_OF(REPLACEMENTS); i++)
        if (REPLACEMENTS[i].printed == printed)
            return REPLACEMENTS[i].own;
    return printed;
}

Rule printed_rule(const Judgment *j, Rule rule)
{
    for (size_t i = 0; in_variant(j) && i < COUNT_OF(REPLACEMENTS); i++)
        if (REPLACEMENTS[i].own == rule)
            return REPLACEMENTS[i].printed;
    return rule;
}

/* Any side may have the Voice, so a Karama played ahead of it may name the `faction`. */
Faction variant_owner(const Judgment *j, Rule rule)
{
    const Terms *terms = &current_action(j)->terms;
    if (rule == RULE_DUNE_FOR_THREE_VOICE && (terms->faction || terms->by == ATREIDES))
        return terms->faction ? terms->faction : HARKONNEN;
    for (size_t i = 0; i < COUNT_OF(REPLACEMENTS); i++)
        if (REPLACEMENTS[i].own == rule)
            return REPLACEMENTS[i].side;
    return NO_FACTION;
}

bool inherits(Judgment *j, Rule advantage)
{
    if (!in_variant(j) || !IDS_HAVE(UNMENTIONED, COUNT_OF(UNMENTIONED), advantage))
        return true;
    const bool kept = reading(j, RULING_THREE_INHERITED_ADVANTAGES) == READING_KEPT;
    if (!kept)
        waive(j, advantage);
    if (was_cited(j, advantage))
        return kept;
    say(j, resting_on(RULING_THREE_INHERITED_ADVANTAGES,
                      SAY(RULES(RULE_DUNE_FOR_THREE_BASE_RULES, advantage),
                          "the variant does not mention the printed advantage \"{0}\", which is {1}",
                          WORDS(prose(rule_info(advantage)->title)), WORDS(kept ? "kept" : "dropped"))));
    return kept;
}

void require_inherited(Judgment *j, Rule advantage)
{
    if (!inherits(j, advantage))
        refuse(j, SAY(RULES(RULE_DUNE_FOR_THREE_BASE_RULES, advantage),
                      "no side has the advantage \"{0}\" in this game",
                      WORDS(prose(rule_info(advantage)->title))));
}

static bool karama_is_limited(Judgment *j)
{
    return reading(j, RULING_THREE_KARAMA_USES) == READING_ONCE_A_GAME;
}

bool variant_karama_is_spent(Judgment *j, Faction side)
{
    return facts_of(j, side)->variant_karama_used && karama_is_limited(j);
}

void spend_variant_karama(Judgment *j, Faction side, const Say *why)
{
    const FactionFacts *facts = facts_of(j, side);
    require(j, !(facts->variant_karama_used || facts->special_karama_used) || !karama_is_limited(j),
            SAY(why->rules[0], "{0} has already had its one special Karama of the game", FACTION(side)));
    spend_karama(j, side, why);
    amend(j, UNDER(RULE_CARD_KARAMA))->factions[side].variant_karama_used = true;
}

bool spice_seer_lives(Judgment *j)
{
    if (!in_variant(j) || !is_dead(j, LEADER_PAUL_MUADDIB))
        return true;
    say(j, SAY(RULE_DUNE_FOR_THREE_SPICE_PRESCIENCE, "Paul is dead, so nobody sees the next Spice Card"));
    waive(j, RULE_DUNE_FOR_THREE_SPICE_PRESCIENCE);
    waive(j, RULE_ATREIDES_SPICE_PRESCIENCE);
    return false;
}

Rule setup_rule(Faction side)
{
    return side == ATREIDES    ? RULE_DUNE_FOR_THREE_ATREIDES_SETUP
           : side == HARKONNEN ? RULE_DUNE_FOR_THREE_HARKONNEN_SETUP
                               : RULE_DUNE_FOR_THREE_GUILD_SETUP;
}

/* Spice and cards that pass between factions by consent: bribes, and the two gifts that allies may make. */
#include "rules/rules.h"

/* Whether they are kept is for the table to judge. */
static void record_terms(Judgment *j, const Terms *terms)
{
    if (!terms->deal_terms)
        return;
    Say *step = SAY(RULE_DEALS_BINDING, "the terms are \"{0}\"", WORDS(terms->deal_terms));
    say(j, headlined(step));
    headline(j, step);
}

void judge_deal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_DEALS_BINDING;
    require(j, terms->by != terms->with, SAY(rule, "a deal takes two different factions"));
    require(j, taken_as_playing(j, terms->with),
            SAY(rule, "{0} [0:is|are] not in the game", FACTION(terms->with)));
    stop_if_illegal(j);
    headline(j, NOTE("{0} and {1} strike a deal", FACTION(terms->by), FACTION(terms->with)));
    record_terms(j, terms);
}

void judge_bribe(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_DEALS_BRIBE;
    const Faction by = terms->by;
    const Faction to = terms->receiver;
    require(j, by != to, SAY(rule, "a faction cannot bribe itself"));
    require(j, taken_as_playing(j, to), SAY(rule, "{0} [0:is|are] not in the game", FACTION(to)));
    require(j, !allied(j, by, to),
            SAY(RULES(rule, RULE_ALLIANCE_SHARING), "allies may not bribe each other{0}",
                WORDS(by == EMPEROR ? "; the Emperor can give its ally spice instead" : "")));
    require(j, terms->spice > 0, SAY(rule, "a bribe is at least 1 spice"));
    require_bribes_are_allowed(j);
    require_spice(j, by, terms->spice, rule);
    stop_if_illegal(j);
    require(j, advanced(j) || reading(j, RULING_BASIC_GAME_BRIBES) == READING_EITHER_GAME,
            SAY(rule, "there are no bribes in the Basic game"));
    Payment bribe = {.way = WAY_BRIBE, .by = by, .side = IN_FRONT_OF_SHIELD};
    pay_part(
        j, &bribe, by, to, terms->spice,
        SAY(rule,
            "{0} [0:puts|put] {1} spice in front of {2's} shield, where it waits for the next Mentat Pause",
            FACTION(by), NUMBER(terms->spice), FACTION(to)));
    close_payment(j, &bribe);
    headline(j, NOTE("{0} [0:bribes|bribe] {1} with {2} spice, which cannot be spent before the Mentat Pause",
                     FACTION(by), FACTION(to), NUMBER(terms->spice)));
    record_terms(j, terms);
}

void judge_give(Judgment *j, const Terms *terms)
{
    if (terms->spice_known == (terms->card != NO_CARD))
        bad_case(j, NULL, NOTE("`give` takes either `spice` or a `card`"), NULL);
    const Faction to = terms->receiver ? terms->receiver : ally(j, terms->by);
    if (!to)
        refuse(j, SAY(RULE_ALLIANCE_SHARING, "{0} [0:has|have] no ally to give anything to",
                      FACTION(terms->by)));
    if (terms->card)
        richese_gives_card(j, terms->by, to, terms->card);
    else
        emperor_gives_spice(j, terms->by, to, terms->spice);
}

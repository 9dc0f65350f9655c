/* Spice and cards that pass between factions by consent: bribes, and the two gifts that allies may make. */
#include "rules/common/hands.h"
#include "rules/factions/choam/inflation.h"
#include "rules/modules/skills/bureaucrat.h"
#include "rules/rules.h"

void judge_bribe(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_DEALS_BRIBE;
    const Faction by = terms->by;
    const Faction to = terms->receiver;
    require(j, by != to, SAY(rule, "a faction cannot bribe itself"));
    require(j, taken_as_playing(j, to), SAY(rule, "{0} [0:is|are] not in the game", FACTION(to)));
    require(j, !allied(j, by, to),
            SAY(RULES(rule, RULE_ALLIANCE_SHARING), "allies may not bribe each other{0}",
                WORDS(by == EMPEROR ? "; the Emperor can `give` its ally spice instead" : "")));
    require(j, terms->spice > 0, SAY(rule, "a bribe is at least 1 spice"));
    require_bribes_are_allowed(j);
    require_spice(j, by, terms->spice, rule);
    pay_in_front_of_shield(
        j, by, to, terms->spice,
        SAY(rule,
            "{0} [0:puts|put] {1} spice in front of {2's} shield, where it waits for the next Mentat Pause",
            FACTION(by), NUMBER(terms->spice), FACTION(to)));
    bureaucrat_diverts_bribe(j, by, to, terms->spice);
    headline(j, NOTE("{0} [0:bribes|bribe] {1} with {2} spice, which cannot be spent before the Mentat Pause",
                     FACTION(by), FACTION(to), NUMBER(terms->spice)));
}

static void give_spice(Judgment *j, Faction by, Faction to, int amount)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_SPICE;
    if (!allied(j, by, to))
        refuse(j, SAY(RULES(RULE_DEALS_BRIBE, by == EMPEROR ? rule : NO_RULE),
                      "{0} and {1} are not allies, so spice passes between them only as a `bribe`",
                      FACTION(by), FACTION(to)));
    require(j, by == EMPEROR,
            SAY(RULES(RULE_ALLIANCE_SHARING, rule),
                "allies do not pool their spice: only the Emperor may give it"));
    require(j, amount > 0, SAY(rule, "a gift is at least 1 spice"));
    require_spice(j, by, amount, rule);
    stop_if_illegal(j);
    if (!advantage(j, EMPEROR, rule))
        prevent(j, NOTE("a Karama stops this gift, and the Emperor keeps the spice"));
    pay(j, by, to, amount,
        SAY(rule, "the Emperor gives {0} spice to {1}; it is no bribe, and goes straight behind the shield",
            NUMBER(amount), FACTION(to)));
    headline(j, NOTE("the Emperor gives {0} {1} spice", FACTION(to), NUMBER(amount)));
}

static void give_richese_card(Judgment *j, Faction by, Faction to, Card card)
{
    const Rule rule = RULE_RICHESE_ALLY_GIFT;
    if (by != RICHESE)
        refuse(j, SAY(RULES(RULE_CARD_PLAY, allied(j, by, to) ? RULE_ALLIANCE_SHARING : NO_RULE),
                      "Treachery Cards cannot be given away at will"));
    const bool in_cache = list_has(&facts_of(j, by)->cache, card);
    require(j, allied(j, by, to), SAY(rule, "Richese may give cards only to its ally"));
    require(j, card == CARD_UNKNOWN || card_info(card)->richese_copies,
            SAY(rule, "{0} is not one of the Richese cards", CARD(card)));
    require(j, !in_cache,
            SAY(RULES(rule, RULE_RICHESE_CACHE), "Richese's {0:name} is still in the cache", CARD(card)));
    if (!in_cache)
        require_card(j, by, card, rule);
    require_hand_room(j, to, rule);
    stop_if_illegal(j);
    if (card_copies(card) != 1)
        assume(j, &facts_of(j, by)->hand, NOTE("the card given is one that came from the cache"));
    if (!advantage(j, RICHESE, rule))
        prevent(j, NOTE("a Karama stops this gift, and Richese keeps the card"));
    give_card(j, by, to, card, CITE(rule));
    headline(j, NOTE("Richese gives {0} to {1}", secret(set_of(by) | set_of(to), CARD(card)), FACTION(to)));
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
        give_richese_card(j, terms->by, to, terms->card);
    else
        give_spice(j, terms->by, to, terms->spice);
}

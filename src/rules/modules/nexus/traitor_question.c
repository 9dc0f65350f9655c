/* The Ecaz Nexus Card as Secret Ally: does that faction hold a traitor among my leaders? */
#include "rules/common/traitors.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

static const char *truthful_answer(const Judgment *j, Faction asked, Faction holder)
{
    const List *cards = traitor_cards(j, asked);
    for (int i = 0; cards && i < cards->count; i++)
        if (leader_info(cards->items[i])->faction == holder)
            return "{0} must answer yes, but need not say which";
    return cards && !list_has(cards, LEADER_UNKNOWN) ? "{0} must answer no"
                                                     : "{0} must answer truthfully, but need not say which";
}

void play_ecaz_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_ECAZ_SECRET_ALLY;
    if (!terms->with)
        bad_case(j, &terms->nexus_card, NOTE("this card questions one faction"), "name it with `with`");
    require(j, terms->with != terms->by, SAY(rule, "{0} must question another faction", FACTION(terms->by)));
    nexus_played(j, terms->by, rule);
    const Say *asks =
        SAY(rule, "{0} [0:asks|ask] whether {1} [1:holds|hold] a Traitor Card for any of {0's} leaders",
            FACTION(terms->by), FACTION(terms->with));
    say(j, asks);
    say(j, privately(set_of(terms->by) | set_of(terms->with),
                     SAY(rule, truthful_answer(j, terms->with, terms->by), FACTION(terms->with))));
    headline(j, asks);
}

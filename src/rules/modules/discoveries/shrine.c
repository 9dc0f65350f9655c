#include "rules/modules/discoveries/shrine.h"

#include "rules/rules.h"

bool occupies_shrine(const Judgment *j, Faction faction)
{
    return set_has(occupants_of(now(j), TERRITORY_SHRINE), faction);
}

void use_shrine(Judgment *j, Faction faction, Card card, Card as)
{
    const Rule rule = RULE_DISCOVERY_SHRINE;
    if (!occupies_shrine(j, faction))
        refuse(j, SAY(RULES(rule, RULE_CARD_PLAY),
                      "{0} [0:does|do] not occupy the Shrine, and so cannot play {1} as {2}",
                      FACTION(faction), CARD(card), CARD(as)));
    stop_if_illegal(j);
    say(j, SAY(rule, "{0} [0:occupies|occupy] the Shrine, and so may play {1} as {2}", FACTION(faction),
               CARD(card), CARD(as)));
}

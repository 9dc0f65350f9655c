#include "rules/entry/tokens.h"

#include "rules/rules.h"

void require_token_owner(Judgment *j, Faction owner, Rule rule)
{
    require(j, taken_as_playing(j, owner), SAY(rule, "{0} is not in this game", FACTION(owner)));
}

bool require_on_map(Judgment *j, Territory territory, Rule rule)
{
    return require(
        j, is_placed(now(j), territory) || factions_in(now(j), territory),
        SAY(rule, "{0} is not on the map: the position does not say where it lies", TERRITORY(territory)));
}

bool accepts_alliance(Judgment *j, Faction entrant, Faction offered_by, Rule rule)
{
    Ask *q =
        question(j, entrant, QUESTION_ALLIANCE,
                 SAY(rule, "[0:does|do] {0} accept {1's} alliance?", FACTION(entrant), FACTION(offered_by)));
    offer(q, REPLY_ACCEPT);
    offer(q, REPLY_REFUSE);
    return ask(q)->word == REPLY_ACCEPT;
}

void require_free_shipment(Judgment *j, Faction faction, Group forces, int most, Rule rule)
{
    const Group reserves = forces_at(j, faction, PLACE_RESERVES);

    require(j, group_tokens(forces) <= most,
            SAY(rule, "the token brings at most {0} forces, not {1}", NUMBER(most),
                NUMBER(group_tokens(forces))));
    forces.no_field = NO_NO_FIELD;
    require(j, group_contains(reserves, group_as(forces, STANCE_FIGHTERS)),
            SAY(rule, "{0} [0:has|have] {1} in reserve, and so cannot send {2}", FACTION(faction),
                FORCES(faction, reserves), FORCES(faction, forces)));
}

void forgo_nested_entry(Judgment *j)
{
    moot(j, BENE_GESSERIT, QUESTION_INTRUSION);
    moot(j, BENE_GESSERIT, QUESTION_ADVISOR);
    moot(j, ECAZ, QUESTION_AMBASSADOR);
    moot(j, ECAZ, QUESTION_BENEFICIARY);
    moot(j, ECAZ, QUESTION_LOAN);
    moot(j, MORITANI, QUESTION_TERROR);
    moot(j, GUILD, QUESTION_SPECIAL_KARAMA);
}

/* Leader Skills that save forces or find spice after a battle. */
#include "rules/factions/moritani/terror.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"

enum { STANDING_RESCUE = 1, BATTLE_RESCUE = 3, SANDMASTER_SPICE = 3 };

static bool is_refuge(Judgment *j, const Battle *battle, Place place)
{
    const Territory territory = territory_of(place);
    if (territory == battle->territory || lacks_sector(place) || is_stronghold(territory) ||
        factions_in(now(j), territory) || has_aftermath(now(j), territory) || in_storm(j, place))
        return false;
    const Place within = now(j)->board[whole_of(battle->territory)].within;
    if (within)
        return territory == territory_of(within);
    for (int i = 0; i < place_info(place)->neighbours_count; i++) {
        const Place border = place_info(place)->neighbours[i];
        if (territory_of(border) == battle->territory && front_of(j, border) == battle->front)
            return true;
    }
    return false;
}

/* Any sector of a refuge will do, if the storm does not lie between it and the border. */
static bool can_retreat_to(Judgment *j, const Battle *battle, Place to)
{
    if (to == PLACE_RESERVES || !to)
        return false;
    EACH_PLACE_OF (border, territory_of(to)) {
        if (is_refuge(j, battle, border) &&
            (lacks_sector(to) ? !storm_touches(j, territory_of(to)) : front_of(j, to) == front_of(j, border)))
            return true;
    }
    return false;
}

static void retreat(Judgment *j, const Battle *battle, Side *side, const Terms *terms)
{
    const Rule rule = RULE_SKILL_DIPLOMAT;
    const Faction faction = side->faction;
    const Group undialed = undialed_forces(j, battle, side, faction);
    const Group forces = terms->forces_known ? terms->forces : ordinary_first(undialed, side->leader_value);
    if (!terms->to)
        bad_case(j, terms, NOTE("this retreat has no destination"), "write `{to: PLACE, forces: N}`");
    require(j, can_retreat_to(j, battle, terms->to),
            SAY(rule,
                "a retreat must go to an empty neighbouring territory, clear of the storm and no stronghold, "
                "and {0} is not one",
                PLACE(terms->to)));
    require(j, group_contains(undialed, forces) && group_size(forces) <= side->leader_value,
            SAY(rule, "{0} can lead away up to {1} of the undialed {2}, not {3}", LEADER(side->leader),
                NUMBER(side->leader_value), FORCES(faction, undialed), FORCES(faction, forces)));
    move_troops(j, battle, faction, forces, terms->to,
                SAY(rule, "as a Diplomat, {0} leads {1} away to {2}", LEADER(side->leader),
                    FORCES(faction, forces), PLACE(terms->to)));
}

void diplomat_retreat(Judgment *j, const Battle *battle, Side *side)
{
    if (!has_battle_half(side, SKILL_DIPLOMAT) || is_homeworld(battle->territory))
        return;
    const Group forces = ordinary_first(undialed_forces(j, battle, side, side->faction), side->leader_value);
    Ask *q =
        question(j, side->faction, QUESTION_RETREAT,
                 SAY(RULE_SKILL_DIPLOMAT, "where does the Diplomat lead up to {0} undialed [0:force|forces]?",
                     NUMBER(group_size(forces))));
    bool possible = false;
    EACH_PLACE (place) {
        if (group_size(forces) && is_refuge(j, battle, place)) {
            offer_terms(q, &(Terms){.to = place, .forces = forces});
            possible = true;
        }
    }
    offer(q, REPLY_PASS);
    if (possible)
        accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word)
        retreat(j, battle, side, &answer->terms);
}

static Group pick_forces(Judgment *j, Faction faction, Question which, Group among, int count,
                         const char *text)
{
    Ask *q = question(j, faction, which,
                      SAY(RULE_SKILL_SUK_GRADUATE, text, FORCES(faction, among), NUMBER(count)));
    offer_mixes(q, among, count);
    return ask(q)->terms.forces;
}

Group suk_graduate_rescue(Judgment *j, const Battle *battle, const Side *side, Group lost)
{
    const Rule rule = RULE_SKILL_SUK_GRADUATE;
    const Faction faction = side->faction;
    const bool in_person = has_battle_half(side, SKILL_SUK_GRADUATE);
    if (!group_size(lost) || (!in_person && !has_standing_half(side, SKILL_SUK_GRADUATE)))
        return lost;
    const int count = least(in_person ? BATTLE_RESCUE : STANDING_RESCUE, group_size(lost));
    const Group saved = pick_forces(j, faction, QUESTION_RESCUE, lost, count,
                                    "which {1} of the lost {0} does the Suk Graduate save?");
    const Group stays = in_person ? pick_forces(j, faction, QUESTION_RESCUE_STAYS, saved, 1,
                                                "which of the saved {0} stays in the territory?")
                                  : (Group){0};
    const Group home = group_minus(saved, stays);
    const char *text = !in_person ? "the Suk Graduate saves {0}, which goes to reserves"
                       : group_size(home)
                           ? "the Suk Graduate saves {0}: {1} stays, and {2} [2:goes|go] to reserves"
                           : "the Suk Graduate saves {0}, which stays";
    move_troops(j, battle, faction, home, PLACE_RESERVES,
                SAY(RULES(rule, faction == IXIANS ? RULE_LEADER_SKILLS_ORDER : NO_RULE), text,
                    FORCES(faction, saved), FORCES(faction, stays), FORCES(faction, home)));
    return group_minus(lost, saved);
}

void smuggler_plunder(Judgment *j, const Battle *battle, const Side *side)
{
    if (!has_battle_half(side, SKILL_SMUGGLER) || !spice_in(now(j), battle->territory) ||
        withheld(j, side->faction, QUESTION_PLUNDER))
        return;
    int left = side->leader_value;
    EACH_PLACE_OF (place, battle->territory) {
        const int amount = least(left, now(j)->board[place].spice);
        if (amount)
            take_spice(j, place, side->faction, amount,
                       SAY(RULE_SKILL_SMUGGLER, "as a Smuggler, {0} takes {1} spice from {2} for {3}",
                           LEADER(side->leader), NUMBER(amount), PLACE(place), FACTION(side->faction)));
        left -= amount;
    }
}

void sandmaster_spice(Judgment *j, const Battle *battle)
{
    if (!battle->winner || !has_battle_half(battle->winner, SKILL_SANDMASTER))
        return;
    EACH_PLACE_OF (place, battle->territory) {
        if (now(j)->board[place].spice) {
            place_spice(j, place, SANDMASTER_SPICE,
                        SAY(RULE_SKILL_SANDMASTER, "the Sandmaster's win adds {0} to the spice in {1}",
                            NUMBER(SANDMASTER_SPICE), PLACE(place)));
            return;
        }
    }
}

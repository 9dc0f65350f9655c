/* What Homeworlds do in a battle. */
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"

static int battle_strength(Judgment *j, Territory world)
{
    return homeworld_is_high(j, world) ? homeworld_card(world)->high_strength
                                       : homeworld_card(world)->low_strength;
}

void note_homeworlds(Judgment *j, Battle *battle)
{
    if (is_homeworld(battle->territory))
        battle->native_strength = battle_strength(j, battle->territory);
    EACH_SIDE (side, battle) {
        side->holds_tleilax = is_occupying_side(j, TERRITORY_TLEILAX, side->faction);
    }
}

void native_bonus(Judgment *j, const Battle *battle, Side *side)
{
    if (is_native(battle, side->faction))
        add_bonus(j, side, battle->native_strength * WHOLE,
                  SAY(RULE_HOMEWORLD_BATTLE_STRENGTH, "{0's} battle strength adds {1} to {2's} dial",
                      TERRITORY(battle->territory), NUMBER(battle->native_strength), FACTION(side->faction)));
}

bool is_occupying_side(Judgment *j, Territory world, Faction faction)
{
    const Faction occupier = occupier_of(j, world);
    return occupier && (occupier == faction || allied(j, occupier, faction));
}

void natives_caught_in_explosion(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_HOMEWORLD_LASGUN_SHIELD;
    const Faction native = territory_info(battle->territory)->native;
    const Group natives = native && playing(j, native) ? troops_of(j, battle, native) : (Group){0};
    const int count = least(battle->native_strength, group_tokens(natives));
    if (!count)
        return;
    Ask *q = question(
        j, native, QUESTION_LOSSES,
        SAY(rule, "which {1} forces [0:does|do] {0} lose in the explosion?", FACTION(native), NUMBER(count)));
    offer_mixes(q, natives, count);
    const Group lost = ask(q)->terms.forces;
    kill_troops(
        j, battle, native, lost,
        SAY(rule, "on {0:its} own Homeworld {0} [0:loses|lose] no more than its battle strength of {1}: {2}",
            FACTION(native), NUMBER(battle->native_strength), FORCES(native, lost)));
    if (side_led_by(battle, native))
        count_atreides_losses(j, native, count);
}

void caladan_sends_force(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_HOMEWORLD_CALADAN_HIGH;
    if (!battle->winner || battle->winner->faction != ATREIDES || is_native(battle, ATREIDES) ||
        !homeworld_is_high(j, TERRITORY_CALADAN))
        return;
    const Place place = foothold_of(j, battle, ATREIDES);
    if (!place)
        decline(j, ATREIDES, QUESTION_CALADAN, NO_FACTION,
                SAY(rule, "no Atreides force survived there, so High Caladan sends none"));
    else if (wishes(j, ATREIDES, QUESTION_CALADAN, NO_FACTION, REPLY_USE,
                    SAY(rule, "does Atreides bring 1 force from High Caladan to {0}?",
                        TERRITORY(battle->territory))))
        move_forces(j, ATREIDES, PLACE_RESERVES, place, regulars(1), NO_STANCE,
                    SAY(rule, "High Caladan sends 1 force from reserves to {0}, free", PLACE(place)));
}

/* Occupy in a battle, and Ecaz's special Karama. */
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"

static void note_allied_advisors(Judgment *j, const Battle *battle, const Side *side)
{
    if (side->faction == ECAZ && allied(j, ECAZ, BENE_GESSERIT) &&
        forces_in(now(j), BENE_GESSERIT, battle->territory).advisors)
        say(j, SAY(RULE_ECAZ_OCCUPY_BENE_GESSERIT, "its ally's advisors take no part, so Ecaz fights alone"));
}

static void add_ecaz_half(Judgment *j, const Battle *battle, Side *side)
{
    const int forces = group_tokens(troops_of(j, battle, ECAZ));
    const bool odd = forces % 2, up = odd && reading(j, RULING_ECAZ_OCCUPY_ROUNDING) == READING_ROUND_UP;
    side->owner = ally(j, ECAZ);
    side->ecaz_half = forces / 2 + up;
    say(j, SAY(RULE_ECAZ_OCCUPY_DIAL, "the dial is of {0's} forces, and Ecaz adds {3}, half of its {1}{2}",
               FACTION(side->owner), NUMBER(forces),
               WORDS(!odd ? ""
                     : up ? ", rounded up"
                          : ", rounded down"),
               NUMBER(side->ecaz_half)));
}

void ecaz_occupy(Judgment *j, const Battle *battle, Side *side)
{
    if (!side->partner) {
        note_allied_advisors(j, battle, side);
        return;
    }
    if (side->partner == ECAZ)
        rule_out(j, ECAZ, QUESTION_SPECIAL_KARAMA, NO_FACTION,
                 SAY(RULES(RULE_ECAZ_SPECIAL_KARAMA, RULE_ECAZ_OCCUPY_FIGHTER),
                     "{0} [0:fights|fight] this battle, so Ecaz cannot use its special Karama",
                     FACTION(side->faction)));
    const bool low = homeworld_is_low(j, homeworld_of(ECAZ));
    say(j, SAY(RULES(RULE_ECAZ_OCCUPY_FIGHTER, low ? RULE_HOMEWORLD_ECAZ_LOW : RULE_ECAZ_OCCUPY),
               low ? "Ecaz and {0} are one side; with Ecaz's Homeworld Low, {2} chose {1} to fight"
                   : "Ecaz and {0} are one side, and {1} [1:fights|fight] for both",
               FACTION(ally(j, ECAZ)), FACTION(side->faction), FACTION(side->foe->faction)));
    side->occupy_stopped = !battle_advantage(j, ECAZ, RULE_ECAZ_OCCUPY);
    if (side->occupy_stopped)
        say(j, SAY(RULE_ECAZ_OCCUPY_CANCELLED, "{0} [0:dials|dial] {0:its} own forces, and {1's} add nothing",
                   FACTION(side->faction), FACTION(side->partner)));
    else
        add_ecaz_half(j, battle, side);
}

int ecaz_special_karama(Judgment *j, const Side *side)
{
    const Rule rule = RULE_ECAZ_SPECIAL_KARAMA;
    const Side *foe = side->foe;
    if (side->faction != ECAZ || !special_karama(j, ECAZ, rule))
        return 0;
    if (attacks_of(side->weapon) || side->stops)
        refuse(j, SAY(rule, "Ecaz's special Karama needs a plan with neither a weapon nor a defense"));
    if (!has_disc(side) || !has_disc(foe)) {
        say(j, SAY(rule, "there are not two leader discs to compare, so it adds nothing"));
        return 0;
    }
    const int low = least(side->leader_value, foe->leader_value),
              high = side->leader_value + foe->leader_value - low;
    say(j, SAY(rule, "the gap between the two leaders, {0} - {1} = {2}, is added to Ecaz's dial",
               NUMBER(high), NUMBER(low), NUMBER(high - low)));
    return (high - low) * WHOLE;
}

/* What each faction's forces are worth in a battle. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

void explain_strength(const Levy *levy, const Say *step)
{
    if (is_preview(levy))
        return;
    say(levy->j, step);
    list_append(levy->rules, step->rules[0]);
}

bool levy_advantage(const Levy *levy, Rule rule)
{
    const Faction owner = levy->side->owner;
    return is_preview(levy) ? !is_opposed(levy->j, owner, rule) : battle_advantage(levy->j, owner, rule);
}

bool levy_cunning(const Levy *levy, Rule effect)
{
    const Faction owner = levy->side->owner;
    return is_preview(levy) ? nexus_is_claimed(levy->j, owner, effect)
                            : nexus_played(levy->j, owner, effect) != NULL;
}

void double_strength(Rank *rank)
{
    rank->bare *= 2;
    rank->supported *= 2;
}

void needs_no_spice(Rank *rank)
{
    if (rank->supported)
        *rank = (Rank){.count = rank->count, .bare = rank->supported};
}

static Army levy_army(Judgment *j, const Side *side, Group forces, List *rules)
{
    const Rank plain = advanced(j) ? (Rank){.bare = HALF, .supported = WHOLE} : (Rank){.bare = WHOLE};
    Levy levy = {j, side, {.ordinary = plain, .special = plain}, rules};
    levy.army.ordinary.count = forces.regular;
    levy.army.special.count = forces.elite;
    if (in_variant(j))
        raise_variant_army(j, side, &levy.army, is_preview(&levy));
    else if (side->owner == EMPEROR)
        raise_sardaukar(&levy);
    else if (side->owner == FREMEN)
        raise_fedaykin(&levy);
    else if (side->owner == IXIANS)
        raise_cyborgs(&levy);
    return levy.army;
}

void raise_army(Judgment *j, const Battle *battle, Side *side)
{
    side->army = levy_army(j, side, troops_of(j, battle, side->owner), &side->strength_rules);
}

Army preview_army(Judgment *j, const Side *side, Group forces)
{
    return levy_army(j, side, forces, NULL);
}

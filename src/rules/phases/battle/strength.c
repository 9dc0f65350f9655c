/* What each faction's forces are worth in a battle. */
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/nexus/playing.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"
#include "rules/variant/battle.h"

enum { POSING_SARDAUKAR = 5 };

/* An army being raised. In a preview a card that is claimed is taken to work, and nothing is recorded. */
typedef struct Levy {
    Judgment *j;
    const Side *side;
    Army army;
    List *rules; /* gathers the rules explained; NULL in a preview */
} Levy;

static bool is_preview(const Levy *levy)
{
    return !levy->rules;
}

static void explain(const Levy *levy, const Say *step)
{
    if (is_preview(levy))
        return;
    say(levy->j, step);
    list_append(levy->rules, step->rules[0]);
}

static bool granted(const Levy *levy, Rule rule)
{
    const Faction owner = levy->side->owner;
    return is_preview(levy) ? !is_opposed(levy->j, owner, rule) : battle_advantage(levy->j, owner, rule);
}

static bool cunning(const Levy *levy, Rule effect)
{
    const Faction owner = levy->side->owner;
    return is_preview(levy) ? nexus_is_claimed(levy->j, owner, effect)
                            : nexus_played(levy->j, owner, effect) != NULL;
}

static void double_strength(Rank *rank)
{
    rank->bare *= 2;
    rank->supported *= 2;
}

static void needs_no_spice(Rank *rank)
{
    if (rank->supported)
        *rank = (Rank){.count = rank->count, .bare = rank->supported};
}

static void pose_as_sardaukar(Levy *levy)
{
    const Rule rule = RULE_NEXUS_EMPEROR_CUNNING;
    Army *army = &levy->army;
    if (!cunning(levy, rule))
        return;
    if (!is_preview(levy)) {
        require(
            levy->j, advanced(levy->j),
            SAY(RULES(rule, RULE_NEXUS_ROLE, RULE_TURN_ADVANCED_GAME),
                "the Emperor's Cunning does nothing in the Basic game, where Sardaukar are ordinary forces"));
        require(levy->j, !army->special.count, SAY(rule, "the Emperor has real Sardaukar in this battle"));
    }
    army->posing = true;
    army->special.count = least(POSING_SARDAUKAR, army->ordinary.count);
    army->ordinary.count -= army->special.count;
    explain(levy, SAY(rule, "{0} of the Emperor's ordinary forces [0:fights|fight] as Sardaukar",
                      NUMBER(army->special.count)));
}

static bool sardaukar_count_double(const Levy *levy)
{
    Judgment *j = levy->j;
    const Side *foe = levy->side->foe;
    if (foe->faction == FREMEN || foe->owner == FREMEN) {
        explain(levy, SAY(RULE_EMPEROR_SARDAUKAR_AGAINST_FREMEN,
                          "against the Fremen, Sardaukar are ordinary forces"));
        return false;
    }
    if (occupier_of(j, TERRITORY_SALUSA_SECUNDUS)) {
        explain(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_OCCUPIED,
                          "Salusa Secundus is occupied, so Sardaukar are ordinary forces"));
        return false;
    }
    if (!is_preview(levy) && betrayed(j, RULE_NEXUS_EMPEROR_BETRAYAL, true)) {
        explain(levy, SAY(RULE_NEXUS_EMPEROR_BETRAYAL, "Sardaukar are ordinary forces in this battle"));
        return false;
    }
    return granted(levy, RULE_EMPEROR_SARDAUKAR);
}

static void raise_emperor(Levy *levy)
{
    Rank *sardaukar = &levy->army.special;
    pose_as_sardaukar(levy);
    if (!sardaukar->count || !advanced(levy->j))
        return;
    if (sardaukar_count_double(levy)) {
        double_strength(sardaukar);
        explain(levy, SAY(RULE_EMPEROR_SARDAUKAR, "each Sardaukar counts as two forces"));
    }
    if (homeworld_is_high(levy->j, TERRITORY_SALUSA_SECUNDUS)) {
        needs_no_spice(sardaukar);
        explain(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_HIGH,
                          "Salusa Secundus is High, so Sardaukar need no spice"));
    } else if (homeworld_in_play(levy->j, TERRITORY_SALUSA_SECUNDUS)) {
        explain(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_HIGH,
                          "Salusa Secundus is not High, so Sardaukar need spice as usual"));
    }
}

static void raise_fremen(Levy *levy)
{
    Army *army = &levy->army;
    if (!advanced(levy->j))
        return;
    if (army->special.count && granted(levy, RULE_FREMEN_FEDAYKIN)) {
        double_strength(&army->special);
        explain(levy, SAY(RULE_FREMEN_FEDAYKIN, "each Fedaykin counts as two forces"));
    }
    if (granted(levy, RULE_FREMEN_FULL_STRENGTH)) {
        needs_no_spice(&army->ordinary);
        needs_no_spice(&army->special);
        explain(levy, SAY(RULE_FREMEN_FULL_STRENGTH, "Fremen forces fight at full strength without spice"));
    }
}

static bool suboids_at_full_strength(const Levy *levy)
{
    const Rule rule = RULE_NEXUS_IXIANS_CUNNING;
    if (list_has(&now(levy->j)->in_force, rule))
        return true;
    if (!cunning(levy, rule))
        return false;
    if (!is_preview(levy))
        list_include(&amend(levy->j, UNDER(rule))->in_force, rule);
    return true;
}

static void raise_ixians(Levy *levy)
{
    const Rule rule = RULE_IXIANS_CYBORG_STRENGTH;
    Judgment *j = levy->j;
    Army *army = &levy->army;
    const bool full = suboids_at_full_strength(levy);
    army->ordinary = (Rank){.count = army->ordinary.count, .bare = full ? WHOLE : HALF};
    if (army->ordinary.count)
        explain(levy, SAY(full ? RULE_NEXUS_IXIANS_CUNNING : RULE_IXIANS_SUBOID_STRENGTH,
                          "each Suboid adds {0}, and needs no spice", HALVES(army->ordinary.bare)));
    if (!army->special.count)
        return;
    if (!is_preview(levy) && is_opposed(j, IXIANS, rule) && advanced(j) &&
        reading(j, RULING_CYBORG_KARAMA_ADVANCED) == READING_BASIC_ONLY)
        refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule),
                      "in the Advanced game a Karama cannot be played against the strength of Cyborgs"));
    if (granted(levy, rule)) {
        double_strength(&army->special);
        explain(levy, SAY(rule, "each Cyborg counts as two forces"));
    }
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
        raise_emperor(&levy);
    else if (side->owner == FREMEN)
        raise_fremen(&levy);
    else if (side->owner == IXIANS)
        raise_ixians(&levy);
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

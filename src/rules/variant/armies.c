/* What the sides' forces are worth in a battle, and which kind the Atreides side loses. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/variant/parts.h"

static bool takes_part(Judgment *j, const Battle *battle, Place place)
{
    return group_size(forces_at(j, ATREIDES, place)) &&
           (battle->spans_storm || front_of(j, place) == battle->front);
}

void count_kinds(Judgment *j, Battle *battle)
{
    Side *side = side_led_by(battle, ATREIDES);
    if (!side)
        return;
    const bool matters = now(j)->game == GAME_ADVANCED || troops_of(j, battle, side->foe->faction).elite;
    EACH_PLACE_OF (place, battle->territory) {
        if (!takes_part(j, battle, place))
            continue;
        side->atreides_tokens += atreides_tokens_at(now(j), place);
        if (matters)
            assume_kinds(j, place);
    }
    side->fremen = group_size(troops_of(j, battle, ATREIDES)) - side->atreides_tokens;
}

static bool granted(Judgment *j, const Side *side, Rule rule, bool preview)
{
    return preview ? !is_opposed(j, side->faction, rule) : battle_advantage(j, side->faction, rule);
}

static void double_special(Judgment *j, const Side *side, Army *army, Rule rule, bool preview)
{
    if (!army->special.count || !granted(j, side, rule, preview))
        return;
    army->special.bare *= 2;
    army->special.supported *= 2;
    if (!preview)
        say(j, SAY(RULES(rule, RULE_DUNE_FOR_THREE_BASE_RULES), "each {0} counts as two forces",
                   WORDS(prose(faction_info(elite_namesake(side->faction))->elite_name))));
}

static void raise_harkonnen(Judgment *j, const Side *side, Army *army, bool preview)
{
    const Side *foe = side->foe;
    const bool weakened =
        army->special.count && foe->fremen &&
        (!foe->atreides_tokens || reading(j, RULING_THREE_SARDAUKAR_AGAINST_MIXED) == READING_ANY_FREMEN);
    if (!weakened)
        double_special(j, side, army, RULE_EMPEROR_SARDAUKAR, preview);
    else if (!preview)
        say(j, SAY(RULES(RULE_EMPEROR_SARDAUKAR_AGAINST_FREMEN, RULE_DUNE_FOR_THREE_BASE_RULES),
                   "{0} of the opposing forces [0:is|are] Fremen, so the Sardaukar are ordinary forces",
                   NUMBER(foe->fremen)));
}

static void raise_atreides(Judgment *j, const Side *side, Army *army, bool preview)
{
    const Rule rule = RULE_FREMEN_FULL_STRENGTH;
    double_special(j, side, army, RULE_FREMEN_FEDAYKIN, preview);
    if (!side->fremen || !advanced(j) || !inherits(j, rule) || !granted(j, side, rule, preview))
        return;
    army->unpaid = side->fremen - army->special.count;
    army->ordinary.count -= army->unpaid;
    army->special = (Rank){.count = army->special.count, .bare = army->special.supported};
    if (!preview)
        say(j, SAY(rule, "the side's {0} Fremen fight at full strength without spice", NUMBER(side->fremen)));
}

void raise_variant_army(Judgment *j, const Side *side, Army *army, bool preview)
{
    if (side->faction == HARKONNEN)
        raise_harkonnen(j, side, army, preview);
    else if (side->faction == ATREIDES)
        raise_atreides(j, side, army, preview);
}

Garrison atreides_garrison(const Judgment *j, Territory territory)
{
    Garrison garrison = {0};
    EACH_PLACE_OF (place, territory) {
        garrison.forces[place] = now(j)->board[place].forces[ATREIDES];
        garrison.atreides_tokens[place] = (uint8_t)atreides_tokens_at(now(j), place);
    }
    return garrison;
}

/* Where only Atreides tokens need spice, the dial says something of how many were dialed. */
static bool fits_dial(const Side *side, int atreides)
{
    if (!side->army.unpaid)
        return true;
    const int fremen = side->dialed.regular - atreides;
    Army rest = side->army;
    rest.unpaid = 0;
    const Ways ways = ways_to_dial(&rest, side->plan->dial - fremen * WHOLE, side->plan->spice);
    return ways_include(&ways, (Group){.regular = (uint8_t)atreides, .elite = side->dialed.elite});
}

void name_atreides_losses(Judgment *j, const Battle *battle, const Garrison *before)
{
    const Side *side = battle->winner;
    if (!side || side->faction != ATREIDES || !side->dialed.regular)
        return;
    int fewest[PLACE_COUNT], most[PLACE_COUNT], low = 0, high = 0;
    EACH_PLACE_OF (place, battle->territory) {
        const int left = forces_at(j, ATREIDES, place).regular, tokens = before->atreides_tokens[place];
        low += fewest[place] = tokens - least(tokens, left);
        high += most[place] = least(tokens, before->forces[place].regular - left);
    }
    bool possible[UINT8_MAX] = {false};
    for (int count = low; count <= high; count++)
        possible[count] = fits_dial(side, count);
    const Rule rule = RULE_DUNE_FOR_THREE_ATREIDES_BECOME_FREMEN;
    const int lost = choose_tokens(j, possible, true,
                                   SAY(rule, "how many of the {0} regular forces lost are Atreides tokens?",
                                       NUMBER(side->dialed.regular)));
    if (low < high)
        say(j, SAY(rule, "the regular forces lost are {0} Atreides and {1} Fremen", NUMBER(lost),
                   NUMBER(side->dialed.regular - lost)));
    int spare = lost > low ? lost - low : 0;
    EACH_PLACE_OF (place, battle->territory) {
        const int more = least(spare, most[place] - fewest[place]);
        spare -= more;
        if (now(j)->board[place].atreides_tokens_known)
            note_atreides_tokens(j, place, before->atreides_tokens[place] - fewest[place] - more, true);
    }
}

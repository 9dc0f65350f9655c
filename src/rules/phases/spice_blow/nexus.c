/* The Nexus: the actions `ally` and `break-alliance`. */
#include "rules/common/large_alliances.h"
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

static void require_summoned_nexus(Judgment *j, Rule rule)
{
    require(
        j, !blow_is_to_come(before_action(j)),
        SAY(RULES(rule, RULE_FREMEN_SPECIAL_KARAMA),
            "the summoned worm's Nexus comes at the end of the phase, and a spice blow is still to come"));
    if (!is_past(j, MOMENT_SPICE_BLOW_RIDES))
        PHASE_NOTE(j, newly_allied) = (List){0};
    act_at(j, MOMENT_SPICE_BLOW_LAST_NEXUS, rule);
}

/* On the first turn nothing else can bring one, so one that is not stated is taken not to be open. */
static bool has_first_turn_nexus(Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (phase->nexus_known && !phase->nexus)
        return false;
    const bool thumper = (phase->nexus || module(j, MODULE_IX_TLEILAXU_CARDS)) &&
                         reading(j, RULING_THUMPER_WORM) == READING_APPEARS;
    if (!thumper &&
        (!module(j, MODULE_DISCOVERIES) || reading(j, RULING_GREAT_MAKER_FIRST_TURN) != READING_APPEARS))
        return false;
    if (!phase->nexus_known)
        assume(j, &phase->nexus,
               NOTE("{0} has not brought a Nexus", WORDS(thumper ? "the Thumper" : "the Great Maker")));
    return phase->nexus;
}

static void require_nexus(Judgment *j, Rule rule, const char *deed)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (is_past(j, MOMENT_SPICE_BLOW_LAST_NEXUS))
        return;
    const bool after_blow = is_past(j, MOMENT_SPICE_BLOW_CARDS) && !is_past(j, MOMENT_SPICE_BLOW_NEXUS);
    if (phase->summoned_worm && !(after_blow && phase->nexus)) {
        if (after_blow && !phase->nexus_known)
            assume(j, &phase->nexus, NOTE("the spice blow brought no Nexus besides the summoned worm's"));
        require_summoned_nexus(j, rule);
        return;
    }
    if (!require_not_past(j, MOMENT_SPICE_BLOW_NEXUS, rule))
        return;
    check_nexus_after_great_maker(j);
    const bool in_phase = !now(j)->phase || now(j)->phase == PHASE_SPICE_BLOW;
    const bool early = is_before_first_blow(before_action(j));
    const Say *closed = SAY(RULES(rule, RULE_NEXUS_OCCURS),
                            "an alliance can be {0} only during a Nexus, and {1}", WORDS(deed),
                            WORDS(is_first_turn(j) ? "there is none on the first turn"
                                  : phase->thumper ? "the Thumper's comes after the spice has blown"
                                  : early          ? "no Spice Card has been turned yet"
                                                   : "none is open"));
    const bool possible =
        in_phase && !early && (!is_first_turn(j) || has_first_turn_nexus(j)) && !phase->thumper;
    if (require(j, possible && (!phase->nexus_known || phase->nexus), closed) && !phase->nexus_known)
        assume(j, &phase->nexus, NOTE("a Nexus is open"));
}

static void require_unallied(Judgment *j, Faction faction)
{
    require(j, !ally(j, faction),
            SAY(RULE_ALLIANCE_FORMATION, "{0} [0:is|are] allied to {1}, and must break that alliance first",
                FACTION(faction), FACTION(ally(j, faction))));
}

/* An assumed Nexus is recorded, since Nexus Cards are drawn after it. */
static void record_nexus(Judgment *j)
{
    PhaseFacts *phase = &amend(j, UNDER(RULE_NEXUS_OCCURS))->this_phase;
    phase->nexus = phase->nexus_known = true;
}

void judge_ally(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_ALLIANCE_FORMATION;
    const Faction by = terms->by, with = terms->with;
    require_nexus(j, rule, "formed");
    if (by == with)
        refuse(j, SAY(rule, "an alliance takes two different factions"));
    if (allied(j, by, with))
        refuse(j, SAY(rule, "{0} and {1} are allies already", FACTION(by), FACTION(with)));
    require(j, playing(j, with), SAY(rule, "{0} [0:is|are] not in this game", FACTION(with)));
    if (joins_large_alliance(j, by, with)) {
        record_nexus(j);
        return;
    }
    require_unallied(j, by);
    require_unallied(j, with);
    require_may_ally(j, by, with);
    form_alliance(j, by, with,
                  SAY(rule, "{0} and {1} agree to an alliance at the Nexus", FACTION(by), FACTION(with)));
    say(j, SAY(RULE_ALLIANCE_SHARING,
               "they now win together and may use each other's alliance advantages, but each "
               "keeps its own spice, cards, leaders and forces"));
    record_nexus(j);
    list_include(&PHASE_NOTE(j, newly_allied), by);
    list_include(&PHASE_NOTE(j, newly_allied), with);
    headline(j, NOTE("{0} and {1} become allies", FACTION(by), FACTION(with)));
}

void judge_break_alliance(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_ALLIANCE_BREAKING;
    const Faction by = terms->by, other = ally(j, by);
    require_nexus(j, rule, "broken");
    require(j,
            !other || !list_has(&now(j)->this_phase.newly_allied, by) ||
                reading(j, RULING_ALLIANCE_SAME_NEXUS) == READING_MAY_BREAK,
            SAY(rule, "{0} allied in this Nexus, and the alliance stands until a later one", FACTION(by)));
    if (leaves_large_alliance(j, by, terms->with)) {
        record_nexus(j);
        return;
    }
    if (require(j, other, SAY(rule, "{0} [0:has|have] no ally", FACTION(by))))
        require(j, !terms->with || terms->with == other,
                SAY(rule, "{0's} ally is {1}, not {2}", FACTION(by), FACTION(other), FACTION(terms->with)));
    const Say *step = SAY(rule, "{0} [0:ends|end] {0:its} alliance with {1}", FACTION(by), FACTION(other));
    end_alliance(j, by, step);
    record_nexus(j);
    headline(j, step);
}

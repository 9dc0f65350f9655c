#include "rules/common/large_alliances.h"

#include "rules/rules.h"

static _Noreturn void cannot_judge(Judgment *j, const char *what, FactionSet members)
{
    bad_case(j, NULL,
             SAY(RULE_ALLIANCE_OPTIONAL,
                 "{0} cannot be judged with {1} in one alliance, since the faction sheets are written for "
                 "one ally",
                 WORDS(what), FACTIONS(members)),
             "state only the two allies that this action concerns");
}

void check_large_alliances(Judgment *j, ActionKind kind)
{
    if (kind == DO_ALLY || kind == DO_BREAK_ALLIANCE)
        return;
    EACH_FACTION (faction) {
        const FactionSet members = side_of(j, faction);
        if (set_size(members) > 2 && kind != DO_VICTORY)
            cannot_judge(j, "this action", members);
        if (set_size(members) > 2 && faction == ECAZ)
            cannot_judge(j, "Ecaz's victory", members);
    }
}

/* Duke Vidal's loan and the hand limit after Atomics follow one ally. */
static void check_no_single_ally_needed(Judgment *j, FactionSet members)
{
    if (set_has(members, ECAZ) || set_has(members, MORITANI))
        cannot_judge(j, "a change of allies", members);
}

static void require_no_invasion(Judgment *j, FactionSet one, FactionSet other)
{
    EACH_IN_SET (a, one) {
        EACH_IN_SET (b, other) {
            require_may_ally(j, a, b);
        }
    }
}

bool joins_large_alliance(Judgment *j, Faction by, Faction with)
{
    const Rule rule = RULE_ALLIANCE_OPTIONAL;
    const FactionSet one = side_of(j, by), other = side_of(j, with), members = one | other;
    if (now(j)->alliance_size <= 2 || set_size(members) <= 2)
        return false;
    if (one == other)
        refuse(j, SAY(RULE_ALLIANCE_FORMATION, "{0} and {1} are allies already", FACTION(by), FACTION(with)));
    require(j, set_size(members) <= now(j)->alliance_size,
            SAY(rule, "that would make an alliance of {0}, and the table has agreed on {1} at most",
                NUMBER(set_size(members)), NUMBER(now(j)->alliance_size)));
    require_no_invasion(j, one, other);
    stop_if_illegal(j);
    check_no_single_ally_needed(j, members);
    const Say *step = SAY(RULES(rule, RULE_ALLIANCE_FORMATION), "{0} become one alliance", FACTIONS(members));
    const FactionSet newcomers = (set_size(one) == 1 ? one : 0) | (set_size(other) == 1 ? other : 0);
    Position *position = amend(j, step);
    set_alliance(&position->alliances, members);
    EACH_IN_SET (faction, newcomers) {
        position->factions[faction].this_turn.allied = true;
        give_up_nexus_card(j, faction);
    }
    headline(j, step);
    return true;
}

bool leaves_large_alliance(Judgment *j, Faction by, Faction with)
{
    const FactionSet members = side_of(j, by), rest = members & ~set_of(by);
    if (set_size(members) <= 2)
        return false;
    require(j, !with || set_has(rest, with),
            SAY(RULE_ALLIANCE_BREAKING, "{0's} allies are {1}, not {2}", FACTION(by), FACTIONS(rest),
                FACTION(with)));
    stop_if_illegal(j);
    check_no_single_ally_needed(j, members);
    const Say *step =
        SAY(RULES(RULE_ALLIANCE_BREAKING, RULE_ALLIANCE_OPTIONAL),
            "{0} [0:leaves|leave] the alliance, and {1} stay allied", FACTION(by), FACTIONS(rest));
    Position *position = amend(j, step);
    set_alliance(&position->alliances, set_of(by));
    set_alliance(&position->alliances, rest);
    position->factions[by].this_turn.allied = false;
    headline(j, step);
    return true;
}

/* Which actions the variant replaces, and what follows every one of them. */
#include "rules/phases/spice_blow/powers.h"
#include "rules/variant/parts.h"

static void refuse_alliance(Judgment *j, const Terms *terms)
{
    (void)terms;
    refuse(j, SAY(RULE_DUNE_FOR_THREE_SIDES,
                  "the three sides are fixed for the whole game, and no alliance is made or broken"));
}

static const ActionRule REPLACED[ACTION_KIND_COUNT] = {
    [DO_SHIP] = variant_ship,
    [DO_MOVE] = variant_move,
    [DO_BATTLE] = variant_battle,
    [DO_REVIVE] = variant_revive,
    [DO_PLAY] = variant_play,
    [DO_ALLY] = refuse_alliance,
    [DO_BREAK_ALLIANCE] = refuse_alliance,
};

void variant_bars_module(Judgment *j, Module wanted, const void *culprit)
{
    if (wanted && in_variant(j))
        bad_case(j, culprit,
                 NOTE("this needs {0}, which Dune for Three cannot be combined with",
                      NAMED(VOCABULARY_MODULE, wanted)),
                 "leave out what that module brings");
}

void require_variant(Judgment *j)
{
    if (!in_variant(j))
        bad_case(j, NULL,
                 NOTE("`{0:id}` belongs to Dune for Three",
                      NAMED(VOCABULARY_ACTION_KIND, current_action(j)->kind)),
                 "add `modules: [dune-for-three]`");
}

/* A side that is out still passes and finishes, so that the turn goes round. */
static bool is_a_deed(const Action *action)
{
    static const bool DEEDS[ACTION_KIND_COUNT] = {
        [DO_SHIP] = true,    [DO_MOVE] = true,  [DO_RIDE] = true, [DO_REVIVE] = true, [DO_BUY] = true,
        [DO_CHARITY] = true, [DO_BRIBE] = true, [DO_PLAY] = true, [DO_ASSIGN] = true};
    return DEEDS[action->kind] || action->terms.price;
}

static void check_still_in(Judgment *j, const Action *action)
{
    EACH_PLAYER (side, now(j)) {
        if ((action->terms.plans_known[side] || (side == action->terms.by && is_a_deed(action))) &&
            is_eliminated(j, side))
            refuse(j, SAY(RULE_KANLY_MAIN_LEADERS, "{0} went out of the game when {1} died", FACTION(side),
                          LEADER(main_leader(side))));
    }
}

static bool nexus_has_opened(const Judgment *j)
{
    const PhaseFacts *was = &before_action(j)->this_phase, *is = &now(j)->this_phase;
    return is->nexus && (!was->nexus || is->earlier_nexus != was->earlier_nexus);
}

void settle_variant(Judgment *j)
{
    mourn_main_leaders(j);
    settle_tokens(j);
    settle_entrants(j);
    settle_leaders(j);
}

void judge_in_variant(Judgment *j, const Action *action, ActionRule ordinary)
{
    if (action->terms.intrigue)
        bad_case(j, &action->terms.intrigue, NOTE("Dune for Three has fixed sides, and no Intrigue deal"),
                 "leave one of them out");
    check_still_in(j, action);
    (REPLACED[action->kind] ? REPLACED[action->kind] : ordinary)(j, &action->terms);
    stop_if_illegal(j);
    if (nexus_has_opened(j))
        war_at_nexus(j);
    settle_variant(j);
}

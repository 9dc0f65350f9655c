#include "rules/factions/bene_gesserit/stance.h"

#include "rules/entry/entry.h"
#include "rules/modules/nexus/playing.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

Stance stance_in(const Judgment *j, Territory territory)
{
    const Group forces = forces_in(now(j), BENE_GESSERIT, territory);
    if (!group_size(forces))
        return NO_STANCE;
    return forces.advisors ? STANCE_ADVISORS : STANCE_FIGHTERS;
}

static bool would_be_alone(const Judgment *j, Territory territory)
{
    return territory == TERRITORY_POLAR_SINK || !(factions_in(now(j), territory) & ~set_of(BENE_GESSERIT));
}

static bool is_locked(const Judgment *j, Territory territory)
{
    return list_has(&facts_of(j, BENE_GESSERIT)->this_turn.stance_locked, territory);
}

static void check_may_fight(Judgment *j, Territory territory)
{
    const Rule rule = RULE_BENE_GESSERIT_FLIP_LIMITS;
    require(j, !set_has(factions_in(now(j), territory), ally(j, BENE_GESSERIT)),
            SAY(rule, "advisors cannot choose to fight in {0}, where their ally has forces",
                TERRITORY(territory)));
    require(j, !is_full(j, BENE_GESSERIT, territory),
            SAY(rule, "advisors cannot choose to fight in {0}, which two other factions occupy",
                TERRITORY(territory)));
}

Stance landing_stance(Judgment *j, Stance leaving, Territory to, Stance wanted)
{
    Stance forced = stance_in(j, to);
    Rule rule = RULE_BENE_GESSERIT_ONE_STANCE;
    if (!forced && (leaving == STANCE_FIGHTERS || would_be_alone(j, to))) {
        forced = STANCE_FIGHTERS;
        rule = RULE_BENE_GESSERIT_FIGHTERS;
    }
    if (forced) {
        require(j, !wanted || wanted == forced,
                SAY(rule, "these forces can only be {0} in {1}", NAMED(VOCABULARY_STANCE, forced),
                    TERRITORY(to)));
        return forced;
    }
    if (wanted != STANCE_FIGHTERS)
        return STANCE_ADVISORS;
    check_may_fight(j, to);
    return STANCE_FIGHTERS;
}

static bool karama_keeps_advisors(Judgment *j, Territory territory)
{
    const Rule rule = RULE_BENE_GESSERIT_ADVISORS_ALONE;
    const bool earlier = list_has(&facts_of(j, BENE_GESSERIT)->kept_as_advisors, territory);
    const Rule aimed = karama_is_aimed_at(j, rule) ? rule : RULE_BENE_GESSERIT_FIGHTERS;
    if (territory == TERRITORY_POLAR_SINK || (!earlier && !karama_is_aimed_at(j, aimed)))
        return false;
    if (reading(j, RULING_KARAMA_ON_FORCED_FLIP) == READING_CHOSEN_FLIPS_ONLY) {
        if (!earlier && claim_naming(j, QUESTION_KARAMA, aimed))
            refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule),
                          "a Karama cannot stop advisors who are alone from becoming fighters"));
        return false;
    }
    if (earlier)
        return true;
    if (!karama_stops(j, BENE_GESSERIT, aimed))
        return false;
    Position *position =
        amend(j, SAY(rule, "they stay advisors for as long as they are alone in {0}", TERRITORY(territory)));
    list_include(&position->factions[BENE_GESSERIT].kept_as_advisors, territory);
    return true;
}

Stance confirm_stance(Judgment *j, Stance leaving, Stance landing, Territory to)
{
    if (leaving == landing || stance_in(j, to))
        return landing;
    if (would_be_alone(j, to))
        return karama_keeps_advisors(j, to) ? leaving : landing;
    return advantage(j, BENE_GESSERIT, RULE_BENE_GESSERIT_FIGHTERS) ? landing : leaving;
}

void explain_stance(Judgment *j, Stance leaving, Stance landing, Stance joined, Territory to)
{
    const Arg stance = NAMED(VOCABULARY_STANCE, landing);
    if (joined && leaving != landing)
        say(j, SAY(RULE_BENE_GESSERIT_ONE_STANCE, "they join the {0} there, and become {0} too", stance));
    else if (leaving != landing)
        say(j, SAY(RULE_BENE_GESSERIT_FIGHTERS, "they become fighters as they arrive"));
    else if (landing == STANCE_ADVISORS)
        say(j, SAY(RULES(RULE_BENE_GESSERIT_FIGHTERS,
                         is_full(j, BENE_GESSERIT, to) ? RULE_BENE_GESSERIT_ADVISORS : NO_RULE),
                   "they stay advisors"));
}

Stance shipped_stance(Judgment *j, Territory to, bool names_advisors)
{
    if (stance_in(j, to) == STANCE_ADVISORS)
        return STANCE_ADVISORS;
    require(j, !names_advisors,
            is_homeworld(to) ? SAY(RULE_HOMEWORLD_ADVISORS, "there are never advisors on a Homeworld")
                             : SAY(RULE_BENE_GESSERIT_SHIPMENT,
                                   "a paid shipment lands as fighters, unless advisors are there already"));
    return STANCE_FIGHTERS;
}

static void forget_kept_advisors(Judgment *j)
{
    const List kept = facts_of(j, BENE_GESSERIT)->kept_as_advisors;
    for (int i = 0; i < kept.count; i++)
        if (stance_in(j, kept.items[i]) != STANCE_ADVISORS || !would_be_alone(j, kept.items[i]))
            list_remove(
                &amend(j, UNDER(RULE_BENE_GESSERIT_ADVISORS_ALONE))->factions[BENE_GESSERIT].kept_as_advisors,
                kept.items[i]);
}

void lone_advisors_become_fighters(Judgment *j)
{
    if (!playing(j, BENE_GESSERIT) || now(j)->game != GAME_ADVANCED)
        return;
    EACH_PLACE (place) {
        const Territory territory = territory_of(place);
        if (!now(j)->board[place].forces[BENE_GESSERIT].advisors || !would_be_alone(j, territory))
            continue;
        /* A case that shows only the advisors of some territory has left their company out. */
        const bool were_alone = factions_in(before_action(j), territory) == set_of(BENE_GESSERIT) &&
                                forces_in(before_action(j), BENE_GESSERIT, territory).advisors;
        if (were_alone && !list_has(&facts_of(j, BENE_GESSERIT)->kept_as_advisors, territory))
            continue;
        if (!karama_keeps_advisors(j, territory))
            set_stance(j, territory, STANCE_FIGHTERS,
                       SAY(RULE_BENE_GESSERIT_ADVISORS_ALONE,
                           "the advisors in {0} are alone, and become fighters", TERRITORY(territory)));
    }
    forget_kept_advisors(j);
}

static bool anyone_has_shipped(const Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const TurnFacts *turn = &facts_of(j, faction)->this_turn;
        if (turn->shipped || turn->moves || list_has(&now(j)->this_phase.finished, faction))
            return true;
    }
    return false;
}

/* Cunning lets them declare during their own turn, in as many territories as they like. */
static bool declares_by_cunning(Judgment *j)
{
    const Rule rule = RULE_NEXUS_BENE_GESSERIT_CUNNING;
    const bool earlier = list_has(&now(j)->in_force, rule);
    if (!earlier && !nexus_is_claimed(j, BENE_GESSERIT, rule))
        return false;
    require_phase(j, PHASE_SHIPMENT_AND_MOVEMENT, rule);
    check_turn(j, BENE_GESSERIT);
    if (earlier)
        return true;
    if (!nexus_played(j, BENE_GESSERIT, rule))
        prevent(j, NOTE("a Karama stops the Bene Gesserit's Cunning"));
    list_include(&amend(j, UNDER(rule))->in_force, rule);
    return true;
}

static void check_moment(Judgment *j)
{
    const Rule rule = RULE_BENE_GESSERIT_DECLARE_BATTLE;
    const Phase phase = now(j)->phase;
    if (!phase)
        assume(j, &now(j)->phase, NOTE("the Spice Blow is over, and shipment has not begun"));
    require(j, !phase || (phase > PHASE_SPICE_BLOW && phase <= PHASE_SHIPMENT_AND_MOVEMENT),
            SAY(rule,
                "advisors declare for battle after the Spice Blow and before anyone ships, and this is {0}",
                PHASE(phase)));
    require(j, !anyone_has_shipped(j),
            SAY(rule, "shipment has begun, so the chance to declare for battle has passed"));
}

static void check_declaration(Judgment *j, Territory territory, Rule rule)
{
    require(j, stance_in(j, territory) == STANCE_ADVISORS,
            SAY(rule, "the Bene Gesserit have no advisors in {0}", TERRITORY(territory)));
    require(j, !is_locked(j, territory),
            SAY(RULES(RULE_BENE_GESSERIT_ACCOMPANY, rule),
                "the advisors in {0} cannot become fighters again this turn", TERRITORY(territory)));
    check_may_fight(j, territory);
    EACH_PLACE_OF (place, territory) {
        if (forces_at(j, BENE_GESSERIT, place).advisors)
            require(
                j, !in_storm(j, place),
                SAY(RULE_BENE_GESSERIT_FLIP_LIMITS, "the advisors in {0} stand in the storm", PLACE(place)));
    }
}

void judge_flip(Judgment *j, const Terms *terms)
{
    const Territory territory = territory_of(terms->in);
    if (terms->by && terms->by != BENE_GESSERIT)
        refuse(j, SAY(RULE_BENE_GESSERIT_ADVISORS, "only the Bene Gesserit have advisors"));
    require_in_play(j, RULE_BENE_GESSERIT_DECLARE_BATTLE);
    rule_out_reactions(j, "flipping forces where they stand");
    if (is_homeworld(territory))
        refuse(j, SAY(RULE_HOMEWORLD_ADVISORS,
                      "the Bene Gesserit are always fighters on a Homeworld, and never flip there"));
    if (terms->as == STANCE_ADVISORS)
        refuse(j, SAY(RULES(RULE_BENE_GESSERIT_INTRUSION, RULE_ENTRY_INTRUSION),
                      "fighters become advisors only at the moment that another faction enters: answer "
                      "`bene-gesserit.intrusion` on that action"));
    presume_forces(j, BENE_GESSERIT, terms->in, (Group){.advisors = 1});
    const Rule rule =
        declares_by_cunning(j) ? RULE_NEXUS_BENE_GESSERIT_CUNNING : RULE_BENE_GESSERIT_DECLARE_BATTLE;
    if (rule == RULE_BENE_GESSERIT_DECLARE_BATTLE)
        check_moment(j);
    check_declaration(j, territory, rule);
    if (!advantage(j, BENE_GESSERIT, rule)) {
        Position *position =
            amend(j, SAY(rule, "they stay advisors, and {0} cannot be announced again this turn",
                         TERRITORY(territory)));
        list_include(&position->factions[BENE_GESSERIT].this_turn.stance_locked, territory);
        prevent(j, NOTE("a Karama keeps the Bene Gesserit in {0} as advisors", TERRITORY(territory)));
    }
    set_stance(j, territory, STANCE_FIGHTERS,
               SAY(RULES(rule, RULE_BENE_GESSERIT_ONE_STANCE),
                   "the advisors in {0} declare for battle and all become fighters", TERRITORY(territory)));
    headline(j, NOTE("the Bene Gesserit advisors in {0} become fighters", TERRITORY(territory)));
}

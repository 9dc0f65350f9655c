/* The Bene Gesserit's advisors. */
#include "rules/entry/powers.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

/* Advisors and fighters, and the ways of turning from one to the other. */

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

static Stance landing_stance(Judgment *j, Stance leaving, Territory to, Stance wanted)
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
        if (claim_naming(j, QUESTION_KARAMA, aimed))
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

void confirm_stance(Judgment *j, Passage *passage)
{
    const Territory to = territory_of(passage->to);
    if (!passage->leaving || passage->leaving == passage->landing || stance_in(j, to))
        return;
    if (would_be_alone(j, to) ? karama_keeps_advisors(j, to)
                              : !advantage(j, BENE_GESSERIT, RULE_BENE_GESSERIT_FIGHTERS))
        passage->landing = passage->leaving;
}

static void explain_moved_stance(Judgment *j, Stance leaving, Stance landing, bool joined, Territory to)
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

/* The side that a shipment lands with. Checks it against an action that has named advisors. */
static Stance shipped_stance(Judgment *j, Territory to, bool names_advisors)
{
    if (stance_in(j, to) == STANCE_ADVISORS)
        return STANCE_ADVISORS;
    require(
        j, !names_advisors || is_homeworld(to),
        SAY(RULE_BENE_GESSERIT_SHIPMENT, "a shipment lands as fighters, unless advisors are there already"));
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
    if (!playing(j, BENE_GESSERIT))
        return;
    const PlaceFacts *board = now(j)->board;
    EACH_PLACE (place) {
        if (!board[place].forces[BENE_GESSERIT].advisors || !would_be_alone(j, territory_of(place)))
            continue;
        const Territory territory = territory_of(place);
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
    require_not_past(j, MOMENT_MOVEMENT_DECLARATIONS, rule);
}

static bool cunning_lifts_ban(Judgment *j, Rule rule)
{
    return rule == RULE_NEXUS_BENE_GESSERIT_CUNNING &&
           reading(j, RULING_CUNNING_FLIP_LIMITS) == READING_ANY_ADVISORS;
}

static void check_declaration(Judgment *j, Territory territory, Rule rule)
{
    require(j, stance_in(j, territory) == STANCE_ADVISORS,
            SAY(rule, "the Bene Gesserit have no advisors in {0}", TERRITORY(territory)));
    require(j, !is_locked(j, territory) || cunning_lifts_ban(j, rule),
            SAY(RULES(RULE_BENE_GESSERIT_ACCOMPANY, rule),
                "the advisors in {0} cannot become fighters again this turn", TERRITORY(territory)));
    check_may_fight(j, territory);
    EACH_PLACE_OF (place, territory) {
        if (forces_at(j, BENE_GESSERIT, place).advisors)
            require(
                j, !in_storm(j, place) || cunning_lifts_ban(j, rule),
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
                      "fighters become advisors only at the moment that another faction enters: they "
                      "choose it on that action"));
    presume_forces(j, BENE_GESSERIT, terms->in, (Group){.advisors = 1});
    const Rule rule =
        declares_by_cunning(j) ? RULE_NEXUS_BENE_GESSERIT_CUNNING : RULE_BENE_GESSERIT_DECLARE_BATTLE;
    if (rule == RULE_BENE_GESSERIT_DECLARE_BATTLE)
        check_moment(j);
    check_declaration(j, territory, rule);
    if (!advantage(j, BENE_GESSERIT, rule)) {
        const bool locked = reading(j, RULING_FLIP_AFTER_KARAMA) == READING_NOT_AGAIN;
        Position *position =
            amend(j, SAY(rule,
                         locked ? "they stay advisors, and {0} cannot be announced again this turn"
                                : "they stay advisors, but {0} may be announced again",
                         TERRITORY(territory)));
        if (locked)
            list_include(&position->factions[BENE_GESSERIT].this_turn.stance_locked, territory);
        prevent(j, NOTE("a Karama keeps the Bene Gesserit in {0} as advisors", TERRITORY(territory)));
    }
    set_stance(j, territory, STANCE_FIGHTERS,
               SAY(RULES(rule, RULE_BENE_GESSERIT_ONE_STANCE),
                   "the advisors in {0} declare for battle and all become fighters", TERRITORY(territory)));
    headline(j, NOTE("the Bene Gesserit advisors in {0} become fighters", TERRITORY(territory)));
}

void choose_stance(Judgment *j, Passage *passage)
{
    const Travel travel = way_info(passage->way)->travel;
    const Territory to = territory_of(passage->to);
    const Group forces = passage->from.forces;
    if (passage->by != BENE_GESSERIT) {
        require(j, !passage->wanted,
                SAY(RULE_BENE_GESSERIT_ADVISORS, "only the Bene Gesserit have advisors and fighters"));
    } else if (travel == TRAVEL_MOVE) {
        passage->leaving = group_fighters(forces) ? STANCE_FIGHTERS : STANCE_ADVISORS;
        passage->landing = landing_stance(j, passage->leaving, to, passage->wanted);
    } else if (travel == TRAVEL_SHIPMENT && !passage->landing) {
        passage->landing =
            shipped_stance(j, to, passage->from.places[0] == PLACE_RESERVES && forces.advisors);
    }
}

void explain_stance(Judgment *j, const Passage *passage)
{
    if (!passage->landing || !is_on_arrakis(passage->to) || !enters(passage))
        return;
    if (passage->leaving)
        explain_moved_stance(j, passage->leaving, passage->landing, group_size(passage->had),
                             territory_of(passage->to));
    else if (passage->on_own_turn && now(j)->game == GAME_ADVANCED)
        say(j,
            SAY(RULE_BENE_GESSERIT_SHIPMENT, "they land as {0}", NAMED(VOCABULARY_STANCE, passage->landing)));
}

static bool no_intrusion(Judgment *j, Faction entrant, bool expected, const Say *why)
{
    (expected ? decline : rule_out)(j, BENE_GESSERIT, QUESTION_INTRUSION, entrant, why);
    return false;
}

bool allows_intrusion(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_BENE_GESSERIT_INTRUSION;
    const Territory territory = territory_of(entry->to);
    const Faction by = entry->by;
    if (by == BENE_GESSERIT || stance_in(j, territory) != STANCE_FIGHTERS)
        return false;
    if (territory == TERRITORY_POLAR_SINK)
        return no_intrusion(j, by, false, SAY(rule, "there is no Intrusion in the Polar Sink"));
    if (!advanced(j))
        return no_intrusion(
            j, by, false,
            SAY(RULES(rule, RULE_TURN_ADVANCED_GAME), "Intrusion belongs to the Advanced game"));
    if (is_homeworld(territory))
        return no_intrusion(
            j, by, true, SAY(RULES(RULE_HOMEWORLD_ADVISORS, rule), "there is no Intrusion on a Homeworld"));
    if (!binds(j, entry->way, CHECK_INTRUSION)) {
        excuse(j, entry->way, CHECK_INTRUSION, (ChoiceKey){BENE_GESSERIT, QUESTION_INTRUSION, by, 0}, rule,
               "{0} allows no Intrusion");
        return false;
    }
    if (by != ECAZ && allied(j, BENE_GESSERIT, by) &&
        reading(j, RULING_INTRUSION_BY_ALLY) == READING_NOT_ALLIES)
        return no_intrusion(j, by, true,
                            SAY(RULES(rule, RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES),
                                "the entry of their ally, {0}, allows the Bene Gesserit no Intrusion",
                                FACTION(by)));
    return true;
}

static void flip_to_advisors(Judgment *j, Faction entrant, Territory territory)
{
    const bool by_ally = allied(j, BENE_GESSERIT, entrant);
    set_stance(j, territory, STANCE_ADVISORS,
               SAY(RULES(RULE_BENE_GESSERIT_INTRUSION, RULE_ENTRY_INTRUSION),
                   "the Bene Gesserit answer {0's} entry by turning their fighters in {1} into advisors",
                   FACTION(entrant), TERRITORY(territory)));
    if (by_ally)
        say(j, UNDER(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES,
                     entrant == ECAZ ? RULE_ECAZ_OCCUPY_BENE_GESSERIT : NO_RULE));
    headline(j, NOTE("the Bene Gesserit there become advisors"));
}

void offer_intrusion(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_BENE_GESSERIT_INTRUSION;
    const Territory territory = arrival->territory;
    const Faction entrant = arrival->entry.by;
    if (!arrival->intrusion)
        return;
    if (stance_in(j, territory) != STANCE_FIGHTERS) {
        say(j, SAY(RULES(RULE_ENTRY_REVALIDATION, rule),
                   "the Bene Gesserit no longer have fighters in {0}, so Intrusion lapses",
                   TERRITORY(territory)));
        moot(j, BENE_GESSERIT, QUESTION_INTRUSION);
        waive(j, rule);
    } else if (!wishes(
                   j, BENE_GESSERIT, QUESTION_INTRUSION, entrant, REPLY_FLIP,
                   SAY(RULES(rule, RULE_ENTRY_INTRUSION),
                       "{0} [0:has|have] entered {1}: do the Bene Gesserit fighters there become advisors?",
                       FACTION(entrant), TERRITORY(territory)))) {
        say(j, SAY(RULES(rule, RULE_ENTRY_INTRUSION), "the Bene Gesserit in {0} choose to stay fighters",
                   TERRITORY(territory)));
        waive(j, rule);
    } else if (advantage(j, BENE_GESSERIT, rule)) {
        flip_to_advisors(j, entrant, territory);
    } else {
        say(j, SAY(rule, "the Bene Gesserit in {0} must stay fighters", TERRITORY(territory)));
    }
}

static bool no_advisor(Judgment *j, Faction shipper, bool expected, const Say *why)
{
    (expected ? decline : rule_out)(j, BENE_GESSERIT, QUESTION_ADVISOR, shipper, why);
    return false;
}

/* Whether the Bene Gesserit have a force that they may send. */
static bool can_send(Judgment *j, Faction shipper)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    if (homeworld_is_low(j, TERRITORY_WALLACH_IX))
        return no_advisor(j, shipper, true,
                          SAY(RULES(RULE_HOMEWORLD_WALLACH_IX_LOW, rule),
                              "Wallach IX is Low, so the Bene Gesserit may send no spiritual advisor"));
    if (!reserves_of(now(j), BENE_GESSERIT).regular)
        return no_advisor(j, shipper, true,
                          SAY(rule, "the Bene Gesserit have no reserves to send as a spiritual advisor"));
    return true;
}

bool earns_advisor(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    const Faction by = entry->by;
    if (!playing(j, BENE_GESSERIT) || entry->way == WAY_SPIRITUAL_ADVISOR)
        return false;
    if (!binds(j, entry->way, CHECK_ADVISOR)) {
        excuse(j, entry->way, CHECK_ADVISOR, (ChoiceKey){BENE_GESSERIT, QUESTION_ADVISOR, by, 0}, rule,
               "{0} is no shipment, and only a shipment earns a spiritual advisor");
        return false;
    }
    if (by == BENE_GESSERIT)
        return no_advisor(j, by, false, SAY(rule, "their own shipment earns the Bene Gesserit no advisor"));
    if (entry->to != PLACE_RESERVES && is_homeworld(territory_of(entry->to)))
        return no_advisor(j, by, true,
                          SAY(RULES(RULE_HOMEWORLD_ADVISORS, rule),
                              "a shipment to a Homeworld earns the Bene Gesserit no spiritual advisor"));
    if (!entry->from_off_planet)
        return no_advisor(j, by, true,
                          SAY(RULES(rule, by == FREMEN ? RULE_FREMEN_RESERVES : NO_RULE),
                              "these forces do not come from off-planet, so they earn the Bene Gesserit no "
                              "spiritual advisor"));
    return can_send(j, by);
}

static Passage advisor_to(const Judgment *j, Place to, int count)
{
    const bool fights = to == PLACE_POLAR_SINK || stance_in(j, territory_of(to)) == STANCE_FIGHTERS;
    return (Passage){.way = WAY_SPIRITUAL_ADVISOR,
                     .by = BENE_GESSERIT,
                     .from = departure_from(PLACE_RESERVES, regulars(count)),
                     .to = to,
                     .rule = to == PLACE_POLAR_SINK ? RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS
                                                    : RULE_BENE_GESSERIT_ACCOMPANY,
                     .off_planet = true,
                     .landing = fights ? STANCE_FIGHTERS : STANCE_ADVISORS};
}

static bool cannot_accompany(Ask *q, const Say *why)
{
    forbid(q, REPLY_ACCOMPANY, why);
    return false;
}

static bool may_accompany(Judgment *j, Ask *q, Place to)
{
    const Territory territory = territory_of(to);
    const Rule rule = RULE_BENE_GESSERIT_ACCOMPANY;
    if (!advanced(j))
        return cannot_accompany(q, SAY(RULES(rule, RULE_TURN_ADVANCED_GAME),
                                       "in the Basic game the free force can go only to the Polar Sink"));
    Say why;
    if (is_barred(j, advisor_to(j, to, 1), &why))
        return cannot_accompany(q, &why);
    if (territory == TERRITORY_POLAR_SINK)
        return true;
    if (stance_in(j, territory) == STANCE_FIGHTERS &&
        reading(j, RULING_ADVISOR_JOINS_FIGHTERS) == READING_POLAR_SINK_ONLY)
        return cannot_accompany(q, SAY(RULES(rule, RULE_BENE_GESSERIT_ONE_STANCE),
                                       "an advisor cannot join the Bene Gesserit fighters in {0}",
                                       TERRITORY(territory)));
    return true;
}

static void offer_polar_sink(Judgment *j, Ask *q)
{
    Say why;
    if (is_barred(j, advisor_to(j, PLACE_POLAR_SINK, 1), &why)) {
        forbid(q, REPLY_POLAR_SINK, &why);
        forbid(q, REPLY_TWO_TO_POLAR_SINK, &why);
        return;
    }
    offer(q, REPLY_POLAR_SINK);
    if (homeworld_is_high(j, TERRITORY_WALLACH_IX))
        offer(q, REPLY_TWO_TO_POLAR_SINK);
    else
        forbid(q, REPLY_TWO_TO_POLAR_SINK,
               SAY(RULE_HOMEWORLD_WALLACH_IX_HIGH, "only High Wallach IX lets the Bene Gesserit send two"));
}

static Reply choose_destination(Judgment *j, const Arrival *arrival)
{
    Ask *q = question_about(
        j, BENE_GESSERIT, QUESTION_ADVISOR, arrival->entry.by,
        SAY(RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS,
            "{0} [0:has|have] shipped to {1}: do the Bene Gesserit send a free force, and where?",
            FACTION(arrival->entry.by), TERRITORY(arrival->territory)));
    offer_polar_sink(j, q);
    if (may_accompany(j, q, arrival->entry.to))
        offer(q, REPLY_ACCOMPANY);
    offer(q, REPLY_PASS);
    return ask(q)->word;
}

static void send_to_polar_sink(Judgment *j, Passage *passage)
{
    const Group forces = passage->from.forces;
    passage->step = SAY(RULES(RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS,
                              forces.regular > 1 ? RULE_HOMEWORLD_WALLACH_IX_HIGH : NO_RULE),
                        "the Bene Gesserit send {0} from their reserves to the Polar Sink, free",
                        FORCES(BENE_GESSERIT, forces));
    pass_forces(j, passage, STAGE_LANDED);
    headline(j, NOTE("the Bene Gesserit send {0} to the Polar Sink", FORCES(BENE_GESSERIT, forces)));
}

static void accompany(Judgment *j, Passage *passage)
{
    const Rule rule = RULE_BENE_GESSERIT_ACCOMPANY;
    const Territory territory = territory_of(passage->to);
    const Stance stance = passage->landing;
    const Group force = group_as(regulars(1), stance);
    const Faction partner = ally(j, BENE_GESSERIT);
    passage->step = SAY(RULES(rule, RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS),
                        "the Bene Gesserit send {0} along with the shipment to {1}, free",
                        FORCES(BENE_GESSERIT, force), PLACE(passage->to));
    pass_forces(j, passage, STAGE_LANDED);
    if (territory == TERRITORY_HIDDEN_MOBILE_STRONGHOLD)
        say(j, UNDER(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY));
    if (set_has(factions_in(now(j), territory), partner))
        say(j, SAY(RULES(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES,
                         partner == ECAZ ? RULE_ECAZ_OCCUPY_BENE_GESSERIT : NO_RULE),
                   partner == ECAZ ? "it may stay beside their ally {0}"
                                   : "it stands beside their ally {0}, and the two will have to part",
                   FACTION(partner)));
    if (stance == STANCE_ADVISORS)
        list_include(&amend(j, UNDER(rule))->factions[BENE_GESSERIT].this_turn.stance_locked, territory);
    headline(j, NOTE("the Bene Gesserit send {0} along", FORCES(BENE_GESSERIT, force)));
}

/* A Karama may name either rule, and stops the force whichever way it was to go. */
static bool is_sent(Judgment *j, Reply destination)
{
    const Rule rule = RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS;
    if (destination != REPLY_PASS && advantage(j, BENE_GESSERIT, rule) &&
        (now(j)->game != GAME_ADVANCED || advantage(j, BENE_GESSERIT, RULE_BENE_GESSERIT_ACCOMPANY)))
        return true;
    say(j, SAY(rule, "the Bene Gesserit send no spiritual advisor for this shipment"));
    waive(j, rule);
    waive(j, RULE_BENE_GESSERIT_ACCOMPANY);
    if (destination == REPLY_ACCOMPANY)
        moot(j, MORITANI, QUESTION_TERROR);
    return false;
}

bool send_advisor(Judgment *j, const Arrival *arrival, Entry *sent)
{
    if (!can_send(j, arrival->entry.by)) {
        moot(j, BENE_GESSERIT, QUESTION_ADVISOR);
        return false;
    }
    const Reply destination = choose_destination(j, arrival);
    const bool pair = destination == REPLY_TWO_TO_POLAR_SINK, stopped = !is_sent(j, destination);
    if (stopped && (!pair || reading(j, RULING_WALLACH_SECOND_ADVISOR) == READING_BOTH_STOPPED))
        return false;
    Passage passage = advisor_to(j, destination == REPLY_ACCOMPANY ? arrival->entry.to : PLACE_POLAR_SINK,
                                 pair && !stopped ? 2 : 1);
    if (!pass_forces(j, &passage, STAGE_DECLARED))
        return false;
    if (passage.to == PLACE_POLAR_SINK)
        send_to_polar_sink(j, &passage);
    else
        accompany(j, &passage);
    if (!group_size(forces_in(now(j), arrival->entry.by, arrival->territory)))
        say(j, SAY(RULE_ENTRY_ADVISOR, "the advisor may still come, although the forces whose shipment "
                                       "earned it have been destroyed"));
    pass_forces(j, &passage, STAGE_EARNED);
    *sent = entry_of(&passage);
    return true;
}

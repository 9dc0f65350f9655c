/* Whether an entry sets off a Terror token, and Moritani's choice: reveal it, offer an alliance, or pass. */
#include <string.h>

#include "rules/entry/powers.h"
#include "rules/entry/tokens.h"
#include "rules/factions/moritani/parts.h"
#include "rules/rules.h"

enum { LOW_GRUMMAN_FORCES = 3 };

static bool not_set_off(Judgment *j, Faction entrant, const Say *why)
{
    decline(j, MORITANI, QUESTION_TERROR, entrant, why);
    return false;
}

bool sets_off_terror(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_MORITANI_TERROR_TRIGGER;
    const Faction by = entry->by;
    if (!terror_in(j, territory_of(entry->to)).count)
        return false;
    if (!binds(j, entry->way, CHECK_TERROR)) {
        excuse(j, entry->way, CHECK_TERROR, (ChoiceKey){MORITANI, QUESTION_TERROR, by, 0}, rule,
               "{0} sets off no Terror token");
        return false;
    }
    if (by == MORITANI)
        return not_set_off(j, by, SAY(rule, "Moritani's own entry sets off no Terror token"));
    if (allied(j, MORITANI, by))
        return not_set_off(
            j, by,
            SAY(rule, "{0} [0:enters|enter] as Moritani's ally, and so [0:sets|set] off no Terror token",
                FACTION(by)));
    const Faction occupier = occupier_of(j, TERRITORY_GRUMMAN);
    if (occupier && (by == occupier || allied(j, by, occupier)))
        return not_set_off(
            j, by,
            SAY(RULES(RULE_HOMEWORLD_GRUMMAN_OCCUPIED, rule),
                "{0} [0:occupies|occupy] Grumman, so neither {0:it} nor {0:its} ally sets off a Terror token",
                FACTION(occupier)));
    if (group_size(entry->forces) < LOW_GRUMMAN_FORCES && homeworld_is_low(j, TERRITORY_GRUMMAN))
        return not_set_off(
            j, by,
            SAY(RULES(RULE_HOMEWORLD_GRUMMAN_LOW, rule),
                "Grumman is Low, so Terror needs {0} forces entering together, and only {1} [1:enters|enter]",
                NUMBER(LOW_GRUMMAN_FORCES), NUMBER(group_size(entry->forces))));
    return true;
}

static Terror face_of(Judgment *j, Terror token, Territory territory)
{
    if (token != TERROR_UNKNOWN)
        return token;
    Ask *q = question(
        j, NO_FACTION, QUESTION_TABLE_TERROR,
        SAY(RULE_MORITANI_TERROR_TRIGGER, "what does the Terror token in {0} show?", TERRITORY(territory)));
    EACH_ID (face, VOCABULARY_TERROR) {
        if (face != TERROR_UNKNOWN && !terror_is_accounted_for(j, face))
            offer_value(q, face);
    }
    return ask(q)->terms.terror;
}

static void reveal(Judgment *j, const Arrival *arrival, Terror token)
{
    const Terror face = face_of(j, token, arrival->territory);
    lift_terror(j, arrival->territory, token,
                SAY(RULE_MORITANI_TERROR_TRIGGER, "Moritani reveals {0} in {1} against {2}", TERROR(face),
                    TERRITORY(arrival->territory), FACTION(arrival->entry.by)));
    const bool stacked = terror_in(j, arrival->territory).count > 0;
    const bool again = stacked && reading(j, RULING_STACKED_TERROR) == READING_ANY_NUMBER;
    if (stacked && !again)
        say(j,
            SAY(RULE_MORITANI_TERROR_TRIGGER, "one entry allows one token, so any other there stays hidden"));
    apply_terror(j, face, arrival);
    if (again)
        offer_terror(j, arrival);
}

/* Whether any territory holds forces of both. */
static bool stand_together(const Judgment *j, Faction a, Faction b)
{
    EACH_TERRITORY (territory) {
        const FactionSet present = factions_in(now(j), territory);
        if (territory != TERRITORY_POLAR_SINK && set_has(present, a) && set_has(present, b))
            return true;
    }
    return false;
}

static void ally_with_entrant(Judgment *j, const Arrival *arrival, Terror token)
{
    const Rule rule = RULE_MORITANI_ENEMY_OF_MY_ENEMY;
    const Faction entrant = arrival->entry.by, left_by_ecaz = ally(j, ECAZ);
    form_alliance(j, MORITANI, entrant,
                  SAY(RULES(rule, RULE_ENTRY_NO_REFUND),
                      "{0} [0:accepts|accept], and [0:is|are] Moritani's ally from this moment",
                      FACTION(entrant)));
    recall_terror(j, arrival->territory, token,
                  SAY(rule, "the Terror token goes back to Moritani's supply unseen"));
    if (stand_together(j, MORITANI, entrant))
        say(j,
            SAY(RULE_MORITANI_ENEMY_OF_MY_ENEMY_FORCES, "no forces move: where the new allies stand together "
                                                        "they do not battle, and must later part"));
    if (!ally(j, ECAZ) && stand_together(j, ECAZ, left_by_ecaz))
        say(j,
            SAY(RULE_MORITANI_ENEMY_OF_MY_ENEMY_FORCES,
                "Ecaz and {0} keep their forces where they are, but now count as two factions and as enemies",
                FACTION(left_by_ecaz)));
    headline(j, NOTE("{0} [0:becomes|become] Moritani's ally", FACTION(entrant)));
}

static void enemy_of_my_enemy(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_MORITANI_ENEMY_OF_MY_ENEMY;
    const Faction entrant = arrival->entry.by;
    const Terror token = choose_terror(j, arrival->territory, rule);
    if (accepts_alliance(j, entrant, MORITANI, rule)) {
        ally_with_entrant(j, arrival, token);
        return;
    }
    say(j, SAY(rule, "{0} [0:refuses|refuse], so Moritani must reveal the token", FACTION(entrant)));
    reveal(j, arrival, token);
}

static Reply choose_response(Judgment *j, const Arrival *arrival, bool offer_stopped)
{
    const Rule rule = RULE_MORITANI_ENEMY_OF_MY_ENEMY;
    const Faction entrant = arrival->entry.by;
    Ask *q = question_about(j, MORITANI, QUESTION_TERROR, entrant,
                            SAY(RULE_MORITANI_TERROR_TRIGGER,
                                "{0} [0:has|have] entered {1}: does Moritani use its Terror token?",
                                FACTION(entrant), TERRITORY(arrival->territory)));
    offer(q, REPLY_REVEAL);
    if (offer_stopped)
        forbid(q, REPLY_OFFER_ALLIANCE,
               SAY(rule, "after the Karama, Moritani cannot repeat its offer on this entry"));
    else if (entrant == ECAZ)
        forbid(q, REPLY_OFFER_ALLIANCE, SAY(rule, "Moritani cannot offer its alliance to Ecaz"));
    else if (allied(j, MORITANI, entrant))
        forbid(q, REPLY_OFFER_ALLIANCE,
               SAY(rule, "{0} [0:is|are] Moritani's ally already", FACTION(entrant)));
    else if (!may_ally(j, MORITANI, entrant))
        forbid(q, REPLY_OFFER_ALLIANCE,
               SAY(RULES(RULE_HOMEWORLD_ALLIANCE, rule),
                   "Moritani and {0} cannot ally while one has forces on the other's Homeworld",
                   FACTION(entrant)));
    else
        offer(q, REPLY_OFFER_ALLIANCE);
    offer(q, REPLY_PASS);
    return ask(q)->word;
}

static void forgo_terror(Judgment *j)
{
    moot(j, MORITANI, QUESTION_TERROR);
    waive(j, RULE_MORITANI_ENEMY_OF_MY_ENEMY);
}

/* Where the Karama must wait for the answer, a refusal leaves it nothing to stop. */
static bool offer_stands(Judgment *j, Faction entrant)
{
    const Rule rule = RULE_MORITANI_ENEMY_OF_MY_ENEMY;
    const Answer *answer = peek_claim(j, entrant, QUESTION_ALLIANCE);
    if (!answer || answer->word != REPLY_REFUSE || !karama_is_aimed_at(j, rule) ||
        reading(j, RULING_MORITANI_OFFER_KARAMA) == READING_BEFORE_ANSWER)
        return advantage(j, MORITANI, rule);
    waive(j, rule);
    return true;
}

void offer_terror(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_MORITANI_TERROR_TRIGGER, alliance = RULE_MORITANI_ENEMY_OF_MY_ENEMY;
    const Faction entrant = arrival->entry.by;
    if (!terror_in(j, arrival->territory).count) {
        say(j, SAY(RULES(RULE_ENTRY_REVALIDATION, rule),
                   "no Terror token is left in {0}, so Moritani's chance against {1} lapses",
                   TERRITORY(arrival->territory), FACTION(entrant)));
        forgo_terror(j);
        return;
    }
    if (ally(j, MORITANI) != arrival->moritani_ally || ally(j, entrant) != arrival->entrant_ally)
        say(j, SAY(RULE_ENTRY_SNAPSHOT,
                   "alliances have changed, but Moritani keeps the chance that the entry earned"));
    Reply response = choose_response(j, arrival, false);
    if (response == REPLY_OFFER_ALLIANCE) {
        say(j, SAY(alliance, "before revealing anything, Moritani offers {0} an alliance", FACTION(entrant)));
        if (offer_stands(j, entrant)) {
            enemy_of_my_enemy(j, arrival);
            return;
        }
        response = choose_response(j, arrival, true);
    }
    waive(j, alliance);
    if (response == REPLY_REVEAL)
        reveal(j, arrival, choose_terror(j, arrival->territory, rule));
    else
        say(j, SAY(rule, "Moritani lets {0's} entry go by, and its token in {1} stays hidden",
                   FACTION(entrant), TERRITORY(arrival->territory)));
}

void put_off_terror(Judgment *j, const Arrival *arrival)
{
    const FactionFacts *facts = facts_of(j, MORITANI);
    if (!terror_in(j, arrival->territory).count) {
        offer_terror(j, arrival);
        return;
    }
    if (facts->terror_waiting_count == COUNT_OF(facts->terror_waiting))
        bad_case(j, facts->terror_waiting, NOTE("too many Terror triggers are waiting"),
                 "end the entrants' turns with `finish`");
    const Say *why = resting_on(
        RULING_TERROR_INTERRUPTS_TURN,
        SAY(RULES(RULE_ENTRY_INTERRUPTS, RULE_MORITANI_TERROR_TRIGGER),
            "Moritani chooses about its token in {0} only when {1} [1:has|have] finished shipping and moving",
            TERRITORY(arrival->territory), FACTION(arrival->entry.by)));
    FactionFacts *moritani = &amend(j, why)->factions[MORITANI];
    moritani->terror_waiting[moritani->terror_waiting_count++] =
        (WaitingTerror){arrival->entry.by, arrival->entry.to};
    forgo_terror(j);
    forgo_nested_entry(j); /* as if it were the Sneak Attack, or a refusal would tell that it is not */
}

Place take_waiting_terror(Judgment *j, Faction entrant)
{
    for (int i = 0; i < facts_of(j, MORITANI)->terror_waiting_count; i++) {
        const WaitingTerror waiting = facts_of(j, MORITANI)->terror_waiting[i];
        if (waiting.entrant != entrant)
            continue;
        if (!waiting.place || waiting.place == PLACE_RESERVES)
            bad_case(j, &facts_of(j, MORITANI)->terror_waiting[i],
                     NOTE("this waiting trigger names no territory"), "give the `place` that was entered");
        reading(j, RULING_TERROR_INTERRUPTS_TURN);
        FactionFacts *moritani =
            &amend(j, SAY(RULE_ENTRY_INTERRUPTS,
                          "{0} [0:has|have] finished, so Moritani now answers {0:its} entry into {1}",
                          FACTION(entrant), TERRITORY(territory_of(waiting.place))))
                 ->factions[MORITANI];
        WaitingTerror *rows = moritani->terror_waiting;
        const int last = --moritani->terror_waiting_count;
        memmove(&rows[i], &rows[i + 1], (size_t)(last - i) * sizeof *rows);
        memset(&rows[last], 0, sizeof *rows);
        return waiting.place;
    }
    return NO_PLACE;
}

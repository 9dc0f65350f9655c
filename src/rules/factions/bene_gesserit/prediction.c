#include "rules/factions/bene_gesserit/prediction.h"

#include "model/variant.h"
#include "rules/rules.h"

static const Prediction *prediction(const Judgment *j)
{
    return &facts_of(j, BENE_GESSERIT)->prediction;
}

void make_prediction(Judgment *j)
{
    const Rule rule = RULE_BENE_GESSERIT_PREDICTION;
    if (!playing(j, BENE_GESSERIT))
        return;
    Ask *q =
        question(j, BENE_GESSERIT, QUESTION_PREDICTION,
                 SAY(rule, "which other faction do the Bene Gesserit predict will win, and on which turn?"));
    EACH_IN_SET (faction, players_of(now(j)) & ~set_of(BENE_GESSERIT)) {
        for (int turn = 1; turn <= now(j)->last_turn; turn++)
            offer_terms(q, &(Terms){.faction = faction, .turn = (int16_t)turn});
    }
    const Terms *named = &ask(q)->terms;
    say(j, SAY(rule, "the Bene Gesserit make their prediction"));
    FactionFacts *facts =
        &amend(j, privately(set_of(BENE_GESSERIT), SAY(rule, "they name {0}, on turn {1}",
                                                       FACTION(named->faction), NUMBER(named->turn))))
             ->factions[BENE_GESSERIT];
    facts->prediction = (Prediction){named->faction, named->turn};
    facts->prediction_known = true;
}

static int turn_number(Judgment *j)
{
    if (now(j)->turn)
        return now(j)->turn;
    Ask *q =
        question(j, NO_FACTION, QUESTION_TABLE_TURN, SAY(RULE_BENE_GESSERIT_PREDICTION, "which turn is it?"));
    for (int turn = 1; turn <= (now(j)->last_turn ? now(j)->last_turn : usual_last_turn(now(j))); turn++)
        offer_value(q, turn);
    accept_any(q);
    return ask(q)->terms.turn;
}

static bool came_true(Judgment *j, FactionSet winners)
{
    return set_has(winners, prediction(j)->faction) && prediction(j)->turn == turn_number(j);
}

FactionSet prediction_overrides(Judgment *j, FactionSet winners)
{
    const Rule rule = RULE_BENE_GESSERIT_PREDICTION;
    if (!playing(j, BENE_GESSERIT) || winners == set_of(BENE_GESSERIT))
        return winners;
    if (!prediction(j)->faction) {
        assume(j, prediction(j), NOTE("the Bene Gesserit did not predict this win"));
        return winners;
    }
    const bool right = came_true(j, winners);
    say(j, SAY(rule, "the Bene Gesserit predicted {0} on turn {1}, {2}", FACTION(prediction(j)->faction),
               NUMBER(prediction(j)->turn),
               WORDS(right ? "so they alone win instead" : "which has not come true")));
    return right ? set_of(BENE_GESSERIT) : winners;
}

FactionSet prediction_on_final_count(Judgment *j, FactionSet winners)
{
    if (!came_true(j, winners) || reading(j, RULING_PREDICTION_ON_FINAL_COUNT) == READING_COUNTS)
        return prediction_overrides(j, winners);
    say(j, SAY(RULE_BENE_GESSERIT_PREDICTION,
               "the Bene Gesserit predicted {0} on this turn, but merely having the most strongholds does "
               "not fulfil that",
               FACTION(prediction(j)->faction)));
    return winners;
}

void prediction_fails_on_special_victory(Judgment *j, FactionSet winners)
{
    if (came_true(j, winners))
        say(j, SAY(RULE_BENE_GESSERIT_PREDICTION,
                   "the Bene Gesserit predicted {0} on this turn, but a special victory never fulfils a "
                   "prediction",
                   FACTION(prediction(j)->faction)));
}

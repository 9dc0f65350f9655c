/* The Bene Gesserit, but for their advisors and the Voice. */
#include "rules/entry/passage.h"
#include "rules/phases/charity/charity.h"
#include "rules/phases/charity/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

/* The first advisor. */

static bool is_anywhere(const Judgment *j, Territory territory)
{
    (void)j;
    return territory != NO_TERRITORY;
}

void place_first_advisor(Judgment *j)
{
    const Rule rule = RULE_BENE_GESSERIT_STARTING_ADVISOR;
    const Place place = choose_start(j, BENE_GESSERIT, is_anywhere, rule, "a territory of the map");
    const bool alone = !factions_in(now(j), territory_of(place));
    const Group forces = regulars(faction_info(BENE_GESSERIT)->starting_forces);
    place_forces(j, WAY_SET_UP, BENE_GESSERIT, PLACE_RESERVES, place,
                 group_as(forces, alone ? STANCE_FIGHTERS : STANCE_ADVISORS),
                 SAY(rule, "the Bene Gesserit start with 1 advisor in {0}{1}", PLACE(place),
                     WORDS(alone ? ", where it is alone and so becomes a fighter" : "")));
}

/* The Bene Gesserit prediction. */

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

/* The Bene Gesserit's Charity in the Advanced game. */

bool charity_is_unconditional(Judgment *j, Faction claimant)
{
    const Rule rule = RULE_BENE_GESSERIT_CHARITY;
    if (claimant != BENE_GESSERIT || !applies(j, rule))
        return false;
    const bool contested = is_cancelled(j, claimant, rule) || karama_is_aimed_at(j, rule);
    if (contested && spice_of(j, claimant) >= CHARITY_LEVEL)
        advantage_required(j, claimant, rule);
    if (!advantage(j, claimant, rule))
        return false;
    say(j, SAY(rule, "the Bene Gesserit are due {0} spice of Charity, however much they hold",
               NUMBER(CHARITY_LEVEL)));
    return true;
}

/* A Worthless Card serves the Bene Gesserit as a Karama. */

bool spend_worthless_as_karama(Judgment *j, Spending *spending)
{
    const Faction who = spending->by;
    const Card card = spending->card;
    const Rule rule = RULE_BENE_GESSERIT_WORTHLESS_KARAMA;
    if (who != BENE_GESSERIT || card_info(card)->category != CATEGORY_WORTHLESS)
        refuse(j, SAY(RULES(RULE_CARD_KARAMA, rule), "{0} cannot play {1} as a Karama", FACTION(who),
                      CARD(card)));
    require_in_play(j, rule);
    spend_card(j, spending, SAY(rule, "the Bene Gesserit discard {0} to serve as a Karama", CARD(card)));
    return advantage(j, who, rule);
}

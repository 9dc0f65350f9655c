/* How far the storm goes, by the dials or by a Storm Card. */
#include "rules/phases/storm/storm.h"
#include "rules/rules.h"

enum { STORM_CARDS = 6, DIALERS = 2 };

/* What each of the two dialers may dial. */
typedef struct Dial {
    Rule rule;
    int least, most;
} Dial;

static const Dial FIRST_DIAL = {RULE_STORM_FIRST, 0, 20}, USUAL_DIAL = {RULE_STORM_MOVEMENT, 1, 3};

static int ask_distance(Ask *q, int least, int most)
{
    for (int distance = least; distance <= most; distance++)
        offer_value(q, distance);
    return ask(q)->terms.sectors;
}

int draw_storm_card(Judgment *j, Question which, const Say *text)
{
    return ask_distance(question(j, NO_FACTION, which, text), 1, STORM_CARDS);
}

static int storm_card_distance(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_STORM_MOVEMENT;
    const int laid = facts_of(j, fremen_player(j))->storm_card;
    int distance = terms->sectors_known ? terms->sectors : laid;
    if (!terms->sectors_known && !laid)
        distance =
            draw_storm_card(j, QUESTION_CHANCE_STORM_CARD, SAY(rule, "what does the Storm Card show?"));
    if (require(j, distance >= 1 && distance <= STORM_CARDS,
                SAY(rule, "a Storm Card moves the storm 1 to {0} sectors, not {1}", NUMBER(STORM_CARDS),
                    NUMBER(distance))))
        require(j, !laid || laid == distance,
                SAY(RULES(RULE_FREMEN_STORM_FORESIGHT, rule),
                    "the Storm Card that was laid shows {0}, not {1}",
                    secret(set_of(fremen_player(j)), NUMBER(laid)), NUMBER(distance)));
    stop_if_illegal(j);
    say(j, SAY(RULES(rule, laid ? RULE_FREMEN_STORM_FORESIGHT : NO_RULE), "the Storm Card shows {0}",
               NUMBER(distance)));
    return distance;
}

/* The factions on either side of the Storm Start sector; none unless every seat is known. */
static List first_dialers(const Judgment *j)
{
    Position at_start = *now(j);
    at_start.storm = STORM_START;
    const List order = order_by_seats(&at_start);
    if (order.count < DIALERS)
        return (List){0};
    return set_as_list(set_of(order.items[0]) | set_of(order.items[order.count - 1]));
}

static int ask_dials(Judgment *j, const Dial *dial, const List *dialers)
{
    if (dialers->count != DIALERS)
        return ask_distance(question(j, NO_FACTION, QUESTION_TABLE_STORM_DIALS,
                                     SAY(dial->rule, "what do the two dials for the storm add up to?")),
                            DIALERS * dial->least, DIALERS * dial->most);
    int dialed[DIALERS];
    for (int i = 0; i < DIALERS; i++) {
        const Faction who = dialers->items[i];
        dialed[i] =
            ask_distance(question(j, who, QUESTION_STORM_DIAL,
                                  SAY(dial->rule, "what [0:does|do] {0} dial for the storm, from {1} to {2}?",
                                      FACTION(who), NUMBER(dial->least), NUMBER(dial->most))),
                         dial->least, dial->most);
    }
    say(j, SAY(dial->rule, "{0} [0:dials|dial] {1} and {2} [2:dials|dial] {3}, which makes {4}",
               FACTION(dialers->items[0]), NUMBER(dialed[0]), FACTION(dialers->items[1]), NUMBER(dialed[1]),
               NUMBER(dialed[0] + dialed[1])));
    return dialed[0] + dialed[1];
}

static int dialed_distance(Judgment *j, const Terms *terms, const Dial *dial, const List *dialers)
{
    const int distance = terms->sectors_known ? terms->sectors : ask_dials(j, dial, dialers);
    require(j, distance >= DIALERS * dial->least && distance <= DIALERS * dial->most,
            SAY(dial->rule, "two dials of {0} to {1} move the storm {2} to {3} sectors, not {4}",
                NUMBER(dial->least), NUMBER(dial->most), NUMBER(DIALERS * dial->least),
                NUMBER(DIALERS * dial->most), NUMBER(distance)));
    return distance;
}

static int first_distance(Judgment *j, const Terms *terms)
{
    const List dialers = first_dialers(j);
    if (dialers.count)
        amend(j,
              SAY(RULE_STORM_FIRST, "the first storm is dialed by {0}, who sit on either side of Storm Start",
                  LISTED(VOCABULARY_FACTION, dialers)))
            ->storm_dialers = dialers;
    return dialed_distance(j, terms, &FIRST_DIAL, &dialers);
}

/* A distance that only a Storm Card gives shows that the Fremen are playing, if the case has not said who is.
 */
static bool uses_storm_cards(Judgment *j, const Terms *terms)
{
    if (playing(j, fremen_player(j)))
        return advanced(j) && inherits(j, RULE_FREMEN_STORM_FORESIGHT);
    if (now(j)->players_known || terms->sectors != 1 || !advanced(j))
        return false;
    assume(j, &now(j)->players, NOTE("the Fremen are in the game, so that a Storm Card moves the storm"));
    return true;
}

int storm_distance(Judgment *j, const Terms *terms)
{
    if (is_first_turn(j))
        return first_distance(j, terms);
    if (uses_storm_cards(j, terms))
        return storm_card_distance(j, terms);
    return dialed_distance(j, terms, &USUAL_DIAL, &now(j)->storm_dialers);
}

/* The Fremen and the storm. */
#include "rules/phases/storm/storm.h"
#include "rules/entry/passage.h"
#include "rules/factions/fremen/parts.h"
#include "rules/phases/storm/powers.h"
#include "rules/rules.h"

/* The Fremen's sight of the next storm. */

/* A card that nobody has seen is as good as undrawn, so chance is asked for it when it is turned. */
void fremen_foresee_storm(Judgment *j)
{
    const Rule rule = RULE_FREMEN_STORM_FORESIGHT;
    if (!playing(j, fremen_player(j)) || !advanced(j) || !inherits(j, rule))
        return;
    int card = 0;
    const Say *unseen = SAY(rule, "the next Storm Card is laid face down unseen");
    const bool sees = advantage(j, fremen_player(j), rule);
    if (sees && (is_seeded(j) || peek_claim(j, NO_FACTION, QUESTION_CHANCE_NEXT_STORM_CARD)))
        card = draw_storm_card(j, QUESTION_CHANCE_NEXT_STORM_CARD,
                               SAY(rule, "which Storm Card do the Fremen draw for the next storm?"));
    const Say *seen = card ? SAY(rule, "the Fremen see that the next storm will move {0} [0:sector|sectors]",
                                 secret(set_of(fremen_player(j)), NUMBER(card)))
                           : SAY(rule, "the Fremen draw the next Storm Card and look at it in secret");
    amend(j, sees ? seen : unseen)->factions[fremen_player(j)].storm_card = (int16_t)card;
}

/* The Fremen in the storm. */

/* Fremen who lose half their number together. */
typedef struct Caught {
    Place place; /* the whole territory, if they stand in several of its sectors */
    Group forces;
    Rule rule;
} Caught;

static int half_of(Group forces)
{
    return (group_tokens(forces) + 1) / 2;
}

/* The ways of paying the loss with no token to spare, where a Fedaykin pays for `worth` of it. */
static void offer_losses(Ask *q, Group forces, int worth)
{
    const int due = half_of(forces);
    for (int elite = 0; elite <= forces.elite && (elite - 1) * worth < due; elite++) {
        const int regular = due > elite * worth ? due - elite * worth : 0;
        if (regular <= forces.regular)
            offer_terms(q, &(Terms){.forces = {.regular = (uint8_t)regular, .elite = (uint8_t)elite}});
    }
}

static Group choose_losses(Judgment *j, const Caught *caught)
{
    const int due = half_of(caught->forces);
    if (!caught->forces.elite)
        return regulars(due);
    const bool absorbs = reading(j, RULING_FREMEN_STORM_COUNTING) == READING_FEDAYKIN_ABSORB_TWO;
    if (caught->forces.regular)
        say(j, SAY(caught->rule, "the Fremen in {0} owe a loss of {1}, in which a Fedaykin counts as {2}",
                   PLACE(caught->place), NUMBER(due), NUMBER(absorbs ? 2 : 1)));
    Ask *q = question(j, fremen_player(j), QUESTION_LOSSES,
                      SAY(caught->rule, "the storm takes {0} of the {1} in {2}: which do the Fremen lose?",
                          NUMBER(due), FORCES(fremen_player(j), caught->forces), PLACE(caught->place)));
    offer_losses(q, caught->forces, absorbs ? 2 : 1);
    return ask(q)->terms.forces;
}

static void lose_half(Judgment *j, Place place, Group forces, Rule rule)
{
    const Group lost = choose_losses(j, &(Caught){place, forces, rule});
    kill_forces(j, fremen_player(j), place, lost,
                SAY(rule,
                    "the storm takes half of the {0} Fremen in {1}, rounded up: {2} [2:goes|go] to the Tanks",
                    NUMBER(group_tokens(forces)), PLACE(place), FORCES(fremen_player(j), lost)));
}

static void lose_all(Judgment *j, Place place)
{
    const Group forces = forces_at(j, fremen_player(j), place);
    kill_forces(j, fremen_player(j), place, forces,
                SAY(RULES(RULE_STORM_LOSSES, RULE_FREMEN_STORM_LOSSES),
                    "without their advantage, the Fremen lose the whole of their {0} in {1}",
                    FORCES(fremen_player(j), forces), PLACE(place)));
}

/* Which of `left` fall in a place that holds `here`, when `beyond` stand in the places still to come. */
static Group share_of_losses(Judgment *j, Place place, Group left, Group beyond)
{
    const Group here = forces_at(j, fremen_player(j), place), least = group_minus(left, beyond);
    Ask *q = question(j, fremen_player(j), QUESTION_LOSSES,
                      SAY(RULE_FREMEN_STORM_LOSSES, "of the {0} still to be lost, which are taken from {1}?",
                          FORCES(fremen_player(j), left), PLACE(place)));
    for (uint8_t regular = least.regular; regular <= left.regular && regular <= here.regular; regular++)
        for (uint8_t elite = least.elite; elite <= left.elite && elite <= here.elite; elite++)
            offer_terms(q, &(Terms){.forces = {.regular = regular, .elite = elite}, .forces_known = true});
    return ask(q)->terms.forces;
}

static void lose_half_together(Judgment *j, const List *places)
{
    Caught caught = {whole_of(territory_of(places->items[0])), {0}, RULE_FREMEN_STORM_LOSSES};
    for (int i = 0; i < places->count; i++)
        caught.forces = group_plus(caught.forces, forces_at(j, fremen_player(j), places->items[i]));
    Group left = choose_losses(j, &caught), beyond = caught.forces;
    say(j,
        SAY(caught.rule, "the {0} Fremen caught in {1} are counted together, and lose half, rounded up: {2}",
            NUMBER(group_tokens(caught.forces)), PLACE(caught.place), FORCES(fremen_player(j), left)));
    for (int i = 0; i < places->count && group_size(left); i++) {
        const Place place = places->items[i];
        beyond = group_minus(beyond, forces_at(j, fremen_player(j), place));
        const Group lost = group_size(beyond) ? share_of_losses(j, place, left, beyond) : left;
        if (group_size(lost))
            kill_forces(j, fremen_player(j), place, lost, CITE(caught.rule));
        left = group_minus(left, lost);
    }
}

void fremen_weather_storm(Judgment *j, const List *places)
{
    const Rule rule = RULE_FREMEN_STORM_LOSSES;
    if (places->count > 1 && reading(j, RULING_FREMEN_STORM_COUNTING) == READING_TOKENS_BY_TERRITORY) {
        if (advantage(j, fremen_player(j), rule))
            lose_half_together(j, places);
        else
            for (int i = 0; i < places->count; i++)
                lose_all(j, places->items[i]);
        return;
    }
    for (int i = 0; i < places->count; i++) {
        const Place place = places->items[i];
        if (advantage(j, fremen_player(j), rule))
            lose_half(j, place, forces_at(j, fremen_player(j), place), rule);
        else
            lose_all(j, place);
    }
}

/* A Karama against an arrival may name either of the two advantages. */
static Rule karama_target(const Judgment *j)
{
    const Rule other = RULE_FREMEN_STORM_LOSSES;
    return karama_is_aimed_at(j, other) || is_cancelled(j, fremen_player(j), other)
               ? other
               : RULE_FREMEN_STORM_SHIPMENT;
}

static _Noreturn void turn_back(Judgment *j, Place place, Group arriving)
{
    place_forces(j, WAY_SENT_HOME, fremen_player(j), place, PLACE_RESERVES, arriving,
                 SAY(RULES(RULE_FREMEN_STORM_SHIPMENT, RULE_CARD_KARAMA_RETAKE),
                     "the {0} stay in reserve, and the Fremen may choose a place outside the storm",
                     FORCES(fremen_player(j), arriving)));
    amend(j, UNDER(RULE_CARD_KARAMA_RETAKE))->factions[fremen_player(j)].this_turn.shipped = false;
    remember_cancelled(j, fremen_player(j), RULE_FREMEN_STORM_SHIPMENT, SPAN_PHASE);
    prevent(j, NOTE("a Karama keeps the Fremen reserves out of the storm"));
}

/* Whether a Karama has settled what becomes of the arrival. */
static bool karama_strikes_arrival(Judgment *j, Place place, Group arriving)
{
    const Rule rule = RULE_FREMEN_STORM_SHIPMENT, target = karama_target(j);
    if (!karama_is_aimed_at(j, target) && !is_cancelled(j, fremen_player(j), target))
        return false;
    const Reading effect = reading(j, RULING_KARAMA_ON_STORM_SHIPMENT);
    if (effect == READING_NO_EFFECT) {
        if (claim_naming(j, QUESTION_KARAMA, target))
            refuse(j, SAY(RULES(RULE_CARD_KARAMA_LIMITS, rule),
                          "a Karama cannot be played against Fremen reserves that arrive in the storm"));
        return false;
    }
    if (effect == READING_TURNED_BACK && is_cancelled(j, fremen_player(j), rule))
        refuse(j,
               SAY(RULES(rule, RULE_SHIPMENT_STORM), "a Karama has closed the storm to the Fremen reserves"));
    if (advantage(j, fremen_player(j), target))
        return false;
    if (effect == READING_TURNED_BACK)
        turn_back(j, place, arriving);
    kill_forces(j, fremen_player(j), place, arriving,
                SAY(RULES(rule, RULE_ENTRY_STORM_LOSSES),
                    "the storm takes the whole of the {0} arriving in {1}",
                    FORCES(fremen_player(j), arriving), PLACE(place)));
    headline(j, NOTE("the storm takes them all"));
    return true;
}

void fremen_arrive_in_storm(Judgment *j, Place place, Group arriving)
{
    const Rule rule = RULE_FREMEN_STORM_SHIPMENT;
    if (karama_strikes_arrival(j, place, arriving))
        return;
    if (!is_exposed(j, territory_of(place)) &&
        reading(j, RULING_FREMEN_STORM_SHIPMENT_SHELTER) == READING_SHELTERED_NO_LOSS) {
        say(j, SAY(rule, "{0} shelters the arriving Fremen from the storm", PLACE(place)));
        return;
    }
    lose_half(j, place, arriving, rule);
    say(j, UNDER(RULE_ENTRY_STORM_LOSSES));
    headline(j, NOTE("the storm takes half of them"));
}

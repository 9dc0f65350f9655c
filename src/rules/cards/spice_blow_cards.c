/* Harvester, Thumper and the Sandtrout. */
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

/* The one card can come back by the Semuta Drug and by the Nullentropy Box. */
enum { MOST_HARVESTERS = 3 };

static void spend(Judgment *j, Faction by, Card card, Rule rule)
{
    require_card(j, by, card, rule);
    discard(j, by, card, SAY(rule, "{0} [0:plays|play] {1}", FACTION(by), CARD(card)));
}

bool harvester_claimed(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        if (claimed(j, faction, QUESTION_HARVESTER)) {
            spend(j, faction, CARD_HARVESTER, RULE_CARD_HARVESTER);
            return true;
        }
    }
    return false;
}

static bool has_blown(const Judgment *j)
{
    return is_past(j, MOMENT_SPICE_BLOW_CARDS);
}

/* The discards that the latest blow went onto. */
static const Pile *latest_discards(Judgment *j)
{
    if (!now(j)->this_phase.first_blow_done && !now(j)->decks.spice_discard_b_known && advanced(j))
        assume(j, &now(j)->decks.spice_discard_b, NOTE("the latest spice blow is the one on pile A"));
    const bool second = !now(j)->this_phase.first_blow_done && spice_discards(j, SPICE_PILE_B)->count;
    const Pile *discards = spice_discards(j, second ? SPICE_PILE_B : SPICE_PILE_A);
    if (!discards->count || !territory_on(discards->items[discards->count - 1]))
        bad_case(j, NULL, NOTE("the case does not show the spice blow that Harvester is played on"),
                 "state a `spice-blow` first, or end `decks.spice_discard` with its territory");
    if (!has_blown(j))
        assume(j, discards, NOTE("the newest Spice discard has only just been turned"));
    return discards;
}

void play_harvester(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_HARVESTER;
    require(
        j, has_blown(j) || !now(j)->phase,
        SAY(rule, "Harvester is played straight after a territory card is turned, and none has been yet"));
    spend(j, terms->by, CARD_HARVESTER, rule);
    const Pile *discards = latest_discards(j);
    const Yield yield = yield_of(discards->items[discards->count - 1]);
    const bool doubled = discards->count > 1 && discards->items[discards->count - 2] == SPICE_CARD_SANDTROUT;
    const int blown = doubled ? 2 * yield.spice : yield.spice, earlier = now(j)->this_phase.harvesters;
    if (in_storm(j, yield.place)) {
        say(j, SAY(RULES(rule, RULE_SPICE_BLOW_STORM), "{0} is in the storm, so there is still no spice",
                   PLACE(yield.place)));
        headline(j, NOTE("Harvester adds nothing to a blow in the storm"));
        return;
    }
    const bool compounds = !earlier || reading(j, RULING_HARVESTER_TWICE) == READING_DOUBLES_AGAIN;
    const int spice = compounds ? blown << earlier : blown;
    place_spice(j, yield.place, spice,
                SAY(rule, "the blow of {0} in {1} is doubled: the Bank adds {0} spice", NUMBER(spice),
                    PLACE(yield.place)));
    PHASE_NOTE(j, harvesters) = (int16_t)least(earlier + 1, MOST_HARVESTERS);
    headline(j, NOTE(compounds ? "Harvester doubles the spice blow in {0} to {1}"
                               : "Harvester adds {2} more to the spice blow in {0}",
                     PLACE(yield.place), NUMBER(2 * spice), NUMBER(spice)));
}

void play_thumper(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_THUMPER;
    spend(j, terms->by, CARD_THUMPER, rule);
    const bool hindered = (is_first_turn(j) || now(j)->decks.sandtrout_waiting) &&
                          reading(j, RULING_THUMPER_WORM) == READING_IGNORED;
    if (hindered && is_first_turn(j)) {
        say(j, SAY(RULES(rule, RULE_SPICE_BLOW_FIRST_TURN),
                   "on the first turn its worm is ignored like any other"));
        headline(j, NOTE("the Thumper brings no worm on the first turn"));
        return;
    }
    if (hindered && sandtrout_stops_worm(j, SPICE_PILE_A)) {
        headline(j, NOTE("the Sandtrout stops the Thumper's worm"));
        return;
    }
    if (is_first_turn(j)) {
        amend(j, SAY(rule, "no territory has been turned, so the worm devours nothing"))->this_phase.thumper =
            true;
        headline(j, NOTE("{0's} Thumper brings a Nexus after the spice blow", FACTION(terms->by)));
        return;
    }
    const Territory territory = last_blow(j, SPICE_PILE_A);
    amend(j, SAY(RULES(rule, RULE_SPICE_BLOW_SHAI_HULUD),
                 "a worm appears in {0}, the territory last turned; the spice blow and a Nexus are to follow",
                 TERRITORY(territory)))
        ->this_phase.thumper = true;
    worm_appears(j, territory, RULE_SPICE_BLOW_SHAI_HULUD);
    headline(j, NOTE("{0's} Thumper brings a worm to {1}", FACTION(terms->by), TERRITORY(territory)));
}

void turn_sandtrout(Judgment *j)
{
    const Rule rule = RULE_CARD_SANDTROUT;
    if (is_first_turn(j) && reading(j, RULING_SANDTROUT_FIRST_TURN) == READING_SHUFFLED_BACK) {
        set_spice_card_aside(j, SPICE_CARD_SANDTROUT,
                             SAY(rule, "the Sandtrout is turned, and ignored because it is the first turn"));
        return;
    }
    amend(j, SAY(rule, "the Sandtrout is turned, and set aside to stop the next worm"))
        ->decks.sandtrout_waiting = true;
    EACH_PLAYER (faction, now(j))
        end_alliance(j, faction, CITE(rule));
}

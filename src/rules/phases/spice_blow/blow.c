/* One spice blow: Spice Cards are turned until one shows a territory. */
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

typedef struct Blow {
    SpicePile pile;
    Territory worm;   /* where its first worm appeared, if that is known */
    bool shai_hulud;  /* a worm has brought a Nexus */
    bool great_maker; /* the Great Maker has appeared */
    bool doubled;     /* the card before was a worm that the Sandtrout stopped */
} Blow;

Yield yield_of(SpiceCard card)
{
    const SpiceCardInfo *info = spice_card_info(card);
    if (info->discovery_blow)
        return (Yield){info->discovery_blow, info->spice};
    return (Yield){place_in(info->territory, territory_info(info->territory)->blow_sector), info->spice};
}

static SpicePile choose_pile(Judgment *j, SpicePile stated)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const bool one_is_over = is_past(j, MOMENT_SPICE_BLOW_CARDS);
    if (stated == SPICE_PILE_B)
        require_in_play(j, RULE_SPICE_BLOW_DOUBLE);
    require(
        j, !phase->done && (!one_is_over || advanced(j)),
        SAY(RULES(RULE_SPICE_BLOW_TERRITORY, RULE_TURN_SEQUENCE), "the spice has already blown this turn"));
    require(j, stated != SPICE_PILE_A || !one_is_over,
            SAY(RULE_SPICE_BLOW_DOUBLE, "blow A is over for this turn, and blow B comes next"));
    require(j, stated != SPICE_PILE_B || !phase->thumper,
            SAY(RULES(RULE_SPICE_BLOW_DOUBLE, RULE_CARD_THUMPER),
                "blow A, which the Thumper began, comes first"));
    if ((stated == SPICE_PILE_B || one_is_over) && !phase->first_blow_done)
        assume(j, &phase->first_blow_done, NOTE("blow A is over"));
    return stated ? stated : one_is_over ? SPICE_PILE_B : SPICE_PILE_A;
}

/* Blow B closes whatever blow A left open, but for the ride on a summoned worm. */
static void close_earlier_blow(Judgment *j)
{
    const PhaseFacts *phase = phase_facts(j);
    const bool unridden = list_has(&phase->worms, phase->summoned_worm);
    PHASE_NOTE(j, earlier_nexus) |= phase->nexus;
    PHASE_NOTE(j, nexus) = false;
    PHASE_NOTE(j, newly_allied) = (List){0};
    PHASE_NOTE(j, worms) = unridden ? (List){1, {phase->summoned_worm}} : (List){0};
    PHASE_NOTE(j, riderless_maker) = false;
    PHASE_NOTE(j, riderless_worms) = 0;
    PHASE_NOTE(j, harvesters) = 0;
}

static Blow begin_blow(Judgment *j, SpicePile pile)
{
    const Pile *discards = spice_discards(j, pile);
    Blow blow = {pile,
                 .doubled = discards->count && discards->items[discards->count - 1] == SPICE_CARD_SANDTROUT};
    const Decks *decks = &now(j)->decks;
    if (module(j, MODULE_IX_TLEILAXU_CARDS) &&
        !(pile == SPICE_PILE_B ? decks->spice_discard_b_known : decks->spice_discard_known))
        assume(j, discards, NOTE("the Sandtrout does not lie on top of the discard pile"));
    const Say *opening = SAY(RULE_SPICE_BLOW_DOUBLE, "this is blow {0:name}, with its own discard pile",
                             NAMED(VOCABULARY_SPICE_PILE, pile));
    const PhaseFacts *phase = phase_facts(j);
    if (advanced(j))
        amend(j, opening);
    if (pile == SPICE_PILE_B)
        close_earlier_blow(j);
    else if (phase->summoned_worm || !facts_of(j, fremen_player(j))->special_karama_used)
        PHASE_NOTE(j, nexus) = false;
    PHASE_NOTE(j, nexus_known) = PHASE_NOTE(j, worms_known) = true;
    PHASE_NOTE(j, great_maker_waits) = PHASE_NOTE(j, great_maker_ridden) = false;
    if (phase->thumper) {
        PHASE_NOTE(j, thumper) = false;
        blow.worm = is_first_turn(j) ? NO_TERRITORY : last_blow(j, pile);
        blow.shai_hulud = true;
    }
    return blow;
}

static void first_worm(Judgment *j, Blow *blow, SpiceCard card)
{
    const bool maker = card == SPICE_CARD_GREAT_MAKER;
    const Rule rule = maker ? RULE_DISCOVERY_GREAT_MAKER : RULE_SPICE_BLOW_SHAI_HULUD;
    if (!known_last_blow(j, blow->pile) && (is_first_turn(j) || !worm_could_find_anything(j))) {
        say(j, SAY(rule, "whichever territory was last turned, the worm finds nothing there to devour"));
        headline(j, NOTE("{0} appears", NAMED(VOCABULARY_SPICE_CARD, card)));
        note_riderless_worm(j, maker);
        return;
    }
    blow->worm = last_blow(j, blow->pile);
    say(j, SAY(rule, "the worm appears in {0}, the territory last turned", TERRITORY(blow->worm)));
    headline(j, NOTE("{0} appears in {1}", NAMED(VOCABULARY_SPICE_CARD, card), TERRITORY(blow->worm)));
    if (maker && !factions_in(now(j), blow->worm))
        note_riderless_worm(j, true);
    if (maker)
        worm_devours(j, blow->worm, rule);
    else
        worm_appears(j, blow->worm, rule);
}

static void further_worm(Judgment *j, const Blow *blow, SpiceCard card)
{
    if (card == SPICE_CARD_SHAI_HULUD && fremen_place_worm(j))
        return;
    say(j, SAY(RULE_SPICE_BLOW_FURTHER_WORMS, "this further worm devours nothing"));
    if (card == SPICE_CARD_SHAI_HULUD && blow->worm)
        offer_ride(j, blow->worm);
}

static void turn_worm(Judgment *j, Blow *blow, SpiceCard card)
{
    const Arg name = NAMED(VOCABULARY_SPICE_CARD, card);
    const bool maker = card == SPICE_CARD_GREAT_MAKER;
    if (is_first_turn(j) && (!maker || reading(j, RULING_GREAT_MAKER_FIRST_TURN) == READING_IGNORED)) {
        set_spice_card_aside(
            j, card,
            SAY(RULES(RULE_SPICE_BLOW_FIRST_TURN, maker ? RULE_DISCOVERY_GREAT_MAKER : NO_RULE),
                "{0} is turned, and set aside because it is the first turn", name));
        return;
    }
    const Rule rule = maker ? RULE_DISCOVERY_GREAT_MAKER : RULE_SPICE_BLOW_SHAI_HULUD;
    discard_spice_card(j, card, blow->pile, SAY(rule, "{0} is turned", name));
    const bool slips_by = maker && now(j)->decks.sandtrout_waiting &&
                          reading(j, RULING_GREAT_MAKER_FIRST_TURN) == READING_APPEARS;
    blow->doubled = !slips_by && sandtrout_stops_worm(j, blow->pile);
    if (blow->doubled)
        return;
    if (blow->shai_hulud || blow->great_maker)
        further_worm(j, blow, card);
    else
        first_worm(j, blow, card);
    blow->great_maker |= maker;
    blow->shai_hulud |= !maker;
}

static void put_down_spice(Judgment *j, const Blow *blow, SpiceCard card, Rule rule)
{
    Yield yield = yield_of(card);
    const Place disputed = spice_card_info(card)->disputed_blow;
    if (disputed && reading(j, RULING_DISCOVERY_BLOW_SECTOR) == READING_SECTOR_LOWER)
        yield.place = disputed;
    const bool harvested = harvester_claimed(j);
    if (in_storm(j, yield.place)) {
        say(j, SAY(RULE_SPICE_BLOW_STORM, "{0} is in the storm, so no spice is placed", PLACE(yield.place)));
        headline(j, NOTE("the storm keeps the spice from blowing in {0}", PLACE(yield.place)));
        return;
    }
    int spice = yield.spice;
    if (blow->doubled) {
        say(j, SAY(RULE_CARD_SANDTROUT, "the Sandtrout doubles the blow from {0} to {1}", NUMBER(spice),
                   NUMBER(2 * spice)));
        spice *= 2;
    }
    if (harvested) {
        PHASE_NOTE(j, harvesters) = 1;
        say(j, SAY(RULE_CARD_HARVESTER, "Harvester doubles the blow from {0} to {1}", NUMBER(spice),
                   NUMBER(2 * spice)));
        spice *= 2;
    }
    place_spice(j, yield.place, spice, CITE(rule));
    headline(j, NOTE("the blow puts {0} spice in {1}", NUMBER(spice), PLACE(yield.place)));
}

static void turn_territory(Judgment *j, const Blow *blow, SpiceCard card)
{
    const bool discovery = spice_card_info(card)->discovery_blow;
    const Rule rule = discovery ? RULE_DISCOVERY_BLOW : RULE_SPICE_BLOW_TERRITORY;
    discard_spice_card(j, card, blow->pile,
                       SAY(rule, "the {0} for {1} is turned",
                           WORDS(discovery ? "Discovery card" : "Spice Card"),
                           TERRITORY(territory_on(card))));
    if (discovery)
        discovery_destroys(j, territory_on(card));
    put_down_spice(j, blow, card, rule);
    if (discovery)
        place_discovery_token(j, card);
}

/* Cards that the action leaves out come from the deck. */
static void turn_cards(Judgment *j, Blow *blow, const List *stated)
{
    for (int turned = 0;; turned++) {
        const SpiceCard card =
            turn_spice_card(j, turned < stated->count ? stated->items[turned] : NO_SPICE_CARD);
        if (card == SPICE_CARD_SANDTROUT) {
            turn_sandtrout(j);
        } else if (!territory_on(card)) {
            turn_worm(j, blow, card);
        } else {
            require(j, turned + 1 >= stated->count,
                    SAY(RULE_SPICE_BLOW_TERRITORY,
                        "a spice blow ends with its first territory card, here {0}",
                        TERRITORY(territory_on(card))));
            turn_territory(j, blow, card);
            return;
        }
    }
}

static void end_blow(Judgment *j, const Blow *blow)
{
    if (blow->shai_hulud)
        amend(j, SAY(RULE_NEXUS_OCCURS, in_variant(j)
                                            ? "a Nexus follows"
                                            : "a Nexus follows, in which alliances may be made and broken"))
            ->this_phase.nexus = true;
    if (blow->great_maker)
        great_maker_passes(j);
    const PhaseFacts *notes = phase_facts(j);
    PHASE_NOTE(j, first_blow_done) = blow->pile == SPICE_PILE_A && advanced(j);
    /* Where the phase is left out, nothing would clear the mark before the next action. */
    PHASE_NOTE(j, done) = now(j)->phase && !notes->first_blow_done;
    set_clock(j, MOMENT_SPICE_BLOW_BLOWN);
    fremen_summon_claimed(j);
    open_summoned_nexus(j);
    cunning_worm_ride(j, NO_TERRITORY);
    if (notes->worms.count)
        rides_are_forbidden(j);
    if (notes->nexus)
        headline(j, NOTE("a Nexus follows"));
}

bool blow_is_to_come(const Position *position)
{
    const PhaseFacts *phase = &position->this_phase;
    return phase->thumper || phase->first_blow_done || event_unplayed(position) == DO_SPICE_BLOW;
}

void judge_spice_blow(Judgment *j, const Terms *terms)
{
    Blow blow = begin_blow(j, choose_pile(j, terms->pile));
    turn_cards(j, &blow, &terms->spice_cards);
    end_blow(j, &blow);
}

void end_spice_blow_phase(Judgment *j)
{
    require(j, !now(j)->this_phase.thumper,
            SAY(RULE_CARD_THUMPER, "the spice blow that the Thumper began has still to be turned"));
    shuffle_back_spice_cards(j);
    draw_nexus_cards(j);
}

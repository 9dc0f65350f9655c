/* The Fremen and sandworms. */
#include "rules/factions/fremen/parts.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

/* The Fremen's power over sandworms. */

static bool protects_ally(Judgment *j, Faction faction, Territory territory)
{
    const Rule rule = RULE_FREMEN_ALLIANCE_WORMS;
    if (withheld(j, FREMEN, QUESTION_PROTECT)) {
        say(j, SAY(rule, "the Fremen choose not to protect {0}", FACTION(faction)));
        waive(j, rule);
        return false;
    }
    if (!advantage(j, FREMEN, rule))
        return false;
    say(j, SAY(rule, "the Fremen protect their ally: the worm spares {0's} forces in {1}", FACTION(faction),
               TERRITORY(territory)));
    return true;
}

bool survives_worm(Judgment *j, Faction faction, Territory territory)
{
    if (allied(j, faction, FREMEN))
        return protects_ally(j, faction, territory);
    const Rule rule = faction == FREMEN ? RULE_FREMEN_SHAI_HULUD : RULE_NEXUS_FREMEN_SECRET_ALLY;
    const bool survives =
        faction == FREMEN ? advantage(j, FREMEN, rule) : nexus_played(j, faction, rule) != NULL;
    if (survives)
        say(j, SAY(rule, "the worm does not devour {0's} forces in {1}", FACTION(faction),
                   TERRITORY(territory)));
    return survives;
}

static Territory sand_territory(Judgment *j, Place place, Rule rule)
{
    if (place == PLACE_RESERVES || terrain_of(territory_of(place)) != TERRAIN_SAND)
        refuse(j, SAY(rule, "a worm can be put only in a sand territory, which {0} is not", PLACE(place)));
    return territory_of(place);
}

static const Answer *ask_worm_site(Judgment *j)
{
    Ask *q = question(j, FREMEN, QUESTION_WORM,
                      SAY(RULE_FREMEN_EXTRA_WORMS, "in which sand territory do the Fremen put this worm?"));
    EACH_TERRITORY (territory) {
        if (terrain_of(territory) == TERRAIN_SAND)
            offer_value(q, whole_of(territory));
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    return ask(q);
}

/* A Karama that has stopped one placement is remembered under both readings, and heeded under one. */
static bool placing_is_stopped(Judgment *j)
{
    const Rule rule = RULE_FREMEN_EXTRA_WORMS;
    if (!now(j)->this_phase.worm_placement_stopped ||
        reading(j, RULING_KARAMA_ON_EXTRA_WORMS) != READING_WHOLE_TURN)
        return false;
    decline(j, FREMEN, QUESTION_WORM, NO_FACTION,
            SAY(RULES(rule, RULE_CARD_KARAMA),
                "after the earlier Karama, the Fremen place no more worms this turn"));
    waive(j, rule);
    return true;
}

bool fremen_place_worm(Judgment *j)
{
    const Rule rule = RULE_FREMEN_EXTRA_WORMS;
    if (!playing(j, fremen_player(j)) || !advanced(j) || !inherits(j, rule) || placing_is_stopped(j))
        return false;
    if (!advantage(j, fremen_player(j), rule)) {
        amend(j, SAY(rule, "the Fremen do not place this worm, which appears where the first did"))
            ->this_phase.worm_placement_stopped = true;
        moot(j, FREMEN, QUESTION_WORM);
        return false;
    }
    const Answer *answer = ask_worm_site(j);
    if (answer->word == REPLY_PASS)
        return false;
    const Territory territory = sand_territory(j, answer->terms.in, rule);
    say(j, SAY(rule, "the Fremen put this worm in {0}", TERRITORY(territory)));
    worm_appears(j, territory, rule);
    return true;
}

void fremen_summon_claimed(Judgment *j)
{
    const Rule rule = RULE_FREMEN_SPECIAL_KARAMA;
    const Answer *answer = peek_claim(j, fremen_player(j), QUESTION_SPECIAL_KARAMA);
    if (!answer)
        return;
    const Place site = answer->terms.in ? answer->terms.in : answer->terms.to;
    if (!site)
        bad_case(j, answer, NOTE("the Fremen's special Karama needs a territory for the worm"),
                 "answer `fremen.special_karama: {in: TERRITORY}`");
    require(j, !is_first_turn(j), SAY(rule, "no worm can be summoned on the first turn"));
    const Territory territory = sand_territory(j, site, rule);
    if (!special_karama(j, fremen_player(j), rule))
        return;
    say(j, SAY(rule, "the Fremen summon a worm to {0}", TERRITORY(territory)));
    headline(j, NOTE("the Fremen summon a worm to {0}", TERRITORY(territory)));
    worm_appears(j, territory, rule);
    PhaseFacts *phase =
        &amend(j, SAY(RULES(rule, RULE_NEXUS_OCCURS), "the worm brings a Nexus at the end of the phase"))
             ->this_phase;
    phase->summoned_worm = territory;
    phase->worms_known = true;
    /* Between two blows, `nexus` tells of the first one's alone. */
    if (!phase->first_blow_done)
        phase->nexus = phase->nexus_known = true;
}

void open_summoned_nexus(Judgment *j)
{
    if (now(j)->this_phase.summoned_worm && !blow_is_to_come(now(j)))
        PHASE_NOTE(j, nexus) = PHASE_NOTE(j, nexus_known) = true;
}

void time_ride(Judgment *j, Territory from)
{
    const Rule rule = RULE_FREMEN_SPECIAL_KARAMA;
    const PhaseFacts *phase = &before_action(j)->this_phase;
    const Moment before = moment_before(j, PHASE_SPICE_BLOW);
    const bool summoned = from == phase->summoned_worm && list_copies(&now(j)->this_phase.worms, from) < 2;
    /* Before the first blow, every worm that may be ridden comes of the summoning. */
    const bool early = summoned || (phase->summoned_worm && before <= MOMENT_SPICE_BLOW_CARDS);
    if (early && blow_is_to_come(before_action(j))) {
        require(j, reading(j, RULING_SUMMONED_WORM_RIDE) == READING_AT_ONCE,
                SAY(rule, "a summoned worm is ridden after its Nexus, which waits for the last spice blow"));
        set_clock(j, before);
        say(j, SAY(rule, "the summoned worm may be ridden at once, ahead of its Nexus"));
    } else if (summoned || before > MOMENT_SPICE_BLOW_RIDES) {
        set_clock(j, MOMENT_SPICE_BLOW_LAST_RIDE);
    } else {
        require(j, !phase->thumper,
                SAY(RULES(RULE_FREMEN_WORM_RIDE, RULE_CARD_THUMPER),
                    "the Thumper's worm is ridden after the spice has blown and the Nexus is over"));
    }
}

void play_fremen_karama(Judgment *j, const Terms *terms)
{
    fremen_summon_claimed(j);
    if (!facts_of(j, terms->by)->special_karama_used)
        prevent(j, NOTE("the Fremen's Karama is itself stopped"));
}

/* The Fremen Nexus Card and worm rides: its Betrayal forbids them, and its Cunning gives one. */

enum { MOST_RIDERLESS_WORMS = 9 };

void forbid_rides(Judgment *j)
{
    say(j, SAY(RULE_NEXUS_FREMEN_BETRAYAL, "the Fremen may ride no worm this turn"));
    remember_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE, SPAN_TURN);
}

bool rides_are_forbidden(Judgment *j)
{
    if (!is_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE) && nexus_betrayal(j, RULE_NEXUS_FREMEN_BETRAYAL))
        forbid_rides(j);
    return is_cancelled(j, FREMEN, RULE_FREMEN_WORM_RIDE);
}

void note_riderless_worm(Judgment *j, bool great_maker)
{
    const bool matters = module(j, MODULE_NEXUS_CARDS) || facts_of(j, FREMEN)->nexus_card ||
                         peek_claim(j, FREMEN, QUESTION_NEXUS_CARD);
    if (!matters || !playing(j, FREMEN))
        return;
    if (great_maker)
        PHASE_NOTE(j, riderless_maker) = true;
    else if (now(j)->this_phase.riderless_worms < MOST_RIDERLESS_WORMS)
        PHASE_NOTE(j, riderless_worms)++;
}

static bool has_riders(const Judgment *j, Territory territory)
{
    return terrain_of(territory) == TERRAIN_SAND && group_size(forces_in(now(j), FREMEN, territory));
}

static Territory ask_riders(Judgment *j)
{
    const Rule rule = RULE_NEXUS_FREMEN_CUNNING;
    Ask *q = question(j, FREMEN, QUESTION_RIDERS, SAY(rule, "from which sand territory do the Fremen ride?"));
    bool any = false;
    EACH_TERRITORY (territory) {
        if (has_riders(j, territory)) {
            offer_value(q, whole_of(territory));
            any = true;
        }
    }
    if (!any)
        refuse(j, SAY(rule, "the Fremen have no forces in a sand territory"));
    return territory_of(ask(q)->terms.in);
}

void cunning_worm_ride(Judgment *j, Territory from)
{
    const Rule rule = RULE_NEXUS_FREMEN_CUNNING;
    if (!nexus_is_claimed(j, FREMEN, rule))
        return;
    const PhaseFacts *phase = &now(j)->this_phase;
    if (!phase->riderless_worms && phase->riderless_maker)
        require(j, reading(j, RULING_FREMEN_CUNNING_GREAT_MAKER) == READING_EXTRA_RIDE,
                SAY(rule, "the Great Maker is ridden only from reserves, even where it found no forces"));
    else if (!phase->riderless_worms && (phase->worms_known || is_before_first_blow(before_action(j))))
        violate(j, SAY(rule, "no worm has appeared in a territory that held no forces"));
    else if (!phase->riderless_worms)
        assume(j, &phase->worms, NOTE("a worm has appeared in a territory that held no forces"));
    require(j, !from || terrain_of(from) == TERRAIN_SAND,
            SAY(rule, "the riders must be in a sand territory, which {0} is not", TERRITORY(from)));
    if (!nexus_played(j, FREMEN, rule))
        return;
    const Territory riders = from ? from : ask_riders(j);
    PhaseFacts *changed =
        &amend(j, SAY(rule, "the Fremen in {0} may ride the worm that found its own territory empty",
                      TERRITORY(riders)))
             ->this_phase;
    list_add(&changed->worms, riders);
    changed->worms_known = true;
    if (changed->riderless_worms)
        changed->riderless_worms--;
    else
        changed->riderless_maker = false;
}

void play_fremen_cunning(Judgment *j, const Terms *terms)
{
    cunning_worm_ride(j, NO_TERRITORY);
    if (now(j)->this_phase.worms.count == before_action(j)->this_phase.worms.count)
        prevent(j, NOTE("a Karama stops the Fremen's Nexus Card"));
    headline(j, NOTE("{0} gain a worm ride with their Nexus Card", FACTION(terms->by)));
}

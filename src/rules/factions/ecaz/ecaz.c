/* Ecaz, but for its Ambassadors, Duke Vidal and its revivals. */
#include "rules/entry/passage.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"

/* At set-up: where Ecaz starts, and Loyalty. */

static bool is_ecaz_home(const Judgment *j, Territory territory)
{
    (void)j;
    return territory == faction_info(ECAZ)->starts_in;
}

void place_ecaz_forces(Judgment *j, Group forces)
{
    start_in(j, ECAZ, choose_start(j, ECAZ, is_ecaz_home, RULE_ECAZ_SETUP, "the Imperial Basin"), forces,
             RULE_ECAZ_SETUP);
}

void set_aside_loyal_leader(Judgment *j)
{
    const Rule rule = RULE_ECAZ_LOYALTY;
    if (!playing(j, ECAZ) || !advanced(j))
        return;
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      SAY(rule, "which of Ecaz's leaders is drawn for Loyalty?"));
    EACH_LEADER (leader) {
        if (leader_info(leader)->faction == ECAZ && has_traitor_card_in_game(j, leader))
            offer_value(q, leader);
    }
    const Leader loyal = ask(q)->terms.leader;
    amend(j, SAY(rule, "the Traitor Card of {0} is laid face up, so that leader can never be a traitor",
                 LEADER(loyal)))
        ->factions[ECAZ]
        .loyal_leader = loyal;
}

/* Occupy in a battle, and Ecaz's special Karama. */

static void note_allied_advisors(Judgment *j, const Battle *battle, const Side *side)
{
    if (side->faction == ECAZ && allied(j, ECAZ, BENE_GESSERIT) &&
        forces_in(now(j), BENE_GESSERIT, battle->territory).advisors)
        say(j, SAY(RULE_ECAZ_OCCUPY_BENE_GESSERIT, "its ally's advisors take no part, so Ecaz fights alone"));
}

static void add_ecaz_half(Judgment *j, const Battle *battle, Side *side)
{
    const int forces = group_tokens(troops_of(j, battle, ECAZ));
    const bool odd = forces % 2, up = odd && reading(j, RULING_ECAZ_OCCUPY_ROUNDING) == READING_ROUND_UP;
    side->owner = ally(j, ECAZ);
    side->ecaz_half = forces / 2 + up;
    say(j, SAY(RULE_ECAZ_OCCUPY_DIAL, "the dial is of {0's} forces, and Ecaz adds {3}, half of its {1}{2}",
               FACTION(side->owner), NUMBER(forces),
               WORDS(!odd ? ""
                     : up ? ", rounded up"
                          : ", rounded down"),
               NUMBER(side->ecaz_half)));
}

void ecaz_occupy(Judgment *j, const Battle *battle, Side *side)
{
    if (!side->partner) {
        note_allied_advisors(j, battle, side);
        return;
    }
    if (side->partner == ECAZ)
        rule_out(j, ECAZ, QUESTION_SPECIAL_KARAMA, NO_FACTION,
                 SAY(RULES(RULE_ECAZ_SPECIAL_KARAMA, RULE_ECAZ_OCCUPY_FIGHTER),
                     "{0} [0:fights|fight] this battle, so Ecaz cannot use its special Karama",
                     FACTION(side->faction)));
    const bool low = homeworld_is_low(j, homeworld_of(ECAZ));
    say(j, SAY(RULES(RULE_ECAZ_OCCUPY_FIGHTER, low ? RULE_HOMEWORLD_ECAZ_LOW : RULE_ECAZ_OCCUPY),
               low ? "Ecaz and {0} are one side; with Ecaz's Homeworld Low, {2} chose {1} to fight"
                   : "Ecaz and {0} are one side, and {1} [1:fights|fight] for both",
               FACTION(ally(j, ECAZ)), FACTION(side->faction), FACTION(side->foe->faction)));
    side->occupy_stopped = !battle_advantage(j, ECAZ, RULE_ECAZ_OCCUPY);
    if (side->occupy_stopped)
        say(j, SAY(RULE_ECAZ_OCCUPY_CANCELLED, "{0} [0:dials|dial] {0:its} own forces, and {1's} add nothing",
                   FACTION(side->faction), FACTION(side->partner)));
    else
        add_ecaz_half(j, battle, side);
}

int ecaz_special_karama(Judgment *j, const Side *side)
{
    const Rule rule = RULE_ECAZ_SPECIAL_KARAMA;
    const Side *foe = side->foe;
    if (side->faction != ECAZ || !special_karama(j, ECAZ, rule))
        return 0;
    if (attacks_of(side->weapon) || side->stops)
        refuse(j, SAY(rule, "Ecaz's special Karama needs a plan with neither a weapon nor a defense"));
    if ((!has_disc(side) || !has_disc(foe)) && (side->leader_value == foe->leader_value ||
                                                reading(j, RULING_ECAZ_KARAMA_NO_DISC) == READING_NOTHING)) {
        say(j, SAY(rule, "there are not two leader discs to compare, so it adds nothing"));
        return 0;
    }
    const int low = least(side->leader_value, foe->leader_value),
              high = side->leader_value + foe->leader_value - low;
    say(j, SAY(rule, "the gap between the two leaders, {0} - {1} = {2}, is added to Ecaz's dial",
               NUMBER(high), NUMBER(low), NUMBER(high - low)));
    return (high - low) * WHOLE;
}

Rule occupy_losses_rule(const Side *side)
{
    if (!side->partner)
        return NO_RULE;
    return side->occupy_stopped ? RULE_ECAZ_OCCUPY_CANCELLED : RULE_ECAZ_OCCUPY_LOSSES;
}

/* Ecaz and its ally in Spice Collection. */

void ecaz_divides_spice(Judgment *j, Territory territory, FactionSet collectors, Takings *haul)
{
    const Rule rule = RULE_ECAZ_OCCUPY_SPICE;
    const Faction partner = ally(j, ECAZ);
    const int total = haul->spice[ECAZ] + haul->spice[partner];
    if (!set_has(collectors, ECAZ) || !set_has(collectors, partner) || !total)
        return;
    Ask *q = question(j, ECAZ, QUESTION_SPLIT,
                      SAY(rule, "how much of the {0} spice from {1} do Ecaz and {2} agree that Ecaz gets?",
                          NUMBER(total), TERRITORY(territory), FACTION(partner)));
    offer(q, REPLY_PASS);
    for (int share = 0; share <= total; share++)
        offer_value(q, share);
    const Answer *named = peek_claim(j, ECAZ, QUESTION_SPLIT);
    if (named && named->terms.spice > total)
        forbid_value(q, named->terms.spice,
                     SAY(rule, "Ecaz cannot have {0} spice from {1}, where the two collected only {2}",
                         NUMBER(named->terms.spice), TERRITORY(territory), NUMBER(total)));
    const Answer *agreed = ask(q);
    haul->spice[ECAZ] = agreed->word ? total / 2 : agreed->terms.spice;
    haul->spice[partner] = total - haul->spice[ECAZ];
    say(j, SAY(rule, "{0}, the {1} spice is divided {2} to Ecaz and {3} to {4}",
               WORDS(agreed->word ? "with no agreement" : "as agreed"), NUMBER(total),
               NUMBER(haul->spice[ECAZ]), NUMBER(haul->spice[partner]), FACTION(partner)));
}

static bool shares(const Judgment *j, Faction faction, Territory stronghold)
{
    return faction == ECAZ && set_has(occupants_of(now(j), stronghold), ally(j, ECAZ));
}

bool ecaz_income_is_stopped(Judgment *j, Faction faction, Territory stronghold)
{
    const Rule rule = RULE_ECAZ_COLLECTION;
    if (!shares(j, faction, stronghold) || advantage(j, ECAZ, rule))
        return false;
    say(j, SAY(rule, "Ecaz gets no income from {0}, which it shares with its ally", TERRITORY(stronghold)));
    return true;
}

void ecaz_explain_income(Judgment *j, Faction faction, Territory stronghold)
{
    if (shares(j, faction, stronghold))
        say(j, SAY(RULE_ECAZ_COLLECTION, "Ecaz shares {0} with its ally, and each is paid in full",
                   TERRITORY(stronghold)));
}

/* The two further ways in which Ecaz and its ally win. */

enum { SHARED_TARGET = 3, CONQUESTS_NEEDED = 2 };

static List shared_strongholds(const Judgment *j, FactionSet allies)
{
    List shared = {0};
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory) && occupants_of(now(j), territory) == allies)
            list_add(&shared, territory);
    }
    return shared;
}

static bool wins_by_conquest(Judgment *j, FactionSet allies, Territory shared)
{
    const Rule rule = RULE_HOMEWORLD_ECAZ_HIGH;
    FactionSet conquered = 0;
    EACH_HOMEWORLD (world) {
        if (set_has(allies, occupier_of(j, world)))
            conquered |= set_of(territory_info(world)->native);
    }
    if (set_size(conquered) < CONQUESTS_NEEDED)
        return false;
    const bool high = homeworld_is_high(j, TERRITORY_ECAZ);
    say(j, SAY(rule, "{0} share {1} and occupy Homeworlds of {2}, {3}", FACTIONS(allies), TERRITORY(shared),
               FACTIONS(conquered),
               WORDS(high ? "which wins while Ecaz's own is High"
                          : "but Ecaz's own is not High, so that does not win")));
    return high;
}

bool ecaz_wins_with_ally(Judgment *j)
{
    const FactionSet allies = set_of(ECAZ) | set_of(ally(j, ECAZ));
    const List shared = shared_strongholds(j, allies);
    if (!ally(j, ECAZ) || !shared.count)
        return false;
    if (shared.count < SHARED_TARGET)
        return wins_by_conquest(j, allies, shared.items[0]);
    say(j, SAY(RULES(RULE_ECAZ_OCCUPY_VICTORY, RULE_TURN_PRECEDENCE),
               "{0} both have forces in each of {1} strongholds, so {1} are enough", FACTIONS(allies),
               NUMBER(SHARED_TARGET)));
    return true;
}

/* The Ecaz Nexus Card as Betrayal: Ecaz's ally is sent home from a territory that they share. */

#define BETRAYAL RULE_NEXUS_ECAZ_BETRAYAL

static bool is_shared_with_ally(Judgment *j, Territory territory)
{
    const FactionSet present = factions_in(now(j), territory);
    return set_has(present, ECAZ) && set_has(present, ally(j, ECAZ)) && !is_homeworld(territory);
}

static Territory chosen_territory(Judgment *j, const Terms *terms)
{
    if (terms->in)
        return territory_of(terms->in);
    List shared = {0};
    EACH_TERRITORY (territory) {
        if (is_shared_with_ally(j, territory))
            list_append(&shared, territory);
    }
    if (!shared.count)
        refuse(j, SAY(BETRAYAL, "Ecaz shares no territory with an ally"));
    if (shared.count > 1)
        bad_case(j, NULL, NOTE("Ecaz and its ally share several territories"), "name one with `in`");
    return shared.items[0];
}

void play_ecaz_betrayal(Judgment *j, const Terms *terms)
{
    const Faction partner = ally(j, ECAZ);
    const Territory territory = chosen_territory(j, terms);
    if (!now(j)->phase)
        assume(j, &now(j)->phase, NOTE("Shipment and Movement has not yet begun this turn"));
    require(j, current_phase(j) < PHASE_SHIPMENT_AND_MOVEMENT,
            SAY(BETRAYAL, "the card is played before Shipment and Movement begins"));
    require(j, is_shared_with_ally(j, territory),
            SAY(BETRAYAL, "Ecaz and an ally do not share {0}", PLACE(terms->in)));
    nexus_required(j, terms->by, BETRAYAL);
    if (partner == RICHESE)
        reveal_no_field_in(j, territory, BETRAYAL);
    EACH_PLACE_OF (place, territory) {
        if (group_size(forces_at(j, partner, place)))
            place_forces(j, WAY_SENT_HOME, partner, place, PLACE_RESERVES, forces_at(j, partner, place),
                         CITE(BETRAYAL));
    }
    headline(j, NOTE("{0's} Betrayal sends {1's} forces in {2} back to reserves", FACTION(terms->by),
                     FACTION(partner), TERRITORY(territory)));
}

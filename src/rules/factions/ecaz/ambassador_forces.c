/* The two Ambassadors that bring forces: the Guild's from reserves, the Fremen's from the map. */
#include "rules/entry/tokens.h"
#include "rules/factions/ecaz/parts.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

enum { GUILD_FORCES = 4 };

/* The destinations given as examples: the Polar Sink, and each stronghold that anyone could enter. */
static bool is_plainly_open(const Judgment *j, Faction faction, Territory territory)
{
    if (territory == TERRITORY_POLAR_SINK)
        return !has_aftermath(now(j), territory);
    return terrain_of(territory) == TERRAIN_STRONGHOLD && !is_full(j, faction, territory) &&
           place_info(whole_of(territory))->sector != now(j)->storm && !has_aftermath(now(j), territory);
}

static void check_destination(Judgment *j, Faction faction, Place to, Stance stance, Rule rule)
{
    if (to == PLACE_RESERVES || is_homeworld(territory_of(to)))
        refuse(j, SAY(rule, "the Ambassador's forces must land in a territory on Arrakis"));
    require_clear_of_storm(j, to, "land in", rule);
    if (stance != STANCE_ADVISORS)
        require_room(j, faction, territory_of(to), rule);
}

static void leave_unused_effect(Judgment *j, Faction beneficiary, Rule rule)
{
    say(j, SAY(RULES(rule, RULE_ECAZ_AMBASSADOR_NO_EFFECT),
               "{0} [0:sends|send] no forces, and the token is spent all the same", FACTION(beneficiary)));
    headline(j, NOTE("the Ambassador brings no forces"));
}

static const Answer *choose_shipment(Judgment *j, Faction beneficiary)
{
    const Group reserves = reserves_of(now(j), beneficiary);
    const int regular = reserves.regular < GUILD_FORCES ? reserves.regular : GUILD_FORCES;
    const Group example = regular ? regulars(regular) : (Group){.elite = 1};
    Ask *q = question(j, beneficiary, QUESTION_SEND,
                      SAY(RULE_ECAZ_AMBASSADOR_GUILD, "where [0:does|do] {0} ship up to {1} forces, free?",
                          FACTION(beneficiary), NUMBER(GUILD_FORCES)));
    EACH_TERRITORY (territory) {
        if (is_plainly_open(j, beneficiary, territory))
            offer_terms(q, &(Terms){.to = whole_of(territory), .forces = example});
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word &&
        (!answer->terms.forces_known || (group_size(answer->terms.forces) && !answer->terms.to)))
        bad_case(j, &answer->terms.to, NOTE("the Guild Ambassador's shipment needs `to` and `forces`"),
                 "answer {to: PLACE, forces: N}, or pass");
    return answer;
}

void guild_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_GUILD;
    if (!group_size(reserves_of(now(j), beneficiary))) {
        decline(j, beneficiary, QUESTION_SEND, NO_FACTION,
                SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, rule), "{0} [0:has|have] no reserves to ship",
                    FACTION(beneficiary)));
        return;
    }
    const Terms *terms = &choose_shipment(j, beneficiary)->terms;
    if (!group_size(terms->forces)) {
        leave_unused_effect(j, beneficiary, rule);
        return;
    }
    const Place to = landing_place(j, &terms->to);
    const Territory territory = territory_of(to);
    const bool as_advisors = beneficiary == BENE_GESSERIT && stance_in(j, territory) == STANCE_ADVISORS;
    const Stance stance = as_advisors ? STANCE_ADVISORS : STANCE_FIGHTERS;
    check_destination(j, beneficiary, to, stance, rule);
    require_free_shipment(j, beneficiary, terms->forces, GUILD_FORCES, rule);
    require(j, as_advisors || !terms->forces.advisors,
            SAY(RULES(RULE_BENE_GESSERIT_SHIPMENT, rule),
                "a shipment lands as advisors only where advisors already stand"));
    require(j, !has_aftermath(now(j), territory),
            SAY(RULES(RULE_MORITANI_AFTERMATH, rule), "the Aftermath closes {0} to every shipment",
                TERRITORY(territory)));
    require(j, territory != TERRITORY_HIDDEN_MOBILE_STRONGHOLD || beneficiary == IXIANS,
            SAY(RULES(rule, RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY),
                "only the Ixians may ship into the Hidden Mobile Stronghold"));
    const Entry entry = {.by = beneficiary,
                         .kind = ENTRY_SHIPMENT,
                         .from = PLACE_RESERVES,
                         .to = to,
                         .forces = group_as(terms->forces, stance),
                         .from_off_planet = !faction_info(beneficiary)->reserves_on_planet};
    land_from_reserves(j, &entry,
                       SAY(rule, "the Guild Ambassador lets {0} ship {1} to {2}, free", FACTION(beneficiary),
                           FORCES(beneficiary, entry.forces), PLACE(to)));
}

/* A group that can certainly leave, to serve as an example; NO_PLACE if there is none. */
static Place example_origin(const Judgment *j, Faction faction)
{
    EACH_PLACE (place) {
        const Territory territory = territory_of(place);
        if (group_size(now(j)->board[place].forces[faction]) && is_on_map(territory) &&
            !(now(j)->storm && place_in(territory, now(j)->storm)))
            return place;
    }
    return NO_PLACE;
}

static const Answer *choose_move(Judgment *j, Faction beneficiary)
{
    const Place from = example_origin(j, beneficiary);
    Ask *q = question(j, beneficiary, QUESTION_RELOCATE,
                      SAY(RULE_ECAZ_AMBASSADOR_FREMEN, "which group [0:does|do] {0} move, and to where?",
                          FACTION(beneficiary)));
    EACH_TERRITORY (territory) {
        if (from && territory != territory_of(from) && is_plainly_open(j, beneficiary, territory))
            offer_terms(q, &(Terms){.from = {.place = from},
                                    .to = whole_of(territory),
                                    .forces = now(j)->board[from].forces[beneficiary]});
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word && (!answer->terms.to || (!answer->terms.from.place && !answer->terms.from.count)))
        bad_case(j, &answer->terms.to, NOTE("the Fremen Ambassador's move needs `from` and `to`"),
                 "answer {from: PLACE, to: PLACE, forces: N}, or pass");
    return answer;
}

static void check_departure(Judgment *j, Faction faction, const Departure *from, Place to)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_FREMEN;
    require(j, !is_homeworld(from->territory),
            SAY(rule, "the Fremen Ambassador moves forces only on Arrakis"));
    for (int i = 0; i < from->count; i++) {
        require_clear_of_storm(j, from->places[i], "leave", rule);
        require(j, territory_of(from->places[i]) == from->territory,
                SAY(rule, "the forces must all come from one territory"));
        require(j, from->places[i] != to, SAY(rule, "those forces are in {0} already", PLACE(to)));
    }
    require(j,
            to != PLACE_HIDDEN_MOBILE_STRONGHOLD || faction == IXIANS ||
                from->territory == territory_of(now(j)->board[to].within),
            SAY(RULES(rule, RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY),
                "only the Ixians can reach the Hidden Mobile Stronghold from outside the territory that it "
                "points at"));
}

static void relocate(Judgment *j, Faction by, const Terms *terms)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_FREMEN;
    const Departure from = departure_of(j, by, terms, rule);
    const Place to = landing_place(j, &terms->to);
    const Territory territory = territory_of(to);
    const Stance leaving = by == BENE_GESSERIT ? stance_in(j, from.territory) : NO_STANCE;
    Stance landing = leaving ? landing_stance(j, leaving, territory, terms->as) : NO_STANCE;
    require(j, leaving || !terms->as,
            SAY(RULE_BENE_GESSERIT_ADVISORS, "only the Bene Gesserit have a stance"));
    check_destination(j, by, to, landing, rule);
    check_departure(j, by, &from, to);
    if (leaving)
        landing = confirm_stance(j, leaving, landing, territory);
    if (landing != STANCE_ADVISORS)
        explain_access(j, by, territory);
    const Say *step = SAY(RULES(rule, has_aftermath(now(j), territory) ? RULE_MORITANI_AFTERMATH : NO_RULE),
                          "the Fremen Ambassador lets {0} move {1} from {2} to {3}", FACTION(by),
                          FORCES(by, from.forces), TERRITORY(from.territory), PLACE(to));
    depart(j, by, &from, to, landing, step);
    headline(j, step);
    if (territory != from.territory)
        sandmaster_at_destination(j, by, territory);
    lone_advisors_become_fighters(j);
    arrive(j, &(Entry){.by = by,
                       .kind = ENTRY_MOVE,
                       .from = from.places[0],
                       .to = to,
                       .forces = landing ? group_as(from.forces, landing) : from.forces,
                       .left_as_advisors = leaving == STANCE_ADVISORS});
}

void fremen_ambassador(Judgment *j, Faction beneficiary)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_FREMEN;
    if (!group_size(forces_on_board(now(j), beneficiary)) && facts_of(j, beneficiary)->reserves_known) {
        decline(j, beneficiary, QUESTION_RELOCATE, NO_FACTION,
                SAY(RULES(RULE_ECAZ_AMBASSADOR_NO_EFFECT, rule),
                    "{0} [0:has|have] no forces on the board to move", FACTION(beneficiary)));
        if (group_size(forces_on_board(before_action(j), beneficiary)))
            moot(j, beneficiary, QUESTION_RELOCATE);
        return;
    }
    const Answer *answer = choose_move(j, beneficiary);
    if (answer->word)
        leave_unused_effect(j, beneficiary, rule);
    else
        relocate(j, beneficiary, &answer->terms);
}

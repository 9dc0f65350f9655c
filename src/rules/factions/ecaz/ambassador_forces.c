/* The two Ambassadors that bring forces: the Guild's from reserves, the Fremen's from the map. */
#include "rules/entry/powers.h"
#include "rules/entry/tokens.h"
#include "rules/factions/ecaz/parts.h"
#include "rules/phases/movement/access.h"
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
    const Group cargo = ambassador_cargo(j, beneficiary, &terms->forces);
    const NoField token = terms->forces.no_field;
    Passage passage = {.way = WAY_GUILD_AMBASSADOR,
                       .by = beneficiary,
                       .from = departure_from(PLACE_RESERVES, cargo),
                       .to = landing_place(j, &terms->to),
                       .rule = rule,
                       .off_planet = !has_reserves_on_planet(now(j), beneficiary)};
    pass_forces(j, &passage, STAGE_CHECKED);
    require_free_shipment(j, beneficiary, cargo, GUILD_FORCES, rule);
    if (!use_no_field_for_ambassador(j, beneficiary, token)) {
        leave_unused_effect(j, beneficiary, rule);
        return;
    }
    if (!pass_forces(j, &passage, STAGE_DECLARED))
        return;
    passage.step = SAY(rule, "the Guild Ambassador lets {0} ship {1} to {2}, free", FACTION(beneficiary),
                       FORCES(beneficiary, entry_of(&passage).forces), PLACE(passage.to));
    headline(j, passage.step);
    pass_forces(j, &passage, STAGE_LANDED);
    if (token && beneficiary != RICHESE)
        reveal_earlier_no_field(j);
    note_no_field_shipped(j, token, NO_NO_FIELD);
    pass_forces(j, &passage, STAGE_ENTERED);
}

/* The forces that can certainly leave one place, to serve as an example; none if there are none. */
static Departure example_group(Judgment *j, Faction faction)
{
    EACH_PLACE (place) {
        const Territory territory = territory_of(place);
        Group forces = now(j)->board[place].forces[faction];
        if (forces.no_field && homeworld_is_low(j, TERRITORY_RICHESE))
            forces.no_field = NO_NO_FIELD;
        if (group_size(forces) && is_on_map(territory) &&
            !(now(j)->storm && place_in(territory, now(j)->storm)))
            return departure_from(place, forces);
    }
    return (Departure){0};
}

static const Answer *choose_move(Judgment *j, Faction beneficiary)
{
    const Departure from = example_group(j, beneficiary);
    Ask *q = question(j, beneficiary, QUESTION_RELOCATE,
                      SAY(RULE_ECAZ_AMBASSADOR_FREMEN, "which group [0:does|do] {0} move, and to where?",
                          FACTION(beneficiary)));
    EACH_TERRITORY (territory) {
        if (from.count && territory != from.territory && is_plainly_open(j, beneficiary, territory) &&
            !baliset_closes(j, beneficiary, territory))
            offer_terms(q, &(Terms){.from = {.place = from.places[0]},
                                    .to = whole_of(territory),
                                    .forces = from.forces});
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word && (!answer->terms.to || (!answer->terms.from.place && !answer->terms.from.count)))
        bad_case(j, &answer->terms.to, NOTE("the Fremen Ambassador's move needs `from` and `to`"),
                 "answer {from: PLACE, to: PLACE, forces: N}, or pass");
    return answer;
}

/* False if Baliset stops the move. */
static bool relocate(Judgment *j, Faction by, const Terms *terms)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_FREMEN;
    Passage passage = {.way = WAY_FREMEN_AMBASSADOR, .by = by, .rule = rule, .wanted = terms->as};
    passage.from = departure_of(j, by, terms, rule);
    passage.to = landing_place(j, &terms->to);
    for (int i = 0; i < passage.from.count; i++)
        require(j, passage.from.places[i] != passage.to,
                SAY(rule, "those forces are in {0} already", PLACE(passage.to)));
    if (!pass_forces(j, &passage, STAGE_DECLARED))
        return false;
    passage.step = SAY(rule, "the Fremen Ambassador lets {0} move {1} from {2} to {3}", FACTION(by),
                       FORCES(by, passage.from.forces), TERRITORY(passage.from.territory), PLACE(passage.to));
    headline(j, passage.step);
    return pass_forces(j, &passage, STAGE_ENTERED);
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
    for (const Answer *answer; !(answer = choose_move(j, beneficiary))->word;)
        if (relocate(j, beneficiary, &answer->terms))
            return;
    leave_unused_effect(j, beneficiary, rule);
}

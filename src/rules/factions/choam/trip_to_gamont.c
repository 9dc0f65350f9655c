/* CHOAM's Trip to Gamont, which sends one force home before victory is checked. */
#include "rules/factions/choam/worthless.h"
#include "rules/factions/richese/no_field.h"
#include "rules/rules.h"

static const Rule RULE = RULE_CHOAM_TRIP_TO_GAMONT;

/* The sector may be left out if the victim stands in only one. */
static Place place_of_victim(Judgment *j, Faction victim, Place named)
{
    Place found = named;
    int sectors = 0;
    EACH_PLACE_OF (place, territory_of(named)) {
        if (lacks_sector(named) && group_size(forces_at(j, victim, place))) {
            found = place;
            sectors++;
        }
    }
    return sectors < 2 ? found
                       : ask_sector(j, territory_of(named),
                                    SAY(RULE, "from which sector of {0} does the force go?", PLACE(named)));
}

static Group pick_force(Judgment *j, Faction victim, Group present)
{
    const Group kinds[] = {{.regular = 1}, {.elite = 1}, {.advisors = 1}, {.no_field = NO_FIELD_UNKNOWN}};
    Ask *q = question(j, CHOAM, QUESTION_LOSSES,
                      SAY(RULE, "which of {0's} forces does CHOAM pick?", FACTION(victim)));
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].no_field ? present.no_field : group_contains(present, kinds[i]))
            offer_terms(q, &(Terms){.forces = kinds[i]});
    return ask(q)->terms.forces;
}

static void check_target(Judgment *j, const Terms *terms, Place place)
{
    const Group present = forces_at(j, terms->faction, place);
    require(j, terms->faction != CHOAM, SAY(RULE, "Trip to Gamont returns a force of another faction"));
    require(j, !is_homeworld(territory_of(place)),
            SAY(RULES(RULE, RULE_HOMEWORLD_NOT_TERRITORY), "Trip to Gamont does not reach a Homeworld"));
    require(j, !terms->forces_known || group_size(terms->forces) == 1,
            SAY(RULE, "Trip to Gamont returns exactly one force"));
    require(j, group_size(present) && (!terms->forces.no_field || present.no_field),
            SAY(RULE, "{0} [0:has|have] no such force in {1}", FACTION(terms->faction), PLACE(place)));
    require(j, !now(j)->this_phase.done || now(j)->phase != PHASE_MENTAT_PAUSE,
            SAY(RULE, "victory has already been checked in this Mentat Pause"));
}

static void send_home(Judgment *j, Faction victim, Place place, Group force)
{
    if (force.no_field) {
        const int before = forces_at(j, victim, place).regular;
        reveal_no_field(j, place, RULE);
        force = regulars(forces_at(j, victim, place).regular > before);
    }
    if (!group_size(force)) {
        headline(j, NOTE("CHOAM's Trip to Gamont finds an empty No-Field token in {0}", PLACE(place)));
        return;
    }
    const Say *step = SAY(RULE, "CHOAM sends {0} of {1} from {2} back to reserves", FORCES(victim, force),
                          FACTION(victim), PLACE(place));
    move_forces(j, victim, place, PLACE_RESERVES, force, NO_STANCE, step);
    headline(j, step);
}

void play_trip_to_gamont(Judgment *j, const Terms *terms)
{
    if (terms->by != CHOAM)
        refuse(j, SAY(RULE_CHOAM_WORTHLESS_EFFECTS, "only CHOAM can play a Worthless Card for an effect"));
    if (!terms->faction || !terms->in)
        bad_case(j, &terms->card, NOTE("Trip to Gamont needs a force to send home"),
                 "add `faction`, whose force it is, and `in`, where it stands");
    require_phase(j, PHASE_MENTAT_PAUSE, RULE);
    const Place place = place_of_victim(j, terms->faction, terms->in);
    presume_forces(j, terms->faction, place, terms->forces_known ? terms->forces : regulars(1));
    check_target(j, terms, place);
    const Group force = terms->forces_known
                            ? terms->forces
                            : pick_force(j, terms->faction, forces_at(j, terms->faction, place));
    if (!choam_plays_worthless(j, CARD_TRIP_TO_GAMONT, RULE))
        prevent(j, NOTE("a Karama stops Trip to Gamont, and CHOAM keeps the card"));
    send_home(j, terms->faction, place, force);
}

#include "rules/entry/passage.h"
#include "rules/phases/movement/powers.h"

#include "rules/entry/powers.h"
#include "rules/entry/tokens.h"
#include "rules/phases/movement/access.h"
#include "rules/rules.h"

/* Where the first part from outside the territory sets out; NO_PLACE if all are inside already. */
static Place outside_origin(const Passage *passage)
{
    for (int i = 0; i < passage->from.count; i++)
        if (territory_of(passage->from.places[i]) != territory_of(passage->to))
            return passage->from.places[i];
    return NO_PLACE;
}

bool enters(const Passage *passage)
{
    return outside_origin(passage) != NO_PLACE;
}

Entry entry_of(const Passage *passage)
{
    const Group forces = passage->from.forces;
    return (Entry){.by = passage->by,
                   .way = passage->way,
                   .from = enters(passage) ? outside_origin(passage) : passage->from.places[0],
                   .to = passage->to,
                   .forces = passage->landing ? group_as(forces, passage->landing) : forces,
                   .left_as_advisors = passage->leaving == STANCE_ADVISORS,
                   .from_off_planet = passage->off_planet && is_on_arrakis(passage->to),
                   .on_own_turn = passage->on_own_turn};
}

static bool is_stopped(Judgment *j, const Passage *passage)
{
    if (baliset_stops(j, passage))
        return true;
    if (!guild_stops(j, passage))
        return false;
    if (!passage->on_own_turn) {
        say(j, SAY(RULES(RULE_GUILD_SPECIAL_KARAMA, RULE_ENTRY_NOT_AN_ENTRY),
                   "{0's} forces stay in reserve, and nobody reacts to them", FACTION(passage->by)));
        headline(j, NOTE("the Guild stops {0's} free shipment", FACTION(passage->by)));
        forgo_nested_entry(j);
    }
    return true;
}

static void land(Judgment *j, Passage *passage)
{
    const Departure *from = &passage->from;
    const Territory territory = territory_of(passage->to);
    const Group had_in_place =
        is_on_arrakis(passage->to) ? forces_at(j, passage->by, passage->to) : (Group){0};
    stop_if_illegal(j);
    passage->had = forces_in(now(j), passage->by, territory);
    confirm_stance(j, passage);
    if (is_on_arrakis(passage->to) && enters(passage) && passage->landing != STANCE_ADVISORS &&
        !is_always_exempt(passage->way, CHECK_OCCUPANCY))
        explain_access(j, passage->by, territory);
    leave_homeworld(j, passage);
    explain_exemptions(j, passage);
    for (int i = 0; i < from->count; i++)
        move_forces(j, passage->by, from->places[i], passage->to, from->parts[i], passage->landing,
                    i ? UNDER(passage->step->rules[0]) : passage->step);
    if (passage->way == WAY_SENT_HOME ||
        (passage->to == PLACE_RESERVES && current_action(j)->terms.to == PLACE_RESERVES))
        house_emperor_forces(j, passage->by, from->forces);
    /* The variant's set-up counts its own Atreides tokens, and makes nobody an aggressor. */
    if (passage->way != WAY_SET_UP)
        variant_arrival(j, passage->by, from, passage->to, had_in_place);
}

static void enter(Judgment *j, const Passage *passage)
{
    const Entry entry = entry_of(passage);
    /* What is placed is part of a larger event, such as a battle, and advisors wait to see its end. */
    if (way_info(passage->way)->travel != TRAVEL_PLACEMENT)
        lone_advisors_become_fighters(j);
    arrive(j, &entry);
}

static void earn(Judgment *j, const Passage *passage)
{
    explain_stance(j, passage);
    heighliners_on_passage(j, passage);
    if (enters(passage))
        sandmaster_collects(j, passage);
}

bool pass_forces(Judgment *j, Passage *passage, Stage until)
{
    for (; passage->stage < until; passage->stage++) {
        if (passage->stage == STAGE_PROPOSED) {
            require_territories(j, passage);
            choose_stance(j, passage);
            check_restrictions(j, passage);
        } else if (passage->stage == STAGE_CHECKED) {
            stop_if_illegal(j);
            if (is_stopped(j, passage))
                return false;
        } else if (passage->stage == STAGE_DECLARED) {
            land(j, passage);
        } else if (passage->stage == STAGE_LANDED) {
            earn(j, passage);
        } else {
            enter(j, passage);
        }
    }
    return true;
}

void place_forces(Judgment *j, Way way, Faction by, Place from, Place to, Group forces, const Say *step)
{
    pass_forces(j,
                &(Passage){.way = way,
                           .by = by,
                           .from = departure_from(from, forces),
                           .to = to,
                           .rule = step->rules[0],
                           .step = step,
                           .off_planet = from == PLACE_RESERVES && !has_reserves_on_planet(now(j), by)},
                STAGE_ENTERED);
}

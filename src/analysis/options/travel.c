/* Candidate shipments and moves. */
#include "analysis/options/candidates.h"
#include "base/memory.h"
#include "model/variant.h"

typedef void (*Journeys)(OptionSearch *search, Action *action, Group present);

bool is_destination(const Position *position, Place place)
{
    const Territory territory = territory_of(place);
    if (is_homeworld(territory))
        return has_module(position, MODULE_HOMEWORLDS);
    return !lacks_sector(place) && (is_placed(position, territory) || factions_in(position, territory));
}

static bool offer_group(OptionSearch *search, Action *action, Group forces)
{
    action->terms.forces = forces;
    action->terms.forces_known = true;
    return offer_candidate(search, action);
}

/* `rest` with ever more of the ordinary tokens in `present`. If they are too many, so are any more. */
static bool offer_growing(OptionSearch *search, Action *action, Group present, Group rest)
{
    bool any = false;
    for (int count = !group_size(rest); count <= present.regular + present.advisors; count++) {
        const Group ordinary =
            group_as(regulars(count), present.advisors ? STANCE_ADVISORS : STANCE_FIGHTERS);
        const bool legal = offer_group(search, action, group_plus(rest, ordinary));
        if (!legal && action->kind == DO_SHIP)
            break;
        any |= legal;
    }
    return any;
}

static void offer_parts(OptionSearch *search, Action *action, Group present)
{
    if (action->terms.from.count) {
        offer_candidate(search, action);
        return;
    }
    if (search->shortcut && search->shortcut(action, present, search->context))
        return;
    for (int elite = 0; elite <= present.elite; elite++) {
        const Group rest = {.elite = (uint8_t)elite};
        const bool any = offer_growing(search, action, present, rest);
        if (present.no_field)
            offer_growing(search, action, present,
                          (Group){.elite = rest.elite, .no_field = present.no_field});
        if (!any && elite && action->kind == DO_SHIP)
            break;
    }
}

static void ship_from(OptionSearch *search, Action *action, Group present)
{
    EACH_ID (place, VOCABULARY_PLACE) {
        action->terms.to = (Place)place;
        if (place == PLACE_RESERVES ? action->terms.from.place || action->terms.from.count
                                    : is_destination(searched(search), (Place)place))
            offer_parts(search, action, present);
    }
}

/*
 * Whether any of the group can make the move. A part can go where the whole cannot only by leaving a No-Field
 * or slower tokens behind, and then so can a single force.
 */
static bool some_can_go(OptionSearch *search, Action *action, Group present)
{
    const bool mixed = present.no_field || is_variant(searched(search));
    const Group trials[] = {
        present, {.regular = mixed && present.regular}, {.elite = mixed && present.elite}};
    action->terms.forces_known = true;
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        action->terms.forces = trials[i];
        if (group_size(trials[i]) && try_candidate(search, action))
            return true;
    }
    return false;
}

/* A stance is named only where the move needs it. */
static void move_from(OptionSearch *search, Action *action, Group present)
{
    const bool has_stances = search->by == BENE_GESSERIT && searched(search)->game == GAME_ADVANCED;
    EACH_PLACE (place) {
        if (!is_destination(searched(search), place) || place == action->terms.from.place)
            continue;
        action->terms.to = place;
        for (int stance = 0; stance < (has_stances ? STANCE_COUNT : 1); stance++) {
            action->terms.as = (Stance)stance;
            if (some_can_go(search, action, present)) {
                offer_parts(search, action, present);
                break;
            }
        }
    }
}

static void from_each_group(OptionSearch *search, ActionKind kind, Journeys journeys)
{
    const Faction by = search->by;
    EACH_TERRITORY (territory) {
        Origin all = {0};
        EACH_PLACE_OF (place, territory) {
            const Group present = searched(search)->board[place].forces[by];
            if (!group_size(present) || all.count == ORIGIN_PARTS)
                continue;
            all.parts[all.count].place = place;
            all.parts[all.count++].forces = present;
            journeys(search, &(Action){kind, .terms = {.by = by, .from.place = place}}, present);
        }
        if (all.count > 1)
            journeys(search, &(Action){kind, .terms = {.by = by, .from = all}},
                     forces_in(searched(search), by, territory));
    }
}

static void ship_no_fields(OptionSearch *search)
{
    for (NoField token = 1; token != NO_FIELD_UNKNOWN; token++) {
        EACH_PLACE (place) {
            if (is_destination(searched(search), place))
                offer_group(search, &(Action){DO_SHIP, .terms = {.by = search->by, .to = place}},
                            (Group){.no_field = token});
        }
    }
}

void find_shipments(OptionSearch *search)
{
    Action shipment = {DO_SHIP, .terms.by = search->by};
    ship_from(search, &shipment, reserves_of(searched(search), search->by));
    if (search->by == RICHESE)
        ship_no_fields(search);
    from_each_group(search, DO_SHIP, ship_from);
}

/* The Emperor's reserves may move between its two Homeworlds. */
static void move_between_homeworlds(OptionSearch *search)
{
    EACH_TERRITORY (from) {
        EACH_TERRITORY (to) {
            if (from == to || territory_info(from)->native != search->by ||
                territory_info(to)->native != search->by)
                continue;
            Action move = {DO_MOVE,
                           .terms = {.by = search->by, .from.place = whole_of(from), .to = whole_of(to)}};
            offer_parts(search, &move, reserves_of(searched(search), search->by));
        }
    }
}

void find_moves(OptionSearch *search)
{
    from_each_group(search, DO_MOVE, move_from);
    if (has_module(searched(search), MODULE_HOMEWORLDS))
        move_between_homeworlds(search);
}

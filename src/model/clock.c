#include "model/clock.h"

bool moment_lists(Moment moment, Deed deed)
{
    const MomentInfo *info = moment_info(moment);
    if (deed.kind == DEED_ACTION)
        return LISTS(info, actions, deed.id);
    if (deed.kind == DEED_PLAY)
        return LISTS(info, plays, deed.id);
    if (deed.kind == DEED_CLAIM)
        return LISTS(info, claims, deed.id);
    return LISTS(info, own, deed.id) || LISTS(info, lent, deed.id) || LISTS(info, reactions, deed.id);
}

Window window_of(Deed deed, Phase phase)
{
    Window window = {0};
    for (int moment = 1; moment < MOMENT_ANY_TIME; moment++)
        if ((!phase || moment_info(moment)->phase == phase) && moment_lists(moment, deed))
            window = (Window){window.first ? window.first : moment, moment};
    return window;
}

Window moments_of(Phase phase)
{
    Window window = {0};
    for (int moment = 1; moment < MOMENT_ANY_TIME; moment++)
        if (moment_info(moment)->phase == phase)
            window = (Window){window.first ? window.first : moment, moment};
    return window;
}

Moment round_start(Moment moment)
{
    while (moment_info(moment)->round && moment_info(moment - 1)->round)
        moment--;
    return moment;
}

Moment stated_moment(const Position *position, Phase phase)
{
    const Moment moment = position->this_phase.moment;
    return phase && moment_info(moment)->phase == phase ? moment : NO_MOMENT;
}

static Moment shown_by_faction(const TurnFacts *turn, Phase phase)
{
    if (phase == PHASE_CHARITY && turn->charity)
        return MOMENT_CHARITY_CLAIMS;
    if (phase == PHASE_REVIVAL && turn->ambassadors_placed)
        return MOMENT_REVIVAL_END;
    if (phase == PHASE_REVIVAL && (group_size(turn->revived) || turn->revived_leader))
        return MOMENT_REVIVAL_REVIVALS;
    if (phase == PHASE_SHIPMENT_AND_MOVEMENT && (turn->shipped || turn->moves))
        return MOMENT_MOVEMENT_SHIPMENT;
    return phase == PHASE_MENTAT_PAUSE && turn->terror_placed ? MOMENT_MENTAT_PAUSE_POWERS : NO_MOMENT;
}

static bool anyone_has_fought(const Position *position)
{
    EACH_LEADER (leader) {
        if (position->leaders[leader].fought_in)
            return true;
    }
    return false;
}

static Moment shown_by_bidding(const PhaseFacts *facts)
{
    if (facts->row_begun || facts->cache_sold || (facts->auction_known && !facts->deal_waits))
        return MOMENT_BIDDING_AUCTIONS;
    return facts->black_market_held ? MOMENT_BIDDING_BLACK_MARKET : NO_MOMENT;
}

/* A case that says whether there is a Nexus has turned the cards, unless a summoned worm brought it. */
static bool tells_of_blow(const PhaseFacts *facts)
{
    return facts->nexus_known && !facts->summoned_worm;
}

static Moment shown_by_spice_blow(const PhaseFacts *facts)
{
    if (facts->done || facts->first_blow_done)
        return MOMENT_SPICE_BLOW_BLOWN;
    return facts->thumper || tells_of_blow(facts) ? MOMENT_SPICE_BLOW_CARDS : NO_MOMENT;
}

static Moment shown_by_phase(const Position *position, Phase phase)
{
    const PhaseFacts *facts = &position->this_phase;
    switch (phase) {
    case PHASE_STORM:
        return facts->done               ? MOMENT_STORM_MOVED
               : facts->stronghold_moved ? MOMENT_STORM_MOBILE_STRONGHOLD
                                         : NO_MOMENT;
    case PHASE_SPICE_BLOW:
        return shown_by_spice_blow(facts);
    case PHASE_BIDDING:
        return shown_by_bidding(facts);
    case PHASE_SHIPMENT_AND_MOVEMENT:
        return facts->finished.count ? MOMENT_MOVEMENT_SHIPMENT : NO_MOMENT;
    case PHASE_BATTLE:
        return anyone_has_fought(position) ? MOMENT_BATTLE_CHOICE : NO_MOMENT;
    case PHASE_COLLECTION:
        return facts->done || facts->collected ? MOMENT_COLLECTION_COLLECTED : NO_MOMENT;
    case PHASE_MENTAT_PAUSE:
        return facts->done ? MOMENT_MENTAT_PAUSE_VICTORY : NO_MOMENT;
    default:
        return NO_MOMENT;
    }
}

static Moment later(Moment a, Moment b)
{
    return a > b ? a : b;
}

Moment moment_reached(const Position *position, Phase phase)
{
    Moment moment = later(stated_moment(position, phase), shown_by_phase(position, phase));
    EACH_PLAYER (faction, position) {
        moment = later(moment, shown_by_faction(&position->factions[faction].this_turn, phase));
    }
    return moment;
}

ActionKind event_unplayed(const Position *position)
{
    const PhaseFacts *facts = &position->this_phase;
    const Moment moment = moment_reached(position, position->phase);
    if (position->phase == PHASE_STORM && moment <= MOMENT_STORM_MOVE)
        return DO_STORM;
    if (position->phase == PHASE_COLLECTION && moment <= MOMENT_COLLECTION_SPICE)
        return DO_COLLECT;
    const bool blown = !facts->first_blow_done && (tells_of_blow(facts) || moment > MOMENT_SPICE_BLOW_CARDS);
    return position->phase == PHASE_SPICE_BLOW && !facts->done && !blown ? DO_SPICE_BLOW : NO_ACTION_KIND;
}

bool is_before_first_blow(const Position *position)
{
    return stated_moment(position, PHASE_SPICE_BLOW) && event_unplayed(position) == DO_SPICE_BLOW &&
           !position->this_phase.first_blow_done;
}

static bool spice_lies_under_forces(const Position *position)
{
    EACH_TERRITORY (territory) {
        if (spice_in(position, territory) && occupants_of(position, territory))
            return true;
    }
    return false;
}

ActionKind event_to_come(const Position *position)
{
    const ActionKind event = event_unplayed(position);
    const bool whole_game = position->decks.spice_known;
    bool shown = true;
    if (event == DO_SPICE_BLOW)
        shown = whole_game || position->turn || position->storm || position->this_phase.first_blow_done;
    if (event == DO_COLLECT)
        shown = whole_game || spice_lies_under_forces(position);
    return shown ? event : NO_ACTION_KIND;
}

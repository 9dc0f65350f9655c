/* The action `end-phase`: what falls due as one phase ends, and as the next begins. */
#include <string.h>

#include "rules/phases/battle/pending.h"
#include "rules/phases/movement/turns.h"
#include "rules/phases/turn/end_phase.h"
#include "rules/phases/turn/powers.h"
#include "rules/rules.h"

#define BY_PHASE(id, function) [id] = (function),

static void (*const BEGINS[PHASE_COUNT])(Judgment *) = {PHASE_BEGINS(BY_PHASE)};
static void (*const ENDS[PHASE_COUNT])(Judgment *) = {PHASE_ENDS(BY_PHASE)};

static Phase phase_to_end(Judgment *j)
{
    if (current_phase(j))
        return current_phase(j);
    Ask *q = question(j, NO_FACTION, QUESTION_TABLE_PHASE, SAY(RULE_TURN_SEQUENCE, "which phase is ending?"));
    EACH_ID (phase, VOCABULARY_PHASE) {
        offer_value(q, (int)phase);
    }
    return ask(q)->terms.phase;
}

static Arg event_named(const Position *position, ActionKind event)
{
    if (event == DO_SPICE_BLOW)
        return WORDS(position->this_phase.first_blow_done ? "the second spice blow" : "the spice blow");
    return WORDS(event == DO_STORM ? "the storm's move" : "the collection of spice");
}

/* A draw of a Nexus Card tells of a Nexus, and so of a blow, that the position leaves out. */
static bool blow_is_implied(const Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        if (peek_claim(j, faction, QUESTION_NEXUS_DRAW))
            return !now(j)->this_phase.nexus_known;
    }
    return false;
}

static void require_event_played(Judgment *j)
{
    const ActionKind event = event_to_come(now(j));
    if (event && !(event == DO_SPICE_BLOW && blow_is_implied(j)))
        refuse(j, SAY(RULE_TURN_SEQUENCE, "{0} cannot end yet: {1} is still to come", PHASE(now(j)->phase),
                      event_named(now(j), event)));
}

/* A sketch may just have left its event out; a game that keeps the clock or the deck has not. */
static ActionKind event_awaited(const Position *position)
{
    const PhaseFacts *facts = &position->this_phase;
    const bool kept = stated_moment(position, position->phase) || position->decks.spice_known;
    if (facts->thumper || facts->first_blow_done)
        return DO_SPICE_BLOW;
    return kept ? event_unplayed(position) : NO_ACTION_KIND;
}

void require_end_of_phase(Judgment *j, Rule rule)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const ActionKind event = event_awaited(before_action(j));
    const FactionSet fighters = current_phase(j) == PHASE_BATTLE ? combatants(j) : 0;
    const Faction mover =
        current_phase(j) == PHASE_SHIPMENT_AND_MOVEMENT ? whose_turn_to_ship(j) : NO_FACTION;
    if (!event && event_unplayed(before_action(j)))
        assume(j, &phase->done, NOTE("{0} is over", event_named(now(j), event_unplayed(before_action(j)))));
    require(j, !event,
            SAY(rule, "that is done at the end of a phase, and {0} is still to come",
                event_named(now(j), event)));
    require(j,
            phase->done ||
                (!phase->auction_known && !phase->cards_left && !phase->row.count && !phase->cache_auction),
            SAY(rule, "that is done at the end of a phase, and Bidding still has a card to sell"));
    require(j, !mover,
            SAY(rule,
                "that is done at the end of a phase, and it is {0's} turn to ship and move, until {0:it} "
                "[0:has|have] finished",
                FACTION(mover)));
    require(j, !fighters,
            SAY(rule, "that is done at the end of a phase, and {0} have still to fight", FACTIONS(fighters)));
}

static bool note_if_skipped(Judgment *j)
{
    const ActionKind event = event_unplayed(now(j));
    if (event)
        assume(j, &now(j)->this_phase.done,
               NOTE("{0} was never stated, and is skipped", event_named(now(j), event)));
    return event != NO_ACTION_KIND;
}

static void end_phase(Judgment *j, Phase phase)
{
    if (ENDS[phase])
        ENDS[phase](j);
    stop_if_illegal(j);
    pay_tech_income(j);
    settle(j);
    restore_advantages(j, SPAN_PHASE);
}

static void forget_turn(Position *position)
{
    position->in_force = (List){0};
    memset(position->commitments, 0, sizeof position->commitments);
    position->commitments_count = 0;
    EACH_FACTION (faction) {
        memset(&position->factions[faction].this_turn, 0, sizeof(TurnFacts));
    }
    EACH_LEADER (leader) {
        position->leaders[leader].fought_in = NO_TERRITORY;
    }
}

static void end_turn(Judgment *j)
{
    const int turn = now(j)->turn;
    vidal_at_turn_end(j);
    claim_stronghold_cards(j);
    homeworlds_at_turn_end(j);
    restore_advantages(j, SPAN_TURN);
    Position *position =
        amend(j, turn ? SAY(RULE_MENTAT_PAUSE_SEQUENCE, "turn {0} is over, and turn {1} begins", NUMBER(turn),
                            NUMBER(turn + 1))
                      : SAY(RULE_MENTAT_PAUSE_SEQUENCE, "the turn is over, and the next begins"));
    forget_turn(position);
    if (turn)
        position->turn++;
}

static void begin_phase(Judgment *j, Phase phase)
{
    Position *position = amend(j, SAY(RULE_TURN_SEQUENCE, "{0} begins", PHASE(phase)));
    position->phase = phase;
    memset(&position->this_phase, 0, sizeof position->this_phase);
    start_clock(j, phase);
    if (BEGINS[phase])
        BEGINS[phase](j);
    stop_if_illegal(j);
}

void judge_end_phase(Judgment *j, const Terms *terms)
{
    const Phase first = phase_to_end(j);
    const int turn = now(j)->turn;
    Phase phase = first;
    List skipped = {0};
    note_phase(j, phase);
    if (!terms->until)
        require_event_played(j);
    do {
        if (note_if_skipped(j))
            list_append(&skipped, phase);
        end_phase(j, phase);
        if (now(j)->winners.count)
            return;
        if (phase == PHASE_MENTAT_PAUSE)
            end_turn(j);
        phase = phase == PHASE_MENTAT_PAUSE ? PHASE_STORM : phase + 1;
        begin_phase(j, phase);
    } while (terms->until && phase != terms->until);
    headline(j, now(j)->turn == turn ? NOTE("{0} ends, and play goes on to {1}", PHASE(first), PHASE(phase))
                                     : NOTE("{0} ends, and play goes on to {1} of turn {2}", PHASE(first),
                                            PHASE(phase), NUMBER(now(j)->turn)));
    if (skipped.count)
        headline(j, NOTE("{0} [0:is|are] skipped, unplayed", LISTED(VOCABULARY_PHASE, skipped)));
}

/* What CHOAM does with Worthless Cards. */
#include "rules/entry/powers.h"
#include "rules/factions/choam/parts.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/storm/powers.h"
#include "rules/rules.h"

/* CHOAM's special uses of Worthless Cards. Each effect lives with the phase in which it is used. */

void require_beyond_karama(Judgment *j, Card card, const List *stopped, Rule use)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (list_has(stopped, card))
        violate(j, SAY(RULES(use, RULE_CARD_KARAMA), "a Karama has stopped that use of {0} for this phase",
                       CARD(card)));
    else if (phase->unsellable.count || phase->unusable.count)
        require(j, reading(j, RULING_CHOAM_KARAMA_REACH) == READING_THAT_CARD,
                resting_on(RULING_CHOAM_KARAMA_REACH,
                           SAY(RULES(use, RULE_CARD_KARAMA),
                               "a Karama has stopped CHOAM's sales and Worthless effects for this phase")));
}

/* With its own Nexus Card, CHOAM may give up any card for the effect. */
static Card card_given_up(Judgment *j, Card card)
{
    const Answer *cunning = nexus_played(j, CHOAM, RULE_NEXUS_CHOAM_CUNNING);
    if (!cunning)
        return card;
    if (cunning->terms.card)
        return cunning->terms.card;
    if (!holds_any(j, CHOAM))
        refuse(j, SAY(RULE_NEXUS_CHOAM_CUNNING, "CHOAM has no card to discard"));
    Ask *q = question(
        j, CHOAM, QUESTION_DISCARD,
        SAY(RULE_NEXUS_CHOAM_CUNNING, "which card does CHOAM discard as if it were {0}?", CARD(card)));
    offer_hand(j, q, CHOAM);
    const List *cards = &ask(q)->terms.cards;
    if (cards->count != 1)
        refuse(j, SAY(RULE_NEXUS_CHOAM_CUNNING, "the Nexus Card has CHOAM discard exactly one card"));
    return cards->items[0];
}

/*
 * Checks that CHOAM holds the card, or lets its Nexus Card put another in its place, and discards it. False
 * if a Karama stops the effect, and CHOAM then keeps the card.
 */
static bool choam_plays_worthless(Judgment *j, Card card, Rule effect)
{
    const Rule rule = RULE_CHOAM_WORTHLESS_EFFECTS;
    const Card spent = card_given_up(j, card);
    require_card(j, CHOAM, spent, rule);
    require_beyond_karama(j, spent, &now(j)->this_phase.unusable, rule);
    stop_if_illegal(j);
    if (!advantage(j, CHOAM, effect) || !advantage(j, CHOAM, rule)) {
        Position *position =
            amend(j, SAY(rule, "CHOAM keeps {0}, and cannot use it for its effect again in this phase",
                         CARD(spent)));
        list_include(&position->this_phase.unusable, spent);
        return false;
    }
    discard_unplayed(j, CHOAM, spent,
                     spent == card
                         ? SAY(RULES(rule, effect), "CHOAM discards {0} for its special effect", CARD(card))
                         : SAY(RULES(RULE_NEXUS_CHOAM_CUNNING, effect),
                               "CHOAM discards {0} for the effect of {1}", CARD(spent), CARD(card)));
    return true;
}

/* Jubba Cloak. */

Territory jubba_cloak_claimed(Judgment *j, const List *caught)
{
    if (caught->count) {
        Ask *q = question(j, CHOAM, QUESTION_JUBBA_CLOAK,
                          SAY(RULE_CHOAM_JUBBA_CLOAK,
                              "the storm is to strike CHOAM in {0}: does it use Jubba Cloak?",
                              LISTED(VOCABULARY_TERRITORY, *caught)));
        const FactionFacts *facts = facts_of(j, CHOAM);
        for (int i = 0; i < caught->count && (!facts->hand_known || list_has(&facts->hand, CARD_JUBBA_CLOAK));
             i++)
            offer_value(q, whole_of(caught->items[i]));
        hold_window(q);
    }
    const Answer *answer = claimed(j, CHOAM, QUESTION_JUBBA_CLOAK);
    if (!answer)
        return NO_TERRITORY;
    const Territory territory = territory_of(answer->terms.in);
    require(j, group_size(forces_in(now(j), CHOAM, territory)),
            SAY(RULE_CHOAM_JUBBA_CLOAK, "CHOAM has no forces on the board in {0}", PLACE(answer->terms.in)));
    return choam_plays_worthless(j, CARD_JUBBA_CLOAK, RULE_CHOAM_JUBBA_CLOAK) ? territory : NO_TERRITORY;
}

/* Kull Wahad, with which CHOAM forbids a faction to play Karama. */

static bool means_to_answer(const Judgment *j, Faction who)
{
    const Action *action = current_action(j);
    for (const Choice *choice = action->choices; choice && choice < action->choices + action->choice_count;
         choice++) {
        const List *rules = &choice->answer.terms.rules;
        if (choice->key.who == who && choice->key.question == QUESTION_KARAMA &&
            (list_has(rules, RULE_CHOAM_KULL_WAHAD) || list_has(rules, RULE_CHOAM_WORTHLESS_EFFECTS)))
            return true;
    }
    return false;
}

static void check_answer(Judgment *j, Faction who)
{
    const Rule rule = RULE_CHOAM_KULL_WAHAD;
    const FactionFacts *facts = facts_of(j, who);
    if (reading(j, RULING_KULL_WAHAD_COUNTER) == READING_OTHERS_ONLY)
        refuse(j, SAY(rule, "only some other faction can answer Kull Wahad with a Karama"));
    require(j, !facts->hand_known || karama_cards(j, who).count + list_copies(&facts->hand, CARD_UNKNOWN) > 1,
            SAY(rule, "{0} cannot answer Kull Wahad with the very card that it interrupts", FACTION(who)));
}

bool kull_wahad_stops(Judgment *j, const Spending *spending)
{
    const Rule rule = RULE_CHOAM_KULL_WAHAD;
    const Faction who = spending->by;
    const bool barred = list_has(&now(j)->this_phase.karama_barred, who);
    const Answer *claim = peek_claim(j, CHOAM, QUESTION_KULL_WAHAD);
    const bool answered = claim && who != CHOAM && (!claim->terms.faction || claim->terms.faction == who);
    if (!(barred || answered) || !binds(j, spending->way, CHECK_KULL_WAHAD))
        return false;
    if (barred)
        refuse(j,
               SAY(rule, "Kull Wahad forbids {0} to play a Karama for the rest of this phase", FACTION(who)));
    claimed(j, CHOAM, QUESTION_KULL_WAHAD);
    stop_if_illegal(j);
    say(j, SAY(rule, "{0} [0:goes|go] to play a Karama, and CHOAM answers with Kull Wahad", FACTION(who)));
    if (means_to_answer(j, who))
        check_answer(j, who);
    if (!choam_plays_worthless(j, CARD_KULL_WAHAD, rule))
        return false;
    Position *position = amend(j, SAY(RULES(rule, RULE_CARD_KULL_WAHAD),
                                      "{0} may play no Karama for the rest of the phase", FACTION(who)));
    list_include(&position->this_phase.karama_barred, who);
    return true;
}

/* CHOAM in the Revival phase: its own cheap revival, and La, La, La against another's free one. */

bool choam_revives_cheaply(const Judgment *j, Faction faction)
{
    return faction == CHOAM && !is_cancelled(j, CHOAM, RULE_CHOAM_REVIVAL);
}

static bool deny_free_revival(Judgment *j, Faction target)
{
    const Rule rule = RULE_CHOAM_LA_LA_LA;
    if (!choam_plays_worthless(j, CARD_LA_LA_LA, rule))
        return false;
    settle_revivals_bought(j, target);
    amend(j, SAY(rule, "{0} [0:loses|lose] {0:its} free revival for this phase", FACTION(target)))
        ->factions[target]
        .this_turn.free_revival_denied = true;
    return true;
}

void choam_answers_revival(Judgment *j, const Revival *revival, bool takes_free)
{
    if (revival->by == CHOAM && group_size(revival->forces))
        advantage(j, CHOAM, RULE_CHOAM_REVIVAL);
    if (!takes_free)
        rule_out(j, CHOAM, QUESTION_LA_LA_LA, NO_FACTION,
                 SAY(RULE_CHOAM_LA_LA_LA, "{0} [0:takes|take] no free revival here for La, La, La to deny",
                     FACTION(revival->by)));
    else if (claimed(j, CHOAM, QUESTION_LA_LA_LA))
        deny_free_revival(j, revival->by);
}

void play_la_la_la(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_LA_LA_LA;
    if (terms->by != CHOAM)
        refuse(j, SAY(rule, "La, La, La is a Worthless Card, with a special effect only for CHOAM"));
    if (!terms->faction)
        bad_case(j, &terms->card, NOTE("La, La, La is not aimed at anyone"), "add `faction: WHO`");
    if (!deny_free_revival(j, terms->faction))
        prevent(j, NOTE("a Karama stops La, La, La, and CHOAM keeps the card"));
    headline(j, NOTE("CHOAM denies {0} {0:its} free revival with La, La, La", FACTION(terms->faction)));
}

/* Baliset and Kulon in CHOAM's hands. */

bool baliset_closes(const Judgment *j, Faction faction, Territory territory)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    for (int i = 0; i < phase->closed_count; i++)
        if (phase->closed[i].faction == faction && phase->closed[i].territory == territory)
            return true;
    return false;
}

bool is_closed_by_baliset(Judgment *j, const Passage *passage, Say *why)
{
    const Territory to = territory_of(passage->to);
    if (!enters(passage) || !baliset_closes(j, passage->by, to))
        return false;
    *why = *NOTE("CHOAM's Baliset forbids {0} to move into {1} in this phase", FACTION(passage->by),
                 TERRITORY(to));
    return true;
}

static bool close_territory(Judgment *j, Faction faction, Territory territory)
{
    const Rule rule = RULE_CHOAM_BALISET;
    require(j, faction != CHOAM, SAY(rule, "Baliset is played against another faction"));
    require(j, set_has(occupants_of(now(j), territory), CHOAM),
            SAY(rule, "CHOAM does not occupy {0}", TERRITORY(territory)));
    require(j, now(j)->this_phase.closed_count < COUNT_OF(now(j)->this_phase.closed),
            SAY(rule, "Baliset has been played already"));
    if (!choam_plays_worthless(j, CARD_BALISET, rule))
        return false;
    PhaseFacts *phase = &amend(j, SAY(rule,
                                      "{0} may not move into {1} for the rest of the phase, but may still "
                                      "ship there or move elsewhere",
                                      FACTION(faction), TERRITORY(territory)))
                             ->this_phase;
    phase->closed[phase->closed_count++] = (Closure){faction, territory};
    return true;
}

/* A claim that does not fit is left for a move that this one may set off. */
bool baliset_stops(Judgment *j, const Passage *passage)
{
    const Rule rule = RULE_CHOAM_BALISET;
    const Territory to = territory_of(passage->to);
    if (!peek_claim(j, CHOAM, QUESTION_BALISET))
        return false;
    if (current_phase(j) != PHASE_SHIPMENT_AND_MOVEMENT)
        rule_out(j, CHOAM, QUESTION_BALISET, NO_FACTION,
                 SAY(rule, "Baliset is played only in Shipment and Movement"));
    else if (!binds(j, passage->way, CHECK_BALISET))
        excuse(j, passage->way, CHECK_BALISET, (ChoiceKey){.who = CHOAM, .question = QUESTION_BALISET}, rule,
               "Baliset stops only a move, and not {0}");
    else if (!set_has(occupants_of(now(j), to), CHOAM) || !enters(passage))
        rule_out(j, CHOAM, QUESTION_BALISET, NO_FACTION,
                 SAY(rule, "that move enters no territory that CHOAM occupies"));
    else
        return claimed(j, CHOAM, QUESTION_BALISET) && close_territory(j, passage->by, to);
    return false;
}

static void check_player(Judgment *j, const Terms *terms, Rule rule)
{
    require(j, terms->by == CHOAM,
            SAY(RULES(RULE_CHOAM_WORTHLESS_EFFECTS, rule), "only CHOAM has a use for {0} outside a battle",
                CARD(terms->card)));
}

void play_baliset(Judgment *j, const Terms *terms)
{
    check_player(j, terms, RULE_CHOAM_BALISET);
    stop_if_illegal(j);
    if (!terms->faction || !terms->in)
        bad_case(j, NULL, NOTE("Baliset needs a `faction`, and the territory that it may not move `in`"),
                 NULL);
    if (!close_territory(j, terms->faction, territory_of(terms->in)))
        prevent(j, NOTE("a Karama stops CHOAM's Baliset"));
    headline(j, NOTE("CHOAM's Baliset closes {0} to {1's} moves", TERRITORY(territory_of(terms->in)),
                     FACTION(terms->faction)));
}

void play_kulon(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_KULON;
    check_player(j, terms, rule);
    check_turn(j, terms->by);
    take_turn(j, terms->by);
    if (!choam_plays_worthless(j, CARD_KULON, rule))
        prevent(j, NOTE("a Karama stops CHOAM's Kulon"));
    const Say *step = SAY(rule, "with Kulon, CHOAM's moves go one territory farther this turn");
    list_include(&amend(j, step)->in_force, rule);
    headline(j, step);
}

void kulon_range(Judgment *j, const Move *move, int needed, Range *range)
{
    if (move->by != CHOAM || needed <= range->territories || !list_has(&now(j)->in_force, RULE_CHOAM_KULON))
        return;
    const bool borrowed = range->rule == RULE_CARD_ORNITHOPTER || range->rule == RULE_DISCOVERY_ORNITHOPTER;
    if (borrowed && reading(j, RULING_KULON_ORNITHOPTER) == READING_CAPPED)
        return;
    range->territories++;
    range->extended_by = RULE_CHOAM_KULON;
}

/* CHOAM's Trip to Gamont, which sends one force home before victory is checked. */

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
    place_forces(j, WAY_SENT_HOME, victim, place, PLACE_RESERVES, force, step);
    headline(j, step);
}

void play_trip_to_gamont(Judgment *j, const Terms *terms)
{
    if (terms->by != CHOAM)
        refuse(j, SAY(RULE_CHOAM_WORTHLESS_EFFECTS, "only CHOAM can play a Worthless Card for an effect"));
    if (!terms->faction || !terms->in)
        bad_case(j, &terms->card, NOTE("Trip to Gamont needs a force to send home"),
                 "add `faction`, whose force it is, and `in`, where it stands");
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

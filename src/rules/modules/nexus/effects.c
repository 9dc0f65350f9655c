/* The effects of Nexus Cards that change no faction's own power. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/revival/cycle.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"

/* The Secret Allies that revive: the Emperor, Fremen and Tleilaxu Nexus Cards. */

enum { FREE_CARD_FORCES = 3, TLEILAXU_CARD_FORCES = 5, TLEILAXU_CARD_PRICE = 1 };

static bool shares_allowance(Judgment *j)
{
    return reading(j, RULING_NEXUS_TLEILAXU_REVIVAL_ALLOWANCE) == READING_SHARED;
}

/* Only the Tleilaxu card revives a leader, which tells an unstated card from the others. */
static Rule claimed_effect(Judgment *j, const Revival *revival)
{
    static const Rule EFFECTS[] = {RULE_NEXUS_TLEILAXU_SECRET_ALLY, RULE_NEXUS_FREMEN_SECRET_ALLY,
                                   RULE_NEXUS_EMPEROR_SECRET_ALLY};
    const Terms *terms = revival->terms;
    if (terms->nexus_card)
        return nexus_effect(j, terms->by, terms->nexus_card);
    Rule found = NO_RULE;
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        if (!nexus_is_claimed(j, terms->by, EFFECTS[i]))
            continue;
        if (i == 0 && revives_leader(revival))
            return EFFECTS[i];
        if (found)
            bad_case(j, &facts_of(j, terms->by)->nexus_card,
                     NOTE("more than one Nexus Card could be meant here"),
                     "state the faction's `nexus_card`");
        found = EFFECTS[i];
    }
    return found;
}

static void set_apart(Judgment *j, Revival *revival, int most)
{
    revival->by_nexus = dearest_of(revival->forces, most);
    revival->forces = group_minus(revival->forces, revival->by_nexus);
    require(j, current_action(j)->kind != DO_PLAY || !group_size(revival->forces),
            SAY(revival->nexus, "the card revives up to {0} forces, not {1}", NUMBER(most),
                NUMBER(group_size(revival->terms->forces))));
}

/* Under the shared reading the card's forces are counted at once, so that ordinary ones come on top of them.
 */
static void share_the_limit(Judgment *j, const Revival *revival)
{
    const int wanted = group_size(revival->by_nexus);
    turn_notes(j, revival->by)->revival_limit_raised = true;
    const Allowance allowance = allowance_of(j, revival->by, group_size(revival->terms->forces));
    const int total = allowance.used + group_size(revival->terms->forces);
    require(j, !wanted || total <= allowance.limit,
            SAY(RULES(revival->nexus, RULE_REVIVAL_FORCES),
                "the card's forces count toward {0's} limit of {1} for the turn, and this would make {2}",
                FACTION(revival->by), NUMBER(allowance.limit), NUMBER(total)));
}

bool secret_ally_revives_free(Judgment *j, const Revival *revival)
{
    return revival->nexus == RULE_NEXUS_EMPEROR_SECRET_ALLY && group_size(revival->by_nexus) &&
           reading(j, RULING_EMPEROR_SECRET_ALLY_FREE_REVIVAL) == READING_FREE_REVIVAL;
}

bool secret_ally_is_denied(Judgment *j, const Revival *revival)
{
    return facts_of(j, revival->by)->this_turn.free_revival_denied && secret_ally_revives_free(j, revival);
}

/* The Fremen card's total includes the forces already revived this turn. */
static void check_full_three(Judgment *j, const Revival *revival)
{
    const int wanted = group_size(revival->terms->forces);
    const bool total = revival->nexus == RULE_NEXUS_FREMEN_SECRET_ALLY;
    require(j,
            wanted + (total ? allowance_of(j, revival->by, wanted).used : 0) >= FREE_CARD_FORCES ||
                reading(j, RULING_SECRET_ALLY_FEWER_REVIVED) == READING_UP_TO_THREE,
            SAY(revival->nexus, "the card revives {0} forces, and no fewer", NUMBER(FREE_CARD_FORCES)));
}

void play_revival_secret_ally(Judgment *j, Revival *revival)
{
    const Rule effect = claimed_effect(j, revival);
    if (!effect || !nexus_is_claimed(j, revival->by, effect))
        return;
    nexus_required(j, revival->by, effect);
    revival->nexus = effect;
    settle_revivals_bought(j, revival->by);
    if (effect != RULE_NEXUS_TLEILAXU_SECRET_ALLY)
        check_full_three(j, revival);
    if (effect == RULE_NEXUS_FREMEN_SECRET_ALLY &&
        reading(j, RULING_FREMEN_SECRET_ALLY_REVIVALS) == READING_ON_TOP) {
        set_apart(j, revival, GRANTED_FREE_REVIVALS);
    } else if (effect == RULE_NEXUS_FREMEN_SECRET_ALLY) {
        amend(j, UNDER(effect))->factions[revival->by].this_turn.free_revival_granted = true;
    } else if (effect == RULE_NEXUS_EMPEROR_SECRET_ALLY) {
        set_apart(j, revival, FREE_CARD_FORCES);
        require(j, !secret_ally_is_denied(j, revival),
                SAY(RULES(RULE_CHOAM_LA_LA_LA, effect), "La, La, La denies {0} the card's free forces too",
                    FACTION(revival->by)));
    } else {
        require(j,
                revives_leader(revival) ||
                    reading(j, RULING_TLEILAXU_SECRET_ALLY_FORCES_ALONE) == READING_LEADER_OPTIONAL,
                SAY(effect, "the card must revive a leader"));
        set_apart(j, revival, TLEILAXU_CARD_FORCES);
        if (shares_allowance(j))
            share_the_limit(j, revival);
    }
}

int secret_ally_cost(const Revival *revival)
{
    return revival->nexus == RULE_NEXUS_TLEILAXU_SECRET_ALLY
               ? TLEILAXU_CARD_PRICE * group_size(revival->by_nexus)
               : 0;
}

void revive_secret_ally_forces(Judgment *j, const Revival *revival)
{
    const Faction by = revival->by;
    const Group forces = revival->by_nexus;
    if (!group_size(forces))
        return;
    const int cost = secret_ally_cost(revival);
    const bool counted = cost && shares_allowance(j);
    const Say *why =
        SAY(revival->nexus, "the card revives {1} {2}, {3} {0's} limit", FACTION(by), FORCES(by, forces),
            WORDS(cost ? "at 1 spice a force" : "free"), WORDS(counted ? "within" : "beyond"));
    const bool was_high = by == IXIANS && homeworld_is_high(j, homeworld_of(by));
    const bool earned_by = playing(j, TLEILAXU) || tech_holder(j, TECH_AXLOTL_TANKS);
    const bool as_free = earned_by && secret_ally_revives_free(j, revival);
    (counted ? revive_counted_forces : revive_extra_forces)(j, by, forces, why);
    pay_for_revival(j, revival->payment, revival->payee, cost, revival->nexus);
    if (cost)
        ix_adds_suboids(j, by, forces, was_high);
    if (as_free) {
        tleilaxu_earn_from_free_revival(j, revival);
        tech_triggered(j, TECH_AXLOTL_TANKS, by);
    }
}

static bool had_its_return(Judgment *j, Leader leader)
{
    return leader_info(leader)->faction == ECAZ && has_returned_this_round(j, leader) &&
           !is_due_for_revival(j, leader);
}

static void check_ordinary_conditions(Judgment *j, Faction by, Leader leader)
{
    const bool face_down = leader && leader_facts(j, leader)->face_down;
    if ((leader && leader_info(leader)->extra) || (!face_down && has_none_left(j, by)))
        return;
    const Reading allowed = reading(j, RULING_TLEILAXU_SECRET_ALLY_LEADER);
    if (allowed == READING_WHEN_DUE && leader)
        require_due_for_revival(j, leader);
    else if (allowed == READING_WHEN_DUE)
        require_revival_open(j, by);
    else
        require(j, !face_down || allowed == READING_ANY_DEAD,
                SAY(RULE_NEXUS_TLEILAXU_SECRET_ALLY,
                    "{0} lies face down, and the card cannot revive such a leader", LEADER(leader)));
}

void check_secret_ally_leader(Judgment *j, Revival *revival)
{
    const Rule rule = revival->nexus;
    const Leader leader = revival->terms->leader;
    revival->leader_rule = rule;
    if (revival->terms->price_known)
        bad_case(j, &revival->terms->price, NOTE("the Tleilaxu Nexus Card's leader is free"),
                 "leave `price` out");
    if (shares_allowance(j))
        require_leader_revival_unused(j, revival->by, rule);
    if (!leader)
        require_dead_kwisatz_haderach(j, revival->by);
    else if (require_own_dead_leader(j, revival->by, leader, rule))
        require(j, !had_its_return(j, leader),
                SAY(RULES(rule, RULE_ECAZ_REVIVAL_CYCLE),
                    "{0} has already come back in this round of Ecaz's revivals", LEADER(leader)));
    check_ordinary_conditions(j, revival->by, leader);
}

void revive_secret_ally_leader(Judgment *j, const Revival *revival)
{
    const bool counted = shares_allowance(j);
    const Say *why =
        SAY(revival->nexus, "the card revives {1} free, {2} {0's} leader revival of the turn",
            FACTION(revival->by), revived_name(revival->terms), WORDS(counted ? "as" : "apart from"));
    return_leader_named(j, revival->by, revival->terms, why);
    if (counted)
        use_leader_revival(j, revival->by);
}

void play_reviving_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule effect = nexus_effect(j, terms->by, terms->nexus_card);
    if (effect != RULE_NEXUS_TLEILAXU_SECRET_ALLY && !group_size(terms->forces))
        bad_case(
            j, &terms->nexus_card, NOTE("played on its own, this card revives `forces`, and none are named"),
            "for its other effect, claim it on the action that it answers, with the choice `WHO.nexus_card`");
    require(j,
            effect == RULE_NEXUS_TLEILAXU_SECRET_ALLY || (!terms->leader && !terms->revive_kwisatz_haderach),
            SAY(effect, "this card revives forces, and no leader"));
    judge_revive(j, terms);
}

/* The CHOAM Nexus Card in Spice Collection. */

enum { WORTHLESS_PRICE = 2 };

static Card card_to_sell(Judgment *j, Faction holder, Card named)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    const List *hand = &facts_of(j, holder)->hand;
    Ask *q = NULL;
    for (int i = 0; !named && i < hand->count; i++) {
        if (card_info(hand->items[i])->category != CATEGORY_WORTHLESS)
            continue;
        if (!q)
            q = question(j, holder, QUESTION_DISCARD,
                         SAY(rule, "which Worthless Card [0:does|do] {0} discard?", FACTION(holder)));
        offer_value(q, hand->items[i]);
    }
    const Card card = q ? ask(q)->terms.cards.items[0] : named ? named : CARD_WORTHLESS;
    require(j, card_info(card)->category == CATEGORY_WORTHLESS,
            SAY(rule, "{0} is not a Worthless Card", CARD(card)));
    return card;
}

static bool sell_worthless(Judgment *j, Faction holder, Collection *collection)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    const Answer *answer = nexus_played(j, holder, rule);
    if (!answer)
        return false;
    const Card card = card_to_sell(j, holder, answer->terms.card);
    spend_card(j, &(Spending){.way = WAY_CHOAM_SECRET_ALLY, .by = holder, .card = card}, CITE(rule));
    collect_income(j, collection, holder, WORTHLESS_PRICE, CITE(rule));
    return true;
}

void sell_worthless_by_nexus_card(Judgment *j, Collection *collection)
{
    EACH_PLAYER (holder, now(j)) {
        sell_worthless(j, holder, collection);
    }
}

void play_choam_secret_ally(Judgment *j, const Terms *terms)
{
    sell_worthless(j, terms->by, &(Collection){0});
    headline(j, NOTE("{0} [0:discards|discard] a Worthless Card for {1} spice", FACTION(terms->by),
                     NUMBER(WORTHLESS_PRICE)));
}

/* The Ecaz Nexus Card as Secret Ally: does that faction hold a traitor among my leaders? */

static bool is_among_leaders(Judgment *j, Leader leader, Faction holder)
{
    const bool own = leader_info(leader)->faction == holder;
    if (is_dead(j, leader) || own == (leader_holder(now(j), leader) == holder))
        return own;
    return own == (reading(j, RULING_ECAZ_INQUIRY_CAPTIVES) == READING_BY_FACTION);
}

static Disclosure truthful_answer(Judgment *j, Faction asked, Faction holder)
{
    const List *cards = traitor_cards(j, asked);
    if (asked == TLEILAXU && reading(j, RULING_ECAZ_INQUIRY_FACE_DANCERS) == READING_NOT_COUNTED)
        return DISCLOSURE_NO_TRAITOR;
    for (int i = 0; cards && i < cards->count; i++)
        if (is_among_leaders(j, cards->items[i], holder))
            return DISCLOSURE_SOME_TRAITOR;
    return cards && !list_has(cards, LEADER_UNKNOWN) ? DISCLOSURE_NO_TRAITOR : DISCLOSURE_UNKNOWN;
}

static void disclose(Judgment *j, Faction asked, Faction holder)
{
    static const char *const WORDING[DISCLOSURE_COUNT] = {
        [DISCLOSURE_SOME_TRAITOR] = "{0} must answer yes, but need not say which",
        [DISCLOSURE_NO_TRAITOR] = "{0} must answer no",
        [DISCLOSURE_UNKNOWN] = "{0} must answer truthfully, but need not say which",
    };
    const bool openly = reading(j, RULING_ECAZ_INQUIRY_AUDIENCE) == READING_EVERYONE;
    const Disclosure answer = truthful_answer(j, asked, holder);
    Say *step = SAY(RULE_NEXUS_ECAZ_SECRET_ALLY, WORDING[answer], FACTION(asked));
    say(j, openly ? step : privately(set_of(holder) | set_of(asked), step));
    TurnFacts *turn = turn_notes(j, holder);
    *(openly ? &turn->told_openly : &turn->told) = answer;
}

void play_ecaz_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_ECAZ_SECRET_ALLY;
    if (!terms->with)
        bad_case(j, &terms->nexus_card, NOTE("this card questions one faction"), "name it with `with`");
    require(j, terms->with != terms->by, SAY(rule, "{0} must question another faction", FACTION(terms->by)));
    nexus_required(j, terms->by, rule);
    const Say *asks =
        SAY(rule, "{0} [0:asks|ask] whether {1} [1:holds|hold] a Traitor Card for any of {0's} leaders",
            FACTION(terms->by), FACTION(terms->with));
    say(j, asks);
    disclose(j, terms->with, terms->by);
    headline(j, asks);
}

/* The Nexus Cards that change Traitor Cards. */

enum { SECRET_ALLY_DRAWS = 2 };

static List cards_to_return(Judgment *j, Faction holder, const List *held, int count, Rule rule)
{
    Ask *q = question(j, holder, QUESTION_RETURN_TRAITORS,
                      SAY(rule,
                          count == 1 ? "which Traitor Card [1:does|do] {1} shuffle into the deck?"
                                     : "which {0} Traitor Cards [1:does|do] {1} shuffle into the deck?",
                          NUMBER(count), FACTION(holder)));
    for (unsigned picks = 0; picks < 1U << held->count; picks++) {
        Terms option = {0};
        for (int i = 0; i < held->count; i++)
            if (picks >> i & 1)
                list_add(&option.traitors, held->items[i]);
        if (option.traitors.count == count)
            offer_terms(q, &option);
    }
    if (!traitor_cards(j, holder))
        assume(j, &facts_of(j, holder)->traitors,
               NOTE("{0} [0:holds|hold] the Traitor Cards that {0:it} [0:returns|return]", FACTION(holder)));
    if (!traitor_cards(j, holder) || list_has(held, LEADER_UNKNOWN))
        accept_any(q);
    const List returned = ask(q)->terms.traitors;
    require(j, returned.count == count,
            SAY(rule, "{0} must return exactly {1} Traitor [1:Card|Cards]", FACTION(holder), NUMBER(count)));
    return returned;
}

static bool may_return_revealed(Judgment *j)
{
    return reading(j, RULING_HARKONNEN_SECRET_ALLY_REVEALED) == READING_ANY_HELD;
}

static void return_card(Judgment *j, Faction holder, Leader card, Rule rule)
{
    if (list_has(&facts_of(j, holder)->revealed_face_dancers, card)) {
        require(j, may_return_revealed(j),
                SAY(rule, "{0} is a revealed Face Dancer, and stays where it lies", LEADER(card)));
        return_traitor(
            j, card, SAY(rule, "the Tleilaxu shuffle the revealed {0} into the Traitor Deck", LEADER(card)));
        list_remove(&amend(j, UNDER(rule))->factions[holder].revealed_face_dancers, card);
        return;
    }
    require(j, card == LEADER_UNKNOWN || might_hold_traitor(j, holder, card),
            SAY(rule, "{0} cannot return a Traitor Card that lies elsewhere", FACTION(holder)));
    give_back_traitor(j, holder, card, rule);
}

/* Moritani's card for an assassination is as good as set aside, though it is still held. */
static List cards_in_exchange(Judgment *j, Faction holder, List held)
{
    const FactionFacts *facts = facts_of(j, holder);
    for (int i = 0; i < facts->traitors_set_aside.count; i++)
        list_remove(&held, facts->traitors_set_aside.items[i]);
    const List *revealed = &facts->revealed_face_dancers;
    const bool unasked = !peek_claim(j, holder, QUESTION_RETURN_TRAITORS);
    for (int i = 0; i < revealed->count && (!unasked || may_return_revealed(j)); i++)
        list_add(&held, revealed->items[i]);
    return held;
}

static void exchange_traitors(Judgment *j, Faction holder, int count, Rule rule)
{
    List drawn = {0};
    for (int i = 0; i < count; i++)
        list_add(&drawn, deal_traitor(j, holder, rule));
    const List *hand = traitor_cards(j, holder);
    const List held = cards_in_exchange(j, holder, hand ? *hand : drawn);
    const List returned = cards_to_return(j, holder, &held, count, rule);
    for (int i = 0; i < count; i++)
        return_card(j, holder, returned.items[i], rule);
    headline(j, NOTE("{0} [0:draws|draw] {1} Traitor [1:Card|Cards], and [0:shuffles|shuffle] {1} back",
                     FACTION(holder), NUMBER(count)));
}

void play_harkonnen_cunning(Judgment *j, const Terms *terms)
{
    nexus_required(j, terms->by, RULE_NEXUS_HARKONNEN_CUNNING);
    exchange_traitors(j, terms->by, 1, RULE_NEXUS_HARKONNEN_CUNNING);
}

void play_harkonnen_secret_ally(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_HARKONNEN_SECRET_ALLY;
    draw_owed_traitors_first(j);
    nexus_required(j, terms->by, rule);
    exchange_traitors(j, terms->by, SECRET_ALLY_DRAWS, rule);
}

/* The old cards go back only after the new are drawn, so that they cannot come again. */
void play_tleilaxu_cunning(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_TLEILAXU_CUNNING;
    const List revealed = facts_of(j, TLEILAXU)->revealed_face_dancers;
    require(j, revealed.count, SAY(rule, "the Tleilaxu have no revealed Face Dancer to replace"));
    nexus_required(j, terms->by, rule);
    say(j, SAY(rule, "the Tleilaxu put aside {0}", LISTED(VOCABULARY_LEADER, revealed)));
    for (int i = 0; i < revealed.count; i++)
        deal_traitor(j, TLEILAXU, rule);
    amend(j, UNDER(rule))->factions[TLEILAXU].revealed_face_dancers = (List){0};
    for (int i = 0; i < revealed.count; i++)
        return_traitor(j, revealed.items[i],
                       SAY(rule, "only now is the card of {0} shuffled into the Traitor Deck",
                           LEADER(revealed.items[i])));
    headline(j, NOTE("the Tleilaxu replace {0} revealed Face [0:Dancer|Dancers]", NUMBER(revealed.count)));
}

void replace_betrayed_traitors(Judgment *j)
{
    while (facts_of(j, HARKONNEN)->traitors_due) {
        deal_traitor(j, HARKONNEN, RULE_NEXUS_HARKONNEN_BETRAYAL);
        amend(j, UNDER(RULE_NEXUS_HARKONNEN_BETRAYAL))->factions[HARKONNEN].traitors_due--;
    }
}

void draw_owed_traitors_first(Judgment *j)
{
    if ((!facts_of(j, HARKONNEN)->traitors_due && !facts_of(j, MORITANI)->traitor_owed) ||
        reading(j, RULING_OWED_TRAITOR_ORDER) != READING_OWED_FIRST)
        return;
    replace_betrayed_traitors(j);
    moritani_replaces_traitor(j);
}

/* Ecaz's own Nexus Card, which fetches Duke Vidal from anywhere for the turn. */

bool ecaz_cunning(Judgment *j)
{
    const Rule rule = RULE_NEXUS_ECAZ_CUNNING;
    if (!nexus_played(j, ECAZ, rule))
        return false;
    const bool revived = is_dead(j, LEADER_DUKE_VIDAL);
    if (revived)
        raise_from_tanks(
            j, LEADER_DUKE_VIDAL,
            SAY(rule, "Duke Vidal leaves the Tanks, for no spice and apart from Ecaz's leader revival"));
    const Faction holder = leader_facts(j, LEADER_DUKE_VIDAL)->held_by;
    hand_vidal_to(j, ECAZ, CUSTODY_NEXUS_CARD,
                  SAY(rule,
                      holder && holder != ECAZ ? "Ecaz takes Duke Vidal from {0} for the rest of this turn"
                                               : "Ecaz has Duke Vidal for the rest of this turn",
                      FACTION(holder)));
    list_include(&amend(j, UNDER(rule))->in_force, rule);
    if (revived)
        offer_skill_on_revival(j, ECAZ, LEADER_DUKE_VIDAL);
    return true;
}

void play_ecaz_cunning(Judgment *j, const Terms *terms)
{
    if (terms->forces_known || (terms->leader && terms->leader != LEADER_DUKE_VIDAL))
        refuse(j, SAY(RULE_NEXUS_ECAZ_CUNNING, "Ecaz's own Nexus Card fetches Duke Vidal, and nothing else"));
    if (!ecaz_cunning(j))
        prevent(j, NOTE("a Karama stops Ecaz's Nexus Card, and Duke Vidal stays where he is"));
    headline(j, NOTE("Ecaz takes Duke Vidal for this turn with its Nexus Card"));
}

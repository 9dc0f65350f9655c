/* Holding a Battle Plan to what its maker answered under a Truthtrance. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* What a question can ask about. */
typedef struct Draft {
    Leader leader;
    Card weapon, defense;
    int dial;
} Draft;

/* A Worthless Card or a Special card fills a place without being a weapon or a defense. */
static bool is_in_slot(Card asked, Card played, Slot slot)
{
    if (!asked)
        return !(slot == SLOT_WEAPON ? attacks_of(played) : stops_of(played));
    if (!card_info(asked)->stand_in)
        return played == asked;
    return is_worthless(asked) ? is_worthless(played) : acts_as(played, slot, asked);
}

static bool is_in_draft(Card asked, const Draft *draft)
{
    return asked == CARD_CHEAP_HERO ? draft->leader == LEADER_CHEAP_HERO
                                    : is_in_slot(asked, draft->weapon, SLOT_WEAPON) ||
                                          is_in_slot(asked, draft->defense, SLOT_DEFENSE);
}

static bool keeps(const Commitment *given, const Draft *draft)
{
    const PlanQuestion *plan = &given->plan;
    const struct {
        bool asked, holds;
    } parts[] = {
        {plan->leader_known, draft->leader == plan->leader},
        {plan->weapon_known, is_in_slot(plan->weapon, draft->weapon, SLOT_WEAPON)},
        {plan->defense_known, is_in_slot(plan->defense, draft->defense, SLOT_DEFENSE)},
        {plan->card != NO_CARD, is_in_draft(plan->card, draft)},
        {plan->dial_known, draft->dial == plan->dial},
        {plan->dial_at_least_known, draft->dial >= plan->dial_at_least},
        {plan->dial_at_most_known, draft->dial <= plan->dial_at_most},
    };
    bool some = false, all = true;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        some |= parts[i].asked && parts[i].holds;
        all &= !parts[i].asked || parts[i].holds;
    }
    return (plan->any ? some : all) == answered_yes(given);
}

static bool is_for(const Commitment *given, const Battle *battle, const Side *side)
{
    const PlanQuestion *plan = &given->plan;
    return given->plan_known && given->by == side->faction &&
           (!plan->in || battle->anywhere || plan->in == battle->territory) &&
           (!plan->against || set_has(members_of(side->foe), plan->against));
}

/* The search for some plan that would have kept to the answers. */

enum { MOST_BINDING = COUNT_OF(((Position *)NULL)->commitments), MOST_DIALS = 99 * WHOLE + 1 };

typedef struct Search {
    Judgment *j;
    const Battle *battle;
    const Side *side;
    const Commitment *binding[MOST_BINDING];
    int count;
    List leaders, hand;
    bool dialable[MOST_DIALS];
    int tokens[MOST_DIALS]; /* the fewest that give each dial */
} Search;

static bool hand_is_in_doubt(const Judgment *j, Faction faction)
{
    return !facts_of(j, faction)->hand_known || list_has(&facts_of(j, faction)->hand, CARD_UNKNOWN);
}

static List leaders_to_hand(Judgment *j, const Battle *battle, const Side *side)
{
    if (!in_variant(j))
        return available_leaders(j, side->faction, battle->territory);
    List leaders = {0};
    EACH_LEADER (leader) {
        if (could_lead(j, leader, side->faction, battle->territory))
            list_append(&leaders, leader);
    }
    return leaders;
}

/* CHOAM need pay no more for its ally than the plan has it pay. */
static bool can_support(const Judgment *j, const Side *side, int spice)
{
    const FactionFacts *facts = facts_of(j, side->faction);
    return !facts->spice_known || spice <= facts->spice + paid_by_bank(side, spice) + side->ally_support;
}

static void gather_dials(Search *search, const Army *army)
{
    for (int spice = 0; spice <= most_support(army) && can_support(search->j, search->side, spice); spice++)
        for (int dial = 0; dial <= highest_dial(army, spice) && dial < MOST_DIALS; dial++) {
            const Ways ways = ways_to_dial(army, dial, spice);
            if (!ways.count)
                continue;
            const int tokens = fewest_tokens(&ways);
            search->tokens[dial] = search->dialable[dial] ? least(search->tokens[dial], tokens) : tokens;
            search->dialable[dial] = true;
        }
}

static void gather_means(Search *search)
{
    const Side *side = search->side;
    search->leaders = leaders_to_hand(search->j, search->battle, side);
    search->hand = facts_of(search->j, side->faction)->hand;
    for (int i = 0; i < side->cards.count; i++)
        list_include(&search->hand, side->cards.items[i]);
    gather_dials(search, &side->army);
}

/* A card that is stated only by its kind may be any of that kind, and an unseen one anything. */
static void suppose_card(Search *search, Card card)
{
    const Faction faction = search->side->faction;
    const Card entry = matching_card(&search->hand, card);
    if (card_info(entry)->stand_in ? list_remove(&search->hand, entry)
                                   : hand_is_in_doubt(search->j, faction) && holds(search->j, faction, card))
        list_include(&search->hand, card);
}

/* Lets a hand that is not all known hold whatever the question is about, and what that needs beside it. */
static void suppose_held(Search *search, const PlanQuestion *plan)
{
    const bool some_weapon = (plan->weapon_known && !plan->weapon) || plan->defense == CARD_WEIRDING_WAY;
    const bool some_defense = (plan->defense_known && !plan->defense) || plan->weapon == CARD_CHEMISTRY;
    const Card wanted[] = {
        plan->card,
        plan->weapon,
        plan->defense,
        plan->leader == LEADER_CHEAP_HERO ? CARD_CHEAP_HERO : NO_CARD,
        some_weapon ? CARD_POISON_WEAPON : NO_CARD,
        some_defense ? CARD_POISON_DEFENSE : NO_CARD,
    };
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (wanted[i])
            suppose_card(search, wanted[i]);
    if (plan->weapon == CARD_WORTHLESS && plan->defense == CARD_WORTHLESS &&
        hand_is_in_doubt(search->j, search->side->faction))
        list_add(&search->hand, CARD_WORTHLESS);
}

/* Lets a side whose forces are left out have them all in the battle. */
static void suppose_whole_army(Search *search)
{
    Judgment *j = search->j;
    const Side *side = search->side;
    const Group all =
        group_plus(troops_of(j, search->battle, side->faction), reserves_of(now(j), side->faction));
    const Army army = preview_army(j, side, all);
    gather_dials(search, &army);
}

static bool may_go_in(const Search *search, const Draft *draft, Card card, Slot slot)
{
    return !card ||
           (fits_slot(card, slot) && !lacks_partner(search->j, draft->weapon, draft->defense, slot) &&
            may_fill_slot(search->j, search->battle, search->side->faction, card,
                          search->tokens[draft->dial]));
}

static bool may_be_played(const Search *search, const Draft *draft)
{
    const Side *side = search->side;
    const bool carried = now(search->j)->leaders[draft->leader].skill == SKILL_PLANETOLOGIST &&
                         card_info(draft->weapon)->category == CATEGORY_SPECIAL;
    return (carried || may_go_in(search, draft, draft->weapon, SLOT_WEAPON)) &&
           may_go_in(search, draft, draft->defense, SLOT_DEFENSE) &&
           voice_allows(search->j,
                        &(Side){.faction = side->faction,
                                .voice = side->voice,
                                .leader = draft->leader,
                                .weapon = draft->weapon,
                                .defense = draft->defense},
                        &search->hand);
}

static bool some_dial_keeps(const Search *search, Draft draft)
{
    for (draft.dial = 0; draft.dial < MOST_DIALS; draft.dial++) {
        bool kept = search->dialable[draft.dial];
        for (int i = 0; kept && i < search->count; i++)
            kept = keeps(search->binding[i], &draft);
        if (kept && may_be_played(search, &draft))
            return true;
    }
    return false;
}

static bool some_cards_keep(const Search *search, Leader leader)
{
    const List *hand = &search->hand;
    const LeaderOrder order = search->side->leader_order;
    if (order.leader && (leader == order.leader) != order.must)
        return false;
    const int count = leader ? hand->count : 0;
    for (int weapon = -1; weapon < count; weapon++)
        for (int defense = -1; defense < count; defense++) {
            const Draft draft = {leader, weapon < 0 ? NO_CARD : hand->items[weapon],
                                 defense < 0 ? NO_CARD : hand->items[defense], 0};
            if ((weapon < 0 || weapon != defense) && some_dial_keeps(search, draft))
                return true;
        }
    return false;
}

/* Where leaders are attached to forces, one who is there must lead, and otherwise a Cheap Hero is optional.
 */
static bool some_plan_keeps(const Search *search)
{
    const Side *side = search->side;
    const bool attached = in_variant(search->j) && side->faction != GUILD;
    for (int i = 0; i < search->leaders.count; i++)
        if (some_cards_keep(search, search->leaders.items[i]))
            return true;
    if (attached && has_disc(side))
        return false;
    return (list_has(&search->hand, CARD_CHEAP_HERO) && some_cards_keep(search, LEADER_CHEAP_HERO)) ||
           ((attached || !side->leader) && some_cards_keep(search, NO_LEADER));
}

/* What the case leaves out is taken to allow it. */
static bool can_be_kept(Search *search, const Commitment *given)
{
    Judgment *j = search->j;
    const Side *side = search->side;
    gather_means(search);
    if (some_plan_keeps(search))
        return true;
    for (int i = 0; i < search->count; i++)
        suppose_held(search, &search->binding[i]->plan);
    const char *text = "{0} [0:holds|hold] the cards to keep to {0:its} Truthtrance answer";
    if (!some_plan_keeps(search) && side->forces_presumed && side->owner == side->faction) {
        suppose_whole_army(search);
        text = "beyond those that {0:it} [0:dials|dial], {0} [0:has|have] the forces there to keep to "
               "{0:its} Truthtrance answer";
    }
    if (!some_plan_keeps(search))
        return false;
    assume(j, given, NOTE(text, FACTION(side->faction)));
    return true;
}

/* What is said of each answer. */

static void require_card_named(Judgment *j, const Side *side, const PlanQuestion *plan)
{
    const Card asked[] = {plan->weapon, plan->defense, plan->card};
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        const Card played = card_info(asked[i])->stand_in ? NO_CARD : matching_card(&side->cards, asked[i]);
        if (played && played != asked[i])
            bad_case(j, played == side->weapon ? &side->plan->weapon : &side->plan->defense,
                     NOTE("{0} answered a Truthtrance about {1}, which {2} may or may not be",
                          FACTION(side->faction), CARD(asked[i]), CARD(played)),
                     "name the card that is played");
    }
}

/* The question in words: `about` and then what this gives. */
static Arg subject_of(const Commitment *given, const char **about)
{
    const PlanQuestion *plan = &given->plan;
    const Card card = plan->card ? plan->card : plan->weapon ? plan->weapon : plan->defense;
    const int parts = plan->leader_known + plan->weapon_known + plan->defense_known +
                      (plan->card != NO_CARD) + plan->dial_known + plan->dial_at_least_known +
                      plan->dial_at_most_known;
    *about = "playing ";
    if (parts > 1) {
        *about = "";
        return WORDS("a question about several parts of the plan");
    }
    if (plan->leader_known)
        return plan->leader ? LEADER(plan->leader) : WORDS("no leader");
    if (card || plan->weapon_known || plan->defense_known)
        return card ? CARD(card) : WORDS(plan->weapon_known ? "no weapon" : "no defense");
    *about = plan->dial_known            ? "dialing "
             : plan->dial_at_least_known ? "dialing at least "
                                         : "dialing at most ";
    return HALVES(plan->dial + plan->dial_at_least + plan->dial_at_most);
}

static Say about_answer(const Commitment *given, const char *text)
{
    const char *about = "";
    const Arg subject = subject_of(given, &about);
    return *SAY(RULE_CARD_TRUTHTRANCE_COMMITMENT, text, FACTION(given->by),
                WORDS(answered_yes(given) ? "yes" : "no"), WORDS(about), subject);
}

void announce_commitment(Judgment *j, const Commitment *given)
{
    const Say step = about_answer(given, "{0's} plan will be held to that: {1} to {2}{3}");
    say(j, &step);
}

/* An answer binds if it can be kept together with the earlier ones that do. */
static void judge_breach(Search *search, const Commitment *given)
{
    Judgment *j = search->j;
    const bool binds = can_be_kept(search, given);
    const Say step = about_answer(
        given, binds ? "under a Truthtrance {0} answered {1} to {2}{3}, and this plan does not keep to that"
                     : "{0's} Truthtrance answer of {1} to {2}{3} can no longer be kept, and does not bind");
    if (binds) {
        violate(j, &step);
        return;
    }
    assume(j, &given->answer,
           NOTE("{0} did not by {0:its} own choice make {0:its} Truthtrance answer impossible to keep",
                FACTION(given->by)));
    say(j, &step);
    search->count--;
}

void check_commitments(Judgment *j, const Battle *battle, const Side *side)
{
    const Draft made = {side->leader, side->weapon, side->defense, side->plan->dial};
    Search search = {.j = j, .battle = battle, .side = side};
    for (size_t i = 0; i < now(j)->commitments_count; i++) {
        const Commitment *given = &now(j)->commitments[i];
        if (!is_for(given, battle, side))
            continue;
        if (given->plan.in ? battle->anywhere : !given->plan.against)
            assume(j, given, NOTE("{0's} Truthtrance answer was about this battle", FACTION(given->by)));
        require_card_named(j, side, &given->plan);
        search.binding[search.count++] = given;
        const Say kept =
            about_answer(given, "{0's} plan keeps to {0:its} Truthtrance answer of {1} to {2}{3}");
        if (keeps(given, &made))
            say(j, &kept);
        else
            judge_breach(&search, given);
    }
}

void check_late_defense(Judgment *j, const Battle *battle, const Side *side, Card card)
{
    const Draft sealed = {side->leader, side->weapon, side->defense, side->plan->dial},
                added = {side->leader, side->defense ? side->defense : side->weapon, card, side->plan->dial};
    for (size_t i = 0; i < now(j)->commitments_count; i++) {
        const Commitment *given = &now(j)->commitments[i];
        if (!is_for(given, battle, side) || !keeps(given, &sealed) || keeps(given, &added))
            continue;
        const Say broken = about_answer(
            given, "under a Truthtrance {0} answered {1} to {2}{3}, and this card would break that");
        require(j, reading(j, RULING_TRUTHTRANCE_LATE_SNOOPER) == READING_PLAN_ONLY, &broken);
    }
}

void discharge_commitments(Judgment *j, const Battle *battle, const Side *side)
{
    for (size_t i = now(j)->commitments_count; i-- > 0;) {
        if (!is_for(&now(j)->commitments[i], battle, side))
            continue;
        Position *position =
            amend(j, routine(SAY(RULE_CARD_TRUTHTRANCE_COMMITMENT,
                                 "{0's} Truthtrance answer binds no later battle", FACTION(side->faction))));
        Commitment *rows = position->commitments;
        memmove(rows + i, rows + i + 1, (--position->commitments_count - i) * sizeof *rows);
        memset(rows + position->commitments_count, 0, sizeof *rows);
    }
}

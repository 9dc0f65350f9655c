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
    const Side *side;
    const Commitment *binding[MOST_BINDING];
    int count;
    List leaders, hand;
    bool dialable[MOST_DIALS];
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
        if (leader_info(leader)->disc && could_lead(j, leader, side->faction, battle->territory))
            list_append(&leaders, leader);
    }
    return leaders;
}

static void gather_means(Search *search, const Battle *battle)
{
    const Side *side = search->side;
    const FactionFacts *facts = facts_of(search->j, side->faction);
    search->leaders = leaders_to_hand(search->j, battle, side);
    search->hand = facts->hand;
    for (int i = 0; i < side->cards.count; i++)
        list_include(&search->hand, side->cards.items[i]);
    const int purse =
        facts->spice_known ? facts->spice + side->bank_support + side->ally_support : MOST_DIALS;
    for (int spice = 0; spice <= least(purse, most_support(&side->army)); spice++)
        for (int dial = 0; dial <= least(highest_dial(&side->army, spice), MOST_DIALS - 1); dial++)
            search->dialable[dial] = search->dialable[dial] || ways_to_dial(&side->army, dial, spice).count;
}

/* Lets a hand that is not all known hold whatever the question is about. */
static void suppose_held(Search *search, const PlanQuestion *plan)
{
    const Card wanted[] = {
        plan->card,
        plan->leader == LEADER_CHEAP_HERO ? CARD_CHEAP_HERO : NO_CARD,
        plan->weapon_known && !plan->weapon ? CARD_POISON_WEAPON : plan->weapon,
        plan->defense_known && !plan->defense ? CARD_POISON_DEFENSE : plan->defense,
    };
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (wanted[i] && holds(search->j, search->side->faction, wanted[i]))
            list_include(&search->hand, wanted[i]);
}

static bool may_be_played(const Search *search, const Draft *draft)
{
    const bool carried = now(search->j)->leaders[draft->leader].skill == SKILL_PLANETOLOGIST &&
                         card_info(draft->weapon)->category == CATEGORY_SPECIAL;
    if ((draft->weapon && !carried && !fits_slot(draft->weapon, SLOT_WEAPON)) ||
        (draft->defense && !fits_slot(draft->defense, SLOT_DEFENSE)) ||
        (draft->weapon == CARD_CHEMISTRY && !stops_of(draft->defense)) ||
        (draft->defense == CARD_WEIRDING_WAY && !attacks_of(draft->weapon)))
        return false;
    const Side *side = search->side;
    return voice_allows(search->j,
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
        if (kept)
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
            if ((weapon < 0 || weapon != defense) && some_dial_keeps(search, draft) &&
                may_be_played(search, &draft))
                return true;
        }
    return false;
}

static bool some_plan_keeps(const Search *search)
{
    for (int i = 0; i < search->leaders.count; i++)
        if (some_cards_keep(search, search->leaders.items[i]))
            return true;
    return (list_has(&search->hand, CARD_CHEAP_HERO) && some_cards_keep(search, LEADER_CHEAP_HERO)) ||
           (!search->side->leader && some_cards_keep(search, NO_LEADER));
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
static void judge_breach(Search *search, const Battle *battle, const Commitment *given)
{
    Judgment *j = search->j;
    gather_means(search, battle);
    bool binds = some_plan_keeps(search);
    if (!binds && hand_is_in_doubt(j, given->by)) {
        for (int i = 0; i < search->count; i++)
            suppose_held(search, &search->binding[i]->plan);
        binds = some_plan_keeps(search);
        if (binds)
            assume(j, given,
                   NOTE("{0} [0:holds|hold] the cards to keep to {0:its} Truthtrance answer",
                        FACTION(given->by)));
    }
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
    Search search = {.j = j, .side = side};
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
            judge_breach(&search, battle, given);
    }
}

void check_late_defense(Judgment *j, const Battle *battle, const Side *side, Card card)
{
    const Draft sealed = {side->leader, side->weapon, side->defense, side->plan->dial},
                added = {side->leader, side->weapon, card, side->plan->dial};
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

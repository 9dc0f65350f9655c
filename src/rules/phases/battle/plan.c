/* Whether a Battle Plan is legal. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* A card named by its kind is the one of that kind in a known hand. `taken` is the plan's other card. */
static Card identify(Judgment *j, const Side *side, const Card *named, Card taken)
{
    if (*named == CARD_UNKNOWN)
        bad_case(j, named, NOTE("a card in a revealed plan cannot be unknown"),
                 "name the card, or its kind, such as `poison` or `worthless`");
    List hand = facts_of(j, side->faction)->hand;
    list_remove(&hand, taken);
    const Card card = card_info(*named)->stand_in ? matching_card(&hand, *named) : NO_CARD;
    if (!card)
        return *named;
    while (list_remove(&hand, card))
        continue;
    if (matching_card(&hand, *named))
        assume(j, &facts_of(j, side->faction)->hand,
               NOTE("where {0} [0:plays|play] {1}, it is {2}", FACTION(side->faction), CARD(*named),
                    CARD(card)));
    return card;
}

void read_plan(Judgment *j, Side *side)
{
    const Plan *plan = side->plan;
    await_plans(j);
    if (plan->leader == LEADER_UNKNOWN)
        bad_case(j, &plan->leader, NOTE("the leader of a revealed plan cannot be unknown"),
                 "name the leader");
    side->leader = plan->leader;
    side->weapon = identify(j, side, &plan->weapon, plan->defense);
    side->defense = identify(j, side, &plan->defense, side->weapon);
    side->attacks = attacks_of(side->weapon);
    side->stops = stops_of(side->defense);
    if (side->leader == LEADER_CHEAP_HERO)
        list_append(&side->cards, CARD_CHEAP_HERO);
    if (side->weapon)
        list_append(&side->cards, side->weapon);
    if (side->defense)
        list_append(&side->cards, side->defense);
}

/* A dial that cannot be made breaks every rule that says what these forces are worth. */
static Say *citing_strengths(Judgment *j, const Side *side, Say *broken)
{
    List rules = {0};
    list_append(&rules, RULE_BATTLE_DIAL);
    if (advanced(j))
        list_append(&rules, RULE_BATTLE_SPICE_SUPPORT);
    if (side->partner)
        list_append(&rules, side->occupy_stopped ? RULE_ECAZ_OCCUPY_CANCELLED : RULE_ECAZ_OCCUPY_DIAL);
    for (int i = 0; i < side->strength_rules.count; i++)
        list_append(&rules, side->strength_rules.items[i]);
    for (int i = 0; i < least(rules.count, SAY_RULES); i++)
        broken->rules[i] = rules.items[i];
    return broken;
}

/* In a shared battle, a card may be missing only because it is the partner's. */
static Rule fighter_rule(const Side *side)
{
    return side->partner ? RULE_ECAZ_OCCUPY_FIGHTER : NO_RULE;
}

static void check_dial(Judgment *j, const Battle *battle, const Side *side)
{
    const int dial = side->plan->dial, spice = side->plan->spice;
    if (spice && !require_in_play(j, RULE_BATTLE_SPICE_SUPPORT))
        return;
    if (ways_to_dial(&side->army, dial, spice).count)
        return;
    const Arg who = FACTION(side->owner), forces = FORCES(side->owner, troops_of(j, battle, side->owner));
    const bool support = advanced(j);
    const int highest = highest_dial(&side->army, spice), useful = most_support(&side->army);
    const char *text = "{0's} {1} cannot dial exactly {2}";
    if (dial > highest)
        text = !support || !useful ? "{0's} {1} cannot dial {2}: the most is {4}"
               : spice             ? "{0's} {1} cannot dial {2}: with {3} spice the most is {4}"
                                   : "{0's} {1} cannot dial {2}: without spice the most is {4}";
    else if (spice && !useful)
        text = "spice adds nothing to {0's} {1}, so the plan cannot commit {3}";
    else if (spice * WHOLE > dial && spice <= useful)
        text = "each spice in a plan supports one dialed force, so {0} cannot commit {3} to a dial of {2}";
    else if (dial % WHOLE && !spice)
        text = "{0's} {1} cannot dial {2}: no choice of them adds up to a half";
    else if (spice > useful)
        text = "{0's} {1} can use no more than {5} spice, and the plan commits {3}";
    else if (spice)
        text = "however {3} spice is shared among {0's} {1}, no choice of them gives exactly {2}";
    violate(j, citing_strengths(
                   j, side,
                   NOTE(text, who, forces, HALVES(dial), NUMBER(spice), HALVES(highest), NUMBER(useful))));
}

static void check_slot(Judgment *j, const Side *side, Card card, Slot slot)
{
    if (card && !(slot == SLOT_WEAPON && side->carries_special))
        require(j, fits_slot(card, slot),
                SAY(RULE_BATTLE_PLAN, "{0} cannot play {1} as a {2:id}", FACTION(side->faction), CARD(card),
                    NAMED(VOCABULARY_SLOT, slot)));
}

bool lacks_partner(Judgment *j, Card weapon, Card defense, Slot slot)
{
    if (slot == SLOT_WEAPON ? weapon != CARD_CHEMISTRY : defense != CARD_WEIRDING_WAY)
        return false;
    const Card partner = slot == SLOT_WEAPON ? defense : weapon;
    if (is_worthless(partner) || partner == CARD_CHEMISTRY || partner == CARD_WEIRDING_WAY)
        return reading(j, RULING_DUAL_CARD_PARTNER) != READING_ANY_CARD;
    return !(slot == SLOT_WEAPON ? stops_of(partner) : attacks_of(partner));
}

static void check_second_role(Judgment *j, const Side *side, Card card, Slot slot)
{
    require(j, !lacks_partner(j, side->weapon, side->defense, slot),
            SAY(battle_rule_of(card), "{0} can play {1} as a {2} only beside a true {3}",
                FACTION(side->faction), CARD(card), WORDS(card == CARD_CHEMISTRY ? "weapon" : "defense"),
                WORDS(card == CARD_CHEMISTRY ? "defense" : "weapon")));
}

static void check_holding(Judgment *j, const Side *side)
{
    const FactionFacts *facts = facts_of(j, side->faction);
    if (side->weapon && side->weapon == side->defense && !card_info(side->weapon)->stand_in) {
        violate(j, SAY(RULE_BATTLE_PLAN, "{0} cannot play {1} as both weapon and defense",
                       FACTION(side->faction), CARD(side->weapon)));
        return;
    }
    List hand = facts->hand;
    for (int i = 0; i < side->cards.count; i++) {
        const Card card = side->cards.items[i], entry = matching_card(&hand, card);
        const bool left = list_remove(&hand, entry ? entry : CARD_UNKNOWN) || !facts->hand_known;
        require(j, left && holds(j, side->faction, card),
                SAY(RULES(RULE_BATTLE_PLAN, RULE_CARD_PLAY, fighter_rule(side)),
                    "{0} [0:does|do] not hold {1}", FACTION(side->faction), CARD(card)));
        if (side < side->foe && card_copies(card) == 1)
            require(
                j, !list_has(&side->foe->cards, card),
                privately(0, SAY(RULE_BATTLE_PLAN, "the game has one {0:name}, so it cannot be in both plans",
                                 CARD(card))));
    }
}

static void check_cards(Judgment *j, const Side *side)
{
    require(j, side->leader || !side->cards.count,
            SAY(RULE_BATTLE_NO_LEADER, "{0} can play no Treachery Card without a leader or a Cheap Hero",
                FACTION(side->faction)));
    check_holding(j, side);
    check_slot(j, side, side->weapon, SLOT_WEAPON);
    check_slot(j, side, side->defense, SLOT_DEFENSE);
    check_second_role(j, side, side->defense, SLOT_DEFENSE);
    check_second_role(j, side, side->weapon, SLOT_WEAPON);
}

void check_plan_details(Judgment *j, Battle *battle, Side *side)
{
    check_dial(j, battle, side);
    check_no_field_dial(j, side);
    check_cards(j, side);
    check_slot_fillers(j, battle, side);
    check_support(j, side);
    check_kwisatz_haderach(j, battle, side);
    check_skills(j, side);
    check_obedience(j, side);
    check_foreseen(j, side);
    check_commitments(j, battle, side);
}

/* A side that is to see some of the other's plan makes its own afterwards. */
void gather_plans(Judgment *j, Battle *battle)
{
    FactionSet awaited = 0;
    stop_if_illegal(j);
    EACH_SIDE (side, battle) {
        if (side->planned)
            show_foreseen(j, side);
        else if (side->foe->planned || !side->foe->seers || side->seers)
            awaited |= set_of(side->faction);
    }
    wait_for_plans(j, awaited);
    break_seals(j);
}

void reveal_plan(Judgment *j, Side *side)
{
    /* By whether there is spice, and whether there are cards. */
    static const char *const WORDING[2][2] = {
        {"{0} [0:dials|dial] {1}, and [0:plays|play] {3}",
         "{0} [0:dials|dial] {1}, and [0:plays|play] {3} with {4}"},
        {"{0} [0:dials|dial] {1} with {2} spice, and [0:plays|play] {3}",
         "{0} [0:dials|dial] {1} with {2} spice, and [0:plays|play] {3} with {4}"},
    };
    const Plan *plan = side->plan;
    List arms = side->cards;
    list_remove(&arms, CARD_CHEAP_HERO);
    say(j, routine_if(!arms.count && !plan->spice,
                      SAY(RULES(RULE_BATTLE_PLAN, RULE_BATTLE_DIAL), WORDING[plan->spice > 0][arms.count > 0],
                          FACTION(side->faction), HALVES(plan->dial), NUMBER(plan->spice),
                          side->leader ? LEADER(side->leader) : WORDS("no leader"), CARDS(arms))));
    if (plan->dial && advanced(j))
        say(j, UNDER(RULE_BATTLE_SPICE_SUPPORT));
    if (!has_disc(side))
        say(j, UNDER(side->leader ? RULE_CARD_CHEAP_HERO : RULE_BATTLE_NO_LEADER));
    if (side->leader == LEADER_DUKE_VIDAL)
        say(j, UNDER(RULE_VIDAL_BATTLE));
    for (int i = 0; i < arms.count; i++) {
        if (is_worthless(arms.items[i]))
            say(j, UNDER(battle_rule_of(arms.items[i])));
        if (is_slot_filler(arms.items[i]))
            say(j, UNDER(RULE_CARD_SLOT_FILLERS));
    }
}

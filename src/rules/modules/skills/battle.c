/* Leader Skills in a battle. */
#include "rules/modules/skills/parts.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

/* Leader Skills up to the moment when a battle is won. */

enum { STANDING_BONUS = 1, BATTLE_BONUS = 3, PLAIN_BONUS = 2, MOST_BANKER_SPICE = 3 };

/* Reinforcements and Harass & Withdraw are Special cards that could fill the place without the skill. */
static void carry_special(Judgment *j, Side *side)
{
    const bool has_own_use = is_slot_filler(side->weapon);
    if (side->skill != SKILL_PLANETOLOGIST || card_info(side->weapon)->category != CATEGORY_SPECIAL ||
        (has_own_use && withheld(j, side->faction, QUESTION_PLANETOLOGIST)))
        return;
    side->carries_special = true;
    side->weapon_is_idle = !has_own_use || reading(j, RULING_PLANETOLOGIST_OWN_EFFECT) == READING_ONE_USE;
}

void ready_skills(Judgment *j, Side *side)
{
    side->skill = has_disc(side) ? now(j)->leaders[side->leader].skill : NO_SKILL;
    bool dealt[SKILL_COUNT] = {0};
    EACH_LEADER (leader) {
        dealt[now(j)->leaders[leader].skill] = true;
    }
    EACH_ID (skill, VOCABULARY_SKILL) {
        if (dealt[skill] && has_skill(j, side->faction, skill) &&
            (!side->plan->skill_hidden || skill == side->skill))
            side->standing_skill = skill;
    }
    carry_special(j, side);
}

static bool has_battle_half(const Side *side, Skill skill)
{
    return side->skill == skill && !side->leader_died;
}

static bool has_standing_half(const Side *side, Skill skill)
{
    return side->standing_skill == skill && !(side->skill == skill && side->leader_died);
}

static void hold_mentat_window(Judgment *j, const Side *side)
{
    Ask *q =
        question(j, side->faction, QUESTION_MENTAT,
                 SAY(RULE_SKILL_MENTAT, "which weapon does {0's} Mentat ask about?", FACTION(side->faction)));
    EACH_ID (card, VOCABULARY_CARD) {
        if (attacks_of(card) && !card_info(card)->stand_in && card_copies_in(now(j), card))
            offer_value(q, (int)card);
    }
    hold_window(q);
}

void mentat_question(Judgment *j, const Side *side)
{
    const Rule rule = RULE_SKILL_MENTAT;
    const Faction foe = side->foe->faction;
    if (!side->planned && is_awaited(j, side->faction, QUESTION_MENTAT) &&
        has_skill(j, side->faction, SKILL_MENTAT))
        hold_mentat_window(j, side);
    const Answer *answer =
        has_skill(j, side->faction, SKILL_MENTAT) ? claimed(j, side->faction, QUESTION_MENTAT) : NULL;
    if (!answer)
        return;
    const Card card = answer->terms.card;
    const FactionFacts *facts = facts_of(j, foe);
    if (!attacks_of(card) || card_info(card)->stand_in)
        refuse(j, SAY(rule, "the Mentat must name one particular weapon, not {0}", CARD(card)));
    if (card == CARD_CHEMISTRY && reading(j, RULING_MENTAT_NAMES_CHEMISTRY) == READING_BARRED)
        refuse(j, SAY(rule, "the Mentat must name a weapon, and in the hand Chemistry is a defense"));
    say(j, SAY(RULES(rule, may_serve(j, side, ATREIDES) || may_serve(j, side->foe, ATREIDES)
                               ? RULE_LEADER_SKILLS_ORDER
                               : NO_RULE),
               "before anything else is asked, {0's} Mentat asks {1} about {2}", FACTION(side->faction),
               FACTION(foe), CARD(card)));
    const bool in_doubt =
        !facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN) || matching_card(&facts->hand, card);
    const char *text = known_to_hold(j, foe, card) ? "{0} [0:shows|show] it, and need not play it"
                       : in_doubt
                           ? "{0} must show it if {0:it} [0:holds|hold] it, and otherwise any other card"
                       : facts->hand.count ? "{0} [0:does|do] not hold it, and [0:shows|show] another card"
                                           : "{0} [0:has|have] no card to show";
    say(j, privately(set_of(side->faction) | set_of(foe), SAY(rule, text, FACTION(foe))));
}

void check_skills(Judgment *j, const Side *side)
{
    const int spice = side->plan->banker_spice;
    require(j, !spice || side->skill == SKILL_SPICE_BANKER,
            SAY(RULE_SKILL_SPICE_BANKER, "{0} can add spice to a leader only by playing a Spice Banker",
                FACTION(side->faction)));
    require(j, spice <= MOST_BANKER_SPICE,
            SAY(RULE_SKILL_SPICE_BANKER, "a Spice Banker adds at most {0} spice, not {1}",
                NUMBER(MOST_BANKER_SPICE), NUMBER(spice)));
    if (side->plan->skill_hidden && !side->skill)
        say(j, SAY(RULE_LEADER_SKILLS_HALVES,
                   "{0} hid {0:its} skilled leader and played another, so the skill does nothing",
                   FACTION(side->faction)));
}

void diplomat_defense(Judgment *j, Side *side)
{
    const Rule rule = RULE_SKILL_DIPLOMAT;
    const Card worthless = is_worthless(side->defense) ? side->defense : side->weapon,
               copied = side->foe->defense;
    if (side->standing_skill != SKILL_DIPLOMAT || !is_worthless(worthless) || side->stops ||
        !stops_of(copied))
        return;
    if (!wishes(j, side->faction, QUESTION_DIPLOMAT, NO_FACTION, REPLY_USE,
                SAY(rule, "does {0's} Diplomat treat {1} as a copy of {2}?", FACTION(side->faction),
                    CARD(worthless), CARD(copied))))
        return;
    say(j, SAY(rule, "{0's} Diplomat treats {1} as a copy of {2}", FACTION(side->faction), CARD(worthless),
               CARD(copied)));
    side->stops = stops_of(copied);
    list_add(&side->spent, worthless);
}

/* For the five skills that reward a kind of card. */
static bool has_favoured_card(const Side *side, Skill skill)
{
    switch (skill) {
    case SKILL_KILLER_MEDIC:
        return has_attack(side->stops, ATTACK_POISON);
    case SKILL_PRANA_BINDU_ADEPT:
        return has_attack(side->stops, ATTACK_PROJECTILE);
    case SKILL_MASTER_OF_ASSASSINS:
        return is_poisonous(side->attacks);
    case SKILL_SWORDMASTER_OF_GINAZ:
        return has_attack(side->attacks, ATTACK_PROJECTILE);
    case SKILL_WARMASTER:
        return is_worthless(side->weapon) || is_worthless(side->defense);
    default:
        return false;
    }
}

/* A Mirror Weapon and a late Portable Snooper are of the favoured kind only once the plans are revealed. */
static bool earns_bonus(Judgment *j, const Side *side, Skill skill)
{
    if (!has_favoured_card(side, skill))
        return false;
    if (skill == SKILL_KILLER_MEDIC && side->defense_is_late)
        return reading(j, RULING_SKILL_BONUS_LATE_SNOOPER) == READING_EARNED;
    return (skill != SKILL_MASTER_OF_ASSASSINS && skill != SKILL_SWORDMASTER_OF_GINAZ) ||
           weapon_counts_by_attack(j, side);
}

static int battle_half_bonus(Judgment *j, const Side *side)
{
    if (earns_bonus(j, side, side->skill))
        return BATTLE_BONUS;
    if (side->skill == SKILL_MENTAT || side->carries_special)
        return PLAIN_BONUS;
    return side->plan->banker_spice;
}

static void strengthen(Judgment *j, Side *side, Skill skill, int bonus)
{
    const Rule rule = skill_info(skill)->rule,
               roles = has_favoured_card(side, skill) ? RULE_LEADER_SKILLS_CARD_ROLES : NO_RULE;
    const Arg name = NAMED(VOCABULARY_SKILL, skill);
    if (side->leader_died)
        say(j,
            SAY(RULES(rule, RULE_LEADER_SKILLS_STRENGTH), "{0} adds nothing to a leader who is dead", name));
    else
        add_bonus(j, side, bonus * WHOLE,
                  SAY(RULES(rule, RULE_LEADER_SKILLS_HALVES, roles), "{0} makes {1} {2} stronger", name,
                      LEADER(side->leader), NUMBER(bonus)));
}

static void standing_bonus(Judgment *j, Side *side)
{
    const Skill skill = side->standing_skill;
    if (skill == side->skill || !earns_bonus(j, side, skill))
        return;
    if (has_disc(side) || side->leader_died || reading(j, RULING_SKILL_BONUS_CHEAP_HERO) == READING_HERO_TOO)
        strengthen(j, side, skill, STANDING_BONUS);
    else
        say(j,
            SAY(skill_info(skill)->rule, "{0} gives a Cheap Hero nothing", NAMED(VOCABULARY_SKILL, skill)));
}

static void bureaucrat_penalty(Judgment *j, Side *foe)
{
    int strongholds = 0;
    EACH_TERRITORY (territory) {
        strongholds += is_stronghold(territory) && set_has(occupants_of(now(j), territory), foe->faction);
    }
    add_bonus(
        j, foe, -strongholds * WHOLE,
        SAY(RULE_SKILL_BUREAUCRAT,
            "the Bureaucrat takes {0} off {1's} total, 1 for each stronghold {1:it} [1:occupies|occupy]",
            NUMBER(strongholds), FACTION(foe->faction)));
}

void skill_bonuses(Judgment *j, Side *side)
{
    const int bonus = side->skill ? battle_half_bonus(j, side) : 0;
    if (bonus) {
        strengthen(j, side, side->skill, bonus);
        if (side->faction == HARKONNEN && leader_info(side->leader)->faction != HARKONNEN)
            say(j, UNDER(RULE_LEADER_SKILLS_CAPTURE));
    }
    standing_bonus(j, side);
    const Skill skill = has_favoured_card(side, side->skill) ? side->skill : side->standing_skill;
    if (has_favoured_card(side, skill) && !earns_bonus(j, side, skill))
        say(j, SAY(RULE_LEADER_SKILLS_CARD_ROLES,
                   "{0} adds nothing, as the plan itself held no card of its kind",
                   NAMED(VOCABULARY_SKILL, skill)));
    if (has_battle_half(side, SKILL_BUREAUCRAT))
        bureaucrat_penalty(j, side->foe);
}

/* Leader Skills that save forces or find spice after a battle. */

enum { STANDING_RESCUE = 1, BATTLE_RESCUE = 3, SANDMASTER_SPICE = 3 };

/* How much of what is `available` the leader's strength allows a Diplomat or a Smuggler. */
static int limit_of(Judgment *j, const Side *side, int available)
{
    const bool helped = earns_bonus(j, side, side->standing_skill);
    const int bonus = kwisatz_haderach_strength(side) + (helped ? STANDING_BONUS : 0);
    const bool raised = bonus && available > side->leader_value &&
                        reading(j, RULING_SKILL_LIMIT_BONUSES) == READING_WITH_BONUSES;
    return side->leader_value + (raised ? bonus : 0);
}

static bool is_refuge(Judgment *j, const Battle *battle, Place place)
{
    const Territory territory = territory_of(place);
    if (territory == battle->territory || lacks_sector(place) || is_stronghold(territory) ||
        factions_in(now(j), territory) || in_storm(j, place))
        return false;
    const Place within = now(j)->board[whole_of(battle->territory)].within;
    if (within)
        return territory == territory_of(within);
    for (int i = 0; i < place_info(place)->neighbours_count; i++) {
        const Place border = place_info(place)->neighbours[i];
        if (territory_of(border) == battle->territory && front_of(j, border) == battle->front)
            return true;
    }
    return false;
}

/* Any sector of a refuge will do, if the storm does not lie between it and the border. */
static bool can_retreat_to(Judgment *j, const Battle *battle, Place to)
{
    if (to == PLACE_RESERVES)
        return false;
    EACH_PLACE_OF (border, territory_of(to)) {
        if (is_refuge(j, battle, border) &&
            (lacks_sector(to) ? !storm_touches(j, territory_of(to)) : front_of(j, to) == front_of(j, border)))
            return true;
    }
    return false;
}

/* Whose forces a Diplomat or a Suk Graduate saves. It is in doubt only where Ecaz leads its ally's. */
static Faction saved_faction(Judgment *j, const Side *side)
{
    return side->owner != side->faction && reading(j, RULING_OCCUPY_SUK_GRADUATE) == READING_DIALED_FORCES
               ? side->owner
               : side->faction;
}

/* Forces under or beyond the storm may have fought, but cannot leave through it. */
static Battle clear_of_storm(const Battle *battle)
{
    Battle clear = *battle;
    clear.spans_storm = false;
    return clear;
}

static Group free_to_retreat(Judgment *j, const Battle *battle, Side *side, Faction faction)
{
    const Battle clear = clear_of_storm(battle);
    const Group undialed = undialed_forces(j, battle, side, faction);
    return group_minus(undialed, group_minus(undialed, troops_of(j, &clear, faction)));
}

static void retreat(Judgment *j, const Battle *battle, Side *side, const Terms *terms)
{
    const Rule rule = RULE_SKILL_DIPLOMAT;
    const Faction faction = saved_faction(j, side);
    const Battle clear = clear_of_storm(battle);
    const Group undialed = free_to_retreat(j, battle, side, faction);
    const int limit = limit_of(j, side, group_size(undialed));
    const Group forces = terms->forces_known ? terms->forces : ordinary_first(undialed, limit);
    if (!terms->to)
        bad_case(j, terms, NOTE("this retreat has no destination"), "write `{to: PLACE, forces: N}`");
    require(j, can_retreat_to(j, battle, terms->to),
            SAY(rule,
                "a retreat must go to an empty neighbouring territory, clear of the storm and no stronghold, "
                "and {0} is not one",
                PLACE(terms->to)));
    require(j, group_contains(undialed, forces) && group_size(forces) <= limit,
            SAY(rule, "{0} can lead away up to {1} of the undialed {2}{4}, not {3}", LEADER(side->leader),
                NUMBER(least(limit, group_size(undialed))), FORCES(faction, undialed),
                FORCES(faction, forces), WORDS(battle->spans_storm ? " on this side of the storm" : "")));
    move_troops(j, &clear, faction, forces, terms->to,
                SAY(rule, "as a Diplomat, {0} leads {1} away to {2}", LEADER(side->leader),
                    FORCES(faction, forces), PLACE(terms->to)));
}

void diplomat_retreat(Judgment *j, const Battle *battle, Side *side)
{
    if (!has_battle_half(side, SKILL_DIPLOMAT) || is_homeworld(battle->territory))
        return;
    const Group undialed = free_to_retreat(j, battle, side, saved_faction(j, side));
    const Group forces = ordinary_first(undialed, limit_of(j, side, group_size(undialed)));
    Ask *q =
        question(j, side->faction, QUESTION_RETREAT,
                 SAY(RULE_SKILL_DIPLOMAT, "where does the Diplomat lead up to {0} undialed [0:force|forces]?",
                     NUMBER(group_size(forces))));
    bool possible = false;
    EACH_PLACE (place) {
        if (group_size(forces) && is_refuge(j, battle, place)) {
            offer_terms(q, &(Terms){.to = place, .forces = forces});
            possible = true;
        }
    }
    offer(q, REPLY_PASS);
    if (possible)
        accept_any(q);
    const Answer *answer = ask(q);
    if (!answer->word)
        retreat(j, battle, side, &answer->terms);
}

/* In person it may save fewer than it could, which is never asked but may be stated. */
static Group pick_saved(Judgment *j, Faction faction, Group lost, bool in_person)
{
    const int most = least(in_person ? BATTLE_RESCUE : STANDING_RESCUE, group_size(lost));
    Ask *q = question(j, faction, QUESTION_RESCUE,
                      SAY(RULE_SKILL_SUK_GRADUATE, "which {1} of the lost {0} does the Suk Graduate save?",
                          FORCES(faction, lost), NUMBER(most)));
    const Answer *stated = in_person ? given_answer(q) : NULL;
    offer_mixes(q, lost, stated ? least(most, group_size(stated->terms.forces)) : most);
    return ask(q)->terms.forces;
}

static Group pick_staying(Judgment *j, Faction faction, Group saved)
{
    Ask *q = question(j, faction, QUESTION_RESCUE_STAYS,
                      SAY(RULE_SKILL_SUK_GRADUATE, "which of the saved {0} stays in the territory?",
                          FORCES(faction, saved)));
    offer_mixes(q, saved, 1);
    return ask(q)->terms.forces;
}

Group suk_graduate_rescue(Judgment *j, const Battle *battle, const Side *side, Faction faction, Group lost)
{
    const Rule rule = RULE_SKILL_SUK_GRADUATE;
    const bool in_person = has_battle_half(side, SKILL_SUK_GRADUATE);
    if (!group_size(lost) || (!in_person && !has_standing_half(side, SKILL_SUK_GRADUATE)) ||
        faction != saved_faction(j, side))
        return lost;
    const Group saved = pick_saved(j, faction, lost, in_person);
    if (!group_size(saved)) {
        say(j, SAY(rule, "{0} [0:has|have] the Suk Graduate save nobody", FACTION(faction)));
        return lost;
    }
    const Group stays = in_person ? pick_staying(j, faction, saved) : (Group){0};
    const Group home = group_minus(saved, stays);
    const char *text = !in_person ? "the Suk Graduate saves {0}, which goes to reserves"
                       : group_size(home)
                           ? "the Suk Graduate saves {0}: {1} stays, and {2} [2:goes|go] to reserves"
                           : "the Suk Graduate saves {0}, which stays";
    move_troops(j, battle, faction, home, PLACE_RESERVES,
                SAY(RULES(rule, faction == IXIANS ? RULE_LEADER_SKILLS_ORDER : NO_RULE), text,
                    FORCES(faction, saved), FORCES(faction, stays), FORCES(faction, home)));
    return group_minus(lost, saved);
}

static void plunder(Judgment *j, const Side *side, Place pile, int most)
{
    const int amount = least(most, now(j)->board[pile].spice);
    if (amount)
        take_spice(j, pile, side->faction, amount,
                   SAY(RULE_SKILL_SMUGGLER, "as a Smuggler, {0} takes {1} spice from {2} for {3}",
                       LEADER(side->leader), NUMBER(amount), PLACE(pile), FACTION(side->faction)));
}

void smuggler_plunder(Judgment *j, const Battle *battle, const Side *side)
{
    if (!has_battle_half(side, SKILL_SMUGGLER) || withheld(j, side->faction, QUESTION_PLUNDER))
        return;
    const Rule rule = RULE_SKILL_SMUGGLER;
    const int there = spice_in(now(j), battle->territory), due = limit_of(j, side, there);
    if (due < there)
        plunder(j, side, choose_spice_pile(j, side->faction, battle->territory, rule), due);
    EACH_PLACE_OF (place, battle->territory) {
        plunder(j, side, place, due - (there - spice_in(now(j), battle->territory)));
    }
}

void sandmaster_spice(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_SKILL_SANDMASTER;
    const Side *side = battle->winner;
    if (!side || !has_battle_half(side, SKILL_SANDMASTER) || !spice_in(now(j), battle->territory))
        return;
    if (!group_size(troops_of(j, battle, side->faction)) &&
        reading(j, RULING_SANDMASTER_NO_SURVIVORS) == READING_NOTHING) {
        say(j, SAY(rule, "{0} [0:has|have] no force left there, so the Sandmaster adds no spice",
                   FACTION(side->faction)));
        return;
    }
    const Place pile = choose_spice_pile(j, side->faction, battle->territory, rule);
    place_spice(j, pile, SANDMASTER_SPICE,
                SAY(rule, "the Sandmaster's win adds {0} to the spice in {1}", NUMBER(SANDMASTER_SPICE),
                    PLACE(pile)));
}

/* The Rihani Decipherer's look into the Traitor Deck. */

static List draw_two(Judgment *j)
{
    List drawn = {0};
    list_add(&drawn, draw_traitor(j, RULE_SKILL_RIHANI_DECIPHERER));
    list_add(&drawn, draw_traitor(j, RULE_SKILL_RIHANI_DECIPHERER));
    return drawn;
}

static Arg as_seen_by(Faction faction, List cards)
{
    const bool unnamed = list_copies(&cards, LEADER_UNKNOWN) == cards.count;
    return unnamed ? WORDS("in secret") : secret(set_of(faction), LISTED(VOCABULARY_LEADER, cards));
}

static void shuffle_back(Judgment *j, const List *cards)
{
    for (int i = 0; i < cards->count; i++)
        return_traitor(j, cards->items[i], UNDER(RULE_SKILL_RIHANI_DECIPHERER));
}

static void peek(Judgment *j, Faction faction)
{
    /* The cards are random ones, so whatever was known of the deck's order is lost first. */
    Decks *decks = &amend(j, AHEAD(RULE_SKILL_RIHANI_DECIPHERER))->decks;
    if (!decks->traitor_shuffled) {
        decks->traitor = (Pile){0};
        decks->traitor_known = false;
    }
    const List seen = draw_two(j);
    say(j, SAY(RULE_SKILL_RIHANI_DECIPHERER,
               "{0's} Rihani Decipherer looks at 2 random Traitor Cards, {1}, and the deck is shuffled",
               FACTION(faction), as_seen_by(faction, seen)));
    shuffle_back(j, &seen);
}

/* An unknown hand gives one unknown card. */
static List never_called(const Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    List cards = traitor_cards(j, faction) ? *traitor_cards(j, faction) : (List){1, {LEADER_UNKNOWN}};
    for (int i = 0; i < facts->called_traitors.count; i++)
        list_remove(&cards, facts->called_traitors.items[i]);
    for (int i = 0; i < facts->traitors_set_aside.count; i++)
        list_remove(&cards, facts->traitors_set_aside.items[i]);
    return cards;
}

static Leader choose_return(Judgment *j, Faction faction)
{
    const List cards = never_called(j, faction);
    const Answer *named = peek_claim(j, faction, QUESTION_RIHANI_RETURN);
    Ask *q = question(j, faction, QUESTION_RIHANI_RETURN,
                      SAY(RULE_SKILL_RIHANI_DECIPHERER,
                          "which card that {0:it} [0:has|have] never called [0:does|do] {0} give up?",
                          FACTION(faction)));
    offer_each(q, cards.items, cards.count);
    if (named && might_hold_traitor(j, faction, named->terms.leader) &&
        !list_has(&facts_of(j, faction)->called_traitors, named->terms.leader))
        accept_any(q);
    return ask(q)->terms.leader;
}

static void exchange(Judgment *j, Faction faction)
{
    const Rule rule = RULE_SKILL_RIHANI_DECIPHERER;
    List drawn = draw_two(j);
    say(j,
        SAY(rule, "{0} [0:draws|draw] 2 Traitor Cards, {1}", FACTION(faction), as_seen_by(faction, drawn)));
    Ask *q = question(j, faction, QUESTION_RIHANI_KEEP,
                      SAY(rule, "which of them [0:does|do] {0} keep?", FACTION(faction)));
    offer_value(q, drawn.items[0]);
    offer_value(q, drawn.items[1]);
    /* A pass that the case gives is let through, to be refused by its rule. */
    if (is_answered(j, faction, QUESTION_RIHANI_KEEP) ||
        reading(j, RULING_RIHANI_KEEP_NEITHER) != READING_BARRED)
        offer(q, REPLY_PASS);
    const Leader kept = ask(q)->terms.leader;
    if (!kept && reading(j, RULING_RIHANI_KEEP_NEITHER) == READING_BARRED)
        refuse(j, SAY(rule, "having drawn, {0} must keep one of the two cards", FACTION(faction)));
    if (kept) {
        const Leader old = choose_return(j, faction);
        swap_traitor_card(j, faction, old, kept,
                          SAY(rule,
                              "{0} [0:keeps|keep] {1}, and [0:shows|show] and [0:shuffles|shuffle] back {2}",
                              FACTION(faction), secret(set_of(faction), LEADER(kept)), LEADER(old)));
        list_remove(&drawn, kept);
        list_add(&drawn, old);
    }
    shuffle_back(j, &drawn);
}

void rihani_decipherer(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_SKILL_RIHANI_DECIPHERER;
    const Side *side = battle->winner;
    if (side && has_standing_half(side, SKILL_RIHANI_DECIPHERER))
        peek(j, side->faction);
    if (!side || !has_battle_half(side, SKILL_RIHANI_DECIPHERER))
        return;
    if (!never_called(j, side->faction).count)
        prohibit(j, side->faction, QUESTION_RIHANI,
                 SAY(rule, "{0} [0:has|have] no uncalled Traitor Card to exchange", FACTION(side->faction)));
    else if (wishes(
                 j, side->faction, QUESTION_RIHANI, NO_FACTION, REPLY_USE,
                 SAY(rule, "[0:does|do] {0} draw 2 Traitor Cards, to exchange one?", FACTION(side->faction))))
        exchange(j, side->faction);
}

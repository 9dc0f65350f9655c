/* Leader Skills up to the moment when a battle is won. */
#include "rules/modules/skills/skills.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

enum { STANDING_BONUS = 1, BATTLE_BONUS = 3, PLAIN_BONUS = 2, MOST_BANKER_SPICE = 3 };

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
    side->carries_special =
        side->skill == SKILL_PLANETOLOGIST && card_info(side->weapon)->category == CATEGORY_SPECIAL;
}

bool has_battle_half(const Side *side, Skill skill)
{
    return side->skill == skill && !side->leader_died;
}

bool has_standing_half(const Side *side, Skill skill)
{
    return side->standing_skill == skill && !(side->skill == skill && side->leader_died);
}

void mentat_question(Judgment *j, const Side *side)
{
    const Rule rule = RULE_SKILL_MENTAT;
    const Faction foe = side->foe->faction;
    const Answer *answer =
        has_skill(j, side->faction, SKILL_MENTAT) ? claimed(j, side->faction, QUESTION_MENTAT) : NULL;
    if (!answer)
        return;
    const Card card = answer->terms.card;
    const FactionFacts *facts = facts_of(j, foe);
    if (!attacks_of(card) || card_info(card)->stand_in)
        refuse(j, SAY(rule, "the Mentat must name one particular weapon, not {0}", CARD(card)));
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
        return is_worthless(side->weapon) || is_worthless(side->plan->defense);
    default:
        return false;
    }
}

static int battle_half_bonus(const Side *side)
{
    if (has_favoured_card(side, side->skill))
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
    if (skill == side->skill || !has_favoured_card(side, skill))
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
    if (side->skill && battle_half_bonus(side)) {
        strengthen(j, side, side->skill, battle_half_bonus(side));
        if (side->faction == HARKONNEN && leader_info(side->leader)->faction != HARKONNEN)
            say(j, UNDER(RULE_LEADER_SKILLS_CAPTURE));
    }
    standing_bonus(j, side);
    if (has_battle_half(side, SKILL_BUREAUCRAT))
        bureaucrat_penalty(j, side->foe);
}

/* Prescience, and the special Karama that shows a whole plan. */
#include "rules/modules/nexus/playing.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/battle/troops.h"

typedef enum Part { PART_LEADER, PART_WEAPON, PART_DEFENSE, PART_DIAL, PARTS } Part;

static const char *const PART_NAMES[PARTS] = {"leader", "weapon", "defense", "dial"};

static bool is_shown(const Answer *answer, Part part)
{
    const Terms *terms = &answer->terms;
    const bool shown[PARTS] = {terms->shown_leader_known, terms->shown_weapon_known,
                               terms->shown_defense_known, terms->shown_dial_known};
    return shown[part];
}

static bool asks_for(const Answer *answer, Part part)
{
    static const Reply WORD[PARTS] = {REPLY_LEADER, REPLY_WEAPON, REPLY_DEFENSE, REPLY_DIAL};
    return answer && (answer->word == WORD[part] || is_shown(answer, part));
}

static int count_parts(const Answer *answer)
{
    int count = 0;
    for (Part part = 0; part < PARTS; part++)
        count += asks_for(answer, part);
    return count;
}

static bool hides_behind_no_field(Judgment *j, const Battle *battle, const Side *side)
{
    return side->owner == RICHESE && troops_of(j, battle, RICHESE).no_field;
}

void put_prescience_questions(Judgment *j, const Battle *battle, Side *target, Faction seer, int allowed,
                              Rule rule)
{
    const Answer *first = claimed(j, seer, QUESTION_PRESCIENCE),
                 *second = claimed(j, seer, QUESTION_PRESCIENCE);
    if (first && !count_parts(first))
        bad_case(j, first, NOTE("this Prescience asks for nothing"),
                 "name `leader`, `weapon`, `defense` or `dial`");
    require(j, count_parts(first) + count_parts(second) <= allowed,
            SAY(rule, "{0} may see only {1} [1:part|parts] of the plan", FACTION(seer), NUMBER(allowed)));
    for (Part part = 0; part < PARTS; part++) {
        if (!asks_for(first, part) && !asks_for(second, part))
            continue;
        require(j, !asks_for(first, part) || !asks_for(second, part),
                SAY(rule, "the second part that is seen must be a different one"));
        require(j, part != PART_DIAL || !hides_behind_no_field(j, battle, target),
                SAY(RULES(RULE_RICHESE_NO_FIELD_BATTLE, RULE_ATREIDES_PRESCIENCE),
                    "Prescience cannot ask for the dial of a No-Field"));
        say(j, SAY(RULES(rule, rule == RULE_ATREIDES_PRESCIENCE ? NO_RULE : RULE_ATREIDES_PRESCIENCE),
                   "{0} [0:makes|make] {1} show {1:its} {2}, and keep to it", FACTION(seer),
                   FACTION(target->faction), WORDS(PART_NAMES[part])));
    }
    target->foreseen[0] = first;
    target->foreseen[1] = second;
}

static bool atreides_foresee(Judgment *j, const Side *side)
{
    const Rule own = RULE_ATREIDES_PRESCIENCE, lent = RULE_ATREIDES_ALLIANCE;
    const bool asked = peek_claim(j, ATREIDES, QUESTION_PRESCIENCE);
    if (betrayed(j, RULE_NEXUS_ATREIDES_BETRAYAL, asked)) {
        say(j, SAY(RULE_NEXUS_ATREIDES_BETRAYAL, "there is no Prescience in this battle"));
        return false;
    }
    if (!asked && withheld(j, ATREIDES, QUESTION_PRESCIENCE)) {
        waive(j, own);
        waive(j, lent);
        return false;
    }
    return serves(j, side, ATREIDES, own, lent);
}

void use_prescience(Judgment *j, const Battle *battle, Side *side)
{
    const Faction faction = side->faction;
    rule_out(j, ATREIDES, QUESTION_PRESCIENCE, NO_FACTION,
             SAY(RULE_ATREIDES_PRESCIENCE,
                 "Prescience is used once, and only in a battle that Atreides or its ally fights"));
    if (!may_serve(j, side, ATREIDES)) {
        if ((peek_claim(j, faction, QUESTION_PRESCIENCE) || facts_of(j, faction)->nexus_card == ATREIDES) &&
            nexus_played(j, faction, RULE_NEXUS_ATREIDES_SECRET_ALLY))
            put_prescience_questions(j, battle, side->foe, faction, 1, RULE_NEXUS_ATREIDES_SECRET_ALLY);
        return;
    }
    const bool asked = peek_claim(j, ATREIDES, QUESTION_PRESCIENCE);
    const bool cunning = faction == ATREIDES && (asked || facts_of(j, ATREIDES)->nexus_card_known) &&
                         nexus_played(j, ATREIDES, RULE_NEXUS_ATREIDES_CUNNING);
    const Rule rule = faction != ATREIDES ? RULE_ATREIDES_ALLIANCE
                      : cunning           ? RULE_NEXUS_ATREIDES_CUNNING
                                          : RULE_ATREIDES_PRESCIENCE;
    if (atreides_foresee(j, side))
        put_prescience_questions(j, battle, side->foe, ATREIDES, cunning ? 2 : 1, rule);
    else
        moot(j, ATREIDES, QUESTION_PRESCIENCE);
}

static Faction whose_plan(Judgment *j, Battle *battle, const Terms *terms)
{
    EACH_FACTION (faction) {
        if (terms->faction ? faction == terms->faction : terms->plans_known[faction])
            return faction;
    }
    EACH_SIDE (side, battle) {
        if (may_serve(j, side, ATREIDES))
            return side->foe->faction;
    }
    bad_case(j, terms, NOTE("Atreides must say whose plan it looks at"),
             "answer `atreides.special_karama` with `{faction: FACTION}`");
}

void atreides_see_whole_plan(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_ATREIDES_SPECIAL_KARAMA;
    const Answer *answer = special_karama(j, ATREIDES, rule);
    if (!answer)
        return;
    const Faction faction = whose_plan(j, battle, &answer->terms);
    Side *target = side_led_by(battle, faction);
    if (!target || faction == ATREIDES)
        refuse(j, SAY(rule, "{0} [0:has|have] no plan here for Atreides to look at", FACTION(faction)));
    say(j, SAY(rule, "Atreides looks at {0's} whole plan, which must then be played as shown",
               FACTION(faction)));
    target->foreseen_plan = answer->terms.plans_known[faction] ? &answer->terms.plans[faction] : NULL;
}

static void check_card_shown(Judgment *j, const Side *side, Part part, Card shown, Card played)
{
    const Card visible = is_slot_filler(played) ? NO_CARD : played;
    require(j, cards_match(shown, visible) || shown == played,
            SAY(RULES(RULE_ATREIDES_PRESCIENCE, RULE_ATREIDES_PRESCIENCE_ANSWERS),
                "asked for {0:its} {1}, {0} showed {2}, but [0:plays|play] {3}", FACTION(side->faction),
                WORDS(PART_NAMES[part]), shown ? CARD(shown) : WORDS("none"),
                played ? CARD(played) : WORDS("none")));
    if (!shown && is_slot_filler(played))
        say(j, SAY(RULES(RULE_ATREIDES_PRESCIENCE_ANSWERS, RULE_CARD_SLOT_FILLERS),
                   "{0} is no {1}, so {2} could truly answer \"none\"", CARD(played), WORDS(PART_NAMES[part]),
                   FACTION(side->faction)));
}

static void check_answer(Judgment *j, const Side *side, const Terms *shown)
{
    const Rule rule = RULE_ATREIDES_PRESCIENCE;
    const Arg who = FACTION(side->faction);
    require(j, !shown->shown_leader_known || shown->shown_leader == side->leader,
            SAY(rule, "asked for {0:its} leader, {0} showed {1}, but [0:plays|play] {2}", who,
                shown->shown_leader ? LEADER(shown->shown_leader) : WORDS("none"),
                side->leader ? LEADER(side->leader) : WORDS("none")));
    require(j, !shown->shown_dial_known || shown->shown_dial == side->plan->dial,
            SAY(rule, "asked for {0:its} dial, {0} showed {1}, but [0:dials|dial] {2}", who,
                HALVES(shown->shown_dial), HALVES(side->plan->dial)));
    if (shown->shown_weapon_known)
        check_card_shown(j, side, PART_WEAPON, shown->shown_weapon, side->weapon);
    if (shown->shown_defense_known)
        check_card_shown(j, side, PART_DEFENSE, shown->shown_defense, side->defense);
}

void check_foreseen(Judgment *j, const Side *side)
{
    const Plan *shown = side->foreseen_plan, *plan = side->plan;
    for (size_t i = 0; i < COUNT_OF(side->foreseen); i++)
        if (side->foreseen[i])
            check_answer(j, side, &side->foreseen[i]->terms);
    require(j,
            !shown ||
                (shown->leader == plan->leader && shown->dial == plan->dial && shown->spice == plan->spice &&
                 shown->banker_spice == plan->banker_spice && cards_match(shown->weapon, side->weapon) &&
                 cards_match(shown->defense, side->defense)),
            SAY(RULE_ATREIDES_SPECIAL_KARAMA, "{0's} plan is not the one that Atreides was shown",
                FACTION(side->faction)));
}

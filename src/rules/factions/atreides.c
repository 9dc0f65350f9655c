/* Atreides. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/spice_blow/blow.h"

/* Atreides sees each card that is auctioned. */

void atreides_sees_card(Judgment *j, Card card)
{
    const Rule rule = RULE_ATREIDES_BIDDING_PRESCIENCE;
    if (!playing(j, ATREIDES))
        return;
    if (advantage(j, ATREIDES, rule))
        say(j, SAY(rule, "Atreides looks at {0} before anyone bids on it",
                   secret(set_of(ATREIDES), CARD(card))));
    else
        PHASE_NOTE(j, auction.prescience_stopped) = true;
    const Faction occupier = occupier_of(j, TERRITORY_CALADAN);
    if (occupier)
        say(j,
            SAY(RULE_HOMEWORLD_CALADAN_OCCUPIED, "{0} [0:occupies|occupy] Caladan, and so [0:sees|see] {1}",
                FACTION(occupier), secret(set_of(occupier), CARD(card))));
}

/* Atreides' sight of the next Spice Card. */

void atreides_foresee_spice(Judgment *j)
{
    const Rule rule = rule_in_force(j, RULE_ATREIDES_SPICE_PRESCIENCE);
    if (!playing(j, ATREIDES) || !spice_seer_lives(j))
        return;
    if (homeworld_is_low(j, TERRITORY_CALADAN)) {
        say(j,
            SAY(RULE_HOMEWORLD_CALADAN_LOW, "Caladan is Low, so Atreides does not see the next Spice Card"));
        waive(j, rule);
        return;
    }
    if (!advantage(j, ATREIDES, rule))
        return;
    const SpiceCard card = look_at_spice_card(j);
    amend(j, SAY(rule, "Atreides looks in secret at the next Spice Card"))
        ->factions[ATREIDES]
        .next_spice_card = card == SPICE_CARD_UNKNOWN ? NO_SPICE_CARD : card;
    if (card != SPICE_CARD_UNKNOWN)
        say(j, privately(set_of(ATREIDES),
                         SAY(rule, "the card is {0:name}", NAMED(VOCABULARY_SPICE_CARD, card))));
}

/* Prescience, and the special Karama that shows a whole plan. */

typedef enum Part { PART_LEADER, PART_WEAPON, PART_DEFENSE, PART_DIAL, PARTS } Part;

static const char *const PART_NAMES[PARTS] = {"leader", "weapon", "defense", "dial"};
static const Reply PART_WORDS[PARTS] = {REPLY_LEADER, REPLY_WEAPON, REPLY_DEFENSE, REPLY_DIAL};

static bool is_shown(const Answer *answer, Part part)
{
    const Terms *terms = &answer->terms;
    const bool shown[PARTS] = {terms->shown_leader_known, terms->shown_weapon_known,
                               terms->shown_defense_known, terms->shown_dial_known};
    return shown[part];
}

static bool asks_for(const Answer *answer, Part part)
{
    return answer && (answer->word == PART_WORDS[part] || is_shown(answer, part));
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

static bool may_see_dial(Judgment *j, const Battle *battle, const Side *target, Rule power)
{
    return !hides_behind_no_field(j, battle, target) ||
           (power == RULE_NEXUS_ATREIDES_SECRET_ALLY &&
            reading(j, RULING_ATREIDES_SECRET_ALLY_NO_FIELD) == READING_SHOWN);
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
        require(j, part != PART_DIAL || may_see_dial(j, battle, target, rule),
                SAY(RULES(RULE_RICHESE_NO_FIELD_BATTLE, RULE_ATREIDES_PRESCIENCE),
                    "Prescience cannot ask for the dial of a No-Field"));
        say(j, SAY(RULES(rule, rule == RULE_ATREIDES_PRESCIENCE ? NO_RULE : RULE_ATREIDES_PRESCIENCE),
                   "{0} [0:makes|make] {1} show {1:its} {2}, and keep to it", FACTION(seer),
                   FACTION(target->faction), WORDS(PART_NAMES[part])));
    }
    target->seers |= first ? set_of(seer) | set_of(target->foe->faction) : 0;
    target->foreseen[0] = first;
    target->foreseen[1] = second;
}

void hold_prescience_window(Judgment *j, const Battle *battle, const Side *side)
{
    if (side->planned || !is_awaited(j, ATREIDES, QUESTION_PRESCIENCE))
        return;
    Ask *q = question(j, ATREIDES, QUESTION_PRESCIENCE,
                      SAY(RULE_ATREIDES_PRESCIENCE, "which part of {0's} plan does Atreides ask to see?",
                          FACTION(side->foe->faction)));
    for (Part part = 0; part < PARTS; part++)
        if (part != PART_DIAL || !hides_behind_no_field(j, battle, side->foe))
            offer(q, PART_WORDS[part]);
    hold_window(q);
}

/* Only a live game has a time between one plan and the other. */
void show_foreseen(Judgment *j, const Side *side)
{
    const Card weapon = is_slot_filler(side->weapon) ? NO_CARD : side->weapon,
               defense = is_slot_filler(side->defense) ? NO_CARD : side->defense;
    const Arg parts[PARTS] = {side->leader ? LEADER(side->leader) : WORDS("none"),
                              weapon ? CARD(weapon) : WORDS("none"), defense ? CARD(defense) : WORDS("none"),
                              HALVES(side->plan->dial)};
    const FactionSet seen_by = side->seers | set_of(side->faction);
    if (side->foe->planned)
        return;
    for (Part part = 0; part < PARTS; part++)
        if (side->shows_all || asks_for(side->foreseen[0], part) || asks_for(side->foreseen[1], part))
            say(j, privately(seen_by, SAY(RULE_ATREIDES_PRESCIENCE, "{0} [0:shows|show] {0:its} {1}: {2}",
                                          FACTION(side->faction), WORDS(PART_NAMES[part]), parts[part])));
    if (side->shows_all)
        say(j,
            privately(seen_by, SAY(RULE_ATREIDES_SPECIAL_KARAMA, "{0's} plan commits {1} spice, and has {2}",
                                   FACTION(side->faction), NUMBER(side->plan->spice),
                                   side->cards.count ? CARDS(side->cards) : WORDS("no card"))));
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
    hold_prescience_window(j, battle, side);
    const bool asked = peek_claim(j, ATREIDES, QUESTION_PRESCIENCE);
    const bool cunning = faction == ATREIDES && (asked || facts_of(j, ATREIDES)->nexus_card_known) &&
                         nexus_played(j, ATREIDES, RULE_NEXUS_ATREIDES_CUNNING);
    const Rule rule = faction != ATREIDES ? RULE_ATREIDES_ALLIANCE
                      : cunning           ? RULE_NEXUS_ATREIDES_CUNNING
                                          : RULE_ATREIDES_PRESCIENCE;
    if (atreides_foresee(j, side))
        put_prescience_questions(j, battle, side->foe, ATREIDES, cunning ? 2 : 1, rule);
    else if (cunning && asked && reading(j, RULING_ATREIDES_CUNNING_AFTER_KARAMA) == READING_ONE_PART)
        put_prescience_questions(j, battle, side->foe, ATREIDES, 1, rule);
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
    if (hides_behind_no_field(j, battle, target) && reading(j, RULING_NO_FIELD_WHOLE_PLAN) == READING_HIDDEN)
        refuse(j, SAY(RULES(RULE_RICHESE_NO_FIELD_BATTLE, rule),
                      "Atreides cannot look at a plan that dials a No-Field"));
    say(j, SAY(rule, "Atreides looks at {0's} whole plan, which must then be played as shown",
               FACTION(faction)));
    target->seers |= set_of(ATREIDES);
    target->shows_all = true;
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

/* The Kwisatz Haderach in battle. */

enum { LOSSES_TO_AWAKEN = 7, KWISATZ_STRENGTH = 2, MOST_LOSSES_RECORDED = 999 };

static const KwisatzHaderach *state_of(const Judgment *j)
{
    return &facts_of(j, ATREIDES)->kwisatz_haderach;
}

void summon_kwisatz_haderach(Judgment *j, Side *side)
{
    if (side->faction != ATREIDES || now(j)->game != GAME_ADVANCED)
        return;
    const bool allowed = battle_advantage(j, ATREIDES, RULE_ATREIDES_KWISATZ_HADERACH);
    side->kwisatz_haderach = allowed && side->plan->kwisatz_haderach;
    seal(j, set_of(side->faction));
    if (!allowed && side->plan->kwisatz_haderach)
        say(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH,
                   "the Kwisatz Haderach is left out of the plan, and the rest of it stands"));
    end_seal(j);
}

void check_kwisatz_haderach(Judgment *j, const Battle *battle, const Side *side)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH;
    const FactionFacts *facts = facts_of(j, ATREIDES);
    if (!side->plan->kwisatz_haderach || in_variant(j))
        return;
    if (side->faction != ATREIDES) {
        violate(j, SAY(RULES(rule, allied(j, side->faction, ATREIDES) ? RULE_ATREIDES_ALLIANCE : NO_RULE),
                       "the Kwisatz Haderach serves only Atreides, not {0}", FACTION(side->faction)));
        return;
    }
    require_in_play(j, rule);
    if (!facts->forces_lost_known)
        assume(j, &facts->forces_lost, NOTE("the Kwisatz Haderach has awakened"));
    require(j, !facts->forces_lost_known || facts->forces_lost >= LOSSES_TO_AWAKEN,
            SAY(RULE_ATREIDES_KWISATZ_HADERACH_AWAKENS,
                "the Kwisatz Haderach awakens after {0} forces are lost in battle, and Atreides has lost {1}",
                NUMBER(LOSSES_TO_AWAKEN), NUMBER(facts->forces_lost)));
    require(j, side->leader != NO_LEADER,
            SAY(rule, "the Kwisatz Haderach needs a leader or a Cheap Hero to join"));
    require(j, !state_of(j)->in_tanks,
            SAY(RULE_ATREIDES_KWISATZ_HADERACH_DEATH, "the Kwisatz Haderach is in the Tanks"));
    require(j, !state_of(j)->fought_in || state_of(j)->fought_in == battle->territory,
            SAY(rule, "the Kwisatz Haderach has already served in {0} this turn",
                TERRITORY(state_of(j)->fought_in)));
}

void kwisatz_haderach_bonus(Judgment *j, Side *side)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH;
    if (side->kwisatz_haderach && side->leader_died)
        say(j, SAY(RULES(rule, RULE_ATREIDES_KWISATZ_HADERACH_DEATH),
                   "the Kwisatz Haderach outlives {0}, but adds nothing", LEADER(side->leader)));
    else if (side->kwisatz_haderach)
        add_bonus(j, side, KWISATZ_STRENGTH * WHOLE,
                  SAY(rule, "the Kwisatz Haderach adds {0} to {1}", NUMBER(KWISATZ_STRENGTH),
                      LEADER(side->leader)));
}

void kwisatz_haderach_after_battle(Judgment *j, const Battle *battle, const Side *side, bool tied)
{
    if (!side->kwisatz_haderach)
        return;
    if (battle->ending == ENDING_EXPLOSION)
        amend(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH_DEATH, "the explosion kills the Kwisatz Haderach"))
            ->factions[ATREIDES]
            .kwisatz_haderach = (KwisatzHaderach){.in_tanks = true};
    else if (tied && !state_of(j)->fought_in)
        amend(j, SAY(RULE_ATREIDES_KWISATZ_HADERACH,
                     "the Kwisatz Haderach can serve in no other territory this turn"))
            ->factions[ATREIDES]
            .kwisatz_haderach.fought_in = battle->territory;
}

int kwisatz_haderach_strength(const Side *side)
{
    return side->kwisatz_haderach ? KWISATZ_STRENGTH : 0;
}

bool losses_may_awaken(Judgment *j, Faction faction)
{
    return faction == ATREIDES && facts_of(j, ATREIDES)->forces_lost_known && advanced(j);
}

void count_atreides_losses(Judgment *j, Faction faction, int forces)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH_AWAKENS;
    const FactionFacts *facts = facts_of(j, ATREIDES);
    if (faction != ATREIDES || !forces || !facts->forces_lost_known)
        return;
    const int total = least(facts->forces_lost + forces, MOST_LOSSES_RECORDED);
    const Say *step =
        SAY(rule,
            total < LOSSES_TO_AWAKEN
                ? "Atreides has now lost {0} of the {1} forces that awaken the Kwisatz Haderach"
                : "Atreides has now lost {0} forces in battle, and the Kwisatz Haderach awakens",
            NUMBER(total), NUMBER(LOSSES_TO_AWAKEN));
    const bool is_news = facts->forces_lost < LOSSES_TO_AWAKEN && !in_variant(j) && advanced(j);
    note_forces_lost(j, total);
    if (is_news)
        say(j, step);
}

void free_kwisatz_haderach(Judgment *j)
{
    if (state_of(j)->fought_in)
        amend(j,
              SAY(RULE_ATREIDES_KWISATZ_HADERACH, "the Kwisatz Haderach is free to serve anywhere next turn"))
            ->factions[ATREIDES]
            .kwisatz_haderach.fought_in = NO_TERRITORY;
}

/* Bringing back a dead Kwisatz Haderach. */

bool require_dead_kwisatz_haderach(Judgment *j, Faction by)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL;
    return require_in_play(j, rule) &&
           require(j, by == ATREIDES,
                   SAY(RULES(rule, by == TLEILAXU ? RULE_TLEILAXU_GHOLAS : NO_RULE),
                       "only Atreides may revive the Kwisatz Haderach")) &&
           require(j, facts_of(j, ATREIDES)->kwisatz_haderach.in_tanks,
                   SAY(rule, "the case does not put the Kwisatz Haderach in the Tanks"));
}

void return_kwisatz_haderach(Judgment *j, const Say *why)
{
    amend(j, why)->factions[ATREIDES].kwisatz_haderach = (KwisatzHaderach){0};
}

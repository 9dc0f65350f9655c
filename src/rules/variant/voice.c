/* The Voice, which in Dune for Three belongs to leaders. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/variant/parts.h"

#define VOICE RULE_DUNE_FOR_THREE_VOICE

bool has_voice(Leader leader)
{
    return leader == LEADER_PAUL_MUADDIB || is_listed_sister(leader);
}

static bool is_immune(Judgment *j, const Side *speaker, Leader leader)
{
    return speaker->leader != LEADER_PAUL_MUADDIB && is_sister(j, leader);
}

static bool aims_karama(const Judgment *j, Faction player)
{
    const Answer *karama = peek_claim(j, player, QUESTION_KARAMA);
    return karama && (list_has(&karama->terms.rules, VOICE) ||
                      list_has(&karama->terms.rules, RULE_BENE_GESSERIT_VOICE));
}

/*
 * Where both sides have the Voice, a side's Karama is meant for its opponent. The third side's is meant for
 * the first that gives an order, or else for the last that could.
 */
static bool is_karama_target(const Judgment *j, const Battle *battle, const Side *side)
{
    const Faction third =
        set_next(variant_sides() & ~(set_of(side->faction) | set_of(side->foe->faction)), 0);
    const bool is_silent =
        !peek_claim(j, side->faction, QUESTION_VOICE) && !is_awaited(j, side->faction, QUESTION_VOICE);
    return is_cancelled(j, side->faction, VOICE) || aims_karama(j, side->foe->faction) ||
           (aims_karama(j, third) && (!is_silent || side != battle->sides));
}

static bool may_speak(Judgment *j, const Battle *battle, const Side *side)
{
    return (has_voice(side->foe->leader) && !is_karama_target(j, battle, side)) ||
           battle_advantage(j, side->faction, VOICE);
}

static void command_card(Judgment *j, Side *side)
{
    end_seal(j);
    give_voice_order(j, side->foe, side->faction, VOICE);
    if (!is_immune(j, side, side->foe->leader))
        return;
    seal(j, set_of(side->foe->faction));
    say(j, SAY(VOICE, "{0} is a Bene Gesserit, so the order does not bind that plan",
               LEADER(side->foe->leader)));
    side->foe->voice = (VoiceOrder){0};
}

static LeaderOrder command_leader(Judgment *j, const Battle *battle, const Side *side, const Terms *terms)
{
    const Faction target = side->foe->faction;
    const LeaderOrder order = {terms->must_lead ? terms->must_lead : terms->must_not_lead,
                               terms->must_lead != NO_LEADER};
    require(j, !terms->must_lead || !terms->must_not_lead,
            SAY(VOICE, "the Voice gives one order in a battle, not two"));
    require_could_lead(j, order.leader, target, battle->territory, VOICE);
    require(j, !is_immune(j, side, order.leader),
            SAY(VOICE, "{0} is a Bene Gesserit, on whom only Paul's Voice has a hold", LEADER(order.leader)));
    stop_if_illegal(j);
    end_seal(j);
    say(j, SAY(VOICE, "{0} shows {1}, who uses the Voice: {2} {3} play {4}", FACTION(side->faction),
               LEADER(side->leader), FACTION(target), WORDS(order.must ? "must" : "must not"),
               LEADER(order.leader)));
    return order;
}

/* A leader whom the other side has shown already is past commanding. */
static void hold_command_window(Judgment *j, const Battle *battle, const Side *side)
{
    const Faction target = side->foe->faction;
    end_seal(j);
    if (reading(j, RULING_THREE_VOICE_COMMANDS) == READING_CARD)
        hold_voice_window(j, side->foe, side->faction);
    Ask *q = question(j, side->faction, QUESTION_VOICE,
                      SAY(VOICE, "which leader does {0} tell {1} to play, or not to play?",
                          LEADER(side->leader), FACTION(target)));
    EACH_LEADER (leader) {
        if (!side->foe->leader && could_lead(j, leader, target, battle->territory) &&
            !is_immune(j, side, leader)) {
            offer_terms(q, &(Terms){.must_not_lead = leader});
            offer_terms(q, &(Terms){.must_lead = leader});
        }
    }
    hold_window(q);
}

LeaderOrder variant_voice(Judgment *j, const Battle *battle, Side *side, bool silenced)
{
    if (!has_voice(side->leader)) {
        rule_out(j, side->faction, QUESTION_VOICE, NO_FACTION,
                 SAY(VOICE, "a side has the Voice only when a Bene Gesserit, Lady Jessica or Paul leads it"));
        return (LeaderOrder){0};
    }
    if (silenced || !may_speak(j, battle, side)) {
        moot(j, side->faction, QUESTION_VOICE);
        return (LeaderOrder){0};
    }
    if (!side->planned && is_awaited(j, side->faction, QUESTION_VOICE))
        hold_command_window(j, battle, side);
    const Answer *answer = peek_claim(j, side->faction, QUESTION_VOICE);
    if (!answer)
        return (LeaderOrder){0};
    const Terms *terms = &answer->terms;
    const bool names_leader = terms->must_lead || terms->must_not_lead,
               names_card = terms->must || terms->must_not;
    if (!names_leader && !names_card)
        bad_case(j, answer, NOTE("this Voice gives no order"),
                 "write `{must_lead: LEADER}` or `{must_not_lead: LEADER}`");
    const bool over_cards = reading(j, RULING_THREE_VOICE_COMMANDS) == READING_CARD;
    if (over_cards ? names_leader : names_card)
        refuse(j, SAY(VOICE, over_cards ? "the Voice commands a card, and not a leader"
                                        : "in Dune for Three the Voice commands a leader, and not a card"));
    unseal_ruling(j, RULING_THREE_VOICE_COMMANDS);
    if (!over_cards)
        return command_leader(j, battle, side, &claimed(j, side->faction, QUESTION_VOICE)->terms);
    command_card(j, side);
    return (LeaderOrder){0};
}

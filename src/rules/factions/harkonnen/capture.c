/* Capturing a leader after a win, and giving back a captive who has fought. */
#include "rules/common/leaders.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

enum { SPICE_FOR_KILLING = 2 };

static List capturable(const Judgment *j, const Battle *battle)
{
    const List living = living_leaders(j, battle->loser->faction);
    List found = {0};
    for (int i = 0; i < living.count; i++) {
        const Territory tied = now(j)->leaders[living.items[i]].fought_in;
        if (living.items[i] != LEADER_AUDITOR && (!tied || tied == battle->territory))
            list_add(&found, living.items[i]);
    }
    return found;
}

static Reply ask_fate(Judgment *j, const Say *text, bool drawn)
{
    Ask *q = question(j, HARKONNEN, QUESTION_CAPTURE, text);
    offer(q, REPLY_KEEP);
    offer(q, REPLY_KILL);
    if (!drawn) {
        offer(q, REPLY_DRAW);
        offer(q, REPLY_PASS);
    }
    return ask(q)->word;
}

static Leader draw_leader(Judgment *j, Faction loser, const List *leaders)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_LEADER,
                      privately(set_of(HARKONNEN) | set_of(loser),
                                SAY(rule, "which of {0's} leaders does Harkonnen draw?", FACTION(loser))));
    for (int i = 0; i < leaders->count; i++)
        offer_value(q, leaders->items[i]);
    forbid_value(q, LEADER_AUDITOR, SAY(RULES(rule, RULE_CHOAM_AUDITOR), "the Auditor is never captured"));
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_LEADER);
    if (named && !list_has(leaders, named->terms.leader))
        forbid_value(
            q, named->terms.leader,
            SAY(rule,
                "{0} is not in the draw, which is among {1's} living leaders who have not fought elsewhere",
                LEADER(named->terms.leader), FACTION(loser)));
    return ask(q)->terms.leader;
}

static void take_leader(Judgment *j, Faction loser, Leader leader, Reply fate)
{
    const FactionSet informed = set_of(HARKONNEN) | set_of(loser);
    const Arg name = secret(informed, LEADER(leader));
    if (fate == REPLY_DRAW)
        fate = ask_fate(j, SAY(RULE_HARKONNEN_CAPTURE, "does Harkonnen keep {0}, or kill for 2 spice?", name),
                        true);
    if (fate == REPLY_KILL) {
        execute_leader(j, leader,
                       SAY(RULES(RULE_HARKONNEN_CAPTURE, RULE_HARKONNEN_CAPTURE_KILL),
                           "Harkonnen captures and kills {0}, who lies face down in the Tanks", name));
        pay(j, BANK, HARKONNEN, SPICE_FOR_KILLING, CITE(RULE_HARKONNEN_CAPTURE_KILL));
        return;
    }
    capture_leader(j, leader,
                   SAY(RULES(RULE_HARKONNEN_CAPTURE, RULE_HARKONNEN_CAPTIVE),
                       "Harkonnen captures {0} from {1}, to use in one battle", name, FACTION(loser)));
    if (now(j)->leaders[leader].skill)
        say(j, privately(informed, SAY(RULE_LEADER_SKILLS_CAPTURE, "the skill card goes with the captive")));
    release_captives_if_leaderless(j);
}

static bool has_chance_to_capture(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    if (!battle->winner || battle->winner->faction != HARKONNEN) {
        const bool for_ally = battle->winner && battle->winner->caller == HARKONNEN;
        rule_out(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                 SAY(RULES(rule, for_ally ? RULE_HARKONNEN_ALLIANCE : NO_RULE),
                     "Harkonnen captures a leader only after a battle that it wins itself"));
        return false;
    }
    if (!advanced(j)) {
        rule_out(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                 SAY(RULES(rule, RULE_TURN_ADVANCED_GAME), "capturing leaders belongs to the Advanced game"));
        return false;
    }
    if (!capturable(j, battle).count)
        decline(j, HARKONNEN, QUESTION_CAPTURE, NO_FACTION,
                SAY(rule, "{0} [0:has|have] no leader that Harkonnen could capture",
                    FACTION(battle->loser->faction)));
    return capturable(j, battle).count > 0;
}

void harkonnen_capture(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_HARKONNEN_CAPTURE;
    const bool passes = !peek_claim(j, HARKONNEN, QUESTION_CAPTURE);
    if (!has_chance_to_capture(j, battle) || (passes && withheld(j, HARKONNEN, QUESTION_CAPTURE))) {
        waive(j, rule);
        return;
    }
    if (!advantage(j, HARKONNEN, rule)) {
        say(j, SAY(rule, "no leader is captured"));
        moot(j, HARKONNEN, QUESTION_CAPTURE);
        return;
    }
    const Faction loser = battle->loser->faction;
    const List leaders = capturable(j, battle);
    const Reply fate = ask_fate(
        j, SAY(rule, "does Harkonnen draw one of {0's} leaders, to keep or to kill?", FACTION(loser)), false);
    if (fate != REPLY_PASS)
        take_leader(j, loser, draw_leader(j, loser, &leaders), fate);
}

void return_used_captive(Judgment *j, const Battle *battle, const Side *side)
{
    const Rule rule = RULE_HARKONNEN_CAPTIVE;
    if (side->faction != HARKONNEN || !has_disc(side) || !is_captive(j, side->leader))
        return;
    if (battle->ending == ENDING_TRAITOR && reading(j, RULING_CAPTIVE_AFTER_TRAITOR_WIN) == READING_KEPT) {
        say(j, SAY(rule, "a win by treachery does not use up a captive, so Harkonnen keeps {0}",
                   LEADER(side->leader)));
        return;
    }
    say(j, SAY(rule, "the captive {0} has had one battle, and is given back", LEADER(side->leader)));
    return_captive(j, side->leader, UNDER(rule));
}

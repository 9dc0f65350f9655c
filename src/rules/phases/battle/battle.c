/* The action `battle`: the stages and their timing windows, in the order of play. */
#include "rules/entry/entry.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

static void before_plans(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        if (side->faction == ECAZ && side->plan->leader == LEADER_DUKE_VIDAL)
            ecaz_cunning(j);
        end_seal(j);
        ecaz_occupy(j, battle, side);
        claim_stronghold_advantage(j, battle, side);
        residual_poison(j, battle, side);
    }
    EACH_SIDE (side, battle) {
        mentat_question(j, side);
    }
    EACH_SIDE (side, battle) {
        use_voice(j, side);
    }
    EACH_SIDE (side, battle) {
        use_prescience(j, battle, side);
    }
    atreides_see_whole_plan(j, battle);
}

static void make_plans(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        if (!(side->planned && side->foe->planned) && set_has(members_of(side), RICHESE) &&
            troops_of(j, battle, RICHESE).no_field)
            seal(j, set_of(RICHESE));
        reveal_no_fields(j, battle, side);
        raise_army(j, battle, side);
        end_seal(j);
        summon_kwisatz_haderach(j, side);
        choam_supports_ally(j, side);
    }
    note_homeworlds(j, battle);
    EACH_PLANNED_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        read_plan(j, side);
        ready_skills(j, side);
    }
    EACH_PLANNED_SIDE (side, battle) {
        seal(j, set_of(side->faction));
        check_leader(j, battle, side);
        check_plan_details(j, battle, side);
    }
    gather_plans(j, battle);
    EACH_SIDE (side, battle) {
        reveal_plan(j, side);
    }
    EACH_SIDE (side, battle) {
        side->leader_value = leader_info(side->leader)->strength;
        zoal_copies_foe(j, side);
    }
}

/* What is claimed for the fighting itself cannot happen when there is none. */
static void cut_short(Judgment *j, Battle *battle)
{
    static const Question LATE[] = {QUESTION_PORTABLE_SNOOPER, QUESTION_DIPLOMAT, QUESTION_POISON_TOOTH};
    const Say *why = SAY(RULE_BATTLE_RESOLUTION_ORDER,
                         "the battle is settled before weapons strike or totals are compared");
    EACH_SIDE (side, battle) {
        for (size_t i = 0; i < COUNT_OF(LATE); i++)
            rule_out(j, side->faction, LATE[i], NO_FACTION, why);
        /* The Tooth is in the plan, so its owner could not know that the question would never come. */
        if (side->weapon == CARD_POISON_TOOTH)
            moot(j, side->faction, QUESTION_POISON_TOOTH);
    }
    rule_out(j, ECAZ, QUESTION_SPECIAL_KARAMA, NO_FACTION, why);
}

void resolve_battle(Judgment *j, Battle *battle)
{
    call_traitors(j, battle);
    if (battle->ending == ENDING_FOUGHT && explodes(battle))
        detonate(j, battle);
    if (battle->ending != ENDING_FOUGHT) {
        cut_short(j, battle);
    } else {
        ready_weapons(j, battle);
        strike(j, battle);
        decide_winner(j, battle);
    }
    result_of(j)->winner = battle->winner ? battle->winner->faction : NO_FACTION;
    result_of(j)->winner_known = true;
}

void settle_accounts(Judgment *j, Battle *battle)
{
    pay_for_leaders(j, battle);
    take_losses(j, battle);
    pay_support(j, battle);
    EACH_SIDE (side, battle) {
        stronghold_income(j, battle, side);
    }
    jacurutu_income(j, battle);
    settle_cards(j, battle);
    EACH_SIDE (side, battle) {
        tie_leader(j, battle, side);
    }
}

static void after_battle(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        smuggler_plunder(j, battle, side);
    }
    sandmaster_spice(j, battle);
    rihani_decipherer(j, battle);
    if (battle->winner)
        capture_tech_token(j, battle->winner->faction, battle->loser->faction);
    const bool caladan_is_last = caladan_awaits_face_dancer(j, battle);
    if (!caladan_is_last)
        caladan_sends_force(j, battle);
    const bool capture_first = audit_awaits_capture(j, battle);
    if (!capture_first)
        choam_audit(j, battle);
    choam_secret_ally(j, battle);
    moritani_assassinate(j, battle);
    harkonnen_capture(j, battle);
    if (capture_first)
        choam_audit(j, battle);
    tleilaxu_face_dancer(j, battle);
    /* Asking again puts the ruling on Caladan's step, where a private one of the Tleilaxu may have taken it.
     */
    if (caladan_is_last && caladan_awaits_face_dancer(j, battle))
        caladan_sends_force(j, battle);
    EACH_SIDE (side, battle) {
        if (side->no_field_place)
            no_field_forces_appear(j, side->no_field_place, side->no_field_forces);
    }
}

static void go_home(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        return_used_captive(j, battle, side);
        if (side->leader == LEADER_DUKE_VIDAL)
            vidal_after_battle(j, side->faction);
    }
    if (battle->winner && is_native(battle, battle->loser->faction))
        homeworld_conquered(j, battle->territory, battle->winner->faction);
    if (battle->winner && opponents_in(j, battle->winner->faction, battle->territory))
        say(j, SAY(RULE_BATTLE_SEVERAL_FACTIONS, "{0} must still fight {1} {3} {2}, with a fresh plan",
                   FACTION(battle->winner->faction),
                   FACTIONS(opponents_in(j, battle->winner->faction, battle->territory)),
                   TERRITORY(battle->territory), in_or_on(battle)));
}

/* The two who last used the Battle Wheels dial the next storm. */
static void hand_over_wheels(Judgment *j, const Battle *battle)
{
    note_storm_dialers(j, set_of(battle->sides[0].faction) | set_of(battle->sides[1].faction));
}

void close_battle(Judgment *j, Battle *battle)
{
    EACH_SIDE (side, battle) {
        discharge_commitments(j, battle, side);
    }
    go_home(j, battle);
    hand_over_wheels(j, battle);
    pass_battle_turn(j);
    set_clock(j, MOMENT_BATTLE_CHOICE);
}

void judge_battle(Judgment *j, const Terms *terms)
{
    Battle battle = {0};
    rule_out_reactions(j, "revealing a No-Field or placing forces in a battle");
    muster(j, &battle, terms);
    if (!now(j)->leaders[LEADER_DUKE_VIDAL].held_by)
        vidal_follows_occupation(j);
    before_plans(j, &battle);
    make_plans(j, &battle);
    juice_of_sapho(j, &battle);
    resolve_battle(j, &battle);
    settle_accounts(j, &battle);
    after_battle(j, &battle);
    close_battle(j, &battle);
}

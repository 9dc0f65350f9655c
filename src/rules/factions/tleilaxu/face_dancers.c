/* The Tleilaxu's Face Dancers, and Zoal. */
#include "judge/seal.h"
#include "rules/entry/passage.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/setup/powers.h"

/* The first Face Dancers. */

void draw_face_dancers(Judgment *j)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_CARDS;
    shuffle_traitors(j,
                     SAY(rule, "the Tleilaxu get no traitors; the deck is shuffled for their Face Dancers"));
    amend(j, UNDER(rule))->factions[TLEILAXU].face_dancers_known = true;
    for (int i = 0; i < faction_info(TLEILAXU)->face_dancers; i++)
        deal_traitor(j, TLEILAXU, rule);
}

/* Revealing a Face Dancer after another faction's win. */

enum { FACE_DANCERS = 3 };

/* Gives false, and excuses the claim. Only the Tleilaxu know to expect it. */
static bool bar_reveal(Judgment *j, Leader leader, const Say *why)
{
    Say step = *why;
    if (is_known_traitor(j, TLEILAXU, leader))
        say(j, privately(set_of(TLEILAXU), &step));
    rule_out(j, TLEILAXU, QUESTION_FACE_DANCER, NO_FACTION, why);
    return false;
}

/* The bars that the whole table can see come first, so that the question is feigned only past them. */
static bool may_reveal(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS, timing = RULE_TLEILAXU_FACE_DANCERS_TIMING;
    const Side *winner = battle->winner;
    const Leader leader = winner ? winner->leader : NO_LEADER;
    if (!leader || winner->faction == TLEILAXU ||
        (winner->partner == TLEILAXU && reading(j, RULING_FACE_DANCER_OWN_SIDE) == READING_BARRED))
        return bar_reveal(
            j, leader,
            SAY(timing, "a Face Dancer is revealed only on a leader that has won for another faction"));
    if (!leader_info(leader)->traitor_card)
        return bar_reveal(
            j, leader,
            SAY(RULE_VIDAL_DISC, "{0} has no Traitor Card, and is never a Face Dancer", LEADER(leader)));
    if (is_homeworld(battle->territory) && !is_native(battle, TLEILAXU))
        return bar_reveal(j, leader,
                          SAY(RULES(RULE_HOMEWORLD_TRAITORS, timing), "no Face Dancer can be revealed on {0}",
                              TERRITORY(battle->territory)));
    if (winner->holds_tleilax)
        return bar_reveal(j, leader,
                          SAY(RULE_HOMEWORLD_TLEILAX_OCCUPIED,
                              "Tleilax is occupied, so no Face Dancer can be revealed against {0}",
                              FACTION(winner->faction)));
    if (might_hold_traitor(j, TLEILAXU, leader))
        return true;
    feign_question(j, TLEILAXU, QUESTION_FACE_DANCER,
                   SAY(rule, "do the Tleilaxu reveal {0} as a Face Dancer?", LEADER(leader)));
    return bar_reveal(j, leader, SAY(rule, "{0} is not an unrevealed Face Dancer", LEADER(leader)));
}

static FactionSet replaced(Judgment *j, const Side *winner)
{
    const bool alone = winner->partner && reading(j, RULING_OCCUPY_FACE_DANCER) == READING_FIGHTER_ONLY;
    return alone ? set_of(winner->faction) : members_of(winner);
}

static int count_survivors(Judgment *j, const Battle *battle)
{
    int count = 0;
    EACH_IN_SET (faction, replaced(j, battle->winner)) {
        count += group_tokens(troops_of(j, battle, faction));
    }
    return count;
}

/* From reserves, as the question offers them. */
static int most_replacements(Judgment *j, const Battle *battle)
{
    const Passage one = {.way = WAY_FACE_DANCER,
                         .by = TLEILAXU,
                         .from = departure_from(PLACE_RESERVES, regulars(1)),
                         .to = foothold_of(j, battle, battle->winner->faction)};
    const int most = least(count_survivors(j, battle), forces_at(j, TLEILAXU, PLACE_RESERVES).regular);
    return most && !is_native(battle, TLEILAXU) && is_barred(j, one, &(Say){0}) ? 0 : most;
}

static const Answer *decide(Judgment *j, const Battle *battle)
{
    const Leader leader = battle->winner->leader;
    if (!is_known_traitor(j, TLEILAXU, leader)) {
        const Answer *answer = claimed(j, TLEILAXU, QUESTION_FACE_DANCER);
        assume(
            j, &facts_of(j, TLEILAXU)->face_dancers,
            NOTE(answer ? "{0} is a Face Dancer" : "{0} is not revealed as a Face Dancer", LEADER(leader)));
        return answer;
    }
    /* Whatever is said or assumed in counting them would tell that there is something to reveal. */
    seal(j, set_of(TLEILAXU));
    const int most = most_replacements(j, battle);
    end_seal(j);
    Ask *q = question(j, TLEILAXU, QUESTION_FACE_DANCER,
                      SAY(RULE_TLEILAXU_FACE_DANCERS,
                          "do the Tleilaxu reveal {0} as a Face Dancer, and put in how many forces?",
                          LEADER(leader)));
    for (int count = 0; count <= most; count++)
        offer_terms(q, &(Terms){.forces = regulars(count), .forces_known = true});
    offer(q, REPLY_PASS);
    accept_any(q);
    const Answer *answer = ask(q);
    return answer->word ? NULL : answer;
}

/* `forces` come from reserves, unless `from` is a single place. */
static Origin sources_of(Judgment *j, const Terms *terms)
{
    Origin from = terms->from;
    if (!group_size(terms->forces))
        return from;
    if (from.count == ORIGIN_PARTS)
        bad_case(j, &terms->forces,
                 NOTE("a group sets out from at most {0} places, and the reserves are one more",
                      NUMBER(ORIGIN_PARTS)),
                 "leave out `forces`, or one of the places under `from`");
    from.parts[from.count].place = from.place ? from.place : PLACE_RESERVES;
    from.parts[from.count++].forces = terms->forces;
    return from;
}

static void check_replacements(Judgment *j, const Battle *battle, const Terms *terms, int room)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_FORCES;
    const Origin from = sources_of(j, terms);
    int count = 0;
    for (int i = 0; i < from.count; i++) {
        count += group_size(from.parts[i].forces);
        require(j, from.parts[i].place == PLACE_RESERVES || !is_homeworld(territory_of(from.parts[i].place)),
                SAY(rule, "the forces come from reserves or from Arrakis, not from {0}",
                    PLACE(from.parts[i].place)));
    }
    require(j, count <= room,
            SAY(rule, "the Tleilaxu put in {0} forces, but only {1} [1:is|are] sent home", NUMBER(count),
                NUMBER(room)));
    require(j, !terms->to || territory_of(terms->to) == battle->territory,
            SAY(rule, "the forces go into {0}, where the battle was", TERRITORY(battle->territory)));
}

static void replace_winner(Judgment *j, const Battle *battle, const Terms *terms)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_FORCES;
    const Origin from = sources_of(j, terms);
    Place to = is_native(battle, TLEILAXU) ? PLACE_RESERVES : terms->to;
    check_replacements(j, battle, terms, count_survivors(j, battle));
    EACH_IN_SET (faction, replaced(j, battle->winner)) {
        const Group left = troops_of(j, battle, faction);
        to = to && !lacks_sector(to) ? to : foothold_of(j, battle, faction);
        if (group_size(left))
            move_troops(j, battle, faction, left, PLACE_RESERVES,
                        SAY(rule, "{0} [0:sends|send] {1} back to reserves", FACTION(faction),
                            FORCES(faction, left)));
    }
    Passage passage = {
        .way = WAY_FACE_DANCER, .by = TLEILAXU, .from = departure_by_parts(&from), .to = to, .rule = rule};
    List places = {0};
    for (int i = 0; i < passage.from.count; i++)
        list_append(&places, passage.from.places[i]);
    passage.step = SAY(rule, "the Tleilaxu put {0} from {1} into {2}; that is no shipment or move",
                       FORCES(TLEILAXU, passage.from.forces), LISTED(VOCABULARY_PLACE, places),
                       TERRITORY(battle->territory));
    if (places.count)
        pass_forces(j, &passage, STAGE_ENTERED);
}

static void renew_if_all_revealed(Judgment *j)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_CARDS;
    const FactionFacts *facts = facts_of(j, TLEILAXU);
    const List revealed = facts->revealed_face_dancers;
    if (facts->face_dancers_known ? facts->face_dancers.count > 0 : revealed.count < FACE_DANCERS)
        return;
    amend(j, SAY(rule, "that was the last Face Dancer, so all three are shuffled into the Traitor Deck"))
        ->factions[TLEILAXU]
        .revealed_face_dancers = (List){0};
    for (int i = 0; i < revealed.count; i++)
        return_traitor(j, revealed.items[i], UNDER(rule));
    for (int i = 0; i < FACE_DANCERS; i++)
        deal_traitor(j, TLEILAXU, rule);
}

void tleilaxu_face_dancer(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS;
    const Answer *answer = playing(j, TLEILAXU) && may_reveal(j, battle) ? decide(j, battle) : NULL;
    if (!answer)
        return;
    const Leader leader = battle->winner->leader;
    break_seals(j);
    swap_traitor_card(j, TLEILAXU, leader, NO_LEADER,
                      SAY(RULES(rule, RULE_TLEILAXU_FACE_DANCERS_TIMING),
                          "the Tleilaxu reveal {0} as a Face Dancer; the win and its gains stand",
                          LEADER(leader)));
    list_include(&amend(j, UNDER(leader == LEADER_CHEAP_HERO ? RULE_CARD_CHEAP_HERO_TRAITOR : rule))
                      ->factions[TLEILAXU]
                      .revealed_face_dancers,
                 leader);
    if (betrayed(j, RULE_NEXUS_TLEILAXU_BETRAYAL, true)) {
        say(j,
            SAY(RULE_NEXUS_TLEILAXU_BETRAYAL, "the Face Dancer does nothing, but still counts as revealed"));
    } else {
        if (has_disc(battle->winner))
            kill_leader(j, leader, SAY(rule, "{0} goes to the Tanks, and nobody is paid", LEADER(leader)));
        replace_winner(j, battle, &answer->terms);
        headline(j, NOTE("{0} proves to be a Face Dancer", LEADER(leader)));
    }
    renew_if_all_revealed(j);
}

/* The Tleilaxu's change of one Face Dancer. */

void judge_swap_face_dancer(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_SWAP;
    const List *held = traitor_cards(j, TLEILAXU);
    require(j, (!terms->by || terms->by == TLEILAXU) && taken_as_playing(j, TLEILAXU),
            SAY(rule, "only the Tleilaxu have Face Dancers"));
    require(j, !now(j)->this_phase.face_dancer_swapped,
            SAY(rule, "the Tleilaxu have already changed a Face Dancer in this Mentat Pause"));
    require(j, !held || list_has(held, terms->leader) || list_has(held, LEADER_UNKNOWN),
            SAY(rule, "{0} is not one of the Tleilaxu's unrevealed Face Dancers",
                secret(set_of(TLEILAXU), LEADER(terms->leader))));
    if (!held)
        assume(j, &facts_of(j, TLEILAXU)->face_dancers,
               NOTE("the card given up is an unrevealed Face Dancer"));
    advantage_required(j, TLEILAXU, rule);
    draw_owed_traitors_first(j);
    give_back_traitor(j, TLEILAXU, terms->leader, rule);
    deal_traitor(j, TLEILAXU, rule);
    amend(j, UNDER(rule))->this_phase.face_dancer_swapped = true;
    headline(j, NOTE("the Tleilaxu change one Face Dancer"));
}

/* Zoal is worth as much as the leader whom he faces. */

void zoal_copies_foe(Judgment *j, Side *side)
{
    const Side *foe = side->foe;
    if (!leader_info(side->leader)->copies_strength)
        return;
    side->leader_value = leader_info(foe->leader)->strength;
    say(j, SAY(RULE_TLEILAXU_ZOAL,
               has_disc(foe) ? "{0} copies {2}, and is worth {1}"
                             : "{0} has no leader disc to copy, and is worth {1}",
               LEADER(side->leader), NUMBER(side->leader_value), LEADER(foe->leader)));
}

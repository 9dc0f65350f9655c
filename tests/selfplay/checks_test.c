/* Each check passes a true outcome, and fails the same outcome once it is doctored. */
#include <string.h>

#include "input/reading.h"
#include "rules/judge.h"
#include "selfplay/match.h"

static Inspector inspector;
static Case proposal;
static Report report;
static Outcome *const outcome = &report.outcome;

static void release(void)
{
    inspector_free(&inspector);
    report_free(&report);
}

TestSuite(doctored, .fini = release);

static void judge_text(const char *text)
{
    proposal = *case_of(text);
    report_judge(&report, &proposal);
}

/* A shipment in a game where every card and token is known. */
static void judge_shipment(void)
{
    static Action shipment = {
        .kind = DO_SHIP,
        .terms = {.by = EMPEROR, .to = PLACE_CARTHAG, .forces = {.regular = 3}, .forces_known = true}};
    proposal = *case_with("players: [emperor, ecaz, moritani]\nmodules: [tech-tokens]\n"
                          "factions: {emperor: {seat: 2}, ecaz: {seat: 5}, moritani: {seat: 8}}\n"
                          "action: {do: set-up}\n",
                          (Overrides){.seeded = true, .seed = 1});
    Tally tally = {0};
    Match *match = match_begin(1, &(Sampling){0}, &tally);
    match->table = proposal;
    cr_assert(try_action(match, proposal.actions[0]));
    proposal = (Case){.position = match->table.position, .actions = &shipment, .action_count = 1};
    match_free(match);
    proposal.position.phase = PHASE_SHIPMENT_AND_MOVEMENT;
    proposal.position.storm = 1;
    list_add(&proposal.position.factions[EMPEROR].tech, TECH_AXLOTL_TANKS);
    report_judge(&report, &proposal);
    cr_assert_eq(outcome->verdict, VERDICT_LEGAL);
}

static void assert_holds(bool holds)
{
    cr_assert(holds && !inspector.finding.found, "%s", text_chars(&inspector.finding.what));
}

static void assert_finds(bool holds, Property property, const char *words)
{
    cr_assert(!holds, "nothing was found, where `%s` was expected", words);
    cr_assert_eq(inspector.finding.property, property);
    cr_assert(strstr(text_chars(&inspector.finding.what), words), "%s", text_chars(&inspector.finding.what));
    finding_free(&inspector.finding);
}

/* Puts the outcome right again afterwards. */
static void assert_not_conserved(const char *words)
{
    assert_finds(check_conservation(&inspector, &proposal, outcome), PROPERTY_CONSERVATION, words);
    report_judge(&report, &proposal);
    assert_holds(check_conservation(&inspector, &proposal, outcome));
}

Test(doctored, forces_cards_and_leaders_are_conserved)
{
    judge_shipment();
    Position *after = &outcome->position;
    after->board[PLACE_CARTHAG].forces[EMPEROR].regular++;
    assert_not_conserved("`emperor` has 21 regular");
    pile_take(&after->decks.treachery, 0);
    assert_not_conserved("is counted");
    list_add(&after->factions[ECAZ].traitors, after->decks.traitor.items[0]);
    assert_not_conserved("is counted 2 times, not 1");
    pile_take(&after->decks.spice, 0);
    assert_not_conserved("is counted");
    after->leaders[LEADER_BASHAR].in_tanks = true;
    assert_not_conserved("`bashar` has lost count of its deaths");
    after->leaders[LEADER_BASHAR].held_by = HARKONNEN;
    assert_not_conserved("`bashar` is in a game without its faction");
}

Test(doctored, tokens_are_conserved)
{
    judge_shipment();
    Position *after = &outcome->position;
    after->board[PLACE_CARTHAG].ambassador = AMBASSADOR_ECAZ;
    assert_not_conserved("`ecaz` is counted 2 times");
    list_remove(&after->factions[MORITANI].terror_supply, TERROR_ROBBERY);
    assert_not_conserved("`robbery` is counted 0 times");
    after->factions[EMPEROR].tech = (List){0};
    assert_not_conserved("`axlotl-tanks` is counted 0 times");
    after->board[PLACE_CARTHAG].forces[RICHESE].no_field = NO_FIELD_3;
    assert_not_conserved("No-Field");
}

Test(doctored, spice_moves_only_by_cited_steps)
{
    judge_shipment();
    assert_holds(check_spice(&inspector, &proposal, outcome));
    outcome->position.factions[EMPEROR].spice++;
    assert_finds(check_spice(&inspector, &proposal, outcome), PROPERTY_SPICE,
                 "factions.emperor.spice is 8, and the steps make it 7");
    outcome->position.factions[EMPEROR].spice--;
    outcome->steps.items[outcome->ledger[0].steps - 1].say.rules[0] = NO_RULE;
    assert_finds(check_spice(&inspector, &proposal, outcome), PROPERTY_SPICE, "no rule cited");
}

Test(doctored, an_illegal_verdict_changes_nothing)
{
    judge_text("factions: {emperor: {spice: 2}}\n" SHIPMENT);
    assert_holds(check_standstill(&inspector, &proposal, outcome));
    outcome->position.factions[EMPEROR].spice = 0;
    assert_finds(check_standstill(&inspector, &proposal, outcome), PROPERTY_STANDSTILL, "has changed");
}

Test(doctored, every_option_can_be_taken)
{
    judge_text("game: basic\nplayers: [emperor, bene-gesserit]\n" SHIPMENT);
    cr_assert_eq(outcome->verdict, VERDICT_PENDING);
    assert_holds(check_question(&inspector, &proposal, outcome));
    outcome->pending.options[0].answer.word = REPLY_ACCOMPANY;
    assert_finds(check_question(&inspector, &proposal, outcome), PROPERTY_QUESTIONS, "is refused");
    outcome->pending.option_count = 0;
    assert_finds(check_question(&inspector, &proposal, outcome), PROPERTY_QUESTIONS, "has no options");
}

Test(doctored, a_karama_that_pays_binds_only_its_holder)
{
    judge_text("game: basic\nplayers: [emperor, bene-gesserit]\n"
               "action: {do: ship, by: emperor, to: carthag, forces: 3, karama: emperor}\n");
    cr_assert_eq(outcome->pending.key.who, BENE_GESSERIT);
    outcome->pending.options[0].answer.word = REPLY_ACCOMPANY;
    assert_finds(check_question(&inspector, &proposal, outcome), PROPERTY_QUESTIONS, "is refused");
}

Test(doctored, an_answer_leaves_the_game_as_it_was)
{
    judge_text("players: [emperor, bene-gesserit]\n" SHIPMENT);
    assert_holds(check_same_game(&inspector, &proposal, outcome));
    outcome->pending.options[0].answer.word = REPLY_ACCOMPANY;
    assert_finds(check_same_game(&inspector, &proposal, outcome), PROPERTY_SAME_GAME, "changes the game");
}

Test(doctored, an_answer_made_moot_is_not_refused)
{
    const Choice call = {{EMPEROR, QUESTION_TRAITOR, .occurrence = 1}, {.word = REPLY_CALL}};
    judge_text(
        "board: {carthag: {forces: {emperor: 2, guild: 2}}}\n"
        "action: {do: battle, in: carthag, aggressor: guild, choices: {guild.poison_tooth: use}, plans: "
        "{emperor: {leader: bashar}, guild: {leader: guild-rep, weapon: poison-tooth}}}\n");
    assert_holds(check_moot(&inspector, &proposal, outcome, &call));
    proposal.actions[0].terms.plans[GUILD].weapon = NO_CARD;
    assert_finds(check_moot(&inspector, &proposal, outcome, &call), PROPERTY_MOOT, "makes it moot");
}

Test(doctored, no_option_leads_to_an_error)
{
    judge_text("board: {carthag: {forces: {emperor: 2, guild: 2}}}\n"
               "action: {do: battle, in: carthag, plans: {emperor: {leader: bashar}, guild: {leader: "
               "guild-rep, dial: 1}}}\n");
    cr_assert_eq(outcome->pending.key.question, QUESTION_TABLE_ORDER);
    assert_holds(check_question(&inspector, &proposal, outcome));
    list_remove(&outcome->pending.options[0].answer.terms.factions, GUILD);
    assert_finds(check_question(&inspector, &proposal, outcome), PROPERTY_QUESTIONS, "leads to an error");
}

static void assert_cannot_be_played(const char *words)
{
    Tally tally = {0};
    Match *match = match_begin(1, &(Sampling){0}, &tally);
    match->table = proposal;
    play_turns(match);
    const Finding *finding = &match->inspector.finding;
    cr_assert(strstr(text_chars(&finding->what), words), "%s", text_chars(&finding->what));
    cr_assert_eq(finding->property, PROPERTY_PROGRESS);
    match_free(match);
}

Test(doctored, a_game_that_never_ends_is_found)
{
    judge_shipment();
    proposal.position.turn = (int16_t)(proposal.position.last_turn + 1);
    assert_cannot_be_played("past its last turn");
}

Test(doctored, a_game_that_is_stuck_is_found)
{
    judge_shipment();
    /* The phase cannot end without giving the Emperor more spice than a position can hold. */
    proposal.position.phase = PHASE_MENTAT_PAUSE;
    proposal.position.factions[EMPEROR].spice = proposal.position.factions[EMPEROR].spice_pending = 9000;
    assert_cannot_be_played("is stuck");
}

Test(doctored, a_position_reads_back_and_judges_the_same)
{
    judge_shipment();
    assert_holds(check_round_trip(&inspector, &proposal, outcome));
    outcome->position.factions[EMPEROR].spice++;
    assert_finds(check_round_trip(&inspector, &proposal, outcome), PROPERTY_ROUND_TRIP, "judged otherwise");
    outcome->position.factions[EMPEROR].spice_known = false;
    assert_finds(check_round_trip(&inspector, &proposal, outcome), PROPERTY_ROUND_TRIP, "is not read back");
}

Test(doctored, an_action_is_worded_as_a_sentence_that_reads_back)
{
    judge_shipment();
    Action other = proposal.actions[0];
    assert_holds(check_wording(&inspector, &proposal, &other));
    other.terms.forces.regular++;
    assert_finds(check_wording(&inspector, &proposal, &other), PROPERTY_WORDING, "means something else");
}

Test(doctored, options_offers_all_that_is_legal_and_no_more)
{
    judge_shipment();
    Offers offers = gather_offers(&proposal, EMPEROR, DO_SHIP);
    assert_holds(check_offers(&inspector, &proposal, &offers));
    offers.count = 1;
    assert_finds(check_offers(&inspector, &proposal, &offers), PROPERTY_OFFERS, "is not offered");
    offers.items[0].terms.forces.regular = 20;
    assert_finds(check_offers(&inspector, &proposal, &offers), PROPERTY_OFFERS, "is not legal");
    arena_free(&offers.arena);
}

static Fact emperors(const char *key)
{
    const Field *field = FACTION_FACTS_RECORD.fields;
    while (strcmp(field->key, key) != 0)
        field++;
    return (Fact){field, offsetof(Position, factions[EMPEROR])};
}

Test(doctored, an_omission_changes_nothing_in_silence)
{
    judge_text("factions: {emperor: {spice: 2, hand: []}}\n" SHIPMENT);
    assert_holds(check_omission(&inspector, &proposal, outcome, emperors("spice")));
    assert_holds(check_omission(&inspector, &proposal, outcome, emperors("hand")));
    outcome->verdict = VERDICT_LEGAL;
    assert_finds(check_omission(&inspector, &proposal, outcome, emperors("hand")), PROPERTY_OMISSION,
                 "leaving out `factions.emperor.hand` silently changes the verdict");
    judge_shipment();
    outcome->position.board[PLACE_CARTHAG].spice = 1;
    assert_finds(check_omission(&inspector, &proposal, outcome, emperors("hand")), PROPERTY_OMISSION,
                 "silently changes board.carthag.spice");
}

Test(doctored, a_ruling_that_is_not_decisive_changes_nothing)
{
    judge_text("factions: {ecaz: {spice: 7}}\nleaders: {duke-vidal: tanks}\n"
               "action: {do: revive, by: ecaz, leader: duke-vidal}\n");
    cr_assert(report_consultation(&report, RULING_VIDAL_REVIVAL_CUSTODY)->decisive);
    assert_holds(check_rulings(&inspector, &report));
    for (size_t i = 0; i < report.consultation_count; i++)
        report.consultations[i].decisive = false;
    assert_finds(check_rulings(&inspector, &report), PROPERTY_RULINGS, "is not marked decisive");
    report.consultation_count = 0;
    bool holds = true;
    for (int i = 0; i < 40 && holds; i++)
        holds = check_rulings(&inspector, &report);
    assert_finds(holds, PROPERTY_RULINGS, "was not consulted");
}

Test(doctored, a_view_leaks_nothing)
{
    judge_shipment();
    report_restrict(&report, (Viewer){true, ECAZ});
    assert_holds(check_secrecy(&inspector, &proposal, &report));
    outcome->steps.items[0].say = *NOTE("the Emperor has {0} spice", NUMBER(10));
    assert_finds(check_secrecy(&inspector, &proposal, &report), PROPERTY_SECRECY, "Emperor has 10 spice");
    list_add(&outcome->position.factions[EMPEROR].hand, CARD_LASGUN);
    assert_finds(check_secrecy(&inspector, &proposal, &report), PROPERTY_SECRECY, "secret `hand`");
    outcome->position.leaders[LEADER_THUFIR_HAWAT].held_by = HARKONNEN;
    assert_finds(check_secrecy(&inspector, &proposal, &report), PROPERTY_SECRECY, "secret `captive`");
}

Test(doctored, a_finding_is_a_case_that_judges_the_same)
{
    judge_shipment();
    found(&inspector.finding, PROPERTY_SPICE, &proposal, "an example");
    const Case *example = case_of(text_chars(&inspector.finding.example));
    judge(example, &example->readings, NULL, &inspector.second);
    cr_assert(outcomes_agree(outcome, &inspector.second));
}

Test(doctored, a_position_out_of_reach)
{
    judge_text("action: {do: ship, by: emperor, to: carthag, forces: 2}");
    cr_assert(check_no_warning(&inspector, &proposal, outcome));
    outcome->position.board[PLACE_CARTHAG].spice = 3;
    cr_assert_not(check_no_warning(&inspector, &proposal, outcome));
}

Test(doctored, a_garbled_sentence)
{
    judge_text("action: {do: ship, by: emperor, to: carthag, forces: 2}");
    cr_assert(check_sentences(&inspector, &proposal, outcome));
    const Arg garbled[] = {NUMBER(-1), FACTIONS(0), FORCES(ATREIDES, ((Group){.elite = 1})), CARD(NO_CARD)};
    for (size_t i = 0; i < sizeof garbled / sizeof *garbled; i++) {
        outcome->steps.items[0].say = *NOTE("it has {0}", garbled[i]);
        cr_assert_not(check_sentences(&inspector, &proposal, outcome));
    }
}

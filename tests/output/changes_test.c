#include "analysis/view.h"
#include "output/change_words.h"
#include "output/verdict_json.h"
#include "support/run.h"

static Position before, after;
static Arena arena;
static Text text;

static void release(void)
{
    arena_free(&arena);
    text_free(&text);
}

TestSuite(changes, .fini = release);

static const char *as_json(void)
{
    const Changes changes = changes_between(&before, &after, &arena);
    Guard line;
    json_t *object = begin_json_line(&line);
    put_json_changes(object, &changes);
    write_json(json_object_get(object, "changes"), JSON_COMPACT, &text);
    guard_finish(&line);
    return text_chars(&text);
}

static const char *in_words(void)
{
    const Changes changes = changes_between(&before, &after, &arena);
    Page page = {.out = &text};
    page_changes(&page, &changes, 1, false);
    page_free(&page);
    return text_chars(&text);
}

Test(changes, unknown_spice_changes_by_a_difference)
{
    after.factions[EMPEROR].spice = -5;
    before.factions[GUILD].spice_known = after.factions[GUILD].spice_known = true;
    after.factions[GUILD].spice = 5;
    cr_assert_str_eq(as_json(), "[{\"path\":\"factions.emperor.spice\",\"by\":-5},"
                                "{\"path\":\"factions.guild.spice\",\"from\":0,\"to\":5}]");
}

Test(changes, stating_the_reserves_that_were_implied_is_no_change)
{
    after.factions[ATREIDES].reserves_known = true;
    after.factions[ATREIDES].reserves = regulars(20);
    cr_assert_str_eq(as_json(), "[]");
}

Test(changes, rows_change_as_a_whole_and_a_token_that_goes_is_null)
{
    after.cancelled_count = 1;
    after.cancelled[0] = (Cancellation){RULE_BENE_GESSERIT_INTRUSION, BENE_GESSERIT, SPAN_TURN};
    before.board[PLACE_CARTHAG].ambassador = AMBASSADOR_GUILD;
    cr_assert_str_eq(as_json(),
                     "[{\"path\":\"cancelled\",\"from\":[],\"to\":[{\"rule\":"
                     "\"bene-gesserit.intrusion\",\"faction\":\"bene-gesserit\",\"until\":\"turn\"}]},"
                     "{\"path\":\"board.carthag.ambassador\",\"from\":\"guild\",\"to\":null}]");
}

Test(changes, words_are_grouped_and_leave_out_bookkeeping)
{
    FactionFacts *was = &before.factions[FREMEN], *is = &after.factions[FREMEN];
    was->hand_known = is->hand_known = true;
    list_add(&was->hand, CARD_LASGUN);
    is->spice = 2;
    is->tanks.elite = 1;
    is->this_turn.shipped = true;
    after.leaders[LEADER_STILGAR] = (LeaderFacts){.in_tanks = true, .deaths = 1};
    after.board[PLACE_CARTHAG].forces[EMPEROR] = regulars(5);
    list_add(&before.board[PLACE_CARTHAG].terror, TERROR_ROBBERY);
    cr_assert_str_eq(in_words(), "  Fremen   spice up 2; Fedaykin in the Tanks 0 → 1; hand loses Lasgun\n"
                                 "  Stilgar  goes to the Tanks\n"
                                 "  Carthag  Emperor forces 0 → 5; Robbery is gone\n");
}

static void fill_secrets(Position *position, int spice, Card card, Terror terror, const char *no_field)
{
    position->factions[MORITANI] = (FactionFacts){.spice_known = true, .spice = spice, .hand_known = true};
    list_add(&position->factions[MORITANI].hand, card);
    list_add(&position->board[PLACE_CARTHAG].terror, terror);
    position->board[PLACE_ARRAKEEN].forces[RICHESE].no_field = vocabulary_find(VOCABULARY_NO_FIELD, no_field);
    position->decks.treachery_known = true;
    pile_append(&position->decks.treachery, card);
}

Test(changes, positions_that_differ_in_secrets_look_alike_to_others)
{
    fill_secrets(&before, 3, CARD_LASGUN, TERROR_ATOMICS, "0");
    fill_secrets(&after, 9, CARD_SHIELD, TERROR_ROBBERY, "5");
    redact_position(&before, (Viewer){true, EMPEROR});
    redact_position(&after, (Viewer){true, EMPEROR});
    cr_assert(records_equal(&POSITION_RECORD, &before, &after));
    cr_assert(list_has(&after.board[PLACE_CARTHAG].terror, TERROR_UNKNOWN));
    cr_assert_eq(after.board[PLACE_ARRAKEEN].forces[RICHESE].no_field, NO_FIELD_UNKNOWN);
}

Test(changes, an_owner_sees_its_own_secrets_but_not_the_deck)
{
    fill_secrets(&after, 9, CARD_SHIELD, TERROR_ROBBERY, "5");
    redact_position(&after, (Viewer){true, MORITANI});
    cr_assert_eq(after.factions[MORITANI].spice, 9);
    cr_assert(list_has(&after.board[PLACE_CARTHAG].terror, TERROR_ROBBERY));
    cr_assert_not(after.decks.treachery_known);
    cr_assert(viewer_sees_member(&(Position){0}, (Viewer){true, MORITANI},
                                 offsetof(Position, factions[MORITANI].hand)));
    cr_assert_not(viewer_sees_member(&(Position){0}, (Viewer){true, MORITANI},
                                     offsetof(Position, factions[ECAZ].hand)));
}

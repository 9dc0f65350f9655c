#include <criterion/criterion.h>

#include "model/position.h"

static Position position;

Test(model_position, reserves_are_what_is_left_over)
{
    position.game = GAME_ADVANCED;
    position.board[PLACE_CARTHAG].forces[EMPEROR] = (Group){.regular = 4, .elite = 2};
    position.factions[EMPEROR].tanks = regulars(3);
    cr_expect(group_equal(reserves_of(&position, EMPEROR), (Group){.regular = 8, .elite = 3}));
}

Test(model_position, plain_numbers_may_include_special_forces)
{
    position.game = GAME_ADVANCED;
    position.board[PLACE_CARTHAG].forces[EMPEROR] = regulars(18);
    cr_expect_eq(group_tokens(reserves_of(&position, EMPEROR)), 2);
}

Test(model_position, a_seat_under_the_storm_comes_last)
{
    position.storm = 5;
    position.players = set_as_list(set_of(ATREIDES) | set_of(GUILD) | set_of(ECAZ));
    position.factions[ATREIDES].seat = 5;
    position.factions[GUILD].seat = 2;
    position.factions[ECAZ].seat = 17;
    const List order = order_by_seats(&position);
    cr_assert_eq(order.count, 3);
    cr_expect(order.items[0] == ECAZ && order.items[1] == GUILD && order.items[2] == ATREIDES);
    position.factions[GUILD].seat = 0;
    cr_expect_eq(order_by_seats(&position).count, 0);
}

Test(model_position, a_member_knows_its_path)
{
    Text path = {0};
    record_path(&POSITION_RECORD, offsetof(Position, board[PLACE_OLD_GAP_9].forces[FREMEN]), &path);
    cr_expect_str_eq(text_chars(&path), "board.old-gap/9.forces.fremen");
    text_free(&path);
}

Test(model_position, a_list_is_the_same_whatever_order_it_was_filled_in)
{
    List a = {0}, b = {0};
    list_add(&a, CARD_SHIELD);
    list_add(&a, CARD_LASGUN);
    list_add(&b, CARD_KULON);
    list_add(&b, CARD_LASGUN);
    list_add(&b, CARD_SHIELD);
    list_remove(&b, CARD_KULON);
    cr_expect_arr_eq(&a, &b, sizeof a);
}

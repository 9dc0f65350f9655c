#include <stdio.h>

#include "input/reading.h"

static int dial_of(const char *written)
{
    static char text[200];
    snprintf(text, sizeof text, "action:\n  do: battle\n  plans:\n    guild:\n      dial: %s\n", written);
    return action_of(text)->terms.plans[GUILD].dial;
}

Test(input_values, halves_as_people_write_them)
{
    static const char *const FIVE_HALVES[] = {"2.5", "2,5", "'2,5'", "2½", "2 ½", "2 1/2", "2.50"};
    for (size_t i = 0; i < sizeof FIVE_HALVES / sizeof *FIVE_HALVES; i++)
        cr_assert_eq(dial_of(FIVE_HALVES[i]), 5, "%s", FIVE_HALVES[i]);
    cr_assert_eq(dial_of("½"), 1);
    cr_assert_eq(dial_of("3.0"), 6);
    assert_fault("action: {do: battle, plans: {guild: {dial: 2.25}}}", "a whole number or a half");
    assert_fault("action: {do: battle, plans: {guild: {dial: 2,5}}}", "write a half as 2.5");
}

Test(input_values, numbers_keep_to_their_range)
{
    cr_assert_eq(position_of("storm: '018'")->storm, 18);
    assert_fault("storm: 19", "1:8 `storm` must be from 1 to 18, not 19");
    assert_fault("storm: 4294967299", "must be from 1 to 18");
    assert_fault("storm: 2.5", "takes a whole number, not `2.5`");
    assert_fault("storm: [2]", "not a list");
    assert_fault("factions: {guild: {spice: -1}}", "cannot be negative");
    assert_fault("factions: {guild: {spice: '1,000'}}", "takes a whole number");
}

Test(input_values, zero_is_known_and_a_blank_is_not)
{
    const Position *p = position_of("factions: {guild: {spice: 0, hand: [], nexus_card: false},\n"
                                    "  fremen: {spice: , hand: , nexus_card: }, ecaz: {hand: unknown},\n"
                                    "  choam: {hand: [unknown]}, ixians: {hand: none}}");
    const FactionFacts *guild = &p->factions[GUILD], *fremen = &p->factions[FREMEN];
    cr_assert(guild->spice_known && guild->hand_known && guild->nexus_card_known && !guild->nexus_card);
    cr_assert(!fremen->spice_known && !fremen->hand_known && !fremen->nexus_card_known);
    cr_assert(!p->factions[ECAZ].hand_known);
    cr_assert(p->factions[CHOAM].hand_known && p->factions[CHOAM].hand.items[0] == CARD_UNKNOWN);
    cr_assert(p->factions[IXIANS].hand_known && p->factions[IXIANS].hand.count == 0);
}

Test(input_values, flags)
{
    const Position *p = position_of("this_phase: {done: Yes, nexus: no}");
    cr_assert(p->this_phase.done && p->this_phase.nexus_known && !p->this_phase.nexus);
    assert_fault("this_phase: {done: maybe}", "`true` or `false`, not `maybe`");
}

Test(input_values, lists_are_sorted_unless_ordered)
{
    const Position *p = position_of("order: [guild, atreides]\nplayers: guild, atreides\n"
                                    "decks: {treachery: [shield, lasgun, shield]}");
    cr_assert(p->order.items[0] == GUILD && p->order.items[1] == ATREIDES);
    cr_assert(p->players.items[0] == ATREIDES && p->players.items[1] == GUILD);
    cr_assert(p->decks.treachery.count == 3 && p->decks.treachery.items[1] == CARD_LASGUN);
    assert_fault("order: [guild, Spacing Guild]", "1:16 `guild` is given twice, here as `Spacing Guild`");
}

Test(input_values, a_card_with_commas_is_one_card)
{
    const List *hand = &position_of("factions:\n  guild:\n    hand: La, La, La")->factions[GUILD].hand;
    cr_assert(hand->count == 1 && hand->items[0] == CARD_LA_LA_LA);
}

Test(input_values, groups)
{
    const Position *p = position_of("board: {arrakeen: {troops: {emperor: {Sardaukar: 2, regulars: 3},\n"
                                    "  Ix: {suboids: 4, cyborg: 1}, richese: {no_field: 0}, guild: 6}}}");
    const Group *forces = p->board[PLACE_ARRAKEEN].forces;
    cr_assert(group_equal(forces[EMPEROR], (Group){.regular = 3, .elite = 2}));
    cr_assert(group_equal(forces[IXIANS], (Group){.regular = 4, .elite = 1}));
    cr_assert(group_equal(forces[RICHESE], (Group){.no_field = NO_FIELD_0}));
    cr_assert(group_equal(forces[GUILD], regulars(6)));
    assert_fault("factions: {fremen: {tanks: {sardaukar: 1}}}", "forces of the Emperor, not of the Fremen");
    assert_fault("factions: {fremen: {tanks: {elite: 1, fedaykin: 1}}}", "`elite` is given twice");
    assert_fault("board: {arrakeen: {forces: {richese: {no_field: -3}}}}", "0, 3, 5 or `unknown`");
}

Test(input_values, an_origin_of_several_sectors)
{
    const Origin *from =
        &action_of(
             "action: {do: move, by: guild, to: carthag, from: {Imperial Basin 9: 2, imperial-basin/10: 1}}")
             ->terms.from;
    cr_assert(from->count == 2 && from->parts[0].place == place_in(TERRITORY_IMPERIAL_BASIN, 9));
    cr_assert(from->parts[0].forces.regular == 2 && from->parts[1].forces.regular == 1);
}

Test(input_values, rows_stay_as_written)
{
    const Position *p = position_of("cancelled: [{rule: guild.payment, until: turn}, {rule: ecaz.occupy}]");
    cr_assert(p->cancelled_count == 2 && p->cancelled[0].rule == RULE_GUILD_PAYMENT);
    cr_assert(p->cancelled[0].until == SPAN_TURN && p->cancelled[1].rule == RULE_ECAZ_OCCUPY);
    cr_assert_eq(position_of("cancelled: {rule: guild.payment}")->cancelled_count, 1);
}

Test(input_values, alliances)
{
    cr_assert(are_allied(position_of("alliances: [[atreides, fremen], [BG, guild]]"), GUILD, BENE_GESSERIT));
    cr_assert(are_allied(position_of("alliances: [atreides, fremen]"), FREMEN, ATREIDES));
    assert_fault("alliances: [[atreides, fremen], [guild, fremen]]", "1:41 `fremen` is in two alliances");
    assert_fault("alliances: [[guild, guild]]", "its own ally");
    assert_fault("alliances: [[guild, fremen, ecaz]]", "a pair of factions");
}

Test(input_values, a_word_for_a_record)
{
    cr_assert(position_of("leaders: {Stilgar: Tanks}")->leaders[LEADER_STILGAR].in_tanks);
    assert_fault("leaders: {stilgar: dead}", "takes `tanks` or a map");
}

Test(input_values, a_fact_of_one_faction)
{
    assert_fault("factions: {guild: {forces_lost: 3}}", "1:20 `forces_lost` belongs to Atreides alone");
}

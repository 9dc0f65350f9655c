#include "output/sentence.h"

#include <criterion/criterion.h>

static const Viewer PUBLIC = {true, NO_FACTION};

static void expect_words(const Say *say, Viewer viewer, const char *expected)
{
    Text text = {0};
    word_sentence(say, viewer, &text);
    cr_expect_str_eq(text_chars(&text), expected);
    text_free(&text);
}

Test(sentence, a_faction_is_singular_unless_its_name_is_plural)
{
    const char *template = "{0} [0:pays|pay] {1} spice for {0:its} shipment, as {0:it} must";
    expect_words(NOTE(template, FACTION(EMPEROR), NUMBER(5)), ALL_SEEING,
                 "The Emperor pays 5 spice for its shipment, as it must.");
    expect_words(NOTE(template, FACTION(FREMEN), NUMBER(0)), ALL_SEEING,
                 "The Fremen pay 0 spice for their shipment, as they must.");
}

Test(sentence, names_have_a_possessive_a_bare_form_and_an_id)
{
    expect_words(
        NOTE("{0's} {1's} {0:name} {0:id} {2}", FACTION(GUILD), FACTION(IXIANS), FACTION(NO_FACTION)),
        ALL_SEEING, "The Guild's the Ixians' Spacing Guild guild the Bank.");
    expect_words(NOTE("{0:id} is unknown", FACTION(GUILD)), ALL_SEEING, "Guild is unknown.");
}

Test(sentence, forces_are_named_in_the_factions_own_terms)
{
    expect_words(NOTE("{0}", FORCES(FREMEN, ((Group){3, 1, 0, 0}))), ALL_SEEING, "3 forces and 1 Fedaykin.");
    expect_words(NOTE("{0}", FORCES(IXIANS, ((Group){1, 2, 0, 0}))), ALL_SEEING, "1 Suboid and 2 Cyborgs.");
    expect_words(NOTE("{0} [0:lands|land]", FORCES(BENE_GESSERIT, ((Group){.advisors = 1}))), ALL_SEEING,
                 "1 advisor lands.");
    expect_words(NOTE("{0} [0:lands|land]", FORCES(ECAZ, regulars(0))), ALL_SEEING, "No forces land.");
}

Test(sentence, lists_numbers_and_halves_agree)
{
    const FactionSet three = set_of(ATREIDES) | set_of(EMPEROR) | set_of(MORITANI);
    expect_words(NOTE("{0} [0:wins|win]", FACTIONS(three)), ALL_SEEING,
                 "Atreides, the Emperor and Moritani win.");
    expect_words(NOTE("{0} [0:wins|win]", FACTIONS(set_of(ECAZ))), ALL_SEEING, "Ecaz wins.");
    expect_words(NOTE("it keeps {0}", CARDS((List){0})), ALL_SEEING, "It keeps nothing.");
    expect_words(NOTE("{0} [0:card|{0:id} cards] at {1}", NUMBER(1), HALVES(7)), ALL_SEEING,
                 "1 card at 3.5.");
}

Test(sentence, a_question_keeps_its_mark_and_stray_brackets_stay)
{
    expect_words(NOTE("is {x} [it] {0?", NUMBER(1)), ALL_SEEING, "Is {x} [it] {0?");
}

Test(sentence, a_hidden_argument_gives_nothing_away)
{
    const FactionSet owner = set_of(HARKONNEN);
    const Say *say = NOTE("it takes {0}, {1} and {2} [2:token|tokens]", secret(owner, CARD(CARD_LASGUN)),
                          secret(owner, LEADER(LEADER_DUNCAN_IDAHO)), secret(owner, NUMBER(1)));
    expect_words(say, PUBLIC, "It takes a card, a leader and some tokens.");
    expect_words(say, (Viewer){true, ATREIDES}, "It takes a card, a leader and some tokens.");
    expect_words(say, (Viewer){true, HARKONNEN}, "It takes Lasgun, Duncan Idaho and 1 token.");
}

Test(sentence, only_richese_is_told_a_no_fields_value)
{
    const Group token = {.no_field = vocabulary_find(VOCABULARY_NO_FIELD, "3")};
    expect_words(NOTE("{0}", FORCES(RICHESE, token)), PUBLIC, "A No-Field token.");
    expect_words(NOTE("{0}", FORCES(RICHESE, token)), (Viewer){true, RICHESE}, "A No-Field token (3).");
}

Test(sentence, a_choice_reads_as_its_answer)
{
    const Choice choice = {{MORITANI, QUESTION_TERROR, EMPEROR, 1}, {.word = REPLY_REVEAL}};
    expect_words(NOTE("{0} is not open", CHOICE(&choice)), ALL_SEEING, "\"Reveal\" is not open.");
}

Test(sentence, the_summary_joins_the_last_actions_headlines)
{
    Step headlines[] = {{*NOTE("an earlier one"), 0}, {*NOTE("one ships"), 2}, {*NOTE("another robs it"), 2}};
    static Outcome outcome;
    outcome = (Outcome){.action_index = 2, .headlines = {headlines, 3}};
    Text text = {0};
    word_summary(&outcome, 3, ALL_SEEING, &text);
    cr_expect_str_eq(text_chars(&text), "All 3 actions are legal; one ships; another robs it.");
    text_free(&text);
}

Test(sentence, a_hidden_number_fits_the_words_around_it)
{
    const Arg amount = secret(set_of(EMPEROR), NUMBER(7));
    expect_words(NOTE("it takes half of {0's} {1} spice: {1}", FACTION(EMPEROR), amount), PUBLIC,
                 "It takes half of the Emperor's undisclosed spice: an undisclosed amount.");
}

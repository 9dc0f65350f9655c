#include "input/reading.h"

#define CHOOSING(choices) "action: {do: ship, by: emperor, to: carthag, choices: " choices "}"

static void assert_key(const Choice *choice, const char *expected)
{
    Text key = {0};
    choice_key_text(&choice->key, &key);
    cr_assert_str_eq(text_chars(&key), expected);
    text_free(&key);
}

Test(input_actions, the_action_decides_a_shared_key)
{
    cr_assert_eq(action_of("action: {do: place-terror, token: robbery, in: carthag}")->terms.terror,
                 TERROR_ROBBERY);
    cr_assert_eq(action_of("action: {do: place-ambassador, token: guild, in: carthag}")->terms.ambassador,
                 AMBASSADOR_GUILD);
    assert_fault("action: {do: finish, by: guild, dial: 2}", "unknown key `dial` in the action `finish`");
}

Test(input_actions, required_terms)
{
    assert_fault("action:\n  do: ship\n  by: emperor", "2:7 the action `ship` needs `to`");
    assert_fault("action: {do: finish, by: none}", "needs `by`");
    assert_fault("action: {by: guild}", "does not say what is done");
    cr_assert_eq(action_of("action: collect")->kind, DO_COLLECT);
}

Test(input_actions, one_or_several)
{
    const Case *proposal = case_of("actions: [{do: finish, by: guild}, {do: end-phase}]");
    cr_assert(proposal->action_count == 2 && proposal->actions[1].kind == DO_END_PHASE);
    assert_fault(SHIPMENT "actions: [{do: collect}]", "2:1 a case has `action` or `actions`, not both");
}

Test(input_actions, choice_keys_flat_and_nested)
{
    const Action *action =
        action_of(CHOOSING("{Moritani.Terror.BG.2: Reveal, chance.card.2: shield,"
                           " moritani: {terror: {guild: pass}, robbery: card}, table: {order: guild}}"));
    cr_assert_eq(action->choice_count, 5);
    assert_key(&action->choices[0], "moritani.terror.bene-gesserit.2");
    assert_key(&action->choices[1], "chance.card.2");
    assert_key(&action->choices[2], "moritani.terror.guild");
    assert_key(&action->choices[3], "moritani.robbery");
    assert_key(&action->choices[4], "table.order");
    cr_assert_eq(action->choices[0].answer.word, REPLY_REVEAL);
    cr_assert_eq(action->choices[1].answer.terms.card, CARD_SHIELD);
    cr_assert_eq(action->choices[4].answer.terms.factions.items[0], GUILD);
}

Test(input_actions, an_answer_is_a_word_or_a_value)
{
    const Choice *choices =
        action_of(CHOOSING("{guild.discard: pass, fremen.discard: [], fremen.losses: {fedaykin: 1}}"))
            ->choices;
    cr_assert_eq(choices[0].answer.word, REPLY_PASS);
    cr_assert(!choices[1].answer.word && choices[1].answer.terms.cards.count == 0);
    cr_assert(choices[2].answer.terms.forces_known && choices[2].answer.terms.forces.elite == 1);
}

Test(input_actions, wrong_choices)
{
    assert_fault(CHOOSING("{guild.terror: reveal}"),
                 "for Moritani alone, not for the Guild | did you mean `moritani.terror`?");
    assert_fault(CHOOSING("{terror: reveal}"), "`moritani.terror`");
    assert_fault(CHOOSING("{moritani.terror: explode}"),
                 "the answer is `reveal`, `offer-alliance` or `pass`");
    assert_fault(CHOOSING("{guild.discard: pas}"), "did you mean `pass`?");
    assert_fault(CHOOSING("{moritani.terror: pass, moritani.terror.1: pass}"),
                 "`moritani.terror` is answered twice");
    assert_fault(CHOOSING("{moritani.terror.0: pass}"), "from 1 to 99");
    assert_fault(CHOOSING("{moritani.terror.2.guild: pass}"), "`guild` cannot follow");
    assert_fault(CHOOSING("{moritani: pass}"), "names no question");
    assert_fault(CHOOSING("{chance.card: none}"), "is not an answer");
}

Test(input_actions, members_are_located)
{
    const Case *proposal =
        case_of("storm: 3\naction:\n  do: ship\n  by: emperor\n  to: carthag\n  choices:\n"
                "    guild.discard: shield\n    ecaz.discard: pass\n    choam.discard: pass\n"
                "    fremen.discard: pass\n    ixians.discard: pass\n");
    const Action *action = &proposal->actions[0];
    cr_assert_str_eq(place_of(&proposal->position.storm), "1:8");
    cr_assert_str_eq(place_of(&action->terms.to), "5:7");
    cr_assert_str_eq(place_of(&action->choices[0]), "7:5");
    cr_assert_str_eq(place_of(&action->choices[0].answer.terms.cards), "7:20");
    cr_assert_str_eq(place_of(&action->choices[4]), "11:5");
    cr_assert_str_eq(place_of(&action->terms.forces), "3:7");
    cr_assert_str_eq(place_of(&proposal->position.turn), "3:7");
    cr_assert_str_eq(place_of(NULL), "3:7");
}

#include "output/values.h"

#include "input/reader.h"
#include "output/case_file.h"
#include "output/markup/escape.h"
#include "output/position_yaml.h"
#include "support/run.h"

static Text text;
static Position position;

static void release(void)
{
    text_free(&text);
}

TestSuite(values, .fini = release);

static const char WHOLE_TABLE[] =
    "game: advanced\nturn: 3\nstorm: 4\norder: [richese, ecaz, fremen, moritani, bene-gesserit]\n"
    "rulings: {ambassador-terror-order: terror-first}\nalliances: [[ecaz, fremen]]\n"
    "this_phase: {nexus: false, worms: []}\n"
    "cancelled: [{rule: bene-gesserit.intrusion, faction: bene-gesserit, until: phase}]\n"
    "factions:\n"
    "  fremen: {spice: 0, hand: [], tanks: {regular: 2, elite: 1}, this_turn: {moves: 1}}\n"
    "  ecaz: {hand: [lasgun, unknown, shield], traitors: [stilgar], reserves: 0, revival_cycle: {returned: "
    "[]},\n"
    "         ambassadors: {supply: [ecaz, guild, choam], used: [emperor]}}\n"
    "leaders: {stilgar: tanks}\n"
    "board:\n"
    "  imperial-basin/9: {forces: {richese: {no_field: 0}, bene-gesserit: {advisors: 2}}, spice: 6}\n"
    "  carthag: {terror: [unknown]}\n"
    "decks: {treachery: [karama, kulon], spice_discard: []}\n";

static Position position_in(const char *bytes)
{
    const Overrides overrides = {.action_optional = true};
    CaseReader *reader = case_reader_of_bytes("test", bytes, strlen(bytes), &overrides);
    const Case *proposal;
    Diagnostic error = {0};
    cr_assert_eq(case_reader_next(reader, &proposal, &error), READ_CASE, "%s in:\n%s", error.cause, bytes);
    const Position read = proposal->position;
    case_reader_close(reader);
    return read;
}

Test(values, a_position_reads_back_the_same_in_every_notation)
{
    position = position_in(WHOLE_TABLE);
    for (int as_json = 0; as_json <= 1; as_json++) {
        text_cut(&text, 0);
        if (as_json)
            write_case_file_json(&(Case){0}, &position, &text);
        else
            write_position_yaml(&position, &text);
        const Position again = position_in(text_chars(&text));
        cr_expect(records_equal(&POSITION_RECORD, &position, &again), "%s", text_chars(&text));
    }
}

Test(values, json_keeps_what_is_known_and_only_that)
{
    position = position_in(WHOLE_TABLE);
    position.factions[MORITANI].spice = -3;
    position.factions[ECAZ].nexus_card_known = true;
    write_case_file_json(&(Case){0}, &position, &text);
    json_t *json = run_json(&(Run){text_chars(&text), "", 0}, 0);
    assert_json(
        json, "factions.fremen",
        "{\"spice\":0,\"tanks\":{\"regular\":2,\"elite\":1},\"hand\":[],\"this_turn\":{\"moves\":1}}");
    assert_json(json, "factions.moritani", "{}");
    assert_json(json, "factions.richese", "{}");
    assert_json(json, "factions.ecaz.nexus_card", "false");
    assert_json(json, "players", "(absent)");
    assert_json(json, "leaders", "{\"stilgar\":{\"in_tanks\":true}}");
    assert_json(json, "board.imperial-basin/9.forces.richese", "{\"no_field\":0}");
    assert_json(json, "this_phase", "{\"nexus\":false,\"worms\":[]}");
    assert_json(json, "alliances", "[[\"fremen\",\"ecaz\"]]");
}

Test(values, a_battle_that_nobody_won_has_a_null_winner)
{
    Guard line;
    put_json_result(begin_json_line(&line), "result", &(Result){.winner_known = true});
    end_json_line(&line, &text);
    cr_assert_str_eq(text_chars(&text), "{\"result\":{\"winner\":null}}\n");
}

Test(values, terms_are_written_in_every_shape)
{
    const Place basin = vocabulary_find(VOCABULARY_PLACE, "imperial-basin/9");
    Terms terms = {.from = {.count = 1, .parts = {{basin, {2, 1, 0, 0}}}}, .forces_known = true};
    terms.plans_known[ECAZ] = terms.plans_known[GUILD] = true;
    terms.plans[ECAZ].dial = 5;
    write_value(&(Field){.type = FIELD_RECORD, .record = &TERMS_RECORD}, &terms, &text);
    cr_assert_str_eq(text_chars(&text), "{from: {imperial-basin/9: {regular: 2, elite: 1}}, forces: 0, "
                                        "plans: {guild: {}, ecaz: {dial: 2.5}}}");
}

Test(values, answers_are_as_they_would_be_typed)
{
    write_answer(QUESTION_DISCARD, &(Answer){.word = REPLY_PASS}, &text);
    write_answer(QUESTION_DISCARD, &(Answer){0}, &text);
    write_answer(QUESTION_LOSSES, &(Answer){.terms = {.forces_known = true, .forces.regular = 3}}, &text);
    cr_assert_str_eq(text_chars(&text), "pass[]3");
}

Test(values, jansson_reads_back_any_string)
{
    const char *odd = "\"q\" \\ \n\t\033[31m\177 \xC2\x9B \xE2\x80\xAE\xE2\x80\xAC é \xF0\x9F\x90\x9B";
    json_t *written = json_string(odd);
    write_json(written, 0, &text);
    json_decref(written);
    cr_assert_null(strpbrk(text_chars(&text), "\n\t\033\177\xE2\xC2"));
    json_t *string = json_loads(text_chars(&text), JSON_DECODE_ANY, NULL);
    cr_assert_str_eq(json_string_value(string), odd);
    json_decref(string);
}

Test(values, no_control_character_reaches_a_terminal)
{
    add_escaped(&text, "a\033]0;b\a\nc\xC2\x9B\xFF", FOR_TERMINAL);
    cr_assert_str_eq(text_chars(&text), "a\uFFFD]0;b\uFFFD c\uFFFD\uFFFD");
}

Test(values, markup_and_shell_words_are_made_literal)
{
    add_escaped(&text, "*a* [b](c) <i> @all", FOR_MARKDOWN);
    cr_expect_str_eq(text_chars(&text), "\\*a\\* \\[b\\](c) \\<i\\> \\@\u200Ball");
    text_cut(&text, 0);
    text_add(&text, "x k={a: it's}");
    shell_quote_from(&text, 2);
    cr_expect_str_eq(text_chars(&text), "x 'k={a: it'\\''s}'");
}

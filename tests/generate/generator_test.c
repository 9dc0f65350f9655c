/* The generator refuses a catalogue that a verdict could not be trusted to cite. */
#include <stdio.h>
#include <stdlib.h>

#include "support/run.h"

static const char DECLARATIONS[] =
    "vocabularies:\n"
    "  - {name: Source, noun: source, from: sources}\n"
    "  - name: Rule\n"
    "    noun: rule\n"
    "    from: rules\n"
    "    keys: id aliases sources rests_on\n"
    "    columns: [{id: sources, at: sources/source, type: id, of: Source, list: true, required: true}]\n"
    "sources:\n"
    "  - {id: faq, kind: publisher, pages: 9}\n"
    "  - {id: cards, kind: publisher, seen: [Lasgun, Shield]}\n"
    "  - {id: bot, kind: engine}\n";

#define PAGE "{source: faq, at: p. 9, via: bot}"

static void name_generator(void)
{
    char *generator = realpath(getenv("MENTAT_GENERATOR"), NULL);
    cr_assert_not_null(generator);
    setenv("GENERATOR", generator, 1);
    free(generator);
}

static Run generate(const char *rules)
{
    name_generator();
    scratch_file("declarations.yaml", DECLARATIONS);
    scratch_file("rules.yaml", rules);
    return run_shell(NULL, "\"$GENERATOR\" . declarations.yaml rules.yaml");
}

Test(generator, makes_a_constant_of_each_id)
{
    const Run run = generate("rules: [{id: storm.first, sources: [" PAGE "]}]\n");
    assert_status(run, 0);
    assert_has(file_contents(scratch_path("ids.h")), "RULE_STORM_FIRST,");
    assert_has(file_contents(scratch_path("tables.c")), "SOURCE_FAQ");
}

Test(generator, refuses_a_duplicate_id)
{
    const Run run = generate("rules:\n  - {id: a, sources: [" PAGE "]}\n  - {id: a, sources: [" PAGE "]}\n");
    assert_status(run, 1);
    assert_has(run.err, "rules.yaml:3: error: duplicate id `a`, first given at rules.yaml:2");
}

Test(generator, refuses_an_id_that_is_an_alias_of_another)
{
    const Run run = generate("rules:\n  - {id: ixians, aliases: [Vernius], sources: [" PAGE "]}\n"
                             "  - {id: vernius, sources: [" PAGE "]}\n");
    assert_status(run, 1);
    assert_has(run.err, "rules.yaml:3: error: the id `vernius` is also a name or alias of `ixians`");
}

Test(generator, lets_two_ids_share_an_alias)
{
    assert_status(generate("rules:\n  - {id: grieu, aliases: [Kronos], sources: [" PAGE "]}\n"
                           "  - {id: trin, aliases: [Kronos], sources: [" PAGE "]}\n"),
                  0);
}

Test(generator, refuses_an_unknown_reference)
{
    const Run run = generate("rules:\n  - {id: a, sources: [{source: rumour}]}\n");
    assert_status(run, 1);
    assert_has(run.err, "rules.yaml:2: error: unknown source `rumour`");
}

Test(generator, refuses_a_rule_without_a_source)
{
    const Run run = generate("rules:\n  - {id: a, sources: []}\n");
    assert_status(run, 1);
    assert_has(run.err, "`a` has no sources");
}

Test(generator, refuses_a_misspelt_key)
{
    const Run run = generate("rules:\n  - {id: a, sources: [" PAGE "], karma: none}\n");
    assert_status(run, 1);
    assert_has(run.err, "unknown key `karma`");
}

Test(generator, the_shortest_case_that_itself_expects_a_ruling_to_decide_is_taken)
{
    name_generator();
    const Run run =
        run_shell(NULL, "cat > cases.yaml <<'END'\n"
                        "title: longer\nexpect: {decisive: {one: true, two: false}}\n---\n"
                        "title: b\nexpect:\n  decisive:\n    one: true # why\n  verdict: legal\nturn: 2\n"
                        "note: much the longest\n---\n"
                        "title: c\nexpect:\n  decisive:\n    three: true\n    one: true\n---\n"
                        "id: d\nexpect:\n  readings: {one: {x: {decisive: {one: true}}}}\n"
                        "END\n"
                        "\"$GENERATOR\" --examples . cases.yaml && grep title examples.inc");
    cr_assert_str_eq(run.out, "    {\"one\", \"title: c\\012\"},\n    {\"three\", \"title: c\\012\"},\n",
                     "%s%s", run.out, run.err);
}

static Run cite(const char *citation)
{
    char rules[256];
    snprintf(rules, sizeof rules, "rules: [{id: a, sources: [%s]}]\n", citation);
    return generate(rules);
}

Test(generator, refuses_first_hand_citation_of_what_was_not_seen)
{
    assert_has(cite("{source: faq, at: p. 9}").err, "`faq` was not seen at first hand");
    assert_has(cite("{source: cards, at: 'Lasgun, Distrans'}").err, "`cards` was not seen at first hand");
    assert_has(cite("{source: cards}").err, "`cards` was not seen at first hand");
    assert_status(cite("{source: cards, at: 'Lasgun, Shield'}"), 0);
}

Test(generator, refuses_a_page_that_the_book_lacks)
{
    assert_has(cite("{source: faq, at: 'pp. 2, 8-10', via: bot}").err, "`faq` has pages 1 to 9");
    assert_has(cite("{source: faq, at: p. nine, via: bot}").err, "`faq` has pages 1 to 9");
    assert_has(cite("{source: faq, at: Errata, via: bot}").err, "a book is cited by page");
    assert_status(cite("{source: faq, at: 'pp. 2, 8-9', via: bot}"), 0);
}

Test(generator, refuses_a_rule_that_has_no_page_and_does_not_say_so)
{
    assert_has(cite("{source: bot}, {source: faq, via: bot}").err, "`a` cites no page or card");
    assert_status(generate("rules: [{id: a, rests_on: engine, sources: [{source: bot}]}]\n"), 0);
}

Test(generator, refuses_an_answer_that_is_not_cited)
{
    assert_has(generate("rules: [{id: a, sources: [" PAGE
                        "]}]\nrulings: [{id: b, status: print, sources: [{source: bot}]}]\n")
                   .err,
               "`b` is answered in print, but cites no page or card");
    assert_has(generate("rules: [{id: a, sources: [" PAGE
                        "]}]\nrulings: [{id: b, status: designer, sources: [" PAGE "]}]\n")
                   .err,
               "`b` is answered by a designer, but cites none");
}

Test(generator, refuses_a_rule_without_the_questions_that_players_ask)
{
    const Run run = generate("rules: [{id: storm.first, sources: [" PAGE "]}]\n"
                             "vocabularies: [{name: Ruling, noun: ruling, ids: [a]}]\n"
                             "search: {rules: Rule, rulings: Ruling}\n");
    assert_status(run, 1);
    assert_has(run.err, "rules.yaml:1: error: `storm.first` needs, under `asked`, 2 or more questions");
}

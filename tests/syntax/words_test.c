#include "outline.h"

#include "input/paths.h"

static Node *value_of(const char *word)
{
    Node *key, *value;
    Diagnostic error;
    cr_assert(word_split(outline_arena(), word, &key, &value, &error), "%s", word);
    return value;
}

static bool put_word(Node *map, const char *word, Diagnostic *error)
{
    Node *key, *value;
    if (!word_split(outline_arena(), word, &key, &value, error))
        return false;
    Intake in = {.arena = outline_arena(), .error = error};
    const Node *steps = path_steps(&in, key);
    return steps && node_put_path(&in, map, steps, value);
}

static const char *after_word(const char *text, const char *word)
{
    Node *map = outline_root(text);
    Diagnostic error;
    return put_word(map, word, &error) ? outline_of(map) : outline_place(&error);
}

Test(syntax_words, odd_text_is_one_scalar)
{
    static const char *const TEXTS[] = {"Tuek's Sietch", "2,5", "a: b", "#1", "*", "'tis", "a=b", "- x"};
    for (size_t i = 0; i < sizeof TEXTS / sizeof *TEXTS; i++)
        cr_expect_str_eq(value_of(outline_repeat("k=", TEXTS[i], 1, ""))->text, TEXTS[i]);
}

Test(syntax_words, values_in_flow_style)
{
    cr_expect_str_eq(outline_of(value_of("k={to: carthag, hand: [a, b]}")), "{to=carthag,hand=[a,b]}");
    cr_expect_str_eq(value_of("k='null'")->text, "null");
    cr_expect_eq(value_of("k=")->kind, NODE_EMPTY);
    cr_expect_eq(value_of("k=null")->kind, NODE_EMPTY);
}

Test(syntax_words, faults_are_on_the_command_line)
{
    Diagnostic error;
    node_fault(value_of("é=[a, bad]")->items[1], &error, "here");
    cr_expect_str_eq(error.file, "<command line>");
    cr_expect_str_eq(error.excerpt, "é=[a, bad]");
    cr_expect_str_eq(outline_place(&error), "1:7 bad");
    cr_expect_str_eq(outline_node_place(word_scalar(outline_arena(), "sh\xFFp")), "1:1 sh?p");
    cr_expect_str_eq(after_word("{}", "hand=[a, b"), "1:6 [");
    cr_expect_str_eq(after_word("{}", "carthag"), "1:1 carthag");
    cr_expect_str_eq(after_word("{}", "=5"), "1:1 =5");
}

Test(syntax_words, a_put_replaces_every_spelling)
{
    cr_expect_str_eq(after_word("{A: 1, b: 2, a: 3}", "a=4"), "{a=4,b=2}");
}

Test(syntax_words, dots_reach_into_maps)
{
    cr_expect_str_eq(after_word("a: {b: 1}", "A.c.d=2"), "{a={b=1,c={d=2}}}");
    cr_expect_str_eq(after_word("a:", "a.Dr. Yueh=tanks"), "{a={Dr. Yueh=tanks}}");
    cr_expect_str_eq(after_word("{\"forces\": 3}", "forces.elite=2"), "{forces={regular=3,elite=2}}");
    Node *map = word_map(outline_arena());
    Diagnostic error;
    cr_assert(put_word(map, "é.plans.x=1", &error));
    cr_expect_str_eq(outline_node_place(map->items[0]->keys[0]), "1:3 plans");
}

Test(syntax_words, bad_paths)
{
    cr_expect_str_eq(after_word("a: {bb: [1]}", "a.bb.c=2"), "1:3 bb");
    cr_expect_str_eq(after_word("a: word", "a.b=2"), "1:1 a");
    cr_expect_str_eq(after_word("{}", "a..b=2"), "1:1 a..b");
    Diagnostic error;
    cr_expect_not(put_word(word_map(outline_arena()), outline_repeat("", "a.", 32, "a=1"), &error));
    cr_expect_str_eq(error.cause, "lists and maps are nested deeper than the limit of 32");
}

Test(syntax_words, changing_an_alias_leaves_the_other_uses)
{
    cr_expect_str_eq(after_word("a: &a {m: {x: 1}}\nb: *a\nc: {<<: *a}", "b.m.x=2"),
                     "{a={m={x=1}},b={m={x=2}},c={m={x=1}}}");
}

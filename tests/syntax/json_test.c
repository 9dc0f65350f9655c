#include "outline.h"

Test(syntax_json, values_become_text)
{
    expect_outline("{\"z\": [0, 12, -3, 2.50, 1e2, true, false, null], \"a\": \"\\ud83d\\udc1b\"}",
                   "{z=[0,12,-3,2.5,100.0,true,false,~],a=🐛}");
    expect_outline("{\"a\": 99999999999999999999}", "{a=99999999999999999999}");
    cr_expect_eq(outline_root("{\"a\": \"null\"}")->items[0]->kind, NODE_SCALAR);
}

/* Past 64 KiB it is libyaml that reads it. */
Test(syntax_json, a_long_case_may_hold_surrogate_pairs)
{
    const Node *root = outline_root(
        outline_repeat("{\"a\": \"", "x", 70000,
                       "\",\n\"\\uD83D\\udc1b\": \"\\\\ud83d \\ud83d\\udc1b\\\"\\udbff\\udfff\", \"b\": 7}"));
    cr_assert_str_eq(root->keys[1]->text, "🐛");
    cr_assert_str_eq(root->items[1]->text, "\\ud83d 🐛\"\U0010FFFF");
    cr_assert_str_eq(outline_node_place(root->items[2]), "2:60 7");
}

Test(syntax_json, nodes_are_located)
{
    const Node *root = outline_root("\n{\"é\": [1, {}, \"a\\\"]\"],\n  \"To\": 2.5}");
    cr_expect_str_eq(outline_node_place(root), "2:1 {");
    cr_expect_str_eq(outline_node_place(root->items[0]->items[2]), "2:15 \"a\\\"]\"");
    cr_expect_str_eq(outline_node_place(root->keys[1]), "3:3 \"To\"");
    cr_expect_str_eq(outline_node_place(node_get(root, "to")), "3:9 2.5");
    const Node *odd = outline_root("{\"a\": \"\\ud83d\\udc1b\x7F\u2028\",\n\t\"b\"\n:7}");
    cr_expect_str_eq(outline_node_place(odd->items[1]), "3:2 7");
    cr_expect_null(node_get(root, "from"));
    cr_expect_null(node_get(root->items[0], "to"));
}

Test(syntax_json, a_long_line_is_shown_around_the_fault)
{
    const Node *root = outline_root(outline_repeat("{\"a\": \"", "é", 1000, "\", \"b\": 17}"));
    cr_expect_str_eq(outline_node_place(root->items[1]), "1:1016 17");
}

Test(syntax_json, a_repeated_key_is_kept_for_the_reader_to_refuse)
{
    expect_outline("{\"a\": 1,\n \"a\": 2}", "{a=1,a=2}");
}

Test(syntax_json, faults)
{
    expect_syntax_fault("{\"a\": \"x\" \"b\": 2}", "1:11 \"", "comma");
    expect_syntax_fault("{\"a\": [1, {}\n", "1:7 [", "never closed");
    expect_syntax_fault("{\"a\": \"x}\n", "1:7 \"", "quote is never closed");
    expect_syntax_fault("{\"a\": \"c:\\dune\"}", "1:10 \\", "backslash");
    expect_syntax_fault("{\"a\": \"\\u0000\"}", "1:7 \"\\u0000\"", "NUL");
    expect_syntax_fault("{\"a\": 1}}", "1:9 }", "closes nothing");
    expect_syntax_fault("{\"a\": “b: c”}", "1:9 :", "curly");
    expect_syntax_fault("{\"a\": \"\\ud83d\\udc1b\" 2}", "1:22 2", "expected `,`");
}

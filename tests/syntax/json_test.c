#include "outline.h"

Test(syntax_json, values_are_kept_as_written)
{
    expect_outline("{\"z\": [0, 12, -3, 2.50, 1e2, true, false, null], \"a\": \"\\ud83d\\udc1b\"}",
                   "{z=[0,12,-3,2.50,1e2,true,false,~],a=🐛}");
    expect_outline("{\"a\": 99999999999999999999}", "{a=99999999999999999999}");
    cr_expect_eq(outline_root("{\"a\": \"null\"}")->items[0]->kind, NODE_SCALAR);
}

Test(syntax_json, nodes_are_located)
{
    const Node *root = outline_root("\n{\"é\": [1, {}, \"a\\\"]\"],\n  \"To\": 2.5}");
    cr_expect_str_eq(outline_node_place(root), "2:1 {");
    cr_expect_str_eq(outline_node_place(root->items[0]->items[2]), "2:15 \"a\\\"]\"");
    cr_expect_str_eq(outline_node_place(root->keys[1]), "3:3 \"To\"");
    cr_expect_str_eq(outline_node_place(node_get(root, "to")), "3:9 2.5");
    cr_expect_null(node_get(root, "from"));
    cr_expect_null(node_get(root->items[0], "to"));
}

Test(syntax_json, a_long_line_is_shown_around_the_fault)
{
    const Node *root = outline_root(outline_repeat("{\"a\": \"", "é", 1000, "\", \"b\": 17}"));
    cr_expect_str_eq(outline_node_place(root->items[1]), "1:1016 17");
}

Test(syntax_json, faults)
{
    expect_syntax_fault("{\"a\": 1,\n \"a\": 2}", "2:2 \"a\"", "the key `a` is given twice");
    expect_syntax_fault("{\"a\": \"x\" \"b\": 2}", "1:11 \"b\"", "comma");
    expect_syntax_fault("{\"a\": [1, {}\n", "1:7 [", "never closed");
    expect_syntax_fault("{\"a\": \"x}\n", "1:7 \"x}", "quote is never closed");
    expect_syntax_fault("{\"a\": \"c:\\dune\"}", "1:7 \"c:\\dune\"", "backslash");
    expect_syntax_fault("{\"a\": \"\\u0000\"}", "1:7 \"\\u0000\"", "NUL");
    expect_syntax_fault("{\"a\": 1}}", "1:9 }", "after the closing bracket");
    expect_syntax_fault("{\"a\": “b: c”}", "1:7 “b", "curly");
}

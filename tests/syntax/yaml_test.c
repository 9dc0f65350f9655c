#include "outline.h"

Test(syntax_yaml, only_bare_nulls_are_empty)
{
    const Node *list = outline_root("-\n- ~\n- null\n- 'null'\n- \"~\"\n- ''\n- !!str null");
    cr_assert_eq(list->count, 7);
    for (size_t i = 0; i < list->count; i++)
        cr_expect_eq(list->items[i]->kind, i < 3 ? NODE_EMPTY : NODE_SCALAR, "item %zu", i);
}

Test(syntax_yaml, keys_stay_as_written)
{
    expect_outline("a: 1\nnull: !!int 2\na: 3\n'<<': 4", "{a=1,null=2,a=3,<<=4}");
}

Test(syntax_yaml, nodes_are_located)
{
    const Node *root = outline_root("# é\n---\n  Zoë’s: {to: 'a b'}\n  list:\n    - x\n");
    cr_expect_str_eq(outline_node_place(root->keys[0]), "3:3 Zoë’s");
    cr_expect_str_eq(outline_node_place(root->items[0]), "3:10 {to: 'a b'}");
    cr_expect_str_eq(outline_node_place(root->items[0]->items[0]), "3:15 'a b'");
    Diagnostic error;
    cr_expect_not(node_fault(root->items[1]->items[0], &error, "no %s", "x"));
    cr_expect_str_eq(error.cause, "no x");
    cr_expect_str_eq(error.file, "game.yaml");
    cr_expect_str_eq(error.excerpt, "    - x");
}

Test(syntax_yaml, aliases_take_the_latest_anchor)
{
    expect_outline("[&a {b: [1]}, *a, &a x, {*a : *a}]", "[{b=[1]},{b=[1]},x,{x=x}]");
    expect_outline("a: &a 1\n---\nb: *a", "{a=1} !3:4");
}

Test(syntax_yaml, own_keys_win_a_merge_and_then_the_earliest)
{
    const Node *root = outline_root("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {<<: [*a, *b], X: 3}");
    cr_expect_str_eq(outline_of(root->items[2]), "{X=3,y=1,z=2}");
}

Test(syntax_yaml, tags_and_odd_keys_are_read_as_yaml_says)
{
    expect_outline("a: !urgent game\nb: {spice:10}", "{a=game,b={spice:10=~}}");
    const Node *list = outline_root("[&a !x 1, *a, !!int 1, ! 1, {[b, c]: 1}]");
    for (size_t i = 0; i < 4; i++)
        cr_expect_eq(list->items[i]->tagged, i < 2, "item %zu", i);
    cr_expect_str_eq(outline_of(list->items[4]->keys[0]), "[b,c]");
}

Test(syntax_yaml, what_has_no_place_in_the_tree_is_refused)
{
    expect_syntax_fault("a: &a [*a]", "1:8 *a", "inside the value");
    expect_syntax_fault("a: *b", "1:4 *b", "no anchor");
    expect_syntax_fault("<<: 5", "1:5 5", "merge only a map");
    expect_syntax_fault("a: \"\\0\"", "1:4 \"\\0\"", "NUL");
}

Test(syntax_yaml, indentation_slips)
{
    expect_syntax_fault("a:\n\tb: 1", "2:1  ", "a tab");
    expect_syntax_fault("a:\n  b: 1\n\tc: 1", "3:1  ", "a tab");
    expect_syntax_fault("a: 1\n  bb: 2", "2:3 bb", "indentation");
    expect_syntax_fault("a:\n    b: 1\n  cc: 2", "3:3 cc", "indentation");
    expect_syntax_fault("a:\n{b: 1}\n", "2:1 {", "indent a value further");
    expect_syntax_fault("  a: 1\nbb: 2", "2:1 bb", "indentation");
}

Test(syntax_yaml, bracket_and_quote_slips)
{
    expect_syntax_fault("a: {b: 1\nc: {d: 2}", "1:4 {", "add `}`");
    expect_syntax_fault("a: [b, {c: 1},\n", "1:4 [", "add `]`");
    expect_syntax_fault("a: [b, c,", "1:4 [", "add `]`");
    expect_syntax_fault("a: {b: 1 c: 2}", "1:11 :", "comma");
    expect_syntax_fault("a: {b: 1}}", "1:10 }", "closes nothing");
    expect_syntax_fault("a: \"b\nc: 1", "1:4 \"", "never closed");
    expect_syntax_fault("a: \"b\nc: \"d\"", "1:4 \"", "never closed");
    expect_syntax_fault("a: 'Tuek's'", "1:10 s", "double quotes");
    expect_syntax_fault("a: \"c:\\dune\"", "1:7 \\", "backslash");
    expect_syntax_fault("a: “b: c”", "1:6 :", "curly");
    expect_syntax_fault("a: @b", "1:4 @", "double quotes");
}

Test(syntax_yaml, colon_slips)
{
    expect_syntax_fault("storm:2\nb: 1", "1:6 :", "write `storm: 2`");
    expect_syntax_fault("b: 1\nstorm:2\nc: 1", "2:6 :", "write `storm: 2`");
    expect_syntax_fault("b: 1\nstorm:2", "2:6 :", "write `storm: 2`");
    expect_syntax_fault("a: {hand:[b]}", "1:9 :", "a space is missing");
    expect_syntax_fault("a: 1\ntitle: Dune: a game", "2:12 :", "double quotes");
    expect_syntax_fault("a: 1\nstorm 2\nb: 1", "2:1 storm 2", "no colon");
    expect_syntax_fault("factions\n  b: 1", "1:1 factions", "no colon");
}

#include "outline.h"

#define OUTLINE_LITERAL(bytes) outline_bytes(bytes, sizeof(bytes) - 1)

Test(syntax_encoding, a_byte_order_mark_takes_no_column)
{
    cr_expect_str_eq(outline_node_place(outline_root("\uFEFFa: 1")->items[0]), "1:4 1");
    expect_outline("\uFEFFa: 1\n\uFEFF---\nb: 2", "{a=1} {b=2}");
}

Test(syntax_encoding, utf16_with_its_mark)
{
    cr_expect_str_eq(OUTLINE_LITERAL("\xFF\xFEk\0:\0 \0\xE9\0\r\0\n\0"), "{k=é}");
    cr_expect_str_eq(OUTLINE_LITERAL("\xFE\xFF\0k\0:\0 \xD8\x3D\xDC\x1B"), "{k=🐛}");
    cr_expect_str_eq(OUTLINE_LITERAL("\xFF\xFE{\0}\0\r\0\n\0{\0k\0:\0\xA0\0v\0}\0"), "{} {k=v}");
}

Test(syntax_encoding, utf16_unmarked_or_broken_is_refused)
{
    cr_expect_str_eq(OUTLINE_LITERAL("k\0:\0 \0v\0"), "!1:2");
    cr_expect_str_eq(OUTLINE_LITERAL("\0k\0:\0 \0v"), "!1:1");
    cr_expect_str_eq(OUTLINE_LITERAL("\xFE\xFF\0k\0:\0 \xD8\x3D\0v\0"), "!1:4");
    cr_expect_str_eq(OUTLINE_LITERAL("\xFE\xFF\0k\0:\0 \0v\xD8\x3D"), "!1:5");
    cr_expect_str_eq(OUTLINE_LITERAL("\xFE\xFF\0k\0:\0 \0v\0"), "!1:5");
}

Test(syntax_encoding, a_pair_of_utf16_may_straddle_two_reads)
{
    enum { UNITS = 8200, BYTES = 2 * UNITS };
    for (size_t pair = 8189; pair < 8194; pair++) {
        uint16_t units[UNITS] = {0xFEFF, 'k', ':'};
        for (size_t i = 3; i < UNITS; i++)
            units[i] = i == pair ? 0xD83D : i == pair + 1 ? 0xDC1B : ' ';
        cr_expect_str_eq(outline_bytes((const char *)units, BYTES), "{k=🐛}");
    }
}

Test(syntax_encoding, no_other_is_guessed)
{
    expect_syntax_fault("t: \xC4\xFE\xED\xE0", "1:4 ?", "save the file as UTF-8");
    expect_syntax_fault("t: caf\xE9", "1:7 ?", "save the file as UTF-8");
    expect_syntax_fault("# caf\xE9\nt: 1", "1:6 ?", "save the file as UTF-8");
    expect_syntax_fault("{\"t\": \"\x80\"}", "1:8 ?", "save the file as UTF-8");
    expect_outline("a: 1\n---\nt: \xE9\n---\nb: é", "{a=1} !3:4 {b=é}");
}

Test(syntax_encoding, every_line_ending_counts_once)
{
    cr_expect_str_eq(outline_node_place(outline_root("a: 1\r\nb: 2\rc: 3\n\rd: 4")->keys[3]), "5:1 d");
}

Test(syntax_encoding, characters_may_straddle_two_reads)
{
    enum { ONE_READ = 16384 };
    for (size_t padding = ONE_READ - 16; padding < ONE_READ; padding++) {
        const Node *root = outline_root(outline_repeat("#", "x", padding, "\na: 🐛\r\nb: 2"));
        cr_expect_str_eq(outline_of(root), "{a=🐛,b=2}");
        cr_expect_str_eq(outline_node_place(root->keys[1]), "3:1 b");
    }
}

Test(syntax_encoding, no_break_spaces_are_spacing_except_between_words)
{
    const Node *root = outline_root("a:\n\u00A0\u00A0b:\u00A0x\u00A0y\u00A0\n");
    cr_expect_str_eq(outline_of(root), "{a={b=x\u00A0y}}");
    cr_expect_str_eq(outline_node_place(root->items[0]->items[0]), "2:6 x\u00A0y");
    expect_outline("\u00A0{\"a\":\u00A0\"}\\ud83d\\udc1b\"}\u00A0\n", "{a=}🐛}");
}

Test(syntax_encoding, binary_data_is_a_fault)
{
    cr_expect_str_eq(OUTLINE_LITERAL("a: 1\0000\n---\nb: 2"), "!1:5 {b=2}");
    cr_expect_str_eq(OUTLINE_LITERAL("{\"a\": 1\0}"), "!1:8");
    cr_expect_str_eq(OUTLINE_LITERAL("\0\0\0\0"), "!1:1");
    expect_syntax_fault("é: b\x1B", "1:5 ?", "U+001B");
}

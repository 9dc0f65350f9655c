#include "output/markup/page.h"

#include "output/diagnostic.h"
#include "support/run.h"

static Text text;

static void release(void)
{
    text_free(&text);
}

TestSuite(page, .fini = release);

Test(page, a_paragraph_hangs_clear_of_its_label_and_counts_characters)
{
    Page page = {.out = &text};
    for (int i = 0; i < 13; i++)
        text_add(&page.words, "épice ");
    page_item(&page, (Item){.depth = 1, .label = "1."});
    page_free(&page);
    cr_assert_str_eq(
        text_chars(&text),
        "  1. épice épice épice épice épice épice épice épice épice épice épice épice\n     épice\n");
}

Test(page, a_table_lines_up_on_a_terminal_and_is_escaped_in_markdown)
{
    const char *const cells[] = {"", "one", "two", "spice", "12 → 3", "a|b"};
    Page page = {.out = &text};
    page_table(&page, cells, 2, 3);
    cr_expect_str_eq(text_chars(&text), "         one     two\n  -----  ------  ---\n  spice  12 → 3  a|b\n");
    text_cut(&text, 0);
    page = (Page){.out = &text, .markdown = true, .tables = true};
    page_table(&page, cells, 2, 3);
    cr_expect_str_eq(text_chars(&text),
                     "|  | one | two |\n| --- | --- | --- |\n| spice | 12 → 3 | a\\|b |\n");
}

Test(page, colour_is_used_only_when_asked_for)
{
    Page page = {.out = &text, .colour = true};
    page_item(&page, (Item){.label = "LEGAL", .ink = INK_GREEN});
    cr_assert_str_eq(text_chars(&text), "\033[1;32mLEGAL\033[0m\n");
}

Test(page, an_error_marks_its_place_and_gives_the_fix)
{
    const Diagnostic error = {"unknown territory `arakeen`",
                              "did you mean `arrakeen`?",
                              "siege.yaml",
                              9,
                              5,
                              "    arakeen: 4",
                              4,
                              7};
    write_diagnostic(&error, false, &text);
    cr_assert_str_eq(text_chars(&text), "error: unknown territory `arakeen`\n"
                                        " --> siege.yaml:9:5\n"
                                        "  |\n"
                                        "9 |     arakeen: 4\n"
                                        "  |     ^^^^^^^\n"
                                        "  = help: did you mean `arrakeen`?\n");
}

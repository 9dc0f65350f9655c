#include "outline.h"

#include <setjmp.h>
#include <string.h>

#include "base/guard.h"
#include "input/syntax/bounds.h"

TestSuite(syntax_bounds, .timeout = 60);

static const char *nested(const char *before, size_t depth, const char *after)
{
    return outline_repeat(outline_repeat(before, "[", depth, ""), "]", depth, after);
}

Test(syntax_bounds, size)
{
    cr_expect_eq(outline_root(outline_repeat("a: ", "x", MAX_DOCUMENT_BYTES - 3, ""))->count, 1);
    expect_syntax_fault(outline_repeat("\na: ", "x", MAX_DOCUMENT_BYTES - 2, ""), "2:1 a", "1 MiB");
}

Test(syntax_bounds, lines_are_counted_through_an_oversized_document)
{
    expect_outline(outline_repeat("", "a: 567890\n", 300000, "---\nb: 1\n---\n*c"), "!1:1 {b=1} !300004:1");
    expect_outline(outline_repeat("{\"a\": \"", "sand", 1 << 20, "\"}\n{\"b\": 1}"), "!1:1 {b=1}");
    expect_outline(outline_repeat("{\"a\":\n{\"b\": \"", "sand", 1 << 20, "\"}\n{\"c\": 1}"),
                   "!1:1 !2:1 {c=1}");
}

Test(syntax_bounds, what_lies_between_documents_has_no_limit)
{
    expect_outline(outline_repeat("#", "x", 3 << 20, "\na: 1"), "{a=1}");
}

Test(syntax_bounds, depth)
{
    cr_expect_eq(outline_root(nested("a: ", 31, ""))->count, 1);
    cr_expect_eq(outline_root(nested("{\"a\": ", 31, "}"))->count, 1);
    static const size_t TOO_DEEP[] = {32, 5000, 100000};
    for (size_t i = 0; i < COUNT_OF(TOO_DEEP); i++) {
        expect_syntax_fault(nested("a: ", TOO_DEEP[i], ""), "1:35 [", "limit of 32");
        expect_syntax_fault(nested("{\"a\": ", TOO_DEEP[i], "}"), "1:38 [", "limit of 32");
    }
    expect_syntax_fault(nested("a: &a ", 31, "\nb: [*a]"), "2:5 *a", "limit of 32");
}

Test(syntax_bounds, anchors)
{
    cr_expect_eq(outline_root(outline_repeat("", "- &a x\n", 256, ""))->count, 256);
    expect_syntax_fault(outline_repeat("", "- &a x\n", 257, ""), "257:3 &a x", "limit of 256");
}

Test(syntax_bounds, nodes)
{
    cr_expect_eq(outline_root(outline_repeat("", "- x\n", MAX_NODES - 1, ""))->count, MAX_NODES - 1);
    expect_syntax_fault(outline_repeat("", "- x\n", MAX_NODES, ""), "100000:3 x", "100,000");
    expect_syntax_fault(outline_repeat("[\"x\"", ",\n1", MAX_NODES, "]"), "100000:1 1", "100,000");
    const char *wide = outline_repeat("- &a [", "x,", 999, "]\n");
    expect_syntax_fault(outline_repeat(wide, "- *a\n", 200, ""), "100:3 *a", "100,000");
}

Test(syntax_bounds, aliases_cannot_multiply_a_long_text)
{
    const char *anchored = outline_repeat("- &a ", "x", 256000, "\n");
    expect_syntax_fault(outline_repeat(anchored, "- *a\n", 200, ""), "101:3 *a", "100,000");
}

Test(syntax_bounds, many_cut_lines_are_each_one_fault)
{
    const char *text = outline_repeat("", "{\"a\":\n", 20000, "");
    const char *outline = outline_bytes(text, strlen(text));
    cr_expect_str_eq(strrchr(outline, '!'), "!20000:1");
}

static jmp_buf escape;

static void jump_out(void)
{
    longjmp(escape, 1);
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

Test(syntax_bounds, exhaustion_tidies_and_reaches_the_outer_handler)
{
    static int calls;
    static Guard guard;
    memory_on_exhaustion(jump_out);
    if (setjmp(escape) == 0) {
        guard_begin(&guard, count_call, &calls);
        memory_exhausted();
    }
    cr_expect_eq(calls, 1);
    cr_expect(memory_on_exhaustion(NULL) == jump_out);
}

#include "outline.h"

#include <string.h>
#include <unistd.h>

Test(syntax_stream, yaml_documents)
{
    expect_outline("", "");
    expect_outline("# only this\n---\n...\n", "");
    expect_outline("%YAML 1.1\n---\na: 1\n...\n--- # two\nb: 2\n--- {c: 3}\n---", "{a=1} {b=2} {c=3}");
    expect_outline("  a: 1\n  b: 2\n  ---\n  c: 3\n", "{a=1,b=2} {c=3}");
    expect_outline("a: |\n  ---\n  ```\n---b: 1", "{a=---\n```\n,---b=1}");
}

Test(syntax_stream, odd_but_valid_yaml)
{
    static const char *const FORMS[] = {
        "a: &x\n  {b: 1}",
        "a: !!map # {\n {b: 1}",
        "? a\n: {b: 1}",
        "--- &x\n  a: {b: 1}",
        "--- !!map\na: {b: ! 1}",
        "&x\n{a: {b: 1}}",
        "{a: &x\n{b: 1}}",
        "{a: # one\n{b: 1}}",
        "{\"a\"\n:\n{\"b\": 1}\n}",
        "{a: {b: 1}\n}",
        "{a: # }\n {b: 1}}",
        "%YAML 1.2\n%TAG !y! tag:yaml.org,2002:\n---\na: !y!map {b: 1}\n...",
        "a:\n  b: >-\n    1\n",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        expect_outline(outline_repeat(FORMS[i], "", 0, "\n---\nc: 2"), "{a={b=1}} {c=2}");
    expect_outline("a: \"x\n{y}\"\nb: 'z\n{'", "{a=x {y},b=z {}");
    expect_outline("{a: 'x}\n y'}", "{a=x} y}");
    expect_outline("--- &x\na: |\n  ---\n", "{a=---\n}");
}

Test(syntax_stream, flow_yaml_in_any_layout)
{
    expect_outline("{a: 1}{b: '}'} {c:\u00A0{d: 3}}{\ne: 4\n} # four\n{f: 5}",
                   "{a=1} {b=}} {c={d=3}} {e=4} {f=5}");
}

Test(syntax_stream, markdown_fences)
{
    expect_outline("```yaml\na: 1\n```\n\n~~~json\n{\"b\": 2}\n~~~\n", "{a=1} {b=2}");
    cr_expect_str_eq(outline_node_place(outline_root("\n```\na: 1\n```")->items[0]), "3:4 1");
}

Test(syntax_stream, json_objects_in_any_layout)
{
    expect_outline("{\"a\":1}{\"b\":\"}\\\"\"} {}\n{\n  \"c\": [\n    {}\n  ]\n}\n",
                   "{a=1} {b=}\"} {} {c=[{}]}");
    expect_outline("{\"a\": [\n{\"b\": 1},\n{\"c\": 2}\n]}\n{\"d\": 3}", "{a=[{b=1},{c=2}]} {d=3}");
    expect_outline("{\"é\":1} {\"b\":1]", "{é=1} !1:15");
}

Test(syntax_stream, flow_yaml_that_starts_like_json)
{
    expect_outline("{to: Tuek's, b: 'it''s }', # }\n c: 5\"}\n{d: 1}", "{to=Tuek's,b=it's },c=5\"} {d=1}");
    expect_outline("{\"a\": b, \"c\": [1,],}", "{a=b,c=[1]}");
}

Test(syntax_stream, a_broken_json_line_is_one_fault)
{
    static const char *const BROKEN[][2] = {
        {"{\"a\": 1", "2:1"},   {"{\"a\":", "2:1"},       {"{\"a\": [1,", "2:7"},
        {"{\"a\": \"x", "2:7"}, {"{\"a\": \"x}", "2:7"},  {"{\"a\": 1}, \"b\": 2}", "2:9"},
        {"{\"a\": 1]", "2:8"},  {"\"a\": 1}}: :", "2:9"}, {"{", "2:1"},
    };
    for (size_t i = 0; i < sizeof BROKEN / sizeof *BROKEN; i++)
        expect_outline(outline_repeat("{\"x\":1}\n", BROKEN[i][0], 1, "\n{\"y\":2}\n{\"z\":3}\n"),
                       outline_repeat("{x=1} !", BROKEN[i][1], 1, " {y=2} {z=3}"));
}

Test(syntax_stream, a_broken_pretty_object_is_one_fault)
{
    expect_outline("{\n  \"a\": {\n    \"b\": 1\n}\n{\n  \"c\": 2\n}\n", "!1:1 {c=2}");
    expect_outline("{\n  \"a\": 1\n  },\n  \"b\": 1\n}\n{\n  \"c\": 2\n}\n", "!3:4 {c=2}");
}

Test(syntax_stream, a_broken_yaml_document_is_one_fault)
{
    expect_outline("a: 1\n---\nb: {c: 1\n---\n{d: 'x\n---\ne: 1\n", "{a=1} !3:4 !5:5 {e=1}");
}

static void expect_prompt(Stream *stream, int pipe_end, const char *text, StreamResult expected)
{
    Node *root;
    Diagnostic error;
    cr_assert_eq(write(pipe_end, text, strlen(text)), (ssize_t)strlen(text));
    cr_assert_eq(stream_next(stream, outline_arena(), &root, &error), expected, "%s", text);
    if (expected == STREAM_DOCUMENT)
        node_fault(root, &error, "here");
    cr_expect_str_eq(error.file, "<stdin>");
}

Test(syntax_stream, a_pipe_is_answered_without_waiting, .timeout = 10)
{
    int ends[2];
    cr_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    Diagnostic error;
    Stream *stream = stream_open("-", &error);
    expect_prompt(stream, ends[1], "{\"a\": 1}\n", STREAM_DOCUMENT);
    expect_prompt(stream, ends[1], "{\"a\": \"é\"}\r", STREAM_DOCUMENT);
    expect_prompt(stream, ends[1], "\n{\"a\": \"open}\n", STREAM_FAULT);
    expect_prompt(stream, ends[1], "{a: {b: 1}}\n", STREAM_DOCUMENT);
    expect_prompt(stream, ends[1], "{\"a\": 1}", STREAM_DOCUMENT);
    expect_prompt(stream, ends[1], "\n---\na: 1\n---\n", STREAM_DOCUMENT);
    close(ends[1]);
    cr_expect_str_eq(outline_stream(stream), "");
}

Test(syntax_stream, what_cannot_be_opened_is_named)
{
    Diagnostic error;
    cr_expect_null(stream_open("no-such-game.yaml", &error));
    cr_expect_str_eq(error.cause, "cannot read `no-such-game.yaml`: no such file or directory");
    cr_expect_str_eq(error.file, "no-such-game.yaml");
    cr_expect_null(stream_open(".", &error));
    cr_expect_str_eq(error.cause, "cannot read `.`: is a directory");
}

Test(syntax_stream, a_failed_read_is_a_fault_and_then_the_end)
{
    Diagnostic error;
    close(STDIN_FILENO);
    cr_expect_str_eq(outline_stream(stream_open("-", &error)), "!0:0");
}

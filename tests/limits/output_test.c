/* The program as one end of a pipe. A verdict held back would hang a test until its run is cut off. */
#include "base/text.h"
#include "support/run.h"

#define SHIP "{\"action\": {\"do\": \"ship\", \"by\": \"emperor\", \"to\": \"carthag\", \"forces\": 5}}\n"

/* Sends the input three times, each only once the answer to the one before has come. */
static Run converse(const char *input, const char *flags)
{
    Text line = {0};
    text_format(&line,
                "cat > case; rm -f to from; mkfifo to from; \"$MENTAT\" %s - < to > from &\n"
                "exec 3> to 4< from\n"
                "for turn in 1 2 3; do cat case >&3; read -r answer <&4; echo \"$answer\"; done\n"
                "exec 3>&-; wait $!",
                flags);
    const Run run = run_shell(input, text_chars(&line));
    text_free(&line);
    return run;
}

Test(coprocess, each_json_line_is_answered_before_the_next)
{
    const Run run = converse(SHIP, "judge --json");
    assert_status(run, 0);
    assert_json(run_json(&run, 2), "verdict", "\"legal\"");
}

Test(coprocess, yaml_is_answered_at_the_line_that_ends_it)
{
    const Run run = converse("action: {do: storm, sectors: 2}\nstorm: 1\n---\n", "judge --json");
    assert_status(run, 0);
    assert_json(run_json(&run, 2), "position.storm", "3");
}

Test(coprocess, a_mistake_is_answered_too)
{
    const Run run = converse("{\"bord\": {}}\n", "judge --json");
    assert_status(run, 2);
    assert_json(run_json(&run, 2), "error.line", "3");
}

Test(coprocess, so_is_a_case_for_explore)
{
    const Run run = converse(SHIP, "explore --json");
    assert_status(run, 0);
    cr_assert_eq(json_array_size(json_at(run_json(&run, 2), "endings")), 1);
}

Test(failed_write, fails_every_kind_of_command)
{
    static const char *const CALLS[] = {"judge -",    "judge --json -", "explore -", "compare -",
                                        "list rules", "rulings",        "--version"};
    for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++) {
        Text line = {0};
        text_format(&line, "\"$MENTAT\" %s > /dev/full", CALLS[i]);
        const Run run = run_shell(SHIP, text_chars(&line));
        text_free(&line);
        assert_status(run, 2);
        assert_has(run.err, "cannot write to standard output: No space left");
    }
}

Test(failed_write, is_reported_past_a_limit_on_file_size)
{
    const Run run = run_shell(SHIP, "ulimit -f 2; yes \"$(cat)\" | \"$MENTAT\" judge --json - > verdicts");
    assert_status(run, 2);
    assert_has(run.err, "File too large");
}

/* The input never ends, so only the closed pipe can stop the program. */
Test(closed_pipe, stops_the_program_without_a_word)
{
    static const char *const LINES[] = {
        "yes \"$(cat)\" | \"$MENTAT\" judge --json - | head -n 1",
        "trap '' PIPE; yes \"$(cat)\" 2> /dev/null | \"$MENTAT\" judge --json - | head -n 1"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        const Run run = run_shell(SHIP, LINES[i]);
        assert_json(run_json(&run, 0), "verdict", "\"legal\"");
        cr_assert_str_empty(run.err);
    }
}

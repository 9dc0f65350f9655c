#include "support/run.h"

Test(manual, it_has_every_command_and_every_option_of_the_help)
{
    const Run missing = run_shell(
        NULL,
        "\"$MENTAT\" manual | sed 's/\\\\-/-/g' > page\n"
        "commands=$(\"$MENTAT\" --help | sed -n '/Commands:/,/Options:/s/^  \\([a-z][a-z]*\\) .*/\\1/p')\n"
        "[ $(echo $commands | wc -w) -gt 10 ] || echo too few commands\n"
        "for command in $commands; do\n"
        "  sed -n \"/^.SS $command\\$/,/^.S[SH] /p\" page > section\n"
        "  [ -s section ] || echo $command\n"
        "  for flag in $(\"$MENTAT\" $command --usage | grep -o -- '--[a-z-]*'); do\n"
        "    case $flag in --help|--usage|--version) continue;; esac\n"
        "    grep -q -- \"fB$flag\" section || echo $command $flag\n"
        "  done\n"
        "done");
    cr_assert_str_empty(missing.out, "not in the manual: %s", missing.out);
}

Test(manual, examples_can_be_pasted)
{
    const Run run = MENTAT(NULL, "manual");
    assert_has(run.out, ".TH MENTAT 1");
    assert_has(run.out, ".EX\nmentat manual | man \\-l \\-\n");
    assert_has(MENTAT(NULL, "manual", "--json").out, "{\"name\":\"svg\",\"argument\":null,");
}

Test(manual, has_a_date_and_the_formats_of_each_command)
{
    const char *page = MENTAT(NULL, "manual").out;
    assert_has(page, ".TH MENTAT 1 " MENTAT_RELEASED " ");
    assert_has(page, "formats:\ntext, markdown, json, yaml\n");
    assert_has(MENTAT(NULL, "help", "check").out, "formats: text, json\n");
    assert_has(MENTAT(NULL, "new", "--help").out, "formats: text, json, yaml\n");
}

Test(manual, an_unknown_option_cannot_drive_the_terminal)
{
    const Run runs[] = {MENTAT(NULL, "judge", "--\033[31mx"), MENTAT(NULL, "--x=\033[2J"),
                        MENTAT(NULL, "show", "-\033")};
    for (int i = 0; i < 3; i++) {
        assert_status(runs[i], 2);
        cr_assert_null(strchr(runs[i].err, '\033'), "%s", runs[i].err);
    }
}

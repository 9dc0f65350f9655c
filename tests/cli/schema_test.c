#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/run.h"

static void check_with_validator(const char *part)
{
    char root[PATH_MAX];
    cr_assert(getcwd(root, sizeof root));
    setenv("ROOT", root, 1);
    setenv("PART", part, 1);
    const Run run = run_shell(
        NULL, "/usr/bin/python3 \"$ROOT/tests/cli/schema_check.py\" \"$MENTAT\" \"$ROOT/positions\" $PART");
    assert_status(run, 0);
}

Test(schema, every_case_in_positions_is_valid)
{
    check_with_validator("cases");
}

Test(schema, real_verdicts_of_all_four_kinds_are_valid)
{
    check_with_validator("verdicts");
}

Test(schema, a_misspelt_key_or_a_wrong_id_is_not)
{
    check_with_validator("mistakes");
}

Test(schema, json_is_one_line_and_keys_are_described)
{
    const Run run = MENTAT(NULL, "schema", "--json");
    assert_json(run_json(&run, 0), "properties.storm.description", "\"The sector where the storm lies.\"");
    assert_status(MENTAT(NULL, "schema", "position"), 2);
}

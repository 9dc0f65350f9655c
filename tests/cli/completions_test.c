#include "support/run.h"

#define WORDS(...) MENTAT(NULL, "completions", "--words", "--", __VA_ARGS__).out

Test(completions, commands_flags_and_their_arguments)
{
    cr_assert_str_eq(WORDS("ju"), "judge\n");
    cr_assert_str_eq(WORDS("judge", "--str"), "--strict\n");
    cr_assert_str_eq(WORDS("judge", "--format", "m"), "markdown\n");
    cr_assert_str_eq(WORDS("show", "--view=p"), "--view=public\n");
    cr_assert_str_eq(WORDS("show", "--view", "fr"), "fremen\n");
    cr_assert_str_eq(WORDS("judge", "--save", ""), ":files\n");
    cr_assert_str_eq(WORDS("list", "le"), "leaders\n");
    cr_assert_str_eq(WORDS("example", "bat"), "battle\n");
    cr_assert_str_eq(WORDS("new", "har"), "harkonnen\n");
    cr_assert_str_empty(WORDS("nonsense", ""));
}

Test(completions, actions_keys_and_ids)
{
    assert_has(WORDS("judge", "shi"), "ship\n");
    cr_assert_str_eq(WORDS("judge", "ship", "t"), "to=\n");
    cr_assert_str_eq(WORDS("judge", "ship", "to=car"), "to=carthag\n");
    cr_assert_str_eq(WORDS("judge", "ship", "forces.e"), "forces.elite=\n");
    cr_assert_str_eq(WORDS("judge", "battle", "plans.fremen.leader=sti"), "plans.fremen.leader=stilgar\n");
    cr_assert_str_eq(WORDS("judge", "--set", "order=fremen,gu"), "order=fremen,guild\n");
    cr_assert_str_eq(WORDS("judge", "--choose", "ecaz.ambassador=t"), "ecaz.ambassador=trigger\n");
    cr_assert_str_eq(WORDS("judge", "--ruling", "ambassador-terror-order=t"),
                     "ambassador-terror-order=terror-first\n");
}

Test(completions, bash_replaces_only_what_follows_the_equals_sign)
{
    scratch_file("game.yaml", "");
    scratch_file(
        "try.bash",
        "source <(\"$MENTAT\" completions bash)\n"
        "try() { COMP_LINE=$1 COMP_POINT=${#1}; _mentat \"$MENTAT\" \"$2\"; echo \"${COMPREPLY[*]}\"; }\n"
        "try 'mentat judge ship by=emperor to=car' car\n"
        "try 'mentat show gam' gam\n"
        "try 'mentat schema ' ''\n");
    cr_assert_str_eq(run_shell(NULL, "bash try.bash").out, "carthag\ngame.yaml\ncase verdict\n");
}

Test(completions, a_shell_must_be_named)
{
    assert_has(MENTAT(NULL, "completions", "zsh").out, "#compdef mentat\n");
    assert_has(MENTAT(NULL, "completions", "fish", "--json").out, "{\"shell\":\"fish\",\"script\":");
    assert_status(MENTAT(NULL, "completions"), 2);
    assert_status(MENTAT(NULL, "completions", "csh"), 2);
}

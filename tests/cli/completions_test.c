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

/* The program is called through `~`, which each shell leaves to the script to expand. */
#define AT_HOME "export HOME=$PWD; mkdir x; ln -s \"$MENTAT\" x/mentat; "

Test(completions, fish_completes)
{
    scratch_file("game.yaml", "");
    scratch_file("try.fish", "~/x/mentat completions fish | source\n"
                             "complete -C '~/x/mentat ju'\n"
                             "complete -C '~/x/mentat judge ship by=emperor to=car'\n"
                             "complete -C '~/x/mentat show gam'\n");
    cr_assert_str_eq(run_shell(NULL, AT_HOME "fish --no-config try.fish").out,
                     "judge\nto=carthag\ngame.yaml\n");
}

/* zsh completes only at a terminal. Ctrl-T is bound to write the line down, and Ctrl-B to leave. */
Test(completions, zsh_completes)
{
    scratch_file("game.yaml", "");
    scratch_file(".zshrc", "autoload -U compinit; compinit -u -D; source <(~/x/mentat completions zsh)\n"
                           "keep() { print -r -- $BUFFER >>~/lines; BUFFER= }; zle -N keep; bindkey ^T keep\n"
                           "leave() { exit }; zle -N leave; bindkey ^B leave\n"
                           "zle-line-init() { print ready }; zle -N zle-line-init\n");
    scratch_file("try.zsh", "zmodload zsh/zpty; zpty shell zsh -d -i; zpty -r shell seen '*ready*'\n"
                            "for line in ju 'judge ship by=emperor to=car' 'show gam'; do\n"
                            "    zpty -w -n shell \"~/x/mentat $line\"$'\\t\\C-t'\n"
                            "done\n"
                            "zpty -w -n shell $'\\C-b'; zpty -r shell >/dev/null; cat lines\n");
    cr_assert_str_eq(
        run_shell(NULL, AT_HOME "TERM=dumb zsh -f try.zsh").out,
        "~/x/mentat judge \n~/x/mentat judge ship by=emperor to=carthag \n~/x/mentat show game.yaml \n");
}

Test(completions, a_shell_must_be_named)
{
    assert_has(MENTAT(NULL, "completions", "fish", "--json").out, "{\"shell\":\"fish\",\"script\":");
    assert_status(MENTAT(NULL, "completions"), 2);
    assert_status(MENTAT(NULL, "completions", "csh"), 2);
}

#include <sys/stat.h>
#include <unistd.h>

#include "support/cases.h"
#include "support/run.h"

Test(save, the_new_position_replaces_the_file_through_a_link_and_keeps_its_mode)
{
    const char *game = scratch_file("game.yaml", LEGAL_CASE), *link = scratch_path("link.yaml");
    cr_assert(chmod(game, 0640) == 0 && symlink("game.yaml", link) == 0);
    assert_status(MENTAT(NULL, "judge", link, "--save", link), 0);
    struct stat status;
    cr_assert(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    cr_assert(stat(game, &status) == 0 && (status.st_mode & 0777) == 0640);
    const Run next = MENTAT(NULL, "judge", game, "finish", "by=emperor", "--json");
    assert_json(run_json(&next, 0), "position.factions.emperor.spice", "7");
}

Test(save, a_json_file_gets_json_and_a_view_does_not_thin_it)
{
    const char *path = scratch_path("new.json");
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--view", "public", "--save", path), 0);
    assert_json(run_json(&(Run){file_contents(path), "", 0}, 0), "factions.emperor.spice", "7");
}

Test(save, nothing_is_saved_unless_one_case_is_legal)
{
    const char *path = scratch_file("game.yaml", "old");
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "--save", path), 1);
    assert_status(MENTAT(ROBBERY_CASE, "judge", "-", "--save", path), 3);
    assert_status(MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--strict", "--save", path), 4);
    assert_status(MENTAT(LEGAL_CASE "---\n" LEGAL_CASE, "judge", "-", "--save", path), 2);
    cr_assert_str_eq(file_contents(path), "old");
}

/* A limit of no blocks makes every write to a file fail, as a full disk does. */
Test(save, a_failed_write_leaves_the_file_and_no_draft)
{
    const char *path = scratch_file("game.yaml", LEGAL_CASE);
    const Run run = run_shell(
        NULL,
        "(ulimit -f 0; \"$MENTAT\" judge game.yaml --save game.yaml; echo \"exit $?\") 2>&1 | cat; ls -A");
    assert_has(run.out, "cannot save to `game.yaml`");
    assert_has(run.out, "exit 2");
    assert_lacks(run.out, ".mentat-");
    cr_assert_str_eq(file_contents(path), LEGAL_CASE);
}

Test(save, a_folder_or_a_missing_folder_is_refused)
{
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--save", scratch_path("")), 2);
    assert_status(MENTAT(LEGAL_CASE, "judge", "-", "--save", scratch_path("no/game.yaml")), 2);
}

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
    const char *path = scratch_file("game.yaml", "storm: 3");
    assert_status(MENTAT(ILLEGAL_CASE, "judge", "-", "--save", path), 1);
    assert_status(MENTAT(ROBBERY_CASE, "judge", "-", "--save", path), 3);
    assert_status(MENTAT(ATOMICS_CASE, "judge", "-", BOTH_REACT, "--strict", "--save", path), 4);
    assert_status(MENTAT(LEGAL_CASE "---\n" LEGAL_CASE, "judge", "-", "--save", path), 2);
    cr_assert_str_eq(file_contents(path), "storm: 3");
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

#define SHIP " ship by=emperor to=carthag forces=2 "
#define JUDGE "\"$MENTAT\" judge "
#define GAME "storm: 3\nfactions: {emperor: {spice: 9, hand: [lasgun]}}\n"

static const char *contents_of(const char *name)
{
    return file_contents(scratch_path(name));
}

static void assert_spared(const char *contents, const char *line, const char *cause)
{
    scratch_file("game.yaml", contents);
    const Run run = run_shell("", line);
    assert_status(run, 2);
    assert_has(run.err, cause);
    assert_lacks(run.out, "LEGAL");
    cr_assert_str_eq(contents_of("game.yaml"), contents);
    cr_assert(access(scratch_path("game.yaml~"), F_OK) != 0);
}

Test(save, words_alone_replace_no_file)
{
    assert_spared(GAME, JUDGE SHIP "--save game.yaml", "not read from any file");
    assert_spared(GAME, JUDGE SHIP "storm=11 --save game.yaml", "not read from any file");
    assert_spared(GAME, JUDGE "-i --save game.yaml", "not read from any file");
    assert_spared(GAME, "ln -s game.yaml link;" JUDGE SHIP "--save link", "not read from any file");
}

Test(save, a_view_replaces_no_file_however_far_it_has_come)
{
    scratch_file("view.yaml", "view: public\nstorm: 3\n");
    assert_spared(GAME, JUDGE "view.yaml" SHIP "--save game.yaml", "is a view");
    assert_status(run_shell(NULL, JUDGE "view.yaml" SHIP "--save next.json"), 0);
    assert_spared(GAME, JUDGE "next.json finish by=emperor --save game.yaml", "is a view");
    assert_spared(GAME, "\"$MENTAT\" show view.yaml --json |" JUDGE "-" SHIP "--save game.yaml", "is a view");
    assert_spared(GAME, "\"$MENTAT\" show view.yaml --format yaml |" JUDGE "-" SHIP "--save game.yaml",
                  "is a view");
    assert_spared(GAME, JUDGE "view.yaml" SHIP "--json |" JUDGE "- finish by=emperor --save game.yaml",
                  "is a view");
    assert_spared(GAME, JUDGE "view.yaml" SHIP "--format yaml |" JUDGE "- finish by=emperor --save game.yaml",
                  "is a view");
}

Test(save, what_is_not_one_position_is_not_replaced)
{
    static const char LINE[] = JUDGE "other.yaml" SHIP "--save game.yaml";
    scratch_file("other.yaml", GAME);
    assert_spared(GAME "---\n" GAME, LINE, "several cases");
    assert_spared("{\"storm\": 3}\n{\"storm\": 4}\n", LINE, "several cases");
    assert_spared("actions: [victory]", LINE, "list of actions");
    assert_spared("actions: [{do: charity, by: guild}]", JUDGE "game.yaml --save game.yaml",
                  "list of actions");
    assert_spared("ambassador-terror-order: terror-first", LINE, "house rulings");
    assert_spared("rulings: {ambassador-terror-order: terror-first}", LINE, "house rulings");
    assert_spared("Buy milk", LINE, "cannot be read as a position");
    assert_spared("# only a thought\n", LINE, "cannot be read as a position");
    assert_spared("board: {arakeen: {spice: 3}}", LINE, "cannot be read as a position");
}

Test(save, every_position_that_was_not_the_input_is_kept)
{
    scratch_file("game.yaml", GAME);
    cr_assert(chmod(scratch_file("next.yaml", "storm: 5"), 0600) == 0);
    assert_has(run_shell(NULL, JUDGE "game.yaml" SHIP "--save next.yaml").err, "`next.yaml~`");
    cr_assert_str_eq(contents_of("next.yaml~"), "storm: 5");
    cr_assert_str_eq(run_shell(NULL, "stat -c %a next.yaml~").out, "600\n");
    assert_status(run_shell(NULL, JUDGE "- finish by=emperor --save next.yaml <game.yaml"), 0);
    assert_has(contents_of("next.yaml~"), "carthag");
    cr_assert_str_eq(contents_of("next.yaml.~1~"), "storm: 5");
}

Test(save, the_input_needs_no_backup_unless_its_action_is_dropped)
{
    scratch_file("game.yaml", GAME);
    assert_status(
        run_shell(NULL, "cat game.yaml |" JUDGE "-" SHIP "--save game.yaml && ! test -e game.yaml~"), 0);
    scratch_file("game.yaml", "action: victory");
    assert_status(run_shell(NULL, JUDGE "game.yaml" SHIP "--save game.yaml"), 0);
    cr_assert_str_eq(contents_of("game.yaml~"), "action: victory");
}

Test(save, notes_and_comments_outlast_many_saves_and_json)
{
    scratch_file("game.yaml", "# première\r\n--- # second\nid: g7\ntitle: 'Game # 7' # third\n"
                              "note: | # fourth\n  # of turns\nsource: a#b\nunanswered: pass\n"
                              "rulings: {ambassador-terror-order: terror-first}\n"
                              "factions: { # fifth\n  emperor: {spice: 9}}\n#\tlast");
    assert_status(run_shell(NULL,
                            JUDGE "game.yaml" SHIP "--save game.yaml &&" JUDGE
                                  "game.yaml bribe by=emperor to=guild spice=1 --save game.json &&" JUDGE
                                  "- bribe by=emperor to=guild spice=1 --save last.yaml <game.json"),
                  0);
    const char *saved = contents_of("last.yaml");
    assert_has(strchr(saved, '\n'),
               "\n# première\n# second\n# third\n# fourth\n# fifth\n#\tlast\nid: \"g7\"\n"
               "title: \"Game # 7\"\nnote: \"# of turns\\n\"\nsource: \"a#b\"\nunanswered: \"pass\"\n");
    assert_has(saved, "ambassador-terror-order: terror-first");
    assert_lacks(strchr(saved, '\n'), "LEGAL");
}

Test(save, comments_are_found_in_utf16)
{
    const Run run = run_shell("storm: 3 # Tuek’s\n", "iconv -f UTF-8 -t UTF-16 >game.yaml;" JUDGE
                                                     "game.yaml" SHIP "--save game.yaml");
    assert_status(run, 0);
    assert_has(contents_of("game.yaml"), "\n# Tuek’s\n");
}

Test(save, a_comment_is_found_after_a_no_break_space)
{
    assert_status(run_shell("storm:\u00A03\u00A0# moved\n", JUDGE "-" SHIP "--save game.yaml"), 0);
    assert_has(contents_of("game.yaml"), "\n# moved\n");
}

Test(save, flags_for_one_run_are_not_saved)
{
    assert_status(run_shell(GAME, JUDGE "-" SHIP "--pass --save game.yaml"), 0);
    assert_lacks(contents_of("game.yaml"), "unanswered");
}

Test(save, it_saves_though_nothing_can_be_printed)
{
    scratch_file("game.yaml", GAME);
    run_shell(NULL, JUDGE "game.yaml" SHIP "--save game.yaml >/dev/full");
    assert_has(contents_of("game.yaml"), "carthag");
}

Test(save, eight_writers_at_once_all_take_effect)
{
    scratch_file("game.yaml", GAME);
    run_shell(NULL,
              "ln -s game.yaml link; for name in game.yaml link game.yaml link game.yaml link game.yaml "
              "link; do " JUDGE "$name bribe by=emperor to=guild spice=1 --save $name & done; wait");
    assert_has(contents_of("game.yaml"), "emperor: {spice: 1,");
}

Test(save, two_saves_in_one_pipe_do_not_wait_for_each_other)
{
    scratch_file("game.yaml", GAME);
    assert_status(run_shell(NULL, "{ sleep 0.1;" JUDGE "game.yaml" SHIP
                                  "--save game.yaml --json; } | timeout 20 " JUDGE
                                  "- finish by=emperor --save game.yaml"),
                  0);
}

Test(save, the_result_is_no_more_readable_than_the_input)
{
    cr_assert(chmod(scratch_file("game.yaml", GAME), 0600) == 0);
    cr_assert(chmod(scratch_file("old", GAME), 0644) == 0);
    const Run run =
        run_shell(NULL, "umask 022; {"
                        " " JUDGE "game.yaml" SHIP "--save a;" JUDGE "-" SHIP "--save b <game.yaml;"
                        "cat game.yaml |" JUDGE "-" SHIP "--save c;" JUDGE "game.yaml" SHIP
                        "--save old;" JUDGE SHIP "--save open; } >/dev/null; stat -c %a a b c old open");
    cr_assert_str_eq(run.out, "600\n600\n600\n600\n644\n");
}

Test(save, an_interview_ends_in_a_save)
{
    scratch_file("game.yaml", "# ours\nboard: {carthag: {terror: robbery}}\n");
    assert_status(run_shell("pass\n", JUDGE "-i game.yaml" SHIP "--save game.yaml"), 0);
    assert_has(contents_of("game.yaml"), "# ours\n");
    assert_has(contents_of("game.yaml"), "emperor: 2");
}

Test(save, a_view_saved_elsewhere_is_said_to_hold_every_secret)
{
    const char *game = scratch_file("game.yaml", LEGAL_CASE), *other = scratch_path("other.yaml");
    assert_has(MENTAT(NULL, "judge", game, "--view", "public", "--save", other).err, "holds every secret");
    assert_lacks(MENTAT(NULL, "judge", game, "--save", other).err, "secret");
    assert_lacks(MENTAT(NULL, "judge", game, "--view", "public", "--save", game).err, "secret");
}

Test(save, a_reading_that_is_not_saved_is_named_with_the_way_to_keep_it)
{
    const char *path = scratch_path("new.yaml"), *kept = "rulings.terror-interrupts-turn=after-turn";
    const char *house = scratch_file("house.yaml", "terror-interrupts-turn: after-turn");
    assert_has(MENTAT(LEGAL_CASE, "judge", "-", "--ruling", strchr(kept, '.') + 1, "--save", path).err, kept);
    assert_has(MENTAT(LEGAL_CASE, "judge", "-", "--rulings", house, "--save", path).err, "is not saved");
    assert_lacks(MENTAT(LEGAL_CASE, "judge", "-", "--set", kept, "--save", path).err, "is not saved");
    assert_has(file_contents(path), "after-turn");
}

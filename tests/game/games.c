#include "game/games.h"

#include <stdio.h>
#include <unistd.h>

enum { MOST_WORDS = 16 };

const char *game_path(void)
{
    return scratch_path("game.yaml");
}

Run run_game(const char *const *words)
{
    const char *all[MOST_WORDS] = {"game", words[0], game_path()};
    for (size_t i = 1; words[i]; i++)
        all[i + 2] = words[i];
    const char *before = access(game_path(), F_OK) == 0 ? file_contents(game_path()) : NULL;
    const Run run = run_mentat(NULL, all);
    if (before && (run.status == 1 || run.status == 2))
        cr_assert_str_eq(file_contents(game_path()), before);
    return run;
}

void start_from(const char *position)
{
    const Run run = GAME("start", "--from", scratch_file("position.yaml", position), "--seed", "1");
    assert_status(run, 0);
}

void assert_refused(Run run, const char *part)
{
    assert_status(run, 1);
    char line[4096];
    size_t length = 0;
    for (const char *at = run.out; *at && length + 1 < sizeof line; at++)
        if (!strchr(" \n", *at) || !strchr(" \n", at[1]))
            line[length++] = (char)(*at == '\n' ? ' ' : *at);
    line[length] = '\0';
    assert_has(line, part);
}

json_t *status_json(const char *viewer)
{
    const Run run = GAME("status", "--json", "--view", viewer);
    return run_json(&run, 0);
}

const char *waiting_keys(const char *viewer)
{
    static char keys[1024];
    const json_t *waiting = json_at(status_json(viewer), "waiting");
    int length = 0;
    keys[0] = '\0';
    for (size_t i = 0; i < json_array_size(waiting); i++)
        length += snprintf(keys + length, sizeof keys - (size_t)length, "%s%s", i ? " " : "",
                           json_string_value(json_at(json_array_get(waiting, i), "key")));
    return keys;
}

const char *shown(void)
{
    return MENTAT(NULL, "show", game_path(), "--json").out;
}

const char *post_to(const Run *run, const char *reader)
{
    const json_t *posts = json_at(run_json(run, 0), "posts");
    for (size_t i = 0; i < json_array_size(posts); i++)
        if (strcmp(json_string_value(json_at(json_array_get(posts, i), "to")), reader) == 0)
            return json_string_value(json_at(json_array_get(posts, i), "markdown"));
    return "";
}

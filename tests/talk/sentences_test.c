/* Each sentence of sentences.txt is read as the case written under it, or is refused at the words given. */
#include <stdlib.h>

#include "base/text.h"
#include "support/run.h"
#include "talk/reader.h"

enum { MOST_WORDS = 40, MOST_LINES = 200 };

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Neither the comment on what was understood nor the order of the choices is part of the case. */
static char *substance_of(Run run)
{
    char *copy = strdup(run.status ? run.err : run.out), *rest = copy;
    const char *lines[MOST_LINES];
    size_t count = 0, first_choice = MOST_LINES;
    for (const char *line = NULL; count < MOST_LINES && (line = strsep(&rest, "\n"));) {
        if (*line != '#')
            lines[count++] = line;
        first_choice = strcmp(line, "  choices:") == 0 ? count : first_choice;
    }
    if (first_choice < count)
        qsort((void *)(lines + first_choice), count - first_choice, sizeof *lines, compare_lines);
    Text text = {0};
    for (size_t i = 0; i < count; i++)
        text_format(&text, "%s\n", lines[i]);
    free(copy);
    return text.bytes;
}

static Run case_meant(char *meaning)
{
    if (*meaning == '{')
        return MENTAT(meaning, "judge", "-", "--format", "case");
    const char *words[MOST_WORDS + 1] = {"judge", "--format", "case"};
    for (size_t count = 3; meaning && count < MOST_WORDS;)
        words[count++] = strsep(&meaning, " ");
    return run_mentat(NULL, words);
}

static void expect_case(const char *sentence, const char *meant)
{
    char *read = substance_of(MENTAT(NULL, "judge", "--format", "case", "--", sentence));
    cr_expect(strcmp(read, meant) == 0, "%s\nis read as\n%sand not as\n%s", sentence, read, meant);
    free(read);
}

static void expect_reading(const char *sentence, char *meaning)
{
    const Run wanted = case_meant(meaning), verdict = MENTAT(NULL, "judge", "--json", "--", sentence);
    cr_expect_eq(wanted.status, 0, "under %s: %s", sentence, wanted.err);
    char *meant = substance_of(wanted);
    expect_case(sentence, meant);
    const char *understood = json_string_value(json_at(run_json(&verdict, 0), "understood"));
    if (understood) {
        cr_expect(!strstr(understood, "{{"), "a phrase is missing for: %s", understood);
        expect_case(understood, meant);
    }
    free(meant);
}

static void expect_refusal(const char *sentence, const char *words)
{
    const Run run = MENTAT(NULL, "judge", "--json", "--", sentence);
    json_t *verdict = run_json(&run, 0);
    const size_t column = (size_t)json_integer_value(json_at(verdict, "error.column"));
    const size_t length = (size_t)json_integer_value(json_at(verdict, "error.length"));
    cr_expect(run.status == 2 && column && length == strlen(words) &&
                  strncmp(sentence + column - 1, words, length) == 0,
              "%s\nis not refused at `%s`: %s %s", sentence, words, json_text_at(verdict, "summary"),
              run.status == 2 ? "" : json_text_at(verdict, "understood"));
}

static void put_in_line_breaks(char *sentence)
{
    for (char *at = sentence; (at = strstr(at, "\\n"));) {
        *at = '\n';
        memmove(at + 1, at + 2, strlen(at + 1));
    }
}

Test(sentences, mean_what_is_written_under_them)
{
    char *copy = strdup(file_contents("tests/talk/sentences.txt")), *rest = copy;
    size_t count = 0;
    for (char *sentence = NULL; (sentence = strsep(&rest, "\n"));) {
        if (!*sentence || *sentence == '#')
            continue;
        char *meaning = strsep(&rest, "\n") + strlen("    ");
        put_in_line_breaks(sentence);
        if (*meaning == '!')
            expect_refusal(sentence, meaning + strlen("! "));
        else
            expect_reading(sentence, meaning);
        count++;
    }
    cr_assert_gt(count, 100);
    free(copy);
}

Test(sentences, each_example_is_a_sentence_for_its_action)
{
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        const char *example = example_sentence((ActionKind)kind);
        if (!*example)
            continue;
        const Run run = MENTAT(NULL, "judge", "--format", "case", example);
        const char *action = strstr(run.out, "action:\n  do: "), *id = id_text(VOCABULARY_ACTION_KIND, kind);
        cr_expect(action && strncmp(action + strlen("action:\n  do: "), id, strlen(id)) == 0, "%s\n%s",
                  example, run.err);
    }
}

#include "cli/command_line.h"

#include <inttypes.h>

#include "output/markup/escape.h"
#include "output/view_note.h"

static void add_word(Text *out, const char *flag, const char *word)
{
    text_format(out, " %s", flag);
    const size_t start = out->length;
    text_add(out, word);
    shell_quote_from(out, start);
}

static void add_words(Text *out, const char *flag, Words words)
{
    for (size_t i = 0; i < words.count; i++)
        add_word(out, flag, words.items[i]);
}

void write_position_arguments(const CaseOptions *options, Text *out)
{
    const Overrides *overrides = &options->overrides;
    text_add(out, "mentat judge");
    for (size_t i = 0; i < options->files.count; i++) {
        const char *file = options->files.items[i];
        add_word(out, file[0] == '-' && file[1] ? "./" : "", file);
    }
    add_words(out, "", overrides->sentences);
    add_words(out, "--set ", overrides->sets);
    add_words(out, "--ruling ", overrides->rulings);
    if (options->house_file)
        add_word(out, "--rulings ", options->house_file);
    if (overrides->pass)
        text_add(out, " --pass");
    if (overrides->seeded)
        text_format(out, " --seed %" PRIu64, overrides->seed);
}

void write_judge_command(const CaseOptions *options, const OutputOptions *output, Text *out)
{
    write_position_arguments(options, out);
    add_words(out, "", options->overrides.action);
    add_words(out, "--then ", options->overrides.afterwards);
    add_words(out, "--choose ", options->overrides.choices);
    if (output->viewer.limited)
        add_word(out, "--view ", view_id(NULL, output->viewer));
    if (output->format == FORMAT_JSON)
        text_add(out, " --json");
    else if (output->format != FORMAT_TEXT)
        add_word(out, "--format ", format_id(output->format));
}

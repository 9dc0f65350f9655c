/* Completing a command line, by what each command's argp declares. */
#include "cli/completion/offers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/name.h"
#include "cli/command.h"
#include "cli/ruling_example.h"
#include "output/manual/syntax.h"

/* Takes the next word of a usage line, such as `FILE`, `KEY=VALUE` or `verdict`. False at the end. */
static bool next_token(const char **text, NameKey *token)
{
    *text += strcspn(*text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ)");
    const size_t length = strcspn(*text, " |[].,\n)");
    snprintf(token->chars, sizeof token->chars, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

static bool is(const char *token, const char *name)
{
    return strcmp(token, name) == 0;
}

/* A placeholder that is a vocabulary's noun, such as FACTION or SOURCE, stands for its ids. */
static void offer_placeholder(Offers *offers, const char *rest, const char *token)
{
    if (is(token, "PATH=VALUE"))
        offer_facts(offers, rest, &POSITION_RECORD);
    else if (is(token, "KEY=ANSWER"))
        offer_choices(offers, rest);
    else if (is(token, "ID=READING"))
        offer_readings(offers, rest);
    else if (is(token, "ID"))
        offer_ids(offers, rest, VOCABULARY_RULING, "");
    else if (is(token, "WORD"))
        offer_ids(offers, rest, VOCABULARY_RULE, "");
    else if (is(token, "VIEWER"))
        offer_word(offers, rest, "public", "");
    for (const Example *each = TOPIC_EXAMPLES; is(token, "TOPIC") && each->name; each++)
        offer_word(offers, rest, each->name, "");
    for (Vocabulary each = 1; each < VOCABULARY_COUNT; each++)
        if (name_equal(is(token, "VIEWER") ? "faction" : token, VOCABULARY_TABLE[each].noun))
            offer_ids(offers, rest, each, "");
    offers->files |= is(token, "FILE") || is(token, "PATH") || is(token, "FOLDER");
}

static void offer_argument(Offers *offers, const char *rest, const struct argp_option *flag, Formats formats)
{
    if (!is(flag->arg, "FORMAT"))
        offer_placeholder(offers, rest, flag->arg);
    for (Format format = 0; is(flag->arg, "FORMAT") && format < FORMAT_COUNT; format++)
        if (has_format(formats, format))
            offer_word(offers, rest, format_id(format), "");
}

/* The flag that `word` starts with, if it takes an argument. */
static const struct argp_option *flag_with_argument(const Flags *flags, const char *word)
{
    for (size_t i = 0; word[0] == '-' && i < flags->count; i++) {
        const struct argp_option *flag = flags->items[i];
        const size_t length = strlen(flag->name);
        const bool named =
            word[1] == '-' && strcspn(word + 2, "=") == length && strncmp(word + 2, flag->name, length) == 0;
        if (flag->arg && (named || (word[1] && word[1] == flag_letter(flag) && !word[2])))
            return flag;
    }
    return NULL;
}

static void offer_flags(Offers *offers, const Flags *flags, Formats formats)
{
    const struct argp_option *flag = flag_with_argument(flags, offers->word);
    const char *equals = strchr(offers->word, '=');
    if (flag && equals)
        offer_argument(offers, equals + 1, flag, formats);
    for (size_t i = 0; i < flags->count; i++)
        offer_word(offers, offers->word, "--", flags->items[i]->name);
    offer_word(offers, offers->word, "--help", "");
}

/* Before an action is named, `by=` is the one term that fits them all. */
static void offer_operands(Offers *offers, const char *usage, ActionKind action)
{
    const bool takes_terms = strchr(usage, '=');
    if (action && strstr(usage, "KEY=VALUE")) {
        offer_term_keys(offers, offers->word, action_kind_info(action)->fields,
                        action_kind_info(action)->fields_count);
        return;
    }
    if (takes_terms)
        offer_term_keys(offers, offers->word, (TermKey[]){TERM_BY}, 1);
    for (NameKey token; !strchr(offers->word, '=') && next_token(&usage, &token);) {
        if (strchr(token.chars, '='))
            continue;
        if (islower((unsigned char)token.chars[0]))
            offer_word(offers, offers->word, token.chars, "");
        else
            offer_placeholder(offers, offers->word, token.chars);
    }
}

static void complete_command(const Command *command, char *const *before, size_t count, Offers *offers)
{
    const Flags flags = flags_of(command->syntax);
    const struct argp_option *open = NULL;
    ActionKind action = NO_ACTION_KIND;
    for (size_t i = 0; i < count; i++) {
        if (!open && !strpbrk(before[i], "./=") && before[i][0] != '-' &&
            vocabulary_find(VOCABULARY_ACTION_KIND, before[i]))
            action = (ActionKind)vocabulary_find(VOCABULARY_ACTION_KIND, before[i]);
        open = open || strchr(before[i], '=') ? NULL : flag_with_argument(&flags, before[i]);
    }
    if (open)
        offer_argument(offers, offers->word, open, command->formats);
    else if (offers->word[0] == '-')
        offer_flags(offers, &flags, command->formats);
    else if (command->syntax->args_doc)
        offer_operands(offers, command->syntax->args_doc, action);
}

void complete_line(char *const *before, size_t count, Offers *offers)
{
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (!count || (count == 1 && is(before[0], "help")))
            offer_word(offers, offers->word, (*command)->name, "");
        else if (is(before[0], (*command)->name))
            complete_command(*command, before + 1, count - 1, offers);
    }
    if (!count)
        offer_word(offers, offers->word, "help", "");
    if (!count && offers->word[0] == '-') {
        offer_word(offers, offers->word, "--help", "");
        offer_word(offers, offers->word, "--version", "");
    }
}

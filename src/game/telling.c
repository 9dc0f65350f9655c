#include "game/telling.h"

#include <string.h>

#include "output/sentence.h"

#define ALL "all"
#define MODERATOR "moderator"

static const char *keep(Text *words, Arena *arena)
{
    const char *kept = words->length ? arena_text(arena, text_chars(words), words->length) : NULL;
    text_free(words);
    return kept;
}

void tell_words(Lines *lines, size_t first, Hearers to, Text *words, Arena *arena)
{
    const char *text = keep(words, arena);
    for (size_t i = first; text && i < lines->count; i++) {
        Line *line = &lines->items[i];
        if (strcmp(line->text, text) == 0) {
            line->news = line->to |= to;
            return;
        }
    }
    if (!text || !to)
        return;
    *ARENA_APPEND(arena, lines->items, lines->count) = (Line){.text = text, .to = to, .news = to};
}

void tell_say(Lines *lines, Hearers to, const Say *say, Arena *arena)
{
    const size_t first = lines->count;
    const bool open = viewer_knows_all(viewer_of(THE_PUBLIC), say);
    Text words = {0};
    EACH_HEARER(bit)
    {
        if (!(to & bit) || !viewer_among(viewer_of(bit), say->audience))
            continue;
        word_sentence(say, viewer_of(bit), &words);
        tell_words(lines, first, open ? to : bit, &words, arena);
        if (open)
            return;
    }
}

static void cite(Line *line, const Say *say, const Readings *readings, Arena *arena)
{
    Text words = {0};
    for (int i = 0; i < SAY_RULES; i++)
        if (say->rules[i])
            text_format(&words, "%s%s", words.length ? ", " : "", id_text(VOCABULARY_RULE, say->rules[i]));
    line->rules = keep(&words, arena);
    if (say->ruling)
        text_format(&words, "%s=%s", id_text(VOCABULARY_RULING, say->ruling),
                    id_text(VOCABULARY_READING, reading_in_force(readings, say->ruling)));
    line->ruling = keep(&words, arena);
}

/* Routine in a verdict, whose reader has the plans and the changes before it. The table has only the post. */
static bool is_news_to_table(Rule rule)
{
    return rule == RULE_BATTLE_PLAN || rule == RULE_BATTLE_SPICE_PAYMENT || rule == RULE_BATTLE_DISCARDS;
}

/* Until the end there is no headline. */
static bool is_minor(const Say *say, Verdict verdict)
{
    if (say->ruling || verdict != VERDICT_LEGAL || is_news_to_table(say->rules[0]))
        return false;
    return say->mark != MARK_KEY || say->rules[0] == RULE_TURN_SEQUENCE;
}

Lines tell_steps(const Outcome *outcome, const Outcome *earlier, const Readings *readings, Arena *arena)
{
    Lines lines = {0}, told = earlier ? tell_steps(earlier, NULL, readings, arena) : (Lines){0};
    for (size_t i = 0; i < outcome->steps.count; i++) {
        const size_t first = lines.count;
        tell_say(&lines, EVERYONE, &outcome->steps.items[i].say, arena);
        const Say *say = &outcome->steps.items[i].say;
        for (size_t k = first; k < lines.count; k++) {
            cite(&lines.items[k], say, readings, arena);
            lines.items[k].minor = is_minor(say, outcome->verdict);
        }
    }
    for (Line *line = lines.items; line && line < lines.items + lines.count; line++) {
        for (Line *old = told.items; old && line->news && old < told.items + told.count; old++) {
            const Hearers both = line->news & old->to;
            if (both && strcmp(line->text, old->text) == 0) {
                line->news &= ~both;
                old->to &= ~both;
            }
        }
    }
    return lines;
}

Lines tell_headlines(Outcome *outcome, Arena *arena)
{
    const Steps all = outcome->headlines;
    Steps *heard = &outcome->headlines;
    Lines lines = {0};
    Text words = {0};
    heard->items = arena_take(arena, (all.count + 1) * sizeof(Step));
    EACH_HEARER(bit)
    {
        heard->count = 0;
        for (size_t i = 0; i < all.count; i++)
            if (viewer_among(viewer_of(bit), all.items[i].say.audience))
                heard->items[heard->count++] = all.items[i];
        word_summary(outcome, 1, viewer_of(bit), &words);
        tell_words(&lines, 0, bit, &words, arena);
    }
    *heard = all;
    return lines;
}

static Lines unsealed_steps(const Outcome *outcome, Arena *arena)
{
    Lines lines = {0};
    for (size_t i = 0; i < outcome->steps.count; i++)
        if (!outcome->steps.items[i].say.audience.sealed)
            tell_say(&lines, THE_MODERATOR, &outcome->steps.items[i].say, arena);
    return lines;
}

bool bears_out(const Outcome *outcome, const Outcome *earlier, Arena *arena)
{
    const Lines told = unsealed_steps(earlier, arena), now = unsealed_steps(outcome, arena);
    size_t found = 0;
    for (size_t i = 0; i < now.count && found < told.count; i++) {
        if (strcmp(now.items[i].text, told.items[found].text) == 0)
            found++;
        else if (earlier->plans_revealed)
            return false;
    }
    return found == told.count;
}

const char *line_for(const Lines *lines, Viewer viewer)
{
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i].to & hearer_of(viewer))
            return lines->items[i].text;
    return "";
}

const char *hearer_name(Hearers bit)
{
    if (bit == THE_PUBLIC)
        return "public";
    return bit == THE_MODERATOR ? MODERATOR : id_text(VOCABULARY_FACTION, viewer_of(bit).faction);
}

void write_hearers(Hearers hearers, Text *out)
{
    const Hearers named = hearers & THE_PUBLIC ? EVERYONE & ~hearers : hearers;
    const size_t start = out->length;
    if (hearers & THE_PUBLIC)
        text_add(out, named ? ALL " but" : ALL);
    EACH_HEARER(bit)
    {
        if (named & bit)
            text_format(out, "%s%s", out->length > start ? " " : "", hearer_name(bit));
    }
}

/* Words that cannot be read leave the line to the moderator. */
Hearers read_hearers(const char *text, size_t length)
{
    Hearers named = 0;
    bool all = false;
    for (const char *word = text, *end = text + length; word < end;) {
        const char *space = memchr(word, ' ', (size_t)(end - word));
        const size_t size = (size_t)((space ? space : end) - word);
        Hearers bit = 0;
        if (size == strlen(ALL) && memcmp(word, all ? "but" : ALL, size) == 0) {
            all = true;
        } else {
            for (bit = THE_MODERATOR; bit > THE_PUBLIC; bit >>= 1)
                if (strlen(hearer_name(bit)) == size && memcmp(word, hearer_name(bit), size) == 0)
                    break;
            if (bit == THE_PUBLIC)
                return THE_MODERATOR;
        }
        named |= bit;
        word += size + 1;
    }
    return all ? EVERYONE & ~named : named;
}

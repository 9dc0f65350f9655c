#include "output/sentence.h"

#include <ctype.h>
#include <string.h>

#include "model/variant.h"
#include "output/answer_words.h"
#include "output/values.h"

typedef enum Form { FORM_CALLED, FORM_POSSESSIVE, FORM_NAME, FORM_ID, FORM_IT, FORM_ITS, FORM_COUNT } Form;

/* What follows the argument's number, up to the closing brace. */
static const char *const FORM_SUFFIXES[FORM_COUNT] = {"}", "'s}", ":name}", ":id}", ":it}", ":its}"};

void word_id_plainly(const char *id, Text *out)
{
    for (; *id; id++)
        text_add_char(out, *id == '_' || *id == '-' ? ' ' : *id);
}

void capitalise(Text *text, size_t start)
{
    if (start < text->length && text->bytes[start] >= 'a' && text->bytes[start] <= 'z')
        text->bytes[start] -= 'a' - 'A';
}

static const char *or_else(const char *name, const char *otherwise)
{
    return name && *name ? name : otherwise;
}

void word_forces(Faction owner, Group group, Text *out)
{
    const FactionInfo *info = faction_info(elite_namesake(owner));
    const struct {
        int count;
        const char *one, *many;
    } kinds[] = {
        {group.regular, or_else(prose(info->regular_name), group.advisors ? "fighter" : "force"),
         or_else(prose(info->regulars_name), group.advisors ? "fighters" : "forces")},
        {group.elite, or_else(prose(info->elite_name), "special force"),
         or_else(prose(info->elites_name), or_else(prose(info->elite_name), "special forces"))},
        {group.advisors, "advisor", "advisors"},
    };
    const size_t parts = (size_t) !!group.regular + !!group.elite + !!group.advisors + !!group.no_field;
    size_t written = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (!kinds[i].count)
            continue;
        text_add(out, list_separator(written++, parts, " and "));
        text_add_number(out, kinds[i].count);
        text_add_char(out, ' ');
        text_add(out, kinds[i].count == 1 ? kinds[i].one : kinds[i].many);
    }
    if (group.no_field)
        text_format(out, "%sa No-Field token", list_separator(written, parts, " and "));
    if (group.no_field && group.no_field != NO_FIELD_UNKNOWN)
        text_format(out, " (%d)", no_field_info(group.no_field)->value);
    if (!parts)
        text_add(out, "no forces");
}

static void word_id(Vocabulary vocabulary, size_t id, Form form, Text *out)
{
    const Name name = name_of(vocabulary, id);
    if (!id && vocabulary == VOCABULARY_FACTION)
        text_add(out, form == FORM_NAME ? "Bank" : "the Bank");
    else if (!id)
        text_add(out, "none");
    else if (form == FORM_ID)
        text_add(out, name.id);
    else if (vocabulary == VOCABULARY_QUESTION)
        word_id_plainly(strrchr(name.id, '.') ? strrchr(name.id, '.') + 1 : name.id, out);
    else
        text_add(out, form == FORM_NAME ? name.printed : name.called);
}

static void word_ids(const Arg *arg, Form form, Text *out)
{
    for (size_t i = 0; i < arg->ids.count; i++) {
        text_add(out, list_separator(i, arg->ids.count, " and "));
        word_id(arg->vocabulary, arg->ids.items[i], form, out);
    }
    if (!arg->ids.count)
        text_add(out, "nothing");
}

/* An answer in words is one of a few that anyone can guess; a value may name a card that is still hidden. */
static void word_given_answer(const Choice *choice, Viewer viewer, Text *out)
{
    if (choice->answer.word || viewer_is(viewer, choice->key.who)) {
        text_add_char(out, '"');
        word_label(&choice->key, &choice->answer, out);
        text_add_char(out, '"');
    } else {
        text_add(out, "that");
    }
}

static bool ends_with(const Text *text, const char *end)
{
    const size_t length = strlen(end);
    return text->length >= length && strcmp(text_chars(text) + text->length - length, end) == 0;
}

/* "takes some spice", but "half of its undisclosed spice" and "which comes to an undisclosed amount". */
static const char *hidden_number(const Text *before, const char *after)
{
    static const char *const DETERMINERS[] = {"'s ", "s' ", " its ", " their ", " the "};
    if (*after != ' ')
        return "an undisclosed amount";
    for (size_t i = 0; i < sizeof DETERMINERS / sizeof *DETERMINERS; i++)
        if (ends_with(before, DETERMINERS[i]))
            return "undisclosed";
    return "some";
}

static void word_hidden(const Arg *arg, const char *after, Text *out)
{
    const char *noun = arg->vocabulary == VOCABULARY_CARD ? "card" : VOCABULARY_TABLE[arg->vocabulary].noun;
    switch (arg->kind) {
    case ARG_NUMBER:
    case ARG_HALVES:
        text_add(out, hidden_number(out, after));
        break;
    case ARG_ID:
        text_format(out, "%s %s", article_for(noun), noun);
        break;
    case ARG_IDS:
        text_format(out, "some %ss", noun);
        break;
    case ARG_FORCES:
        text_add(out, "some forces");
        break;
    default:
        text_add(out, arg->kind == ARG_CHOICE ? "a choice" : "something");
        break;
    }
}

static Group as_seen(Group group, Faction owner, Viewer viewer)
{
    if (group.no_field && !viewer_is(viewer, owner))
        group.no_field = NO_FIELD_UNKNOWN;
    return group;
}

static void word_shown(const Arg *arg, Form form, Viewer viewer, Text *out)
{
    switch (arg->kind) {
    case ARG_NONE:
        break;
    case ARG_NUMBER:
        text_add_number(out, arg->number);
        break;
    case ARG_HALVES:
        write_halves(arg->number, out);
        break;
    case ARG_WORDS:
        text_add(out, arg->words);
        break;
    case ARG_ID:
        word_id(arg->vocabulary, (size_t)arg->number, form, out);
        break;
    case ARG_IDS:
        word_ids(arg, form, out);
        break;
    case ARG_FORCES:
        word_forces(arg->faction, as_seen(arg->forces, arg->faction, viewer), out);
        break;
    case ARG_CHOICE:
        word_given_answer(arg->choice, viewer, out);
        break;
    }
}

static bool id_is_plural(Vocabulary vocabulary, int id)
{
    return vocabulary == VOCABULARY_FACTION && faction_info((Faction)id)->plural;
}

/* What is hidden agrees with the words that stand for it, so that the verb gives nothing away. */
static bool is_plural(const Arg *arg, Viewer viewer)
{
    const bool hidden = !viewer_among(viewer, arg->audience);
    switch (arg->kind) {
    case ARG_NUMBER:
        return hidden || arg->number != 1;
    case ARG_HALVES:
        return hidden || arg->number != 2;
    case ARG_ID:
        return !hidden && id_is_plural(arg->vocabulary, arg->number);
    case ARG_IDS:
        return hidden || arg->ids.count > 1 || id_is_plural(arg->vocabulary, arg->ids.items[0]);
    case ARG_FORCES:
        return hidden || group_size(arg->forces) != 1;
    default:
        return false;
    }
}

/* `after` is the rest of the template. */
static void word_arg(const Arg *arg, Form form, const char *after, Viewer viewer, Text *out)
{
    if (form == FORM_IT)
        text_add(out, is_plural(arg, viewer) ? "they" : "it");
    else if (form == FORM_ITS)
        text_add(out, is_plural(arg, viewer) ? "their" : "its");
    else if (viewer_among(viewer, arg->audience))
        word_shown(arg, form, viewer, out);
    else
        word_hidden(arg, after, out);
    if (form == FORM_POSSESSIVE)
        text_add(out, ends_with(out, "s") ? "'" : "'s");
}

/* The form of the placeholder that starts `at`; FORM_COUNT if none does. */
static Form form_at(const char *at)
{
    if (at[0] != '{' || !isdigit((unsigned char)at[1]))
        return FORM_COUNT;
    Form form = FORM_CALLED;
    while (form < FORM_COUNT && !starts_with(at + 2, FORM_SUFFIXES[form]))
        form++;
    return form;
}

static void word_span(const Say *say, const char *at, const char *end, Viewer viewer, Text *out);

/* Words the `[0:one|many]` that starts `at`, and returns what follows it; NULL if none starts there. */
static const char *word_agreement(const Say *say, const char *at, const char *end, Viewer viewer, Text *out)
{
    if (at[0] != '[' || !isdigit((unsigned char)at[1]) || at[2] != ':')
        return NULL;
    const char *close = memchr(at, ']', (size_t)(end - at));
    const char *bar = close ? memchr(at, '|', (size_t)(close - at)) : NULL;
    if (!bar)
        return NULL;
    if (is_plural(&say->args[at[1] - '0'], viewer))
        word_span(say, bar + 1, close, viewer, out);
    else
        word_span(say, at + 3, bar, viewer, out);
    return close + 1;
}

static void word_span(const Say *say, const char *at, const char *end, Viewer viewer, Text *out)
{
    while (at < end) {
        const Form form = form_at(at);
        const char *next = word_agreement(say, at, end, viewer, out);
        if (form != FORM_COUNT) {
            next = at + 2 + strlen(FORM_SUFFIXES[form]);
            word_arg(&say->args[at[1] - '0'], form, next, viewer, out);
        } else if (!next) {
            next = at + 1 + strcspn(at + 1, "{[");
            next = next < end ? next : end;
            text_add_bytes(out, at, (size_t)(next - at));
        }
        at = next;
    }
}

void word_clause(const Say *say, Viewer viewer, Text *out)
{
    const char *text = or_else(say->text, "");
    word_span(say, text, text + strlen(text), viewer, out);
}

static void add_full_stop(Text *out, size_t start)
{
    if (out->length > start && !strchr(".?!", out->bytes[out->length - 1]))
        text_add_char(out, '.');
}

void word_sentence(const Say *say, Viewer viewer, Text *out)
{
    const size_t start = out->length;
    word_clause(say, viewer, out);
    capitalise(out, start);
    add_full_stop(out, start);
}

static void word_headlines(const Outcome *outcome, size_t action_count, Viewer viewer, Text *out)
{
    const size_t start = out->length;
    if (action_count == 2)
        text_add(out, "both actions are legal");
    else if (action_count > 2)
        text_format(out, "all %zu actions are legal", action_count);
    for (size_t i = 0; i < outcome->headlines.count; i++) {
        const Step *headline = &outcome->headlines.items[i];
        if (headline->action_index != outcome->action_index || !viewer_among(viewer, headline->say.audience))
            continue;
        if (out->length > start)
            text_add(out, "; ");
        word_clause(&headline->say, viewer, out);
    }
    if (out->length == start)
        text_add(out, "the action is legal");
    capitalise(out, start);
    add_full_stop(out, start);
}

void word_summary(const Outcome *outcome, size_t action_count, Viewer viewer, Text *out)
{
    if (outcome->verdict == VERDICT_LEGAL)
        word_headlines(outcome, action_count, viewer, out);
    else if (outcome->verdict == VERDICT_PENDING)
        word_sentence(&outcome->pending.say, viewer, out);
    else if (outcome->verdict == VERDICT_ERROR)
        word_sentence(&outcome->fault.cause, viewer, out);
    else if (outcome->violations.count)
        word_sentence(&outcome->violations.items[0].say, viewer, out);
}

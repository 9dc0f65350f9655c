#include "cli/shorthand.h"

#include <string.h>

#include "base/name.h"
#include "input/groups.h"
#include "input/keys.h"
#include "input/paths.h"
#include "input/suggest.h"

/* A word such as `hark.dial=3`, from one of its steps on. */
typedef struct Step {
    const char *name; /* `hark` */
    const char *from; /* `hark.dial=3` */
    const char *rest; /* `dial=3`; NULL at the last step */
} Step;

static Step step_at(Arena *arena, const char *from)
{
    if (!from)
        return (Step){.name = ""};
    const size_t key = strcspn(from, "="), step = step_length(from), length = step < key ? step : key;
    return (Step){arena_text(arena, from, length), from, from[length] == '.' ? from + length + 1 : NULL};
}

static const char *under(Arena *arena, const char *key, const char *word)
{
    return arena_format(arena, "%s.%s", key, word);
}

static bool record_has(const Record *record, const char *name)
{
    return keys_field_named(&(Keys){.record = record}, name);
}

static bool action_has(ActionKind kind, const char *name)
{
    const ActionKindInfo *info = action_kind_info(kind);
    return keys_field_named(&(Keys){.terms = info->fields, .term_count = (size_t)info->fields_count}, name);
}

static bool names(Vocabulary vocabulary, Step step)
{
    return vocabulary_meanings(vocabulary, step.name).count > 0;
}

/* `carthag.fremen=5` is `board.carthag.forces.fremen=5`. */
static const char *on_board(Arena *arena, Step place)
{
    const Step next = step_at(arena, place.rest);
    if (!names(VOCABULARY_FACTION, next))
        return under(arena, "board", place.from);
    return under(arena, "board", under(arena, place.name, under(arena, "forces", next.from)));
}

/* A slip counts too, so that the reader can say which place was meant. */
static bool looks_like_place(Step step)
{
    Diagnostic unused = {0};
    if (record_has(&TERMS_RECORD, step.name) || names(VOCABULARY_FACTION, step) ||
        names(VOCABULARY_OUTSIDER, step))
        return false;
    return names(VOCABULARY_PLACE, step) || suggest_id(VOCABULARY_PLACE, step.name, &unused);
}

static bool is_ally_key(Step step)
{
    return !step.rest && (name_equal(step.name, "ally") || name_equal(step.name, "allied_with"));
}

/* The word as a path from the top of the position; NULL if it states no fact. */
static const char *as_fact(Arena *arena, const char *word)
{
    const Step first = step_at(arena, word), second = step_at(arena, first.rest);
    if (strcmp(first.name, "board") == 0 && names(VOCABULARY_FACTION, step_at(arena, second.rest)))
        return on_board(arena, second);
    if (record_has(&POSITION_RECORD, first.name))
        return word;
    if (names(VOCABULARY_FACTION, first) && is_ally_key(second) && strchr(word, '='))
        return arena_format(arena, "alliances.%s%s", first.name, strchr(word, '='));
    if (names(VOCABULARY_FACTION, first) && record_has(&FACTION_FACTS_RECORD, second.name))
        return under(arena, "factions", word);
    if ((names(VOCABULARY_FACTION, second) || record_has(&PLACE_FACTS_RECORD, second.name)) &&
        looks_like_place(first))
        return on_board(arena, first);
    if (names(VOCABULARY_LEADER, first) && (!first.rest || record_has(&LEADER_FACTS_RECORD, second.name)))
        return under(arena, "leaders", word);
    return NULL;
}

/* `emperor.sardaukar=3` is a part of `emperor.forces`. */
static bool is_kind_of_force(Step step)
{
    return !step.rest && group_key_for(step.name) != step.name;
}

/* The word as a fact of the one who acts, such as `spice=8`; NULL if it is none, or nobody is named. */
static const char *as_fact_of(Arena *arena, const char *actor, const char *word)
{
    const Step first = step_at(arena, word);
    const bool of_a_faction = is_ally_key(first) || record_has(&FACTION_FACTS_RECORD, first.name);
    return actor && of_a_faction ? as_fact(arena, under(arena, actor, word)) : NULL;
}

static void place_action_word(CaseOptions *options, ActionKind kind, const char *actor, const char *word)
{
    Arena *arena = &options->arena;
    Overrides *overrides = &options->overrides;
    const Step first = step_at(arena, word), second = step_at(arena, first.rest);
    const bool of_faction = names(VOCABULARY_FACTION, first);
    const char *fact = action_has(kind, first.name) ? NULL : as_fact(arena, word);
    if (!fact && !action_has(kind, first.name))
        fact = as_fact_of(arena, actor, word);
    const bool of_side = of_faction && action_has(kind, "plans");
    if (of_side && is_kind_of_force(second)) {
        case_options_add(options, &overrides->action,
                         arena_format(arena, "plans.%s.forces.%s", first.name, second.from));
    } else if (of_side && record_has(&PLAN_RECORD, second.name)) {
        if (name_equal(second.name, "spice"))
            options->doubtful_spice = word;
        case_options_add(options, &overrides->action, under(arena, "plans", word));
    } else if (first.rest && name_equal(first.name, "choices")) {
        case_options_add(options, &overrides->choices, first.rest);
    } else if (fact) {
        case_options_add(options, &overrides->sets, fact);
    } else if (first.rest &&
               (names(VOCABULARY_OUTSIDER, first) || (of_faction && names(VOCABULARY_QUESTION, second)))) {
        case_options_add(options, &overrides->choices, word);
    } else {
        case_options_add(options, &overrides->action, word);
    }
}

/* The faction that `by` names, under any spelling of that key; or NULL. */
static const char *actor_among(Arena *arena, Words typed)
{
    for (size_t i = 1; i < typed.count; i++) {
        const char *equals = strchr(typed.items[i], '=');
        const Keys by = {.terms = (TermKey[]){TERM_BY}, .term_count = 1};
        if (equals && keys_field_named(&by, step_at(arena, typed.items[i]).name) &&
            vocabulary_find(VOCABULARY_FACTION, equals + 1))
            return equals + 1;
    }
    return NULL;
}

static void spell_out_action(CaseOptions *options)
{
    const Words typed = options->overrides.action;
    const ActionKind kind = typed.count ? vocabulary_find(VOCABULARY_ACTION_KIND, typed.items[0]) : 0;
    if (!kind)
        return;
    options->overrides.action = (Words){0};
    case_options_add(options, &options->overrides.action, typed.items[0]);
    const char *actor = actor_among(&options->arena, typed);
    for (size_t i = 1; i < typed.count; i++)
        place_action_word(options, kind, actor, typed.items[i]);
}

/* `bg.voice.must=shield` gives one part of the answer to `bg.voice`. All is NULL for any other word. */
typedef struct Part {
    const char *key, *name, *value;
} Part;

static Part part_of_answer(Arena *arena, const char *word)
{
    const Step who = step_at(arena, word), asked = step_at(arena, who.rest),
               part = step_at(arena, asked.rest);
    const Question question = (Question)vocabulary_find(VOCABULARY_QUESTION, asked.name);
    const char *equals = strchr(word, '=');
    if (!question || part.rest || !equals || !equals[1] || strpbrk(equals, ",:#{}[]"))
        return (Part){0};
    const QuestionInfo *info = question_info(question);
    if (!keys_field_named(&(Keys){.terms = info->fields, .term_count = (size_t)info->fields_count},
                          part.name))
        return (Part){0};
    return (Part){under(arena, who.name, asked.name), part.name, equals + 1};
}

static bool same_answer(Arena *arena, Part a, Part b)
{
    if (!a.key || !b.key)
        return false;
    const Step one = step_at(arena, a.key), other = step_at(arena, b.key);
    return vocabulary_find(VOCABULARY_FACTION, one.name) == vocabulary_find(VOCABULARY_FACTION, other.name) &&
           vocabulary_find(VOCABULARY_QUESTION, one.rest) == vocabulary_find(VOCABULARY_QUESTION, other.rest);
}

/* The parts of one answer become one map, where the first of them stood. */
static void spell_out_choices(CaseOptions *options)
{
    Arena *arena = &options->arena;
    const Words typed = options->overrides.choices;
    Part *parts = arena_take(arena, (typed.count + 1) * sizeof *parts);
    for (size_t i = 0; i < typed.count; i++)
        parts[i] = part_of_answer(arena, typed.items[i]);
    options->overrides.choices = (Words){0};
    for (size_t i = 0; i < typed.count; i++) {
        if (!parts[i].name)
            case_options_add(options, &options->overrides.choices, typed.items[i]);
        if (!parts[i].key)
            continue;
        Text map = {0};
        text_format(&map, "%s={%s: %s", parts[i].key, parts[i].name, parts[i].value);
        for (size_t k = i + 1; k < typed.count; k++) {
            if (same_answer(arena, parts[i], parts[k])) {
                text_format(&map, ", %s: %s", parts[k].name, parts[k].value);
                parts[k].key = NULL;
            }
        }
        text_add_char(&map, '}');
        case_options_add(options, &options->overrides.choices, arena_keep(arena, &map));
    }
}

void spell_out_shorthand(CaseOptions *options)
{
    const Words sets = options->overrides.sets;
    for (size_t i = 0; i < sets.count; i++) {
        const char *fact = strchr(sets.items[i], '=') ? as_fact(&options->arena, sets.items[i]) : NULL;
        if (fact)
            sets.items[i] = fact;
    }
    spell_out_action(options);
    spell_out_choices(options);
}

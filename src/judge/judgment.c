#include "judge/judgment.h"

#include <string.h>

#include "judge/state.h"
#include "model/authority.h"
#include "model/variant.h"

const Position *now(const Judgment *j)
{
    return &j->out->position;
}

const Position *before_action(const Judgment *j)
{
    return j->before;
}

const Action *current_action(const Judgment *j)
{
    return &j->proposal->actions[j->out->action_index];
}

Result *result_of(Judgment *j)
{
    return &j->out->result;
}

_Noreturn void stop(Judgment *j, Verdict verdict)
{
    j->out->verdict = verdict;
    longjmp(j->stop, 1);
}

Say *keep_say(Judgment *j, const Say *sentence)
{
    return memcpy(arena_take(&j->out->arena, sizeof *sentence), sentence, sizeof *sentence);
}

static bool touches(Ruling ruling, const Say *sentence)
{
    const RulingInfo *info = ruling_info(ruling);
    for (int i = 0; i < info->touches_count; i++)
        if (say_cites(sentence, info->touches[i]))
            return true;
    return false;
}

/* On another's sentence, a ruling that was consulted under a seal would tell what is sealed. */
static bool may_be_told(const Judgment *j, Ruling ruling)
{
    return !j->action.sealed_for[ruling] || j->action.sealed_for[ruling] == j->action.seal.seen_by;
}

static void mark_ruling(Judgment *j, Say *sentence)
{
    List *waiting = &j->action.rulings_to_mark;
    for (int i = waiting->count - 1; i >= 0 && !sentence->ruling; i--)
        if (touches(waiting->items[i], sentence) && may_be_told(j, waiting->items[i]))
            sentence->ruling = waiting->items[i];
    list_remove(waiting, sentence->ruling);
}

/* Only in Dune for Three does a side have another faction's special forces, and so their name. */
static Say *put_in_this_game(const Judgment *j, Say *said)
{
    for (Arg *arg = said->args; arg < said->args + SAY_ARGS && arg->kind; arg++)
        if (arg->kind == ARG_FORCES && arg->forces.elite && !is_variant(now(j)) &&
            !faction_info(arg->faction)->elite)
            arg->faction = NO_FACTION;
    return said;
}

static Say *add_step(Judgment *j, Steps *steps, const Say *sentence)
{
    Step *step = ARENA_APPEND(&j->out->arena, steps->items, steps->count);
    memcpy(&step->say, sentence, sizeof *sentence);
    step->action_index = j->out->action_index;
    return confine(put_in_this_game(j, &step->say), j->action.seal);
}

static void add_rules(Say *sentence, const Say *from)
{
    int free_slot = 0;
    for (int i = 0; i < SAY_RULES && from->rules[i]; i++) {
        while (free_slot < SAY_RULES && sentence->rules[free_slot])
            free_slot++;
        if (free_slot < SAY_RULES && !say_cites(sentence, from->rules[i]))
            sentence->rules[free_slot] = from->rules[i];
    }
    if (!sentence->ruling)
        sentence->ruling = from->ruling;
}

static void cite_on_last_step(Judgment *j, const Say *why)
{
    const Steps *steps = &j->out->steps;
    if (steps->count == 0 || steps->items[steps->count - 1].action_index != j->out->action_index)
        return;
    Say *last = &steps->items[steps->count - 1].say;
    add_rules(last, why);
    mark_ruling(j, last);
}

void cite_owed_rules(Judgment *j)
{
    if (!j->action.owed.rules[0])
        return;
    cite_on_last_step(j, &j->action.owed);
    j->action.owed = (Say){0};
}

void say(Judgment *j, const Say *step)
{
    if (step->ahead) {
        add_rules(&j->action.owed, step);
    } else if (step->silent || !step->text) {
        cite_on_last_step(j, step);
    } else {
        j->action.answerer = (Audience){0};
        mark_ruling(j, add_step(j, &j->out->steps, step));
        cite_owed_rules(j);
    }
}

bool was_cited(const Judgment *j, Rule rule)
{
    const Steps *steps = &j->out->steps;
    for (size_t i = steps->count; i > 0 && steps->items[i - 1].action_index == j->out->action_index; i--)
        if (say_cites(&steps->items[i - 1].say, rule))
            return true;
    return false;
}

static bool names_a_rule(const Say *sentence)
{
    return !bytes_are_zero(sentence->rules, sizeof sentence->rules);
}

Position *amend(Judgment *j, const Say *why)
{
    stop_if_illegal(j);
    if (!names_a_rule(why))
        bad_case(j, NULL, NOTE("mentat made a change for which it cites no rule"),
                 "this is a fault in mentat, and not in the case");
    say(j, why);
    return &j->out->position;
}

static Say reworded(const Say *why, const Say *wording)
{
    Say sentence = *wording;
    add_rules(&sentence, why);
    if (why->audience.limited)
        sentence.audience = why->audience;
    if (why->mark)
        sentence.mark = why->mark;
    return sentence;
}

Position *amend_worded(Judgment *j, const Say *why, const Say *wording)
{
    if (why->text || why->silent)
        return amend(j, why);
    const Say sentence = reworded(why, wording);
    return amend(j, &sentence);
}

_Noreturn void refuse_under(Judgment *j, const Say *why, const Say *wording)
{
    stop_if_illegal(j);
    Say sentence = *wording;
    add_rules(&sentence, why);
    refuse(j, &sentence);
}

Position *supply_fact(Judgment *j)
{
    return &j->out->position;
}

void headline(Judgment *j, const Say *clause)
{
    add_step(j, &j->out->headlines, clause);
}

bool violate(Judgment *j, const Say *broken)
{
    mark_ruling(j, confine(add_step(j, &j->out->violations, broken), j->action.answerer));
    return false;
}

void stop_if_illegal(Judgment *j)
{
    if (j->out->violations.count)
        stop(j, VERDICT_ILLEGAL);
}

_Noreturn void refuse(Judgment *j, const Say *broken)
{
    violate(j, broken);
    stop(j, VERDICT_ILLEGAL);
}

void settle_with(Judgment *j, void (*settle)(Judgment *j))
{
    j->action.settle = settle;
}

_Noreturn void prevent(Judgment *j, const Say *clause)
{
    stop_if_illegal(j);
    Steps *headlines = &j->out->headlines;
    while (headlines->count && headlines->items[headlines->count - 1].action_index == j->out->action_index)
        headlines->count--;
    headline(j, clause);
    if (j->action.settle)
        j->action.settle(j);
    stop_if_illegal(j);
    j->out->result.prevented = true;
    stop(j, VERDICT_LEGAL);
}

/* SIZE_MAX if the address lies outside the position. */
static size_t offset_in(const Position *position, const void *address)
{
    const uintptr_t offset = (uintptr_t)address - (uintptr_t)position;
    return offset < sizeof *position ? offset : SIZE_MAX;
}

_Noreturn void bad_case(Judgment *j, const void *culprit, const Say *cause, const char *help)
{
    const size_t offset = offset_in(now(j), culprit);
    if (!culprit)
        culprit = &current_action(j)->kind;
    else if (offset != SIZE_MAX)
        culprit = (const char *)&j->proposal->position + offset;
    j->out->fault = (Fault){*cause, help, culprit};
    put_in_this_game(j, &j->out->fault.cause);
    j->out->violations.count = 0;
    stop(j, VERDICT_ERROR);
}

static void add_assumption(Judgment *j, const Say *what, size_t offset, Premise premise)
{
    Outcome *out = j->out;
    for (size_t i = 0; i < out->assumption_count; i++) {
        Say *made = &out->assumptions[i].say;
        if (out->assumptions[i].offset != offset || !says_name_the_same(made, what))
            continue;
        if (made->audience.sealed && !j->action.seal.limited)
            made->audience = what->audience;
        else if (made->audience.sealed)
            made->audience.seen_by |= j->action.seal.seen_by;
        return;
    }
    Assumption *added = ARENA_APPEND(&out->arena, out->assumptions, out->assumption_count);
    *added = (Assumption){*what, offset, premise};
    confine(&added->say, j->action.seal);
}

void assume(Judgment *j, const void *field, const Say *what)
{
    add_assumption(j, what, offset_in(now(j), field), (Premise){0});
}

void assume_premise(Judgment *j, Premise premise)
{
    const Say said = premise_said(premise);
    add_assumption(j, &said, premise_offset(premise), premise);
}

Reading reading(Judgment *j, Ruling ruling)
{
    note_consulted(j->out, ruling);
    const Reading chosen = reading_in_force(j->readings, ruling);
    if (follows_print(now(j), ruling, chosen))
        return chosen;
    List *waiting = &j->action.rulings_to_mark;
    if (!list_remove(waiting, ruling) && waiting->count == LIST_CAPACITY)
        list_remove(waiting, waiting->items[0]);
    list_append(waiting, ruling);
    j->action.sealed_for[ruling] = j->action.seal.seen_by;
    return chosen;
}

void note_check_met(Judgment *j, int way, int check)
{
    j->out->checks_met[way] |= 1U << check;
}

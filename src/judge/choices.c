/* Matching an action's choices to its questions, and judging those that are left over. */
#include "judge/ask.h"
#include "judge/state.h"

static Binding first_use(const Judgment *j, size_t index)
{
    return j->guide ? j->guide->bindings[j->first_choice + index] : (Binding){0};
}

/* Under another reading, an answer keeps to the entrant that it was first used for. */
static Faction subject_of(const Judgment *j, size_t index)
{
    const Faction named = current_action(j)->choices[index].key.about;
    return named ? named : first_use(j, index).about;
}

static bool is_open(const Judgment *j, size_t index, Faction who, Question which)
{
    const ChoiceKey *key = &current_action(j)->choices[index].key;
    return !j->action.uses[index].used && key->who == who && key->question == which;
}

static int times_asked(const Judgment *j, Faction who, Question which, Faction about)
{
    int times = 0;
    for (size_t i = 0; i < j->action.asked_count; i++) {
        const ChoiceKey *key = &j->action.asked[i];
        times += key->who == who && key->question == which && (!about || key->about == about);
    }
    return times;
}

/* The earliest open choice for this subject, or for none, that is not meant for a later time. */
static int earliest_choice(const Judgment *j, Faction who, Question which, Faction subject)
{
    const Action *action = current_action(j);
    const int time = times_asked(j, who, which, subject) + 1;
    int found = -1;
    for (size_t i = 0; i < action->choice_count; i++) {
        const ChoiceKey *key = &action->choices[i].key;
        if (!is_open(j, i, who, which) || subject_of(j, i) != subject || first_use(j, i).unasked)
            continue;
        if (key->about == subject && key->occurrence == time)
            return (int)i;
        const bool due = key->about != subject || key->occurrence < time || first_use(j, i).asked;
        if (due && (found < 0 || key->occurrence < action->choices[found].key.occurrence))
            found = (int)i;
    }
    return found;
}

int find_choice(const Judgment *j, Faction who, Question which, Faction about)
{
    const int named = about ? earliest_choice(j, who, which, about) : -1;
    return named >= 0 ? named : earliest_choice(j, who, which, NO_FACTION);
}

static void note_answerer(Judgment *j, const ChoiceKey *key)
{
    j->action.answerer =
        (Audience){.limited = question_info(key->question)->secret, .seen_by = set_of(key->who)};
}

void use_choice(Judgment *j, int index, Faction about)
{
    note_answerer(j, &current_action(j)->choices[index].key);
    j->action.uses[index].used = true;
    j->action.last_used = index;
    const Question which = current_action(j)->choices[index].key.question;
    j->out->bindings[j->first_choice + (size_t)index] =
        (Binding){about, .asked = question_info(which)->asked_of == OUTSIDER_CHANCE};
}

ChoiceKey note_asked(Judgment *j, Faction who, Question which, Faction about)
{
    const int times = times_asked(j, who, which, NO_FACTION);
    const bool told_apart = times > 0 && about && times_asked(j, who, which, about) == 0;
    ActionState *state = &j->action;
    *ARENA_APPEND(&j->out->arena, state->asked, state->asked_count) = (ChoiceKey){who, which, about, 1};
    return told_apart ? (ChoiceKey){who, which, about, 1}
                      : (ChoiceKey){who, which, NO_FACTION, (uint8_t)(times + 1)};
}

static int first_open(const Judgment *j, Faction who, Question which, bool unasked)
{
    const Action *action = current_action(j);
    int found = -1;
    for (size_t i = 0; i < action->choice_count; i++)
        if (is_open(j, i, who, which) && !(unasked && first_use(j, i).asked) &&
            (found < 0 || action->choices[i].key.occurrence < action->choices[found].key.occurrence))
            found = (int)i;
    return found;
}

static int next_choice(const Judgment *j, Faction who, Question which)
{
    return first_open(j, who, which, false);
}

bool is_answered(const Judgment *j, Faction who, Question which)
{
    return next_choice(j, who, which) >= 0;
}

bool answer_was_overtaken(Judgment *j, Faction who, Question which)
{
    const int index = next_choice(j, who, which);
    return index >= 0 && !j->is_trial && was_made_moot(j, &current_action(j)->choices[index], NO_RULE);
}

const Answer *peek_draw(const Judgment *j, Question which)
{
    const int index = first_open(j, NO_FACTION, which, true);
    return index < 0 ? NULL : &current_action(j)->choices[index].answer;
}

void take_draw(Judgment *j, Question which)
{
    const int index = first_open(j, NO_FACTION, which, true);
    j->action.uses[index].used = true;
    j->out->bindings[j->first_choice + (size_t)index].unasked = true;
    note_asked(j, NO_FACTION, which, NO_FACTION);
}

const Answer *peek_claim(const Judgment *j, Faction who, Question which)
{
    const int index = next_choice(j, who, which);
    const Answer *answer = index < 0 ? NULL : &current_action(j)->choices[index].answer;
    return answer && answer->word != REPLY_PASS ? answer : NULL;
}

const Answer *claimed(Judgment *j, Faction who, Question which)
{
    const Answer *answer = peek_claim(j, who, which);
    if (answer) {
        use_choice(j, next_choice(j, who, which), NO_FACTION);
        note_asked(j, who, which, NO_FACTION);
    }
    return answer;
}

bool withheld(Judgment *j, Faction who, Question which)
{
    const int index = next_choice(j, who, which);
    if (index < 0)
        return false;
    use_choice(j, index, NO_FACTION);
    return current_action(j)->choices[index].answer.word == REPLY_PASS;
}

/* `*id` is the one wanted, or 0 for any. */
static const Choice *use_mention(Judgment *j, Question which, Id *id, Faction passed_over)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++) {
        if (action->choices[i].key.question != which || action->choices[i].key.who == passed_over)
            continue;
        const List *mentions =
            field_value(term_field(question_info(which)->value), &action->choices[i].answer.terms, 0);
        ChoiceUse *use = &j->action.uses[i];
        for (int k = 0; k < mentions->count; k++) {
            if ((use->mentions_used >> k & 1) || (*id && mentions->items[k] != *id))
                continue;
            use->mentions_used |= (uint16_t)(1U << k);
            use->used = true;
            j->action.last_used = (int)i;
            *id = mentions->items[k];
            return &action->choices[i];
        }
    }
    return NULL;
}

Faction claim_naming_against(Judgment *j, Question which, Id id, Faction target)
{
    const Choice *choice = use_mention(j, which, &id, target);
    return choice ? choice->key.who : NO_FACTION;
}

Faction claim_naming(Judgment *j, Question which, Id id)
{
    return claim_naming_against(j, which, id, NO_FACTION);
}

const Choice *next_unused_mention(Judgment *j, Question which, Id *id)
{
    *id = 0;
    return j->is_trial ? NULL : use_mention(j, which, id, NO_FACTION);
}

void leave_unused(Judgment *j, const Choice *choice)
{
    Outcome *out = j->out;
    if (out->unused_count && choice_keys_equal(&out->unused[out->unused_count - 1], &choice->key))
        return;
    *ARENA_APPEND(&out->arena, out->unused, out->unused_count) = choice->key;
}

void rule_out(Judgment *j, Faction who, Question which, Faction about, const Say *why)
{
    ActionState *state = &j->action;
    if (current_action(j)->choice_count == 0)
        return;
    *ARENA_APPEND(&j->out->arena, state->excuses, state->excuse_count) =
        (Excuse){.key = {who, which, about, 1}, .why = why ? keep_say(j, why) : NULL};
}

void decline(Judgment *j, Faction who, Question which, Faction about, const Say *why)
{
    say(j, why);
    rule_out(j, who, which, about, &j->out->steps.items[j->out->steps.count - 1].say);
}

void prohibit(Judgment *j, Faction who, Question which, const Say *why)
{
    decline(j, who, which, NO_FACTION, why);
    if (j->action.excuse_count)
        j->action.excuses[j->action.excuse_count - 1].firm = true;
}

void moot(Judgment *j, Faction who, Question which)
{
    rule_out(j, who, which, NO_FACTION, NULL);
}

void waive(Judgment *j, Rule advantage)
{
    j->action.waived[advantage] = true;
}

bool was_waived(const Judgment *j, Rule advantage)
{
    return j->action.waived[advantage];
}

/* A reason about the very entrant comes first, then mootness, then the latest other reason. */
static const Excuse *excuse_for(const Judgment *j, const ChoiceKey *key)
{
    const Excuse *found = NULL;
    for (size_t i = 0; i < j->action.excuse_count; i++) {
        const Excuse *excuse = &j->action.excuses[i];
        if (excuse->key.who != key->who || excuse->key.question != key->question)
            continue;
        if (key->about && excuse->key.about == key->about)
            return excuse;
        if ((!key->about || !excuse->key.about) && (!found || found->why))
            found = excuse;
    }
    return found;
}

static void audit_choice(Judgment *j, size_t index)
{
    const Choice *choice = &current_action(j)->choices[index];
    const QuestionInfo *info = question_info(choice->key.question);
    const Excuse *excuse = excuse_for(j, &choice->key);
    note_answerer(j, &choice->key);
    if (choice->answer.word == REPLY_PASS || (excuse ? !excuse->why : !info->claim) ||
        (!(excuse && excuse->firm) && was_made_moot(j, choice, NO_RULE))) {
        leave_unused(j, choice);
        return;
    }
    if (excuse)
        refuse(j, excuse->why);
    j->out->turned_on_the_unseen = true;
    refuse(j,
           SAY(info->rule, "nothing in this action gives {0} the chance to claim {1} as {0:its} {2} choice",
               FACTION(choice->key.who), CHOICE(choice), NAMED(VOCABULARY_QUESTION, choice->key.question)));
}

void audit_excused(Judgment *j)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        const Excuse *excuse = excuse_for(j, &choice->key);
        if (!j->action.uses[i].used && choice->answer.word != REPLY_PASS && excuse && excuse->why)
            audit_choice(j, i);
    }
}

void audit_choices(Judgment *j, bool all_moot)
{
    const Action *action = current_action(j);
    for (size_t i = 0; i < action->choice_count; i++) {
        if (j->action.uses[i].used)
            continue;
        if (all_moot)
            leave_unused(j, &action->choices[i]);
        else
            audit_choice(j, i);
    }
}

#include "judge/ask.h"

#include <string.h>

#include "judge/state.h"

/* An Answer is large and most questions are never put, so an option is kept in brief until one is. */
typedef struct Offered {
    Reply word;
    int value;          /* where there is neither a word nor terms */
    const Terms *terms; /* or NULL */
    int weight;
} Offered;

struct Ask {
    Judgment *j;
    Faction about;
    int given; /* the index of the choice that answers it, or -1 */
    Pending pending;
    Offered *offered;
    size_t offered_count;
    int largest; /* of the values offered */
    bool any_terms, optional, insistent;
    const Say *forbidden; /* why the answer given is illegal */
};

Ask *question_about(Judgment *j, Faction who, Question which, Faction about, const Say *text)
{
    stop_if_illegal(j);
    Ask *q = arena_take(&j->out->arena, sizeof *q);
    q->j = j;
    q->about = about;
    q->given = find_choice(j, who, which, about);
    q->pending.key = (ChoiceKey){who, which, about, 1};
    q->pending.say = *text;
    q->pending.secret = question_info(which)->secret || text->audience.limited;
    if (confine(&q->pending.say, j->action.seal)->audience.sealed)
        q->pending.say.audience.seen_by |= set_of(who);
    return q;
}

Ask *question(Judgment *j, Faction who, Question which, const Say *text)
{
    return question_about(j, who, which, NO_FACTION, text);
}

static const Choice *given_choice(const Ask *q)
{
    return q->given < 0 ? NULL : &current_action(q->j)->choices[q->given];
}

const Answer *given_answer(const Ask *q)
{
    return q->given < 0 ? NULL : &given_choice(q)->answer;
}

static bool terms_agree_on(TermKey term, const Terms *a, const Terms *b)
{
    const Field *field = term_field(term);
    return memcmp(field_value(field, a, 0), field_value(field, b, 0), field->size * field_extent(field)) == 0;
}

/* Whether a zero was written out makes no difference to an answer. */
static bool terms_agree(const Ask *q, const Terms *a, const Terms *b)
{
    const QuestionInfo *info = question_info(q->pending.key.question);
    for (int i = 0; i < info->fields_count; i++)
        if (!terms_agree_on(info->fields[i], a, b))
            return false;
    return !info->value || terms_agree_on(info->value, a, b);
}

static void spell_out(const Ask *q, const Offered *offered, Answer *answer)
{
    memset(answer, 0, sizeof *answer);
    answer->word = offered->word;
    if (offered->terms)
        answer->terms = *offered->terms;
    if (offered->word || offered->terms)
        return;
    const Field *field = term_field(question_info(q->pending.key.question)->value);
    if (field->type == FIELD_LIST)
        list_add(field_place(field, &answer->terms, 0), (Id)offered->value);
    else
        field_set_number(field, field_place(field, &answer->terms, 0), offered->value);
    field_set_known(field, &answer->terms, 0, true);
}

static const Answer *keep_answer(const Ask *q, const Offered *offered)
{
    Answer *answer = arena_take_unzeroed(&q->j->out->arena, sizeof *answer);
    spell_out(q, offered, answer);
    return answer;
}

static bool is_answer(const Ask *q, const Offered *offered, const Answer *answer)
{
    if (offered->word || answer->word)
        return offered->word == answer->word;
    if (offered->terms)
        return terms_agree(q, offered->terms, &answer->terms);
    const Field *field = term_field(question_info(q->pending.key.question)->value);
    if (field->type != FIELD_LIST &&
        field_number(field, field_value(field, &answer->terms, 0)) != offered->value)
        return false;
    Answer spelt;
    spell_out(q, offered, &spelt);
    return terms_agree(q, &spelt.terms, &answer->terms);
}

static bool offers_equal(const Ask *q, const Offered *a, const Offered *b)
{
    if (a->word || b->word || (!a->terms && !b->terms))
        return a->word == b->word && a->value == b->value;
    if (a->terms && b->terms)
        return terms_agree(q, a->terms, b->terms);
    Answer spelt;
    spell_out(q, b, &spelt);
    return is_answer(q, a, &spelt);
}

static void add_option(Ask *q, Offered option)
{
    /* Most values come in rising order, and so cannot repeat one. */
    const bool is_new = !option.word && !option.terms && !q->any_terms && option.value > q->largest;
    for (size_t i = is_new ? 0 : q->offered_count; i-- > 0;) {
        if (offers_equal(q, &q->offered[i], &option)) {
            q->offered[i].weight++;
            return;
        }
    }
    q->largest = option.value > q->largest ? option.value : q->largest;
    q->any_terms |= option.terms != NULL;
    option.weight = 1;
    *ARENA_APPEND(&q->j->out->arena, q->offered, q->offered_count) = option;
}

void offer(Ask *q, Reply word)
{
    q->optional |= word == REPLY_PASS;
    add_option(q, (Offered){.word = word});
}

void offer_value(Ask *q, int id_or_number)
{
    add_option(q, (Offered){.value = id_or_number});
}

void offer_each(Ask *q, const Id *ids, int count)
{
    for (int i = 0; i < count; i++)
        offer_value(q, ids[i]);
}

void offer_terms(Ask *q, const Terms *terms)
{
    Terms *kept = memcpy(arena_take_unzeroed(&q->j->out->arena, sizeof *kept), terms, sizeof *kept);
    for (const Field *field = TERMS_RECORD.fields; field < TERMS_RECORD.fields + TERMS_RECORD.count; field++)
        if (field->unknown && !field->by && !bytes_are_zero(field_value(field, terms, 0), field->size))
            field_set_known(field, kept, 0, true);
    add_option(q, (Offered){.terms = kept});
}

void accept_any(Ask *q)
{
    q->pending.open_ended = true;
}

void insist(Ask *q)
{
    q->insistent = q->j->proposal->live;
}

static void forbid_answer(Ask *q, Offered option, const Say *why)
{
    if (q->given >= 0 && !q->forbidden && is_answer(q, &option, given_answer(q)))
        q->forbidden = keep_say(q->j, why);
}

void forbid(Ask *q, Reply word, const Say *why)
{
    forbid_answer(q, (Offered){.word = word}, why);
}

void forbid_value(Ask *q, int id_or_number, const Say *why)
{
    forbid_answer(q, (Offered){.value = id_or_number}, why);
}

static bool is_on_offer(const Ask *q, const Answer *answer)
{
    for (size_t i = 0; i < q->offered_count; i++)
        if (is_answer(q, &q->offered[i], answer))
            return true;
    return q->pending.open_ended && !answer->word;
}

static const Answer *take_given(Ask *q)
{
    const Choice *choice = given_choice(q);
    use_choice(q->j, q->given, q->about);
    if (q->pending.say.audience.limited)
        q->j->action.answerer = q->pending.say.audience;
    q->j->out->turned_on_the_unseen |= question_info(choice->key.question)->asked_of == OUTSIDER_CHANCE;
    if (q->forbidden)
        refuse(q->j, q->forbidden);
    if (!is_on_offer(q, &choice->answer))
        refuse_under(q->j, &q->pending.say,
                     SAY(q->pending.say.rules[0] ? NO_RULE : question_info(choice->key.question)->rule,
                         "{0} is not a possible answer to the {1} question here", CHOICE(choice),
                         NAMED(VOCABULARY_QUESTION, choice->key.question)));
    return &choice->answer;
}

/* Luck ignores what has happened within the action, so that another reading meets the same draw. */
static const Answer *draw(const Ask *q)
{
    Judgment *j = q->j;
    if (!j->action.luck)
        j->action.luck =
            hash_bytes(record_hash(&POSITION_RECORD, before_action(j)), &j->proposal->seed, sizeof(uint64_t));
    const char *asked = id_text(VOCABULARY_QUESTION, q->pending.key.question);
    uint64_t luck =
        hash_bytes(j->action.luck + (uint64_t)q->pending.key.occurrence * FACTION_COUNT + q->about, asked,
                   strlen(asked));
    luck = (luck ^ luck >> 31) * 0x9E3779B97F4A7C15U >> 16;

    uint64_t tickets = 0;
    for (size_t i = 0; i < q->offered_count; i++)
        tickets += (uint64_t)q->offered[i].weight;
    const Offered *option = q->offered;
    for (int ticket = tickets ? (int)(luck % tickets) : 0; ticket >= option->weight; option++)
        ticket -= option->weight;
    Outcome *out = j->out;
    const Answer *drawn = keep_answer(q, option);
    *ARENA_APPEND(&out->arena, out->drawn, out->drawn_count) = (Choice){q->pending.key, *drawn};
    return drawn;
}

static const Answer *pass_unanswered(const Ask *q)
{
    static const Answer PASS = {.word = REPLY_PASS};
    Outcome *out = q->j->out;
    *ARENA_APPEND(&out->arena, out->declined, out->declined_count) =
        (Declined){q->pending.key, out->action_index, out->action_index + 1 == q->j->proposal->action_count,
                   q->pending.secret, q->pending.say};
    return &PASS;
}

static const Answer *take_foregone(const Ask *q, const Foregone *known)
{
    Choice *taken = arena_take(&q->j->out->arena, sizeof *taken);
    *taken = (Choice){known->key, known->answer};
    Say step = *NOTE("every answer to the {1} question ends the same way, so {0} is taken", CHOICE(taken),
                     NAMED(VOCABULARY_QUESTION, known->key.question));
    step.rules[0] = q->pending.say.rules[0];
    /* That there was a choice at all may tell what the faction holds. */
    say(q->j, known->settled && known->key.who ? privately(set_of(known->key.who), &step) : &step);
    return &taken->answer;
}

static _Noreturn void put_question(const Ask *q)
{
    Pending *pending = &q->j->out->pending;
    *pending = q->pending;
    pending->option_count = q->offered_count;
    pending->options = arena_take_unzeroed(&q->j->out->arena, q->offered_count * sizeof(Option));
    for (size_t i = 0; i < q->offered_count; i++) {
        spell_out(q, &q->offered[i], &pending->options[i].answer);
        pending->options[i].weight = q->offered[i].weight;
    }
    stop(q->j, VERDICT_PENDING);
}

/* With only `pass` on offer nobody is asked, and another's reaction may be what took the rest away. */
static bool is_overtaken(const Ask *q)
{
    const Choice *choice = given_choice(q);
    return q->offered_count == 1 && q->optional && !q->pending.open_ended && !q->j->is_trial &&
           choice->answer.word != REPLY_PASS && question_info(choice->key.question)->claim &&
           was_made_moot(q->j, choice, NO_RULE);
}

const Answer *ask(Ask *q)
{
    Judgment *j = q->j;
    const Question which = q->pending.key.question;
    stop_if_illegal(j);
    q->pending.key = note_asked(j, q->pending.key.who, which, q->about);
    if (q->given >= 0 && !is_overtaken(q))
        return take_given(q);
    if (q->offered_count == 0)
        refuse_under(j, &q->pending.say,
                     SAY(question_info(which)->rule, "the question that follows has no legal answer"));
    if (q->offered_count == 1 && !q->pending.open_ended && !q->insistent)
        return keep_answer(q, q->offered);
    if (q->optional && j->proposal->pass)
        return pass_unanswered(q);
    if (j->proposal->seeded && question_info(which)->asked_of == OUTSIDER_CHANCE)
        return draw(q);
    const Foregone *known = j->foregone;
    if (known && known->action_index == j->out->action_index &&
        choice_keys_equal(&known->key, &q->pending.key))
        return take_foregone(q, known);
    put_question(q);
}

bool wishes(Judgment *j, Faction who, Question which, Faction about, Reply word, const Say *text)
{
    Ask *q = question_about(j, who, which, about, text);
    offer(q, word);
    offer(q, REPLY_PASS);
    return ask(q)->word == word;
}

bool is_seeded(const Judgment *j)
{
    return j->proposal->seeded;
}

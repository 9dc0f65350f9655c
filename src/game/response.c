#include "game/response.h"

#include <string.h>

#include "base/memory.h"
#include "base/name.h"
#include "input/action.h"
#include "input/choices.h"
#include "input/record.h"
#include "input/scalars.h"
#include "output/fact_words.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/values.h"
#include "talk/wording.h"

#define GO_ON "table.go_on"

static const char *const WISHES[] = {
    [WISH_PASS] = "pass", [WISH_WAIT] = "wait", [WISH_TAKE] = "take", [WISH_ASK] = "ask"};

void responses_add(Responses *responses, const Response *response, Arena *arena)
{
    *ARENA_APPEND(arena, responses->items, responses->count) = *response;
}

bool subjects_alike(const Subject *a, const Subject *b)
{
    return a->kind == b->kind && a->occasion == b->occasion && a->key.who == b->key.who &&
           a->key.question == b->key.question;
}

bool subjects_equal(const Subject *a, const Subject *b)
{
    return subjects_alike(a, b) && (a->kind != ABOUT_QUESTION || choice_keys_equal(&a->key, &b->key));
}

void write_subject(const Subject *subject, Text *out)
{
    if (subject->kind == ABOUT_QUESTION)
        choice_key_text(&subject->key, out);
    else if (subject->kind == ABOUT_GOING_ON)
        text_add(out, GO_ON);
    else
        text_format(out, "%s.%s", id_text(VOCABULARY_FACTION, subject->key.who),
                    subject->kind == ABOUT_PLAN ? "plan" : id_text(VOCABULARY_OCCASION, subject->occasion));
}

void write_response(const Response *response, Text *out)
{
    if (response->wish == WISH_BID)
        text_add_number(out, response->answer.terms.price);
    else if (response->wish != WISH_ANSWER)
        text_add(out, WISHES[response->wish]);
    else if (response->subject.kind == ABOUT_PLAN)
        write_value(term_field(TERM_PLANS), &response->plan, out);
    else if (response->deed)
        write_action_flow(response->deed, out);
    else
        write_answer(response->subject.key.question, &response->answer, out);
}

void word_answer_given(const Response *response, Text *out)
{
    if (response->subject.kind == ABOUT_QUESTION) {
        word_choice(&(Choice){response->subject.key, response->answer}, out);
        return;
    }
    Text parts = {0};
    word_record(&PLAN_RECORD, &response->plan, &parts);
    word_sentence(NOTE("{0's} plan is: {1}", FACTION(response->subject.key.who),
                       WORDS(parts.length ? text_chars(&parts) : "no leader, dial 0")),
                  ALL_SEEING, out);
    text_free(&parts);
}

static Wish wish_in(const Node *value)
{
    for (size_t wish = 0; wish < COUNT_OF(WISHES); wish++)
        if (WISHES[wish] && says(value, WISHES[wish]))
            return (Wish)wish;
    return WISH_ANSWER;
}

/* Any key that is none of the game's own is taken for a question's. */
static Subject subject_named(Intake *in, const char *key)
{
    const char *dot = strchr(key, '.');
    if (name_equal(key, GO_ON))
        return (Subject){.kind = ABOUT_GOING_ON};
    const Faction who =
        dot ? (Faction)vocabulary_find(VOCABULARY_FACTION, arena_text(in->arena, key, (size_t)(dot - key)))
            : 0;
    const Occasion occasion = who ? (Occasion)vocabulary_find(VOCABULARY_OCCASION, dot + 1) : 0;
    if (occasion && !occasion_info(occasion)->event)
        return (Subject){ABOUT_OCCASION, {.who = who}, occasion};
    return who && name_equal(dot + 1, "plan") ? (Subject){ABOUT_PLAN, .key.who = who} : (Subject){0};
}

static bool read_deed(Intake *in, Entry entry, Response *response)
{
    const OccasionInfo *info = occasion_info(response->subject.occasion);
    if (response->wish != WISH_ANSWER)
        return true;
    if (entry.value->kind == NODE_MAP) {
        Action *deed = arena_take(in->arena, sizeof *deed);
        response->deed = deed;
        return read_action(in, entry, deed);
    }
    if (info->pass != DO_PASS_BID || !is_digits(entry.value->text))
        return wrong_kind(in, entry, "`pass`, or one of the options that `status` gives");
    int price = 0;
    response->wish = WISH_BID;
    const bool read = read_number(in, entry, 0, term_field(TERM_PRICE)->max, &price);
    response->answer.terms.price = (int16_t)price;
    return read;
}

static bool read_question(Intake *in, Entry entry, Response *response)
{
    if (response->wish == WISH_ASK)
        return read_choice_key(in, entry.key, &response->subject.key);
    Action read = {0};
    if (!read_overriding_choice(in, entry, &read))
        return false;
    if (read.choice_count != 1)
        return wrong_kind(in, entry, "one answer");
    *response = (Response){.subject.key = read.choices[0].key, .answer = read.choices[0].answer};
    return true;
}

bool read_response(Intake *in, Entry entry, Response *response)
{
    *response = (Response){subject_named(in, entry.key->text), .wish = wish_in(entry.value)};
    entry.owner = response->subject.key.who;
    switch (response->subject.kind) {
    case ABOUT_QUESTION:
        return read_question(in, entry, response);
    case ABOUT_PLAN:
        return need_map(in, entry, "a plan, such as `{leader: Duncan, dial: 3}`") &&
               read_value(in, entry, term_field(TERM_PLANS), &response->plan);
    case ABOUT_OCCASION:
        return read_deed(in, entry, response);
    default:
        return response->wish == WISH_PASS || wrong_kind(in, entry, "`pass`");
    }
}

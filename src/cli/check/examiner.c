#include "cli/check/examiner.h"

#include <string.h>

#include "cli/check/facts.h"
#include "output/diagnostic.h"
#include "output/sentence.h"
#include "output/values.h"
#include "rules/judge.h"

enum { MOST_DIFFERENCES = 100 };

/* One judgment held against one expectation. */
typedef struct Trial {
    Examiner *examiner;
    const CaseReader *reader;
    const Case *proposal;
    const Expectation *expectation;
    const Outcome *outcome;
    const char *under; /* "under RULING=READING, ", or "" */
} Trial;

void examiner_start(Examiner *examiner)
{
    arena_clear(&examiner->arena);
    examiner->differences = (Differences){0};
    examiner->exercise = (Exercise){0};
}

void examiner_add(Examiner *examiner, const Diagnostic *difference)
{
    Differences *all = &examiner->differences;
    if (all->count == MOST_DIFFERENCES)
        return;
    *ARENA_APPEND(&examiner->arena, all->items, all->count) = *difference;
}

void examiner_free(Examiner *examiner)
{
    arena_free(&examiner->arena);
    report_free(&examiner->report);
    text_free(&examiner->words);
}

/* Starts the words of a difference, which differ() then records. */
static Text *begin(const Trial *trial)
{
    Text *words = &trial->examiner->words;
    text_cut(words, 0);
    text_add(words, trial->under);
    return words;
}

static void differ(const Trial *trial, const Node *node)
{
    Diagnostic difference;
    node_fault(node, &difference, "%s", text_chars(&trial->examiner->words));
    examiner_add(trial->examiner, &difference);
}

static void wrong_verdict(const Trial *trial)
{
    const Outcome *outcome = trial->outcome;
    Text *words = begin(trial);
    text_format(words, "verdict: expected %s, got %s", verdict_id(trial->expectation->verdict),
                verdict_id(outcome->verdict));
    if (outcome->verdict == VERDICT_PENDING) {
        text_add(words, " on ");
        choice_key_text(&outcome->pending.key, words);
    }
    text_add(words, ": ");
    if (outcome->verdict == VERDICT_ERROR) {
        Diagnostic fault;
        diagnose_fault(&outcome->fault, &fault);
        case_reader_locate(trial->reader, outcome->fault.culprit, &fault);
        text_format(words, "%s (line %d)", fault.cause, fault.line);
    } else {
        word_summary(outcome, trial->proposal->action_count, ALL_SEEING, words);
    }
    differ(trial, trial->expectation->verdict_node);
}

static void compare_facts(const Trial *trial, const char *name, const ExpectedFacts *facts,
                          const void *actual)
{
    for (const ExpectedFact *fact = facts->first; fact; fact = fact->next) {
        if (fact_holds(fact, facts->values, actual))
            continue;
        Text *words = begin(trial);
        text_add(words, name);
        word_unmet_fact(fact, facts->values, actual, words);
        differ(trial, fact->node);
    }
}

static bool answers_equal(const Answer *a, const Answer *b)
{
    return a->word == b->word && records_equal(&TERMS_RECORD, &a->terms, &b->terms);
}

static void wrong_option(const Trial *trial, const Answer *answer, const char *what)
{
    Text *words = begin(trial);
    text_add(words, "options: ");
    write_answer(trial->outcome->pending.key.question, answer, words);
    text_add(words, what);
    differ(trial, trial->expectation->options.node);
}

static void compare_options(const Trial *trial)
{
    const ExpectedOptions *expected = &trial->expectation->options;
    const Pending *pending = &trial->outcome->pending;
    bool *listed = arena_take(&trial->examiner->arena, pending->option_count);
    for (size_t i = 0; i < expected->count; i++) {
        size_t at = 0;
        while (at < pending->option_count &&
               !answers_equal(&expected->items[i], &pending->options[at].answer))
            at++;
        if (at < pending->option_count)
            listed[at] = true;
        else
            wrong_option(trial, &expected->items[i], " is not offered");
    }
    for (size_t at = 0; expected->node && at < pending->option_count; at++)
        if (!listed[at])
            wrong_option(trial, &pending->options[at].answer, " should not be offered");
}

static void compare_pending(const Trial *trial)
{
    const Expectation *expectation = trial->expectation;
    const bool open = trial->outcome->verdict == VERDICT_PENDING;
    if (!expectation->pending_node)
        return;
    if (open && choice_keys_equal(&expectation->pending, &trial->outcome->pending.key)) {
        compare_options(trial);
        return;
    }
    Text *words = begin(trial);
    text_add(words, "pending: expected ");
    choice_key_text(&expectation->pending, words);
    text_add(words, open ? ", got " : ", but no question is open");
    if (open)
        choice_key_text(&trial->outcome->pending.key, words);
    differ(trial, expectation->pending_node);
}

static void compare_cause(const Trial *trial, const Diagnostic *fault)
{
    const Node *cause = trial->expectation->cause;
    if (!cause || strstr(fault->cause, cause->text))
        return;
    text_format(begin(trial), "error: expected \"%s\", got \"%s\"", cause->text, fault->cause);
    differ(trial, cause);
}

static bool is_broken(const Outcome *outcome, Rule rule)
{
    for (size_t i = 0; i < outcome->violations.count; i++)
        if (say_cites(&outcome->violations.items[i].say, rule))
            return true;
    return false;
}

static void lacks(const Trial *trial, const ExpectedId *item, Vocabulary vocabulary, const char *what)
{
    text_format(begin(trial), "%s %s", id_text(vocabulary, item->id), what);
    differ(trial, item->node);
}

static bool is_assumed(const Trial *trial, const char *words)
{
    bool assumed = false;
    for (size_t i = 0; !assumed && i < trial->outcome->assumption_count; i++) {
        Text *sentence = &trial->examiner->words;
        text_cut(sentence, 0);
        word_sentence(&trial->outcome->assumptions[i].say, ALL_SEEING, sentence);
        assumed = strcasestr(text_chars(sentence), words);
    }
    return assumed;
}

static void compare_grounds(const Trial *trial, const Cited *cited, const ExpectedGrounds *grounds,
                            bool wanted)
{
    for (size_t i = 0; i < grounds->cites.count; i++)
        if ((cited->number[grounds->cites.items[i].id] != 0) != wanted)
            lacks(trial, &grounds->cites.items[i], VOCABULARY_RULE,
                  wanted ? "is not cited" : "should not be cited");
    for (size_t i = 0; i < grounds->rulings.count; i++)
        if (was_consulted(trial->outcome, (Ruling)grounds->rulings.items[i].id) != wanted)
            lacks(trial, &grounds->rulings.items[i], VOCABULARY_RULING,
                  wanted ? "is not consulted" : "should not be consulted");
    for (size_t i = 0; i < grounds->assumes.count; i++) {
        const Node *words = grounds->assumes.items[i].node;
        if (is_assumed(trial, words->text) == wanted)
            continue;
        text_format(begin(trial), wanted ? "no assumption says \"%s\"" : "no assumption should say \"%s\"",
                    words->text);
        differ(trial, words);
    }
}

static void compare_violations(const Trial *trial)
{
    const ExpectedIds *violates = &trial->expectation->violates;
    for (size_t i = 0; i < violates->count; i++)
        if (!is_broken(trial->outcome, (Rule)violates->items[i].id))
            lacks(trial, &violates->items[i], VOCABULARY_RULE, "is not named as broken");
}

static void compare_decisive(const Trial *trial)
{
    const ExpectedIds *decisive = &trial->expectation->decisive;
    for (size_t i = 0; i < decisive->count; i++) {
        const ExpectedId *item = &decisive->items[i];
        const Consultation *found = report_consultation(&trial->examiner->report, (Ruling)item->id);
        if (item->flag && !(found && found->decisive))
            lacks(trial, item, VOCABULARY_RULING,
                  found ? "should be decisive, but no other reading changes the outcome"
                        : "should be decisive, but is not consulted");
        else if (!item->flag && found && found->decisive)
            lacks(trial, item, VOCABULARY_RULING,
                  "should not be decisive, but another reading changes the outcome");
    }
}

/* Whatever a case expects, every step of its verdict has a citation. */
static void check_cited(const Trial *trial, const Steps *steps)
{
    for (size_t i = 0; i < steps->count; i++) {
        const Say *say = &steps->items[i].say;
        if (say->ruling || !bytes_are_zero(say->rules, sizeof say->rules))
            continue;
        Text *words = begin(trial);
        text_add(words, "no citation for: ");
        word_sentence(say, ALL_SEEING, words);
        differ(trial, trial->expectation->verdict_node);
    }
}

static void note_exercise(const Trial *trial, const Cited *cited)
{
    Exercise *exercise = &trial->examiner->exercise;
    for (size_t i = 0; i < cited->count; i++)
        exercise->cited[cited->rules[i]] = true;
    for (size_t i = 0; i < trial->outcome->consulted_count; i++) {
        const Ruling ruling = trial->outcome->consulted[i];
        const ReadingInfo *used =
            ruling_reading(ruling, reading_in_force(&trial->proposal->readings, ruling));
        if (used)
            exercise->readings[ruling] |= 1U << (used - ruling_info(ruling)->readings);
    }
}

static void compare_outcome(const Trial *trial)
{
    const Outcome *outcome = trial->outcome;
    if (outcome->verdict != trial->expectation->verdict) {
        wrong_verdict(trial);
        return;
    }
    if (outcome->verdict == VERDICT_ERROR) {
        Diagnostic fault;
        diagnose_fault(&outcome->fault, &fault);
        compare_cause(trial, &fault);
    }
    Cited cited;
    outcome_citations(outcome, &cited);
    compare_facts(trial, "position", &trial->expectation->position, &outcome->position);
    compare_facts(trial, "result", &trial->expectation->result, &outcome->result);
    compare_pending(trial);
    compare_grounds(trial, &cited, &trial->expectation->named, true);
    compare_grounds(trial, &cited, &trial->expectation->never, false);
    compare_violations(trial);
    compare_decisive(trial);
    check_cited(trial, &outcome->steps);
    check_cited(trial, &outcome->violations);
    if (outcome->verdict == VERDICT_ILLEGAL && outcome->violations.count == 0) {
        text_add(begin(trial), "the verdict is illegal, but names no broken rule");
        differ(trial, trial->expectation->verdict_node);
    }
    note_exercise(trial, &cited);
}

static void run_trial(Trial trial);

static void try_other_reading(Trial trial, const Expectation *other)
{
    Examiner *examiner = trial.examiner;
    Case *variant = &examiner->variant;
    if (trial.proposal != variant)
        *variant = *trial.proposal;
    const Readings before = variant->readings;
    const Reading stated = variant->position.rulings[other->ruling];
    readings_set(&variant->readings, other->ruling, other->reading, SET_BY_CASE);
    variant->position.rulings[other->ruling] = other->reading;

    trial.under =
        arena_format(&examiner->arena, "%sunder %s=%s, ", trial.under,
                     id_text(VOCABULARY_RULING, other->ruling), id_text(VOCABULARY_READING, other->reading));
    trial.proposal = variant;
    trial.expectation = other;
    run_trial(trial);
    variant->readings = before;
    variant->position.rulings[other->ruling] = stated;
}

static void run_trial(Trial trial)
{
    Report *report = &trial.examiner->report;
    if (trial.expectation->decisive.count)
        report_stretch(report, trial.proposal, NULL);
    else
        judge(trial.proposal, &trial.proposal->readings, NULL, &report->outcome);
    compare_outcome(&trial);
    for (const Expectation *other = trial.expectation->first_other; other; other = other->next)
        try_other_reading(trial, other);
}

void examine_case(Examiner *examiner, const CaseReader *reader, const Case *proposal,
                  const Expectation *expectation)
{
    run_trial((Trial){examiner, reader, proposal, expectation, &examiner->report.outcome, ""});
}

void examine_fault(Examiner *examiner, const Diagnostic *fault, const Expectation *expectation)
{
    compare_cause(&(Trial){.examiner = examiner, .expectation = expectation, .under = ""}, fault);
}

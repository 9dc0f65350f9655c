/* All that a verdict says: the outcome, what it changed, and what other readings and premises make of it. */
#ifndef MENTAT_ANALYSIS_REPORT_H
#define MENTAT_ANALYSIS_REPORT_H

#include "analysis/changes.h"
#include "analysis/nearest.h"
#include "analysis/view.h"
#include "base/diagnostic.h"
#include "judge/outcome.h"

typedef struct Alternative {
    Reading reading;        /* none where a premise is turned round */
    const Outcome *outcome; /* may be the report's own, where it ends and is summed up the same */
    bool differs;
    Changes changes; /* from the verdict's position to this one's */
} Alternative;

/* A ruling that the judgment consulted. */
typedef struct Consultation {
    Ruling ruling;
    Reading reading;
    Setter set_by;
    Status status;
    bool settled;  /* the reading is the printed answer, and the others are house rules */
    bool decisive; /* another reading changes the outcome, and the point is not settled */
    Alternative *alternatives;
    size_t alternative_count;
} Consultation;

/* A premise that decides the verdict or the winner, and the outcome with its contrary. */
typedef struct Reversal {
    Premise premise;
    Alternative alternative;
} Reversal;

typedef struct Replay Replay;

/* Zero is ready for use; one report can be judged into many times. Release it with report_free(). */
typedef struct Report {
    const Case *proposal;         /* borrowed; may be NULL if the verdict is an error */
    const struct Report *earlier; /* borrowed: see report_stretch() */
    Viewer viewer;
    Outcome outcome;
    Changes changes;
    Consultation consultations[RULING_COUNT];
    size_t consultation_count;
    Reversal *reversals; /* a limited viewer has only those that turn on no secret */
    size_t reversal_count;
    Suggestion suggestion;  /* see report_suggest() */
    const char *invocation; /* borrowed: the command that the suggested action completes; may be NULL */
    bool full;              /* set by the caller: text and Markdown give every step and source */
    Probe *probe;
    Diagnostic error;     /* of an error verdict: see diagnose_fault() */
    Replay *replays;      /* the outcomes of the alternatives, kept for the next case */
    struct Report *blind; /* on the case as a limited viewer knows it */
    Arena arena;
} Report;

/*
 * Judges the case, and again under each other reading of each ruling that it consulted, and with the contrary
 * of each premise that it leaned on.
 */
void report_judge(Report *report, const Case *proposal);

/*
 * As report_judge(), but tries no premise. `earlier` is NULL, or the legal report on the actions before the
 * case's `first_action`, whose changes, rulings and declined questions then count as this one's without being
 * judged again.
 */
void report_stretch(Report *report, const Case *proposal, const Report *earlier);

/* Makes it the verdict on a case that could not be read. `proposal` may be NULL. */
void report_error(Report *report, const Case *proposal, const Diagnostic *error);

/*
 * Takes out of a judged report all that the viewer may not know. The verdict stays what it is. What another
 * reading would have revealed is secret too, so no consultation keeps its alternatives or is `decisive`.
 */
void report_restrict(Report *report, Viewer viewer);

/* Makes it the error that any view is given, which keeps the file and line and quotes nothing. */
void restrict_error(Diagnostic *error);

/* Adds to an illegal verdict the nearest legal action, if there is a plain one. Restrict the report first. */
void report_suggest(Report *report);

/* Whether `other` has another verdict or winner. */
bool is_overturned(const Outcome *outcome, const Outcome *other);

/* NULL if the ruling was not consulted. */
const Consultation *report_consultation(const Report *report, Ruling ruling);

bool report_reverses(const Report *report, Premise premise);

/* Whether a short answer must name it. A limited viewer cannot be told which are decisive, so gets all. */
bool report_turns_on(const Report *report, const Consultation *consultation);

/* Whether a reading that nobody chose decided the verdict. */
bool report_rests_on_default(const Report *report);

/* The rules that the verdict cites, each once, in order of first use. */
typedef struct Cited {
    Rule rules[RULE_COUNT];
    uint16_t number[RULE_COUNT]; /* by rule: its place in `rules` from 1, or 0 */
    size_t count;
} Cited;

void outcome_citations(const Outcome *outcome, Cited *cited);
void report_free(Report *report);

#endif

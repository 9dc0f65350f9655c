/* Which rules and rulings fit a question, and in what order. */
/*
 * An article's score is a weighted sum of the evidence for it. The weights were fitted by logistic regression
 * to model-labelled questions: see docs/search.md.
 */
#include "analysis/search/query.h"

typedef enum Clue {
    CLUE_FREQUENCY, /* how much the article dwells on the question's terms: BM25, with all terms alike */
    CLUE_COVERED,   /* the weight of those that it has at all */
    CLUE_STATEMENT, /* the most weight that it has in one passage, other than a question */
    CLUE_LIKENESS,  /* how like the question is to the title or one of those questions */
    CLUE_ID,        /* the share of the id that the question names */
    CLUE_TITLE,     /* and of the title */
    CLUE_NAMED,     /* the subjects of the article that the question names */
    CLUE_FACTION,   /* it is an exception for a faction that is not named */
    CLUE_MODULE,    /* or for a module */
    CLUE_RULING,
    CLUE_COUNT
} Clue;

typedef struct Evidence {
    float clues[CLUE_COUNT];
} Evidence;

typedef struct Candidate {
    size_t article;
    float score;
} Candidate;

static const float CLUE_WEIGHTS[CLUE_COUNT] = {
    [CLUE_FREQUENCY] = 2.3F, [CLUE_COVERED] = 0.57F, [CLUE_STATEMENT] = 0.10F, [CLUE_LIKENESS] = 0.83F,
    [CLUE_ID] = 0.55F,       [CLUE_TITLE] = 1.43F,   [CLUE_NAMED] = 0.38F,     [CLUE_FACTION] = -1.72F,
    [CLUE_MODULE] = -1.20F,  [CLUE_RULING] = -1.96F};
static const float ZONE_WEIGHTS[ZONE_COUNT] = {
    [ZONE_ID] = 1.5F, [ZONE_TITLE] = 1.5F, [ZONE_TEXT] = 1, [ZONE_KARAMA] = 0.7F, [ZONE_ASKED] = 1};
static const float SATURATION = 1.6F;

/* What a word that no rule has weighs. */
static const float STRANGER = 5;
/* An answer's fit is the share of the question's weight that it covers, and a little for each point that it
 * scores. */
static const float FIT_OF_A_POINT = 0.05F, LEAST_FIT = 0.97F;

static float weight_of(Term term)
{
    return (float)TERMS[term].weight / WEIGHT_UNIT;
}

/* Adds the term's weight to `matched` for each passage that has it, and credits their articles. */
static void weigh_term(Term term, uint16_t *matched, Evidence *evidence)
{
    const uint16_t *at = POSTINGS + TERMS[term].postings, *end = POSTINGS + TERMS[term + 1].postings;
    while (at < end) {
        const size_t article = PASSAGES[*at].article;
        float frequency = 0;
        for (; at < end && PASSAGES[*at].article == article; at++) {
            frequency += ZONE_WEIGHTS[PASSAGES[*at].zone];
            matched[*at] += TERMS[term].weight;
        }
        const float usual = SATURATION * (1 + ARTICLES[article].length) / 2;
        evidence[article].clues[CLUE_FREQUENCY] += frequency / (frequency + usual);
        evidence[article].clues[CLUE_COVERED] += weight_of(term);
    }
}

static void raise_to(float *clue, float value)
{
    *clue = value > *clue ? value : *clue;
}

static void weigh_passage(const Passage *passage, uint16_t matched, float *clues)
{
    const float weight = (float)matched / WEIGHT_UNIT, share = (float)matched / (float)passage->weight;
    if (passage->zone != ZONE_ASKED)
        raise_to(&clues[CLUE_STATEMENT], weight);
    if (passage->zone == ZONE_ASKED || passage->zone == ZONE_TITLE)
        raise_to(&clues[CLUE_LIKENESS], weight * share);
    if (passage->zone == ZONE_ID || passage->zone == ZONE_TITLE)
        clues[passage->zone == ZONE_ID ? CLUE_ID : CLUE_TITLE] = share;
}

static Hit hit_for(size_t article)
{
    return article + 1 < RULE_COUNT ? (Hit){.rule = (Rule)(article + 1)}
                                    : (Hit){.ruling = (Ruling)(article + 2 - RULE_COUNT)};
}

static void weigh_standing(const Query *query, size_t article, float *clues)
{
    const Subjects subjects = ARTICLES[article].subjects, unnamed = subjects & ~query->subjects;
    clues[CLUE_NAMED] = (subjects & query->subjects) != 0;
    clues[CLUE_FACTION] = (unnamed & ~MODULE_SUBJECTS) != 0;
    clues[CLUE_MODULE] = (unnamed & MODULE_SUBJECTS) != 0;
    if (hit_for(article).ruling) {
        clues[CLUE_RULING] = 1;
        clues[CLUE_TITLE] = clues[CLUE_ID];
    }
}

static Evidence *gather_evidence(const Query *query, Arena *arena)
{
    Evidence *evidence = arena_take(arena, ARTICLE_COUNT * sizeof *evidence);
    uint16_t *matched = arena_take(arena, PASSAGE_COUNT * sizeof *matched);
    for (size_t i = 0; i < query->term_count; i++)
        weigh_term(query->terms[i], matched, evidence);
    for (size_t i = 0; i < PASSAGE_COUNT; i++)
        if (matched[i])
            weigh_passage(&PASSAGES[i], matched[i], evidence[PASSAGES[i].article].clues);
    return evidence;
}

static bool is_candidate(const Query *query, size_t article, const Evidence *evidence)
{
    return evidence->clues[CLUE_COVERED] > 0 &&
           !(ARTICLES[article].subjects & RESERVED_SUBJECTS & ~query->subjects);
}

static float score_of(const Evidence *evidence)
{
    float score = 0;
    for (Clue clue = 0; clue < CLUE_COUNT; clue++)
        score += CLUE_WEIGHTS[clue] * evidence->clues[clue];
    return score;
}

/* Keeps the best `wanted` in order. `best` has room for one more. */
static size_t admit(Candidate *best, size_t count, size_t wanted, Candidate candidate)
{
    size_t place = count;
    for (; place && best[place - 1].score < candidate.score; place--)
        best[place] = best[place - 1];
    best[place] = candidate;
    return count < wanted ? count + 1 : count;
}

static bool answers(const Query *query, const Evidence *evidence)
{
    float asked = STRANGER * (float)query->strangers;
    for (size_t i = 0; i < query->term_count; i++)
        asked += weight_of(query->terms[i]);
    return evidence->clues[CLUE_COVERED] / asked + FIT_OF_A_POINT * score_of(evidence) >= LEAST_FIT;
}

Ranking rank_articles(const Query *query, size_t wanted, Arena *arena)
{
    Evidence *evidence = gather_evidence(query, arena);
    Candidate *best = arena_take(arena, (wanted + 1) * sizeof *best);
    Ranking ranking = {.hits = arena_take(arena, wanted * sizeof(Hit))};
    for (size_t article = 0; article < ARTICLE_COUNT; article++) {
        if (!is_candidate(query, article, &evidence[article]))
            continue;
        weigh_standing(query, article, evidence[article].clues);
        ranking.count =
            admit(best, ranking.count, wanted, (Candidate){article, score_of(&evidence[article])});
    }
    for (size_t i = 0; i < ranking.count; i++)
        ranking.hits[i] = hit_for(best[i].article);
    ranking.answers = ranking.count && !query->elsewhere && answers(query, &evidence[best[0].article]);
    return ranking;
}

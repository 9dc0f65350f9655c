/* Where each term of a search occurs: the rows that the generator writes and the program reads. */
#ifndef MENTAT_BASE_POSTINGS_H
#define MENTAT_BASE_POSTINGS_H

#include <stdint.h>

/* Weights are kept in sixteenths. */
enum { WEIGHT_UNIT = 16, PATTERN_TERMS = 32 };

/* A bit for each subject, such as a faction or a module, that a rule may be an exception for. */
typedef uint32_t Subjects;

typedef enum __attribute__((packed)) Zone {
    ZONE_ID,
    ZONE_TITLE,
    ZONE_TEXT,
    ZONE_KARAMA,
    ZONE_ASKED,
    ZONE_COUNT
} Zone;

typedef struct TermInfo {
    uint32_t postings; /* where the numbers of the passages that have it begin */
    uint8_t weight;    /* how much it tells; 0 if no passage has it */
    uint8_t subject;   /* the one that it names, counted from 1 */
} TermInfo;

/* An id, a title, a sentence or a question. Those of one article lie together. */
typedef struct Passage {
    uint16_t article;
    uint16_t weight; /* of its terms together */
    Zone zone;
} Passage;

/* A rule or a ruling. */
typedef struct Article {
    Subjects subjects;
    float length; /* 1 is the mean */
} Article;

#endif

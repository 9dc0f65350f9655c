/* The index that the generator makes for the search. It holds no pointers, so it costs nothing at start. */
#ifndef MENTAT_MODEL_SEARCH_INDEX_H
#define MENTAT_MODEL_SEARCH_INDEX_H

#include "base/lexicon.h"
#include "base/postings.h"
#include "catalogue/ids.h"

/* The articles are the rules and then the rulings, in the order of their ids. */
enum { ARTICLE_COUNT = RULE_COUNT + RULING_COUNT - 2 };

/* A question asks for an overview if it has all of `with`, a name where one is due, and only `words` besides.
 */
typedef struct Pattern {
    Overview overview;
    Term with[PATTERN_TERMS], words[PATTERN_TERMS]; /* each ends at a 0 */
} Pattern;

extern const Lexicon LEXICON;
extern const TermInfo TERMS[]; /* one for each lexeme, and one more to end the postings of the last */
extern const uint16_t POSTINGS[];
extern const Passage PASSAGES[];
extern const size_t PASSAGE_COUNT;
extern const Article ARTICLES[ARTICLE_COUNT];

/* The subjects that are modules, and those that answer only a question that names them. */
extern const Subjects MODULE_SUBJECTS, RESERVED_SUBJECTS;
extern const Term TERM_FOR_KARAMA, TERM_FOR_ELSEWHERE;

extern const Pattern PATTERNS[];
extern const size_t PATTERN_COUNT;

/* The words that a slip may stand for; and the English words that look like such slips, between spaces. */
extern const KnownWord KNOWN_WORDS[];
extern const size_t KNOWN_WORD_COUNT;
extern const char REAL_WORDS[];

#endif

/* What the catalogue must say of its sources, beyond what its columns require. */
#ifndef MENTAT_GENERATE_CITATIONS_H
#define MENTAT_GENERATE_CITATIONS_H

#include "generate/vocabulary.h"

/* Refuses a rule or a ruling that claims more than its citations bear out. */
void check_citations(const Catalogue *catalogue);

#endif

/* The CHOAM Nexus Card in Spice Collection. */
#ifndef MENTAT_RULES_MODULES_NEXUS_COLLECTION_H
#define MENTAT_RULES_MODULES_NEXUS_COLLECTION_H

#include "rules/phases/collection/collection.h"

void sell_worthless_by_nexus_card(Judgment *j, Collection *collection);

#endif

/* A faction's options, gathered into few enough lines to read. */
#ifndef MENTAT_ANALYSIS_OPTIONS_MENU_H
#define MENTAT_ANALYSIS_OPTIONS_MENU_H

#include "analysis/options.h"

enum { MOST_TRAVELLERS = 40 };

/* What may go from one origin to each of some places, on the same terms. */
typedef struct Passage {
    ActionKind kind;
    Origin from; /* zero for the reserves */
    Stance as;
    NoField token;      /* shipped from reserves, in place of forces */
    Group most;         /* the largest group; of several, the one with the most special forces */
    Group most_of_each; /* kind, though not all at once */
    int16_t prices[MOST_TRAVELLERS + 1]; /* by the size of the group */
    bool to[PLACE_COUNT];
} Passage;

typedef struct RevivalOffer {
    Group forces;
    Leader leader;
    bool kwisatz_haderach;
    bool by_agreement; /* the Tleilaxu name the price */
    int price;
} RevivalOffer;

typedef struct Dial {
    int halves, spice;
} Dial;

typedef struct PlanParts {
    Territory territory;
    Faction foe;
    Plan plainest;       /* a legal plan to start from */
    const Answer *voice; /* the order that binds it, borrowed from the case; or NULL */
    Pile leaders;        /* NO_LEADER among them if it may go without */
    Pile weapons, defenses;
    Pile paired[2]; /* the weapons, then the defenses, that are such only beside another card */
    bool kwisatz_haderach;
    bool kanly_first; /* in Dune for Three; the leaders are those who could lead if nobody dies in it */
    Dial *dials;      /* rising by strength, then by spice */
    size_t dial_count;
} PlanParts;

typedef struct MenuSection {
    ActionKind kind;
    size_t offer_count;
    Say refusal; /* why there is none; no text if there was nothing to try */
} MenuSection;

/* Zero is ready for use, any number of times. Release it with menu_free(). */
typedef struct Menu {
    Case proposal; /* as the viewer knows it */
    Faction by;
    Viewer viewer;
    bool exhaustive; /* set by the caller: judge every size of every shipment */
    MenuSection sections[ACTION_KIND_COUNT];
    size_t section_count;
    size_t
        out_of_phase; /* how many of the first sections are there only to say that their phase is another */
    Action *deeds;    /* of every kind but the four */
    Passage *passages;
    RevivalOffer *revivals;
    PlanParts *battles;
    Assumption *assumptions;
    size_t deed_count, passage_count, revival_count, battle_count, assumption_count;
    bool consulted[RULING_COUNT]; /* in judging a shipment, move or revival that is offered */
    OptionSearch search;
    Arena arena;
} Menu;

/* With no `kind`: those of the stated phase, and all the four main ones if it is unstated or has none of
 * them. */
void compile_menu(Menu *menu, const Case *proposal, Faction by, ActionKind kind, Viewer viewer);
bool has_options(ActionKind kind);
bool passages_share_origin(const Passage *a, const Passage *b);
void menu_free(Menu *menu);

#endif

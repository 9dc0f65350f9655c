/* The one door through which forces ship, move or are placed. What each way is spared is in common/ways.c. */
#ifndef MENTAT_RULES_ENTRY_PASSAGE_H
#define MENTAT_RULES_ENTRY_PASSAGE_H

#include "rules/entry/entry.h"
#include "rules/phases/movement/landing.h"

typedef enum Stage {
    STAGE_PROPOSED,
    STAGE_CHECKED,  /* every restriction that it breaks is noted */
    STAGE_DECLARED, /* whoever may stop it has had the chance */
    STAGE_LANDED,
    STAGE_EARNED, /* Heighliners and the Sandmaster have had their due */
    STAGE_ENTERED /* the reactions are played out */
} Stage;

typedef struct Passage {
    Way way;
    Faction by;
    Departure from;
    Place to;
    Rule rule;           /* of a special way, for a refusal to cite */
    const Say *step;     /* that lands the forces; it is needed only by then */
    Stance wanted;       /* the side that the Bene Gesserit ask to land with, if any */
    const Origin *named; /* which of the Emperor's worlds the reserves leave, if the case says */
    List crossed;        /* the territories on its route, between the ends */
    bool off_planet;     /* a shipment from a place that is not Arrakis */
    bool on_own_turn;    /* the faction's own shipment or move */
    bool stops_over;     /* a second move can take the forces on from their ally */

    /* The door's own. Only a way whose rule gives the side of the Bene Gesserit sets `landing` itself. */
    Stage stage;
    Stance leaving, landing;
    Group had;       /* what the faction had in the territory before these landed */
    uint32_t spared; /* a bit for each restriction that it met and is exempt from */
} Passage;

/*
 * Takes the forces through each stage that is still to come, up to `until`, so a way with business of its own
 * between two stages calls it again. False if another faction stops them, and nothing has then moved.
 */
bool pass_forces(Judgment *j, Passage *passage, Stage until);

/* All the stages at once, for one group and a way that has nothing more to say. */
void place_forces(Judgment *j, Way way, Faction by, Place from, Place to, Group forces, const Say *step);

/* For an effect that lapses, or is not offered, where a passage would be illegal: the first reason. */
bool is_barred(Judgment *j, Passage passage, Say *why);

/* Refuses a way that cannot reach or leave a Homeworld, before the forces there are looked for. */
void require_territories(Judgment *j, const Passage *passage);

/* Of one that has landed: for reactions that must wait for others. */
Entry entry_of(const Passage *passage);

/* Forces are free to shift within their territory, which is then not entered. */
bool enters(const Passage *passage);

/* restrictions.c, for passage.c */
void check_restrictions(Judgment *j, Passage *passage);
void explain_exemptions(Judgment *j, const Passage *passage);

#endif

/* Entering a territory. Every arrival, nested ones too, passes through arrive(). */
#ifndef MENTAT_RULES_ENTRY_ENTRY_H
#define MENTAT_RULES_ENTRY_ENTRY_H

#include "judge/judgment.h"
#include "rules/common/ways.h"

typedef struct Entry {
    Faction by;
    Way way;
    Place from, to;
    Group forces; /* as they landed, before any storm losses */
    bool left_as_advisors;
    bool from_off_planet; /* onto Arrakis */
    bool on_own_turn;     /* the entrant's own shipment or move, rather than a ride or an effect */
} Entry;

/* For pass_forces(): plays out every reaction once the forces have landed, or explains why there is none. */
void arrive(Judgment *j, const Entry *entry);

/* For an action that brings no forces into a territory: says why a reaction claimed on it is illegal. */
void rule_out_reactions(Judgment *j, const char *deed);

/* A No-Field was revealed by choice or for a battle, which under one reading sets off an Ambassador. */
void no_field_forces_appear(Judgment *j, Place place, Group forces);

/* The reactions that have waited for the entrant to finish shipping and moving. */
void raise_waiting_reactions(Judgment *j, Faction entrant);

/* An entry, with the chances to react that it earned at the moment when the forces landed. */

typedef struct Arrival {
    Entry entry;
    Territory territory;
    bool intrusion, terror, advisor;
    Ambassador ambassador; /* none unless this entry may set it off */
    Faction entrant_ally, ecaz_ally, moritani_ally;
    bool room_for_moritani;
} Arrival;

#endif

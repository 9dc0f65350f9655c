/* A shipment being judged. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_SHIPMENT_H
#define MENTAT_RULES_PHASES_MOVEMENT_SHIPMENT_H

#include "rules/phases/movement/landing.h"

/* A faction's own Homeworld is its reserves. */
typedef enum End { END_RESERVES, END_ARRAKIS, END_HOMEWORLD } End;

typedef struct Shipment {
    Faction by;
    const Terms *terms;
    End start, end;
    Departure from;
    Place to;
    Rule licence;  /* the rule that allows this kind of shipment */
    int paid_for;  /* the forces and tokens that it is priced by */
    Rule discount; /* the rule that halves the price, if any */
    bool off_planet;
    bool smuggled; /* a Smuggler brings one of the forces free */
} Shipment;

/* Works out the price, and notes a violation if it cannot be met. */
void check_fare(Judgment *j, Shipment *shipment);

/* A Karama that raises the price beyond the shipper's means prevents the shipment. */
void pay_fare(Judgment *j, Shipment *shipment);

/* If a Karama undoes the shipment. Where no other may be made, this one is noted as used. */
bool may_retake_shipment(Judgment *j, Faction by);

#endif

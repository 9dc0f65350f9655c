/*
 * What a faction may do, found by judging candidates. It acts alone: no ally pays, and no card or power that
 * must be claimed is used. Within that, every legal shipment, move and revival is offered, with these limits:
 *
 * - A place is named with its sector, and forces leave one place, or all of a territory's places together.
 * - Forces and a leader are revived by separate actions.
 * - A battle's plans are varied a part at a time (leader, dial and spice, cards, the Kwisatz Haderach),
 *   against an opponent who dials nothing and plays no card.
 */
#ifndef MENTAT_ANALYSIS_OPTIONS_H
#define MENTAT_ANALYSIS_OPTIONS_H

#include "analysis/probe.h"

/* Borrowed for the visit. */
typedef struct Offer {
    const Action *action;
    const Outcome *outcome; /* when every optional reaction is declined */
    int price;              /* of a shipment or a revival */
} Offer;

/* Returns whether to go on. */
typedef bool (*OfferVisitor)(const Offer *offer, void *context);

/*
 * Is asked before the groups of one shipment or move are offered, out of the forces `present`. Returns
 * whether it has accounted for them all itself, so that none need be.
 */
typedef bool (*JourneyShortcut)(const Action *journey, Group present, void *context);

/* Zero is ready for use, any number of times. Release it with option_search_free(). */
typedef struct OptionSearch {
    Probe probe;
    Faction by;
    OfferVisitor visit;
    JourneyShortcut shortcut; /* set by the caller, or NULL */
    void *context;
    bool stopped;
    Say refusal;         /* why the candidate that broke the fewest rules was refused; no text if none was */
    size_t rules_broken; /* by that candidate */
} OptionSearch;

enum { OPTION_KINDS = 4 };

/* `revive`, `ship`, `move` and `battle`. */
extern const ActionKind OPTION_KIND[OPTION_KINDS];

/*
 * Offers the actions of one of those kinds, or of an occasion's `deeds`, in the case's position. The case's
 * own actions are ignored, but for a battle of that faction's: its plans are then those open under its Voice.
 */
void find_options(OptionSearch *search, const Case *proposal, Faction by, ActionKind kind, OfferVisitor visit,
                  void *context);
void find_plays(OptionSearch *search, const Case *proposal, Faction by, Play play, OfferVisitor visit,
                void *context);

/* For a live case: the battles that the faction could begin, without their plans. */
void find_battles(OptionSearch *search, const Case *proposal, Faction by, OfferVisitor visit, void *context);

/* The case's one action, if that is a battle of the faction's; otherwise NULL. */
const Action *battle_of(const Case *proposal, Faction by);

/* For a shortcut: the price of a shipment or move, or -1 if it is not legal. */
int journey_price(OptionSearch *search, const Action *journey);
void option_search_free(OptionSearch *search);

#endif

/* A battle in progress. It lives on the stack of judge_battle(), and each stage fills in more of it. */
#ifndef MENTAT_RULES_PHASES_BATTLE_BATTLE_H
#define MENTAT_RULES_PHASES_BATTLE_BATTLE_H

#include "rules/phases/battle/arms.h"
#include "rules/phases/battle/army.h"
#include "rules/phases/battle/pending.h"
#include "rules/rules.h"

typedef struct VoiceOrder {
    Card kind; /* none if no Voice binds the side */
    bool must;
} VoiceOrder;

/* The Voice of Dune for Three. */
typedef struct LeaderOrder {
    Leader leader; /* none if the Voice names no leader */
    bool must;
} LeaderOrder;

typedef struct Side Side;

struct Side {
    Side *foe;
    const Plan *plan;
    bool planned;    /* only in a live game can the plan be still to come */
    Faction faction; /* the one that fights */
    Faction partner; /* the other of Ecaz and its ally, where both are in the battle */
    Faction owner;   /* whose forces are dialed */

    /* Settled before the plans are made. */
    Army army;
    bool forces_presumed; /* the case leaves them out, and they are just those that the plan dials */
    List strength_rules;  /* those that changed what its forces are worth */
    int ecaz_half;        /* the Ecaz forces that are added to the ally's dial */
    bool occupy_stopped;  /* a Karama keeps the partner from helping */
    int bank_support, ally_support;
    int reserves_behind_no_field; /* Richese's, before its token was revealed */
    Place no_field_place;         /* where that was */
    Group no_field_forces;        /* and what it brought */
    StrongholdCard stronghold;
    Skill skill, standing_skill; /* of the leader played, and of the one before the shield */
    VoiceOrder voice;
    const Answer *foreseen[2]; /* what Prescience made it show */
    const Plan *foreseen_plan;
    FactionSet seers; /* who is shown some of its plan */
    bool shows_all;
    bool kwisatz_haderach;
    bool holds_tleilax; /* it or its ally is the Occupier; conquering it in this battle is too late */

    /* In Dune for Three. */
    int atreides_tokens, fremen;
    LeaderOrder leader_order;
    Rule safe_from_treason; /* what keeps its leader from being called traitor */

    /* The plan, once revealed. */
    Leader leader;
    int leader_value;
    Card weapon, defense;
    Attacks attacks, stops;
    bool carries_special; /* a Planetologist has a Special card in the weapon place */
    bool weapon_is_idle;  /* that card has no effect of its own */
    bool defense_is_late; /* a Portable Snooper, added after the reveal */
    int card_support;     /* spice that a card needs, beyond that in the plan */
    List cards;           /* all that it played */
    List spent;           /* those that this use of them has used up */

    /* What came of it. */
    Faction caller; /* who called a traitor for it */
    bool leader_died;
    bool captive_returned;
    int bonus, total; /* in halves */
    bool dialed_is_named;
    Rule dials_fewest; /* what makes its dial stand for the fewest tokens */
    int held_back;     /* tokens that must stay undialed */
    Group dialed;
    int undialed_lost;
    Threshold ecaz_before_losses; /* if it lost with a poison weapon */
    List kept;
};

typedef enum Ending { ENDING_FOUGHT, ENDING_TRAITOR, ENDING_TWO_TRAITORS, ENDING_EXPLOSION } Ending;

typedef struct Battle {
    Territory territory;
    bool anywhere; /* the case names no territory, and that one only stands in */
    Front front;
    bool spans_storm;    /* forces on the other fronts take part too */
    Faction aggressor;   /* none if it is left to the storm order */
    int native_strength; /* of a Homeworld, as the plans are revealed */
    Side sides[2];
    Ending ending;
    Side *winner, *loser; /* both NULL if nobody wins */
} Battle;

#define EACH_SIDE(side, battle) for (Side * (side) = (battle)->sides; (side) < (battle)->sides + 2; (side)++)
#define EACH_PLANNED_SIDE(side, battle) \
    EACH_SIDE (side, battle)            \
        if ((side)->planned)

/* NULL unless it is one of the two factions that fight. */
static inline Side *side_led_by(Battle *battle, Faction faction)
{
    EACH_SIDE (side, battle) {
        if (side->faction == faction)
            return side;
    }
    return NULL;
}

static inline FactionSet members_of(const Side *side)
{
    return set_of(side->faction) | set_of(side->partner);
}

static inline bool has_disc(const Side *side)
{
    return side->leader && leader_info(side->leader)->disc;
}

static inline bool leader_survived(const Side *side)
{
    return side->leader && !side->leader_died;
}

static inline bool won_by_traitor(const Side *side)
{
    return side->caller && !side->foe->caller;
}

static inline bool either_attacks(const Battle *battle, Attack attack)
{
    return has_attack(battle->sides[0].attacks | battle->sides[1].attacks, attack);
}

static inline bool is_native(const Battle *battle, Faction faction)
{
    return territory_info(battle->territory)->native == faction;
}

/* The territory, as the one-sentence answer names it. */
static inline Arg in_or_on(const Battle *battle)
{
    return WORDS(is_homeworld(battle->territory) ? "on" : "in");
}

static inline Arg ground_of(const Battle *battle)
{
    return battle->anywhere ? WORDS("this battle") : TERRITORY(battle->territory);
}

/* An army being raised. In a preview a card that is claimed is taken to work, and nothing is recorded. */
typedef struct Levy {
    Judgment *j;
    const Side *side;
    Army army;
    List *rules; /* gathers the rules explained; NULL in a preview */
} Levy;

static inline bool is_preview(const Levy *levy)
{
    return !levy->rules;
}

#endif

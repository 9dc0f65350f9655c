/*
 * The ways in which forces travel, spice is paid and cards are spent, and the checks at the door of each
 * act. A check is a restriction or a trigger. It binds every way, unless ways.c gives that way an exemption.
 */
#ifndef MENTAT_RULES_COMMON_WAYS_H
#define MENTAT_RULES_COMMON_WAYS_H

#include "judge/judgment.h"

typedef enum Door { DOOR_FORCES, DOOR_SPICE, DOOR_CARDS } Door;

typedef enum Way {
    WAY_SHIPMENT,
    WAY_FREMEN_ARRIVAL,
    WAY_CROSS_SHIPMENT,
    WAY_ALLY_CROSS_SHIPMENT,
    WAY_JUNCTION,
    WAY_GUILD_SECRET_ALLY,
    WAY_BETWEEN_WORLDS,
    WAY_NO_FIELD,
    WAY_ALLY_NO_FIELD,
    WAY_GUILD_AMBASSADOR,
    WAY_SNEAK_ATTACK,
    WAY_SPIRITUAL_ADVISOR,
    WAY_MOVE,
    WAY_PLANETOLOGIST,
    WAY_FREMEN_AMBASSADOR,
    WAY_RIDE,
    WAY_GREAT_MAKER,
    WAY_FIRST_ENTRY,
    WAY_TLEILAX,
    WAY_SOUTHERN_HEMISPHERE,
    WAY_CALADAN,
    WAY_FACE_DANCER,
    WAY_RETREAT,
    WAY_NO_FIELD_REVEAL,
    WAY_SENT_HOME,
    WAY_SET_UP,

    WAY_BID,
    WAY_AMBASSADOR_CARD,
    WAY_CACHE_CARD,
    WAY_FARE,
    WAY_REVIVAL,
    WAY_SUPPORT,
    WAY_BANK_FEE,
    WAY_BUYING_OFF,
    WAY_CHARITY,
    WAY_BRIBE,
    WAY_GIFT,
    WAY_OCCUPIERS_SHARE,
    WAY_TRIBUTE,
    WAY_ROBBERY,
    WAY_AMAL,

    WAY_PLAY,
    WAY_BATTLE_CARD,
    WAY_DISCARD,
    WAY_SALE,
    WAY_CHOAM_KARAMA,
    WAY_CHOAM_AMBASSADOR,
    WAY_CHOAM_SECRET_ALLY,
    WAY_KARAMA,
    WAY_WORTHLESS_KARAMA,
    WAY_SHRINE_KARAMA,
    WAY_SHRINE_TRUTHTRANCE,
    WAY_COUNT
} Way;

typedef enum Check {
    CHECK_TERRITORIES,
    CHECK_ONE_ORIGIN,
    CHECK_STORM_OUT,
    CHECK_STORM_IN,
    CHECK_OCCUPANCY,
    CHECK_ALLY,
    CHECK_AFTERMATH,
    CHECK_MOBILE_STRONGHOLD,
    CHECK_BALISET,
    CHECK_LOW_RICHESE,
    CHECK_ALLYS_WORLD,
    CHECK_WORLD_CAPACITY,
    CHECK_ADVISORS_OFF_WORLD,
    CHECK_GUILD_KARAMA,
    CHECK_HEIGHLINERS,
    CHECK_SANDMASTER,
    CHECK_INTRUSION,
    CHECK_AMBASSADOR,
    CHECK_TERROR,
    CHECK_ADVISOR,

    CHECK_KAITAIN,
    CHECK_JUNCTION,
    CHECK_RICHESE_OCCUPIER,
    CHECK_BUREAUCRAT,
    CHECK_SPICE_BANKER,

    CHECK_KULL_WAHAD,
    CHECK_HIGH_TUPILE,
    CHECK_SALE_STOPPED,
    CHECK_HIGH_ECAZ,
    CHECK_COUNT
} Check;

/* What the rules take a way of travelling to be. */
typedef enum Travel { TRAVEL_PLACEMENT, TRAVEL_SHIPMENT, TRAVEL_MOVE } Travel;

typedef struct Exemption {
    Rule rule;     /* that gives it; without one the check binds */
    Ruling ruling; /* if so, it holds only `under` these readings */
    Reading under[3];
    bool advanced; /* it is an advantage of the Advanced game */
} Exemption;

typedef struct WayInfo {
    char id[32], called[64]; /* not pointers, for which this large table would be copied at each start */
    Door door;
    Travel travel;
    bool nested; /* it happens within another faction's entry */
    Exemption exempt[CHECK_COUNT];
} WayInfo;

typedef struct CheckInfo {
    const char *id;
    Door door;
} CheckInfo;

const WayInfo *way_info(Way way);
const CheckInfo *check_info(Check check);

/*
 * Whether the check binds the way. Call it only once there is something to check, such as a token in the
 * territory: it may consult a ruling, and the outcome records that the two have met.
 */
bool binds(Judgment *j, Way way, Check check);

/* Whether no reading and no game could make it bind. */
bool is_always_exempt(Way way, Check check);

/* The sentence `text` about the way, as {0}, citing its exemption and `rule`. */
Say exemption_said(Way way, Check check, Rule rule, const char *text);

/* As rule_out(), in those words, for a claim on a way that is exempt. Where a ruling decides, it is a step.
 */
void excuse(Judgment *j, Way way, Check check, ChoiceKey claim, Rule rule, const char *text);

#endif

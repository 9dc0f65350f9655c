/* Every way, with its exemptions. What is not listed for a way binds it. */
#include "rules/common/ways.h"
#include "judge/outcome.h"

#include "rules/rules.h"

_Static_assert((int)WAY_COUNT <= MOST_WAYS && (int)CHECK_COUNT <= MOST_CHECKS,
               "an outcome has a bit for each pair");

/* clang-format off */
#define BY(why) {.rule = (why)}
#define BY_RULING(why, which, ...) {.rule = (why), .ruling = (which), .under = {__VA_ARGS__}}

/* What by its own words concerns only shipments, only moves, or only entries. */
#define NO_SHIPMENT_TRIGGERS \
    [CHECK_GUILD_KARAMA] = BY(RULE_GUILD_SPECIAL_KARAMA), [CHECK_HEIGHLINERS] = \
                                                              BY(RULE_TECH_TOKENS_HEIGHLINERS)
#define NO_SHIPMENT \
    NO_SHIPMENT_TRIGGERS, [CHECK_AFTERMATH] = BY(RULE_MORITANI_AFTERMATH), \
                          [CHECK_ADVISOR] = BY(RULE_BENE_GESSERIT_SPIRITUAL_ADVISORS)
#define NO_MOVE_BARS \
    [CHECK_BALISET] = BY(RULE_CHOAM_BALISET), [CHECK_LOW_RICHESE] = BY(RULE_HOMEWORLD_RICHESE_LOW)
#define NO_MOVE NO_MOVE_BARS, [CHECK_SANDMASTER] = BY(RULE_SKILL_SANDMASTER)
#define NO_ENTRY \
    [CHECK_INTRUSION] = BY(RULE_ENTRY_NOT_AN_ENTRY), [CHECK_AMBASSADOR] = BY(RULE_ENTRY_NOT_AN_ENTRY), \
    [CHECK_TERROR] = BY(RULE_ENTRY_NOT_AN_ENTRY)

#define ANY_CROWD \
    [CHECK_WORLD_CAPACITY] = \
        BY_RULING(RULE_HOMEWORLD_NOT_TERRITORY, RULING_HOMEWORLD_CAPACITY, READING_NO_LIMIT)

/* A faction's own shipment, which its move can take on from an ally. */
#define OWN_SHIPMENT NO_MOVE, ANY_CROWD, [CHECK_ALLY] = BY(RULE_ALLIANCE_SHIP_THROUGH)

#define FROM_AFAR(...) \
    [CHECK_MOBILE_STRONGHOLD] = \
        BY_RULING(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY, RULING_MOBILE_STRONGHOLD_FROM_AFAR, __VA_ARGS__)
#define NO_ROUTE_TAKEN \
    [CHECK_SANDMASTER] = BY_RULING(RULE_SKILL_SANDMASTER, RULING_SANDMASTER_WORM_RIDE, READING_ORDINARY_MOVES)
#define SNEAKING \
    BY_RULING(RULE_MORITANI_TERROR_SNEAK_ATTACK, RULING_SNEAK_ATTACK_SHIPMENT, READING_ENTRY_ONLY)
#define BESIDE_ALLY \
    [CHECK_ALLY] = BY_RULING(RULE_ALLIANCE_CONSTRAINT, RULING_PLACEMENT_BESIDE_ALLY, READING_ALLOWED)
#define DANCING_IN_STORM \
    BY_RULING(RULE_TLEILAXU_FACE_DANCERS_FORCES, RULING_FACE_DANCER_STORM, READING_ANYWHERE)
#define RETREATING BY_RULING(RULE_SKILL_DIPLOMAT, RULING_RETREAT_AS_MOVE, READING_NO_MOVE)

#define PLACED(...) BY_RULING(RULE_ENTRY_NOT_AN_ENTRY, RULING_HOMEWORLD_PLACEMENT, __VA_ARGS__)
#define PLACED_BY_HOMEWORLD \
    NO_MOVE, NO_SHIPMENT_TRIGGERS, [CHECK_AMBASSADOR] = PLACED(READING_PLACED), \
                                   [CHECK_INTRUSION] = PLACED(READING_PLACED, READING_AMBASSADOR_ONLY), \
                                   [CHECK_TERROR] = PLACED(READING_PLACED, READING_AMBASSADOR_ONLY), \
                                   [CHECK_ADVISOR] = \
                                       PLACED(READING_PLACED, READING_AMBASSADOR_ONLY, READING_ENTRY), \
                                   [CHECK_AFTERMATH] = \
                                       PLACED(READING_PLACED, READING_AMBASSADOR_ONLY, READING_ENTRY)

/* Forces that a rule puts in one certain place, or takes from one, whatever is there. */
#define WHEREVER(rule) \
    NO_SHIPMENT, NO_MOVE, \
        NO_ENTRY, [CHECK_TERRITORIES] = BY(rule), [CHECK_STORM_OUT] = BY(rule), [CHECK_STORM_IN] = BY(rule), \
                  [CHECK_OCCUPANCY] = BY(rule), [CHECK_ALLY] = BY(rule), \
                  [CHECK_MOBILE_STRONGHOLD] = BY(rule), [CHECK_WORLD_CAPACITY] = BY(rule)

/* What by its own words concerns only the price of a card, or only a fare. */
#define NO_CARD_PRICE \
    [CHECK_KAITAIN] = BY(RULE_HOMEWORLD_KAITAIN_LOW), [CHECK_RICHESE_OCCUPIER] = \
                                                          BY_RULING(RULE_HOMEWORLD_RICHESE_OCCUPIED, \
                                                                    RULING_RICHESE_OCCUPIER_PAYMENTS, \
                                                                    READING_CARDS_ONLY)
#define NO_FARE [CHECK_JUNCTION] = BY(RULE_HOMEWORLD_JUNCTION_LOW)
#define UNASKED(rule, ...) BY_RULING(rule, RULING_WHAT_IS_A_PAYMENT, __VA_ARGS__)
#define NO_PAYMENT(...) \
    NO_FARE, [CHECK_KAITAIN] = BY(RULE_HOMEWORLD_KAITAIN_LOW), \
             [CHECK_RICHESE_OCCUPIER] = BY(RULE_HOMEWORLD_RICHESE_OCCUPIED), \
             [CHECK_BUREAUCRAT] = UNASKED(RULE_SKILL_BUREAUCRAT, __VA_ARGS__), \
             [CHECK_SPICE_BANKER] = UNASKED(RULE_SKILL_SPICE_BANKER, __VA_ARGS__)
#define GIVEN NO_PAYMENT(READING_PRICES_AND_BRIBES)
#define TAKEN NO_PAYMENT(READING_PRICES_AND_BRIBES, READING_GIFTS_TOO)

/* What by its own words concerns only a Karama, only CHOAM's sales, or only cards turned into spice. */
#define NO_KARAMA [CHECK_KULL_WAHAD] = BY(RULE_CHOAM_KULL_WAHAD)
#define NO_SALE [CHECK_SALE_STOPPED] = BY(RULE_CHOAM_CARD_SALES)
#define NO_CASH NO_SALE, [CHECK_HIGH_TUPILE] = BY(RULE_HOMEWORLD_TUPILE_HIGH)

static const WayInfo WAYS[WAY_COUNT] = {
    [WAY_SHIPMENT] = {"shipment", "a shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_HOMEWORLD_SHIPMENT)}},
    [WAY_FREMEN_ARRIVAL] = {"fremen-arrival", "the Fremen's arrival", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_STORM_IN] = {.rule = RULE_FREMEN_STORM_SHIPMENT, .advanced = true}}},
    [WAY_CROSS_SHIPMENT] = {"cross-shipment", "a cross-shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_GUILD_SHIPMENT_TYPES)}},
    [WAY_ALLY_CROSS_SHIPMENT] = {"ally-cross-shipment", "a cross-shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_GUILD_ALLIANCE_CROSS_SHIPMENT)}},
    [WAY_JUNCTION] = {"junction", "a shipment through Junction", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_HOMEWORLD_JUNCTION_HIGH),
        [CHECK_GUILD_KARAMA] = BY_RULING(RULE_HOMEWORLD_KARAMA, RULING_JUNCTION_SPECIAL_KARAMA, READING_IMMUNE)}},
    [WAY_GUILD_SECRET_ALLY] = {"guild-secret-ally", "a cross-shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_NEXUS_GUILD_SECRET_ALLY)}},
    [WAY_BETWEEN_WORLDS] = {"between-worlds", "a shipment of invaders", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY(RULE_HOMEWORLD_BETWEEN_WORLDS)}},
    [WAY_NO_FIELD] = {"no-field", "a No-Field shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY_RULING(RULE_RICHESE_NO_FIELD, RULING_NO_FIELD_TO_HOMEWORLD, READING_ALLOWED)}},
    [WAY_ALLY_NO_FIELD] = {"ally-no-field", "a No-Field shipment", DOOR_FORCES, TRAVEL_SHIPMENT, .exempt = {
        OWN_SHIPMENT,
        [CHECK_TERRITORIES] = BY_RULING(RULE_RICHESE_ALLY_NO_FIELD, RULING_NO_FIELD_TO_HOMEWORLD, READING_ALLOWED)}},
    [WAY_GUILD_AMBASSADOR] = {"guild-ambassador", "the Guild Ambassador's shipment", DOOR_FORCES, TRAVEL_SHIPMENT,
                              .nested = true, .exempt = {
        NO_MOVE}},
    [WAY_SNEAK_ATTACK] = {"sneak-attack", "a Sneak Attack", DOOR_FORCES, TRAVEL_SHIPMENT, .nested = true, .exempt = {
        NO_MOVE,
        [CHECK_AFTERMATH] = BY(RULE_MORITANI_TERROR_SNEAK_ATTACK),
        [CHECK_GUILD_KARAMA] = SNEAKING, [CHECK_HEIGHLINERS] = SNEAKING, [CHECK_ADVISOR] = SNEAKING}},
    [WAY_SPIRITUAL_ADVISOR] = {"spiritual-advisor", "a spiritual advisor", DOOR_FORCES, TRAVEL_SHIPMENT,
                               .nested = true, .exempt = {
        NO_MOVE,
        [CHECK_OCCUPANCY] = BY(RULE_BENE_GESSERIT_ACCOMPANY),
        [CHECK_MOBILE_STRONGHOLD] = BY(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY),
        [CHECK_ALLY] = BY_RULING(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES, RULING_ADVISOR_ACCOMPANIES_ALLY,
                                 READING_MAY_ACCOMPANY),
        [CHECK_GUILD_KARAMA] = BY_RULING(RULE_GUILD_SPECIAL_KARAMA, RULING_GUILD_STOPS_ADVISOR, READING_IMMUNE),
        [CHECK_HEIGHLINERS] = BY_RULING(RULE_TECH_TOKENS_HEIGHLINERS, RULING_HEIGHLINERS_ADVISOR, READING_DOES_NOT_PAY)}},

    [WAY_MOVE] = {"move", "a move", DOOR_FORCES, TRAVEL_MOVE, .exempt = {
        NO_SHIPMENT,
        [CHECK_MOBILE_STRONGHOLD] = BY(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY)}},
    [WAY_PLANETOLOGIST] = {"planetologist", "a move", DOOR_FORCES, TRAVEL_MOVE, .exempt = {
        NO_SHIPMENT,
        [CHECK_MOBILE_STRONGHOLD] = BY(RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY),
        [CHECK_ONE_ORIGIN] = BY(RULE_SKILL_PLANETOLOGIST)}},
    [WAY_FREMEN_AMBASSADOR] = {"fremen-ambassador", "the Fremen Ambassador's move", DOOR_FORCES, TRAVEL_MOVE,
                               .nested = true, .exempt = {
        NO_SHIPMENT, NO_ROUTE_TAKEN, FROM_AFAR(READING_ANY_EFFECT)}},
    [WAY_RIDE] = {"ride", "a worm ride", DOOR_FORCES, TRAVEL_MOVE, .exempt = {
        NO_SHIPMENT, NO_ROUTE_TAKEN, FROM_AFAR(READING_RIDERS_ONLY, READING_ANY_EFFECT)}},
    [WAY_GREAT_MAKER] = {"great-maker", "a ride on the Great Maker", DOOR_FORCES, TRAVEL_MOVE, .exempt = {
        NO_SHIPMENT, NO_ROUTE_TAKEN, FROM_AFAR(READING_RIDERS_ONLY, READING_ANY_EFFECT)}},
    [WAY_FIRST_ENTRY] = {"first-entry", "the free entry into a location", DOOR_FORCES, TRAVEL_MOVE, .exempt = {
        NO_SHIPMENT,
        [CHECK_STORM_OUT] = BY_RULING(RULE_DISCOVERY_FIRST_ENTRY, RULING_FIRST_ENTRY_STORM, READING_ALLOWED)}},

    [WAY_TLEILAX] = {"tleilax", "a force sent by High Tleilax", DOOR_FORCES, .exempt = {
        PLACED_BY_HOMEWORLD, ANY_CROWD, FROM_AFAR(READING_ANY_EFFECT),
        [CHECK_TERRITORIES] = BY(RULE_HOMEWORLD_TLEILAX_HIGH)}},
    [WAY_SOUTHERN_HEMISPHERE] = {"southern-hemisphere", "a force sent by the High Southern Hemisphere",
                                 DOOR_FORCES, .exempt = {
        PLACED_BY_HOMEWORLD, BESIDE_ALLY, FROM_AFAR(READING_ANY_EFFECT),
        [CHECK_STORM_IN] = BY_RULING(RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_HIGH, RULING_FEDAYKIN_INTO_STORM,
                                     READING_UNHARMED, READING_HALF_LOST)}},
    [WAY_CALADAN] = {"caladan", "a force sent by High Caladan", DOOR_FORCES, .exempt = {
        PLACED_BY_HOMEWORLD, BESIDE_ALLY,
        [CHECK_TERRITORIES] = BY(RULE_HOMEWORLD_CALADAN_HIGH),
        [CHECK_MOBILE_STRONGHOLD] = BY(RULE_HOMEWORLD_CALADAN_HIGH),
        [CHECK_WORLD_CAPACITY] = BY(RULE_HOMEWORLD_CALADAN_HIGH)}},
    [WAY_FACE_DANCER] = {"face-dancer", "a force placed by a Face Dancer", DOOR_FORCES, .exempt = {
        NO_SHIPMENT, NO_MOVE, BESIDE_ALLY,
        [CHECK_INTRUSION] = BY(RULE_ENTRY_NOT_AN_ENTRY), [CHECK_TERROR] = BY(RULE_ENTRY_NOT_AN_ENTRY),
        [CHECK_AMBASSADOR] = BY_RULING(RULE_ENTRY_NOT_AN_ENTRY, RULING_AMBASSADOR_HIDDEN_FORCES, READING_AS_TERROR),
        [CHECK_TERRITORIES] = BY(RULE_TLEILAXU_FACE_DANCERS_FORCES),
        [CHECK_ONE_ORIGIN] = BY(RULE_TLEILAXU_FACE_DANCERS_FORCES),
        [CHECK_MOBILE_STRONGHOLD] = BY(RULE_TLEILAXU_FACE_DANCERS_FORCES),
        [CHECK_STORM_OUT] = DANCING_IN_STORM, [CHECK_STORM_IN] = DANCING_IN_STORM}},
    [WAY_RETREAT] = {"retreat", "a Diplomat's retreat", DOOR_FORCES, .exempt = {
        NO_SHIPMENT,
        [CHECK_TERROR] = RETREATING, [CHECK_SANDMASTER] = RETREATING}},
    [WAY_NO_FIELD_REVEAL] = {"no-field-reveal", "revealing a No-Field", DOOR_FORCES, .exempt = {
        WHEREVER(RULE_RICHESE_NO_FIELD_REVEAL)}},
    [WAY_SENT_HOME] = {"sent-home", "being sent back to reserves", DOOR_FORCES, .exempt = {
        WHEREVER(RULE_ENTRY_NOT_AN_ENTRY)}},
    [WAY_SET_UP] = {"set-up", "setting up", DOOR_FORCES, .exempt = {
        WHEREVER(RULE_SETUP_SEQUENCE)}},

    [WAY_BID] = {"bid", "a bid", DOOR_SPICE, .exempt = {NO_FARE}},
    [WAY_AMBASSADOR_CARD] = {"ambassador-card", "the Richese Ambassador's price", DOOR_SPICE, .exempt = {NO_FARE}},
    [WAY_CACHE_CARD] = {"cache-card", "the price of a card from the cache", DOOR_SPICE, .exempt = {NO_FARE}},
    [WAY_FARE] = {"fare", "a fare", DOOR_SPICE, .exempt = {NO_CARD_PRICE}},
    [WAY_REVIVAL] = {"revival", "the price of a revival", DOOR_SPICE, .exempt = {NO_CARD_PRICE, NO_FARE}},
    [WAY_SUPPORT] = {"support", "support in battle", DOOR_SPICE, .exempt = {
        NO_CARD_PRICE, NO_FARE,
        [CHECK_BUREAUCRAT] = BY_RULING(RULE_CHOAM_SUPPORT_INCOME, RULING_BUREAUCRAT_ON_SUPPORT, READING_FROM_BANK)}},
    [WAY_BANK_FEE] = {"bank-fee", "a fee", DOOR_SPICE, .exempt = {NO_CARD_PRICE, NO_FARE}},
    [WAY_BUYING_OFF] = {"buying-off", "buying off a threat", DOOR_SPICE, .exempt = {NO_CARD_PRICE, NO_FARE}},
    [WAY_CHARITY] = {"charity", "Charity", DOOR_SPICE, .exempt = {NO_CARD_PRICE, NO_FARE}},
    [WAY_BRIBE] = {"bribe", "a bribe", DOOR_SPICE, .exempt = {NO_CARD_PRICE, NO_FARE}},
    [WAY_GIFT] = {"gift", "the Emperor's gift", DOOR_SPICE, .exempt = {GIVEN}},
    [WAY_OCCUPIERS_SHARE] = {"occupiers-share", "what an Occupier shares", DOOR_SPICE, .exempt = {GIVEN}},
    [WAY_TRIBUTE] = {"tribute", "what an Occupier takes from the Fremen", DOOR_SPICE, .exempt = {TAKEN}},
    [WAY_ROBBERY] = {"robbery", "a Robbery", DOOR_SPICE, .exempt = {TAKEN}},
    [WAY_AMAL] = {"amal", "what Amal takes", DOOR_SPICE, .exempt = {TAKEN}},

    [WAY_PLAY] = {"play", "playing a card", DOOR_CARDS, .exempt = {NO_KARAMA, NO_CASH}},
    [WAY_BATTLE_CARD] = {"battle-card", "a discard after battle", DOOR_CARDS, .exempt = {NO_KARAMA, NO_CASH}},
    [WAY_DISCARD] = {"discard", "a discard", DOOR_CARDS, .exempt = {NO_KARAMA, NO_CASH}},
    [WAY_SALE] = {"sale", "a sale", DOOR_CARDS, .exempt = {NO_KARAMA}},
    [WAY_CHOAM_KARAMA] = {"choam-karama", "CHOAM's special Karama power", DOOR_CARDS, .exempt = {
        NO_KARAMA, NO_SALE,
        [CHECK_HIGH_TUPILE] = BY(RULE_CHOAM_SPECIAL_KARAMA)}},
    [WAY_CHOAM_AMBASSADOR] = {"choam-ambassador", "the CHOAM Ambassador", DOOR_CARDS, .exempt = {NO_KARAMA, NO_SALE}},
    [WAY_CHOAM_SECRET_ALLY] = {"choam-secret-ally", "the CHOAM Secret Ally", DOOR_CARDS, .exempt = {
        NO_KARAMA, NO_SALE}},
    [WAY_KARAMA] = {"karama", "a Karama", DOOR_CARDS, .exempt = {NO_CASH}},
    [WAY_WORTHLESS_KARAMA] = {"worthless-karama", "a Worthless Card played as a Karama", DOOR_CARDS, .exempt = {
        NO_CASH}},
    [WAY_SHRINE_KARAMA] = {"shrine-karama", "a Truthtrance played as a Karama", DOOR_CARDS, .exempt = {NO_CASH}},
    [WAY_SHRINE_TRUTHTRANCE] = {"shrine-truthtrance", "a Karama played as a Truthtrance", DOOR_CARDS, .exempt = {
        NO_CASH,
        [CHECK_KULL_WAHAD] = BY_RULING(RULE_DISCOVERY_SHRINE, RULING_KULL_WAHAD_AT_SHRINE, READING_BY_USE)}},
};
/* clang-format on */

static const CheckInfo CHECKS[CHECK_COUNT] = {
    [CHECK_TERRITORIES] = {"territories", DOOR_FORCES},
    [CHECK_ONE_ORIGIN] = {"one-origin", DOOR_FORCES},
    [CHECK_STORM_OUT] = {"storm-out", DOOR_FORCES},
    [CHECK_STORM_IN] = {"storm-in", DOOR_FORCES},
    [CHECK_OCCUPANCY] = {"occupancy", DOOR_FORCES},
    [CHECK_ALLY] = {"ally", DOOR_FORCES},
    [CHECK_AFTERMATH] = {"aftermath", DOOR_FORCES},
    [CHECK_MOBILE_STRONGHOLD] = {"mobile-stronghold", DOOR_FORCES},
    [CHECK_BALISET] = {"baliset", DOOR_FORCES},
    [CHECK_LOW_RICHESE] = {"low-richese", DOOR_FORCES},
    [CHECK_ALLYS_WORLD] = {"allys-world", DOOR_FORCES},
    [CHECK_WORLD_CAPACITY] = {"world-capacity", DOOR_FORCES},
    [CHECK_ADVISORS_OFF_WORLD] = {"advisors-off-world", DOOR_FORCES},
    [CHECK_GUILD_KARAMA] = {"guild-karama", DOOR_FORCES},
    [CHECK_HEIGHLINERS] = {"heighliners", DOOR_FORCES},
    [CHECK_SANDMASTER] = {"sandmaster", DOOR_FORCES},
    [CHECK_INTRUSION] = {"intrusion", DOOR_FORCES},
    [CHECK_AMBASSADOR] = {"ambassador", DOOR_FORCES},
    [CHECK_TERROR] = {"terror", DOOR_FORCES},
    [CHECK_ADVISOR] = {"advisor", DOOR_FORCES},
    [CHECK_KAITAIN] = {"kaitain", DOOR_SPICE},
    [CHECK_JUNCTION] = {"junction", DOOR_SPICE},
    [CHECK_RICHESE_OCCUPIER] = {"richese-occupier", DOOR_SPICE},
    [CHECK_BUREAUCRAT] = {"bureaucrat", DOOR_SPICE},
    [CHECK_SPICE_BANKER] = {"spice-banker", DOOR_SPICE},
    [CHECK_KULL_WAHAD] = {"kull-wahad", DOOR_CARDS},
    [CHECK_HIGH_TUPILE] = {"high-tupile", DOOR_CARDS},
    [CHECK_SALE_STOPPED] = {"sale-stopped", DOOR_CARDS},
    [CHECK_HIGH_ECAZ] = {"high-ecaz", DOOR_CARDS},
};

const WayInfo *way_info(Way way)
{
    return &WAYS[way];
}

const CheckInfo *check_info(Check check)
{
    return &CHECKS[check];
}

static bool is_read_so(Judgment *j, const Exemption *exemption)
{
    return IDS_HAVE(exemption->under, COUNT_OF(exemption->under), reading(j, exemption->ruling));
}

bool binds(Judgment *j, Way way, Check check)
{
    const Exemption *exemption = &WAYS[way].exempt[check];
    note_check_met(j, way, check);
    if (exemption->ruling)
        return !is_read_so(j, exemption);
    return exemption->advanced ? !(advanced(j) && inherits(j, exemption->rule)) : !exemption->rule;
}

bool is_always_exempt(Way way, Check check)
{
    const Exemption *exemption = &WAYS[way].exempt[check];
    return exemption->rule && !exemption->ruling && !exemption->advanced;
}

Say exemption_said(Way way, Check check, Rule rule, const char *text)
{
    const Exemption *exemption = &WAYS[way].exempt[check];
    return *resting_on(
        exemption->ruling,
        SAY(RULES(exemption->rule, rule == exemption->rule ? NO_RULE : rule), text, WORDS(WAYS[way].called)));
}

void excuse(Judgment *j, Way way, Check check, ChoiceKey claim, Rule rule, const char *text)
{
    const Say why = exemption_said(way, check, rule, text);
    (why.ruling ? decline : rule_out)(j, claim.who, claim.question, claim.about, &why);
}

/* What particular factions and modules start with. */
#include "rules/factions/ecaz/ambassadors.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

static void fill_terror_supply(Judgment *j)
{
    FactionFacts *facts =
        &amend(j, SAY(RULE_MORITANI_SETUP, "Moritani hides its 6 Terror tokens in its supply"))
             ->factions[MORITANI];
    facts->terror_supply_known = true;
    for (int token = 1; token < TERROR_UNKNOWN; token++)
        list_add(&facts->terror_supply, (Id)token);
}

static void fill_cache(Judgment *j)
{
    FactionFacts *facts =
        &amend(j, SAY(RULE_RICHESE_CACHE, "Richese keeps its ten cards in a cache, apart from its hand"))
             ->factions[RICHESE];
    facts->cache_known = true;
    EACH_ID (card, VOCABULARY_CARD) {
        if (card_info(card)->richese_copies)
            list_add(&facts->cache, card);
    }
}

void hand_out_faction_tokens(Judgment *j)
{
    if (playing(j, ATREIDES) && advanced(j))
        amend(j, UNDER(NO_RULE))->factions[ATREIDES].forces_lost_known = true;
    if (playing(j, RICHESE))
        fill_cache(j);
    if (playing(j, ECAZ))
        fill_ambassador_supply(j);
    if (playing(j, MORITANI))
        fill_terror_supply(j);
    if (playing(j, ECAZ) || playing(j, MORITANI))
        say(j, SAY(RULE_VIDAL_DISC, "Duke Vidal is set aside, under nobody's control"));
}

static void set_up_homeworlds(Judgment *j)
{
    Position *position =
        amend(j, SAY(RULE_HOMEWORLD_SETUP,
                     "each faction's reserves go onto its Homeworld, whose card starts High side up"));
    EACH_HOMEWORLD (world) {
        if (homeworld_in_play(j, world))
            position->board[whole_of(world)].threshold = THRESHOLD_HIGH;
    }
    if (playing(j, EMPEROR))
        say(j, advanced(j)
                   ? SAY(RULE_HOMEWORLD_EMPEROR_ADVANCED,
                         "the Sardaukar start on Salusa Secundus, and the Emperor's other forces on Kaitain")
                   : SAY(RULE_HOMEWORLD_EMPEROR_BASIC, "the Emperor has Kaitain alone, with all its forces"));
}

static void hand_out_tech_tokens(Judgment *j)
{
    const Rule rule = RULE_TECH_TOKENS_SETUP;
    EACH_ID (tech, VOCABULARY_TECH) {
        const Faction owner = tech_info(tech)->starts_with;
        const Arg token = NAMED(VOCABULARY_TECH, (int)tech);
        if (playing(j, owner))
            list_add(&amend(j, SAY(rule, "{0} [0:starts|start] with the {1} token", FACTION(owner), token))
                          ->factions[owner]
                          .tech,
                     (Id)tech);
        else
            say(j, SAY(rule, "the {0} token is dealt after the first storm", token));
    }
}

void set_up_modules(Judgment *j)
{
    if (module(j, MODULE_HOMEWORLDS))
        set_up_homeworlds(j);
    if (module(j, MODULE_TECH_TOKENS))
        hand_out_tech_tokens(j);
    if (module(j, MODULE_DISCOVERIES))
        say(j, SAY(RULE_DISCOVERY_SETUP,
                   "the 4 Hiereg and the 4 Smuggler tokens are mixed face down in two pools"));
    if (module(j, MODULE_STRONGHOLD_CARDS))
        say(j, SAY(RULE_STRONGHOLD_CARDS_CLAIM, "nobody holds a Stronghold Card during the first turn"));
    if (!module(j, MODULE_NEXUS_CARDS))
        return;
    Position *position =
        amend(j, SAY(RULE_NEXUS_DECK, "all twelve Nexus Cards are shuffled, and none is dealt"));
    EACH_PLAYER (faction, position) {
        position->factions[faction].nexus_card_known = true;
    }
}

#include "rules/phases/mentat_pause/victory.h"

#include "rules/phases/mentat_pause/powers.h"
#include "rules/rules.h"

enum { ALONE_TARGET = 3, ALLIED_TARGET = 4, TWO_PLAYER_TARGET = 4 };

Faction controller_of(const Judgment *j, Territory stronghold)
{
    const FactionSet occupants = occupants_of(now(j), stronghold);
    const Faction first = set_next(occupants, 0);
    if (!first || occupants & ~side_of(j, first))
        return NO_FACTION;
    return set_has(occupants, ECAZ) ? ECAZ : first;
}

static List strongholds_of(const Judgment *j, FactionSet side)
{
    List held = {0};
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory) && set_has(side, controller_of(j, territory)))
            list_add(&held, territory);
    }
    return held;
}

static Faction tech_set_holder(const Judgment *j, FactionSet side)
{
    EACH_IN_SET (faction, side) {
        if (holds_all_tech(j, faction))
            return faction;
    }
    return NO_FACTION;
}

static int score(const Judgment *j, FactionSet side)
{
    return strongholds_of(j, side).count + (tech_set_holder(j, side) != NO_FACTION);
}

/* What a player might miscount about one stronghold. */
static void explain_stronghold(Judgment *j, Territory stronghold)
{
    const FactionSet occupants = occupants_of(now(j), stronghold);
    const Faction controller = controller_of(j, stronghold);
    const Group richese = forces_in(now(j), RICHESE, stronghold);
    if (occupants && !controller)
        say(j, SAY(RULE_VICTORY_CONTROL, "{0} are enemies and share {1}, so it counts for nobody",
                   FACTIONS(occupants), TERRITORY(stronghold)));
    else if (controller == ECAZ && set_size(occupants) > 1)
        say(j, SAY(RULE_ECAZ_OCCUPY_VICTORY, "{0} share {1}, which counts once", FACTIONS(occupants),
                   TERRITORY(stronghold)));
    if (forces_in(now(j), BENE_GESSERIT, stronghold).advisors)
        say(j, SAY(RULES(RULE_VICTORY_CONTROL, RULE_BENE_GESSERIT_ADVISORS),
                   "the advisors in {0} neither hold nor contest it", TERRITORY(stronghold)));
    if (richese.no_field && !group_tokens(richese))
        say(j, SAY(RULE_RICHESE_NO_FIELD_PRESENCE, "the No-Field token in {0} is a force, whatever its value",
                   TERRITORY(stronghold)));
    if (controller && stronghold == TERRITORY_HIDDEN_MOBILE_STRONGHOLD)
        say(j, SAY(RULE_IXIANS_MOBILE_STRONGHOLD, "the Hidden Mobile Stronghold counts toward victory"));
}

static void explain_board(Judgment *j)
{
    EACH_TERRITORY (territory) {
        if (is_stronghold(territory))
            explain_stronghold(j, territory);
        if (terrain_of(territory) == TERRAIN_LOCATION && occupants_of(now(j), territory))
            say(j, SAY(RULE_DISCOVERY_VICTORY, "{0} {1} as a stronghold", TERRITORY(territory),
                       WORDS(is_stronghold(territory) ? "counts" : "does not count")));
        if (is_homeworld(territory) && occupants_of(now(j), territory))
            say(j, SAY(RULE_HOMEWORLD_NOT_TERRITORY, "{0} is a Homeworld, and no stronghold",
                       TERRITORY(territory)));
    }
}

static void explain_tech(Judgment *j, FactionSet side)
{
    int tokens = 0;
    EACH_IN_SET (faction, side) {
        tokens += facts_of(j, faction)->tech.count;
    }
    if (tech_set_holder(j, side))
        say(j, SAY(RULE_TECH_TOKENS_STRONGHOLD,
                   "{0} [0:holds|hold] all three Tech Tokens, which count as a stronghold",
                   FACTION(tech_set_holder(j, side))));
    else if (tokens == TECH_COUNT - 1)
        say(j, SAY(RULE_TECH_TOKENS_STRONGHOLD, "{0} cannot pool their Tech Tokens to make a stronghold",
                   FACTIONS(side)));
}

/* 0 if the table has agreed on none. */
static int agreed_target(const Judgment *j, FactionSet side)
{
    return set_size(side) > 1 ? now(j)->alliance_target : now(j)->stronghold_target;
}

static int target_of(Judgment *j, FactionSet side)
{
    if (agreed_target(j, side))
        return agreed_target(j, side);
    if (set_size(side) > 2)
        assume(j, &now(j)->alliance_target, NOTE("an alliance needs {0} strongholds", NUMBER(ALLIED_TARGET)));
    if (set_size(side) > 1)
        return ALLIED_TARGET;
    if (now(j)->players.count > 2)
        return ALONE_TARGET;
    if (now(j)->players_known && now(j)->players.count == 2)
        return TWO_PLAYER_TARGET;
    if (score(j, side) == ALONE_TARGET)
        assume(j, &now(j)->players, routine(NOTE("more than two factions are playing")));
    return ALONE_TARGET;
}

static bool reaches_target(Judgment *j, FactionSet side)
{
    const int held = score(j, side), target = target_of(j, side);
    const List strongholds = strongholds_of(j, side);
    const Rule rule = set_size(side) > 1 ? RULE_VICTORY_ALLIANCE : RULE_VICTORY_STRONGHOLDS;
    const char *verb = set_size(side) > 1 || faction_info(set_next(side, 0))->plural ? "control" : "controls";
    const Rule agreement = set_size(side) > 1 ? RULE_ALLIANCE_OPTIONAL : RULE_VICTORY_TIE;
    explain_tech(j, side);
    if (strongholds.count && (agreed_target(j, side) || set_size(side) > 2))
        say(j, SAY(agreement, "as the table has agreed, {0} can win with {1} strongholds", FACTIONS(side),
                   NUMBER(target)));
    if (strongholds.count)
        say(j, SAY(RULES(rule, RULE_VICTORY_CONTROL), "{0} {1} {2}{3}: {4} of the {5} needed", FACTIONS(side),
                   WORDS(verb), LISTED(VOCABULARY_TERRITORY, strongholds),
                   WORDS(held > strongholds.count ? ", with the Tech Tokens" : ""), NUMBER(held),
                   NUMBER(target)));
    return held >= target || (set_has(side, ECAZ) && ecaz_wins_with_ally(j));
}

static bool leads_its_side(const Judgment *j, Faction faction)
{
    return set_next(side_of(j, faction), 0) == faction;
}

static bool has_rivals(const Judgment *j, FactionSet winners)
{
    return winners && winners != side_of(j, set_next(winners, 0));
}

static FactionSet earliest_side(Judgment *j, FactionSet tied, Rule rule)
{
    const Faction first = in_storm_order(j, tied).items[0];
    say(j, SAY(rule, "{0} [0:is|are] the earliest of them in storm order, which breaks the tie",
               FACTION(first)));
    return side_of(j, first);
}

static FactionSet stronghold_winners(Judgment *j)
{
    FactionSet winners = 0;
    explain_board(j);
    EACH_PLAYER (faction, now(j)) {
        if (leads_its_side(j, faction) && reaches_target(j, side_of(j, faction)))
            winners |= side_of(j, faction);
    }
    return winners;
}

/* The table may take another turn in place of a tie, even after what was to be the last. */
static bool plays_on(Judgment *j, FactionSet tied)
{
    if (!claimed(j, NO_FACTION, QUESTION_TABLE_PLAY_ON) && !now(j)->this_phase.playing_on)
        return false;
    const bool was_last = is_last_turn(j);
    Position *position =
        amend(j, SAY(RULE_VICTORY_TIE, "{0} have tied, and the players agree to play another turn",
                     FACTIONS(tied)));
    position->this_phase.playing_on = true;
    if (was_last)
        position->last_turn = (int16_t)(position->turn + 1);
    return true;
}

static FactionSet settle_tie(Judgment *j, FactionSet winners)
{
    if (reading(j, RULING_SIMULTANEOUS_VICTORY) == READING_STORM_ORDER)
        return earliest_side(j, winners, RULE_VICTORY_STRONGHOLDS);
    say(j, SAY(RULES(RULE_VICTORY_TIE, RULE_VICTORY_STRONGHOLDS),
               "rival sides have each reached their target, and share the win"));
    return winners;
}

static FactionSet most_strongholds(Judgment *j)
{
    const Rule rule = RULE_VICTORY_MOST_STRONGHOLDS;
    const bool any_alliance = !bytes_are_zero(&now(j)->alliances, sizeof now(j)->alliances);
    const Reading count = any_alliance ? reading(j, RULING_MOST_STRONGHOLDS_ALLIES) : READING_SEPARATELY;
    FactionSet leaders = 0;
    int most = -1;
    EACH_PLAYER (faction, now(j)) {
        const FactionSet side = count == READING_SEPARATELY ? set_of(faction) : side_of(j, faction);
        if (score(j, side) > most) {
            most = score(j, side);
            leaders = 0;
        }
        leaders |= score(j, side) == most ? side : 0;
    }
    say(j, SAY(rule,
               "neither the Guild nor the Fremen is playing, so the most strongholds wins{0}: {1}, with {2}",
               WORDS(!any_alliance                 ? ""
                     : count == READING_SEPARATELY ? ", allies counting separately"
                                                   : ", allies counting together"),
               FACTIONS(leaders), NUMBER(most)));
    if (count == READING_TOGETHER_STORM_ORDER && has_rivals(j, leaders))
        return earliest_side(j, leaders, rule);
    return leaders;
}

static FactionSet last_turn_winners(Judgment *j)
{
    const Rule rule = RULE_VICTORY_LAST_TURN;
    say(j, SAY(RULES(RULE_TURN_LENGTH, rule), "this is the last turn, and nobody has won by strongholds"));
    if (!players_of(now(j)))
        bad_case(j, NULL,
                 NOTE("who wins on the last turn depends on who is playing, and no faction is named"),
                 "add `players`, and the forces in each stronghold");
    if (!now(j)->players_known && !(playing(j, FREMEN) && playing(j, GUILD)))
        assume(j, &now(j)->players, NOTE("no faction is playing but {0}", FACTIONS(players_of(now(j)))));
    if (!playing(j, FREMEN) && !playing(j, GUILD))
        return prediction_on_final_count(j, most_strongholds(j));
    Faction winner = FREMEN;
    if (!fremen_special_victory(j)) {
        if (guild_special_victory(j))
            winner = GUILD;
        else
            say(j, SAY(rule, "the Guild is not playing, so the game goes to the Fremen all the same"));
    }
    prediction_fails_on_special_victory(j, side_of(j, winner));
    return side_of(j, winner);
}

static FactionSet ordinary_winners(Judgment *j)
{
    const FactionSet winners = stronghold_winners(j);
    if (has_rivals(j, winners))
        return plays_on(j, winners) ? 0 : prediction_overrides(j, settle_tie(j, winners));
    rule_out(j, NO_FACTION, QUESTION_TABLE_PLAY_ON, NO_FACTION,
             SAY(RULE_VICTORY_TIE, "the players may agree to play on only when rival sides have tied"));
    if (winners)
        return prediction_overrides(j, winners);
    return is_last_turn(j) ? last_turn_winners(j) : 0;
}

bool check_victory(Judgment *j)
{
    const FactionSet winners = in_variant(j) ? variant_winners(j) : ordinary_winners(j);
    result_of(j)->winners = set_as_list(winners);
    result_of(j)->winners_known = true;
    if (!winners) {
        say(j, headlined(SAY(RULES(rule_in_force(j, RULE_VICTORY_STRONGHOLDS), RULE_MENTAT_PAUSE_SEQUENCE),
                             "nobody has won")));
        return false;
    }
    const bool several = set_size(winners) > 1 || faction_info(set_next(winners, 0))->plural;
    const Arg verb = WORDS(several ? "win" : "wins");
    amend(j, routine(SAY(RULE_TURN_LENGTH, "{0} {1} the game", FACTIONS(winners), verb)))->winners =
        set_as_list(winners);
    headline(j, NOTE("{0} {1} the game", FACTIONS(winners), verb));
    return true;
}

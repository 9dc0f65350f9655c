#include "output/board/holdings.h"

#include <stdio.h>
#include <string.h>

#include "output/sentence.h"

enum { LONGEST_SHORT_NAME = 13 };

Group forces_shown(const Position *position, Faction faction, Place place)
{
    const Territory world = territory_of(place);
    const bool at_home = is_homeworld(world) && territory_info(world)->native == faction;
    if (at_home && has_module(position, MODULE_HOMEWORLDS) && is_playing(position, faction))
        return natives_in(position, world);
    return position->board[place].forces[faction];
}

bool is_worth_listing(const Position *position, Place place)
{
    const Territory territory = territory_of(place);
    const Faction native = is_homeworld(territory) ? territory_info(territory)->native : NO_FACTION;
    const bool in_game = native && has_module(position, MODULE_HOMEWORLDS) && is_playing(position, native) &&
                         (territory != TERRITORY_SALUSA_SECUNDUS || position->game == GAME_ADVANCED);
    return in_game || !bytes_are_zero(&position->board[place], sizeof(PlaceFacts));
}

NameKey short_name(Vocabulary vocabulary, size_t id)
{
    NameKey name = {{0}};
    const char *printed = name_of(vocabulary, id).printed;
    if (vocabulary == VOCABULARY_TERRITORY && terrain_of((Territory)id) == TERRAIN_MOBILE_STRONGHOLD)
        printed = "HMS";
    const size_t length = strlen(printed) > LONGEST_SHORT_NAME ? strcspn(printed, " ") : strlen(printed);
    snprintf(name.chars, sizeof name.chars, "%.*s", (int)length, printed);
    return name;
}

void word_group_briefly(Group group, Text *out)
{
    const size_t start = out->length;
    if (group.regular || !group_size(group))
        text_add_number(out, group.regular);
    if (group.elite)
        text_format(out, "%s%d★", out->length > start ? "+" : "", group.elite);
    if (group.advisors)
        text_format(out, "%s%d adv", out->length > start ? "+" : "", group.advisors);
    if (group.no_field)
        text_format(out, "%sNF%s", out->length > start ? "+" : "",
                    group.no_field == NO_FIELD_UNKNOWN ? "?" : id_text(VOCABULARY_NO_FIELD, group.no_field));
}

static void word_place(Place place, Text *out)
{
    text_add(out, name_of(VOCABULARY_TERRITORY, territory_of(place)).printed);
    if (territory_info(territory_of(place))->sectors_count > 1 && !lacks_sector(place))
        text_format(out, " %d", place_info(place)->sector);
}

void word_place_and_setting(const Position *position, Place place, Text *out)
{
    const PlaceFacts *facts = &position->board[place];
    word_place(place, out);
    if (facts->within) {
        text_add(out, ", in ");
        word_place(facts->within, out);
    }
    if (facts->threshold)
        text_format(out, " (%s)", name_of(VOCABULARY_THRESHOLD, facts->threshold).printed);
}

void word_moment(const Position *position, Text *out)
{
    text_add(out, position->game == GAME_ADVANCED ? "Advanced game" : "Basic game");
    if (position->turn)
        text_format(out, " · turn %d", position->turn);
    if (position->phase)
        text_format(out, " · %s", name_of(VOCABULARY_PHASE, position->phase).printed);
    if (position->storm)
        text_format(out, " · storm in sector %d", position->storm);
    if (position->shield_wall == WALL_DESTROYED)
        text_add(out, " · Shield Wall destroyed");
    for (int i = 0; i < position->winners.count; i++)
        text_format(out, "%s%s",
                    i ? list_separator((size_t)i, position->winners.count, " and ") : " · won by ",
                    name_of(VOCABULARY_FACTION, position->winners.items[i]).printed);
}

void word_leaders_in_tanks(const Position *position, const char *lead, Text *out)
{
    EACH_LEADER (leader) {
        const LeaderFacts *facts = &position->leaders[leader];
        if (!facts->in_tanks)
            continue;
        text_format(out, "%s%s%s", lead, name_of(VOCABULARY_LEADER, leader).printed,
                    facts->face_down ? " (face down)" : "");
        lead = ", ";
    }
}

/* What a phrase can ask of a value, as in `$leader->faction`. fields/speech.yaml lists the traits. */
#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "talk/values.h"

enum { MOST_FORCES = 99 };

static int number_in(const char *value)
{
    return value ? (int)strtol(value, NULL, 10) : 0;
}

static const char *faction_value(Faction faction)
{
    return faction ? id_text(VOCABULARY_FACTION, faction) : NULL;
}

static Place place_named(const char *value)
{
    return (Place)vocabulary_find(VOCABULARY_PLACE, value);
}

static Card card_in(const char *value)
{
    return (Card)vocabulary_find(VOCABULARY_CARD, value);
}

static const char *others_than(Faction one, Arena *arena)
{
    const char *all = NULL;
    EACH_FACTION (faction) {
        all = faction == one ? all : values_plus(all, faction_value(faction), arena);
    }
    return all;
}

static const char *leaders_for(Faction faction, Arena *arena)
{
    const char *all = NULL;
    EACH_LEADER (leader) {
        const LeaderInfo *info = leader_info(leader);
        if (info->faction == faction && !info->extra && !info->variant)
            all = values_plus(all, id_text(VOCABULARY_LEADER, leader), arena);
    }
    return all;
}

/* The factions that have a plan in the battle. */
static const char *sides(Attempt *attempt)
{
    Arena *arena = attempt->tokens->arena;
    const char *all = NULL;
    EACH_FACTION (faction) {
        if (value_at(attempt, arena_format(arena, ".plans.%s", faction_value(faction))))
            all = values_plus(all, faction_value(faction), arena);
    }
    return all;
}

static const char *foe_of(Attempt *attempt, const char *faction)
{
    const char *foe = NULL;
    for (Values side = {.rest = sides(attempt)}; next_value(&side);)
        if (strcmp(side.value, faction) != 0)
            foe = values_plus(foe, faction_value(faction_in(side.value)), attempt->tokens->arena);
    return is_several(foe) ? NULL : foe;
}

/* The places where the sentence counts the faction's forces, but for the one that the action goes to. */
static const char *places_of(Attempt *attempt, const char *faction, Force weakest)
{
    Arena *arena = attempt->tokens->arena;
    const char *all = NULL, *ending = arena_format(arena, ".forces.%s", faction),
               *to = value_at(attempt, ".to");
    for (const Note *note = attempt->now.notes; note; note = note->before) {
        const char *path = note->statement.path, *end = strstr(path, ending);
        if (!end || !starts_with(path, "board.") || strchr(path, '*') || note->force > weakest)
            continue;
        const char *place =
            arena_text(arena, path + strlen("board."), (size_t)(end - path) - strlen("board."));
        all = values_have(to, place) ? all : values_plus(all, place, arena);
    }
    return all;
}

/* The one place where the sentence counts both sides' forces, or else the only one where it counts any. */
static const char *battlefield(Attempt *attempt)
{
    Arena *arena = attempt->tokens->arena;
    const char *any = NULL, *shared = NULL;
    for (Values side = {.rest = sides(attempt)}; next_value(&side);) {
        for (Values place = {.rest = places_of(attempt, side.value, FORCE_STATED)}; next_value(&place);) {
            const char **list = values_have(any, place.value) ? &shared : &any;
            *list = values_plus(*list, arena_format(arena, "%s", place.value), arena);
        }
    }
    const char *found = shared ? shared : any;
    return is_several(found) ? NULL : found;
}

static const char *undialed(Attempt *attempt)
{
    Arena *arena = attempt->tokens->arena;
    const char *all = NULL;
    for (Values side = {.rest = sides(attempt)}; next_value(&side);)
        if (!value_at(attempt, arena_format(arena, ".plans.%s.dial", side.value)))
            all = values_plus(all, faction_value(faction_in(side.value)), arena);
    return all;
}

static const char *slots_for(Card card, Arena *arena)
{
    const CardInfo *info = card_info(card);
    const char *all = NULL;
    for (int i = 0; i < info->slots_count; i++)
        all = values_plus(all, id_text(VOCABULARY_SLOT, info->slots[i]), arena);
    return all;
}

static const char *repeated(const char *value, int count, Arena *arena)
{
    const char *all = NULL;
    for (int i = 0; i < count && count <= LIST_CAPACITY; i++)
        all = values_plus(all, value, arena);
    return all;
}

/* Takes the count out of its variable. It is too many if the variable was filled twice. */
static int take_count(Attempt *attempt, Variable variable)
{
    const char *value = attempt->values[variable];
    attempt->values[variable] = NULL;
    return is_several(value) ? 2 * MOST_FORCES : number_in(value);
}

/* The forces of the slots just filled. A `total` includes the special forces. */
static const char *group_named(Attempt *attempt)
{
    const char *no_field = attempt->values[VARIABLE_NO_FIELD];
    const int elite = take_count(attempt, VARIABLE_ELITE), advisors = take_count(attempt, VARIABLE_ADVISORS);
    const int total = take_count(attempt, VARIABLE_TOTAL), counted = take_count(attempt, VARIABLE_REGULAR);
    const int regular = total ? total - elite - advisors : counted;
    attempt->values[VARIABLE_NO_FIELD] = NULL;
    if (regular < 0 || (counted && counted != regular) || regular + elite + advisors > MOST_FORCES ||
        is_several(no_field))
        return NULL;
    const Group group = {(uint8_t)regular, (uint8_t)elite, (uint8_t)advisors,
                         no_field ? (NoField)vocabulary_find(VOCABULARY_NO_FIELD, no_field) : NO_NO_FIELD};
    return group_as_value(group, attempt->tokens->arena);
}

/* The subject's forces in the place. */
static const char *forces_there(Attempt *attempt, const char *place)
{
    Arena *arena = attempt->tokens->arena;
    const char *who = attempt->values[VARIABLE_WHO];
    const char *stated =
        who ? value_at(attempt, arena_format(arena, "board.%s.forces.%s", place, who)) : NULL;
    const Case *before = attempt->setting->before;
    if (stated || !before || !who)
        return stated;
    const Place named = place_named(place);
    const Group group = lacks_sector(named)
                            ? forces_in(&before->position, faction_in(who), territory_of(named))
                            : before->position.board[named].forces[faction_in(who)];
    return group_size(group) ? group_as_value(group, arena) : NULL;
}

/* Which are left behind is plain only where all are of one kind. */
static const char *all_but(const char *forces, int staying, Arena *arena)
{
    const Group group = group_in_value(forces);
    const int going = group.regular - staying;
    return going > 0 && group_size(group) == group.regular ? group_as_value(regulars(going), arena) : NULL;
}

static bool is_all_special(Group group)
{
    return group.elite && group.elite == group_size(group);
}

/* A rule is known by its id, and by its title unless another has the same. */
static const char *rule_titled(const char *title)
{
    const char *found = NULL;
    const Id named = strchr(title, '.') ? vocabulary_find(VOCABULARY_RULE, title) : 0;
    if (named)
        return id_text(VOCABULARY_RULE, named);
    EACH_ID (rule, VOCABULARY_RULE) {
        if (!name_equal(prose(rule_info((Rule)rule)->title), title + 1))
            continue;
        if (found)
            return NULL;
        found = id_text(VOCABULARY_RULE, rule);
    }
    return found;
}

static const char *territory_for(const char *place)
{
    const Territory territory = territory_of(place_named(place));
    return territory ? id_text(VOCABULARY_TERRITORY, territory) : NULL;
}

static const char *sector_for(Place place, Arena *arena)
{
    return place_info(place)->sector ? arena_format(arena, "%d", place_info(place)->sector) : NULL;
}

/* The traits that depend on nothing that has been said. */
static const char *fixed_trait(Trait trait, const char *value, Arena *arena)
{
    switch (trait) {
    case TRAIT_FACTION:
        return faction_value(leader_info((Leader)vocabulary_find(VOCABULARY_LEADER, value))->faction);
    case TRAIT_OTHERS:
        return others_than(faction_in(value), arena);
    case TRAIT_LEADERS:
        return leaders_for(faction_in(value), arena);
    case TRAIT_HAND_LIMIT:
        return arena_format(arena, "%d", faction_info(faction_in(value))->hand_limit);
    case TRAIT_SLOTS:
        return slots_for(card_in(value), arena);
    case TRAIT_CATEGORY:
        return id_text(VOCABULARY_CATEGORY, card_info(card_in(value))->category);
    case TRAIT_DIGITS:
        return number_in(value) ? value : NULL;
    case TRAIT_SPECIAL:
        return is_all_special(group_in_value(value)) ? value : NULL;
    case TRAIT_CARDS:
        return repeated("unknown", number_in(value), arena);
    case TRAIT_TERRITORY:
        return territory_for(value);
    case TRAIT_TERRAIN:
        return id_text(VOCABULARY_TERRAIN, terrain_of(territory_of(place_named(value))));
    case TRAIT_SECTOR:
        return sector_for(place_named(value), arena);
    case TRAIT_RULE:
        return rule_titled(value);
    case TRAIT_KEY:
        return *value != '"' && strchr(value, '=') ? arena_text(arena, value, strcspn(value, "=")) : NULL;
    default:
        return NULL;
    }
}

static const char *leader_named(const Attempt *attempt, const char *side)
{
    const char *path = arena_format(attempt->tokens->arena, ".plans.%s.leader", side);
    const Note *note = note_at(attempt->now.notes, full_path(attempt, path), false);
    return note ? note->statement.value : NULL;
}

static const char *trait_of_one(Attempt *attempt, Trait trait, const char *value)
{
    Arena *arena = attempt->tokens->arena;
    const int other = number_in(attempt->values[VARIABLE_M]);
    switch (trait) {
    case TRAIT_ALLY:
        return faction_value(faction_in(value_at(attempt, arena_format(arena, "alliances.%s", value))));
    case TRAIT_FOE:
        return foe_of(attempt, value);
    case TRAIT_SIDES:
        return sides(attempt);
    case TRAIT_UNDIALED:
        return undialed(attempt);
    case TRAIT_LED:
        return leader_named(attempt, value);
    case TRAIT_FIELD:
        return battlefield(attempt);
    case TRAIT_PLACES:
    case TRAIT_HOLDINGS:
        return places_of(attempt, value, trait == TRAIT_PLACES ? FORCE_STATED : FORCE_DEFAULT);
    case TRAIT_IDLE:
        return is_unused(&attempt->now, VARIABLE_PLACE) ? attempt->values[VARIABLE_PLACE] : NULL;
    case TRAIT_GROUP:
        return group_named(attempt);
    case TRAIT_FORCES:
        return forces_there(attempt, value);
    case TRAIT_BUT:
        return all_but(value, other, arena);
    case TRAIT_HALF:
        return number_in(value) % 2 ? NULL : all_but(value, number_in(value) / 2, arena);
    case TRAIT_TIMES:
        return repeated(arena_format(arena, "%s", value), other, arena);
    case TRAIT_PLUS:
        return arena_format(arena, "%d", number_in(value) + other);
    case TRAIT_AHEAD:
        return arena_format(arena, "%d",
                            (number_in(value) + SECTORS - number_in(attempt->values[VARIABLE_SECTOR])) %
                                SECTORS);
    default:
        return fixed_trait(trait, value, arena);
    }
}

static const char *how_many(const char *values, Arena *arena)
{
    size_t count = 0;
    for (Values each = {.rest = values}; next_value(&each);)
        count++;
    return arena_format(arena, "%zu", count);
}

const char *trait_of(Attempt *attempt, Trait trait, const char *values)
{
    if (trait == TRAIT_ONE)
        return !is_several(values) || could_be(attempt, VOCABULARY_FACTION, values) ? values : NULL;
    if (trait == TRAIT_FIRST)
        return arena_text(attempt->tokens->arena, values,
                          (size_t)(strchrnul(values, VALUE_SEPARATOR) - values));
    if (trait == TRAIT_LAST)
        return is_several(values) ? strrchr(values, VALUE_SEPARATOR) + 1 : values;
    if (trait == TRAIT_COUNTED)
        return how_many(values, attempt->tokens->arena);
    if (trait == TRAIT_VALUE)
        return strchr(values, '=') ? strchr(values, '=') + 1 : NULL;
    const char *all = NULL;
    for (Values each = {.rest = values}; next_value(&each);) {
        const char *found = trait_of_one(attempt, trait, each.value);
        if (!found)
            return NULL;
        all = values_plus(all, found, attempt->tokens->arena);
    }
    return all;
}

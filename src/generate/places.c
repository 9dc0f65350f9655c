/* Derives the places from the territories and their sectors. */
#include <string.h>

#include "generate/vocabulary.h"

static const char *const SPELLINGS[] = {"id", "name", "aliases"};

/* The adjacency list always writes the sector; a place's id has it only where there are several. */
static const Data *place_id(const Data *territories, const Data *piece)
{
    const Data *territory = data_scalar(piece, "%.*s", (int)strcspn(piece->text, "/"), piece->text);
    const Data *row = data_at(territories, territory->text);
    return row && data_list(row, "sectors")->count > 1 ? piece : territory;
}

static const Data *neighbours(const Data *territories, const Data *adjacency, const Data *piece)
{
    Data *places = data_new(DATA_LIST, piece);
    for (size_t map = 0; map < adjacency->count; map++) {
        const Data *pieces = adjacency->items[map];
        for (size_t i = 0; i < pieces->count; i++)
            for (size_t k = 0; strcmp(pieces->keys[i], piece->text) == 0 && k < pieces->items[i]->count; k++)
                data_add(places, NULL, place_id(territories, pieces->items[i]->items[k]));
    }
    return places;
}

/* Every spelling of the territory: bare, with the sector, or both. */
static const Data *spellings(const Data *territory, bool bare, const Data *sector)
{
    Data *all = data_new(DATA_LIST, territory);
    for (size_t key = 0; key < sizeof SPELLINGS / sizeof *SPELLINGS; key++) {
        const Data *names = data_list(territory, SPELLINGS[key]);
        for (size_t i = 0; i < names->count; i++) {
            if (bare)
                data_add(all, NULL, names->items[i]);
            if (sector) {
                data_add(all, NULL, data_scalar(territory, "%s %s", names->items[i]->text, sector->text));
                data_add(all, NULL,
                         data_scalar(territory, "%s sector %s", names->items[i]->text, sector->text));
            }
        }
    }
    return all;
}

static const Data *place_row(const Data *territories, const Data *adjacency, const Data *territory,
                             bool whole, const Data *sector)
{
    const Data *id = data_at(territory, "id");
    const Data *piece = sector ? data_scalar(id, "%s/%s", id->text, sector->text) : id;
    const char *name = data_required(territory, "name");
    const char *suffix = whole || !sector ? "" : data_scalar(id, " (sector %s)", sector->text)->text;
    Data *row = data_new(DATA_MAP, territory);
    data_add(row, "id", whole ? id : piece);
    data_add(row, "name", data_scalar(id, "%s%s", name, suffix));
    data_add(row, "called", data_scalar(id, "%s%s", data_text(territory, "called", name), suffix));
    data_add(row, "aliases", spellings(territory, whole, sector));
    data_add(row, "territory", id);
    data_add(row, "neighbours", neighbours(territories, adjacency, piece));
    if (sector)
        data_add(row, "sector", sector);
    return row;
}

const Data *place_rows(const Data *territories, const Data *adjacency)
{
    Data *rows = data_new(DATA_LIST, territories);
    for (size_t i = 0; i < territories->count; i++) {
        const Data *territory = territories->items[i];
        const Data *sectors = data_list(territory, "sectors");
        const Data *only = sectors->count == 1 ? sectors->items[0] : NULL;
        data_add(rows, NULL, place_row(territories, adjacency, territory, true, only));
        for (size_t k = 0; !only && k < sectors->count; k++)
            data_add(rows, NULL, place_row(territories, adjacency, territory, false, sectors->items[k]));
    }
    return rows;
}

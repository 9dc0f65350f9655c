#include "output/board/position_page.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "model/secrets.h"
#include "model/variant.h"
#include "output/board/holdings.h"
#include "output/fact_words.h"
#include "output/markup/sheet.h"

enum { LABEL_WIDTH = 18, POST_WIDTH = 21, LONGEST_PILE = 8, SHOWN_OF_PILE = 3 };

static Table table_of(const char *const *headings, size_t columns)
{
    Table table = {0};
    for (size_t i = 0; i < columns; i++)
        cells_add(&table.cells, &table.arena, headings[i]);
    return table;
}

/* Leaves out the columns that no row fills, and releases the table. */
static void put_table(Page *page, Table *table, size_t columns)
{
    const Cells *all = &table->cells;
    bool *filled = arena_take(&table->arena, columns);
    for (size_t i = columns; i < all->count; i++)
        filled[i % columns] |= *all->items[i] != '\0';
    Cells kept = {0};
    for (size_t i = 0; i < all->count; i++)
        if (filled[i % columns])
            cells_add(&kept, &table->arena, all->items[i]);
    const size_t rows = all->count / columns;
    if (rows > 1) {
        page_gap(page);
        page_table(page, kept.items, rows, kept.count / rows);
    }
    text_free(&table->words);
    arena_free(&table->arena);
}

static void put_group(Table *table, Group group)
{
    word_group_briefly(group, &table->words);
    end_cell(table);
}

static void put_factions(Page *page, const Position *position)
{
    static const char *const HEADINGS[] = {"Faction", "Spice", "Board", "Reserves", "Tanks", "Seat", "Ally"};
    Table table = table_of(HEADINGS, COUNT_OF(HEADINGS));
    EACH_PLAYER (faction, position) {
        const FactionFacts *facts = &position->factions[faction];
        text_add(&table.words, name_of(VOCABULARY_FACTION, faction).printed);
        end_cell(&table);
        if (facts->spice_known)
            text_add_number(&table.words, facts->spice);
        else
            text_add_char(&table.words, '?');
        end_cell(&table);
        put_group(&table, forces_on_board(position, faction));
        put_group(&table, reserves_of(position, faction));
        put_group(&table, facts->tanks);
        if (facts->seat)
            text_add_number(&table.words, facts->seat);
        end_cell(&table);
        EACH_IN_SET (ally, alliance_of(&position->alliances, faction) & ~set_of(faction)) {
            text_add_item(&table.words, ", ", name_of(VOCABULARY_FACTION, ally).printed);
        }
        end_cell(&table);
    }
    put_table(page, &table, COUNT_OF(HEADINGS));
}

static void add_token(Text *words, const char *kind, const char *face)
{
    text_add_item(words, ", ", kind);
    if (face)
        text_format(words, " (%s)", face);
}

static const char *face_of(Vocabulary vocabulary, Id token)
{
    return strcmp(id_text(vocabulary, token), "unknown") == 0 ? NULL : name_of(vocabulary, token).printed;
}

static void word_tokens(const Position *position, Place place, Text *words)
{
    const PlaceFacts *facts = &position->board[place];
    if (position->storm && place_info(place)->sector == position->storm)
        text_add_item(words, ", ", "under the storm");
    if (facts->ambassador)
        add_token(words, "Ambassador",
                  face_of(VOCABULARY_FACTION, ambassador_info(facts->ambassador)->faction));
    for (int i = 0; i < facts->terror.count; i++)
        add_token(words, "Terror", face_of(VOCABULARY_TERROR, facts->terror.items[i]));
    if (facts->aftermath)
        text_add_item(words, ", ", "Aftermath");
    if (facts->atreides_tokens_known) {
        text_add_item(words, ", ", "Atreides side: ");
        text_format(words, "%d Atreides and %d Fremen", facts->atreides_tokens,
                    group_size(facts->forces[ATREIDES]) - facts->atreides_tokens);
    }
    if (facts->discovery)
        add_token(words, "Discovery", face_of(VOCABULARY_DISCOVERY, facts->discovery));
    if (facts->occupier)
        add_token(words, "Occupier", face_of(VOCABULARY_FACTION, facts->occupier));
}

static void put_place(Table *table, const Position *position, Place place)
{
    word_place_and_setting(position, place, &table->words);
    end_cell(table);
    EACH_FACTION (faction) {
        const Group group = forces_shown(position, faction, place);
        if (!group_size(group))
            continue;
        text_add_item(&table->words, ", ", name_of(VOCABULARY_FACTION, faction).printed);
        text_add_char(&table->words, ' ');
        word_group_briefly(group, &table->words);
    }
    end_cell(table);
    if (position->board[place].spice)
        text_add_number(&table->words, position->board[place].spice);
    end_cell(table);
    word_tokens(position, place, &table->words);
    end_cell(table);
}

static void put_places(Page *page, const Position *position, bool homeworlds)
{
    const char *const headings[] = {homeworlds ? "Homeworld" : "Place", "Forces", "Spice", "Also"};
    Table table = table_of(headings, COUNT_OF(headings));
    for (int strongholds = 1; strongholds >= 0; strongholds--) {
        EACH_PLACE (place) {
            const Territory territory = territory_of(place);
            if (is_homeworld(territory) == homeworlds && is_stronghold(territory) == strongholds &&
                is_worth_listing(position, place))
                put_place(&table, position, place);
        }
    }
    put_table(page, &table, COUNT_OF(headings));
}

static void put_leaders_at(Page *page, const Position *position, Faction side, Post post)
{
    EACH_LEADER (leader) {
        if (position->leaders[leader].at != post || leader_holder(position, leader) != side)
            continue;
        text_add_item(&page->words, ", ", name_of(VOCABULARY_LEADER, leader).printed);
        text_add(&page->words, is_prisoner(position, leader) ? " (prisoner)" : "");
    }
    if (!page->words.length)
        return;
    Text label = {0};
    text_format(&label, "%s:", name_of(VOCABULARY_POST, post).printed);
    page_item(page, (Item){.depth = 2, .label = text_chars(&label), .label_width = POST_WIDTH});
    text_free(&label);
}

/* In Dune for Three. */
static void put_leader_places(Page *page, const Position *position)
{
    FactionSet sides = 0;
    EACH_LEADER (leader) {
        sides |= position->leaders[leader].at ? set_of(leader_holder(position, leader)) : 0;
    }
    EACH_IN_SET (side, sides) {
        page_gap(page);
        text_format(&page->words, "Leaders with %s", name_of(VOCABULARY_FACTION, side).called);
        page_item(page, (Item){.depth = 1, .ink = INK_BOLD});
        EACH_ID (post, VOCABULARY_POST) {
            put_leaders_at(page, position, side, (Post)post);
        }
    }
}

static bool is_in_tables(const Change *fact)
{
    static const char *const TOP[] = {"game",        "players",   "turn",    "phase", "storm",
                                      "shield_wall", "alliances", "winners", NULL};
    static const char *const FACTIONS[] = {"spice", "reserves", "tanks", "seat", NULL};
    static const char *const PLACES[] = {"forces",    "spice",           "ambassador", "terror",
                                         "aftermath", "discovery",       "within",     "occupier",
                                         "threshold", "atreides_tokens", NULL};
    const Vocabulary by = fact->path[0].field->by;
    if (by == VOCABULARY_LEADER)
        return strcmp(changed_field(fact)->key, "in_tanks") == 0 ||
               strcmp(changed_field(fact)->key, "at") == 0 ||
               strcmp(changed_field(fact)->key, "face_down") == 0;
    const bool within = fact->depth > 1 && (by == VOCABULARY_FACTION || by == VOCABULARY_PLACE);
    for (const char *const *key = !within ? TOP : by == VOCABULARY_PLACE ? PLACES : FACTIONS; *key; key++)
        if (strcmp(fact->path[within].field->key, *key) == 0)
            return true;
    return false;
}

/* A long deck is given by its size and its top, and a discard pile by its newest cards. */
static void word_held(const Change *fact, Text *out)
{
    const Field *field = changed_field(fact);
    const Ids ids = field->type == FIELD_PILE && fact->to.value ? field_ids(field, fact->to.value) : (Ids){0};
    if (ids.count <= LONGEST_PILE) {
        word_fact_value(fact, fact->to, out);
        return;
    }
    const bool deck = secret_kept_in(field) == SECRET_DECKS;
    text_format(out, "%d cards, %s", ids.count, deck ? "from the top" : "the newest");
    for (int i = 0; i < SHOWN_OF_PILE; i++)
        text_format(out, "%s %s", i ? "," : "",
                    name_of(field->of, ids.items[deck ? i : ids.count - 1 - i]).printed);
}

static void word_standing_fact(const Change *fact, const Change *previous, Text *out)
{
    const Field *field = changed_field(fact);
    const bool grouped = word_standing_label(fact, previous, out);
    if (field->type == FIELD_FLAG && fact->to.value && field_number(field, fact->to.value))
        return;
    text_add(out, grouped ? " " : ": ");
    if (field->record && !field->rows && fact->to.value && !bytes_are_zero(fact->to.value, field->size))
        word_record(field->record, fact->to.value, out);
    else
        word_held(fact, out);
}

static void end_facts(Page *page, const char *subject)
{
    char label[PAGE_WIDTH];
    snprintf(label, sizeof label, "%s:", subject);
    if (page->words.length)
        page_item(page, (Item){.depth = 1, .label = label, .label_width = LABEL_WIDTH, .ink = INK_BOLD});
}

/* The facts are the differences from an empty position, so a new field needs no word here. */
static void put_other_facts(Page *page, const Position *position)
{
    static const Position EMPTY;
    Arena arena = {0};
    const Changes facts = changes_between(&EMPTY, position, &arena);
    const Change *previous = NULL;
    page_gap(page);
    for (const Change *fact = facts.items; fact && fact < facts.items + facts.count; fact++) {
        if (is_in_tables(fact))
            continue;
        if (previous && strcmp(fact_subject(previous), fact_subject(fact)) != 0) {
            end_facts(page, fact_subject(previous));
            previous = NULL;
        }
        word_standing_fact(fact, previous, &page->words);
        previous = fact;
    }
    end_facts(page, previous ? fact_subject(previous) : "");
    word_leaders_in_tanks(position, "", &page->words);
    end_facts(page, "In the Tanks");
    arena_free(&arena);
}

void page_position(Page *page, const Position *position)
{
    word_moment(position, &page->words);
    page_item(page, (Item){0});
    const size_t start = page->out->length;
    put_factions(page, position);
    put_places(page, position, false);
    put_places(page, position, true);
    const char *tables = text_chars(page->out) + start;
    if (strstr(tables, "★") || strstr(tables, " adv") || strstr(tables, "NF")) {
        page_gap(page);
        text_add(&page->words, "★ elite forces; adv advisors; NF a No-Field token.");
        page_item(page, (Item){.depth = !page->markdown, .faint = true});
    }
    put_leader_places(page, position);
    put_other_facts(page, position);
}

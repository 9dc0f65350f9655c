#include "output/assumptions.h"
#include "output/markup/json.h"
#include "output/menu/menu.h"
#include "output/sentence.h"
#include "output/values.h"
#include "output/verdict_json.h"

static void put_term(Text *out, const char *key, TermKey term, const void *value)
{
    put_json_key(out, key);
    write_value(term_field(term), value, NOTATION_JSON, out);
}

static void put_passage(Text *out, const Passage *passage)
{
    put_json_open(out, NULL, '{');
    if (passage->from.place || passage->from.count)
        put_term(out, "from", TERM_FROM, &passage->from);
    else
        put_json_id(out, "from", VOCABULARY_PLACE, PLACE_RESERVES);
    put_term(out, "most", TERM_FORCES, &passage->most);
    put_term(out, "most_of_each", TERM_FORCES, &passage->most_of_each);
    if (passage->as)
        put_json_id(out, "as", VOCABULARY_STANCE, passage->as);
    if (passage->kind == DO_SHIP) {
        put_json_open(out, "prices", '[');
        const int most = group_size(passage->most);
        for (int count = passage->from.count ? most : 1; count <= most && count <= MOST_TRAVELLERS; count++)
            put_json_number(out, NULL, passage->prices[count]);
        text_add_char(out, ']');
    }
    put_json_open(out, "to", '[');
    EACH_ID (place, VOCABULARY_PLACE) {
        if (passage->to[place])
            put_json_id(out, NULL, VOCABULARY_PLACE, place);
    }
    text_add(out, "]}");
}

static void put_revival(Text *out, const RevivalOffer *offer)
{
    put_json_open(out, NULL, '{');
    if (offer->leader)
        put_json_id(out, "leader", VOCABULARY_LEADER, offer->leader);
    else if (offer->kwisatz_haderach)
        put_json_flag(out, "kwisatz_haderach", true);
    else
        put_term(out, "forces", TERM_FORCES, &offer->forces);
    if (offer->by_agreement)
        put_json_string(out, "price", NULL);
    else
        put_json_number(out, "price", offer->price);
    text_add_char(out, '}');
}

static void put_pile(Text *out, const char *key, Vocabulary vocabulary, const Pile *pile)
{
    put_json_open(out, key, '[');
    for (int i = 0; i < pile->count; i++)
        put_json_id(out, NULL, vocabulary, pile->items[i]);
    text_add_char(out, ']');
}

static void put_battle(Text *out, const PlanParts *parts)
{
    put_json_open(out, NULL, '{');
    put_json_id(out, "in", VOCABULARY_TERRITORY, parts->territory);
    put_json_id(out, "against", VOCABULARY_FACTION, parts->foe);
    put_pile(out, "leaders", VOCABULARY_LEADER, &parts->leaders);
    put_pile(out, "weapons", VOCABULARY_CARD, &parts->weapons);
    put_pile(out, "defenses", VOCABULARY_CARD, &parts->defenses);
    put_pile(out, "paired_weapons", VOCABULARY_CARD, &parts->paired[0]);
    put_pile(out, "paired_defenses", VOCABULARY_CARD, &parts->paired[1]);
    put_json_flag(out, "kwisatz_haderach", parts->kwisatz_haderach);
    if (parts->kanly_first)
        put_json_flag(out, "kanly_first", true);
    put_json_open(out, "dials", '[');
    for (size_t i = 0; i < parts->dial_count; i++) {
        put_json_open(out, NULL, '{');
        put_json_key(out, "dial");
        write_halves(parts->dials[i].halves, out);
        put_json_number(out, "spice", parts->dials[i].spice);
        text_add_char(out, '}');
    }
    text_add(out, "]}");
}

static void put_section(Text *out, const Menu *menu, ActionKind kind)
{
    put_json_open(out, id_text(VOCABULARY_ACTION_KIND, kind), '[');
    for (size_t i = 0; i < menu->passage_count; i++)
        if (menu->passages[i].kind == kind)
            put_passage(out, &menu->passages[i]);
    for (size_t i = 0; kind == DO_REVIVE && i < menu->revival_count; i++)
        put_revival(out, &menu->revivals[i]);
    for (size_t i = 0; kind == DO_BATTLE && i < menu->battle_count; i++)
        put_battle(out, &menu->battles[i]);
    text_add_char(out, ']');
}

static void put_grounds(Text *out, const Menu *menu)
{
    put_json_assumptions(out, menu->assumptions, menu->assumption_count, menu->viewer);
    put_json_open(out, "rulings", '[');
    for (Ruling ruling = 1; ruling < RULING_COUNT; ruling++) {
        if (!menu->consulted[ruling])
            continue;
        put_json_open(out, NULL, '{');
        put_json_id(out, "id", VOCABULARY_RULING, ruling);
        put_json_id(out, "reading", VOCABULARY_READING, reading_in_force(&menu->proposal.readings, ruling));
        text_add_char(out, '}');
    }
    text_add_char(out, ']');
}

void write_menu_json(const Menu *menu, Text *out)
{
    text_add_char(out, '{');
    put_json_heading(out, &menu->proposal, menu->viewer);
    put_json_id(out, "by", VOCABULARY_FACTION, menu->by);
    for (size_t i = 0; i < menu->section_count; i++)
        put_section(out, menu, menu->sections[i].kind);
    put_json_open(out, "why_none", '{');
    for (const MenuSection *section = menu->sections; section < menu->sections + menu->section_count;
         section++) {
        if (section->offer_count)
            continue;
        const size_t start = begin_json_string(out, id_text(VOCABULARY_ACTION_KIND, section->kind));
        word_refusal(menu, section, out);
        end_json_string(out, start);
    }
    text_add_char(out, '}');
    put_grounds(out, menu);
    text_add(out, "}\n");
}

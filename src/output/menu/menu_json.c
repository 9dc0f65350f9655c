#include "output/assumptions.h"
#include "output/markup/json.h"
#include "output/menu/menu.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/values.h"
#include "output/verdict_json.h"

static void put_passage(json_t *parent, const Passage *passage)
{
    json_t *object = put_json_object(parent, NULL);
    if (passage->from.place || passage->from.count)
        put_json_value(object, "from", term_field(TERM_FROM), &passage->from);
    else
        put_json_id(object, "from", VOCABULARY_PLACE, PLACE_RESERVES);
    put_json_value(object, "most", term_field(TERM_FORCES), &passage->most);
    put_json_value(object, "most_of_each", term_field(TERM_FORCES), &passage->most_of_each);
    if (passage->as)
        put_json_id(object, "as", VOCABULARY_STANCE, passage->as);
    if (passage->kind == DO_SHIP) {
        json_t *prices = put_json_array(object, "prices");
        const int most = group_size(passage->most);
        for (int count = passage->from.count ? most : 1; count <= most && count <= MOST_TRAVELLERS; count++)
            put_json_number(prices, NULL, passage->prices[count]);
    }
    json_t *to = put_json_array(object, "to");
    EACH_ID (place, VOCABULARY_PLACE) {
        if (passage->to[place])
            put_json_id(to, NULL, VOCABULARY_PLACE, place);
    }
}

static void put_revival(json_t *parent, const RevivalOffer *offer)
{
    json_t *object = put_json_object(parent, NULL);
    if (offer->leader)
        put_json_id(object, "leader", VOCABULARY_LEADER, offer->leader);
    else if (offer->kwisatz_haderach)
        put_json_flag(object, "kwisatz_haderach", true);
    else
        put_json_value(object, "forces", term_field(TERM_FORCES), &offer->forces);
    if (offer->by_agreement)
        put_json_string(object, "price", NULL);
    else
        put_json_number(object, "price", offer->price);
}

static void put_pile(json_t *parent, const char *key, Vocabulary vocabulary, const Pile *pile)
{
    json_t *array = put_json_array(parent, key);
    for (int i = 0; i < pile->count; i++)
        put_json_id(array, NULL, vocabulary, pile->items[i]);
}

static void put_battle(json_t *parent, const PlanParts *parts)
{
    json_t *object = put_json_object(parent, NULL);
    put_json_id(object, "in", VOCABULARY_TERRITORY, parts->territory);
    put_json_id(object, "against", VOCABULARY_FACTION, parts->foe);
    if (parts->voice)
        put_json_answer(object, "voice", QUESTION_VOICE, parts->voice);
    put_json_value(object, "plainest", term_field(TERM_PLANS), &parts->plainest);
    put_pile(object, "leaders", VOCABULARY_LEADER, &parts->leaders);
    put_pile(object, "weapons", VOCABULARY_CARD, &parts->weapons);
    put_pile(object, "defenses", VOCABULARY_CARD, &parts->defenses);
    put_pile(object, "paired_weapons", VOCABULARY_CARD, &parts->paired[0]);
    put_pile(object, "paired_defenses", VOCABULARY_CARD, &parts->paired[1]);
    put_json_flag(object, "kwisatz_haderach", parts->kwisatz_haderach);
    if (parts->kanly_first)
        put_json_flag(object, "kanly_first", true);
    json_t *dials = put_json_array(object, "dials");
    for (size_t i = 0; i < parts->dial_count; i++) {
        json_t *entry = put_json_object(dials, NULL);
        put_json_halves(entry, "dial", parts->dials[i].halves);
        put_json_number(entry, "spice", parts->dials[i].spice);
    }
}

static void put_section(json_t *parent, const Menu *menu, ActionKind kind)
{
    json_t *array = put_json_array(parent, id_text(VOCABULARY_ACTION_KIND, kind));
    for (size_t i = 0; i < menu->passage_count; i++)
        if (menu->passages[i].kind == kind)
            put_passage(array, &menu->passages[i]);
    for (size_t i = 0; i < menu->deed_count; i++)
        if (menu->deeds[i].kind == kind)
            put_json_action(array, NULL, &menu->deeds[i]);
    for (size_t i = 0; kind == DO_REVIVE && i < menu->revival_count; i++)
        put_revival(array, &menu->revivals[i]);
    for (size_t i = 0; kind == DO_BATTLE && i < menu->battle_count; i++)
        put_battle(array, &menu->battles[i]);
}

static void put_grounds(json_t *parent, const Menu *menu)
{
    put_json_assumptions(parent, menu->assumptions, menu->assumption_count, menu->viewer);
    json_t *rulings = put_json_array(parent, "rulings");
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (!menu->consulted[ruling])
            continue;
        json_t *object = put_json_object(rulings, NULL);
        put_json_id(object, "id", VOCABULARY_RULING, ruling);
        put_json_id(object, "reading", VOCABULARY_READING,
                    reading_in_force(&menu->proposal.readings, ruling));
    }
}

void write_menu_json(const Menu *menu, Text *out)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, &menu->proposal, menu->viewer);
    put_json_id(root, "by", VOCABULARY_FACTION, menu->by);
    for (size_t i = 0; i < menu->section_count; i++)
        put_section(root, menu, menu->sections[i].kind);
    json_t *why_none = put_json_object(root, "why_none");
    for (const MenuSection *section = menu->sections; section < menu->sections + menu->section_count;
         section++) {
        if (section->offer_count)
            continue;
        Text words = {0};
        word_refusal(menu, section, &words);
        put_json_words(why_none, id_text(VOCABULARY_ACTION_KIND, section->kind), &words);
    }
    put_grounds(root, menu);
    end_json_line(&line, out);
}

/* The components as the box has them. */
#include <criterion/criterion.h>

#include "model/position.h"

static bool borders(Place a, Place b)
{
    for (int i = 0; i < place_info(a)->neighbours_count; i++)
        if (place_info(a)->neighbours[i] == b)
            return true;
    return false;
}

Test(model_catalogue, borders_run_both_ways)
{
    EACH_PLACE (place) {
        for (int i = 0; i < place_info(place)->neighbours_count; i++)
            cr_expect(borders(place_info(place)->neighbours[i], place), "%s",
                      id_text(VOCABULARY_PLACE, place));
    }
}

Test(model_catalogue, the_map_has_42_territories_and_five_strongholds)
{
    int territories = 0, strongholds = 0;
    EACH_TERRITORY (territory) {
        territories += is_on_map(territory);
        strongholds += is_on_map(territory) && is_stronghold(territory);
    }
    cr_expect_eq(territories, 42);
    cr_expect_eq(strongholds, 5);
}

Test(model_catalogue, each_faction_has_five_leaders_of_its_own)
{
    EACH_FACTION (faction) {
        int leaders = 0;
        EACH_LEADER (leader) {
            leaders += leader_info(leader)->faction == faction && !leader_info(leader)->extra;
        }
        cr_expect_eq(leaders, 5, "%s", id_text(VOCABULARY_FACTION, faction));
    }
}

Test(model_catalogue, the_base_deck_has_33_cards_and_each_expansion_adds_its_own)
{
    static Position position;
    const int sizes[] = {33, 47, 50};
    const Module added[] = {MODULE_IX_TLEILAXU_CARDS, MODULE_ECAZ_MORITANI_CARDS, MODULE_HOMEWORLDS};
    for (int i = 0; i < 3; i++) {
        int cards = 0;
        EACH_ID (card, VOCABULARY_CARD) {
            cards += card_copies_in(&position, card);
        }
        cr_expect_eq(cards, sizes[i]);
        list_add(&position.modules, added[i]);
    }
}

Test(model_catalogue, every_id_finds_itself)
{
    for (Vocabulary vocabulary = 1; vocabulary < VOCABULARY_COUNT; vocabulary++) {
        EACH_ID (id, vocabulary) {
            cr_expect_eq(vocabulary_find(vocabulary, id_text(vocabulary, id)), id, "%s `%s`",
                         VOCABULARY_TABLE[vocabulary].noun, id_text(vocabulary, id));
        }
    }
}

Test(model_catalogue, a_module_and_the_need_for_it_are_one_number)
{
    EACH_ID (module, VOCABULARY_MODULE) {
        cr_expect_str_eq(id_text(VOCABULARY_NEED, module), id_text(VOCABULARY_MODULE, module));
    }
}

Test(model_catalogue, a_karama_stops_only_rules_that_say_how)
{
    EACH_ID (rule, VOCABULARY_RULE) {
        cr_expect(!rule_info(rule)->karama_stops || prose(rule_info(rule)->karama), "%s",
                  id_text(VOCABULARY_RULE, rule));
    }
}

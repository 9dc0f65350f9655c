#include "analysis/components.h"

#include <stdio.h>

#include "base/name.h"
#include "model/clock.h"
#include "rules/common/karama.h"
#include "rules/phases/battle/arms.h"

static Rule rule_named(const char *family, const char *member)
{
    char id[NAME_KEY_SIZE];
    snprintf(id, sizeof id, "%s.%s", family, member);
    return (Rule)vocabulary_find(VOCABULARY_RULE, id);
}

Rule rule_of_leader(Leader leader)
{
    if (leader == LEADER_DUKE_VIDAL)
        return RULE_VIDAL_DISC;
    if (leader_info(leader)->variant)
        return RULE_DUNE_FOR_THREE_LEADERS;
    return rule_named(id_text(VOCABULARY_FACTION, leader_info(leader)->faction),
                      id_text(VOCABULARY_LEADER, leader));
}

Rule rule_of_card(Card card)
{
    const Rule own = rule_named("card", id_text(VOCABULARY_CARD, card));
    return own ? own : battle_rule_of(card);
}

int printed_strength(Leader leader)
{
    return leader_info(leader)->copies_strength ? 0 : leader_info(leader)->strength;
}

int printed_revival_cost(Leader leader)
{
    const LeaderInfo *info = leader_info(leader);
    return info->revival_cost ? info->revival_cost : info->strength;
}

Need need_of_leader(Leader leader)
{
    const LeaderInfo *info = leader_info(leader);
    return info->variant ? NEED_DUNE_FOR_THREE : info->advanced_only ? NEED_ADVANCED : NO_NEED;
}

bool is_on_sheet(Leader leader, Faction faction)
{
    const LeaderInfo *info = leader_info(leader);
    return info->disc && !info->variant && info->faction == faction;
}

Copies copies_of(Card card)
{
    const CardInfo *info = card_info(card);
    const CardSet all[CARD_SETS] = {{"the base deck", info->base_copies},
                                    {"the Ixians & Tleilaxu cards", info->ix_tleilaxu_copies},
                                    {"the Richese cache", info->richese_copies},
                                    {"the Ecaz & Moritani cards", info->ecaz_moritani_copies}};
    Copies copies = {0};
    for (size_t i = 0; i < CARD_SETS; i++)
        if (all[i].count)
            copies.sets[copies.count++] = all[i];
    return copies;
}

bool saves_from(Card defense, Card weapon)
{
    if (card_info(defense)->stand_in || card_info(weapon)->stand_in || !attacks_of(weapon))
        return false;
    if (has_attack(attacks_of(weapon), ATTACK_ARTILLERY))
        return card_info(defense)->is_shield;
    return !(attacks_of(weapon) & ~stops_of(defense));
}

Vocabulary overview_names(Overview overview)
{
    static const Vocabulary NAMED[OVERVIEW_COUNT] = {
        [OVERVIEW_LEADER] = VOCABULARY_LEADER,       [OVERVIEW_CARD] = VOCABULARY_CARD,
        [OVERVIEW_TERRITORY] = VOCABULARY_TERRITORY, [OVERVIEW_FACTION] = VOCABULARY_FACTION,
        [OVERVIEW_KARAMA] = VOCABULARY_FACTION,      [OVERVIEW_PHASE] = VOCABULARY_PHASE};
    return NAMED[overview];
}

static bool phase_cites(Phase phase, Rule rule)
{
    const Window window = moments_of(phase);
    for (Moment moment = window.first; moment <= window.last; moment++)
        if (LISTS(moment_info(moment), rules, rule))
            return true;
    return false;
}

bool overview_lists(Overview overview, Id about, Rule rule)
{
    if (overview == OVERVIEW_PHASE)
        return phase_cites((Phase)about, rule);
    if (overview == OVERVIEW_KARAMA)
        return rule_info(rule)->karama_stops && advantage_owner(rule) == about;
    return advantage_owner(rule) == about && rule != faction_info((Faction)about)->setup;
}

#include "model/complete.h"

#include "model/authority.h"
#include "model/variant.h"

static void mention(Mentions *mentions, Faction faction, const void *proof)
{
    mentions->all |= set_of(faction);
    if (faction && !mentions->proof[faction])
        mentions->proof[faction] = proof;
}

static void mention_list(Mentions *mentions, const List *factions)
{
    for (int i = 0; i < factions->count; i++)
        mention(mentions, (Faction)factions->items[i], factions);
}

static void mentions_in_place(Place place, const PlaceFacts *facts, Mentions *mentions)
{
    EACH_FACTION (faction) {
        if (!group_is_empty(&facts->forces[faction]))
            mention(mentions, faction, &facts->forces[faction]);
    }
    if (facts->ambassador)
        mention(mentions, ECAZ, &facts->ambassador);
    if (facts->terror.count)
        mention(mentions, MORITANI, &facts->terror);
    if (facts->aftermath)
        mention(mentions, MORITANI, &facts->aftermath);
    if (facts->within && terrain_of(territory_of(place)) == TERRAIN_MOBILE_STRONGHOLD)
        mention(mentions, IXIANS, NULL);
    mention(mentions, facts->occupier, &facts->occupier);
}

void mentions_in_position(const Position *position, Mentions *mentions)
{
    EACH_FILLED (faction, position->factions, sizeof(FactionFacts), FACTION_COUNT) {
        mention(mentions, (Faction)faction, &position->factions[faction]);
    }
    EACH_FACTION (faction) {
        if (set_size(alliance_of(&position->alliances, faction)) > 1)
            mention(mentions, faction, &position->alliances.ally[faction]);
    }
    EACH_FILLED (place, position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        mentions_in_place((Place)place, &position->board[place], mentions);
    }
    EACH_LEADER (leader) {
        mention(mentions, position->leaders[leader].held_by, &position->leaders[leader].held_by);
    }
    for (size_t i = 0; i < position->commitments_count; i++)
        mention(mentions, position->commitments[i].by, &position->commitments[i].by);
    mention_list(mentions, &position->order);
    mention_list(mentions, &position->winners);
    mention_list(mentions, &position->this_phase.finished);
    mention(mentions, position->this_phase.acting, &position->this_phase.acting);
}

static void mentions_in_term(TermKey term, const Terms *terms, Mentions *mentions)
{
    const Field *field = term_field(term);
    const bool names_players = field->of == VOCABULARY_FACTION && term != TERM_NEXUS_CARD;
    for (size_t i = 0; (names_players || field->by == VOCABULARY_FACTION) && i < field_extent(field); i++) {
        if (!field_is_stated(field, terms, i))
            continue;
        const void *value = field_value(field, terms, i);
        if (field->by == VOCABULARY_FACTION)
            mention(mentions, (Faction)i, value);
        if (names_players && field->type == FIELD_ID)
            mention(mentions, (Faction)field_number(field, value), term == TERM_BY ? value : NULL);
        if (names_players && field->type == FIELD_LIST)
            mentions->all |= set_from_list(value);
    }
}

/* Some actions are one faction's own, and need not say who does them. */
static Faction actor_of(const Action *action)
{
    static const Faction USUAL[ACTION_KIND_COUNT] = {[DO_RIDE] = FREMEN,
                                                     [DO_FLIP] = BENE_GESSERIT,
                                                     [DO_PLACE_AMBASSADOR] = ECAZ,
                                                     [DO_PLACE_TERROR] = MORITANI};
    return action->terms.by ? action->terms.by : USUAL[action->kind];
}

void mentions_in_action(const Action *action, Mentions *mentions)
{
    const ActionKindInfo *info = action_kind_info(action->kind);
    for (int i = 0; i < info->fields_count; i++)
        mentions_in_term(info->fields[i], &action->terms, mentions);
    mention(mentions, actor_of(action), action);
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        const QuestionInfo *question = question_info(choice->key.question);
        if (choice->answer.word != REPLY_PASS)
            mention(mentions, choice->key.who, NULL);
        if (question->value)
            mentions_in_term(question->value, &choice->answer.terms, mentions);
        for (int k = 0; k < question->fields_count; k++)
            mentions_in_term(question->fields[k], &choice->answer.terms, mentions);
    }
}

static bool group_is_advanced(Group group, Faction owner)
{
    return group.advisors || (group.elite && faction_info(owner)->elite_advanced_only);
}

static bool is_salusa(Vocabulary vocabulary, size_t id)
{
    return vocabulary == VOCABULARY_PLACE && id == whole_of(TERRITORY_SALUSA_SECUNDUS);
}

static bool origin_is_advanced(const Origin *origin, Faction owner)
{
    for (int i = 0; i < origin->count; i++)
        if (group_is_advanced(origin->parts[i].forces, owner) ||
            is_salusa(VOCABULARY_PLACE, origin->parts[i].place))
            return true;
    return is_salusa(VOCABULARY_PLACE, origin->place);
}

static bool record_is_advanced(const Record *record, const void *values, Faction owner);

/* Of a value that is not zero. */
static bool value_is_advanced(const Field *field, const void *value, Faction owner)
{
    if (field->advanced)
        return true;
    if (field->type == FIELD_GROUP)
        return group_is_advanced(*(const Group *)value, owner);
    if (field->type == FIELD_ORIGIN)
        return origin_is_advanced(value, owner);
    if (field->type == FIELD_ID)
        return is_salusa(field->of, (size_t)field_number(field, value));
    return field->record && record_is_advanced(field->record, value, owner);
}

static bool record_is_advanced(const Record *record, const void *values, Faction owner)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const size_t extent = field_extent(field);
        const char *first = field_value(field, values, 0);
        if (extent == 1 && bytes_are_zero(first, field->size))
            continue;
        EACH_FILLED (i, first, field->size, extent) {
            const Faction whose = field->by == VOCABULARY_FACTION ? (Faction)i : owner;
            if (is_salusa(field->by, i) || value_is_advanced(field, first + i * field->size, whose))
                return true;
        }
    }
    return false;
}

/* A Karama played on an Advanced advantage, blow B, or the revival of the Auditor or of a ghola. */
static bool action_is_advanced(const Action *action)
{
    const Terms *terms = &action->terms;
    const Faction owner = terms->leader ? leader_info(terms->leader)->faction : NO_FACTION;
    const bool ghola = action->kind == DO_REVIVE && terms->by == TLEILAXU && owner && owner != TLEILAXU &&
                       terms->leader != LEADER_DUKE_VIDAL;
    return ghola || terms->leader == LEADER_AUDITOR || terms->pile == SPICE_PILE_B ||
           is_advanced_rule(terms->cancels) || record_is_advanced(&TERMS_RECORD, terms, actor_of(action));
}

static bool choice_is_advanced(const Choice *choice)
{
    if (choice->answer.word == REPLY_PASS)
        return false;
    const List *cancelled = &choice->answer.terms.rules;
    for (int i = 0; i < cancelled->count; i++)
        if (is_advanced_rule(cancelled->items[i]))
            return true;
    return is_advanced_rule(question_info(choice->key.question)->rule) ||
           choice->answer.word == REPLY_ACCOMPANY ||
           (!choice->answer.word &&
            record_is_advanced(&TERMS_RECORD, &choice->answer.terms, choice->key.who));
}

/* In the Basic game only Suboids are worth a half. */
static bool dials_unsupported_half(const Position *position, const Terms *terms)
{
    EACH_FACTION (faction) {
        if (terms->plans[faction].dial % 2)
            return !is_playing(position, IXIANS);
    }
    return false;
}

static bool case_is_advanced(const Case *proposal)
{
    for (size_t i = 0; i < proposal->action_count; i++) {
        const Action *action = &proposal->actions[i];
        if (action_is_advanced(action) || dials_unsupported_half(&proposal->position, &action->terms))
            return true;
        for (size_t k = 0; k < action->choice_count; k++)
            if (choice_is_advanced(&action->choices[k]))
                return true;
    }
    return has_module(&proposal->position, MODULE_STRONGHOLD_CARDS) ||
           record_is_advanced(&POSITION_RECORD, &proposal->position, NO_FACTION);
}

void complete_case(Case *proposal, FactionSet named)
{
    Position *position = &proposal->position;
    if (is_variant(position)) {
        complete_variant_case(proposal);
        return;
    }
    if (!position->players_known) {
        Mentions mentions = {.all = named};
        mentions_in_position(position, &mentions);
        for (size_t i = 0; i < proposal->action_count; i++)
            mentions_in_action(&proposal->actions[i], &mentions);
        position->players = set_as_list(mentions.all);
    }
    if (!position->game_known || !position->game) {
        proposal->game_inferred = case_is_advanced(proposal);
        position->game_known = proposal->game_inferred;
        position->game = proposal->game_inferred ? GAME_ADVANCED : GAME_BASIC;
    }
}

#include "selfplay/player/guess.h"

#include "model/variant.h"

enum { USUAL_MOST = 5, MOST_TERMS = 4 };

static Place with_sector(Dice *dice, Place place)
{
    const TerritoryInfo *info = territory_info(territory_of(place));
    return lacks_sector(place) ? place_in(territory_of(place), info->sectors[roll(dice, info->sectors_count)])
                               : place;
}

static Place any_place(const Player *player)
{
    return with_sector(player->dice, (Place)(1 + roll(player->dice, PLACE_RESERVES - 1)));
}

Place guess_own_place(const Player *player)
{
    Pile held = {0};
    EACH_PLACE (place) {
        if (group_size(player->position->board[place].forces[player->faction]))
            pile_append(&held, place);
    }
    return held.count ? (Place)pick_piled(player->dice, &held) : any_place(player);
}

static bool is_tempting(const Position *position, Place place)
{
    const PlaceFacts *facts = &position->board[place];
    const Faction native = territory_info(territory_of(place))->native;
    if (native)
        return has_module(position, MODULE_HOMEWORLDS) && is_playing(position, native);
    return facts->spice || facts->discovery || facts->terror.count || facts->ambassador || facts->within ||
           terrain_of(territory_of(place)) == TERRAIN_STRONGHOLD;
}

Place guess_place(const Player *player)
{
    Dice *dice = player->dice;
    if (one_in(dice, 4))
        return any_place(player);
    if (one_in(dice, 3))
        return guess_own_place(
            &(Player){dice, player->position, pick_listed(dice, &player->position->players)});
    Pile tempting = {0};
    EACH_PLACE (place) {
        if (is_tempting(player->position, place))
            pile_append(&tempting, place);
    }
    return with_sector(dice, (Place)pick_piled(dice, &tempting));
}

Place guess_place_near(const Player *player, Place start, int steps)
{
    Place place = player->position->board[start].within ? player->position->board[start].within : start;
    for (int step = 0; step < steps && place_info(place)->neighbours_count; step++) {
        place = place_info(place)->neighbours[roll(player->dice, place_info(place)->neighbours_count)];
        if (territory_of(place) != territory_of(start) && is_tempting(player->position, place))
            break;
    }
    return with_sector(player->dice, place);
}

Leader guess_own_leader(const Player *player, bool in_tanks)
{
    Pile leaders = {0};
    EACH_LEADER (leader) {
        if (leader_holder(player->position, leader) == player->faction &&
            player->position->leaders[leader].in_tanks == in_tanks &&
            (!leader_info(leader)->variant || is_variant(player->position)))
            pile_append(&leaders, leader);
    }
    return (Leader)pick_piled(player->dice, &leaders);
}

Group guess_few(const Player *player, Group whole, int most)
{
    Group few = pick_part(player->dice, whole);
    most = 1 + roll(player->dice, most);
    while (group_tokens(few) > most) {
        if (few.advisors)
            few.advisors--;
        else if (few.elite && (!few.regular || one_in(player->dice, 2)))
            few.elite--;
        else
            few.regular--;
    }
    return few;
}

static Card guess_card(const Player *player, TermKey term)
{
    const Position *position = player->position;
    const Faction ally = ally_of(position, player->faction);
    Card card = (Card)pick_listed(player->dice, &own_facts(player)->hand);
    if (term == TERM_TAKES)
        card = (Card)(ally && one_in(player->dice, 2)
                          ? pick_listed(player->dice, &position->factions[ally].hand)
                          : pick_piled(player->dice, &position->decks.treachery_discard));
    if ((term == TERM_MUST || term == TERM_MUST_NOT) && !one_in(player->dice, 4))
        return (Card)(CARD_POISON_WEAPON + roll(player->dice, CARD_UNKNOWN - CARD_POISON_WEAPON));
    return card && !one_in(player->dice, 12) ? card : (Card)(1 + roll(player->dice, CARD_POISON_WEAPON - 1));
}

static Faction guess_other(const Player *player)
{
    const Faction ally = ally_of(player->position, player->faction);
    return ally && one_in(player->dice, 2)
               ? ally
               : pick_faction(player->dice, players_of(player->position) & ~set_of(player->faction));
}

static Leader guess_leader(const Player *player)
{
    Dice *dice = player->dice;
    if (is_variant(player->position) && one_in(dice, 3))
        return guess_own_leader(&(Player){dice, player->position, guess_other(player)}, one_in(dice, 3));
    const Leader leader = one_in(dice, 4) ? (Leader)pick_listed(dice, &own_facts(player)->traitors)
                                          : guess_own_leader(player, !one_in(dice, 4));
    return leader ? leader : guess_own_leader(player, false);
}

static Rule guess_advantage(Dice *dice)
{
    Rule rule = NO_RULE;
    while (!prose(rule_info(rule)->karama))
        rule = (Rule)pick_id(dice, VOCABULARY_RULE);
    return rule;
}

static Id guess_id(const Player *player, TermKey term)
{
    switch (term_field(term)->of) {
    case VOCABULARY_FACTION:
        return term == TERM_KARAMA ? player->faction : guess_other(player);
    case VOCABULARY_PLACE:
        return one_in(player->dice, 2) ? guess_own_place(player) : guess_place(player);
    case VOCABULARY_TERRITORY:
        return territory_of(guess_place(player));
    case VOCABULARY_CARD:
        return guess_card(player, term);
    case VOCABULARY_LEADER:
        return guess_leader(player);
    case VOCABULARY_RULE:
        return guess_advantage(player->dice);
    default:
        return pick_id(player->dice, term_field(term)->of);
    }
}

static void guess_list(const Player *player, TermKey term, List *list)
{
    const Field *field = term_field(term);
    for (int left = 1 + roll(player->dice, 2); left; left--) {
        const Id id = guess_id(player, term);
        if (id && !list_has(list, id))
            (field->ordered ? list_append : list_add)(list, id);
    }
}

static Group guess_group(const Player *player)
{
    const Group whole = one_in(player->dice, 2) ? own_facts(player)->tanks : own_facts(player)->reserves;
    return group_size(whole) ? guess_few(player, whole, USUAL_MOST) : regulars(1);
}

void guess_term(const Player *player, TermKey term, Terms *terms)
{
    const Field *field = term_field(term);
    void *value = field_place(field, terms, 0);
    const int number = field->min + roll(player->dice, USUAL_MOST + 1);
    if (field->by || field->type == FIELD_RECORD)
        return;
    field_set_known(field, terms, 0, true);
    if (field->type == FIELD_ID)
        field_set_number(field, value, guess_id(player, term));
    else if (field->type == FIELD_FLAG)
        field_set_number(field, value, true);
    else if (field->type == FIELD_NUMBER || field->type == FIELD_HALVES)
        field_set_number(field, value, field->max && number > field->max ? field->max : number);
    else if (field->type == FIELD_LIST)
        guess_list(player, term, value);
    else if (field->type == FIELD_GROUP)
        *(Group *)value = guess_group(player);
    else if (field->type == FIELD_ORIGIN)
        ((Origin *)value)->place = guess_own_place(player);
    else if (field->type == FIELD_TEXT)
        *(const char **)value = "Will you ship this turn?";
}

Answer guess_answer(const Player *player, Question question)
{
    const QuestionInfo *info = question_info(question);
    Answer answer = {.word =
                         info->words_count ? info->words[roll(player->dice, info->words_count)] : NO_REPLY};
    if (answer.word == REPLY_PASS && !one_in(player->dice, 4))
        answer.word = info->words[0];
    const bool takes_terms = info->value || info->fields_count;
    if (answer.word && (!takes_terms || (answer.word != REPLY_PASS && !one_in(player->dice, 3))))
        return answer;
    answer.word = NO_REPLY;
    if (info->value)
        guess_term(player, info->value, &answer.terms);
    for (int left = info->fields_count ? 1 + roll(player->dice, MOST_TERMS) : 0; left; left--)
        guess_term(player, info->fields[roll(player->dice, info->fields_count)], &answer.terms);
    if (info->words_count && bytes_are_zero(&answer.terms, sizeof answer.terms))
        answer.word = info->words[0];
    return answer;
}

/* Cards and powers that are never asked about, and happen only when they are claimed. */
#include "base/memory.h"
#include "selfplay/player/propose.h"

/* A claim worth trying on a kind of action, by whoever holds the card, if it takes one. */
typedef struct Opening {
    ActionKind kind;
    Question question;
    Card card;
    Faction usually;
} Opening;

static const Opening OPENINGS[] = {
    {DO_BATTLE, QUESTION_VOICE, NO_CARD, BENE_GESSERIT},
    {DO_BATTLE, QUESTION_PRESCIENCE, NO_CARD, ATREIDES},
    {DO_BATTLE, QUESTION_PORTABLE_SNOOPER, CARD_PORTABLE_SNOOPER, NO_FACTION},
    {DO_BATTLE, QUESTION_RESIDUAL_POISON, CARD_RESIDUAL_POISON, NO_FACTION},
    {DO_BATTLE, QUESTION_AGGRESSOR, CARD_JUICE_OF_SAPHO, NO_FACTION},
    {DO_BATTLE, QUESTION_MENTAT, NO_CARD, NO_FACTION},
    {DO_BATTLE, QUESTION_DISCARD, NO_CARD, NO_FACTION},
    {DO_BATTLE, QUESTION_VOICE, NO_CARD, NO_FACTION},
    {DO_KANLY, QUESTION_SECOND, NO_CARD, GUILD},
    {DO_KANLY, QUESTION_SECOND, NO_CARD, ATREIDES},
    {DO_BID, QUESTION_KARAMA_PURCHASE, CARD_KARAMA, NO_FACTION},
    {DO_PASS_BID, QUESTION_KARAMA_PURCHASE, CARD_KARAMA, NO_FACTION},
    {DO_PLAY, QUESTION_KULL_WAHAD, CARD_KULL_WAHAD, CHOAM},
    {DO_END_PHASE, QUESTION_AMAL, CARD_AMAL, NO_FACTION},
    {DO_END_PHASE, QUESTION_CACHE_AUCTION, NO_CARD, RICHESE},
    {DO_SHIP, QUESTION_JUNCTION, NO_CARD, GUILD},
    {DO_SHIP, QUESTION_BENEFICIARY, NO_CARD, ECAZ},
    {DO_MOVE, QUESTION_BENEFICIARY, NO_CARD, ECAZ},
    {DO_MOVE, QUESTION_BALISET, CARD_BALISET, CHOAM},
    {DO_MOVE, QUESTION_ORNITHOPTER, NO_CARD, NO_FACTION},
    {DO_REVIVE, QUESTION_FREE_REVIVAL, NO_CARD, FREMEN},
    {DO_REVIVE, QUESTION_REVIVAL_LIMIT, NO_CARD, TLEILAXU},
    {DO_REVIVE, QUESTION_LA_LA_LA, CARD_LA_LA_LA, CHOAM},
    {DO_REVIVE, QUESTION_SEND_REVIVED, NO_CARD, NO_FACTION},
    {DO_STORM, QUESTION_WEATHER_CONTROL, CARD_WEATHER_CONTROL, NO_FACTION},
    {DO_STORM, QUESTION_FAMILY_ATOMICS, CARD_FAMILY_ATOMICS, NO_FACTION},
    {DO_STORM, QUESTION_JUBBA_CLOAK, CARD_JUBBA_CLOAK, CHOAM},
    {DO_SPICE_BLOW, QUESTION_HARVESTER, CARD_HARVESTER, NO_FACTION},
    {DO_COLLECT, QUESTION_SHARE, NO_CARD, NO_FACTION},
};

enum { MOST_CANDIDATES = 48 };

typedef struct Candidates {
    ChoiceKey keys[MOST_CANDIDATES];
    int count;
} Candidates;

static void consider(Candidates *candidates, Faction who, Question question)
{
    const Faction only = question_info(question)->only;
    if (who && (!only || only == who) && candidates->count < MOST_CANDIDATES)
        candidates->keys[candidates->count++] = (ChoiceKey){who, question, NO_FACTION, 1};
}

static bool takes_part(const Action *action, Faction faction)
{
    return action->terms.by == faction || action->terms.plans_known[faction];
}

static bool could_play_karama(const Position *position, Faction faction)
{
    const List *hand = &position->factions[faction].hand;
    for (int i = 0; i < hand->count; i++)
        if (hand->items[i] == CARD_KARAMA ||
            (faction == BENE_GESSERIT && card_info((Card)hand->items[i])->category == CATEGORY_WORTHLESS))
            return true;
    return false;
}

static void consider_occasions(Candidates *candidates, const Position *position, const Action *action,
                               Faction who)
{
    for (const Opening *occasion = OPENINGS; occasion < OPENINGS + COUNT_OF(OPENINGS); occasion++) {
        const bool able = occasion->card      ? list_has(&position->factions[who].hand, occasion->card)
                          : occasion->usually ? who == occasion->usually
                                              : takes_part(action, who);
        if (occasion->kind == action->kind && able)
            consider(candidates, who, occasion->question);
    }
}

/* An advantage that the action used; none if it used none. */
static Rule advantage_used(Dice *dice, const Outcome *plain)
{
    Pile used = {0};
    for (size_t i = 0; plain && i < plain->steps.count; i++)
        for (int k = 0; k < SAY_RULES; k++)
            if (prose(rule_info(plain->steps.items[i].say.rules[k])->karama))
                pile_append(&used, plain->steps.items[i].say.rules[k]);
    return (Rule)pick_piled(dice, &used);
}

bool propose_claim(const Player *player, const Action *action, const Outcome *plain, Choice *claim)
{
    Dice *dice = player->dice;
    const Position *position = player->position;
    const Rule advantage = advantage_used(dice, plain);
    Candidates candidates = {0};
    EACH_PLAYER (who, position) {
        consider_occasions(&candidates, position, action, who);
        if (position->factions[who].nexus_card)
            consider(&candidates, who, QUESTION_NEXUS_CARD);
        if (could_play_karama(position, who) && advantage)
            consider(&candidates, who, QUESTION_KARAMA);
        if (could_play_karama(position, who) && position->game == GAME_ADVANCED)
            consider(&candidates, who, QUESTION_SPECIAL_KARAMA);
    }
    const Question stray = (Question)pick_id(dice, VOCABULARY_QUESTION);
    if (question_info(stray)->unraised && !question_info(stray)->asked_of)
        consider(&candidates, (Faction)pick_listed(dice, &position->players), stray);
    if (!candidates.count)
        return false;
    claim->key = candidates.keys[roll(dice, candidates.count)];
    claim->answer = guess_answer(&(Player){dice, position, claim->key.who}, claim->key.question);
    if (claim->key.question == QUESTION_KARAMA && advantage)
        claim->answer = (Answer){.terms.rules = {1, {advantage}}};
    return true;
}

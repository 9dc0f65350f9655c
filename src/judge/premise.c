#include "judge/premise.h"

static Game other_game(Premise premise)
{
    return premise.id == GAME_BASIC ? GAME_ADVANCED : GAME_BASIC;
}

size_t premise_offset(Premise premise)
{
    if (premise.kind == PREMISE_GAME)
        return offsetof(Position, game);
    return premise.kind == PREMISE_NO_MODULE ? offsetof(Position, modules) : offsetof(Position, players);
}

Say premise_said(Premise premise)
{
    if (premise.kind == PREMISE_NO_MODULE)
        return *NOTE("the game is played without {0:name}", NAMED(VOCABULARY_MODULE, premise.id));
    if (premise.kind == PREMISE_NO_FACTION)
        return *NOTE("{0} [0:is|are] not in the game", FACTION(premise.id));
    if (premise.id == GAME_BASIC)
        return *NOTE("the game is Basic");
    return *routine(NOTE("the game is Advanced, since the case uses what only that game has"));
}

Say contrary_said(Premise premise)
{
    if (premise.kind == PREMISE_NO_MODULE)
        return *NOTE("you play with {0:name}", NAMED(VOCABULARY_MODULE, premise.id));
    if (premise.kind == PREMISE_NO_FACTION)
        return *NOTE("{0} [0:is|are] in the game", FACTION(premise.id));
    return *NOTE("you play the {0:name} game", NAMED(VOCABULARY_GAME, other_game(premise)));
}

Say contrary_typed(Premise premise)
{
    if (premise.kind == PREMISE_NO_MODULE)
        return *NOTE("modules={0:id}", NAMED(VOCABULARY_MODULE, premise.id));
    if (premise.kind == PREMISE_NO_FACTION)
        return *NOTE("factions.{0:id}={}", FACTION(premise.id));
    return *NOTE("game={0:id}", NAMED(VOCABULARY_GAME, other_game(premise)));
}

void state_contrary(Premise premise, Case *proposal)
{
    Position *position = &proposal->position;
    if (premise.kind == PREMISE_NO_MODULE) {
        list_add(&position->modules, (Id)premise.id);
        position->modules_known = true;
    } else if (premise.kind == PREMISE_NO_FACTION) {
        list_add(&position->players, (Id)premise.id);
    } else {
        position->game = other_game(premise);
        position->game_known = true;
        proposal->game_inferred = false;
    }
}

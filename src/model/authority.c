#include "model/authority.h"

static const Citation *best_of(const Citation *sources, int count)
{
    for (int i = 0; i < count; i++)
        if (source_info(sources[i].source)->kind == SOURCE_KIND_PUBLISHER && prose(sources[i].at))
            return &sources[i];
    return sources;
}

const Citation *rule_best_source(Rule rule)
{
    return best_of(rule_info(rule)->sources, rule_info(rule)->sources_count);
}

const Citation *ruling_best_source(Ruling ruling)
{
    return best_of(ruling_info(ruling)->sources, ruling_info(ruling)->sources_count);
}

Status ruling_status(const Position *position, Ruling ruling)
{
    const Game game = position->game == GAME_ADVANCED ? GAME_ADVANCED : GAME_BASIC;
    return ruling_info(ruling)->open_in == game ? STATUS_OPEN : ruling_info(ruling)->status;
}

bool follows_print(const Position *position, Ruling ruling, Reading reading)
{
    return ruling_status(position, ruling) == STATUS_PRINT && reading == ruling_info(ruling)->by_default;
}

bool is_advanced_rule(Rule rule)
{
    return LISTS(rule_info(rule), needs, NEED_ADVANCED);
}

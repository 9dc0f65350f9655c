/* Whether a refused action got as far as a secret, so that why it was refused may tell of it. */
#include "judge/state.h"
#include "model/secrets.h"

typedef struct Glimpse {
    const Position *before, *after;
    Faction actor;
    bool uncovered;
} Glimpse;

/* Spice moves in the open, as do the discards, and the one who acts knows its own holdings. */
static bool may_tell(const Glimpse *glimpse, const Spot *spot)
{
    if (spot->secret == SECRET_NO_FIELD && spot->field->type == FIELD_GROUP)
        return ((const Group *)spot_value(spot, glimpse->before))->no_field && spot->holder != glimpse->actor;
    return spot->secret != SECRET_SPICE && spot->secret != SECRET_SEARCHED_DISCARDS &&
           spot->secret != SECRET_SEMUTA_CHANCE && (!spot->holder || spot->holder != glimpse->actor);
}

static void look_at(const Spot *spot, void *context)
{
    Glimpse *glimpse = context;
    const void *was = spot_value(spot, glimpse->before);
    if (bytes_are_zero(was, spot->field->size))
        return;
    if (spot->secret == SECRET_STORM_CARD)
        glimpse->uncovered |= glimpse->before->phase <= PHASE_STORM;
    else if (memcmp(was, spot_value(spot, glimpse->after), spot->field->size) != 0)
        glimpse->uncovered |= may_tell(glimpse, spot);
}

bool has_uncovered_a_secret(const Judgment *j)
{
    const Steps *steps = &j->out->steps;
    if (j->proposal->live || !steps->count ||
        steps->items[steps->count - 1].action_index != j->out->action_index)
        return false;
    Glimpse glimpse = {j->before, &j->out->position, current_action(j)->terms.by, false};
    each_spot(j->before, look_at, &glimpse);
    return glimpse.uncovered;
}

#include "analysis/view.h"

#include <string.h>

/* The viewer, and the faction whose facts are being looked through, if any. */
typedef struct Look {
    Viewer viewer;
    Faction owner;
} Look;

static Look look_into(Look look, const Field *field, size_t index)
{
    if (field->by == VOCABULARY_FACTION)
        look.owner = (Faction)index;
    return look;
}

/* Looking at a Discovery token is an advantage that can be stopped, so only a step ever shows its face. */
static bool sees(Look look, const Field *field)
{
    switch (field->secret) {
    case SECRECY_OWNER:
        return viewer_is(look.viewer, look.owner);
    case SECRECY_MORITANI:
        return viewer_is(look.viewer, MORITANI);
    default:
        return !field->secret || !look.viewer.limited;
    }
}

/* What lies face down outside a faction's shield is seen to be there, and only its face is hidden. */
static Id face_down_id(const Field *field)
{
    const bool in_sight = !field->unknown && field->secret != SECRECY_NOBODY && field->of;
    return in_sight ? vocabulary_find(field->of, "unknown") : 0;
}

static void hide(const Field *field, void *record, size_t index)
{
    void *value = field_place(field, record, index);
    const Id back = field_is_stated(field, record, index) ? face_down_id(field) : 0;
    if (back && field->type == FIELD_ID) {
        field_set_number(field, value, back);
    } else if (back && field->type == FIELD_LIST) {
        List *list = value;
        for (int i = 0; i < list->count; i++)
            list->items[i] = back;
    } else {
        memset(value, 0, field->size);
        field_set_known(field, record, index, false);
    }
}

static void redact(Look look, const Record *record, void *facts);

static void redact_value(Look look, const Field *field, void *facts, size_t index)
{
    void *value = field_place(field, facts, index);
    if (!sees(look, field))
        hide(field, facts, index);
    else if (field->record && !bytes_are_zero(value, field->size))
        redact(look, field->record, value);
    else if (field->type == FIELD_GROUP && ((Group *)value)->no_field && !viewer_is(look.viewer, RICHESE))
        ((Group *)value)->no_field = NO_FIELD_UNKNOWN;
}

static void redact(Look look, const Record *record, void *facts)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        for (size_t i = 0; i < field_extent(field); i++)
            redact_value(look_into(look, field, i), field, facts, i);
        if (field->rows && !sees(look, field) && !face_down_id(field))
            ((uint8_t *)facts)[field->count_offset] = 0;
    }
}

/* During Bidding everyone must say how many cards they hold. */
void redact_position(Position *position, Viewer viewer)
{
    if (!viewer.limited)
        return;
    int held[FACTION_COUNT] = {0};
    EACH_FACTION (faction) {
        const FactionFacts *facts = &position->factions[faction];
        held[faction] = facts->hand_known && position->phase == PHASE_BIDDING ? facts->hand.count : -1;
    }
    redact((Look){viewer, NO_FACTION}, &POSITION_RECORD, position);
    EACH_FACTION (faction) {
        FactionFacts *facts = &position->factions[faction];
        facts->hand_known |= held[faction] >= 0;
        while (facts->hand.count < held[faction])
            list_append(&facts->hand, CARD_UNKNOWN);
    }
}

void redact_result(Result *result, Viewer viewer)
{
    if (viewer.limited)
        redact((Look){viewer, NO_FACTION}, &RESULT_RECORD, result);
}

static bool sees_member(Look look, const Record *record, size_t offset)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (offset < field->offset || offset >= field->offset + field->size * field_extent(field))
            continue;
        const size_t inner = offset - field->offset;
        look = look_into(look, field, inner / field->size);
        return sees(look, field) && (!field->record || sees_member(look, field->record, inner % field->size));
    }
    return true;
}

bool viewer_sees_member(Viewer viewer, size_t offset)
{
    return sees_member((Look){viewer, NO_FACTION}, &POSITION_RECORD, offset);
}

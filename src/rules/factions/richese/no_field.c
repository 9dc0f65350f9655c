#include "rules/factions/richese/no_field.h"

#include "rules/rules.h"

static int value_of(Judgment *j, Place place, NoField token)
{
    if (token != NO_FIELD_UNKNOWN)
        return no_field_info(token)->value;
    Ask *q =
        question(j, NO_FACTION, QUESTION_TABLE_NO_FIELD,
                 SAY(RULE_RICHESE_NO_FIELD_REVEAL, "what is the No-Field token in {0} worth?", PLACE(place)));
    for (NoField each = 1; each != NO_FIELD_UNKNOWN; each++)
        offer_value(q, each);
    return no_field_info(ask(q)->terms.no_field)->value;
}

void reveal_no_field(Judgment *j, Place place, Rule rule)
{
    const NoField token = forces_at(j, RICHESE, place).no_field;
    if (!token)
        return;
    const int value = value_of(j, place, token), reserves = forces_at(j, RICHESE, PLACE_RESERVES).regular;
    const Group forces = regulars(value < reserves ? value : reserves);
    Position *position = amend(
        j, SAY(rule, "the No-Field token in {0} is revealed as a {1}, and brings {2} from Richese's reserves",
               PLACE(place), NUMBER(value), FORCES(RICHESE, forces)));
    position->board[place].forces[RICHESE].no_field = NO_NO_FIELD;
    for (NoField each = 1; each != NO_FIELD_UNKNOWN; each++)
        if (no_field_info(each)->value == value && !is_homeworld(territory_of(place)))
            position->factions[RICHESE].last_no_field = each;
    move_forces(j, RICHESE, PLACE_RESERVES, place, forces, NO_STANCE, UNDER(rule));
}

void reveal_no_field_in(Judgment *j, Territory territory, Rule rule)
{
    EACH_PLACE_OF (place, territory) {
        reveal_no_field(j, place, rule);
    }
}

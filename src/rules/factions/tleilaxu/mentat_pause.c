/* The Tleilaxu's change of one Face Dancer. */
#include "rules/common/traitors.h"
#include "rules/rules.h"

void judge_swap_face_dancer(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_TLEILAXU_FACE_DANCERS_SWAP;
    const List *held = traitor_cards(j, TLEILAXU);
    require(j, (!terms->by || terms->by == TLEILAXU) && taken_as_playing(j, TLEILAXU),
            SAY(rule, "only the Tleilaxu have Face Dancers"));
    require(j, !now(j)->this_phase.face_dancer_swapped,
            SAY(rule, "the Tleilaxu have already changed a Face Dancer in this Mentat Pause"));
    require(j, !held || list_has(held, terms->leader) || list_has(held, LEADER_UNKNOWN),
            SAY(rule, "{0} is not one of the Tleilaxu's unrevealed Face Dancers",
                secret(set_of(TLEILAXU), LEADER(terms->leader))));
    if (!held)
        assume(j, &facts_of(j, TLEILAXU)->face_dancers,
               NOTE("the card given up is an unrevealed Face Dancer"));
    advantage_required(j, TLEILAXU, rule);
    give_back_traitor(j, TLEILAXU, terms->leader, rule);
    deal_traitor(j, TLEILAXU, rule);
    amend(j, UNDER(rule))->this_phase.face_dancer_swapped = true;
    headline(j, NOTE("the Tleilaxu change one Face Dancer"));
}

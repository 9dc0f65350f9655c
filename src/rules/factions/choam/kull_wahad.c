#include "rules/factions/choam/kull_wahad.h"

#include "rules/factions/choam/worthless.h"
#include "rules/rules.h"

static bool means_to_answer(const Judgment *j, Faction who)
{
    const Action *action = current_action(j);
    for (const Choice *choice = action->choices; choice < action->choices + action->choice_count; choice++) {
        const List *rules = &choice->answer.terms.rules;
        if (choice->key.who == who && choice->key.question == QUESTION_KARAMA &&
            (list_has(rules, RULE_CHOAM_KULL_WAHAD) || list_has(rules, RULE_CHOAM_WORTHLESS_EFFECTS)))
            return true;
    }
    return false;
}

static void check_answer(Judgment *j, Faction who)
{
    const Rule rule = RULE_CHOAM_KULL_WAHAD;
    const FactionFacts *facts = facts_of(j, who);
    if (reading(j, RULING_KULL_WAHAD_COUNTER) == READING_OTHERS_ONLY)
        refuse(j, SAY(rule, "only some other faction can answer Kull Wahad with a Karama"));
    require(j, !facts->hand_known || karama_cards(j, who).count + list_copies(&facts->hand, CARD_UNKNOWN) > 1,
            SAY(rule, "{0} cannot answer Kull Wahad with the very card that it interrupts", FACTION(who)));
}

bool kull_wahad_stops(Judgment *j, Faction who)
{
    const Rule rule = RULE_CHOAM_KULL_WAHAD;
    if (list_has(&now(j)->this_phase.karama_barred, who))
        refuse(j,
               SAY(rule, "Kull Wahad forbids {0} to play a Karama for the rest of this phase", FACTION(who)));
    const Answer *claim = peek_claim(j, CHOAM, QUESTION_KULL_WAHAD);
    if (!claim || who == CHOAM || (claim->terms.faction && claim->terms.faction != who))
        return false;
    claimed(j, CHOAM, QUESTION_KULL_WAHAD);
    stop_if_illegal(j);
    say(j, SAY(rule, "{0} [0:goes|go] to play a Karama, and CHOAM answers with Kull Wahad", FACTION(who)));
    if (means_to_answer(j, who))
        check_answer(j, who);
    if (!choam_plays_worthless(j, CARD_KULL_WAHAD, rule))
        return false;
    Position *position =
        amend(j, SAY(RULES(rule, RULE_CARD_KULL_WAHAD),
                     "{0} [0:keeps|keep] the card, and may play no Karama for the rest of the phase",
                     FACTION(who)));
    list_include(&position->this_phase.karama_barred, who);
    return true;
}

#include "rules/factions/bene_gesserit/entry.h"
#include "rules/factions/bene_gesserit/stance.h"
#include "rules/rules.h"

static bool no_intrusion(Judgment *j, Faction entrant, bool expected, const Say *why)
{
    (expected ? decline : rule_out)(j, BENE_GESSERIT, QUESTION_INTRUSION, entrant, why);
    return false;
}

bool allows_intrusion(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_BENE_GESSERIT_INTRUSION;
    const Territory territory = territory_of(entry->to);
    const Faction by = entry->by;
    if (by == BENE_GESSERIT || stance_in(j, territory) != STANCE_FIGHTERS)
        return false;
    if (territory == TERRITORY_POLAR_SINK)
        return no_intrusion(j, by, false, SAY(rule, "there is no Intrusion in the Polar Sink"));
    if (!advanced(j))
        return no_intrusion(
            j, by, false,
            SAY(RULES(rule, RULE_TURN_ADVANCED_GAME), "Intrusion belongs to the Advanced game"));
    if (is_homeworld(territory))
        return no_intrusion(
            j, by, true, SAY(RULES(RULE_HOMEWORLD_ADVISORS, rule), "there is no Intrusion on a Homeworld"));
    if (by != ECAZ && allied(j, BENE_GESSERIT, by) &&
        reading(j, RULING_INTRUSION_BY_ALLY) == READING_NOT_ALLIES)
        return no_intrusion(j, by, true,
                            SAY(RULES(rule, RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES),
                                "the entry of their ally, {0}, allows the Bene Gesserit no Intrusion",
                                FACTION(by)));
    return true;
}

static void flip_to_advisors(Judgment *j, Faction entrant, Territory territory)
{
    const bool by_ally = allied(j, BENE_GESSERIT, entrant);
    set_stance(j, territory, STANCE_ADVISORS,
               SAY(RULES(RULE_BENE_GESSERIT_INTRUSION, RULE_ENTRY_INTRUSION),
                   "the Bene Gesserit answer {0's} entry by turning their fighters in {1} into advisors",
                   FACTION(entrant), TERRITORY(territory)));
    if (by_ally)
        say(j, UNDER(RULE_BENE_GESSERIT_ADVISORS_AND_ALLIES,
                     entrant == ECAZ ? RULE_ECAZ_OCCUPY_BENE_GESSERIT : NO_RULE));
    headline(j, NOTE("the Bene Gesserit there become advisors"));
}

void offer_intrusion(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_BENE_GESSERIT_INTRUSION;
    const Territory territory = arrival->territory;
    const Faction entrant = arrival->entry.by;
    if (!arrival->intrusion)
        return;
    if (stance_in(j, territory) != STANCE_FIGHTERS) {
        say(j, SAY(RULES(RULE_ENTRY_REVALIDATION, rule),
                   "the Bene Gesserit no longer have fighters in {0}, so Intrusion lapses",
                   TERRITORY(territory)));
        moot(j, BENE_GESSERIT, QUESTION_INTRUSION);
        waive(j, rule);
    } else if (!wishes(
                   j, BENE_GESSERIT, QUESTION_INTRUSION, entrant, REPLY_FLIP,
                   SAY(RULES(rule, RULE_ENTRY_INTRUSION),
                       "{0} [0:has|have] entered {1}: do the Bene Gesserit fighters there become advisors?",
                       FACTION(entrant), TERRITORY(territory)))) {
        say(j, SAY(RULES(rule, RULE_ENTRY_INTRUSION), "the Bene Gesserit in {0} choose to stay fighters",
                   TERRITORY(territory)));
        waive(j, rule);
    } else if (advantage(j, BENE_GESSERIT, rule)) {
        flip_to_advisors(j, entrant, territory);
    } else {
        say(j, SAY(rule, "the Bene Gesserit in {0} must stay fighters", TERRITORY(territory)));
    }
}

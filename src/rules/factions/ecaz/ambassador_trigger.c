/* Whether an entry sets off an Ambassador, and who gains by it. */
#include "rules/entry/tokens.h"
#include "rules/factions/ecaz/ambassadors.h"
#include "rules/rules.h"

static Ambassador not_set_off(Judgment *j, Faction entrant, const Say *why)
{
    decline(j, ECAZ, QUESTION_AMBASSADOR, entrant, why);
    return NO_AMBASSADOR;
}

Ambassador ambassador_set_off(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TRIGGER;
    const Ambassador token = ambassador_in(j, territory_of(entry->to));
    const Faction by = entry->by;
    if (!token)
        return NO_AMBASSADOR;
    if (by == ECAZ)
        return not_set_off(j, by, SAY(rule, "Ecaz's own entry does not set off {0}", AMBASSADOR(token)));
    if (allied(j, ECAZ, by))
        return not_set_off(j, by,
                           SAY(RULES(rule, RULE_ENTRY_SNAPSHOT),
                               "{0} [0:enters|enter] as Ecaz's ally, and so [0:does|do] not set off {1}",
                               FACTION(by), AMBASSADOR(token)));
    if (entry->forces.advisors)
        return not_set_off(j, by,
                           SAY(RULES(rule, entry->kind == ENTRY_ADVISOR ? RULE_ENTRY_ADVISOR : NO_RULE),
                               "advisors do not set off {0}", AMBASSADOR(token)));
    if (ambassador_info(token)->faction == by)
        return not_set_off(
            j, by,
            SAY(rule, "{0} [0:does|do] not set off the Ambassador that bears {0:its} own name", FACTION(by)));
    if (entry->left_as_advisors && reading(j, RULING_AMBASSADOR_FLIPPING_ADVISORS) == READING_AS_THEY_LEFT)
        return not_set_off(j, by,
                           SAY(RULES(rule, RULE_ENTRY_SNAPSHOT),
                               "these forces set out as advisors, and so do not set off {0}",
                               AMBASSADOR(token)));
    return token;
}

static Faction beneficiary_of(Judgment *j)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_BENEFICIARY;
    const Answer *named = claimed(j, ECAZ, QUESTION_BENEFICIARY);
    if (!named || named->terms.faction == ECAZ) {
        if (!named)
            withheld(j, ECAZ, QUESTION_BENEFICIARY);
        waive(j, rule);
        return ECAZ;
    }
    const Faction faction = named->terms.faction;
    if (!allied(j, ECAZ, faction))
        refuse(j, SAY(rule, "only Ecaz's ally can be given the effect, and {0} [0:is|are] not its ally now",
                      FACTION(faction)));
    if (!advantage(j, ECAZ, rule)) {
        say(j, SAY(rule, "the Ambassador still works, and Ecaz receives the effect itself"));
        return ECAZ;
    }
    say(j, SAY(rule, "Ecaz gives the effect to its ally, {0}", FACTION(faction)));
    return faction;
}

static void lapse(Judgment *j, const Arrival *arrival)
{
    say(j, SAY(RULES(RULE_ENTRY_REVALIDATION, RULE_ECAZ_AMBASSADOR_TRIGGER),
               "{0} is no longer in {1}, so Ecaz's chance to trigger it lapses",
               AMBASSADOR(arrival->ambassador), TERRITORY(arrival->territory)));
    moot(j, ECAZ, QUESTION_AMBASSADOR);
    moot(j, ECAZ, QUESTION_BENEFICIARY);
    waive(j, RULE_ECAZ_AMBASSADOR_BENEFICIARY);
    if (arrival->ambassador == AMBASSADOR_ECAZ)
        moot(j, ECAZ, QUESTION_LOAN);
    if (arrival->ambassador == AMBASSADOR_GUILD || arrival->ambassador == AMBASSADOR_FREMEN ||
        arrival->ambassador == AMBASSADOR_BENE_GESSERIT)
        forgo_nested_entry(j);
}

static const char *fate_of(Ambassador token)
{
    if (token == AMBASSADOR_ECAZ)
        return "goes back to supply";
    return token == AMBASSADOR_BENE_GESSERIT ? "leaves the game" : "is set aside as used";
}

static void trigger(Judgment *j, const Arrival *arrival)
{
    const Ambassador token = arrival->ambassador;
    retire_ambassador(
        j, arrival->territory,
        SAY(RULES(RULE_ECAZ_AMBASSADOR_TRIGGER, arrival->entry.on_own_turn ? RULE_ENTRY_INTERRUPTS : NO_RULE),
            "Ecaz triggers {0} on {1's} entry, and the token {2}", AMBASSADOR(token),
            FACTION(arrival->entry.by), WORDS(fate_of(token))));
    const Embassy embassy = {arrival->entry.by, beneficiary_of(j), arrival->territory};
    apply_ambassador(j, token, &embassy);
    if (token != AMBASSADOR_ECAZ)
        refresh_ambassadors(j);
}

void offer_ambassador(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_TRIGGER;
    const Faction entrant = arrival->entry.by;
    if (ambassador_in(j, arrival->territory) != arrival->ambassador) {
        lapse(j, arrival);
        return;
    }
    if (ally(j, ECAZ) != arrival->ecaz_ally || ally(j, entrant) != arrival->entrant_ally)
        say(j, SAY(RULE_ENTRY_SNAPSHOT,
                   "alliances have changed, but Ecaz keeps the chance that the entry earned"));
    if (wishes(j, ECAZ, QUESTION_AMBASSADOR, entrant, REPLY_TRIGGER,
               SAY(rule, "{0} [0:has|have] entered {1}: does Ecaz trigger {2}?", FACTION(entrant),
                   TERRITORY(arrival->territory), AMBASSADOR(arrival->ambassador)))) {
        trigger(j, arrival);
        return;
    }
    say(j, SAY(rule, "Ecaz lets {0's} entry go by, and {1} stays in {2}", FACTION(entrant),
               AMBASSADOR(arrival->ambassador), TERRITORY(arrival->territory)));
    waive(j, RULE_ECAZ_AMBASSADOR_BENEFICIARY);
}

#include "rules/entry/tokens.h"

#include "rules/phases/movement/access.h"
#include "rules/rules.h"

void require_token_owner(Judgment *j, Faction owner, Rule rule)
{
    require(j, taken_as_playing(j, owner), SAY(rule, "{0} is not in this game", FACTION(owner)));
}

bool require_on_map(Judgment *j, Territory territory, Rule rule)
{
    return require(j, is_placed(now(j), territory) || factions_in(now(j), territory),
                   SAY(rule, "{0} is not on the map: the position does not say what it lies `within`",
                       TERRITORY(territory)));
}

bool accepts_alliance(Judgment *j, Faction entrant, Faction offered_by, Rule rule)
{
    Ask *q =
        question(j, entrant, QUESTION_ALLIANCE,
                 SAY(rule, "[0:does|do] {0} accept {1's} alliance?", FACTION(entrant), FACTION(offered_by)));
    offer(q, REPLY_ACCEPT);
    offer(q, REPLY_REFUSE);
    return ask(q)->word == REPLY_ACCEPT;
}

void require_free_shipment(Judgment *j, Faction faction, Group forces, int most, Rule rule)
{
    const Group reserves = forces_at(j, faction, PLACE_RESERVES);
    require(j, !forces.no_field, SAY(rule, "a No-Field token cannot stand in for these forces"));
    require(j, group_tokens(forces) <= most,
            SAY(rule, "the token brings at most {0} forces, not {1}", NUMBER(most),
                NUMBER(group_tokens(forces))));
    forces.no_field = NO_NO_FIELD;
    require(j, group_contains(reserves, group_as(forces, STANCE_FIGHTERS)),
            SAY(rule, "{0} [0:has|have] {1} in reserve, and so cannot send {2}", FACTION(faction),
                FORCES(faction, reserves), FORCES(faction, forces)));
}

void forgo_nested_entry(Judgment *j)
{
    moot(j, BENE_GESSERIT, QUESTION_INTRUSION);
    moot(j, BENE_GESSERIT, QUESTION_ADVISOR);
    moot(j, ECAZ, QUESTION_AMBASSADOR);
    moot(j, ECAZ, QUESTION_BENEFICIARY);
    moot(j, ECAZ, QUESTION_LOAN);
    moot(j, MORITANI, QUESTION_TERROR);
    moot(j, GUILD, QUESTION_SPECIAL_KARAMA);
}

static bool guild_stops(Judgment *j, const Entry *entry)
{
    const Rule rule = RULE_GUILD_SPECIAL_KARAMA;
    const Answer *aim = peek_claim(j, GUILD, QUESTION_SPECIAL_KARAMA);
    if (!aim || entry->by == GUILD || (aim->terms.faction && aim->terms.faction != entry->by))
        return false;
    if (!entry->from_off_planet || current_phase(j) != PHASE_SHIPMENT_AND_MOVEMENT) {
        rule_out(
            j, GUILD, QUESTION_SPECIAL_KARAMA, NO_FACTION,
            SAY(rule, "the Guild can stop only a shipment from off-planet, during Shipment and Movement"));
        return false;
    }
    if (!special_karama(j, GUILD, rule))
        return false;
    say(j, SAY(RULES(rule, RULE_ENTRY_NOT_AN_ENTRY),
               "{0's} forces stay in reserve, and nobody reacts to them", FACTION(entry->by)));
    headline(j, NOTE("the Guild stops {0's} free shipment", FACTION(entry->by)));
    forgo_nested_entry(j);
    return true;
}

/* Each kind leaves the world where it belongs first, and the other for what is lacking. */
static void leave_emperors_worlds(Judgment *j, Group forces)
{
    if (!homeworld_in_play(j, TERRITORY_SALUSA_SECUNDUS))
        return;
    const Group lacking_on_kaitain = group_minus(regulars(forces.regular), natives_on(j, TERRITORY_KAITAIN));
    const Group sardaukar = {.elite = forces.elite};
    const Group lacking_on_salusa = group_minus(sardaukar, natives_on(j, TERRITORY_SALUSA_SECUNDUS));
    const Group from_salusa = group_plus(group_minus(sardaukar, lacking_on_salusa), lacking_on_kaitain);
    natives_leave(j, TERRITORY_SALUSA_SECUNDUS, from_salusa);
    natives_leave(j, TERRITORY_KAITAIN, group_minus(forces, from_salusa));
}

void land_from_reserves(Judgment *j, const Entry *entry, const Say *why)
{
    if (guild_stops(j, entry))
        return;
    if (!entry->forces.advisors)
        explain_access(j, entry->by, territory_of(entry->to));
    if (entry->by == EMPEROR)
        leave_emperors_worlds(j, entry->forces);
    move_forces(j, entry->by, PLACE_RESERVES, entry->to, entry->forces, NO_STANCE, why);
    headline(j, why);
    if (entry->from_off_planet)
        tech_triggered(j, TECH_HEIGHLINERS, entry->by);
    arrive(j, entry);
}

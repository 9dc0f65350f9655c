/* Ecaz's Ambassadors on the board. */
#include "rules/entry/powers.h"
#include "rules/entry/tokens.h"
#include "rules/factions/ecaz/parts.h"
#include "rules/phases/movement/landing.h"
#include "rules/phases/setup/powers.h"
#include "rules/rules.h"

/* Where the Ambassadors are: placing them, taking them off the board and drawing new ones. */

enum { DRAW = 5 };

static Ambassador ambassador_in(const Judgment *j, Territory territory)
{
    return now(j)->board[whole_of(territory)].ambassador;
}

static Territory whereabouts(const Judgment *j, Ambassador token)
{
    const PlaceFacts *board = now(j)->board;
    EACH_PLACE (place) {
        if (board[place].ambassador == token)
            return territory_of(place);
    }
    return NO_TERRITORY;
}

static void lift(Judgment *j, Territory territory, bool triggered, const Say *why)
{
    const Ambassador token = ambassador_in(j, territory);
    Position *position = amend(j, why);
    AmbassadorPools *pools = &position->factions[ECAZ].ambassadors;
    position->board[whole_of(territory)].ambassador = NO_AMBASSADOR;
    if (!position->factions[ECAZ].ambassadors_known)
        return;
    if (!triggered || token == AMBASSADOR_ECAZ)
        list_include(&pools->supply, token);
    else
        list_include(token == AMBASSADOR_BENE_GESSERIT ? &pools->removed : &pools->used, token);
}

/* Takes a triggered token off the board, to wherever it goes next. */
static void retire_ambassador(Judgment *j, Territory territory, const Say *why)
{
    lift(j, territory, true, why);
}

void return_ambassador(Judgment *j, Territory territory, Rule why)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_DESTROYED;
    const Ambassador token = ambassador_in(j, territory);
    if (token)
        lift(j, territory, false,
             SAY(RULES(rule, why == rule ? NO_RULE : why), "{0} in {1} returns to Ecaz's supply untriggered",
                 AMBASSADOR(token), TERRITORY(territory)));
}

void put_ambassador(Judgment *j, Ambassador token, Territory territory, const Say *why)
{
    Position *position = amend(j, why);
    position->board[whole_of(territory)].ambassador = token;
    list_remove(&position->factions[ECAZ].ambassadors.supply, token);
}

static void check_in_supply(Judgment *j, Ambassador token)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_PLACEMENT;
    const FactionFacts *ecaz = facts_of(j, ECAZ);
    const Territory placed = whereabouts(j, token);
    if (placed)
        violate(
            j, SAY(rule, "{0} is already in {1}, and cannot be moved", AMBASSADOR(token), TERRITORY(placed)));
    else if (!ecaz->ambassadors_known)
        assume(j, &ecaz->ambassadors, routine(NOTE("Ecaz's supply holds each Ambassador that it places")));
    else
        require(
            j, list_has(&ecaz->ambassadors.supply, token),
            SAY(RULES(rule, RULE_ECAZ_AMBASSADOR_SUPPLY), "{0} is not in Ecaz's supply", AMBASSADOR(token)));
}

static void check_stronghold(Judgment *j, Place place)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_PLACEMENT;
    const Territory territory = territory_of(place);
    if (!is_stronghold(territory)) {
        violate(j, SAY(RULES(rule, is_homeworld(territory) ? RULE_HOMEWORLD_NOT_TERRITORY : NO_RULE),
                       "an Ambassador goes into a stronghold, and {0} is not one", PLACE(place)));
        return;
    }
    require_on_map(j, territory, rule);
    require(j, !is_stormbound(j, place), SAY(rule, "{0} is in the storm", TERRITORY(territory)));
    require(
        j, !ambassador_in(j, territory),
        SAY(rule, "{0} already holds {1}", TERRITORY(territory), AMBASSADOR(ambassador_in(j, territory))));
}

void judge_place_ambassador(Judgment *j, const Terms *terms)
{
    rule_out_reactions(j, "standing where a token is placed");
    const Rule rule = RULE_ECAZ_AMBASSADOR_PLACEMENT;
    const int price = facts_of(j, ECAZ)->this_turn.ambassadors_placed + 1;
    if (terms->by && terms->by != ECAZ)
        refuse(j, SAY(rule, "only Ecaz has Ambassadors"));
    require_token_owner(j, ECAZ, rule);
    check_in_supply(j, terms->ambassador);
    check_stronghold(j, terms->in);
    require(j, price < AMBASSADOR_COUNT, SAY(rule, "Ecaz has placed every Ambassador that there is"));
    if (!is_cancelled(j, ECAZ, rule))
        tech_income_may_come_early(j, ECAZ);
    require_spice(j, ECAZ, price, rule);
    advantage_required(j, ECAZ, rule);
    make_payment(j, WAY_BANK_FEE, ECAZ, BANK, price,
                 SAY(rule,
                     price == 1
                         ? "Ecaz pays the Bank 1 spice for its first Ambassador of the turn"
                         : "having placed {1} [1:Ambassador|Ambassadors] this turn, Ecaz pays the Bank {0} "
                           "spice for the next",
                     NUMBER(price), NUMBER(price - 1)));

    put_ambassador(j, terms->ambassador, territory_of(terms->in),
                   SAY(RULES(rule, RULE_ECAZ_AMBASSADOR_SUPPLY), "{0} goes face up from its supply into {1}",
                       AMBASSADOR(terms->ambassador), PLACE(terms->in)));
    amend(j, UNDER(rule))->factions[ECAZ].this_turn.ambassadors_placed++;
    headline(j, NOTE("Ecaz places {0} in {1} for {2} spice", AMBASSADOR(terms->ambassador), PLACE(terms->in),
                     NUMBER(price)));
}

static bool is_untriggered(const Judgment *j, Ambassador token)
{
    return list_has(&facts_of(j, ECAZ)->ambassadors.supply, token) || whereabouts(j, token);
}

bool is_in_current_draw(const Judgment *j, Ambassador token)
{
    return token != AMBASSADOR_ECAZ &&
           (is_untriggered(j, token) || list_has(&facts_of(j, ECAZ)->ambassadors.used, token));
}

static bool all_five_are_spent(Judgment *j)
{
    const FactionFacts *ecaz = facts_of(j, ECAZ);
    EACH_ID (token, VOCABULARY_AMBASSADOR) {
        if (token != AMBASSADOR_ECAZ && is_untriggered(j, token))
            return false;
    }
    if (ecaz->ambassadors.used.count + ecaz->ambassadors.removed.count >= DRAW)
        return true;
    assume(j, &ecaz->ambassadors,
           routine(NOTE("some of Ecaz's five random Ambassadors are still to be triggered")));
    return false;
}

/* Every way of making `drawn` up to five from the pool's tokens that begin at `next`. */
static void offer_draws(Ask *q, const List *pool, List drawn, int next)
{
    if (drawn.count == DRAW)
        offer_terms(q, &(Terms){.ambassadors = drawn});
    for (int i = next; drawn.count < DRAW && i < pool->count; i++) {
        List more = drawn;
        list_add(&more, pool->items[i]);
        offer_draws(q, pool, more, i + 1);
    }
}

static void check_draw(Judgment *j, const List *drawn, const List *pool, Rule rule)
{
    require(j, drawn->count == DRAW, SAY(rule, "Ecaz draws five Ambassadors, not {0}", NUMBER(drawn->count)));
    for (int i = 0; i < drawn->count; i++)
        require(j, list_has(pool, drawn->items[i]),
                SAY(rule, "{0} is not among the tokens that Ecaz draws from", AMBASSADOR(drawn->items[i])));
}

static List random_ambassadors(const Judgment *j)
{
    List pool = {0};
    EACH_ID (token, VOCABULARY_AMBASSADOR) {
        if (token != AMBASSADOR_ECAZ && !list_has(&facts_of(j, ECAZ)->ambassadors.removed, token))
            list_add(&pool, token);
    }
    return pool;
}

static List draw_five(Judgment *j, const List *pool, const Say *text)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_AMBASSADORS, text);
    if (given_answer(q))
        accept_any(q);
    else
        offer_draws(q, pool, (List){0}, 0);
    const List drawn = ask(q)->terms.ambassadors;
    check_draw(j, &drawn, pool, text->rules[0]);
    return drawn;
}

void fill_ambassador_supply(Judgment *j)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_SUPPLY;
    const List pool = random_ambassadors(j);
    List supply = draw_five(j, &pool, SAY(rule, "which five Ambassadors does Ecaz draw?"));
    list_add(&supply, AMBASSADOR_ECAZ);
    FactionFacts *facts =
        &amend(j, SAY(rule, "Ecaz's supply is its own Ambassador and 5 drawn at random: {0}",
                      LISTED(VOCABULARY_AMBASSADOR, supply)))
             ->factions[ECAZ];
    facts->ambassadors.supply = supply;
    facts->ambassadors_known = true;
}

/* A new draw, once all five are spent. */
static void refresh_ambassadors(Judgment *j)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_REFRESH;
    if (!all_five_are_spent(j))
        return;
    const List pool = random_ambassadors(j);
    const List drawn =
        draw_five(j, &pool,
                  SAY(rule, "all five random Ambassadors are spent: which five of the {0} does Ecaz draw?",
                      NUMBER(pool.count)));
    AmbassadorPools *pools =
        &amend(j, SAY(rule, "all five random Ambassadors are spent, so Ecaz draws five anew from {0}: {1}",
                      NUMBER(pool.count), LISTED(VOCABULARY_AMBASSADOR, drawn)))
             ->factions[ECAZ]
             .ambassadors;
    pools->used = (List){0};
    for (int i = 0; i < drawn.count; i++)
        list_include(&pools->supply, drawn.items[i]);
}

/* Whether an entry sets off an Ambassador, and who gains by it. */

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
    if (!binds(j, entry->way, CHECK_AMBASSADOR)) {
        excuse(j, entry->way, CHECK_AMBASSADOR, (ChoiceKey){ECAZ, QUESTION_AMBASSADOR, by, 0}, rule,
               "{0} sets off no Ambassador");
        return NO_AMBASSADOR;
    }
    if (by == ECAZ)
        return not_set_off(j, by, SAY(rule, "Ecaz's own entry does not set off {0}", AMBASSADOR(token)));
    if (allied(j, ECAZ, by))
        return not_set_off(j, by,
                           SAY(RULES(rule, RULE_ENTRY_SNAPSHOT),
                               "{0} [0:enters|enter] as Ecaz's ally, and so [0:does|do] not set off {1}",
                               FACTION(by), AMBASSADOR(token)));
    if (entry->forces.advisors)
        return not_set_off(
            j, by,
            SAY(RULES(rule, entry->way == WAY_SPIRITUAL_ADVISOR ? RULE_ENTRY_ADVISOR : NO_RULE),
                "advisors do not set off {0}", AMBASSADOR(token)));
    if (ambassador_info(token)->faction == by)
        return not_set_off(
            j, by,
            SAY(rule, "{0} [0:does|do] not set off the Ambassador that bears {0:its} own name", FACTION(by)));
    if (by == RICHESE && entry->forces.no_field && !group_tokens(entry->forces) &&
        reading(j, RULING_AMBASSADOR_HIDDEN_FORCES) == READING_REAL_FORCES)
        return not_set_off(j, by, SAY(rule, "a face-down No-Field does not set off {0}", AMBASSADOR(token)));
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

static void settle_idle_token(Judgment *j, const Arrival *arrival)
{
    const Rule rule = RULE_ECAZ_AMBASSADOR_NO_EFFECT;
    if (reading(j, RULING_AMBASSADOR_WITHOUT_EFFECT) == READING_SPENT_ANYWAY) {
        say(j, UNDER(rule));
        return;
    }
    put_ambassador(j, arrival->ambassador, arrival->territory,
                   SAY(rule, "having done nothing, {0} is not triggered after all, and stays in {1}",
                       AMBASSADOR(arrival->ambassador), TERRITORY(arrival->territory)));
    AmbassadorPools *pools = &amend(j, UNDER(rule))->factions[ECAZ].ambassadors;
    list_remove(&pools->used, arrival->ambassador);
    list_remove(&pools->removed, arrival->ambassador);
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
    const bool idle_earlier = was_cited(j, RULE_ECAZ_AMBASSADOR_NO_EFFECT);
    apply_ambassador(j, token, &embassy);
    if (!idle_earlier && was_cited(j, RULE_ECAZ_AMBASSADOR_NO_EFFECT))
        settle_idle_token(j, arrival);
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

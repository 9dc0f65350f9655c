/* The Great Maker. */
#include "rules/entry/passage.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

static const Rule VOTE = RULE_DISCOVERY_GREAT_MAKER_VOTE, RIDE = RULE_DISCOVERY_GREAT_MAKER_RIDE;

static bool votes_for(Judgment *j, Faction who)
{
    Ask *q = question(j, who, QUESTION_VOTE, SAY(VOTE, "[0:does|do] {0} vote for a Nexus?", FACTION(who)));
    offer(q, REPLY_FOR);
    offer(q, REPLY_AGAINST);
    return ask(q)->word == REPLY_FOR;
}

/* The storm order matters only for who is asked next. */
static List voters(Judgment *j)
{
    EACH_PLAYER (who, now(j)) {
        if (!peek_claim(j, who, QUESTION_VOTE))
            return in_storm_order(j, players_of(now(j)));
    }
    return set_as_list(players_of(now(j)));
}

static void hold_vote(Judgment *j)
{
    if (now(j)->this_phase.nexus) {
        say(j, SAY(VOTE, "Shai-Hulud has brought a Nexus already, which no vote can take away"));
        return;
    }
    if (!players_of(now(j)))
        bad_case(j, NULL, NOTE("the factions vote on a Nexus after the Great Maker, and none is named"),
                 "add `players`");
    if (!now(j)->players_known)
        assume(j, &now(j)->players, NOTE("only {0} [0:votes|vote]", FACTIONS(players_of(now(j)))));
    const List order = sapho_reorders(j, voters(j), "in the vote");
    int in_favour = 0;
    for (int i = 0; i < order.count; i++)
        in_favour += votes_for(j, order.items[i]);
    const bool carried = 2 * in_favour > order.count;
    amend(j, SAY(RULES(VOTE, RULE_EXPANSION_TURN_SPICE_BLOW),
                 "{0} of the {1} [1:faction|factions] [0:votes|vote] for a Nexus, {2}", NUMBER(in_favour),
                 NUMBER(order.count),
                 WORDS(carried ? "which is a majority, so there is one"
                               : "which is not more than half, so there is none")))
        ->this_phase.nexus = carried;
}

static bool is_open_to_riders(Judgment *j, Territory territory)
{
    return !storm_touches(j, territory) && !is_full(j, FREMEN, territory) &&
           !meets_ally(j, FREMEN, territory);
}

static const Answer *ask_ride(Judgment *j, Group reserves)
{
    Ask *q = question(j, FREMEN, QUESTION_GREAT_MAKER,
                      SAY(RIDE, "which Fremen reserves ride the Great Maker, and where to?"));
    EACH_TERRITORY (territory) {
        const bool example = terrain_of(territory) == TERRAIN_STRONGHOLD || territory == TERRITORY_POLAR_SINK;
        if (example && is_open_to_riders(j, territory))
            offer_terms(q, &(Terms){.to = whole_of(territory), .forces = reserves});
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    return ask(q);
}

static void ride(Judgment *j, const Terms *terms, const void *stated)
{
    const Group forces = terms->forces;
    if (!terms->to || !group_tokens(forces) || forces.advisors || forces.no_field)
        bad_case(j, stated, NOTE("a ride on the Great Maker needs a destination and some Fremen forces"),
                 "give `{to: PLACE, forces: N}`, or `pass` at the blow");
    const Place to = landing_place(j, &terms->to);
    place_forces(j, WAY_GREAT_MAKER, FREMEN, PLACE_RESERVES, to, forces,
                 SAY(RIDE, "the Fremen bring {0} from their reserves to {1} on the Great Maker, free",
                     FORCES(FREMEN, forces), PLACE(to)));
}

void great_maker_passes(Judgment *j)
{
    hold_vote(j);
    if (!playing(j, FREMEN))
        return;
    const Group reserves = forces_at(j, FREMEN, PLACE_RESERVES);
    if (rides_are_forbidden(j)) {
        say(j, SAY(RULES(RULE_NEXUS_FREMEN_BETRAYAL, RIDE), "the Fremen cannot ride the Great Maker"));
        moot(j, FREMEN, QUESTION_GREAT_MAKER);
    } else if (!group_size(reserves)) {
        decline(j, FREMEN, QUESTION_GREAT_MAKER, NO_FACTION,
                SAY(RIDE, "the Fremen have no reserves to ride the Great Maker"));
    } else {
        const Answer *answer = ask_ride(j, reserves);
        const bool rides = answer->word != REPLY_PASS, nexus = now(j)->this_phase.nexus;
        if (rides)
            ride(j, &answer->terms, answer);
        PHASE_NOTE(j, great_maker_ridden) = nexus && rides;
        PHASE_NOTE(j, great_maker_waits) = nexus && !rides;
    }
}

static bool nexus_comes_first(Judgment *j)
{
    return reading(j, RULING_GREAT_MAKER_RIDE_ORDER) == READING_NEXUS_FIRST;
}

void ride_great_maker_late(Judgment *j, const Terms *terms)
{
    if (!nexus_comes_first(j))
        refuse(j, SAY(RIDE, "the Great Maker is ridden straight after the vote, and the Fremen let it pass"));
    ride(j, terms, terms);
    PHASE_NOTE(j, great_maker_waits) = false;
    headline(j, NOTE("the Fremen ride the Great Maker after its Nexus"));
}

void check_nexus_after_great_maker(Judgment *j)
{
    if (!now(j)->this_phase.great_maker_ridden)
        return;
    if (nexus_comes_first(j))
        violate(j, SAY(RIDE, "the Great Maker has been ridden, so its Nexus is over"));
    else
        say(j, SAY(RIDE, "the Great Maker was ridden ahead of its Nexus, which is still open"));
}

/* What the three sides start with. Where there is a choice, a sound one is offered first. */
#include "rules/phases/setup/setup.h"
#include "rules/phases/setup/powers.h"
#include "rules/variant/parts.h"

#define TRAITORS RULE_DUNE_FOR_THREE_TRAITORS

static void make_traitor_deck(Judgment *j)
{
    Pile cards = {0};
    EACH_LEADER (leader) {
        if (leader_home(now(j), leader) && !is_loyal(leader))
            pile_append(&cards, leader);
    }
    Decks *decks =
        &amend(j, SAY(RULES(TRAITORS, RULE_DUNE_FOR_THREE_LOYAL_LEADERS),
                      "the Traitor Deck is shuffled: the {0} leaders who are not loyal", NUMBER(cards.count)))
             ->decks;
    decks->traitor = cards;
    decks->traitor_known = decks->traitor_shuffled = true;
}

/* The other sides' leaders before its own, and the strongest first. */
static List best_traitors(const Judgment *j, Faction side, List dealt)
{
    enum { ENEMY = 100 };
    List kept = {0};
    while (kept.count < side_info(side)->traitors_kept) {
        Leader best = NO_LEADER;
        int most = -1;
        for (int i = 0; i < dealt.count; i++) {
            const int worth =
                leader_value(dealt.items[i]) + (leader_home(now(j), dealt.items[i]) == side ? 0 : ENEMY);
            best = worth > most ? dealt.items[i] : best;
            most = worth > most ? worth : most;
        }
        list_remove(&dealt, best);
        list_add(&kept, best);
    }
    return kept;
}

static List keep_traitors(Judgment *j, Faction side, const List *dealt)
{
    const int due = side_info(side)->traitors_kept;
    const Arg limit = WORDS(side == HARKONNEN ? "up to " : "");
    Ask *q = question(j, side, QUESTION_STARTING_TRAITORS,
                      SAY(TRAITORS, "{0} keeps {1}{2} of {3}: which?", FACTION(side), limit, NUMBER(due),
                          secret(set_of(side), LEADERS(*dealt))));
    offer_terms(q, &(Terms){.leader_list = best_traitors(j, side, *dealt)});
    Terms first = {0};
    for (int i = 0; i < due; i++)
        list_add(&first.leader_list, dealt->items[i]);
    offer_terms(q, &first);
    accept_any(q);
    const List kept = ask(q)->terms.leader_list;
    require(j, kept.count == due || (side == HARKONNEN && kept.count < due),
            SAY(TRAITORS, "{0} keeps {1}{2} traitors, not {3}", FACTION(side), limit, NUMBER(due),
                NUMBER(kept.count)));
    for (int i = 0; i < kept.count; i++)
        require(j, list_has(dealt, kept.items[i]),
                SAY(RULES(TRAITORS, is_loyal(kept.items[i]) ? RULE_DUNE_FOR_THREE_LOYAL_LEADERS : NO_RULE),
                    "{0} was not dealt the card of {1}", FACTION(side), LEADER(kept.items[i])));
    return kept;
}

static void deal_traitors(Judgment *j)
{
    Pile put_back = {0};
    make_traitor_deck(j);
    EACH_PLAYER (side, now(j)) {
        List dealt = {0};
        while (dealt.count < VARIANT_FIGURES->traitors_drawn)
            list_add(&dealt, draw_traitor(j, TRAITORS));
        const List kept = keep_traitors(j, side, &dealt);
        FactionFacts *facts =
            &amend(j, SAY(TRAITORS, "{0} is dealt {1} Traitor Cards, and keeps {2}", FACTION(side),
                          NUMBER(dealt.count), secret(set_of(side), LEADERS(kept))))
                 ->factions[side];
        facts->traitors = kept;
        facts->traitors_known = true;
        for (int i = 0; i < dealt.count; i++)
            if (!list_has(&kept, dealt.items[i]))
                pile_append(&put_back, dealt.items[i]);
    }
    put_traitors_back(j, &put_back);
}

static bool is_open_to(Faction side, Territory territory)
{
    return side == ATREIDES ? is_fremen_home(territory) : is_on_map(territory) && !is_stronghold(territory);
}

static const Terms *ask_placement(Judgment *j, Faction side, int left)
{
    Ask *q = question(j, side, QUESTION_STARTING_FORCES,
                      SAY(setup_rule(side), "{0} has {1} [1:force|forces] still to place: how many go where?",
                          FACTION(side), NUMBER(left)));
    offer_terms(q, &(Terms){.to = side == ATREIDES ? PLACE_SIETCH_TABR : PLACE_POLAR_SINK,
                            .forces = regulars(left),
                            .forces_known = true});
    EACH_PLACE (place) {
        if (!lacks_sector(place) && is_open_to(side, territory_of(place)))
            offer_terms(q, &(Terms){.to = place, .forces = regulars(left), .forces_known = true});
    }
    accept_any(q);
    return &ask(q)->terms;
}

static void place_chosen_forces(Judgment *j, Faction side)
{
    const Rule rule = setup_rule(side);
    for (int left = side_info(side)->forces_to_place; left > 0;) {
        const Terms *answer = ask_placement(j, side, left);
        const Group forces = answer->forces_known ? answer->forces : regulars(left);
        require(j, territory_of(answer->to) && is_open_to(side, territory_of(answer->to)),
                SAY(rule, side == ATREIDES
                              ? "the Fremen start only in Sietch Tabr, False Wall South and False Wall West"
                              : "these forces start on the map, and outside the strongholds"));
        require(j,
                group_size(forces) && group_size(forces) <= left &&
                    group_size(forces) == forces.regular + forces.elite,
                SAY(rule, "{0} must place from 1 to {1} forces", FACTION(side), NUMBER(left)));
        const Place place = starting_sector(j, answer->to);
        start_in(j, side, place, forces, rule);
        if (side == ATREIDES)
            note_atreides_tokens(j, place, 0, true);
        note_entry(j, side, territory_of(place));
        left -= group_size(forces);
    }
}

static void place_forces(Judgment *j, Faction side)
{
    const VariantSideInfo *info = side_info(side);
    FactionFacts *facts = &amend(j, AHEAD(setup_rule(side)))->factions[side];
    facts->reserves = forces_owned(now(j), side);
    facts->reserves_known = true;
    for (int i = 0; i < info->garrisons_count; i++) {
        const Place place = whole_of(info->garrisons[i]);
        start_in(j, side, place, regulars(info->garrison_sizes[i]), setup_rule(side));
        note_atreides_tokens(j, place, info->garrison_sizes[i], true);
    }
    place_chosen_forces(j, side);
    say(j, SAY(setup_rule(side), "{0} keeps {1} in reserve{2}", FACTION(side), FORCES(side, facts->reserves),
               WORDS(side == ATREIDES ? "; only those in Arrakeen and Carthag are not Fremen" : "")));
}

static void place_leaders(Judgment *j)
{
    Position *position = amend(
        j, SAY(RULES(RULE_DUNE_FOR_THREE_LEADERS, RULE_DUNE_FOR_THREE_LEADER_PLACES,
                     RULE_DUNE_FOR_THREE_GUILD_LEADERS),
               "the five Fremen leaders and Mother Ramallo start in the south and the others off-planet; "
               "the Guild's need no place"));
    EACH_LEADER (leader) {
        const Faction side = leader_home(position, leader);
        if (side && side != GUILD)
            position->leaders[leader].at = starting_post(leader);
    }
}

void set_up_sides(Judgment *j)
{
    say(j, SAY(RULES(RULE_DUNE_FOR_THREE_SIDES, RULE_DUNE_FOR_THREE_BASE_RULES),
               "Atreides plays with the Fremen and Harkonnen with the Emperor, for the whole game"));
    deal_traitors(j);
    EACH_PLAYER (side, now(j)) {
        const VariantSideInfo *info = side_info(side);
        pay(j, BANK, side, info->spice,
            SAY(setup_rule(side), "{0} starts with {1} spice", FACTION(side), NUMBER(info->spice)));
        FactionFacts *facts = &amend(j, UNDER(setup_rule(side)))->factions[side];
        facts->spice_known = facts->hand_known = true;
        facts->forces_lost_known = side == ATREIDES;
        place_forces(j, side);
        while (facts->hand.count < info->starting_cards)
            draw_card(j, side, setup_rule(side));
    }
    place_leaders(j);
}

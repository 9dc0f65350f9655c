/* Every way back from the Tanks in Dune for Three. */
#include "rules/phases/revival/revival.h"
#include "rules/phases/revival/returns.h"
#include "rules/variant/parts.h"

#define LEADER_RULE RULE_DUNE_FOR_THREE_LEADER_REVIVAL
#define GHOLA RULE_DUNE_FOR_THREE_GHOLA

enum { GHOLA_FORCES = 5 };

static Rule forces_rule(Faction side)
{
    return side == ATREIDES    ? RULE_DUNE_FOR_THREE_ATREIDES_REVIVAL
           : side == HARKONNEN ? RULE_DUNE_FOR_THREE_HARKONNEN_REVIVAL
                               : RULE_DUNE_FOR_THREE_GUILD_REVIVAL;
}

static void check_terms(Judgment *j, const Terms *terms)
{
    if (terms->free_forces_known || group_size(terms->extra_forces) || terms->price_known ||
        terms->revive_kwisatz_haderach)
        bad_case(j, NULL, NOTE("a revival in Dune for Three takes only `forces` and `leader`"),
                 "the Kwisatz Haderach comes back with Paul, and all prices are fixed");
    if (!terms->forces_known && !terms->leader)
        bad_case(j, NULL, NOTE("the action names nothing to revive"), "add `forces` or `leader`");
}

/* While the side has fewer than six Fedaykin, an ordinary dead force may come back as one. */
static void promote_if_needed(Judgment *j, Group forces)
{
    const FactionFacts *facts = facts_of(j, ATREIDES);
    const int fedaykin = forces_on_board(now(j), ATREIDES).elite + facts->reserves.elite;
    if (!forces.elite || facts->tanks.elite || facts->tanks.regular <= forces.regular ||
        fedaykin >= side_info(ATREIDES)->elite)
        return;
    if (!facts->reserves_known)
        assume(
            j, &facts->reserves,
            NOTE("the Atreides side does not yet have all {0} Fedaykin", NUMBER(side_info(ATREIDES)->elite)));
    Group *tanks = &amend(j, SAY(RULE_DUNE_FOR_THREE_ATREIDES_BECOME_FREMEN,
                                 "one of the dead is to come back as a Fedaykin"))
                        ->factions[ATREIDES]
                        .tanks;
    tanks->regular--;
    tanks->elite++;
}

static void check_dead_forces(Judgment *j, Faction side, Group forces)
{
    const TurnFacts *turn = &facts_of(j, side)->this_turn;
    const int elite = forces.elite + turn->revived.elite + turn->revived_extra.elite;
    if (side == ATREIDES)
        promote_if_needed(j, forces);
    require_forces_revivable(j, side, forces, RULE_REVIVAL_FORCES);
    require(j, !forces.elite || elite <= 1 || !side_info(side)->elite,
            SAY(forces_rule(side), "only one {0} may come back in a turn, and this would make {1}",
                WORDS(prose(faction_info(elite_namesake(side))->elite_name)), NUMBER(elite)));
}

static void return_forces(Judgment *j, Faction side, Group forces, const Say *why)
{
    return_from_tanks(j, side, forces, why);
    if (side == ATREIDES && forces.regular)
        say(j, SAY(RULE_DUNE_FOR_THREE_ATREIDES_BECOME_FREMEN,
                   "whatever they were, they join the reserves as Fremen"));
}

static int paid_forces(const Judgment *j, Faction side, Group forces)
{
    const int used = group_size(facts_of(j, side)->this_turn.revived), free = side_info(side)->free_revival;
    return group_size(forces) - least(group_size(forces), free - least(used, free));
}

static void check_forces(Judgment *j, Faction side, Group forces)
{
    const int total = group_size(facts_of(j, side)->this_turn.revived) + group_size(forces);
    check_dead_forces(j, side, forces);
    require(j, !group_size(forces) || total <= side_info(side)->revival_limit,
            SAY(forces_rule(side), "{0} may revive {1} forces in a turn, and this would make {2}",
                FACTION(side), NUMBER(side_info(side)->revival_limit), NUMBER(total)));
}

static void revive_forces(Judgment *j, Faction side, Group forces)
{
    const int paid = paid_forces(j, side, forces);
    return_forces(j, side, forces,
                  SAY(forces_rule(side),
                      paid ? "{0} revives {1}: {2} free, and {3} at {4} spice each" : "{0} revives {1} free",
                      FACTION(side), FORCES(side, forces), NUMBER(group_size(forces) - paid), NUMBER(paid),
                      NUMBER(USUAL_FORCE_PRICE)));
    make_payment(j, WAY_REVIVAL, side, BANK, paid * USUAL_FORCE_PRICE,
                 CITE(forces_rule(side), RULE_REVIVAL_FORCES));
    TurnFacts *turn = turn_notes(j, side);
    turn->revived = group_plus(turn->revived, forces);
}

/* As in the ordinary game, a leader in another's hands is not one that the side has. */
static int leaders_alive(const Judgment *j, Faction side)
{
    int alive = 0;
    EACH_LEADER (leader) {
        alive += leader_holder(now(j), leader) == side && !is_dead(j, leader) && !is_prisoner(now(j), leader);
    }
    return alive;
}

static bool require_in_tanks(Judgment *j, Leader leader, Rule rule)
{
    const Faction home = leader_home(now(j), leader);
    if (!home)
        return violate(j,
                       SAY(RULE_DUNE_FOR_THREE_LEADERS, "{0} is not a leader in this game", LEADER(leader)));
    presume_dead(j, home, leader);
    return is_dead(j, leader) || refuse_living(j, leader, rule);
}

static void check_leader(Judgment *j, Faction side, Leader leader)
{
    const int most = side_info(side)->leader_revival_at;
    require_leader_revival_unused(j, side, LEADER_RULE);
    if (require_in_tanks(j, leader, LEADER_RULE))
        require(j, leader_home(now(j), leader) == side,
                SAY(RULES(LEADER_RULE, RULE_DUNE_FOR_THREE_LEADERS), "{0} is not one of {1's} own leaders",
                    LEADER(leader), FACTION(side)));
    require(j, !most || leaders_alive(j, side) <= most,
            SAY(LEADER_RULE, "{0} has {1} leaders alive, and may revive one only with {2} or fewer",
                FACTION(side), NUMBER(leaders_alive(j, side)), NUMBER(most)));
}

static void raise_leader(Judgment *j, Faction side, Leader leader, const Say *why)
{
    const int deaths = deaths_of(j, leader);
    amend(j, why)->leaders[leader] = (LeaderFacts){.deaths = (int16_t)deaths};
    if (leader_home(now(j), leader) == side)
        send_off_map(j, leader, "returns");
    else
        imprison(j, leader, side, NO_TERRITORY,
                 SAY(GHOLA, "the enemy leader {0} is now {1's} prisoner", LEADER(leader), FACTION(side)));
}

static void revive_leader(Judgment *j, Faction side, Leader leader)
{
    raise_leader(j, side, leader,
                 SAY(RULES(LEADER_RULE, RULE_REVIVAL_LEADER),
                     side == GUILD ? "{0} revives {1}, however many of its leaders are alive"
                                   : "with only {2} leaders alive, {0} may revive {1}",
                     FACTION(side), LEADER(leader), NUMBER(leaders_alive(j, side))));
    make_payment(j, WAY_REVIVAL, side, BANK, leader_value(leader), CITE(LEADER_RULE, RULE_REVIVAL_LEADER));
    use_leader_revival(j, side);
}

static bool is_imperial(Leader leader)
{
    return leader_info(leader)->faction == EMPEROR || leader == LEADER_SHADDAM_IV ||
           leader == LEADER_PRINCESS_IRULAN || leader == LEADER_MARGOT_LADY_FENRING;
}

/* The leader is named by the choice `harkonnen.special_karama`, or else by the action. */
void revive_by_variant_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_DUNE_FOR_THREE_KARAMA_REVIVAL;
    const Answer *claim = claimed(j, terms->by, QUESTION_SPECIAL_KARAMA);
    const Terms *wanted = claim && (claim->terms.leader || claim->terms.forces_known) ? &claim->terms : terms;
    const Leader leader = wanted->leader;
    require(j, terms->by == HARKONNEN, SAY(rule, "only the Harkonnen side revives with a Karama"));
    if (!leader || (wanted->forces_known && current_action(j)->kind == DO_PLAY))
        refuse(j, SAY(rule, "this Karama revives one leader, and no forces"));
    require_in_tanks(j, leader, rule);
    require(j, is_imperial(leader),
            SAY(rule, "{0} is not one of the Emperor's leaders, Princess Irulan or Margot Lady Fenring",
                LEADER(leader)));
    spend_variant_karama(j, terms->by, SAY(rule, "{0} spends a Karama on a revival", FACTION(terms->by)));
    const Say *step = SAY(rule, "{0} revives {1} free with a Karama", FACTION(terms->by), LEADER(leader));
    raise_leader(j, terms->by, leader, step);
    headline(j, step);
}

static void sum_up(Judgment *j, Faction side, Group forces, Leader leader, int price)
{
    const char *text = leader && group_size(forces) ? "{0} revives {1} and {2} for {3} spice"
                       : leader                     ? "{0} revives {2} for {3} spice"
                       : price                      ? "{0} revives {1} for {3} spice"
                       : group_size(forces)         ? "{0} revives {1} free"
                                                    : "{0} revives nothing";
    const Say *step =
        SAY(forces_rule(side), text, FACTION(side), FORCES(side, forces), LEADER(leader), NUMBER(price));
    if (!leader && !group_size(forces))
        say(j, step);
    headline(j, step);
}

void variant_revive(Judgment *j, const Terms *terms)
{
    const Faction side = terms->by;
    const Answer *karama = peek_claim(j, side, QUESTION_SPECIAL_KARAMA);
    check_terms(j, terms);
    const Leader leader = karama && !karama->terms.leader ? NO_LEADER : terms->leader;
    const int price = paid_forces(j, side, terms->forces) * USUAL_FORCE_PRICE + leader_value(leader);
    check_forces(j, side, terms->forces);
    if (leader)
        check_leader(j, side, leader);
    require_spice(j, side, price, leader ? LEADER_RULE : forces_rule(side));
    if (group_size(terms->forces))
        revive_forces(j, side, terms->forces);
    if (leader)
        revive_leader(j, side, leader);
    if (leader || group_size(terms->forces) || !karama)
        sum_up(j, side, terms->forces, leader, price);
    if (karama)
        revive_by_variant_karama(j, terms);
}

static void check_ghola(Judgment *j, const Terms *terms, int price)
{
    const int count = group_size(terms->forces);
    require_card(j, terms->by, CARD_TLEILAXU_GHOLA, RULE_CARD_TLEILAXU_GHOLA);
    if (terms->leader) {
        require(j, !count, SAY(GHOLA, "the card revives one leader, and no forces with it"));
        require_in_tanks(j, terms->leader, GHOLA);
        require_spice(j, terms->by, price, GHOLA);
    } else if (require(j, reading(j, RULING_THREE_GHOLA_FORCES) == READING_FORCES_TOO,
                       SAY(GHOLA, "in Dune for Three the Tleilaxu Ghola card revives only a leader"))) {
        require(j, count >= 1 && count <= GHOLA_FORCES,
                SAY(RULE_CARD_TLEILAXU_GHOLA, "the card revives 1 to {0} forces", NUMBER(GHOLA_FORCES)));
        check_dead_forces(j, terms->by, terms->forces);
    }
}

void play_variant_ghola(Judgment *j, const Terms *terms)
{
    const Faction side = terms->by;
    const int price = leader_home(now(j), terms->leader) == side ? 0 : leader_value(terms->leader);
    check_terms(j, terms);
    check_ghola(j, terms, price);
    discard(j, side, CARD_TLEILAXU_GHOLA,
            SAY(RULES(GHOLA, RULE_CARD_TLEILAXU_GHOLA), "{0} plays the Tleilaxu Ghola card", FACTION(side)));
    make_payment(j, WAY_REVIVAL, side, BANK, price, CITE(GHOLA));
    const Say *step =
        SAY(GHOLA, price ? "{0} revives {1} for {2} spice" : "{0} revives {1} free", FACTION(side),
            terms->leader ? LEADER(terms->leader) : FORCES(side, terms->forces), NUMBER(price));
    headline(j, step);
    if (terms->leader) {
        raise_leader(j, side, terms->leader, step);
        return;
    }
    return_forces(j, side, terms->forces, step);
    TurnFacts *turn = turn_notes(j, side);
    turn->revived_extra = group_plus(turn->revived_extra, terms->forces);
}

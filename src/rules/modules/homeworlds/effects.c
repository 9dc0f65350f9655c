/* What the Homeworlds' cards do, where no faction's own power is changed. */
#include "rules/entry/passage.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/collection/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"

/* What Homeworlds do to revivals. `was_high` is the reviver's world before these forces came back. */

enum { SUBOIDS_A_CYBORG = 2 };

bool sardaukar_must_be_paid(Judgment *j, Faction by, Group forces)
{
    return by == EMPEROR && forces.elite && homeworld_is_low(j, TERRITORY_SALUSA_SECUNDUS);
}

static bool high_effect_applies(Judgment *j, Faction by, bool was_high)
{
    return was_high || (homeworld_is_high(j, homeworld_of(by)) &&
                        reading(j, RULING_HOMEWORLD_REVIVAL_CROSSING) == READING_COUNT_AFTER);
}

/* The claim to send forces straight to the board, once it is checked that the world is High; else NULL. */
static const Terms *deployment(Judgment *j, Faction by, bool was_high, Rule rule)
{
    const Answer *claim = claimed(j, by, QUESTION_SEND_REVIVED);
    if (!claim)
        return NULL;
    if (!claim->terms.to || claim->terms.to == PLACE_RESERVES)
        bad_case(j, &claim->terms.to,
                 NOTE("`{0:id}.send_revived` must say where on the board the forces go", FACTION(by)),
                 "write it as `{to: PLACE}`");
    if (require_in_play(j, rule))
        require(j, high_effect_applies(j, by, was_high),
                SAY(rule, "{0} was not High before this revival, so the forces go to reserves",
                    TERRITORY(homeworld_of(by))));
    return &claim->terms;
}

static bool may_split(Judgment *j)
{
    return reading(j, RULING_REVIVED_FORCES_SPLIT) == READING_MAY_SPLIT;
}

/* A phase's revivals may be stated in several actions. Only Tleilax's card says "one territory". */
static void keep_to_one_territory(Judgment *j, Faction by, Territory to, Rule rule)
{
    const Territory earlier = facts_of(j, by)->this_turn.revived_sent_to;
    if (!during(j, PHASE_REVIVAL))
        return;
    require(
        j, !earlier || earlier == to || (by == FREMEN && may_split(j)),
        SAY(rule, "the revived forces go to one territory, and some have gone to {0}", TERRITORY(earlier)));
    turn_notes(j, by)->revived_sent_to = to;
}

/* Lands them, and leaves the reactions to the caller. */
static Passage deploy(Judgment *j, Way way, Faction by, Place to, Group forces, Rule rule)
{
    keep_to_one_territory(j, by, territory_of(to), rule);
    Passage passage = {.way = way,
                       .by = by,
                       .from = departure_from(PLACE_RESERVES, forces),
                       .to = to,
                       .rule = rule,
                       .off_planet = !has_reserves_on_planet(now(j), by)};
    passage.step =
        SAY(RULES(rule, RULE_ENTRY_NOT_AN_ENTRY), "{0} is High, so {1} [1:goes|go] straight to {2}",
            TERRITORY(homeworld_of(by)), FORCES(by, forces), PLACE(to));
    pass_forces(j, &passage, STAGE_LANDED);
    return passage;
}

/* A place given without its sector means the one where the Fremen are. */
static Place beside_fremen(const Judgment *j, Place wanted)
{
    if (!lacks_sector(wanted))
        return wanted;
    EACH_PLACE_OF (place, territory_of(wanted)) {
        if (group_size(now(j)->board[place].forces[FREMEN]))
            return place;
    }
    return wanted;
}

/* A Basic position does not tell starred tokens from the rest, so the claim is taken on trust. */
static Group starred_among(Judgment *j, Group revived, const Terms *claim)
{
    if (now(j)->game == GAME_ADVANCED)
        return (Group){.elite = revived.elite};
    assume(j, &facts_of(j, FREMEN)->tanks,
           NOTE("the revived forces that the Fremen send to the board are starred tokens"));
    return dearest_of(revived, claim->forces_known ? faction_info(FREMEN)->elite : 1);
}

void southern_hemisphere_deploys(Judgment *j, Faction by, Group revived, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_HIGH;
    if (by != FREMEN)
        return;
    if (now(j)->game == GAME_ADVANCED && !revived.elite) {
        rule_out(j, FREMEN, QUESTION_SEND_REVIVED, NO_FACTION,
                 SAY(rule, "only a revived Fedaykin may go straight to the board"));
        return;
    }
    const Terms *claim = deployment(j, by, was_high, rule);
    if (!claim)
        return;
    const Territory territory = territory_of(claim->to);
    const Group starred = starred_among(j, revived, claim),
                sent = claim->forces_known ? claim->forces : starred;
    require(j, group_contains(starred, sent),
            SAY(rule, "only the starred forces just revived may go straight to the board: {0}",
                FORCES(by, starred)));
    require(j, is_homeworld(territory) || group_size(forces_in(now(j), by, territory)),
            SAY(rule, "the Fremen have no forces in {0} for it to join", TERRITORY(territory)));
    Passage passage = deploy(j, WAY_SOUTHERN_HEMISPHERE, by, beside_fremen(j, claim->to), sent, rule);
    if (in_storm(j, passage.to) && reading(j, RULING_FEDAYKIN_INTO_STORM) == READING_HALF_LOST)
        kill_forces(j, by, passage.to, dearest_of(sent, half_rounded_up(group_size(sent))), CITE(rule));
    pass_forces(j, &passage, STAGE_ENTERED);
}

static void revive_suboids(Judgment *j, int count, Group cyborgs)
{
    const Rule rule = RULE_HOMEWORLD_IX_HIGH;
    const bool counted = reading(j, RULING_IX_SUBOIDS_LIMIT) == READING_WITHIN_LIMIT;
    if (counted) {
        const Allowance allowance = allowance_of(j, IXIANS, count);
        count = least(count, allowance.limit - allowance.used);
    }
    if (count <= 0) {
        say(j, SAY(rule, "the revival limit leaves no room for High Ix's free Suboids"));
        return;
    }
    const Say *why =
        SAY(rule, "Ix is High, so paying for {0} also brings back {1} free, {2} the limit",
            FORCES(IXIANS, cyborgs), FORCES(IXIANS, regulars(count)), WORDS(counted ? "within" : "outside"));
    (counted ? revive_counted_forces : revive_extra_forces)(j, IXIANS, regulars(count), why);
}

void ix_adds_suboids(Judgment *j, Faction by, Group paid_for, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_IX_HIGH;
    const int dead = facts_of(j, IXIANS)->tanks.regular;
    if (by != IXIANS || !paid_for.elite || !dead || !high_effect_applies(j, by, was_high))
        return;
    if (!claimed(j, by, QUESTION_FREE_SUBOIDS) && withheld(j, by, QUESTION_FREE_SUBOIDS))
        return;
    const bool for_each = paid_for.elite > 1 && dead > SUBOIDS_A_CYBORG &&
                          reading(j, RULING_IX_FREE_SUBOIDS) == READING_EACH_CYBORG;
    const int due = SUBOIDS_A_CYBORG * (for_each ? paid_for.elite : 1);
    const bool one_stays =
        dead < due && dead % SUBOIDS_A_CYBORG && reading(j, RULING_IX_SUBOIDS_SHORTAGE) == READING_PAIRS_ONLY;
    if (one_stays)
        say(j, SAY(rule, "High Ix revives Suboids only in pairs, so one stays in the Tanks"));
    if (dead > one_stays)
        revive_suboids(j, least(due, dead - one_stays), (Group){.elite = paid_for.elite});
}

void tleilax_deploys(Judgment *j, Faction by, Group revived_free, bool was_high)
{
    const Rule rule = RULE_HOMEWORLD_TLEILAX_HIGH;
    const Terms *claim = by == TLEILAXU ? deployment(j, by, was_high, rule) : NULL;
    if (!claim)
        return;
    const Group sent = claim->forces_known ? claim->forces : revived_free;
    require(j, group_size(revived_free) && group_contains(revived_free, sent),
            SAY(rule, "only the free revivals may go straight to the board, and those are {0}",
                FORCES(by, revived_free)));
    require(j, group_contains(sent, revived_free) || may_split(j),
            SAY(rule, "the free revivals go to the board all together, or not at all"));
    require(j, claim->to != PLACE_TLEILAX, SAY(rule, "Tleilax is not the Homeworld of another faction"));
    Passage passage = deploy(j, WAY_TLEILAX, by, landing_place(j, &claim->to), sent, rule);
    pass_forces(j, &passage, STAGE_ENTERED);
}

void tleilax_deploys_gift(Judgment *j, Faction by, Group revived, bool was_high)
{
    if (by != TLEILAXU || !peek_claim(j, by, QUESTION_SEND_REVIVED))
        return;
    if (reading(j, RULING_TLEILAX_OTHER_REVIVALS) == READING_ANY_FREE)
        tleilax_deploys(j, by, revived, was_high);
    else
        rule_out(j, by, QUESTION_SEND_REVIVED, NO_FACTION,
                 SAY(RULE_HOMEWORLD_TLEILAX_HIGH,
                     "only the Tleilaxu's own free revivals may go straight to the board"));
}

bool tleilax_began_low(Judgment *j)
{
    const Territory tleilax = homeworld_of(TLEILAXU);
    const int revived = group_size(facts_of(j, TLEILAXU)->this_turn.revived);
    if (!homeworld_in_play(j, tleilax))
        return false;
    if (now(j)->this_phase.tleilax_began)
        return now(j)->this_phase.tleilax_began == THRESHOLD_LOW;
    if (homeworld_is_low(j, tleilax))
        return true;
    if (!revived || group_size(natives_on(j, tleilax)) - revived >= homeworld_card(tleilax)->threshold)
        return false;
    assume(j, &now(j)->this_phase.tleilax_began,
           NOTE("Tleilax was Low until the Tleilaxu revived in this phase"));
    return true;
}

void note_how_tleilax_began(Judgment *j)
{
    if (!homeworld_in_play(j, homeworld_of(TLEILAXU)))
        return;
    const Threshold side = tleilax_began_low(j) ? THRESHOLD_LOW : THRESHOLD_HIGH;
    PHASE_NOTE(j, tleilax_began) = side;
}

/* What Homeworlds do in a battle. */

static int battle_strength(Judgment *j, Territory world)
{
    return homeworld_is_high(j, world) ? homeworld_card(world)->high_strength
                                       : homeworld_card(world)->low_strength;
}

void note_homeworlds(Judgment *j, Battle *battle)
{
    if (is_homeworld(battle->territory))
        battle->native_strength = battle_strength(j, battle->territory);
    EACH_SIDE (side, battle) {
        side->holds_tleilax = is_occupying_side(j, TERRITORY_TLEILAX, side->faction);
    }
}

void native_bonus(Judgment *j, const Battle *battle, Side *side)
{
    if (is_native(battle, side->faction))
        add_bonus(j, side, battle->native_strength * WHOLE,
                  SAY(RULE_HOMEWORLD_BATTLE_STRENGTH, "{0's} battle strength adds {1} to {2's} dial",
                      TERRITORY(battle->territory), NUMBER(battle->native_strength), FACTION(side->faction)));
}

bool is_occupying_side(Judgment *j, Territory world, Faction faction)
{
    const Faction occupier = occupier_of(j, world);
    return occupier && (occupier == faction || allied(j, occupier, faction));
}

void natives_caught_in_explosion(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_HOMEWORLD_LASGUN_SHIELD;
    const Faction native = territory_info(battle->territory)->native;
    const Group natives = native && playing(j, native) ? troops_of(j, battle, native) : (Group){0};
    const int count = least(battle->native_strength, group_tokens(natives));
    if (!count)
        return;
    Ask *q = question(
        j, native, QUESTION_LOSSES,
        SAY(rule, "which {1} forces [0:does|do] {0} lose in the explosion?", FACTION(native), NUMBER(count)));
    offer_mixes(q, natives, count);
    const Group lost = ask(q)->terms.forces;
    kill_troops(
        j, battle, native, lost,
        SAY(rule, "on {0:its} own Homeworld {0} [0:loses|lose] no more than its battle strength of {1}: {2}",
            FACTION(native), NUMBER(battle->native_strength), FORCES(native, lost)));
    if (side_led_by(battle, native))
        count_atreides_losses(j, native, count);
}

static bool caladan_may_send(Judgment *j, const Battle *battle)
{
    return battle->winner && battle->winner->faction == ATREIDES && !is_native(battle, ATREIDES) &&
           homeworld_is_high(j, TERRITORY_CALADAN);
}

/* Whether the leader is a Face Dancer is a secret, so the order cannot turn on it. */
bool caladan_awaits_face_dancer(Judgment *j, const Battle *battle)
{
    return caladan_may_send(j, battle) && playing(j, TLEILAXU) &&
           reading(j, RULING_CALADAN_FACE_DANCER) == READING_FACE_DANCER_FIRST;
}

void caladan_sends_force(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_HOMEWORLD_CALADAN_HIGH;
    if (!caladan_may_send(j, battle))
        return;
    const Place place = foothold_of(j, battle, ATREIDES);
    const Passage one = {
        .way = WAY_CALADAN, .by = ATREIDES, .from = departure_from(PLACE_RESERVES, regulars(1)), .to = place};
    Say why;
    if (!place)
        decline(j, ATREIDES, QUESTION_CALADAN, NO_FACTION,
                SAY(rule, "no Atreides force is left there, so High Caladan sends none"));
    else if (is_barred(j, one, &why))
        rule_out(j, ATREIDES, QUESTION_CALADAN, NO_FACTION, &why);
    else if (wishes(j, ATREIDES, QUESTION_CALADAN, NO_FACTION, REPLY_USE,
                    SAY(rule, "does Atreides bring 1 force from High Caladan to {0}?",
                        TERRITORY(battle->territory))))
        place_forces(j, WAY_CALADAN, ATREIDES, PLACE_RESERVES, place, regulars(1),
                     SAY(rule, "High Caladan sends 1 force from reserves to {0}, free", PLACE(place)));
}

/* What Homeworlds pay in Spice Collection. */

enum { GIEDI_PRIME_BONUS = 2, DISPUTED_INCOME = 2 };

static void collect_as_occupier(Judgment *j, Collection *collection, Territory world, Faction from,
                                int amount, const Say *why)
{
    const Faction occupier = occupier_of(j, world);
    Payment payment = {.way = WAY_TRIBUTE, .by = from, .occupied = world};
    pay_part(j, &payment, from, occupier, amount, why);
    if (from == BANK)
        occupier_may_share(j, &payment);
    else
        close_payment(j, &payment);
    collection->total.spice[occupier] += amount;
    collection->total.spice[from] -= amount;
    collection->from_homeworld |= amount ? set_of(occupier) : 0;
    const Faction partner = ally(j, occupier);
    if (payment.shared && (partner == HARKONNEN || partner == FREMEN) &&
        reading(j, RULING_OCCUPIERS_SHARE_COLLECTED) == READING_COLLECTED) {
        collection->total.spice[partner] += payment.shared;
        collection->from_homeworld |= set_of(partner);
    }
}

static int income_of(Judgment *j, Territory world)
{
    const bool disputed = world == TERRITORY_SOUTHERN_HEMISPHERE &&
                          reading(j, RULING_SOUTHERN_HEMISPHERE_INCOME) == READING_TWO_SPICE;
    return disputed ? DISPUTED_INCOME : homeworld_card(world)->occupier_income;
}

void occupation_income(Judgment *j, Collection *collection)
{
    EACH_HOMEWORLD (world) {
        const Faction occupier = occupier_of(j, world);
        const int income = occupier ? income_of(j, world) : 0;
        if (occupier)
            collect_as_occupier(j, collection, world, BANK, income,
                                SAY(RULES(RULE_HOMEWORLD_INCOME, RULE_EXPANSION_TURN_COLLECTION),
                                    income ? "the Bank pays {0} {1} spice for occupying {2}"
                                           : "{0} [0:occupies|occupy] {2}, for which the Bank pays nothing",
                                    FACTION(occupier), NUMBER(income), TERRITORY(world)));
        else if (homeworld_in_play(j, world) && factions_in(now(j), world))
            say(j, SAY(RULES(RULE_HOMEWORLD_OCCUPIER, RULE_HOMEWORLD_INCOME),
                       "{0} has invaders but no Occupier, and pays nobody", TERRITORY(world)));
    }
}

void southern_hemisphere_tribute(Judgment *j, Collection *collection)
{
    const Territory world = TERRITORY_SOUTHERN_HEMISPHERE;
    const int collected = collection->total.spice[FREMEN];
    if (!collected || !occupier_of(j, world))
        return;
    collect_as_occupier(
        j, collection, world, FREMEN, collected / 2,
        SAY(RULES(RULE_HOMEWORLD_SOUTHERN_HEMISPHERE_OCCUPIED, RULE_HOMEWORLD_OCCUPIED_EFFECT),
            "{0} [0:occupies|occupy] the Southern Hemisphere, and [0:takes|take] {1} of the {2} spice "
            "that the Fremen collected: half, rounded down",
            FACTION(occupier_of(j, world)), NUMBER(collected / 2), NUMBER(collected)));
}

void giedi_prime_bonus(Judgment *j, Collection *collection)
{
    const Territory world = TERRITORY_GIEDI_PRIME;
    if (!set_has(collection->from_desert | collection->from_homeworld, HARKONNEN) ||
        !homeworld_in_play(j, world))
        return;
    if (homeworld_is_high(j, world))
        collect_income(
            j, collection, HARKONNEN, GIEDI_PRIME_BONUS,
            SAY(RULE_HOMEWORLD_GIEDI_PRIME_HIGH,
                "Giedi Prime is High, so the Bank pays Harkonnen {0} more spice, once in the phase",
                NUMBER(GIEDI_PRIME_BONUS)));
    else
        say(j, SAY(RULES(RULE_HOMEWORLD_GIEDI_PRIME_LOW, RULE_HOMEWORLD_THRESHOLD),
                   "Giedi Prime is Low: Harkonnen collects as usual, with no bonus"));
}

/* High Ecaz is paid for every poison weapon that is discarded. */

enum { SPICE_A_POISON = 3 };

void note_ecaz_before_losses(Judgment *j, Side *loser)
{
    if (is_poisonous(loser->attacks) && set_has(members_of(loser->foe), ECAZ))
        loser->ecaz_before_losses = homeworld_is_high(j, homeworld_of(ECAZ)) ? THRESHOLD_HIGH : THRESHOLD_LOW;
}

static bool ecaz_is_high_for(Judgment *j, const Spending *spending)
{
    const bool high = homeworld_is_high(j, homeworld_of(ECAZ));
    const bool was_high =
        spending->ecaz_before_losses ? spending->ecaz_before_losses == THRESHOLD_HIGH : high;
    return high != was_high && reading(j, RULING_ECAZ_POISON_ORDER) == READING_LOSER_FIRST ? was_high : high;
}

void ecaz_poison_income(Judgment *j, const Spending *spending)
{
    const Card discarded = spending->card;
    const bool poison = spending->copied_poison || (is_poisonous(attacks_of(discarded)) &&
                                                    (discarded != CARD_CHEMISTRY || spending->as_weapon));
    if ((!poison && discarded != CARD_UNKNOWN) || !ecaz_is_high_for(j, spending) ||
        !binds(j, spending->way, CHECK_HIGH_ECAZ) ||
        (spending->copied_poison && reading(j, RULING_ECAZ_POISON_MIRROR) == READING_NOT_POISON))
        return;
    if (poison)
        pay(j, BANK, ECAZ, SPICE_A_POISON,
            SAY(RULE_HOMEWORLD_ECAZ_HIGH,
                "with its Homeworld High, Ecaz takes {0} spice for the discard of {1}",
                NUMBER(SPICE_A_POISON), CARD(discarded)));
    else
        assume(j, &now(j)->decks.treachery_discard,
               NOTE("the unknown card discarded is no poison weapon, for which High Ecaz would be paid"));
}

/* Low Tupile: CHOAM may make each faction disclose its spice and its arms, once in the game. */

static bool is_armament(Card card, Armament kind, bool either_role)
{
    if (either_role && (card == CARD_WEIRDING_WAY || card == CARD_CHEMISTRY))
        return true;
    const Category category = card_info(card)->category;
    return kind == ARMAMENT_WEAPONS
               ? category >= CATEGORY_PROJECTILE_WEAPON && category <= CATEGORY_SPECIAL_WEAPON
               : category >= CATEGORY_PROJECTILE_DEFENSE && category <= CATEGORY_SPECIAL_DEFENSE;
}

static void disclose(Judgment *j, Faction faction, Armament kind)
{
    const Rule rule = RULE_HOMEWORLD_TUPILE_LOW;
    const FactionFacts *facts = facts_of(j, faction);
    const FactionSet both = set_of(CHOAM) | set_of(faction);
    /* The hand is secret, and so must not decide whether the ruling is consulted. */
    const bool either_role = reading(j, RULING_TUPILE_DUAL_CARDS) == READING_BOTH_KINDS;
    if (facts->spice_known)
        say(j,
            privately(both, SAY(rule, "{0} [0:has|have] {1} spice", FACTION(faction), NUMBER(facts->spice))));
    if (!facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN))
        return;
    int count = 0;
    for (int i = 0; i < facts->hand.count; i++)
        count += is_armament(facts->hand.items[i], kind, either_role);
    TurnFacts *turn = turn_notes(j, CHOAM);
    turn->arms_told = (int16_t)count;
    turn->arms_told_known = true;
    say(j, privately(both, SAY(rule, "the number of {0:id} in {1's} hand is {2}",
                               NAMED(VOCABULARY_ARMAMENT, kind), FACTION(faction), NUMBER(count))));
}

void judge_question(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HOMEWORLD_TUPILE_LOW;
    const Faction faction = terms->asks;
    require_in_play(j, rule);
    require(j, terms->by == CHOAM && faction != CHOAM,
            SAY(rule, "only CHOAM may question, and only another faction"));
    stop_if_illegal(j);
    require(j, !occupier_of(j, TERRITORY_TUPILE),
            SAY(RULE_HOMEWORLD_TUPILE_OCCUPIED, "CHOAM may question nobody while Tupile is occupied"));
    require(j, homeworld_is_low(j, TERRITORY_TUPILE),
            SAY(rule, "CHOAM may question only while Tupile is Low"));
    require(j, invades(j, CHOAM, faction) || group_size(forces_in(now(j), faction, TERRITORY_TUPILE)),
            SAY(rule, "CHOAM has no forces on {0's} Homeworld, and {0} [0:has|have] none on Tupile",
                FACTION(faction)));
    require(j, !list_has(&facts_of(j, CHOAM)->questioned, faction),
            SAY(rule, "{0} [0:has|have] been questioned once already", FACTION(faction)));
    const Say *step =
        SAY(rule, "{0} must tell CHOAM how much spice and how many {1:id} {0:it} [0:holds|hold]",
            FACTION(faction), NAMED(VOCABULARY_ARMAMENT, terms->armament));
    list_include(&amend(j, step)->factions[CHOAM].questioned, faction);
    disclose(j, faction, terms->armament);
    headline(j, step);
}

/* An occupation of the Ecaz Homeworld commands Duke Vidal. */

Faction ecaz_occupier(Judgment *j)
{
    return occupier_of(j, TERRITORY_ECAZ);
}

bool shares_ecaz_occupation(Judgment *j, Faction faction)
{
    const Faction occupier = ecaz_occupier(j);
    return occupier && (faction == occupier || allied(j, faction, occupier));
}

static Faction chosen_holder(Judgment *j, Faction occupier)
{
    const Answer *answer = claimed(j, occupier, QUESTION_VIDAL_HOLDER);
    if (!answer)
        return occupier;
    if (!shares_ecaz_occupation(j, answer->terms.faction))
        refuse(j, SAY(RULE_HOMEWORLD_ECAZ_OCCUPIED,
                      "Duke Vidal goes to the Occupier or its ally, and {0} [0:is|are] neither",
                      FACTION(answer->terms.faction)));
    return answer->terms.faction;
}

/* An occupation takes him from anyone as it begins; later, a captor or Ecaz's Nexus Card may take him from
 * it. */
static bool is_held_apart(const Judgment *j, Faction occupier)
{
    const Custody custody = vidal_custody(j);
    const bool begins = before_action(j)->board[whole_of(TERRITORY_ECAZ)].occupier != occupier &&
                        !group_size(forces_in(before_action(j), occupier, TERRITORY_ECAZ));
    return custody == CUSTODY_NEXUS_CARD || (custody == CUSTODY_CAPTURE && !begins);
}

void vidal_follows_occupation(Judgment *j)
{
    const Rule rule = RULE_HOMEWORLD_ECAZ_OCCUPIED;
    if (!module(j, MODULE_HOMEWORLDS) || is_dead(j, LEADER_DUKE_VIDAL))
        return;
    const Faction occupier = ecaz_occupier(j), holder = leader_facts(j, LEADER_DUKE_VIDAL)->held_by;
    if (!occupier) {
        if (vidal_custody(j) == CUSTODY_OCCUPATION)
            hand_vidal_to(j, NO_FACTION, NO_CUSTODY,
                          SAY(rule, "the Ecaz Homeworld is no longer occupied, so Duke Vidal is set aside"));
        return;
    }
    if (is_held_apart(j, occupier) ||
        (vidal_custody(j) == CUSTODY_OCCUPATION && shares_ecaz_occupation(j, holder)))
        return;
    const Faction taker = chosen_holder(j, occupier);
    hand_vidal_to(j, taker, CUSTODY_OCCUPATION,
                  SAY(rule, "{0} [0:occupies|occupy] the Ecaz Homeworld, so Duke Vidal goes to {1}",
                      FACTION(occupier), FACTION(taker)));
}

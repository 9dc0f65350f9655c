#include "selfplay/checks/census.h"
#include "selfplay/checks/checks.h"

enum { SHAI_HULUD_CARDS = 6 };

typedef struct Audit {
    Finding *finding;
    const Case *proposal;
    const Outcome *outcome;
    Census before, after;
} Audit;

static void expect(Audit *audit, Vocabulary vocabulary, size_t id, int count, int least, int most)
{
    if (count < least || count > most)
        found(audit->finding, PROPERTY_CONSERVATION, audit->proposal, "%s `%s` is counted %d times, not %d",
              VOCABULARY_TABLE[vocabulary].noun, id_text(vocabulary, id), count,
              count < least ? least : most);
}

static void audit_forces(Audit *audit)
{
    const Position *position = &audit->outcome->position;
    EACH_FACTION (faction) {
        const Group owned = is_playing(position, faction) ? forces_owned(position, faction) : (Group){0};
        const int regular = audit->after.regular[faction], elite = audit->after.elite[faction];
        if (regular != owned.regular || elite != owned.elite)
            found(audit->finding, PROPERTY_CONSERVATION, audit->proposal,
                  "`%s` has %d regular and %d special forces, not %d and %d",
                  id_text(VOCABULARY_FACTION, faction), regular, elite, owned.regular, owned.elite);
    }
    if (audit->after.no_fields > is_playing(position, RICHESE))
        found(audit->finding, PROPERTY_CONSERVATION, audit->proposal, "%d No-Field tokens are in play",
              audit->after.no_fields);
}

/* A Spice Deck that has been shuffled is not listed: it is every card that is nowhere else. */
static void audit_spice_cards(Audit *audit)
{
    const bool shuffled = outcome_cites(audit->outcome, RULE_SPICE_BLOW_RESHUFFLE) ||
                          outcome_cites(audit->outcome, RULE_SPICE_BLOW_FIRST_TURN);
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        const int copies = card == SPICE_CARD_SHAI_HULUD ? SHAI_HULUD_CARDS : card != SPICE_CARD_UNKNOWN;
        expect(audit, VOCABULARY_SPICE_CARD, card, audit->after.spice_cards[card],
               shuffled ? 0 : audit->before.spice_cards[card], copies);
    }
}

static void audit_cards(Audit *audit)
{
    const bool dealing = audit->proposal->actions[0].kind == DO_SET_UP;
    EACH_ID (card, VOCABULARY_CARD) {
        const int copies =
            dealing ? card_copies_in(&audit->outcome->position, (Card)card) : audit->before.cards[card];
        expect(audit, VOCABULARY_CARD, card, audit->after.cards[card], copies, copies);
    }
    EACH_ID (leader, VOCABULARY_LEADER) {
        const int copies = audit->before.traitors[leader];
        expect(audit, VOCABULARY_LEADER, leader, audit->after.traitors[leader], copies, dealing ? 1 : copies);
    }
    audit_spice_cards(audit);
}

/* Those that are not shown are in a pool that the position does not list. */
static void audit_unique(Audit *audit, Vocabulary vocabulary, const uint8_t *counts)
{
    EACH_ID (id, vocabulary) {
        expect(audit, vocabulary, id, counts[id], 0, 1);
    }
}

static void audit_lasting(Audit *audit, Vocabulary vocabulary, const uint8_t *before, const uint8_t *after)
{
    EACH_ID (id, vocabulary) {
        expect(audit, vocabulary, id, after[id], before[id], 1);
    }
}

static void audit_faction_tokens(Audit *audit)
{
    const Outcome *outcome = audit->outcome;
    const bool dealing = audit->proposal->actions[0].kind == DO_SET_UP;
    const bool refreshed = dealing || outcome_cites(outcome, RULE_ECAZ_AMBASSADOR_REFRESH);
    EACH_ID (token, VOCABULARY_AMBASSADOR) {
        const int before = audit->before.ambassadors[token];
        expect(audit, VOCABULARY_AMBASSADOR, token, audit->after.ambassadors[token],
               refreshed && token != AMBASSADOR_ECAZ ? 0 : before, refreshed ? 1 : before);
    }
    const bool given_up =
        outcome_cites(outcome, RULE_HOMEWORLD_GRUMMAN_HIGH) &&
        reading_in_force(&audit->proposal->readings, RULING_GRUMMAN_REMOVED_TOKEN) == READING_OUT_OF_GAME;
    for (size_t token = 1; token < TERROR_UNKNOWN; token++) {
        const int before = audit->before.terror[token];
        const bool spent =
            audit->after.terror[token] < before &&
            (given_up || outcome_cites(outcome, terror_info(token)->rule) ||
             (token == TERROR_EXTORTION && outcome_cites(outcome, RULE_MORITANI_EXTORTION_RETURN)));
        expect(audit, VOCABULARY_TERROR, token, audit->after.terror[token], spent ? 0 : before,
               dealing ? 1 : before);
    }
}

/* A disc is in one place by construction; what can go wrong is who has it, and how it came to be dead. */
static const char *fault_of_leader(const Position *position, Leader leader, const LeaderFacts *before)
{
    const LeaderFacts *after = &position->leaders[leader];
    const Faction holder = leader_holder(position, leader);
    if (holder && !is_playing(position, holder) && !bytes_are_zero(after, sizeof *after))
        return "is in a game without its faction";
    if (after->deaths < before->deaths ||
        (after->in_tanks && !before->in_tanks && after->deaths == before->deaths))
        return "has lost count of its deaths";
    if (after->face_down && !after->in_tanks)
        return "is face down outside the Tanks";
    return after->skill && after->in_tanks ? "keeps its skill card in the Tanks" : NULL;
}

static void audit_leaders(Audit *audit)
{
    EACH_LEADER (leader) {
        const char *fault =
            fault_of_leader(&audit->outcome->position, leader, &audit->proposal->position.leaders[leader]);
        if (fault)
            found(audit->finding, PROPERTY_CONSERVATION, audit->proposal, "`%s` %s",
                  id_text(VOCABULARY_LEADER, leader), fault);
    }
}

bool check_conservation(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    Audit audit = {&inspector->finding, proposal, outcome, take_census(&proposal->position),
                   take_census(&outcome->position)};
    audit_forces(&audit);
    audit_cards(&audit);
    audit_leaders(&audit);
    audit_faction_tokens(&audit);
    audit_lasting(&audit, VOCABULARY_TECH, audit.before.tech, audit.after.tech);
    audit_lasting(&audit, VOCABULARY_DISCOVERY, audit.before.discoveries, audit.after.discoveries);
    audit_unique(&audit, VOCABULARY_FACTION, audit.after.nexus_cards);
    audit_unique(&audit, VOCABULARY_STRONGHOLD_CARD, audit.after.stronghold_cards);
    audit_unique(&audit, VOCABULARY_SKILL, audit.after.skills);
    return !inspector->finding.found;
}

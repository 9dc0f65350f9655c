
#include <string.h>

#include "base/memory.h"
#include "output/verdict.h"
#include "selfplay/checks/checks.h"

enum { SPICE_ADDED = 7, CONTEXT = 90 };

/* The factions that a rule may show a secret to, leaving no trace in the position. Bit 0 is the public. */
typedef struct Showing {
    Rule rule;
    unsigned viewers;
} Showing;

#define EVERYONE (~0U)
#define ANY_FACTION (~1U)

static const Showing SHOWINGS[] = {
    {RULE_ATREIDES_BIDDING_PRESCIENCE, 1U << ATREIDES},
    {RULE_IXIANS_BIDDING, 1U << IXIANS},
    {RULE_CHOAM_AUDIT, 1U << CHOAM},
    {RULE_ECAZ_AMBASSADOR_ATREIDES, ANY_FACTION},
    {RULE_ECAZ_AMBASSADOR_HARKONNEN, ANY_FACTION},
    {RULE_HOMEWORLD_CALADAN_OCCUPIED, ANY_FACTION},
    {RULE_HOMEWORLD_IX_OCCUPIED, ANY_FACTION},
    {RULE_HOMEWORLD_TUPILE_LOW, ANY_FACTION},
    {RULE_MORITANI_TERROR_ASSASSINATION, EVERYONE},
    {RULE_MORITANI_TERROR_ROBBERY, EVERYONE},
    {RULE_MORITANI_TERROR_SABOTAGE, EVERYONE},
    {RULE_MORITANI_TERROR_SNEAK_ATTACK, EVERYONE},
    {RULE_NEXUS_CHOAM_SECRET_ALLY, ANY_FACTION},
    {RULE_NEXUS_ECAZ_SECRET_ALLY, EVERYONE},
    {RULE_RICHESE_NO_FIELD_BATTLE, EVERYONE},
    {RULE_RICHESE_NO_FIELD_LOSSES, EVERYONE},
    {RULE_RICHESE_NO_FIELD_REVEAL, EVERYONE},
};

static bool shows_any(const List *list, Id back)
{
    return list_copies(list, back) < list->count;
}

static const char *secret_of_faction(const FactionFacts *facts)
{
    if (facts->spice_known || facts->spice)
        return "spice";
    if (shows_any(&facts->hand, CARD_UNKNOWN) || facts->nexus_card)
        return "a card";
    if (facts->traitors.count || facts->face_dancers.count)
        return "a traitor";
    if (facts->prediction.faction || facts->storm_card || facts->next_spice_card % SPICE_CARD_UNKNOWN)
        return "what is foreseen";
    return facts->terror_supply.count || facts->last_no_field % NO_FIELD_UNKNOWN ? "a token" : NULL;
}

/* Listed here by hand, so as not to rest on the table of fields that the view itself goes by. */
static const char *secret_in(const Position *position, Faction viewer)
{
    const Decks *decks = &position->decks;
    const PhaseFacts *phase = &position->this_phase;
    if (decks->treachery.count || decks->spice.count || decks->traitor.count || decks->nexus_deck.count)
        return "a deck";
    if (shows_any(&phase->row, CARD_UNKNOWN) || phase->auction.card % CARD_UNKNOWN ||
        phase->auction.sealed_count)
        return "the auction";
    EACH_FACTION (faction) {
        if (faction != viewer && secret_of_faction(&position->factions[faction]))
            return secret_of_faction(&position->factions[faction]);
    }
    EACH_PLACE (place) {
        const PlaceFacts *facts = &position->board[place];
        if ((viewer != MORITANI && shows_any(&facts->terror, TERROR_UNKNOWN)) ||
            (viewer != RICHESE && facts->forces[RICHESE].no_field % NO_FIELD_UNKNOWN) ||
            facts->discovery % DISCOVERY_UNKNOWN)
            return "a face-down token";
    }
    return NULL;
}

static void exchange(Id *a, Id *b)
{
    const Id kept = *a;
    *a = *b;
    *b = kept;
}

static void exchange_with_deck(Dice *dice, List *held, Pile *deck)
{
    if (!held->count || !deck->count)
        return;
    Id card = pick_listed(dice, held);
    list_remove(held, card);
    exchange(&card, &deck->items[roll(dice, deck->count)]);
    list_add(held, card);
}

static void shuffle(Dice *dice, Id *items, int count)
{
    for (int i = 1; i < count; i++)
        exchange(&items[i], &items[roll(dice, i + 1)]);
}

static void disguise_faction(Dice *dice, FactionFacts *facts, Decks *decks)
{
    if (one_in(dice, 2))
        facts->spice = (int16_t)(facts->spice + 1 + roll(dice, SPICE_ADDED));
    if (one_in(dice, 2))
        exchange_with_deck(dice, &facts->hand, &decks->treachery);
    exchange_with_deck(dice, &facts->traitors, &decks->traitor);
    exchange_with_deck(dice, &facts->face_dancers, &decks->traitor);
    if (facts->prediction_known)
        facts->prediction.turn = (int16_t)(1 + roll(dice, SPICE_ADDED));
    if (facts->storm_card)
        facts->storm_card = (int16_t)(1 + roll(dice, 6));
}

static void disguise_tokens(Dice *dice, Position *position, Faction viewer)
{
    List *supply = &position->factions[MORITANI].terror_supply;
    EACH_PLACE (place) {
        PlaceFacts *facts = &position->board[place];
        if (viewer != MORITANI && facts->terror.count == 1 && supply->count) {
            const Id token = pick_listed(dice, supply);
            list_remove(supply, token);
            list_add(supply, facts->terror.items[0]);
            facts->terror.items[0] = token;
        }
        if (viewer != RICHESE && facts->forces[RICHESE].no_field)
            position->factions[RICHESE].last_no_field = facts->forces[RICHESE].no_field =
                (NoField)pick_id(dice, VOCABULARY_NO_FIELD);
    }
}

/* Makes it another position that looks the same to the viewer. */
static void disguise(Dice *dice, Position *position, Faction viewer)
{
    EACH_PLAYER (faction, position) {
        if (faction != viewer)
            disguise_faction(dice, &position->factions[faction], &position->decks);
    }
    disguise_tokens(dice, position, viewer);
    shuffle(dice, position->decks.treachery.items, position->decks.treachery.count);
    shuffle(dice, position->this_phase.row.items, position->this_phase.row.count);
    if (position->decks.spice.count && !position->factions[ATREIDES].next_spice_card)
        shuffle(dice, position->decks.spice.items, position->decks.spice.count);
}

static bool shows_a_secret(const Report *seen)
{
    /* The prediction is turned up once the game is over. */
    if (seen->outcome.position.winners.count && outcome_cites(&seen->outcome, RULE_BENE_GESSERIT_PREDICTION))
        return true;
    for (size_t i = 0; i < COUNT_OF(SHOWINGS); i++)
        if ((SHOWINGS[i].viewers >> seen->viewer.faction & 1) &&
            outcome_cites(&seen->outcome, SHOWINGS[i].rule))
            return true;
    return false;
}

/* Spice changes hands in the open. */
static bool look_alike(const Outcome *a, const Outcome *b)
{
    for (size_t i = 0; i < a->ledger_count && i < b->ledger_count; i++)
        if (a->ledger[i].offset != b->ledger[i].offset || a->ledger[i].amount != b->ledger[i].amount)
            return false;
    return a->ledger_count == b->ledger_count && outcomes_agree(a, b);
}

static bool read_alike(Inspector *inspector, const Case *proposal, const Report *seen, const Report *twin)
{
    const Format format = one_in(&inspector->dice, 2) ? FORMAT_JSON : FORMAT_TEXT;
    Text a = {0}, b = {0};
    write_verdict(seen, format, false, &a);
    write_verdict(twin, format, false, &b);
    size_t same = 0;
    while (same < a.length && same < b.length && a.bytes[same] == b.bytes[same])
        same++;
    const bool alike = same == a.length && same == b.length;
    const size_t start = same > CONTEXT ? same - CONTEXT : 0;
    for (char *at = a.bytes; !alike && (at = strchr(at, '\n'));)
        *at = ' ';
    if (!alike)
        found(&inspector->finding, PROPERTY_SECRECY, proposal,
              "--view %s reads `%.*s`, and with other secrets `%.*s`",
              seen->viewer.faction ? id_text(VOCABULARY_FACTION, seen->viewer.faction) : "public",
              2 * CONTEXT, text_chars(&a) + start, (int)strcspn(text_chars(&b) + same, "\n]"),
              text_chars(&b) + same);
    text_free(&a);
    text_free(&b);
    return alike;
}

bool check_secrecy(Inspector *inspector, const Case *proposal, const Report *seen)
{
    const char *secret = secret_in(&seen->outcome.position, seen->viewer.faction);
    if (secret && seen->outcome.verdict != VERDICT_ERROR)
        return found(&inspector->finding, PROPERTY_SECRECY, proposal, "the position in a view shows %s",
                     secret);
    if (seen->outcome.verdict != VERDICT_LEGAL)
        return true;
    draft_begin(&inspector->draft, proposal);
    disguise(&inspector->dice, &inspector->draft.proposal.position, seen->viewer.faction);
    Report *twin = memory_zeroed(sizeof *twin);
    report_judge(twin, &inspector->draft.proposal);
    report_restrict(twin, seen->viewer);
    const bool holds = !look_alike(&seen->outcome, &twin->outcome) || shows_a_secret(seen) ||
                       shows_a_secret(twin) || read_alike(inspector, proposal, seen, twin);
    report_free(twin);
    memory_free(twin);
    return holds;
}

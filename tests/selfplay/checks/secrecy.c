
#include <string.h>

#include "base/memory.h"
#include "model/secrets.h"
#include "output/verdict.h"
#include "rules/judge.h"
#include "selfplay/checks/checks.h"
#include "selfplay/checks/disguise.h"

enum { CONTEXT = 90 };

/* Whether the list names the viewer among those who know, or may by some role that the position gives it. */
static bool might_know(Faction viewer, const Spot *spot, const Position *position)
{
    const SecretInfo *info = secret_info(spot->secret);
    const Auction *auction = &position->this_phase.auction;
    const Faction by_role[KNOWER_COUNT] = {
        [KNOWER_HOLDER] = spot->holder,
        [KNOWER_PRESCIENT] = ATREIDES,
        [KNOWER_CALADAN_OCCUPIER] = position->board[whole_of(TERRITORY_CALADAN)].occupier,
        [KNOWER_SELLER] = auction->lot == LOT_BLACK_MARKET ? RICHESE : NO_FACTION,
        [KNOWER_BIDDER] = spot->secret == SECRET_SILENT_BID ? auction->sealed[spot->index].by : NO_FACTION,
        [KNOWER_SCOUT] = viewer == FREMEN ? FREMEN : GUILD,
        [KNOWER_SEMUTA_HOLDER] =
            list_has(&position->factions[viewer].hand, CARD_SEMUTA_DRUG) ? viewer : NO_FACTION,
    };
    for (int i = 0; viewer && i < info->known_to_count; i++)
        if (viewer == by_role[info->known_to[i]] || viewer == knower_info(info->known_to[i])->faction)
            return true;
    return viewer && spot->secret == SECRET_CAPTIVE &&
           set_has(captive_known_to(position, (Leader)spot->index), viewer);
}

static bool shows_a_face(const Field *field, const void *value)
{
    if (field->type != FIELD_ID && field->type != FIELD_LIST && field->type != FIELD_PILE)
        return !bytes_are_zero(value, field->size);
    const Id single = field->type == FIELD_ID ? (Id)field_number(field, value) : 0;
    const Ids ids = field->type == FIELD_ID ? (Ids){&single, single != 0} : field_ids(field, value);
    for (int i = 0; i < ids.count; i++)
        if (ids.items[i] != vocabulary_find(field->of, "unknown"))
            return true;
    return false;
}

static bool is_captive_shown(const Position *position, Leader leader)
{
    const LeaderFacts *facts = &position->leaders[leader];
    return (facts->held_by == HARKONNEN || facts->executed) && leader != LEADER_DUKE_VIDAL && !facts->skill &&
           !list_has(&position->modules, MODULE_DUNE_FOR_THREE);
}

static bool gives_away(const Spot *spot, const Position *position)
{
    const void *value = spot_value(spot, position);
    if (spot->field->type == FIELD_GROUP)
        return ((const Group *)value)->no_field % NO_FIELD_UNKNOWN;
    if (spot->secret == SECRET_CAPTIVE)
        return is_captive_shown(position, (Leader)spot->index);
    if ((spot->secret == SECRET_CACHE && !position->factions[RICHESE].special_karama_used) ||
        (spot->secret == SECRET_SEARCHED_DISCARDS && pile_index(value, CARD_NULLENTROPY_BOX) < 0) ||
        (spot->secret == SECRET_NO_FIELD && !forces_on_board(position, RICHESE).no_field))
        return false;
    return shows_a_face(spot->field, value);
}

typedef struct Search {
    const Position *position;
    Faction viewer;
    Secret shown;
} Search;

static void search_spot(const Spot *spot, void *context)
{
    Search *search = context;
    if (gives_away(spot, search->position) && !might_know(search->viewer, spot, search->position))
        search->shown = spot->secret;
}

static bool is_confided(const Say *step)
{
    bool confided = step->audience.limited;
    for (int i = 0; i < SAY_ARGS; i++)
        confided |= step->args[i].audience.limited;
    return confided;
}

/* With `in_private`, only a step counts that tells this faction what it keeps from others. */
static bool cites_any(const Report *seen, const Rule *rules, int count, bool in_private)
{
    const Steps *steps = &seen->outcome.steps;
    for (size_t i = 0; i < steps->count; i++) {
        const Say *step = &steps->items[i].say;
        for (int k = 0; k < count; k++)
            if (say_cites(step, rules[k]) &&
                (!in_private || (is_confided(step) && viewer_knows_all(seen->viewer, step))))
                return true;
    }
    return false;
}

static bool shows_a_secret(const Report *seen)
{
    /* The prediction is turned up once the game is over. */
    if (seen->outcome.position.winners.count && outcome_cites(&seen->outcome, RULE_BENE_GESSERIT_PREDICTION))
        return true;
    EACH_ID (secret, VOCABULARY_SECRET) {
        const SecretInfo *info = secret_info(secret);
        if (cites_any(seen, info->revealed_by, info->revealed_by_count, false) ||
            cites_any(seen, info->shown_by, info->shown_by_count, true))
            return true;
    }
    return false;
}

static bool is_refused_in_private(const Outcome *outcome)
{
    return outcome->violations.count && say_cites(&outcome->violations.items[0].say, RULE_SECRECY_HOLDINGS);
}

/* Spice changes hands in the open, and a view admits it when a secret is the only reason found to refuse. */
static bool look_alike(const Outcome *a, const Outcome *b)
{
    for (size_t i = 0; i < a->ledger_count && i < b->ledger_count; i++)
        if (a->ledger[i].offset != b->ledger[i].offset || a->ledger[i].amount != b->ledger[i].amount)
            return false;
    return a->ledger_count == b->ledger_count && is_refused_in_private(a) == is_refused_in_private(b) &&
           outcomes_agree(a, b);
}

/* A reason that is given openly, and does not hold with other secrets, tells what they are. */
static bool is_refused_by_a_secret(const Outcome *a, const Outcome *b)
{
    return a->verdict == VERDICT_ILLEGAL && !is_refused_in_private(a) && b->verdict == VERDICT_LEGAL;
}

static bool reshuffles_a_new_discard(const Steps *steps)
{
    bool discarded = false;
    for (size_t i = 0; i < steps->count; i++) {
        const Say *step = &steps->items[i].say;
        if (discarded && say_cites(step, RULE_BIDDING_RESHUFFLE))
            return true;
        discarded |= step->text && strstr(step->text, "[0:discards|discard]");
    }
    return false;
}

/* A card is discarded face up, even where the view's position does not show the pile. */
static bool discards_alike(Inspector *inspector, const Case *proposal, const Outcome *seen,
                           const Outcome *other)
{
    if (seen->position.decks.treachery_discard_known)
        return !reshuffles_a_new_discard(&seen->steps) && !reshuffles_a_new_discard(&other->steps);
    const Pile twin = judge_draft(inspector)->position.decks.treachery_discard;
    judge(proposal, &proposal->readings, NULL, &inspector->second);
    return inspector->second.verdict != VERDICT_LEGAL ||
           memcmp(&twin, &inspector->second.position.decks.treachery_discard, sizeof twin) == 0;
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
    if (seen->outcome.verdict == VERDICT_ERROR)
        return true;
    Search search = {&seen->outcome.position, seen->viewer.faction, NO_SECRET};
    each_spot(search.position, search_spot, &search);
    if (search.shown)
        return found(&inspector->finding, PROPERTY_SECRECY, proposal,
                     "the position in a view shows the secret `%s`",
                     id_text(VOCABULARY_SECRET, search.shown));
    draft_begin(&inspector->draft, proposal);
    disguise(&inspector->dice, &inspector->draft.proposal, seen);
    Report *twin = memory_zeroed(sizeof *twin);
    report_judge(twin, &inspector->draft.proposal);
    report_restrict(twin, seen->viewer);
    const bool comparable = (look_alike(&seen->outcome, &twin->outcome) &&
                             discards_alike(inspector, proposal, &seen->outcome, &twin->outcome)) ||
                            is_refused_by_a_secret(&seen->outcome, &twin->outcome) ||
                            is_refused_by_a_secret(&twin->outcome, &seen->outcome);
    const bool holds = !comparable || shows_a_secret(seen) || shows_a_secret(twin) ||
                       read_alike(inspector, proposal, seen, twin);
    report_free(twin);
    memory_free(twin);
    return holds;
}

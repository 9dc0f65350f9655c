#include "output/fact_words.h"

#include <string.h>

#include "base/memory.h"
#include "output/sentence.h"
#include "output/values.h"

/* Wording for the fields whose key does not read well. Any other is worded from its key. */
typedef struct Wording {
    const char *key, *label;
    const char *on, *off; /* of a flag */
    bool bookkeeping;
    const char *standing; /* the label of a fact in a position, where that of a change will not do */
} Wording;

static const Wording WORDINGS[] = {
    {"spice_pending", .label = "spice in front of the shield"},
    {"reserves", .label = "in reserve"},
    {"tanks", .label = "in the Tanks"},
    {"order", .label = "storm order"},
    {"storm", .label = "storm sector"},
    {"shield_wall", .label = "Shield Wall"},
    {"cancelled", .label = "stopped by Karama"},
    {"atreides_tokens", .label = "Atreides tokens"},
    {"nexus_card", .label = "Nexus Card"},
    {"terror", .label = "Terror tokens"},
    {"terror_supply", .label = "Terror supply"},
    {"terror_waiting", .label = "waiting Terror"},
    {"ambassador", .label = "Ambassador"},
    {"ambassadors", .label = "Ambassador", .standing = "Ambassadors"},
    {"used", .label = "used pile"},
    {"removed", .label = "removed pile"},
    {"treachery", .label = "Treachery Deck"},
    {"traitor", .label = "Traitor Deck"},
    {"treachery_discard", .label = "Treachery discard pile"},
    {"spice_discard", .label = "Spice discard pile"},
    {"spice_discard_b", .label = "Spice discard pile B"},
    {"traitors", .label = "hand of traitors", .standing = "traitors"},
    {"face_dancers", .label = "hand of Face Dancers", .standing = "Face Dancers"},
    {"stronghold_cards", .label = "set of Stronghold Cards", .standing = "Stronghold Cards"},
    {"tech", .label = "set of Tech Tokens", .standing = "Tech Tokens"},
    {"called_traitors", .label = "traitors called"},
    {"forces_lost", .label = "forces lost in battle"},
    {"kwisatz_haderach_fought_in", .label = "the Kwisatz Haderach fought in"},
    {"kwisatz_haderach_in_tanks", .label = "the Kwisatz Haderach is in the Tanks"},
    {"kwisatz_haderach_denied", .label = "denied the Kwisatz Haderach's revival"},
    {"executed", .label = "killed as a captive"},
    {"visits", .label = "must move on from an ally"},
    {"had", .label = "was there before with"},
    {"lot", .label = "of the"},
    {"last_opener", .label = "last opened by"},
    {"highest", .label = "highest bid"},
    {"hajr", .label = "played Hajr"},
    {"inflation", .label = "Inflation token"},
    {"inflation_turned", .label = "the Inflation token has been turned"},
    {"row", .label = "cards up for auction"},
    {"row_shuffled", .label = "the cards for auction are shuffled"},
    {"row_begun", .label = "the auctions have begun"},
    {"technology_used", .label = "Technology has been used"},
    {"acting", .label = "the turn is with"},
    {"unsellable", .label = "CHOAM may not sell"},
    {"unusable", .label = "CHOAM may not use"},
    {"just_discarded", .label = "cards just discarded"},
    {"cache_auction", .label = "Richese's auction comes"},
    {"cache_sold", .label = "Richese's auction is over"},
    {"treachery_removed", .label = "pile of Treachery Cards out of the game"},
    {"black_market_held", .label = "the Black Market has been held"},
    {"bureaucrat_used", .label = "the Bureaucrat has acted"},
    {"karama_barred", .label = "no Karama may be played by"},
    {"banker_paid", .label = "the Spice Banker has been paid"},
    {"closed", .label = "closed by Baliset"},
    {"flight", .label = "Ornithopter card"},
    {"discoveries_spent", .label = "pile of spent Discovery tokens"},
    {"shifted_reserves", .label = "moved between Homeworlds"},
    {"stance_locked", .label = "may not flip in"},
    {"kept_as_advisors", .label = "list of territories where they stay advisors"},
    {"unordered", .label = "someone has moved out of a known order"},
    {"assigned", .label = "reassigned leaders"},
    {"kanly_fought", .label = "kanly fought in"},
    {"variant_karama_used", .label = "has used its Karama power"},
    {"next_spice_card", .label = "foreseen Spice Card"},
    {"storm_card", .label = "foreseen Storm Card"},
    {"first_blow_done", .label = "blow A is over"},
    {"ornithopter_token", .label = "holds the Ornithopter token"},
    {"tech_triggered", .label = "Tech Tokens triggered"},
    {"revived_extra", .label = "extra revivals"},
    {"face_dancer_swapped", .label = "a Face Dancer has been swapped"},
    {"revealed_face_dancers", .label = "set of revealed Face Dancers"},
    {"stronghold_moved", .label = "the Hidden Mobile Stronghold has moved"},
    {"grumman_used", .label = "used Grumman's power"},
    {"revived_vidal", .label = "revived Duke Vidal"},
    {"later_discoveries", .label = "further Discovery tokens"},
    {"discovery_cards_used", .label = "pile of used Discovery cards"},
    {"spice_set_aside", .label = "pile of Spice Cards set aside"},
    {"sandtrout_waiting", .label = "Sandtrout waits for the next worm"},
    {"thumper", .label = "Thumper has been played"},
    {"great_maker_waits", .label = "the Great Maker has not been ridden", .bookkeeping = true},
    {"great_maker_ridden", .label = "the Great Maker has been ridden", .bookkeeping = true},
    {"riderless_maker", .label = "the Great Maker found no forces", .bookkeeping = true},
    {"harvesters", .label = "Harvesters on this blow", .bookkeeping = true},
    {"earlier_nexus", .label = "a Nexus has been held"},
    {"last_blow_b", .label = "last blow on pile B"},
    {"revived_by_emperor", .label = "revivals paid for by the Emperor"},
    {"revived_sent_to", .label = "revived forces sent to"},
    {"arms_told", .label = "number told through Tupile"},
    {"tleilax_began", .label = "Tleilax began it"},
    {"assassinate_lost", .label = "has lost the power to assassinate leaders"},
    {"assassinated", .label = "list of factions assassinated"},
    {"done", .label = "its event is over"},
    {"collected", .label = "spice has been collected"},
    {"last", .label = "last to enter"},
    {"before", .label = "entered before that"},
    {"within", .label = "lies in"},
    {"in_tanks", "in the Tanks", "goes to the Tanks", "leaves the Tanks", false, NULL},
    {"face_down", NULL, "lies face down", "is no longer face down", false, NULL},
    {"on_loan", NULL, "is on loan", "is no longer on loan", false, NULL},
    {"aftermath", "Aftermath", "the Aftermath is here", "the Aftermath is gone", false, NULL},
    {"extortion_pending", "Extortion waits for the Mentat Pause", "Extortion waits for the Mentat Pause",
     "Extortion is settled", false, NULL},
    {"traitor_owed", "is owed a new traitor", "is owed a new traitor", "is no longer owed a traitor", false,
     NULL},
    {"special_karama_used", "has used its special Karama power", "has used its special Karama power",
     "has its special Karama power", false, NULL},
    {"this_turn", .label = "this turn:", .bookkeeping = true},
    {"this_phase", .label = "this phase:", .bookkeeping = true},
    {"atomics", .label = "Atomics detonation", .bookkeeping = true},
    {"last_no_field", .label = "last No-Field", .bookkeeping = true},
    {"paired_no_field", .label = "No-Field shown with it", .bookkeeping = true},
    {"newly_revealed", .bookkeeping = true},
    {"game", .bookkeeping = true},
    {"players", .bookkeeping = true},
    {"deaths", .bookkeeping = true},
    {"fought_in", .bookkeeping = true},
    {"gained_by", .bookkeeping = true},
    {"previous_holder", .bookkeeping = true},
    {"revival_cycle", .label = "round of leader revivals", .bookkeeping = true},
    {"storm_dialers", .bookkeeping = true, .standing = "next to dial the storm"},
    {"traitor_undealt", .bookkeeping = true, .standing = "Traitor Cards never dealt"},
    {"traitor_shuffled", .bookkeeping = true, .standing = "the Traitor Deck is in no known order"},
    {"moment", .standing = "play has reached"},
    {"moves", .standing = "moves made"},
    {"revived_leader", .standing = "revived a leader"},
    {"charity", .standing = "claimed charity"},
    {"terror_placed", .standing = "placed a Terror token"},
    {"ambassadors_placed", .standing = "Ambassadors placed"},
    {"revivals_bought", .standing = "revivals paid for"},
};

static Wording wording_of(const Field *field)
{
    for (size_t i = 0; i < COUNT_OF(WORDINGS); i++)
        if (WORDINGS[i].key[0] == field->key[0] && strcmp(WORDINGS[i].key, field->key) == 0)
            return WORDINGS[i];
    return (Wording){0};
}

const char *flag_phrase(const Field *field, bool on)
{
    return on ? wording_of(field).on : wording_of(field).off;
}

/* The count of Atreides tokens is dropped with the last of the forces that it counts. */
static bool has_lapsed(const Change *change)
{
    const Field *field = changed_field(change);
    return strcmp(field->key, "atreides_tokens") == 0 && held_is_absent(field, change->to);
}

bool ties_to_battle(const Change *change)
{
    return strcmp(changed_field(change)->key, "fought_in") == 0 &&
           change->path[0].field->by == VOCABULARY_LEADER;
}

bool is_bookkeeping(const Change *change)
{
    if (has_lapsed(change))
        return true;
    for (size_t i = 0; i < change->depth; i++)
        if (wording_of(change->path[i].field).bookkeeping)
            return true;
    return false;
}

static const char *printed(Vocabulary vocabulary, size_t id)
{
    if (id && vocabulary == VOCABULARY_MOMENT)
        return name_of(vocabulary, id).called;
    return id ? name_of(vocabulary, id).printed : "none";
}

/* Where the catalogue prints nothing but an id, that is turned into words. */
static void word_name(Vocabulary vocabulary, size_t id, Text *out)
{
    if (id && vocabulary == VOCABULARY_RULE)
        text_format(out, "\"%s\"", prose(rule_info((Rule)id)->title));
    else if (id && strcmp(printed(vocabulary, id), id_text(vocabulary, id)) == 0)
        word_id_plainly(id_text(vocabulary, id), out);
    else
        text_add(out, printed(vocabulary, id));
}

static void word_key(const Field *field, Text *out)
{
    const char *label = wording_of(field).label;
    if (label)
        text_add(out, label);
    else
        word_id_plainly(field->key, out);
}

bool fact_has_subject(const Change *change)
{
    const Field *top = change->path[0].field;
    return change->depth > 1 && (top->by || top->record == &DECKS_RECORD);
}

const char *fact_subject(const Change *change)
{
    const PathPart *top = &change->path[0];
    if (!fact_has_subject(change))
        return "Game";
    return top->field->by ? printed(top->field->by, top->index) : "Decks";
}

Faction fact_owner(const Change *change)
{
    for (size_t i = change->depth; i-- > 0;)
        if (change->path[i].field->by == VOCABULARY_FACTION)
            return (Faction)change->path[i].index;
    return NO_FACTION;
}

static bool is_spice_deck(const Field *field)
{
    return field->type == FIELD_PILE && strcmp(field->key, "spice") == 0;
}

void word_fact_label(const Change *change, Text *out)
{
    const size_t first = fact_has_subject(change) ? 1 : 0;
    for (size_t i = first; i < change->depth; i++) {
        const PathPart *part = &change->path[i];
        text_add(out, i > first ? " " : "");
        if (part->field->by == VOCABULARY_RULING) {
            text_format(out, "ruling on \"%s\"", prose(ruling_info((Ruling)part->index)->question));
            continue;
        }
        if (part->field->by)
            text_format(out, "%s ", printed(part->field->by, part->index));
        if (is_spice_deck(part->field))
            text_add(out, "Spice Deck");
        else
            word_key(part->field, out);
    }
}

void word_fact(const Change *change, Text *out)
{
    if (fact_has_subject(change))
        text_format(out, "%s: ", fact_subject(change));
    word_fact_label(change, out);
}

bool word_standing_label(const Change *fact, const Change *previous, Text *out)
{
    const size_t first = fact_has_subject(fact) ? 1 : 0;
    const Field *field = changed_field(fact), *group = fact->path[first].field;
    const bool grouped = fact->depth == first + 2 && !field->by && wording_of(group).label &&
                         strchr(wording_of(group).label, ':');
    const bool goes_on = previous && previous->depth == fact->depth && previous->path[first].field == group &&
                         changed_field(previous)->of != VOCABULARY_MOMENT;
    if (previous)
        text_add(out, grouped && goes_on ? ", " : "; ");
    if (grouped && !goes_on && field->of != VOCABULARY_MOMENT)
        text_format(out, "%s ", wording_of(group).label);
    if (wording_of(field).standing && (grouped || fact->depth == first + 1))
        text_add(out, wording_of(field).standing);
    else if (grouped)
        word_key(field, out);
    else
        word_fact_label(fact, out);
    return grouped;
}

void word_id_list(Vocabulary vocabulary, Ids ids, Text *out)
{
    for (int i = 0; i < ids.count; i++) {
        text_add(out, list_separator((size_t)i, (size_t)ids.count, " and "));
        word_name(vocabulary, ids.items[i], out);
    }
    text_add(out, ids.count ? "" : "none");
}

static void word_alliances(const Alliances *alliances, Text *out)
{
    const size_t start = out->length;
    EACH_FACTION (faction) {
        const List members = set_as_list(alliance_led_by(alliances, faction));
        text_add(out, members.count && out->length > start ? ", " : "");
        for (int i = 0; i < members.count; i++)
            text_format(out, "%s%s",
                        i > 1 ? " and "
                        : i   ? " with "
                              : "",
                        printed(VOCABULARY_FACTION, members.items[i]));
    }
    text_add(out, out->length > start ? "" : "none");
}

static void word_origin(Faction owner, const Origin *origin, Text *out)
{
    text_add(out, origin->count ? "" : printed(VOCABULARY_PLACE, origin->place));
    for (size_t i = 0; i < origin->count; i++) {
        text_format(out, "%s%s: ", list_separator(i, origin->count, " and "),
                    printed(VOCABULARY_PLACE, origin->parts[i].place));
        word_forces(owner, origin->parts[i].forces, out);
    }
}

static void word_cancellation(const Cancellation *stopped, Text *out)
{
    word_clause(NOTE("{0's} \"{1}\" for this {2:id}", FACTION(stopped->faction),
                     WORDS(prose(rule_info(stopped->rule)->title)), NAMED(VOCABULARY_SPAN, stopped->until)),
                ALL_SEEING, out);
}

void word_value(const Field *field, Faction owner, const void *value, Text *out)
{
    if (field->type == FIELD_FLAG) {
        text_add(out, field_number(field, value) ? "yes" : "no");
    } else if (field->type == FIELD_ID) {
        word_name(field->of, (size_t)field_number(field, value), out);
    } else if (field->type == FIELD_LIST || field->type == FIELD_PILE) {
        word_id_list(field->of, field_ids(field, value), out);
    } else if (field->type == FIELD_GROUP) {
        word_forces(owner, *(const Group *)value, out);
    } else if (field->type == FIELD_ORIGIN) {
        word_origin(owner, value, out);
    } else if (field->type == FIELD_ALLIANCES) {
        word_alliances(value, out);
    } else if (field->record == &CANCELLATION_RECORD) {
        word_cancellation(value, out);
    } else if (field->record == &WAITING_TERROR_RECORD) {
        const WaitingTerror *waiting = value;
        word_clause(NOTE("for {0's} entry into {1}", FACTION(waiting->entrant), PLACE(waiting->place)),
                    ALL_SEEING, out);
    } else if (field->record && bytes_are_zero(value, field->size)) {
        text_add(out, "yes");
    } else if (field->record) {
        text_add_char(out, '(');
        word_record(field->record, value, out);
        text_add_char(out, ')');
    } else {
        write_value(field, value, out);
    }
}

void word_record(const Record *record, const void *value, Text *out)
{
    const size_t start = out->length;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        for (size_t i = 0; i < field_extent(field); i++) {
            if (!field_is_stated(field, value, i))
                continue;
            text_add(out, out->length > start ? ", " : "");
            if (field->by)
                text_format(out, "%s ", printed(field->by, i));
            word_key(field, out);
            if (field->type == FIELD_FLAG && !field->unknown)
                continue;
            text_add_char(out, ' ');
            word_value(field, field->by == VOCABULARY_FACTION ? i : 0, field_value(field, value, i), out);
        }
    }
}

void word_fact_value(const Change *change, Held held, Text *out)
{
    const Field *field = changed_field(change);
    if (held_is_absent(field, held) || (field->rows && !held.rows)) {
        text_add(out, held.value || field->record ? "none" : "unknown");
        return;
    }
    for (size_t i = 0; i < (field->rows ? held.rows : 1); i++) {
        text_add(out, i ? ", " : "");
        word_value(field, fact_owner(change), (const char *)held.value + i * field->size, out);
    }
}

/* Where a game stands, and whom it waits for. */
#include "game/print/print.h"
#include "output/answer_words.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/verdict_json.h"
#include "output/view_note.h"
#include "talk/wording.h"

enum { LONG_ENOUGH = 64 };

Page page_for(const Printing *printing)
{
    return (Page){.out = printing->out, printing->format == FORMAT_MARKDOWN, printing->colour};
}

void word_readers(Hearers reader, Text *out)
{
    word_clause(reader == THE_PUBLIC      ? NOTE("For the table")
                : reader == THE_MODERATOR ? NOTE("For the moderator alone")
                                          : NOTE("For {0} alone", FACTION(viewer_of(reader).faction)),
                ALL_SEEING, out);
}

/* Anyone may know who is waited for, since a secret window opens for all who might have a use for it. */
static void word_wait(const Wait *wait, Viewer viewer, Text *out)
{
    const bool hidden = wait->subject.kind != ABOUT_PLAN && is_hidden_from(viewer, &wait->pending);
    word_sentence(!hidden     ? &wait->pending.say
                  : wait->who ? NOTE("{0} [0:decides|decide] in private", FACTION(wait->who))
                              : NOTE("the moderator is needed"),
                  viewer, out);
}

static Responses answers_seen(Referee *referee, const Wait *wait, Viewer viewer, bool *more)
{
    *more = true;
    return viewer_is(viewer, wait->who) ? find_answers(&referee->lookout, &referee->state, wait, more)
                                        : (Responses){0};
}

/* An action as a sentence that reads back the same; an answer in a few words. */
static void word_option(const Response *response, Text *out)
{
    if (response->deed && response->deed->kind == DO_BATTLE)
        write_typed_action(response->deed, out);
    else if (response->deed)
        word_action(response->deed, out);
    else if (response->subject.kind == ABOUT_QUESTION)
        word_label(&response->subject.key, &response->answer, out);
    else
        write_response(response, out);
}

/* `KEY=one | two | ... | last`: as many as fit a line or two, and the last, which may be `pass`. */
static void word_answers(const Subject *subject, const Responses *answers, bool more, Text *out)
{
    size_t shown = 0;
    write_subject(subject, out);
    text_add_char(out, '=');
    for (size_t i = 0; i < answers->count; i++) {
        const bool last = i + 1 == answers->count, fits = out->length < LONG_ENOUGH;
        more |= !fits && !last;
        if (answers->items[i].deed || (!fits && !last))
            continue;
        text_add(out, !shown++ ? "" : last && more ? " | ... | " : " | ");
        write_response(&answers->items[i], out);
    }
    text_add(out, !shown ? "..." : more && shown == 1 ? " | ..." : "");
}

/* Whether it gave the key. */
static bool page_answers(Page *page, Referee *referee, const Wait *wait, Viewer viewer)
{
    if (wait->subject.kind == ABOUT_PLAN) {
        write_subject(&wait->subject, &page->typed);
        text_format(&page->typed, "={leader: NAME, dial: N, %sweapon: CARD, defense: CARD}",
                    referee->state.game.position.game == GAME_ADVANCED ? "spice: N, " : "");
        page_item(page, (Item){.depth = 2});
        return true;
    }
    bool more = false, worded = false;
    const Responses answers = answers_seen(referee, wait, viewer, &more);
    for (const Response *answer = answers.items; answer && answer < answers.items + answers.count; answer++) {
        worded |= !answer->deed && answer->wish != WISH_PASS;
        if (answer->deed) {
            word_option(answer, &page->words);
            page_item(page, (Item){.depth = 2});
        }
    }
    if (wait->subject.kind != ABOUT_OCCASION || worded) {
        word_answers(&wait->subject, &answers, more, &page->typed);
        page_item(page, (Item){.depth = 2});
        return true;
    }
    if (more && answers.count) {
        text_format(&page->words, "and more: see `mentat options FILE by=%s`",
                    id_text(VOCABULARY_FACTION, wait->who));
        page_item(page, (Item){.depth = 2, .faint = true});
    }
    return false;
}

void page_wait(Page *page, Referee *referee, const Wait *wait, Viewer viewer)
{
    word_wait(wait, viewer, &page->words);
    page_item(page, (Item){.depth = 1, .bullet = true});
    if (!page_answers(page, referee, wait, viewer) && wait->optional) {
        text_add(&page->words, "Or `pass`.");
        page_item(page, (Item){.depth = 2});
    }
}

static void word_occasion(const Referee *referee, const Waiting *waiting, Text *out)
{

    word_sentence(NOTE(prose(occasion_info(waiting->items[0].subject.occasion)->asks),
                       some_players(&referee->state, sharing_occasion(waiting))),
                  viewer_of(THE_PUBLIC), out);
}

void page_prompts(Page *page, Referee *referee, const Waiting *waiting)
{
    if (sharing_occasion(waiting))
        word_occasion(referee, waiting, &page->words);
    for (size_t i = 0; i < waiting->count && !sharing_occasion(waiting); i++) {
        text_add(&page->words, i ? " " : "");
        word_wait(&waiting->items[i], viewer_of(THE_PUBLIC), &page->words);
    }
    if (waiting->count)
        page_item(page, (Item){.label = "Next:"});
}

static void page_occasion(Page *page, Referee *referee, const Waiting *waiting, Viewer viewer)
{
    word_occasion(referee, waiting, &page->words);
    page_item(page, (Item){.depth = 1, .bullet = true});
    for (size_t i = 0; i < waiting->count; i++)
        page_answers(page, referee, &waiting->items[i], viewer);
    text_add(&page->words, viewer.limited ? "Or `pass`." : "`pass` passes for them all.");
    page_item(page, (Item){.depth = 1, .under = 2});
}

static void word_moment(const Referee *referee, Text *out)
{
    const Position *position = &referee->state.game.position;
    const Action *in_hand = action_in_hand(&referee->state);
    if (position->turn)
        text_format(out, "Turn %d, ", position->turn);
    text_add(out, position->phase                         ? name_of(VOCABULARY_PHASE, position->phase).printed
                  : in_hand && in_hand->kind == DO_SET_UP ? "Set-up"
                                                          : "No phase is stated");
    text_format(out, ", after entry %zu", last_entry(referee));
}

void page_waiting(Page *page, Referee *referee, const Waiting *waiting, Viewer viewer)
{
    const List *winners = &referee->state.game.position.winners;
    Text heading = {0};
    if (hearer_of(viewer) != THE_PUBLIC) {
        word_readers(hearer_of(viewer), &heading);
        text_add(&heading, ": ");
    }
    word_moment(referee, &heading);
    page_heading(page, text_chars(&heading));
    text_free(&heading);
    if (!waiting->count) {
        word_sentence(
            winners->count
                ? NOTE("the game is over: {0} won", LISTED(VOCABULARY_FACTION, *winners))
                : NOTE("any action may be given. The game moves on by itself once it has a `phase`"),
            viewer, &page->words);
        page_item(page, (Item){.depth = 1});
    } else if (sharing_occasion(waiting)) {
        page_occasion(page, referee, waiting, viewer);
    } else {
        for (size_t i = 0; i < waiting->count; i++)
            page_wait(page, referee, &waiting->items[i], viewer);
    }
}

static void put_json_wait(json_t *object, Referee *referee, const Wait *wait, Viewer viewer)
{
    Text words = {0};
    put_json_string(object, "who", wait->who ? id_text(VOCABULARY_FACTION, wait->who) : "table");
    write_subject(&wait->subject, &words);
    put_json_words(object, "key", &words);
    word_wait(wait, viewer, &words);
    put_json_words(object, "text", &words);
    bool more = false;
    const Responses answers = answers_seen(referee, wait, viewer, &more);
    json_t *options = put_json_array(object, "options"), *labels = put_json_array(object, "labels");
    for (size_t i = 0; i < answers.count; i++) {
        write_response(&answers.items[i], &words);
        put_json_words(options, NULL, &words);
        word_option(&answers.items[i], &words);
        put_json_words(labels, NULL, &words);
    }
    put_json_flag(object, "open_ended", more);
}

void put_json_status(json_t *root, Referee *referee, const Waiting *waiting, Viewer viewer)
{
    const GameState *state = &referee->state;
    const Position *position = &state->game.position;
    put_json_number(root, "entry", (long)last_entry(referee));
    put_json_number(root, "turn", position->turn);
    put_json_id(root, "phase", VOCABULARY_PHASE, position->phase);
    json_t *winners = put_json_array(root, "winners"), *waits = put_json_array(root, "waiting");
    for (int i = 0; i < position->winners.count; i++)
        put_json_id(winners, NULL, VOCABULARY_FACTION, position->winners.items[i]);
    for (size_t i = 0; i < waiting->count; i++)
        put_json_wait(put_json_object(waits, NULL), referee, &waiting->items[i], viewer);
}

/* A sealed plan stands until it is changed, so it is listed with the standing answers. */
static Responses left_standing(Referee *referee, Viewer viewer)
{
    const GameState *state = &referee->state;
    Responses seen = {0};
    for (size_t i = 0; i < state->standing.count; i++)
        if (viewer_is(viewer, state->standing.items[i].subject.key.who))
            responses_add(&seen, &state->standing.items[i], &referee->arena);
    EACH_FACTION (side) {
        if (state->in_hand_count && state->in_hand[0].terms.plans_known[side] && viewer_is(viewer, side))
            responses_add(
                &seen,
                &(Response){{ABOUT_PLAN, .key.who = side}, .plan = state->in_hand[0].terms.plans[side]},
                &referee->arena);
    }
    return seen;
}

/* What the viewer has been shown and the table has not, in the auction or the action that is under way. */
static Lines shown_in_private(Referee *referee, Viewer viewer)
{
    const GameState *state = &referee->state;
    Lines shown = {0};
    Position seen = state->game.position;
    redact_position(&seen, viewer);
    const Card lot = seen.this_phase.auction.card;
    if (viewer.faction && seen.this_phase.auction_known && lot && lot != CARD_UNKNOWN)
        tell_say(&shown, hearer_of(viewer), NOTE("the card up for bid is {0}", CARD(lot)), &referee->arena);
    for (const Action *action = state->in_hand; action < state->in_hand + state->in_hand_count; action++) {
        if (action->terms.to && lacks_sector(action->terms.to))
            continue;
        judge_in_game(state, action, &referee->outcome);
        const Lines steps = tell_steps(&referee->outcome, NULL, &state->game.readings, &referee->arena);
        for (size_t i = 0; i < steps.count && referee->outcome.verdict == VERDICT_PENDING; i++) {
            Text words = {0};
            text_add(&words, steps.items[i].text);
            tell_words(&shown, 0, steps.items[i].to & THE_PUBLIC ? 0 : steps.items[i].to & hearer_of(viewer),
                       &words, &referee->arena);
        }
    }
    return shown;
}

static void write_status_json(const Printing *printing, const Waiting *waiting, const Responses *standing,
                              const Lines *shown)
{
    Guard line;
    json_t *root = begin_json_line(&line);
    put_json_heading(root, &printing->referee->state.game, printing->viewer);
    put_json_status(root, printing->referee, waiting, printing->viewer);
    json_t *object = put_json_object(root, "standing");
    for (size_t i = 0; i < standing->count; i++) {
        Text key = {0}, words = {0};
        write_subject(&standing->items[i].subject, &key);
        write_response(&standing->items[i], &words);
        put_json_words(object, kept_words(printing->referee, &key).words, &words);
    }
    json_t *lines = put_json_array(root, "shown");
    for (size_t i = 0; i < shown->count; i++)
        put_json_string(lines, NULL, shown->items[i].text);
    end_json_line(&line, printing->out);
}

void print_status(const Printing *printing)
{
    Referee *referee = printing->referee;
    const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    const Responses standing = left_standing(referee, printing->viewer);
    const Lines shown = shown_in_private(referee, printing->viewer);
    if (printing->format == FORMAT_JSON) {
        write_status_json(printing, &waiting, &standing, &shown);
        return;
    }
    Page page = page_for(printing);
    page_waiting(&page, referee, &waiting, printing->viewer);
    if (shown.count)
        page_heading(&page, "Shown in private");
    for (size_t i = 0; i < shown.count; i++)
        page_line(&page, &shown.items[i], false);
    if (standing.count)
        page_heading(&page, "Left in private");
    for (size_t i = 0; i < standing.count; i++) {
        write_subject(&standing.items[i].subject, &page.typed);
        text_add_char(&page.typed, '=');
        write_response(&standing.items[i], &page.typed);
        page_item(&page, (Item){.depth = 1});
    }
    page_view_note(&page, printing->viewer, NULL);
    page_free(&page);
}

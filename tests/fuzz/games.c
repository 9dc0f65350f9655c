/* Fuzzes a game's file: everything is printed from it, and an order or an undo is tried on it in memory. */
#include "fuzz.h"
#include "game/print/print.h"

static void read_history(const Printing *printing, size_t pick)
{
    Referee *referee = printing->referee;
    const size_t number = 1 + pick % referee->file.entry_count;
    print_status(printing);
    if (print_log(printing) && print_entry(printing, number))
        print_entry_case(printing, number);
    referee->state = referee->found;
}

/* The first thing that is on offer, or else a pass. */
static bool give_order(Referee *referee)
{
    const Waiting waiting = waiting_for_word(&referee->lookout, &referee->state);
    bool more = false;
    Responses answers = waiting.count ? find_answers(&referee->lookout, &referee->state, waiting.items, &more)
                                      : (Responses){0};
    answers.count = answers.count > 0;
    return obey(referee, &(Order){.responses = answers, .passes = !answers.count});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Format FORMATS[] = {FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_JSON};
    Referee *referee = referee_new("game.yaml");
    Text out = {0};
    const Viewer viewer = size % 2 ? (Viewer){true, (Faction)(size / 2 % FACTION_COUNT)} : ALL_SEEING;
    const Printing printing = {referee, viewer, FORMATS[size % 3], false, &out};
    text_add_bytes(&referee->file.bytes, (const char *)data, size);
    if (game_file_read(&referee->file, &referee->found, &referee->objection.error)) {
        referee->state = referee->found;
        read_history(&printing, size);
        if (size % 5 ? give_order(referee) : undo_orders(referee, 1))
            print_posts(&printing);
        else
            print_objection(&printing);
    }
    text_free(&out);
    referee_free(referee);
    return 0;
}

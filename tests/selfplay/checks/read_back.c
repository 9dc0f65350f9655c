#include "input/reader.h"
#include "output/position_yaml.h"
#include "selfplay/checks/checks.h"

#include "talk/wording.h"

static bool actions_equal(const Action *a, const Action *b)
{
    size_t shared = 0;
    for (const Choice *one = a->choices; one && one < a->choices + a->choice_count; one++)
        for (const Choice *other = b->choices; other && other < b->choices + b->choice_count; other++)
            shared += choice_keys_equal(&one->key, &other->key) && one->answer.word == other->answer.word &&
                      records_equal(&TERMS_RECORD, &one->answer.terms, &other->answer.terms);
    return a->kind == b->kind && records_equal(&TERMS_RECORD, &a->terms, &b->terms) &&
           shared == a->choice_count && shared == b->choice_count;
}

bool check_wording(Inspector *inspector, const Case *proposal, const Action *worded)
{
    Text position = {0}, words = {0};
    write_position_yaml(&proposal->position, &position);
    word_action(worded, &words);
    const char *sentence = text_chars(&words);
    const Overrides overrides = {.sentences = {&sentence, 1}};
    CaseReader *reader =
        case_reader_of_bytes("<written>", text_chars(&position), position.length, &overrides);
    const Case *read = NULL;
    Diagnostic error = {.cause = "it means something else"};
    const bool holds = (case_reader_next(reader, &read, &error) == READ_CASE && read->action_count == 1 &&
                        actions_equal(&proposal->actions[0], &read->actions[0])) ||
                       found(&inspector->finding, PROPERTY_WORDING, proposal, "`%s` is not read back: %s",
                             sentence, error.cause);
    case_reader_close(reader);
    text_free(&position);
    text_free(&words);
    return holds;
}

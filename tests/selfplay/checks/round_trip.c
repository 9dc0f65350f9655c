#include "input/reader.h"
#include "rules/judge.h"
#include "selfplay/checks/checks.h"

static bool differs(Inspector *inspector, const Case *proposal, const Position *written, const Position *read)
{
    if (records_equal(&POSITION_RECORD, written, read))
        return false;
    Arena arena = {0};
    Text path = {0};
    const Changes changes = changes_between(written, read, &arena);
    if (changes.count)
        change_path(&changes.items[0], &path);
    found(&inspector->finding, PROPERTY_ROUND_TRIP, proposal, "`%s` is not read back as it was",
          text_chars(&path));
    text_free(&path);
    arena_free(&arena);
    return true;
}

static bool judges_the_same(Inspector *inspector, const Case *proposal, const Case *read,
                            const Outcome *outcome)
{
    judge(read, &read->readings, NULL, &inspector->second);
    if (outcomes_agree(outcome, &inspector->second) && outcome->steps.count == inspector->second.steps.count)
        return true;
    found(&inspector->finding, PROPERTY_ROUND_TRIP, proposal, "read back, it is judged otherwise");
    return found_in(&inspector->finding, &inspector->second);
}

/* `written` is judged again if an outcome is given. */
static bool reads_back(Inspector *inspector, const Case *proposal, const Case *written,
                       const Outcome *outcome)
{
    const Overrides overrides = {.pass = written->pass, .seeded = written->seeded, .seed = written->seed};
    Text text = {0};
    write_case(written, one_in(&inspector->dice, 2), &text);
    CaseReader *reader = case_reader_of_bytes("<written>", text_chars(&text), text.length, &overrides);
    const Case *read = NULL;
    Diagnostic error = {0};
    const bool holds =
        case_reader_next(reader, &read, &error) == READ_CASE
            ? !differs(inspector, proposal, &written->position, &read->position) &&
                  (!outcome || judges_the_same(inspector, proposal, read, outcome))
            : found(&inspector->finding, PROPERTY_ROUND_TRIP, proposal, "%s cannot be read back: %s",
                    outcome ? "the case" : "the position afterwards", error.cause);
    case_reader_close(reader);
    text_free(&text);
    return holds;
}

bool check_round_trip(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    Action next = {.kind = DO_END_PHASE};
    const Case afterwards = {.position = outcome->position, .actions = &next, .action_count = 1};
    return reads_back(inspector, proposal, &afterwards, NULL) &&
           reads_back(inspector, proposal, proposal, outcome);
}

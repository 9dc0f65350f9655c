#include "selfplay/finding.h"

#include <inttypes.h>

#include "output/position_yaml.h"
#include "output/sentence.h"
#include "output/typed.h"
#include "output/values.h"

const char *const PROPERTY_NAME[PROPERTY_COUNT] = {
    [PROPERTY_CONSERVATION] = "conservation",
    [PROPERTY_SPICE] = "spice",
    [PROPERTY_STANDSTILL] = "standstill",
    [PROPERTY_PROGRESS] = "progress",
    [PROPERTY_QUESTIONS] = "questions",
    [PROPERTY_SAME_GAME] = "same-game",
    [PROPERTY_MOOT] = "moot",
    [PROPERTY_ROUND_TRIP] = "round-trip",
    [PROPERTY_WORDING] = "wording",
    [PROPERTY_OFFERS] = "options",
    [PROPERTY_OMISSION] = "omission",
    [PROPERTY_RULINGS] = "rulings",
    [PROPERTY_SECRECY] = "view",
    [PROPERTY_WARNINGS] = "warnings",
    [PROPERTY_SENTENCES] = "sentences",
};

void write_case(const Case *proposal, bool as_yaml, Text *out)
{
    Guard line;
    json_t *object = begin_json_line(&line);
    if (!as_yaml)
        put_json_position(object, &proposal->position);
    put_json_action(object, "action", &proposal->actions[0]);
    if (as_yaml) {
        write_position_yaml(&proposal->position, out);
        text_add(out, "action: ");
    }
    write_json(as_yaml ? json_object_get(object, "action") : object, JSON_COMPACT, out);
    text_add_char(out, '\n');
    guard_finish(&line);
}

bool found(Finding *finding, Property property, const Case *proposal, const char *format, ...)
{
    if (finding->found)
        return false;
    finding->found = true;
    finding->property = property;
    text_format(&finding->what, "%s: ", id_text(VOCABULARY_ACTION_KIND, proposal->actions[0].kind));
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&finding->what, format, arguments);
    va_end(arguments);

    text_add(&finding->example, "# mentat judge FILE");
    if (proposal->seeded)
        text_format(&finding->example, " --seed %" PRIu64, proposal->seed);
    text_add(&finding->example, proposal->pass ? " --pass\n" : "\n");
    write_case(proposal, true, &finding->example);
    return false;
}

bool found_in(Finding *finding, const Outcome *outcome)
{
    text_format(&finding->what, " [%s] ", verdict_id(outcome->verdict));
    if (outcome->verdict == VERDICT_ERROR)
        word_sentence(&outcome->fault.cause, ALL_SEEING, &finding->what);
    else
        word_summary(outcome, 1, ALL_SEEING, &finding->what);
    return false;
}

void finding_free(Finding *finding)
{
    text_free(&finding->what);
    text_free(&finding->example);
    finding->found = false;
}

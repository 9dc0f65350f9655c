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
    [PROPERTY_ROUND_TRIP] = "round-trip",
    [PROPERTY_OFFERS] = "options",
    [PROPERTY_OMISSION] = "omission",
    [PROPERTY_RULINGS] = "rulings",
    [PROPERTY_SECRECY] = "view",
    [PROPERTY_WARNINGS] = "warnings",
    [PROPERTY_SENTENCES] = "sentences",
};

void write_case(const Case *proposal, bool as_yaml, Text *out)
{
    Text action = {0};
    put_json_action(&action, NULL, &proposal->actions[0]);
    if (as_yaml) {
        write_position_yaml(&proposal->position, out);
        text_format(out, "action: %s\n", text_chars(&action));
    } else {
        write_position(&proposal->position, NOTATION_JSON, out);
        text_cut(out, out->length - 1);
        text_format(out, ",\"action\":%s}\n", text_chars(&action));
    }
    text_free(&action);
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

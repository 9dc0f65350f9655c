/* A Truthtrance answer that is kept as text is quoted by later verdicts, and stays text. */
#include "support/run.h"

#define ASKED                                                                                        \
    "action: {do: play, by: guild, card: truthtrance, asks: emperor, question: \"*ship* <b> {0}?\"," \
    " choices: {emperor.answer: \"no\"}}\n"
#define ANSWERED                                                                              \
    "commitments: [{by: emperor, answer: false, question: \"*ship* <b> {0}?\"}, {by: guild, " \
    "question: Retreat?}]\n"
#define SHIPS(count) ANSWERED "action: {do: ship, by: emperor, to: carthag, forces: " #count "}\n"

Test(truthtrance, the_words_are_kept_in_the_position)
{
    const Run run = MENTAT(ASKED, "judge", "-", "--json");
    assert_status(run, 0);
    assert_has(run.out,
               "\"commitments\":[{\"by\":\"emperor\",\"answer\":false,\"question\":\"*ship* <b> {0}?\"}]");
}

Test(truthtrance, later_verdicts_quote_every_answer)
{
    const Run runs[] = {MENTAT(SHIPS(2), "judge", "-"), MENTAT(SHIPS(25), "judge", "-")};
    for (size_t i = 0; i < 2; i++) {
        assert_has(runs[i].out, "\"*ship*");
        assert_has(runs[i].out, "\"Retreat?\"");
    }
}

Test(truthtrance, the_words_are_no_markup)
{
    const Run run = MENTAT(SHIPS(2), "judge", "-", "--format", "markdown");
    assert_has(run.out, "\\*ship\\* \\<b\\> {0}?");
}

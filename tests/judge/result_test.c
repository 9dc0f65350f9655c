/* No legal action leaves a position that cannot be read again. */
#include "support/run.h"

Test(result, a_number_past_its_range_is_an_error)
{
    const Run run = MENTAT(NULL, "judge", "spice-blow", "decks.spice=[red-chasm]", "red-chasm/7.spice=999");
    assert_status(run, 2);
    assert_has(run.err, "must be from 0 to 999, not 1007");
}

Test(result, a_card_that_would_lie_in_two_places_is_an_error)
{
    const Run run = MENTAT("modules: [nexus-cards]\n"
                           "factions: {tleilaxu: {face_dancers: [caid]}, emperor: {}, fremen: {}}\n"
                           "decks: {traitor: [bashar, stilgar], traitor_shuffled: true}\n",
                           "judge", "-", "play", "by=emperor", "nexus_card=harkonnen", "--choose",
                           "emperor.return_traitors=[jamis, caid]");
    assert_status(run, 2);
    assert_has(run.err, "`caid` is in two places");
}

/* No legal action leaves a position that cannot be read again. */
#include "support/run.h"

Test(result, a_number_past_its_range_is_an_error)
{
    const Run run =
        MENTAT("modules: [nexus-cards]\nfactions: {harkonnen: {traitors: [caid], traitors_due: 9}}\n",
               "judge", "-", "battle", "hark.leader=umman-kudu", "hark.dial=0", "emperor.leader=caid",
               "emperor.dial=1", "--pass", "--choose", "hark.traitor=call", "--choose",
               "emperor.nexus_card=use", "--set", "emperor.nexus_card=harkonnen");
    assert_status(run, 2);
    assert_has(run.err, "`factions.harkonnen.traitors_due` must be from 0 to 9, not 10");
}

Test(result, a_card_that_would_lie_in_two_places_cannot_be_returned)
{
    const Run run = MENTAT("modules: [nexus-cards]\n"
                           "factions: {tleilaxu: {face_dancers: [caid]}, emperor: {}, fremen: {}}\n"
                           "decks: {traitor: [bashar, stilgar]}\n",
                           "judge", "-", "play", "by=emperor", "nexus_card=harkonnen", "--choose",
                           "emperor.return_traitors=[jamis, caid]");
    assert_status(run, 1);
    assert_has(run.out, "cannot return a Traitor Card that lies elsewhere");
}

Test(result, a_faction_that_the_variant_lacks_gains_nothing)
{
    const Run run = MENTAT(NULL, "judge", "buy", "by=guild", "karama=guild", "modules=dune-for-three",
                           "--choose", "choam.kull_wahad=use", "--choose", "choam.nexus_card={card: shield}");
    assert_status(run, 2);
    assert_has(run.err, "`choam` is not a side");
}

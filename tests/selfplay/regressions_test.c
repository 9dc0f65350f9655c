/* Faults that random games brought to light, and that a case's `expect` cannot state. */
#include <string.h>

#include "input/reading.h"
#include "output/sentence.h"
#include "rules/judge.h"
#include "selfplay/checks/checks.h"

static void assert_assumes(const char *text, const char *words)
{
    const Case *proposal = case_of(text);
    Outcome outcome = {0};
    Text all = {0};
    judge(proposal, &proposal->readings, NULL, &outcome);
    for (size_t i = 0; i < outcome.assumption_count; i++)
        word_sentence(&outcome.assumptions[i].say, ALL_SEEING, &all);
    cr_expect(strstr(text_chars(&all), words), "`%s` is not among: %s", words, text_chars(&all));
    text_free(&all);
    outcome_free(&outcome);
}

Test(left_out, the_phase_is_named)
{
    assert_assumes(SHIPMENT, "It is the Shipment and Movement phase");
    assert_assumes("factions: {guild: {spice: 0}}\n"
                   "actions: [{do: charity, by: guild}, {do: collect}]\n",
                   "Collection phase");
    assert_assumes("board: {carthag: {forces: {richese: {no_field: 3}}}}\naction: {do: reveal-no-field}\n",
                   "The Battle phase has not yet begun");
    assert_assumes("action: {do: play, by: guild, card: amal}\n", "A phase is just beginning");
}

Test(left_out, a_faction_that_the_action_needs_is_named)
{
    assert_assumes("action: {do: play, by: guild, card: karama, cancels: atreides.bidding-prescience}\n",
                   "Atreides is in the game");
}

Test(left_out, a_deck_that_is_drawn_from_is_named)
{
    assert_assumes("action: {do: spice-blow, cards: [old-gap]}\n", "on top of the Spice Deck");
    assert_assumes("players: [guild, emperor]\nphase: charity\ndecks: {treachery_discard: [shield]}\n"
                   "action: {do: end-phase}\n",
                   "The Treachery Deck does not run out");
    assert_assumes("game: advanced\ndecks: {spice_discard: [old-gap]}\n"
                   "action: {do: play, by: guild, card: harvester}\n",
                   "the one on pile A");
    assert_assumes("modules: [ix-tleilaxu-cards]\ndecks: {spice: [old-gap]}\naction: {do: spice-blow}\n",
                   "The Sandtrout does not lie on top");
    assert_assumes(
        "modules: [nexus-cards]\nplayers: [guild, emperor, ecaz, choam]\nalliances: [[guild, emperor]]\n"
        "phase: spice-blow\nthis_phase: {done: true, nexus: true}\ndecks: {nexus: []}\nunanswered: pass\n"
        "action: {do: end-phase, choices: {ecaz.nexus_draw: draw, chance.nexus_card: fremen}}\n",
        "CHOAM holds none of the Nexus Cards that are shuffled");
}

Test(left_out, discards_that_are_reshuffled_are_named)
{
    assert_assumes("modules: [discoveries]\ngame: advanced\ndecks: {spice_discard_b: [old-gap]}\n"
                   "action: {do: spice-blow, cards: [old-gap]}\n",
                   "No Discovery card was among the discards");
}

Test(left_out, a_round_of_revivals_that_would_fix_the_price_is_named)
{
    assert_assumes("players: [guild, tleilaxu]\nleaders: {staban-tuek: {in_tanks: true}}\n"
                   "action: {do: revive, by: guild, leader: staban-tuek, price: 0}\n",
                   "leader revivals is open from an earlier turn");
    assert_assumes(
        "game: advanced\nplayers: [ecaz, guild]\nleaders: {duke-vidal: {in_tanks: true}}\n"
        "rulings: {ecaz-revival-karama: cancelable}\n"
        "action: {do: revive, by: ecaz, leader: duke-vidal, choices: {guild.karama: vidal.revival}}\n",
        "leader revivals is open from an earlier turn");
}

Test(left_out, a_card_that_would_excuse_the_move_is_named)
{
    assert_assumes("alliances: [[guild, emperor]]\n"
                   "board: {arrakeen: {forces: {guild: 2}}, carthag: {forces: {emperor: 2}}}\n"
                   "action: {do: move, by: guild, from: arrakeen, to: carthag, forces: 2}\n",
                   "holds no Hajr");
}

Test(left_out, a_nexus_card_that_is_claimed_in_vain_is_named)
{
    assert_assumes(
        "action: {do: ship, by: fremen, to: the-great-flat, forces: 1, choices: {fremen.nexus_card: use}}\n",
        "Nexus Card is not one that does anything");
}

Test(catalogue, no_action_lists_a_field_twice)
{
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        const ActionKindInfo *info = action_kind_info((ActionKind)kind);
        for (int i = 0; i < info->fields_count; i++)
            for (int k = 0; k < i; k++)
                cr_expect_neq(info->fields[i], info->fields[k]);
    }
}

Test(offers, forces_may_leave_a_no_field_that_cannot_move)
{
    const Case *proposal = case_of("modules: [homeworlds]\nfactions: {richese: {reserves: 2, tanks: 17}}\n"
                                   "board: {polar-sink: {forces: {richese: {regular: 1, no_field: 0}}}}\n");
    Offers offers = gather_offers(proposal, RICHESE, DO_MOVE);
    cr_expect_gt(offers.count, 0);
    for (size_t i = 0; i < offers.count; i++)
        cr_expect(group_equal(offers.items[i].terms.forces, regulars(1)));
    arena_free(&offers.arena);
}

Test(offers, a_face_dancer_is_offered_no_force_where_none_may_go)
{
    const Case *proposal =
        case_of("alliances: [[tleilaxu, bene-gesserit]]\nrulings: {placement-beside-ally: barred}\n"
                "factions: {tleilaxu: {face_dancers: [hasimir-fenring, chani, jamis]}}\n"
                "board: {hole-in-the-rock: {forces: {emperor: 3, guild: 1, bene-gesserit: {advisors: 1}}}}\n"
                "action: {do: battle, in: hole-in-the-rock,\n"
                "  plans: {emperor: {leader: hasimir-fenring}, guild: {leader: guild-rep}}}\n");
    Outcome outcome = {0};
    judge(proposal, &proposal->readings, NULL, &outcome);
    cr_assert_eq(outcome.pending.key.question, QUESTION_FACE_DANCER);
    for (size_t i = 0; i < outcome.pending.option_count; i++)
        cr_expect_eq(group_size(outcome.pending.options[i].answer.terms.forces), 0);
    outcome_free(&outcome);
}

static void assert_reads_back(const char *text)
{
    const Case *proposal = case_of(text);
    static Inspector inspector;
    cr_expect(check_wording(&inspector, proposal, proposal->actions), "%s",
              text_chars(&inspector.finding.what));
    inspector_free(&inspector);
}

Test(wording, each_sentence_of_an_answer_names_its_occasion)
{
    assert_reads_back("action: {do: battle, in: false-wall-south,\n"
                      "  plans: {guild: {leader: guild-rep}, harkonnen: {leader: umman-kudu}},\n"
                      "  choices: {guild.loss_sectors: {false-wall-south/4: 1},\n"
                      "            guild.loss_sectors.2: {false-wall-south/4: 4, false-wall-south/5: 1}}}\n");
}

Test(view, no_ruling_tells_that_a_silent_bidder_is_short)
{
    static Report report;
    report_judge(&report,
                 case_of("alliances: [[guild, emperor]]\nfactions: {guild: {spice: 1}, richese: {}}\n"
                         "this_phase: {auction: {lot: cache, style: silent, face_up: distrans, order: "
                         "[guild, emperor, richese]}}\n"
                         "action: {do: bid, by: guild, price: 3, ally_pays: 2}\n"));
    cr_assert(report_consultation(&report, RULING_SILENT_BID_ALLY));
    report_restrict(&report, (Viewer){true, NO_FACTION});
    cr_expect(!report_consultation(&report, RULING_SILENT_BID_ALLY));
    report_free(&report);
}

Test(wording, the_last_card_of_a_list_starts_no_action)
{
    assert_reads_back("action: {do: play, by: richese, card: karama, cancels: tleilaxu.gholas,\n"
                      "  choices: {richese.special_karama: {cards: [crysknife, juice-of-sapho]}}}\n");
}

Test(view, only_the_buyer_knows_that_its_karama_covered_an_overbid)
{
    static Report report;
    report_judge(&report, case_of("factions: {guild: {spice: 1, hand: [karama]}}\n"
                                  "action: {do: buy, by: guild, price: 5, karama: guild}\n"));
    cr_expect(outcome_cites(&report.outcome, RULE_CARD_KARAMA_OVERBID));
    report_restrict(&report, (Viewer){true, NO_FACTION});
    cr_expect(outcome_cites(&report.outcome, RULE_CARD_KARAMA_PURCHASE));
    cr_expect(!outcome_cites(&report.outcome, RULE_CARD_KARAMA_OVERBID));
    report_free(&report);
}

Test(view, no_second_reason_tells_that_an_ally_is_short_of_spice)
{
    static Report report;
    report_judge(&report, case_of("alliances: [[ecaz, tleilaxu]]\nfactions: {ecaz: {spice: 1}}\n"
                                  "leaders: {duke-vidal: tanks}\n"
                                  "action: {do: revive, by: ecaz, leader: duke-vidal}\n"));
    cr_assert_eq(report.outcome.violations.count, 2);
    report_restrict(&report, (Viewer){true, NO_FACTION});
    cr_assert_eq(report.outcome.violations.count, 1);
    cr_expect(say_cites(&report.outcome.violations.items[0].say, RULE_SECRECY_HOLDINGS));
    report_free(&report);
}

static void assert_refusal_is_private(const char *text, Faction viewer)
{
    static Report report;
    report_judge(&report, case_of(text));
    cr_assert_eq(report.outcome.verdict, VERDICT_ILLEGAL, "%s", text);
    report_restrict(&report, (Viewer){true, viewer});
    cr_expect(say_cites(&report.outcome.violations.items[0].say, RULE_SECRECY_HOLDINGS), "%s", text);
    report_free(&report);
}

Test(view, a_refusal_does_not_tell_of_cards_that_were_never_shown)
{
    assert_refusal_is_private("decks: {spice: [], spice_discard: [old-gap]}\n"
                              "action: {do: spice-blow, choices: {chance.spice_card: old-gap}}\n",
                              NO_FACTION);
    assert_refusal_is_private("game: advanced\nplayers: [fremen, guild]\ndecks: {spice: [old-gap]}\n"
                              "action: {do: spice-blow, choices: {fremen.worm: red-chasm}}\n",
                              FREMEN);
    assert_refusal_is_private(
        "this_phase: {row: [shield]}\naction: {do: buy, by: guild, price: 2, card: lasgun}\n", GUILD);
}

Test(view, a_refusal_does_not_tell_what_a_faction_holds)
{
    assert_refusal_is_private("modules: [dune-for-three]\nfactions: {harkonnen: {traitors: [jamis]}}\n"
                              "leaders: {stilgar: {held_by: harkonnen, at: red-chasm}}\n"
                              "board: {red-chasm: {forces: {guild: 1, harkonnen: 4}}}\n"
                              "action: {do: kanly, in: red-chasm, choices: {guild.duelist: guild-rep, "
                              "harkonnen.duelist: stilgar}}\n",
                              GUILD);
    assert_refusal_is_private("modules: [dune-for-three]\nfactions: {harkonnen: {traitors: [jamis]}}\n"
                              "leaders: {stilgar: {held_by: harkonnen, at: red-chasm}}\n"
                              "board: {red-chasm: {forces: {guild: 1, harkonnen: 4}}}\n"
                              "action: {do: battle, in: red-chasm, choices: {guild.duelist: guild-rep},\n"
                              "  plans: {guild: {leader: edric}, harkonnen: {dial: 1}}}\n",
                              GUILD);
    assert_refusal_is_private(
        "alliances: [[ecaz, richese]]\n"
        "board: {carthag: {ambassador: fremen}, old-gap/10: {forces: {richese: {no_field: 5}}}}\n"
        "action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger,\n"
        "  ecaz.beneficiary: richese, richese.relocate: {to: polar-sink, from: old-gap/10, forces: "
        "{no_field: 3}}}}\n",
        NO_FACTION);
    assert_refusal_is_private(
        "game: advanced\nfactions: {guild: {hand: [shield]}}\n"
        "action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {guild.special_karama: use}}\n",
        NO_FACTION);
    assert_refusal_is_private(
        "factions: {guild: {nexus_card: ecaz}}\n"
        "action: {do: ship, by: guild, to: carthag, forces: 1, choices: {guild.nexus_card: use}}\n",
        NO_FACTION);
    assert_refusal_is_private(
        "factions: {guild: {nexus_card: ecaz}}\nleaders: {staban-tuek: tanks}\n"
        "action: {do: revive, by: guild, leader: staban-tuek, choices: {guild.nexus_card: use}}\n",
        NO_FACTION);
    assert_refusal_is_private("factions: {guild: {spice: 1, hand: [karama]}, richese: {}}\n"
                              "this_phase: {auction: {lot: cache, style: once-around, face_up: distrans, "
                              "order: [guild, richese]}}\n"
                              "action: {do: bid, by: guild, price: 2}\n",
                              NO_FACTION);
    assert_refusal_is_private(
        "game: advanced\nturn: 2\nstorm: 9\nstorm_dialers: [bene-gesserit, choam]\nfactions: {harkonnen: "
        "{hand: []}}\n"
        "rulings: {karama-on-forced-flip: any-flip}\n"
        "board: {hagga-basin/12: {forces: {choam: 1}}, hagga-basin/13: {forces: {bene-gesserit: {advisors: "
        "1}}}}\n"
        "action: {do: storm, choices: {bene-gesserit.storm_dial: 1, choam.storm_dial: 1,\n"
        "  harkonnen.karama: bene-gesserit.advisors-alone}}\n",
        NO_FACTION);
    assert_refusal_is_private("factions: {tleilaxu: {face_dancers: [stilgar, chani, jamis]}}\n"
                              "action: {do: swap-face-dancer, leader: otheym}\n",
                              NO_FACTION);
}

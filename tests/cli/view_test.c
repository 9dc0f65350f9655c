#include "base/memory.h"
#include "mentat/mentat.h"
#include "support/cases.h"
#include "support/run.h"

#define ENTRY(spice, card, terror, choices)                                               \
    "storm: 4\norder: [moritani, ecaz, emperor]\n"                                        \
    "factions: {emperor: {spice: " spice ", hand: [" card "]}, ecaz: {}, moritani: {}}\n" \
    "board: {carthag: {ambassador: atreides, terror: [" terror "]}}\n"                    \
    "action: {do: ship, by: emperor, to: carthag, forces: 5, choices: {" choices "}}\n"

static void assert_alike(const char *one, const char *other, const char *viewer)
{
    static const char *const FORMATS[] = {"text", "brief", "markdown", "json", "yaml"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const Run a = MENTAT(one, "judge", "-", "--view", viewer, "--format", FORMATS[i]);
        const Run b = MENTAT(other, "judge", "-", "--view", viewer, "--format", FORMATS[i]);
        cr_assert_neq(a.status, 2, "%s", a.err);
        cr_assert_eq(a.status, b.status);
        cr_assert_str_eq(a.out, b.out);
    }
    static const char *const COMMANDS[][2] = {{"compare", "--json"},
                                              {"explore", "--json"},
                                              {"explore", "--format=text"},
                                              {"judge", "--svg"},
                                              {"show", "--json"}};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        cr_assert_str_eq(MENTAT(one, COMMANDS[i][0], COMMANDS[i][1], "-", "--view", viewer).out,
                         MENTAT(other, COMMANDS[i][0], COMMANDS[i][1], "-", "--view", viewer).out);
}

#define ONLOOKER_HOLDS(card)                                                               \
    "factions: {guild: {hand: [" card "]}, richese: {}}\ndecks: {treachery_discard: []}\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 1}\n"

Test(view, nothing_shows_that_someone_holds_the_semuta_drug)
{
    assert_alike(ONLOOKER_HOLDS("semuta-drug"), ONLOOKER_HOLDS("kulon"), "emperor");
}

#define ASSASSINATION(captive)                                                            \
    "game: advanced\nfactions: {moritani: {traitors: [lady-jessica]}, harkonnen: {}}\n"   \
    "leaders: {" captive ": {held_by: harkonnen}}\n"                                      \
    "board: {arrakeen: {forces: {atreides: 10, moritani: 6}}}\n"                          \
    "action: {do: battle, in: arrakeen, choices: {moritani.assassinate: lady-jessica},\n" \
    "  plans: {atreides: {leader: gurney-halleck, dial: 3}, moritani: {leader: vando-terboli}}}\n"

Test(view, an_assassin_does_not_learn_who_the_captive_is_from_a_ruling)
{
    assert_alike(ASSASSINATION("lady-jessica"), ASSASSINATION("duncan-idaho"), "moritani");
}

#define STOPPED_AMBASSADOR(spice)                                                            \
    "modules: [tech-tokens]\nphase: revival\nthis_phase: {tech_triggered: [axlotl-tanks]}\n" \
    "cancelled: [{rule: ecaz.ambassador.placement, faction: ecaz, until: turn}]\n"           \
    "factions: {ecaz: {spice: " spice ", tech: [axlotl-tanks]}}\n"                           \
    "action: {do: place-ambassador, by: ecaz, token: ecaz, in: arrakeen}\n"

#define WIN_WITH_HIGH_CALADAN(dancer)                                                \
    "modules: [homeworlds]\nunanswered: pass\n"                                      \
    "factions: {atreides: {reserves: 10}, tleilaxu: {face_dancers: [" dancer "]}}\n" \
    "board: {arrakeen: {forces: {atreides: 1, tleilaxu: 1}}}\n"                      \
    "action: {do: battle, in: arrakeen,\n"                                           \
    "  plans: {atreides: {leader: thufir-hawat, dial: 1}, tleilaxu: {leader: wykk}}}\n"

#define SEALED_WEAPON(weapon)                                                                            \
    "order: [atreides, bene-gesserit]\nrulings: {dual-card-partner: any-card}\n"                         \
    "action: {do: battle, in: arrakeen, plans: {bene-gesserit: {leader: alia, defense: weirding-way},\n" \
    "  atreides: {leader: gurney-halleck, weapon: " weapon ", defense: jubba-cloak}}}\n"

Test(view, which_rulings_are_named_does_not_turn_on_a_secret)
{
    assert_alike(STOPPED_AMBASSADOR("0"), STOPPED_AMBASSADOR("5"), "public");
    assert_alike(SEALED_WEAPON("chemistry"), SEALED_WEAPON("chaumas"), "bene-gesserit");
    assert_alike(WIN_WITH_HIGH_CALADAN("thufir-hawat"), WIN_WITH_HIGH_CALADAN("stilgar"), "public");
}

#define TWO_BATTLES(dancer)                                                                                 \
    "unanswered: pass\nfactions: {tleilaxu: {face_dancers: [" dancer "]}}\n"                                \
    "order: [atreides, guild, tleilaxu]\n"                                                                  \
    "board: {arrakeen: {forces: {atreides: 2, guild: 1}}, carthag: {forces: {atreides: 2, guild: 1}}}\n"    \
    "actions:\n"                                                                                            \
    "- {do: battle, in: arrakeen, plans: {atreides: {leader: thufir-hawat}, guild: {leader: guild-rep}}}\n" \
    "- {do: battle, in: carthag, plans: {atreides: {leader: lady-jessica}, guild: {leader: "                \
    "soo-soo-sook}}}\n"

Test(view, a_face_dancer_that_is_not_revealed_leaves_no_assumption_behind)
{
    assert_alike(TWO_BATTLES("thufir-hawat"), TWO_BATTLES("stilgar"), "public");
}

#define WAITING_TOKEN(face)                                                                                  \
    "game: advanced\nrulings: {terror-interrupts-turn: after-turn}\n"                                        \
    "board: {carthag: {terror: [" face "]}, arsunt/11: {forces: {ecaz: 1}}}\n"                               \
    "action: {do: move, by: ecaz, from: arsunt/11, to: carthag, forces: 1, choices: {guild.special_karama: " \
    "use}}\n"

Test(view, a_claim_does_not_find_out_the_face_of_a_token_that_waits)
{
    assert_alike(WAITING_TOKEN("sneak-attack"), WAITING_TOKEN("robbery"), "guild");
}

Test(view, secrets_do_not_show_while_a_question_is_open)
{
    assert_alike(ENTRY("12", "lasgun", "robbery", ""), ENTRY("7", "shield, kulon", "atomics", ""), "public");
    assert_alike(ENTRY("12", "lasgun", "robbery", ""), ENTRY("7", "shield", "atomics", ""), "ecaz");
}

Test(view, a_token_that_is_not_revealed_stays_hidden)
{
    assert_alike(ENTRY("12", "lasgun", "robbery",
                       "moritani.terror: pass, ecaz.ambassador: pass, moritani.robbery: spice"),
                 ENTRY("12", "lasgun", "atomics", "moritani.terror: pass, ecaz.ambassador: pass"), "emperor");
}

Test(view, a_hand_that_an_ambassador_shows_is_seen_by_ecaz_alone)
{
    const char *lasgun = ENTRY("12", "lasgun", "robbery", "moritani.terror: pass, ecaz.ambassador: trigger");
    assert_alike(lasgun, ENTRY("12", "shield", "robbery", "moritani.terror: pass, ecaz.ambassador: trigger"),
                 "moritani");
    assert_has(MENTAT(lasgun, "judge", "-", "--view", "ecaz", "--json").out, "Lasgun");
}

Test(view, a_faction_sees_its_own_secrets_and_options)
{
    const Run run = MENTAT(ROBBERY_CASE, "judge", "-", "--view", "moritani", "--json");
    json_t *verdict = run_json(&run, 0);
    assert_json(verdict, "position.board.carthag.terror", "[\"robbery\"]");
    assert_json(verdict, "position.factions.moritani.spice", "1");
    assert_json(verdict, "position.factions.harkonnen.spice", "(absent)");
    assert_has(json_text_at(verdict, "pending.options"), "reveal");
}

Test(view, the_public_position_is_valid_input)
{
    const Run public = MENTAT(ROBBERY_CASE, "judge", "-", "--pass", "--view", "public", "--json");
    assert_json(run_json(&public, 0), "position.board.carthag.terror", "[\"unknown\"]");
    assert_status(MENTAT(public.out, "judge", "-", "finish", "by=harkonnen"), 0);
}

Test(view, an_error_gives_its_place_and_does_not_quote_the_case)
{
    const Run run =
        MENTAT("factions: {emperor: {hand: [lasgn]}}\n", "judge", "-", "--view", "public", "--json");
    assert_status(run, 2);
    assert_lacks(run.out, "lasg");
    assert_lacks(run.err, "lasg");
    assert_has(run.err, ":1");
}

#define ROBBED_OF_A_CARD(hand)                                                            \
    "storm: 4\nfactions: {moritani: {hand: [" hand "]}}\ndecks: {treachery: [stunner]}\n" \
    "board: {carthag: {terror: [robbery]}}\n"                                             \
    "action: {do: ship, by: emperor, to: carthag, forces: 1,\n"                           \
    "         choices: {moritani.terror: reveal, moritani.robbery: card}}\n"

Test(view, a_secret_question_that_cannot_be_passed_is_not_named)
{
    const char *full = ROBBED_OF_A_CARD("lasgun, shield, snooper, kulon");
    assert_alike(full, ROBBED_OF_A_CARD("karama, hajr, baliset, chaumas"), "emperor");
    const Run run = MENTAT(full, "judge", "-", "--view", "emperor", "--json");
    assert_json(run_json(&run, 0), "pending.key", "null");
    assert_has(MENTAT(full, "judge", "-", "--view", "moritani").out, "--choose 'moritani.discard=[stunner]'");
}

#define BATTLE(traitor)                                                 \
    "factions: {atreides: {traitors: [" traitor "]}, harkonnen: {}}\n"  \
    "board: {carthag: {forces: {atreides: 4, harkonnen: 4}}}\n"         \
    "action: {do: battle, in: carthag, aggressor: atreides, plans: {\n" \
    "  atreides: {leader: duncan-idaho, dial: 1}, harkonnen: {leader: feyd-rautha, dial: 2}}}\n"

Test(view, no_winner_is_told_while_a_traitor_may_be_called)
{
    static const char *const VIEWERS[] = {"public", "harkonnen"};
    for (size_t i = 0; i < COUNT_OF(VIEWERS); i++) {
        const Run run = MENTAT(BATTLE("feyd-rautha"), "judge", "-", "--view", VIEWERS[i]);
        assert_status(run, 3);
        assert_lacks(run.out, "beats");
        assert_lacks(run.out, "raitor");
        assert_lacks(MENTAT(BATTLE("feyd-rautha"), "explore", "-", "--view", VIEWERS[i]).out, "beats");
        assert_lacks(MENTAT(BATTLE("feyd-rautha"), "compare", "-", "--view", VIEWERS[i]).out, "beats");
    }
    assert_has(MENTAT(BATTLE("feyd-rautha"), "judge", "-", "--view", "atreides").out,
               "atreides.traitor=call");
}

Test(view, a_traitor_that_was_not_called_does_not_show)
{
    assert_alike("unanswered: pass\n" BATTLE("feyd-rautha"), "unanswered: pass\n" BATTLE("duncan-idaho"),
                 "public");
}

Test(view, every_command_and_format_says_that_it_is_one)
{
    static const char *const CALLS[][3] = {
        {"judge", "--format=text", "As seen by the Guild"},
        {"judge", "--format=markdown", "As seen by the Guild"},
        {"judge", "--format=brief", "[view: guild]"},
        {"judge", "--format=yaml", "\nview: \"guild\"\n"},
        {"judge", "--json", "\"view\":\"guild\""},
        {"judge", "--svg", "As seen by the Guild"},
        {"show", "--format=text", "As seen by the Guild"},
        {"show", "--format=yaml", "view: \"guild\"\n"},
        {"show", "--json", "\"view\":\"guild\""},
        {"show", "--svg", "As seen by the Guild"},
        {"explore", "--format=text", "As seen by the Guild"},
        {"explore", "--json", "\"view\":\"guild\""},
        {"compare", "--format=text", "As seen by the Guild"},
        {"compare", "--json", "\"view\":\"guild\""},
    };
    const char *game = ONLOOKER_HOLDS("kulon");
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        assert_has(MENTAT(game, CALLS[i][0], "-", CALLS[i][1], "--view", "guild").out, CALLS[i][2]);
        assert_lacks(MENTAT(game, CALLS[i][0], "-", CALLS[i][1]).out, CALLS[i][2]);
    }
    assert_has(MENTAT(game, "options", "-", "by=guild", "--view", "public").out, "As seen by the public");
    assert_has(MENTAT(game, "options", "-", "by=guild", "--view", "public", "--json").out,
               "\"view\":\"public\"");
}

#define CAPTURE(fate, leader)                                                                         \
    "game: advanced\nleaders: {gurney-halleck: {deaths: 1}}\n"                                        \
    "action: {do: battle, aggressor: harkonnen, plans: {atreides: {leader: duncan-idaho, dial: 0},\n" \
    "  harkonnen: {leader: feyd-rautha, dial: 1}}, choices: {harkonnen.capture: " fate                \
    ", chance.leader: " leader "}}\n"

Test(view, only_harkonnen_and_the_loser_know_the_captive)
{
    assert_alike(CAPTURE("keep", "thufir"), CAPTURE("keep", "gurney"), "public");
    assert_alike(CAPTURE("kill", "thufir"), CAPTURE("kill", "gurney"), "emperor");
    const Run loser = MENTAT(CAPTURE("keep", "thufir"), "judge", "-", "--view", "atreides", "--json");
    assert_json(run_json(&loser, 0), "position.leaders.thufir-hawat.held_by", "\"harkonnen\"");
    const Run killed = MENTAT(CAPTURE("kill", "thufir"), "judge", "-", "--format", "yaml");
    assert_lacks(MENTAT(killed.out, "show", "-", "--view", "public").out, "Thufir");
    assert_has(MENTAT(killed.out, "show", "-", "--view", "harkonnen").out, "Thufir");
}

Test(view, everyone_sees_a_skilled_leader_captured)
{
    const char *text =
        "modules: [leader-skills]\ngame: advanced\nunanswered: pass\nleaders: {thufir: {skill: warmaster}}\n"
        "action: {do: battle, aggressor: harkonnen, plans: {atreides: {leader: duncan-idaho},\n"
        "  harkonnen: {leader: feyd-rautha}}, choices: {harkonnen.capture: keep, chance.leader: thufir}}\n";
    assert_has(MENTAT(text, "judge", "-", "--view", "public").out, "captures Thufir");
    const Run run = MENTAT(text, "judge", "-", "--view", "public", "--json");
    assert_json(run_json(&run, 0), "position.leaders.thufir-hawat.held_by", "\"harkonnen\"");
}

#define REVIVAL(captive)                                                            \
    "game: advanced\nleaders: {duncan: tanks, " captive ": {held_by: harkonnen}}\n" \
    "action: {do: revive, by: atreides, leader: duncan}\n"

Test(view, the_leaders_that_a_faction_still_has_do_not_single_out_the_captive)
{
    for (int json = 0; json < 2; json++) {
        const char *format = json ? "--json" : "--format=text";
        const Run thufir = MENTAT(REVIVAL("thufir"), "judge", "-", "--view", "public", format);
        assert_status(thufir, 1);
        cr_assert_str_eq(thufir.out, MENTAT(REVIVAL("gurney"), "judge", "-", "--view", "public", format).out);
    }
}

#define PLANS(plan, choices)                                                     \
    "action: {do: battle, aggressor: bg, plans: {bg: {leader: alia, dial: 2},\n" \
    "  emperor: {" plan "}}, choices: {" choices "}}\n"
#define VOICED(plan) PLANS(plan, "bg.voice: {must_not: poison-weapon}")

Test(view, a_refused_plan_is_known_to_its_maker_alone)
{
    const char *poison = VOICED("leader: bashar, dial: 3, weapon: chaumas");
    assert_alike(poison, VOICED("leader: caid, dial: 1, weapon: gom-jabbar"), "bg");
    assert_alike(poison, VOICED("leader: feyd, dial: 5"), "public");
    const Run own = MENTAT(poison, "judge", "-", "--view", "emperor");
    assert_status(own, 1);
    assert_has(own.out, "Chaumas");
    assert_lacks(own.out, "Alia");
}

Test(view, the_library_suggests_no_dial_for_a_plan_that_the_viewer_may_not_see)
{
    const char *game =
        "board: {carthag: {forces: {bg: 2, emperor: 2}}}\n" PLANS("leader: bashar, dial: 3", "");
    char *whole = NULL, *seen = NULL;
    cr_assert_eq(mentat_judge(game, strlen(game), NULL, &whole), MENTAT_ILLEGAL);
    cr_assert_eq(mentat_judge(game, strlen(game), &(MentatOptions){.view = "public"}, &seen), MENTAT_ILLEGAL);
    assert_has(whole, "\"suggestion\"");
    assert_lacks(seen, "dial");
    mentat_free(whole);
    mentat_free(seen);
}

Test(view, a_refused_claim_does_not_show_the_plans)
{
    assert_alike("factions: {bg: {traitors: [feyd]}}\n" PLANS("leader: bashar, dial: 3", "bg.traitor: call"),
                 "factions: {bg: {traitors: [feyd]}}\n" PLANS("leader: caid, dial: 1", "bg.traitor: call"),
                 "bg");
}

Test(view, nothing_is_explored_that_follows_from_a_sealed_plan)
{
    const char *bashar = PLANS("leader: bashar, dial: 3", "bg.residual_poison: use");
    assert_alike(bashar, PLANS("leader: caid, dial: 1, weapon: chaumas", "bg.residual_poison: use"), "bg");
    assert_has(MENTAT(bashar, "explore", "-", "--view", "bg").out, "waits for the plans");
}

#define REFUSED(action) \
    "phase: bidding\nfactions: {emperor: {hand: [kulon], spice: 2}}\naction: {" action "}\n"

#define SHIPS(spice) \
    "factions: {emperor: {spice: " spice "}}\naction: {do: ship, by: emperor, to: polar-sink, forces: 30}\n"

Test(view, a_shortfall_of_spice_is_not_told)
{
    assert_alike(SHIPS("1"), SHIPS("99"), "public");
}

Test(view, a_refused_card_or_secret_answer_is_not_named)
{
    assert_alike(REFUSED("do: play, by: emperor, card: hajr"), REFUSED("do: play, by: emperor, card: amal"),
                 "public");
    assert_alike("turn: 2\nstorm: 3\nstorm_dialers: [guild, emperor]\naction: {do: storm, choices: "
                 "{guild.storm_dial: 7, emperor.storm_dial: 1}}\n",
                 "turn: 2\nstorm: 3\nstorm_dialers: [guild, emperor]\naction: {do: storm, choices: "
                 "{guild.storm_dial: 9, emperor.storm_dial: 1}}\n",
                 "emperor");
}

static void assert_known_to(const char *position, const char *word, const char *knower, const char *other)
{
    assert_has(MENTAT(position, "show", "-", "--json", "--view", knower).out, word);
    const Run hidden = MENTAT(position, "show", "-", "--json", "--view", other);
    assert_status(hidden, 0);
    assert_lacks(hidden.out, word);
}

#define AUCTION(facts) "phase: bidding\nthis_phase: {auction: {" facts "}}\n"

Test(view, a_viewer_sees_all_that_it_may_know)
{
    assert_known_to(AUCTION("card: lasgun"), "lasgun", "atreides", "emperor");
    assert_known_to(AUCTION("card: lasgun, lot: black-market, prescience_stopped: true"), "lasgun", "richese",
                    "atreides");
    assert_known_to(AUCTION("card: lasgun") "modules: [homeworlds]\nboard: {caladan: {occupier: guild}}\n",
                    "lasgun", "guild", "public");
    assert_known_to(
        AUCTION("lot: cache, style: silent, sealed: [{by: ecaz, price: 3}, {by: guild, price: 17}]"), "17",
        "guild", "ecaz");
    assert_known_to("board: {meridian: {discovery: jacurutu-sietch}}\n", "jacurutu", "fremen", "guild");
    assert_has(
        MENTAT("factions: {richese: {last_no_field: 3}}\n", "show", "-", "--json", "--view", "public").out,
        "\"last_no_field\":3");
}

#define BOX(card)                                                                                 \
    "factions: {guild: {hand: [nullentropy-box]}}\ndecks: {treachery_discard: [lasgun, kulon]}\n" \
    "action: {do: play, by: guild, card: nullentropy-box, choices: {guild.take: " card "}}\n"

Test(view, a_card_taken_in_secret_is_not_missed_from_its_pile)
{
    assert_alike(BOX("lasgun"), BOX("kulon"), "public");
    assert_known_to("factions: {richese: {cache: [distrans], special_karama_used: true}}\n", "distrans",
                    "richese", "public");
}

Test(view, endings_that_differ_only_in_what_is_told_are_kept_apart)
{
    const Run run = MENTAT(
        "storm: 4\nboard: {carthag: {terror: [robbery]}}\n"
        "action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {moritani.terror: reveal}}\n",
        "explore", "-", "--view", "public", "--json");
    cr_assert_eq(json_array_size(json_at(run_json(&run, 0), "endings")), 2, "%s", run.out);
}

Test(view, the_size_of_a_hand_is_public_during_bidding_alone)
{
    const char *game =
        "factions: {guild: {hand: [lasgun, kulon]}}\naction: {do: bribe, by: guild, to: emperor, spice: 1}\n";
    const Run bidding = MENTAT(game, "judge", "-", "--set", "phase=bidding", "--view", "public", "--json");
    assert_json(run_json(&bidding, 0), "position.factions.guild.hand", "[\"unknown\",\"unknown\"]");
    const Run revival = MENTAT(game, "judge", "-", "--set", "phase=revival", "--view", "public", "--json");
    cr_assert_null(json_at(run_json(&revival, 0), "position.factions.guild.hand"));
}

#define MOVER_HOLDS(card)                                                                  \
    "alliances: [[guild, emperor]]\nfactions: {guild: {hand: [" card "]}}\n"               \
    "rulings: {hajr-ally-stopover: allowed}\n"                                             \
    "board: {false-wall-south/5: {forces: {guild: 2}}, carthag: {forces: {emperor: 1}}}\n" \
    "action: {do: move, by: guild, from: false-wall-south/5, to: carthag}\n"

Test(view, a_refused_move_to_an_ally_does_not_tell_who_holds_hajr)
{
    assert_alike(MOVER_HOLDS("hajr"), MOVER_HOLDS("kulon"), "public");
    assert_has(MENTAT(MOVER_HOLDS("kulon"), "judge", "-", "--view", "guild", "--json").out,
               "alliance.constraint");
}

#define NO_FIELD_WORTH(value)                                    \
    "board: {south-mesa/5: {forces: {richese: {no_field: " value \
    "}}}, south-mesa/6: {forces: {richese: 2}}}\n"               \
    "action: {do: move, by: richese, from: {south-mesa/5: {no_field: 0}, south-mesa/6: 2}, to: carthag}\n"

Test(view, a_refused_move_does_not_tell_whether_it_named_the_right_no_field)
{
    assert_alike(NO_FIELD_WORTH("0"), NO_FIELD_WORTH("5"), "public");
}

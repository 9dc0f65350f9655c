# The Storm phase, and the Spice Blow and Nexus.

columns:
  SpiceCard:
    - {id: territory, type: id, of: Territory}
    - {id: spice, type: number}
    - {id: discovery_blow, at: blow, type: id, of: Place}
    - {id: disputed_blow, type: id, of: Place}

fields:
  Position:
    - {id: storm_dialers, type: list, of: Faction, doc: "The two factions that last used the Battle Wheels, and so dial the storm."}
  PhaseFacts:
    - {id: stronghold_moved, type: flag, doc: "The Hidden Mobile Stronghold has made its move of the Storm phase."}
    - {id: first_blow_done, type: flag, advanced: true, doc: "The spice blow of pile A is over, and that of pile B is to come."}
    - {id: thumper, type: flag, doc: "A Thumper has brought the first worm of the coming spice blow."}
    - {id: summoned_worm, type: id, of: Territory, advanced: true, doc: "Where the Fremen summoned a worm with a Karama. Its Nexus comes after the last blow."}
    - {id: newly_allied, type: list, of: Faction, doc: "Factions that have allied in the Nexus that is open."}
    - {id: great_maker_waits, type: flag, doc: "The Great Maker has brought a Nexus, and has not been ridden."}
    - {id: great_maker_ridden, type: flag, doc: "The Great Maker was ridden ahead of the Nexus that is open."}
    - {id: earlier_nexus, type: flag, advanced: true, doc: "A Nexus was held before the latest spice blow."}
    - {id: riderless_worms, type: number, max: 9, doc: "Worms that appeared where no faction had forces, for the Fremen Nexus Card."}
    - {id: riderless_maker, type: flag, doc: "The same of the Great Maker."}
    - {id: harvesters, type: number, max: 3, doc: "How often Harvester has been played on the latest spice blow."}
    - {id: worm_placement_stopped, type: flag, advanced: true, doc: "A Karama has stopped the Fremen from placing a worm."}
  FactionFacts:
    - {id: storm_card, type: number, min: 1, max: 6, advanced: true, doc: "The Storm Card that the Fremen have seen and laid face down."}
    - {id: next_spice_card, type: id, of: SpiceCard, only: atreides, doc: "The top Spice Card, which Atreides have seen."}
  Decks:
    - {id: spice_set_aside, type: list, of: SpiceCard, repeats: true, doc: "Spice Cards ignored on the first turn, to be shuffled back."}
    - {id: sandtrout_waiting, type: flag, doc: "The Sandtrout is set aside, and will stop the next worm."}
    - {id: last_blow, type: id, of: Territory, doc: "The territory last turned onto the Spice discards, where they do not show it."}
    - {id: last_blow_b, type: id, of: Territory, advanced: true, doc: "The same for the second pile."}
    - {id: discovery_cards_used, type: list, of: SpiceCard, doc: "Discovery Spice Cards that were among the discards at a reshuffle."}
    - {id: nexus_deck, key: nexus, type: list, of: Faction, unknown: true, doc: "The Nexus Cards still to be drawn, in no order; the rest are held or discarded."}
  Terms:
    - {id: spice_cards, key: cards, type: list, of: SpiceCard, ordered: true, repeats: true, doc: "The Spice Cards turned, in order."}
    - {id: spice_card, type: id, of: SpiceCard, doc: "A Spice Card."}
    - {id: pile, type: id, of: SpicePile, doc: "Which of the Advanced game's two spice blows it is."}
    - {id: waypoints, key: via, type: list, of: Place, ordered: true, doc: "Places that the Hidden Mobile Stronghold crosses on the way, in order."}

phases:
  - {id: storm, ends: end_storm_phase}
  - {id: spice-blow, ends: end_spice_blow_phase}

actions:
  - {id: storm, judged_by: judge_storm}
  - {id: spice-blow, fields: [spice_cards, pile], judged_by: judge_spice_blow}
  - {id: ally, judged_by: judge_ally}
  - {id: break-alliance, judged_by: judge_break_alliance}
  - {id: move-stronghold, phase: storm, about: "Place or move the Hidden Mobile Stronghold.", fields: [by, to, waypoints], required: [by, to], judged_by: judge_move_stronghold}

plays:
  - {id: card.weather-control, card: weather-control, judged_by: play_weather_control}
  - {id: card.family-atomics, card: family-atomics, judged_by: play_family_atomics}
  - {id: card.thumper, card: thumper, judged_by: play_thumper}
  - {id: card.harvester, card: harvester, judged_by: play_harvester}
  - {id: fremen.special-karama, special_karama: fremen, judged_by: play_fremen_karama}
  - {id: ixians.special-karama, special_karama: ixians, judged_by: play_ixian_karama}
  - {id: nexus.fremen.cunning, judged_by: play_fremen_cunning}

questions:
  - {id: special_karama, fields: [in, to, waypoints]}
  - {id: storm_dial, about: "The number dialed for the storm.", rule: storm.movement, value: sectors, secret: true}
  - {id: table.storm_dials, about: "The sum of the two dials for the storm, where the dialers are not known.", rule: storm.movement, asked_of: table, value: sectors}
  - {id: table.storm, about: "The sector where the storm lies before it moves.", rule: storm.movement, asked_of: table, value: sector}
  - {id: chance.storm_card, about: "The Storm Card that moves this storm.", rule: storm.movement, asked_of: chance, value: sectors}
  - {id: chance.next_storm_card, about: "The Storm Card that the Fremen draw for the next storm.", rule: fremen.storm-foresight, asked_of: chance, value: sectors}
  - {id: weather_control, about: "The distance chosen with Weather Control, played on this storm.", rule: card.weather-control, value: sectors, words: [pass], claim: true, unraised: true}
  - {id: family_atomics, about: "Family Atomics, played once this storm's distance is known.", rule: card.family-atomics, words: [use, pass], claim: true, unraised: true}
  - {id: testing_station, about: "Whether the Ecological Testing Station changes the storm's move by 1 sector.", rule: discovery.ecological-testing-station, words: [longer, shorter, pass], claim: true}
  - {id: jubba_cloak, only: choam, about: "The territory in which Jubba Cloak saves CHOAM's forces from this storm.", rule: choam.jubba-cloak, value: in, words: [pass], claim: true, unraised: true}
  - {id: mobile_stronghold, only: ixians, about: "Where the Hidden Mobile Stronghold is first placed.", rule: ixians.mobile-stronghold.placement, value: to}
  - {id: stronghold_spice, only: ixians, about: "`pass` leaves the spice that the Hidden Mobile Stronghold would gather.", rule: ixians.mobile-stronghold.spice, words: [use, pass], unraised: true}
  - {id: chance.spice_card, about: "The Spice Card turned or foreseen.", rule: spice-blow.territory, asked_of: chance, value: spice_card}
  - {id: table.last_blow, about: "The territory last turned onto the discard pile, where a worm appears.", rule: spice-blow.shai-hulud, asked_of: table, value: in}
  - {id: harvester, about: "Harvester, played on this spice blow.", rule: card.harvester, words: [use, pass], claim: true, unraised: true}
  - {id: protect, only: fremen, about: "`pass` lets a worm devour the forces of the Fremen's ally.", rule: fremen.alliance-worms, words: [use, pass], unraised: true}
  - {id: worm, only: fremen, about: "Where the Fremen put a later worm of a spice blow.", rule: fremen.extra-worms, value: in, words: [pass], claim: true}
  - {id: riders, only: fremen, about: "The sand territory whose Fremen ride a worm by their Nexus Card.", rule: nexus.fremen.cunning, value: in}
  - {id: vote, about: "Whether the Great Maker brings a Nexus.", rule: discovery.great-maker-vote, words: [for, against]}
  - {id: great_maker, only: fremen, about: "The reserves that ride the Great Maker, and where to.", rule: discovery.great-maker-ride, fields: [to, forces], words: [pass], claim: true}
  - {id: nexus_draw, about: "Whether to draw a Nexus Card, in place of any that is held.", rule: nexus.draw, words: [draw, pass], claim: true}
  - {id: nexus_redraw, about: "Whether to exchange the faction's own Nexus Card, just drawn, for the next.", rule: nexus.redraw, words: [draw, pass], claim: true, secret: true}
  - {id: chance.nexus_card, about: "The Nexus Card drawn.", rule: nexus.deck, asked_of: chance, value: nexus_card}

phrases:
  parts:
    sectors: "sectors/sector/spaces/space/steps"
    turned: "[<is>] (drawn/flipped/revealed/turned [up/over] | comes/came/turns up | appears/appeared/shows [up])"
    blow: "[spice] blow/blows | spice card/cards"
  actions:
    storm: |
      example The storm moves 4 from sector 6; Harkonnen has 3 in Red Chasm
      say the storm moves [{sectors} sectors]
      caller
      hear storm (move~/advance~/travel~/roll~/sweep~/shift~/goes/go | <is> moving/moved | will move | move/movement :) [by/forward] [{sectors} [<sectors>]]
      hear storm [starts/<is>] [:] [in/at/on] [sector] {sector} [,/;] [and] (move~/advance~/+) [:/by] {sectors} [<sectors>] => storm=$sector
      hear [we] move~/advance~ storm [by] {sectors} [<sectors>]
      hear storm card [:/is/shows/of] [a] {sectors}
      hear* [it] (move~/advance~ | [is] about to move | will move) [:/by] {sectors} [<sectors>] &<end> => if storm, unless .by, unless $there
      hear* (it move~/advance~ [by] {sectors} [<sectors>] | move~/advance~ [by] {sectors} <sectors>) => if storm, unless .by
      hear* storm [dial/dials] (total~ [is/:] | dials are/total/: | <is>/gets dialed/dialled) {sectors} !(and/+)
      hear* [storm] dials [are/:/were] {n} and/+ {m} => if storm, .sectors=$n->plus
      hear* storm [:] [move~/goes/advance~] [from] [sector] {sector} to/> [sector] {n} => storm=$sector, .sectors=$n->ahead
      hear+ (from | starting at/in/from) [sector] {sector} => storm=$sector
      hear* storm move~/goes/advance~ to [sector] {n} from [sector] {sector} => storm=$sector, .sectors=$n->ahead
      hear+ [by] {sectors} <sectors> => unless .sectors
      hear+ (move~/distance) : {sectors}
      hear+ (what happens to | what about | hit~/catch~/cross~/reach~/sweep~ [over] | (pass~ | and passes) over/through | over/across) &({@not_number} | {@not_place})
      hear* storm (pass~/sweep~/roll~/go/goes) (over/through/across) &({@not_number} | {@not_place})
      hear* <is>/gets dialed/dialled [to move] {sectors} => if storm
      hear+ (move~ | [is] moving) {sectors} [<sectors>] => unless .sectors
      hear+ (die/survive | get killed/hit/wiped | [are] killed/safe/protected) [there] &(?/\$)
    spice-blow: |
      example Spice blow in Red Chasm, storm is in 7
      say the spice blow turns up {spice_cards...}
      say there is a spice blow
      caller
      say+ on pile {pile}
      hear* [a] <blow> [card] [:/\-/is/are/was] [lands/hits/occurs/comes [up]] [in/at/on/for] {spice_cards} [(,/then/and | followed by | , then | and then) {spice_cards}]... => maybe $there=$spice_cards->territory, .cards+=$spice_cards
      hear* <spice> (blows/appears/lands) (in/at/on) {spice_cards} => maybe $there=$spice_cards->territory, .cards+=$spice_cards
      hear* {spice_cards} [spice] blow => maybe $there=$spice_cards->territory, .cards+=$spice_cards
      hear* [a] spice blow !(phase/round)
      hear* {spice_cards} <turned> [in/during spice blow] => maybe $there=$spice_cards->territory, .cards+=$spice_cards
      hear* [we/i] (draw~/drew/flip~/turn~/reveal~/get/got/pull~ [up/over]) {spice_cards} [(,/then/and | followed by | , then | and then) {spice_cards}]... => maybe $there=$spice_cards->territory, .cards+=$spice_cards
      hear* ([a] <worm> [<turned> | surfaces/hits/attacks/strikes/eats] [in/at/on] {place}) => decks.spice_discard+=$place->territory, .cards+=shai-hulud
      hear* {n} (worms/sandworms | shai huluds) [<turned>] [in a row] => if $n=2, .cards+=shai-hulud|shai-hulud
      hear* [a] <worm> [card] &(,/then/followed/./;) => .cards+=shai-hulud
      hear* [a] <worm> [card] &(on/in turn/round) => .cards+=shai-hulud
      hear* [a] <worm> [<turned>] (after/following | on top of) [a] [blow in] {place} => decks.spice_discard+=$place->territory, .cards+=shai-hulud
      hear+ (followed by | then | [and] next [spice] [card/blow] [:/is/was] | new blow [is] [in/at]) {spice_cards} [<turned>] => if .cards
      hear+ (spice | new spice) (goes/lands/appears/blows) (to/in/on/at) {spice_cards} => if .cards
      hear+ (cards/card [drawn] :) {spice_cards...}
      hear* first [spice] card [:/is/was] {spice_cards} => .cards+=$spice_cards
      hear+ second [spice] [card/one] [:/is/was] {spice_cards} => $reply=.cards, if $reply->counted=1, .cards+=$spice_cards
      hear+ for/in/during/as [spice] blow
      hear+ [on] pile [:] {pile}
      hear+ (is there | does/do/will it/that/we (cause/trigger/start/have/get) | will there be | is it/that) a nexus &(?/\$)
    ally: |
      example Guild allies with Harkonnen
      say allies/ally with {with}
      hear (ally/allying [up] | form~/make~ [an] alliance | join~ [forces] | team~ up | enter~ an alliance) with/to {with}
      hear {who} and/+ {with} [want/try/agree/decide/wish to | would like to] (ally [with each other] | form~/make~ an alliance | become allies | team up)
      hear (become~ allies | partner~ [up] | side~) with {with}
      hear (offer~/propose~) (an alliance to {with} | {with} an alliance) [,] (and/who/which) [they/he/it] accept~/agree~ => if 0.do=ally
      hear* form~ [an] alliance [:/between] {who} and/+ {with} => .by=$who
    break-alliance: |
      example Atreides breaks the alliance with the Fremen
      say break~ the alliance [with {with}]
      hear (break~/broke/end~/leave~/dissolve~/quit~/cancel~/exit~/drop~ [off] | (want~/get~/pull~/back~) out of) [<their>/an] alliance [with {with}] => alliances.$who=$with
      hear break~/broke (with | up with) {with} => alliances.$who=$with
      hear (dump~/drop~/ditch~/leave~/abandon~) <their> ally [[,] {@with}] => alliances.$who=$with
      hear [<their>] alliance with {with} <is> broken/ended [off] by {who} => alliances.$who=$with
      hear break~ it [off] => if alliances.$who
    move-stronghold: |
      example Ixians move the Hidden Mobile Stronghold to Red Chasm
      say move~ the Hidden Mobile Stronghold to {to}
      hear (move~/place~/point~/put~) [<their>] (hms | [hidden] mobile stronghold) [from {spot}] <to>/<in> {to} => board.hidden-mobile-stronghold.within=$spot
      say+ by way of {waypoints...}
      hear+ via/through {waypoints...}
  questions:
    storm_dial: |
      say dial~ {sectors} for the storm
      hear dial~ [a] {sectors} => if .do=storm
      hear dial~ [a] {sectors} &(and/, {@not_faction} dial~ [a] {@not_number} for/on storm) => .do?=storm
      reply [dial~] {sectors}
    table.storm_dials: |
      say the storm dials come to {sectors}
    table.storm: |
      say the storm turns out to be in sector {sector}
    chance.storm_card: |
      say the Storm Card drawn is {sectors}
    chance.next_storm_card: |
      say the next Storm Card is {sectors}
    weather_control: |
      say use~ Weather Control for {sectors} sectors
      declines use Weather Control
      hear <uses> weather [control] [card] [on [this] storm] [,/:/for/at | [to/and] move~ [it/storm] [by]] {sectors} [<sectors>] => .do?=storm
      hear <uses> weather [control] [card] [,/;/:] [and/so] storm (move~/advance~/goes) [by] {sectors} [<sectors>] => .do?=storm
      hear <uses> weather [control] [to/and] (keep~/hold~/stop~ it/storm [in place | where it is] | not move it/storm) => 0, .do?=storm
    family_atomics: |
      power Family Atomics
      hear (detonate~ | set~ off | <uses>) [family] atomics [on shield wall | to destroy/blow [up] [shield] wall] => unless $who=moritani, use
    testing_station: |
      say lengthen~ the storm's move => longer
      say shorten~ the storm's move => shorter
      declines change the storm's move
    jubba_cloak: |
      say use~ Jubba Cloak in {in}
      declines use Jubba Cloak against the storm
      hear <uses> [a] jubba [cloak] [there] => if .do=storm, answer=$there
    mobile_stronghold: |
      say first place~ the Hidden Mobile Stronghold in {to}
    stronghold_spice: |
      say gather~ spice with the Hidden Mobile Stronghold => use
      declines gather spice with the Hidden Mobile Stronghold
    chance.spice_card: |
      say the Spice Card drawn is {spice_card}
    table.last_blow: |
      say the last blow turns out to be in {in}
    harvester: |
      power Harvester
      hear <uses> [a] harvester (on it | to double it/spice/blow) => use
    protect: |
      say protect~ the ally from the worm => use
      declines protect the ally from the worm
      hear protect~ (them/him | <their> ally) [from <worm>] => use
      hear <declines> protect (them/him | <their> ally) [from <worm>] => pass
    worm: |
      say put~ the extra worm in {in}
      declines place the extra worm
      hear (place~/put~/send~) [second/extra] <worm> <in>/<to> {in}
    riders: |
      say call~ riders from {in}
    vote: |
      say vote~ for a Nexus => for
      say vote~ against a Nexus => against
    great_maker: |
      say ride~ the Great Maker [with {forces}] [to {to}]
      declines ride the Great Maker
    nexus_draw: |
      say draw~ a Nexus Card => draw
      declines draw a Nexus Card
    nexus_redraw: |
      say exchange~ the Nexus Card => draw
      declines exchange the Nexus Card
    chance.nexus_card: |
      say the Nexus Card drawn is {nexus_card}
  facts:
    last_blow: |
      say the last blow was in {spice_card} => decks.spice_discard+=$spice_card
      hear (last/previous/prior [spice] blow/card/territory [card] | top [of] [spice] discard [pile]) [:/was/is] [in/at] {place} => decks.spice_discard+=$place->territory
      hear {place} [<is>] on top of [spice] discard [pile] => decks.spice_discard+=$place->territory
    worms: |
      say a worm is waiting in {via...} => this_phase.worms+=$via
    storm_dialers: |
      say {factions...} dial the storm => storm_dialers+=$factions

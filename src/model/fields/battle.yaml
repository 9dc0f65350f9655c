# Battles, and all that is used in or straight after one.

vocabularies:
  - {name: Attack, noun: kind of attack, ids: [projectile, poison, lasgun, poison-tooth, artillery, stone-burner, mirror]}
  - {name: Slot, noun: place in a Battle Plan, ids: [leader, weapon, defense]}
  - {name: Disclosure, noun: answer about traitors, ids: [some-traitor, no-traitor, unknown]}
  - {name: WinnerKeeps, noun: fate of a winner's card, ids: ["true", "false", if-unused]}

columns:
  Card:
    - {id: slots, type: id, of: Slot, list: true}
    - {id: attacks, type: id, of: Attack, list: true}
    - {id: stops, type: id, of: Attack, list: true}
    - {id: is_shield, type: flag}
    - {id: winner_keeps, type: id, of: WinnerKeeps}

fields:
  FactionFacts:
    - {id: called_traitors, type: list, of: Leader, doc: "Traitor Cards that the faction has shown by calling them."}
    - {id: revealed_face_dancers, type: list, of: Leader, only: tleilaxu, doc: "Face Dancers that lie face up until all three do."}
    - {id: kwisatz_haderach, type: record, of: KwisatzHaderach, only: atreides, advanced: true, aliases: [kh], doc: "The Kwisatz Haderach, if dead or used this turn."}
  KwisatzHaderach:
    - {id: in_tanks, type: flag, word: tanks, doc: "It is in the Tanks."}
    - {id: fought_in, type: id, of: Territory, doc: "Where it has fought this turn."}
  TurnFacts:
    - {id: banked, type: number, max: 99, unknown: true, doc: "How much of `spice_pending` its Spice Banker earned."}
    - {id: told, type: id, of: Disclosure, doc: "What the Ecaz Secret Ally told it in private about traitors among its leaders."}
    - {id: told_openly, type: id, of: Disclosure, doc: "The same, where the table has the answer given aloud."}
    - {id: arms_told, type: number, max: 15, unknown: true, doc: "How many weapons or defenses a faction has just disclosed to it through Low Tupile."}
  PhaseFacts:
    - {id: fights_first, type: id, of: Faction, doc: "Who fights its battles first in this phase by Juice of Sapho."}
    - {id: fights_last, type: id, of: Faction, doc: "Who fights its battles last in this phase by Juice of Sapho."}
  Plan:
    - {id: ally_pays, type: number, advanced: true, doc: "The part of `spice` that CHOAM pays as the ally."}
    - {id: forces, type: group, doc: "All the forces that the side has there, if the position puts it nowhere on the board."}
    - {id: banker_spice, type: number, doc: "Spice that a Spice Banker adds to its strength, apart from `spice`."}
    - {id: skill_hidden, type: flag, doc: "The skilled leader was taken behind the shield, though another is played."}
  Terms:
    - {id: must, type: id, of: Card, doc: "The kind of card that the Voice commands."}
    - {id: must_not, type: id, of: Card, doc: "The kind of card that the Voice forbids."}
    - {id: shown_leader, key: leader, type: id, of: Leader, unknown: true, doc: "The leader shown, or none."}
    - {id: shown_weapon, key: weapon, type: id, of: Card, unknown: true, prefer: [poison-weapon, projectile-weapon], doc: "The weapon shown, or none."}
    - {id: shown_defense, key: defense, type: id, of: Card, unknown: true, prefer: [poison-defense, projectile-defense], aliases: [defence], doc: "The defense shown, or none."}
    - {id: shown_dial, key: dial, type: halves, max: 99, unknown: true, doc: "The dial shown."}
    - {id: must_keep, key: keep, type: list, of: Card, repeats: true, doc: "Cards that the opponent must keep."}
    - {id: must_discard, key: discard, type: list, of: Card, repeats: true, doc: "Cards that the opponent must discard."}
    - {id: cyborgs, type: number, max: 20, unknown: true, doc: "A number of Cyborgs."}
    - {id: stronghold_card, type: id, of: StrongholdCard, doc: "A Stronghold Card."}

actions:
  - {id: battle, judged_by: judge_battle}
  - {id: play, fields: [in, with]}

plays:
  - {id: card.residual-poison, card: residual-poison, judged_by: play_residual_poison}
  - {id: nexus.ecaz.secret-ally, judged_by: play_ecaz_secret_ally}

phases:
  - {id: battle, begins: begin_battles, ends: end_battles}

questions:
  - {id: special_karama, fields: [faction, plans, must_keep, must_discard]}
  - {id: voice, about: "The Voice: a kind of card, or a special weapon or defense, that the opponent must or must not play.", rule: bene-gesserit.voice, fields: [must, must_not], words: [pass], claim: true, unraised: true}
  - {id: prescience, about: "Prescience: the part of the opposing plan asked for, or a map of that part to what was shown.", rule: atreides.prescience, fields: [shown_leader, shown_weapon, shown_defense, shown_dial], words: [leader, weapon, defense, dial, pass], claim: true, unraised: true}
  - {id: traitor, about: "Whether to call the opposing leader as a traitor. It is not raised while the faction's traitors are unknown.", rule: battle.traitor, words: [call, pass], claim: true, secret: true}
  - {id: loss_sectors, about: "The sectors that forces are taken from after a battle, as a map of place to group; `pass` takes them in sector order, those on spice last.", rule: battle.choosing-losses, value: from, words: [pass]}
  - {id: capture, only: harkonnen, about: "What becomes of a leader captured after a win; `draw` looks at the leader first and asks again.", rule: harkonnen.capture, words: [keep, kill, draw, pass], claim: true}
  - {id: assassinate, only: moritani, about: "The leader whose Traitor Card Moritani shows after a defeat.", rule: moritani.assassinate, value: leader, words: [pass], claim: true, secret: true}
  - {id: keep, about: "The card that a loser keeps, as Moritani's ally or by the Moritani Nexus Card.", rule: moritani.alliance, value: card, words: [pass], claim: true}
  - {id: face_dancer, only: tleilaxu, about: "Reveal a Face Dancer, and put in `forces` from reserves or `from` the board, in the sector `to`. It is not raised while the Face Dancers are unknown.", rule: tleilaxu.face-dancers, fields: [forces, from, to], words: [pass], claim: true, secret: true}
  - {id: exchange, only: ixians, about: "How many Cyborgs lost in a win are saved by giving up as many Suboids.", rule: ixians.suboid-exchange, value: cyborgs, words: [pass], claim: true}
  - {id: poison_tooth, about: "Whether to use a Poison Tooth, once the plans are revealed.", rule: card.poison-tooth, words: [use, pass], claim: true}
  - {id: stone_burner, about: "Whether a Stone Burner kills both leaders or only leaves them out of the count.", rule: card.stone-burner, words: [kill, spare]}
  - {id: portable_snooper, about: "A Portable Snooper added after the plans are revealed.", rule: card.portable-snooper, words: [use, pass], claim: true, unraised: true}
  - {id: residual_poison, about: "Residual Poison played on the opponent before leaders are chosen.", rule: card.residual-poison, words: [use, pass], claim: true, unraised: true}
  - {id: aggressor, about: "Juice of Sapho played to be the aggressor of this battle.", rule: card.juice-of-sapho, words: [use, pass], claim: true, unraised: true}
  - {id: reinforcements, about: "The 3 reserves lost to Reinforcements; `pass` gives up ordinary forces first.", rule: card.reinforcements, value: forces, words: [pass]}
  - {id: audit, only: choam, about: "Whether the Auditor audits the opponent's hand.", rule: choam.audit, words: [use, pass], claim: true}
  - {id: audit_fee, about: "Whether to pay CHOAM to call off an audit.", rule: choam.audit, words: [pay, pass], claim: true}
  - {id: borrow, about: "The Stronghold Card whose advantage the Hidden Mobile Stronghold's card borrows.", rule: stronghold-cards.hidden-mobile-stronghold, value: stronghold_card, words: [pass], claim: true}
  - {id: caladan, only: atreides, about: "Whether High Caladan sends a force to a battle just won.", rule: homeworld.caladan.high, words: [use, pass], claim: true}
  - {id: mentat, about: "The weapon that a Mentat asks the opponent about.", rule: skill.mentat, value: card, words: [pass], claim: true, unraised: true}
  - {id: diplomat, about: "Whether a Diplomat's Worthless Card copies the opposing defense.", rule: skill.diplomat, words: [use, pass], claim: true}
  - {id: retreat, about: "Where a beaten Diplomat's undialed forces go, and how many.", rule: skill.diplomat, fields: [to, forces], words: [pass], claim: true}
  - {id: plunder, about: "`pass` forgoes the spice that a Smuggler takes from a battlefield.", rule: skill.smuggler, words: [use, pass], unraised: true}
  - {id: planetologist, about: "`pass` plays Reinforcements or Harass & Withdraw in a Planetologist's weapon place for its own effect, and forgoes the 2 strength.", rule: skill.planetologist, words: [use, pass], unraised: true}
  - {id: spice_pile, about: "The sector whose spice a Smuggler or a Sandmaster acts on, where the table lets the owner choose.", rule: skill.smuggler, value: in}
  - {id: salusa, only: emperor, about: "Which forces sent back to reserves go to Salusa Secundus, where the table lets the Emperor choose.", rule: homeworld.emperor-advanced, value: forces}
  - {id: rescue, about: "The lost forces that a Suk Graduate saves, where there is a choice or it saves fewer than it could.", rule: skill.suk-graduate, value: forces}
  - {id: rescue_stays, about: "Which of the forces saved by a Suk Graduate stays in the territory.", rule: skill.suk-graduate, value: forces}
  - {id: rihani, about: "Whether a victorious Rihani Decipherer draws two Traitor Cards.", rule: skill.rihani-decipherer, words: [use, pass], claim: true}
  - {id: rihani_keep, about: "Which of the two Traitor Cards a Rihani Decipherer keeps.", rule: skill.rihani-decipherer, value: leader, words: [pass], secret: true}
  - {id: rihani_return, about: "The Traitor Card that a Rihani Decipherer gives up for it.", rule: skill.rihani-decipherer, value: leader, secret: true}

phrases:
  parts:
    plays: >-
      play~/use~/field~/pick~/choose~/chose/select~/commit~/reveal~/show~/bring~/add~/wield~/fire~/carry/carries/carrying
      | send~/sent/throw~/threw/put~ [in/down/up] | (go/goes/went/going/come~/came [in/out] | lead~/led/fight~/defend~/counter~/respond~/answer~/reply/replies [it/back]) with
      | win~/won/lose~/lost [battle/fight] with | run~/slam~/drop~/lay~/bring~ [down/out/in] | <is> protected/defended/backed by
      | protected/defended/backed/equipped by/with | behind/under/want~ &({@leader} | him/her) | went/goes/go &{@leader} | opt~ for| pack~
      | (come~/came/go/goes/went at | shoot~/shot/stab~/strike~) him/her/them with
      | shoot~/shot/swing~/brandish~/wear~/equip~ | <is> wearing/carrying/wielding/packing | hide~ behind
      | <is> led by | led by | [<is>] armed/equipped with | with/w
    attacks: "attack~/invade~/atk/atks/attk/attks/assault~/hit/hits/challenge~ | (wins/win/takes/take/gets/get) tie/ties [as aggressor/attacker] &<end> | <is> [an] aggressor/attacker | as aggressor/attacker | , aggressor/attacker &, | \\( aggressor/attacker/attacking/att/agg \\)"
    versus: "vs/v/versus/against/fight~/battle~/face~/meet~ | <is> fighting/battling/facing | fight~ against/with"
    dials: "dial~/dialled/dialling/wheel~/d | [a] [<their>] dial/wheel [number] of/is/at | set~ [<their>] dial/wheel to/at | commit~"
    each: "(^ | ^and/but/if | they/we) both/each [of them/us | sides/side/players/player]"
    weapon: "weapon/weapons/wep/wpn/weap/offense/offence"
    defense: "defense/defence/defenses/defences/def"
    part: "leader {reply=leader} | <weapon> {reply=weapon} | <defense> {reply=defense} | dial/number/wheel [dialed] {reply=dial}"
    voices: "voice~/command~/order~/force~/tell~/told | use~/play~ [<their>] voice [on/against] | use~ voice to force/command/make/tell/order | make~ | demand~/require~ | voice &:"
    voiced: "[<voices>] [{other}] [:/,] [to command/force/make/tell {not_faction}] [:/,] [you]"
    calls: "call~/reveal~/declare~/play~/claim~/show~/announce~ [a | <their>] traitor/treachery [card]"
  actions:
    battle: |
      example Hark attacks with Feyd, dial 3, lasgun; Atreides has Duncan, dial 7 and a shield
      say battle [in {in}]
      hear* [a/this] battle/fight/combat [:] [is fought] [in/at/for/over/of] {in} => $place=$in
      hear* {in} battle/fight !({@not_faction}/with) => $place=$in
      hear* [in] [a/this] battle/combat [plan/plans] !(phase/round)
      hear* ([we are | were | they are | theyre] fighting/battling | we/they fight) [in/at/for/over {in}] => maybe $place=$in
      hear* [there is | theres] a battle/fight [in/at/for/over {in}] => maybe $place=$in
      hear* (isnt/arent | is/are not | not) aggressor/attacker [,/;/\- {other} is/are] => ~defender=$who, needs .plans.$who, .aggressor=$other
      hear* (start~/initiate~ battle/fight/it | <is> on attack/offensive) => .aggressor=$who
      hear* <each> (<plays> | <has>) {weapon} => if $weapon->slots=weapon, unless $weapon->category=worthless, ~weapon=$weapon
      hear* <each> (<plays> | <has>) {defense} => if $defense->slots=defense, unless $defense->category=worthless, ~defense=$defense
      hear* <each> <plays> {leader} => if $leader=cheap-hero, ~leader=$leader
      hear* ((neither [side/player/one | of them/us] | nobody | no one) <plays>/<has> [a/an/any] {@not_card} | no {@not_card} [on/for/from] either side) => never .plans.->others.weapon=$not_card, never .plans.->others.defense=$not_card
      hear* (neither [side/player/one | of them/us] | nobody | no one) <plays>/<has> [a/any] <weapon> => ~weapon=none
      hear* (neither [side/player/one | of them/us] | nobody | no one) <plays>/<has> [a/any] <defense> => ~defense=none
      hear* (neither [side/player] | nobody | no one) (<plays>/<has>) (any cards | cards | anything [else] | a card | [a/any] weapon/weapons or [a] defense/defenses) => ~weapon=none, ~defense=none
      hear* no cards [played] ([on/for/from] either side | [at] all &<end>) => ~weapon=none, ~defense=none
      last => $card=~weapon, .plans.->sides.weapon=$card
      last => $card=~defense, .plans.->sides.defense=$card
      last => $leader=~leader, .plans.->sides.leader=$leader
      last => if ~both_call, .choices.->sides:traitor=call
      last => if ~loyal, .choices.->sides:traitor=pass
      last => $leader=~turned, $who=$leader->faction->foe, .choices.$who:traitor=call
      hear+ between {other} and {faction} => needs .plans.$other, needs .plans.$faction
      hear* battle/fight [:] [between] {other} and/vs/v/versus {faction} => needs .plans.$other, needs .plans.$faction
      caller
      say* attack~ => .aggressor=$who
      hear <attacks> [{other}] [<in> {in}] => unless .plans.$who.leader, .aggressor=$who, needs .plans.$other, maybe $place=$in
      hear* <attacks> [{other}] [<in> {in}] => .aggressor=$who, needs .plans.$other, maybe $place=$in
      hear* attack~ {in} => .aggressor=$who, $place=$in
      hear* (aggressor/attacker/attacking/atk [:/is/\-/was]) {who} => .aggressor=$who
      hear* [<is>] attacked by {other} => .aggressor=$other, needs .plans.$who, $who=$other
      hear* defender/defending/def [:/is/\-/was] {who} => needs .plans.$who, ~defender=$who
      hear* (defend~ | <is> defender | as defender | \( defender/defending \)) [<in>] [{in}] => needs .plans.$who, ~defender=$who
      hear* defend~ [[<in>] {in}] against/from {other} [<in> {in}] &(with/using/<end>) => needs .plans.$who, needs .plans.$other, ~defender=$who, maybe $place=$in
      hear* {who} and/+ {other} both/each <dials> {dial} => .plans.$who.dial=$dial, .plans.$other.dial=$dial, $who=
      hear* {who} and/+ {other} both/each <plays>/<has> {weapon} => if $weapon->slots=weapon, unless $weapon->category=worthless, .plans.$who.weapon=$weapon, .plans.$other.weapon=$weapon, $who=
      hear* {who} and/+ {other} both/each <plays>/<has> {defense} => if $defense->slots=defense, unless $defense->category=worthless, .plans.$who.defense=$defense, .plans.$other.defense=$defense, $who=
      hear* does/will/would/did {leader} survive/die/live ? &(he/she) => $who=$leader->faction, .plans.$who.leader=$leader, $they=$who
      hear+ win~/won/lose~/lost [battle/fight] &(and/,) => if .plans.$who.dial, if .plans.$who->foe.dial
      hear+ [<plays> | <has>] neither [a] {@not_card} nor [a] {@not_card} => never .plans.$who.weapon=$not_card, never .plans.$who.defense=$not_card
      hear+ <dials> &(<elites> | <regulars> and/+ <elites> <end> | {@not_number} suboid/suboids) => doubt names forces, and the dial is their strength; give the number on the wheel, as in `dial 5, loses 2 cyborgs and 2 suboids`
      hear* {who} <versus> {other} &(,/./;/:/\-/\)/in/at/for/?) => needs .plans.$who, needs .plans.$other, $who=
      hear* {who} and {other} [are] fight~/battle~ => needs .plans.$who, needs .plans.$other, $who=
      hear* (fight~/battle~/face~ [against] | take~ on) {other} [<in> {in}] &(with/using) => needs .plans.$who, needs .plans.$other, maybe $place=$in
      hear+ {weapon} on/at/against {leader} => if $weapon->slots=weapon, if .plans.$who.leader, unless $leader->faction=$who, .plans.$who.weapon=$weapon, $who=$leader->faction, .plans.$who.leader=$leader
      hear* (vs/v/versus/against) !([a/an] {@not_card}) => $main=
      hear+ (vs/v/versus/against) &([a/an] {@not_card}) => $main=, $who=$who->foe
      hear+ (vs/v/versus/against) {weapon} [and/+/, {defense}] (and/+/,/from/with | []) {leader} => if $weapon->slots=weapon, maybe if $defense->slots=defense, unless $leader->faction=$who, $main=, $who=$leader->faction, .plans.$who.leader=$leader, .plans.$who.weapon=$weapon, .plans.$who.defense=$defense
      hear* (vs/v/versus/against) {other} &: => needs .plans.$other, if $who, unless .plans.$who.leader, unless .plans.$who.dial, $who=
      hear+ to &({@leader} | {@not_faction} {@leader}) => if .plans.$who
      hear* leaders [:/are/were] {leader} and/vs/v {ward} => .plans.$leader->faction.leader=$leader, .plans.$ward->faction.leader=$ward
      hear+ none/nothing &(<end> | \/) => if .plans.$who.leader, if .plans.$who.dial
      hear+ [<is>] (unpaid | not supported | no <spice> needed) => .plans.$who.spice=0
      hear* (fight~/battle~/face~/meet~/engage~/beat~/defeat~ [against/with] | lose~/lost to | [<is>] up against | take~ on | <is> in [a] battle with) {who} => needs .plans.$who
      hear* (face~/meet~/beat~/defeat~/fight~ | lose~/lost to) &{@leader} => $main=
      hear* {leader} (stab~/stabbed/shoot~/shot/poison~/strike~/hit~) {ward} with {weapon} => if $weapon->slots=weapon, .plans.$leader->faction.leader=$leader, .plans.$ward->faction.leader=$ward, .plans.$leader->faction.weapon=$weapon, $who=
      hear+ then &(<plays> | <dials>) => if .choices, unless .plans.$who.dial
      hear* ({weapon} | {defense}) <is> played/used by {who} => maybe if $weapon->slots=weapon, maybe if $defense->slots=defense, unless $weapon->category=worthless, unless $defense->category=worthless, .plans.$who.weapon=$weapon, .plans.$who.defense=$defense
      hear* {leader} <is> played/used/fielded/chosen by {who} => .plans.$who.leader=$leader
      hear* {dial} <is> dialed/dialled by {who} => .plans.$who.dial=$dial
      hear+ [<plays> | <has>] neither [a] <defense> nor [a] <weapon> => .plans.$who.weapon=none, .plans.$who.defense=none
      hear+ (empty handed | bare handed | barehanded | with nothing) &<end> => if .plans.$who.leader, .plans.$who.weapon=none, .plans.$who.defense=none
      hear+ (territory/location/where :) {in} => $place=$in
      hear+ [battle] plan [is]
      hear+ in [<their>] [battle] plan
      hear* lead~ [battle/fight] => needs .plans.$who
      say* play~ {leader} => .plans.$who.leader=$leader
      hear* <has> {leader} => if $leader=duke-vidal, leaders.$leader.held_by=$who, .plans.$who.leader?=$leader
      hear* [<plays> | <has> | leader [:/is]] {leader} [as [<their>] leader | leads/leading] => if $leader->faction=$who, .plans.$who.leader=$leader
      hear* [<plays> | <has> | leader [:/is]] {leader} [as [<their>] leader] => unless $leader->faction, .plans.$who.leader=$leader
      hear* [<plays> | <has> | leader [:/is]] {leader} [as [<their>] leader] => if leaders.$leader.held_by=$who, .plans.$who.leader=$leader
      hear* {who} (<plays> | :/\-/> | [:/;/\-/,] leader [:/is] | []) {leader} [as [<their>] leader] => .plans.$who.leader=$leader
      hear* (<plays> | leader [:/is] | []) {leader} => if $leader=duke-vidal, if $who, .plans.$who.leader=$leader
      hear* [<plays> | <has>] [a | <their>] (captured/captive {leader} | {leader} [,] [\(] [a] captured/captive [\)]) => .plans.$who.leader=$leader, leaders.$leader.held_by=$who
      hear* {leader} [leads/leading] => unless .plans.$leader->faction.leader, $who=$leader->faction, .plans.$who.leader=$leader
      hear* i/we <plays> {leader} => unless $me, $me=$leader->faction, $who=$me, .plans.$who.leader=$leader
      hear* i/we attack~ with {leader} => unless $me, $me=$leader->faction, $who=$me, .aggressor=$who, .plans.$who.leader=$leader
      hear* i/we <dials> {dial} with/behind {leader} => unless $me, $me=$leader->faction, $who=$me, .plans.$who.leader=$leader, .plans.$who.dial=$dial
      hear+ he/she/they <dials> {dial} with/behind {leader} => if $me, unless $leader->faction=$me, $who=$leader->faction, .plans.$who.leader=$leader, .plans.$who.dial=$dial
      hear+ (match~ [dial/it/that] | <dials> same [number/amount]) => $dial=.plans.$who->foe.dial, .plans.$who.dial=$dial
      hear+ as a bluff => if .plans.$who
      hear+ he/she/they <plays>/<has> {leader} => if $me, unless $leader->faction=$me, $who=$leader->faction, .plans.$who.leader=$leader
      hear* {leader} {reply=$him} &(dial~/has/uses/plays/with) => if .plans.$leader->faction.leader=$leader, $who=$leader->faction
      hear* {dial} [,/+/and/with] {leader} => if $leader->faction=$who, unless .plans.$who.dial, .plans.$who.dial=$dial, .plans.$who.leader=$leader, ~bare.$who=yes
      hear* [<plays> | <has>] (no leader | without [a] leader | leader : none) => unless .plans.$who.leader, .plans.$who.leader=none
      say* dial~ {dial} => .plans.$who.dial=$dial, unless ~bare.$who
      hear* (<dials> | (<unit>/strength) dialed/dialled) [:] [a] {dial} [{@whose}] [<unit>/strength] => unless ~bare.$who, .plans.$who.dial=$dial
      hear* [<plays> | <has>] [a] {dial} [<unit>] (dial/dialed/dialled | on dial/wheel) !({n}/:) => .plans.$who.dial=$dial
      hear* <plays>/<has> [a] dial [of] {dial} => unless ~bare.$who, .plans.$who.dial=$dial
      hear* (<dials> (nothing/none | no <unit>) | no dial &<end>) => .plans.$who.dial=0
      hear+ <dials> {dial} {@other} [<unit>] => if alliances.ecaz=$other, if $who=ecaz, .plans.$who.dial=$dial
      hear* {dial} for {who} => if .plans.$who.leader, .plans.$who.dial=$dial
      hear+ for {who} &(<end> | with) => if .plans.$who
      hear* <dials> all [of] [<their>] {dial} [<unit>] => .plans.$who.dial=$dial
      hear+ <dials> {dial} of them => .plans.$who.dial=$dial
      hear+ <dials> {dial} (of | out of) [<their>] {forces} <scene> => .plans.$who.dial=$dial, board.$spot.forces.$who=$forces
      hear+ [at/for] [a] {dial} !(<spice> !: | <unit>/*/<special>/there) => if .plans.$who, unless .plans.$who.dial, .plans.$who.dial=$dial, ~bare.$who=yes
      hear+ {who} [:] {dial} &<end> => if .plans.$who->foe.dial, unless .plans.$who, unless $place, unless .plans.$who->foe.leader, .plans.$who.dial=$dial
      hear+ {n} !(<unit>/<spice>/<special>/*/+/<in>/there) => if .plans.$who.dial, unless .plans.$who.dial=$n, if ~bare.$who, doubt could be a second dial or the spice; write `dial 4, 3 spice`
      hear+ {n} &<end> => if ~bare.$who, doubt could be a second dial or the spice; write `dial 4, 3 spice`
      say+ with {spice} spice => .plans.$who.spice=$spice
      hear* pay~/paid/spend~/spent {spice} [<spice>] (on/for | to support) [a] dial [of] {dial} => .plans.$who.spice=$spice, .plans.$who.dial=$dial
      hear* pay~/paid/spend~/spent/use~ {spice} (<spice> | of it/that/them) (on/for | to support/back) [a | <their>] dial [of] {dial} => .plans.$who.spice=$spice, .plans.$who.dial=$dial
      hear+ pay~/paid/spend~/spent/use~ {spice} of it/that [in/for/as support | on [<their>] dial | to support [it/them/dial]] => if factions.$who.spice, .plans.$who.spice=$spice
      hear+ (dump~/ditch~/toss~/burn~/waste~ | get~ rid of) {weapon} as/for [a | <their>] <weapon> => .plans.$who.weapon=$weapon
      hear+ (dump~/ditch~/toss~/burn~/waste~ | get~ rid of) {defense} as/for [a | <their>] <defense> => .plans.$who.defense=$defense
      hear* {weapon} (<is> [with/on] | belongs to) {leader} &<end> => if $weapon->slots=weapon, unless $weapon->category=worthless, .plans.$leader->faction.leader=$leader, .plans.$leader->faction.weapon=$weapon, $who=
      hear* {defense} (<is> [with/on] | belongs to) {leader} &<end> => if $defense->slots=defense, unless $defense->category=worthless, .plans.$leader->faction.leader=$leader, .plans.$leader->faction.defense=$defense, $who=
      hear+ {weapon} (<is> | belongs to | [comes] from) {who} &<end> => if $weapon->slots=weapon, unless $weapon->category=worthless, .plans.$who.weapon=$weapon
      hear+ {defense} (<is> | belongs to | [comes] from) {who} &<end> => if $defense->slots=defense, unless $defense->category=worthless, .plans.$who.defense=$defense
      hear+ [pay~/paid/spend~/spent/add~/use~/commit~ | support~/back~ [it/them] with/by | for] {spice} <spice> [support/paid/spent | in/for/of/as support | to support [it/them]] !(<in> {@not_place}/there | <on_hand>) => .plans.$who.spice=$spice
      hear+ (<spice> [support/paid/spent] | support) [:] {spice} => .plans.$who.spice=$spice
      hear+ (pay~/paid/spend~/spent | support~/back~ [it/them] with/by) {spice} &<end> => .plans.$who.spice=$spice
      hear+ ([pay~/spend~] no | without [any/paying/spending]) <spice> [support] => .plans.$who.spice=0
      hear+ unsupported/unspiced => .plans.$who.spice=0
      hear* support~ [a] dial of {dial} => .plans.$who.dial=$dial
      say+ , the ally paying {ally_pays} of it => .plans.$who.ally_pays=$ally_pays
      say* use~ {weapon} as the weapon => .plans.$who.weapon=$weapon
      say* use~ {defense} as the defense => .plans.$who.defense=$defense
      hear* [<plays> | <has>] {weapon} (as/for [a | <their>] <weapon> | in <weapon> slot | \( <weapon> \)) => .plans.$who.weapon=$weapon
      hear* [<plays> | <has>] {defense} (as/for [a | <their>] <defense> | in <defense> slot | \( <defense> \)) => .plans.$who.defense=$defense
      hear* <weapon> [:/is] {weapon} => .plans.$who.weapon=$weapon
      hear* <defense> [:/is] {defense} => .plans.$who.defense=$defense
      hear+ w : {weapon} => .plans.$who.weapon=$weapon
      hear+ [<plays> | <has>] [a] (proj/projectile {weapon=projectile-weapon} | poison {weapon=poison-weapon}) <weapon> => .plans.$who.weapon=$weapon
      hear+ [<plays> | <has>] [a] (proj/projectile {defense=projectile-defense} | poison {defense=poison-defense}) <defense> => .plans.$who.defense=$defense
      hear+ l : {leader} => .plans.$who.leader=$leader
      hear+ [<plays> | <has>] {n} worthless [cards] => if $n=2, .plans.$who.weapon=worthless, .plans.$who.defense=worthless
      hear+ [<is>] shielded => .plans.$who.defense=shield
      hear+ [<is>] unarmed => .plans.$who.weapon=none
      hear+ [<is>] undefended/unprotected => .plans.$who.defense=none
      hear+ [<is>] (forgets/forgot/omits | leave~ out | <not> play) [a] <defense> => .plans.$who.defense=none
      hear+ <not> play/use [a/any] <weapon> => .plans.$who.weapon=none
      hear* <not> play/use/have [a] leader => .plans.$who.leader=none
      hear+ <not> (pay/spend [any] <spice> | pay/spend anything) => .plans.$who.spice=0
      hear+ traitor [:] (none/no) &<end> => .choices.$who:traitor=pass
      hear+ d : {defense} => .plans.$who.defense=$defense
      hear+ [<plays> | <has>] {weapon} => if $weapon->slots=weapon, unless $weapon=chemistry, unless .plans.$who.weapon, .plans.$who.weapon=$weapon
      hear+ [<plays> | <has>] {defense} => if $defense->slots=defense, unless .plans.$who.defense, .plans.$who.defense=$defense
      hear+ [<plays> | <has>] {weapon} => if $weapon->slots=weapon, unless .plans.$who.weapon, .plans.$who.weapon=$weapon
      hear* <plays> {weapon} => if $weapon->slots=weapon, unless $weapon=chemistry, unless $weapon->category=worthless, .plans.$who.weapon=$weapon
      hear* <plays> {defense} => if $defense->slots=defense, unless $defense->category=worthless, .plans.$who.defense=$defense
      hear+ [<plays> | <has>] (no/without [a/any] <weapon> | <weapon> [:] none/nothing/\- | <weapon> : n \/ a) => .plans.$who.weapon=none
      hear+ [<plays> | <has>] (no/without [a/any] <defense> | <defense> [:] none/nothing/\- | <defense> : n \/ a) => .plans.$who.defense=none
      hear+ [<plays> | <has>] (no/without/neither [a] <weapon> or/nor/\//and [a] <defense> | no/without [any] [treachery] cards) => .plans.$who.weapon=none, .plans.$who.defense=none
      hear+ [<plays> | <has>] (nothing else | no other cards) => if .plans.$who
      hear+ <plays>/<has> nothing &<end> => if .plans.$who.leader, .plans.$who.weapon=none, .plans.$who.defense=none
      hear+ ([<plays> | <has>] no/without | <not> play/use/have) [a/an/any | <their>] {@not_card} => if .plans.$who.weapon=$not_card, .plans.$who.weapon=none
      hear+ ([<plays> | <has>] no/without | <not> play/use/have) [a/an/any | <their>] {@not_card} => if .plans.$who.defense=$not_card, .plans.$who.defense=none
      hear+ ([<plays> | <has>] no/without | <not> play/use/have) [a/an/any | <their>] {@not_card} [or/nor [a] {@not_card}] => never .plans.$who.weapon=$not_card, never .plans.$who.defense=$not_card
      say* add~ the Kwisatz Haderach => .plans.$who.kwisatz_haderach=true
      hear* [<plays> | accompanied by] <kh> [: yes] => if $who=atreides, .plans.$who.kwisatz_haderach=true
      hear+ ([<plays>] no/without <kh> | <not> use <kh> | <kh> : no) => .plans.atreides.kwisatz_haderach=false
      say* add~ {banker_spice} spice as a Spice Banker => .plans.$who.banker_spice=$banker_spice
      say* fight~ with a force of {forces} => .plans.$who.forces=$forces
      say* hide~ the skilled leader => .plans.$who.skill_hidden=true
      hear+ (who/which [side/one] wins/won/loses/takes/gets | winner) [battle/fight/this/it/tie] [one] !:
      hear+ (does/do/will/did/can/would) ({not_faction}/they/he/i/we | {@not_leader} [side]) win/lose [battle/fight/tie] &<end>
      hear* tie/tied &:
      hear+ (who/which [side/one]) wins/won [battle/fight] [,] and
      hear+ (its | it is | is it) a tie/draw &<end>
      hear* <each> <dials> {dial} => ~dial=$dial
      last => $dial=~dial, .plans.->sides.dial=$dial
      last => $other=~defender, .aggressor?=$other->foe
      last => unless .in, .in=$place->idle
      last => .in?=->field
      last => $who=~keeps, $card=.plans.$who.weapon, unless $card=none, factions.$who.hand|=$card
      last => $who=~keeps, $card=.plans.$who.defense, unless $card=none, factions.$who.hand|=$card
      last => $reply=->sides->led, if $reply->counted=2, ~whole=yes
      last => if ->sides->counted=1, if .choices.bene-gesserit:voice, lacks needs both plans for the Voice to be judged; add a leader and a dial for each side, as in `Hark plays Feyd dial 3. BG plays Alia dial 2`
      last => $who=~has_weapon, if ->sides=$who, unless .plans.$who.weapon, lacks has a card that could be played or only held; write `plays` or `holds`
      last => $who=~has_defense, if ->sides=$who, unless .plans.$who.defense, lacks has a card that could be played or only held; write `plays` or `holds`
      last => $who=~has_cards, if ->sides=$who, unless .plans.$who.weapon, unless .plans.$who.defense, lacks has cards that could be played or only held; write `plays` or `holds`
      last => unless ->sides->counted=2, lacks needs a plan for each of two sides
      last => $who=->undialed, if $who->counted=1, unless .choices.$who->foe:traitor, unless .choices.$who:traitor, lacks has a dial for only one side; give each side's dial, if only `dial 0`
      last => $who=->undialed, if ~counted, lacks has a number of forces and no dial; write `dial 5` for the dial, and `has 5 in Carthag` for the forces
  questions:
    voice: |
      say voice~ the opponent to play {must}
      say voice~ the opponent not to play {must_not}
      say voice~ the opponent to lead with {must_lead}
      say voice~ the opponent not to lead with {must_not_lead}
      declines use the Voice
      hear <voices> [{other}] [:/,] [that {not_faction}] [you/they/he] [to/must | into] [play~/use~] [your] {must} => needs .plans.$other, .do?=battle
      hear <voices> [{other}] [:/,] [that {not_faction}] [you/they/he] (not to | to not | must/may/can/do not | cannot/cant/dont/mustnt | no/not/against) [play/use] [any/your] {must_not} => needs .plans.$other, .do?=battle
      hear (forbid~/forbade/forbidding/bar~/ban~ | voice~ {other} out of | voice~ away/off | use~ voice to forbid/ban/prevent/stop) [{other}] [to/from] [play~/use~] {must_not} => needs .plans.$other, .do?=battle
      hear (<declines> [use] voice | use~ no voice) => pass
    prescience: |
      say use~ Prescience on the leader => leader
      say use~ Prescience on the weapon => weapon
      say use~ Prescience on the defense => defense
      say use~ Prescience on the dial => dial
      say foresee~ the leader {shown_leader}
      say foresee~ the weapon {shown_weapon}
      say foresee~ the defense {shown_defense}
      say foresee~ the dial {shown_dial}
      say foresee~ no leader => answer.leader=none
      say foresee~ no weapon => answer.weapon=none
      say foresee~ no defense => answer.defense=none
      declines use Prescience
      hear ([use~] [<their>] [battle] prescience/presciences/prescienced/presci [:] [on/for/about | to see/ask/view/check/learn/reveal [for/about] | to look at | and asks/sees [for/about]] | ask~ [to see | for/about] | look~ at | peek~ at | foresee~) [{other} | <their> | opponents/opposing/enemy] <part> [with/using/via prescience] => answer=$reply, needs .plans.$other, .do?=battle
      hear <declines> [use] prescience => pass
      hear use~ prescience [,] and (see~/saw/learn~ | <is> shown) {card} => if $card->slots=weapon, unless $card->category=worthless, answer.weapon=$card
      hear use~ prescience [,] and (see~/saw/learn~ | <is> shown) {card} => if $card->slots=defense, unless $card->category=worthless, answer.defense=$card
    traitor: |
      say call~ traitor => call
      declines call traitor
      hear <calls> => call
      hear (<calls> on/for/against {leader} | call~/reveal~/declare~/name~ [that] {leader} [as/is | to be] [a | <their>] traitor [card]) => call, needs .plans.$leader->faction.leader=$leader
      hear call~/reveal~/play~/use~ it/him/her => if factions.$who.traitors, if $measure=traitor, call
      hear call~/reveal~ it/him/her => if factions.$who.traitors, call
      hear call/reveal [a] traitor but (<not> | chooses/decides not to) &<end> => pass
      hear (call~/reveal~) &<end> => if factions.$who.traitors, call
      hear traitor [called/revealed/call] [by] [:] {who} => call
      hear no traitor [<is>] [called/revealed/call] by/from {who} => pass
      hear <declines> (call/reveal/use/play/calling [a | <their>] traitor [card] | call [it/him/her]) => pass
      hear <declines> reveal it/him/her => if factions.$who.traitors, pass
      hear (no traitor/traitors [is/are] [called] | nobody/neither [side] calls [a] traitor | no one calls [a] traitor) &<end> => needs .do=battle, ~loyal=yes
    loss_sectors: |
      say lose~ {forces} from {spot} => answer.$spot=$forces
      say take~ the losses from {from}
      say take~ the losses in sector order => pass
    capture: |
      say keep~ the captive => keep
      say kill~ the captive => kill
      say look~ at the captive first => draw
      declines capture a leader
      hear capture~/draw~/take~/pick~/drew/took ({leader} | a leader) [as [a | <their>] captive/prisoner | captive/prisoner] [,] and/then (kill~/execute~/sell~ {reply=kill} | keep~ {reply=keep}) [him/her/it/them] [for [{n}] spice] => maybe if $n=2, answer=$reply, .choices.chance:leader=$leader
      hear (kill~/execute~ {reply=kill} | keep~ {reply=keep}) (captured leader | prisoner/captive | leader they/he capture~) [for [{n}] spice] => maybe if $n=2, answer=$reply
      hear capture~ a leader &<end> => if .do=battle, draw
      hear (capture~ {leader} | draw~/take~ {leader} [as] [a] captive/prisoner) => if .do=battle, .choices.chance:leader=$leader
      hear (sell~ | kill~/execute~) him/her/it [for [{n}] spice] => maybe if $n=2, if .choices.chance:leader, kill
      hear (<declines> (capture [anyone | a leader] | take a captive/prisoner) | (take~/capture~) (no captive/prisoner/leader/one | nobody)) => pass
    assassinate: |
      say assassinate~ {leader}
      declines assassinate
      hear (use~ assassinate [leaders] on | reveal~ {leader} (to | and) assassinate~ [him/her]) [{leader}]
      hear reveal~/show~/play~ ({leader} traitor [card] | [a] traitor [card] for/of {leader} | {leader} as [a] traitor) (to | and) assassinate~ [him/her]
    keep: |
      say keep~ {card} after the defeat
      declines keep a card
      hear keep~ {card} &<end> => if alliances.$who=moritani, if .do=battle
    face_dancer: |
      say reveal~ a Face Dancer [with {forces}] [from {from}] [in {to}]
      say replace~ the winner with {forces} out of {spot} => answer.from.$spot=$forces
      declines reveal a Face Dancer
      hear (reveal~/call~/play~ ({leader} as | []) [a | <their>] face dancer [on/for {leader}] | facedance~ [{leader}] | face dance~ [{leader}]) [,] [and] [replace~ [them] with | bring~/put~/send~ in | with] [{forces}] [from reserve/reserves] => maybe factions.tleilaxu.face_dancers|=$leader
      hear reveal~ it/him/her => if factions.tleilaxu.face_dancers
      hear (replace~ [them] with | bring~/put~/send~ in | with) {forces} [from reserve/reserves] => if .choices.tleilaxu:face_dancer
    exchange: |
      say save~ {cyborgs} Cyborgs with Suboids
      declines save Cyborgs with Suboids
    poison_tooth: |
      say go~ through with the Poison Tooth => use
      say hold~ back the Poison Tooth => pass
      hear use~/activate~/trigger~ [a] [poison] tooth => .plans.$who.weapon=poison-tooth, use, needs .do=battle
      hear \( used/activated \) => if .plans.$who.weapon=poison-tooth, use
      hear use~/activate~/trigger~ it => if .plans.$who.weapon=poison-tooth, use
      hear <declines> use/activate/trigger (it | [poison] tooth) => if .plans.$who.weapon=poison-tooth, pass
    stone_burner: |
      say kill~ the leaders with the Stone Burner => kill
      say spare~ the leaders with the Stone Burner => spare
      hear [to] kill~ [both] leaders => if .plans.$who.weapon=stone-burner, kill
      hear [to] (spare~ [both] leaders | <declines> kill [leaders/anyone] | (reduce~/set~) [both] leaders [strength/strengths] to {n}) => maybe if $n=0, if .plans.$who.weapon=stone-burner, spare
    portable_snooper: |
      say add~ a Portable Snooper after the reveal => use
      declines add a Portable Snooper after the reveal
      hear <uses>/add~ [a] portable [snooper] (after [plans are] reveal/revealed/revealing/plans | afterwards) => use
      hear add~ [a] portable snooper => use
      hear (after reveal | after/once plans are revealed) [,] {who} (add~/<uses>) [a] portable [snooper] => use
      hear [with] [a] portable snooper [added/played] after [plans are] reveal/revealed => use
    residual_poison: |
      say use~ Residual Poison before the battle => use
      declines use Residual Poison before the battle
      hear <uses> residual [poison] => needs .do=battle, use
    aggressor: |
      power Juice of Sapho to be the aggressor
      hear <uses> [juice of] sapho [to become/be aggressor] => needs .do=battle, use
    reinforcements: |
      say give~ up {forces} for Reinforcements
      say give~ up ordinary forces first for Reinforcements => pass
    audit: |
      say audit~ the opponent => use
      declines audit the opponent
      hear audit~ [{not_faction}] => use
    audit_fee: |
      say pay~ to call off the audit => pay
      declines pay to call off the audit
    borrow: |
      say borrow~ the card of {stronghold_card}
      declines borrow a Stronghold Card
    caladan: |
      power Caladan's extra force
    mentat: |
      say ask~ as a Mentat about {card}
      declines ask as a Mentat
    diplomat: |
      power the Diplomat's defense
    retreat: |
      say retreat~ as a Diplomat [with {forces}] [to {to}]
      declines retreat as a Diplomat
      hear retreat~ [with] {forces} <to> {to}
    plunder: |
      power the Smuggler's plunder
    planetologist: |
      power the Planetologist's bonus
    spice_pile: |
      say pick~ the spice in {in}
    salusa: |
      say house~ {forces} on Salusa Secundus
    rescue: |
      say rescue~ {forces}
    rescue_stays: |
      say leave~ {forces} of the rescued in place
    rihani: |
      power the Rihani Decipherer
    rihani_keep: |
      say keep~ the new Traitor Card of {leader}
      declines keep a new Traitor Card
    rihani_return: |
      say give~ up the Traitor Card of {leader}
  facts:
    kwisatz_haderach: |
      say the Kwisatz Haderach is in the Tanks => factions.atreides.kwisatz_haderach.in_tanks=true
      hear <kh> ([<is>] <dead> | and &(all/{@leader})) => factions.atreides.kwisatz_haderach.in_tanks=true, needs leaders
      hear <kh> [<is>] <dead> => factions.atreides.kwisatz_haderach.in_tanks=true
    voice: |
      hear [under] [bg | bene gesserit] voice [:/says/is/was/commands/\(] [{other} | you] (not to | must/may/do not | cannot/cant/dont | no/not) [play/use] {must_not} => .choices.bene-gesserit:voice.must_not=$must_not, needs .plans.$other
      hear [under] [bg | bene gesserit] voice [:/says/is/was/commands/\(] [{other} | you] [must/to] [play/use] {must} => .choices.bene-gesserit:voice.must=$must, needs .plans.$other
      hear [<is>] voiced [by {other}] (not to | to not) play/use {must_not} => maybe if $other=bene-gesserit, needs .plans.$who, .choices.bene-gesserit:voice.must_not=$must_not
      hear [<is>] voiced [by {other}] to play/use {must} => maybe if $other=bene-gesserit, needs .plans.$who, .choices.bene-gesserit:voice.must=$must
      hear (no/without voice [<is>] [used/played] | voice (<is> not | isnt/wasnt | not) used | voice : none/no) &<end> => if .plans.bene-gesserit, .choices.bene-gesserit:voice=pass
      hear (no/without prescience [<is>] [used/played] | prescience (<is> not | isnt/wasnt | not) used | prescience : none/no) &<end> => if .plans.atreides, .choices.atreides:prescience=pass
      hear then &(<plays> {@leader}) => if .choices.bene-gesserit:voice
    traitor: |
      hear <each> call~/reveal~/declare~ [a] traitor/traitors => ~both_call=yes, needs .do=battle
      hear ([{@not_faction}] leader | {leader}) (<is>/gets/got) called/revealed [as] [a] traitor by {other} => .choices.$other:traitor=call, needs .plans.$leader->faction.leader=$leader
      hear traitor [is] called/revealed on {leader} => needs .plans.$leader->faction.leader=$leader, ~turned=$leader
      hear {leader} (turns/turned traitor | (<is>/gets/got) called/revealed [as] [a] traitor) => needs .plans.$leader->faction.leader=$leader, ~turned=$leader
      hear {leader} (<is> | turns out to be) a traitor [,/./;] [and] {who} call~/reveal~ [it/him/her/traitor] => needs .plans.$leader->faction.leader=$leader, .choices.$who:traitor=call

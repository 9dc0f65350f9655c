# The fields of a position. Reading, writing, comparing and the schema all walk this one table;
# model/field.h explains its keys. Other files here add fields to these records.

fields:
  Position:
    - {id: game, type: id, of: Game, unknown: true, doc: "The Basic or the Advanced game."}
    - {id: players, type: list, of: Faction, unknown: true, doc: "The factions in the game."}
    - {id: modules, type: list, of: Module, unknown: true, doc: "The optional modules in play."}
    - {id: rulings, type: id, of: Reading, by: Ruling, doc: "The reading that this table uses for each ruling."}
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn being played."}
    - {id: last_turn, type: number, min: 1, max: 99, doc: "The turn after which the game ends."}
    - {id: phase, type: id, of: Phase, doc: "The phase being played."}
    - {id: storm, type: number, min: 1, max: 18, doc: "The sector where the storm lies."}
    - {id: order, type: list, of: Faction, ordered: true, aliases: [storm_order], doc: "The factions in this turn's storm order."}
    - {id: this_phase, type: record, of: PhaseFacts, doc: "How far the phase has gone."}
    - {id: cancelled, type: record, of: Cancellation, rows: 16, aliases: [canceled], doc: "Advantages that a Karama has stopped."}
    - {id: in_force, type: list, of: Rule, doc: "Rules in force for this turn."}
    - {id: winners, type: list, of: Faction, doc: "Who won, once the game is over."}
    - {id: shield_wall, type: id, of: Wall, doc: "Whether the Shield Wall stands."}
    - {id: alliances, type: alliances, doc: "The alliances, as pairs of factions; larger where `alliance_size` allows."}
    - {id: alliance_size, type: number, min: 2, max: 12, doc: "The most factions in one alliance, if the table has agreed on more than 2."}
    - {id: alliance_target, type: number, min: 3, max: 8, doc: "The strongholds that an alliance needs, if the table has agreed on other than 4."}
    - {id: stronghold_target, type: number, min: 3, max: 8, doc: "The strongholds that a faction without an ally needs, if the table has raised that."}
    - {id: factions, type: record, of: FactionFacts, by: Faction, doc: "What each faction has."}
    - {id: leaders, type: record, of: LeaderFacts, by: Leader, doc: "Leaders who are not simply alive and at home."}
    - {id: board, type: record, of: PlaceFacts, by: Place, doc: "What lies in each place."}
    - {id: decks, type: record, of: Decks, doc: "The decks and discard piles."}

  PhaseFacts:
    - {id: done, type: flag, doc: "The phase's one event, such as the storm's move, has happened."}
    - {id: acting, type: id, of: Faction, doc: "The faction whose turn it is."}
    - {id: finished, type: list, of: Faction, doc: "The factions that have had their turn."}
    - {id: cards_left, type: number, max: 13, unknown: true, doc: "Treachery Cards still to be auctioned."}
    - {id: nexus, type: flag, unknown: true, doc: "Whether the latest spice blow, or a summoned worm, has brought a Nexus."}
    - {id: worms, type: list, of: Territory, repeats: true, unknown: true, doc: "Territories with a worm that may be ridden."}

  Cancellation:
    - {id: rule, type: id, of: Rule, doc: "The rule that grants the advantage."}
    - {id: faction, type: id, of: Faction, doc: "Whose advantage it is."}
    - {id: until, type: id, of: Span, doc: "Whether it is back after this phase or after this turn."}

  FactionFacts:
    - {id: spice, type: number, max: 9999, unknown: true, doc: "Spice behind the shield."}
    - {id: spice_pending, type: number, max: 9999, doc: "Spice in front of the shield."}
    - {id: reserves, type: group, unknown: true, aliases: [reserve], doc: "Forces in reserve."}
    - {id: tanks, type: group, doc: "Forces in the Tleilaxu Tanks."}
    - {id: hand, type: list, of: Card, repeats: true, unknown: true, aliases: [cards], doc: "Treachery Cards held."}
    - {id: traitors, type: list, of: Leader, repeats: true, unknown: true, aliases: [traitor], doc: "Traitor Cards held."}
    - {id: face_dancers, type: list, of: Leader, repeats: true, unknown: true, only: tleilaxu, doc: "Face Dancers not yet revealed."}
    - {id: seat, type: number, min: 1, max: 18, doc: "The sector of the faction's player circle."}
    - {id: tech, type: list, of: Tech, aliases: [tech_tokens], doc: "Tech Tokens held."}
    - {id: stronghold_cards, type: list, of: StrongholdCard, advanced: true, doc: "Stronghold Cards held."}
    - {id: nexus_card, type: id, of: Faction, unknown: true, doc: "The Nexus Card held, or false."}
    - {id: special_karama_used, type: flag, advanced: true, doc: "The once-a-game Karama power is spent."}
    - {id: this_turn, type: record, of: TurnFacts, doc: "What the faction has done this turn."}
    - {id: revival_cycle, type: record, of: RevivalCycle, unknown: true, doc: "Present while leader revival is open."}
    - {id: forces_lost, type: number, unknown: true, only: atreides, doc: "Forces lost in battle so far."}
    - {id: prediction, type: record, of: Prediction, unknown: true, only: bene-gesserit, doc: "The predicted winner and turn."}
    - {id: ambassadors, type: record, of: AmbassadorPools, unknown: true, only: ecaz, doc: "The Ambassadors that are not on the board."}
    - {id: terror_supply, type: list, of: Terror, repeats: true, unknown: true, only: moritani, doc: "Terror tokens still to be placed."}
    - {id: atomics, type: record, of: Detonation, unknown: true, only: moritani, doc: "Present once Atomics has gone off."}
    - {id: assassinated, type: list, of: Faction, only: moritani, advanced: true, doc: "Factions already hit by Assassinate Leaders."}
    - {id: extortion_pending, type: flag, only: moritani, doc: "Extortion waits for the Mentat Pause."}
    - {id: traitor_owed, type: flag, only: moritani, advanced: true, doc: "A new traitor is due in the Mentat Pause."}
    - {id: assassinate_lost, type: flag, only: moritani, doc: "Assassinate Leaders was lost by calling a traitor."}

  TurnFacts:
    - {id: shipped, type: flag, doc: "It has made its shipment."}
    - {id: moves, type: number, max: 9, doc: "Moves made."}
    - {id: revived, type: group, doc: "Forces revived."}
    - {id: revived_leader, type: flag, doc: "It has made its leader revival."}
    - {id: charity, type: flag, doc: "It has claimed CHOAM Charity."}
    - {id: allied, type: flag, doc: "Its alliance was formed this turn."}
    - {id: ambassadors_placed, type: number, max: 11, doc: "Ambassadors placed."}
    - {id: terror_placed, type: flag, doc: "A Terror token has been placed or moved."}
    - {id: stance_locked, type: list, of: Territory, advanced: true, doc: "Territories whose advisors cannot become fighters this turn."}

  RevivalCycle:
    - {id: returned, type: list, of: Leader, doc: "Leaders who have come back in this round of revivals."}

  Prediction:
    - {id: faction, type: id, of: Faction, doc: "The faction predicted to win."}
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn on which it is to win."}

  AmbassadorPools:
    - {id: supply, type: list, of: Ambassador, doc: "Ready to be placed."}
    - {id: used, type: list, of: Ambassador, doc: "Triggered and set aside."}
    - {id: removed, type: list, of: Ambassador, doc: "Out of the game."}

  Detonation:
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn of the detonation."}
    - {id: ally, type: id, of: Faction, doc: "Moritani's ally at the time."}

  LeaderFacts:
    - {id: in_tanks, type: flag, word: tanks, doc: "The leader is in the Tanks."}
    - {id: face_down, type: flag, doc: "The leader lies face down there."}
    - {id: executed, type: flag, doc: "Harkonnen killed it as a captive, so others do not know whose disc lies there."}
    - {id: deaths, type: number, max: 99, doc: "How often the leader has died."}
    - {id: held_by, type: id, of: Faction, doc: "Who holds a captive, a ghola or Duke Vidal."}
    - {id: on_loan, type: flag, doc: "Ecaz has lent Duke Vidal."}
    - {id: fought_in, type: id, of: Territory, doc: "Where the leader has fought this turn."}
    - {id: skill, type: id, of: Skill, doc: "The leader's skill."}
    - {id: gained_by, type: id, of: Custody, doc: "How Duke Vidal's holder came by him."}
    - {id: previous_holder, type: id, of: Faction, doc: "Who held Duke Vidal before."}

  PlaceFacts:
    - {id: forces, type: group, by: Faction, aliases: [troops], doc: "Each faction's forces here."}
    - {id: spice, type: number, doc: "Spice on the ground."}
    - {id: ambassador, type: id, of: Ambassador, doc: "The Ambassador here."}
    - {id: terror, type: list, of: Terror, repeats: true, doc: "Face-down Terror tokens."}
    - {id: aftermath, type: flag, doc: "The Atomics Aftermath lies here."}
    - {id: discovery, type: id, of: Discovery, doc: "A face-down Discovery token."}
    - {id: within, type: id, of: Place, doc: "Where a Discovery location or the Hidden Mobile Stronghold sits."}
    - {id: occupier, type: id, of: Faction, doc: "The Occupier of a Homeworld."}
    - {id: threshold, type: id, of: Threshold, doc: "The side that a Homeworld's card shows."}

  Decks:
    - {id: treachery, type: pile, of: Card, unknown: true, doc: "The Treachery Deck, top card first."}
    - {id: spice, type: pile, of: SpiceCard, unknown: true, doc: "The Spice Deck, top card first."}
    - {id: traitor, type: pile, of: Leader, unknown: true, doc: "The Traitor Deck, top card first."}
    - {id: treachery_discard, type: pile, of: Card, unknown: true, doc: "Discarded Treachery Cards, newest last."}
    - {id: spice_discard, type: pile, of: SpiceCard, unknown: true, aliases: [spice_discard_a], doc: "Discarded Spice Cards, newest last."}
    - {id: spice_discard_b, type: pile, of: SpiceCard, unknown: true, advanced: true, doc: "The second pile of them in the Advanced game."}

  Result:
    - {id: prevented, type: flag, doc: "A card or power stopped the action."}
    - {id: winner, type: id, of: Faction, unknown: true, doc: "The faction that won the battle, if any did."}
    - {id: winners, type: list, of: Faction, unknown: true, doc: "Who has won the game, after a victory check."}

phrases:
  parts:
    allied: "[<is>] [already] (allied/partnered/teamed [up] | allies/partners | in [an] alliance)"
    in_hand: "in [<their>] hand"
    on_hand: "left/remaining/available/total | on/in hand | behind [<their>] shield | in [<their>] bank/pocket | to spend | to <their> name"
    held: "{cards...} [and/+/, {m} {@copy} {cards=$copy->times}] | {m} {@copy} {cards=$copy->times} [and/+/, {cards...}]"
    deed: "shipped {reply=shipped} | moved {reply=moves} | revived {reply=revived}"
    game: "game/rules/mode/ruleset/variant"
  facts:
    game: |
      say it is the {game} game => game=$game
      hear [it is | its | this is | we are playing | were playing | we play | playing/using/in/under] [a/an] {game} [<game>] => game=$game
      hear game/rules/mode : {game} [<game>] => game=$game
      hear [in] adv [<game>] => game=advanced
      hear [in/its] [a] base/standard <game> => game=basic
      hear ([it is | its | this is] not | [we are | were] not playing) [an] advanced [<game>] => game=basic
    modules: |
      say the game has {module...} => modules|=$module
      hear [we are | were | we] (playing/play with | using/use) {module...} [module/modules/variant/rules/expansion] => modules|=$module
      hear [module/modules/variant :] {module...} [module/modules/variant/rules/game] [[is/are] in play/use | [is/are] on/enabled] => modules|=$module
      hear [is/are] (no/without | not using | not playing with) {module} [module] => never modules=$module
    players: |
      say the players are {factions...} => players+=$factions
      hear (players/factions [in play] [in game] :/are | [a/in] game with/of/between) {factions...} => players+=$factions
      hear [in] [a] {n} player/players/p [game] [with/:/\(] {factions...} => if $factions->counted=$n, players+=$factions
      hear {factions...} are playing &<end> => if $factions->counted=3|4|5|6, players+=$factions
      say is/are in the game => factions.$who={}
      hear {factions...} [is/are] (in [this] game | in play | playing &<end> | at table) => factions.$factions?={}
      hear ({not_faction} (is/are not | isnt/arent | not) | no/without {@not_faction} [player]) (in [this] game | in play | playing) => never players=$not_faction, never alliances.$not_faction, never factions.$not_faction, never .plans.$not_faction, never .by=$not_faction
      hear ((there is | theres | ^ | ^with/and) no/without {@not_faction} [player] | no/without {@not_faction} player) &<end> => never players=$not_faction, never alliances.$not_faction, never factions.$not_faction, never .plans.$not_faction, never .by=$not_faction
    turn: |
      say it is turn {turn} => turn=$turn
      hear [it is | its | on/in/during/at | we are on/in | were on/in] turn/round/t [:] {turn} => turn=$turn
      hear [it is | its | on/in/during] first turn/round => turn=1
      hear [it is | its | on/in/during] second turn/round => turn=2
      hear [it is | its | on/in/during] third turn/round => turn=3
      hear [it is | its | on/in/during] {turn} st/nd/rd/th turn/round => turn=$turn
      hear (it is | its | on/in/during | [at] end of | ^ &final) (last/final/tenth) turn/round [of game] => unless turn, turn=10, ~ends=yes
      hear [it is | its | at] (end of game | game end) => .do?=victory, turn?=10
      hear [it is | its | at] end of turn/round {turn} => turn=$turn, .do?=victory
      say the game lasts {n} turns => last_turn=$n
      hear [in] [a] {n} turn game => last_turn=$n
      hear [it is | its | on] turn {turn} of {n} => turn=$turn, last_turn=$n
    phase: |
      say it is {phase} => phase=$phase
      hear (during/in/at | it is | its | we are in | were in) {phase} => unless $phase=storm|battle, phase=$phase
      hear [during/in/at | it is | its | we are in | were in] {@phase} phase/round => phase=$phase
      hear phase [:/is] {phase} => phase=$phase
      hear mentat pause => phase=mentat-pause
      say a Nexus is open => this_phase.nexus=true
      hear (during/at/in [a/this] nexus [phase] | nexus &:) !card => never this_phase.nexus=false, ~nexus=yes
      hear [there is | theres | its | it is] [a] nexus [phase] [is open/on] !card => this_phase.nexus=true, ~nexus=yes
      last => $reply=~nexus, if .do=ship|move|battle|revive|buy|bid, phase?=spice-blow
      say no Nexus is open => this_phase.nexus=false
      hear ([there is | theres | there was] no | without/outside [of] [a]) nexus [is open | has occurred/happened] !card => this_phase.nexus=false
    storm: |
      say the storm is in sector {sector} => storm=$sector
      hear storm/storms [marker/token] [:] [<is>/sits/lies/stands/rests] [sitting/parked/located] [in/at/on/over] [sector/sec/s] [:] {sector} !(sectors/spaces) => storm=$sector
      hear storm/storms [starts/started/begins/starting/covers/covering] [in/at/from] sector/sec [:] {sector} => storm=$sector
      hear storm (has not | hasnt) moved [yet] => if storm, never this_phase.done
      hear [,] which/that <is> in/at/on sector {sector} => if .do=storm, storm=$sector
      hear storm (isnt | is not) in/at/on [sector] {@not_number} [,/;/\-/.] (its | it is | but) in/at/on [sector] {sector} => storm=$sector
      hear storm starts/started/begins in/at {sector} => storm=$sector
      hear storm position/location [:] [sector] {sector} => storm=$sector
      hear sector {sector} is in/under storm => storm=$sector
      hear storm/storms [<is>/sits] in/at/on/over/covers/covering {spot} => storm=$spot->sector
      hear {spot} [<is>] in/under storm => storm=$spot->sector
      hear [,] which is in/under storm => storm=$there->sector
      hear ([,] which storm (covers | <is> covering/over/on/in) &<end> | storm [<is>] [sitting/sits/parked] (on/over/in/covering | covers | on top of) it/there | storm <is> there | [it is | its] in/under storm &<end>) => storm=$there->sector
      hear storm , in/at/on [sector] {sector} , => storm=$sector
      hear (across/through/into/past | in/under) storm [which is] in/at [sector] {sector} => storm=$sector
    order: |
      say the storm order is {factions...} => order+=$factions
      hear storm/turn order [:/is] {factions} [,/>/then/and {factions}]... => order+=$factions
      hear <is>/go/goes/come/comes (first | ahead/earlier) in storm/turn order => order+=$who, maybe order|=$who->foe
      hear <is>/goes/comes/go/come (before | ahead of) {other} in storm/turn order => order+=$who, order+=$other
    shield_wall: |
      say the Shield Wall is destroyed => shield_wall=destroyed
      say the Shield Wall is standing => shield_wall=standing
      hear [shield] wall [:] [<is>/got] [already] (destroyed/down/gone/breached/broken/nuked | blown [up/open]) [by [family] atomics] [already/earlier] => shield_wall=destroyed
      hear (destroyed/broken/blown shield wall | no shield wall) => shield_wall=destroyed
      hear [shield] wall [:] ([<is>] intact/standing/up | stands | [is/has] not [been] destroyed) => shield_wall=standing
      hear [family] atomics (<is> [already] | has/have already been) played/used/detonated [already/earlier] => shield_wall=destroyed
    alliances: |
      say has/have no ally => alliances.$who=none
      say is/are allied with {other} => alliances.$who=$other
      hear <allied> [with/to/w] {other} => alliances.$who=$other
      hear <is> {who} <allied> with/to {other} => alliances.$who=$other
      hear (<is> | as) [an] ally of/to {other} => alliances.$who=$other
      hear (<is> | as) [a/an] {other} ally => alliances.$who=$other
      hear [<their>/whose] ally (:/is {@other} | {@other} &<end>) => alliances.$who=$other
      hear <has> [an] alliance with {other} => alliances.$who=$other
      hear <has> {@other} as [an/<their>] ally => alliances.$who=$other
      hear <is> <their> ally => unless $who=$main, alliances.$who=$main
      hear {other} <is> {@faction} ally => alliances.$other=$faction
      hear <is> my/our ally => alliances.$who=$me
      hear {@other} allied {who} => alliances.$who=$other
      hear (<has> no | without [an]) ally/allies/alliance => alliances.$who=none
      hear [<is>] (unallied/solo | not allied | not in [an] alliance) &<end> => alliances.$who=none
      hear ([<is>] (not | no longer) | isnt/arent) allied with/to {other} => if alliances.$who=$other, alliances.$who=none
      hear ([<is>] (not | no longer) | isnt/arent) allied with/to {not_faction} => never alliances.$who=$not_faction
      hear {@other} and {@faction} (are not | arent | not | are no longer) allied/allies => if alliances.$other=$faction, alliances.$other=none
      hear {@other} and {@faction} (are not | arent | not | are no longer) allied/allies => never alliances.$other=$faction
      hear (they are not | they arent | theyre not) allied/allies => $other=.by, maybe $faction=.to, maybe $faction=.with, never alliances.$other=$faction
      hear [there are] no alliances/allies => never alliances
      hear (they are | theyre) allied/allies &<end> => if .do=give|bribe, $other=.by, $faction=.to, alliances.$other=$faction
      hear [alliance/alliances/allies/allied [:/is/are/between/of]] {other} and/+/\/ {faction} (<allied> | alliance) => alliances.$other=$faction, $they=$other|$faction, $stop=, $who=
      hear (alliance/alliances/allies/allied [:/is/are/between/of]) {other} and/+/\//,/\- {faction} => alliances.$other=$faction, $they=$other|$faction, $stop=, $who=
      hear {other} {faction} <allied> &<end> => alliances.$other=$faction, $they=$other|$faction, $stop=, $who=
    spice: |
      say has/have {n} spice => factions.$who.spice=$n
      hear <holds> [a total of] {n} <spice> [<on_hand>] => factions.$who.spice=$n, $measure=spice
      hear (start~/begin~/began with | <is> down to | <is> on/at | sitting on) {n} <spice> => factions.$who.spice=$n
      hear <holds> {n} (behind [<their>] shield | to spend) => factions.$who.spice=$n
      hear (<holds> no | <is> out of | without [any] | <not> have any | hasnt/havent got [any] | has/have not got any) <spice> [<on_hand>] [at all] => unless .plans.$who, factions.$who.spice=0
      hear (<holds> no | <not> have any | hasnt/havent got [any] | has/have not got any) <spice> [<on_hand>] => factions.$who.spice=0
      hear (<is> broke | <has> nothing behind [<their>] shield) => factions.$who.spice=0
      hear (before [<their>] (shipping/shipment/bidding/reviving/revival/paying/buying/battle/fight) | beforehand | to start/begin [with] | at start | going in) &<end> => if factions.$who.spice, unless 1.do
      hear {n} <spice> <on_hand> => factions.$who.spice=$n
      hear for/with {n} <spice> [that] i/we/they/he <has> [left] &<end> => acting, factions.$who.spice=$n
      hear <spice> (held/owned | <on_hand>) [:] {n} => factions.$who.spice=$n
      hear {@other} <spice> [held] :/is {n} => unless .do=battle, factions.$other.spice=$n
      hear {who} [:] {n} <spice> => unless .do=battle, unless .plans, factions.$who.spice=$n
      hear <has> {n} &<end> => if $measure=spice, unless $place, factions.$who.spice=$n
      hear {who} [:] {n} &<end> => if $measure=spice, unless $place, unless .do=battle, factions.$who.spice=$n
      hear <has> {n} &<end> => if $measure=spice, doubt could be spice or forces; write `spice` or `forces` after the number
      hear <has> {n} &<end> => if .do=battle, unless $place, if .plans.$who.dial, doubt could be spice or forces; write `spice` or `forces` after the number
      hear <has> {n} &<end> => if .do=bid|buy|bribe|give|charity, unless $place, factions.$who.spice=$n
      hear <has> {n} &(and claim~/ask~/take~ [for] <charity>) => factions.$who.spice=$n
      hear [on] ({n} <spice> | <spice> [:] {n} | no <spice> {n=0}) !(<in> {@not_place}/there/it) => acting, unless .do=battle|collect|storm|spice-blow|bribe|give|buy|bid, unless $place, factions.$who.spice=$n
      hear (with | and) ({n} <spice> | no <spice> {n=0}) !(<in> {@not_place}/there/it) => acting, unless .do=battle|collect|storm|spice-blow|bribe|give, if $who, factions.$who.spice=$n
      hear {n} <spice> !(<in> {@not_place}/there/it) => if factions.$who.hand, unless .do=battle, acting, factions.$who.spice=$n
      hear [with] {forces} [left] in reserve/reserves => unless $who, factions.*.reserves=$forces
      hear [with] {forces} <dead> => unless $who, factions.*.tanks=$forces
      hear [with] {n} cards/card <in_hand> => unless $who, factions.*.hand+=$n->cards
      hear (with/having/holding [a total of] | down to) ({n} <spice> | no <spice> {n=0}) [<on_hand>] => unless $who, factions.*.spice=$n
    forces: |
      hear <holds> {forces} there => if .from, if .by=$who, if .to, doubt could be where the forces start or where they go; name the territory
      say has/have {forces} in {place} => board.$place.forces.$who=$forces
      hear [each] (<holds> | (occupies/occupy/holds/hold) [it] with | keeps/keep | <is> [in] there with) {forces} [left/sitting/stationed] <scene> => board.$spot.forces.$who=$forces, $measure=
      hear {forces} {faction=$whose} [<is>] [already] [sit/sits/sitting/stand/standing] <scene> => board.$spot.forces.$faction=$forces, $measure=
      hear ([there] <is> | theres | alongside/facing/against/vs/versus/by | [it] [already] holds/has/contains | [is] occupied/held by) [already] {forces} {faction=$whose} <scene> => board.$spot.forces.$faction=$forces, $measure=
      hear [<their>] {forces} [<is>] <at> => board.$spot.forces.$who=$forces, $measure=, ~counted.$who=yes
      hear {n} &<end> => if .plans.$who.dial, unless $place, doubt could be a second dial, the spice or the forces; write `dial 4, 3 spice, 6 forces`
      hear [forces/troops [present] [:]] {forces} [present] <scene> => acting, unless .do=ship|move|ride|revive|play|bid|buy|bribe|give|charity, unless board.$spot.forces.$who, board.$spot.forces.$who=$forces, $measure=, ~counted.$who=yes
      hear {who} [:] {forces} <scene> => unless .by=$who, board.$spot.forces.$who=$forces, $measure=, ~counted.$who=yes
      hear {forces} {place} => if board, unless .do=ship|move|ride|battle, board.$place.forces.$who=$forces
      hear {who} [:] {forces} {place} &<end> => board.$place.forces.$who=$forces
      hear <in> {place} with {forces} => unless .do=ship|move|ride|battle, board.$place.forces.$who=$forces
      hear (<is> <in> | holds/hold/occupies/occupy/controls/control) {place} with {forces} => board.$place.forces.$who=$forces
      hear {place} \( {forces} \) => if .do=victory, unless $place->sector=$forces, board.$place.forces.$who=$forces
      hear {who} and/+ {faction} [each/both] <has> {forces} [each] <at> => board.$spot.forces.$who=$forces, board.$spot.forces.$faction=$forces, $who=$who|$faction
      hear [they] (each/both) <has> {forces} <at> => if $they->counted=2, board.$spot.forces.$they=$forces
      hear {regular} of {faction} {forces=->group} <scene> => board.$spot.forces.$faction=$forces
      hear ^where {forces} {faction=$whose} [already] are/is/sit/stand [already] &<end> => board.$place.forces.$faction=$forces, $measure=
      hear <has> {advisors} [<unit>] <at> as advisors/advisers => if $who=bene-gesserit, board.$spot.forces.$who=->group
      hear (there <is> | theres) {forces} {faction=$whose} <at> [,] and/plus {n} <spice> &<end> => board.$spot.forces.$faction=$forces, board.$spot.spice=$n
      hear [there <is> | theres] {n} <spice> and/plus {forces} {faction=$whose} <at> => board.$spot.forces.$faction=$forces, board.$spot.spice=$n
      hear {who} and/+ {faction} (each/both <has> {forces} | <has> {forces} each/apiece) [there] &<end> => board.$there.forces.$who=$forces, board.$there.forces.$faction=$forces, $who=$who|$faction
      hear {place} has/holds/contains {forces} {faction=$whose} [in/on it] => board.$place.forces.$faction=$forces, $measure=
      hear {forces} {faction=$whose} <is> [already] (camped/parked/garrisoned/located/present/waiting/caught) <at> => board.$spot.forces.$faction=$forces, $measure=
      hear (garrison~/defend~/guard~) {place} with {forces} => unless .do=battle, if .by, unless .by=$who, board.$place.forces.$who=$forces
      hear [<is>] both/together <in> {place} ,/:/\(/\- {who} [with/has/have] {n} [<unit>] [,] [and] {faction} [with/has/have] {m} [<unit>] &<end> => board.$place.forces.$who=$n, board.$place.forces.$faction=$m, $who=
      hear <holds> {forces} <at> [,] and/plus {n} <spice> &<end> => if .by, board.$spot.forces.$who=$forces, factions.$who.spice=$n
      hear ((share~ | <is> [together] in | hold/occupy) {place} [together] with {n} and {m} [<unit>] [respectively] | with/<has> {n} and {m} [<unit>] [respectively] <in> {place} [respectively]) => if $they->counted=2, $who=$they->first, board.$place.forces.$who=$n, $who=$they->last, board.$place.forces.$who=$m, $who=
      hear {who} and/+ {faction} <has> {n} and {m} [<unit>] [respectively] <at> [respectively] => board.$spot.forces.$who=$n, board.$spot.forces.$faction=$m, $who=$who|$faction
      hear (share~ | jointly hold/occupy | <is> both/together in | both hold/occupy) {place...} [together/jointly] => if $they->counted=2, unless $who, if alliances.$they, board.$place.forces.$they?=1
      hear {forces} {faction=$whose} [<is>] [sit/sits/sitting] on/with {n} <spice> <scene> => board.$spot.forces.$faction=$forces, board.$spot.spice=$n
      hear <has> {forces} [sitting] on {n} <spice> <scene> => board.$spot.forces.$who=$forces, board.$spot.spice=$n
      hear (sit/sits | <is> [sitting]) on {n} <spice> <at> with {forces} => board.$spot.forces.$who=$forces, board.$spot.spice=$n
      hear {forces} {faction=$whose} and {n} <spice> <at> => board.$spot.forces.$faction=$forces, board.$spot.spice=$n
      hear (holds/hold/holding/held/controls/control/controlling/occupies/occupy/occupying/owns/own | <has> | <is> [already] <in> | <has> forces/troops <in> | sits/sit in) {place...} => unless $place->terrain=homeworld, board.$place.forces.$who?=1
      hear (<is> [already] | <has> forces/troops) there => board.$there.forces.$who?=1
      hear (<holds> | controls/control/occupies/occupy) {n} strongholds [:/,/\-/\(] {place...} => if $place->counted=$n, board.$place.forces.$who?=1
      hear (with | holding) {place...} &<end> => needs .do=victory, board.$place.forces.$who?=1
      hear {who} <in> {place...} &(<end> | {@not_faction}) => unless .do=battle|ship|move|ride, unless .plans, board.$place.forces.$who?=1
      hear (<is> alone in | [alone/solely] holds/controls/occupies | <has> control of) {place...} [alone] => board.$place.forces.$who?=1
      hear ([there <is>] (nobody | no one) [<is>] (<in> {spot} | there {spot=$there}) | [it is | its] empty {spot=$there}) &<end> => never board.$spot.forces
      hear ([there <is>] (nobody | no one) else [<is>] (<in> {spot} | there {spot=$there}) | [<is>] alone [there] {spot=$there}) &<end> => never board.$spot.forces.$who->others
      hear {place} [:/\-] {factions...} &<end> => if .do=victory, board.$place.forces.$factions?=1
      hear {factions} and/+ {factions} [both] (<is> [both] [already] | [both] <has> forces/troops | [already] occupy/hold) ([in] there/it {spot=$there} | [<in>] {place} {spot=$place}) => board.$spot.forces.$factions?=1
      hear (<is> [already] in | occupies/occupy/holds/hold/controls/control) there/it => board.$there.forces.$who?=1
      hear [already] (occupies/occupy/holds/hold/controls/control) &<end> => if $main, board.$place.forces.$who?=1
      hear (holds/hold/controls/control/occupies/occupy/owns/own | <has>) {place} {place} [{place}] [and {place}] &<end> => board.$place.forces.$who?=1
      hear \( {forces} \) => acting, unless .by=$who, $spot=$place, board.$spot.forces.$who=$forces, ~counted.$who=yes
      hear [<is>] held/occupied/controlled by {factions...} => unless $place->terrain=homeworld, board.$place.forces.$factions?=1
      hear {@not_place} [<is>] empty/unoccupied/vacant => never board.$not_place.forces
      hear [,] which/that [<is>] empty/unoccupied/vacant => never board.$there.forces
      hear (holds/hold/controls/control/occupies/occupy | <has> [<unit> in] | <is> in) neither {@not_place} nor {@not_place} => never board.$not_place.forces.$who
      hear (<not> (hold/control/occupy | have [any] <unit> in) | <is> not in | isnt/arent in | <has> (no <unit>/one | nothing/nobody) in) [either] {@not_place} [or {@not_place}] &<end> => never board.$not_place.forces.$who
      hear {place} [already] has/holds/contains [both] {factions} and/+ {factions} [<unit>] [in/on it] &<end> => board.$place.forces.$factions?=1
      hear (<has> (no <unit> | nothing/nobody/none) | <not> have any <unit>) (<in> {not_place} | there {not_place=$there}) => board.$not_place.forces.$who=0
    ground: |
      say there is {n} spice in {place} => board.$place.spice=$n
      hear [[there] <is> | theres | [it] holds/has/contains] [a pile/blow of] {n} <spice> [<is>] [lying/sitting/left] ([on ground/board/sand] <at> | on it/ground/sand {spot=$there}) => board.$spot.spice=$n
      hear [there <is> | theres] {n} <spice> => if $place, unless .do=battle|ship|move|revive, board.$place.spice=$n
      hear (there <is> | theres) {n} <spice> => board.$place.spice=$n
      hear !<after_faction> [,] which/that [already] has/holds/contains {n} <spice> [on it] => board.$there.spice=$n
      hear {place} [which] holds/has/contains/with/: {n} <spice> [on it] => unless .to=$place, board.$place.spice=$n
      hear <spice> [there] [:] {n} => if .do=collect|storm|spice-blow, board.$place.spice=$n
      hear <spice> <in> {place} [:] {n} => board.$place.spice=$n
    reserves: |
      say has/have {forces} in reserve => factions.$who.reserves=$forces
      hear [<has>] {forces} [left/remaining] in [<their>] reserve/reserves => factions.$who.reserves=$forces
      hear [<has>] {forces} reserves [left] => factions.$who.reserves=$forces
      hear [<their>] reserve/reserves [:/are/is] {forces} !<to> => factions.$who.reserves=$forces
      hear (<has> (no [<unit> [left] in] | nothing/none/nobody [left] in | empty) | <is> out of) reserve/reserves [left] => factions.$who.reserves=0
    tanks: |
      hear <has> {forces} in <tanks> => factions.$who.tanks=$forces, ~tanked.$who=$forces
      say has/have {forces} in the Tanks => factions.$who.tanks=$forces
      hear [<has> | there <is>] !(^is/hes/shes one) {forces} [<is>] (<dead> [<unit>] | in <their> <tanks>) => factions.$who.tanks=$forces, ~tanked.$who=$forces
      hear [<unit>] [in] <tanks> [:] {forces} => factions.$who.tanks=$forces
      hear <has> {elite} dead/tanked <special> => $forces=->group, factions.$who.tanks=$forces, ~tanked.$who=$forces
      hear [<has>] (no <unit> | nothing/none/nobody) in <tanks> => factions.$who.tanks=0
    hand: |
      say holds/hold no cards => factions.$who.hand=[]
      say holds/hold {cards...} => factions.$who.hand+=$cards
      hear <holds> {n} [treachery] cards/card [<in_hand>] [already] => factions.$who.hand+=$n->cards
      hear {n} [treachery] cards/card [<in_hand>] [already] => acting, factions.$who.hand+=$n->cards
      hear [<has>] {n} <in_hand> => if .do=bid|buy, doubt could be cards or spice; write `cards` or `spice` after the number
      hear (hand [size] | cards [<in_hand> | held]) [:/is/of] {n} [cards] => factions.$who.hand+=$n->cards
      hear [<has>] [a] full hand => factions.$who.hand+=$who->hand_limit->cards
      hear [<has>] [a] [full] hand of {n} [cards] => factions.$who.hand+=$n->cards
      hear ([<their>] hand is full | <is> at [<their>] hand limit) => factions.$who.hand+=$who->hand_limit->cards
      hear [<holds>] (no [treachery] cards [<in_hand>] | [an] empty hand) => unless .plans.$who, factions.$who.hand=[]
      hear (<holds> no [treachery] cards | no cards <in_hand>) [<in_hand>] => factions.$who.hand=[]
      hear (<holds> <held> <in_hand> | !<has> <holds> <held> | is/are holding <held>) => factions.$who.hand+=$cards
      hear <has> {card} => if $card->slots=weapon, unless $card->category=worthless, factions.$who.hand+=$card, ~has_weapon|=$who
      hear <has> {card} => if $card->slots=defense, unless $card->category=worthless, factions.$who.hand+=$card, ~has_defense|=$who
      hear <has> {card} => if $card->category=worthless, factions.$who.hand+=$card
      hear <has> {card} => unless $card->slots=weapon|defense, factions.$who.hand+=$card
      hear <has> <held> => unless $cards->counted=1, factions.$who.hand+=$cards, ~has_cards|=$who
      hear <has> ({weapon} [and/+/, {defense}] | {defense} [and/+/, {weapon}]) => maybe if $weapon->slots=weapon, maybe if $defense->slots=defense, needs .do=battle, .plans.$who.weapon=$weapon, .plans.$who.defense=$defense
      hear and <held> &<end> => if $measure=spice, unless .do=battle, factions.$who.hand+=$cards
      hear <held> <in_hand> => factions.$who.hand+=$cards
      hear [<their>] hand [:/is/contains/of] <held> => factions.$who.hand+=$cards
      hear <holds> <held> [<in_hand>] [,] but <not> play/use it/them/either => factions.$who.hand+=$cards, ~keeps=$who
      hear ((keep~/kept/leave~/hold~/save~) <held> (<in_hand> | back) | (hold~/keep~/held/kept) back <held>) => factions.$who.hand+=$cards, ~keeps=$who
    traitors: |
      say holds/hold the Traitor Card of {traitors...} => factions.$who.traitors+=$traitors
      hear <holds> [a] traitor/traitors [card/cards] [for/of/on/:] {traitors...} => factions.$who.traitors|=$traitors, $measure=traitor
      hear <holds> {traitors...} [as] [a | <their>] traitor/traitors [card/cards] => factions.$who.traitors|=$traitors, $measure=traitor
      hear [<their>] traitor/traitors [card/cards] [held] :/is/are {traitors...} => factions.$who.traitors|=$traitors
      hear {traitors...} <is> [a | one of] {other} traitor/traitors => factions.$other.traitors|=$traitors
      hear {traitors} <is> [a] traitor for/to/of {other} => unless $traitors->faction=$other, factions.$other.traitors|=$traitors
      hear {traitors} <is> my/our traitor => factions.$me.traitors|=$traitors
      hear {traitors} <is> their/his/its traitor => unless $traitors->faction=$who, factions.$who.traitors|=$traitors
      say holds/hold no Traitor Cards => factions.$who.traitors=[]
      hear <holds> no traitor/traitors [card/cards] => factions.$who.traitors=[]
      say has/have the Face Dancer {traitors...} => factions.$who.face_dancers+=$traitors
      hear <holds> ({traitors...} as [a] face dancer/dancers | [a] face dancer/dancers [for/of/on/:] {traitors...}) => factions.tleilaxu.face_dancers|=$traitors, if $who=tleilaxu
      hear {traitors...} <is> [a | one of] [tleilaxu/tleilaxus/bt/bts | <their>] face dancer/dancers => factions.tleilaxu.face_dancers|=$traitors
    tokens: |
      say holds/hold the Tech Token {tech...} => factions.$who.tech+=$tech
      hear <holds> {tech...} => factions.$who.tech+=$tech, modules|=tech-tokens
      hear <holds> all [{n}] tech tokens => maybe if $n=3, factions.$who.tech+=axlotl-tanks|heighliners|spice-production, modules|=tech-tokens
      say holds/hold the Stronghold Card of {stronghold_card...} => factions.$who.stronghold_cards+=$stronghold_card
      hear <holds> {@stronghold_card} stronghold card => factions.$who.stronghold_cards+=$stronghold_card, modules|=stronghold-cards
      say holds/hold the Nexus Card of {nexus_card} => factions.$who.nexus_card=$nexus_card
      hear <holds> {@nexus_card} nexus [card] => factions.$who.nexus_card=$nexus_card, modules|=nexus-cards
      say has/have used the special Karama => factions.$who.special_karama_used=true
      hear [has/have] already used [<their>] special karama [power] => factions.$who.special_karama_used=true
      say sits/sit at sector {sector} => factions.$who.seat=$sector
    this_turn: |
      say has/have already shipped this turn => factions.$who.this_turn.shipped=true
      hear ([after] already shipping [once] [<this_turn>] | [has/have/had/having] already shipped [once] [<this_turn>] | [has/have/had/having] shipped [once] (already | [already] <this_turn>) [already] | has/have shipped) &<end> => factions.$who.this_turn.shipped=true
      hear having [already] shipped [already] [<this_turn>] , {who} => factions.$who.this_turn.shipped=true
      hear having [already] moved [once] [already] [<this_turn>] , {who} => factions.$who.this_turn.moves=1
      hear [has/have/had] [already] made/used <their> shipment [already] [<this_turn>] => factions.$who.this_turn.shipped=true
      hear [has/have/had] already shipped and moved [<this_turn>] => factions.$who.this_turn.shipped=true, factions.$who.this_turn.moves=1
      hear (has/have not | hasnt/havent) [yet] <deed> [or <deed>] [yet] [<this_turn>] [yet] &<end> => never factions.$who.this_turn.$reply
      say has/have made {n} moves this turn => factions.$who.this_turn.moves=$n
      hear ([has/have/had] already moved [once] [<this_turn>] | [has/have/had] moved (once | [once] already | [once] [already] <this_turn>) [already] | has/have moved) &<end> => factions.$who.this_turn.moves=1
      hear [has/have/had] [already] made/used <their> move [already] [<this_turn>] => factions.$who.this_turn.moves=1
      hear [has/have/had] [already] moved twice [already] [<this_turn>] => factions.$who.this_turn.moves=2
      say has/have already revived {forces} this turn => factions.$who.this_turn.revived=$forces
      hear ([has/have/had] already revived {forces} [<this_turn>] | [has/have/had] revived {forces} (already [<this_turn>] | earlier [this turn]) | has/have revived {forces} [<this_turn>]) => factions.$who.this_turn.revived=$forces
      say has/have already revived a leader this turn => factions.$who.this_turn.revived_leader=true
      hear [has/have/had] [already] revived a/one leader [already] [<this_turn>] => factions.$who.this_turn.revived_leader=true
      say has/have already claimed charity this turn => factions.$who.this_turn.charity=true
      hear [has/have/had] already claimed/taken/took/received/got [choam] charity [<this_turn>] => factions.$who.this_turn.charity=true
      say has/have already placed {n} Ambassadors this turn => factions.$who.this_turn.ambassadors_placed=$n
      hear ([has/have/had] already | has/have) placed ({n} | an/one {n=1}) [<ambassador>] [<this_turn>] &<end> => if $who=ecaz, factions.$who.this_turn.ambassadors_placed=$n
      say has/have already placed a Terror token this turn => factions.$who.this_turn.terror_placed=true
      hear [has/have/had] already placed a/one [terror] [token] [<this_turn>] &<end> => if $who=moritani, factions.$who.this_turn.terror_placed=true
    forces_lost: |
      say has/have lost {n} forces in battle => factions.$who.forces_lost=$n
      hear [has/have/had] [already] lost {n} [<unit>] [in battle/battles] [so far | already | in total | this game] [in battle/battles] => if $who=atreides, factions.$who.forces_lost=$n
      hear <unit> lost [:] {n} => factions.atreides.forces_lost=$n, if $who=atreides
      hear <has> {n} [battle] losses/casualties => if $who=atreides, factions.$who.forces_lost=$n
      hear {n} [<unit>] lost [in battle] [so far] => if $who=atreides, factions.$who.forces_lost=$n
      hear <kh> [<is>] active/unlocked/available/activated => factions.atreides.forces_lost?=7
    prediction: |
      say predicted {faction} on turn {turn} => factions.$who.prediction.faction=$faction, factions.$who.prediction.turn=$turn
      hear [has/have/had] (predicted/predict/predicts | prediction [:/is/was]) [that] [a/an] {faction} [[would/will/to] win/wins/victory] [,] [on/in/for/at] turn/round/t {turn} => if $who=bene-gesserit, factions.$who.prediction.faction=$faction, factions.$who.prediction.turn=$turn
      hear prediction [:/is/was] {faction} [,] [on/in] turn/round/t {turn} => factions.bene-gesserit.prediction.faction=$faction, factions.bene-gesserit.prediction.turn=$turn
    leaders: |
      say {leader} is in the Tanks => leaders.$leader.in_tanks=true
      hear [{@other}] [leader/leaders] {leader_list...} [,] [who] [\(] [<is>] [all/both] [already] (<dead> | face up in <tanks> | died [last turn | earlier] | [got] killed last turn | sit/sits/sitting in <tanks>) [face up] [\)] => maybe if $leader_list->faction=$other, leaders.$leader_list.in_tanks=true
      hear (dead/tanked [leader/leaders] [:] | [leader/leaders] [in] <tanks> :) {leader_list...} => leaders.$leader_list.in_tanks=true
      hear <has> {leader_list...} <dead> => if $leader_list->faction=$who, leaders.$leader_list.in_tanks=true
      hear (hes/shes | he/she/who is/was | \() [already] <dead> [\)] => leaders.$him.in_tanks=true
      hear (hes/shes | he/she/who is/was) [<their>] (one/leader <dead> | dead leader | one in <tanks>) => leaders.$him.in_tanks=true
      hear {leader} <is> [<their>/{@other}] [one] (dead/tanked [{@other}] leader | [{@other}] leader/one <dead>) => if $leader->faction=$other, leaders.$leader.in_tanks=true
      hear all [{n}] [of] ({@other} | <their> {other=$who} | my/our {other=$me}) [{n}] leaders [<is>] <dead> => maybe if $n=5, leaders.$other->leaders.in_tanks=true
      hear [<has>] (all [{n}] [of <their>] leaders [<is>] <dead> | no [living] leaders left/alive) => maybe if $n=5, leaders.$who->leaders.in_tanks=true
      hear with all [{n}] [of] <their> [{n}] leaders <dead> [,] [can/could/may] {who} => maybe if $n=5, leaders.$who->leaders.in_tanks=true
      hear every {@other} leader [<is>] <dead> => leaders.$other->leaders.in_tanks=true
      hear {leader_list...} [<is>] (alive | not dead | not in <tanks>) => leaders.$leader_list.in_tanks=false
      say {leader} is not in the Tanks => leaders.$leader.in_tanks=false
      say {leader} is face down => leaders.$leader.face_down=true
      hear {leader} [<is>] (face down [in <tanks>] | <dead> [,] [and] face down) => leaders.$leader.in_tanks=true, leaders.$leader.face_down=true
      say {leader} has died {n} times => leaders.$leader.deaths=$n
      say {leader} is held by {faction} => leaders.$leader.held_by=$faction
      hear {leader} [<is>] (held/captured/controlled by | [a] captive/prisoner/ghola of) {faction} => leaders.$leader.held_by=$faction
      hear {leader} [<is>] (held/captured/controlled by | belongs to) {who} ./;/, [and] &(they/he/who) => leaders.$leader.held_by=$who
      hear (controls/control/holds/hold | has/have/had [already] captured | already/previously captured) {leader} [[as a] captive/prisoner/ghola] => unless $leader->faction=$who, leaders.$leader.held_by=$who
      hear (controls/control/holds/hold/owns | <has> [control of] | gained/took) {leader} => if $leader=duke-vidal, leaders.$leader.held_by=$who
      hear <has> {leader} ([as a] captive/prisoner/ghola | captured) => leaders.$leader.held_by=$who
      say {leader} has fought in {territory} => leaders.$leader.fought_in=$territory
      hear {leader} [has/had] [already] (fought | <is> [already] used/played) [already] in {territory} [already] [<this_turn>] => leaders.$leader.fought_in=$territory
      hear [,] who [has] [already] fought in {territory} [<this_turn>] => leaders.$him.fought_in=$territory
      say {leader} has the skill {new_skill} => leaders.$leader.skill=$new_skill
      hear {leader} (<is> | <has>) {new_skill} => leaders.$leader.skill=$new_skill, modules|=leader-skills
    homeworlds: |
      say {place} is at {threshold} threshold => board.$place.threshold=$threshold
      hear {place} [<is>] [at/on] {threshold} [threshold/population] => board.$place.threshold=$threshold, modules|=homeworlds
      say {place} has the Occupier {faction} => board.$place.occupier=$faction
      hear occupies/occupy {place} => if $place->terrain=homeworld, board.$place.occupier=$who, board.$place.forces.$who?=1, modules|=homeworlds
      say {place} lies in {spot} => board.$place.within=$spot
      hear {place} [<is>/sits/points/pointing/located] in/at/on/over/to {spot} => if $place->terrain=mobile-stronghold|location, unless .do=move-stronghold, board.$place.within=$spot

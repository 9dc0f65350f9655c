# The turn as a whole: ending phases, Spice Collection, the Mentat Pause, Homeworld cards and Tech Tokens.

vocabularies:
  - name: Homeworld
    noun: Homeworld
    from: homeworlds
    columns:
      - {id: territory, at: id, type: id, of: Territory, required: true}
      - {id: threshold, type: number, required: true}
      - {id: returns_at, type: number}
      - {id: high_strength, at: battle_strength/high, type: number}
      - {id: low_strength, at: battle_strength/low, type: number}
      - {id: occupier_income, type: number}
      - {id: low_free_revival, at: low_bonuses/free_revival, type: number}
      - {id: low_charity, at: low_bonuses/charity, type: number}

fields:
  PhaseFacts:
    - {id: tech_triggered, type: list, of: Tech, doc: "Tech Tokens that were set off, and pay when the phase ends."}
    - {id: playing_on, type: flag, doc: "The players have agreed to another turn in place of a tied victory."}
    - {id: collected, type: flag, doc: "Spice has been collected: the same as `moment: collection.collected`."}
    - {id: face_dancer_swapped, type: flag, doc: "The Tleilaxu have changed a Face Dancer in this Mentat Pause."}
  FactionFacts:
    - {id: shifted_reserves, type: group, only: emperor, advanced: true, doc: "Those of the reserves that are on the other Homeworld: regular forces on Salusa Secundus, Sardaukar on Kaitain."}
    - {id: traitors_set_aside, type: list, of: Leader, only: moritani, advanced: true, doc: "Traitor Cards shown for Assassinate Leaders, face up and out of play from the Mentat Pause on."}
    - {id: traitors_due, type: number, max: 9, only: harkonnen, doc: "Traitor Cards lost to a Betrayal, to be replaced in the Mentat Pause."}
  Decks:
    - {id: traitor_shuffled, type: flag, doc: "`traitor` lists the whole Traitor Deck, in no known order."}
  Terms:
    - {id: phase, type: id, of: Phase, doc: "A phase."}
    - {id: traitors, type: list, of: Leader, repeats: true, doc: "Traitor Cards."}
    - {id: tech, type: id, of: Tech, doc: "A Tech Token."}
    - {id: turn, type: number, min: 1, max: 99, doc: "A turn, by its number."}

actions:
  - {id: end-phase, judged_by: judge_end_phase}
  - {id: collect, judged_by: judge_collect}
  - {id: swap-face-dancer, phase: mentat-pause, about: "Give up an unrevealed Face Dancer and draw another.", fields: [by, leader], required: [leader], judged_by: judge_swap_face_dancer}
  - {id: play, fields: [in, faction]}
  - {id: victory, judged_by: judge_victory}

plays:
  - {id: choam.trip-to-gamont, card: trip-to-gamont, judged_by: play_trip_to_gamont}
  - {id: nexus.choam.secret-ally, judged_by: play_choam_secret_ally}
  - {id: nexus.harkonnen.cunning, judged_by: play_harkonnen_cunning}
  - {id: nexus.harkonnen.secret-ally, judged_by: play_harkonnen_secret_ally}
  - {id: nexus.tleilaxu.cunning, judged_by: play_tleilaxu_cunning}

phases:
  - {id: mentat-pause, begins: begin_mentat_pause, ends: end_mentat_pause}

questions:
  - {id: table.play_on, about: "That the players agree to another turn in place of a tied victory.", rule: victory.tie, asked_of: table, words: ["yes", pass], claim: true, unraised: true}
  - {id: table.phase, about: "The phase being played.", rule: turn.sequence, asked_of: table, value: phase}
  - {id: tech_token, about: "The Tech Token that a battle's winner takes.", rule: tech-tokens.capture, value: tech}
  - {id: share, about: "How much of its occupation spice an Occupier hands to its ally.", rule: homeworld.income-sharing, value: spice, words: [pass], claim: true, unraised: true}
  - {id: table.turn, about: "The turn being played, where a prediction depends on it.", rule: bene-gesserit.prediction, asked_of: table, value: turn}
  - {id: split, only: ecaz, about: "Ecaz's agreed share of desert spice collected with its ally; `pass` for no agreement.", rule: ecaz.occupy.spice, value: spice, words: [pass]}
  - {id: return_traitors, about: "The Traitor Cards shuffled back into the deck.", rule: nexus.harkonnen.cunning, value: traitors, secret: true}
  - {id: chance.tech, about: "The Tech Token dealt.", rule: tech-tokens.setup, asked_of: chance, value: tech}

phrases:
  parts:
    win: "win/wins/won/victory [game/yet]"
  actions:
    collect: |
      example Spice collection: Harkonnen has 2 in the Funeral Plain, with 6 spice there
      say spice is collected
      caller
      hear* ([spice] collection/harvest [time] | [it is | its] time to collect [spice]) !(phase/round)
      hear* [at/during/in] [spice] collection [phase]
      hear* collect~/harvest~ [<spice>] => maybe factions.$who?={}
      hear* how much [<spice>] does/do/will/would/can {who} (pick up | gather/get/take) &<end> => if board, maybe factions.$who?={}
      hear* how much [<spice>] (is/gets collected/harvested | (is/gets) picked up | does/do/will/would/can {who} collect/harvest [there]) => maybe factions.$who?={}
      hear* (how much [<spice>] | what) does/do/will/would/can ({who} | each [one] | they) collect/harvest => maybe factions.$who?={}
      hear* how much [<spice>] does/do/will/would/can {forces} {faction=$whose} collect/harvest/get <at> => board.$spot.forces.$faction=$forces
      hear* collect~/harvest~ [<spice>] with {forces} <at> => board.$spot.forces.$who=$forces
      hear* collect~/harvest~ [<spice>] (<in>/from) {place} with {forces} => board.$place.forces.$who=$forces
    victory: |
      example Harkonnen holds Carthag, Arrakeen and Tuek's Sietch. Who wins?
      say check for victory
      caller
      hear* (victory/win/winner check | check [for] [a] (winner/victory/win) | check who wins/won) => unless .plans
      hear* victory &(:/\-/;/?)
    end-phase: |
      example End the phase
      say end the phase
      caller
      hear (next phase | phase ends | end of phase | end~ this/current phase | move/go on to next phase)
      hear end~ {@phase} phase => phase=$phase
      hear (skip/go/advance/move) [on/ahead] to {until} => unless $who
      say+ , going on to {until}
    swap-face-dancer: |
      example Tleilaxu swap the Face Dancer Jamis
      say swap~ the Face Dancer {leader} => .by=$who
      say the Face Dancer {leader} is swapped
      hear (swap~/replace~/discard~/change~/exchange~) [out] [<their>] (face dancer {leader} | {leader} [as a] face dancer) => maybe .by=$who
  questions:
    table.phase: |
      say the phase turns out to be {phase}
    tech_token: |
      say take~ the Tech Token {tech}
      hear take~/steal~ {tech}
    share: |
      say share~ {spice} spice of the occupation
      declines share the occupation spice
    table.turn: |
      say the turn turns out to be {turn}
    table.play_on: |
      say the table agrees to play on => yes
      say the table does not play on => pass
    split: |
      say take~ {spice} spice as the agreed share
      declines agree on a share
    return_traitors: |
      say shuffle~ back {traitors...}
    chance.tech: |
      say the Tech Token dealt is {tech}
  facts:
    # Who wins is a question about the battle, if there is one.
    victory: |
      hear (who [has] <win> | [does/did/has] anyone/anybody/someone <win> | is [there] a winner | any winner | is game over | is/does it/that/this [end] game | [is it/that/this] (a win/victory | game over | enough [to win | for a win/victory]) | is it/that/this win/victory) => .do?=victory, needs .do=victory|battle
      hear (does/do/did/has/have/can/will/would) {who} <win> [alone/together] => .do?=victory, needs .do=victory|battle, factions.$who?={}
      hear (does/do/did/has/have/can/will/would) (they/we | [<their>] alliance) <win> [together] => .do?=victory, needs .do=victory
      hear (nobody | no one) [else] (has [won] | won/wins) [yet] &<end> => needs .do=victory
      hear turn {turn} (ends | is over) [(with | and) (nobody/no [one] winning/wins/winner | nobody has won)] &<end> => turn=$turn, .do?=victory
      hear (is it/that/this a win/victory | victory/win) for {who} => .do?=victory, needs .do=victory, factions.$who?={}
      hear (<win>/winner) &(?/\$) => .do?=victory, needs .do=victory|battle
      hear (claim~/declare~) [a] victory/win => .do?=victory, needs .do=victory, factions.$who?={}

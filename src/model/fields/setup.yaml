# Setting a game up.

vocabularies:
  - name: Lineup
    noun: line-up
    from: lineups
    columns:
      - {id: factions, type: id, of: Faction, list: true, required: true}
      - {id: modules, type: id, of: Module, list: true}

columns:
  Faction:
    - {id: starts_in, at: forces/board/territory, type: id, of: Territory}
    - {id: starting_forces, at: forces/board/count, type: number}
    - {id: starting_elite, at: forces/board/special, type: number}
    - {id: forces_to_place, at: forces/choice/count, type: number}
    - {id: face_dancers, type: number}

fields:
  FactionFacts:
    - {id: loyal_leader, type: id, of: Leader, only: ecaz, advanced: true, doc: "The leader whose Traitor Card lies face up for Loyalty."}
  Decks:
    - {id: traitor_undealt, type: number, max: 79, doc: "How many of the first cards of a shuffled `traitor` lie above those put back at set-up."}
  Terms:
    - {id: intrigue, type: number, min: 1, max: 12, doc: "The number of players, where the Intrigue deal decides their factions."}
    - {id: next_spice_card, type: id, of: SpiceCard, doc: "A card of the Spice Deck."}

actions:
  - {id: set-up, about: "Set up a game for the `players`, or for `intrigue` players dealt from among `factions`.", fields: [intrigue, factions], judged_by: judge_set_up}

questions:
  - {id: chance.faction, about: "A faction dealt in the Intrigue deal.", rule: expansion.intrigue, asked_of: chance, value: faction}
  - {id: table.faction, about: "The faction that a player picks in the Intrigue deal.", rule: expansion.intrigue, asked_of: table, value: faction}
  - {id: chance.spice_deck, about: "The next card of the Spice Deck as it is first shuffled.", rule: setup.sequence, asked_of: chance, value: next_spice_card}
  - {id: seat, about: "The sector of the player circle that a faction takes.", rule: setup.sequence, value: sector}
  - {id: prediction, only: bene-gesserit, about: "The faction and turn that the Bene Gesserit predict.", rule: bene-gesserit.prediction, fields: [faction, turn], secret: true}
  - {id: starting_traitor, about: "The Traitor Card kept out of the four dealt.", rule: setup.traitors, value: leader, secret: true}
  - {id: starting_card, only: ixians, about: "The Treachery Card that the Ixians keep out of the opening deal.", rule: ixians.starting-card, value: card, secret: true}
  - {id: starting_skill, about: "The Leader Skill kept, and the leader who gets it.", rule: leader-skills.setup, fields: [new_skill, leader], secret: true}
  - {id: start, about: "Where a faction's starting forces stand.", rule: setup.sequence, value: to}
  - {id: deploy, only: fremen, about: "Some of the Fremen's starting forces, and where they stand; asked until all are placed.", rule: setup.sequence, fields: [to, forces]}

phrases:
  actions:
    set-up: |
      example Set up the game; the players are Atreides, Fremen and Harkonnen
      say set up the game
      say+ for {intrigue} players by Intrigue
      say+ from among {factions...}
  questions:
    chance.faction: |
      say the faction dealt is {faction}
    table.faction: |
      say the faction picked is {faction}
    chance.spice_deck: |
      say the Spice Deck goes on with {next_spice_card}
    seat: |
      say take~ the seat at sector {sector}
    prediction: |
      say write~ down a prediction of [{faction}] [for turn {turn}]
      reply [predict~] {faction} [to win] [,] [on/in] [turn] {turn}
    starting_traitor: |
      say keep~ {leader} as the traitor
      reply [keep~/kept/pick~/choose~/take~] {leader}
    starting_card: |
      say keep~ {card} from the opening deal
      reply [keep~/kept/pick~/choose~/take~] {card}
    starting_skill: |
      say teach~ the skill [{new_skill}] [to {leader}]
      reply {new_skill} [for/to/on] {leader}
    start: |
      say start~ in {to}
      reply [<in>] {to}
    deploy: |
      say deploy~ at the start [{forces}] [in {to}]
      reply [place~/put~] {forces} <in>/<to> {to}

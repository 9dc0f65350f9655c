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
  FactionFacts:
    - {id: shifted_reserves, type: group, only: emperor, advanced: true, doc: "Those of the reserves that are on the other Homeworld: regular forces on Salusa Secundus, Sardaukar on Kaitain."}
  Decks:
    - {id: traitor_shuffled, type: flag, doc: "`traitor` lists the whole Traitor Deck, in no known order."}
  Terms:
    - {id: phase, type: id, of: Phase, doc: "A phase."}
    - {id: tech, type: id, of: Tech, doc: "A Tech Token."}
    - {id: turn, type: number, min: 1, max: 99, doc: "A turn, by its number."}

actions:
  - {id: end-phase, judged_by: judge_end_phase}
  - {id: victory, judged_by: judge_victory}

phases:
  - {id: mentat-pause, begins: begin_mentat_pause, ends: end_mentat_pause}

questions:
  - {id: table.phase, about: "The phase being played.", rule: turn.sequence, asked_of: table, value: phase}
  - {id: tech_token, about: "The Tech Token that a battle's winner takes.", rule: tech-tokens.capture, value: tech}
  - {id: share, about: "How much of its occupation spice an Occupier hands to its ally.", rule: homeworld.income-sharing, value: spice, words: [pass], claim: true, unraised: true}
  - {id: table.turn, about: "The turn being played, where a prediction depends on it.", rule: bene-gesserit.prediction, asked_of: table, value: turn}

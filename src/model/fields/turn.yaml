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
    - {id: collected, type: flag, doc: "Spice has been collected, in a case that states no `phase`; with one, `done` says so."}
    - {id: playing_on, type: flag, doc: "The players have agreed to another turn in place of a tied victory."}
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

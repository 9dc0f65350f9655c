# Battles, and all that is used in or straight after one.

vocabularies:
  - {name: Attack, noun: kind of attack, ids: [projectile, poison, lasgun, poison-tooth, artillery, stone-burner, mirror]}
  - {name: Slot, noun: place in a Battle Plan, ids: [leader, weapon, defense]}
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
  PhaseFacts:
    - {id: fights_first, type: id, of: Faction, doc: "Who fights its battles first in this phase by Juice of Sapho."}
    - {id: fights_last, type: id, of: Faction, doc: "Who fights its battles last in this phase by Juice of Sapho."}
  Plan:
    - {id: ally_pays, type: number, advanced: true, doc: "The part of `spice` that CHOAM pays as the ally."}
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
  - {id: rescue, about: "The lost forces that a Suk Graduate saves, where there is a choice.", rule: skill.suk-graduate, value: forces}
  - {id: rescue_stays, about: "Which of the forces saved by a Suk Graduate stays in the territory.", rule: skill.suk-graduate, value: forces}
  - {id: rihani, about: "Whether a victorious Rihani Decipherer draws two Traitor Cards.", rule: skill.rihani-decipherer, words: [use, pass], claim: true}
  - {id: rihani_keep, about: "Which of the two Traitor Cards a Rihani Decipherer keeps.", rule: skill.rihani-decipherer, value: leader, words: [pass], secret: true}
  - {id: rihani_return, about: "The Traitor Card that a Rihani Decipherer gives up for it.", rule: skill.rihani-decipherer, value: leader, secret: true}

# Shipment and movement.

vocabularies:
  - {name: Flight, noun: use of the Ornithopter card, ids: [one-group, two-groups, undecided]}

fields:
  PhaseFacts:
    - {id: unordered, type: flag, doc: "Factions are taking their turns without a check on the order."}
    - {id: going_last, type: id, of: Faction, doc: "The faction that Juice of Sapho has put last in Shipment and Movement."}
    - {id: closed, type: record, of: Closure, rows: 2, doc: "Territories that CHOAM's Baliset has closed to a faction's moves."}
  Closure:
    - {id: faction, type: id, of: Faction, doc: "The faction that may not move in."}
    - {id: territory, type: id, of: Territory, doc: "The territory closed to it."}
  FactionFacts:
    - {id: kept_as_advisors, type: list, of: Territory, only: bene-gesserit, advanced: true, doc: "Territories where a Karama keeps lone advisors from becoming fighters."}
    - {id: last_no_field, type: id, of: NoField, only: richese, doc: "The No-Field token last shipped."}
  TurnFacts:
    - {id: visits, type: record, of: Visit, rows: 4, doc: "Its ally's territories, entered on condition of leaving again."}
    - {id: shipment_stopped, type: flag, doc: "The Guild stopped its shipment from off-planet."}
    - {id: hajr, type: flag, doc: "It has played Hajr, and has one more move."}
    - {id: flight, type: id, of: Flight, doc: "How it is using the Ornithopter card."}
    - {id: moved, type: record, of: MovedGroup, doc: "The first of the Ornithopter card's two groups."}
  Visit:
    - {id: territory, type: id, of: Territory, doc: "The ally's territory."}
    - {id: had, type: group, doc: "The forces that were there before."}
  MovedGroup:
    - {id: to, type: id, of: Territory, doc: "Where it stopped."}
    - {id: forces, type: group, doc: "Its forces."}
  Terms:
    - {id: no_field, type: id, of: NoField, doc: "A No-Field token's value."}
    - {id: via, type: list, of: Territory, ordered: true, doc: "The territories crossed on the way, where the route matters."}

phases:
  - {id: shipment-and-movement, begins: movement_begins, ends: movement_ends}

actions:
  - {id: ship, judged_by: judge_ship}
  - {id: move, judged_by: judge_move, fields: [via]}
  - {id: ride, judged_by: judge_ride}
  - {id: flip, judged_by: judge_flip}
  - {id: finish, judged_by: judge_finish}
  - {id: play, fields: [faction, in]}
  - {id: enter, phase: storm, about: "Put forces inside a Discovery location as the turn after its reveal begins.", fields: [by, in, forces, from], required: [by, in], judged_by: judge_enter}
  - {id: reveal-no-field, about: "Turn Richese's No-Field token into forces.", fields: [by, in], judged_by: judge_reveal_no_field}

plays:
  - {id: nexus.ecaz.betrayal, judged_by: play_ecaz_betrayal}
  - {id: nexus.fremen.betrayal, judged_by: play_fremen_betrayal}
  - {id: card.juice-of-sapho, card: juice-of-sapho, judged_by: play_juice_of_sapho}
  - {id: choam.baliset, card: baliset, judged_by: play_baliset}
  - {id: choam.kulon, card: kulon, judged_by: play_kulon}
  - {id: card.hajr, card: hajr, judged_by: play_hajr}
  - {id: card.ornithopter, card: ornithopter, judged_by: play_ornithopter}

questions:
  - {id: table.no_field, about: "What a revealed No-Field token of unknown value is worth.", rule: richese.no-field.reveal, asked_of: table, value: no_field}
  - {id: flight, about: "How the Ornithopter card is used. Without an answer, the moves that follow decide.", rule: card.ornithopter, words: [one-group, two-groups], unraised: true}
  - {id: junction, only: guild, about: "The price at which High Junction lets another faction cross-ship.", rule: homeworld.junction.high, words: [half-price, full-price, pass], claim: true, unraised: true}
  - {id: sandmaster, about: "`pass` leaves the spice that a Sandmaster would take on the way.", rule: skill.sandmaster, words: [pass], unraised: true}
  - {id: turn_order, about: "Whether Juice of Sapho puts its player first or last.", rule: card.juice-of-sapho, words: [first, last]}
  - {id: baliset, only: choam, about: "Baliset, played to stop a move into CHOAM's territory.", rule: choam.baliset, words: [use, pass], claim: true, unraised: true}
  - {id: ornithopter, about: "The Ornithopter token, given up for this move.", rule: discovery.ornithopter, words: [use, pass], claim: true, unraised: true}
  - {id: nexus_card, fields: [no_field]}

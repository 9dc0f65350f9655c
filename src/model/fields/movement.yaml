# Shipment and movement.

fields:
  PhaseFacts:
    - {id: unordered, type: flag, doc: "Turns are being taken without a check on their order."}
  TurnFacts:
    - {id: visits, type: record, of: Visit, rows: 4, doc: "Its ally's territories, entered on condition of leaving again."}
    - {id: shipment_stopped, type: flag, doc: "The Guild stopped its shipment from off-planet."}
  Visit:
    - {id: territory, type: id, of: Territory, doc: "The ally's territory."}
    - {id: had, type: group, doc: "The forces that were there before."}

actions:
  - {id: ship, judged_by: judge_ship}
  - {id: move, judged_by: judge_move}
  - {id: ride, judged_by: judge_ride}
  - {id: flip, judged_by: judge_flip}
  - {id: finish, judged_by: judge_finish}

questions:
  - {id: advisor, aliases: [adviser], only: bene-gesserit, about: "Where the free force earned by another faction's shipment goes.", rule: bene-gesserit.spiritual-advisors, words: [polar-sink, accompany, pass], claim: true}
  - {id: intrusion, only: bene-gesserit, about: "Whether fighters become advisors when another faction enters.", rule: bene-gesserit.intrusion, words: [flip, pass], claim: true}

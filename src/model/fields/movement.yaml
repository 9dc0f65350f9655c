# Shipment and movement.

fields:
  PhaseFacts:
    - {id: unordered, type: flag, doc: "Turns are being taken without a check on their order."}
  FactionFacts:
    - {id: kept_as_advisors, type: list, of: Territory, only: bene-gesserit, advanced: true, doc: "Territories where a Karama keeps lone advisors from becoming fighters."}
    - {id: last_no_field, type: id, of: NoField, only: richese, secret: owner, doc: "The No-Field token last shipped."}
  Terms:
    - {id: no_field, type: id, of: NoField, doc: "A No-Field token's value."}
  TurnFacts:
    - {id: visits, type: record, of: Visit, rows: 4, doc: "Its ally's territories, entered on condition of leaving again."}
    - {id: shipment_stopped, type: flag, doc: "The Guild stopped its shipment from off-planet."}
  Visit:
    - {id: territory, type: id, of: Territory, doc: "The ally's territory."}
    - {id: had, type: group, doc: "The forces that were there before."}

actions:
  - {id: flip, judged_by: judge_flip}

questions:
  - {id: table.no_field, about: "What a revealed No-Field token of unknown value is worth.", rule: richese.no-field.reveal, asked_of: table, value: no_field}

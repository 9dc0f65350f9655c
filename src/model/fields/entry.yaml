# Ambassadors and Terror tokens.

fields:
  FactionFacts:
    - {id: terror_waiting, type: record, of: WaitingTerror, rows: 6, only: moritani, doc: "Triggers put off until the entrant's turn ends."}
  WaitingTerror:
    - {id: entrant, type: id, of: Faction, doc: "The faction that entered."}
    - {id: place, type: id, of: Place, doc: "The stronghold that it entered."}

questions:
  - {id: ambassador, only: ecaz, about: "Whether to trigger an Ambassador.", rule: ecaz.ambassador.trigger, words: [trigger, pass], claim: true}
  - {id: beneficiary, only: ecaz, about: "The ally who receives an Ambassador's effect.", rule: ecaz.ambassador.beneficiary, value: faction, words: [pass], claim: true, unraised: true}
  - {id: terror, only: moritani, about: "What to do with a Terror token when a faction enters.", rule: moritani.terror.trigger, words: [reveal, offer-alliance, pass], claim: true}
  - {id: token, only: moritani, about: "Which Terror token, where two lie together.", rule: moritani.terror.trigger, value: terror, secret: true}
  - {id: robbery, only: moritani, about: "What Robbery takes.", rule: moritani.terror.robbery, words: [spice, card]}
  - {id: table.terror, about: "What a revealed Terror token of unknown face is.", rule: moritani.terror.trigger, asked_of: table, value: terror}
  - {id: advisor, aliases: [adviser], only: bene-gesserit, about: "Where the free force earned by another faction's shipment goes.", rule: bene-gesserit.spiritual-advisors, words: [polar-sink, accompany, pass], claim: true}
  - {id: intrusion, only: bene-gesserit, about: "Whether fighters become advisors when another faction enters.", rule: bene-gesserit.intrusion, words: [flip, pass], claim: true}

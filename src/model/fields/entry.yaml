# Ambassadors and Terror tokens.

fields:
  FactionFacts:
    - {id: terror_waiting, type: record, of: WaitingTerror, rows: 6, only: moritani, doc: "Triggers put off until the entrant's turn ends."}
  WaitingTerror:
    - {id: entrant, type: id, of: Faction, doc: "The faction that entered."}
    - {id: place, type: id, of: Place, doc: "The stronghold that it entered."}
  TurnFacts:
    - {id: grumman_used, type: flag, doc: "Moritani has used High Grumman, to double a Terror token or to sell one."}

actions:
  - {id: place-ambassador, judged_by: judge_place_ambassador}
  - {id: place-terror, fields: [from], judged_by: judge_place_terror}
  - {id: remove-terror, phase: collection, about: "Take a Terror token back for spice, with High Grumman.", fields: [by, terror, in], required: [in], judged_by: judge_remove_terror}
  - {id: add-terror, phase: collection, about: "Add a second Terror token for spice, where High Grumman is read that way.", fields: [by, terror, in], required: [in], judged_by: judge_add_terror}
  - {id: play, fields: [in]}

plays:
  - {id: nexus.moritani.betrayal, judged_by: play_moritani_betrayal}

questions:
  - {id: ambassador, only: ecaz, about: "Whether to trigger an Ambassador.", rule: ecaz.ambassador.trigger, words: [trigger, pass], claim: true}
  - {id: beneficiary, only: ecaz, about: "The ally who receives an Ambassador's effect.", rule: ecaz.ambassador.beneficiary, value: faction, words: [pass], claim: true, unraised: true}
  - {id: terror, only: moritani, about: "What to do with a Terror token when a faction enters.", rule: moritani.terror.trigger, words: [reveal, offer-alliance, pass], claim: true}
  - {id: token, only: moritani, about: "Which Terror token, where two lie together.", rule: moritani.terror.trigger, value: terror, secret: true}
  - {id: robbery, only: moritani, about: "What Robbery takes.", rule: moritani.terror.robbery, words: [spice, card]}
  - {id: table.terror, about: "What a revealed Terror token of unknown face is.", rule: moritani.terror.trigger, asked_of: table, value: terror}
  - {id: advisor, aliases: [adviser], only: bene-gesserit, about: "Where the free force earned by another faction's shipment goes.", rule: bene-gesserit.spiritual-advisors, words: [polar-sink, two-to-polar-sink, accompany, pass], claim: true}
  - {id: intrusion, only: bene-gesserit, about: "Whether fighters become advisors when another faction enters.", rule: bene-gesserit.intrusion, words: [flip, pass], claim: true}
  - {id: offer, only: ecaz, about: "Which effect of the Ecaz Ambassador.", rule: ecaz.ambassador.ecaz, words: [vidal, alliance]}
  - {id: alliance, about: "The entrant's answer to an alliance offered by Ecaz or Moritani.", rule: ecaz.ambassador.alliance, words: [accept, refuse]}
  - {id: copy, only: ecaz, about: "The Ambassador whose effect the Bene Gesserit Ambassador copies.", rule: ecaz.ambassador.bene-gesserit, value: ambassador}
  - {id: send, about: "The forces that the Guild Ambassador or a Sneak Attack brings from reserves.", rule: entry.nested, fields: [to, forces], words: [pass]}
  - {id: relocate, about: "The move that the Fremen Ambassador grants.", rule: ecaz.ambassador.fremen, fields: [from, to, forces, as], words: [pass]}
  - {id: give, only: moritani, about: "The card that Moritani hands to the victim of Sabotage.", rule: moritani.terror.sabotage, value: card, words: [pass]}
  - {id: extortion, about: "Whether to pay Moritani to put Extortion out of the game.", rule: moritani.extortion-return, words: [pay, pass]}
  - {id: special_karama, fields: [faction]}
  - {id: chance.ambassadors, about: "The five Ambassadors drawn.", rule: ecaz.ambassador.refresh, asked_of: chance, value: ambassadors}

# Truthtrance, and the answers to it that still bind.

fields:
  Position:
    - {id: commitments, type: record, of: Commitment, rows: 12, doc: "This turn's Truthtrance answers."}
  Commitment:
    - {id: by, type: id, of: Faction, doc: "The faction that answered."}
    - {id: answer, type: flag, unknown: true, doc: "Whether it answered yes; yes if left out."}
    - {id: plan, type: record, of: PlanQuestion, unknown: true, doc: "What was asked about its Battle Plan."}
    - {id: question, type: text, doc: "The question, in the asker's own words."}
  PlanQuestion:
    - {id: leader, type: id, of: Leader, unknown: true, doc: "It plays this leader, cheap-hero or none."}
    - {id: weapon, type: id, of: Card, unknown: true, prefer: [poison-weapon, projectile-weapon], doc: "Its weapon is this card, of this kind, or none."}
    - {id: defense, type: id, of: Card, unknown: true, prefer: [poison-defense, projectile-defense], aliases: [defence], doc: "Its defense is this card, of this kind, or none."}
    - {id: card, type: id, of: Card, doc: "It plays this card, or one of this kind, anywhere in the plan."}
    - {id: dial, type: halves, max: 99, unknown: true, doc: "It dials exactly this."}
    - {id: dial_at_least, type: halves, max: 99, unknown: true, doc: "It dials this or more."}
    - {id: dial_at_most, type: halves, max: 99, unknown: true, doc: "It dials this or less."}
    - {id: any, type: flag, doc: "The parts are joined by `or`, not by `and`."}
    - {id: in, type: id, of: Territory, doc: "The battle meant is its next in this territory."}
    - {id: against, type: id, of: Faction, doc: "The battle meant is its next against this faction."}
  Terms:
    - {id: question_text, key: question, type: text, doc: "The question, in the asker's own words."}
    - {id: plan_question, key: plan, type: record, of: PlanQuestion, doc: "What a Truthtrance asks about the other faction's next Battle Plan."}

actions:
  - {id: play, fields: [asks, question_text, plan_question]}

plays:
  - {id: card.truthtrance, card: truthtrance, judged_by: play_truthtrance}

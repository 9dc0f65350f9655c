# The clock. rulings/components/moments.yaml lists the moments, and explains these columns.
vocabularies:
  - name: Moment
    noun: moment
    from: moments
    keys: id phase round name called since rules actions plays claims own lent reactions
    columns:
      - {id: phase, type: id, of: Phase}
      - {id: round, type: flag}
      - {id: since, type: text}
      - {id: rules, type: id, of: Rule, list: true, required: true}
      - {id: actions, type: id, of: ActionKind, list: true}
      - {id: plays, type: id, of: Play, list: true}
      - {id: claims, type: id, of: Question, list: true}
      - {id: own, type: id, of: Rule, list: true}
      - {id: lent, type: id, of: Rule, list: true}
      - {id: reactions, type: id, of: Rule, list: true}
fields:
  PhaseFacts:
    - {id: moment, type: id, of: Moment, doc: "The moment that play has reached. Those before it are closed."}

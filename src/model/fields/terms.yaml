# The terms of an action or of an answer, and which of them each action takes.
# `id` is the member's name in C; `key` is what users write, where that differs.

fields:
  Terms:
    - {id: by, type: id, of: Faction, doc: "The faction that acts."}
    - {id: to, type: id, of: Place, doc: "Where the forces go."}
    - {id: from, type: origin, doc: "Where the forces are: a place, or a map from sectors of one territory to groups."}
    - {id: in, type: id, of: Place, doc: "Where it happens."}
    - {id: forces, type: group, unknown: true, aliases: [troops], doc: "The forces concerned."}
    - {id: as, type: id, of: Stance, advanced: true, doc: "The stance that Bene Gesserit forces take."}
    - {id: ally_pays, type: number, doc: "The ally's share of the price."}
    - {id: karama, type: id, of: Faction, doc: "Who plays a Karama on the price."}
    - {id: price, type: number, unknown: true, aliases: [amount, bid], doc: "The price in spice."}
    - {id: spice, type: number, max: 9999, unknown: true, doc: "An amount of spice."}
    - {id: with, type: id, of: Faction, doc: "The other faction."}
    - {id: faction, type: id, of: Faction, doc: "A faction."}
    - {id: factions, type: list, of: Faction, ordered: true, doc: "Factions, in order."}
    - {id: leader, type: id, of: Leader, doc: "A leader."}
    - {id: card, type: id, of: Card, doc: "A Treachery Card."}
    - {id: cards, type: list, of: Card, repeats: true, doc: "Treachery Cards."}
    - {id: rules, type: list, of: Rule, repeats: true, doc: "Rules, by id."}
    - {id: cancels, type: id, of: Rule, doc: "The rule that grants the advantage to be stopped."}
    - {id: sector, type: number, min: 1, max: 18, doc: "A sector."}
    - {id: sectors, type: number, max: 99, unknown: true, doc: "How far the storm moves."}
    - {id: ambassador, key: token, type: id, of: Ambassador, doc: "An Ambassador."}
    - {id: ambassadors, type: list, of: Ambassador, doc: "Ambassadors."}
    - {id: terror, key: token, type: id, of: Terror, doc: "A Terror token."}
    - {id: nexus_card, type: id, of: Faction, doc: "A Nexus Card, by its faction."}
    - {id: until, type: id, of: Phase, doc: "The phase to stop in."}
    - {id: aggressor, type: id, of: Faction, aliases: [attacker], doc: "The side that wins a tie."}
    - {id: plans, type: record, of: Plan, by: Faction, unknown: true, doc: "Each side's Battle Plan."}

  Plan:
    - {id: leader, type: id, of: Leader, doc: "The leader, or cheap-hero."}
    - {id: dial, type: halves, max: 99, doc: "The strength of the dialed forces, without the leader."}
    - {id: spice, type: number, advanced: true, doc: "All the spice that supports them, whoever pays it."}
    - {id: weapon, type: id, of: Card, prefer: [poison-weapon, projectile-weapon], doc: "The weapon, by name or by kind."}
    - {id: defense, type: id, of: Card, prefer: [poison-defense, projectile-defense], aliases: [defence], doc: "The defense, by name or by kind."}
    - {id: kwisatz_haderach, type: flag, advanced: true, aliases: [kh], doc: "The Kwisatz Haderach joins the leader."}

# An action is judged by the function that some file here names as its `judged_by`.
actions:
  - {id: ship, phase: shipment-and-movement, about: "Ship forces, or bring Fremen reserves.", fields: [by, to, forces, from, ally_pays, karama], required: [by, to]}
  - {id: move, phase: shipment-and-movement, about: "Move a group of forces.", fields: [by, from, to, forces, as], required: [by, from, to]}
  - {id: ride, phase: spice-blow, about: "Ride a sandworm.", fields: [by, from, to, forces], required: [from, to]}
  - {id: flip, about: "Change the stance of Bene Gesserit forces.", fields: [by, in, as], required: [in]}
  - {id: finish, phase: shipment-and-movement, about: "End a faction's shipment and movement for the turn.", fields: [by], required: [by]}
  - {id: battle, aliases: [fight], phase: battle, about: "Fight a battle.", fields: [by, in, aggressor, plans]}
  - {id: revive, phase: revival, about: "Revive forces, a leader or both.", fields: [by, forces, leader, price], required: [by]}
  - {id: storm, phase: storm, about: "Move the storm.", fields: [by, sectors]}
  - {id: spice-blow, aliases: [blow, worm], phase: spice-blow, about: "Turn Spice Cards until one shows a territory.", fields: [by]}
  - {id: charity, phase: charity, about: "Claim CHOAM Charity.", fields: [by], required: [by]}
  - {id: buy, phase: bidding, about: "Settle the winning bid for a Treachery Card.", fields: [by, price, card, ally_pays, karama], required: [by]}
  - {id: collect, phase: collection, about: "Collect spice, for everyone.", fields: [by]}
  - {id: victory, aliases: [win], phase: mentat-pause, about: "Check whether anyone has won.", fields: [by]}
  - {id: ally, phase: spice-blow, about: "Form an alliance at a Nexus.", fields: [by, with], required: [by, with]}
  - {id: break-alliance, phase: spice-blow, about: "End an alliance at a Nexus.", fields: [by, with], required: [by]}
  - {id: place-ambassador, phase: revival, about: "Place an Ambassador.", fields: [by, ambassador, in], required: [ambassador, in]}
  - {id: place-terror, phase: mentat-pause, about: "Place or move a Terror token.", fields: [by, terror, in], required: [in]}
  - {id: bribe, about: "Pay a bribe.", fields: [by, spice], required: [by, spice]}
  - {id: play, about: "Play a Treachery Card or a Nexus Card.", fields: [by, card, nexus_card, cancels, forces, leader, sectors], required: [by]}
  - {id: end-phase, about: "End the phase and begin the next.", fields: [by, until]}

# A question is answered by one of its `words`, by a `value` read as that term, or by a map of its `fields`.
# only      the one faction that is ever asked; asked_of: chance or the table, in place of a faction
# claim     any answer but `pass` is illegal if the question never comes up, and then breaks `rule`
# unraised  it is never asked: it happens only when claimed
# rule      if it needs the Advanced game, an answer implies that game; so a question that the Basic game raises names another
# together  a game on record puts it to all at once, as no answer changes what the next is asked
# secret    only the faction asked may know that it is open
questions:
  - {id: karama, about: "The advantage that a Karama stops, by the id of its rule; or a list of them.", rule: card.karama, value: rules, words: [pass], claim: true, unraised: true}
  - {id: special_karama, about: "A faction's once-a-game Karama power.", rule: card.karama.special, words: [use, pass], claim: true, unraised: true}
  - {id: nexus_card, about: "A Nexus Card played on this action.", rule: nexus.use, words: [use, pass], claim: true, unraised: true}
  - {id: discard, about: "The Treachery Cards to discard.", rule: bidding.hand-limit, value: cards, words: [pass], secret: true}
  - {id: losses, about: "Which forces are lost, where there is a choice.", rule: battle.choosing-losses, value: forces}
  - {id: chance.card, about: "The Treachery Card drawn.", rule: bidding.deal, asked_of: chance, value: card}
  - {id: chance.leader, about: "The leader drawn.", rule: card.residual-poison, asked_of: chance, value: leader}
  - {id: chance.traitor, about: "The Traitor Card drawn.", rule: setup.traitors, asked_of: chance, value: leader}
  - {id: table.order, about: "The factions in storm order.", rule: storm.order, asked_of: table, value: factions}
  - {id: table.sector, about: "A sector that was left out and matters.", rule: movement.sectors, asked_of: table, value: sector}
  - {id: table.spice, about: "How much spice a faction had before the action.", rule: secrecy.holdings, asked_of: table, value: spice}

phrases:
  questions:
    discard: |
      say discard~ {cards...} from hand
      declines discard
      hear discard~ {cards...} => if .do=battle|ship|move|ride|end-phase, unless $cards=karama
    losses: |
      say choose~ to lose {forces}
      hear lose~/sacrifice~ {forces} => if .do=battle|storm|ship
    chance.card: |
      say the card drawn is {card}
      hear (card drawn | top card | bonus/extra/free card) [:/is] {card}
    chance.leader: |
      say the leader drawn is {leader}
      hear (leader drawn | drawn/random leader | victim) [:/is] {leader}
      hear [and] (draw~/drew/kill~/hit~/assassinate~) {leader} => if $who=moritani, if .choices.moritani:terror=reveal
      hear {leader} <is> drawn
    chance.traitor: |
      say the Traitor Card drawn is {leader}
    table.order: |
      say the storm order turns out to be {factions...}
    table.sector: |
      say the sector turns out to be {sector}
      reply [<in>/<to>] [sector] {sector}
    table.spice: |
      say the spice held turns out to be {spice}

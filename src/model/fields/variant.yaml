# Dune for Three and the kanly.

vocabularies:
  - name: Variant
    noun: variant
    from: [{path: dune_for_three, id: module}]
    columns:
      - {id: last_turn, type: number, required: true}
      - {id: traitors_drawn, type: number, required: true}
      - {id: sisters, type: id, of: Leader, list: true, required: true}
  - name: VariantSide
    noun: side
    from: dune_for_three/sides
    columns:
      - {id: faction, at: id, type: id, of: Faction}
      - {id: factions, type: id, of: Faction, list: true, required: true}
      - {id: spice, type: number}
      - {id: forces, at: forces/total, type: number}
      - {id: atreides_tokens, at: forces/tokens/atreides, type: number}
      - {id: reserves_on_planet, at: forces/reserves_on_planet, type: flag}
      - {id: garrisons, at: forces/board/territory, type: id, of: Territory, list: true}
      - {id: garrison_sizes, at: forces/board/count, type: number, list: true}
      - {id: forces_to_place, at: forces/choice/count, type: number}
      - {id: elite, at: special_forces/count, type: number}
      - {id: free_revival, type: number}
      - {id: revival_limit, type: number}
      - {id: hand_limit, type: number}
      - {id: starting_cards, type: number}
      - {id: traitors_kept, type: number}
      - {id: strongholds_to_win, type: number}
      - {id: leader_revival_at, type: number}
      - {id: leaders, type: id, of: Leader, list: true, required: true}
      - {id: loyal, type: id, of: Leader, list: true}
      - {id: start_south, type: id, of: Leader, list: true}
  # The territories come first, so that a Post and a Territory of one name are one number.
  - name: Post
    noun: place for a leader
    from: territories
    ids:
      - {id: south, name: Southern hemisphere, called: the southern hemisphere}
      - {id: off-planet, name: Off-planet, called: off-planet}

fields:
  Position:
    - {id: entered, type: record, of: Entrants, by: Territory, doc: "Dune for Three: who came last into each territory that sides share."}
  Entrants:
    - {id: last, type: id, of: Faction, doc: "The side that entered last."}
    - {id: before, type: id, of: Faction, doc: "The side that entered before that one."}
  PhaseFacts:
    - {id: kanly_fought, type: list, of: Territory, doc: "Dune for Three: territories where the kanly is over and the battle is still to come."}
  FactionFacts:
    - {id: variant_karama_used, type: flag, doc: "Dune for Three: the side has spent a Karama on one of the variant's own uses."}
    - {id: eliminated, type: flag, doc: "Dune for Three: the side is out of the game, under one reading of a main leader's death."}
  TurnFacts:
    - {id: assigned, type: flag, doc: "Dune for Three: it has reassigned leaders, and so can no longer ship or move."}
  LeaderFacts:
    - {id: at, type: id, of: Post, doc: "Dune for Three: the territory whose forces the leader is with, or `south` or `off-planet`."}
    - {id: prisoner, type: flag, doc: "Dune for Three: `held_by` keeps the leader prisoner. Only the Guild holds leaders in any other way."}
    - {id: guard, type: id, of: Leader, doc: "Dune for Three: the leader who guards this prisoner, in place of the forces `at` a territory."}
    - {id: poisoned, type: flag, doc: "Dune for Three: Residual Poison has been put on the leader."}
  PlaceFacts:
    - {id: atreides_tokens, type: number, max: 20, unknown: true, doc: "Dune for Three: how many of the Atreides side's regular forces here are Atreides tokens. The rest are Fremen."}
  Terms:
    - {id: posts, key: leaders, type: id, of: Post, by: Leader, doc: "Where each leader or prisoner goes: a territory, `south` or `off-planet`."}
    - {id: guards, type: id, of: Leader, by: Leader, doc: "For each prisoner, the leader who is to guard it."}
    - {id: leader_list, key: leaders, type: list, of: Leader, doc: "Leaders."}
    - {id: token_count, key: tokens, type: number, max: 20, unknown: true, doc: "A number of Atreides tokens."}
    - {id: backs, type: id, of: Faction, doc: "The side that a second stands for."}
    - {id: must_lead, type: id, of: Leader, doc: "Dune for Three: the leader that the Voice commands."}
    - {id: must_not_lead, type: id, of: Leader, doc: "Dune for Three: the leader that the Voice forbids."}

actions:
  - {id: assign, phase: shipment-and-movement, about: "Dune for Three: after its moves, a side says where its leaders and prisoners are.", fields: [by, posts, guards], required: [by], judged_by: judge_assign}
  - {id: kanly, phase: battle, about: "Dune for Three: the duel, or War of Assassins, that comes before a battle.", fields: [by, in], required: [in], judged_by: judge_kanly}

questions:
  - {id: voice, fields: [must_lead, must_not_lead]}
  - {id: duelist, about: "The leader that a side sends to a kanly or a War of Assassins.", rule: dune-for-three.kanly, value: leader}
  - {id: table.died, about: "The leaders who died in a duel, which the table fights out itself.", rule: kanly.result, asked_of: table, value: leader_list, words: [nobody]}
  - {id: second, about: "The leader that the third side sends as a second to a kanly, and the side that it backs.", rule: kanly.seconds, fields: [leader, backs], words: [pass], claim: true, unraised: true}
  - {id: table.last_to_enter, about: "Which side entered a battle's territory last.", rule: dune-for-three.aggressor, asked_of: table, value: faction}
  - {id: tokens, only: atreides, about: "How many of the regular forces that move or die are Atreides tokens; with `pass`, Fremen move first and Atreides die first.", rule: dune-for-three.atreides-become-fremen, value: token_count, words: [pass]}
  - {id: abandoned, only: guild, about: "The abandoned leaders that the Guild buys after a battle.", rule: dune-for-three.guild-buys-leaders, value: leader_list, words: [pass], claim: true}
  - {id: guard, about: "The forces `in` a territory, or the `leader`, that guard a prisoner; `pass` takes the side's first group.", rule: dune-for-three.prisoners, fields: [in, leader], words: [pass]}
  - {id: starting_traitors, about: "The Traitor Cards that a side keeps out of the eight dealt.", rule: dune-for-three.traitors, value: leader_list, secret: true}
  - {id: starting_forces, about: "Some of a side's starting forces, and where they stand; asked until all are placed.", rule: setup.sequence, fields: [to, forces]}

phrases:
  actions:
    assign: |
      example Atreides assigns leaders, with Stilgar at Arrakeen
      say assign~ leaders
      say+ , with {leader} at {post} => .leaders.$leader=$post
      say+ , with {leader} guarding {ward} => .guards.$ward=$leader
      hear assign~ {leader} to {post} => .leaders.$leader=$post
    kanly: |
      example Kanly in Carthag
      say kanly in {in}
      caller
  questions:
    duelist: |
      say send~ {leader} to the duel
      reply [send~/pick~/choose~] {leader}
    table.died: |
      say the duel kills {leader_list...}
      say the duel kills nobody => nobody
    second: |
      say send~ as a second [{leader}] [for {backs}]
      declines send a second
    table.last_to_enter: |
      say the last to enter was {faction}
    tokens: |
      say count~ {token_count} as Atreides tokens
      declines count the Atreides tokens
    abandoned: |
      say buy~ the abandoned {leader_list...}
      declines buy the abandoned
    guard: |
      say guard~ the prisoner [in {in}] [with {leader}]
      declines name a guard
    starting_traitors: |
      say keep~ {leader_list...} as the traitors
      reply [keep~/kept/pick~/choose~/take~] {leader_list...}
    starting_forces: |
      say set~ out at the start [{forces}] [in {to}]
      reply [place~/put~] {forces} <in>/<to> {to}

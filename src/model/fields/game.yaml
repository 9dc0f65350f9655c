# A game on record: what it plays by itself, and where it stops between actions.
#
# The game takes the first occasion of its phase that has anything to offer. What one offers is found by judging
# it in the public view, so no rule is stated here.
#
# phase    left out, it is tried in every phase
# event    is played as soon as it is legal
# deeds    stop the game for each faction that could take one of these actions, or make one of the `plays`
# only     the one faction that is worth trying
# in_turn  stops only for the faction whose turn it is; the one that `yields` may let the next go first
# pass     the action that a pass stands for; an occasion that is `forced` has no pass

vocabularies:
  - name: Occasion
    noun: occasion
    from: occasions
    keys: id phase event deeds plays only in_turn yields pass forced asks
    columns:
      - {id: phase, type: id, of: Phase}
      - {id: event, type: id, of: ActionKind}
      - {id: deeds, type: id, of: ActionKind, list: true}
      - {id: plays, type: id, of: Play, list: true}
      - {id: only, type: id, of: Faction}
      - {id: in_turn, type: flag}
      - {id: yields, type: id, of: Faction}
      - {id: pass, type: id, of: ActionKind}
      - {id: forced, type: flag}
      - {id: asks, type: text}

occasions:
  - {id: before_storm, phase: storm, deeds: [enter, move-stronghold], plays: [card.weather-control], asks: "{0} may act before the storm moves, as with Weather Control"}
  - {id: storm, phase: storm, event: storm}
  - {id: before_blow, phase: spice-blow, plays: [card.thumper], asks: "{0} may play a Thumper before the spice blow"}
  - {id: harvest, phase: spice-blow, plays: [card.harvester], asks: "{0} may play a Harvester on this spice blow"}
  - {id: nexus, phase: spice-blow, deeds: [break-alliance, ally], asks: "{0} may make or break an alliance at this Nexus"}
  - {id: ride, phase: spice-blow, deeds: [ride], only: fremen, asks: "{0} may ride a worm"}
  - {id: blow, phase: spice-blow, event: spice-blow}
  - {id: summons, phase: spice-blow, plays: [fremen.special-karama], only: fremen, asks: "{0} may call a worm with a Karama"}
  - {id: charity, phase: charity, deeds: [charity], asks: "{0} may claim Charity, if it is due"}
  - {id: auction, phase: bidding, event: auction}
  - {id: bid, phase: bidding, deeds: [bid], pass: pass-bid, asks: "{0} [0:bids|bid] or [0:passes|pass]"}
  - {id: revival, phase: revival, deeds: [revive], asks: "{0} may revive; a free revival must be claimed too"}
  - {id: embassy, phase: revival, deeds: [place-ambassador], only: ecaz, asks: "{0} may place an Ambassador"}
  - {id: stance, phase: shipment-and-movement, deeds: [flip], only: bene-gesserit, asks: "{0} may turn advisors into fighters before anyone ships"}
  - {id: movement, phase: shipment-and-movement, deeds: [ship, move, assign], in_turn: true, yields: guild, pass: finish, asks: "it is {0's} turn to ship and move"}
  - {id: battle, phase: battle, deeds: [kanly, battle], in_turn: true, forced: true, asks: "{0} [0:chooses|choose] the next battle"}
  - {id: collection, phase: collection, event: collect}
  - {id: grumman, phase: collection, deeds: [remove-terror, add-terror], only: moritani, asks: "{0} may use High Grumman"}
  - {id: pause, phase: mentat-pause, deeds: [place-terror, inflation, swap-face-dancer], asks: "{0} may act in the Mentat Pause"}
  - {id: phase_end, deeds: [sell, trade], only: choam, asks: "{0} may sell or swap cards as the phase ends"}
  - {id: end, event: end-phase}

actions:
  - {id: battle, fields: [with]}

questions:
  - {id: consent, about: "Whether a faction agrees to another's action that binds it, or that it pays for. Only a game on record asks.", rule: alliance.sharing, words: [accept, refuse], unraised: true}
  - {id: shown_leader, about: "Dune for Three: the leader shown before the plans, to use the Voice or Prescience. Only a game on record asks.", rule: dune-for-three.voice, value: leader, words: [pass], unraised: true}
  - {id: starting_traitor, together: true}
  - {id: starting_traitors, together: true}
  - {id: storm_dial, together: true}
  - {id: traitor, together: true}
  - {id: family_atomics, together: true}
  - {id: portable_snooper, together: true}

phrases:
  actions:
    deal: |
      example Atreides strikes a deal with the Guild, on the terms "peace for a turn"
      say strike~ a deal with {with}
      say+ , on the terms {deal_terms}
      hear+ [:/that] {deal_terms}
      hear make~/made/struck a deal with {with}
  questions:
    consent: |
      say give~ consent => accept
      say withhold~ consent => refuse
      reply (agree~/consent~/yes/ok) => accept
      reply (no/decline~/disagree~) => refuse
    start: |
      reply place~/put~ [a/an/their/one] advisor <in> {to}
    shown_leader: |
      say show~ {leader} before the plans
      reply [show~] {leader}
      declines show a leader before the plans

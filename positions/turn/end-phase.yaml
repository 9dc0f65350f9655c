title: Ending a phase begins the next, and forgets how far the last had gone
phase: storm
players: [atreides, emperor]
this_phase: {done: true}
action: {do: end-phase}
expect: {verdict: legal, cites: [turn.sequence], position: {phase: spice-blow, this_phase: {done: false}}}
---
title: Ecaz has not passed up its Ambassadors when it has placed one
phase: revival
factions: {ecaz: {this_turn: {ambassadors_placed: 1}}}
action: {do: end-phase}
expect: {position: {phase: shipment-and-movement}, never: {cites: [expansion.turn.revival]}}
---
title: Nor when a Karama has stopped it from placing any
phase: revival
cancelled: [{rule: ecaz.ambassador.placement, faction: ecaz, until: phase}]
factions: {ecaz: {}}
action: {do: end-phase}
expect: {position: {phase: shipment-and-movement}, never: {cites: [expansion.turn.revival]}}
---
title: With no phase stated, it is that of the action before
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
actions: [{do: collect}, {do: end-phase}]
expect: {verdict: legal, position: {phase: mentat-pause}}
---
title: With nothing to tell the phase, the table is asked
players: [atreides, emperor]
action: {do: end-phase}
expect: {verdict: pending, pending: table.phase}
---
title: Spice cannot be collected during Bidding
phase: bidding
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
action: {do: collect}
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: The new turn starts clean, with the bribes collected
turn: 2
phase: collection
in_force: [card.recruits]
cancelled: [{rule: emperor.alliance-revival, faction: emperor, until: turn}]
factions: {emperor: {spice: 1, spice_pending: 4, this_turn: {shipped: true, moves: 1}}, atreides: {}}
leaders: {bashar: {fought_in: carthag}}
action: {do: end-phase, until: spice-blow}
expect:
  verdict: legal
  cites: [mentat-pause.sequence]
  position:
    turn: 3
    phase: spice-blow
    in_force: []
    cancelled: []
    factions: {emperor: {spice: 5, spice_pending: 0, this_turn: {shipped: false, moves: 0}}}
    leaders: {bashar: {fought_in: null}}
  assumes: [the collection of spice was never stated]
---
title: A win in the Mentat Pause stops the clock short of the phase asked for
turn: 2
phase: battle
players: [atreides, emperor, guild]
board: {arrakeen: {forces: {guild: 1}}, carthag: {forces: {guild: 1}}, tueks-sietch: {forces: {guild: 1}}}
action: {do: end-phase, until: bidding}
expect: {verdict: legal, result: {winners: [guild]}, position: {turn: 2, phase: mentat-pause, winners: [guild]}}
---
title: Nothing can be done once the game is over
winners: [guild]
phase: mentat-pause
action: {do: end-phase}
expect: {verdict: illegal, violates: [turn.length]}
---
title: Stronghold Cards change hands as the turn ends, and Ecaz takes a shared one
game: advanced
modules: [stronghold-cards]
turn: 2
phase: mentat-pause
alliances: [[ecaz, guild]]
factions: {atreides: {stronghold_cards: [arrakeen, carthag]}}
board: {carthag: {forces: {emperor: 1, bene-gesserit: {advisors: 2}}}, tueks-sietch: {forces: {ecaz: 1, guild: 5}}}
action: {do: end-phase}
expect:
  verdict: legal
  cites: [stronghold-cards.claim]
  position:
    factions: {atreides: {stronghold_cards: []}, emperor: {stronghold_cards: [carthag]}, ecaz: {stronghold_cards: [tueks-sietch]}, guild: {stronghold_cards: []}}
---
title: The Storm phase cannot end before the storm has moved
phase: storm
action: {do: end-phase}
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: The Spice Blow phase of a game under way cannot end before the blow
turn: 2
phase: spice-blow
action: {do: end-phase}
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: In the Advanced game the second blow must follow the first
game: advanced
phase: spice-blow
actions: [{do: spice-blow, cards: [red-chasm]}, {do: end-phase}]
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: Spice Collection cannot end while spice lies uncollected under forces
phase: collection
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
action: {do: end-phase}
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: Spice that is left after the collection does not hold the phase up
phase: collection
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
actions: [{do: collect}, {do: end-phase}]
expect: {verdict: legal, position: {phase: mentat-pause, board: {red-chasm: {spice: 6}}}}
---
title: Naming the phase to go on to skips the storm
phase: storm
storm: 4
action: {do: end-phase, until: spice-blow}
expect: {verdict: legal, position: {phase: spice-blow, storm: 4}, assumes: [the storm's move was never stated]}
---
title: Naming the phase to go on to skips the second spice blow
game: advanced
phase: spice-blow
this_phase: {first_blow_done: true}
action: {do: end-phase, until: charity}
expect: {position: {phase: charity}, assumes: [the second spice blow was never stated]}
---
title: The last turn cannot be judged with no faction named
turn: 10
phase: mentat-pause
action: {do: end-phase}
expect: {verdict: error, error: "depends on who is playing"}
---
title: An invader alone on a Homeworld has no battle to hold up the phase
modules: [homeworlds]
phase: battle
factions: {atreides: {reserves: 0, tanks: 20}}
board: {caladan: {forces: {guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: collection}}
---
title: With 1 spice the Emperor has no discard to consider
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 1, hand: [kulon]}}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {emperor: {spice: 1, hand: [kulon]}}}, never: {cites: [homeworld.kaitain.high]}}
---
title: A rule that does not last for a turn cannot be in force
in_force: [choam.la-la-la]
factions: {choam: {}, atreides: {tanks: 3}}
action: {do: revive, by: atreides, forces: 2}
expect: {verdict: error, error: "cannot be put in force"}
---
title: The clock alone shows that the second spice blow is still to come
game: advanced
this_phase: {moment: spice-blow.nexus, nexus: true, first_blow_done: true}
action: {do: end-phase}
expect: {verdict: illegal, violates: [turn.sequence]}

title: Reserves reach the Polar Sink free, two territories from the Great Flat
factions: {fremen: {spice: 0}, guild: {spice: 1}}
action: {do: ship, by: fremen, to: polar-sink, forces: 7}
expect:
  verdict: legal
  cites: [fremen.shipment, fremen.reserves]
  position: {factions: {fremen: {spice: 0}, guild: {spice: 1}}}
  assumes: [in its proper turn]
---
title: Habbanya Ridge Flat is a territory too far
action: {do: ship, by: fremen, to: habbanya-ridge-flat/17, forces: 2}
expect: {verdict: illegal, violates: [fremen.shipment]}
---
title: The free arrival is for reserves, and lifts no Fremen from the board
board: {red-chasm: {forces: {fremen: 4}}}
action: {do: ship, by: fremen, from: red-chasm, to: sietch-tabr, forces: 4}
expect: {verdict: illegal, violates: [shipment.reserves, guild.cross-shipment]}
---
title: In the Basic game reserves cannot arrive in the storm
game: basic
storm: 15
action: {do: ship, by: fremen, to: the-great-flat, forces: 2}
expect: {verdict: illegal, violates: [shipment.storm]}
---
title: The Fremen walk two territories
action: {do: move, by: fremen, from: the-great-flat, to: sietch-tabr, forces: 4}
expect: {verdict: legal, cites: [fremen.movement], never: {cites: [bene-gesserit.advisors], assumes: [proper turn]}}
---
title: The Fremen do not walk three
action: {do: move, by: fremen, from: the-great-flat, to: carthag, forces: 4}
expect: {verdict: illegal, violates: [fremen.movement]}
---
title: Each of the Ornithopter card's two Fremen groups walks its usual two territories
factions: {fremen: {this_turn: {flight: undecided}}}
board: {the-great-flat: {forces: {fremen: 4}}, basin: {forces: {fremen: 2}}}
actions:
  - {do: move, by: fremen, from: the-great-flat, to: sietch-tabr}
  - {do: move, by: fremen, from: basin, to: gara-kulon}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {fremen: 4}}, gara-kulon: {forces: {fremen: 2}}}}}
---
title: A Karama stops the long walk, and the Fremen take a short one instead
board: {the-great-flat: {forces: {fremen: 4}}}
actions:
  - {do: move, by: fremen, from: the-great-flat, to: sietch-tabr, choices: {guild.karama: fremen.movement}}
  - {do: move, by: fremen, from: the-great-flat, to: funeral-plain}
expect: {verdict: legal, position: {board: {funeral-plain: {forces: {fremen: 4}}}}}
---
title: A worm carries its riders anywhere, and only once
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 6}}}
actions:
  - {do: ride, from: red-chasm, to: carthag, forces: 4}
  - {do: ride, from: red-chasm, to: arrakeen, forces: 2}
expect:
  verdict: illegal
  violates: [fremen.worm-ride]
  position: {factions: {fremen: {this_turn: {moves: 0}}}, board: {carthag: {forces: {fremen: 4}}}}
---
title: A worm does not carry riders into a full stronghold
board: {red-chasm: {forces: {fremen: 6}}, carthag: {forces: {harkonnen: 1, guild: 1}}}
action: {do: ride, from: red-chasm, to: carthag}
expect: {verdict: illegal, violates: [fremen.worm-ride]}
---
title: Only the Fremen ride
action: {do: ride, by: atreides, from: red-chasm, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [fremen.worm-ride]}
---
title: No worm appears on the first turn, so there is none to ride
turn: 1
action: {do: ride, from: red-chasm, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [spice-blow.first-turn]}
---
title: No worm is supposed before the first Spice Card is turned
phase: spice-blow
this_phase: {moment: spice-blow.thumper}
action: {do: ride, from: red-chasm, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [fremen.worm-ride], never: {assumes: [a worm has appeared]}}
---
title: A Karama against a Fremen move of one territory does not stop it
factions: {guild: {}}
board: {old-gap/10: {forces: {fremen: 3}}}
action: {do: move, by: fremen, from: old-gap/10, to: arrakeen, choices: {guild.karama: fremen.movement}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {fremen: 3}}}}}
---
title: A Karama stops a Fremen move of three that needs both the advantage and a Planetologist
modules: [leader-skills]
factions: {guild: {}}
leaders: {jamis: {skill: planetologist}}
board: {red-chasm: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: red-chasm, to: false-wall-east/7, choices: {guild.karama: fremen.movement}}
expect: {verdict: legal, result: {prevented: true}, position: {board: {red-chasm: {forces: {fremen: 2}}}}}

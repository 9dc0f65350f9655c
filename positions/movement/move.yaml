title: On foot a group goes next door, and some may stay behind
board: {sietch-tabr: {forces: {guild: 5}}}
action: {do: move, by: guild, from: sietch-tabr, to: plastic-basin/12, forces: 3}
expect:
  verdict: legal
  cites: [movement.group, movement.range, movement.sectors, movement.once]
  position: {board: {sietch-tabr: {forces: {guild: 2}}, plastic-basin/12: {forces: {guild: 3}}}}
  never: {cites: [movement.several-sectors, skill.planetologist]}
---
title: A second move needs a card
factions: {guild: {this_turn: {moves: 1}}}
action: {do: move, by: guild, from: sietch-tabr, to: plastic-basin/14, forces: 3}
expect: {verdict: illegal, violates: [movement.once]}
---
title: More forces than are there cannot move
board: {sietch-tabr: {forces: {guild: 2}}}
action: {do: move, by: guild, from: sietch-tabr, to: plastic-basin/14, forces: 3}
expect: {verdict: illegal, violates: [movement.group]}
---
title: A city under the storm, shared with an enemy, still gives ornithopters
storm: 11
board: {carthag: {forces: {emperor: 1, harkonnen: 6}}, basin: {forces: {emperor: 4}}}
action: {do: move, by: emperor, from: basin, to: pasty-mesa/8, forces: 4}
expect: {verdict: legal, cites: [movement.ornithopters]}
---
title: An ally's city gives no ornithopters
alliances: [[emperor, harkonnen]]
board: {carthag: {forces: {harkonnen: 6}}, basin: {forces: {emperor: 4}}}
action: {do: move, by: emperor, from: basin, to: gara-kulon, forces: 4}
expect: {verdict: illegal, violates: [movement.range], never: {cites: [ixians.movement]}}
---
title: Ecaz has ornithopters from a city that it shares with its ally
alliances: [[ecaz, harkonnen]]
board: {carthag: {forces: {harkonnen: 6, ecaz: 1}}, basin: {forces: {ecaz: 4}}}
action: {do: move, by: ecaz, from: basin, to: gara-kulon, forces: 4}
expect: {verdict: legal, cites: [ecaz.occupy.cities]}
---
title: Ecaz flies from a city of its own like anyone else
alliances: [[ecaz, guild]]
board: {arrakeen: {forces: {ecaz: 2}}}
action: {do: move, by: ecaz, from: arrakeen, to: carthag}
expect: {verdict: legal, cites: [movement.ornithopters], never: {cites: [ecaz.occupy.cities, movement.range]}}
---
title: The Polar Sink is open to a flight where no storm is stated
board: {arrakeen: {forces: {atreides: 2}}}
action: {do: move, by: atreides, from: arrakeen, to: cielago-north/2}
expect: {verdict: legal, position: {board: {cielago-north/2: {forces: {atreides: 2}}}}}
---
title: Forces under the storm cannot leave, even from a stronghold
storm: 14
action: {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 3}
expect: {verdict: illegal, violates: [movement.storm], never: {cites: [movement.occupancy]}}
---
title: Shifting sector uses the move
board: {pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: pasty-mesa/8}
expect:
  verdict: legal
  cites: [movement.reposition]
  position: {factions: {guild: {this_turn: {moves: 1}}}, board: {pasty-mesa/8: {forces: {guild: 3}}}}
  never: {cites: [movement.range]}
---
title: The storm in the middle of a territory bars the way across it
storm: 7
board: {pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: pasty-mesa/8}
expect: {verdict: illegal, violates: [movement.storm]}
---
title: Ornithopters go round the storm through the Polar Sink
storm: 7
board: {false-wall-east/5: {forces: {atreides: 3}}, arrakeen: {forces: {atreides: 1}}}
action: {do: move, by: atreides, from: false-wall-east/5, to: shield-wall/8}
expect: {verdict: legal, position: {board: {shield-wall/8: {forces: {atreides: 3}}}}}
---
title: Two sectors of one territory move as one group
board: {wind-pass/14: {forces: {guild: 3}}, wind-pass/16: {forces: {guild: 1}}}
action: {do: move, by: guild, from: wind-pass, to: polar-sink}
expect: {verdict: legal, cites: [movement.several-sectors], position: {board: {polar-sink: {forces: {guild: 4}}}}}
---
title: Forces that the storm divides are not one group
storm: 15
board: {wind-pass/14: {forces: {guild: 3}}, wind-pass/16: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {wind-pass/14: 3, wind-pass/16: 1}, to: polar-sink}
expect: {verdict: illegal, violates: [movement.several-sectors]}
---
title: A named route may not cross a full stronghold
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {harkonnen: 2, emperor: 2}}, arsunt/11: {forces: {atreides: 4}}}
action: {do: move, by: atreides, from: arsunt/11, to: tsimpo/11, via: [carthag]}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
title: Left to itself, the same move finds a way round
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {harkonnen: 2, emperor: 2}}, arsunt/11: {forces: {atreides: 4}}}
action: {do: move, by: atreides, from: arsunt/11, to: tsimpo/11}
expect: {verdict: legal}
---
title: A third faction may share the Polar Sink
board: {polar-sink: {forces: {harkonnen: 2, emperor: 2}}, arsunt/11: {forces: {atreides: 4}}}
action: {do: move, by: atreides, from: arsunt/11, to: polar-sink}
expect: {verdict: legal, cites: [movement.polar-sink]}
---
title: Hajr gives a second move, with the same group
factions: {guild: {hand: [hajr]}}
board: {tueks-sietch: {forces: {guild: 5}}}
actions:
  - {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/7}
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: pasty-mesa/7, to: red-chasm}
expect: {verdict: legal, cites: [card.hajr], position: {factions: {guild: {hand: []}}, board: {red-chasm: {forces: {guild: 5}}}}}
---
title: Hajr gives no third move
factions: {guild: {this_turn: {moves: 2, hajr: true}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/7, forces: 1}
expect: {verdict: illegal, violates: [movement.once]}
---
title: An ordinary move leaves no record of the group, which only the Ornithopter needs
board: {tueks-sietch: {forces: {guild: 5}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/7}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {moves: 1, moved: {to: null}}}}}}
---
title: Hajr and the Ornithopter's two groups give a second move on every reading
factions: {guild: {this_turn: {moves: 1, hajr: true, flight: two-groups}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/7, forces: 1}
expect: {verdict: legal, decisive: {hajr-ornithopter-moves: false}, never: {rulings: [hajr-ornithopter-moves]}}
---
title: Hajr alone gives its second move, and no third, even where two cards would give four
rulings: {hajr-ornithopter-moves: four-moves}
factions: {guild: {this_turn: {moves: 2, hajr: true}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/7, forces: 1}
expect: {verdict: illegal, violates: [movement.once]}
---
title: Hajr and the Ornithopter's two groups make three moves
phase: shipment-and-movement
factions: {emperor: {hand: [hajr, ornithopter]}}
board: {funeral-plain: {forces: {emperor: 2}}, basin: {forces: {emperor: 2}}}
unanswered: pass
actions:
  - {do: play, by: emperor, card: ornithopter, choices: {emperor.flight: two-groups}}
  - {do: play, by: emperor, card: hajr}
  - {do: move, by: emperor, from: funeral-plain, to: the-great-flat, forces: 2}
  - {do: move, by: emperor, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: emperor, from: the-great-flat, to: funeral-plain, forces: 2}
expect:
  verdict: legal
  decisive: {hajr-ornithopter-moves: true}
  readings:
    hajr-ornithopter-moves:
      two-moves: {verdict: illegal}
      four-moves: {verdict: legal}
---
title: Hajr and the Ornithopter's two groups make no fourth move
phase: shipment-and-movement
factions: {emperor: {hand: [hajr, ornithopter]}}
board: {funeral-plain: {forces: {emperor: 2}}, basin: {forces: {emperor: 2}}}
unanswered: pass
actions:
  - {do: play, by: emperor, card: ornithopter, choices: {emperor.flight: two-groups}}
  - {do: play, by: emperor, card: hajr}
  - {do: move, by: emperor, from: funeral-plain, to: the-great-flat, forces: 2}
  - {do: move, by: emperor, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: emperor, from: the-great-flat, to: funeral-plain, forces: 2}
  - {do: move, by: emperor, from: sihaya-ridge, to: basin, forces: 2}
expect:
  verdict: illegal
  decisive: {hajr-ornithopter-moves: true}
  readings:
    hajr-ornithopter-moves:
      four-moves: {verdict: legal}
---
title: The forces of a move are the sum of its groups
board: {old-gap/9: {forces: {guild: 1}}, old-gap/10: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {old-gap/9: 1, old-gap/10: 1}, to: arrakeen, forces: 3}
expect: {verdict: error, error: "differs from the sum of the groups"}
---
title: Reserves are no part of a moving group
board: {old-gap/10: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {old-gap/10: 1, reserves: 1}, to: arrakeen}
expect: {verdict: error, error: "reserves cannot be one part"}
---
title: Part of a group leaves the only sector that it stands in
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: move, by: guild, from: old-gap, to: arrakeen, forces: 2}
expect: {verdict: legal, position: {board: {old-gap/10: {forces: {guild: 1}}, arrakeen: {forces: {guild: 2}}}}}
---
title: Part of a group that stands in two sectors must say which it leaves
board: {old-gap/10: {forces: {guild: 3}}, old-gap/9: {forces: {guild: 3}}}
action: {do: move, by: guild, from: old-gap, to: arrakeen, forces: 2}
expect: {verdict: pending, pending: table.sector}
---
title: The whole of such a group need name no sector
board: {wind-pass/14: {forces: {guild: 1}}, wind-pass/15: {forces: {guild: 3}}}
action: {do: move, by: guild, from: wind-pass, to: polar-sink, forces: 4}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {guild: 4}}}}}
---
title: Forces stated without a sector leave from the one that the table names, when the storm is on part of their territory
storm: 5
board: {pasty-mesa: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa, to: gara-kulon, choices: {table.sector: 8}}
expect: {verdict: legal, position: {board: {gara-kulon: {forces: {guild: 3}}}}}
---
title: A move cannot start in reserves
action: {do: move, by: guild, from: reserves, to: arrakeen, forces: 2}
expect: {verdict: illegal, violates: [movement.group]}
---
title: A move cannot end in reserves
board: {arrakeen: {forces: {guild: 2}}}
action: {do: move, by: guild, from: arrakeen, to: reserves}
expect: {verdict: illegal, violates: [movement.group]}
---
title: A move needs forces where it starts
board: {arrakeen: {forces: {guild: 2}}}
action: {do: move, by: guild, from: carthag, to: imperial-basin/11}
expect: {verdict: illegal, violates: [movement.group]}
---
title: A named route must run through territories that border each other
board: {arrakeen: {forces: {guild: 2}}}
action: {do: move, by: guild, from: arrakeen, via: [red-chasm], to: carthag}
expect: {verdict: illegal, violates: [movement.group]}
---
title: A full stronghold alone blocks a move, and is named for it
storm: 1
board:
  arrakeen: {forces: {guild: 1}}
  sietch-tabr: {forces: {emperor: 1, fremen: 1}}
  plastic-basin/14: {forces: {guild: 2}}
action: {do: move, by: guild, from: plastic-basin/14, via: [sietch-tabr], to: bight-of-the-cliff/14}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
title: A full stronghold blocks a route that would take the whole range
board: {arsunt/11: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 1, emperor: 1}}}
action: {do: move, by: fremen, from: arsunt/11, to: tsimpo/11, via: [carthag]}
expect: {verdict: illegal, violates: [movement.occupancy], never: {cites: [movement.storm]}}
---
title: The storm blocks a route that would take the whole range
storm: 15
board: {the-greater-flat: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: the-greater-flat, to: plastic-basin/14}
expect: {verdict: illegal, violates: [movement.storm]}
---
title: A named route that meets both a full stronghold and the storm is refused for both
storm: 12
board: {arsunt/11: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 1, emperor: 1}}}
action: {do: move, by: fremen, from: arsunt/11, to: tsimpo/13, via: [carthag]}
expect: {verdict: illegal, violates: [movement.storm, movement.occupancy]}
---
title: A named route may begin by crossing the sectors of the starting territory
board: {pasty-mesa/5: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: pasty-mesa/5, to: sihaya-ridge, via: [gara-kulon]}
expect: {verdict: legal, position: {board: {sihaya-ridge: {forces: {fremen: 2}}}}}
---
title: A move into a territory of several sectors must reach that territory
board: {red-chasm: {forces: {guild: 2}}}
action: {do: move, by: guild, from: red-chasm, to: old-gap}
expect: {verdict: illegal, violates: [movement.range]}

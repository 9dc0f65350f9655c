# Dune for Three: the landing, the two moves, the two kinds of force, and leaders' places.
title: The Guild keeps its half price
modules: [dune-for-three]
factions: {guild: {spice: 10}}
action: {do: ship, by: guild, to: carthag, forces: 8}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 6, reserves: 32}}}
  cites: [dune-for-three.base-rules, dune-for-three.shipment-and-movement]
  decisive: {three-inherited-advantages: true}
  readings: {three-inherited-advantages: {listed-only: {verdict: legal, position: {factions: {guild: {spice: 2}}}}}}
---
title: The Guild is paid for the Harkonnen side's landing
modules: [dune-for-three]
factions: {guild: {spice: 0}, harkonnen: {spice: 30}}
action: {do: ship, by: harkonnen, to: carthag, forces: {regular: 15, elite: 5}}
expect:
  verdict: legal
  position: {game: null, factions: {guild: {spice: 20}, harkonnen: {spice: 10}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: legal, position: {factions: {guild: {spice: 0}}}}}}
---
title: The Guild keeps its cross-shipment
modules: [dune-for-three]
board: {carthag: {forces: {guild: 4}}}
action: {do: ship, by: guild, from: carthag, to: arrakeen, forces: 4}
expect: {verdict: legal, readings: {three-inherited-advantages: {listed-only: {verdict: illegal, violates: [dune-for-three.base-rules]}}}}
---
title: The Atreides side's reserves are Fremen, and cannot land in Arrakeen
modules: [dune-for-three]
action: {do: ship, by: atreides, to: arrakeen, forces: 3}
expect: {verdict: illegal, violates: [fremen.shipment]}
---
title: There is no second landing
modules: [dune-for-three]
factions: {harkonnen: {this_turn: {shipped: true}}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [dune-for-three.shipment-and-movement]}
---
title: A landing that the Guild has stopped cannot be tried again
modules: [dune-for-three]
game: advanced
factions: {harkonnen: {this_turn: {shipped: true, shipment_stopped: true}}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [guild.special-karama], never: {cites: [dune-for-three.shipment-and-movement]}}
---
title: One group makes both moves
modules: [dune-for-three]
board: {sietch-tabr: {forces: {guild: 3}}}
actions:
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 3}
  - {do: move, by: guild, from: plastic-basin/13, to: hagga-basin/13, forces: 3}
expect:
  verdict: legal
  decisive: {three-same-group-twice: true}
  readings: {three-same-group-twice: {two-groups: {verdict: illegal, violates: [dune-for-three.shipment-and-movement]}}}
---
title: Where the moves need two groups, a group from elsewhere makes the second
modules: [dune-for-three]
rulings: {three-same-group-twice: two-groups}
board: {sietch-tabr: {forces: {guild: 3}}, tueks-sietch: {forces: {guild: 2}}}
actions:
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 3}
  - {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5, forces: 2}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {moves: 2}}}}}
---
title: Hajr still moves one group twice there
modules: [dune-for-three]
rulings: {three-same-group-twice: two-groups}
board: {sietch-tabr: {forces: {guild: 3}}}
actions:
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 3}
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: plastic-basin/13, to: hagga-basin/13, forces: 3}
expect: {verdict: legal}
---
title: Without Hajr there is no third move
modules: [dune-for-three]
board: {sietch-tabr: {forces: {guild: 3}}}
actions:
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 2}
  - {do: move, by: guild, from: sietch-tabr, to: rock-outcroppings/14, forces: 1}
  - {do: move, by: guild, from: plastic-basin/13, to: hagga-basin/13, forces: 2}
expect: {verdict: illegal, violates: [dune-for-three.shipment-and-movement]}
---
title: Hajr gives a third move
modules: [dune-for-three]
factions: {guild: {this_turn: {moves: 2}}}
board: {sietch-tabr: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 3}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {moves: 3}}}}}
---
title: The Fremen of a mixed group go two territories on their own
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 4, choices: {atreides.tokens: 0}}
expect:
  verdict: legal
  position: {board: {sietch-tabr: {forces: {atreides: 3}, atreides_tokens: 3}, hagga-basin/13: {forces: {atreides: 4}, atreides_tokens: 0}}}
  cites: [dune-for-three.atreides-become-fremen]
---
title: A mixed group goes at the pace of its Atreides tokens
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 7}
expect:
  verdict: illegal
  violates: [dune-for-three.atreides-become-fremen]
  decisive: {three-mixed-group-range: true}
  readings: {three-mixed-group-range: {fremen-lead: {verdict: legal, position: {board: {hagga-basin/13: {atreides_tokens: 3}}}}}}
---
title: Forces of unstated kind are Atreides tokens, and go one territory even where Fremen could lead them
modules: [dune-for-three]
rulings: {three-mixed-group-range: fremen-lead}
board: {sietch-tabr: {forces: {atreides: 3}}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 3}
expect:
  verdict: illegal
  violates: [dune-for-three.atreides-become-fremen]
  assumes: ["3 of the side's forces in Sietch Tabr are Atreides tokens"]
---
title: Where Fremen lead, a single force that goes two territories is a Fremen
modules: [dune-for-three]
rulings: {three-mixed-group-range: fremen-lead}
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 1}
expect: {verdict: legal, position: {board: {sietch-tabr: {atreides_tokens: 3}}}}
---
title: One of a pair may be an Atreides token, so the side is asked
modules: [dune-for-three]
rulings: {three-mixed-group-range: fremen-lead}
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 2}
expect: {verdict: pending, pending: atreides.tokens}
---
title: Fremen on their own go two territories on every reading
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 4}, atreides_tokens: 0}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 2}
expect:
  verdict: legal
  cites: [fremen.movement]
  decisive: {three-mixed-group-range: false}
  never: {rulings: [three-mixed-group-range]}
---
title: Naming an Atreides token among them puts two territories out of range
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: hagga-basin/13, forces: 2, choices: {atreides.tokens: 1}}
expect: {verdict: illegal, violates: [movement.range]}
---
title: A group that the storm cuts off is stopped by the storm, and not by its pace
modules: [dune-for-three]
storm: 10
board: {old-gap/9: {forces: {atreides: 2}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: old-gap/9, to: carthag, via: [imperial-basin], forces: 2}
expect: {verdict: illegal, never: {cites: [dune-for-three.atreides-become-fremen]}}
---
title: The side is asked which kind leaves
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect: {verdict: pending, pending: atreides.tokens}
---
title: Another side that leaves the Atreides side's territory is not
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7, harkonnen: 3}, atreides_tokens: 3}}
action: {do: move, by: harkonnen, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect: {verdict: legal, position: {board: {sietch-tabr: {atreides_tokens: 3}}}}
---
title: All twenty Atreides tokens may leave together
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 21}, atreides_tokens: 20}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 20, choices: {atreides.tokens: 20}}
expect: {verdict: legal, position: {board: {plastic-basin/13: {atreides_tokens: 20}, sietch-tabr: {atreides_tokens: 0}}}}
---
title: A group that leaves whole takes all its tokens, and no other count can be named
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 7, choices: {atreides.tokens: 2}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-become-fremen]}
---
title: The true count may be named, though it comes from two sectors
modules: [dune-for-three]
board: {hagga-basin/12: {forces: {atreides: 2}, atreides_tokens: 1}, hagga-basin/13: {forces: {atreides: 4}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: hagga-basin, to: carthag, choices: {atreides.tokens: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 6}, atreides_tokens: 3}}}}
---
title: Two tokens that must come from the second sector leave none to come from the first
modules: [dune-for-three]
board: {hagga-basin/12: {forces: {atreides: 4}, atreides_tokens: 2}, hagga-basin/13: {forces: {atreides: 2}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: {hagga-basin/12: 2, hagga-basin/13: 2}, to: carthag, choices: {atreides.tokens: 2}}
expect: {verdict: legal, position: {board: {carthag: {atreides_tokens: 2}, hagga-basin/12: {atreides_tokens: 2}}}}
---
title: Kinds that were left out stay so after a move
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 5}}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect:
  verdict: legal
  position: {board: {sietch-tabr: {atreides_tokens: null}, plastic-basin/13: {forces: {atreides: 2}, atreides_tokens: null}}}
---
title: They stay so in a territory that known Fremen have left
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 2}}, plastic-basin/13: {forces: {atreides: 1}, atreides_tokens: 0}}
actions:
  - {do: move, by: atreides, from: plastic-basin/13, to: hagga-basin/13, forces: 1}
  - {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect: {verdict: legal, position: {board: {plastic-basin/13: {forces: {atreides: 2}, atreides_tokens: null}}}}
---
title: Forces of unstated kind join known Fremen as Atreides tokens
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 5}}, plastic-basin/13: {forces: {atreides: 3}, atreides_tokens: 0}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect:
  verdict: legal
  position: {board: {plastic-basin/13: {forces: {atreides: 5}, atreides_tokens: 2}}}
  never: {assumes: ["already in"]}
---
title: Fremen who land among forces of unstated kind leave those Atreides tokens
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 5}}}
action: {do: ship, by: atreides, to: sietch-tabr, forces: 2}
expect:
  verdict: legal
  position: {board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 5}}}
  assumes: ["5 of the forces already in Sietch Tabr are Atreides tokens"]
---
title: A join never makes more than twenty Atreides tokens
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 12}, atreides_tokens: 12}, plastic-basin/13: {forces: {atreides: 12}}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 4}
expect: {verdict: legal, position: {board: {plastic-basin/13: {forces: {atreides: 16}, atreides_tokens: 12}}}}
---
title: The answer counts the whole group, so two tokens from one sector leave only Fremen to come from the other
modules: [dune-for-three]
board: {hagga-basin/12: {forces: {atreides: 2}, atreides_tokens: 2}, hagga-basin/13: {forces: {atreides: 4}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: {hagga-basin/12: 2, hagga-basin/13: 2}, to: carthag, choices: {atreides.tokens: 2}}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {atreides: 4}, atreides_tokens: 2}, hagga-basin/13: {forces: {atreides: 2}, atreides_tokens: 2}}}
---
title: Where the token could come from either sector, the side says which
modules: [dune-for-three]
board: {hagga-basin/12: {forces: {atreides: 4}, atreides_tokens: 2}, hagga-basin/13: {forces: {atreides: 4}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: {hagga-basin/12: 2, hagga-basin/13: 2}, to: carthag, choices: {atreides.tokens: 1}}
expect: {verdict: pending, pending: atreides.tokens.2}
---
title: Of three tokens, the two that the first sector gives leave one to come from the second
modules: [dune-for-three]
board: {hagga-basin/12: {forces: {atreides: 4}, atreides_tokens: 2}, hagga-basin/13: {forces: {atreides: 4}, atreides_tokens: 2}}
action: {do: move, by: atreides, from: {hagga-basin/12: 2, hagga-basin/13: 2}, to: carthag, choices: {atreides.tokens: 3, atreides.tokens.2: 2}}
expect:
  verdict: legal
  position: {board: {carthag: {atreides_tokens: 3}, hagga-basin/12: {atreides_tokens: 0}, hagga-basin/13: {atreides_tokens: 1}}}
---
title: It is not asked where neither kind could go so far
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: tueks-sietch, forces: 2}
expect: {verdict: illegal, violates: [movement.range]}
---
title: Nor where the storm covers the destination
modules: [dune-for-three]
storm: 13
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 2}
expect: {verdict: illegal, violates: [movement.storm]}
---
title: Atreides tokens in Carthag give the Fremen ornithopters
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 1}}, sietch-tabr: {forces: {atreides: 2}, atreides_tokens: 0}}
action: {do: move, by: atreides, from: sietch-tabr, to: carthag, forces: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 3}, atreides_tokens: 1}}}}
---
title: A mixed group moves one territory on every reading
modules: [dune-for-three]
board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 3}}
action: {do: move, by: atreides, from: sietch-tabr, to: plastic-basin/13, forces: 7}
expect:
  verdict: legal
  position: {board: {plastic-basin/13: {atreides_tokens: 3}}}
  never: {rulings: [three-mixed-group-range], assumes: [already in]}
---
title: Leaders go with a group that leaves whole, and it enters last
modules: [dune-for-three]
leaders: {caid: {at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}, arrakeen: {forces: {atreides: 2}}}
action: {do: move, by: harkonnen, from: carthag, to: arrakeen, forces: 4}
expect: {verdict: legal, position: {leaders: {caid: {at: arrakeen}}, entered: {arrakeen: {last: harkonnen}}}, cites: [dune-for-three.leader-places, dune-for-three.aggressor]}
---
title: They stay with a group that only sends a part
modules: [dune-for-three]
leaders: {caid: {at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: move, by: harkonnen, from: carthag, to: arrakeen, forces: 3}
expect: {verdict: legal, position: {leaders: {caid: {at: carthag}}}, never: {cites: [dune-for-three.aggressor]}}
---
title: A leader whose group the storm destroys withdraws
modules: [dune-for-three]
storm: 5
leaders: {caid: {at: red-chasm}}
board: {red-chasm: {forces: {harkonnen: 4}}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {leaders: {caid: {at: off-planet}}}}
---
title: Nobody is the aggressor in the Polar Sink
modules: [dune-for-three]
board: {polar-sink: {forces: {atreides: 2}}}
action: {do: ship, by: harkonnen, to: polar-sink, forces: 1}
expect: {verdict: legal, position: {entered: null}}
---
title: A prisoner does not follow the Guild's forces off the planet, and needs a new guard
modules: [dune-for-three]
leaders: {chani: {held_by: guild, prisoner: true, at: carthag}}
board: {carthag: {forces: {guild: 2}}}
action: {do: ship, by: guild, from: carthag, to: reserves, forces: 2}
expect: {verdict: pending, pending: guild.guard}
---
title: Leaders are reassigned at any distance
modules: [dune-for-three]
leaders: {stilgar: {at: south}, paul-muaddib: {at: arrakeen}}
board: {arrakeen: {forces: {atreides: 2}}, habbanya-sietch: {forces: {atreides: 2}}}
action: {do: assign, by: atreides, leaders: {stilgar: arrakeen, paul-muaddib: habbanya-sietch}}
expect: {verdict: legal, position: {leaders: {stilgar: {at: arrakeen}, paul-muaddib: {at: habbanya-sietch}}}, cites: [dune-for-three.leader-reassignment]}
---
title: No move follows the reassignment
modules: [dune-for-three]
board: {carthag: {forces: {harkonnen: 4}}}
actions:
  - {do: assign, by: harkonnen, leaders: {caid: carthag}}
  - {do: move, by: harkonnen, from: carthag, to: arrakeen, forces: 1}
expect: {verdict: illegal, violates: [dune-for-three.leader-reassignment]}
---
title: Leaders are fixed once the battles begin
modules: [dune-for-three]
phase: battle
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, leaders: {caid: carthag}}
expect: {verdict: illegal, violates: [dune-for-three.leader-reassignment]}
---
title: A leader needs forces to join
modules: [dune-for-three]
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, leaders: {caid: arrakeen}}
expect: {verdict: illegal, violates: [dune-for-three.leader-places]}
---
title: A side that is nowhere on the board is taken to have the one force that its leader joins
modules: [dune-for-three]
action: {do: assign, by: harkonnen, leaders: {caid: arrakeen}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {harkonnen: 1}}}}}
---
title: A side cannot assign another's leader
modules: [dune-for-three]
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, leaders: {jamis: carthag}}
expect: {verdict: illegal, violates: [dune-for-three.leader-reassignment]}
---
title: Chani cannot go off-planet
modules: [dune-for-three]
leaders: {chani: {at: arrakeen}}
board: {arrakeen: {forces: {atreides: 2}}}
action: {do: assign, by: atreides, leaders: {chani: off-planet}}
expect: {verdict: illegal, violates: [dune-for-three.leader-travel], readings: {three-leader-travel: {off-planet-only: {verdict: legal}}}}
---
title: She may rest in the south
modules: [dune-for-three]
leaders: {chani: {at: arrakeen}}
board: {arrakeen: {forces: {atreides: 2}}}
action: {do: assign, by: atreides, leaders: {chani: south}}
expect: {verdict: legal, readings: {three-leader-travel: {off-planet-only: {verdict: illegal}}}}
---
title: Her rest is a matter of the Atreides side's own rule of travel
modules: [dune-for-three]
leaders: {chani: {at: arrakeen}}
board: {arrakeen: {forces: {atreides: 2}}}
action: {do: assign, by: atreides, leaders: {chani: south, paul-muaddib: off-planet}}
expect: {verdict: legal, cites: [dune-for-three.leader-travel], position: {leaders: {paul-muaddib: {at: off-planet}}}}
---
title: Stilgar begins in the south, and so is on Arrakis already
modules: [dune-for-three]
action: {do: assign, by: atreides, leaders: {stilgar: off-planet}}
expect: {verdict: illegal, violates: [dune-for-three.leader-travel], assumes: ["Stilgar is still where the game began"]}
---
title: A leader of the Atreides side goes from one group to another on every reading
modules: [dune-for-three]
rulings: {three-leader-travel: off-planet-only}
leaders: {chani: {at: arrakeen}}
board: {arrakeen: {forces: {atreides: 2}}, carthag: {forces: {atreides: 2}}}
action: {do: assign, by: atreides, leaders: {chani: carthag}}
expect: {verdict: legal, cites: [dune-for-three.leader-places], position: {leaders: {chani: {at: carthag}}}}
---
title: The Guild attaches no leader
modules: [dune-for-three]
board: {carthag: {forces: {guild: 4}}}
action: {do: assign, by: guild, leaders: {edric: carthag}}
expect: {verdict: illegal, violates: [dune-for-three.guild-leaders]}
---
title: A prisoner cannot be taken off-planet
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, leaders: {chani: off-planet}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: She may be handed from a leader to another group of forces
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, guard: caid}, caid: {at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}, arrakeen: {forces: {harkonnen: 1}}}
action: {do: assign, by: harkonnen, leaders: {chani: arrakeen}}
expect:
  verdict: legal
  cites: [dune-for-three.prisoners]
  position: {leaders: {chani: {at: arrakeen, guard: null}}}
  never: {cites: [dune-for-three.leader-places]}
---
title: Or from the forces to a leader
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, guards: {chani: caid}}
expect: {verdict: legal, position: {leaders: {chani: {at: null, guard: caid}}}, assumes: ["Caid is on the planet"]}
---
title: A dead leader guards nobody
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, at: carthag}, caid: tanks}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, guards: {chani: caid}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: One prisoner does not guard another
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, at: carthag}, jamis: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, guards: {chani: jamis}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: A table that writes plain numbers may land all ten of the Fremen reserves
modules: [dune-for-three]
board: {arrakeen: {forces: {atreides: 10}}, carthag: {forces: {atreides: 10}}, sietch-tabr: {forces: {atreides: 10}}}
action: {do: ship, by: atreides, to: the-great-flat, forces: 10}
expect: {verdict: legal, position: {factions: {atreides: {reserves: 0}}}}
---
title: It cannot land an eleventh
modules: [dune-for-three]
board: {arrakeen: {forces: {atreides: 10}}, carthag: {forces: {atreides: 10}}, sietch-tabr: {forces: {atreides: 10}}}
action: {do: ship, by: atreides, to: the-great-flat, forces: 11}
expect: {verdict: illegal}
---
title: Landing four of them leaves the six Fedaykin in reserve
modules: [dune-for-three]
board: {arrakeen: {forces: {atreides: 10}}, carthag: {forces: {atreides: 10}}, sietch-tabr: {forces: {atreides: 10}}}
action: {do: ship, by: atreides, to: the-great-flat, forces: 4}
expect:
  verdict: legal
  position: {factions: {atreides: {reserves: {elite: 6}}}}
  never: {assumes: ["the Atreides side's reserves are"]}
---
title: With all 20 Atreides tokens in the cities, the forces elsewhere are Fremen
modules: [dune-for-three]
board:
  arrakeen: {forces: {atreides: 10}, atreides_tokens: 10}
  carthag: {forces: {atreides: 10}, atreides_tokens: 10}
  sietch-tabr: {forces: {atreides: 5}}
action: {do: ship, by: atreides, to: sietch-tabr, forces: 2}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {atreides: 7}, atreides_tokens: 0}}}}
---
title: Fifteen leaders and a prisoner all go with their group
modules: [dune-for-three]
leaders:
  baron-harkonnen: {at: carthag}
  shaddam-iv: {at: carthag}
  gaius-helen-mohiam: {at: carthag}
  feyd-rautha: {at: carthag}
  hasimir-fenring: {at: carthag}
  princess-irulan: {at: carthag}
  margot-lady-fenring: {at: carthag}
  captain-aramsham: {at: carthag}
  beast-rabban: {at: carthag}
  piter-de-vries: {at: carthag}
  burseg: {at: carthag}
  caid: {at: carthag}
  captain-iakin-nefud: {at: carthag}
  bashar: {at: carthag}
  umman-kudu: {at: carthag}
  stilgar: {at: carthag, held_by: harkonnen, prisoner: true}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: move, by: harkonnen, from: carthag, to: arrakeen, forces: 4}
expect: {verdict: legal, position: {leaders: {stilgar: {at: arrakeen}, caid: {at: arrakeen}}}}
---
title: A leader who is off-planet cannot guard a prisoner
modules: [dune-for-three]
leaders: {stilgar: {held_by: harkonnen, prisoner: true, at: carthag}, caid: {at: off-planet}}
board: {carthag: {forces: {harkonnen: 6}}}
action: {do: assign, by: harkonnen, guards: {stilgar: caid}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: A prisoner whose guard goes off-planet must be given another
modules: [dune-for-three]
leaders: {stilgar: {held_by: harkonnen, prisoner: true, guard: caid}, caid: {at: carthag}}
board: {carthag: {forces: {harkonnen: 6}}, arrakeen: {forces: {harkonnen: 1}}}
action: {do: assign, by: harkonnen, leaders: {caid: off-planet}}
expect: {verdict: pending, pending: harkonnen.guard}
---
title: In a move from two sectors, the count of Atreides tokens is for the sector that has both kinds
modules: [dune-for-three]
board:
  plastic-basin/12: {forces: {atreides: 2}, atreides_tokens: 0}
  plastic-basin/13: {forces: {atreides: 8}, atreides_tokens: 4}
  arrakeen: {forces: {atreides: 1}}
action:
  do: move
  by: atreides
  from: {plastic-basin/12: 2, plastic-basin/13: 3}
  to: hagga-basin/13
  choices: {atreides.tokens: 3}
expect:
  verdict: legal
  position: {board: {hagga-basin/13: {forces: {atreides: 5}, atreides_tokens: 3}, plastic-basin/13: {atreides_tokens: 1}}}
---
title: A group that goes two territories on foot is all Fremen, so nobody is asked how many are Atreides tokens
modules: [dune-for-three]
rulings: {three-mixed-group-range: slowest}
board: {polar-sink: {forces: {atreides: 8}, atreides_tokens: 4}}
action: {do: move, by: atreides, from: polar-sink, to: the-minor-erg/8, forces: 3}
expect:
  verdict: legal
  position: {board: {the-minor-erg/8: {forces: {atreides: 3}}, polar-sink: {atreides_tokens: 4}}}

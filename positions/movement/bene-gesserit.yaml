title: A paid shipment lands as fighters, even beside an enemy
game: advanced
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: bene-gesserit, to: carthag, forces: 2}
expect:
  verdict: legal
  cites: [bene-gesserit.shipment]
  position: {board: {carthag: {forces: {bene-gesserit: 2}}}}
  never: {cites: [bene-gesserit.advisors-alone]}
---
title: A paid shipment cannot land as advisors
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: bene-gesserit, to: carthag, forces: {advisors: 2}}
expect: {verdict: illegal, violates: [bene-gesserit.shipment]}
---
title: Advisors that are cross-shipped land as fighters
alliances: [[bene-gesserit, guild]]
board: {carthag: {forces: {harkonnen: 4}}, basin: {forces: {emperor: 1, bene-gesserit: {advisors: 2}}}}
action: {do: ship, by: bene-gesserit, from: basin, to: carthag, forces: {advisors: 2}}
expect: {verdict: legal, cites: [bene-gesserit.shipment], position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}
---
title: In the Basic game the Bene Gesserit ship like anyone else
game: basic
factions: {bene-gesserit: {spice: 5}}
action: {do: ship, by: bene-gesserit, to: carthag, forces: 2}
expect:
  verdict: legal
  position: {factions: {bene-gesserit: {spice: 3}}, board: {carthag: {forces: {bene-gesserit: 2}}}}
  never: {cites: [bene-gesserit.shipment]}
---
title: The Bene Gesserit invade a Homeworld as fighters
game: advanced
modules: [homeworlds]
factions: {atreides: {}}
action: {do: ship, by: bene-gesserit, to: caladan, forces: 2}
expect: {verdict: legal, position: {board: {caladan: {forces: {bene-gesserit: 2}}}}, never: {cites: [bene-gesserit.shipment]}}
---
title: The Cunning does not flip advisors that came with a shipment this turn
game: advanced
modules: [nexus-cards]
phase: shipment-and-movement
factions: {bene-gesserit: {nexus_card: bene-gesserit, this_turn: {stance_locked: [arrakeen]}}}
board: {arrakeen: {forces: {atreides: 3, bene-gesserit: {advisors: 1}}}}
action: {do: flip, by: bene-gesserit, in: arrakeen, as: fighters, choices: {bene-gesserit.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {cunning-flip-limits: true}
  readings:
    cunning-flip-limits:
      any-advisors: {verdict: legal}
---
title: The Cunning does not flip advisors in the storm
game: advanced
modules: [nexus-cards]
storm: 10
phase: shipment-and-movement
factions: {bene-gesserit: {nexus_card: bene-gesserit}}
board: {arrakeen: {forces: {atreides: 3, bene-gesserit: {advisors: 1}}}}
action: {do: flip, by: bene-gesserit, in: arrakeen, as: fighters, choices: {bene-gesserit.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {cunning-flip-limits: true}
  readings:
    cunning-flip-limits:
      any-advisors: {verdict: legal}
---
title: A paid shipment joins advisors as advisors, even in a full stronghold
board: {carthag: {forces: {harkonnen: 4, guild: 1, bene-gesserit: {advisors: 1}}}}
action: {do: ship, by: bene-gesserit, to: carthag, forces: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 3}}}}}, never: {cites: [ecaz.occupy]}}
---
title: Advisors walk into a full stronghold
board: {carthag: {forces: {harkonnen: 4, guild: 1}}, arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag}
expect: {verdict: legal, cites: [bene-gesserit.advisors], position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
title: They cannot choose to fight there
board: {carthag: {forces: {harkonnen: 4, guild: 1}}, arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.flip-limits]}
---
title: Advisors that move into an empty territory become fighters
board: {arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag}
expect:
  verdict: legal
  cites: [bene-gesserit.fighters]
  position: {board: {carthag: {forces: {bene-gesserit: 2}}}}
  never: {rulings: [karama-on-forced-flip]}
---
title: They cannot stay advisors there
board: {arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, as: advisors}
expect: {verdict: illegal, violates: [bene-gesserit.fighters]}
---
title: Fighters that move beside an enemy stay fighters, and may say so
game: advanced
board: {carthag: {forces: {harkonnen: 4}}, arsunt/11: {forces: {bene-gesserit: 2}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, as: fighters}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}
---
title: They cannot become advisors by moving
game: advanced
board: {carthag: {forces: {harkonnen: 4}}, arsunt/11: {forces: {bene-gesserit: 2}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, as: advisors}
expect: {verdict: illegal, violates: [bene-gesserit.fighters]}
---
title: A Karama has no flip to stop when fighters move
game: advanced
board: {carthag: {forces: {harkonnen: 4}}, arsunt/11: {forces: {bene-gesserit: 2}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, choices: {harkonnen.karama: bene-gesserit.fighters}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Nor can it keep advisors from taking the stance of the fighters whom they join
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: 1}}, arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, choices: {harkonnen.karama: bene-gesserit.fighters}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Nor can it touch a shipment that lands as fighters
game: advanced
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: bene-gesserit, to: carthag, forces: 2, choices: {harkonnen.karama: bene-gesserit.fighters}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Advisors that join advisors stay as they are
board:
  carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 1}}}
  arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag}
expect: {verdict: legal, cites: [bene-gesserit.fighters], position: {board: {carthag: {forces: {bene-gesserit: {advisors: 3}}}}}}
---
title: Advisors that change sector are still advisors
board: {arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: arsunt/12}
expect:
  verdict: legal
  position: {board: {arsunt/12: {forces: {bene-gesserit: {advisors: 2}}}}}
  never: {cites: [bene-gesserit.fighters]}
---
title: Advisors do not fly, though fighters hold a city
board: {arrakeen: {forces: {bene-gesserit: 1}}, basin: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: basin, to: gara-kulon}
expect: {verdict: illegal, violates: [movement.range, bene-gesserit.advisors]}
---
title: Advisors who are shown without their company are left as advisors
board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
title: A Karama keeps arriving advisors from choosing to fight, and the move stands
board: {carthag: {forces: {harkonnen: 4}}, arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag, as: fighters, choices: {harkonnen.karama: bene-gesserit.fighters}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
title: Fighters that join advisors become advisors
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 1}}}, arsunt/11: {forces: {bene-gesserit: 2}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: carthag}
expect: {verdict: legal, cites: [bene-gesserit.one-stance], position: {board: {carthag: {forces: {bene-gesserit: {advisors: 3}}}}}}
---
title: Advisors become fighters when their company leaves
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 1}}}}
action: {do: move, by: harkonnen, from: carthag, to: arsunt/11}
expect:
  verdict: legal
  cites: [bene-gesserit.advisors-alone]
  position: {board: {carthag: {forces: {bene-gesserit: 1}}}}
  never: {cites: [movement.ornithopters]}
---
title: Can a Karama keep lone advisors from becoming fighters?
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 1}}}}
action: {do: move, by: harkonnen, from: carthag, to: arsunt/11, choices: {harkonnen.karama: bene-gesserit.advisors-alone}}
expect:
  verdict: illegal
  violates: [card.karama.limits]
  decisive: {karama-on-forced-flip: true}
  readings: {karama-on-forced-flip: {any-flip: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}}}
---
title: Advisors declare for battle before anyone ships
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}}
action: {do: flip, in: carthag, as: fighters}
expect:
  verdict: legal
  cites: [bene-gesserit.declare-battle]
  position: {board: {carthag: {forces: {bene-gesserit: 3}}}}
  assumes: [shipment has not begun]
---
title: They may still declare as Shipment and Movement begins, where one advisor is supposed
game: advanced
phase: shipment-and-movement
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: 1}}}}}
---
title: A Karama keeps the advisors of one announced territory as they are
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}}
action: {do: flip, in: carthag, as: fighters, choices: {harkonnen.karama: bene-gesserit.declare-battle}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {bene-gesserit: {this_turn: {stance_locked: [carthag]}}}}}
---
title: After the first shipment it is too late to declare
factions: {harkonnen: {this_turn: {shipped: true}}}
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors in the storm cannot declare
storm: 11
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.flip-limits]}
---
title: A territory stopped by a Karama cannot be announced again
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}}
actions:
  - {do: flip, in: carthag, as: fighters, choices: {harkonnen.karama: bene-gesserit.declare-battle}}
  - {do: flip, in: carthag, as: fighters}
expect:
  verdict: illegal
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 3}}}}}
  decisive: {flip-after-karama: true}
  readings: {flip-after-karama: {again: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: 3}}}}}}}
---
title: Advisors kept by a Karama stay advisors while they are alone
game: advanced
rulings: {karama-on-forced-flip: any-flip}
factions: {bene-gesserit: {kept_as_advisors: [carthag]}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}
  readings: {karama-on-forced-flip: {chosen-flips-only: {position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}}}
---
title: A Karama's hold on lone advisors ends when another faction joins them
game: advanced
unanswered: pass
rulings: {karama-on-forced-flip: any-flip}
factions: {bene-gesserit: {kept_as_advisors: [carthag]}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}
actions:
  - {do: ship, by: guild, to: carthag, forces: 1}
  - {do: move, by: guild, from: carthag, to: imperial-basin/11}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}
---
title: Only the Bene Gesserit flip
game: advanced
action: {do: flip, by: guild, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.advisors]}
---
title: Advisors cannot declare for battle once a faction has finished its turn
game: advanced
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors cannot declare for battle in the Battle phase
game: advanced
phase: battle
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors cannot declare for battle before the Spice Blow is over
game: advanced
phase: spice-blow
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors who flip where they stand set off no Terror token
game: advanced
board: {carthag: {terror: [robbery], forces: {bene-gesserit: {advisors: 2}}}}
unanswered: pass
action: {do: flip, by: bene-gesserit, in: carthag, as: fighters, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}

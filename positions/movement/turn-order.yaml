title: It is not yet the Emperor's turn
order: [atreides, emperor]
this_phase: {acting: atreides}
action: {do: ship, by: emperor, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: Finishing hands the turn on
order: [atreides, emperor, harkonnen]
this_phase: {acting: atreides}
action: {do: finish, by: atreides}
expect: {verdict: legal, position: {this_phase: {acting: emperor, finished: [atreides]}}}
---
title: A faction that has finished cannot come back to move
this_phase: {finished: [atreides]}
action: {do: move, by: atreides, from: arrakeen, to: old-gap/10, forces: 1}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: In the Advanced game the Guild may go early
game: advanced
order: [atreides, emperor, guild]
this_phase: {acting: atreides}
actions: [{do: ship, by: guild, to: carthag, forces: 2}, {do: finish, by: guild}]
expect: {verdict: legal, cites: [guild.turn-order], position: {this_phase: {acting: atreides, finished: [guild]}}}
---
title: The Guild may let the next faction go first
game: advanced
order: [guild, atreides, emperor]
this_phase: {acting: guild}
action: {do: finish, by: atreides}
expect: {verdict: legal, cites: [guild.turn-order], position: {this_phase: {acting: guild}}}
---
title: The Guild's waiting lets nobody else jump the order
game: advanced
order: [guild, atreides, emperor]
this_phase: {acting: guild}
action: {do: finish, by: emperor}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: No faction but the Guild may wait
game: advanced
order: [atreides, emperor, guild]
this_phase: {acting: atreides}
action: {do: finish, by: emperor}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: A move begins a turn, so the Guild cannot break in after it
game: advanced
order: [atreides, guild]
this_phase: {acting: atreides}
factions: {atreides: {this_turn: {moves: 1}}}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [guild.turn-order]}
---
title: Where Juice of Sapho would outrank it, the Guild still goes early if nobody has played one
game: advanced
rulings: {sapho-first-guild: sapho-first}
order: [atreides, guild]
this_phase: {acting: atreides}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, cites: [guild.turn-order]}
---
title: The Guild cannot break into a turn that has begun
game: advanced
order: [atreides, guild]
this_phase: {acting: atreides}
factions: {atreides: {this_turn: {shipped: true}}}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [guild.turn-order]}
---
title: In the Basic game the Guild keeps its place
game: basic
order: [atreides, guild]
this_phase: {acting: atreides}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: A Karama holds the Guild to storm order for the phase
game: advanced
order: [atreides, guild]
this_phase: {acting: atreides}
actions:
  - {do: ship, by: guild, to: carthag, forces: 2, choices: {atreides.karama: guild.turn-order}}
  - {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [guild.turn-order], position: {cancelled: [{rule: guild.turn-order, faction: guild, until: phase}]}}
---
title: Held to storm order, the Guild acts when its turn comes
game: advanced
order: [atreides, guild]
this_phase: {acting: guild, finished: [atreides]}
cancelled: [{rule: guild.turn-order, faction: guild, until: phase}]
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 2}}}}}
---
title: Where no order is kept, a Karama on its choice of turn shows that the Guild was out of order
game: advanced
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {atreides.karama: guild.turn-order}}
expect: {verdict: legal, result: {prevented: true}, position: {cancelled: [{rule: guild.turn-order, faction: guild, until: phase}]}}
---
title: In the Basic game there is no such choice to stop
game: basic
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {atreides.karama: guild.turn-order}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Nor does that Karama stop another faction's shipment
game: advanced
factions: {guild: {}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {atreides.karama: guild.turn-order}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Juice of Sapho takes the first turn
phase: shipment-and-movement
order: [atreides, emperor]
this_phase: {acting: atreides}
actions:
  - {do: play, by: emperor, card: juice-of-sapho, choices: {emperor.turn_order: first}}
  - {do: finish, by: emperor}
expect: {verdict: legal, cites: [card.juice-of-sapho], position: {this_phase: {acting: atreides}}}
---
title: Juice of Sapho goes last, after even the Guild
game: advanced
phase: shipment-and-movement
order: [atreides, guild]
this_phase: {acting: atreides}
actions:
  - {do: play, by: atreides, card: juice-of-sapho, choices: {atreides.turn_order: last}}
  - {do: finish, by: atreides}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: Going last by Juice of Sapho leaves the turn with the faction that has it
phase: shipment-and-movement
order: [atreides, fremen, emperor]
this_phase: {acting: fremen}
action: {do: play, by: emperor, card: juice-of-sapho, choices: {emperor.turn_order: last}}
expect: {verdict: legal, position: {this_phase: {acting: fremen, going_last: emperor}}}
---
title: Going last before anyone has the turn gives it to the first in storm order
phase: shipment-and-movement
order: [atreides, fremen, emperor]
action: {do: play, by: fremen, card: juice-of-sapho, choices: {fremen.turn_order: last}}
expect: {verdict: legal, position: {this_phase: {acting: atreides, going_last: fremen}}}
---
title: When everyone has finished, Moritani's two battles bring it Duke Vidal
phase: shipment-and-movement
board: {arrakeen: {forces: {moritani: 2, atreides: 5}}, carthag: {forces: {moritani: 2, harkonnen: 5}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [expansion.turn.shipment], position: {leaders: {duke-vidal: {held_by: moritani}}}}
---
title: An order that leaves out a player does not say whose turn is next
players: [atreides, emperor, harkonnen]
order: [atreides, emperor]
this_phase: {finished: [atreides]}
action: {do: ship, by: harkonnen, to: carthag, forces: 1}
expect: {verdict: legal}
---
title: Where every seat is known, the phase begins with the first player's turn
phase: revival
storm: 3
factions: {atreides: {seat: 2}, emperor: {seat: 11}}
actions: [{do: end-phase}, {do: ship, by: atreides, to: carthag, forces: 1}]
expect: {verdict: illegal, violates: [shipment.order], position: {this_phase: {acting: emperor}}}
---
title: A storm order alone does not start a check on the turns
phase: revival
order: [atreides, emperor]
actions: [{do: end-phase}, {do: ship, by: emperor, to: carthag, forces: 1}]
expect: {verdict: legal, position: {this_phase: {acting: null}}}
---
title: Juice of Sapho has no order to change in Spice Collection
phase: collection
action: {do: play, by: guild, card: juice-of-sapho}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: Juice of Sapho gives no second turn to a faction that has finished
phase: shipment-and-movement
order: [guild, emperor]
this_phase: {finished: [guild]}
action: {do: play, by: guild, card: juice-of-sapho, choices: {guild.turn_order: last}}
expect: {verdict: illegal, violates: [card.juice-of-sapho], never: {rulings: [sapho-under-way]}}
---
title: Juice of Sapho needs to know the phase
action: {do: play, by: guild, card: juice-of-sapho}
expect: {verdict: error, error: "changes the order of one phase"}
---
title: The Guild goes ahead of a faction that Juice of Sapho has put first
game: advanced
phase: shipment-and-movement
order: [emperor, atreides, guild]
unanswered: pass
actions:
  - {do: play, by: atreides, card: juice-of-sapho, choices: {atreides.turn_order: first}}
  - {do: ship, by: guild, to: arrakeen, forces: 2}
expect:
  verdict: legal
  decisive: {sapho-first-guild: true}
  readings:
    sapho-first-guild:
      sapho-first: {verdict: illegal}
---
title: Whether Juice of Sapho goes next after others have finished is open
phase: shipment-and-movement
order: [atreides, emperor, fremen]
this_phase: {finished: [atreides]}
action: {do: play, by: fremen, card: juice-of-sapho, choices: {fremen.turn_order: first}}
expect:
  verdict: illegal
  violates: [card.juice-of-sapho]
  decisive: {sapho-under-way: true}
  readings: {sapho-under-way: {turns-left: {verdict: legal, position: {this_phase: {acting: fremen}}}}}
---
title: Whether Juice of Sapho parts its player's shipment from its move is open
phase: shipment-and-movement
order: [atreides, emperor]
this_phase: {acting: atreides}
actions:
  - {do: ship, by: atreides, to: arrakeen, forces: 1}
  - {do: play, by: atreides, card: juice-of-sapho, choices: {atreides.turn_order: last}}
  - {do: finish, by: emperor}
  - {do: move, by: atreides, from: arrakeen, to: imperial-basin, forces: 1}
expect:
  verdict: illegal
  readings: {sapho-under-way: {turns-left: {verdict: illegal}, mid-turn: {verdict: legal}}}
---
title: A faction that Juice of Sapho interrupts has its move afterwards
rulings: {sapho-under-way: mid-turn}
phase: shipment-and-movement
order: [atreides, emperor]
this_phase: {acting: atreides}
actions:
  - {do: ship, by: atreides, to: arrakeen, forces: 1}
  - {do: play, by: emperor, card: juice-of-sapho, choices: {emperor.turn_order: first}}
  - {do: finish, by: emperor}
  - {do: move, by: atreides, from: arrakeen, to: imperial-basin, forces: 1}
expect: {verdict: legal, position: {this_phase: {acting: atreides}}}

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
title: A Karama against a Fremen move of one territory does not stop it
factions: {guild: {}}
board: {old-gap/10: {forces: {fremen: 3}}}
action: {do: move, by: fremen, from: old-gap/10, to: arrakeen, choices: {guild.karama: fremen.movement}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {fremen: 3}}}}}
---
title: Reserves cannot be shipped to reserves
action: {do: ship, by: guild, to: reserves, forces: 2}
expect: {verdict: illegal, violates: [shipment.reserves]}
---
title: After its Cunning shipment the Guild has no move left
modules: [nexus-cards]
factions: {guild: {nexus_card: guild, this_turn: {shipped: true}}}
actions:
  - {do: ship, by: guild, to: arrakeen, forces: 2, choices: {guild.nexus_card: use}}
  - {do: move, by: guild, from: arrakeen, to: old-gap/10}
expect: {verdict: illegal, violates: [movement.once]}
---
title: A faction with no Nexus Card cannot play one
modules: [nexus-cards]
factions: {guild: {nexus_card: false}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {guild.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.holding]}
---
title: Ecaz finishes beside its ally and loses nothing
alliances: [[ecaz, guild]]
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {ecaz: 2, guild: 2}}}
action: {do: finish, by: ecaz}
expect: {verdict: legal, cites: [ecaz.occupy], position: {board: {carthag: {forces: {ecaz: 2, guild: 2}}}}}
---
title: A No-Field left beside an ally is revealed and lost
alliances: [[richese, guild]]
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {richese: {no_field: 3}, guild: 2}}}
action: {do: finish, by: richese}
expect:
  verdict: legal
  position: {factions: {richese: {tanks: 3}}, board: {carthag: {forces: {richese: 0, guild: 2}}}}
---
title: The table says what an unknown No-Field is worth
board: {carthag: {forces: {richese: {no_field: unknown}}}}
action: {do: reveal-no-field, by: richese, choices: {table.no_field: 5}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 5}}}}}
---
title: Only Richese's ally may borrow a No-Field
factions: {richese: {}}
action: {do: ship, by: guild, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [richese.ally-no-field]}
---
title: A No-Field on the board is revealed when the ally ships under another
alliances: [[richese, emperor]]
board: {arrakeen: {forces: {richese: {no_field: 5}}}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {richese: 5}}, carthag: {forces: {emperor: 3}}}}}
---
title: The Ecaz Betrayal sends the ally's No-Field home
modules: [nexus-cards]
alliances: [[ecaz, richese]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {ecaz: 2, richese: {regular: 1, no_field: 3}}}}
action: {do: play, by: guild, nexus_card: ecaz, in: carthag}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {ecaz: 2, richese: 0}}}, factions: {richese: {tanks: 0}}}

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
---
title: The Ecaz Betrayal needs a territory that both allies are in
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {emperor: 2}}, arrakeen: {forces: {ecaz: 1}}}
action: {do: play, by: guild, nexus_card: ecaz, in: carthag}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: A Karama stops Richese's No-Field shipment, and nothing is paid
factions: {richese: {spice: 1}, guild: {}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {guild.karama: richese.no-field}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {richese: {spice: 1}}, board: {carthag: {forces: {richese: 0}}}}
---
title: A Karama stops the ally's No-Field shipment
alliances: [[richese, emperor]]
factions: {guild: {}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {guild.karama: richese.ally-no-field}}
expect: {verdict: legal, result: {prevented: true}, position: {board: {carthag: {forces: {emperor: 0}}}}}
---
title: Richese still ships ordinary forces after a Karama has stopped its No-Field
cancelled: [{rule: richese.no-field, faction: richese, until: phase}]
action: {do: ship, by: richese, to: carthag, forces: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 2}}}}}
---
title: The second move by Hajr cannot end beside an ally
alliances: [[guild, emperor]]
factions: {guild: {this_turn: {moves: 1, hajr: true}}}
board: {old-gap/10: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 1}}}
action: {do: move, by: guild, from: old-gap/10, to: arrakeen}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
title: A No-Field that visits an ally and stays is revealed, and only the arrivals are lost
alliances: [[richese, emperor]]
rulings: {ally-visitor-stays: arrivals-lost}
board: {carthag: {forces: {emperor: 1}}}
actions:
  - {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
  - {do: finish, by: richese}
expect: {verdict: legal, position: {factions: {richese: {tanks: 3}}}}
---
title: Allies have their turn of grace though only one is marked as newly allied
alliances: [[guild, emperor]]
phase: shipment-and-movement
this_phase: {finished: [emperor]}
factions: {emperor: {this_turn: {allied: true}}}
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action: {do: finish, by: guild}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 2}}}}}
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
title: A Fremen move of two by a Planetologist needs no advantage that a Karama could stop
modules: [leader-skills]
cancelled: [{rule: fremen.movement, faction: fremen, until: phase}]
leaders: {jamis: {skill: planetologist}}
board: {red-chasm: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: red-chasm, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {fremen: 2}}}}}
---
title: A move into a territory of several sectors must reach that territory
board: {red-chasm: {forces: {guild: 2}}}
action: {do: move, by: guild, from: red-chasm, to: old-gap}
expect: {verdict: illegal, violates: [movement.range]}
---
title: A Karama against Cyborg movement is spent, but a Planetologist still takes them two territories
modules: [leader-skills]
factions: {guild: {hand: [karama]}}
leaders: {cammar-pilru: {skill: planetologist}}
board: {red-chasm: {forces: {ixians: {elite: 2}}}}
action: {do: move, by: ixians, from: red-chasm, to: the-minor-erg/7, choices: {guild.karama: ixians.movement}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: []}}, board: {the-minor-erg/7: {forces: {ixians: {elite: 2}}}}}
---
title: A Karama stops a Fremen move of three that needs both the advantage and a Planetologist
modules: [leader-skills]
factions: {guild: {}}
leaders: {jamis: {skill: planetologist}}
board: {red-chasm: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: red-chasm, to: false-wall-east/7, choices: {guild.karama: fremen.movement}}
expect: {verdict: legal, result: {prevented: true}, position: {board: {red-chasm: {forces: {fremen: 2}}}}}
---
title: The Ornithopter card carries Fremen two territories after a Karama has stopped their advantage
cancelled: [{rule: fremen.movement, faction: fremen, until: phase}]
board: {red-chasm: {forces: {fremen: 2}}}
actions:
  - {do: play, by: fremen, card: ornithopter, choices: {fremen.flight: one-group}}
  - {do: move, by: fremen, from: red-chasm, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {fremen: 2}}}}}
---
title: There is no No-Field to reveal in another territory
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field, by: richese, in: arrakeen}
expect: {verdict: illegal, violates: [richese.no-field.reveal]}
---
title: The Guild returns to reserves, and no advisor follows
factions: {bene-gesserit: {}}
board: {carthag: {forces: {guild: 2}}}
action: {do: ship, by: guild, from: carthag, to: reserves, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
title: A Planetologist cannot both join two groups and go farther
modules: [leader-skills]
leaders: {guild-rep: {skill: planetologist}}
board: {red-chasm: {forces: {guild: 1}}, pasty-mesa/7: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {red-chasm: 1, pasty-mesa/7: 1}, to: the-minor-erg/7}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The ally's No-Field of 5 is filled up with ordinary forces beside its Sardaukar
game: advanced
alliances: [[richese, emperor]]
factions: {emperor: {reserves: {regular: 6, elite: 5}, tanks: 9}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 5, elite: 2}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: {regular: 3, elite: 2}}}}}}
---
title: The ally who is later in storm order loses its forces when it finishes beside the other
alliances: [[guild, emperor]]
order: [guild, emperor]
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action: {do: finish, by: emperor}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 2, emperor: 0}}}}}
---
title: Ecaz alone in the territory gives the Betrayal nobody to send home
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {emperor: 2}}, arrakeen: {forces: {ecaz: 1}}}
action: {do: play, by: guild, nexus_card: ecaz, in: arrakeen}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: What an ally pays toward the Guild's own shipment goes to the Bank
alliances: [[guild, emperor]]
factions: {guild: {spice: 0}, emperor: {spice: 5}}
action: {do: ship, by: guild, to: carthag, forces: 4, ally_pays: 2}
expect: {verdict: legal, cites: [guild.payment], position: {factions: {guild: {spice: 0}, emperor: {spice: 3}}}}

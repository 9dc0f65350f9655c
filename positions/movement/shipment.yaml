title: Three forces cost 3 spice into a stronghold
factions: {emperor: {spice: 8}}
action: {do: ship, by: emperor, to: sietch-tabr, forces: 3}
expect:
  verdict: legal
  cites: [shipment.cost, shipment.reserves, shipment.once]
  position: {factions: {emperor: {spice: 5, reserves: 17, this_turn: {shipped: true}}}, board: {sietch-tabr: {forces: {emperor: 3}}}}
---
title: The Polar Sink costs 2 a force, like any place that is no stronghold
factions: {atreides: {spice: 6}}
action: {do: ship, by: atreides, to: polar-sink, forces: 3}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0}}}}
---
title: A Sardaukar costs the same as any other force
game: advanced
factions: {emperor: {spice: 3}}
action: {do: ship, by: emperor, to: carthag, forces: {regular: 1, elite: 2}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, reserves: {regular: 14, elite: 3}}}}}
---
title: Every broken rule is named, not just the first
storm: 11
factions: {emperor: {spice: 2, reserves: 3, this_turn: {shipped: true, moves: 1}}}
board: {carthag: {forces: {harkonnen: 4, atreides: 2}}}
action: {do: ship, by: emperor, to: carthag, forces: 5}
expect: {verdict: illegal, violates: [shipment.once, shipment.order, shipment.reserves, shipment.storm, shipment.occupancy, shipment.cost]}
---
title: A shipment of no forces is no shipment
action: {do: ship, by: emperor, to: carthag, forces: 0}
expect: {verdict: illegal, violates: [shipment.reserves]}
---
title: The shipper names a sector, and one beside the storm is open
storm: 6
action: {do: ship, by: harkonnen, to: pasty-mesa/7, forces: 2}
expect: {verdict: legal, cites: [shipment.sector], position: {board: {pasty-mesa/7: {forces: {harkonnen: 2}}}}}
---
title: With the storm over part of the territory, the table is asked for the sector
storm: 6
action: {do: ship, by: harkonnen, to: pasty-mesa, forces: 2}
expect: {verdict: pending, pending: table.sector}
---
title: The sector supplied is the stormy one
storm: 6
action: {do: ship, by: harkonnen, to: pasty-mesa, forces: 2, choices: {table.sector: 6}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
title: With the storm elsewhere, the sector may be left out
storm: 12
action: {do: ship, by: harkonnen, to: pasty-mesa, forces: 2}
expect: {verdict: legal, position: {board: {pasty-mesa: {forces: {harkonnen: 2}}}}}
---
title: Advisors take neither place in a stronghold
players: [emperor, harkonnen, bene-gesserit]
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 2}}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 2}
expect: {verdict: legal, cites: [bene-gesserit.advisors]}
---
title: An ally may pay the whole price
alliances: [[atreides, emperor]]
factions: {atreides: {spice: 0}, emperor: {spice: 9}}
action: {do: ship, by: atreides, to: basin, forces: 2, ally_pays: 4}
expect: {verdict: legal, cites: [shipment.ally-pays], position: {factions: {atreides: {spice: 0}, emperor: {spice: 5}}}}
---
title: An ally may not pay more than the price
alliances: [[atreides, emperor]]
action: {do: ship, by: atreides, to: basin, forces: 2, ally_pays: 5}
expect: {verdict: illegal, violates: [shipment.ally-pays]}
---
title: Without an ally, nobody helps to pay
action: {do: ship, by: atreides, to: basin, forces: 2, ally_pays: 1}
expect: {verdict: illegal, violates: [shipment.ally-pays]}
---
title: Forces on the board cannot be shipped
board: {arrakeen: {forces: {atreides: 5}}}
action: {do: ship, by: atreides, from: arrakeen, to: sietch-tabr, forces: 2}
expect: {verdict: illegal, violates: [shipment.reserves]}
---
title: Nobody ships into the Atomics Aftermath
board: {carthag: {aftermath: true}}
action: {do: ship, by: atreides, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
title: A shipment does not belong to the Bidding phase
phase: bidding
action: {do: ship, by: atreides, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [turn.sequence]}
---
title: Another faction's Karama buys the shipment at half price, paid to the Bank
factions: {atreides: {spice: 9}, harkonnen: {hand: [karama, shield]}, guild: {spice: 2}}
action: {do: ship, by: atreides, to: carthag, forces: 5, karama: harkonnen}
expect:
  verdict: legal
  cites: [card.karama.shipment]
  position: {factions: {atreides: {spice: 6}, harkonnen: {hand: [shield]}, guild: {spice: 2}}}
---
title: A Karama that is not in the hand buys nothing
factions: {atreides: {spice: 9, hand: [shield]}}
action: {do: ship, by: atreides, to: carthag, forces: 5, karama: atreides}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Only the Bene Gesserit ship advisors
action: {do: ship, by: atreides, to: carthag, forces: {advisors: 2}}
expect: {verdict: illegal, violates: [bene-gesserit.advisors]}
---
title: The Guild has no No-Field to lift from the board
action: {do: ship, by: guild, from: carthag, to: arrakeen, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [richese.no-field]}
---
title: A Sneak Attack sends no advisors
board: {carthag: {terror: [sneak-attack]}}
action:
  {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.send: {forces: {advisors: 1}}}}
expect: {verdict: illegal, violates: [bene-gesserit.advisors]}
---
title: A shipment says how many forces go
action: {do: ship, by: guild, to: carthag}
expect: {verdict: error, error: "`ship` needs `forces`"}
---
title: Reserves cannot be shipped to reserves
action: {do: ship, by: guild, to: reserves, forces: 2}
expect: {verdict: illegal, violates: [shipment.reserves]}
---
title: A Karama stops Richese's No-Field shipment, and nothing is paid
factions: {richese: {spice: 1}, guild: {}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {guild.karama: richese.no-field}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {richese: {spice: 1}}, board: {carthag: {forces: {richese: 0}}}}

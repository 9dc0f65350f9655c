title: A storm from an unstated sector sets out from the one that the table names
turn: 2
board: {red-chasm: {forces: {guild: 3}}}
action: {do: storm, sectors: 2, choices: {table.storm: 5}}
expect: {verdict: legal, position: {storm: 7, factions: {guild: {tanks: 3}}}}
---
title: Chance draws the Storm Card that was not stated
game: advanced
turn: 2
storm: 3
factions: {fremen: {}}
action: {do: storm, choices: {chance.storm_card: 6, chance.next_storm_card: 1}}
expect: {verdict: legal, position: {storm: 9, factions: {fremen: {storm_card: 1}}}}
---
title: An Advanced storm of 1 sector shows that the Fremen are playing
game: advanced
turn: 2
storm: 3
action: {do: storm, sectors: 1}
expect: {verdict: legal, position: {storm: 4}}
---
title: Spice stated without a sector lies where it blows, and the storm misses it
turn: 2
storm: 7
board: {old-gap: {spice: 6}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {old-gap: {spice: 6}}}}
---
title: Spice stated without a sector is swept when the storm reaches its mark
turn: 2
storm: 8
board: {old-gap: {spice: 6}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {old-gap: {spice: 0}}}}
---
title: The Testing Station may leave the storm as it is
modules: [discoveries]
turn: 2
storm: 1
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1}}}
action: {do: storm, sectors: 3, choices: {guild.testing_station: pass}}
expect: {verdict: legal, position: {storm: 4}}
---
title: Counted by territory, a Karama costs the Fremen every sector caught
game: advanced
turn: 2
storm: 8
rulings: {fremen-storm-counting: tokens-by-territory}
factions: {guild: {}}
board: {old-gap/9: {forces: {fremen: 3}}, old-gap/10: {forces: {fremen: 3}}}
action: {do: storm, sectors: 2, choices: {guild.karama: fremen.storm-losses, chance.next_storm_card: 1}}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 6}}}}
---
title: Once turned back by a Karama, Fremen reserves cannot try the storm again
game: advanced
storm: 15
rulings: {karama-on-storm-shipment: turned-back}
factions: {guild: {}}
actions:
  - {do: ship, by: fremen, to: the-great-flat, forces: 4, choices: {guild.karama: fremen.storm-shipment}}
  - {do: ship, by: fremen, to: funeral-plain, forces: 4}
expect: {verdict: illegal, violates: [fremen.storm-shipment]}
---
title: Only the Ixians move the Hidden Mobile Stronghold
turn: 2
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {guild: 2}}}
action: {do: move-stronghold, by: guild, to: pasty-mesa/7}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: The Hidden Mobile Stronghold is first placed after the storm of turn 1
turn: 1
storm: 3
action: {do: move-stronghold, by: ixians, to: red-chasm}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {within: red-chasm}}}}
---
title: The Hidden Mobile Stronghold must stop in one sector
turn: 2
storm: 1
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}}
action: {do: move-stronghold, by: ixians, to: pasty-mesa}
expect: {verdict: pending, pending: table.sector}
---
title: The Hidden Mobile Stronghold gathers spice that is stated without a sector
turn: 2
storm: 1
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}, south-mesa: {spice: 10}}
action: {do: move-stronghold, by: ixians, to: south-mesa/5}
expect: {verdict: legal, position: {factions: {ixians: {spice: 4}}}}
---
title: The Ixians may leave the spice that their stronghold passes
turn: 2
storm: 1
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: pasty-mesa/7, forces: {ixians: 2}}, red-chasm: {spice: 8}}
action: {do: move-stronghold, by: ixians, to: red-chasm, choices: {ixians.stronghold_spice: pass}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 0}}, board: {red-chasm: {spice: 8}}}}
---
title: Kull Wahad stops the Ixians' special Karama, and the power is not used up
game: advanced
factions: {ixians: {hand: [karama]}, choam: {hand: [kull-wahad]}}
board: {hidden-mobile-stronghold: {within: pasty-mesa/7, forces: {ixians: 2}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: red-chasm}, choam.kull_wahad: use}}
expect:
  verdict: legal
  result: {prevented: true}
  position:
    factions: {ixians: {hand: [karama], special_karama_used: false}}
    board: {hidden-mobile-stronghold: {within: pasty-mesa/7}}
---
title: Only a revealed Discovery location offers a free entry
modules: [discoveries]
board: {imperial-basin/10: {forces: {guild: 2}}}
action: {do: enter, by: guild, in: arrakeen}
expect: {verdict: illegal, violates: [discovery.location]}
---
title: Tech Tokens are dealt only to factions that have none
modules: [tech-tokens]
turn: 1
factions: {fremen: {seat: 8, tech: [spice-production]}, ixians: {seat: 11, tech: [heighliners]}, guild: {seat: 14}}
board: {hidden-mobile-stronghold: {within: red-chasm}}
action: {do: storm, sectors: 3}
expect: {verdict: legal, position: {factions: {fremen: {tech: [spice-production]}, guild: {tech: [axlotl-tanks]}}}}
---
title: The Hidden Mobile Stronghold moves a full three territories
turn: 2
storm: 1
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}}
action: {do: move-stronghold, by: ixians, to: false-wall-east/7}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {within: false-wall-east/7}}}}
---
title: The storm sweeps spice from a territory of which it covers every sector
turn: 2
storm: 10
board: {arsunt: {spice: 3}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {arsunt: {spice: 0}}}}
---
title: The storm that misses a territory leaves the spice lying there
turn: 2
storm: 1
board: {arsunt: {spice: 3}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {arsunt: {spice: 3}}}}
---
title: Fremen who have survived the storm behind a fallen Shield Wall are not halved again
game: advanced
turn: 3
storm: 10
shield_wall: destroyed
rulings: {storm-starting-sector: struck-on-leaving}
board: {arrakeen: {forces: {fremen: 4}}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {fremen: 4}}}}}
---
title: The Hidden Mobile Stronghold cannot cross the storm
turn: 2
storm: 6
board: {hidden-mobile-stronghold: {within: false-wall-east/7, forces: {ixians: 2}}}
action: {do: move-stronghold, by: ixians, to: south-mesa/4}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: The Hidden Mobile Stronghold gathers spice stated for the very sector
turn: 2
storm: 1
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}, south-mesa/5: {spice: 10}}
action: {do: move-stronghold, by: ixians, to: south-mesa/5}
expect: {verdict: legal, position: {factions: {ixians: {spice: 4}}, board: {south-mesa/5: {spice: 6}}}}
---
title: Free entry into a new Discovery location is over once the storm has moved
modules: [discoveries]
phase: storm
this_phase: {done: true}
board: {cistern: {within: gara-kulon, newly_revealed: true}, gara-kulon: {forces: {guild: 2}}}
action: {do: enter, by: guild, in: cistern}
expect: {verdict: illegal, violates: [discovery.first-entry]}
---
title: Only forces in the parent territory enter a new Discovery location free
modules: [discoveries]
board:
  cistern: {within: gara-kulon, newly_revealed: true}
  gara-kulon: {forces: {guild: 2}}
  carthag: {forces: {guild: 1}}
action: {do: enter, by: guild, in: cistern, from: carthag}
expect: {verdict: illegal, violates: [discovery.first-entry]}

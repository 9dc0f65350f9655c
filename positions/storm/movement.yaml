title: The storm kills on sand in the sectors that it enters, and nowhere else
storm: 10
board:
  hagga-basin/12: {forces: {guild: 3}}
  hagga-basin/13: {spice: 6, forces: {atreides: 2}}
  broken-land/12: {spice: 8}
  carthag: {forces: {harkonnen: 7}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  cites: [storm.movement, storm.losses, storm.spice, storm.shelter]
  position:
    storm: 12
    factions: {guild: {tanks: 3}, atreides: {tanks: 0}, harkonnen: {tanks: 0}}
    board: {hagga-basin/13: {spice: 6}, broken-land/12: {spice: 0}}
  assumes: [the Shield Wall is standing]
  never: {rulings: [storm-starting-sector], assumes: [where it blows, the game is Basic]}
---
title: The storm passes over sheltered forces, in the sector that it leaves too
storm: 14
board: {sietch-tabr: {forces: {guild: 2}}, false-wall-west: {forces: {emperor: 3}}}
action: {do: storm, sectors: 2}
expect:
  position: {factions: {guild: {tanks: 0}, emperor: {tanks: 0}}}
  never: {cites: [movement.sectors], rulings: [storm-starting-sector]}
---
title: The storm reaches the last two sectors before Storm Start
storm: 16
board: {wind-pass-north/17: {forces: {guild: 2}}, habbanya-ridge-flat/18: {spice: 10, forces: {emperor: 3}}}
action: {do: storm, sectors: 2}
expect: {position: {storm: 18, factions: {guild: {tanks: 2}, emperor: {tanks: 3}}, board: {habbanya-ridge-flat/18: {spice: 0}}}}
---
title: No sector is needed for forces whose whole territory the storm crosses
storm: 11
board: {hagga-basin: {forces: {guild: 3}}}
action: {do: storm, sectors: 2}
expect: {position: {factions: {guild: {tanks: 3}}}, never: {cites: [movement.sectors]}}
---
title: Nor is one needed when the storm sets out from spice in another territory
storm: 10
board: {old-gap/10: {spice: 6}, hagga-basin: {forces: {guild: 3}}}
action: {do: storm, sectors: 3}
expect: {position: {factions: {guild: {tanks: 3}}, board: {old-gap/10: {spice: 6}}}, never: {cites: [movement.sectors]}}
---
title: The sector of spice is asked for where no blow marks one, and the storm covers only part
storm: 9
board: {arsunt: {spice: 3}}
action: {do: storm, sectors: 2}
expect: {verdict: pending, pending: table.sector}
---
title: Two dials cannot make 7
storm: 3
factions: {guild: {}}
action: {do: storm, sectors: 7}
expect: {verdict: illegal, violates: [storm.movement]}
---
title: A Storm Card cannot show 7
game: advanced
turn: 2
storm: 3
factions: {fremen: {}}
action: {do: storm, sectors: 7}
expect: {verdict: illegal, violates: [storm.movement]}
---
title: In the Basic game the storm is dialed although the Fremen play, and cannot move 1
game: basic
turn: 2
storm: 3
factions: {fremen: {}}
action: {do: storm, sectors: 1}
expect: {verdict: illegal, violates: [storm.movement]}
---
title: A Basic storm cannot move 1, whoever may be playing
game: basic
turn: 2
storm: 3
action: {do: storm, sectors: 1}
expect: {verdict: illegal, violates: [storm.movement]}
---
title: Without the Fremen an Advanced storm is dialed too, and cannot move 1
game: advanced
players: [guild, emperor]
turn: 2
storm: 3
action: {do: storm, sectors: 1}
expect: {verdict: illegal, violates: [storm.movement]}
---
title: An Advanced storm of 2 tells nothing of the Fremen
game: advanced
turn: 2
storm: 3
action: {do: storm, sectors: 2}
expect: {position: {storm: 5}, never: {assumes: [a Storm Card moves the storm]}}
---
title: The first storm moves 40 sectors at most
turn: 1
action: {do: storm, sectors: 41}
expect: {verdict: illegal, violates: [storm.first]}
---
title: The storm moves once a turn
phase: storm
storm: 3
factions: {guild: {}}
actions: [{do: storm, sectors: 2}, {do: storm, sectors: 2}]
expect: {verdict: illegal, violates: [storm.movement], position: {storm: 5}}
---
title: The last two to use the Battle Wheels dial the storm
storm: 17
storm_dialers: [atreides, guild]
players: [atreides, guild, emperor]
action: {do: storm, choices: {atreides.storm_dial: 3, guild.storm_dial: 1}}
expect: {verdict: legal, position: {storm: 3}}
---
title: With no distance and no known dialers, the table is asked
storm: 17
factions: {guild: {}}
action: {do: storm}
expect: {verdict: pending, pending: table.storm_dials}
---
title: The sector of forces is asked for when the storm covers only part of their territory
storm: 10
board: {hagga-basin: {forces: {guild: 3}}}
action: {do: storm, sectors: 2}
expect: {verdict: pending, pending: table.sector}
---
title: A circle under the storm comes last in storm order
storm: 5
factions: {atreides: {seat: 2}, guild: {seat: 8}, emperor: {seat: 14}}
action: {do: storm, sectors: 3}
expect: {verdict: legal, cites: [storm.order], position: {order: [emperor, atreides, guild]}}
---
title: The old storm order lapses when the storm moves and the seats are unknown
storm: 5
order: [guild, emperor]
action: {do: storm, sectors: 3}
expect: {cites: [storm.order], position: {order: []}}
---
title: The neighbours of Storm Start dial the first storm
turn: 1
factions: {atreides: {seat: 2}, guild: {seat: 8}, emperor: {seat: 14}}
action: {do: storm, choices: {atreides.storm_dial: 20, emperor.storm_dial: 4}}
expect: {verdict: legal, cites: [storm.first], position: {storm: 7, storm_dialers: [atreides, emperor]}}
---
title: In a game of two, both dial the first storm
turn: 1
factions: {atreides: {seat: 2}, guild: {seat: 11}}
action: {do: storm, choices: {atreides.storm_dial: 0, guild.storm_dial: 3}}
expect: {position: {storm: 4, storm_dialers: [atreides, guild]}, never: {rulings: [first-storm-losses]}}
---
title: One seat does not tell who dials the first storm
turn: 1
factions: {atreides: {seat: 2}}
action: {do: storm, sectors: 3}
expect: {position: {storm: 4, storm_dialers: []}}
---
title: What the first storm strikes
turn: 1
board:
  red-chasm: {forces: {ecaz: 2}}
  south-mesa/4: {forces: {ecaz: 4}}
action: {do: storm, sectors: 6}
expect:
  verdict: legal
  position: {storm: 7, factions: {ecaz: {tanks: 2}}}
  decisive: {first-storm-losses: true}
  readings:
    first-storm-losses:
      no-losses: {verdict: legal, position: {factions: {ecaz: {tanks: 0}}}}
      whole-path: {verdict: legal, position: {factions: {ecaz: {tanks: 6}}}}
---
title: Forces in the first sector that the first storm crosses die only if its whole path is struck
turn: 1
board: {meridian/2: {forces: {moritani: 6}}}
action: {do: storm, sectors: 6}
expect:
  position: {factions: {moritani: {tanks: 0}}}
  readings: {first-storm-losses: {whole-path: {position: {factions: {moritani: {tanks: 6}}}}}}
---
title: Forces in the sector that the storm leaves
game: advanced
storm: 15
board: {the-great-flat: {forces: {guild: 2, fremen: 4}}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 0}}}
  decisive: {storm-starting-sector: true}
  readings:
    storm-starting-sector:
      struck-if-still: {verdict: legal, position: {factions: {guild: {tanks: 0}}}}
      struck-on-leaving: {verdict: legal, position: {factions: {guild: {tanks: 2}, fremen: {tanks: 0}}}}
---
title: Forces stated without a sector may lie in the one that the storm leaves
storm: 13
rulings: {storm-starting-sector: struck-on-leaving}
board: {rock-outcroppings: {forces: {guild: 2}}}
action: {do: storm, sectors: 2}
expect: {position: {factions: {guild: {tanks: 2}}}}
---
title: Fremen stated without a sector are asked for it, since those that the storm leaves are not halved again
game: advanced
storm: 13
rulings: {storm-starting-sector: struck-on-leaving}
board: {rock-outcroppings: {forces: {fremen: 4}}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect: {verdict: pending, pending: table.sector}
---
title: The storm spares the Fremen that it leaves, and halves those that it reaches
game: advanced
storm: 13
board: {hagga-basin/13: {forces: {fremen: 4}}, funeral-plain: {forces: {fremen: 4}}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect:
  position: {board: {hagga-basin/13: {forces: {fremen: 4}}, funeral-plain: {forces: {fremen: 2}}}}
  readings: {storm-starting-sector: {struck-on-leaving: {position: {factions: {fremen: {tanks: 2}}}}}}
---
title: A storm that is held still and strikes again halves the Fremen under it
game: advanced
turn: 3
storm: 15
rulings: {storm-starting-sector: struck-if-still}
factions: {guild: {hand: [weather-control]}}
board: {funeral-plain: {forces: {fremen: 4}}}
action: {do: storm, choices: {guild.weather_control: 0, chance.next_storm_card: 1}}
expect: {position: {storm: 15, factions: {fremen: {tanks: 2}}}}
---
title: Fremen stated without a sector are halved when the storm crosses their whole territory
game: advanced
storm: 11
board: {hagga-basin: {forces: {fremen: 4}}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect: {position: {factions: {fremen: {tanks: 2}}}}
---
title: An Ambassador in an exposed city that the storm leaves is lost only if that sector is struck
storm: 11
shield_wall: destroyed
board: {carthag: {ambassador: fremen}}
action: {do: storm, sectors: 2}
expect:
  position: {board: {carthag: {ambassador: fremen}}}
  readings: {storm-starting-sector: {struck-on-leaving: {position: {board: {carthag: {ambassador: null}}}}}}
---
title: The storm takes advisors, and reveals a No-Field before taking what it stood for
storm: 13
factions: {richese: {reserves: 20}}
board: {funeral-plain: {forces: {richese: {no_field: 3}, bene-gesserit: {advisors: 2}}}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  cites: [richese.no-field.losses, bene-gesserit.advisor-losses]
  position: {factions: {richese: {reserves: 17, tanks: 3}, bene-gesserit: {tanks: 2}}}
---
title: In exposed Carthag the storm returns the Ambassador and leaves the Terror token
storm: 9
shield_wall: destroyed
factions: {ecaz: {ambassadors: {supply: [ecaz]}}}
board: {carthag: {ambassador: fremen, terror: [sabotage]}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  cites: [ecaz.ambassador.destroyed, moritani.terror.survives, storm.shelter]
  position: {factions: {ecaz: {ambassadors: {supply: [ecaz, fremen]}}}, board: {carthag: {ambassador: null, terror: [sabotage]}}}
---
title: A Terror token alone in exposed Carthag outlasts the storm
storm: 9
shield_wall: destroyed
board: {carthag: {terror: [sabotage]}}
action: {do: storm, sectors: 2}
expect: {cites: [moritani.terror.survives], position: {board: {carthag: {terror: [sabotage]}}}}
---
title: An Ambassador in a sheltered stronghold is safe from the storm
storm: 12
board: {sietch-tabr: {ambassador: fremen}}
action: {do: storm, sectors: 2}
expect: {cites: [storm.shelter], position: {board: {sietch-tabr: {ambassador: fremen}}}}
---
title: Jubba Cloak saves CHOAM in one territory, but not the spice or anyone else
storm: 13
factions: {choam: {hand: [jubba-cloak]}}
board:
  funeral-plain: {spice: 6, forces: {choam: 4, guild: 1}}
  the-great-flat: {forces: {choam: 2}}
action: {do: storm, sectors: 2, choices: {choam.jubba_cloak: funeral-plain}}
expect:
  verdict: legal
  cites: [choam.jubba-cloak]
  position: {factions: {choam: {hand: [], tanks: 2}, guild: {tanks: 1}}, board: {funeral-plain: {spice: 0, forces: {choam: 4}}}}
  never: {cites: [storm.shelter]}
---
title: A Karama stops Jubba Cloak, and CHOAM keeps the card
storm: 13
factions: {choam: {hand: [jubba-cloak]}, guild: {hand: [karama]}}
board: {funeral-plain: {forces: {choam: 4}}}
action: {do: storm, sectors: 2, choices: {choam.jubba_cloak: funeral-plain, guild.karama: choam.jubba-cloak}}
expect: {verdict: legal, position: {factions: {choam: {hand: [jubba-cloak], tanks: 4}}}}
---
title: A storm from an unstated sector sets out from the one that the table names
turn: 2
board: {red-chasm: {forces: {guild: 3}}}
action: {do: storm, sectors: 2, choices: {table.storm: 5}}
expect: {verdict: legal, position: {storm: 7, factions: {guild: {tanks: 3}}, this_phase: {done: false}}}
---
title: The table may name Storm Start as the sector that a later storm leaves
turn: 2
action: {do: storm, sectors: 2, choices: {table.storm: 1}}
expect: {position: {storm: 3}}
---
title: A storm that leaves sector 18 goes on through Storm Start
turn: 2
action: {do: storm, sectors: 2, choices: {table.storm: 18}}
expect: {position: {storm: 2}}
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
expect: {verdict: legal, position: {board: {old-gap: {spice: 6}}}, assumes: [lies in sector 10]}
---
title: Spice stated without a sector is swept when the storm reaches its mark
turn: 2
storm: 8
board: {old-gap: {spice: 6}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {old-gap: {spice: 0}}}}
---
title: The storm sweeps spice from a territory of which it covers every sector
turn: 2
storm: 10
board: {arsunt: {spice: 3}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {board: {arsunt: {spice: 0}}}, never: {cites: [movement.sectors]}}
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
title: Fremen whom the Shield Wall sheltered until this turn have not yet survived the storm
game: advanced
turn: 3
storm: 10
rulings: {storm-starting-sector: struck-on-leaving}
factions: {guild: {hand: [family-atomics]}}
board: {arrakeen: {forces: {fremen: 4}}, old-gap/10: {forces: {fremen: 4}}, gara-kulon: {forces: {guild: 1}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use, chance.next_storm_card: 1}}
expect: {position: {board: {arrakeen: {forces: {fremen: 2}}, old-gap/10: {forces: {fremen: 4}}}}}
---
title: A No-Field in the storm costs no more than the reserves, and no force elsewhere
storm: 13
factions: {richese: {reserves: 2, tanks: 14}}
board: {funeral-plain: {forces: {richese: {no_field: 5}}}, carthag: {forces: {richese: 4}}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  cites: [richese.no-field.losses]
  position: {factions: {richese: {reserves: 0, tanks: 16}}, board: {carthag: {forces: {richese: 4}}}}

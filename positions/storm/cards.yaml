title: Weather Control sends the storm ten sectors
storm: 12
factions: {guild: {hand: [weather-control]}}
board: {cielago-north/3: {forces: {emperor: 5}}}
action: {do: play, by: guild, card: weather-control, sectors: 10}
expect: {verdict: legal, cites: [card.weather-control], position: {storm: 4, factions: {guild: {hand: []}, emperor: {tanks: 5}}}}
---
title: Jubba Cloak saves both sectors of a territory
turn: 4
storm: 4
factions: {choam: {hand: [jubba-cloak], tanks: 0}}
board: {the-minor-erg/5: {forces: {choam: 1}}, the-minor-erg/6: {forces: {choam: 4}}}
unanswered: pass
action: {do: storm, sectors: 3, choices: {choam.jubba_cloak: the-minor-erg}}
expect:
  position: {factions: {choam: {tanks: 0}}}
  decisive: {jubba-cloak-sectors: true}
  readings:
    jubba-cloak-sectors:
      one-sector: {position: {factions: {choam: {tanks: 1}}}}
---
title: Weather Control cannot move the first storm
turn: 1
action: {do: play, by: guild, card: weather-control, sectors: 3}
expect: {verdict: illegal, violates: [card.weather-control]}
---
title: Weather Control cannot move the storm eleven sectors
storm: 2
action: {do: play, by: guild, card: weather-control, sectors: 11}
expect: {verdict: illegal, violates: [card.weather-control]}
---
title: Weather Control holds the storm over forces in the open
storm: 15
board: {the-great-flat: {forces: {emperor: 2}}}
action: {do: play, by: guild, card: weather-control, sectors: 0}
expect:
  verdict: legal
  position: {storm: 15, factions: {emperor: {tanks: 0}}}
  readings: {storm-starting-sector: {struck-if-still: {verdict: legal, position: {factions: {emperor: {tanks: 2}}}}}}
---
title: Family Atomics, played once Weather Control has set the distance, opens both cities to that storm
storm: 3
factions: {guild: {hand: [weather-control]}, emperor: {hand: [family-atomics]}}
board:
  shield-wall/8: {forces: {emperor: 1}}
  arrakeen: {forces: {atreides: 10}}
  carthag: {forces: {harkonnen: 6}}
action: {do: storm, sectors: 2, choices: {guild.weather_control: 8, emperor.family_atomics: use}}
expect:
  verdict: legal
  cites: [card.family-atomics, card.family-atomics.position]
  position:
    storm: 11
    shield_wall: destroyed
    factions: {emperor: {tanks: 1, hand: []}, atreides: {tanks: 10}, harkonnen: {tanks: 6}}
---
title: The storm between a force and the Shield Wall stops Family Atomics
storm: 7
board: {pasty-mesa/6: {forces: {emperor: 1}}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: A force that is itself under the storm may set off Family Atomics
storm: 7
board: {pasty-mesa/7: {forces: {emperor: 1}}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: legal, position: {shield_wall: destroyed}}
---
title: Advisors cannot set off Family Atomics
storm: 2
board: {gara-kulon: {forces: {emperor: 1, bene-gesserit: {advisors: 1}}}}
action: {do: play, by: bene-gesserit, card: family-atomics}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: Forces far from the Shield Wall cannot set off Family Atomics
storm: 2
board: {carthag: {forces: {emperor: 3}}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: A faction whose forces are all in reserve cannot set off Family Atomics
storm: 2
factions: {emperor: {reserves: 20}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: Family Atomics asks for the sector of a force that the storm may cut off
storm: 6
board: {pasty-mesa: {forces: {emperor: 1}}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: pending, pending: table.sector}
---
title: A storm that is left out does not lie between a force and the Shield Wall
board: {pasty-mesa/5: {forces: {emperor: 1}}}
action: {do: play, by: emperor, card: family-atomics}
expect: {verdict: legal, position: {shield_wall: destroyed}, assumes: [the storm is nowhere]}
---
title: Family Atomics comes too late once the storm has moved
phase: storm
storm: 2
board: {gara-kulon: {forces: {emperor: 1}}}
actions: [{do: storm, sectors: 2}, {do: play, by: emperor, card: family-atomics}]
expect: {verdict: illegal, violates: [card.family-atomics]}
---
title: Harvester doubles the blow and not the spice that lay there
factions: {guild: {hand: [harvester]}}
board: {red-chasm: {spice: 3}}
action: {do: spice-blow, cards: [red-chasm], choices: {guild.harvester: use}}
expect: {verdict: legal, cites: [card.harvester], position: {board: {red-chasm: {spice: 19}}, factions: {guild: {hand: []}}}}
---
title: Harvester doubles a blow that the Sandtrout has doubled already
decks: {sandtrout_waiting: true}
actions: [{do: spice-blow, cards: [shai-hulud, red-chasm]}, {do: play, by: guild, card: harvester}]
expect: {verdict: legal, position: {board: {red-chasm: {spice: 32}}}, never: {assumes: [on pile A]}}
---
title: Harvester gets nothing from a blow in the storm
storm: 7
actions: [{do: spice-blow, cards: [red-chasm]}, {do: play, by: guild, card: harvester}]
expect: {verdict: legal, position: {board: {red-chasm: {spice: 0}}}}
---
title: A Thumper brings a worm, and a Nexus after the blow
phase: spice-blow
decks: {spice_discard: [old-gap]}
board: {old-gap/10: {spice: 6, forces: {emperor: 4}}}
actions: [{do: play, by: guild, card: thumper}, {do: spice-blow, cards: [red-chasm]}]
expect:
  verdict: legal
  cites: [card.thumper, nexus.occurs]
  position: {this_phase: {nexus: true}, factions: {emperor: {tanks: 4}}, board: {old-gap/10: {spice: 0}}}
---
title: A Thumper cannot follow the blow
phase: spice-blow
actions: [{do: spice-blow, cards: [red-chasm]}, {do: play, by: guild, card: thumper}]
expect: {verdict: illegal, violates: [card.thumper]}
---
title: A waiting Sandtrout stops a Thumper, and doubles the blow
decks: {spice_discard: [old-gap], sandtrout_waiting: true}
board: {old-gap/10: {forces: {emperor: 4}}}
actions: [{do: play, by: guild, card: thumper}, {do: spice-blow, cards: [red-chasm]}]
expect: {verdict: legal, position: {this_phase: {nexus: false}, factions: {emperor: {tanks: 0}}, board: {red-chasm: {spice: 16}}}}
---
title: The Sandtrout ends alliances and stops one worm; the next acts as usual, and nothing is doubled
modules: [ix-tleilaxu-cards]
alliances: [[guild, emperor], [atreides, harkonnen]]
decks: {spice_discard: [old-gap]}
board: {old-gap/10: {forces: {emperor: 4}}}
action: {do: spice-blow, cards: [sandtrout, shai-hulud, shai-hulud, red-chasm]}
expect:
  verdict: legal
  cites: [card.sandtrout]
  position: {alliances: [], this_phase: {nexus: true}, factions: {emperor: {tanks: 4}}, board: {red-chasm: {spice: 8}}}
  never: {assumes: [card is in the Spice Deck]}
---
title: The Sandtrout on the first turn
modules: [ix-tleilaxu-cards]
turn: 1
factions: {guild: {}}
action: {do: spice-blow, cards: [sandtrout, shai-hulud, red-chasm]}
expect:
  verdict: legal
  position: {decks: {sandtrout_waiting: true}, board: {red-chasm: {spice: 8}}}
  decisive: {sandtrout-first-turn: true}
  readings:
    sandtrout-first-turn:
      shuffled-back: {verdict: legal, position: {decks: {sandtrout_waiting: false, spice_set_aside: [sandtrout, shai-hulud]}}}
  assumes: [the Sandtrout does not lie on top]
---
title: Where the Thumper may act on the first turn, a Nexus that is not stated is taken not to be open
modules: [ix-tleilaxu-cards]
rulings: {thumper-worm: appears}
turn: 1
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [nexus.occurs], assumes: Thumper has not brought a Nexus}
---
title: A Thumper on the first turn is spent and devours nothing
turn: 1
factions: {guild: {hand: [thumper]}}
board: {red-chasm: {forces: {guild: 3}}}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: thumper}
expect:
  verdict: legal
  cites: [spice-blow.first-turn]
  position: {factions: {guild: {hand: []}}, board: {red-chasm: {forces: {guild: 3}}}}
---
title: Harvester doubles the blow on top of the discards
storm: 1
board: {red-chasm: {spice: 8}}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 16}}}, assumes: [only just been turned]}
---
title: Family Atomics is set off from the Minor Erg, in whichever sector, while the storm is far away
turn: 3
storm: 14
board: {the-minor-erg: {forces: {guild: 1}}, shield-wall/8: {forces: {emperor: 3}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: legal, position: {shield_wall: destroyed, factions: {emperor: {tanks: 3}}}}
---
title: A player whose forces are left out is taken to be near enough for Family Atomics
turn: 3
storm: 8
board: {arrakeen: {forces: {emperor: 3}}}
factions: {guild: {hand: [family-atomics]}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: legal, position: {shield_wall: destroyed, factions: {emperor: {tanks: 3}}}}
---
title: Harvester adds only the printed spice when older cards lie under the blow
storm: 1
board: {red-chasm: {spice: 8}}
decks: {spice_discard: [old-gap, red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 16}}}}
---
title: Harvester doubles a blow that the Sandtrout has already doubled
turn: 2
storm: 1
decks: {sandtrout_waiting: true, spice_discard: [old-gap]}
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 32}}}}
---
title: A Thumper cannot follow a Thumper
turn: 2
phase: spice-blow
this_phase: {thumper: true}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: thumper}
expect: {verdict: illegal, violates: [card.thumper]}
---
title: The storm between Pasty Mesa and the Shield Wall bars Family Atomics
turn: 3
storm: 6
board: {pasty-mesa/5: {forces: {guild: 1}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: The storm between the Imperial Basin and the Shield Wall bars Family Atomics
turn: 3
storm: 10
board: {imperial-basin/11: {forces: {guild: 1}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: Harvester cannot come before the spice blow
phase: spice-blow
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: illegal, violates: [card.harvester]}
---
title: Harvester needs a blow to double
action: {do: play, by: guild, card: harvester}
expect: {verdict: error, error: "does not show the spice blow"}
---
title: Harvester cannot double a worm
decks: {spice_discard: [red-chasm, shai-hulud]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: error, error: "does not show the spice blow"}
---
title: Harvester doubles a blow that lies straight on the Sandtrout
storm: 1
board: {red-chasm: {spice: 16}}
decks: {spice_discard: [sandtrout, red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 32}}}}
---
title: In the Advanced game Harvester doubles the blow on pile B, which came last
game: advanced
storm: 1
board: {red-chasm: {spice: 8}, old-gap/10: {spice: 6}}
decks: {spice_discard: [red-chasm], spice_discard_b: [old-gap]}
action: {do: play, by: guild, card: harvester}
expect:
  verdict: legal
  position: {board: {red-chasm: {spice: 8}, old-gap/10: {spice: 12}}}
  never: {assumes: [on pile A]}
---
title: With pile B left out, the Advanced game's latest blow is taken to be on pile A
game: advanced
storm: 1
board: {red-chasm: {spice: 8}}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, assumes: [on pile A], position: {board: {red-chasm: {spice: 16}}, this_phase: {harvesters: 1}}}
---
title: The count of Harvesters stops at the most that a position can state
storm: 1
this_phase: {harvesters: 3}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {this_phase: {harvesters: 3}}}
---
title: Weather Control needs a distance
turn: 2
storm: 1
action: {do: play, by: guild, card: weather-control}
expect: {verdict: error, error: "needs a distance"}
---
title: Whether Harvester, played again by way of the Semuta Drug, doubles what it has doubled is open
turn: 2
factions: {guild: {hand: [harvester]}, emperor: {hand: [semuta-drug]}}
actions:
  - {do: spice-blow, cards: [old-gap], choices: {guild.harvester: use}}
  - {do: play, by: emperor, card: semuta-drug, takes: harvester}
  - {do: play, by: emperor, card: harvester}
expect:
  verdict: legal
  position: {board: {old-gap/10: {spice: 24}}}
  decisive: {harvester-twice: true}
  readings: {harvester-twice: {adds-again: {position: {board: {old-gap/10: {spice: 18}}}}}}
---
title: A Harvester on blow A does not raise one on blow B
game: advanced
turn: 2
this_phase: {harvesters: 1, first_blow_done: true}
phase: spice-blow
actions:
  - {do: spice-blow, cards: [old-gap]}
  - {do: play, by: emperor, card: harvester}
expect: {verdict: legal, position: {board: {old-gap/10: {spice: 12}}}}
---
title: Does a Thumper bring a Nexus on the first turn?
turn: 1
phase: spice-blow
actions:
  - {do: play, by: guild, card: thumper}
  - {do: spice-blow, cards: [red-chasm]}
  - {do: ally, by: guild, with: emperor}
expect:
  verdict: illegal
  decisive: {thumper-worm: true}
  readings: {thumper-worm: {appears: {verdict: legal, position: {alliances: [[emperor, guild]]}}}}
---
title: Where the Thumper's worm slips by the Sandtrout, that waits on
rulings: {thumper-worm: appears}
decks: {spice_discard: [old-gap], sandtrout_waiting: true}
board: {old-gap/10: {forces: {emperor: 4}}}
actions: [{do: play, by: guild, card: thumper}, {do: spice-blow, cards: [red-chasm]}]
expect: {verdict: legal, position: {this_phase: {nexus: true}, decks: {sandtrout_waiting: true},
  factions: {emperor: {tanks: 4}}, board: {red-chasm: {spice: 8}}}}

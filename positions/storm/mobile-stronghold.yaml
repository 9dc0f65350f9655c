title: The Ixians must place the Hidden Mobile Stronghold before the first Storm phase ends
turn: 1
phase: storm
board: {hidden-mobile-stronghold: {forces: {ixians: {regular: 3, elite: 3}}}}
actions: [{do: storm, sectors: 8}, {do: end-phase, choices: {ixians.mobile_stronghold: polar-sink}}]
expect: {verdict: legal, cites: [ixians.mobile-stronghold.placement], position: {board: {hidden-mobile-stronghold: {within: polar-sink}}}}
---
title: It cannot be pointed at a stronghold
turn: 1
storm: 4
action: {do: move-stronghold, by: ixians, to: carthag}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.placement]}
---
title: It gathers two spice for each force from where it starts and where it stops
storm: 4
factions: {ixians: {spice: 0}}
board:
  hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: {regular: 1, elite: 1}}}
  funeral-plain: {spice: 3}
  the-great-flat: {spice: 10}
action: {do: move-stronghold, by: ixians, to: the-great-flat}
expect:
  verdict: legal
  cites: [ixians.mobile-stronghold.movement, ixians.mobile-stronghold.spice]
  position: {factions: {ixians: {spice: 7}}, board: {the-great-flat: {spice: 6}, hidden-mobile-stronghold: {within: the-great-flat}}}
---
title: A detour gathers the spice on the way
storm: 4
factions: {ixians: {spice: 0}}
board:
  hidden-mobile-stronghold: {within: plastic-basin/14, forces: {ixians: 3}}
  funeral-plain: {spice: 6}
action: {do: move-stronghold, by: ixians, to: the-great-flat, via: [funeral-plain]}
expect: {verdict: legal, position: {factions: {ixians: {spice: 6}}}}
---
title: It cannot cross the map in one move
storm: 4
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: red-chasm}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: It cannot leave the storm
storm: 15
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: plastic-basin/14}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: It cannot move while Ix is Low
modules: [homeworlds]
factions: {ixians: {reserves: 4}}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: the-great-flat}
expect: {verdict: illegal, violates: [homeworld.ix.low]}
---
title: A Karama keeps it where it is
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: the-great-flat, choices: {guild.karama: ixians.mobile-stronghold.movement}}
expect: {verdict: legal, result: {prevented: true}, position: {board: {funeral-plain: {spice: 6}}}}
---
title: A worm does not reach those inside
decks: {spice_discard: [funeral-plain]}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}, funeral-plain: {forces: {ixians: 1}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, cites: [ixians.mobile-stronghold], position: {factions: {ixians: {tanks: 1}}}}
---
title: The special Karama moves it during Shipment and Movement
game: advanced
phase: shipment-and-movement
factions: {ixians: {spice: 0, hand: [karama]}}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}, the-great-flat: {spice: 10}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: the-great-flat}}}
expect: {verdict: legal, cites: [ixians.special-karama], position: {factions: {ixians: {spice: 6, hand: [], special_karama_used: true}}}}
---
title: The Ixians may use that power while it is their turn
game: advanced
phase: shipment-and-movement
order: [ixians, emperor]
this_phase: {acting: ixians}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: the-great-flat}}}
expect: {position: {board: {hidden-mobile-stronghold: {within: the-great-flat}}}, never: {assumes: [by way of]}}
---
title: They may not while it is another faction's
game: advanced
phase: shipment-and-movement
order: [emperor, ixians]
this_phase: {acting: emperor}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: the-great-flat}}}
expect: {verdict: illegal, violates: [ixians.special-karama]}
---
title: Nor once they have finished
game: advanced
phase: shipment-and-movement
order: [ixians, emperor]
this_phase: {finished: [ixians]}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: the-great-flat}}}
expect: {verdict: illegal, violates: [ixians.special-karama]}
---
title: A route over Carthag
storm: 4
board: {hidden-mobile-stronghold: {within: imperial-basin/11, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: hagga-basin/12, via: [carthag]}
expect:
  verdict: illegal
  violates: [ixians.mobile-stronghold.movement]
  decisive: {mobile-stronghold-route: true}
  readings:
    mobile-stronghold-route:
      over-strongholds: {verdict: legal, position: {board: {hidden-mobile-stronghold: {within: hagga-basin/12}}}}
---
title: Left to itself it goes round Carthag
storm: 4
board: {hidden-mobile-stronghold: {within: tsimpo/12, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: arsunt/11}
expect:
  assumes: ["by way of the Hagga Basin (sector 12), since"]
  never: {rulings: [mobile-stronghold-route], cites: [ixians.mobile-stronghold.spice]}
---
title: It goes round a stronghold even where the way across is shorter
storm: 4
board: {hidden-mobile-stronghold: {within: imperial-basin/11, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: hagga-basin/12}
expect: {position: {board: {hidden-mobile-stronghold: {within: hagga-basin/12}}}, never: {rulings: [mobile-stronghold-route]}}
---
title: A route of the full three territories over Carthag is the same open point
storm: 4
board: {hidden-mobile-stronghold: {within: imperial-basin/11, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: polar-sink, via: [carthag, arsunt/11]}
expect:
  verdict: illegal
  violates: [ixians.mobile-stronghold.movement]
  readings: {mobile-stronghold-route: {over-strongholds: {verdict: legal}}}
---
title: It cannot move to where it already points
storm: 4
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: funeral-plain}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: It gathers once from a sector that it crosses twice
storm: 4
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 1}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: funeral-plain, via: [the-great-flat]}
expect: {position: {factions: {ixians: {spice: 2}}, board: {funeral-plain: {spice: 4}}}}
---
title: It misses spice that blew in another sector of the territory
storm: 4
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: basin, forces: {ixians: 1}}, old-gap: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: old-gap/9}
expect: {position: {factions: {ixians: {spice: 0}}, board: {old-gap: {spice: 6}}}}
---
title: The storm passes over those inside
storm: 13
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, cites: [ixians.mobile-stronghold.storm], position: {factions: {ixians: {tanks: 0}}}}
---
title: A storm that only passes it does not shut anybody in
storm: 7
board: {hidden-mobile-stronghold: {within: basin, forces: {ixians: 3}}}
action: {do: storm, sectors: 3}
expect: {position: {storm: 10}, never: {cites: [ixians.mobile-stronghold.storm], rulings: [mobile-stronghold-storm]}}
---
title: A storm that stops on it shuts them in, by default
storm: 7
board: {hidden-mobile-stronghold: {within: basin, forces: {ixians: 3}}}
action: {do: storm, sectors: 2}
expect:
  cites: [ixians.mobile-stronghold.storm]
  readings: {mobile-stronghold-storm: {stays-open: {never: {cites: [ixians.mobile-stronghold.storm]}}}}
---
title: It shuts nobody in an empty stronghold
storm: 7
board: {hidden-mobile-stronghold: {within: basin}, polar-sink: {forces: {ixians: 3}}}
action: {do: storm, sectors: 2}
expect: {position: {storm: 9}, never: {cites: [ixians.mobile-stronghold.storm]}}
---
title: The Ixians' special Karama needs a destination
game: advanced
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: use}}
expect: {verdict: error, error: "needs a destination"}
---
title: The Hidden Mobile Stronghold moves from a stated place
turn: 2
action: {do: move-stronghold, by: ixians, to: red-chasm}
expect: {verdict: error, error: "where the Hidden Mobile Stronghold is"}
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
title: Once the first storm has a sector, the stronghold may be placed
turn: 1
phase: storm
storm: 4
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: basin}
expect: {position: {board: {hidden-mobile-stronghold: {within: basin}}}}
---
title: So it may where the case says only that the storm has moved
turn: 1
phase: storm
this_phase: {moment: storm.moved}
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: basin}
expect: {position: {board: {hidden-mobile-stronghold: {within: basin}}}}
---
title: Or says nothing of the phase
turn: 1
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: basin}
expect: {position: {board: {hidden-mobile-stronghold: {within: basin}}}}
---
title: It cannot be pointed at a Homeworld
modules: [homeworlds]
turn: 1
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: caladan}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.placement]}
---
title: The Ixians are asked for its place when the first storm has moved
turn: 1
phase: storm
storm: 4
this_phase: {done: true}
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: end-phase}
expect: {verdict: pending, pending: ixians.mobile_stronghold}
---
title: After the first turn nobody is asked to place a stronghold whose place the case leaves out
turn: 3
phase: storm
storm: 4
this_phase: {done: true}
board: {hidden-mobile-stronghold: {forces: {ixians: 3}}}
action: {do: end-phase}
expect: {position: {phase: spice-blow}}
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
title: The Hidden Mobile Stronghold moves a full three territories
turn: 2
storm: 1
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}}
action: {do: move-stronghold, by: ixians, to: false-wall-east/7}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {within: false-wall-east/7}}}}
---
title: The Hidden Mobile Stronghold cannot cross the storm
turn: 2
storm: 6
board: {hidden-mobile-stronghold: {within: false-wall-east/7, forces: {ixians: 2}}}
action: {do: move-stronghold, by: ixians, to: south-mesa/4}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: The special Karama moves it two territories, and not three
game: advanced
storm: 4
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: habbanya-erg/16}}}
expect: {verdict: illegal, violates: [ixians.special-karama], never: {rulings: [mobile-stronghold-route]}}
---
title: It cannot travel by way of a Homeworld
modules: [homeworlds]
storm: 4
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: move-stronghold, by: ixians, to: the-great-flat, via: [caladan]}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: Ixians who are nowhere on the board are taken to have one force inside, which gathers 2
storm: 4
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: funeral-plain}, the-great-flat: {spice: 10}}
action: {do: move-stronghold, by: ixians, to: the-great-flat}
expect: {position: {factions: {ixians: {spice: 2}}}}
---
title: The Hidden Mobile Stronghold gathers spice stated for the very sector
turn: 2
storm: 1
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 2}}, south-mesa/5: {spice: 10}}
action: {do: move-stronghold, by: ixians, to: south-mesa/5}
expect: {verdict: legal, position: {factions: {ixians: {spice: 4}}, board: {south-mesa/5: {spice: 6}}}}
---
title: The Guild cannot ship out of the Hidden Mobile Stronghold while it points into the storm
storm: 10
board: {hidden-mobile-stronghold: {within: old-gap/10, forces: {guild: 2}}}
action: {do: ship, by: guild, from: hidden-mobile-stronghold, to: carthag, forces: 2}
expect:
  verdict: illegal
  violates: [ixians.mobile-stronghold.storm]
  decisive: {mobile-stronghold-storm: true}
  readings: {mobile-stronghold-storm: {stays-open: {position: {board: {carthag: {forces: {guild: 2}}}}}}}
---
title: Nobody walks out of it into the storm, under either reading
storm: 15
rulings: {mobile-stronghold-storm: stays-open}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: {elite: 2}}}}
action: {do: move, by: ixians, from: hidden-mobile-stronghold, to: the-great-flat}
expect: {verdict: illegal}

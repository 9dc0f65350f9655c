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
title: The storm passes over those inside
storm: 13
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 3}}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, cites: [ixians.mobile-stronghold.storm], position: {factions: {ixians: {tanks: 0}}}}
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

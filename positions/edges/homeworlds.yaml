title: The Guild cross-ships its invaders down to Arrakis
modules: [homeworlds]
factions: {guild: {spice: 5}, atreides: {}}
board: {caladan: {forces: {guild: 4}}}
action: {do: ship, by: guild, from: caladan, to: carthag, forces: 4}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}, board: {carthag: {forces: {guild: 4}}}}}
---
title: High Junction carries another faction from Arrakis to a Homeworld
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}, harkonnen: {spice: 4}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: harkonnen, from: carthag, to: caladan, forces: 4, choices: {guild.junction: half-price}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 2}, guild: {spice: 2}}, board: {caladan: {forces: {harkonnen: 4}}}}
---
title: The Emperor cannot ship ordinary forces from Salusa Secundus when none are there
game: advanced
modules: [homeworlds]
action: {do: ship, by: emperor, from: salusa-secundus, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [homeworld.emperor-advanced]}
---
title: The Emperor names what each Homeworld gives to one shipment
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 6}}
action: {do: ship, by: emperor, from: {kaitain: 2, salusa-secundus: {elite: 4}}, to: carthag}
expect:
  verdict: legal
  position:
    factions: {emperor: {spice: 0}}
    board: {carthag: {forces: {emperor: {regular: 2, elite: 4}}}, salusa-secundus: {threshold: low}}
---
title: The Emperor moves everyone from Salusa Secundus to Kaitain
game: advanced
modules: [homeworlds]
action: {do: move, by: emperor, from: salusa-secundus, to: kaitain}
expect:
  verdict: legal
  position: {factions: {emperor: {shifted_reserves: {elite: 5}}}, board: {salusa-secundus: {threshold: low}}}
---
title: Invaders beside the natives collect no occupation income
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}}
board: {caladan: {forces: {guild: 4}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}}
---
title: A stated Low side holds where the reserves are left out
modules: [homeworlds]
factions: {atreides: {spice: 0}}
board: {caladan: {threshold: low}}
action: {do: charity, by: atreides}
expect: {verdict: legal, position: {factions: {atreides: {spice: 3}}}}
---
title: A stated Occupier is paid though its forces are left out
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}}
board: {caladan: {occupier: guild}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}}}}
---
title: With exactly 2 Sardaukar and no side stated, Salusa Secundus is taken to be High
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: {regular: 15, elite: 2}, tanks: {elite: 3}}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, tanks: {elite: 2}}}}}
---
title: An occupied world stays Low when revival brings it back to its threshold
modules: [homeworlds]
factions: {atreides: {reserves: 4, tanks: 16}}
board: {caladan: {occupier: guild, forces: {guild: 1}}}
action: {do: revive, by: atreides, forces: 2}
expect:
  verdict: legal
  position: {factions: {atreides: {reserves: 6}}, board: {caladan: {threshold: low, occupier: guild}}}
---
title: An Occupier who beats the revived natives stays the Occupier
modules: [homeworlds]
factions: {atreides: {reserves: 2, tanks: 18}}
board: {caladan: {occupier: guild, forces: {guild: 5}}}
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 1}, atreides: {leader: duncan-idaho}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: guild, forces: {guild: 4}}}}}
---
title: An Occupier who leaves Tupile discards down to the usual limit
modules: [homeworlds]
factions: {choam: {reserves: 0, tanks: 20}, guild: {hand: [shield, snooper, kulon, hajr, lasgun]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: ship, by: guild, from: tupile, to: carthag, forces: 1, choices: {guild.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield, snooper, hajr, lasgun]}}}}
---
title: Low Tupile may question a faction that has invaded it
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: legal, position: {factions: {choam: {questioned: [guild]}}}}
---
title: Low Tupile cannot question a faction that it has no contact with
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: illegal, violates: [homeworld.tupile.low]}
---
title: High Ecaz is paid nothing for a discard that nobody has seen
modules: [homeworlds]
factions: {ecaz: {spice: 0}, guild: {hand: [unknown]}, moritani: {hand: []}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}, guild: {hand: []}}}}
---
title: The Occupier of Ecaz takes Vidal itself unless it names its ally
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}}
action: {do: ship, by: guild, to: ecaz, forces: 1}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}}}
---
title: The Occupier of Ecaz cannot hand Vidal to a third faction
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}, emperor: {}}
action: {do: ship, by: guild, to: ecaz, forces: 1, choices: {guild.vidal_holder: emperor}}
expect: {verdict: illegal, violates: [homeworld.ecaz.occupied]}
---
title: Vidal, revived by Ecaz while its Homeworld is occupied, goes to the Occupier
modules: [homeworlds]
factions: {ecaz: {spice: 5, reserves: 0, tanks: 20}}
leaders: {duke-vidal: tanks}
board: {ecaz: {forces: {guild: 1}}}
action: {do: revive, by: ecaz, leader: duke-vidal}
expect: {verdict: legal, position: {leaders: {duke-vidal: {in_tanks: false, held_by: guild}}}}
---
title: The Ixians may decline High Ix's free Suboids
modules: [homeworlds]
factions: {ixians: {spice: 3, tanks: {regular: 3, elite: 2}}}
action: {do: revive, by: ixians, forces: {elite: 2}, choices: {ixians.free_suboids: pass}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 0, tanks: 3}}}}
---
title: High Tleilax sends free revivals to a crowded Homeworld unless worlds hold only two
modules: [homeworlds]
factions: {tleilaxu: {tanks: 2}, atreides: {}}
board: {caladan: {forces: {guild: 1}}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: caladan}}}
expect:
  verdict: legal
  position: {board: {caladan: {forces: {tleilaxu: 2}}}}
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal}}}
---
title: High Tleilax must name a sector of a territory that the storm touches
modules: [homeworlds]
storm: 9
factions: {tleilaxu: {tanks: 2}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: old-gap}}}
expect: {verdict: pending, pending: table.sector}
---
title: Tleilax that turned High by this phase's revival earns nothing from free revivals
modules: [homeworlds]
factions: {tleilaxu: {spice: 0, reserves: 10, tanks: 10, this_turn: {revived: 2}}, guild: {tanks: 1}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 0}}}}
---
title: A High Southern Hemisphere sends a Fedaykin only to where the Fremen stand
game: advanced
modules: [homeworlds]
factions: {fremen: {tanks: {elite: 1}}}
board: {sietch-tabr: {forces: {fremen: 1}}}
action: {do: revive, by: fremen, forces: {elite: 1}, choices: {fremen.send_revived: {to: old-gap}}}
expect: {verdict: illegal, violates: [homeworld.southern-hemisphere.high]}
---
title: In the Advanced game Salusa Secundus can be invaded
game: advanced
modules: [homeworlds]
factions: {emperor: {}}
action: {do: ship, by: guild, to: salusa-secundus, forces: 2}
expect: {verdict: legal, position: {board: {salusa-secundus: {forces: {guild: 2}}}}}
---
title: The Emperor cannot move from Kaitain to Kaitain
game: advanced
modules: [homeworlds]
action: {do: move, by: emperor, from: kaitain, to: kaitain, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: Sardaukar who were moved to Kaitain leave from there, and the rest stay on Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 15, elite: 5}, shifted_reserves: {elite: 2}}}
action: {do: ship, by: emperor, from: kaitain, to: carthag, forces: {elite: 2}}
expect: {verdict: legal, position: {factions: {emperor: {shifted_reserves: 0, reserves: {regular: 15, elite: 3}}}}}
---
title: Moritani does not gain Vidal while the Ecaz Homeworld is occupied
modules: [homeworlds]
phase: shipment-and-movement
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}
board:
  ecaz: {forces: {guild: 1}}
  carthag: {forces: {moritani: 1, guild: 1}}
  arrakeen: {forces: {moritani: 1, guild: 1}}
action: {do: end-phase}
expect: {verdict: legal, cites: [homeworld.ecaz.occupied], position: {leaders: {duke-vidal: {held_by: guild}}}}
---
title: Spice lying in a stronghold does not earn High Giedi Prime's bonus
modules: [homeworlds]
factions: {harkonnen: {spice: 0}}
board: {sietch-tabr: {spice: 2, forces: {harkonnen: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}}
---
title: A Tleilaxu revival outside the Revival phase does not fix Tleilax's side
modules: [homeworlds]
phase: battle
factions: {tleilaxu: {tanks: 2}}
action: {do: play, by: tleilaxu, card: tleilaxu-ghola, forces: 2}
expect: {verdict: legal, position: {this_phase: {tleilax_began: null}, factions: {tleilaxu: {tanks: 0}}}}
---
title: In the Advanced game a High Southern Hemisphere sends no ordinary force to the board
game: advanced
modules: [homeworlds]
factions: {fremen: {tanks: 2}}
board: {sietch-tabr: {forces: {fremen: 1}}}
action: {do: revive, by: fremen, forces: 2, choices: {fremen.send_revived: {to: sietch-tabr}}}
expect: {verdict: illegal, violates: [homeworld.southern-hemisphere.high]}
---
title: High Ix adds no Suboids to a revival of Suboids
modules: [homeworlds]
factions: {ixians: {spice: 2, tanks: 6}}
action: {do: revive, by: ixians, forces: 2}
expect: {verdict: legal, position: {factions: {ixians: {spice: 0, tanks: 4}}}}
---
title: Tleilax that was High before its own revival still earns from free revivals
modules: [homeworlds]
factions: {tleilaxu: {spice: 0, reserves: 11, tanks: 9, this_turn: {revived: 2}}, guild: {tanks: 1}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 1}}}}
---
title: An Occupier with a force left stays so when a second invader beats the natives
modules: [homeworlds]
order: [guild, atreides, emperor]
alliances: [[guild, emperor]]
factions: {atreides: {reserves: 1}}
board: {caladan: {forces: {guild: 8, emperor: 1}, occupier: emperor}}
unanswered: pass
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 6}, atreides: {leader: duncan-idaho, dial: 0}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: emperor}}}}

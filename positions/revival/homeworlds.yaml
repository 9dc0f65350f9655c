title: A Low Homeworld gives one more free revival
modules: [homeworlds]
factions: {harkonnen: {spice: 0, reserves: 2, tanks: 18}}
action: {do: revive, by: harkonnen, forces: 3}
expect: {verdict: legal, cites: [homeworld.low-revival], position: {factions: {harkonnen: {reserves: 5}}}}
---
title: Does it also raise the limit?
modules: [homeworlds]
factions: {harkonnen: {spice: 2, reserves: 2, tanks: 18}}
action: {do: revive, by: harkonnen, forces: 4}
expect:
  verdict: illegal
  decisive: {homeworld-low-revival-limit: true}
  readings: {homeworld-low-revival-limit: {limit-plus-one: {verdict: legal, position: {factions: {harkonnen: {spice: 0}}}}}}
---
title: A Low faction whose limit the Tleilaxu have raised revives 5 on any reading
modules: [homeworlds]
factions: {guild: {spice: 6, reserves: 2, tanks: 8}, tleilaxu: {}}
action: {do: revive, by: guild, forces: 5, choices: {tleilaxu.revival_limit: raise}}
expect: {position: {factions: {guild: {spice: 0, tanks: 3}}}, never: {rulings: [homeworld-low-revival-limit]}}
---
title: Low Fremen cannot buy a fifth force on any reading
modules: [homeworlds]
factions: {fremen: {spice: 6, reserves: 2, tanks: 8}}
action: {do: revive, by: fremen, forces: 5}
expect: {verdict: illegal, violates: [fremen.revival], never: {rulings: [homeworld-low-revival-limit]}}
---
title: A Low ally of the Fremen has 4 free
modules: [homeworlds]
alliances: [[fremen, guild]]
factions: {guild: {spice: 0, reserves: 0, tanks: 20}}
action: {do: revive, by: guild, forces: 4, choices: {fremen.free_revival: grant}}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 4}}}
  never: {rulings: [homeworld-low-revival-limit], assumes: [Fremen's forces]}
---
title: With Salusa Secundus Low the Sardaukar is paid for, and the free revival is kept for another force
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 2, reserves: 12, tanks: {regular: 3, elite: 5}}}
actions: [{do: revive, by: emperor, forces: {elite: 1}}, {do: revive, by: emperor, forces: 1}]
expect: {verdict: legal, cites: [homeworld.salusa-secundus.low], position: {factions: {emperor: {spice: 0}}}}
---
title: Low Salusa Secundus costs the Emperor nothing when its free revival goes to another force
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 2, reserves: 12, tanks: {regular: 3, elite: 5}}}
action: {do: revive, by: emperor, forces: {regular: 1, elite: 1}}
expect: {position: {factions: {emperor: {spice: 0}}}, never: {cites: [homeworld.salusa-secundus.low]}}
---
title: An ordinary force that the Emperor revives has nothing to do with Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {tanks: 3}}
action: {do: revive, by: emperor, forces: 1}
expect: {position: {factions: {emperor: {tanks: 2}}}, never: {cites: [homeworld.emperor-advanced]}}
---
title: An ordinary force may still be named as the free one
modules: [homeworlds]
game: advanced
factions: {emperor: {spice: 2, reserves: 12, tanks: {regular: 3, elite: 5}}}
action: {do: revive, by: emperor, forces: {regular: 1, elite: 1}, free: 1}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0}}}}
---
title: A revived Fedaykin goes straight to Fremen forces, and sets off no token
game: advanced
modules: [homeworlds]
factions: {fremen: {tanks: {regular: 2, elite: 1}}}
board: {sietch-tabr: {forces: {fremen: 4}, terror: [robbery]}}
action: {do: revive, by: fremen, forces: {regular: 2, elite: 1}, choices: {fremen.send_revived: {to: sietch-tabr}}}
expect:
  verdict: legal
  cites: [homeworld.southern-hemisphere.high]
  position: {board: {sietch-tabr: {forces: {fremen: {regular: 4, elite: 1}}, terror: [robbery]}}}
---
title: It cannot go where the Fremen have nobody
game: advanced
modules: [homeworlds]
factions: {fremen: {tanks: {elite: 1}}}
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [homeworld.southern-hemisphere.high], assumes: ["It is not the Revival phase"]}
---
title: A Low Southern Hemisphere sends no Fedaykin to the board
game: advanced
modules: [homeworlds]
factions: {fremen: {reserves: 2, tanks: {elite: 1}}}
board: {sietch-tabr: {forces: {fremen: 4}}}
action: {do: revive, by: fremen, forces: {elite: 1}, choices: {fremen.send_revived: {to: sietch-tabr}}}
expect: {verdict: illegal, violates: [homeworld.southern-hemisphere.high]}
---
title: It goes to the sector named, though the Fremen stand in another
modules: [homeworlds]
game: advanced
factions: {fremen: {tanks: {elite: 1}}}
board: {false-wall-south/4: {forces: {fremen: 4}}}
action: {do: revive, by: fremen, forces: {elite: 1}, choices: {fremen.send_revived: {to: false-wall-south/5}}}
expect: {verdict: legal, position: {board: {false-wall-south/5: {forces: {fremen: {elite: 1}}}}}}
---
title: No ordinary force goes with it
modules: [homeworlds]
game: advanced
factions: {fremen: {tanks: {regular: 2, elite: 1}}}
board: {sietch-tabr: {forces: {fremen: 4}}}
action:
  do: revive
  by: fremen
  forces: {regular: 2, elite: 1}
  choices: {fremen.send_revived: {to: sietch-tabr, forces: {regular: 1, elite: 1}}}
expect: {verdict: illegal, violates: [homeworld.southern-hemisphere.high]}
---
title: In the Basic game a starred token goes the same way
game: basic
modules: [homeworlds]
factions: {fremen: {tanks: 3}}
board: {false-wall-south/5: {forces: {fremen: 4}}}
action: {do: revive, by: fremen, forces: 3, choices: {fremen.send_revived: {to: false-wall-south}}}
expect: {verdict: legal, position: {board: {false-wall-south/5: {forces: {fremen: 5}}}}}
---
title: Does High Ix give 2 Suboids for each Cyborg paid for, or 2 in all?
modules: [homeworlds]
factions: {ixians: {spice: 6, tanks: {regular: 6, elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect:
  verdict: legal
  cites: [homeworld.ix.high]
  position: {factions: {ixians: {spice: 0, tanks: 2}}}
  decisive: {ix-free-suboids: true}
  readings: {ix-free-suboids: {once: {verdict: legal, position: {factions: {ixians: {tanks: 4}}}}}}
  never: {rulings: [ix-suboids-shortage]}
---
title: A Cyborg bought with the Tleilaxu Secret Ally brings High Ix's Suboids
modules: [homeworlds, nexus-cards]
factions: {ixians: {spice: 4, nexus_card: tleilaxu, reserves: {regular: 5}, tanks: {regular: 3, elite: 1}}}
unanswered: pass
action: {do: play, by: ixians, nexus_card: tleilaxu, forces: {elite: 1}}
expect: {cites: [homeworld.ix.high], position: {factions: {ixians: {spice: 3, tanks: {regular: 1}}}}}
---
title: High Ix revives the only dead Suboid
modules: [homeworlds]
factions: {ixians: {spice: 6, reserves: {regular: 5}, tanks: {regular: 1, elite: 3}}}
unanswered: pass
action: {do: revive, by: ixians, forces: {elite: 2}}
expect:
  position: {factions: {ixians: {tanks: {elite: 1}}}}
  decisive: {ix-suboids-shortage: true}
  readings:
    ix-suboids-shortage:
      pairs-only: {position: {factions: {ixians: {tanks: {regular: 1, elite: 1}}}}}
---
title: Where Suboids come only in pairs, two of three come back
modules: [homeworlds]
rulings: {ix-suboids-shortage: pairs-only}
factions: {ixians: {spice: 6, reserves: 5, tanks: {regular: 3, elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect: {verdict: legal, position: {factions: {ixians: {tanks: 1}}}}
---
title: A whole pair comes back though two Cyborgs were due more
modules: [homeworlds]
rulings: {ix-suboids-shortage: pairs-only}
factions: {ixians: {spice: 9, reserves: 5, tanks: {regular: 2, elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect: {verdict: legal, position: {factions: {ixians: {tanks: 0}}}}
---
title: A lone Suboid then stays, by High Ix's own rule
modules: [homeworlds]
rulings: {ix-suboids-shortage: pairs-only}
factions: {ixians: {spice: 6, reserves: 5, tanks: {regular: 1, elite: 2}}}
action: {do: revive, by: ixians, forces: {elite: 2}}
expect:
  verdict: legal
  cites: [homeworld.ix.high]
  position: {factions: {ixians: {tanks: 1}}}
  never: {rulings: [ix-suboids-limit]}
---
title: A dead pair comes back for two Cyborgs on every reading
modules: [homeworlds]
factions: {ixians: {spice: 6, reserves: 5, tanks: {regular: 2, elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect:
  verdict: legal
  position: {factions: {ixians: {tanks: 0}}}
  decisive: {ix-suboids-shortage: false, ix-free-suboids: false}
  never: {rulings: [ix-free-suboids, ix-suboids-shortage]}
---
title: With no Suboid dead, High Ix has none to give
modules: [homeworlds]
factions: {ixians: {spice: 9, reserves: 4, tanks: {elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 6, tanks: 0}}}, never: {rulings: [homeworld-revival-crossing]}}
---
title: Where the Suboids count toward the limit, three revivals leave them no room
modules: [homeworlds]
rulings: {ix-suboids-limit: within-limit}
factions: {ixians: {spice: 6, reserves: 5, tanks: {regular: 4, elite: 3}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect: {verdict: legal, position: {factions: {ixians: {tanks: 4}}}}
---
title: Low Ix adds no Suboids to a Cyborg bought with the Tleilaxu Secret Ally
modules: [homeworlds, nexus-cards]
factions: {ixians: {spice: 4, nexus_card: tleilaxu, reserves: 2, tanks: {regular: 3, elite: 1}}}
action: {do: play, by: ixians, nexus_card: tleilaxu, forces: {elite: 1}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 3, tanks: 3}}}}
---
title: High Ix's Suboids come on top of the limit
modules: [homeworlds]
factions: {ixians: {spice: 6, reserves: {regular: 5}, tanks: {regular: 4, elite: 1}}}
unanswered: pass
action: {do: revive, by: ixians, forces: {regular: 1, elite: 1}, free: {regular: 1}}
expect:
  position: {factions: {ixians: {spice: 3, tanks: {regular: 1}}}}
  decisive: {ix-suboids-limit: true}
  readings:
    ix-suboids-limit:
      within-limit: {position: {factions: {ixians: {spice: 3, tanks: {regular: 2}}}}}
  never: {rulings: [ix-free-suboids, ix-suboids-shortage]}
---
title: The Ixians may take a Suboid as the free revival, so as to pay for the Cyborg
modules: [homeworlds]
factions: {ixians: {spice: 3, tanks: {regular: 3, elite: 1}}}
action: {do: revive, by: ixians, forces: {regular: 1, elite: 1}, free: 1}
expect: {verdict: legal, position: {factions: {ixians: {spice: 0, tanks: 0}}}}
---
title: Does a revival that lifts Ix to High earn the Suboids itself?
modules: [homeworlds]
factions: {ixians: {spice: 3, reserves: 3, tanks: {regular: 10, elite: 7}}}
action: {do: revive, by: ixians, forces: {elite: 3}}
expect:
  verdict: legal
  position: {factions: {ixians: {spice: 0, tanks: {regular: 10, elite: 4}}}}
  decisive: {homeworld-revival-crossing: true}
  readings: {homeworld-revival-crossing: {count-after: {verdict: legal, position: {factions: {ixians: {tanks: {regular: 8, elite: 4}}}}}}}
---
title: High Tleilax sends the free revivals, and no others, to the board
modules: [homeworlds]
storm: 3
factions: {tleilaxu: {tanks: 5}}
action: {do: revive, by: tleilaxu, forces: 5, choices: {tleilaxu.send_revived: {to: carthag}}}
expect:
  verdict: legal
  cites: [homeworld.tleilax.high]
  position: {board: {carthag: {forces: {tleilaxu: 2}}}, factions: {tleilaxu: {reserves: 18}}}
---
title: They cannot be sent into the storm
modules: [homeworlds]
storm: 11
factions: {tleilaxu: {tanks: 5}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high]}
---
title: A force that was paid for cannot go with them
modules: [homeworlds]
factions: {tleilaxu: {tanks: 5}}
action: {do: revive, by: tleilaxu, forces: 5, choices: {tleilaxu.send_revived: {to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high]}
---
title: Low Tleilax sends none
modules: [homeworlds]
factions: {tleilaxu: {reserves: 3, tanks: 5}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high]}
---
title: The reserves are no place on the board to send them to
modules: [homeworlds]
factions: {tleilaxu: {tanks: 2}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: reserves}}}
expect: {verdict: error, error: "where on the board the forces go"}
---
title: Nor to an ally's Homeworld
modules: [homeworlds]
alliances: [[tleilaxu, atreides]]
factions: {tleilaxu: {tanks: 5}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: caladan}}}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
title: Tleilax that began the phase Low earns nothing from others' free revivals, even once it is High
modules: [homeworlds]
phase: revival
factions: {tleilaxu: {spice: 0, reserves: 7, tanks: 13}, atreides: {spice: 2, tanks: 3}}
actions: [{do: revive, by: tleilaxu, forces: 3}, {do: revive, by: atreides, forces: 3}]
expect:
  verdict: legal
  cites: [homeworld.tleilax.low]
  position: {factions: {tleilaxu: {spice: 3, reserves: 10}}, this_phase: {tleilax_began: low}}
---
title: The Tleilaxu's bar stops a Low Homeworld's extra revival too
game: advanced
modules: [homeworlds]
factions: {guild: {reserves: 2, tanks: 6}, tleilaxu: {hand: [karama]}}
unanswered: pass
action: {do: revive, by: guild, forces: 2, choices: {tleilaxu.special_karama: use}}
expect:
  position: {factions: {guild: {tanks: 6}}}
  decisive: {tleilaxu-karama-low-revival: true}
  readings:
    tleilaxu-karama-low-revival:
      one-returns: {position: {factions: {guild: {tanks: 5}}}}
---
title: A Low faction that was barred earlier revives not even one force
game: advanced
modules: [homeworlds]
factions: {guild: {reserves: 2, tanks: 6, this_turn: {revival_barred: true}}, tleilaxu: {}}
unanswered: pass
action: {do: revive, by: guild, forces: 1}
expect:
  verdict: illegal
  decisive: {tleilaxu-karama-low-revival: true}
  readings:
    tleilaxu-karama-low-revival:
      one-returns: {position: {factions: {guild: {tanks: 5}}}}
---
title: Where a Low Homeworld's revival escapes the bar, it is one force and no leader
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
factions: {guild: {reserves: 2, tanks: 6, this_turn: {revival_barred: true}}, tleilaxu: {}}
leaders: {guild-rep: tanks}
action: {do: revive, by: guild, forces: 1, leader: guild-rep, price: 0}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Nor do the Emperor's extra forces come with it
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
alliances: [[guild, emperor]]
factions: {guild: {reserves: 2, tanks: 6, this_turn: {revival_barred: true}}, tleilaxu: {}}
action: {do: revive, by: guild, forces: 1, extra: 1}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Nor does it come back for a faction that has revived a force already
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
factions: {guild: {reserves: 2, tanks: 6, this_turn: {revived: 1, revival_barred: true}}, tleilaxu: {}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Nor once La, La, La has taken the free revivals
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
factions: {guild: {reserves: 2, tanks: 6, this_turn: {free_revival_denied: true, revival_barred: true}}, tleilaxu: {}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Nor is it a Sardaukar while Salusa Secundus is Low
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
factions: {emperor: {reserves: 2, tanks: {regular: 13, elite: 5}, this_turn: {revival_barred: true}}, tleilaxu: {}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Of two Cyborgs declared, one escapes the bar on that reading
game: advanced
modules: [homeworlds]
rulings: {tleilaxu-karama-low-revival: one-returns}
factions: {ixians: {reserves: 2, tanks: {elite: 4}}, tleilaxu: {hand: [karama]}}
action: {do: revive, by: ixians, forces: {elite: 2}, choices: {tleilaxu.special_karama: use}}
expect: {result: {prevented: true}, position: {factions: {ixians: {tanks: {elite: 3}}}}}
---
title: The Occupier of Ecaz revives Duke Vidal for 5 spice, and holds him
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}, guild: {spice: 6}}
leaders: {duke-vidal: tanks}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: revive, by: guild, leader: duke-vidal}
expect:
  verdict: legal
  cites: [homeworld.ecaz.occupied]
  position: {factions: {guild: {spice: 1}}, leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}}
---
title: A Karama on Ecaz's revivals does not touch the Occupier's revival of Duke Vidal
modules: [homeworlds]
rulings: {ecaz-revival-karama: cancelable}
phase: revival
cancelled: [{rule: vidal.revival, faction: ecaz, until: phase}]
factions: {ecaz: {reserves: 0, tanks: 20}, guild: {spice: 6}}
leaders: {duke-vidal: tanks}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: revive, by: guild, leader: duke-vidal}
expect:
  position:
    factions: {guild: {spice: 1}, ecaz: {this_turn: {revived_vidal: false}}}
    leaders: {duke-vidal: {held_by: guild}}
---
title: Nor does it touch a leader whom the Tleilaxu sell to Ecaz early
rulings: {ecaz-revival-karama: cancelable}
phase: revival
cancelled: [{rule: ecaz.revival, faction: ecaz, until: phase}]
factions: {ecaz: {spice: 6}, tleilaxu: {spice: 0}}
leaders: {sanya-ecaz: tanks}
action: {do: revive, by: ecaz, leader: sanya-ecaz, price: 5}
expect: {position: {factions: {ecaz: {spice: 1}}, leaders: {sanya-ecaz: {in_tanks: false}}}}
---
title: A new Occupier may have its ally take Duke Vidal
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: ecaz}}
action: {do: ship, by: guild, to: ecaz, forces: 2, choices: {guild.vidal_holder: fremen}}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: fremen}}}}
---
title: The ally keeps him while the occupation lasts
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: fremen, gained_by: occupation}}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: collect}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: fremen}}}}
---
title: He goes back to the Occupier when that alliance ends
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: fremen, gained_by: occupation}}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: break-alliance, by: guild}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: guild}}}}
---
title: A new Occupier takes him from a captor
modules: [homeworlds]
game: advanced
factions: {ecaz: {reserves: 0, tanks: 20}, harkonnen: {}}
leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}
action: {do: ship, by: guild, to: ecaz, forces: 2}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: guild}}}}
---
title: One who captures him during the occupation keeps him
modules: [homeworlds]
game: advanced
factions: {ecaz: {reserves: 0, tanks: 20}, harkonnen: {}}
leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}
board: {ecaz: {forces: {guild: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: harkonnen}}}}
---
title: Ecaz's Cunning takes him from the Occupier for the turn
modules: [homeworlds, nexus-cards]
factions: {ecaz: {reserves: 0, tanks: 20, nexus_card: ecaz}}
leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: play, by: ecaz, nexus_card: ecaz, leader: duke-vidal}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: An occupation does not fetch him out of the Tanks
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: tanks}
action: {do: ship, by: guild, to: ecaz, forces: 2}
expect: {verdict: legal, position: {leaders: {duke-vidal: {in_tanks: true, held_by: null}}}}
---
title: While nobody occupies its Homeworld, Ecaz keeps him
modules: [homeworlds]
factions: {ecaz: {}}
leaders: {duke-vidal: {held_by: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Moritani's battles cannot take him from the Occupier
modules: [homeworlds]
phase: shipment-and-movement
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}
board:
  ecaz: {forces: {guild: 2}, occupier: guild}
  carthag: {forces: {moritani: 2, guild: 2}}
  arrakeen: {forces: {moritani: 2, guild: 2}}
action: {do: end-phase}
expect: {verdict: legal, cites: [homeworld.ecaz.occupied], position: {leaders: {duke-vidal: {held_by: guild}}}}
---
title: Moritani keeps Duke Vidal into the next turn as the ally of Ecaz's Occupier
modules: [homeworlds]
turn: 3
phase: mentat-pause
alliances: [[guild, moritani]]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: moritani}}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: end-phase}
expect: {cites: [vidal.turn-end], position: {leaders: {duke-vidal: {held_by: moritani}}}}
---
title: The Occupier keeps Duke Vidal after a battle, and Moritani's claim does not dislodge him
modules: [homeworlds]
phase: shipment-and-movement
order: [guild, moritani, ecaz]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: guild}}
board:
  ecaz: {forces: {guild: 2}, occupier: guild}
  carthag: {forces: {moritani: 2, guild: 2}}
  arrakeen: {forces: {moritani: 2, guild: 2}}
unanswered: pass
actions:
  - {do: end-phase, choices: {ecaz.karama: vidal.moritani}}
  - {do: battle, in: carthag, plans: {guild: {leader: duke-vidal, dial: 0}, moritani: {leader: trin-kronos, dial: 0}}}
expect:
  position: {leaders: {duke-vidal: {held_by: guild}}, cancelled: []}
  never: {cites: [vidal.loan]}
---
title: He is set aside when the occupation ends
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: guild, gained_by: occupation}}
board: {ecaz: {forces: {guild: 2}, occupier: guild}}
action: {do: ship, by: guild, from: ecaz, to: junction, forces: 2}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: With exactly 2 Sardaukar and no side stated, Salusa Secundus is taken to be High
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: {regular: 15, elite: 2}, tanks: {elite: 3}}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, tanks: {elite: 2}}}}}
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
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {in_tanks: false, held_by: guild}}}
  never: {rulings: [vidal-revival-custody]}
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
title: A phase that is known to have begun Low earns it nothing, whatever its reserves are now
modules: [homeworlds]
this_phase: {tleilax_began: low}
factions: {tleilaxu: {spice: 0, reserves: 12}, guild: {tanks: 1}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 0}}}}
---
title: Without Homeworlds the Tleilaxu earn however few their reserves were
modules: []
phase: revival
factions: {tleilaxu: {spice: 0, reserves: 7, tanks: 13}, guild: {tanks: 1}}
actions: [{do: revive, by: tleilaxu, forces: 2}, {do: revive, by: guild, forces: 1}]
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 2}}, this_phase: {tleilax_began: null}}}
---
title: Revived forces that go straight to the board need a place there
modules: [homeworlds]
factions: {tleilaxu: {tanks: 2}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {forces: 2}}}
expect: {verdict: error, error: "where on the board the forces go"}
---
title: A revived Sardaukar goes to Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {tanks: {elite: 1}}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: legal, cites: [homeworld.emperor-advanced]}
---
title: The Ecaz Ambassador cannot take Duke Vidal from the Occupier of Ecaz
modules: [homeworlds]
factions: {ecaz: {reserves: 0}}
leaders: {duke-vidal: {held_by: harkonnen, gained_by: occupation}}
board: {ecaz: {forces: {harkonnen: 1}}, carthag: {ambassador: ecaz}}
unanswered: pass
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [homeworld.ecaz.occupied]}
---
title: A Fedaykin joins Fremen under the storm
game: advanced
modules: [homeworlds]
storm: 14
factions: {fremen: {reserves: 8, tanks: {elite: 1}}}
board: {sietch-tabr: {forces: {fremen: 2}}}
unanswered: pass
action: {do: revive, by: fremen, forces: {elite: 1}, choices: {fremen.send_revived: {to: sietch-tabr}}}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 0}}}, decisive: {fedaykin-into-storm: true},
  readings: {fedaykin-into-storm: {half-lost: {verdict: legal, position: {factions: {fremen: {tanks: {elite: 1}}}}}}}}
---
title: The Occupier of Ecaz fights with Duke Vidal although the case does not place him
modules: [homeworlds]
factions: {ecaz: {reserves: 0}}
board: {ecaz: {forces: {harkonnen: 1}, occupier: harkonnen}, carthag: {forces: {harkonnen: 2, atreides: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {harkonnen: {leader: duke-vidal, dial: 0}, atreides: {leader: duncan-idaho, dial: 0}}
expect: {verdict: legal, result: {winner: harkonnen}, never: {cites: [harkonnen.captive]}}
---
title: High Tleilax sends its free revivals to one territory, even if they are revived apart
modules: [homeworlds]
factions: {tleilaxu: {reserves: 12, tanks: 8}}
actions:
  - {do: revive, by: tleilaxu, forces: 1, choices: {tleilaxu.send_revived: {to: carthag}}}
  - {do: revive, by: tleilaxu, forces: 1, choices: {tleilaxu.send_revived: {to: arrakeen}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high]}
---
title: A second free revival may join the first that High Tleilax sent
modules: [homeworlds]
factions: {tleilaxu: {reserves: 12, tanks: 8}}
actions:
  - {do: revive, by: tleilaxu, forces: 1, choices: {tleilaxu.send_revived: {to: carthag}}}
  - {do: revive, by: tleilaxu, forces: 1, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {position: {board: {carthag: {forces: {tleilaxu: 2}}}}}
---
title: High Tleilax sends one of two free revivals
modules: [homeworlds]
factions: {tleilaxu: {reserves: 12, tanks: 8}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag, forces: 1}}}
expect:
  position: {factions: {tleilaxu: {reserves: 13}}, board: {carthag: {forces: {tleilaxu: 1}}}}
  decisive: {revived-forces-split: true}
  readings: {revived-forces-split: {together: {verdict: illegal, violates: [homeworld.tleilax.high]}}}
---
title: Two starred Fremen, revived apart in the Basic game, go to two territories
game: basic
modules: [homeworlds]
factions: {fremen: {reserves: 10, tanks: 8}}
board: {carthag: {forces: {fremen: 1}}, arrakeen: {forces: {fremen: 1}}}
actions:
  - {do: revive, by: fremen, forces: 1, choices: {fremen.send_revived: {to: carthag}}}
  - {do: revive, by: fremen, forces: 1, choices: {fremen.send_revived: {to: arrakeen}}}
expect:
  position: {board: {carthag: {forces: {fremen: 2}}, arrakeen: {forces: {fremen: 2}}}}
  readings: {revived-forces-split: {together: {verdict: illegal, violates: [homeworld.southern-hemisphere.high]}}}

title: The Fremen Secret Ally makes 3 revivals free
modules: [nexus-cards]
factions: {emperor: {spice: 0, tanks: 4, nexus_card: fremen}}
action: {do: play, by: emperor, nexus_card: fremen, forces: 3}
expect: {verdict: legal, cites: [nexus.fremen.secret-ally], position: {factions: {emperor: {tanks: 1, nexus_card: null}}}}
---
title: Those 3 count toward the limit
modules: [nexus-cards]
factions: {emperor: {tanks: 4, nexus_card: fremen}}
action: {do: revive, by: emperor, forces: 4, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [revival.forces], never: {assumes: [enough spice]}}
---
title: The Fremen Secret Ally's three forces fill the limit
modules: [nexus-cards]
factions: {guild: {spice: 2, tanks: 7, nexus_card: fremen}}
action: {do: revive, by: guild, forces: 4, choices: {guild.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {fremen-secret-ally-revivals: true}
  readings:
    fremen-secret-ally-revivals:
      on-top: {position: {factions: {guild: {spice: 2, tanks: 3}}}}
---
title: The Emperor Secret Ally adds 3 free forces beyond the limit
modules: [nexus-cards]
factions: {atreides: {spice: 2, tanks: 7, nexus_card: emperor}}
action: {do: revive, by: atreides, forces: 6, choices: {atreides.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.emperor.secret-ally]
  position: {factions: {atreides: {spice: 0, tanks: 1}}}
  never: {rulings: [nexus-tleilaxu-revival-allowance], assumes: ["the first whose effect fits"]}
---
title: Played first, it leaves the whole limit for the ordinary revival
modules: [nexus-cards]
factions: {atreides: {spice: 2, tanks: 7, nexus_card: emperor}}
actions: [{do: play, by: atreides, nexus_card: emperor, forces: 3}, {do: revive, by: atreides, forces: 3}]
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, tanks: 1}}}}
---
title: It revives no leader with them
modules: [nexus-cards]
factions: {atreides: {tanks: 7, nexus_card: emperor}}
leaders: {thufir-hawat: tanks, lady-jessica: tanks, gurney-halleck: tanks, duncan-idaho: tanks, dr-wellington-yueh: tanks}
action: {do: play, by: atreides, nexus_card: emperor, forces: 3, leader: duncan-idaho}
expect: {verdict: illegal, violates: [nexus.emperor.secret-ally]}
---
title: Nor the Kwisatz Haderach
modules: [nexus-cards]
game: advanced
factions: {atreides: {tanks: 7, nexus_card: emperor, kwisatz_haderach: tanks}}
action: {do: play, by: atreides, nexus_card: emperor, forces: 3, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [nexus.emperor.secret-ally]}
---
title: Where its forces are a free revival, the Axlotl Tanks pay for them
modules: [nexus-cards, tech-tokens]
phase: revival
factions: {atreides: {nexus_card: emperor, tanks: 4}, guild: {tech: [axlotl-tanks]}}
action: {do: play, by: atreides, nexus_card: emperor, forces: 2}
expect:
  position: {this_phase: {tech_triggered: []}}
  readings: {emperor-secret-ally-free-revival: {free-revival: {position: {this_phase: {tech_triggered: [axlotl-tanks]}}}}}
---
title: A card that is named when it is played is not mistaken for another
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {spice: 0, tanks: 3}}
action: {do: play, by: guild, nexus_card: emperor, forces: 3, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.emperor.secret-ally]}
---
title: The Tleilaxu Secret Ally revives a leader free and 5 forces at 1 spice, and opens no cycle
modules: [nexus-cards]
factions: {fremen: {spice: 5, tanks: 9, nexus_card: tleilaxu}}
leaders: {stilgar: tanks, chani: tanks}
action: {do: play, by: fremen, nexus_card: tleilaxu, leader: stilgar, forces: 5}
expect:
  verdict: legal
  cites: [nexus.tleilaxu.secret-ally]
  position: {factions: {fremen: {spice: 0, tanks: 4, revival_cycle: null}}, leaders: {stilgar: {in_tanks: false}}}
---
title: Are its revivals on top of the ordinary ones?
modules: [nexus-cards]
factions: {harkonnen: {spice: 5, tanks: 9, nexus_card: tleilaxu}}
actions: [{do: revive, by: harkonnen, forces: 2}, {do: play, by: harkonnen, nexus_card: tleilaxu, forces: 5}]
expect:
  verdict: illegal
  decisive: {nexus-tleilaxu-revival-allowance: true}
  readings: {nexus-tleilaxu-revival-allowance: {additional: {verdict: legal, position: {factions: {harkonnen: {spice: 0, tanks: 2}}}}}}
---
title: Ecaz's Cunning takes Duke Vidal from a captor, and keeps him from Moritani
game: advanced
modules: [nexus-cards]
phase: shipment-and-movement
factions: {ecaz: {nexus_card: ecaz}}
leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}
board: {carthag: {forces: {moritani: 2, harkonnen: 2}}, arrakeen: {forces: {moritani: 2, harkonnen: 2}}}
actions: [{do: play, by: ecaz, nexus_card: ecaz}, {do: end-phase}]
expect: {verdict: legal, cites: [nexus.ecaz.cunning], position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: He is Ecaz's by that card only until the turn ends
modules: [nexus-cards]
turn: 3
phase: mentat-pause
factions: {ecaz: {nexus_card: ecaz}, guild: {}}
leaders: {duke-vidal: tanks}
actions: [{do: play, by: ecaz, nexus_card: ecaz}, {do: end-phase}]
expect: {verdict: legal, cites: [vidal.turn-end], position: {leaders: {duke-vidal: {in_tanks: false, held_by: null}}}}
---
title: The Emperor Secret Ally, played alone, names forces to revive
modules: [nexus-cards]
players: [guild, atreides]
action: {do: play, by: guild, nexus_card: emperor, leader: guild-rep}
expect: {verdict: error, error: "revives `forces`, and none are named"}
---
title: La, La, La does not deny the Emperor Secret Ally's forces
modules: [nexus-cards]
phase: revival
factions: {atreides: {nexus_card: emperor, tanks: 4, this_turn: {free_revival_denied: true}}, choam: {}}
unanswered: pass
action: {do: play, by: atreides, nexus_card: emperor, forces: 3}
expect:
  position: {factions: {atreides: {tanks: 1}}}
  decisive: {emperor-secret-ally-free-revival: true}
  readings:
    emperor-secret-ally-free-revival:
      free-revival: {verdict: illegal}
---
title: La, La, La cannot answer the Emperor Secret Ally
modules: [nexus-cards]
phase: revival
factions: {atreides: {nexus_card: emperor, tanks: 4}, choam: {hand: [la-la-la]}}
unanswered: pass
action: {do: play, by: atreides, nexus_card: emperor, forces: 3, choices: {choam.la_la_la: use}}
expect:
  verdict: illegal
  decisive: {emperor-secret-ally-free-revival: true}
  readings:
    emperor-secret-ally-free-revival:
      free-revival: {position: {factions: {atreides: {tanks: 4}}}}
---
title: The Emperor Secret Ally earns the Tleilaxu nothing
modules: [nexus-cards]
phase: revival
factions: {atreides: {nexus_card: emperor, tanks: 4}, tleilaxu: {spice: 2}}
unanswered: pass
action: {do: play, by: atreides, nexus_card: emperor, forces: 2}
expect:
  position: {factions: {tleilaxu: {spice: 2}}}
  decisive: {emperor-secret-ally-free-revival: true}
  readings:
    emperor-secret-ally-free-revival:
      free-revival: {position: {factions: {tleilaxu: {spice: 3}}}}
---
title: An unstated Nexus Card that could be any of three must be named
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {tanks: 3}}
action: {do: revive, by: guild, forces: 3, choices: {guild.nexus_card: use}}
expect: {verdict: error, error: "more than one Nexus Card"}
---
title: A free leader shows that the unstated Nexus Card is the Tleilaxu's
players: [guild, atreides]
factions: {guild: {spice: 0}}
leaders: {staban-tuek: tanks}
action: {do: revive, by: guild, leader: staban-tuek, choices: {guild.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.tleilaxu.secret-ally]
  position: {factions: {guild: {spice: 0}}, leaders: {staban-tuek: {in_tanks: false}}}
---
title: The Tleilaxu Secret Ally revives the Kwisatz Haderach free
game: advanced
modules: [nexus-cards]
players: [guild, atreides]
factions: {atreides: {spice: 0, nexus_card: tleilaxu, kwisatz_haderach: tanks}}
action: {do: play, by: atreides, nexus_card: tleilaxu, kwisatz_haderach: true}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, kwisatz_haderach: {in_tanks: false}}}}}
---
title: Ecaz's Cunning fetches no leader but Vidal
modules: [nexus-cards]
factions: {ecaz: {nexus_card: ecaz}}
leaders: {sanya-ecaz: tanks}
action: {do: play, by: ecaz, nexus_card: ecaz, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [nexus.ecaz.cunning]}
---
title: Fetched from the Tanks, Vidal is a revived leader, and draws for a skill if he may have one
modules: [nexus-cards, leader-skills]
factions: {ecaz: {nexus_card: ecaz}}
leaders: {duke-vidal: tanks}
action: {do: play, by: ecaz, nexus_card: ecaz}
expect: {verdict: legal, readings: {vidal-revival-skill: {draws-skill: {verdict: pending, pending: ecaz.draw_skills}}}}
---
title: Where a Karama can stop Cunning, Vidal stays in the Tanks
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {ecaz: {nexus_card: ecaz}, guild: {}}
leaders: {duke-vidal: tanks}
action: {do: play, by: ecaz, nexus_card: ecaz, choices: {guild.karama: nexus.ecaz.cunning}}
expect: {verdict: legal, result: {prevented: true}, position: {leaders: {duke-vidal: {in_tanks: true}}}}
---
title: The Tleilaxu Secret Ally's forces must be paid for
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {spice: 2, tanks: 5, nexus_card: tleilaxu}}
action: {do: play, by: guild, nexus_card: tleilaxu, forces: 5}
expect: {verdict: illegal, violates: [nexus.tleilaxu.secret-ally]}
---
title: The Tleilaxu Secret Ally's forces leave the free revival unused
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {spice: 2, tanks: 5, nexus_card: tleilaxu}}
actions:
  - {do: play, by: guild, nexus_card: tleilaxu, forces: 2}
  - {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {spice: 0, tanks: 2, this_turn: {revivals_bought: 2}}}}}
---
title: The Tleilaxu Secret Ally's leader is the turn's one leader revival
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {nexus_card: tleilaxu, this_turn: {revived_leader: true}}}
leaders: {guild-rep: tanks}
action: {do: play, by: guild, nexus_card: tleilaxu, leader: guild-rep}
expect: {verdict: illegal, violates: [nexus.tleilaxu.secret-ally]}
---
title: It is so afterwards too
modules: [nexus-cards]
factions: {guild: {nexus_card: tleilaxu}}
leaders: {guild-rep: tanks}
action: {do: play, by: guild, nexus_card: tleilaxu, leader: guild-rep}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {revived_leader: true}}}}}
---
title: Its leader has no price to name
modules: [nexus-cards]
factions: {guild: {nexus_card: tleilaxu}}
leaders: {guild-rep: tanks}
action: {do: revive, by: guild, leader: guild-rep, price: 1, choices: {guild.nexus_card: use}}
expect: {verdict: error, error: "leader is free"}
---
title: It revives no sixth force, even on top of the ordinary ones
modules: [nexus-cards]
rulings: {nexus-tleilaxu-revival-allowance: additional}
factions: {guild: {tanks: 9, nexus_card: tleilaxu}}
action: {do: play, by: guild, nexus_card: tleilaxu, forces: 6}
expect: {verdict: illegal, violates: [nexus.tleilaxu.secret-ally]}
---
title: The Tleilaxu Secret Ally revives a face-down leader
modules: [nexus-cards]
phase: revival
factions: {emperor: {nexus_card: tleilaxu}}
leaders: {caid: {in_tanks: true, face_down: true, deaths: 2}}
unanswered: pass
action: {do: play, by: emperor, nexus_card: tleilaxu, leader: caid}
expect:
  verdict: legal
  decisive: {tleilaxu-secret-ally-leader: true}
  readings:
    tleilaxu-secret-ally-leader:
      face-up: {verdict: illegal}
      when-due: {verdict: illegal}
---
title: The Tleilaxu Secret Ally revives a leader before revival is open
modules: [nexus-cards]
phase: revival
factions: {emperor: {nexus_card: tleilaxu}}
leaders: {caid: tanks}
unanswered: pass
action: {do: play, by: emperor, nexus_card: tleilaxu, leader: caid}
expect:
  verdict: legal
  decisive: {tleilaxu-secret-ally-leader: true}
  readings:
    tleilaxu-secret-ally-leader:
      face-up: {verdict: legal}
      when-due: {verdict: illegal}
  never: {cites: [revival.leader-opening]}
---
title: With all five dead and face up, it revives one on every reading
modules: [nexus-cards]
factions: {emperor: {nexus_card: tleilaxu}}
leaders: {caid: tanks, bashar: tanks, burseg: tanks, hasimir-fenring: tanks, captain-aramsham: tanks}
action: {do: play, by: emperor, nexus_card: tleilaxu, leader: caid}
expect: {verdict: legal, decisive: {tleilaxu-secret-ally-leader: false}, never: {rulings: [tleilaxu-secret-ally-leader]}}
---
title: Where it waits for a leader's turn, one who lies face down waits for the others
modules: [nexus-cards]
rulings: {tleilaxu-secret-ally-leader: when-due}
factions: {emperor: {nexus_card: tleilaxu}}
leaders: {caid: {in_tanks: true, face_down: true}, bashar: tanks, burseg: tanks, hasimir-fenring: tanks, captain-aramsham: tanks}
action: {do: play, by: emperor, nexus_card: tleilaxu, leader: caid}
expect: {verdict: illegal, violates: [revival.cycle]}
---
title: The Kwisatz Haderach then waits for leader revival to open
modules: [nexus-cards]
game: advanced
rulings: {tleilaxu-secret-ally-leader: when-due}
factions: {atreides: {nexus_card: tleilaxu, kwisatz_haderach: tanks}}
action: {do: play, by: atreides, nexus_card: tleilaxu, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: The Auditor never waits
modules: [nexus-cards]
game: advanced
rulings: {tleilaxu-secret-ally-leader: when-due}
factions: {choam: {nexus_card: tleilaxu}}
leaders: {auditor: tanks}
action: {do: play, by: choam, nexus_card: tleilaxu, leader: auditor}
expect: {verdict: legal, position: {leaders: {auditor: {in_tanks: false}}}}
---
title: The Tleilaxu Secret Ally revives forces without a leader
modules: [nexus-cards]
phase: revival
factions: {emperor: {spice: 4, tanks: 4, nexus_card: tleilaxu}}
unanswered: pass
action: {do: play, by: emperor, nexus_card: tleilaxu, forces: 4}
expect:
  position: {factions: {emperor: {spice: 0}}}
  decisive: {tleilaxu-secret-ally-forces-alone: true}
  readings:
    tleilaxu-secret-ally-forces-alone:
      leader-required: {verdict: illegal}
---
title: Whether the Emperor Secret Ally may revive only two is open
modules: [nexus-cards]
factions: {guild: {nexus_card: emperor, tanks: 2, spice: 0}}
action: {do: play, by: guild, nexus_card: emperor, forces: 2}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 0}}}
  decisive: {secret-ally-fewer-revived: true}
  readings: {secret-ally-fewer-revived: {all-three: {verdict: illegal, violates: [nexus.emperor.secret-ally]}}}
---
title: Whether the Fremen Secret Ally may revive only two is open
modules: [nexus-cards]
factions: {guild: {nexus_card: fremen, tanks: 2, spice: 0}}
action: {do: play, by: guild, nexus_card: fremen, forces: 2}
expect:
  verdict: legal
  readings: {secret-ally-fewer-revived: {all-three: {verdict: illegal, violates: [nexus.fremen.secret-ally]}}}
---
title: A force revived earlier counts toward the Fremen Secret Ally's total of three
modules: [nexus-cards]
rulings: {secret-ally-fewer-revived: all-three}
factions: {guild: {nexus_card: fremen, tanks: 3, spice: 0}}
actions:
  - {do: revive, by: guild, forces: 1}
  - {do: play, by: guild, nexus_card: fremen, forces: 2}
expect: {verdict: legal, position: {factions: {guild: {tanks: 0, spice: 0}}}}
---
title: Forces that the Secret Ally revives are not free revivals as well
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {nexus_card: emperor, spice: 9, tanks: 3}}
action: {do: revive, by: guild, forces: 3, free: 1, choices: {guild.nexus_card: use}}
expect: {verdict: illegal, violates: [revival.forces]}

title: The free revival goes to a Cyborg, and the next Cyborg costs 3
factions: {ixians: {spice: 6, tanks: {regular: 1, elite: 2}}}
action: {do: revive, by: ixians, forces: {regular: 1, elite: 2}}
expect:
  verdict: legal
  cites: [ixians.revival]
  position: {factions: {ixians: {spice: 1}}}
  never: {assumes: [the game is Basic]}
---
title: The price of Cyborgs has no bearing on Suboids, nor on Sardaukar
game: advanced
factions: {ixians: {spice: 9, tanks: 3}, emperor: {spice: 9, tanks: {regular: 1, elite: 1}}}
actions:
  - {do: revive, by: ixians, forces: 2}
  - {do: revive, by: emperor, forces: {regular: 1, elite: 1}}
expect: {position: {factions: {ixians: {spice: 7}, emperor: {spice: 7}}}, never: {cites: [ixians.revival]}}
---
title: The Emperor too pays 3 for a Cyborg
alliances: [[emperor, ixians]]
factions: {ixians: {tanks: {regular: 1, elite: 2}}, emperor: {spice: 8}}
action: {do: revive, by: ixians, extra: {regular: 1, elite: 2}}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 0}}}
  cites: [ixians.revival]
  assumes: [the Tleilaxu are not in the game]
  never: {cites: [revival.forces]}
---
title: CHOAM revives any number at 1 spice each
factions: {choam: {spice: 9, tanks: 8}}
action: {do: revive, by: choam, forces: 8}
expect: {verdict: legal, cites: [choam.revival], position: {factions: {choam: {spice: 1, tanks: 0}}}}
---
title: After a Karama, CHOAM pays 2 a force
factions: {choam: {spice: 9, tanks: 8}, guild: {}}
action: {do: revive, by: choam, forces: 3, choices: {guild.karama: choam.revival}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3, tanks: 5}}}}
---
title: That Karama has nothing to stop when CHOAM revives only a leader
game: advanced
leaders: {auditor: tanks}
action: {do: revive, by: choam, leader: auditor, choices: {guild.karama: choam.revival}}
expect: {verdict: illegal}
---
title: Nor when another faction revives its forces
factions: {emperor: {tanks: 3}, choam: {}}
action: {do: revive, by: emperor, forces: 2, choices: {guild.karama: choam.revival}}
expect: {verdict: illegal}
---
title: La, La, La makes a faction pay for what would have been free
factions: {choam: {hand: [la-la-la]}, atreides: {spice: 5, tanks: 4}}
action: {do: revive, by: atreides, forces: 2, choices: {choam.la_la_la: use}}
expect: {verdict: legal, cites: [choam.la-la-la], position: {factions: {atreides: {spice: 1, tanks: 2}, choam: {hand: []}}}}
---
title: La, La, La leaves the Fremen nothing, since they cannot buy
phase: revival
factions: {fremen: {spice: 9, tanks: 4}}
actions: [{do: play, by: choam, card: la-la-la, faction: fremen}, {do: revive, by: fremen, forces: 1}]
expect: {verdict: illegal, violates: [fremen.revival]}
---
title: After La, La, La earlier in the phase, the Guild's first force costs 2 spice
factions: {guild: {spice: 2, tanks: 1, this_turn: {free_revival_denied: true}}}
action: {do: revive, by: guild, forces: 1}
expect: {cites: [choam.la-la-la], position: {factions: {guild: {spice: 0}}}}
---
title: La, La, La on the Fremen stops their revival although they have the spice
factions: {fremen: {spice: 9, tanks: 3}, choam: {hand: [la-la-la]}}
action: {do: revive, by: fremen, forces: 2, choices: {choam.la_la_la: use}}
expect: {result: {prevented: true}, position: {factions: {fremen: {spice: 9, tanks: 3}}}}
---
title: A Karama stops La, La, La, and CHOAM keeps the card
factions: {choam: {hand: [la-la-la]}, atreides: {spice: 5, tanks: 4}}
action: {do: revive, by: atreides, forces: 2, choices: {choam.la_la_la: use, atreides.karama: choam.la-la-la}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 5, tanks: 2}, choam: {hand: [la-la-la]}}}}
---
title: The Auditor comes back for 2 spice in any Revival phase
game: advanced
factions: {choam: {spice: 2}}
leaders: {auditor: {in_tanks: true, deaths: 3}}
action: {do: revive, by: choam, leader: auditor}
expect:
  verdict: legal
  cites: [choam.auditor]
  position: {factions: {choam: {spice: 0, this_turn: {revived_leader: true}}}}
  never: {cites: [revival.leader-opening, revival.forces, tleilaxu.zoal], assumes: [no forces in the Tanks]}
---
title: The Auditor is never a ghola
game: advanced
factions: {choam: {}}
leaders: {auditor: tanks, blin: tanks}
action: {do: revive, by: tleilaxu, leader: auditor}
expect: {verdict: illegal, violates: [choam.auditor]}
---
title: Does a dead Auditor make the fifth of CHOAM's dead?
game: advanced
leaders: {auditor: tanks, frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks}
action: {do: revive, by: choam, leader: lady-jalma}
expect:
  verdict: illegal
  decisive: {auditor-revival-cycle: true}
  readings: {auditor-revival-cycle: {any-five: {verdict: legal, position: {leaders: {lady-jalma: {in_tanks: false}}}}}}
  violates: [revival.leader-opening]
  assumes: [Viscount Tull is alive, no round of CHOAM's leader revivals is open]
  never: {cites: [revival.cycle, tleilaxu.early-revival], rulings: [leader-revival-after-ghola]}
---
title: Four dead leaders and a living Auditor open nothing, on any reading
game: advanced
rulings: {auditor-revival-cycle: any-five}
leaders: {frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks}
action: {do: revive, by: choam, leader: lady-jalma}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: Nor do three and a dead Auditor
game: advanced
rulings: {auditor-revival-cycle: any-five}
leaders: {auditor: tanks, frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks}
action: {do: revive, by: choam, leader: lady-jalma}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: Where the Auditor makes the fifth, it is his rule that opens CHOAM's revival
game: advanced
rulings: {auditor-revival-cycle: any-five}
factions: {choam: {spice: 4}}
leaders: {auditor: tanks, frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks}
action: {do: revive, by: choam, leader: lady-jalma}
expect: {cites: [choam.auditor], position: {factions: {choam: {spice: 0, revival_cycle: {returned: [lady-jalma]}}}}}
---
title: A Karama that lasts the phase is not used up by the first revival that it touches
phase: revival
cancelled: [{rule: choam.revival, faction: choam, until: phase}]
factions: {choam: {spice: 4, tanks: 3}}
actions:
  - {do: revive, by: choam, forces: 1}
  - {do: revive, by: choam, forces: 1}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}}}}
---
title: A Karama stops La, La, La, and the free revival stands
factions: {choam: {hand: [la-la-la]}, fremen: {tanks: 3, hand: [karama]}}
actions:
  - {do: play, by: choam, card: la-la-la, faction: fremen, choices: {fremen.karama: choam.la-la-la}}
  - {do: revive, by: fremen, forces: 3}
expect: {verdict: legal, position: {factions: {choam: {hand: [la-la-la]}, fremen: {tanks: 0, hand: []}}}}
---
title: La, La, La has its effect only for CHOAM
factions: {guild: {hand: [la-la-la]}, fremen: {}}
action: {do: play, by: guild, card: la-la-la, faction: fremen}
expect: {verdict: illegal, violates: [choam.la-la-la]}
---
title: The Auditor is not in the Basic game
game: basic
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}}
expect: {verdict: illegal, violates: [choam.auditor]}
---
title: La, La, La is aimed at a faction
action: {do: play, by: choam, card: la-la-la}
expect: {verdict: error, error: "not aimed at anyone"}
---
title: Reviving the Auditor shows that the game is Advanced
factions: {choam: {spice: 10}}
leaders: {auditor: tanks}
unanswered: pass
action: {do: revive, by: choam, leader: auditor}
expect: {verdict: legal, position: {factions: {choam: {spice: 8}}}}
---
title: The Auditor comes back after a second death
game: advanced
factions: {choam: {spice: 5}}
leaders: {auditor: {in_tanks: true, deaths: 2}}
action: {do: revive, by: choam, leader: auditor}
expect:
  position: {factions: {choam: {spice: 3}}}
  decisive: {auditor-second-death: true}
  readings: {auditor-second-death: {waits: {verdict: illegal, violates: [revival.cycle]}}}
---
title: Nor does the Auditor wait once the other five have died as often
game: advanced
rulings: {auditor-second-death: waits}
factions: {choam: {spice: 5}}
leaders:
  auditor: {in_tanks: true, deaths: 2}
  frankos-aru: {deaths: 2}
  lady-jalma: {deaths: 2}
  rajiv-londine: {deaths: 2}
  duke-verdun: {deaths: 2}
  viscount-tull: {deaths: 2}
action: {do: revive, by: choam, leader: auditor}
expect: {position: {factions: {choam: {spice: 3}}}}
---
title: The Auditor's first death makes him wait under neither reading
game: advanced
rulings: {auditor-second-death: waits}
factions: {choam: {spice: 5}}
leaders: {auditor: tanks}
action: {do: revive, by: choam, leader: auditor}
expect: {position: {factions: {choam: {spice: 3}}}}

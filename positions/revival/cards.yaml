title: The Ghola card revives 5 forces, and leaves the ordinary revivals untouched
phase: revival
factions: {harkonnen: {spice: 2, tanks: 9, hand: [tleilaxu-ghola]}}
actions: [{do: play, by: harkonnen, card: tleilaxu-ghola, forces: 5}, {do: revive, by: harkonnen, forces: 3}]
expect: {verdict: legal, cites: [card.tleilaxu-ghola], position: {factions: {harkonnen: {spice: 0, tanks: 1, hand: []}}}}
---
title: The Ghola card cannot revive 6
factions: {guild: {tanks: 8}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 6}
expect: {verdict: illegal, violates: [card.tleilaxu-ghola]}
---
title: The Ghola card revives a leader or forces, never both
factions: {harkonnen: {tanks: 9}}
leaders: {feyd-rautha: tanks}
action: {do: play, by: harkonnen, card: tleilaxu-ghola, forces: 2, leader: feyd-rautha}
expect: {verdict: illegal, violates: [card.tleilaxu-ghola]}
---
title: A Sardaukar revived by the Ghola card is the turn's only one
game: advanced
factions: {emperor: {tanks: {elite: 3}}}
actions: [{do: play, by: emperor, card: tleilaxu-ghola, forces: {elite: 1}}, {do: revive, by: emperor, forces: {elite: 1}}]
expect: {verdict: illegal, violates: [emperor.sardaukar-revival], never: {assumes: [it is not the Revival phase]}}
---
title: A face-down leader revived in the Battle phase is free to fight anywhere
phase: battle
leaders: {feyd-rautha: {in_tanks: true, face_down: true, fought_in: carthag}}
action: {do: play, by: harkonnen, card: tleilaxu-ghola, leader: feyd-rautha}
expect:
  verdict: legal
  cites: [card.tleilaxu-ghola.same-phase]
  position: {leaders: {feyd-rautha: {in_tanks: false, fought_in: null, deaths: 2}}}
---
title: The Ghola card does not shut a revival that five deaths had opened
phase: revival
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
actions: [{do: play, by: guild, card: tleilaxu-ghola, leader: staban-tuek}, {do: revive, by: guild, leader: guild-rep}]
expect:
  verdict: legal
  position: {factions: {guild: {revival_cycle: {returned: [staban-tuek, guild-rep]}}}}
  never: {cites: [card.tleilaxu-ghola.same-phase]}
---
title: The Emperor's special Karama revives any one leader free
game: advanced
factions: {emperor: {spice: 0, hand: [karama]}}
leaders: {hasimir-fenring: tanks}
action: {do: revive, by: emperor, leader: hasimir-fenring, choices: {emperor.special_karama: use}}
expect:
  verdict: legal
  cites: [emperor.special-karama]
  position: {factions: {emperor: {hand: [], special_karama_used: true, this_turn: {revived_leader: false}}}}
---
title: The Emperor's special Karama comes on top of its ordinary revival
game: advanced
factions: {emperor: {spice: 4, tanks: 8}}
action: {do: revive, by: emperor, forces: 3, choices: {emperor.special_karama: {forces: 3}}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, tanks: 2}}}}
---
title: The Emperor's special Karama belongs to the Revival phase
game: advanced
phase: battle
factions: {emperor: {tanks: 8}}
action: {do: play, by: emperor, card: karama, forces: 3, choices: {emperor.special_karama: use}}
expect: {verdict: illegal, violates: [emperor.special-karama]}
---
title: Recruits doubles free revivals and raises the limit to 7
phase: revival
factions: {harkonnen: {spice: 8, tanks: 9}}
actions: [{do: play, by: guild, card: recruits}, {do: revive, by: harkonnen, forces: 7}]
expect:
  verdict: legal
  cites: [card.recruits, expansion.turn.revival]
  position: {factions: {harkonnen: {spice: 2, tanks: 2}}}
  never: {rulings: [recruits-karama-limit]}
---
title: Under Recruits an eighth force is one too many
in_force: [card.recruits]
factions: {harkonnen: {spice: 20, tanks: 9}}
action: {do: revive, by: harkonnen, forces: 8}
expect: {verdict: illegal, violates: [revival.forces, card.recruits]}
---
title: Recruits played earlier in the phase gives the Guild 2 free revivals
in_force: [card.recruits]
factions: {guild: {spice: 0, tanks: 2}}
action: {do: revive, by: guild, forces: 2}
expect: {cites: [card.recruits], position: {factions: {guild: {spice: 0, tanks: 0}}}}
---
title: Recruits after a free revival leaves the Guild one more
factions: {guild: {spice: 2, tanks: 4}, emperor: {hand: [recruits]}}
actions: [{do: revive, by: guild, forces: 1}, {do: play, by: emperor, card: recruits}, {do: revive, by: guild, forces: 2}]
expect: {position: {factions: {guild: {spice: 0, tanks: 1}}}}
---
title: May Recruits be played once a faction has revived?
phase: revival
factions: {harkonnen: {spice: 2, tanks: 9}}
actions:
  - {do: revive, by: harkonnen, forces: 3}
  - {do: play, by: guild, card: recruits}
  - {do: revive, by: harkonnen, forces: 2}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 0, tanks: 4}}}
  decisive: {recruits-after-revivals: true}
  readings: {recruits-after-revivals: {before-revivals: {verdict: illegal, violates: [card.recruits]}}}
---
title: Does Recruits double the 3 that the Fremen give their ally?
in_force: [card.recruits]
alliances: [[fremen, emperor]]
factions: {emperor: {spice: 10, tanks: 9}}
action: {do: revive, by: emperor, forces: 6, choices: {fremen.free_revival: grant}}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 4}}}
  decisive: {recruits-granted-rate: true}
  readings: {recruits-granted-rate: {grant-first: {verdict: legal, position: {factions: {emperor: {spice: 10}}}}}}
---
title: After Recruits, does a force already paid for use up a new free revival?
factions: {atreides: {spice: 10, tanks: 9}, guild: {hand: [recruits]}}
actions:
  - {do: revive, by: atreides, forces: 3}
  - {do: play, by: guild, card: recruits}
  - {do: revive, by: atreides, forces: 2}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 8}}}
  readings: {recruits-after-revivals: {paid-count: {verdict: legal, position: {factions: {atreides: {spice: 6}}}}}}
---
title: Where a late Recruits refunds, only the forces that become free are paid back
rulings: {recruits-after-revivals: refunded}
factions: {emperor: {spice: 10, tanks: 9}, guild: {hand: [recruits]}}
actions: [{do: revive, by: emperor, forces: 3}, {do: play, by: guild, card: recruits}]
expect: {verdict: legal, position: {factions: {emperor: {spice: 8}}}}
---
title: Under Recruits the Fremen have 6 free, and still cannot buy a seventh
in_force: [card.recruits]
factions: {fremen: {spice: 9, tanks: 9}}
action: {do: revive, by: fremen, forces: 7}
expect: {verdict: illegal, violates: [fremen.revival]}
---
title: A free revival sets off Axlotl Tanks
modules: [tech-tokens]
phase: revival
factions: {guild: {tanks: 2}, harkonnen: {spice: 1, tech: [axlotl-tanks, heighliners]}}
actions: [{do: revive, by: guild, forces: 1}, {do: end-phase}]
expect: {verdict: legal, cites: [tech-tokens.axlotl-tanks], position: {factions: {harkonnen: {spice: 3}}}}
---
title: Does the Ghola card set off Axlotl Tanks?
modules: [tech-tokens]
phase: revival
factions: {guild: {tanks: 4}, harkonnen: {spice: 1, tech: [axlotl-tanks]}}
actions: [{do: play, by: guild, card: tleilaxu-ghola, forces: 4}, {do: end-phase}]
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 1}}}
  decisive: {axlotl-card-revival: true}
  readings: {axlotl-card-revival: {any-free-revival: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}}}}
---
title: Recruits is too late, on one reading, once the Emperor has paid for an ally's forces
alliances: [[emperor, guild]]
rulings: {recruits-after-revivals: before-revivals}
factions: {guild: {tanks: 3}, fremen: {}}
actions:
  - {do: revive, by: guild, extra: 2}
  - {do: play, by: fremen, card: recruits}
expect: {verdict: illegal, violates: [card.recruits]}
---
title: An Ecaz leader who dies again is taken to have come back in an earlier round, where the round is left out
leaders: {ilesa-ecaz: {deaths: 1}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek, weapon: crysknife}, ecaz: {leader: ilesa-ecaz}}
expect: {position: {leaders: {ilesa-ecaz: {in_tanks: true, face_down: false}}}, assumes: earlier round}
---
title: Recruits itself revives nothing
action: {do: play, by: guild, card: recruits, forces: 2}
expect: {verdict: error, error: "Recruits itself revives nothing"}
---
title: The Emperor's special Karama takes no price
game: advanced
action: {do: revive, by: emperor, leader: caid, price: 2, choices: {emperor.special_karama: use}}
expect: {verdict: error, error: "takes only `forces` or a `leader`"}
---
title: A Ghola card names something to revive
action: {do: play, by: guild, card: tleilaxu-ghola}
expect: {verdict: error, error: "nothing to revive"}
---
title: Recruits revives no leader either
action: {do: play, by: guild, card: recruits, leader: guild-rep}
expect: {verdict: error, error: "Recruits itself revives nothing"}
---
title: Nor does Recruits revive the Kwisatz Haderach
action: {do: play, by: atreides, card: recruits, kwisatz_haderach: true}
expect: {verdict: error, error: "revives nothing"}
---
title: The Emperor's special Karama has no free revivals to name
game: advanced
factions: {emperor: {tanks: 3}}
action: {do: revive, by: emperor, forces: 2, free: 1, choices: {emperor.special_karama: use}}
expect: {verdict: error, error: "takes only `forces` or a `leader`"}
---
title: A Ghola card revives no other faction's leader
factions: {emperor: {}}
leaders: {caid: tanks}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: caid}
expect: {verdict: illegal, violates: [card.tleilaxu-ghola]}
---
title: The Emperor's special Karama revives 3 forces free on its own
game: advanced
factions: {emperor: {spice: 0, tanks: 5, hand: [karama]}}
action: {do: play, by: emperor, card: karama, choices: {emperor.special_karama: {forces: 3}}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, tanks: 2, hand: [], special_karama_used: true}}}}
---
title: The Emperor's special Karama revives no fourth force
game: advanced
factions: {emperor: {hand: [karama], tanks: 6}}
action: {do: revive, by: emperor, forces: 4, choices: {emperor.special_karama: use}}
expect: {verdict: illegal, violates: [emperor.special-karama]}
---
title: The Emperor revives a leader by its special Karama, and a force as usual
game: advanced
factions: {emperor: {spice: 0, hand: [karama], tanks: 6}}
leaders: {caid: tanks}
action: {do: revive, by: emperor, forces: 1, choices: {emperor.special_karama: {leader: caid}}}
expect: {position: {factions: {emperor: {spice: 0, tanks: 5}}, leaders: {caid: {in_tanks: false}}}}
---
title: Forces that the special Karama has just revived are not there for the ordinary revival
game: advanced
factions: {emperor: {hand: [karama], tanks: 3}}
board: {carthag: {forces: {emperor: 2}}}
action: {do: revive, by: emperor, forces: 1, choices: {emperor.special_karama: {forces: 3}}}
expect: {verdict: illegal, violates: [revival.forces], never: {assumes: [no forces in the Tanks]}}
---
title: The Emperor's special Karama has no extra revivals to name
game: advanced
factions: {emperor: {hand: [karama], tanks: 6}}
action: {do: revive, by: emperor, forces: 1, extra: 1, choices: {emperor.special_karama: use}}
expect: {verdict: error, error: takes only}
---
title: The Emperor's special Karama is not aimed at a faction
game: advanced
factions: {emperor: {hand: [karama], tanks: 6}}
action: {do: revive, by: emperor, forces: 1, choices: {emperor.special_karama: {faction: guild}}}
expect: {verdict: error, error: takes only}
---
title: A faction may decline a skill for its revived leader
modules: [leader-skills]
leaders: {caid: tanks}
action: {do: play, by: emperor, card: tleilaxu-ghola, leader: caid, choices: {emperor.draw_skills: pass}}
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: false, skill: null}}}}
---
title: A skill stated on a dead leader does not keep its faction from a new one
modules: [leader-skills]
leaders: {staban-tuek: tanks, guild-rep: {in_tanks: true, skill: mentat}}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: staban-tuek}
expect: {verdict: pending, pending: guild.draw_skills}
---
title: The Tleilaxu's own Ghola card never sets off the Axlotl Tanks token
modules: [tech-tokens]
phase: revival
rulings: {axlotl-card-revival: any-free-revival}
factions: {tleilaxu: {tanks: 2, tech: [axlotl-tanks]}}
action: {do: play, by: tleilaxu, card: tleilaxu-ghola, forces: 2}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
title: A Ghola card outside Revival never sets off the Axlotl Tanks token
modules: [tech-tokens]
phase: battle
rulings: {axlotl-card-revival: any-free-revival}
factions: {guild: {tanks: 2, tech: [axlotl-tanks]}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 2}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
title: On no reading does a Ghola card set off Axlotl Tanks when the phase is left out
modules: [tech-tokens]
factions: {guild: {tanks: 3}, emperor: {tech: [axlotl-tanks]}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}, decisive: {axlotl-card-revival: false}}
---
title: Under Recruits, a Karama on unlimited revival leaves the Tleilaxu a limit of 7
phase: revival
in_force: [card.recruits]
factions: {tleilaxu: {spice: 9, tanks: 9}}
unanswered: pass
actions:
  - {do: play, by: guild, card: karama, cancels: tleilaxu.unlimited-revival}
  - {do: revive, by: tleilaxu, forces: 7}
expect:
  position: {factions: {tleilaxu: {tanks: 2}}}
  decisive: {recruits-karama-limit: true}
  readings:
    recruits-karama-limit:
      three: {verdict: illegal}
---
title: Under Recruits, whether a Karama holds CHOAM to 3 forces is open
in_force: [card.recruits]
cancelled: [{rule: choam.revival, faction: choam, until: phase}]
factions: {choam: {spice: 8, tanks: 4}}
action: {do: revive, by: choam, forces: 4}
expect:
  position: {factions: {choam: {spice: 0, tanks: 0}}}
  readings: {recruits-karama-limit: {three: {verdict: illegal, violates: [revival.forces]}}}
---
title: On either reading CHOAM may still revive 3
in_force: [card.recruits]
cancelled: [{rule: choam.revival, faction: choam, until: phase}]
factions: {choam: {spice: 6, tanks: 4}}
action: {do: revive, by: choam, forces: 3}
expect: {position: {factions: {choam: {spice: 0, tanks: 1}}}, never: {rulings: [recruits-karama-limit]}}
---
title: Does Recruits give the Low Tleilaxu an eighth free revival, as the Fremen's ally?
modules: [homeworlds]
in_force: [card.recruits]
alliances: [[fremen, tleilaxu]]
factions: {tleilaxu: {spice: 10, tanks: 12, reserves: 8}}
action: {do: revive, by: tleilaxu, forces: 8, choices: {fremen.free_revival: grant}}
expect:
  verdict: legal
  position: {factions: {tleilaxu: {spice: 9}}}
  readings: {recruits-granted-rate: {grant-first: {position: {factions: {tleilaxu: {spice: 10}}}},
    grant-uncapped: {position: {factions: {tleilaxu: {spice: 11}}}}}}
---
title: A faction with a limit has no eighth under any reading
modules: [homeworlds]
rulings: {recruits-granted-rate: grant-uncapped}
in_force: [card.recruits]
alliances: [[fremen, harkonnen]]
factions: {harkonnen: {spice: 10, tanks: 18, reserves: 2}}
action: {do: revive, by: harkonnen, forces: 8, choices: {fremen.free_revival: grant}}
expect: {verdict: illegal}

title: With all five dead, a leader comes back for its strength in spice
factions: {guild: {spice: 8}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: revive, by: guild, leader: staban-tuek}
expect:
  verdict: legal
  cites: [revival.leader, revival.leader-opening]
  position: {factions: {guild: {spice: 3, revival_cycle: {returned: [staban-tuek]}}}, leaders: {staban-tuek: {in_tanks: false}}}
---
title: One living leader keeps revival shut
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks}
action: {do: revive, by: guild, leader: staban-tuek}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: A leader who is named for revival, and left out of a bare case, is taken to be dead
action: {do: revive, by: guild, leader: staban-tuek}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: The Ghola card revives a leader whom a bare case leaves out
action: {do: play, by: guild, card: tleilaxu-ghola, leader: staban-tuek}
expect: {verdict: legal}
---
title: The Ghola card cannot revive a leader who is stated to be alive
leaders: {staban-tuek: {in_tanks: false}}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: staban-tuek}
expect: {verdict: illegal}
---
title: Where a faction is on the board, a leader who is left out is alive
board: {tueks-sietch: {forces: {guild: 5}}}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: staban-tuek}
expect: {verdict: illegal}
---
title: A leader who is not among those listed in the Tanks is alive
leaders: {guild-rep: tanks}
action: {do: revive, by: guild, leader: staban-tuek}
expect: {verdict: illegal, violates: [revival.leader]}
---
title: One leader a turn
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
actions: [{do: revive, by: guild, leader: guild-rep}, {do: revive, by: guild, leader: master-bewt}]
expect: {verdict: illegal, violates: [revival.leader]}
---
title: Revival stays open on the next turn, although a leader now lives
turn: 3
phase: revival
factions: {guild: {spice: 8}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
actions:
  - {do: revive, by: guild, leader: guild-rep}
  - {do: end-phase, until: storm}
  - {do: end-phase, until: revival}
  - {do: revive, by: guild, leader: master-bewt}
expect: {verdict: legal, position: {turn: 4, factions: {guild: {spice: 4}}}}
---
title: A leader killed again waits for the others
factions: {guild: {revival_cycle: {returned: [guild-rep]}}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {in_tanks: true, face_down: true}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.cycle]}
---
title: A face-down leader whose faction's revival is shut is refused on both counts
leaders: {guild-rep: {in_tanks: true, face_down: true}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.leader-opening, revival.cycle]}
---
title: When all five lie face down they turn face up, and a new cycle opens
leaders:
  staban-tuek: {in_tanks: true, face_down: true}
  master-bewt: {in_tanks: true, face_down: true}
  esmar-tuek: {in_tanks: true, face_down: true}
  soo-soo-sook: {in_tanks: true, face_down: true}
  guild-rep: {in_tanks: true, face_down: true}
action: {do: revive, by: guild, leader: esmar-tuek}
expect:
  verdict: legal
  cites: [revival.cycle]
  position: {leaders: {esmar-tuek: {in_tanks: false, deaths: 2}, guild-rep: {in_tanks: true, face_down: false}}}
---
title: Revival closes when the last face-up leader has come back
factions: {guild: {revival_cycle: {returned: [staban-tuek, master-bewt, esmar-tuek, soo-soo-sook]}}}
leaders: {guild-rep: tanks, staban-tuek: {in_tanks: true, face_down: true}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: legal, position: {factions: {guild: {revival_cycle: null}}, leaders: {staban-tuek: {face_down: true}}}}
---
title: A round with no face-up leader left is shut, although the position still lists it
factions: {guild: {revival_cycle: {returned: [guild-rep, staban-tuek]}}}
leaders: {guild-rep: {in_tanks: true, face_down: true}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: A dead ghola does not hold up its first faction's new round
game: advanced
factions: {guild: {spice: 1}, tleilaxu: {}}
leaders:
  staban-tuek: {in_tanks: true, held_by: tleilaxu}
  master-bewt: {in_tanks: true, face_down: true}
  esmar-tuek: {in_tanks: true, face_down: true}
  soo-soo-sook: {in_tanks: true, face_down: true}
  guild-rep: {in_tanks: true, face_down: true}
action: {do: revive, by: guild, leader: guild-rep}
expect: {cites: [revival.cycle], position: {leaders: {guild-rep: {in_tanks: false}, master-bewt: {face_down: false}}}}
---
title: All five have died, but one came back early. May the others be revived?
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {deaths: 1}}
action: {do: revive, by: guild, leader: master-bewt}
expect:
  verdict: illegal
  decisive: {leader-revival-after-ghola: true}
  readings: {leader-revival-after-ghola: {each-died-once: {verdict: legal, position: {leaders: {master-bewt: {in_tanks: false}}}}}}
---
title: A captive does not hold up its faction's revivals
game: advanced
players: [guild, harkonnen]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {held_by: harkonnen}}
action: {do: revive, by: guild, leader: master-bewt}
expect: {verdict: legal, cites: [harkonnen.captives-and-revival]}
---
title: A Harkonnen ghola that Harkonnen holds captive is not its own to play
game: advanced
factions: {harkonnen: {spice: 1}, tleilaxu: {}}
leaders:
  feyd-rautha: {held_by: harkonnen, previous_holder: tleilaxu}
  beast-rabban: tanks
  piter-de-vries: tanks
  captain-iakin-nefud: tanks
  umman-kudu: tanks
action: {do: revive, by: harkonnen, leader: umman-kudu}
expect: {position: {factions: {harkonnen: {spice: 0}}, leaders: {umman-kudu: {in_tanks: false}}}}
---
title: A captive does not open revival while another leader is alive at home
game: advanced
leaders: {staban-tuek: {held_by: harkonnen}, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks}
action: {do: revive, by: guild, leader: soo-soo-sook}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: A living captive cannot be revived
game: advanced
players: [guild, harkonnen]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {held_by: harkonnen}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [harkonnen.captives-and-revival]}
---
title: A revived leader may draw for a new skill
modules: [leader-skills]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action:
  do: revive
  by: guild
  leader: esmar-tuek
  choices: {guild.draw_skills: draw, chance.new_skill: smuggler, chance.new_skill.2: diplomat, guild.new_skill: smuggler}
expect: {verdict: legal, cites: [leader-skills.revival], position: {leaders: {esmar-tuek: {skill: smuggler}}}}
---
title: A faction whose skilled leader is a captive draws no second skill
game: advanced
modules: [leader-skills]
players: [guild, harkonnen]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {held_by: harkonnen, skill: mentat}}
action: {do: revive, by: guild, leader: esmar-tuek, choices: {guild.draw_skills: draw}}
expect: {verdict: illegal, violates: [leader-skills.revival]}
---
title: An assassinated leader's skill goes back into the deck
modules: [leader-skills]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {skill: mentat}}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {moritani.terror: reveal}}
expect: {verdict: legal, cites: [leader-skills.death], position: {leaders: {guild-rep: {in_tanks: true, skill: null}}}}
---
title: The Kwisatz Haderach comes back for 2 spice, as the turn's leader revival
factions: {atreides: {spice: 5, kwisatz_haderach: tanks}}
leaders: {thufir-hawat: tanks, lady-jessica: tanks, gurney-halleck: tanks, duncan-idaho: tanks, dr-wellington-yueh: tanks}
action: {do: revive, by: atreides, kwisatz_haderach: true}
expect:
  verdict: legal
  cites: [atreides.kwisatz-haderach-revival, revival.leader-opening]
  position: {factions: {atreides: {spice: 3, kwisatz_haderach: {in_tanks: false}, this_turn: {revived_leader: true}}}}
---
title: It waits until Atreides may revive leaders
factions: {atreides: {kwisatz_haderach: tanks}}
leaders: {thufir-hawat: tanks, lady-jessica: tanks, gurney-halleck: tanks, duncan-idaho: tanks}
action: {do: revive, by: atreides, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [revival.leader-opening]}
---
title: The Ghola card brings it back at any time
factions: {atreides: {kwisatz_haderach: tanks}}
action: {do: play, by: atreides, card: tleilaxu-ghola, kwisatz_haderach: true}
expect:
  verdict: legal
  position: {factions: {atreides: {kwisatz_haderach: {in_tanks: false}}}}
  cites: [atreides.kwisatz-haderach-revival]
---
title: So do the Tleilaxu, for a price
factions: {atreides: {spice: 5, kwisatz_haderach: tanks}, tleilaxu: {spice: 0}}
leaders: {duncan-idaho: tanks}
action: {do: revive, by: atreides, kwisatz_haderach: true, price: 4}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 1}, tleilaxu: {spice: 4}}}
  assumes: [no round of Atreides' leader revivals is open]
---
title: A leader who dies after a revival lies face down
leaders: {staban-tuek: {deaths: 1}}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {moritani.terror: reveal, chance.leader: staban-tuek}}
expect: {verdict: legal, cites: [revival.cycle], position: {leaders: {staban-tuek: {in_tanks: true, face_down: true, deaths: 2}}}}
---
title: The death of the last Harkonnen leader frees their captives, and a ghola goes back to the Tleilaxu
game: advanced
players: [harkonnen, moritani, fremen, tleilaxu]
leaders:
  feyd-rautha: tanks
  beast-rabban: tanks
  piter-de-vries: tanks
  umman-kudu: tanks
  jamis: {held_by: harkonnen}
  chani: {held_by: harkonnen, previous_holder: tleilaxu}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: harkonnen, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: captain-iakin-nefud}}
expect:
  verdict: legal
  cites: [harkonnen.captives-released]
  position: {leaders: {jamis: {held_by: null}, chani: {held_by: tleilaxu}}}
---
title: A Cheap Hero cannot be revived
action: {do: revive, by: guild, leader: cheap-hero}
expect: {verdict: illegal, violates: [revival.leader]}
---
title: Only Atreides revives the Kwisatz Haderach
game: advanced
factions: {atreides: {kwisatz_haderach: tanks}}
action: {do: revive, by: guild, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach-revival]}
---
title: A Kwisatz Haderach that is alive cannot be revived
game: advanced
leaders: {thufir-hawat: tanks, lady-jessica: tanks, gurney-halleck: tanks, duncan-idaho: tanks, dr-wellington-yueh: tanks}
action: {do: revive, by: atreides, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach-revival]}
---
title: A ghola earns no skill
game: advanced
modules: [leader-skills]
factions: {guild: {}}
leaders: {blin: tanks, guild-rep: tanks}
action: {do: revive, by: tleilaxu, leader: guild-rep, choices: {tleilaxu.draw_skills: draw}}
expect: {verdict: illegal, violates: [leader-skills.revival], never: {rulings: [revival-discount-rounding]}}
---
title: The Auditor earns no skill
game: advanced
modules: [leader-skills]
leaders: {auditor: tanks}
action: {do: revive, by: choam, leader: auditor, choices: {choam.draw_skills: draw}}
expect: {verdict: illegal, violates: [leader-skills.revival]}
---
title: Counted by deaths, Ecaz's revival opens when five discs have each died once
rulings: {ecaz-revival-cohort: death-count}
factions: {ecaz: {spice: 4}}
leaders:
  sanya-ecaz: tanks
  whitmore-bludd: {deaths: 1}
  ilesa-ecaz: {deaths: 1}
  rivvy-dinari: {deaths: 1}
  bindikk-narvi: {deaths: 1}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 0, revival_cycle: {returned: [sanya-ecaz]}}}}
  readings: {ecaz-revival-cohort: {identity-tracked: {verdict: illegal, violates: [ecaz.revival]}}}
---
title: Counted by deaths, four discs that have died do not open Ecaz's revival
rulings: {ecaz-revival-cohort: death-count}
leaders: {sanya-ecaz: tanks, whitmore-bludd: {deaths: 1}, ilesa-ecaz: {deaths: 1}, rivvy-dinari: {deaths: 1}}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [ecaz.revival]}
---
title: Counted by deaths, Duke Vidal is the fifth, unless a Karama may stop his counting
rulings: {ecaz-revival-cohort: death-count}
phase: revival
cancelled: [{rule: ecaz.revival, faction: ecaz, until: phase}]
leaders:
  sanya-ecaz: tanks
  whitmore-bludd: {deaths: 1}
  ilesa-ecaz: {deaths: 1}
  rivvy-dinari: {deaths: 1}
  duke-vidal: {deaths: 1}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect:
  position: {leaders: {sanya-ecaz: {in_tanks: false}}}
  readings: {ecaz-revival-karama: {cancelable: {verdict: illegal, violates: [ecaz.revival]}}}
---
title: Counted by deaths, revival is open too when none of the five is left to Ecaz
game: advanced
rulings: {ecaz-revival-cohort: death-count}
leaders:
  sanya-ecaz: tanks
  whitmore-bludd: tanks
  ilesa-ecaz: tanks
  rivvy-dinari: {deaths: 1, held_by: harkonnen}
  bindikk-narvi: {held_by: harkonnen}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {position: {leaders: {sanya-ecaz: {in_tanks: false}}}}
---
title: Counted by deaths, a leader who has never died holds nobody up
rulings: {ecaz-revival-cohort: death-count}
leaders:
  sanya-ecaz: {in_tanks: true, deaths: 2}
  whitmore-bludd: {in_tanks: true, deaths: 2}
  ilesa-ecaz: {deaths: 2}
  rivvy-dinari: {in_tanks: true, deaths: 3}
  duke-vidal: tanks
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {position: {leaders: {sanya-ecaz: {in_tanks: false}}}}
---
title: Until one of Ecaz's discs has come back, it does not matter how its rounds are counted
leaders: {sanya-ecaz: tanks, whitmore-bludd: tanks, caid: {deaths: 1}}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [ecaz.revival], never: {rulings: [ecaz-revival-cohort]}}
---
title: A skill that is in play cannot be drawn again
modules: [leader-skills]
factions: {guild: {}}
leaders: {caid: tanks, guild-rep: {skill: mentat}}
action:
  do: play
  by: emperor
  card: tleilaxu-ghola
  leader: caid
  choices: {emperor.draw_skills: draw, chance.new_skill: mentat}
expect: {verdict: illegal, violates: [leader-skills.revival]}
---
title: A faction whose skilled leader is a captive draws no new skill
game: advanced
modules: [leader-skills]
players: [atreides, harkonnen]
factions: {atreides: {hand: [tleilaxu-ghola]}}
leaders: {lady-jessica: {skill: diplomat, held_by: harkonnen}, duncan-idaho: tanks}
action: {do: play, by: atreides, card: tleilaxu-ghola, leader: duncan-idaho, choices: {atreides.draw_skills: draw}}
expect:
  verdict: illegal
  decisive: {captive-skill-redraw: true}
  readings:
    captive-skill-redraw:
      may-draw: {verdict: pending}
---
title: A leader who has come back in this cycle and died again waits, even if not stated to be face down
factions: {guild: {revival_cycle: {returned: [guild-rep]}}}
leaders: {staban-tuek: tanks, guild-rep: tanks}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.cycle]}
---
title: "`free` without `forces` is a mistake in the case, before the Emperor's Karama asks anything"
game: advanced
modules: [leader-skills]
factions: {emperor: {hand: [karama]}}
leaders: {burseg: tanks}
action: {do: revive, by: emperor, leader: burseg, free: 1, choices: {emperor.special_karama: {leader: burseg}}}
expect: {verdict: error, error: "must be among the"}
---
title: A special Karama that names its revival twice is a mistake in the case, before any skill is drawn
game: advanced
modules: [leader-skills]
factions: {emperor: {hand: [karama], tanks: 2}}
leaders: {burseg: tanks}
action: {do: play, by: emperor, card: karama, forces: 2, choices: {emperor.special_karama: {leader: burseg}}}
expect: {verdict: error, error: "both the action and the choice"}

title: The Fremen's ally pays for its third force when the Fremen grant nothing
alliances: [[fremen, atreides]]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3, choices: {fremen.free_revival: pass}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, tanks: 0}}}}
---
title: The Fremen's grant holds for the rest of the turn
alliances: [[fremen, atreides]]
in_force: [fremen.alliance-revival]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3}
expect: {verdict: legal, position: {factions: {atreides: {spice: 2, tanks: 0}}}}
---
title: A second revival in a turn finds the free one used
factions: {guild: {spice: 2, tanks: 3, this_turn: {revived: 2}}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {spice: 0, tanks: 2}}}}
---
title: A faction may revive nothing
factions: {guild: {spice: 2, tanks: 3}}
action: {do: revive, by: guild, forces: 0}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, tanks: 3}}}}
---
title: No force comes back from empty Tanks
factions: {guild: {reserves: 20}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: A Cheap Hero cannot be revived
action: {do: revive, by: guild, leader: cheap-hero}
expect: {verdict: illegal, violates: [revival.leader]}
---
title: A Ghola card revives no other faction's leader
factions: {emperor: {}}
leaders: {caid: tanks}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: caid}
expect: {verdict: illegal, violates: [card.tleilaxu-ghola]}
---
title: Only Atreides revives the Kwisatz Haderach
game: advanced
factions: {atreides: {kwisatz_haderach: tanks}}
action: {do: revive, by: guild, kwisatz_haderach: true}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach-revival]}
---
title: Without the Tleilaxu nobody can name a price for an early revival
players: [guild, emperor]
leaders: {caid: tanks}
action: {do: revive, by: emperor, leader: caid, price: 2}
expect: {verdict: illegal, violates: [tleilaxu.early-revival]}
---
title: An early revival needs the Tleilaxu's price
factions: {tleilaxu: {}}
leaders: {caid: tanks}
action: {do: revive, by: emperor, leader: caid}
expect: {verdict: illegal, violates: [tleilaxu.early-revival]}
---
title: A Karama keeps the Kwisatz Haderach from an early revival for the whole phase
game: advanced
factions: {tleilaxu: {}, guild: {}, atreides: {spice: 3, kwisatz_haderach: tanks}}
actions:
  - {do: revive, by: atreides, kwisatz_haderach: true, price: 1, choices: {guild.karama: tleilaxu.early-revival}}
  - {do: revive, by: atreides, kwisatz_haderach: true, price: 1}
expect: {verdict: illegal, violates: [tleilaxu.early-revival], position: {factions: {atreides: {spice: 3}}}}
---
title: The Emperor's special Karama revives 3 forces free on its own
game: advanced
factions: {emperor: {spice: 0, tanks: 5, hand: [karama]}}
action: {do: play, by: emperor, card: karama, choices: {emperor.special_karama: {forces: 3}}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0, tanks: 2, hand: [], special_karama_used: true}}}}
---
title: Kull Wahad stops the Emperor's special Karama, and nothing is revived
game: advanced
factions: {emperor: {tanks: 5}, choam: {}}
action: {do: play, by: emperor, card: karama, choices: {emperor.special_karama: {forces: 3}, choam.kull_wahad: use}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {emperor: {tanks: 5, special_karama_used: false}}}
---
title: Kull Wahad stops the Tleilaxu's special Karama, and nobody is barred
game: advanced
factions: {emperor: {}, choam: {}}
action:
  do: play
  by: tleilaxu
  card: karama
  choices: {tleilaxu.special_karama: {faction: emperor}, choam.kull_wahad: use}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {emperor: {this_turn: {revival_barred: false}}}}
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
title: Where a Karama can stop Cunning, Vidal stays in the Tanks
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {ecaz: {nexus_card: ecaz}, guild: {}}
leaders: {duke-vidal: tanks}
action: {do: play, by: ecaz, nexus_card: ecaz, choices: {guild.karama: nexus.ecaz.cunning}}
expect: {verdict: legal, result: {prevented: true}, position: {leaders: {duke-vidal: {in_tanks: true}}}}
---
title: A ghola earns no skill
game: advanced
modules: [leader-skills]
factions: {guild: {}}
leaders: {blin: tanks, guild-rep: tanks}
action: {do: revive, by: tleilaxu, leader: guild-rep, choices: {tleilaxu.draw_skills: draw}}
expect: {verdict: illegal, violates: [leader-skills.revival]}
---
title: The Auditor earns no skill
game: advanced
modules: [leader-skills]
leaders: {auditor: tanks}
action: {do: revive, by: choam, leader: auditor, choices: {choam.draw_skills: draw}}
expect: {verdict: illegal, violates: [leader-skills.revival]}
---
title: A faction may decline a skill for its revived leader
modules: [leader-skills]
leaders: {caid: tanks}
action: {do: play, by: emperor, card: tleilaxu-ghola, leader: caid, choices: {emperor.draw_skills: pass}}
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: false, skill: null}}}}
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
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}}}}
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
title: The Tleilaxu Secret Ally's forces must be paid for
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {spice: 2, tanks: 5, nexus_card: tleilaxu}}
action: {do: play, by: guild, nexus_card: tleilaxu, forces: 5}
expect: {verdict: illegal, violates: [nexus.tleilaxu.secret-ally]}
---
title: A loan of Vidal to a third faction outlasts the end of Ecaz's alliance, on any reading
rulings: {vidal-loan-alliance-broken: ends-at-once}
alliances: [[ecaz, guild]]
factions: {emperor: {}}
leaders: {duke-vidal: {held_by: emperor, on_loan: true}}
action: {do: break-alliance, by: ecaz}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: emperor}}}}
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
title: Free revivals taken one at a time are not counted as bought
factions: {fremen: {spice: 0, tanks: 3}}
actions:
  - {do: revive, by: fremen, forces: 1}
  - {do: revive, by: fremen, forces: 1}
  - {do: revive, by: fremen, forces: 1}
expect: {verdict: legal, position: {factions: {fremen: {spice: 0, tanks: 0, this_turn: {revivals_bought: 0}}}}}
---
title: A dead ghola is bought back however many of its faction's leaders are dead
game: advanced
factions: {guild: {spice: 1}, tleilaxu: {spice: 0}}
leaders:
  staban-tuek: {in_tanks: true, held_by: tleilaxu}
  master-bewt: tanks
  esmar-tuek: tanks
  soo-soo-sook: tanks
  guild-rep: tanks
action: {do: revive, by: guild, leader: staban-tuek, price: 1}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}, tleilaxu: {spice: 1}}}}
---
title: A Karama stops an early revival, and nothing is paid
factions: {emperor: {spice: 2}, tleilaxu: {}, guild: {}}
leaders: {caid: tanks}
action: {do: revive, by: emperor, leader: caid, price: 2, choices: {guild.karama: tleilaxu.early-revival}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {emperor: {spice: 2}}, leaders: {caid: {in_tanks: true}}}
---
title: A revived Sardaukar goes to Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {tanks: {elite: 1}}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: legal, cites: [homeworld.emperor-advanced]}
---
title: With five leaders dead there is no early revival of one who lies face down
factions: {tleilaxu: {}}
leaders:
  staban-tuek: {in_tanks: true, face_down: true}
  master-bewt: tanks
  esmar-tuek: tanks
  soo-soo-sook: tanks
  guild-rep: tanks
action: {do: revive, by: guild, leader: staban-tuek, price: 1}
expect: {verdict: illegal, violates: [tleilaxu.early-revival]}
---
title: Leader revival opens when a faction's last living leader is a ghola
game: advanced
factions: {guild: {spice: 1}, tleilaxu: {}}
leaders:
  staban-tuek: {held_by: tleilaxu}
  master-bewt: tanks
  esmar-tuek: tanks
  soo-soo-sook: tanks
  guild-rep: tanks
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}}
---
title: The Tleilaxu's ally pays half of a Cyborg's 3, rounded up
alliances: [[tleilaxu, ixians]]
factions: {ixians: {spice: 2, tanks: {elite: 2}}}
action: {do: revive, by: ixians, forces: {elite: 2}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 0}}}}
---
title: A leader who has come back in this cycle and died again waits, even if not stated to be face down
factions: {guild: {revival_cycle: {returned: [guild-rep]}}}
leaders: {staban-tuek: tanks, guild-rep: tanks}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.cycle]}
---
title: The Tleilaxu's ally may state the half price that it pays
alliances: [[ecaz, tleilaxu]]
factions: {ecaz: {spice: 6}, tleilaxu: {spice: 0}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, price: 3}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}, tleilaxu: {spice: 3}}}}
---
title: An ally that needs only its own free revival is granted nothing by the Fremen
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 1}
expect: {verdict: legal, position: {factions: {emperor: {spice: 9, tanks: 5, this_turn: {free_revival_granted: false}}}}}

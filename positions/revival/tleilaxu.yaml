title: The Tleilaxu revive any number of forces at half price, and earn 1 for their own free revival
factions: {tleilaxu: {spice: 6, tanks: 10}}
action: {do: revive, by: tleilaxu, forces: 8}
expect:
  verdict: legal
  cites: [tleilaxu.unlimited-revival, tleilaxu.revival-discount, tleilaxu.free-revival-income]
  position: {factions: {tleilaxu: {spice: 1, tanks: 2}}}
  never: {rulings: [karama-on-revival-income, emperor-extras-for-tleilaxu]}
---
title: The Emperor pays the full price for extra Tleilaxu forces
alliances: [[emperor, tleilaxu]]
factions: {tleilaxu: {tanks: 5}, emperor: {spice: 4}}
unanswered: pass
action: {do: revive, by: tleilaxu, extra: 2}
expect:
  position: {factions: {emperor: {spice: 0}}}
  decisive: {emperor-extras-for-tleilaxu: true}
  readings:
    emperor-extras-for-tleilaxu:
      half-price: {position: {factions: {emperor: {spice: 2}}}}
---
title: Once a Karama has stopped the Tleilaxu's discount, the Emperor pays 2 a force on any reading
rulings: {emperor-extras-for-tleilaxu: half-price}
alliances: [[tleilaxu, emperor]]
cancelled: [{rule: tleilaxu.revival-discount, faction: tleilaxu, until: phase}]
factions: {tleilaxu: {tanks: 5}, emperor: {spice: 4}}
action: {do: revive, by: tleilaxu, extra: 2}
expect: {position: {factions: {emperor: {spice: 0}}}}
---
title: The Tleilaxu earn 1 spice from a faction that takes its free revivals one at a time
factions: {tleilaxu: {spice: 0}, atreides: {tanks: 2}}
actions: [{do: revive, by: atreides, forces: 1}, {do: revive, by: atreides, forces: 1}]
expect: {position: {factions: {tleilaxu: {spice: 1}, atreides: {tanks: 0}}}}
---
title: A Karama denies the Tleilaxu their spice for a free revival
factions: {tleilaxu: {spice: 0}, atreides: {tanks: 2, hand: [karama]}}
action: {do: revive, by: atreides, forces: 2, choices: {atreides.karama: tleilaxu.free-revival-income}}
expect: {position: {factions: {tleilaxu: {spice: 0}, atreides: {tanks: 0, hand: []}}}}
---
title: A Karama holds the Tleilaxu to 3 forces, and ends the limits that they raised
factions: {tleilaxu: {tanks: 10}, guild: {tanks: 6, this_turn: {revival_limit_raised: true}}, atreides: {}}
actions:
  - {do: revive, by: tleilaxu, forces: 8, choices: {atreides.karama: tleilaxu.unlimited-revival}}
  - {do: revive, by: guild, forces: 5}
expect:
  verdict: illegal
  violates: [revival.forces]
  position: {factions: {tleilaxu: {tanks: 10}}}
  never: {cites: [tleilaxu.revival-limit, tleilaxu.revival-discount]}
---
title: A Karama on a raised limit stops that revival, and holds the Tleilaxu to 3 too
factions: {tleilaxu: {tanks: 10}, guild: {tanks: 6}, atreides: {}}
actions:
  - {do: revive, by: guild, forces: 5, choices: {tleilaxu.revival_limit: raise, atreides.karama: tleilaxu.revival-limit}}
  - {do: revive, by: tleilaxu, forces: 4}
expect: {verdict: illegal, violates: [revival.forces], position: {factions: {guild: {tanks: 6}}}}
---
title: A Karama brings the Fremen back to 3
factions: {tleilaxu: {}, fremen: {tanks: 6}, atreides: {}}
action: {do: revive, by: fremen, forces: 5, choices: {atreides.karama: tleilaxu.revival-limit}}
expect: {result: {prevented: true}, position: {factions: {fremen: {tanks: 6}}}}
---
title: A Karama has nothing to stop where the Tleilaxu have not raised the limit
factions: {tleilaxu: {}, guild: {tanks: 6}, atreides: {}}
action: {do: revive, by: guild, forces: 3, choices: {atreides.karama: tleilaxu.revival-limit}}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the discount lasts for the revival that is declared in its place
factions: {tleilaxu: {spice: 4, tanks: 10}, atreides: {}}
actions:
  - {do: revive, by: tleilaxu, forces: 6, choices: {atreides.karama: tleilaxu.revival-discount}}
  - {do: revive, by: tleilaxu, forces: 4}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 1, tanks: 6}}, cancelled: []}}
---
title: The Tleilaxu raise a limit to 5, and are paid for it
factions: {guild: {spice: 8, tanks: 6}, tleilaxu: {spice: 0}}
action: {do: revive, by: guild, forces: 5, choices: {tleilaxu.revival_limit: raise}}
expect:
  verdict: legal
  cites: [tleilaxu.revival-limit, tleilaxu.revival-income]
  position: {factions: {guild: {spice: 0}, tleilaxu: {spice: 9}}}
---
title: Unless they raise it, the limit is 3
factions: {guild: {tanks: 6}, tleilaxu: {}}
action: {do: revive, by: guild, forces: 4}
expect: {verdict: illegal, violates: [revival.forces, tleilaxu.revival-limit]}
---
title: A limit that the Tleilaxu have raised for everyone is 5
in_force: [tleilaxu.revival-limit]
factions: {tleilaxu: {}, guild: {spice: 8, tanks: 6}}
action: {do: revive, by: guild, forces: 5}
expect: {position: {factions: {guild: {spice: 0, tanks: 1}}}}
---
title: The Tleilaxu could allow a fifth force, counting those already revived
factions: {tleilaxu: {}, guild: {tanks: 6, this_turn: {revived: 2}}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: illegal, violates: [revival.forces, tleilaxu.revival-limit]}
---
title: A sixth is beyond anything that they could allow
factions: {tleilaxu: {}, guild: {tanks: 6, this_turn: {revived: 3}}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: illegal, violates: [revival.forces], never: {cites: [tleilaxu.revival-limit]}}
---
title: Without the Tleilaxu, a limit of 5 is their Nexus Card's
players: [guild, emperor]
factions: {guild: {spice: 8, tanks: 6, this_turn: {revival_limit_raised: true}}}
action: {do: revive, by: guild, forces: 5}
expect: {cites: [nexus.tleilaxu.secret-ally], position: {factions: {guild: {spice: 0, tanks: 1}}}}
---
title: A Karama sends one revival's price to the Bank
factions: {guild: {spice: 4, tanks: 6}, tleilaxu: {spice: 0}}
action: {do: revive, by: guild, forces: 3, choices: {guild.karama: tleilaxu.revival-income}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}, tleilaxu: {spice: 1}}}}
---
title: The Ghola card earns the Tleilaxu 1 spice in any phase
phase: battle
factions: {guild: {tanks: 6}, tleilaxu: {spice: 0}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 5}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 1}}}}
---
title: Need the Fremen the Tleilaxu's leave to revive 5?
factions: {fremen: {spice: 5, tanks: 7}, tleilaxu: {}}
action: {do: revive, by: fremen, forces: 5}
expect:
  verdict: legal
  cites: [tleilaxu.fremen-revival]
  position: {factions: {fremen: {spice: 1}}}
  decisive: {fremen-five-revivals: true}
  readings: {fremen-five-revivals: {needs-grant: {verdict: illegal, violates: [revival.forces]}}}
---
title: The ally's forces are halved as one sum, and its leader apart
alliances: [[tleilaxu, guild]]
factions: {guild: {spice: 5, tanks: 3}, tleilaxu: {spice: 0}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: revive, by: guild, forces: 3, leader: staban-tuek}
expect: {verdict: legal, cites: [tleilaxu.ally-discount], position: {factions: {guild: {spice: 0}, tleilaxu: {spice: 6}}}}
---
title: The ally's half price is rounded for its forces and for its leader
alliances: [[choam, tleilaxu]]
factions: {choam: {spice: 9, tanks: 3}}
leaders: {frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks, viscount-tull: tanks}
unanswered: pass
action: {do: revive, by: choam, forces: 3, leader: rajiv-londine}
expect:
  position: {factions: {choam: {spice: 5}}}
  decisive: {revival-discount-rounding: true}
  readings:
    revival-discount-rounding:
      whole-price: {position: {factions: {choam: {spice: 6}}}}
---
title: Rounded once, an odd price for forces and an even one for a leader save nothing
rulings: {revival-discount-rounding: whole-price}
alliances: [[choam, tleilaxu]]
factions: {choam: {spice: 9, tanks: 3}}
leaders: {frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks, viscount-tull: tanks}
action: {do: revive, by: choam, forces: 3, leader: lady-jalma}
expect: {position: {factions: {choam: {spice: 5}}}}
---
title: Rounded once, a force at 1 spice and a leader at 3 cost 2 together
rulings: {revival-discount-rounding: whole-price}
alliances: [[choam, tleilaxu]]
factions: {choam: {spice: 2, tanks: 3}}
leaders: {frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks, viscount-tull: tanks}
action: {do: revive, by: choam, forces: 1, leader: rajiv-londine}
expect: {position: {factions: {choam: {spice: 0}}}}
---
title: The Tleilaxu may withhold their ally's half price
alliances: [[tleilaxu, guild]]
factions: {guild: {spice: 5, tanks: 3}}
action: {do: revive, by: guild, forces: 3, choices: {tleilaxu.revival_discount: pass}}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}}}}
---
title: The Tleilaxu give half price to no faction but their ally
factions: {tleilaxu: {}, guild: {tanks: 3}}
action: {do: revive, by: guild, forces: 3, choices: {tleilaxu.revival_discount: grant}}
expect: {verdict: illegal, violates: [tleilaxu.ally-discount]}
---
title: A Karama is kept when the Tleilaxu withhold the half price that it was aimed at
alliances: [[tleilaxu, guild]]
factions: {guild: {spice: 4, tanks: 3}, atreides: {hand: [karama]}}
action: {do: revive, by: guild, forces: 3, choices: {tleilaxu.revival_discount: pass, atreides.karama: tleilaxu.ally-discount}}
expect: {position: {factions: {guild: {spice: 0}, atreides: {hand: [karama]}}}}
---
title: After a Karama on the discount, a revival must be affordable at the full price
cancelled: [{rule: tleilaxu.revival-discount, faction: tleilaxu, until: phase}]
factions: {tleilaxu: {spice: 2, tanks: 6}}
action: {do: revive, by: tleilaxu, forces: 4}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: The Tleilaxu may not make up what their ally cannot pay
alliances: [[tleilaxu, guild]]
factions: {guild: {spice: 1, tanks: 3}, tleilaxu: {spice: 9}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: illegal, violates: [revival.forces, tleilaxu.ally-discount]}
---
title: The Tleilaxu's free revivals need no discount
factions: {tleilaxu: {spice: 0, tanks: 2}}
action: {do: revive, by: tleilaxu, forces: 2}
expect: {position: {factions: {tleilaxu: {spice: 1}}}, never: {cites: [tleilaxu.revival-discount]}}
---
title: An early revival costs what the Tleilaxu name, even for their ally
alliances: [[tleilaxu, fremen]]
factions: {fremen: {spice: 9}, tleilaxu: {spice: 0}}
leaders: {stilgar: {in_tanks: true, face_down: true}}
action: {do: revive, by: fremen, leader: stilgar, price: 8}
expect:
  verdict: legal
  cites: [tleilaxu.early-revival]
  position: {factions: {fremen: {spice: 1, revival_cycle: null}, tleilaxu: {spice: 8}}}
  assumes: [no round of the Fremen's leader revivals is open]
---
title: The Tleilaxu cannot put a price on a leader who is due anyway
factions: {tleilaxu: {}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: revive, by: guild, leader: guild-rep, price: 6}
expect: {verdict: illegal, violates: [tleilaxu.early-revival]}
---
title: A Karama stops the early revival of that leader for the phase
factions: {tleilaxu: {}, atreides: {}}
leaders: {stilgar: tanks}
actions:
  - {do: revive, by: fremen, leader: stilgar, price: 3, choices: {atreides.karama: tleilaxu.early-revival}}
  - {do: revive, by: fremen, leader: stilgar, price: 4}
expect: {verdict: illegal, violates: [tleilaxu.early-revival, card.karama]}
---
title: Zoal costs the Tleilaxu 3, as the FAQ answers
factions: {tleilaxu: {spice: 5}}
leaders: {zoal: tanks}
action: {do: revive, by: tleilaxu, leader: zoal}
expect:
  verdict: legal
  cites: [tleilaxu.zoal]
  position: {factions: {tleilaxu: {spice: 2}}}
  decisive: {zoal-revival-price: false}
---
title: With 2 spice the Tleilaxu cannot revive Zoal
factions: {tleilaxu: {spice: 2}}
leaders: {zoal: tanks}
action: {do: revive, by: tleilaxu, leader: zoal}
expect: {verdict: illegal, position: {factions: {tleilaxu: {spice: 2}}, leaders: {zoal: tanks}}}
---
title: A house rule halves Zoal's price
rulings: {zoal-revival-price: halved}
factions: {tleilaxu: {spice: 5}}
leaders: {zoal: tanks}
action: {do: revive, by: tleilaxu, leader: zoal}
expect:
  verdict: legal
  position: {factions: {tleilaxu: {spice: 3}}}
  decisive: {zoal-revival-price: true}
  readings: {zoal-revival-price: {flat: {verdict: legal, position: {factions: {tleilaxu: {spice: 2}}}}}}
---
title: The Tleilaxu take gholas until they have five leaders
game: advanced
factions: {tleilaxu: {spice: 9}, fremen: {}}
leaders: {blin: tanks, wykk: tanks, chani: tanks, otheym: tanks, jamis: tanks}
actions:
  - {do: revive, by: tleilaxu, leader: chani}
  - {do: revive, by: tleilaxu, leader: otheym}
  - {do: revive, by: tleilaxu, leader: jamis}
expect:
  verdict: illegal
  violates: [tleilaxu.gholas]
  position: {factions: {tleilaxu: {spice: 3}}, leaders: {chani: {held_by: tleilaxu}, otheym: {held_by: tleilaxu}}}
---
title: The Tleilaxu revive forces and take a ghola together
game: advanced
factions: {tleilaxu: {spice: 1, tanks: 2}, fremen: {}}
leaders: {blin: tanks, jamis: tanks}
action: {do: revive, by: tleilaxu, forces: 2, leader: jamis}
expect: {position: {factions: {tleilaxu: {spice: 1, tanks: 0}}, leaders: {jamis: {held_by: tleilaxu}}}}
---
title: The Tleilaxu cannot revive a leader of theirs who is alive
leaders: {blin: tanks, wykk: {in_tanks: false}}
action: {do: revive, by: tleilaxu, leader: wykk}
expect: {verdict: illegal, violates: [revival.leader]}
---
title: With all five dead the Tleilaxu revive any of them, and open no round
factions: {tleilaxu: {spice: 1}}
leaders: {zoal: tanks, hidar-fen-ajidica: tanks, master-zaaf: tanks, wykk: tanks, blin: tanks}
action: {do: revive, by: tleilaxu, leader: blin}
expect: {position: {factions: {tleilaxu: {spice: 0}}}, never: {cites: [revival.leader-opening]}}
---
title: A Karama denies them one ghola, and they take another
game: advanced
factions: {tleilaxu: {spice: 9}, fremen: {}}
leaders: {blin: tanks, chani: tanks, jamis: tanks}
actions:
  - {do: revive, by: tleilaxu, leader: chani, choices: {fremen.karama: tleilaxu.gholas}}
  - {do: revive, by: tleilaxu, leader: jamis}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 8}}, leaders: {chani: tanks, jamis: {held_by: tleilaxu}}}}
---
title: With five leaders thanks to a ghola, may they revive one of their own?
game: advanced
factions: {tleilaxu: {spice: 4}, fremen: {}}
leaders: {wykk: tanks, chani: {held_by: tleilaxu}}
action: {do: revive, by: tleilaxu, leader: wykk}
expect:
  verdict: illegal
  decisive: {tleilaxu-sixth-leader: true}
  readings: {tleilaxu-sixth-leader: {own-always: {verdict: legal, position: {factions: {tleilaxu: {spice: 3}}}}}}
---
title: A living ghola cannot be bought back
game: advanced
factions: {tleilaxu: {}}
leaders: {chani: {held_by: tleilaxu}}
action: {do: revive, by: fremen, leader: chani, price: 9}
expect: {verdict: illegal, violates: [tleilaxu.gholas.custody]}
---
title: Whose leader is a ghola that has died again?
game: advanced
factions: {tleilaxu: {}, fremen: {}}
leaders: {chani: {in_tanks: true, face_down: true, held_by: tleilaxu}}
action: {do: play, by: fremen, card: tleilaxu-ghola, leader: chani}
expect:
  verdict: illegal
  violates: [tleilaxu.gholas.custody]
  decisive: {dead-ghola-owner: true}
  readings: {dead-ghola-owner: {returns-home: {verdict: legal, position: {leaders: {chani: {in_tanks: false, held_by: null}}}}}}
---
title: A dead ghola can be bought back at the Tleilaxu's price
game: advanced
factions: {tleilaxu: {spice: 0}, fremen: {spice: 4}}
leaders: {chani: {in_tanks: true, face_down: true, held_by: tleilaxu}}
action: {do: revive, by: fremen, leader: chani, price: 4}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 4}}, leaders: {chani: {in_tanks: false, held_by: null}}}}
---
title: Only its first faction can buy a dead ghola back
game: advanced
factions: {tleilaxu: {}, fremen: {}}
leaders: {chani: {in_tanks: true, held_by: tleilaxu}}
action: {do: revive, by: guild, leader: chani, price: 3}
expect: {verdict: illegal, violates: [revival.leader]}
---
title: Their special Karama bars ordinary revival, but not the Ghola card
game: advanced
phase: revival
factions: {tleilaxu: {hand: [karama]}, guild: {tanks: 8}}
actions:
  - {do: play, by: tleilaxu, card: karama, faction: guild, choices: {tleilaxu.special_karama: use}}
  - {do: play, by: guild, card: tleilaxu-ghola, forces: 5}
  - {do: revive, by: guild, forces: 1}
expect:
  verdict: illegal
  violates: [tleilaxu.special-karama]
  position: {factions: {guild: {tanks: 3}}}
  never: {rulings: [tleilaxu-karama-low-revival]}
---
title: Their special Karama, aimed at another faction, leaves this revival alone
game: advanced
factions: {tleilaxu: {}, guild: {tanks: 2}, fremen: {}}
action: {do: revive, by: guild, forces: 1, choices: {tleilaxu.special_karama: {faction: fremen}}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 1}, fremen: {this_turn: {revival_barred: true}}}}}
---
title: Their special Karama bars the Emperor's extra revivals too
game: advanced
alliances: [[guild, emperor]]
factions: {guild: {tanks: 3, this_turn: {revival_barred: true}}, tleilaxu: {}}
action: {do: revive, by: guild, extra: 1}
expect: {verdict: illegal, violates: [tleilaxu.special-karama]}
---
title: Their special Karama does not stop the Emperor Secret Ally, unless that is a free revival
game: advanced
modules: [nexus-cards]
factions: {guild: {tanks: 3, nexus_card: emperor, this_turn: {revival_barred: true}}, tleilaxu: {}}
action: {do: play, by: guild, nexus_card: emperor, forces: 3}
expect:
  position: {factions: {guild: {tanks: 0}}}
  readings: {emperor-secret-ally-free-revival: {free-revival: {verdict: illegal, violates: [tleilaxu.special-karama]}}}
---
title: Played in answer to the Emperor Secret Ally, it bars only what would follow
game: advanced
modules: [nexus-cards]
factions: {guild: {tanks: 3, nexus_card: emperor}, tleilaxu: {hand: [karama]}}
action: {do: play, by: guild, nexus_card: emperor, forces: 3, choices: {tleilaxu.special_karama: use}}
expect: {result: {prevented: false}, position: {factions: {guild: {tanks: 0, this_turn: {revival_barred: true}}}}}
---
title: Their special Karama is aimed at no leader
game: advanced
factions: {guild: {tanks: 3}, tleilaxu: {hand: [karama]}}
action: {do: revive, by: guild, forces: 1, choices: {tleilaxu.special_karama: {leader: guild-rep}}}
expect: {verdict: error, error: takes only}
---
title: A Tleilaxu revival outside the Revival phase does not fix Tleilax's side
modules: [homeworlds]
phase: battle
factions: {tleilaxu: {tanks: 2}}
action: {do: play, by: tleilaxu, card: tleilaxu-ghola, forces: 2}
expect: {verdict: legal, position: {this_phase: {tleilax_began: null}, factions: {tleilaxu: {tanks: 0}}}}
---
title: The Tleilaxu's special Karama is aimed at a faction
game: advanced
action: {do: play, by: tleilaxu, card: karama, choices: {tleilaxu.special_karama: use}}
expect: {verdict: error, error: "not aimed at anyone"}
---
title: A price belongs to a leader's revival
action: {do: revive, by: guild, forces: 1, price: 2}
expect: {verdict: error, error: "what the Tleilaxu ask for a leader"}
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
title: Four dead leaders leave room for an early revival, wherever Duke Vidal is
factions: {guild: {spice: 3}, tleilaxu: {}, ecaz: {}}
leaders: {master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks, duke-vidal: tanks}
action: {do: revive, by: guild, leader: guild-rep, price: 3}
expect: {cites: [tleilaxu.early-revival], position: {factions: {guild: {spice: 0}}}}
---
title: So they do for Ecaz, while Duke Vidal lives
factions: {ecaz: {spice: 1}, tleilaxu: {}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks}
action: {do: revive, by: ecaz, leader: ilesa-ecaz, price: 1}
expect: {cites: [tleilaxu.early-revival], position: {factions: {ecaz: {spice: 0}}}}
---
title: With Duke Vidal the fifth of its dead, Ecaz has no early revival
factions: {ecaz: {revival_cycle: {returned: [ilesa-ecaz]}}, tleilaxu: {}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: {in_tanks: true, face_down: true}, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: ilesa-ecaz, price: 1}
expect: {verdict: illegal, violates: [tleilaxu.early-revival]}
---
title: With five dead, the Tleilaxu's consent would not help a leader who lies face down
factions: {tleilaxu: {}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {in_tanks: true, face_down: true}}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [revival.cycle], never: {cites: [tleilaxu.early-revival]}}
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
title: The Tleilaxu's ally may state the half price that it pays
alliances: [[ecaz, tleilaxu]]
factions: {ecaz: {spice: 6}, tleilaxu: {spice: 0}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, price: 3}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}, tleilaxu: {spice: 3}}}}
---
title: Taking a ghola shows that the game is Advanced
factions: {tleilaxu: {spice: 10}, emperor: {}}
leaders: {caid: tanks, zoal: tanks}
unanswered: pass
action: {do: revive, by: tleilaxu, leader: caid}
expect: {verdict: legal, position: {leaders: {caid: {held_by: tleilaxu}}}}
---
title: A Karama on the payment for a revival leaves the Tleilaxu their spice for the free one
factions: {guild: {spice: 4, tanks: 3}, tleilaxu: {spice: 0}}
unanswered: pass
actions:
  - {do: revive, by: guild, forces: 3, choices: {guild.karama: tleilaxu.revival-income}}
expect:
  position: {factions: {tleilaxu: {spice: 1}}}
  decisive: {karama-on-revival-income: true}
  readings:
    karama-on-revival-income:
      both: {position: {factions: {tleilaxu: {spice: 0}}}}
---
title: A Karama on the Tleilaxu's discount makes a ghola cost its whole strength
game: advanced
factions: {tleilaxu: {spice: 7}}
leaders: {stilgar: tanks, zoal: tanks}
unanswered: pass
actions:
  - {do: revive, by: tleilaxu, leader: stilgar, choices: {guild.karama: tleilaxu.revival-discount}}
expect: {position: {factions: {tleilaxu: {spice: 0}}, leaders: {stilgar: {held_by: tleilaxu}}}}

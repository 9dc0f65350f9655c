# The edge cases of the audit of Ecaz's revival rules, in the audit's order.

title: Ecaz pays 5 spice for Duke Vidal, and he comes back set aside
source: audit-revival, Selected product interpretation
factions: {ecaz: {spice: 8}}
leaders: {duke-vidal: {in_tanks: true, deaths: 2}}
action: {do: revive, by: ecaz, leader: duke-vidal}
expect:
  verdict: legal
  cites: [vidal.revival]
  position:
    factions: {ecaz: {spice: 3, this_turn: {revived_leader: true}}}
    leaders: {duke-vidal: {in_tanks: false, held_by: null, deaths: 2}}
  decisive: {vidal-revival-custody: true}
  readings: {vidal-revival-custody: {ecaz-controls: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz}}}}}}
---
title: The Ghola card spends neither spice nor the turn's leader revival on him
source: audit-revival, Selected product interpretation
factions: {ecaz: {spice: 8, hand: [tleilaxu-ghola]}}
leaders: {duke-vidal: tanks}
action: {do: play, by: ecaz, card: tleilaxu-ghola, leader: duke-vidal}
expect:
  verdict: legal
  cites: [vidal.revival.ghola]
  position: {factions: {ecaz: {spice: 8, hand: [], this_turn: {revived_leader: false}}}, leaders: {duke-vidal: {held_by: null}}}
---
title: The Tleilaxu Ambassador returns him to the same place. Do the usual limits apply to it?
source: audit-revival, Selected product interpretation
factions: {ecaz: {this_turn: {revived_leader: true}}}
leaders: {duke-vidal: tanks}
board: {arrakeen: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.revive: {leader: duke-vidal}}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.tleilaxu]
  position: {leaders: {duke-vidal: {in_tanks: false, held_by: null}}}
  decisive: {tleilaxu-ambassador-limits: true}
  readings: {tleilaxu-ambassador-limits: {ordinary-limits: {verdict: illegal, violates: [revival.leader]}}}
---
title: Does that Ambassador earn the Tleilaxu anything?
source: audit-revival, Selected product interpretation
factions: {ecaz: {tanks: 6}, tleilaxu: {spice: 2}}
board: {arrakeen: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.revive: {forces: 4}}}
expect:
  verdict: legal
  position: {factions: {ecaz: {tanks: 2}, tleilaxu: {spice: 2}}}
  readings: {tleilaxu-ambassador-limits: {ordinary-limits: {verdict: legal, position: {factions: {tleilaxu: {spice: 3}}}}}}
---
title: A living captive is not one of the five in the Tanks
source: audit-revival, Identity-tracked repeated cohorts
game: advanced
players: [ecaz, harkonnen]
leaders: {duke-vidal: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {held_by: harkonnen}}
action: {do: revive, by: ecaz, leader: ilesa-ecaz}
expect: {verdict: illegal, violates: [ecaz.revival]}
---
title: A leader who has not come back stays revivable when another is revived and killed again
source: audit-revival, Identity-tracked repeated cohorts
factions: {ecaz: {spice: 7, revival_cycle: {returned: [sanya-ecaz]}}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {in_tanks: true, face_down: true, deaths: 2}}
action: {do: revive, by: ecaz, leader: rivvy-dinari}
expect:
  verdict: legal
  cites: [ecaz.revival.cycle]
  position: {factions: {ecaz: {spice: 4, revival_cycle: {returned: [sanya-ecaz, rivvy-dinari]}}}}
---
title: The one who has come back waits for the rest of the round
source: audit-revival, Identity-tracked repeated cohorts
factions: {ecaz: {revival_cycle: {returned: [sanya-ecaz]}}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {in_tanks: true, face_down: true, deaths: 2}}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [ecaz.revival.cycle], decisive: {ecaz-revival-cohort: false}}
---
title: Four second deaths and a Duke who died once open a second round
source: audit-revival, Identity-tracked repeated cohorts
factions: {ecaz: {spice: 7, revival_cycle: {returned: [whitmore-bludd, ilesa-ecaz, rivvy-dinari, bindikk-narvi]}}}
leaders:
  duke-vidal: {in_tanks: true, deaths: 1}
  whitmore-bludd: {in_tanks: true, face_down: true, deaths: 2}
  ilesa-ecaz: {in_tanks: true, face_down: true, deaths: 2}
  rivvy-dinari: {in_tanks: true, face_down: true, deaths: 2}
  bindikk-narvi: {in_tanks: true, face_down: true, deaths: 2}
action: {do: revive, by: ecaz, leader: whitmore-bludd}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 3, revival_cycle: {returned: [whitmore-bludd]}}}, leaders: {ilesa-ecaz: {face_down: false}}}
---
title: With the Duke alive, do those four deaths open it?
source: audit-revival, Identity-tracked repeated cohorts
factions: {ecaz: {revival_cycle: {returned: [whitmore-bludd, ilesa-ecaz, rivvy-dinari, bindikk-narvi]}}}
leaders:
  duke-vidal: {deaths: 1}
  whitmore-bludd: {in_tanks: true, face_down: true, deaths: 2}
  ilesa-ecaz: {in_tanks: true, face_down: true, deaths: 2}
  rivvy-dinari: {in_tanks: true, face_down: true, deaths: 2}
  bindikk-narvi: {in_tanks: true, face_down: true, deaths: 2}
action: {do: revive, by: ecaz, leader: whitmore-bludd}
expect:
  verdict: illegal
  violates: [ecaz.revival.cycle]
  decisive: {ecaz-revival-cohort: true}
  readings: {ecaz-revival-cohort: {death-count: {verdict: legal}}}
---
title: Reviving the Duke does not close the round that he helped to open
source: audit-revival, Identity-tracked repeated cohorts
turn: 6
phase: revival
factions: {ecaz: {spice: 9}, guild: {}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
actions:
  - {do: revive, by: ecaz, leader: duke-vidal}
  - {do: end-phase, until: storm}
  - {do: end-phase, until: revival}
  - {do: revive, by: ecaz, leader: whitmore-bludd}
expect:
  verdict: legal
  position: {turn: 7, factions: {ecaz: {spice: 0, revival_cycle: {returned: [whitmore-bludd]}}}}
  cites: [expansion.turn.revival]
---
title: A return by the Ghola card, or as a Tleilaxu ghola, is that leader's return for the round
source: audit-revival, Identity-tracked repeated cohorts
game: advanced
phase: revival
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks, wykk: tanks}
actions:
  - {do: play, by: ecaz, card: tleilaxu-ghola, leader: ilesa-ecaz}
  - {do: revive, by: tleilaxu, leader: whitmore-bludd}
expect: {verdict: legal, position: {factions: {ecaz: {revival_cycle: {returned: [ilesa-ecaz, whitmore-bludd]}}}}}
---
title: A leader executed by the Harkonnen sits out the first round
source: audit-revival, Identity-tracked repeated cohorts
game: advanced
players: [ecaz, harkonnen]
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {in_tanks: true, face_down: true, deaths: 2}}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [ecaz.revival.cycle]}
---
title: The execution is no ban for good
source: audit-revival, Identity-tracked repeated cohorts
game: advanced
players: [ecaz, harkonnen]
factions: {ecaz: {revival_cycle: {returned: [whitmore-bludd, ilesa-ecaz, rivvy-dinari, bindikk-narvi]}}}
leaders:
  sanya-ecaz: {in_tanks: true, face_down: true, deaths: 2}
  whitmore-bludd: {in_tanks: true, face_down: true, deaths: 2}
  ilesa-ecaz: {in_tanks: true, face_down: true, deaths: 2}
  rivvy-dinari: {in_tanks: true, face_down: true, deaths: 2}
  bindikk-narvi: {in_tanks: true, face_down: true, deaths: 2}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: legal, position: {factions: {ecaz: {revival_cycle: {returned: [sanya-ecaz]}}}}}
---
title: Cunning raises the Duke, and leaves the round and the turn's leader revival intact
source: audit-revival, Identity-tracked repeated cohorts
modules: [nexus-cards]
phase: revival
factions: {ecaz: {spice: 3, nexus_card: ecaz}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
actions: [{do: play, by: ecaz, nexus_card: ecaz}, {do: revive, by: ecaz, leader: rivvy-dinari}]
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}}, leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: The Tleilaxu Secret Ally revives a leader early, and opens no round
source: audit-revival, Identity-tracked repeated cohorts
modules: [nexus-cards]
factions: {ecaz: {spice: 0, nexus_card: tleilaxu}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks}
action: {do: play, by: ecaz, nexus_card: tleilaxu, leader: whitmore-bludd}
expect: {verdict: legal, position: {factions: {ecaz: {revival_cycle: null}}, leaders: {whitmore-bludd: {in_tanks: false}}}}
---
title: Nor does it give a leader a second return in one round
source: audit-revival, Identity-tracked repeated cohorts
modules: [nexus-cards]
factions: {ecaz: {nexus_card: tleilaxu, revival_cycle: {returned: [sanya-ecaz]}}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {in_tanks: true, face_down: true, deaths: 2}}
action: {do: play, by: ecaz, nexus_card: tleilaxu, leader: sanya-ecaz}
expect: {verdict: illegal, violates: [nexus.tleilaxu.secret-ally]}
---
title: Moritani's battles do not raise an executed Duke
source: audit-revival, No-Skills native Nexus scope extension
game: advanced
phase: shipment-and-movement
leaders: {duke-vidal: {in_tanks: true, face_down: true, deaths: 2}}
board: {sietch-tabr: {forces: {moritani: 2, harkonnen: 4}}, tueks-sietch: {forces: {moritani: 2, guild: 4}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.death], position: {leaders: {duke-vidal: {in_tanks: true, held_by: null}}}}
---
title: Executed by the Harkonnen, he has died twice, and Ecaz still revives him for 5
source: audit-revival, Captured return and legal Ghola composition
game: advanced
turn: 6
phase: battle
factions: {ecaz: {spice: 5}}
leaders: {duke-vidal: {held_by: moritani}}
board: {tueks-sietch: {forces: {moritani: 1, harkonnen: 5}}}
unanswered: pass
actions:
  - do: battle
    in: tueks-sietch
    aggressor: harkonnen
    plans: {harkonnen: {leader: feyd-rautha, dial: 1}, moritani: {leader: duke-vidal, dial: 0}}
    choices: {harkonnen.capture: kill, chance.leader: duke-vidal}
  - {do: end-phase, until: storm}
  - {do: end-phase, until: revival}
  - {do: revive, by: ecaz, leader: duke-vidal}
expect:
  verdict: legal
  cites: [vidal.capture]
  position: {factions: {ecaz: {spice: 0}}, leaders: {duke-vidal: {in_tanks: false, deaths: 2}}}
---
title: The Ghola card clears his earlier battle, and Cunning can then take him
source: audit-revival, Captured return and legal Ghola composition
modules: [nexus-cards]
phase: battle
factions: {ecaz: {nexus_card: ecaz}}
leaders: {duke-vidal: {in_tanks: true, deaths: 1, fought_in: carthag}}
actions: [{do: play, by: ecaz, card: tleilaxu-ghola, leader: duke-vidal}, {do: play, by: ecaz, nexus_card: ecaz}]
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz, fought_in: null, deaths: 1}}}}
---
title: The Tleilaxu cannot make him a ghola
source: audit-revival, Captured return and legal Ghola composition
game: advanced
factions: {ecaz: {}}
leaders: {duke-vidal: tanks, zoal: tanks}
action: {do: revive, by: tleilaxu, leader: duke-vidal}
expect: {verdict: illegal, violates: [vidal.revival.only-ecaz]}
---
title: Four dead leaders and the Duke open revival, although one leader lives
source: audit-revival, Explicit expansion rules
factions: {ecaz: {spice: 2}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: bindikk-narvi}
expect: {verdict: legal, cites: [ecaz.revival], position: {factions: {ecaz: {spice: 0}}}}
---
title: So do five dead leaders with the Duke alive
source: audit-revival, Explicit expansion rules
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: tanks, duke-vidal: {held_by: ecaz}}
action: {do: revive, by: ecaz, leader: sanya-ecaz}
expect: {verdict: legal, cites: [ecaz.revival]}
---
title: Four dead leaders alone do not
source: audit-revival, Explicit expansion rules
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks}
action: {do: revive, by: ecaz, leader: bindikk-narvi}
expect: {verdict: illegal, violates: [ecaz.revival]}
---
title: Moritani cannot revive him, even with the Ghola card
source: audit-revival, Explicit expansion rules
leaders: {duke-vidal: tanks}
action: {do: play, by: moritani, card: tleilaxu-ghola, leader: duke-vidal}
expect: {verdict: illegal, violates: [vidal.revival.only-ecaz]}
---
title: May Ecaz field the Duke whom it has just revived?
source: "audit-revival, Who controls Duke after revival?"
phase: battle
leaders: {duke-vidal: tanks}
board: {sietch-tabr: {forces: {ecaz: 2, fremen: 2}}}
unanswered: pass
actions:
  - {do: play, by: ecaz, card: tleilaxu-ghola, leader: duke-vidal}
  - {do: battle, in: sietch-tabr, aggressor: fremen, plans: {ecaz: {leader: duke-vidal, dial: 0}, fremen: {leader: otheym, dial: 0}}}
expect:
  verdict: illegal
  decisive: {vidal-revival-custody: true}
  readings: {vidal-revival-custody: {ecaz-controls: {verdict: legal, result: {winner: ecaz}}}}
---
title: Is the Duke Ecaz's one leader revival of the turn?
source: audit-revival, Frequency, prices and Tleilaxu
factions: {ecaz: {spice: 7}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
actions: [{do: revive, by: ecaz, leader: bindikk-narvi}, {do: revive, by: ecaz, leader: duke-vidal}]
expect:
  verdict: illegal
  violates: [revival.leader]
  decisive: {vidal-revival-slot: true}
  readings: {vidal-revival-slot: {extra-revival: {verdict: legal, position: {factions: {ecaz: {spice: 0}}}}}}
---
title: Under either reading there is no third leader
source: audit-revival, Frequency, prices and Tleilaxu
rulings: {vidal-revival-slot: extra-revival}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
actions:
  - {do: revive, by: ecaz, leader: duke-vidal}
  - {do: revive, by: ecaz, leader: bindikk-narvi}
  - {do: revive, by: ecaz, leader: ilesa-ecaz}
expect: {verdict: illegal, violates: [revival.leader], position: {leaders: {bindikk-narvi: {in_tanks: false}}}}
---
title: As the Tleilaxu's ally Ecaz pays them 3, and needs no leave
source: audit-revival, Frequency, prices and Tleilaxu
alliances: [[ecaz, tleilaxu]]
factions: {ecaz: {spice: 6}, tleilaxu: {spice: 0}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal}
expect: {verdict: legal, cites: [tleilaxu.ally-discount], position: {factions: {ecaz: {spice: 3}, tleilaxu: {spice: 3}}}}
---
title: The Tleilaxu may not make up what their ally lacks
source: audit-revival, Frequency, prices and Tleilaxu
alliances: [[ecaz, tleilaxu]]
factions: {ecaz: {spice: 1}, tleilaxu: {spice: 20}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal}
expect: {verdict: illegal, violates: [vidal.revival, tleilaxu.ally-discount]}
---
title: A Karama on the discount makes it 5, and not 6
source: audit-revival, Frequency, prices and Tleilaxu
alliances: [[ecaz, tleilaxu]]
factions: {ecaz: {spice: 6}, guild: {}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, choices: {guild.karama: tleilaxu.ally-discount}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 1}}}}
---
title: May Ecaz and the Tleilaxu agree on another price for him?
source: audit-revival, Frequency, prices and Tleilaxu
factions: {ecaz: {spice: 4}, tleilaxu: {spice: 0}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, price: 1}
expect:
  verdict: illegal
  decisive: {vidal-negotiated-price: true}
  readings: {vidal-negotiated-price: {may-negotiate: {verdict: legal, position: {factions: {ecaz: {spice: 3}, tleilaxu: {spice: 1}}}}}}
---
title: With five of Ecaz's discs dead his price cannot be bargained under either reading
source: audit-revival, Frequency, prices and Tleilaxu
factions: {ecaz: {spice: 9}, tleilaxu: {spice: 0}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, price: 1}
expect: {verdict: illegal, never: {rulings: [vidal-negotiated-price]}}
---
title: His printed price, stated as Ecaz's first revival of the turn, leaves nothing open
source: audit-revival, Frequency, prices and Tleilaxu
factions: {ecaz: {spice: 9}, tleilaxu: {spice: 0}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, price: 5}
expect:
  position: {factions: {ecaz: {spice: 4}, tleilaxu: {spice: 5}}}
  never: {rulings: [vidal-negotiated-price, vidal-revival-slot]}
---
title: The threshold opens a round, and is not checked again after each return
source: audit-revival, Threshold versus revival cycles
factions: {ecaz: {revival_cycle: {returned: [whitmore-bludd, ilesa-ecaz, rivvy-dinari]}}}
leaders: {bindikk-narvi: tanks}
action: {do: revive, by: ecaz, leader: bindikk-narvi}
expect: {verdict: legal, cites: [ecaz.revival]}
---
title: With four dead and the fifth a captive, Ecaz has none left, and revival opens
source: audit-revival, Threshold versus revival cycles
game: advanced
players: [ecaz, harkonnen]
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, sanya-ecaz: {held_by: harkonnen}}
action: {do: revive, by: ecaz, leader: ilesa-ecaz}
expect: {verdict: legal, cites: [ecaz.revival, harkonnen.captives-and-revival]}
---
title: The survivor of two rounds dies for the first time, and holds up nobody
source: audit-revival, Threshold versus revival cycles
factions: {ecaz: {revival_cycle: {returned: [ilesa-ecaz]}}}
leaders: {sanya-ecaz: {in_tanks: true, deaths: 1}, ilesa-ecaz: {deaths: 2}, rivvy-dinari: {in_tanks: true, deaths: 2}}
action: {do: revive, by: ecaz, leader: rivvy-dinari}
expect: {verdict: legal, readings: {ecaz-revival-cohort: {death-count: {verdict: illegal, violates: [ecaz.revival.cycle]}}}}
---
title: Can a Karama stop the Duke's revival for 5?
source: audit-revival, Karama boundary
factions: {ecaz: {spice: 6}, guild: {hand: [karama]}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, choices: {guild.karama: vidal.revival}}
expect:
  verdict: illegal
  violates: [card.karama.limits]
  decisive: {ecaz-revival-karama: true}
  readings: {ecaz-revival-karama: {cancelable: {verdict: legal, result: {prevented: true}, position: {factions: {ecaz: {spice: 6}}}}}}
---
title: Can a Karama stop him from counting among the five?
source: audit-revival, Karama boundary
factions: {ecaz: {spice: 6}, guild: {hand: [karama]}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: ilesa-ecaz, choices: {guild.karama: ecaz.revival}}
expect:
  verdict: illegal
  violates: [card.karama.limits]
  decisive: {ecaz-revival-karama: true}
  readings:
    ecaz-revival-karama:
      cancelable:
        verdict: legal
        result: {prevented: true}
        position:
          factions: {ecaz: {spice: 6, revival_cycle: null, this_turn: {revived_leader: false}}, guild: {hand: []}}
          leaders: {ilesa-ecaz: tanks}
---
title: If it can, a round opened on an earlier turn stays open, and the Duke costs his strength
source: audit-revival, Karama boundary
rulings: {ecaz-revival-karama: cancelable}
turn: 6
phase: revival
factions: {ecaz: {spice: 6}, guild: {}}
leaders: {whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks, duke-vidal: tanks}
actions:
  - {do: end-phase, until: storm}
  - {do: end-phase, until: revival}
  - {do: revive, by: ecaz, leader: duke-vidal, choices: {guild.karama: vidal.revival}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}}, leaders: {duke-vidal: {in_tanks: false}}}}
---
title: If it can, it may be played before Ecaz declares anything
source: audit-revival, Karama boundary
phase: revival
factions: {ecaz: {}}
leaders: {duke-vidal: tanks}
actions: [{do: play, by: guild, card: karama, cancels: vidal.revival}, {do: revive, by: ecaz, leader: duke-vidal}]
expect:
  verdict: illegal
  violates: [card.karama.limits]
  readings: {ecaz-revival-karama: {cancelable: {verdict: illegal, violates: [vidal.revival, card.karama]}}}
---
title: If it can, a Karama may be aimed at either part of Ecaz's revival
source: audit-revival, Karama boundary
phase: revival
rulings: {ecaz-revival-karama: cancelable}
factions: {ecaz: {}}
leaders: {duke-vidal: tanks}
actions: [{do: play, by: guild, card: karama, cancels: vidal.revival}, {do: play, by: emperor, card: karama, cancels: ecaz.revival}]
expect:
  verdict: legal
  position: {cancelled: [{rule: vidal.revival, faction: ecaz, until: phase}, {rule: ecaz.revival, faction: ecaz, until: phase}]}
---
title: That reading opens no other rule to a Karama
rulings: {ecaz-revival-karama: cancelable}
factions: {harkonnen: {}}
action: {do: play, by: guild, card: karama, cancels: harkonnen.hand-limit}
expect: {verdict: illegal, violates: [card.karama.limits]}
---
title: If it can, a leader of a round that is already open comes back at its own price all the same
source: audit-revival, Karama boundary
rulings: {ecaz-revival-karama: cancelable}
factions: {ecaz: {spice: 6, revival_cycle: {returned: []}}, guild: {}}
leaders: {bindikk-narvi: tanks, duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: bindikk-narvi, choices: {guild.karama: ecaz.revival}}
expect: {position: {factions: {ecaz: {spice: 4}}, leaders: {bindikk-narvi: {in_tanks: false}}}}
---
title: The Tleilaxu's special Karama power stops his revival under either reading
source: audit-revival, Karama boundary
game: advanced
factions: {ecaz: {spice: 6}, tleilaxu: {}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, choices: {tleilaxu.special_karama: use}}
expect:
  verdict: legal
  cites: [tleilaxu.special-karama]
  result: {prevented: true}
  position: {factions: {ecaz: {spice: 6}}, leaders: {duke-vidal: tanks}}

# What the Terror tokens do. Atomics and Robbery's spice are in audits/entry-timing.yaml.

title: Assassination pays the strength of the leader drawn
factions: {moritani: {spice: 2}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  chance.leader: gurney-halleck}}
expect:
  verdict: legal
  cites: [moritani.terror.assassination]
  position: {factions: {moritani: {spice: 6}}, leaders: {gurney-halleck: {in_tanks: true}}}
---
title: Zoal is worth 3
factions: {moritani: {spice: 0}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: tleilaxu, to: tueks-sietch, forces: 1, choices: {moritani.terror: reveal,
  chance.leader: zoal}}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 3}}}
---
title: A leader whom the Harkonnen hold is not in the draw
game: advanced
leaders: {gurney-halleck: {held_by: harkonnen}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  chance.leader: gurney-halleck}}
expect:
  verdict: illegal
  violates: [moritani.terror.assassination]
---
title: Robbery's card may overfill the hand, and be the one thrown away
factions: {moritani: {hand: [hajr, lasgun, shield, snooper]}}
decks: {treachery: [kulon]}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.robbery: card, moritani.discard: [kulon]}}
expect:
  verdict: legal
  cites: [moritani.terror.robbery]
  position: {factions: {moritani: {hand: [hajr, lasgun, shield, snooper]}}}
---
title: Robbery cannot halve a purse that nobody has stated
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.robbery: spice}}
expect:
  verdict: pending
  pending: table.spice
---
title: Sabotage may hand over a card even when there was none to destroy
factions: {moritani: {hand: [kulon, shield]}, atreides: {hand: []}}
board: {tueks-sietch: {terror: [sabotage]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.give: kulon}}
expect:
  verdict: legal
  cites: [moritani.terror.sabotage]
  position: {factions: {moritani: {hand: [shield]}, atreides: {hand: [kulon]}}}
---
title: A Sneak Attack brings five at most
board: {tueks-sietch: {terror: [sneak-attack]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.send: {forces: 6}}}
expect:
  verdict: illegal
  violates: [moritani.terror.sneak-attack]
---
title: It alone may land in the Aftermath
board: {tueks-sietch: {terror: [sneak-attack], aftermath: true}, pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}}
expect:
  verdict: legal
  cites: [moritani.terror.sneak-attack, moritani.aftermath]
  position: {board: {tueks-sietch: {forces: {guild: 3, moritani: 2}}}}
---
title: It cannot land in the storm that the Fremen braved
game: advanced
storm: 14
board: {sietch-tabr: {terror: [sneak-attack]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {moritani.terror: reveal,
  moritani.send: {forces: 2}}}
expect:
  verdict: illegal
  violates: [moritani.terror.sneak-attack]
---
title: A Sneak Attack that an earlier reaction has shut out is merely wasted
order: [ecaz, moritani, atreides]
board: {tueks-sietch: {ambassador: guild, terror: [sneak-attack]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: tueks-sietch, forces: 1}, moritani.terror.ecaz: pass, moritani.terror.atreides: reveal,
  moritani.send: {forces: 5}}}
expect:
  verdict: legal
  cites: [entry.revalidation]
  position: {board: {tueks-sietch: {forces: {ecaz: 1, moritani: 0}, terror: []}}}
---
title: The advisor that it would have earned is then merely unused
order: [ecaz, moritani, fremen, bene-gesserit]
board: {sietch-tabr: {ambassador: bene-gesserit, terror: [sneak-attack]}, basin: {forces: {ecaz: 1}}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.copy: fremen,
  ecaz.relocate: {from: basin, to: sietch-tabr, forces: 1}, moritani.terror.ecaz: pass, moritani.terror.fremen: reveal,
  bene-gesserit.advisor: polar-sink}}
expect: {cites: [entry.revalidation], position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: By default a Sneak Attack is a shipment, and earns an advisor
board: {tueks-sietch: {terror: [sneak-attack]}, pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}, bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}
  decisive: {sneak-attack-shipment: true}
  readings: {sneak-attack-shipment: {entry-only: {verdict: illegal}}}
---
title: Atomics sends the Guild Ambassador home before it can bring anyone
order: [moritani, ecaz, emperor]
board: {carthag: {ambassador: guild, terror: [atomics]}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, ecaz.ambassador: trigger, ecaz.send: {to: arrakeen, forces: 4}}
expect: {verdict: legal, cites: [entry.revalidation], position: {board: {arrakeen: {forces: {ecaz: 0}}}}}
---
title: Atomics sends the Ecaz Ambassador home before any alliance or loan
order: [moritani, ecaz, emperor]
board: {carthag: {ambassador: ecaz, terror: [atomics]}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, ecaz.ambassador: trigger, ecaz.loan: lend}
expect: {verdict: legal, position: {alliances: [], leaders: {duke-vidal: {held_by: null}}}}
---
title: Atomics removes a Bene Gesserit Ambassador, and with it any advisor that a copied shipment would earn
order: [moritani, ecaz, fremen, bene-gesserit]
board: {sietch-tabr: {ambassador: bene-gesserit, terror: [atomics]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1, choices: {moritani.terror: reveal, ecaz.ambassador: trigger,
  bene-gesserit.advisor: polar-sink}}
expect: {cites: [entry.revalidation], position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: The Emperor Ambassador would have brought no forces, so Atomics does not excuse an advisor
order: [moritani, ecaz, fremen, bene-gesserit]
board: {sietch-tabr: {ambassador: emperor, terror: [atomics]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1, choices: {moritani.terror: reveal, ecaz.ambassador: trigger,
  bene-gesserit.advisor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
title: Nor would the Emperor Ambassador have allowed a loan of Duke Vidal
order: [moritani, ecaz, guild]
board: {carthag: {ambassador: emperor, terror: [atomics]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, ecaz.loan: lend}}
expect: {verdict: illegal, violates: [vidal.loan]}
---
title: An Intrusion against the move of an Ambassador that Atomics has removed is moot
order: [moritani, ecaz, emperor]
factions: {bene-gesserit: {}}
board: {carthag: {ambassador: fremen, terror: [atomics]}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices:
    moritani.terror: reveal
    ecaz.ambassador: trigger
    bene-gesserit.advisor: pass
    bene-gesserit.intrusion: flip
expect: {verdict: legal, cites: [entry.revalidation]}
---
title: A Sneak Attack says how many forces go
board: {carthag: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {to: carthag}}
expect: {verdict: error, error: "names no `forces`"}
---
title: Moritani cannot set off its own Terror token
board: {carthag: {terror: [robbery]}}
action: {do: ship, by: moritani, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger]}
---
title: Assassination is spent for nothing on a faction with no living leader
factions: {moritani: {spice: 0}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice: 0}}, board: {carthag: {terror: []}}}}
---
title: The Assassination token can draw a ghola
game: advanced
players: [tleilaxu, moritani, fremen]
leaders: {chani: {held_by: tleilaxu}}
board: {arrakeen: {terror: [assassination]}}
unanswered: pass
action: {do: ship, by: tleilaxu, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: chani}}
expect:
  position: {leaders: {chani: {in_tanks: true, deaths: 2, face_down: true}}}
  decisive: {assassination-token-draw: true}
  readings:
    assassination-token-draw:
      own-held: {verdict: illegal}
      own-anywhere: {verdict: illegal}
---
title: With every leader at home, the Assassination token's draw is no open point
leaders: {guild-rep: tanks}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect:
  verdict: pending
  pending: chance.leader
  options: [staban-tuek, master-bewt, esmar-tuek, soo-soo-sook]
  never: {rulings: [assassination-token-draw]}
---
title: Duke Vidal is in Ecaz's draw as a leader that it holds, but is not one of its own
leaders: {duke-vidal: {held_by: ecaz}, sanya-ecaz: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: ecaz, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect:
  verdict: pending
  pending: chance.leader
  options: [whitmore-bludd, bindikk-narvi, duke-vidal]
  readings:
    assassination-token-draw:
      own-held: {verdict: pending, pending: chance.leader, options: [whitmore-bludd, bindikk-narvi]}
---
title: A leader's first death leaves it face up
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: guild-rep}}
expect: {verdict: legal, position: {leaders: {guild-rep: {in_tanks: true, deaths: 1, face_down: false}}}}
---
title: A leader who has come back in this round of revivals dies face down
factions: {guild: {revival_cycle: {returned: [guild-rep]}}}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: guild-rep}}
expect: {verdict: legal, cites: [revival.cycle], position: {leaders: {guild-rep: {in_tanks: true, deaths: 2, face_down: true}}}}
---
title: A leader of the Tleilaxu's own is no ghola, though it is stated as theirs
leaders: {blin: {held_by: tleilaxu}}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: tleilaxu, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: blin}}
expect: {verdict: legal, position: {leaders: {blin: {in_tanks: true, deaths: 1, face_down: false}}}}
---
title: The count of a leader's deaths stops at the most that a position can state
leaders: {guild-rep: {deaths: 99}}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: guild-rep}}
expect: {verdict: legal, position: {leaders: {guild-rep: {in_tanks: true, deaths: 99}}}}
---
title: In the Advanced game the Auditor is among the leaders that Assassination can draw
game: advanced
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: choam, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: auditor}}
expect: {verdict: legal, position: {leaders: {auditor: {in_tanks: true}}}}
---
title: The Basic game has no Auditor to draw
game: basic
leaders: {frankos-aru: tanks, lady-jalma: tanks, rajiv-londine: tanks, duke-verdun: tanks}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: choam, to: arrakeen, forces: 2, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {leaders: {viscount-tull: {in_tanks: true}}}}
---
title: Nor has the ordinary game any disc of Dune for Three to draw
modules: []
game: advanced
leaders: {paul-muaddib: {held_by: harkonnen}}
board: {arrakeen: {terror: [assassination]}}
action: {do: ship, by: harkonnen, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: paul-muaddib}}
expect: {verdict: illegal, violates: [moritani.terror.assassination]}
---
title: The Assassination token cannot draw the entrant's leader whom Harkonnen holds
game: advanced
players: [emperor, moritani, harkonnen]
leaders: {caid: {held_by: harkonnen}}
board: {arrakeen: {terror: [assassination]}}
unanswered: pass
action: {do: ship, by: emperor, to: arrakeen, forces: 2, choices: {moritani.terror: reveal, chance.leader: caid}}
expect:
  verdict: illegal
  decisive: {assassination-token-draw: true}
  readings:
    assassination-token-draw:
      own-held: {verdict: illegal}
      own-anywhere: {position: {leaders: {caid: {in_tanks: true}}}}
---
title: After Sabotage Moritani need not give a card
factions: {guild: {hand: [shield]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: pass}}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
title: After Sabotage Moritani may give any card of its hand
factions: {moritani: {hand: [kulon, lasgun]}, guild: {hand: []}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.give, options: [kulon, lasgun, pass]}
---
title: From a hand that is not stated, it may give an unseen card
factions: {guild: {hand: []}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.give, options: [unknown, pass]}
---
title: A Sneak Attack cannot join Moritani's ally
alliances: [[moritani, emperor]]
board:
  carthag: {terror: [sneak-attack], forces: {emperor: 2}}
  imperial-basin/11: {forces: {bene-gesserit: {advisors: 1}, guild: 1}}
action:
  do: move
  by: bene-gesserit
  from: imperial-basin/11
  to: carthag
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
title: A Sneak Attack that sends nobody is spent all the same
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.send: pass}}
expect: {verdict: legal, position: {board: {carthag: {terror: [], forces: {moritani: 0}}}}}
---
title: A Sneak Attack in the desert lands in the sector that Moritani names
modules: [nexus-cards]
board: {old-gap: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: old-gap/9
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {to: old-gap/11, forces: 2}}
expect: {verdict: legal, position: {board: {old-gap/11: {forces: {moritani: 2}}}}}
---
title: Robbery's card takes Moritani one over its limit, so it cannot discard two
factions: {moritani: {hand: [shield, snooper, kulon, hajr]}}
board: {carthag: {terror: [robbery]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.robbery: card, moritani.discard: [shield, kulon]}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: After Sabotage Moritani gives a named card from a hand that is not stated
factions: {guild: {hand: [shield]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: kulon}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon]}}}}
---
title: A Sneak Attack that sends nobody earns no advisor and sets off no Ambassador
order: [moritani, ecaz, guild]
factions: {bene-gesserit: {}}
board: {carthag: {terror: [sneak-attack], ambassador: guild}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: pass, bene-gesserit.advisor: pass}
expect: {verdict: legal, position: {board: {carthag: {terror: [], ambassador: guild}}}}
---
title: A Sneak Attack lands beside the entrant when the storm covers another sector
modules: [nexus-cards]
storm: 11
board: {old-gap: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: old-gap/9
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}
expect: {verdict: legal, position: {board: {old-gap/9: {forces: {moritani: 2}}}}}
---
title: A Sneak Attack on Fremen who arrive in the storm lands in a sector that is clear of it
game: advanced
modules: [nexus-cards]
storm: 12
board: {hagga-basin: {terror: [sneak-attack]}}
action: {do: ship, by: fremen, to: hagga-basin/12, forces: 2, choices: {moritani.terror: reveal,
  moritani.send: {to: hagga-basin, forces: 2}}}
expect: {position: {board: {hagga-basin/13: {forces: {moritani: 2}}}}}
---
title: A Sneak Attack needs no sector where the entrant needed none
modules: [nexus-cards]
board: {old-gap: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: old-gap, forces: 1, choices: {moritani.terror: reveal, moritani.send: {forces: 2}}}
expect: {position: {board: {old-gap: {forces: {moritani: 2}}, old-gap/9: {forces: {moritani: 0}}}}}
---
title: A Sneak Attack cannot be aimed at another stronghold, even one that is closed
storm: 10
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal,
  moritani.send: {to: arrakeen, forces: 0}}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
title: Moritani may send nobody into a stronghold that is full
board: {carthag: {terror: [sneak-attack], forces: {emperor: 1}}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.send: {forces: 0}}}
expect: {position: {board: {carthag: {terror: [], forces: {moritani: 0}}}}}
---
title: With one force in reserve Moritani still chooses whether a Sneak Attack sends it
factions: {moritani: {reserves: 1, tanks: 19}}
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.send}
---
title: A Sneak Attack may be of one to five forces
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect:
  verdict: pending
  pending: moritani.send
  options: [{forces: 1}, {forces: 2}, {forces: 3}, {forces: 4}, {forces: 5}, pass]
---
title: It is of no more forces than Moritani has in reserve
factions: {moritani: {reserves: 2}}
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.send, options: [{forces: 1}, {forces: 2}, pass]}
---
title: After Sabotage Moritani names the unseen card that it gives
factions: {guild: {hand: []}, moritani: {hand: [unknown]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: kulon}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon]}, moritani: {hand: []}}}}
---
title: A Sneak Attack that the Guild stops has spent its token all the same
game: advanced
factions: {guild: {hand: [karama]}}
board: {carthag: {terror: [sneak-attack]}, arsunt/11: {forces: {guild: 2}}}
action: {do: move, by: guild, from: arsunt/11, to: carthag, forces: 2,
  choices: {moritani.terror: reveal, moritani.send: {forces: 1}, guild.special_karama: use}}
expect:
  verdict: legal
  position: {board: {carthag: {terror: [], forces: {moritani: 0}}}}
  cites: [moritani.terror.sneak-attack, guild.special-karama]

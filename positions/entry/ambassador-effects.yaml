# What the Ambassadors do. The Ecaz Ambassador is in audits/alliance.yaml.

title: The Atreides Ambassador shows a hand and takes nothing
factions: {guild: {hand: [hajr, snooper]}}
board: {tueks-sietch: {ambassador: atreides}}
action: {do: ship, by: guild, to: tueks-sietch, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.atreides]
  position: {factions: {guild: {hand: [hajr, snooper]}}}
---
title: A copied effect works even against the faction that it is named for
factions: {ecaz: {ambassadors: {supply: [choam, guild]}}}
board: {tueks-sietch: {ambassador: bene-gesserit}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.copy: atreides}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.bene-gesserit, ecaz.ambassador.atreides]
  position: {factions: {ecaz: {ambassadors: {supply: [choam, guild], used: [], removed: [bene-gesserit]}}}}
---
title: A used token is still one of the five, and cannot be copied
factions: {ecaz: {ambassadors: {supply: [choam], used: [emperor]}}}
board: {tueks-sietch: {ambassador: bene-gesserit}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.copy: emperor}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.bene-gesserit]
---
title: The CHOAM Ambassador buys only cards that are held
factions: {ecaz: {hand: [kulon]}}
board: {tueks-sietch: {ambassador: choam}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.discard: [kulon, baliset]}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.choam]
---
title: The Harkonnen Ambassador shows one of the Tleilaxu's Face Dancers
factions: {tleilaxu: {face_dancers: [stilgar, caid]}}
board: {tueks-sietch: {ambassador: harkonnen}}
action: {do: ship, by: tleilaxu, to: tueks-sietch, forces: 1, choices: {ecaz.ambassador: trigger,
  chance.traitor: caid}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.harkonnen]
  position: {factions: {tleilaxu: {face_dancers: [stilgar, caid]}}}
---
title: The Ixian Ambassador discards first and draws afterwards
factions: {ecaz: {hand: [baliset]}}
decks: {treachery: [stunner, shield]}
board: {tueks-sietch: {ambassador: ixians}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.ixians]
  position: {factions: {ecaz: {hand: [stunner]}}, decks: {treachery: [shield]}}
---
title: It exchanges one card and no more
factions: {ecaz: {hand: [baliset, kulon]}}
board: {tueks-sietch: {ambassador: ixians}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.discard: [baliset, kulon]}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.ixians]
---
title: The Ixian Ambassador exchanges an unseen card from a hand that is not stated
decks: {treachery: [stunner, shield]}
board: {carthag: {ambassador: ixians}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {cites: [ecaz.ambassador.ixians], position: {decks: {treachery: [shield]}}}
---
title: The Ixian Ambassador exchanges a named card from a hand that is not stated
decks: {treachery: [stunner, shield], treachery_discard: []}
board: {carthag: {ambassador: ixians}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: kulon}}
expect: {position: {decks: {treachery: [shield], treachery_discard: [kulon]}}}
---
title: The Richese Ambassador's card is by default no purchase
alliances: [[ecaz, harkonnen]]
factions: {harkonnen: {spice: 4, hand: []}, emperor: {spice: 0}}
decks: {treachery: [stunner, shield]}
board: {tueks-sietch: {ambassador: richese}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: harkonnen}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.richese]
  position: {factions: {harkonnen: {spice: 1, hand: [stunner]}, emperor: {spice: 0}}}
  decisive: {richese-ambassador-purchase: true}
  readings:
    richese-ambassador-purchase:
      purchase: {verdict: legal, position: {factions: {harkonnen: {hand: [stunner, shield]},
        emperor: {spice: 3}}}}
---
title: With 2 spice, Ecaz neither pays nor draws
factions: {ecaz: {spice: 2, hand: []}}
board: {tueks-sietch: {ambassador: richese}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.no-effect]
  position: {factions: {ecaz: {spice: 2, hand: []}}}
---
title: The Guild Ambassador ships an ally's Sardaukar free, beside Ecaz
game: advanced
alliances: [[ecaz, emperor]]
factions: {emperor: {spice: 0}, guild: {spice: 0}}
board: {tueks-sietch: {ambassador: guild}, carthag: {forces: {ecaz: 1, harkonnen: 6}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: emperor, emperor.send: {to: carthag, forces: {regular: 1, elite: 3}}}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.guild, ecaz.occupy]
  position:
    factions: {emperor: {spice: 0, this_turn: {shipped: false}}, guild: {spice: 2}}
    board: {carthag: {forces: {emperor: {regular: 1, elite: 3}}}}
---
title: It cannot ship into the Aftermath
board: {tueks-sietch: {ambassador: guild}, carthag: {aftermath: true}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: carthag, forces: 2}}}
expect:
  verdict: illegal
  violates: [moritani.aftermath]
---
title: Nor into the storm
storm: 11
board: {tueks-sietch: {ambassador: guild}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: carthag, forces: 2}}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.guild]
---
title: It takes the Fremen beyond their range, and earns no advisor then
alliances: [[ecaz, fremen]]
factions: {bene-gesserit: {reserves: 20}}
board: {tueks-sietch: {ambassador: guild}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: fremen, fremen.send: {to: arrakeen, forces: 4}, bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  position: {factions: {bene-gesserit: {reserves: 19}}, board: {arrakeen: {forces: {fremen: 4}}}}
---
title: The Fremen Ambassador is a move, and so may end in the Aftermath
board: {tueks-sietch: {ambassador: fremen}, carthag: {aftermath: true}, cielago-south/2: {forces: {ecaz: 5}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: cielago-south/2, to: carthag, forces: 3}}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.fremen, moritani.aftermath]
  position:
    factions: {ecaz: {this_turn: {moves: 0}}}
    board: {carthag: {forces: {ecaz: 3}}, cielago-south/2: {forces: {ecaz: 2}}}
---
title: It cannot lift forces out of the storm
storm: 11
board: {tueks-sietch: {ambassador: fremen}, carthag: {forces: {ecaz: 5}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: carthag, to: arrakeen, forces: 3}}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.fremen]
---
title: Nor make a third faction in a stronghold
board: {tueks-sietch: {ambassador: fremen}, carthag: {forces: {ecaz: 5}}, arrakeen: {forces: {guild: 1,
  emperor: 1}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: carthag, to: arrakeen, forces: 3}}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.fremen]
---
title: The Tleilaxu Ambassador revives forces free
factions: {ecaz: {spice: 0, tanks: 5}}
board: {tueks-sietch: {ambassador: tleilaxu}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.revive: {forces: 4}}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.tleilaxu]
  position: {factions: {ecaz: {spice: 0, tanks: 1}}}
---
title: The Harkonnen Ambassador shows nothing of an entrant with no Traitor Card
factions: {emperor: {traitors: []}}
board: {carthag: {ambassador: harkonnen}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect], position: {board: {carthag: {ambassador: null}}}}
---
title: The Harkonnen Ambassador takes the card drawn from unknown traitors on trust
board: {carthag: {ambassador: harkonnen}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, chance.traitor: sanya-ecaz}
expect: {verdict: legal, cites: [ecaz.ambassador.harkonnen]}
---
title: The Harkonnen Ambassador picks among the entrant's Traitor Cards
factions: {harkonnen: {traitors: [stilgar, caid, alia, jamis]}}
board: {carthag: {ambassador: bene-gesserit}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.copy: harkonnen}}
expect: {verdict: pending, pending: chance.traitor, options: [stilgar, caid, alia, jamis]}
---
title: The Harkonnen Ambassador cannot show a Traitor Card that the entrant does not hold
factions: {guild: {traitors: [stilgar]}}
board: {carthag: {ambassador: harkonnen}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, chance.traitor: caid}}
expect: {verdict: illegal, violates: [ecaz.ambassador.harkonnen]}
---
title: An unseen Traitor Card that the Harkonnen Ambassador picks may show any leader
factions: {guild: {traitors: [unknown]}}
board: {carthag: {ambassador: harkonnen}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, chance.traitor: guild-rep}}
expect: {cites: [ecaz.ambassador.harkonnen], never: {cites: [ecaz.ambassador.no-effect]}}
---
title: The Harkonnen Ambassador needs no card named where the entrant's traitors are unknown
board: {carthag: {ambassador: harkonnen}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {cites: [ecaz.ambassador.harkonnen], never: {cites: [ecaz.ambassador.no-effect, entry.snapshot]}}
---
title: The CHOAM Ambassador pays nothing for an empty hand
factions: {ecaz: {spice: 1, hand: []}}
board: {carthag: {ambassador: choam}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect], position: {factions: {ecaz: {spice: 1}}}}
---
title: The CHOAM Ambassador pays 3 a card from a hand that is not stated
factions: {ecaz: {spice: 1}}
board: {carthag: {ambassador: choam}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.discard: [shield, kulon]}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 7}}}}
---
title: The CHOAM Ambassador offers to buy any card of the hand, or all of them
factions: {ecaz: {hand: [lasgun, kulon]}}
board: {carthag: {ambassador: choam}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: pending, pending: ecaz.discard, options: [[lasgun], [kulon], [lasgun, kulon], pass]}
---
title: With Ecaz's draw unknown the Bene Gesserit Ambassador copies the one named
factions: {ecaz: {spice: 1}}
board: {carthag: {ambassador: bene-gesserit}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.copy: emperor}}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 6}}}
  assumes: [not among the five that Ecaz drew]
---
title: The Bene Gesserit Ambassador cannot copy one that lies on the board
factions: {ecaz: {spice: 1}}
board: {arrakeen: {ambassador: bene-gesserit}, carthag: {ambassador: emperor}}
unanswered: pass
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.copy: emperor}}
expect:
  verdict: illegal
  decisive: {ambassador-copy-pool: true}
  readings:
    ambassador-copy-pool:
      not-in-supply: {position: {factions: {ecaz: {spice: 6}}}}
---
title: The Bene Gesserit Ambassador copies one of the five that Ecaz did not draw
factions: {ecaz: {ambassadors: {supply: [choam, guild], used: [emperor]}}}
board: {carthag: {ambassador: bene-gesserit}, arrakeen: {ambassador: fremen}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: pending
  pending: ecaz.copy
  options: [atreides, harkonnen, ixians, richese, tleilaxu]
  readings:
    ambassador-copy-pool:
      not-in-supply:
        verdict: pending
        pending: ecaz.copy
        options: [atreides, harkonnen, ixians, richese, tleilaxu, emperor, fremen]
---
title: Ecaz cannot offer an alliance to a faction that has forces on its Homeworld
modules: [homeworlds]
board: {carthag: {ambassador: ecaz}, ecaz: {forces: {guild: 1}}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: alliance}}
expect: {verdict: illegal, violates: [homeworld.alliance]}
---
title: With Vidal dead and the entrant allied the Ecaz Ambassador does nothing
alliances: [[guild, emperor]]
leaders: {duke-vidal: tanks}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.no-effect]
  position: {board: {carthag: {ambassador: null}}, leaders: {duke-vidal: {in_tanks: true}}}
---
title: Ecaz may not pick the alliance when neither effect of its Ambassador is open
alliances: [[guild, fremen]]
leaders: {duke-vidal: tanks}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: alliance}}
expect: {verdict: illegal, violates: [ecaz.ambassador.ecaz, ecaz.ambassador.alliance], never: {cites: [entry.snapshot]}}
---
title: With Vidal dead the Ecaz Ambassador offers its alliance unasked
leaders: {duke-vidal: tanks}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: pending, pending: guild.alliance, options: [accept, refuse]}
---
title: Against an entrant with an ally of old the Ecaz Ambassador takes Duke Vidal
alliances: [[guild, fremen]]
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  position: {leaders: {duke-vidal: {held_by: ecaz, previous_holder: null}}}
  assumes: [Duke Vidal is alive and set aside]
  never: {cites: [entry.snapshot]}
---
title: The Guild Ambassador is spent though Ecaz ships nothing
factions: {ecaz: {reserves: 5}}
board: {carthag: {ambassador: guild}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.send: pass}}
expect: {verdict: legal, position: {factions: {ecaz: {reserves: 5}}, board: {carthag: {ambassador: null}}}}
---
title: The Guild Ambassador does nothing for a faction with no reserves
factions: {ecaz: {reserves: 0, tanks: 20}}
board: {carthag: {ambassador: guild}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect], position: {board: {carthag: {ambassador: null}}}}
---
title: The Homeworlds are closed to the Guild Ambassador
modules: [homeworlds]
board: {carthag: {ambassador: guild}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: kaitain, forces: 2}}
expect: {verdict: illegal, violates: [ecaz.ambassador.guild]}
---
title: The Guild Ambassador brings the Emperor's forces from both of its Homeworlds
game: advanced
modules: [homeworlds]
alliances: [[ecaz, emperor]]
factions: {emperor: {reserves: {regular: 6, elite: 3}, tanks: {regular: 9, elite: 2}}}
board: {carthag: {ambassador: guild}}
action:
  do: ship
  by: atreides
  to: carthag
  forces: 1
  choices:
    ecaz.ambassador: trigger
    ecaz.beneficiary: emperor
    emperor.send: {to: arrakeen, forces: {regular: 2, elite: 2}}
expect:
  verdict: legal
  position:
    factions: {emperor: {reserves: {regular: 4, elite: 1}}}
    board: {kaitain: {threshold: low}, salusa-secundus: {threshold: low}}
---
title: The Fremen Ambassador is spent though Ecaz moves nothing
board: {carthag: {ambassador: fremen}, arrakeen: {forces: {ecaz: 2}}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.relocate: pass}}
expect: {verdict: legal, position: {board: {carthag: {ambassador: null}, arrakeen: {forces: {ecaz: 2}}}}}
---
title: The Fremen Ambassador does nothing for a faction with no forces on the board
factions: {ecaz: {reserves: 20}}
board: {carthag: {ambassador: fremen}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect]}
---
title: Advisors whom the Fremen Ambassador moves to an empty territory become fighters
game: advanced
unanswered: pass
alliances: [[ecaz, bene-gesserit]]
board: {carthag: {ambassador: fremen}, arrakeen: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices:
    ecaz.ambassador: trigger
    ecaz.beneficiary: bene-gesserit
    bene-gesserit.relocate: {from: arrakeen, to: sietch-tabr}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {bene-gesserit: 2}}}}}
---
title: The Tleilaxu Ambassador brings back the Kwisatz Haderach for an Atreides ally
game: advanced
alliances: [[ecaz, atreides]]
factions: {atreides: {spice: 0, kwisatz_haderach: tanks}}
board: {carthag: {ambassador: tleilaxu}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.beneficiary: atreides, atreides.revive: {kwisatz_haderach: true}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, kwisatz_haderach: {in_tanks: false}}}}}
---
title: The Tleilaxu Ambassador revives a leader or forces, never both
factions: {ecaz: {tanks: 3}}
leaders: {sanya-ecaz: tanks}
board: {carthag: {ambassador: tleilaxu}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.revive: {leader: sanya-ecaz, forces: 1}}
expect: {verdict: illegal, violates: [ecaz.ambassador.tleilaxu]}
---
title: The Tleilaxu Ambassador may revive nothing
factions: {ecaz: {tanks: 3}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.revive: pass}}
expect: {verdict: legal, position: {factions: {ecaz: {tanks: 3}}, board: {carthag: {ambassador: null}}}}
---
title: The Tleilaxu Ambassador uses the turn's leader revival only under ordinary limits
leaders: {sanya-ecaz: tanks}
board: {carthag: {ambassador: tleilaxu}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.revive: {leader: sanya-ecaz}}
expect:
  verdict: legal
  position: {factions: {ecaz: {this_turn: {revived_leader: false}}}}
  readings:
    tleilaxu-ambassador-limits: {ordinary-limits: {position: {factions: {ecaz: {this_turn: {revived_leader: true}}}}}}
---
title: Of the Tleilaxu Ambassador's four forces only one may be a Sardaukar
game: advanced
alliances: [[ecaz, emperor]]
factions: {emperor: {tanks: {regular: 2, elite: 3}}}
board: {carthag: {ambassador: tleilaxu}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor, emperor.revive: {forces: {regular: 2, elite: 2}}}
expect: {verdict: illegal, violates: [emperor.sardaukar-revival]}
---
title: With nothing dead the Tleilaxu Ambassador has nothing to ask
factions: {ecaz: {reserves: 20}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect]}
---
title: Ecaz may spend the Tleilaxu Ambassador for nothing
factions: {ecaz: {tanks: 0}}
board: {arrakeen: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  decisive: {ambassador-without-effect: true}
  readings:
    ambassador-without-effect:
      must-be-possible: {position: {board: {arrakeen: {ambassador: tleilaxu}}}}
---
title: Ecaz may spend the Guild Ambassador for nothing
factions: {ecaz: {reserves: 0}}
board: {arrakeen: {ambassador: guild}}
action: {do: ship, by: emperor, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  decisive: {ambassador-without-effect: true}
  readings:
    ambassador-without-effect:
      must-be-possible: {position: {board: {arrakeen: {ambassador: guild}}}}
---
title: Ecaz may spend the CHOAM Ambassador for nothing
factions: {ecaz: {hand: []}}
board: {arrakeen: {ambassador: choam}}
action: {do: ship, by: emperor, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  decisive: {ambassador-without-effect: true}
  readings:
    ambassador-without-effect:
      must-be-possible: {position: {board: {arrakeen: {ambassador: choam}}}}
---
title: Ecaz may spend the Richese Ambassador for nothing
factions: {ecaz: {spice: 2}}
board: {arrakeen: {ambassador: richese}}
action: {do: ship, by: emperor, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  decisive: {ambassador-without-effect: true}
  readings:
    ambassador-without-effect:
      must-be-possible: {position: {board: {arrakeen: {ambassador: richese}}}}
---
title: Harkonnen draws a second card from the Richese Ambassador only if that is a purchase
players: [ecaz, harkonnen, guild]
alliances: [[ecaz, harkonnen]]
factions: {harkonnen: {spice: 3, hand: []}}
board: {carthag: {ambassador: richese}}
decks: {treachery: [shield, kulon]}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.beneficiary: harkonnen}
expect:
  verdict: legal
  position: {factions: {harkonnen: {hand: [shield]}}}
  readings: {richese-ambassador-purchase: {purchase: {position: {factions: {harkonnen: {hand: [shield, kulon]}}}}}}
---
title: The Emperor pays the Bank for the Richese Ambassador's card, purchase or not
alliances: [[ecaz, emperor]]
factions: {emperor: {spice: 3, hand: []}}
board: {carthag: {ambassador: richese}}
decks: {treachery: [shield, kulon]}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor}}
expect: {position: {factions: {emperor: {spice: 0, hand: [shield]}}}, never: {rulings: [richese-ambassador-purchase]}}
---
title: The Guild Ambassador lands the Bene Gesserit as fighters where they have no advisors
game: advanced
unanswered: pass
alliances: [[ecaz, bene-gesserit]]
board: {carthag: {ambassador: guild}, arrakeen: {forces: {guild: 1}}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.beneficiary: bene-gesserit, bene-gesserit.send: {to: arrakeen, forces: 2}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {bene-gesserit: 2}}}}}
---
title: The Fremen Ambassador takes only the Ixians into the Hidden Mobile Stronghold from afar
board: {carthag: {ambassador: fremen}, arrakeen: {forces: {ecaz: 2}}, hidden-mobile-stronghold: {within: red-chasm}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.relocate: {from: arrakeen, to: hidden-mobile-stronghold}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
title: From the territory that it points at, the Fremen Ambassador takes anyone inside
board:
  hidden-mobile-stronghold: {within: basin, forces: {ixians: 1}}
  basin: {forces: {ecaz: 2}}
  carthag: {ambassador: fremen}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: basin, to: hidden-mobile-stronghold, forces: 2}}}
expect: {position: {board: {hidden-mobile-stronghold: {forces: {ecaz: 2}}}}, never: {rulings: [mobile-stronghold-from-afar]}}
---
title: With one leader dead the Tleilaxu Ambassador asks whether it returns
factions: {ecaz: {reserves: 20}}
leaders: {sanya-ecaz: tanks}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: pending, pending: ecaz.revive}
---
title: The Tleilaxu Ambassador offers four forces or any dead leader of Ecaz's own, face down or not
factions: {ecaz: {tanks: 6, this_turn: {revived_leader: true}}, tleilaxu: {}}
leaders:
  sanya-ecaz: tanks
  ilesa-ecaz: {in_tanks: true, face_down: true, deaths: 2}
  caid: {in_tanks: true, held_by: tleilaxu}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: pending
  pending: ecaz.revive
  options: [{forces: 4}, {leader: sanya-ecaz}, {leader: ilesa-ecaz}, pass]
  never: {rulings: [dead-ghola-owner]}
  readings:
    tleilaxu-ambassador-limits:
      ordinary-limits: {verdict: pending, pending: ecaz.revive, options: [{forces: 4}, pass]}
---
title: Under the ordinary limits the Tleilaxu Ambassador offers only a face-up leader
rulings: {tleilaxu-ambassador-limits: ordinary-limits}
alliances: [[ecaz, atreides]]
leaders: {duncan-idaho: tanks, lady-jessica: {in_tanks: true, face_down: true, deaths: 2}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: atreides}}
expect: {verdict: pending, pending: atreides.revive, options: [{leader: duncan-idaho}, pass]}
---
title: The Tleilaxu Ambassador offers Atreides its dead Kwisatz Haderach, as it would a leader
game: advanced
alliances: [[ecaz, atreides]]
factions: {atreides: {kwisatz_haderach: {in_tanks: true}, this_turn: {revived_leader: true}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: atreides}}
expect:
  verdict: pending
  pending: atreides.revive
  options: [{kwisatz_haderach: true}, pass]
  readings: {tleilaxu-ambassador-limits: {ordinary-limits: {cites: [ecaz.ambassador.no-effect]}}}
---
title: The Tleilaxu Ambassador does not revive the Kwisatz Haderach together with forces
game: advanced
alliances: [[ecaz, atreides]]
factions: {atreides: {tanks: 2, kwisatz_haderach: {in_tanks: true}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: atreides,
  atreides.revive: {forces: 2, kwisatz_haderach: true}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.tleilaxu]}
---
title: Given to the Tleilaxu, their Ambassador reaches a dead ghola only if it is still theirs
game: advanced
rulings: {dead-ghola-owner: bought-back}
alliances: [[ecaz, tleilaxu]]
leaders: {blin: tanks, caid: {in_tanks: true, held_by: tleilaxu}, bashar: tanks}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: tleilaxu}}
expect: {verdict: pending, pending: tleilaxu.revive, options: [{leader: blin}, {leader: caid}, pass]}
---
title: The Guild Ambassador's shipment needs a destination
board: {carthag: {ambassador: guild}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.send: {forces: 2}}}
expect: {verdict: error, error: "shipment needs `to` and `forces`"}
---
title: The Guild Ambassador suggests no stronghold that is full, in the storm or in the Aftermath
storm: 14
board:
  carthag: {ambassador: guild, forces: {emperor: 1}}
  arrakeen: {aftermath: true}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: pending
  pending: ecaz.send
  options: [{to: polar-sink, forces: 4}, {to: habbanya-sietch, forces: 4}, {to: tueks-sietch, forces: 4}, pass]
---
title: The Guild Ambassador suggests the Emperor's last Sardaukar where he has no other reserves
game: advanced
storm: 14
alliances: [[ecaz, emperor]]
factions: {emperor: {reserves: {elite: 1}}}
board:
  carthag: {ambassador: guild, forces: {fremen: 1}}
  arrakeen: {forces: {fremen: 1, harkonnen: 1}}
  polar-sink: {aftermath: true}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor}}
expect:
  verdict: pending
  pending: emperor.send
  options: [{to: habbanya-sietch, forces: {elite: 1}}, {to: tueks-sietch, forces: {elite: 1}}, pass]
---
title: The Guild Ambassador ships four forces, and not five
board: {carthag: {ambassador: guild}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: arrakeen, forces: 5}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.guild]}
---
title: The Fremen Ambassador's move needs a starting place
board: {carthag: {ambassador: fremen}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.relocate: {to: arrakeen}}
expect: {verdict: error, error: "move needs `from` and `to`"}
---
title: The Fremen Ambassador suggests a group that is clear of the storm, and no place that is closed to it
phase: shipment-and-movement
storm: 10
this_phase: {closed: [{faction: ecaz, territory: habbanya-sietch}]}
board:
  arrakeen: {forces: {ecaz: 2}}
  carthag: {ambassador: fremen, forces: {emperor: 1}}
  habbanya-sietch: {forces: {choam: 1}}
  tueks-sietch: {forces: {ecaz: 3}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: pending
  pending: ecaz.relocate
  options: [{from: tueks-sietch, to: polar-sink, forces: 3}, {from: tueks-sietch, to: sietch-tabr, forces: 3}, pass]
---
title: The Fremen Ambassador suggests no move for forces on a Homeworld, nor for a No-Field while Richese is Low
modules: [homeworlds]
alliances: [[ecaz, richese]]
factions: {richese: {reserves: 5}}
board:
  carthag: {ambassador: fremen}
  basin: {forces: {richese: {no_field: 3}}}
  caladan: {forces: {richese: 2}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: richese}}
expect: {verdict: pending, pending: richese.relocate, options: [pass]}
---
title: The Fremen Ambassador otherwise suggests a No-Field with the forces beside it
storm: 14
alliances: [[ecaz, richese]]
board:
  carthag: {ambassador: fremen, forces: {emperor: 1}}
  arrakeen: {forces: {richese: {regular: 1, no_field: 3}}}
  habbanya-sietch: {forces: {emperor: 1, fremen: 1}}
  tueks-sietch: {forces: {emperor: 1, fremen: 1}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: richese}}
expect:
  verdict: pending
  pending: richese.relocate
  options: [{from: arrakeen, to: polar-sink, forces: {regular: 1, no_field: 3}}, pass]
---
title: No token stands in for the Guild Ambassador's forces
alliances: [[ecaz, richese]]
board: {carthag: {ambassador: guild}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: richese,
  richese.send: {to: red-chasm, forces: {no_field: 5}}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.guild], decisive: {ambassador-no-field: true},
  readings: {ambassador-no-field: {token-allowed: {verdict: legal, position: {factions: {richese: {last_no_field: 5}},
  board: {red-chasm: {forces: {richese: {no_field: 5}}}}}}}}}
---
title: Ecaz may give Duke Vidal to the ally that it has
alliances: [[ecaz, fremen]]
board: {arrakeen: {ambassador: ecaz}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: fremen}}
expect:
  position: {leaders: {duke-vidal: {held_by: fremen}}}
  decisive: {vidal-to-standing-ally: true}
  readings:
    vidal-to-standing-ally:
      loan-only: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: The Emperor Secret Ally does not cover the Richese Ambassador's card
modules: [nexus-cards]
factions: {ecaz: {spice: 3, hand: [], nexus_card: emperor}}
board: {carthag: {ambassador: richese}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {emperor-secret-ally-purchases: true}
  readings:
    emperor-secret-ally-purchases:
      any-purchase: {position: {factions: {ecaz: {spice: 3}}}}
---
title: Baliset answers the Fremen Ambassador's move, which may go elsewhere
board: {carthag: {ambassador: fremen}, red-chasm: {forces: {choam: 2}}, basin: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: basin, to: red-chasm, forces: 3}, choam.baliset: use, ecaz.relocate.2: {from: basin,
  to: arrakeen, forces: 3}}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {ecaz: 3}}, red-chasm: {forces: {ecaz: 0}}}}}
---
title: The Guild Ambassador's forces make an entry of their own, even if nobody reacts
board: {carthag: {ambassador: guild}}
unanswered: pass
action:
  do: ship
  by: atreides
  to: carthag
  forces: 4
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 4}}
expect: {verdict: legal, cites: [entry.interrupts, entry.nested]}
---
title: Do forces that the Tleilaxu Ambassador brings back before Revival count toward the limit?
phase: spice-blow
this_phase: {worms: [red-chasm]}
factions: {ecaz: {tanks: 6}}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {ambassador: tleilaxu}}
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3, choices: {ecaz.ambassador: trigger, ecaz.revive: {forces: 2}}}
expect:
  verdict: legal
  position: {factions: {ecaz: {tanks: 4, this_turn: {revived: 0}}}}
  decisive: {tleilaxu-ambassador-limits: true}
  readings: {tleilaxu-ambassador-limits: {forces-count: {verdict: legal, position: {factions: {ecaz: {tanks: 4, this_turn: {revived: 2}}}}}}}
---
title: May Ecaz borrow a No-Field for the Guild Ambassador?
alliances: [[ecaz, richese]]
board: {carthag: {ambassador: guild}, tueks-sietch: {forces: {richese: {no_field: 5}}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: red-chasm, forces: {no_field: 3}}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.guild], decisive: {ambassador-no-field: true},
  readings: {ambassador-no-field: {token-allowed: {verdict: illegal}, token-lent: {verdict: legal,
  position: {factions: {richese: {last_no_field: 3}}, board: {red-chasm: {forces: {ecaz: 3}}, tueks-sietch: {forces: {richese: 5}}}}}}}}
---
title: A borrowed 5 is too many for the Guild Ambassador
rulings: {ambassador-no-field: token-lent}
alliances: [[ecaz, richese]]
board: {carthag: {ambassador: guild}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: red-chasm, forces: {no_field: 5}}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.guild]}
---
title: Does High Tleilax send on what the Tleilaxu Ambassador revives?
modules: [homeworlds]
alliances: [[ecaz, tleilaxu]]
factions: {tleilaxu: {reserves: 12, tanks: 4}}
board: {carthag: {ambassador: tleilaxu}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: tleilaxu,
  tleilaxu.revive: {forces: 4}, tleilaxu.send_revived: {to: red-chasm}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high], decisive: {tleilax-other-revivals: true},
  readings: {tleilax-other-revivals: {any-free: {verdict: legal, position: {board: {red-chasm: {forces: {tleilaxu: 4}}}}}}}}
---
title: Or what the Tleilaxu Ghola card revives?
modules: [homeworlds]
factions: {tleilaxu: {reserves: 12, tanks: 4}}
action: {do: play, by: tleilaxu, card: tleilaxu-ghola, forces: 4, choices: {tleilaxu.send_revived: {to: red-chasm}}}
expect: {verdict: illegal, violates: [homeworld.tleilax.high], decisive: {tleilax-other-revivals: true},
  readings: {tleilax-other-revivals: {any-free: {verdict: legal, position: {board: {red-chasm: {forces: {tleilaxu: 4}}}}}}}}

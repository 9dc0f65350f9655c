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

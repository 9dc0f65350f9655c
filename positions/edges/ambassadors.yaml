title: Only Ecaz places Ambassadors
factions: {ecaz: {}}
action: {do: place-ambassador, by: guild, token: emperor, in: carthag}
expect: {verdict: illegal, violates: [ecaz.ambassador.placement]}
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
title: With Ecaz's draw unknown the Bene Gesserit Ambassador copies the one named
factions: {ecaz: {spice: 1}}
board: {carthag: {ambassador: bene-gesserit}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.copy: emperor}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 6}}}}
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
title: The Ecaz Ambassador cannot take Vidal from his Harkonnen captors
game: advanced
factions: {harkonnen: {}}
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [ecaz.ambassador.ecaz]}
---
title: The Ecaz Ambassador cannot take Vidal while he is a ghola
game: advanced
factions: {tleilaxu: {}}
leaders: {duke-vidal: {held_by: tleilaxu}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [ecaz.ambassador.ecaz]}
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
title: No new Ambassadors are drawn while one of the five still stands on the board
factions: {ecaz: {ambassadors: {supply: [ecaz], used: [atreides, choam, fremen]}}}
board: {carthag: {ambassador: emperor}, arrakeen: {ambassador: guild}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  position: {factions: {ecaz: {ambassadors: {supply: [ecaz], used: [atreides, choam, fremen, emperor]}}}}
---
title: With nothing dead the Tleilaxu Ambassador has nothing to ask
factions: {ecaz: {reserves: 20}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.no-effect]}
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
title: With one leader dead the Tleilaxu Ambassador asks whether it returns
factions: {ecaz: {reserves: 20}}
leaders: {sanya-ecaz: tanks}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: pending, pending: ecaz.revive}
---
title: An Ambassador may go into a Hidden Mobile Stronghold that forces show to be on the map
factions: {ecaz: {spice: 1}}
board: {hidden-mobile-stronghold: {forces: {ixians: 2}}}
action: {do: place-ambassador, token: guild, in: hidden-mobile-stronghold}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {ambassador: guild}}}}
---
title: Ecaz may name itself as the beneficiary, though it has an ally
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 1}, guild: {spice: 1}}
board: {carthag: {ambassador: emperor}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: ecaz}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 6}, guild: {spice: 2}}}}

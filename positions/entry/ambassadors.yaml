# Placing Ambassadors, giving their effects away, and drawing new ones.

title: The second and third Ambassadors of a turn cost 2 and 3
factions: {ecaz: {spice: 9, ambassadors: {supply: [choam, ecaz, richese]},
  this_turn: {ambassadors_placed: 1}}}
actions:
  - {do: place-ambassador, token: choam, in: tueks-sietch}
  - {do: place-ambassador, token: richese, in: habbanya-sietch}
expect:
  verdict: legal
  cites: [ecaz.ambassador.placement, ecaz.ambassador.supply]
  position:
    factions: {ecaz: {spice: 4, ambassadors: {supply: [ecaz]}, this_turn: {ambassadors_placed: 3}}}
    board: {tueks-sietch: {ambassador: choam}, habbanya-sietch: {ambassador: richese}}
---
title: There is no twelfth Ambassador to place in a turn
factions: {ecaz: {this_turn: {ambassadors_placed: 11}}}
action: {do: place-ambassador, token: emperor, in: carthag}
expect: {verdict: illegal, violates: [ecaz.ambassador.placement]}
---
title: A face-down No-Field sets off an Ambassador
factions: {ecaz: {spice: 0}}
board: {arrakeen: {ambassador: emperor}}
action: {do: ship, by: richese, to: arrakeen, forces: {no_field: 3}, choices: {ecaz.ambassador: trigger}}
expect:
  position: {factions: {ecaz: {spice: 5}}}
  decisive: {ambassador-hidden-forces: true}
  readings:
    ambassador-hidden-forces:
      real-forces: {verdict: illegal}
  never: {cites: [moritani.aftermath, shipment.storm], rulings: [arrival-reaction-order, terror-interrupts-turn]}
---
title: Richese's ordinary forces set off an Ambassador under either reading, with a No-Field or without
board:
  imperial-basin/10: {forces: {richese: {regular: 1, no_field: 0}}}
  arrakeen: {ambassador: emperor}
  carthag: {ambassador: atreides}
actions:
  - {do: ship, by: richese, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
  - {do: move, by: richese, from: imperial-basin/10, to: arrakeen, choices: {ecaz.ambassador: trigger}}
expect: {cites: [ecaz.ambassador.atreides, ecaz.ambassador.emperor], never: {rulings: [ambassador-hidden-forces]}}
---
title: A No-Field that enters a stronghold with no token raises no question of one
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {never: {rulings: [ambassador-hidden-forces], cites: [ecaz.ambassador.trigger, moritani.terror.trigger]}}
---
title: Revealing a No-Field sets off no Ambassador
factions: {ecaz: {spice: 0}}
board: {arrakeen: {ambassador: emperor, forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field, by: richese, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: illegal
  decisive: {ambassador-hidden-forces: true}
  readings:
    ambassador-hidden-forces:
      real-forces: {position: {factions: {ecaz: {spice: 5}}}}
  never: {cites: [entry.definition], assumes: [storm]}
---
title: Ecaz can place only what it has drawn
factions: {ecaz: {ambassadors: {supply: [choam, ecaz]}}}
action: {do: place-ambassador, token: emperor, in: carthag}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.supply]
---
title: A placed Ambassador cannot be moved
board: {tueks-sietch: {ambassador: choam}}
action: {do: place-ambassador, token: choam, in: carthag}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.placement]
---
title: The storm closes a stronghold to Ambassadors
storm: 5
action: {do: place-ambassador, token: choam, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.placement]
---
title: Without spice there is no placement
factions: {ecaz: {spice: 0}}
action: {do: place-ambassador, token: choam, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.placement]
---
title: The ally takes the effect with its own cards and its own purse
alliances: [[ecaz, fremen]]
factions: {ecaz: {spice: 1}, fremen: {spice: 1, hand: [baliset, kulon]}}
board: {tueks-sietch: {ambassador: choam}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: fremen, fremen.discard: [baliset, kulon]}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.beneficiary, ecaz.ambassador.choam]
  position: {factions: {ecaz: {spice: 1}, fremen: {spice: 7, hand: []}}}
---
title: Only an ally can be given the effect
players: [ecaz, atreides, fremen]
board: {tueks-sietch: {ambassador: emperor}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: fremen}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.beneficiary]
---
title: A Karama on the gift leaves the effect with Ecaz
alliances: [[ecaz, fremen]]
factions: {ecaz: {spice: 1}, fremen: {spice: 1}}
board: {tueks-sietch: {ambassador: emperor}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.beneficiary: fremen, atreides.karama: ecaz.ambassador.beneficiary}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.emperor]
  position: {factions: {ecaz: {spice: 6}, fremen: {spice: 1}}}
---
title: An Ambassador that can do nothing is used up all the same
factions: {ecaz: {hand: [], ambassadors: {supply: [choam]}}}
board: {tueks-sietch: {ambassador: ixians}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.no-effect]
  position: {factions: {ecaz: {hand: [], ambassadors: {supply: [choam], used: [ixians]}}}}
---
title: The last of the five brings a new draw
factions: {ecaz: {ambassadors: {supply: [ecaz], used: [choam, guild, ixians, richese]}}}
board: {tueks-sietch: {ambassador: emperor}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  chance.ambassadors: [bene-gesserit, choam, emperor, fremen, tleilaxu]}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.refresh]
  position:
    factions: {ecaz: {ambassadors: {supply: [ecaz, bene-gesserit, choam, emperor, fremen, tleilaxu],
      used: []}}}
---
title: The new five are a matter of chance
factions: {ecaz: {ambassadors: {supply: [ecaz], used: [atreides, choam, fremen], removed: [bene-gesserit]}}}
board: {carthag: {ambassador: emperor}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: pending, pending: chance.ambassadors}
---
title: While one of the five waits in the supply, nothing is assumed about the rest
factions: {ecaz: {ambassadors: {supply: [guild]}}}
board: {carthag: {ambassador: emperor}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  position: {factions: {ecaz: {ambassadors: {supply: [guild], used: [emperor]}}}}
  never: {assumes: [still to be triggered], cites: [ecaz.ambassador.no-effect], rulings: [ambassador-without-effect]}
---
title: A spent Bene Gesserit token is never drawn again
factions: {ecaz: {ambassadors: {supply: [ecaz], used: [choam, guild, ixians], removed: [bene-gesserit]}}}
board: {tueks-sietch: {ambassador: emperor}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  chance.ambassadors: [bene-gesserit, choam, emperor, fremen, tleilaxu]}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.refresh]
---
title: Atomics returns an Ambassador that the entrant could not set off
factions: {ecaz: {ambassadors: {supply: [ecaz]}}, moritani: {hand: []}}
board: {tueks-sietch: {ambassador: atreides, terror: [atomics]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.destroyed]
  position: {factions: {ecaz: {ambassadors: {supply: [atreides, ecaz], used: []}}}}
---
title: Only Ecaz places Ambassadors
factions: {ecaz: {}}
action: {do: place-ambassador, by: guild, token: emperor, in: carthag}
expect: {verdict: illegal, violates: [ecaz.ambassador.placement]}
---
title: No new Ambassadors are drawn while one of the five still stands on the board
factions: {ecaz: {ambassadors: {supply: [ecaz], used: [atreides, choam, fremen]}}}
board: {carthag: {ambassador: emperor}, arrakeen: {ambassador: guild}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  position: {factions: {ecaz: {ambassadors: {supply: [ecaz], used: [atreides, choam, fremen, emperor]}}}}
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
---
title: Once Ecaz has placed an Ambassador, the phase's revivals are over
factions: {ecaz: {spice: 9, tanks: 3}}
unanswered: pass
actions: [{do: place-ambassador, by: ecaz, token: emperor, in: carthag}, {do: revive, by: ecaz, forces: 2}]
expect: {verdict: illegal}
---
title: An Ambassador placed on forces already there cannot be triggered on them
board: {carthag: {forces: {atreides: 2}}}
unanswered: pass
action: {do: place-ambassador, by: ecaz, token: emperor, in: carthag, choices: {ecaz.ambassador: trigger}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: A No-Field that a battle reveals sets off no Ambassador
factions: {ecaz: {spice: 0}, richese: {reserves: 10}}
board: {carthag: {ambassador: emperor, forces: {richese: {no_field: 3}, guild: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: richese, plans: {richese: {leader: ein-calimar, dial: 1},
  guild: {leader: guild-rep, dial: 0}}, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: illegal
  decisive: {ambassador-hidden-forces: true}
  readings: {ambassador-hidden-forces: {real-forces: {position: {factions: {ecaz: {spice: 5}}}}}}
---
title: The spice that waits on Axlotl Tanks cannot pay for an Ambassador
modules: [tech-tokens]
phase: revival
factions: {ecaz: {spice: 0, tanks: 2, tech: [axlotl-tanks, heighliners]}}
actions:
  - {do: revive, by: ecaz, forces: 2}
  - {do: place-ambassador, token: emperor, in: arrakeen}
  - {do: end-phase}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.placement]
  decisive: {axlotl-before-ambassadors: true}
  readings: {axlotl-before-ambassadors: {income-first: {position: {factions: {ecaz: {spice: 1}}}}}}

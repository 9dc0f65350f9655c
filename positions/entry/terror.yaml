# Placing Terror tokens, Enemy of My Enemy, and Extortion in the Mentat Pause.

title: A token goes face down from the supply into a stronghold
factions: {moritani: {terror_supply: [assassination, sabotage]}}
action: {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: legal
  cites: [moritani.terror.placement]
  position:
    factions: {moritani: {terror_supply: [assassination], this_turn: {terror_placed: true}}}
    board: {tueks-sietch: {terror: [sabotage]}}
---
title: An onlooker can record the move of a token without knowing its face
board: {tueks-sietch: {terror: [unknown]}}
action: {do: place-terror, from: tueks-sietch, in: carthag}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {terror: []}, carthag: {terror: [unknown]}}}
---
title: A stronghold takes one token
board: {tueks-sietch: {terror: [robbery]}}
action: {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [moritani.terror.placement]
---
title: Atomics cannot be placed again once it has gone off
board: {carthag: {aftermath: true}}
action: {do: place-terror, token: atomics, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [moritani.terror.placement]
---
title: A Karama stops the placement for the whole Mentat Pause
actions:
  - {do: place-terror, token: robbery, in: carthag, choices: {guild.karama: moritani.terror.placement}}
  - {do: place-terror, token: robbery, in: arrakeen}
expect:
  verdict: illegal
  violates: [card.karama]
---
title: A revealed token of unknown face is asked of the table
board: {tueks-sietch: {terror: [unknown]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal}}
expect:
  verdict: pending
  pending: table.terror
---
title: Of two tokens Moritani reveals one, and the other stays hidden
board: {tueks-sietch: {terror: [extortion, robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.token: extortion}}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {terror: [robbery]}}}
---
title: A token outlasts Atomics in its own stronghold
factions: {moritani: {hand: []}}
board: {tueks-sietch: {terror: [atomics, robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.token: atomics}}
expect:
  verdict: legal
  cites: [moritani.terror.survives]
  position: {board: {tueks-sietch: {terror: [robbery], aftermath: true}}}
---
title: A refused offer obliges Moritani to reveal the token
board: {tueks-sietch: {terror: [extortion]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  atreides.alliance: refuse}}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy, moritani.terror.extortion]
  position: {alliances: [], factions: {moritani: {extortion_pending: true}}}
---
title: An accepted offer parts the entrant from Ecaz and moves nobody
alliances: [[atreides, ecaz]]
factions: {moritani: {terror_supply: []}}
board: {tueks-sietch: {forces: {ecaz: 2, guild: 3}, terror: [atomics]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  atreides.alliance: accept}}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy.forces]
  position:
    alliances: [[atreides, moritani]]
    factions: {moritani: {terror_supply: [atomics]}}
    board: {tueks-sietch: {forces: {atreides: 2, ecaz: 2, guild: 3}, terror: []}}
---
title: After a Karama the offer cannot be repeated on that entry
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.karama: moritani.enemy-of-my-enemy, moritani.terror.2: offer-alliance}}
expect:
  verdict: illegal
  violates: [moritani.enemy-of-my-enemy]
---
title: The first in storm order to pay buys Extortion off, and nobody else pays
turn: 2
phase: mentat-pause
order: [guild, moritani, atreides, fremen]
factions:
  moritani: {spice: 0, spice_pending: 5, extortion_pending: true, terror_supply: []}
  guild: {spice: 2}
  atreides: {spice: 3}
  fremen: {spice: 9}
action: {do: end-phase, choices: {fremen.extortion: pay, atreides.extortion: pay}}
expect:
  verdict: legal
  cites: [moritani.extortion-return]
  position:
    factions:
      moritani: {spice: 8, extortion_pending: false, terror_supply: []}
      atreides: {spice: 0}
      fremen: {spice: 9}
---
title: By default an Extortion that nobody buys off can go straight back on the board
factions: {moritani: {spice: 1, spice_pending: 5, extortion_pending: true, terror_supply: []},
  guild: {spice: 4}}
action: {do: place-terror, token: extortion, in: carthag, choices: {guild.extortion: pass}}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 6, spice_pending: 0}}, board: {carthag: {terror: [extortion]}}}
  decisive: {extortion-placement-order: true}
  readings: {extortion-placement-order: {placement-first: {verdict: illegal}}}
---
title: One that is bought off cannot
factions: {moritani: {spice_pending: 5, extortion_pending: true}, guild: {spice: 4}}
action: {do: place-terror, token: extortion, in: carthag, choices: {guild.extortion: pay}}
expect:
  verdict: illegal
  violates: [moritani.extortion-return]

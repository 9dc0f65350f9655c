# Faults that random games brought to light. Those that concern assumptions are in tests/selfplay/regressions_test.c.
title: The Ornithopter token leaves the game once it has been used
modules: [discoveries]
factions: {emperor: {ornithopter_token: true}}
board: {polar-sink: {forces: {emperor: 3}}}
action: {do: move, by: emperor, from: polar-sink, to: arrakeen, forces: 3, choices: {emperor.ornithopter: use}}
expect:
  verdict: legal
  position: {factions: {emperor: {ornithopter_token: false}}, decks: {discoveries_spent: [ornithopter]}}
  cites: [discovery.ornithopter]
---
title: With cards still in the row, the next auction is the row's even if they are not counted
phase: bidding
order: [emperor, richese]
this_phase: {row: [lasgun, shield], row_begun: true, cache_auction: last}
action: {do: auction}
expect: {verdict: legal, position: {this_phase: {auction: {lot: row, card: lasgun}, row: [shield]}}}
---
title: A Traitor Deck that is shuffled but not listed is unknown, and not empty
players: [tleilaxu, emperor]
factions: {tleilaxu: {face_dancers: [bashar, burseg, caid]}}
decks: {traitor_shuffled: true}
action: {do: swap-face-dancer, leader: caid, choices: {chance.traitor: captain-aramsham}}
expect: {verdict: legal, position: {factions: {tleilaxu: {face_dancers: [bashar, burseg, captain-aramsham]}}}}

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
---
title: With every Karama discarded, the Bene Gesserit's unseen hand may still hold a Worthless Card to serve as one
game: advanced
players: [harkonnen, bene-gesserit, richese]
factions: {harkonnen: {spice: 5, hand: []}}
decks: {treachery_discard: [karama, karama, karama]}
action: {do: buy, by: harkonnen, price: 2, card: shield, choices: {bene-gesserit.karama: harkonnen.extra-card}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 3, hand: [shield]}}}
  cites: [bene-gesserit.worthless-karama]
---
title: In a move from two sectors, the count of Atreides tokens is for the sector that has both kinds
modules: [dune-for-three]
board:
  plastic-basin/12: {forces: {atreides: 2}, atreides_tokens: 0}
  plastic-basin/13: {forces: {atreides: 8}, atreides_tokens: 4}
  arrakeen: {forces: {atreides: 1}}
action:
  do: move
  by: atreides
  from: {plastic-basin/12: 2, plastic-basin/13: 3}
  to: hagga-basin/13
  choices: {atreides.tokens: 3}
expect:
  verdict: legal
  position: {board: {hagga-basin/13: {forces: {atreides: 5}, atreides_tokens: 3}, plastic-basin/13: {atreides_tokens: 1}}}
---
title: A winner that no longer occupies Tupile discards down to its limit, and may choose a card that it did not play
modules: [homeworlds]
order: [moritani, choam]
factions:
  choam: {reserves: 2, tanks: 18}
  moritani: {hand: [stunner, shield, snooper, kulon, hajr]}
board: {tupile: {forces: {moritani: 8}, occupier: moritani}}
action:
  do: battle
  in: tupile
  plans: {choam: {leader: viscount-tull}, moritani: {leader: hiih-resser, dial: 8, weapon: stunner}}
  choices: {moritani.discard: [kulon]}
expect: {verdict: legal, position: {factions: {moritani: {hand: [stunner, shield, snooper, hajr]}}}}
---
title: A group that goes two territories on foot is all Fremen, so nobody is asked how many are Atreides tokens
modules: [dune-for-three]
rulings: {three-mixed-group-range: slowest}
board: {polar-sink: {forces: {atreides: 8}, atreides_tokens: 4}}
action: {do: move, by: atreides, from: polar-sink, to: the-minor-erg/8, forces: 3}
expect:
  verdict: legal
  position: {board: {the-minor-erg/8: {forces: {atreides: 3}}, polar-sink: {atreides_tokens: 4}}}
---
title: A full hand of twelve may take five cards and give five back
game: advanced
modules: [dune-for-three]
players: [atreides, harkonnen, guild]
factions:
  harkonnen: {hand: [karama, shield, shield, shield, shield, snooper, snooper, snooper, snooper, kulon, baliset, hajr]}
  atreides: {hand: [lasgun, stunner, chaumas, crysknife, gom-jabbar]}
action:
  do: play
  by: harkonnen
  card: karama
  choices: {harkonnen.special_karama: {faction: atreides, count: 5}, harkonnen.give_back: [shield, shield, shield, shield, kulon]}
expect:
  verdict: legal
  position:
    factions:
      atreides: {hand: [shield, shield, shield, shield, kulon]}
      harkonnen: {hand: [snooper, snooper, snooper, snooper, baliset, hajr, lasgun, stunner, chaumas, crysknife, gom-jabbar]}
---
title: Without Homeworlds the Guild ships back to reserves, and not to Junction
action: {do: ship, by: guild, from: basin, to: junction, forces: 2}
expect: {verdict: illegal, violates: [homeworld.shipment]}

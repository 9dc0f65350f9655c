title: A Truthtrance is discarded once it is answered
factions: {guild: {hand: [truthtrance]}, fremen: {}}
action: {do: play, by: guild, card: truthtrance, asks: fremen, question: "Do you hold the Lasgun?", choices: {fremen.answer: "no"}}
expect: {verdict: legal, cites: [card.truthtrance, card.play], position: {factions: {guild: {hand: []}}}}
---
title: Play waits for the answer
players: [guild, fremen]
action: {do: play, by: guild, card: truthtrance, asks: fremen}
expect: {verdict: pending, pending: fremen.answer}
---
title: The asker keeps a Truthtrance whose answer cannot be known
factions: {guild: {hand: [truthtrance]}, fremen: {}}
action: {do: play, by: guild, card: truthtrance, asks: fremen, choices: {fremen.answer: cannot-know}}
expect: {verdict: legal, position: {factions: {guild: {hand: [truthtrance]}}}}
---
title: Amal takes half of everyone's spice, rounded up, but none from before a shield
phase: revival
factions: {guild: {spice: 5, hand: [amal]}, fremen: {spice: 1, spice_pending: 4}, emperor: {spice: 8}}
action: {do: play, by: guild, card: amal}
expect:
  verdict: legal
  cites: [card.amal]
  position: {factions: {guild: {spice: 2, hand: []}, fremen: {spice: 0, spice_pending: 4}, emperor: {spice: 4}}}
---
title: Amal is too late once someone has revived
phase: revival
factions: {guild: {spice: 5}, fremen: {spice: 1, this_turn: {revived: 2}}}
action: {do: play, by: guild, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: As Charity begins, Amal comes before CHOAM's income
phase: spice-blow
factions: {guild: {spice: 2, hand: [amal]}, choam: {spice: 6}}
action: {do: end-phase, choices: {guild.amal: use}}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}, choam: {spice: 7}}}}
---
title: Distrans forces a card on an enemy
factions: {guild: {hand: [distrans, kulon]}, fremen: {hand: []}}
action: {do: play, by: guild, card: distrans, gives: kulon, faction: fremen}
expect: {verdict: legal, cites: [card.distrans], position: {factions: {guild: {hand: []}, fremen: {hand: [kulon]}}}}
---
title: Distrans cannot fill a rival's hand in the middle of an auction
order: [fremen, guild]
actions: [{do: bid, by: fremen, price: 1}, {do: play, by: guild, card: distrans, gives: kulon, faction: fremen}]
expect: {verdict: illegal, violates: [card.distrans]}
---
title: The Nullentropy Box makes room for the card that it takes
factions: {guild: {spice: 2, hand: [nullentropy-box, shield, kulon, hajr]}}
decks: {treachery_discard: [lasgun, baliset]}
action: {do: play, by: guild, card: nullentropy-box, takes: lasgun}
expect:
  verdict: legal
  cites: [card.nullentropy-box]
  position: {factions: {guild: {spice: 0, hand: [lasgun, shield, kulon, hajr]}}, decks: {treachery_discard: [baliset, nullentropy-box]}}
---
title: The Box cannot be played on an empty pile
decks: {treachery_discard: []}
action: {do: play, by: guild, card: nullentropy-box}
expect: {verdict: illegal, violates: [card.nullentropy-box]}
---
title: The Semuta Drug picks up the Karama that another faction has just spent
factions: {guild: {hand: [semuta-drug]}, fremen: {hand: [karama]}}
decks: {treachery_discard: [lasgun]}
actions: [{do: buy, by: fremen, karama: fremen}, {do: play, by: guild, card: semuta-drug}]
expect: {verdict: legal, cites: [card.semuta-drug], position: {factions: {guild: {hand: [karama]}}, decks: {treachery_discard: [lasgun, semuta-drug]}}}
---
title: The Semuta Drug picks up a Karama that has just prevented an action
factions: {guild: {hand: [semuta-drug]}, fremen: {hand: [karama]}, ecaz: {spice: 5}}
decks: {treachery_discard: []}
actions:
  - {do: place-ambassador, token: emperor, in: carthag}
  - {do: place-ambassador, token: guild, in: arrakeen, choices: {fremen.karama: ecaz.ambassador.placement}}
  - {do: play, by: guild, card: semuta-drug, takes: karama}
expect: {verdict: legal, position: {factions: {guild: {hand: [karama]}}}}
---
title: The Semuta Drug cannot take back its player's own discard
factions: {guild: {hand: [semuta-drug, karama]}}
decks: {treachery_discard: []}
actions: [{do: buy, by: guild, karama: guild}, {do: play, by: guild, card: semuta-drug, takes: karama}]
expect: {verdict: illegal, violates: [card.semuta-drug]}

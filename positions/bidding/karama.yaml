title: A Karama takes the card outright, and the Emperor gets nothing
order: [guild, emperor]
this_phase: {row: [lasgun, hajr]}
factions: {guild: {spice: 3, hand: [karama]}, emperor: {spice: 0}}
action: {do: bid, by: guild, karama: guild}
expect: {verdict: legal, cites: [card.karama.purchase], position: {factions: {guild: {spice: 3, hand: [lasgun]}, emperor: {spice: 0}}}}
---
title: A Karama makes no room for the card that it would buy
factions: {guild: {hand: [karama, shield, kulon, hajr]}}
action: {do: buy, by: guild, karama: guild}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: A winning bid beyond the bidder's spice must be paid with the Karama
order: [guild, fremen]
factions: {guild: {spice: 1, hand: [karama]}}
actions: [{do: bid, by: guild, price: 20}, {do: pass-bid, by: fremen}]
expect: {verdict: legal, cites: [card.karama.overbid], position: {factions: {guild: {spice: 1, hand: [unknown]}}}}
---
title: An overbid that is beaten costs nothing, not even the Karama
order: [guild, fremen]
factions: {guild: {spice: 1, hand: [karama]}, fremen: {spice: 9}}
actions: [{do: bid, by: guild, price: 8}, {do: bid, by: fremen, price: 9}, {do: pass-bid, by: guild}]
expect: {verdict: legal, position: {factions: {guild: {spice: 1, hand: [karama]}, fremen: {spice: 0}}}}
---
title: The Bene Gesserit buy with a Worthless Card
game: advanced
factions: {bene-gesserit: {spice: 0, hand: [kulon]}}
action: {do: buy, by: bene-gesserit, card: lasgun, price: 6, karama: bene-gesserit}
expect: {verdict: legal, cites: [bene-gesserit.worthless-karama], position: {factions: {bene-gesserit: {hand: [lasgun]}}}}
---
title: What happens to the card when the Worthless Card behind an overbid is stopped
game: advanced
factions: {bene-gesserit: {spice: 2, hand: [kulon]}, emperor: {spice: 0, hand: [karama]}}
action: {do: buy, by: bene-gesserit, card: lasgun, price: 6, karama: bene-gesserit, choices: {emperor.karama: bene-gesserit.worthless-karama}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {this_phase: {auction: {card: lasgun}}, factions: {bene-gesserit: {spice: 2, hand: []}, emperor: {spice: 0, hand: []}}}
  decisive: {unpaid-karama-bid: true}
  readings:
    unpaid-karama-bid:
      pays-all: {verdict: legal, position: {factions: {bene-gesserit: {spice: 0, hand: [lasgun]}, emperor: {spice: 2}}}}
---
title: The Bene Gesserit play the Worthless Card that they name, and keep their Karama
game: advanced
factions: {bene-gesserit: {hand: [karama, kulon]}, emperor: {}}
action: {do: play, by: bene-gesserit, card: kulon, cancels: emperor.payment}
expect: {verdict: legal, position: {factions: {bene-gesserit: {hand: [karama]}}}}
---
title: No other faction can pass a Worthless Card off as a Karama
game: advanced
factions: {guild: {hand: [kulon]}, emperor: {}}
action: {do: play, by: guild, card: kulon, cancels: emperor.payment}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama cannot shrink Harkonnen's hand
players: [guild, harkonnen]
action: {do: play, by: guild, card: karama, cancels: harkonnen.hand-limit}
expect: {verdict: illegal, violates: [card.karama.limits]}
---
title: A Karama cannot undo Atreides' look once the bids have begun
order: [guild, atreides]
actions: [{do: bid, by: guild, price: 1}, {do: pass-bid, by: atreides, choices: {guild.karama: atreides.bidding-prescience}}]
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A stopped cache auction leaves nothing sold and the Karama spent
factions: {richese: {cache: [distrans]}, guild: {spice: 4, hand: [karama]}}
action: {do: buy, by: guild, card: distrans, price: 2, choices: {guild.karama: richese.auction}}
expect: {verdict: legal, cites: [card.karama.retake], result: {prevented: true}, position: {factions: {richese: {cache: [distrans]}, guild: {spice: 4, hand: []}}}}
---
title: Harkonnen takes two cards unseen and hands back two of its choice
game: advanced
factions: {harkonnen: {hand: [karama, kulon]}, guild: {hand: [lasgun, shield, hajr]}}
action:
  do: play
  by: harkonnen
  card: karama
  choices: {harkonnen.special_karama: {faction: guild, count: 2}, chance.card: lasgun, chance.card.2: hajr, harkonnen.give_back: [kulon, hajr]}
expect:
  verdict: legal
  cites: [harkonnen.special-karama, card.karama.special]
  position: {factions: {harkonnen: {hand: [lasgun], special_karama_used: true}, guild: {hand: [shield, kulon, hajr]}}}
---
title: A special Karama power works once in a game
game: advanced
factions: {harkonnen: {hand: [karama], special_karama_used: true}, guild: {hand: [lasgun]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 1}}}
expect: {verdict: illegal, violates: [card.karama.special]}
---
title: Kull Wahad leaves the Karama in its owner's hand and the advantage standing
factions: {guild: {spice: 4, hand: [karama]}, emperor: {spice: 0}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, price: 4, choices: {guild.karama: emperor.payment, choam.kull_wahad: use}}
expect:
  verdict: legal
  cites: [choam.kull-wahad, choam.worthless-effects, card.kull-wahad]
  position: {this_phase: {karama_barred: [guild]}, factions: {guild: {hand: [karama, hajr]}, emperor: {spice: 4}, choam: {hand: []}}}
---
title: Kull Wahad spares the special power, but bars a second try in that phase
game: advanced
factions: {harkonnen: {hand: [karama]}, choam: {hand: [kull-wahad, shield]}}
actions:
  - {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: choam, count: 1}, choam.kull_wahad: harkonnen}}
  - {do: buy, by: harkonnen, karama: harkonnen}
expect: {verdict: illegal, violates: [choam.kull-wahad], position: {factions: {harkonnen: {hand: [karama], special_karama_used: false}}}}
---
title: Whether the faction hit by Kull Wahad may answer with its second Karama
factions: {guild: {hand: [karama, karama]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use, guild.karama: choam.kull-wahad}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [hajr]}, choam: {hand: [kull-wahad]}}}
  decisive: {kull-wahad-counter: true}
  readings: {kull-wahad-counter: {others-only: {verdict: illegal, violates: [choam.kull-wahad]}}}
---
title: The interrupted Karama cannot itself answer Kull Wahad
factions: {guild: {hand: [karama]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use, guild.karama: choam.kull-wahad}}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
title: CHOAM's own Nexus Card turns a Shield into Kull Wahad
modules: [nexus-cards]
factions: {guild: {hand: [karama]}, choam: {hand: [shield], nexus_card: choam}}
action: {do: buy, by: guild, karama: guild, choices: {choam.kull_wahad: use, choam.nexus_card: {card: shield}}}
expect: {verdict: legal, cites: [nexus.choam.cunning], result: {prevented: true}, position: {factions: {guild: {hand: [karama]}, choam: {hand: []}}}}
---
title: From the Shrine a Truthtrance buys a card
modules: [discoveries]
factions: {guild: {hand: [truthtrance]}}
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: buy, by: guild, card: hajr, karama: guild}
expect: {verdict: legal, cites: [discovery.shrine], position: {factions: {guild: {hand: [hajr]}}}}
---
title: Away from the Shrine a Karama asks no questions
factions: {guild: {hand: [karama]}, fremen: {}}
action: {do: play, by: guild, card: karama, asks: fremen}
expect: {verdict: illegal, violates: [discovery.shrine]}
---
title: A Karama cannot lift Low Kaitain's penalty
modules: [homeworlds]
factions: {emperor: {reserves: 3, tanks: 17, hand: [karama]}}
action: {do: buy, by: guild, price: 4, choices: {emperor.karama: homeworld.kaitain.low}}
expect: {verdict: illegal, violates: [card.karama.limits, homeworld.karama]}

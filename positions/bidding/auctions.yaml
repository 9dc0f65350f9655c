title: One card is dealt for each hand with room
phase: charity
factions: {fremen: {hand: []}, guild: {hand: [shield, snooper, kulon, hajr]}, emperor: {hand: [baliset]}}
decks: {treachery: [lasgun, stunner, chaumas]}
action: {do: end-phase}
expect: {verdict: legal, cites: [bidding.deal], position: {this_phase: {cards_left: 2, row: [lasgun, stunner]}, decks: {treachery: [chaumas]}}}
---
title: A faction that passed may come back in, and only the winner pays
order: [fremen, guild, emperor]
this_phase: {row: [lasgun, stunner]}
factions: {fremen: {spice: 5, hand: []}, guild: {spice: 5}, emperor: {spice: 5}}
actions:
  - {do: pass-bid, by: fremen}
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: emperor, price: 2}
  - {do: bid, by: fremen, price: 4}
  - {do: pass-bid, by: guild}
  - {do: pass-bid, by: emperor}
expect:
  verdict: legal
  cites: [bidding.auction, bidding.opener]
  position:
    this_phase: {cards_left: 1, last_opener: fremen}
    factions: {fremen: {spice: 1, hand: [lasgun]}, guild: {spice: 5}, emperor: {spice: 9}}
---
title: The opening bid moves on from the last opener, past a full hand
order: [fremen, guild, emperor]
this_phase: {cards_left: 2, last_opener: fremen}
factions: {guild: {hand: [shield, snooper, kulon, hajr]}}
action: {do: bid, by: emperor, price: 1}
expect: {verdict: legal, cites: [bidding.opener], position: {this_phase: {acting: fremen, last_opener: emperor}}}
---
title: A sale stated whole moves the opening bid on too
order: [fremen, guild, emperor]
this_phase: {cards_left: 3}
actions: [{do: buy, by: emperor, price: 2}, {do: bid, by: fremen, price: 1}]
expect: {verdict: illegal, violates: [bidding.opener]}
---
title: Matching the highest bid is not raising it
order: [fremen, guild, emperor]
this_phase: {acting: emperor, auction: {highest: {by: fremen, price: 3}}}
action: {do: bid, by: emperor, price: 3}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: Those between the highest bidder and the faction acting have passed
order: [fremen, guild, emperor]
this_phase: {acting: emperor, auction: {card: hajr, highest: {by: fremen, price: 3}}}
factions: {fremen: {spice: 3, hand: []}}
action: {do: pass-bid, by: emperor}
expect: {verdict: legal, position: {factions: {fremen: {spice: 0, hand: [hajr]}}}}
---
title: When all pass, the row goes back on the deck in order and nothing more is sold
order: [fremen, guild]
this_phase: {row: [lasgun, stunner]}
decks: {treachery: [hajr]}
actions: [{do: pass-bid, by: fremen}, {do: pass-bid, by: guild}, {do: buy, by: guild, price: 1}]
expect: {verdict: illegal, violates: [bidding.end], position: {decks: {treachery: [lasgun, stunner, hajr]}}}
---
title: Bidding ends with the last card dealt
this_phase: {cards_left: 1}
action: {do: buy, by: guild, price: 1}
expect: {verdict: legal, cites: [bidding.end], position: {this_phase: {cards_left: 0, done: true}}}
---
title: The phase cannot end over a standing bid
phase: bidding
order: [fremen, guild]
actions: [{do: bid, by: fremen, price: 1}, {do: end-phase}]
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: Passing through Bidding leaves the top of the deck as it was
phase: charity
players: [fremen, guild, emperor]
decks: {treachery: [lasgun, hajr]}
action: {do: end-phase, until: revival}
expect: {verdict: legal, position: {decks: {treachery: [lasgun, hajr]}}}
---
title: Juice of Sapho lets the last in storm order open the bidding
phase: charity
order: [fremen, guild, emperor]
factions: {emperor: {hand: [juice-of-sapho]}}
actions: [{do: end-phase, choices: {emperor.turn_order: first}}, {do: bid, by: emperor, price: 1}]
expect: {verdict: legal, cites: [card.juice-of-sapho], position: {this_phase: {acting: fremen}, factions: {emperor: {hand: []}}}}
---
title: A bidder whose hand is filled by a gift drops out, and the standing bid wins
order: [richese, guild]
alliances: [[richese, guild]]
factions: {richese: {spice: 1, hand: [stone-burner]}, guild: {hand: [shield, kulon, hajr]}}
actions: [{do: bid, by: richese, price: 1}, {do: give, by: richese, card: stone-burner}, {do: pass-bid, by: guild}]
expect: {verdict: legal, position: {factions: {richese: {spice: 0, hand: [unknown]}}}}
---
title: A lone bid stands, and wins nothing while the other factions go unnamed
factions: {atreides: {spice: 5, hand: []}}
action: {do: bid, by: atreides, price: 1}
expect: {verdict: legal, position: {factions: {atreides: {spice: 5, hand: []}}, this_phase: {auction: {highest: {by: atreides, price: 1}}}}}
---
title: A lone bid can be settled with a purchase
factions: {atreides: {spice: 5, hand: []}}
actions: [{do: bid, by: atreides, price: 1}, {do: buy, by: atreides, price: 1}]
expect: {verdict: legal, position: {factions: {atreides: {spice: 4, hand: [unknown]}}}}
---
title: A lone pass does not end the auction while the other factions go unnamed
action: {do: pass-bid, by: atreides}
expect: {verdict: legal, position: {this_phase: {done: false, auction: {spoken: [atreides]}}}}
---
title: A bid wins at once where every other player's hand is full
players: [atreides, guild]
order: [atreides, guild]
factions: {atreides: {spice: 5, hand: []}, guild: {hand: [shield, kulon, hajr, baliset]}}
action: {do: bid, by: atreides, price: 1}
expect: {verdict: legal, position: {factions: {atreides: {spice: 4, hand: [unknown]}}}}

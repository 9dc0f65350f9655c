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
  never: {cites: [richese.auction.silent, richese.auction.once-around], rulings: [silent-bid-ally]}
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
title: A sale stated whole moves the opening bid on from the last opener
order: [fremen, guild, emperor]
this_phase: {last_opener: fremen}
action: {do: buy, by: fremen, price: 2}
expect: {position: {this_phase: {last_opener: guild}}}
---
title: Settling a card that was bid on does not move the opening bid on a second time
order: [fremen, guild, emperor]
this_phase: {cards_left: 3}
actions: [{do: bid, by: fremen, price: 1}, {do: buy, by: guild, price: 2}]
expect: {position: {this_phase: {last_opener: fremen}}}
---
title: Selling a cache card does not move the opening bid on
order: [fremen, guild, richese]
this_phase: {cards_left: 2, cache_auction: first}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 2}
expect: {position: {this_phase: {last_opener: null, cards_left: 2}}}
---
title: With every hand full nobody can open the bidding
order: [fremen, guild]
factions: {fremen: {hand: [shield, snooper, kulon, hajr]}, guild: {hand: [shield, snooper, baliset, lasgun]}}
action: {do: bid, by: fremen, price: 1}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: Matching the highest bid is not raising it
order: [fremen, guild, emperor]
this_phase: {acting: emperor, auction: {highest: {by: fremen, price: 3}}}
action: {do: bid, by: emperor, price: 3}
expect: {verdict: illegal, violates: [bidding.auction], never: {cites: [bidding.opener]}}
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
title: Nor can it end over a sealed bid
phase: bidding
order: [guild, richese]
actions: [{do: auction, card: distrans, style: silent}, {do: bid, by: guild, price: 1}, {do: end-phase}]
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: Cards still in the row go back on the deck when the phase is ended
phase: bidding
this_phase: {row: [lasgun, hajr]}
decks: {treachery: [kulon]}
action: {do: end-phase}
expect: {assumes: [everyone passes on the next card], position: {decks: {treachery: [lasgun, hajr, kulon]}}}
---
title: Ending the phase takes it that everyone passes on a card that is only counted
phase: bidding
this_phase: {cards_left: 2}
action: {do: end-phase}
expect: {assumes: [everyone passes on the next card], cites: [bidding.end]}
---
title: Passing through Bidding leaves the top of the deck as it was
phase: charity
players: [fremen, guild, emperor]
decks: {treachery: [lasgun, hajr]}
action: {do: end-phase, until: revival}
expect:
  verdict: legal
  position: {decks: {treachery: [lasgun, hajr]}}
  assumes: [everyone passes on the next card, each hand that is not stated has room]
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
expect: {verdict: legal, position: {factions: {atreides: {spice: 4, hand: [unknown]}}, this_phase: {last_opener: atreides}}}
---
title: A lone pass does not end the auction while the other factions go unnamed
action: {do: pass-bid, by: atreides}
expect: {verdict: legal, position: {this_phase: {done: false, auction: {spoken: [atreides]}}}}
---
title: Once two factions have spoken, a case that names no others has a winner
factions: {atreides: {spice: 5, hand: []}}
this_phase: {auction: {order: [atreides, guild], highest: {by: atreides, price: 1}}}
action: {do: pass-bid, by: guild}
expect: {position: {factions: {atreides: {spice: 4, hand: [unknown]}}}, assumes: [the only factions in the game are]}
---
title: A bid wins at once where every other player's hand is full
players: [atreides, guild]
order: [atreides, guild]
factions: {atreides: {spice: 5, hand: []}, guild: {hand: [shield, kulon, hajr, baliset]}}
action: {do: bid, by: atreides, price: 1}
expect: {verdict: legal, position: {factions: {atreides: {spice: 4, hand: [unknown]}}}}
---
title: A card bought by its kind is the one that is up
order: [guild, emperor]
factions: {guild: {hand: []}}
actions:
  - {do: auction, card: chaumas}
  - {do: buy, by: guild, price: 1, card: poison-weapon}
expect: {verdict: legal, position: {factions: {guild: {hand: [chaumas]}}}}
---
title: A card that is up by its kind is bought by its name
order: [guild, emperor]
factions: {guild: {hand: []}}
actions: [{do: auction, card: poison-weapon}, {do: buy, by: guild, price: 1, card: chaumas}]
expect: {position: {factions: {guild: {hand: [chaumas]}}}}
---
title: A card bought unseen is the one that is up
order: [guild, emperor]
factions: {guild: {hand: []}}
actions: [{do: auction, card: lasgun}, {do: buy, by: guild, price: 1, card: unknown}]
expect: {position: {factions: {guild: {hand: [lasgun]}}}}
---
title: When the last hand fills, the cards still waiting go back on the deck
phase: bidding
players: [guild, emperor]
this_phase: {cards_left: 2, row: [lasgun, hajr]}
factions: {guild: {hand: [shield, snooper, kulon]}, emperor: {hand: [shield, snooper, baliset, karama]}}
action: {do: buy, by: guild, price: 1}
expect: {verdict: legal, cites: [bidding.end], position: {this_phase: {cards_left: 0}, decks: {treachery: [hajr]}}}
---
title: A winning bid must beat the one that stands
order: [guild, emperor]
actions:
  - {do: bid, by: guild, price: 3}
  - {do: buy, by: emperor, price: 3}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: The highest bidder cannot settle for less than it bid
order: [guild, emperor]
actions: [{do: bid, by: guild, price: 3}, {do: buy, by: guild, price: 2}]
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: No card is bought for nothing without a Karama
action: {do: buy, by: guild, price: 0}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: A bid that a Karama is to pay must still beat the one that stands
order: [guild, emperor]
actions: [{do: bid, by: guild, price: 3}, {do: buy, by: emperor, price: 2, karama: emperor}]
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: Nobody bids again once all the others have passed on the highest bid
order: [guild, emperor]
this_phase: {auction: {order: [guild, emperor], highest: {by: guild, price: 3}, spoken: [emperor]}}
action: {do: bid, by: emperor, price: 4}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: The first faction in storm order may be the stated opener of a later card
phase: bidding
order: [guild, emperor, fremen]
this_phase: {acting: guild, last_opener: guild}
action: {do: bid, by: guild, price: 1}
expect:
  verdict: legal
  position: {this_phase: {acting: emperor, auction: {order: [guild, emperor, fremen]}}}
  never: {cites: [bidding.opener]}
---
title: A faction with a full hand cannot take the turn of another by passing
order: [guild, emperor, fremen]
factions: {fremen: {hand: [shield, snooper, kulon, hajr]}}
actions:
  - {do: bid, by: guild, price: 1}
  - {do: pass-bid, by: fremen}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: A card is auctioned again when its highest bidder's hand has filled
phase: bidding
order: [guild, emperor]
this_phase: {acting: emperor, auction: {order: [guild, emperor], spoken: [guild], highest: {by: guild, price: 2}}}
factions: {guild: {spice: 2, hand: [shield, snooper, kulon, hajr]}}
action: {do: pass-bid, by: emperor}
expect:
  verdict: legal
  cites: [bidding.hand-limit]
  position: {factions: {guild: {spice: 2, hand: [shield, snooper, kulon, hajr]}}, this_phase: {acting: emperor}}
---
title: Where no earlier opener is stated, the first in storm order may open
order: [guild, emperor]
actions:
  - {do: buy, by: guild, price: 1}
  - {do: bid, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {acting: emperor}}}
---
title: Anyone may put up a card of the row for an ordinary auction
order: [guild, richese]
action: {do: auction, by: guild, style: ordinary}
expect: {verdict: legal, position: {this_phase: {acting: guild, auction: {face_up: null}}}}
---
title: A card of the row is not sold by a Silent auction
order: [guild, richese]
action: {do: auction, lot: row, style: silent}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: Nor is it bid on clockwise
order: [guild, richese]
action: {do: auction, lot: row, direction: clockwise}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: No card is bought once the row is sold out
phase: bidding
this_phase: {cards_left: 0}
action: {do: buy, by: guild, price: 1}
expect: {verdict: illegal, violates: [bidding.end]}
---
title: A card of the row that is up when Bidding ends goes back on the deck
order: [guild, emperor]
actions:
  - {do: auction, card: lasgun}
  - {do: end-phase}
expect:
  verdict: legal
  position: {decks: {treachery: [lasgun]}}
  assumes: [everyone passes on the next card]
  never: {assumes: [cache auction]}
---
title: Juice of Sapho puts the first player last in every auction of the phase
phase: charity
order: [guild, emperor, fremen]
factions: {guild: {hand: [juice-of-sapho]}}
actions:
  - {do: end-phase, choices: {guild.turn_order: last}}
  - {do: bid, by: emperor, price: 1}
expect: {verdict: legal, position: {this_phase: {bids_last: guild, acting: fremen}, factions: {guild: {hand: []}}}}
---
title: Juice of Sapho is played as Bidding begins, when play is carried on to it
phase: charity
order: [guild, emperor, fremen]
factions: {guild: {hand: [juice-of-sapho]}}
action: {do: end-phase, until: bidding, choices: {guild.turn_order: last}}
expect: {position: {this_phase: {bids_last: guild}, factions: {guild: {hand: []}}}}
---
title: Where Juice of Sapho lasts one round, that round ends with the last faction's pass
rulings: {sapho-bidding-span: one-round}
order: [guild, emperor, fremen]
actions:
  - {do: auction, choices: {fremen.turn_order: first}}
  - {do: bid, by: fremen, price: 1}
  - {do: bid, by: guild, price: 2}
  - {do: pass-bid, by: emperor}
expect: {position: {this_phase: {auction: {order: [guild, emperor, fremen], later_order: []}}}}
---
title: That round is not over when only the last faction but one has spoken
rulings: {sapho-bidding-span: one-round}
order: [guild, emperor, fremen]
actions: [{do: auction, choices: {fremen.turn_order: first}}, {do: bid, by: fremen, price: 1}, {do: bid, by: guild, price: 2}]
expect: {position: {this_phase: {acting: emperor, auction: {order: [fremen, guild, emperor]}}}}
---
title: Juice of Sapho cannot change the order of an auction that is under way
order: [guild, emperor, fremen]
actions:
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: fremen, price: 2, choices: {fremen.turn_order: first}}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: A bid has a price
order: [guild, emperor]
action: {do: bid, by: guild}
expect: {verdict: error, error: "no `price`"}
---
title: With cards still in the row, the next auction is the row's even if they are not counted
phase: bidding
order: [emperor, richese]
this_phase: {row: [lasgun, shield], row_begun: true, cache_auction: last}
action: {do: auction}
expect: {verdict: legal, position: {this_phase: {auction: {lot: row, card: lasgun}, row: [shield]}}}
---
title: The top bidder cannot spend its bid on the Nullentropy Box
order: [guild, fremen, emperor]
factions: {guild: {spice: 5}}
actions:
  - {do: bid, by: guild, price: 4}
  - {do: play, by: guild, card: nullentropy-box, takes: shield}
expect: {verdict: illegal, violates: [bidding.standing-bid]}
---
title: The top bidder may spend what its bid leaves over
order: [guild, fremen, emperor]
factions: {guild: {spice: 5}}
actions:
  - {do: bid, by: guild, price: 4}
  - {do: bribe, by: guild, to: fremen, spice: 1}
expect: {position: {factions: {guild: {spice: 4}}}}
---
title: The top bidder need keep only its own share of the bid
order: [guild, fremen, emperor]
alliances: [[guild, emperor]]
factions: {guild: {spice: 3}, emperor: {spice: 3}}
actions: [{do: bid, by: guild, price: 4, ally_pays: 3}, {do: bribe, by: guild, to: fremen, spice: 2}]
expect: {position: {factions: {guild: {spice: 1}}}}
---
title: A Karama cannot pay for a cache card, so its holder must keep the spice that it bid
order: [richese, guild, emperor]
factions: {guild: {spice: 4, hand: [karama]}}
actions:
  - {do: auction, card: distrans, style: once-around, direction: counterclockwise}
  - {do: bid, by: guild, price: 4}
  - {do: bribe, by: guild, to: emperor, spice: 1}
expect: {verdict: illegal, violates: [bidding.standing-bid]}
---
title: A bid that is already beyond the bidder's spice does not bar another faction's bribe
order: [guild, fremen, emperor]
this_phase: {auction: {highest: {by: guild, price: 4}}}
factions: {guild: {spice: 1, hand: []}, emperor: {spice: 3}}
action: {do: bribe, by: emperor, to: fremen, spice: 1}
expect: {position: {factions: {emperor: {spice: 2}}}}
---
title: A faction that has been outbid may spend its spice
order: [guild, fremen, emperor]
factions: {guild: {spice: 4}}
actions:
  - {do: bid, by: guild, price: 4}
  - {do: bid, by: fremen, price: 5}
  - {do: bribe, by: guild, to: fremen, spice: 4}
expect: {position: {factions: {guild: {spice: 0}}}}
---
title: A bidder whose Karama could pay may spend its spice
order: [guild, fremen, emperor]
factions: {guild: {spice: 4, hand: [karama]}}
actions:
  - {do: bid, by: guild, price: 4}
  - {do: bribe, by: guild, to: fremen, spice: 4}
expect: {position: {factions: {guild: {spice: 0}}}}
---
title: An ally cannot spend its share of a standing bid
order: [guild, fremen, emperor]
alliances: [[guild, emperor]]
factions: {guild: {spice: 1}, emperor: {spice: 3}}
actions:
  - {do: bid, by: guild, price: 4, ally_pays: 3}
  - {do: bribe, by: emperor, to: fremen, spice: 1}
expect: {verdict: illegal, violates: [bidding.standing-bid], never: {rulings: [silent-bid-ally]}}
---
title: A sealed bid holds its spice
order: [guild, richese, emperor]
factions: {guild: {spice: 4}}
unanswered: pass
actions:
  - {do: auction, card: distrans, style: silent}
  - {do: bid, by: guild, price: 4}
  - {do: bribe, by: guild, to: emperor, spice: 1}
expect: {verdict: illegal, violates: [bidding.standing-bid]}
---
title: Where Juice of Sapho may change an auction under way, those whom it passed still speak
order: [guild, emperor, fremen, atreides]
actions:
  - {do: pass-bid, by: guild}
  - {do: bid, by: emperor, price: 1}
  - {do: pass-bid, by: atreides, choices: {atreides.turn_order: first}}
expect:
  verdict: illegal
  decisive: {sapho-under-way: true}
  readings: {sapho-under-way: {turns-left: {verdict: legal, position: {this_phase: {acting: fremen}}}}}
---
title: Played in mid-auction for one round, Juice of Sapho lasts until its player has spoken
rulings: {sapho-under-way: turns-left, sapho-bidding-span: one-round}
order: [guild, emperor, fremen, atreides]
actions:
  - {do: bid, by: guild, price: 1}
  - {do: pass-bid, by: fremen, choices: {emperor.turn_order: last}}
  - {do: pass-bid, by: atreides}
expect: {verdict: legal, position: {this_phase: {acting: emperor}}}
---
title: Under no reading does Juice of Sapho let the highest bidder raise itself
rulings: {sapho-under-way: mid-turn}
order: [guild, emperor]
actions:
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: guild, price: 2, choices: {guild.turn_order: first}}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: When the last hand fills, a listed row goes back although `cards_left` is left out
players: [atreides, guild]
phase: bidding
this_phase: {acting: atreides, row: [lasgun],
  auction: {lot: row, style: ordinary, card: shield, order: [atreides, guild], highest: {by: guild, price: 3}}}
factions:
  atreides: {hand: [karama, hajr, snooper, kulon]}
  guild: {spice: 3, hand: [baliset, chaumas, stunner]}
decks: {treachery: [gom-jabbar]}
action: {do: pass-bid, by: atreides}
expect: {verdict: legal, position: {this_phase: {row: [], done: true}, decks: {treachery: [lasgun, gom-jabbar]}}}

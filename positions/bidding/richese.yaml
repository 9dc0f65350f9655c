title: The cache card takes the place of one from the deck, and comes first as announced
phase: charity
order: [guild, richese, emperor]
factions: {richese: {cache: [distrans]}}
actions: [{do: end-phase, choices: {richese.cache_auction: first}}, {do: bid, by: guild, price: 1}]
expect: {verdict: illegal, violates: [richese.auction], position: {this_phase: {cards_left: 2}}}
---
title: The cache card cannot come in the middle of the row
phase: charity
order: [guild, richese, emperor]
actions: [{do: end-phase}, {do: buy, by: guild, price: 1}, {do: auction, by: richese, card: distrans, style: silent}]
expect: {verdict: illegal, violates: [richese.auction], position: {this_phase: {cache_auction: last}}}
---
title: A cache card announced as last waits for the cards that were dealt
phase: bidding
this_phase: {row: [kulon], cache_auction: last}
action: {do: auction, by: richese, card: distrans, style: silent}
expect: {verdict: illegal, violates: [richese.auction]}
---
title: A cache that is not stated has lost the cards that lie elsewhere
order: [guild, richese]
factions: {guild: {hand: [distrans, stone-burner, mirror-weapon]}, richese: {hand: [ornithopter, semuta-drug]}}
action: {do: auction, by: richese, lot: cache, card: unknown, style: silent}
expect:
  verdict: pending
  pending: richese.cache_card
  options: [karama, portable-snooper, juice-of-sapho, nullentropy-box, residual-poison]
---
title: With the cache empty the row has its full number
phase: charity
factions: {richese: {cache: []}, guild: {}}
action: {do: end-phase}
expect: {verdict: legal, cites: [richese.auction], position: {this_phase: {cards_left: 2}}}
---
title: Once Around clockwise, the buyer pays Richese and not the Emperor
order: [guild, richese, emperor]
factions: {richese: {spice: 0, cache: [distrans, stone-burner]}, guild: {spice: 5}, emperor: {spice: 5, hand: []}}
actions:
  - {do: auction, by: richese, card: distrans, style: once-around, direction: clockwise}
  - {do: bid, by: guild, price: 2}
  - {do: bid, by: emperor, price: 3}
  - {do: pass-bid, by: richese}
expect:
  verdict: legal
  cites: [richese.auction.once-around, richese.auction.payment, richese.cache]
  position: {factions: {richese: {spice: 3, cache: [stone-burner]}, guild: {spice: 5}, emperor: {spice: 2, hand: [distrans]}}}
  never: {cites: [richese.auction.silent, bidding.auction]}
---
title: Richese speaks last, but must beat the bid and not match it
order: [guild, richese]
actions: [{do: auction, card: distrans, style: once-around}, {do: bid, by: guild, price: 2}, {do: bid, by: richese, price: 2}]
expect: {verdict: illegal, violates: [richese.auction.once-around]}
---
title: Juice of Sapho has the last word, after Richese
order: [guild, richese]
factions: {guild: {spice: 4, hand: [juice-of-sapho]}, richese: {spice: 3}}
actions:
  - {do: auction, card: distrans, style: once-around, choices: {guild.turn_order: last}}
  - {do: bid, by: richese, price: 3}
  - {do: bid, by: guild, price: 4}
expect: {verdict: legal, cites: [card.juice-of-sapho], position: {factions: {guild: {spice: 0, hand: [distrans]}, richese: {spice: 7}}}}
---
title: A Silent tie goes to the earlier in storm order, and Richese pays the Emperor for its own card
order: [richese, guild, emperor]
factions: {richese: {spice: 4, hand: []}, guild: {spice: 4}, emperor: {spice: 0}}
actions:
  - {do: auction, card: distrans, style: silent}
  - {do: bid, by: guild, price: 3}
  - {do: bid, by: emperor, price: 0}
  - {do: bid, by: richese, price: 3}
expect:
  verdict: legal
  cites: [richese.auction.silent]
  position: {factions: {richese: {spice: 1, hand: [distrans]}, guild: {spice: 4}, emperor: {spice: 3}}}
  never: {cites: [bidding.opener, bidding.auction, richese.auction.once-around]}
---
title: The highest Silent bid wins over a tie for less
order: [guild, emperor, fremen, richese]
factions: {richese: {spice: 0}, fremen: {hand: []}}
actions:
  - {do: auction, card: distrans, style: silent}
  - {do: bid, by: guild, price: 2}
  - {do: bid, by: emperor, price: 2}
  - {do: bid, by: fremen, price: 3}
  - {do: bid, by: richese, price: 0}
expect: {position: {factions: {richese: {spice: 3}, fremen: {hand: [distrans]}}}}
---
title: Richese may keep a card that nobody bids on
order: [richese, guild]
factions: {richese: {spice: 4, hand: []}}
actions: [{do: auction, card: distrans, style: silent}, {do: pass-bid, by: guild}, {do: pass-bid, by: richese, choices: {richese.unsold: keep}}]
expect:
  verdict: legal
  cites: [richese.auction.unsold]
  position: {factions: {richese: {spice: 4, hand: [distrans]}}}
  never: {cites: [richese.auction.once-around]}
---
title: With a full hand Richese must remove it
order: [richese, guild]
factions: {richese: {hand: [shield, snooper, kulon, hajr]}}
actions: [{do: auction, card: distrans, style: once-around}, {do: pass-bid, by: guild}]
expect: {verdict: legal, position: {decks: {treachery_removed: [distrans]}}}
---
title: A Karama cannot take a cache card
factions: {richese: {cache: [distrans]}, guild: {hand: [karama]}}
action: {do: buy, by: guild, card: distrans, karama: guild}
expect: {verdict: illegal, violates: [richese.auction.no-karama]}
---
title: Harkonnen's free card comes with a cache card too
factions: {richese: {cache: [distrans]}, harkonnen: {hand: []}}
action: {do: buy, by: harkonnen, card: distrans, price: 1}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [distrans, unknown]}, richese: {cache: []}}}}
---
title: Who receives what Richese puts toward its ally's bid on its own card
alliances: [[richese, guild]]
factions: {richese: {spice: 5}, guild: {spice: 2}, emperor: {spice: 0}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 6, ally_pays: 4}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 3}, guild: {spice: 0}, emperor: {spice: 4}}}
  decisive: {richese-funds-ally: true}
  readings: {richese-funds-ally: {back-to-richese: {verdict: legal, position: {factions: {richese: {spice: 7}, emperor: {spice: 0}}}}}}
---
title: What another ally puts toward a bid all goes to Richese
alliances: [[guild, fremen]]
factions: {richese: {spice: 0}, guild: {spice: 2}, fremen: {spice: 2}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 4, ally_pays: 2}
expect: {position: {factions: {richese: {spice: 4}, fremen: {spice: 0}}}, never: {rulings: [richese-funds-ally]}}
---
title: A Black Market sale takes a second card off the row, and the opening bid moves on
game: advanced
phase: charity
order: [guild, richese, emperor]
factions: {richese: {spice: 0, hand: [kulon]}, guild: {spice: 4, hand: []}}
actions:
  - {do: end-phase, choices: {richese.black_market: kulon, richese.auction_style: ordinary}}
  - {do: bid, by: guild, price: 4}
  - {do: pass-bid, by: richese}
  - {do: pass-bid, by: emperor}
expect:
  verdict: legal
  cites: [richese.black-market]
  position: {this_phase: {cards_left: 1, last_opener: guild}, factions: {richese: {spice: 4, hand: []}, guild: {hand: [kulon]}}}
---
title: Last turn's auctions do not make it too late for this turn's Black Market
game: advanced
turn: 2
phase: bidding
order: [guild, richese]
this_phase: {done: true, cache_sold: true, moment: bidding.auctions}
factions: {richese: {hand: [kulon]}}
unanswered: pass
action: {do: end-phase, until: bidding, choices: {richese.black_market: kulon, richese.auction_style: silent}}
expect: {verdict: legal, cites: [richese.black-market], position: {turn: 3, this_phase: {black_market_held: true}}}
---
title: Unsold, the Black Market card goes home and the row loses only the cache's card
game: advanced
phase: charity
order: [guild, richese]
factions: {richese: {hand: [kulon]}}
actions:
  - {do: end-phase, choices: {richese.black_market: kulon, richese.auction_style: silent}}
  - {do: pass-bid, by: richese}
  - {do: pass-bid, by: guild}
expect: {verdict: legal, position: {this_phase: {cards_left: 1}, factions: {richese: {hand: [kulon]}}}}
---
title: Whether Richese may buy back its own Black Market card
game: advanced
factions: {richese: {spice: 3, hand: [kulon]}, emperor: {spice: 0}}
action: {do: buy, by: richese, lot: black-market, card: kulon, price: 2}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 1, hand: [kulon]}, emperor: {spice: 2}}}
  decisive: {black-market-own-bid: true}
  readings: {black-market-own-bid: {may-not-bid: {verdict: illegal, violates: [richese.black-market]}}}
---
title: Where Richese may not bid on its Black Market card, the auction does not wait for it
game: advanced
rulings: {black-market-own-bid: may-not-bid}
order: [guild, richese]
factions: {richese: {spice: 0, hand: [kulon]}, guild: {spice: 2, hand: []}}
actions: [{do: auction, lot: black-market, card: kulon, style: ordinary}, {do: bid, by: guild, price: 2}]
expect: {position: {factions: {richese: {spice: 2, hand: []}, guild: {spice: 0, hand: [kulon]}}}}
---
title: The Occupier of Richese picks the card and takes half of the price
modules: [homeworlds]
factions: {richese: {spice: 0, reserves: 0, tanks: 20}, guild: {spice: 0}, fremen: {spice: 5, hand: []}}
board: {richese: {forces: {guild: 1}, occupier: guild}}
action: {do: buy, by: fremen, lot: cache, price: 5, choices: {guild.cache_card: stone-burner}}
expect: {verdict: legal, cites: [homeworld.richese.occupied], position: {factions: {richese: {spice: 3}, guild: {spice: 2}, fremen: {hand: [stone-burner]}}}}
---
title: A Betrayal sends Richese's takings to the Bank
modules: [nexus-cards]
factions: {richese: {spice: 0}, guild: {spice: 5, hand: [], nexus_card: richese}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 5, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.richese.betrayal], position: {factions: {richese: {spice: 0}, guild: {spice: 0, hand: [distrans]}}}}
---
title: A Betrayal discards the cache card that Richese was buying
modules: [nexus-cards]
factions: {richese: {spice: 5, hand: []}, guild: {nexus_card: richese}}
decks: {treachery_discard: []}
action: {do: buy, by: richese, lot: cache, card: distrans, price: 5, choices: {guild.nexus_card: use}}
expect: {verdict: legal, position: {factions: {richese: {spice: 5, hand: []}}, decks: {treachery_discard: [distrans]}}}
---
title: Who is paid when the special Karama takes a cache card into a full hand
game: advanced
factions: {richese: {spice: 3, hand: [karama, shield, kulon, hajr], cache: [distrans, stone-burner]}, emperor: {spice: 0}}
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: stone-burner}}}
expect:
  verdict: legal
  cites: [richese.special-karama]
  position: {factions: {richese: {spice: 0, hand: [stone-burner, shield, kulon, hajr], cache: [distrans]}, emperor: {spice: 3}}}
  decisive: {richese-special-karama-payee: true}
  readings: {richese-special-karama-payee: {bank: {verdict: legal, position: {factions: {emperor: {spice: 0}}}}}}
---
title: Richese hands its ally a Richese card
alliances: [[richese, guild]]
factions: {richese: {hand: [stone-burner]}, guild: {hand: []}}
action: {do: give, by: richese, card: stone-burner}
expect:
  verdict: legal
  cites: [richese.ally-gift]
  position: {factions: {richese: {hand: []}, guild: {hand: [stone-burner]}}}
  never: {assumes: [came from the cache]}
---
title: A card that never came from the cache cannot be given
alliances: [[richese, guild]]
action: {do: give, by: richese, card: lasgun}
expect: {verdict: illegal, violates: [richese.ally-gift]}
---
title: The Black Market belongs to the Advanced game
game: basic
phase: charity
factions: {richese: {hand: [kulon]}, guild: {}}
action: {do: end-phase, choices: {richese.black_market: kulon}}
expect: {verdict: illegal, violates: [richese.black-market]}
---
title: With no Black Market sale the row is short only by the cache card
game: advanced
phase: charity
factions: {richese: {hand: [kulon]}, guild: {}, emperor: {}}
action: {do: end-phase, choices: {richese.black_market: pass}}
expect: {verdict: legal, position: {this_phase: {cards_left: 2}, factions: {richese: {hand: [kulon]}}}}
---
title: A Karama stops the Black Market, and Richese keeps its card
game: advanced
phase: charity
order: [guild, richese]
factions: {richese: {hand: [kulon]}, guild: {hand: [karama]}}
action: {do: end-phase, choices: {richese.black_market: kulon, guild.karama: richese.black-market}}
expect: {position: {this_phase: {cards_left: 1}, factions: {richese: {hand: [kulon]}, guild: {hand: []}}}}
---
title: That Karama is not spent when Richese offers nothing
game: advanced
phase: charity
order: [guild, richese]
factions: {richese: {hand: [kulon]}, guild: {hand: [karama]}}
action: {do: end-phase, choices: {richese.black_market: pass, guild.karama: richese.black-market}}
expect: {position: {factions: {richese: {hand: [kulon]}, guild: {hand: [karama]}}}}
---
title: As Bidding begins, Richese is asked whether it offers a card of its hand
game: advanced
phase: charity
order: [guild, richese]
factions: {richese: {hand: [kulon, shield]}}
action: {do: end-phase}
expect: {verdict: pending, pending: richese.black_market, options: [kulon, shield, pass]}
---
title: In the Basic game it is not asked
game: basic
phase: charity
order: [guild, richese]
factions: {richese: {hand: [kulon, shield]}}
action: {do: end-phase}
expect: {position: {phase: bidding}, assumes: [cache is not empty]}
---
title: A Karama against the cache auction leaves the row its full number
phase: charity
factions: {richese: {}, guild: {}, emperor: {}}
action: {do: end-phase, choices: {guild.karama: richese.auction}}
expect: {verdict: legal, position: {this_phase: {cards_left: 3}}}
---
title: A cache card cannot be sold by an ordinary auction
order: [guild, richese]
action: {do: auction, by: richese, lot: cache, card: distrans, style: ordinary}
expect: {verdict: illegal, violates: [richese.auction]}
---
title: Richese picks the direction of a Once Around auction
order: [guild, richese, emperor]
action: {do: auction, by: richese, card: distrans, style: once-around, choices: {richese.direction: counterclockwise}}
expect: {verdict: legal, position: {this_phase: {acting: emperor}}}
---
title: With two at the table a Once Around auction has no direction to pick
order: [richese, guild]
action: {do: auction, by: richese, card: distrans, style: once-around}
expect: {position: {this_phase: {auction: {order: [guild, richese]}}}}
---
title: Richese's bid on its own cache card is no open point
order: [richese, guild]
factions: {richese: {spice: 3, hand: []}}
actions:
  - {do: auction, by: richese, card: distrans, style: once-around}
  - {do: pass-bid, by: guild}
  - {do: bid, by: richese, price: 1}
expect: {position: {factions: {richese: {spice: 2, hand: [distrans]}}}, never: {rulings: [black-market-own-bid]}}
---
title: Nobody bids out of turn in a Once Around auction
order: [guild, richese, emperor]
actions:
  - {do: auction, by: richese, card: distrans, style: once-around, direction: counterclockwise}
  - {do: bid, by: guild, price: 1}
expect: {verdict: illegal, violates: [richese.auction.once-around]}
---
title: Richese's special Karama finds nothing in an empty cache
game: advanced
factions: {richese: {spice: 3, cache: []}}
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: use}}
expect: {verdict: illegal, violates: [richese.cache]}
---
title: The Emperor Secret Ally does not cover Richese's special Karama
game: advanced
modules: [nexus-cards]
factions: {richese: {spice: 3, hand: [karama], nexus_card: emperor}}
unanswered: pass
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: distrans}, richese.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {emperor-secret-ally-purchases: true}
  readings:
    emperor-secret-ally-purchases:
      any-purchase: {position: {factions: {richese: {spice: 3}}}}
---
title: Richese's special Karama makes its own room in a full hand
game: advanced
factions: {richese: {spice: 3, hand: [karama, kulon, stunner, hajr]}}
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: distrans}}}
expect:
  verdict: legal
  decisive: {full-hand-exchange: true}
  readings:
    full-hand-exchange:
      needs-room: {verdict: illegal}
---
title: A Karama cannot pay for a cache card
order: [guild, richese]
action: {do: buy, by: guild, lot: cache, card: distrans, price: 2, karama: guild}
expect: {verdict: illegal, violates: [richese.auction.no-karama]}
---
title: Nor can the winner of its auction spend one in place of the bid
order: [richese, guild]
factions: {guild: {spice: 3, hand: [karama]}}
actions:
  - {do: auction, by: richese, card: distrans, style: once-around}
  - {do: bid, by: guild, price: 2}
  - {do: pass-bid, by: richese, choices: {guild.karama_purchase: use}}
expect: {verdict: illegal, violates: [richese.auction.no-karama]}
---
title: A cache card that is up when Bidding ends is unsold, and Richese may take it
order: [guild, richese]
factions: {richese: {hand: []}}
actions:
  - {do: auction, by: richese, card: distrans, style: silent}
  - {do: end-phase, choices: {richese.unsold: keep}}
expect: {verdict: legal, position: {phase: revival, factions: {richese: {hand: [distrans]}}}}
---
title: The first card of a dealt row closes the Black Market
game: advanced
phase: charity
order: [guild, emperor]
actions:
  - {do: end-phase}
  - {do: buy, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {row_begun: true, cards_left: 1}}}
---
title: The Black Market is over once the cards have been dealt
game: advanced
phase: bidding
this_phase: {cards_left: 2}
action: {do: auction, by: richese, lot: black-market, style: silent}
expect: {verdict: illegal, violates: [richese.black-market]}
---
title: It is over too once the auctions have begun, however many cards are left
game: advanced
phase: bidding
this_phase: {moment: bidding.auctions}
action: {do: auction, by: richese, lot: black-market, style: silent}
expect: {verdict: illegal, violates: [richese.black-market]}
---
title: The Black Market card must be named where Richese's hand is known
game: advanced
factions: {richese: {hand: [kulon]}, guild: {}}
action: {do: auction, by: richese, lot: black-market, style: silent}
expect: {error: the card that it sells must be named}
---
title: An unseen card of that hand needs no name
game: advanced
order: [guild, richese]
factions: {richese: {hand: [kulon, unknown]}}
action: {do: auction, by: richese, lot: black-market, style: silent}
expect: {position: {factions: {richese: {hand: [kulon]}}}}
---
title: With an empty hand Richese has nothing for the Black Market
game: advanced
factions: {richese: {hand: []}, guild: {}}
action: {do: auction, by: richese, lot: black-market, style: silent}
expect: {verdict: illegal, violates: [richese.black-market]}
---
title: Richese cannot offer a card that it does not hold
game: advanced
factions: {richese: {hand: [kulon]}, guild: {}}
action: {do: auction, by: richese, lot: black-market, card: lasgun, style: silent}
expect: {verdict: illegal, violates: [richese.black-market]}
---
title: Only Richese puts up a cache card
order: [guild, richese]
action: {do: auction, by: guild, card: distrans, style: silent}
expect: {verdict: illegal, violates: [richese.auction]}
---
title: A cache card announced as first is sold before the row
phase: charity
order: [guild, richese, emperor]
actions:
  - {do: end-phase, choices: {richese.cache_auction: first}}
  - {do: auction, by: richese, card: distrans, style: silent}
expect: {verdict: legal, position: {this_phase: {cards_left: 2, auction: {face_up: distrans}}}}
---
title: The next auction is the cache's when it was announced as first
order: [guild, richese]
this_phase: {cards_left: 1, cache_auction: first}
factions: {richese: {cache: [distrans]}}
action: {do: auction, choices: {richese.auction_style: silent}}
expect: {position: {this_phase: {auction: {lot: cache, face_up: distrans}}}}
---
title: The next auction is the cache's once the row is sold out
order: [guild, richese]
this_phase: {cards_left: 0, row_begun: true, cache_auction: last}
factions: {richese: {cache: [distrans]}}
action: {do: auction, choices: {richese.auction_style: silent}}
expect: {position: {this_phase: {auction: {lot: cache, face_up: distrans}}}}
---
title: A Silent auction that names no card is of one from the cache
order: [guild, richese]
factions: {richese: {cache: [distrans]}}
action: {do: auction, style: silent}
expect: {position: {this_phase: {auction: {lot: cache, face_up: distrans}}}}
---
title: Ending Bidding skips a cache auction that was never held
phase: bidding
this_phase: {cards_left: 0, cache_auction: last}
factions: {richese: {}}
action: {do: end-phase}
expect: {assumes: [Richese's cache auction was never stated]}
---
title: A cache auction that a Karama has stopped is not waited for
phase: bidding
this_phase: {cards_left: 1, row_begun: true, cache_auction: last}
cancelled: [{rule: richese.auction, faction: richese, until: phase}]
factions: {richese: {}}
action: {do: buy, by: guild, price: 1}
expect: {position: {this_phase: {cards_left: 0, done: true}}}
---
title: Nor is it counted as skipped when Bidding ends
phase: bidding
this_phase: {cards_left: 0, cache_auction: last}
cancelled: [{rule: richese.auction, faction: richese, until: phase}]
factions: {richese: {}}
action: {do: end-phase}
expect: {position: {phase: revival}, never: {assumes: [cache auction]}}
---
title: A Karama does not lift the spice limit on a cache card either
order: [guild, richese]
factions: {guild: {spice: 1, hand: [karama]}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 4, karama: guild}
expect: {verdict: illegal, violates: [richese.auction.no-karama, bidding.limit]}
---
title: The Emperor Secret Ally leaves Richese unpaid
modules: [nexus-cards]
factions: {atreides: {spice: 3, hand: [], nexus_card: emperor}, richese: {spice: 1}}
unanswered: pass
action: {do: buy, by: atreides, lot: cache, card: ornithopter, price: 3, choices: {atreides.nexus_card: use}}
expect:
  position: {factions: {atreides: {spice: 3}, richese: {spice: 1}}}
  decisive: {emperor-secret-ally-seller: true}
  readings:
    emperor-secret-ally-seller:
      bank-pays: {position: {factions: {atreides: {spice: 3}, richese: {spice: 4}}}}
      row-only: {verdict: illegal}
---
title: The Bank does not pay Richese for a card that Richese itself buys with the Emperor Secret Ally
modules: [nexus-cards]
rulings: {emperor-secret-ally-seller: bank-pays}
factions: {richese: {spice: 3, nexus_card: emperor}}
action: {do: buy, by: richese, lot: cache, card: ornithopter, price: 3, choices: {richese.nexus_card: use}}
expect: {position: {factions: {richese: {spice: 3}}}}
---
title: A Karama stops Richese's gift, and Richese keeps the card
alliances: [[richese, guild]]
factions: {richese: {hand: [distrans]}, guild: {hand: []}, emperor: {hand: [karama]}}
action: {do: give, by: richese, card: distrans, choices: {emperor.karama: richese.ally-gift}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {richese: {hand: [distrans]}, guild: {hand: []}, emperor: {hand: []}}}
---
title: Richese may give its ally the Karama that came from its cache
alliances: [[richese, guild]]
factions: {richese: {hand: [karama]}, guild: {hand: []}}
action: {do: give, by: richese, card: karama}
expect:
  verdict: legal
  position: {factions: {richese: {hand: []}, guild: {hand: [karama]}}}
  assumes: [came from the cache]
---
title: Richese cannot give a card that it does not hold
alliances: [[richese, guild]]
factions: {richese: {hand: [], cache: []}}
action: {do: give, by: richese, card: distrans}
expect: {verdict: illegal, violates: [richese.ally-gift]}
---
title: Juice of Sapho cannot put a faction first once a Once Around auction has begun
order: [guild, emperor, richese]
actions:
  - {do: auction, card: distrans, style: once-around, direction: counterclockwise}
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: emperor, price: 2, choices: {emperor.turn_order: first}}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: Juice of Sapho puts a faction last in a Once Around auction that others have begun
order: [guild, emperor, richese]
actions:
  - {do: auction, card: distrans, style: once-around, direction: counterclockwise}
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: richese, price: 2, choices: {emperor.turn_order: last}}
expect: {verdict: legal, position: {this_phase: {acting: emperor}}}
---
title: Richese's gift of a card that it does not hold is illegal, and not merely prevented by a Karama
alliances: [[richese, guild]]
factions: {richese: {hand: [], cache: []}, emperor: {hand: [karama]}}
action: {do: give, by: richese, card: distrans, choices: {emperor.karama: richese.ally-gift}}
expect: {verdict: illegal, violates: [richese.ally-gift], position: {factions: {emperor: {hand: [karama]}}}}
---
title: A card that only Richese brings is bought from its cache
factions: {atreides: {spice: 5, hand: []}, richese: {spice: 0}, emperor: {spice: 0}}
action: {do: buy, by: atreides, price: 3, card: stone-burner}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 3}, emperor: {spice: 0}}}
  cites: [richese.auction.payment]
---
title: A Richese card sold after this turn's cache auction comes from the row
this_phase: {cache_sold: true}
factions: {richese: {spice: 0}, emperor: {spice: 0}}
action: {do: buy, by: guild, price: 3, card: stone-burner}
expect: {position: {factions: {richese: {spice: 0}, emperor: {spice: 3}}}}
---
title: So does a Richese card that was dealt into the row
this_phase: {row: [stone-burner]}
factions: {richese: {spice: 0}, emperor: {spice: 0}}
action: {do: buy, by: guild, price: 3, card: stone-burner}
expect: {position: {factions: {richese: {spice: 0}, emperor: {spice: 3}}}}
---
title: The Lasgun comes from the row although Richese is playing
factions: {richese: {spice: 0}, emperor: {spice: 0}}
action: {do: buy, by: guild, price: 3, card: lasgun}
expect: {position: {factions: {richese: {spice: 0}, emperor: {spice: 3}}}}
---
title: Buying a card from the cache shows that Richese is playing
factions: {guild: {spice: 3, hand: []}}
action: {do: buy, by: guild, lot: cache, price: 3, card: stone-burner}
expect: {position: {factions: {guild: {spice: 0, hand: [stone-burner]}}}}
---
title: Without Richese among the players there is no cache to buy from
players: [guild, emperor]
action: {do: buy, by: guild, lot: cache, price: 3, card: stone-burner}
expect: {verdict: illegal, violates: [richese.cache]}
---
title: With the cache empty, the ordinary auction has its full number of cards
phase: charity
order: [guild, richese, emperor]
factions: {richese: {cache: []}}
unanswered: pass
actions:
  - {do: end-phase}
expect:
  position: {this_phase: {cards_left: 3}}
  decisive: {cache-auction-replaced: true}
  readings:
    cache-auction-replaced:
      one-short: {position: {this_phase: {cards_left: 2}}}
---
title: A Karama just after the deal gives the row a card in place of the cache auction
phase: charity
order: [guild, richese, emperor]
unanswered: pass
actions:
  - {do: end-phase}
  - {do: play, by: guild, card: karama, cancels: richese.auction}
  - {do: auction}
expect:
  position: {this_phase: {cards_left: 3}}
  decisive: {cache-auction-replaced: true}
  readings:
    cache-auction-replaced:
      one-short: {position: {this_phase: {cards_left: 2}}}
---
title: The card that replaces a stopped cache auction goes to the end of the row
phase: bidding
order: [guild, richese]
this_phase: {cards_left: 1, row: [lasgun], cache_auction: last}
cancelled: [{rule: richese.auction, faction: richese, until: phase}]
decks: {treachery: [hajr, kulon]}
action: {do: auction}
expect: {position: {this_phase: {cards_left: 2, row: [hajr], auction: {card: lasgun}}, decks: {treachery: [kulon]}}}
---
title: A Silent bid leans on the ally's spice
order: [guild, richese, emperor]
alliances: [[guild, emperor]]
factions: {guild: {spice: 2}, emperor: {spice: 6}}
unanswered: pass
actions:
  - {do: auction, card: distrans, style: silent}
  - {do: bid, by: guild, price: 6, ally_pays: 4}
expect:
  verdict: legal
  decisive: {silent-bid-ally: true}
  readings:
    silent-bid-ally:
      own-spice: {verdict: illegal}
---
title: An ally may share a Silent bid that the bidder could pay alone, on any reading
rulings: {silent-bid-ally: own-spice}
order: [guild, richese, emperor]
alliances: [[guild, emperor]]
factions: {guild: {spice: 6}, emperor: {spice: 6}}
actions: [{do: auction, card: distrans, style: silent}, {do: bid, by: guild, price: 6, ally_pays: 4}]
expect: {verdict: legal, never: {rulings: [silent-bid-ally]}}
---
title: A Silent bid with no ally's help is held to the bidder's spice
order: [guild, richese, emperor]
factions: {guild: {spice: 2}}
actions: [{do: auction, card: distrans, style: silent}, {do: bid, by: guild, price: 3}]
expect: {verdict: illegal, violates: [bidding.limit], never: {rulings: [silent-bid-ally]}}
---
title: Richese gives its ally a card while that ally leads the bidding
order: [guild, richese, emperor]
alliances: [[guild, richese]]
unanswered: pass
actions:
  - {do: bid, by: guild, price: 1}
  - {do: give, by: richese, card: ornithopter}
expect:
  verdict: legal
  decisive: {gift-during-auction: true}
  readings:
    gift-during-auction:
      between-cards: {verdict: illegal}
---
title: Whether a Betrayal reaches the card that the special Karama buys is open
game: advanced
modules: [nexus-cards]
factions: {richese: {spice: 3, hand: [karama], cache: [distrans, stone-burner]}, guild: {nexus_card: richese}}
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: stone-burner}, guild.nexus_card: use}}
expect:
  verdict: illegal
  violates: [nexus.richese.betrayal]
  decisive: {richese-betrayal-special-karama: true}
  readings:
    richese-betrayal-special-karama:
      any-purchase: {verdict: legal, position: {factions: {richese: {spice: 3, hand: [], cache: [distrans]}}}}
---
title: Whether a Betrayal discards a Richese card that Richese wins in the ordinary auction is open
modules: [nexus-cards]
factions: {richese: {spice: 5, hand: []}, guild: {nexus_card: richese}}
this_phase: {cards_left: 2}
phase: bidding
action: {do: buy, by: richese, lot: row, card: distrans, price: 5, choices: {guild.nexus_card: use}}
expect:
  verdict: illegal
  violates: [nexus.richese.betrayal]
  decisive: {richese-betrayal-face-down: true}
  readings:
    richese-betrayal-face-down:
      any-richese-card: {verdict: legal, position: {factions: {richese: {spice: 5, hand: []}}, this_phase: {cards_left: 1}}}
---
title: An unseen card that such a Betrayal discards is taken to be a Richese card
modules: [nexus-cards]
rulings: {richese-betrayal-face-down: any-richese-card}
factions: {richese: {spice: 5, hand: []}, guild: {}}
action: {do: buy, by: richese, lot: row, price: 5, choices: {guild.nexus_card: use}}
expect: {position: {factions: {richese: {spice: 5, hand: []}}}, assumes: [the card on sale is a Richese card]}
---
title: No reading lets that Betrayal discard a card that is not Richese's
modules: [nexus-cards]
rulings: {richese-betrayal-face-down: any-richese-card}
factions: {richese: {spice: 5}, guild: {nexus_card: richese}}
action: {do: buy, by: richese, card: lasgun, price: 5, choices: {guild.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.role]}
---
title: An unstated Betrayal on a purchase by the Emperor's ally Richese is the Emperor's card
modules: [nexus-cards]
alliances: [[emperor, richese]]
factions: {richese: {spice: 5}, emperor: {spice: 5}, guild: {}}
action: {do: buy, by: richese, price: 5, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.emperor.betrayal], position: {factions: {richese: {spice: 5}}}}
---
title: The Ixian Secret Ally follows the special Karama's purchase in Bidding, as it does any from the cache
game: advanced
modules: [nexus-cards]
phase: bidding
factions: {richese: {spice: 3, hand: [karama], cache: [distrans], nexus_card: ixians}}
decks: {treachery: [lasgun]}
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: distrans}, richese.nexus_card: use}}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 0, hand: [lasgun]}}}
  readings: {ixians-secret-ally-cache: {barred: {verdict: illegal}}}
---
title: A cache card announced as last is still sold after all pass on an ordinary card
phase: bidding
players: [guild, richese]
order: [guild, richese]
this_phase: {row: [kulon, shield], cache_auction: last}
actions:
  - {do: pass-bid, by: guild}
  - {do: pass-bid, by: richese}
  - {do: auction, by: richese, card: distrans, style: silent}
expect: {verdict: legal, cites: [richese.auction], position: {this_phase: {cache_sold: true}}}
---
title: Can a Karama stop the price of a cache card from reaching Richese?
factions: {richese: {spice: 5}, guild: {spice: 5}, emperor: {spice: 0}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 3, choices: {emperor.karama: richese.auction.payment}}
expect:
  verdict: illegal
  violates: [card.karama.limits]
  decisive: {richese-income-karama: true}
  readings:
    richese-income-karama:
      cancelable: {verdict: legal, position: {factions: {richese: {spice: 5}, guild: {spice: 2}, emperor: {spice: 0}}}}
---
title: Where a Karama can stop Richese's income, it may be played ahead of the sale
rulings: {richese-income-karama: cancelable}
phase: bidding
factions: {richese: {spice: 5}, guild: {spice: 5}}
actions:
  - {do: play, by: emperor, card: karama, cancels: richese.auction.payment}
  - {do: buy, by: guild, lot: cache, card: distrans, price: 3}
expect: {verdict: legal, position: {factions: {richese: {spice: 5}, guild: {spice: 2}}}}
---
title: Whether another card on the row would have met the Betrayal turns on the face-down ruling
modules: [nexus-cards]
players: [richese, harkonnen, guild]
phase: bidding
this_phase: {cards_left: 2, cache_sold: true, row: [distrans, shield], row_shuffled: true}
factions: {harkonnen: {nexus_card: richese}, richese: {spice: 5}}
action: {do: buy, by: richese, price: 2, lot: row, choices: {harkonnen.nexus_card: use, chance.card: shield}}
expect: {verdict: illegal, decisive: {richese-betrayal-face-down: true}}

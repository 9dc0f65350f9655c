title: Harkonnen's special Karama takes a whole hand and gives as many back
game: advanced
phase: bidding
factions: {harkonnen: {hand: [karama, kulon, baliset]}, guild: {hand: [lasgun, shield]}}
action:
  do: play
  by: harkonnen
  card: karama
  choices:
    harkonnen.special_karama: use
    harkonnen.swap: {faction: guild, count: 2}
    harkonnen.give_back: [kulon, baliset]
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [lasgun, shield]}, guild: {hand: [kulon, baliset]}}}}
---
title: Harkonnen's special Karama cannot be turned on itself
game: advanced
phase: bidding
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: harkonnen, count: 1}}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: Harkonnen's special Karama takes an unknown card from an unknown hand
game: advanced
phase: bidding
factions: {harkonnen: {hand: [karama, kulon]}, guild: {}}
action:
  do: play
  by: harkonnen
  card: karama
  choices: {harkonnen.special_karama: {faction: guild, count: 1}, harkonnen.give_back: [kulon]}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [unknown]}}}}
---
title: Nobody draws Harkonnen's free card when the Occupier of Giedi Prime has no room
modules: [homeworlds]
factions: {harkonnen: {hand: [], reserves: 0, tanks: 20}, guild: {hand: [shield, snooper, kulon, hajr]}}
board: {giedi-prime: {forces: {guild: 1}}}
action: {do: buy, by: harkonnen, price: 1, card: lasgun}
expect:
  verdict: legal
  position: {factions: {harkonnen: {hand: [lasgun]}, guild: {hand: [shield, snooper, kulon, hajr]}}}
---
title: A Karama stops the free card that the Occupier of Giedi Prime would take
modules: [homeworlds]
factions: {harkonnen: {hand: [], reserves: 0, tanks: 20}, guild: {hand: []}, emperor: {}}
board: {giedi-prime: {forces: {guild: 1}}}
action: {do: buy, by: harkonnen, price: 1, card: lasgun, choices: {emperor.karama: harkonnen.extra-card}}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [lasgun]}, guild: {hand: []}}}}
---
title: With the deck unknown the Ixians' extra card leaves one for each bidder
phase: charity
factions: {ixians: {}, guild: {}}
action: {do: end-phase}
expect: {verdict: legal, cites: [ixians.bidding], position: {this_phase: {cards_left: 2}}}
---
title: Ixians who take nothing out leave the extra card on top of the deck
phase: charity
factions: {ixians: {}, guild: {}}
decks: {treachery: [shield, lasgun, hajr, kulon]}
action: {do: end-phase, choices: {ixians.put_back: pass}}
expect: {verdict: legal, position: {this_phase: {cards_left: 2}, decks: {treachery: [hajr, kulon]}}}
---
title: The Ixians cannot put back a card that was not drawn
phase: charity
factions: {ixians: {}, guild: {}}
decks: {treachery: [shield, unknown, hajr, kulon]}
action: {do: end-phase, choices: {ixians.put_back: {card: kulon, to: top}}}
expect: {verdict: illegal, violates: [ixians.bidding]}
---
title: The Ixians name the card that they put back from an unknown deck
phase: charity
factions: {ixians: {}, guild: {}}
action: {do: end-phase, choices: {ixians.put_back: {card: kulon, to: top}}}
expect: {verdict: legal, position: {this_phase: {cards_left: 2}, decks: {treachery: [kulon]}}}
---
title: Any card of the shuffled row may be the first sold
phase: charity
order: [guild, ixians]
factions: {guild: {hand: []}}
decks: {treachery: [shield, lasgun, hajr]}
actions:
  - {do: end-phase, choices: {ixians.put_back: {card: hajr, to: top}}}
  - {do: buy, by: guild, price: 1, card: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}, this_phase: {row: [shield]}}}
---
title: Technology belongs to the Advanced game
game: basic
order: [guild, ixians]
factions: {ixians: {hand: [kulon]}}
action: {do: auction, choices: {ixians.technology: kulon}}
expect: {verdict: illegal, violates: [ixians.technology]}
---
title: Ixians who pass on Technology keep it for a later card
game: advanced
order: [guild, ixians]
factions: {ixians: {hand: [kulon]}}
action: {do: auction, card: shield, choices: {ixians.technology: pass}}
expect:
  verdict: legal
  position: {this_phase: {technology_used: false, auction: {card: shield}}, factions: {ixians: {hand: [kulon]}}}
---
title: The Ixians' ally may keep the card that it bought
alliances: [[ixians, guild]]
factions: {guild: {hand: []}}
action: {do: buy, by: guild, price: 1, card: shield, choices: {guild.redraw: pass}}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield]}}}}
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
title: A Karama against the cache auction leaves the row its full number
phase: charity
factions: {richese: {}, guild: {}, emperor: {}}
action: {do: end-phase, choices: {guild.karama: richese.auction}}
expect: {verdict: legal, position: {this_phase: {cards_left: 3}}}
---
title: A Karama played just after the deal gives the row its full number
phase: charity
factions: {richese: {}, guild: {}, emperor: {}}
actions:
  - {do: end-phase}
  - {do: play, by: guild, card: karama, cancels: richese.auction}
  - {do: buy, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {cards_left: 2}}}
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
title: A Karama cannot pay for a cache card
order: [guild, richese]
action: {do: buy, by: guild, lot: cache, card: distrans, price: 2, karama: guild}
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
title: The card bought must be the one that is up
order: [guild, emperor]
actions:
  - {do: auction, card: shield}
  - {do: buy, by: guild, price: 1, card: lasgun}
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: A card bought by its kind is the one that is up
order: [guild, emperor]
factions: {guild: {hand: []}}
actions:
  - {do: auction, card: chaumas}
  - {do: buy, by: guild, price: 1, card: poison-weapon}
expect: {verdict: legal, position: {factions: {guild: {hand: [chaumas]}}}}
---
title: The card on top of a stated deck may be the one for sale
factions: {guild: {hand: []}}
decks: {treachery: [lasgun, shield]}
action: {do: buy, by: guild, price: 1, card: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}, decks: {treachery: [shield]}}}
---
title: When the last hand fills, the cards still waiting go back on the deck
phase: bidding
players: [guild, emperor]
this_phase: {cards_left: 2, row: [lasgun, hajr]}
factions: {guild: {hand: [shield, snooper, kulon]}, emperor: {hand: [shield, snooper, baliset, karama]}}
action: {do: buy, by: guild, price: 1}
expect: {verdict: legal, cites: [bidding.end], position: {this_phase: {cards_left: 0}, decks: {treachery: [hajr]}}}
---
title: The Bureaucrat cannot touch a payment of 4
modules: [leader-skills]
factions: {emperor: {}, fremen: {}}
leaders: {jamis: {skill: bureaucrat}}
action: {do: buy, by: guild, price: 4, choices: {fremen.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat]}
---
title: The Bureaucrat cannot touch its own faction's payment
modules: [leader-skills]
factions: {emperor: {}}
leaders: {guild-rep: {skill: bureaucrat}}
action: {do: buy, by: guild, price: 5, choices: {guild.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat]}
---
title: High Kaitain asks the Emperor for discards as Bidding ends
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 2, hand: [kulon]}}
action: {do: end-phase}
expect: {verdict: pending, pending: emperor.discard}
---
title: With 1 spice the Emperor has no discard to consider
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 1, hand: [kulon]}}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {emperor: {spice: 1, hand: [kulon]}}}}
---
title: The Emperor may keep its cards on High Kaitain
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 2, hand: [kulon]}}
action: {do: end-phase, choices: {emperor.discard: pass}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 2, hand: [kulon]}}}}
---
title: High Kaitain discards a card from a hand that is not stated
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 2}}
action: {do: end-phase, choices: {emperor.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0}}}}
---
title: Low Kaitain allows no discard
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 2, hand: [kulon], reserves: 4, tanks: 16}}
action: {do: end-phase, choices: {emperor.discard: [kulon]}}
expect: {verdict: illegal, violates: [homeworld.kaitain.high]}
---
title: A bid that counts on more than the ally has is over the limit
alliances: [[guild, fremen]]
order: [guild, emperor, fremen]
factions: {guild: {spice: 1, hand: []}, fremen: {spice: 1}}
action: {do: bid, by: guild, price: 4, ally_pays: 3}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: A winning bid must beat the one that stands
order: [guild, emperor]
actions:
  - {do: bid, by: guild, price: 3}
  - {do: buy, by: emperor, price: 3}
expect: {verdict: illegal, violates: [bidding.auction]}
---
title: The first faction in storm order may be the stated opener of a later card
phase: bidding
order: [guild, emperor, fremen]
this_phase: {acting: guild, last_opener: guild}
action: {do: bid, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {acting: emperor, auction: {order: [guild, emperor, fremen]}}}}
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
  position: {factions: {guild: {spice: 2, hand: [shield, snooper, kulon, hajr]}}}
---
title: Bene Gesserit who can pay do so when their Worthless Karama is stopped
game: advanced
factions: {bene-gesserit: {spice: 5, hand: [kulon, baliset]}, guild: {}}
action:
  do: buy
  by: bene-gesserit
  price: 3
  card: shield
  karama: bene-gesserit
  choices: {bene-gesserit.karama_card: kulon, guild.karama: bene-gesserit.worthless-karama}
expect: {verdict: legal, position: {factions: {bene-gesserit: {spice: 2, hand: [baliset, shield]}}}}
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
title: Ixians whose hand is unknown are not asked about Technology
game: advanced
order: [guild, ixians]
action: {do: auction}
expect: {verdict: legal, position: {this_phase: {acting: guild}}}
---
title: Occupied Tupile raises the hand limit of no third faction
modules: [homeworlds]
factions: {choam: {reserves: 0, tanks: 20}, emperor: {hand: [shield, snooper, kulon, hajr]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: buy, by: emperor, price: 1}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: Where no earlier opener is stated, the first in storm order may open
order: [guild, emperor]
actions:
  - {do: buy, by: guild, price: 1}
  - {do: bid, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {acting: emperor}}}
---
title: The Ixian Betrayal stops the one advantage that it names
game: advanced
modules: [nexus-cards]
order: [guild, ixians]
factions: {guild: {nexus_card: ixians}, ixians: {hand: [kulon]}}
action: {do: auction, choices: {ixians.technology: kulon, guild.nexus_card: {cancels: ixians.technology}}}
expect: {verdict: legal, position: {factions: {ixians: {hand: [kulon]}, guild: {nexus_card: false}}}}
---
title: Anyone may put up a card of the row for an ordinary auction
order: [guild, richese]
action: {do: auction, by: guild, style: ordinary}
expect: {verdict: legal, position: {this_phase: {acting: guild, auction: {face_up: null}}}}
---
title: Only Richese puts up a cache card
order: [guild, richese]
action: {do: auction, by: guild, card: distrans, style: silent}
expect: {verdict: illegal, violates: [richese.auction]}
---
title: No card is bought once the row is sold out
phase: bidding
this_phase: {cards_left: 0}
action: {do: buy, by: guild, price: 1}
expect: {verdict: illegal, violates: [bidding.end]}
---
title: The Spice Banker earns nothing from a fare that goes to the Guild
modules: [leader-skills]
factions: {guild: {}, fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: ship, by: emperor, to: carthag, forces: 5}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 0}}}}
---
title: Harkonnen's special Karama takes at least one card
game: advanced
phase: bidding
factions: {guild: {}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild}}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: A cache card announced as first is sold before the row
phase: charity
order: [guild, richese, emperor]
actions:
  - {do: end-phase, choices: {richese.cache_auction: first}}
  - {do: auction, by: richese, card: distrans, style: silent}
expect: {verdict: legal, position: {this_phase: {cards_left: 2, auction: {face_up: distrans}}}}
---
title: A Karama that is bought comes from the row, though the cache holds one too
factions: {richese: {cache: [karama]}, guild: {hand: []}}
action: {do: buy, by: guild, price: 1, card: karama}
expect: {verdict: legal, position: {factions: {richese: {cache: [karama]}, guild: {hand: [karama]}}}}
---
title: A poison weapon that is up cannot turn out to be a Shield
order: [guild, emperor]
actions:
  - {do: auction, card: poison-weapon}
  - {do: buy, by: guild, price: 1, card: shield}
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: A card of the row that is up when Bidding ends goes back on the deck
order: [guild, emperor]
actions:
  - {do: auction, card: lasgun}
  - {do: end-phase}
expect: {verdict: legal, position: {decks: {treachery: [lasgun]}}}
---
title: The Spice Banker counts an ally's share of a fare to the Bank
modules: [leader-skills]
alliances: [[emperor, atreides]]
factions: {fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: ship, by: emperor, to: carthag, forces: 5, ally_pays: 1}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 1}}}}
---
title: Selling the last card of the row does not end the bidding while Richese's cache card is still to come
phase: bidding
order: [emperor, richese]
this_phase: {cards_left: 1, row_begun: true, cache_auction: last}
unanswered: pass
action: {do: buy, by: emperor, price: 1}
expect: {verdict: legal, position: {this_phase: {cards_left: 0, cache_auction: last, done: false}}}
---
title: A Karama does not lift the spice limit on a cache card either
order: [guild, richese]
factions: {guild: {spice: 1, hand: [karama]}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 4, karama: guild}
expect: {verdict: illegal, violates: [richese.auction.no-karama, bidding.limit]}

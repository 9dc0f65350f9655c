title: The Ixians see one card more, and put back the one that they choose
phase: charity
factions: {ixians: {hand: []}, guild: {hand: []}}
decks: {treachery: [kulon, lasgun, hajr, shield]}
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: top}}}
expect:
  verdict: legal
  cites: [ixians.bidding]
  position: {this_phase: {cards_left: 2, row: [kulon, hajr], row_shuffled: true}, decks: {treachery: [lasgun, shield]}}
---
title: The Ixians may put any card drawn on either end of the deck
phase: charity
factions: {ixians: {hand: []}, guild: {hand: [shield, shield, snooper, snooper]}}
decks: {treachery: [kulon, lasgun, hajr]}
action: {do: end-phase}
expect:
  verdict: pending
  pending: ixians.put_back
  options: [{card: kulon, to: top}, {card: kulon, to: bottom}, {card: lasgun, to: top}, {card: lasgun, to: bottom}, pass]
---
title: A row of like cards leaves chance nothing to pick
phase: charity
factions: {ixians: {hand: []}, guild: {hand: []}}
decks: {treachery: [shield, lasgun, shield, hajr]}
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: top}}}
expect: {position: {this_phase: {row: [shield, shield], row_shuffled: false}}}
---
title: A card that the Ixians put back from an unseen row leaves it one shorter
phase: charity
factions: {ixians: {hand: []}, guild: {hand: []}}
decks: {treachery: [kulon, unknown, unknown]}
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: top}}}
expect: {position: {this_phase: {row: [kulon, unknown]}, decks: {treachery: [lasgun]}}}
---
title: A card put under a deck whose every card is known lies last in it
phase: charity
factions: {ixians: {hand: []}, guild: {hand: []}}
decks:
  treachery: [kulon, lasgun, hajr, shield]
  treachery_discard: [crysknife, maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug, gom-jabbar, shield,
    shield, shield, snooper, snooper, snooper, snooper, cheap-hero, cheap-hero, cheap-hero, baliset, jubba-cloak, la-la-la,
    trip-to-gamont, family-atomics, karama, karama, tleilaxu-ghola, truthtrance, truthtrance, weather-control]
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: bottom}}}
expect: {verdict: legal, position: {decks: {treachery: [shield, lasgun]}}}
---
title: With one card unaccounted for, it lies below that one and drops out of the list
phase: charity
factions: {ixians: {hand: []}, guild: {hand: []}}
decks:
  treachery: [kulon, lasgun, hajr, shield]
  treachery_discard: [maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug, gom-jabbar, shield,
    shield, shield, snooper, snooper, snooper, snooper, cheap-hero, cheap-hero, cheap-hero, baliset, jubba-cloak, la-la-la,
    trip-to-gamont, family-atomics, karama, karama, tleilaxu-ghola, truthtrance, truthtrance, weather-control]
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: bottom}}}
expect: {verdict: legal, position: {decks: {treachery: [shield]}}}
---
title: An unseen card that goes back on top covers the known card below it
phase: charity
factions: {ixians: {}, guild: {}}
decks: {treachery: [unknown, unknown, unknown, shield]}
action: {do: end-phase, choices: {ixians.put_back: pass}}
expect: {verdict: legal, position: {decks: {treachery: [unknown, shield]}}}
---
title: After the Ixians' shuffle, chance picks the card that comes up
order: [ixians, guild]
this_phase: {row: [kulon, hajr], row_shuffled: true}
action: {do: auction}
expect: {verdict: pending, pending: chance.card, options: [kulon, hajr]}
---
title: A Karama leaves the Ixians without their extra card
phase: charity
factions: {ixians: {hand: []}, guild: {hand: [karama]}}
decks: {treachery: [kulon, lasgun, hajr]}
action: {do: end-phase, choices: {guild.karama: ixians.bidding}}
expect: {verdict: legal, position: {this_phase: {row: [kulon, lasgun], row_shuffled: false}, decks: {treachery: [hajr]}}}
---
title: A Betrayal does the same
modules: [nexus-cards]
phase: charity
factions: {ixians: {hand: []}, guild: {hand: [], nexus_card: ixians}}
decks: {treachery: [kulon, lasgun, hajr]}
action: {do: end-phase, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.ixians.betrayal], position: {this_phase: {row: [kulon, lasgun]}, decks: {treachery: [hajr]}}}
---
title: The Occupier of Ix looks in the Ixians' place
modules: [homeworlds]
phase: charity
factions: {ixians: {reserves: 0, tanks: {regular: 13, elite: 7}}}
board: {ix: {forces: {guild: 2}, occupier: guild}}
decks: {treachery: [kulon, lasgun, hajr]}
action: {do: end-phase, choices: {guild.put_back: {card: kulon, to: top}}}
expect: {verdict: legal, cites: [homeworld.ix.occupied], position: {this_phase: {row: [lasgun, hajr]}, decks: {treachery: [kulon]}}}
---
title: Technology takes the Lasgun and sells the Guild a Kulon
game: advanced
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {hand: [kulon]}, guild: {hand: []}}
action: {do: buy, by: guild, card: kulon, price: 5, choices: {ixians.technology: kulon}}
expect: {verdict: legal, cites: [ixians.technology], position: {factions: {ixians: {hand: [lasgun]}, guild: {hand: [kulon]}}}}
---
title: After Technology has been used, a later card is still the one that its auction names
game: advanced
order: [ixians, guild]
this_phase: {technology_used: true}
actions: [{do: auction, card: lasgun}, {do: buy, by: guild, price: 1, card: hajr}]
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: The card that an auction names is the one that came up, before Technology took it
game: advanced
order: [ixians, guild]
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {hand: [kulon]}}
action: {do: auction, card: lasgun, choices: {ixians.technology: kulon}}
expect: {position: {this_phase: {auction: {card: kulon}}, factions: {ixians: {hand: [lasgun]}}}}
---
title: Ixians with a card in hand are asked about Technology as a card comes up
game: advanced
order: [ixians, guild]
factions: {ixians: {hand: [kulon]}}
action: {do: auction}
expect: {verdict: pending, pending: ixians.technology}
---
title: The card bought after Technology is the Ixians', and they have the next of a shuffled row
game: advanced
this_phase: {row: [lasgun, unknown], row_shuffled: true}
factions: {ixians: {hand: [kulon]}, guild: {hand: []}}
action: {do: buy, by: guild, card: kulon, price: 5, choices: {ixians.technology: kulon, chance.card: lasgun}}
expect: {position: {factions: {ixians: {hand: [lasgun]}, guild: {hand: [kulon]}}}}
---
title: Technology may put up a card that was unseen in the Ixians' hand
game: advanced
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {hand: [shield, unknown]}, guild: {hand: []}}
action: {do: buy, by: guild, card: kulon, price: 5, choices: {ixians.technology: kulon}}
expect: {verdict: legal, position: {factions: {ixians: {hand: [shield, lasgun]}, guild: {hand: [kulon]}}}}
---
title: Technology may put up a card of a hand that is left out, without naming it
game: advanced
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {}, guild: {hand: []}}
action: {do: buy, by: guild, price: 5, choices: {ixians.technology: unknown}}
expect: {verdict: legal, cites: [ixians.technology], position: {factions: {guild: {hand: [unknown]}}}}
---
title: A swap stopped by a Karama was the Ixians' one attempt
game: advanced
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {hand: [kulon]}, guild: {hand: [karama]}}
actions:
  - {do: buy, by: guild, price: 1, choices: {ixians.technology: kulon, guild.karama: ixians.technology}}
  - {do: buy, by: guild, price: 1, choices: {ixians.technology: kulon}}
expect: {verdict: illegal, violates: [ixians.technology], position: {factions: {guild: {hand: [lasgun]}}}}
---
title: Whether Technology reaches a card from the Richese cache
game: advanced
order: [ixians, richese]
factions: {ixians: {hand: [kulon]}, richese: {cache: [distrans, stone-burner]}}
action: {do: auction, by: richese, card: distrans, style: silent, choices: {ixians.technology: kulon}}
expect:
  verdict: illegal
  violates: [ixians.technology]
  decisive: {technology-richese-auctions: true}
  readings:
    technology-richese-auctions:
      any-auction: {verdict: legal, position: {this_phase: {auction: {face_up: kulon}}, factions: {ixians: {hand: [distrans]}}}}
---
title: The Ixians' ally throws back the card that it bought, and the price stays paid
alliances: [[ixians, guild]]
factions: {guild: {spice: 5, hand: []}}
decks: {treachery: [lasgun], treachery_discard: []}
action: {do: buy, by: guild, card: kulon, price: 2, choices: {guild.redraw: use}}
expect: {verdict: legal, cites: [ixians.ally-redraw], position: {factions: {guild: {spice: 3, hand: [lasgun]}}, decks: {treachery_discard: [kulon]}}}
---
title: A Karama against the exchange spares the ally the question, whatever else it has answered
alliances: [[ixians, guild]]
factions: {guild: {hand: []}, emperor: {hand: [karama]}}
action: {do: buy, by: guild, card: kulon, price: 2, choices: {guild.karama_purchase: pass, emperor.karama: ixians.ally-redraw}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon]}, emperor: {hand: []}}}}
---
title: A card from the cache cannot be thrown back
alliances: [[ixians, guild]]
players: [ixians, guild, richese]
action: {do: buy, by: guild, lot: cache, card: distrans, price: 2, choices: {guild.redraw: use}}
expect: {verdict: illegal, violates: [ixians.ally-redraw]}
---
title: With no Ixians in the game their Nexus Card gives the same exchange
modules: [nexus-cards]
factions: {guild: {hand: [], nexus_card: ixians}}
action: {do: buy, by: guild, card: kulon, price: 2, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.ixians.secret-ally], position: {factions: {guild: {hand: [unknown]}}}}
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
title: A card named to go back is unused once a Karama stops the Ixians' look
players: [ixians, guild]
phase: charity
decks: {treachery: [shield, karama, kulon, snooper]}
action: {do: end-phase, choices: {guild.karama: ixians.bidding, ixians.put_back: {card: snooper, to: bottom}}}
expect: {verdict: legal, position: {this_phase: {row: [shield, karama]}}}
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
title: A card bought from a shuffled row may be one that the case does not know
this_phase: {row: [lasgun, unknown], row_shuffled: true}
factions: {guild: {hand: []}}
action: {do: buy, by: guild, card: hajr, price: 1}
expect: {position: {this_phase: {row: [lasgun]}, factions: {guild: {hand: [hajr]}}}}
---
title: Chance picks from a shuffled row although some of it is unknown
this_phase: {row: [lasgun, unknown], row_shuffled: true}
action: {do: buy, by: guild, price: 1}
expect: {verdict: pending, pending: chance.card}
---
title: A card that is not in a shuffled row cannot come up from it
this_phase: {row: [lasgun], row_shuffled: true}
action: {do: buy, by: guild, card: hajr, price: 1}
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: Chance has nothing to pick in a shuffled row of unknown cards
this_phase: {cards_left: 2, row_shuffled: true}
factions: {guild: {hand: []}}
action: {do: buy, by: guild, price: 1}
expect: {position: {this_phase: {cards_left: 1}, factions: {guild: {hand: [unknown]}}}}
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
title: Ixians whose hand is unknown are not asked about Technology
game: advanced
order: [guild, ixians]
action: {do: auction}
expect: {verdict: legal, position: {this_phase: {acting: guild}}}
---
title: Ixians who hold a card are asked about Technology as a card comes up
game: advanced
order: [guild, ixians]
this_phase: {row: [lasgun, hajr]}
factions: {ixians: {hand: [kulon]}}
action: {do: auction}
expect: {verdict: pending, pending: ixians.technology, options: [kulon, pass]}
---
title: The Ixian Betrayal stops the one advantage that it names
game: advanced
modules: [nexus-cards]
order: [guild, ixians]
factions: {guild: {nexus_card: ixians}, ixians: {hand: [kulon]}}
action: {do: auction, choices: {ixians.technology: kulon, guild.nexus_card: {cancels: ixians.technology}}}
expect: {verdict: legal, position: {factions: {ixians: {hand: [kulon]}, guild: {nexus_card: false}}}}
---
title: A Betrayal that names Technology does not stop the look at the cards
game: advanced
modules: [nexus-cards]
phase: charity
factions: {ixians: {hand: [shield]}, guild: {hand: [], nexus_card: ixians}}
decks: {treachery: [kulon, lasgun, hajr, snooper]}
action: {do: end-phase, choices: {ixians.put_back: {card: lasgun, to: top}, guild.nexus_card: {cancels: ixians.technology}}}
expect: {verdict: illegal}
---
title: A Karama makes the Ixians' ally keep the card that it bought
alliances: [[atreides, ixians]]
factions: {atreides: {hand: []}, guild: {hand: [karama]}}
action: {do: buy, by: atreides, price: 1, card: kulon, choices: {guild.karama: ixians.ally-redraw}}
expect: {verdict: legal, position: {factions: {guild: {hand: []}, atreides: {hand: [kulon]}}}}
---
title: Whether the Ixian Secret Ally may throw back a card from the cache is open
modules: [nexus-cards]
players: [guild, richese]
factions: {guild: {hand: [], nexus_card: ixians}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 2, choices: {guild.nexus_card: use}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [unknown]}}}
  decisive: {ixians-secret-ally-cache: true}
  readings:
    ixians-secret-ally-cache: {barred: {verdict: illegal, violates: [nexus.ixians.secret-ally]}}
---
title: Whether Harkonnen's exchange or its free card takes the top of the deck is open
modules: [nexus-cards, homeworlds]
factions: {harkonnen: {hand: [], nexus_card: ixians, reserves: 0, tanks: 20}, guild: {hand: []}}
board: {giedi-prime: {forces: {guild: 2}, occupier: guild}}
decks: {treachery: [lasgun, shield]}
this_phase: {row: [kulon]}
phase: bidding
action: {do: buy, by: harkonnen, price: 2, choices: {harkonnen.nexus_card: use}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {hand: [lasgun]}, guild: {hand: [shield]}}}
  decisive: {redraw-extra-card-order: true}
  readings:
    redraw-extra-card-order:
      extra-first: {position: {factions: {harkonnen: {hand: [shield]}, guild: {hand: [lasgun]}}}}
---
title: That order changes nothing when the Ixians' ally Harkonnen draws both cards itself
alliances: [[harkonnen, ixians]]
factions: {harkonnen: {hand: []}}
decks: {treachery: [lasgun, shield]}
this_phase: {row: [kulon]}
phase: bidding
action: {do: buy, by: harkonnen, price: 2, choices: {harkonnen.redraw: use}}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [lasgun, shield]}}}, decisive: {redraw-extra-card-order: false}}
---
title: That order does not arise for a cache card, which the Ixians' ally cannot exchange
alliances: [[ixians, harkonnen]]
factions: {harkonnen: {hand: []}, richese: {}}
decks: {treachery: [shield, kulon]}
action: {do: buy, by: harkonnen, lot: cache, card: distrans, price: 1}
expect: {position: {factions: {harkonnen: {hand: [distrans, shield]}}}, never: {rulings: [redraw-extra-card-order]}}
---
title: Nor does it for a Harkonnen with no right of exchange
factions: {harkonnen: {hand: []}}
decks: {treachery: [shield, kulon]}
action: {do: buy, by: harkonnen, card: hajr, price: 1}
expect:
  position: {factions: {harkonnen: {hand: [hajr, shield]}}}
  never: {rulings: [redraw-extra-card-order, nexus-richese-secret-ally]}
---
title: It does when Harkonnen exchanges by the Richese Secret Ally
modules: [nexus-cards]
factions: {harkonnen: {hand: [], nexus_card: richese}}
decks: {treachery: [shield, kulon]}
action: {do: buy, by: harkonnen, card: hajr, price: 1, choices: {harkonnen.nexus_card: use}}
expect: {position: {factions: {harkonnen: {hand: [shield, kulon]}}}, rulings: [redraw-extra-card-order]}

title: With no Emperor in the game the price goes to the Bank
players: [fremen, guild]
factions: {fremen: {spice: 7, hand: [shield]}}
action: {do: buy, by: fremen, card: lasgun, price: 4}
expect:
  verdict: legal
  cites: [bidding.payment]
  position: {factions: {fremen: {spice: 3, hand: [shield, lasgun]}}, this_phase: {cards_left: 0}}
  assumes: [a card is left to be auctioned]
  never: {assumes: [does not run out]}
---
title: The Emperor is paid for another faction's card, and pays the Bank for its own
factions: {guild: {spice: 7}, emperor: {spice: 1}}
actions: [{do: buy, by: guild, price: 6}, {do: buy, by: emperor, price: 2}]
expect: {verdict: legal, cites: [emperor.payment], position: {factions: {guild: {spice: 1}, emperor: {spice: 5}}}}
---
title: A Karama sends one price to the Bank, and the next goes to the Emperor again
factions: {guild: {spice: 9}, emperor: {spice: 1}, fremen: {hand: [karama]}}
actions: [{do: buy, by: guild, price: 6, choices: {fremen.karama: emperor.payment}}, {do: buy, by: guild, price: 2}]
expect: {verdict: legal, cites: [card.karama], position: {factions: {guild: {spice: 1}, emperor: {spice: 3}}}}
---
title: A full hand and an empty purse are both named
factions: {guild: {spice: 2, hand: [shield, snooper, kulon, hajr]}}
action: {do: buy, by: guild, price: 3}
expect: {verdict: illegal, violates: [bidding.hand-limit, bidding.limit]}
---
title: An ally with a full hand may still pay toward the card
alliances: [[fremen, guild]]
factions: {fremen: {spice: 2, hand: []}, guild: {spice: 9, hand: [shield, snooper, kulon, hajr]}}
action: {do: buy, by: fremen, card: stunner, price: 7, ally_pays: 5}
expect:
  verdict: legal
  cites: [bidding.ally-pays, alliance.sharing]
  position: {factions: {fremen: {spice: 0, hand: [stunner]}, guild: {spice: 4}}}
---
title: An ally cannot slip spice across by paying more than the price
alliances: [[fremen, guild]]
action: {do: buy, by: fremen, price: 2, ally_pays: 5}
expect: {verdict: illegal, violates: [bidding.ally-pays]}
---
title: An ally may pay the whole price
alliances: [[fremen, guild]]
factions: {fremen: {spice: 0}, guild: {spice: 5}}
action: {do: buy, by: fremen, price: 5, ally_pays: 5}
expect: {position: {factions: {fremen: {spice: 0}, guild: {spice: 0}}}}
---
title: The only Lasgun cannot be bought while another faction holds it
factions: {guild: {hand: [lasgun]}}
action: {do: buy, by: fremen, card: lasgun, price: 2}
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: Atreides sees the card that another faction buys
players: [atreides, guild]
action: {do: buy, by: guild, card: hajr, price: 1}
expect: {verdict: legal, cites: [atreides.bidding-prescience]}
---
title: With Atreides out of the game nobody sees the card up for auction
order: [guild, emperor]
action: {do: bid, by: guild, price: 1}
expect: {verdict: legal, never: {cites: [atreides.bidding-prescience]}}
---
title: The Occupier of Caladan sees the card even when a Karama blinds Atreides
modules: [homeworlds]
factions: {atreides: {reserves: 0, tanks: 20}, fremen: {hand: [karama]}}
board: {caladan: {forces: {guild: 2}, occupier: guild}}
action: {do: buy, by: guild, price: 1, choices: {fremen.karama: atreides.bidding-prescience}}
expect: {verdict: legal, cites: [homeworld.caladan.occupied], position: {factions: {fremen: {hand: []}}}}
---
title: Harkonnen buys a sixth card and draws a seventh from the deck, not from the row
factions: {harkonnen: {spice: 3, hand: [shield, shield, snooper, kulon, hajr]}}
this_phase: {row: [stunner, chaumas]}
decks: {treachery: [lasgun]}
action: {do: buy, by: harkonnen, price: 3}
expect:
  verdict: legal
  cites: [harkonnen.extra-card, harkonnen.hand-limit]
  position:
    this_phase: {cards_left: 1, row: [chaumas]}
    factions: {harkonnen: {hand: [shield, shield, snooper, kulon, hajr, stunner, lasgun]}}
  never: {rulings: [redraw-extra-card-order]}
---
title: Harkonnen's eighth card brings no ninth
factions: {harkonnen: {hand: [shield, shield, snooper, kulon, hajr, baliset, chaumas]}}
action: {do: buy, by: harkonnen, card: stunner, price: 1}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [shield, shield, snooper, kulon, hajr, baliset, chaumas, stunner]}}}}
---
title: Below the cards listed the deck is unknown, however the discard pile stands
factions: {harkonnen: {hand: []}}
decks: {treachery: [lasgun], treachery_discard: [hajr]}
actions: [{do: buy, by: harkonnen, card: shield, price: 1}, {do: buy, by: harkonnen, card: snooper, price: 1}]
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [shield, lasgun, snooper, unknown]}}, decks: {treachery_discard: [hajr]}}}
---
title: Chance may name a card drawn from an unknown deck
factions: {harkonnen: {hand: []}}
action: {do: buy, by: harkonnen, card: shield, price: 1, choices: {chance.card: hajr}}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [shield, hajr]}}}}
---
title: An empty deck is remade from the discards, and chance says what is on top
factions: {harkonnen: {hand: []}}
decks: {treachery: [], treachery_discard: [hajr, lasgun]}
action: {do: buy, by: harkonnen, card: shield, price: 1, choices: {chance.card: lasgun}}
expect:
  verdict: legal
  cites: [bidding.reshuffle]
  position: {factions: {harkonnen: {hand: [shield, lasgun]}}, decks: {treachery: [hajr], treachery_discard: []}}
---
title: A draw from a reshuffled deck is never guessed
factions: {harkonnen: {hand: []}}
decks: {treachery: [], treachery_discard: [hajr, lasgun]}
action: {do: buy, by: harkonnen, card: shield, price: 1}
expect: {verdict: pending, pending: chance.card, options: [hajr, lasgun]}
---
title: Once the last card of the deck is bought, the free card comes from the discards; the cache is no part of the deck
factions: {harkonnen: {hand: []}, richese: {hand: [unknown]}}
decks:
  treachery: [lasgun]
  treachery_discard: [maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug, gom-jabbar, shield, shield, shield,
    shield, snooper, snooper, snooper, snooper, cheap-hero, cheap-hero, cheap-hero, baliset, jubba-cloak, kulon, la-la-la,
    trip-to-gamont, family-atomics, hajr, karama, karama, tleilaxu-ghola, truthtrance, truthtrance, weather-control]
action: {do: buy, by: harkonnen, card: lasgun, price: 1, choices: {chance.card: hajr}}
expect: {verdict: legal, cites: [bidding.reshuffle], position: {factions: {harkonnen: {hand: [lasgun, hajr]}}}}
---
title: Cards that have left the cache and are nowhere else may still be in the deck
factions: {harkonnen: {hand: []}, richese: {hand: [unknown], cache: [distrans]}}
decks:
  treachery: [lasgun]
  treachery_discard: [maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug, gom-jabbar, shield, shield, shield,
    shield, snooper, snooper, snooper, snooper, cheap-hero, cheap-hero, cheap-hero, baliset, jubba-cloak, kulon, la-la-la,
    trip-to-gamont, family-atomics, hajr, karama, karama, tleilaxu-ghola, truthtrance, truthtrance, weather-control]
action: {do: buy, by: harkonnen, card: lasgun, price: 1}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [lasgun, unknown]}}}}
---
title: Cards dealt face down from a reshuffled deck are not asked for
phase: charity
factions: {emperor: {hand: []}, guild: {hand: []}}
decks: {treachery: [], treachery_discard: [hajr, lasgun, kulon]}
action: {do: end-phase}
expect: {verdict: legal, cites: [bidding.reshuffle], position: {this_phase: {cards_left: 2}, decks: {treachery: [unknown], treachery_discard: []}}}
---
title: An empty deck is reshuffled though the discards are unknown
factions: {harkonnen: {hand: []}}
decks: {treachery: []}
action: {do: buy, by: harkonnen, card: shield, price: 1}
expect: {verdict: legal, cites: [bidding.reshuffle], position: {factions: {harkonnen: {hand: [shield, unknown]}}}}
---
title: With no discards there is nothing to reshuffle
factions: {harkonnen: {hand: []}}
decks: {treachery: [], treachery_discard: []}
action: {do: buy, by: harkonnen, card: shield, price: 1}
expect: {verdict: legal, never: {cites: [bidding.reshuffle]}}
---
title: A deck that is left out is taken not to run out
factions: {harkonnen: {hand: []}}
decks: {treachery_discard: [lasgun]}
action: {do: buy, by: harkonnen, card: shield, price: 1}
expect: {verdict: legal, assumes: [does not run out], position: {decks: {treachery_discard: [lasgun]}}}
---
title: Two cards leave room whichever of Moritani's allies Atomics is read to bind
alliances: [[moritani, guild]]
factions: {moritani: {atomics: {turn: 2, ally: emperor}}, guild: {hand: [shield, snooper]}}
action: {do: buy, by: guild, card: kulon, price: 1}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield, snooper, kulon]}}}, never: {rulings: [atomics-ally-hand-limit]}}
---
title: The known top card is drawn, whatever chance is said to give
factions: {harkonnen: {hand: []}}
decks: {treachery: [lasgun, kulon]}
action: {do: buy, by: harkonnen, card: shield, price: 1, choices: {chance.card: hajr}}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [shield, lasgun]}}}}
---
title: CHOAM may buy a fifth card
factions: {choam: {hand: [shield, snooper, kulon, hajr]}}
action: {do: buy, by: choam, card: stunner, price: 1}
expect: {verdict: legal, cites: [choam.hand-limit]}
---
title: After Atomics three cards fill Moritani's hand
factions: {moritani: {hand: [shield, snooper, kulon]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: moritani, price: 1}
expect: {verdict: illegal, violates: [moritani.atomics-hand-limit]}
---
title: Whether the Atomics penalty follows Moritani into a new alliance
alliances: [[moritani, guild]]
factions: {moritani: {atomics: {turn: 2, ally: fremen}}, fremen: {}, guild: {hand: [shield, snooper, kulon]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: guild, price: 1}
expect:
  verdict: illegal
  violates: [moritani.atomics-hand-limit]
  decisive: {atomics-ally-hand-limit: true}
  readings: {atomics-ally-hand-limit: {ally-at-detonation: {verdict: legal}}}
---
title: Low Kaitain leaves the Emperor 4 of a price of 7
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 3, tanks: 17}, guild: {spice: 7}}
action: {do: buy, by: guild, price: 7}
expect: {verdict: legal, cites: [homeworld.kaitain.low], position: {factions: {emperor: {spice: 4}, guild: {spice: 0}}}}
---
title: Kaitain's Occupier gets back 2 of its own bid of 5
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 0, tanks: 20}, guild: {spice: 5}}
board: {kaitain: {forces: {guild: 1}, occupier: guild}}
action: {do: buy, by: guild, price: 5}
expect: {verdict: legal, cites: [homeworld.kaitain.occupied], position: {factions: {emperor: {spice: 3}, guild: {spice: 2}}}}
---
title: High Kaitain lets the Emperor pay 4 spice to shed two cards as Bidding ends
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 5, reserves: 20, hand: [kulon, baliset, shield]}}
action: {do: end-phase, choices: {emperor.discard: [kulon, baliset]}}
expect: {verdict: legal, cites: [homeworld.kaitain.high], position: {factions: {emperor: {spice: 1, hand: [shield]}}}}
---
title: Giedi Prime's Occupier has no room, so its ally gets Harkonnen's free card
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {harkonnen: {reserves: 0, tanks: 20, hand: []}, guild: {hand: [shield, snooper, kulon, hajr]}, fremen: {hand: []}}
board: {giedi-prime: {forces: {guild: 1}, occupier: guild}}
decks: {treachery: [lasgun]}
action: {do: buy, by: harkonnen, card: stunner, price: 1}
expect: {verdict: legal, cites: [homeworld.giedi-prime.occupied], position: {factions: {harkonnen: {hand: [stunner]}, fremen: {hand: [lasgun]}}}}
---
title: The ally of Tupile's Occupier may hold five cards
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {choam: {reserves: 0, tanks: 20}, fremen: {hand: [shield, snooper, kulon, hajr]}}
board: {tupile: {forces: {guild: 1}, occupier: guild}}
action: {do: buy, by: fremen, price: 1}
expect: {verdict: legal, cites: [homeworld.tupile.occupied]}
---
title: The Bureaucrat sends 2 of a price of 6 to the Bank, once in the phase
modules: [leader-skills]
factions: {guild: {spice: 12}, emperor: {spice: 0}, fremen: {}}
leaders: {stilgar: {skill: bureaucrat}}
actions: [{do: buy, by: guild, price: 6, choices: {fremen.bureaucrat: use}}, {do: buy, by: guild, price: 6}]
expect: {verdict: legal, cites: [skill.bureaucrat], position: {factions: {guild: {spice: 0}, emperor: {spice: 10}}}}
---
title: Where a Karama stops the Emperor Betrayal, the ally must still pay its overbid with its own Karama
modules: [nexus-cards]
players: [atreides, emperor, guild]
alliances: [[atreides, emperor]]
rulings: {nexus-card-karama: any-effect}
factions: {atreides: {spice: 1, hand: [karama]}, emperor: {spice: 10, hand: [karama]}, guild: {nexus_card: emperor}}
action: {do: buy, by: atreides, price: 5, choices: {guild.nexus_card: use, emperor.karama: [nexus.emperor.betrayal]}}
expect: {verdict: legal, cites: [card.karama.purchase], position: {factions: {atreides: {spice: 1}, emperor: {spice: 10}}}}
---
title: Where Moritani's ally at the detonation is not stated, a buyer is taken not to have been it
rulings: {atomics-ally-hand-limit: ally-at-detonation}
board: {carthag: {aftermath: true}}
factions: {guild: {hand: [shield, snooper, kulon]}}
action: {do: buy, by: guild, price: 1}
expect: {verdict: legal, assumes: "not Moritani's ally when Atomics went off"}
---
title: The Emperor's Nexus Card lets a buyer keep its spice when there is no Emperor
modules: [nexus-cards]
factions: {fremen: {spice: 4, nexus_card: emperor}}
action: {do: buy, by: fremen, price: 4, choices: {fremen.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.emperor.secret-ally]
  position: {factions: {fremen: {spice: 4}}}
  never: {rulings: [emperor-secret-ally-seller]}
---
title: Where the spice goes when a Betrayal makes the Emperor pay for its ally
modules: [nexus-cards]
alliances: [[emperor, guild]]
factions: {emperor: {spice: 6}, guild: {spice: 5}, fremen: {nexus_card: emperor}}
action: {do: buy, by: guild, price: 5, choices: {fremen.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.emperor.betrayal]
  position: {factions: {emperor: {spice: 6}, guild: {spice: 5}}}
  decisive: {nexus-emperor-forced-payment: true}
  readings: {nexus-emperor-forced-payment: {to-bank: {verdict: legal, position: {factions: {emperor: {spice: 1}, guild: {spice: 5}}}}}}
---
title: Whether the Richese Nexus Card exchanges a card just bought
modules: [nexus-cards]
factions: {fremen: {hand: [], nexus_card: richese}}
decks: {treachery: [lasgun]}
action: {do: buy, by: fremen, card: kulon, price: 1, choices: {fremen.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.richese.secret-ally]
  position: {factions: {fremen: {hand: [lasgun]}}}
  decisive: {nexus-richese-secret-ally: true}
  readings: {nexus-richese-secret-ally: {ship-five-as-one: {verdict: illegal}}}
---
title: The Spice Banker earns 1 from the first large payment to the Bank in a phase
modules: [leader-skills]
factions: {guild: {spice: 12}, fremen: {spice: 0}}
leaders: {stilgar: {skill: spice-banker}}
actions: [{do: buy, by: guild, price: 3}, {do: buy, by: guild, price: 4}, {do: buy, by: guild, price: 5}]
expect: {verdict: legal, cites: [skill.spice-banker], position: {factions: {guild: {spice: 0}, fremen: {spice: 0, spice_pending: 1}}}}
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
title: A Karama played just after the deal gives the row its full number
phase: charity
factions: {richese: {}, guild: {}, emperor: {}}
actions:
  - {do: end-phase}
  - {do: play, by: guild, card: karama, cancels: richese.auction}
  - {do: buy, by: guild, price: 1}
expect: {verdict: legal, position: {this_phase: {cards_left: 2}}}
---
title: The card bought must be the one that is up
order: [guild, emperor]
actions:
  - {do: auction, card: shield}
  - {do: buy, by: guild, price: 1, card: lasgun}
expect: {verdict: illegal, violates: [bidding.deal]}
---
title: The card on top of a stated deck may be the one for sale
factions: {guild: {hand: []}}
decks: {treachery: [lasgun, shield]}
action: {do: buy, by: guild, price: 1, card: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}, decks: {treachery: [shield]}}}
---
title: A card that another faction holds is not sold off the top of a stated deck
factions: {guild: {hand: []}, emperor: {hand: [hajr]}}
decks: {treachery: [lasgun, shield]}
action: {do: buy, by: guild, price: 1, card: hajr}
expect: {verdict: illegal, violates: [bidding.deal], position: {decks: {treachery: [lasgun, shield]}}}
---
title: A Shield that is bought need not be the one on top of the deck
factions: {guild: {hand: []}}
decks: {treachery: [shield, lasgun]}
action: {do: buy, by: guild, price: 1, card: shield}
expect: {position: {factions: {guild: {hand: [shield]}}, decks: {treachery: [shield, lasgun]}}}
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
title: An Emperor with no cards is not asked to discard, whichever side Kaitain shows
modules: [homeworlds]
phase: bidding
factions: {emperor: {spice: 2, hand: []}}
action: {do: end-phase}
expect: {position: {phase: revival, factions: {emperor: {spice: 2}}}, never: {assumes: [Emperor's forces]}}
---
title: A bid that counts on more than the ally has is over the limit
alliances: [[guild, fremen]]
order: [guild, emperor, fremen]
factions: {guild: {spice: 1, hand: []}, fremen: {spice: 1}}
action: {do: bid, by: guild, price: 4, ally_pays: 3}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: Low Kaitain halves a bid that two allies share as one price
modules: [homeworlds]
alliances: [[guild, atreides]]
factions: {emperor: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: buy, by: guild, price: 6, ally_pays: 3}
expect:
  position: {factions: {emperor: {spice: 3}}}
  decisive: {homeworld-half-rounding: true}
  readings:
    homeworld-half-rounding:
      each-share: {position: {factions: {emperor: {spice: 4}}}}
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
title: Selling the last card of the row does not end the bidding while Richese's cache card is still to come
phase: bidding
order: [emperor, richese]
this_phase: {cards_left: 1, row_begun: true, cache_auction: last}
unanswered: pass
action: {do: buy, by: emperor, price: 1}
expect: {verdict: legal, position: {this_phase: {cards_left: 0, cache_auction: last, done: false}}}
---
title: Harkonnen's free card cannot be the Lasgun that another faction holds
factions: {harkonnen: {spice: 3, hand: []}, guild: {hand: [lasgun]}}
action: {do: buy, by: harkonnen, price: 1, card: shield, choices: {chance.card: lasgun}}
expect: {verdict: illegal, violates: [harkonnen.extra-card]}
---
title: Harkonnen has no standing half from a captive's skill
game: advanced
modules: [leader-skills]
factions: {guild: {}, emperor: {}}
leaders: {guild-rep: {skill: bureaucrat, held_by: harkonnen}}
action: {do: buy, by: guild, price: 5, choices: {harkonnen.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat]}
---
title: A Richese card that has left the cache is paid for like any other
factions: {atreides: {spice: 5, hand: []}, richese: {spice: 0, cache: [distrans]}, emperor: {spice: 0}}
action: {do: buy, by: atreides, price: 3, card: stone-burner}
expect: {verdict: legal, position: {factions: {richese: {spice: 0}, emperor: {spice: 3}}}}
---
title: Whether a Betrayal makes the Emperor pay what its ally could have paid is open
modules: [nexus-cards]
alliances: [[emperor, guild]]
factions: {emperor: {spice: 6}, guild: {spice: 5}, fremen: {nexus_card: emperor}}
action: {do: buy, by: guild, price: 5, ally_pays: 2, choices: {fremen.nexus_card: use}}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 6}, guild: {spice: 5}}}
  decisive: {emperor-betrayal-amount: true}
  readings: {emperor-betrayal-amount: {shortfall: {verdict: legal, position: {factions: {emperor: {spice: 9}, guild: {spice: 2}}}}}}
---
title: An Emperor that is made to pay only its pledge to the Bank is paid the rest
modules: [nexus-cards]
rulings: {emperor-betrayal-amount: shortfall, nexus-emperor-forced-payment: to-bank}
alliances: [[emperor, guild]]
factions: {emperor: {spice: 6}, guild: {spice: 5}, fremen: {nexus_card: emperor}}
action: {do: buy, by: guild, price: 5, ally_pays: 2, choices: {fremen.nexus_card: use}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}, guild: {spice: 2}}}}
---
title: Where a Betrayal makes the Emperor pay the shortfall, its ally pays all that it has
modules: [nexus-cards]
rulings: {emperor-betrayal-amount: shortfall}
order: [guild, fremen, emperor]
alliances: [[emperor, guild]]
this_phase: {acting: emperor, auction: {highest: {by: guild, price: 5}}}
factions: {emperor: {spice: 3}, guild: {spice: 2, hand: []}, fremen: {nexus_card: emperor}}
action: {do: pass-bid, by: emperor, choices: {fremen.nexus_card: use}}
expect: {position: {factions: {emperor: {spice: 5}, guild: {spice: 0}}}}
---
title: An Emperor that is made to pay for its ally's cache card pays Richese, on any reading
modules: [nexus-cards]
rulings: {nexus-emperor-forced-payment: to-bank}
alliances: [[emperor, guild]]
factions: {emperor: {spice: 6}, guild: {spice: 5}, richese: {spice: 0}, fremen: {nexus_card: emperor}}
action: {do: buy, by: guild, lot: cache, card: distrans, price: 5, choices: {fremen.nexus_card: use}}
expect: {position: {factions: {emperor: {spice: 1}, guild: {spice: 5}, richese: {spice: 5}}}}
---
title: When Richese is the ally and buys its own cache card, the Emperor's forced payment may go to the Bank
modules: [nexus-cards]
rulings: {nexus-emperor-forced-payment: to-bank}
alliances: [[emperor, richese]]
factions: {emperor: {spice: 6}, richese: {spice: 5}, fremen: {nexus_card: emperor}}
action: {do: buy, by: richese, lot: cache, card: distrans, price: 5, choices: {fremen.nexus_card: use}}
expect: {position: {factions: {emperor: {spice: 1}, richese: {spice: 5}}}}
---
title: A Betrayal makes the Emperor pay an overbid, and its ally keeps the Karama
modules: [nexus-cards]
alliances: [[emperor, fremen]]
factions: {guild: {nexus_card: emperor}, emperor: {spice: 10}, fremen: {spice: 1, hand: [karama]}}
action: {do: buy, by: fremen, card: kulon, price: 4, choices: {guild.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.emperor.betrayal]
  position: {factions: {fremen: {spice: 1, hand: [karama, kulon]}, emperor: {spice: 10}}}
  readings: {emperor-betrayal-amount: {shortfall: {position: {factions: {fremen: {spice: 0}, emperor: {spice: 11}}}}}}

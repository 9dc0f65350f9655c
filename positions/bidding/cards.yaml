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
title: Amal is too late in a Charity phase in which CHOAM has had its income
phase: charity
factions: {guild: {spice: 2}, choam: {spice: 6}}
action: {do: play, by: guild, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: Without CHOAM, Amal may be played in the Charity phase before any claim
phase: charity
players: [guild, emperor]
factions: {guild: {spice: 2}, emperor: {spice: 7}}
action: {do: play, by: guild, card: amal}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}, emperor: {spice: 3}}}}
---
title: In another phase Amal halves CHOAM's spice like anyone's
phase: revival
factions: {guild: {spice: 2}, choam: {spice: 7}}
action: {do: play, by: guild, card: amal}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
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
title: The Semuta Drug works though the discard pile is not stated
factions: {guild: {hand: [semuta-drug]}, fremen: {hand: [karama]}}
actions: [{do: buy, by: fremen, karama: fremen}, {do: play, by: guild, card: semuta-drug, takes: karama}]
expect: {verdict: legal, position: {factions: {guild: {hand: [karama]}}}}
---
title: Where an exchange needs room, three cards leave enough for the Semuta Drug
factions: {guild: {hand: [semuta-drug, shield, snooper]}, fremen: {hand: [karama]}}
rulings: {full-hand-exchange: needs-room}
decks: {treachery_discard: []}
actions: [{do: buy, by: fremen, karama: fremen}, {do: play, by: guild, card: semuta-drug}]
expect:
  verdict: legal
  position: {factions: {guild: {hand: [karama, shield, snooper]}}, decks: {just_discarded: null}}
  never: {rulings: [full-hand-exchange]}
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
---
title: Amal is too late once a faction has claimed Charity
phase: charity
factions: {guild: {spice: 2, this_turn: {charity: true}}, emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: Amal is too late once a faction has moved
phase: shipment-and-movement
factions: {guild: {spice: 2, this_turn: {moves: 1}}, emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: Amal is too late once a faction has shipped
phase: shipment-and-movement
factions: {guild: {spice: 2, this_turn: {shipped: true}}, emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: Amal is too late once a Terror token has been placed
phase: mentat-pause
factions: {moritani: {spice: 2, this_turn: {terror_placed: true}}, emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: An earlier shipment does not bar Amal as Spice Collection begins
phase: collection
factions: {guild: {spice: 7, this_turn: {shipped: true}}, emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}, emperor: {spice: 2}}}}
---
title: Where the case does not say what has just been discarded, an older discard is taken not to be new
decks: {treachery_discard: [crysknife, snooper]}
action: {do: play, by: richese, card: semuta-drug, choices: {richese.take: crysknife}}
expect: {verdict: illegal, assumes: only the last of the discards is new}
---
title: A discard pile that is left out is taken to have a card for the Box
action: {do: play, by: richese, card: nullentropy-box}
expect: {verdict: pending, pending: richese.take, assumes: pile is not empty}
---
title: A Shield does nothing outside a Battle Plan
factions: {guild: {hand: [shield]}}
action: {do: play, by: guild, card: shield}
expect: {verdict: illegal, violates: [card.play]}
---
title: CHOAM's Jubba Cloak is claimed on the storm
action: {do: play, by: choam, card: jubba-cloak}
expect: {verdict: error, error: "played as the storm moves"}
---
title: In other hands Jubba Cloak does nothing outside a Battle Plan
action: {do: play, by: guild, card: jubba-cloak}
expect: {verdict: illegal, violates: [card.play]}
---
title: CHOAM has no use for a Shield outside a Battle Plan either
action: {do: play, by: choam, card: shield}
expect: {verdict: illegal, violates: [card.play]}
---
title: The Nullentropy Box cannot take a card that is not in the discard pile
factions: {guild: {spice: 2, hand: [nullentropy-box]}}
decks: {treachery_discard: [shield]}
action: {do: play, by: guild, card: nullentropy-box, takes: lasgun}
expect: {verdict: illegal, violates: [card.nullentropy-box]}
---
title: With the discards unknown the Nullentropy Box takes the card that its player names
factions: {guild: {spice: 2, hand: [nullentropy-box]}}
action: {do: play, by: guild, card: nullentropy-box, choices: {guild.take: lasgun}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0, hand: [lasgun]}}}, assumes: [is in the discard pile]}
---
title: The Nullentropy Box makes its own room in a full hand
factions: {emperor: {spice: 3, hand: [nullentropy-box, kulon, stunner, hajr]}}
decks: {treachery_discard: [chaumas]}
action: {do: play, by: emperor, card: nullentropy-box, choices: {emperor.take: chaumas}}
expect:
  position: {factions: {emperor: {hand: [chaumas, kulon, stunner, hajr]}}}
  decisive: {full-hand-exchange: true}
  readings:
    full-hand-exchange:
      needs-room: {verdict: illegal}
---
title: The Semuta Drug takes a card that the case does not show being discarded
factions: {guild: {hand: [semuta-drug]}}
action: {do: play, by: guild, card: semuta-drug, takes: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}}}
---
title: The Semuta Drug takes the newest discard
factions: {guild: {hand: [semuta-drug]}}
decks: {treachery_discard: [shield, lasgun]}
action: {do: play, by: guild, card: semuta-drug}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}}}
---
title: The Semuta Drug has nothing to take from an empty pile
decks: {treachery_discard: []}
action: {do: play, by: guild, card: semuta-drug}
expect: {verdict: illegal, violates: [card.semuta-drug]}
---
title: An unseen card that has just been discarded may be the one that the Semuta Drug takes
factions: {guild: {hand: [semuta-drug]}}
decks: {treachery_discard: [unknown], just_discarded: [unknown]}
action: {do: play, by: guild, card: semuta-drug, takes: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}, decks: {treachery_discard: [semuta-drug]}}}
---
title: The Semuta Drug makes its own room in a full hand
factions: {emperor: {spice: 3, hand: [semuta-drug, kulon, stunner, hajr]}}
decks: {treachery_discard: [chaumas]}
action: {do: play, by: emperor, card: semuta-drug, choices: {emperor.take: chaumas}}
expect:
  position: {factions: {emperor: {hand: [chaumas, kulon, stunner, hajr]}}}
  decisive: {full-hand-exchange: true}
  readings:
    full-hand-exchange:
      needs-room: {verdict: illegal}
---
title: Amal is too late once a card has come up for auction
phase: bidding
this_phase: {row_begun: true}
factions: {emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: Amal is too late once the spice has blown
phase: spice-blow
this_phase: {nexus: false}
factions: {emperor: {spice: 4}}
action: {do: play, by: emperor, card: amal}
expect: {verdict: illegal, violates: [card.amal]}
---
title: A Truthtrance is not put to its own player
action: {do: play, by: guild, card: truthtrance, asks: guild}
expect: {verdict: illegal, violates: [card.truthtrance]}
---
title: A play names one card
action: {do: play, by: guild}
expect: {verdict: error, error: "either a `card` or a `nexus_card`"}
---
title: Distrans needs a receiver
action: {do: play, by: guild, card: distrans, gives: shield}
expect: {verdict: error, error: "needs a card and a receiver"}
---
title: Distrans needs a card to hand over
action: {do: play, by: guild, card: distrans, faction: emperor}
expect: {verdict: error, error: "needs a card and a receiver"}
---
title: Distrans hands nothing to its own player
action: {do: play, by: guild, card: distrans, gives: kulon, faction: guild}
expect: {verdict: illegal, violates: [card.distrans]}
---
title: Distrans hands nothing to a faction outside the game
players: [guild, emperor]
action: {do: play, by: guild, card: distrans, gives: kulon, faction: fremen}
expect: {verdict: illegal, violates: [card.distrans]}
---
title: A Truthtrance's question is put to someone
action: {do: play, by: guild, card: truthtrance, question: Is it raining}
expect: {verdict: error, error: "put to nobody"}
---
title: A Truthtrance is spent even when the question is not stated
factions: {atreides: {hand: [truthtrance]}, guild: {}}
action: {do: play, by: atreides, card: truthtrance}
expect: {verdict: legal, position: {factions: {atreides: {hand: []}}}}
---
title: Distrans is played between two bids on one card
order: [guild, emperor]
actions:
  - {do: bid, by: guild, price: 1}
  - {do: play, by: guild, card: distrans, faction: emperor, gives: kulon}
expect:
  verdict: illegal
  decisive: {distrans-during-bid: true}
  readings:
    distrans-during-bid:
      single-bid: {verdict: legal}
---
title: Juice of Sapho holds its place in every round of bids on one card
order: [emperor, atreides, guild]
unanswered: pass
actions:
  - {do: auction, choices: {atreides.turn_order: first}}
  - {do: bid, by: atreides, price: 1}
  - {do: bid, by: emperor, price: 2}
  - {do: bid, by: guild, price: 3}
expect:
  position: {this_phase: {acting: atreides, bids_first: null}}
  decisive: {sapho-bidding-span: true}
  readings:
    sapho-bidding-span:
      one-round: {position: {this_phase: {acting: emperor}}}
      whole-phase: {position: {this_phase: {acting: atreides, bids_first: atreides}}}
---
title: On one reading Juice of Sapho leads only the first round of bids
order: [emperor, atreides, guild]
rulings: {sapho-bidding-span: one-round}
action: {do: auction, choices: {atreides.turn_order: first}}
expect: {verdict: legal, position: {this_phase: {acting: atreides, bids_first: null}}}
---
title: Whether the Nullentropy Box may be spent on an empty pile is open
factions: {guild: {spice: 2, hand: [nullentropy-box]}}
decks: {treachery_discard: []}
action: {do: play, by: guild, card: nullentropy-box}
expect:
  verdict: illegal
  violates: [card.nullentropy-box]
  decisive: {box-empty-pile: true}
  readings: {box-empty-pile: {spent-for-nothing: {verdict: legal, position: {factions: {guild: {spice: 0, hand: []}}}}}}

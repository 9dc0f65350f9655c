title: CHOAM sells a Worthless Card for 2 and a spare Snooper for 3
factions: {choam: {spice: 0, hand: [kulon, snooper, snooper]}}
action: {do: sell, by: choam, cards: [kulon, snooper]}
expect: {verdict: legal, cites: [choam.card-sales], position: {factions: {choam: {spice: 5, hand: [snooper]}}}}
---
title: Two different poisons are not duplicates
factions: {choam: {hand: [chaumas, chaumurky]}}
action: {do: sell, by: choam, cards: [chaumas]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: There is no second Lasgun for CHOAM to show, whatever its hand
action: {do: sell, by: choam, cards: [lasgun]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: A card that is named only by its kind is no duplicate
action: {do: sell, by: choam, cards: [poison-weapon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: CHOAM cannot sell its only Snooper
factions: {choam: {hand: [snooper, kulon]}}
action: {do: sell, by: choam, cards: [snooper]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: An unseen card in CHOAM's hand may be the second Snooper
factions: {choam: {spice: 0, hand: [snooper, unknown]}}
action: {do: sell, by: choam, cards: [snooper]}
expect: {position: {factions: {choam: {spice: 3}}}, assumes: [CHOAM holds 2 copies]}
---
title: Of two Truthtrances CHOAM sells one, even under High Tupile
modules: [homeworlds]
factions: {choam: {spice: 0, reserves: 20, hand: [truthtrance, truthtrance]}}
action: {do: sell, by: choam, cards: [truthtrance]}
expect:
  position: {factions: {choam: {spice: 3, hand: [truthtrance]}}}
  never: {assumes: [copies], cites: [homeworld.tupile.high]}
---
title: CHOAM cannot sell in the middle of Bidding to make room
phase: bidding
this_phase: {cards_left: 2}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: Whether a Karama on one sale stops the next
factions: {choam: {spice: 0, hand: [kulon, baliset]}, guild: {hand: [karama]}}
actions: [{do: sell, by: choam, cards: [kulon], choices: {guild.karama: choam.card-sales}}, {do: sell, by: choam, cards: [baliset]}]
expect:
  verdict: legal
  position: {factions: {choam: {spice: 2, hand: [kulon]}}}
  decisive: {choam-karama-reach: true}
  readings: {choam-karama-reach: {whole-phase: {verdict: illegal, violates: [choam.card-sales]}}}
---
title: A Karama on the sale of CHOAM's one card leaves no other to ask about
factions: {choam: {spice: 0, hand: [kulon]}, guild: {hand: [karama]}}
action: {do: sell, by: choam, cards: [kulon], choices: {guild.karama: choam.card-sales}}
expect: {result: {prevented: true}, position: {factions: {choam: {spice: 0}}}, never: {rulings: [choam-karama-reach]}}
---
title: Whether a Karama on one card's effect stops a sale as well
phase: collection
this_phase: {unusable: [kulon], collected: true}
factions: {choam: {spice: 0, hand: [kulon, baliset]}}
action: {do: sell, by: choam, cards: [baliset]}
expect:
  position: {factions: {choam: {spice: 2}}}
  readings: {choam-karama-reach: {whole-phase: {verdict: illegal, violates: [choam.card-sales]}}}
---
title: A Karama on CHOAM's sale does not bind Ecaz when it sells to the CHOAM Ambassador
rulings: {choam-karama-reach: whole-phase}
phase: shipment-and-movement
this_phase: {unusable: [kulon]}
factions: {choam: {hand: [kulon]}, ecaz: {spice: 0, hand: [baliset]}}
board: {carthag: {ambassador: choam}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: baliset}}
expect: {position: {factions: {ecaz: {spice: 3}}}, never: {cites: [choam.card-sales]}}
---
title: High Tupile forbids the sale of a Worthless Card
modules: [homeworlds]
factions: {choam: {reserves: 11, tanks: 9, hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [homeworld.tupile.high]}
---
title: The special Karama sells any cards for 3 each, even under High Tupile
game: advanced
modules: [homeworlds]
factions: {choam: {spice: 0, reserves: 20, hand: [karama, kulon, lasgun, shield]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {cards: [kulon, lasgun]}}}
expect: {verdict: legal, cites: [choam.special-karama], position: {factions: {choam: {spice: 6, hand: [shield]}}}}
---
title: CHOAM trades with an ally whose hand is full
alliances: [[choam, guild]]
factions: {choam: {hand: [lasgun]}, guild: {hand: [shield, snooper, kulon, hajr]}}
action: {do: trade, by: choam, gives: lasgun, takes: kulon}
expect: {verdict: legal, cites: [choam.ally-trade], position: {factions: {choam: {hand: [kulon]}, guild: {hand: [shield, snooper, lasgun, hajr]}}}}
---
title: There is one trade a turn
alliances: [[choam, guild]]
actions: [{do: trade, by: choam, gives: lasgun, takes: kulon}, {do: trade, by: guild, gives: shield, takes: hajr}]
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: Low Tupile lets CHOAM question a faction whose Homeworld it stands on
modules: [homeworlds]
factions: {choam: {reserves: 8, tanks: 10}, guild: {spice: 7, hand: [lasgun, shield]}}
board: {junction: {forces: {choam: 2}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: legal, cites: [homeworld.tupile.low], position: {factions: {choam: {questioned: [guild]}}}}
---
title: A faction is questioned only once in a game
modules: [homeworlds]
factions: {choam: {reserves: 8, tanks: 10, questioned: [guild]}, guild: {}}
board: {junction: {forces: {choam: 2}}}
action: {do: question, by: choam, asks: guild, about: defenses}
expect: {verdict: illegal, violates: [homeworld.tupile.low]}
---
title: A Betrayal costs CHOAM a random card and earns it nothing
modules: [nexus-cards]
factions: {choam: {spice: 1, hand: [kulon, lasgun]}, guild: {nexus_card: choam}}
action: {do: play, by: guild, nexus_card: choam, choices: {chance.card: kulon}}
expect: {verdict: legal, cites: [nexus.choam.betrayal], position: {factions: {choam: {spice: 1, hand: [lasgun]}}}}
---
title: High Ecaz is paid for a poison that CHOAM sells, but not for Chemistry
game: advanced
modules: [homeworlds]
factions: {choam: {spice: 0, hand: [karama, chaumas, chemistry]}, ecaz: {spice: 0, reserves: 20}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {cards: [chaumas, chemistry]}}}
expect: {verdict: legal, cites: [homeworld.ecaz.high], position: {factions: {choam: {spice: 6}, ecaz: {spice: 3}}}}
---
title: A Worthless effect that a Karama has stopped cannot be tried again in that phase
factions: {choam: {hand: [kulon]}, guild: {hand: [karama]}}
actions:
  - {do: play, by: choam, card: kulon, choices: {guild.karama: choam.kulon}}
  - {do: play, by: choam, card: kulon}
expect: {verdict: illegal, violates: [choam.worthless-effects, card.karama]}
---
title: A Karama may name CHOAM's Worthless effects at large, and stops the one being used
factions: {choam: {hand: [kulon]}, guild: {hand: [karama]}}
action: {do: play, by: choam, card: kulon, choices: {guild.karama: choam.worthless-effects}}
expect: {result: {prevented: true}, position: {this_phase: {unusable: [kulon]}, factions: {choam: {hand: [kulon]}}}}
---
title: With its hand unknown CHOAM is taken to hold the duplicate that it sells
factions: {choam: {spice: 0}}
action: {do: sell, by: choam, cards: [snooper]}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
---
title: A Karama stops the sale of one card, and CHOAM sells the next
factions: {choam: {spice: 0, hand: [baliset, kulon]}, guild: {hand: [karama]}}
action: {do: sell, by: choam, cards: [baliset, kulon], choices: {guild.karama: choam.card-sales}}
expect:
  verdict: legal
  position: {factions: {choam: {spice: 2}}}
  readings:
    choam-karama-reach:
      whole-phase: {verdict: legal, position: {factions: {choam: {spice: 0, hand: [baliset, kulon]}}}}
---
title: A sale in the Storm phase takes the storm to have moved
phase: storm
factions: {choam: {hand: [kulon], spice: 0}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}}}, assumes: "storm's move is over"}
---
title: A Karama against the sale of one spare Snooper keeps the other spare too
factions: {choam: {spice: 0, hand: [snooper, snooper, snooper]}, guild: {hand: [karama]}}
action: {do: sell, by: choam, cards: [snooper, snooper], choices: {guild.karama: choam.card-sales}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {spice: 0, hand: [snooper, snooper, snooper]}}}
---
title: CHOAM's sale at the end of Bidding closes the phase
phase: bidding
factions: {choam: {spice: 0, hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: legal, position: {this_phase: {moment: bidding.end}, factions: {choam: {spice: 2, hand: []}}}}
---
title: Allies who are not CHOAM cannot trade cards
alliances: [[guild, emperor]]
action: {do: trade, by: guild, gives: shield, takes: lasgun}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: CHOAM's trade cannot be a one-way gift
alliances: [[choam, emperor]]
action: {do: trade, by: choam, gives: shield}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: Nor can CHOAM take a card and give none, whatever the hands
alliances: [[choam, guild]]
action: {do: trade, by: choam, takes: kulon}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: Nor give one and take none
alliances: [[choam, guild]]
action: {do: trade, by: choam, gives: kulon}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: A Karama stops the trade, and each ally keeps its card
alliances: [[choam, emperor]]
factions: {choam: {hand: [shield]}, emperor: {hand: [lasgun]}, guild: {}}
action: {do: trade, by: emperor, gives: lasgun, takes: shield, choices: {guild.karama: choam.ally-trade}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {hand: [shield]}, emperor: {hand: [lasgun]}}}
---
title: CHOAM's special Karama cashes one named card for 3
game: advanced
factions: {choam: {spice: 0, hand: [karama, shield, lasgun]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {card: shield}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3, hand: [lasgun], special_karama_used: true}}}}
---
title: CHOAM's special Karama pays 3 for each card that it then picks
game: advanced
factions: {choam: {spice: 0, hand: [karama, shield, kulon, lasgun]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: use, choam.discard: [shield, kulon]}}
expect: {verdict: legal, position: {factions: {choam: {spice: 6, hand: [lasgun]}}}}
---
title: CHOAM's special Karama needs another card to cash
game: advanced
factions: {choam: {hand: [karama]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: use}}
expect: {verdict: illegal, violates: [choam.special-karama]}
---
title: CHOAM's special Karama offers to cash any other card, or all of them
game: advanced
factions: {choam: {hand: [karama, lasgun, kulon]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: use}}
expect: {verdict: pending, pending: choam.discard, options: [[lasgun], [kulon], [lasgun, kulon]]}
---
title: By its Cunning CHOAM gives up a card of its choice for Kulon's effect
modules: [nexus-cards]
factions: {choam: {nexus_card: choam, hand: [shield, lasgun]}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use, choam.discard: [shield]}}
expect: {verdict: legal, position: {in_force: [choam.kulon], factions: {choam: {hand: [lasgun], nexus_card: false}}}}
---
title: CHOAM's Cunning needs a card to give up
modules: [nexus-cards]
factions: {choam: {nexus_card: choam, hand: []}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.choam.cunning]}
---
title: Only CHOAM sells cards, even one that CHOAM holds
factions: {guild: {}, choam: {hand: [kulon]}}
action: {do: sell, by: guild, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales, card.play]}
---
title: CHOAM's Cunning gives up a named card from a hand that is not stated
modules: [nexus-cards]
factions: {choam: {nexus_card: choam}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use, choam.discard: [shield]}}
expect: {verdict: legal, position: {in_force: [choam.kulon]}}
---
title: CHOAM's Cunning may name its card as it is played
modules: [nexus-cards]
factions: {choam: {nexus_card: choam, hand: [shield, lasgun]}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: {card: lasgun}}}
expect: {position: {in_force: [choam.kulon], factions: {choam: {hand: [shield]}}}}
---
title: CHOAM's Cunning gives up one card, and not two
modules: [nexus-cards]
factions: {choam: {nexus_card: choam}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use, choam.discard: [shield, lasgun]}}
expect: {verdict: illegal, violates: [nexus.choam.cunning]}
---
title: CHOAM cannot sell while dealt cards wait in the row
phase: bidding
this_phase: {row: [shield]}
factions: {choam: {hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: A sale names a card
action: {do: sell, by: choam, cards: []}
expect: {verdict: error, error: "no card is named for sale"}
---
title: CHOAM's special Karama takes its cards under `discard` too
game: advanced
factions: {choam: {spice: 0, hand: [karama, kulon, shield]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {discard: [kulon, shield]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 6, hand: []}}}}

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

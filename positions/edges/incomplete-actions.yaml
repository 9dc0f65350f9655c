title: A play names one card
action: {do: play, by: guild}
expect: {verdict: error, error: "either a `card` or a `nexus_card`"}
---
title: Juice of Sapho needs to know the phase
action: {do: play, by: guild, card: juice-of-sapho}
expect: {verdict: error, error: "changes the order of one phase"}
---
title: A Karama played alone must be aimed at an advantage
action: {do: play, by: guild, card: karama}
expect: {verdict: error, error: "not aimed at anything"}
---
title: Recruits itself revives nothing
action: {do: play, by: guild, card: recruits, forces: 2}
expect: {verdict: error, error: "Recruits itself revives nothing"}
---
title: Residual Poison needs the place of its battle
action: {do: play, by: guild, card: residual-poison}
expect: {verdict: error, error: "played for a battle"}
---
title: Residual Poison must name one of two opponents
board: {red-chasm: {forces: {guild: 1, emperor: 1, fremen: 1}}}
action: {do: play, by: guild, card: residual-poison, in: red-chasm}
expect: {verdict: error, error: "the opponent there could be"}
---
title: Distrans needs a receiver
action: {do: play, by: guild, card: distrans, gives: shield}
expect: {verdict: error, error: "needs a card and a receiver"}
---
title: Harvester needs a blow to double
action: {do: play, by: guild, card: harvester}
expect: {verdict: error, error: "does not show the spice blow"}
---
title: Weather Control needs a distance
turn: 2
storm: 1
action: {do: play, by: guild, card: weather-control}
expect: {verdict: error, error: "needs a distance"}
---
title: A gift is spice or a card
alliances: [[emperor, guild]]
action: {do: give, by: emperor}
expect: {verdict: error, error: "either `spice` or a `card`"}
---
title: Inflation cannot be played on the side called spent
action: {do: inflation, by: choam, side: spent}
expect: {verdict: error, error: "no side `spent`"}
---
title: Baliset needs a territory
factions: {guild: {}}
action: {do: play, by: choam, card: baliset, faction: guild}
expect: {verdict: error, error: "Baliset needs"}
---
title: La, La, La is aimed at a faction
action: {do: play, by: choam, card: la-la-la}
expect: {verdict: error, error: "not aimed at anyone"}
---
title: Trip to Gamont needs a place
factions: {guild: {}}
action: {do: play, by: choam, card: trip-to-gamont, faction: guild}
expect: {verdict: error, error: "needs a force to send home"}
---
title: The Guild Ambassador's shipment needs a destination
board: {carthag: {ambassador: guild}}
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.send: {forces: 2}}}
expect: {verdict: error, error: "shipment needs `to` and `forces`"}
---
title: The Fremen Ambassador's move needs a starting place
board: {carthag: {ambassador: fremen}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: 1
  choices: {ecaz.ambassador: trigger, ecaz.relocate: {to: arrakeen}}
expect: {verdict: error, error: "move needs `from` and `to`"}
---
title: The Ecaz Secret Ally questions a faction
modules: [nexus-cards]
players: [guild, emperor]
action: {do: play, by: guild, nexus_card: ecaz}
expect: {verdict: error, error: "questions one faction"}
---
title: The Emperor's special Karama takes no price
game: advanced
action: {do: revive, by: emperor, leader: caid, price: 2, choices: {emperor.special_karama: use}}
expect: {verdict: error, error: "takes only `forces` or a `leader`"}
---
title: A summoned worm needs a territory
game: advanced
turn: 2
action: {do: play, by: fremen, card: karama, choices: {fremen.special_karama: use}}
expect: {verdict: error, error: "needs a territory for the worm"}
---
title: The Ixians' special Karama needs a destination
game: advanced
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: use}}
expect: {verdict: error, error: "needs a destination"}
---
title: The Tleilaxu's special Karama is aimed at a faction
game: advanced
action: {do: play, by: tleilaxu, card: karama, choices: {tleilaxu.special_karama: use}}
expect: {verdict: error, error: "not aimed at anyone"}
---
title: The Hidden Mobile Stronghold moves from a stated place
turn: 2
action: {do: move-stronghold, by: ixians, to: red-chasm}
expect: {verdict: error, error: "where the Hidden Mobile Stronghold is"}
---
title: Moritani's special Karama names a card
game: advanced
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, guild: {leader: staban-tuek, defense: shield}}
  choices: {moritani.special_karama: use}
expect: {verdict: error, error: "names no card"}
---
title: A Sneak Attack says how many forces go
board: {carthag: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {to: carthag}}
expect: {verdict: error, error: "names no `forces`"}
---
title: A waiting Terror trigger names its territory
rulings: {terror-interrupts-turn: after-turn}
factions: {moritani: {terror_waiting: [{entrant: guild}]}}
action: {do: finish, by: guild}
expect: {verdict: error, error: "names no territory"}
---
title: The Moritani Betrayal must pick one of two Terror tokens
modules: [nexus-cards]
board: {carthag: {terror: [robbery]}, arrakeen: {terror: [atomics]}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: error, error: "several territories hold a Terror token"}
---
title: An ally's No-Field has a value
alliances: [[richese, emperor]]
action: {do: ship, by: emperor, to: carthag, forces: {no_field: unknown}}
expect: {verdict: error, error: "revealed as it lands"}
---
title: Richese's Cunning names its second token
modules: [nexus-cards]
factions: {richese: {nexus_card: richese}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {richese.nexus_card: use}}
expect: {verdict: error, error: "the token that is revealed at once"}
---
title: A battle needs two plans
action: {do: battle, plans: {guild: {leader: guild-rep}}}
expect: {verdict: error, error: "a plan for each of its two sides"}
---
title: A battle that could be in two places says which
board: {carthag: {forces: {guild: 1, emperor: 1}}, arrakeen: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "this battle could be in"}
---
title: The aggressor is one of the two sides
action: {do: battle, aggressor: fremen, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "have no plan in this battle"}
---
title: A revealed plan has no unknown card
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: unknown}, emperor: {leader: caid}}}
expect: {verdict: error, error: "a card in a revealed plan"}
---
title: A revealed plan has no unknown leader
action: {do: battle, plans: {guild: {leader: unknown}, emperor: {leader: caid}}}
expect: {verdict: error, error: "the leader of a revealed plan"}
---
title: A bid has a price
order: [guild, emperor]
action: {do: bid, by: guild}
expect: {verdict: error, error: "no `price`"}
---
title: A shipment says how many forces go
action: {do: ship, by: guild, to: carthag}
expect: {verdict: error, error: "`ship` needs `forces`"}
---
title: The forces of a move are the sum of its groups
board: {old-gap/9: {forces: {guild: 1}}, old-gap/10: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {old-gap/9: 1, old-gap/10: 1}, to: arrakeen, forces: 3}
expect: {verdict: error, error: "differs from the sum of the groups"}
---
title: A revival names something to revive
action: {do: revive, by: guild}
expect: {verdict: error, error: "nothing to revive"}
---
title: A price belongs to a leader's revival
action: {do: revive, by: guild, forces: 1, price: 2}
expect: {verdict: error, error: "what the Tleilaxu ask for a leader"}
---
title: The free revivals are among those revived
action: {do: revive, by: guild, forces: 1, free: 2}
expect: {verdict: error, error: "`free` must be among"}
---
title: A Ghola card names something to revive
action: {do: play, by: guild, card: tleilaxu-ghola}
expect: {verdict: error, error: "nothing to revive"}
---
title: The Intrigue deal decides who plays
players: [guild, emperor]
action: {do: set-up, intrigue: 2}
expect: {verdict: error, error: "Intrigue deal decides who plays"}
---
title: A sale names a card
action: {do: sell, by: choam, cards: []}
expect: {verdict: error, error: "no card is named for sale"}
---
title: The Ecaz Betrayal must pick one of two shared territories
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
board: {carthag: {forces: {ecaz: 1, emperor: 2}}, arrakeen: {forces: {ecaz: 1, emperor: 1}}}
action: {do: play, by: guild, nexus_card: ecaz}
expect: {verdict: error, error: "share several territories"}
---
title: Reserves are no part of a moving group
board: {old-gap/10: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {old-gap/10: 1, reserves: 1}, to: arrakeen}
expect: {verdict: error, error: "reserves cannot be one part"}
---
title: A Truthtrance's question is put to someone
action: {do: play, by: guild, card: truthtrance, question: Is it raining}
expect: {verdict: error, error: "put to nobody"}
---
title: Advisors cannot be revived
game: advanced
action: {do: revive, by: bene-gesserit, forces: {advisors: 1}}
expect: {verdict: error, error: "exist only on the board"}
---
title: Revived forces that go straight to the board need a place there
modules: [homeworlds]
factions: {tleilaxu: {tanks: 2}}
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {forces: 2}}}
expect: {verdict: error, error: "where on the board the forces go"}
---
title: Recruits revives no leader either
action: {do: play, by: guild, card: recruits, leader: guild-rep}
expect: {verdict: error, error: "Recruits itself revives nothing"}
---
title: The Emperor Secret Ally, played alone, names forces to revive
modules: [nexus-cards]
players: [guild, atreides]
action: {do: play, by: guild, nexus_card: emperor, leader: guild-rep}
expect: {verdict: error, error: "revives `forces`, and none are named"}
---
title: A revival in Dune for Three has no price to name
modules: [dune-for-three]
leaders: {edric: tanks}
action: {do: revive, by: guild, leader: edric, price: 2}
expect: {verdict: error, error: "takes only `forces` and `leader`"}
---
title: An unstated Nexus Card that could be any of three must be named
modules: [nexus-cards]
players: [guild, atreides]
factions: {guild: {tanks: 3}}
action: {do: revive, by: guild, forces: 3, choices: {guild.nexus_card: use}}
expect: {verdict: error, error: "more than one Nexus Card"}
---
title: The Emperor's special Karama has no free revivals to name
game: advanced
factions: {emperor: {tanks: 3}}
action: {do: revive, by: emperor, forces: 2, free: 1, choices: {emperor.special_karama: use}}
expect: {verdict: error, error: "takes only `forces` or a `leader`"}

title: A Karama takes the card outright, and the Emperor gets nothing
order: [guild, emperor]
this_phase: {row: [lasgun, hajr]}
factions: {guild: {spice: 3, hand: [karama]}, emperor: {spice: 0}}
action: {do: bid, by: guild, karama: guild}
expect: {verdict: legal, cites: [card.karama.purchase], position: {factions: {guild: {spice: 3, hand: [lasgun]}, emperor: {spice: 0}}}}
---
title: A winner who could pay may choose to spend a Karama instead
factions: {guild: {spice: 5, hand: [karama]}, emperor: {spice: 0}}
action: {do: buy, by: guild, card: lasgun, price: 3, choices: {guild.karama_purchase: use}}
expect: {cites: [card.karama.purchase], position: {factions: {guild: {spice: 5, hand: [lasgun]}, emperor: {spice: 0}}}}
---
title: A Karama held ready against the Emperor's income is kept when the card is taken for nothing
factions: {guild: {hand: [karama]}, emperor: {spice: 0}, fremen: {hand: [karama]}}
action: {do: buy, by: guild, card: lasgun, karama: guild, choices: {fremen.karama: emperor.payment}}
expect: {position: {factions: {guild: {hand: [lasgun]}, fremen: {hand: [karama]}}}}
---
title: A Karama makes no room for the card that it would buy
factions: {guild: {hand: [karama, shield, kulon, hajr]}}
action: {do: buy, by: guild, karama: guild}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: A winning bid beyond the bidder's spice must be paid with the Karama
order: [guild, fremen]
factions: {guild: {spice: 1, hand: [karama]}}
actions: [{do: bid, by: guild, price: 20}, {do: pass-bid, by: fremen}]
expect: {verdict: legal, cites: [card.karama.overbid], position: {factions: {guild: {spice: 1, hand: [unknown]}}}}
---
title: An overbid that is beaten costs nothing, not even the Karama
order: [guild, fremen]
factions: {guild: {spice: 1, hand: [karama]}, fremen: {spice: 9}}
actions: [{do: bid, by: guild, price: 8}, {do: bid, by: fremen, price: 9}, {do: pass-bid, by: guild}]
expect: {verdict: legal, position: {factions: {guild: {spice: 1, hand: [karama]}, fremen: {spice: 0}}}}
---
title: The Bene Gesserit buy with a Worthless Card
game: advanced
factions: {bene-gesserit: {spice: 0, hand: [kulon]}}
action: {do: buy, by: bene-gesserit, card: lasgun, price: 6, karama: bene-gesserit}
expect: {verdict: legal, cites: [bene-gesserit.worthless-karama], position: {factions: {bene-gesserit: {hand: [lasgun]}}}}
---
title: Only a Worthless Card backs a Bene Gesserit overbid
game: advanced
factions: {bene-gesserit: {spice: 1, hand: [shield]}}
order: [bene-gesserit, emperor]
action: {do: bid, by: bene-gesserit, price: 5}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: The Bene Gesserit cannot play a Shield as a Karama
game: advanced
factions: {bene-gesserit: {hand: [shield, kulon]}}
action: {do: buy, by: bene-gesserit, karama: bene-gesserit, choices: {bene-gesserit.karama_card: shield}}
expect: {verdict: illegal, violates: [bene-gesserit.worthless-karama]}
---
title: What happens to the card when the Worthless Card behind an overbid is stopped
game: advanced
factions: {bene-gesserit: {spice: 2, hand: [kulon]}, emperor: {spice: 0, hand: [karama]}}
action: {do: buy, by: bene-gesserit, card: lasgun, price: 6, karama: bene-gesserit, choices: {emperor.karama: bene-gesserit.worthless-karama}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {this_phase: {auction: {card: lasgun}}, factions: {bene-gesserit: {spice: 2, hand: []}, emperor: {spice: 0, hand: []}}}
  decisive: {unpaid-karama-bid: true}
  readings:
    unpaid-karama-bid:
      pays-all: {verdict: legal, position: {factions: {bene-gesserit: {spice: 0, hand: [lasgun]}, emperor: {spice: 2}}}}
---
title: A winner with neither the spice nor a Karama loses the card to a new auction
order: [guild, emperor]
this_phase: {acting: emperor, auction: {card: lasgun, highest: {by: guild, price: 6}}}
factions: {guild: {spice: 2, hand: []}}
action: {do: pass-bid, by: emperor}
expect: {result: {prevented: true}, position: {this_phase: {auction: {card: lasgun}}, factions: {guild: {spice: 2, hand: []}}}}
---
title: The Emperor does not cover its ally's overbid unless a Betrayal makes it
order: [guild, emperor]
alliances: [[guild, emperor]]
this_phase: {acting: emperor, auction: {card: lasgun, highest: {by: guild, price: 6}}}
factions: {guild: {spice: 2, hand: []}, emperor: {spice: 9}}
action: {do: pass-bid, by: emperor}
expect: {result: {prevented: true}, position: {factions: {guild: {spice: 2, hand: []}, emperor: {spice: 9}}}}
---
title: A winner whose ally no longer has its share cannot pay
order: [guild, emperor]
alliances: [[guild, fremen]]
this_phase: {acting: emperor, auction: {order: [guild, emperor], card: lasgun, highest: {by: guild, price: 6, ally_pays: 3}}}
factions: {guild: {spice: 4, hand: []}, fremen: {spice: 1}, emperor: {spice: 0}}
action: {do: pass-bid, by: emperor}
expect:
  result: {prevented: true}
  readings:
    unpaid-karama-bid:
      pays-all: {position: {factions: {guild: {spice: 0, hand: [lasgun]}, fremen: {spice: 1}, emperor: {spice: 4}}}}
---
title: Where an overbidder pays all that it has, its ally still pays the share agreed
rulings: {unpaid-karama-bid: pays-all}
order: [guild, emperor]
alliances: [[guild, fremen]]
this_phase: {acting: emperor, auction: {order: [guild, emperor], card: lasgun, highest: {by: guild, price: 6, ally_pays: 3}}}
factions: {guild: {spice: 1, hand: []}, fremen: {spice: 5}, emperor: {spice: 0}}
action: {do: pass-bid, by: emperor}
expect: {position: {factions: {guild: {spice: 0, hand: [lasgun]}, fremen: {spice: 2}, emperor: {spice: 4}}}}
---
title: A Karama does not rescue a winning bid on a cache card
order: [guild, richese]
this_phase: {acting: richese, auction: {lot: cache, style: once-around, face_up: distrans, order: [guild, richese], spoken: [guild], highest: {by: guild, price: 6}}}
factions: {guild: {spice: 2, hand: [karama]}}
action: {do: pass-bid, by: richese}
expect: {result: {prevented: true}, position: {factions: {guild: {spice: 2, hand: [karama]}}}}
---
title: The Bene Gesserit play the Worthless Card that they name, and keep their Karama
game: advanced
factions: {bene-gesserit: {hand: [karama, kulon]}, emperor: {}}
action: {do: play, by: bene-gesserit, card: kulon, cancels: emperor.payment}
expect: {verdict: legal, position: {factions: {bene-gesserit: {hand: [karama]}}}}
---
title: No other faction can pass a Worthless Card off as a Karama
game: advanced
factions: {guild: {hand: [kulon]}, emperor: {}}
action: {do: play, by: guild, card: kulon, cancels: emperor.payment}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama cannot shrink Harkonnen's hand
players: [guild, harkonnen]
action: {do: play, by: guild, card: karama, cancels: harkonnen.hand-limit}
expect: {verdict: illegal, violates: [card.karama.limits]}
---
title: A Karama cannot undo Atreides' look once the bids have begun
order: [guild, atreides]
actions: [{do: bid, by: guild, price: 1}, {do: pass-bid, by: atreides, choices: {guild.karama: atreides.bidding-prescience}}]
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A stopped cache auction leaves nothing sold and the Karama spent
factions: {richese: {cache: [distrans]}, guild: {spice: 4, hand: [karama]}}
action: {do: buy, by: guild, card: distrans, price: 2, choices: {guild.karama: richese.auction}}
expect: {verdict: legal, cites: [card.karama.retake], result: {prevented: true}, position: {factions: {richese: {cache: [distrans]}, guild: {spice: 4, hand: []}}}}
---
title: Harkonnen takes two cards unseen and hands back two of its choice
game: advanced
factions: {harkonnen: {hand: [karama, kulon]}, guild: {hand: [lasgun, shield, hajr]}}
action:
  do: play
  by: harkonnen
  card: karama
  choices: {harkonnen.special_karama: {faction: guild, count: 2}, chance.card: lasgun, chance.card.2: hajr, harkonnen.give_back: [kulon, hajr]}
expect:
  verdict: legal
  cites: [harkonnen.special-karama, card.karama.special]
  position: {factions: {harkonnen: {hand: [lasgun], special_karama_used: true}, guild: {hand: [shield, kulon, hajr]}}}
---
title: A special Karama power works once in a game
game: advanced
factions: {harkonnen: {hand: [karama], special_karama_used: true}, guild: {hand: [lasgun]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 1}}}
expect: {verdict: illegal, violates: [card.karama.special]}
---
title: Harkonnen's special Karama takes one to four cards of any other hand
game: advanced
factions: {harkonnen: {hand: [karama]}, choam: {hand: [lasgun, kulon, hajr, shield, snooper]}, guild: {}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: use}}
expect:
  verdict: pending
  pending: harkonnen.swap
  options: [{faction: choam, count: 1}, {faction: choam, count: 2}, {faction: choam, count: 3}, {faction: choam, count: 4},
    {faction: guild, count: 1}]
---
title: Harkonnen may give back the cards that it took, or cards of its own
game: advanced
factions: {harkonnen: {hand: [karama, kulon, hajr]}, guild: {hand: [lasgun, snooper]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 2}}}
expect: {verdict: pending, pending: harkonnen.give_back, options: [[lasgun, snooper], [kulon, hajr]]}
---
title: Harkonnen cannot take cards from a faction that is not in the game
game: advanced
players: [harkonnen, guild]
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: fremen, count: 1}}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: Harkonnen may take four cards from a hand that is not stated
game: advanced
factions: {harkonnen: {hand: [karama, kulon, hajr, shield, snooper]}, guild: {}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 4},
  harkonnen.give_back: [kulon, hajr, shield, snooper]}}
expect:
  position: {factions: {harkonnen: {hand: [unknown, unknown, unknown, unknown]}}}
  assumes: [holds at least 4 cards]
  never: {rulings: [harkonnen-swap-size]}
---
title: No reading lets it take six cards from a hand whose limit is four
game: advanced
rulings: {harkonnen-swap-size: whole-hand}
factions: {guild: {}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 6}}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: An unseen card that Harkonnen takes may be given back under its name
game: advanced
factions: {harkonnen: {hand: [karama, shield]}, guild: {hand: [unknown]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 1},
  harkonnen.give_back: [kulon]}}
expect: {position: {factions: {harkonnen: {hand: [shield]}, guild: {hand: [kulon]}}}}
---
title: The table may say what the unseen card was that Harkonnen took
game: advanced
factions: {harkonnen: {hand: [karama, shield]}, guild: {hand: [unknown]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 1},
  chance.card: lasgun, harkonnen.give_back: [shield]}}
expect: {position: {factions: {harkonnen: {hand: [lasgun]}, guild: {hand: [shield]}}}}
---
title: Harkonnen cannot give back a card that it neither holds nor took
game: advanced
factions: {harkonnen: {hand: [karama, shield]}, guild: {hand: [lasgun]}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild, count: 1},
  harkonnen.give_back: [kulon]}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: Kull Wahad leaves the Karama in its owner's hand and the advantage standing
factions: {guild: {spice: 4, hand: [karama]}, emperor: {spice: 0}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, price: 4, choices: {guild.karama: emperor.payment, choam.kull_wahad: use}}
expect:
  verdict: legal
  cites: [choam.kull-wahad, choam.worthless-effects, card.kull-wahad]
  position: {this_phase: {karama_barred: [guild]}, factions: {guild: {hand: [karama, hajr]}, emperor: {spice: 4}, choam: {hand: []}}}
---
title: Kull Wahad spares the special power, but bars a second try in that phase
game: advanced
factions: {harkonnen: {hand: [karama]}, choam: {hand: [kull-wahad, shield]}}
actions:
  - {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: choam, count: 1}, choam.kull_wahad: harkonnen}}
  - {do: buy, by: harkonnen, karama: harkonnen}
expect: {verdict: illegal, violates: [choam.kull-wahad], position: {factions: {harkonnen: {hand: [karama], special_karama_used: false}}}}
---
title: Whether the faction hit by Kull Wahad may answer with its second Karama
factions: {guild: {hand: [karama, karama]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use, guild.karama: choam.kull-wahad}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [hajr]}, choam: {hand: [kull-wahad]}}}
  decisive: {kull-wahad-counter: true}
  readings: {kull-wahad-counter: {others-only: {verdict: illegal, violates: [choam.kull-wahad]}}}
---
title: The interrupted Karama cannot itself answer Kull Wahad
factions: {guild: {hand: [karama]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use, guild.karama: choam.kull-wahad}}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
title: Nor can it by naming CHOAM's Worthless effects at large
factions: {guild: {hand: [karama]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use,
  guild.karama: choam.worthless-effects}}
expect: {verdict: illegal, violates: [choam.kull-wahad], rulings: [kull-wahad-counter]}
---
title: An unseen card may be the second Karama that answers Kull Wahad
factions: {guild: {hand: [karama, unknown]}, choam: {hand: [kull-wahad]}}
action: {do: buy, by: guild, card: hajr, karama: guild, choices: {choam.kull_wahad: use, guild.karama: choam.kull-wahad}}
expect: {position: {factions: {guild: {hand: [hajr]}, choam: {hand: [kull-wahad]}}}}
---
title: Kull Wahad lets the Karama of one faction pass, and catches that of the faction it names
factions: {guild: {hand: [karama]}, emperor: {hand: [karama]}, harkonnen: {hand: []}, choam: {hand: [kull-wahad]}}
decks: {treachery: [shield]}
action: {do: buy, by: harkonnen, card: hajr, price: 1, choices: {guild.karama: emperor.payment,
  emperor.karama: harkonnen.extra-card, choam.kull_wahad: emperor}}
expect:
  position:
    this_phase: {karama_barred: [emperor]}
    factions: {guild: {hand: []}, emperor: {hand: [karama]}, harkonnen: {hand: [hajr, shield]}}
---
title: Kull Wahad does not answer CHOAM's own Karama
factions: {choam: {hand: [karama, kull-wahad]}}
action: {do: buy, by: choam, card: hajr, karama: choam, choices: {choam.kull_wahad: use}}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
title: CHOAM's own Nexus Card turns a Shield into Kull Wahad
modules: [nexus-cards]
factions: {guild: {hand: [karama]}, choam: {hand: [shield], nexus_card: choam}}
action: {do: buy, by: guild, karama: guild, choices: {choam.kull_wahad: use, choam.nexus_card: {card: shield}}}
expect: {verdict: legal, cites: [nexus.choam.cunning], result: {prevented: true}, position: {factions: {guild: {hand: [karama]}, choam: {hand: []}}}}
---
title: From the Shrine a Truthtrance buys a card
modules: [discoveries]
factions: {guild: {hand: [truthtrance]}}
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: buy, by: guild, card: hajr, karama: guild}
expect: {verdict: legal, cites: [discovery.shrine], position: {factions: {guild: {hand: [hajr]}}}}
---
title: Away from the Shrine a Truthtrance backs no overbid
modules: [discoveries]
factions: {guild: {spice: 1, hand: [truthtrance]}}
order: [guild, emperor]
action: {do: bid, by: guild, price: 5}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: At the Shrine no card but a Truthtrance stands in for a Karama
modules: [discoveries]
factions: {guild: {spice: 1, hand: [shield]}}
order: [guild, emperor]
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: bid, by: guild, price: 5}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: With every Karama discarded, an unseen hand at the Shrine plays a Truthtrance
game: advanced
modules: [discoveries]
decks: {treachery_discard: [karama, karama, karama]}
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: buy, by: guild, card: hajr, karama: guild}
expect: {verdict: legal, cites: [discovery.shrine], position: {decks: {treachery_discard: [karama, karama, karama, truthtrance]}}}
---
title: So do the Bene Gesserit in the Basic game, where a Worthless Card will not serve
game: basic
modules: [discoveries]
factions: {bene-gesserit: {hand: [unknown]}}
decks: {treachery_discard: [karama, karama, karama]}
board: {shrine: {within: gara-kulon, forces: {bene-gesserit: 1}}}
action: {do: buy, by: bene-gesserit, card: hajr, karama: bene-gesserit}
expect: {verdict: legal, cites: [discovery.shrine]}
---
title: While a Karama may still be in it, an unseen hand at the Shrine plays a real one
modules: [discoveries]
decks: {treachery_discard: []}
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: buy, by: guild, card: hajr, karama: guild}
expect: {verdict: legal, position: {decks: {treachery_discard: [karama]}}}
---
title: From the Shrine a Truthtrance pays for a special Karama power
game: advanced
modules: [discoveries]
factions: {emperor: {hand: [truthtrance], tanks: 3}}
board: {shrine: {within: gara-kulon, forces: {emperor: 1}}}
action: {do: revive, by: emperor, forces: 3, choices: {emperor.special_karama: use}}
expect: {verdict: legal, cites: [discovery.shrine], position: {factions: {emperor: {hand: [], special_karama_used: true}}}}
---
title: The card named for a special Karama power must be held, though a Karama is
game: advanced
factions: {emperor: {hand: [karama], tanks: 3}}
modules: [discoveries]
board: {shrine: {within: gara-kulon, forces: {emperor: 1}}}
action: {do: revive, by: emperor, forces: 3, choices: {emperor.special_karama: use, emperor.karama_card: truthtrance}}
expect: {verdict: illegal, position: {factions: {emperor: {hand: [karama], special_karama_used: false}}}}
---
title: Away from the Shrine a Truthtrance pays for no special Karama power
game: advanced
modules: [discoveries]
factions: {fremen: {hand: [truthtrance]}}
action: {do: play, by: fremen, card: truthtrance, choices: {fremen.special_karama: {in: basin}}}
expect: {verdict: illegal, violates: [discovery.shrine]}
---
title: It does so from an unseen hand too, once every Karama is discarded
game: advanced
modules: [discoveries]
factions: {emperor: {tanks: 3}}
decks: {treachery_discard: [karama, karama, karama]}
board: {shrine: {within: gara-kulon, forces: {emperor: 1}}}
action: {do: revive, by: emperor, forces: 3, choices: {emperor.special_karama: use}}
expect: {verdict: legal, cites: [discovery.shrine], position: {factions: {emperor: {tanks: 0, special_karama_used: true}}}}
---
title: A Truthtrance that cancels an advantage from the Shrine does not also summon a worm
game: advanced
modules: [discoveries]
factions: {fremen: {hand: [truthtrance]}, guild: {}}
board: {shrine: {within: gara-kulon, forces: {fremen: 1}}}
action: {do: play, by: fremen, card: truthtrance, cancels: guild.half-price, choices: {fremen.special_karama: {in: basin}}}
expect: {verdict: illegal}
---
title: Nor does one that asks its question
game: advanced
modules: [discoveries]
factions: {fremen: {hand: [truthtrance]}, guild: {}}
board: {shrine: {within: gara-kulon, forces: {fremen: 1}}}
action: {do: play, by: fremen, card: truthtrance, asks: guild, question: "Will you ship?",
  choices: {guild.answer: "yes", fremen.special_karama: {in: basin}}}
expect: {verdict: illegal}
---
title: A special Karama power is not set off by playing some other card
game: advanced
factions: {fremen: {hand: [karama, hajr]}}
action: {do: play, by: fremen, card: hajr, choices: {fremen.special_karama: {in: basin}}}
expect: {verdict: illegal}
---
title: Away from the Shrine a Karama asks no questions
factions: {guild: {hand: [karama]}, fremen: {}}
action: {do: play, by: guild, card: karama, asks: fremen}
expect: {verdict: illegal, violates: [discovery.shrine]}
---
title: A Karama cannot lift Low Kaitain's penalty
modules: [homeworlds]
factions: {emperor: {reserves: 3, tanks: 17, hand: [karama]}}
action: {do: buy, by: guild, price: 4, choices: {emperor.karama: homeworld.kaitain.low}}
expect: {verdict: illegal, violates: [card.karama.limits, homeworld.karama]}
---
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
title: Harkonnen's special Karama takes no fifth card
game: advanced
phase: bidding
factions: {harkonnen: {hand: [karama]}, choam: {hand: [kulon, stunner, hajr, chaumas, crysknife]}}
action:
  do: play
  by: harkonnen
  card: karama
  choices:
    harkonnen.special_karama: use
    harkonnen.swap: {faction: choam, count: 5}
    harkonnen.give_back: [kulon, stunner, hajr, chaumas, crysknife]
expect:
  verdict: illegal
  decisive: {harkonnen-swap-size: true}
  readings:
    harkonnen-swap-size:
      whole-hand: {verdict: legal}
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
title: Harkonnen's special Karama takes at least one card
game: advanced
phase: bidding
factions: {guild: {}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {faction: guild}}}
expect: {verdict: illegal, violates: [harkonnen.special-karama]}
---
title: The Bene Gesserit have no special Karama power
game: advanced
action: {do: play, by: bene-gesserit, card: karama, choices: {bene-gesserit.special_karama: use}}
expect: {verdict: illegal, violates: [card.karama.special]}
---
title: The Bene Gesserit may spend a Worthless Card and save their real Karama
game: advanced
factions: {bene-gesserit: {spice: 0, hand: [karama, kulon]}}
action:
  do: buy
  by: bene-gesserit
  price: 3
  karama: bene-gesserit
  card: shield
  choices: {bene-gesserit.karama_card: kulon}
expect:
  verdict: legal
  cites: [bene-gesserit.worthless-karama]
  position: {factions: {bene-gesserit: {spice: 0, hand: [karama, shield]}}}
---
title: From the Shrine a Karama asks a question like a Truthtrance
modules: [discoveries]
factions: {guild: {hand: [karama]}, emperor: {}}
board: {shrine: {within: gara-kulon, forces: {guild: 1}}}
action: {do: play, by: guild, card: karama, asks: emperor, choices: {emperor.answer: "no"}}
expect: {verdict: legal, cites: [discovery.shrine], position: {factions: {guild: {hand: []}}}}
---
title: A Karama played against a Worthless Card stops it from cancelling anything
game: advanced
factions: {bene-gesserit: {hand: [kulon]}, guild: {hand: [karama]}}
action:
  do: play
  by: bene-gesserit
  card: kulon
  cancels: guild.half-price
  choices: {guild.karama: bene-gesserit.worthless-karama}
expect:
  verdict: legal
  result: {prevented: true}
  position: {cancelled: [], factions: {bene-gesserit: {hand: []}, guild: {hand: []}}}
---
title: In the Basic game a Worthless Card backs no Bene Gesserit overbid
game: basic
order: [bene-gesserit, guild]
factions: {bene-gesserit: {spice: 1, hand: [kulon]}}
action: {do: bid, by: bene-gesserit, price: 5}
expect: {verdict: illegal, violates: [bidding.limit]}
---
title: A Karama lets its holder bid more than it has
order: [guild, emperor]
factions: {guild: {spice: 1, hand: [karama]}}
action: {do: bid, by: guild, price: 5}
expect: {verdict: legal, cites: [card.karama.overbid], position: {this_phase: {acting: emperor}}}
---
title: A real Karama is spent before a Worthless Card
game: advanced
factions: {bene-gesserit: {hand: [karama, kulon]}}
action: {do: buy, by: bene-gesserit, price: 3, karama: bene-gesserit, card: shield}
expect: {verdict: legal, position: {factions: {bene-gesserit: {hand: [kulon, shield]}}}}
---
title: A Karama that can stop Cunning still cannot stop a Betrayal
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {guild: {nexus_card: moritani}}
board: {carthag: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani, choices: {moritani.karama: nexus.moritani.betrayal}}
expect: {verdict: illegal, violates: [card.karama.limits]}
---
title: A Karama played alone must be aimed at an advantage
action: {do: play, by: guild, card: karama}
expect: {verdict: error, error: "not aimed at anything"}
---
title: A Karama cannot be aimed at a faction that is not in the game
players: [atreides, emperor]
action: {do: play, by: atreides, card: karama, cancels: guild.half-price}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Nor at an Advanced advantage in the Basic game
game: basic
factions: {guild: {}}
action: {do: play, by: atreides, card: karama, cancels: guild.turn-order}
expect: {verdict: illegal, violates: [turn.advanced-game]}
---
title: As a phase ends, what was stopped for it is back, and what was stopped for the turn is not
game: advanced
phase: charity
factions: {bene-gesserit: {}, fremen: {}, guild: {}, ixians: {}}
cancelled:
  - {rule: guild.turn-order, faction: guild, until: phase}
  - {rule: bene-gesserit.charity, faction: bene-gesserit, until: turn}
  - {rule: fremen.alliance-revival, faction: fremen, until: turn}
action: {do: end-phase}
expect:
  verdict: legal
  position:
    cancelled:
      - {rule: bene-gesserit.charity, faction: bene-gesserit, until: turn}
      - {rule: fremen.alliance-revival, faction: fremen, until: turn}
---
title: A Karama that waits for the Guild's next income stops that one alone
factions: {guild: {spice: 0}}
cancelled: [{rule: guild.payment, faction: guild, until: phase}]
actions: [{do: ship, by: atreides, to: carthag, forces: 2}, {do: ship, by: emperor, to: arrakeen, forces: 3}]
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}, cancelled: []}}
---
title: An advantage stated as stopped for the turn stays stopped after one use
factions: {guild: {spice: 9}}
cancelled: [{rule: guild.half-price, faction: guild, until: turn}]
action: {do: ship, by: guild, to: carthag, forces: 4}
expect: {verdict: legal, position: {factions: {guild: {spice: 5}}, cancelled: [{rule: guild.half-price, faction: guild, until: turn}]}}
---
title: A position holds no more than sixteen stopped advantages
game: advanced
players: [guild, fremen, bene-gesserit, emperor]
cancelled: [{rule: guild.payment}, {rule: guild.shipment-types}, {rule: guild.cross-shipment}, {rule: guild.return-shipment},
  {rule: guild.half-price}, {rule: guild.turn-order}, {rule: fremen.movement}, {rule: fremen.shai-hulud},
  {rule: fremen.storm-losses}, {rule: fremen.fedaykin}, {rule: fremen.full-strength}, {rule: bene-gesserit.voice},
  {rule: bene-gesserit.charity}, {rule: bene-gesserit.accompany}, {rule: bene-gesserit.fighters}, {rule: bene-gesserit.intrusion}]
action: {do: play, by: guild, card: karama, cancels: emperor.payment}
expect: {verdict: error, error: "too many advantages are cancelled"}
---
title: A Karama on the Guild's income is not spent when a Betrayal has taken the fare
modules: [nexus-cards]
factions: {guild: {spice: 0}, emperor: {spice: 0, nexus_card: guild}, atreides: {hand: [karama]}}
action: {do: ship, by: atreides, to: carthag, forces: 4, choices: {emperor.nexus_card: use, atreides.karama: guild.payment}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}, atreides: {hand: [karama]}}}}
---
title: Kull Wahad stops the Emperor's special Karama, and nothing is revived
game: advanced
factions: {emperor: {tanks: 5}, choam: {}}
action: {do: play, by: emperor, card: karama, choices: {emperor.special_karama: {forces: 3}, choam.kull_wahad: use}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {emperor: {tanks: 5, special_karama_used: false}}}
---
title: Kull Wahad stops the Tleilaxu's special Karama, and nobody is barred
game: advanced
factions: {emperor: {}, choam: {}}
action:
  do: play
  by: tleilaxu
  card: karama
  choices: {tleilaxu.special_karama: {faction: emperor}, choam.kull_wahad: use}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {emperor: {this_turn: {revival_barred: false}}}}
---
title: Kull Wahad stops the Fremen from summoning a worm
game: advanced
turn: 2
factions: {choam: {hand: [kull-wahad]}}
board: {basin: {forces: {choam: 3}}}
action: {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}, choam.kull_wahad: use}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {basin: {forces: {choam: 3}}}, factions: {fremen: {special_karama_used: false}}}
---
title: Kull Wahad stops the Ixians' special Karama, and the power is not used up
game: advanced
factions: {ixians: {hand: [karama]}, choam: {hand: [kull-wahad]}}
board: {hidden-mobile-stronghold: {within: pasty-mesa/7, forces: {ixians: 2}}}
action: {do: play, by: ixians, card: karama, choices: {ixians.special_karama: {to: red-chasm}, choam.kull_wahad: use}}
expect:
  verdict: legal
  result: {prevented: true}
  position:
    factions: {ixians: {hand: [karama], special_karama_used: false}}
    board: {hidden-mobile-stronghold: {within: pasty-mesa/7}}
---
title: A Karama in a full hand cannot take a card
factions: {atreides: {hand: [karama, shield, shield, kulon]}}
action: {do: buy, by: atreides, price: 2, karama: atreides}
expect: {verdict: illegal, violates: [card.karama.purchase]}
---
title: With every Karama discarded, the Bene Gesserit's unseen hand may still hold a Worthless Card to serve as one
game: advanced
players: [harkonnen, bene-gesserit, richese]
factions: {harkonnen: {spice: 5, hand: []}}
decks: {treachery_discard: [karama, karama, karama]}
action: {do: buy, by: harkonnen, price: 2, card: shield, choices: {bene-gesserit.karama: harkonnen.extra-card}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 3, hand: [shield]}}}
  cites: [bene-gesserit.worthless-karama]
---
title: The Bene Gesserit keep a Worthless Card that Kull Wahad stopped
game: advanced
factions: {bene-gesserit: {hand: [kulon]}, emperor: {}}
unanswered: pass
actions:
  - {do: buy, by: guild, price: 2, choices: {bene-gesserit.karama: emperor.payment, choam.kull_wahad: use}}
expect:
  position: {factions: {bene-gesserit: {hand: [kulon]}}}
  decisive: {kull-wahad-worthless: true}
  readings:
    kull-wahad-worthless:
      discarded: {position: {factions: {bene-gesserit: {hand: []}}}}
---
title: Under any reading the Bene Gesserit keep a real Karama that Kull Wahad stopped
game: advanced
rulings: {kull-wahad-worthless: discarded}
factions: {bene-gesserit: {hand: [karama, kulon]}, choam: {hand: [kull-wahad]}, emperor: {}}
action: {do: play, by: bene-gesserit, card: karama, cancels: emperor.payment, choices: {choam.kull_wahad: use}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {bene-gesserit: {hand: [karama, kulon]}}}}
---
title: But where they chose the Worthless Card instead, that reading discards it
game: advanced
rulings: {kull-wahad-worthless: discarded}
factions: {bene-gesserit: {hand: [karama, kulon]}, choam: {hand: [kull-wahad]}, emperor: {}}
action: {do: buy, by: guild, price: 1,
  choices: {bene-gesserit.karama: emperor.payment, bene-gesserit.karama_card: kulon, choam.kull_wahad: use}}
expect: {verdict: legal, position: {factions: {bene-gesserit: {hand: [karama]}}}}
---
title: A Karama on the Emperor's income leaves the Occupier of Kaitain nothing
modules: [homeworlds]
factions:
  emperor: {spice: 2, reserves: 0}
  fremen: {spice: 1}
  harkonnen: {spice: 1, hand: [karama]}
  atreides: {spice: 9}
board: {kaitain: {forces: {fremen: 1}}}
unanswered: pass
action: {do: buy, by: atreides, price: 7, choices: {harkonnen.karama: emperor.payment}}
expect:
  position: {factions: {emperor: {spice: 2}, fremen: {spice: 1}, atreides: {spice: 2}}}
  decisive: {karama-occupiers-half: true}
  readings:
    karama-occupiers-half:
      keeps-half: {position: {factions: {emperor: {spice: 2}, fremen: {spice: 4}, atreides: {spice: 2}}}}
---
title: A Karama that Kull Wahad has barred backs no bid
order: [guild, choam]
this_phase: {karama_barred: [guild]}
factions: {guild: {spice: 2, hand: [karama]}}
actions:
  - {do: bid, by: guild, price: 5}
expect:
  verdict: illegal
  decisive: {kull-wahad-overbid: true}
  readings:
    kull-wahad-overbid:
      may-overbid: {verdict: legal}
---
title: Can a Karama stop a Betrayal?
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {hand: [karama]}}
board: {carthag: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani, choices: {moritani.karama: nexus.moritani.betrayal}}
expect:
  verdict: illegal
  decisive: {nexus-card-karama: true}
  readings: {nexus-card-karama: {any-effect: {verdict: legal, result: {prevented: true},
    position: {board: {carthag: {terror: [robbery]}}, factions: {guild: {nexus_card: false}, moritani: {hand: []}}}}}}
---
title: Where a Karama stops a Secret Ally, the shipment that relied on it is not made
modules: [nexus-cards]
rulings: {nexus-card-karama: any-effect}
factions: {emperor: {nexus_card: guild, spice: 2}, atreides: {hand: [karama]}}
action: {do: ship, by: emperor, to: carthag, forces: 4, choices: {emperor.nexus_card: use, atreides.karama: nexus.guild.secret-ally}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {emperor: {nexus_card: false, spice: 2}}}}
---
title: Nor is the revival
modules: [nexus-cards]
rulings: {nexus-card-karama: any-effect}
factions: {guild: {nexus_card: emperor, tanks: 6}, atreides: {hand: [karama]}}
action: {do: revive, by: guild, forces: 4, choices: {guild.nexus_card: use, atreides.karama: nexus.emperor.secret-ally}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {guild: {nexus_card: false, tanks: 6}}}}
---
title: A Karama played on its own against a Betrayal turns on the same ruling
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {hand: [karama]}}
board: {carthag: {terror: [robbery]}}
actions:
  - {do: play, by: moritani, card: karama, cancels: nexus.moritani.betrayal}
  - {do: play, by: guild, nexus_card: moritani}
expect:
  verdict: illegal
  violates: [card.karama.limits]
  decisive: {nexus-card-karama: true}
  readings: {nexus-card-karama: {any-effect: {verdict: legal, position: {board: {carthag: {terror: [robbery]}}}}}}

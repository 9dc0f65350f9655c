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
title: The Ornithopter card cannot be played for two groups after one has moved
factions: {guild: {hand: [ornithopter], this_turn: {moves: 1, hajr: true}}}
action: {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: Juice of Sapho has no order to change in Spice Collection
phase: collection
action: {do: play, by: guild, card: juice-of-sapho}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: A Shield does nothing outside a Battle Plan
factions: {guild: {hand: [shield]}}
action: {do: play, by: guild, card: shield}
expect: {verdict: illegal, violates: [card.play]}
---
title: The Bene Gesserit have no special Karama power
game: advanced
action: {do: play, by: bene-gesserit, card: karama, choices: {bene-gesserit.special_karama: use}}
expect: {verdict: illegal, violates: [card.karama.special]}
---
title: The Secret Ally's Prescience cannot be played outside a battle
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: atreides}}
action: {do: play, by: guild, nexus_card: atreides}
expect: {verdict: illegal, violates: [nexus.atreides.secret-ally]}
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
title: Residual Poison needs a battle of the player's own
board: {carthag: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 2}}}
action: {do: play, by: guild, card: residual-poison, in: carthag}
expect: {verdict: illegal, violates: [card.residual-poison]}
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
expect: {verdict: legal, position: {factions: {guild: {spice: 0, hand: [lasgun]}}}}
---
title: The Semuta Drug takes a card that the case does not show being discarded
factions: {guild: {hand: [semuta-drug]}}
action: {do: play, by: guild, card: semuta-drug, takes: lasgun}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}}}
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
title: Juice of Sapho cannot change the order of an auction that is under way
order: [guild, emperor, fremen]
actions:
  - {do: bid, by: guild, price: 1}
  - {do: bid, by: fremen, price: 2, choices: {fremen.turn_order: first}}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: A Thumper on the first turn is spent and devours nothing
turn: 1
factions: {guild: {hand: [thumper]}}
board: {red-chasm: {forces: {guild: 3}}}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: thumper}
expect:
  verdict: legal
  cites: [spice-blow.first-turn]
  position: {factions: {guild: {hand: []}}, board: {red-chasm: {forces: {guild: 3}}}}
---
title: Harvester doubles the blow on top of the discards
storm: 1
board: {red-chasm: {spice: 8}}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 16}}}}
---
title: Family Atomics is set off from the Minor Erg, in whichever sector, while the storm is far away
turn: 3
storm: 14
board: {the-minor-erg: {forces: {guild: 1}}, shield-wall/8: {forces: {emperor: 3}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: legal, position: {shield_wall: destroyed, factions: {emperor: {tanks: 3}}}}
---
title: A player whose forces are left out is taken to be near enough for Family Atomics
turn: 3
storm: 8
board: {arrakeen: {forces: {emperor: 3}}}
factions: {guild: {hand: [family-atomics]}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: legal, position: {shield_wall: destroyed, factions: {emperor: {tanks: 3}}}}
---
title: The Emperor gives no spice to a faction that is not its ally
factions: {emperor: {spice: 5}, guild: {}}
action: {do: give, by: emperor, to: guild, spice: 2}
expect: {verdict: illegal, violates: [deals.bribe, emperor.alliance-spice]}
---
title: A faction without an ally has nobody to give to
factions: {emperor: {spice: 5}}
action: {do: give, by: emperor, spice: 2}
expect: {verdict: illegal, violates: [alliance.sharing]}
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
expect: {verdict: legal, position: {factions: {richese: {hand: []}, guild: {hand: [karama]}}}}
---
title: Harkonnen's free card cannot be the Lasgun that another faction holds
factions: {harkonnen: {spice: 3, hand: []}, guild: {hand: [lasgun]}}
action: {do: buy, by: harkonnen, price: 1, card: shield, choices: {chance.card: lasgun}}
expect: {verdict: illegal, violates: [harkonnen.extra-card]}
---
title: Recruits is too late, on one reading, once the Emperor has paid for an ally's forces
alliances: [[emperor, guild]]
rulings: {recruits-after-revivals: before-revivals}
factions: {guild: {tanks: 3}, fremen: {}}
actions:
  - {do: revive, by: guild, extra: 2}
  - {do: play, by: fremen, card: recruits}
expect: {verdict: illegal, violates: [card.recruits]}
---
title: Harvester adds only the printed spice when older cards lie under the blow
storm: 1
board: {red-chasm: {spice: 8}}
decks: {spice_discard: [old-gap, red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 16}}}}
---
title: Harvester doubles a blow that the Sandtrout has already doubled
turn: 2
storm: 1
decks: {sandtrout_waiting: true, spice_discard: [old-gap]}
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: play, by: guild, card: harvester}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 32}}}}
---
title: A Thumper cannot follow a Thumper
turn: 2
phase: spice-blow
this_phase: {thumper: true}
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: thumper}
expect: {verdict: illegal, violates: [card.thumper]}
---
title: The storm between Pasty Mesa and the Shield Wall bars Family Atomics
turn: 3
storm: 6
board: {pasty-mesa/5: {forces: {guild: 1}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: The storm between the Imperial Basin and the Shield Wall bars Family Atomics
turn: 3
storm: 10
board: {imperial-basin/11: {forces: {guild: 1}}}
action: {do: storm, sectors: 2, choices: {guild.family_atomics: use}}
expect: {verdict: illegal, violates: [card.family-atomics.position]}
---
title: Richese cannot give a card that it does not hold
alliances: [[richese, guild]]
factions: {richese: {hand: [], cache: []}}
action: {do: give, by: richese, card: distrans}
expect: {verdict: illegal, violates: [richese.ally-gift]}
---
title: With Hajr as well, the Ornithopter card's first group may move again
board: {red-chasm: {forces: {guild: 2}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: red-chasm, to: pasty-mesa/7}
  - {do: move, by: guild, from: pasty-mesa/7, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {guild: 2}}}}}
---
title: The Semuta Drug takes the newest discard
factions: {guild: {hand: [semuta-drug]}}
decks: {treachery_discard: [shield, lasgun]}
action: {do: play, by: guild, card: semuta-drug}
expect: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}}}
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
title: Juice of Sapho gives no second turn to a faction that has finished
phase: shipment-and-movement
order: [guild, emperor]
this_phase: {finished: [guild]}
action: {do: play, by: guild, card: juice-of-sapho, choices: {guild.turn_order: last}}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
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
title: A Karama that lasts the phase is not used up by the first revival that it touches
phase: revival
cancelled: [{rule: choam.revival, faction: choam, until: phase}]
factions: {choam: {spice: 4, tanks: 3}}
actions:
  - {do: revive, by: choam, forces: 1}
  - {do: revive, by: choam, forces: 1}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}}}}
---
title: Harvester cannot come before the spice blow
phase: spice-blow
decks: {spice_discard: [red-chasm]}
action: {do: play, by: guild, card: harvester}
expect: {verdict: illegal, violates: [card.harvester]}
---
title: A Truthtrance is not put to its own player
action: {do: play, by: guild, card: truthtrance, asks: guild}
expect: {verdict: illegal, violates: [card.truthtrance]}
---
title: A Karama played before the battle still makes Sardaukar ordinary
game: advanced
cancelled: [{rule: emperor.sardaukar, faction: emperor, until: phase}]
board: {carthag: {forces: {emperor: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: No reading lets a Karama stop a Betrayal
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {guild: {nexus_card: moritani}}
board: {carthag: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani, choices: {moritani.karama: nexus.moritani.betrayal}}
expect: {verdict: illegal, violates: [card.karama.limits]}
---
title: Richese's gift of a card that it does not hold is illegal, and not merely prevented by a Karama
alliances: [[richese, guild]]
factions: {richese: {hand: [], cache: []}, emperor: {hand: [karama]}}
action: {do: give, by: richese, card: distrans, choices: {emperor.karama: richese.ally-gift}}
expect: {verdict: illegal, violates: [richese.ally-gift], position: {factions: {emperor: {hand: [karama]}}}}

title: Caladan turns Low the moment that a shipment leaves 5 forces on it
modules: [homeworlds]
factions: {atreides: {spice: 9, reserves: 7}}
action: {do: ship, by: atreides, to: arrakeen, forces: 2}
expect:
  verdict: legal
  cites: [homeworld.threshold]
  position: {board: {caladan: {threshold: low}}}
  never: {cites: [homeworld.southern-hemisphere.low], rulings: [homeworld-occupier-timing]}
---
title: A side that nobody stated is not written down while the natives stay as they are
modules: [homeworlds]
factions: {atreides: {reserves: 7}}
action: {do: collect}
expect: {verdict: legal, position: {board: {caladan: {threshold: null}}}}
---
title: Reserves that were left out are assumed where the side turns on them
modules: [homeworlds]
factions: {harkonnen: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {harkonnen: 1}}}
action: {do: collect}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 4}}}
  assumes: [reserve]
  never: {cites: [homeworld.income, homeworld.occupier]}
---
title: A shipment that leaves a world High turns no card
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
action: {do: ship, by: atreides, to: arrakeen, forces: 2}
expect: {verdict: legal, position: {board: {caladan: {threshold: high}}}, never: {cites: [homeworld.threshold, homeworld.salusa-threshold]}}
---
title: An occupied world at its threshold stays Low without a word while no native comes or goes
modules: [homeworlds]
factions: {atreides: {reserves: 6}}
board: {caladan: {occupier: guild, threshold: low, forces: {guild: 1}}}
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: legal, position: {board: {caladan: {threshold: low}}}, never: {cites: [homeworld.occupied-effect, homeworld.occupier]}}
---
title: Caladan turns High again with its sixth force
modules: [homeworlds]
factions: {atreides: {reserves: 5, tanks: 3}}
action: {do: revive, by: atreides, forces: 1}
expect: {verdict: legal, cites: [homeworld.threshold], position: {board: {caladan: {threshold: high}}}}
---
title: The Southern Hemisphere turns High again with its third
modules: [homeworlds]
factions: {fremen: {reserves: 2, tanks: 3}}
action: {do: revive, by: fremen, forces: 1}
expect:
  verdict: legal
  cites: [homeworld.threshold]
  position: {board: {southern-hemisphere: {threshold: high}}}
  never: {cites: [homeworld.southern-hemisphere.low]}
---
title: Salusa Secundus stays High when it falls to exactly 2 Sardaukar
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 9, reserves: {regular: 10, elite: 4}}}
action: {do: ship, by: emperor, to: arrakeen, forces: {elite: 2}}
expect: {verdict: legal, cites: [homeworld.salusa-threshold], position: {board: {salusa-secundus: {threshold: high}}}}
---
title: It stays Low when it climbs to exactly 2
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 9, reserves: {regular: 10, elite: 1}, tanks: {elite: 4}}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect: {verdict: legal, cites: [homeworld.salusa-threshold], position: {board: {salusa-secundus: {threshold: low}}}}
---
title: It turns High at 3
modules: [homeworlds]
game: advanced
factions: {emperor: {spice: 9, reserves: {regular: 10, elite: 2}, tanks: {elite: 3}}}
board: {salusa-secundus: {threshold: low}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect:
  verdict: legal
  cites: [homeworld.salusa-threshold]
  position: {factions: {emperor: {spice: 7}}, board: {salusa-secundus: {threshold: high}}}
---
title: From 2 and no stated side, it turns Low at 1
modules: [homeworlds]
game: advanced
factions: {emperor: {reserves: {regular: 10, elite: 2}}}
action: {do: ship, by: emperor, to: arrakeen, forces: {elite: 1}}
expect: {verdict: legal, cites: [homeworld.salusa-threshold], position: {board: {salusa-secundus: {threshold: low}}}}
---
title: At 2 it keeps its stated side through an action that leaves it alone
modules: [homeworlds]
game: advanced
factions: {emperor: {reserves: {regular: 10, elite: 2}}}
board: {salusa-secundus: {threshold: low}}
action: {do: ship, by: emperor, to: arrakeen, forces: 1}
expect: {verdict: legal, position: {board: {salusa-secundus: {threshold: low}}}, never: {cites: [homeworld.salusa-threshold]}}
---
title: An invader becomes the Occupier when the last natives ship out
modules: [homeworlds]
factions: {atreides: {spice: 9, reserves: 2}}
board: {caladan: {forces: {guild: 1}}}
action: {do: ship, by: atreides, to: arrakeen, forces: 2}
expect: {verdict: legal, cites: [homeworld.occupier], position: {board: {caladan: {occupier: guild}}}}
---
title: Reviving natives does not unseat an Occupier
modules: [homeworlds]
factions: {atreides: {spice: 9, reserves: 0, tanks: 10}}
board: {caladan: {forces: {guild: 1}}}
action: {do: revive, by: atreides, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {occupier: guild}}}, never: {cites: [homeworld.occupier]}}
---
title: Whether invaders who sit beside the natives as a turn ends become its Occupier
modules: [homeworlds]
turn: 3
phase: mentat-pause
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 1}}}
action: {do: end-phase}
expect:
  verdict: legal
  decisive: {homeworld-occupier-timing: true}
  position: {board: {caladan: {occupier: null}}}
  readings: {homeworld-occupier-timing: {for-the-turn: {verdict: legal, position: {board: {caladan: {occupier: guild}}}}}}
---
title: Where an occupation lasts the turn, it ends with the turn if no force is left
modules: [homeworlds]
rulings: {homeworld-occupier-timing: for-the-turn}
turn: 3
phase: mentat-pause
factions: {atreides: {reserves: 3}, guild: {reserves: 20}, emperor: {}}
board: {caladan: {occupier: guild}}
action: {do: end-phase}
expect: {verdict: legal, cites: [homeworld.occupier], position: {board: {caladan: {occupier: null}}}}
---
title: An Occupier whose forces are only left out stays one
modules: [homeworlds]
rulings: {homeworld-occupier-timing: for-the-turn}
turn: 3
phase: mentat-pause
factions: {atreides: {reserves: 3}, guild: {}}
board: {caladan: {occupier: guild}}
action: {do: end-phase}
expect: {verdict: legal, position: {board: {caladan: {occupier: guild}}}}
---
title: An Occupier that is still there keeps the world from an invader who is earlier in storm order
modules: [homeworlds]
rulings: {homeworld-occupier-timing: for-the-turn}
turn: 3
phase: mentat-pause
order: [emperor, guild, atreides]
alliances: [[guild, emperor]]
factions: {atreides: {reserves: 0}}
board: {caladan: {occupier: guild, forces: {guild: 1, emperor: 1}}}
action: {do: end-phase}
expect: {verdict: legal, position: {board: {caladan: {occupier: guild}}}}
---
title: Whether an Occupier that has shipped away is still paid that turn
modules: [homeworlds]
turn: 3
phase: shipment-and-movement
factions: {atreides: {reserves: 0}, guild: {spice: 5, reserves: 10}}
board: {caladan: {forces: {guild: 2}}}
actions: [{do: ship, by: guild, from: caladan, to: reserves, forces: 2}, {do: end-phase, until: collection}, {do: collect}, {do: end-phase, until: storm}]
expect:
  verdict: legal
  cites: [homeworld.occupied-effect]
  position: {factions: {guild: {spice: 4}}, board: {caladan: {occupier: null}}}
  readings:
    homeworld-occupier-timing:
      for-the-turn: {verdict: legal, position: {factions: {guild: {spice: 6}}, board: {caladan: {occupier: null}}}}
---
title: Whether an occupied Giedi Prime that is back at its threshold pays its High bonus
modules: [homeworlds]
factions: {harkonnen: {spice: 0, reserves: 7}, guild: {spice: 0}}
board: {giedi-prime: {forces: {guild: 1}, occupier: guild}, red-chasm: {spice: 8, forces: {harkonnen: 1}}}
action: {do: collect}
expect:
  verdict: legal
  cites: [homeworld.giedi-prime.low]
  decisive: {homeworld-high-while-occupied: true}
  position: {factions: {harkonnen: {spice: 2}, guild: {spice: 2}}}
  readings: {homeworld-high-while-occupied: {high-as-well: {verdict: legal, position: {factions: {harkonnen: {spice: 4}, guild: {spice: 2}}}}}}
---
title: An Occupier hands part of its income to its ally, behind the shield
modules: [homeworlds]
alliances: [[guild, emperor]]
factions: {guild: {spice: 0}, emperor: {spice: 0}, atreides: {reserves: 0}}
board: {caladan: {forces: {guild: 1}}}
action: {do: collect, choices: {guild.share: 1}}
expect:
  verdict: legal
  cites: [homeworld.income, homeworld.income-sharing]
  position: {factions: {guild: {spice: 1}, emperor: {spice: 1, spice_pending: 0}}}
  never: {rulings: [occupiers-share-collected]}
---
title: It cannot hand over more than it has just received
modules: [homeworlds]
alliances: [[guild, emperor]]
factions: {guild: {spice: 9}, atreides: {reserves: 0}}
board: {caladan: {forces: {guild: 1}}}
action: {do: collect, choices: {guild.share: 3}}
expect: {verdict: illegal, violates: [homeworld.income-sharing]}
---
title: Its share comes out of the world that pays, and not of one that pays nothing
modules: [homeworlds]
alliances: [[guild, emperor]]
factions: {guild: {spice: 0}, emperor: {spice: 0}, fremen: {reserves: 0}, tleilaxu: {reserves: 0}}
board: {southern-hemisphere: {forces: {guild: 1}}, tleilax: {forces: {guild: 1}}}
action: {do: collect, choices: {guild.share: 2}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}, emperor: {spice: 2}}}}
---
title: Low Kaitain takes nothing from the Emperor's income as an Occupier
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 2}, atreides: {reserves: 0}}
board: {caladan: {forces: {emperor: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {emperor: {spice: 2}}}}
---
title: Nobody occupies a Homeworld in a game without them
modules: []
factions: {guild: {spice: 0}, atreides: {reserves: 0}}
board: {caladan: {forces: {guild: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}}
---
title: Without them Harkonnen has no bonus either
modules: []
factions: {harkonnen: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {harkonnen: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}, never: {cites: [homeworld.giedi-prime.low]}}
---
title: Occupying Richese earns Harkonnen 1 spice, and High Giedi Prime's 2 with it
modules: [homeworlds]
factions: {harkonnen: {spice: 0, reserves: 7}, richese: {reserves: 0}}
board: {richese: {forces: {harkonnen: 1}}}
action: {do: collect}
expect: {verdict: legal, cites: [homeworld.giedi-prime.high], position: {factions: {harkonnen: {spice: 3}}}}
---
title: Stronghold income does not earn that bonus
game: advanced
modules: [homeworlds]
factions: {harkonnen: {spice: 0, reserves: 7}}
board: {carthag: {forces: {harkonnen: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}}
---
title: The Southern Hemisphere's Occupier takes half of the Fremen's total, not of each part
modules: [homeworlds]
factions: {fremen: {spice: 0, reserves: 0}, guild: {spice: 0}}
board:
  southern-hemisphere: {forces: {guild: 1}}
  red-chasm: {spice: 3, forces: {fremen: 2}}
  funeral-plain: {spice: 3, forces: {fremen: 2}}
action: {do: collect}
expect: {verdict: legal, cites: [homeworld.southern-hemisphere.occupied], position: {factions: {fremen: {spice: 3}, guild: {spice: 3}}}}
---
title: A Low Homeworld whose occupation ends is taken to lack natives, where its reserves are left out
modules: [homeworlds]
players: [fremen, ecaz]
phase: mentat-pause
turn: 3
rulings: {homeworld-occupier-timing: for-the-turn}
factions: {ecaz: {reserves: 20}}
board: {southern-hemisphere: {occupier: ecaz, threshold: low}}
action: {do: end-phase}
expect: {verdict: legal, assumes: Low for want of natives}
---
title: Its half is rounded down
modules: [homeworlds]
factions: {fremen: {spice: 0, reserves: 0}, guild: {spice: 0}}
board: {southern-hemisphere: {forces: {guild: 1}}, red-chasm: {spice: 3, forces: {fremen: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {fremen: {spice: 2}, guild: {spice: 1}}}}
---
title: What the Fremen collect as Occupiers themselves counts toward it
modules: [homeworlds]
factions: {fremen: {spice: 0, reserves: 0}, guild: {spice: 0}, atreides: {reserves: 0}}
board: {southern-hemisphere: {forces: {guild: 1}}, caladan: {forces: {fremen: 1}}, red-chasm: {spice: 4, forces: {fremen: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {fremen: {spice: 3}, guild: {spice: 3}}}}
---
title: The Southern Hemisphere turns Low at 2 reserves, which costs the Fremen nothing
modules: [homeworlds]
factions: {fremen: {reserves: 5}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: legal, cites: [homeworld.southern-hemisphere.low], position: {board: {southern-hemisphere: {threshold: low}}}}
---
title: Whether beating the natives makes an Occupier while a second invader is still there
modules: [homeworlds]
order: [guild, atreides, emperor]
alliances: [[guild, emperor]]
factions: {atreides: {reserves: 1}}
board: {caladan: {forces: {guild: 8, emperor: 1}}}
unanswered: pass
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 6}, atreides: {leader: duncan-idaho, dial: 0}}}
expect:
  verdict: legal
  cites: [homeworld.occupier]
  position: {board: {caladan: {occupier: guild}}}
  readings: {homeworld-occupier-timing: {for-the-turn: {verdict: legal, position: {board: {caladan: {occupier: null}}}}}}
---
title: Occupied Tupile raises the hand limit of no third faction
modules: [homeworlds]
factions: {choam: {reserves: 0, tanks: 20}, emperor: {hand: [shield, snooper, kulon, hajr]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: buy, by: emperor, price: 1}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: Invaders beside the natives collect no occupation income
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}}
board: {caladan: {forces: {guild: 4}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}, cites: [homeworld.occupier]}
---
title: A stated Occupier is paid though its forces are left out
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}}
board: {caladan: {occupier: guild}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}}}}
---
title: An occupied world stays Low when revival brings it back to its threshold
modules: [homeworlds]
factions: {atreides: {reserves: 4, tanks: 16}}
board: {caladan: {occupier: guild, forces: {guild: 1}}}
action: {do: revive, by: atreides, forces: 2}
expect:
  verdict: legal
  position: {factions: {atreides: {reserves: 6}}, board: {caladan: {threshold: low, occupier: guild}}}
---
title: It stays Low through later actions, and says so only as the natives return
modules: [homeworlds]
factions: {atreides: {reserves: 4, tanks: 16}}
board: {caladan: {occupier: guild, forces: {guild: 1}}}
actions: [{do: revive, by: atreides, forces: 2}, {do: collect}]
expect: {verdict: legal, cites: [homeworld.occupied-effect], position: {board: {caladan: {threshold: low}}}}
---
title: An Occupier who leaves Tupile discards down to the usual limit
modules: [homeworlds]
factions: {choam: {reserves: 0, tanks: 20}, guild: {hand: [shield, snooper, kulon, hajr, lasgun]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: ship, by: guild, from: tupile, to: carthag, forces: 1, choices: {guild.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield, snooper, hajr, lasgun]}}}}
---
title: Low Tupile may question a faction that has invaded it
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: legal, position: {factions: {choam: {questioned: [guild]}}}}
---
title: It may ask how many weapons a faction holds
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {spice: 3, hand: [crysknife, chaumas, lasgun, shield]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: legal, cites: [homeworld.tupile.low], position: {factions: {choam: {questioned: [guild]}}}}
---
title: Or how many defenses, where its own forces are on that faction's Homeworld
modules: [homeworlds]
factions: {choam: {reserves: 10}, harkonnen: {hand: [shield, snooper, shield-snooper, kulon, lasgun]}}
board: {giedi-prime: {forces: {choam: 1}}}
action: {do: question, by: choam, asks: harkonnen, about: defenses}
expect: {verdict: legal, position: {factions: {choam: {questioned: [harkonnen]}}}}
---
title: A hand with an unseen card is questioned all the same, and the table counts it
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {hand: [lasgun, unknown]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: legal, position: {factions: {choam: {questioned: [guild]}}}}
---
title: No other faction may put Tupile's question
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: emperor, asks: guild, about: weapons}
expect: {verdict: illegal, violates: [homeworld.tupile.low]}
---
title: Nor does CHOAM put it to itself
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}}
action: {do: question, by: choam, asks: choam, about: weapons}
expect: {verdict: illegal, violates: [homeworld.tupile.low]}
---
title: Low Tupile cannot question a faction that it has no contact with
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect: {verdict: illegal, violates: [homeworld.tupile.low]}
---
title: High Ecaz is paid nothing for a discard that nobody has seen
modules: [homeworlds]
factions: {ecaz: {spice: 0}, guild: {hand: [unknown]}, moritani: {hand: []}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}, guild: {hand: []}}}, assumes: ["is no poison weapon"]}
---
title: Spice lying in a stronghold does not earn High Giedi Prime's bonus
modules: [homeworlds]
factions: {harkonnen: {spice: 0}}
board: {sietch-tabr: {spice: 2, forces: {harkonnen: 1}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}}
---
title: Moritani's ally is taken to have been its ally at an unstated detonation
rulings: {atomics-ally-hand-limit: ally-at-detonation}
alliances: [[moritani, guild]]
factions: {guild: {hand: [shield, snooper, kulon]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: guild, price: 1}
expect: {verdict: illegal, violates: [moritani.atomics-hand-limit]}
---
title: Spice that the Fremen skim by Orgiz counts toward what their Homeworld's Occupier halves
modules: [homeworlds, discoveries]
rulings: {orgiz-theft: from-ground}
factions: {fremen: {spice: 0, reserves: 0, tanks: 17}, guild: {spice: 0}}
board:
  southern-hemisphere: {forces: {guild: 1}}
  orgiz-processing-station: {within: pasty-mesa/7, forces: {fremen: 1}}
  red-chasm: {spice: 4, forces: {fremen: 2}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {fremen: {spice: 2}, guild: {spice: 2}}}}
---
title: The Bank pays nothing for the Southern Hemisphere
modules: [homeworlds]
factions: {fremen: {reserves: 0}, emperor: {spice: 3}}
board: {southern-hemisphere: {forces: {emperor: 1}}}
unanswered: pass
action: {do: collect}
expect:
  position: {factions: {emperor: {spice: 3}}}
  decisive: {southern-hemisphere-income: true}
  readings:
    southern-hemisphere-income:
      two-spice: {position: {factions: {emperor: {spice: 5}}}}
---
title: Low Tupile counts Weirding Way as a weapon, and Chemistry as none
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {hand: [weirding-way, chemistry, baliset]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: weapons}
expect:
  position: {factions: {choam: {this_turn: {arms_told: 1}}}}
  decisive: {tupile-dual-cards: true}
  readings: {tupile-dual-cards: {both-kinds: {position: {factions: {choam: {this_turn: {arms_told: 2}}}}}}}
---
title: Low Tupile counts Chemistry as a defense, and Weirding Way as none
modules: [homeworlds]
factions: {choam: {reserves: 10, tanks: 10}, guild: {hand: [weirding-way, chemistry, shield]}}
board: {tupile: {forces: {guild: 1}}}
action: {do: question, by: choam, asks: guild, about: defenses}
expect:
  position: {factions: {choam: {this_turn: {arms_told: 2}}}}
  readings: {tupile-dual-cards: {both-kinds: {position: {factions: {choam: {this_turn: {arms_told: 3}}}}}}}
---
title: A share of its ally's Homeworld income earns High Giedi Prime nothing
modules: [homeworlds]
alliances: [[guild, harkonnen]]
factions: {atreides: {reserves: 0, tanks: 20}, guild: {spice: 0}, harkonnen: {spice: 0, reserves: 10}}
board: {caladan: {forces: {guild: 1}}}
action: {do: collect, choices: {guild.share: 1}}
expect:
  position: {factions: {guild: {spice: 1}, harkonnen: {spice: 1}}}
  decisive: {occupiers-share-collected: true}
  readings: {occupiers-share-collected: {collected: {position: {factions: {guild: {spice: 1}, harkonnen: {spice: 3}}}}}}
---
title: The Occupier of the Southern Hemisphere takes nothing of what the Fremen's ally shares with them
modules: [homeworlds]
alliances: [[guild, fremen]]
factions: {atreides: {reserves: 0, tanks: 20}, fremen: {spice: 0, reserves: 0, tanks: 20}, emperor: {spice: 0}}
board: {caladan: {forces: {guild: 1}}, southern-hemisphere: {forces: {emperor: 1}}}
action: {do: collect, choices: {guild.share: 2}}
expect:
  position: {factions: {fremen: {spice: 2}, emperor: {spice: 0}}}
  readings: {occupiers-share-collected: {collected: {position: {factions: {fremen: {spice: 1}, emperor: {spice: 1}}}}}}

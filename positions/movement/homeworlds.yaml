title: Who is paid for an invasion? The Fremen pay 1 a force like anyone
modules: [homeworlds]
factions: {fremen: {spice: 5}, emperor: {}, guild: {spice: 0}}
action: {do: ship, by: fremen, to: kaitain, forces: 3}
expect:
  verdict: legal
  cites: [homeworld.shipment]
  position: {factions: {fremen: {spice: 2}, guild: {spice: 3}}}
  decisive: {homeworld-shipment-payee: true}
  readings: {homeworld-shipment-payee: {bank: {verdict: legal, position: {factions: {guild: {spice: 0}}}}}}
---
title: Without the module there is no Homeworld to ship to
action: {do: ship, by: fremen, to: kaitain, forces: 3}
expect: {verdict: illegal, violates: [homeworld.shipment]}
---
title: An invasion sets off Heighliners
modules: [homeworlds, tech-tokens]
phase: shipment-and-movement
factions: {atreides: {spice: 5}, emperor: {reserves: 0, tanks: 20}, harkonnen: {spice: 0, tech: [heighliners]}}
actions: [{do: ship, by: atreides, to: kaitain, forces: 1}, {do: end-phase}]
expect: {verdict: legal, cites: [homeworld.heighliners], position: {factions: {harkonnen: {spice: 1}}}}
---
title: May a third faction land on a Homeworld?
modules: [homeworlds]
factions: {emperor: {}}
board: {kaitain: {forces: {harkonnen: 2}}}
action: {do: ship, by: atreides, to: kaitain, forces: 3}
expect:
  verdict: legal
  decisive: {homeworld-capacity: true}
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal}}}
---
title: May a faction land beside its ally on a world without natives?
modules: [homeworlds]
alliances: [[atreides, harkonnen]]
factions: {emperor: {reserves: 0}}
board: {kaitain: {forces: {harkonnen: 2}}}
action: {do: ship, by: atreides, to: kaitain, forces: 3}
expect: {verdict: legal, readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [shipment.occupancy]}}}}
---
title: An ally's Homeworld is closed
modules: [homeworlds]
alliances: [[atreides, emperor]]
action: {do: ship, by: atreides, to: kaitain, forces: 3}
expect: {verdict: illegal, violates: [homeworld.ally-world], never: {rulings: [homeworld-capacity]}}
---
title: Invaders ship on to another Homeworld
modules: [homeworlds]
factions: {emperor: {}, atreides: {}, harkonnen: {spice: 2}}
board: {kaitain: {forces: {harkonnen: 2}}}
action: {do: ship, by: harkonnen, from: kaitain, to: caladan}
expect: {verdict: legal, cites: [homeworld.between-worlds], position: {factions: {harkonnen: {spice: 0}}}}
---
title: They cannot ship home
modules: [homeworlds]
factions: {emperor: {}}
board: {kaitain: {forces: {harkonnen: 2}}}
action: {do: ship, by: harkonnen, from: kaitain, to: giedi-prime}
expect: {verdict: illegal, violates: [homeworld.own-world]}
---
title: The Guild's can
modules: [homeworlds]
factions: {emperor: {}}
board: {kaitain: {forces: {guild: 2}}}
action: {do: ship, by: guild, from: kaitain, to: junction}
expect: {verdict: legal, cites: [homeworld.own-world]}
---
title: May they come down to Arrakis?
modules: [homeworlds]
factions: {emperor: {}, harkonnen: {spice: 4}}
board: {kaitain: {forces: {harkonnen: 2}}}
action: {do: ship, by: harkonnen, from: kaitain, to: basin}
expect:
  verdict: illegal
  decisive: {homeworld-invaders-to-arrakis: true}
  readings: {homeworld-invaders-to-arrakis: {like-reserves: {verdict: legal, position: {factions: {harkonnen: {spice: 0}}}}}}
---
title: Being the Guild's ally is not enough to ship from Arrakis to a Homeworld
modules: [homeworlds]
alliances: [[guild, harkonnen]]
factions: {emperor: {}}
action: {do: ship, by: harkonnen, from: basin, to: kaitain, forces: 2}
expect: {verdict: illegal, violates: [homeworld.from-arrakis]}
---
title: High Junction takes another faction home, at the price that the Guild names
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 5, tanks: 15}, harkonnen: {spice: 4}}
board: {basin: {forces: {harkonnen: 3}}}
action: {do: ship, by: harkonnen, from: basin, to: giedi-prime, choices: {guild.junction: half-price}}
expect: {verdict: legal, cites: [homeworld.junction.high], position: {factions: {guild: {spice: 2}, harkonnen: {spice: 2, reserves: 20}}}}
---
title: Low Junction offers no such service
modules: [homeworlds]
factions: {guild: {reserves: 4, tanks: 16}}
action: {do: ship, by: harkonnen, from: basin, to: carthag, forces: 3, choices: {guild.junction: full-price}}
expect: {verdict: illegal, violates: [homeworld.junction.high]}
---
title: Low Junction halves the Guild's fare, rounded up
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 4, tanks: 16}, harkonnen: {spice: 3}}
action: {do: ship, by: harkonnen, to: carthag, forces: 3}
expect: {verdict: legal, cites: [homeworld.junction.low], position: {factions: {guild: {spice: 2}, harkonnen: {spice: 0}}}}
---
title: The other half goes to Junction's Occupier
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 0, tanks: 20}, harkonnen: {spice: 7}, emperor: {spice: 0}}
board: {junction: {forces: {emperor: 1}}}
action: {do: ship, by: harkonnen, to: carthag, forces: 7}
expect: {verdict: legal, cites: [homeworld.junction.occupied], position: {factions: {guild: {spice: 4}, emperor: {spice: 3}}}}
---
title: Low Kaitain, which has no part in a fare, does not spare Low Junction its cut
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 4}, emperor: {reserves: 2}}
action: {do: ship, by: harkonnen, to: carthag, forces: 4}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}}}}
---
title: Nobody walks to a Homeworld
modules: [homeworlds]
action: {do: move, by: harkonnen, from: basin, to: giedi-prime, forces: 1}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: One Imperial shipment draws on both worlds
game: advanced
modules: [homeworlds]
action: {do: ship, by: emperor, to: carthag, forces: {regular: 1, elite: 1}}
expect: {verdict: legal, cites: [homeworld.emperor-shipment]}
---
title: One that only Kaitain fills needs no such rule
modules: [homeworlds]
game: advanced
action: {do: ship, by: emperor, to: carthag, forces: 2}
expect: {verdict: legal, never: {cites: [homeworld.emperor-shipment]}}
---
title: Nor does any shipment without Homeworlds
game: advanced
modules: []
action: {do: ship, by: emperor, to: carthag, forces: {regular: 1, elite: 1}}
expect: {verdict: legal, never: {cites: [homeworld.emperor-shipment]}}
---
title: Moving between its two worlds is the Emperor's move
game: advanced
modules: [homeworlds]
action: {do: move, by: emperor, from: salusa-secundus, to: kaitain, forces: {elite: 4}}
expect:
  verdict: legal
  cites: [homeworld.emperor-move]
  position: {factions: {emperor: {this_turn: {moves: 1}}}, board: {salusa-secundus: {threshold: low}}}
---
title: It moves no more than are there
modules: [homeworlds]
game: advanced
action: {do: move, by: emperor, from: salusa-secundus, to: kaitain, forces: {regular: 1}}
expect: {verdict: illegal, violates: [homeworld.emperor-move]}
---
title: It is no move from a world that has nobody on it
modules: [homeworlds]
game: advanced
factions: {emperor: {reserves: 10}}
action: {do: move, by: emperor, from: salusa-secundus, to: kaitain}
expect: {verdict: illegal, violates: [homeworld.emperor-move]}
---
title: It does not take the Emperor from Arrakis to Kaitain
modules: [homeworlds]
game: advanced
board: {carthag: {forces: {emperor: 2}}}
action: {do: move, by: emperor, from: carthag, to: kaitain, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: Nor from Kaitain to Arrakis
modules: [homeworlds]
game: advanced
action: {do: move, by: emperor, from: kaitain, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: Invaders of Kaitain have no such move
modules: [homeworlds]
game: advanced
factions: {emperor: {}}
board: {kaitain: {forces: {guild: 2}}}
action: {do: move, by: guild, from: kaitain, to: salusa-secundus, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: High Richese ships forces beside a No-Field, and pays for each
modules: [homeworlds]
factions: {richese: {spice: 3, reserves: 10, tanks: 10}}
action: {do: ship, by: richese, to: carthag, forces: {regular: 2, no_field: 0}}
expect: {verdict: legal, cites: [homeworld.richese.high], position: {factions: {richese: {spice: 0}}}}
---
title: Low Richese cannot move its No-Field
modules: [homeworlds]
factions: {richese: {reserves: 9, tanks: 11}}
board: {carthag: {forces: {richese: {no_field: 0}}}}
action: {do: move, by: richese, from: carthag, to: arsunt/11}
expect: {verdict: illegal, violates: [homeworld.richese.low]}
---
title: High Junction carries another faction from Arrakis to a Homeworld
modules: [homeworlds]
factions: {guild: {spice: 0}, atreides: {}, harkonnen: {spice: 4}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: harkonnen, from: carthag, to: caladan, forces: 4, choices: {guild.junction: half-price}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 2}, guild: {spice: 2}}, board: {caladan: {forces: {harkonnen: 4}}}}
---
title: The Emperor cannot ship ordinary forces from Salusa Secundus when none are there
game: advanced
modules: [homeworlds]
action: {do: ship, by: emperor, from: salusa-secundus, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [homeworld.emperor-advanced]}
---
title: The Emperor names what each Homeworld gives to one shipment
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 6}}
action: {do: ship, by: emperor, from: {kaitain: 2, salusa-secundus: {elite: 4}}, to: carthag}
expect:
  verdict: legal
  position:
    factions: {emperor: {spice: 0}}
    board: {carthag: {forces: {emperor: {regular: 2, elite: 4}}}, salusa-secundus: {threshold: low}}
---
title: A Sardaukar that it names under Kaitain must be on Kaitain
modules: [homeworlds]
game: advanced
action: {do: ship, by: emperor, from: {kaitain: {elite: 1}}, to: carthag}
expect: {verdict: illegal, violates: [homeworld.emperor-advanced]}
---
title: A Bureaucrat is unused where Junction's half price leaves under 5 spice to pay
modules: [homeworlds, leader-skills]
players: [emperor, guild, atreides]
factions: {guild: {reserves: 15}, emperor: {spice: 10}}
leaders: {thufir-hawat: {skill: bureaucrat}}
board: {carthag: {forces: {emperor: 6}}}
action: {do: ship, by: emperor, from: carthag, to: arrakeen, forces: 6, choices: {guild.junction: half-price, atreides.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}}}}
---
title: The Emperor moves everyone from Salusa Secundus to Kaitain
game: advanced
modules: [homeworlds]
action: {do: move, by: emperor, from: salusa-secundus, to: kaitain}
expect:
  verdict: legal
  position: {factions: {emperor: {shifted_reserves: {elite: 5}}}, board: {salusa-secundus: {threshold: low}}}
---
title: In the Advanced game Salusa Secundus can be invaded
game: advanced
modules: [homeworlds]
factions: {emperor: {}}
action: {do: ship, by: guild, to: salusa-secundus, forces: 2}
expect: {verdict: legal, position: {board: {salusa-secundus: {forces: {guild: 2}}}}}
---
title: The Emperor cannot move from Kaitain to Kaitain
game: advanced
modules: [homeworlds]
action: {do: move, by: emperor, from: kaitain, to: kaitain, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: No worm reaches a Homeworld
modules: [homeworlds]
factions: {atreides: {}}
board: {basin: {forces: {fremen: 3}}}
action: {do: ride, from: basin, to: caladan}
expect: {verdict: illegal, violates: [fremen.worm-ride]}
---
title: A faction that leaves Tupile is taken to be within its lower hand limit, where its hand is left out
modules: [homeworlds]
players: [guild, choam]
factions: {choam: {reserves: 0}}
board: {tupile: {forces: {guild: 1}, occupier: guild}}
rulings: {homeworld-occupier-timing: while-forces-remain}
action: {do: ship, by: guild, from: tupile, to: reserves, forces: 1}
expect: {verdict: legal, assumes: room in its hand}
---
title: Bene Gesserit fighters never flip on a Homeworld
modules: [homeworlds]
game: advanced
factions: {atreides: {}}
board: {caladan: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: flip, by: bene-gesserit, in: caladan, as: advisors}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
title: No worm carries the Fremen to a Homeworld
modules: [homeworlds]
factions: {fremen: {}, atreides: {}}
board: {red-chasm: {forces: {fremen: 2}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: caladan, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: The Guild's ally invades at half price
modules: [homeworlds]
alliances: [[guild, emperor]]
factions: {emperor: {spice: 10}, atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: 4}
expect: {verdict: legal, position: {factions: {emperor: {spice: 8}}}, decisive: {guild-ally-homeworld-price: true},
  readings: {guild-ally-homeworld-price: {full-price: {verdict: legal, position: {factions: {emperor: {spice: 6}}}}}}}
---
title: The Guild is paid for a shipment through Junction
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 10}}
board: {red-chasm: {forces: {atreides: 4}}}
unanswered: pass
action: {do: ship, by: atreides, from: red-chasm, to: carthag, forces: 4, choices: {guild.junction: full-price}}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}}}, decisive: {junction-payee: true},
  readings: {junction-payee: {bank: {verdict: legal, position: {factions: {guild: {spice: 0}}}}}}}
---
title: Going home through Junction does not set off Heighliners
modules: [homeworlds, tech-tokens]
factions: {guild: {reserves: 10}, ixians: {tech: [heighliners]}}
board: {red-chasm: {forces: {atreides: 5}}}
unanswered: pass
action: {do: ship, by: atreides, from: red-chasm, to: caladan, forces: 5, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}, decisive: {shipment-home: true},
  readings: {shipment-home: {to-homeworld: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}}}}
---
title: The Guild Secret Ally ships back to reserves with Homeworlds too
modules: [homeworlds, nexus-cards]
factions: {harkonnen: {nexus_card: guild, reserves: 10}}
board: {red-chasm: {forces: {harkonnen: 3}}}
unanswered: pass
action: {do: ship, by: harkonnen, from: red-chasm, to: reserves, forces: 3, choices: {harkonnen.nexus_card: use}}
expect: {verdict: legal, position: {factions: {harkonnen: {reserves: 13}}}, decisive: {shipment-home: true},
  readings: {shipment-home: {to-homeworld: {verdict: illegal, violates: [homeworld.own-world]}}}}
---
title: Without Homeworlds that reading does not close the way back to reserves
modules: [nexus-cards]
rulings: {shipment-home: to-homeworld}
factions: {harkonnen: {nexus_card: guild, reserves: 10}}
board: {red-chasm: {forces: {harkonnen: 3}}}
action: {do: ship, by: harkonnen, from: red-chasm, to: reserves, forces: 3, choices: {harkonnen.nexus_card: use}}
expect: {verdict: legal, position: {factions: {harkonnen: {reserves: 13}}}}
---
title: The Guild Secret Ally brings no invaders home, since a Homeworld is no territory
modules: [homeworlds, nexus-cards]
factions: {harkonnen: {nexus_card: guild}, atreides: {}}
board: {caladan: {forces: {harkonnen: 3}}}
action: {do: ship, by: harkonnen, from: caladan, to: reserves, forces: 3, choices: {harkonnen.nexus_card: use}}
expect: {verdict: illegal, violates: [homeworld.own-world]}
---
title: On one reading the Emperor chooses the world for forces that it ships back to reserves
game: advanced
modules: [homeworlds, nexus-cards]
rulings: {emperor-forces-sent-home: emperor-chooses}
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}}
action: {do: ship, by: emperor, from: red-chasm, to: reserves, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: pending, pending: emperor.salusa}
---
title: It is not asked when the shipment names the world
game: advanced
modules: [homeworlds]
rulings: {emperor-forces-sent-home: emperor-chooses}
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
action: {do: ship, by: emperor, from: red-chasm, to: kaitain, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {factions: {emperor: {shifted_reserves: 0}}}}
---
title: The Homeworld of a faction that is not in the game cannot be invaded
modules: [homeworlds]
players: [guild, emperor]
action: {do: ship, by: guild, to: caladan, forces: 2}
expect: {verdict: illegal, violates: [homeworld.shipment]}
---
title: Without Homeworlds the Guild ships back to reserves, and not to Junction
action: {do: ship, by: guild, from: basin, to: junction, forces: 2}
expect: {verdict: illegal, violates: [homeworld.shipment]}
---
title: Nor does a faction ship from its Homeworld by name
modules: []
action: {do: ship, by: harkonnen, from: giedi-prime, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [homeworld.shipment]}
---
title: Nor is the way back to reserves a shipment to a Homeworld, on any reading
modules: [nexus-cards]
rulings: {shipment-home: to-homeworld}
factions: {harkonnen: {nexus_card: guild}}
board: {red-chasm: {forces: {harkonnen: 3}}}
action: {do: ship, by: harkonnen, from: red-chasm, to: reserves, forces: 3, choices: {harkonnen.nexus_card: use}}
expect: {verdict: legal, never: {rulings: [shipment-home]}}
---
title: So without Homeworlds the way back sets off no Heighliners
modules: [tech-tokens]
rulings: {shipment-home: to-homeworld}
factions: {ixians: {tech: [heighliners]}}
board: {red-chasm: {forces: {guild: 3}}}
action: {do: ship, by: guild, from: red-chasm, to: reserves, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}, never: {rulings: [shipment-home]}}
---
title: A Karama on the Guild's income leaves the Occupier of Junction nothing
modules: [homeworlds]
factions:
  guild: {spice: 2, reserves: 0}
  fremen: {spice: 1}
  atreides: {spice: 9}
board: {junction: {forces: {fremen: 1}}}
unanswered: pass
action: {do: ship, by: atreides, to: carthag, forces: 4, choices: {atreides.karama: guild.payment}}
expect:
  position: {factions: {guild: {spice: 2}, fremen: {spice: 1}, atreides: {spice: 5}}}
  decisive: {karama-occupiers-half: true}
  readings:
    karama-occupiers-half:
      keeps-half: {position: {factions: {guild: {spice: 2}, fremen: {spice: 3}, atreides: {spice: 5}}}}
---
title: Where the Occupier keeps its half, that is 1 of a fare of 2, and nothing of a fare of 1
modules: [homeworlds]
rulings: {karama-occupiers-half: keeps-half}
factions: {guild: {reserves: 0}, fremen: {spice: 0}}
board: {junction: {forces: {fremen: 1}}}
actions:
  - {do: ship, by: atreides, to: carthag, forces: 2, choices: {atreides.karama: guild.payment}}
  - {do: ship, by: emperor, to: arrakeen, forces: 1, choices: {emperor.karama: guild.payment}}
expect: {verdict: legal, position: {factions: {fremen: {spice: 1}}}}
---
title: A fare of 1 has no half for it to keep
modules: [homeworlds]
factions: {guild: {reserves: 0}, fremen: {spice: 0}}
board: {junction: {forces: {fremen: 1}}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {atreides.karama: guild.payment}}
expect: {verdict: legal, position: {factions: {fremen: {spice: 0}}}, never: {rulings: [karama-occupiers-half]}}
---
title: Low Junction halves a fare that two allies share as one price
modules: [homeworlds]
alliances: [[harkonnen, atreides]]
factions: {guild: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: ship, by: harkonnen, to: tueks-sietch, forces: 4, ally_pays: 3}
expect:
  position: {factions: {guild: {spice: 2}}}
  decisive: {homeworld-half-rounding: true}
  readings:
    homeworld-half-rounding:
      each-share: {position: {factions: {guild: {spice: 3}}}}
---
title: Where each share is halved by itself, shares of 5 and 1 cost the Guild 2
modules: [homeworlds]
rulings: {homeworld-half-rounding: each-share}
alliances: [[harkonnen, atreides]]
factions: {guild: {spice: 0, reserves: 2}}
action: {do: ship, by: harkonnen, to: tueks-sietch, forces: 6, ally_pays: 5}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}}}}
---
title: A Karama buys an invasion at Guild rates
modules: [homeworlds]
factions: {emperor: {spice: 9, hand: [karama]}, atreides: {}}
action: {do: ship, by: emperor, to: caladan, forces: 4, karama: emperor}
expect:
  position: {factions: {emperor: {spice: 7}}}
  decisive: {karama-homeworld-shipment: true}
  readings: {karama-homeworld-shipment: {arrakis-only: {verdict: illegal, violates: [card.karama.shipment]}}}
---
title: The Guild's special Karama cannot stop a Fremen invasion
game: advanced
modules: [homeworlds]
factions: {fremen: {spice: 9}, guild: {hand: [karama]}, atreides: {}}
action: {do: ship, by: fremen, to: caladan, forces: 4, choices: {guild.special_karama: use}}
expect:
  verdict: illegal
  violates: [guild.special-karama]
  decisive: {fremen-invasion: true}
  readings: {fremen-invasion: {off-planet: {result: {prevented: true}, position: {factions: {fremen: {spice: 9}}}}}}
---
title: Nor can a Karama buy a Fremen invasion
modules: [homeworlds]
factions: {fremen: {spice: 9, hand: [karama]}, atreides: {}}
action: {do: ship, by: fremen, to: caladan, forces: 4, karama: fremen}
expect:
  verdict: illegal
  violates: [card.karama.shipment]
  readings: {fremen-invasion: {off-planet: {position: {factions: {fremen: {spice: 7}}}}}}
---
title: Is the Karama spent that was to buy a shipment which the Guild stops?
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 9, hand: [karama]}, guild: {hand: [karama]}, atreides: {}}
action: {do: ship, by: emperor, to: caladan, forces: 4, karama: emperor, choices: {guild.special_karama: use}}
expect:
  result: {prevented: true}
  position: {factions: {emperor: {spice: 9, hand: [karama]}}}
  decisive: {stopped-shipment-karama: true}
  readings: {stopped-shipment-karama: {spent: {position: {factions: {emperor: {spice: 9, hand: []}}}}}}
---
title: Can the Guild stop a shipment from Arrakis to a Homeworld, where Junction gives no shelter?
game: advanced
modules: [homeworlds]
rulings: {junction-special-karama: stoppable}
factions: {harkonnen: {spice: 9}, guild: {hand: [karama], reserves: 15}, atreides: {}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: harkonnen, from: carthag, to: caladan, forces: 4, choices: {guild.junction: half-price, guild.special_karama: use}}
expect:
  verdict: illegal
  violates: [guild.special-karama]
  decisive: {fremen-invasion: true}
  readings: {fremen-invasion: {off-planet: {result: {prevented: true}, position: {board: {carthag: {forces: {harkonnen: 4}}}}}}}
---
title: Where that shipment is off-planet, a Karama buys it through Junction
modules: [homeworlds]
rulings: {fremen-invasion: off-planet}
factions: {harkonnen: {spice: 9, hand: [karama]}, guild: {reserves: 15}, atreides: {}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: ship, by: harkonnen, from: carthag, to: caladan, forces: 4, karama: harkonnen, choices: {guild.junction: full-price}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 7, hand: []}}}}

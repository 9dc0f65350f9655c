title: The Guild is paid the ally's share too
alliances: [[atreides, emperor]]
factions: {atreides: {spice: 3}, emperor: {spice: 3}, guild: {spice: 0}}
action: {do: ship, by: atreides, to: carthag, forces: 5, ally_pays: 2}
expect: {verdict: legal, cites: [guild.payment], position: {factions: {atreides: {spice: 0}, emperor: {spice: 1}, guild: {spice: 5}}}}
---
title: A Karama sends one fare to the Bank
factions: {atreides: {spice: 6, hand: [karama]}, guild: {spice: 0}}
action: {do: ship, by: atreides, to: carthag, forces: 5, choices: {atreides.karama: guild.payment}}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 1, hand: []}, guild: {spice: 0}}, cancelled: []}
  never: {cites: [fremen.shipment, shipment.sector]}
---
title: The Guild cross-ships five forces to the desert for 5 spice
factions: {guild: {spice: 6}}
board: {tueks-sietch: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: tueks-sietch, to: the-great-flat, forces: 5}
expect:
  verdict: legal
  cites: [guild.cross-shipment, guild.shipment-types, guild.half-price]
  position: {factions: {guild: {spice: 1}}, board: {the-great-flat: {forces: {guild: 5}}}}
  never: {cites: [guild.payment], assumes: [game is Basic]}
---
title: Not even the Guild lifts forces out of the storm
storm: 5
action: {do: ship, by: guild, from: tueks-sietch, to: reserves, forces: 5}
expect: {verdict: illegal, violates: [shipment.storm]}
---
title: Five forces go home for 3 spice
factions: {guild: {spice: 6, reserves: 15}}
board: {basin: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: basin, to: reserves, forces: 5}
expect:
  verdict: legal
  cites: [guild.return-shipment]
  position: {factions: {guild: {spice: 3, reserves: 20}}}
  never: {cites: [homeworld.shipment]}
---
title: What does going home cost once a Karama has stopped the half price?
factions: {guild: {spice: 6}, emperor: {hand: [karama]}}
board: {basin: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: basin, to: reserves, forces: 5, choices: {emperor.karama: guild.half-price}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 1}}}
  decisive: {guild-full-price-return: true}
  readings: {guild-full-price-return: {unchanged: {verdict: legal, position: {factions: {guild: {spice: 3}}}}}}
---
title: Whatever going home costs, a shipment from reserves is then at full price
rulings: {guild-full-price-return: unchanged}
factions: {guild: {spice: 6}}
action: {do: ship, by: guild, to: carthag, forces: 4, choices: {emperor.karama: guild.half-price}}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}}}}
---
title: An ally may pay the full price that a Karama brings about
alliances: [[guild, atreides]]
factions: {guild: {spice: 0}, atreides: {spice: 5}}
action: {do: ship, by: guild, to: carthag, forces: 4, ally_pays: 4, choices: {emperor.karama: guild.half-price}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 1}}, board: {carthag: {forces: {guild: 4}}}}}
---
title: A Karama does not buy a cross-shipment
board: {basin: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: basin, to: carthag, forces: 5, karama: guild}
expect: {verdict: illegal, violates: [card.karama.shipment]}
---
title: Nor a way home for invaders
modules: [homeworlds]
factions: {atreides: {}}
board: {caladan: {forces: {guild: 4}}}
action: {do: ship, by: guild, from: caladan, to: reserves, forces: 4, karama: guild}
expect: {verdict: illegal, violates: [card.karama.shipment]}
---
title: At full price the Guild cannot afford it, and ships fewer instead
factions: {guild: {spice: 3}, emperor: {hand: [karama]}}
actions:
  - {do: ship, by: guild, to: carthag, forces: 6, choices: {emperor.karama: guild.half-price}}
  - {do: ship, by: guild, to: carthag, forces: 3}
expect:
  verdict: legal
  cites: [card.karama.retake]
  position: {factions: {guild: {spice: 0}, emperor: {hand: []}}, board: {carthag: {forces: {guild: 3}}}}
---
title: A Karama stops a cross-shipment, and nothing is paid
factions: {guild: {spice: 6}, emperor: {hand: [karama]}}
board: {basin: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: basin, to: carthag, forces: 5, choices: {emperor.karama: guild.cross-shipment}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {guild: {spice: 6, this_turn: {shipped: false}}}, board: {basin: {forces: {guild: 5}}}}
---
title: Where does an ally's share of the Guild's own fare go?
alliances: [[guild, emperor]]
factions: {guild: {spice: 1}, emperor: {spice: 5}}
action: {do: ship, by: guild, to: carthag, forces: 6, ally_pays: 2}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 0}, emperor: {spice: 3}}}
  decisive: {ally-funds-guild-shipment: true}
  readings: {ally-funds-guild-shipment: {guild: {verdict: legal, position: {factions: {guild: {spice: 2}}}}}}
---
title: The Guild's ally cross-ships at half price and pays the Guild
alliances: [[guild, emperor]]
factions: {guild: {spice: 1}, emperor: {spice: 5}}
board: {basin: {forces: {emperor: 3}}}
action: {do: ship, by: emperor, from: basin, to: carthag, forces: 3}
expect:
  verdict: legal
  cites: [guild.alliance-cross-shipment, guild.alliance-half-price]
  position: {factions: {guild: {spice: 3}, emperor: {spice: 3}}}
---
title: A Karama stops the ally's cross-shipment, and nothing is paid
alliances: [[guild, emperor]]
factions: {emperor: {spice: 5}}
board: {basin: {forces: {emperor: 3}}}
action: {do: ship, by: emperor, from: basin, to: carthag, forces: 3, choices: {atreides.karama: guild.alliance-cross-shipment}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {emperor: {spice: 5}}}}
---
title: What the Guild puts toward its ally's shipment goes to the Bank
alliances: [[guild, emperor]]
factions: {guild: {spice: 5}, emperor: {spice: 5}}
action: {do: ship, by: emperor, to: carthag, forces: 6, ally_pays: 2}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}, emperor: {spice: 4}}}}
---
title: Whoever is paid for an invasion, a shipment to Arrakis pays the Guild
modules: [homeworlds]
rulings: {homeworld-shipment-payee: bank}
factions: {guild: {spice: 0}}
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
title: Junction's half price is for a cross-shipment, and not for a shipment from reserves
modules: [homeworlds]
factions: {guild: {reserves: 10}, emperor: {spice: 2}}
action: {do: ship, by: emperor, to: carthag, forces: 4, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [shipment.cost]}
---
title: The Guild's ally cannot ship home
alliances: [[guild, emperor]]
action: {do: ship, by: emperor, from: basin, to: reserves, forces: 3}
expect: {verdict: illegal, violates: [guild.alliance-cross-shipment]}
---
title: After the Guild has stopped its shipment, may its ally still cross-ship?
game: advanced
alliances: [[guild, emperor]]
factions: {guild: {hand: [karama]}, emperor: {spice: 8}}
board: {basin: {forces: {emperor: 2}}}
actions:
  - {do: ship, by: emperor, to: carthag, forces: 4, choices: {guild.special_karama: use}}
  - {do: ship, by: emperor, from: basin, to: carthag, forces: 2}
expect:
  verdict: illegal
  cites: [guild.special-karama]
  position: {factions: {emperor: {spice: 8}, guild: {special_karama_used: true}}}
  decisive: {guild-stopped-shipment: true}
  readings: {guild-stopped-shipment: {may-cross-ship: {verdict: legal, position: {factions: {emperor: {spice: 7}}}}}}
---
title: Even where it may cross-ship, it cannot ship from off-planet again
game: advanced
alliances: [[guild, emperor]]
rulings: {guild-stopped-shipment: may-cross-ship}
factions: {emperor: {this_turn: {shipped: true, shipment_stopped: true}}}
action: {do: ship, by: emperor, to: carthag, forces: 2}
expect: {verdict: illegal, violates: [shipment.once, guild.special-karama]}
---
title: And it cross-ships only once
game: advanced
alliances: [[guild, emperor]]
rulings: {guild-stopped-shipment: may-cross-ship}
factions: {emperor: {this_turn: {shipped: true, shipment_stopped: true}}}
board: {basin: {forces: {emperor: 2}}}
actions:
  - {do: ship, by: emperor, from: basin, to: carthag, forces: 1}
  - {do: ship, by: emperor, from: basin, to: arrakeen, forces: 1}
expect: {verdict: illegal, violates: [shipment.once], position: {board: {carthag: {forces: {emperor: 1}}}}}
---
title: The Guild's power does not stop its own shipment
game: advanced
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {guild.special_karama: use}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
title: Nor one that a worm ride sets off, outside Shipment and Movement
game: advanced
board: {red-chasm: {forces: {fremen: 3}}, arrakeen: {ambassador: guild}}
action: {do: ride, from: red-chasm, to: arrakeen,
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 2}, guild.special_karama: use}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
title: The Guild's power cannot stop Fremen reserves
game: advanced
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {guild.special_karama: use}}
expect: {verdict: illegal, violates: [guild.special-karama, fremen.reserves]}
---
title: The Guild cross-ships its invaders down to Arrakis
modules: [homeworlds]
factions: {guild: {spice: 5}, atreides: {}}
board: {caladan: {forces: {guild: 4}}}
action: {do: ship, by: guild, from: caladan, to: carthag, forces: 4}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}, board: {carthag: {forces: {guild: 4}}}}}
---
title: What an ally pays toward the Guild's own shipment goes to the Bank
alliances: [[guild, emperor]]
factions: {guild: {spice: 0}, emperor: {spice: 5}}
action: {do: ship, by: guild, to: carthag, forces: 4, ally_pays: 2}
expect: {verdict: legal, cites: [guild.payment], position: {factions: {guild: {spice: 0}, emperor: {spice: 3}}}}
---
title: The Guild cannot return forces from under the storm
storm: 15
board: {the-great-flat: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: the-great-flat, to: reserves, forces: 5}
expect: {verdict: illegal, violates: [guild.return-shipment]}
---
title: The Guild cannot afford its shipment after a Karama, and makes a smaller one
factions: {guild: {spice: 3}, emperor: {hand: [karama]}}
actions:
  - {do: ship, by: guild, to: carthag, forces: 6, choices: {emperor.karama: guild.half-price}}
  - {do: ship, by: guild, to: carthag, forces: 3}
expect:
  position: {factions: {guild: {spice: 0}}, board: {carthag: {forces: {guild: 3}}}}
  decisive: {shipment-after-karama: true}
  readings: {shipment-after-karama: {shipment-used: {verdict: illegal, violates: [shipment.once]}}}
---
title: A Karama stops a No-Field, and Richese ships in the ordinary way
factions: {richese: {spice: 5}, emperor: {hand: [karama]}}
actions:
  - {do: ship, by: richese, to: carthag, forces: {no_field: 5}, choices: {emperor.karama: richese.no-field}}
  - {do: ship, by: richese, to: carthag, forces: 3}
expect:
  position: {factions: {richese: {spice: 2}}, board: {carthag: {forces: {richese: 3}}}}
  readings: {shipment-after-karama: {shipment-used: {verdict: illegal, violates: [shipment.once]}}}
---
title: A Karama stops a cross-shipment, and the Guild ships from reserves
factions: {guild: {spice: 5}, emperor: {hand: [karama]}}
board: {tueks-sietch: {forces: {guild: 5}}}
actions:
  - {do: ship, by: guild, from: tueks-sietch, to: carthag, choices: {emperor.karama: guild.shipment-types}}
  - {do: ship, by: guild, to: carthag, forces: 4}
expect:
  position: {factions: {guild: {spice: 3}}, board: {carthag: {forces: {guild: 4}}}}
  readings: {shipment-after-karama: {shipment-used: {verdict: illegal, violates: [shipment.once]}}}

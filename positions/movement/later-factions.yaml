title: One Cyborg takes its Suboids two territories
action: {do: move, by: ixians, from: basin, to: gara-kulon, forces: {regular: 3, elite: 1}}
expect: {verdict: legal, cites: [ixians.movement]}
---
title: Suboids alone go one
action: {do: move, by: ixians, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The Ixians ship into the Hidden Mobile Stronghold at the stronghold price
factions: {ixians: {spice: 5}}
board: {hidden-mobile-stronghold: {within: basin}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: legal, cites: [ixians.mobile-stronghold.entry], position: {factions: {ixians: {spice: 2}}}}
---
title: Going in takes a territory of movement of its own
board: {hidden-mobile-stronghold: {within: basin}, sihaya-ridge: {forces: {guild: 2}}}
action: {do: move, by: guild, from: sihaya-ridge, to: hidden-mobile-stronghold}
expect: {verdict: illegal, violates: [movement.range, ixians.mobile-stronghold.entry]}
---
title: Nobody goes in while it points into the storm
storm: 9
board: {hidden-mobile-stronghold: {within: basin}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.storm]}
---
title: A No-Field of 5 costs what one force does, and takes nothing from reserves
factions: {richese: {spice: 5, reserves: 20}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: legal, cites: [richese.no-field], position: {factions: {richese: {spice: 3, reserves: 20, last_no_field: 5}}}}
---
title: The same token cannot be shipped twice running
factions: {richese: {last_no_field: 5}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: illegal, violates: [richese.no-field.tokens]}
---
title: A token on the board must be revealed before another is shipped
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: illegal, violates: [richese.no-field.tokens]}
---
title: A hidden token in Carthag gives ornithopters, and flies as a force does
board: {carthag: {forces: {richese: {no_field: 0}}}}
action: {do: move, by: richese, from: carthag, to: arrakeen}
expect: {verdict: legal, cites: [richese.no-field.presence], position: {board: {arrakeen: {forces: {richese: {no_field: 0}}}}}}
---
title: A token of 5 brings only the 2 that are in reserve
factions: {richese: {reserves: 2, tanks: 18}}
board: {carthag: {forces: {richese: {no_field: 5}}}}
action: {do: reveal-no-field}
expect: {verdict: legal, cites: [richese.no-field.reveal], position: {factions: {richese: {reserves: 0}}, board: {carthag: {forces: {richese: 2}}}}}
---
title: Richese's ally lands five for the price of one
alliances: [[richese, emperor]]
game: advanced
factions: {emperor: {spice: 1}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 5, elite: 2}}
expect:
  verdict: legal
  cites: [richese.ally-no-field]
  position: {factions: {emperor: {spice: 0}}, board: {carthag: {forces: {emperor: {regular: 3, elite: 2}}}}}
---
title: May the Fremen use their ally's No-Field?
alliances: [[richese, fremen]]
factions: {fremen: {spice: 3}}
action: {do: ship, by: fremen, to: carthag, forces: {no_field: 3}}
expect:
  verdict: illegal
  decisive: {no-field-fremen-ally: true}
  readings: {no-field-fremen-ally: {allowed: {verdict: legal, position: {factions: {fremen: {spice: 2}}, board: {carthag: {forces: {fremen: 3}}}}}}}
---
title: What does the Guild pay under a No-Field?
alliances: [[richese, guild]]
factions: {guild: {spice: 3}}
action: {do: ship, by: guild, to: basin, forces: {no_field: 3}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 2}}}
  decisive: {no-field-guild-ally: true}
  readings: {no-field-guild-ally: {full-price: {verdict: legal, position: {factions: {guild: {spice: 1}}}}}}
---
title: Baliset stops a move onto a Terror token, so Moritani is asked nothing
factions: {choam: {hand: [baliset]}}
board: {carthag: {forces: {choam: 2}, terror: [robbery]}, arsunt/11: {forces: {atreides: 3}}}
action: {do: move, by: atreides, from: arsunt/11, to: carthag, choices: {choam.baliset: use}}
expect:
  verdict: legal
  cites: [choam.baliset]
  result: {prevented: true}
  position: {factions: {choam: {hand: []}, atreides: {this_turn: {moves: 0}}}, board: {carthag: {terror: [robbery]}}}
---
title: Baliset leaves a shipment open and a move closed
board: {carthag: {forces: {choam: 2}}, arsunt/11: {forces: {atreides: 3}}}
actions:
  - {do: play, by: choam, card: baliset, faction: atreides, in: carthag}
  - {do: ship, by: atreides, to: carthag, forces: 1}
  - {do: move, by: atreides, from: arsunt/11, to: carthag}
expect: {verdict: illegal, violates: [choam.baliset], position: {board: {carthag: {forces: {atreides: 1}}}}}
---
title: With Kulon, CHOAM walks two territories
actions:
  - {do: play, by: choam, card: kulon}
  - {do: move, by: choam, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: legal, cites: [choam.kulon]}
---
title: The Ornithopter card flies one group three territories
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: one-group}}
  - {do: move, by: guild, from: basin, to: pasty-mesa/8, forces: 3}
expect: {verdict: legal, cites: [card.ornithopter]}
---
title: Its two moves are for two different groups
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: guild, from: sihaya-ridge, to: gara-kulon, forces: 2}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: The force left behind may make the second move
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: guild, from: basin, to: old-gap/9, forces: 1}
expect: {verdict: legal}

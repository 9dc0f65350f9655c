title: In the Basic game the storm takes all the Fremen that it catches
game: basic
storm: 13
board: {funeral-plain: {forces: {fremen: 5}}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 5}}}, never: {cites: [fremen.storm-foresight]}}
---
title: Fremen caught in two sectors of one territory
game: advanced
storm: 11
board: {hagga-basin/12: {forces: {fremen: 3}}, hagga-basin/13: {forces: {fremen: 1}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: 2}}
expect:
  verdict: legal
  cites: [fremen.storm-losses]
  position: {factions: {fremen: {tanks: 3}}}
  decisive: {fremen-storm-counting: true}
  readings:
    fremen-storm-counting:
      tokens-by-territory: {verdict: legal, position: {factions: {fremen: {tanks: 2}}, board: {hagga-basin/13: {forces: {fremen: 1}}}}}
---
title: One Fedaykin is offered for a loss of two
storm: 13
board: {funeral-plain: {forces: {fremen: {regular: 3, elite: 1}}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: {elite: 1}}}
expect:
  verdict: illegal
  violates: [fremen.storm-losses]
  readings:
    fremen-storm-counting:
      fedaykin-absorb-two: {verdict: legal, position: {board: {funeral-plain: {forces: {fremen: 3}}}}}
---
title: The Fremen give up no more Fedaykin than the loss
storm: 13
board: {funeral-plain: {forces: {fremen: {regular: 1, elite: 3}}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: {elite: 3}}}
expect: {verdict: illegal, violates: [fremen.storm-losses]}
---
title: The Fremen may pay the whole loss with their last ordinary forces
storm: 13
board: {funeral-plain: {forces: {fremen: {regular: 2, elite: 2}}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: 2}}
expect: {verdict: legal, position: {board: {funeral-plain: {forces: {fremen: {elite: 2}}}}}}
---
title: Where a Fedaykin pays for two, a loss of three takes one force more
storm: 13
rulings: {fremen-storm-counting: fedaykin-absorb-two}
board: {funeral-plain: {forces: {fremen: {regular: 5, elite: 1}}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: {regular: 1, elite: 1}}}
expect: {verdict: legal, position: {board: {funeral-plain: {forces: {fremen: 4}}}}}
---
title: Counted by territory, the loss may empty one sector
game: advanced
storm: 11
rulings: {fremen-storm-counting: tokens-by-territory}
board: {hagga-basin/12: {forces: {fremen: 1}}, hagga-basin/13: {forces: {fremen: 3}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: 1}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {forces: {fremen: 0}}, hagga-basin/13: {forces: {fremen: 2}}}}}
---
title: Counted by territory, ordinary forces are lost where they stand, and a Fedaykin where it does
storm: 8
rulings: {fremen-storm-counting: tokens-by-territory}
board: {old-gap/9: {forces: {fremen: {elite: 1}}}, old-gap/10: {forces: {fremen: 3}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: 2}}
expect: {verdict: legal, position: {board: {old-gap/9: {forces: {fremen: {elite: 1}}}, old-gap/10: {forces: {fremen: 1}}}}}
---
title: Counted by territory, Fedaykin are not asked of a sector that has none
storm: 8
rulings: {fremen-storm-counting: tokens-by-territory}
board: {old-gap/9: {forces: {fremen: 1}}, old-gap/10: {forces: {fremen: {elite: 3}}}}
action: {do: storm, sectors: 2, choices: {fremen.losses: {elite: 2}}}
expect: {verdict: legal, position: {board: {old-gap/9: {forces: {fremen: 1}}, old-gap/10: {forces: {fremen: {elite: 1}}}}}}
---
title: A Karama costs the Fremen the whole group
game: advanced
storm: 13
board: {funeral-plain: {forces: {fremen: 6}}}
action: {do: storm, sectors: 2, choices: {guild.karama: fremen.storm-losses}}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 6}}}, never: {rulings: [fremen-storm-counting]}}
---
title: The Storm Card that the Fremen saw moves the storm, and they draw the next
storm: 4
factions: {fremen: {storm_card: 1}}
action: {do: storm, choices: {chance.next_storm_card: 6}}
expect: {verdict: legal, cites: [fremen.storm-foresight], position: {storm: 5, factions: {fremen: {storm_card: 6}}}}
---
title: The storm cannot depart from the card that was laid
storm: 4
factions: {fremen: {storm_card: 1}}
action: {do: storm, sectors: 4}
expect: {verdict: illegal, violates: [fremen.storm-foresight]}
---
title: After a Karama nobody knows the next Storm Card
storm: 4
factions: {fremen: {storm_card: 2}}
action: {do: storm, choices: {guild.karama: fremen.storm-foresight, chance.next_storm_card: 6}}
expect: {verdict: legal, position: {storm: 6, factions: {fremen: {storm_card: null}}}}
---
title: In the Basic game the Fremen see no Storm Card
game: basic
storm: 4
factions: {fremen: {}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 6}}
expect: {verdict: legal, position: {storm: 6, factions: {fremen: {storm_card: null}}}}
---
title: A worm spares the Fremen and their ally, and may be ridden
alliances: [[fremen, guild]]
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {spice: 10, forces: {fremen: 3, guild: 2, emperor: 1}}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm]}
expect:
  verdict: legal
  cites: [fremen.shai-hulud, fremen.alliance-worms]
  position:
    this_phase: {worms: [the-great-flat]}
    board: {the-great-flat: {spice: 0, forces: {fremen: 3, guild: 2, emperor: 0}}}
---
title: The Fremen may leave their ally to the worm
alliances: [[fremen, guild]]
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {forces: {guild: 2}}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm], choices: {fremen.protect: pass}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 2}}}}
---
title: A Karama feeds the Fremen to the worm, but not their ally
alliances: [[fremen, guild]]
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {forces: {fremen: 3, guild: 2}}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm], choices: {emperor.karama: fremen.shai-hulud}}
expect: {verdict: legal, position: {this_phase: {worms: []}, factions: {fremen: {tanks: 3}, guild: {tanks: 0}}}}
---
title: The Fremen put a second worm on the Emperor
decks: {spice_discard: [the-great-flat]}
board: {old-gap/9: {forces: {emperor: 5}}, old-gap/10: {spice: 6}}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, red-chasm], choices: {fremen.worm: old-gap}}
expect: {verdict: legal, cites: [fremen.extra-worms], position: {factions: {emperor: {tanks: 5}}, board: {old-gap/10: {spice: 0}}}}
---
title: The Fremen are asked where the second worm goes
game: advanced
factions: {fremen: {}}
decks: {spice_discard: [the-great-flat]}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, red-chasm]}
expect: {verdict: pending, pending: fremen.worm}
---
title: A worm cannot be put on rock
decks: {spice_discard: [the-great-flat]}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, red-chasm], choices: {fremen.worm: pasty-mesa}}
expect: {verdict: illegal, violates: [fremen.extra-worms]}
---
title: A Karama stops the second worm, and the Fremen want to place the third
decks: {spice_discard: [the-great-flat]}
board: {funeral-plain: {forces: {emperor: 5}}}
action:
  do: spice-blow
  cards: [shai-hulud, shai-hulud, shai-hulud, red-chasm]
  choices: {emperor.karama: fremen.extra-worms, fremen.worm: funeral-plain}
expect:
  verdict: legal
  position: {factions: {emperor: {tanks: 5}}}
  decisive: {karama-on-extra-worms: true}
  readings: {karama-on-extra-worms: {whole-turn: {verdict: legal, position: {factions: {emperor: {tanks: 0}}}}}}
---
title: The Fremen summon a worm with their special Karama
game: advanced
factions: {fremen: {hand: [karama]}}
board: {funeral-plain: {forces: {emperor: 5, fremen: 1}}}
action: {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: funeral-plain}}}
expect:
  verdict: legal
  cites: [fremen.special-karama]
  position:
    this_phase: {nexus: true, worms: [funeral-plain]}
    factions: {emperor: {tanks: 5}, fremen: {hand: [], special_karama_used: true}}
---
title: No worm can be summoned on the first turn
game: advanced
turn: 1
action: {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: funeral-plain}}}
expect: {verdict: illegal, violates: [fremen.special-karama]}
---
title: Reserves that arrive in the storm lose half, and those already there lose nothing
game: advanced
storm: 15
board: {the-great-flat: {forces: {fremen: 2}}}
action: {do: ship, by: fremen, to: the-great-flat, forces: 5}
expect:
  verdict: legal
  cites: [fremen.storm-shipment]
  position: {factions: {fremen: {tanks: 3}}, board: {the-great-flat: {forces: {fremen: 4}}}}
  never: {rulings: [karama-on-storm-shipment]}
---
title: Reserves arrive in Sietch Tabr under the storm
game: advanced
storm: 14
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4}
expect:
  verdict: legal
  position: {factions: {fremen: {tanks: 2}}}
  decisive: {fremen-storm-shipment-shelter: true}
  readings: {fremen-storm-shipment-shelter: {sheltered-no-loss: {verdict: legal, position: {factions: {fremen: {tanks: 0}}}}}}
---
title: A Karama against reserves that arrive in the storm
game: advanced
storm: 15
factions: {fremen: {reserves: 20}}
action: {do: ship, by: fremen, to: the-great-flat, forces: 4, choices: {guild.karama: fremen.storm-shipment}}
expect:
  verdict: legal
  position: {factions: {fremen: {tanks: 4}}}
  decisive: {karama-on-storm-shipment: true}
  readings:
    karama-on-storm-shipment:
      turned-back: {verdict: legal, result: {prevented: true}, position: {factions: {fremen: {reserves: 20, this_turn: {shipped: false}}}}}
      no-effect: {verdict: illegal, violates: [card.karama.limits]}
---
title: The Karama against that arrival may name their half losses instead
game: advanced
storm: 15
action: {do: ship, by: fremen, to: the-great-flat, forces: 4, choices: {guild.karama: fremen.storm-losses}}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 4}}}}
---
title: So may a Karama that was played before the shipment
game: advanced
storm: 15
cancelled: [{rule: fremen.storm-losses, faction: fremen, until: phase}]
action: {do: ship, by: fremen, to: the-great-flat, forces: 4}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 4}}}}
---
title: The storm takes its half before anyone reacts to the arrival
game: advanced
storm: 14
board: {sietch-tabr: {terror: [robbery]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {moritani.terror: pass}}
expect:
  verdict: legal
  cites: [entry.storm-losses]
  position: {factions: {fremen: {tanks: 2}}}
  never: {cites: [entry.payment, shipment.storm]}
---
title: Outside the storm, reactions follow as soon as the Fremen have arrived
storm: 3
board: {sietch-tabr: {terror: [robbery]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {moritani.terror: pass}}
expect: {verdict: legal, cites: [entry.payment], position: {factions: {fremen: {tanks: 0}}}}
---
title: The Polar Sink is never in the storm when the Fremen arrive there
board: {polar-sink: {terror: [robbery]}}
action: {do: ship, by: fremen, to: polar-sink, forces: 4, choices: {moritani.terror: pass}}
expect: {verdict: legal, cites: [entry.payment]}
---
title: A summoned worm needs a territory
game: advanced
turn: 2
action: {do: play, by: fremen, card: karama, choices: {fremen.special_karama: use}}
expect: {verdict: error, error: "needs a territory for the worm"}
---
title: A Karama lets the worm devour the Fremen's ally
turn: 2
alliances: [[fremen, guild]]
factions: {emperor: {}}
board: {red-chasm: {forces: {guild: 3}}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {emperor.karama: fremen.alliance-worms}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 3}}}}
---
title: The Fremen need not place a second worm
game: advanced
turn: 2
factions: {fremen: {}}
board: {basin: {forces: {guild: 3}}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, old-gap], choices: {fremen.worm: pass}}
expect: {verdict: legal, position: {this_phase: {nexus: true}, board: {basin: {forces: {guild: 3}}}}}
---
title: A second worm gives the Fremen a second ride
game: basic
turn: 2
board: {red-chasm: {forces: {fremen: 4}}}
decks: {spice_discard: [red-chasm]}
actions:
  - {do: spice-blow, cards: [shai-hulud, shai-hulud, old-gap]}
  - {do: ride, from: red-chasm, to: carthag, forces: 2}
  - {do: ride, from: red-chasm, to: arrakeen, forces: 2}
expect: {verdict: legal, position: {this_phase: {moment: spice-blow.rides}, board: {carthag: {forces: {fremen: 2}}, arrakeen: {forces: {fremen: 2}}}}}
---
title: Chance draws the Storm Card that was not stated
game: advanced
turn: 2
storm: 3
factions: {fremen: {}}
action: {do: storm, choices: {chance.storm_card: 6, chance.next_storm_card: 1}}
expect: {verdict: legal, position: {storm: 9, factions: {fremen: {storm_card: 1}}}}
---
title: Counted by territory, a Karama costs the Fremen every sector caught
game: advanced
turn: 2
storm: 8
rulings: {fremen-storm-counting: tokens-by-territory}
factions: {guild: {}}
board: {old-gap/9: {forces: {fremen: 3}}, old-gap/10: {forces: {fremen: 3}}}
action: {do: storm, sectors: 2, choices: {guild.karama: fremen.storm-losses, chance.next_storm_card: 1}}
expect: {verdict: legal, position: {factions: {fremen: {tanks: 6}}}}
---
title: Once turned back by a Karama, Fremen reserves cannot try the storm again
game: advanced
storm: 15
rulings: {karama-on-storm-shipment: turned-back}
factions: {guild: {}}
actions:
  - {do: ship, by: fremen, to: the-great-flat, forces: 4, choices: {guild.karama: fremen.storm-shipment}}
  - {do: ship, by: fremen, to: funeral-plain, forces: 4}
expect: {verdict: illegal, violates: [fremen.storm-shipment]}
---
title: The Fremen may name the place of a summoned worm with `to`
game: advanced
factions: {fremen: {hand: [karama]}}
board: {the-great-flat: {forces: {atreides: 2}}}
action: {do: spice-blow, cards: [red-chasm], choices: {fremen.special_karama: {to: the-great-flat}}}
expect: {verdict: legal, position: {this_phase: {nexus: false}, factions: {atreides: {tanks: 2}}}}
---
title: Is a No-Field revealed by a worm that the Fremen protect it from?
turn: 2
alliances: [[fremen, richese]]
board: {red-chasm: {forces: {richese: {no_field: 3}}}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  verdict: legal
  position: {board: {red-chasm: {forces: {richese: {no_field: 3}}}}}
  decisive: {no-field-spared-by-worm: true}
  readings: {no-field-spared-by-worm: {revealed: {verdict: legal, position: {board: {red-chasm: {forces: {richese: 3}}}}}}}
---
title: The Fremen Cunning needs a worm, and there is none before the first Spice Card
modules: [nexus-cards]
phase: spice-blow
this_phase: {moment: spice-blow.cards}
factions: {fremen: {nexus_card: fremen}}
board: {wind-pass/14: {forces: {fremen: 2}}}
action: {do: play, by: fremen, nexus_card: fremen}
expect: {verdict: illegal, violates: [nexus.fremen.cunning]}

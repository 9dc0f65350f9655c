title: A blow adds to the spice there and harms nobody
board: {the-minor-erg/8: {spice: 2, forces: {guild: 1}}}
action: {do: spice-blow, cards: [the-minor-erg]}
expect:
  verdict: legal
  cites: [spice-blow.territory]
  position: {this_phase: {nexus: false}, board: {the-minor-erg/8: {spice: 10, forces: {guild: 1}}}}
---
title: A blow under the storm places nothing, but its card is discarded
storm: 7
factions: {guild: {}}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: legal, cites: [spice-blow.storm], position: {board: {red-chasm: {spice: 0}}, decks: {spice_discard: [red-chasm]}}}
---
title: A worm devours every sector of the last territory, storm or no storm, and a second worm nothing
storm: 9
decks: {spice_discard: [old-gap], spice: [shai-hulud, shai-hulud, red-chasm, south-mesa]}
board: {old-gap/9: {forces: {guild: 2}}, old-gap/10: {spice: 6}, old-gap/11: {forces: {emperor: 1}}}
action: {do: spice-blow}
expect:
  verdict: legal
  cites: [spice-blow.shai-hulud, spice-blow.further-worms, nexus.occurs]
  position:
    this_phase: {nexus: true}
    factions: {guild: {tanks: 2}, emperor: {tanks: 1}}
    board: {old-gap/10: {spice: 0}, red-chasm: {spice: 8}}
    decks: {spice: [south-mesa], spice_discard: [old-gap, shai-hulud, shai-hulud, red-chasm]}
---
title: The card turned must be the one on top of a known deck
decks: {spice: [south-mesa]}
factions: {guild: {}}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: A blow stops at its first territory
factions: {guild: {}}
action: {do: spice-blow, cards: [red-chasm, old-gap]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: An unknown deck leaves the card to chance
factions: {guild: {}}
action: {do: spice-blow}
expect: {verdict: pending, pending: chance.spice_card}
---
title: The table is asked where a worm appears if no discard shows it
board: {red-chasm: {forces: {guild: 2}}}
factions: {guild: {}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: pending, pending: table.last_blow}
---
title: Worms of the first turn are set aside and shuffled back
turn: 1
phase: spice-blow
factions: {guild: {}}
actions: [{do: spice-blow, cards: [shai-hulud, old-gap]}, {do: end-phase}]
expect: {verdict: legal, cites: [spice-blow.first-turn], position: {decks: {spice_discard: [old-gap], spice_set_aside: []}}}
---
title: The Nexus of blow A is over once blow B is turned
game: advanced
phase: spice-blow
decks: {spice_discard: [old-gap], spice_discard_b: [south-mesa]}
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: spice-blow, cards: [funeral-plain]}
  - {do: ally, by: guild, with: emperor}
expect:
  verdict: illegal
  cites: [spice-blow.double]
  violates: [alliance.formation]
  position: {decks: {spice_discard_b: [south-mesa, funeral-plain]}}
---
title: The Basic game has no blow B
game: basic
factions: {guild: {}}
action: {do: spice-blow, pile: b, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.double]}
---
title: After a reshuffle the worm still finds the last territory
decks:
  spice_discard: [shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, broken-land, cielago-north,
    cielago-south, funeral-plain, habbanya-erg, habbanya-ridge-flat, hagga-basin, old-gap, rock-outcroppings,
    sihaya-ridge, south-mesa, the-great-flat, the-minor-erg, wind-pass-north, red-chasm]
board: {red-chasm: {forces: {guild: 3}}}
action: {do: spice-blow, choices: {chance.spice_card: shai-hulud, chance.spice_card.2: old-gap}}
expect:
  verdict: legal
  cites: [spice-blow.reshuffle]
  position: {factions: {guild: {tanks: 3}}, decks: {spice_discard: [shai-hulud, old-gap]}}
---
title: Atreides see the next Spice Card as Shipment and Movement begins
phase: revival
factions: {atreides: {}}
decks: {spice: [old-gap]}
action: {do: end-phase}
expect: {verdict: legal, cites: [atreides.spice-prescience], position: {factions: {atreides: {next_spice_card: old-gap}}}}
---
title: A Karama keeps the next Spice Card from Atreides
phase: revival
factions: {atreides: {}}
decks: {spice: [old-gap]}
action: {do: end-phase, choices: {guild.karama: atreides.spice-prescience}}
expect: {verdict: legal, position: {factions: {atreides: {next_spice_card: null}}}}
---
title: With Caladan at Low, Atreides see no Spice Card
modules: [homeworlds]
phase: revival
factions: {atreides: {reserves: 5, tanks: 15}}
decks: {spice: [old-gap]}
action: {do: end-phase}
expect: {verdict: legal, cites: [homeworld.caladan.low], position: {factions: {atreides: {next_spice_card: null}}}}

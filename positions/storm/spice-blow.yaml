title: A blow adds to the spice there and harms nobody
board: {the-minor-erg/8: {spice: 2, forces: {guild: 1}}}
action: {do: spice-blow, cards: [the-minor-erg]}
expect:
  verdict: legal
  cites: [spice-blow.territory]
  position: {this_phase: {nexus: false}, board: {the-minor-erg/8: {spice: 10, forces: {guild: 1}}}}
  never: {assumes: [blow A is over, Sandtrout, card is in the Spice Deck], cites: [card.sandtrout]}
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
expect:
  verdict: pending
  pending: chance.spice_card
  assumes: [any Spice Card that is not listed may still be in the deck]
  never: {assumes: [the cards turned are those on top]}
---
title: The table is asked where a worm appears if no discard shows it
board: {red-chasm: {forces: {guild: 2}}}
factions: {guild: {}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: pending, pending: table.last_blow}
---
title: An unknown discard hides the territory under it from the worm
decks: {spice_discard: [red-chasm, unknown]}
board: {red-chasm: {forces: {guild: 2}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: pending, pending: table.last_blow}
---
title: A worm that could find only spice needs the last territory turned too
board: {red-chasm: {spice: 8}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {table.last_blow: red-chasm}}
expect: {position: {board: {red-chasm: {spice: 0}}}}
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
  never: {assumes: [blow A is over, not listed]}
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
  position: {factions: {guild: {tanks: 3}}, decks: {spice_discard: [shai-hulud, old-gap], last_blow: null}}
  never: {assumes: [not listed, the card named is the next]}
---
title: Atreides see the next Spice Card as Shipment and Movement begins
phase: revival
factions: {atreides: {}}
decks: {spice: [old-gap]}
action: {do: end-phase}
expect:
  verdict: legal
  cites: [atreides.spice-prescience]
  position: {factions: {atreides: {next_spice_card: old-gap}}}
  never: {cites: [expansion.turn.revival]}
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
---
title: A worm appears where the table says that spice last blew
turn: 2
board: {red-chasm: {forces: {guild: 3}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {table.last_blow: red-chasm}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 3}}}}
---
title: A card turned again shows that the Spice Deck was reshuffled
turn: 9
decks: {spice_discard: [red-chasm, old-gap]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: legal, cites: [spice-blow.reshuffle], position: {decks: {spice_discard: [red-chasm]}}}
---
title: The same Spice Card cannot be turned twice on the first turn
turn: 1
game: advanced
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, pile: b, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.territory], never: {assumes: [not listed]}}
---
title: Atreides foresee the Spice Card that chance names
phase: revival
factions: {atreides: {}}
action: {do: end-phase, choices: {chance.spice_card: red-chasm}}
expect: {verdict: legal, position: {factions: {atreides: {next_spice_card: red-chasm}}}}
---
title: A card among the second pile's discards cannot be turned on the first turn
turn: 1
game: advanced
decks: {spice_discard_b: [red-chasm]}
action: {do: spice-blow, pile: a, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: Chance cannot turn a Spice Card that lies among the discards
turn: 3
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, choices: {chance.spice_card: red-chasm}}
expect: {verdict: illegal, violates: [spice-blow.territory], assumes: [the card named is the next to be turned]}
---
title: The Basic game's one spice blow completes the phase
game: basic
turn: 2
phase: spice-blow
action: {do: spice-blow, cards: [old-gap]}
expect: {verdict: legal, position: {this_phase: {done: true, first_blow_done: false}}}
---
title: The Basic game's spice does not blow twice
game: basic
actions: [{do: spice-blow, cards: [old-gap]}, {do: spice-blow, cards: [red-chasm]}]
expect: {verdict: illegal, violates: [spice-blow.territory], position: {board: {red-chasm: {spice: 0}}}}
---
title: An Advanced blow after one that has happened is blow B
game: advanced
phase: spice-blow
this_phase: {moment: spice-blow.blown}
action: {do: spice-blow, cards: [red-chasm]}
expect: {assumes: [blow A is over], position: {this_phase: {done: true}, decks: {spice_discard_b: [red-chasm]}}}
---
title: A blow with no worm brings no Nexus, whatever went before it
game: advanced
factions: {fremen: {}}
this_phase: {nexus: true}
action: {do: spice-blow, pile: a, cards: [red-chasm]}
expect: {position: {this_phase: {nexus: false}}}
---
title: The Sandtrout cannot be turned while it waits
turn: 3
decks: {sandtrout_waiting: true}
action: {do: spice-blow, cards: [sandtrout, old-gap]}
expect: {verdict: illegal, violates: [spice-blow.territory], never: {assumes: [has run out]}}
---
title: The worm after a Sandtrout devours nothing
turn: 3
modules: [ix-tleilaxu-cards]
factions: {guild: {tanks: 0}}
decks: {sandtrout_waiting: true, spice_discard: [red-chasm]}
board: {red-chasm: {forces: {guild: 3}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  position: {factions: {guild: {tanks: 0}}}
  decisive: {sandtrout-worm-devours: true}
  readings:
    sandtrout-worm-devours:
      devours: {position: {factions: {guild: {tanks: 3}}}}
  never: {assumes: [the Sandtrout does not lie on top]}
---
title: Whether the worm after a Sandtrout takes the spice
turn: 3
decks: {sandtrout_waiting: true, spice_discard: [red-chasm]}
board: {red-chasm: {spice: 8}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  position: {board: {red-chasm: {spice: 8}}}
  readings: {sandtrout-worm-devours: {devours: {position: {board: {red-chasm: {spice: 0}}}}}}
---
title: A card from the second pile turned again shows a reshuffle
game: advanced
turn: 9
decks: {spice_discard_b: [red-chasm]}
action: {do: spice-blow, pile: a, cards: [red-chasm]}
expect:
  verdict: legal
  cites: [spice-blow.reshuffle]
  assumes: [any Spice Card that is not listed]
  never: {assumes: [no Discovery card]}
---
title: With all 21 Spice Cards in the two piles, the deck is reshuffled before a card is turned
game: advanced
turn: 9
decks:
  spice_discard: [unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, red-chasm]
  spice_discard_b: [unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, unknown, south-mesa]
action: {do: spice-blow, cards: [old-gap]}
expect:
  cites: [spice-blow.reshuffle]
  position: {decks: {spice_discard: [old-gap], spice_discard_b: [], last_blow_b: south-mesa}}
---
title: A reshuffle takes it that the pile left unlisted held no Discovery card
game: advanced
modules: [discoveries]
turn: 9
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {cites: [spice-blow.reshuffle], assumes: [no Discovery card was among the discards]}
---
title: A discard cannot be turned while the deck still has cards
turn: 9
decks: {spice: [unknown], spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: A stated card that is the known top of the Spice Deck is turned
turn: 2
storm: 1
decks: {spice: [red-chasm, old-gap]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 8}}, decks: {spice: [old-gap]}}}
---
title: A card stated as unknown is the one on top of the Spice Deck
decks: {spice: [red-chasm, old-gap]}
action: {do: spice-blow, cards: [unknown]}
expect: {position: {board: {red-chasm: {spice: 8}}, decks: {spice: [old-gap]}}}
---
title: The card that Atreides have seen is the unknown one on top of the deck
factions: {atreides: {next_spice_card: red-chasm}}
decks: {spice: [unknown, old-gap]}
action: {do: spice-blow}
expect: {position: {board: {red-chasm: {spice: 8}}, factions: {atreides: {next_spice_card: null}}}}
---
title: A card that lies further down the Spice Deck is not on top
decks: {spice: [unknown, old-gap]}
action: {do: spice-blow, cards: [old-gap]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: Only six worms can be set aside on the first turn
turn: 1
decks: {spice_set_aside: [shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: Chance can turn a Discovery card in a game with Discoveries
turn: 2
modules: [discoveries]
decks: {spice_discard: [old-gap]}
action: {do: spice-blow, choices: {chance.spice_card: funeral-plain-discovery, chance.discovery: spice-stash}}
expect: {position: {board: {funeral-plain: {spice: 6}}}, never: {assumes: [not listed]}}
---
title: Chance turns a Sandtrout only from a deck that has the Ixian and Tleilaxu cards
modules: [discoveries]
turn: 2
action: {do: spice-blow, choices: {chance.spice_card: sandtrout}}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: Chance cannot turn a Discovery card that left the game at the reshuffle
modules: [discoveries]
rulings: {discovery-cards-reshuffled: removed}
decks: {discovery_cards_used: [funeral-plain-discovery]}
action: {do: spice-blow, choices: {chance.spice_card: funeral-plain-discovery}}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: A Discovery card that is among the discards again is in the deck on no reading
modules: [discoveries]
decks: {discovery_cards_used: [funeral-plain-discovery], spice_discard: [funeral-plain-discovery]}
action: {do: spice-blow, cards: [old-gap]}
expect: {position: {board: {old-gap/10: {spice: 6}}}, never: {rulings: [discovery-cards-reshuffled]}}
---
title: A Sandtrout that is turned is taken to be in the deck
turn: 2
action: {do: spice-blow, cards: [sandtrout, old-gap]}
expect:
  assumes: [the Sandtrout card is in the Spice Deck]
  position: {decks: {sandtrout_waiting: true}}
  never: {cites: [spice-blow.shai-hulud]}
---
title: A worm that can find nothing brings its Nexus without a discard pile
board: {arrakeen: {forces: {atreides: 4}}}
actions:
  - {do: spice-blow, cards: [shai-hulud, shai-hulud, red-chasm]}
  - {do: ally, by: atreides, with: guild}
expect:
  verdict: legal
  position: {alliances: [[atreides, guild]], board: {red-chasm: {spice: 8}}}
  never: {assumes: [a Nexus is open]}
---
title: A worm that could find forces needs the last territory turned
board: {the-great-flat: {forces: {atreides: 4}}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm]}
expect: {verdict: pending, pending: table.last_blow}
---
title: Naming blow B implies the Advanced game
players: [atreides, guild]
action: {do: spice-blow, pile: b, cards: [red-chasm]}
expect: {verdict: legal, position: {game: advanced}, assumes: [blow A is over]}

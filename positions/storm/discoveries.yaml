title: A Discovery blow kills even the Fremen, replaces the spice and lays a token elsewhere
modules: [discoveries]
board: {funeral-plain: {spice: 5, forces: {fremen: 2}}}
action: {do: spice-blow, cards: [funeral-plain-discovery], choices: {chance.discovery: spice-stash}}
expect:
  verdict: legal
  cites: [discovery.blow, discovery.placement]
  position: {factions: {fremen: {tanks: 2}}, board: {funeral-plain: {spice: 6}, pasty-mesa/7: {discovery: spice-stash}}}
---
title: A Smuggler card cannot bring a Hiereg token
modules: [discoveries]
factions: {guild: {}}
action: {do: spice-blow, cards: [funeral-plain-discovery], choices: {chance.discovery: cistern}}
expect: {verdict: illegal, violates: [discovery.setup]}
---
title: An empty pool gives no token
modules: [discoveries]
factions: {guild: {ornithopter_token: true}}
decks: {discoveries_spent: [spice-stash, treachery-card-stash]}
board: {plastic-basin/13: {discovery: unknown}}
action: {do: spice-blow, cards: [funeral-plain-discovery]}
expect: {verdict: legal, position: {board: {pasty-mesa/7: {discovery: null}}}}
---
title: Tokens that lie on the board, face down or revealed, are not in the pool
modules: [discoveries]
board:
  gara-kulon: {discovery: cistern, later_discoveries: [shrine]}
  ecological-testing-station: {within: meridian/1}
action: {do: spice-blow, cards: [sihaya-ridge-discovery]}
expect: {verdict: legal, position: {board: {cielago-east/3: {discovery: jacurutu-sietch}}}}
---
title: Unseen tokens count against their own pool, however they lie
modules: [discoveries]
decks: {discoveries_spent: [spice-stash, treachery-card-stash]}
board: {plastic-basin/13: {discovery: unknown, later_discoveries: [unknown]}}
action: {do: spice-blow, cards: [funeral-plain-discovery]}
expect: {verdict: legal, position: {board: {pasty-mesa/7: {discovery: null}}}}
---
title: The Ornithopter token in a faction's hands, and an unseen Hiereg token, leave the last Smuggler token to be drawn
modules: [discoveries]
factions: {guild: {ornithopter_token: true}}
decks: {discoveries_spent: [spice-stash, treachery-card-stash]}
board: {gara-kulon: {discovery: unknown}}
action: {do: spice-blow, cards: [funeral-plain-discovery]}
expect: {verdict: legal, position: {board: {pasty-mesa/7: {discovery: orgiz-processing-station}}}}
---
title: From a full pool chance must say which token is drawn
modules: [discoveries]
action: {do: spice-blow, cards: [funeral-plain-discovery]}
expect: {verdict: pending, pending: chance.discovery}
---
title: A Discovery card comes up again after a reshuffle
modules: [discoveries]
factions: {guild: {}}
decks: {discovery_cards_used: [funeral-plain-discovery]}
board: {pasty-mesa/7: {discovery: ornithopter}}
action: {do: spice-blow, cards: [funeral-plain-discovery], choices: {chance.discovery: spice-stash}}
expect:
  verdict: legal
  position: {board: {pasty-mesa/7: {discovery: ornithopter, later_discoveries: [spice-stash]}}}
  decisive: {discovery-cards-reshuffled: true}
  readings: {discovery-cards-reshuffled: {removed: {verdict: illegal, violates: [discovery.setup]}}}
  cites: [discovery.setup]
---
title: A tied vote on the Great Maker brings no Nexus, and the reserves ride all the same
modules: [discoveries]
order: [guild, fremen]
factions: {fremen: {reserves: 20}}
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {guild: 2}}}
action:
  do: spice-blow
  cards: [great-maker, old-gap]
  choices: {guild.vote: for, fremen.vote: against, fremen.great_maker: {to: carthag, forces: 9}}
expect:
  verdict: legal
  cites: [discovery.great-maker, discovery.great-maker-vote, discovery.great-maker-ride]
  position: {this_phase: {nexus: false}, factions: {guild: {tanks: 2}, fremen: {reserves: 11}}, board: {carthag: {forces: {fremen: 9}}}}
---
title: The Great Maker cannot be ridden into a full stronghold
modules: [discoveries]
order: [guild, fremen, emperor]
decks: {spice_discard: [red-chasm]}
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action:
  do: spice-blow
  cards: [shai-hulud, great-maker, old-gap]
  choices: {fremen.great_maker: {to: carthag, forces: 9}}
expect: {verdict: illegal, violates: [discovery.great-maker-ride]}
---
title: The Fremen are asked where they ride it, the storm, a full stronghold and their ally's being closed
modules: [discoveries]
storm: 14
alliances: [[fremen, atreides]]
decks: {spice_discard: [red-chasm]}
board: {carthag: {forces: {guild: 2, emperor: 1}}, arrakeen: {forces: {atreides: 1}}}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap]}
expect: {verdict: pending, pending: fremen.great_maker}
---
title: A ride on it needs a destination
modules: [discoveries]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap], choices: {fremen.great_maker: {forces: 2}}}
expect: {verdict: error, error: "needs a destination and some Fremen forces"}
---
title: It needs riders too
modules: [discoveries]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap], choices: {fremen.great_maker: {to: carthag}}}
expect: {verdict: error, error: "needs a destination and some Fremen forces"}
---
title: No advisors are among them
modules: [discoveries]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap], choices: {fremen.great_maker: {to: carthag, forces: {advisors: 1}}}}
expect: {verdict: error, error: "needs a destination and some Fremen forces"}
---
title: Nor is a No-Field
modules: [discoveries]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action:
  do: spice-blow
  cards: [shai-hulud, great-maker, old-gap]
  choices: {fremen.great_maker: {to: carthag, forces: {regular: 1, no_field: 3}}}
expect: {verdict: error, error: "needs a destination and some Fremen forces"}
---
title: Once ridden, it does not wait for another ride
modules: [discoveries]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap], choices: {fremen.great_maker: {to: carthag, forces: 2}}}
expect: {verdict: legal, position: {this_phase: {great_maker_ridden: true, great_maker_waits: false}}}
---
title: Fremen with no reserves are not asked
modules: [discoveries]
factions: {fremen: {reserves: 0}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap]}
expect: {verdict: legal, cites: [discovery.great-maker-ride]}
---
title: A location shelters its forces from the storm
modules: [discoveries]
storm: 17
board: {shrine: {within: meridian/1, forces: {guild: 2}}, meridian/1: {forces: {guild: 1}}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, cites: [discovery.shelter], position: {factions: {guild: {tanks: 1}}}}
---
title: Two factions in the Ecological Testing Station both lengthen the storm
modules: [discoveries]
storm: 2
order: [guild, emperor]
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1, emperor: 1}}}
action: {do: storm, sectors: 6, choices: {guild.testing_station: longer, emperor.testing_station: longer}}
expect:
  verdict: legal
  cites: [discovery.ecological-testing-station]
  position: {storm: 10}
  decisive: {discovery-shared-location: true}
  readings: {discovery-shared-location: {sole-occupant: {verdict: illegal}}}
---
title: The Ecological Testing Station cannot alter Weather Control
modules: [discoveries]
storm: 2
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1}}}
action: {do: play, by: emperor, card: weather-control, sectors: 4, choices: {guild.testing_station: shorter}}
expect: {verdict: illegal, violates: [discovery.ecological-testing-station]}
---
title: The first entry into a location comes before the Hidden Mobile Stronghold moves
modules: [discoveries]
phase: storm
storm: 2
board:
  cistern: {within: gara-kulon, newly_revealed: true}
  gara-kulon: {forces: {guild: 2}}
  hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 2}}
actions: [{do: move-stronghold, by: ixians, to: the-great-flat}, {do: enter, by: guild, in: cistern, forces: 2}]
expect: {verdict: illegal, cites: [expansion.turn.storm], violates: [discovery.first-entry]}
---
title: The chance of it ends when the storm moves
modules: [discoveries]
phase: storm
storm: 2
board: {cistern: {within: gara-kulon, newly_revealed: true}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, cites: [discovery.first-entry], position: {board: {cistern: {newly_revealed: false}}}}
---
title: Nobody enters a token that is still face down
modules: [discoveries]
board: {gara-kulon: {discovery: cistern, forces: {guild: 2}}}
action: {do: enter, by: guild, in: cistern, forces: 2}
expect: {verdict: illegal, violates: [discovery.location]}
---
title: The Hidden Mobile Stronghold is no location to enter
modules: [discoveries]
board: {hidden-mobile-stronghold: {within: gara-kulon}, gara-kulon: {forces: {ixians: 2}}}
action: {do: enter, by: ixians, in: hidden-mobile-stronghold, forces: 2}
expect: {verdict: illegal, violates: [discovery.location]}
---
title: Forces may go in from several sectors of the parent
modules: [discoveries]
board: {cistern: {within: meridian/1, newly_revealed: true}, meridian/1: {forces: {guild: 2}}, meridian/2: {forces: {guild: 2}}}
action: {do: enter, by: guild, in: cistern, from: {meridian/1: 1, meridian/2: 2}}
expect: {verdict: legal, position: {board: {cistern: {forces: {guild: 3}}, meridian/1: {forces: {guild: 1}}}}}
---
title: Nobody can vote on the Great Maker's Nexus where no faction is named
modules: [discoveries]
action: {do: spice-blow, cards: [great-maker, red-chasm]}
expect: {verdict: error, error: "vote on a Nexus"}
---
title: A Discovery card that has been used stays out of the new deck only by one reading
modules: [discoveries]
turn: 9
decks: {spice_discard: [old-gap-discovery, red-chasm]}
action: {do: spice-blow, cards: [old-gap-discovery], choices: {chance.discovery: unknown}}
expect:
  verdict: legal
  position: {board: {old-gap/10: {spice: 6}}}
  readings: {discovery-cards-reshuffled: {removed: {verdict: illegal}}}
---
title: The Fremen Betrayal forbids the Great Maker's ride too
modules: [nexus-cards, discoveries]
turn: 2
phase: spice-blow
order: [fremen, guild]
factions: {guild: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
actions:
  - {do: play, by: guild, nexus_card: fremen}
  - {do: spice-blow, cards: [great-maker, old-gap], choices: {fremen.vote: for, guild.vote: for}}
expect: {verdict: legal, cites: [nexus.fremen.betrayal], never: {cites: [nexus.secret-ally]}}
---
title: A Great Maker that follows a Shai-Hulud gives the Fremen on the board no second ride
game: basic
modules: [discoveries]
turn: 2
order: [fremen, guild]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {fremen: 4}}}
unanswered: pass
action: {do: spice-blow, cards: [shai-hulud, great-maker, old-gap], choices: {fremen.vote: for, guild.vote: for}}
expect: {cites: [spice-blow.further-worms], position: {this_phase: {worms: [red-chasm]}}}
---
title: A Discovery card is taken not to lie among discards that are left out
modules: [discoveries]
action: {do: spice-blow, cards: [sihaya-ridge-discovery], choices: {chance.discovery: cistern}}
expect: {verdict: legal, assumes: not listed may still be in the deck}
---
title: A Shai-Hulud that follows the Great Maker is a further worm
game: basic
modules: [discoveries]
turn: 2
order: [emperor, guild]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [great-maker, shai-hulud, old-gap], choices: {emperor.vote: against, guild.vote: against}}
expect: {cites: [spice-blow.further-worms], position: {this_phase: {nexus: true}}}
---
title: Fremen on the board cannot ride the Great Maker where it appears
game: basic
modules: [discoveries]
turn: 2
order: [fremen, guild]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {fremen: 4}}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {fremen.vote: for, guild.vote: for}}
expect: {position: {this_phase: {worms: []}, board: {red-chasm: {forces: {fremen: 4}}}}}
---
title: There is a Nexus on the first turn only where the Great Maker may appear in it
modules: [discoveries]
turn: 1
this_phase: {nexus: true}
action: {do: ally, by: fremen, with: guild}
expect:
  verdict: illegal
  violates: [nexus.occurs]
  readings: {great-maker-first-turn: {appears: {position: {alliances: [[fremen, guild]]}}}}
---
title: Without Discoveries no reading gives a Nexus on the first turn
modules: []
rulings: {great-maker-first-turn: appears}
turn: 1
this_phase: {nexus: true}
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: A first-turn Nexus is never taken for granted, even where the Great Maker could bring one
modules: [discoveries]
rulings: {great-maker-first-turn: appears}
turn: 1
action: {do: ally, by: fremen, with: guild}
expect: {assumes: Great Maker has not brought a Nexus, verdict: illegal, violates: [nexus.occurs]}
---
title: The Great Maker reaches no Homeworld
modules: [homeworlds, discoveries]
turn: 2
order: [fremen, atreides]
decks: {spice_discard: [red-chasm]}
action:
  do: spice-blow
  cards: [great-maker, old-gap]
  choices: {fremen.vote: for, atreides.vote: for, fremen.great_maker: {to: caladan, forces: 2}}
expect: {verdict: illegal, violates: [discovery.great-maker-ride]}
---
title: Fremen with no reserves cannot ride the Great Maker
modules: [discoveries]
turn: 2
order: [fremen, guild]
factions: {fremen: {reserves: 0, tanks: 20}}
decks: {spice_discard: [red-chasm]}
action:
  do: spice-blow
  cards: [great-maker, old-gap]
  choices: {fremen.vote: for, guild.vote: for, fremen.great_maker: {to: carthag, forces: 2}}
expect: {verdict: illegal, violates: [discovery.great-maker-ride]}
---
title: Without the Fremen the Great Maker brings only its vote, and a tie fails
modules: [discoveries]
turn: 2
order: [emperor, guild]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {emperor.vote: for, guild.vote: against}}
expect: {verdict: legal, position: {this_phase: {nexus: false}}}
---
title: The Testing Station may leave the storm as it is
modules: [discoveries]
turn: 2
storm: 1
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1}}}
action: {do: storm, sectors: 3, choices: {guild.testing_station: pass}}
expect: {verdict: legal, position: {storm: 4}}
---
title: Its sole occupant may shorten the move by 1, on every reading
modules: [discoveries]
rulings: {discovery-shared-location: sole-occupant}
turn: 2
storm: 1
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1}}}
action: {do: storm, sectors: 3, choices: {guild.testing_station: shorter}}
expect: {verdict: legal, position: {storm: 3}}
---
title: Two occupants cannot shorten a move of 1 twice
modules: [discoveries]
game: advanced
turn: 2
storm: 1
order: [guild, emperor, fremen]
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1, emperor: 1}}}
action: {do: storm, sectors: 1, choices: {guild.testing_station: shorter, emperor.testing_station: shorter}}
expect: {verdict: illegal, violates: [discovery.ecological-testing-station]}
---
title: A vote in which everyone has answered needs no storm order
modules: [discoveries]
players: [atreides, harkonnen]
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {atreides.vote: for, harkonnen.vote: for}}
expect: {verdict: legal, position: {this_phase: {nexus: true}}, cites: [discovery.great-maker-vote]}
---
title: Otherwise the first in storm order votes first
modules: [discoveries]
order: [harkonnen, atreides]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [great-maker, old-gap]}
expect: {verdict: pending, pending: harkonnen.vote}
---
title: Where the players are not stated, only the factions named are taken to vote
modules: [discoveries]
factions: {atreides: {}, guild: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {atreides.vote: for, guild.vote: for}}
expect: {verdict: legal, position: {this_phase: {nexus: true}}, assumes: [only Atreides and the Guild vote]}
---
title: The Great Maker brings no vote on the first turn
modules: [discoveries]
turn: 1
players: [emperor, guild]
action: {do: spice-blow, cards: [great-maker, old-gap]}
expect:
  verdict: legal
  decisive: {great-maker-first-turn: true}
  readings:
    great-maker-first-turn:
      appears: {verdict: pending}
---
title: Whether the storm closes a Discovery location to a shipment
modules: [discoveries]
storm: 8
board: {cistern: {within: gara-kulon}}
unanswered: pass
action: {do: ship, by: atreides, to: cistern, forces: 1}
expect:
  verdict: legal
  cites: [discovery.shelter]
  decisive: {discovery-location-storm: true}
  readings: {discovery-location-storm: {closed-by-storm: {verdict: illegal, violates: [discovery.shelter]}}}
---
title: Whether an alliance may follow the Great Maker's ride is open
modules: [discoveries]
phase: spice-blow
turn: 3
order: [guild, fremen]
factions: {fremen: {reserves: 20}}
decks: {spice_discard: [red-chasm]}
actions:
  - do: spice-blow
    cards: [great-maker, old-gap]
    choices: {guild.vote: for, fremen.vote: for, fremen.great_maker: {to: carthag, forces: 9}}
  - {do: ally, by: guild, with: fremen}
expect:
  verdict: legal
  decisive: {great-maker-ride-order: true}
  readings:
    great-maker-ride-order: {nexus-first: {verdict: illegal, violates: [discovery.great-maker-ride]}}
---
title: Whether the Great Maker's ride may follow an alliance is open
modules: [discoveries]
phase: spice-blow
turn: 3
order: [guild, fremen]
factions: {fremen: {reserves: 20}}
decks: {spice_discard: [red-chasm]}
actions:
  - do: spice-blow
    cards: [great-maker, old-gap]
    choices: {guild.vote: for, fremen.vote: for, fremen.great_maker: pass}
  - {do: ally, by: guild, with: fremen}
  - {do: ride, from: reserves, to: carthag, forces: 9}
expect:
  verdict: illegal
  violates: [discovery.great-maker-ride]
  decisive: {great-maker-ride-order: true}
  readings:
    great-maker-ride-order: {nexus-first: {verdict: legal, position: {board: {carthag: {forces: {fremen: 9}}}}}}
---
title: A Great Maker that waits for its Nexus is ridden only once
rulings: {great-maker-ride-order: nexus-first}
modules: [discoveries]
phase: spice-blow
turn: 3
order: [guild, fremen]
factions: {fremen: {reserves: 20}}
decks: {spice_discard: [red-chasm]}
actions:
  - do: spice-blow
    cards: [great-maker, old-gap]
    choices: {guild.vote: for, fremen.vote: for, fremen.great_maker: pass}
  - {do: ally, by: guild, with: fremen}
  - {do: ride, from: reserves, to: carthag, forces: 9}
  - {do: ride, from: reserves, to: carthag, forces: 9}
expect: {verdict: illegal}
---
title: The Fremen Cunning gives no ride on a Great Maker that found no forces
modules: [discoveries, nexus-cards]
players: [fremen, guild]
decks: {spice_discard: [red-chasm]}
factions: {fremen: {nexus_card: fremen}}
board: {funeral-plain: {forces: {fremen: 3}}}
action: {do: spice-blow, cards: [great-maker, old-gap],
  choices: {fremen.vote: against, guild.vote: against, fremen.great_maker: pass, fremen.nexus_card: use}}
expect:
  verdict: illegal
  violates: [nexus.fremen.cunning]
  decisive: {fremen-cunning-great-maker: true}
  readings: {fremen-cunning-great-maker: {extra-ride: {position: {this_phase: {worms: [funeral-plain], riderless_maker: false}}}}}
---
title: A Great Maker that found forces gives the Fremen Cunning nothing, under either reading
modules: [discoveries, nexus-cards]
players: [fremen, guild]
rulings: {fremen-cunning-great-maker: extra-ride}
decks: {spice_discard: [red-chasm]}
factions: {fremen: {nexus_card: fremen}}
board: {funeral-plain: {forces: {fremen: 3}}, red-chasm: {forces: {guild: 1}}}
action: {do: spice-blow, cards: [great-maker, old-gap],
  choices: {fremen.vote: against, guild.vote: against, fremen.great_maker: pass, fremen.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.fremen.cunning]}
---
title: Does the Sandtrout stop the Great Maker?
modules: [discoveries, ix-tleilaxu-cards]
players: [emperor, guild]
decks: {spice_discard: [red-chasm], sandtrout_waiting: true}
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {emperor.vote: for, guild.vote: for}}
expect:
  position: {board: {old-gap/10: {spice: 12}}, decks: {sandtrout_waiting: false}}
  decisive: {great-maker-first-turn: true}
  readings:
    great-maker-first-turn:
      appears: {position: {board: {old-gap/10: {spice: 6}}, decks: {sandtrout_waiting: true}, this_phase: {nexus: true}}}
---
title: The storm lies over one of the two sectors in which the Hagga Basin Discovery is said to blow
modules: [discoveries]
storm: 12
action: {do: spice-blow, cards: [hagga-basin-discovery], choices: {chance.discovery: cistern}}
expect:
  position: {board: {hagga-basin/13: {spice: 6}}}
  decisive: {discovery-blow-sector: true}
  readings: {discovery-blow-sector: {sector-lower: {position: {board: {hagga-basin/12: {spice: 0}, hagga-basin/13: {spice: 0}}}}}}
---
title: The Rock Outcroppings Discovery blows in sector 14, or by the other account in 13
modules: [discoveries]
action: {do: spice-blow, cards: [rock-outcroppings-discovery], choices: {chance.discovery: cistern}}
expect:
  position: {board: {rock-outcroppings/14: {spice: 6}}}
  readings: {discovery-blow-sector: {sector-lower: {position: {board: {rock-outcroppings/13: {spice: 6}}}}}}
---
title: Juice of Sapho lets the first player vote last on the Great Maker
modules: [discoveries]
turn: 2
order: [guild, emperor]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {guild.turn_order: last}}
expect: {verdict: pending, pending: emperor.vote}
---
title: May the Testing Station shorten the storm after Family Atomics?
modules: [discoveries]
storm: 2
board: {ecological-testing-station: {within: gara-kulon, forces: {guild: 1}}, imperial-basin/10: {forces: {emperor: 1}}}
actions:
  - {do: play, by: emperor, card: family-atomics}
  - {do: storm, sectors: 3, choices: {guild.testing_station: shorter}}
expect:
  verdict: legal
  position: {storm: 4}
  decisive: {testing-station-atomics: true}
  readings: {testing-station-atomics: {station-first: {verdict: illegal}}}

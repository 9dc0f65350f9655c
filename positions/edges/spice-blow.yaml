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
expect: {verdict: illegal, violates: [spice-blow.territory]}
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
title: By their Cunning the Fremen ride a worm that found its territory empty
modules: [nexus-cards]
turn: 2
factions: {fremen: {nexus_card: fremen}}
board: {basin: {forces: {fremen: 3}}, sietch-tabr: {forces: {fremen: 1}}}
decks: {spice_discard: [red-chasm]}
actions:
  - {do: spice-blow, cards: [shai-hulud, old-gap]}
  - {do: play, by: fremen, nexus_card: fremen}
  - {do: ride, from: basin, to: carthag}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: 3}}}, factions: {fremen: {nexus_card: false}}}}
---
title: The Fremen's Cunning needs riders on sand
modules: [nexus-cards]
factions: {fremen: {nexus_card: fremen}}
board: {sietch-tabr: {forces: {fremen: 1}}}
action: {do: play, by: fremen, nexus_card: fremen}
expect: {verdict: illegal, violates: [nexus.fremen.cunning]}
---
title: Where a Karama can stop Cunning, the Fremen gain no ride
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {fremen: {nexus_card: fremen}, guild: {}}
board: {basin: {forces: {fremen: 1}}}
action: {do: play, by: fremen, nexus_card: fremen, choices: {guild.karama: nexus.fremen.cunning}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {fremen: {nexus_card: false}}}}
---
title: The Fremen Betrayal forbids every worm ride of the turn
modules: [nexus-cards]
phase: spice-blow
factions: {guild: {nexus_card: fremen}}
board: {basin: {forces: {fremen: 3}}}
actions:
  - {do: play, by: guild, nexus_card: fremen}
  - {do: ride, from: basin, to: carthag}
expect: {verdict: illegal, violates: [nexus.fremen.betrayal]}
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
expect: {verdict: legal, cites: [nexus.fremen.betrayal]}
---
title: No worm reaches a Homeworld
modules: [homeworlds]
factions: {atreides: {}}
board: {basin: {forces: {fremen: 3}}}
action: {do: ride, from: basin, to: caladan}
expect: {verdict: illegal, violates: [fremen.worm-ride]}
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
title: A faction cannot ally with itself
this_phase: {nexus: true}
action: {do: ally, by: guild, with: guild}
expect: {verdict: illegal, violates: [alliance.formation]}
---
title: Allies cannot ally again
alliances: [[guild, emperor]]
action: {do: ally, by: guild, with: emperor}
expect: {verdict: illegal, violates: [alliance.formation]}
---
title: A draw of a Nexus Card implies the Nexus that the case left out
modules: [nexus-cards]
turn: 2
phase: spice-blow
alliances: [[guild, emperor]]
factions: {fremen: {nexus_card: false}}
action: {do: end-phase, choices: {fremen.nexus_draw: draw, chance.nexus_card: ecaz}}
expect: {verdict: legal, position: {factions: {fremen: {nexus_card: ecaz}}}}
---
title: No Nexus Card is drawn on the first turn
modules: [nexus-cards]
turn: 1
phase: spice-blow
alliances: [[guild, emperor]]
factions: {fremen: {nexus_card: false}}
action: {do: end-phase, choices: {fremen.nexus_draw: draw}}
expect: {verdict: illegal, violates: [nexus.draw]}
---
title: A faction that draws no Nexus Card keeps the one that it has
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {nexus_card: ecaz}}
action: {do: end-phase, choices: {fremen.nexus_draw: pass}}
expect: {verdict: legal, position: {factions: {fremen: {nexus_card: ecaz}}}}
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
expect: {verdict: illegal, violates: [spice-blow.territory]}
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
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: 2}}, arrakeen: {forces: {fremen: 2}}}}}
---
title: The Basic game's one spice blow completes the phase
game: basic
turn: 2
phase: spice-blow
action: {do: spice-blow, cards: [old-gap]}
expect: {verdict: legal, position: {this_phase: {done: true, first_blow_done: false}}}
---
title: The Sandtrout cannot be turned while it waits
turn: 3
decks: {sandtrout_waiting: true}
action: {do: spice-blow, cards: [sandtrout, old-gap]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: A card from the second pile turned again shows a reshuffle
game: advanced
turn: 9
decks: {spice_discard_b: [red-chasm]}
action: {do: spice-blow, pile: a, cards: [red-chasm]}
expect: {verdict: legal, cites: [spice-blow.reshuffle]}
---
title: A discard cannot be turned while the deck still has cards
turn: 9
decks: {spice: [unknown], spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: illegal, violates: [spice-blow.territory]}
---
title: From a stated Nexus deck chance must say which card is drawn
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {}}
decks: {nexus: [ecaz, choam]}
action: {do: end-phase, choices: {fremen.nexus_draw: draw}}
expect: {verdict: pending, pending: chance.nexus_card}
---
title: A stated card that is the known top of the Spice Deck is turned
turn: 2
storm: 1
decks: {spice: [red-chasm, old-gap]}
action: {do: spice-blow, cards: [red-chasm]}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 8}}, decks: {spice: [old-gap]}}}

title: An ally is dropped and another taken in one Nexus
this_phase: {nexus: true}
alliances: [[guild, emperor]]
actions: [{do: break-alliance, by: guild}, {do: ally, by: guild, with: fremen}]
expect:
  verdict: legal
  cites: [alliance.breaking, alliance.formation, alliance.sharing]
  position: {alliances: [[guild, fremen]]}
---
title: An old alliance must be broken first
alliances: [[guild, emperor]]
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [alliance.formation]}
---
title: There is no Nexus on the first turn
turn: 1
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: An alliance cannot be broken after a blow without a worm
alliances: [[guild, emperor]]
actions: [{do: spice-blow, cards: [old-gap]}, {do: break-alliance, by: guild}]
expect: {verdict: illegal, violates: [alliance.breaking]}
---
title: An invader of Junction cannot ally with the Guild
modules: [homeworlds]
board: {junction: {forces: {emperor: 1}}}
action: {do: ally, by: emperor, with: guild}
expect: {verdict: illegal, violates: [homeworld.alliance]}
---
title: Moritani's new ally discards at random after Atomics
factions: {moritani: {atomics: {turn: 2}}, guild: {hand: [lasgun, kulon, shield, snooper]}}
action: {do: ally, by: guild, with: moritani, choices: {chance.card: lasgun}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon, shield, snooper]}}}}
---
title: Entering an alliance costs a Nexus Card
modules: [nexus-cards]
factions: {guild: {nexus_card: ecaz}}
action: {do: ally, by: guild, with: emperor}
expect: {verdict: legal, cites: [nexus.alliance], position: {factions: {guild: {nexus_card: null}}}}
---
title: A faction without an ally trades in its Nexus Card, draws its own, and exchanges that
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {atreides: {nexus_card: ecaz}}
action:
  do: end-phase
  choices: {atreides.nexus_draw: draw, chance.nexus_card: atreides, atreides.nexus_redraw: draw, chance.nexus_card.2: choam}
expect:
  verdict: legal
  cites: [nexus.draw, nexus.redraw, nexus.holding, nexus.deck, expansion.turn.spice-blow]
  position: {factions: {atreides: {nexus_card: choam}}}
---
title: Nobody draws a Nexus Card unless an alliance exists
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
action: {do: end-phase, choices: {atreides.nexus_draw: draw}}
expect: {verdict: illegal, violates: [nexus.draw]}
---
title: The Nexus of blow A earns a card after blow B, from the reshuffled discards
game: advanced
modules: [nexus-cards]
phase: spice-blow
alliances: [[guild, emperor]]
decks: {spice_discard: [old-gap], nexus: []}
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: spice-blow, cards: [funeral-plain]}
  - {do: end-phase, choices: {atreides.nexus_draw: draw, chance.nexus_card: guild}}
expect: {verdict: legal, cites: [nexus.deck], position: {factions: {atreides: {nexus_card: guild}}}}
---
title: The Fremen Nexus Card saves its holder from a worm, and nobody else
modules: [nexus-cards]
factions: {guild: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {guild: 2, emperor: 3}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.fremen.secret-ally], position: {factions: {guild: {tanks: 0}, emperor: {tanks: 3}}}}
---
title: By their own Nexus Card the Fremen ride a worm that appeared far away
modules: [nexus-cards]
factions: {fremen: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
board: {funeral-plain: {forces: {fremen: 4}}}
actions:
  - {do: spice-blow, cards: [shai-hulud, old-gap]}
  - {do: ride, from: funeral-plain, to: arrakeen, forces: 4, choices: {fremen.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.fremen.cunning], position: {board: {arrakeen: {forces: {fremen: 4}}}}}
---
title: A territory that the worm itself emptied gives no such ride
modules: [nexus-cards]
factions: {fremen: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
board: {funeral-plain: {forces: {fremen: 4}}, red-chasm: {forces: {guild: 1}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {fremen.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.fremen.cunning]}
---
title: Betrayed as the worm appears, the Fremen cannot ride it
modules: [nexus-cards]
factions: {guild: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {fremen: 4}}}
actions:
  - {do: spice-blow, cards: [shai-hulud, old-gap], choices: {guild.nexus_card: use}}
  - {do: ride, from: red-chasm, to: arrakeen, forces: 4}
expect: {verdict: illegal, violates: [nexus.fremen.betrayal]}
---
title: A Nexus Card from an unknown deck stays unknown
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {atreides: {nexus_card: ecaz}}
action: {do: end-phase, choices: {atreides.nexus_draw: draw}}
expect: {verdict: legal, cites: [nexus.draw], position: {factions: {atreides: {nexus_card: null}}}}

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
expect: {verdict: illegal, violates: [nexus.occurs], never: {rulings: [great-maker-first-turn]}}
---
title: There is no Nexus before a Spice Card is turned
phase: spice-blow
this_phase: {moment: spice-blow.start}
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: The Thumper's Nexus waits until the spice has blown
this_phase: {thumper: true}
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: An alliance cannot be broken after a blow without a worm
alliances: [[guild, emperor]]
actions: [{do: spice-blow, cards: [old-gap]}, {do: break-alliance, by: guild}]
expect: {verdict: illegal, violates: [alliance.breaking]}
---
title: A faction may name the ally that it leaves
alliances: [[guild, emperor]]
action: {do: break-alliance, by: guild, with: emperor}
expect: {position: {alliances: []}, assumes: [a Nexus is open]}
---
title: A faction cannot leave one that is not its ally
alliances: [[guild, emperor]]
action: {do: break-alliance, by: guild, with: fremen}
expect: {verdict: illegal, violates: [alliance.breaking]}
---
title: A faction with no ally has no alliance to break
action: {do: break-alliance, by: guild}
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
expect: {verdict: legal, cites: [nexus.fremen.cunning], position: {this_phase: {riderless_worms: 0}, board: {arrakeen: {forces: {fremen: 4}}}}}
---
title: A worm that finds nobody is remembered while the Fremen might hold their Nexus Card
modules: [nexus-cards]
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 1}}}
---
title: It is remembered where only the card in their hand shows the module
factions: {fremen: {nexus_card: fremen}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 1}}}
---
title: Cunning claimed on the blow itself shows that the Fremen hold the card
this_phase: {worms: []}
decks: {spice_discard: [red-chasm]}
board: {funeral-plain: {forces: {fremen: 4}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {fremen.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.fremen.cunning], position: {this_phase: {worms: [funeral-plain]}}}
---
title: It is not remembered without Nexus Cards
modules: []
factions: {fremen: {}}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 0}}}
---
title: Nor without the Fremen
modules: [nexus-cards]
players: [guild, emperor]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 0}}}
---
title: The count of such worms stops at the most that a position can state
modules: [nexus-cards]
factions: {fremen: {}}
this_phase: {riderless_worms: 9}
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 9}}}
---
title: A worm that the position remembers is ridden by Cunning with nothing assumed
modules: [nexus-cards]
factions: {fremen: {nexus_card: fremen}}
this_phase: {riderless_worms: 2}
board: {funeral-plain: {forces: {fremen: 4}}}
action: {do: ride, from: funeral-plain, to: arrakeen, forces: 4, choices: {fremen.nexus_card: use}}
expect: {verdict: legal, position: {this_phase: {riderless_worms: 1}}}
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
expect: {verdict: illegal, violates: [nexus.fremen.betrayal], position: {cancelled: [{rule: fremen.worm-ride, faction: fremen, until: turn}]}}
---
title: A Betrayal adds nothing to a ban on rides that already stands
modules: [nexus-cards]
phase: spice-blow
factions: {guild: {nexus_card: fremen}, fremen: {}}
cancelled: [{rule: fremen.worm-ride, faction: fremen, until: turn}]
action: {do: play, by: guild, nexus_card: fremen}
expect: {verdict: legal, position: {cancelled: [{rule: fremen.worm-ride, faction: fremen, until: turn}]}}
---
title: A Nexus Card from an unknown deck stays unknown
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {atreides: {nexus_card: ecaz}}
action: {do: end-phase, choices: {atreides.nexus_draw: draw}}
expect: {verdict: legal, cites: [nexus.draw], position: {factions: {atreides: {nexus_card: null}}}}
---
title: A faction with no Nexus Card cannot play one
modules: [nexus-cards]
factions: {guild: {nexus_card: false}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {guild.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.holding]}
---
title: An unstated Nexus Card is not played where no card would do anything
modules: [nexus-cards]
players: [guild, atreides]
action: {do: victory, choices: {guild.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.use], assumes: ["is not one that does anything in this action"]}
---
title: A faction that passes on its Nexus Card is not taken to hold any
modules: [nexus-cards]
factions: {harkonnen: {spice: 2}}
action: {do: ship, by: harkonnen, to: carthag, forces: 2, choices: {harkonnen.nexus_card: pass}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 0}}}, never: {assumes: ["Nexus Card"]}}
---
title: A Nexus Card that the case plays but does not state is assumed, with its module
factions: {harkonnen: {spice: 2}}
action: {do: ship, by: harkonnen, to: carthag, forces: 2, choices: {harkonnen.nexus_card: use}}
expect:
  position: {factions: {harkonnen: {spice: 1}}}
  cites: [nexus.guild.secret-ally, nexus.secret-ally]
  assumes: [Nexus Cards are in play, Harkonnen holds the Spacing Guild Nexus Card, the first whose effect fits]
---
title: A loan of Vidal to a third faction outlasts the end of Ecaz's alliance, on any reading
rulings: {vidal-loan-alliance-broken: ends-at-once}
alliances: [[ecaz, guild]]
factions: {emperor: {}}
leaders: {duke-vidal: {held_by: emperor, on_loan: true}}
action: {do: break-alliance, by: ecaz}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: emperor}}}}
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
expect: {verdict: illegal, violates: [nexus.fremen.cunning], assumes: [held no forces]}
---
title: Where a Karama can stop Cunning, the Fremen gain no ride
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {fremen: {nexus_card: fremen}, guild: {}}
board: {basin: {forces: {fremen: 1}}}
action: {do: play, by: fremen, nexus_card: fremen, choices: {guild.karama: nexus.fremen.cunning}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {fremen: {nexus_card: false}}}}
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
title: It cannot be one that the stated deck lacks
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {}}
decks: {nexus: [ecaz, choam]}
action: {do: end-phase, choices: {fremen.nexus_draw: draw, chance.nexus_card: ixians}}
expect: {verdict: illegal, violates: [nexus.deck]}
---
title: The card given up is shuffled into a new deck, and may come straight back
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {nexus_card: ecaz}}
decks: {nexus: []}
action: {do: end-phase, choices: {fremen.nexus_draw: draw, chance.nexus_card: ecaz}}
expect:
  verdict: legal
  position: {factions: {fremen: {nexus_card: ecaz}}}
  assumes: ["holds none of the Nexus Cards that are shuffled"]
---
title: An exchange of the card drawn turns on which it was, so chance must say
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {}}
action: {do: end-phase, choices: {fremen.nexus_draw: draw, fremen.nexus_redraw: draw}}
expect: {verdict: pending, pending: chance.nexus_card}
---
title: A Nexus after the first blow is enough for the draw
modules: [nexus-cards]
game: advanced
phase: spice-blow
this_phase: {earlier_nexus: true, done: true}
alliances: [[guild, emperor]]
factions: {fremen: {nexus_card: false}}
action: {do: end-phase}
expect: {verdict: pending, pending: fremen.nexus_draw}
---
title: A phase that is stated to have had no Nexus brings no draw
modules: [nexus-cards]
phase: spice-blow
this_phase: {nexus: false}
alliances: [[guild, emperor]]
factions: {fremen: {}}
action: {do: end-phase, choices: {fremen.nexus_draw: draw}}
expect: {verdict: illegal, violates: [nexus.draw]}
---
title: Without the module a Nexus brings none either
modules: []
phase: spice-blow
this_phase: {nexus: true}
alliances: [[guild, emperor]]
factions: {fremen: {}}
action: {do: end-phase}
expect: {verdict: legal, never: {cites: [nexus.draw]}}
---
title: An alliance is broken in the Nexus that made it
actions:
  - {do: ally, by: harkonnen, with: guild}
  - {do: break-alliance, by: guild}
expect:
  verdict: illegal
  decisive: {alliance-same-nexus: true}
  readings:
    alliance-same-nexus:
      may-break: {verdict: legal}
---
title: An alliance made after blow A may be broken at blow B's Nexus
decks: {spice_discard: [south-mesa], spice_discard_b: [funeral-plain]}
game: advanced
turn: 3
phase: spice-blow
unanswered: pass
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ally, by: harkonnen, with: guild}
  - {do: spice-blow, cards: [shai-hulud, old-gap]}
  - {do: break-alliance, by: guild}
expect: {position: {alliances: []}}
---
title: After a blow, an alliance at the summoned worm's Nexus assumes that the blow brought none
game: advanced
turn: 3
phase: spice-blow
this_phase: {done: true, moment: spice-blow.blown, summoned_worm: habbanya-ridge-flat}
action: {do: ally, by: bene-gesserit, with: ecaz}
expect: {verdict: legal, assumes: [no Nexus besides the summoned worm's]}

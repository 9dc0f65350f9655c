# Dune for Three: worms and the storm.
title: Three Fremen save three of five Atreides tokens
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {atreides: {regular: 7, elite: 1}}, atreides_tokens: 5}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  verdict: legal
  position: {board: {red-chasm: {forces: {atreides: {regular: 5, elite: 1}}, atreides_tokens: 3}}, factions: {atreides: {tanks: 2}}, this_phase: {worms: [red-chasm]}}
  cites: [dune-for-three.worm-protection]
---
title: A Karama lets the worm have the Atreides tokens
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}, atreides_tokens: 2}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {guild.karama: dune-for-three.worm-protection}}
expect:
  verdict: legal
  position: {board: {red-chasm: {forces: {atreides: 4}, atreides_tokens: 0}}}
  never: {assumes: ["are Atreides tokens"]}
---
title: Fremen on their own have nobody to save, so that Karama has nothing to stop
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {atreides: 4}, atreides_tokens: 0}}
action: {do: spice-blow, cards: [shai-hulud, old-gap], choices: {guild.karama: dune-for-three.worm-protection}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama on the Fremen's own safety loses them, and not the tokens that they saved
modules: [dune-for-three]
decks: {spice_discard: [old-gap]}
board: {old-gap/9: {forces: {atreides: 2}, atreides_tokens: 2}, old-gap/10: {forces: {atreides: 3}, atreides_tokens: 0}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm], choices: {guild.karama: fremen.shai-hulud}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 3}}, board: {old-gap/9: {forces: {atreides: 2}, atreides_tokens: 2}}}}
---
title: Fremen save Atreides tokens in any sector of the territory
modules: [dune-for-three]
decks: {spice_discard: [old-gap]}
board: {old-gap/9: {forces: {atreides: 2}, atreides_tokens: 2}, old-gap/10: {forces: {atreides: 4}, atreides_tokens: 2}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm]}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2}}}}
---
title: Forces of unstated kind are Atreides tokens, and the worm takes them all
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {red-chasm: {forces: {atreides: 4}}}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  verdict: legal
  position: {factions: {atreides: {tanks: 4}}}
  assumes: ["4 of the side's forces in Red Chasm are Atreides tokens"]
---
title: The Fremen ride, and the Atreides tokens stay
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}, atreides_tokens: 2}}
action: {do: ride, from: red-chasm, to: carthag, forces: 4}
expect:
  verdict: legal
  position: {board: {red-chasm: {atreides_tokens: 2}, carthag: {forces: {atreides: 4}, atreides_tokens: 0}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: No Atreides token rides
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}, atreides_tokens: 2}}
action: {do: ride, from: red-chasm, to: carthag, forces: 5}
expect: {verdict: illegal, violates: [fremen.worm-ride]}
---
title: Riders of unstated kind are taken to be Fremen, and those who stay Atreides tokens
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}}}
action: {do: ride, from: red-chasm, to: carthag, forces: 4}
expect: {verdict: legal, position: {board: {red-chasm: {atreides_tokens: 2}, carthag: {forces: {atreides: 4}, atreides_tokens: 0}}}}
---
title: All of them may ride
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}}}
action: {do: ride, from: red-chasm, to: carthag, forces: 6}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 6}, atreides_tokens: 0}}}}
---
title: No more ride than are there
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6}}}
action: {do: ride, from: red-chasm, to: carthag, forces: 7}
expect: {verdict: illegal, violates: [fremen.worm-ride, dune-for-three.base-rules]}
---
title: A Fedaykin's ride shows nothing of the kind of those who stay
modules: [dune-for-three]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: {regular: 3, elite: 1}}}}
action: {do: ride, from: red-chasm, to: carthag, forces: {elite: 1}}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {atreides: 3}, atreides_tokens: null}}}}
---
title: In the Advanced game the storm takes every Atreides token and half the Fremen
modules: [dune-for-three]
game: advanced
storm: 5
board: {red-chasm: {forces: {atreides: 8}, atreides_tokens: 3}}
action: {do: storm, sectors: 2}
expect:
  verdict: legal
  position: {board: {red-chasm: {forces: {atreides: 2}, atreides_tokens: 0}}, factions: {atreides: {tanks: 6}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: legal, position: {factions: {atreides: {tanks: 8}}}}}}
---
title: In the Basic game it takes the Fremen whole
modules: [dune-for-three]
game: basic
storm: 5
board: {red-chasm: {forces: {atreides: 8}, atreides_tokens: 3}}
action: {do: storm, sectors: 2}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 8}}}}
---
title: Fremen spare no other side from the storm
modules: [dune-for-three]
game: advanced
storm: 5
board: {red-chasm: {forces: {atreides: 4, harkonnen: 4}, atreides_tokens: 0}, south-mesa/5: {forces: {guild: 1}}}
unanswered: pass
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2}, harkonnen: {tanks: 4}}}}
---
title: Atreides tokens on their own have no Fremen advantage for a Karama to stop
modules: [dune-for-three]
game: advanced
storm: 5
board: {red-chasm: {forces: {atreides: 3}, atreides_tokens: 3}}
action: {do: storm, sectors: 2, choices: {guild.karama: fremen.storm-losses, chance.next_storm_card: 1}}
expect: {verdict: illegal, violates: [card.karama]}
---
title: The storm takes them all, by the ordinary rule alone
modules: [dune-for-three]
game: advanced
storm: 5
board: {red-chasm: {forces: {atreides: 3}, atreides_tokens: 3}}
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 1}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 3}}}, never: {cites: [fremen.storm-losses]}}
---
title: A Nexus brings no War of Assassins
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect:
  verdict: legal
  cites: [dune-for-three.sides]
  decisive: {kanly-war-at-nexus: true}
  readings: {kanly-war-at-nexus: {every-nexus: {verdict: pending, pending: atreides.duelist}}}
---
title: A table that holds the war at every Nexus loses two leaders to it
modules: [dune-for-three]
rulings: {kanly-war-at-nexus: every-nexus}
decks: {spice_discard: [red-chasm]}
action:
  do: spice-blow
  cards: [shai-hulud, old-gap]
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.duelist: guild-rep, table.died: [caid, guild-rep]}
expect:
  verdict: legal
  position: {leaders: {caid: {in_tanks: true}, guild-rep: {in_tanks: true}, jamis: {in_tanks: false}}}
  never: {assumes: ["is with the forces"]}
---
title: A Nexus that is already open brings no second War
modules: [dune-for-three]
rulings: {kanly-war-at-nexus: every-nexus}
this_phase: {nexus: true, worms: [red-chasm]}
board: {red-chasm: {forces: {atreides: 2}, atreides_tokens: 0}}
action: {do: ride, from: red-chasm, to: carthag, forces: 2}
expect: {verdict: legal}
---
title: The Nexus of blow B brings a War of its own
modules: [dune-for-three]
game: advanced
rulings: {kanly-war-at-nexus: every-nexus}
turn: 3
phase: spice-blow
this_phase: {nexus: true, first_blow_done: true}
decks: {spice_discard: [south-mesa], spice_discard_b: [red-chasm]}
action: {do: spice-blow, cards: [shai-hulud, old-gap]}
expect: {verdict: pending, pending: atreides.duelist}
---
title: A blow without a worm brings none
modules: [dune-for-three]
rulings: {kanly-war-at-nexus: every-nexus}
action: {do: spice-blow, cards: [old-gap]}
expect: {verdict: legal}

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
expect: {verdict: legal, position: {board: {red-chasm: {forces: {atreides: 4}, atreides_tokens: 0}}}}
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
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: true}, guild-rep: {in_tanks: true}, jamis: {in_tanks: false}}}}

# Dune for Three: the printed Advanced advantages that each side keeps, and Karama played ahead.
title: The Atreides side's Fremen land in the storm and lose half
game: advanced
modules: [dune-for-three]
storm: 15
action: {do: ship, by: atreides, to: the-great-flat, forces: 5}
expect:
  verdict: legal
  position: {board: {the-great-flat: {forces: {atreides: 2}, atreides_tokens: 0}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: It sees the next Storm Card
game: advanced
modules: [dune-for-three]
storm: 2
action: {do: storm, sectors: 1, choices: {chance.next_storm_card: 4}}
expect: {verdict: legal, position: {factions: {atreides: {storm_card: 4}}}}
---
title: It places a second worm
game: advanced
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, south-mesa], choices: {fremen.worm: old-gap}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 3}}}}
---
title: It summons a worm, unless Paul's Karama was its one special use
game: advanced
modules: [dune-for-three]
factions: {atreides: {hand: [karama], variant_karama_used: true}}
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: play, by: atreides, card: karama, choices: {atreides.special_karama: {in: old-gap}}}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 3}}}
  readings: {three-karama-uses: {once-a-game: {verdict: illegal}}, three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: The Guild moves out of turn
game: advanced
modules: [dune-for-three]
order: [atreides, harkonnen, guild]
this_phase: {acting: atreides}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}}
---
title: Without its unmentioned advantages the Guild pays the full fare
modules: [dune-for-three]
factions: {guild: {spice: 10}}
action: {do: ship, by: guild, to: carthag, forces: 4}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 8}}}
  readings: {three-inherited-advantages: {listed-only: {position: {factions: {guild: {spice: 6}}}}}}
---
title: Without its unmentioned advantages the Atreides side sees no Storm Card
game: advanced
modules: [dune-for-three]
turn: 2
storm: 3
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 4}}
expect:
  verdict: legal
  position: {factions: {atreides: {storm_card: 4}}}
  readings: {three-inherited-advantages: {listed-only: {position: {factions: {atreides: {storm_card: null}}}}}}
---
title: A Karama may name the Emperor's income by its printed rule
modules: [dune-for-three]
factions: {harkonnen: {spice: 1}}
action: {do: buy, by: guild, card: lasgun, price: 7, choices: {atreides.karama: emperor.payment}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 1}}}}
---
title: A Karama played before the battle silences Paul in it
modules: [dune-for-three]
phase: battle
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 2, harkonnen: 2}}}
unanswered: pass
actions:
  - {do: play, by: guild, card: karama, cancels: dune-for-three.karama-against-paul}
  - {do: battle, in: carthag, plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 1}}}
expect: {verdict: legal, result: {winner: harkonnen}, position: {cancelled: []}}
---
title: Where both sides have the Voice, a Karama stops only the opponent's
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 1}, harkonnen: {leader: gaius-helen-mohiam, dial: 0}}
  choices:
    atreides.karama: dune-for-three.voice
    atreides.voice: {must_lead: gaius-helen-mohiam}
    harkonnen.voice: {must_not_lead: paul-muaddib}
expect: {verdict: legal, result: {winner: atreides}}

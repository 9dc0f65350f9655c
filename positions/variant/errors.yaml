# What Dune for Three cannot be combined with, and its keys in other games.
title: The variant takes no other module
modules: [dune-for-three, homeworlds]
action: {do: victory}
expect: {verdict: error}
---
title: The Fremen are not a side of their own
modules: [dune-for-three]
action: {do: ship, by: fremen, to: sietch-tabr, forces: 2}
expect: {verdict: error}
---
title: All three sides play
modules: [dune-for-three]
players: [atreides, guild]
action: {do: victory}
expect: {verdict: error}
---
title: There are no alliances to state
modules: [dune-for-three]
alliances: [[atreides, guild]]
action: {do: victory}
expect: {verdict: error}
---
title: The Guild has no special forces
modules: [dune-for-three]
board: {carthag: {forces: {guild: {elite: 1}}}}
action: {do: victory}
expect: {verdict: error}
---
title: An expansion's card is not in the deck
modules: [dune-for-three]
action: {do: play, by: guild, card: recruits}
expect: {verdict: error}
---
title: A leader has a place only in the variant
modules: []
leaders: {stilgar: {at: south}}
action: {do: victory}
expect: {verdict: error}
---
title: There is no kanly in the ordinary game
modules: []
board: {carthag: {forces: {guild: 1, atreides: 1}}}
action: {do: kanly, in: carthag}
expect: {verdict: error}
---
title: A list that would need a sixteenth item is an error, and loses nothing in silence
modules: [dune-for-three]
this_phase:
  kanly_fought: [arrakeen, sietch-tabr, tueks-sietch, habbanya-sietch, imperial-basin, old-gap, basin, sihaya-ridge, shield-wall,
    pasty-mesa, red-chasm, south-mesa, the-great-flat, funeral-plain, hagga-basin]
board: {carthag: {forces: {atreides: 3, harkonnen: 3}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: error}
---
title: A fifteenth item still fits
modules: [dune-for-three]
this_phase:
  kanly_fought: [arrakeen, sietch-tabr, tueks-sietch, habbanya-sietch, imperial-basin, old-gap, basin, sihaya-ridge, shield-wall,
    pasty-mesa, red-chasm, south-mesa, the-great-flat, funeral-plain]
board: {carthag: {forces: {atreides: 3, harkonnen: 3}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: legal}

# What Dune for Three cannot be combined with, and its keys in other games.
title: The variant takes no other module
modules: [dune-for-three, homeworlds]
action: {do: victory}
expect: {verdict: error, error: "module `homeworlds`"}
---
title: Nor a Discovery card in the Spice Deck
modules: [dune-for-three]
decks: {spice: [old-gap, funeral-plain-discovery]}
action: {do: collect}
expect: {verdict: error, error: "module `discoveries`"}
---
title: Nor the Great Maker among the discards
modules: [dune-for-three]
decks: {spice_discard: [great-maker]}
action: {do: collect}
expect: {verdict: error, error: "module `discoveries`"}
---
title: Nor a waiting Sandtrout
modules: [dune-for-three]
decks: {sandtrout_waiting: true}
action: {do: collect}
expect: {verdict: error, error: "module `ix-tleilaxu-cards`"}
---
title: Nor a Discovery token
modules: [dune-for-three]
board: {meridian/1: {discovery: cistern}}
action: {do: collect}
expect: {verdict: error, error: "module `discoveries`"}
---
title: Nor a Discovery location
modules: [dune-for-three]
board: {cistern: {within: meridian/1}}
action: {do: collect}
expect: {verdict: error, error: "module `discoveries`"}
---
title: Nor a Homeworld
modules: [dune-for-three]
board: {junction: {forces: {harkonnen: 2}}}
action: {do: collect}
expect: {verdict: error, error: "module `homeworlds`"}
---
title: Nor a Nexus Card
modules: [dune-for-three]
factions: {guild: {nexus_card: emperor}}
action: {do: collect}
expect: {verdict: error, error: "module `nexus-cards`"}
---
title: Nor a Tech Token
modules: [dune-for-three]
factions: {guild: {tech: [heighliners]}}
action: {do: collect}
expect: {verdict: error, error: "module `tech-tokens`"}
---
title: Nor a Stronghold Card
modules: [dune-for-three]
factions: {guild: {stronghold_cards: [carthag]}}
action: {do: collect}
expect: {verdict: error, error: "module `stronghold-cards`"}
---
title: Nor a Leader Skill
modules: [dune-for-three]
leaders: {caid: {skill: mentat}}
action: {do: collect}
expect: {verdict: error, error: "module `leader-skills`"}
---
title: Nor a Discovery card that is named as turned
modules: [dune-for-three]
turn: 2
action: {do: spice-blow, cards: [funeral-plain-discovery]}
expect: {verdict: error, error: "needs Discoveries"}
---
title: The Fremen are not a side of their own
modules: [dune-for-three]
action: {do: ship, by: fremen, to: sietch-tabr, forces: 2}
expect: {verdict: error, error: "is not a side"}
---
title: All three sides play
modules: [dune-for-three]
players: [atreides, guild]
action: {do: victory}
expect: {verdict: error, error: "all three of its sides"}
---
title: There are no alliances to state
modules: [dune-for-three]
alliances: [[atreides, guild]]
action: {do: victory}
expect: {verdict: error, error: "make no alliances"}
---
title: There is no Intrigue deal
modules: [dune-for-three]
action: {do: set-up, intrigue: 3}
expect: {verdict: error, error: "no Intrigue deal"}
---
title: A reassignment names a leader
modules: [dune-for-three]
action: {do: assign, by: harkonnen}
expect: {verdict: error, error: "names no leader"}
---
title: A prisoner is given a place or a guard, not both
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {harkonnen: 4}}}
action: {do: assign, by: harkonnen, leaders: {chani: carthag}, guards: {chani: caid}}
expect: {verdict: error, error: "both a place and a guard"}
---
title: Nor can an answer name two guards
modules: [dune-for-three]
leaders: {stilgar: tanks}
board: {tueks-sietch: {forces: {guild: 3}}}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: stilgar, choices: {guild.guard: {leader: edric, in: tueks-sietch}}}
expect: {verdict: error, error: "a prisoner has one guard"}
---
title: A Voice must give an order
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: alia}, harkonnen: {leader: caid}}, choices: {atreides.voice: {}}}
expect: {verdict: error, error: "gives no order"}
---
title: The Guild has no special forces
modules: [dune-for-three]
board: {carthag: {forces: {guild: {elite: 1}}}}
action: {do: victory}
expect: {verdict: error, error: "no elite forces of the Guild"}
---
title: An expansion's card is not in the deck
modules: [dune-for-three]
action: {do: play, by: guild, card: recruits}
expect: {verdict: error, error: "not in Dune for Three"}
---
title: A leader has a place only in the variant
modules: []
leaders: {stilgar: {at: south}}
action: {do: victory}
expect: {verdict: error, error: "belongs to Dune for Three"}
---
title: There is no kanly in the ordinary game
modules: []
board: {carthag: {forces: {guild: 1, atreides: 1}}}
action: {do: kanly, in: carthag}
expect: {verdict: error, error: "belongs to Dune for Three"}
---
title: A list that would need a sixteenth item is an error, and loses nothing in silence
modules: [dune-for-three]
this_phase:
  kanly_fought: [arrakeen, sietch-tabr, tueks-sietch, habbanya-sietch, imperial-basin, old-gap, basin, sihaya-ridge, shield-wall,
    pasty-mesa, red-chasm, south-mesa, the-great-flat, funeral-plain, hagga-basin]
board: {carthag: {forces: {atreides: 3, harkonnen: 3}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: error, error: "more than 15 items"}
---
title: A fifteenth item still fits
modules: [dune-for-three]
this_phase:
  kanly_fought: [arrakeen, sietch-tabr, tueks-sietch, habbanya-sietch, imperial-basin, old-gap, basin, sihaya-ridge, shield-wall,
    pasty-mesa, red-chasm, south-mesa, the-great-flat, funeral-plain]
board: {carthag: {forces: {atreides: 3, harkonnen: 3}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: legal}

title: A faction beside a face-down token is asked whether it turns it up
modules: [discoveries]
board: {gara-kulon: {discovery: shrine, forces: {emperor: 1}}}
action: {do: collect}
expect: {verdict: pending, pending: emperor.discovery}
---
title: A revealed location is a territory of its own, and starts empty
modules: [discoveries]
board: {meridian/1: {discovery: shrine}, meridian/2: {forces: {emperor: 1}}}
action: {do: collect, choices: {emperor.discovery: reveal}}
expect:
  verdict: legal
  cites: [discovery.reveal, discovery.location, expansion.turn.collection]
  position: {board: {meridian/1: {discovery: null}, shrine: {within: meridian/1, newly_revealed: true, forces: {emperor: 0}}}}
---
title: Advisors cannot reveal a token
game: advanced
modules: [discoveries]
board: {gara-kulon: {discovery: shrine, forces: {emperor: 1, bene-gesserit: {advisors: 1}}}}
action: {do: collect, choices: {emperor.discovery: pass, bene-gesserit.discovery: reveal}}
expect: {verdict: illegal, violates: [discovery.reveal]}
---
title: Two tokens in one territory are looked at one by one
modules: [discoveries]
factions: {guild: {spice: 1}}
board: {pasty-mesa/7: {discovery: spice-stash, later_discoveries: [ornithopter], forces: {guild: 1}}}
action: {do: collect, choices: {guild.discovery: reveal, guild.discovery.2: pass}}
expect:
  verdict: legal
  cites: [discovery.spice-stash]
  position: {factions: {guild: {spice: 8}}, board: {pasty-mesa/7: {discovery: ornithopter, later_discoveries: []}}, decks: {discoveries_spent: [spice-stash]}}
---
title: A token of unknown face turns out to be the Ornithopter, which its finder keeps
modules: [discoveries]
board: {pasty-mesa/7: {discovery: unknown, forces: {guild: 1}}}
action: {do: collect, choices: {guild.discovery: reveal, chance.discovery: ornithopter}}
expect: {verdict: legal, cites: [discovery.ornithopter], position: {factions: {guild: {ornithopter_token: true}}}}
---
title: Until the table says what it is, the reveal waits
modules: [discoveries]
board: {pasty-mesa/7: {discovery: unknown, forces: {guild: 1}}}
action: {do: collect, choices: {guild.discovery: reveal}}
expect: {verdict: pending, pending: chance.discovery}
---
title: One that lies where no card puts it may be of either pool
modules: [discoveries]
board: {red-chasm: {discovery: unknown, forces: {guild: 1}}}
action: {do: collect, choices: {guild.discovery: reveal}}
expect: {verdict: pending, pending: chance.discovery}
---
title: The Treachery Card Stash draws into a full hand, and then one card must go
modules: [discoveries]
factions: {guild: {hand: [shield, snooper, kulon, chaumas]}}
decks: {treachery: [lasgun, baliset]}
board: {pasty-mesa/7: {discovery: treachery-card-stash, forces: {guild: 1}}}
action: {do: collect, choices: {guild.discovery: reveal, guild.discard: [kulon]}}
expect: {verdict: legal, cites: [discovery.treachery-card-stash], position: {factions: {guild: {hand: [shield, snooper, lasgun, chaumas]}}}}
---
title: The Fremen look at a Hiereg token from afar, and it stays hidden
modules: [discoveries]
board: {gara-kulon: {discovery: cistern}}
action: {do: peek, by: fremen, in: gara-kulon}
expect: {verdict: legal, cites: [discovery.peek], position: {board: {gara-kulon: {discovery: cistern}}}}
---
title: The Guild may not look at a Hiereg token
modules: [discoveries]
board: {gara-kulon: {discovery: unknown}}
action: {do: peek, by: guild, in: gara-kulon}
expect: {verdict: illegal, violates: [discovery.peek]}
---
title: It may look at a Smuggler token, and at one whose pool nothing tells
modules: [discoveries]
board: {pasty-mesa/7: {discovery: spice-stash}, red-chasm: {discovery: unknown}}
actions: [{do: peek, by: guild, in: pasty-mesa}, {do: peek, by: guild, in: red-chasm}]
expect: {verdict: legal, cites: [discovery.peek], assumes: ["the token in Red Chasm is a"]}
---
title: Whether the Cistern pays two factions that share it
game: basic
modules: [discoveries]
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {cistern: {within: gara-kulon, forces: {ecaz: 1, guild: 1}}}
action: {do: collect}
expect:
  verdict: legal
  cites: [discovery.cistern]
  decisive: {discovery-shared-location: true}
  position: {factions: {ecaz: {spice: 2}, guild: {spice: 2}}}
  readings: {discovery-shared-location: {sole-occupant: {verdict: legal, position: {factions: {ecaz: {spice: 0}, guild: {spice: 0}}}}}}
---
title: Whether Orgiz steals from the collector or from the ground, at each of two blows
modules: [discoveries]
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1}}
  red-chasm: {spice: 8, forces: {emperor: 3}}
  funeral-plain: {spice: 6, forces: {guild: 1}}
  sihaya-ridge: {spice: 6}
action: {do: collect}
expect:
  verdict: legal
  cites: [discovery.orgiz-processing-station]
  decisive: {orgiz-theft: true}
  position: {factions: {guild: {spice: 3}, emperor: {spice: 5}}, board: {red-chasm: {spice: 2}, funeral-plain: {spice: 4}, sihaya-ridge: {spice: 6}}}
  readings:
    orgiz-theft:
      from-ground:
        verdict: legal
        position: {factions: {guild: {spice: 4}, emperor: {spice: 6}}, board: {red-chasm: {spice: 1}, funeral-plain: {spice: 3}, sihaya-ridge: {spice: 6}}}
---
title: Ecaz and its ally lose 1 spice to Orgiz between them, before they divide
modules: [discoveries]
alliances: [[ecaz, emperor]]
factions: {guild: {spice: 0}, emperor: {spice: 0}, ecaz: {spice: 0}}
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1}}, red-chasm: {spice: 8, forces: {emperor: 2, ecaz: 2}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}, emperor: {spice: 4}, ecaz: {spice: 3}}}}
---
title: In Orgiz itself, that ally steals nothing from what they collect together
modules: [discoveries]
alliances: [[ecaz, emperor]]
factions: {emperor: {spice: 0}, ecaz: {spice: 0}}
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {emperor: 1}}, red-chasm: {spice: 8, forces: {emperor: 2, ecaz: 2}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}, ecaz: {spice: 4}}}}
---
title: It does steal from what Ecaz collects alone
modules: [discoveries]
alliances: [[ecaz, emperor]]
factions: {emperor: {spice: 0}, ecaz: {spice: 0}}
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {emperor: 1}}, red-chasm: {spice: 8, forces: {ecaz: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {emperor: {spice: 1}, ecaz: {spice: 3}}}}
---
title: And from a third faction that collects beside the two
modules: [discoveries]
alliances: [[ecaz, emperor]]
factions: {emperor: {spice: 0}, ecaz: {spice: 0}, guild: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {emperor: 1}}
  red-chasm: {spice: 8, forces: {emperor: 1, ecaz: 1, guild: 1}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 3}, ecaz: {spice: 2}, guild: {spice: 1}}}}
---
title: Only the Fremen and the Guild look at a Discovery token from afar
modules: [discoveries]
board: {pasty-mesa/7: {discovery: spice-stash}}
action: {do: peek, by: emperor, in: pasty-mesa}
expect: {verdict: illegal, violates: [discovery.peek]}
---
title: A Discovery token revealed by the first faction is not offered to the second
modules: [discoveries]
order: [emperor, guild]
factions: {emperor: {spice: 0}, guild: {spice: 0}}
board: {pasty-mesa/7: {discovery: spice-stash, forces: {emperor: 1, guild: 1}}}
action: {do: collect, choices: {emperor.discovery: reveal, guild.discovery: reveal}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}, guild: {spice: 0}}}}
---
title: Nor to a third, where all three would have revealed it
modules: [discoveries]
order: [guild, emperor, atreides]
factions: {guild: {spice: 0}}
board: {pasty-mesa/7: {discovery: spice-stash, forces: {emperor: 1, guild: 1, atreides: 1}}}
action: {do: collect, choices: {guild.discovery: reveal, emperor.discovery: reveal, atreides.discovery: reveal}}
expect: {verdict: legal, position: {factions: {guild: {spice: 7}}}}
---
title: Where two would reveal it and the storm order is not stated, the table is asked
modules: [discoveries]
board: {pasty-mesa/7: {discovery: spice-stash, forces: {emperor: 1, guild: 1}}}
action: {do: collect, choices: {emperor.discovery: reveal, guild.discovery: reveal}}
expect: {verdict: pending, pending: table.order}
---
title: Where it is stated, the first in storm order is asked first
modules: [discoveries]
order: [guild, emperor]
board: {pasty-mesa/7: {discovery: spice-stash, forces: {emperor: 1, guild: 1}}}
action: {do: collect}
expect: {verdict: pending, pending: guild.discovery}
---
title: A lone collector of too little spice needs no storm order
factions: {guild: {spice: 0}, emperor: {}}
board: {red-chasm: {spice: 3, forces: {guild: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
title: Two occupants of Orgiz take the last two spice in any order
modules: [discoveries]
rulings: {orgiz-theft: from-ground}
alliances: [[ecaz, guild]]
factions: {guild: {spice: 0}, ecaz: {spice: 0}, emperor: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1, ecaz: 1}}
  red-chasm: {spice: 2, forces: {emperor: 2}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}, ecaz: {spice: 1}, emperor: {spice: 0}}}}
---
title: Of a single spice the first in storm order has all, from the collector or from the ground
modules: [discoveries]
order: [guild, ecaz, emperor]
alliances: [[ecaz, guild]]
factions: {guild: {spice: 0}, ecaz: {spice: 0}, emperor: {spice: 0}}
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1, ecaz: 1}}, red-chasm: {spice: 1, forces: {emperor: 2}}}
action: {do: collect}
expect:
  position: {factions: {guild: {spice: 1}, ecaz: {spice: 0}, emperor: {spice: 0}}}
  readings: {orgiz-theft: {from-ground: {position: {factions: {guild: {spice: 1}, ecaz: {spice: 0}, emperor: {spice: 0}}}}}}
---
title: A double pile is one blow for Orgiz
modules: [discoveries]
factions: {atreides: {spice: 0}, harkonnen: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {atreides: 2}}
  the-great-flat: {spice: 20, forces: {harkonnen: 3}}
unanswered: pass
action: {do: collect}
expect:
  position: {factions: {atreides: {spice: 1}, harkonnen: {spice: 5}}}
  decisive: {orgiz-stacked-blows: true}
  readings:
    orgiz-stacked-blows:
      one-a-card: {position: {factions: {atreides: {spice: 2}, harkonnen: {spice: 4}}}}
---
title: Where each card counts, 9 spice in the Red Chasm took two cards, and 8 in Hagga Basin took two as well
modules: [discoveries]
rulings: {orgiz-stacked-blows: one-a-card}
factions: {atreides: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {atreides: 2}}
  red-chasm: {spice: 9, forces: {harkonnen: 3}}
  hagga-basin/13: {spice: 8, forces: {harkonnen: 3}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {atreides: {spice: 4}}}}
---
title: Where each card counts, a pile that one card could have put there is one blow
modules: [discoveries]
factions: {atreides: {spice: 0}}
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {atreides: 2}}, red-chasm: {spice: 8, forces: {harkonnen: 3}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {atreides: {spice: 1}}}, never: {rulings: [orgiz-stacked-blows]}}
---
title: With nobody collecting, the question of whom Orgiz robs does not arise
modules: [discoveries]
board: {orgiz-processing-station: {within: pasty-mesa/7, forces: {atreides: 2}}, red-chasm: {spice: 8}}
action: {do: collect}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 8}}}, never: {rulings: [orgiz-theft]}}
---
title: Two thieves leave a collector of 3 spice nothing, the first taking one for each card
modules: [discoveries]
rulings: {orgiz-stacked-blows: one-a-card}
order: [guild, ecaz, harkonnen]
alliances: [[ecaz, guild]]
factions: {guild: {spice: 0}, ecaz: {spice: 0}, harkonnen: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1, ecaz: 1}}
  red-chasm: {spice: 9, forces: {harkonnen: 1}}
  carthag: {forces: {harkonnen: 1}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}, ecaz: {spice: 1}, harkonnen: {spice: 0}}}}
---
title: When only one finder would reveal a Discovery token, no storm order is needed
modules: [discoveries]
factions: {atreides: {spice: 0}, harkonnen: {spice: 0}}
board: {pasty-mesa/7: {discovery: spice-stash, forces: {atreides: 1}}, pasty-mesa/5: {forces: {harkonnen: 1}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.discovery: reveal}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 7}}}}

title: Free revivals come first, and each further force costs 2 spice
factions: {guild: {spice: 9, tanks: 7}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: legal, cites: [revival.forces], position: {factions: {guild: {spice: 5, tanks: 4, reserves: 16}}}}
---
title: Splitting a revival in two earns no second free force
factions: {guild: {spice: 9, tanks: 7}}
actions: [{do: revive, by: guild, forces: 1}, {do: revive, by: guild, forces: 1}]
expect: {verdict: legal, position: {factions: {guild: {spice: 7, this_turn: {revived: 2}}}}}
---
title: The limit of 3 counts what was revived earlier in the phase
factions: {harkonnen: {spice: 9, tanks: 7, this_turn: {revived: 2}}}
action: {do: revive, by: harkonnen, forces: 2}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: Only forces that are in the Tanks can come back
factions: {atreides: {tanks: 1}}
action: {do: revive, by: atreides, forces: 2}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: A revival must be paid for in full
factions: {bene-gesserit: {spice: 3, tanks: 5}}
action: {do: revive, by: bene-gesserit, forces: 3}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: Without the Tleilaxu, the Fremen cannot buy a fourth force
factions: {fremen: {spice: 9, tanks: 8}}
action: {do: revive, by: fremen, forces: 4}
expect: {verdict: illegal, violates: [fremen.revival]}
---
title: A Fedaykin may be one of the free revivals
game: advanced
factions: {fremen: {spice: 0, tanks: {regular: 4, elite: 2}}}
action: {do: revive, by: fremen, forces: {regular: 2, elite: 1}}
expect: {verdict: legal, cites: [fremen.fedaykin-revival], position: {factions: {fremen: {tanks: {regular: 2, elite: 1}}}}}
---
title: Two Sardaukar cannot come back in one turn
game: advanced
factions: {emperor: {spice: 9, tanks: {elite: 3}}}
action: {do: revive, by: emperor, forces: {elite: 2}}
expect: {verdict: illegal, violates: [emperor.sardaukar-revival]}
---
title: The Fremen give their ally 3 free revivals
alliances: [[fremen, guild]]
factions: {guild: {spice: 1, tanks: 5}}
action: {do: revive, by: guild, forces: 3, choices: {fremen.free_revival: grant}}
expect: {verdict: legal, cites: [fremen.alliance-revival], position: {factions: {guild: {spice: 1, tanks: 2}}}}
---
title: The Fremen have nothing to give a faction that is not their ally
factions: {guild: {spice: 9, tanks: 5}, fremen: {}}
action: {do: revive, by: guild, forces: 3, choices: {fremen.free_revival: grant}}
expect: {verdict: illegal, violates: [fremen.alliance-revival]}
---
title: After a Karama on the Fremen's gift, the ally pays as usual
alliances: [[fremen, guild]]
factions: {guild: {spice: 6, tanks: 5}, harkonnen: {hand: [karama]}}
action: {do: revive, by: guild, forces: 3, choices: {fremen.free_revival: grant, harkonnen.karama: fremen.alliance-revival}}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, tanks: 2}, harkonnen: {hand: []}}}}
---
title: An ally that cannot then pay revives nothing, and may declare again
alliances: [[fremen, guild]]
factions: {guild: {spice: 2, tanks: 5}, harkonnen: {hand: [karama]}}
actions:
  - {do: revive, by: guild, forces: 3, choices: {fremen.free_revival: grant, harkonnen.karama: fremen.alliance-revival}}
  - {do: revive, by: guild, forces: 2}
expect: {verdict: legal, cites: [card.karama.retake], position: {factions: {guild: {spice: 0, tanks: 3}}}}
---
title: The Emperor buys its ally 3 revivals beyond the limit
alliances: [[emperor, atreides]]
factions: {atreides: {spice: 2, tanks: 9}, emperor: {spice: 10}}
action: {do: revive, by: atreides, forces: 3, extra: 3}
expect:
  verdict: legal
  cites: [emperor.alliance-revival]
  position: {factions: {atreides: {spice: 0, tanks: 3}, emperor: {spice: 4}}}
---
title: The Emperor's 3 extra revivals are for the whole turn
alliances: [[emperor, atreides]]
factions: {atreides: {tanks: 9}}
actions: [{do: revive, by: atreides, extra: 2}, {do: revive, by: atreides, extra: 2}]
expect: {verdict: illegal, violates: [emperor.alliance-revival]}
---
title: The Emperor's extra revivals bring no second Fedaykin
game: advanced
alliances: [[emperor, fremen]]
factions: {fremen: {tanks: {regular: 5, elite: 2}}}
action: {do: revive, by: fremen, forces: {regular: 2, elite: 1}, extra: {elite: 1}}
expect: {verdict: illegal, violates: [fremen.fedaykin-revival]}
---
title: A Karama stops the extra revivals, and the Emperor pays nothing
alliances: [[emperor, atreides]]
factions: {atreides: {tanks: 9}, emperor: {spice: 10}, guild: {}}
action: {do: revive, by: atreides, extra: 3, choices: {guild.karama: emperor.alliance-revival}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {atreides: {tanks: 9}, emperor: {spice: 10}}}}
---
title: A revival that pays the Bank 4 spice earns the Spice Banker 1
modules: [leader-skills]
factions: {guild: {tanks: 5}, atreides: {}}
leaders: {thufir-hawat: {skill: spice-banker}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: legal, cites: [skill.spice-banker], position: {factions: {atreides: {spice_pending: 1}}}}

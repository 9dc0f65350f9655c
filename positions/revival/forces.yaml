title: Free revivals come first, and each further force costs 2 spice
factions: {guild: {spice: 9, tanks: 7}}
action: {do: revive, by: guild, forces: 3}
expect:
  verdict: legal
  cites: [revival.forces]
  position: {factions: {guild: {spice: 5, tanks: 4, reserves: 16}}}
  assumes: [the Tleilaxu are not in the game]
  never: {cites: [emperor.alliance-revival, vidal.revival], assumes: [no forces in the Tanks]}
---
title: Splitting a revival in two earns no second free force
factions: {guild: {spice: 9, tanks: 7}}
actions: [{do: revive, by: guild, forces: 1}, {do: revive, by: guild, forces: 1}]
expect: {verdict: legal, position: {factions: {guild: {spice: 7, this_turn: {revived: 2}}}}}
---
title: The limit of 3 counts what was revived earlier in the phase
factions: {harkonnen: {spice: 9, tanks: 7, this_turn: {revived: 2}}}
action: {do: revive, by: harkonnen, forces: 2}
expect:
  verdict: illegal
  violates: [revival.forces]
  assumes: [the Tleilaxu are not in the game]
  never: {cites: [tleilaxu.revival-limit]}
---
title: Only forces that are in the Tanks can come back
factions: {atreides: {tanks: 1}}
action: {do: revive, by: atreides, forces: 2}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: A revival must be paid for in full
factions: {bene-gesserit: {spice: 3, tanks: 5}}
action: {do: revive, by: bene-gesserit, forces: 3}
expect: {verdict: illegal, violates: [revival.forces], never: {cites: [tleilaxu.ally-discount]}}
---
title: Without the Tleilaxu, the Fremen cannot buy a fourth force
factions: {fremen: {spice: 9, tanks: 8}}
action: {do: revive, by: fremen, forces: 4}
expect: {verdict: illegal, violates: [fremen.revival, revival.forces], never: {rulings: [fremen-five-revivals]}}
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
title: The Emperor pays for no extra revival of a faction that is not its ally
factions: {guild: {tanks: 5}, emperor: {spice: 10}}
action: {do: revive, by: guild, extra: 1}
expect: {verdict: illegal, violates: [emperor.alliance-revival]}
---
title: The Emperor pays 2 for a Suboid, as for any force
alliances: [[ixians, emperor]]
factions: {ixians: {tanks: 5}, emperor: {spice: 2}}
action: {do: revive, by: ixians, extra: 1}
expect: {position: {factions: {emperor: {spice: 0}}}, never: {cites: [ixians.revival]}}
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
---
title: A revival names something to revive
action: {do: revive, by: guild}
expect: {verdict: error, error: "nothing to revive"}
---
title: The free revivals are among those revived
action: {do: revive, by: guild, forces: 1, free: 2}
expect: {verdict: error, error: "`free` must be among"}
---
title: Advisors cannot be revived
game: advanced
action: {do: revive, by: bene-gesserit, forces: {advisors: 1}}
expect: {verdict: error, error: "exist only on the board"}
---
title: Nor can a No-Field token
action: {do: revive, by: richese, forces: {no_field: 3}}
expect: {verdict: error, error: exist only on the board}
---
title: Forces that a bare case revives are taken to be in the Tanks
action: {do: revive, by: guild, forces: 1}
expect: {assumes: [the Guild has 1 force in the Tanks], never: {assumes: [no forces in the Tanks]}}
---
title: The Fremen's ally pays for its third force when the Fremen grant nothing
alliances: [[fremen, atreides]]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3, choices: {fremen.free_revival: pass}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, tanks: 0}}}}
---
title: The Fremen's grant holds for the rest of the turn
alliances: [[fremen, atreides]]
in_force: [fremen.alliance-revival]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3}
expect: {verdict: legal, position: {factions: {atreides: {spice: 2, tanks: 0}}}}
---
title: Once given, the Fremen's grant cannot be withheld
alliances: [[fremen, atreides]]
in_force: [fremen.alliance-revival]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3, choices: {fremen.free_revival: pass}}
expect: {verdict: legal, position: {factions: {atreides: {spice: 2, tanks: 0, this_turn: {free_revival_granted: false}}}}}
---
title: The ally's third force is free when it is revived after the first two
alliances: [[fremen, atreides]]
factions: {atreides: {spice: 2, tanks: 3}}
actions: [{do: revive, by: atreides, forces: 2}, {do: revive, by: atreides, forces: 1}]
expect: {verdict: legal, cites: [fremen.alliance-revival], position: {factions: {atreides: {spice: 2, tanks: 0}}}}
---
title: The Fremen may give their grant before the ally needs it
alliances: [[fremen, atreides]]
factions: {atreides: {tanks: 3}}
action: {do: revive, by: atreides, forces: 1, choices: {fremen.free_revival: grant}}
expect: {verdict: legal, position: {factions: {atreides: {this_turn: {free_revival_granted: true}}}}}
---
title: A Karama is not spent on a grant that the ally does without
alliances: [[fremen, atreides]]
factions: {atreides: {tanks: 3}, guild: {hand: [karama]}}
action: {do: revive, by: atreides, forces: 2, choices: {guild.karama: fremen.alliance-revival}}
expect: {verdict: legal, position: {factions: {guild: {hand: [karama]}}}}
---
title: After a Karama the Fremen give no grant this turn
alliances: [[fremen, atreides]]
cancelled: [{rule: fremen.alliance-revival, faction: fremen, until: turn}]
factions: {atreides: {spice: 2, tanks: 3}}
action: {do: revive, by: atreides, forces: 3}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, this_turn: {free_revival_granted: false}}}}}
---
title: A second revival in a turn finds the free one used
factions: {guild: {spice: 2, tanks: 3, this_turn: {revived: 2}}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {spice: 0, tanks: 2, this_turn: {revivals_bought: 2}}}}}
---
title: A faction may revive nothing
factions: {guild: {spice: 2, tanks: 3}}
action: {do: revive, by: guild, forces: 0}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, tanks: 3}}}, cites: [revival.forces]}
---
title: No force comes back from empty Tanks
factions: {guild: {reserves: 20}}
action: {do: revive, by: guild, forces: 1}
expect: {verdict: illegal, violates: [revival.forces], assumes: [the Guild has no forces in the Tanks]}
---
title: Free revivals taken one at a time are not counted as bought
factions: {fremen: {spice: 0, tanks: 3}}
actions:
  - {do: revive, by: fremen, forces: 1}
  - {do: revive, by: fremen, forces: 1}
  - {do: revive, by: fremen, forces: 1}
expect:
  verdict: legal
  position: {factions: {fremen: {spice: 0, tanks: 0, this_turn: {revivals_bought: 0}}}}
  never: {cites: [homeworld.salusa-secundus.low], assumes: [the Tleilaxu are not in the game]}
---
title: An ally that needs only its own free revival is granted nothing by the Fremen
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 1}
expect: {verdict: legal, position: {factions: {emperor: {spice: 9, tanks: 5, this_turn: {free_revival_granted: false}}}}}
---
title: The Fremen's ally has 3 free revivals unless the case withholds them
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 3}
expect: {verdict: legal, position: {factions: {emperor: {spice: 9}}}, cites: [fremen.alliance-revival]}
---
title: The Fremen may withhold their free revivals from an ally
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 3, choices: {fremen.free_revival: pass}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 5}}}}
---
title: A Karama leaves the Fremen's ally with its own free revival
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}, atreides: {hand: [karama]}}
action: {do: revive, by: emperor, forces: 3, choices: {atreides.karama: fremen.alliance-revival}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 5}, atreides: {hand: []}}}}
---
title: Sardaukar that a Basic game names are still among the Emperor's 20 forces
game: basic
factions:
  emperor: {spice: 5, tanks: {elite: 3}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect:
  position:
    factions: {emperor: {reserves: {regular: 17, elite: 1}, tanks: {elite: 2}}}
  never: {cites: [homeworld.emperor-advanced, emperor.sardaukar-revival]}
---
title: In the Basic game two starred tokens come back like any other forces
game: basic
factions: {fremen: {tanks: {elite: 2}}}
action: {do: revive, by: fremen, forces: {elite: 2}}
expect: {position: {factions: {fremen: {tanks: 0}}}, never: {cites: [fremen.fedaykin-revival]}}

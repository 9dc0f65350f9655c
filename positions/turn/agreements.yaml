# What the table may agree on: larger alliances, other targets, and playing on after a tie.
title: A house rule gives a tie to the side earlier in storm order
rulings: {simultaneous-victory: storm-order}
turn: 4
order: [harkonnen, atreides, emperor]
modules: [tech-tokens]
players: [atreides, harkonnen, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  habbanya-sietch: {forces: {harkonnen: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [harkonnen]}, decisive: {simultaneous-victory: true}}
---
title: Rivals who tie share the win
turn: 4
modules: [tech-tokens]
players: [atreides, harkonnen, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  habbanya-sietch: {forces: {harkonnen: 1}}
action: {do: victory}
expect: {verdict: legal, cites: [victory.tie], result: {winners: [atreides, harkonnen]}}
---
title: The players agree to play on after a tie, and the turn then ends without a winner
turn: 4
phase: mentat-pause
modules: [tech-tokens]
players: [atreides, harkonnen, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  habbanya-sietch: {forces: {harkonnen: 1}}
actions:
  - {do: victory, choices: {table.play_on: "yes"}}
  - {do: end-phase}
expect: {verdict: legal, cites: [victory.tie], position: {turn: 5, phase: storm}}
---
title: Playing on after a tie in the last turn adds a turn
turn: 10
modules: [tech-tokens]
players: [atreides, harkonnen, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  habbanya-sietch: {forces: {harkonnen: 1}}
action: {do: victory, choices: {table.play_on: "yes"}}
expect: {verdict: legal, result: {winners: []}, position: {last_turn: 11}}
---
title: The players cannot play on past a sole winner
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
board: {arrakeen: {forces: {guild: 1}}, carthag: {forces: {guild: 1}}, tueks-sietch: {forces: {guild: 1}}}
action: {do: victory, choices: {table.play_on: "yes"}}
expect: {verdict: illegal, violates: [victory.tie]}
---
title: With the target raised to 4, three strongholds no longer win
turn: 5
stronghold_target: 4
modules: [tech-tokens]
players: [atreides, harkonnen, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  habbanya-sietch: {forces: {harkonnen: 1}}
action: {do: victory}
expect: {verdict: legal, cites: [victory.tie], result: {winners: []}}
---
title: Two allies win with 3 strongholds where that was agreed
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_target: 3
alliances: [[atreides, fremen]]
board: {arrakeen: {forces: {atreides: 1}}, sietch-tabr: {forces: {fremen: 1}}, carthag: {forces: {fremen: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [alliance.optional], result: {winners: [atreides, fremen]}}
---
title: Three allies who need 4 do not win with 3
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
board: {arrakeen: {forces: {atreides: 1}}, sietch-tabr: {forces: {fremen: 1}}, tueks-sietch: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [alliance.optional], result: {winners: []}, assumes: [an alliance needs 4 strongholds]}
---
title: Three allies win with 4
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {atreides: 1}}, sietch-tabr: {forces: {fremen: 1}}, tueks-sietch: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [atreides, fremen, guild]}}
---
title: Any number of allies win with 3, one who holds none included
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 5
alliance_target: 3
alliances: [[atreides, fremen, guild, emperor]]
board: {arrakeen: {forces: {atreides: 1}}, sietch-tabr: {forces: {fremen: 1}}, tueks-sietch: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [atreides, fremen, guild, emperor]}}
---
title: Both allies of the Guild share its victory in the last turn
turn: 10
players: [atreides, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, guild, emperor]]
action: {do: victory}
expect: {verdict: legal, result: {winners: [atreides, guild, emperor]}}
---
title: A third faction joins an alliance, and gives up its Nexus Card
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
modules: [nexus-cards]
alliance_size: 3
alliances: [[atreides, fremen]]
factions: {guild: {nexus_card: ecaz}}
action: {do: ally, by: guild, with: fremen}
expect: {verdict: legal, cites: [alliance.optional, nexus.alliance], position: {alliances: [[atreides, fremen, guild]]}}
---
title: Only the newcomer to a large alliance is newly allied, whichever side proposes it
alliance_size: 3
alliances: [[atreides, fremen]]
action: {do: ally, by: fremen, with: guild}
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {allied: true}}, fremen: {this_turn: {allied: false}}}}
---
title: Two factions without allies or Nexus Cards give up nothing to ally
modules: []
action: {do: ally, by: guild, with: fremen}
expect: {verdict: legal, position: {alliances: [[guild, fremen]]}, never: {cites: [alliance.breaking, nexus.alliance]}}
---
title: Where the table has agreed on two, a faction breaks with its ally before it takes another
alliance_size: 2
alliances: [[atreides, fremen]]
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [alliance.formation]}
---
title: Where three may ally, an alliance of two is formed, plays and wins as usual
alliance_size: 3
players: [ecaz, guild, emperor]
board:
  arrakeen: {forces: {ecaz: 1}}
  sietch-tabr: {forces: {ecaz: 1}}
  tueks-sietch: {forces: {guild: 1}}
actions: [{do: ally, by: ecaz, with: guild}, {do: ship, by: guild, to: carthag, forces: 1}, {do: victory}]
expect: {verdict: legal, result: {winners: [ecaz, guild]}}
---
title: A member leaves a large alliance by naming either of the others
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: break-alliance, by: guild, with: fremen}
expect: {verdict: legal, position: {alliances: [[atreides, fremen]]}}
---
title: A fourth cannot join where three is the most
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: ally, by: emperor, with: guild}
expect: {verdict: illegal, violates: [alliance.optional]}
---
title: Members of one large alliance are allies already
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: ally, by: fremen, with: guild}
expect: {verdict: illegal, violates: [alliance.formation]}
---
title: Nobody joins an alliance while on the Homeworld of any member
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
modules: [homeworlds]
alliance_size: 3
alliances: [[atreides, fremen]]
board: {caladan: {forces: {guild: 2}}}
action: {do: ally, by: guild, with: fremen}
expect: {verdict: illegal, violates: [homeworld.alliance]}
---
title: One of three leaves, and the other two stay allied
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: break-alliance, by: atreides}
expect: {verdict: legal, position: {alliances: [[fremen, guild]]}}
---
title: Nobody breaks with a faction outside the alliance
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: break-alliance, by: atreides, with: emperor}
expect: {verdict: illegal, violates: [alliance.breaking]}
---
title: A shipment is not judged beside an alliance of three
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliance_size: 3
alliances: [[atreides, fremen, guild]]
action: {do: ship, by: atreides, to: carthag, forces: 2}
expect: {verdict: error, error: "this action cannot be judged"}
---
title: Nor is a victory of Ecaz with two allies
turn: 5
alliance_size: 3
alliances: [[atreides, fremen, ecaz]]
action: {do: victory}
expect: {verdict: error, error: "Ecaz's victory cannot be judged"}
---
title: Three allies need the agreement to be stated
turn: 5
players: [atreides, fremen, guild, emperor, harkonnen]
alliances: [[atreides, fremen, guild]]
action: {do: victory}
expect: {verdict: error, error: "an alliance is a pair of factions"}
---
title: Nor does Moritani become a third ally, since its advantages follow one ally
alliance_size: 3
alliances: [[atreides, fremen]]
action: {do: ally, by: moritani, with: fremen}
expect: {verdict: error, error: "a change of allies cannot be judged"}
---
title: An alliance of four cannot be stated where three is the most
alliance_size: 3
alliances: [[atreides, fremen, guild, emperor]]
action: {do: victory}
expect: {verdict: error, error: "at most the 3 factions"}

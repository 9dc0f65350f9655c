title: There is no Intrusion in the Basic game
game: basic
unanswered: pass
board: {carthag: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [turn.advanced-game]}
---
title: There is no Intrusion on a Homeworld
game: advanced
modules: [homeworlds]
factions: {atreides: {}}
board: {caladan: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: guild, to: caladan, forces: 1, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
title: An advisor who accompanies a shipment to the Polar Sink lands as a fighter
game: advanced
factions: {bene-gesserit: {}}
action: {do: ship, by: guild, to: polar-sink, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
title: With no reserves the Bene Gesserit are offered no advisor
factions: {bene-gesserit: {reserves: 0, tanks: 20}}
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: Advisors kept by a Karama stay advisors while they are alone
game: advanced
rulings: {karama-on-forced-flip: any-flip}
factions: {bene-gesserit: {kept_as_advisors: [carthag]}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}
  readings: {karama-on-forced-flip: {chosen-flips-only: {position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}}}
---
title: A Karama's hold on lone advisors ends when another faction joins them
game: advanced
unanswered: pass
rulings: {karama-on-forced-flip: any-flip}
factions: {bene-gesserit: {kept_as_advisors: [carthag]}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}
actions:
  - {do: ship, by: guild, to: carthag, forces: 1}
  - {do: move, by: guild, from: carthag, to: imperial-basin/11}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: 2}}}}}
---
title: Only the Bene Gesserit flip
game: advanced
action: {do: flip, by: guild, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.advisors]}
---
title: Where a Karama can stop Cunning, the advisors stay advisors
game: advanced
modules: [nexus-cards]
phase: shipment-and-movement
rulings: {nexus-card-karama: cunning-and-voice}
factions: {bene-gesserit: {nexus_card: bene-gesserit}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action:
  do: flip
  by: bene-gesserit
  in: carthag
  as: fighters
  choices: {bene-gesserit.nexus_card: use, guild.karama: nexus.bene-gesserit.cunning}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}
---
title: A win stands when no prediction is stated
players: [bene-gesserit, guild, emperor]
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}}
---
title: Advisors cannot declare for battle once a faction has finished its turn
game: advanced
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors cannot declare for battle in the Battle phase
game: advanced
phase: battle
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: Advisors cannot declare for battle before the Spice Blow is over
game: advanced
phase: spice-blow
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: flip, in: carthag, as: fighters}
expect: {verdict: illegal, violates: [bene-gesserit.declare-battle]}
---
title: The turn is asked for when a prediction hangs on it
players: [bene-gesserit, guild, emperor]
factions: {bene-gesserit: {prediction: {faction: guild, turn: 9}}}
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: pending, pending: table.turn}
---
title: In the Basic game rich Bene Gesserit get no Charity
game: basic
factions: {bene-gesserit: {spice: 5}}
action: {do: charity, by: bene-gesserit}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: In the Advanced game no other rich faction gets Charity
game: advanced
factions: {guild: {spice: 5}, bene-gesserit: {}}
action: {do: charity, by: guild}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: Advisors have no Intrusion to decide
game: advanced
board: {carthag: {forces: {bene-gesserit: {advisors: 1}, emperor: 1}}, imperial-basin/11: {forces: {guild: 1}}}
action: {do: move, by: guild, from: imperial-basin/11, to: carthag, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion]}
---
title: A Karama stops the spiritual advisor of one shipment
game: basic
factions: {bene-gesserit: {}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {bene-gesserit.advisor: polar-sink, guild.karama: bene-gesserit.spiritual-advisors}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: Advisors do not keep a stronghold from counting for victory
game: advanced
players: [bene-gesserit, guild, emperor]
board:
  carthag: {forces: {guild: 1, bene-gesserit: {advisors: 1}}}
  arrakeen: {forces: {guild: 1}}
  sietch-tabr: {forces: {guild: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}, cites: [bene-gesserit.advisors]}

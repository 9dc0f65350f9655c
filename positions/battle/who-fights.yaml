title: Nobody fights in the Polar Sink
board: {polar-sink: {forces: {guild: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: polar-sink
  plans:
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.polar-sink]
---
title: Enemies in the Polar Sink do not hold up the end of the phase
phase: battle
board: {polar-sink: {forces: {guild: 2, emperor: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: collection}}
---
title: Two who share the Polar Sink and one other territory fight in the other
board: {polar-sink: {forces: {guild: 2, emperor: 2}}, carthag: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {board: {polar-sink: {forces: {guild: 2}}, carthag: {forces: {guild: 0}}}}
---
title: No battle is fought in the reserves
action: {do: battle, in: reserves, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "fought in the reserves"}
---
title: A faction has no battle where it has no forces
board: {carthag: {forces: {emperor: 2}}, arrakeen: {forces: {guild: 2}}}
action: {do: battle, in: carthag, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.required]}
---
title: A faction whose forces are all in reserve has no battle
factions: {guild: {reserves: 20}}
board: {carthag: {forces: {emperor: 2}}}
action: {do: battle, in: carthag, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.required]}
---
title: Three enemies cannot fight one battle
factions: {ecaz: {}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}, ecaz: {leader: sanya-ecaz}}}
expect: {verdict: illegal, violates: [battle.several-factions], never: {cites: [ecaz.occupy.fighter]}}
---
title: Allies do not fight each other
alliances: [[guild, emperor]]
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.required]
---
title: Advisors do not fight
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.required]
---
title: There is no battle in a stronghold under the storm
storm: 10
board: {arrakeen: {forces: {guild: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: arrakeen
  plans:
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.storm]
---
title: There is no battle in the Hidden Mobile Stronghold while it points into the storm
storm: 15
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: hidden-mobile-stronghold
  plans:
    ixians: {leader: cammar-pilru, dial: 1}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [ixians.mobile-stronghold.storm]
  readings: {mobile-stronghold-storm: {stays-open: {result: {winner: emperor}}}}
---
title: The loser's forces beyond the storm outlive the defeat
storm: 6
board: {pasty-mesa/5: {forces: {guild: 4}}, pasty-mesa/7: {forces: {guild: 1, emperor: 3}}}
unanswered: pass
action:
  do: battle
  in: pasty-mesa
  plans:
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: caid, dial: 1}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [battle.storm]
  position: {factions: {guild: {tanks: 1}}}
  decisive: {forces-beyond-the-storm: true}
  readings:
    forces-beyond-the-storm: {whole-territory: {verdict: legal, position: {factions: {guild: {tanks: 5}}}}}
---
title: Where three factions meet, the winner has the third still to fight
order: [guild, emperor, atreides]
board: {red-chasm: {forces: {guild: 6, emperor: 2, atreides: 2}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.several-factions]
  position: {board: {red-chasm: {forces: {guild: 5, atreides: 2}}}}
  never: {assumes: [this battle's turn]}
---
title: The later faction in storm order cannot be the aggressor
order: [guild, emperor]
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: bashar, dial: 0}
expect:
  verdict: illegal
  violates: [battle.aggressor]
---
title: The first player fights before anyone else
phase: battle
order: [guild, emperor, atreides]
this_phase: {acting: guild}
board: {carthag: {forces: {guild: 2, emperor: 2}}, arrakeen: {forces: {emperor: 2, atreides: 2}}}
unanswered: pass
action:
  do: battle
  in: arrakeen
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    emperor: {leader: bashar, dial: 0}
expect:
  verdict: illegal
  violates: [battle.aggressor]
---
title: The turn passes on once the first player has no battle left
phase: battle
order: [guild, emperor, atreides]
this_phase: {acting: guild}
board: {carthag: {forces: {guild: 2, emperor: 2}}, arrakeen: {forces: {emperor: 2, atreides: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  position: {this_phase: {acting: emperor}}
---
title: A faction keeps the turn while it has another battle to fight
phase: battle
this_phase: {acting: guild}
board: {carthag: {forces: {guild: 2, emperor: 2}}, arrakeen: {forces: {guild: 2, atreides: 2}}}
action: {do: battle, in: carthag, plans: {guild: {leader: staban-tuek}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: guild}, position: {this_phase: {acting: guild}}}
---
title: A case that names nobody's turn is taken to be in order, and still names none afterwards
order: [guild, emperor, atreides, fremen]
board: {carthag: {forces: {guild: 2, fremen: 2}}, arrakeen: {forces: {emperor: 2, atreides: 2}}}
action: {do: battle, in: arrakeen, plans: {atreides: {leader: thufir-hawat}, emperor: {leader: bashar}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {this_phase: {acting: null}}
  assumes: [this battle's turn]
---
title: The invader of a Homeworld who is first in storm order has the first battle
phase: shipment-and-movement
modules: [homeworlds]
order: [guild, atreides]
factions: {atreides: {reserves: 8}}
board: {caladan: {forces: {guild: 2}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [battle.aggressor], position: {phase: battle, this_phase: {acting: guild}}}
---
title: The turn is nobody's while a faction with a battle is missing from the storm order
phase: shipment-and-movement
order: [guild, emperor]
board: {carthag: {forces: {guild: 2, atreides: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: battle, this_phase: {acting: null}}}
---
title: The Battle phase cannot end with a battle unfought
phase: battle
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: end-phase}
expect:
  verdict: illegal
  violates: [battle.required]
---
title: Enemies that the storm keeps apart let the phase end, and leaders go home
phase: battle
storm: 6
leaders: {bashar: {fought_in: carthag}}
factions: {atreides: {kwisatz_haderach: {fought_in: carthag}}}
board: {pasty-mesa/5: {forces: {guild: 4}}, pasty-mesa/7: {forces: {emperor: 3}}}
action: {do: end-phase}
expect:
  verdict: legal
  position: {phase: collection, leaders: {bashar: {fought_in: null}}, factions: {atreides: {kwisatz_haderach: {fought_in: null}}}}
---
title: Factions that share no territory have no battle
board: {carthag: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.required]}
---
title: Enemies who meet on both sides of the storm must say which battle this is
storm: 7
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/8: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, in: pasty-mesa, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.sector}
---
title: The sector named says which of two battles in a territory this is
storm: 7
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/8: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, in: pasty-mesa/8, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {board: {pasty-mesa/5: {forces: {guild: 2}}, pasty-mesa/8: {forces: {guild: 0}}}}
---
title: Forces without a sector are asked for it when the storm covers part of the battlefield
storm: 6
board: {pasty-mesa: {forces: {guild: 2, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.sector}
---
title: Forces that are placed in a sector fight from there
storm: 6
board: {pasty-mesa: {forces: {guild: 2, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}, choices: {table.sector: 7}}
expect: {verdict: legal, result: {winner: emperor}, position: {board: {pasty-mesa/7: {forces: {guild: 0, emperor: 1}}}}}
---
title: There is no battle across the storm, whichever side is beyond it
storm: 6
board: {pasty-mesa/5: {forces: {guild: 2}}, pasty-mesa/7: {forces: {emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.storm]}
---
title: A faction alone in a stormy territory is not asked for its sector as the phase ends
phase: battle
storm: 6
board: {pasty-mesa: {forces: {guild: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: collection}}
---
title: The faction whose turn it is to fight is the aggressor
phase: battle
this_phase: {acting: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A faction whose turn has passed with no battle is nobody's aggressor
phase: battle
this_phase: {acting: fremen}
factions: {fremen: {}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.order, cites: [battle.tie]}
---
title: A storm order that lacks one side does not settle the tie
order: [guild, fremen]
action: {do: battle, aggressor: guild, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A storm order that lacks the aggressor does not contradict it
order: [guild, fremen]
action: {do: battle, aggressor: emperor, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A tie asks for the storm order when the one stated lacks a side
order: [guild, fremen]
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.order}
---
title: The turn of a faction that fights beside Ecaz does not show who is the aggressor
phase: battle
this_phase: {acting: guild}
alliances: [[ecaz, guild]]
board: {carthag: {forces: {guild: 2, ecaz: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: soo-soo-sook}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.order}
---
title: Nor does the turn of the one who fights against Ecaz and its ally
phase: battle
this_phase: {acting: guild}
alliances: [[ecaz, emperor]]
board: {carthag: {forces: {guild: 2, ecaz: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: bashar}}}
expect: {verdict: pending, pending: table.order}
---
title: A battle that could be in two places says which
board: {carthag: {forces: {guild: 1, emperor: 1}}, arrakeen: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "this battle could be in"}
---
title: The aggressor is one of the two sides
action: {do: battle, aggressor: fremen, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "have no plan in this battle"}

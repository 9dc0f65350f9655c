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
title: The faction whose turn it is to fight is the aggressor
phase: battle
this_phase: {acting: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A battle that could be in two places says which
board: {carthag: {forces: {guild: 1, emperor: 1}}, arrakeen: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "this battle could be in"}
---
title: The aggressor is one of the two sides
action: {do: battle, aggressor: fremen, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "have no plan in this battle"}

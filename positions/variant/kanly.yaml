# The kanly and the War of Assassins. The table says who died.
title: A battle waits for its kanly
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid, dial: 1}}}
expect: {verdict: pending, pending: atreides.duelist, cites: [dune-for-three.kanly]}
---
title: A duelist who dies a second time does not lie face down
modules: [dune-for-three]
leaders: {gurney-halleck: {at: carthag}, beast-rabban: {at: carthag, deaths: 1}}
board: {carthag: {forces: {atreides: 6, harkonnen: 9}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: gurney-halleck, harkonnen.duelist: beast-rabban, table.died: beast-rabban}}
expect: {verdict: legal, position: {leaders: {beast-rabban: {in_tanks: true, deaths: 2, face_down: false}}}}
---
title: The judge asks the table who died
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid}}
expect: {verdict: pending, pending: table.died}
---
title: The loser of the kanly still wins the battle, and nobody is paid for the duelist
modules: [dune-for-three]
factions: {atreides: {spice: 0}, harkonnen: {spice: 0}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid, dial: 1}}
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: jamis}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {leaders: {jamis: {in_tanks: true}}, factions: {harkonnen: {spice: 0}}}
  cites: [kanly.duel, kanly.declaration, kanly.result, dune-for-three.kanly-result]
  decisive: {kanly-spice: true}
  readings: {kanly-spice: {as-in-battle: {verdict: legal, position: {factions: {harkonnen: {spice: 2}}}}}}
---
title: A leader killed in the kanly cannot lead
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid, dial: 1}}
  choices: {atreides.duelist: stilgar, harkonnen.duelist: caid, table.died: stilgar}
expect: {verdict: illegal, violates: [dune-for-three.kanly-result]}
---
title: Two sisters may not duel
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: alia, harkonnen.duelist: princess-irulan}}
expect: {verdict: illegal, violates: [dune-for-three.kanly-sisters]}
---
title: Lady Jessica counts as a sister
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: lady-jessica, harkonnen.duelist: princess-irulan, table.died: princess-irulan}}
expect:
  verdict: illegal
  violates: [dune-for-three.kanly-sisters]
  decisive: {three-jessica-sister: true}
  readings: {three-jessica-sister: {voice-only: {verdict: legal}}}
---
title: The duelist must be with the forces there
modules: [dune-for-three]
leaders: {jamis: {at: south}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect:
  verdict: illegal
  violates: [dune-for-three.kanly]
  decisive: {three-duelists: true}
  readings: {three-duelists: {any-leader: {verdict: legal, position: {leaders: {jamis: {at: south}, caid: {in_tanks: true}}}}}}
---
title: A side with no leader there fights no kanly
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, in: carthag, plans: {atreides: {leader: cheap-hero, dial: 5}, harkonnen: {leader: caid, dial: 1}}}
expect: {verdict: legal, result: {winner: atreides}, cites: [dune-for-three.kanly, dune-for-three.battle-leader]}
---
title: The winner's second earns its strength
modules: [dune-for-three]
factions: {guild: {spice: 1}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek, backs: atreides}, table.died: caid}}
expect: {verdict: legal, position: {factions: {guild: {spice: 6}}}, cites: [kanly.seconds]}
---
title: The loser's second dies
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek, backs: atreides}, table.died: jamis}}
expect: {verdict: legal, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: Three sides fight a War of Assassins
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.duelist: guild-rep, table.died: [jamis, caid]}}
expect: {verdict: legal, position: {this_phase: {kanly_fought: [red-chasm]}}, cites: [kanly.war-of-assassins]}
---
title: Only one comes out of it alive
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.duelist: guild-rep, table.died: jamis}}
expect: {verdict: illegal, violates: [kanly.war-of-assassins]}
---
title: Only a battle calls a kanly
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 1}}}
action: {do: kanly, in: carthag}
expect: {verdict: illegal, violates: [kanly.declaration]}
---
title: The Harkonnen side plays on without the Baron
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: alia, harkonnen.duelist: baron-harkonnen, table.died: baron-harkonnen}}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {harkonnen: 6}}}}
  cites: [kanly.main-leaders]
  decisive: {kanly-main-leader-death: true}
  readings: {kanly-main-leader-death: {eliminated: {verdict: legal, position: {factions: {harkonnen: {eliminated: true, tanks: 6}}}}}}

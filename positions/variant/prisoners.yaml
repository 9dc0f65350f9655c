# Dune for Three: prisoners, their guards, and abandoned leaders.
title: The Harkonnen side takes Paul prisoner
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 3}}
  choices: {harkonnen.capture: keep}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [dune-for-three.capture], position: {leaders: {paul-muaddib: {held_by: harkonnen, prisoner: true, at: carthag}}}}
---
title: No prisoner is killed for spice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {harkonnen.capture: kill}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: A dead leader is not captured
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 0, weapon: stunner}}
  choices: {harkonnen.capture: keep}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: A prisoner does not fight
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {harkonnen: {traitors: [chani]}}
leaders: {stilgar: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: stilgar, dial: 0}}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: One who is a traitor does, and is kept afterwards
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {harkonnen: {traitors: [stilgar]}}
leaders: {stilgar: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: stilgar, dial: 0}}
expect:
  verdict: legal
  position: {leaders: {stilgar: {held_by: harkonnen}}}
  decisive: {three-prisoner-service: true}
  readings: {three-prisoner-service: {never-serve: {verdict: illegal}}}
---
title: Beating the guards frees Chani
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {chani: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: legal, result: {winner: atreides}, cites: [dune-for-three.prisoners], position: {leaders: {chani: {held_by: null, prisoner: false, at: carthag}}}}
---
title: Beating the leader who guards her hands her to the Guild, still a prisoner
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {chani: {held_by: harkonnen, guard: caid}}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: edric, dial: 0}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {chani: {held_by: guild, prisoner: true, at: carthag}}}}
---
title: The Guild buys both of the loser's leaders
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 20}}
leaders: {chani: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {guild.abandoned: [jamis, chani]}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [dune-for-three.guild-buys-leaders], position: {factions: {guild: {spice: 12}}, leaders: {chani: {held_by: guild, prisoner: false, at: null}, jamis: {held_by: guild}}}}
---
title: One that it does not buy withdraws
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
leaders: {jamis: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: legal, result: {winner: harkonnen}, position: {leaders: {jamis: {at: south}}}}
---
title: A winner who dials everything abandons its leader too
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 20}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 6}}
  choices: {guild.abandoned: caid}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 17}}, leaders: {caid: {held_by: guild}}}
  decisive: {three-abandoned-leaders: true}
  readings: {three-abandoned-leaders: {losers-only: {verdict: illegal}}}
---
title: Nobody is bought after a battle in a stronghold
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {guild.abandoned: jamis}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: A bought leader serves the Guild, Voice and all
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {alia: {held_by: guild}}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: alia, dial: 0}, harkonnen: {leader: umman-kudu, dial: 0}}
  choices: {guild.voice: {must_lead: umman-kudu}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A side with forces left abandons no leader, so the Guild is not asked
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 0}, atreides: {traitors: []}, harkonnen: {traitors: []}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {guild.abandoned: [stilgar]}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: A prisoner who leads for its captor and loses is free again, wherever it was kept
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
factions: {harkonnen: {traitors: [jamis]}}
leaders: {jamis: {held_by: harkonnen, prisoner: true}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: jamis}}}
expect: {verdict: legal, result: {winner: atreides}, position: {leaders: {jamis: {prisoner: false, held_by: null}}}}
---
title: A leader killed in a battle that its side wins no longer stands with the forces
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
leaders: {stilgar: {at: carthag}}
board: {carthag: {forces: {atreides: 8, harkonnen: 2}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 6}, harkonnen: {leader: caid, weapon: chaumas}}
expect: {verdict: legal, result: {winner: atreides}, position: {leaders: {stilgar: {in_tanks: true, at: null}}}}

title: A leader who has fought in Carthag may fight there again
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
leaders: {stilgar: {at: carthag, fought_in: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader]}
---
title: With the Kwisatz Haderach Paul has strength 12, and no more
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 7}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: baron-harkonnen, dial: 2}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: A side cannot lead with a leader of another side
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: bashar}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.leaders]}
---
title: A leader who is off-planet cannot guard a prisoner
modules: [dune-for-three]
leaders: {stilgar: {held_by: harkonnen, prisoner: true, at: carthag}, caid: {at: off-planet}}
board: {carthag: {forces: {harkonnen: 6}}}
action: {do: assign, by: harkonnen, guards: {stilgar: caid}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: A living leader cannot be revived
modules: [dune-for-three]
action: {do: revive, by: guild, leader: edric}
expect: {verdict: illegal, violates: [dune-for-three.leader-revival]}
---
title: The Harkonnen side's Karama revives the leader that its choice names
modules: [dune-for-three]
leaders: {caid: tanks}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {leader: caid}}}
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: false}}}}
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
title: A prisoner whose guard goes off-planet must be given another
modules: [dune-for-three]
leaders: {stilgar: {held_by: harkonnen, prisoner: true, guard: caid}, caid: {at: carthag}}
board: {carthag: {forces: {harkonnen: 6}}, arrakeen: {forces: {harkonnen: 1}}}
action: {do: assign, by: harkonnen, leaders: {caid: off-planet}}
expect: {verdict: pending, pending: harkonnen.guard}
---
title: The side that entered last may be named as the aggressor
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
entered: {carthag: {last: harkonnen, before: atreides}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: jamis}, harkonnen: {leader: bashar}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: A Fedaykin counts double even in the Basic game
modules: [dune-for-three]
unanswered: pass
game: basic
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: {elite: 1}, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid}}
expect: {verdict: legal, result: {winner: atreides}, cites: [fremen.fedaykin, dune-for-three.base-rules]}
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
title: A winner that must lose one Atreides token and chooses to lose two keeps the other three
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 8, harkonnen: 2}, atreides_tokens: 5}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 4}, harkonnen: {leader: caid}}
  choices: {atreides.tokens: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}, atreides_tokens: 3}}}}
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
---
title: The Guild need not play a Cheap Hero that the Voice forbids
modules: [dune-for-three]
rulings: {three-voice-commands: card}
this_phase: {kanly_fought: [carthag]}
factions: {guild: {hand: [cheap-hero]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks, edric: {fought_in: arrakeen}}
board: {carthag: {forces: {harkonnen: 2, guild: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {harkonnen: {leader: gaius-helen-mohiam, dial: 0}, guild: {dial: 0}}
  choices: {harkonnen.voice: {must_not: cheap-hero}}
expect: {verdict: legal, result: {winner: harkonnen}}

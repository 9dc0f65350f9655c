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
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [dune-for-three.capture]
  position: {leaders: {paul-muaddib: {held_by: harkonnen, prisoner: true, at: carthag}}}
  never: {rulings: [three-inherited-advantages]}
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
title: The Guild takes no prisoner for the Harkonnen side
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, guild: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: jamis}, guild: {leader: edric}}, choices: {harkonnen.capture: keep}}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: A Cheap Hero is not captured
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: cheap-hero}, harkonnen: {leader: caid}}, choices: {harkonnen.capture: keep}}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: A Karama stops the capture
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}
  choices: {atreides.karama: dune-for-three.capture, harkonnen.capture: keep}
expect: {verdict: legal, position: {leaders: {jamis: {held_by: null}}}}
---
title: A leader of its own that fought as the loser's prisoner comes home with no question of a capture
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {traitors: [bashar]}}
leaders: {bashar: {held_by: atreides, at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: bashar}, harkonnen: {leader: caid}}, choices: {harkonnen.capture: keep}}
expect: {verdict: illegal, violates: [dune-for-three.capture]}
---
title: The forces that won the battle guard the new prisoner
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}, arrakeen: {forces: {harkonnen: 1}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}, choices: {harkonnen.capture: keep}}
expect: {verdict: legal, position: {leaders: {jamis: {held_by: harkonnen, at: carthag}}}}
---
title: A winner with no force left there names another guard
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {burseg: {at: arrakeen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 2}}, arrakeen: {forces: {harkonnen: 1}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis}, harkonnen: {leader: caid, dial: 2}}
  choices: {harkonnen.capture: keep}
expect: {verdict: pending, pending: harkonnen.guard}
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
title: Where the traitors are not stated, a prisoner is taken to be none of them
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {stilgar: {held_by: harkonnen, at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: jamis}, harkonnen: {leader: stilgar}}}
expect: {verdict: illegal, violates: [dune-for-three.capture], assumes: ["Stilgar is not one of Harkonnen's traitors"]}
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
  cites: [dune-for-three.capture]
  never: {assumes: ["Stilgar is with the forces"]}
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
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [dune-for-three.prisoners]
  position: {leaders: {chani: {held_by: null, prisoner: false, at: carthag}}}
  never: {cites: [dune-for-three.capture], assumes: ["kept somewhere else"]}
---
title: Prisoners who are kept elsewhere stay prisoners
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {chani: {held_by: harkonnen, at: arrakeen}, jamis: {held_by: harkonnen, guard: burseg}, burseg: {at: arrakeen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}, arrakeen: {forces: {harkonnen: 1}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect:
  verdict: legal
  position: {leaders: {chani: {held_by: harkonnen}, jamis: {held_by: harkonnen}}}
  never: {assumes: ["kept somewhere else"]}
---
title: So does one whose place is not stated, after a defeat without a leader
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {chani: {held_by: harkonnen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {}}}
expect:
  verdict: legal
  position: {leaders: {chani: {held_by: harkonnen}}}
  assumes: ["the prisoner Chani is kept somewhere else"]
---
title: So does one whose guard's place is not stated, unless that guard led
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {chani: {held_by: harkonnen, guard: burseg}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {leaders: {chani: {held_by: harkonnen, guard: burseg}}}, never: {assumes: [kept somewhere else]}}
---
title: The prisoner of a side that only looks on stays where she is
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
leaders: {chani: {held_by: guild, prisoner: true, at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6, guild: 1}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {leaders: {chani: {held_by: guild}}}}
---
title: A guard who dies in a kanly is replaced by the side's first group
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, guard: caid}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid, harkonnen.guard: pass}}
expect: {verdict: legal, position: {leaders: {chani: {held_by: harkonnen, at: carthag, guard: null}}}}
---
title: Forces guard a prisoner only where the captor has some
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, guard: caid}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: kanly
  in: carthag
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid, harkonnen.guard: {in: arrakeen}}
expect: {verdict: illegal, violates: [dune-for-three.prisoners]}
---
title: A leader whose place is not stated may be named as the new guard
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen, guard: caid}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: kanly
  in: carthag
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid, harkonnen.guard: {leader: burseg}}
expect: {verdict: legal, position: {leaders: {chani: {guard: burseg}}}}
---
title: A captor with nothing on the planet has no guard to choose
modules: [dune-for-three]
leaders: {stilgar: tanks}
action: {do: play, by: harkonnen, card: tleilaxu-ghola, leader: stilgar}
expect: {verdict: legal, position: {leaders: {stilgar: {held_by: harkonnen, at: null, guard: null}}}}
---
title: A leader in the south is on the planet, and is a guard to choose
modules: [dune-for-three]
leaders: {caid: tanks, chani: {at: south}}
action: {do: play, by: atreides, card: tleilaxu-ghola, leader: caid}
expect: {verdict: pending, pending: atreides.guard}
---
title: A guard whom the Guild buys leaves the prisoner behind
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
leaders: {chani: {held_by: harkonnen, guard: caid}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 2}}, arrakeen: {forces: {harkonnen: 1}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis}, harkonnen: {leader: caid, dial: 2}}
  choices: {guild.abandoned: caid}
expect: {verdict: legal, position: {leaders: {caid: {held_by: guild}, chani: {held_by: harkonnen, at: arrakeen, guard: null}}}}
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
title: Whether a prisoner serves is raised whoever holds its Traitor Card, which is a secret
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
leaders: {gurney-halleck: {held_by: harkonnen, at: red-chasm}}
factions: {harkonnen: {traitors: [jamis]}}
board: {red-chasm: {forces: {atreides: 1, harkonnen: 4}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: gurney-halleck}}}
expect: {verdict: illegal, decisive: {three-prisoner-service: false}, rulings: [three-prisoner-service]}
---
title: The Guild's offer for the loser's leader comes to nothing when a traitor makes that side the winner
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
leaders: {feyd-rautha: {at: red-chasm}}
factions: {atreides: {traitors: [hasimir-fenring]}}
board: {red-chasm: {forces: {atreides: 1, harkonnen: 4}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis}, harkonnen: {leader: hasimir-fenring, dial: 1}}
  choices: {atreides.traitor: call, guild.abandoned: jamis}
expect: {verdict: legal, result: {winner: atreides}, position: {leaders: {jamis: {held_by: null}}}}
---
title: A prisoner is taken not to be its captor's traitor where the Traitor Cards are left out
modules: [dune-for-three]
rulings: {three-prisoner-service: traitors-serve}
this_phase: {kanly_fought: [red-chasm]}
leaders: {gurney-halleck: {held_by: harkonnen, at: red-chasm}}
board: {red-chasm: {forces: {atreides: 1, harkonnen: 4}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: gurney-halleck}}}
expect: {verdict: illegal, assumes: does not hold the Traitor Card of its prisoner}
---
title: The Guild's offer for a leader whom Harkonnen has just captured comes to nothing
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
leaders: {chani: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 1, harkonnen: 4}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: gurney-halleck}, harkonnen: {leader: feyd-rautha}}
  choices: {harkonnen.capture: keep, chance.leader: gurney-halleck, guild.abandoned: gurney-halleck}
expect: {verdict: legal, position: {leaders: {gurney-halleck: {held_by: harkonnen}}}}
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
title: The Guild is asked when it has just the price
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 3}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: pending, pending: guild.abandoned}
---
title: With one spice less it is not
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 2}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {leaders: {caid: {held_by: null}}}}
---
title: With just the price of two, it may have either or both
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 5}}
leaders: {bashar: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: pending, pending: guild.abandoned}
---
title: With less, it may have one of them
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
factions: {guild: {spice: 4}}
leaders: {bashar: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: pending, pending: guild.abandoned}
---
title: It buys any two of three
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
factions: {guild: {spice: 5}}
leaders: {bashar: {at: red-chasm}, burseg: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {guild.abandoned: [caid, bashar]}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}, leaders: {bashar: {held_by: guild}, burseg: {held_by: null}}}}
---
title: It cannot buy a leader whose price it lacks
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
factions: {guild: {spice: 2}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}, choices: {guild.abandoned: caid}}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Nor two that it could afford only singly
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
factions: {guild: {spice: 4}}
leaders: {bashar: {at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {guild.abandoned: [caid, bashar]}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Where nobody is abandoned, a Karama on the purchase is not spent
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {harkonnen: {hand: [karama]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: dune-for-three.guild-buys-leaders}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [karama]}}}}
---
title: A dead leader is not abandoned
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: stilgar, weapon: stunner}, harkonnen: {leader: caid}}
  choices: {guild.abandoned: caid}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Nor is the leader of a winner with forces left
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}, choices: {guild.abandoned: stilgar}}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Nor is a prisoner whose guards have all fallen
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
leaders: {chani: {held_by: harkonnen, at: red-chasm}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: jamis}, harkonnen: {leader: caid, dial: 6}}
  choices: {guild.abandoned: chani}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: A Karama stops the purchase
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: red-chasm
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: dune-for-three.guild-buys-leaders, guild.abandoned: caid}
expect: {verdict: legal, position: {leaders: {caid: {held_by: null}}}}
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
title: Nor after the Guild's own battle with the Atreides side
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {atreides: 6, guild: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: jamis}, guild: {leader: edric}}, choices: {guild.abandoned: jamis}}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Nor after its own battle with the Harkonnen side
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {harkonnen: 6, guild: 6}}}
action: {do: battle, in: red-chasm, plans: {harkonnen: {leader: caid}, guild: {leader: edric}}, choices: {guild.abandoned: caid}}
expect: {verdict: illegal, violates: [dune-for-three.guild-buys-leaders]}
---
title: Nor by a Guild that is out of the game
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
factions: {guild: {eliminated: true}}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}, choices: {guild.abandoned: caid}}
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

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
expect: {verdict: illegal, violates: [dune-for-three.kanly-sisters], never: {rulings: [three-jessica-sister]}}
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
title: Lady Jessica may duel anyone who is no sister
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, by: atreides, choices: {atreides.duelist: lady-jessica, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: true}}}, assumes: ["Lady Jessica is with the forces in Carthag"]}
---
title: Whether she is one does not arise against a side with no sister there
modules: [dune-for-three]
leaders: {lady-jessica: {at: carthag}, caid: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {}, harkonnen: {}}}
expect: {verdict: pending, pending: table.died, never: {rulings: [three-jessica-sister], assumes: [is with the forces]}}
---
title: Where only sisters are with the forces there is no kanly, so none can be sent
modules: [dune-for-three]
leaders: {alia: {at: carthag}, princess-irulan: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {}, harkonnen: {}}, choices: {table.died: alia}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader], cites: [dune-for-three.kanly-sisters]}
---
title: Lady Jessica and Irulan, alone with their forces, duel only if Jessica is no sister
modules: [dune-for-three]
rulings: {three-jessica-sister: voice-only}
leaders: {lady-jessica: {at: carthag}, princess-irulan: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {}, harkonnen: {}}}
expect: {verdict: pending, pending: table.died}
---
title: Sisters may meet in a War of Assassins
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: alia, harkonnen.duelist: princess-irulan, guild.duelist: edric}}
expect: {verdict: pending, pending: table.died}
---
title: They may even when the Guild has nobody to send
modules: [dune-for-three]
leaders: {edric: tanks, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: alia, harkonnen.duelist: princess-irulan, table.died: alia}}
expect: {verdict: legal, position: {leaders: {alia: {in_tanks: true}}}}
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
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [dune-for-three.kanly, dune-for-three.battle-leader]
  assumes: ["Atreides has no leader with its forces in Carthag"]
  never: {cites: [dune-for-three.kanly-sisters]}
---
title: A side whose leaders are all dead fights no kanly
modules: [dune-for-three]
leaders: {edric: tanks, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
action: {do: kanly, in: carthag}
expect: {verdict: legal, position: {this_phase: {kanly_fought: [carthag]}}}
---
title: Its opponent then sends nobody either
modules: [dune-for-three]
leaders: {edric: tanks, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {harkonnen.duelist: caid}}
expect: {verdict: illegal, violates: [dune-for-three.kanly]}
---
title: A dead leader cannot duel, even where a duelist may come from anywhere
modules: [dune-for-three]
rulings: {three-duelists: any-leader}
leaders: {jamis: tanks}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: caid}}
expect: {verdict: illegal, violates: [dune-for-three.kanly]}
---
title: The Guild must duel though it will lead with a Cheap Hero
modules: [dune-for-three]
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {guild: {leader: cheap-hero}, harkonnen: {leader: caid}}, choices: {harkonnen.duelist: caid}}
expect: {verdict: pending, pending: guild.duelist}
---
title: A side that loses its only leader in the kanly may lead with a Cheap Hero
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: cheap-hero, dial: 5}, harkonnen: {leader: caid}}
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: jamis}
expect: {verdict: legal, result: {winner: atreides}, position: {leaders: {jamis: {in_tanks: true}}}}
---
title: The one leader who is with the forces duels without being named
modules: [dune-for-three]
leaders: {jamis: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: cheap-hero}, harkonnen: {leader: caid}}, choices: {harkonnen.duelist: caid}}
expect: {verdict: pending, pending: table.died}
---
title: A prisoner who is a traitor duels for its captor, where its guard is
modules: [dune-for-three]
factions: {harkonnen: {traitors: [stilgar]}}
leaders: {stilgar: {held_by: harkonnen, guard: caid}, caid: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: stilgar, table.died: jamis}}
expect:
  verdict: legal
  position: {leaders: {jamis: {in_tanks: true}, stilgar: {held_by: harkonnen}}}
  never: {assumes: ["Stilgar is with the forces"]}
---
title: The winner's second earns its strength
modules: [dune-for-three]
factions: {guild: {spice: 1}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek, backs: atreides}, table.died: caid}}
expect: {verdict: legal, position: {factions: {guild: {spice: 6}}}, cites: [kanly.seconds], never: {cites: [kanly.main-leaders]}}
---
title: The loser's second dies
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek, backs: atreides}, table.died: jamis}}
expect: {verdict: legal, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: Where nobody dies, a second neither earns nor falls
modules: [dune-for-three]
factions: {guild: {spice: 1}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: kanly
  in: carthag
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek, backs: harkonnen}, table.died: nobody}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}}, leaders: {staban-tuek: {in_tanks: false}}}}
---
title: Where both duelists die, nobody wins the duel
modules: [dune-for-three]
factions: {atreides: {spice: 0}, harkonnen: {spice: 0}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, table.died: [jamis, caid]}}
expect: {verdict: legal, position: {leaders: {jamis: {in_tanks: true}, caid: {in_tanks: true}}}, decisive: {kanly-spice: false}}
---
title: A second must back one of the sides
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: staban-tuek}}}
expect: {verdict: error, error: "a second needs a leader and a side"}
---
title: Where a duel pays, Paul is worth 12 once the Kwisatz Haderach is active
modules: [dune-for-three]
rulings: {kanly-spice: as-in-battle}
factions: {atreides: {forces_lost: 7}, harkonnen: {spice: 0}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: paul-muaddib, harkonnen.duelist: caid, table.died: paul-muaddib}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 12}}}
  readings: {three-kwisatz-threshold: {after-fourteen: {position: {factions: {harkonnen: {spice: 10}}}}}}
---
title: Three sides fight a War of Assassins
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.duelist: guild-rep, table.died: [jamis, caid]}}
expect:
  verdict: legal
  position: {this_phase: {kanly_fought: [red-chasm]}}
  cites: [kanly.war-of-assassins]
  assumes: ["Jamis is with the forces"]
  never: {assumes: ["Guild Rep"]}
---
title: Only one comes out of it alive
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action: {do: kanly, in: red-chasm, choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.duelist: guild-rep, table.died: jamis}}
expect: {verdict: illegal, violates: [kanly.war-of-assassins]}
---
title: The side that waits for its own battle sends a leader to the War too
modules: [dune-for-three]
board: {red-chasm: {forces: {atreides: 1, harkonnen: 1, guild: 1}}}
action:
  do: battle
  in: red-chasm
  plans: {guild: {leader: edric}, harkonnen: {leader: caid}}
  choices: {guild.duelist: edric, harkonnen.duelist: caid}
expect: {verdict: pending, pending: atreides.duelist}
---
title: Only a battle calls a kanly
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 1}}}
action: {do: kanly, in: carthag}
expect: {verdict: illegal, violates: [kanly.declaration]}
---
title: A side with no battle there cannot call its kanly
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag, by: guild}
expect: {verdict: illegal, violates: [kanly.declaration]}
---
title: The side whose turn it is fights its battles before another's kanly
modules: [dune-for-three]
this_phase: {acting: guild}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}, arrakeen: {forces: {guild: 1, atreides: 1}}}
action: {do: kanly, in: carthag}
expect: {verdict: illegal, violates: [battle.aggressor]}
---
title: Once it has none left, the next kanly may begin
modules: [dune-for-three]
this_phase: {acting: guild}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: kanly, in: carthag}
expect: {verdict: pending, pending: atreides.duelist}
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
---
title: The battle follows the Baron's death in its kanly, unless that puts his side out
modules: [dune-for-three]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid}}
  choices: {atreides.duelist: jamis, harkonnen.duelist: baron-harkonnen, table.died: baron-harkonnen}
expect:
  result: {winner: atreides, prevented: false}
  position: {board: {carthag: {forces: {atreides: 5}}}}
  readings: {kanly-main-leader-death: {eliminated: {result: {prevented: true}, position: {board: {carthag: {forces: {atreides: 6}}}}}}}
---
title: A side that goes out in its own turn of battles gives up that turn
modules: [dune-for-three]
rulings: {kanly-main-leader-death: eliminated}
phase: battle
order: [harkonnen, guild, atreides]
this_phase: {acting: harkonnen}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}, arrakeen: {forces: {guild: 1, atreides: 1}}}
action: {do: kanly, in: carthag, choices: {atreides.duelist: jamis, harkonnen.duelist: baron-harkonnen, table.died: baron-harkonnen}}
expect: {verdict: legal, position: {this_phase: {acting: guild}}}
---
title: A side that is out cannot bid
modules: [dune-for-three]
factions: {guild: {eliminated: true}}
action: {do: bid, by: guild, price: 1}
expect: {verdict: illegal, violates: [kanly.main-leaders]}
---
title: It still takes its turn to finish, and the others play on
modules: [dune-for-three]
factions: {guild: {eliminated: true}}
actions: [{do: finish, by: guild}, {do: ship, by: harkonnen, to: carthag, forces: 1}]
expect: {verdict: legal, position: {board: {carthag: {forces: {harkonnen: 1}}}}}
---
title: A leader of a side that is out dies without a word of its playing on
modules: [dune-for-three]
factions: {guild: {eliminated: true}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: kanly
  in: carthag
  choices: {atreides.duelist: jamis, harkonnen.duelist: caid, guild.second: {leader: edric, backs: atreides}, table.died: jamis}
expect: {verdict: legal, never: {cites: [kanly.main-leaders]}}
---
title: A side that is out wins nothing by its strongholds
modules: [dune-for-three]
rulings: {kanly-main-leader-death: eliminated}
turn: 3
leaders: {edric: tanks}
board: {arrakeen: {forces: {guild: 2}}, carthag: {forces: {guild: 2}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {result: {winners: []}, readings: {kanly-main-leader-death: {plays-on: {result: {winners: [guild]}}}}}
---
title: A Karama on the choice of traitors is refused in a duel, whoever dies
modules: [dune-for-three]
leaders: {gurney-halleck: {at: carthag}, beast-rabban: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 9}}}
action:
  do: kanly
  in: carthag
  choices: {atreides.duelist: gurney-halleck, harkonnen.duelist: beast-rabban, guild.karama: dune-for-three.traitors}
expect: {verdict: illegal, violates: [card.karama.limits]}

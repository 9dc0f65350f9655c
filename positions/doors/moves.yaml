# Cells of the table of ways and checks, each with the id WAY/CHECK. The rest are in tests/doors/cannot-arise.txt.

id: move/territories
title: 'A move and a Homeworld or reserves at one end: barred'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {tsimpo/11: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: caladan, forces: 3}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: move/one-origin
title: 'A move and forces from two territories: barred'
board: {tsimpo/11: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/11: 2, arsunt/11: 1}, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.group]}
---
id: move/storm-out
title: 'A move and the storm where it starts: barred'
storm: 12
board: {tsimpo/12: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/12, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: move/storm-in
title: 'A move and the storm where it ends: barred'
storm: 11
board: {tsimpo/12: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/12, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: move/occupancy
title: 'A move and a full stronghold: barred'
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: move/ally
title: 'A move and an ally: barred'
alliances: [[emperor, choam]]
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: move/aftermath
title: 'A move and the Aftermath: no bar'
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: move/mobile-stronghold
title: 'A move and the Hidden Mobile Stronghold: no bar'
factions: {ixians: {}}
board: {tsimpo/11: {forces: {emperor: 3}}, hidden-mobile-stronghold: {within: hagga-basin/12},
  arrakeen: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {emperor: 3}}}}}
---
id: move/baliset
title: 'A move and Baliset: barred'
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [choam.baliset]}
---
id: move/low-richese
title: 'A move and a token of Low Richese: barred'
modules: [homeworlds]
factions: {richese: {reserves: 5}}
board: {tsimpo/11: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: move, by: richese, from: tsimpo/11, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [homeworld.richese.low]}
---
id: move/guild-karama
title: 'A move and the Guild''s special Karama: it does not apply'
game: advanced
board: {tsimpo/11: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: move/heighliners
title: 'A move and Heighliners: it does not apply'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
board: {tsimpo/11: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: move/sandmaster
title: 'A move and a Sandmaster: it applies'
modules: [leader-skills]
leaders: {bashar: {skill: sandmaster}}
board: {tsimpo/12: {forces: {emperor: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/12, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 5}}}}
---
id: move/intrusion
title: 'A move and Intrusion: it applies'
game: advanced
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3,
  choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: move/ambassador
title: 'A move and an Ambassador: it applies'
factions: {ecaz: {spice: 0}}
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3, choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: move/terror
title: 'A move and Terror: it applies'
board: {tsimpo/11: {forces: {emperor: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3, choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: move/advisor
title: 'A move and a spiritual advisor: it does not apply'
factions: {bene-gesserit: {}}
board: {tsimpo/11: {forces: {emperor: 3}}}
unanswered: pass
action: {do: move, by: emperor, from: tsimpo/11, to: carthag, forces: 3,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: planetologist/territories
title: 'A Planetologist''s move and a Homeworld or reserves at one end: barred'
modules: [homeworlds]
leaders: {bashar: {skill: planetologist}}
factions: {atreides: {reserves: 10}}
board: {tsimpo/12: {forces: {emperor: 1}}, caladan: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 1, caladan: 1}, to: carthag}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: planetologist/one-origin
title: 'A Planetologist''s move and forces from two territories: no bar'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 4}}}}}
---
id: planetologist/storm-out
title: 'A Planetologist''s move and the storm where it starts: barred'
modules: [leader-skills]
storm: 12
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: planetologist/storm-in
title: 'A Planetologist''s move and the storm where it ends: barred'
modules: [leader-skills]
storm: 11
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: planetologist/occupancy
title: 'A Planetologist''s move and a full stronghold: barred'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: planetologist/ally
title: 'A Planetologist''s move and an ally: barred'
modules: [leader-skills]
alliances: [[emperor, choam]]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: planetologist/aftermath
title: 'A Planetologist''s move and the Aftermath: no bar'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 4}}}}}
---
id: planetologist/mobile-stronghold
title: 'A Planetologist''s move and the Hidden Mobile Stronghold: no bar'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
factions: {ixians: {}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}},
  hidden-mobile-stronghold: {within: hagga-basin/12}, arrakeen: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: hidden-mobile-stronghold}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {emperor: 4}}}}}
---
id: planetologist/baliset
title: 'A Planetologist''s move and Baliset: barred'
modules: [leader-skills]
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [choam.baliset]}
---
id: planetologist/low-richese
title: 'A Planetologist''s move and a token of Low Richese: barred'
modules: [homeworlds, leader-skills]
leaders: {talis-balt: {skill: planetologist}}
factions: {richese: {reserves: 5}}
board: {tsimpo/12: {forces: {richese: {no_field: 3}}}, arsunt/11: {forces: {richese: 1}}}
unanswered: pass
action: {do: move, by: richese, from: {tsimpo/12: {no_field: 3}, arsunt/11: 1}, to: carthag}
expect: {verdict: illegal, violates: [homeworld.richese.low]}
---
id: planetologist/guild-karama
title: 'A Planetologist''s move and the Guild''s special Karama: it does not apply'
game: advanced
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: planetologist/heighliners
title: 'A Planetologist''s move and Heighliners: it does not apply'
modules: [leader-skills, tech-tokens]
leaders: {bashar: {skill: planetologist}}
factions: {ixians: {tech: [heighliners]}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: planetologist/intrusion
title: 'A Planetologist''s move and Intrusion: it applies'
game: advanced
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag,
  choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: planetologist/ambassador
title: 'A Planetologist''s move and an Ambassador: it applies'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
factions: {ecaz: {spice: 0}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag,
  choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: planetologist/terror
title: 'A Planetologist''s move and Terror: it applies'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag,
  choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: planetologist/advisor
title: 'A Planetologist''s move and a spiritual advisor: it does not apply'
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
factions: {bene-gesserit: {}}
board: {tsimpo/12: {forces: {emperor: 3}}, arsunt/11: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {tsimpo/12: 3, arsunt/11: 1}, to: carthag,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: fremen-ambassador/territories
title: 'The Fremen Ambassador''s move and a Homeworld or reserves at one end: barred'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: caladan, forces: 3}}}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: fremen-ambassador/one-origin
title: 'The Fremen Ambassador''s move and forces from two territories: barred'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  basin: {forces: {ecaz: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: {red-chasm: 2, basin: 1}, to: carthag,
  forces: 3}}}
expect: {verdict: illegal, violates: [movement.group]}
---
id: fremen-ambassador/storm-out
title: 'The Fremen Ambassador''s move and the storm where it starts: barred'
storm: 7
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: fremen-ambassador/storm-in
title: 'The Fremen Ambassador''s move and the storm where it ends: barred'
storm: 11
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: fremen-ambassador/occupancy
title: 'The Fremen Ambassador''s move and a full stronghold: barred'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: fremen-ambassador/aftermath
title: 'The Fremen Ambassador''s move and the Aftermath: no bar'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {aftermath: true}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 3}}}}}
---
id: fremen-ambassador/mobile-stronghold
title: 'The Fremen Ambassador''s move and the Hidden Mobile Stronghold: a ruling'
factions: {ixians: {}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: hidden-mobile-stronghold,
  forces: 3}}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry], decisive: {mobile-stronghold-from-afar: true},
  readings: {mobile-stronghold-from-afar: {none: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]},
  any-effect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {ecaz: 3}}}}}}}}
---
id: fremen-ambassador/baliset
title: 'The Fremen Ambassador''s move and Baliset: barred'
phase: shipment-and-movement
this_phase: {closed: [{faction: ecaz, territory: carthag}]}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [choam.baliset]}
---
id: fremen-ambassador/low-richese
title: 'The Fremen Ambassador''s move and a token of Low Richese: barred'
modules: [homeworlds]
alliances: [[ecaz, richese]]
factions: {richese: {reserves: 5}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen},
  red-chasm: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, richese.relocate: {from: red-chasm, to: carthag,
  forces: {no_field: 3}}, ecaz.beneficiary: richese}}
expect: {verdict: illegal, violates: [homeworld.richese.low]}
---
id: fremen-ambassador/guild-karama
title: 'The Fremen Ambassador''s move and the Guild''s special Karama: it does not apply'
game: advanced
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3},
  guild.special_karama: {faction: ecaz}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: fremen-ambassador/heighliners
title: 'The Fremen Ambassador''s move and Heighliners: it does not apply'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3}}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: fremen-ambassador/sandmaster
title: 'The Fremen Ambassador''s move and a Sandmaster: a ruling'
modules: [leader-skills]
leaders: {ilesa-ecaz: {skill: sandmaster}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: hagga-basin/12, forces: 3}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 5}}}, decisive: {sandmaster-worm-ride: true},
  readings: {sandmaster-worm-ride: {ordinary-moves: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}}}}
---
id: fremen-ambassador/intrusion
title: 'The Fremen Ambassador''s move and Intrusion: it applies'
game: advanced
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3},
  bene-gesserit.intrusion.ecaz: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: fremen-ambassador/ambassador
title: 'The Fremen Ambassador''s move and an Ambassador: it does not apply'
factions: {ecaz: {spice: 0}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {ambassador: emperor}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3},
  ecaz.ambassador.ecaz: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger]}
---
id: fremen-ambassador/terror
title: 'The Fremen Ambassador''s move and Terror: it applies'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}},
  carthag: {terror: [extortion]}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3},
  moritani.terror.ecaz: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: fremen-ambassador/advisor
title: 'The Fremen Ambassador''s move and a spiritual advisor: it does not apply'
factions: {bene-gesserit: {}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: fremen}, red-chasm: {forces: {ecaz: 3}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.relocate: {from: red-chasm, to: carthag, forces: 3},
  bene-gesserit.advisor.ecaz: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: ride/territories
title: 'A worm ride and a Homeworld or reserves at one end: barred'
modules: [homeworlds]
this_phase: {worms: [red-chasm]}
factions: {atreides: {reserves: 10}}
board: {red-chasm: {forces: {fremen: 3}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: caladan, forces: 3}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: ride/one-origin
title: 'A worm ride and forces from two territories: barred'
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, basin: {forces: {fremen: 1}}}
unanswered: pass
action: {do: ride, by: fremen, from: {red-chasm: 2, basin: 1}, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.group]}
---
id: ride/storm-out
title: 'A worm ride and the storm where it starts: barred'
storm: 7
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: ride/storm-in
title: 'A worm ride and the storm where it ends: barred'
storm: 11
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: ride/occupancy
title: 'A worm ride and a full stronghold: barred'
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: ride/ally
title: 'A worm ride and an ally: barred'
alliances: [[fremen, choam]]
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: ride/aftermath
title: 'A worm ride and the Aftermath: no bar'
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: 3}}}}}
---
id: ride/mobile-stronghold
title: 'A worm ride and the Hidden Mobile Stronghold: a ruling'
this_phase: {worms: [red-chasm]}
factions: {ixians: {}}
board: {red-chasm: {forces: {fremen: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {fremen: 3}}}},
  decisive: {mobile-stronghold-from-afar: true}, readings: {mobile-stronghold-from-afar: {none: {verdict: illegal,
  violates: [ixians.mobile-stronghold.entry]}, any-effect: {verdict: legal,
  position: {board: {hidden-mobile-stronghold: {forces: {fremen: 3}}}}}}}}
---
id: ride/guild-karama
title: 'A worm ride and the Guild''s special Karama: it does not apply'
game: advanced
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3,
  choices: {guild.special_karama: {faction: fremen}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: ride/sandmaster
title: 'A worm ride and a Sandmaster: a ruling'
modules: [leader-skills]
this_phase: {worms: [red-chasm]}
leaders: {jamis: {skill: sandmaster}}
board: {red-chasm: {forces: {fremen: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 5}}}, decisive: {sandmaster-worm-ride: true},
  readings: {sandmaster-worm-ride: {ordinary-moves: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}}}}
---
id: ride/intrusion
title: 'A worm ride and Intrusion: it applies'
game: advanced
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3, choices: {bene-gesserit.intrusion.fremen: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: ride/ambassador
title: 'A worm ride and an Ambassador: it applies'
this_phase: {worms: [red-chasm]}
factions: {ecaz: {spice: 0}}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {ambassador: emperor}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3, choices: {ecaz.ambassador.fremen: trigger}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: ride/terror
title: 'A worm ride and Terror: it applies'
this_phase: {worms: [red-chasm]}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3, choices: {moritani.terror.fremen: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: ride/advisor
title: 'A worm ride and a spiritual advisor: it does not apply'
this_phase: {worms: [red-chasm]}
factions: {bene-gesserit: {}}
board: {red-chasm: {forces: {fremen: 3}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 3,
  choices: {bene-gesserit.advisor.fremen: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: great-maker/territories
title: 'A ride on the Great Maker and a Homeworld or reserves at one end: barred'
modules: [discoveries, homeworlds]
players: [atreides, fremen]
turn: 3
factions: {atreides: {reserves: 10}}
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: caladan, forces: 3},
  atreides.vote: against, fremen.vote: against}}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: great-maker/storm-in
title: 'A ride on the Great Maker and the storm where it ends: barred'
modules: [discoveries]
players: [fremen]
turn: 3
storm: 11
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  fremen.vote: against}}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: great-maker/occupancy
title: 'A ride on the Great Maker and a full stronghold: barred'
modules: [discoveries]
players: [choam, fremen, ixians]
turn: 3
decks: {spice_discard: [red-chasm]}
board: {carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  choam.vote: against, fremen.vote: against, ixians.vote: against}}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: great-maker/ally
title: 'A ride on the Great Maker and an ally: barred'
modules: [discoveries]
players: [choam, fremen]
turn: 3
alliances: [[fremen, choam]]
decks: {spice_discard: [red-chasm]}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  choam.vote: against, fremen.vote: against}}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: great-maker/aftermath
title: 'A ride on the Great Maker and the Aftermath: no bar'
modules: [discoveries]
players: [fremen, moritani]
turn: 3
decks: {spice_discard: [red-chasm]}
board: {carthag: {aftermath: true}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  fremen.vote: against, moritani.vote: against}}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: 3}}}}}
---
id: great-maker/mobile-stronghold
title: 'A ride on the Great Maker and the Hidden Mobile Stronghold: a ruling'
modules: [discoveries]
players: [fremen, ixians]
turn: 3
factions: {ixians: {}}
decks: {spice_discard: [red-chasm]}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa],
  choices: {fremen.great_maker: {to: hidden-mobile-stronghold, forces: 3}, fremen.vote: against, ixians.vote: against}}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {fremen: 3}}}},
  decisive: {mobile-stronghold-from-afar: true}, readings: {mobile-stronghold-from-afar: {none: {verdict: illegal,
  violates: [ixians.mobile-stronghold.entry]}, any-effect: {verdict: legal,
  position: {board: {hidden-mobile-stronghold: {forces: {fremen: 3}}}}}}}}
---
id: great-maker/guild-karama
title: 'A ride on the Great Maker and the Guild''s special Karama: it does not apply'
game: advanced
modules: [discoveries]
players: [fremen, guild]
turn: 3
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  guild.special_karama: {faction: fremen}, fremen.vote: against, guild.vote: against}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: great-maker/sandmaster
title: 'A ride on the Great Maker and a Sandmaster: a ruling'
modules: [discoveries, leader-skills]
players: [fremen]
turn: 3
leaders: {jamis: {skill: sandmaster}}
decks: {spice_discard: [red-chasm]}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: hagga-basin/12,
  forces: 3}, fremen.vote: against}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 5}}}, decisive: {sandmaster-worm-ride: true},
  readings: {sandmaster-worm-ride: {ordinary-moves: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}}}}
---
id: great-maker/intrusion
title: 'A ride on the Great Maker and Intrusion: it applies'
game: advanced
modules: [discoveries]
players: [bene-gesserit, fremen]
turn: 3
decks: {spice_discard: [red-chasm]}
board: {carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  bene-gesserit.intrusion.fremen: flip, bene-gesserit.vote: against, fremen.vote: against}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: great-maker/ambassador
title: 'A ride on the Great Maker and an Ambassador: it applies'
modules: [discoveries]
players: [ecaz, fremen]
turn: 3
factions: {ecaz: {spice: 0}}
decks: {spice_discard: [red-chasm]}
board: {carthag: {ambassador: emperor}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  ecaz.ambassador.fremen: trigger, ecaz.vote: against, fremen.vote: against}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: great-maker/terror
title: 'A ride on the Great Maker and Terror: it applies'
modules: [discoveries]
players: [fremen, moritani]
turn: 3
decks: {spice_discard: [red-chasm]}
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  moritani.terror.fremen: reveal, fremen.vote: against, moritani.vote: against}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: great-maker/advisor
title: 'A ride on the Great Maker and a spiritual advisor: it does not apply'
modules: [discoveries]
players: [bene-gesserit, fremen]
turn: 3
factions: {bene-gesserit: {}}
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, south-mesa], choices: {fremen.great_maker: {to: carthag, forces: 3},
  bene-gesserit.advisor.fremen: polar-sink, bene-gesserit.vote: against, fremen.vote: against}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: first-entry/one-origin
title: 'The first entry into a location and forces from two territories: barred'
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true},
  basin: {forces: {emperor: 1}}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: {meridian/2: 2, basin: 1}, forces: 3}
expect: {verdict: illegal, violates: [movement.group]}
---
id: first-entry/storm-out
title: 'The first entry into a location and the storm where it starts: a ruling'
modules: [discoveries]
turn: 3
phase: storm
storm: 2
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3}
expect: {verdict: legal, position: {board: {jacurutu-sietch: {forces: {emperor: 3}}}},
  decisive: {first-entry-storm: true}, readings: {first-entry-storm: {barred: {verdict: illegal,
  violates: [movement.storm]}}}}
---
id: first-entry/storm-in
title: 'The first entry into a location and the storm where it ends: barred'
modules: [discoveries]
rulings: {discovery-location-storm: closed-by-storm}
turn: 3
phase: storm
storm: 1
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: first-entry/occupancy
title: 'The first entry into a location and a full stronghold: barred'
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: first-entry/ally
title: 'The first entry into a location and an ally: barred'
modules: [discoveries]
turn: 3
phase: storm
alliances: [[emperor, choam]]
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  forces: {choam: 1}}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: first-entry/aftermath
title: 'The first entry into a location and the Aftermath: no bar'
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  aftermath: true}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3}
expect: {verdict: legal, position: {board: {jacurutu-sietch: {forces: {emperor: 3}}}}}
---
id: first-entry/low-richese
title: 'The first entry into a location and a token of Low Richese: barred'
modules: [discoveries, homeworlds]
turn: 3
phase: storm
factions: {richese: {reserves: 5}}
board: {meridian/2: {forces: {richese: {no_field: 3}}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true}}
unanswered: pass
action: {do: enter, by: richese, in: jacurutu-sietch, from: meridian/2, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [homeworld.richese.low]}
---
id: first-entry/guild-karama
title: 'The first entry into a location and the Guild''s special Karama: it does not apply'
game: advanced
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: first-entry/intrusion
title: 'The first entry into a location and Intrusion: it applies'
game: advanced
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3,
  choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {jacurutu-sietch: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: first-entry/ambassador
title: 'The first entry into a location and an Ambassador: it applies'
modules: [discoveries]
turn: 3
phase: storm
factions: {ecaz: {spice: 0}}
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  ambassador: atreides}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3,
  choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: first-entry/terror
title: 'The first entry into a location and Terror: it applies'
modules: [discoveries]
turn: 3
phase: storm
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true,
  terror: [extortion]}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3,
  choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: first-entry/advisor
title: 'The first entry into a location and a spiritual advisor: it does not apply'
modules: [discoveries]
turn: 3
phase: storm
factions: {bene-gesserit: {}}
board: {meridian/2: {forces: {emperor: 3}}, jacurutu-sietch: {within: meridian/1, newly_revealed: true}}
unanswered: pass
action: {do: enter, by: emperor, in: jacurutu-sietch, from: meridian/2, forces: 3,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}

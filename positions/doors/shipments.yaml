# Cells of the table of ways and checks, each with the id WAY/CHECK. The rest are in tests/doors/cannot-arise.txt.

id: shipment/territories
title: 'A shipment and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}}
---
id: shipment/storm-in
title: 'A shipment and the storm where it ends: barred'
storm: 11
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: shipment/occupancy
title: 'A shipment and a full stronghold: barred'
board: {carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: shipment/ally
title: 'A shipment and an ally: no bar'
alliances: [[emperor, choam]]
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: shipment/aftermath
title: 'A shipment and the Aftermath: barred'
board: {carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: shipment/mobile-stronghold
title: 'A shipment and the Hidden Mobile Stronghold: barred'
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: shipment/baliset
title: 'A shipment and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: shipment/allys-world
title: 'A shipment and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[emperor, atreides]]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: 3}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: shipment/world-capacity
title: 'A shipment and a crowded Homeworld: a ruling'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: shipment/advisors-off-world
title: 'A shipment and advisors bound for a Homeworld: barred'
game: advanced
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: bene-gesserit, to: caladan, forces: {advisors: 3}}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
id: shipment/guild-karama
title: 'A shipment and the Guild''s special Karama: it applies'
game: advanced
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3, choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {emperor: 0}}}}}
---
id: shipment/heighliners
title: 'A shipment and Heighliners: it applies'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: shipment/sandmaster
title: 'A shipment and a Sandmaster: it does not apply'
modules: [leader-skills]
leaders: {bashar: {skill: sandmaster}}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: shipment/intrusion
title: 'A shipment and Intrusion: it applies'
game: advanced
board: {carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3, choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: shipment/ambassador
title: 'A shipment and an Ambassador: it applies'
factions: {ecaz: {spice: 0}}
board: {carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3, choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: shipment/terror
title: 'A shipment and Terror: it applies'
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3, choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: shipment/advisor
title: 'A shipment and a spiritual advisor: it applies'
factions: {bene-gesserit: {}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 3, choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
id: fremen-arrival/storm-in
title: 'The Fremen''s arrival and the storm where it ends: no bar'
game: advanced
storm: 14
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {fremen: 1}}}}}
---
id: fremen-arrival/occupancy
title: 'The Fremen''s arrival and a full stronghold: barred'
board: {sietch-tabr: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: fremen-arrival/ally
title: 'The Fremen''s arrival and an ally: no bar'
alliances: [[fremen, choam]]
board: {sietch-tabr: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {fremen: 3}}}}}
---
id: fremen-arrival/aftermath
title: 'The Fremen''s arrival and the Aftermath: barred'
board: {sietch-tabr: {aftermath: true}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: fremen-arrival/mobile-stronghold
title: 'The Fremen''s arrival and the Hidden Mobile Stronghold: barred'
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: fremen, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: fremen-arrival/baliset
title: 'The Fremen''s arrival and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: fremen, territory: sietch-tabr}]}
board: {sietch-tabr: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {fremen: 3}}}}}
---
id: fremen-arrival/guild-karama
title: 'The Fremen''s arrival and the Guild''s special Karama: it does not apply'
game: advanced
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3, choices: {guild.special_karama: {faction: fremen}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: fremen-arrival/heighliners
title: 'The Fremen''s arrival and Heighliners: it does not apply'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: fremen-arrival/sandmaster
title: 'The Fremen''s arrival and a Sandmaster: it does not apply'
modules: [leader-skills]
leaders: {jamis: {skill: sandmaster}}
board: {the-great-flat: {spice: 6}}
unanswered: pass
action: {do: ship, by: fremen, to: the-great-flat, forces: 3}
expect: {verdict: legal, position: {board: {the-great-flat: {spice: 6}}}}
---
id: fremen-arrival/intrusion
title: 'The Fremen''s arrival and Intrusion: it applies'
game: advanced
board: {sietch-tabr: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3, choices: {bene-gesserit.intrusion.fremen: flip}}
expect: {verdict: legal, position: {board: {sietch-tabr: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: fremen-arrival/ambassador
title: 'The Fremen''s arrival and an Ambassador: it applies'
factions: {ecaz: {spice: 0}}
board: {sietch-tabr: {ambassador: emperor}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3, choices: {ecaz.ambassador.fremen: trigger}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: fremen-arrival/terror
title: 'The Fremen''s arrival and Terror: it applies'
board: {sietch-tabr: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3, choices: {moritani.terror.fremen: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: fremen-arrival/advisor
title: 'The Fremen''s arrival and a spiritual advisor: it does not apply'
factions: {bene-gesserit: {}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 3, choices: {bene-gesserit.advisor.fremen: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: cross-shipment/territories
title: 'The Guild''s cross-shipment and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {guild: 3}}}}}
---
id: cross-shipment/one-origin
title: 'The Guild''s cross-shipment and forces from two territories: barred'
board: {red-chasm: {forces: {guild: 3}}, basin: {forces: {guild: 1}}}
unanswered: pass
action: {do: ship, by: guild, from: {red-chasm: 2, basin: 1}, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [guild.cross-shipment]}
---
id: cross-shipment/storm-out
title: 'The Guild''s cross-shipment and the storm where it starts: barred'
storm: 7
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: cross-shipment/storm-in
title: 'The Guild''s cross-shipment and the storm where it ends: barred'
storm: 11
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: cross-shipment/occupancy
title: 'The Guild''s cross-shipment and a full stronghold: barred'
board: {red-chasm: {forces: {guild: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: cross-shipment/ally
title: 'The Guild''s cross-shipment and an ally: no bar'
alliances: [[guild, choam]]
board: {red-chasm: {forces: {guild: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 3}}}}}
---
id: cross-shipment/aftermath
title: 'The Guild''s cross-shipment and the Aftermath: barred'
board: {red-chasm: {forces: {guild: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: cross-shipment/mobile-stronghold
title: 'The Guild''s cross-shipment and the Hidden Mobile Stronghold: barred'
factions: {ixians: {}}
board: {red-chasm: {forces: {guild: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: cross-shipment/baliset
title: 'The Guild''s cross-shipment and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: guild, territory: carthag}]}
board: {red-chasm: {forces: {guild: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 3}}}}}
---
id: cross-shipment/allys-world
title: 'The Guild''s cross-shipment and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[guild, atreides]]
factions: {atreides: {reserves: 10}}
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: caladan, forces: 3}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: cross-shipment/world-capacity
title: 'The Guild''s cross-shipment and a crowded Homeworld: a ruling'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {red-chasm: {forces: {guild: 3}}, caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {guild: 3}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: cross-shipment/guild-karama
title: 'The Guild''s cross-shipment and the Guild''s special Karama: it does not apply'
game: advanced
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3,
  choices: {guild.special_karama: {faction: guild}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: cross-shipment/heighliners
title: 'The Guild''s cross-shipment and Heighliners: it does not apply'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: cross-shipment/sandmaster
title: 'The Guild''s cross-shipment and a Sandmaster: it does not apply'
modules: [leader-skills]
leaders: {guild-rep: {skill: sandmaster}}
board: {red-chasm: {forces: {guild: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: cross-shipment/intrusion
title: 'The Guild''s cross-shipment and Intrusion: it applies'
game: advanced
board: {red-chasm: {forces: {guild: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3, choices: {bene-gesserit.intrusion.guild: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: cross-shipment/ambassador
title: 'The Guild''s cross-shipment and an Ambassador: it applies'
factions: {ecaz: {spice: 0}}
board: {red-chasm: {forces: {guild: 3}}, carthag: {ambassador: emperor}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3, choices: {ecaz.ambassador.guild: trigger}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: cross-shipment/terror
title: 'The Guild''s cross-shipment and Terror: it applies'
board: {red-chasm: {forces: {guild: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3, choices: {moritani.terror.guild: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: cross-shipment/advisor
title: 'The Guild''s cross-shipment and a spiritual advisor: it does not apply'
factions: {bene-gesserit: {}}
board: {red-chasm: {forces: {guild: 3}}}
unanswered: pass
action: {do: ship, by: guild, from: red-chasm, to: carthag, forces: 3,
  choices: {bene-gesserit.advisor.guild: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: ally-cross-shipment/territories
title: 'A cross-shipment by the Guild''s ally and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
alliances: [[emperor, guild]]
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: caladan, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: ally-cross-shipment/one-origin
title: 'A cross-shipment by the Guild''s ally and forces from two territories: barred'
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, basin: {forces: {emperor: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: {red-chasm: 2, basin: 1}, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [guild.cross-shipment]}
---
id: ally-cross-shipment/storm-out
title: 'A cross-shipment by the Guild''s ally and the storm where it starts: barred'
storm: 7
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: ally-cross-shipment/storm-in
title: 'A cross-shipment by the Guild''s ally and the storm where it ends: barred'
storm: 11
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: ally-cross-shipment/occupancy
title: 'A cross-shipment by the Guild''s ally and a full stronghold: barred'
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: ally-cross-shipment/ally
title: 'A cross-shipment by the Guild''s ally and an ally: no bar'
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {guild: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: ally-cross-shipment/aftermath
title: 'A cross-shipment by the Guild''s ally and the Aftermath: barred'
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: ally-cross-shipment/mobile-stronghold
title: 'A cross-shipment by the Guild''s ally and the Hidden Mobile Stronghold: barred'
alliances: [[emperor, guild]]
factions: {ixians: {}}
board: {red-chasm: {forces: {emperor: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: ally-cross-shipment/baliset
title: 'A cross-shipment by the Guild''s ally and Baliset: no bar'
phase: shipment-and-movement
alliances: [[emperor, guild]]
this_phase: {closed: [{faction: emperor, territory: carthag}]}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: ally-cross-shipment/low-richese
title: 'A cross-shipment by the Guild''s ally and a token of Low Richese: no bar'
modules: [homeworlds]
alliances: [[richese, guild]]
factions: {richese: {reserves: 5}}
board: {red-chasm: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: ship, by: richese, from: red-chasm, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: ally-cross-shipment/guild-karama
title: 'A cross-shipment by the Guild''s ally and the Guild''s special Karama: it does not apply'
game: advanced
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: ally-cross-shipment/heighliners
title: 'A cross-shipment by the Guild''s ally and Heighliners: it does not apply'
modules: [tech-tokens]
alliances: [[emperor, guild]]
factions: {ixians: {tech: [heighliners]}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: ally-cross-shipment/sandmaster
title: 'A cross-shipment by the Guild''s ally and a Sandmaster: it does not apply'
modules: [leader-skills]
alliances: [[emperor, guild]]
leaders: {bashar: {skill: sandmaster}}
board: {red-chasm: {forces: {emperor: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: ally-cross-shipment/intrusion
title: 'A cross-shipment by the Guild''s ally and Intrusion: it applies'
game: advanced
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3,
  choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: ally-cross-shipment/ambassador
title: 'A cross-shipment by the Guild''s ally and an Ambassador: it applies'
alliances: [[emperor, guild]]
factions: {ecaz: {spice: 0}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: ally-cross-shipment/terror
title: 'A cross-shipment by the Guild''s ally and Terror: it applies'
alliances: [[emperor, guild]]
board: {red-chasm: {forces: {emperor: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: ally-cross-shipment/advisor
title: 'A cross-shipment by the Guild''s ally and a spiritual advisor: it does not apply'
alliances: [[emperor, guild]]
factions: {bene-gesserit: {}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: junction/territories
title: 'A shipment through Junction and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {guild: {reserves: 10}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: caladan, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}}
---
id: junction/one-origin
title: 'A shipment through Junction and forces from two territories: barred'
modules: [homeworlds]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, basin: {forces: {emperor: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: {red-chasm: 2, basin: 1}, to: carthag, forces: 3,
  choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [guild.cross-shipment]}
---
id: junction/storm-out
title: 'A shipment through Junction and the storm where it starts: barred'
modules: [homeworlds]
storm: 7
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: junction/storm-in
title: 'A shipment through Junction and the storm where it ends: barred'
modules: [homeworlds]
storm: 11
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: junction/occupancy
title: 'A shipment through Junction and a full stronghold: barred'
modules: [homeworlds]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: junction/ally
title: 'A shipment through Junction and an ally: no bar'
modules: [homeworlds]
alliances: [[emperor, choam]]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: junction/aftermath
title: 'A shipment through Junction and the Aftermath: barred'
modules: [homeworlds]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: junction/mobile-stronghold
title: 'A shipment through Junction and the Hidden Mobile Stronghold: barred'
modules: [homeworlds]
factions: {guild: {reserves: 10}, ixians: {}}
board: {red-chasm: {forces: {emperor: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hidden-mobile-stronghold, forces: 3,
  choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: junction/baliset
title: 'A shipment through Junction and Baliset: no bar'
modules: [homeworlds]
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: junction/low-richese
title: 'A shipment through Junction and a token of Low Richese: no bar'
modules: [homeworlds]
factions: {guild: {reserves: 10}, richese: {reserves: 5}}
board: {red-chasm: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: ship, by: richese, from: red-chasm, to: carthag, forces: {no_field: 3},
  choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: junction/allys-world
title: 'A shipment through Junction and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[emperor, atreides]]
factions: {guild: {reserves: 10}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: caladan, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: junction/world-capacity
title: 'A shipment through Junction and a crowded Homeworld: a ruling'
modules: [homeworlds]
factions: {guild: {reserves: 10}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: caladan, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: junction/advisors-off-world
title: 'A shipment through Junction and advisors bound for a Homeworld: barred'
game: advanced
modules: [homeworlds]
factions: {guild: {reserves: 10}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {bene-gesserit: {advisors: 3}, choam: 1}}}
unanswered: pass
action: {do: ship, by: bene-gesserit, from: red-chasm, to: caladan, forces: {advisors: 3},
  choices: {guild.junction: half-price}}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
id: junction/guild-karama
title: 'A shipment through Junction and the Guild''s special Karama: a ruling'
game: advanced
modules: [homeworlds]
factions: {guild: {reserves: 10}, atreides: {reserves: 10}}
board: {caladan: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: caladan, to: carthag, forces: 3, choices: {guild.junction: half-price,
  guild.special_karama: {faction: emperor}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {emperor: 0}}}}, decisive: {junction-special-karama: true},
  readings: {junction-special-karama: {immune: {verdict: illegal, violates: [guild.special-karama]}}}}
---
id: junction/heighliners
title: 'A shipment through Junction and Heighliners: it applies'
modules: [homeworlds, tech-tokens]
factions: {guild: {reserves: 10}, ixians: {tech: [heighliners]}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: caladan, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: junction/sandmaster
title: 'A shipment through Junction and a Sandmaster: it does not apply'
modules: [homeworlds, leader-skills]
leaders: {bashar: {skill: sandmaster}}
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hagga-basin/12, forces: 3, choices: {guild.junction: half-price}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: junction/intrusion
title: 'A shipment through Junction and Intrusion: it applies'
game: advanced
modules: [homeworlds]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price,
  bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: junction/ambassador
title: 'A shipment through Junction and an Ambassador: it applies'
modules: [homeworlds]
factions: {guild: {reserves: 10}, ecaz: {spice: 0}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price,
  ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: junction/terror
title: 'A shipment through Junction and Terror: it applies'
modules: [homeworlds]
factions: {guild: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price,
  moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: junction/advisor
title: 'A shipment through Junction and a spiritual advisor: it does not apply'
modules: [homeworlds]
factions: {guild: {reserves: 10}, bene-gesserit: {}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {guild.junction: half-price,
  bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: guild-secret-ally/territories
title: 'The Guild Secret Ally''s shipment and a Homeworld or reserves at one end: no bar'
modules: [homeworlds, nexus-cards]
factions: {emperor: {nexus_card: guild}, atreides: {reserves: 10}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: reserves, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {emperor: 0}}}}}
---
id: guild-secret-ally/one-origin
title: 'The Guild Secret Ally''s shipment and forces from two territories: barred'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, basin: {forces: {emperor: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: {red-chasm: 2, basin: 1}, to: carthag, forces: 3,
  choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [guild.cross-shipment]}
---
id: guild-secret-ally/storm-out
title: 'The Guild Secret Ally''s shipment and the storm where it starts: barred'
modules: [nexus-cards]
storm: 7
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: guild-secret-ally/storm-in
title: 'The Guild Secret Ally''s shipment and the storm where it ends: barred'
modules: [nexus-cards]
storm: 11
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: guild-secret-ally/occupancy
title: 'The Guild Secret Ally''s shipment and a full stronghold: barred'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: guild-secret-ally/aftermath
title: 'The Guild Secret Ally''s shipment and the Aftermath: barred'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: guild-secret-ally/mobile-stronghold
title: 'The Guild Secret Ally''s shipment and the Hidden Mobile Stronghold: barred'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}, ixians: {}}
board: {red-chasm: {forces: {emperor: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hidden-mobile-stronghold, forces: 3,
  choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: guild-secret-ally/baliset
title: 'The Guild Secret Ally''s shipment and Baliset: no bar'
modules: [nexus-cards]
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: guild-secret-ally/low-richese
title: 'The Guild Secret Ally''s shipment and a token of Low Richese: no bar'
modules: [homeworlds, nexus-cards]
factions: {richese: {nexus_card: guild, reserves: 5}}
board: {red-chasm: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: ship, by: richese, from: red-chasm, to: carthag, forces: {no_field: 3}, choices: {richese.nexus_card: use}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: guild-secret-ally/heighliners
title: 'The Guild Secret Ally''s shipment and Heighliners: it does not apply'
modules: [nexus-cards, tech-tokens]
factions: {emperor: {nexus_card: guild}, ixians: {tech: [heighliners]}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: guild-secret-ally/sandmaster
title: 'The Guild Secret Ally''s shipment and a Sandmaster: it does not apply'
modules: [leader-skills, nexus-cards]
leaders: {bashar: {skill: sandmaster}}
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: hagga-basin/12, forces: 3, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: guild-secret-ally/intrusion
title: 'The Guild Secret Ally''s shipment and Intrusion: it applies'
game: advanced
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use,
  bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: guild-secret-ally/ambassador
title: 'The Guild Secret Ally''s shipment and an Ambassador: it applies'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}, ecaz: {spice: 0}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use,
  ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: guild-secret-ally/terror
title: 'The Guild Secret Ally''s shipment and Terror: it applies'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}}
board: {red-chasm: {forces: {emperor: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use,
  moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: guild-secret-ally/advisor
title: 'The Guild Secret Ally''s shipment and a spiritual advisor: it does not apply'
modules: [nexus-cards]
factions: {emperor: {nexus_card: guild}, bene-gesserit: {}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: red-chasm, to: carthag, forces: 3, choices: {emperor.nexus_card: use,
  bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: between-worlds/territories
title: 'A shipment of invaders and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, atreides: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}}
---
id: between-worlds/one-origin
title: 'A shipment of invaders and forces from two territories: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, caladan: {forces: {emperor: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: {giedi-prime: 2, caladan: 1}, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [guild.cross-shipment]}
---
id: between-worlds/storm-in
title: 'A shipment of invaders and the storm where it ends: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
storm: 11
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: between-worlds/occupancy
title: 'A shipment of invaders and a full stronghold: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: between-worlds/ally
title: 'A shipment of invaders and an ally: no bar'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
alliances: [[emperor, choam]]
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: between-worlds/aftermath
title: 'A shipment of invaders and the Aftermath: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: between-worlds/mobile-stronghold
title: 'A shipment of invaders and the Hidden Mobile Stronghold: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, ixians: {}}
board: {giedi-prime: {forces: {emperor: 3}}, hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: between-worlds/baliset
title: 'A shipment of invaders and Baliset: no bar'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
phase: shipment-and-movement
this_phase: {closed: [{faction: emperor, territory: carthag}]}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: between-worlds/low-richese
title: 'A shipment of invaders and a token of Low Richese: no bar'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, richese: {reserves: 5}}
board: {giedi-prime: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: ship, by: richese, from: giedi-prime, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: between-worlds/allys-world
title: 'A shipment of invaders and an ally''s Homeworld: barred'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
alliances: [[emperor, atreides]]
factions: {harkonnen: {reserves: 10}, atreides: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: caladan, forces: 3}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: between-worlds/world-capacity
title: 'A shipment of invaders and a crowded Homeworld: a ruling'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, atreides: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: caladan, forces: 3}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: between-worlds/guild-karama
title: 'A shipment of invaders and the Guild''s special Karama: it applies'
game: advanced
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {emperor: 0}}}}}
---
id: between-worlds/heighliners
title: 'A shipment of invaders and Heighliners: it applies'
modules: [homeworlds, tech-tokens]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, ixians: {tech: [heighliners]}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: between-worlds/sandmaster
title: 'A shipment of invaders and a Sandmaster: it does not apply'
modules: [homeworlds, leader-skills]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
leaders: {bashar: {skill: sandmaster}}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: hagga-basin/12, forces: 3}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: between-worlds/intrusion
title: 'A shipment of invaders and Intrusion: it applies'
game: advanced
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3,
  choices: {bene-gesserit.intrusion.emperor: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: between-worlds/ambassador
title: 'A shipment of invaders and an Ambassador: it applies'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, ecaz: {spice: 0}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3, choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: between-worlds/terror
title: 'A shipment of invaders and Terror: it applies'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}}
board: {giedi-prime: {forces: {emperor: 3}}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3, choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: between-worlds/advisor
title: 'A shipment of invaders and a spiritual advisor: it applies'
modules: [homeworlds]
rulings: {homeworld-invaders-to-arrakis: like-reserves}
factions: {harkonnen: {reserves: 10}, bene-gesserit: {}}
board: {giedi-prime: {forces: {emperor: 3}}}
unanswered: pass
action: {do: ship, by: emperor, from: giedi-prime, to: carthag, forces: 3,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
id: no-field/territories
title: 'A No-Field shipment and a Homeworld or reserves at one end: a ruling'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: richese, to: caladan, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {caladan: {forces: {richese: {no_field: 3}}}}},
  decisive: {no-field-to-homeworld: true}, readings: {no-field-to-homeworld: {barred: {verdict: illegal,
  violates: [homeworld.not-territory]}}}}
---
id: no-field/storm-in
title: 'A No-Field shipment and the storm where it ends: barred'
storm: 11
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: no-field/occupancy
title: 'A No-Field shipment and a full stronghold: barred'
board: {carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: no-field/ally
title: 'A No-Field shipment and an ally: no bar'
alliances: [[richese, choam]]
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: no-field/aftermath
title: 'A No-Field shipment and the Aftermath: barred'
board: {carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: no-field/mobile-stronghold
title: 'A No-Field shipment and the Hidden Mobile Stronghold: barred'
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: richese, to: hidden-mobile-stronghold, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: no-field/baliset
title: 'A No-Field shipment and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: richese, territory: carthag}]}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: no-field/low-richese
title: 'A No-Field shipment and a token of Low Richese: no bar'
modules: [homeworlds]
factions: {richese: {reserves: 5}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: no-field/allys-world
title: 'A No-Field shipment and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[richese, atreides]]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: richese, to: caladan, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: no-field/world-capacity
title: 'A No-Field shipment and a crowded Homeworld: a ruling'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: richese, to: caladan, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {caladan: {forces: {richese: {no_field: 3}}}}},
  decisive: {homeworld-capacity: true}, readings: {homeworld-capacity: {like-stronghold: {verdict: illegal,
  violates: [homeworld.shipment]}}}}
---
id: no-field/guild-karama
title: 'A No-Field shipment and the Guild''s special Karama: it applies'
game: advanced
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {guild.special_karama: {faction: richese}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {richese: 0}}}}}
---
id: no-field/heighliners
title: 'A No-Field shipment and Heighliners: it applies'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: no-field/sandmaster
title: 'A No-Field shipment and a Sandmaster: it does not apply'
modules: [leader-skills]
leaders: {talis-balt: {skill: sandmaster}}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: richese, to: hagga-basin/12, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: no-field/intrusion
title: 'A No-Field shipment and Intrusion: it applies'
game: advanced
board: {carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {bene-gesserit.intrusion.richese: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: no-field/ambassador
title: 'A No-Field shipment and an Ambassador: it applies'
factions: {ecaz: {spice: 0}}
board: {carthag: {ambassador: emperor}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {ecaz.ambassador.richese: trigger}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: no-field/terror
title: 'A No-Field shipment and Terror: it applies'
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {moritani.terror.richese: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: no-field/advisor
title: 'A No-Field shipment and a spiritual advisor: it applies'
factions: {bene-gesserit: {}}
unanswered: pass
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3},
  choices: {bene-gesserit.advisor.richese: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
id: ally-no-field/territories
title: 'A No-Field shipment by Richese''s ally and a Homeworld or reserves at one end: a ruling'
modules: [homeworlds]
alliances: [[emperor, richese]]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}},
  decisive: {no-field-to-homeworld: true}, readings: {no-field-to-homeworld: {barred: {verdict: illegal,
  violates: [homeworld.not-territory]}}}}
---
id: ally-no-field/storm-in
title: 'A No-Field shipment by Richese''s ally and the storm where it ends: barred'
storm: 11
alliances: [[emperor, richese]]
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: ally-no-field/occupancy
title: 'A No-Field shipment by Richese''s ally and a full stronghold: barred'
alliances: [[emperor, richese]]
board: {carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: ally-no-field/ally
title: 'A No-Field shipment by Richese''s ally and an ally: no bar'
alliances: [[emperor, richese]]
board: {carthag: {forces: {richese: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: ally-no-field/aftermath
title: 'A No-Field shipment by Richese''s ally and the Aftermath: barred'
alliances: [[emperor, richese]]
board: {carthag: {aftermath: true}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: ally-no-field/mobile-stronghold
title: 'A No-Field shipment by Richese''s ally and the Hidden Mobile Stronghold: barred'
alliances: [[emperor, richese]]
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: emperor, to: hidden-mobile-stronghold, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: ally-no-field/baliset
title: 'A No-Field shipment by Richese''s ally and Baliset: no bar'
phase: shipment-and-movement
alliances: [[emperor, richese]]
this_phase: {closed: [{faction: emperor, territory: carthag}]}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: 3}}}}}
---
id: ally-no-field/allys-world
title: 'A No-Field shipment by Richese''s ally and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[emperor, richese]]
factions: {richese: {reserves: 10}}
unanswered: pass
action: {do: ship, by: emperor, to: richese, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: ally-no-field/world-capacity
title: 'A No-Field shipment by Richese''s ally and a crowded Homeworld: a ruling'
modules: [homeworlds]
alliances: [[emperor, richese]]
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {caladan: {forces: {emperor: 3}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: ally-no-field/advisors-off-world
title: 'A No-Field shipment by Richese''s ally and advisors bound for a Homeworld: barred'
game: advanced
modules: [homeworlds]
alliances: [[bene-gesserit, richese]]
factions: {atreides: {reserves: 10}}
unanswered: pass
action: {do: ship, by: bene-gesserit, to: caladan, forces: {no_field: 3, advisors: 3}}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
id: ally-no-field/guild-karama
title: 'A No-Field shipment by Richese''s ally and the Guild''s special Karama: it applies'
game: advanced
alliances: [[emperor, richese]]
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {emperor: 0}}}}}
---
id: ally-no-field/heighliners
title: 'A No-Field shipment by Richese''s ally and Heighliners: it applies'
modules: [tech-tokens]
alliances: [[emperor, richese]]
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: ally-no-field/sandmaster
title: 'A No-Field shipment by Richese''s ally and a Sandmaster: it does not apply'
modules: [leader-skills]
alliances: [[emperor, richese]]
leaders: {bashar: {skill: sandmaster}}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: emperor, to: hagga-basin/12, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: ally-no-field/intrusion
title: 'A No-Field shipment by Richese''s ally and Intrusion: it applies'
game: advanced
alliances: [[emperor, richese]]
board: {carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {bene-gesserit.intrusion.emperor: flip}}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}
  never: {rulings: [ally-empty-no-field]}
---
id: ally-no-field/ambassador
title: 'A No-Field shipment by Richese''s ally and an Ambassador: it applies'
alliances: [[emperor, richese]]
factions: {ecaz: {spice: 0}}
board: {carthag: {ambassador: atreides}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {ecaz.ambassador.emperor: trigger}}
expect: {verdict: legal, cites: [ecaz.ambassador.atreides]}
---
id: ally-no-field/terror
title: 'A No-Field shipment by Richese''s ally and Terror: it applies'
alliances: [[emperor, richese]]
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {moritani.terror.emperor: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: ally-no-field/advisor
title: 'A No-Field shipment by Richese''s ally and a spiritual advisor: it applies'
alliances: [[emperor, richese]]
factions: {bene-gesserit: {}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3},
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
id: guild-ambassador/territories
title: 'The Guild Ambassador''s shipment and a Homeworld or reserves at one end: barred'
modules: [homeworlds]
factions: {atreides: {reserves: 10}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: caladan, forces: 3}}}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: guild-ambassador/storm-in
title: 'The Guild Ambassador''s shipment and the storm where it ends: barred'
storm: 11
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [shipment.storm]}
---
id: guild-ambassador/occupancy
title: 'The Guild Ambassador''s shipment and a full stronghold: barred'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, carthag: {forces: {choam: 1,
  ixians: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [shipment.occupancy]}
---
id: guild-ambassador/aftermath
title: 'The Guild Ambassador''s shipment and the Aftermath: barred'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, carthag: {aftermath: true}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: guild-ambassador/mobile-stronghold
title: 'The Guild Ambassador''s shipment and the Hidden Mobile Stronghold: barred'
factions: {ixians: {}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild},
  hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: hidden-mobile-stronghold, forces: 3}}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]}
---
id: guild-ambassador/baliset
title: 'The Guild Ambassador''s shipment and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: ecaz, territory: carthag}]}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 3}}}}}
---
id: guild-ambassador/low-richese
title: 'The Guild Ambassador''s shipment and a token of Low Richese: no bar'
modules: [homeworlds]
rulings: {ambassador-no-field: token-allowed}
alliances: [[ecaz, richese]]
factions: {richese: {reserves: 5}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, richese.send: {to: carthag, forces: {no_field: 3}},
  ecaz.beneficiary: richese}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
id: guild-ambassador/guild-karama
title: 'The Guild Ambassador''s shipment and the Guild''s special Karama: it applies'
game: advanced
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3},
  guild.special_karama: {faction: ecaz}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {ecaz: 0}}}}}
---
id: guild-ambassador/heighliners
title: 'The Guild Ambassador''s shipment and Heighliners: it applies'
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
id: guild-ambassador/sandmaster
title: 'The Guild Ambassador''s shipment and a Sandmaster: it does not apply'
modules: [leader-skills]
leaders: {ilesa-ecaz: {skill: sandmaster}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: hagga-basin/12, forces: 3}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: guild-ambassador/intrusion
title: 'The Guild Ambassador''s shipment and Intrusion: it applies'
game: advanced
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild},
  carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3},
  bene-gesserit.intrusion.ecaz: flip}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: guild-ambassador/ambassador
title: 'The Guild Ambassador''s shipment and an Ambassador: it does not apply'
factions: {ecaz: {spice: 0}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, carthag: {ambassador: emperor}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}, ecaz.ambassador.ecaz: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger]}
---
id: guild-ambassador/terror
title: 'The Guild Ambassador''s shipment and Terror: it applies'
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}, carthag: {terror: [extortion]}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3}, moritani.terror.ecaz: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
id: guild-ambassador/advisor
title: 'The Guild Ambassador''s shipment and a spiritual advisor: it applies'
factions: {bene-gesserit: {}}
board: {pasty-mesa/5: {forces: {harkonnen: 1}}, tueks-sietch: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: pasty-mesa/5, to: tueks-sietch, forces: 1,
  choices: {ecaz.ambassador.harkonnen: trigger, ecaz.send: {to: carthag, forces: 3},
  bene-gesserit.advisor.ecaz: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
id: sneak-attack/storm-in
title: 'A Sneak Attack and the storm where it ends: barred'
game: advanced
storm: 14
board: {sietch-tabr: {terror: [sneak-attack]}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {moritani.terror: reveal,
  moritani.send: {forces: 3}}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
id: sneak-attack/occupancy
title: 'A Sneak Attack and a full stronghold: barred'
order: [moritani, ecaz, harkonnen]
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack], forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
id: sneak-attack/ally
title: 'A Sneak Attack and an ally: barred'
order: [moritani, ecaz, harkonnen]
alliances: [[moritani, choam]]
board: {tsimpo/11: {forces: {harkonnen: 1}}, imperial-basin/11: {terror: [sneak-attack], forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: imperial-basin/11, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
id: sneak-attack/aftermath
title: 'A Sneak Attack and the Aftermath: no bar'
order: [moritani, ecaz, harkonnen]
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack], aftermath: true}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {moritani: 3}}}}}
---
id: sneak-attack/baliset
title: 'A Sneak Attack and Baliset: no bar'
order: [moritani, ecaz, harkonnen]
phase: shipment-and-movement
this_phase: {closed: [{faction: moritani, territory: imperial-basin}]}
board: {tsimpo/11: {forces: {harkonnen: 1}}, imperial-basin/11: {terror: [sneak-attack], forces: {choam: 1}}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: imperial-basin/11, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: legal, position: {board: {imperial-basin/11: {forces: {moritani: 3}}}}}
---
id: sneak-attack/guild-karama
title: 'A Sneak Attack and the Guild''s special Karama: a ruling'
game: advanced
order: [moritani, ecaz, harkonnen]
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack]}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}, guild.special_karama: {faction: moritani}}}
expect: {verdict: legal, position: {factions: {guild: {special_karama_used: true}},
  board: {carthag: {forces: {moritani: 0}}}}, decisive: {sneak-attack-shipment: true},
  readings: {sneak-attack-shipment: {entry-only: {verdict: illegal, violates: [guild.special-karama]}}}}
---
id: sneak-attack/heighliners
title: 'A Sneak Attack and Heighliners: a ruling'
modules: [tech-tokens]
order: [moritani, ecaz, harkonnen]
factions: {ixians: {tech: [heighliners]}}
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack]}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}},
  decisive: {sneak-attack-shipment: true}, readings: {sneak-attack-shipment: {entry-only: {verdict: legal,
  position: {this_phase: {tech_triggered: []}}}}}}
---
id: sneak-attack/sandmaster
title: 'A Sneak Attack and a Sandmaster: it does not apply'
modules: [leader-skills]
order: [moritani, ecaz, harkonnen]
leaders: {trin-kronos: {skill: sandmaster}}
board: {tsimpo/11: {forces: {harkonnen: 1}}, imperial-basin/11: {terror: [sneak-attack], spice: 6}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: imperial-basin/11, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}}}
expect: {verdict: legal, position: {board: {imperial-basin/11: {spice: 6}}}}
---
id: sneak-attack/intrusion
title: 'A Sneak Attack and Intrusion: it applies'
game: advanced
order: [moritani, ecaz, harkonnen]
board: {tsimpo/11: {forces: {harkonnen: 1}}, imperial-basin/11: {terror: [sneak-attack], forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: imperial-basin/11, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}, bene-gesserit.intrusion.moritani: flip}}
expect: {verdict: legal, position: {board: {imperial-basin/11: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
id: sneak-attack/ambassador
title: 'A Sneak Attack and an Ambassador: it applies'
order: [moritani, ecaz, harkonnen]
factions: {ecaz: {spice: 0}}
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack], ambassador: emperor}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}, ecaz.ambassador.moritani: trigger}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}
---
id: sneak-attack/terror
title: 'A Sneak Attack and Terror: it does not apply'
order: [moritani, ecaz, harkonnen]
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [extortion, sneak-attack]}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}, moritani.token: sneak-attack,
  moritani.terror.moritani: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger]}
---
id: sneak-attack/advisor
title: 'A Sneak Attack and a spiritual advisor: a ruling'
order: [moritani, ecaz, harkonnen]
factions: {bene-gesserit: {}}
board: {tsimpo/11: {forces: {harkonnen: 1}}, carthag: {terror: [sneak-attack]}}
unanswered: pass
action: {do: move, by: harkonnen, from: tsimpo/11, to: carthag, forces: 1,
  choices: {moritani.terror.harkonnen: reveal, moritani.send: {forces: 3}, bene-gesserit.advisor.moritani: polar-sink}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}},
  decisive: {sneak-attack-shipment: true}, readings: {sneak-attack-shipment: {entry-only: {verdict: illegal,
  violates: [bene-gesserit.spiritual-advisors]}}}}
---
id: spiritual-advisor/occupancy
title: 'A spiritual advisor and a full stronghold: no bar'
game: advanced
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
id: spiritual-advisor/ally
title: 'A spiritual advisor and an ally: a ruling'
game: advanced
alliances: [[bene-gesserit, choam]]
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: illegal, violates: [alliance.constraint], decisive: {advisor-accompanies-ally: true},
  readings: {advisor-accompanies-ally: {may-accompany: {verdict: legal,
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}}}}
---
id: spiritual-advisor/aftermath
title: 'A spiritual advisor and the Aftermath: barred'
board: {polar-sink: {aftermath: true}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: polar-sink}}
expect: {verdict: illegal, violates: [moritani.aftermath]}
---
id: spiritual-advisor/mobile-stronghold
title: 'A spiritual advisor and the Hidden Mobile Stronghold: no bar'
game: advanced
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
id: spiritual-advisor/baliset
title: 'A spiritual advisor and Baliset: no bar'
game: advanced
phase: shipment-and-movement
this_phase: {closed: [{faction: bene-gesserit, territory: carthag}]}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
id: spiritual-advisor/guild-karama
title: 'A spiritual advisor and the Guild''s special Karama: a ruling'
game: advanced
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany,
  guild.special_karama: {faction: bene-gesserit}}}
expect: {verdict: illegal, violates: [guild.special-karama], decisive: {guild-stops-advisor: true},
  readings: {guild-stops-advisor: {stoppable: {verdict: legal,
  position: {factions: {guild: {special_karama_used: true}}, board: {carthag: {forces: {bene-gesserit: 0}}}}}}}}
---
id: spiritual-advisor/heighliners
title: 'A spiritual advisor and Heighliners: a ruling'
game: advanced
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: [heighliners]}},
  decisive: {heighliners-advisor: true}, readings: {heighliners-advisor: {does-not-pay: {verdict: legal,
  position: {this_phase: {tech_triggered: []}}}}}}
---
id: spiritual-advisor/sandmaster
title: 'A spiritual advisor and a Sandmaster: it does not apply'
game: advanced
modules: [leader-skills]
leaders: {alia: {skill: sandmaster}}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: ship, by: guild, to: hagga-basin/12, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: spiritual-advisor/ambassador
title: 'A spiritual advisor and an Ambassador: it does not apply'
game: advanced
factions: {ecaz: {spice: 0}}
board: {carthag: {ambassador: emperor}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany,
  ecaz.ambassador.bene-gesserit: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger]}
---
id: spiritual-advisor/terror
title: 'A spiritual advisor and Terror: it applies'
game: advanced
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.advisor: accompany,
  moritani.terror.bene-gesserit: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}

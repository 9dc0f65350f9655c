# Cells of the table of ways and checks, each with the id WAY/CHECK. The rest are in tests/doors/cannot-arise.txt.

id: tleilax/territories
title: 'A force sent by High Tleilax and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}, atreides: {reserves: 10}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: caladan}}}
expect: {verdict: legal, position: {board: {caladan: {forces: {tleilaxu: 2}}}}}
---
id: tleilax/storm-in
title: 'A force sent by High Tleilax and the storm where it ends: barred'
modules: [homeworlds]
storm: 11
factions: {tleilaxu: {reserves: 10, tanks: 2}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [movement.storm]}
---
id: tleilax/occupancy
title: 'A force sent by High Tleilax and a full stronghold: barred'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {carthag: {forces: {choam: 1, ixians: 1}}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [movement.occupancy]}
---
id: tleilax/ally
title: 'A force sent by High Tleilax and an ally: barred'
modules: [homeworlds]
alliances: [[tleilaxu, choam]]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {carthag: {forces: {choam: 1}}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
id: tleilax/aftermath
title: 'A force sent by High Tleilax and the Aftermath: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {carthag: {aftermath: true}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {tleilaxu: 2}}}}, decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: legal,
  position: {board: {carthag: {forces: {tleilaxu: 2}}}}}, entry: {verdict: legal,
  position: {board: {carthag: {forces: {tleilaxu: 2}}}}}, shipment: {verdict: illegal,
  violates: [moritani.aftermath]}}}}
---
id: tleilax/mobile-stronghold
title: 'A force sent by High Tleilax and the Hidden Mobile Stronghold: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}, ixians: {}}
board: {hidden-mobile-stronghold: {within: the-great-flat}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: hidden-mobile-stronghold}}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry], decisive: {mobile-stronghold-from-afar: true},
  readings: {mobile-stronghold-from-afar: {none: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]},
  any-effect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {tleilaxu: 2}}}}}}}}
---
id: tleilax/allys-world
title: 'A force sent by High Tleilax and an ally''s Homeworld: barred'
modules: [homeworlds]
alliances: [[tleilaxu, atreides]]
factions: {tleilaxu: {reserves: 10, tanks: 2}, atreides: {reserves: 10}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: caladan}}}
expect: {verdict: illegal, violates: [homeworld.ally-world]}
---
id: tleilax/world-capacity
title: 'A force sent by High Tleilax and a crowded Homeworld: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}, atreides: {reserves: 10}}
board: {caladan: {forces: {choam: 2}}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: caladan}}}
expect: {verdict: legal, position: {board: {caladan: {forces: {tleilaxu: 2}}}}, decisive: {homeworld-capacity: true},
  readings: {homeworld-capacity: {like-stronghold: {verdict: illegal, violates: [homeworld.shipment]}}}}
---
id: tleilax/guild-karama
title: 'A force sent by High Tleilax and the Guild''s special Karama: it does not apply'
game: advanced
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag},
  guild.special_karama: {faction: tleilaxu}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: tleilax/sandmaster
title: 'A force sent by High Tleilax and a Sandmaster: it does not apply'
modules: [homeworlds, leader-skills]
leaders: {wykk: {skill: sandmaster}}
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {hagga-basin/12: {spice: 6}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: hagga-basin/12}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: tleilax/intrusion
title: 'A force sent by High Tleilax and Intrusion: a ruling'
game: advanced
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {carthag: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag},
  bene-gesserit.intrusion.tleilaxu: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [bene-gesserit.intrusion]},
  entry: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}},
  shipment: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}}}}
---
id: tleilax/ambassador
title: 'A force sent by High Tleilax and an Ambassador: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}, ecaz: {spice: 0}}
board: {carthag: {ambassador: emperor}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag},
  ecaz.ambassador.tleilaxu: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}},
  entry: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}, shipment: {verdict: legal,
  position: {factions: {ecaz: {spice: 5}}}}}}}
---
id: tleilax/terror
title: 'A force sent by High Tleilax and Terror: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}}
board: {carthag: {terror: [extortion]}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag},
  moritani.terror.tleilaxu: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [moritani.terror.trigger]},
  entry: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}, shipment: {verdict: legal,
  position: {factions: {moritani: {spice_pending: 5}}}}}}}
---
id: tleilax/advisor
title: 'A force sent by High Tleilax and a spiritual advisor: a ruling'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 10, tanks: 2}, bene-gesserit: {}}
unanswered: pass
action: {do: revive, by: tleilaxu, forces: 2, choices: {tleilaxu.send_revived: {to: carthag},
  bene-gesserit.advisor.tleilaxu: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]},
  entry: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}, shipment: {verdict: legal,
  position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}}}}
---
id: southern-hemisphere/territories
title: 'A Fedaykin sent by the High Southern Hemisphere and a Homeworld or reserves at one end: barred'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}, atreides: {reserves: 10}}
board: {caladan: {forces: {fremen: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: caladan}}}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
id: southern-hemisphere/storm-in
title: 'A Fedaykin sent by the High Southern Hemisphere and the storm where it ends: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
storm: 11
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}},
  decisive: {fedaykin-into-storm: true}, readings: {fedaykin-into-storm: {barred: {verdict: illegal,
  violates: [movement.storm]}}}}
---
id: southern-hemisphere/ally
title: 'A Fedaykin sent by the High Southern Hemisphere and an ally: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
alliances: [[fremen, choam]]
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2, choam: 1}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}},
  decisive: {placement-beside-ally: true}, readings: {placement-beside-ally: {barred: {verdict: illegal,
  violates: [alliance.constraint]}}}}
---
id: southern-hemisphere/aftermath
title: 'A Fedaykin sent by the High Southern Hemisphere and the Aftermath: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2}, aftermath: true}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}},
  decisive: {homeworld-placement: true}, readings: {homeworld-placement: {ambassador-only: {verdict: legal,
  position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}}}, entry: {verdict: legal,
  position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}}}, shipment: {verdict: illegal,
  violates: [moritani.aftermath]}}}}
---
id: southern-hemisphere/mobile-stronghold
title: 'A Fedaykin sent by the High Southern Hemisphere and the Hidden Mobile Stronghold: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}, ixians: {}}
board: {hidden-mobile-stronghold: {forces: {fremen: 2}, within: the-great-flat}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1},
  choices: {fremen.send_revived: {to: hidden-mobile-stronghold}}}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.entry], decisive: {mobile-stronghold-from-afar: true},
  readings: {mobile-stronghold-from-afar: {none: {verdict: illegal, violates: [ixians.mobile-stronghold.entry]},
  any-effect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {fremen: {regular: 2,
  elite: 1}}}}}}}}}
---
id: southern-hemisphere/baliset
title: 'A Fedaykin sent by the High Southern Hemisphere and Baliset: no bar'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
this_phase: {closed: [{faction: fremen, territory: carthag}]}
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2, choam: 1}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {fremen: {regular: 2, elite: 1}}}}}}
---
id: southern-hemisphere/guild-karama
title: 'A Fedaykin sent by the High Southern Hemisphere and the Guild''s special Karama: it does not apply'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag},
  guild.special_karama: {faction: fremen}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: southern-hemisphere/heighliners
title: 'A Fedaykin sent by the High Southern Hemisphere and Heighliners: it does not apply'
game: advanced
modules: [homeworlds, tech-tokens]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}, ixians: {tech: [heighliners]}}
board: {carthag: {forces: {fremen: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag}}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: southern-hemisphere/sandmaster
title: 'A Fedaykin sent by the High Southern Hemisphere and a Sandmaster: it does not apply'
game: advanced
modules: [homeworlds, leader-skills]
phase: shipment-and-movement
leaders: {jamis: {skill: sandmaster}}
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {hagga-basin/12: {forces: {fremen: 2}, spice: 6}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1},
  choices: {fremen.send_revived: {to: hagga-basin/12}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: southern-hemisphere/intrusion
title: 'A Fedaykin sent by the High Southern Hemisphere and Intrusion: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2, bene-gesserit: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag},
  bene-gesserit.intrusion.fremen: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [bene-gesserit.intrusion]},
  entry: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}},
  shipment: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}}}}
---
id: southern-hemisphere/ambassador
title: 'A Fedaykin sent by the High Southern Hemisphere and an Ambassador: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}, ecaz: {spice: 0}}
board: {carthag: {forces: {fremen: 2}, ambassador: emperor}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag},
  ecaz.ambassador.fremen: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}},
  entry: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}, shipment: {verdict: legal,
  position: {factions: {ecaz: {spice: 5}}}}}}}
---
id: southern-hemisphere/terror
title: 'A Fedaykin sent by the High Southern Hemisphere and Terror: a ruling'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}}
board: {carthag: {forces: {fremen: 2}, terror: [extortion]}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag},
  moritani.terror.fremen: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [moritani.terror.trigger]},
  entry: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}, shipment: {verdict: legal,
  position: {factions: {moritani: {spice_pending: 5}}}}}}}
---
id: southern-hemisphere/advisor
title: 'A Fedaykin sent by the High Southern Hemisphere and a spiritual advisor: it does not apply'
game: advanced
modules: [homeworlds]
phase: shipment-and-movement
factions: {fremen: {reserves: 10, tanks: {elite: 1}}, bene-gesserit: {}}
board: {carthag: {forces: {fremen: 2}}}
unanswered: pass
action: {do: play, by: fremen, card: tleilaxu-ghola, forces: {elite: 1}, choices: {fremen.send_revived: {to: carthag},
  bene-gesserit.advisor.fremen: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: caladan/territories
title: 'High Caladan''s force and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {atreides: {reserves: 10}, harkonnen: {reserves: 1}}
board: {giedi-prime: {forces: {atreides: 2}}}
unanswered: pass
action: {do: battle, in: giedi-prime, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {giedi-prime: {forces: {atreides: 3}}}}}
---
id: caladan/ally
title: 'High Caladan''s force and an ally: a ruling'
modules: [homeworlds]
order: [atreides, harkonnen, choam]
alliances: [[atreides, choam]]
factions: {atreides: {reserves: 10}}
board: {hagga-basin/12: {forces: {atreides: 2, harkonnen: 1, choam: 1}}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {forces: {atreides: 3}}}},
  decisive: {placement-beside-ally: true}, readings: {placement-beside-ally: {barred: {verdict: illegal,
  violates: [alliance.constraint]}}}}
---
id: caladan/aftermath
title: 'High Caladan''s force and the Aftermath: a ruling'
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}}
board: {carthag: {forces: {atreides: 2, harkonnen: 1}, aftermath: true}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 3}}}}, decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: legal,
  position: {board: {carthag: {forces: {atreides: 3}}}}}, entry: {verdict: legal,
  position: {board: {carthag: {forces: {atreides: 3}}}}}, shipment: {verdict: illegal,
  violates: [moritani.aftermath]}}}}
---
id: caladan/mobile-stronghold
title: 'High Caladan''s force and the Hidden Mobile Stronghold: no bar'
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}, ixians: {}}
board: {hidden-mobile-stronghold: {forces: {atreides: 2, harkonnen: 1}, within: the-great-flat}}
unanswered: pass
action: {do: battle, in: hidden-mobile-stronghold, aggressor: atreides, plans: {atreides: {leader: thufir-hawat,
  dial: 0}, harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {atreides: 3}}}}}
---
id: caladan/world-capacity
title: 'High Caladan''s force and a crowded Homeworld: no bar'
modules: [homeworlds]
order: [atreides, harkonnen, choam, emperor]
factions: {atreides: {reserves: 10}, emperor: {reserves: 5}}
board: {kaitain: {forces: {atreides: 2, harkonnen: 1, choam: 1}}}
unanswered: pass
action: {do: battle, in: kaitain, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {kaitain: {forces: {atreides: 3}}}}}
---
id: caladan/guild-karama
title: 'High Caladan''s force and the Guild''s special Karama: it does not apply'
game: advanced
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}}
board: {carthag: {forces: {atreides: 2, harkonnen: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use,
  guild.special_karama: {faction: atreides}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: caladan/sandmaster
title: 'High Caladan''s force and a Sandmaster: it does not apply'
modules: [homeworlds, leader-skills]
order: [atreides, harkonnen]
leaders: {duncan-idaho: {skill: sandmaster}}
factions: {atreides: {reserves: 10}}
board: {hagga-basin/12: {forces: {atreides: 2, harkonnen: 1}, spice: 6}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: caladan/intrusion
title: 'High Caladan''s force and Intrusion: a ruling'
game: advanced
modules: [homeworlds]
order: [atreides, harkonnen, bene-gesserit]
factions: {atreides: {reserves: 10}}
board: {hagga-basin/12: {forces: {atreides: 2, harkonnen: 1, bene-gesserit: 2}}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use, bene-gesserit.intrusion.atreides: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [bene-gesserit.intrusion]},
  entry: {verdict: legal, position: {board: {hagga-basin/12: {forces: {bene-gesserit: {advisors: 2}}}}}},
  shipment: {verdict: legal, position: {board: {hagga-basin/12: {forces: {bene-gesserit: {advisors: 2}}}}}}}}}
---
id: caladan/ambassador
title: 'High Caladan''s force and an Ambassador: a ruling'
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}, ecaz: {spice: 0}}
board: {carthag: {forces: {atreides: 2, harkonnen: 1}, ambassador: emperor}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use, ecaz.ambassador.atreides: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}},
  entry: {verdict: legal, position: {factions: {ecaz: {spice: 5}}}}, shipment: {verdict: legal,
  position: {factions: {ecaz: {spice: 5}}}}}}}
---
id: caladan/terror
title: 'High Caladan''s force and Terror: a ruling'
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}}
board: {carthag: {forces: {atreides: 2, harkonnen: 1}, terror: [extortion]}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use, moritani.terror.atreides: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [moritani.terror.trigger]},
  entry: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}, shipment: {verdict: legal,
  position: {factions: {moritani: {spice_pending: 5}}}}}}}
---
id: caladan/advisor
title: 'High Caladan''s force and a spiritual advisor: a ruling'
modules: [homeworlds]
order: [atreides, harkonnen]
factions: {atreides: {reserves: 10}, bene-gesserit: {}}
board: {carthag: {forces: {atreides: 2, harkonnen: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {atreides.caladan: use,
  bene-gesserit.advisor.atreides: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors], decisive: {homeworld-placement: true},
  readings: {homeworld-placement: {ambassador-only: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]},
  entry: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}, shipment: {verdict: legal,
  position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}}}}
---
id: face-dancer/territories
title: 'A Face Dancer''s forces and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
factions: {tleilaxu: {reserves: 1, face_dancers: [caid, jamis, alia]}}
board: {tleilax: {forces: {emperor: 5}}, red-chasm: {forces: {tleilaxu: 3}}}
unanswered: pass
action: {do: battle, in: tleilax, aggressor: emperor, plans: {emperor: {leader: caid, dial: 3},
  tleilaxu: {leader: blin, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 2}}}
expect: {verdict: legal, position: {factions: {tleilaxu: {reserves: 2}}}}
---
id: face-dancer/one-origin
title: 'A Face Dancer''s forces and forces from two territories: no bar'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}},
  basin: {forces: {tleilaxu: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: {red-chasm: 2, basin: 1}}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {tleilaxu: 3}}}}}
---
id: face-dancer/storm-out
title: 'A Face Dancer''s forces and the storm where it starts: a ruling'
order: [emperor, harkonnen, tleilaxu]
storm: 7
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {tleilaxu: 3}}}}, decisive: {face-dancer-storm: true},
  readings: {face-dancer-storm: {clear-of-storm: {verdict: illegal, violates: [movement.storm]}}}}
---
id: face-dancer/storm-in
title: 'A Face Dancer''s forces and the storm where it ends: a ruling'
storm: 13
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {hagga-basin/12: {forces: {emperor: 5, harkonnen: 1}}}
unanswered: pass
action: {do: battle, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0}, harkonnen: {leader: umman-kudu,
  dial: 0}}, choices: {tleilaxu.face_dancer: {to: hagga-basin/13, forces: 3}}}
expect: {verdict: legal, position: {board: {hagga-basin/13: {forces: {tleilaxu: 3}}}},
  decisive: {face-dancer-storm: true}, readings: {face-dancer-storm: {clear-of-storm: {verdict: illegal,
  violates: [movement.storm]}}}}
---
id: face-dancer/ally
title: 'A Face Dancer''s forces and an ally: a ruling'
order: [emperor, harkonnen, choam, tleilaxu]
alliances: [[tleilaxu, choam]]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, hagga-basin/12: {forces: {emperor: 5, harkonnen: 1, choam: 1}}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {forces: {tleilaxu: 3}}}},
  decisive: {placement-beside-ally: true}, readings: {placement-beside-ally: {barred: {verdict: illegal,
  violates: [alliance.constraint]}}}}
---
id: face-dancer/aftermath
title: 'A Face Dancer''s forces and the Aftermath: no bar'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}, aftermath: true}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {tleilaxu: 3}}}}}
---
id: face-dancer/mobile-stronghold
title: 'A Face Dancer''s forces and the Hidden Mobile Stronghold: no bar'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}, ixians: {}}
board: {red-chasm: {forces: {tleilaxu: 3}}, hidden-mobile-stronghold: {forces: {emperor: 5, harkonnen: 1},
  within: the-great-flat}}
unanswered: pass
action: {do: battle, in: hidden-mobile-stronghold, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3}}}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {tleilaxu: 3}}}}}
---
id: face-dancer/guild-karama
title: 'A Face Dancer''s forces and the Guild''s special Karama: it does not apply'
game: advanced
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3},
  guild.special_karama: {faction: tleilaxu}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: face-dancer/sandmaster
title: 'A Face Dancer''s forces and a Sandmaster: it does not apply'
modules: [leader-skills]
order: [emperor, harkonnen, tleilaxu]
leaders: {wykk: {skill: sandmaster}}
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, hagga-basin/12: {forces: {emperor: 5, harkonnen: 1}, spice: 6}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: face-dancer/intrusion
title: 'A Face Dancer''s forces and Intrusion: it does not apply'
game: advanced
order: [emperor, harkonnen, bene-gesserit, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, hagga-basin/12: {forces: {emperor: 5, harkonnen: 1, bene-gesserit: 2}}}
unanswered: pass
action: {do: battle, in: hagga-basin/12, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3},
  bene-gesserit.intrusion.tleilaxu: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion]}
---
id: face-dancer/ambassador
title: 'A Face Dancer''s forces and an Ambassador: it does not apply'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}, ecaz: {spice: 0}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}, ambassador: emperor}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3},
  ecaz.ambassador.tleilaxu: trigger}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.trigger]
  readings: {ambassador-hidden-forces: {real-forces: {position: {factions: {ecaz: {spice: 5}}}}}}
---
id: face-dancer/terror
title: 'A Face Dancer''s forces and Terror: it does not apply'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}, terror: [extortion]}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3},
  moritani.terror.tleilaxu: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger]}
---
id: face-dancer/advisor
title: 'A Face Dancer''s forces and a spiritual advisor: it does not apply'
order: [emperor, harkonnen, tleilaxu]
factions: {tleilaxu: {face_dancers: [caid, jamis, alia]}, bene-gesserit: {}}
board: {red-chasm: {forces: {tleilaxu: 3}}, carthag: {forces: {emperor: 5, harkonnen: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: emperor, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}, choices: {tleilaxu.face_dancer: {from: red-chasm, forces: 3},
  bene-gesserit.advisor.tleilaxu: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: retreat/aftermath
title: 'A Diplomat''s retreat and the Aftermath: no bar'
modules: [leader-skills]
order: [harkonnen, emperor]
leaders: {caid: {skill: diplomat}}
board: {red-chasm: {forces: {emperor: 3, harkonnen: 4}}, pasty-mesa/7: {aftermath: true}}
unanswered: pass
action: {do: battle, in: red-chasm, aggressor: harkonnen, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: feyd-rautha, dial: 0}}, choices: {emperor.retreat: {to: pasty-mesa/7, forces: 3}}}
expect: {verdict: legal, position: {board: {pasty-mesa/7: {forces: {emperor: 3}}}}}
---
id: retreat/guild-karama
title: 'A Diplomat''s retreat and the Guild''s special Karama: it does not apply'
game: advanced
modules: [leader-skills]
order: [harkonnen, emperor]
leaders: {caid: {skill: diplomat}}
board: {red-chasm: {forces: {emperor: 3, harkonnen: 4}}}
unanswered: pass
action: {do: battle, in: red-chasm, aggressor: harkonnen, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: feyd-rautha, dial: 0}}, choices: {emperor.retreat: {to: pasty-mesa/7, forces: 3},
  guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: retreat/sandmaster
title: 'A Diplomat''s retreat and a Sandmaster: a ruling'
game: advanced
modules: [leader-skills]
leaders: {caid: {skill: diplomat, held_by: harkonnen}, beast-rabban: {skill: sandmaster}}
board: {red-chasm: {forces: {harkonnen: 3, guild: 4}}, pasty-mesa/7: {spice: 6}}
unanswered: pass
action: {do: battle, aggressor: guild, plans: {harkonnen: {leader: caid, dial: 0}, guild: {leader: staban-tuek,
  dial: 0}}, choices: {harkonnen.retreat: {to: pasty-mesa/7, forces: 3}}}
expect: {verdict: legal, position: {board: {pasty-mesa/7: {spice: 6}}}, decisive: {retreat-as-move: true},
  readings: {retreat-as-move: {move: {verdict: legal, position: {board: {pasty-mesa/7: {spice: 5}}}}}}}
---
id: retreat/terror
title: 'A Diplomat''s retreat and Terror: a ruling'
modules: [leader-skills]
order: [harkonnen, emperor]
leaders: {caid: {skill: diplomat}}
board: {red-chasm: {forces: {emperor: 3, harkonnen: 4}}, pasty-mesa/7: {terror: [extortion]}}
unanswered: pass
action: {do: battle, in: red-chasm, aggressor: harkonnen, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: feyd-rautha, dial: 0}}, choices: {emperor.retreat: {to: pasty-mesa/7, forces: 3},
  moritani.terror.emperor: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger], decisive: {retreat-as-move: true},
  readings: {retreat-as-move: {move: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}}}}
---
id: retreat/advisor
title: 'A Diplomat''s retreat and a spiritual advisor: it does not apply'
modules: [leader-skills]
order: [harkonnen, emperor]
leaders: {caid: {skill: diplomat}}
factions: {bene-gesserit: {}}
board: {red-chasm: {forces: {emperor: 3, harkonnen: 4}}}
unanswered: pass
action: {do: battle, in: red-chasm, aggressor: harkonnen, plans: {emperor: {leader: caid, dial: 0},
  harkonnen: {leader: feyd-rautha, dial: 0}}, choices: {emperor.retreat: {to: pasty-mesa/7, forces: 3},
  bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: no-field-reveal/territories
title: 'Revealing a No-Field and a Homeworld or reserves at one end: no bar'
modules: [homeworlds]
phase: shipment-and-movement
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {caladan: {forces: {richese: 3}}}}}
---
id: no-field-reveal/storm-in
title: 'Revealing a No-Field and the storm where it ends: no bar'
phase: shipment-and-movement
storm: 11
board: {carthag: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 3}}}}}
---
id: no-field-reveal/ally
title: 'Revealing a No-Field and an ally: no bar'
phase: shipment-and-movement
alliances: [[richese, choam]]
board: {carthag: {forces: {richese: {no_field: 3}, choam: 1}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 3}}}}}
---
id: no-field-reveal/aftermath
title: 'Revealing a No-Field and the Aftermath: no bar'
phase: shipment-and-movement
board: {carthag: {forces: {richese: {no_field: 3}}, aftermath: true}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 3}}}}}
---
id: no-field-reveal/mobile-stronghold
title: 'Revealing a No-Field and the Hidden Mobile Stronghold: no bar'
phase: shipment-and-movement
factions: {ixians: {}}
board: {hidden-mobile-stronghold: {forces: {richese: {no_field: 3}}, within: the-great-flat}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {hidden-mobile-stronghold: {forces: {richese: 3}}}}}
---
id: no-field-reveal/baliset
title: 'Revealing a No-Field and Baliset: no bar'
phase: shipment-and-movement
this_phase: {closed: [{faction: richese, territory: carthag}]}
board: {carthag: {forces: {richese: {no_field: 3}, choam: 1}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 3}}}}}
---
id: no-field-reveal/world-capacity
title: 'Revealing a No-Field and a crowded Homeworld: no bar'
modules: [homeworlds]
phase: shipment-and-movement
factions: {atreides: {reserves: 10}}
board: {caladan: {forces: {richese: {no_field: 3}, choam: 2}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {caladan: {forces: {richese: 3}}}}}
---
id: no-field-reveal/guild-karama
title: 'Revealing a No-Field and the Guild''s special Karama: it does not apply'
game: advanced
phase: shipment-and-movement
board: {carthag: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: reveal-no-field, choices: {guild.special_karama: {faction: richese}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: no-field-reveal/heighliners
title: 'Revealing a No-Field and Heighliners: it does not apply'
modules: [tech-tokens]
phase: shipment-and-movement
factions: {ixians: {tech: [heighliners]}}
board: {carthag: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: no-field-reveal/sandmaster
title: 'Revealing a No-Field and a Sandmaster: it does not apply'
modules: [leader-skills]
phase: shipment-and-movement
leaders: {talis-balt: {skill: sandmaster}}
board: {hagga-basin/12: {forces: {richese: {no_field: 3}}, spice: 6}}
unanswered: pass
action: {do: reveal-no-field}
expect: {verdict: legal, position: {board: {hagga-basin/12: {spice: 6}}}}
---
id: no-field-reveal/intrusion
title: 'Revealing a No-Field and Intrusion: it does not apply'
game: advanced
phase: shipment-and-movement
board: {carthag: {forces: {richese: {no_field: 3}, bene-gesserit: 2}}}
unanswered: pass
action: {do: reveal-no-field, choices: {bene-gesserit.intrusion.richese: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion]}
---
id: no-field-reveal/ambassador
title: 'Revealing a No-Field and an Ambassador: it does not apply'
phase: shipment-and-movement
factions: {ecaz: {spice: 0}}
board: {carthag: {forces: {richese: {no_field: 3}}, ambassador: emperor}}
unanswered: pass
action: {do: reveal-no-field, choices: {ecaz.ambassador.richese: trigger}}
expect: {verdict: illegal, violates: [ecaz.ambassador.trigger]}
---
id: no-field-reveal/terror
title: 'Revealing a No-Field and Terror: it does not apply'
phase: shipment-and-movement
board: {carthag: {forces: {richese: {no_field: 3}}, terror: [extortion]}}
unanswered: pass
action: {do: reveal-no-field, choices: {moritani.terror.richese: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger]}
---
id: no-field-reveal/advisor
title: 'Revealing a No-Field and a spiritual advisor: it does not apply'
phase: shipment-and-movement
factions: {bene-gesserit: {}}
board: {carthag: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: reveal-no-field, choices: {bene-gesserit.advisor.richese: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: sent-home/territories
title: 'A force sent back to reserves and a Homeworld or reserves at one end: no bar'
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: red-chasm}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {emperor: 2}}}}}
---
id: sent-home/storm-out
title: 'A force sent back to reserves and the storm where it starts: no bar'
storm: 7
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: red-chasm}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {emperor: 2}}}}}
---
id: sent-home/guild-karama
title: 'A force sent back to reserves and the Guild''s special Karama: it does not apply'
game: advanced
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: red-chasm,
  choices: {guild.special_karama: {faction: emperor}}}
expect: {verdict: illegal, violates: [guild.special-karama]}
---
id: sent-home/heighliners
title: 'A force sent back to reserves and Heighliners: it does not apply'
game: advanced
modules: [tech-tokens]
rulings: {karama-on-storm-shipment: turned-back}
storm: 14
factions: {ixians: {tech: [heighliners]}}
unanswered: pass
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {ixians.karama: fremen.storm-shipment}}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
id: sent-home/advisor
title: 'A force sent back to reserves and a spiritual advisor: it does not apply'
factions: {bene-gesserit: {}}
board: {red-chasm: {forces: {emperor: 3}}}
unanswered: pass
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: red-chasm,
  choices: {bene-gesserit.advisor.emperor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}
---
id: set-up/advisor
title: 'Setting up and a spiritual advisor: it does not apply'
players: [atreides, bene-gesserit]
unanswered: pass
action: {do: set-up, choices: {atreides.seat: 2, bene-gesserit.seat: 5, chance.card: crysknife,
  chance.card.2: maula-pistol, bene-gesserit.prediction: {faction: atreides, turn: 1}, chance.traitor: thufir-hawat,
  chance.traitor.2: lady-jessica, chance.traitor.3: gurney-halleck, chance.traitor.4: duncan-idaho,
  atreides.starting_traitor: thufir-hawat, chance.traitor.5: dr-wellington-yueh, chance.traitor.6: alia,
  chance.traitor.7: margot-lady-fenring, chance.traitor.8: mother-ramallo,
  bene-gesserit.starting_traitor: dr-wellington-yueh}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {atreides: 10}},
  polar-sink: {forces: {bene-gesserit: 1}}}}}

title: A move may not end with an ally
alliances: [[guild, fremen]]
board: {tueks-sietch: {forces: {guild: 5}}, pasty-mesa/6: {forces: {fremen: 2}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5}
expect: {verdict: illegal, violates: [alliance.constraint], assumes: [holds no Hajr]}
---
title: An ally's advisors bar the way as well
alliances: [[guild, bene-gesserit]]
board: {tueks-sietch: {forces: {guild: 5}}, pasty-mesa/6: {forces: {fremen: 2, bene-gesserit: {advisors: 1}}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5}
expect: {verdict: illegal, violates: [alliance.constraint, bene-gesserit.advisors-and-allies]}
---
title: Allies may share the Polar Sink, and finish there
alliances: [[guild, emperor]]
this_phase: {finished: [emperor]}
board: {polar-sink: {forces: {emperor: 2}}, arsunt/11: {forces: {guild: 3}}}
actions: [{do: move, by: guild, from: arsunt/11, to: polar-sink}, {do: finish, by: guild}]
expect:
  verdict: legal
  cites: [movement.polar-sink]
  position: {board: {polar-sink: {forces: {guild: 3, emperor: 2}}}}
  never: {cites: [ecaz.occupy]}
---
title: So may Ecaz and its ally, who need no Occupy for it
alliances: [[ecaz, emperor]]
board: {polar-sink: {forces: {emperor: 2, ecaz: 3}}}
action: {do: finish, by: ecaz}
expect:
  verdict: legal
  position: {board: {polar-sink: {forces: {ecaz: 3, emperor: 2}}}}
  never: {cites: [ecaz.occupy], assumes: [proper turn]}
---
title: Forces that already share a territory with their ally may change sector there
alliances: [[guild, fremen]]
board: {pasty-mesa/5: {forces: {guild: 5}}, pasty-mesa/6: {forces: {fremen: 2}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: pasty-mesa/7}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {visits: []}}}, board: {pasty-mesa/7: {forces: {guild: 5}}}}}
---
title: Ecaz changes sector beside its ally without joining it anew
alliances: [[ecaz, fremen]]
board: {pasty-mesa/5: {forces: {ecaz: 5}}, pasty-mesa/6: {forces: {fremen: 2}}}
action: {do: move, by: ecaz, from: pasty-mesa/5, to: pasty-mesa/7}
expect: {verdict: legal, cites: [movement.reposition], never: {cites: [ecaz.occupy]}}
---
title: Allies who invade one Homeworld need not part
modules: [homeworlds]
alliances: [[guild, emperor]]
this_phase: {finished: [emperor]}
factions: {atreides: {}}
board: {caladan: {forces: {emperor: 2}}}
actions: [{do: ship, by: guild, to: caladan, forces: 3}, {do: finish, by: guild}]
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {visits: []}}}, board: {caladan: {forces: {guild: 3, emperor: 2}}}}
  never: {rulings: [homeworld-shipment-payee]}
---
title: With Hajr in hand, may the first move stop with the ally?
alliances: [[guild, fremen]]
factions: {guild: {hand: [hajr]}}
board: {tueks-sietch: {forces: {guild: 5}}, pasty-mesa/6: {forces: {fremen: 2}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5}
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {visits: [{territory: pasty-mesa}]}}}}
  decisive: {hajr-ally-stopover: true}
  readings: {hajr-ally-stopover: {forbidden: {verdict: illegal, violates: [alliance.constraint]}}}
  never: {cites: [ecaz.occupy]}
---
title: Shipping in beside an ally and moving on costs nothing
alliances: [[emperor, atreides]]
board: {arrakeen: {forces: {atreides: 5}}}
actions:
  - {do: ship, by: emperor, to: arrakeen, forces: 3}
  - {do: move, by: emperor, from: arrakeen, to: carthag, forces: 3}
  - {do: finish, by: emperor}
expect:
  verdict: legal
  cites: [alliance.ship-through]
  position: {factions: {emperor: {tanks: 0, this_turn: {visits: [{territory: arrakeen}]}}}}
  never: {cites: [ecaz.occupy.cities]}
---
title: The Emperor ships in beside its ally and stays. Which forces are lost?
order: [emperor, atreides]
alliances: [[emperor, atreides]]
board: {arrakeen: {forces: {atreides: 5, emperor: 2}}}
actions:
  - {do: ship, by: emperor, to: arrakeen, forces: 3}
  - {do: finish, by: emperor}
expect:
  verdict: legal
  position: {factions: {emperor: {tanks: 5}}}
  decisive: {ally-visitor-stays: true}
  readings: {ally-visitor-stays: {arrivals-lost: {verdict: legal, position: {factions: {emperor: {tanks: 3}}, board: {arrakeen: {forces: {emperor: 2}}}}}}}
---
title: Once the arrivals have moved on, those who were there before may stay with the ally that acts later
order: [emperor, atreides]
alliances: [[emperor, atreides]]
board: {arrakeen: {forces: {atreides: 5, emperor: 2}}}
actions:
  - {do: ship, by: emperor, to: arrakeen, forces: 3}
  - {do: move, by: emperor, from: arrakeen, to: carthag, forces: 3}
  - {do: finish, by: emperor}
expect: {verdict: legal, position: {factions: {emperor: {tanks: 0}}, board: {arrakeen: {forces: {emperor: 2}}}}}
---
title: Forces that ship and then move in beside the ally make one visit
alliances: [[emperor, atreides]]
factions: {emperor: {hand: [hajr]}}
board: {arrakeen: {forces: {atreides: 5}}, old-gap/10: {forces: {emperor: 2}}}
actions:
  - {do: ship, by: emperor, to: arrakeen, forces: 3}
  - {do: move, by: emperor, from: old-gap/10, to: arrakeen}
expect: {verdict: legal, position: {factions: {emperor: {this_turn: {visits: [{territory: arrakeen}]}}}}}
---
title: A No-Field that was there before the arrivals is not revealed when they are lost
order: [richese, emperor]
alliances: [[richese, emperor]]
rulings: {ally-visitor-stays: arrivals-lost}
board: {carthag: {forces: {emperor: 1, richese: {no_field: 3}}}}
actions: [{do: ship, by: richese, to: carthag, forces: 2}, {do: finish, by: richese}]
expect: {verdict: legal, position: {factions: {richese: {tanks: 2}}, board: {carthag: {forces: {richese: {no_field: 3}}}}}}
---
title: Of allies left together, the first may stay and the second loses its forces
order: [emperor, atreides]
this_phase: {acting: emperor}
alliances: [[emperor, atreides]]
board: {basin: {forces: {atreides: 5, emperor: 2}}}
actions: [{do: finish, by: emperor}, {do: finish, by: atreides}]
expect:
  verdict: legal
  cites: [alliance.separation]
  position: {factions: {emperor: {tanks: 0}, atreides: {tanks: 5}}}
  readings: {new-allies-deadline: {each-own-turn: {position: {factions: {emperor: {tanks: 2}, atreides: {tanks: 0}}}}}}
---
title: The Guild that takes its turn early acts first, and may stay
game: advanced
order: [atreides, guild]
this_phase: {acting: atreides}
alliances: [[guild, atreides]]
board: {basin: {forces: {atreides: 5, guild: 2}}}
actions: [{do: finish, by: guild}, {do: finish, by: atreides}]
expect: {verdict: legal, position: {factions: {guild: {tanks: 0}, atreides: {tanks: 5}}}}
---
title: When the phase is ended in the first ally's turn, it is still the second that loses
phase: shipment-and-movement
order: [atreides, emperor]
this_phase: {acting: atreides}
alliances: [[emperor, atreides]]
board: {basin: {forces: {atreides: 5, emperor: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {emperor: {tanks: 2}, atreides: {tanks: 0}}}}
---
title: A faction that has finished does not finish again as the phase ends
phase: shipment-and-movement
order: [atreides, emperor]
rulings: {new-allies-deadline: each-own-turn}
this_phase: {finished: [atreides]}
alliances: [[emperor, atreides]]
board: {arrakeen: {forces: {atreides: 5}}}
actions: [{do: ship, by: emperor, to: arrakeen, forces: 2}, {do: end-phase}]
expect: {verdict: legal, position: {factions: {emperor: {tanks: 2}, atreides: {tanks: 0}}}}
---
title: They allied this turn. Does either lose anything?
order: [emperor, atreides]
this_phase: {acting: emperor}
alliances: [[emperor, atreides]]
factions: {emperor: {this_turn: {allied: true}}, atreides: {this_turn: {allied: true}}}
board: {basin: {forces: {atreides: 5, emperor: 2}}}
actions: [{do: finish, by: emperor}, {do: finish, by: atreides}]
expect:
  verdict: legal
  position: {factions: {emperor: {tanks: 0}, atreides: {tanks: 0}}}
  decisive: {new-allies-deadline: true}
  readings:
    new-allies-deadline:
      same-turn: {verdict: legal, position: {factions: {emperor: {tanks: 0}, atreides: {tanks: 5}}}}
      each-own-turn: {verdict: legal, position: {factions: {emperor: {tanks: 2}, atreides: {tanks: 0}}}}
---
title: Ending the phase parts allies who never said that they had finished
phase: shipment-and-movement
order: [atreides, emperor]
alliances: [[emperor, atreides]]
board: {basin: {forces: {atreides: 5, emperor: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: battle, factions: {emperor: {tanks: 2}, atreides: {tanks: 0}}}}
---
title: Ecaz and its ally count as one, so an enemy may still ship in
alliances: [[ecaz, atreides]]
board: {arrakeen: {forces: {atreides: 5, ecaz: 2}}}
action: {do: ship, by: emperor, to: arrakeen, forces: 4}
expect: {verdict: legal, cites: [ecaz.occupy]}
---
title: Ecaz finishes beside its ally and loses nothing
alliances: [[ecaz, guild]]
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {ecaz: 2, guild: 2}}}
action: {do: finish, by: ecaz}
expect: {verdict: legal, cites: [ecaz.occupy], position: {board: {carthag: {forces: {ecaz: 2, guild: 2}}}}}
---
title: Ecaz and its ally finish apart without any need of Occupy
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 2}}, arrakeen: {forces: {guild: 2}}}
action: {do: finish, by: ecaz}
expect: {verdict: legal, never: {cites: [ecaz.occupy]}}
---
title: A No-Field left beside an ally is revealed and lost
alliances: [[richese, guild]]
phase: shipment-and-movement
this_phase: {finished: [guild]}
board: {carthag: {forces: {richese: {no_field: 3}, guild: 2}}}
action: {do: finish, by: richese}
expect:
  verdict: legal
  position: {factions: {richese: {tanks: 3}}, board: {carthag: {forces: {richese: 0, guild: 2}}}}
---
title: The second move by Hajr cannot end beside an ally
alliances: [[guild, emperor]]
factions: {guild: {this_turn: {moves: 1, hajr: true}}}
board: {old-gap/10: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 1}}}
action: {do: move, by: guild, from: old-gap/10, to: arrakeen}
expect: {verdict: illegal, violates: [alliance.constraint]}
---
title: A No-Field that visits an ally and stays is revealed, and only the arrivals are lost
alliances: [[richese, emperor]]
rulings: {ally-visitor-stays: arrivals-lost}
board: {carthag: {forces: {emperor: 1}}}
actions:
  - {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
  - {do: finish, by: richese}
expect: {verdict: legal, position: {factions: {richese: {tanks: 3}}}}
---
title: Allies have their turn of grace though only one is marked as newly allied
alliances: [[guild, emperor]]
phase: shipment-and-movement
this_phase: {finished: [emperor]}
factions: {emperor: {this_turn: {allied: true}}}
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action: {do: finish, by: guild}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 2}}}}}
---
title: The ally who is later in storm order loses its forces when it finishes beside the other
alliances: [[guild, emperor]]
order: [guild, emperor]
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action: {do: finish, by: emperor}
expect: {verdict: legal, position: {board: {carthag: {forces: {guild: 2, emperor: 0}}}}}

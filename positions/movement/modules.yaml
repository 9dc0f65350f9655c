# Leader skills
title: A Smuggler lands three in an empty territory and pays for two
modules: [leader-skills]
factions: {atreides: {spice: 4}}
leaders: {duncan-idaho: {skill: smuggler}}
action: {do: ship, by: atreides, to: basin, forces: 3}
expect: {verdict: legal, cites: [skill.smuggler], position: {factions: {atreides: {spice: 0}}}}
---
title: A Planetologist walks one territory farther
modules: [leader-skills]
leaders: {duncan-idaho: {skill: planetologist}}
action: {do: move, by: atreides, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: legal, cites: [skill.planetologist]}
---
title: A Planetologist adds nothing to the 3 territories of ornithopters
leaders: {guild-rep: {skill: planetologist}}
board: {arrakeen: {forces: {guild: 1}}, tueks-sietch: {forces: {guild: 2}}}
action: {do: move, by: guild, from: tueks-sietch, to: arsunt/11}
expect: {verdict: illegal, violates: [movement.ornithopters]}
---
title: A move within the usual range does not lean on the Planetologist
leaders: {guild-rep: {skill: planetologist}}
board: {tueks-sietch: {forces: {guild: 2}}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5}
expect: {verdict: legal, position: {board: {pasty-mesa/5: {forces: {guild: 2}}}}, never: {cites: [skill.planetologist]}}
---
title: A Smuggler brings nobody free to an empty Homeworld, which is no territory
modules: [homeworlds, leader-skills]
leaders: {bashar: {skill: smuggler}}
factions: {emperor: {spice: 10}, atreides: {reserves: 0}}
unanswered: pass
action: {do: ship, by: emperor, to: caladan, forces: 3}
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}}}}
---
title: Or gathers forces from two territories
modules: [leader-skills]
leaders: {duncan-idaho: {skill: planetologist}}
action: {do: move, by: atreides, from: {basin: 2, gara-kulon: 1}, to: sihaya-ridge}
expect: {verdict: legal, cites: [skill.planetologist], position: {board: {sihaya-ridge: {forces: {atreides: 3}}}}}
---
title: The Ornithopter card carries the second of a Planetologist's groups, while the first walks
modules: [leader-skills]
leaders: {duncan-idaho: {skill: planetologist}}
factions: {atreides: {this_turn: {flight: one-group}}}
action: {do: move, by: atreides, from: {basin: 2, red-chasm: 1}, to: sihaya-ridge}
expect: {verdict: legal, cites: [card.ornithopter], position: {board: {sihaya-ridge: {forces: {atreides: 3}}}}}
---
title: A Sandmaster takes 1 spice from each territory entered, and none from the start
modules: [leader-skills]
factions: {fremen: {spice: 0}}
leaders: {jamis: {skill: sandmaster}}
board: {basin: {forces: {fremen: 2}, spice: 2}, sihaya-ridge: {spice: 6}, gara-kulon: {spice: 1}}
action: {do: move, by: fremen, from: basin, to: gara-kulon}
expect:
  verdict: legal
  cites: [skill.sandmaster]
  position: {factions: {fremen: {spice: 2}}, board: {basin: {spice: 2}, sihaya-ridge: {spice: 5}, gara-kulon: {spice: 0}}}
---
title: Does a Sandmaster collect at the end of a worm ride?
modules: [leader-skills]
factions: {fremen: {spice: 0}}
leaders: {jamis: {skill: sandmaster}}
board: {red-chasm: {forces: {fremen: 2}}, sihaya-ridge: {spice: 6}}
action: {do: ride, from: red-chasm, to: sihaya-ridge}
expect:
  verdict: legal
  position: {factions: {fremen: {spice: 1}}}
  decisive: {sandmaster-worm-ride: true}
  readings: {sandmaster-worm-ride: {ordinary-moves: {verdict: legal, position: {factions: {fremen: {spice: 0}}}}}}
---
# Discoveries
title: A location is shipped into at the stronghold price
modules: [discoveries]
factions: {emperor: {spice: 3}}
board: {cistern: {within: gara-kulon}}
action: {do: ship, by: emperor, to: cistern, forces: 3}
expect: {verdict: legal, cites: [discovery.shipment], position: {factions: {emperor: {spice: 0}}}}
---
title: A location that has not been revealed cannot be entered
modules: [discoveries]
action: {do: ship, by: emperor, to: cistern, forces: 3}
expect: {verdict: illegal, violates: [discovery.location], never: {assumes: [Hidden Mobile Stronghold]}}
---
title: A location that holds forces is on the map, though the position does not say where
modules: [discoveries]
board: {cistern: {forces: {guild: 1}}}
action: {do: ship, by: emperor, to: cistern, forces: 2}
expect: {verdict: legal, position: {board: {cistern: {forces: {emperor: 2}}}}}
---
title: No move into it can be measured until the position says where it lies
modules: [discoveries]
board: {cistern: {forces: {guild: 1}}, gara-kulon: {forces: {emperor: 2}}}
action: {do: move, by: emperor, from: gara-kulon, to: cistern}
expect: {verdict: error, error: "does not say where"}
---
title: Nor can a move out of it
modules: [discoveries]
board: {cistern: {forces: {guild: 1}}}
action: {do: move, by: guild, from: cistern, to: gara-kulon}
expect: {verdict: error, error: "does not say where"}
---
title: Going into a location takes one territory, from any sector of a parent stated whole
modules: [discoveries]
board: {cistern: {within: pasty-mesa}, pasty-mesa/7: {forces: {guild: 2}}}
storm: 12
action: {do: move, by: guild, from: pasty-mesa/7, to: cistern}
expect:
  verdict: legal
  cites: [discovery.movement]
  position: {board: {cistern: {forces: {guild: 2}}}}
  never: {rulings: [discovery-location-storm]}
---
title: From next door to the parent, it is a territory too far
modules: [discoveries]
board: {cistern: {within: pasty-mesa}, red-chasm: {forces: {guild: 2}}}
action: {do: move, by: guild, from: red-chasm, to: cistern}
expect: {verdict: illegal, violates: [movement.range, discovery.movement]}
---
title: Forces come out of a location in its own sector, and the storm bars the way to the others
modules: [discoveries]
storm: 6
board: {cistern: {within: pasty-mesa/7, forces: {guild: 2}}}
action: {do: move, by: guild, from: cistern, to: pasty-mesa/5}
expect: {verdict: illegal, violates: [movement.storm], never: {rulings: [discovery-location-storm]}}
---
title: An empty location shelters nobody from the storm that passes over its parent
modules: [discoveries]
storm: 6
board: {cistern: {within: gara-kulon}, gara-kulon: {forces: {guild: 1}}}
action: {do: storm, sectors: 3}
expect: {verdict: legal, position: {factions: {guild: {tanks: 1}}}, never: {cites: [discovery.shelter]}}
---
title: Without the Ixians there is no Hidden Mobile Stronghold to enter
players: [guild, emperor]
action: {do: ship, by: guild, to: hidden-mobile-stronghold, forces: 2}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.placement]}
---
title: A location holds two factions
modules: [discoveries]
board: {cistern: {within: gara-kulon, forces: {guild: 1, atreides: 1}}}
action: {do: ship, by: emperor, to: cistern, forces: 3}
expect: {verdict: illegal, violates: [discovery.occupancy]}
---
title: On foot, forces leaving a location get as far as its parent
modules: [discoveries]
board: {cistern: {within: gara-kulon, forces: {guild: 2}}}
action: {do: move, by: guild, from: cistern, to: sihaya-ridge}
expect: {verdict: illegal, violates: [discovery.movement]}
---
title: As the next turn begins, forces step inside for free, even out of the storm
modules: [discoveries]
storm: 8
board: {gara-kulon: {forces: {guild: 3}}, cistern: {within: gara-kulon, newly_revealed: true}}
action: {do: enter, by: guild, in: cistern, forces: 2}
expect:
  verdict: legal
  cites: [discovery.first-entry]
  position: {factions: {guild: {this_turn: {moves: 0}}}, board: {cistern: {forces: {guild: 2}}}}
---
title: On a later turn they cannot
modules: [discoveries]
board: {gara-kulon: {forces: {guild: 3}}, cistern: {within: gara-kulon}}
action: {do: enter, by: guild, in: cistern}
expect: {verdict: illegal, violates: [discovery.first-entry]}
---
title: The Ornithopter token is given up for one move of three territories
modules: [discoveries]
factions: {guild: {ornithopter_token: true}}
action: {do: move, by: guild, from: basin, to: pasty-mesa/8, forces: 3, choices: {guild.ornithopter: use}}
expect: {verdict: legal, cites: [discovery.ornithopter], position: {factions: {guild: {ornithopter_token: false}}}}
---
# Nexus Cards
title: The Guild's card, as Betrayal, takes the whole fare
modules: [nexus-cards]
factions: {atreides: {spice: 6}, guild: {spice: 0}, emperor: {spice: 0, nexus_card: guild}}
action: {do: ship, by: atreides, to: carthag, forces: 4, choices: {emperor.nexus_card: use}}
expect:
  verdict: legal
  cites: [nexus.guild.betrayal, nexus.use, nexus.role]
  position: {factions: {atreides: {spice: 2}, guild: {spice: 0}, emperor: {spice: 4, nexus_card: false}}}
---
title: As Secret Ally it cross-ships at half price
modules: [nexus-cards]
players: [atreides, emperor]
factions: {atreides: {spice: 6, nexus_card: guild}}
action: {do: ship, by: atreides, from: basin, to: carthag, forces: 5, choices: {atreides.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.guild.secret-ally, nexus.secret-ally], position: {factions: {atreides: {spice: 3}}}}
---
title: As Cunning it gives the Guild a second shipment
modules: [nexus-cards]
factions: {guild: {spice: 6, nexus_card: guild, this_turn: {shipped: true, moves: 1}}, emperor: {}}
action: {do: ship, by: guild, to: carthag, forces: 4, choices: {guild.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.guild.cunning], position: {factions: {guild: {spice: 4}}}}
---
title: Can a Karama stop that Cunning?
modules: [nexus-cards]
factions: {guild: {spice: 6, nexus_card: guild, this_turn: {shipped: true, moves: 1}}, emperor: {hand: [karama]}}
action: {do: ship, by: guild, to: carthag, forces: 4, choices: {guild.nexus_card: use, emperor.karama: nexus.guild.cunning}}
expect:
  verdict: illegal
  decisive: {nexus-card-karama: true}
  readings:
    nexus-card-karama:
      cunning-and-voice: {verdict: legal, result: {prevented: true}, position: {factions: {guild: {spice: 6, nexus_card: false}}}}
---
title: A card with another effect does nothing for a shipment
modules: [nexus-cards]
factions: {atreides: {nexus_card: harkonnen}}
action: {do: ship, by: atreides, to: carthag, forces: 4, choices: {atreides.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.role]}
---
title: Betrayed, the Fremen ride no worm this turn
modules: [nexus-cards]
factions: {emperor: {nexus_card: fremen}}
board: {red-chasm: {forces: {fremen: 6}}}
actions:
  - {do: ride, from: red-chasm, to: carthag, choices: {emperor.nexus_card: use}}
  - {do: ride, from: red-chasm, to: arrakeen}
expect: {verdict: illegal, violates: [nexus.fremen.betrayal], position: {factions: {emperor: {nexus_card: false}}}}
---
title: Or they lose their two-territory walk
modules: [nexus-cards]
factions: {emperor: {nexus_card: fremen}}
board: {basin: {forces: {fremen: 6}}}
actions:
  - {do: move, by: fremen, from: basin, to: gara-kulon, choices: {emperor.nexus_card: use}}
  - {do: move, by: fremen, from: basin, to: gara-kulon}
expect: {verdict: illegal, violates: [movement.range]}
---
title: Bene Gesserit Cunning declares for battle late, in two territories
modules: [nexus-cards]
factions: {bene-gesserit: {nexus_card: bene-gesserit}, guild: {this_turn: {shipped: true}}}
board: {basin: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}, carthag: {forces: {guild: 1, bene-gesserit: {advisors: 1}}}}
actions:
  - {do: flip, in: basin, choices: {bene-gesserit.nexus_card: use}}
  - {do: flip, in: carthag}
expect:
  verdict: legal
  cites: [nexus.bene-gesserit.cunning]
  position: {board: {basin: {forces: {bene-gesserit: 2}}, carthag: {forces: {bene-gesserit: 1}}}}
---
title: Richese's Cunning ships two tokens for the price of one
modules: [nexus-cards]
factions: {richese: {spice: 1, nexus_card: richese}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 5}, choices: {richese.nexus_card: {no_field: 3}}}
expect:
  verdict: legal
  cites: [nexus.richese.cunning]
  position: {factions: {richese: {spice: 0}}, board: {carthag: {forces: {richese: {regular: 3, no_field: 5}}}}}
---
title: Does the Richese card, as Secret Ally, ship five for the price of one?
modules: [nexus-cards]
factions: {emperor: {spice: 5, nexus_card: richese}}
action: {do: ship, by: emperor, to: carthag, forces: 5, choices: {emperor.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {nexus-richese-secret-ally: true}
  readings: {nexus-richese-secret-ally: {ship-five-as-one: {verdict: legal, position: {factions: {emperor: {spice: 4}}}}}}
---
title: The Guild Secret Ally takes Fremen reserves anywhere, at the Guild's price
modules: [nexus-cards]
factions: {fremen: {spice: 5, nexus_card: guild}}
unanswered: pass
action: {do: ship, by: fremen, to: tueks-sietch, forces: 4, choices: {fremen.nexus_card: use}}
expect:
  position: {factions: {fremen: {spice: 3}}}
  decisive: {guild-secret-ally-fremen: true}
  readings:
    guild-secret-ally-fremen:
      usual-reach: {verdict: illegal}
---
title: Five for the price of one gives the Fremen no new destination
modules: [nexus-cards]
rulings: {nexus-richese-secret-ally: ship-five-as-one}
factions: {fremen: {spice: 5, nexus_card: richese}}
unanswered: pass
action: {do: ship, by: fremen, to: tueks-sietch, forces: 5, choices: {fremen.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {richese-secret-ally-fremen: true}
  readings:
    richese-secret-ally-fremen:
      anywhere: {position: {factions: {fremen: {spice: 4}}}}
---
title: Within their reach the Fremen arrive free, however that card is read
modules: [nexus-cards]
rulings: {nexus-richese-secret-ally: ship-five-as-one, richese-secret-ally-fremen: anywhere}
factions: {fremen: {spice: 5, nexus_card: richese}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 5, choices: {fremen.nexus_card: use}}
expect: {verdict: legal, position: {factions: {fremen: {spice: 5}}}, never: {rulings: [richese-secret-ally-fremen]}}
---
title: A Smuggler adds no sixth force to five for the price of one
modules: [nexus-cards, leader-skills]
rulings: {nexus-richese-secret-ally: ship-five-as-one}
factions: {emperor: {spice: 5, nexus_card: richese}}
leaders: {caid: {skill: smuggler}}
unanswered: pass
action: {do: ship, by: emperor, to: tueks-sietch, forces: 6, choices: {emperor.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {smuggler-secret-ally: true}
  readings:
    smuggler-secret-ally:
      sixth-force: {position: {factions: {emperor: {spice: 4}}}}
---
title: Played ahead in Shipment and Movement, the Fremen card shortens their walk
modules: [nexus-cards]
phase: shipment-and-movement
factions: {emperor: {nexus_card: fremen}}
board: {basin: {forces: {fremen: 6}}}
actions:
  - {do: play, by: emperor, nexus_card: fremen}
  - {do: move, by: fremen, from: basin, to: gara-kulon}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The Ecaz card, as Betrayal, sends Ecaz's ally home from a shared stronghold
modules: [nexus-cards]
phase: revival
alliances: [[ecaz, atreides]]
factions: {emperor: {nexus_card: ecaz}, atreides: {reserves: 15}}
board: {arrakeen: {forces: {ecaz: 2, atreides: 5}}}
action: {do: play, by: emperor, nexus_card: ecaz, in: arrakeen}
expect:
  verdict: legal
  cites: [nexus.ecaz.betrayal]
  position: {factions: {atreides: {reserves: 20}}, board: {arrakeen: {forces: {ecaz: 2, atreides: 0}}}}
---
title: Once Shipment and Movement has begun it is too late for that
modules: [nexus-cards]
phase: shipment-and-movement
alliances: [[ecaz, atreides]]
board: {arrakeen: {forces: {ecaz: 2, atreides: 5}}}
action: {do: play, by: emperor, nexus_card: ecaz, in: arrakeen}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: A Spice Banker earns 1 from a fare of 4 paid to the Bank
modules: [leader-skills]
factions: {emperor: {spice: 4}, atreides: {spice: 0}}
leaders: {duncan-idaho: {skill: spice-banker}}
action: {do: ship, by: emperor, to: carthag, forces: 4}
expect: {verdict: legal, cites: [skill.spice-banker]}
---
title: Where a Karama can stop Cunning, the advisors stay advisors
game: advanced
modules: [nexus-cards]
phase: shipment-and-movement
rulings: {nexus-card-karama: cunning-and-voice}
factions: {bene-gesserit: {nexus_card: bene-gesserit}}
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action:
  do: flip
  by: bene-gesserit
  in: carthag
  as: fighters
  choices: {bene-gesserit.nexus_card: use, guild.karama: nexus.bene-gesserit.cunning}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}
---
title: The Spice Banker earns nothing from a fare that goes to the Guild
modules: [leader-skills]
factions: {guild: {}, fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: ship, by: emperor, to: carthag, forces: 5}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 0}}}}
---
title: The Spice Banker counts an ally's share of a fare to the Bank
modules: [leader-skills]
alliances: [[emperor, atreides]]
factions: {fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: ship, by: emperor, to: carthag, forces: 5, ally_pays: 1}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 1}}}}
---
title: The Ecaz Betrayal must pick one of two shared territories
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
board: {carthag: {forces: {ecaz: 1, emperor: 2}}, arrakeen: {forces: {ecaz: 1, emperor: 1}}}
action: {do: play, by: guild, nexus_card: ecaz}
expect: {verdict: error, error: "share several territories"}
---
title: The Ecaz Betrayal clears the shared territory that it names, and reveals a No-Field there
modules: [nexus-cards]
alliances: [[ecaz, richese]]
board: {carthag: {forces: {ecaz: 1, richese: {no_field: 3}}}, arrakeen: {forces: {ecaz: 1, richese: 1}}}
action: {do: play, by: guild, nexus_card: ecaz, in: carthag}
expect:
  position:
    factions: {richese: {last_no_field: 3}}
    board: {carthag: {forces: {richese: 0}}, arrakeen: {forces: {richese: 1}}}
  assumes: [Shipment and Movement has not yet begun]
---
title: The Ecaz Betrayal does not reach a Homeworld, which is no territory
modules: [nexus-cards, homeworlds]
alliances: [[ecaz, emperor]]
board: {caladan: {forces: {ecaz: 1, emperor: 2}}}
action: {do: play, by: guild, nexus_card: ecaz}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: After its Cunning shipment the Guild has no move left
modules: [nexus-cards]
factions: {guild: {nexus_card: guild, this_turn: {shipped: true}}}
actions:
  - {do: ship, by: guild, to: arrakeen, forces: 2, choices: {guild.nexus_card: use}}
  - {do: move, by: guild, from: arrakeen, to: old-gap/10}
expect: {verdict: illegal, violates: [movement.once]}
---
title: Hajr lets the Guild move after its Cunning shipment
modules: [nexus-cards]
factions: {guild: {nexus_card: guild, this_turn: {shipped: true}}}
actions:
  - {do: ship, by: guild, to: arrakeen, forces: 2, choices: {guild.nexus_card: use}}
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: arrakeen, to: old-gap/10}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {moves: 2}}}, board: {old-gap/10: {forces: {guild: 2}}}}}
---
title: The Ecaz Betrayal sends the ally's No-Field home
modules: [nexus-cards]
alliances: [[ecaz, richese]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {ecaz: 2, richese: {regular: 1, no_field: 3}}}}
action: {do: play, by: guild, nexus_card: ecaz, in: carthag}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {ecaz: 2, richese: 0}}}, factions: {richese: {tanks: 0}}}
---
title: The Ecaz Betrayal needs a territory that both allies are in
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {emperor: 2}}, arrakeen: {forces: {ecaz: 1}}}
action: {do: play, by: guild, nexus_card: ecaz, in: carthag}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: A Fremen move of two by a Planetologist needs no advantage that a Karama could stop
modules: [leader-skills]
cancelled: [{rule: fremen.movement, faction: fremen, until: phase}]
leaders: {jamis: {skill: planetologist}}
board: {red-chasm: {forces: {fremen: 2}}}
action: {do: move, by: fremen, from: red-chasm, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {fremen: 2}}}}}
---
title: A Planetologist cannot both join two groups and go farther
modules: [leader-skills]
leaders: {guild-rep: {skill: planetologist}}
board: {red-chasm: {forces: {guild: 1}}, pasty-mesa/7: {forces: {guild: 1}}}
action: {do: move, by: guild, from: {red-chasm: 1, pasty-mesa/7: 1}, to: the-minor-erg/7}
expect: {verdict: illegal, violates: [movement.range]}
---
title: Ecaz alone in the territory gives the Betrayal nobody to send home
modules: [nexus-cards]
alliances: [[ecaz, emperor]]
factions: {guild: {nexus_card: ecaz}}
board: {carthag: {forces: {emperor: 2}}, arrakeen: {forces: {ecaz: 1}}}
action: {do: play, by: guild, nexus_card: ecaz, in: arrakeen}
expect: {verdict: illegal, violates: [nexus.ecaz.betrayal]}
---
title: The Fremen Betrayal forbids every worm ride of the turn
modules: [nexus-cards]
phase: spice-blow
factions: {guild: {nexus_card: fremen}}
board: {basin: {forces: {fremen: 3}}}
actions:
  - {do: play, by: guild, nexus_card: fremen}
  - {do: ride, from: basin, to: carthag}
expect: {verdict: illegal, violates: [nexus.fremen.betrayal]}
---
title: Only a revealed Discovery location offers a free entry
modules: [discoveries]
board: {imperial-basin/10: {forces: {guild: 2}}}
action: {do: enter, by: guild, in: arrakeen}
expect: {verdict: illegal, violates: [discovery.location]}
---
title: Free entry into a new Discovery location is over once the storm has moved
modules: [discoveries]
phase: storm
this_phase: {done: true}
board: {cistern: {within: gara-kulon, newly_revealed: true}, gara-kulon: {forces: {guild: 2}}}
action: {do: enter, by: guild, in: cistern}
expect: {verdict: illegal, violates: [discovery.first-entry]}
---
title: Only forces in the parent territory enter a new Discovery location free
modules: [discoveries]
board:
  cistern: {within: gara-kulon, newly_revealed: true}
  gara-kulon: {forces: {guild: 2}}
  carthag: {forces: {guild: 1}}
action: {do: enter, by: guild, in: cistern, from: carthag}
expect: {verdict: illegal, violates: [discovery.first-entry]}
---
title: The Ecaz Betrayal needs no territory named when the allies share only one
modules: [nexus-cards]
alliances: [[ecaz, harkonnen]]
factions: {atreides: {nexus_card: ecaz}}
phase: revival
board: {carthag: {forces: {ecaz: 2, harkonnen: 3}}}
unanswered: pass
action: {do: play, by: atreides, nexus_card: ecaz}
expect: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 2, harkonnen: 0}}}}}
---
title: Each of a Planetologist's groups has its own range, so fighters fly while an advisor walks
game: advanced
modules: [leader-skills]
leaders: {alia: {skill: planetologist}}
board: {arrakeen: {forces: {bene-gesserit: 1}}, cielago-north/1: {forces: {bene-gesserit: {advisors: 1}, guild: 1}}}
unanswered: pass
action: {do: move, by: bene-gesserit, from: {cielago-north/1: {advisors: 1}, arrakeen: 1}, to: polar-sink}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 2}}}}}
---
title: A Cyborg in a Planetologist's other group does not speed a Suboid
modules: [leader-skills]
leaders: {ctair-pilru: {skill: planetologist}}
board: {sietch-tabr: {forces: {ixians: 2}}, tsimpo/12: {forces: {ixians: {elite: 1}}}}
unanswered: pass
action: {do: move, by: ixians, from: {tsimpo/12: {elite: 1}, sietch-tabr: 2}, to: hagga-basin/12}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The Ornithopter card flies only one of a Planetologist's groups
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
factions: {emperor: {this_turn: {flight: one-group}}}
board: {sietch-tabr: {forces: {emperor: 2}}, the-great-flat: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {the-great-flat: 1, sietch-tabr: 2}, to: hagga-basin/12}
expect: {verdict: illegal, violates: [movement.range]}
---
title: A Planetologist's second group enters, although the first only changes sector
game: advanced
modules: [leader-skills]
leaders: {bashar: {skill: planetologist}}
board: {hagga-basin/13: {forces: {emperor: 2, bene-gesserit: 1}}, tsimpo/12: {forces: {emperor: 1}}}
unanswered: pass
action: {do: move, by: emperor, from: {hagga-basin/13: 2, tsimpo/12: 1}, to: hagga-basin/12,
  choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: legal, position: {board: {hagga-basin/13: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
title: A Betrayal claimed on a Fremen move leaves the Planetologist's extra territory
modules: [leader-skills, nexus-cards]
leaders: {otheym: {skill: planetologist}}
factions: {guild: {nexus_card: fremen}}
board: {sietch-tabr: {forces: {fremen: 4}}}
unanswered: pass
action: {do: move, by: fremen, from: sietch-tabr, to: tsimpo/12, choices: {guild.nexus_card: use}}
expect: {verdict: legal, position: {factions: {guild: {nexus_card: false}}, board: {tsimpo/12: {forces: {fremen: 4}}}}}
---
title: A Betrayal claimed on a Fremen move leaves their ornithopters
modules: [nexus-cards]
factions: {guild: {nexus_card: fremen}}
board: {carthag: {forces: {fremen: 4}}}
unanswered: pass
action: {do: move, by: fremen, from: carthag, to: sietch-tabr, choices: {guild.nexus_card: use}}
expect: {verdict: legal, position: {factions: {guild: {nexus_card: false}},
  board: {sietch-tabr: {forces: {fremen: 4}}}}}
---
title: A Smuggler adds one force to those that an ally's No-Field lands
modules: [leader-skills]
alliances: [[emperor, richese]]
leaders: {bashar: {skill: smuggler}}
factions: {emperor: {spice: 2}}
unanswered: pass
action: {do: ship, by: emperor, to: red-chasm, forces: {regular: 6, no_field: 5}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 0}}, board: {red-chasm: {forces: {emperor: 6}}}}}
---
title: May a Smuggler add to a borrowed No-Field at all?
modules: [leader-skills]
alliances: [[richese, emperor]]
leaders: {caid: {skill: smuggler}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3, regular: 4}}
expect:
  verdict: legal
  decisive: {smuggler-ally-no-field: true}
  readings: {smuggler-ally-no-field: {token-only: {verdict: illegal, violates: [skill.smuggler]}}}
---
title: Does a Sandmaster collect twice in one territory, with Hajr?
modules: [leader-skills]
factions: {emperor: {spice: 0, hand: [hajr]}}
leaders: {caid: {skill: sandmaster}}
board: {basin: {forces: {emperor: 2}}, sihaya-ridge: {spice: 6}}
actions:
  - {do: move, by: emperor, from: basin, to: sihaya-ridge, forces: 1}
  - {do: play, by: emperor, card: hajr}
  - {do: move, by: emperor, from: basin, to: sihaya-ridge, forces: 1}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 2}}}
  decisive: {sandmaster-second-move: true}
  readings: {sandmaster-second-move: {once-a-turn: {verdict: legal, position: {factions: {emperor: {spice: 1}}}}}}
---
title: Does a Sandmaster collect from the Hidden Mobile Stronghold?
modules: [leader-skills]
storm: 4
factions: {ixians: {spice: 0}}
leaders: {ctair-pilru: {skill: sandmaster}}
board: {hidden-mobile-stronghold: {within: plastic-basin/14, forces: {ixians: 2}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: the-great-flat, via: [funeral-plain]}
expect:
  verdict: legal
  position: {factions: {ixians: {spice: 4}}}
  decisive: {sandmaster-mobile-stronghold: true}
  readings: {sandmaster-mobile-stronghold: {collects: {verdict: legal, position: {factions: {ixians: {spice: 5}}}}}}
---
title: A Sandmaster aboard has nothing to collect where the only spice is at the start
storm: 4
leaders: {ctair-pilru: {skill: sandmaster}}
board: {hidden-mobile-stronghold: {within: funeral-plain, forces: {ixians: 2}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: the-great-flat}
expect: {verdict: legal, never: {rulings: [sandmaster-mobile-stronghold]}}
---
title: A Sandmaster aboard may leave its spice, where the table lets it collect
rulings: {sandmaster-mobile-stronghold: collects}
storm: 4
factions: {ixians: {spice: 0}}
leaders: {ctair-pilru: {skill: sandmaster}}
board: {hidden-mobile-stronghold: {within: plastic-basin/14, forces: {ixians: 2}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: the-great-flat, via: [funeral-plain], choices: {ixians.sandmaster: pass}}
expect: {verdict: legal, position: {factions: {ixians: {spice: 4}}}}
---
title: Without a Sandmaster the Hidden Mobile Stronghold gathers only its own spice, on any reading
storm: 4
factions: {ixians: {spice: 0}}
board: {hidden-mobile-stronghold: {within: plastic-basin/14, forces: {ixians: 2}}, funeral-plain: {spice: 6}}
action: {do: move-stronghold, by: ixians, to: the-great-flat, via: [funeral-plain]}
expect: {verdict: legal, position: {factions: {ixians: {spice: 4}}}, never: {rulings: [sandmaster-mobile-stronghold]}}
---
title: A Smuggler adds nothing to an ally's No-Field where there are forces
modules: [leader-skills]
alliances: [[emperor, richese]]
leaders: {bashar: {skill: smuggler}}
board: {red-chasm: {forces: {guild: 1}}}
unanswered: pass
action: {do: ship, by: emperor, to: red-chasm, forces: {regular: 6, no_field: 5}}
expect: {verdict: illegal, violates: [richese.ally-no-field]}
---
title: Advisors fly by the Ornithopter card
game: advanced
factions: {bene-gesserit: {this_turn: {flight: one-group}}}
board: {red-chasm: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
unanswered: pass
action: {do: move, by: bene-gesserit, from: red-chasm, to: shield-wall/8}
expect: {verdict: legal, position: {board: {shield-wall/8: {forces: {bene-gesserit: 2}}}},
  decisive: {advisors-ornithopter-card: true}, readings: {advisors-ornithopter-card: {on-foot: {verdict: illegal,
  violates: [bene-gesserit.advisors]}}}}
---
title: Advisors fly by the Ornithopter token on the same reading
modules: [discoveries]
factions: {bene-gesserit: {ornithopter_token: true}}
board: {red-chasm: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: move, by: bene-gesserit, from: red-chasm, to: shield-wall/8, choices: {bene-gesserit.ornithopter: use}}
expect: {verdict: legal, readings: {advisors-ornithopter-card: {on-foot: {verdict: illegal, violates: [bene-gesserit.advisors]}}}}
---
title: Flying advisors cross a full stronghold
factions: {bene-gesserit: {this_turn: {flight: one-group}}}
board: {arsunt/11: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}, carthag: {forces: {harkonnen: 1, emperor: 1}}}
action: {do: move, by: bene-gesserit, from: arsunt/11, to: tsimpo/11, via: [carthag]}
expect: {verdict: legal, position: {board: {tsimpo/11: {forces: {bene-gesserit: 2}}}}}
---
title: The Ornithopter card adds nothing to a city's ornithopters
factions: {atreides: {this_turn: {flight: one-group}}}
board: {arrakeen: {forces: {atreides: 2}}}
action: {do: move, by: atreides, from: arrakeen, to: habbanya-sietch}
expect: {verdict: illegal, violates: [movement.ornithopters]}
---
title: The Ornithopter token leaves the game once it has been used
modules: [discoveries]
factions: {emperor: {ornithopter_token: true}}
board: {polar-sink: {forces: {emperor: 3}}}
action: {do: move, by: emperor, from: polar-sink, to: arrakeen, forces: 3, choices: {emperor.ornithopter: use}}
expect:
  verdict: legal
  position: {factions: {emperor: {ornithopter_token: false}}, decks: {discoveries_spent: [ornithopter]}}
  cites: [discovery.ornithopter]
---
title: Whether the token that the Richese Cunning showed may be shipped next is open
modules: [nexus-cards]
factions: {richese: {last_no_field: 5, paired_no_field: 3}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}}
expect:
  verdict: legal
  position: {factions: {richese: {last_no_field: 3, paired_no_field: null}}}
  decisive: {cunning-last-no-field: true}
  readings: {cunning-last-no-field: {shown-token: {verdict: illegal}, both-tokens: {verdict: illegal}}}
---
title: So is whether the one that stayed face down may be
modules: [nexus-cards]
factions: {richese: {last_no_field: 5, paired_no_field: 3}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 5}}
expect:
  verdict: illegal
  violates: [richese.no-field.tokens]
  readings: {cunning-last-no-field: {shown-token: {verdict: legal}, both-tokens: {verdict: illegal}}}
---
title: The Richese Cunning ships one force for Low Grumman, whatever it reveals
modules: [nexus-cards, homeworlds]
factions: {richese: {nexus_card: richese}, moritani: {reserves: 5, tanks: 15}}
board: {carthag: {terror: [robbery]}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 0}, choices: {richese.nexus_card: {no_field: 5}}}
expect:
  verdict: legal
  cites: [homeworld.grumman.low]
  position: {factions: {richese: {last_no_field: 0, paired_no_field: 5}}}
---
title: The Guild Betrayal gives its holder its own fare back
modules: [nexus-cards]
factions: {guild: {spice: 0}, emperor: {nexus_card: guild, spice: 4}}
action: {do: ship, by: emperor, to: carthag, forces: 4, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, cites: [nexus.guild.betrayal], position: {factions: {guild: {spice: 0}, emperor: {spice: 4}}}}
---
title: Its holder must first be able to pay that fare
modules: [nexus-cards]
factions: {guild: {}, emperor: {nexus_card: guild, spice: 3}}
action: {do: ship, by: emperor, to: carthag, forces: 4, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal}
---
title: A free shipment has no fare for the Guild Betrayal to take
modules: [nexus-cards]
factions: {guild: {}, emperor: {nexus_card: guild}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 2, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.guild.betrayal]}

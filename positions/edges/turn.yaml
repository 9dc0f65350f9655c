title: Rivals who share too little spice take no more than lies there
order: [emperor, guild]
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 5, forces: {guild: 2, emperor: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 0}}}}
---
title: The CHOAM Secret Ally sells a Worthless Card for 2 in Spice Collection
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {spice: 0, hand: [kulon], nexus_card: choam}}
action: {do: play, by: guild, nexus_card: choam}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, hand: [], nexus_card: false}}}}
---
title: Only the Fremen and the Guild look at a Discovery token from afar
modules: [discoveries]
board: {pasty-mesa/7: {discovery: spice-stash}}
action: {do: peek, by: emperor, in: pasty-mesa}
expect: {verdict: illegal, violates: [discovery.peek]}
---
title: A Discovery token revealed by the first faction is not offered to the second
modules: [discoveries]
order: [emperor, guild]
factions: {emperor: {spice: 0}, guild: {spice: 0}}
board: {pasty-mesa/7: {discovery: spice-stash, forces: {emperor: 1, guild: 1}}}
action: {do: collect, choices: {emperor.discovery: reveal, guild.discovery: reveal}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}, guild: {spice: 0}}}}
---
title: Allies cannot pool their Tech Tokens into a fourth stronghold
modules: [tech-tokens]
alliances: [[guild, emperor]]
factions: {guild: {tech: [heighliners, axlotl-tanks]}, emperor: {tech: [spice-production]}}
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}, cites: [tech-tokens.stronghold]}
---
title: Three strongholds win where the case does not say that only two are playing
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}}
---
title: Moritani gives Vidal up as the turn ends
phase: mentat-pause
factions: {moritani: {}}
leaders: {duke-vidal: {held_by: moritani}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: storm, leaders: {duke-vidal: {held_by: null}}}}
---
title: A stronghold shared only with advisors does not win Vidal for Moritani
game: advanced
phase: shipment-and-movement
board: {carthag: {forces: {moritani: 1, bene-gesserit: {advisors: 1}}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: The card shown for an assassination is the one that Moritani replaces
game: advanced
phase: mentat-pause
factions:
  emperor: {}
  guild: {}
  moritani: {traitors: [caid], traitors_set_aside: [caid], assassinated: [emperor], traitor_owed: true}
action: {do: end-phase, choices: {chance.traitor: guild-rep}}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [guild-rep], traitor_owed: false}}}}
---
title: A Traitor Card that another faction holds cannot be drawn
factions: {guild: {traitors: [caid]}, emperor: {}, tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A revealed Face Dancer cannot be drawn again
factions: {emperor: {}, tleilaxu: {revealed_face_dancers: [caid]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: Harkonnen's Cunning may give back a Traitor Card that was not stated
modules: [nexus-cards]
factions: {harkonnen: {nexus_card: harkonnen, traitors: [unknown]}, emperor: {}}
action:
  do: play
  by: harkonnen
  nexus_card: harkonnen
  choices: {chance.traitor: caid, harkonnen.return_traitors: [bashar]}
expect: {verdict: legal, position: {factions: {harkonnen: {traitors: [caid]}}}}
---
title: Where a Karama can stop Cunning, Harkonnen keeps its traitors
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {harkonnen: {nexus_card: harkonnen, traitors: [caid]}, emperor: {}}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {emperor.karama: nexus.harkonnen.cunning}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {harkonnen: {traitors: [caid], nexus_card: false}}}
---
title: The Ecaz Secret Ally is spent though the answer is no
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [caid]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect: {verdict: legal, position: {factions: {guild: {nexus_card: false}}}}
---
title: A faction keeps one of the four Traitor Cards dealt, and no other
factions: {atreides: {seat: 2}, guild: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.traitor: guild-rep
    chance.traitor.2: esmar-tuek
    chance.traitor.3: duncan-idaho
    chance.traitor.4: lady-jessica
    atreides.starting_traitor: staban-tuek
expect: {verdict: illegal, violates: [setup.traitors]}
---
title: Stronghold Cards need the Advanced game
game: basic
modules: [stronghold-cards]
players: [atreides, guild]
action: {do: set-up}
expect: {verdict: illegal, violates: [stronghold-cards.claim]}
---
title: Four strongholds win a two-player game
players: [guild, emperor]
board:
  carthag: {forces: {guild: 1}}
  arrakeen: {forces: {guild: 1}}
  sietch-tabr: {forces: {guild: 1}}
  tueks-sietch: {forces: {guild: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}}
---
title: A lone collector of too little spice needs no storm order
factions: {guild: {spice: 0}, emperor: {}}
board: {red-chasm: {spice: 3, forces: {guild: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
title: Rivals with spice enough for both need no storm order
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {guild: 2, emperor: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}, emperor: {spice: 4}}}}
---
title: Spice that the Fremen skim by Orgiz counts toward what their Homeworld's Occupier halves
modules: [homeworlds, discoveries]
rulings: {orgiz-theft: from-ground}
factions: {fremen: {spice: 0, reserves: 0, tanks: 17}, guild: {spice: 0}}
board:
  southern-hemisphere: {forces: {guild: 1}}
  orgiz-processing-station: {within: pasty-mesa/7, forces: {fremen: 1}}
  red-chasm: {spice: 4, forces: {fremen: 2}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {fremen: {spice: 2}, guild: {spice: 2}}}}
---
title: Sector 18 has no player circle
players: [atreides, guild]
action: {do: set-up, choices: {atreides.seat: 18}}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: The Auditor's Traitor Card is not in a Basic game's deck
game: basic
factions: {choam: {seat: 2}, guild: {seat: 11}}
action: {do: set-up, choices: {chance.card: shield, chance.card.2: kulon, chance.traitor: auditor}}
expect: {verdict: illegal, violates: [setup.traitors]}
---
title: Richese starts with its ten cards in the cache, and the unkept traitors go under the deck
game: basic
modules: [discoveries]
factions: {guild: {seat: 2}, richese: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.traitor: staban-tuek
    chance.traitor.2: master-bewt
    chance.traitor.3: esmar-tuek
    chance.traitor.4: ein-calimar
    guild.starting_traitor: ein-calimar
    chance.traitor.5: guild-rep
    chance.traitor.6: lady-helena
    chance.traitor.7: flinto-kinnis
    chance.traitor.8: haloa-rund
    richese.starting_traitor: guild-rep
expect:
  verdict: legal
  cites: [expansion.basic-game]
  position:
    factions:
      richese:
        cache: [karama, mirror-weapon, stone-burner, portable-snooper, distrans, juice-of-sapho, nullentropy-box, ornithopter, residual-poison, semuta-drug]
    decks:
      traitor: [soo-soo-sook, talis-balt, staban-tuek, master-bewt, esmar-tuek, lady-helena, flinto-kinnis, haloa-rund]
---
title: No Traitor Card is drawn for a faction that is not in the game
players: [tleilaxu, emperor]
factions: {tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: alia}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: Two occupants of Orgiz take the last two spice in any order
modules: [discoveries]
rulings: {orgiz-theft: from-ground}
alliances: [[ecaz, guild]]
factions: {guild: {spice: 0}, ecaz: {spice: 0}, emperor: {spice: 0}}
board:
  orgiz-processing-station: {within: pasty-mesa/7, forces: {guild: 1, ecaz: 1}}
  red-chasm: {spice: 2, forces: {emperor: 2}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 1}, ecaz: {spice: 1}, emperor: {spice: 0}}}}
---
title: Ecaz may be agreed the whole of the spice collected with its ally
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {red-chasm: {spice: 4, forces: {ecaz: 1, guild: 1}}}
action: {do: collect, choices: {ecaz.split: 4}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 4}, guild: {spice: 0}}}}
---
title: A Traitor Card that Moritani has laid face up cannot be drawn
game: advanced
factions: {emperor: {}, moritani: {traitors_set_aside: [caid]}, tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A case that names only two factions is not taken for a two-player game, so three strongholds win
board:
  arrakeen: {forces: {harkonnen: 1}}
  carthag: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  sietch-tabr: {forces: {emperor: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [harkonnen]}, cites: [victory.strongholds]}
---
title: When Moritani takes Duke Vidal from a borrower, the verdict cites the loan that ends
phase: shipment-and-movement
alliances: [[ecaz, emperor]]
leaders: {duke-vidal: {held_by: emperor, on_loan: true, gained_by: loan}}
board: {carthag: {forces: {moritani: 2, guild: 2}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.moritani, vidal.loan], position: {leaders: {duke-vidal: {held_by: moritani}}}}
---
title: A clear lead on the last turn needs no storm order, under any reading
turn: 10
players: [emperor, atreides, harkonnen]
rulings: {most-strongholds-allies: together-storm-order}
alliances: [[atreides, harkonnen]]
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {harkonnen: 1}}, sietch-tabr: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [atreides, harkonnen]}}

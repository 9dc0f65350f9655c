title: A Basic game for two, with every draw stated; Harkonnen keeps four traitors and two cards
game: basic
factions: {atreides: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: lasgun
    chance.card.3: karama
    chance.traitor: feyd-rautha
    chance.traitor.2: umman-kudu
    chance.traitor.3: duncan-idaho
    chance.traitor.4: lady-jessica
    atreides.starting_traitor: feyd-rautha
    chance.traitor.5: thufir-hawat
    chance.traitor.6: gurney-halleck
    chance.traitor.7: beast-rabban
    chance.traitor.8: piter-de-vries
expect:
  verdict: legal
  cites: [setup.sequence, setup.traitors, harkonnen.traitors, harkonnen.hand-limit]
  position:
    turn: 1
    phase: storm
    factions:
      atreides: {spice: 10, reserves: 10, hand: [shield], traitors: [feyd-rautha]}
      harkonnen: {spice: 10, reserves: 10, hand: [lasgun, karama], traitors: [thufir-hawat, gurney-halleck, beast-rabban, piter-de-vries]}
    board: {arrakeen: {forces: {atreides: 10}}, carthag: {forces: {harkonnen: 10}}}
    decks: {traitor_undealt: 2}
  never: {cites: [nexus.deck, vidal.disc, expansion.factions, expansion.basic-game]}
---
title: The Fremen divide their ten, the first advisor joins them, and the Bene Gesserit predict
game: advanced
factions: {fremen: {seat: 2}, bene-gesserit: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: shield
    bene-gesserit.prediction: {faction: fremen, turn: 6}
    chance.traitor: stilgar
    chance.traitor.2: chani
    chance.traitor.3: otheym
    chance.traitor.4: jamis
    bene-gesserit.starting_traitor: stilgar
    chance.traitor.5: alia
    chance.traitor.6: wanna-yueh
    chance.traitor.7: princess-irulan
    chance.traitor.8: mother-ramallo
    fremen.starting_traitor: alia
    fremen.deploy: {to: sietch-tabr, forces: {regular: 4, elite: 2}}
    fremen.deploy.2: {to: false-wall-west/17, forces: 4}
    bene-gesserit.start: sietch-tabr
expect:
  verdict: legal
  cites: [bene-gesserit.prediction, bene-gesserit.starting-advisor, fremen.fedaykin, turn.advanced-game]
  position:
    factions:
      fremen: {spice: 3, reserves: {regular: 9, elite: 1}}
      bene-gesserit: {spice: 5, reserves: 19, prediction: {faction: fremen, turn: 6}}
    board:
      sietch-tabr: {forces: {fremen: {regular: 4, elite: 2}, bene-gesserit: {advisors: 1}}}
      false-wall-west/17: {forces: {fremen: 4}}
---
title: The Fremen do not start in Carthag
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    fremen.deploy: {to: carthag, forces: 10}}
expect: {verdict: illegal, violates: [fremen.setup]}
---
title: The Fremen start with no more than ten on the board
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    fremen.deploy: {to: sietch-tabr, forces: 11}}
expect: {verdict: illegal, violates: [fremen.setup]}
---
title: Each group of the Fremen's starting forces has at least one
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    fremen.deploy: {to: sietch-tabr, forces: 0}}
expect: {verdict: illegal, violates: [fremen.setup]}
---
title: The Fremen start with forces of their own, and no No-Field
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    fremen.deploy: {to: sietch-tabr, forces: {regular: 9, no_field: 3}}}
expect: {verdict: illegal, violates: [fremen.setup, setup.sequence]}
---
title: The Fremen are asked again until all ten are placed
game: advanced
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    fremen.deploy: {to: sietch-tabr, forces: 3}}
expect: {verdict: pending, pending: fremen.deploy.2}
---
title: The Fremen are asked how they divide their ten
factions: {fremen: {seat: 2}, harkonnen: {seat: 11}}
action:
  do: set-up
  choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield, chance.traitor: stilgar, chance.traitor.2: chani,
    chance.traitor.3: otheym, chance.traitor.4: jamis, fremen.starting_traitor: jamis, chance.traitor.5: feyd-rautha,
    chance.traitor.6: beast-rabban, chance.traitor.7: umman-kudu, chance.traitor.8: piter-de-vries,
    }
expect: {verdict: pending, pending: fremen.deploy}
---
title: The Bene Gesserit may predict a win on the last turn
factions: {bene-gesserit: {seat: 2}, harkonnen: {seat: 11}}
action: {do: set-up, choices: {chance.card: shield, chance.card.2: shield, chance.card.3: shield,
  bene-gesserit.prediction: {faction: harkonnen, turn: 10}}}
expect: {verdict: pending, pending: chance.traitor}
---
title: Ecaz and Moritani in an Advanced game, with Loyalty, Ambassadors, Terror and the four new modules
game: advanced
modules: [homeworlds, nexus-cards, discoveries, ecaz-moritani-cards]
factions: {ecaz: {seat: 2}, moritani: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: recruits
    chance.card.2: shield
    chance.leader: sanya-ecaz
    chance.traitor: lupino-ord
    chance.traitor.2: hiih-resser
    chance.traitor.3: vando-terboli
    chance.traitor.4: trin-kronos
    ecaz.starting_traitor: lupino-ord
    chance.traitor.5: ilesa-ecaz
    chance.traitor.6: rivvy-dinari
    chance.traitor.7: bindikk-narvi
    chance.traitor.8: whitmore-bludd
    moritani.starting_traitor: ilesa-ecaz
    ecaz.start: imperial-basin/10
    moritani.start: carthag
    chance.ambassadors: [atreides, choam, fremen, guild, ixians]
expect:
  verdict: legal
  cites:
    [ecaz.setup, ecaz.loyalty, ecaz.ambassador.supply, moritani.setup, vidal.disc, expansion.factions, expansion.traitor-deck,
     expansion.modules, expansion.core-rules, expansion.treachery-cards, homeworld.setup, discovery.setup, nexus.deck]
  position: {factions: {ecaz: {spice: 12, reserves: 14, loyal_leader: sanya-ecaz, ambassadors: {supply: [ecaz, atreides, choam, fremen, guild, ixians]}}, moritani: {spice: 12, reserves: 14, terror_supply: [assassination, atomics, extortion, robbery, sabotage, sneak-attack]}}, board: {imperial-basin/10: {forces: {ecaz: 6}}, carthag: {forces: {moritani: 6}}, ecaz: {threshold: high}, grumman: {threshold: high}}, decks: {traitor_undealt: 1}}
---
title: Loyalty draws among Ecaz's own five
game: advanced
factions: {ecaz: {seat: 2}, moritani: {seat: 11}}
action: {do: set-up, choices: {chance.card: shield, chance.card.2: shield}}
expect:
  verdict: pending
  pending: chance.leader
  options: [sanya-ecaz, whitmore-bludd, ilesa-ecaz, rivvy-dinari, bindikk-narvi]
---
title: The Basic game has no Loyalty
game: basic
factions: {ecaz: {seat: 2}, moritani: {seat: 11}}
action: {do: set-up, choices: {chance.card: shield, chance.card.2: shield}}
expect: {verdict: pending, pending: chance.traitor}
---
title: Moritani may start on open sand, and brings Duke Vidal to a game without Ecaz
game: basic
factions: {harkonnen: {seat: 2}, moritani: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.card.3: lasgun
    chance.traitor: feyd-rautha
    chance.traitor.2: beast-rabban
    chance.traitor.3: piter-de-vries
    chance.traitor.4: umman-kudu
    chance.traitor.5: lupino-ord
    chance.traitor.6: grieu-kronos
    chance.traitor.7: hiih-resser
    chance.traitor.8: trin-kronos
    moritani.starting_traitor: lupino-ord
    moritani.start: red-chasm
expect:
  cites: [moritani.setup, vidal.disc, expansion.factions, expansion.basic-game, expansion.traitor-deck]
  position: {board: {red-chasm: {forces: {moritani: 6}}}}
---
title: Ecaz chooses among the sectors of the Imperial Basin
game: basic
factions: {harkonnen: {seat: 2}, ecaz: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.card.3: lasgun
    chance.traitor: feyd-rautha
    chance.traitor.2: beast-rabban
    chance.traitor.3: piter-de-vries
    chance.traitor.4: umman-kudu
    chance.traitor.5: sanya-ecaz
    chance.traitor.6: ilesa-ecaz
    chance.traitor.7: rivvy-dinari
    chance.traitor.8: bindikk-narvi
    ecaz.starting_traitor: sanya-ecaz
expect: {verdict: pending, pending: ecaz.start, options: [imperial-basin/9, imperial-basin/10, imperial-basin/11]}
---
title: Moritani is asked where it starts once the others have placed
game: basic
factions: {harkonnen: {seat: 2}, moritani: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.card.3: lasgun
    chance.traitor: feyd-rautha
    chance.traitor.2: beast-rabban
    chance.traitor.3: piter-de-vries
    chance.traitor.4: umman-kudu
    chance.traitor.5: lupino-ord
    chance.traitor.6: grieu-kronos
    chance.traitor.7: hiih-resser
    chance.traitor.8: trin-kronos
    moritani.starting_traitor: lupino-ord
expect: {verdict: pending, pending: moritani.start, cites: [harkonnen.setup]}
---
title: Moritani cannot start where there are forces
game: basic
factions: {harkonnen: {seat: 2}, moritani: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.card.3: lasgun
    chance.traitor: feyd-rautha
    chance.traitor.2: beast-rabban
    chance.traitor.3: piter-de-vries
    chance.traitor.4: umman-kudu
    chance.traitor.5: lupino-ord
    chance.traitor.6: grieu-kronos
    chance.traitor.7: hiih-resser
    chance.traitor.8: trin-kronos
    moritani.starting_traitor: lupino-ord
    moritani.start: carthag
expect: {verdict: illegal, violates: [moritani.setup]}
---
title: Moritani starts on Arrakis, and not on a Homeworld
modules: [homeworlds]
game: basic
factions: {harkonnen: {seat: 2}, moritani: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.card.3: lasgun
    chance.traitor: feyd-rautha
    chance.traitor.2: beast-rabban
    chance.traitor.3: piter-de-vries
    chance.traitor.4: umman-kudu
    chance.traitor.5: lupino-ord
    chance.traitor.6: grieu-kronos
    chance.traitor.7: hiih-resser
    chance.traitor.8: trin-kronos
    moritani.starting_traitor: lupino-ord
    moritani.start: grumman
expect: {verdict: illegal, violates: [moritani.setup]}
---
title: In the Advanced game Atreides starts with no forces lost, and nobody with a Stronghold Card
game: advanced
modules: [stronghold-cards]
factions: {atreides: {seat: 2}, tleilaxu: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.traitor: zoal
    chance.traitor.2: blin
    chance.traitor.3: wykk
    chance.traitor.4: master-zaaf
    atreides.starting_traitor: zoal
    chance.traitor.5: blin
    chance.traitor.6: duncan-idaho
    chance.traitor.7: lady-jessica
expect: {cites: [stronghold-cards.claim], position: {factions: {atreides: {forces_lost: 0, stronghold_cards: []}}}}
---
title: The Ixians pick from the opening deal, and the Tleilaxu draw Face Dancers in place of traitors
game: basic
modules: [tech-tokens]
factions: {ixians: {seat: 2}, tleilaxu: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: kulon
    chance.card.2: lasgun
    ixians.starting_card: lasgun
    chance.traitor: zoal
    chance.traitor.2: blin
    chance.traitor.3: wykk
    chance.traitor.4: master-zaaf
    ixians.starting_traitor: zoal
    chance.traitor.5: blin
    chance.traitor.6: dominic-vernius
    chance.traitor.7: cammar-pilru
expect:
  verdict: legal
  cites: [ixians.starting-card, tleilaxu.face-dancers.cards, tech-tokens.setup, tleilaxu.setup]
  position:
    factions:
      ixians: {hand: [lasgun], reserves: {regular: 10, elite: 4}, tech: [heighliners]}
      tleilaxu: {hand: [kulon], traitors: [], face_dancers: [blin, dominic-vernius, cammar-pilru], tech: [axlotl-tanks]}
    board: {hidden-mobile-stronghold: {forces: {ixians: {regular: 3, elite: 3}}}}
---
title: In a Basic game with Homeworlds the Emperor has Kaitain alone; each faction gives a leader a skill
game: basic
modules: [homeworlds, leader-skills]
factions: {emperor: {seat: 2}, tleilaxu: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: kulon
    chance.card.2: lasgun
    chance.new_skill: mentat
    chance.new_skill.2: warmaster
    emperor.starting_skill: {skill: warmaster, leader: bashar}
    chance.new_skill.3: mentat
    chance.new_skill.4: diplomat
    tleilaxu.starting_skill: {skill: mentat, leader: zoal}
    chance.traitor: zoal
    chance.traitor.2: blin
    chance.traitor.3: wykk
    chance.traitor.4: master-zaaf
    emperor.starting_traitor: zoal
    chance.traitor.5: bashar
    chance.traitor.6: caid
    chance.traitor.7: burseg
expect:
  verdict: legal
  cites: [homeworld.emperor-basic, expansion.basic-game, leader-skills.setup]
  position:
    factions: {emperor: {reserves: 20}}
    leaders: {bashar: {skill: warmaster}, zoal: {skill: mentat}}
    board: {kaitain: {threshold: high}, salusa-secundus: {threshold: null}}
---
title: A faction chooses between its two skills, for any of its five leaders
game: advanced
modules: [leader-skills]
factions: {choam: {seat: 2}, ecaz: {seat: 11}}
action: {do: set-up, choices: {chance.card: kulon, chance.card.2: lasgun, chance.new_skill: mentat, chance.new_skill.2: warmaster}}
expect:
  verdict: pending
  pending: choam.starting_skill
  options:
    - {skill: mentat, leader: frankos-aru}
    - {skill: warmaster, leader: frankos-aru}
    - {skill: mentat, leader: lady-jalma}
    - {skill: warmaster, leader: lady-jalma}
    - {skill: mentat, leader: rajiv-londine}
    - {skill: warmaster, leader: rajiv-londine}
    - {skill: mentat, leader: duke-verdun}
    - {skill: warmaster, leader: duke-verdun}
    - {skill: mentat, leader: viscount-tull}
    - {skill: warmaster, leader: viscount-tull}
---
title: The Auditor cannot be given the starting skill
game: advanced
modules: [leader-skills]
factions: {choam: {seat: 2}, ecaz: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: kulon
    chance.card.2: lasgun
    chance.new_skill: mentat
    chance.new_skill.2: warmaster
    choam.starting_skill: {skill: mentat, leader: auditor}
expect: {verdict: illegal, violates: [leader-skills.setup]}
---
title: In an Advanced game the Sardaukar start on Salusa Secundus; Richese has its cache
game: advanced
modules: [homeworlds]
factions: {emperor: {seat: 2}, richese: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: kulon
    chance.card.2: lasgun
    chance.traitor: bashar
    chance.traitor.2: caid
    chance.traitor.3: burseg
    chance.traitor.4: captain-aramsham
    emperor.starting_traitor: caid
    chance.traitor.5: hasimir-fenring
    chance.traitor.6: ein-calimar
    chance.traitor.7: lady-helena
    chance.traitor.8: flinto-kinnis
    richese.starting_traitor: hasimir-fenring
expect:
  verdict: legal
  cites: [homeworld.emperor-advanced, richese.cache]
  position: {factions: {emperor: {reserves: {regular: 15, elite: 5}}}, board: {salusa-secundus: {threshold: high}}}
---
title: In the Intrigue deal each player picks one of two factions, and then they take their seats
action:
  do: set-up
  intrigue: 2
  factions: [atreides, emperor, fremen, guild]
  choices: {chance.faction: guild, chance.faction.2: fremen, table.faction: guild, chance.faction.3: atreides, table.faction.2: emperor}
expect: {verdict: pending, pending: emperor.seat, cites: [expansion.intrigue]}
---
title: The Intrigue deal for six takes all twelve factions
action: {do: set-up, intrigue: 6}
expect:
  verdict: pending
  pending: chance.faction
  options: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen, ixians, tleilaxu, choam, richese, ecaz, moritani]
---
title: Factions to deal from need an Intrigue deal
players: [guild, emperor]
action: {do: set-up, factions: [guild, emperor]}
expect: {verdict: error, error: what the Intrigue deal draws from}
---
title: CHOAM starts with 2 spice and every force in reserve
game: basic
factions: {choam: {seat: 2}, guild: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: kulon
    chance.card.2: lasgun
    chance.traitor: staban-tuek
    chance.traitor.2: esmar-tuek
    chance.traitor.3: master-bewt
    chance.traitor.4: guild-rep
    guild.starting_traitor: guild-rep
    chance.traitor.5: soo-soo-sook
    chance.traitor.6: frankos-aru
    chance.traitor.7: lady-jalma
    chance.traitor.8: duke-verdun
    choam.starting_traitor: lady-jalma
expect:
  verdict: legal
  cites: [choam.setup, guild.setup]
  position:
    factions: {choam: {spice: 2, reserves: 20}, guild: {spice: 5, reserves: 15}}
    board: {tueks-sietch: {forces: {guild: 5}}}
---
title: Two factions cannot share a player circle
players: [atreides, guild]
action: {do: set-up, choices: {atreides.seat: 5, guild.seat: 5}}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: Seven is one player too many
players: [atreides, guild, fremen, emperor, harkonnen, ecaz, moritani]
action: {do: set-up}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: Six may play
players: [atreides, guild, fremen, emperor, harkonnen, bene-gesserit]
action: {do: set-up}
expect: {verdict: pending, pending: atreides.seat, options: [2, 5, 8, 11, 14, 17]}
---
title: Nexus Cards may be added to the Basic game
game: basic
modules: [nexus-cards]
players: [atreides, guild]
action: {do: set-up}
expect: {verdict: pending, pending: atreides.seat, cites: [expansion.basic-game, expansion.modules]}
---
title: So may the three new Treachery Cards
game: basic
modules: [ecaz-moritani-cards]
players: [atreides, guild]
action: {do: set-up}
expect: {verdict: pending, pending: atreides.seat, cites: [expansion.basic-game, expansion.modules]}
---
title: A game that has begun cannot be set up again
turn: 3
players: [atreides, guild]
action: {do: set-up}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: The Intrigue deal decides who plays
players: [guild, emperor]
action: {do: set-up, intrigue: 2}
expect: {verdict: error, error: "Intrigue deal decides who plays"}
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
title: Sector 18 has no player circle
players: [atreides, guild]
action: {do: set-up, choices: {atreides.seat: 18}}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: Nor has Storm Start
players: [atreides, guild]
action: {do: set-up, choices: {atreides.seat: 1}}
expect: {verdict: illegal, violates: [setup.sequence]}
---
title: The Auditor's Traitor Card is not in a Basic game's deck
game: basic
factions: {choam: {seat: 2}, guild: {seat: 11}}
action: {do: set-up, choices: {chance.card: shield, chance.card.2: kulon, chance.traitor: auditor}}
expect: {verdict: illegal, violates: [setup.traitors]}
---
title: The Advanced game deals the Auditor, and the Ixian and Tleilaxu cards bring the Cheap Hero traitor
game: advanced
modules: [ix-tleilaxu-cards]
factions: {choam: {seat: 2}, tleilaxu: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.traitor: auditor
    chance.traitor.2: cheap-hero
    chance.traitor.3: master-zaaf
    chance.traitor.4: blin
expect: {verdict: pending, pending: choam.starting_traitor, options: [auditor, cheap-hero, master-zaaf, blin]}
---
title: A faction dealt four traitors is asked which one it keeps
factions: {atreides: {seat: 2}, guild: {seat: 11}}
action:
  do: set-up
  choices:
    chance.card: shield
    chance.card.2: kulon
    chance.traitor: master-bewt
    chance.traitor.2: esmar-tuek
    chance.traitor.3: guild-rep
    chance.traitor.4: lady-jessica
expect: {verdict: pending, pending: atreides.starting_traitor, options: [master-bewt, esmar-tuek, guild-rep, lady-jessica]}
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

title: High Wallach IX adds 3, and the natives lose only their dial
modules: [homeworlds]
factions: {bene-gesserit: {reserves: 12}}
board: {wallach-ix: {forces: {guild: 6}}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 2}
    guild: {leader: staban-tuek, dial: 4}
expect:
  verdict: legal
  result: {winner: bene-gesserit}
  cites: [homeworld.battle, homeworld.battle-strength]
  position: {factions: {bene-gesserit: {reserves: 10, tanks: 2}}}
---
title: An invader who beats the natives occupies the world
modules: [homeworlds]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 6}}}
unanswered: pass
action:
  do: battle
  in: caladan
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    guild: {leader: staban-tuek, dial: 1}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {atreides: {reserves: 0}}, board: {caladan: {occupier: guild}}}
---
title: There is no battle on a Homeworld in a game without Homeworlds
modules: []
action: {do: battle, in: caladan, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [homeworld.battle]}
---
title: There is no battle on the Homeworld of a faction that is not in the game
modules: [homeworlds]
players: [guild, emperor]
action: {do: battle, in: caladan, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [homeworld.battle]}
---
title: There is no battle on Salusa Secundus in the Basic game
game: basic
modules: [homeworlds]
factions: {emperor: {}}
action: {do: battle, in: salusa-secundus, plans: {guild: {leader: guild-rep}, fremen: {leader: jamis}}}
expect: {verdict: illegal, violates: [homeworld.battle]}
---
title: Natives meet an invader on their own world, whoever invades another
modules: [homeworlds]
factions: {atreides: {reserves: 3}, emperor: {reserves: 5}}
board: {caladan: {forces: {guild: 2}}, kaitain: {forces: {atreides: 2}}, arrakeen: {forces: {atreides: 1}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {atreides: {reserves: 0}}, board: {kaitain: {forces: {atreides: 2}}}}
---
title: Beating another invader occupies nothing while the natives stand
modules: [homeworlds]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: staban-tuek}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: null}}}}
---
title: An invader who beats the natives with no force left occupies nothing
modules: [homeworlds]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 2}}}
action: {do: battle, plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, dial: 2}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: null}}}}
---
title: Forces on the Homeworld of a faction that is not in the case have nobody to fight
phase: battle
modules: [homeworlds]
board: {caladan: {forces: {guild: 2}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: collection}}
---
title: A battle on Salusa Secundus takes only the reserves that are there
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 10, elite: 1}}}
board: {salusa-secundus: {forces: {guild: 6}}}
unanswered: pass
action:
  do: battle
  in: salusa-secundus
  plans:
    emperor: {leader: bashar, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {emperor: {reserves: 10, tanks: {elite: 1}}}}
---
title: The Battle phase cannot end with invaders facing natives
phase: battle
modules: [homeworlds]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 6}}}
action: {do: end-phase}
expect:
  verdict: illegal
  violates: [battle.required]
---
title: An invader cannot call a traitor
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
unanswered: pass
action:
  do: battle
  in: caladan
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    guild: {leader: guild-rep, dial: 1}
  choices: {guild.traitor: call}
expect:
  verdict: illegal
  violates: [homeworld.traitors]
---
title: An explosion takes every invader, but only 2 natives
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
board: {caladan: {forces: {guild: 6, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: caladan
  plans:
    atreides: {leader: duncan-idaho, dial: 7, weapon: lasgun}
    guild: {leader: guild-rep, dial: 1, defense: shield}
expect:
  verdict: legal
  result: {winner: null}
  cites: [homeworld.lasgun-shield]
  position: {factions: {atreides: {reserves: 6}, guild: {tanks: 6}, emperor: {tanks: 2}}}
---
title: Those 2 count toward the Kwisatz Haderach
modules: [homeworlds]
game: advanced
factions: {atreides: {reserves: 8, forces_lost: 1}}
board: {caladan: {forces: {guild: 6}}}
unanswered: pass
action: {do: battle, in: caladan, plans: {atreides: {leader: duncan-idaho, weapon: lasgun}, guild: {leader: guild-rep, defense: shield}}}
expect: {verdict: legal, position: {factions: {atreides: {forces_lost: 3}}}}
---
title: An explosion between invaders kills no natives whom the case does not name
modules: [homeworlds]
board: {caladan: {forces: {guild: 3, emperor: 2}}}
unanswered: pass
action: {do: battle, in: caladan, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid, defense: shield}}}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 3}, atreides: {tanks: 0}}}
  never: {cites: [homeworld.battle-strength]}
---
title: A Face Dancer on Tleilax sends the conqueror home before it can occupy
modules: [homeworlds]
factions: {tleilaxu: {reserves: 2, face_dancers: [staban-tuek, guild-rep]}}
board: {tleilax: {forces: {guild: 6}}}
unanswered: pass
action:
  do: battle
  in: tleilax
  plans:
    tleilaxu: {leader: blin, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 0}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {leaders: {staban-tuek: tanks}, board: {tleilax: {forces: {guild: 0}, occupier: null}}}
---
title: High Caladan sends a force to a battle won
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
board: {carthag: {forces: {atreides: 2, guild: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 1}
  choices: {atreides.caladan: use}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [homeworld.caladan.high]
  position: {factions: {atreides: {reserves: 7}}, board: {carthag: {forces: {atreides: 2}}}}
  never: {rulings: [caladan-face-dancer]}
---
title: High Caladan sends nothing where no force survived
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
board: {carthag: {forces: {atreides: 2, guild: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    atreides: {leader: thufir-hawat, dial: 2}
    guild: {leader: guild-rep, dial: 1}
  choices: {atreides.caladan: use}
expect:
  verdict: illegal
  violates: [homeworld.caladan.high]
---
title: It has nothing to send to a battle on Caladan itself
modules: [homeworlds]
factions: {atreides: {reserves: 8}}
board: {caladan: {forces: {guild: 1}}}
action: {do: battle, in: caladan, plans: {atreides: {leader: thufir-hawat}, guild: {leader: guild-rep}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {reserves: 8}}}
  never: {cites: [homeworld.caladan.high]}
---
title: The Voice cannot be used on the ally of Wallach IX's Occupier
modules: [homeworlds]
alliances: [[guild, emperor]]
factions: {bene-gesserit: {reserves: 0}}
board: {wallach-ix: {forces: {guild: 1}}, carthag: {forces: {bene-gesserit: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {bene-gesserit.voice: {must_not: lasgun}}
expect:
  verdict: illegal
  violates: [homeworld.wallach-ix.occupied]
---
title: No Face Dancer is revealed against the Occupier of Tleilax
modules: [homeworlds]
factions: {tleilaxu: {reserves: 0}}
board: {tleilax: {forces: {guild: 1}}, carthag: {forces: {guild: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 0}}
expect:
  verdict: illegal
  violates: [homeworld.tleilax.occupied]
---
title: While Salusa Secundus is High a Sardaukar dials 2 without spice
game: advanced
modules: [homeworlds]
board: {carthag: {forces: {emperor: {elite: 1}, guild: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    emperor: {leader: bashar, dial: 2}
    guild: {leader: master-bewt, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [homeworld.salusa-secundus.high]
  never: {rulings: [emperor-cunning-salusa]}
---
title: While Salusa Secundus is Low a Sardaukar needs its spice to dial 2
game: advanced
modules: [homeworlds]
factions: {emperor: {spice: 1, tanks: {elite: 4}}}
board: {carthag: {forces: {emperor: {elite: 1}, guild: 2}}}
action: {do: battle, in: carthag, plans: {emperor: {leader: bashar, dial: 2, spice: 1}, guild: {leader: master-bewt}}}
expect: {result: {winner: emperor}, cites: [homeworld.salusa-secundus.high], position: {factions: {emperor: {spice: 0}}}}
---
title: While Salusa Secundus is occupied a supported Sardaukar dials only 1
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: 10}}
board: {salusa-secundus: {forces: {guild: 1}}, carthag: {forces: {emperor: {elite: 2}, guild: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    emperor: {leader: caid, dial: 1, spice: 1}
    guild: {leader: guild-rep, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [homeworld.salusa-secundus.occupied]
  position: {factions: {emperor: {tanks: {elite: 1}}}}
---
title: High Ecaz is paid for the loser's poison weapon, but not for Chemistry played as a defense
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    emperor: {leader: caid, dial: 0, weapon: chaumas, defense: chemistry}
    guild: {leader: staban-tuek, dial: 0, defense: snooper}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [homeworld.ecaz.high]
  position: {factions: {ecaz: {spice: 3}}}
  never: {assumes: ["is no poison weapon"]}
---
title: It is paid for Chemistry played as a weapon
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: caid, weapon: chemistry, defense: shield}, guild: {leader: staban-tuek, defense: snooper}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}}}}
---
title: It is paid nothing for a poison weapon that Moritani's ally keeps
modules: [homeworlds]
alliances: [[emperor, moritani]]
factions: {ecaz: {spice: 0}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: caid, weapon: chaumas}, guild: {leader: staban-tuek, defense: snooper}}
  choices: {emperor.keep: chaumas}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}}}, never: {assumes: [reserve]}}
---
title: While Ecaz is Low, the opponent picks which ally fights
modules: [homeworlds]
alliances: [[ecaz, guild]]
factions: {ecaz: {reserves: 6}}
board: {carthag: {forces: {ecaz: 2, guild: 2, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [homeworld.ecaz.low]
---
title: Jacurutu Sietch pays for the forces that the loser did not dial
modules: [discoveries]
factions: {guild: {spice: 0}}
board: {jacurutu-sietch: {within: meridian/1, forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  in: jacurutu-sietch
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 2}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [discovery.jacurutu-sietch]
  position: {factions: {guild: {spice: 3}}}
  never: {rulings: [jacurutu-dialed-forces]}
---
title: The storm over its parent does not stop a battle in Jacurutu Sietch
storm: 1
modules: [discoveries]
board: {jacurutu-sietch: {within: meridian/1, forces: {guild: 3, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: The Ixians' battle in the Hidden Mobile Stronghold needs no word of where it points
storm: 6
board: {hidden-mobile-stronghold: {forces: {ixians: 2, guild: 2}}}
action: {do: battle, plans: {ixians: {leader: ctair-pilru}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: ixians}}
---
title: It pays nobody after an explosion
modules: [discoveries]
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {jacurutu-sietch: {within: meridian/1, forces: {guild: 2, emperor: 5}}}
unanswered: pass
action: {do: battle, in: jacurutu-sietch, plans: {guild: {leader: staban-tuek, weapon: lasgun}, emperor: {leader: bashar, defense: shield}}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}, emperor: {spice: 0}}}}
---
title: Elsewhere a loser is not asked which forces it dialed
modules: [discoveries]
game: advanced
board: {carthag: {forces: {guild: 2, emperor: {regular: 3, elite: 1}}}}
action: {do: battle, in: carthag, plans: {guild: {leader: staban-tuek}, emperor: {leader: bashar, dial: 1}}}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {jacurutu-dialed-forces: false}
  never: {rulings: [jacurutu-dialed-forces]}
---
title: Two invaders fight each other without any battle strength, and the natives need not be named
modules: [homeworlds]
board: {caladan: {forces: {guild: 3, emperor: 2}}}
action: {do: battle, in: caladan, plans: {guild: {leader: master-bewt, dial: 1}, emperor: {leader: caid, dial: 0}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {forces: {guild: 2, emperor: 0}}}}}
---
title: On another faction's Homeworld the Tleilaxu cannot reveal the Face Dancer that they hold
modules: [homeworlds]
factions: {tleilaxu: {face_dancers: [staban-tuek]}}
board: {caladan: {forces: {guild: 8}}}
action:
  do: battle
  in: caladan
  plans: {guild: {leader: staban-tuek, dial: 1}, atreides: {leader: duncan-idaho}}
  choices: {tleilaxu.face_dancer: {forces: 1}}
expect: {verdict: illegal, violates: [homeworld.traitors]}
---
title: High Caladan sends no force after a battle that Atreides did not win
modules: [homeworlds]
factions: {atreides: {}}
board: {carthag: {forces: {guild: 2, emperor: 2}}, arrakeen: {forces: {atreides: 1}}}
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {atreides.caladan: use}
expect: {verdict: illegal, violates: [homeworld.caladan.high]}
---
title: High Caladan offers nothing where Atreides only looks on
modules: [homeworlds]
board: {red-chasm: {forces: {guild: 2, emperor: 2, atreides: 1}}}
action: {do: battle, in: red-chasm, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {atreides: 1}}}}}
---
title: An Occupier who beats the revived natives stays the Occupier
modules: [homeworlds]
factions: {atreides: {reserves: 2, tanks: 18}}
board: {caladan: {occupier: guild, forces: {guild: 5}}}
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 1}, atreides: {leader: duncan-idaho}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: guild, forces: {guild: 4}}}}}
---
title: Sardaukar who were moved to Kaitain leave from there, and the rest stay on Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 15, elite: 5}, shifted_reserves: {elite: 2}}}
action: {do: ship, by: emperor, from: kaitain, to: carthag, forces: {elite: 2}}
expect: {verdict: legal, position: {factions: {emperor: {shifted_reserves: 0, reserves: {regular: 15, elite: 3}}}}}
---
title: Natives who die on another world take none of the Emperor's forces from Salusa Secundus
modules: [homeworlds]
game: advanced
factions: {emperor: {shifted_reserves: 3}, atreides: {reserves: 2}}
board: {caladan: {forces: {guild: 6}}}
unanswered: pass
action: {do: battle, in: caladan, plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {emperor: {shifted_reserves: 3}}}}
---
title: An Occupier with a force left stays so when a second invader beats the natives
modules: [homeworlds]
order: [guild, atreides, emperor]
alliances: [[guild, emperor]]
factions: {atreides: {reserves: 1}}
board: {caladan: {forces: {guild: 8, emperor: 1}, occupier: emperor}}
unanswered: pass
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 6}, atreides: {leader: duncan-idaho, dial: 0}}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {caladan: {occupier: emperor}}}}
---
title: A winner that no longer occupies Tupile discards down to its limit, and may choose a card that it did not play
modules: [homeworlds]
order: [moritani, choam]
factions:
  choam: {reserves: 2, tanks: 18}
  moritani: {hand: [stunner, shield, snooper, kulon, hajr]}
board: {tupile: {forces: {moritani: 8}, occupier: moritani}}
action:
  do: battle
  in: tupile
  plans: {choam: {leader: viscount-tull}, moritani: {leader: hiih-resser, dial: 8, weapon: stunner}}
  choices: {moritani.discard: [kulon]}
expect: {verdict: legal, position: {factions: {moritani: {hand: [stunner, shield, snooper, hajr]}}}}
---
title: High Caladan's force arrives before a Face Dancer replaces it
modules: [homeworlds]
factions: {atreides: {reserves: 10}, tleilaxu: {reserves: 10}}
board: {carthag: {forces: {atreides: 2, emperor: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: bashar, dial: 0}, atreides: {leader: thufir-hawat, dial: 0}}
  choices: {atreides.caladan: use, tleilaxu.face_dancer: {forces: 3}}
expect:
  position: {board: {carthag: {forces: {tleilaxu: 3}}}}
  decisive: {caladan-face-dancer: true}
  readings:
    caladan-face-dancer:
      face-dancer-first: {verdict: illegal}
---
title: Where the Face Dancer comes first, the Tleilaxu are asked before High Caladan
modules: [homeworlds]
rulings: {caladan-face-dancer: face-dancer-first}
factions: {atreides: {reserves: 10}, tleilaxu: {reserves: 10, face_dancers: [thufir-hawat]}}
board: {carthag: {forces: {atreides: 2, emperor: 1}}}
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: bashar, dial: 0}, atreides: {leader: thufir-hawat, dial: 0}}
expect: {verdict: pending, pending: tleilaxu.face_dancer}
---
title: High Caladan still sends its force after a Face Dancer that a Nexus Card undoes
modules: [homeworlds, nexus-cards]
rulings: {caladan-face-dancer: face-dancer-first}
factions: {atreides: {reserves: 10, nexus_card: tleilaxu}, tleilaxu: {reserves: 10}}
board: {carthag: {forces: {atreides: 2, emperor: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: bashar, dial: 0}, atreides: {leader: thufir-hawat, dial: 0}}
  choices: {atreides.caladan: use, tleilaxu.face_dancer: {forces: 2}, atreides.nexus_card: use}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 3}}}}}
---
title: High Salusa Secundus spares the Cunning's five their spice
game: advanced
modules: [nexus-cards, homeworlds]
factions: {emperor: {nexus_card: emperor, reserves: {regular: 10, elite: 5}}}
board: {carthag: {forces: {guild: 3, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 10}
    guild: {leader: guild-rep}
  choices: {emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  decisive: {emperor-cunning-salusa: true}
  readings:
    emperor-cunning-salusa:
      supported: {verdict: illegal, violates: [battle.dial]}
  never: {rulings: [emperor-cunning-fewer]}
---
title: Ecaz is paid for the loser's poison before its own losses turn it Low
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 7}}
board: {ecaz: {forces: {guild: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: ecaz
  plans:
    ecaz: {leader: sanya-ecaz, dial: 1, defense: snooper}
    guild: {leader: guild-rep, weapon: chaumas}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 3}}}
  decisive: {ecaz-poison-order: true}
  readings:
    ecaz-poison-order:
      losses-first: {verdict: legal, position: {factions: {ecaz: {spice: 0}}}}
---
title: High Ecaz is not paid for a Mirror Weapon that copied poison
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 4, weapon: chaumas, defense: snooper}
    guild: {leader: guild-rep, weapon: mirror-weapon}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 0}}}
  decisive: {ecaz-poison-mirror: true}
  readings:
    ecaz-poison-mirror:
      poison: {verdict: legal, position: {factions: {ecaz: {spice: 3}}}}
---
title: On no reading is High Ecaz paid for a Mirror Weapon that copied a projectile
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}}
action:
  do: battle
  plans: {emperor: {leader: caid, weapon: stunner, defense: shield}, guild: {leader: guild-rep, weapon: mirror-weapon}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {ecaz: {spice: 0}}}
  decisive: {ecaz-poison-mirror: false}
---
title: The Emperor's forces that a Face Dancer sends home go by kind
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 4, elite: 1}}, tleilaxu: {face_dancers: [caid, alia, jamis]}}
board: {carthag: {forces: {guild: 1, emperor: {regular: 2, elite: 2}}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
  choices: {tleilaxu.face_dancer: {forces: 0}, emperor.salusa: {regular: 1}}
expect:
  verdict: legal
  position: {factions: {emperor: {reserves: {regular: 6, elite: 3}, shifted_reserves: 0}}}
  decisive: {emperor-forces-sent-home: true}
  readings:
    emperor-forces-sent-home:
      emperor-chooses: {verdict: legal, position: {factions: {emperor: {shifted_reserves: {regular: 1, elite: 2}}}}}
---
title: Where the Emperor divides them, all may go to Salusa Secundus
modules: [homeworlds]
game: advanced
rulings: {emperor-forces-sent-home: emperor-chooses}
factions: {emperor: {reserves: {regular: 4, elite: 1}}, tleilaxu: {face_dancers: [caid, alia, jamis]}}
board: {carthag: {forces: {guild: 1, emperor: {regular: 2, elite: 2}}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}
  choices: {tleilaxu.face_dancer: {forces: 0}, emperor.salusa: {regular: 2, elite: 2}}
expect: {verdict: legal, position: {factions: {emperor: {shifted_reserves: {regular: 2}}}}}
---
title: In the Basic game there is only Kaitain to go to
modules: [homeworlds]
game: basic
rulings: {emperor-forces-sent-home: emperor-chooses}
factions: {tleilaxu: {face_dancers: [caid, alia, jamis]}}
board: {carthag: {forces: {guild: 1, emperor: 2}}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}, choices: {tleilaxu.face_dancer: {forces: 0}}}
expect: {verdict: legal, position: {factions: {emperor: {reserves: 20}}}}
---
title: Another faction's forces go home without that question
modules: [homeworlds]
game: advanced
rulings: {emperor-forces-sent-home: emperor-chooses}
factions: {emperor: {}}
board: {carthag: {forces: {guild: 2}}}
action: {do: ship, by: guild, from: carthag, to: reserves, forces: 2}
expect: {verdict: legal, position: {factions: {guild: {reserves: 20}}}}
---
title: The Occupier of the Ecaz Homeworld uses Duke Vidal a second time in one territory
modules: [homeworlds]
factions: {ecaz: {reserves: 0, tanks: 20}}
leaders: {duke-vidal: {held_by: guild, fought_in: red-chasm}}
board: {ecaz: {forces: {guild: 1}}, red-chasm: {forces: {guild: 2, emperor: 1}}}
unanswered: pass
action: {do: battle, in: red-chasm, aggressor: guild, plans: {guild: {leader: duke-vidal, dial: 0},
  emperor: {leader: bashar, dial: 0}}}
expect:
  result: {winner: guild}
  decisive: {vidal-occupier-battles: true}
  readings: {vidal-occupier-battles: {one-battle: {verdict: illegal, violates: [vidal.battle]}}}
---
title: Does a winner that dials all its forces occupy the world?
modules: [homeworlds]
factions: {atreides: {reserves: 1}}
board: {caladan: {forces: {guild: 6}}}
unanswered: pass
action: {do: battle, in: caladan, plans: {guild: {leader: staban-tuek, dial: 6}, atreides: {leader: duncan-idaho, dial: 0}}}
expect:
  verdict: legal
  position: {board: {caladan: {occupier: null}}}
  readings:
    homeworld-occupier-timing:
      for-the-turn: {verdict: legal, position: {board: {caladan: {occupier: null}}}}
      before-losses: {verdict: legal, position: {board: {caladan: {occupier: guild}}}}
---
title: Atreides is not asked for a force from High Caladan that could not be placed
rulings: {placement-beside-ally: barred}
modules: [homeworlds]
alliances: [[atreides, choam]]
factions: {atreides: {reserves: 10}}
board: {hagga-basin/12: {forces: {atreides: 2, harkonnen: 1, choam: 1}}}
action: {do: battle, in: hagga-basin/12, aggressor: atreides, plans: {atreides: {leader: thufir-hawat, dial: 0},
  harkonnen: {leader: umman-kudu, dial: 0}}}
expect: {verdict: legal, position: {board: {hagga-basin/12: {forces: {atreides: 2, choam: 1}}}}}

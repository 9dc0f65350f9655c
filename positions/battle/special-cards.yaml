title: A Hunter Seeker passes a Snooper, and a Basilia Weapon passes a Shield
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 2, weapon: hunter-seeker, defense: shield}
    emperor: {leader: caid, dial: 1, weapon: basilia-weapon, defense: snooper}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.hunter-seeker, card.basilia-weapon]
  position: {leaders: {staban-tuek: tanks, caid: tanks}}
---
title: A Shield Snooper stops the Poison Blade
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: kull-wahad, defense: shield-snooper}
    emperor: {leader: caid, dial: 1, weapon: poison-blade}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.poison-blade, card.shield-snooper, card.kull-wahad]
---
title: A Snooper alone does not stop the Poison Blade
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, defense: snooper}
    emperor: {leader: caid, dial: 1, weapon: poison-blade}
expect:
  verdict: legal
  result: {winner: emperor}
---
title: Beside a weapon Weirding Way is a defense, and beside a defense Chemistry is a weapon
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: chaumas, defense: weirding-way}
    emperor: {leader: caid, dial: 0, weapon: chemistry, defense: snooper}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [card.weirding-way, card.chemistry]
  position: {leaders: {staban-tuek: tanks, caid: {in_tanks: false}}}
---
title: A Worthless Card does not make Weirding Way a defense
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: kulon, defense: weirding-way}
    emperor: {leader: caid, dial: 0, weapon: stunner}
expect:
  verdict: illegal
  violates: [card.weirding-way]
  decisive: {dual-card-partner: true}
  readings:
    dual-card-partner: {any-card: {verdict: legal, result: {winner: guild}}}
---
title: Chemistry is no weapon without a defense beside it
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: chemistry}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [card.chemistry]}
---
title: Chemistry and Weirding Way do not give each other their second roles
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: chemistry, defense: weirding-way}, emperor: {leader: caid}}
expect:
  verdict: illegal
  violates: [card.chemistry, card.weirding-way]
  readings: {dual-card-partner: {any-card: {verdict: legal, position: {leaders: {caid: tanks}}}}}
---
title: A Poison Tooth kills through a Snooper, spares Chemistry, and is spent
factions: {guild: {spice: 0, hand: [poison-tooth, chemistry]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: poison-tooth, defense: chemistry}
    emperor: {leader: hasimir-fenring, dial: 0, defense: snooper}
  choices: {guild.poison_tooth: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.poison-tooth]
  position: {factions: {guild: {spice: 6, hand: [chemistry]}}, leaders: {guild-rep: {in_tanks: false}}}
  never: {rulings: [stone-burner-poison-tooth]}
---
title: A leader struck by both a Poison Tooth and a weapon dies once, and is paid for once
factions: {guild: {spice: 0}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 1, weapon: stunner}, emperor: {leader: caid, weapon: poison-tooth}}
  choices: {emperor.poison_tooth: use}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {spice: 4}}, leaders: {caid: {in_tanks: true, deaths: 1}}}
---
title: An Artillery Strike finds no leader on a side that plays none
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
factions: {guild: {hand: []}}
action: {do: battle, plans: {guild: {dial: 1}, emperor: {leader: caid, weapon: artillery-strike, defense: shield}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {caid: {in_tanks: false}}}}
---
title: An unused Poison Tooth kills nobody, and the winner keeps it
factions: {guild: {hand: [poison-tooth]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: poison-tooth}
    emperor: {leader: caid, dial: 0}
  choices: {guild.poison_tooth: pass}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {hand: [poison-tooth]}}, leaders: {caid: {in_tanks: false}}}
---
title: Under an Artillery Strike the dials decide, and nobody is paid
factions: {guild: {spice: 0, hand: [artillery-strike]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 2, weapon: artillery-strike}
    emperor: {leader: hasimir-fenring, dial: 1, defense: shield}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.artillery-strike]
  position: {factions: {guild: {spice: 0, hand: []}}, leaders: {guild-rep: tanks, hasimir-fenring: {in_tanks: false}}}
---
title: A Stone Burner gives the battle to the side with more undialed forces, and is discarded
factions: {guild: {spice: 0, hand: [stone-burner]}}
board: {carthag: {forces: {guild: 4, emperor: 8}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stone-burner}
    emperor: {leader: hasimir-fenring, dial: 5, defense: shield}
  choices: {guild.stone_burner: kill}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.stone-burner]
  position: {factions: {guild: {spice: 7, hand: [], tanks: 0}}}
  decisive: {richese-battle-cards-kept: true}
  readings:
    richese-battle-cards-kept: {kept: {verdict: legal, position: {factions: {guild: {hand: [stone-burner]}}}}}
  never: {rulings: [stone-burner-artillery, stone-burner-poison-tooth]}
---
title: Under a Stone Burner a dial is taken to be of the fewest tokens
game: advanced
board: {carthag: {forces: {guild: 4, emperor: {regular: 4, elite: 2}}}}
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stone-burner}
    emperor: {leader: caid, dial: 2}
  choices: {guild.stone_burner: spare}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {emperor: {tanks: {elite: 2}}}, leaders: {caid: {in_tanks: false}}}
  decisive: {stone-burner-token-count: true}
  readings:
    stone-burner-token-count: {named-by-each: {verdict: pending, pending: emperor.losses}}
---
title: Under a Stone Burner two of Ecaz's five forces count as undialed
alliances: [[ecaz, guild]]
board: {carthag: {forces: {guild: 1, ecaz: 5, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stone-burner}
    emperor: {leader: caid, dial: 0}
  choices: {guild.stone_burner: spare}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.tie]
  decisive: {stone-burner-ecaz: true}
  readings:
    stone-burner-ecaz: {fighting-half: {verdict: legal, result: {winner: guild}}, none: {verdict: legal, result: {winner: emperor}}}
---
title: On the reading that rounds up, three of Ecaz's five forces outnumber two
alliances: [[ecaz, guild]]
rulings: {stone-burner-ecaz: fighting-half}
board: {carthag: {forces: {ecaz: 5, guild: 1, emperor: 2}}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: guild-rep, dial: 1}, emperor: {leader: caid, weapon: stone-burner}}
  choices: {emperor.stone_burner: spare}
expect: {verdict: legal, result: {winner: guild}}
---
title: After a Karama on Occupy none of Ecaz's forces count under a Stone Burner
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 6, guild: 1, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid, weapon: stone-burner}}
  choices: {emperor.stone_burner: spare, emperor.karama: ecaz.occupy}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A Stone Burner outranks an Artillery Strike
board: {carthag: {forces: {guild: 4, emperor: 4}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stone-burner}
    emperor: {leader: caid, dial: 2, weapon: artillery-strike}
  choices: {guild.stone_burner: spare}
expect:
  verdict: legal
  result: {winner: guild}
  position: {leaders: {guild-rep: tanks, caid: tanks}}
  decisive: {stone-burner-artillery: true}
  readings:
    stone-burner-artillery: {aggressors-card: {verdict: legal, result: {winner: emperor}}}
---
title: Where the aggressor's card decides, the aggressor's Stone Burner has tokens counted
rulings: {stone-burner-artillery: aggressors-card}
board: {carthag: {forces: {guild: 5, emperor: 3}}}
action:
  do: battle
  aggressor: guild
  plans: {guild: {leader: guild-rep, weapon: stone-burner}, emperor: {leader: caid, dial: 2, weapon: artillery-strike}}
  choices: {guild.stone_burner: spare}
expect: {verdict: legal, result: {winner: guild}}
---
title: A Mirror Weapon turns a poison back on its owner
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: mirror-weapon, defense: snooper}
    emperor: {leader: hasimir-fenring, dial: 0, weapon: chaumas, defense: shield}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.mirror-weapon]
  position: {leaders: {hasimir-fenring: tanks}}
---
title: A Mirror Weapon's owner may use the Poison Tooth that its opponent leaves unused
factions: {emperor: {hand: [poison-tooth]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: mirror-weapon}
    emperor: {leader: hasimir-fenring, dial: 1, weapon: poison-tooth}
  choices: {guild.poison_tooth: use, emperor.poison_tooth: pass}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {emperor: {hand: [poison-tooth]}}, leaders: {guild-rep: tanks, hasimir-fenring: tanks}}
---
title: A Portable Snooper is added after the plans are revealed
factions: {guild: {hand: [portable-snooper]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0, weapon: chaumas}
  choices: {guild.portable_snooper: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.portable-snooper]
  position: {factions: {guild: {hand: []}}}
---
title: A Portable Snooper cannot be added to a plan of two cards
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: stunner, defense: kulon}
    emperor: {leader: caid, dial: 0, weapon: chaumas}
  choices: {guild.portable_snooper: use}
expect:
  verdict: illegal
  violates: [card.portable-snooper]
---
title: A Portable Snooper cannot be added against the Voice
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    bene-gesserit: {leader: alia, dial: 0, weapon: chaumas}
  choices: {bene-gesserit.voice: {must_not: poison-defense}, guild.portable_snooper: use}
expect:
  verdict: illegal
  violates: [card.portable-snooper]
---
title: Residual Poison is played on its own before the plans, and nobody is paid
factions: {guild: {spice: 0, hand: [residual-poison]}}
board: {carthag: {forces: {guild: 4, emperor: 4}}}
action: {do: play, by: guild, card: residual-poison, in: carthag, choices: {chance.leader: caid}}
expect:
  verdict: legal
  cites: [card.residual-poison]
  position: {factions: {guild: {spice: 0, hand: []}}, leaders: {caid: tanks}}
---
title: A leader that Residual Poison has killed cannot be in the plan
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.residual_poison: use, chance.leader: caid}
expect:
  verdict: illegal
  violates: [battle.leader-required]
---
title: Juice of Sapho takes a tie from the faction that is earlier in storm order
order: [emperor, guild]
factions: {guild: {hand: [juice-of-sapho]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: master-bewt, dial: 1}
    emperor: {leader: caid, dial: 1}
  choices: {guild.aggressor: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.juice-of-sapho]
  position: {factions: {guild: {hand: []}}}
---
title: Juice of Sapho, played to go first, lets the last player fight first and take the tie
phase: battle
order: [emperor, atreides, guild]
this_phase: {acting: emperor}
factions: {guild: {hand: [juice-of-sapho]}}
board: {carthag: {forces: {guild: 2, atreides: 2}}, arrakeen: {forces: {emperor: 2, atreides: 2}}}
unanswered: pass
actions:
  - {do: play, by: guild, card: juice-of-sapho, choices: {guild.turn_order: first}}
  - {do: battle, in: carthag, plans: {guild: {leader: soo-soo-sook, dial: 0}, atreides: {leader: duncan-idaho, dial: 0}}}
expect: {verdict: legal, result: {winner: guild}, position: {this_phase: {acting: emperor}}}
---
title: A Portable Snooper may join a plan that has only a weapon
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: stunner}
    emperor: {leader: caid, dial: 0, weapon: chaumas}
  choices: {guild.portable_snooper: use}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {staban-tuek: {in_tanks: false}, caid: {in_tanks: true}}}}
---
title: Reinforcements in the defense place still adds 2 and costs 3 when a Portable Snooper joins it
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: reinforcements}, emperor: {leader: bashar, weapon: chaumas}}
  choices: {guild.portable_snooper: use}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {reserves: 2, tanks: 3}}, leaders: {guild-rep: {in_tanks: false}}}
---
title: Harass & Withdraw in the defense place still saves its forces when a Portable Snooper joins it
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 4, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: harass-and-withdraw}, emperor: {leader: caid, weapon: chaumas}}
  choices: {guild.portable_snooper: use}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {reserves: 9, tanks: 0}}}}
---
title: The Portable Snooper in the opposing plan cannot be added to this one
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, defense: portable-snooper}}
  choices: {guild.portable_snooper: use}
expect: {verdict: illegal, violates: [card.portable-snooper]}
---
title: A Portable Snooper that is not in the hand cannot be added
factions: {guild: {hand: [kulon]}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: bashar}}
  choices: {guild.portable_snooper: use}
expect: {verdict: illegal, violates: [card.portable-snooper]}
---
title: Nothing withdraws when the opponent calls a traitor
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 1, weapon: harass-and-withdraw}, emperor: {leader: caid}}
  choices: {emperor.traitor: call}
expect: {verdict: legal, position: {factions: {guild: {tanks: 5}}}}
---
title: A traitor makes moot both the Poison Tooth and the Nexus Card that a win would have allowed
factions: {atreides: {traitors: [otheym]}, fremen: {nexus_card: choam, hand: [poison-tooth, shield]}}
players: [atreides, fremen]
board: {wind-pass/14: {forces: {atreides: 3, fremen: 3}}}
unanswered: pass
action:
  do: battle
  in: wind-pass
  plans: {atreides: {leader: gurney-halleck, dial: 2}, fremen: {leader: otheym, dial: 1, weapon: poison-tooth, defense: shield}}
  choices: {fremen.nexus_card: use, fremen.poison_tooth: use, atreides.traitor: call}
expect: {verdict: legal, result: {winner: atreides}}
---
title: With every force dialed, Harass & Withdraw saves none
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 2, weapon: harass-and-withdraw}, emperor: {leader: hasimir-fenring}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {tanks: 2}}}}
---
title: A Mirror Weapon with nothing to copy kills nobody
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: mirror-weapon}, emperor: {leader: caid, weapon: kulon}}
expect: {verdict: legal, result: {winner: emperor}, position: {leaders: {caid: {in_tanks: false}}}}
---
title: An Artillery Strike against a side with no leader kills only its owner's
unanswered: pass
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: battle, plans: {guild: {dial: 1}, emperor: {leader: caid, weapon: artillery-strike}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {caid: {in_tanks: true}}}}
---
title: The faction that Juice of Sapho has put last loses the tie
phase: battle
order: [guild, emperor]
this_phase: {fights_last: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Does going first by Juice of Sapho make its player the aggressor?
phase: battle
order: [guild, emperor]
this_phase: {fights_first: emperor, acting: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect:
  verdict: legal
  result: {winner: emperor}
  decisive: {sapho-battle-order: true}
  readings: {sapho-battle-order: {order-only: {verdict: legal, result: {winner: guild}}}}
---
title: The faction that Juice of Sapho has put first wins the tie
phase: battle
order: [guild, emperor]
this_phase: {fights_first: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Under a Stone Burner the winner loses the fewest tokens that make its dial
game: advanced
board: {carthag: {forces: {fremen: {regular: 4, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {fremen: {leader: stilgar, dial: 2, weapon: stone-burner}, guild: {leader: guild-rep}}
  choices: {fremen.stone_burner: spare, fremen.losses: 2}
expect: {verdict: illegal, violates: [card.stone-burner]}
---
title: The Mirror Weapon's owner chooses first about a copied Poison Tooth
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: mirror-weapon}, emperor: {leader: caid, weapon: poison-tooth}}
expect: {verdict: pending, pending: guild.poison_tooth}
---
title: The Mirror Weapon's owner chooses first about a copied Stone Burner
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: stone-burner}, emperor: {leader: caid, weapon: mirror-weapon}}
expect: {verdict: pending, pending: emperor.stone_burner}
---
title: Reinforcements fills a slot without being a weapon
unanswered: pass
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: bashar}}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.slot-fillers]
  never: {assumes: [the Emperor's forces that are not on the board]}
---
title: Juice of Sapho's first place wins a tie though the storm order is unknown
phase: battle
this_phase: {fights_first: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Juice of Sapho's last place loses a tie though the storm order is unknown
phase: battle
this_phase: {fights_last: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Juice of Sapho's first place wins the tie for either side
this_phase: {fights_first: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: Juice of Sapho's last place loses the tie for either side
this_phase: {fights_last: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: Where Juice of Sapho changes only the order, its player's turn does not make it the aggressor
phase: battle
rulings: {sapho-battle-order: order-only}
this_phase: {fights_first: guild, acting: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.order}
---
title: With no storm order, a battle is not checked against the one whom Juice of Sapho has put last
this_phase: {fights_last: fremen}
board: {carthag: {forces: {guild: 1, emperor: 1}}, arrakeen: {forces: {fremen: 1, atreides: 1}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}, never: {assumes: [this battle's turn]}}
---
title: Juice of Sapho, played to go last, hands the turn to the next faction with a battle
phase: battle
order: [guild, emperor, atreides]
this_phase: {acting: guild}
board: {carthag: {forces: {guild: 2, atreides: 2}}}
action: {do: play, by: guild, card: juice-of-sapho, choices: {guild.turn_order: last}}
expect: {verdict: legal, position: {this_phase: {acting: atreides, fights_last: guild}}}
---
title: Juice of Sapho, played to go first by the first player, leaves the turn with it
phase: battle
order: [guild, emperor]
this_phase: {acting: guild}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: play, by: guild, card: juice-of-sapho, choices: {guild.turn_order: first}}
expect:
  verdict: legal
  position: {this_phase: {acting: guild, fights_first: guild}}
  never: {cites: [battle.aggressor]}
---
title: A faction that Juice of Sapho makes the aggressor may be named as such
order: [guild, emperor]
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}
  choices: {emperor.aggressor: use}
expect: {verdict: legal, result: {winner: emperor}, cites: [card.juice-of-sapho]}
---
title: Juice of Sapho that a Planetologist carries cannot also make it the aggressor
leaders: {master-bewt: {skill: planetologist}}
action:
  do: battle
  plans: {guild: {leader: master-bewt, weapon: juice-of-sapho}, emperor: {leader: caid}}
  choices: {guild.aggressor: use}
expect: {verdict: illegal, violates: [card.juice-of-sapho]}
---
title: Residual Poison needs a battle of the player's own
board: {carthag: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 2}}}
action: {do: play, by: guild, card: residual-poison, in: carthag}
expect: {verdict: illegal, violates: [card.residual-poison]}
---
title: Residual Poison needs the place of its battle
action: {do: play, by: guild, card: residual-poison}
expect: {verdict: error, error: "played for a battle"}
---
title: Residual Poison must name one of two opponents
board: {red-chasm: {forces: {guild: 1, emperor: 1, fremen: 1}}}
action: {do: play, by: guild, card: residual-poison, in: red-chasm}
expect: {verdict: error, error: "the opponent there could be"}
---
title: Residual Poison needs no territory when there is one battle
factions: {atreides: {hand: [residual-poison]}}
board: {arrakeen: {forces: {atreides: 5, guild: 3}}}
action: {do: play, by: atreides, card: residual-poison, choices: {chance.leader: staban-tuek}}
expect: {verdict: legal, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: Residual Poison finds nobody where every leader is dead or elsewhere
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {fought_in: arrakeen}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: play, by: emperor, card: residual-poison}
expect: {verdict: illegal, violates: [card.residual-poison]}
---
title: Residual Poison is not played for the reserves
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: play, by: emperor, card: residual-poison, in: reserves}
expect: {verdict: error, error: "played for a battle"}
---
title: Residual Poison draws the only leader left, and asks nothing about the battles of others
storm: 6
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks}
board: {carthag: {forces: {guild: 2, emperor: 2}}, pasty-mesa: {forces: {fremen: 2, atreides: 2}}}
action: {do: play, by: emperor, card: residual-poison}
expect: {verdict: legal, position: {leaders: {guild-rep: tanks}}}
---
title: A Stone Burner is decided before the aggressor's Poison Tooth
board: {carthag: {forces: {guild: 4, emperor: 4}}}
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: caid, dial: 1, weapon: poison-tooth}, guild: {leader: guild-rep, dial: 1, weapon: stone-burner}}
expect:
  verdict: pending
  pending: guild.stone_burner
  decisive: {stone-burner-poison-tooth: true}
  readings:
    stone-burner-poison-tooth:
      aggressor-first: {verdict: pending, pending: emperor.poison_tooth}
---
title: The order of Stone Burner and Poison Tooth is in doubt until the Tooth too is decided
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: guild-rep, weapon: stone-burner}, emperor: {leader: caid, weapon: poison-tooth}}
  choices: {guild.stone_burner: spare}
expect: {verdict: pending, pending: emperor.poison_tooth, rulings: [stone-burner-poison-tooth]}
---
title: An explosion leaves a Poison Tooth answer unused
board: {carthag: {forces: {guild: 4, emperor: 4}}}
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: caid, dial: 1, weapon: poison-tooth, defense: shield}, guild: {leader: guild-rep, dial: 1, weapon: lasgun}}
  choices: {emperor.poison_tooth: use}
expect: {position: {factions: {emperor: {tanks: 4}, guild: {tanks: 4}}}}
---
title: A traitor call leaves a Portable Snooper unused, and in the hand
board: {carthag: {forces: {guild: 4, emperor: 4}}}
factions: {emperor: {hand: [portable-snooper]}}
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: caid, dial: 1}, guild: {leader: guild-rep, dial: 1, weapon: chaumas}}
  choices: {emperor.portable_snooper: use, guild.traitor: call}
unanswered: pass
expect: {result: {winner: guild}, position: {factions: {emperor: {hand: [portable-snooper]}}}}
---
title: A traitor call does not excuse the claim of a Portable Snooper that is not held
board: {carthag: {forces: {guild: 4, emperor: 4}}}
factions: {emperor: {hand: []}}
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: caid, dial: 1}, guild: {leader: guild-rep, dial: 1}}
  choices: {emperor.portable_snooper: use, guild.traitor: call}
unanswered: pass
expect: {verdict: illegal}
---
title: Naming the leader that Residual Poison draws leaves the game Basic
board: {carthag: {forces: {guild: 4, emperor: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: caid, dial: 4}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.residual_poison: use, chance.leader: burseg}
expect: {result: {winner: emperor}, position: {leaders: {burseg: tanks}}}
---
title: Reinforcements is paid for in an explosion
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: lasgun}
    guild: {leader: guild-rep, weapon: reinforcements, defense: shield}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 2}}}
  decisive: {reinforcements-cut-short: true}
  readings:
    reinforcements-cut-short:
      spared: {verdict: legal, position: {factions: {guild: {reserves: 5}}}}
---
title: Reinforcements is paid for by a side that is betrayed
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: reinforcements}
  choices: {emperor.traitor: call}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 2}}}
  decisive: {reinforcements-cut-short: true}
  readings:
    reinforcements-cut-short:
      spared: {verdict: legal, position: {factions: {guild: {reserves: 5}}}}
---
title: The reserves lost to Reinforcements do not awaken the Kwisatz Haderach
game: advanced
factions: {atreides: {reserves: 5, spice: 3, forces_lost: 3}}
board: {carthag: {forces: {atreides: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    atreides: {leader: duncan-idaho, dial: 1, spice: 1, weapon: reinforcements}
expect:
  verdict: legal
  position: {factions: {atreides: {forces_lost: 4}}}
  decisive: {reinforcements-kwisatz-haderach: true}
  readings:
    reinforcements-kwisatz-haderach:
      counted: {verdict: legal, position: {factions: {atreides: {forces_lost: 7}}}}
---
title: The 2 of Reinforcements need no spice
game: advanced
factions: {atreides: {reserves: 5, spice: 3, forces_lost: 3}}
board: {carthag: {forces: {atreides: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    atreides: {leader: duncan-idaho, dial: 1, spice: 1, weapon: reinforcements}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 2}}}
  decisive: {reinforcements-support: true}
  readings:
    reinforcements-support:
      supported: {verdict: legal, position: {factions: {atreides: {spice: 0}}}}
---
title: On no reading do the Fremen pay spice for Reinforcements
game: advanced
rulings: {reinforcements-support: supported}
factions: {fremen: {spice: 0, reserves: 3}}
board: {carthag: {forces: {fremen: 2, guild: 2}}}
action: {do: battle, plans: {fremen: {leader: jamis, weapon: reinforcements}, guild: {leader: master-bewt}}}
expect: {verdict: legal, result: {winner: fremen}, position: {factions: {fremen: {reserves: 0, tanks: 3}}}}
---
title: Where Reinforcements needs spice, the Ixians pay it though Suboids need none
game: advanced
rulings: {reinforcements-support: supported}
factions: {ixians: {spice: 1, reserves: 5}}
board: {carthag: {forces: {ixians: 2, guild: 2}}}
action: {do: battle, plans: {ixians: {leader: cammar-pilru, weapon: reinforcements}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.spice-payment]}
---
title: Where Reinforcements needs spice, so do Fremen whose full strength a Karama has stopped
game: advanced
rulings: {reinforcements-support: supported}
factions: {fremen: {spice: 1, reserves: 5}}
board: {carthag: {forces: {fremen: 2, guild: 2}}}
action:
  do: battle
  plans: {fremen: {leader: jamis, weapon: reinforcements}, guild: {leader: guild-rep}}
  choices: {guild.karama: fremen.full-strength}
expect: {verdict: illegal, violates: [battle.spice-payment]}
---
title: Reinforcements needs no spice in the Basic game, on any reading
game: basic
rulings: {reinforcements-support: supported}
factions: {guild: {spice: 0}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {spice: 0}}}}
---
title: Forces dialed on Arrakis are not among the 3 reserves that Reinforcements takes
game: advanced
factions: {emperor: {reserves: {regular: 2, elite: 1}}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 1, weapon: reinforcements}, guild: {leader: guild-rep}}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {emperor: {reserves: 0, tanks: {regular: 4, elite: 1}}}}
---
title: A player who names no reserves for Reinforcements gives up ordinary forces first
game: advanced
factions: {emperor: {reserves: {regular: 2, elite: 2}}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {emperor: {leader: caid, weapon: reinforcements}, guild: {leader: guild-rep}}
  choices: {emperor.reinforcements: pass}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {emperor: {reserves: {elite: 1}}}}}
---
title: Natives must make up their dial so that 3 are left for Reinforcements
game: advanced
modules: [homeworlds]
factions: {fremen: {reserves: {regular: 3, elite: 1}}}
board: {southern-hemisphere: {forces: {guild: 2}}}
action:
  do: battle
  plans: {fremen: {leader: stilgar, dial: 2, weapon: reinforcements}, guild: {leader: guild-rep}}
  choices: {fremen.losses: 2}
expect: {verdict: illegal, violates: [battle.choosing-losses]}
---
title: Natives with Reinforcements who dial more than they have break the rule on the dial
modules: [homeworlds]
factions: {atreides: {reserves: 4}}
board: {caladan: {forces: {guild: 2}}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho, dial: 5, weapon: reinforcements}, guild: {leader: guild-rep}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: In a battle on Kaitain the Emperor's Reinforcements come off Salusa Secundus first
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 8, elite: 5}}}
board: {kaitain: {forces: {guild: 4}}}
actions:
  - {do: move, by: emperor, from: kaitain, to: salusa-secundus, forces: 4}
  - {do: battle, plans: {emperor: {leader: bashar, weapon: reinforcements}, guild: {leader: staban-tuek, dial: 3, spice: 3}}, choices: {emperor.reinforcements: 3}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {emperor: {reserves: {regular: 1, elite: 5}}}}}
---
title: An invader's Reinforcements take nothing off Salusa Secundus
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 8, elite: 5}}}
board: {kaitain: {forces: {guild: 4}}}
actions:
  - {do: move, by: emperor, from: kaitain, to: salusa-secundus, forces: 4}
  - {do: battle, plans: {emperor: {leader: bashar}, guild: {leader: staban-tuek, weapon: reinforcements}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {emperor: {reserves: {regular: 4, elite: 5}}}}}
---
title: A betrayed side pays for Reinforcements even where a caller would be spared
rulings: {reinforcements-traitor: caller-is-spared}
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: caid}}
  choices: {emperor.traitor: call}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {reserves: 2}}}}
---
title: A caller pays for Reinforcements even where a betrayed side would be spared
rulings: {reinforcements-cut-short: spared}
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: caid}}
  choices: {guild.traitor: call}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {reserves: 2}}}}
---
title: A side that calls a traitor still withdraws
board: {carthag: {forces: {guild: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, dial: 1, defense: harass-and-withdraw}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {guild: 1}}}}
  decisive: {harass-own-traitor: true}
  readings:
    harass-own-traitor:
      stay: {verdict: legal, position: {board: {carthag: {forces: {guild: 6}}}}}
---
title: Forces about to withdraw count under a Stone Burner
board: {carthag: {forces: {guild: 6, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1, weapon: stone-burner}
    guild: {leader: guild-rep, dial: 1, defense: harass-and-withdraw}
  choices: {emperor.stone_burner: spare}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {harass-stone-burner: true}
  readings:
    harass-stone-burner:
      withdrawn: {verdict: legal, result: {winner: emperor}}
---
title: Is a captive killed by Residual Poison named?
game: advanced
phase: battle
leaders: {duncan-idaho: {held_by: harkonnen}}
factions: {atreides: {}}
board: {carthag: {forces: {harkonnen: 2, guild: 2}}}
action: {do: play, by: guild, card: residual-poison, in: carthag, choices: {chance.leader: duncan-idaho}}
expect:
  verdict: legal
  position: {leaders: {duncan-idaho: {in_tanks: true, face_down: false}}}
  decisive: {poisoned-captive: true}
  readings: {poisoned-captive: {unnamed: {verdict: legal, position: {leaders: {duncan-idaho: {executed: true}}}}}}

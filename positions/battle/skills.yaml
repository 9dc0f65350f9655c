title: A Swordmaster with a projectile weapon is 3 stronger, though the Shield stops it
modules: [leader-skills]
leaders: {guild-rep: {skill: swordmaster-of-ginaz}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stunner}
    emperor: {leader: caid, dial: 0, defense: shield}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.swordmaster-of-ginaz, leader-skills.halves, leader-skills.card-roles]
  never: {cites: [leader-skills.capture]}
---
title: From before the shield a Killer Medic gives another leader 1
modules: [leader-skills]
leaders: {guild-rep: {skill: killer-medic}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: master-bewt, dial: 0, defense: snooper}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.killer-medic]
  never: {rulings: [skill-bonus-late-snooper]}
---
title: The standing bonus is 1, which only ties a leader who is 1 stronger
leaders: {guild-rep: {skill: killer-medic}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: soo-soo-sook, defense: snooper}, emperor: {leader: caid}}
expect: {verdict: legal, result: {winner: emperor}, cites: [battle.tie, skill.killer-medic]}
---
title: A Warmaster's Worthless Card may be in the defense place
leaders: {guild-rep: {skill: warmaster}}
action: {do: battle, plans: {guild: {leader: guild-rep, defense: kulon}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A Warmaster keeps its bonus when a Portable Snooper joins the Worthless Card
leaders: {guild-rep: {skill: warmaster}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: kulon}, emperor: {leader: caid, weapon: chaumas}}
  choices: {guild.portable_snooper: use}
expect: {verdict: legal, result: {winner: guild}}
---
title: A skilled leader in the Tanks gives nothing
leaders: {guild-rep: {skill: killer-medic, in_tanks: true}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: master-bewt, defense: snooper}, emperor: {leader: caid}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A dead Cheap Hero gets nothing from a skill on either reading
leaders: {guild-rep: {skill: warmaster}}
action: {do: battle, plans: {guild: {leader: cheap-hero, defense: kulon}, emperor: {leader: bashar, weapon: stunner}}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [leader-skills.strength]
  decisive: {skill-bonus-cheap-hero: false}
---
title: Harkonnen's own skilled leader is no captive
leaders: {umman-kudu: {skill: mentat}}
action: {do: battle, plans: {harkonnen: {leader: umman-kudu}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [skill.mentat], never: {cites: [leader-skills.capture]}}
---
title: No standing skill counts under an Artillery Strike
leaders: {guild-rep: {skill: prana-bindu-adept}}
action:
  do: battle
  aggressor: guild
  plans: {guild: {leader: master-bewt, defense: shield}, emperor: {leader: caid, dial: 1, weapon: artillery-strike}}
expect: {verdict: legal, result: {winner: emperor}, cites: [leader-skills.strength]}
---
title: Nor does the standing skill of the side that is not the aggressor
leaders: {guild-rep: {skill: prana-bindu-adept}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: master-bewt, defense: shield}, emperor: {leader: caid, weapon: artillery-strike}}
expect: {verdict: legal, result: {winner: emperor}, cites: [leader-skills.strength]}
---
title: A captive Mentat adds nothing under a Stone Burner
leaders: {guild-rep: {skill: mentat, held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 2, emperor: 3}}}
action:
  do: battle
  aggressor: harkonnen
  plans: {harkonnen: {leader: guild-rep}, emperor: {leader: caid, weapon: stone-burner}}
  choices: {emperor.stone_burner: spare}
expect: {verdict: legal, result: {winner: emperor}, cites: [leader-skills.strength]}
---
title: Nor does a captive Mentat under the aggressor's Artillery Strike
leaders: {guild-rep: {skill: mentat, held_by: harkonnen}}
action:
  do: battle
  aggressor: emperor
  plans: {harkonnen: {leader: guild-rep, defense: shield}, emperor: {leader: caid, weapon: artillery-strike}}
expect: {verdict: legal, result: {winner: emperor}, cites: [leader-skills.strength]}
---
title: A skilled leader taken behind the shield and not played gives nothing
modules: [leader-skills]
leaders: {guild-rep: {skill: killer-medic}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: master-bewt, dial: 0, defense: snooper, skill_hidden: true}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [leader-skills.halves]
---
title: A skilled leader taken behind the shield and played has the standing half too
leaders: {guild-rep: {skill: diplomat}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: kulon, skill_hidden: true}, emperor: {leader: caid, weapon: chaumas, defense: snooper}}
  choices: {guild.diplomat: use}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {leaders: {guild-rep: {in_tanks: false}}}
  never: {cites: [leader-skills.halves]}
---
title: A Mirror Weapon that copies poison earns the Master of Assassins 3
modules: [leader-skills]
leaders: {guild-rep: {skill: master-of-assassins}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: mirror-weapon, defense: snooper}
    emperor: {leader: caid, dial: 0, weapon: chaumas, defense: snooper}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.master-of-assassins]
  rulings: [mirror-weapon-kind]
---
title: A dead Prana Bindu Adept adds nothing
modules: [leader-skills]
leaders: {guild-rep: {skill: prana-bindu-adept}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1, defense: shield}
    emperor: {leader: caid, dial: 0, weapon: chaumas}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [skill.prana-bindu-adept, leader-skills.strength]
---
title: A Warmaster gives a Cheap Hero nothing
modules: [leader-skills]
leaders: {guild-rep: {skill: warmaster}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: cheap-hero, dial: 3, weapon: kulon}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [skill.warmaster]
  decisive: {skill-bonus-cheap-hero: true}
  readings:
    skill-bonus-cheap-hero: {hero-too: {verdict: legal, result: {winner: guild}}}
---
title: Harkonnen has the battle half of a captive's skill
game: advanced
modules: [leader-skills]
leaders: {guild-rep: {skill: mentat, held_by: harkonnen}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: guild-rep, dial: 0}
    emperor: {leader: bashar, dial: 0}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [leader-skills.capture, skill.mentat]
---
title: The Mentat asks before Prescience does
modules: [leader-skills]
leaders: {guild-rep: {skill: mentat}}
factions: {atreides: {hand: [lasgun]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    atreides: {leader: duncan-idaho, dial: 0}
  choices: {guild.mentat: lasgun, atreides.prescience: leader}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.mentat, leader-skills.order]
---
title: A Bureaucrat takes 1 off for each stronghold that the opponent occupies, this one included
modules: [leader-skills]
leaders: {soo-soo-sook: {skill: bureaucrat}}
board: {carthag: {forces: {guild: 1, emperor: 1}}, arrakeen: {forces: {emperor: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans:
    guild: {leader: soo-soo-sook, dial: 0}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.bureaucrat]
---
title: A Bureaucrat takes off nothing for strongholds that the opponent is not in, nor for its sand
leaders: {soo-soo-sook: {skill: bureaucrat}}
board: {carthag: {forces: {guild: 1, emperor: 1}}, basin: {forces: {emperor: 1}}, arrakeen: {forces: {guild: 1}}}
action: {do: battle, aggressor: emperor, plans: {guild: {leader: soo-soo-sook}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}, cites: [battle.tie]}
---
title: A dead Bureaucrat takes nothing off
leaders: {soo-soo-sook: {skill: bureaucrat}}
board: {carthag: {forces: {guild: 3, emperor: 1}}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: soo-soo-sook, dial: 3}, emperor: {leader: caid, weapon: stunner}}
expect: {verdict: legal, result: {winner: emperor}, cites: [battle.tie]}
---
title: A Planetologist carries a Karama for 2, and loses it
modules: [leader-skills]
leaders: {soo-soo-sook: {skill: planetologist}}
factions: {guild: {hand: [karama]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: soo-soo-sook, dial: 0, weapon: karama}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.planetologist]
  position: {factions: {guild: {hand: []}}}
---
title: A Planetologist gains nothing from an ordinary weapon
leaders: {soo-soo-sook: {skill: planetologist}}
action: {do: battle, plans: {guild: {leader: soo-soo-sook, weapon: stunner}, emperor: {leader: caid, defense: shield}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A Spice Banker buys 3 strength
modules: [leader-skills]
leaders: {guild-rep: {skill: spice-banker}}
factions: {guild: {spice: 4}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, banker_spice: 3}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.spice-banker]
  position: {factions: {guild: {spice: 1}}}
---
title: A Spice Banker cannot buy 4
leaders: {guild-rep: {skill: spice-banker}}
action: {do: battle, plans: {guild: {leader: guild-rep, banker_spice: 4}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [skill.spice-banker]}
---
title: A Spice Banker's spice comes on top of the support, and both must be affordable
leaders: {guild-rep: {skill: spice-banker}}
factions: {guild: {spice: 3}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 2, spice: 2, banker_spice: 2}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-payment]}
---
title: A Spice Banker who calls a traitor keeps its spice and the support
leaders: {guild-rep: {skill: spice-banker}}
factions: {guild: {spice: 4}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 2, spice: 2, banker_spice: 2}, emperor: {leader: caid}}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.spice-payment]
  position: {factions: {guild: {spice: 7}}}
---
title: A Spice Banker earns nothing from its own side's support
leaders: {guild-rep: {skill: spice-banker}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: staban-tuek, dial: 4, spice: 4}, emperor: {leader: caid}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {spice_pending: 0}}}}
---
title: A Diplomat's Worthless Card copies the opposing Snooper, and is discarded
modules: [leader-skills]
leaders: {guild-rep: {skill: diplomat}}
factions: {guild: {hand: [kulon]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, defense: kulon}
    emperor: {leader: caid, dial: 0, weapon: chaumas, defense: snooper}
  choices: {guild.diplomat: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.diplomat]
  position: {factions: {guild: {hand: []}}}
---
title: Of two unnamed Worthless Cards a winning Diplomat loses only the one that copied
leaders: {guild-rep: {skill: diplomat}}
factions: {guild: {hand: [worthless, worthless]}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, weapon: worthless, defense: worthless}, emperor: {leader: caid, weapon: chaumas, defense: snooper}}
  choices: {guild.diplomat: use}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {hand: [worthless]}}}}
---
title: A beaten Diplomat of strength 3 leads three undialed forces away
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 6, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: master-bewt, dial: 1}
    emperor: {leader: hasimir-fenring, dial: 0}
  choices: {guild.retreat: {to: arsunt/11, forces: 3}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [skill.diplomat]
  position: {factions: {guild: {tanks: 3}}, board: {arsunt/11: {forces: {guild: 3}}}}
---
title: A Diplomat cannot retreat to a territory that holds forces
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 6, emperor: 2}}, arsunt/12: {forces: {guild: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: master-bewt, dial: 1}
    emperor: {leader: hasimir-fenring, dial: 0}
  choices: {guild.retreat: {to: arsunt/11, forces: 3}}
expect:
  verdict: illegal
  violates: [skill.diplomat]
---
title: "A Suk Graduate saves three of four: one stays and two go home"
modules: [leader-skills]
leaders: {staban-tuek: {skill: suk-graduate}}
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 4, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 4}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.suk-graduate]
  position: {factions: {guild: {reserves: 12, tanks: 1}}, board: {carthag: {forces: {guild: 1}}}}
---
title: A force that the Suk Graduate saves still counts toward the Kwisatz Haderach
modules: [leader-skills]
leaders: {dr-wellington-yueh: {skill: suk-graduate}}
factions: {atreides: {forces_lost: 5}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 2, spice: 2}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {tanks: 1, forces_lost: 7}}}
  decisive: {suk-graduate-kwisatz-haderach: true}
  readings:
    suk-graduate-kwisatz-haderach: {not-counted: {verdict: legal, position: {factions: {atreides: {forces_lost: 6}}}}}
---
title: A beaten Smuggler takes 3 spice, and the winning Sandmaster adds 3 to the rest
modules: [leader-skills]
leaders: {master-bewt: {skill: smuggler}, hasimir-fenring: {skill: sandmaster}}
factions: {guild: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {guild: 1, emperor: 1}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: master-bewt, dial: 0}
    emperor: {leader: hasimir-fenring, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [skill.smuggler, skill.sandmaster]
  position: {factions: {guild: {spice: 3}}, board: {red-chasm: {spice: 8}}}
---
title: A victorious Rihani Decipherer looks at two cards, draws two more and exchanges one
modules: [leader-skills]
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [bashar]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices:
    guild.rihani: use
    chance.traitor: caid
    chance.traitor.2: guild-rep
    chance.traitor.3: burseg
    chance.traitor.4: hasimir-fenring
    guild.rihani_keep: hasimir-fenring
expect:
  verdict: legal
  result: {winner: guild}
  cites: [skill.rihani-decipherer]
  position: {factions: {guild: {traitors: [hasimir-fenring]}}}
---
title: A Rihani Decipherer cannot exchange the only card it has, once called
modules: [leader-skills]
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [caid]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.traitor: call, guild.rihani: use}
expect:
  verdict: illegal
  violates: [skill.rihani-decipherer]
---
title: A Spice Banker earns 1 when another faction pays 4 for support
modules: [leader-skills]
leaders: {duncan-idaho: {skill: spice-banker}}
factions: {atreides: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 4, spice: 4}
    emperor: {leader: caid, dial: 0}
expect: {verdict: legal, position: {factions: {atreides: {spice: 0, spice_pending: 1}}}}
---
title: A skill card goes with the captive
game: advanced
modules: [leader-skills]
unanswered: pass
leaders: {guild-rep: {skill: warmaster}}
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}
  choices: {harkonnen.capture: keep, chance.leader: guild-rep}
expect:
  verdict: legal
  cites: [leader-skills.capture]
  position: {leaders: {guild-rep: {held_by: harkonnen, skill: warmaster}}}
---
title: The Mentat names one particular weapon, and no defense
modules: [leader-skills]
leaders: {guild-rep: {skill: mentat}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}, choices: {guild.mentat: shield}}
expect: {verdict: illegal, violates: [skill.mentat]}
---
title: The Mentat may ask about a weapon that the opponent does not hold
modules: [leader-skills]
factions: {emperor: {hand: [shield]}}
leaders: {guild-rep: {skill: mentat}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}, choices: {guild.mentat: lasgun}}
expect: {verdict: legal, cites: [skill.mentat], position: {factions: {emperor: {hand: [shield]}}}}
---
title: An opponent with an unseen card may or may not have the Mentat's weapon to show
leaders: {guild-rep: {skill: mentat}}
factions: {emperor: {hand: [unknown]}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}, choices: {guild.mentat: lasgun}}
expect: {verdict: legal, result: {winner: guild}, cites: [skill.mentat]}
---
title: An opponent's unnamed poison may or may not be the one that the Mentat names
leaders: {guild-rep: {skill: mentat}}
factions: {emperor: {hand: [poison-weapon]}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}, choices: {guild.mentat: chaumas}}
expect: {verdict: legal, result: {winner: guild}, cites: [skill.mentat]}
---
title: A Diplomat that does not copy the defense leaves its leader unprotected
modules: [leader-skills]
unanswered: pass
leaders: {guild-rep: {skill: diplomat}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, defense: kulon}, emperor: {leader: caid, weapon: stunner, defense: shield}}
  choices: {guild.diplomat: pass}
expect: {verdict: legal, result: {winner: emperor}, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: A Diplomat retreats from a Discovery location into its parent
modules: [leader-skills, discoveries]
leaders: {master-bewt: {skill: diplomat}}
board: {cistern: {within: gara-kulon, forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  in: cistern
  plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}
  choices: {guild.retreat: {to: gara-kulon, forces: 3}}
expect: {verdict: legal, position: {board: {gara-kulon: {forces: {guild: 3}}}, factions: {guild: {tanks: 2}}}}
---
title: A Diplomat cannot retreat to reserves
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}
  choices: {guild.retreat: {to: reserves, forces: 3}}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat leads away no more forces than its strength
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}
  choices: {guild.retreat: {to: tsimpo/11, forces: 4}}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat with nowhere to go is not asked to retreat
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {habbanya-sietch: {forces: {guild: 5, emperor: 2}}, habbanya-ridge-flat/17: {forces: {fremen: 1}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 5}}}}
---
title: A Planetologist's Reinforcements is no Reinforcements, and costs no reserves
modules: [leader-skills]
unanswered: pass
leaders: {guild-rep: {skill: planetologist}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: caid}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [skill.planetologist]
  position: {factions: {guild: {tanks: 1}}}
---
title: A Diplomat copies a defense only with a Worthless Card
modules: [leader-skills]
leaders: {guild-rep: {skill: diplomat}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid, weapon: stunner, defense: shield}}
  choices: {guild.diplomat: use}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Warmaster gives another leader nothing without a Worthless Card
modules: [leader-skills]
unanswered: pass
leaders: {guild-rep: {skill: warmaster}}
action: {do: battle, aggressor: emperor, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}, never: {cites: [leader-skills.card-roles, leader-skills.halves]}}
---
title: A skilled leader's bonus of 3 is not joined by the bonus of 1
modules: [leader-skills]
unanswered: pass
leaders: {soo-soo-sook: {skill: warmaster}}
action:
  do: battle
  aggressor: emperor
  plans: {guild: {leader: soo-soo-sook, weapon: kulon}, emperor: {leader: captain-aramsham}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A Rihani Decipherer gives up a named card from traitors that are not stated
modules: [leader-skills]
leaders: {staban-tuek: {skill: rihani-decipherer}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices:
    guild.rihani: use
    chance.traitor: bashar
    chance.traitor.2: burseg
    chance.traitor.3: bashar
    chance.traitor.4: burseg
    guild.rihani_keep: bashar
    guild.rihani_return: guild-rep
expect: {verdict: legal, cites: [skill.rihani-decipherer]}
---
title: A Rihani Decipherer cannot give up a card that it does not hold
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [bashar]}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices:
    {guild.rihani: use, chance.traitor: stilgar, chance.traitor.2: chani, chance.traitor.3: jamis, chance.traitor.4: otheym,
     guild.rihani_keep: jamis, guild.rihani_return: burseg}
expect: {verdict: illegal}
---
title: A Rihani Decipherer cannot give up a card that it has called, though it has another
leaders: {feyd-rautha: {skill: rihani-decipherer}}
factions: {harkonnen: {traitors: [bashar, burseg], called_traitors: [burseg]}}
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha}, emperor: {leader: caid}}
  choices:
    {harkonnen.rihani: use, chance.traitor: stilgar, chance.traitor.2: chani, chance.traitor.3: jamis, chance.traitor.4: otheym,
     harkonnen.rihani_keep: jamis, harkonnen.rihani_return: burseg}
expect: {verdict: illegal}
---
title: A Rihani Decipherer's two cards are random ones, and not the top of the deck
leaders: {guild-rep: {skill: rihani-decipherer}}
decks: {traitor: [bashar, burseg, caid]}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices: {chance.traitor: caid, chance.traitor.2: burseg}
expect: {verdict: legal, result: {winner: guild}, cites: [skill.rihani-decipherer], position: {decks: {traitor: []}}}
---
title: A Smuggler takes no more than its strength from two sectors together
modules: [leader-skills]
factions: {guild: {spice: 0}}
leaders: {master-bewt: {skill: smuggler}}
board: {old-gap/9: {spice: 2}, old-gap/10: {spice: 6, forces: {guild: 1, emperor: 1}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: bashar}}}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
title: A Diplomat may lead away fewer forces than it could
modules: [leader-skills]
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}
  choices: {guild.retreat: {to: tsimpo/11, forces: 1}}
expect: {verdict: legal, position: {board: {tsimpo/11: {forces: {guild: 1}}}, factions: {guild: {tanks: 4}}}}
---
title: A Diplomat cannot retreat into the storm
modules: [leader-skills]
storm: 12
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}
  choices: {guild.retreat: {to: hagga-basin/12, forces: 1}}
expect: {verdict: illegal, violates: [skill.diplomat, skill.diplomat]}
---
title: A Diplomat cannot retreat into an empty stronghold
leaders: {master-bewt: {skill: diplomat}}
board: {arsunt/11: {forces: {guild: 4, emperor: 5}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, dial: 2}}
  choices: {guild.retreat: {to: carthag}}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat may retreat to an empty Polar Sink
leaders: {master-bewt: {skill: diplomat}}
board: {arsunt/11: {forces: {guild: 4, emperor: 5}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, dial: 2}}
  choices: {guild.retreat: {to: polar-sink}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {board: {polar-sink: {forces: {guild: 3}}}, factions: {guild: {tanks: 1}}}
---
title: A Diplomat cannot retreat over a border that lies beyond the storm
storm: 6
leaders: {master-bewt: {skill: diplomat}}
board: {pasty-mesa/5: {forces: {guild: 4, emperor: 5}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, dial: 2}}
  choices: {guild.retreat: {to: gara-kulon}}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat cannot retreat to the part of a neighbour that lies beyond the storm
storm: 6
leaders: {master-bewt: {skill: diplomat}}
board: {pasty-mesa/5: {forces: {guild: 4, emperor: 5}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, dial: 2}}
  choices: {guild.retreat: {to: the-minor-erg/8}}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat's retreat says where it goes
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 4, emperor: 5}}}
action:
  do: battle
  plans: {guild: {leader: master-bewt}, emperor: {leader: caid, dial: 2}}
  choices: {guild.retreat: {forces: 2}}
expect: {verdict: error, error: "no destination"}
---
title: A dead Diplomat leads nobody away
leaders: {master-bewt: {skill: diplomat}}
board: {carthag: {forces: {guild: 4, emperor: 5}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid, weapon: stunner}}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {tanks: 4}}}}
---
title: A Diplomat beaten on a Homeworld has no neighbour, and is not asked which forces it dialed
game: advanced
modules: [homeworlds, leader-skills]
leaders: {jamis: {skill: diplomat}}
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {fremen: {regular: 2, elite: 1}}}}
action: {do: battle, plans: {fremen: {leader: jamis, dial: 2}, atreides: {leader: thufir-hawat}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {fremen: {tanks: {regular: 2, elite: 1}}}}
  never: {cites: [battle.choosing-losses]}
---
title: The Mentat cannot name a whole kind of weapon
modules: [leader-skills]
leaders: {guild-rep: {skill: mentat}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices: {guild.mentat: poison-weapon}
expect: {verdict: illegal, violates: [skill.mentat]}
---
title: A Diplomat copies nothing for a plan that has a defense
modules: [leader-skills]
leaders: {guild-rep: {skill: diplomat}}
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, weapon: kulon, defense: snooper}
    emperor: {leader: caid, weapon: stunner, defense: shield}
  choices: {guild.diplomat: use}
expect: {verdict: illegal, violates: [skill.diplomat]}
---
title: A Diplomat is not asked to copy a defense that the opponent did not play
leaders: {guild-rep: {skill: diplomat}}
action: {do: battle, plans: {guild: {leader: staban-tuek, defense: kulon}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, never: {cites: [skill.diplomat]}}
---
title: The card that a Planetologist carries is in the same doubt after a traitor call
modules: [leader-skills]
leaders: {guild-rep: {skill: planetologist}}
factions: {guild: {hand: [hajr], traitors: [caid]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: hajr}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [hajr]}}}
  decisive: {traitor-single-use-cards: true}
  readings:
    traitor-single-use-cards:
      discarded: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
title: Ecaz's Suk Graduate saves Ecaz's own losses when it leads its ally's forces
modules: [leader-skills]
alliances: [[ecaz, guild]]
leaders: {sanya-ecaz: {skill: suk-graduate}}
board: {carthag: {forces: {ecaz: 2, guild: 2, emperor: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    ecaz: {leader: sanya-ecaz, dial: 2}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {ecaz: 2, guild: 0}}}}
  decisive: {occupy-suk-graduate: true}
  readings:
    occupy-suk-graduate:
      dialed-forces: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 1, guild: 1}}}}}
---
title: The Kwisatz Haderach does not raise a Smuggler's plunder
game: advanced
modules: [leader-skills]
leaders: {duncan-idaho: {skill: smuggler}}
factions: {atreides: {spice: 0, forces_lost: 8}}
board: {red-chasm: {spice: 8, forces: {atreides: 4, guild: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep}
    atreides: {leader: duncan-idaho, kwisatz_haderach: true}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 2}}}
  decisive: {skill-limit-bonuses: true}
  readings:
    skill-limit-bonuses:
      with-bonuses: {verdict: legal, position: {factions: {atreides: {spice: 4}}}}
---
title: Harkonnen's own standing skill raises a captive Smuggler's plunder only on one reading
leaders: {master-bewt: {skill: smuggler, held_by: harkonnen}, umman-kudu: {skill: warmaster}}
factions: {harkonnen: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {harkonnen: 2, emperor: 2}}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: master-bewt, weapon: kulon}, emperor: {leader: hasimir-fenring}}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 3}}}
  readings: {skill-limit-bonuses: {with-bonuses: {position: {factions: {harkonnen: {spice: 4}}}}}}
---
title: A standing skill that gives no bonus raises no plunder on either reading
leaders: {master-bewt: {skill: smuggler, held_by: harkonnen}, umman-kudu: {skill: warmaster}}
factions: {harkonnen: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {harkonnen: 2, emperor: 2}}}
action: {do: battle, plans: {harkonnen: {leader: master-bewt}, emperor: {leader: hasimir-fenring}}}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {harkonnen: {spice: 3}}}
  decisive: {skill-limit-bonuses: false}
---
title: A Smuggler whose strength covers both piles takes all, with nothing in doubt
leaders: {duncan-idaho: {skill: smuggler}}
factions: {atreides: {spice: 0, forces_lost: 8}}
board: {old-gap/9: {spice: 1}, old-gap/10: {spice: 1, forces: {atreides: 2, guild: 2}}}
rulings: {skill-spice-pile: owner-chooses}
action: {do: battle, plans: {atreides: {leader: duncan-idaho, kwisatz_haderach: true}, guild: {leader: guild-rep}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {spice: 2}}}
  never: {rulings: [skill-spice-pile, skill-limit-bonuses]}
---
title: A Smuggler may leave the spice where it lies
leaders: {master-bewt: {skill: smuggler}}
board: {red-chasm: {spice: 8, forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: bashar}}, choices: {guild.plunder: pass}}
expect: {verdict: legal, result: {winner: guild}, position: {board: {red-chasm: {spice: 8}}}}
---
title: A Sandmaster's win adds nothing where there is no spice
leaders: {master-bewt: {skill: sandmaster}}
board: {red-chasm: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: bashar}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {board: {red-chasm: {spice: 0}}}
  never: {cites: [skill.sandmaster]}
---
title: The Kwisatz Haderach does not raise a Diplomat's retreat
game: advanced
modules: [leader-skills]
leaders: {duncan-idaho: {skill: diplomat}}
factions: {atreides: {spice: 0, forces_lost: 8}}
board: {red-chasm: {forces: {atreides: 6, guild: 8}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: staban-tuek, dial: 1}
    atreides: {leader: duncan-idaho, kwisatz_haderach: true}
  choices: {atreides.retreat: {to: pasty-mesa/7, forces: 4}}
expect:
  verdict: illegal
  violates: [skill.diplomat]
  decisive: {skill-limit-bonuses: true}
  readings:
    skill-limit-bonuses:
      with-bonuses: {verdict: legal, position: {board: {pasty-mesa/7: {forces: {atreides: 4}}}}}
---
title: A Smuggler takes from two piles in sector order
modules: [leader-skills]
leaders: {caid: {skill: smuggler}}
board: {old-gap/9: {spice: 2, forces: {emperor: 3}}, old-gap/10: {spice: 6, forces: {guild: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep}
    emperor: {leader: caid}
  choices: {emperor.spice_pile: old-gap/10}
expect:
  verdict: legal
  position: {board: {old-gap/9: {spice: 0}, old-gap/10: {spice: 5}}}
  decisive: {skill-spice-pile: true}
  readings:
    skill-spice-pile:
      owner-chooses: {verdict: legal, position: {board: {old-gap/9: {spice: 2}, old-gap/10: {spice: 3}}}}
---
title: A Sandmaster adds to the first of two piles
modules: [leader-skills]
leaders: {caid: {skill: sandmaster}}
board: {old-gap/9: {spice: 2, forces: {emperor: 3}}, old-gap/10: {spice: 6, forces: {guild: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep}
    emperor: {leader: caid}
  choices: {emperor.spice_pile: old-gap/10}
expect:
  verdict: legal
  position: {board: {old-gap/9: {spice: 5}, old-gap/10: {spice: 6}}}
  decisive: {skill-spice-pile: true}
  readings:
    skill-spice-pile:
      owner-chooses: {verdict: legal, position: {board: {old-gap/9: {spice: 2}, old-gap/10: {spice: 9}}}}
---
title: A Sandmaster who wins with no force left still adds spice
modules: [leader-skills]
leaders: {caid: {skill: sandmaster}}
board: {red-chasm: {spice: 8, forces: {emperor: 2, guild: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep}
    emperor: {leader: caid, dial: 2}
expect:
  verdict: legal
  position: {board: {red-chasm: {spice: 11}}}
  decisive: {sandmaster-no-survivors: true}
  readings:
    sandmaster-no-survivors:
      nothing: {verdict: legal, position: {board: {red-chasm: {spice: 8}}}}
---
title: A dead Spice Banker's spice still waits, and bribes are never in doubt
modules: [leader-skills]
leaders: {caid: {skill: spice-banker}}
factions: {emperor: {spice_pending: 3, this_turn: {banked: 1}}}
board: {carthag: {forces: {guild: 3, emperor: 6}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: guild-rep, dial: 1, weapon: chaumas}
    emperor: {leader: caid}
expect:
  verdict: legal
  position: {factions: {emperor: {spice_pending: 3}}}
  decisive: {spice-banker-waiting-spice: true}
  readings:
    spice-banker-waiting-spice:
      lost: {verdict: legal, position: {factions: {emperor: {spice_pending: 2}}}}
      to-captor: {verdict: legal, position: {factions: {emperor: {spice_pending: 2}}}}
---
title: Where a dead Spice Banker's spice is lost, all that waits is taken to be its own
rulings: {spice-banker-waiting-spice: lost}
leaders: {caid: {skill: spice-banker}}
factions: {emperor: {spice_pending: 2}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: chaumas}, emperor: {leader: caid}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {emperor: {spice_pending: 0}}}
  assumes: [earned all the spice]
---
title: A dead Spice Banker loses no more than still waits
rulings: {spice-banker-waiting-spice: lost}
leaders: {caid: {skill: spice-banker}}
factions: {emperor: {spice_pending: 1, this_turn: {banked: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: chaumas}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {emperor: {spice_pending: 0}}}}
---
title: The death of another leader costs a Spice Banker nothing, on any reading
leaders: {caid: {skill: spice-banker}}
factions: {emperor: {spice_pending: 2}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: chaumas}, emperor: {leader: bashar}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {emperor: {spice_pending: 2}}}
  decisive: {spice-banker-waiting-spice: false}
---
title: A captured Spice Banker's spice stays with its faction
game: advanced
modules: [leader-skills]
leaders: {caid: {skill: spice-banker}}
factions: {emperor: {spice_pending: 3, this_turn: {banked: 1}}}
board: {carthag: {forces: {harkonnen: 3, emperor: 6}}}
unanswered: pass
action:
  do: battle
  aggressor: harkonnen
  plans:
    harkonnen: {leader: feyd-rautha}
    emperor: {leader: caid}
  choices: {harkonnen.capture: keep, chance.leader: caid}
expect:
  verdict: legal
  position: {factions: {emperor: {spice_pending: 3}}}
  decisive: {spice-banker-waiting-spice: true}
  readings:
    spice-banker-waiting-spice:
      lost: {verdict: legal, position: {factions: {emperor: {spice_pending: 2}, harkonnen: {spice_pending: 0}}}}
      to-captor: {verdict: legal, position: {factions: {emperor: {spice_pending: 2}, harkonnen: {spice_pending: 1}}}}
---
title: Reinforcements that a Planetologist carries has no effect of its own
modules: [leader-skills]
leaders: {guild-rep: {skill: planetologist}}
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 3, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: reinforcements, defense: snooper}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {guild: {reserves: 5}}}
  decisive: {planetologist-own-effect: true}
  readings:
    planetologist-own-effect:
      both: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {reserves: 2}}}}
---
title: A Planetologist may forgo the skill and play Reinforcements for its own effect
modules: [leader-skills]
leaders: {guild-rep: {skill: planetologist}}
factions: {guild: {reserves: 5}}
board: {carthag: {forces: {guild: 3, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: reinforcements, defense: snooper}
  choices: {guild.planetologist: pass}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {guild: {reserves: 2}}}
---
title: A Suk Graduate who fights may save only 2 of 4
modules: [leader-skills]
leaders: {staban-tuek: {skill: suk-graduate}}
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 5, emperor: 1}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4}, emperor: {leader: caid, dial: 0}}
  choices: {guild.rescue: 2}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 11, tanks: 2}}, board: {carthag: {forces: {guild: 2}}}}
---
title: A Suk Graduate who fights may save nobody
modules: [leader-skills]
leaders: {staban-tuek: {skill: suk-graduate}}
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 5, emperor: 1}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4}, emperor: {leader: caid, dial: 0}}
  choices: {guild.rescue: 0}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 10, tanks: 4}}, board: {carthag: {forces: {guild: 1}}}}
---
title: A Suk Graduate who fights cannot save 4
modules: [leader-skills]
leaders: {staban-tuek: {skill: suk-graduate}}
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 5, emperor: 1}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4}, emperor: {leader: caid, dial: 0}}
  choices: {guild.rescue: 4}
expect:
  verdict: illegal
  violates: [skill.suk-graduate]
---
title: A Suk Graduate who stays out of the battle must save its 1
modules: [leader-skills]
leaders: {guild-rep: {skill: suk-graduate}}
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 5, emperor: 1}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4}, emperor: {leader: caid, dial: 0}}
  choices: {guild.rescue: 0}
expect:
  verdict: illegal
  violates: [skill.suk-graduate]
---
title: A Suk Graduate who dies in the battle saves nobody
leaders: {master-bewt: {skill: suk-graduate}}
board: {carthag: {forces: {guild: 4, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: master-bewt, dial: 4}, emperor: {leader: bashar, weapon: stunner}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {tanks: 4}}}}
---
title: A Suk Graduate before the shield saves its 1 though the leader in the plan dies
leaders: {master-bewt: {skill: suk-graduate}}
board: {carthag: {forces: {guild: 4, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 4}, emperor: {leader: bashar, weapon: stunner}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {tanks: 3}}}}
---
title: A Suk Graduate who saves 3 of 2 ordinary forces and 2 Fedaykin chooses which
game: advanced
leaders: {stilgar: {skill: suk-graduate}}
board: {carthag: {forces: {fremen: {regular: 2, elite: 2}, guild: 2}}}
action:
  do: battle
  plans: {fremen: {leader: stilgar, dial: 6}, guild: {leader: guild-rep}}
  choices: {fremen.rescue: {regular: 1, elite: 2}, fremen.rescue_stays: {elite: 1}}
expect:
  verdict: legal
  result: {winner: fremen}
  position: {factions: {fremen: {tanks: 1}}, board: {carthag: {forces: {fremen: {elite: 1}}}}}
---
title: Whether a mirrored projectile earns the Swordmaster 3 is open
modules: [leader-skills]
leaders: {guild-rep: {skill: swordmaster-of-ginaz}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: mirror-weapon, defense: shield}
    emperor: {leader: caid, dial: 0, weapon: stunner, defense: shield}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {mirror-weapon-kind: true}
  readings:
    mirror-weapon-kind: {as-printed: {result: {winner: emperor}}}
---
title: Whether a late Portable Snooper earns the Killer Medic 3 is open
modules: [leader-skills]
leaders: {guild-rep: {skill: killer-medic}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.portable_snooper: use}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {skill-bonus-late-snooper: true}
  readings:
    skill-bonus-late-snooper: {plan-only: {result: {winner: emperor}}}
---
title: Where only the plan earns a bonus, a late Portable Snooper adds nothing to the Killer Medic
rulings: {skill-bonus-late-snooper: plan-only}
leaders: {guild-rep: {skill: killer-medic}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: bashar}}
  choices: {guild.portable_snooper: use}
expect: {verdict: legal, result: {winner: emperor}, cites: [leader-skills.card-roles]}
---
title: A Portable Snooper in the plan earns the Killer Medic 3 under any reading
modules: [leader-skills]
rulings: {skill-bonus-late-snooper: plan-only}
leaders: {guild-rep: {skill: killer-medic}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, defense: portable-snooper}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
---
title: A Portable Snooper that the plan names by its kind is not a late one
leaders: {guild-rep: {skill: killer-medic}}
factions: {guild: {hand: [portable-snooper]}}
action: {do: battle, plans: {guild: {leader: guild-rep, defense: poison}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, never: {rulings: [skill-bonus-late-snooper]}}
---
title: Whether the Mentat may name Chemistry is open
modules: [leader-skills]
leaders: {guild-rep: {skill: mentat}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.mentat: chemistry}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {mentat-names-chemistry: true}
  readings:
    mentat-names-chemistry: {barred: {verdict: illegal, violates: [skill.mentat]}}
---
title: A Rihani Decipherer that must keep a card is not taken to pass
modules: [leader-skills]
rulings: {rihani-keep-neither: barred}
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [bashar]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.rihani: use, chance.traitor: stilgar, chance.traitor.2: chani, chance.traitor.3: jamis, chance.traitor.4: otheym}
expect: {verdict: pending, pending: guild.rihani_keep}
---
title: Whether a Rihani Decipherer may keep neither card is open
modules: [leader-skills]
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [bashar]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.rihani: use, guild.rihani_keep: pass}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {traitors: [bashar]}}}
  decisive: {rihani-keep-neither: true}
  readings:
    rihani-keep-neither: {barred: {verdict: illegal, violates: [skill.rihani-decipherer]}}
---
title: A Rihani Decipherer is offered the choice to keep neither card
leaders: {staban-tuek: {skill: rihani-decipherer}}
factions: {guild: {traitors: [bashar]}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices: {guild.rihani: use, chance.traitor: stilgar, chance.traitor.2: chani, chance.traitor.3: jamis, chance.traitor.4: otheym}
expect:
  verdict: legal
  result: {winner: guild}
  rulings: [rihani-keep-neither]
  position: {factions: {guild: {traitors: [bashar]}}}
---
title: Low Junction leaves the Guild 4 of a fare of 8, which is too little for the Bureaucrat
modules: [homeworlds, leader-skills]
leaders: {duncan-idaho: {skill: bureaucrat}}
factions: {emperor: {spice: 8}, guild: {spice: 0, reserves: 4, tanks: 16}, atreides: {}}
action: {do: ship, by: emperor, to: carthag, forces: 8, choices: {atreides.bureaucrat: use}}
expect:
  verdict: illegal
  violates: [skill.bureaucrat]
  decisive: {bureaucrat-homeworld-order: true}
  readings: {bureaucrat-homeworld-order: {bureaucrat-first: {position: {factions: {emperor: {spice: 0}, guild: {spice: 3}}}}}}
---
title: Ecaz's Diplomat leads Ecaz's own undialed half away, and not its ally's forces
modules: [leader-skills]
alliances: [[ecaz, guild]]
leaders: {sanya-ecaz: {skill: diplomat}}
board: {carthag: {forces: {ecaz: 2, guild: 3, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: hasimir-fenring, dial: 4}
    ecaz: {leader: sanya-ecaz, dial: 1}
  choices: {ecaz.retreat: {to: arsunt/11}}
expect:
  position: {board: {arsunt/11: {forces: {ecaz: 1, guild: 0}}}}
  decisive: {occupy-suk-graduate: true}
  readings: {occupy-suk-graduate: {dialed-forces: {position: {board: {arsunt/11: {forces: {ecaz: 0, guild: 2}}}}}}}
---
title: A Diplomat leads away only the forces that are clear of the storm
modules: [leader-skills]
storm: 9
rulings: {forces-beyond-the-storm: whole-territory}
leaders: {whitmore-bludd: {skill: diplomat}}
board: {imperial-basin/9: {forces: {ecaz: 3}}, imperial-basin/11: {forces: {ecaz: 2, emperor: 3}}}
action: {do: battle, in: imperial-basin, choices: {ecaz.retreat: {to: tsimpo/11}},
  plans: {emperor: {leader: captain-aramsham, dial: 1}, ecaz: {leader: whitmore-bludd}}}
expect:
  verdict: legal
  position: {factions: {ecaz: {tanks: 3}}, board: {tsimpo/11: {forces: {ecaz: 2}}}}
---
title: Forces under the storm may fight, but may not join a retreat
modules: [leader-skills]
storm: 9
rulings: {forces-beyond-the-storm: whole-territory}
leaders: {whitmore-bludd: {skill: diplomat}}
board: {imperial-basin/9: {forces: {ecaz: 3}}, imperial-basin/11: {forces: {ecaz: 2, emperor: 3}}}
action: {do: battle, in: imperial-basin, choices: {ecaz.retreat: {to: tsimpo/11, forces: 3}},
  plans: {emperor: {leader: captain-aramsham, dial: 1}, ecaz: {leader: whitmore-bludd}}}
expect: {verdict: illegal, violates: [skill.diplomat]}

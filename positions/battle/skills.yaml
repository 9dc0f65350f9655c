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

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
title: Harkonnen has no standing half from a captive's skill
game: advanced
modules: [leader-skills]
factions: {guild: {}, emperor: {}}
leaders: {guild-rep: {skill: bureaucrat, held_by: harkonnen}}
action: {do: buy, by: guild, price: 5, choices: {harkonnen.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat]}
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
expect: {verdict: legal, result: {winner: emperor}}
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
expect: {verdict: illegal, violates: [skill.diplomat]}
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

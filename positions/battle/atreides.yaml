title: A plan that keeps to its Prescience answer stands
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1, defense: snooper}
    guild: {leader: guild-rep, dial: 2, weapon: chaumas}
  choices: {atreides.prescience: {weapon: poison}}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [atreides.prescience]
---
title: An answer of no weapon binds like any other
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 2, weapon: chaumas}
  choices: {atreides.prescience: {weapon: none}}
expect:
  verdict: illegal
  violates: [atreides.prescience]
  never: {cites: [card.slot-fillers]}
---
title: The dial shown to the ally of Atreides must be the one played
alliances: [[atreides, emperor]]
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, dial: 4}
  choices: {atreides.prescience: {dial: 2}}
expect:
  verdict: illegal
  violates: [atreides.prescience]
---
title: Atreides lends Prescience to its ally
alliances: [[atreides, emperor]]
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {atreides.prescience: leader}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [atreides.alliance]
---
title: Reinforcements in the weapon place is truly no weapon
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 0}
    guild: {leader: guild-rep, dial: 0, weapon: reinforcements}
  choices: {atreides.prescience: {weapon: none}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [atreides.prescience-answers, card.slot-fillers]
---
title: A player may show the Reinforcements that it could have kept hidden
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, weapon: reinforcements}}
  choices: {atreides.prescience: {weapon: reinforcements}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A Karama that a Planetologist carries is shown, and is no answer of none
leaders: {guild-rep: {skill: planetologist}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, weapon: karama}}
  choices: {atreides.prescience: {weapon: none}}
expect: {verdict: illegal, violates: [atreides.prescience-answers]}
---
title: One poison that was shown cannot be changed for another
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, weapon: gom-jabbar}}
  choices: {atreides.prescience: {weapon: chaumas}}
expect: {verdict: illegal, violates: [atreides.prescience]}
---
title: A poison that was shown cannot be changed for a projectile
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, weapon: stunner}}
  choices: {atreides.prescience: {weapon: poison}}
expect: {verdict: illegal, violates: [atreides.prescience]}
---
title: Prescience asks for some part of the plan
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {atreides.prescience: {}}
expect: {verdict: error, error: "asks for nothing"}
---
title: Prescience shows one part, not two
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {atreides.prescience: {weapon: none, dial: 2}}
expect:
  verdict: illegal
  violates: [atreides.prescience]
---
title: With its own Nexus Card Atreides sees two parts
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {atreides.prescience: {weapon: none, dial: 2}, atreides.nexus_card: use}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [nexus.atreides.cunning]
---
title: The Cunning binds the opponent to its second answer too
modules: [nexus-cards]
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, dial: 1}}
  choices: {atreides.nexus_card: use, atreides.prescience: {leader: staban-tuek}, atreides.prescience.2: {dial: 0}}
expect: {verdict: illegal, violates: [atreides.prescience]}
---
title: Two answers that are both kept stand, though the case does not show Atreides' Nexus Card
modules: [nexus-cards]
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.nexus_card: use, atreides.prescience: {leader: staban-tuek}, atreides.prescience.2: {dial: 0}}
expect: {verdict: legal, result: {winner: guild}, cites: [nexus.atreides.cunning]}
---
title: The Cunning may be played without saying which parts were seen
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.nexus_card: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [nexus.atreides.cunning]
  position: {factions: {atreides: {nexus_card: null}}}
---
title: With no Prescience asked, an unseen Nexus Card that Atreides plays is taken for the one that fits its other claim
modules: [nexus-cards]
players: [atreides, guild]
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.nexus_card: use, atreides.voice: {must_not: shield}}
expect: {verdict: legal, result: {winner: guild}, cites: [nexus.bene-gesserit.secret-ally]}
---
title: An unseen Nexus Card that saves a beaten Atreides' card is not taken for its Cunning
modules: [nexus-cards]
players: [atreides, guild]
factions: {atreides: {hand: [shield]}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho, defense: shield}, guild: {leader: staban-tuek}}
  choices: {atreides.nexus_card: use, atreides.keep: shield}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {atreides: {hand: [shield]}}}
  never: {cites: [nexus.atreides.cunning]}
---
title: A Karama before the plans frees the opponent from Prescience
factions: {guild: {hand: [karama, chaumas]}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 2, weapon: chaumas}
  choices: {atreides.prescience: {weapon: none}, guild.karama: atreides.prescience}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.karama.timing]
  position: {factions: {guild: {hand: [chaumas]}}}
---
title: A bystander's Atreides Nexus Card stops Prescience
modules: [nexus-cards]
factions: {emperor: {nexus_card: atreides}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    guild: {leader: guild-rep, dial: 5}
  choices: {atreides.prescience: {dial: 1}, emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [nexus.atreides.betrayal]
---
title: A Nexus Card that the case does not show is taken for the Betrayal when Prescience is asked
modules: [nexus-cards]
factions: {emperor: {}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, dial: 5}}
  choices: {atreides.prescience: {dial: 1}, emperor.nexus_card: use}
expect: {verdict: legal, result: {winner: guild}, cites: [nexus.atreides.betrayal]}
---
title: The Betrayal stops Prescience before it is said which part would be seen
modules: [nexus-cards]
factions: {emperor: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [nexus.atreides.betrayal]
  position: {factions: {emperor: {nexus_card: null}}}
---
title: A Karama may stop Prescience before it is said which part would be seen
factions: {guild: {hand: [karama]}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {guild.karama: atreides.prescience}
expect: {verdict: legal, result: {winner: atreides}, position: {factions: {guild: {hand: []}}}}
---
title: With Atreides out of the game, its Nexus Card gives anyone Prescience
modules: [nexus-cards]
factions: {emperor: {nexus_card: atreides}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {emperor.prescience: {leader: guild-rep}, emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.atreides.secret-ally]
---
title: The Atreides Secret Ally shows one part, not two
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: atreides}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {guild.nexus_card: use, guild.prescience: {leader: caid, dial: 0}}
expect: {verdict: illegal, violates: [nexus.atreides.secret-ally]}
---
title: Atreides spends its special Karama to see a plan in a battle that is not its own
game: advanced
factions: {atreides: {hand: [karama]}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {atreides.special_karama: {faction: guild}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [atreides.special-karama]
  position: {factions: {atreides: {hand: [], special_karama_used: true}}}
---
title: A plan seen whole cannot then be changed
game: advanced
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    guild: {leader: guild-rep, dial: 3}
  choices: {atreides.special_karama: {plans: {guild: {leader: guild-rep, dial: 2}}}}
expect:
  verdict: illegal
  violates: [atreides.special-karama]
---
title: A plan seen whole and played as shown stands
game: advanced
leaders: {staban-tuek: {skill: spice-banker}}
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho}
    guild: &shown {leader: staban-tuek, dial: 2, spice: 2, banker_spice: 1, weapon: stunner, defense: shield}
  choices: {atreides.special_karama: {plans: {guild: *shown}}}
expect: {verdict: legal, result: {winner: guild}, cites: [atreides.special-karama]}
---
title: A plan shown whole cannot change its spice
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, dial: 2, spice: 1}}
  choices: {atreides.special_karama: {plans: {guild: {leader: guild-rep, dial: 2, spice: 2}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot add spice for its Spice Banker
game: advanced
leaders: {guild-rep: {skill: spice-banker}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep, banker_spice: 2}}
  choices: {atreides.special_karama: {plans: {guild: {leader: guild-rep}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: Atreides cannot spend its special Karama on its own plan
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {atreides.special_karama: {faction: atreides}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: The seventh force lost awakens the Kwisatz Haderach
game: advanced
factions: {atreides: {forces_lost: 5}}
board: {carthag: {forces: {atreides: 2, guild: 4}}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [atreides.kwisatz-haderach-awakens]
  position: {factions: {atreides: {forces_lost: 7}}}
---
title: The Kwisatz Haderach adds 2, and is then tied to the territory
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    atreides: {leader: duncan-idaho, dial: 0, kwisatz_haderach: true}
    guild: {leader: master-bewt, dial: 0}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [atreides.kwisatz-haderach]
  position: {factions: {atreides: {kwisatz_haderach: {fought_in: carthag}}}}
  assumes: [has awakened]
---
title: The Kwisatz Haderach serves in one territory a turn
factions: {atreides: {kwisatz_haderach: {fought_in: arrakeen}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    atreides: {leader: duncan-idaho, dial: 0, kwisatz_haderach: true}
    guild: {leader: master-bewt, dial: 0}
expect:
  verdict: illegal
  violates: [atreides.kwisatz-haderach]
---
title: The Kwisatz Haderach serves in any number of battles in one territory
factions: {atreides: {forces_lost: 7, kwisatz_haderach: {fought_in: carthag}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: duncan-idaho, dial: 1, kwisatz_haderach: true}, guild: {leader: master-bewt}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {forces_lost: 9, kwisatz_haderach: {fought_in: carthag}}}}
  never: {cites: [atreides.kwisatz-haderach-awakens], rulings: [suk-graduate-kwisatz-haderach]}
---
title: After a win by treachery the Kwisatz Haderach is as free as the Cheap Hero it joined
factions: {atreides: {forces_lost: 7}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: cheap-hero, kwisatz_haderach: true}, guild: {leader: master-bewt}}
  choices: {atreides.traitor: call}
expect:
  verdict: legal
  position: {factions: {atreides: {kwisatz_haderach: {fought_in: null}}}}
  readings: {traitor-caller-leader: {stays: {position: {factions: {atreides: {kwisatz_haderach: {fought_in: carthag}}}}}}}
---
title: The Basic game has no Kwisatz Haderach
game: basic
action: {do: battle, plans: {atreides: {leader: duncan-idaho, kwisatz_haderach: true}, guild: {leader: master-bewt}}}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach]}
---
title: After a Karama the Kwisatz Haderach does not shield a traitor
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 0, kwisatz_haderach: true}
    guild: {leader: master-bewt, dial: 0}
  choices: {guild.karama: atreides.kwisatz-haderach, guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.traitor]
---
title: A Karama finds no Kwisatz Haderach to stop in the Basic game
game: basic
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {guild.karama: atreides.kwisatz-haderach}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama finds no Kwisatz Haderach to stop in a battle between others
game: advanced
factions: {atreides: {forces_lost: 7}}
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}
  choices: {guild.karama: atreides.kwisatz-haderach}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama on the Kwisatz Haderach is spent before it is known that the plan has none
game: advanced
factions: {atreides: {forces_lost: 7}, guild: {hand: [karama]}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}
  choices: {guild.karama: atreides.kwisatz-haderach}
expect: {verdict: legal, result: {winner: atreides}, position: {factions: {guild: {hand: []}}}}
---
title: The Kwisatz Haderach outlives a poisoned leader, and adds nothing to the total or the reward
factions: {guild: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 0, kwisatz_haderach: true}
    guild: {leader: guild-rep, dial: 0, weapon: chaumas}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {spice: 5}, atreides: {kwisatz_haderach: {in_tanks: false}}}}
---
title: An explosion kills the Kwisatz Haderach
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 0, defense: shield, kwisatz_haderach: true}
    guild: {leader: guild-rep, dial: 0, weapon: lasgun}
expect:
  verdict: legal
  result: {winner: null}
  cites: [atreides.kwisatz-haderach-death]
  position: {factions: {atreides: {kwisatz_haderach: {in_tanks: true}}}}
---
title: A dead Kwisatz Haderach cannot be played
factions: {atreides: {kwisatz_haderach: tanks}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 0, kwisatz_haderach: true}
    guild: {leader: guild-rep, dial: 0}
expect:
  verdict: illegal
  violates: [atreides.kwisatz-haderach-death]
---
title: The Kwisatz Haderach awakens at exactly 7 losses
game: advanced
unanswered: pass
factions: {atreides: {forces_lost: 7}}
action:
  do: battle
  plans: {atreides: {leader: gurney-halleck, kwisatz_haderach: true}, guild: {leader: staban-tuek}}
  aggressor: guild
expect: {verdict: legal, result: {winner: atreides}}
---
title: Forces lost to an explosion count toward the Kwisatz Haderach, though Atreides is not the aggressor
game: advanced
factions: {atreides: {forces_lost: 2}}
board: {carthag: {forces: {atreides: 4, guild: 2}}}
action:
  do: battle
  aggressor: guild
  plans: {guild: {leader: guild-rep, weapon: lasgun}, atreides: {leader: duncan-idaho, defense: shield}}
expect: {verdict: legal, result: {winner: null}, position: {factions: {atreides: {forces_lost: 6}}}}
---
title: A win with nothing dialed adds no losses
game: advanced
factions: {atreides: {forces_lost: 2}}
action: {do: battle, plans: {guild: {leader: guild-rep}, atreides: {leader: duncan-idaho}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {forces_lost: 2}}}
  never: {cites: [atreides.kwisatz-haderach-awakens]}
---
title: Losses are counted in the Basic game too, where they awaken nothing
game: basic
leaders: {thufir-hawat: {skill: suk-graduate}}
factions: {atreides: {forces_lost: 2}}
action: {do: battle, plans: {guild: {leader: guild-rep}, atreides: {leader: duncan-idaho, dial: 3}}}
expect:
  verdict: legal
  result: {winner: atreides}
  decisive: {suk-graduate-kwisatz-haderach: false}
  never: {cites: [atreides.kwisatz-haderach-awakens]}
---
title: A count of losses that the case leaves out stays unknown
game: advanced
leaders: {thufir-hawat: {skill: suk-graduate}}
action: {do: battle, plans: {guild: {leader: guild-rep}, atreides: {leader: duncan-idaho, dial: 1}}}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {atreides: {forces_lost: 0, tanks: 1}}}
  never: {rulings: [suk-graduate-kwisatz-haderach]}
---
title: The count of losses stops at the most that a position can state
game: advanced
factions: {atreides: {forces_lost: 999}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, atreides: {leader: duncan-idaho}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {atreides: {forces_lost: 999}}}}
---
title: The Kwisatz Haderach is never lent to an ally
game: advanced
alliances: [[atreides, guild]]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: staban-tuek, kwisatz_haderach: true}}}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach, atreides.alliance]}
---
title: The defense shown to Prescience must be played
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, defense: snooper}}
  choices: {atreides.prescience: {defense: shield}}
expect: {verdict: illegal, violates: [atreides.prescience]}
---
title: In its own battle Atreides' special Karama looks at the opponent's plan
game: advanced
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: use}
expect: {verdict: legal, position: {factions: {atreides: {special_karama_used: true}}}}
---
title: Atreides' special Karama cannot look at a faction that is not in the battle
game: advanced
factions: {emperor: {}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: {faction: emperor}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its defense
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, defense: snooper}}
  choices: {atreides.special_karama: {plans: {guild: {leader: staban-tuek, defense: shield}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its weapon
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, weapon: stunner}}
  choices: {atreides.special_karama: {plans: {guild: {leader: staban-tuek, weapon: chaumas}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its leader
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: {plans: {guild: {leader: guild-rep}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A known traitor is not offered for calling under the Kwisatz Haderach
game: advanced
factions: {guild: {traitors: [thufir-hawat]}}
action: {do: battle, plans: {guild: {leader: guild-rep}, atreides: {leader: thufir-hawat, kwisatz_haderach: true}}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: Atreides' Cunning shows two parts of a plan, and not three
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices:
    atreides.nexus_card: use
    atreides.prescience: {leader: staban-tuek, dial: 0}
    atreides.prescience.2: weapon
expect: {verdict: illegal, violates: [nexus.atreides.cunning]}
---
title: The Secret Ally's Prescience cannot be played outside a battle
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: atreides}}
action: {do: play, by: guild, nexus_card: atreides}
expect: {verdict: illegal, violates: [nexus.atreides.secret-ally]}
---
title: The Atreides Secret Ally may be played without saying which part was seen
modules: [nexus-cards]
factions: {guild: {nexus_card: atreides}}
board: {carthag: {forces: {guild: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: staban-tuek, dial: 1}, harkonnen: {leader: umman-kudu, dial: 0}}
  choices: {guild.nexus_card: use}
expect: {verdict: legal, cites: [nexus.atreides.secret-ally]}
---
title: The special Karama shows a plan that dials a No-Field
game: advanced
board: {carthag: {forces: {richese: {no_field: 3}, atreides: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: atreides
  plans:
    atreides: {leader: duncan-idaho, dial: 1}
    richese: {leader: ein-calimar, dial: 1}
  choices: {atreides.special_karama: {faction: richese}}
expect:
  verdict: legal
  decisive: {no-field-whole-plan: true}
  readings:
    no-field-whole-plan:
      hidden: {verdict: illegal, violates: [richese.no-field.battle]}
---
title: Whether the Secret Ally may ask for the dial of a No-Field is open
modules: [nexus-cards]
factions: {emperor: {nexus_card: atreides}}
board: {carthag: {forces: {richese: {no_field: 3}, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    richese: {leader: ein-calimar, dial: 3}
    emperor: {leader: caid, dial: 2}
  choices: {emperor.prescience: dial, emperor.nexus_card: use}
expect:
  verdict: illegal
  violates: [richese.no-field.battle]
  decisive: {atreides-secret-ally-no-field: true}
  readings:
    atreides-secret-ally-no-field: {shown: {verdict: legal, cites: [nexus.atreides.secret-ally]}}
---
title: Whether the Cunning binds the opponent after a Karama on Prescience is open
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: thufir-hawat, dial: 1}
    guild: {leader: guild-rep, dial: 2}
  choices: {atreides.prescience: {dial: 0}, atreides.nexus_card: use, guild.karama: atreides.prescience}
expect:
  verdict: legal
  decisive: {atreides-cunning-after-karama: true}
  readings:
    atreides-cunning-after-karama: {one-part: {verdict: illegal, violates: [atreides.prescience]}}
---
title: What a Karama leaves of the Cunning is one part at most
modules: [nexus-cards]
rulings: {atreides-cunning-after-karama: one-part}
factions: {atreides: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: thufir-hawat}, guild: {leader: guild-rep}}
  choices: {atreides.prescience: {dial: 0, leader: guild-rep}, atreides.nexus_card: use, guild.karama: atreides.prescience}
expect: {verdict: illegal, violates: [nexus.atreides.cunning]}
---
title: With no part asked for, a Karama on Prescience leaves the Cunning nothing to show
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: thufir-hawat}, guild: {leader: guild-rep}}
  choices: {atreides.nexus_card: use, guild.karama: atreides.prescience}
expect:
  verdict: legal
  result: {winner: atreides}
  decisive: {atreides-cunning-after-karama: false}
  never: {rulings: [atreides-cunning-after-karama]}

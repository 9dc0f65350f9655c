title: One supported Sardaukar pays for a dial of 2
board: {carthag: {forces: {emperor: {regular: 4, elite: 2}, atreides: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 2, spice: 1}
    atreides: {leader: duncan-idaho, dial: 0}
  choices: {emperor.losses: {elite: 1}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [emperor.sardaukar, battle.choosing-losses]
  position: {factions: {emperor: {tanks: {elite: 1}}}}
---
title: Two ordinary forces with one spice fall short of a dial of 2
board: {carthag: {forces: {emperor: {regular: 4, elite: 2}, atreides: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 2, spice: 1}
    atreides: {leader: duncan-idaho, dial: 0}
  choices: {emperor.losses: 2}
expect:
  verdict: illegal
  violates: [battle.choosing-losses]
---
title: Against the Fremen a Sardaukar is ordinary, while Fedaykin stay double and need no spice
board: {carthag: {forces: {emperor: {elite: 3}, fremen: {elite: 2}}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: bashar, dial: 3, spice: 3}
    fremen: {leader: jamis, dial: 4}
expect:
  verdict: legal
  result: {winner: fremen}
  cites: [emperor.sardaukar-against-fremen, fremen.fedaykin, fremen.full-strength]
  position: {factions: {fremen: {tanks: {elite: 2}}}}
---
title: After a Karama two Fedaykin cannot dial 4
game: advanced
board: {carthag: {forces: {guild: 3, fremen: {elite: 2}}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    fremen: {leader: jamis, dial: 4}
  choices: {guild.karama: fremen.fedaykin}
expect:
  verdict: illegal
  violates: [battle.dial]
---
title: The Emperor's Nexus Card in other hands makes Sardaukar ordinary
modules: [nexus-cards]
factions: {guild: {nexus_card: emperor}}
board: {carthag: {forces: {emperor: {elite: 3}, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 2, spice: 2}
    guild: {leader: guild-rep, dial: 0}
  choices: {guild.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.emperor.betrayal]
  position: {factions: {emperor: {tanks: {elite: 2}}}}
---
title: With its own Nexus Card the Emperor's two ordinary forces dial 4
modules: [nexus-cards]
factions: {emperor: {nexus_card: emperor}}
board: {carthag: {forces: {emperor: 2, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: bashar, dial: 4, spice: 2}
    guild: {leader: staban-tuek, dial: 0}
  choices: {emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.emperor.cunning]
  position: {factions: {emperor: {tanks: 2}}}
---
title: The Emperor's Cunning leaves a sixth force ordinary, so six cannot dial 12
game: advanced
modules: [nexus-cards]
factions: {emperor: {nexus_card: emperor}}
board: {carthag: {forces: {emperor: 6, guild: 2}}}
action:
  do: battle
  plans: {emperor: {leader: bashar, dial: 12, spice: 6}, guild: {leader: staban-tuek}}
  choices: {emperor.nexus_card: use}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: In the Basic game a starred Emperor force is an ordinary one
game: basic
board: {carthag: {forces: {emperor: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {emperor: {leader: bashar, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: Sardaukar are ordinary against Ecaz when it fights with its Fremen ally's forces
game: advanced
alliances: [[ecaz, fremen]]
board: {carthag: {forces: {emperor: {elite: 1}, ecaz: 2, fremen: 2}}}
action: {do: battle, plans: {emperor: {leader: bashar, dial: 2, spice: 1}, ecaz: {leader: sanya-ecaz}}}
expect: {verdict: illegal, violates: [battle.dial], cites: [emperor.sardaukar-against-fremen]}
---
title: The last two Suboids buy back both Cyborgs
game: basic
board: {carthag: {forces: {ixians: {regular: 6, elite: 2}, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    ixians: {leader: cammar-pilru, dial: 6}
    guild: {leader: guild-rep, dial: 0}
  choices: {ixians.exchange: 2}
expect:
  verdict: legal
  result: {winner: ixians}
  cites: [ixians.cyborg-strength, ixians.suboid-strength, ixians.suboid-exchange]
  position: {factions: {ixians: {tanks: 6}}, board: {carthag: {forces: {ixians: {elite: 2}}}}}
---
title: A Karama leaves the Ixians' losses as dialed
game: basic
board: {carthag: {forces: {ixians: {regular: 6, elite: 2}, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    ixians: {leader: cammar-pilru, dial: 6}
    guild: {leader: guild-rep, dial: 0}
  choices: {ixians.exchange: 2, guild.karama: ixians.suboid-exchange}
expect:
  verdict: legal
  result: {winner: ixians}
  position: {board: {carthag: {forces: {ixians: 2}}}}
---
title: A Karama makes Cyborgs ordinary in the Advanced game too
board: {carthag: {forces: {ixians: {elite: 3}, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    ixians: {leader: cammar-pilru, dial: 2, spice: 2}
    guild: {leader: guild-rep, dial: 0}
  choices: {guild.karama: ixians.cyborg-strength}
expect:
  verdict: legal
  result: {winner: ixians}
  position: {factions: {ixians: {tanks: {elite: 2}}}}
  decisive: {cyborg-karama-advanced: true}
  readings:
    cyborg-karama-advanced: {basic-only: {verdict: illegal, violates: [card.karama.limits]}}
---
title: The Ixians' Nexus Card raises Suboids for every battle of the turn
game: advanced
modules: [nexus-cards]
factions: {ixians: {nexus_card: ixians}}
board: {carthag: {forces: {ixians: 3, guild: 1}}, arrakeen: {forces: {ixians: 3, guild: 1}}}
unanswered: pass
actions:
  - do: battle
    in: carthag
    plans: {ixians: {leader: cammar-pilru, dial: 3}, guild: {leader: guild-rep, dial: 0}}
    choices: {ixians.nexus_card: use}
  - {do: battle, in: arrakeen, plans: {ixians: {leader: kailea-vernius, dial: 2}, guild: {leader: master-bewt, dial: 0}}}
expect:
  verdict: legal
  result: {winner: ixians}
  cites: [nexus.ixians.cunning]
  position: {factions: {ixians: {tanks: 5}}}
---
title: A No-Field of 0 still fights, and its leader can win
board: {carthag: {forces: {richese: {no_field: 0}, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    richese: {leader: ein-calimar, dial: 0}
    guild: {leader: guild-rep, dial: 2}
expect:
  verdict: legal
  result: {winner: richese}
  cites: [richese.no-field.battle]
  position: {board: {carthag: {forces: {richese: 0, guild: 0}}}}
---
title: Prescience cannot ask for the dial of a No-Field
board: {carthag: {forces: {richese: {no_field: 3}, atreides: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    richese: {leader: ein-calimar, dial: 3}
    atreides: {leader: duncan-idaho, dial: 2}
  choices: {atreides.prescience: dial}
expect:
  verdict: illegal
  violates: [richese.no-field.battle]
---
title: Prescience may ask for Richese's dial where it has no No-Field
board: {carthag: {forces: {richese: 2, atreides: 2}}}
action:
  do: battle
  plans: {richese: {leader: talis-balt, dial: 1}, atreides: {leader: thufir-hawat}}
  choices: {atreides.prescience: {dial: 1}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: Whether Atreides may put an upper limit on the dial of a No-Field to a Truthtrance
board: {carthag: {forces: {richese: {no_field: 3}, atreides: 2}}}
action: {do: play, by: atreides, card: truthtrance, asks: richese, plan: {dial_at_most: 2, in: carthag},
  choices: {richese.answer: "yes"}}
expect: {readings: {truthtrance-no-field: {barred: {verdict: illegal, violates: [richese.no-field.battle]}}}}
---
title: It may ask about the weapon there, or about the dial elsewhere, under either reading
board: {carthag: {forces: {richese: {no_field: 3}, atreides: 2}}, arrakeen: {forces: {richese: 2, atreides: 2}}}
actions:
  - {do: play, by: atreides, card: truthtrance, asks: richese, plan: {weapon: poison}, choices: {richese.answer: "no"}}
  - {do: play, by: atreides, card: truthtrance, asks: richese, plan: {dial: 2, in: arrakeen}, choices: {richese.answer: "no"}}
expect: {never: {rulings: [truthtrance-no-field]}}
---
title: So it may about any dial while no No-Field is on the board
board: {carthag: {forces: {richese: 2, atreides: 2}}}
action: {do: play, by: atreides, card: truthtrance, asks: richese, plan: {dial: 2}, choices: {richese.answer: "no"}}
expect: {never: {rulings: [truthtrance-no-field]}}
---
title: Ixians who make no exchange lose the Cyborg that they dialed
board: {carthag: {forces: {ixians: {regular: 1, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {ixians: {leader: ctair-pilru, dial: 2}, guild: {leader: guild-rep}}
  choices: {ixians.exchange: pass}
expect: {verdict: legal, position: {board: {carthag: {forces: {ixians: 1}}}}}
---
title: Cyborgs fight as usual where no Karama is played, on either reading
game: advanced
unanswered: pass
rulings: {cyborg-karama-advanced: basic-only}
board: {carthag: {forces: {ixians: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {ixians: {leader: cammar-pilru, dial: 2, spice: 1}, guild: {leader: soo-soo-sook}}}
expect: {verdict: legal, result: {winner: ixians}}
---
title: In the Basic game a starred Fremen force is an ordinary one
game: basic
board: {carthag: {forces: {fremen: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {fremen: {leader: jamis, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: A plan cannot commit more spice than its forces can use
game: advanced
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 2, spice: 3}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-support]}
---
title: Spice cannot support Fremen, who need none
game: advanced
board: {carthag: {forces: {fremen: 2, guild: 2}}}
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 1, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: Spice cannot be committed to a dial of 0 on account of a Sardaukar
game: advanced
modules: [homeworlds]
factions: {emperor: {reserves: {regular: 5, elite: 3}}}
board: {carthag: {forces: {emperor: {regular: 1, elite: 1}, guild: 2}}}
action: {do: battle, plans: {emperor: {leader: caid, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: One spice supports the Sardaukar or the ordinary force, and not both
game: advanced
board: {carthag: {forces: {emperor: {regular: 1, elite: 1}, guild: 2}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 3, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial, emperor.sardaukar]}
---
title: Two Sardaukar with one spice cannot dial a half
game: advanced
board: {carthag: {forces: {emperor: {elite: 2}, guild: 2}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2.5, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: One supported Sardaukar cannot dial 1
game: advanced
board: {carthag: {forces: {emperor: {elite: 1}, guild: 2}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 1, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: Two supported forces cannot make a dial of 1
game: advanced
board: {carthag: {forces: {guild: 4, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 1, spice: 2}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-support]}
---
title: A winner whose forces are left out has the losses that it names
game: advanced
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 2, spice: 1}, guild: {leader: guild-rep}}
  choices: {emperor.losses: {elite: 1}}
expect: {verdict: legal, position: {factions: {emperor: {tanks: {elite: 1}}}}}
---
title: Fedaykin in two sectors leave the winner a choice of which to lose
game: advanced
board: {pasty-mesa/5: {forces: {fremen: {elite: 1}, emperor: 1}}, pasty-mesa/6: {forces: {fremen: {elite: 1}}}}
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 2}, emperor: {leader: caid}}}
expect:
  verdict: pending
  pending: fremen.loss_sectors
  options: [{pasty-mesa/5: {elite: 1}}, {pasty-mesa/6: {elite: 1}}, pass]
---
title: Fedaykin in two sectors who are all lost leave no choice
game: advanced
board: {pasty-mesa/5: {forces: {fremen: {elite: 1}, emperor: 1}}, pasty-mesa/6: {forces: {fremen: {elite: 1}}}}
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 4}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: fremen}, position: {factions: {fremen: {tanks: {elite: 2}}}}}
---
title: Fedaykin in two sectors who are not lost leave no choice
game: advanced
board: {pasty-mesa/5: {forces: {fremen: {elite: 1, regular: 2}, emperor: 1}}, pasty-mesa/6: {forces: {fremen: {elite: 1}}}}
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 1}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: fremen}, position: {factions: {fremen: {tanks: 1}}}}
---
title: Fedaykin in one sector leave no choice, wherever the ordinary forces stand
game: advanced
board: {pasty-mesa/5: {forces: {fremen: {elite: 2, regular: 1}, emperor: 1}}, pasty-mesa/6: {forces: {fremen: 1}}}
action:
  do: battle
  plans: {fremen: {leader: stilgar, dial: 2}, emperor: {leader: caid}}
  choices: {fremen.losses: {elite: 1}}
expect:
  verdict: legal
  result: {winner: fremen}
  cites: [battle.choosing-losses]
  position: {factions: {fremen: {tanks: {elite: 1}}}}
---
title: A No-Field of 0 fights, and has nothing to lose
board: {carthag: {forces: {richese: {no_field: 0}, guild: 1}}}
action: {do: battle, plans: {richese: {leader: talis-balt}, guild: {leader: staban-tuek}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {richese: {tanks: 0}}, board: {carthag: {forces: {richese: 0}}}}
  never: {cites: [battle.two-traitors]}
---
title: A Karama played before the battle still makes Sardaukar ordinary
game: advanced
cancelled: [{rule: emperor.sardaukar, faction: emperor, until: phase}]
board: {carthag: {forces: {emperor: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2, spice: 1}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: Fremen who are left out need two Fedaykin for a dial of 19 once a Karama has made them ordinary
game: advanced
cancelled: [{rule: fremen.fedaykin, faction: fremen, until: phase}]
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 19}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: fremen}, position: {factions: {fremen: {tanks: {regular: 17, elite: 2}}}}}
---
title: An Emperor who is left out and dials 0 loses one ordinary force
game: advanced
action: {do: battle, plans: {emperor: {leader: bashar}, guild: {leader: staban-tuek}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {emperor: {tanks: 1}}}}
---
title: Betrayed Sardaukar cannot dial double
modules: [nexus-cards]
game: advanced
factions: {atreides: {nexus_card: emperor}}
board: {carthag: {forces: {emperor: {elite: 2}, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: caid, dial: 4, spice: 2}, harkonnen: {leader: umman-kudu, dial: 0}}
  choices: {atreides.nexus_card: use}
expect: {verdict: illegal, violates: [nexus.emperor.betrayal]}
---
title: The Emperor's Cunning works in a case that leaves the modules out
game: advanced
factions: {emperor: {nexus_card: emperor, spice: 3}}
board: {carthag: {forces: {emperor: 3, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: caid, dial: 6, spice: 3}, harkonnen: {leader: umman-kudu, dial: 0}}
  choices: {emperor.nexus_card: use}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A half on the dial, with no Ixians playing, shows that the game is Advanced
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 1.5}, harkonnen: {leader: umman-kudu, dial: 0}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 3}}}}
---
title: A Karama on the Suboid exchange leaves the losses as dialed
factions: {guild: {hand: [karama]}}
board: {arrakeen: {forces: {ixians: {regular: 6, elite: 2}, guild: 3}}}
action:
  do: battle
  in: arrakeen
  aggressor: ixians
  plans: {ixians: {leader: tessia-vernius, dial: 6}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: ixians.suboid-exchange}
expect:
  verdict: legal
  result: {winner: ixians}
  position: {factions: {guild: {hand: []}, ixians: {tanks: {regular: 4, elite: 2}}}}
---
title: That Karama is not spent when the Ixians make no exchange
factions: {guild: {hand: [karama]}}
board: {carthag: {forces: {ixians: {regular: 2, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {ixians: {leader: ctair-pilru, dial: 2}, guild: {leader: guild-rep, dial: 0}}
  choices: {ixians.exchange: pass, guild.karama: ixians.suboid-exchange}
expect: {position: {factions: {guild: {hand: [karama]}}, board: {carthag: {forces: {ixians: 2}}}}}
---
title: Only the Ixians exchange ordinary forces for elite ones
game: advanced
board: {carthag: {forces: {emperor: {regular: 1, elite: 1}, guild: 1}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2, spice: 1}, guild: {leader: guild-rep, dial: 0}},
  choices: {emperor.losses: {elite: 1}}}
expect: {position: {board: {carthag: {forces: {emperor: 1}}}}, never: {rulings: [occupy-suboid-exchange]}}
---
title: Suboids alone have no Cyborg to save, whoever leads them
alliances: [[ecaz, ixians]]
board: {carthag: {forces: {ixians: 4, ecaz: 2, guild: 1}}}
action: {do: battle, plans: {ecaz: {leader: sanya-ecaz, dial: 1}, guild: {leader: guild-rep, dial: 0}}}
expect:
  position: {board: {carthag: {forces: {ixians: 2, ecaz: 1}}}}
  never: {rulings: [occupy-suboid-exchange], cites: [ixians.cyborg-strength]}
---
title: In the Basic game a Karama makes Cyborgs ordinary under either reading
game: basic
rulings: {cyborg-karama-advanced: basic-only}
board: {carthag: {forces: {ixians: {elite: 2}, guild: 1}}}
action:
  do: battle
  plans: {ixians: {leader: ctair-pilru, dial: 2}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: ixians.cyborg-strength}
expect: {result: {winner: ixians}, position: {board: {carthag: {forces: {ixians: 0}}}}}
---
title: Richese dials its forces and its No-Field together, beyond its reserves
factions: {richese: {reserves: 2, tanks: 14}}
board: {carthag: {forces: {richese: {regular: 4, no_field: 3}, emperor: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    richese: {leader: ein-calimar, dial: 6}
expect:
  verdict: legal
  result: {winner: richese}
  decisive: {no-field-dial-cap: true}
  readings:
    no-field-dial-cap:
      whole-dial: {verdict: illegal, violates: [richese.no-field.battle]}
---
title: A dial of just its reserves is within either reading
factions: {richese: {reserves: 2, tanks: 14}}
board: {carthag: {forces: {richese: {regular: 4, no_field: 3}, emperor: 2}}}
unanswered: pass
action: {do: battle, plans: {emperor: {leader: caid, dial: 1}, richese: {leader: ein-calimar, dial: 2}}}
expect: {result: {winner: richese}, never: {rulings: [no-field-dial-cap]}}
---
title: Without a No-Field, Richese's reserves do not limit its dial
factions: {richese: {reserves: 2, tanks: 14}}
board: {carthag: {forces: {richese: 4, emperor: 2}}}
unanswered: pass
action: {do: battle, plans: {emperor: {leader: caid, dial: 1}, richese: {leader: ein-calimar, dial: 4}}}
expect: {result: {winner: richese}, never: {rulings: [no-field-dial-cap]}}
---
title: Nor do they limit Ecaz, dialing its own forces after a Karama on Occupy
alliances: [[ecaz, richese]]
factions: {richese: {reserves: 2, tanks: 18}}
board: {carthag: {forces: {ecaz: 4, richese: {no_field: 3}, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 1}, ecaz: {leader: sanya-ecaz, dial: 4}}
  choices: {emperor.karama: ecaz.occupy}
expect: {result: {winner: ecaz}, never: {rulings: [no-field-dial-cap]}}
---
title: A No-Field beyond the storm stays hidden through a battle on this side of it
storm: 7
board: {pasty-mesa/5: {forces: {richese: 2, emperor: 2}}, pasty-mesa/8: {forces: {richese: {no_field: 3}}}}
unanswered: pass
action: {do: battle, in: pasty-mesa/5, plans: {emperor: {leader: caid, dial: 0}, richese: {leader: ein-calimar, dial: 0}}}
expect: {result: {winner: richese}, position: {board: {pasty-mesa/8: {forces: {richese: {no_field: 3}}}}}}
---
title: The Emperor's Cunning serves fewer than five forces
game: advanced
modules: [nexus-cards]
factions: {emperor: {nexus_card: emperor, spice: 5}}
board: {carthag: {forces: {guild: 3, emperor: 3}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 6, spice: 3}
    guild: {leader: guild-rep}
  choices: {emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  decisive: {emperor-cunning-fewer: true}
  readings:
    emperor-cunning-fewer:
      five-needed: {verdict: illegal, violates: [nexus.emperor.cunning]}
---
title: Under the Cunning the winner chooses how many of its look-alike forces make up the dial
modules: [nexus-cards]
factions: {emperor: {nexus_card: emperor}}
board: {carthag: {forces: {emperor: 8, guild: 2}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 3, spice: 1}, guild: {leader: guild-rep}}
  choices: {emperor.nexus_card: use}
expect: {verdict: pending, pending: emperor.losses}
---
title: At Jacurutu the loser says which forces it dialed
game: advanced
modules: [discoveries]
factions: {guild: {spice: 0}}
board: {jacurutu-sietch: {within: meridian/1, forces: {guild: 3, emperor: {regular: 1, elite: 1}}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    guild: {leader: staban-tuek}
    emperor: {leader: bashar, dial: 2, spice: 1}
expect:
  verdict: pending
  pending: emperor.losses
  decisive: {jacurutu-dialed-forces: true}
  readings:
    jacurutu-dialed-forces:
      fewest-tokens: {verdict: legal, position: {factions: {guild: {spice: 1}}}}
  never: {assumes: [the storm is nowhere]}

title: The Ecaz Ambassador takes Duke Vidal from whoever controls him
factions: {moritani: {}}
leaders: {duke-vidal: {held_by: moritani, gained_by: moritani}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: legal, cites: [vidal.ecaz], position: {leaders: {duke-vidal: {held_by: ecaz, gained_by: ambassador}}}}
---
title: A revived Duke Vidal draws no skill
modules: [leader-skills]
factions: {ecaz: {spice: 5}}
leaders: {duke-vidal: tanks}
action: {do: revive, by: ecaz, leader: duke-vidal, choices: {ecaz.draw_skills: draw}}
expect:
  verdict: illegal
  decisive: {vidal-revival-skill: true}
  readings:
    vidal-revival-skill:
      draws-skill: {verdict: pending}
---
title: Unused, he stays with Ecaz from turn to turn
turn: 5
phase: mentat-pause
players: [ecaz, guild]
leaders: {duke-vidal: {held_by: ecaz}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.turn-end], position: {turn: 6, leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Must Ecaz hold him in order to lend him?
board: {sietch-tabr: {ambassador: ecaz}}
action:
  do: ship
  by: guild
  to: sietch-tabr
  forces: 2
  choices: {ecaz.ambassador: trigger, ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: lend}
expect:
  verdict: legal
  cites: [vidal.loan]
  position: {leaders: {duke-vidal: {held_by: guild, on_loan: true}}}
  decisive: {vidal-loan-origin: true}
  readings: {vidal-loan-origin: {ecaz-must-control: {verdict: illegal, violates: [vidal.loan]}}}
---
title: Where does he go when the loan runs out?
turn: 5
phase: mentat-pause
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, previous_holder: ecaz}}
action: {do: end-phase}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: null}}}
  decisive: {vidal-loan-expiry: true}
  readings:
    vidal-loan-expiry:
      returns-to-ecaz: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz}}}}
      returns-to-previous: {verdict: legal, position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Lent from Ecaz's own hands, he would go back to them at the end of the turn
rulings: {vidal-loan-expiry: returns-to-previous}
turn: 5
phase: shipment-and-movement
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {ambassador: ecaz}}
unanswered: pass
actions:
  - {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: alliance,
     guild.alliance: accept, ecaz.loan: lend}}
  - {do: end-phase, until: storm}
expect:
  position: {leaders: {duke-vidal: {held_by: ecaz, on_loan: false}}}
  never: {rulings: [vidal-loan-origin], assumes: [alive and set aside]}
---
title: Lent from aside, he would go back there
rulings: {vidal-loan-expiry: returns-to-previous}
turn: 5
phase: mentat-pause
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true}}
action: {do: end-phase}
expect: {position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: Does the borrower keep him after a battle?
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, previous_holder: ecaz}}
board: {carthag: {forces: {guild: 3, atreides: 3}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: guild, plans: {guild: {leader: duke-vidal, dial: 1}, atreides: {leader: duncan-idaho, dial: 1}}}
expect:
  verdict: legal
  cites: [vidal.battle]
  position: {leaders: {duke-vidal: {held_by: null}}}
  decisive: {vidal-loan-battle-use: true}
  readings: {vidal-loan-battle-use: {whole-turn: {verdict: legal, position: {leaders: {duke-vidal: {held_by: guild}}}}}}
---
title: Does the loan outlast the alliance?
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, previous_holder: ecaz}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {moritani.terror: offer-alliance, guild.alliance: accept}}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: guild}}}
  decisive: {vidal-loan-alliance-broken: true}
  readings: {vidal-loan-alliance-broken: {ends-at-once: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}}}
---
title: The question is the same when it is Ecaz that breaks the alliance
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true}}
action: {do: break-alliance, by: ecaz}
expect:
  position: {leaders: {duke-vidal: {held_by: guild}}}
  readings: {vidal-loan-alliance-broken: {ends-at-once: {position: {leaders: {duke-vidal: {held_by: null}}}}}}
---
title: An ally who was given Duke Vidal, and not lent him, keeps him when the alliance ends
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, gained_by: ambassador}}
action: {do: break-alliance, by: guild}
expect: {position: {leaders: {duke-vidal: {held_by: guild}}}, never: {rulings: [vidal-loan-alliance-broken]}}
---
title: The borrower's leaving some later ally does not end the loan
alliances: [[fremen, guild]]
factions: {ecaz: {}}
leaders: {duke-vidal: {held_by: guild, on_loan: true}}
action: {do: break-alliance, by: guild}
expect: {position: {leaders: {duke-vidal: {held_by: guild}}}, never: {rulings: [vidal-loan-alliance-broken]}}
---
title: Battles in two strongholds win him for Moritani, and end a loan
phase: shipment-and-movement
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, previous_holder: ecaz}}
board: {carthag: {forces: {moritani: 2, guild: 2}}, sietch-tabr: {forces: {moritani: 1, fremen: 6}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.moritani], position: {leaders: {duke-vidal: {held_by: moritani, on_loan: false}}}}
---
title: A battle against Ecaz does not count
phase: shipment-and-movement
board: {carthag: {forces: {moritani: 2, ecaz: 2}}, sietch-tabr: {forces: {moritani: 1, fremen: 6}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.moritani], position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: Nor does a stronghold where the storm prevents the battle
phase: shipment-and-movement
storm: 11
board: {carthag: {forces: {moritani: 2, guild: 2}}, sietch-tabr: {forces: {moritani: 1, fremen: 6}}}
action: {do: end-phase}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: One battle in a stronghold is too few for Moritani to gain Duke Vidal
phase: shipment-and-movement
board: {carthag: {forces: {moritani: 2, guild: 2}}, arrakeen: {forces: {moritani: 1}}}
action: {do: end-phase}
expect: {cites: [vidal.moritani], position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: Moritani has no claim to weigh where it stands alone and others fight
phase: shipment-and-movement
board: {carthag: {forces: {emperor: 2, guild: 2}}, arrakeen: {forces: {moritani: 1}}}
action: {do: end-phase}
expect: {never: {cites: [vidal.moritani]}}
---
title: Ecaz's Cunning keeps Duke Vidal from Moritani's two battles
modules: [nexus-cards]
phase: shipment-and-movement
leaders: {duke-vidal: {held_by: ecaz, gained_by: nexus-card}}
board: {carthag: {forces: {moritani: 2, guild: 2}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {cites: [nexus.ecaz.cunning], position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: It overrides Moritani for the whole turn, even once Ecaz has lent him
modules: [nexus-cards]
phase: shipment-and-movement
in_force: [nexus.ecaz.cunning]
alliances: [[ecaz, fremen]]
leaders: {duke-vidal: {held_by: fremen, on_loan: true}}
board: {carthag: {forces: {moritani: 2, guild: 2}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {cites: [nexus.ecaz.cunning], position: {leaders: {duke-vidal: {held_by: fremen}}}}
---
title: A Karama leaves him where he is
phase: shipment-and-movement
board: {carthag: {forces: {moritani: 2, guild: 2}}, sietch-tabr: {forces: {moritani: 1, fremen: 6}}}
action: {do: end-phase, choices: {fremen.karama: vidal.moritani}}
expect: {verdict: legal, cites: [card.karama], position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: Can Moritani take him from the Harkonnen?
game: advanced
phase: shipment-and-movement
leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}
board: {carthag: {forces: {moritani: 2, harkonnen: 2}}, sietch-tabr: {forces: {moritani: 1, fremen: 6}}}
action: {do: end-phase}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: moritani}}}
  decisive: {vidal-captive-takeover: true}
  readings: {vidal-captive-takeover: {captive-stays: {verdict: legal, position: {leaders: {duke-vidal: {held_by: harkonnen}}}}}}
---
title: Gained anew, he cannot fight again that turn, even in the same territory
modules: [nexus-cards]
phase: battle
factions: {ecaz: {nexus_card: ecaz}}
leaders: {duke-vidal: {fought_in: the-great-flat}}
board: {the-great-flat: {forces: {ecaz: 3, atreides: 3}}}
unanswered: pass
actions:
  - {do: play, by: ecaz, nexus_card: ecaz}
  - {do: battle, in: the-great-flat, aggressor: ecaz, plans: {ecaz: {leader: duke-vidal, dial: 1}, atreides: {leader: duncan-idaho, dial: 1}}}
expect: {verdict: illegal, violates: [vidal.battle]}
---
title: He is never a traitor
leaders: {duke-vidal: {held_by: moritani}}
board: {carthag: {forces: {moritani: 3, atreides: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: moritani
  plans: {moritani: {leader: duke-vidal, dial: 1}, atreides: {leader: duncan-idaho, dial: 1}}
  choices: {atreides.traitor: call}
expect: {verdict: illegal, violates: [vidal.disc]}
---
title: Assassinated, he is worth 6 spice, and his holder's control ends
factions: {moritani: {spice: 0}}
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: ecaz, to: carthag, forces: 2, choices: {moritani.terror: reveal, chance.leader: duke-vidal}}
expect:
  verdict: legal
  cites: [vidal.death]
  position: {factions: {moritani: {spice: 6}}, leaders: {duke-vidal: {in_tanks: true, held_by: null}}}
---
title: A captive Duke Vidal is set aside after his battle for the Harkonnen
game: advanced
leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}
board: {carthag: {forces: {harkonnen: 3, guild: 3}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: guild, plans: {harkonnen: {leader: duke-vidal, dial: 0}, guild: {leader: guild-rep, dial: 0}}}
expect: {verdict: legal, cites: [vidal.capture], position: {leaders: {duke-vidal: {held_by: null, in_tanks: false}}}}
---
title: The Tleilaxu Ambassador brings back 4 forces at most
factions: {ecaz: {tanks: 7}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.revive: {forces: 5}}}
expect: {verdict: illegal, violates: [ecaz.ambassador.tleilaxu]}
---
title: The Tleilaxu Ambassador brings back one Sardaukar among its four forces
game: advanced
alliances: [[ecaz, emperor]]
factions: {emperor: {tanks: {regular: 5, elite: 3}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor}}
expect: {verdict: pending, pending: emperor.revive, options: [{forces: {regular: 3, elite: 1}}, pass]}
---
title: It has nothing to offer an ally whose only dead are Sardaukar, once one has come back
game: advanced
alliances: [[ecaz, emperor]]
factions: {emperor: {tanks: {elite: 3}, this_turn: {revived: {elite: 1}}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor}}
expect: {position: {factions: {emperor: {tanks: {elite: 3}}}}}
---
title: Nor an ally with nobody in the Tanks
game: advanced
alliances: [[ecaz, emperor]]
factions: {emperor: {reserves: {regular: 15, elite: 5}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: emperor}}
expect: {position: {board: {carthag: {ambassador: null}}}}
---
title: Cyborgs have no such limit, so the Ambassador offers them after one has come back
alliances: [[ecaz, ixians]]
factions: {ixians: {tanks: {elite: 3}, this_turn: {revived: {elite: 1}}}}
board: {carthag: {ambassador: tleilaxu}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: ixians}}
expect: {verdict: pending, pending: ixians.revive}
---
title: Ecaz's ally cannot use that Ambassador on Duke Vidal
alliances: [[ecaz, fremen]]
leaders: {duke-vidal: tanks}
board: {carthag: {ambassador: tleilaxu}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 2
  choices: {ecaz.ambassador: trigger, ecaz.beneficiary: fremen, fremen.revive: {leader: duke-vidal}}
expect: {verdict: illegal, violates: [vidal.revival.only-ecaz]}
---
title: The Ecaz Ambassador cannot take Vidal from his Harkonnen captors
game: advanced
factions: {harkonnen: {}}
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [ecaz.ambassador.ecaz]}
---
title: The Ecaz Ambassador cannot take Vidal while he is a ghola
game: advanced
factions: {tleilaxu: {}}
leaders: {duke-vidal: {held_by: tleilaxu}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [ecaz.ambassador.ecaz]}
---
title: He is no ghola in the hands of Tleilaxu who were given him
alliances: [[guild, fremen]]
leaders: {duke-vidal: {held_by: tleilaxu, gained_by: ambassador}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Nor in those of Tleilaxu who have borrowed him
alliances: [[guild, fremen]]
leaders: {duke-vidal: {held_by: tleilaxu, on_loan: true}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Nor in those of Tleilaxu who are Ecaz's ally
alliances: [[ecaz, tleilaxu]]
leaders: {duke-vidal: {held_by: tleilaxu}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: Nor is he a captive of Harkonnen who are Ecaz's ally
alliances: [[ecaz, harkonnen]]
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}
---
title: A Duke Vidal who is stated to have been revived is not assumed to be alive
alliances: [[guild, fremen]]
leaders: {duke-vidal: {deaths: 1}}
board: {carthag: {ambassador: ecaz}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {position: {leaders: {duke-vidal: {held_by: ecaz}}}, never: {assumes: [alive and set aside]}}
---
title: Harkonnen captures Duke Vidal from the battle that he has just lost
game: advanced
leaders: {duke-vidal: {held_by: ecaz}}
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 1, spice: 1}, ecaz: {leader: duke-vidal}}
  choices: {harkonnen.capture: keep, chance.leader: duke-vidal}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}}}
---
title: Vidal, gained anew by Moritani, cannot fight twice in one turn even in one place
leaders: {duke-vidal: {held_by: moritani, fought_in: carthag}}
action: {do: battle, in: carthag, plans: {moritani: {leader: duke-vidal}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [vidal.battle]}
---
title: Moritani gives Vidal up as the turn ends
phase: mentat-pause
factions: {moritani: {}}
leaders: {duke-vidal: {held_by: moritani}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: storm, leaders: {duke-vidal: {held_by: null}}}}
---
title: A Duke Vidal who is in the Tanks is nobody's to give up as the turn ends
turn: 3
phase: mentat-pause
factions: {ecaz: {}}
leaders: {duke-vidal: {in_tanks: true, held_by: moritani}}
action: {do: end-phase}
expect: {position: {leaders: {duke-vidal: {in_tanks: true}}}, never: {cites: [vidal.turn-end]}}
---
title: A stronghold shared only with advisors does not win Vidal for Moritani
game: advanced
phase: shipment-and-movement
board: {carthag: {forces: {moritani: 1, bene-gesserit: {advisors: 1}}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: When Moritani takes Duke Vidal from a borrower, the verdict cites the loan that ends
phase: shipment-and-movement
alliances: [[ecaz, emperor]]
leaders: {duke-vidal: {held_by: emperor, on_loan: true, gained_by: loan}}
board: {carthag: {forces: {moritani: 2, guild: 2}}, arrakeen: {forces: {moritani: 1, guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, cites: [vidal.moritani, vidal.loan], position: {leaders: {duke-vidal: {held_by: moritani}}}}

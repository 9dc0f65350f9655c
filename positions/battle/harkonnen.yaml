title: Harkonnen may call any of its four traitors
factions: {harkonnen: {traitors: [caid, bashar, alia, feyd-rautha]}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: umman-kudu, dial: 0}
    emperor: {leader: bashar, dial: 5}
  choices: {harkonnen.traitor: call}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [harkonnen.traitors]
---
title: Harkonnen calls for its ally, who takes the spice
alliances: [[harkonnen, guild]]
factions: {guild: {spice: 0}, harkonnen: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 5}
  choices: {harkonnen.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [harkonnen.alliance]
  position: {factions: {guild: {spice: 3}, harkonnen: {spice: 0}}}
---
title: A Karama voids a call made for an ally
alliances: [[harkonnen, guild]]
factions: {harkonnen: {traitors: [caid]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 5}
  choices: {harkonnen.traitor: call, emperor.karama: harkonnen.alliance}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {harkonnen: {traitors: [caid]}}}
---
title: A Betrayal cancels the call, and Harkonnen is owed a new card
modules: [nexus-cards]
factions: {harkonnen: {traitors: [caid, alia]}, emperor: {nexus_card: harkonnen}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: umman-kudu, dial: 0}
    emperor: {leader: caid, dial: 1}
  choices: {harkonnen.traitor: call, emperor.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.harkonnen.betrayal]
  position: {factions: {harkonnen: {traitors: [alia], traitors_due: 1}}}
---
title: Harkonnen looks at the leader drawn before it decides
game: advanced
action:
  do: battle
  plans:
    harkonnen: {leader: feyd-rautha, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {harkonnen.capture: draw, chance.leader: burseg}
expect: {verdict: pending, pending: harkonnen.capture.2}
---
title: A leader killed on capture pays 2, whatever its strength
game: advanced
factions: {harkonnen: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: feyd-rautha, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {harkonnen.capture: kill, chance.leader: hasimir-fenring}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [harkonnen.capture, harkonnen.capture-kill]
  position: {factions: {harkonnen: {spice: 2}}, leaders: {hasimir-fenring: {in_tanks: true, face_down: true}}}
---
title: Nobody else knows whose disc an execution puts in the Tanks
game: advanced
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 0}, emperor: {leader: bashar, dial: 0}}
  choices: {harkonnen.capture: kill, chance.leader: caid}
expect: {position: {leaders: {caid: {in_tanks: true, face_down: true, executed: true}}}, never: {rulings: [captive-recapture]}}
---
title: But Duke Vidal is seen to go
game: advanced
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {forces: {harkonnen: 5, ecaz: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 0}, ecaz: {leader: bindikk-narvi, dial: 0}}
  choices: {harkonnen.capture: kill, chance.leader: duke-vidal}
expect: {position: {leaders: {duke-vidal: {in_tanks: true, face_down: true, executed: false}}}}
---
title: A leader tied to another territory is not in the draw
game: advanced
leaders: {burseg: {fought_in: arrakeen}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    harkonnen: {leader: feyd-rautha, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {harkonnen.capture: keep, chance.leader: burseg}
expect:
  verdict: illegal
  violates: [harkonnen.capture]
---
title: The draw is among the loser's living leaders, even after a captive of a third faction has won
game: advanced
leaders: {stilgar: {held_by: harkonnen}, caid: tanks, burseg: {fought_in: arrakeen}}
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: stilgar, dial: 0}, emperor: {leader: bashar, dial: 0}}
  choices: {harkonnen.capture: draw}
expect:
  verdict: pending
  pending: chance.leader
  options: [hasimir-fenring, captain-aramsham, bashar]
  never: {rulings: [captive-recapture]}
---
title: A captive Duke Vidal who beats Ecaz would not go back to it, so he is in no draw
game: advanced
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 5, ecaz: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: duke-vidal, dial: 0}, ecaz: {leader: bindikk-narvi, dial: 0}}
  choices: {harkonnen.capture: keep, chance.leader: sanya-ecaz}
expect: {position: {leaders: {sanya-ecaz: {held_by: harkonnen}}}, never: {rulings: [captive-recapture]}}
---
title: Where Harkonnen passes up the capture, it does not matter who would be in the draw
game: advanced
leaders: {caid: {held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
factions: {emperor: {hand: [karama]}}
action:
  do: battle
  plans: {harkonnen: {leader: caid, dial: 0}, emperor: {leader: bashar, dial: 0}}
  choices: {harkonnen.capture: pass, emperor.karama: harkonnen.capture}
expect: {position: {factions: {emperor: {hand: [karama]}}}, never: {rulings: [captive-recapture]}}
---
title: A Harkonnen win leaves it to Harkonnen whether to capture
game: advanced
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha, dial: 0}, emperor: {leader: bashar, dial: 0}}}
expect: {verdict: pending, pending: harkonnen.capture, options: [keep, kill, draw, pass]}
---
title: Harkonnen captures nobody after a defeat, which has nothing to do with its alliance
game: advanced
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
action:
  do: battle
  plans: {harkonnen: {leader: umman-kudu, dial: 0}, emperor: {leader: caid, dial: 0}}
  choices: {harkonnen.capture: keep}
expect: {verdict: illegal, violates: [harkonnen.capture], never: {cites: [harkonnen.alliance]}}
---
title: A Karama stops the capture
game: advanced
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: feyd-rautha, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {harkonnen.capture: keep, chance.leader: burseg, emperor.karama: harkonnen.capture}
expect:
  verdict: legal
  result: {winner: harkonnen}
  position: {leaders: {burseg: {held_by: null}}}
---
title: A captive goes home after one battle, even a lost one
game: advanced
leaders: {burseg: {held_by: harkonnen}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: burseg, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [harkonnen.captive]
  position: {leaders: {burseg: {held_by: null, in_tanks: false}}}
---
title: A captured ghola goes back to the Tleilaxu after its battle
game: advanced
factions: {tleilaxu: {}, emperor: {}}
leaders: {caid: {held_by: harkonnen, previous_holder: tleilaxu}}
board: {carthag: {forces: {harkonnen: 5, guild: 2}}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: caid, dial: 0}, guild: {leader: staban-tuek, dial: 0}}}
expect: {cites: [tleilaxu.gholas.custody], position: {leaders: {caid: {held_by: tleilaxu, previous_holder: null}}}}
---
title: The leader revival that a captive's absence opened stays open when he comes home
game: advanced
leaders: {caid: {held_by: harkonnen}, hasimir-fenring: tanks, captain-aramsham: tanks, burseg: tanks, bashar: tanks}
factions: {emperor: {spice: 2}}
phase: battle
turn: 3
board: {carthag: {forces: {harkonnen: 5, guild: 2}}}
unanswered: pass
actions:
  - {do: battle, plans: {harkonnen: {leader: caid, dial: 0}, guild: {leader: staban-tuek, dial: 0}}}
  - {do: end-phase, until: storm}
  - {do: end-phase, until: revival}
  - {do: revive, by: emperor, leader: bashar}
expect: {position: {leaders: {caid: {held_by: null}, bashar: {in_tanks: false}}}}
---
title: A win by treachery does not use a captive up
game: advanced
leaders: {burseg: {held_by: harkonnen}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: burseg, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
  choices: {harkonnen.traitor: call}
expect:
  verdict: legal
  result: {winner: harkonnen}
  position: {leaders: {burseg: {held_by: harkonnen}}}
  decisive: {captive-after-traitor-win: true}
  readings:
    captive-after-traitor-win: {returned: {verdict: legal, position: {leaders: {burseg: {held_by: null}}}}}
---
title: A captive can be called as a traitor against Harkonnen
game: advanced
leaders: {burseg: {held_by: harkonnen}}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: burseg, dial: 1}
    guild: {leader: guild-rep, dial: 0}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [harkonnen.captive-traitor]
  position: {leaders: {burseg: {in_tanks: true, held_by: null}}}
  never: {cites: [vidal.death]}
---
title: A leader of Harkonnen's own is no captive, though it is stated as theirs
game: advanced
leaders: {feyd-rautha: {held_by: harkonnen}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}}
expect: {verdict: legal, position: {leaders: {feyd-rautha: {held_by: harkonnen}}}}
---
title: A Harkonnen leader captured back from the Tleilaxu is a captive, and returns to them after one battle
game: advanced
factions: {tleilaxu: {}}
leaders: {feyd-rautha: {held_by: harkonnen, previous_holder: tleilaxu}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}}
expect: {verdict: legal, cites: [harkonnen.captive], position: {leaders: {feyd-rautha: {held_by: tleilaxu}}}}
---
title: With its fifth leader dead, Harkonnen cannot hold the leader that it captures
game: advanced
leaders: {feyd-rautha: tanks, beast-rabban: tanks, piter-de-vries: tanks, captain-iakin-nefud: tanks}
unanswered: pass
action:
  do: battle
  plans:
    harkonnen: {leader: umman-kudu, dial: 3}
    guild: {leader: guild-rep, dial: 0, weapon: stunner}
  choices: {harkonnen.capture: keep, chance.leader: staban-tuek}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [harkonnen.captives-released]
  position: {leaders: {staban-tuek: {held_by: null}}}
---
title: Harkonnen captures nobody from a faction with no living leader
game: advanced
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha}, guild: {dial: 0}}, choices: {harkonnen.capture: kill}}
expect: {verdict: illegal, violates: [harkonnen.capture], assumes: [no Cheap Hero]}
---
title: A traitor that Harkonnen's ally calls itself needs no call from Harkonnen
alliances: [[harkonnen, guild]]
factions: {guild: {spice: 0, traitors: [caid]}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}, choices: {guild.traitor: call}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {spice: 3}}}}
---
title: Harkonnen cannot also call the traitor whose card its ally holds
alliances: [[guild, harkonnen]]
factions: {guild: {traitors: [caid]}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {guild.traitor: call, harkonnen.traitor: call}
expect: {verdict: illegal, violates: [battle.traitor-card]}
---
title: A Karama is not spent on a call that Harkonnen does not make for its ally
alliances: [[guild, harkonnen]]
factions: {emperor: {hand: [karama]}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {emperor.karama: harkonnen.alliance}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {emperor: {hand: [karama]}}}}
---
title: Harkonnen's own leader does not leave it after a battle
game: advanced
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}
  choices: {harkonnen.traitor: call}
expect:
  verdict: legal
  rulings: [traitor-caller-leader]
  decisive: {captive-after-traitor-win: false}
  position: {leaders: {feyd-rautha: {held_by: null}}}
---
title: A traitor called for an ally is no Harkonnen win, and gives no capture
game: advanced
alliances: [[harkonnen, guild]]
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {harkonnen.traitor: call, harkonnen.capture: keep}
expect: {verdict: illegal, violates: [harkonnen.capture, harkonnen.alliance]}
---
title: Harkonnen's last leader dies while another is a ghola. Does the captive go back?
game: advanced
players: [atreides, harkonnen, tleilaxu]
leaders: {feyd-rautha: {held_by: tleilaxu}, beast-rabban: tanks, piter-de-vries: tanks, captain-iakin-nefud: tanks, zoal: {held_by: harkonnen}}
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: duncan-idaho, dial: 0, weapon: stunner}, harkonnen: {leader: umman-kudu, dial: 0}}
expect:
  verdict: legal
  position: {leaders: {umman-kudu: tanks, zoal: {held_by: harkonnen}}}
  decisive: {captives-and-gholas: true}
  readings: {captives-and-gholas: {gholas-count: {verdict: legal, position: {leaders: {zoal: {held_by: null}}}}}}
---
title: With no captive to release, the ghola raises no question
game: advanced
players: [atreides, harkonnen, tleilaxu]
leaders: {feyd-rautha: {held_by: tleilaxu}, beast-rabban: tanks, piter-de-vries: tanks, captain-iakin-nefud: tanks}
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: duncan-idaho, dial: 0, weapon: stunner}, harkonnen: {leader: umman-kudu, dial: 0}}}
expect:
  position: {leaders: {umman-kudu: tanks, feyd-rautha: {held_by: tleilaxu}}}
  never: {rulings: [captives-and-gholas], cites: [harkonnen.captives-released]}
---
title: Nor does it while another of Harkonnen's own still serves it
game: advanced
players: [atreides, harkonnen, tleilaxu]
leaders: {feyd-rautha: {held_by: tleilaxu}, zoal: {held_by: harkonnen}}
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: duncan-idaho, dial: 0, weapon: stunner}, harkonnen: {leader: umman-kudu, dial: 0}}}
expect: {position: {leaders: {zoal: {held_by: harkonnen}}}, never: {rulings: [captives-and-gholas]}}
---
title: A traitor call leaves a capture, its draw and a Karama on it unused
game: advanced
board: {carthag: {forces: {harkonnen: 4, emperor: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {emperor: {leader: bashar, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {harkonnen.capture: keep, chance.leader: caid, emperor.karama: harkonnen.capture, emperor.traitor: call}
expect: {result: {winner: emperor}, position: {leaders: {caid: {held_by: null}}}}
---
title: Duke Vidal can be captured after his one battle
game: advanced
leaders: {duke-vidal: {held_by: moritani}}
board: {carthag: {forces: {harkonnen: 5, moritani: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: harkonnen
  plans:
    harkonnen: {leader: feyd-rautha, dial: 1}
    moritani: {leader: duke-vidal}
  choices: {harkonnen.capture: keep, chance.leader: duke-vidal}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: harkonnen}}}
  decisive: {vidal-capture-after-battle: true}
  readings:
    vidal-capture-after-battle:
      set-aside-first: {verdict: illegal, violates: [harkonnen.capture]}
---
title: Captured from a borrower, Duke Vidal is a captive and no longer on loan
game: advanced
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true}}
board: {carthag: {forces: {harkonnen: 5, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 0}, guild: {leader: guild-rep, dial: 0}}
  choices: {harkonnen.capture: keep, chance.leader: duke-vidal}
expect: {position: {leaders: {duke-vidal: {held_by: harkonnen, on_loan: false, gained_by: capture}}}}
---
title: A Duke Vidal who died in the battle is in no draw under either reading
game: advanced
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {forces: {harkonnen: 5, ecaz: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 0, weapon: stunner}, ecaz: {leader: duke-vidal, dial: 0}}
  choices: {harkonnen.capture: keep, chance.leader: sanya-ecaz}
expect: {position: {leaders: {duke-vidal: tanks}}, never: {rulings: [vidal-capture-after-battle]}}
---
title: One who is lent for the whole turn is in the draw under either reading
game: advanced
rulings: {vidal-loan-battle-use: whole-turn, vidal-capture-after-battle: set-aside-first}
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true}}
board: {carthag: {forces: {harkonnen: 5, guild: 2}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 1}, guild: {leader: duke-vidal, dial: 0}}
  choices: {harkonnen.capture: keep, chance.leader: duke-vidal}
expect: {position: {leaders: {duke-vidal: {held_by: harkonnen}}}}
---
title: A captive who beats his own faction is not in the next draw
game: advanced
leaders: {caid: {held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 5, emperor: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: harkonnen
  plans:
    harkonnen: {leader: caid, dial: 1}
    emperor: {leader: bashar}
  choices: {harkonnen.capture: keep, chance.leader: caid}
expect:
  verdict: illegal
  violates: [harkonnen.capture]
  decisive: {captive-recapture: true}
  readings:
    captive-recapture:
      returned-first: {verdict: legal, position: {leaders: {caid: {held_by: harkonnen}}}}
---
title: Duke Vidal has fought as a captive, and is set aside
game: advanced
players: [harkonnen, guild, ecaz]
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 2, guild: 1}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: harkonnen, plans: {harkonnen: {leader: duke-vidal, dial: 0},
  guild: {leader: guild-rep, dial: 0}}}
expect:
  position: {leaders: {duke-vidal: {held_by: null}}}
  decisive: {vidal-captive-return: true}
  readings: {vidal-captive-return: {returns-to-ecaz: {position: {leaders: {duke-vidal: {held_by: ecaz}}}}}}
---
title: A win by treachery does not use up a captive Duke Vidal
game: advanced
factions: {harkonnen: {traitors: [caid]}, ecaz: {}}
leaders: {duke-vidal: {held_by: harkonnen}}
board: {carthag: {forces: {harkonnen: 2, emperor: 2}}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: duke-vidal, dial: 0}, emperor: {leader: caid, dial: 0}},
  choices: {harkonnen.traitor: call}}
expect: {position: {leaders: {duke-vidal: {held_by: harkonnen}}}, never: {cites: [homeworld.ecaz.occupied]}}
---
title: A captive Duke Vidal who has already fought may lead again in the same territory
game: advanced
factions: {ecaz: {}}
leaders: {duke-vidal: {held_by: harkonnen, fought_in: red-chasm}}
board: {red-chasm: {forces: {harkonnen: 2, emperor: 2}}}
unanswered: pass
action: {do: battle, plans: {harkonnen: {leader: duke-vidal, dial: 0}, emperor: {leader: caid, dial: 0}}}
expect: {result: {winner: harkonnen}, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: A Betrayal of Harkonnen's call leaves the opponent's own traitor to win
modules: [nexus-cards]
factions: {harkonnen: {traitors: [caid]}, emperor: {traitors: [feyd-rautha], nexus_card: harkonnen}}
board: {carthag: {forces: {emperor: 2, harkonnen: 3}}}
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: caid, dial: 1}, harkonnen: {leader: feyd-rautha, dial: 1}}
  choices: {emperor.nexus_card: use, emperor.traitor: call, harkonnen.traitor: call}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {emperor: 2, harkonnen: 0}}}, factions: {harkonnen: {traitors: [], traitors_due: 1}}}

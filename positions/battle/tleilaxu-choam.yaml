title: A Face Dancer sends both allies home, and takes their place from reserves and the board
alliances: [[ecaz, guild]]
factions: {tleilaxu: {reserves: 10, face_dancers: [staban-tuek, caid]}, guild: {reserves: 0}, ecaz: {reserves: 0}}
board: {carthag: {forces: {guild: 3, ecaz: 4, emperor: 2}}, polar-sink: {forces: {tleilaxu: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 1, from: {polar-sink: 3}}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [tleilaxu.face-dancers, tleilaxu.face-dancers.forces, tleilaxu.face-dancers.timing]
  position:
    factions: {tleilaxu: {reserves: 9, face_dancers: [caid], revealed_face_dancers: [staban-tuek]}, guild: {reserves: 2}, ecaz: {reserves: 2}}
    leaders: {staban-tuek: tanks}
    board: {carthag: {forces: {tleilaxu: 4, guild: 0, ecaz: 0}}}
  never: {cites: [card.cheap-hero-traitor]}
---
title: A winner's leader who died in the battle does not die again as a Face Dancer
factions: {tleilaxu: {face_dancers: [stilgar]}}
board: {sietch-tabr: {forces: {fremen: 6, guild: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: fremen
  plans: {fremen: {leader: stilgar, dial: 4}, guild: {leader: guild-rep, weapon: chaumas}}
  choices: {tleilaxu.face_dancer: {forces: 0}}
expect: {verdict: legal, result: {winner: fremen}, position: {leaders: {stilgar: {in_tanks: true, deaths: 1, face_down: false}}}}
---
title: The Tleilaxu put in no more forces than were sent home
factions: {tleilaxu: {}}
board: {carthag: {forces: {guild: 3, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 3}}
expect:
  verdict: illegal
  violates: [tleilaxu.face-dancers.forces]
  assumes: [Staban Tuek is a Face Dancer]
---
title: A leader who is not among the Face Dancers cannot be revealed as one
factions: {tleilaxu: {face_dancers: [caid]}}
board: {carthag: {forces: {guild: 3, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}
  choices: {tleilaxu.face_dancer: {forces: 1}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers]}
---
title: The Tleilaxu are offered up to as many forces as the winner has left
factions: {tleilaxu: {face_dancers: [staban-tuek, caid]}}
board: {carthag: {forces: {guild: 3, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}}
expect: {verdict: pending, pending: tleilaxu.face_dancer, options: [{forces: 0}, {forces: 1}, {forces: 2}, pass]}
---
title: Duke Vidal is never a Face Dancer
factions: {tleilaxu: {}}
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {forces: {ecaz: 3, emperor: 2}}}
action:
  do: battle
  plans: {ecaz: {leader: duke-vidal, dial: 1}, emperor: {leader: bashar}}
  choices: {tleilaxu.face_dancer: {forces: 1}}
expect: {verdict: illegal, violates: [vidal.disc]}
---
title: The Tleilaxu's own win bars the Face Dancer that they hold
factions: {tleilaxu: {face_dancers: [master-zaaf]}}
board: {carthag: {forces: {tleilaxu: 3, emperor: 2}}}
action: {do: battle, plans: {tleilaxu: {leader: master-zaaf, dial: 1}, emperor: {leader: bashar}}}
expect: {result: {winner: tleilaxu}, cites: [tleilaxu.face-dancers.timing], position: {leaders: {master-zaaf: {in_tanks: false}}}}
---
title: Face Dancers have no bearing on the Tleilaxu's win with a leader who is not one
factions: {tleilaxu: {face_dancers: [caid]}}
board: {carthag: {forces: {tleilaxu: 3, emperor: 2}}}
action: {do: battle, plans: {tleilaxu: {leader: master-zaaf, dial: 1}, emperor: {leader: bashar}}}
expect: {result: {winner: tleilaxu}, never: {cites: [tleilaxu.face-dancers.timing]}}
---
title: A Face Dancer's forces go to the winner's sector when only the territory is named
factions: {tleilaxu: {face_dancers: [staban-tuek, caid]}}
board: {hagga-basin/13: {forces: {guild: 3, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}
  choices: {tleilaxu.face_dancer: {forces: 2, to: hagga-basin}}
expect: {position: {board: {hagga-basin/13: {forces: {tleilaxu: 2}}}}}
---
title: A Face Dancer draws on six places at most, and reserves are one of them
factions: {tleilaxu: {face_dancers: [staban-tuek, caid]}}
board:
  carthag: {forces: {guild: 8, emperor: 2}}
  basin: {forces: {tleilaxu: 1}}
  red-chasm: {forces: {tleilaxu: 1}}
  gara-kulon: {forces: {tleilaxu: 1}}
  polar-sink: {forces: {tleilaxu: 1}}
  sihaya-ridge: {forces: {tleilaxu: 1}}
  funeral-plain: {forces: {tleilaxu: 1}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}
  choices:
    tleilaxu.face_dancer:
      forces: 1
      from: {basin: 1, red-chasm: 1, gara-kulon: 1, polar-sink: 1, sihaya-ridge: 1, funeral-plain: 1}
expect: {verdict: error, error: at most 6 places}
---
title: A Face Dancer's forces do not come from another faction's Homeworld
modules: [homeworlds]
factions: {tleilaxu: {face_dancers: [staban-tuek, caid]}, atreides: {}}
board: {carthag: {forces: {guild: 3, emperor: 2}}, caladan: {forces: {tleilaxu: 2}}}
action:
  do: battle
  in: carthag
  plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}
  choices: {tleilaxu.face_dancer: {from: {caladan: 2}}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.forces]}
---
title: The third Face Dancer revealed renews all three, although the case did not list it
factions: {tleilaxu: {revealed_face_dancers: [caid, burseg]}}
board: {carthag: {forces: {guild: 3, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 1}, emperor: {leader: bashar}}
  choices: {tleilaxu.face_dancer: {forces: 0}}
expect: {cites: [tleilaxu.face-dancers.cards], position: {factions: {tleilaxu: {revealed_face_dancers: []}}}}
---
title: The third Face Dancer revealed brings three fresh ones
factions: {tleilaxu: {face_dancers: [staban-tuek], revealed_face_dancers: [caid, burseg]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 0}, chance.traitor: caid, chance.traitor.2: bashar, chance.traitor.3: guild-rep}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [tleilaxu.face-dancers.cards]
  position: {factions: {tleilaxu: {face_dancers: [caid, bashar, guild-rep], revealed_face_dancers: []}}}
---
title: A Betrayal spends the Face Dancer for nothing
modules: [nexus-cards]
factions: {tleilaxu: {face_dancers: [staban-tuek, caid]}, guild: {nexus_card: tleilaxu}}
board: {carthag: {forces: {guild: 3, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 1}
    emperor: {leader: bashar, dial: 0}
  choices: {tleilaxu.face_dancer: {forces: 2}, guild.nexus_card: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [nexus.tleilaxu.betrayal]
  position: {factions: {tleilaxu: {face_dancers: [caid]}}, leaders: {staban-tuek: {in_tanks: false}}, board: {carthag: {forces: {guild: 2}}}}
---
title: A dead Zoal is paid for at the strength that he copied
factions: {emperor: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    tleilaxu: {leader: zoal, dial: 1}
    emperor: {leader: hasimir-fenring, dial: 0, weapon: stunner}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [tleilaxu.zoal]
  position: {factions: {emperor: {spice: 6}}}
---
title: CHOAM halves each side's support separately
factions: {choam: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 5, spice: 5}
    atreides: {leader: duncan-idaho, dial: 3, spice: 3}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [choam.support-income]
  position: {factions: {choam: {spice: 3}}}
  decisive: {choam-support-rounding: true}
  readings:
    choam-support-rounding: {whole-battle: {verdict: legal, position: {factions: {choam: {spice: 4}}}}}
---
title: A traitor costs CHOAM its share
factions: {choam: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 4, spice: 4}
    atreides: {leader: duncan-idaho, dial: 0}
  choices: {atreides.traitor: call}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {factions: {choam: {spice: 0}}}
---
title: So does one that the other side calls
factions: {choam: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 4, spice: 4}
    guild: {leader: staban-tuek, dial: 0}
  choices: {guild.traitor: call}
expect: {result: {winner: guild}, position: {factions: {choam: {spice: 0}}}}
---
title: CHOAM has no share of a battle in which no spice is paid
game: advanced
factions: {choam: {spice: 0}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: duncan-idaho, dial: 0}, guild: {leader: staban-tuek, dial: 0}}}
expect: {result: {winner: guild}, never: {cites: [choam.support-income]}}
---
title: With one odd payment and one even, CHOAM's half is rounded the same either way
factions: {choam: {spice: 0}}
unanswered: pass
action:
  do: battle
  plans:
    atreides: {leader: duncan-idaho, dial: 3, spice: 3}
    guild: {leader: staban-tuek, dial: 4, spice: 4}
expect: {position: {factions: {choam: {spice: 3}}}, never: {rulings: [choam-support-rounding]}}
---
title: In the Basic game there is no support from CHOAM for a Karama to stop
game: basic
alliances: [[choam, guild]]
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho, dial: 0}, guild: {leader: staban-tuek, dial: 0}}
  choices: {atreides.karama: choam.ally-support}
expect: {verdict: illegal}
---
title: What CHOAM pays for its ally goes wholly to the Bank
alliances: [[choam, guild]]
factions: {choam: {spice: 5}, guild: {spice: 2}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 5, spice: 5, ally_pays: 3}
    atreides: {leader: duncan-idaho, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [choam.ally-support]
  position: {factions: {choam: {spice: 3}, guild: {spice: 0}}}
---
title: After a Karama the ally must find all the spice itself
alliances: [[choam, guild]]
factions: {choam: {spice: 5}, guild: {spice: 2}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 5, spice: 5, ally_pays: 3}
    atreides: {leader: duncan-idaho, dial: 0}
  choices: {atreides.karama: choam.ally-support}
expect:
  verdict: illegal
  violates: [battle.spice-payment]
---
title: An audit of two cards is bought off for 2 spice
game: advanced
factions: {choam: {spice: 0}, guild: {spice: 4, hand: [shield, kulon, hajr, lasgun]}}
unanswered: pass
action:
  do: battle
  plans:
    choam: {leader: auditor, dial: 0}
    guild: {leader: staban-tuek, dial: 0, defense: shield}
  choices: {choam.audit: use, guild.audit_fee: pay}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [choam.audit]
  position: {factions: {choam: {spice: 2}, guild: {spice: 2}}}
---
title: An audit cannot turn up a card that was played
game: advanced
factions: {guild: {hand: [shield, kulon, hajr, lasgun]}}
unanswered: pass
action:
  do: battle
  plans:
    choam: {leader: auditor, dial: 0}
    guild: {leader: staban-tuek, dial: 0, defense: shield}
  choices: {choam.audit: use, chance.card: shield}
expect:
  verdict: illegal
  violates: [choam.audit]
---
title: An unseen card that an audit turns up may be a second copy of one that was played
game: advanced
factions: {guild: {spice: 0, hand: [shield, kulon, hajr, unknown]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek, defense: shield}}
  choices: {choam.audit: use, chance.card: shield, chance.card.2: kulon}
expect: {verdict: legal, result: {winner: guild}, cites: [choam.audit]}
---
title: An audit does not turn up the same card twice
game: advanced
factions: {guild: {spice: 0, hand: [shield, lasgun, hajr]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, chance.card: hajr, chance.card.2: hajr}
expect: {verdict: illegal}
---
title: An Auditor who is a traitor still audits one card
game: advanced
factions: {choam: {spice: 0}, guild: {hand: [kulon, hajr]}}
unanswered: pass
action:
  do: battle
  plans:
    choam: {leader: auditor, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
  choices: {guild.traitor: call, choam.audit: use, guild.audit_fee: pay}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {choam: {spice: 1}}}
  decisive: {auditor-traitor: true}
  readings:
    auditor-traitor: {no-audit: {verdict: illegal, violates: [choam.audit]}}
---
title: The Basic game has no Auditor
game: basic
unanswered: pass
action:
  do: battle
  plans:
    choam: {leader: auditor, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
expect:
  verdict: illegal
  violates: [choam.auditor]
---
title: With CHOAM out of the game, its Nexus Card shows a winner one unplayed card
modules: [nexus-cards]
factions: {guild: {nexus_card: choam}, emperor: {hand: [shield, hajr]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0}
    emperor: {leader: bashar, dial: 0, defense: shield}
  choices: {guild.nexus_card: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [nexus.choam.secret-ally]
---
title: An audit of an unknown hand needs no card named
game: advanced
factions: {guild: {spice: 0}}
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}, choices: {choam.audit: use}}
expect: {verdict: legal, cites: [choam.audit]}
---
title: A Karama sends all the support spice to the Bank
game: advanced
unanswered: pass
factions: {choam: {spice: 0}, guild: {spice: 4, hand: [karama]}}
board: {carthag: {forces: {guild: 4, emperor: 1}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4, spice: 4}, emperor: {leader: caid}}
  choices: {guild.karama: choam.support-income}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 0, hand: []}}}}
---
title: There is nothing to audit in an empty hand
game: advanced
factions: {guild: {hand: []}}
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}, choices: {choam.audit: use}}
expect: {verdict: illegal, violates: [choam.audit]}
---
title: A Karama stops the audit, and nothing is paid
game: advanced
factions: {choam: {spice: 0}, guild: {spice: 5, hand: [karama, shield]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, guild.karama: choam.audit, guild.audit_fee: pay}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 5, hand: [shield]}}}}
---
title: Buying off the audit of an unknown hand costs 2
game: advanced
factions: {choam: {spice: 0}, guild: {spice: 5}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, guild.audit_fee: pay}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}, guild: {spice: 3}}}}
---
title: The Auditor sees two cards of three, drawn one after the other
game: advanced
factions: {guild: {spice: 0, hand: [shield, lasgun, hajr]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, chance.card: hajr}
expect: {verdict: pending, pending: chance.card.2}
---
title: An audit of an unknown hand takes the cards named on trust
game: advanced
factions: {guild: {spice: 0}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, chance.card: hajr, chance.card.2: shield}
expect: {verdict: legal, cites: [choam.audit]}
---
title: The CHOAM Secret Ally shows a winner one card only
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: choam}, emperor: {hand: [shield, lasgun, hajr]}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices: {guild.nexus_card: use, chance.card: hajr}
expect: {verdict: legal, cites: [nexus.choam.secret-ally], position: {factions: {guild: {nexus_card: false}}}}
---
title: CHOAM takes its half from each of two equal payments
game: advanced
unanswered: pass
factions: {choam: {spice: 0}}
board: {carthag: {forces: {guild: 4, emperor: 4}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 2, spice: 2}, emperor: {leader: caid, dial: 2, spice: 2}}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}}}}
---
title: A card played in the battle is left out of the audit
game: advanced
unanswered: pass
factions: {guild: {spice: 0, hand: [shield, lasgun, hajr, kulon]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek, defense: shield}}
  choices: {choam.audit: use, chance.card: shield}
expect: {verdict: illegal, violates: [choam.audit]}
---
title: A second copy of a played card may come up in the audit
game: advanced
unanswered: pass
factions: {guild: {spice: 0, hand: [shield, shield, hajr, kulon]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek, defense: shield}}
  choices: {choam.audit: use, chance.card: shield, chance.card.2: hajr}
expect: {verdict: legal, cites: [choam.audit]}
---
title: A Karama on the audit is spent without CHOAM being asked
game: advanced
factions: {guild: {hand: [karama, shield]}}
board: {arrakeen: {forces: {choam: 5, guild: 5}}}
action:
  do: battle
  in: arrakeen
  aggressor: choam
  plans: {choam: {leader: auditor, dial: 1}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: choam.audit}
expect: {verdict: legal, result: {winner: choam}, position: {factions: {guild: {hand: [shield]}}}}
---
title: A Karama on an audit that CHOAM declines is not spent
game: advanced
factions: {guild: {hand: [karama, shield]}}
board: {arrakeen: {forces: {choam: 5, guild: 5}}}
action:
  do: battle
  in: arrakeen
  aggressor: choam
  plans: {choam: {leader: auditor, dial: 1}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: choam.audit, choam.audit: pass}
expect: {verdict: legal, result: {winner: choam}, position: {factions: {guild: {hand: [karama, shield]}}}}
---
title: Whether the spice for a killed captive may buy off the audit is open
game: advanced
factions: {choam: {spice: 0}, harkonnen: {spice: 0, hand: [kulon, hajr]}}
unanswered: pass
action:
  do: battle
  plans:
    choam: {leader: auditor, dial: 0}
    harkonnen: {leader: feyd-rautha, dial: 0}
  choices: {choam.audit: use, harkonnen.audit_fee: pay, harkonnen.capture: kill, chance.leader: frankos-aru}
expect:
  verdict: illegal
  violates: [choam.audit]
  decisive: {audit-before-capture: true}
  readings:
    audit-before-capture: {capture-first: {verdict: legal, position: {factions: {choam: {spice: 2}, harkonnen: {spice: 0}}}}}
---
title: With 2 spice of its own Harkonnen buys off the audit whichever comes first
game: advanced
factions: {choam: {spice: 0}, harkonnen: {spice: 2, hand: [kulon, hajr]}}
unanswered: pass
action:
  do: battle
  plans: {choam: {leader: auditor, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {choam.audit: use, harkonnen.audit_fee: pay}
expect: {position: {factions: {choam: {spice: 2}, harkonnen: {spice: 0}}}, rulings: [audit-before-capture], decisive: {audit-before-capture: false}}
---
title: So it is taken to where its spice is not stated
game: advanced
factions: {choam: {spice: 0}, harkonnen: {hand: [kulon, hajr]}}
unanswered: pass
action:
  do: battle
  plans: {choam: {leader: auditor, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {choam.audit: use, harkonnen.audit_fee: pay}
expect: {position: {factions: {choam: {spice: 2}}}, rulings: [audit-before-capture], decisive: {audit-before-capture: false}}
---
title: No capture comes before the audit of another winner, whose empty hand shows nothing
game: advanced
factions: {harkonnen: {spice: 0}, guild: {hand: []}}
unanswered: pass
action: {do: battle, plans: {choam: {leader: auditor, dial: 0}, guild: {leader: staban-tuek, dial: 0}}}
expect: {result: {winner: guild}, cites: [choam.audit], never: {rulings: [audit-before-capture]}}
---
title: No audit follows Harkonnen's win over another of CHOAM's leaders
game: advanced
factions: {harkonnen: {spice: 0}}
unanswered: pass
action: {do: battle, plans: {choam: {leader: viscount-tull, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}}
expect: {result: {winner: harkonnen}, never: {cites: [choam.audit], rulings: [audit-before-capture]}}
---
title: A Face Dancer sends home the survivors of both Ecaz and its ally
alliances: [[ecaz, guild]]
factions: {tleilaxu: {face_dancers: [sanya-ecaz, jamis, alia]}}
board: {carthag: {forces: {ecaz: 4, guild: 3, emperor: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: bashar, dial: 0}
    ecaz: {leader: sanya-ecaz, dial: 1}
  choices: {tleilaxu.face_dancer: {forces: 2}}
expect:
  position: {board: {carthag: {forces: {ecaz: 0, guild: 0, tleilaxu: 2}}}}
  decisive: {occupy-face-dancer: true}
  readings: {occupy-face-dancer: {fighter-only: {position: {board: {carthag: {forces: {ecaz: 0, guild: 2, tleilaxu: 2}}}}}}}
---
title: May the Tleilaxu face dance the Ecaz leader under whom their own forces won?
alliances: [[ecaz, tleilaxu]]
factions: {tleilaxu: {face_dancers: [sanya-ecaz, jamis, alia]}}
board: {carthag: {forces: {ecaz: 4, tleilaxu: 3, emperor: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: bashar, dial: 0}
    ecaz: {leader: sanya-ecaz, dial: 1}
  choices: {tleilaxu.face_dancer: {forces: 4}}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {ecaz: 0, tleilaxu: 4}}}}
  decisive: {face-dancer-own-side: true}
  readings: {face-dancer-own-side: {barred: {verdict: illegal, violates: [tleilaxu.face-dancers.timing]}}}

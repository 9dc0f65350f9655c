title: Moritani lays aside the card that it showed, and draws the top Traitor Card
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar, bashar]}
action: {do: end-phase}
expect:
  verdict: legal
  cites: [moritani.assassinate.replacement, expansion.turn.mentat-pause]
  position: {factions: {moritani: {traitors: [stilgar], traitors_set_aside: [caid], traitor_owed: false}}, decks: {traitor: [bashar]}}
---
title: Moritani's only Traitor Card must be the one that it showed
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar]}
action: {do: end-phase}
expect: {position: {factions: {moritani: {traitors: [stilgar], traitors_set_aside: [caid]}}}}
---
title: Of two Traitor Cards Moritani lays aside the one of the faction that it has hit
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [jamis, caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar]}
action: {do: end-phase}
expect: {position: {factions: {moritani: {traitors: [jamis, stilgar], traitors_set_aside: [caid]}}}}
---
title: Of two cards of that faction it lays aside the one that it showed
game: advanced
turn: 2
phase: mentat-pause
factions:
  moritani: {traitors: [bashar, caid, burseg], traitors_set_aside: [caid], assassinated: [emperor], traitor_owed: true}
  emperor: {}
  fremen: {}
decks: {traitor: [stilgar]}
action: {do: end-phase}
expect: {position: {factions: {moritani: {traitors: [bashar, burseg, stilgar], traitors_set_aside: [caid]}}}}
---
title: A shown card that the case does not name is replaced, and no name is recorded for it
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [unknown], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar]}
action: {do: end-phase}
expect: {position: {factions: {moritani: {traitors: [stilgar], traitors_set_aside: []}}}}
---
title: The cards put back at set-up lie under those that were never dealt
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar, bashar, chani], traitor_shuffled: true, traitor_undealt: 1}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [stilgar]}}, decks: {traitor_undealt: 0}}}
---
title: Harkonnen replaces a traitor lost to a Betrayal
modules: [nexus-cards]
turn: 2
phase: mentat-pause
factions: {harkonnen: {traitors: [caid], traitors_due: 1}, emperor: {}}
action: {do: end-phase, choices: {chance.traitor: bashar}}
expect: {verdict: legal, cites: [nexus.harkonnen.betrayal], position: {factions: {harkonnen: {traitors: [caid, bashar], traitors_due: 0}}}}
---
title: A Face Dancer that is given up is shuffled in first, and can come straight back
factions: {tleilaxu: {face_dancers: [caid, chani, jamis]}, emperor: {}, fremen: {}}
decks: {traitor: [bashar, stilgar], traitor_shuffled: true}
action: {do: swap-face-dancer, leader: jamis, choices: {chance.traitor: jamis}}
expect: {verdict: legal, cites: [tleilaxu.face-dancers.swap], position: {factions: {tleilaxu: {face_dancers: [caid, chani, jamis]}}}}
---
title: A shuffled Traitor Deck is listed in a fixed order, which tells nothing of the card put back
factions: {tleilaxu: {face_dancers: [thufir-hawat, chani, jamis]}, emperor: {}, fremen: {}, atreides: {}}
decks: {traitor: [stilgar, bashar], traitor_shuffled: true}
action: {do: swap-face-dancer, leader: thufir-hawat, choices: {chance.traitor: stilgar}}
expect: {verdict: legal, position: {decks: {traitor: [thufir-hawat, bashar], traitor_shuffled: true}}}
---
title: A Traitor Deck that is known whole stays known when its last card is drawn
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [stilgar], traitor_shuffled: true}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [stilgar]}}, decks: {traitor_shuffled: true}}}
---
title: A draw from a Traitor Deck that lists no card is of an unknown one
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [], traitor_shuffled: true}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [unknown]}}}}
---
title: An unseen top Traitor Card is the one drawn, and not the known card below it
game: advanced
turn: 2
phase: mentat-pause
factions: {moritani: {traitors: [caid], assassinated: [emperor], traitor_owed: true}, emperor: {}, fremen: {}}
decks: {traitor: [unknown, stilgar]}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [unknown]}}, decks: {traitor: [stilgar]}}}
---
title: Only one Face Dancer is changed in a Mentat Pause
phase: mentat-pause
factions: {tleilaxu: {face_dancers: [caid, chani, jamis]}, emperor: {}, fremen: {}}
actions: [{do: swap-face-dancer, leader: jamis}, {do: swap-face-dancer, leader: caid}]
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap], position: {factions: {tleilaxu: {face_dancers: [caid, chani, unknown]}}}}
---
title: The Tleilaxu change a Face Dancer that the case does not list
action: {do: swap-face-dancer, by: tleilaxu, leader: caid}
expect: {position: {this_phase: {face_dancer_swapped: true}}, assumes: [the card given up is an unrevealed Face Dancer]}
---
title: The card given up may be one that is listed as unknown
factions: {emperor: {}, tleilaxu: {face_dancers: [bashar, unknown]}}
action: {do: swap-face-dancer, leader: caid, choices: {chance.traitor: burseg}}
expect: {position: {factions: {tleilaxu: {face_dancers: [bashar, burseg]}}}}
---
title: No other faction has a Face Dancer to change
factions: {tleilaxu: {}}
action: {do: swap-face-dancer, by: guild, leader: caid}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: Without the Tleilaxu there is no Face Dancer to change
players: [guild, emperor]
action: {do: swap-face-dancer, leader: caid}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A Karama leaves the Tleilaxu with the Face Dancer that they had
factions: {tleilaxu: {face_dancers: [caid, chani, jamis]}, emperor: {hand: [karama]}, fremen: {}}
action: {do: swap-face-dancer, leader: jamis, choices: {emperor.karama: tleilaxu.face-dancers.swap}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {tleilaxu: {face_dancers: [caid, chani, jamis]}, emperor: {hand: []}}}}
---
title: The Harkonnen Nexus Card lets another faction draw two traitors and return any two
modules: [nexus-cards]
players: [emperor, fremen]
factions: {emperor: {traitors: [jamis], nexus_card: harkonnen}}
decks: {traitor: [stilgar, caid]}
action: {do: play, by: emperor, nexus_card: harkonnen, choices: {emperor.return_traitors: [jamis, caid]}}
expect: {verdict: legal, cites: [nexus.harkonnen.secret-ally], position: {factions: {emperor: {traitors: [stilgar], nexus_card: false}}}}
---
title: In the Tleilaxu's hands the card kept is a Face Dancer
modules: [nexus-cards]
players: [tleilaxu, fremen]
factions: {tleilaxu: {face_dancers: [jamis, chani, otheym], nexus_card: harkonnen}}
decks: {traitor: [stilgar, zoal]}
action: {do: play, by: tleilaxu, nexus_card: harkonnen, choices: {tleilaxu.return_traitors: [jamis, zoal]}}
expect: {verdict: legal, position: {factions: {tleilaxu: {face_dancers: [stilgar, chani, otheym]}}}}
---
title: Harkonnen's Cunning changes one traitor, in any phase
modules: [nexus-cards]
phase: bidding
players: [harkonnen, fremen]
factions: {harkonnen: {traitors: [jamis, chani], nexus_card: harkonnen}}
decks: {traitor: [stilgar]}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {harkonnen.return_traitors: [jamis]}}
expect:
  verdict: legal
  cites: [nexus.harkonnen.cunning]
  position: {factions: {harkonnen: {traitors: [stilgar, chani]}}}
  never: {cites: [nexus.secret-ally], assumes: ["Nexus Card"]}
---
title: Trip to Gamont sends home the one force that would have won the game
turn: 4
phase: mentat-pause
factions: {choam: {hand: [trip-to-gamont]}, emperor: {reserves: 15}, fremen: {}}
board: {arrakeen: {forces: {emperor: 2}}, carthag: {forces: {emperor: 2}}, tueks-sietch: {forces: {emperor: 1}}}
actions: [{do: play, by: choam, card: trip-to-gamont, faction: emperor, in: tueks-sietch}, {do: victory}]
expect:
  verdict: legal
  cites: [choam.trip-to-gamont]
  result: {winners: []}
  position: {factions: {choam: {hand: []}, emperor: {reserves: 16}}, board: {tueks-sietch: {forces: {emperor: 0}}}}
---
title: Aimed at a No-Field of 3, it reveals the token and sends one of the three back
factions: {choam: {hand: [trip-to-gamont]}, richese: {reserves: 20}}
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: richese, in: carthag}
expect: {verdict: legal, position: {factions: {richese: {reserves: 18}}, board: {carthag: {forces: {richese: 2}}}}}
---
title: It comes too late once victory has been checked
turn: 4
phase: mentat-pause
board: {carthag: {forces: {emperor: 2}}}
actions: [{do: victory}, {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: carthag}]
expect: {verdict: illegal, violates: [choam.trip-to-gamont]}
---
title: The Tleilaxu's Cunning replaces their revealed Face Dancers, who cannot be drawn back
modules: [nexus-cards]
factions: {tleilaxu: {face_dancers: [caid], revealed_face_dancers: [chani, jamis], nexus_card: tleilaxu}, emperor: {}, fremen: {}}
decks: {traitor: [bashar, stilgar], traitor_shuffled: true}
action: {do: play, by: tleilaxu, nexus_card: tleilaxu, choices: {chance.traitor: bashar}}
expect:
  verdict: legal
  cites: [nexus.tleilaxu.cunning]
  position: {factions: {tleilaxu: {face_dancers: [caid, bashar, stilgar], revealed_face_dancers: []}},
    decks: {traitor: [chani, jamis], traitor_shuffled: true}}
---
title: No Karama stops that Cunning, even where one stops the others
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {tleilaxu: {face_dancers: [caid, jamis], revealed_face_dancers: [chani], nexus_card: tleilaxu}, emperor: {}, fremen: {}}
action: {do: play, by: tleilaxu, nexus_card: tleilaxu, choices: {emperor.karama: nexus.tleilaxu.cunning}}
expect: {verdict: illegal, violates: [nexus.use]}
---
title: Inflation turns over as the next Mentat Pause begins
phase: collection
factions: {choam: {inflation: double}}
action: {do: end-phase}
expect: {verdict: legal, cites: [choam.inflation], position: {factions: {choam: {inflation: cancel}}}}
---
title: An Inflation token that has left the game stays out of it
phase: collection
factions: {choam: {inflation: spent}}
action: {do: end-phase}
expect: {position: {factions: {choam: {inflation: spent}}}, never: {cites: [choam.inflation]}}
---
title: Trip to Gamont has its effect only for CHOAM
board: {carthag: {forces: {emperor: 1}}}
action: {do: play, by: guild, card: trip-to-gamont, faction: emperor, in: carthag}
expect: {verdict: illegal, violates: [choam.worthless-effects]}
---
title: Trip to Gamont finds the one sector that its victim stands in
board: {old-gap/10: {forces: {emperor: 3}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: old-gap, forces: 1}
expect: {verdict: legal, position: {board: {old-gap/10: {forces: {emperor: 2}}}}}
---
title: Trip to Gamont asks which of two sectors the force leaves
board: {old-gap/10: {forces: {emperor: 3}}, old-gap/9: {forces: {emperor: 1}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: old-gap}
expect: {verdict: pending, pending: table.sector}
---
title: Trip to Gamont is spent on a No-Field of 0 and sends nobody home
factions: {choam: {hand: [trip-to-gamont]}}
board: {carthag: {forces: {richese: {no_field: 0}}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: richese, in: carthag}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}, board: {carthag: {forces: {richese: 0}}}}}
---
title: A Karama stops Trip to Gamont, and the force stays
factions: {choam: {hand: [trip-to-gamont]}}
board: {carthag: {forces: {emperor: 1}}}
action:
  do: play
  by: choam
  card: trip-to-gamont
  faction: emperor
  in: carthag
  choices: {emperor.karama: choam.trip-to-gamont}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {hand: [trip-to-gamont]}}, board: {carthag: {forces: {emperor: 1}}}}
---
title: Trip to Gamont sends one advisor home
game: advanced
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: bene-gesserit, in: carthag}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
title: CHOAM picks the kind of force that Trip to Gamont sends home
game: advanced
board: {carthag: {forces: {emperor: {regular: 2, elite: 1}}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: carthag}
expect: {verdict: pending, pending: choam.losses, options: [1, {elite: 1}]}
---
title: Trip to Gamont may pick the No-Field beside ordinary forces, and sends home one that it brings
board: {carthag: {forces: {richese: {regular: 2, no_field: 3}}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: richese, in: carthag, forces: {no_field: unknown}}
expect: {position: {board: {carthag: {forces: {richese: 4}}}}}
---
title: Trip to Gamont cannot pick a No-Field that is not there
board: {carthag: {forces: {richese: 2}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: richese, in: carthag, forces: {no_field: unknown}}
expect: {verdict: illegal, violates: [choam.trip-to-gamont]}
---
title: Trip to Gamont takes a victim who is nowhere on the board to have just the one force there
action: {do: play, by: choam, card: trip-to-gamont, faction: guild, in: carthag}
expect: {position: {board: {carthag: {forces: {guild: 0}}}}}
---
title: Trip to Gamont needs a place
factions: {guild: {}}
action: {do: play, by: choam, card: trip-to-gamont, faction: guild}
expect: {verdict: error, error: "needs a force to send home"}
---
title: A Traitor Card that another faction holds cannot be drawn
factions: {guild: {traitors: [caid]}, emperor: {}, tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A revealed Face Dancer cannot be drawn again
factions: {emperor: {}, tleilaxu: {revealed_face_dancers: [caid]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: Harkonnen's Cunning may give back a Traitor Card that was not stated
modules: [nexus-cards]
factions: {harkonnen: {nexus_card: harkonnen, traitors: [unknown]}, emperor: {}}
action:
  do: play
  by: harkonnen
  nexus_card: harkonnen
  choices: {chance.traitor: caid, harkonnen.return_traitors: [bashar]}
expect: {verdict: legal, position: {factions: {harkonnen: {traitors: [caid]}}}}
---
title: Where none are stated, it may give back any card that could be in its hand
modules: [nexus-cards]
factions: {harkonnen: {nexus_card: harkonnen}, emperor: {}}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {chance.traitor: caid, harkonnen.return_traitors: [bashar]}}
expect: {verdict: legal, assumes: ["holds the Traitor Cards that it returns"]}
---
title: Or one that stays unnamed
modules: [nexus-cards]
factions: {harkonnen: {nexus_card: harkonnen}, emperor: {}}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {chance.traitor: caid, harkonnen.return_traitors: [unknown]}}
expect: {verdict: legal}
---
title: But not one that another faction holds
modules: [nexus-cards]
factions: {harkonnen: {nexus_card: harkonnen}, emperor: {traitors: [bashar]}}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {chance.traitor: caid, harkonnen.return_traitors: [bashar]}}
expect: {verdict: illegal, violates: [nexus.harkonnen.cunning]}
---
title: Where a Karama can stop Cunning, Harkonnen keeps its traitors
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {harkonnen: {nexus_card: harkonnen, traitors: [caid]}, emperor: {}}
action: {do: play, by: harkonnen, nexus_card: harkonnen, choices: {emperor.karama: nexus.harkonnen.cunning}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {harkonnen: {traitors: [caid], nexus_card: false}}}
---
title: No Traitor Card is drawn for a faction that is not in the game
players: [tleilaxu, emperor]
factions: {tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: alia}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A Traitor Card that Moritani has laid face up cannot be drawn
game: advanced
factions: {emperor: {}, moritani: {traitors_set_aside: [caid]}, tleilaxu: {face_dancers: [bashar]}}
action: {do: swap-face-dancer, leader: bashar, choices: {chance.traitor: caid}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.swap]}
---
title: A Traitor Deck that is shuffled but not listed is unknown, and not empty
players: [tleilaxu, emperor]
factions: {tleilaxu: {face_dancers: [bashar, burseg, caid]}}
decks: {traitor_shuffled: true}
action: {do: swap-face-dancer, leader: caid, choices: {chance.traitor: captain-aramsham}}
expect: {verdict: legal, position: {factions: {tleilaxu: {face_dancers: [bashar, burseg, captain-aramsham]}}}}
---
title: Whether the Harkonnen Secret Ally takes back a revealed Face Dancer is open
modules: [nexus-cards]
players: [tleilaxu, fremen]
factions: {tleilaxu: {face_dancers: [chani, otheym], revealed_face_dancers: [jamis], nexus_card: harkonnen}}
decks: {traitor: [stilgar, zoal]}
action: {do: play, by: tleilaxu, nexus_card: harkonnen, choices: {tleilaxu.return_traitors: [jamis, zoal]}}
expect:
  verdict: illegal
  violates: [nexus.harkonnen.secret-ally]
  decisive: {harkonnen-secret-ally-revealed: true}
  readings:
    harkonnen-secret-ally-revealed:
      any-held:
        verdict: legal
        position: {factions: {tleilaxu: {face_dancers: [stilgar, chani, otheym], revealed_face_dancers: []}}}
---
title: Moritani cannot shuffle back the card that it showed for an assassination
game: advanced
modules: [nexus-cards]
players: [moritani, fremen]
factions: {moritani: {traitors: [jamis], traitors_set_aside: [jamis], traitor_owed: true, nexus_card: harkonnen}}
decks: {traitor: [stilgar, chani, otheym]}
action: {do: play, by: moritani, nexus_card: harkonnen, choices: {moritani.return_traitors: [jamis, chani]}}
expect:
  verdict: illegal
  readings: {owed-traitor-order: {owed-first: {verdict: illegal}}}
  rulings: [owed-traitor-order]
---
title: Whether Harkonnen's owed traitor is drawn before the Tleilaxu's exchange is open
modules: [nexus-cards]
factions: {harkonnen: {traitors: [caid], traitors_due: 1}, tleilaxu: {face_dancers: [chani, jamis, otheym]}, emperor: {}, fremen: {}}
decks: {traitor: [bashar, stilgar]}
action: {do: swap-face-dancer, leader: jamis, choices: {chance.traitor: stilgar}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {traitors: [caid], traitors_due: 1}}}
  decisive: {owed-traitor-order: true}
  readings:
    owed-traitor-order:
      owed-first: {position: {factions: {harkonnen: {traitors: [caid, bashar], traitors_due: 0}}}}
---
title: Whether Harkonnen or Moritani takes the top Traitor Card is open
game: advanced
modules: [nexus-cards]
turn: 2
phase: mentat-pause
factions:
  harkonnen: {traitors: [caid], traitors_due: 1}
  moritani: {traitors: [burseg], traitors_set_aside: [burseg], traitor_owed: true}
  emperor: {}
decks: {traitor: [bashar, hasimir-fenring]}
unanswered: pass
action: {do: end-phase}
expect:
  position: {factions: {moritani: {traitors: [bashar]}}}
  decisive: {owed-traitor-order: true}
  readings: {owed-traitor-order: {owed-first: {position: {factions: {moritani: {traitors: [hasimir-fenring]}}}}}}
---
title: Juice of Sapho puts the first player last in answering Extortion, so another pays
turn: 2
phase: mentat-pause
order: [guild, moritani, fremen]
factions:
  moritani: {spice: 0, spice_pending: 5, extortion_pending: true}
  guild: {spice: 3, hand: [juice-of-sapho]}
  fremen: {spice: 3}
action: {do: end-phase, choices: {guild.turn_order: last, guild.extortion: pay, fremen.extortion: pay}}
expect: {verdict: legal, cites: [card.juice-of-sapho], position: {factions: {guild: {spice: 3, hand: []}, fremen: {spice: 0}}}}

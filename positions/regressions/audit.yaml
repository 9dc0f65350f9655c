# Sparsely stated positions, and claims that must be refused under the rule that decides them.
title: Once Ecaz has placed an Ambassador, the phase's revivals are over
factions: {ecaz: {spice: 9, tanks: 3}}
unanswered: pass
actions: [{do: place-ambassador, by: ecaz, token: emperor, in: carthag}, {do: revive, by: ecaz, forces: 2}]
expect: {verdict: illegal}
---
title: Ecaz cannot use its special Karama when its ally is the one who fights
game: advanced
alliances: [[ecaz, atreides]]
board: {carthag: {forces: {ecaz: 4, atreides: 2, harkonnen: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: duncan-idaho, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {ecaz.special_karama: use}
expect: {verdict: illegal, violates: [ecaz.special-karama]}
---
title: Taking a ghola shows that the game is Advanced
factions: {tleilaxu: {spice: 10}, emperor: {}}
leaders: {caid: tanks, zoal: tanks}
unanswered: pass
action: {do: revive, by: tleilaxu, leader: caid}
expect: {verdict: legal, position: {leaders: {caid: {held_by: tleilaxu}}}}
---
title: Reviving the Auditor shows that the game is Advanced
factions: {choam: {spice: 10}}
leaders: {auditor: tanks}
unanswered: pass
action: {do: revive, by: choam, leader: auditor}
expect: {verdict: legal, position: {factions: {choam: {spice: 8}}}}
---
title: A Karama against Ecaz's shared income shows that the game is Advanced
alliances: [[ecaz, atreides]]
factions: {ecaz: {spice: 0}, atreides: {spice: 0}, harkonnen: {}}
board: {carthag: {forces: {ecaz: 1, atreides: 1}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.karama: ecaz.collection}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}, atreides: {spice: 2}}}}
---
title: Advisors who flip where they stand set off no Terror token
game: advanced
board: {carthag: {terror: [robbery], forces: {bene-gesserit: {advisors: 2}}}}
unanswered: pass
action: {do: flip, by: bene-gesserit, in: carthag, as: fighters, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: Terror placed on forces already there cannot be revealed against them
board: {carthag: {forces: {atreides: 2}}}
unanswered: pass
action: {do: place-terror, by: moritani, token: robbery, in: carthag, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: An Ambassador placed on forces already there cannot be triggered on them
board: {carthag: {forces: {atreides: 2}}}
unanswered: pass
action: {do: place-ambassador, by: ecaz, token: emperor, in: carthag, choices: {ecaz.ambassador: trigger}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: A No-Field turned over in battle sets off no Terror token
board: {carthag: {terror: [atomics], forces: {richese: {no_field: 3}, emperor: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: bashar, dial: 0}, richese: {leader: ein-calimar, dial: 1}}
  choices: {moritani.terror: reveal}
expect: {verdict: illegal, violates: [moritani.terror.trigger, entry.not-an-entry]}
---
title: Moritani keeps its trigger although the entrant has just allied with Ecaz
order: [ecaz, moritani, atreides]
board: {carthag: {terror: [extortion], ambassador: ecaz}}
unanswered: pass
action:
  do: ship
  by: atreides
  to: carthag
  forces: 4
  choices: {moritani.terror: reveal, ecaz.ambassador: trigger, ecaz.offer: alliance, atreides.alliance: accept}
expect: {verdict: legal, cites: [entry.snapshot]}
---
title: The Guild Ambassador's forces make an entry of their own, even if nobody reacts
board: {carthag: {ambassador: guild}}
unanswered: pass
action:
  do: ship
  by: atreides
  to: carthag
  forces: 4
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 4}}
expect: {verdict: legal, cites: [entry.interrupts, entry.nested]}
---
title: Bene Gesserit fighters never flip on a Homeworld
modules: [homeworlds]
game: advanced
factions: {atreides: {}}
board: {caladan: {forces: {bene-gesserit: 2}}}
unanswered: pass
action: {do: flip, by: bene-gesserit, in: caladan, as: advisors}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
title: The Ecaz Ambassador cannot take Duke Vidal from the Occupier of Ecaz
modules: [homeworlds]
factions: {ecaz: {reserves: 0}}
leaders: {duke-vidal: {held_by: harkonnen, gained_by: occupation}}
board: {ecaz: {forces: {harkonnen: 1}}, carthag: {ambassador: ecaz}}
unanswered: pass
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.offer: vidal}}
expect: {verdict: illegal, violates: [homeworld.ecaz.occupied]}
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
title: The Ecaz Betrayal needs no territory named when the allies share only one
modules: [nexus-cards]
alliances: [[ecaz, harkonnen]]
factions: {atreides: {nexus_card: ecaz}}
phase: revival
board: {carthag: {forces: {ecaz: 2, harkonnen: 3}}}
unanswered: pass
action: {do: play, by: atreides, nexus_card: ecaz}
expect: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 2, harkonnen: 0}}}}}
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
title: The Moritani Secret Ally keeps the only card that was played
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani, hand: [snooper]}}
board: {carthag: {forces: {guild: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep, dial: 0, defense: snooper}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {guild.nexus_card: use}
expect: {verdict: legal, position: {factions: {guild: {hand: [snooper]}}}}
---
title: Moritani's ally cannot keep a card that it did not play
alliances: [[moritani, atreides]]
board: {carthag: {forces: {atreides: 2, harkonnen: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: duncan-idaho, dial: 1, defense: shield}, harkonnen: {leader: feyd-rautha, dial: 1}}
  choices: {atreides.keep: lasgun}
expect: {verdict: illegal, violates: [moritani.alliance]}
---
title: Reinforcements does not satisfy a Voice that demands a poison weapon
factions: {atreides: {hand: [reinforcements, chaumas]}}
board: {carthag: {forces: {atreides: 5, bene-gesserit: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 1, weapon: reinforcements}, bene-gesserit: {leader: alia, dial: 0}}
  choices: {bene-gesserit.voice: {must: poison-weapon}}
expect: {verdict: illegal, cites: [card.slot-fillers]}
---
title: A vote in which everyone has answered needs no storm order
modules: [discoveries]
players: [atreides, harkonnen]
decks: {spice_discard: [red-chasm]}
unanswered: pass
action: {do: spice-blow, cards: [great-maker, old-gap], choices: {atreides.vote: for, harkonnen.vote: for}}
expect: {verdict: legal, position: {this_phase: {nexus: true}}, cites: [discovery.great-maker-vote]}
---
title: The ally who fights cannot play a card from Ecaz's hand
alliances: [[ecaz, atreides]]
factions: {ecaz: {hand: [lasgun]}, atreides: {hand: []}}
board: {carthag: {forces: {ecaz: 4, atreides: 1, harkonnen: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 0, weapon: lasgun}, harkonnen: {leader: umman-kudu, dial: 1}}
expect: {verdict: illegal, violates: [ecaz.occupy.fighter]}
---
title: Moritani cannot buy off its own Extortion
phase: mentat-pause
factions: {moritani: {spice: 0, spice_pending: 5, extortion_pending: true}, atreides: {spice: 5}}
unanswered: pass
action: {do: end-phase, choices: {moritani.extortion: pay}}
expect: {verdict: illegal, violates: [moritani.extortion-return]}
---
title: Whether the storm closes a Discovery location to a shipment
modules: [discoveries]
storm: 8
board: {cistern: {within: gara-kulon}}
unanswered: pass
action: {do: ship, by: atreides, to: cistern, forces: 1}
expect:
  verdict: legal
  cites: [discovery.shelter]
  decisive: {discovery-location-storm: true}
  readings: {discovery-location-storm: {closed-by-storm: {verdict: illegal, violates: [discovery.shelter]}}}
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
title: No worm carries the Fremen to a Homeworld
modules: [homeworlds]
factions: {fremen: {}, atreides: {}}
board: {red-chasm: {forces: {fremen: 2}}}
unanswered: pass
action: {do: ride, by: fremen, from: red-chasm, to: caladan, forces: 2}
expect: {verdict: illegal, violates: [homeworld.not-territory]}
---
title: The Occupier of Ecaz fights with Duke Vidal although the case does not place him
modules: [homeworlds]
factions: {ecaz: {reserves: 0}}
board: {ecaz: {forces: {harkonnen: 1}, occupier: harkonnen}, carthag: {forces: {harkonnen: 2, atreides: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {harkonnen: {leader: duke-vidal, dial: 0}, atreides: {leader: duncan-idaho, dial: 0}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: Moritani's Cunning does not open a Homeworld to Terror
modules: [nexus-cards, homeworlds]
factions: {moritani: {nexus_card: moritani}, atreides: {}}
unanswered: pass
action: {do: place-terror, by: moritani, token: robbery, in: caladan, choices: {moritani.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.moritani.cunning]}
---
title: When only one finder would reveal a Discovery token, no storm order is needed
modules: [discoveries]
factions: {atreides: {spice: 0}, harkonnen: {spice: 0}}
board: {pasty-mesa/7: {discovery: spice-stash, forces: {atreides: 1}}, pasty-mesa/5: {forces: {harkonnen: 1}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.discovery: reveal}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 7}}}}
---
title: A half on the dial, with no Ixians playing, shows that the game is Advanced
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 1.5}, harkonnen: {leader: umman-kudu, dial: 0}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 3}}}}

title: Only Moritani places Terror tokens
factions: {moritani: {}}
action: {do: place-terror, by: guild, token: robbery, in: carthag}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: Placing a token that is on the board moves it
board: {arrakeen: {terror: [robbery]}}
action: {do: place-terror, token: robbery, in: carthag}
expect: {verdict: legal, position: {board: {arrakeen: {terror: []}, carthag: {terror: [robbery]}}}}
---
title: A Terror token cannot be moved to where it lies
board: {arrakeen: {terror: [robbery]}}
action: {do: place-terror, token: robbery, from: arrakeen, in: arrakeen}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: A Terror token cannot be moved from a stronghold that has none
factions: {moritani: {}}
action: {do: place-terror, from: arrakeen, in: carthag}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: The token that is moved must be the one that lies there
board: {arrakeen: {terror: [robbery]}}
action: {do: place-terror, token: atomics, from: arrakeen, in: carthag}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: A token of unknown face may be moved under any name that is free
board: {arrakeen: {terror: [unknown]}}
action: {do: place-terror, token: atomics, from: arrakeen, in: carthag}
expect: {verdict: legal, position: {board: {arrakeen: {terror: []}}}}
---
title: Moritani picks the token that it places from its supply
factions: {moritani: {terror_supply: [robbery, atomics]}}
action: {do: place-terror, in: carthag, choices: {moritani.token: atomics}}
expect:
  verdict: legal
  position: {factions: {moritani: {terror_supply: [robbery]}}, board: {carthag: {terror: [atomics]}}}
---
title: An empty supply has no Terror token to place
factions: {moritani: {terror_supply: []}}
action: {do: place-terror, in: carthag}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: Where a Karama can stop Cunning, no Terror token goes into the desert
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {moritani: {nexus_card: moritani}, guild: {}}
action:
  do: place-terror
  token: robbery
  in: red-chasm
  choices: {moritani.nexus_card: use, guild.karama: nexus.moritani.cunning}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {red-chasm: {terror: []}}, factions: {moritani: {nexus_card: false}}}
---
title: The Moritani Betrayal finds the only Terror token on the board
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {terror_supply: []}}
board: {carthag: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: legal, position: {board: {carthag: {terror: []}}, factions: {moritani: {terror_supply: [robbery]}}}}
---
title: The Moritani Betrayal needs a Terror token on the board
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: illegal, violates: [nexus.moritani.betrayal]}
---
title: Moritani cannot set off its own Terror token
board: {carthag: {terror: [robbery]}}
action: {do: ship, by: moritani, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [moritani.terror.trigger]}
---
title: Assassination is spent for nothing on a faction with no living leader
factions: {moritani: {spice: 0}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {terror: [assassination]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice: 0}}, board: {carthag: {terror: []}}}}
---
title: After Sabotage Moritani need not give a card
factions: {guild: {hand: [shield]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: pass}}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
title: A Sneak Attack cannot join Moritani's ally
alliances: [[moritani, emperor]]
board:
  carthag: {terror: [sneak-attack], forces: {emperor: 2}}
  imperial-basin/11: {forces: {bene-gesserit: {advisors: 1}, guild: 1}}
action:
  do: move
  by: bene-gesserit
  from: imperial-basin/11
  to: carthag
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}
expect: {verdict: illegal, violates: [moritani.terror.sneak-attack]}
---
title: A Sneak Attack that sends nobody is spent all the same
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.send: pass}}
expect: {verdict: legal, position: {board: {carthag: {terror: [], forces: {moritani: 0}}}}}
---
title: A Sneak Attack in the desert lands in the sector that Moritani names
modules: [nexus-cards]
board: {old-gap: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: old-gap/9
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {to: old-gap/11, forces: 2}}
expect: {verdict: legal, position: {board: {old-gap/11: {forces: {moritani: 2}}}}}
---
title: New allies by Enemy of My Enemy stay together for now
board: {carthag: {terror: [robbery], forces: {moritani: 2}}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: offer-alliance, guild.alliance: accept}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy.forces]
  position: {alliances: [[moritani, guild]], board: {carthag: {forces: {moritani: 2, guild: 1}}}}
---
title: Moritani keeps its Terror token's chance although the entrant has just allied with Ecaz
order: [ecaz, moritani, guild]
unanswered: pass
factions: {guild: {spice: 9}, moritani: {spice: 0}}
board: {carthag: {ambassador: ecaz, terror: [robbery]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 2
  choices:
    ecaz.ambassador: trigger
    ecaz.offer: alliance
    guild.alliance: accept
    moritani.terror: reveal
    moritani.robbery: spice
expect: {verdict: legal, position: {alliances: [[ecaz, guild]], factions: {guild: {spice: 4}, moritani: {spice: 4}}}}
---
title: A waiting Terror trigger is not raised when another faction finishes
rulings: {terror-interrupts-turn: after-turn}
factions: {emperor: {}, guild: {}, moritani: {terror_waiting: [{entrant: guild, place: carthag}]}}
board: {carthag: {terror: [robbery]}}
action: {do: finish, by: emperor}
expect: {verdict: legal, position: {board: {carthag: {terror: [robbery]}}}}
---
title: Revealing a No-Field sets off no Terror token
board: {carthag: {terror: [robbery], forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field, by: richese, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: The Guild cannot stop Fremen reserves that the Guild Ambassador brings
game: advanced
factions: {guild: {hand: [karama]}}
board: {carthag: {ambassador: guild}, imperial-basin/11: {forces: {emperor: 2}}}
alliances: [[ecaz, fremen]]
action:
  do: move
  by: emperor
  from: imperial-basin/11
  to: carthag
  choices:
    ecaz.ambassador: trigger
    ecaz.beneficiary: fremen
    fremen.send: {to: arrakeen, forces: 2}
    guild.special_karama: use
expect: {verdict: illegal, violates: [guild.special-karama]}
---
title: Robbery's card takes Moritani one over its limit, so it cannot discard two
factions: {moritani: {hand: [shield, snooper, kulon, hajr]}}
board: {carthag: {terror: [robbery]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.robbery: card, moritani.discard: [shield, kulon]}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: Moritani's ally is taken to have been its ally at an unstated detonation
rulings: {atomics-ally-hand-limit: ally-at-detonation}
alliances: [[moritani, guild]]
factions: {guild: {hand: [shield, snooper, kulon]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: guild, price: 1}
expect: {verdict: illegal, violates: [moritani.atomics-hand-limit]}
---
title: After Sabotage Moritani gives a named card from a hand that is not stated
factions: {guild: {hand: [shield]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: kulon}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon]}}}}
---
title: A Sneak Attack that sends nobody earns no advisor and sets off no Ambassador
order: [moritani, ecaz, guild]
factions: {bene-gesserit: {}}
board: {carthag: {terror: [sneak-attack], ambassador: guild}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: pass, bene-gesserit.advisor: pass}
expect: {verdict: legal, position: {board: {carthag: {terror: [], ambassador: guild}}}}
---
title: A Sneak Attack lands beside the entrant when the storm covers another sector
modules: [nexus-cards]
storm: 11
board: {old-gap: {terror: [sneak-attack]}}
action:
  do: ship
  by: guild
  to: old-gap/9
  forces: 1
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}
expect: {verdict: legal, position: {board: {old-gap/9: {forces: {moritani: 2}}}}}
---
title: With its supply unknown Moritani places a token of unknown face
factions: {moritani: {}}
action: {do: place-terror, in: carthag}
expect: {verdict: legal, position: {board: {carthag: {terror: [unknown]}}}}
---
title: A waiting trigger that names the reserves is no trigger
rulings: {terror-interrupts-turn: after-turn}
factions: {moritani: {terror_waiting: [{entrant: guild, place: reserves}]}}
action: {do: finish, by: guild}
expect: {verdict: error, error: "names no territory"}
---
title: With one force in reserve Moritani still chooses whether a Sneak Attack sends it
factions: {moritani: {reserves: 1, tanks: 19}}
board: {carthag: {terror: [sneak-attack]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.send}
---
title: Three forces entering together are enough for Low Grumman
modules: [homeworlds]
factions: {moritani: {reserves: 7, tanks: 13}}
board: {carthag: {terror: [extortion]}}
action: {do: ship, by: guild, to: carthag, forces: 3, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
title: After Sabotage Moritani names the unseen card that it gives
factions: {guild: {hand: []}, moritani: {hand: [unknown]}}
board: {carthag: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.give: kulon}}
expect: {verdict: legal, position: {factions: {guild: {hand: [kulon]}, moritani: {hand: []}}}}

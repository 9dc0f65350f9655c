# Placing Terror tokens, Enemy of My Enemy, and Extortion in the Mentat Pause.

title: A token goes face down from the supply into a stronghold
factions: {moritani: {terror_supply: [assassination, sabotage]}}
action: {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: legal
  cites: [moritani.terror.placement]
  position:
    factions: {moritani: {terror_supply: [assassination], this_turn: {terror_placed: true}}}
    board: {tueks-sietch: {terror: [sabotage]}}
---
title: An onlooker can record the move of a token without knowing its face
board: {tueks-sietch: {terror: [unknown]}}
action: {do: place-terror, from: tueks-sietch, in: carthag}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {terror: []}, carthag: {terror: [unknown]}}}
---
title: A stronghold takes one token
board: {tueks-sietch: {terror: [robbery]}}
action: {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [moritani.terror.placement]
---
title: Atomics cannot be placed again once it has gone off
board: {carthag: {aftermath: true}}
action: {do: place-terror, token: atomics, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [moritani.terror.placement]
---
title: A Karama stops the placement for the whole Mentat Pause
actions:
  - {do: place-terror, token: robbery, in: carthag, choices: {guild.karama: moritani.terror.placement}}
  - {do: place-terror, token: robbery, in: arrakeen}
expect:
  verdict: illegal
  violates: [card.karama]
---
title: A revealed token of unknown face is asked of the table
board: {tueks-sietch: {terror: [unknown]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal}}
expect:
  verdict: pending
  pending: table.terror
---
title: It can be none that lies elsewhere, waits in the supply, has gone off or awaits the Mentat Pause
factions: {moritani: {terror_supply: [robbery], extortion_pending: true, spice_pending: 5, atomics: {turn: 2}}}
board: {carthag: {terror: [unknown]}, arrakeen: {terror: [sabotage]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: table.terror, options: [assassination, sneak-attack]}
---
title: Of two tokens Moritani reveals one, and the other stays hidden
board: {tueks-sietch: {terror: [extortion, robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.token: extortion}}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {terror: [robbery]}}}
---
title: Moritani picks between the two tokens that lie there
modules: [homeworlds]
board: {carthag: {terror: [robbery, atomics]}}
action: {do: ship, by: guild, to: carthag, forces: 3, choices: {moritani.terror: reveal}}
expect: {verdict: pending, pending: moritani.token, options: [robbery, atomics]}
---
title: A lone token raises no question of a second, nor of alliances that have not changed
board: {carthag: {terror: [extortion]}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: offer-alliance, guild.alliance: refuse}}
expect:
  cites: [moritani.terror.extortion]
  never: {rulings: [stacked-terror, moritani-offer-karama], cites: [entry.snapshot]}
---
title: Moritani has no alliance to offer Ecaz
board: {carthag: {terror: [extortion]}}
action: {do: ship, by: ecaz, to: carthag, forces: 1}
expect: {verdict: pending, pending: moritani.terror, options: [reveal, pass]}
---
title: Nor to an entrant who has become its ally since the entry
rulings: {terror-interrupts-turn: after-turn}
alliances: [[moritani, guild]]
factions: {moritani: {terror_waiting: [{entrant: guild, place: carthag}]}}
board: {carthag: {terror: [extortion]}}
action: {do: finish, by: guild}
expect: {verdict: pending, pending: moritani.terror, options: [reveal, pass]}
---
title: A token outlasts Atomics in its own stronghold
factions: {moritani: {hand: []}}
board: {tueks-sietch: {terror: [atomics, robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.token: atomics}}
expect:
  verdict: legal
  cites: [moritani.terror.survives]
  position: {board: {tueks-sietch: {terror: [robbery], aftermath: true}}}
---
title: A refused offer obliges Moritani to reveal the token
board: {tueks-sietch: {terror: [extortion]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  atreides.alliance: refuse}}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy, moritani.terror.extortion]
  position: {alliances: [], factions: {moritani: {extortion_pending: true}}}
---
title: An accepted offer parts the entrant from Ecaz and moves nobody
alliances: [[atreides, ecaz]]
factions: {moritani: {terror_supply: []}}
board: {tueks-sietch: {forces: {ecaz: 2, guild: 3}, terror: [atomics]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  atreides.alliance: accept}}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy.forces]
  position:
    alliances: [[atreides, moritani]]
    factions: {moritani: {terror_supply: [atomics]}}
    board: {tueks-sietch: {forces: {atreides: 2, ecaz: 2, guild: 3}, terror: []}}
---
title: After a Karama the offer cannot be repeated on that entry
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.karama: moritani.enemy-of-my-enemy, moritani.terror.2: offer-alliance}}
expect:
  verdict: illegal
  violates: [moritani.enemy-of-my-enemy]
---
title: The first in storm order to pay buys Extortion off, and nobody else pays
turn: 2
phase: mentat-pause
order: [guild, moritani, atreides, fremen]
factions:
  moritani: {spice: 0, spice_pending: 5, extortion_pending: true, terror_supply: []}
  guild: {spice: 2}
  atreides: {spice: 3}
  fremen: {spice: 9}
action: {do: end-phase, choices: {fremen.extortion: pay, atreides.extortion: pay}}
expect:
  verdict: legal
  cites: [moritani.extortion-return]
  position:
    factions:
      moritani: {spice: 8, extortion_pending: false, terror_supply: []}
      atreides: {spice: 0}
      fremen: {spice: 9}
---
title: Once the first in storm order has paid off Extortion, the rest are not asked
turn: 2
phase: mentat-pause
order: [guild, moritani, atreides]
factions: {moritani: {spice: 0, spice_pending: 5, extortion_pending: true}}
action: {do: end-phase, choices: {guild.extortion: pay}}
expect: {position: {factions: {moritani: {spice: 8}}}, never: {assumes: [would buy off Extortion]}}
---
title: The storm order does not matter when only one faction would pay off Extortion
turn: 2
phase: mentat-pause
factions: {moritani: {spice: 0, spice_pending: 5, extortion_pending: true}, guild: {spice: 3}, atreides: {spice: 3}}
action: {do: end-phase, choices: {guild.extortion: pay, atreides.extortion: pass}}
expect: {position: {factions: {moritani: {spice: 8}, guild: {spice: 0}}}, assumes: [would buy off Extortion]}
---
title: With the order unknown, each faction is asked about Extortion before the table is asked for it
turn: 2
phase: mentat-pause
factions: {moritani: {spice_pending: 5, extortion_pending: true}, guild: {}, atreides: {}}
action: {do: end-phase, choices: {atreides.extortion: pay}}
expect: {verdict: pending, pending: guild.extortion}
---
title: By default an Extortion that nobody buys off can go straight back on the board
factions: {moritani: {spice: 1, spice_pending: 5, extortion_pending: true, terror_supply: []},
  guild: {spice: 4}}
action: {do: place-terror, token: extortion, in: carthag, choices: {guild.extortion: pass}}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 6, spice_pending: 0}}, board: {carthag: {terror: [extortion]}}}
  decisive: {extortion-placement-order: true}
  readings: {extortion-placement-order: {placement-first: {verdict: illegal}}}
---
title: One that is bought off cannot
factions: {moritani: {spice_pending: 5, extortion_pending: true}, guild: {spice: 4}}
action: {do: place-terror, token: extortion, in: carthag, choices: {guild.extortion: pay}}
expect:
  verdict: illegal
  violates: [moritani.extortion-return]
---
title: Another token can be placed once Extortion is bought off
factions: {moritani: {spice_pending: 5, extortion_pending: true}, guild: {spice: 3}}
action: {do: place-terror, token: robbery, in: carthag, choices: {guild.extortion: pay}}
expect:
  position: {board: {carthag: {terror: [robbery]}}, factions: {guild: {spice: 0}, moritani: {this_turn: {grumman_used: false}}}}
---
title: Where placing comes first, another token goes down while Extortion still waits
rulings: {extortion-placement-order: placement-first}
factions: {moritani: {spice_pending: 5, extortion_pending: true}, guild: {}}
action: {do: place-terror, token: robbery, in: carthag}
expect: {position: {board: {carthag: {terror: [robbery]}}, factions: {moritani: {extortion_pending: true}}}}
---
title: A waiting Terror trigger names its territory
rulings: {terror-interrupts-turn: after-turn}
factions: {moritani: {terror_waiting: [{entrant: guild}]}}
action: {do: finish, by: guild}
expect: {verdict: error, error: "names no territory"}
---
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
title: But not under the name of one that is in the supply
factions: {moritani: {terror_supply: [robbery]}}
board: {carthag: {terror: [unknown]}}
action: {do: place-terror, token: robbery, from: carthag, in: arrakeen}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: A token moved as unknown is the one that lies there
board: {carthag: {terror: [robbery]}}
action: {do: place-terror, token: unknown, from: carthag, in: arrakeen}
expect: {position: {board: {carthag: {terror: []}, arrakeen: {terror: [robbery]}}}}
---
title: Of two tokens in a stronghold Moritani moves the one that it names
modules: [homeworlds]
board: {carthag: {terror: [robbery, atomics]}}
action: {do: place-terror, token: atomics, from: carthag, in: arrakeen}
expect: {position: {board: {carthag: {terror: [robbery]}, arrakeen: {terror: [atomics]}}}}
---
title: Moritani picks the token that it places from its supply
factions: {moritani: {terror_supply: [robbery, atomics]}}
action: {do: place-terror, in: carthag, choices: {moritani.token: atomics}}
expect:
  verdict: legal
  position: {factions: {moritani: {terror_supply: [robbery]}}, board: {carthag: {terror: [atomics]}}}
---
title: A token that is placed as unknown is still one of those in a known supply
factions: {moritani: {terror_supply: [robbery, sabotage]}}
board: {arrakeen: {terror: [unknown]}}
action: {do: place-terror, token: unknown, in: carthag}
expect: {verdict: pending, pending: moritani.token, options: [robbery, sabotage]}
---
title: An unseen token of the supply may be placed under its name
factions: {moritani: {terror_supply: [unknown, sabotage]}}
action: {do: place-terror, token: robbery, from: reserves, in: carthag}
expect: {position: {factions: {moritani: {terror_supply: [sabotage]}}, board: {carthag: {terror: [robbery]}}}}
---
title: A Terror token cannot be placed in the reserves
modules: [nexus-cards]
action: {do: place-terror, token: robbery, in: reserves, choices: {moritani.nexus_card: use}}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: Without the Nexus Card a Terror token cannot be placed in the desert
action: {do: place-terror, token: robbery, in: red-chasm}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
---
title: A Terror token is moved from a territory, and not from groups in its sectors
board: {carthag: {terror: [robbery]}}
action: {do: place-terror, token: robbery, from: {carthag: 1}, in: arrakeen}
expect: {error: "moved `from` one territory"}
---
title: An empty supply has no Terror token to place
factions: {moritani: {terror_supply: []}}
action: {do: place-terror, in: carthag}
expect: {verdict: illegal, violates: [moritani.terror.placement]}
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
title: New allies who meet only in the Polar Sink have nothing to part from
board:
  carthag: {terror: [extortion]}
  polar-sink: {forces: {moritani: 1, guild: 1}}
  arrakeen: {forces: {moritani: 1}}
  basin: {forces: {ecaz: 1}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {moritani.terror: offer-alliance, guild.alliance: accept}}
expect: {position: {alliances: [[guild, moritani]]}, never: {cites: [moritani.enemy-of-my-enemy.forces]}}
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
title: Raising one waiting Terror trigger leaves the others waiting
rulings: {terror-interrupts-turn: after-turn}
factions:
  moritani:
    terror_waiting: [{entrant: guild, place: carthag}, {entrant: emperor, place: arrakeen}, {entrant: fremen, place: carthag}]
board: {carthag: {terror: [robbery]}, arrakeen: {terror: [extortion]}}
action: {do: finish, by: emperor, choices: {moritani.terror: reveal}}
expect:
  position:
    factions:
      moritani: {spice_pending: 5, terror_waiting: [{entrant: guild, place: carthag}, {entrant: fremen, place: carthag}]}
---
title: A Sneak Attack that is put off leaves the advisor that it would earn unused
rulings: {terror-interrupts-turn: after-turn}
factions: {bene-gesserit: {}}
board: {sietch-tabr: {terror: [sneak-attack]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1, choices: {bene-gesserit.advisor: polar-sink}}
expect: {position: {factions: {moritani: {terror_waiting: [{entrant: fremen, place: sietch-tabr}]}}}}
---
title: So does a token of unknown face, which may be one
rulings: {terror-interrupts-turn: after-turn}
factions: {bene-gesserit: {}}
board: {sietch-tabr: {terror: [unknown]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1, choices: {bene-gesserit.advisor: polar-sink}}
expect: {position: {factions: {moritani: {terror_waiting: [{entrant: fremen, place: sietch-tabr}]}}}}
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
title: Terror placed on forces already there cannot be revealed against them
board: {carthag: {forces: {atreides: 2}}}
unanswered: pass
action: {do: place-terror, by: moritani, token: robbery, in: carthag, choices: {moritani.terror: reveal}}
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
expect: {verdict: illegal, violates: [moritani.terror.trigger, entry.not-an-entry], never: {rulings: [ambassador-hidden-forces]}}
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
title: Moritani cannot buy off its own Extortion
phase: mentat-pause
factions: {moritani: {spice: 0, spice_pending: 5, extortion_pending: true}, atreides: {spice: 5}}
unanswered: pass
action: {do: end-phase, choices: {moritani.extortion: pay}}
expect: {verdict: illegal, violates: [moritani.extortion-return], decisive: {extortion-own-payment: true},
  readings: {extortion-own-payment: {allowed: {verdict: legal, position: {factions: {moritani: {spice: 5}}}}}}}
---
title: Whether a Karama on Moritani's offer comes before the refusal is open
factions: {emperor: {hand: [karama]}}
board: {carthag: {terror: [extortion]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 2
  choices: {moritani.terror: offer-alliance, guild.alliance: refuse, emperor.karama: moritani.enemy-of-my-enemy, moritani.terror.2: pass}
expect:
  verdict: legal
  position: {factions: {emperor: {hand: []}}, board: {carthag: {terror: [extortion]}}}
  decisive: {moritani-offer-karama: true}
  readings:
    moritani-offer-karama:
      after-answer: {verdict: legal, position: {factions: {emperor: {hand: [karama]}, moritani: {spice_pending: 5}}}}
---
title: A Karama stops an offer that is accepted under either reading
rulings: {moritani-offer-karama: after-answer}
factions: {emperor: {hand: [karama]}}
board: {carthag: {terror: [extortion]}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 2
  choices: {moritani.terror: offer-alliance, guild.alliance: accept, emperor.karama: moritani.enemy-of-my-enemy,
    moritani.terror.2: pass}
expect: {position: {alliances: [], factions: {emperor: {hand: []}}, board: {carthag: {terror: [extortion]}}}}

# The audit of Moritani entry timing, point by point and in its own order.

title: A shipment onto a Terror token leaves the choice to Moritani
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
board: {tueks-sietch: {terror: [sabotage]}}
action: {do: ship, by: guild, to: tueks-sietch, forces: 2}
expect:
  verdict: pending
  pending: moritani.terror
---
title: Moritani's ally walks in unharmed
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
alliances: [[guild, moritani]]
board: {tueks-sietch: {terror: [extortion]}, pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {moritani.terror: reveal}}
expect:
  verdict: illegal
  violates: [moritani.terror.trigger]
---
title: Advisors set off Terror, though not the Ambassador beside it
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
game: advanced
board:
  pasty-mesa/5: {forces: {guild: 1, bene-gesserit: {advisors: 3}}}
  tueks-sietch: {forces: {guild: 5}, ambassador: emperor, terror: [extortion]}
action: {do: move, by: bene-gesserit, from: pasty-mesa/5, to: tueks-sietch, forces: {advisors: 3},
  as: advisors, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [moritani.terror.extortion, ecaz.ambassador.trigger, entry.definition]
  position: {factions: {moritani: {spice_pending: 5}}, board: {tueks-sietch: {ambassador: emperor}}}
---
title: Advisors who become fighters as they arrive set off the Ambassador, by default
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
game: advanced
factions: {ecaz: {spice: 4}}
board:
  pasty-mesa/5: {forces: {guild: 1, bene-gesserit: {advisors: 3}}}
  tueks-sietch: {forces: {guild: 5}, ambassador: emperor}
action: {do: move, by: bene-gesserit, from: pasty-mesa/5, to: tueks-sietch, forces: {advisors: 3},
  as: fighters, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 9}}}
  decisive: {ambassador-flipping-advisors: true}
  readings:
    ambassador-flipping-advisors:
      as-they-left: {verdict: illegal, violates: [ecaz.ambassador.trigger]}
---
title: Shipping a No-Field is an entry, and Atomics kills the forces behind it
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
factions: {richese: {reserves: 20}, moritani: {hand: []}}
board: {sietch-tabr: {terror: [atomics]}}
action: {do: ship, by: richese, to: sietch-tabr, forces: {no_field: 3}, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [moritani.terror.atomics]
  position: {factions: {richese: {reserves: 17, tanks: 3}}, board: {sietch-tabr: {forces: {richese: 0}}}}
---
title: A No-Field revealed for battle is no entry
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
game: basic
board: {sietch-tabr: {forces: {richese: {no_field: 5}, fremen: 2}, terror: [extortion]}}
action:
  do: battle
  in: sietch-tabr
  aggressor: fremen
  plans: {fremen: {leader: jamis, dial: 1}, richese: {leader: ein-calimar, dial: 2}}
  choices: {moritani.terror: reveal}
expect:
  verdict: illegal
  violates: [moritani.terror.trigger]
---
title: Forces that a Face Dancer brings in leave the token face down
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
game: basic
factions: {tleilaxu: {face_dancers: [stilgar]}}
board: {sietch-tabr: {forces: {fremen: 6, guild: 1}, terror: [extortion]}}
action:
  do: battle
  in: sietch-tabr
  aggressor: fremen
  plans: {fremen: {leader: stilgar, dial: 1}, guild: {leader: guild-rep, dial: 1}}
  choices: {tleilaxu.face_dancer: {forces: 2}}
expect:
  verdict: legal
  position: {board: {sietch-tabr: {forces: {tleilaxu: 2}, terror: [extortion]}}}
---
title: Enemy of My Enemy comes before the token is shown, so an accepted offer never needs its face
source: "audit-entry-timing, Applicable evidence: what triggers Terror"
board: {sietch-tabr: {terror: [unknown]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept}}
expect:
  verdict: legal
  cites: [moritani.enemy-of-my-enemy]
  position: {alliances: [[guild, moritani]], board: {sietch-tabr: {terror: []}}}
---
title: That Terror interrupts the entrant's turn is only an inference
source: "audit-entry-timing, Applicable evidence: the interruption answer"
factions: {moritani: {hand: []}}
board: {tueks-sietch: {terror: [atomics]}}
action: {do: ship, by: harkonnen, to: tueks-sietch, forces: 7, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [entry.interrupts]
  position: {factions: {harkonnen: {tanks: 7}}}
  decisive: {terror-interrupts-turn: true}
  readings:
    terror-interrupts-turn:
      after-turn:
        verdict: legal
        position:
          factions: {harkonnen: {tanks: 0}, moritani: {terror_waiting: [{entrant: harkonnen,
            place: tueks-sietch}]}}
          board: {tueks-sietch: {terror: [atomics]}}
---
title: A deferred Terror is raised by finish
source: "audit-entry-timing, Applicable evidence: the interruption answer"
rulings: {terror-interrupts-turn: after-turn}
board: {tueks-sietch: {terror: [atomics]}}
actions:
  - {do: ship, by: harkonnen, to: tueks-sietch, forces: 7}
  - {do: finish, by: harkonnen}
expect:
  verdict: pending
  pending: moritani.terror
---
title: Deferred Atomics misses the forces that have moved on
source: "audit-entry-timing, Applicable evidence: the interruption answer"
rulings: {terror-interrupts-turn: after-turn}
factions: {moritani: {hand: []}}
board: {tueks-sietch: {terror: [atomics]}}
actions:
  - {do: ship, by: harkonnen, to: tueks-sietch, forces: 7}
  - {do: move, by: harkonnen, from: tueks-sietch, to: pasty-mesa/5, forces: 5}
  - {do: finish, by: harkonnen, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [entry.interrupts, moritani.terror.atomics]
  position:
    factions: {harkonnen: {tanks: 2}, moritani: {terror_waiting: []}}
    board: {tueks-sietch: {aftermath: true}, pasty-mesa/5: {forces: {harkonnen: 5}}}
---
title: A worm ride has no turn to wait for, so deferred Terror merely comes last
source: "audit-entry-timing, Applicable evidence: the interruption answer"
order: [moritani, ecaz, fremen]
factions: {ecaz: {spice: 1}, moritani: {hand: []}}
board: {red-chasm: {forces: {fremen: 4}}, carthag: {ambassador: emperor, terror: [atomics]}}
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 4, choices: {moritani.terror: reveal,
  ecaz.ambassador: trigger}}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 1}, fremen: {tanks: 4}}}
  readings:
    terror-interrupts-turn:
      after-turn: {verdict: legal, position: {factions: {ecaz: {spice: 6}, fremen: {tanks: 4}}}}
---
title: Intrusion is immediate, but nothing printed ranks it against Terror
source: "audit-entry-timing, Applicable evidence: Intrusion"
game: advanced
board: {red-chasm: {forces: {fremen: 4}}, carthag: {forces: {bene-gesserit: 4}, terror: [sabotage]}}
action: {do: ride, by: fremen, from: red-chasm, to: carthag, forces: 4}
expect:
  verdict: pending
  pending: bene-gesserit.intrusion
  decisive: {arrival-reaction-order: true}
  readings:
    arrival-reaction-order:
      intrusion-advisor-tokens: {verdict: pending, pending: bene-gesserit.intrusion}
      tokens-intrusion-advisor: {verdict: pending, pending: moritani.terror}
---
title: Intrusion cannot be saved for a later action
source: "audit-entry-timing, Applicable evidence: Intrusion"
game: advanced
board: {carthag: {forces: {bene-gesserit: 4}}, tsimpo/11: {forces: {guild: 2}}}
actions:
  - {do: move, by: guild, from: tsimpo/11, to: carthag, forces: 2, choices: {bene-gesserit.intrusion: pass}}
  - {do: flip, in: carthag, as: advisors}
expect:
  verdict: illegal
  violates: [entry.intrusion]
---
title: The Guild is paid first, and Robbery halves the 11 spice that remain
source: "audit-entry-timing, Applicable evidence: advisors, payment and the storm"
factions: {emperor: {spice: 17}, guild: {spice: 2}, moritani: {spice: 3}}
board: {habbanya-sietch: {terror: [robbery]}}
action: {do: ship, by: emperor, to: habbanya-sietch, forces: 6, choices: {moritani.terror: reveal,
  moritani.robbery: spice}}
expect:
  verdict: legal
  cites: [entry.payment, guild.payment, moritani.terror.robbery]
  position: {factions: {emperor: {spice: 5}, guild: {spice: 8}, moritani: {spice: 9}}}
---
title: Fedaykin are lost to the storm before Atomics, and none is lost twice
source: "audit-entry-timing, Applicable evidence: advisors, payment and the storm"
game: advanced
storm: 14
factions: {fremen: {reserves: {regular: 17, elite: 3}}, moritani: {hand: []}}
board: {sietch-tabr: {terror: [atomics]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: {regular: 3, elite: 2},
  choices: {fremen.losses: {regular: 1, elite: 2}, moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [entry.storm-losses, fremen.storm-shipment, moritani.terror.atomics]
  position:
    factions: {fremen: {reserves: {regular: 14, elite: 1}, tanks: {regular: 3, elite: 2}}}
    board: {sietch-tabr: {forces: {fremen: 0}, aftermath: true}}
---
title: The Fremen choose their storm losses before Moritani chooses anything
source: "audit-entry-timing, Applicable evidence: advisors, payment and the storm"
game: advanced
storm: 14
board: {sietch-tabr: {terror: [atomics]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: {regular: 3, elite: 2}}
expect:
  verdict: pending
  pending: fremen.losses
---
title: A move into the storm is refused, and so gives Moritani nothing
source: "audit-entry-timing, Applicable evidence: advisors, payment and the storm"
game: advanced
storm: 5
board: {south-mesa/4: {forces: {fremen: 3}}, tueks-sietch: {terror: [extortion]}}
action: {do: move, by: fremen, from: south-mesa/4, to: tueks-sietch, forces: 3}
expect:
  verdict: illegal
  violates: [movement.storm]
---
title: Ecaz is earlier in storm order, and is paid before Atomics goes off
source: "audit-entry-timing, Selected bounded overlap order"
order: [guild, ecaz, moritani]
factions: {ecaz: {spice: 6}, moritani: {hand: []}}
board: {sietch-tabr: {ambassador: emperor, terror: [atomics]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [entry.both-tokens, entry.order]
  position: {factions: {ecaz: {spice: 11}, guild: {tanks: 2}}}
  decisive: {ambassador-terror-order: true}
  readings:
    ambassador-terror-order:
      ambassador-first: {verdict: legal, position: {factions: {ecaz: {spice: 11}}}}
      terror-first: {verdict: legal, cites: [entry.revalidation], position: {factions: {ecaz: {spice: 6}}}}
---
title: The storm order is not asked for when both orders end alike
source: "audit-entry-timing, Selected bounded overlap order"
factions: {ecaz: {spice: 6}}
board: {sietch-tabr: {ambassador: emperor, terror: [extortion]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  moritani.terror: reveal}}
expect:
  verdict: legal
  position: {factions: {ecaz: {spice: 11}, moritani: {spice_pending: 5}}}
  decisive: {ambassador-terror-order: false}
---
title: The first owner's follow-up choices are all made before the second owner is asked
source: "audit-entry-timing, Selected bounded overlap order"
order: [ecaz, moritani, guild]
factions: {ecaz: {hand: [kulon, shield]}}
board: {sietch-tabr: {ambassador: choam, terror: [extortion]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: pending
  pending: ecaz.discard
---
title: Ecaz keeps the trigger that it earned, though Moritani has just left it for the entrant
source: "audit-entry-timing, Selected bounded overlap order"
order: [moritani, ecaz, guild]
alliances: [[ecaz, moritani]]
factions: {ecaz: {spice: 0}}
board: {sietch-tabr: {ambassador: emperor, terror: [robbery]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [entry.snapshot]
  position: {alliances: [[guild, moritani]], factions: {ecaz: {spice: 5}}}
---
title: Ecaz gains no trigger against an ally who deserts it on that entry
source: "audit-entry-timing, Selected bounded overlap order"
order: [moritani, ecaz, guild]
alliances: [[ecaz, guild]]
board: {sietch-tabr: {ambassador: emperor, terror: [robbery]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, ecaz.ambassador: trigger}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.trigger, entry.snapshot]
---
title: Ecaz's offer is closed once the entrant has accepted Moritani's
source: "audit-entry-timing, Selected bounded overlap order"
order: [moritani, ecaz, guild]
board: {sietch-tabr: {ambassador: ecaz, terror: [robbery]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, ecaz.ambassador: trigger, ecaz.offer: alliance}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.ecaz, entry.snapshot]
---
title: A Guild Ambassador's shipment is played out in full before Moritani answers the first entry
source: "audit-entry-timing, Selected bounded overlap order"
order: [ecaz, moritani, harkonnen]
factions: {ecaz: {spice: 7}, moritani: {spice: 0}}
board: {sietch-tabr: {ambassador: guild, terror: [extortion]}, arrakeen: {terror: [robbery]}}
action: {do: ship, by: harkonnen, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: arrakeen, forces: 3}, moritani.terror: reveal, moritani.robbery: spice}}
expect:
  verdict: pending
  pending: moritani.terror.harkonnen
---
title: "Arrivals nest three deep: a Guild Ambassador, a Sneak Attack, a Fremen Ambassador"
source: "audit-entry-timing, Selected bounded overlap order"
factions: {ecaz: {reserves: 20}, moritani: {reserves: 20}}
board:
  sietch-tabr: {ambassador: guild}
  arrakeen: {ambassador: fremen, terror: [sneak-attack]}
  carthag: {terror: [extortion]}
action:
  do: ship
  by: harkonnen
  to: sietch-tabr
  forces: 2
  choices:
    ecaz.ambassador.harkonnen: trigger
    ecaz.send: {to: arrakeen, forces: 3}
    moritani.terror: reveal
    moritani.send: {forces: 5}
    ecaz.ambassador.moritani: trigger
    ecaz.relocate: {from: arrakeen, to: carthag, forces: 3}
    moritani.terror.2: reveal
expect:
  verdict: legal
  cites: [entry.nested]
  position:
    factions: {ecaz: {reserves: 17}, moritani: {reserves: 15, spice_pending: 5}}
    board:
      arrakeen: {forces: {ecaz: 0, moritani: 5}, ambassador: null, terror: []}
      carthag: {forces: {ecaz: 3}, terror: []}
---
title: The turn of the detonation and the ally of the day are remembered
source: "audit-entry-timing, Atomics and later allies"
turn: 5
alliances: [[fremen, moritani]]
factions: {moritani: {hand: [kulon]}, fremen: {hand: [baliset, hajr, shield, stunner]}}
board: {carthag: {terror: [atomics]}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {moritani.terror: reveal, chance.card: shield}}
expect:
  verdict: legal
  cites: [moritani.atomics-hand-limit]
  position:
    factions: {moritani: {atomics: {turn: 5, ally: fremen}}, fremen: {hand: [baliset, hajr, stunner]}}
---
title: Whether an ally won after Atomics gives up a card
source: "audit-entry-timing, Atomics and later allies"
factions:
  moritani: {hand: [], atomics: {turn: 2, ally: fremen}}
  fremen: {hand: []}
  guild: {hand: [baliset, hajr, shield, stunner]}
board: {carthag: {aftermath: true}, arrakeen: {terror: [sabotage]}}
action: {do: ship, by: guild, to: arrakeen, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, chance.card: stunner}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [baliset, hajr, shield]}}}
  decisive: {atomics-ally-hand-limit: true}
  readings:
    atomics-ally-hand-limit:
      ally-at-detonation: {verdict: legal, position: {factions: {guild: {hand: [baliset, hajr, shield,
        stunner]}}}}
---
title: Whether Moritani's ally of the day still bids with a hand of three
source: "audit-entry-timing, Atomics and later allies"
factions: {moritani: {atomics: {turn: 2, ally: fremen}}, fremen: {hand: [baliset, hajr, shield]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: fremen, price: 1}
expect:
  verdict: legal
  readings: {atomics-ally-hand-limit: {ally-at-detonation: {verdict: illegal}}}
---
title: Moritani's own limit is three under either reading, and a stranger's is four
source: "audit-entry-timing, Atomics and later allies"
factions: {moritani: {atomics: {turn: 2}, hand: [baliset, hajr, shield]}, guild: {hand: [kulon, snooper, shield]}}
board: {carthag: {aftermath: true}}
actions: [{do: buy, by: guild, card: lasgun, price: 1}, {do: buy, by: moritani, price: 1}]
expect:
  verdict: illegal
  position: {factions: {guild: {hand: [kulon, snooper, shield, lasgun]}}}
  never: {rulings: [atomics-ally-hand-limit]}
---
title: Where the ally of the day is not stated, it is taken to be today's
source: "audit-entry-timing, Atomics and later allies"
rulings: {atomics-ally-hand-limit: ally-at-detonation}
alliances: [[moritani, fremen]]
factions: {fremen: {hand: [baliset, hajr, shield]}}
board: {carthag: {aftermath: true}}
action: {do: buy, by: fremen, price: 1}
expect: {verdict: illegal, assumes: [ally when Atomics went off]}
---
title: A new ally with three cards loses none to Atomics under either reading
source: "audit-entry-timing, Atomics and later allies"
factions: {moritani: {hand: [], atomics: {turn: 2}}, guild: {hand: [baliset, hajr, shield]}}
board: {carthag: {aftermath: true}}
action: {do: ally, by: guild, with: moritani}
expect: {position: {factions: {guild: {hand: [baliset, hajr, shield]}}}, never: {rulings: [atomics-ally-hand-limit]}}
---
title: Before Atomics, the hands of Moritani and its new ally do not come into it
source: "audit-entry-timing, Atomics and later allies"
action: {do: ally, by: guild, with: moritani}
expect: {position: {alliances: [[guild, moritani]]}, never: {assumes: [room in]}}
---
title: An accompanying advisor is a second entry, with a Terror choice of its own
source: "audit-entry-timing, Consequences for pending-entry architecture"
game: advanced
factions: {emperor: {spice: 9}, bene-gesserit: {spice: 5}, moritani: {spice: 0}}
board: {sietch-tabr: {terror: [robbery]}}
action: {do: ship, by: emperor, to: sietch-tabr, forces: 2, choices: {moritani.terror.emperor: pass,
  bene-gesserit.advisor: accompany, moritani.terror.bene-gesserit: reveal, moritani.robbery: spice}}
expect:
  verdict: legal
  cites: [entry.advisor]
  position: {factions: {emperor: {spice: 7}, bene-gesserit: {spice: 2}, moritani: {spice: 3}}}
---
title: An advisor cannot follow where Atomics has just closed the way
source: "audit-entry-timing, Consequences for pending-entry architecture"
game: advanced
factions: {moritani: {hand: []}, bene-gesserit: {reserves: 20}}
board: {sietch-tabr: {terror: [atomics]}}
action: {do: ship, by: emperor, to: sietch-tabr, forces: 2, choices: {moritani.terror: reveal,
  bene-gesserit.advisor: accompany}}
expect:
  verdict: illegal
  violates: [moritani.aftermath, entry.revalidation]
  decisive: {arrival-reaction-order: true}
  readings:
    arrival-reaction-order:
      intrusion-advisor-tokens: {verdict: legal, position: {factions: {bene-gesserit: {reserves: 19,
        tanks: 1}}}}
      tokens-intrusion-advisor: {verdict: illegal}
---
title: That advisor is still owed, and may go to the Polar Sink
source: "audit-entry-timing, Consequences for pending-entry architecture"
game: advanced
factions: {moritani: {hand: []}, bene-gesserit: {reserves: 20}}
board: {sietch-tabr: {terror: [atomics]}}
action: {do: ship, by: emperor, to: sietch-tabr, forces: 2, choices: {moritani.terror: reveal,
  bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  cites: [entry.advisor]
  position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}
---
title: Intrusion lapses when Atomics has killed the fighters first
source: "audit-entry-timing, Consequences for pending-entry architecture"
game: advanced
rulings: {arrival-reaction-order: tokens-intrusion-advisor}
factions: {moritani: {hand: []}}
board: {carthag: {forces: {bene-gesserit: 4}, terror: [atomics]}, tsimpo/11: {forces: {guild: 2}}}
action: {do: move, by: guild, from: tsimpo/11, to: carthag, forces: 2, choices: {moritani.terror: reveal,
  bene-gesserit.intrusion: flip}}
expect:
  verdict: legal
  cites: [entry.revalidation]
  position: {factions: {bene-gesserit: {tanks: 4}}}
---
title: The fare stays paid and the shipment stays used when no force survives
source: "audit-entry-timing, Consequences for pending-entry architecture"
factions: {atreides: {spice: 8}, guild: {spice: 0}, moritani: {hand: []}}
board: {carthag: {terror: [atomics]}}
action: {do: ship, by: atreides, to: carthag, forces: 5, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [entry.no-refund]
  position: {factions: {atreides: {spice: 3, tanks: 5, this_turn: {shipped: true}}, guild: {spice: 5}}}
---
title: With the Tleilaxu in the game, the Fremen may pay for a fourth revival
source: "audit-entry-timing, Incidental correction"
players: [fremen, tleilaxu]
factions: {fremen: {spice: 6, tanks: 7}}
unanswered: pass
action: {do: revive, by: fremen, forces: 4}
expect:
  verdict: legal
  cites: [tleilaxu.fremen-revival]
  position: {factions: {fremen: {spice: 4, tanks: 3}}}

# The audit of the Ecaz Ambassador's alliance and the loan of Duke Vidal, point by point and in its own order.

title: An eligible entry leaves the choice to Ecaz
source: "audit-alliance, Source contract"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2}
expect:
  verdict: pending
  pending: ecaz.ambassador
---
title: Ecaz's own ally cannot trigger the token
source: "audit-alliance, Source contract"
alliances: [[ecaz, guild]]
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.trigger]
---
title: Nor can the faction that a token shows
source: "audit-alliance, Source contract"
board: {sietch-tabr: {ambassador: guild}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.trigger]
---
title: Taking Duke Vidal is the alternative to the alliance, so there is no loan to make
source: "audit-alliance, Source contract"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: vidal, ecaz.loan: lend}}
expect:
  verdict: illegal
  violates: [vidal.loan]
---
title: The Ecaz token returns to supply and is not the fifth of the random ones
source: "audit-alliance, Source contract"
factions: {ecaz: {ambassadors: {supply: [richese], used: [atreides, emperor, harkonnen, tleilaxu]}}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: vidal}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.ecaz]
  position:
    factions: {ecaz: {ambassadors: {supply: [ecaz, richese], used: [atreides, emperor, harkonnen, tleilaxu]}}}
---
title: The offer breaks no alliance that the entrant has
source: "audit-alliance, Source contract"
alliances: [[fremen, guild]]
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.ecaz]
---
title: Nor one that Ecaz has
source: "audit-alliance, Source contract"
alliances: [[ecaz, fremen]]
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.ecaz]
---
title: Moritani may accept Ecaz's offer, although it could not make Ecaz its own
source: "audit-alliance, Source contract"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: moritani, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, moritani.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  cites: [ecaz.ambassador.alliance]
  position: {alliances: [[ecaz, moritani]]}
---
title: Ecaz declines, and the token and Duke Vidal stay where they are
source: "audit-alliance, Entry, consent and token commitment"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: pass}}
expect:
  verdict: legal
  position: {board: {sietch-tabr: {ambassador: ecaz}}, leaders: {duke-vidal: {held_by: null}}}
---
title: Ecaz takes Duke Vidal, and no offer follows
source: "audit-alliance, Entry, consent and token commitment"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: vidal}}
expect:
  verdict: legal
  position: {alliances: [], leaders: {duke-vidal: {held_by: ecaz}}}
---
title: Ecaz offers the alliance, and only the entrant can answer
source: "audit-alliance, Entry, consent and token commitment"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, ecaz.alliance: accept}}
expect:
  verdict: pending
  pending: guild.alliance
---
title: A refusal changes neither alliances nor Duke Vidal, and by default the token is back in supply
source: "audit-alliance, Entry, consent and token commitment"
factions: {ecaz: {spice: 3, ambassadors: {supply: [richese]}}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: refuse}}
expect:
  verdict: legal
  position:
    alliances: []
    factions: {ecaz: {spice: 3, ambassadors: {supply: [ecaz, richese]}}}
    leaders: {duke-vidal: {held_by: null}}
    board: {sietch-tabr: {ambassador: null}}
  decisive: {ambassador-refusal-token: true}
  readings:
    ambassador-refusal-token:
      stays-in-stronghold:
        verdict: legal
        position: {factions: {ecaz: {ambassadors: {supply: [richese]}}},
          board: {sietch-tabr: {ambassador: ecaz}}}
---
title: An acceptance is followed at once by Ecaz's choice of a loan
source: "audit-alliance, Entry, consent and token commitment"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept}}
expect:
  verdict: pending
  pending: ecaz.loan
---
title: An entrant who has just accepted Moritani's offer leaves Ecaz only Duke Vidal
source: "audit-alliance, Entry, consent and token commitment"
order: [moritani, ecaz, guild]
board: {sietch-tabr: {ambassador: ecaz, terror: [sabotage]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, ecaz.ambassador: trigger}}
expect:
  verdict: legal
  cites: [entry.snapshot]
  position: {alliances: [[guild, moritani]], leaders: {duke-vidal: {held_by: ecaz}}}
  readings:
    ambassador-terror-order:
      ambassador-first: {verdict: pending, pending: ecaz.offer}
---
title: Ecaz keeps its chance when the entrant has just joined Moritani, even with another Ambassador
source: "audit-alliance, Entry, consent and token commitment"
order: [moritani, ecaz, guild]
factions: {ecaz: {spice: 0}}
board: {sietch-tabr: {ambassador: emperor, terror: [sabotage]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept, ecaz.ambassador: trigger}}
expect:
  cites: [entry.snapshot]
  position: {factions: {ecaz: {spice: 5}}}
  never: {cites: [moritani.enemy-of-my-enemy.forces]}
---
title: The new alliance gives no second shipment
source: "audit-alliance, Entry, consent and token commitment"
board: {sietch-tabr: {ambassador: ecaz}}
actions:
  - {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
      ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: pass}}
  - {do: ship, by: guild, to: carthag, forces: 2}
expect:
  verdict: illegal
  violates: [shipment.once]
---
title: The alliance does not depend on Duke Vidal, who stays in the Tanks
source: "audit-alliance, Entry, consent and token commitment"
leaders: {duke-vidal: tanks}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept}}
expect:
  verdict: legal
  position: {alliances: [[ecaz, guild]], leaders: {duke-vidal: {in_tanks: true}}}
---
title: Allying shares no spice or cards, and leaves other alliances alone
source: "audit-alliance, Existing alliance rules that still apply"
alliances: [[emperor, fremen]]
factions: {guild: {spice: 6, hand: [hajr]}, ecaz: {spice: 1, hand: []}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  position:
    alliances: [[emperor, fremen], [ecaz, guild]]
    factions: {guild: {spice: 5, hand: [hajr]}, ecaz: {spice: 1, hand: []}}
---
title: Occupy applies at once, so the new ally may move in with Ecaz
source: "audit-alliance, Existing alliance rules that still apply"
board: {sietch-tabr: {ambassador: ecaz}, plastic-basin/13: {forces: {ecaz: 3}}}
actions:
  - {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
      ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: pass}}
  - {do: move, by: guild, from: sietch-tabr, to: plastic-basin/13, forces: 1}
expect:
  verdict: legal
  cites: [ecaz.occupy]
  position: {board: {plastic-basin/13: {forces: {ecaz: 3, guild: 1}}}}
---
title: Bene Gesserit fighters may accept, and their advisors and prediction are untouched
source: "audit-alliance, Existing alliance rules that still apply"
game: advanced
factions: {bene-gesserit: {prediction: {faction: ecaz, turn: 4}, this_turn: {stance_locked: [arrakeen]}}}
board: {sietch-tabr: {ambassador: ecaz}, arrakeen: {forces: {ecaz: 2, bene-gesserit: {advisors: 2}}}}
action: {do: ship, by: bene-gesserit, to: sietch-tabr, forces: 1, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, bene-gesserit.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  position:
    factions: {bene-gesserit: {prediction: {faction: ecaz, turn: 4}, this_turn: {stance_locked: [arrakeen]}}}
    board: {arrakeen: {forces: {bene-gesserit: {advisors: 2}}}}
---
title: An accompanying advisor cannot be made the offer
source: "audit-alliance, Existing alliance rules that still apply"
game: advanced
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador.guild: pass,
  bene-gesserit.advisor: accompany, ecaz.ambassador.bene-gesserit: trigger}}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.trigger]
---
title: Worm riders may accept, and get no losses back
source: "audit-alliance, Existing alliance rules that still apply"
factions: {fremen: {tanks: 3}}
board: {sietch-tabr: {ambassador: ecaz}, red-chasm: {forces: {fremen: 5}}}
action: {do: ride, by: fremen, from: red-chasm, to: sietch-tabr, forces: 5,
  choices: {ecaz.ambassador: trigger, ecaz.offer: alliance, fremen.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  cites: [entry.no-refund]
  position: {alliances: [[ecaz, fremen]], factions: {fremen: {tanks: 3}}}
---
title: Richese consents without showing its No-Field
source: "audit-alliance, Existing alliance rules that still apply"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: richese, to: sietch-tabr, forces: {no_field: 0}, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, richese.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  position: {alliances: [[ecaz, richese]], board: {sietch-tabr: {forces: {richese: {no_field: 0}}}}}
---
title: A Nexus Card is given up on entering the alliance
source: "audit-alliance, Existing alliance rules that still apply"
modules: [nexus-cards]
factions: {guild: {nexus_card: atreides}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: pass}}
expect:
  verdict: legal
  cites: [nexus.alliance]
  position: {factions: {guild: {nexus_card: null}}}
---
title: A Homeworld takes no Ambassador
source: "audit-alliance, Existing alliance rules that still apply"
modules: [homeworlds]
players: [ecaz, guild]
action: {do: place-ambassador, token: ecaz, in: junction}
expect:
  verdict: illegal
  violates: [ecaz.ambassador.placement, homeworld.not-territory]
---
title: The loan hands over the one disc, with its history
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
leaders: {duke-vidal: {held_by: ecaz, gained_by: ambassador, deaths: 1}}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: lend}}
expect:
  verdict: legal
  cites: [vidal.loan]
  position: {leaders: {duke-vidal: {held_by: guild, on_loan: true, deaths: 1}}}
---
title: A dead Duke Vidal cannot be lent
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
leaders: {duke-vidal: tanks}
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: lend}}
expect:
  verdict: illegal
  violates: [vidal.loan]
---
title: Moritani takes him from the borrower, and the loan is over
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
phase: shipment-and-movement
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, gained_by: loan}}
board: {carthag: {forces: {moritani: 2, harkonnen: 2}}, arrakeen: {forces: {moritani: 2, atreides: 2}}}
unanswered: pass
action: {do: end-phase}
expect:
  verdict: legal
  cites: [vidal.moritani]
  position: {leaders: {duke-vidal: {held_by: moritani, on_loan: false}}}
---
title: "First open point: whether Ecaz can lend a Duke Vidal whom it does not hold"
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: lend}}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: guild}}}
  decisive: {vidal-loan-origin: true}
  readings: {vidal-loan-origin: {ecaz-must-control: {verdict: illegal, violates: [vidal.loan]}}}
---
title: "Second open point: where an unused loan goes when the turn ends"
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
turn: 4
phase: mentat-pause
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, gained_by: loan, previous_holder: ecaz}}
unanswered: pass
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
title: "Third open point: whether one battle uses up the loan"
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
game: basic
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, gained_by: loan}}
board: {sietch-tabr: {forces: {guild: 4, fremen: 2}}}
action:
  do: battle
  in: sietch-tabr
  aggressor: guild
  plans: {guild: {leader: duke-vidal, dial: 1}, fremen: {leader: jamis, dial: 2}}
expect:
  verdict: legal
  position: {leaders: {duke-vidal: {held_by: null}}}
  decisive: {vidal-loan-battle-use: true}
  readings:
    vidal-loan-battle-use:
      whole-turn: {verdict: legal, position: {leaders: {duke-vidal: {held_by: guild, on_loan: true}}}}
---
title: "Fourth open point: whether the loan outlives the alliance"
source: "audit-alliance, Duke transfer: established limits and genuine gaps"
alliances: [[ecaz, guild]]
leaders: {duke-vidal: {held_by: guild, on_loan: true, gained_by: loan}}
board: {sietch-tabr: {terror: [sabotage]}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {moritani.terror: offer-alliance,
  guild.alliance: accept}}
expect:
  verdict: legal
  position: {alliances: [[guild, moritani]], leaders: {duke-vidal: {held_by: guild}}}
  decisive: {vidal-loan-alliance-broken: true}
  readings:
    vidal-loan-alliance-broken:
      ends-at-once: {verdict: legal, position: {leaders: {duke-vidal: {held_by: null}}}}
---
title: A Karama can stop the token from being placed
source: "audit-alliance, Cancellation and implementation boundary"
factions: {ecaz: {spice: 2}, guild: {hand: [karama]}}
action: {do: place-ambassador, token: ecaz, in: sietch-tabr,
  choices: {guild.karama: ecaz.ambassador.placement}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {ecaz: {spice: 2}, guild: {hand: []}}, board: {sietch-tabr: {ambassador: null}}}
---
title: It cannot stop the alliance once the token is triggered
source: "audit-alliance, Cancellation and implementation boundary"
board: {sietch-tabr: {ambassador: ecaz}}
action: {do: ship, by: guild, to: sietch-tabr, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.offer: alliance, guild.alliance: accept, ecaz.loan: pass, fremen.karama: ecaz.ambassador.alliance}}
expect:
  verdict: illegal
  violates: [card.karama.limits]

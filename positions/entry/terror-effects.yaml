# What the Terror tokens do. Atomics and Robbery's spice are in audits/entry-timing.yaml.

title: Assassination pays the strength of the leader drawn
factions: {moritani: {spice: 2}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  chance.leader: gurney-halleck}}
expect:
  verdict: legal
  cites: [moritani.terror.assassination]
  position: {factions: {moritani: {spice: 6}}, leaders: {gurney-halleck: {in_tanks: true}}}
---
title: Zoal is worth 3
factions: {moritani: {spice: 0}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: tleilaxu, to: tueks-sietch, forces: 1, choices: {moritani.terror: reveal,
  chance.leader: zoal}}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 3}}}
---
title: A leader whom the Harkonnen hold is not in the draw
game: advanced
leaders: {gurney-halleck: {held_by: harkonnen}}
board: {tueks-sietch: {terror: [assassination]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  chance.leader: gurney-halleck}}
expect:
  verdict: illegal
  violates: [moritani.terror.assassination]
---
title: Robbery's card may overfill the hand, and be the one thrown away
factions: {moritani: {hand: [hajr, lasgun, shield, snooper]}}
decks: {treachery: [kulon]}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.robbery: card, moritani.discard: [kulon]}}
expect:
  verdict: legal
  cites: [moritani.terror.robbery]
  position: {factions: {moritani: {hand: [hajr, lasgun, shield, snooper]}}}
---
title: Robbery cannot halve a purse that nobody has stated
board: {tueks-sietch: {terror: [robbery]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.robbery: spice}}
expect:
  verdict: pending
  pending: table.spice
---
title: Sabotage may hand over a card even when there was none to destroy
factions: {moritani: {hand: [kulon, shield]}, atreides: {hand: []}}
board: {tueks-sietch: {terror: [sabotage]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.give: kulon}}
expect:
  verdict: legal
  cites: [moritani.terror.sabotage]
  position: {factions: {moritani: {hand: [shield]}, atreides: {hand: [kulon]}}}
---
title: A Sneak Attack brings five at most
board: {tueks-sietch: {terror: [sneak-attack]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.send: {forces: 6}}}
expect:
  verdict: illegal
  violates: [moritani.terror.sneak-attack]
---
title: It alone may land in the Aftermath
board: {tueks-sietch: {terror: [sneak-attack], aftermath: true}, pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}}}
expect:
  verdict: legal
  cites: [moritani.terror.sneak-attack, moritani.aftermath]
  position: {board: {tueks-sietch: {forces: {guild: 3, moritani: 2}}}}
---
title: It cannot land in the storm that the Fremen braved
game: advanced
storm: 14
board: {sietch-tabr: {terror: [sneak-attack]}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 4, choices: {moritani.terror: reveal,
  moritani.send: {forces: 2}}}
expect:
  verdict: illegal
  violates: [moritani.terror.sneak-attack]
---
title: A Sneak Attack that an earlier reaction has shut out is merely wasted
order: [ecaz, moritani, atreides]
board: {tueks-sietch: {ambassador: guild, terror: [sneak-attack]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: tueks-sietch, forces: 1}, moritani.terror.ecaz: pass, moritani.terror.atreides: reveal,
  moritani.send: {forces: 5}}}
expect:
  verdict: legal
  cites: [entry.revalidation]
  position: {board: {tueks-sietch: {forces: {ecaz: 1, moritani: 0}, terror: []}}}
---
title: By default a Sneak Attack is a shipment, and earns an advisor
board: {tueks-sietch: {terror: [sneak-attack]}, pasty-mesa/5: {forces: {guild: 3}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {moritani.terror: reveal, moritani.send: {forces: 2}, bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}
  decisive: {sneak-attack-shipment: true}
  readings: {sneak-attack-shipment: {entry-only: {verdict: illegal}}}

title: Sabotage takes the same card, and Ecaz draws the same one, if Ecaz is read to go first
order: [moritani, ecaz, harkonnen]
factions: {harkonnen: {hand: [lasgun, shield]}, moritani: {hand: []}, ecaz: {hand: [], spice: 9}}
board: {carthag: {terror: [sabotage], ambassador: richese}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 1,
  choices: {moritani.terror: reveal, ecaz.ambassador: trigger, chance.card: shield, chance.card.2: karama}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {hand: [lasgun]}, ecaz: {hand: [karama]}}}
  decisive: {ambassador-terror-order: false}
---
title: The two draws also keep their places if Moritani is read to go first
order: [ecaz, moritani, harkonnen]
factions: {harkonnen: {hand: [lasgun, shield]}, moritani: {hand: []}, ecaz: {hand: [], spice: 9}}
board: {carthag: {terror: [sabotage], ambassador: richese}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 1,
  choices: {moritani.terror: reveal, ecaz.ambassador: trigger, chance.card: karama, chance.card.2: shield}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {hand: [lasgun]}, ecaz: {hand: [karama]}}}
  decisive: {ambassador-terror-order: false}

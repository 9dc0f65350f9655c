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
  never: {assumes: [does not run out]}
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
---
title: A card named from the entrant's hand is Sabotage's, and not the Ambassador's earlier draw
order: [ecaz, moritani, harkonnen]
factions: {harkonnen: {hand: [lasgun, shield]}, moritani: {hand: []}, ecaz: {hand: [], spice: 9}}
board: {carthag: {terror: [sabotage], ambassador: richese}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 1, choices: {moritani.terror: reveal, ecaz.ambassador: trigger, chance.card: shield}}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: [lasgun]}, ecaz: {hand: [unknown]}}}}
---
title: Naming the known top card uses up that answer, and the next names the card below
order: [ecaz, moritani, harkonnen]
factions: {moritani: {hand: []}, ecaz: {hand: [], spice: 9}}
decks: {treachery: [hajr]}
board: {carthag: {terror: [robbery], ambassador: richese}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1,
  choices: {ecaz.ambassador: trigger, moritani.terror: reveal, moritani.robbery: card, chance.card: hajr, chance.card.2: kulon}}
expect: {verdict: legal, position: {factions: {ecaz: {hand: [hajr]}, moritani: {hand: [kulon]}}}}
---
title: Moritani discards no more than brings it down to its limit
factions: {moritani: {hand: [shield, snooper, kulon, hajr]}}
decks: {treachery: [lasgun]}
board: {carthag: {terror: [robbery]}}
action: {do: ship, by: harkonnen, to: carthag, forces: 1,
  choices: {moritani.terror: reveal, moritani.robbery: card, moritani.discard: [kulon, hajr]}}
expect: {verdict: illegal, violates: [bidding.hand-limit]}
---
title: A hand stated over its limit is not cut down where there is no Tupile to lose
modules: []
factions: {guild: {hand: [shield, snooper, kulon, hajr, lasgun]}, choam: {}}
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield, snooper, kulon, hajr, lasgun]}}}}
---
title: Nor with Homeworlds, when CHOAM is not playing
modules: [homeworlds]
players: [guild, emperor]
factions: {guild: {hand: [shield, snooper, kulon, hajr, lasgun]}}
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield, snooper, kulon, hajr, lasgun]}}}}

title: CHOAM swaps a card with its ally
alliances: [[choam, guild]]
factions:
  choam: {hand: [lasgun]}
  guild: {hand: [kulon]}
action:
  do: trade
  by: choam
  gives: lasgun             # from the hand of `by`
  takes: kulon
expect:
  verdict: legal
  position: {factions: {choam: {hand: [kulon]}, guild: {hand: [lasgun]}}}

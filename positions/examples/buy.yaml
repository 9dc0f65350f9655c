title: Atreides buys a card, and the Emperor is paid
factions:
  atreides: {spice: 10, hand: [shield]}
  emperor: {spice: 10}
action:
  do: buy
  by: atreides
  price: 4                  # the winning bid
  card: lasgun              # leave it out if you have not seen it
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 6}, emperor: {spice: 14}}}

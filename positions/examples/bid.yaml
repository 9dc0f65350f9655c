title: The Fremen open the bidding
order: [fremen, guild, emperor]   # the first in storm order opens
factions:
  fremen: {spice: 5, hand: []}
action: {do: bid, by: fremen, price: 2}
expect:
  verdict: legal
  position: {this_phase: {acting: guild}}

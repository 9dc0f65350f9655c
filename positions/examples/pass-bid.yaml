title: The Guild passes on a card
order: [fremen, guild, emperor]
actions:                    # judged in order
  - {do: bid, by: fremen, price: 2}
  - {do: pass-bid, by: guild}
expect:
  verdict: legal
  position: {this_phase: {acting: emperor}}

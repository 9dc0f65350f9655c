title: Richese auctions a card from its cache
order: [richese, guild]
action:
  do: auction
  card: distrans
  style: once-around        # or silent
expect:
  verdict: legal

title: The Fremen claim CHOAM Charity
factions:
  fremen: {spice: 1}        # it is for those with 0 or 1
action: {do: charity, by: fremen}
expect:
  verdict: legal
  position: {factions: {fremen: {spice: 2}}}

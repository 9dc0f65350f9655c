title: The Emperor bribes the Fremen
phase: bidding
factions:
  emperor: {spice: 10}
  fremen: {spice: 3}        # the bribe waits in front of the shield
action: {do: bribe, by: emperor, to: fremen, spice: 4}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 6}, fremen: {spice: 3, spice_pending: 4}}}

title: Revival ends, and Shipment and Movement begins
turn: 2
phase: revival
order: [atreides, harkonnen]
action: {do: end-phase}     # `until: battle` ends every phase before that one
expect:
  verdict: legal
  position: {phase: shipment-and-movement}

title: The Fremen end their shipment and movement
phase: shipment-and-movement
order: [fremen, harkonnen]    # this turn's storm order
this_phase: {acting: fremen}  # whose turn it is
action: {do: finish, by: fremen}
expect:
  verdict: legal
  position: {this_phase: {finished: [fremen]}}

title: The Emperor ships 5 forces to Carthag
storm: 4                    # the storm's sector, 1 to 18
factions:
  emperor: {spice: 12}      # what you leave out is assumed, and the verdict says so
action:
  do: ship
  by: emperor
  to: carthag               # with a sector where it matters: imperial-basin/9
  forces: 5                 # or {regular: 3, elite: 2}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 7}}}

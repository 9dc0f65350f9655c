title: The Hidden Mobile Stronghold gathers spice on its way
storm: 4
factions:
  ixians: {spice: 0}
board:
  hidden-mobile-stronghold: {within: plastic-basin/14, forces: {ixians: 3}}
  funeral-plain: {spice: 6}
action:
  do: move-stronghold
  by: ixians
  to: the-great-flat
  via: [funeral-plain]      # the territories crossed
expect:
  verdict: legal
  position: {factions: {ixians: {spice: 6}}}

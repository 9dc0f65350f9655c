title: Three forces collect spice in Red Chasm
factions:
  fremen: {spice: 0}
board:
  red-chasm: {forces: {fremen: 3}, spice: 8}
action: {do: collect}       # for every faction at once
expect:
  verdict: legal
  position: {factions: {fremen: {spice: 6}}}

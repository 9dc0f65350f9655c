title: Moritani adds a second Terror token for spice
modules: [homeworlds]       # Grumman must be High
rulings: {grumman-second-token: either-pays}   # not the default reading
factions:
  moritani: {spice: 1}
board:
  tueks-sietch: {terror: [robbery]}
action: {do: add-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {terror: [robbery, sabotage]}}}

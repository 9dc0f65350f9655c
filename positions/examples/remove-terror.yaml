title: Moritani takes a Terror token back for spice
modules: [homeworlds]       # Grumman must be High
factions:
  moritani: {spice: 1}
board:
  tueks-sietch: {terror: [robbery]}
action: {do: remove-terror, in: tueks-sietch}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 5}}}

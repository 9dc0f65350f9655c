title: The storm passes over Red Chasm
storm: 5                    # where it starts
board:
  red-chasm: {forces: {harkonnen: 3}, spice: 8}   # sector 7
action:
  do: storm
  sectors: 3                # how far it moves
expect:
  verdict: legal
  position: {storm: 8, factions: {harkonnen: {tanks: 3}}}

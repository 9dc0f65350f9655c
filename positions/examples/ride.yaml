title: The Fremen ride a sandworm to Tuek's Sietch
storm: 12
this_phase: {worms: [red-chasm]}   # where a worm has appeared
board:
  red-chasm: {forces: {fremen: 5}}
action: {do: ride, by: fremen, from: red-chasm, to: tueks-sietch, forces: 5}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {forces: {fremen: 5}}}}

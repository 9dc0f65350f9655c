title: The Guild enters the Cistern
modules: [discoveries]
storm: 4
board:
  gara-kulon: {forces: {guild: 3}}
  cistern: {within: gara-kulon, newly_revealed: true}   # revealed last turn
action: {do: enter, by: guild, in: cistern, forces: 2}
expect:
  verdict: legal
  position: {board: {cistern: {forces: {guild: 2}}}}

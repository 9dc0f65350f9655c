title: Atreides flies from Arrakeen to the Hagga Basin
storm: 4
board:
  arrakeen: {forces: {atreides: 10}}   # holding Arrakeen gives ornithopters
action:
  do: move
  by: atreides
  from: arrakeen
  to: hagga-basin/13        # territory/sector
  forces: 6
expect:
  verdict: legal
  position: {board: {arrakeen: {forces: {atreides: 4}}}}

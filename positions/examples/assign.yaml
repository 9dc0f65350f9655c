title: After its moves, the Atreides side sends Stilgar to Carthag and rests Paul in the south
modules: [dune-for-three]
leaders:
  stilgar: {at: south}
  paul-muaddib: {at: carthag}
board:
  carthag: {forces: {atreides: 6}}
action:
  do: assign
  by: atreides
  leaders:  # a territory where the side has forces, `south` or `off-planet`
    stilgar: carthag
    paul-muaddib: south
expect:
  verdict: legal
  position: {leaders: {stilgar: {at: carthag}, paul-muaddib: {at: south}}}

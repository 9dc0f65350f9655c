title: Moritani places a Terror token in Arrakeen
action:
  do: place-terror
  token: robbery            # one that is on the board already is moved
  in: arrakeen
expect:
  verdict: legal
  position: {board: {arrakeen: {terror: [robbery]}}}

title: The Tleilaxu change a Face Dancer
players: [tleilaxu, emperor, fremen]
factions:
  tleilaxu: {face_dancers: [caid, chani, jamis]}
action:
  do: swap-face-dancer
  leader: jamis
  choices: {chance.traitor: stilgar}   # the card drawn
expect:
  verdict: legal
  position: {factions: {tleilaxu: {face_dancers: [caid, chani, stilgar]}}}

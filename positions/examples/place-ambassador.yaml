title: Ecaz places an Ambassador in Carthag
storm: 4
factions:
  ecaz: {spice: 5}
action:
  do: place-ambassador
  token: emperor            # the faction on its face
  in: carthag
expect:
  verdict: legal
  position: {board: {carthag: {ambassador: emperor}}, factions: {ecaz: {spice: 4}}}

title: A sandworm, and then a blow in Red Chasm
turn: 3
storm: 2
decks: {spice_discard: [the-great-flat]}   # the worm comes to the last blow
board:
  the-great-flat: {forces: {harkonnen: 2}, spice: 6}
action:
  do: spice-blow
  cards: [shai-hulud, red-chasm]           # as they are turned
expect:
  verdict: legal
  position: {board: {red-chasm: {spice: 8}}, factions: {harkonnen: {tanks: 2}}}

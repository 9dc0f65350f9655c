title: Bene Gesserit advisors declare for battle
game: advanced
board:
  carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 3}}}
action:
  do: flip
  in: carthag
  as: fighters              # or advisors
expect:
  verdict: legal
  position: {board: {carthag: {forces: {bene-gesserit: 3}}}}

title: Harkonnen ships onto an Ambassador and a Terror token
game: advanced
storm: 4
order: [moritani, ecaz, harkonnen]
factions:
  harkonnen: {spice: 11, reserves: 20}
  ecaz: {spice: 2}
  moritani: {spice: 1}
board:
  arrakeen: {ambassador: emperor, terror: [robbery]}
action:
  do: ship
  by: harkonnen
  to: arrakeen
  forces: 4
  choices:
    moritani.terror: reveal
    moritani.robbery: spice
    ecaz.ambassador: trigger
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 3}, ecaz: {spice: 7}, moritani: {spice: 5}}}

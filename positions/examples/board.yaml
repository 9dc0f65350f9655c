# A whole board in mid-game. Draw it with `mentat example board | mentat show - --svg`.
title: The Emperor lands in Carthag
game: advanced
turn: 4
phase: shipment-and-movement
storm: 6
alliances: [[atreides, fremen]]
factions:
  atreides: {seat: 11, spice: 7, tanks: 3, hand: [snooper, crysknife]}
  emperor: {seat: 8, spice: 19, tanks: 4, hand: [lasgun, shield, karama]}
  fremen: {seat: 14, spice: 5, tanks: 2, hand: [chaumas]}
  harkonnen: {seat: 17, spice: 4, tanks: 6, hand: [baliset, maula-pistol, snooper, hajr]}
  ecaz: {seat: 2, spice: 9, hand: [shield]}
  moritani: {seat: 5, spice: 6, tanks: 1, hand: [gom-jabbar, cheap-hero]}
leaders: {duncan-idaho: tanks, beast-rabban: tanks}
board:
  arrakeen: {forces: {atreides: 8}, ambassador: emperor}
  carthag: {forces: {harkonnen: 6}, terror: [robbery]}
  sietch-tabr: {forces: {fremen: {regular: 5, elite: 1}}}
  habbanya-sietch: {forces: {ecaz: 6}, ambassador: fremen}
  tueks-sietch: {forces: {moritani: 7}}
  hagga-basin/13: {forces: {harkonnen: 3}, spice: 6}
  the-great-flat: {forces: {fremen: {regular: 3, elite: 2}}, spice: 10}
  cielago-south/2: {spice: 12}
  cielago-north/2: {forces: {ecaz: 4}}
  false-wall-south/4: {forces: {emperor: 3}}
  pasty-mesa/7: {forces: {atreides: 2}}
  red-chasm: {spice: 8}
  polar-sink: {forces: {moritani: 2}}
action:
  do: ship
  by: emperor
  to: carthag
  forces: {regular: 4, elite: 2}
  choices: {moritani.terror: reveal, moritani.robbery: spice}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 6}, moritani: {spice: 13}}}

title: Harkonnen holds three strongholds
turn: 3
players: [atreides, harkonnen, emperor, fremen]   # the whole table matters here
board:
  arrakeen: {forces: {harkonnen: 4}}
  carthag: {forces: {harkonnen: 2}}
  tueks-sietch: {forces: {harkonnen: 1}}
action: {do: victory}
expect:
  verdict: legal
  result: {winners: [harkonnen]}

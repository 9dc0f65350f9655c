title: Atreides and the Guild strike a deal
action:
  do: deal
  by: atreides
  with: guild
  terms: Neither ships into Carthag this turn   # whether it is kept is for the table to judge
expect: {verdict: legal, cites: [deals.binding]}

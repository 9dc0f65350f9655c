title: CHOAM doubles next turn's Charity
action:
  do: inflation
  by: choam
  side: double              # or cancel
expect:
  verdict: legal
  cites: [choam.inflation]

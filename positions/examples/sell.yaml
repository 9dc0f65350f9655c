title: CHOAM sells a Worthless Card and a duplicate
factions:
  choam: {spice: 0, hand: [kulon, snooper, snooper]}
action:
  do: sell
  by: choam
  cards: [kulon, snooper]   # for 2 spice and 3
expect:
  verdict: legal
  position: {factions: {choam: {spice: 5, hand: [snooper]}}}

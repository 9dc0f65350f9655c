title: Harkonnen plays the Tleilaxu Ghola
factions:
  harkonnen: {hand: [tleilaxu-ghola], tanks: 7}
action:
  do: play
  by: harkonnen
  card: tleilaxu-ghola      # or nexus_card: FACTION
  forces: 5                 # what the card needs; a Karama takes cancels: RULE
expect:
  verdict: legal
  position: {factions: {harkonnen: {tanks: 2, hand: []}}}

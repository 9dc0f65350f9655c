title: Harkonnen revives 3 forces, 2 of them free
factions:
  harkonnen: {spice: 6, tanks: 5}
action:
  do: revive
  by: harkonnen
  forces: 3                 # or leader: feyd-rautha, or both
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 4, tanks: 2}}}

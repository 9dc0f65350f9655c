title: CHOAM questions the Guild while Tupile is Low
modules: [homeworlds]
factions:
  choam: {reserves: 8, tanks: 10}   # few enough at home for Low
  guild: {spice: 7, hand: [lasgun, shield]}
board:
  junction: {forces: {choam: 2}}    # CHOAM is on the Guild's Homeworld
action: {do: question, by: choam, asks: guild, about: weapons}
expect:
  verdict: legal
  cites: [homeworld.tupile.low]

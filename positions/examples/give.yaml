title: The Emperor gives its ally spice
alliances: [[emperor, guild]]
factions:
  emperor: {spice: 10}
  guild: {spice: 1}
action: {do: give, by: emperor, to: guild, spice: 4}   # Richese gives a `card`
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 6}, guild: {spice: 5}}}

game: basic
factions:
  emperor:
    spice: 5
    tanks: {elite: 3}
action:
  do: revive
  by: emperor
  forces: {elite: 2}

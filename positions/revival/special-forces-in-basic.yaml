title: Sardaukar that a Basic game names are still among the Emperor's 20 forces
game: basic
factions:
  emperor: {spice: 5, tanks: {elite: 3}}
action: {do: revive, by: emperor, forces: {elite: 1}}
expect:
  position:
    factions: {emperor: {reserves: {regular: 17, elite: 1}, tanks: {elite: 2}}}

# Dune for Three: victory, alliances, bidding and the next Spice Card.
title: Four strongholds are one too few for the Harkonnen side
modules: [dune-for-three]
turn: 9
board: {arrakeen: {forces: {harkonnen: 2}}, carthag: {forces: {harkonnen: 2}}, sietch-tabr: {forces: {harkonnen: 1}}, tueks-sietch: {forces: {harkonnen: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}, cites: [dune-for-three.victory, victory.control]}
---
title: Turn 10 is not the last
modules: [dune-for-three]
turn: 10
action: {do: victory}
expect: {verdict: legal, result: {winners: []}}
---
title: The Guild wins when turn 15 ends with no winner, though the Fremen hold their sietches
modules: [dune-for-three]
turn: 15
board: {sietch-tabr: {forces: {atreides: 4}, atreides_tokens: 0}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}, cites: [dune-for-three.victory]}
---
title: A shared stronghold is not one of the Guild's three
modules: [dune-for-three]
turn: 3
board: {arrakeen: {forces: {guild: 2}}, carthag: {forces: {guild: 2}}, sietch-tabr: {forces: {guild: 1, atreides: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}}
---
title: Control is not in question where only sand is shared
modules: [dune-for-three]
turn: 3
board: {red-chasm: {forces: {guild: 1, atreides: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}, never: {cites: [victory.control]}}
---
title: A stronghold that two sides share counts for neither
modules: [dune-for-three]
turn: 3
board: {sietch-tabr: {forces: {guild: 1, atreides: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}, cites: [victory.control]}
---
title: No alliance is made at a Nexus
modules: [dune-for-three]
this_phase: {nexus: true}
action: {do: ally, by: guild, with: harkonnen}
expect: {verdict: illegal, violates: [dune-for-three.sides]}
---
title: The Guild pays the Harkonnen side for a fifth card
modules: [dune-for-three]
factions: {guild: {spice: 20, hand: [shield, snooper, kulon, stunner]}, harkonnen: {spice: 1}}
action: {do: buy, by: guild, card: lasgun, price: 7}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 13}, harkonnen: {spice: 8}}}
  cites: [dune-for-three.harkonnen-payment, dune-for-three.guild-setup]
  never: {cites: [dune-for-three.harkonnen-extra-card]}
---
title: A Karama sends the price to the Bank
modules: [dune-for-three]
factions: {guild: {spice: 20, hand: [karama]}, harkonnen: {spice: 1}}
action: {do: buy, by: guild, card: lasgun, price: 7, choices: {guild.karama: dune-for-three.harkonnen-payment}}
expect: {verdict: legal, position: {factions: {guild: {spice: 13, hand: [lasgun]}, harkonnen: {spice: 1}}}}
---
title: The Atreides side's hand is full at eight
modules: [dune-for-three]
factions: {atreides: {hand: [shield, shield, snooper, snooper, kulon, baliset, stunner, hajr]}}
action: {do: buy, by: atreides, card: lasgun, price: 1}
expect: {verdict: illegal, violates: [dune-for-three.atreides-setup]}
---
title: The Harkonnen side's eleventh card brings a twelfth
modules: [dune-for-three]
factions: {harkonnen: {spice: 9, hand: [shield, shield, shield, snooper, snooper, snooper, kulon, baliset, stunner, hajr]}}
decks: {treachery: [chaumas]}
action: {do: buy, by: harkonnen, card: lasgun, price: 2}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 7, hand: [shield, shield, shield, snooper, snooper, snooper, kulon, baliset, stunner, hajr, lasgun, chaumas]}}}
  cites: [dune-for-three.harkonnen-extra-card]
---
title: Its twelfth brings none
modules: [dune-for-three]
factions: {harkonnen: {spice: 9, hand: [shield, shield, shield, snooper, snooper, snooper, kulon, baliset, stunner, hajr, karama]}}
decks: {treachery: [chaumas]}
action: {do: buy, by: harkonnen, card: lasgun, price: 2}
expect: {verdict: legal, position: {decks: {treachery: [chaumas]}}}
---
title: Paul sees the next Spice Card from off-planet
modules: [dune-for-three]
phase: revival
leaders: {paul-muaddib: {at: off-planet}}
decks: {spice: [red-chasm]}
action: {do: end-phase}
expect: {verdict: legal, position: {factions: {atreides: {next_spice_card: red-chasm}}}, cites: [dune-for-three.spice-prescience]}
---
title: With Paul dead nobody sees it
modules: [dune-for-three]
phase: revival
leaders: {paul-muaddib: tanks}
decks: {spice: [red-chasm]}
action: {do: end-phase}
expect:
  verdict: legal
  position: {factions: {atreides: {next_spice_card: null}}}
  cites: [dune-for-three.spice-prescience]
  never: {cites: [kanly.main-leaders]}
---
title: Residual Poison falls at random on a leader off the map
modules: [dune-for-three]
factions: {guild: {hand: [residual-poison]}}
leaders: {chani: {at: south}}
action: {do: play, by: guild, card: residual-poison, faction: atreides, choices: {chance.leader: chani}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: []}}, leaders: {chani: {poisoned: true, in_tanks: false}}}
  cites: [dune-for-three.residual-poison]
  assumes: ["whose places are not stated are off the map"]
---
title: A leader on the map is safe from it
modules: [dune-for-three]
leaders: {chani: {at: sietch-tabr}}
board: {sietch-tabr: {forces: {atreides: 2}}}
action: {do: play, by: guild, card: residual-poison, faction: atreides, choices: {chance.leader: chani}}
expect: {verdict: illegal, violates: [dune-for-three.residual-poison]}
---
title: So is a dead leader
modules: [dune-for-three]
leaders: {chani: tanks}
action: {do: play, by: guild, card: residual-poison, faction: atreides, choices: {chance.leader: chani}}
expect: {verdict: illegal, violates: [dune-for-three.residual-poison]}
---
title: So is a prisoner, who is kept on the planet
modules: [dune-for-three]
leaders: {chani: {held_by: harkonnen}}
action: {do: play, by: guild, card: residual-poison, faction: harkonnen, choices: {chance.leader: chani}}
expect: {verdict: illegal, violates: [dune-for-three.residual-poison]}
---
title: Where only one leader is off the map, the poison falls on him
modules: [dune-for-three]
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: play, by: atreides, card: residual-poison, faction: guild}
expect: {verdict: legal, position: {leaders: {edric: {poisoned: true}}}, never: {assumes: ["whose places are not stated"]}}
---
title: Its victim cannot be chosen
modules: [dune-for-three]
action: {do: play, by: guild, card: residual-poison, leader: chani}
expect: {verdict: illegal, violates: [dune-for-three.residual-poison]}
---
title: A full hand of twelve may take five cards and give five back
rulings: {harkonnen-swap-size: whole-hand}
game: advanced
modules: [dune-for-three]
players: [atreides, harkonnen, guild]
factions:
  harkonnen: {hand: [karama, shield, shield, shield, shield, snooper, snooper, snooper, snooper, kulon, baliset, hajr]}
  atreides: {hand: [lasgun, stunner, chaumas, crysknife, gom-jabbar]}
action:
  do: play
  by: harkonnen
  card: karama
  choices: {harkonnen.special_karama: {faction: atreides, count: 5}, harkonnen.give_back: [shield, shield, shield, shield, kulon]}
expect:
  verdict: legal
  position:
    factions:
      atreides: {hand: [shield, shield, shield, shield, kulon]}
      harkonnen: {hand: [snooper, snooper, snooper, snooper, baliset, hajr, lasgun, stunner, chaumas, crysknife, gom-jabbar]}

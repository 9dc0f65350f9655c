# Dune for Three: revival, the Tleilaxu Ghola card and the imperial Karama.
title: The Atreides side's dead come back as Fremen, who arrive free near the Great Flat
modules: [dune-for-three]
factions: {atreides: {spice: 3, tanks: 7, reserves: 0}}
actions:
  - {do: revive, by: atreides, forces: 6}
  - {do: ship, by: atreides, to: funeral-plain, forces: 6}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 1, tanks: 1}}, board: {funeral-plain: {forces: {atreides: 6}, atreides_tokens: 0}}}
  cites: [dune-for-three.atreides-revival, dune-for-three.atreides-become-fremen]
---
title: Only one Fedaykin comes back in a turn, even in the Basic game
modules: [dune-for-three]
game: basic
factions: {atreides: {tanks: {elite: 3}}}
action: {do: revive, by: atreides, forces: {elite: 2}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-revival]}
---
title: A Fedaykin revived earlier in the turn was that one
modules: [dune-for-three]
factions: {atreides: {tanks: {elite: 2}, this_turn: {revived: {elite: 1}}}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-revival]}
---
title: So was one that a card brought back
modules: [dune-for-three]
factions: {atreides: {tanks: {elite: 2}, this_turn: {revived_extra: {elite: 1}}}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-revival]}
---
title: Forces revived earlier in the turn count toward the six
modules: [dune-for-three]
factions: {guild: {tanks: 5, this_turn: {revived: 4}}}
action: {do: revive, by: guild, forces: 3}
expect: {verdict: illegal, violates: [dune-for-three.guild-revival]}
---
title: The Guild has no special forces to revive
modules: [dune-for-three]
factions: {guild: {tanks: 5}}
action: {do: revive, by: guild, forces: {elite: 2}}
expect: {verdict: illegal, violates: [revival.forces], never: {cites: [dune-for-three.guild-revival]}}
---
title: A side may revive nothing
modules: [dune-for-three]
factions: {guild: {tanks: 5}}
action: {do: revive, by: guild, forces: 0}
expect: {verdict: legal, cites: [dune-for-three.guild-revival], position: {factions: {guild: {tanks: 5}}}}
---
title: Free revivals already taken count against the Harkonnen side's three
modules: [dune-for-three]
factions: {harkonnen: {spice: 9, tanks: {regular: 5, elite: 1}, this_turn: {revived: 2}}}
action: {do: revive, by: harkonnen, forces: {regular: 2, elite: 1}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 5, tanks: 3}}}
  cites: [dune-for-three.harkonnen-revival]
  never: {cites: [dune-for-three.atreides-become-fremen]}
---
title: The Guild revives six for 8 spice, and Edric for 10
modules: [dune-for-three]
factions: {guild: {spice: 20, tanks: 9}}
leaders: {edric: tanks}
action: {do: revive, by: guild, forces: 6, leader: edric}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 2, tanks: 3}}, leaders: {edric: {in_tanks: false}}}
  cites: [dune-for-three.guild-revival, dune-for-three.leader-revival]
  decisive: {kanly-main-leader-death: true}
  readings: {kanly-main-leader-death: {eliminated: {verdict: illegal}}}
---
title: The Guild still revives one leader a turn
modules: [dune-for-three]
factions: {guild: {this_turn: {revived_leader: true}}}
leaders: {guild-rep: tanks}
action: {do: revive, by: guild, leader: guild-rep}
expect: {verdict: illegal, violates: [dune-for-three.leader-revival]}
---
title: It must have the price of the forces and of the leader together
modules: [dune-for-three]
factions: {guild: {spice: 11, tanks: 3}}
leaders: {edric: tanks}
action: {do: revive, by: guild, forces: 3, leader: edric}
expect: {verdict: illegal, violates: [dune-for-three.leader-revival]}
---
title: A leader of a faction that the variant lacks cannot be revived
modules: [dune-for-three]
action: {do: play, by: guild, card: tleilaxu-ghola, leader: zoal}
expect: {verdict: illegal, violates: [dune-for-three.leaders]}
---
title: A side's prisoners are not among its seven living leaders
modules: [dune-for-three]
leaders:
  jamis: tanks
  otheym: tanks
  chani: tanks
  alia: tanks
  stilgar: tanks
  liet-kynes: tanks
  duncan-idaho: tanks
  wanna-yueh: tanks
  caid: {held_by: atreides}
action: {do: revive, by: atreides, leader: jamis}
expect: {verdict: legal, position: {leaders: {jamis: {in_tanks: false}}}}
---
title: With fourteen leaders alive the Harkonnen side revives none
modules: [dune-for-three]
leaders: {burseg: tanks}
action: {do: revive, by: harkonnen, leader: burseg}
expect: {verdict: illegal, violates: [dune-for-three.leader-revival]}
---
title: Seven dead and one a prisoner leave the Atreides side seven, and Jamis returns to the south
modules: [dune-for-three]
factions: {atreides: {spice: 5}}
leaders: {jamis: tanks, otheym: tanks, chani: tanks, alia: tanks, stilgar: tanks, liet-kynes: tanks, duncan-idaho: tanks, thufir-hawat: {held_by: harkonnen}}
action: {do: revive, by: atreides, leader: jamis}
expect:
  verdict: legal
  position: {factions: {atreides: {spice: 3}}, leaders: {jamis: {in_tanks: false, at: south}}}
  cites: [dune-for-three.leader-travel]
  decisive: {three-leader-travel: true}
  readings: {three-leader-travel: {off-planet-only: {verdict: legal, position: {leaders: {jamis: {at: off-planet}}}}}}
---
title: The Ghola card revives the side's own leader free
modules: [dune-for-three]
factions: {harkonnen: {spice: 4, hand: [tleilaxu-ghola]}}
leaders: {shaddam-iv: tanks}
action: {do: play, by: harkonnen, card: tleilaxu-ghola, leader: shaddam-iv}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 4, hand: []}}, leaders: {shaddam-iv: {in_tanks: false, at: off-planet}}}, cites: [dune-for-three.ghola]}
---
title: An enemy ghola costs its strength, and is a prisoner
modules: [dune-for-three]
factions: {guild: {spice: 9}}
leaders: {stilgar: tanks}
board: {tueks-sietch: {forces: {guild: 3}}}
action: {do: play, by: guild, card: tleilaxu-ghola, leader: stilgar, choices: {guild.guard: {leader: edric}}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 2}}, leaders: {stilgar: {held_by: guild, prisoner: true, guard: edric}}}
  cites: [dune-for-three.prisoners]
  never: {assumes: ["Edric is on the planet"]}
---
title: The Ghola card revives no forces
modules: [dune-for-three]
factions: {guild: {tanks: 7}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 5}
expect:
  verdict: illegal
  violates: [dune-for-three.ghola]
  decisive: {three-ghola-forces: true}
  readings: {three-ghola-forces: {forces-too: {verdict: legal, position: {factions: {guild: {tanks: 2}}}}}}
---
title: Where it does, it may revive a single one
modules: [dune-for-three]
rulings: {three-ghola-forces: forces-too}
factions: {guild: {tanks: 7}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {tanks: 6}}}}
---
title: But not six
modules: [dune-for-three]
rulings: {three-ghola-forces: forces-too}
factions: {guild: {tanks: 7}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 6}
expect: {verdict: illegal, violates: [card.tleilaxu-ghola]}
---
title: A Karama revives Irulan, and another Shaddam
modules: [dune-for-three]
factions: {harkonnen: {spice: 0, hand: [karama, karama]}}
leaders: {princess-irulan: tanks, shaddam-iv: tanks}
actions:
  - {do: play, by: harkonnen, card: karama, leader: princess-irulan}
  - {do: revive, by: harkonnen, leader: shaddam-iv, choices: {harkonnen.special_karama: use}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 0, hand: []}}, leaders: {princess-irulan: {in_tanks: false}, shaddam-iv: {in_tanks: false}}}
  cites: [dune-for-three.karama-revival]
  decisive: {three-karama-uses: true}
  readings: {three-karama-uses: {once-a-game: {verdict: illegal}}}
---
title: A Karama does not revive Mohiam
modules: [dune-for-three]
leaders: {gaius-helen-mohiam: tanks}
action: {do: play, by: harkonnen, card: karama, leader: gaius-helen-mohiam}
expect: {verdict: illegal, violates: [dune-for-three.karama-revival]}
---
title: It revives Lady Fenring free, beside an ordinary revival of forces
modules: [dune-for-three]
factions: {harkonnen: {spice: 0, tanks: 3}}
leaders: {margot-lady-fenring: tanks}
action: {do: revive, by: harkonnen, forces: 2, leader: margot-lady-fenring, choices: {harkonnen.special_karama: use}}
expect: {verdict: legal, position: {factions: {harkonnen: {tanks: 1}}, leaders: {margot-lady-fenring: {in_tanks: false}}}}
---
title: It revives one leader while the side pays for another
modules: [dune-for-three]
factions: {harkonnen: {spice: 1}}
leaders:
  caid: tanks
  burseg: tanks
  bashar: tanks
  umman-kudu: tanks
  feyd-rautha: tanks
  beast-rabban: tanks
  shaddam-iv: tanks
  piter-de-vries: tanks
action: {do: revive, by: harkonnen, leader: umman-kudu, choices: {harkonnen.special_karama: {leader: shaddam-iv}}}
expect:
  verdict: legal
  position: {factions: {harkonnen: {spice: 0}}, leaders: {umman-kudu: {in_tanks: false}, shaddam-iv: {in_tanks: false}}}
---
title: It revives no forces, as the Emperor's printed power would
modules: [dune-for-three]
factions: {harkonnen: {tanks: 3}}
action: {do: play, by: harkonnen, card: karama, forces: 3}
expect: {verdict: illegal, violates: [dune-for-three.karama-revival]}
---
title: Nor does it when they are named in its choice
modules: [dune-for-three]
factions: {harkonnen: {tanks: 3}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {forces: 3}}}
expect: {verdict: illegal, violates: [dune-for-three.karama-revival]}
---
title: Nor does it bring them along with a leader
modules: [dune-for-three]
factions: {harkonnen: {tanks: 3}}
leaders: {caid: tanks}
action: {do: play, by: harkonnen, card: karama, leader: caid, choices: {harkonnen.special_karama: {forces: 3}}}
expect: {verdict: illegal, violates: [dune-for-three.karama-revival]}
---
title: The card itself cannot name both
modules: [dune-for-three]
factions: {harkonnen: {tanks: 3}}
leaders: {caid: tanks}
action: {do: play, by: harkonnen, card: karama, leader: caid, forces: 3}
expect: {verdict: illegal, violates: [dune-for-three.karama-revival]}
---
title: A side with five Fedaykin revives an Atreides force as the sixth
modules: [dune-for-three]
factions: {atreides: {tanks: 4, reserves: {elite: 5}}}
action: {do: revive, by: atreides, forces: {regular: 1, elite: 1}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2, reserves: {regular: 1, elite: 6}}}}}
---
title: There is no seventh
modules: [dune-for-three]
factions: {atreides: {tanks: 4, reserves: {elite: 6}}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: illegal}
---
title: A dead Fedaykin comes back as itself, and no other force is made one
modules: [dune-for-three]
factions: {atreides: {tanks: {regular: 2, elite: 1}, reserves: {elite: 2}}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2, reserves: {elite: 3}}}}}
---
title: One dead force does not come back twice, as a Fremen and as a Fedaykin
modules: [dune-for-three]
factions: {atreides: {tanks: 1, reserves: {elite: 2}}}
action: {do: revive, by: atreides, forces: {regular: 1, elite: 1}}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: A Fedaykin who comes back as itself changes no token's kind
modules: [dune-for-three]
factions: {atreides: {tanks: {elite: 1}}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: legal, never: {cites: [dune-for-three.atreides-become-fremen]}}
---
title: A side whose reserves are left out is taken to have room for a Fedaykin
modules: [dune-for-three]
factions: {atreides: {tanks: 4}}
action: {do: revive, by: atreides, forces: {elite: 1}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 3}}}, assumes: ["does not yet have all 6 Fedaykin"]}
---
title: A living leader cannot be revived
modules: [dune-for-three]
leaders: {edric: {in_tanks: false}}
action: {do: revive, by: guild, leader: edric}
expect: {verdict: illegal, violates: [dune-for-three.leader-revival], never: {assumes: [is alive]}}
---
title: The Harkonnen side's Karama revives the leader that its choice names
modules: [dune-for-three]
leaders: {caid: tanks}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {leader: caid}}}
expect: {verdict: legal, position: {leaders: {caid: {in_tanks: false}}}}
---
title: A revival in Dune for Three has no price to name
modules: [dune-for-three]
leaders: {edric: tanks}
action: {do: revive, by: guild, leader: edric, price: 2}
expect: {verdict: error, error: "takes only `forces` and `leader`"}
---
title: Nor any extra forces
modules: [dune-for-three]
factions: {guild: {tanks: 5}}
action: {do: revive, by: guild, forces: 2, extra: 2}
expect: {verdict: error, error: "takes only `forces` and `leader`"}
---
title: The Kwisatz Haderach is not revived apart from Paul
modules: [dune-for-three]
action: {do: revive, by: atreides, kwisatz_haderach: true}
expect: {verdict: error, error: "takes only `forces` and `leader`"}
---
title: A revival must name something
modules: [dune-for-three]
action: {do: revive, by: guild}
expect: {verdict: error, error: "names nothing to revive"}

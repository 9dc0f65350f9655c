# The base game and the first two expansions, stated as sparsely as players state them.
title: The Fremen's ally has 3 free revivals unless the case withholds them
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 3}
expect: {verdict: legal, position: {factions: {emperor: {spice: 9}}}, cites: [fremen.alliance-revival]}
---
title: The Fremen may withhold their free revivals from an ally
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}}
action: {do: revive, by: emperor, forces: 3, choices: {fremen.free_revival: pass}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 5}}}}
---
title: A Karama leaves the Fremen's ally with its own free revival
alliances: [[fremen, emperor]]
factions: {emperor: {tanks: 6, spice: 9}, atreides: {hand: [karama]}}
action: {do: revive, by: emperor, forces: 3, choices: {atreides.karama: fremen.alliance-revival}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 5}, atreides: {hand: []}}}}
---
title: A Karama on the audit is spent without CHOAM being asked
game: advanced
factions: {guild: {hand: [karama, shield]}}
board: {arrakeen: {forces: {choam: 5, guild: 5}}}
action:
  do: battle
  in: arrakeen
  aggressor: choam
  plans: {choam: {leader: auditor, dial: 1}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: choam.audit}
expect: {verdict: legal, result: {winner: choam}, position: {factions: {guild: {hand: [shield]}}}}
---
title: A Karama on an audit that CHOAM declines is not spent
game: advanced
factions: {guild: {hand: [karama, shield]}}
board: {arrakeen: {forces: {choam: 5, guild: 5}}}
action:
  do: battle
  in: arrakeen
  aggressor: choam
  plans: {choam: {leader: auditor, dial: 1}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: choam.audit, choam.audit: pass}
expect: {verdict: legal, result: {winner: choam}, position: {factions: {guild: {hand: [karama, shield]}}}}
---
title: A Karama on the Suboid exchange leaves the losses as dialed
factions: {guild: {hand: [karama]}}
board: {arrakeen: {forces: {ixians: {regular: 6, elite: 2}, guild: 3}}}
action:
  do: battle
  in: arrakeen
  aggressor: ixians
  plans: {ixians: {leader: tessia-vernius, dial: 6}, guild: {leader: guild-rep, dial: 0}}
  choices: {guild.karama: ixians.suboid-exchange}
expect:
  verdict: legal
  result: {winner: ixians}
  position: {factions: {guild: {hand: []}, ixians: {tanks: {regular: 4, elite: 2}}}}
---
title: A Karama makes the Ixians' ally keep the card that it bought
alliances: [[atreides, ixians]]
factions: {atreides: {hand: []}, guild: {hand: [karama]}}
action: {do: buy, by: atreides, price: 1, card: kulon, choices: {guild.karama: ixians.ally-redraw}}
expect: {verdict: legal, position: {factions: {guild: {hand: []}, atreides: {hand: [kulon]}}}}
---
title: A worm that can find nothing brings its Nexus without a discard pile
board: {arrakeen: {forces: {atreides: 4}}}
actions:
  - {do: spice-blow, cards: [shai-hulud, shai-hulud, red-chasm]}
  - {do: ally, by: atreides, with: guild}
expect: {verdict: legal, position: {alliances: [[atreides, guild]], board: {red-chasm: {spice: 8}}}}
---
title: A worm that could find forces needs the last territory turned
board: {the-great-flat: {forces: {atreides: 4}}}
action: {do: spice-blow, cards: [shai-hulud, red-chasm]}
expect: {verdict: pending, pending: table.last_blow}
---
title: Naming blow B implies the Advanced game
players: [atreides, guild]
action: {do: spice-blow, pile: b, cards: [red-chasm]}
expect: {verdict: legal, position: {game: advanced}}
---
title: The Fremen may name the place of a summoned worm with `to`
game: advanced
factions: {fremen: {hand: [karama]}}
board: {the-great-flat: {forces: {atreides: 2}}}
action: {do: spice-blow, cards: [red-chasm], choices: {fremen.special_karama: {to: the-great-flat}}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2}}}}
---
title: A card that only Richese brings is bought from its cache
factions: {atreides: {spice: 5, hand: []}, richese: {spice: 0}, emperor: {spice: 0}}
action: {do: buy, by: atreides, price: 3, card: stone-burner}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 3}, emperor: {spice: 0}}}
  cites: [richese.auction.payment]
---
title: A Richese card that has left the cache is paid for like any other
factions: {atreides: {spice: 5, hand: []}, richese: {spice: 0, cache: [distrans]}, emperor: {spice: 0}}
action: {do: buy, by: atreides, price: 3, card: stone-burner}
expect: {verdict: legal, position: {factions: {richese: {spice: 0}, emperor: {spice: 3}}}}
---
title: A Karama in a full hand cannot take a card
factions: {atreides: {hand: [karama, shield, shield, kulon]}}
action: {do: buy, by: atreides, price: 2, karama: atreides}
expect: {verdict: illegal, violates: [card.karama.purchase]}
---
title: Suboids without a Cyborg move one territory
board: {the-great-flat: {forces: {ixians: {elite: 1, regular: 2}}}}
action: {do: move, by: ixians, from: the-great-flat, to: sietch-tabr, forces: 2}
expect: {verdict: illegal, violates: [ixians.movement]}
---
title: The Guild cannot return forces from under the storm
storm: 15
board: {the-great-flat: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: the-great-flat, to: reserves, forces: 5}
expect: {verdict: illegal, violates: [guild.return-shipment]}
---
title: The Ixians ship into their stronghold wherever it points
factions: {ixians: {spice: 5}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 2}
expect: {verdict: legal, position: {factions: {ixians: {spice: 3}}}}
---
title: A long move shows that the Ornithopter carries one group
board: {the-great-flat: {forces: {atreides: 3}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: the-great-flat, to: imperial-basin/9, forces: 3}
expect: {verdict: legal, cites: [card.ornithopter]}
---
title: Two short moves show that the Ornithopter carries two groups
board: {the-great-flat: {forces: {atreides: 3}}, tueks-sietch: {forces: {atreides: 1}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: the-great-flat, to: funeral-plain, forces: 3}
  - {do: move, by: atreides, from: tueks-sietch, to: pasty-mesa/5, forces: 1}
expect: {verdict: legal}
---
title: The Ornithopter gives no second move after a long one
board: {the-great-flat: {forces: {atreides: 3}}, tueks-sietch: {forces: {atreides: 1}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: the-great-flat, to: imperial-basin/9, forces: 3}
  - {do: move, by: atreides, from: tueks-sietch, to: pasty-mesa/5, forces: 1}
expect: {verdict: illegal, violates: [movement.once]}
---
title: The Ornithopter gives no long move after a short one
board: {the-great-flat: {forces: {atreides: 3}}, tueks-sietch: {forces: {atreides: 1}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: tueks-sietch, to: pasty-mesa/5, forces: 1}
  - {do: move, by: atreides, from: the-great-flat, to: imperial-basin/9, forces: 3}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The Ornithopter does not move one group twice
board: {the-great-flat: {forces: {atreides: 3}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: the-great-flat, to: funeral-plain, forces: 3}
  - {do: move, by: atreides, from: funeral-plain, to: the-great-flat, forces: 3}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: A Truthtrance is spent even when the question is not stated
factions: {atreides: {hand: [truthtrance]}, guild: {}}
action: {do: play, by: atreides, card: truthtrance}
expect: {verdict: legal, position: {factions: {atreides: {hand: []}}}}
---
title: Residual Poison needs no territory when there is one battle
factions: {atreides: {hand: [residual-poison]}}
board: {arrakeen: {forces: {atreides: 5, guild: 3}}}
action: {do: play, by: atreides, card: residual-poison, choices: {chance.leader: staban-tuek}}
expect: {verdict: legal, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: A rule that does not last for a turn cannot be in force
in_force: [choam.la-la-la]
factions: {choam: {}, atreides: {tanks: 3}}
action: {do: revive, by: atreides, forces: 2}
expect: {verdict: error, error: "cannot be put in force"}
---
title: CHOAM's special Karama takes its cards under `discard` too
game: advanced
factions: {choam: {spice: 0, hand: [karama, kulon, shield]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {discard: [kulon, shield]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 6, hand: []}}}}
---
title: Harkonnen's last leader dies while another is a ghola. Does the captive go back?
game: advanced
players: [atreides, harkonnen, tleilaxu]
leaders: {feyd-rautha: {held_by: tleilaxu}, beast-rabban: tanks, piter-de-vries: tanks, captain-iakin-nefud: tanks, zoal: {held_by: harkonnen}}
board: {carthag: {forces: {atreides: 3, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: duncan-idaho, dial: 0, weapon: stunner}, harkonnen: {leader: umman-kudu, dial: 0}}
expect:
  verdict: legal
  position: {leaders: {umman-kudu: tanks, zoal: {held_by: harkonnen}}}
  decisive: {captives-and-gholas: true}
  readings: {captives-and-gholas: {gholas-count: {verdict: legal, position: {leaders: {zoal: {held_by: null}}}}}}

title: One Cyborg takes its Suboids two territories
action: {do: move, by: ixians, from: basin, to: gara-kulon, forces: {regular: 3, elite: 1}}
expect: {verdict: legal, cites: [ixians.movement]}
---
title: A Cyborg does not take them three
board: {the-great-flat: {forces: {ixians: {regular: 2, elite: 1}}}}
action: {do: move, by: ixians, from: the-great-flat, to: carthag}
expect: {verdict: illegal, violates: [ixians.movement, movement.range]}
---
title: Suboids alone go one
action: {do: move, by: ixians, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: illegal, violates: [movement.range]}
---
title: The Ixians ship into the Hidden Mobile Stronghold at the stronghold price
factions: {ixians: {spice: 5}}
board: {hidden-mobile-stronghold: {within: basin}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: legal, cites: [ixians.mobile-stronghold.entry], position: {factions: {ixians: {spice: 2}}}}
---
title: Going in takes a territory of movement of its own
board: {hidden-mobile-stronghold: {within: basin}, sihaya-ridge: {forces: {guild: 2}}}
action: {do: move, by: guild, from: sihaya-ridge, to: hidden-mobile-stronghold}
expect: {verdict: illegal, violates: [movement.range, ixians.mobile-stronghold.entry]}
---
title: Nobody goes in while it points into the storm
storm: 9
board: {hidden-mobile-stronghold: {within: basin}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 3}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.storm]}
---
title: A No-Field of 5 costs what one force does, and takes nothing from reserves
factions: {richese: {spice: 5, reserves: 20}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: legal, cites: [richese.no-field], position: {factions: {richese: {spice: 3, reserves: 20, last_no_field: 5}}}}
---
title: The same token cannot be shipped twice running
factions: {richese: {last_no_field: 5}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: illegal, violates: [richese.no-field.tokens]}
---
title: A token on the board must be revealed before another is shipped
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: ship, by: richese, to: basin, forces: {no_field: 5}}
expect: {verdict: illegal, violates: [richese.no-field.tokens]}
---
title: A hidden token in Carthag gives ornithopters, and flies as a force does
board: {carthag: {forces: {richese: {no_field: 0}}}}
action: {do: move, by: richese, from: carthag, to: arrakeen}
expect: {verdict: legal, cites: [richese.no-field.presence], position: {board: {arrakeen: {forces: {richese: {no_field: 0}}}}}}
---
title: A token of 5 brings only the 2 that are in reserve
factions: {richese: {reserves: 2, tanks: 18}}
board: {carthag: {forces: {richese: {no_field: 5}}}}
action: {do: reveal-no-field}
expect: {verdict: legal, cites: [richese.no-field.reveal], position: {factions: {richese: {reserves: 0}}, board: {carthag: {forces: {richese: 2}}}}}
---
title: Richese's ally lands five for the price of one
alliances: [[richese, emperor]]
game: advanced
factions: {emperor: {spice: 1}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 5, elite: 2}}
expect:
  verdict: legal
  cites: [richese.ally-no-field]
  position: {factions: {emperor: {spice: 0}}, board: {carthag: {forces: {emperor: {regular: 3, elite: 2}}}}}
---
title: May the Fremen use their ally's No-Field?
alliances: [[richese, fremen]]
factions: {fremen: {spice: 3}}
action: {do: ship, by: fremen, to: carthag, forces: {no_field: 3}}
expect:
  verdict: illegal
  decisive: {no-field-fremen-ally: true}
  readings: {no-field-fremen-ally: {allowed: {verdict: legal, position: {factions: {fremen: {spice: 2}}, board: {carthag: {forces: {fremen: 3}}}}}}}
---
title: What does the Guild pay under a No-Field?
alliances: [[richese, guild]]
factions: {guild: {spice: 3}}
action: {do: ship, by: guild, to: basin, forces: {no_field: 3}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 2}}}
  decisive: {no-field-guild-ally: true}
  readings: {no-field-guild-ally: {full-price: {verdict: legal, position: {factions: {guild: {spice: 1}}}}}}
---
title: Baliset stops a move onto a Terror token, so Moritani is asked nothing
factions: {choam: {hand: [baliset]}}
board: {carthag: {forces: {choam: 2}, terror: [robbery]}, arsunt/11: {forces: {atreides: 3}}}
action: {do: move, by: atreides, from: arsunt/11, to: carthag, choices: {choam.baliset: use}}
expect:
  verdict: legal
  cites: [choam.baliset]
  result: {prevented: true}
  position: {factions: {choam: {hand: []}, atreides: {this_turn: {moves: 0}}}, board: {carthag: {terror: [robbery]}}}
---
title: Baliset leaves a shipment open and a move closed
board: {carthag: {forces: {choam: 2}}, arsunt/11: {forces: {atreides: 3}}}
actions:
  - {do: play, by: choam, card: baliset, faction: atreides, in: carthag}
  - {do: ship, by: atreides, to: carthag, forces: 1}
  - {do: move, by: atreides, from: arsunt/11, to: carthag}
expect: {verdict: illegal, violates: [choam.baliset], position: {board: {carthag: {forces: {atreides: 1}}}}}
---
title: Baliset does not stop a change of sector within CHOAM's territory
board: {old-gap/9: {forces: {choam: 2, atreides: 3}}}
action: {do: move, by: atreides, from: old-gap/9, to: old-gap/10, choices: {choam.baliset: use}}
expect: {verdict: illegal, violates: [choam.baliset]}
---
title: Baliset cannot answer a shipment
board: {carthag: {forces: {choam: 2}}}
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {choam.baliset: use}}
expect: {verdict: illegal, violates: [choam.baliset]}
---
title: Baliset waits for the Fremen Ambassador's move when the first move enters no territory of CHOAM's
board:
  imperial-basin/11: {forces: {emperor: 2}}
  carthag: {ambassador: fremen}
  red-chasm: {forces: {choam: 2}}
  basin: {forces: {ecaz: 3}}
unanswered: pass
action: {do: move, by: emperor, from: imperial-basin/11, to: carthag, choices: {ecaz.ambassador: trigger,
  ecaz.relocate: {from: basin, to: red-chasm, forces: 3}, choam.baliset: use}}
expect:
  position:
    this_phase: {closed: [{faction: ecaz, territory: red-chasm}]}
    board: {carthag: {forces: {emperor: 2}}, basin: {forces: {ecaz: 3}}}
---
title: Baliset cannot stop the move of a Fremen Ambassador that worm riders set off
board: {carthag: {ambassador: bene-gesserit}, red-chasm: {forces: {choam: 2}}, basin: {forces: {ecaz: 3}},
  funeral-plain: {forces: {fremen: 2}}}
unanswered: pass
action: {do: ride, from: funeral-plain, to: carthag, choices: {ecaz.ambassador: trigger, ecaz.copy: fremen,
  ecaz.relocate: {from: basin, to: red-chasm, forces: 3}, choam.baliset: use}}
expect: {verdict: illegal, violates: [choam.baliset]}
---
title: With Kulon, CHOAM walks two territories
actions:
  - {do: play, by: choam, card: kulon}
  - {do: move, by: choam, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: legal, cites: [choam.kulon]}
---
title: Without Kulon it walks one
action: {do: move, by: choam, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: illegal, never: {cites: [choam.kulon]}}
---
title: Kulon lengthens nobody else's move
in_force: [choam.kulon]
action: {do: move, by: guild, from: basin, to: gara-kulon, forces: 3}
expect: {verdict: illegal, never: {cites: [choam.kulon]}}
---
title: Kulon has no part in a move that CHOAM could make anyway
in_force: [choam.kulon]
action: {do: move, by: choam, from: basin, to: sihaya-ridge, forces: 3}
expect: {position: {board: {sihaya-ridge: {forces: {choam: 3}}}}, never: {cites: [choam.kulon]}}
---
title: The Ornithopter card flies one group three territories
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: one-group}}
  - {do: move, by: guild, from: basin, to: pasty-mesa/8, forces: 3}
expect: {verdict: legal, cites: [card.ornithopter]}
---
title: Its two moves are for two different groups
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: guild, from: sihaya-ridge, to: gara-kulon, forces: 2}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: The force left behind may make the second move
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: move, by: guild, from: basin, to: old-gap/9, forces: 1}
expect: {verdict: legal}
---
title: The Ornithopter card cannot be played for two groups after one has moved
factions: {guild: {hand: [ornithopter], this_turn: {moves: 1, hajr: true}}}
action: {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: With Hajr as well, the Ornithopter card's first group may move again
board: {red-chasm: {forces: {guild: 2}}}
actions:
  - {do: play, by: guild, card: ornithopter, choices: {guild.flight: two-groups}}
  - {do: play, by: guild, card: hajr}
  - {do: move, by: guild, from: red-chasm, to: pasty-mesa/7}
  - {do: move, by: guild, from: pasty-mesa/7, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {guild: 2}}}}}
---
title: A Karama stops Baliset, and CHOAM keeps the card
factions: {choam: {hand: [baliset]}, guild: {hand: [karama]}}
board: {carthag: {forces: {choam: 2}}}
action: {do: play, by: choam, card: baliset, faction: guild, in: carthag, choices: {guild.karama: choam.baliset}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {this_phase: {closed: []}, factions: {choam: {hand: [baliset]}, guild: {hand: []}}}
---
title: A Karama stops Kulon, and CHOAM keeps the card
factions: {choam: {hand: [kulon]}, guild: {hand: [karama]}}
action: {do: play, by: choam, card: kulon, choices: {guild.karama: choam.kulon}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {in_force: [], factions: {choam: {hand: [kulon]}, guild: {hand: []}}}
---
title: Kulon takes the Ornithopter card to 4 territories
phase: shipment-and-movement
factions: {choam: {hand: [kulon, ornithopter]}}
board: {arrakeen: {forces: {atreides: 1}}, red-chasm: {forces: {choam: 1}}}
unanswered: pass
actions:
  - {do: play, by: choam, card: ornithopter}
  - {do: play, by: choam, card: kulon}
  - {do: move, by: choam, from: red-chasm, to: arrakeen, forces: 1}
expect:
  verdict: legal
  decisive: {kulon-ornithopter: true}
  readings:
    kulon-ornithopter:
      capped: {verdict: illegal}
---
title: So it does the Ornithopter token
modules: [discoveries]
in_force: [choam.kulon]
factions: {choam: {ornithopter_token: true}}
board: {red-chasm: {forces: {choam: 1}}}
action: {do: move, by: choam, from: red-chasm, to: arrakeen, choices: {choam.ornithopter: use}}
expect: {cites: [choam.kulon], readings: {kulon-ornithopter: {capped: {verdict: illegal}}}}
---
title: With the ornithopters of Carthag, Kulon makes 4 under either reading
in_force: [choam.kulon]
board: {red-chasm: {forces: {choam: 1}}, carthag: {forces: {choam: 1}}}
action: {do: move, by: choam, from: red-chasm, to: arrakeen}
expect: {cites: [choam.kulon], never: {rulings: [kulon-ornithopter]}}
---
title: Baliset needs a territory
factions: {guild: {}}
action: {do: play, by: choam, card: baliset, faction: guild}
expect: {verdict: error, error: "Baliset needs"}
---
title: An ally's No-Field has a value
alliances: [[richese, emperor]]
action: {do: ship, by: emperor, to: carthag, forces: {no_field: unknown}}
expect: {verdict: error, error: "revealed as it lands"}
---
title: Richese's Cunning names its second token
modules: [nexus-cards]
factions: {richese: {nexus_card: richese}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {richese.nexus_card: use}}
expect: {verdict: error, error: "the token that is revealed at once"}
---
title: A claim that names a second token is Richese's Cunning, though its card is not stated
modules: [nexus-cards]
factions: {richese: {spice: 5}}
action: {do: ship, by: richese, to: red-chasm, forces: {no_field: 3}, choices: {richese.nexus_card: {no_field: 5}}}
expect:
  position: {factions: {richese: {spice: 3}}, board: {red-chasm: {forces: {richese: {regular: 5, no_field: 3}}}}}
  never: {cites: [nexus.guild.secret-ally]}
---
title: A claim that names a card to give up buys no cheap shipment
modules: [nexus-cards]
action: {do: ship, by: choam, to: red-chasm, forces: 4, choices: {choam.nexus_card: {card: shield}}}
expect: {verdict: illegal, never: {cites: [nexus.guild.secret-ally]}}
---
title: Nor does one that names an advantage to stop
modules: [nexus-cards]
action: {do: ship, by: emperor, to: red-chasm, forces: 4, choices: {emperor.nexus_card: {cancels: ixians.technology}}}
expect: {verdict: illegal, never: {cites: [nexus.guild.secret-ally]}}
---
title: The second token of Richese's Cunning is revealed, and so cannot be unknown
modules: [nexus-cards]
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {richese.nexus_card: {no_field: unknown}}}
expect: {error: the token that is revealed at once}
---
title: The second token cannot be the one last shipped
modules: [nexus-cards]
factions: {richese: {last_no_field: 5}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 3}, choices: {richese.nexus_card: {no_field: 5}}}
expect: {verdict: illegal, violates: [nexus.richese.cunning, richese.no-field.tokens]}
---
title: After the Cunning the third token may be shipped under any reading
modules: [nexus-cards]
factions: {richese: {last_no_field: 5, paired_no_field: 3}}
action: {do: ship, by: richese, to: carthag, forces: {no_field: 0}}
expect:
  position: {factions: {richese: {last_no_field: 0, paired_no_field: null}}}
  rulings: [cunning-last-no-field]
  decisive: {cunning-last-no-field: false}
  never: {cites: [homeworld.richese.high]}
---
title: High Richese lets one ordinary force come with a No-Field, at its price
modules: [homeworlds]
factions: {richese: {spice: 5, reserves: 20}}
action: {do: ship, by: richese, to: carthag, forces: {regular: 1, no_field: 3}}
expect: {cites: [homeworld.richese.high], position: {factions: {richese: {spice: 3, reserves: 19}}}}
---
title: Richese's Smuggler adds one force to a No-Field, free
modules: [leader-skills]
factions: {richese: {spice: 5, reserves: 20}}
leaders: {ein-calimar: {skill: smuggler}}
action: {do: ship, by: richese, to: carthag, forces: {regular: 1, no_field: 3}}
expect: {position: {factions: {richese: {spice: 4, reserves: 19}}}}
---
title: A shipment of ordinary forces leaves the No-Field last used where it lies
factions: {richese: {last_no_field: 5}}
action: {do: ship, by: richese, to: carthag, forces: 2}
expect: {position: {factions: {richese: {last_no_field: 5}}}, never: {cites: [richese.no-field.tokens]}}
---
title: The table says what an unknown No-Field is worth
board: {carthag: {forces: {richese: {no_field: unknown}}}}
action: {do: reveal-no-field, by: richese, choices: {table.no_field: 5}}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 5}}}}}
---
title: An unknown No-Field may be the 0, the 3 or the 5
board: {carthag: {forces: {richese: {no_field: unknown}}}}
action: {do: reveal-no-field, in: carthag}
expect: {verdict: pending, pending: table.no_field, options: [0, 3, 5]}
---
title: A revealed No-Field lies before Richese's shield as the one last used
board: {carthag: {forces: {richese: {regular: 2, no_field: 0}}}}
action: {do: reveal-no-field, in: carthag}
expect:
  position: {factions: {richese: {last_no_field: 0}}, board: {carthag: {forces: {richese: 2}}}}
  assumes: [Battle phase has not yet begun]
---
title: A No-Field of 0 brings nobody to set off an Ambassador, whatever stands beside it
rulings: {ambassador-hidden-forces: real-forces}
board: {carthag: {ambassador: emperor, forces: {richese: {regular: 2, no_field: 0}}}}
action: {do: reveal-no-field}
expect: {position: {board: {carthag: {ambassador: emperor}}}}
---
title: Nor does it when a battle reveals it
rulings: {ambassador-hidden-forces: real-forces}
board: {carthag: {ambassador: emperor, forces: {richese: {regular: 2, no_field: 0}, guild: 1}}}
action: {do: battle, plans: {richese: {leader: ein-calimar, dial: 0}, guild: {leader: guild-rep, dial: 0}}}
expect: {result: {winner: richese}, position: {board: {carthag: {ambassador: emperor}}}}
---
title: A No-Field revealed on a Homeworld does not displace a token that was shipped since
modules: [homeworlds]
factions: {richese: {last_no_field: 5}}
board: {caladan: {forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field}
expect: {position: {factions: {richese: {last_no_field: 5}}, board: {caladan: {forces: {richese: 3}}}}}
---
title: Richese cannot choose to reveal its No-Field once the Battle phase has begun
phase: battle
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field}
expect: {verdict: illegal, violates: [richese.no-field.reveal]}
---
title: Only Richese's ally may borrow a No-Field
factions: {richese: {}}
action: {do: ship, by: guild, to: carthag, forces: {no_field: 3}}
expect: {verdict: illegal, violates: [richese.ally-no-field]}
---
title: A No-Field on the board is revealed when the ally ships under another
alliances: [[richese, emperor]]
board: {arrakeen: {forces: {richese: {no_field: 5}}}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}}
expect: {verdict: legal, position: {board: {arrakeen: {forces: {richese: 5}}, carthag: {forces: {emperor: 3}}}}}
---
title: A Karama stops the ally's No-Field shipment
alliances: [[richese, emperor]]
factions: {guild: {}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {guild.karama: richese.ally-no-field}}
expect: {verdict: legal, result: {prevented: true}, position: {board: {carthag: {forces: {emperor: 0}}}}}
---
title: Richese still ships ordinary forces after a Karama has stopped its No-Field
cancelled: [{rule: richese.no-field, faction: richese, until: phase}]
action: {do: ship, by: richese, to: carthag, forces: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {richese: 2}}}}}
---
title: A Karama against Cyborg movement is spent, but a Planetologist still takes them two territories
modules: [leader-skills]
factions: {guild: {hand: [karama]}}
leaders: {cammar-pilru: {skill: planetologist}}
board: {red-chasm: {forces: {ixians: {elite: 2}}}}
action: {do: move, by: ixians, from: red-chasm, to: the-minor-erg/7, choices: {guild.karama: ixians.movement}}
expect:
  verdict: legal
  position: {factions: {guild: {hand: []}}, board: {the-minor-erg/7: {forces: {ixians: {elite: 2}}}}}
---
title: The Ornithopter card carries Fremen two territories after a Karama has stopped their advantage
cancelled: [{rule: fremen.movement, faction: fremen, until: phase}]
board: {red-chasm: {forces: {fremen: 2}}}
actions:
  - {do: play, by: fremen, card: ornithopter, choices: {fremen.flight: one-group}}
  - {do: move, by: fremen, from: red-chasm, to: the-minor-erg/7}
expect: {verdict: legal, position: {board: {the-minor-erg/7: {forces: {fremen: 2}}}}}
---
title: There is no No-Field to reveal in another territory
board: {carthag: {forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field, by: richese, in: arrakeen}
expect: {verdict: illegal, violates: [richese.no-field.reveal]}
---
title: The ally's No-Field of 5 is filled up with ordinary forces beside its Sardaukar
game: advanced
alliances: [[richese, emperor]]
factions: {emperor: {reserves: {regular: 6, elite: 5}, tanks: 9}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 5, elite: 2}}
expect: {verdict: legal, position: {board: {carthag: {forces: {emperor: {regular: 3, elite: 2}}}}}}
---
title: The ally's No-Field of 3 cannot land four Sardaukar
game: advanced
alliances: [[richese, emperor]]
action: {do: ship, by: emperor, to: carthag, forces: {elite: 4, no_field: 3}}
expect: {verdict: illegal, violates: [richese.ally-no-field]}
---
title: A Sardaukar that the Emperor names beyond the 0 token does not land
game: advanced
alliances: [[richese, emperor]]
action: {do: ship, by: emperor, to: carthag, forces: {elite: 1, no_field: 0}}
expect: {verdict: illegal, violates: [richese.ally-no-field]}
---
title: Without a Smuggler the Richese Secret Ally ships no sixth force under either reading
modules: [nexus-cards]
rulings: {nexus-richese-secret-ally: ship-five-as-one, smuggler-secret-ally: sixth-force}
factions: {emperor: {nexus_card: richese}}
action: {do: ship, by: emperor, to: carthag, forces: 6, choices: {emperor.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.richese.secret-ally]}
---
title: Revealing a No-Field sets off no Terror token
board: {carthag: {terror: [robbery], forces: {richese: {no_field: 3}}}}
action: {do: reveal-no-field, by: richese, choices: {moritani.terror: reveal}}
expect: {verdict: illegal, violates: [entry.not-an-entry]}
---
title: Suboids without a Cyborg move one territory
board: {the-great-flat: {forces: {ixians: {elite: 1, regular: 2}}}}
action: {do: move, by: ixians, from: the-great-flat, to: sietch-tabr, forces: 2}
expect: {verdict: illegal, violates: [ixians.movement]}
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
title: A Karama halves the price of an ally's No-Field
alliances: [[richese, emperor]]
factions: {emperor: {spice: 5}, guild: {spice: 0}}
unanswered: pass
action: {do: ship, by: emperor, to: red-chasm, forces: {no_field: 5}, karama: emperor}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}, guild: {spice: 0}}},
  decisive: {no-field-karama-price: true}, readings: {no-field-karama-price: {fixed-price: {verdict: legal,
  position: {factions: {emperor: {spice: 3}, guild: {spice: 2}}}}}}}
---
title: An ally's empty No-Field raises no doubt where nobody could react
alliances: [[richese, emperor]]
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 0}}
expect: {verdict: legal, never: {rulings: [ally-empty-no-field]}}
---
title: The Ornithopter does not move one group twice
board: {the-great-flat: {forces: {atreides: 3}}}
actions:
  - {do: play, by: atreides, card: ornithopter}
  - {do: move, by: atreides, from: the-great-flat, to: funeral-plain, forces: 3}
  - {do: move, by: atreides, from: funeral-plain, to: the-great-flat, forces: 3}
expect: {verdict: illegal, violates: [card.ornithopter]}
---
title: May the Ornithopter card move a second group, once the first has moved?
factions: {guild: {hand: [ornithopter]}}
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: play, by: guild, card: ornithopter}
  - {do: move, by: guild, from: basin, to: old-gap/9, forces: 1}
expect:
  verdict: illegal
  violates: [card.ornithopter]
  decisive: {ornithopter-after-move: true}
  readings: {ornithopter-after-move: {second-group: {verdict: legal, position: {board: {old-gap/9: {forces: {guild: 1}}}}}}}
---
title: The Ornithopter card's second group cannot move after the Guild's Cunning
modules: [nexus-cards]
factions: {guild: {nexus_card: guild, hand: [ornithopter]}}
board: {basin: {forces: {guild: 3}}}
actions:
  - {do: play, by: guild, card: ornithopter}
  - {do: move, by: guild, from: basin, to: sihaya-ridge, forces: 2}
  - {do: ship, by: guild, to: carthag, forces: 4, choices: {guild.nexus_card: use}}
  - {do: move, by: guild, from: carthag, to: arrakeen, forces: 4}
expect: {verdict: illegal, violates: [nexus.guild.cunning]}
---
title: Nor can the card be played after the Cunning, under either reading
modules: [nexus-cards]
rulings: {ornithopter-after-move: second-group}
factions: {guild: {nexus_card: guild, hand: [ornithopter], this_turn: {shipped: true, moves: 1}}}
actions:
  - {do: ship, by: guild, to: tueks-sietch, forces: 4, choices: {guild.nexus_card: use}}
  - {do: play, by: guild, card: ornithopter}
expect: {verdict: illegal, violates: [nexus.guild.cunning]}
---
title: With Hajr, the Ornithopter card may fly the Cunning's forces
modules: [nexus-cards]
factions: {guild: {nexus_card: guild, hand: [hajr, ornithopter], this_turn: {shipped: true, moves: 1}}}
actions:
  - {do: ship, by: guild, to: basin, forces: 4, choices: {guild.nexus_card: use}}
  - {do: play, by: guild, card: hajr}
  - {do: play, by: guild, card: ornithopter}
  - {do: move, by: guild, from: basin, to: pasty-mesa/8, forces: 4}
expect: {verdict: legal, cites: [card.ornithopter], position: {board: {pasty-mesa/8: {forces: {guild: 4}}}}}
---
title: May a face-down No-Field be shipped back to reserves?
modules: [nexus-cards]
players: [richese, emperor]
factions: {richese: {spice: 6, nexus_card: guild}}
board: {basin: {forces: {richese: {no_field: 5}}}}
action: {do: ship, by: richese, from: basin, to: reserves, forces: {no_field: 5}, choices: {richese.nexus_card: use}}
expect:
  verdict: legal
  position: {factions: {richese: {spice: 5, reserves: 20, last_no_field: 5}}}
  decisive: {no-field-shipped-home: true}
  readings: {no-field-shipped-home: {reveal-first: {verdict: illegal, violates: [richese.no-field.presence]}}}
---
title: Does an ally's empty No-Field set off an Ambassador?
alliances: [[richese, emperor]]
factions: {ecaz: {spice: 0}}
board: {arrakeen: {ambassador: guild}}
action: {do: ship, by: emperor, to: arrakeen, forces: {no_field: 0}}
expect:
  verdict: pending
  decisive: {ally-empty-no-field: true}
  readings: {ally-empty-no-field: {no-entry: {verdict: legal, position: {board: {arrakeen: {ambassador: guild}}}}}}
---
title: Is Richese's old token revealed when a Karama stops its ally's No-Field?
alliances: [[richese, emperor]]
factions: {guild: {}, richese: {reserves: 20}}
board: {arrakeen: {forces: {richese: {no_field: 5}}}}
action: {do: ship, by: emperor, to: carthag, forces: {no_field: 3}, choices: {guild.karama: richese.ally-no-field}}
expect:
  verdict: legal
  position: {factions: {richese: {reserves: 20}}}
  decisive: {old-no-field-reveal: true}
  readings: {old-no-field-reveal: {on-offer: {verdict: legal, position: {factions: {richese: {reserves: 15}}}}}}

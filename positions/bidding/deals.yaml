title: A bribe cannot be spent on a card in the same turn
factions: {guild: {spice: 9}, fremen: {spice: 1}}
actions: [{do: bribe, by: guild, to: fremen, spice: 4}, {do: buy, by: fremen, price: 3}]
expect: {verdict: illegal, cites: [deals.bribe], violates: [bidding.limit], position: {factions: {guild: {spice: 5}, fremen: {spice: 1, spice_pending: 4}}}}
---
title: Allies may not bribe each other
alliances: [[guild, fremen]]
action: {do: bribe, by: guild, to: fremen, spice: 4}
expect: {verdict: illegal, violates: [deals.bribe]}
---
title: Nobody may bribe while Inflation shows Double
factions: {choam: {inflation: double}, fremen: {}}
action: {do: bribe, by: guild, to: fremen, spice: 1}
expect: {verdict: illegal, violates: [choam.inflation.bribes]}
---
title: The Bureaucrat takes its cut of a large bribe
modules: [leader-skills]
factions: {guild: {spice: 5}, emperor: {}, fremen: {}}
leaders: {stilgar: {skill: bureaucrat}}
action: {do: bribe, by: guild, to: emperor, spice: 5, choices: {fremen.bureaucrat: use}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 0}, emperor: {spice_pending: 3}}}
  never: {rulings: [bureaucrat-homeworld-order]}
---
title: A Bureaucrat cannot tap a bribe that is paid to its own faction
leaders: {guild-rep: {skill: bureaucrat}}
action: {do: bribe, by: emperor, to: guild, spice: 6}
expect: {verdict: legal, position: {factions: {guild: {spice_pending: 6}}}}
---
title: Whether a Bureaucrat could tap a Robbery is in doubt whatever its secret size
leaders: {jamis: {skill: bureaucrat}}
factions: {fremen: {}, harkonnen: {spice: 3}, moritani: {spice: 0}}
board: {arrakeen: {terror: [robbery]}}
action: {do: ship, by: harkonnen, to: arrakeen, forces: 1, choices: {moritani.terror: reveal, moritani.robbery: spice}}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 1}}}
  rulings: [what-is-a-payment]
  decisive: {what-is-a-payment: false}
---
title: Amal takes too little for a Spice Banker to earn on any reading
phase: revival
leaders: {guild-rep: {skill: spice-banker}}
factions: {guild: {spice: 2}, emperor: {spice: 4}, fremen: {spice: 2}}
action: {do: play, by: guild, card: amal}
expect:
  verdict: legal
  position: {factions: {guild: {spice_pending: 0}}}
  rulings: [what-is-a-payment]
  decisive: {what-is-a-payment: false}
---
title: What Amal takes goes to the Bank, so no reading brings in a Bureaucrat
phase: revival
leaders: {guild-rep: {skill: bureaucrat}}
factions: {guild: {spice: 2}, emperor: {spice: 12}}
action: {do: play, by: guild, card: amal}
expect: {verdict: legal, position: {factions: {emperor: {spice: 6}}}, never: {rulings: [what-is-a-payment]}}
---
title: What Robbery takes goes to Moritani, so no reading brings in a Spice Banker
leaders: {jamis: {skill: spice-banker}}
factions: {fremen: {}, harkonnen: {spice: 11}, moritani: {spice: 0}}
board: {arrakeen: {terror: [robbery]}}
action: {do: ship, by: harkonnen, to: arrakeen, forces: 1, choices: {moritani.terror: reveal, moritani.robbery: spice}}
expect: {verdict: legal, position: {factions: {moritani: {spice: 5}}}, never: {rulings: [what-is-a-payment]}}
---
title: The Bureaucrat cannot tap a fare that the shipper takes back by Betrayal
modules: [leader-skills, nexus-cards]
factions: {emperor: {spice: 6, nexus_card: guild}, guild: {}, fremen: {}}
leaders: {stilgar: {skill: bureaucrat}}
action: {do: ship, by: emperor, to: carthag, forces: 6, choices: {emperor.nexus_card: use, fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 6}}, this_phase: {bureaucrat_used: false}}}
---
title: Low Kaitain sends 3 of two allies' 6 spice to the Bank, which is too little for the Spice Banker
modules: [leader-skills, homeworlds]
alliances: [[atreides, guild]]
factions: {emperor: {spice: 0, reserves: 2}, fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: buy, by: guild, price: 6, ally_pays: 3}
expect: {verdict: legal, position: {factions: {emperor: {spice: 3}, fremen: {spice_pending: 0}}}}
---
title: What Low Junction and the Bureaucrat both send to the Bank is one payment for the Spice Banker
modules: [leader-skills, homeworlds]
factions: {guild: {spice: 0, reserves: 2}, fremen: {}, emperor: {}}
leaders: {jamis: {skill: spice-banker}, caid: {skill: bureaucrat}}
action: {do: ship, by: atreides, to: carthag, forces: 9, choices: {emperor.bureaucrat: use}}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 3}, fremen: {spice_pending: 1}}}
  never: {rulings: [revival-one-payment]}
---
title: A shared price below 5 escapes the Bureaucrat however the shares are counted
modules: [leader-skills]
alliances: [[atreides, guild]]
factions: {emperor: {spice: 0}, fremen: {}}
leaders: {jamis: {skill: bureaucrat}}
action: {do: buy, by: guild, price: 4, ally_pays: 2}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}}}, never: {rulings: [allies-one-payment]}}
---
title: Counted by share, what Low Junction sends to the Bank is not added to the Guild's own payment
modules: [leader-skills, homeworlds]
rulings: {allies-one-payment: each-share}
alliances: [[atreides, guild]]
factions: {guild: {reserves: 2}, fremen: {}}
leaders: {jamis: {skill: spice-banker}}
action: {do: ship, by: atreides, to: basin, forces: 5, ally_pays: 3}
expect:
  verdict: legal
  position: {factions: {fremen: {spice_pending: 0}}}
  readings: {allies-one-payment: {one-payment: {position: {factions: {fremen: {spice_pending: 1}}}}}}
---
title: An Occupier cannot share its half of a bribe, which waits in front of its shield
modules: [homeworlds]
rulings: {richese-occupier-payments: any-payment}
alliances: [[atreides, fremen]]
factions: {richese: {reserves: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
action: {do: bribe, by: guild, to: richese, spice: 4, choices: {atreides.share: 1}}
expect: {verdict: illegal}
---
title: The Emperor's gift can be spent at once
alliances: [[emperor, fremen]]
factions: {emperor: {spice: 9}, fremen: {spice: 0}}
actions: [{do: give, by: emperor, to: fremen, spice: 4}, {do: buy, by: fremen, price: 3}]
expect: {verdict: legal, cites: [emperor.alliance-spice], position: {factions: {emperor: {spice: 8}, fremen: {spice: 1}}}}
---
title: The Emperor's gift is at least 1 spice
alliances: [[emperor, guild]]
action: {do: give, by: emperor, to: guild, spice: 0}
expect: {verdict: illegal, violates: [emperor.alliance-spice]}
---
title: A Karama stops one gift, and not the next
alliances: [[emperor, fremen]]
factions: {emperor: {spice: 9}, fremen: {spice: 0}, guild: {hand: [karama]}}
actions: [{do: give, by: emperor, spice: 4, choices: {guild.karama: emperor.alliance-spice}}, {do: give, by: emperor, spice: 2}]
expect: {verdict: legal, position: {factions: {emperor: {spice: 7}, fremen: {spice: 2}}}}
---
title: The Emperor's ally cannot give spice back
alliances: [[emperor, fremen]]
action: {do: give, by: fremen, to: emperor, spice: 1}
expect: {verdict: illegal, violates: [alliance.sharing]}
---
title: Ordinary allies cannot hand each other cards
alliances: [[guild, fremen]]
action: {do: give, by: guild, card: shield}
expect: {verdict: illegal, violates: [card.play, alliance.sharing]}
---
title: A bribe may go to a faction that the case mentions nowhere else
action: {do: bribe, by: guild, to: fremen, spice: 2}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 2}}}}
---
title: A bribe is at least 1 spice
action: {do: bribe, by: guild, to: fremen, spice: 0}
expect: {verdict: illegal, violates: [deals.bribe]}
---
title: A bribe whose terms the receiver refuses is not paid
factions: {guild: {spice: 5}, fremen: {}}
action: {do: bribe, by: guild, to: fremen, spice: 2, terms: Stay out of Carthag, choices: {fremen.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, cites: [deals.binding], position: {factions: {guild: {spice: 5}}}}
---
title: A deal binds once the other party accepts it
action: {do: deal, by: guild, with: fremen, terms: No battle this turn, choices: {fremen.consent: accept}}
expect: {verdict: legal, result: {prevented: false}, cites: [deals.binding]}
---
title: No deal is struck if the other party refuses
action: {do: deal, by: guild, with: fremen, terms: No battle this turn, choices: {fremen.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}}
---
title: An alliance needs the agreement of both
action: {do: ally, by: guild, with: fremen, choices: {fremen.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, cites: [alliance.formation], position: {alliances: []}}
---
title: An ally need not pay toward a shipment
alliances: [[atreides, emperor]]
factions: {emperor: {spice: 9}}
action: {do: ship, by: atreides, to: carthag, forces: 4, ally_pays: 2, choices: {emperor.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, cites: [alliance.sharing], position: {factions: {emperor: {spice: 9}}}}
---
title: An ally has no say in a shipment that it does not pay for
alliances: [[atreides, emperor]]
action: {do: ship, by: atreides, to: carthag, forces: 4, choices: {emperor.consent: refuse}}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}}}}}
---
title: The Emperor need not pay for its ally's extra revivals
alliances: [[atreides, emperor]]
factions: {atreides: {tanks: 5}}
action: {do: revive, by: atreides, forces: 2, extra: 3, choices: {emperor.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {atreides: {tanks: 5}}}}
---
title: CHOAM's ally need not swap a card
alliances: [[choam, guild]]
factions: {choam: {hand: [kulon]}, guild: {hand: [lasgun]}}
action: {do: trade, by: choam, gives: kulon, takes: lasgun, choices: {guild.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {guild: {hand: [lasgun]}}}}
---
title: A trade that is turned down does not end the Battle phase
phase: battle
alliances: [[choam, guild]]
factions: {choam: {hand: [kulon]}, guild: {hand: [lasgun]}, emperor: {}}
board: {carthag: {forces: {choam: 3, emperor: 1}}}
unanswered: pass
actions:
  - {do: trade, by: choam, gives: kulon, takes: lasgun, choices: {guild.consent: refuse}}
  - {do: battle, in: carthag, aggressor: choam, plans: {choam: {leader: frankos-aru, dial: 2}, emperor: {leader: bashar, dial: 0}}}
expect: {verdict: legal, result: {winner: choam}}
---
title: A trade that is turned down leaves time to revive
phase: revival
alliances: [[choam, guild]]
factions: {choam: {hand: [kulon]}, guild: {hand: [lasgun], tanks: 1}}
actions:
  - {do: trade, by: choam, gives: kulon, takes: lasgun, choices: {guild.consent: refuse}}
  - {do: revive, by: guild, forces: 1}
expect: {verdict: legal, position: {factions: {guild: {tanks: 0}}}}
---
title: An ally need not play its Karama on a shipment
alliances: [[atreides, emperor]]
factions: {emperor: {hand: [karama]}}
action: {do: ship, by: atreides, to: carthag, forces: 4, karama: emperor, choices: {emperor.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, cites: [card.karama], position: {factions: {emperor: {hand: [karama]}}}}
---
title: The ally's agreement to pay does not commit another faction's Karama
alliances: [[atreides, emperor]]
factions: {fremen: {hand: [karama]}}
action: {do: ship, by: atreides, to: carthag, forces: 4, ally_pays: 1, karama: fremen,
  choices: {emperor.consent: accept, fremen.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {fremen: {hand: [karama]}}}}
---
title: An ally that both pays and plays the Karama agrees once, and cannot take it back
alliances: [[atreides, emperor]]
action: {do: ship, by: atreides, to: carthag, forces: 4, ally_pays: 1, karama: emperor,
  choices: {emperor.consent: accept, emperor.consent.2: refuse}}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}}}}}
---
title: A faction is not asked to agree to its own Karama
action: {do: ship, by: atreides, to: carthag, forces: 4, karama: atreides, choices: {atreides.consent: refuse}}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}}}}}
---
title: The Tleilaxu may refuse the price offered for an early revival
factions: {atreides: {spice: 5}, tleilaxu: {}}
leaders: {duncan-idaho: tanks}
action: {do: revive, by: atreides, leader: duncan-idaho, price: 3, choices: {tleilaxu.consent: refuse}}
expect: {verdict: legal, result: {prevented: true}, cites: [tleilaxu.early-revival], position: {leaders: {duncan-idaho: tanks}}}
---
title: The Tleilaxu have no say in an ordinary revival
factions: {atreides: {tanks: 2}, tleilaxu: {}}
action: {do: revive, by: atreides, forces: 2, choices: {tleilaxu.consent: refuse}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 0}}}}
---
title: Nor in the price of a Treachery Card
factions: {tleilaxu: {}}
action: {do: buy, by: guild, price: 2, choices: {tleilaxu.consent: refuse}}
expect: {verdict: legal, result: {prevented: false}}
---
title: Without the Tleilaxu nobody can refuse a price, and there is no early revival
players: [atreides, guild]
leaders: {duncan-idaho: tanks}
action: {do: revive, by: atreides, leader: duncan-idaho, price: 3, choices: {tleilaxu.consent: refuse}}
expect: {verdict: illegal}
---
title: The Emperor gives no spice to a faction that is not its ally
factions: {emperor: {spice: 5}, guild: {}}
action: {do: give, by: emperor, to: guild, spice: 2}
expect: {verdict: illegal, violates: [deals.bribe, emperor.alliance-spice]}
---
title: The Basic game has bribes
game: basic
action: {do: bribe, by: guild, to: fremen, spice: 2}
expect:
  verdict: legal
  decisive: {basic-game-bribes: true}
  readings:
    basic-game-bribes:
      advanced-only: {verdict: illegal}
---
title: A faction without an ally has nobody to give to
factions: {emperor: {spice: 5}}
action: {do: give, by: emperor, spice: 2}
expect: {verdict: illegal, violates: [alliance.sharing]}
---
title: A gift is spice or a card
alliances: [[emperor, guild]]
action: {do: give, by: emperor}
expect: {verdict: error, error: "either `spice` or a `card`"}

# Cells of the table of ways and checks, each with the id WAY/CHECK. The rest are in tests/doors/cannot-arise.txt.

id: bid/kaitain
title: Low Kaitain halves the price of a card
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: buy, by: harkonnen, price: 5}
expect: {verdict: legal, position: {factions: {emperor: {spice: 3}}}}
---
id: bid/richese-occupier
title: Richese's Occupier takes half the price of its card
modules: [homeworlds]
this_phase: {auction: {lot: cache, style: once-around, card: ornithopter}}
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
unanswered: pass
action: {do: buy, by: guild, price: 5}
expect: {verdict: legal, position: {factions: {richese: {spice: 3}, atreides: {spice: 2}}}}
---
id: bid/bureaucrat
title: Two allies who pay 3 each make one payment of 6
modules: [leader-skills]
alliances: [[harkonnen, guild]]
leaders: {jamis: {skill: bureaucrat}}
factions: {emperor: {spice: 0}}
unanswered: pass
action: {do: buy, by: guild, price: 6, ally_pays: 3, choices: {fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}}}, decisive: {allies-one-payment: true},
  readings: {allies-one-payment: {each-share: {verdict: illegal, violates: [skill.bureaucrat]}}}}
---
id: bid/spice-banker
title: The half that Low Kaitain sends to the Bank earns the Spice Banker 1
modules: [leader-skills, homeworlds]
leaders: {jamis: {skill: spice-banker}}
factions: {fremen: {}, emperor: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: buy, by: guild, price: 8}
expect:
  verdict: legal
  position: {factions: {emperor: {spice: 4}, fremen: {spice_pending: 1}}}
  never: {rulings: [revival-one-payment]}
---
id: ambassador-card/kaitain
title: Low Kaitain halves the Richese Ambassador's price, where that is a purchase
modules: [homeworlds]
rulings: {richese-ambassador-purchase: purchase}
factions: {emperor: {spice: 0, reserves: 2}}
board: {carthag: {ambassador: richese}}
unanswered: pass
action: {do: ship, by: atreides, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 2}}}}
---
id: cache-card/kaitain
title: Low Kaitain halves the price of Richese's special Karama, where the Emperor is paid it
game: advanced
modules: [homeworlds]
rulings: {richese-special-karama-payee: emperor}
factions: {emperor: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: play, by: richese, card: karama, choices: {richese.special_karama: {card: ornithopter}}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 2}}}}
---
id: fare/kaitain
title: Low Kaitain does not halve a fare that the Emperor takes by Betrayal
modules: [homeworlds, nexus-cards]
factions: {emperor: {spice: 0, reserves: 2, nexus_card: guild}, guild: {reserves: 10}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 4, choices: {emperor.nexus_card: use}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}}}}
---
id: fare/junction
title: Low Junction halves a fare
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 5}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
id: fare/richese-occupier
title: Richese's Occupier takes nothing of a fare that Richese takes by Betrayal
modules: [homeworlds, nexus-cards]
factions: {richese: {spice: 0, reserves: 0, nexus_card: guild}, atreides: {spice: 0}, guild: {reserves: 10}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 4, choices: {richese.nexus_card: use}}
expect: {verdict: legal, position: {factions: {richese: {spice: 4}}}, decisive: {richese-occupier-payments: true},
  readings: {richese-occupier-payments: {any-payment: {verdict: legal, position: {factions: {richese: {spice: 2},
  atreides: {spice: 2}}}}}}}
---
id: fare/bureaucrat
title: The Bureaucrat taps a fare
modules: [leader-skills]
leaders: {jamis: {skill: bureaucrat}}
factions: {guild: {spice: 0}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 5, choices: {fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
id: fare/spice-banker
title: The half that Low Junction sends to the Bank earns the Spice Banker 1
modules: [leader-skills, homeworlds]
leaders: {jamis: {skill: spice-banker}}
factions: {fremen: {}, guild: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: ship, by: harkonnen, to: carthag, forces: 8}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}, fremen: {spice_pending: 1}}}}
---
id: revival/bureaucrat
title: The Bureaucrat taps what the Tleilaxu are paid for a revival
modules: [leader-skills]
leaders: {jamis: {skill: bureaucrat}}
factions: {tleilaxu: {spice: 0}, choam: {tanks: 6}}
unanswered: pass
action: {do: revive, by: choam, forces: 6, choices: {fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {tleilaxu: {spice: 4}}}}
---
id: revival/spice-banker
title: 2 spice for a force and 2 for a leader make one payment of 4
modules: [leader-skills]
leaders: {jamis: {skill: spice-banker}, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks,
  soo-soo-sook: tanks, guild-rep: tanks}
factions: {fremen: {}, guild: {spice: 6, tanks: 5}}
unanswered: pass
action: {do: revive, by: guild, forces: 2, leader: soo-soo-sook}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 1}}}, decisive: {revival-one-payment: true},
  readings: {revival-one-payment: {each-price: {verdict: legal, position: {factions: {fremen: {spice_pending: 0}}}}}}}
---
id: support/bureaucrat
title: The Bureaucrat taps CHOAM's half of 10 spice of support
game: advanced
modules: [leader-skills]
leaders: {jamis: {skill: bureaucrat}}
factions: {choam: {spice: 0}}
board: {carthag: {forces: {emperor: 12, guild: 2}}}
unanswered: pass
action: {do: battle, aggressor: guild, plans: {guild: {leader: guild-rep, dial: 0}, emperor: {leader: caid, dial: 10,
  spice: 10}}, choices: {fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}, decisive: {bureaucrat-on-support: true},
  readings: {bureaucrat-on-support: {from-bank: {verdict: illegal, violates: [skill.bureaucrat]}}}}
---
id: support/spice-banker
title: Of 7 spice of support 4 stay in the Bank, which earns the Spice Banker 1
game: advanced
modules: [leader-skills]
leaders: {jamis: {skill: spice-banker}}
factions: {fremen: {}, choam: {spice: 0}}
board: {carthag: {forces: {emperor: 12, guild: 2}}}
unanswered: pass
action: {do: battle, aggressor: guild, plans: {guild: {leader: guild-rep, dial: 0}, emperor: {leader: caid, dial: 7,
  spice: 7}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}, fremen: {spice_pending: 1}}}}
---
id: bank-fee/spice-banker
title: Ecaz's fourth Ambassador of a turn earns the Spice Banker 1
modules: [leader-skills]
leaders: {jamis: {skill: spice-banker}}
factions: {fremen: {}, ecaz: {this_turn: {ambassadors_placed: 3}}}
unanswered: pass
action: {do: place-ambassador, by: ecaz, token: emperor, in: carthag}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 1}}}}
---
id: charity/kaitain
title: Low Kaitain takes nothing of Charity that CHOAM pays
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 2}, choam: {spice: 10}}
unanswered: pass
action: {do: charity, by: emperor}
expect: {verdict: legal, position: {factions: {emperor: {spice: 3}}}}
---
id: charity/junction
title: Low Junction takes nothing of Charity that CHOAM pays
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 2}, choam: {spice: 10}}
unanswered: pass
action: {do: charity, by: guild}
expect: {verdict: legal, position: {factions: {guild: {spice: 3}}}}
---
id: charity/richese-occupier
title: Richese's Occupier takes nothing of Charity that CHOAM pays
modules: [homeworlds]
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}, choam: {spice: 10}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
unanswered: pass
action: {do: charity, by: richese}
expect: {verdict: legal, position: {factions: {richese: {spice: 3}}}, decisive: {richese-occupier-payments: true},
  readings: {richese-occupier-payments: {any-payment: {verdict: legal, position: {factions: {richese: {spice: 2},
  atreides: {spice: 1}}}}}}}
---
id: bribe/bureaucrat
title: The Bureaucrat taps a bribe
modules: [leader-skills]
leaders: {jamis: {skill: bureaucrat}}
unanswered: pass
action: {do: bribe, by: emperor, to: guild, spice: 5, choices: {fremen.bureaucrat: use}}
expect: {verdict: legal, position: {factions: {guild: {spice_pending: 3}}}}
---
id: bribe/kaitain
title: Low Kaitain takes nothing of a bribe
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: bribe, by: harkonnen, to: emperor, spice: 4}
expect: {verdict: legal, position: {factions: {emperor: {spice_pending: 4}}}}
---
id: bribe/junction
title: Low Junction takes nothing of a bribe
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: bribe, by: harkonnen, to: guild, spice: 4}
expect: {verdict: legal, position: {factions: {guild: {spice_pending: 4}}}}
---
id: bribe/richese-occupier
title: Richese's Occupier takes nothing of a bribe
modules: [homeworlds]
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
unanswered: pass
action: {do: bribe, by: harkonnen, to: richese, spice: 4}
expect: {verdict: legal, position: {factions: {richese: {spice_pending: 4}}},
  decisive: {richese-occupier-payments: true}, readings: {richese-occupier-payments: {any-payment: {verdict: legal,
  position: {factions: {richese: {spice_pending: 2}, atreides: {spice_pending: 2}}}}}}}
---
id: gift/bureaucrat
title: The Emperor's gift is no payment
modules: [leader-skills]
alliances: [[emperor, guild]]
leaders: {jamis: {skill: bureaucrat}}
factions: {guild: {spice: 0}}
unanswered: pass
action: {do: give, by: emperor, to: guild, spice: 6, choices: {fremen.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat], decisive: {what-is-a-payment: true},
  readings: {what-is-a-payment: {gifts-too: {verdict: legal, position: {factions: {guild: {spice: 4}}}},
  any-transfer: {verdict: legal, position: {factions: {guild: {spice: 4}}}}}}}
---
id: gift/junction
title: Low Junction takes nothing of the Emperor's gift
modules: [homeworlds]
alliances: [[emperor, guild]]
factions: {guild: {spice: 0, reserves: 2}}
unanswered: pass
action: {do: give, by: emperor, spice: 4}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}}}}
---
id: gift/richese-occupier
title: Richese's Occupier takes nothing of the Emperor's gift
modules: [homeworlds]
alliances: [[emperor, richese]]
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}}
unanswered: pass
action: {do: give, by: emperor, spice: 4}
expect: {verdict: legal, position: {factions: {richese: {spice: 4}}}}
---
id: occupiers-share/bureaucrat
title: What an Occupier shares with its ally is no payment
modules: [leader-skills, homeworlds]
alliances: [[harkonnen, guild]]
leaders: {jamis: {skill: bureaucrat}}
factions: {emperor: {spice: 0, reserves: 0}, guild: {spice: 0}}
board: {kaitain: {occupier: harkonnen, forces: {harkonnen: 2}}}
unanswered: pass
action: {do: buy, by: choam, price: 10, choices: {fremen.bureaucrat.choam: pass, harkonnen.share: 5,
  fremen.bureaucrat.harkonnen: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat], decisive: {what-is-a-payment: true},
  readings: {what-is-a-payment: {gifts-too: {verdict: legal, position: {factions: {guild: {spice: 3}}}}}}}
---
id: occupiers-share/kaitain
title: Low Kaitain takes nothing of what an Occupier shares
modules: [homeworlds]
alliances: [[harkonnen, emperor]]
factions: {emperor: {spice: 0, reserves: 2}, choam: {reserves: 0}}
board: {tupile: {occupier: harkonnen, forces: {harkonnen: 2}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.share: 2}}
expect: {verdict: legal, position: {factions: {emperor: {spice: 2}}}}
---
id: occupiers-share/junction
title: Low Junction takes nothing of what an Occupier shares
modules: [homeworlds]
alliances: [[harkonnen, guild]]
factions: {guild: {spice: 0, reserves: 2}, choam: {reserves: 0}}
board: {tupile: {occupier: harkonnen, forces: {harkonnen: 2}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.share: 2}}
expect: {verdict: legal, position: {factions: {guild: {spice: 2}}}}
---
id: occupiers-share/richese-occupier
title: Richese's Occupier takes nothing of what an Occupier shares
modules: [homeworlds]
alliances: [[harkonnen, richese]]
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}, choam: {reserves: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}, tupile: {occupier: harkonnen, forces: {harkonnen: 2}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.share: 2}}
expect: {verdict: legal, position: {factions: {richese: {spice: 2}}}}
---
id: tribute/bureaucrat
title: What the Occupier takes from the Fremen is no payment
modules: [homeworlds, leader-skills]
leaders: {caid: {skill: bureaucrat}}
factions: {fremen: {reserves: 0}, harkonnen: {spice: 0, reserves: 2}}
board: {southern-hemisphere: {occupier: harkonnen, forces: {harkonnen: 2}}, the-great-flat: {spice: 10,
  forces: {fremen: 5}}}
unanswered: pass
action: {do: collect, choices: {emperor.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat], decisive: {what-is-a-payment: true},
  readings: {what-is-a-payment: {gifts-too: {verdict: illegal, violates: [skill.bureaucrat]},
  any-transfer: {verdict: legal, position: {factions: {harkonnen: {spice: 3}}}}}}}
---
id: tribute/kaitain
title: Low Kaitain takes nothing of what is taken from the Fremen
modules: [homeworlds]
factions: {emperor: {spice: 0, reserves: 2}, fremen: {reserves: 0}}
board: {southern-hemisphere: {occupier: emperor, forces: {emperor: 2}}, the-great-flat: {spice: 8, forces: {fremen: 4}}}
unanswered: pass
action: {do: collect}
expect: {verdict: legal, position: {factions: {emperor: {spice: 4}}}}
---
id: tribute/junction
title: Low Junction takes nothing of what is taken from the Fremen
modules: [homeworlds]
factions: {guild: {spice: 0, reserves: 2}, fremen: {reserves: 0}}
board: {southern-hemisphere: {occupier: guild, forces: {guild: 2}}, the-great-flat: {spice: 8, forces: {fremen: 4}}}
unanswered: pass
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}}}}
---
id: tribute/richese-occupier
title: Richese's Occupier takes nothing of what is taken from the Fremen
modules: [homeworlds]
factions: {richese: {spice: 0, reserves: 0}, atreides: {spice: 0}, fremen: {reserves: 0}}
board: {richese: {occupier: atreides, forces: {atreides: 2}}, southern-hemisphere: {occupier: richese,
  forces: {richese: 2}}, the-great-flat: {spice: 8, forces: {fremen: 4}}}
unanswered: pass
action: {do: collect}
expect: {verdict: legal, position: {factions: {richese: {spice: 4}}}}
---
id: robbery/bureaucrat
title: A Robbery is no payment
modules: [leader-skills]
leaders: {jamis: {skill: bureaucrat}}
factions: {emperor: {spice: 11}, moritani: {spice: 0}}
board: {carthag: {terror: [robbery]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {moritani.terror: reveal, moritani.robbery: spice,
  fremen.bureaucrat: use}}
expect: {verdict: illegal, violates: [skill.bureaucrat], decisive: {what-is-a-payment: true},
  readings: {what-is-a-payment: {any-transfer: {verdict: legal, position: {factions: {moritani: {spice: 3}}}}}}}
---
id: amal/spice-banker
title: What Amal takes is no payment
modules: [leader-skills]
leaders: {jamis: {skill: spice-banker}}
factions: {emperor: {spice: 8}, fremen: {spice: 0}}
unanswered: pass
action: {do: play, by: emperor, card: amal}
expect: {verdict: legal, position: {factions: {fremen: {spice_pending: 0}}}, decisive: {what-is-a-payment: true},
  readings: {what-is-a-payment: {any-transfer: {verdict: legal, position: {factions: {fremen: {spice_pending: 1}}}}}}}

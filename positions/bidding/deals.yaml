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
expect: {verdict: legal, position: {factions: {guild: {spice: 0}, emperor: {spice_pending: 3}}}}
---
title: The Emperor's gift can be spent at once
alliances: [[emperor, fremen]]
factions: {emperor: {spice: 9}, fremen: {spice: 0}}
actions: [{do: give, by: emperor, to: fremen, spice: 4}, {do: buy, by: fremen, price: 3}]
expect: {verdict: legal, cites: [emperor.alliance-spice], position: {factions: {emperor: {spice: 8}, fremen: {spice: 1}}}}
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

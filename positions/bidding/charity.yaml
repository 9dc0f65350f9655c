title: Charity brings 1 spice up to 2, and a bribe still in front of the shield is not counted
factions: {fremen: {spice: 1, spice_pending: 6}}
action: {do: charity, by: fremen}
expect: {verdict: legal, cites: [charity.claim], position: {factions: {fremen: {spice: 2, spice_pending: 6}}}}
---
title: A faction with 2 spice is too rich for Charity
factions: {guild: {spice: 2}}
action: {do: charity, by: guild}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: Spending Charity on a bribe does not earn a second helping
factions: {fremen: {spice: 0}, guild: {spice: 4}}
actions: [{do: charity, by: fremen}, {do: bribe, by: fremen, to: guild, spice: 2}, {do: charity, by: fremen}]
expect: {verdict: illegal, violates: [charity.claim], position: {factions: {fremen: {spice: 0}}}}
---
title: The table is asked for a claimant's spice when the case leaves it out
action: {do: charity, by: atreides}
expect: {verdict: pending, pending: table.spice}
---
title: The Advanced Bene Gesserit add 2 to their 1 spice
game: advanced
factions: {bene-gesserit: {spice: 1}}
action: {do: charity, by: bene-gesserit}
expect: {verdict: legal, cites: [bene-gesserit.charity], position: {factions: {bene-gesserit: {spice: 3}}}}
---
title: A Karama leaves Bene Gesserit who hold 2 spice without Charity
game: advanced
factions: {bene-gesserit: {spice: 2}}
action: {do: charity, by: bene-gesserit, choices: {guild.karama: bene-gesserit.charity}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {bene-gesserit: {spice: 2}}}}
---
title: Under a Karama the Bene Gesserit are only topped up
game: advanced
factions: {bene-gesserit: {spice: 1}, guild: {hand: [karama]}}
action: {do: charity, by: bene-gesserit, choices: {guild.karama: bene-gesserit.charity}}
expect: {verdict: legal, position: {factions: {bene-gesserit: {spice: 2}, guild: {hand: []}}}}
---
title: Under a Karama the rich Bene Gesserit get nothing
game: advanced
factions: {bene-gesserit: {spice: 9}, guild: {hand: [karama]}}
action: {do: charity, by: bene-gesserit, choices: {guild.karama: bene-gesserit.charity}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {bene-gesserit: {spice: 9}}}}
---
title: CHOAM draws 2 for each of three factions, and pays the claims out of it
phase: spice-blow
factions: {choam: {spice: 1}, fremen: {spice: 0}, guild: {spice: 5}}
actions: [{do: end-phase}, {do: charity, by: fremen}]
expect:
  verdict: legal
  cites: [choam.charity]
  position: {factions: {choam: {spice: 5}, fremen: {spice: 2}}}
  never: {cites: [homeworld.low-charity]}
---
title: With spice enough for a claim of Charity, CHOAM leaves no shortfall to rule on
phase: charity
factions: {choam: {spice: 2}, guild: {spice: 0}}
action: {do: charity, by: guild}
expect: {position: {factions: {choam: {spice: 0}, guild: {spice: 2}}}, never: {rulings: [choam-charity-shortfall]}}
---
title: With its income stopped, CHOAM pays nobody and may claim like anyone else
phase: spice-blow
factions: {choam: {spice: 1}, fremen: {spice: 0, hand: [karama]}}
actions:
  - {do: end-phase, choices: {fremen.karama: choam.charity}}
  - {do: charity, by: fremen}
  - {do: charity, by: choam}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}, fremen: {spice: 2, hand: []}}}}
---
title: Double pays CHOAM 4 a faction, and 2 to a claimant who has 1
phase: spice-blow
factions: {choam: {spice: 0, inflation: double}, fremen: {spice: 1}}
actions: [{do: end-phase}, {do: charity, by: fremen}]
expect: {verdict: legal, cites: [choam.inflation.charity], position: {factions: {choam: {spice: 6}, fremen: {spice: 3}}}}
---
title: Cancel leaves CHOAM without income and the poor without Charity
phase: spice-blow
factions: {choam: {spice: 3, inflation: cancel}, fremen: {spice: 0}}
actions: [{do: end-phase}, {do: charity, by: fremen}]
expect: {verdict: illegal, violates: [choam.inflation.charity], position: {factions: {choam: {spice: 3}}}}
---
title: Inflation played as Double shows Cancel from the next Mentat Pause
turn: 3
phase: mentat-pause
factions: {choam: {spice: 0}, fremen: {spice: 5}}
unanswered: pass
actions: [{do: inflation, by: choam, side: double}, {do: end-phase, until: mentat-pause}]
expect: {verdict: legal, cites: [choam.inflation], position: {factions: {choam: {spice: 8, inflation: cancel, inflation_turned: true}}}}
---
title: After its second side the Inflation token is gone for good
phase: collection
factions: {choam: {inflation: cancel, inflation_turned: true}}
actions: [{do: end-phase}, {do: inflation, by: choam, side: double}]
expect: {verdict: illegal, violates: [choam.inflation], position: {factions: {choam: {inflation: spent}}}}
---
title: A Karama keeps the Inflation token out of play, and CHOAM still has it
factions: {choam: {spice: 2}, guild: {hand: [karama]}}
action: {do: inflation, by: choam, side: cancel, choices: {guild.karama: choam.inflation}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {choam: {inflation: null}}}}
---
title: A Low Homeworld adds 1 spice, which CHOAM does not pay
modules: [homeworlds]
factions: {guild: {spice: 1, reserves: 4, tanks: 16}, choam: {spice: 6}}
action: {do: charity, by: guild}
expect: {verdict: legal, cites: [homeworld.low-charity], position: {factions: {guild: {spice: 3}, choam: {spice: 5}}}}
---
title: A claim sets off Spice Production, which pays as the phase ends
modules: [tech-tokens]
phase: charity
factions: {fremen: {spice: 3, tech: [spice-production]}, atreides: {spice: 0}}
actions: [{do: charity, by: atreides}, {do: end-phase}]
expect: {verdict: legal, cites: [tech-tokens.spice-production], position: {factions: {fremen: {spice: 4}}}}
---
title: The Bene Gesserit's claim does not set off Spice Production
modules: [tech-tokens]
phase: charity
factions: {fremen: {spice: 3, tech: [spice-production]}, bene-gesserit: {spice: 0}}
actions: [{do: charity, by: bene-gesserit}, {do: end-phase}]
expect: {verdict: legal, position: {factions: {fremen: {spice: 3}}}}
---
title: In the Basic game rich Bene Gesserit get no Charity
game: basic
factions: {bene-gesserit: {spice: 5}}
action: {do: charity, by: bene-gesserit}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: In the Advanced game no other rich faction gets Charity
game: advanced
factions: {guild: {spice: 5}, bene-gesserit: {}}
action: {do: charity, by: guild}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: CHOAM pays what Charity it can, and the claimant still has 2
factions: {choam: {spice: 1}, guild: {spice: 0}}
action: {do: charity, by: guild}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 2}}}}
---
title: After a Karama against CHOAM's income the Bank pays Charity
cancelled: [{rule: choam.charity, faction: choam, until: turn}]
factions: {choam: {spice: 5}, guild: {spice: 0}}
action: {do: charity, by: guild}
expect: {verdict: legal, position: {factions: {choam: {spice: 5}, guild: {spice: 2}}}}
---
title: A stated Low side holds where the reserves are left out
modules: [homeworlds]
factions: {atreides: {spice: 0}}
board: {caladan: {threshold: low}}
action: {do: charity, by: atreides}
expect: {verdict: legal, position: {factions: {atreides: {spice: 3}}}}
---
title: Double Inflation leaves a Low Homeworld's extra spice at 1
game: advanced
modules: [homeworlds]
factions: {choam: {spice: 8, inflation: double}, guild: {spice: 1, reserves: 2}}
unanswered: pass
action: {do: charity, by: guild}
expect:
  position: {factions: {guild: {spice: 4}, choam: {spice: 6}}}
  decisive: {inflation-low-charity: true}
  readings:
    inflation-low-charity:
      doubled: {position: {factions: {guild: {spice: 5}, choam: {spice: 6}}}}
---
title: Low Tupile adds nothing to CHOAM's income
modules: [homeworlds]
phase: spice-blow
this_phase: {done: true}
players: [choam, atreides]
factions: {choam: {spice: 2, reserves: 9}}
unanswered: pass
action: {do: end-phase}
expect:
  position: {factions: {choam: {spice: 6}}}
  decisive: {low-tupile-income: true}
  readings:
    low-tupile-income:
      income-too: {position: {factions: {choam: {spice: 7}}}}
---
title: Inflation cannot be played on the side called spent
action: {do: inflation, by: choam, side: spent}
expect: {verdict: error, error: "no side `spent`"}
---
title: The Bank makes up what CHOAM cannot pay
phase: charity
factions: {choam: {spice: 0}, atreides: {spice: 1}}
unanswered: pass
action: {do: charity, by: atreides}
expect:
  position: {factions: {atreides: {spice: 2}, choam: {spice: 0}}}
  decisive: {choam-charity-shortfall: true}
  readings:
    choam-charity-shortfall:
      nobody-pays: {position: {factions: {atreides: {spice: 1}, choam: {spice: 0}}}}

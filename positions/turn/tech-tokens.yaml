title: Heighliners pays once however many ship, 1 spice for each token held, as the phase ends
modules: [tech-tokens]
phase: shipment-and-movement
factions: {fremen: {spice: 0, tech: [heighliners, axlotl-tanks]}, atreides: {spice: 5}, emperor: {spice: 5}}
actions: [{do: ship, by: atreides, to: arrakeen, forces: 1}, {do: ship, by: emperor, to: carthag, forces: 1}, {do: end-phase}]
expect: {verdict: legal, cites: [tech-tokens.heighliners, tech-tokens.income], position: {factions: {fremen: {spice: 2}}}}
---
title: Until then the spice cannot be spent
modules: [tech-tokens]
phase: shipment-and-movement
factions: {emperor: {spice: 0, tech: [heighliners]}, atreides: {spice: 5}}
actions: [{do: ship, by: atreides, to: arrakeen, forces: 1}, {do: ship, by: emperor, to: carthag, forces: 1}]
expect: {verdict: illegal, position: {this_phase: {tech_triggered: [heighliners]}}}
---
title: Whether an advisor who follows the Guild's shipment sets off Heighliners
modules: [tech-tokens]
phase: shipment-and-movement
factions: {fremen: {spice: 0, tech: [heighliners]}, guild: {spice: 5}, bene-gesserit: {}}
actions: [{do: ship, by: guild, to: carthag, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}, {do: end-phase}]
expect:
  verdict: legal
  decisive: {heighliners-advisor: true}
  position: {factions: {fremen: {spice: 1}}}
  readings: {heighliners-advisor: {does-not-pay: {verdict: legal, position: {factions: {fremen: {spice: 0}}}}}}
---
title: Charity sets off Spice Production
modules: [tech-tokens]
phase: charity
factions: {fremen: {spice: 0, tech: [spice-production]}, emperor: {spice: 5}}
unanswered: pass
actions: [{do: charity, by: fremen}, {do: end-phase}]
expect: {verdict: legal, cites: [tech-tokens.spice-production], position: {factions: {fremen: {spice: 3}}}}
---
title: The Bene Gesserit's Charity does not
modules: [tech-tokens]
phase: charity
factions: {fremen: {spice: 4, tech: [spice-production]}, bene-gesserit: {spice: 0}}
unanswered: pass
actions: [{do: charity, by: bene-gesserit}, {do: end-phase}]
expect: {verdict: legal, position: {factions: {fremen: {spice: 4}}}}
---
title: Charity sets off no token that nobody holds
modules: [tech-tokens]
factions: {guild: {spice: 0, tech: [heighliners]}}
action: {do: charity, by: guild}
expect: {verdict: legal, position: {this_phase: {tech_triggered: []}}}
---
title: A free revival sets off Axlotl Tanks
modules: [tech-tokens]
phase: revival
factions: {guild: {spice: 0, tech: [axlotl-tanks]}, fremen: {tanks: 3}}
actions: [{do: revive, by: fremen, forces: 1}, {do: end-phase}]
expect: {verdict: legal, cites: [tech-tokens.axlotl-tanks], position: {factions: {guild: {spice: 1}}}}
---
title: Whether the Tleilaxu Ghola card does too
modules: [tech-tokens]
phase: revival
factions: {guild: {spice: 0, tech: [axlotl-tanks]}, fremen: {tanks: 5, hand: [tleilaxu-ghola]}}
actions: [{do: play, by: fremen, card: tleilaxu-ghola, forces: 5}, {do: end-phase}]
expect:
  verdict: legal
  decisive: {axlotl-card-revival: true}
  position: {factions: {guild: {spice: 0}}}
  readings: {axlotl-card-revival: {any-free-revival: {verdict: legal, position: {factions: {guild: {spice: 1}}}}}}
---
title: Ecaz has no income of Axlotl Tanks to spend on Ambassadors when another faction holds the token
phase: revival
this_phase: {tech_triggered: [axlotl-tanks]}
factions: {ecaz: {spice: 3}, guild: {tech: [axlotl-tanks]}}
action: {do: place-ambassador, token: emperor, in: carthag}
expect: {verdict: legal, never: {rulings: [axlotl-before-ambassadors]}}
---
title: When Axlotl Tanks pay is raised for an Ecaz with spice enough, since its spice is a secret
phase: revival
this_phase: {tech_triggered: [axlotl-tanks]}
factions: {ecaz: {spice: 3, tech: [axlotl-tanks]}}
action: {do: place-ambassador, token: emperor, in: carthag}
expect: {verdict: legal, rulings: [axlotl-before-ambassadors]}
---
title: Another faction's Axlotl Tanks do not help an Ecaz that cannot pay for an Ambassador
phase: revival
this_phase: {tech_triggered: [axlotl-tanks]}
factions: {ecaz: {spice: 0}, guild: {tech: [axlotl-tanks]}}
action: {do: place-ambassador, token: emperor, in: carthag}
expect: {verdict: illegal, violates: [ecaz.ambassador.placement], never: {rulings: [axlotl-before-ambassadors]}}
---
title: Without Axlotl Tanks in play the phase of a Ghola card does not matter
factions: {guild: {tanks: 3}}
action: {do: play, by: guild, card: tleilaxu-ghola, forces: 3}
expect: {verdict: legal, never: {assumes: [Revival phase], cites: [tech-tokens.axlotl-tanks]}}
---
title: The winner of a battle picks one of the loser's tokens
modules: [tech-tokens]
order: [emperor, guild]
factions: {guild: {tech: [axlotl-tanks, heighliners]}}
board: {carthag: {forces: {emperor: 4, guild: 1}}}
action:
  do: battle
  in: carthag
  plans: {emperor: {leader: bashar, dial: 4}, guild: {leader: guild-rep, dial: 0}}
  choices: {emperor.tech_token: heighliners}
expect: {verdict: legal, cites: [tech-tokens.capture], position: {factions: {emperor: {tech: [heighliners]}, guild: {tech: [axlotl-tanks]}}}}
---
title: The winner may pick only among the tokens that the loser holds
factions: {emperor: {tech: [heighliners, axlotl-tanks]}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: guild.tech_token, options: [heighliners, axlotl-tanks]}
---
title: After the first storm the spare tokens go, in storm order, to factions that have none
modules: [tech-tokens]
turn: 1
factions: {fremen: {seat: 2, tech: [spice-production]}, atreides: {seat: 5}, emperor: {seat: 8}, guild: {seat: 11}}
action: {do: storm, sectors: 5, choices: {chance.tech: heighliners}}
expect:
  verdict: legal
  cites: [tech-tokens.setup]
  position: {factions: {emperor: {tech: [heighliners]}, guild: {tech: [axlotl-tanks]}, atreides: {tech: []}}}
---
title: Tech Tokens are dealt only to factions that have none
modules: [tech-tokens]
turn: 1
factions: {fremen: {seat: 8, tech: [spice-production]}, ixians: {seat: 11, tech: [heighliners]}, guild: {seat: 14}}
board: {hidden-mobile-stronghold: {within: red-chasm}}
action: {do: storm, sectors: 3}
expect: {verdict: legal, position: {factions: {fremen: {tech: [spice-production]}, guild: {tech: [axlotl-tanks]}}}}
---
title: A Tech Token whose own faction is in the game is not dealt to another
modules: [tech-tokens]
turn: 1
order: [guild, fremen, ixians, tleilaxu]
action: {do: storm, sectors: 3}
expect: {verdict: legal, position: {factions: {guild: {tech: []}}}}
---
title: With every Tech Token held, the first storm asks for no storm order
modules: [tech-tokens]
turn: 1
factions: {fremen: {tech: [spice-production]}, ixians: {tech: [heighliners]}, tleilaxu: {tech: [axlotl-tanks]}}
action: {do: storm, sectors: 3}
expect: {verdict: legal}

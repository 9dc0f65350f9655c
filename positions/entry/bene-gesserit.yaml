# Spiritual advisors and Intrusion.

title: A shipment from off-planet earns one free force in the Polar Sink
factions: {bene-gesserit: {spice: 2, reserves: 20}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  cites: [bene-gesserit.spiritual-advisors]
  position:
    factions: {bene-gesserit: {spice: 2, reserves: 19, this_turn: {shipped: false}}}
    board: {polar-sink: {forces: {bene-gesserit: 1}}}
---
title: Fremen reserves earn none
action: {do: ship, by: fremen, to: sietch-tabr, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: illegal
  violates: [bene-gesserit.spiritual-advisors]
---
title: Nor does a shipment across Arrakis
board: {tueks-sietch: {forces: {guild: 5}}}
action: {do: ship, by: guild, from: tueks-sietch, to: carthag, forces: 2,
  choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: illegal
  violates: [bene-gesserit.spiritual-advisors]
---
title: With empty reserves the Bene Gesserit are not asked
factions: {bene-gesserit: {reserves: 0, tanks: 20}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2}
expect:
  verdict: legal
  cites: [bene-gesserit.spiritual-advisors]
---
title: The Basic game has no accompanying advisor
game: basic
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: accompany}}
expect:
  verdict: illegal
  violates: [bene-gesserit.accompany]
---
title: An advisor lands in the shipment's own sector, and cannot turn fighter that turn
game: advanced
action: {do: ship, by: atreides, to: pasty-mesa/7, forces: 2, choices: {bene-gesserit.advisor: accompany}}
expect:
  verdict: legal
  cites: [bene-gesserit.accompany]
  position:
    factions: {bene-gesserit: {this_turn: {stance_locked: [pasty-mesa]}}}
    board: {pasty-mesa/7: {forces: {atreides: 2, bene-gesserit: {advisors: 1}}}}
---
title: A Karama keeps the free force in reserve
game: advanced
factions: {atreides: {hand: [karama]}, bene-gesserit: {reserves: 20}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: accompany,
  atreides.karama: bene-gesserit.accompany}}
expect:
  verdict: legal
  cites: [card.karama]
  position: {factions: {atreides: {hand: []}, bene-gesserit: {reserves: 20}}}
---
title: A Karama is not spent on an advisor that was never sent
players: [atreides, bene-gesserit]
factions: {atreides: {hand: [karama]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: pass,
  atreides.karama: bene-gesserit.spiritual-advisors}}
expect:
  verdict: legal
  position: {factions: {atreides: {hand: [karama]}}}
---
title: By default an advisor may not follow its own ally
game: advanced
alliances: [[atreides, bene-gesserit]]
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: accompany}}
expect:
  verdict: illegal
  violates: [bene-gesserit.advisors-and-allies, bene-gesserit.accompany]
  decisive: {advisor-accompanies-ally: true}
  readings:
    advisor-accompanies-ally:
      may-accompany: {verdict: legal,
        position: {board: {tueks-sietch: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
title: An Ecaz ally may be followed, and allows Intrusion
game: advanced
alliances: [[ecaz, bene-gesserit]]
board: {carthag: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: ecaz, to: carthag, forces: 3, choices: {bene-gesserit.intrusion: flip,
  bene-gesserit.advisor: accompany}}
expect:
  verdict: legal
  cites: [ecaz.occupy.bene-gesserit, bene-gesserit.advisors-and-allies]
  position: {board: {carthag: {forces: {ecaz: 3, bene-gesserit: {advisors: 3}}}}}
---
title: Intrusion against an Ecaz ally rests on Occupy
game: advanced
alliances: [[bene-gesserit, ecaz]]
board: {carthag: {forces: {bene-gesserit: 2}}, arsunt/11: {forces: {ecaz: 2}}}
action: {do: move, by: ecaz, from: arsunt/11, to: carthag, choices: {bene-gesserit.intrusion: flip}}
expect:
  verdict: legal
  cites: [ecaz.occupy.bene-gesserit, bene-gesserit.advisors-and-allies, entry.definition]
  never: {cites: [entry.payment]}
---
title: So does an advisor's place beside an Ecaz ally
game: advanced
alliances: [[bene-gesserit, ecaz]]
action: {do: ship, by: ecaz, to: carthag, forces: 2, choices: {bene-gesserit.advisor: accompany}}
expect:
  verdict: legal
  cites: [ecaz.occupy.bene-gesserit]
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}
  never: {cites: [ecaz.occupy, ixians.mobile-stronghold.entry]}
---
title: Where an ally's entry allows no Intrusion, a stranger's still does, once its shipment is paid for
game: advanced
rulings: {intrusion-by-ally: not-allies}
alliances: [[bene-gesserit, emperor]]
board: {carthag: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {bene-gesserit.intrusion: flip, bene-gesserit.advisor: pass}}
expect: {verdict: legal, cites: [entry.payment], position: {board: {carthag: {forces: {bene-gesserit: {advisors: 2}}}}}}
---
title: Fighters who flip for Fremen that the storm has taken are alone, and flip back
game: advanced
storm: 14
board: {sietch-tabr: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: fremen, to: sietch-tabr, forces: 1, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: legal, cites: [bene-gesserit.advisors-alone], position: {board: {sietch-tabr: {forces: {bene-gesserit: 2}}}}}
---
title: Advisors left alone are fighters before an Ambassador sends anyone to them
board: {carthag: {forces: {harkonnen: 4, bene-gesserit: {advisors: 1}}}, arrakeen: {ambassador: guild}}
unanswered: pass
action: {do: move, by: harkonnen, from: carthag, to: arrakeen, choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 2}}}
expect: {verdict: legal, position: {board: {carthag: {forces: {ecaz: 2, bene-gesserit: 1}}}}}
---
title: The free force may follow a shipment to the Polar Sink, though fighters stand there
game: advanced
board: {polar-sink: {forces: {bene-gesserit: 1}}}
action: {do: ship, by: guild, to: polar-sink, forces: 2, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 2}}}}}
---
title: With the Aftermath in the Polar Sink, the Basic game leaves the free force nowhere to go
game: basic
factions: {bene-gesserit: {reserves: 10}}
board: {polar-sink: {aftermath: true}}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, position: {factions: {bene-gesserit: {reserves: 10}}}}
---
title: Nor has it anywhere to go in the Advanced game, if the shipper is an ally
game: advanced
alliances: [[bene-gesserit, guild]]
factions: {bene-gesserit: {reserves: 10}}
board: {polar-sink: {aftermath: true}}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, position: {factions: {bene-gesserit: {reserves: 10}}}}
---
title: The last reserve goes with a nested shipment, and none is left for the first
factions: {bene-gesserit: {reserves: 1}}
board: {arrakeen: {ambassador: guild}}
action: {do: ship, by: harkonnen, to: arrakeen, forces: 2,
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 2}, bene-gesserit.advisor.ecaz: polar-sink}}
expect: {verdict: legal, position: {factions: {bene-gesserit: {reserves: 0}}, board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
title: An advisor that an earlier Karama stops leaves Moritani's answer to it unused
game: advanced
cancelled: [{rule: bene-gesserit.spiritual-advisors, faction: bene-gesserit, until: phase}]
board: {carthag: {terror: [robbery]}}
action: {do: ship, by: guild, to: carthag, forces: 2,
  choices: {moritani.terror.guild: pass, bene-gesserit.advisor: accompany, moritani.terror.bene-gesserit: reveal}}
expect: {verdict: legal, position: {board: {carthag: {terror: [robbery], forces: {bene-gesserit: 0}}}}}
---
title: Invaders who go home from another Homeworld earn no advisor
modules: [homeworlds]
factions: {guild: {reserves: 10}, bene-gesserit: {reserves: 15}, atreides: {}}
board: {caladan: {forces: {guild: 3}}}
action: {do: ship, by: guild, from: caladan, to: reserves, forces: 3}
expect:
  verdict: legal
  position: {factions: {guild: {reserves: 13}, bene-gesserit: {reserves: 15}}}
  cites: [bene-gesserit.spiritual-advisors]
---
title: Changing sector beside Bene Gesserit fighters allows no Intrusion
game: advanced
board: {arsunt/11: {forces: {guild: 2, bene-gesserit: 1}}}
action: {do: move, by: guild, from: arsunt/11, to: arsunt/12}
expect: {verdict: legal, cites: [entry.not-an-entry], position: {board: {arsunt/11: {forces: {bene-gesserit: 1}}}}}
---
title: Changing sector beside a Terror token does not set it off
board: {arsunt/11: {forces: {guild: 2}, terror: [robbery]}}
action: {do: move, by: guild, from: arsunt/11, to: arsunt/12}
expect: {verdict: legal, cites: [entry.not-an-entry], position: {board: {arsunt/11: {terror: [robbery]}}}}
---
title: In the Basic game there is no Intrusion to speak of when forces change sector
game: basic
board: {arsunt/11: {forces: {guild: 2, bene-gesserit: 1}}}
action: {do: move, by: guild, from: arsunt/11, to: arsunt/12}
expect: {verdict: legal, cites: [movement.reposition], never: {cites: [entry.not-an-entry]}}
---
title: Nor is there beside advisors
board: {arsunt/11: {forces: {guild: 2, bene-gesserit: {advisors: 1}}}}
action: {do: move, by: guild, from: arsunt/11, to: arsunt/12}
expect: {verdict: legal, cites: [movement.reposition], never: {cites: [entry.not-an-entry]}}
---
title: Deferred Terror comes after the Intrusion that a worm ride allows
game: advanced
rulings: {terror-interrupts-turn: after-turn}
board: {red-chasm: {forces: {fremen: 3}}, carthag: {forces: {bene-gesserit: 1}, terror: [robbery]}}
action: {do: ride, from: red-chasm, to: carthag}
expect:
  verdict: pending
  pending: bene-gesserit.intrusion
  cites: [entry.interrupts]
  readings: {arrival-reaction-order: {tokens-intrusion-advisor: {verdict: pending, pending: bene-gesserit.intrusion}}}
---
title: Deferred Terror comes after the advisor that a Guild Ambassador's shipment earns
rulings: {terror-interrupts-turn: after-turn}
factions: {bene-gesserit: {}}
board: {arrakeen: {ambassador: guild}, carthag: {terror: [robbery]}, old-gap/10: {forces: {harkonnen: 2}}}
action: {do: move, by: harkonnen, from: old-gap/10, to: arrakeen, choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 2}}}
expect:
  verdict: pending
  pending: bene-gesserit.advisor
  readings: {terror-interrupts-turn: {interrupts: {verdict: pending, pending: moritani.terror}}}
---
title: By default the free force cannot join fighters who stood their ground
game: advanced
board: {tueks-sietch: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.intrusion: pass,
  bene-gesserit.advisor: accompany}}
expect:
  verdict: illegal
  violates: [bene-gesserit.one-stance]
  decisive: {advisor-joins-fighters: true}
  readings:
    advisor-joins-fighters:
      joins-as-fighter: {verdict: legal, position: {board: {tueks-sietch: {forces: {bene-gesserit: 3}}}}}
---
title: Intrusion turns the fighters of every sector
game: advanced
board:
  pasty-mesa/6: {forces: {bene-gesserit: 2}}
  pasty-mesa/8: {forces: {bene-gesserit: 1}}
  tueks-sietch: {forces: {guild: 4}}
action: {do: move, by: guild, from: tueks-sietch, to: pasty-mesa/5, forces: 4,
  choices: {bene-gesserit.intrusion: flip}}
expect:
  verdict: legal
  cites: [bene-gesserit.intrusion, entry.intrusion]
  position:
    board:
      pasty-mesa/6: {forces: {bene-gesserit: {advisors: 2}}}
      pasty-mesa/8: {forces: {bene-gesserit: {advisors: 1}}}
---
title: A change of sector is no entry, and allows no Intrusion
game: advanced
board: {pasty-mesa/6: {forces: {bene-gesserit: 2}}, pasty-mesa/5: {forces: {guild: 4}}}
action: {do: move, by: guild, from: pasty-mesa/5, to: pasty-mesa/6, forces: 4}
expect:
  verdict: legal
  cites: [entry.not-an-entry]
---
title: There is no Intrusion in the Polar Sink
game: advanced
board: {polar-sink: {forces: {bene-gesserit: 2}}, harg-pass/4: {forces: {guild: 4}}}
action: {do: move, by: guild, from: harg-pass/4, to: polar-sink, forces: 4,
  choices: {bene-gesserit.intrusion: flip}}
expect:
  verdict: illegal
  violates: [bene-gesserit.intrusion]
---
title: A Karama keeps the fighters fighting
game: advanced
board: {tueks-sietch: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.intrusion: flip,
  atreides.karama: bene-gesserit.intrusion, bene-gesserit.advisor: pass}}
expect:
  verdict: legal
  cites: [card.karama]
  position: {board: {tueks-sietch: {forces: {bene-gesserit: 2}}}}
---
title: By default even an ally's entry allows Intrusion
game: advanced
alliances: [[atreides, bene-gesserit]]
board: {tueks-sietch: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.intrusion: flip,
  bene-gesserit.advisor: pass}}
expect:
  verdict: legal
  position: {board: {tueks-sietch: {forces: {bene-gesserit: {advisors: 2}}}}}
  decisive: {intrusion-by-ally: true}
  readings: {intrusion-by-ally: {not-allies: {verdict: illegal, violates: [bene-gesserit.intrusion]}}}
---
title: There is no Intrusion in the Basic game
game: basic
unanswered: pass
board: {carthag: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: guild, to: carthag, forces: 1, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [turn.advanced-game]}
---
title: An advisor who accompanies a shipment to the Polar Sink lands as a fighter
game: advanced
factions: {bene-gesserit: {}}
action: {do: ship, by: guild, to: polar-sink, forces: 1, choices: {bene-gesserit.advisor: accompany}}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 1}}}}}
---
title: With no reserves the Bene Gesserit are offered no advisor
factions: {bene-gesserit: {reserves: 0, tanks: 20}}
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: Advisors have no Intrusion to decide
game: advanced
board: {carthag: {forces: {bene-gesserit: {advisors: 1}, emperor: 1}}, imperial-basin/11: {forces: {guild: 1}}}
action: {do: move, by: guild, from: imperial-basin/11, to: carthag, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [bene-gesserit.intrusion]}
---
title: A Karama stops the spiritual advisor of one shipment
game: basic
factions: {bene-gesserit: {}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 1
  choices: {bene-gesserit.advisor: polar-sink, guild.karama: bene-gesserit.spiritual-advisors}
expect: {verdict: legal, position: {board: {polar-sink: {forces: {bene-gesserit: 0}}}}}
---
title: The Guild returns to reserves, and no advisor follows
factions: {bene-gesserit: {}}
board: {carthag: {forces: {guild: 2}}}
action: {do: ship, by: guild, from: carthag, to: reserves, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect: {verdict: illegal, violates: [bene-gesserit.spiritual-advisors]}

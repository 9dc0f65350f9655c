title: The Bank pays the first 2 spice of support in Arrakeen
modules: [stronghold-cards]
factions: {guild: {spice: 1, stronghold_cards: [arrakeen]}}
unanswered: pass
action:
  do: battle
  in: arrakeen
  plans:
    guild: {leader: staban-tuek, dial: 3, spice: 3}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [stronghold-cards.arrakeen, stronghold-cards.use]
  position: {factions: {guild: {spice: 0}}}
---
title: In Carthag the holder's Shield stops a Poison Blade
modules: [stronghold-cards]
factions: {guild: {stronghold_cards: [carthag]}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 0, defense: shield}
    emperor: {leader: caid, dial: 0, weapon: poison-blade}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [stronghold-cards.carthag]
---
title: The Habbanya Sietch card wins a tie even against Juice of Sapho
modules: [stronghold-cards]
factions: {guild: {stronghold_cards: [habbanya-sietch]}}
unanswered: pass
action:
  do: battle
  in: habbanya-sietch
  plans:
    guild: {leader: master-bewt, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {emperor.aggressor: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [stronghold-cards.habbanya-sietch]
---
title: Ecaz's card does nothing when its ally fights
modules: [stronghold-cards]
alliances: [[ecaz, guild]]
factions: {ecaz: {stronghold_cards: [habbanya-sietch]}}
board: {habbanya-sietch: {forces: {ecaz: 2, guild: 1, emperor: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    guild: {leader: soo-soo-sook, dial: 0}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [stronghold-cards.use]
---
title: Ecaz and its ally, with no Stronghold Card between them, fight without that rule
modules: [stronghold-cards]
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 2, guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, never: {cites: [stronghold-cards.use]}}
---
title: The Sietch Tabr card pays for Ecaz's half as well as the ally's dial
modules: [stronghold-cards]
alliances: [[ecaz, guild]]
factions: {emperor: {spice: 0, stronghold_cards: [sietch-tabr]}}
board: {sietch-tabr: {forces: {ecaz: 4, guild: 3, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1.5}
    emperor: {leader: hasimir-fenring, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [stronghold-cards.sietch-tabr]
  position: {factions: {emperor: {spice: 3}}}
  decisive: {sietch-tabr-card-ecaz: true}
  readings:
    sietch-tabr-card-ecaz: {ally-only: {verdict: legal, position: {factions: {emperor: {spice: 1}}}}}
---
title: The Tuek's Sietch card pays for Worthless Cards even when both leaders are traitors
modules: [stronghold-cards]
factions: {guild: {spice: 0, stronghold_cards: [tueks-sietch]}}
unanswered: pass
action:
  do: battle
  in: tueks-sietch
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: kulon, defense: baliset}
    emperor: {leader: caid, dial: 0}
  choices: {guild.traitor: call, emperor.traitor: call}
expect:
  verdict: legal
  result: {winner: null}
  cites: [stronghold-cards.tueks-sietch]
  position: {factions: {guild: {spice: 4}}}
  decisive: {tueks-card-two-traitors: true}
  readings:
    tueks-card-two-traitors: {does-not-pay: {verdict: legal, position: {factions: {guild: {spice: 0}}}}}
---
title: The Hidden Mobile Stronghold's card borrows from a card whose stronghold has been left
modules: [stronghold-cards]
factions: {ixians: {stronghold_cards: [hidden-mobile-stronghold, habbanya-sietch]}}
board: {hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 2, guild: 2}}}
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans:
    ixians: {leader: cammar-pilru, dial: 0}
    guild: {leader: guild-rep, dial: 0}
  choices: {ixians.borrow: habbanya-sietch}
expect:
  verdict: legal
  result: {winner: ixians}
  cites: [stronghold-cards.hidden-mobile-stronghold]
  decisive: {mobile-stronghold-card-copy: true}
  readings:
    mobile-stronghold-card-copy: {held-now: {verdict: illegal, violates: [stronghold-cards.hidden-mobile-stronghold]}}
---
title: The Hidden Mobile Stronghold's card borrows on either reading from a stronghold that is held with its card
factions: {ixians: {stronghold_cards: [hidden-mobile-stronghold, habbanya-sietch]}}
board: {hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 2, guild: 2}}, habbanya-sietch: {forces: {ixians: 1}}}
action:
  do: battle
  aggressor: guild
  plans: {ixians: {leader: cammar-pilru}, guild: {leader: guild-rep}}
  choices: {ixians.borrow: habbanya-sietch}
expect:
  verdict: legal
  result: {winner: ixians}
  decisive: {mobile-stronghold-card-copy: false}
  never: {rulings: [mobile-stronghold-card-copy]}
---
title: The Tuek's Sietch card pays nothing without a Worthless Card
game: advanced
modules: [stronghold-cards]
unanswered: pass
factions: {guild: {spice: 0, stronghold_cards: [tueks-sietch]}}
action:
  do: battle
  in: tueks-sietch
  plans: {guild: {leader: staban-tuek, defense: shield}, emperor: {leader: caid}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}, never: {cites: [stronghold-cards.tueks-sietch]}}
---
title: The Sietch Tabr card pays nothing to a holder who loses
game: advanced
modules: [stronghold-cards]
unanswered: pass
factions: {guild: {spice: 0, stronghold_cards: [sietch-tabr]}}
action: {do: battle, in: sietch-tabr, plans: {guild: {leader: guild-rep}, emperor: {leader: caid, dial: 2, spice: 2}}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {spice: 0}}}}
---
title: The Carthag card gives nothing to an empty defense
game: advanced
modules: [stronghold-cards]
unanswered: pass
factions: {guild: {stronghold_cards: [carthag]}}
action: {do: battle, in: carthag, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid, weapon: chaumas}}}
expect: {verdict: legal, position: {leaders: {staban-tuek: {in_tanks: true}}}}
---
title: The Habbanya Sietch card wins no tie in Carthag
game: advanced
modules: [stronghold-cards]
factions: {guild: {stronghold_cards: [habbanya-sietch]}}
action: {do: battle, in: carthag, aggressor: emperor, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Stronghold Cards need the Advanced game
game: basic
modules: [stronghold-cards]
players: [atreides, guild]
action: {do: set-up}
expect: {verdict: illegal, violates: [stronghold-cards.claim]}
---
title: Whether Carthag's card improves a Diplomat's copy of a Shield is open
modules: [stronghold-cards, leader-skills]
factions: {guild: {stronghold_cards: [carthag]}}
leaders: {guild-rep: {skill: diplomat}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 0, defense: kulon}
    emperor: {leader: caid, dial: 0, weapon: chaumas, defense: shield}
  choices: {guild.diplomat: use}
expect:
  verdict: legal
  result: {winner: guild}
  decisive: {carthag-diplomat-copy: true}
  readings:
    carthag-diplomat-copy: {played-only: {result: {winner: emperor}}}
---
title: Whether a Mirror Weapon that copies poison spoils Carthag's card is open
modules: [stronghold-cards]
factions: {guild: {stronghold_cards: [carthag]}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: mirror-weapon, defense: shield}
    emperor: {leader: caid, dial: 0, weapon: chaumas, defense: snooper}
expect:
  verdict: legal
  result: {winner: emperor}
  decisive: {mirror-weapon-kind: true}
  readings:
    mirror-weapon-kind: {as-printed: {result: {winner: guild}}}

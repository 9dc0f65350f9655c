title: The Tuek's Sietch card pays nothing without a Worthless Card
game: advanced
modules: [stronghold-cards]
unanswered: pass
factions: {guild: {spice: 0, stronghold_cards: [tueks-sietch]}}
action:
  do: battle
  in: tueks-sietch
  plans: {guild: {leader: staban-tuek, defense: shield}, emperor: {leader: caid}}
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}}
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

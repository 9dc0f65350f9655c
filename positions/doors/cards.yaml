# Cells of the table of ways and checks, each with the id WAY/CHECK. The rest are in tests/doors/cannot-arise.txt.

id: play/kull-wahad
title: Kull Wahad does not forbid Hajr
this_phase: {karama_barred: [guild]}
factions: {guild: {hand: [hajr]}}
unanswered: pass
action: {do: play, by: guild, card: hajr}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
id: play/sale-stopped
title: A Karama on CHOAM's sale does not stop its Hajr
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [hajr]}}
unanswered: pass
action: {do: play, by: choam, card: hajr}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}}}
---
id: battle-card/kull-wahad
title: Kull Wahad does not keep a loser from discarding
this_phase: {karama_barred: [guild]}
factions: {guild: {spice: 0, hand: [kulon]}}
board: {carthag: {forces: {guild: 1, emperor: 5}}}
unanswered: pass
action: {do: battle, aggressor: emperor, plans: {emperor: {leader: hasimir-fenring, dial: 3, defense: snooper},
  guild: {leader: guild-rep, dial: 0, weapon: kulon}}}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
id: battle-card/high-tupile
title: High Tupile lets CHOAM lose a Worthless Card in battle
modules: [homeworlds]
factions: {choam: {spice: 0, reserves: 15, hand: [kulon]}}
board: {carthag: {forces: {choam: 1, emperor: 5}}}
unanswered: pass
action: {do: battle, aggressor: emperor, plans: {emperor: {leader: hasimir-fenring, dial: 3, defense: snooper},
  choam: {leader: frankos-aru, dial: 0, weapon: kulon}}}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}}}
---
id: battle-card/sale-stopped
title: A card whose sale was stopped can be lost in battle
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [kulon]}}
board: {carthag: {forces: {choam: 1, emperor: 5}}}
unanswered: pass
action: {do: battle, aggressor: emperor, plans: {emperor: {leader: hasimir-fenring, dial: 3, defense: snooper},
  choam: {leader: frankos-aru, dial: 0, weapon: kulon}}}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}}}
---
id: battle-card/high-ecaz
title: High Ecaz is paid for a poison lost in battle
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}}
board: {carthag: {forces: {choam: 1, emperor: 5}}}
unanswered: pass
action: {do: battle, aggressor: emperor, plans: {emperor: {leader: hasimir-fenring, dial: 3, defense: snooper},
  choam: {leader: frankos-aru, dial: 0, weapon: chaumas}}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}}}}
---
id: discard/kull-wahad
title: Kull Wahad does not forbid a Karama to be discarded unplayed
this_phase: {karama_barred: [ecaz]}
factions: {ecaz: {hand: [karama]}}
decks: {treachery: [shield]}
board: {carthag: {ambassador: ixians}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: [karama]}}
expect: {verdict: legal, position: {factions: {ecaz: {hand: [shield]}}}}
---
id: discard/high-tupile
title: High Tupile lets CHOAM exchange a Worthless Card
modules: [homeworlds]
alliances: [[ecaz, choam]]
factions: {choam: {spice: 0, reserves: 15, hand: [kulon]}}
decks: {treachery: [shield]}
board: {carthag: {ambassador: ixians}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: choam,
  choam.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {choam: {hand: [shield]}}}}
---
id: discard/sale-stopped
title: A card whose sale was stopped can be exchanged
alliances: [[ecaz, choam]]
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [kulon]}}
decks: {treachery: [shield]}
board: {carthag: {ambassador: ixians}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: choam,
  choam.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {choam: {hand: [shield]}}}}
---
id: discard/high-ecaz
title: High Ecaz is paid for a poison that is exchanged
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10, hand: [chaumas]}}
board: {carthag: {ambassador: ixians}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: [chaumas]}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}}}}
---
id: sale/high-tupile
title: High Tupile bars the sale of a Worthless Card
modules: [homeworlds]
factions: {choam: {spice: 0, reserves: 15, hand: [kulon]}}
unanswered: pass
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [homeworld.tupile.high]}
---
id: sale/sale-stopped
title: A sale that was stopped cannot be tried again
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [kulon]}}
unanswered: pass
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
id: choam-karama/high-tupile
title: High Tupile excepts CHOAM's special Karama
game: advanced
modules: [homeworlds]
factions: {choam: {spice: 0, reserves: 15, hand: [karama, kulon]}}
unanswered: pass
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {cards: [kulon]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
---
id: choam-karama/sale-stopped
title: CHOAM's special Karama cashes a card whose sale was stopped
game: advanced
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [karama, kulon]}}
unanswered: pass
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {cards: [kulon]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
---
id: choam-karama/high-ecaz
title: High Ecaz is paid for a poison that CHOAM cashes
game: advanced
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10}, choam: {spice: 0, hand: [karama, chaumas]}}
unanswered: pass
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {cards: [chaumas]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}, ecaz: {spice: 3}}}}
---
id: choam-ambassador/kull-wahad
title: Kull Wahad does not forbid a Karama to be cashed
this_phase: {karama_barred: [ecaz]}
factions: {ecaz: {spice: 0, hand: [karama]}}
board: {carthag: {ambassador: choam}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: [karama]}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 3}}}}
---
id: choam-ambassador/high-tupile
title: High Tupile bars cashing a Worthless Card by the Ambassador
modules: [homeworlds]
alliances: [[ecaz, choam]]
factions: {choam: {spice: 0, reserves: 15, hand: [kulon]}}
board: {carthag: {ambassador: choam}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: choam,
  choam.discard: [kulon]}}
expect: {verdict: illegal, violates: [homeworld.tupile.high]}
---
id: choam-ambassador/sale-stopped
title: The Ambassador cashes a card whose sale was stopped
alliances: [[ecaz, choam]]
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [kulon]}}
board: {carthag: {ambassador: choam}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.beneficiary: choam,
  choam.discard: [kulon]}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
---
id: choam-ambassador/high-ecaz
title: High Ecaz is paid twice for a poison that it cashes
modules: [homeworlds]
factions: {ecaz: {spice: 0, reserves: 10, hand: [chaumas]}}
board: {carthag: {ambassador: choam}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 1, choices: {ecaz.ambassador: trigger, ecaz.discard: [chaumas]}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 6}}}}
---
id: karama/kull-wahad
title: Kull Wahad forbids a Karama
this_phase: {karama_barred: [emperor]}
factions: {emperor: {hand: [karama]}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 4, karama: emperor}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
id: karama/sale-stopped
title: A Karama on CHOAM's sale does not stop CHOAM's own Karama
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 2, hand: [karama]}}
unanswered: pass
action: {do: ship, by: choam, to: carthag, forces: 4, karama: choam}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}}}}
---
id: worthless-karama/kull-wahad
title: Kull Wahad forbids a Worthless Card as a Karama
game: advanced
this_phase: {karama_barred: [bene-gesserit]}
factions: {bene-gesserit: {hand: [kulon]}}
unanswered: pass
action: {do: ship, by: bene-gesserit, to: carthag, forces: 4, karama: bene-gesserit}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
id: shrine-karama/kull-wahad
title: Kull Wahad forbids a Truthtrance as a Karama
modules: [discoveries]
this_phase: {karama_barred: [emperor]}
factions: {emperor: {hand: [truthtrance]}}
board: {shrine: {within: gara-kulon, forces: {emperor: 2}}}
unanswered: pass
action: {do: ship, by: emperor, to: carthag, forces: 4, karama: emperor}
expect: {verdict: illegal, violates: [choam.kull-wahad]}
---
id: shrine-karama/sale-stopped
title: At the Shrine a Truthtrance pays for CHOAM's special Karama, whatever sale was stopped
game: advanced
modules: [discoveries]
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [truthtrance, karama, kulon]}}
board: {shrine: {within: gara-kulon, forces: {choam: 2}}}
unanswered: pass
action: {do: play, by: choam, card: truthtrance, choices: {choam.special_karama: {cards: [kulon]}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3, hand: [karama]}}}}
---
id: shrine-truthtrance/kull-wahad
title: Kull Wahad does not forbid a Karama as a Truthtrance
modules: [discoveries]
this_phase: {karama_barred: [emperor]}
factions: {emperor: {hand: [karama]}}
board: {shrine: {within: gara-kulon, forces: {emperor: 2}}}
unanswered: pass
action: {do: play, by: emperor, card: karama, asks: guild, choices: {guild.answer: 'yes'}}
expect: {verdict: legal, position: {factions: {emperor: {hand: []}}}, decisive: {kull-wahad-at-shrine: true},
  readings: {kull-wahad-at-shrine: {by-card: {verdict: illegal, violates: [choam.kull-wahad]}}}}
---
id: shrine-truthtrance/sale-stopped
title: A Karama on CHOAM's sale does not stop its question
modules: [discoveries]
this_phase: {unsellable: [kulon]}
factions: {choam: {spice: 0, hand: [karama]}}
board: {shrine: {within: gara-kulon, forces: {choam: 2}}}
unanswered: pass
action: {do: play, by: choam, card: karama, asks: guild, choices: {guild.answer: 'yes'}}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}}}

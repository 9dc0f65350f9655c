title: CHOAM pays what Charity it can, and the claimant still has 2
factions: {choam: {spice: 1}, guild: {spice: 0}}
action: {do: charity, by: guild}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 2}}}}
---
title: A Karama sends all the support spice to the Bank
game: advanced
unanswered: pass
factions: {choam: {spice: 0}, guild: {spice: 4, hand: [karama]}}
board: {carthag: {forces: {guild: 4, emperor: 1}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 4, spice: 4}, emperor: {leader: caid}}
  choices: {guild.karama: choam.support-income}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 0, hand: []}}}}
---
title: There is nothing to audit in an empty hand
game: advanced
factions: {guild: {hand: []}}
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}, choices: {choam.audit: use}}
expect: {verdict: illegal, violates: [choam.audit]}
---
title: A Karama stops the audit, and nothing is paid
game: advanced
factions: {choam: {spice: 0}, guild: {spice: 5, hand: [karama, shield]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, guild.karama: choam.audit, guild.audit_fee: pay}
expect: {verdict: legal, position: {factions: {choam: {spice: 0}, guild: {spice: 5, hand: [shield]}}}}
---
title: Buying off the audit of an unknown hand costs 2
game: advanced
factions: {choam: {spice: 0}, guild: {spice: 5}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, guild.audit_fee: pay}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}, guild: {spice: 3}}}}
---
title: The Auditor sees two cards of three, drawn one after the other
game: advanced
factions: {guild: {spice: 0, hand: [shield, lasgun, hajr]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, chance.card: hajr}
expect: {verdict: pending, pending: chance.card.2}
---
title: An audit of an unknown hand takes the cards named on trust
game: advanced
factions: {guild: {spice: 0}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}
  choices: {choam.audit: use, chance.card: hajr, chance.card.2: shield}
expect: {verdict: legal, cites: [choam.audit]}
---
title: The CHOAM Secret Ally shows a winner one card only
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: choam}, emperor: {hand: [shield, lasgun, hajr]}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}
  choices: {guild.nexus_card: use, chance.card: hajr}
expect: {verdict: legal, cites: [nexus.choam.secret-ally], position: {factions: {guild: {nexus_card: false}}}}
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
title: A Worthless effect that a Karama has stopped cannot be tried again in that phase
factions: {choam: {hand: [kulon]}, guild: {hand: [karama]}}
actions:
  - {do: play, by: choam, card: kulon, choices: {guild.karama: choam.kulon}}
  - {do: play, by: choam, card: kulon}
expect: {verdict: illegal, violates: [choam.worthless-effects, card.karama]}
---
title: A Karama stops La, La, La, and the free revival stands
factions: {choam: {hand: [la-la-la]}, fremen: {tanks: 3, hand: [karama]}}
actions:
  - {do: play, by: choam, card: la-la-la, faction: fremen, choices: {fremen.karama: choam.la-la-la}}
  - {do: revive, by: fremen, forces: 3}
expect: {verdict: legal, position: {factions: {choam: {hand: [la-la-la]}, fremen: {tanks: 0, hand: []}}}}
---
title: La, La, La has its effect only for CHOAM
factions: {guild: {hand: [la-la-la]}, fremen: {}}
action: {do: play, by: guild, card: la-la-la, faction: fremen}
expect: {verdict: illegal, violates: [choam.la-la-la]}
---
title: Trip to Gamont has its effect only for CHOAM
board: {carthag: {forces: {emperor: 1}}}
action: {do: play, by: guild, card: trip-to-gamont, faction: emperor, in: carthag}
expect: {verdict: illegal, violates: [choam.worthless-effects]}
---
title: Trip to Gamont finds the one sector that its victim stands in
board: {old-gap/10: {forces: {emperor: 3}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: old-gap, forces: 1}
expect: {verdict: legal, position: {board: {old-gap/10: {forces: {emperor: 2}}}}}
---
title: Trip to Gamont asks which of two sectors the force leaves
board: {old-gap/10: {forces: {emperor: 3}}, old-gap/9: {forces: {emperor: 1}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: emperor, in: old-gap}
expect: {verdict: pending, pending: table.sector}
---
title: Trip to Gamont is spent on a No-Field of 0 and sends nobody home
factions: {choam: {hand: [trip-to-gamont]}}
board: {carthag: {forces: {richese: {no_field: 0}}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: richese, in: carthag}
expect: {verdict: legal, position: {factions: {choam: {hand: []}}, board: {carthag: {forces: {richese: 0}}}}}
---
title: A Karama stops Trip to Gamont, and the force stays
factions: {choam: {hand: [trip-to-gamont]}}
board: {carthag: {forces: {emperor: 1}}}
action:
  do: play
  by: choam
  card: trip-to-gamont
  faction: emperor
  in: carthag
  choices: {emperor.karama: choam.trip-to-gamont}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {hand: [trip-to-gamont]}}, board: {carthag: {forces: {emperor: 1}}}}
---
title: With its hand unknown CHOAM is taken to hold the duplicate that it sells
factions: {choam: {spice: 0}}
action: {do: sell, by: choam, cards: [snooper]}
expect: {verdict: legal, position: {factions: {choam: {spice: 3}}}}
---
title: A Karama stops the sale of one card, and CHOAM sells the next
factions: {choam: {spice: 0, hand: [baliset, kulon]}, guild: {hand: [karama]}}
action: {do: sell, by: choam, cards: [baliset, kulon], choices: {guild.karama: choam.card-sales}}
expect:
  verdict: legal
  position: {factions: {choam: {spice: 2}}}
  readings:
    choam-karama-reach:
      whole-phase: {verdict: legal, position: {factions: {choam: {spice: 0, hand: [baliset, kulon]}}}}
---
title: A Karama against the sale of one spare Snooper keeps the other spare too
factions: {choam: {spice: 0, hand: [snooper, snooper, snooper]}, guild: {hand: [karama]}}
action: {do: sell, by: choam, cards: [snooper, snooper], choices: {guild.karama: choam.card-sales}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {spice: 0, hand: [snooper, snooper, snooper]}}}
---
title: CHOAM's sale at the end of Bidding closes the phase
phase: bidding
factions: {choam: {spice: 0, hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: legal, position: {this_phase: {done: true}, factions: {choam: {spice: 2, hand: []}}}}
---
title: Allies who are not CHOAM cannot trade cards
alliances: [[guild, emperor]]
action: {do: trade, by: guild, gives: shield, takes: lasgun}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: CHOAM's trade cannot be a one-way gift
alliances: [[choam, emperor]]
action: {do: trade, by: choam, gives: shield}
expect: {verdict: illegal, violates: [choam.ally-trade]}
---
title: A Karama stops the trade, and each ally keeps its card
alliances: [[choam, emperor]]
factions: {choam: {hand: [shield]}, emperor: {hand: [lasgun]}, guild: {}}
action: {do: trade, by: emperor, gives: lasgun, takes: shield, choices: {guild.karama: choam.ally-trade}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {factions: {choam: {hand: [shield]}, emperor: {hand: [lasgun]}}}
---
title: CHOAM's special Karama cashes one named card for 3
game: advanced
factions: {choam: {spice: 0, hand: [karama, shield, lasgun]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: {card: shield}}}
expect: {verdict: legal, position: {factions: {choam: {spice: 3, hand: [lasgun], special_karama_used: true}}}}
---
title: CHOAM's special Karama pays 3 for each card that it then picks
game: advanced
factions: {choam: {spice: 0, hand: [karama, shield, kulon, lasgun]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: use, choam.discard: [shield, kulon]}}
expect: {verdict: legal, position: {factions: {choam: {spice: 6, hand: [lasgun]}}}}
---
title: CHOAM's special Karama needs another card to cash
game: advanced
factions: {choam: {hand: [karama]}}
action: {do: play, by: choam, card: karama, choices: {choam.special_karama: use}}
expect: {verdict: illegal, violates: [choam.special-karama]}
---
title: By its Cunning CHOAM gives up a card of its choice for Kulon's effect
modules: [nexus-cards]
factions: {choam: {nexus_card: choam, hand: [shield, lasgun]}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use, choam.discard: [shield]}}
expect: {verdict: legal, position: {in_force: [choam.kulon], factions: {choam: {hand: [lasgun], nexus_card: false}}}}
---
title: CHOAM's Cunning needs a card to give up
modules: [nexus-cards]
factions: {choam: {nexus_card: choam, hand: []}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.choam.cunning]}
---
title: Only CHOAM sells cards, even one that CHOAM holds
factions: {guild: {}, choam: {hand: [kulon]}}
action: {do: sell, by: guild, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales, card.play]}
---
title: CHOAM's Cunning gives up a named card from a hand that is not stated
modules: [nexus-cards]
factions: {choam: {nexus_card: choam}}
action: {do: play, by: choam, card: kulon, choices: {choam.nexus_card: use, choam.discard: [shield]}}
expect: {verdict: legal, position: {in_force: [choam.kulon]}}
---
title: CHOAM takes its half from each of two equal payments
game: advanced
unanswered: pass
factions: {choam: {spice: 0}}
board: {carthag: {forces: {guild: 4, emperor: 4}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 2, spice: 2}, emperor: {leader: caid, dial: 2, spice: 2}}
expect: {verdict: legal, position: {factions: {choam: {spice: 2}}}}
---
title: After a Karama against CHOAM's income the Bank pays Charity
cancelled: [{rule: choam.charity, faction: choam, until: turn}]
factions: {choam: {spice: 5}, guild: {spice: 0}}
action: {do: charity, by: guild}
expect: {verdict: legal, position: {factions: {choam: {spice: 5}, guild: {spice: 2}}}}
---
title: Trip to Gamont sends one advisor home
game: advanced
board: {carthag: {forces: {bene-gesserit: {advisors: 2}, guild: 1}}}
action: {do: play, by: choam, card: trip-to-gamont, faction: bene-gesserit, in: carthag}
expect: {verdict: legal, position: {board: {carthag: {forces: {bene-gesserit: {advisors: 1}}}}}}
---
title: CHOAM cannot sell while dealt cards wait in the row
phase: bidding
this_phase: {row: [shield]}
factions: {choam: {hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: The Auditor is not in the Basic game
game: basic
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}}
expect: {verdict: illegal, violates: [choam.auditor]}
---
title: A card played in the battle is left out of the audit
game: advanced
unanswered: pass
factions: {guild: {spice: 0, hand: [shield, lasgun, hajr, kulon]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek, defense: shield}}
  choices: {choam.audit: use, chance.card: shield}
expect: {verdict: illegal, violates: [choam.audit]}
---
title: A second copy of a played card may come up in the audit
game: advanced
unanswered: pass
factions: {guild: {spice: 0, hand: [shield, shield, hajr, kulon]}}
action:
  do: battle
  plans: {choam: {leader: auditor}, guild: {leader: staban-tuek, defense: shield}}
  choices: {choam.audit: use, chance.card: shield, chance.card.2: hajr}
expect: {verdict: legal, cites: [choam.audit]}

title: A card that was forsworn cannot be played
commitments: [{by: emperor, answer: false, plan: {card: lasgun}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: lasgun}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A plan that keeps the answer is legal, and the answer is then spent
commitments: [{by: emperor, answer: false, plan: {card: lasgun}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: chaumas}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
  position: {commitments: []}
---
title: A kind of weapon covers a card that does its work
commitments: [{by: emperor, answer: false, plan: {weapon: poison}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: poison-blade}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: Chemistry as a defense is no poison weapon
commitments: [{by: emperor, answer: false, plan: {card: poison-weapon}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, defense: chemistry}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A promised kind of card must be played
factions: {emperor: {hand: [shield, snooper]}}
commitments: [{by: emperor, answer: true, plan: {defense: poison}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, defense: shield}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A hand that is not stated is taken to hold what was promised
commitments: [{by: emperor, answer: true, plan: {weapon: lasgun}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A promise of a card that is no longer in the hand lapses
factions: {emperor: {hand: [shield]}}
commitments: [{by: emperor, answer: true, plan: {weapon: lasgun}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A Worthless Card is no weapon
commitments: [{by: emperor, answer: true, plan: {weapon: none}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: baliset}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: One who denied going unarmed must carry a weapon
commitments: [{by: emperor, answer: false, plan: {weapon: none}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A promised leader must be played
commitments: [{by: emperor, answer: true, plan: {leader: bashar}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A promise of a leader who has since died lapses
leaders: {bashar: tanks}
commitments: [{by: emperor, answer: true, plan: {leader: bashar}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A forsworn leader may be played when no other is left
factions: {emperor: {hand: []}}
leaders: {bashar: tanks, burseg: tanks, captain-aramsham: tanks, hasimir-fenring: tanks}
commitments: [{by: emperor, answer: false, plan: {leader: caid}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A Cheap Hero in hand is another leader to play
factions: {emperor: {hand: [cheap-hero]}}
leaders: {bashar: tanks, burseg: tanks, captain-aramsham: tanks, hasimir-fenring: tanks}
commitments: [{by: emperor, answer: false, plan: {leader: caid}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A promised dial must be dialed
commitments: [{by: emperor, answer: true, plan: {dial: 3}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 2}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A dial below a promised least is illegal
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 3}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 2}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: A denied most must be passed
commitments: [{by: emperor, answer: false, plan: {dial_at_most: 2}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 3}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A promise of more than the forces can dial lapses
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 6}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 2}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A promise of more than the spice can support lapses
game: advanced
factions: {emperor: {spice: 2}}
commitments: [{by: emperor, answer: true, plan: {dial: 4}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 2}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: A promise that the spice can support binds
game: advanced
factions: {emperor: {spice: 3}}
commitments: [{by: emperor, answer: true, plan: {dial: 4}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 2}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: No to two things together allows one of them
commitments: [{by: emperor, answer: false, plan: {leader: caid, weapon: lasgun}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: No to either of two things allows neither
commitments: [{by: emperor, answer: false, plan: {leader: caid, weapon: lasgun, any: true}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: Yes to either binds to the one that is still possible
leaders: {bashar: tanks}
commitments: [{by: emperor, answer: true, plan: {leader: bashar, dial: 4, any: true}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    guild: {leader: guild-rep}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: The Voice overrides a promise to play a card
factions: {emperor: {hand: [chaumas]}}
commitments: [{by: emperor, answer: true, plan: {weapon: poison}}]
board: {carthag: {forces: {bene-gesserit: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid}
    bene-gesserit: {leader: alia}
  choices: {bene-gesserit.voice: {must_not: poison-weapon}}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: The Voice overrides a promise not to play one
factions: {emperor: {hand: [chaumas]}}
commitments: [{by: emperor, answer: false, plan: {weapon: chaumas}}]
board: {carthag: {forces: {bene-gesserit: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: chaumas}
    bene-gesserit: {leader: alia}
  choices: {bene-gesserit.voice: {must: poison-weapon}}
expect:
  verdict: legal
  cites: [card.truthtrance.commitment]
---
title: An order that cannot be obeyed does not release a promised dial
factions: {emperor: {hand: [chaumas]}}
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 3}}]
board: {carthag: {forces: {bene-gesserit: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, bene-gesserit: {leader: alia}}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: Nor does an order against a card that can be left in the hand
factions: {emperor: {hand: [chaumas]}}
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 3}}]
board: {carthag: {forces: {bene-gesserit: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, bene-gesserit: {leader: alia}}
  choices: {bene-gesserit.voice: {must_not: poison-weapon}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: Nor an order to play a card that there is no leader to carry
factions: {guild: {hand: [lasgun]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
commitments: [{by: guild, answer: true, plan: {dial_at_least: 3}}]
board: {carthag: {forces: {bene-gesserit: 2, guild: 5}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {dial: 0}, bene-gesserit: {leader: alia}}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise stands if the Voice can be obeyed with another card
factions: {emperor: {hand: [chaumas, gom-jabbar]}}
commitments: [{by: emperor, answer: false, plan: {weapon: chaumas}}]
board: {carthag: {forces: {bene-gesserit: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: chaumas}
    bene-gesserit: {leader: alia}
  choices: {bene-gesserit.voice: {must: poison-weapon}}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: An answer about another territory does not bind here, and stays
commitments: [{by: emperor, answer: false, plan: {card: lasgun, in: arrakeen}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: lasgun}
    guild: {leader: guild-rep}
expect:
  verdict: legal
  position: {commitments: [{by: emperor, answer: false, plan: {card: lasgun, in: arrakeen}}]}
---
title: An answer about another opponent does not bind against this one
commitments: [{by: emperor, answer: false, plan: {card: lasgun, against: fremen}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: lasgun}
    guild: {leader: guild-rep}
expect:
  verdict: legal
---
title: A plan must name a card that an answer may be about
commitments: [{by: emperor, answer: false, plan: {weapon: chaumas}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, weapon: poison}
    guild: {leader: guild-rep}
expect: {verdict: error, error: "may or may not be"}
---
title: An answer given in one action binds the battle in the next
board: {carthag: {forces: {guild: 2, emperor: 5}}}
actions:
  - {do: play, by: guild, card: truthtrance, asks: emperor, plan: {weapon: poison}, choices: {emperor.answer: "no"}}
  - {do: battle, aggressor: guild, plans: {guild: {leader: guild-rep}, emperor: {leader: caid, weapon: chaumas}}}
expect:
  verdict: illegal
  violates: [card.truthtrance.commitment]
---
title: Any other answer is kept in the words that were asked
action: {do: play, by: guild, card: truthtrance, asks: emperor, question: "Will you ship to Carthag: yes or no?", choices: {emperor.answer: "no"}}
expect:
  verdict: legal
  position: {commitments: [{by: emperor, answer: false, question: "Will you ship to Carthag: yes or no?"}]}
---
title: An answer that cannot be known binds nobody
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {dial: 2}, choices: {emperor.answer: cannot-know}}
expect:
  verdict: legal
  position: {commitments: []}
---
title: Answers lapse as the turn ends
phase: mentat-pause
turn: 2
players: [guild, emperor]
unanswered: pass
commitments: [{by: emperor, question: "Will you ship?"}]
action: {do: end-phase}
expect:
  verdict: legal
  position: {turn: 3, commitments: []}
---
title: A question about a plan names some part of it
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {in: carthag}, choices: {emperor.answer: "no"}}
expect: {verdict: error, error: "names no part"}
---
title: A stated commitment says who answered what
commitments: [{by: emperor}]
action: {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: error, error: "who answered what"}
---
title: May Atreides ask about the dial of a No-Field?
board: {carthag: {forces: {atreides: 2, richese: {no_field: 3}}}}
action: {do: play, by: atreides, card: truthtrance, asks: richese, plan: {dial_at_least: 2}, choices: {richese.answer: "yes"}}
expect:
  verdict: legal
  decisive: {truthtrance-no-field: true}
  readings: {truthtrance-no-field: {barred: {verdict: illegal, violates: [richese.no-field.battle]}}}
---
title: Any other faction may, under either reading
rulings: {truthtrance-no-field: barred}
board: {carthag: {forces: {guild: 2, richese: {no_field: 3}}}}
action: {do: play, by: guild, card: truthtrance, asks: richese, plan: {dial_at_least: 2}, choices: {richese.answer: "yes"}}
expect: {verdict: legal}
---
title: May a Portable Snooper be added after a poison defense was forsworn?
commitments: [{by: emperor, answer: false, plan: {defense: poison-defense}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep, weapon: chaumas}}
  choices: {emperor.portable_snooper: use}
expect:
  verdict: legal
  decisive: {truthtrance-late-snooper: true}
  readings: {truthtrance-late-snooper: {whole-battle: {verdict: illegal, violates: [card.truthtrance.commitment]}}}

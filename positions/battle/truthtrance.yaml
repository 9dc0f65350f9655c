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
  assumes: [was about this battle]
  never: {assumes: [to keep to its]}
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
title: A forsworn card may not go in the defense place either
commitments: [{by: emperor, answer: false, plan: {card: kulon}}]
action: {do: battle, plans: {emperor: {leader: caid, defense: kulon}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A forsworn Cheap Hero cannot take the leader's place
commitments: [{by: emperor, answer: false, plan: {card: cheap-hero}}]
action: {do: battle, plans: {emperor: {leader: cheap-hero}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of no defense is kept by a plan with only a weapon
commitments: [{by: emperor, answer: true, plan: {defense: none}}]
action: {do: battle, plans: {emperor: {leader: caid, weapon: stunner}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}, cites: [card.truthtrance.commitment]}
---
title: A promise of a weapon and a defense is broken by a plan with only the weapon
factions: {emperor: {hand: [shield, stunner]}}
commitments: [{by: emperor, answer: true, plan: {weapon: stunner, defense: shield}}]
action: {do: battle, plans: {emperor: {leader: caid, weapon: stunner}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of a leader and a card is broken by a plan with only the leader
factions: {emperor: {hand: [shield]}}
commitments: [{by: emperor, answer: true, plan: {leader: caid, card: shield}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of a card and a least dial is broken by a plan with only the card
commitments: [{by: emperor, answer: true, plan: {card: shield, dial_at_least: 2}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid, defense: shield}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: An unseen card in the hand is taken to be the one promised
factions: {emperor: {hand: [kulon, unknown]}}
commitments: [{by: emperor, answer: true, plan: {defense: shield}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A card known only as a poison is taken to be the poison promised
factions: {emperor: {hand: [poison-weapon]}}
commitments: [{by: emperor, answer: true, plan: {card: chaumas}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of a card that another faction holds lapses, though the hand is not stated
factions: {fremen: {hand: [lasgun]}}
commitments: [{by: emperor, answer: true, plan: {weapon: lasgun}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}, never: {assumes: [holds the cards]}}
---
title: A hand that is not stated is taken to hold a promised Cheap Hero
commitments: [{by: emperor, answer: true, plan: {leader: cheap-hero}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: One who denied going undefended is taken to hold a defense
commitments: [{by: emperor, answer: false, plan: {defense: none}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A hand that is not stated is taken to hold a defense beside the Chemistry promised as a weapon
commitments: [{by: emperor, answer: true, plan: {weapon: chemistry}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A hand that is not stated is taken to hold a weapon beside the Weirding Way promised as a defense
commitments: [{by: emperor, answer: true, plan: {defense: weirding-way}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A hand that is not stated is taken to hold both the Worthless Cards promised
commitments: [{by: emperor, answer: true, plan: {weapon: worthless, defense: worthless}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of two Worthless Cards lapses with only one in the hand
factions: {emperor: {hand: [worthless]}}
commitments: [{by: emperor, answer: true, plan: {weapon: worthless, defense: worthless}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise to play a Shield as the weapon cannot be kept
factions: {emperor: {hand: [shield]}}
commitments: [{by: emperor, answer: true, plan: {weapon: shield}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise of a poison weapon lapses for one who holds only Chemistry
factions: {emperor: {hand: [chemistry]}}
commitments: [{by: emperor, answer: true, plan: {weapon: poison}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise of a projectile defense lapses for one who holds only Weirding Way
factions: {emperor: {hand: [weirding-way]}}
commitments: [{by: emperor, answer: true, plan: {defense: projectile}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Weirding Way lets Chemistry keep a promise of a poison weapon only on one reading
factions: {emperor: {hand: [chemistry, weirding-way]}}
commitments: [{by: emperor, answer: true, plan: {weapon: poison}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect:
  verdict: legal
  readings: {dual-card-partner: {any-card: {verdict: illegal, violates: [card.truthtrance.commitment]}}}
---
title: A promise of a Karama in the plan binds a faction whose Planetologist could carry it
leaders: {bashar: {skill: planetologist}}
factions: {emperor: {hand: [karama]}}
commitments: [{by: emperor, answer: true, plan: {card: karama}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: Without a Planetologist a promise of a Karama in the plan lapses
factions: {emperor: {hand: [karama]}}
commitments: [{by: emperor, answer: true, plan: {card: karama}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Not even a Planetologist can keep a promise of a Shield as the weapon
leaders: {bashar: {skill: planetologist}}
factions: {emperor: {hand: [shield]}}
commitments: [{by: emperor, answer: true, plan: {weapon: shield}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise of Reinforcements lapses with only 2 forces in reserve
factions: {emperor: {hand: [reinforcements], reserves: 2}}
commitments: [{by: emperor, answer: true, plan: {card: reinforcements}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise of Reinforcements binds natives who could dial 2 and spare 3
game: advanced
modules: [homeworlds]
factions: {atreides: {hand: [reinforcements], reserves: 5, spice: 2}}
commitments: [{by: atreides, answer: true, plan: {card: reinforcements, dial: 2}}]
board: {caladan: {forces: {guild: 2}}}
action: {do: battle, plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of Harass & Withdraw lapses on the player's own Homeworld
modules: [homeworlds]
factions: {atreides: {hand: [harass-and-withdraw], reserves: 8}}
commitments: [{by: atreides, answer: true, plan: {card: harass-and-withdraw}}]
board: {caladan: {forces: {guild: 2}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: atreides}}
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
  assumes: [holds the cards to keep]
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
title: A promise of Duke Vidal lapses once he has had his battle
leaders: {duke-vidal: {held_by: moritani, fought_in: carthag}}
commitments: [{by: moritani, answer: true, plan: {leader: duke-vidal}}]
action: {do: battle, in: carthag, plans: {moritani: {leader: lupino-ord}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: moritani}}
---
title: Harkonnen is held to its promise of a captive
leaders: {caid: {held_by: harkonnen}}
commitments: [{by: harkonnen, answer: true, plan: {leader: caid}}]
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of a defense that another faction holds lapses, and no other card is supposed for it
factions: {fremen: {hand: [chemistry]}}
commitments: [{by: emperor, answer: true, plan: {defense: chemistry}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}, never: {assumes: [holds the cards]}}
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
title: A Cheap Hero in hand does not keep a promise of a dead leader
leaders: {bashar: tanks}
factions: {emperor: {hand: [cheap-hero]}}
commitments: [{by: emperor, answer: true, plan: {leader: bashar}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A side with no leader is still held to its promised dial
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
factions: {guild: {hand: []}}
commitments: [{by: guild, answer: true, plan: {dial: 2}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {dial: 1}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A side with no leader cannot keep its promise of a card
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
factions: {guild: {hand: [shield]}}
commitments: [{by: guild, answer: true, plan: {card: shield}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {dial: 1}}}
expect: {verdict: legal, result: {winner: emperor}}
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
title: A side whose forces are left out is taken to have those that it promised to dial
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 5}}]
action: {do: battle, plans: {emperor: {leader: caid, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment], assumes: [has the forces there]}
---
title: No side has the forces for a promised dial of 21
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 21}}]
action: {do: battle, plans: {emperor: {leader: caid, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Forces of Ecaz that are left out add nothing to what its ally can dial
alliances: [[ecaz, guild]]
commitments: [{by: ecaz, answer: true, plan: {dial_at_least: 5}}]
board: {carthag: {forces: {guild: 2, emperor: 1}}}
unanswered: pass
action: {do: battle, in: carthag, plans: {ecaz: {leader: sanya-ecaz, dial: 2}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: ecaz}}
---
title: A dial of exactly the least and the most that were promised keeps both answers
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 3}}, {by: emperor, answer: true, plan: {dial_at_most: 3}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 3}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}, position: {commitments: []}, never: {assumes: [impossible to keep]}}
---
title: A dial between two promised bounds keeps the answer
commitments: [{by: emperor, answer: true, plan: {dial_at_least: 2, dial_at_most: 4}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 3}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A promise of a half that no choice of forces gives lapses
game: basic
commitments: [{by: emperor, answer: true, plan: {dial: 2.5}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 3}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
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
title: A promised dial binds if the Arrakeen card would pay for it
game: advanced
factions: {emperor: {spice: 0, stronghold_cards: [arrakeen]}}
commitments: [{by: emperor, answer: true, plan: {dial: 3}}]
board: {arrakeen: {forces: {guild: 2, emperor: 4}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promised dial binds if what CHOAM puts in would pay for it
game: advanced
alliances: [[choam, emperor]]
factions: {emperor: {spice: 0}, choam: {spice: 2}}
commitments: [{by: emperor, answer: true, plan: {dial: 3}}]
board: {carthag: {forces: {guild: 2, emperor: 4}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 2, spice: 2, ally_pays: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of the highest dial binds a side that can support Sardaukar and the rest together
game: advanced
factions: {emperor: {spice: 4}}
commitments: [{by: emperor, answer: true, plan: {dial: 6}}]
board: {carthag: {forces: {guild: 2, emperor: {regular: 2, elite: 2}}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 0}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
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
title: An answer about this territory and this opponent binds
commitments: [{by: emperor, answer: false, plan: {leader: caid, in: carthag, against: guild}}]
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment], never: {assumes: [was about this battle]}}
---
title: An answer about a territory binds a battle whose place is left out
commitments: [{by: emperor, answer: false, plan: {leader: caid, in: carthag}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A battle spends its own side's answer, and leaves those of the others in order
commitments:
  - {by: fremen, answer: true, plan: {dial: 1}}
  - {by: emperor, answer: true, plan: {leader: caid}}
  - {by: atreides, answer: true, plan: {dial: 2}}
  - {by: harkonnen, answer: true, plan: {dial: 3}}
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect:
  verdict: legal
  position:
    commitments:
      - {by: fremen, answer: true, plan: {dial: 1}}
      - {by: atreides, answer: true, plan: {dial: 2}}
      - {by: harkonnen, answer: true, plan: {dial: 3}}
---
title: A card that the plan names is that card, though the hand gives only its kind
factions: {emperor: {hand: [poison-weapon]}}
commitments: [{by: emperor, answer: false, plan: {card: chaumas}}]
action: {do: battle, plans: {emperor: {leader: caid, weapon: chaumas}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: Forswearing one poison leaves another free
commitments: [{by: emperor, answer: false, plan: {card: chaumas}}]
action: {do: battle, plans: {emperor: {leader: caid, weapon: gom-jabbar}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: emperor}}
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
title: A Truthtrance cannot ask about an unknown leader
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {leader: unknown}}
expect: {verdict: error, error: "cannot be unknown"}
---
title: A Truthtrance cannot ask about an unknown weapon
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {weapon: unknown}}
expect: {verdict: error, error: "cannot be unknown"}
---
title: A Truthtrance cannot ask about an unknown defense
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {defense: unknown}}
expect: {verdict: error, error: "cannot be unknown"}
---
title: A stated answer cannot be about an unknown card
commitments: [{by: emperor, answer: true, plan: {card: unknown}}]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}}
expect: {verdict: error, error: "cannot be unknown"}
---
title: A question about a plan is put to someone
action: {do: play, by: guild, card: truthtrance, plan: {dial: 2}}
expect: {verdict: error, error: "put to nobody"}
---
title: A Truthtrance is not put to a faction outside the game
players: [guild, emperor]
action: {do: play, by: guild, card: truthtrance, asks: fremen}
expect: {verdict: illegal, violates: [card.truthtrance]}
---
title: A position has no room for a thirteenth answer
commitments: [&said {by: emperor, answer: true, plan: {dial: 1}}, *said, *said, *said, *said, *said, *said, *said, *said, *said, *said, *said]
action: {do: play, by: guild, card: truthtrance, asks: emperor, plan: {dial: 2}, choices: {emperor.answer: "no"}}
expect: {verdict: error, error: "at most 12"}
---
title: An answer to a question that the case does not give is not kept
action: {do: play, by: guild, card: truthtrance, asks: emperor, choices: {emperor.answer: "yes"}}
expect: {verdict: legal, position: {commitments: []}}
---
title: On one reading Kull Wahad stops a Karama that is played as a Truthtrance
modules: [discoveries]
rulings: {kull-wahad-at-shrine: by-card}
factions: {emperor: {hand: [karama]}, choam: {hand: [kull-wahad]}}
board: {shrine: {within: gara-kulon, forces: {emperor: 2}}}
unanswered: pass
action: {do: play, by: emperor, card: karama, asks: guild, choices: {choam.kull_wahad: use}}
expect: {verdict: legal, result: {prevented: true}, position: {factions: {emperor: {hand: [karama]}}}}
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
---
title: A late Portable Snooper breaks no answer about something else, nor another faction's
commitments: [{by: emperor, answer: true, plan: {leader: caid}}, {by: guild, answer: false, plan: {defense: poison-defense}}]
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep, weapon: chaumas}}
  choices: {emperor.portable_snooper: use}
expect: {verdict: legal, result: {winner: emperor}, never: {rulings: [truthtrance-late-snooper]}}
---
title: A late Portable Snooper breaks no answer that has lapsed
leaders: {bashar: tanks}
commitments: [{by: emperor, answer: true, plan: {leader: bashar}}]
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep, weapon: chaumas}}
  choices: {emperor.portable_snooper: use}
expect: {verdict: legal, result: {winner: emperor}, never: {rulings: [truthtrance-late-snooper]}}
---
title: A late Portable Snooper leaves a promised Worthless Card in the plan
commitments: [{by: emperor, answer: true, plan: {card: kulon}}]
action:
  do: battle
  plans: {emperor: {leader: caid, defense: kulon}, guild: {leader: guild-rep, weapon: chaumas}}
  choices: {emperor.portable_snooper: use}
expect: {verdict: legal, result: {winner: emperor}, never: {rulings: [truthtrance-late-snooper]}}
---
title: Does Juice of Sapho put a Truthtrance ahead of one that is earlier in storm order?
order: [guild, emperor]
factions: {emperor: {hand: [truthtrance, juice-of-sapho]}}
action: {do: play, by: emperor, card: truthtrance, asks: guild, choices: {emperor.turn_order: first, guild.answer: "yes"}}
expect:
  verdict: legal
  position: {factions: {emperor: {hand: []}}}
  decisive: {sapho-truthtrance: true}
  readings: {sapho-truthtrance: {barred: {verdict: illegal, violates: [card.juice-of-sapho]}}}

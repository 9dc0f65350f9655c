title: With no board at all, Feyd and 3 tie with Duncan and 7, and the aggressor wins
unanswered: pass
action:
  do: battle
  aggressor: harkonnen
  plans:
    harkonnen: {leader: Feyd, dial: 3}
    atreides: {leader: Duncan, dial: 7}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [battle.tie, battle.winner, battle.aggressor, battle.losses, battle.required, battle.plan, battle.dial]
  position: {factions: {harkonnen: {tanks: 3}, atreides: {tanks: 7}}}
---
title: A tie with no aggressor named asks for the storm order
action:
  do: battle
  plans:
    harkonnen: {leader: Feyd, dial: 3}
    atreides: {leader: Duncan, dial: 7}
expect: {verdict: pending, pending: table.order}
---
title: The winner loses only its dial, and the loser everything but its leader
board: {carthag: {forces: {guild: 7, emperor: 9}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 3}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.losses, battle.leader-one-territory]
  position:
    board: {carthag: {forces: {guild: 4, emperor: 0}}}
    leaders: {bashar: {in_tanks: false, fought_in: carthag}, staban-tuek: {fought_in: carthag}}
  never: {cites: [battle.several-factions, battle.two-traitors, battle.choosing-losses, battle.spice-support, battle.storm, vidal.battle]}
---
title: Both leaders die, and the winner is paid for its own as well
factions: {guild: {spice: 0, hand: [stunner]}, emperor: {spice: 0, hand: [chaumas, snooper]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 3, weapon: stunner}
    emperor: {leader: burseg, dial: 2, weapon: chaumas, defense: snooper}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.weapons, battle.leader-bounty, battle.discards, card.projectile-weapon, card.poison-weapon]
  position: {factions: {guild: {spice: 8, hand: [stunner]}, emperor: {spice: 0, hand: []}}, leaders: {staban-tuek: tanks, burseg: tanks}}
---
title: Cards may be named by kind, and each defense stops its own kind
factions: {guild: {hand: [maula-pistol, snooper]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: master-bewt, dial: 1, weapon: projectile, defense: poison}
    emperor: {leader: hasimir-fenring, dial: 0, weapon: poison, defense: projectile}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [card.poison-defense, card.projectile-defense]
  position: {factions: {guild: {hand: []}}, leaders: {master-bewt: {in_tanks: false}, hasimir-fenring: {in_tanks: false}}}
---
title: No defense stops a Lasgun, and a Snooper does not set it off
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: lasgun}
    emperor: {leader: hasimir-fenring, dial: 0, defense: snooper}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.lasgun]
  position: {leaders: {hasimir-fenring: tanks}}
---
title: A winner must discard a Cheap Hero, and may discard a Worthless Card
factions: {guild: {hand: [cheap-hero, kulon, baliset]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: cheap-hero, dial: 4, weapon: kulon, defense: baliset}
    emperor: {leader: bashar, dial: 1}
  choices: {guild.discard: [kulon]}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.cheap-hero, card.worthless]
  position: {factions: {guild: {hand: [baliset]}}}
  never: {cites: [moritani.special-karama], rulings: [richese-battle-cards-kept]}
---
title: A winner cannot discard a card that it did not play
factions: {guild: {hand: [kulon, shield]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 1, defense: shield}
    emperor: {leader: bashar, dial: 1}
  choices: {guild.discard: [kulon]}
expect:
  verdict: illegal
  violates: [battle.discards]
---
title: A winner discards the card that it names, and not the other Worthless Card
decks: {treachery_discard: []}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, weapon: worthless, defense: kulon}, emperor: {leader: bashar}}
  choices: {guild.discard: [kulon]}
expect: {verdict: legal, result: {winner: guild}, position: {decks: {treachery_discard: [kulon]}}}
---
title: A winner keeps a weapon that never struck under the rule on discards alone
factions: {guild: {hand: [shield]}}
action: {do: battle, plans: {guild: {leader: staban-tuek, defense: shield}, emperor: {leader: bashar}}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.discards]
  position: {factions: {guild: {hand: [shield]}}}
  never: {cites: [card.projectile-defense]}
---
title: A side with no leader left fights without one, and can win
factions: {guild: {hand: [stunner]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {fought_in: arrakeen}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {dial: 5}
    emperor: {leader: bashar, dial: 1, weapon: chaumas}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.no-leader]
  never: {cites: [card.poison-weapon], assumes: [no Cheap Hero]}
---
title: A side with no leader and an unseen card is taken to hold no Cheap Hero
factions: {guild: {hand: [unknown]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: battle, plans: {guild: {dial: 3}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: guild}, assumes: [no Cheap Hero]}
---
title: A leader who has fought in this territory is available there, and must be played
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: {fought_in: carthag}}
action: {do: battle, in: carthag, plans: {guild: {dial: 3}, emperor: {leader: bashar}}}
expect: {verdict: illegal, violates: [battle.leader-required]}
---
title: A leader may fight a second battle in the same territory
leaders: {staban-tuek: {fought_in: carthag}}
action: {do: battle, in: carthag, plans: {guild: {leader: staban-tuek}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {staban-tuek: {fought_in: carthag}}}}
---
title: Duke Vidal, gained by the Ambassador, is not available after his one battle
factions: {ecaz: {hand: []}}
leaders:
  {sanya-ecaz: tanks, whitmore-bludd: tanks, ilesa-ecaz: tanks, rivvy-dinari: tanks, bindikk-narvi: tanks,
   duke-vidal: {held_by: ecaz, gained_by: ambassador, fought_in: carthag}}
action: {do: battle, in: carthag, plans: {ecaz: {dial: 3}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: ecaz}, cites: [battle.no-leader]}
---
title: Every fault of both plans is named at once
factions: {guild: {hand: [stunner]}, emperor: {hand: [shield]}}
leaders: {bashar: {fought_in: arrakeen}}
board: {carthag: {forces: {guild: 3, emperor: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {dial: 4, weapon: stunner}
    emperor: {leader: bashar, dial: 1, weapon: shield}
expect:
  verdict: illegal
  violates: [battle.dial, battle.leader-required, battle.no-leader, battle.leader-one-territory, battle.plan]
---
title: With no leader available, a Cheap Hero in hand must be played
factions: {guild: {hand: [cheap-hero]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
unanswered: pass
action:
  do: battle
  plans:
    guild: {dial: 2}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.leader-required]
---
title: The Basic game has no half dial for ordinary forces
game: basic
board: {carthag: {forces: {guild: 3, emperor: 3}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1.5}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.dial]
---
title: One Worthless Card cannot fill both places
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1, weapon: kulon, defense: kulon}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [battle.plan]
---
title: Two Worthless Cards fill both places without being named
action:
  do: battle
  plans: {guild: {leader: staban-tuek, weapon: worthless, defense: worthless}, emperor: {leader: bashar}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A named card is taken from the hand before one that is known only by its kind
factions: {guild: {hand: [worthless, kulon]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: kulon, defense: baliset}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {hand: []}}}}
---
title: A Gom Jabbar in hand is not the Chaumas in the plan
factions: {guild: {hand: [gom-jabbar]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: chaumas}, emperor: {leader: bashar}}}
expect: {verdict: illegal, violates: [battle.plan]}
---
title: A poison named by kind is not a hand's projectile weapon
factions: {guild: {hand: [stunner, chaumas]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: poison}, emperor: {leader: bashar, defense: shield}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {bashar: tanks}}}
---
title: The only Lasgun cannot be in both plans
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1, weapon: lasgun}
    emperor: {leader: bashar, dial: 1, weapon: lasgun}
expect:
  verdict: illegal
  violates: [battle.plan]
---
title: Winner and loser both pay for support, and an unsupported force counts a half
factions: {guild: {spice: 5}, atreides: {spice: 5}}
board: {carthag: {forces: {guild: 8, atreides: 4}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 3.5, spice: 2}
    atreides: {leader: duncan-idaho, dial: 3, spice: 3}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.spice-support, battle.spice-payment]
  position: {factions: {guild: {spice: 3, tanks: 5}, atreides: {spice: 2, tanks: 4}}}
---
title: The Basic game has no spice support
game: basic
board: {carthag: {forces: {guild: 3, emperor: 3}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 1, spice: 1}, emperor: {leader: bashar}}}
expect: {verdict: illegal, violates: [battle.spice-support, turn.advanced-game]}
---
title: Unsupported forces dial halves under the rule on support, even in a defeat
game: advanced
board: {carthag: {forces: {guild: 3, emperor: 3}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 0.5}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: emperor}, cites: [battle.spice-support]}
---
title: Spice that supports every force leaves no half to dial
game: advanced
board: {carthag: {forces: {guild: 2, emperor: 3}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 1.5, spice: 2}, emperor: {leader: bashar}}}
expect: {verdict: illegal, violates: [battle.dial, battle.spice-support]}
---
title: The reward for a dead leader cannot fund the support
factions: {guild: {spice: 1}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 2, spice: 2, weapon: stunner}
    atreides: {leader: thufir-hawat, dial: 0}
expect:
  verdict: illegal
  violates: [battle.spice-payment]
---
title: The winner picks the sectors that its losses come from
board: {imperial-basin/9: {forces: {guild: 3}}, imperial-basin/10: {forces: {guild: 3, emperor: 1}}}
unanswered: pass
action:
  do: battle
  in: imperial-basin
  plans:
    guild: {leader: staban-tuek, dial: 4}
    emperor: {leader: bashar, dial: 0}
  choices: {guild.loss_sectors: {imperial-basin/9: 1, imperial-basin/10: 3}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {board: {imperial-basin/9: {forces: {guild: 2}}, imperial-basin/10: {forces: {guild: 0}}}}
---
title: The sectors named must give up exactly the losses
board: {imperial-basin/9: {forces: {guild: 3}}, imperial-basin/10: {forces: {guild: 3, emperor: 1}}}
unanswered: pass
action:
  do: battle
  in: imperial-basin
  plans:
    guild: {leader: staban-tuek, dial: 4}
    emperor: {leader: bashar, dial: 0}
  choices: {guild.loss_sectors: {imperial-basin/9: 3}}
expect:
  verdict: illegal
  violates: [battle.choosing-losses]
---
title: An explosion kills no leader who fought elsewhere, on either reading
leaders: {bashar: {fought_in: arrakeen}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
rulings: {explosion-earlier-leaders: killed}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid, defense: shield}}}
expect:
  verdict: legal
  position: {leaders: {bashar: {in_tanks: false}, burseg: {in_tanks: false}, caid: {in_tanks: true}}}
---
title: An explosion does not reach Duke Vidal once he has been set aside, on either reading
leaders: {duke-vidal: {fought_in: carthag}}
factions: {moritani: {}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
rulings: {explosion-earlier-leaders: killed}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid, defense: shield}}}
expect: {verdict: legal, result: {winner: null}, position: {leaders: {duke-vidal: {in_tanks: false}}}}
---
title: A leader who fought here before and is in the plan dies once in the explosion
leaders: {caid: {fought_in: carthag}, bashar: {in_tanks: true, fought_in: carthag}}
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid, defense: shield}}}
expect:
  verdict: legal
  result: {winner: null}
  position: {leaders: {caid: {in_tanks: true, deaths: 1}}}
  never: {rulings: [explosion-earlier-leaders]}
---
title: An explosion in a battle whose place is left out touches nothing that the case states
storm: 12
board: {basin: {forces: {fremen: 3}}, funeral-plain: {spice: 6}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid, defense: shield}}}
expect:
  verdict: legal
  result: {winner: null}
  position: {board: {basin: {forces: {fremen: 3}}, funeral-plain: {spice: 6}}}
---
title: A battle whose place is left out is not under the storm
storm: 9
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: A battle whose place is left out is in no stronghold whose card could pay for support
factions: {ixians: {stronghold_cards: [arrakeen, carthag, habbanya-sietch], spice: 0}}
action: {do: battle, plans: {ixians: {leader: cammar-pilru, dial: 2, spice: 1}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-payment]}
---
title: Killing a Cheap Hero earns nothing
unanswered: pass
factions: {guild: {spice: 0}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: stunner}, emperor: {leader: cheap-hero}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {guild: {spice: 0}}}
  never: {cites: [battle.leader-bounty]}
---
title: A poison played from a hand with two is one of them
factions: {guild: {hand: [chaumas, gom-jabbar]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: poison}, emperor: {leader: caid}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {leaders: {caid: {in_tanks: true}}}
  assumes: [it is Chaumas]
---
title: No faction can dial more than all its forces, though they are left out
unanswered: pass
action: {do: battle, plans: {emperor: {leader: caid, dial: 21}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: The winner takes all its losses from the sector that it names
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/6: {forces: {guild: 2}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 2}, emperor: {leader: caid}}
  choices: {guild.loss_sectors: pasty-mesa/6}
expect: {verdict: legal, position: {board: {pasty-mesa/5: {forces: {guild: 2}}, pasty-mesa/6: {forces: {guild: 0}}}}}
---
title: A winner who names no sector keeps its forces on the spice
board: {old-gap/10: {spice: 6, forces: {guild: 2}}, old-gap/11: {forces: {guild: 2, emperor: 1}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 2}, emperor: {leader: caid}}
  choices: {guild.loss_sectors: pass}
expect: {verdict: legal, position: {board: {old-gap/10: {forces: {guild: 2}}, old-gap/11: {forces: {guild: 0}}}}}
---
title: A plan's poison weapon cannot be the Shield that is all its player holds
factions: {guild: {hand: [shield]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: poison}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.plan]}
---
title: A plan cannot hold the Lasgun that a third faction has
factions: {fremen: {hand: [lasgun]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: lasgun}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.plan]}
---
title: A loser by totals loses its forces under the rule on losses
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, cites: [battle.losses], position: {factions: {guild: {tanks: 2}}}}
---
title: A winner who dials every force has no sectors to choose
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/6: {forces: {guild: 2}}}
action: {do: battle, plans: {guild: {leader: staban-tuek, dial: 4}, emperor: {leader: caid}}}
expect: {verdict: legal, position: {factions: {guild: {tanks: 4}}}}
---
title: A winner who dials nothing has no sectors to choose
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/6: {forces: {guild: 2}}}
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {tanks: 0}}}}
---
title: A winner whose forces are left out may name no losses for a dial of 0
action: {do: battle, plans: {guild: {leader: staban-tuek}, emperor: {leader: caid}}, choices: {guild.losses: 0}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {tanks: 0}, emperor: {tanks: 1}}}}
---
title: A plan may state the forces that its side has there
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 1, forces: 6}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {tanks: 6}}}}
---
title: A plan cannot state other forces than the board shows
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, forces: 6}, emperor: {leader: caid}}}
expect: {verdict: error, error: "other forces in Carthag"}
---
title: The two who fought last dial the next storm
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}, position: {storm_dialers: [emperor, guild]}}
---
title: A battle is not proposed by a faction outside it
factions: {fremen: {}}
action: {do: battle, by: fremen, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "have no plan in this battle"}
---
title: A battle needs two plans
action: {do: battle, plans: {guild: {leader: guild-rep}}}
expect: {verdict: error, error: "a plan for each of its two sides"}
---
title: A revealed plan has no unknown card
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: unknown}, emperor: {leader: caid}}}
expect: {verdict: error, error: "a card in a revealed plan"}
---
title: A revealed plan has no unknown leader
action: {do: battle, plans: {guild: {leader: unknown}, emperor: {leader: caid}}}
expect: {verdict: error, error: "the leader of a revealed plan"}

title: Nothing withdraws when the opponent calls a traitor
board: {carthag: {forces: {guild: 5, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 1, weapon: harass-and-withdraw}, emperor: {leader: caid}}
  choices: {emperor.traitor: call}
expect: {verdict: legal, position: {factions: {guild: {tanks: 5}}}}
---
title: With every force dialed, Harass & Withdraw saves none
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 2, weapon: harass-and-withdraw}, emperor: {leader: hasimir-fenring}}
expect: {verdict: legal, result: {winner: emperor}, position: {factions: {guild: {tanks: 2}}}}
---
title: The Emperor's Reinforcements come off Kaitain and turn it Low
game: advanced
modules: [homeworlds]
unanswered: pass
factions: {emperor: {reserves: {regular: 7, elite: 5}, tanks: 7}}
board: {carthag: {forces: {guild: 2, emperor: 1}}}
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid, weapon: reinforcements}}
  choices: {emperor.reinforcements: 3}
expect:
  verdict: legal
  position: {factions: {emperor: {reserves: {regular: 4, elite: 5}}}, board: {kaitain: {threshold: low}}}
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
title: Killing a Cheap Hero earns nothing
unanswered: pass
factions: {guild: {spice: 0}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: stunner}, emperor: {leader: cheap-hero}}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {spice: 0}}}}
---
title: A Mirror Weapon with nothing to copy kills nobody
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: mirror-weapon}, emperor: {leader: caid, weapon: kulon}}
expect: {verdict: legal, result: {winner: emperor}, position: {leaders: {caid: {in_tanks: false}}}}
---
title: An Artillery Strike against a side with no leader kills only its owner's
unanswered: pass
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: battle, plans: {guild: {dial: 1}, emperor: {leader: caid, weapon: artillery-strike}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {caid: {in_tanks: true}}}}
---
title: Factions that share no territory have no battle
board: {carthag: {forces: {guild: 2}}, arrakeen: {forces: {emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.required]}
---
title: Enemies who meet on both sides of the storm must say which battle this is
storm: 7
board: {pasty-mesa/5: {forces: {guild: 2, emperor: 1}}, pasty-mesa/8: {forces: {guild: 1, emperor: 1}}}
action: {do: battle, in: pasty-mesa, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: table.sector}
---
title: The faction that Juice of Sapho has put last loses the tie
phase: battle
order: [guild, emperor]
this_phase: {fights_last: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: The faction that Juice of Sapho has put first wins the tie
phase: battle
order: [guild, emperor]
this_phase: {fights_first: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: The faction whose turn it is to fight is the aggressor
phase: battle
this_phase: {acting: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A plan cannot commit more spice than its forces can use
game: advanced
board: {carthag: {forces: {guild: 2, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 2, spice: 3}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-support]}
---
title: Two supported forces cannot make a dial of 1
game: advanced
board: {carthag: {forces: {guild: 4, emperor: 2}}}
action: {do: battle, plans: {guild: {leader: guild-rep, dial: 1, spice: 2}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-support]}
---
title: A poison played from a hand with two is one of them
factions: {guild: {hand: [chaumas, gom-jabbar]}}
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: poison}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {caid: {in_tanks: true}}}}
---
title: A winner whose forces are left out has the losses that it names
game: advanced
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 2, spice: 1}, guild: {leader: guild-rep}}
  choices: {emperor.losses: {elite: 1}}
expect: {verdict: legal, position: {factions: {emperor: {tanks: {elite: 1}}}}}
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
title: Fedaykin in two sectors leave the winner a choice of which to lose
game: advanced
board: {pasty-mesa/5: {forces: {fremen: {elite: 1}, emperor: 1}}, pasty-mesa/6: {forces: {fremen: {elite: 1}}}}
action: {do: battle, plans: {fremen: {leader: stilgar, dial: 2}, emperor: {leader: caid}}}
expect: {verdict: pending, pending: fremen.loss_sectors}
---
title: A winner who names no sector keeps its forces on the spice
board: {old-gap/10: {spice: 6, forces: {guild: 2}}, old-gap/11: {forces: {guild: 2, emperor: 1}}}
action:
  do: battle
  plans: {guild: {leader: staban-tuek, dial: 2}, emperor: {leader: caid}}
  choices: {guild.loss_sectors: pass}
expect: {verdict: legal, position: {board: {old-gap/10: {forces: {guild: 2}}, old-gap/11: {forces: {guild: 0}}}}}
---
title: Under a Stone Burner the winner loses the fewest tokens that make its dial
game: advanced
board: {carthag: {forces: {fremen: {regular: 4, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {fremen: {leader: stilgar, dial: 2, weapon: stone-burner}, guild: {leader: guild-rep}}
  choices: {fremen.stone_burner: spare, fremen.losses: 2}
expect: {verdict: illegal, violates: [card.stone-burner]}
---
title: A No-Field of 0 fights, and has nothing to lose
board: {carthag: {forces: {richese: {no_field: 0}, guild: 1}}}
action: {do: battle, plans: {richese: {leader: talis-balt}, guild: {leader: staban-tuek}}}
expect:
  verdict: legal
  result: {winner: guild}
  position: {factions: {richese: {tanks: 0}}, board: {carthag: {forces: {richese: 0}}}}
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
title: The Mirror Weapon's owner chooses first about a copied Poison Tooth
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: mirror-weapon}, emperor: {leader: caid, weapon: poison-tooth}}
expect: {verdict: pending, pending: guild.poison_tooth}
---
title: The Mirror Weapon's owner chooses first about a copied Stone Burner
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: stone-burner}, emperor: {leader: caid, weapon: mirror-weapon}}
expect: {verdict: pending, pending: emperor.stone_burner}
---
title: Reinforcements fills a slot without being a weapon
unanswered: pass
action: {do: battle, plans: {guild: {leader: guild-rep, weapon: reinforcements}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: guild}, cites: [card.slot-fillers]}
---
title: A battle is not proposed by a faction outside it
factions: {fremen: {}}
action: {do: battle, by: fremen, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: error, error: "have no plan in this battle"}
---
title: Juice of Sapho's first place wins a tie though the storm order is unknown
phase: battle
this_phase: {fights_first: emperor}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: Juice of Sapho's last place loses a tie though the storm order is unknown
phase: battle
this_phase: {fights_last: guild}
action: {do: battle, plans: {guild: {leader: master-bewt}, emperor: {leader: caid}}}
expect: {verdict: legal, result: {winner: emperor}}
---
title: An invader alone on a Homeworld has no battle to hold up the phase
modules: [homeworlds]
phase: battle
factions: {atreides: {reserves: 0, tanks: 20}}
board: {caladan: {forces: {guild: 1}}}
action: {do: end-phase}
expect: {verdict: legal, position: {phase: collection}}

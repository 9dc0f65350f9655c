title: Three Ecaz forces add 2 to the Guild's dial, and one outlives the win
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 3, guild: 4, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    ecaz: {leader: ilesa-ecaz, dial: 1}
    emperor: {leader: caid, dial: 2}
expect:
  verdict: legal
  result: {winner: ecaz}
  cites: [ecaz.occupy.fighter, ecaz.occupy.dial, ecaz.occupy.losses]
  position: {board: {carthag: {forces: {ecaz: 1, guild: 3, emperor: 0}}}}
  decisive: {ecaz-occupy-rounding: true}
  readings:
    ecaz-occupy-rounding: {round-down: {verdict: legal, result: {winner: emperor}, position: {factions: {ecaz: {tanks: 3}, guild: {tanks: 4}}}}}
---
title: Ecaz and its ally make one plan between them
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 3, guild: 4, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans:
    ecaz: {leader: ilesa-ecaz, dial: 1}
    guild: {leader: guild-rep, dial: 1}
    emperor: {leader: caid, dial: 2}
expect:
  verdict: illegal
  violates: [ecaz.occupy.fighter]
---
title: Ecaz may refuse to let its ally make the plan
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 3, guild: 4, emperor: 5}}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}, choices: {ecaz.consent: refuse}}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {carthag: {forces: {ecaz: 3, guild: 4, emperor: 5}}}}
---
title: Ecaz dials no more than its ally's forces
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 5, guild: 2, emperor: 5}}}
action: {do: battle, plans: {ecaz: {leader: sanya-ecaz, dial: 3}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.dial, ecaz.occupy.dial]}
---
title: Ecaz, when it fights, must afford the support of its ally's forces
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 1}, guild: {spice: 9}}
board: {carthag: {forces: {ecaz: 2, guild: 2, emperor: 5}}}
action: {do: battle, plans: {ecaz: {leader: sanya-ecaz, dial: 2, spice: 2}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.spice-payment, ecaz.occupy.dial]}
---
title: The ally, and not Ecaz who led them, has the last word on which of its forces are lost
game: advanced
alliances: [[ecaz, fremen]]
board: {carthag: {forces: {ecaz: 2, fremen: {regular: 2, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {ecaz: {leader: sanya-ecaz, dial: 2}, guild: {leader: guild-rep}}
  choices: {ecaz.losses: 1}
expect: {verdict: pending, pending: fremen.losses}
---
title: Ecaz's own losses follow from its half, whatever its ally names
game: advanced
alliances: [[ecaz, fremen]]
board: {carthag: {forces: {ecaz: 2, fremen: {regular: 2, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {ecaz: {leader: sanya-ecaz, dial: 2}, guild: {leader: guild-rep}}
  choices: {fremen.losses: {elite: 1}, ecaz.losses: 2}
expect: {verdict: legal, result: {winner: ecaz}, position: {factions: {fremen: {tanks: {elite: 1}}, ecaz: {tanks: 1}}}}
---
title: On a Homeworld Ecaz adds nothing to its ally's dial
modules: [homeworlds]
alliances: [[ecaz, guild]]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {ecaz: 6, guild: 2}}}
unanswered: pass
action: {do: battle, plans: {guild: {leader: master-bewt}, atreides: {leader: duncan-idaho}}}
expect: {verdict: legal, result: {winner: atreides}, position: {board: {caladan: {forces: {ecaz: 6, guild: 0}}}}}
---
title: With Occupy stopped, Ecaz adds nothing and still dies in the defeat
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 8, guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: master-bewt, dial: 1}
    emperor: {leader: caid, dial: 2}
  choices: {emperor.karama: ecaz.occupy}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [ecaz.occupy.cancelled]
  position: {factions: {ecaz: {tanks: 8}, guild: {tanks: 2}}}
---
title: Allied advisors stay out of Ecaz's battle, and survive its defeat
alliances: [[ecaz, bene-gesserit]]
board: {carthag: {forces: {ecaz: 2, bene-gesserit: {advisors: 3}, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans:
    ecaz: {leader: bindikk-narvi, dial: 0}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [ecaz.occupy.bene-gesserit]
  position: {board: {carthag: {forces: {bene-gesserit: {advisors: 3}}}}}
---
title: A Bene Gesserit ally with no advisors there has no bearing on Ecaz's battle
alliances: [[ecaz, bene-gesserit]]
board: {carthag: {forces: {ecaz: 2, emperor: 5}}}
unanswered: pass
action: {do: battle, plans: {ecaz: {leader: bindikk-narvi, dial: 0}, emperor: {leader: caid, dial: 0}}}
expect: {result: {winner: emperor}, never: {cites: [ecaz.occupy.bene-gesserit, ecaz.occupy.losses]}}
---
title: Nor have advisors who are not Ecaz's allies
board: {carthag: {forces: {ecaz: 2, bene-gesserit: {advisors: 3}, emperor: 5}}}
unanswered: pass
action: {do: battle, plans: {ecaz: {leader: bindikk-narvi, dial: 0}, emperor: {leader: caid, dial: 0}}}
expect: {result: {winner: emperor}, never: {cites: [ecaz.occupy.bene-gesserit]}}
---
title: Ecaz's special Karama adds the gap even when its own leader dies
game: advanced
factions: {ecaz: {hand: [karama]}}
unanswered: pass
action:
  do: battle
  plans:
    ecaz: {leader: bindikk-narvi, dial: 3, spice: 3}
    emperor: {leader: hasimir-fenring, dial: 0, weapon: stunner}
  choices: {ecaz.special_karama: use}
expect:
  verdict: legal
  result: {winner: ecaz}
  cites: [ecaz.special-karama]
  position: {factions: {ecaz: {hand: [], tanks: 3}}, leaders: {bindikk-narvi: tanks}}
---
title: Ecaz's special Karama finds no gap against Zoal
game: advanced
unanswered: pass
action:
  do: battle
  aggressor: tleilaxu
  plans:
    ecaz: {leader: sanya-ecaz, dial: 0}
    tleilaxu: {leader: zoal, dial: 0}
  choices: {ecaz.special_karama: use}
expect:
  verdict: legal
  result: {winner: tleilaxu}
  cites: [tleilaxu.zoal]
  never: {assumes: [Face Dancer]}
---
title: Ecaz fetches Duke Vidal from the Tanks with its Nexus Card, and he fights at 6
modules: [nexus-cards]
factions: {ecaz: {nexus_card: ecaz}}
leaders: {duke-vidal: tanks}
unanswered: pass
action:
  do: battle
  plans:
    ecaz: {leader: duke-vidal, dial: 0}
    guild: {leader: staban-tuek, dial: 0}
  choices: {ecaz.nexus_card: use}
expect:
  verdict: legal
  result: {winner: ecaz}
  cites: [vidal.battle]
  position: {leaders: {duke-vidal: {in_tanks: false, held_by: null}}}
---
title: Ecaz's Nexus Card is a play of its own, and no part of a battle that Duke Vidal does not lead
modules: [nexus-cards]
factions: {ecaz: {nexus_card: ecaz}}
action: {do: battle, plans: {ecaz: {leader: sanya-ecaz}, guild: {leader: guild-rep}}, choices: {ecaz.nexus_card: use}}
expect: {verdict: illegal}
---
title: Nobody plays Duke Vidal while he is set aside
factions: {moritani: {}}
action: {do: battle, plans: {moritani: {leader: duke-vidal}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.leader-required, vidal.disc]}
---
title: Duke Vidal leads at 6 though he dies
leaders: {duke-vidal: {held_by: moritani}}
factions: {guild: {spice: 0}}
unanswered: pass
action: {do: battle, plans: {moritani: {leader: duke-vidal}, guild: {leader: guild-rep, weapon: stunner}}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [vidal.battle, vidal.death]
  position: {factions: {guild: {spice: 6}}}
---
title: A win by treachery uses up Moritani's Duke Vidal
leaders: {duke-vidal: {held_by: moritani}}
action:
  do: battle
  in: carthag
  plans: {moritani: {leader: duke-vidal}, guild: {leader: guild-rep}}
  choices: {moritani.traitor: call}
expect:
  verdict: legal
  result: {winner: moritani}
  position: {leaders: {duke-vidal: {held_by: null, fought_in: carthag}}}
---
title: A win by treachery uses up the Duke Vidal whom Ecaz's Nexus Card fetched
modules: [nexus-cards]
action:
  do: battle
  in: carthag
  plans: {ecaz: {leader: duke-vidal}, guild: {leader: guild-rep}}
  choices: {ecaz.nexus_card: use, ecaz.traitor: call}
expect: {verdict: legal, result: {winner: ecaz}, position: {leaders: {duke-vidal: {held_by: null, fought_in: carthag}}}}
---
title: Moritani's ally keeps a card after losing to a traitor
alliances: [[moritani, guild]]
factions: {guild: {hand: [stunner, shield]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: stunner, defense: shield}
    emperor: {leader: caid, dial: 0}
  choices: {emperor.traitor: call, guild.keep: shield}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [moritani.alliance]
  position: {factions: {guild: {hand: [shield]}}}
---
title: A Karama makes Moritani's ally discard like any loser
alliances: [[moritani, guild]]
factions: {guild: {hand: [shield]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, defense: shield}
    emperor: {leader: caid, dial: 0}
  choices: {guild.keep: shield, emperor.karama: moritani.alliance}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {guild: {hand: []}}}
---
title: With Moritani out of the game, its Nexus Card saves a loser's card
modules: [nexus-cards]
factions: {guild: {hand: [shield], nexus_card: moritani}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0, defense: shield}
    emperor: {leader: caid, dial: 0}
  choices: {guild.nexus_card: use, guild.keep: shield}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.moritani.secret-ally]
  position: {factions: {guild: {hand: [shield]}}}
---
title: Moritani assassinates a leader before Harkonnen captures
game: advanced
factions: {moritani: {spice: 0, traitors: [beast-rabban]}}
unanswered: pass
action:
  do: battle
  plans:
    moritani: {leader: vando-terboli, dial: 0}
    harkonnen: {leader: feyd-rautha, dial: 0}
  choices: {moritani.assassinate: beast-rabban, harkonnen.capture: keep, chance.leader: lupino-ord}
expect:
  verdict: legal
  result: {winner: harkonnen}
  cites: [moritani.assassinate, moritani.assassinate.limits]
  position:
    factions: {moritani: {spice: 4, assassinated: [harkonnen], traitor_owed: true}}
    leaders: {beast-rabban: tanks, lupino-ord: {held_by: harkonnen}}
---
title: A win by a Cheap Hero allows no assassination
game: advanced
unanswered: pass
action:
  do: battle
  plans:
    moritani: {leader: vando-terboli, dial: 0}
    guild: {leader: cheap-hero, dial: 2}
  choices: {moritani.assassinate: staban-tuek}
expect:
  verdict: illegal
  violates: [moritani.assassinate]
---
title: Nor does a win by a leader who died in it
game: advanced
factions: {moritani: {traitors: [bashar]}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 2}, moritani: {leader: vando-terboli, weapon: stunner}}
expect: {result: {winner: emperor}, position: {leaders: {bashar: {in_tanks: false}}}}
---
title: Moritani cannot assassinate after a battle that it wins
game: advanced
factions: {moritani: {traitors: [bashar]}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0}, moritani: {leader: lupino-ord}}
  choices: {moritani.assassinate: bashar}
expect: {verdict: illegal, violates: [moritani.assassinate]}
---
title: Moritani may assassinate any of the winner's leaders but the one who won, and never Duke Vidal
game: advanced
leaders: {duke-vidal: {held_by: ecaz}}
board: {carthag: {forces: {moritani: 2, ecaz: 5}}}
action: {do: battle, plans: {ecaz: {leader: sanya-ecaz, dial: 0}, moritani: {leader: vando-terboli}}}
expect:
  verdict: pending
  pending: moritani.assassinate
  options: [whitmore-bludd, ilesa-ecaz, rivvy-dinari, bindikk-narvi, pass]
  never: {rulings: [assassinate-captive]}
---
title: Moritani must hold the Traitor Card of the leader whom it assassinates
game: advanced
factions: {moritani: {traitors: [bashar]}}
leaders: {burseg: {held_by: harkonnen}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
action: {do: battle, plans: {emperor: {leader: caid, dial: 0}, moritani: {leader: vando-terboli}}}
expect: {verdict: pending, pending: moritani.assassinate, options: [bashar, pass], never: {rulings: [assassinate-captive]}}
---
title: Moritani's own leader in Harkonnen's hands is no target under either reading
game: advanced
factions: {moritani: {traitors: [lupino-ord]}}
leaders: {lupino-ord: {held_by: harkonnen}}
board: {carthag: {forces: {moritani: 2, harkonnen: 5}}}
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 0}, moritani: {leader: vando-terboli}}
  choices: {moritani.assassinate: lupino-ord}
expect: {verdict: illegal, violates: [moritani.assassinate], never: {rulings: [assassinate-captive]}}
---
title: A ghola who has died again is a leader of its own faction to Assassinate Leaders
game: advanced
factions: {moritani: {traitors: [bashar], spice: 0}}
leaders: {bashar: {in_tanks: true, held_by: tleilaxu}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0}, moritani: {leader: vando-terboli}}
  choices: {moritani.assassinate: bashar}
expect: {position: {factions: {moritani: {spice: 0, assassinated: [emperor]}}}, never: {rulings: [assassinate-captive]}}
---
title: Assassinating Zoal pays 3, and an unstated Traitor Card is taken to be his
game: advanced
factions: {moritani: {spice: 0}}
board: {carthag: {forces: {moritani: 2, tleilaxu: 5}}}
unanswered: pass
action:
  do: battle
  plans: {tleilaxu: {leader: wykk, dial: 0}, moritani: {leader: vando-terboli}}
  choices: {moritani.assassinate: zoal}
expect:
  cites: [tleilaxu.zoal]
  assumes: [Moritani holds the Traitor Card for Zoal]
  position: {factions: {moritani: {spice: 3}}, leaders: {zoal: tanks}}
---
title: Moritani's special Karama makes the winner keep a Cheap Hero and lose a Lasgun
game: advanced
factions: {guild: {hand: [cheap-hero, lasgun]}}
unanswered: pass
action:
  do: battle
  plans:
    moritani: {leader: vando-terboli, dial: 0}
    guild: {leader: cheap-hero, dial: 1, weapon: lasgun}
  choices: {moritani.special_karama: {keep: [cheap-hero], discard: [lasgun]}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [moritani.special-karama]
  position: {factions: {guild: {hand: [cheap-hero]}}}
---
title: Reinforcements adds 2 and costs 3 reserves, even in a defeat
factions: {emperor: {reserves: {regular: 10, elite: 2}, hand: [reinforcements]}}
game: advanced
board: {carthag: {forces: {emperor: 1, guild: 4}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: bashar, dial: 0, defense: reinforcements}
    guild: {leader: staban-tuek, dial: 0}
  choices: {emperor.reinforcements: {regular: 2, elite: 1}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.reinforcements]
  position: {factions: {emperor: {reserves: {regular: 8, elite: 1}, tanks: {regular: 3, elite: 1}}}}
---
title: Calling a traitor does not spare the reserves spent on Reinforcements
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: bashar, dial: 0, defense: reinforcements}
    guild: {leader: staban-tuek, dial: 0}
  choices: {emperor.traitor: call}
expect:
  verdict: legal
  result: {winner: emperor}
  position: {factions: {emperor: {tanks: 3}}}
  decisive: {reinforcements-traitor: true}
  readings:
    reinforcements-traitor: {caller-is-spared: {verdict: legal, position: {factions: {emperor: {tanks: 0}}}}}
---
title: On its own Homeworld a faction needs 3 undialed forces for Reinforcements
modules: [homeworlds]
factions: {guild: {reserves: 5}}
unanswered: pass
action:
  do: battle
  in: junction
  plans:
    guild: {leader: staban-tuek, dial: 3, defense: reinforcements}
    emperor: {leader: bashar, dial: 1}
expect:
  verdict: illegal
  violates: [card.reinforcements]
---
title: Undialed forces withdraw ahead of an explosion
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 6, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 1, weapon: harass-and-withdraw, defense: shield}
    emperor: {leader: bashar, dial: 0, weapon: lasgun}
expect:
  verdict: legal
  result: {winner: null}
  cites: [card.harass-and-withdraw]
  position: {factions: {guild: {reserves: 15, tanks: 1}}}
  decisive: {harass-explosion: true}
  readings:
    harass-explosion: {explosion-first: {verdict: legal, position: {factions: {guild: {reserves: 10, tanks: 6}}}}}
---
title: Ecaz's ally withdraws only its own forces, even from a win
alliances: [[ecaz, guild]]
factions: {guild: {reserves: 10}}
board: {carthag: {forces: {guild: 5, ecaz: 4, emperor: 2}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 2, weapon: harass-and-withdraw}
    emperor: {leader: bashar, dial: 0}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.harass-and-withdraw.ecaz]
  position: {factions: {guild: {reserves: 13, tanks: 2}}, board: {carthag: {forces: {guild: 0, ecaz: 2}}}}
---
title: Ecaz's special Karama cannot go with a defense
game: advanced
action:
  do: battle
  plans: {ecaz: {leader: bindikk-narvi, defense: shield}, guild: {leader: staban-tuek}}
  choices: {ecaz.special_karama: use}
expect: {verdict: illegal, violates: [ecaz.special-karama]}
---
title: Ecaz's special Karama finds no gap against a Cheap Hero
game: advanced
unanswered: pass
action:
  do: battle
  aggressor: guild
  plans: {ecaz: {leader: bindikk-narvi}, guild: {leader: cheap-hero, dial: 2, spice: 2}}
  choices: {ecaz.special_karama: use}
expect: {verdict: legal, result: {winner: guild}}
---
title: Moritani's special Karama reaches only the cards that were played
game: advanced
unanswered: pass
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, guild: {leader: staban-tuek, defense: shield}}
  choices: {moritani.special_karama: {discard: [lasgun]}}
expect: {verdict: illegal, violates: [moritani.special-karama]}
---
title: Moritani's ally cannot keep a Cheap Hero
alliances: [[moritani, guild]]
action:
  do: battle
  plans: {guild: {leader: cheap-hero, defense: shield}, emperor: {leader: caid}}
  choices: {guild.keep: cheap-hero}
expect: {verdict: illegal, violates: [moritani.alliance]}
---
title: Moritani's ally keeps nothing after an explosion
alliances: [[moritani, guild]]
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: shield}, emperor: {leader: caid, weapon: lasgun}}
  choices: {guild.keep: shield}
expect: {verdict: illegal, violates: [moritani.alliance]}
---
title: Moritani's ally may let its card go
alliances: [[moritani, guild]]
factions: {guild: {hand: [shield]}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, defense: shield}, emperor: {leader: caid}}
  choices: {guild.keep: pass}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
title: By calling a traitor Moritani gives up Assassinate Leaders
game: advanced
factions: {moritani: {traitors: [caid]}}
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {moritani.traitor: call}
expect: {verdict: legal, result: {winner: moritani}, position: {factions: {moritani: {assassinate_lost: true}}}}
---
title: In the Basic game Moritani has no Assassinate Leaders to give up
game: basic
factions: {moritani: {traitors: [caid]}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0}, moritani: {leader: vando-terboli}}
  choices: {moritani.traitor: call}
expect: {result: {winner: moritani}, position: {factions: {moritani: {assassinate_lost: false}}}}
---
title: Nor does it give it up a second time
game: advanced
factions: {moritani: {traitors: [caid], assassinate_lost: true}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0}, moritani: {leader: vando-terboli}}
  choices: {moritani.traitor: call}
expect: {result: {winner: moritani}, never: {cites: [moritani.assassinate.limits]}}
---
title: Moritani cannot assassinate after losing to a traitor
game: advanced
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {emperor.traitor: call, moritani.assassinate: bashar}
expect: {verdict: illegal, violates: [moritani.assassinate]}
---
title: Moritani cannot assassinate in the Basic game
game: basic
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {moritani.assassinate: bashar}
expect: {verdict: illegal, violates: [turn.advanced-game]}
---
title: Moritani cannot assassinate once it has called a traitor
game: advanced
factions: {moritani: {assassinate_lost: true}}
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {moritani.assassinate: bashar}
expect: {verdict: illegal, violates: [moritani.assassinate.limits]}
---
title: Moritani cannot assassinate twice against one faction
game: advanced
factions: {moritani: {assassinated: [emperor]}}
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {moritani.assassinate: bashar}
expect: {verdict: illegal, violates: [moritani.assassinate.limits]}
---
title: Showing the card of a dead leader is a use of Assassinate Leaders, and pays nothing
game: advanced
factions: {moritani: {spice: 0}}
leaders: {bashar: tanks}
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, emperor: {leader: caid}}
  choices: {moritani.assassinate: bashar}
expect: {verdict: legal, position: {factions: {moritani: {spice: 0, assassinated: [emperor], traitor_owed: true}}}}
---
title: Moritani's ally keeps the one card that it names, of two
alliances: [[moritani, guild]]
factions: {guild: {hand: [shield, kulon]}}
action:
  do: battle
  plans: {guild: {leader: guild-rep, weapon: kulon, defense: shield}, emperor: {leader: caid}}
  choices: {guild.keep: shield}
expect: {verdict: legal, position: {factions: {guild: {hand: [shield]}}}}
---
title: Moritani's ally chooses among the played cards that a winner could keep
alliances: [[moritani, guild]]
factions: {guild: {hand: [cheap-hero, stunner, snooper]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1, defense: shield}
    guild: {leader: cheap-hero, weapon: stunner, defense: snooper}
expect: {verdict: pending, pending: guild.keep, options: [stunner, snooper, pass]}
---
title: Moritani's ally may name the card that it keeps by its kind
alliances: [[moritani, guild]]
factions: {guild: {hand: [stunner, snooper]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1, defense: shield}
    guild: {leader: guild-rep, weapon: stunner, defense: snooper}
  choices: {guild.keep: projectile-weapon}
expect: {position: {factions: {guild: {hand: [stunner]}}}}
---
title: It cannot get round a forced discard by naming a kind
alliances: [[moritani, guild]]
factions: {guild: {hand: [poison-tooth, shield]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: poison-tooth, defense: shield}
  choices: {guild.poison_tooth: use, guild.keep: poison-weapon}
expect: {verdict: illegal, violates: [moritani.alliance]}
---
title: A Karama is not spent on a card that Moritani's ally lets go
alliances: [[moritani, guild]]
factions: {guild: {hand: [snooper]}, emperor: {hand: [karama]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 1}, guild: {leader: guild-rep, defense: snooper}}
  choices: {guild.keep: pass, emperor.karama: moritani.alliance}
expect: {position: {factions: {guild: {hand: []}, emperor: {hand: [karama]}}}}
---
title: Beaten by a traitor, Moritani's ally cannot keep what even the caller must discard
rulings: {moritani-keep-after-traitor: as-caller, traitor-single-use-cards: hero-discarded}
modules: [ix-tleilaxu-cards]
alliances: [[moritani, guild]]
factions: {emperor: {traitors: [cheap-hero]}, guild: {hand: [cheap-hero, artillery-strike]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 1}, guild: {leader: cheap-hero, weapon: artillery-strike}}
  choices: {emperor.traitor: call}
expect: {verdict: pending, pending: guild.keep, options: [artillery-strike, pass]}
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
title: Moritani's special Karama names a card
game: advanced
action:
  do: battle
  plans: {moritani: {leader: vando-terboli}, guild: {leader: staban-tuek, defense: shield}}
  choices: {moritani.special_karama: use}
expect: {verdict: error, error: "names no card"}
---
title: Moritani cannot use its special Karama after a win
game: advanced
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0, defense: shield}, moritani: {leader: lupino-ord}}
  choices: {moritani.special_karama: {keep: [shield]}}
expect: {verdict: illegal, violates: [moritani.special-karama]}
---
title: Moritani's special Karama makes a winner keep a Shield, which is no open point
game: advanced
factions: {moritani: {hand: [karama]}, emperor: {hand: [shield, stunner]}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0, weapon: stunner, defense: shield}, moritani: {leader: trin-kronos}}
  choices: {moritani.special_karama: {keep: [shield], discard: [stunner]}}
expect: {position: {factions: {emperor: {hand: [shield]}}}, never: {rulings: [moritani-karama-spent-card]}}
---
title: Moritani's special Karama cannot have one card both kept and discarded
game: advanced
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid, dial: 0, defense: shield}, moritani: {leader: trin-kronos}}
  choices: {moritani.special_karama: {keep: [shield], discard: [shield]}}
expect: {verdict: illegal, violates: [moritani.special-karama]}
---
title: The card shown for an assassination is the one that Moritani replaces
game: advanced
phase: mentat-pause
factions:
  emperor: {}
  guild: {}
  moritani: {traitors: [caid], traitors_set_aside: [caid], assassinated: [emperor], traitor_owed: true}
action: {do: end-phase, choices: {chance.traitor: guild-rep}}
expect: {verdict: legal, position: {factions: {moritani: {traitors: [guild-rep], traitor_owed: false}}}}
---
title: Ecaz cannot use its special Karama when its ally is the one who fights
game: advanced
alliances: [[ecaz, atreides]]
board: {carthag: {forces: {ecaz: 4, atreides: 2, harkonnen: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: duncan-idaho, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {ecaz.special_karama: use}
expect: {verdict: illegal, violates: [ecaz.special-karama]}
---
title: The Moritani Secret Ally keeps the only card that was played
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani, hand: [snooper]}}
board: {carthag: {forces: {guild: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep, dial: 0, defense: snooper}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {guild.nexus_card: use}
expect: {verdict: legal, position: {factions: {guild: {hand: [snooper]}}}}
---
title: The Moritani Secret Ally is spent for nothing where no played card could be kept
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani, hand: [cheap-hero]}}
board: {carthag: {forces: {guild: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: cheap-hero, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {guild.nexus_card: use}
expect: {position: {factions: {guild: {hand: [], nexus_card: false}}}}
---
title: An explosion raises no question of keeping a card for those who have no such right
board: {carthag: {forces: {guild: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep, dial: 0, weapon: lasgun}, harkonnen: {leader: feyd-rautha, dial: 0, defense: shield}}
expect: {result: {winner: null}, never: {cites: [moritani.alliance, nexus.moritani.secret-ally]}}
---
title: Moritani's ally cannot keep a card that it did not play
alliances: [[moritani, atreides]]
board: {carthag: {forces: {atreides: 2, harkonnen: 4}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: duncan-idaho, dial: 1, defense: shield}, harkonnen: {leader: feyd-rautha, dial: 1}}
  choices: {atreides.keep: lasgun}
expect: {verdict: illegal, violates: [moritani.alliance]}
---
title: The ally who fights cannot play a card from Ecaz's hand
alliances: [[ecaz, atreides]]
factions: {ecaz: {hand: [lasgun]}, atreides: {hand: []}}
board: {carthag: {forces: {ecaz: 4, atreides: 1, harkonnen: 1}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 0, weapon: lasgun}, harkonnen: {leader: umman-kudu, dial: 1}}
expect: {verdict: illegal, violates: [ecaz.occupy.fighter]}
---
title: After a Karama on Occupy, the partner of a beaten faction loses its forces too
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 3, guild: 2, emperor: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: emperor
  plans: {guild: {leader: guild-rep, dial: 0}, emperor: {leader: caid, dial: 4}}
  choices: {emperor.karama: ecaz.occupy}
expect:
  position: {factions: {ecaz: {tanks: 3}, guild: {tanks: 2}}}
  decisive: {stopped-occupy-defeat: true}
  readings:
    stopped-occupy-defeat:
      partner-stays: {position: {board: {carthag: {forces: {ecaz: 3, guild: 0}}}}}
---
title: Moritani's special Karama makes the winner keep a spent Artillery Strike
game: advanced
factions: {moritani: {hand: [karama]}, emperor: {hand: [artillery-strike]}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1, weapon: artillery-strike}
    moritani: {leader: vando-terboli}
  choices: {moritani.special_karama: {keep: [artillery-strike]}}
expect:
  verdict: legal
  position: {factions: {emperor: {hand: [artillery-strike]}}}
  decisive: {moritani-karama-spent-card: true}
  readings:
    moritani-karama-spent-card:
      keepable-only: {verdict: illegal, violates: [moritani.special-karama]}
---
title: Moritani's ally, beaten by a traitor, cannot keep an Artillery Strike that never fired
alliances: [[moritani, guild]]
factions: {guild: {hand: [artillery-strike]}, emperor: {traitors: [guild-rep]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: guild-rep, weapon: artillery-strike}
  choices: {emperor.traitor: call, guild.keep: artillery-strike}
expect:
  verdict: illegal
  violates: [moritani.alliance]
  decisive: {moritani-keep-after-traitor: true}
  readings:
    moritani-keep-after-traitor:
      as-caller: {verdict: legal, position: {factions: {guild: {hand: [artillery-strike]}}}}
---
title: Moritani assassinates a leader of the winner whom Harkonnen hold
game: advanced
leaders: {bashar: {held_by: harkonnen}}
factions: {moritani: {traitors: [bashar], spice: 0}}
board: {carthag: {forces: {moritani: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    moritani: {leader: vando-terboli}
  choices: {moritani.assassinate: bashar}
expect:
  verdict: legal
  position: {factions: {moritani: {spice: 2}}}
  decisive: {assassinate-captive: true}
  readings:
    assassinate-captive:
      by-holder: {verdict: illegal, violates: [moritani.assassinate]}
---
title: A ghola is no target when the Tleilaxu who hold it win
game: advanced
leaders: {bashar: {held_by: tleilaxu}}
factions: {moritani: {traitors: [bashar], spice: 0}}
board: {carthag: {forces: {moritani: 2, tleilaxu: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: tleilaxu
  plans:
    tleilaxu: {leader: hidar-fen-ajidica, dial: 1}
    moritani: {leader: vando-terboli}
  choices: {moritani.assassinate: bashar}
expect:
  verdict: illegal
  violates: [moritani.assassinate]
  decisive: {assassinate-captive: true}
  readings:
    assassinate-captive:
      by-holder: {verdict: legal, position: {factions: {moritani: {spice: 2}}}}
---
title: Ecaz's special Karama adds nothing against a Cheap Hero
game: advanced
factions: {ecaz: {hand: [karama]}}
board: {carthag: {forces: {ecaz: 1, emperor: 12}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: cheap-hero, dial: 5}
    ecaz: {leader: sanya-ecaz}
  choices: {ecaz.special_karama: use}
expect:
  verdict: legal
  result: {winner: emperor}
  decisive: {ecaz-karama-no-disc: true}
  readings:
    ecaz-karama-no-disc:
      counts-as-zero: {verdict: legal, result: {winner: ecaz}}
---
title: The Ixians exchange no Suboids when Ecaz leads
alliances: [[ecaz, ixians]]
board: {carthag: {forces: {ecaz: 2, ixians: {regular: 1, elite: 1}, emperor: 1}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    ecaz: {leader: sanya-ecaz, dial: 2}
  choices: {ixians.exchange: 1}
expect:
  verdict: illegal
  decisive: {occupy-suboid-exchange: true}
  readings:
    occupy-suboid-exchange:
      always: {verdict: legal, position: {board: {carthag: {forces: {ixians: {elite: 1}}}}}}
---
title: A card named to be kept after a traitor's call is moot once the call is cancelled
rulings: {moritani-keep-after-traitor: as-caller, traitor-single-use-cards: kept}
modules: [ix-tleilaxu-cards, nexus-cards]
alliances: [[moritani, guild]]
factions:
  guild: {hand: [artillery-strike]}
  harkonnen: {traitors: [guild-rep]}
  emperor: {nexus_card: harkonnen}
board: {carthag: {forces: {guild: 2, harkonnen: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: harkonnen
  plans: {harkonnen: {leader: umman-kudu, dial: 3}, guild: {leader: guild-rep, weapon: artillery-strike}}
  choices: {harkonnen.traitor: call, emperor.nexus_card: use, guild.keep: artillery-strike}
expect: {verdict: legal, position: {factions: {guild: {hand: [], tanks: 2}}}}

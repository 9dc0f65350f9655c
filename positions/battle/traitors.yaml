title: The caller loses nothing, is paid for the traitor, and its leader stays free
factions: {guild: {spice: 3, traitors: [caid], hand: [shield]}, emperor: {spice: 4, hand: [lasgun]}}
board: {carthag: {forces: {guild: 3, emperor: 8}}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 3, spice: 3, defense: shield}
    emperor: {leader: caid, dial: 4, spice: 4, weapon: lasgun}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [battle.traitor, battle.traitor-card, battle.resolution-order]
  position:
    factions: {guild: {spice: 6, tanks: 0, hand: [shield], traitors: [caid]}, emperor: {spice: 0, tanks: 8, hand: []}}
    leaders: {caid: tanks, guild-rep: {fought_in: null}}
  decisive: {traitor-caller-leader: true}
  readings:
    traitor-caller-leader: {stays: {verdict: legal, position: {leaders: {guild-rep: {fought_in: carthag}}}}}
  assumes: [calls no traitor]
  never: {cites: [battle.two-traitors, tleilaxu.gholas.custody]}
---
title: A faction known to hold the card is asked whether it calls
factions: {guild: {traitors: [caid]}}
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 0}
expect: {verdict: pending, pending: guild.traitor}
---
title: A call cannot be taken on trust when another faction holds the card
factions: {atreides: {traitors: [caid]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.traitor: call}
expect:
  verdict: illegal
  violates: [battle.traitor-card]
---
title: An ordinary ally cannot call for its partner
alliances: [[guild, atreides]]
factions: {atreides: {traitors: [caid]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {atreides.traitor: call}
expect:
  verdict: illegal
  violates: [battle.traitor-card]
---
title: Two traitors destroy both sides and leave the bystander and the spice
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {guild: 3, emperor: 2, atreides: 1}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans:
    guild: {leader: guild-rep, dial: 0}
    emperor: {leader: caid, dial: 0}
  choices: {guild.traitor: call, emperor.traitor: call}
expect:
  verdict: legal
  result: {winner: null}
  cites: [battle.two-traitors]
  position:
    factions: {guild: {spice: 0, tanks: 3}, emperor: {spice: 0, tanks: 2}}
    board: {red-chasm: {spice: 8, forces: {atreides: 1}}}
---
title: Two traitors both go to the Tanks, and are tied to no territory
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {guild.traitor: call, emperor.traitor: call}
expect:
  verdict: legal
  result: {winner: null}
  position: {leaders: {caid: {in_tanks: true, fought_in: null}, guild-rep: {in_tanks: true, fought_in: null}}}
---
title: A call does not free a leader whom an earlier battle has tied there
leaders: {guild-rep: {fought_in: carthag}}
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  position: {leaders: {guild-rep: {fought_in: carthag}}}
  never: {rulings: [traitor-caller-leader]}
---
title: The Tleilaxu call no traitor
action: {do: battle, plans: {tleilaxu: {leader: blin}, emperor: {leader: caid}}, choices: {tleilaxu.traitor: call}}
expect: {verdict: illegal, violates: [tleilaxu.face-dancers.cards]}
---
title: A Face Dancer that matches the losing leader raises no question of traitors
factions: {tleilaxu: {face_dancers: [bashar, alia, jamis]}}
action: {do: battle, plans: {tleilaxu: {leader: master-zaaf}, emperor: {leader: bashar}}}
expect: {verdict: legal, result: {winner: tleilaxu}, never: {cites: [tleilaxu.face-dancers.cards]}}
---
title: The natives of a Homeworld may call a traitor there
modules: [homeworlds]
factions: {atreides: {reserves: 3}}
board: {caladan: {forces: {guild: 4}}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, dial: 4}}
  choices: {atreides.traitor: call}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {leaders: {staban-tuek: tanks}}
  never: {cites: [homeworld.traitors]}
---
title: An invader who holds the Traitor Card is not asked to call it
modules: [homeworlds]
factions: {atreides: {reserves: 3}, guild: {traitors: [duncan-idaho]}}
board: {caladan: {forces: {guild: 4}}}
action: {do: battle, plans: {atreides: {leader: duncan-idaho}, guild: {leader: guild-rep}}}
expect: {verdict: legal, result: {winner: atreides}, cites: [homeworld.traitors]}
---
title: The Cheap Hero traitor pays nothing, and its caller may keep its own Cheap Hero
factions: {guild: {spice: 0, hand: [cheap-hero], traitors: [cheap-hero]}}
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: cheap-hero, dial: 0}
    emperor: {leader: cheap-hero, dial: 5}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.cheap-hero-traitor]
  position: {factions: {guild: {spice: 0, hand: [cheap-hero]}}}
---
title: A Lasgun and its owner's own Shield destroy everything in the territory
board: {red-chasm: {spice: 8, forces: {guild: 1, emperor: 6, bene-gesserit: {advisors: 2}}}}
unanswered: pass
action:
  do: battle
  in: red-chasm
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: lasgun, defense: shield}
    emperor: {leader: caid, dial: 0}
expect:
  verdict: legal
  result: {winner: null}
  cites: [battle.lasgun-shield, bene-gesserit.advisor-losses]
  position:
    factions: {guild: {tanks: 1}, emperor: {tanks: 6}, bene-gesserit: {tanks: 2}}
    leaders: {guild-rep: tanks, caid: tanks}
    board: {red-chasm: {spice: 0}}
---
title: An explosion spares a leader who fought there earlier
leaders: {staban-tuek: {fought_in: carthag}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans:
    guild: {leader: guild-rep, dial: 0, weapon: lasgun}
    emperor: {leader: caid, dial: 0, defense: shield}
expect:
  verdict: legal
  result: {winner: null}
  position: {leaders: {staban-tuek: {in_tanks: false}}}
  decisive: {explosion-earlier-leaders: true}
  readings:
    explosion-earlier-leaders: {killed: {verdict: legal, position: {leaders: {staban-tuek: tanks}}}}
---
title: With Ecaz out of the game, its Nexus Card asks a faction whether it holds one of the player's leaders
modules: [nexus-cards]
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [guild-rep]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect: {verdict: legal, cites: [nexus.ecaz.secret-ally], position: {factions: {guild: {nexus_card: null}}}}
---
title: A call shows which traitor an unseen card was
factions: {guild: {traitors: [unknown]}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}, choices: {guild.traitor: call}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {traitors: [caid]}}}}
---
title: Ecaz's loyal leader is nobody's traitor
game: advanced
factions: {ecaz: {loyal_leader: sanya-ecaz}}
action: {do: battle, plans: {guild: {leader: guild-rep}, ecaz: {leader: sanya-ecaz}}, choices: {guild.traitor: call}}
expect: {verdict: illegal, violates: [battle.traitor-card]}
---
title: The Ecaz Secret Ally questions a faction
modules: [nexus-cards]
players: [guild, emperor]
action: {do: play, by: guild, nexus_card: ecaz}
expect: {verdict: error, error: "questions one faction"}
---
title: The Ecaz Secret Ally is spent though the answer is no
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [caid]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect: {verdict: legal, position: {factions: {guild: {nexus_card: false}}}}
---
title: A traitor's caller may keep its single-use cards, unless the table has them go
factions: {guild: {hand: [cheap-hero, reinforcements, lasgun], traitors: [caid]}}
board: {carthag: {forces: {guild: 2, emperor: 5}}}
unanswered: pass
action:
  do: battle
  aggressor: emperor
  plans:
    emperor: {leader: caid, dial: 1}
    guild: {leader: cheap-hero, weapon: lasgun, defense: reinforcements}
  choices: {guild.traitor: call}
expect:
  verdict: legal
  position: {factions: {guild: {hand: [cheap-hero, reinforcements, lasgun]}}}
  decisive: {traitor-single-use-cards: true}
  readings:
    traitor-single-use-cards:
      hero-discarded: {verdict: legal, position: {factions: {guild: {hand: [reinforcements, lasgun]}}}}
      discarded: {verdict: legal, position: {factions: {guild: {hand: [lasgun]}}}}
---
title: Face Dancers are no traitors to the Ecaz Secret Ally
modules: [nexus-cards]
factions: {guild: {nexus_card: ecaz}, tleilaxu: {face_dancers: [staban-tuek, alia, jamis]}}
action: {do: play, by: guild, nexus_card: ecaz, with: tleilaxu}
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {told: no-traitor}}}}
  decisive: {ecaz-inquiry-face-dancers: true}
  readings:
    ecaz-inquiry-face-dancers:
      counted: {verdict: legal, position: {factions: {guild: {this_turn: {told: some-traitor}}}}}
---
title: A captive is still its own faction's leader to the Ecaz Secret Ally
game: advanced
modules: [nexus-cards]
leaders: {staban-tuek: {held_by: harkonnen}}
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [staban-tuek]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {told: some-traitor}}}}
  decisive: {ecaz-inquiry-captives: true}
  readings:
    ecaz-inquiry-captives:
      by-holder: {verdict: legal, position: {factions: {guild: {this_turn: {told: no-traitor}}}}}
---
title: So is a ghola
modules: [nexus-cards]
game: advanced
leaders: {staban-tuek: {held_by: tleilaxu}}
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [staban-tuek]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect:
  position: {factions: {guild: {this_turn: {told: some-traitor}}}}
  readings: {ecaz-inquiry-captives: {by-holder: {position: {factions: {guild: {this_turn: {told: no-traitor}}}}}}}
---
title: A leader at home is its faction's on every reading
modules: [nexus-cards]
rulings: {ecaz-inquiry-captives: by-holder}
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [staban-tuek]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {told: some-traitor}}}}}
---
title: An unseen Traitor Card leaves the Ecaz Secret Ally's answer to the table
modules: [nexus-cards]
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [unknown]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect: {verdict: legal, position: {factions: {guild: {this_turn: {told: unknown}}}}}
---
title: Only the holder hears the answer to the Ecaz Secret Ally
game: advanced
modules: [nexus-cards]
leaders: {staban-tuek: {held_by: harkonnen}}
factions: {guild: {nexus_card: ecaz}, emperor: {traitors: [staban-tuek]}}
action: {do: play, by: guild, nexus_card: ecaz, with: emperor}
expect:
  verdict: legal
  position: {factions: {guild: {this_turn: {told: some-traitor}}}}
  decisive: {ecaz-inquiry-audience: true}
  readings:
    ecaz-inquiry-audience:
      everyone: {verdict: legal, position: {factions: {guild: {this_turn: {told_openly: some-traitor}}}}}

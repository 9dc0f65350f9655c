title: The Kwisatz Haderach awakens at exactly 7 losses
game: advanced
unanswered: pass
factions: {atreides: {forces_lost: 7}}
action:
  do: battle
  plans: {atreides: {leader: gurney-halleck, kwisatz_haderach: true}, guild: {leader: staban-tuek}}
  aggressor: guild
expect: {verdict: legal, result: {winner: atreides}}
---
title: The Kwisatz Haderach is never lent to an ally
game: advanced
alliances: [[atreides, guild]]
action: {do: battle, plans: {emperor: {leader: caid}, guild: {leader: staban-tuek, kwisatz_haderach: true}}}
expect: {verdict: illegal, violates: [atreides.kwisatz-haderach, atreides.alliance]}
---
title: A Karama is not spent on Prescience or a Voice that goes unused
factions: {guild: {hand: [karama]}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, bene-gesserit: {leader: alia}}
  choices:
    atreides.prescience: pass
    bene-gesserit.voice: pass
    guild.karama: [atreides.prescience, bene-gesserit.voice]
expect: {verdict: legal, result: {winner: bene-gesserit}, position: {factions: {guild: {hand: [karama]}}}}
---
title: The defense shown to Prescience must be played
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, defense: snooper}}
  choices: {atreides.prescience: {defense: shield}}
expect: {verdict: illegal, violates: [atreides.prescience]}
---
title: In its own battle Atreides' special Karama looks at the opponent's plan
game: advanced
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: use}
expect: {verdict: legal, position: {factions: {atreides: {special_karama_used: true}}}}
---
title: Atreides' special Karama cannot look at a faction that is not in the battle
game: advanced
factions: {emperor: {}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: {faction: emperor}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its defense
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, defense: snooper}}
  choices: {atreides.special_karama: {plans: {guild: {leader: staban-tuek, defense: shield}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its weapon
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek, weapon: stunner}}
  choices: {atreides.special_karama: {plans: {guild: {leader: staban-tuek, weapon: chaumas}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A plan shown whole cannot change its leader
game: advanced
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices: {atreides.special_karama: {plans: {guild: {leader: guild-rep}}}}
expect: {verdict: illegal, violates: [atreides.special-karama]}
---
title: A Voice against the Shield is against every projectile defense
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, defense: shield-snooper}}
  choices: {bene-gesserit.voice: {must_not: shield}}
expect: {verdict: illegal, violates: [bene-gesserit.voice-obedience]}
---
title: The Voice gives one order and not two
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {bene-gesserit.voice: {must: lasgun, must_not: shield}}
expect: {verdict: illegal, violates: [bene-gesserit.voice]}
---
title: A side with no leader cannot obey an order to play a card
factions: {guild: {hand: [lasgun]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {dial: 1}}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect: {verdict: legal, result: {winner: bene-gesserit}, position: {factions: {guild: {hand: [lasgun]}}}}
---
title: A side whose hand is unknown is taken at its word that it cannot obey
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect: {verdict: legal, result: {winner: bene-gesserit}, cites: [bene-gesserit.voice-obedience]}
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
title: Harkonnen captures Duke Vidal from the battle that he has just lost
game: advanced
leaders: {duke-vidal: {held_by: ecaz}}
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha, dial: 1, spice: 1}, ecaz: {leader: duke-vidal}}
  choices: {harkonnen.capture: keep, chance.leader: duke-vidal}
expect: {verdict: legal, position: {leaders: {duke-vidal: {held_by: harkonnen, gained_by: capture}}}}
---
title: Harkonnen captures nobody from a faction with no living leader
game: advanced
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action: {do: battle, plans: {harkonnen: {leader: feyd-rautha}, guild: {dial: 0}}, choices: {harkonnen.capture: kill}}
expect: {verdict: illegal, violates: [harkonnen.capture]}
---
title: Ixians who make no exchange lose the Cyborg that they dialed
board: {carthag: {forces: {ixians: {regular: 1, elite: 1}, guild: 1}}}
action:
  do: battle
  plans: {ixians: {leader: ctair-pilru, dial: 2}, guild: {leader: guild-rep}}
  choices: {ixians.exchange: pass}
expect: {verdict: legal, position: {board: {carthag: {forces: {ixians: 1}}}}}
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
title: On another faction's Homeworld the Tleilaxu cannot reveal the Face Dancer that they hold
modules: [homeworlds]
factions: {tleilaxu: {face_dancers: [staban-tuek]}}
board: {caladan: {forces: {guild: 8}}}
action:
  do: battle
  in: caladan
  plans: {guild: {leader: staban-tuek, dial: 1}, atreides: {leader: duncan-idaho}}
  choices: {tleilaxu.face_dancer: {forces: 1}}
expect: {verdict: illegal, violates: [homeworld.traitors]}
---
title: A traitor that Harkonnen's ally calls itself needs no call from Harkonnen
alliances: [[harkonnen, guild]]
factions: {guild: {spice: 0, traitors: [caid]}}
action: {do: battle, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}, choices: {guild.traitor: call}}
expect: {verdict: legal, result: {winner: guild}, position: {factions: {guild: {spice: 3}}}}
---
title: A known traitor is not offered for calling under the Kwisatz Haderach
game: advanced
factions: {guild: {traitors: [thufir-hawat]}}
action: {do: battle, plans: {guild: {leader: guild-rep}, atreides: {leader: thufir-hawat, kwisatz_haderach: true}}}
expect: {verdict: legal, result: {winner: atreides}}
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
title: A Voice against poison weapons forbids the Poison Tooth, unless it answers only to its name
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, weapon: poison-tooth}}
  choices: {bene-gesserit.voice: {must_not: poison-weapon}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-obedience]
  readings: {voice-and-combined-cards: {by-name: {verdict: legal}}}
---
title: A Voice against poison defenses forbids the Shield Snooper, unless it answers only to its name
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, defense: shield-snooper}}
  choices: {bene-gesserit.voice: {must_not: poison-defense}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-obedience]
  readings: {voice-and-combined-cards: {by-name: {verdict: legal}}}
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
title: Harkonnen's own leader does not leave it after a battle
game: advanced
unanswered: pass
action:
  do: battle
  plans: {harkonnen: {leader: feyd-rautha}, guild: {leader: guild-rep}}
  choices: {harkonnen.traitor: call}
expect:
  verdict: legal
  rulings: [traitor-caller-leader]
  decisive: {captive-after-traitor-win: false}
  position: {leaders: {feyd-rautha: {held_by: null}}}
---
title: High Caladan sends no force after a battle that Atreides did not win
modules: [homeworlds]
factions: {atreides: {}}
board: {carthag: {forces: {guild: 2, emperor: 2}}, arrakeen: {forces: {atreides: 1}}}
action:
  do: battle
  in: carthag
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {atreides.caladan: use}
expect: {verdict: illegal, violates: [homeworld.caladan.high]}
---
title: High Caladan offers nothing where Atreides only looks on
modules: [homeworlds]
board: {red-chasm: {forces: {guild: 2, emperor: 2, atreides: 1}}}
action: {do: battle, in: red-chasm, plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}}
expect: {verdict: legal, position: {board: {red-chasm: {forces: {atreides: 1}}}}}
---
title: An audit of an unknown hand needs no card named
game: advanced
factions: {guild: {spice: 0}}
action: {do: battle, plans: {choam: {leader: auditor}, guild: {leader: staban-tuek}}, choices: {choam.audit: use}}
expect: {verdict: legal, cites: [choam.audit]}
---
title: Atreides' Cunning shows two parts of a plan, and not three
modules: [nexus-cards]
factions: {atreides: {nexus_card: atreides}}
action:
  do: battle
  plans: {atreides: {leader: duncan-idaho}, guild: {leader: staban-tuek}}
  choices:
    atreides.nexus_card: use
    atreides.prescience: {leader: staban-tuek, dial: 0}
    atreides.prescience.2: weapon
expect: {verdict: illegal, violates: [nexus.atreides.cunning]}
---
title: A Voice against Worthless Cards forbids Kulon
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, weapon: kulon}}
  choices: {bene-gesserit.voice: {must_not: worthless}}
expect: {verdict: illegal, violates: [bene-gesserit.voice-obedience]}
---
title: A Karama against the alliance's Voice frees the ally's opponent
unanswered: pass
alliances: [[bene-gesserit, emperor]]
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep, weapon: lasgun}}
  choices: {bene-gesserit.voice: {must_not: lasgun}, guild.karama: bene-gesserit.alliance}
expect: {verdict: legal, result: {winner: guild}}
---
title: Vidal, gained anew by Moritani, cannot fight twice in one turn even in one place
leaders: {duke-vidal: {held_by: moritani, fought_in: carthag}}
action: {do: battle, in: carthag, plans: {moritani: {leader: duke-vidal}, emperor: {leader: caid}}}
expect: {verdict: illegal, violates: [vidal.battle]}
---
title: Cyborgs fight as usual where no Karama is played, on either reading
game: advanced
unanswered: pass
rulings: {cyborg-karama-advanced: basic-only}
board: {carthag: {forces: {ixians: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {ixians: {leader: cammar-pilru, dial: 2, spice: 1}, guild: {leader: soo-soo-sook}}}
expect: {verdict: legal, result: {winner: ixians}}
---
title: In the Basic game a starred Fremen force is an ordinary one
game: basic
board: {carthag: {forces: {fremen: {elite: 1}, guild: 1}}}
action: {do: battle, plans: {fremen: {leader: jamis, dial: 2}, guild: {leader: guild-rep}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: A traitor called for an ally is no Harkonnen win, and gives no capture
game: advanced
alliances: [[harkonnen, guild]]
unanswered: pass
action:
  do: battle
  plans: {guild: {leader: guild-rep}, emperor: {leader: caid}}
  choices: {harkonnen.traitor: call, harkonnen.capture: keep}
expect: {verdict: illegal, violates: [harkonnen.capture, harkonnen.alliance]}
---
title: A Portable Snooper may join a plan that has only a weapon
unanswered: pass
action:
  do: battle
  plans:
    guild: {leader: staban-tuek, dial: 0, weapon: stunner}
    emperor: {leader: caid, dial: 0, weapon: chaumas}
  choices: {guild.portable_snooper: use}
expect: {verdict: legal, result: {winner: guild}, position: {leaders: {staban-tuek: {in_tanks: false}, caid: {in_tanks: true}}}}

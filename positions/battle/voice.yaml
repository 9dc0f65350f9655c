title: Told to play a Shield, the Guild does, and is poisoned
factions: {guild: {hand: [shield, snooper]}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0, weapon: chaumas}
    guild: {leader: staban-tuek, dial: 3, defense: shield}
  choices: {bene-gesserit.voice: {must: projectile-defense}}
expect:
  verdict: legal
  result: {winner: bene-gesserit}
  cites: [bene-gesserit.voice, bene-gesserit.voice-obedience]
---
title: A player who holds the kind commanded must play it
factions: {guild: {hand: [shield, snooper]}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: staban-tuek, dial: 3, defense: snooper}
  choices: {bene-gesserit.voice: {must: projectile-defense}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-obedience]
---
title: An order to play a projectile defense never forces Weirding Way into that role
factions: {guild: {hand: [weirding-way, chaumas]}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: staban-tuek, dial: 1, weapon: chaumas}
  choices: {bene-gesserit.voice: {must: projectile-defense}}
expect:
  verdict: legal
  result: {winner: guild}
---
title: An order against poison weapons reaches the Poison Blade
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: staban-tuek, dial: 1, weapon: poison-blade}
  choices: {bene-gesserit.voice: {must_not: poison-weapon}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-special-cards]
  decisive: {voice-and-combined-cards: false}
  readings:
    voice-and-combined-cards: {by-name: {verdict: legal, result: {winner: guild}}}
---
title: By a house rule the Poison Blade answers only to its name
rulings: {voice-and-combined-cards: by-name}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: staban-tuek, dial: 1, weapon: poison-blade}
  choices: {bene-gesserit.voice: {must_not: poison-weapon}}
expect: {verdict: legal, result: {winner: guild}, decisive: {voice-and-combined-cards: true}}
---
title: The Lasgun answers to its own name
factions: {guild: {hand: [lasgun]}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 1}
    guild: {leader: staban-tuek, dial: 0, weapon: lasgun}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [bene-gesserit.voice-special-cards]
---
title: The Voice cannot name one ordinary weapon
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 1}
    guild: {leader: staban-tuek, dial: 0}
  choices: {bene-gesserit.voice: {must_not: crysknife}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice]
---
title: Forbidden its Cheap Hero, a side with no leader fights without one
factions: {guild: {hand: [cheap-hero]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {dial: 2}
  choices: {bene-gesserit.voice: {must_not: cheap-hero}}
expect:
  verdict: legal
  result: {winner: bene-gesserit}
  cites: [battle.no-leader]
---
title: The Voice is lent to an ally
alliances: [[bene-gesserit, emperor]]
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 0}
    guild: {leader: guild-rep, dial: 0}
  choices: {bene-gesserit.voice: {must_not: lasgun}}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [bene-gesserit.alliance]
---
title: The Voice has no place in a battle between strangers
factions: {bene-gesserit: {}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 0}
    guild: {leader: guild-rep, dial: 0}
  choices: {bene-gesserit.voice: {must_not: lasgun}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice]
---
title: A Karama silences the Voice
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: guild-rep, dial: 0, weapon: stunner}
  choices: {bene-gesserit.voice: {must_not: projectile-weapon}, guild.karama: bene-gesserit.voice}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [card.karama.timing]
---
title: So does the Bene Gesserit Nexus Card
modules: [nexus-cards]
factions: {guild: {nexus_card: bene-gesserit}}
unanswered: pass
action:
  do: battle
  plans:
    bene-gesserit: {leader: alia, dial: 0}
    guild: {leader: guild-rep, dial: 0, weapon: stunner}
  choices: {bene-gesserit.voice: {must_not: projectile-weapon}, guild.nexus_card: use}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [nexus.bene-gesserit.betrayal]
---
title: With the Bene Gesserit out of the game, their Nexus Card gives anyone the Voice
modules: [nexus-cards]
factions: {guild: {nexus_card: bene-gesserit}, emperor: {hand: [kulon]}}
unanswered: pass
action:
  do: battle
  plans:
    emperor: {leader: caid, dial: 0, weapon: kulon}
    guild: {leader: guild-rep, dial: 0}
  choices: {guild.voice: {must: worthless}, guild.nexus_card: use}
expect:
  verdict: legal
  result: {winner: emperor}
  cites: [nexus.bene-gesserit.secret-ally]
---
title: The borrowed Voice must be obeyed
modules: [nexus-cards]
factions: {guild: {nexus_card: bene-gesserit}, emperor: {hand: [kulon]}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}
  choices: {guild.voice: {must: worthless}, guild.nexus_card: use}
expect: {verdict: illegal, violates: [bene-gesserit.voice-obedience]}
---
title: Without playing that card nobody else has the Voice
modules: [nexus-cards]
factions: {guild: {nexus_card: bene-gesserit}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}
  choices: {guild.voice: {must: worthless}}
expect: {verdict: illegal}
---
title: The card is not played without an order to give
modules: [nexus-cards]
factions: {guild: {nexus_card: bene-gesserit}}
unanswered: pass
action:
  do: battle
  plans: {emperor: {leader: caid}, guild: {leader: guild-rep}}
  choices: {guild.nexus_card: use}
expect: {verdict: illegal}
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
expect: {verdict: legal, result: {winner: bene-gesserit}, cites: [bene-gesserit.voice-obedience], assumes: [does not hold Lasgun]}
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
title: A Voice against projectile weapons forbids Weirding Way, unless it answers only to its name
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, weapon: weirding-way}}
  choices: {bene-gesserit.voice: {must_not: projectile-weapon}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-special-cards]
  readings: {voice-and-combined-cards: {by-name: {verdict: legal}}}
---
title: A Voice against the Snooper forbids Chemistry, unless it answers only to its name
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, defense: chemistry}}
  choices: {bene-gesserit.voice: {must_not: snooper}}
expect:
  verdict: illegal
  violates: [bene-gesserit.voice-special-cards]
  readings: {voice-and-combined-cards: {by-name: {verdict: legal}}}
---
title: The Voice may name the Portable Snooper
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, defense: snooper}}
  choices: {bene-gesserit.voice: {must_not: portable-snooper}}
expect: {verdict: legal, result: {winner: bene-gesserit}}
---
title: Told to play Weirding Way by name, a side obeys with it as a defense
factions: {guild: {hand: [weirding-way, chaumas]}}
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep, weapon: chaumas, defense: weirding-way}}
  choices: {bene-gesserit.voice: {must: weirding-way}}
expect: {verdict: legal, result: {winner: guild}, cites: [bene-gesserit.voice-special-cards]}
---
title: The Voice must say what kind of card it means
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {bene-gesserit.voice: {must: unknown}}
expect: {verdict: illegal, violates: [bene-gesserit.voice]}
---
title: A Voice needs an order
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {bene-gesserit.voice: {}}
expect: {verdict: error, error: "gives no order"}
---
title: A Voice against the Cheap Hero keeps it out of the leader's place
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: cheap-hero}}
  choices: {bene-gesserit.voice: {must_not: cheap-hero}}
expect: {verdict: illegal, violates: [bene-gesserit.voice-obedience]}
---
title: A side with no leader can still obey an order to play its Cheap Hero
factions: {guild: {hand: [cheap-hero]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {dial: 1}}
  choices: {bene-gesserit.voice: {must: cheap-hero}}
expect: {verdict: illegal, violates: [bene-gesserit.voice-obedience]}
---
title: A side with an unseen card is taken at its word that it cannot obey
factions: {guild: {hand: [shield, unknown]}}
unanswered: pass
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {bene-gesserit.voice: {must: lasgun}}
expect: {verdict: legal, cites: [bene-gesserit.voice-obedience], assumes: [does not hold Lasgun]}
---
title: A Karama played before the Voice is heard is spent on it
factions: {guild: {hand: [karama]}}
action:
  do: battle
  plans: {bene-gesserit: {leader: alia}, guild: {leader: guild-rep}}
  choices: {guild.karama: bene-gesserit.voice}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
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
title: Reinforcements does not satisfy a Voice that demands a poison weapon
factions: {atreides: {hand: [reinforcements, chaumas]}}
board: {carthag: {forces: {atreides: 5, bene-gesserit: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: thufir-hawat, dial: 1, weapon: reinforcements}, bene-gesserit: {leader: alia, dial: 0}}
  choices: {bene-gesserit.voice: {must: poison-weapon}}
expect: {verdict: illegal, cites: [card.slot-fillers]}

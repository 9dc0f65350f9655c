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
  decisive: {voice-and-combined-cards: true}
  readings:
    voice-and-combined-cards: {by-name: {verdict: legal, result: {winner: guild}}}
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

# Dune for Three: the printed Advanced advantages that each side keeps, and Karama played ahead.
title: The Atreides side's Fremen land in the storm and lose half
game: advanced
modules: [dune-for-three]
storm: 15
action: {do: ship, by: atreides, to: the-great-flat, forces: 5}
expect:
  verdict: legal
  position: {board: {the-great-flat: {forces: {atreides: 2}, atreides_tokens: 0}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: It sees the next Storm Card
game: advanced
modules: [dune-for-three]
storm: 2
action: {do: storm, sectors: 1, choices: {chance.next_storm_card: 4}}
expect: {verdict: legal, position: {factions: {atreides: {storm_card: 4}}}}
---
title: It places a second worm
game: advanced
modules: [dune-for-three]
decks: {spice_discard: [red-chasm]}
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: spice-blow, cards: [shai-hulud, shai-hulud, south-mesa], choices: {fremen.worm: old-gap}}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 3}}}
  readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: It summons a worm, unless Paul's Karama was its one special use
game: advanced
modules: [dune-for-three]
factions: {atreides: {hand: [karama], variant_karama_used: true}}
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: play, by: atreides, card: karama, choices: {atreides.special_karama: {in: old-gap}}}
expect:
  verdict: legal
  position: {factions: {guild: {tanks: 3}}}
  readings: {three-karama-uses: {once-a-game: {verdict: illegal}}, three-inherited-advantages: {listed-only: {verdict: illegal}}}
---
title: The Guild moves out of turn
game: advanced
modules: [dune-for-three]
order: [atreides, harkonnen, guild]
this_phase: {acting: atreides}
action: {do: ship, by: guild, to: carthag, forces: 2}
expect: {verdict: legal, readings: {three-inherited-advantages: {listed-only: {verdict: illegal}}}}
---
title: Without its unmentioned advantages the Guild pays the full fare
modules: [dune-for-three]
factions: {guild: {spice: 10}}
action: {do: ship, by: guild, to: carthag, forces: 4}
expect:
  verdict: legal
  position: {factions: {guild: {spice: 8}}}
  readings: {three-inherited-advantages: {listed-only: {position: {factions: {guild: {spice: 6}}}}}}
---
title: Without its half price the Guild cannot declare a shipment beyond its means
modules: [dune-for-three]
rulings: {three-inherited-advantages: listed-only}
factions: {guild: {spice: 2}}
action: {do: ship, by: guild, to: carthag, forces: 4}
expect: {verdict: illegal, violates: [shipment.cost]}
---
title: Without foresight no Storm Card is laid for the Atreides side at all
game: advanced
modules: [dune-for-three]
rulings: {three-inherited-advantages: listed-only}
turn: 2
storm: 3
action: {do: storm, sectors: 2}
expect: {verdict: legal, cites: [dune-for-three.base-rules], position: {storm: 5, factions: {atreides: {storm_card: null}}}}
---
title: Edric is a leader like any other, whom the Guild must play when he is its last
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
factions: {guild: {hand: []}}
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, in: carthag, aggressor: guild, plans: {guild: {dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: illegal}
---
title: Without its unmentioned advantages the Atreides side sees no Storm Card
game: advanced
modules: [dune-for-three]
turn: 2
storm: 3
action: {do: storm, sectors: 2, choices: {chance.next_storm_card: 4}}
expect:
  verdict: legal
  position: {factions: {atreides: {storm_card: 4}}}
  readings: {three-inherited-advantages: {listed-only: {position: {factions: {atreides: {storm_card: null}}}}}}
---
title: A Karama may name the Emperor's income by its printed rule
modules: [dune-for-three]
factions: {harkonnen: {spice: 1}}
action: {do: buy, by: guild, card: lasgun, price: 7, choices: {atreides.karama: emperor.payment}}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 1}}}}
---
title: A Karama on an advantage that the table has dropped is not spent
modules: [dune-for-three]
rulings: {three-inherited-advantages: listed-only}
factions: {atreides: {hand: [karama]}, harkonnen: {spice: 5}, guild: {spice: 0}}
action: {do: ship, by: harkonnen, to: carthag, forces: 2, choices: {atreides.karama: guild.payment}}
expect: {verdict: legal, position: {factions: {atreides: {hand: [karama]}, guild: {spice: 0}}}}
---
title: A Karama played ahead stops an advantage that the variant leaves as printed
modules: [dune-for-three]
phase: shipment-and-movement
factions: {guild: {spice: 0}}
actions: [{do: play, by: atreides, card: karama, cancels: guild.payment}, {do: ship, by: harkonnen, to: carthag, forces: 2}]
expect: {verdict: legal, position: {factions: {guild: {spice: 0}}}}
---
title: Played ahead by the Atreides side, a Karama on the Voice is meant for the Harkonnen side
modules: [dune-for-three]
phase: battle
action: {do: play, by: atreides, card: karama, cancels: dune-for-three.voice}
expect: {verdict: legal, position: {cancelled: [{rule: dune-for-three.voice, faction: harkonnen, until: phase}]}}
---
title: Played by another, it is meant for the Atreides side
modules: [dune-for-three]
phase: battle
action: {do: play, by: harkonnen, card: karama, cancels: dune-for-three.voice}
expect: {verdict: legal, position: {cancelled: [{rule: dune-for-three.voice, faction: atreides, until: phase}]}}
---
title: It may name the side whose Voice it stops
modules: [dune-for-three]
phase: battle
action: {do: play, by: harkonnen, card: karama, cancels: dune-for-three.voice, faction: guild}
expect: {verdict: legal, position: {cancelled: [{rule: dune-for-three.voice, faction: guild, until: phase}]}}
---
title: A Karama played ahead by the Atreides side stops the Guild's purchase of leaders
modules: [dune-for-three]
phase: battle
action: {do: play, by: atreides, card: karama, cancels: dune-for-three.guild-buys-leaders}
expect: {verdict: legal, position: {cancelled: [{rule: dune-for-three.guild-buys-leaders, faction: guild, until: phase}]}}
---
title: The Tleilaxu Ghola card is no Karama
modules: [dune-for-three]
factions: {guild: {hand: [tleilaxu-ghola]}}
action: {do: play, by: guild, card: tleilaxu-ghola, cancels: dune-for-three.capture}
expect: {verdict: illegal}
---
title: Nor is Residual Poison
modules: [dune-for-three]
factions: {guild: {hand: [residual-poison]}}
action: {do: play, by: guild, card: residual-poison, cancels: dune-for-three.capture}
expect: {verdict: illegal}
---
title: The Harkonnen side's special Karama swaps cards, and summons no worm
modules: [dune-for-three]
game: advanced
board: {old-gap/10: {forces: {guild: 3}}}
action: {do: play, by: harkonnen, card: karama, choices: {harkonnen.special_karama: {in: old-gap}}}
expect: {verdict: pending, pending: harkonnen.swap}
---
title: A Karama played before the battle silences Paul in it
modules: [dune-for-three]
phase: battle
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 2, harkonnen: 2}}}
unanswered: pass
actions:
  - {do: play, by: guild, card: karama, cancels: dune-for-three.karama-against-paul}
  - {do: battle, in: carthag, plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 1}}}
expect: {verdict: legal, result: {winner: harkonnen}, position: {cancelled: []}}
---
title: Where both sides have the Voice, a Karama stops only the opponent's
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 2, harkonnen: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 1}, harkonnen: {leader: gaius-helen-mohiam, dial: 0}}
  choices:
    atreides.karama: dune-for-three.voice
    atreides.voice: {must_lead: gaius-helen-mohiam}
    harkonnen.voice: {must_not_lead: paul-muaddib}
expect: {verdict: legal, result: {winner: atreides}}
---
title: That Karama may name the Voice by its printed rule
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: princess-irulan, dial: 1}}
  choices: {atreides.karama: bene-gesserit.voice, atreides.voice: {must_not_lead: caid}, harkonnen.voice: {must_lead: jamis}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: Each side may stop the other's Voice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: princess-irulan, dial: 1}}
  choices:
    atreides.karama: dune-for-three.voice
    harkonnen.karama: dune-for-three.voice
    atreides.voice: {must_lead: caid}
    harkonnen.voice: {must_lead: jamis}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: The Guild's Karama stops a Voice though both sides have one
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: princess-irulan, dial: 1}}
  choices: {guild.karama: dune-for-three.voice, atreides.voice: {must_lead: caid}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: It stops the one that is used
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: princess-irulan, dial: 0}}
  choices: {guild.karama: dune-for-three.voice, harkonnen.voice: {must_lead: jamis}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: It is spent though neither side gives an order
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {guild: {hand: [karama]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: princess-irulan, dial: 0}}
  choices: {guild.karama: dune-for-three.voice}
expect: {verdict: legal, position: {factions: {guild: {hand: []}}}}
---
title: A Voice that was stopped ahead stays stopped when its side stops the other's
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
cancelled: [{rule: dune-for-three.voice, faction: atreides, until: phase}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: princess-irulan, dial: 1}}
  choices: {atreides.karama: dune-for-three.voice, atreides.voice: {must_lead: caid}, harkonnen.voice: {must_lead: jamis}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: A Karama on the Fedaykin is none on the Voice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: {elite: 2}, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: princess-irulan, dial: 0}}
  choices: {harkonnen.karama: fremen.fedaykin, atreides.karama: dune-for-three.voice, harkonnen.voice: {must_lead: jamis}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: A Karama on the Sardaukar leaves the Guild's Karama on the Voice to work
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: {elite: 2}}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: princess-irulan, dial: 1}}
  choices: {atreides.karama: emperor.sardaukar, guild.karama: dune-for-three.voice, atreides.voice: {must_lead: caid}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: A side cannot stop its own Voice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia}, harkonnen: {leader: caid}}
  choices: {atreides.karama: dune-for-three.voice}
expect: {verdict: illegal, violates: [card.karama]}
---
title: Silencing Paul leaves his opponent's Voice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: princess-irulan}}
  choices: {harkonnen.karama: dune-for-three.karama-against-paul, harkonnen.voice: {must_lead: jamis}}
expect: {verdict: illegal, violates: [dune-for-three.voice]}

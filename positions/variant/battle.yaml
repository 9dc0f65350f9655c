# Dune for Three: the aggressor, who may lead, traitors and special forces.
title: The last to enter wins a tie, whatever the storm order
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
order: [atreides, guild, harkonnen]
entered: {carthag: {last: harkonnen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 1}}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [dune-for-three.aggressor], position: {entered: null}}
---
title: On a tie the table is asked who entered last
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
order: [atreides, guild, harkonnen]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 1}}
expect:
  verdict: pending
  pending: table.last_to_enter
  never: {assumes: ["Atreides tokens"], cites: [battle.aggressor]}
---
title: The side that was there first cannot call itself the aggressor
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
entered: {carthag: {last: harkonnen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 1}}
expect: {verdict: illegal, violates: [dune-for-three.aggressor]}
---
title: A leader in the south cannot lead
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {jamis: {at: south}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader]}
---
title: A Cheap Hero cannot stand in for a leader who is there
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {jamis: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: cheap-hero, dial: 2}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader]}
---
title: It may where every leader is known to be elsewhere
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders:
  paul-muaddib: {at: south}
  liet-kynes: {at: south}
  stilgar: {at: south}
  chani: {at: south}
  lady-jessica: {at: south}
  alia: {at: south}
  mother-ramallo: {at: south}
  otheym: {at: south}
  thufir-hawat: {at: south}
  wanna-yueh: {at: south}
  gurney-halleck: {at: south}
  shadout-mapes: {at: south}
  duncan-idaho: {at: south}
  jamis: {at: south}
  dr-wellington-yueh: {at: south}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: cheap-hero, dial: 4}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: atreides}, never: {assumes: [has no leader with its forces]}}
---
title: A promise of a Cheap Hero lapses where a leader is with the forces
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {jamis: {at: carthag}}
factions: {atreides: {hand: [cheap-hero]}}
commitments: [{by: atreides, answer: true, plan: {leader: cheap-hero}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: The Guild, whose leaders are not attached, is held to its promise of a Cheap Hero
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {guild: {hand: [cheap-hero]}}
commitments: [{by: guild, answer: true, plan: {leader: cheap-hero}}]
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {guild: {leader: guild-rep}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: With no leader there, a side that promised none cannot play its Cheap Hero
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
commitments: [{by: atreides, answer: true, plan: {leader: none}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: cheap-hero}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promised leader who is with the forces must lead
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {stilgar: {at: carthag}}
commitments: [{by: atreides, answer: true, plan: {leader: stilgar}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A promise of a leader who is in the south lapses
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {stilgar: {at: south}}
commitments: [{by: atreides, answer: true, plan: {leader: stilgar}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: harkonnen}, never: {assumes: [holds the cards]}}
---
title: The Voice overrides a promise of the leader that it forbids
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
commitments: [{by: harkonnen, answer: true, plan: {leader: feyd-rautha}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: alia}, harkonnen: {leader: caid}}
  choices: {atreides.voice: {must_not_lead: feyd-rautha}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: A promised leader must be played when the Voice forbids another
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
commitments: [{by: harkonnen, answer: true, plan: {leader: feyd-rautha}}]
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  plans: {atreides: {leader: alia}, harkonnen: {leader: caid}}
  choices: {atreides.voice: {must_not_lead: bashar}}
expect: {verdict: illegal, violates: [card.truthtrance.commitment]}
---
title: A side that entered last may call itself the aggressor though it is later in storm order
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
order: [atreides, guild, harkonnen]
entered: {carthag: {last: harkonnen}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, aggressor: harkonnen, plans: {atreides: {leader: jamis, dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: Losses awaken no Kwisatz Haderach by the ordinary count
game: advanced
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 1}}
board: {carthag: {forces: {atreides: 2, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: harkonnen}, never: {cites: [atreides.kwisatz-haderach-awakens]}}
---
title: With no storm order either, a tie still turns on who entered last
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action: {do: battle, plans: {atreides: {leader: jamis, dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: pending, pending: table.last_to_enter, never: {cites: [battle.aggressor]}}
---
title: The Guild leads with Edric anywhere, at strength 10
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: edric, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 3}}
expect:
  verdict: legal
  result: {winner: guild}
  cites: [dune-for-three.guild-leaders, dune-for-three.leaders]
  assumes: ["Feyd-Rautha is with the forces in Carthag"]
  never: {assumes: ["Edric is with"]}
---
title: The Guild may play a Cheap Hero though it has leaders
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {guild: {hand: [cheap-hero]}}
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {guild: {leader: cheap-hero, dial: 4}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: It may not fight without either
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {guild: {hand: [cheap-hero]}}
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {guild: {dial: 4}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.leader-required], never: {cites: [card.cheap-hero]}}
---
title: With no leader left it must play the Cheap Hero that it holds
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {guild: {hand: [cheap-hero]}}
leaders: {edric: tanks, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {guild: {dial: 4}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [card.cheap-hero]}
---
title: With neither it fights leaderless
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {guild: {hand: []}}
leaders: {edric: tanks, staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks}
board: {carthag: {forces: {guild: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {guild: {dial: 4}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: guild}}
---
title: A leader who died on an earlier turn cannot lead
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {jamis: tanks}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader], never: {cites: [dune-for-three.kanly-sisters]}}
---
title: Liet Kynes is loyal
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: liet-kynes, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {harkonnen.traitor: call}
expect: {verdict: illegal, violates: [dune-for-three.loyal-leaders]}
---
title: Mohiam is not, and is worth 10 to the caller
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {spice: 0, traitors: [gaius-helen-mohiam]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 0}, harkonnen: {leader: gaius-helen-mohiam, dial: 0}}
  choices: {atreides.traitor: call}
expect: {verdict: legal, result: {winner: atreides}, position: {factions: {atreides: {spice: 10}}}}
---
title: Fedaykin count double in the Basic game
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
game: basic
board: {carthag: {forces: {atreides: {elite: 3}, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 4}, harkonnen: {leader: caid, dial: 2}}
expect: {verdict: legal, result: {winner: atreides}, position: {factions: {atreides: {tanks: {elite: 2}}}}}
---
title: Sardaukar count double against Atreides tokens
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 4, harkonnen: {elite: 2}}, atreides_tokens: 4}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 4}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: One Fremen among them makes the Sardaukar ordinary
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 4, harkonnen: {elite: 2}}, atreides_tokens: 3}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid, dial: 4}}
expect:
  verdict: illegal
  violates: [battle.dial]
  decisive: {three-sardaukar-against-mixed: true}
  readings: {three-sardaukar-against-mixed: {only-fremen: {verdict: legal, result: {winner: harkonnen}}}}
  cites: [emperor.sardaukar-against-fremen]
---
title: Fremen beyond the storm do not weaken the Sardaukar
modules: [dune-for-three]
this_phase: {kanly_fought: [old-gap]}
unanswered: pass
storm: 10
board:
  old-gap/9: {forces: {atreides: 2, harkonnen: {elite: 2}}, atreides_tokens: 2}
  old-gap/11: {forces: {atreides: 3}, atreides_tokens: 1}
action: {do: battle, in: old-gap/9, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid, dial: 4}}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: Forces of unstated kind are Atreides tokens, against whom the Sardaukar count double
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 4, harkonnen: {elite: 2}}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: jamis}, harkonnen: {leader: caid, dial: 4}}}
expect: {verdict: legal, result: {winner: harkonnen}, assumes: ["4 of the side's forces in Carthag are Atreides tokens"]}
---
title: In the Advanced game one spice makes a Sardaukar worth 2
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {guild: 4, harkonnen: {elite: 2}}}}
action: {do: battle, in: carthag, plans: {guild: {leader: guild-rep}, harkonnen: {leader: caid, dial: 2, spice: 1}}}
expect: {verdict: legal, position: {factions: {harkonnen: {tanks: {elite: 1}}}}}
---
title: A Karama makes the Fedaykin ordinary
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: {elite: 3}, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: fremen.fedaykin}
expect: {verdict: legal, position: {factions: {atreides: {tanks: {elite: 2}}}}}
---
title: With no Fedaykin there, that Karama has nothing to stop
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: fremen.fedaykin}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A winner with both kinds says which it loses
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 2}, atreides_tokens: 3}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 3}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.tokens: 1}
expect:
  verdict: legal
  result: {winner: atreides}
  position: {board: {carthag: {forces: {atreides: 3}, atreides_tokens: 2}}}
  cites: [dune-for-three.atreides-become-fremen]
---
title: Losses that empty two sectors count the Atreides tokens of both
modules: [dune-for-three]
this_phase: {kanly_fought: [hagga-basin]}
board:
  hagga-basin/12: {forces: {atreides: 2}, atreides_tokens: 1}
  hagga-basin/13: {forces: {atreides: 4, harkonnen: 2}, atreides_tokens: 3}
unanswered: pass
action:
  do: battle
  in: hagga-basin
  plans: {atreides: {leader: stilgar, dial: 5}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.tokens: 3}
expect: {verdict: legal, result: {winner: atreides}, position: {board: {hagga-basin/13: {forces: {atreides: 1}, atreides_tokens: 1}}}}
---
title: A winner loses no more Atreides tokens than forces
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 8, harkonnen: 2}, atreides_tokens: 5}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}, choices: {atreides.tokens: 3}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-become-fremen]}
---
title: Tokens lost from two mixed sectors add up to the number named
modules: [dune-for-three]
this_phase: {kanly_fought: [hagga-basin]}
unanswered: pass
board:
  hagga-basin/12: {forces: {atreides: 4}, atreides_tokens: 3}
  hagga-basin/13: {forces: {atreides: 4, harkonnen: 2}, atreides_tokens: 2}
action:
  do: battle
  in: hagga-basin
  plans: {atreides: {leader: stilgar, dial: 4}, harkonnen: {leader: caid}}
  choices: {atreides.loss_sectors: {hagga-basin/12: 2, hagga-basin/13: 2}, atreides.tokens: 4}
expect:
  verdict: legal
  position: {board: {hagga-basin/12: {atreides_tokens: 1}, hagga-basin/13: {forces: {atreides: 2}, atreides_tokens: 0}}}
---
title: Where one sector has given them all, the other loses only Fremen
modules: [dune-for-three]
this_phase: {kanly_fought: [hagga-basin]}
unanswered: pass
board:
  hagga-basin/12: {forces: {atreides: 4}, atreides_tokens: 2}
  hagga-basin/13: {forces: {atreides: 4, harkonnen: 2}, atreides_tokens: 2}
action:
  do: battle
  in: hagga-basin
  plans: {atreides: {leader: stilgar, dial: 4}, harkonnen: {leader: caid}}
  choices: {atreides.loss_sectors: {hagga-basin/12: 2, hagga-basin/13: 2}, atreides.tokens: 2}
expect: {verdict: legal, position: {board: {hagga-basin/12: {atreides_tokens: 0}, hagga-basin/13: {atreides_tokens: 2}}}}
---
title: A winner by a traitor loses no token, whatever it had meant to lose
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 2}, atreides_tokens: 3}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}
  choices: {atreides.traitor: call, atreides.tokens: 1}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 6}, atreides_tokens: 3}}}}
---
title: The Atreides side's tokens are no part of another side's losses
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
unanswered: pass
board: {red-chasm: {forces: {guild: 6, harkonnen: 2, atreides: 4}, atreides_tokens: 2}}
action: {do: battle, in: red-chasm, plans: {guild: {leader: edric, dial: 2}, harkonnen: {leader: caid}}, choices: {atreides.tokens: 1}}
expect: {verdict: legal, position: {board: {red-chasm: {atreides_tokens: 2}}}}
---
title: In the Advanced game the kinds bear on any battle, and are assumed if left out
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, assumes: [6 of the side's forces in Carthag are Atreides tokens]}
---
title: A winner with only one kind is not asked which it loses
modules: [dune-for-three]
this_phase: {kanly_fought: [red-chasm]}
board: {red-chasm: {forces: {atreides: 6, harkonnen: 2}, atreides_tokens: 6}}
action: {do: battle, in: red-chasm, plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}}
expect: {verdict: pending, pending: guild.abandoned, never: {cites: [dune-for-three.atreides-become-fremen]}}
---
title: "In the Advanced game only the Atreides tokens need spice: 3 Fremen and 2 Atreides dial 4"
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
game: advanced
board: {carthag: {forces: {atreides: 5, harkonnen: 2}, atreides_tokens: 2}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 4}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: legal, result: {winner: atreides}, position: {factions: {atreides: {tanks: 5}}}}
---
title: They cannot dial 5
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
game: advanced
board: {carthag: {forces: {atreides: 5, harkonnen: 2}, atreides_tokens: 2}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 5}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: "A Fedaykin is one of the Fremen: with 1 Fremen and 2 Atreides it dials 4 and no more"
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: {regular: 3, elite: 1}, harkonnen: 2}, atreides_tokens: 2}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 5}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [battle.dial]}
---
title: A dial of 2 that costs three forces was made of one Fremen and two Atreides
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 2}, atreides_tokens: 3}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}, choices: {atreides.losses: 3}}
expect: {verdict: legal, cites: [fremen.full-strength], position: {board: {carthag: {forces: {atreides: 3}, atreides_tokens: 1}}}}
---
title: After a Karama the Fremen need spice too, and either kind may be lost
modules: [dune-for-three]
game: advanced
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 2}, atreides_tokens: 3}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: fremen.full-strength, atreides.tokens: 1}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}, atreides_tokens: 2}}}}
---
title: Fremen need spice where a side has only what the variant lists
modules: [dune-for-three]
game: advanced
rulings: {three-inherited-advantages: listed-only}
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 4, harkonnen: 2}, atreides_tokens: 0}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {factions: {atreides: {tanks: 2}}}}
---
title: A leader who has fought in Carthag may fight there again
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
leaders: {stilgar: {at: carthag, fought_in: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {dial: 1}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.battle-leader]}
---
title: A side cannot lead with a leader of another side
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: bashar}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.leaders]}
---
title: The side that entered last may be named as the aggressor
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
entered: {carthag: {last: harkonnen, before: atreides}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: jamis}, harkonnen: {leader: bashar}}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [dune-for-three.aggressor]}
---
title: A Fedaykin counts double even in the Basic game
modules: [dune-for-three]
unanswered: pass
game: basic
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: {elite: 1}, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: jamis, dial: 2}, harkonnen: {leader: caid}}
expect: {verdict: legal, result: {winner: atreides}, cites: [fremen.fedaykin, dune-for-three.base-rules]}
---
title: A winner that must lose one Atreides token and chooses to lose two keeps the other three
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 8, harkonnen: 2}, atreides_tokens: 5}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 4}, harkonnen: {leader: caid}}
  choices: {atreides.tokens: 2}
expect: {verdict: legal, position: {board: {carthag: {forces: {atreides: 4}, atreides_tokens: 3}}}}
---
title: A Guild with no leader left is assumed to hold no Cheap Hero
modules: [dune-for-three]
this_phase: {kanly_fought: [broken-land]}
leaders: {edric: tanks, staban-tuek: tanks, esmar-tuek: tanks, master-bewt: tanks, soo-soo-sook: tanks,
  guild-rep: tanks}
board: {broken-land/11: {forces: {atreides: 2, guild: 1}}}
action: {do: battle, in: broken-land, plans: {atreides: {leader: alia}, guild: {}}}
expect: {verdict: legal, assumes: [holds no Cheap Hero]}

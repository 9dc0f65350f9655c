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
expect: {verdict: pending, pending: table.last_to_enter}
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
title: The Guild leads with Edric anywhere, at strength 10
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {guild: 2, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {guild: {leader: edric, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 3}}
expect: {verdict: legal, result: {winner: guild}, cites: [dune-for-three.guild-leaders, dune-for-three.leaders]}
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
expect: {verdict: legal, result: {winner: atreides}, position: {board: {carthag: {forces: {atreides: 3}, atreides_tokens: 2}}}}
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
expect: {verdict: legal, result: {winner: harkonnen}}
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

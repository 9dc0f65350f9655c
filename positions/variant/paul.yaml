# Dune for Three: the Voice, Prescience and the Kwisatz Haderach.
title: Alia forbids Feyd-Rautha
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: feyd-rautha, dial: 0}}
  choices: {atreides.voice: {must_not_lead: feyd-rautha}}
expect: {verdict: illegal, violates: [dune-for-three.voice]}
---
title: Alia commands Umman Kudu, who is played
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: umman-kudu, dial: 0}}
  choices: {atreides.voice: {must_lead: umman-kudu}}
expect:
  verdict: legal
  cites: [dune-for-three.voice]
  decisive: {three-voice-commands: true}
  readings: {three-voice-commands: {card: {verdict: illegal}}}
---
title: With its only leader forbidden, a side may fight without one
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {caid: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {dial: 0}}
  choices: {atreides.voice: {must_not_lead: caid}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: The Voice does not command cards
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.voice: {must_not: shield}}
expect: {verdict: illegal, violates: [dune-for-three.voice], readings: {three-voice-commands: {card: {verdict: legal}}}}
---
title: Where it does, a sister is not bound by it
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
rulings: {three-voice-commands: card}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: princess-irulan, dial: 0, defense: shield}}
  choices: {atreides.voice: {must_not: shield}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: But anyone else is
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
rulings: {three-voice-commands: card}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 1}, harkonnen: {leader: caid, dial: 0, defense: shield}}
  choices: {atreides.voice: {must_not: shield}}
expect: {verdict: illegal}
---
title: Alia has no hold on Irulan
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: alia, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.voice: {must_not_lead: princess-irulan}}
expect: {verdict: illegal, violates: [dune-for-three.voice], never: {rulings: [three-jessica-sister]}}
---
title: Paul has, and uses Prescience too
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.voice: {must_not_lead: princess-irulan}, atreides.prescience: weapon}
expect: {verdict: legal, result: {winner: atreides}, cites: [dune-for-three.voice, dune-for-three.prescience]}
---
title: Stilgar has no Voice
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.voice: {must_not_lead: burseg}}
expect: {verdict: illegal, violates: [dune-for-three.voice]}
---
title: A leader who was shown for the Voice leads the battle
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {alia: {at: carthag}, stilgar: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: alia}, harkonnen: {leader: caid}}, choices: {atreides.shown_leader: alia}}
expect: {verdict: legal, result: {winner: atreides}, cites: [dune-for-three.voice]}
---
title: No other may then take her place
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
leaders: {alia: {at: carthag}, stilgar: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}, choices: {atreides.shown_leader: alia}}
expect: {verdict: illegal, violates: [dune-for-three.voice]}
---
title: A side with a sister at hand need not show her
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {alia: {at: carthag}, stilgar: {at: carthag}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: Lady Jessica has no Prescience
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: lady-jessica, dial: 0}, harkonnen: {leader: caid, dial: 0}}
  choices: {atreides.prescience: dial}
expect:
  verdict: illegal
  violates: [dune-for-three.prescience]
  decisive: {three-prescience-holder: true}
  readings: {three-prescience-holder: {paul-or-jessica: {verdict: legal}, every-battle: {verdict: legal}}}
---
title: Where she shares it with Paul, Stilgar still has none
modules: [dune-for-three]
rulings: {three-prescience-holder: paul-or-jessica}
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}, choices: {atreides.prescience: dial}}
expect: {verdict: illegal, violates: [dune-for-three.prescience]}
---
title: Where every leader has it, a Karama stops it before the question is put
modules: [dune-for-three]
rulings: {three-prescience-holder: every-battle}
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {harkonnen: {hand: [karama]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: dune-for-three.prescience}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: []}}}}
---
title: That Karama may name the printed Prescience instead
modules: [dune-for-three]
rulings: {three-prescience-holder: every-battle}
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {harkonnen: {hand: [karama]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: atreides.prescience}
expect: {verdict: legal, position: {factions: {harkonnen: {hand: []}}}}
---
title: Paul's Prescience shows one part of the plan, not two
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: caid}}
  choices: {atreides.prescience: dial, atreides.prescience.2: weapon}
expect: {verdict: illegal}
---
title: After seven losses Paul is a 12
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 7}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 1}}
expect:
  verdict: legal
  result: {winner: atreides}
  cites: [dune-for-three.kwisatz-haderach]
  decisive: {three-kwisatz-threshold: true}
  readings: {three-kwisatz-threshold: {after-fourteen: {verdict: legal, result: {winner: harkonnen}}}}
---
title: After six he is a 10
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 6}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 1}}
expect: {verdict: legal, result: {winner: harkonnen}, readings: {three-kwisatz-threshold: {from-the-start: {verdict: legal, result: {winner: atreides}}}}}
---
title: Fourteen losses make him a 12 on every reading
modules: [dune-for-three]
rulings: {three-kwisatz-threshold: after-fourteen}
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: baron-harkonnen, dial: 1}}}
expect:
  verdict: legal
  result: {winner: atreides}
  decisive: {three-kwisatz-threshold: false}
  never: {rulings: [three-kwisatz-threshold]}
---
title: With the losses left out he is a 10, unless he is a 12 from the start
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: baron-harkonnen, dial: 1}}}
expect: {result: {winner: harkonnen}, readings: {three-kwisatz-threshold: {from-the-start: {result: {winner: atreides}}}}}
---
title: A Karama on the Kwisatz Haderach alone makes him a 10
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: baron-harkonnen, dial: 1}}
  choices: {harkonnen.karama: dune-for-three.kwisatz-haderach}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: The Kwisatz Haderach adds nothing to Stilgar
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0, kwisatz_haderach: true}, harkonnen: {leader: feyd-rautha, dial: 2}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: But it keeps him from being a traitor
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0, kwisatz_haderach: true}, harkonnen: {leader: caid, dial: 0}}
  choices: {harkonnen.traitor: call}
expect: {verdict: illegal, violates: [dune-for-three.kwisatz-haderach]}
---
title: It is lost with Paul
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
leaders: {paul-muaddib: tanks}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0, kwisatz_haderach: true}, harkonnen: {leader: caid, dial: 0}}
expect: {verdict: illegal, violates: [dune-for-three.kwisatz-haderach]}
---
title: It serves in one territory a turn
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14, kwisatz_haderach: {fought_in: arrakeen}}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, kwisatz_haderach: true}, harkonnen: {leader: caid}}}
expect: {verdict: illegal, violates: [dune-for-three.kwisatz-haderach]}
---
title: It may serve in that territory again
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14, kwisatz_haderach: {fought_in: carthag}}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, kwisatz_haderach: true}, harkonnen: {leader: caid}}}
expect: {verdict: legal, result: {winner: atreides}}
---
title: Taken along by a loyal leader, it has served there all the same
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: liet-kynes, kwisatz_haderach: true}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {factions: {atreides: {kwisatz_haderach: {fought_in: carthag}}}}}
---
title: A battle fought without it does not use it up, and its losses count toward it
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 3}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}}
expect:
  verdict: legal
  cites: [dune-for-three.kwisatz-haderach]
  position: {factions: {atreides: {forces_lost: 5, kwisatz_haderach: {fought_in: null}}}}
---
title: Past fourteen losses the count no longer bears on it
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar, dial: 2}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {factions: {atreides: {forces_lost: 16}}}, never: {cites: [dune-for-three.kwisatz-haderach]}}
---
title: Nor does a battle that costs the side nothing
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 3}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}}
expect: {verdict: legal, position: {factions: {atreides: {forces_lost: 3}}}, never: {cites: [dune-for-three.kwisatz-haderach]}}
---
title: It serves no other side
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action: {do: battle, in: carthag, plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid, kwisatz_haderach: true}}}
expect: {verdict: illegal, violates: [dune-for-three.kwisatz-haderach]}
---
title: It outlasts an explosion elsewhere
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0, weapon: lasgun, kwisatz_haderach: true}, harkonnen: {leader: caid, dial: 0, defense: shield}}
expect: {verdict: legal, position: {factions: {atreides: {forces_lost: 20, kwisatz_haderach: {in_tanks: false}}}}}
---
title: One Karama takes the Voice, Prescience and 2 strength from Paul
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: baron-harkonnen, dial: 1}}
  choices: {harkonnen.karama: dune-for-three.karama-against-paul, atreides.voice: {must_not_lead: baron-harkonnen}, atreides.prescience: {dial: 0}}
expect: {verdict: legal, result: {winner: harkonnen}, cites: [dune-for-three.karama-against-paul]}
---
title: The same Karama lays Stilgar open to a traitor call
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {forces_lost: 14}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, kwisatz_haderach: true}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: dune-for-three.karama-against-paul, harkonnen.traitor: call}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: It has nothing to stop where Paul has no part in the battle
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar}, harkonnen: {leader: caid}}
  choices: {harkonnen.karama: dune-for-three.karama-against-paul}
expect: {verdict: illegal, violates: [card.karama]}
---
title: A Karama shows Paul the whole plan, in the Basic game too
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
game: basic
factions: {atreides: {hand: [karama]}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib, dial: 0}, harkonnen: {leader: caid, dial: 1}}
  choices: {atreides.special_karama: use}
expect: {verdict: legal, result: {winner: atreides}, cites: [dune-for-three.karama-paul], position: {factions: {atreides: {hand: []}}}}
---
title: It shows Stilgar nothing
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: stilgar, dial: 0}, harkonnen: {leader: caid, dial: 1}}
  choices: {atreides.special_karama: use}
expect: {verdict: illegal, violates: [dune-for-three.karama-paul]}
---
title: It may name Paul's opponent, and where a side has one special Karama, the worm has used that
modules: [dune-for-three]
this_phase: {kanly_fought: [carthag]}
unanswered: pass
factions: {atreides: {special_karama_used: true}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: caid}}
  choices: {atreides.special_karama: {faction: harkonnen}}
expect: {verdict: legal, readings: {three-karama-uses: {once-a-game: {verdict: illegal, violates: [dune-for-three.karama-paul]}}}}
---
title: With the Kwisatz Haderach Paul has strength 12, and no more
modules: [dune-for-three]
unanswered: pass
this_phase: {kanly_fought: [carthag]}
factions: {atreides: {forces_lost: 7}}
board: {carthag: {forces: {atreides: 6, harkonnen: 6}}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen
  plans: {atreides: {leader: paul-muaddib}, harkonnen: {leader: baron-harkonnen, dial: 2}}
expect: {verdict: legal, result: {winner: harkonnen}}
---
title: The Guild need not play a Cheap Hero that the Voice forbids
modules: [dune-for-three]
rulings: {three-voice-commands: card}
this_phase: {kanly_fought: [carthag]}
factions: {guild: {hand: [cheap-hero]}}
leaders: {staban-tuek: tanks, master-bewt: tanks, esmar-tuek: tanks, soo-soo-sook: tanks, guild-rep: tanks, edric: {fought_in: arrakeen}}
board: {carthag: {forces: {harkonnen: 2, guild: 2}}}
unanswered: pass
action:
  do: battle
  in: carthag
  plans: {harkonnen: {leader: gaius-helen-mohiam, dial: 0}, guild: {dial: 0}}
  choices: {harkonnen.voice: {must_not: cheap-hero}}
expect: {verdict: legal, result: {winner: harkonnen}}

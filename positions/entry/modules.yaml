# Reactions to an entry, where they meet the later factions and the modules.

title: High Wallach IX sends two forces to the Polar Sink
modules: [homeworlds]
factions: {bene-gesserit: {reserves: 20}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2,
  choices: {bene-gesserit.advisor: two-to-polar-sink}}
expect:
  verdict: legal
  cites: [homeworld.wallach-ix.high]
  position: {board: {polar-sink: {forces: {bene-gesserit: 2}}}}
---
title: A Karama stops both of High Wallach IX's advisors
modules: [homeworlds]
factions: {bene-gesserit: {reserves: 12}}
action:
  do: ship
  by: guild
  to: carthag
  forces: 3
  choices: {bene-gesserit.advisor: two-to-polar-sink, guild.karama: bene-gesserit.spiritual-advisors}
expect:
  position: {factions: {bene-gesserit: {reserves: 12}}}
  decisive: {wallach-second-advisor: true}
  readings:
    wallach-second-advisor:
      second-comes: {position: {factions: {bene-gesserit: {reserves: 11}}}}
---
title: Low Wallach IX sends none
modules: [homeworlds]
factions: {bene-gesserit: {reserves: 8, tanks: 12}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: illegal
  violates: [homeworld.wallach-ix.low]
---
title: A shipment to a Homeworld earns no advisor
modules: [homeworlds]
players: [atreides, bene-gesserit, guild]
action: {do: ship, by: atreides, to: junction, forces: 2}
expect:
  verdict: legal
  cites: [homeworld.advisors]
---
title: Low Grumman lets two forces pass
modules: [homeworlds]
factions: {moritani: {reserves: 5, tanks: 15}}
board: {tueks-sietch: {terror: [extortion]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal}}
expect:
  verdict: illegal
  violates: [homeworld.grumman.low]
---
title: The ally of Grumman's Occupier sets off no Terror
modules: [homeworlds]
alliances: [[atreides, guild]]
factions: {moritani: {reserves: 0, tanks: 20}}
board: {tueks-sietch: {terror: [extortion]}, grumman: {forces: {guild: 3}, occupier: guild}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 4}
expect:
  verdict: legal
  cites: [homeworld.grumman.occupied]
---
title: A faction that is neither the Occupier of Grumman nor its ally still sets off Terror
modules: [homeworlds]
factions: {moritani: {reserves: 0, tanks: 20}}
board: {tueks-sietch: {terror: [extortion]}, grumman: {forces: {guild: 3}, occupier: guild}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 4}
expect: {verdict: pending, pending: moritani.terror}
---
title: High Grumman sells a token back for 4 spice
modules: [homeworlds]
factions: {moritani: {spice: 1, terror_supply: []}}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: remove-terror, in: tueks-sietch}
expect:
  verdict: legal
  cites: [homeworld.grumman.high]
  position: {factions: {moritani: {spice: 5, terror_supply: [robbery]}}, board: {tueks-sietch: {terror: []}}}
---
title: Grumman sells no token back while it is Low
modules: [homeworlds]
factions: {moritani: {reserves: 7}}
board: {carthag: {terror: [atomics]}}
action: {do: remove-terror, in: carthag}
expect: {verdict: illegal, violates: [homeworld.grumman.high]}
---
title: By default its second token is the ordinary placement, and earns nothing
modules: [homeworlds]
factions: {moritani: {spice: 1}}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: legal
  cites: [homeworld.grumman.high]
  position: {factions: {moritani: {spice: 1}}, board: {tueks-sietch: {terror: [robbery, sabotage]}}}
  decisive: {grumman-second-token: true}
  readings: {grumman-second-token: {either-pays: {verdict: illegal}}}
---
title: Under the other reading it is added in Spice Collection, for 4 spice
modules: [homeworlds]
factions: {moritani: {spice: 1}}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: add-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [homeworld.grumman.high]
  readings:
    grumman-second-token:
      either-pays:
        verdict: legal
        position: {factions: {moritani: {spice: 5}}, board: {tueks-sietch: {terror: [robbery, sabotage]}}}
---
title: High Grumman does one thing a turn
modules: [homeworlds]
board: {tueks-sietch: {terror: [robbery]}, carthag: {terror: [atomics]}}
actions:
  - {do: remove-terror, in: carthag}
  - {do: place-terror, token: sabotage, in: tueks-sietch}
expect:
  verdict: illegal
  violates: [homeworld.grumman.high]
---
title: The token that High Grumman removes goes back to the supply
modules: [homeworlds]
factions: {moritani: {reserves: 9, spice: 1, terror_supply: [atomics]}}
board: {arrakeen: {terror: [sabotage]}}
action: {do: remove-terror, by: moritani, in: arrakeen}
expect:
  position: {factions: {moritani: {spice: 5, terror_supply: [atomics, sabotage]}}}
  decisive: {grumman-removed-token: true}
  readings:
    grumman-removed-token:
      out-of-game: {position: {factions: {moritani: {spice: 5, terror_supply: [atomics]}}}}
---
title: An invader of Grumman cannot be offered Moritani's alliance
modules: [homeworlds]
board: {tueks-sietch: {terror: [robbery]}, grumman: {forces: {atreides: 1}}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: offer-alliance}}
expect:
  verdict: illegal
  violates: [homeworld.alliance]
---
title: One entry sets off one token of a stack
modules: [homeworlds]
factions: {guild: {spice: 9}}
board: {arrakeen: {terror: [robbery, extortion]}}
action:
  do: ship
  by: guild
  to: arrakeen
  forces: 4
  choices: {moritani.terror: reveal, moritani.token: extortion, moritani.terror.2: reveal, moritani.robbery: spice}
expect:
  verdict: illegal
  decisive: {stacked-terror: true}
  readings:
    stacked-terror:
      any-number: {position: {factions: {guild: {spice: 3}}}}
---
title: High Ecaz is paid twice for a poison weapon sold to the CHOAM Ambassador
modules: [homeworlds]
factions: {ecaz: {spice: 0, hand: [chaumas]}}
board: {tueks-sietch: {ambassador: choam}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.discard: [chaumas]}}
expect:
  verdict: legal
  cites: [homeworld.ecaz.high]
  position: {factions: {ecaz: {spice: 6}}}
---
title: Moritani's Cunning hides a token in open desert, where it works as usual
modules: [nexus-cards]
factions: {moritani: {nexus_card: moritani}}
actions:
  - {do: place-terror, token: extortion, in: pasty-mesa, choices: {moritani.nexus_card: use}}
  - {do: ship, by: atreides, to: pasty-mesa/7, forces: 1, choices: {moritani.terror: reveal}}
expect:
  verdict: legal
  cites: [nexus.moritani.cunning, moritani.terror.extortion]
  position: {factions: {moritani: {nexus_card: null, spice_pending: 5}}, board: {pasty-mesa: {terror: []}}}
---
title: The Moritani Betrayal sends a token home unseen
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {terror_supply: []}}
board: {tueks-sietch: {terror: [atomics]}}
action: {do: play, by: guild, nexus_card: moritani, in: tueks-sietch}
expect:
  verdict: legal
  cites: [nexus.moritani.betrayal]
  position: {factions: {moritani: {terror_supply: [atomics]}}, board: {tueks-sietch: {terror: []}}}
---
title: The Hidden Mobile Stronghold takes an Ambassador
players: [ecaz, ixians]
board: {hidden-mobile-stronghold: {within: meridian/1}}
action: {do: place-ambassador, token: choam, in: hidden-mobile-stronghold}
expect:
  verdict: legal
  position: {board: {hidden-mobile-stronghold: {ambassador: choam}}}
---
title: It never takes a Terror token
players: [moritani, ixians]
board: {hidden-mobile-stronghold: {within: meridian/1}}
action: {do: place-terror, token: robbery, in: hidden-mobile-stronghold}
expect:
  verdict: illegal
  violates: [moritani.terror.placement]
---
title: The Guild Ambassador cannot put Ecaz inside it
players: [atreides, ecaz, ixians]
board: {tueks-sietch: {ambassador: guild}, hidden-mobile-stronghold: {within: meridian/1}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {ecaz.ambassador: trigger,
  ecaz.send: {to: hidden-mobile-stronghold, forces: 2}}}
expect:
  verdict: illegal
  violates: [ixians.mobile-stronghold.entry]
---
title: An advisor may follow the Ixians into it
game: advanced
board: {hidden-mobile-stronghold: {within: meridian/1}}
action: {do: ship, by: ixians, to: hidden-mobile-stronghold, forces: 2,
  choices: {bene-gesserit.advisor: accompany}}
expect:
  verdict: legal
  position: {board: {hidden-mobile-stronghold: {forces: {bene-gesserit: {advisors: 1}}}}}
---
title: Jacurutu Sietch is a stronghold, and takes a Terror token
modules: [discoveries]
board: {jacurutu-sietch: {within: meridian/1}}
action: {do: place-terror, token: robbery, in: jacurutu-sietch}
expect:
  verdict: legal
  position: {board: {jacurutu-sietch: {terror: [robbery]}}}
---
title: The Guild's special Karama stops a Sneak Attack, and the token is spent
game: advanced
factions: {guild: {hand: [karama]}, moritani: {reserves: 20}}
board: {tueks-sietch: {terror: [sneak-attack]}}
action: {do: ship, by: atreides, to: tueks-sietch, forces: 2, choices: {moritani.terror: reveal,
  moritani.send: {forces: 5}, guild.special_karama: {faction: moritani}}}
expect:
  verdict: legal
  cites: [guild.special-karama]
  position:
    factions: {guild: {hand: [], special_karama_used: true}, moritani: {reserves: 20}}
    board: {tueks-sietch: {forces: {atreides: 2}, terror: []}}
---
title: The Guild Ambassador's shipment sets off Heighliners
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
board: {tueks-sietch: {ambassador: guild}, pasty-mesa/5: {forces: {atreides: 3}}}
action: {do: move, by: atreides, from: pasty-mesa/5, to: tueks-sietch, forces: 3,
  choices: {ecaz.ambassador: trigger, ecaz.send: {to: carthag, forces: 1}}}
expect:
  verdict: legal
  cites: [tech-tokens.heighliners]
  position: {this_phase: {tech_triggered: [heighliners]}}
---
title: So by default does an advisor who follows the Guild
modules: [tech-tokens]
factions: {ixians: {tech: [heighliners]}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: legal
  position: {this_phase: {tech_triggered: [heighliners]}}
  decisive: {heighliners-advisor: true}
  readings: {heighliners-advisor: {does-not-pay: {verdict: legal,
    position: {this_phase: {tech_triggered: []}}}}}
---
title: An Aftermath that Moritani's Cunning left in the Polar Sink shuts the free force out
modules: [nexus-cards]
board: {polar-sink: {aftermath: true}}
action: {do: ship, by: guild, to: carthag, forces: 2, choices: {bene-gesserit.advisor: polar-sink}}
expect:
  verdict: illegal
  violates: [moritani.aftermath]
---
title: Another faction's Spice Banker earns 1 spice from a fourth Ambassador
modules: [leader-skills]
factions: {ecaz: {spice: 4, this_turn: {ambassadors_placed: 3}}, guild: {spice: 0}}
leaders: {staban-tuek: {skill: spice-banker}}
action: {do: place-ambassador, token: choam, in: carthag}
expect:
  verdict: legal
  cites: [skill.spice-banker]
  position: {factions: {ecaz: {spice: 0}}}
---
title: There is no Intrusion on a Homeworld
game: advanced
modules: [homeworlds]
factions: {atreides: {}}
board: {caladan: {forces: {bene-gesserit: 2}}}
action: {do: ship, by: guild, to: caladan, forces: 1, choices: {bene-gesserit.intrusion: flip}}
expect: {verdict: illegal, violates: [homeworld.advisors]}
---
title: The Moritani Betrayal must pick one of two Terror tokens
modules: [nexus-cards]
board: {carthag: {terror: [robbery]}, arrakeen: {terror: [atomics]}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: error, error: "several territories hold a Terror token"}
---
title: Where a Karama can stop Cunning, no Terror token goes into the desert
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {moritani: {nexus_card: moritani}, guild: {}}
action:
  do: place-terror
  token: robbery
  in: red-chasm
  choices: {moritani.nexus_card: use, guild.karama: nexus.moritani.cunning}
expect:
  verdict: legal
  result: {prevented: true}
  position: {board: {red-chasm: {terror: []}}, factions: {moritani: {nexus_card: false}}}
---
title: A placement that needed no Cunning goes ahead when the card is stopped
modules: [nexus-cards]
rulings: {nexus-card-karama: cunning-and-voice}
factions: {moritani: {nexus_card: moritani}, guild: {}}
action: {do: place-terror, token: robbery, in: carthag, choices: {moritani.nexus_card: use,
  guild.karama: nexus.moritani.cunning}}
expect: {result: {prevented: false}, position: {board: {carthag: {terror: [robbery]}}}}
---
title: A token that the Cunning stacks on another does not use High Grumman
modules: [nexus-cards, homeworlds]
board: {carthag: {terror: [atomics]}}
action: {do: place-terror, token: robbery, in: carthag, choices: {moritani.nexus_card: use}}
expect: {position: {board: {carthag: {terror: [atomics, robbery]}}, factions: {moritani: {this_turn: {grumman_used: false}}}}}
---
title: High Grumman adds no token to one that the Cunning left in the Hidden Mobile Stronghold
modules: [nexus-cards, homeworlds]
rulings: {grumman-second-token: either-pays, moritani-cunning-mobile-stronghold: opened}
board: {hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 1}, terror: [atomics]}}
action: {do: add-terror, token: robbery, in: hidden-mobile-stronghold}
expect: {verdict: illegal, violates: [homeworld.grumman.high]}
---
title: The Moritani Betrayal finds the only Terror token on the board
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {terror_supply: []}}
board: {carthag: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: legal, position: {board: {carthag: {terror: []}}, factions: {moritani: {terror_supply: [robbery]}}}}
---
title: The Moritani Betrayal takes the token of the stronghold that it names
modules: [nexus-cards]
board: {carthag: {terror: [atomics]}, arrakeen: {terror: [robbery]}}
action: {do: play, by: guild, nexus_card: moritani, in: carthag}
expect: {position: {board: {carthag: {terror: []}, arrakeen: {terror: [robbery]}}}}
---
title: The Moritani Betrayal needs a Terror token on the board
modules: [nexus-cards]
factions: {guild: {nexus_card: moritani}, moritani: {}}
action: {do: play, by: guild, nexus_card: moritani}
expect: {verdict: illegal, violates: [nexus.moritani.betrayal]}
---
title: The Guild cannot stop Fremen reserves that the Guild Ambassador brings
game: advanced
factions: {guild: {hand: [karama]}}
board: {carthag: {ambassador: guild}, imperial-basin/11: {forces: {emperor: 2}}}
alliances: [[ecaz, fremen]]
action:
  do: move
  by: emperor
  from: imperial-basin/11
  to: carthag
  choices:
    ecaz.ambassador: trigger
    ecaz.beneficiary: fremen
    fremen.send: {to: arrakeen, forces: 2}
    guild.special_karama: use
expect: {verdict: illegal, violates: [guild.special-karama]}
---
title: Three forces entering together are enough for Low Grumman
modules: [homeworlds]
factions: {moritani: {reserves: 7, tanks: 13}}
board: {carthag: {terror: [extortion]}}
action: {do: ship, by: guild, to: carthag, forces: 3, choices: {moritani.terror: reveal}}
expect: {verdict: legal, position: {factions: {moritani: {spice_pending: 5}}}}
---
title: Moritani's Cunning does not open a Homeworld to Terror
modules: [nexus-cards, homeworlds]
factions: {moritani: {nexus_card: moritani}, atreides: {}}
unanswered: pass
action: {do: place-terror, by: moritani, token: robbery, in: caladan, choices: {moritani.nexus_card: use}}
expect: {verdict: illegal, violates: [nexus.moritani.cunning]}
---
title: The Moritani Cunning does not cover a token that is moved
modules: [nexus-cards]
factions: {moritani: {nexus_card: moritani}}
board: {arrakeen: {terror: [sabotage]}}
action: {do: place-terror, by: moritani, from: arrakeen, in: funeral-plain, choices: {moritani.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {moritani-cunning-moved-token: true}
  readings:
    moritani-cunning-moved-token:
      moved-too: {verdict: legal}
---
title: The Moritani Cunning does not open the Hidden Mobile Stronghold
modules: [nexus-cards]
factions: {moritani: {nexus_card: moritani}}
board: {hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 1}}}
action:
  {do: place-terror, by: moritani, token: sabotage, in: hidden-mobile-stronghold, choices: {moritani.nexus_card: use}}
expect:
  verdict: illegal
  decisive: {moritani-cunning-mobile-stronghold: true}
  readings:
    moritani-cunning-mobile-stronghold:
      opened: {verdict: legal}
---
title: The Moritani Cunning frees the token that High Grumman adds
modules: [homeworlds, nexus-cards]
rulings: {grumman-second-token: either-pays}
factions: {moritani: {spice: 1, nexus_card: moritani}}
board: {tueks-sietch: {terror: [robbery]}}
action: {do: add-terror, token: sabotage, in: red-chasm, choices: {moritani.nexus_card: use}}
expect: {position: {factions: {moritani: {spice: 5, nexus_card: null}}, board: {red-chasm: {terror: [sabotage]}}}}
---
title: With no token in a stronghold, High Grumman adds none for the Moritani Cunning to free
modules: [homeworlds, nexus-cards]
rulings: {grumman-second-token: either-pays}
factions: {moritani: {spice: 1, nexus_card: moritani}}
action: {do: add-terror, token: sabotage, in: red-chasm, choices: {moritani.nexus_card: use}}
expect:
  verdict: illegal
  violates: [nexus.moritani.cunning]
  decisive: {moritani-cunning-grumman: true}
  readings: {moritani-cunning-grumman: {always: {position: {factions: {moritani: {spice: 5}}}}}}

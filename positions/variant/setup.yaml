# Setting up Dune for Three.
title: Each side gets its spice, cards and forces, and Harkonnen may keep fewer than five traitors
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama, chance.traitor: burseg, chance.traitor.2: bashar,
     chance.traitor.3: caid, chance.traitor.4: chani, chance.traitor.5: jamis, chance.traitor.6: edric,
     chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu, chance.traitor.9: otheym,
     chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat], atreides.starting_forces: {to: sietch-tabr, forces: 10},
     harkonnen.starting_forces: {to: old-gap/10, forces: 5}}
expect:
  verdict: legal
  position:
    last_turn: 15
    factions:
      atreides: {spice: 13, hand: [shield, tleilaxu-ghola], reserves: {regular: 4, elite: 6}}
      guild: {spice: 50, hand: [snooper], reserves: 40}
      harkonnen: {spice: 50, hand: [stunner, baliset, karama], reserves: {regular: 30, elite: 5}, traitors: [thufir-hawat]}
    board: {arrakeen: {forces: {atreides: 10}, atreides_tokens: 10}, sietch-tabr: {forces: {atreides: 10}, atreides_tokens: 0}}
    leaders: {mother-ramallo: {at: south}, liet-kynes: {at: off-planet}}
  cites: [dune-for-three.traitors, dune-for-three.leader-places]
---
title: The Guild keeps exactly two traitors
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama, chance.traitor: burseg, chance.traitor.2: bashar,
     chance.traitor.3: caid, chance.traitor.4: chani, chance.traitor.5: jamis, chance.traitor.6: edric,
     chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu, chance.traitor.9: otheym,
     chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym],
     harkonnen.starting_traitors: [thufir-hawat, gurney-halleck, staban-tuek, shadout-mapes, dr-wellington-yueh],
     atreides.starting_forces: {to: sietch-tabr, forces: 10}, harkonnen.starting_forces: {to: old-gap/10,
     forces: 5}}
expect: {verdict: illegal, violates: [dune-for-three.traitors]}
---
title: A side is asked which two of its eight it keeps
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama,
     chance.traitor: chani, chance.traitor.2: bashar, chance.traitor.3: caid, chance.traitor.4: burseg,
     chance.traitor.5: jamis, chance.traitor.6: edric, chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu}
expect: {verdict: pending, pending: atreides.starting_traitors}
---
title: No loyal leader is in the Traitor Deck
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama, chance.traitor: liet-kynes}
expect: {verdict: illegal}
---
title: The Harkonnen side keeps no more than five
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama,
     chance.traitor: burseg, chance.traitor.2: bashar, chance.traitor.3: caid, chance.traitor.4: chani,
     chance.traitor.5: jamis, chance.traitor.6: edric, chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu,
     chance.traitor.9: otheym, chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat, gurney-halleck, staban-tuek, shadout-mapes, dr-wellington-yueh, soo-soo-sook]}
expect: {verdict: illegal, violates: [dune-for-three.traitors]}
---
title: The Fremen are shared among their territories, Fedaykin too, until all ten are placed
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama,
     chance.traitor: burseg, chance.traitor.2: bashar, chance.traitor.3: caid, chance.traitor.4: chani,
     chance.traitor.5: jamis, chance.traitor.6: edric, chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu,
     chance.traitor.9: otheym, chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat], atreides.starting_forces: {to: sietch-tabr, forces: {regular: 4, elite: 2}}}
expect: {verdict: pending, pending: atreides.starting_forces.2}
---
title: No eleventh Fremen starts on the map
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama,
     chance.traitor: burseg, chance.traitor.2: bashar, chance.traitor.3: caid, chance.traitor.4: chani,
     chance.traitor.5: jamis, chance.traitor.6: edric, chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu,
     chance.traitor.9: otheym, chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat], atreides.starting_forces: {to: sietch-tabr, forces: 11}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-setup]}
---
title: No force starts as an advisor
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama,
     chance.traitor: burseg, chance.traitor.2: bashar, chance.traitor.3: caid, chance.traitor.4: chani,
     chance.traitor.5: jamis, chance.traitor.6: edric, chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu,
     chance.traitor.9: otheym, chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat], atreides.starting_forces: {to: sietch-tabr, forces: {advisors: 2}}}
expect: {verdict: illegal, violates: [dune-for-three.atreides-setup]}
---
title: The Harkonnen side does not start in a stronghold
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
action:
  do: set-up
  choices:
    {chance.card: shield, chance.card.2: tleilaxu-ghola, chance.card.3: snooper, chance.card.4: stunner,
     chance.card.5: baliset, chance.card.6: karama, chance.traitor: burseg, chance.traitor.2: bashar,
     chance.traitor.3: caid, chance.traitor.4: chani, chance.traitor.5: jamis, chance.traitor.6: edric,
     chance.traitor.7: guild-rep, chance.traitor.8: umman-kudu, chance.traitor.9: otheym,
     chance.traitor.10: piter-de-vries, chance.traitor.11: duncan-idaho, chance.traitor.12: esmar-tuek,
     chance.traitor.13: master-bewt, chance.traitor.14: hasimir-fenring, chance.traitor.15: wanna-yueh,
     chance.traitor.16: mother-ramallo, chance.traitor.17: thufir-hawat, chance.traitor.18: gurney-halleck,
     chance.traitor.19: staban-tuek, chance.traitor.20: soo-soo-sook, chance.traitor.21: shadout-mapes,
     chance.traitor.22: dr-wellington-yueh, chance.traitor.23: princess-irulan, chance.traitor.24: captain-aramsham,
     atreides.starting_traitors: [burseg, bashar], guild.starting_traitors: [otheym, piter-de-vries],
     harkonnen.starting_traitors: [thufir-hawat, gurney-halleck, staban-tuek, shadout-mapes, dr-wellington-yueh],
     atreides.starting_forces: {to: sietch-tabr, forces: 10}, harkonnen.starting_forces: {to: habbanya-sietch,
     forces: 5}}
expect: {verdict: illegal, violates: [dune-for-three.harkonnen-setup]}

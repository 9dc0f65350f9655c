# A whole Advanced game for the six base factions, from the first storm to a win on turn 3.
title: The Emperor and Harkonnen ally on turn 2, and take their fourth stronghold by treachery on turn 3
game: advanced
players: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
turn: 1
phase: storm
factions:
  atreides: {seat: 2, spice: 10, reserves: 10, hand: [shield], traitors: [burseg], forces_lost: 0}
  bene-gesserit: {seat: 5, spice: 5, reserves: 19, hand: [baliset], traitors: [jamis], prediction: {faction: guild, turn: 3}}
  emperor: {seat: 8, spice: 10, reserves: {regular: 15, elite: 5}, hand: [crysknife], traitors: [gurney-halleck]}
  fremen: {seat: 11, spice: 3, reserves: 10, hand: [snooper], traitors: [esmar-tuek]}
  guild: {seat: 14, spice: 5, reserves: 15, hand: [kulon], traitors: [alia]}
  harkonnen: {seat: 17, spice: 10, reserves: 10, hand: [chaumas, maula-pistol], traitors: [thufir-hawat, otheym, chani, caid]}
board:
  arrakeen: {forces: {atreides: 10}}
  carthag: {forces: {harkonnen: 10}}
  tueks-sietch: {forces: {guild: 5}}
  sietch-tabr: {forces: {fremen: {regular: 4, elite: 1}}}
  false-wall-west/17: {forces: {fremen: {regular: 3, elite: 2}}}
  polar-sink: {forces: {bene-gesserit: 1}}
decks:
  treachery: [stunner, snooper, hajr, karama, shield, lasgun, gom-jabbar, slip-tip, truthtrance, cheap-hero, chaumurky]
  treachery_discard: []
  spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm, funeral-plain, broken-land, cielago-south, old-gap]
  spice_discard: []
  spice_discard_b: []
unanswered: pass
actions:
  # Turn 1: the Emperor lands in Habbanya Sietch, and the Fremen and Harkonnen go for the spice.
  - {do: storm, sectors: 3, choices: {chance.next_storm_card: 2}}
  - {do: end-phase}
  - {do: spice-blow, pile: a}
  - {do: spice-blow, pile: b}
  - {do: end-phase}
  - {do: charity, by: bene-gesserit}
  - {do: end-phase}
  - {do: buy, by: atreides, price: 3}
  - {do: buy, by: harkonnen, price: 2}
  - {do: end-phase, until: shipment-and-movement}
  - {do: finish, by: bene-gesserit}
  - {do: ship, by: emperor, to: habbanya-sietch, forces: {regular: 3, elite: 5}, choices: {bene-gesserit.advisor: polar-sink}}
  - {do: finish, by: emperor}
  - {do: ship, by: fremen, to: the-great-flat, forces: 4}
  - {do: finish, by: fremen}
  - {do: finish, by: guild}
  - {do: move, by: harkonnen, from: carthag, to: hagga-basin/13, forces: 3}
  - {do: finish, by: harkonnen}
  - {do: finish, by: atreides}
  - {do: end-phase, until: collection}
  - {do: collect}
  - {do: end-phase, until: storm}

  # Turn 2: a worm brings a Nexus and a ride, and the Emperor drives the Guild out of Tuek's Sietch.
  - {do: storm, choices: {chance.next_storm_card: 1}}
  - {do: end-phase}
  - {do: spice-blow, pile: a}
  - {do: ally, by: emperor, with: harkonnen}
  - {do: ride, from: the-great-flat, to: red-chasm, forces: 4}
  - {do: spice-blow, pile: b}
  - {do: end-phase}
  - {do: charity, by: bene-gesserit}
  - {do: end-phase}
  - {do: buy, by: guild, price: 1}
  - {do: end-phase, until: shipment-and-movement}
  - {do: ship, by: emperor, to: tueks-sietch, forces: 4}
  - {do: finish, by: emperor}
  - {do: end-phase}
  - do: battle
    in: tueks-sietch
    plans:
      emperor: {leader: hasimir-fenring, dial: 2, spice: 2, weapon: crysknife}
      guild: {leader: staban-tuek, dial: 5, spice: 5, defense: kulon}
  - {do: end-phase}
  - {do: collect}
  - {do: end-phase}
  - {do: victory}
  - {do: end-phase}

  # Turn 3: the storm catches the riders, and Thufir Hawat opens the gates of Arrakeen.
  - {do: storm, choices: {chance.next_storm_card: 4}}
  - {do: end-phase}
  - {do: spice-blow, pile: a}
  - {do: spice-blow, pile: b}
  - {do: end-phase}
  - {do: charity, by: bene-gesserit}
  - {do: end-phase, until: revival}
  - {do: revive, by: fremen, forces: 2}
  - {do: revive, by: guild, forces: 3}
  - {do: end-phase}
  - {do: finish, by: emperor}
  - {do: finish, by: fremen}
  - {do: finish, by: guild}
  - {do: ship, by: harkonnen, to: arrakeen, forces: 4}
  - {do: finish, by: harkonnen}
  - {do: end-phase}
  - do: battle
    in: arrakeen
    plans:
      harkonnen: {leader: feyd-rautha, dial: 2, spice: 2, weapon: chaumas, defense: snooper}
      atreides: {leader: thufir-hawat, dial: 7, spice: 4, weapon: stunner, defense: shield}
    choices: {harkonnen.traitor: call}
  - {do: end-phase}
  - {do: collect}
  - {do: end-phase}
  - {do: victory}
expect:
  verdict: legal
  result: {winners: [emperor, harkonnen]}
  cites: [victory.alliance, battle.traitor, bene-gesserit.prediction]
  position:
    turn: 3
    storm: 7
    winners: [emperor, harkonnen]
    factions:
      atreides: {spice: 7, tanks: 10, hand: []}
      bene-gesserit: {spice: 11, reserves: 18}
      emperor: {spice: 9, reserves: 8, tanks: 2, hand: [crysknife]}
      fremen: {spice: 19, reserves: 8, tanks: 0}
      guild: {spice: 12, reserves: 18, tanks: 2, hand: [hajr]}
      harkonnen: {spice: 23, reserves: 6, hand: [chaumas, maula-pistol, snooper, gom-jabbar]}
    leaders: {thufir-hawat: {in_tanks: true}, staban-tuek: {in_tanks: true}}
    board:
      arrakeen: {forces: {harkonnen: 4, atreides: 0}}
      tueks-sietch: {forces: {emperor: 2, guild: 0}}
      red-chasm: {forces: {fremen: 2}}

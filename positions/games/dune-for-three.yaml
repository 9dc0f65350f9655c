# A whole Basic game of Dune for Three, from set-up to a win on turn 3.
title: The great houses wear each other out over Carthag, and the Guild takes its third stronghold on turn 3
game: basic
modules: [dune-for-three]
factions: {atreides: {seat: 2}, harkonnen: {seat: 8}, guild: {seat: 14}}
unanswered: pass
actions:
  - do: set-up
    choices:
      # The opening hands: two cards for Atreides, one for the Guild, three for Harkonnen.
      chance.card: shield
      chance.card.2: tleilaxu-ghola
      chance.card.3: snooper
      chance.card.4: stunner
      chance.card.5: baliset
      chance.card.6: karama
      # Eight Traitor Cards for each side, in the same order.
      chance.traitor: burseg
      chance.traitor.2: bashar
      chance.traitor.3: caid
      chance.traitor.4: chani
      chance.traitor.5: jamis
      chance.traitor.6: edric
      chance.traitor.7: guild-rep
      chance.traitor.8: umman-kudu
      chance.traitor.9: otheym
      chance.traitor.10: piter-de-vries
      chance.traitor.11: duncan-idaho
      chance.traitor.12: esmar-tuek
      chance.traitor.13: master-bewt
      chance.traitor.14: hasimir-fenring
      chance.traitor.15: wanna-yueh
      chance.traitor.16: mother-ramallo
      chance.traitor.17: thufir-hawat
      chance.traitor.18: gurney-halleck
      chance.traitor.19: staban-tuek
      chance.traitor.20: soo-soo-sook
      chance.traitor.21: shadout-mapes
      chance.traitor.22: dr-wellington-yueh
      chance.traitor.23: princess-irulan
      chance.traitor.24: captain-aramsham
      atreides.starting_traitors: [burseg, bashar]
      guild.starting_traitors: [otheym, piter-de-vries]
      harkonnen.starting_traitors: [thufir-hawat, gurney-halleck, staban-tuek, shadout-mapes, dr-wellington-yueh]
      atreides.starting_forces: {to: sietch-tabr, forces: 10}
      harkonnen.starting_forces: {to: old-gap/10, forces: 5}

  # Turn 1: Harkonnen storms Carthag and takes Stilgar prisoner.
  - {do: storm, sectors: 3}
  - {do: end-phase}
  - {do: spice-blow, cards: [old-gap]}
  - {do: end-phase, until: bidding}
  - {do: buy, by: harkonnen, card: hajr, price: 2, choices: {chance.card: kulon}}
  - {do: buy, by: guild, card: crysknife, price: 4}
  - {do: buy, by: atreides, card: chaumas, price: 3}
  - {do: end-phase, until: shipment-and-movement}
  - {do: ship, by: harkonnen, to: carthag, forces: 14}
  - {do: assign, by: harkonnen, leaders: {baron-harkonnen: carthag, caid: carthag, feyd-rautha: carthag}}
  - {do: finish, by: harkonnen}
  - {do: ship, by: guild, to: habbanya-sietch, forces: 6}
  - {do: finish, by: guild}
  - {do: assign, by: atreides, leaders: {stilgar: carthag, duncan-idaho: carthag, paul-muaddib: arrakeen}}
  - {do: finish, by: atreides}
  - {do: end-phase}
  - {do: kanly, in: carthag, choices: {atreides.duelist: duncan-idaho, harkonnen.duelist: feyd-rautha, table.died: duncan-idaho}}
  - do: battle
    in: carthag
    plans: {atreides: {leader: stilgar, dial: 8}, harkonnen: {leader: baron-harkonnen, dial: 5}}
    choices: {harkonnen.capture: keep}
  - {do: end-phase}
  - {do: collect}
  - {do: end-phase, until: storm}

  # Turn 2: Paul, now the Kwisatz Haderach, forces the weakest leader on Harkonnen and frees Stilgar.
  - {do: storm, sectors: 2}
  - {do: end-phase}
  - {do: spice-blow, cards: [red-chasm]}
  - {do: end-phase, until: revival}
  - {do: revive, by: atreides, forces: 6}
  - {do: revive, by: harkonnen, forces: 3}
  - {do: end-phase}
  - {do: finish, by: harkonnen}
  - {do: ship, by: guild, to: tueks-sietch, forces: 6}
  - {do: finish, by: guild}
  - {do: move, by: atreides, from: arrakeen, to: carthag, forces: 4}
  - {do: move, by: atreides, from: sietch-tabr, to: carthag, forces: 6}
  - {do: assign, by: atreides, leaders: {paul-muaddib: carthag, liet-kynes: carthag}}
  - {do: finish, by: atreides}
  - {do: end-phase}
  - do: kanly
    in: carthag
    choices:
      atreides.duelist: liet-kynes
      harkonnen.duelist: feyd-rautha
      guild.second: {leader: esmar-tuek, backs: atreides}
      table.died: feyd-rautha
  - do: battle
    in: carthag
    plans: {atreides: {leader: paul-muaddib, dial: 1, defense: shield}, harkonnen: {leader: caid, dial: 9, weapon: stunner}}
    choices: {atreides.voice: {must_lead: caid}, atreides.prescience: weapon, atreides.tokens: 1}
  - {do: end-phase}
  - {do: collect}
  - {do: end-phase, until: storm}

  # Turn 3: the Guild falls on Sietch Tabr, where Otheym is its traitor.
  - {do: storm, sectors: 2}
  - {do: end-phase}
  - {do: spice-blow, cards: [cielago-north]}
  - {do: end-phase, until: shipment-and-movement}
  - {do: ship, by: guild, to: sietch-tabr, forces: 12}
  - {do: finish, by: guild}
  - {do: assign, by: atreides, leaders: {otheym: sietch-tabr, jamis: sietch-tabr}}
  - {do: finish, by: atreides}
  - {do: finish, by: harkonnen}
  - {do: end-phase}
  - {do: kanly, in: sietch-tabr, choices: {atreides.duelist: jamis, guild.duelist: master-bewt, table.died: jamis}}
  - do: battle
    in: sietch-tabr
    plans: {atreides: {leader: otheym, dial: 4}, guild: {leader: edric, dial: 2}}
    choices: {guild.traitor: call}
  - {do: end-phase}
  - {do: collect}
  - {do: end-phase}
  - {do: victory}
expect:
  verdict: legal
  result: {winners: [guild]}
  position:
    turn: 3
    last_turn: 15
    factions:
      # 13, less 3 for a card and 2 for a sixth revival.
      atreides: {spice: 8, tanks: 9, forces_lost: 15}
      # 50 - 2 + 4 + 3 in the auction, - 14 to ship, + 6 from Old Gap.
      harkonnen: {spice: 47, tanks: 11}
      # 50 - 4 for a card, + 14 in fares, - 12 to ship, + 3 for its second and 5 for Otheym.
      guild: {spice: 56, reserves: 16}
    leaders: {stilgar: {held_by: null, at: carthag}, baron-harkonnen: {at: off-planet}, otheym: {in_tanks: true}}
    board: {carthag: {forces: {atreides: 9}, atreides_tokens: 3}}
  cites: [dune-for-three.traitors, dune-for-three.atreides-setup, dune-for-three.harkonnen-setup, dune-for-three.guild-setup]

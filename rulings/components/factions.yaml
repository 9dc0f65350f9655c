# The twelve factions: starting facts and leaders. Powers are in the rule files.
#
# called         how a sentence names it, if not by `name`; `plural` if its verbs are
# set            base, ix-tleilaxu, choam-richese or ecaz-moritani
# chip           how a picture marks its pieces; a `pale` colour takes dark letters
# setup          the rule that says what it starts with
# forces.total   every token the faction owns, special forces included
# forces.board   fixed starting placements; `count` includes any `special`
# forces.choice  starting forces whose place the player picks
# special_forces `advanced_only: true` means they are ordinary forces in the Basic game
# aliases        other spellings that players type. Compare without regard to case, spaces,
#                hyphens, dots or apostrophes. Where two leaders share one, the faction in question decides.
# leaders        `traitor_card: false` marks a disc that has no Traitor Card

credits:
  - {source: landsraad, at: "2.01 to 2.06", covers: "base factions: spice, forces, free revival, hand limit"}
  - {source: guide, covers: "Ecaz and Moritani: spice, forces, free revival, Duke Vidal's lack of a Traitor Card"}
  - {source: gf9-choam-richese, at: "p. 3", via: audits, covers: "CHOAM and Richese leader discs, the Auditor"}
  - {source: treachery-online, covers: "every figure in this file"}
  - {source: dunebot, covers: "every figure in this file"}

factions:
  - id: atreides
    name: Atreides
    set: base
    setup: atreides.setup
    aliases: [Atr, Atreid, Atreidies, House Atreides]
    chip: {letters: At, colour: "#1d6b34"}
    spice: 10
    forces:
      total: 20
      reserves: 10
      board: [{territory: arrakeen, count: 10}]
    free_revival: 2
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: thufir-hawat, name: Thufir Hawat, strength: 5, aliases: [Thufir, Hawat]}
      - {id: lady-jessica, name: Lady Jessica, strength: 5, aliases: [Jessica]}
      - {id: gurney-halleck, name: Gurney Halleck, strength: 4, aliases: [Gurney, Halleck]}
      - {id: duncan-idaho, name: Duncan Idaho, strength: 2, aliases: [Duncan, Idaho]}
      - {id: dr-wellington-yueh, name: Dr. Wellington Yueh, strength: 1, aliases: [Yueh, Dr. Yueh, Doctor Yueh, Wellington Yueh]}
    tokens:
      - {id: kwisatz-haderach, name: Kwisatz Haderach, bonus: 2, advanced_only: true, aliases: [KH, Kwisatz]}

  - id: bene-gesserit
    name: Bene Gesserit
    called: the Bene Gesserit
    plural: true
    set: base
    setup: bene-gesserit.setup
    aliases: [BG, Gesserit, Sisterhood, Witches]
    chip: {letters: BG, colour: "#23429b"}
    spice: 5
    forces:
      total: 20
      reserves: 19
      board: [{territory: polar-sink, count: 1}]
      advanced_note: The one force starts instead in any territory, as an advisor, after the Fremen have placed.
    free_revival: 1
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: alia, name: Alia, strength: 5, aliases: []}
      - {id: margot-lady-fenring, name: Margot Lady Fenring, strength: 5, aliases: [Margot, Lady Fenring, Margot Fenring, Lady Margot Fenring, Margot Dame Fenring, Fenring]}
      - {id: mother-ramallo, name: Mother Ramallo, strength: 5, aliases: [Ramallo, Reverend Ramallo, Reverend Mother Ramallo]}
      - {id: princess-irulan, name: Princess Irulan, strength: 5, aliases: [Irulan]}
      - {id: wanna-yueh, name: Wanna Yueh, strength: 5, aliases: [Wanna, Wanna Marcus]}

  - id: emperor
    name: Emperor
    called: the Emperor
    set: base
    setup: emperor.setup
    aliases: [Emp, The Emperor, Corrino, House Corrino]
    chip: {letters: Em, colour: "#c01c20"}
    spice: 10
    forces:
      total: 20
      reserves: 20
      board: []
    special_forces: {id: sardaukar, name: Sardaukar, count: 5, advanced_only: true, aliases: [Sard, Sards, Stars]}
    free_revival: 1
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: hasimir-fenring, name: Hasimir Fenring, strength: 6, aliases: [Hasimir, Count Fenring, Count Hasimir Fenring, Fenring]}
      - {id: captain-aramsham, name: Captain Aramsham, strength: 5, aliases: [Aramsham, Cpt. Aramsham, Capt. Aramsham]}
      - {id: caid, name: Caid, strength: 3, aliases: []}
      - {id: burseg, name: Burseg, strength: 3, aliases: []}
      - {id: bashar, name: Bashar, strength: 2, aliases: []}

  - id: fremen
    name: Fremen
    called: the Fremen
    plural: true
    set: base
    setup: fremen.setup
    aliases: [Frem, The Fremen]
    chip: {letters: Fr, colour: "#f7d117", pale: true}
    spice: 3
    forces:
      total: 20
      reserves: 10
      reserves_on_planet: true
      board: []
      choice: {count: 10, split: true, territories: [sietch-tabr, false-wall-south, false-wall-west]}
    special_forces: {id: fedaykin, name: Fedaykin, count: 3, advanced_only: true, aliases: [Fed, Feds, Stars]}
    free_revival: 3
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: stilgar, name: Stilgar, strength: 7, aliases: [Stil]}
      - {id: chani, name: Chani, strength: 6, aliases: []}
      - {id: otheym, name: Otheym, strength: 5, aliases: []}
      - {id: shadout-mapes, name: Shadout Mapes, strength: 3, aliases: [Mapes, Shadout]}
      - {id: jamis, name: Jamis, strength: 2, aliases: []}

  - id: guild
    name: Spacing Guild
    called: the Guild
    set: base
    setup: guild.setup
    aliases: [The Guild, The Spacing Guild, SG]
    chip: {letters: Gu, colour: "#f58a2e", pale: true}
    spice: 5
    forces:
      total: 20
      reserves: 15
      board: [{territory: tueks-sietch, count: 5}]
    free_revival: 1
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: staban-tuek, name: Staban Tuek, strength: 5, aliases: [Staban, Tuek]}
      - {id: master-bewt, name: Master Bewt, strength: 3, aliases: [Bewt]}
      - {id: esmar-tuek, name: Esmar Tuek, strength: 3, aliases: [Esmar, Tuek]}
      - {id: soo-soo-sook, name: Soo-Soo Sook, strength: 2, aliases: [Soo-Soo, Sook]}
      - {id: guild-rep, name: Guild Rep., strength: 1, aliases: [Rep, Guild Representative]}

  - id: harkonnen
    name: Harkonnen
    set: base
    setup: harkonnen.setup
    aliases: [Hark, Harks, Harko, Harkonen, Harkonnens, House Harkonnen]
    chip: {letters: Ha, colour: "#161616"}
    spice: 10
    forces:
      total: 20
      reserves: 10
      board: [{territory: carthag, count: 10}]
    free_revival: 2
    hand_limit: 8
    starting_cards: 2
    traitors_kept: 4
    leaders:
      - {id: feyd-rautha, name: Feyd-Rautha, strength: 6, aliases: [Feyd]}
      - {id: beast-rabban, name: Beast Rabban, strength: 4, aliases: [Rabban, Beast]}
      - {id: piter-de-vries, name: Piter de Vries, strength: 3, aliases: [Piter, de Vries]}
      - {id: captain-iakin-nefud, name: Captain Iakin Nefud, strength: 2, aliases: [Nefud, Iakin Nefud, Captain Nefud, Cpt. Nefud, Cpt. Iakin Nefud]}
      - {id: umman-kudu, name: Umman Kudu, strength: 1, aliases: [Kudu, Umman]}

  - id: ixians
    name: Ixians
    called: the Ixians
    plural: true
    set: ix-tleilaxu
    setup: ixians.setup
    aliases: [Ix, Ixian, Vernius]
    chip: {letters: Ix, colour: "#c9d6a3", pale: true}
    spice: 10
    forces:
      total: 20
      ordinary_name: Suboid
      ordinary_several: Suboids
      reserves: 14
      reserves_special: 4
      board: [{territory: hidden-mobile-stronghold, count: 6, special: 3}]
    special_forces: {id: cyborg, name: Cyborg, several: Cyborgs, count: 7, advanced_only: false, aliases: [Cyborgs, Borg, Borgs, Stars]}
    free_revival: 1
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: ctair-pilru, name: "C'Tair Pilru", strength: 5, aliases: ["C'Tair", Pilru]}
      - {id: tessia-vernius, name: Tessia Vernius, strength: 5, aliases: [Tessia]}
      - {id: dominic-vernius, name: Dominic Vernius, strength: 4, aliases: [Dominic]}
      - {id: kailea-vernius, name: Kailea Vernius, strength: 2, aliases: [Kailea]}
      - {id: cammar-pilru, name: Cammar Pilru, strength: 1, aliases: [Cammar, Pilru]}

  - id: tleilaxu
    name: Tleilaxu
    called: the Tleilaxu
    plural: true
    set: ix-tleilaxu
    setup: tleilaxu.setup
    aliases: [BT, Bene Tleilax, Bene Tleilaxu, Tleilax, Tlei]
    chip: {letters: Tl, colour: "#5d2a8f"}
    spice: 5
    forces:
      total: 20
      reserves: 20
      board: []
    free_revival: 2
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 0
    face_dancers: 3
    leaders:
      - {id: zoal, name: Zoal, strength: 0, copies_strength: true, revival_cost: 3, aliases: [], note: "The disc shows an X. In battle he copies the strength of the opposing leader disc."}
      - {id: hidar-fen-ajidica, name: Hidar Fen Ajidica, strength: 4, aliases: [Hidar, Ajidica]}
      - {id: master-zaaf, name: Master Zaaf, strength: 3, aliases: [Zaaf]}
      - {id: wykk, name: Wykk, strength: 2, aliases: []}
      - {id: blin, name: Blin, strength: 1, aliases: []}

  - id: choam
    name: CHOAM
    set: choam-richese
    setup: choam.setup
    aliases: []
    chip: {letters: CH, colour: "#73351b"}
    spice: 2
    forces:
      total: 20
      reserves: 20
      board: []
    free_revival: 0
    hand_limit: 5
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: frankos-aru, name: Frankos Aru, strength: 4, aliases: [Frankos]}
      - {id: lady-jalma, name: Lady Jalma, strength: 4, aliases: [Jalma]}
      - {id: rajiv-londine, name: Rajiv Londine, strength: 3, aliases: [Rajiv, Londine]}
      - {id: duke-verdun, name: Duke Verdun, strength: 3, aliases: [Verdun, Duke]}
      - {id: viscount-tull, name: Viscount Tull, strength: 2, aliases: [Tull]}
      - {id: auditor, name: Auditor, called: the Auditor, strength: 2, extra: true, advanced_only: true, aliases: [The Auditor]}

  - id: richese
    name: Richese
    set: choam-richese
    setup: richese.setup
    aliases: [Rich, House Richese]
    chip: {letters: Ri, colour: "#c3c8d0", pale: true}
    spice: 5
    forces:
      total: 20
      reserves: 20
      board: []
    free_revival: 2
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    no_field_tokens: [0, 3, 5]
    leaders:
      - {id: ein-calimar, name: Ein Calimar, strength: 5, aliases: [Calimar, Ein, Premier Ein Calimar]}
      - {id: lady-helena, name: Lady Helena, strength: 4, aliases: [Helena]}
      - {id: flinto-kinnis, name: Flinto Kinnis, strength: 3, aliases: [Flinto, Kinnis]}
      - {id: haloa-rund, name: Haloa Rund, strength: 2, aliases: [Haloa, Rund]}
      - {id: talis-balt, name: Talis Balt, strength: 2, aliases: [Talis, Balt]}

  - id: ecaz
    name: Ecaz
    set: ecaz-moritani
    setup: ecaz.setup
    aliases: [House Ecaz]
    chip: {letters: Ec, colour: "#e9a3d3", pale: true}
    spice: 12
    forces:
      total: 20
      reserves: 14
      board: [{territory: imperial-basin, count: 6}]
    free_revival: 2
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: sanya-ecaz, name: Sanya Ecaz, strength: 4, aliases: [Sanya]}
      - {id: whitmore-bludd, name: Whitmore Bludd, strength: 4, aliases: [Whitmore, Bludd]}
      - {id: ilesa-ecaz, name: Ilesa Ecaz, strength: 3, aliases: [Ilesa]}
      - {id: rivvy-dinari, name: Rivvy Dinari, strength: 3, aliases: [Rivvy, Dinari]}
      - {id: bindikk-narvi, name: Bindikk Narvi, strength: 2, aliases: [Bindikk, Narvi]}
      - {id: duke-vidal, name: Duke Prad Vidal, called: Duke Vidal, strength: 6, extra: true, traitor_card: false, revival_cost: 5, aliases: [Vidal, Duke Vidal, Prad Vidal, Duke], note: "Starts set aside, under nobody's control. Ecaz or Moritani can gain him."}

  - id: moritani
    name: Moritani
    set: ecaz-moritani
    setup: moritani.setup
    aliases: [Mori, Mort, House Moritani]
    chip: {letters: Mo, colour: "#0a6f80"}
    spice: 12
    forces:
      total: 20
      reserves: 14
      board: []
      choice: {count: 6, split: false, territories: any-unoccupied, when: after every other faction has set up}
    free_revival: 2
    hand_limit: 4
    starting_cards: 1
    traitors_kept: 1
    leaders:
      - {id: lupino-ord, name: Lupino Ord, strength: 5, aliases: [Lupino, Ord]}
      - {id: grieu-kronos, name: Grieu Kronos, strength: 4, aliases: [Grieu, Kronos]}
      - {id: hiih-resser, name: Hiih Resser, strength: 4, aliases: [Hiih, Resser]}
      - {id: trin-kronos, name: Trin Kronos, strength: 2, aliases: [Trin, Kronos]}
      - {id: vando-terboli, name: Vando Terboli, strength: 1, aliases: [Vando, Terboli]}

# Tech Tokens, Stronghold Cards, Leader Skills and the pieces of Dune for Three. `rule` is the rule that says what
# each does. Aliases are compared as for factions.yaml.

credits:
  - {source: gf9-ix-tleilaxu, via: audits, covers: "Tech Tokens"}
  - {source: gf9-cards, via: dunebot, covers: "names of the Stronghold Cards and Leader Skills"}
  - {source: dune-for-three, covers: "the sides, their leaders and their figures"}

# starts_with  the faction that has the token at setup, if it is playing
# phase        the phase in which it pays
tech_tokens:
  - {id: axlotl-tanks, name: Axlotl Tanks, starts_with: tleilaxu, phase: revival, rule: tech-tokens.axlotl-tanks, aliases: [Axlotl]}
  - {id: heighliners, name: Heighliners, starts_with: ixians, phase: shipment-and-movement, rule: tech-tokens.heighliners, aliases: [Heighliner]}
  - {id: spice-production, name: Spice Production, starts_with: fremen, phase: charity, rule: tech-tokens.spice-production, aliases: []}

# A card's id is that of its stronghold.
stronghold_cards:
  - {id: arrakeen, name: Arrakeen, rule: stronghold-cards.arrakeen}
  - {id: carthag, name: Carthag, rule: stronghold-cards.carthag}
  - {id: habbanya-sietch, name: Habbanya Sietch, rule: stronghold-cards.habbanya-sietch}
  - {id: sietch-tabr, name: Sietch Tabr, rule: stronghold-cards.sietch-tabr}
  - {id: tueks-sietch, name: "Tuek's Sietch", rule: stronghold-cards.tueks-sietch}
  - {id: hidden-mobile-stronghold, name: Hidden Mobile Stronghold, rule: stronghold-cards.hidden-mobile-stronghold}

leader_skills:
  - {id: bureaucrat, name: Bureaucrat, rule: skill.bureaucrat}
  - {id: diplomat, name: Diplomat, rule: skill.diplomat}
  - {id: killer-medic, name: Killer Medic, rule: skill.killer-medic}
  - {id: master-of-assassins, name: Master of Assassins, rule: skill.master-of-assassins}
  - {id: mentat, name: Mentat, rule: skill.mentat}
  - {id: planetologist, name: Planetologist, rule: skill.planetologist}
  - {id: prana-bindu-adept, name: Prana Bindu Adept, rule: skill.prana-bindu-adept}
  - {id: rihani-decipherer, name: Rihani Decipherer, rule: skill.rihani-decipherer}
  - {id: sandmaster, name: Sandmaster, rule: skill.sandmaster}
  - {id: smuggler, name: Smuggler, rule: skill.smuggler}
  - {id: spice-banker, name: Spice Banker, rule: skill.spice-banker}
  - {id: suk-graduate, name: Suk Graduate, rule: skill.suk-graduate}
  - {id: swordmaster-of-ginaz, name: Swordmaster of Ginaz, rule: skill.swordmaster-of-ginaz}
  - {id: warmaster, name: Warmaster, rule: skill.warmaster}

dune_for_three:
  module: dune-for-three
  needs: [dune-for-three]
  last_turn: 15
  traitors_drawn: 8

  # The six discs from The Duel. Every other leader is in factions.yaml and keeps its printed strength; there the
  # variant's Wanna Marcus is wanna-yueh, its Count Fenring hasimir-fenring and its Lady Fenring margot-lady-fenring.
  main_leaders:
    - {id: paul-muaddib, name: "Paul Muad'Dib", strength: 10, side: atreides, aliases: [Paul, "Muad'Dib", Paul Atreides]}
    - {id: liet-kynes, name: Liet Kynes, strength: 10, side: atreides, aliases: [Liet, Kynes]}
    - {id: baron-harkonnen, name: Baron Harkonnen, strength: 10, side: harkonnen, aliases: [Baron, Vladimir Harkonnen, Baron Vladimir Harkonnen]}
    - {id: shaddam-iv, name: Shaddam IV, strength: 10, side: harkonnen, aliases: [Shaddam, Padishah Shaddam IV]}
    - {id: gaius-helen-mohiam, name: Gaius Helen Mohiam, strength: 10, side: harkonnen, aliases: [Mohiam, Mohian]}
    - {id: edric, name: Edric, strength: 10, side: guild, aliases: []}

  # Lady Jessica counts as a sister only by default: see the ruling three-jessica-sister.
  sisters: [alia, mother-ramallo, wanna-yueh, princess-irulan, margot-lady-fenring, gaius-helen-mohiam, lady-jessica]

  # A side goes by the id of its first faction.
  # forces.tokens   whose tokens it starts with; `reserves`, `board` and `choice` are as in factions.yaml
  # special_forces  `count` is the most that the side can have; one may be revived a turn
  # traitors_kept   the Harkonnen side may keep fewer
  # leader_revival_at  it may revive a leader with this many alive, or fewer; the Guild always may
  # start_south     leaders who begin in the southern hemisphere; the rest begin off-planet
  sides:
    - id: atreides
      name: Atreides and Fremen
      factions: [atreides, fremen]
      spice: 13
      forces:
        total: 40
        tokens: {atreides: 20, fremen: 20}
        reserves: 10
        reserves_on_planet: true
        board: [{territory: arrakeen, count: 10, tokens: atreides}, {territory: carthag, count: 10, tokens: atreides}]
        choice: {count: 10, tokens: fremen, split: true, territories: [sietch-tabr, false-wall-south, false-wall-west]}
      special_forces: {id: fedaykin, count: 6}
      free_revival: 5
      revival_limit: 6
      hand_limit: 8
      starting_cards: 2
      traitors_kept: 2
      strongholds_to_win: 5
      leader_revival_at: 7
      leaders: [paul-muaddib, liet-kynes, stilgar, chani, lady-jessica, alia, mother-ramallo, otheym, thufir-hawat,
                wanna-yueh, gurney-halleck, shadout-mapes, duncan-idaho, jamis, dr-wellington-yueh]
      loyal: [paul-muaddib, liet-kynes, lady-jessica, alia]
      start_south: [stilgar, chani, otheym, shadout-mapes, jamis, mother-ramallo]

    - id: harkonnen
      name: Harkonnen and Emperor
      factions: [harkonnen, emperor]
      spice: 50
      forces:
        total: 40
        tokens: {harkonnen: 20, emperor: 20}
        reserves: 35
        board: []
        choice: {count: 5, territories: any-but-strongholds}
      special_forces: {id: sardaukar, count: 5}
      free_revival: 3
      revival_limit: 6
      hand_limit: 12
      starting_cards: 3
      traitors_kept: 5
      strongholds_to_win: 5
      leader_revival_at: 7
      leaders: [baron-harkonnen, shaddam-iv, gaius-helen-mohiam, feyd-rautha, hasimir-fenring, princess-irulan,
                margot-lady-fenring, captain-aramsham, beast-rabban, piter-de-vries, burseg, caid, captain-iakin-nefud,
                bashar, umman-kudu]
      loyal: [baron-harkonnen, shaddam-iv, feyd-rautha, beast-rabban]

    - id: guild
      name: Spacing Guild
      factions: [guild]
      spice: 50
      forces:
        total: 40
        tokens: {guild: 20, bene-gesserit: 20}
        reserves: 40
        board: []
      free_revival: 2
      revival_limit: 6
      hand_limit: 6
      starting_cards: 1
      traitors_kept: 2
      strongholds_to_win: 3
      leaders: [edric, staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]
      loyal: []

# The lists of ids that the generator turns into enums, and the figures that it keeps beside them.
# `from` is a path into the catalogue's files; `ids` adds entries of its own. Any file here may declare more.

vocabularies:
  - {name: Game, noun: game, ids: [{id: basic, name: Basic}, {id: advanced, name: Advanced}]}
  - name: Module
    noun: module
    ids: &modules
      - {id: homeworlds, name: Homeworlds, aliases: [homeworld]}
      - {id: nexus-cards, name: Nexus Cards}
      - {id: discoveries, name: Discoveries, aliases: [discovery, discovery tokens]}
      - {id: ecaz-moritani-cards, name: Ecaz & Moritani cards}
      - {id: ix-tleilaxu-cards, name: Ixians & Tleilaxu cards}
      - {id: tech-tokens, name: Tech Tokens}
      - {id: leader-skills, name: Leader Skills}
      - {id: stronghold-cards, name: Stronghold Cards}
      - {id: dune-for-three, name: Dune for Three}
  # The modules come first, so that a Need and a Module of one name are one number.
  - name: Need
    noun: game or module
    ids: [*modules, {id: basic, name: Basic game, called: the Basic game}, {id: advanced, name: Advanced game, called: the Advanced game}]
  # A phase's own file names the functions that `end-phase` calls as it begins and ends.
  - name: Phase
    noun: phase
    from: phases
    merge: true
    keys: id name called aliases begins ends
    columns: [{id: begins, type: function}, {id: ends, type: function}]
  - {name: Span, noun: duration, ids: [phase, turn]}
  - {name: Stopped, noun: effect of a Karama, ids: [use, phase, turn]}
  - {name: Wall, noun: state of the Shield Wall, ids: [standing, destroyed]}
  - {name: Stance, noun: stance, ids: [{id: advisors, aliases: [advisor, advisers]}, {id: fighters, aliases: [fighter]}]}
  - {name: Threshold, noun: threshold, ids: [{id: high, name: High}, {id: low, name: Low}]}
  - {name: Custody, noun: way of gaining Duke Vidal, ids: [ambassador, moritani, loan, nexus-card, occupation, capture]}
  - {name: SpicePile, noun: pile, ids: [{id: a, name: A}, {id: b, name: B}]}
  # Who may see a field: the faction whose facts it is among, Moritani, whoever may look at the token, or no one.

  - {name: SourceKind, noun: kind of source, ids: [publisher, designer, guide, audit, variant, community, engine]}
  # What a rule rests on, where that is not a page or a printed card.
  - name: Footing
    noun: footing of a rule
    ids:
      - {id: guide, says: "no page found; rests on the guide"}
      - {id: designer, says: "no page found; rests on a designer's answer"}
      - {id: players, says: "no page found; rests on players' accounts"}
      - {id: engine, says: "no page found; rests on an engine"}
      - {id: inference, says: "not in print; our inference"}
    columns: [{id: says, type: text, required: true}]
  - name: Status
    noun: status of a ruling
    ids:
      - {id: open, says: open}
      - {id: designer, says: answered by a designer}
      - {id: print, says: answered in print}
    columns: [{id: says, type: text, required: true}]
  - name: Source
    noun: source
    from: sources
    columns:
      - {id: title, type: text, required: true}
      - {id: short_title, at: short, type: text}
      - {id: kind, type: id, of: SourceKind, required: true}
      - {id: pages, type: number}
      - {id: binding, type: flag}
      - {id: url, type: text}
      - {id: note, type: text}
  - name: Rule
    noun: rule
    from: rules
    keys: id title asked text rests_on sources needs karama karama_stops judge
    columns:
      - {id: title, type: text, required: true}
      - {id: text, type: text, required: true}
      - {id: karama, type: text}
      - {id: karama_stops, type: id, of: Stopped}
      - {id: judge, type: flag, default: true}
      - {id: rests_on, type: id, of: Footing}
      - {id: needs, type: id, of: Need, list: true}
      - id: sources
        type: row
        name: Citation
        list: true
        required: true
        columns:
          - {id: at, type: text}
          - {id: source, type: id, of: Source, required: true}
          - {id: via, type: id, of: Source}
  - {name: Reading, noun: reading, from: rulings/readings/id, merge: true}
  - name: Ruling
    noun: ruling
    from: rulings
    keys: id question asked touches status open_in gap default basis readings sources
    columns:
      - {id: question, type: text, required: true}
      - {id: status, type: id, of: Status, default: open}
      - {id: open_in, type: id, of: Game}
      - {id: gap, type: text, required: true}
      - {id: basis, type: text, required: true}
      - {id: by_default, at: default, type: id, of: Reading, among: readings/id, required: true}
      - {id: touches, type: id, of: Rule, list: true, required: true}
      - {id: sources, type: row, name: Citation, list: true, required: true}
      - id: readings
        type: row
        name: ReadingInfo
        list: true
        required: true
        columns:
          - {id: id, type: id, of: Reading, required: true}
          - {id: text, type: text, required: true}
          - {id: held_by, type: id, of: Source, list: true}

  - name: Faction
    noun: faction
    prefix: ""
    from: factions
    columns:
      - {id: plural, type: flag}
      - {id: letters, at: chip/letters, type: text, required: true}
      - {id: colour, at: chip/colour, type: text, required: true}
      - {id: pale, at: chip/pale, type: flag}
      - {id: setup, type: id, of: Rule, required: true}
      - {id: spice, type: number}
      - {id: forces, at: forces/total, type: number}
      - {id: reserves_on_planet, at: forces/reserves_on_planet, type: flag}
      - {id: regular_name, at: forces/ordinary_name, type: text}
      - {id: regulars_name, at: forces/ordinary_several, type: text}
      - {id: elite, at: special_forces/count, type: number}
      - {id: elite_name, at: special_forces/name, type: text}
      - {id: elites_name, at: special_forces/several, type: text}
      - {id: elite_aliases, at: special_forces/aliases, type: text, list: true}
      - {id: elite_advanced_only, at: special_forces/advanced_only, type: flag}
      - {id: free_revival, type: number}
      - {id: hand_limit, type: number}
      - {id: starting_cards, type: number}
      - {id: traitors_kept, type: number}
  - name: Leader
    noun: leader
    from:
      - {path: factions/leaders, with: {disc: true}}
      - {path: dune_for_three/main_leaders, with: {disc: true, variant: true}}
    ids:
      - {id: cheap-hero, name: Cheap Hero, called: a Cheap Hero, aliases: [Cheap Heroine, Hero, CH]}
      - {id: unknown, name: Unknown leader, called: a leader}
    columns:
      - {id: faction, at: ../id, type: id, of: Faction}
      - {id: disc, type: flag}
      - {id: variant, type: flag}
      - {id: extra, type: flag}
      - {id: advanced_only, type: flag}
      - {id: traitor_card, type: flag, default: true}
      - {id: strength, type: number}
      - {id: copies_strength, type: flag}
      - {id: revival_cost, type: number}

  - {name: Terrain, noun: kind of territory, ids: [sand, rock, stronghold, polar-sink, mobile-stronghold, location, homeworld]}
  - {name: Exposure, noun: exposure to the storm, ids: [exposed, sheltered, shield-wall, never]}
  - name: Territory
    noun: territory
    from:
      - territories
      - mobile
      - {path: tokens, where: {kind: location}, with: {storm: never}}
      - {path: homeworlds, with: {kind: homeworld, storm: never}}
    columns:
      - {id: terrain, at: kind, type: id, of: Terrain, required: true}
      - {id: exposure, at: storm, type: id, of: Exposure, required: true}
      - {id: place, at: id, type: id, of: Place}
      - {id: sectors, type: number, list: true}
      - {id: blow_sector, at: spice-blow/sector, type: number}
      - {id: blow_spice, at: spice-blow/amount, type: number}
      - {id: location_is_stronghold, at: stronghold, type: flag}
      - {id: native, at: faction, type: id, of: Faction}
  - name: Place
    noun: place
    places_of: Territory
    ids: [{id: reserves, aliases: [reserve]}]
    columns:
      - {id: territory, type: id, of: Territory}
      - {id: sector, type: number}
      - {id: neighbours, type: id, of: Place, list: true}

  - name: Category
    noun: category of card
    ids: [projectile-weapon, poison-weapon, special-weapon, projectile-defense, poison-defense, special-defense, worthless, leader, special]
  - name: Card
    noun: Treachery Card
    from: [treachery_cards, {path: stand_ins, with: {stand_in: true}}]
    columns:
      - {id: category, type: id, of: Category}
      - {id: stand_in, type: flag}
      - {id: base_copies, at: copies/base, type: number}
      - {id: ix_tleilaxu_copies, at: copies/ix-tleilaxu, type: number}
      - {id: richese_copies, at: copies/richese-cache, type: number}
      - {id: ecaz_moritani_copies, at: copies/ecaz-moritani, type: number}
  - name: SpiceCard
    noun: Spice Card
    from:
      - {path: spice_deck/base/territory_cards, id: territory}
      - spice_cards
    ids:
      - {id: shai-hulud, name: Shai-Hulud, aliases: [worm, sandworm]}
      - {id: sandtrout, name: Sandtrout, called: the Sandtrout}
      - {id: great-maker, name: Great Maker, called: the Great Maker}
      - {id: unknown, name: Unknown card, called: a Spice Card}
  - name: Ambassador
    noun: Ambassador
    from: ambassadors
    columns:
      - {id: faction, type: id, of: Faction, required: true}
      - {id: rule, type: id, of: Rule, required: true}
  - name: Terror
    noun: Terror token
    from: terror_tokens
    ids: [{id: unknown, name: Terror token, called: a Terror token}]
    columns: [{id: rule, type: id, of: Rule}]
  - {name: NoField, noun: No-Field value, from: no_fields, ids: [unknown], columns: [{id: value, type: number}]}
  - {name: Discovery, noun: Discovery token, from: tokens, ids: [{id: unknown, name: Discovery token, called: a Discovery token}]}
  - name: Tech
    noun: Tech Token
    from: tech_tokens
    columns:
      - {id: starts_with, type: id, of: Faction}
      - {id: phase, type: id, of: Phase}
      - {id: rule, type: id, of: Rule}
  - {name: StrongholdCard, noun: Stronghold Card, from: stronghold_cards, columns: [{id: rule, type: id, of: Rule}, {id: territory, at: id, type: id, of: Territory}]}
  - {name: Skill, noun: Leader Skill, from: leader_skills, columns: [{id: rule, type: id, of: Rule}]}
  - {name: Knower, noun: knower of a secret, from: knowers, columns: [{id: faction, type: id, of: Faction}]}
  - name: Secret
    noun: secret
    from: secrets
    keys: id what known_to until rules paths shown_by revealed_by
    columns:
      - {id: what, type: text, required: true}
      - {id: known_to, type: id, of: Knower, list: true}
      - {id: until, type: text, required: true}
      - {id: rules, type: id, of: Rule, list: true, required: true}
      - {id: paths, type: text}
      - {id: shown_by, type: id, of: Rule, list: true}
      - {id: revealed_by, type: id, of: Rule, list: true}

  # Several files may give the same action or question: their lists are joined.
  - {name: TermKey, noun: field of an action, prefix: TERM_, from: fields/Terms/id}
  - name: ActionKind
    noun: action
    prefix: DO_
    from: actions
    merge: true
    keys: id aliases about phase fields required judged_by
    columns:
      - {id: about, type: text, required: true}
      - {id: phase, type: id, of: Phase}
      - {id: fields, type: id, of: TermKey, list: true}
      - {id: required, type: id, of: TermKey, list: true}
      - {id: judged_by, type: function, required: true}
  - {name: Reply, noun: answer, from: questions/words, merge: true}
  - {name: Outsider, noun: answerer, ids: [chance, table]}
  - name: Question
    noun: question
    from: questions
    merge: true
    keys: id aliases about rule only asked_of words value fields claim unraised secret together
    columns:
      - {id: about, type: text, required: true}
      - {id: rule, type: id, of: Rule, required: true}
      - {id: only, type: id, of: Faction}
      - {id: asked_of, type: id, of: Outsider}
      - {id: words, type: id, of: Reply, list: true}
      - {id: value, type: id, of: TermKey}
      - {id: fields, type: id, of: TermKey, list: true}
      - {id: claim, type: flag}
      - {id: unraised, type: flag}
      - {id: secret, type: flag}
      - {id: together, type: flag}

  # What the action `play` can do, by the id of its rule: with a `card`, as a faction's `special_karama`, or
  # as an effect of a Nexus Card.
  - name: Play
    noun: play
    from: plays
    keys: id card special_karama judged_by
    columns:
      - {id: rule, at: id, type: id, of: Rule}
      - {id: card, type: id, of: Card}
      - {id: special_karama, type: id, of: Faction}
      - {id: judged_by, type: function, required: true}
  - name: NexusCard
    noun: Nexus Card
    from: nexus_cards
    columns:
      - {id: faction, at: id, type: id, of: Faction}
      - {id: betrayal, type: id, of: Rule, required: true}
      - {id: cunning, type: id, of: Rule, required: true}
      - {id: secret_ally, type: id, of: Rule, required: true}

phases:
  - {id: storm, name: Storm, called: the Storm phase}
  - {id: spice-blow, name: Spice Blow, called: the Spice Blow phase, aliases: [Spice Blow and Nexus]}
  - {id: charity, name: CHOAM Charity, called: the Charity phase}
  - {id: bidding, name: Bidding, called: the Bidding phase}
  - {id: revival, name: Revival, called: the Revival phase}
  - {id: shipment-and-movement, name: Shipment and Movement, called: the Shipment and Movement phase, aliases: [Shipment & Movement, Shipment, Movement]}
  - {id: battle, name: Battle, called: the Battle phase, aliases: [Battles]}
  - {id: collection, name: Spice Collection, called: the Spice Collection phase, aliases: [Spice Harvest]}
  - {id: mentat-pause, name: Mentat Pause, called: the Mentat Pause, aliases: [Mentat]}

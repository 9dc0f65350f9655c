# Suggested sets of six factions for Ecaz & Moritani, each with the modules suggested for it.
# A line-up changes no rule, and leaves the choice of Basic or Advanced game to the table.

credits:
  - {source: guide, at: "Suggested line-ups"}

lineups:
  - id: closed-economy
    name: Closed Economy
    factions: [bene-gesserit, choam, emperor, richese, guild, tleilaxu]
    modules: []
  - id: war-of-assassins
    name: War of Assassins
    factions: [atreides, ecaz, emperor, harkonnen, moritani, guild]
    modules: [stronghold-cards]
  - id: technocrats
    name: Technocrats
    factions: [bene-gesserit, choam, emperor, ixians, richese, tleilaxu]
    modules: [tech-tokens]
  - id: desert-power
    name: Desert Power
    factions: [atreides, bene-gesserit, fremen, harkonnen, ixians, guild]
    modules: [discoveries]
  - id: long-live-the-fighters
    name: Long Live the Fighters
    factions: [atreides, choam, emperor, ecaz, fremen, moritani]
    modules: [leader-skills]
  - id: schemes-within-schemes
    name: Schemes Within Schemes
    factions: [bene-gesserit, choam, fremen, harkonnen, guild, tleilaxu]
    modules: []
  - id: amtal-rule
    name: Amtal Rule
    factions: [ecaz, fremen, ixians, moritani, richese, tleilaxu]
    modules: []
  - id: landsraad
    name: Landsraad
    factions: [atreides, ecaz, harkonnen, ixians, moritani, richese]
    modules: [homeworlds]

title: Three forces carry 6 spice, and the rest stays on the ground
phase: collection
factions: {emperor: {spice: 1}}
board: {red-chasm: {spice: 8, forces: {emperor: 3}}}
action: {do: collect}
expect:
  verdict: legal
  cites: [collection.spice]
  position: {factions: {emperor: {spice: 7}}, board: {red-chasm: {spice: 2, forces: {emperor: 3}}}, this_phase: {done: true}}
  never: {cites: [ixians.mobile-stronghold]}
---
title: Forces and spice that are both stated without a sector lie together
factions: {guild: {spice: 0}}
board: {hagga-basin: {spice: 6, forces: {guild: 2}}}
action: {do: collect}
expect: {position: {factions: {guild: {spice: 4}}, board: {hagga-basin: {spice: 2}}}, never: {cites: [movement.sectors]}}
---
title: Four factions each collect their own spice
factions: {guild: {spice: 0}, emperor: {spice: 0}, fremen: {spice: 0}, harkonnen: {spice: 0}}
board:
  red-chasm: {spice: 8, forces: {guild: 1}}
  funeral-plain: {spice: 6, forces: {emperor: 2}}
  the-great-flat: {spice: 10, forces: {fremen: 3}}
  sihaya-ridge: {spice: 6, forces: {harkonnen: 4}}
action: {do: collect}
expect: {position: {factions: {guild: {spice: 2}, emperor: {spice: 4}, fremen: {spice: 6}, harkonnen: {spice: 6}}}}
---
title: A force in Carthag raises the rate to 3, but not for its ally
game: basic
alliances: [[harkonnen, emperor]]
factions: {harkonnen: {spice: 0}, emperor: {spice: 0}}
board:
  carthag: {forces: {harkonnen: 1}}
  red-chasm: {spice: 8, forces: {harkonnen: 2}}
  the-great-flat: {spice: 10, forces: {emperor: 2}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {harkonnen: {spice: 6}, emperor: {spice: 4}}}}
---
title: Forces in the next sector of the territory collect nothing
factions: {fremen: {spice: 2}}
board: {south-mesa/5: {spice: 10, forces: {fremen: 1}}, south-mesa/4: {forces: {fremen: 6}}}
action: {do: collect}
expect: {verdict: legal, cites: [collection.sector], position: {factions: {fremen: {spice: 4}}, board: {south-mesa/5: {spice: 8}}}}
---
title: The table is asked for the collectors' sector when the spice has one
board: {south-mesa/5: {spice: 10}, south-mesa: {forces: {fremen: 6}}}
action: {do: collect}
expect: {verdict: pending, pending: table.sector}
---
title: The table is asked for the spice's sector when the collectors have one
board: {hagga-basin: {spice: 6}, hagga-basin/12: {forces: {guild: 2}}}
action: {do: collect}
expect: {verdict: pending, pending: table.sector}
---
title: Sardaukar carry no more than other forces, and advisors carry nothing
game: advanced
factions: {emperor: {spice: 0}, bene-gesserit: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {emperor: {elite: 2}, bene-gesserit: {advisors: 3}}}}
action: {do: collect}
expect: {verdict: legal, cites: [bene-gesserit.advisors], position: {factions: {emperor: {spice: 4}, bene-gesserit: {spice: 0}}}}
---
title: Stronghold incomes add up, under the storm too, and the two western sietches pay nothing
game: advanced
storm: 10
factions: {atreides: {spice: 0}, fremen: {spice: 0}, bene-gesserit: {spice: 0}}
board:
  arrakeen: {forces: {atreides: 1, bene-gesserit: {advisors: 1}}}
  carthag: {forces: {atreides: 1}}
  tueks-sietch: {forces: {atreides: 1}}
  sietch-tabr: {forces: {fremen: 4}}
  habbanya-sietch: {forces: {fremen: 4}}
action: {do: collect}
expect:
  verdict: legal
  cites: [collection.stronghold-income]
  position: {factions: {atreides: {spice: 5}, fremen: {spice: 0}, bene-gesserit: {spice: 0}}}
---
title: Advisors in a stronghold earn no income
game: advanced
factions: {bene-gesserit: {spice: 0}, guild: {spice: 0}}
board: {tueks-sietch: {forces: {guild: 1, bene-gesserit: {advisors: 2}}}}
action: {do: collect}
expect: {cites: [bene-gesserit.advisors], position: {factions: {bene-gesserit: {spice: 0}, guild: {spice: 1}}}}
---
title: With nobody on spice, nobody collects
factions: {guild: {spice: 0}}
board: {red-chasm: {spice: 8}}
action: {do: collect}
expect: {cites: [collection.spice], position: {factions: {guild: {spice: 0}}, board: {red-chasm: {spice: 8}}}}
---
title: Enemies whom the storm kept apart in Arrakeen both profit by it, unless the table rules otherwise
game: advanced
storm: 10
factions: {atreides: {spice: 0}, guild: {spice: 0}}
board: {arrakeen: {forces: {atreides: 2, guild: 2}}, red-chasm: {spice: 8, forces: {guild: 2}}}
action: {do: collect}
expect:
  verdict: legal
  decisive: {contested-stronghold-spice: true}
  position: {factions: {atreides: {spice: 2}, guild: {spice: 8}}}
  readings:
    contested-stronghold-spice:
      neither: {verdict: legal, position: {factions: {atreides: {spice: 0}, guild: {spice: 4}}}}
---
title: A faction that has Carthag to itself collects 3 a force, whoever shares Arrakeen with it
game: basic
storm: 10
factions: {guild: {spice: 0}}
board: {arrakeen: {forces: {guild: 1, emperor: 1}}, carthag: {forces: {guild: 1}}, red-chasm: {spice: 8, forces: {guild: 2}}}
action: {do: collect}
expect: {position: {factions: {guild: {spice: 6}}}, never: {rulings: [contested-stronghold-spice]}}
---
title: Ordinary allies whom the storm keeps in one city do not share it as Ecaz would
game: basic
storm: 10
alliances: [[guild, emperor]]
factions: {guild: {spice: 0}}
board: {arrakeen: {forces: {guild: 1, emperor: 1}}, red-chasm: {spice: 8, forces: {guild: 2}}}
action: {do: collect}
expect: {position: {factions: {guild: {spice: 6}}}, never: {cites: [ecaz.occupy.cities]}}
---
title: Spice is collected only once a turn
phase: collection
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
actions: [{do: collect}, {do: collect}]
expect: {verdict: illegal, violates: [collection.spice], position: {board: {red-chasm: {spice: 6}}}}
---
title: With Arrakeen, a Suboid carries 3 and a Cyborg still 3
factions: {ixians: {spice: 0}}
board: {arrakeen: {forces: {ixians: 1}}, the-great-flat: {spice: 10, forces: {ixians: {regular: 1, elite: 2}}}}
action: {do: collect}
expect: {verdict: legal, cites: [ixians.collection], position: {factions: {ixians: {spice: 9}}}}
---
title: Forces in the Hidden Mobile Stronghold do not reach the spice outside it
factions: {ixians: {spice: 0}}
board: {red-chasm: {spice: 8}, hidden-mobile-stronghold: {within: red-chasm, forces: {ixians: 3}}}
action: {do: collect}
expect: {verdict: legal, cites: [ixians.mobile-stronghold], position: {factions: {ixians: {spice: 0}}, board: {red-chasm: {spice: 8}}}}
---
title: An empty Hidden Mobile Stronghold has no bearing on the spice under it
factions: {guild: {spice: 0}, ixians: {}}
board: {hidden-mobile-stronghold: {within: red-chasm}, red-chasm: {spice: 8, forces: {guild: 1}}}
action: {do: collect}
expect: {position: {factions: {guild: {spice: 2}}}, never: {cites: [ixians.mobile-stronghold]}}
---
title: A No-Field of 0 collects as one force and stays hidden
factions: {richese: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {richese: {no_field: 0}}}}
action: {do: collect}
expect:
  verdict: legal
  cites: [richese.no-field.presence]
  position: {factions: {richese: {spice: 2}}, board: {red-chasm: {forces: {richese: {no_field: 0}}}}}
---
title: Ecaz and its ally are asked how they divide desert spice
alliances: [[ecaz, guild]]
board: {red-chasm: {spice: 8, forces: {ecaz: 1, guild: 2}}}
action: {do: collect}
expect: {verdict: pending, pending: ecaz.split}
---
title: Without agreement the odd spice goes to the ally; each carries at its own rate
game: basic
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {carthag: {forces: {ecaz: 1}}, red-chasm: {spice: 8, forces: {ecaz: 1, guild: 1}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect:
  verdict: legal
  cites: [ecaz.occupy.spice]
  position: {factions: {ecaz: {spice: 2}, guild: {spice: 3}}, board: {red-chasm: {spice: 3}}}
  never: {cites: [ecaz.occupy.cities], assumes: [storm order]}
---
title: Allies who share Arrakeen both collect 3 a force, and Ecaz may take nothing by agreement
game: basic
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {arrakeen: {forces: {ecaz: 1, guild: 1}}, red-chasm: {spice: 8, forces: {ecaz: 1, guild: 1}}}
action: {do: collect, choices: {ecaz.split: 0}}
expect: {verdict: legal, cites: [ecaz.occupy.cities], position: {factions: {ecaz: {spice: 0}, guild: {spice: 6}}}}
---
title: Ecaz cannot agree to more than was collected
alliances: [[ecaz, guild]]
board: {red-chasm: {spice: 8, forces: {ecaz: 1, guild: 1}}}
action: {do: collect, choices: {ecaz.split: 5}}
expect: {verdict: illegal, violates: [ecaz.occupy.spice]}
---
title: Suboids and Sardaukar carry the ordinary 2 spice each
game: advanced
factions: {ixians: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {ixians: 2}}, funeral-plain: {spice: 6, forces: {emperor: {elite: 1}}}}
action: {do: collect}
expect: {position: {factions: {ixians: {spice: 4}, emperor: {spice: 2}}}, never: {cites: [ixians.collection]}}
---
title: Ecaz and its ally may split all that both carry in any way
alliances: [[ecaz, guild]]
board: {red-chasm: {spice: 8, forces: {ecaz: 1, guild: 1}}}
action: {do: collect}
expect: {verdict: pending, pending: ecaz.split, options: [0, 1, 2, 3, 4, pass]}
---
title: What the two gather in different sectors is split as one haul
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {old-gap/9: {spice: 2, forces: {ecaz: 1}}, old-gap/10: {spice: 6, forces: {guild: 2}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {position: {factions: {ecaz: {spice: 3}, guild: {spice: 3}}}}
---
title: Ecaz and its ally are each paid in full for Carthag
game: advanced
alliances: [[ecaz, emperor]]
factions: {ecaz: {spice: 0}, emperor: {spice: 0}}
board: {carthag: {forces: {ecaz: 1, emperor: 5}}}
action: {do: collect}
expect: {verdict: legal, cites: [ecaz.collection], position: {factions: {ecaz: {spice: 2}, emperor: {spice: 2}}}}
---
title: One Karama denies Ecaz every shared income, and leaves it Tuek's Sietch
game: advanced
alliances: [[ecaz, emperor]]
factions: {ecaz: {spice: 0}, emperor: {spice: 0}, fremen: {hand: [karama]}}
board: {arrakeen: {forces: {ecaz: 1, emperor: 1}}, carthag: {forces: {ecaz: 1, emperor: 5}}, tueks-sietch: {forces: {ecaz: 1}}}
action: {do: collect, choices: {fremen.karama: ecaz.collection}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 1}, emperor: {spice: 4}, fremen: {hand: []}}}}
---
title: The CHOAM Nexus Card sells the Worthless Card that its holder picks
modules: [nexus-cards]
players: [guild, fremen]
factions: {guild: {spice: 3, hand: [baliset, kulon], nexus_card: choam}}
action: {do: collect, choices: {guild.nexus_card: use, guild.discard: [kulon]}}
expect: {verdict: legal, cites: [nexus.choam.secret-ally], position: {factions: {guild: {spice: 5, hand: [baliset], nexus_card: false}}}}
---
title: It cannot sell a weapon
modules: [nexus-cards]
players: [guild, fremen]
factions: {guild: {hand: [lasgun], nexus_card: choam}}
action: {do: play, by: guild, nexus_card: choam}
expect: {verdict: illegal, violates: [nexus.choam.secret-ally]}
---
title: Its one Worthless Card is the one sold
modules: [nexus-cards]
factions: {guild: {spice: 0, hand: [lasgun, kulon], nexus_card: choam}}
action: {do: play, by: guild, nexus_card: choam}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, hand: [lasgun]}}}}
---
title: With no phase stated, a collection does not stand in the way of the storm that follows
storm: 3
board: {red-chasm: {spice: 8, forces: {emperor: 1}}}
actions: [{do: collect}, {do: storm, sectors: 2}]
expect: {verdict: legal, position: {storm: 5, board: {red-chasm: {spice: 6}}}}
---
title: Rivals who share too little spice take no more than lies there
order: [emperor, guild]
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 5, forces: {guild: 2, emperor: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {board: {red-chasm: {spice: 0}}}, assumes: [collect in storm order]}
---
title: The CHOAM Secret Ally sells a Worthless Card for 2 in Spice Collection
modules: [nexus-cards]
players: [guild, emperor]
factions: {guild: {spice: 0, hand: [kulon], nexus_card: choam}}
action: {do: play, by: guild, nexus_card: choam}
expect: {verdict: legal, position: {factions: {guild: {spice: 2, hand: [], nexus_card: false}}}}
---
title: Rivals with spice enough for both need no storm order
factions: {guild: {spice: 0}, emperor: {spice: 0}}
board: {red-chasm: {spice: 8, forces: {guild: 2, emperor: 2}}}
action: {do: collect}
expect: {verdict: legal, position: {factions: {guild: {spice: 4}, emperor: {spice: 4}}}}
---
title: A third faction beside Ecaz and its ally collects for itself
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}, emperor: {spice: 0}}
board: {the-great-flat: {spice: 10, forces: {ecaz: 1, guild: 1, emperor: 2}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {position: {factions: {ecaz: {spice: 2}, guild: {spice: 2}, emperor: {spice: 4}}, board: {the-great-flat: {spice: 2}}}}
---
title: Ecaz and its ally need no storm order to share too little spice
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {the-great-flat: {spice: 4, forces: {ecaz: 2, guild: 2}}}
action: {do: collect, choices: {ecaz.split: pass}}
expect: {position: {factions: {ecaz: {spice: 2}, guild: {spice: 2}}}, never: {assumes: [storm order]}}
---
title: Ecaz may be agreed the whole of the spice collected with its ally
alliances: [[ecaz, guild]]
factions: {ecaz: {spice: 0}, guild: {spice: 0}}
board: {red-chasm: {spice: 4, forces: {ecaz: 1, guild: 1}}}
action: {do: collect, choices: {ecaz.split: 4}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 4}, guild: {spice: 0}}}}
---
title: A Karama against Ecaz's shared income shows that the game is Advanced
alliances: [[ecaz, atreides]]
factions: {ecaz: {spice: 0}, atreides: {spice: 0}, harkonnen: {}}
board: {carthag: {forces: {ecaz: 1, atreides: 1}}}
unanswered: pass
action: {do: collect, choices: {harkonnen.karama: ecaz.collection}}
expect: {verdict: legal, position: {factions: {ecaz: {spice: 0}, atreides: {spice: 2}}}}

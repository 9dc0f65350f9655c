title: Three strongholds win for a faction with no ally
turn: 3
players: [harkonnen, emperor, fremen]
board: {arrakeen: {forces: {harkonnen: 1}}, carthag: {forces: {harkonnen: 1}}, tueks-sietch: {forces: {harkonnen: 1}}}
action: {do: victory}
expect:
  verdict: legal
  cites: [victory.strongholds, turn.length]
  result: {winners: [harkonnen]}
  position: {winners: [harkonnen]}
  never: {cites: [alliance.optional, victory.tie, ecaz.occupy.victory, richese.no-field.presence, ixians.mobile-stronghold, discovery.victory, homeworld.not-territory], assumes: [more than two factions]}
---
title: In a game of two it takes four
turn: 3
players: [harkonnen, emperor]
board: {arrakeen: {forces: {harkonnen: 1}}, carthag: {forces: {harkonnen: 1}}, tueks-sietch: {forces: {harkonnen: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}}
---
title: A faction with an ally cannot win alone with three
turn: 3
players: [harkonnen, emperor, fremen]
alliances: [[harkonnen, emperor]]
board: {arrakeen: {forces: {harkonnen: 1}}, carthag: {forces: {harkonnen: 1}}, tueks-sietch: {forces: {harkonnen: 1}}}
action: {do: victory}
expect:
  verdict: legal
  cites: [victory.alliance]
  result: {winners: []}
  never: {cites: [alliance.optional], assumes: [an alliance needs]}
---
title: Allies win together with four, and advisors contest none of them
game: advanced
turn: 3
alliances: [[harkonnen, emperor]]
factions: {bene-gesserit: {prediction: {faction: emperor, turn: 4}}}
board:
  arrakeen: {forces: {harkonnen: 1, bene-gesserit: {advisors: 4}}}
  carthag: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  sietch-tabr: {forces: {emperor: 1}}
action: {do: victory}
expect: {verdict: legal, cites: [victory.alliance, victory.control], result: {winners: [emperor, harkonnen]}}
---
title: A stronghold that the storm kept two enemies in counts for neither
turn: 3
storm: 11
players: [harkonnen, emperor, fremen]
board: {arrakeen: {forces: {harkonnen: 1}}, carthag: {forces: {harkonnen: 9, emperor: 1}}, tueks-sietch: {forces: {harkonnen: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [victory.control], result: {winners: []}}
---
title: Enemies in the only occupied stronghold control nothing
phase: mentat-pause
storm: 11
board: {carthag: {forces: {emperor: 1, harkonnen: 1}}}
action: {do: victory}
expect: {result: {winners: []}, cites: [victory.control, victory.strongholds], position: {this_phase: {done: true}}}
---
title: With every stronghold empty nobody has won
factions: {guild: {}}
action: {do: victory}
expect: {result: {winners: []}, never: {cites: [victory.control], assumes: [more than two factions]}}
---
title: A correct prediction takes the win from both allies
turn: 4
alliances: [[harkonnen, emperor]]
factions: {bene-gesserit: {prediction: {faction: emperor, turn: 4}}}
board: {arrakeen: {forces: {harkonnen: 1}}, carthag: {forces: {harkonnen: 1}}, tueks-sietch: {forces: {harkonnen: 1}}, sietch-tabr: {forces: {harkonnen: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [bene-gesserit.prediction], result: {winners: [bene-gesserit]}}
---
title: The table is asked for the turn when the prediction hangs on it
factions: {bene-gesserit: {prediction: {faction: emperor, turn: 4}}, guild: {}}
board: {arrakeen: {forces: {emperor: 1}}, carthag: {forces: {emperor: 1}}, tueks-sietch: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: pending, pending: table.turn, options: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
---
title: Empty sietches give the Fremen and their ally the last turn, ahead of the Guild
turn: 10
players: [fremen, guild, atreides]
alliances: [[fremen, atreides]]
board: {tueks-sietch: {forces: {guild: 5}}}
action: {do: victory}
expect:
  verdict: legal
  cites: [fremen.special-victory, victory.last-turn]
  result: {winners: [atreides, fremen]}
  never: {rulings: [fremen-victory-richese]}
---
title: The Fremen's own ally spoils it, and the Guild's win fulfils no prediction
turn: 6
last_turn: 6
players: [fremen, guild, atreides, bene-gesserit]
alliances: [[fremen, atreides]]
factions: {bene-gesserit: {prediction: {faction: guild, turn: 6}}}
board: {tueks-sietch: {forces: {atreides: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [guild.special-victory, bene-gesserit.prediction], result: {winners: [guild]}}
---
title: Without the Guild the Fremen win even when their condition fails
turn: 10
players: [fremen, emperor, atreides]
board: {sietch-tabr: {forces: {emperor: 1}}, carthag: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [victory.last-turn], result: {winners: [fremen]}, never: {assumes: [no faction is playing but]}}
---
title: With the Fremen and the Guild both named, the last turn does not depend on who else plays
turn: 10
factions: {fremen: {}, guild: {}}
action: {do: victory}
expect: {result: {winners: [fremen]}, never: {assumes: [no faction is playing but]}}
---
title: The Fremen alone are named, and take the last turn if the Guild is not playing
turn: 10
factions: {fremen: {}}
board: {sietch-tabr: {forces: {emperor: 1}}}
action: {do: victory}
expect: {result: {winners: [fremen]}, assumes: [no faction is playing but]}
---
title: Whether Richese in Tuek's Sietch spoils the Fremen victory in a Basic game
game: basic
turn: 10
players: [fremen, guild, richese]
board: {tueks-sietch: {forces: {richese: 2}}}
action: {do: victory}
expect:
  verdict: legal
  decisive: {fremen-victory-richese: true}
  result: {winners: [guild]}
  readings:
    fremen-victory-richese:
      blocks-in-advanced: {verdict: legal, result: {winners: [fremen]}}
      does-not-block: {verdict: legal, result: {winners: [fremen]}}
---
title: In the Advanced game it is printed that Richese in Tuek's Sietch spoils the Fremen victory
game: advanced
turn: 10
players: [fremen, guild, richese]
board: {tueks-sietch: {forces: {richese: 2}}}
action: {do: victory}
expect:
  verdict: legal
  result: {winners: [guild]}
  decisive: {fremen-victory-richese: false}
  readings: {fremen-victory-richese: {blocks-in-advanced: {result: {winners: [guild]}}}}
---
title: Whether an Ecaz ally may stand beside the Fremen in Habbanya Sietch as well as in Sietch Tabr
turn: 10
players: [fremen, guild, ecaz]
alliances: [[fremen, ecaz]]
board: {sietch-tabr: {forces: {fremen: 2, ecaz: 1}}, habbanya-sietch: {forces: {fremen: 2, ecaz: 1}}}
action: {do: victory}
expect:
  verdict: legal
  cites: [ecaz.occupy.fremen-victory]
  decisive: {fremen-victory-ecaz-habbanya: true}
  result: {winners: [fremen, ecaz]}
  readings: {fremen-victory-ecaz-habbanya: {sietch-tabr-only: {verdict: legal, result: {winners: [guild]}}}}
---
title: On either reading an Ecaz ally may stand beside the Fremen in Sietch Tabr
turn: 10
players: [fremen, guild, ecaz]
alliances: [[fremen, ecaz]]
rulings: {fremen-victory-ecaz-habbanya: sietch-tabr-only}
board: {sietch-tabr: {forces: {fremen: 2, ecaz: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [fremen, ecaz]}}
---
title: An Ecaz ally that holds Sietch Tabr without the Fremen spoils their victory
turn: 10
players: [fremen, guild, ecaz]
alliances: [[fremen, ecaz]]
board: {sietch-tabr: {forces: {ecaz: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}}
---
title: Whether allies add their strongholds in the last turn's count
turn: 10
order: [emperor, atreides, harkonnen]
alliances: [[atreides, harkonnen]]
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {harkonnen: 1}}, sietch-tabr: {forces: {emperor: 1}}, tueks-sietch: {forces: {emperor: 1}}}
action: {do: victory}
expect:
  verdict: legal
  cites: [victory.most-strongholds]
  decisive: {most-strongholds-allies: true}
  result: {winners: [emperor]}
  readings:
    most-strongholds-allies:
      together: {verdict: legal, result: {winners: [atreides, emperor, harkonnen]}}
      together-storm-order: {verdict: legal, result: {winners: [emperor]}}
  assumes: [no faction is playing but]
---
title: Whether sharing first place in that count fulfils a prediction
turn: 10
players: [atreides, emperor, bene-gesserit]
factions: {bene-gesserit: {prediction: {faction: atreides, turn: 10}}}
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {emperor: 1}}}
action: {do: victory}
expect:
  verdict: legal
  decisive: {prediction-on-final-count: true}
  result: {winners: [bene-gesserit]}
  readings: {prediction-on-final-count: {stronghold-victory-only: {verdict: legal, result: {winners: [atreides, emperor]}}}}
---
title: Two rivals reach three at once, one with the Tech Tokens and one with the Hidden Mobile Stronghold
modules: [tech-tokens]
turn: 5
order: [ixians, atreides, emperor]
factions: {atreides: {tech: [axlotl-tanks, heighliners, spice-production]}}
board:
  arrakeen: {forces: {atreides: 1}}
  carthag: {forces: {atreides: 1}}
  sietch-tabr: {forces: {ixians: 1}}
  tueks-sietch: {forces: {ixians: 1}}
  hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 1}}
action: {do: victory}
expect:
  verdict: legal
  cites: [tech-tokens.stronghold, ixians.mobile-stronghold]
  decisive: {simultaneous-victory: false}
  result: {winners: [atreides, ixians]}
  readings: {simultaneous-victory: {storm-order: {verdict: legal, result: {winners: [ixians]}}}}
---
title: A No-Field of 0 holds Jacurutu Sietch as a third stronghold
modules: [discoveries]
turn: 5
players: [richese, atreides, emperor]
board: {arrakeen: {forces: {richese: 1}}, carthag: {forces: {richese: 1}}, jacurutu-sietch: {within: gara-kulon, forces: {richese: {no_field: 0}}}}
action: {do: victory}
expect: {verdict: legal, cites: [discovery.victory, richese.no-field.presence], result: {winners: [richese]}}
---
title: A No-Field beside Richese's forces adds nothing to their hold
board: {carthag: {forces: {richese: {regular: 1, no_field: 0}}}}
action: {do: victory}
expect: {result: {winners: []}, never: {cites: [richese.no-field.presence]}}
---
title: Ecaz and its ally win with three strongholds if both stand in each
turn: 5
players: [ecaz, guild, emperor]
alliances: [[ecaz, guild]]
board: {arrakeen: {forces: {ecaz: 1, guild: 1}}, carthag: {forces: {ecaz: 1, guild: 1}}, tueks-sietch: {forces: {ecaz: 1, guild: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [ecaz.occupy.victory, turn.precedence], result: {winners: [ecaz, guild]}}
---
title: An ally's advisors do not make a stronghold a shared one
game: advanced
turn: 5
players: [ecaz, bene-gesserit, emperor]
alliances: [[ecaz, bene-gesserit]]
board:
  arrakeen: {forces: {ecaz: 1, bene-gesserit: 1}}
  carthag: {forces: {ecaz: 1, bene-gesserit: 1}}
  tueks-sietch: {forces: {ecaz: 1, bene-gesserit: {advisors: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}}
---
title: A stronghold that Ecaz shares with its ally counts once
alliances: [[ecaz, guild]]
board: {carthag: {forces: {ecaz: 1, guild: 1}}, arrakeen: {forces: {ecaz: 1, guild: 1}}}
action: {do: victory}
expect: {result: {winners: []}, cites: [ecaz.occupy.victory]}
---
title: Ecaz alone holds a stronghold like anyone else
board: {carthag: {forces: {ecaz: 1}}, arrakeen: {forces: {ecaz: 1}}, sietch-tabr: {forces: {ecaz: 1}}}
action: {do: victory}
expect: {result: {winners: [ecaz]}, never: {cites: [ecaz.occupy.victory]}}
---
title: High Ecaz wins with one shared stronghold and two factions' Homeworlds
modules: [homeworlds]
turn: 5
alliances: [[ecaz, guild]]
factions: {ecaz: {reserves: 7}, atreides: {reserves: 0}, harkonnen: {reserves: 0}}
board: {carthag: {forces: {ecaz: 1, guild: 1}}, caladan: {forces: {ecaz: 1}}, giedi-prime: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, cites: [homeworld.ecaz.high, homeworld.not-territory], result: {winners: [ecaz, guild]}}
---
title: Two Homeworlds do not win for High Ecaz while the allies share no stronghold
modules: [homeworlds]
turn: 5
alliances: [[ecaz, guild]]
factions: {ecaz: {reserves: 7}, atreides: {reserves: 0}, harkonnen: {reserves: 0}}
board: {carthag: {forces: {ecaz: 1}}, caladan: {forces: {ecaz: 1}}, giedi-prime: {forces: {guild: 1}}}
action: {do: victory}
expect: {result: {winners: []}}
---
title: Nor do they win for an Ecaz that has no ally
modules: [homeworlds]
turn: 5
factions: {ecaz: {reserves: 7}, atreides: {reserves: 0}, harkonnen: {reserves: 0}}
board: {carthag: {forces: {ecaz: 1}}, caladan: {forces: {ecaz: 1}}, giedi-prime: {forces: {ecaz: 1}}}
action: {do: victory}
expect: {result: {winners: []}}
---
title: The Emperor's two worlds are those of one faction, and are not enough
game: advanced
modules: [homeworlds]
turn: 5
alliances: [[ecaz, guild]]
factions: {ecaz: {reserves: 7}, emperor: {reserves: 0}}
board: {carthag: {forces: {ecaz: 1, guild: 1}}, kaitain: {forces: {ecaz: 1}}, salusa-secundus: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}}
---
title: A win stands when no prediction is stated
players: [bene-gesserit, guild, emperor]
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}, assumes: [did not predict]}
---
title: The Bene Gesserit can win in the ordinary way, whatever they predicted
turn: 4
factions: {bene-gesserit: {prediction: {faction: guild, turn: 4}}, guild: {}, emperor: {}}
board: {arrakeen: {forces: {bene-gesserit: 1}}, carthag: {forces: {bene-gesserit: 1}}, sietch-tabr: {forces: {bene-gesserit: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [bene-gesserit]}, never: {cites: [bene-gesserit.prediction]}}
---
title: The turn is asked for when a prediction hangs on it
players: [bene-gesserit, guild, emperor]
factions: {bene-gesserit: {prediction: {faction: guild, turn: 9}}}
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: pending, pending: table.turn}
---
title: Advisors do not keep a stronghold from counting for victory
game: advanced
players: [bene-gesserit, guild, emperor]
board:
  carthag: {forces: {guild: 1, bene-gesserit: {advisors: 1}}}
  arrakeen: {forces: {guild: 1}}
  sietch-tabr: {forces: {guild: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}, cites: [bene-gesserit.advisors]}
---
title: Allies cannot pool their Tech Tokens into a fourth stronghold
modules: [tech-tokens]
alliances: [[guild, emperor]]
factions: {guild: {tech: [heighliners, axlotl-tanks]}, emperor: {tech: [spice-production]}}
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: []}, cites: [tech-tokens.stronghold]}
---
title: Three strongholds win where the case does not say that only two are playing
board: {carthag: {forces: {guild: 1}}, arrakeen: {forces: {guild: 1}}, sietch-tabr: {forces: {guild: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}, assumes: [more than two factions are playing]}
---
title: Four strongholds win a two-player game
players: [guild, emperor]
board:
  carthag: {forces: {guild: 1}}
  arrakeen: {forces: {guild: 1}}
  sietch-tabr: {forces: {guild: 1}}
  tueks-sietch: {forces: {guild: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [guild]}}
---
title: A case that names only two factions is not taken for a two-player game, so three strongholds win
board:
  arrakeen: {forces: {harkonnen: 1}}
  carthag: {forces: {harkonnen: 1}}
  tueks-sietch: {forces: {harkonnen: 1}}
  sietch-tabr: {forces: {emperor: 1}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [harkonnen]}, cites: [victory.strongholds]}
---
title: A clear lead on the last turn needs no storm order, under any reading
turn: 10
players: [emperor, atreides, harkonnen]
rulings: {most-strongholds-allies: together-storm-order}
alliances: [[atreides, harkonnen]]
board: {arrakeen: {forces: {atreides: 1}}, carthag: {forces: {harkonnen: 1}}, sietch-tabr: {forces: {emperor: 1}}}
action: {do: victory}
expect: {verdict: legal, result: {winners: [atreides, harkonnen]}}

# The thirteen Homeworld Cards. What each side does is in the rules, as homeworld.<id>.high, .low and .occupied.
#
# threshold        fewest native forces on the world for it to be High
# counts           the native forces that count toward it: all, or elite (Sardaukar alone)
# returns_at       Salusa Secundus only: the count at which a Low card turns High again
# battle_strength  added to the native dial there; also the native loss in a Lasgun-Shield explosion there
# occupier_income  spice from the Bank to the Occupier in each Spice Collection
# low_bonuses      extra free revivals, and extra spice with a Charity claim, while the world is Low
#
# The worlds ecaz and richese have the same ids as their factions; the key in which an id stands tells them apart.

credits:
  - {source: gf9-cards, via: dunebot, covers: "every figure in this file"}
  - {source: treachery-online, covers: "thresholds, battle strengths and incomes, checked independently"}
  - {source: gf9-cards, via: audits, covers: "the same, from photographs; they differ only on Southern Hemisphere's income"}
  - {source: guide, covers: "Low battle strengths, incomes, Low bonuses, Salusa Secundus's overlap"}

homeworlds:
  - id: caladan
    name: Caladan
    faction: atreides
    threshold: 6
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
    note: An example in the rulebook gives High Caladan a strength of 3. The card prints 2, and the rule defers to the card.
  - id: wallach-ix
    name: Wallach IX
    faction: bene-gesserit
    threshold: 11
    counts: all
    battle_strength: {high: 3, low: 2}
    occupier_income: 1
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: [Wallach, Wallach 9]
  - id: kaitain
    name: Kaitain
    faction: emperor
    threshold: 5
    counts: all
    battle_strength: {high: 2, low: 3}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: salusa-secundus
    name: Salusa Secundus
    faction: emperor
    needs: [advanced]
    threshold: 2
    returns_at: 3
    counts: elite
    battle_strength: {high: 3, low: 2}
    occupier_income: 0
    low_bonuses: {free_revival: 0, charity: 0}
    aliases: [Salusa]
  - id: southern-hemisphere
    name: Southern Hemisphere
    faction: fremen
    threshold: 3
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 0
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: [Southern]
    note: One reading of a photograph of the card counts 2 spice of income. The guide and both engines give none.
  - id: junction
    name: Junction
    faction: guild
    threshold: 5
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: giedi-prime
    name: Giedi Prime
    faction: harkonnen
    threshold: 7
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: [Giedi, Geidi Prime]
  - id: ix
    name: Ix
    faction: ixians
    threshold: 5
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: tleilax
    name: Tleilax
    faction: tleilaxu
    threshold: 9
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: tupile
    name: Tupile
    faction: choam
    threshold: 11
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: richese
    name: Richese
    faction: richese
    threshold: 10
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 1
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: ecaz
    name: Ecaz
    faction: ecaz
    threshold: 7
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []
  - id: grumman
    name: Grumman
    faction: moritani
    threshold: 8
    counts: all
    battle_strength: {high: 2, low: 2}
    occupier_income: 2
    low_bonuses: {free_revival: 1, charity: 1}
    aliases: []

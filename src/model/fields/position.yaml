# The fields of a position. Reading, writing, comparing and the schema all walk this one table;
# model/field.h explains its keys. Other files here add fields to these records.

fields:
  Position:
    - {id: game, type: id, of: Game, unknown: true, doc: "The Basic or the Advanced game."}
    - {id: players, type: list, of: Faction, unknown: true, doc: "The factions in the game."}
    - {id: modules, type: list, of: Module, unknown: true, doc: "The optional modules in play."}
    - {id: rulings, type: id, of: Reading, by: Ruling, doc: "The reading that this table uses for each ruling."}
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn being played."}
    - {id: last_turn, type: number, min: 1, max: 99, doc: "The turn after which the game ends."}
    - {id: phase, type: id, of: Phase, doc: "The phase being played."}
    - {id: storm, type: number, min: 1, max: 18, doc: "The sector where the storm lies."}
    - {id: order, type: list, of: Faction, ordered: true, aliases: [storm_order], doc: "The factions in this turn's storm order."}
    - {id: this_phase, type: record, of: PhaseFacts, doc: "How far the phase has gone."}
    - {id: cancelled, type: record, of: Cancellation, rows: 16, aliases: [canceled], doc: "Advantages that a Karama has stopped."}
    - {id: in_force, type: list, of: Rule, doc: "Rules in force for this turn."}
    - {id: winners, type: list, of: Faction, doc: "Who won, once the game is over."}
    - {id: shield_wall, type: id, of: Wall, doc: "Whether the Shield Wall stands."}
    - {id: alliances, type: alliances, doc: "The alliances, as pairs of factions; larger where `alliance_size` allows."}
    - {id: alliance_size, type: number, min: 2, max: 12, doc: "The most factions in one alliance, if the table has agreed on more than 2."}
    - {id: alliance_target, type: number, min: 3, max: 8, doc: "The strongholds that an alliance needs, if the table has agreed on other than 4."}
    - {id: stronghold_target, type: number, min: 3, max: 8, doc: "The strongholds that a faction without an ally needs, if the table has raised that."}
    - {id: factions, type: record, of: FactionFacts, by: Faction, doc: "What each faction has."}
    - {id: leaders, type: record, of: LeaderFacts, by: Leader, doc: "Leaders who are not simply alive and at home."}
    - {id: board, type: record, of: PlaceFacts, by: Place, doc: "What lies in each place."}
    - {id: decks, type: record, of: Decks, doc: "The decks and discard piles."}

  PhaseFacts:
    - {id: done, type: flag, doc: "The phase's one event, such as the storm's move, has happened."}
    - {id: acting, type: id, of: Faction, doc: "The faction whose turn it is."}
    - {id: finished, type: list, of: Faction, doc: "The factions that have had their turn."}
    - {id: cards_left, type: number, max: 13, unknown: true, doc: "Treachery Cards still to be auctioned."}
    - {id: nexus, type: flag, unknown: true, doc: "Whether a Nexus is open."}
    - {id: worms, type: list, of: Territory, repeats: true, unknown: true, doc: "Territories with a worm that may be ridden."}

  Cancellation:
    - {id: rule, type: id, of: Rule, doc: "The rule that grants the advantage."}
    - {id: faction, type: id, of: Faction, doc: "Whose advantage it is."}
    - {id: until, type: id, of: Span, doc: "Whether it is back after this phase or after this turn."}

  FactionFacts:
    - {id: spice, type: number, max: 9999, unknown: true, doc: "Spice behind the shield."}
    - {id: spice_pending, type: number, max: 9999, doc: "Spice in front of the shield."}
    - {id: reserves, type: group, unknown: true, aliases: [reserve], doc: "Forces in reserve."}
    - {id: tanks, type: group, doc: "Forces in the Tleilaxu Tanks."}
    - {id: hand, type: list, of: Card, repeats: true, unknown: true, aliases: [cards], doc: "Treachery Cards held."}
    - {id: traitors, type: list, of: Leader, repeats: true, unknown: true, aliases: [traitor], doc: "Traitor Cards held."}
    - {id: face_dancers, type: list, of: Leader, repeats: true, unknown: true, only: tleilaxu, doc: "Face Dancers not yet revealed."}
    - {id: seat, type: number, min: 1, max: 18, doc: "The sector of the faction's player circle."}
    - {id: tech, type: list, of: Tech, aliases: [tech_tokens], doc: "Tech Tokens held."}
    - {id: stronghold_cards, type: list, of: StrongholdCard, advanced: true, doc: "Stronghold Cards held."}
    - {id: nexus_card, type: id, of: Faction, unknown: true, doc: "The Nexus Card held, or false."}
    - {id: special_karama_used, type: flag, advanced: true, doc: "The once-a-game Karama power is spent."}
    - {id: this_turn, type: record, of: TurnFacts, doc: "What the faction has done this turn."}
    - {id: revival_cycle, type: record, of: RevivalCycle, unknown: true, doc: "Present while leader revival is open."}
    - {id: forces_lost, type: number, unknown: true, only: atreides, doc: "Forces lost in battle so far."}
    - {id: prediction, type: record, of: Prediction, unknown: true, only: bene-gesserit, doc: "The predicted winner and turn."}
    - {id: ambassadors, type: record, of: AmbassadorPools, unknown: true, only: ecaz, doc: "The Ambassadors that are not on the board."}
    - {id: terror_supply, type: list, of: Terror, repeats: true, unknown: true, only: moritani, doc: "Terror tokens still to be placed."}
    - {id: atomics, type: record, of: Detonation, unknown: true, only: moritani, doc: "Present once Atomics has gone off."}
    - {id: assassinated, type: list, of: Faction, only: moritani, advanced: true, doc: "Factions already hit by Assassinate Leaders."}
    - {id: extortion_pending, type: flag, only: moritani, doc: "Extortion waits for the Mentat Pause."}
    - {id: traitor_owed, type: flag, only: moritani, advanced: true, doc: "A new traitor is due in the Mentat Pause."}
    - {id: assassinate_lost, type: flag, only: moritani, doc: "Assassinate Leaders was lost by calling a traitor."}

  TurnFacts:
    - {id: shipped, type: flag, doc: "It has made its shipment."}
    - {id: moves, type: number, max: 9, doc: "Moves made."}
    - {id: revived, type: group, doc: "Forces revived."}
    - {id: revived_leader, type: flag, doc: "It has made its leader revival."}
    - {id: charity, type: flag, doc: "It has claimed CHOAM Charity."}
    - {id: allied, type: flag, doc: "Its alliance was formed this turn."}
    - {id: ambassadors_placed, type: number, max: 11, doc: "Ambassadors placed."}
    - {id: terror_placed, type: flag, doc: "A Terror token has been placed or moved."}
    - {id: stance_locked, type: list, of: Territory, advanced: true, doc: "Territories whose advisors cannot become fighters this turn."}

  RevivalCycle:
    - {id: returned, type: list, of: Leader, doc: "Leaders who have come back in this round of revivals."}

  Prediction:
    - {id: faction, type: id, of: Faction, doc: "The faction predicted to win."}
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn on which it is to win."}

  AmbassadorPools:
    - {id: supply, type: list, of: Ambassador, doc: "Ready to be placed."}
    - {id: used, type: list, of: Ambassador, doc: "Triggered and set aside."}
    - {id: removed, type: list, of: Ambassador, doc: "Out of the game."}

  Detonation:
    - {id: turn, type: number, min: 1, max: 99, doc: "The turn of the detonation."}
    - {id: ally, type: id, of: Faction, doc: "Moritani's ally at the time."}

  LeaderFacts:
    - {id: in_tanks, type: flag, word: tanks, doc: "The leader is in the Tanks."}
    - {id: face_down, type: flag, doc: "The leader lies face down there."}
    - {id: executed, type: flag, doc: "Harkonnen killed it as a captive, so others do not know whose disc lies there."}
    - {id: deaths, type: number, max: 99, doc: "How often the leader has died."}
    - {id: held_by, type: id, of: Faction, doc: "Who holds a captive, a ghola or Duke Vidal."}
    - {id: on_loan, type: flag, doc: "Ecaz has lent Duke Vidal."}
    - {id: fought_in, type: id, of: Territory, doc: "Where the leader has fought this turn."}
    - {id: skill, type: id, of: Skill, doc: "The leader's skill."}
    - {id: gained_by, type: id, of: Custody, doc: "How Duke Vidal's holder came by him."}
    - {id: previous_holder, type: id, of: Faction, doc: "Who held Duke Vidal before."}

  PlaceFacts:
    - {id: forces, type: group, by: Faction, aliases: [troops], doc: "Each faction's forces here."}
    - {id: spice, type: number, doc: "Spice on the ground."}
    - {id: ambassador, type: id, of: Ambassador, doc: "The Ambassador here."}
    - {id: terror, type: list, of: Terror, repeats: true, doc: "Face-down Terror tokens."}
    - {id: aftermath, type: flag, doc: "The Atomics Aftermath lies here."}
    - {id: discovery, type: id, of: Discovery, doc: "A face-down Discovery token."}
    - {id: within, type: id, of: Place, doc: "Where a Discovery location or the Hidden Mobile Stronghold sits."}
    - {id: occupier, type: id, of: Faction, doc: "The Occupier of a Homeworld."}
    - {id: threshold, type: id, of: Threshold, doc: "The side that a Homeworld's card shows."}

  Decks:
    - {id: treachery, type: pile, of: Card, unknown: true, doc: "The Treachery Deck, top card first."}
    - {id: spice, type: pile, of: SpiceCard, unknown: true, doc: "The Spice Deck, top card first."}
    - {id: traitor, type: pile, of: Leader, unknown: true, doc: "The Traitor Deck, top card first."}
    - {id: treachery_discard, type: pile, of: Card, unknown: true, doc: "Discarded Treachery Cards, newest last."}
    - {id: spice_discard, type: pile, of: SpiceCard, unknown: true, aliases: [spice_discard_a], doc: "Discarded Spice Cards, newest last."}
    - {id: spice_discard_b, type: pile, of: SpiceCard, unknown: true, advanced: true, doc: "The second pile of them in the Advanced game."}

  Result:
    - {id: prevented, type: flag, doc: "A card or power stopped the action."}
    - {id: winner, type: id, of: Faction, unknown: true, doc: "The faction that won the battle, if any did."}
    - {id: winners, type: list, of: Faction, unknown: true, doc: "Who has won the game, after a victory check."}

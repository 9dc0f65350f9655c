# Every secret of the game. The views and the self-play check both go by this list.
#
# known_to     who may know it while it is secret; nobody, if left out
# until        when everyone learns it
# paths        where a position keeps it, with `*` for any id or row; one without paths lasts for an action only
# shown_by     rules that show it to one faction for a moment, and leave no trace of that in the position
# revealed_by  rules that show it to everyone, and may leave no trace either

knowers:
  - {id: holder, name: its holder}
  - {id: maker, name: whoever makes it}
  - {id: harkonnen, name: Harkonnen, faction: harkonnen}
  - {id: moritani, name: Moritani, faction: moritani}
  - {id: richese, name: Richese, faction: richese}
  - {id: loser, name: the faction that lost the leader}
  - {id: prescient, name: Atreides unless a Karama stops them}
  - {id: caladan-occupier, name: the Occupier of Caladan}
  - {id: seller, name: Richese on the Black Market}
  - {id: bidder, name: the bidder}
  - {id: scout, name: the Fremen for a Hiereg token and the Guild for a Smuggler token}
  - {id: semuta-holder, name: the holder of the Semuta Drug}

secrets:
  - id: spice
    what: The spice behind a shield
    known_to: [holder]
    until: Never, though payments are made in the open.
    rules: [secrecy.holdings]
    paths: factions.*.spice
    shown_by: [homeworld.tupile.low]
    revealed_by: [moritani.terror.robbery]
  - id: hand
    what: The Treachery Cards in a hand, however they came there
    known_to: [holder]
    until: A card is played or discarded. Their number is public during Bidding.
    rules: [secrecy.holdings, harkonnen.extra-card, harkonnen.special-karama, ixians.starting-card]
    paths: factions.*.hand
    shown_by: [choam.audit, ecaz.ambassador.atreides, homeworld.tupile.low, nexus.choam.secret-ally, skill.mentat]
    revealed_by: [moritani.terror.sabotage]
  - id: traitors
    what: Traitor Cards
    known_to: [holder]
    until: One is called, or shown by Moritani or a Rihani Decipherer.
    rules: [secrecy.holdings, setup.traitors, moritani.assassinate.replacement, nexus.harkonnen.cunning]
    paths: factions.*.traitors
    shown_by: [ecaz.ambassador.harkonnen]
    revealed_by: [nexus.ecaz.secret-ally, skill.rihani-decipherer]
  - id: ecaz-answer
    what: The answer to the Ecaz Secret Ally's question
    known_to: [holder]
    until: Never, unless the table has it given aloud. The faction that gave it hears it said.
    rules: [nexus.ecaz.secret-ally]
    paths: factions.*.this_turn.told
  - id: tupile-answer
    what: The number of weapons or defenses told to CHOAM through Low Tupile
    known_to: [holder]
    until: Never. The faction that gave it hears it said.
    rules: [homeworld.tupile.low]
    paths: factions.*.this_turn.arms_told
  - id: face-dancers
    what: Face Dancers
    known_to: [holder]
    until: One is revealed after a battle.
    rules: [tleilaxu.face-dancers.cards, nexus.tleilaxu.cunning]
    paths: factions.*.face_dancers
  - id: nexus-card
    what: A Nexus Card
    known_to: [holder]
    until: It is played, or given up for a second draw.
    rules: [nexus.holding]
    revealed_by: [nexus.redraw]
    paths: factions.*.nexus_card
  - id: prediction
    what: The Bene Gesserit prediction
    known_to: [holder]
    until: The game ends.
    rules: [bene-gesserit.prediction]
    paths: factions.*.prediction
  - id: storm-card
    what: The Storm Card that the Fremen have seen
    known_to: [holder]
    until: The storm moves.
    rules: [fremen.storm-foresight]
    paths: factions.*.storm_card
  - id: next-spice-card
    what: The Spice Card that Atreides have seen
    known_to: [holder]
    until: It is turned.
    rules: [atreides.spice-prescience]
    paths: factions.*.next_spice_card
  - id: decks
    what: The Treachery, Spice, Traitor and Nexus decks
    until: A card is turned.
    rules: [bidding.deal, spice-blow.territory, setup.traitors, nexus.holding]
    paths: decks.treachery decks.spice decks.traitor decks.nexus
    shown_by: [ixians.bidding, homeworld.ix.occupied, skill.rihani-decipherer]
  - id: row
    what: The cards waiting to be auctioned
    until: Never.
    rules: [bidding.deal]
    paths: this_phase.row
    shown_by: [ixians.bidding, homeworld.ix.occupied]
  - id: card-on-auction
    what: The face-down card on auction
    known_to: [prescient, caladan-occupier, seller]
    until: Never. It goes into the buyer's hand.
    rules: [bidding.deal, richese.black-market]
    paths: this_phase.auction.card
    shown_by: [atreides.bidding-prescience, homeworld.caladan.occupied]
  - id: silent-bid
    what: A bid in a Silent auction
    known_to: [bidder]
    until: All have bid.
    rules: [richese.auction.silent]
    paths: this_phase.auction.sealed.*
  - id: cache
    what: The Richese cache, once the special Karama has taken a card from it
    known_to: [holder]
    until: A card is auctioned.
    rules: [richese.special-karama]
    paths: factions.*.cache
  - id: searched-discards
    what: The Treachery discard pile, once a Nullentropy Box has taken a card from it
    until: The pile is shuffled into a new deck.
    rules: [card.nullentropy-box]
    paths: decks.treachery_discard
  - id: semuta-chance
    what: That a discard could be taken with the Semuta Drug
    known_to: [semuta-holder]
    until: It is played.
    rules: [card.semuta-drug]
    paths: decks.just_discarded
  - id: captive
    what: Which leader Harkonnen have captured, kept or killed
    known_to: [harkonnen, loser]
    until: The leader is played, revived or turned face up. Duke Vidal, a skilled captive and a killed leader's skill card are seen to go.
    rules: [harkonnen.capture, harkonnen.capture-kill]
    paths: leaders.*
  - id: terror
    what: The faces of the Terror tokens, on the board and in the supply
    known_to: [moritani]
    until: One is revealed.
    rules: [moritani.setup, moritani.terror.placement, moritani.enemy-of-my-enemy]
    paths: board.*.terror factions.*.terror_supply
    revealed_by: [moritani.terror.assassination, moritani.terror.robbery, moritani.terror.sabotage, moritani.terror.sneak-attack]
  - id: no-field
    what: The value of a face-down No-Field token
    known_to: [richese]
    until: It is revealed.
    rules: [richese.no-field, richese.no-field.tokens]
    paths: board.*.forces.* factions.*.last_no_field
    revealed_by: [richese.no-field.battle, richese.no-field.losses, richese.no-field.reveal]
  - id: discovery
    what: The face of a Discovery token
    known_to: [scout]
    until: It is turned up.
    rules: [discovery.placement, discovery.peek]
    paths: board.*.discovery board.*.later_discoveries
    shown_by: [discovery.reveal]
  - id: plan
    what: A Battle Plan, and why one is refused
    known_to: [maker]
    until: Both plans are legal and are revealed.
    rules: [battle.plan]
    shown_by: [atreides.prescience, atreides.special-karama, dune-for-three.karama-paul]
  - id: storm-dial
    what: A dial for the storm
    known_to: [maker]
    until: Both have dialed.
    rules: [storm.first, storm.movement]
  - id: starting-pick
    what: A choice among the cards dealt at the start
    known_to: [maker]
    until: Never for a traitor or a Treachery Card. Skills and factions are shown once they are chosen.
    rules: [setup.traitors, ixians.starting-card, leader-skills.setup, expansion.intrigue]
  - id: decision
    what: That a faction could use a secret card, such as a traitor, and its answer
    known_to: [maker]
    until: It uses the card. The view is `pending` while the question is open.
    rules: [battle.traitor, tleilaxu.face-dancers, moritani.assassinate, nexus.holding]
  - id: refused-play
    what: Why a card, a face-down token or a Silent bid is refused, and any reason that turns on a secret
    known_to: [maker]
    until: Never.
    rules: [secrecy.holdings]

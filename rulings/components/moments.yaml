# The moments of each phase, in order. Acting in one closes those before it; `this_phase.moment` is the clock.
#
# name        the step, read alone; `called` names it inside a sentence
# since       what has happened by then, where that tells a latecomer more than `called`
# round       it comes round again, with its neighbours so marked, for each faction's turn or each battle
# actions     what is done in it: `actions`, `plays` and `claims` (questions). One that is listed in several moments
#             of a phase may be done from the first of them to the last
# own         advantages that a Karama can stop in it: `own` serve their owner's deed, `lent` the deed of its ally,
#             and `reactions` anyone's
moments:
  - {id: storm.start, phase: storm, name: The Storm phase begins, called: the start of the Storm phase, rules: [turn.sequence], plays: [card.amal]}
  - id: storm.first-entry
    phase: storm
    name: Forces enter a Discovery location revealed on the turn before
    called: free entry into a new Discovery location
    rules: [discovery.first-entry, expansion.turn.storm]
    actions: [enter]
  - id: storm.mobile-stronghold
    phase: storm
    name: The Ixians move the Hidden Mobile Stronghold
    called: the move of the Hidden Mobile Stronghold
    rules: [ixians.mobile-stronghold.movement, expansion.turn.storm]
    actions: [move-stronghold]
    claims: [stronghold_spice]
    own: [ixians.mobile-stronghold.movement, ixians.mobile-stronghold.spice]
  - id: storm.distance
    phase: storm
    name: The storm's distance is found, and Weather Control and Family Atomics may be played
    called: the finding of the storm's distance
    rules: [storm.movement]
    plays: [card.weather-control, card.family-atomics]
    claims: [weather_control, family_atomics, testing_station]
  - id: storm.move
    phase: storm
    name: The storm moves, strikes, and sets the storm order
    called: the storm's move
    rules: [storm.movement, storm.losses, storm.order]
    actions: [storm]
    claims: [jubba_cloak]
    own: [choam.jubba-cloak, fremen.storm-losses, fremen.storm-foresight]
  - id: storm.moved
    phase: storm
    name: After the first storm, the Ixians place the Hidden Mobile Stronghold
    called: what follows the storm's move
    since: the storm has already moved this turn
    rules: [ixians.mobile-stronghold.placement]
    actions: [move-stronghold]
  - {id: storm.end, phase: storm, name: The Storm phase ends, called: the end of the Storm phase, rules: [turn.sequence], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: spice-blow.start, phase: spice-blow, name: The Spice Blow phase begins, called: the start of the Spice Blow phase, rules: [turn.sequence], plays: [card.amal]}
  - id: spice-blow.thumper
    phase: spice-blow
    name: A Thumper may call a worm before any Spice Card is turned
    called: the calling of a worm before the blow
    rules: [card.thumper]
    plays: [card.thumper, fremen.special-karama]
  - id: spice-blow.cards
    phase: spice-blow
    name: Spice Cards are turned until one shows a territory, and worms feed
    called: the spice blow
    since: the blow has begun
    rules: [spice-blow.territory, spice-blow.shai-hulud]
    actions: [spice-blow]
    plays: [nexus.fremen.cunning]
    claims: [worm, great_maker]
    own: [fremen.shai-hulud, fremen.extra-worms, dune-for-three.worm-protection]
    lent: [fremen.alliance-worms]
  - id: spice-blow.blown
    phase: spice-blow
    name: The spice is placed, and Harvester may double it
    called: the placing of the spice
    since: the spice has blown
    rules: [card.harvester]
    plays: [card.harvester]
    claims: [harvester]
  - id: spice-blow.nexus
    phase: spice-blow
    name: If a worm appeared, alliances are made and broken at a Nexus
    called: the Nexus
    rules: [nexus.occurs, alliance.formation, alliance.breaking]
    actions: [ally, break-alliance]
  - id: spice-blow.rides
    phase: spice-blow
    name: The Fremen ride the worms; in the Advanced game blow B then follows, with its own Nexus and rides
    called: the worm rides
    since: a worm has been ridden
    rules: [fremen.worm-ride, spice-blow.double]
    actions: [ride, spice-blow]
    own: [fremen.shai-hulud, fremen.extra-worms, dune-for-three.worm-protection]
    lent: [fremen.alliance-worms]
  - id: spice-blow.last-nexus
    phase: spice-blow
    name: A worm that the Fremen summoned with a Karama brings its Nexus
    called: the Nexus of the summoned worm
    rules: [fremen.special-karama, nexus.occurs]
    actions: [ally, break-alliance]
    plays: [fremen.special-karama]
  - id: spice-blow.last-ride
    phase: spice-blow
    name: The Fremen ride the summoned worm
    called: the ride on the summoned worm
    since: a worm has been ridden
    rules: [fremen.special-karama, fremen.worm-ride]
    actions: [ride]
    plays: [nexus.fremen.cunning]
    reactions: [bene-gesserit.intrusion, moritani.enemy-of-my-enemy, ecaz.ambassador.beneficiary]
  - {id: spice-blow.end, phase: spice-blow, name: "The Spice Blow phase ends, and Nexus Cards are drawn", called: the end of the Spice Blow phase, rules: [turn.sequence, nexus.draw], claims: [nexus_draw, nexus_redraw], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: charity.start, phase: charity, name: The Charity phase begins, called: the start of the Charity phase, rules: [turn.sequence], plays: [card.amal], claims: [amal]}
  - id: charity.income
    phase: charity
    name: CHOAM receives its income
    called: CHOAM's income
    rules: [choam.charity]
    reactions: [choam.charity]
  - id: charity.claims
    phase: charity
    name: Factions with 0 or 1 spice claim Charity
    called: the claiming of Charity
    rules: [charity.claim]
    actions: [charity]
    own: [bene-gesserit.charity, bene-gesserit.declare-battle]
    reactions: [choam.charity]
  - {id: charity.end, phase: charity, name: The Charity phase ends, called: the end of the Charity phase, rules: [turn.sequence], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: bidding.start, phase: bidding, name: The Bidding phase begins, called: the start of the Bidding phase, rules: [turn.sequence], plays: [card.amal], claims: [amal]}
  - id: bidding.black-market
    phase: bidding
    name: Richese may sell a card from its hand on the Black Market
    called: the Black Market
    rules: [richese.black-market]
    actions: [auction, bid, pass-bid, buy]
    plays: [harkonnen.special-karama]
    claims: [black_market]
    own: [richese.black-market]
  - id: bidding.deal
    phase: bidding
    name: Hands are declared, and a card is dealt for each that has room
    called: the deal
    rules: [bidding.deal, richese.auction, ixians.bidding]
    claims: [cache_auction, put_back]
    own: [ixians.bidding]
  - id: bidding.auctions
    phase: bidding
    name: The cards are auctioned one at a time, with that of the Richese cache first or last
    called: the auctions
    rules: [bidding.auction, bidding.opener, bidding.payment, bidding.end]
    actions: [auction, bid, pass-bid, buy]
    claims: [technology, karama_purchase, redraw]
    own: [richese.auction, ixians.technology, harkonnen.extra-card, dune-for-three.harkonnen-extra-card, bene-gesserit.declare-battle]
    lent: [ixians.ally-redraw]
    reactions: [atreides.bidding-prescience, emperor.payment, richese.auction.payment, dune-for-three.harkonnen-payment]
  - {id: bidding.end, phase: bidding, name: The Bidding phase ends, called: the end of the Bidding phase, plays: [harkonnen.special-karama], rules: [turn.sequence], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: revival.start, phase: revival, name: The Revival phase begins, called: the start of the Revival phase, rules: [turn.sequence], plays: [card.amal]}
  - id: revival.revivals
    phase: revival
    name: Factions revive forces and leaders
    called: the revivals
    rules: [revival.forces, revival.leader]
    actions: [revive]
    plays: [card.recruits, choam.la-la-la, emperor.special-karama, tleilaxu.special-karama, nexus.emperor.secret-ally, nexus.fremen.secret-ally, nexus.tleilaxu.secret-ally]
    claims: [free_revival, revival_limit, revival_discount, la_la_la]
    own: [choam.revival, choam.la-la-la, tleilaxu.unlimited-revival, tleilaxu.revival-discount, tleilaxu.gholas, ecaz.revival, vidal.revival]
    lent: [emperor.alliance-revival, fremen.alliance-revival, tleilaxu.ally-discount]
    reactions: [tleilaxu.revival-income, tleilaxu.free-revival-income, tleilaxu.revival-limit, tleilaxu.early-revival]
  - id: revival.end
    phase: revival
    name: The Revival phase ends, and Ecaz places Ambassadors
    called: the end of the Revival phase
    rules: [ecaz.ambassador.placement, expansion.turn.revival]
    actions: [place-ambassador, sell, trade]
    own: [ecaz.ambassador.placement, choam.card-sales, bene-gesserit.declare-battle]
    lent: [choam.ally-trade]

  - id: movement.start
    phase: shipment-and-movement
    name: Shipment and Movement begins, and Atreides sees the next Spice Card
    called: the start of Shipment and Movement
    rules: [turn.sequence, atreides.spice-prescience]
    plays: [card.amal]
    own: [atreides.spice-prescience, dune-for-three.spice-prescience]
  - id: movement.declarations
    phase: shipment-and-movement
    name: Bene Gesserit advisors have their last chance to declare for battle
    called: the declaring of advisors for battle
    rules: [bene-gesserit.declare-battle]
    actions: [flip]
    own: [bene-gesserit.declare-battle]
  - id: movement.shipment
    phase: shipment-and-movement
    round: true
    name: Each faction in storm order may first ship
    called: the shipments
    since: shipment has begun
    rules: [shipment.order]
    actions: [ship, finish]
    plays: [card.hajr, card.ornithopter, choam.kulon, choam.baliset, ixians.special-karama]
    claims: [junction]
    own: [guild.shipment-types, guild.cross-shipment, guild.return-shipment, guild.half-price, richese.no-field, fremen.storm-shipment]
    lent: [guild.alliance-half-price, guild.alliance-cross-shipment, richese.ally-no-field]
    reactions: [guild.payment, guild.turn-order, bene-gesserit.spiritual-advisors, bene-gesserit.accompany]
  - id: movement.move
    phase: shipment-and-movement
    round: true
    name: It may then move, and its turn ends
    called: the move
    rules: [shipment.order]
    actions: [move, assign, finish]
    plays: [card.hajr, card.ornithopter, choam.kulon, choam.baliset, ixians.special-karama]
    claims: [baliset, ornithopter]
    own: [fremen.movement, ixians.movement, choam.kulon, bene-gesserit.fighters]
    reactions: [choam.baliset, ixians.mobile-stronghold.spice, bene-gesserit.intrusion, moritani.enemy-of-my-enemy, ecaz.ambassador.beneficiary]
  - id: movement.end
    phase: shipment-and-movement
    name: Shipment and Movement ends, and Moritani may gain Duke Vidal
    called: the end of Shipment and Movement
    rules: [expansion.turn.shipment]
    reactions: [vidal.moritani]
    actions: [sell, trade]
    own: [choam.card-sales]
    lent: [choam.ally-trade]

  - {id: battle.start, phase: battle, name: The Battle phase begins, called: the start of the Battle phase, rules: [turn.sequence], plays: [card.amal]}
  - id: battle.choice
    phase: battle
    round: true
    name: The aggressor picks a battle, and Ecaz says who fights for an alliance
    called: the choice of a battle
    rules: [battle.aggressor, ecaz.occupy.fighter]
    actions: [battle, kanly]
    plays: [card.residual-poison]
    claims: [residual_poison, borrow, second, aggressor]
  - id: battle.mentat
    phase: battle
    round: true
    name: A Mentat asks about a weapon
    called: the Mentat's question
    rules: [skill.mentat, leader-skills.order]
    claims: [mentat]
  - id: battle.voice
    phase: battle
    round: true
    name: The Voice gives its order
    called: the Voice
    rules: [bene-gesserit.voice]
    claims: [voice]
    own: [bene-gesserit.voice, dune-for-three.voice]
    lent: [bene-gesserit.voice, bene-gesserit.alliance]
  - id: battle.prescience
    phase: battle
    round: true
    name: Prescience asks for one part of a plan
    called: Prescience
    rules: [atreides.prescience]
    plays: [card.residual-poison]
    claims: [prescience, residual_poison]
    own: [atreides.prescience, dune-for-three.prescience]
    lent: [atreides.prescience, atreides.alliance]
  - id: battle.plans
    phase: battle
    round: true
    name: Each side makes its Battle Plan in secret
    called: the making of Battle Plans
    rules: [battle.plan, card.karama.timing]
    own: [atreides.kwisatz-haderach, dune-for-three.kwisatz-haderach, emperor.sardaukar, fremen.fedaykin, fremen.full-strength, ixians.cyborg-strength]
    lent: [choam.ally-support, ecaz.occupy]
  - id: battle.reveal
    phase: battle
    round: true
    name: The plans are revealed together
    called: the revealing of the plans
    rules: [battle.plan]
    actions: [battle]
  - id: battle.traitors
    phase: battle
    round: true
    name: Traitors are called; failing that, a Lasgun and a Shield explode
    called: the calling of traitors
    rules: [battle.resolution-order, battle.traitor]
    actions: [battle]
    claims: [traitor]
    lent: [harkonnen.alliance]
  - id: battle.weapons
    phase: battle
    round: true
    name: Weapons strike, and the totals decide the winner
    called: the fight
    rules: [battle.resolution-order]
    claims: [portable_snooper, diplomat, poison_tooth, aggressor]
  - id: battle.losses
    phase: battle
    round: true
    name: Dead leaders are paid for, forces and spice are lost, and cards are discarded
    called: the settling of losses
    rules: [battle.resolution-order, battle.choosing-losses]
    claims: [exchange, retreat, keep]
    own: [ixians.suboid-exchange]
    lent: [moritani.alliance]
    reactions: [choam.support-income]
  - id: battle.aftermath
    phase: battle
    round: true
    name: Skills, an audit, an assassination, a capture and a Face Dancer follow, and then the next battle
    called: the aftermath of the battle
    rules: [battle.several-factions]
    claims: [rihani, caladan, audit, audit_fee, assassinate, capture, face_dancer, abandoned]
    own: [choam.audit, harkonnen.capture, dune-for-three.capture]
    reactions: [dune-for-three.guild-buys-leaders]
  - {id: battle.end, phase: battle, name: "The Battle phase ends, and leaders go back to their owners", called: the end of the Battle phase, rules: [turn.sequence], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: collection.start, phase: collection, name: Spice Collection begins, called: the start of Spice Collection, rules: [turn.sequence], plays: [card.amal]}
  - id: collection.spice
    phase: collection
    name: Spice is collected, incomes are paid, and Discovery tokens may be revealed
    called: the collection of spice
    rules: [collection.spice, expansion.turn.collection]
    actions: [collect, add-terror, remove-terror]
    plays: [nexus.choam.secret-ally]
    claims: [discovery]
    lent: [ecaz.collection]
  - id: collection.collected
    phase: collection
    name: Moritani may still use High Grumman
    called: what follows the collection
    since: spice has already been collected this turn
    rules: [homeworld.grumman.high]
    actions: [add-terror, remove-terror]
    plays: [nexus.choam.secret-ally]
  - {id: collection.end, phase: collection, name: Spice Collection ends, called: the end of Spice Collection, rules: [turn.sequence], actions: [sell, trade], own: [choam.card-sales], lent: [choam.ally-trade]}

  - {id: mentat-pause.start, phase: mentat-pause, name: "The Mentat Pause begins, and spice in front of the shields is taken in", called: the start of the Mentat Pause, rules: [mentat-pause.sequence], plays: [card.amal]}
  - id: mentat-pause.powers
    phase: mentat-pause
    name: Terror, Inflation, Face Dancers and Trip to Gamont are dealt with
    called: what comes before the check for victory
    rules: [expansion.turn.mentat-pause, mentat-pause.sequence]
    actions: [place-terror, inflation, swap-face-dancer]
    plays: [choam.trip-to-gamont, nexus.harkonnen.secret-ally]
    own: [choam.trip-to-gamont]
  - id: mentat-pause.victory
    phase: mentat-pause
    name: Victory is checked
    called: the check for victory
    since: victory has been checked
    rules: [mentat-pause.sequence]
    actions: [victory, place-terror, inflation, swap-face-dancer]
    claims: [table.play_on]
    plays: [nexus.harkonnen.secret-ally]
    own: [moritani.terror.placement, choam.inflation, tleilaxu.face-dancers.swap]
  - {id: mentat-pause.end, phase: mentat-pause, name: "The Mentat Pause ends, and the turn with it", called: the end of the Mentat Pause, actions: [victory, sell, trade], rules: [turn.sequence], own: [choam.card-sales], lent: [choam.ally-trade]}

  # No clock governs these: they answer an event that any phase can bring, or their own rule says when.
  - id: any-time
    name: At any time
    called: any time
    rules: [turn.sequence]
    actions: [set-up, end-phase, bribe, deal, give, question, peek, flip, reveal-no-field, play]
    plays: [card.karama, card.truthtrance, card.distrans, card.nullentropy-box, card.semuta-drug, card.tleilaxu-ghola, card.juice-of-sapho, choam.special-karama, richese.special-karama, nexus.choam.betrayal, nexus.ecaz.betrayal, nexus.ecaz.cunning, nexus.ecaz.secret-ally, nexus.fremen.betrayal, nexus.harkonnen.cunning, nexus.moritani.betrayal, nexus.tleilaxu.cunning]
    claims: [karama, special_karama, nexus_card, kull_wahad, bureaucrat, share, ambassador, beneficiary, terror, advisor, intrusion, loan, vidal_holder, free_suboids, send_revived, draw_skills]
    own: [bene-gesserit.worthless-karama, choam.worthless-effects, choam.kull-wahad]
    lent: [emperor.alliance-spice, richese.ally-gift]

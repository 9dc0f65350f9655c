# The Ixians. Starting facts and leaders are in components/factions.yaml.
# Suboids are their regular forces and Cyborgs their elite ones, in the Basic game as well as the Advanced.

rules:
  - id: ixians.setup
    title: The Ixians at the start
    asked:
      - What do the Ixians start with?
      - How many Cyborgs and Suboids begin in the HMS?
      - How much spice does Ix get at the start?
      - How many free revivals does Ix get?
    text: >-
      The Ixians start with 3 Cyborgs and 3 Suboids in the Hidden Mobile Stronghold, 4 Cyborgs and 10 Suboids in
      reserves, 10 spice and 1 Treachery Card. They revive 1 force of either kind free each turn.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 8-9", via: dunezone}
      - {source: treachery-online}

  - id: ixians.cyborg-strength
    title: Cyborgs in battle
    asked:
      - How strong are Cyborgs?
      - Do Cyborgs need spice to count as two?
      - Does a Cyborg cost double to ship?
      - Are Cyborgs worth two in the basic game?
    text: >-
      A Cyborg adds 2 to the dial, against any opponent. In the Advanced game it needs 1 spice to do so, and adds 1
      without it. It is a single force for shipment, storms, worms and every other count of tokens.
    karama_stops: use
    karama: >-
      Played before the plans are revealed, it makes each Cyborg count as one ordinary force for that battle.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 9, 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ixians.suboid-strength
    title: Suboids in battle
    asked:
      - How strong are Suboids?
      - Can I pay spice to make Suboids full strength?
      - Can Ix dial halves in the basic game?
      - Can a Suboid hold a stronghold?
    text: >-
      A Suboid adds one half to the dial, so the Ixians may dial halves even in the Basic game. In the Advanced game
      it still adds exactly one half: it needs no spice, and spice cannot raise it. Outside battle it is an ordinary
      force, able to hold a stronghold and to collect spice.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.suboid-exchange
    title: Suboids die in place of Cyborgs
    asked:
      - Can Suboids die instead of Cyborgs?
      - How do I save my Cyborgs after winning a battle?
      - Can Suboids absorb Cyborg losses?
      - Can Karama stop Ix swapping Suboids for dead Cyborgs?
    text: >-
      Ixians who win a battle first lose a mix of forces that matches their dial. They may then send Suboids that
      survived in that territory to the Tanks, and keep one of the Cyborgs just lost for each. For example, with 2
      Cyborgs and 6 Suboids in the Basic game, a dial of 6 costs both Cyborgs and 4 Suboids, and the last 2 Suboids
      can buy both Cyborgs back. Cyborgs lost in any other way cannot be saved so.
    karama_stops: use
    karama: No exchange is made after that battle; the losses stand as dialed.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 9-10, 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.movement
    title: Cyborgs move two territories
    asked:
      - How far do Cyborgs move?
      - Can Suboids move two with a Cyborg?
      - How fast are Ixian troops?
      - Do Suboids alone move one?
    text: >-
      A moving group that includes at least one Cyborg may go 2 territories, Suboids and all. Suboids moving with no
      Cyborg go 1. With ornithopters either kind goes the usual 3.
    karama_stops: use
    karama: That one move is held to 1 territory. Ornithopters are not affected.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.collection
    title: Cyborgs carry three spice
    asked:
      - How much spice does a Cyborg carry?
      - Do Cyborgs harvest more with Arrakeen?
      - How much do Suboids collect?
      - Do Ixian troops pick up three spice each?
    text: >-
      In Spice Collection a Cyborg takes up to 3 spice, and holding Arrakeen or Carthag adds nothing to that. A
      Suboid collects at the ordinary rate: 2, or 3 with one of those cities.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ixians.revival
    title: Reviving Cyborgs
    asked:
      - What does a Cyborg cost to revive?
      - Can my free revival be a Cyborg?
      - Is there a limit of one Cyborg revived per turn?
      - How much do Ixians pay to bring troops back?
    text: >-
      A Cyborg costs 3 spice to revive, whoever pays, and a Suboid the usual 2. A free revival may be spent on either
      kind. Each counts as one force toward the revival limit, and any number of those may be Cyborgs.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 8-9", via: audits}
      - {source: gf9-faq, at: "p. 2", via: audits}
      - {source: treachery-online}

  - id: ixians.mobile-stronghold
    title: The Hidden Mobile Stronghold
    asked:
      - What is the Hidden Mobile Stronghold?
      - Does the HMS count as a stronghold for winning?
      - Are troops in the HMS safe from worms and storm?
      - Can another faction capture the HMS?
      - Do forces inside the HMS fight those outside?
      - How many factions fit in the HMS?
    text: >-
      The Hidden Mobile Stronghold is a stronghold that points at one sector of a territory and is a separate place
      from that territory. It has room for two factions like any stronghold, and counts toward victory for whichever
      faction controls it. Forces inside are never harmed by the storm or a worm, take no part in battles outside,
      and gather no spice from outside in Spice Collection.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 8-10", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ixians.mobile-stronghold.placement
    title: Placing the Hidden Mobile Stronghold
    asked:
      - Where does the HMS start?
      - When do Ixians first place the mobile stronghold?
      - Can the HMS point at the Polar Sink?
      - Is the HMS placed before or after the first storm?
    text: >-
      On the first turn, once the storm has moved, the Ixians point the Hidden Mobile Stronghold at a sector of any
      territory that is not a stronghold. The Polar Sink is allowed.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: treachery-online}

  - id: ixians.mobile-stronghold.entry
    title: Entering and leaving the Hidden Mobile Stronghold
    asked:
      - How do I get into the HMS?
      - Can other factions or the Guild ship directly into the HMS?
      - Does leaving the mobile stronghold cost a move?
      - How do I attack the HMS?
      - What do Ixians pay to ship into the HMS?
      - Can an advisor follow Ix into the HMS?
    text: >-
      Only the Ixians may ship straight into it, at the stronghold price, even when another faction holds it; a Bene
      Gesserit advisor may accompany that shipment. Everyone else, the Guild included, must reach the territory that
      it points at and then spend one territory of movement to go in;
      only a worm ride may end inside from afar. Going out into that territory likewise takes
      one.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 9-10", via: audits}
      - {source: treachery-online}

  - id: ixians.mobile-stronghold.movement
    title: Moving the Hidden Mobile Stronghold
    asked:
      - When and how far can the HMS move?
      - Can the HMS move without Ixians inside?
      - Can I move the mobile stronghold after capturing it?
      - Can the HMS move through the storm?
      - Does the HMS move before the storm?
      - Do enemies inside travel with the HMS?
      - Can Karama stop the HMS moving?
    text: >-
      From the second turn on, before the storm is dialed or its card shown, the Ixians may move the Hidden Mobile
      Stronghold up to 3 territories if they have forces inside. It must end pointing at a sector of a territory
      that is not a stronghold, and it carries everyone inside with it. It cannot start from, cross or stop in a
      sector under the storm. No other faction can ever move it.
    karama_stops: phase
    karama: It stays where it is this Storm phase, and so collects no spice.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 9, 11", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ixians.mobile-stronghold.spice
    title: The Hidden Mobile Stronghold gathers spice
    asked:
      - Does the HMS pick up spice as it moves?
      - How much spice does the mobile stronghold scoop up?
      - Does the HMS collect where it starts and ends?
    text: >-
      When the Ixians move it, they may at once take spice from the sector that it leaves, each sector that it
      crosses and the sector where it stops. From each they take up to 2 spice for every Ixian force inside, Cyborgs
      and Suboids alike. It gathers nothing if it does not move.
    karama_stops: phase
    karama: The Karama that stops the move stops this as well.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ixians.mobile-stronghold.storm
    title: The Hidden Mobile Stronghold under the storm
    asked:
      - What happens when the storm is over the HMS?
      - Can I enter, leave or fight in the HMS under the storm?
      - Does the storm trap troops in the mobile stronghold?
    text: >-
      While the sector that it points at is in storm, it is treated as any stronghold under the storm. Those inside
      are safe, but no forces go in or out and no battle is fought there.
    karama: No effect.
    rests_on: inference
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 11", via: audits}
      - {source: gf9-faq, at: "p. 1", via: audits}
      - {source: treachery-online}

  - id: ixians.starting-card
    title: The Ixians choose their starting card
    asked:
      - Do Ixians pick their starting treachery card?
      - How are the first cards dealt with Ix in the game?
      - Does Harkonnen still get two starting cards with Ixians?
    text: >-
      In place of the opening deal, the Ixians look at one Treachery Card for each faction in the game and keep one.
      They shuffle the rest and deal one to every other faction. Harkonnen then takes its second card from the deck.
    karama: No effect, since Karama cannot be played during setup.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 8, 11", via: audits}
      - {source: treachery-online}

  - id: ixians.bidding
    title: The Ixians see the auction
    asked:
      - Do Ixians see all the cards up for auction?
      - What does Ix do with the extra card before bidding?
      - Does Ix know the order of the auction cards?
      - Can Ix put a card on top of the deck for Harkonnen?
      - Can Karama stop Ix looking at the auction cards?
    text: >-
      Before the ordinary auction, one more card is drawn than will be sold, and the Ixians look at them all, even
      with a full hand. They put one on the top or the bottom of the Treachery Deck. The rest are shuffled and
      auctioned face down.
    karama_stops: phase
    karama: >-
      Played before the cards are drawn, it leaves the Ixians with no look and no extra card in this Bidding phase.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 8", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.technology
    title: Technology
    asked:
      - Can Ix swap a card from hand with the one up for bid?
      - Does the Ixian swap happen before Atreides looks?
      - How often can Ix use Technology?
      - Can Ixians put their own junk card up for auction?
    text: >-
      Once in each Bidding phase the Ixians may take the card that is about to be auctioned and put up one from
      their own hand instead. They must do it before the first bid on that card and before the Atreides look at it.
      It costs nothing.
    needs: [advanced]
    karama_stops: phase
    karama: The swap does not happen, and it was the Ixians' one attempt for this Bidding phase.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.ally-redraw
    title: The Ixians' ally may redraw a purchase
    asked:
      - What does the Ixian ally get?
      - Can Ix's partner discard a card just bought and draw another?
      - Can the Ixian ally redraw a Richese card or the Harkonnen bonus card?
    text: >-
      Each time the Ixians' ally buys a Treachery Card in the Bidding phase, it may look at that card, and then discard
      it at once and take the top card of the deck in its place. The price stays paid. This applies to a Black Market
      card, but not to one sold from the Richese cache or to Harkonnen's free extra card.
    karama_stops: use
    karama: The ally must keep that one card.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-choam-richese, at: "pp. 10-11", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: ixians.special-karama
    title: Ixian Special Karama
    asked:
      - What is the Ixian once-per-game Karama power?
      - Can Ix move the HMS during the movement phase?
      - Does the HMS collect spice when moved by Karama?
    text: >-
      Once in the game, on their own turn of Shipment and Movement, the Ixians may spend a Karama Card to move the
      Hidden Mobile Stronghold up to 2 territories. They need forces inside, the usual limits on its route apply, and
      it gathers spice as usual. They still have their ordinary shipment and move.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: treachery-online}

rulings:
  - id: occupy-suboid-exchange
    question: >-
      May the Ixians give up Suboids to save Cyborgs when Ecaz leads their forces?
    asked:
      - Can Ixians swap Suboids for Cyborgs if Ecaz fought the battle?
      - Does the Suboid exchange work under Occupy?
      - Ecaz led our shared battle, can I still save my Cyborgs?
    touches: [ixians.suboid-exchange]
    gap: >-
      The faction that fights uses its battle powers, yet the ally's dialed losses are resolved normally.
    default: only-when-leading
    basis: >-
      The exchange is a battle power of the Ixians, who did not fight.
    readings:
      - id: only-when-leading
        text: >-
          No.
      - id: always
        text: >-
          Yes. It is part of taking their losses.
        held_by: [treachery-online]
    sources:
      - {source: guide, at: "Occupy"}
      - {source: treachery-online, at: Game_Battle.cs}

  - id: cyborg-karama-advanced
    question: Can a Karama cancel the Cyborgs' double strength in the Advanced game?
    asked:
      - Does Karama weaken Cyborgs in advanced combat?
      - What is a Karama'd Cyborg worth without spice?
      - Can I Karama Cyborgs when we use spice support?
    touches: [ixians.cyborg-strength]
    gap: >-
      The rulebook's Karama table makes Cyborgs ordinary and names no game. The later FAQ repeats this for the Basic
      game and says nothing of Cyborgs in the Advanced game.
    default: both-games
    basis: The FAQ does not withdraw the table's entry, and the Advanced game keeps the Basic rules unless it changes them.
    readings:
      - {id: both-games, text: "Yes. For that battle a Cyborg adds 1 with spice and one half without.", held_by: [dunezone, treachery-online, dunebot]}
      - {id: basic-only, text: "No. In the Advanced game a Karama cannot be played against Cyborg strength.", held_by: [audits]}
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}

  - id: mobile-stronghold-from-afar
    question: >-
      May forces that need no route go straight into the Hidden Mobile Stronghold?
    asked:
      - Can the Fremen ride a worm into the Hidden Mobile Stronghold?
      - Can the Fremen Ambassador move forces into the HMS?
      - Can Tleilaxu revivals be sent into the Ixian stronghold?
    touches: [ixians.mobile-stronghold.entry, fremen.worm-ride, discovery.great-maker-ride, ecaz.ambassador.fremen, homeworld.tleilax.high, homeworld.southern-hemisphere.high]
    gap: >-
      Other factions may not ship in, and move in from the territory that it points at. A ride, the Fremen Ambassador
      and two Homeworlds reach any territory.
    default: riders-only
    basis: >-
      Dune Zone and treachery.online both let a ride end inside. For the other effects the audits keep to the printed
      way in.
    readings:
      - id: riders-only
        text: >-
          Only Fremen who ride a worm or the Great Maker.
      - id: none
        text: >-
          No. They must move in from the territory that it points at.
      - id: any-effect
        text: >-
          Yes: by a ride, the Fremen Ambassador, High Tleilax or the High Southern Hemisphere.
        held_by: [treachery-online]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: dunezone}
      - {source: audits, at: "FREMEN_AMBASSADOR_RULES.md"}
      - {source: audits, at: "HOMEWORLD_REVIVAL_DEPLOYMENT_RULES.md"}
      - {source: treachery-online, at: "YellowRidesMonster.cs"}

  - id: mobile-stronghold-route
    question: May the Hidden Mobile Stronghold pass over another stronghold on its way?
    asked:
      - Can the HMS travel through Arrakeen or a sietch?
      - Must the HMS go around strongholds?
      - Can the HMS cross Carthag on its way?
    touches: [ixians.mobile-stronghold.movement, ixians.special-karama]
    gap: The rulebook says that it must point at a territory that is not a stronghold, and nothing about those between.
    default: around-strongholds
    basis: It travels one territory at a time, and a stronghold is a place that it may never point at.
    readings:
      - {id: around-strongholds, text: "No territory on its route may be a stronghold.", held_by: [treachery-online, dunebot]}
      - {id: over-strongholds, text: "Only the last territory matters. A stronghold on the way counts as one territory, whoever is in it.", held_by: [audits]}
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}

  - id: technology-richese-auctions
    question: May the Ixians use Technology on a card that Richese is selling?
    asked:
      - Can Ix swap out a Richese cache card?
      - Does Technology work on the Black Market?
      - Can Ixians replace the card in a Richese auction?
    touches: [ixians.technology, richese.auction, richese.black-market]
    gap: Technology was written before Richese existed, and the Richese rules do not mention it.
    default: ordinary-only
    basis: Richese's cards are its own goods and no part of the row drawn from the deck.
    readings:
      - {id: ordinary-only, text: "No. It works only on cards of the ordinary auction.", held_by: [audits, treachery-online]}
      - id: any-auction
        text: >-
          Yes. The Ixians take the card and theirs is sold on the same terms, Richese receiving the price; unsold,
          it is treated as Richese's card would have been.
        held_by: []
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: gf9-choam-richese, at: "pp. 5-6, 10-11", via: audits}

  - id: mobile-stronghold-storm
    question: The Hidden Mobile Stronghold points into the storm. May forces be shipped in or out, and fight inside?
    asked:
      - Can the Ixians ship into the HMS under the storm?
      - Can the Guild ship out of the mobile stronghold in a storm?
      - Is there a battle in the HMS while the storm covers it?
    touches: [ixians.mobile-stronghold.storm]
    gap: Those inside are safe from the storm. Nothing says whether they are in its sector for other purposes.
    default: closed-by-storm
    basis: The storm closes any other stronghold, though it harms nobody there.
    readings:
      - id: closed-by-storm
        text: No.
        held_by: [treachery-online]
      - id: stays-open
        text: Yes. The storm blocks only a move through its sector.
        held_by: [audits]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 9", via: audits}
      - {source: audits, at: GUILD_HOMEWORLD_TRANSPORT_RULES.md}
      - {source: treachery-online}

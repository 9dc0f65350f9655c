# The Spacing Guild. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: guild.setup
    title: The Guild at the start
    asked:
      - What does the Guild start with?
      - Where do Guild troops begin?
      - How much spice does the Guild get at the start?
      - How many free revivals does the Guild get?
    text: >-
      The Spacing Guild starts with 5 forces in Tuek's Sietch, 15 in reserves, 5 spice and 1 Treachery Card. It revives
      1 force free each turn.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: treachery-online}

  - id: guild.payment
    title: The Guild is paid for shipments
    asked:
      - Who gets the spice I pay for shipping?
      - Does the Guild pay itself for its own shipments?
      - Does the Guild's ally pay the Guild?
      - Can Karama send the shipping fee to the bank instead of the Guild?
      - Does shipping money go to the Guild or the bank?
      - Is the Guild paid for Fremen or for free advisors?
    text: >-
      What another faction pays to ship from off-planet onto Arrakis goes to the Guild, not the Spice Bank, and so
      does any part paid by that faction's ally. The Bank still gets the price of the Guild's own shipments, whatever
      the Guild puts toward its ally's shipment, and the price of a shipment bought with Karama. Free arrivals, such
      as Fremen reserves and Spiritual Advisors, pay nothing.
    karama_stops: use
    karama: The payment for this one shipment goes to the Bank. Its price and the shipment itself are unchanged.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "pp. 2, 7", via: audits}
      - {source: landsraad, at: "2.06.04"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: guild.shipment-types
    title: Three kinds of shipment
    asked:
      - What kinds of shipment can the Guild make?
      - Can the Guild ship down and cross-ship in the same turn?
      - Can the Guild still move after a special shipment?
      - Does the Guild get more than one shipment?
    text: >-
      The Guild's one shipment of the turn is any one of three: from reserves to Arrakis, from one territory to
      another, or from one territory back to reserves. It still has its move afterwards.
    karama_stops: use
    karama: >-
      The Guild may not make this shipment across the planet or back to reserves. It may still ship from reserves,
      at half price.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.05"}
      - {source: treachery-online}

  - id: guild.cross-shipment
    title: Shipping across the planet
    asked:
      - How does cross-shipping work?
      - Can the Guild ship from one territory to another?
      - What does a site-to-site shipment cost?
      - Can the Guild cross-ship out of the storm?
      - Can the Guild teleport troops already on the board?
      - Does BG get an advisor on a cross-shipment?
    text: >-
      The Guild may ship any number of its forces from one territory to any other, at any distance. The price is
      that of shipping them there from reserves. No force may leave or land in a sector under the storm, and the
      destination must be open to an ordinary shipment. It is not a shipment from off-planet, so it earns no
      Spiritual Advisor.
    karama_stops: use
    karama: The cross-shipment does not happen and nothing is paid. The Guild may still ship from reserves.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.05.01"}
      - {source: treachery-online}

  - id: guild.return-shipment
    title: Shipping back to reserves
    asked:
      - Can the Guild ship troops back to reserves?
      - What does it cost the Guild to pull forces off the planet?
      - Can the Guild evacuate from under the storm?
      - How is the price rounded for sending Guild troops home?
    text: >-
      The Guild may ship any number of its forces from one territory back to its reserves, but none that stand in
      the storm. It pays the Bank 1 spice for every 2 forces, rounded up, whatever kind of territory they leave: 5
      forces cost 3.
    karama_stops: use
    karama: The return does not happen and nothing is paid. The Guild may still ship from reserves.
    sources:
      - {source: gf9-base, at: "pp. 19, 23", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.05.02, 2.06.07"}
      - {source: treachery-online}

  - id: guild.half-price
    title: Half price
    asked:
      - How much does the Guild pay to ship?
      - Is the Guild discount rounded up or down?
      - What does one Guild token cost into a stronghold?
      - Can Karama make the Guild pay full price?
    text: >-
      The Guild pays half the normal price of a shipment, with the total rounded up once. So 5 forces cost 3 spice
      into a stronghold and 5 spice anywhere else, and a single force always costs 1. A Karama's shipping discount
      does not halve it again.
    karama_stops: use
    karama: >-
      This one shipment costs the full price. The Guild may choose its shipment afresh at that price, and never has
      to make one that it cannot afford.
    sources:
      - {source: gf9-base, at: "pp. 19, 23", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 5", via: dunezone}
      - {source: landsraad, at: "2.06.06"}
      - {source: treachery-online}

  - id: guild.special-victory
    title: Guild special victory
    asked:
      - Does the Guild win if nobody else has by turn ten?
      - Does the Guild's ally share the default win?
      - Does the Guild need troops on the board to win by stalling?
      - What is the Guild's special win condition?
    text: >-
      If the last turn ends and nobody has won, by strongholds or by the Fremen special victory, the Guild wins, and
      its ally with it. It needs no forces on the board.
    karama: No effect, on the win or on the ally's share in it.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.08, 2.06.11"}
      - {source: treachery-online}

  - id: guild.alliance-half-price
    title: Half price for an ally
    asked:
      - Does the Guild's ally ship at half price?
      - What discount do I get for allying with the Guild?
      - Does the Guild's partner get cheap shipping?
    text: >-
      The Guild's ally ships at half the normal price, with the total rounded up, and pays it to the Guild.
    karama_stops: use
    karama: This one shipment of the ally's costs the full price, still paid to the Guild, and may be chosen afresh.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.09"}
      - {source: treachery-online}

  - id: guild.alliance-cross-shipment
    title: Cross-shipment for an ally
    asked:
      - Can the Guild's ally cross-ship?
      - Can the Guild's partner ship back to reserves?
      - Can Fremen allied with the Guild ship anywhere?
      - Can I ship across the planet when allied to the Guild?
    text: >-
      The Guild's ally may use its shipment to cross-ship as the Guild does, at half price, paying the Guild. It may
      not ship back to reserves. For a Fremen ally the reserves count as a territory, so they may be cross-shipped,
      at that price, to any open territory outside the storm; the free Fremen arrival remains available in its place.
    karama_stops: use
    karama: The cross-shipment does not happen and nothing is paid. The ally may still make its ordinary shipment.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "pp. 5, 7", via: audits}
      - {source: gf9-faq, at: "p. 9", via: dunezone}
      - {source: landsraad, at: "2.06.10"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: guild.turn-order
    title: Shipping and moving out of turn
    asked:
      - Can the Guild go first or last in shipping?
      - Must the Guild announce when it will take its turn?
      - Can the Guild ship now and move later?
      - Can the Guild jump in out of order?
      - Can the Guild interrupt between my shipment and my move?
      - Can Karama make the Guild go in normal order?
    text: >-
      The Guild may take its shipment and move first, last, or between any two other factions' turns, and need not
      say when until it acts. It takes the two together and cannot break into another faction's turn. The others
      keep storm order, and the Guild's place in every other phase is unchanged.
    needs: [advanced]
    karama_stops: phase
    karama: Played when the Guild tries to go early or to wait, it makes the Guild act in its storm order this phase.
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.06.12"}

  - id: guild.special-karama
    title: "Special Karama: stopping a shipment"
    asked:
      - What is the Guild's once-per-game Karama power?
      - Can the Guild cancel my shipment?
      - Do I still pay when the Guild blocks my landing?
      - Can the Guild's special Karama stop Fremen?
    text: >-
      Once a game, during Shipment and Movement, the Guild may discard a Karama to stop one faction's shipment from
      off-planet. The forces stay in reserve, no spice is paid, nothing reacts to an arrival, and the faction may
      still move. Fremen arrivals and cross-shipments cannot be stopped this way.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 14", via: dunezone}
      - {source: gf9-faq, at: "p. 3", via: audits}
      - {source: audits, at: "Once-per-game faction Karama powers"}
      - {source: landsraad, at: "1.14.05"}
      - {source: treachery-online}

rulings:
  - id: ally-funds-guild-shipment
    question: My ally pays toward my own Guild shipment. Do I get that spice, or does the Bank?
    asked:
      - Does the Guild earn what its ally chips in for the Guild's own shipment?
      - Where does my partner's share of my Guild fare go?
      - Can the Guild profit by having its ally pay its fare?
    touches: [guild.payment]
    gap: >-
      The sheet pays the Guild only when other factions ship. The FAQ sends an ally's contribution to the Guild in
      general terms, with no example of the Guild as the shipper.
    default: bank
    basis: It is the Guild's own shipment, and both engines pay all of it to the Bank.
    readings:
      - id: bank
        text: The whole price goes to the Bank.
        held_by: [treachery-online, dunebot]
      - id: guild
        text: The ally's part goes to the Guild, after the whole price has been met; the Guild's part goes to the Bank.
        held_by: [audits]
    sources:
      - {source: gf9-base, at: "p. 19", via: audits}
      - {source: gf9-faq, at: "p. 2", via: audits}

  - id: guild-full-price-return
    question: Karama has cancelled my half price. What does shipping back to reserves cost?
    asked:
      - What does the Guild pay to go back to reserves without its discount?
      - How much is a return shipment after Karama?
      - Is going home one spice a token for a Karama'd Guild?
    touches: [guild.half-price, guild.return-shipment, card.karama]
    gap: The Karama table demands the full price, but no full price for a return is printed anywhere.
    default: one-per-force
    basis: The return rate is printed as part of the half-price advantage, so cancelling that doubles it.
    readings:
      - id: one-per-force
        text: It costs 1 spice for each force.
        held_by: [audits]
      - id: unchanged
        text: It still costs 1 spice for every 2 forces, rounded up.
        held_by: [landsraad, treachery-online]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.06.07"}

  - id: guild-stops-advisor
    question: >-
      Can the Guild's special Karama stop a spiritual advisor?
    asked:
      - Can the Guild block the Bene Gesserit's free advisor?
      - Is an advisor a shipment that the Guild can stop?
      - Can the Guild's Karama power keep an advisor out of the Polar Sink?
    touches: [guild.special-karama, bene-gesserit.spiritual-advisors]
    gap: >-
      The power stops one shipment from off-planet. The advisor is shipped free, outside the Bene Gesserit's own
      shipment.
    default: immune
    basis: >-
      The power is aimed at a faction's shipment, and an ordinary Karama already stops an advisor.
    readings:
      - id: immune
        text: >-
          No.
      - id: stoppable
        text: >-
          Yes, during Shipment and Movement.
    sources:
      - {source: audit-entry-timing, at: "Applicable evidence"}

  - id: stopped-shipment-karama
    question: The Guild's special Karama stops a shipment that a Karama was to buy. Is that Karama spent?
    asked:
      - Do I get my Karama back when the Guild blocks the shipment?
      - Is the half-price Karama lost if the Guild stops me?
      - Which comes first, my Karama for the fare or the Guild's stop?
    touches: [guild.special-karama, card.karama.shipment]
    gap: Nothing says whether the card is played as the shipment is declared or as it is paid for.
    default: kept
    basis: A stopped shipment is not paid for.
    readings:
      - {id: kept, text: "No.", held_by: [audits]}
      - {id: spent, text: "Yes."}
    sources:
      - {source: gf9-base, at: "p. 14", via: audits}
      - {source: audits, at: GUILD_HOMEWORLD_TRANSPORT_RULES.md}

  - id: guild-stopped-shipment
    question: The Guild's Special Karama stopped my shipment. May I make a different one?
    asked:
      - Can I ship somewhere else after the Guild blocks me?
      - Is my shipment lost to the Guild's Karama?
      - Do I get to try again once the Guild has cancelled my shipment?
    touches: [guild.special-karama]
    gap: The power stops a shipment and does not say whether the faction's shipment for the turn is thereby used.
    default: shipment-used
    basis: A power that could be answered by shipping again would do nothing.
    readings:
      - id: shipment-used
        text: The faction has had its shipment for this turn.
        held_by: [audits]
      - id: may-cross-ship
        text: It may not ship from off-planet this turn, but may still cross-ship if something allows it to.
        held_by: [treachery-online]
    sources:
      - {source: gf9-base, at: "p. 14", via: dunezone}
      - {source: audits, at: "Once-per-game faction Karama powers"}

  - id: shipment-after-karama
    question: A Karama has undone the shipment that I declared, or made it too dear for me. May I make another?
    asked:
      - Do I lose my shipment if Karama makes it too dear?
      - Can the Guild ship fewer once its half price is cancelled?
      - Can I ship normally after a Karama stops my No-Field?
    touches: [card.karama.retake, guild.half-price, guild.alliance-half-price]
    gap: A Karama can take away half price, a cross-shipment or a No-Field. Nothing says if the attempt was my shipment.
    default: chooses-again
    basis: The Karama takes the advantage, and not the shipment.
    readings:
      - id: chooses-again
        text: Yes, without that advantage.
        held_by: [audits, landsraad]
      - id: shipment-used
        text: No. The faction has had its shipment for this turn.
    sources:
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: audits, at: GUILD_RATE_KARAMA_RULES.md}
      - {source: landsraad, at: "3.01.11.01"}

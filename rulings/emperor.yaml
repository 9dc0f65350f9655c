# The Emperor. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: emperor.setup
    title: The Emperor at the start
    asked:
      - What does the Emperor start with?
      - Does the Emperor begin with troops on the board?
      - How much spice does the Emperor get at the start?
      - How many free revivals does the Emperor get?
    text: >-
      The Emperor starts with all 20 forces in reserves, 10 spice and 1 Treachery Card, and revives 1 force free each
      turn. In the Advanced game 5 of the 20 are Sardaukar.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: treachery-online}

  - id: emperor.payment
    title: The Emperor is paid for Treachery Cards
    asked:
      - Who gets the spice when I buy a treachery card?
      - Does the Emperor pay himself for his own cards?
      - Does the Emperor's ally still pay the Emperor?
      - Can the Emperor give a discount on a bid?
      - Can Karama stop the Emperor's auction income?
      - Where does the money go when the Emperor wins an auction?
      - Can the Emperor refund what I bid?
    text: >-
      When another faction buys a Treachery Card, its whole price goes to the Emperor, not the Spice Bank, and the
      Emperor may give no discount. That holds for the Emperor's ally too, even for spice that came from the
      Emperor. The Emperor's own purchases are paid to the Bank, a card taken with Karama pays nobody, and others
      pay Richese for the cards that Richese sells.
    karama_stops: use
    karama: The price of this one card goes to the Bank. The buyer pays the same and keeps the card.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-faq, at: "pp. 5, 7", via: audits}
      - {source: gf9-faq, at: "p. 2", via: audits}
      - {source: landsraad, at: "2.03.04, 2.03.05"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: emperor.alliance-spice
    title: Giving spice to an ally
    asked:
      - Can the Emperor just hand spice to his ally?
      - Can the Emperor's partner spend a gift right away?
      - Can the ally give spice back to the Emperor?
      - Is the Emperor's gift to a partner a bribe?
      - How much money can the Emperor share with an ally, and when?
    text: >-
      The Emperor may give its ally any amount of spice at any time. It is not a bribe: it goes straight behind the
      ally's shield and can be spent at once. The ally has no matching right to give spice back.
    karama_stops: use
    karama: >-
      This one gift is stopped and the Emperor keeps the spice. The Emperor may still pay toward the ally's cards
      and shipments, as any ally may.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-faq, at: "pp. 5, 7", via: audits}
      - {source: landsraad, at: "2.03.06"}
      - {source: treachery-online}

  - id: emperor.alliance-revival
    title: Extra revivals for an ally
    asked:
      - Can the Emperor pay to revive his ally's troops?
      - How many extra revivals does the Emperor's ally get?
      - Can the Emperor revive a partner's leader?
      - Can the Emperor's ally get six troops back in a turn?
      - Who pays for the three extra revivals?
    text: >-
      In each Revival phase the Emperor may pay for up to 3 of its ally's forces to be revived over and above the
      ally's own limit, normally making 6 in all. They cost the Emperor 2 spice each, or 3 for a Cyborg, paid to the
      Bank unless the Tleilaxu collect it. This covers no leader, and does not lift the limit of one Fedaykin a turn.
    karama_stops: turn
    karama: The ally gets no extra revivals this turn, and the Emperor pays nothing.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-faq, at: "pp. 2, 7", via: audits}
      - {source: gf9-faq, at: "p. 6", via: audits}
      - {source: landsraad, at: "2.03.07"}
      - {source: treachery-online}

  - id: emperor.sardaukar
    title: Sardaukar
    asked:
      - How strong are Sardaukar?
      - Do the Emperor's starred tokens count double?
      - Does a Sardaukar need one spice or two?
      - Do Sardaukar take two hits?
      - Are Sardaukar special in the basic game?
      - Can Karama make Sardaukar normal?
    text: >-
      Each of the 5 Sardaukar counts as two forces in battle, both for the dial and in paying dialed losses. It adds
      2 when 1 spice supports it, and 1 without. For everything else, such as shipment, collection and revival, it
      is one force.
    needs: [advanced]
    karama_stops: use
    karama: All Sardaukar are ordinary forces in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.03.08"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: emperor.sardaukar-against-fremen
    title: Sardaukar against the Fremen
    asked:
      - Are Sardaukar worth two against Fremen?
      - What happens with Sardaukar versus Fedaykin?
      - Do the Emperor's elites lose their bonus against the Fremen?
      - Do Fedaykin still count double against Sardaukar?
    text: >-
      In a battle against the Fremen a Sardaukar is an ordinary force, adding 1 with spice and one half without. The
      Fedaykin facing it keep their double strength.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: landsraad, at: "2.03.09"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: emperor.sardaukar-revival
    title: One Sardaukar a turn
    asked:
      - How many Sardaukar can I revive per turn?
      - Can my free revival be a Sardaukar?
      - Does a Sardaukar cost more to bring back?
      - Can I Ghola more than one Sardaukar?
    text: >-
      A Sardaukar is revived as one force at the usual price, and may be the free revival. At most one comes back in
      a turn by all means together, the Tleilaxu Ghola card and the Special Karama included.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-faq, at: "pp. 2-3", via: audits}
      - {source: landsraad, at: "2.03.10, 2.03.11"}
      - {source: treachery-online}

  - id: emperor.special-karama
    title: "Special Karama: a free revival"
    asked:
      - What is the Emperor's once-per-game Karama power?
      - Can the Emperor Karama a leader or three troops back for free?
      - Does the Emperor's Karama revival count against the limit?
    text: >-
      Once a game, during Revival, the Emperor may discard a Karama to revive, free, either up to 3 of its own
      forces or 1 of its own leaders. It comes on top of the turn's ordinary revivals. The leader may be any in the
      Tanks, face up or down, however many others are alive.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 14", via: dunezone}
      - {source: audits, at: "Once-per-game faction Karama powers"}
      - {source: landsraad, at: "1.14.02"}
      - {source: treachery-online}


rulings:
  - id: emperor-extras-for-tleilaxu
    question: The Emperor pays for extra revivals of its Tleilaxu ally. At whose price?
    asked:
      - Does the Emperor get the Tleilaxu half price on extras?
      - What does the Emperor pay to revive extra Tleilaxu?
      - Are the Emperor's extras for BT 1 spice each?
    touches: [emperor.alliance-revival]
    gap: >-
      The Tleilaxu revive at half price, and may give that price to their ally. Here the forces are theirs and the
      spice is the ally's.
    default: full-price
    basis: Each discount is for a faction's own revival, and this is the Emperor's alliance advantage.
    readings:
      - id: full-price
        text: The usual 2 spice a force.
        held_by: []
      - id: half-price
        text: The Tleilaxu's 1 spice a force.
        held_by: [dunebot]
    sources:
      - {source: gf9-base, at: "p. 19", via: dunezone}
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: dunebot}

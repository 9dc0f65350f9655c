# CHOAM. Starting facts and leaders are in components/factions.yaml.

rules:
  - id: choam.setup
    title: CHOAM at the start
    asked:
      - What does CHOAM start with?
      - Does CHOAM begin with troops on the board?
      - How much spice does CHOAM get at the start?
    text: CHOAM starts with all 20 forces in reserves, 2 spice and 1 Treachery Card. It has no free revival.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7-8", via: dunezone}
      - {source: treachery-online}

  - id: choam.charity
    title: CHOAM runs the Charity
    asked:
      - How much spice does the CHOAM faction get each turn?
      - Who pays charity when CHOAM is in the game?
      - Does charity come out of CHOAM's pocket?
      - Can Karama stop CHOAM's income in the charity phase?
    text: >-
      At the start of every CHOAM Charity phase, before anyone claims, the Bank pays CHOAM 2 spice for each faction
      in the game, CHOAM included. Charity that other factions then claim, the Bene Gesserit's too, comes out of
      CHOAM's spice. The extra spice for a Homeworld at Low threshold still comes from the Bank.
    karama_stops: turn
    karama: >-
      For this turn CHOAM gets no such income and the Bank pays all Charity. CHOAM may claim ordinary Charity if it
      is poor enough.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7-8, 12", via: audits}
      - {source: guide, at: "Homeworlds"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.inflation
    title: Playing Inflation
    asked:
      - How does the Inflation token work?
      - When does Inflation flip or leave?
      - Can CHOAM use Inflation more than once?
      - When does CHOAM place Inflation, and can Karama stop it?
    text: >-
      Once in the game, in a Mentat Pause, CHOAM may put its Inflation token into play with Double or Cancel showing.
      In the next Mentat Pause the token must be turned to its other side, and in the one after that it leaves the
      game.
    karama_stops: phase
    karama: >-
      Stops the token from being played in this Mentat Pause, and CHOAM keeps it for later. It cannot stop a token in
      play from turning over.
    sources:
      - {source: gf9-choam-richese, at: "pp. 8, 12", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.inflation.charity
    title: Charity under Inflation
    asked:
      - How much charity do I get when Inflation is on double?
      - Does BG get four under Inflation?
      - Does anyone get charity when it is cancelled?
      - Does Inflation double CHOAM's own income or the tech token?
    text: >-
      While Double shows, every Charity payment is twice its usual size: 4 spice to a faction with none, 2 to a
      faction with 1, 4 to the Advanced Bene Gesserit, and 4 for each faction to CHOAM. Who may claim does not
      change. While Cancel shows, nobody receives any Charity, not even CHOAM or the Bene Gesserit. Tech Token income
      is never doubled.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 8, 10", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.inflation.bribes
    title: No bribes under Inflation
    asked:
      - Can I bribe during Inflation?
      - Are spice deals banned while Double is up?
      - Can we still pay each other when charity is doubled?
    text: Nobody may make a bribe for as long as the Inflation token shows Double.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: dunebot}

  - id: choam.revival
    title: CHOAM revives cheaply and without limit
    asked:
      - What does CHOAM pay to revive troops?
      - Does CHOAM have a revival limit or any free revivals?
      - Can CHOAM bring back all its dead troops at one spice each?
    text: >-
      CHOAM has no free revival of its own, but may revive any number of forces at 1 spice each. Its leaders are
      revived under the ordinary rules and at the ordinary price.
    karama_stops: phase
    karama: >-
      For this Revival phase CHOAM pays 2 spice a force and is limited to 3, or to 5 if the Tleilaxu allow it.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 12", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.hand-limit
    title: CHOAM holds five cards
    asked:
      - How many cards can CHOAM hold?
      - Can CHOAM bid with four cards in hand?
      - What is CHOAM's hand size?
    text: CHOAM's hand limit is 5 Treachery Cards, so it may still bid while it holds 4.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: dunebot}

  - id: choam.card-sales
    title: Selling spare cards
    asked:
      - Can CHOAM cash in worthless cards for spice?
      - What counts as a duplicate for CHOAM?
      - When can CHOAM sell cards, and for how much?
      - Are two different poison weapons duplicates?
    text: >-
      At the end of any phase CHOAM may discard Worthless Cards for 2 spice each from the Bank. It may also show two
      or more copies of one card and discard all but one of them for 3 spice each. Copies must be the very same card:
      two Snoopers or two Cheap Heroes are, but two different poisons are not, nor is a Snooper with a Shield Snooper
      or a Portable Snooper.
    karama_stops: use
    karama: Stops the sale; CHOAM keeps the card and cannot sell it in this phase.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 10, 12", via: audits}
      - {source: treachery-online}

  - id: choam.worthless-effects
    title: CHOAM's uses for Worthless Cards
    asked:
      - What can CHOAM do with worthless cards?
      - Can CHOAM's ally use the worthless card powers?
      - Does CHOAM get both the spice and the effect?
      - Do the junk cards have special effects for everyone or only CHOAM?
    text: >-
      CHOAM may discard a Worthless Card for the special effect that goes with its name, and then gets no spice for
      it. No other faction has these effects, not even CHOAM's ally. A Worthless Card in a Battle Plan has none.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 12", via: audits}
      - {source: treachery-online}

  - id: choam.baliset
    title: Baliset bars a territory
    asked:
      - What does Baliset do for CHOAM?
      - Does Baliset stop shipping or only moving?
      - Can CHOAM block me from walking into their territory?
      - Must CHOAM be in the territory to use Baliset?
    text: >-
      In Shipment and Movement, CHOAM may discard Baliset to forbid one faction to move into one territory that CHOAM
      occupies, for the rest of the phase. That faction can still ship there. If it had just declared the move, its
      forces stay put and it may move elsewhere.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: dunebot}

  - id: choam.jubba-cloak
    title: Jubba Cloak shelters from the storm
    asked:
      - What does Jubba Cloak do for CHOAM?
      - Can CHOAM protect its troops from the storm?
      - Does Jubba Cloak cover the whole territory or the spice?
    text: >-
      As the storm moves, CHOAM may discard Jubba Cloak to save its forces in one territory, in every sector of it,
      from that storm movement. Spice and other factions' forces there are lost as usual. Forces that end up under
      the storm are bound by it like any others.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: dunebot}

  - id: choam.kull-wahad
    title: Kull Wahad stops a Karama
    asked:
      - Can CHOAM block a Karama?
      - Do I lose my Karama to Kull Wahad?
      - Does Kull Wahad stop a special Karama or a BG worthless card?
      - How long does Kull Wahad bar Karama?
    text: >-
      When a faction goes to play a Karama Card, for any purpose, CHOAM may discard Kull Wahad to forbid that faction
      to play Karama for the rest of the phase. The card stays in its owner's hand, and a Special Karama power that
      was attempted is not used up. This also catches a Worthless Card that the Bene Gesserit would play as Karama.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card, and the interrupted Karama goes ahead.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: designers, via: dunezone}
      - {source: dunebot}
      - {source: audits}
      - {source: treachery-online}

  - id: choam.kulon
    title: Kulon lengthens a move
    asked:
      - What does Kulon do for CHOAM?
      - Does Kulon stack with ornithopters?
      - Can CHOAM move an extra territory?
      - How far can CHOAM go with Kulon?
    text: >-
      On its own turn of Shipment and Movement, CHOAM may discard Kulon to move one territory farther than it
      otherwise could: 2 on foot, or 4 with ornithopters. It gives no extra move, but it also lengthens a second move
      made that turn with Hajr.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: dunebot}
      - {source: audits}
      - {source: treachery-online}

  - id: choam.la-la-la
    title: La, La, La denies free revival
    asked:
      - What does La La La do for CHOAM?
      - Can CHOAM take away my free revivals?
      - Can I still pay to revive after La La La?
      - Does La La La stop Fremen free revival?
    text: >-
      In the Revival phase CHOAM may discard La, La, La to deny one faction its free revival for that phase, whatever
      the source of the free rate. The faction may still buy revivals up to its limit, if it is allowed to buy them,
      and may still play a Tleilaxu Ghola card. Forces already revived stay revived.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: dunebot}
      - {source: treachery-online}

  - id: choam.trip-to-gamont
    title: Trip to Gamont sends a force home
    asked:
      - What does Trip to Gamont do for CHOAM?
      - Can CHOAM send my last token home to stop a win?
      - Can Gamont target a No-Field?
      - Is Trip to Gamont played before the victory check?
    text: >-
      In the Mentat Pause, before victory is checked, CHOAM may discard Trip to Gamont to return one force of another
      faction from the board to that faction's reserves. CHOAM picks the force, which may be elite, an advisor or
      under the storm. If it picks a No-Field token, the token is revealed and one of its forces goes back; a 0 sends
      nothing back and the card is still spent.
    karama_stops: use
    karama: Stops the effect; CHOAM keeps the card and cannot use it for its effect in this phase.
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 10-11", via: audits}
      - {source: dunebot}

  - id: choam.ally-trade
    title: Trading a card with an ally
    asked:
      - Can CHOAM swap cards with its ally?
      - Can CHOAM just give its partner a card?
      - How often can CHOAM and its ally exchange cards?
      - What does CHOAM's ally get?
    text: >-
      Once a turn, at the end of any phase, CHOAM and its ally may agree to swap one Treachery Card each. Both cards
      change hands at the same moment, so full hands are no obstacle, and a one-way gift is not allowed.
    karama_stops: use
    karama: Stops that swap; each keeps its card.
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.ally-support
    title: Paying for an ally's forces
    asked:
      - Can CHOAM pay for its ally's troops in battle?
      - Does CHOAM get half back of what it pays for a partner's dial?
      - Who pays the combat spice when CHOAM is my partner?
    text: >-
      CHOAM may pay any part of the spice that supports its ally's forces in a battle. What CHOAM pays in this way
      all goes to the Bank.
    needs: [advanced]
    karama_stops: use
    karama: Played before the plans are revealed, it leaves the ally to pay for itself in that battle.
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.support-income
    title: CHOAM's share of battle spice
    asked:
      - Does CHOAM get a cut of spice spent in battles?
      - Does CHOAM earn combat spice when a traitor is called?
      - Does CHOAM get half of its own support?
      - Does the spice I dial go to CHOAM or the bank?
    text: >-
      CHOAM receives half, rounded down, of the spice that other factions pay to support forces in any battle, and
      the Bank takes the rest. Spice that the Bank puts in for the Arrakeen Stronghold Card counts as paid, but
      CHOAM's own spice and spice for the Spice Banker skill do not. CHOAM gets nothing from a battle in which a
      traitor is revealed; an explosion does not cost it its share.
    needs: [advanced]
    karama_stops: use
    karama: All the support spice of that one battle goes to the Bank.
    sources:
      - {source: gf9-choam-richese, at: "pp. 8, 10, 12", via: audits}
      - {source: treachery-online}

  - id: choam.auditor
    title: The Auditor
    asked:
      - How is the Auditor revived?
      - Can the Auditor be captured, a ghola or a traitor?
      - Who is CHOAM's sixth leader?
      - Can the Auditor have a leader skill?
    text: >-
      CHOAM has the Auditor as a sixth leader, and his Traitor Card is in the deck. He can be revived in any Revival
      phase, however many CHOAM leaders are dead and however often he has died, for 2 spice and as CHOAM's one leader
      revival of the turn. Harkonnen cannot capture him, the Tleilaxu cannot make him a ghola, and he cannot have a
      Leader Skill.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 3, 8", via: audits}
      - {source: treachery-online}

  - id: choam.audit
    title: The audit
    asked:
      - How many cards does the Auditor see?
      - Can I pay to avoid an audit?
      - Does CHOAM still look at my hand if the Auditor dies?
      - Does the audit include cards played in the battle?
    text: >-
      After a battle in which it used the Auditor, won or lost, CHOAM may look at 2 random cards of the opponent's
      hand, or 1 if the Auditor was killed. Cards that the opponent played in that battle are left out, and if too
      few remain CHOAM sees only those. The opponent can prevent the audit by paying CHOAM 1 spice for each card that
      would be seen. It must buy off the whole audit or none of it.
    needs: [advanced]
    karama_stops: use
    karama: There is no audit after that battle, and nothing is paid.
    sources:
      - {source: gf9-choam-richese, at: "pp. 8, 10, 12", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: choam.special-karama
    title: CHOAM Special Karama
    asked:
      - What is CHOAM's once-per-game Karama power?
      - Can CHOAM dump its hand for three spice a card?
      - Can CHOAM sell weapons with its special Karama?
    text: >-
      Once in the game, at any time, CHOAM may spend a Karama Card to discard any other Treachery Cards from its
      hand, Worthless ones included, for 3 spice each from the Bank. The Karama that is spent earns nothing, and a
      card committed to a Battle Plan cannot be sold.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 4", via: audits}
      - {source: treachery-online}

rulings:
  - id: choam-support-rounding
    question: Both sides of a battle paid an odd amount of spice. Is CHOAM's half rounded down once or twice?
    asked:
      - How is CHOAM's half of battle spice rounded?
      - Do we add both sides' spice before halving for CHOAM?
      - Each side paid three, does CHOAM get two or three?
    touches: [choam.support-income]
    gap: The rulebook gives CHOAM half, rounded down, and has no example with two payers.
    default: each-side
    basis: Each faction makes a payment of its own, and the half is taken from a payment.
    readings:
      - {id: each-side, text: "Each side's spice is halved separately: payments of 3 and 5 give CHOAM 3.", held_by: [dunezone, treachery-online, dunebot]}
      - {id: whole-battle, text: "The two payments are added and then halved: 3 and 5 give CHOAM 4.", held_by: [audits]}
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}

  - id: auditor-revival-cycle
    question: Does the Auditor count among the dead when CHOAM wants to revive one of its other leaders?
    asked:
      - Must the Auditor be dead before CHOAM revives leaders?
      - Is the Auditor one of the five dead leaders?
      - Does a living Auditor block CHOAM's leader revival?
    touches: [choam.auditor, revival.leader, revival.cycle]
    gap: Leader revival is written for five leaders. The expansion frees the Auditor from it but does not say how a sixth disc counts.
    default: not-counted
    basis: He can come back every turn, so he stands outside the cycle that the other five follow.
    readings:
      - {id: not-counted, text: "No. Only the five ordinary leaders open a cycle or hold it up, whether he is alive or dead.", held_by: [audits]}
      - {id: any-five, text: "Yes. Leader revival opens once any five of the six are dead.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: gf9-base, at: "p. 9", via: audits}

  - id: auditor-traitor
    question: The Auditor is revealed as a traitor. Does CHOAM still audit?
    asked:
      - Is there an audit when the Auditor betrays CHOAM?
      - Does a traitor Auditor see any cards?
      - Does CHOAM look at a card after its Auditor is called traitor?
    touches: [choam.audit, battle.traitor]
    gap: The audit follows any battle in which he is used, and allows for his death. Treason is not mentioned.
    default: one-card
    basis: He was used and he was killed, which is all that the rule asks.
    readings:
      - {id: one-card, text: "Yes, one card, as whenever he is killed.", held_by: [audits, dunebot]}
      - {id: no-audit, text: "No. A traitor makes no audit.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}

  - id: choam-charity-shortfall
    question: CHOAM has too little spice to pay a claim of Charity. Who pays the rest?
    asked:
      - What if CHOAM is too poor to pay a claim?
      - Does the Bank cover a bankrupt CHOAM?
      - Is a claim cut short when CHOAM runs dry?
    touches: [choam.charity]
    gap: CHOAM pays the claims out of its own spice, which it may have spent since its income.
    default: bank-pays
    basis: Otherwise CHOAM could deny Charity by giving its spice away.
    readings:
      - id: bank-pays
        text: The Bank.
        held_by: [audits]
      - id: nobody-pays
        text: Nobody. The claimant gets what CHOAM has.
        held_by: []
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 12", via: audits}
      - {source: audits, at: "CHOAM Charity funding"}

  - id: jubba-cloak-sectors
    question: Does Jubba Cloak save CHOAM's forces in every sector of the territory?
    asked:
      - Does Jubba Cloak cover two sectors?
      - Is Jubba Cloak for one sector only?
      - Does one Jubba Cloak save a split stack?
    touches: [choam.jubba-cloak]
    gap: The effect names a territory, and the storm strikes sector by sector.
    default: whole-territory
    basis: The text says one territory, and not one sector.
    readings:
      - id: whole-territory
        text: Yes.
        held_by: [audits]
      - id: one-sector
        text: No. It saves one sector, taken to be the one where CHOAM has most.
        held_by: []
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: audits, at: "CHOAM remaining rules"}

  - id: kulon-ornithopter
    question: Does Kulon add a territory to the 3 of the Ornithopter card or token?
    asked:
      - Do Kulon and the Ornithopter card make four territories?
      - Does Kulon stack with the Ornithopter token?
      - Is the Ornithopter card's three a cap for Kulon?
    touches: [choam.kulon, card.ornithopter, discovery.ornithopter]
    gap: Kulon gives one more territory, and the card says up to three.
    default: adds-one
    basis: Kulon adds to whatever range CHOAM has, that of Arrakeen and Carthag too.
    readings:
      - id: adds-one
        text: Yes, which makes 4.
        held_by: []
      - id: capped
        text: No. Their range is 3 at most.
        held_by: [audits]
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: audits, at: "Richese Ornithopter"}

  - id: choam-karama-reach
    question: A Karama has stopped CHOAM from selling or using one card. May CHOAM go on with a different card in that phase?
    asked:
      - Does Karama block all of CHOAM's worthless cards or just one?
      - Can CHOAM sell another card after being Karama'd?
      - Does one Karama shut CHOAM's cards down for the whole phase?
    touches: [choam.card-sales, choam.worthless-effects]
    gap: The Karama table speaks of one card and also of the phase, while the FAQ limits a Karama to one use of an advantage.
    default: that-card
    basis: A Karama stops one use, and the table can be read as keeping just that card idle for the phase.
    readings:
      - {id: that-card, text: "Yes. Only the card that was stopped is blocked.", held_by: [audits]}
      - {id: whole-phase, text: "No. CHOAM can neither sell cards nor use Worthless effects for the rest of the phase.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}

  - id: kull-wahad-worthless
    question: Kull Wahad stopped a Worthless Card that the Bene Gesserit were playing as a Karama. Do they keep it?
    asked:
      - Do the Bene Gesserit lose the worthless card to Kull Wahad?
      - Is a worthless Karama discarded when CHOAM blocks it?
      - Kull Wahad on a BG worthless card, is it kept?
    touches: [choam.kull-wahad, bene-gesserit.worthless-karama]
    gap: >-
      A Worthless Card is discarded when a Karama stops its use. Kull Wahad stops the attempt, and does not mention
      Worthless Cards.
    default: kept
    basis: A designer has said that a Karama stopped by Kull Wahad is kept, and the Worthless Card stands in for one.
    readings:
      - {id: kept, text: "They keep it, as they would a Karama.", held_by: [audits]}
      - {id: discarded, text: "It is discarded, as when a Karama stops it.", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: designers, via: dunezone}
      - {source: audits, at: "Kull Wahad source update"}

  - id: kull-wahad-overbid
    question: >-
      Kull Wahad has barred my Karama for this phase. May I still bid more than I have, on the strength of holding it?
    asked:
      - Can I overbid with a Karama after Kull Wahad?
      - Does Kull Wahad stop unlimited bidding?
      - May I bid above my spice while my Karama is blocked?
    touches: [card.karama.overbid, bidding.limit, choam.kull-wahad]
    gap: Holding a Karama lifts the limit on bids, and Kull Wahad forbids only playing one.
    default: limited
    basis: The limit is lifted because the Karama could pay, and this one cannot.
    readings:
      - {id: limited, text: "No. The bid must be within the faction's means.", held_by: []}
      - {id: may-overbid, text: "Yes, though if it wins it cannot pay (the ruling unpaid-karama-bid).", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: audits, at: "Kull Wahad source update"}

  - id: kull-wahad-at-shrine
    question: >-
      Does Kull Wahad catch a Karama that is played as a Truthtrance at the Shrine?
    asked:
      - Can I use a Karama as Truthtrance after Kull Wahad?
      - Can CHOAM stop the Shrine's Truthtrance?
      - Does Kull Wahad go by the card or by its use?
    touches: [choam.kull-wahad, discovery.shrine]
    gap: >-
      Kull Wahad forbids playing a Karama Card. At the Shrine the card is played as if it were another.
    default: by-use
    basis: >-
      A Worthless Card that serves as a Karama is caught, so it is the use that counts.
    readings:
      - id: by-use
        text: >-
          No. It is a Truthtrance.
      - id: by-card
        text: >-
          Yes. It is still a Karama Card.
    sources:
      - {source: gf9-choam-richese, at: "p. 7", via: dunezone}

  - id: kull-wahad-counter
    question: May the faction hit by Kull Wahad answer it with a Karama?
    asked:
      - Can I Karama the Kull Wahad that blocked my Karama?
      - Can Kull Wahad be countered?
      - Can a second Karama beat Kull Wahad?
    touches: [choam.kull-wahad, card.karama]
    gap: Kull Wahad forbids that faction's Karama, and Karama can stop Kull Wahad. No order is given for the two.
    default: second-karama
    basis: A Karama answers an advantage as it is attempted, which is before the ban has begun.
    readings:
      - {id: second-karama, text: "Yes, but only with a different card from the one that was interrupted. Any other faction may answer too.", held_by: [audits]}
      - {id: others-only, text: "No. Only some other faction can stop Kull Wahad.", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "pp. 7, 12", via: audits}

  - id: audit-before-capture
    question: >-
      Harkonnen has beaten the Auditor. May it kill a captive first, and buy off the audit with those 2 spice?
    asked:
      - Does the Auditor come before the Harkonnen capture?
      - Can the spice for a killed captive pay off the Auditor?
      - Which is first, the audit or the capture?
    touches: [choam.audit, harkonnen.capture]
    gap: >-
      Both follow the battle, and no text orders them.
    default: audit-first
    basis: >-
      The audit is an effect of a leader in the plan, and is settled with the plans.
    readings:
      - id: audit-first
        text: >-
          No. The audit comes first.
        held_by: [treachery-online]
      - id: capture-first
        text: >-
          Yes. The capture comes first.
        held_by: [audits]
    sources:
      - {source: audits, at: CHOAM_AUDITOR.md}
      - {source: treachery-online, at: Game_Battle.cs}

  - id: auditor-second-death
    question: The Auditor was revived, and has died again. May CHOAM revive him at once?
    asked:
      - Can the Auditor be revived twice?
      - Does the Auditor go face down in the Tanks?
      - Can CHOAM bring the Auditor back every turn?
    touches: [choam.auditor]
    gap: >-
      He is revived as if all of CHOAM's leaders were dead. That does not mention the wait of a leader who dies twice.
    default: any-turn
    basis: He stands outside the cycle of the other five.
    readings:
      - id: any-turn
        text: Yes.
        held_by: [treachery-online]
      - id: waits
        text: No. Like any leader, he waits until the other five have died as often.
    sources:
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: audits, at: CHOAM_AUDITOR_ENGINE_AUDIT.md}
      - {source: treachery-online, at: Revival.cs}

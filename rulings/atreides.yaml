# House Atreides. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: atreides.setup
    title: Atreides at the start
    asked:
      - What does Atreides start with?
      - Where do Atreides troops begin?
      - How much spice do Atreides get at the start?
      - How many free revivals does Atreides get?
    text: >-
      Atreides start with 10 forces in Arrakeen, 10 in reserves, 10 spice and 1 Treachery Card. They revive 2 forces
      free each turn.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: treachery-online}

  - id: atreides.bidding-prescience
    title: Seeing each card up for bid
    asked:
      - Does Atreides get to peek at the cards being auctioned?
      - Can Atreides look at the whole row or only the current card?
      - Do Atreides know what I am bidding on?
      - Does Atreides see the free Harkonnen card?
      - Can Karama blind Atreides during bidding, for one card or the whole round?
      - Is Atreides allowed to check each face-down card before we bid?
    text: >-
      Atreides may look at each Treachery Card as it comes up for auction, before anyone bids on it. They do not see the
      cards still waiting in the row, or the extra card that Harkonnen draws. They may tell others what they saw
      (atreides.telling).
    karama_stops: use
    karama: Atreides do not see this one card. They see the later ones as usual.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.01.05"}
      - {source: treachery-online}

  - id: atreides.notes
    title: Written notes
    asked:
      - Am I allowed to write down who bought which card?
      - Can anyone besides Atreides take notes?
      - May I track cards with pen and paper or on my phone?
      - Is keeping a written record of everyone's hand cheating?
    text: >-
      Atreides may keep written notes about Treachery Cards, and the rulebook allows that to no other faction. Notes on
      the rest of the game are open to all (secrecy.notes).
    karama: No effect.
    judge: false
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 9", via: dunezone}
      - {source: landsraad, at: "2.01.06"}

  - id: atreides.telling
    title: Telling others the card on auction
    asked:
      - Can Atreides tell other players which card is up for bid?
      - Can Atreides sell what they saw in the auction?
      - Must Atreides share the card with an ally?
    text: >-
      Atreides may tell any player, or all of them, what the card up for auction is, openly or in private. They need not
      tell anyone.
    judge: false
    rests_on: players
    sources:
      - {source: dunezone}

  - id: atreides.spice-prescience
    title: Seeing the next Spice Card
    asked:
      - When does Atreides peek at the top of the spice deck?
      - Does Atreides know where the next spice blow will be?
      - Does Atreides see both spice cards with the double blow?
      - Can Atreides foresee a worm coming?
      - Can Atreides look ahead at where spice will land before moving?
    text: >-
      At the start of Shipment and Movement, before anyone acts, Atreides may privately see which Spice Card
      comes next. They see just one card, even when there are two blows a turn.
    karama_stops: turn
    karama: Atreides do not see the card this turn.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-faq, at: "pp. 3, 7", via: audits}
      - {source: landsraad, at: "2.01.07"}
      - {source: treachery-online}

  - id: atreides.prescience
    title: Battle Prescience
    asked:
      - What can Atreides ask me before a fight?
      - How does prescience work?
      - If I say no weapon, does Atreides get to ask another question?
      - Can I change my plan after answering Atreides?
      - Which element of my battle plan must I reveal to Atreides?
      - Can Atreides ask what number I am dialing or which leader I am using?
      - Am I locked in to what I told Atreides?
      - Can Karama cancel the Atreides battle question?
    text: >-
      Once in each of their battles, after any Voice and before plans are revealed, Atreides may make the opponent
      show one part of its plan, choosing among leader, weapon, defense and dial. The opponent must play
      what it showed and stays free in everything else. An answer of no weapon or no defense binds in the same way
      and uses up the question. The dial of a Richese No-Field cannot be asked for.
    karama_stops: use
    karama: There is no Prescience in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "pp. 17, 23", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.01.08"}
      - {source: treachery-online}

  - id: atreides.prescience-answers
    title: Answering about a weapon or defense
    asked:
      - Atreides asks for my weapon and I am playing a worthless card, must I show it?
      - Do I have to show the actual card to prescience or just name its type?
      - What do I answer about my defense if it is Weirding Way or Chemistry?
      - If a junk card sits in the slot they ask about, can I say none?
    text: >-
      The opponent shows the card that fills the place asked about, so a Worthless Card played there is shown, and
      Weirding Way or Chemistry is shown only for the place it really fills. Reinforcements and Harass & Withdraw are
      neither weapon nor defense: a player using one in that place answers "none" and keeps it hidden.
    sources:
      - {source: guide, at: "Treachery Cards"}
      - {source: gf9-ecaz-moritani, at: "p. 11", via: audits}
      - {source: audits, at: "Ix battle cards"}
      - {source: treachery-online}

  - id: atreides.prescience-lapsed
    title: A Prescience answer that can no longer be kept
    asked:
      - What if I can no longer play what I showed to prescience?
      - The leader I named to Atreides was killed, do they ask again?
      - Do I answer prescience again after losing the card?
    text: >-
      If a legal effect makes it impossible to play what was shown, as when Residual Poison kills the leader named, the
      player answers the same question again before the plans are revealed. Atreides get no new question, and an answer
      that can still be kept must be. A case gives the answer that finally stood.
    judge: false
    rests_on: players
    sources:
      - {source: dunezone}

  - id: atreides.alliance
    title: Prescience for an ally
    asked:
      - What does the Atreides ally get?
      - Can Atreides use prescience in their partner's battle?
      - Can my ally borrow the Kwisatz Haderach?
      - Must Atreides be in the territory to ask a question for an ally?
      - I am allied with Atreides, do I get to see part of my enemy's plan?
    text: >-
      In a battle that their ally fights, Atreides may make the ally's opponent show the ally one element of its
      plan, with the usual limits. Atreides need no forces there, and it is their decision. The Kwisatz Haderach is
      never lent.
    karama_stops: use
    karama: There is no Prescience in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.01.09"}
      - {source: treachery-online}

  - id: atreides.kwisatz-haderach-awakens
    title: The Kwisatz Haderach awakens
    asked:
      - When do I unlock the Kwisatz Haderach?
      - How many troops must Atreides lose to activate the KH?
      - Do storm or worm deaths count toward the seven losses?
      - Is the Kwisatz available straight away in the same battle phase?
      - Which dead Atreides forces go on the Kwisatz counter?
    text: >-
      The Kwisatz Haderach cannot be used until Atreides have lost 7 or more forces in battles, added up over the
      game; from the next battle on it is theirs for good. Forces dialed in a win count, as do all those lost in a
      defeat, to a traitor or to an explosion in their battle. Losses to the storm, worms and other causes do not,
      and revival never lowers the count.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.01.10"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: atreides.kwisatz-haderach
    title: The Kwisatz Haderach in battle
    asked:
      - What does the Kwisatz Haderach do?
      - Can a leader with the KH be a traitor?
      - Can I use the +2 in two battles in one turn?
      - Can the KH go with a Cheap Hero or fight alone?
      - Do I still get the KH bonus if my leader dies?
      - Does the Kwisatz make my leader immune to treachery?
      - Can Karama switch off the KH for a fight?
    text: >-
      Atreides may add the Kwisatz Haderach to a plan that has a leader or a Cheap Hero, never to one without. It
      adds 2 to that leader's strength, or nothing if the leader is killed, and the leader cannot be called traitor.
      It may serve in only one territory each turn, though in any number of battles there. After a win by calling
      a traitor it is tied to that territory exactly when its leader is (the ruling traitor-caller-leader).
    needs: [advanced]
    karama_stops: use
    karama: >-
      It cannot be used in this one battle, so gives neither the 2 nor the protection from treachery. The card must
      be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.01.11, 2.01.12"}
      - {source: treachery-online}

  - id: atreides.kwisatz-haderach-death
    title: Death of the Kwisatz Haderach
    asked:
      - Can the Kwisatz Haderach be killed?
      - Does the KH die along with the leader he accompanies?
      - Does a lasgun explosion kill the Kwisatz?
      - Can Harkonnen capture the KH?
      - My leader got poisoned with the Kwisatz attached, is the token lost too?
    text: >-
      The Kwisatz Haderach dies only when it is in the plan of a battle that ends in a Lasgun and Shield explosion.
      It outlives a leader killed in any other way, adds nothing to the spice paid for that leader, and cannot be
      captured.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: landsraad, at: "2.01.13"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: atreides.kwisatz-haderach-revival
    title: Reviving the Kwisatz Haderach
    asked:
      - How do I get the Kwisatz Haderach back from the tanks?
      - What does it cost to revive the KH?
      - Does a living KH stop me reviving my other leaders?
      - Can the Ghola card bring back the Kwisatz?
    text: >-
      A dead Kwisatz Haderach comes back as a leader does: for 2 spice, as the turn's one leader revival, when
      Atreides are entitled to revive leaders; or free with a Tleilaxu Ghola card. Living or dead, it is left out
      when deciding whether Atreides may revive their leaders.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: designers, via: dunezone}
      - {source: landsraad, at: "2.01.14, 2.01.15"}
      - {source: treachery-online}

  - id: atreides.special-karama
    title: "Special Karama: the whole Battle Plan"
    asked:
      - What is the Atreides once-per-game Karama power?
      - Can Atreides see my entire battle plan?
      - Can Atreides look at a full plan in somebody else's fight?
      - Can Atreides spend a Karama to see everything I am playing?
    text: >-
      Once a game, before plans are revealed, Atreides may discard a Karama to look at any one player's whole Battle
      Plan, even in a battle that is not theirs. That player settles its plan first and must play it as shown. This
      is separate from ordinary Prescience, and works even when that has been used or cancelled.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 14", via: audits}
      - {source: audits, at: "Atreides full-plan interaction audit"}
      - {source: landsraad, at: "1.14.01"}

rulings: []

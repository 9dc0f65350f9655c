# House Harkonnen. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: harkonnen.setup
    title: Harkonnen at the start
    asked:
      - What does Harkonnen start with?
      - Where do Harkonnen troops begin?
      - How much spice does Harkonnen get at the start?
      - How many free revivals does Harkonnen get?
    text: >-
      Harkonnen start with 10 forces in Carthag, 10 in reserves, 10 spice and 2 Treachery Cards. They revive 2 forces
      free each turn.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: treachery-online}

  - id: harkonnen.traitors
    title: Four traitors
    asked:
      - How many traitors does Harkonnen keep?
      - Do Harkonnen get all four traitor cards?
      - Can Karama stop a Harkonnen traitor?
      - Does the Baron keep traitor cards of his own leaders?
    text: >-
      Harkonnen keep all 4 Traitor Cards dealt to them, even those of their own leaders, and may call any of them in
      the usual way.
    karama: No effect in Harkonnen's own battles.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.03, 2.05.06"}
      - {source: treachery-online}

  - id: harkonnen.hand-limit
    title: Harkonnen may hold eight cards
    asked:
      - How many cards can Harkonnen hold?
      - What is the Harkonnen hand size?
      - How many treachery cards does the Baron start with?
      - Can Harkonnen bid with seven or eight cards?
    text: Harkonnen start with 2 Treachery Cards and may hold 8. With 8 in hand they cannot bid.
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.04, 2.05.07"}
      - {source: treachery-online}

  - id: harkonnen.extra-card
    title: An extra card with every purchase
    asked:
      - Does Harkonnen get a free card with every purchase?
      - Do I get the bonus card when I hold seven?
      - Where does the second Harkonnen card come from?
      - Does buying with Karama give Harkonnen two cards?
      - Can Karama stop the Harkonnen bonus card?
      - Can the free card take Harkonnen over eight?
    text: >-
      Each time Harkonnen buy a Treachery Card, with spice or with Karama, they also take the top card of the
      Treachery Deck, free and unseen by others. It comes from the deck, not from the row awaiting auction. They get
      none if the purchase has already filled their hand, as when they buy while holding 7.
    karama_stops: use
    karama: No extra card comes with this one purchase. The purchase itself stands.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.08"}
      - {source: treachery-online}

  - id: harkonnen.alliance
    title: Traitors for an ally
    asked:
      - Can Harkonnen use their traitors in an ally's battle?
      - What does the Harkonnen ally get?
      - Who gets the spice when Harkonnen call a traitor for a partner?
      - Can Karama stop Harkonnen calling a traitor for an ally?
      - Does Harkonnen capture a leader when its ally wins?
    text: >-
      When their ally's opponent plays a leader whose Traitor Card Harkonnen hold, Harkonnen may choose to call it;
      they need no forces there. The battle ends as though the ally had made the call, so the ally wins and takes
      the spice for the traitor. It is not a Harkonnen win and gives no capture.
    karama_stops: use
    karama: The call is void for this one battle, which is resolved without it. Harkonnen keep the Traitor Card.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.09"}
      - {source: treachery-online}

  - id: harkonnen.capture
    title: Capturing a leader
    asked:
      - How does Harkonnen capture a leader?
      - Which leaders can be captured?
      - Is the prisoner random or chosen?
      - Can Harkonnen steal the leader who just fought?
      - Is the captured leader's identity secret?
      - Can Harkonnen take a leader used in another battle this turn?
      - Can Karama prevent a capture?
      - Do Harkonnen capture after a traitor win?
    text: >-
      After each battle that Harkonnen themselves win, even by a traitor or with no forces left, they may draw one of
      the loser's leaders at random, once losses and cards are settled. The draw is among the loser's living leaders,
      including the one who just fought, but not any whom a battle this turn has tied to another territory; the
      Kwisatz Haderach, the Auditor and a Cheap Hero are never drawn. Harkonnen look at the leader and then either
      kill it or keep it. Only they and its owner learn who was taken.
    needs: [advanced]
    karama_stops: use
    karama: No leader is drawn after this one battle. The card is played before the draw.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.10"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: harkonnen.capture-kill
    title: Killing a captive
    asked:
      - How much spice for executing a captured leader?
      - Does a killed captive go face down in the tanks?
      - Can I keep a prisoner and kill him later?
      - Does Harkonnen get two spice or the leader's value for a kill?
    text: >-
      A leader killed on capture goes face down into the Tanks, and Harkonnen take 2 spice from the Bank whatever
      its strength. For revival it counts as a leader that has died twice. A captive once kept cannot be killed for
      spice later.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: audit-revival, at: "Captured return and legal Ghola composition"}
      - {source: landsraad, at: "2.05.10"}
      - {source: dunebot}

  - id: harkonnen.captive
    title: Using a captive
    asked:
      - How many times can Harkonnen use a captured leader?
      - When do I get my captured leader back?
      - What happens if the captive dies in battle?
      - Can Harkonnen's ally use a prisoner?
      - Does a stolen leader go home after one fight?
      - Can Harkonnen hold a prisoner for a later turn?
    text: >-
      A kept leader serves Harkonnen, and nobody else, for one battle of their choosing, in this turn or a later one;
      if a battle this turn has tied it to a territory, it can fight only there. If it survives that battle, won or
      lost, it goes back to the faction that it was taken from. If it dies, the winner is paid for it as usual and it
      lies in the Tanks for its own faction to revive. By default a battle that Harkonnen win by calling a traitor
      does not use the captive up (the ruling captive-after-traitor-win).
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.05.10, 2.05.12"}
      - {source: treachery-online}

  - id: harkonnen.captive-traitor
    title: A captive can turn traitor
    asked:
      - Can a captured leader betray Harkonnen?
      - Is my captured leader automatically a traitor against me or for me?
      - I hold the traitor card for the leader they took from me, can I call it?
    text: >-
      An opponent who holds a captive's Traitor Card may call it when Harkonnen play that leader. The captive's own
      faction needs the card like anyone else.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: guide, at: "Assassinate Leaders"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}
      - {source: landsraad, at: "2.05.13"}
      - {source: treachery-online}

  - id: harkonnen.captives-released
    title: Captives go free when Harkonnen have no leaders
    asked:
      - What happens to prisoners when all Harkonnen leaders are dead?
      - When must Harkonnen return all captured leaders?
      - Can Harkonnen keep captives with none of its own leaders alive?
    text: >-
      As soon as all five of Harkonnen's own leaders are dead, every captive returns to the faction that it was taken
      from. While that lasts, a newly drawn leader may still be killed for spice, but one that is kept goes straight
      back.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: audits, at: "Harkonnen captured leaders"}
      - {source: landsraad, at: "2.05.11"}
      - {source: treachery-online}

  - id: harkonnen.captives-and-revival
    title: Captives and leader revival
    asked:
      - Can I revive leaders while one is held by Harkonnen?
      - Does a captured leader count as dead for revival?
      - Four leaders are dead and the fifth is a prisoner, can I revive?
    text: >-
      A living captive is not in the Tanks and cannot be revived, but it does not hold up its own faction's revivals:
      a faction whose leaders are all either dead or captive may begin reviving the dead ones.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 22", via: audit-revival}
      - {source: landsraad, at: "1.05, Leader Revival"}

  - id: harkonnen.special-karama
    title: "Special Karama: exchanging cards"
    asked:
      - What is the Harkonnen once-per-game Karama power?
      - Can Harkonnen steal my hand?
      - How does the Harkonnen hand swap work?
      - Can Harkonnen give back the same cards it took?
      - Can Harkonnen go over eight cards in the swap?
    text: >-
      Once a game, during Bidding, Harkonnen may discard a Karama to take up to four of one player's Treachery Cards,
      unseen. They look at them and then give that player the same number of cards, which may include those just
      taken. Their hand may exceed its limit until they have given the cards back.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 14", via: dunezone}
      - {source: gf9-faq, at: "p. 6", via: dunezone}
      - {source: audits, at: "Once-per-game faction Karama powers"}
      - {source: landsraad, at: "1.14.04"}
      - {source: treachery-online}

rulings:
  - id: harkonnen-swap-size
    question: May Harkonnen's special Karama take more than four cards?
    asked:
      - Can Harkonnen take all five of CHOAM's cards?
      - Is the Harkonnen hand swap capped at four?
      - Does the hand swap reach a fifth card?
    touches: [harkonnen.special-karama]
    gap: >-
      The rulebook allows a whole hand. The FAQ says up to four cards, when no other hand was larger, and its next
      answer speaks of all of them.
    default: up-to-four
    basis: The FAQ is the later text.
    readings:
      - id: up-to-four
        text: No.
        held_by: [gf9-faq, dunezone]
      - id: whole-hand
        text: Yes, up to the whole hand.
        held_by: [gf9-base]
    sources:
      - {source: gf9-faq, at: "p. 6", via: dunezone}
      - {source: gf9-base, at: "p. 14", via: dunezone}

  - id: captive-after-traitor-win
    question: I played a captive and won by calling a traitor. Must I give the captive back?
    asked:
      - Does Harkonnen keep a captive after a traitor win?
      - Is the prisoner used up when I call treachery?
      - Does a stolen leader return after Harkonnen calls a traitor?
    touches: [harkonnen.captive, battle.traitor]
    gap: >-
      A captive goes home after one battle, and a player who calls a traitor loses nothing. The print does not say
      which prevails.
    default: kept
    basis: >-
      The rulebook has the caller give up nothing, and a captive's one battle is something. The tournament rules say
      so outright, and it matches the default for the caller's leader (the ruling traitor-caller-leader).
    readings:
      - id: returned
        text: The captive has had its battle and goes back.
        held_by: [dunebot]
      - id: kept
        text: That battle does not count, and Harkonnen keep the captive for another.
        held_by: [landsraad, treachery-online]
    sources:
      - {source: gf9-base, at: "pp. 11, 17", via: dunezone}
      - {source: landsraad, at: "1.07.06, Traitors"}

  - id: captive-recapture
    question: >-
      May a captive who has just beaten its own faction be captured again after that battle?
    asked:
      - Can Harkonnen recapture the leader they just used?
      - Is the returned captive in the next capture draw?
      - Does a captured leader go back before Harkonnen draw again?
    touches: [harkonnen.capture, harkonnen.captive]
    gap: >-
      The captive goes back after one battle, and the Harkonnen draw after that same battle. No order is given.
    default: returned-after
    basis: >-
      A captive is to serve once, and could otherwise be drawn again at once.
    readings:
      - id: returned-after
        text: >-
          No. It goes back after the draw.
      - id: returned-first
        text: >-
          Yes. It goes back first, and is in the draw.
    sources:
      - {source: gf9-base, at: "p. 17", via: audits}

  - id: captives-and-gholas
    question: Every Harkonnen leader is dead or a Tleilaxu ghola. Do the captives go back?
    asked:
      - Are prisoners released if a Harkonnen leader is a ghola?
      - Does a ghola count as dead for freeing captives?
      - Does Harkonnen keep captives while the Tleilaxu use its last leader?
    touches: [harkonnen.captives-released, tleilaxu.gholas.custody]
    gap: >-
      Captives go back when Harkonnen's own leaders have all been killed. That rule is older than gholas, who were
      killed and now live for another faction.
    default: dead-only
    basis: This project's own provisional choice. A ghola is alive, and no exception for one is printed.
    readings:
      - id: dead-only
        text: They stay. They go back only when all five are in the Tanks.
        held_by: []
      - id: gholas-count
        text: They go back, since Harkonnen has none of its own leaders left to play.
        held_by: [treachery-online]
    sources:
      - {source: gf9-base, at: "p. 17", via: dunezone}
      - {source: treachery-online}

# House Moritani. Duke Vidal has his own file, and so has the order of reactions to an entry.

rules:
  - id: moritani.setup
    title: Moritani at the start
    asked:
      - What does Moritani start with?
      - Where do Moritani troops begin?
      - Can Moritani set up in an empty stronghold?
      - How many free revivals does Moritani get?
      - Does Moritani place its troops last?
    text: >-
      Moritani sets up last, putting 6 forces together in any one territory that holds no forces, with 14 in
      off-planet reserves. It begins with 12 spice and revives 2 forces free each turn. Its five Traitor Cards are in
      the deck only when Moritani plays. Its 6 Terror tokens, one of each kind, start hidden in its supply.
    sources:
      - {source: guide, at: "Setup; Moritani"}
      - {source: gf9-ecaz-moritani, at: "pp. 3-6", via: audits}
      - {source: dunebot}

  - id: moritani.terror.placement
    title: Placing or moving a Terror token
    asked:
      - When does Moritani place Terror tokens?
      - Can I move a Terror token that is already down?
      - Can Terror go in the HMS or under the storm?
      - Can two Terror tokens share a stronghold?
      - Does placing Terror cost spice?
      - Can Karama stop Moritani placing Terror?
      - How many Terror tokens can I put down a turn?
    text: >-
      Once in each Mentat Pause, at no cost, Moritani may either place one Terror token from its supply or move one
      that is on the board. The token goes face down into a stronghold that has none. The storm, an Ambassador, the
      Aftermath and anyone's forces are no obstacle, but the Hidden Mobile Stronghold and the Homeworlds are barred.
    karama_stops: phase
    karama: Moritani neither places nor moves a token in that Mentat Pause. Tokens already on the board stay.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 5, 16", via: audits}
      - {source: guide, at: "Turn timing; Karama; Homeworlds"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: moritani.terror.trigger
    title: Revealing a Terror token
    asked:
      - What triggers a Terror token?
      - Does Moritani have to reveal the Terror token?
      - Do advisors or a No-Field set off Terror?
      - Does Moritani's ally trigger Terror?
      - Can a Terror token be reused?
      - How do Terror tokens work?
      - Can Karama stop a Terror token?
      - I shipped into a stronghold with a Terror token, what happens?
    text: >-
      When a faction other than Moritani and its ally ships or moves into a stronghold that holds a Terror token,
      Moritani may reveal the token and apply it to that faction, offer an alliance instead, or pass and leave it
      hidden. Advisors, reinforcements, worm riders and a No-Field of any value all give it this chance. Revealing a
      No-Field that is already there, or placing forces through a Face Dancer, does not. One entry allows one token:
      where several lie together, Moritani picks the one to reveal or to offer the alliance on, and the rest stay
      hidden. A revealed token is out of the game once it has acted, though Extortion may come back.
    karama: No effect. A Karama cannot stop a token on the board from being revealed.
    sources:
      - {source: guide, at: "Terror triggers; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 5-6, 14", via: audit-entry-timing}
      - {source: treachery-online}
      - {source: dunebot}
      - {source: audits, at: "GRUMMAN_STACKED_TERROR_RULES.md"}

  - id: moritani.terror.survives
    title: Terror tokens outlast storms and explosions
    asked:
      - Does the storm remove a Terror token?
      - Does a Terror token survive a lasgun explosion?
      - Is a face-down Terror token ever destroyed?
    text: >-
      A face-down Terror token stays in its stronghold, unrevealed, through the storm and through any explosion.
    sources:
      - {source: guide, at: "Terror triggers"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}

  - id: moritani.terror.assassination
    title: The Assassination token
    asked:
      - What does the Assassination Terror token do?
      - Which leader does the Terror token kill, and does Moritani get spice?
      - Can the Assassination token hit a captive, Vidal or the KH?
    text: >-
      One living leader disc is picked at random from those that the entrant controls and goes to the Tanks. The
      Bank pays Moritani its strength in spice, or 3 for Zoal. The draw includes captives, gholas and Duke Vidal if
      the entrant holds them, and leaves out its leaders held by others, the Kwisatz Haderach and Cheap Heroes. If
      it has no leader, nothing happens and the token is still spent.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 5", via: audits}
      - {source: gf9-cards, at: "Assassination", via: dunebot}
      - {source: audits, at: "Terror Assassination and Sneak Attack"}
      - {source: treachery-online}

  - id: moritani.terror.atomics
    title: The Atomics token
    asked:
      - What does the Atomics Terror token do?
      - Does Moritani's nuke kill its own and its ally's troops?
      - Is Moritani Atomics the same as Family Atomics?
      - Do advisors or leaders die to the Atomics token?
    text: >-
      Every force in the territory goes to the Tanks, whoever owns it: the entrant's, Moritani's own, its ally's,
      advisors and those behind a No-Field. An Ambassador there returns to Ecaz's supply, and the Atomics Aftermath
      token is put in the territory for the rest of the game. No leader dies. This has nothing to do with the Family
      Atomics card and leaves the Shield Wall as it is.
    sources:
      - {source: guide, at: "Atomics"}
      - {source: gf9-ecaz-moritani, at: "p. 5", via: audits}
      - {source: gf9-cards, at: "Atomics", via: dunebot}
      - {source: treachery-online}

  - id: moritani.aftermath
    title: The Atomics Aftermath
    asked:
      - Can I ship into a nuked stronghold?
      - Can I walk into the Atomics Aftermath?
      - Does the Aftermath stronghold still count for victory?
      - Can Fremen deploy into the fallout?
      - How long does the Aftermath last?
    text: >-
      Nobody may ever ship into the territory that holds the Aftermath token. The ban covers Fremen reserves, Guild
      cross-shipments, No-Fields, accompanying advisors and the Guild Ambassador; Sneak Attack alone is exempt.
      Forces may still move or ride a worm in and may leave in any way, and a stronghold there keeps all its usual
      worth.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 5-6", via: audits}
      - {source: gf9-cards, at: "Atomics; Sneak Attack", via: dunebot}
      - {source: treachery-online}
      - {source: dunebot}

  - id: moritani.atomics-hand-limit
    title: Hand limits after Atomics
    asked:
      - Does Atomics lower Moritani's hand limit?
      - Does Moritani's ally have to discard after the nuke?
      - Is the discard after Atomics random?
    text: >-
      From the moment Atomics is revealed until the game ends, Moritani may hold one Treachery Card fewer than
      usual, and so may its ally. Whenever this leaves a hand over its limit, its owner at once discards cards at
      random until it fits.
    sources:
      - {source: guide, at: "Atomics"}
      - {source: gf9-ecaz-moritani, at: "p. 5", via: audit-entry-timing}
      - {source: gf9-cards, at: "Atomics", via: dunebot}
      - {source: treachery-online}

  - id: moritani.terror.extortion
    title: The Extortion token
    asked:
      - What does the Extortion token do?
      - Who pays the five spice for Extortion?
      - When can Moritani spend the Extortion money?
      - Does the player who trips Extortion lose anything?
    text: >-
      The Bank puts 5 spice in front of Moritani's shield, and Moritani can spend it only after collecting it in
      the Mentat Pause. The entrant loses nothing. The token leaves the board and cannot be triggered while it waits
      for that Mentat Pause.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: gf9-cards, at: "Extortion", via: dunebot}
      - {source: treachery-online}

  - id: moritani.extortion-return
    title: Buying off Extortion
    asked:
      - Who can pay three spice to get rid of Extortion?
      - Does Moritani get the Extortion token back?
      - What if nobody pays off Extortion?
    text: >-
      In the Mentat Pause, once Moritani has collected the 5 spice from Extortion, the other factions are asked in
      storm order whether they will pay it 3 of their own spice; the entrant has no special duty, and Moritani's
      ally is asked too. The first to pay ends the asking and puts the token out of the game. If nobody pays, the
      token goes back to Moritani's hidden supply. Moritani keeps the 5 spice either way.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: gf9-cards, at: "Extortion", via: dunebot}
      - {source: guide, at: "Turn timing"}
      - {source: treachery-online}

  - id: moritani.terror.robbery
    title: The Robbery token
    asked:
      - What does the Robbery token do?
      - How much spice does Moritani steal?
      - Can Robbery draw a card with a full hand?
      - Is Robbery's half rounded up?
    text: >-
      Moritani chooses spice or a card. For spice, it takes half of what the entrant has behind its shield, rounded
      up. For a card, it draws the top card of the Treachery Deck, even with a full hand, and if that puts it over
      its limit it then discards a card of its choice, which may be the new one.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: gf9-cards, at: "Robbery", via: dunebot}
      - {source: treachery-online}

  - id: moritani.terror.sabotage
    title: The Sabotage token
    asked:
      - What does the Sabotage token do?
      - Can I refuse the card Moritani gives me after Sabotage?
      - Does Sabotage discard a random card?
    text: >-
      One Treachery Card, picked at random from the entrant's hand, is discarded if it has any. Whether or not a card
      was lost, Moritani may then hand the entrant one card of its choice from its own hand, which the entrant
      cannot refuse.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: gf9-cards, at: "Sabotage", via: dunebot}
      - {source: treachery-online}

  - id: moritani.terror.sneak-attack
    title: The Sneak Attack token
    asked:
      - What does Sneak Attack do?
      - How many troops can Moritani drop in with the Terror token?
      - Can Sneak Attack enter a full stronghold or the storm?
      - Does Sneak Attack cost spice or use Moritani's shipment?
    text: >-
      Moritani may put up to 5 forces from its reserves into the token's territory, free and without using its own
      shipment for the turn, even if the Aftermath lies there. It can send none if the place is under the storm,
      if two other factions already fill the stronghold, or if its ally has forces there. An Ecaz ally is no
      obstacle, since the two count as one faction. The token is spent even if no force is sent.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 6, 8", via: audits}
      - {source: gf9-cards, at: "Sneak Attack", via: dunebot}
      - {source: treachery-online, at: "issue 105"}

  - id: moritani.enemy-of-my-enemy
    title: Enemy of My Enemy
    asked:
      - Can Moritani offer an alliance instead of Terror?
      - What happens if I refuse Moritani's alliance?
      - Can Moritani ally outside a Nexus?
      - Does accepting Moritani's offer break my current alliance?
      - Can Moritani offer it to Ecaz?
      - Does Moritani get the token back when the alliance is accepted?
    text: >-
      When it could reveal a Terror token, Moritani may first offer the entrant an alliance, with no Nexus needed,
      unless the entrant is Ecaz. If the entrant accepts, each drops any ally that it had, who has no say, the two
      are allied at once, and the token goes back to Moritani's supply unseen. If the entrant refuses, Moritani must
      reveal the token and carry it out.
    karama_stops: use
    karama: >-
      Played on the offer, before it is answered, it prevents that alliance. Moritani may still reveal the token or
      leave it hidden, but cannot repeat the offer on that entry.
    sources:
      - {source: guide, at: "Enemy of My Enemy; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 6, 16", via: audits}
      - {source: audit-alliance, at: "Source contract"}
      - {source: treachery-online}

  - id: moritani.enemy-of-my-enemy.forces
    title: Forces after Enemy of My Enemy
    asked:
      - We allied through the Terror token and share a stronghold, who leaves?
      - What happens to troops stacked with Ecaz when its ally defects to Moritani?
      - Do I still fight Moritani there after accepting the alliance?
    text: >-
      The new alliance moves and destroys no forces when it forms. If the new allies share a territory, they do not
      battle there, and they part as any new allies must. If the entrant has left Ecaz, or Moritani has, the former
      allies stop counting as one faction: their forces stay, even where that makes three factions in a
      stronghold, and they fight as enemies.
    rests_on: inference
    sources:
      - {source: gf9-base, at: "p. 12", via: audits}
      - {source: audits, at: "Enemy of My Enemy"}
      - {source: treachery-online}

  - id: moritani.alliance
    title: Moritani's ally keeps a card
    asked:
      - What does Moritani's ally get?
      - Can Moritani's partner keep a card after losing a battle?
      - Can Moritani itself keep a card when it loses?
      - Which cards can Moritani's ally save, and does it work after a traitor?
    text: >-
      When Moritani's ally loses a battle that someone won, by a traitor call or otherwise, it may keep one of the
      Treachery Cards that it played. The card must be one that it could have kept as the winner, so never one that
      is always discarded after use. Nothing is kept after a Lasgun and Shield explosion or when both sides call a
      traitor, and Moritani itself has no such right.
    karama_stops: use
    karama: >-
      Played when the ally names its card, it makes the ally discard everything that it played in that battle, like
      any loser.
    sources:
      - {source: guide, at: "Moritani, Alliance"}
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: moritani.assassinate
    title: Assassinate Leaders
    asked:
      - How does Moritani's Assassinate Leaders work?
      - Can Moritani kill a leader after losing a battle?
      - Can I assassinate the leader I just fought or one already dead?
      - Does Moritani get spice for the leader shown from its traitor card?
    text: >-
      When Moritani loses a battle in which no traitor was called and the winner used a leader disc that survived,
      it may show a Traitor Card that it holds for a different leader of the winner's faction. Unless that leader is
      already in the Tanks, he is killed and the Bank pays Moritani his strength in spice, or 3 for Zoal. Showing
      the card of a dead leader is allowed and counts as a use, but pays nothing. A Cheap Hero is not a disc, and
      one of Moritani's own leaders held by the Harkonnen is never a target, though he can be called as a traitor.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: guide, at: "Moritani, Advanced; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 6, 14, 16", via: audits}
      - {source: treachery-online, at: "issue 168"}
      - {source: dunebot}

  - id: moritani.assassinate.limits
    title: Limits on Assassinate Leaders
    asked:
      - How often can Moritani assassinate?
      - Does calling a traitor normally end Moritani's assassinations?
      - Can Moritani assassinate the same faction twice?
    text: >-
      Moritani can use Assassinate Leaders against each faction only once in the game. If it ever calls a traitor
      in the ordinary way, it loses the advantage against everyone for good. The Assassination Terror token is a
      separate matter and counts toward neither limit.
    needs: [advanced]
    sources:
      - {source: guide, at: "Moritani, Advanced"}
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: treachery-online}

  - id: moritani.assassinate.replacement
    title: A new traitor after an assassination
    asked:
      - Does Moritani draw a new traitor after assassinating?
      - What happens to the traitor card Moritani showed?
      - When does Moritani replace a spent traitor card?
    text: >-
      In the Mentat Pause of the turn in which it used Assassinate Leaders, Moritani lays the card that it showed
      face up, out of play, to mark that faction as done. It then draws a new Traitor Card in secret.
    needs: [advanced]
    sources:
      - {source: guide, at: "Moritani, Advanced; Turn timing"}
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: dunebot}

  - id: moritani.special-karama
    title: Moritani's special Karama power
    asked:
      - What is Moritani's once-per-game Karama power?
      - Can Moritani force the winner to discard or keep cards?
      - Can Moritani make me lose my weapon after I beat them?
    text: >-
      Once in the game, after losing a battle, Moritani may spend a Karama to decide what becomes of the Treachery
      Cards that its opponent played. It names any or all of them and says of each that it must be kept or must be
      discarded, whatever would usually happen to it. Cards that it does not name follow the usual rules.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: guide, at: "Moritani, Advanced; Karama"}
      - {source: gf9-ecaz-moritani, at: "p. 4", via: dunezone}
      - {source: treachery-online}

rulings:
  - id: moritani-karama-spent-card
    question: >-
      Can Moritani's special Karama make the opponent keep a card that even a winner must discard?
    asked:
      - Can Moritani force me to keep a used Artillery Strike?
      - Can the Moritani Karama make the winner keep a Cheap Hero?
      - Does forced keeping override a mandatory discard?
    touches: [moritani.special-karama]
    gap: >-
      The power covers any or all of the cards played, while some of those cards order their own discard.
    default: any-card
    basis: >-
      The power names no exception.
    readings:
      - id: any-card
        text: >-
          Yes, any card in the plan.
      - id: keepable-only
        text: >-
          No. Only a card that the opponent could keep as the winner.
        held_by: [audits]
    sources:
      - {source: guide, at: "Moritani, Advanced; Karama"}
      - {source: audits, at: MORITANI_ALLY_RETENTION_RULES.md}

  - id: moritani-keep-after-traitor
    question: >-
      After losing to a traitor, may Moritani's ally keep a single-use card that never took effect?
    asked:
      - Can the Moritani ally keep an Artillery Strike that never fired?
      - I lost to a traitor as Moritani ally, may I save my Stone Burner?
      - Which cards could I have kept had I won, when a traitor was called?
    touches: [moritani.alliance, nexus.moritani.secret-ally]
    gap: >-
      The ally, or the holder of the Moritani Nexus Card, keeps a card that it could have kept had it won. An ordinary
      winner must discard an Artillery Strike, and a winner by treachery need not.
    default: as-winner
    basis: >-
      The guide excludes any card that must be discarded even on a win.
    readings:
      - id: as-winner
        text: >-
          No. It may keep only what the winner of a battle fought out could keep.
      - id: as-caller
        text: >-
          Yes. It may keep whatever a traitor's caller could keep.
        held_by: [audits]
    sources:
      - {source: guide, at: "Moritani, Alliance"}
      - {source: audits, at: MORITANI_ALLY_RETENTION_RULES.md}

  - id: assassinate-captive
    question: >-
      Is a captive or a ghola a target for Assassinate Leaders as a leader of its own faction, or of the faction that
      holds it?
    asked:
      - Can Moritani assassinate a leader the Harkonnen are holding?
      - Can Assassinate Leaders kill a ghola?
      - The leader on my Traitor Card is a captive, can I still assassinate him?
    touches: [moritani.assassinate]
    gap: >-
      The target is another leader of the winner's faction. The only captive that the FAQ speaks of is one of
      Moritani's own, who is never a target.
    default: by-faction
    basis: >-
      A Traitor Card names the same faction wherever its leader is.
    readings:
      - id: by-faction
        text: >-
          Of its own faction. The winner's leader can be killed in another's hands.
      - id: by-holder
        text: >-
          Of its holder. Only a leader whom the winner holds can be killed, Moritani's own excepted.
    sources:
      - {source: guide, at: "Moritani, Advanced"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}

  - id: atomics-ally-hand-limit
    question: Moritani's alliance has changed since Atomics went off. Whose hand limit is reduced now?
    asked:
      - Does Moritani's ex-ally get the full hand limit back?
      - Does a new ally inherit the Atomics penalty?
      - Does the Atomics hand penalty follow a change of alliance?
    touches: [moritani.atomics-hand-limit, moritani.enemy-of-my-enemy, bidding.hand-limit]
    gap: >-
      The token lowers the limit of Moritani and its ally from that turn on. It does not say whether that means the
      ally at the time or whoever is the ally later.
    default: current-ally
    basis: >-
      The entry-timing audit leaves this open, so the default is this project's own provisional choice. The guide
      describes a continuing check on Moritani and its ally, and this reading can be applied from the table alone,
      with no memory of old alliances.
    readings:
      - id: current-ally
        text: >-
          The penalty lies on whoever is Moritani's ally now. A former ally has its full limit back at once, and a
          new ally loses one at once, discarding at random if it is over.
        held_by: [treachery-online, dunebot]
      - id: ally-at-detonation
        text: >-
          The penalty stays for the whole game on the faction that was Moritani's ally when Atomics was revealed, if
          there was one. No later ally is affected.
        held_by: [audits]
    sources:
      - {source: audit-entry-timing, at: "Atomics and later allies"}
      - {source: gf9-ecaz-moritani, at: "p. 5", via: audit-entry-timing}
      - {source: guide, at: "Atomics"}

  - id: stacked-terror
    question: Several Terror tokens lie in one territory. May one entry set off more than one?
    asked:
      - Can Moritani reveal both stacked tokens at once?
      - Do two tokens in one stronghold both go off?
      - How many tokens of a stack may one entry trigger?
    touches: [moritani.terror.trigger]
    gap: >-
      The rule on revealing was written for one token in a stronghold. High Grumman and the Nexus Card allow a second.
    default: one-token
    basis: The rule speaks of revealing a single token.
    readings:
      - id: one-token
        text: No. Moritani picks one, and the rest stay hidden.
        held_by: [audits]
      - id: any-number
        text: Yes. After each token Moritani may use another.
        held_by: []
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 5", via: audits}
      - {source: audits, at: "Grumman stacked Terror rules"}

  - id: assassination-token-draw
    question: Which leaders are in the draw of the Assassination token, when some have changed hands?
    asked:
      - Can the Assassination token hit a captive or a ghola?
      - Is Duke Vidal in the Assassination token's draw?
      - Can the Assassination token draw my leader whom Harkonnen holds?
    touches: [moritani.terror.assassination]
    gap: >-
      The token takes a random leader of the entrant. The printed answer on captives concerns Assassinate Leaders,
      another power.
    default: all-held
    basis: The draw is made from the discs that the entrant has to hand.
    readings:
      - id: all-held
        text: Every living leader that the entrant holds, with captives, gholas and Duke Vidal.
        held_by: []
      - id: own-held
        text: Only its own leaders, and of those only the ones that it holds.
        held_by: []
      - id: own-anywhere
        text: Its own living leaders, whoever holds them.
        held_by: []
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 5, 14", via: audits}
      - {source: audits, at: "Moritani Assassination and Sneak Attack"}

  - id: sneak-attack-shipment
    question: Is a Sneak Attack a shipment, so that the Bene Gesserit may send an advisor with it?
    asked:
      - Does Sneak Attack count as shipping?
      - Can BG accompany or the Guild stop a Sneak Attack?
      - Does Sneak Attack trigger Heighliners?
    touches: [moritani.terror.sneak-attack, entry.nested, bene-gesserit.spiritual-advisors]
    gap: >-
      The token brings forces from off-planet without calling that a shipment. Spiritual advisors, the Heighliners
      Tech Token and the Guild's special Karama power all depend on one.
    default: shipment
    basis: >-
      The source documents do not take up the case, so the default is this project's own provisional choice. The
      token needs an express exemption from the Aftermath, which bars only shipments, and the publisher treats the
      Guild Ambassador's like-worded effect as a shipment.
    readings:
      - id: shipment
        text: >-
          Sending at least one force is a free shipment from off-planet. It is an entry and earns a spiritual
          advisor; during Shipment and Movement it also counts for Heighliners and can be stopped by the Guild's
          special Karama power.
        held_by: [audits]
      - id: entry-only
        text: >-
          It is an entry, so Intrusion and an Ambassador may answer it, but nothing that depends on a shipment
          applies.
        held_by: [treachery-online, dunebot]
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 6, 15", via: audits}
      - {source: gf9-cards, at: "Sneak Attack", via: dunebot}
      - {source: audits, at: "Terror Assassination and Sneak Attack"}

  - id: extortion-own-payment
    question: May Moritani buy off its own Extortion?
    asked:
      - Can Moritani pay itself the three spice?
      - Can Moritani choose not to take Extortion back?
      - Is Moritani asked to pay off Extortion too?
    touches: [moritani.extortion-return]
    gap: The token returns unless a player pays Moritani, and Moritani is not said to be left out.
    default: barred
    basis: A payment goes to somebody else.
    readings:
      - {id: barred, text: "No.", held_by: [audits]}
      - {id: allowed, text: "Yes, if it offers to and nobody earlier in storm order pays."}
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: audits, at: MORITANI_EXTORTION_RULES.md}

  - id: extortion-placement-order
    question: Nobody paid off Extortion. May Moritani place it again in that same Mentat Pause?
    asked:
      - Can Extortion go straight back on the board?
      - Is Extortion returned before Terror placement?
      - Can unpaid Extortion be placed again the same turn?
    touches: [moritani.extortion-return, moritani.terror.placement]
    gap: Extortion is settled in the Mentat Pause and tokens are placed in it, and no order is printed for the two.
    default: extortion-first
    basis: >-
      Follows the guide, which lists Extortion ahead of placement among the Mentat Pause's steps, though without
      saying that the order is binding.
    readings:
      - id: extortion-first
        text: Extortion is settled before Moritani places or moves a token, so it can go straight back on the board.
        held_by: [guide, treachery-online]
      - id: placement-first
        text: Moritani places or moves first, so a regained Extortion must wait for the next turn's Mentat Pause.
        held_by: [audits]
    sources:
      - {source: guide, at: "Turn timing"}
      - {source: gf9-ecaz-moritani, at: "pp. 5-6", via: audits}

  - id: moritani-offer-karama
    question: Is a Karama on Enemy of My Enemy played before the entrant answers, or only once it has accepted?
    asked:
      - Can I wait for the answer before I Karama Moritani's offer?
      - Must Moritani reveal if its offer was refused and Karama'd?
      - When is Karama played on Enemy of My Enemy?
    touches: [moritani.enemy-of-my-enemy]
    gap: The Karama prevents the alliance and leaves the token optional. A refusal forces it open. No order is given.
    default: before-answer
    basis: A Karama answers an advantage as it is attempted.
    readings:
      - {id: before-answer, text: "Before, so a refusal counts for nothing.", held_by: [audits]}
      - {id: after-answer, text: "After. On a refusal the Karama is not spent, and the token must be revealed."}
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 6, 16", via: audits}
      - {source: audits, at: MORITANI_ENEMY_ALLIANCE.md}

# Richese. Starting facts and leaders are in components/factions.yaml; the cache's cards are in cards-richese.yaml.

rules:
  - id: richese.setup
    title: Richese at the start
    asked:
      - What does Richese start with?
      - Does Richese begin with troops on the board?
      - How much spice does Richese get at the start?
      - How many free revivals does Richese get?
    text: >-
      Richese starts with all 20 forces in reserves, 5 spice, 1 Treachery Card, its cache of 10 cards and No-Field
      tokens worth 0, 3 and 5. It revives 2 forces free each turn.
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: dunezone}
      - {source: treachery-online}

  - id: richese.no-field
    title: Shipping a No-Field token
    asked:
      - How do No-Field tokens work?
      - What does shipping a No-Field cost?
      - Can I ship normal troops along with a No-Field?
      - What are the No-Field values?
      - Can Karama stop a No-Field shipment?
      - Do troops leave my reserves when I place the hidden token?
    text: >-
      As its shipment, Richese may place one of its No-Field tokens, worth 0, 3 or 5, face down wherever it could ship
      forces, and pay the price of a single force. No forces leave its reserves until the token is revealed. Ordinary
      forces cannot come in the same shipment unless the Richese Homeworld or the Smuggler skill allows it.
    karama_stops: use
    karama: >-
      No token may be used for that shipment, and nothing is paid for it. Richese may ship in the ordinary way
      instead; a token already on the board is unaffected.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6, 12", via: audits}
      - {source: treachery-online}

  - id: richese.no-field.tokens
    title: Which No-Field token may be used
    asked:
      - Can I use the same No-Field twice in a row?
      - Can I have two No-Fields on the board?
      - Must I reveal the old No-Field before shipping another?
      - Does everyone see which No-Field I used last?
    text: >-
      Only one No-Field token can be on Arrakis at a time, so one already there must be revealed before another is
      shipped. The same token cannot be shipped twice running, whether for Richese or for its ally and however many
      turns lie between. The token last used lies open before Richese's shield until another is placed.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: treachery-online}

  - id: richese.no-field.presence
    title: A hidden No-Field counts as one force
    asked:
      - Does a zero No-Field hold a stronghold?
      - Can a No-Field collect spice or move?
      - Does an unrevealed No-Field count as a force?
      - Does a No-Field block a stronghold?
      - Can Richese win with an empty No-Field in a stronghold?
    text: >-
      While face down, a No-Field token of any value, even 0, is one Richese force for every purpose. It moves as a
      force does, alone or with others, takes up a place in a stronghold, brings on a battle, collects spice as one
      force and can hold a stronghold for victory. Its arrival by shipment or movement can set off a Terror token.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6, 10", via: audits}
      - {source: guide, at: "Terror triggers"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}
      - {source: treachery-online}

  - id: richese.no-field.reveal
    title: Revealing a No-Field
    asked:
      - When can Richese reveal a No-Field?
      - What if I have fewer reserves than the No-Field number?
      - Can I flip my No-Field voluntarily?
      - Does revealing a No-Field cost spice or my move?
    text: >-
      Richese may choose to reveal its token at any point of a turn before the Battle phase. The token leaves the
      board, and that many forces come from reserves into its sector, or all the reserves if there are fewer.
      Revealing is free, is neither a shipment nor a move, and sets off no Terror token.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: guide, at: "Terror triggers"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}
      - {source: treachery-online}

  - id: richese.no-field.battle
    title: A No-Field in battle
    asked:
      - What happens to a No-Field in a battle?
      - Can Atreides ask the dial against a No-Field?
      - Do I still fight with a zero No-Field?
      - How much can I dial with a hidden token?
      - Is the No-Field shown before or after plans are made?
    text: >-
      A token in the territory of a battle is revealed together with the Battle Plans. Richese may dial the forces
      that it has there plus those that the token will bring, which are never more than its reserves. Even if that
      comes to none, the battle is fought, with a leader and cards as usual. Atreides Prescience cannot ask for the
      dial in such a battle, though it may ask for another part of the plan.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6, 10-11", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: richese.no-field.losses
    title: A No-Field caught by storm or worm
    asked:
      - What happens when the storm hits a No-Field?
      - Does a worm eat a No-Field?
      - Do I lose reserves when my hidden token is destroyed?
    text: >-
      When the storm, a worm or anything else destroys the forces where the token lies, it is revealed first. The
      forces that it stood for go from reserves to the Tanks, or all the reserves if there are fewer. A token in a
      sheltered place stays hidden.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 6, 10-11", via: dunezone}
      - {source: treachery-online}

  - id: richese.ally-no-field
    title: Shipping an ally under a No-Field
    asked:
      - Can Richese's ally ship with a No-Field?
      - Is the No-Field revealed when my partner uses it?
      - Who pays for an ally's No-Field shipment?
      - What does the Richese ally get?
    text: >-
      Richese may let its ally use an available No-Field token as the ally's own shipment from off-planet; a token
      already on the board is revealed first. The new token is revealed on arrival, and the ally lands that many
      forces, of the kinds it chooses, or all its reserves if it has fewer. The price is that of one force, 1 spice
      into a stronghold and 2 elsewhere, and either ally may pay it to the Guild or, with no Guild in the game, to the
      Bank.
    karama_stops: use
    karama: No token may be used for that shipment, and nothing is paid for it. The ally may ship in the ordinary way instead.
    sources:
      - {source: gf9-choam-richese, at: "pp. 6, 11-12", via: audits}
      - {source: treachery-online}

  - id: richese.cache
    title: The Richese cache
    asked:
      - What is the Richese cache?
      - Does the cache count toward the Richese hand limit?
      - Can Richese play cards straight from the cache?
      - Where do Richese cards go when discarded?
      - Does a used Richese card return to the cache?
    text: >-
      Richese starts with its ten Richese Treachery Cards in a cache, which is no part of its hand and from which
      nothing can be played. A card that has left the cache is an ordinary Treachery Card. When discarded it goes to
      the common discard pile and never back to the cache.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 4-6", via: audits}
      - {source: treachery-online}

  - id: richese.auction
    title: Auctioning a card from the cache
    asked:
      - Does Richese have to auction a card every turn?
      - Is the Richese card sold first or last?
      - Is the cache card face up?
      - Does the Richese card replace a normal auction card?
      - Does Harkonnen get a bonus card from a Richese auction?
      - Can Karama stop the Richese auction?
      - What happens when the cache is empty?
    text: >-
      In every Bidding phase Richese must auction one card from its cache, and one card fewer is drawn for the
      ordinary auction. Before that draw, Richese says whether its card will come first or last; when the time comes
      it picks the card, shows it to all, and chooses a Once Around or a Silent auction. A last card is sold even
      if all passed on an ordinary one, since an advantage overrides the general rule. Hand limits apply, and a Harkonnen
      buyer still gets its extra card. When the cache is empty the ordinary auction has its full number of cards.
    karama_stops: phase
    karama: >-
      Played at the start of the Bidding phase, it stops the cache auction for this turn. The ordinary auction then
      has its full number of cards.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6, 10-12", via: audits}
      - {source: gf9-base, at: "p. 6", via: audits}
      - {source: audits}
      - {source: treachery-online}

  - id: richese.auction.once-around
    title: Once Around auction
    asked:
      - How does a Once Around auction work?
      - Who bids first and last in once around?
      - Can Richese match the high bid?
      - Do I get a second bid in once around?
    text: >-
      Richese picks a direction around the table. Beginning beside Richese, each faction with room in its hand has one
      chance to pass or to bid more than the standing bid. Richese speaks last and must also bid higher, not merely
      match. The highest bid buys the card.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: audits}
      - {source: treachery-online}

  - id: richese.auction.silent
    title: Silent auction
    asked:
      - How does a silent auction work?
      - Who wins a tie in a silent auction?
      - Do losers pay their sealed bids?
      - Can I bid zero in the blind auction?
    text: >-
      Every faction with room in its hand, Richese too, secretly picks a bid, which may be 0, and all are shown
      together. The highest bid buys the card, and a tie goes to the faction earliest in storm order. Only the buyer
      pays.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: audits}
      - {source: treachery-online}

  - id: richese.auction.unsold
    title: A cache card that nobody bids on
    asked:
      - What if nobody bids on the Richese card?
      - Can Richese take an unsold cache card for free?
      - Is an unwanted Richese card removed from the game?
    text: >-
      If everyone passes or bids 0 on a cache card, Richese either takes it into its hand for nothing or removes it
      from the game. With a full hand it must remove it.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: audits}
      - {source: treachery-online}

  - id: richese.auction.payment
    title: Paying for a Richese card
    asked:
      - Who gets paid for a Richese card?
      - Does the Emperor get the spice from a Richese auction?
      - Who does Richese pay for its own card?
      - Does the Black Market price go to Richese or the Emperor?
    text: >-
      Another faction that buys a cache card or a Black Market card pays Richese, and the Emperor gets none of it.
      When Richese buys its own cache card it pays the Emperor, or the Bank if the Emperor is not in the game.
    karama: No effect once the auction is under way, by default (the ruling richese-income-karama).
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: richese.auction.no-karama
    title: Karama cannot buy from Richese
    asked:
      - Can I use Karama to buy a Richese card?
      - Does Karama get a Black Market card for free?
      - Can I overbid with Karama in a Richese auction?
    text: >-
      A Karama Card cannot take a cache card or a Black Market card, pay for one, or back a bid on one that the bidder
      could not otherwise afford.
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: treachery-online}

  - id: richese.black-market
    title: Black Market
    asked:
      - How does the Black Market work?
      - Can Richese lie about the card it is selling?
      - Can Richese sell a card from hand?
      - Does Atreides see the Black Market card?
      - What if nobody bids on the Black Market?
    text: >-
      At the very start of the Bidding phase Richese may offer one card from its hand, face down, by an ordinary, Once
      Around or Silent auction. It may say what it likes about the card, true or not; the Atreides may look at it as
      at any other, and a Harkonnen buyer gets its extra card. If nobody bids, Richese keeps it; if it sells, one card
      fewer is drawn for the ordinary auction, in addition to the one that the cache replaces. After an ordinary-style
      sale the opening bid passes on as usual, and after the other two kinds it begins in storm order.
    needs: [advanced]
    karama_stops: phase
    karama: Richese sells nothing from its hand in this Bidding phase and keeps the card.
    sources:
      - {source: gf9-choam-richese, at: "pp. 6, 10-12", via: audits}
      - {source: treachery-online}

  - id: richese.ally-gift
    title: Giving an ally a Richese card
    asked:
      - Can Richese give its ally a card?
      - Can Richese hand a partner a card from the cache?
      - Can Richese pass any treachery card to its partner?
    text: >-
      At any time Richese may hand its ally a Richese Treachery Card from its own hand, if the ally has room for it.
      Cards still in the cache, and cards that never came from it, cannot be given. Nothing is paid, and it is not a
      purchase.
    karama_stops: use
    karama: Stops that one gift; the card stays with Richese.
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: treachery-online}

  - id: richese.special-karama
    title: Richese Special Karama
    asked:
      - What is the Richese once-per-game Karama power?
      - Can Richese secretly buy a card from its own cache?
      - Can Richese use its special Karama with a full hand?
    text: >-
      Once in the game, at any time, Richese may spend a Karama Card and 3 spice to take any card of its cache into
      its hand without showing it. The spent Karama makes room, so a full hand is no obstacle. A card that is being
      auctioned cannot be chosen.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-choam-richese, at: "p. 4", via: audits}
      - {source: audits}
      - {source: treachery-online}

rulings:
  - id: no-field-fremen-ally
    question: Can Richese ship its Fremen ally under a No-Field?
    asked:
      - Can Fremen use a No-Field?
      - Does the Richese alliance help Fremen ship?
      - Can Richese land Fremen anywhere with the hidden token?
    touches: [richese.ally-no-field]
    gap: >-
      The alliance advantage ships an ally from off-planet, and the FAQ puts the Fremen reserves on Arrakis. No text
      takes the two together.
    default: not-allowed
    basis: The Fremen have no forces off-planet for the token to bring.
    readings:
      - {id: not-allowed, text: "No. The Fremen cannot use a No-Field token.", held_by: [audits]}
      - {id: allowed, text: "Yes. They land wherever another faction could ship, at the price of one force.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: gf9-faq, at: "p. 5", via: audits}

  - id: ambassador-no-field
    question: >-
      May Richese, or Ecaz as its ally, send a No-Field token in place of the Guild Ambassador's forces?
    asked:
      - Can a No-Field be shipped with the Guild Ambassador?
      - Does the Ambassador's free shipment allow a No-Field token?
      - Can Richese hide the Guild Ambassador's forces?
    touches: [ecaz.ambassador.guild, richese.no-field]
    gap: >-
      A token replaces a shipment, at the price of one force. The Ambassador's shipment is free and of up to 4 forces,
      which a token may exceed.
    default: forces-only
    basis: >-
      The Ambassador sends forces from reserves.
    readings:
      - id: forces-only
        text: >-
          No.
      - id: token-allowed
        text: >-
          Only Richese. As the beneficiary it sends one token of any value, alone and free.
      - id: token-lent
        text: >-
          Both. Ecaz's borrowed token is revealed at once, and may land at most 4 forces, free. (The audit allows
          both, but has Ecaz pay for one force.)
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: audits, at: "GUILD_AMBASSADOR_RULES.md"}

  - id: no-field-to-homeworld
    question: >-
      May a No-Field token be shipped to a Homeworld?
    asked:
      - Can Richese invade a Homeworld with a No-Field?
      - Can Richese's ally use a No-Field to reach another planet?
      - Do No-Fields work off Arrakis?
    touches: [richese.no-field, richese.ally-no-field, homeworld.shipment, homeworld.not-territory]
    gap: >-
      No-Fields were printed before Homeworlds, and neither rule mentions the other.
    default: allowed
    basis: >-
      A token takes the place of a shipment, and this is one.
    readings:
      - id: allowed
        text: >-
          Yes, by Richese or for its ally.
      - id: barred
        text: >-
          No. A token goes only to a territory.
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: audits, at: "RICHESE_NO_FIELD_RULES.md"}

  - id: no-field-karama-price
    question: >-
      What does an ally's No-Field shipment cost when a Karama is played on its price?
    asked:
      - Does a Karama halve an ally's No-Field shipment?
      - Who is paid when Karama is used with a borrowed No-Field?
      - Is the No-Field fee for an ally fixed?
    touches: [richese.ally-no-field, card.karama.shipment]
    gap: >-
      The ally's price is printed as 1 or 2 spice, paid to the Guild. A Karama halves any shipment and sends its price
      to the Bank.
    default: karama-rate
    basis: >-
      The printed figures only restate the price of one force.
    readings:
      - id: karama-rate
        text: >-
          1 spice, to the Bank.
        held_by: [audits]
      - id: fixed-price
        text: >-
          The printed 1 or 2, to the Guild. The Karama is spent and changes nothing.
    sources:
      - {source: gf9-choam-richese, at: "p. 11", via: audits}
      - {source: audits, at: "RICHESE_ALLIED_SHIPMENT_AUDIT.md"}

  - id: no-field-guild-ally
    question: What does the Guild pay when Richese ships it under a No-Field?
    asked:
      - Does the Guild get its discount on a No-Field?
      - What does a No-Field cost a Guild ally?
      - Who is paid when the Guild uses a No-Field?
    touches: [richese.ally-no-field, guild.payment]
    gap: >-
      The expansion prices an ally's No-Field at 1 or 2 spice and makes no exception for the Guild, which otherwise
      ships at half price.
    default: half-price
    basis: The price is that of one force, and the Guild's rate applies to any force that it ships.
    readings:
      - {id: half-price, text: "1 spice to the Bank, wherever the forces land.", held_by: [audits, treachery-online]}
      - {id: full-price, text: "1 spice into a stronghold and 2 elsewhere, to the Bank.", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "p. 11", via: audits}
      - {source: gf9-base, at: "pp. 18-19", via: audits}

  - id: no-field-dial-cap
    question: >-
      With ordinary forces beside a No-Field, do Richese's reserves limit the whole dial?
    asked:
      - How much can Richese dial with forces and a No-Field together?
      - Is the dial capped by reserves in a No-Field battle?
      - Can I dial my normal troops plus the No-Field when my reserves are low?
    touches: [richese.no-field.battle]
    gap: >-
      The FAQ forbids dialing more than the reserves in a No-Field battle, and does not consider forces already there.
    default: token-only
    basis: >-
      The limit is there because the token can bring no more than the reserves.
    readings:
      - id: token-only
        text: >-
          No, only what the token brings.
        held_by: [audits]
      - id: whole-dial
        text: >-
          Yes. Richese dials no more forces in all than it had in reserve.
    sources:
      - {source: gf9-choam-richese, at: "pp. 10-11", via: audits}
      - {source: audits, at: RICHESE_NO_FIELD_RULES.md}

  - id: no-field-whole-plan
    question: >-
      May the Atreides special Karama look at a plan that dials a No-Field?
    asked:
      - Does the Atreides Karama reveal the dial of a No-Field?
      - Can Atreides see the whole Richese plan when there is a No-Field?
      - Does a No-Field block the full plan Karama?
    touches: [atreides.special-karama, richese.no-field.battle]
    gap: >-
      Atreides may not see the number dialed in a No-Field battle. The special Karama shows a whole plan.
    default: shown
    basis: >-
      The ban is written about Prescience, and the special Karama is another power.
    readings:
      - id: shown
        text: >-
          Yes, dial and all.
        held_by: [audits]
      - id: hidden
        text: >-
          No. The power cannot be used on that plan.
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: audits, at: RICHESE_NO_FIELD_RULES.md}
      - {source: audits, at: ATREIDES_FULL_PLAN_TIMING.md}

  - id: truthtrance-no-field
    question: May Atreides use a Truthtrance to ask about the dial in a No-Field battle?
    asked:
      - Can Truthtrance get around a No-Field?
      - Can I Truthtrance the Richese dial when a No-Field is in the battle?
    touches: [card.truthtrance, richese.no-field.battle]
    gap: Atreides may not see the number dialed in a No-Field battle. A Truthtrance may ask anything about the game.
    default: may-ask
    basis: The ban is written about Prescience, and the card is the same for every faction.
    readings:
      - {id: may-ask, text: "Yes, as any other faction may."}
      - {id: barred, text: "No. Atreides may not learn that dial by any means."}
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: gf9-faq, at: "p. 8", via: audits}
      - {source: audits, at: RICHESE_NO_FIELD_RULES.md}

  - id: no-field-spared-by-worm
    question: A worm comes up under a No-Field, and Richese's forces are protected from it. Is the token revealed?
    asked:
      - Does a No-Field stay hidden when the Fremen protect it from a worm?
      - Does a worm reveal a No-Field that it does not eat?
    touches: [richese.no-field.losses, fremen.alliance-worms]
    gap: A token caught by a worm is revealed and its forces are lost. The rule does not consider one that is spared.
    default: hidden
    basis: It is revealed to count the losses, and there are none.
    readings:
      - {id: hidden, text: "No. It stays face down."}
      - {id: revealed, text: "Yes. Its forces land, and are spared."}
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}
      - {source: audits, at: RICHESE_NO_FIELD_ENGINE_AUDIT.md}

  - id: no-field-shipped-home
    question: May a face-down No-Field be shipped back to reserves, as with the Guild Secret Ally?
    asked:
      - Can Richese take a No-Field off the board without revealing it?
      - Can the hidden token be shipped back to reserves?
    touches: [richese.no-field.presence, nexus.guild.secret-ally]
    gap: The token counts as one force, but leaves the board in print only by being revealed.
    default: as-one-force
    basis: It is one force for every purpose.
    readings:
      - {id: as-one-force, text: "Yes, at the price of one force. It is then the token last used."}
      - {id: reveal-first, text: "No. It is revealed first, and its forces are shipped at their price."}
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6, 10", via: audits}
      - {source: audits, at: RICHESE_NO_FIELD_RULES.md}

  - id: ally-empty-no-field
    question: Richese's ally ships under a No-Field that lands no force. Has it entered the territory?
    asked:
      - Does an ally's zero No-Field set off Terror or an Ambassador?
      - Do the Bene Gesserit get an advisor when an ally ships the 0 token?
    touches: [richese.ally-no-field, entry.definition]
    gap: Richese's own 0 enters face down, as one force. An ally's is revealed at once, and leaves nothing there.
    default: enters
    basis: The token is placed before it is revealed.
    readings:
      - {id: enters, text: "Yes. Terror, an Ambassador and the Bene Gesserit may all react."}
      - {id: no-entry, text: "No. Nobody reacts."}
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: guide, at: "Terror triggers"}
      - {source: audits, at: RICHESE_ALLIED_SHIPMENT_AUDIT.md}

  - id: smuggler-ally-no-field
    question: May the Smuggler of Richese's ally add a force to a borrowed No-Field?
    asked:
      - Does my Smuggler work when Richese ships me with a No-Field?
      - Can an ally land six with the 5 token and a Smuggler?
    touches: [skill.smuggler, richese.ally-no-field]
    gap: The rulebook allows the extra force beside Richese's own token, and does not mention an ally's.
    default: adds-one
    basis: It is the ally's own shipment from off-planet.
    readings:
      - {id: adds-one, text: "Yes, into an empty territory."}
      - {id: token-only, text: "No. The token's number is all that lands."}
    sources:
      - {source: gf9-choam-richese, at: "pp. 6, 12", via: audits}
      - {source: audits, at: RICHESE_ALLIED_SHIPMENT_AUDIT.md}

  - id: richese-funds-ally
    question: Richese helps its ally pay for a card that Richese is selling. Who receives Richese's share?
    asked:
      - Can Richese fund its ally's bid and get the spice back?
      - Does Richese pay itself when helping a partner buy?
      - Where does Richese's contribution to a cache card go?
    touches: [richese.auction.payment]
    status: designer
    gap: >-
      Other factions pay Richese, and Richese as buyer pays the Emperor or the Bank. The rulebook does not cover a
      price that comes from both.
    default: to-emperor
    basis: >-
      A designer has answered so. If the share came back to Richese, its ally could outbid anyone at no cost to the
      alliance.
    readings:
      - {id: to-emperor, text: "The Emperor, or the Bank if the Emperor is not in the game. Richese receives only what the ally pays.", held_by: [designers, treachery-online, audits]}
      - {id: back-to-richese, text: "Richese receives the whole price, its own share included.", held_by: [dunebot]}
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: audits}
      - {source: designers, via: dunezone}

  - id: cache-auction-replaced
    question: >-
      Richese's cache auction is stopped by a Karama, or its cache is empty. Is the ordinary auction still one card
      short?
    asked:
      - How many cards are dealt when the Richese cache is empty?
      - Karama on the Richese auction, do we get the extra card back?
      - Is the row still one short without a cache auction?
    touches: [richese.auction]
    gap: One card fewer is drawn because Richese sells one. The rules do not say what is drawn when it sells none.
    default: full-row
    basis: The cache card takes the place of a card from the deck, so without it there is nothing to make room for.
    readings:
      - {id: full-row, text: "No. The ordinary auction has its full number of cards.", held_by: []}
      - {id: one-short, text: "Yes. One card fewer is drawn whenever Richese is in the game.", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "pp. 5, 12", via: audits}
      - {source: audits, at: "Richese auction rules"}

  - id: silent-bid-ally
    question: May a Silent bid go beyond my own spice, if my ally will pay the rest?
    asked:
      - Can my ally help pay in a Silent auction?
      - Can I bid more than I have in a Silent auction with my ally's spice?
      - Does ally funding work for sealed bids?
    touches: [richese.auction.silent, bidding.ally-pays]
    gap: A Silent bid is spice held in the hand, and the rule does not mention allies.
    default: ally-may-pay
    basis: Allies may pay toward each other's cards, and nothing excepts this auction.
    readings:
      - {id: ally-may-pay, text: "Yes, as in any auction.", held_by: [audits, dunezone]}
      - {id: own-spice, text: "No. The bidder must have the whole bid, though its ally may then pay part of it.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 5", via: audits}
      - {source: dunezone}
      - {source: treachery-online}

  - id: gift-during-auction
    question: May Richese give its ally a card while one is up for auction?
    asked:
      - Can Richese gift a card in the middle of bidding?
      - Can Richese fill the top bidder's hand with a gift?
      - May Richese hand its ally a card during an auction?
    touches: [richese.ally-gift]
    gap: >-
      The gift may be made at any time, but it can fill the hand of a faction whose bid stands, and no rule says what
      then.
    default: any-time
    basis: The alliance advantage has no exception for bidding, although Distrans has one.
    readings:
      - {id: any-time, text: "Yes. If the winner's hand has filled since it bid, the card is auctioned again.", held_by: [audits, dunezone]}
      - {id: between-cards, text: "No. The gift waits until that card's auction is over.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: audits}
      - {source: audits, at: "Richese acquisition rules"}
      - {source: treachery-online}

  - id: black-market-own-bid
    question: May Richese bid on its own Black Market card?
    asked:
      - Can Richese buy back its own Black Market card?
      - Can Richese bid up the card from its hand?
      - Who is paid if Richese wins its own Black Market?
    touches: [richese.black-market, richese.auction.payment]
    gap: >-
      The kinds of auction give Richese a bid, but the Black Market has Richese receive the price. Nothing says what
      happens if it wins.
    default: may-bid
    basis: The Black Market borrows those auctions unchanged, and with them Richese's bid.
    readings:
      - {id: may-bid, text: "Yes. If it wins, it keeps the card and pays the Emperor, or else the Bank, and the card counts as sold.", held_by: [treachery-online, dunebot]}
      - {id: may-not-bid, text: "No. Only other factions bid.", held_by: []}
    sources:
      - {source: gf9-choam-richese, at: "pp. 5-6", via: audits}

  - id: richese-special-karama-payee
    question: Who is paid the 3 spice for Richese's Special Karama?
    asked:
      - Does the Emperor get the three spice for the Richese Karama?
      - Where does Richese's special Karama payment go?
      - Is the Richese special Karama a purchase from the bank?
    touches: [richese.special-karama]
    gap: The power is described as buying a card and names nobody to be paid.
    default: emperor
    basis: The Emperor receives whatever another faction pays for a Treachery Card.
    readings:
      - {id: emperor, text: "The Emperor, or the Bank if the Emperor is not in the game.", held_by: [audits]}
      - {id: bank, text: "Always the Bank.", held_by: [treachery-online]}
    sources:
      - {source: gf9-choam-richese, at: "p. 4", via: audits}
      - {source: gf9-base, at: "p. 19", via: audits}

  - id: richese-income-karama
    question: Can a Karama keep Richese from being paid for a card that it has sold?
    asked:
      - Can I Karama Richese's auction income?
      - Does Karama send the price of a cache card to the Bank?
      - Can the Black Market payment be cancelled?
    touches: [richese.auction.payment]
    gap: The Karama table stops Richese's auctions before they begin, and does not mention their price.
    default: not-cancelable
    basis: The table says what a Karama does to this advantage, and the price is part of it.
    readings:
      - {id: not-cancelable, text: "No.", held_by: [audits, treachery-online]}
      - {id: cancelable, text: "Yes, and the price goes to the Bank. Played ahead of the sale, it lasts the phase."}
    sources:
      - {source: gf9-choam-richese, at: "p. 12", via: audits}
      - {source: audits, at: RICHESE_AUCTION_RULES.md}
      - {source: treachery-online, at: Karma.cs}

  - id: old-no-field-reveal
    question: Richese lends its ally a No-Field, and the shipment is stopped. Is the token already on the board revealed?
    asked:
      - Does my old No-Field stay hidden if my ally's is Karama'd?
      - When does lending a No-Field expose the earlier one?
      - Is the first token turned up before a Karama can be played?
    touches: [richese.ally-no-field]
    gap: The old token is revealed first. Nothing says whether that comes before the chance to stop the shipment.
    default: on-landing
    basis: It is revealed to make way for the new token, which never lands.
    readings:
      - {id: on-landing, text: "No. It is revealed only if the shipment goes ahead.", held_by: [audits]}
      - {id: on-offer, text: "Yes. It is revealed as the shipment is declared."}
    sources:
      - {source: gf9-choam-richese, at: "pp. 6, 12", via: audits}
      - {source: audits, at: RICHESE_ALLIED_SHIPMENT_AUDIT.md}

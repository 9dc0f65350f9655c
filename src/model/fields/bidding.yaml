# Charity, Bidding, and what moves cards or spice at any time.

vocabularies:
  - name: Lot
    noun: source of a card for sale
    ids:
      - {id: row, name: Row, called: the ordinary auction}
      - {id: cache, name: Cache, called: the Richese cache}
      - {id: black-market, name: Black Market, called: the Black Market}
  - name: AuctionStyle
    noun: kind of auction
    prefix: STYLE_
    ids:
      - {id: ordinary, name: Ordinary, called: an ordinary auction}
      - {id: once-around, name: Once Around, called: a Once Around auction}
      - {id: silent, name: Silent, called: a Silent auction}
  - {name: Rotation, noun: direction round the table, ids: [counterclockwise, clockwise]}
  - {name: CacheTiming, noun: time for the cache auction, prefix: CACHE_, ids: [first, last, first-or-last]}
  - {name: DeckEnd, noun: end of the deck, prefix: DECK_, ids: [top, bottom]}
  - {name: Inflation, noun: side of the Inflation token, ids: [{id: double, name: Double}, {id: cancel, name: Cancel}, spent]}
  - {name: Armament, noun: kind of card, ids: [weapons, {id: defenses, aliases: [defences]}]}

fields:
  PhaseFacts:
    - {id: row, type: list, of: Card, ordered: true, repeats: true, doc: "The cards dealt for auction that have not come up yet, next first."}
    - {id: row_shuffled, type: flag, doc: "The row has been shuffled, so chance picks the next card."}
    - {id: auction, type: record, of: Auction, unknown: true, doc: "Present while a card is up for auction."}
    - {id: last_opener, type: id, of: Faction, doc: "Who opened the bidding on the last card."}
    - {id: row_begun, type: flag, doc: "A card of the ordinary auction has come up."}
    - {id: cache_auction, type: id, of: CacheTiming, doc: "When Richese is still to auction a card from its cache."}
    - {id: cache_sold, type: flag, doc: "Richese has held its cache auction."}
    - {id: black_market_held, type: flag, advanced: true, doc: "Richese has offered a card on the Black Market."}
    - {id: deal_waits, type: flag, advanced: true, doc: "The row is dealt once the Black Market auction is over."}
    - {id: technology_used, type: flag, advanced: true, doc: "The Ixians have had their one swap."}
    - {id: bids_first, type: id, of: Faction, doc: "Who bids first in this phase by Juice of Sapho."}
    - {id: bids_last, type: id, of: Faction, doc: "Who bids last in this phase by Juice of Sapho."}
    - {id: unsellable, type: list, of: Card, doc: "Cards that a Karama has stopped CHOAM from selling."}
    - {id: unusable, type: list, of: Card, doc: "Worthless Cards whose effect a Karama has denied to CHOAM."}
    - {id: karama_barred, type: list, of: Faction, doc: "Factions that Kull Wahad forbids to play a Karama."}
    - {id: banker_paid, type: flag, doc: "The Spice Banker has earned its spice."}
    - {id: bureaucrat_used, type: flag, doc: "The Bureaucrat has diverted a payment."}
  Auction:
    - {id: lot, type: id, of: Lot, doc: "Where the card comes from; the row if left out."}
    - {id: style, type: id, of: AuctionStyle, doc: "The kind of auction; ordinary if left out."}
    - {id: card, type: id, of: Card, doc: "The card, if it lies face down."}
    - {id: prescience_stopped, type: flag, doc: "A Karama has kept Atreides from seeing the card."}
    - {id: face_up, type: id, of: Card, doc: "The card, if it is shown to all."}
    - {id: order, type: list, of: Faction, ordered: true, doc: "The order of bidding, from the opener."}
    - {id: spoken, type: list, of: Faction, doc: "Who has had a turn; in an ordinary auction, since the highest bid."}
    - {id: highest, type: record, of: Bid, doc: "The highest open bid."}
    - {id: sealed, type: record, of: Bid, rows: 12, doc: "The bids made so far in a Silent auction."}
  Bid:
    - {id: by, type: id, of: Faction, doc: "The bidder."}
    - {id: price, type: number, doc: "The spice bid."}
    - {id: ally_pays, type: number, doc: "The part that the bidder's ally has agreed to pay."}
  FactionFacts:
    - {id: cache, type: list, of: Card, unknown: true, only: richese, doc: "The Richese cards not yet auctioned."}
    - {id: inflation, type: id, of: Inflation, only: choam, doc: "The side that the Inflation token shows, or spent."}
    - {id: inflation_turned, type: flag, only: choam, doc: "The Inflation token is on its second side."}
    - {id: questioned, type: list, of: Faction, only: choam, doc: "Factions already questioned through Low Tupile."}
  TurnFacts:
    - {id: traded, type: flag, doc: "CHOAM has swapped a card with its ally."}
  Decks:
    - {id: treachery_removed, type: list, of: Card, repeats: true, doc: "Cards that Richese has removed from the game unsold."}
    - {id: just_discarded, type: list, of: Card, repeats: true, unknown: true, doc: "What the holder of the Semuta Drug could take now."}
  Terms:
    - {id: receiver, key: to, type: id, of: Faction, doc: "The faction that receives it."}
    - {id: lot, type: id, of: Lot, doc: "Where the card for sale comes from."}
    - {id: auction_style, key: style, type: id, of: AuctionStyle, doc: "The kind of auction."}
    - {id: rotation, key: direction, type: id, of: Rotation, doc: "The way that a Once Around auction goes; storm order is counterclockwise."}
    - {id: cache_timing, type: id, of: CacheTiming, doc: "Whether the cache auction comes first or last."}
    - {id: deck_end, key: to, type: id, of: DeckEnd, doc: "The end of the deck where the card goes."}
    - {id: inflation, key: side, type: id, of: Inflation, doc: "The side of the Inflation token that shows."}
    - {id: gives, type: id, of: Card, doc: "The card handed over."}
    - {id: takes, type: id, of: Card, doc: "The card taken."}
    - {id: asks, type: id, of: Faction, doc: "The faction that must answer."}
    - {id: question_text, key: question, type: text, doc: "The question, in the asker's own words."}
    - {id: armament, key: about, type: id, of: Armament, doc: "Whether weapons or defenses are counted."}
    - {id: card_count, key: count, type: number, max: 15, doc: "How many cards."}

actions:
  - {id: charity, judged_by: judge_charity}
  - {id: buy, judged_by: judge_buy, fields: [lot]}
  - {id: auction, phase: bidding, about: "Put the next card up for auction, or one that Richese sells.", fields: [by, lot, card, auction_style, rotation], judged_by: judge_auction}
  - {id: bid, phase: bidding, about: "Make a single bid, or take the card outright with a Karama.", fields: [by, price, ally_pays, karama], required: [by], judged_by: judge_bid}
  - {id: pass-bid, aliases: [pass], phase: bidding, about: "Pass on the card that is up for auction.", fields: [by], required: [by], judged_by: judge_pass_bid}
  - {id: bribe, fields: [receiver], required: [receiver], judged_by: judge_bribe}
  - {id: give, about: "Give an ally spice as the Emperor, or a Richese card as Richese.", fields: [by, receiver, spice, card], required: [by], judged_by: judge_give}
  - {id: sell, about: "Discard CHOAM's Worthless Cards and duplicates for spice, as a phase ends.", fields: [by, cards], required: [by, cards], judged_by: judge_sell}
  - {id: trade, about: "Swap a card between CHOAM and its ally, as a phase ends.", fields: [by, gives, takes], required: [by], judged_by: judge_trade}
  - {id: inflation, phase: mentat-pause, about: "Put CHOAM's Inflation token into play.", fields: [by, inflation], required: [by, inflation], judged_by: judge_inflation}
  - {id: question, about: "Question a faction, as CHOAM may while Tupile is Low.", fields: [by, asks, armament], required: [by, asks, armament], judged_by: judge_question}
  - {id: play, fields: [faction, gives, takes, asks, question_text]}

plays:
  - {id: card.truthtrance, card: truthtrance, judged_by: play_truthtrance}
  - {id: card.amal, card: amal, judged_by: play_amal}
  - {id: card.distrans, card: distrans, judged_by: play_distrans}
  - {id: card.nullentropy-box, card: nullentropy-box, judged_by: play_nullentropy_box}
  - {id: card.semuta-drug, card: semuta-drug, judged_by: play_semuta_drug}
  - {id: harkonnen.special-karama, special_karama: harkonnen, judged_by: play_harkonnen_special_karama}
  - {id: choam.special-karama, special_karama: choam, judged_by: play_choam_special_karama}
  - {id: richese.special-karama, special_karama: richese, judged_by: play_richese_special_karama}
  - {id: nexus.choam.betrayal, judged_by: play_choam_betrayal}

phases:
  - {id: charity, begins: charity_begins}
  - {id: bidding, begins: bidding_begins, ends: bidding_ends}

questions:
  - {id: karama_purchase, about: "Whether the winner of an auction spends a Karama in place of its bid.", rule: card.karama.purchase, words: [use, pass], claim: true, unraised: true}
  - {id: nexus_card, fields: [card, cancels]}
  - {id: special_karama, fields: [card, cards, faction, card_count]}
  - {id: kull_wahad, only: choam, about: "Whether Kull Wahad forbids a Karama: the first one played, or that of the faction named.", rule: choam.kull-wahad, words: [use, pass], value: faction, claim: true, unraised: true}
  - {id: bureaucrat, about: "Whether the Bureaucrat sends 2 spice of a payment to the Bank.", rule: skill.bureaucrat, words: [use, pass], claim: true}
  - {id: amal, about: "Amal, played as Charity or Bidding begins: before CHOAM's income, or before the deal.", rule: card.amal, words: [use, pass], claim: true, unraised: true}
  - {id: answer, about: "The answer to a Truthtrance.", rule: card.truthtrance, words: ["yes", "no", cannot-know]}
  - {id: take, about: "The card taken from the discard pile.", rule: card.nullentropy-box, value: card, secret: true}
  - {id: extra_card, about: "Who receives Harkonnen's free card while Giedi Prime is occupied.", rule: homeworld.giedi-prime.occupied, value: faction}
  - {id: swap, only: harkonnen, about: "Whose cards the special Karama takes, and how many.", rule: harkonnen.special-karama, fields: [faction, card_count]}
  - {id: give_back, only: harkonnen, about: "The cards handed back after the special Karama.", rule: harkonnen.special-karama, value: cards, secret: true}
  - {id: put_back, about: "The card that the Ixians, or the Occupier of Ix, take out of those drawn for auction.", rule: ixians.bidding, words: [pass], fields: [card, deck_end], claim: true, secret: true}
  - {id: technology, only: ixians, about: "The card that the Ixians put up in place of the one about to be auctioned.", rule: ixians.technology, words: [pass], value: card, claim: true, secret: true}
  - {id: redraw, about: "Whether the Ixians' ally discards the card just bought and draws another.", rule: ixians.ally-redraw, words: [use, pass], claim: true}
  - {id: cache_auction, only: richese, about: "Richese's announcement, as Bidding begins, of when its cache card is sold.", rule: richese.auction, words: [pass], value: cache_timing, claim: true, unraised: true}
  - {id: cache_card, about: "The card picked from the Richese cache.", rule: richese.cache, value: card}
  - {id: black_market, only: richese, about: "The card that Richese offers from its hand as Bidding begins.", rule: richese.black-market, words: [pass], value: card, claim: true, secret: true}
  - {id: auction_style, only: richese, about: "The kind of auction by which Richese sells.", rule: richese.auction, value: auction_style}
  - {id: direction, only: richese, about: "The way that a Once Around auction goes.", rule: richese.auction.once-around, value: rotation}
  - {id: unsold, only: richese, about: "What becomes of a cache card that nobody bid on.", rule: richese.auction.unsold, words: [keep, remove]}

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
    - {id: later_order, type: list, of: Faction, ordered: true, doc: "The order once everyone has spoken, where Juice of Sapho lasts one round."}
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
    - {id: deal_terms, key: terms, type: text, doc: "What is promised, in the players' own words."}
    - {id: armament, key: about, type: id, of: Armament, doc: "Whether weapons or defenses are counted."}
    - {id: card_count, key: count, type: number, max: 15, doc: "How many cards."}

actions:
  - {id: charity, judged_by: judge_charity}
  - {id: buy, judged_by: judge_buy, fields: [lot]}
  - {id: auction, phase: bidding, about: "Put the next card up for auction, or one that Richese sells.", fields: [by, lot, card, auction_style, rotation], judged_by: judge_auction}
  - {id: bid, phase: bidding, about: "Make a single bid, or take the card outright with a Karama.", fields: [by, price, ally_pays, karama], required: [by], judged_by: judge_bid}
  - {id: pass-bid, aliases: [pass], phase: bidding, about: "Pass on the card that is up for auction.", fields: [by], required: [by], judged_by: judge_pass_bid}
  - {id: bribe, fields: [receiver, deal_terms], required: [receiver], judged_by: judge_bribe}
  - {id: deal, about: "Strike a deal, so that its terms are on record.", fields: [by, with, deal_terms], required: [by, with, deal_terms], judged_by: judge_deal}
  - {id: give, about: "Give an ally spice as the Emperor, or a Richese card as Richese.", fields: [by, receiver, spice, card], required: [by], judged_by: judge_give}
  - {id: sell, about: "Discard CHOAM's Worthless Cards and duplicates for spice, as a phase ends.", fields: [by, cards], required: [by, cards], judged_by: judge_sell}
  - {id: trade, about: "Swap a card between CHOAM and its ally, as a phase ends.", fields: [by, gives, takes], required: [by], judged_by: judge_trade}
  - {id: inflation, phase: mentat-pause, about: "Put CHOAM's Inflation token into play.", fields: [by, inflation], required: [by, inflation], judged_by: judge_inflation}
  - {id: question, about: "Question a faction, as CHOAM may while Tupile is Low.", fields: [by, asks, armament], required: [by, asks, armament], judged_by: judge_question}
  - {id: play, fields: [faction, gives, takes]}

plays:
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

phrases:
  parts:
    lot: "(a/an/another/this/that [treachery] card | [treachery] card | another [one] | one &(for/at) | it | [an/this] auction/bid/bidding | (auction/bid/bidding) for/on [a] card)"
    charity: "[choam] charity"
  actions:
    buy: |
      example Atreides buys a card for 4, with 10 spice
      say buy~ a card [for {price}]
      say buy~ {card} [for {price}]
      hear (buy~/bought/purchase~ [<lot>] | win~/won/take~/get~ <lot> | win~/won &(at/for/with)) [at/in auction] [(for/at | with a bid of | with | paying) {price} [<spice>]]
      hear (buy~/bought/purchase~/win~/won) {card} [at/in auction] [(for/at | with a bid of) {price} [<spice>]] => unless $card=unknown
      hear bid~ {price} [<spice>] [on/for <lot>] [,] and win~/won [<lot>]
      hear pay~/paid {price} [<spice>] for <lot>
      hear <uses> <karama> to buy/take/win/get <lot> [for free | without paying] => .karama=$who
      hear* (winning bid | price) [:/is/was/of] {price} [<spice>]
      hear+ pay~ {faction} => if $faction=emperor, factions.$faction?={}
      hear* buyer [:/is] {who} => .by=$who
      hear+ (for/at | bid/price/cost :) {price} [<spice>] => unless .price
      hear+ (from [<their>] | off/on) [{@not_faction}] {lot}
      hear+ card : {card}
      hear+ (its | it/card/which <is> | it/card turns out to be | [and] get~/got) {card} &<end> => unless $card=unknown, unless $card=karama
      hear+ \( {card} \) => unless $card=karama
      hear* (auction/card | [auction] [<is>] won) (goes to | [<is>] won by | by) {who} => .by=$who
      hear* sold to {who} &(for/at) => .by=$who
      hear* ({card} | [a/this] [treachery] card) <is>/gets/got bought/purchased/won [(for/at) {price} [<spice>]] by {who} => unless $card=unknown, .by=$who
      hear karama/karamas <lot> [instead of paying | for free] => .karama=$who
      hear* {card} goes/sold to {who} &(for/at) => .by=$who
      actor
      say+ from {lot}
      say+ , the ally paying {ally_pays}
      hear+ ({other} | ally {other=$who->ally}) pay~/paid/cover~ ([for] it | all of it | everything) => unless .by=$other, $faction=.by, alliances.$other=$faction, $ally_pays=.price, .ally_pays=$ally_pays
      hear+ {ally_pays} [<spice>] [of it] (paid by | from) {other} => alliances.$who=$other
      say+ , with a Karama from {karama}
      hear+ [with/using | <uses> | pay~ with] <karama> [instead [of paying] | to pay [for it] | to avoid paying | to take/get it [for] free | for it] => .karama=$who
    bid: |
      example Atreides bids 3, with 5 spice
      say bid~ [{price}]
      hear (bid~ [:/is/of] | raise~ [bid/it] to | go/goes [up] to | offer~ | open~ [bidding] at/with | make~/place~ a bid of) {price} [<spice>] [on/for <lot>]
      hear bid~ on/for <lot>
      hear outbid~ {not_faction} at/with/for {price} [<spice>]
      hear+ [bid/amount :] {price} &<end> => unless .price
      actor
      say+ , the ally paying {ally_pays}
      hear+ {ally_pays} [<spice>] [of it] from {other} => alliances.$who=$other
      say+ , with a Karama from {karama}
      hear+ (with/using | <uses>) <karama> => .karama=$who
    pass-bid: |
      example Atreides passes on the card
      say pass~ on the card
      hear pass~ (on/in <lot> | <their> bid)
      hear pass~ &<end> => unless .do=ship|move|ride|battle|revive|storm|spice-blow|play
    auction: |
      example Richese auctions the Stone Burner in a Once Around auction
      say auction~ a card => .by=$who
      say auction~ {card} => .by=$who
      say the next card is auctioned
      say {card} is auctioned
      hear (put~/offer~/sell~/auction~ [off/up]) (a card | {card}) [from [<their>] {lot}] [up] (for auction/bid/sale | for {auction_style} | &([in/by/as/via/on/,] ({auction_style} | {lot}))) => if $who=richese, .by=$who
      hear (hold~/run~/start~) {auction_style} for/of/on {card} => .by=$who
      hear+ (from/on/via) [<their>] {lot}
      say+ from {lot}
      say+ in {auction_style}
      hear+ [by/as/via] {auction_style}
      say+ , going {rotation}
      hear+ {rotation}
    charity: |
      example Fremen claim charity, with 1 spice
      say claim~ CHOAM Charity
      hear (claim~/take~/took/get~/collect~/receive~/request~/call~/want~/grab~/need~ | ask~/apply/applies/qualify/qualifies for | [<is>] (eligible for | entitled to)) <charity>
      hear how much <charity> does/do/will/would/can {who} get/receive/claim/take
      hear <charity> ([be] claimed/taken by | apply to | [be] available/open to) {who}
      hear <is> {who} (eligible for | entitled to | owed) <charity>
      hear* <charity> [claim] !(phase/round) => maybe .by=$who
      actor
    bribe: |
      example Emperor bribes Atreides with 3 spice
      say bribe~ {receiver} with {spice} spice
      say+ , on the terms {deal_terms}
      hear+ [:/for/to] {deal_terms}
      hear bribe~ {receiver} [with/for/:/,] [{spice} [<spice>]]
      hear (bribe~ | pay~/paid/give~/gave/offer~/send~ a bribe of) {spice} [<spice>] to {receiver}
      hear pay~/paid/give~/gave/offer~/send~/slip~/hand~ {receiver} (a bribe of {spice} [<spice>] | a {spice} [<spice>] bribe | {spice} [<spice>] as [a] bribe)
      hear pay~/paid/give~/gave/offer~/send~ (a {spice} [<spice>] bribe to {receiver} | {spice} [<spice>] to {receiver} as a bribe)
      hear ([<is>] bribed [with] [{spice} [<spice>]] by | (take~/accept~/receive~/get~) a ({spice} [<spice>] bribe | bribe of {spice} [<spice>]) from) {other} => .to=$who, .by=$other, $who=$other
      hear* bribe [:/\-] [from] {who} >/to {receiver} => .by=$who
      hear* [a] bribe of {spice} [<spice>] [goes | <is> paid] from {who} to {receiver} => .by=$who
      hear* bribe &(:/\-/;)
      hear get~/got/receive~/take~/accept~ {spice} <spice> from {other} as a bribe => .to=$who, .by=$other, $who=$other
      hear {spice} <spice> [goes] from {who} to {receiver} as a bribe => .by=$who
      hear <is>/gets/got paid/given/offered/slipped (a {spice} [<spice>] bribe | a bribe of {spice} [<spice>] | {spice} [<spice>] as a bribe) by/from {other} => .to=$who, .by=$other, $who=$other
      hear (a {spice} [<spice>] bribe | a bribe of {spice} [<spice>]) [<is> paid/given/offered] (to {receiver} by/from {who} | by/from {who} to {receiver}) => .by=$who
      hear (slip~/pay~/paid) {receiver} {spice} [<spice>] &<end> => unless alliances.$who=$receiver, unless 0.do=ship|buy|bid|revive|battle
      hear+ from [:] {who} => .by=$who
      hear+ to [:] {receiver} => unless .to
      hear+ [with/for/of | <spice>/amount :] {spice} [<spice>] => unless .spice
      hear+ (with | and) {n} <spice> => if .spice, factions.$who.spice=$n
    give: |
      example Emperor gives 5 spice to his ally, the Fremen
      say give~ [{spice} spice] [{card}] to {receiver}
      say give~ the ally [{spice} spice] [{card}]
      hear give~/gave/hand~/pass~/send~/share~/transfer~/gift~ ({spice} <spice> | {spice} | {card}) to/with {receiver} => unless $card=unknown
      hear fund~ {receiver} with {spice} [<spice>]
      hear give~/gave/hand~/send~/gift~/pass~/lend~ {receiver} ({spice} [<spice>] | {card})
      hear give~/gave/hand~/share~ (({spice} <spice> | {card}) to/with <their> ally | <their> ally ({spice} [<spice>] | {card})) => if $who=emperor|richese
    sell: |
      example CHOAM sells Baliset and Kulon
      say sell~ {cards...}
      hear (sell~/sold/cash~ [in] | trade~ in) [a] [duplicate/spare] <held> [for spice]
      hear discard~/dump~ [a] [duplicate] <held> for spice => if $who=choam
    trade: |
      example CHOAM trades Kulon for a Shield with its ally
      say trade~ with the ally [, giving {gives}] [, taking {takes}]
      hear trade~/swap~ {gives} [with/to <their> ally] for {takes} [with <their> ally]
      hear trade~/swap~ {gives} (with/to {other} for {takes} | for {takes} with {other} | for {@other} {takes}) => alliances.$who=$other
    inflation: |
      example CHOAM plays Inflation on Double
      say play~ Inflation on {inflation}
      hear (play~/place~/put~/set~/use~/lay~/flip~) [out/down] [<their>] inflation [token] [out/down | in/into play] [on/to/as/with/at/showing/,/:/\(] {inflation} [side] [up] [\)]
      hear (play~/place~/put~/use~) {inflation} inflation [token]
    question: |
      example CHOAM questions the Guild about weapons
      say question~ {asks} about {armament}
      hear ask~ {asks} about {armament} => if $who=choam
  questions:
    karama_purchase: |
      power a Karama in place of the bid
    kull_wahad: |
      power Kull Wahad
      say use~ Kull Wahad on {faction}
      hear <uses> kull wahad (to stop/block/cancel | against/on) (it | karama) => use
    bureaucrat: |
      power the Bureaucrat
    amal: |
      say use~ Amal as the phase begins => use
      declines use Amal as the phase begins
    answer: |
      say answer~ yes => yes
      say answer~ no => no
      say cannot know the answer => cannot-know
    take: |
      say take~ {card} from the discards
    extra_card: |
      say give~ the free card to {faction}
    swap: |
      say swap~ cards by the special Karama [with {faction}] [, {card_count} of them]
    give_back: |
      say give~ back {cards...}
    put_back: |
      say put~ back from the row [{card}] [on the {deck_end}]
      declines put back a card
    technology: |
      say put~ up {card} by Technology
      declines use Technology
    redraw: |
      say redraw~ the card => use
      declines redraw the card
    cache_auction: |
      say hold~ the cache auction {cache_timing}
      declines announce the cache auction
    cache_card: |
      say pick~ {card} from the cache
    black_market: |
      say offer~ {card} on the Black Market
      declines use the Black Market
    auction_style: |
      say sell~ by {auction_style}
    direction: |
      say run~ the auction {rotation}
    unsold: |
      say keep~ the unsold card => keep
      say remove~ the unsold card => remove
  facts:
    ally_pays: |
      hear ({other} | ally {other=$who->ally}) [will] (pay~/paid/cover~/contribute~/provide~/add~ | chip~/put~/pitch~/kick~ in) [other/remaining] {ally_pays} [<spice>] [(of/for/towards/toward it/that/them/cost/price/bid/shipment)] => unless .by=$other, needs .do=ship|buy|bid, alliances.*=$other, .ally_pays=$ally_pays
      hear [with] {ally_pays} [<spice>] [of it/that/which/them] [<is>] (coming/comes/come from | from | paid/covered/provided/supplied [for] by) {other} &<end> => unless .by=$other, if .do=ship|buy|bid, alliances.*=$other, .ally_pays=$ally_pays
      hear [with] {other} (paying/covering/contributing/providing | chipping/putting/pitching/kicking in) {ally_pays} [<spice>] [of it/that/cost/price] &<end> => unless .by=$other, if .do=ship|buy|bid, alliances.*=$other, .ally_pays=$ally_pays
    inflation: |
      say Inflation shows {inflation} => factions.choam.inflation=$inflation
      hear [choam] inflation [token] [:] [<is>] [on/at/showing/shows | set to | in play on] {inflation} [side] [up] => factions.choam.inflation=$inflation
      hear {inflation} inflation [is in play/effect] => factions.choam.inflation=$inflation
    auction: |
      say {faction} has the highest bid, of {n} => this_phase.auction.highest.by=$faction, this_phase.auction.highest.price=$n
      hear (current | [current] high/highest/top/standing) bid [:/is] [at] {n} [<spice>] [,] (by/from/\() {faction} [\)] => this_phase.auction.highest.by=$faction, this_phase.auction.highest.price=$n
      hear (<has> | holds | <is>) [current] high/highest/top bidder at/with {n} => this_phase.auction.highest.by=$who, this_phase.auction.highest.price=$n
      hear <has> [current] high/highest/top bid at/of/with {n} => this_phase.auction.highest.by=$who, this_phase.auction.highest.price=$n

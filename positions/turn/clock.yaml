# Acting in a later moment of a phase closes the earlier ones.
title: A ride closes the Nexus
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ride, from: the-great-flat, to: carthag, forces: 5}
  - {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: A ride closes the Nexus where the phase is left out
turn: 3
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ride, from: the-great-flat, to: carthag, forces: 5}
  - {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: A saved position remembers that the Nexus is over
phase: spice-blow
this_phase: {moment: spice-blow.rides, nexus: true, done: true}
alliances: [[fremen, guild]]
actions:
  - {do: break-alliance, by: guild}
expect: {verdict: illegal, violates: [alliance.breaking]}
---
title: Blow B brings a Nexus of its own after the rides of blow A
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ride, from: the-great-flat, to: sietch-tabr, forces: 5}
  - {do: spice-blow, cards: [shai-hulud, south-mesa]}
  - {do: ally, by: fremen, with: harkonnen}
expect: {position: {alliances: [[fremen, harkonnen]]}}
---
title: Harvester is too late once the Nexus has begun
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ally, by: fremen, with: harkonnen}
  - {do: play, by: harkonnen, card: harvester}
expect: {verdict: illegal, violates: [card.harvester]}
---
title: A summoned worm's Nexus does not come before the blow
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [fremen.special-karama]}
---
title: A summoned worm's Nexus does not come between the blows
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [red-chasm]}
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [fremen.special-karama]}
---
title: Blow A's own Nexus is held at once, though a summoned worm's is still to come
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ally, by: fremen, with: harkonnen}
expect: {position: {alliances: [[fremen, harkonnen]]}}
---
title: An alliance made at blow B's Nexus may be broken at the summoned worm's, after the rides
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {old-gap/10: {forces: {fremen: 5}}}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: spice-blow, cards: [red-chasm]}
  - {do: spice-blow, cards: [shai-hulud, south-mesa]}
  - {do: ally, by: guild, with: harkonnen}
  - {do: ride, from: old-gap/10, to: sietch-tabr, forces: 5}
  - {do: break-alliance, by: guild}
expect: {position: {alliances: []}, never: {rulings: [alliance-same-nexus]}}
---
title: A summoned worm's Nexus is over once that worm has been ridden
game: advanced
phase: spice-blow
this_phase: {done: true, nexus: true, summoned_worm: basin, moment: spice-blow.last-ride}
action: {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: A summoned worm's Nexus follows the last blow, and then it is ridden
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: spice-blow, cards: [red-chasm]}
  - {do: spice-blow, cards: [south-mesa]}
  - {do: ally, by: fremen, with: harkonnen}
  - {do: ride, from: basin, to: arrakeen, forces: 2}
expect: {position: {alliances: [[fremen, harkonnen]], board: {arrakeen: {forces: {fremen: 2}}}, this_phase: {worms: []}}}
---
title: A summoned worm's Nexus is still to come after another worm is ridden
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: spice-blow, cards: [shai-hulud, red-chasm]}
  - {do: ride, from: the-great-flat, to: sietch-tabr, forces: 5}
  - {do: spice-blow, cards: [south-mesa]}
  - {do: ally, by: fremen, with: harkonnen}
expect:
  verdict: legal
  position: {this_phase: {nexus: true}}
  readings: {summoned-worm-ride: {after-nexus: {verdict: legal}}}
---
title: The last spice blow opens a summoned worm's Nexus, though it brings no worm itself
game: advanced
phase: spice-blow
turn: 3
this_phase: {first_blow_done: true, nexus: false, summoned_worm: basin}
factions: {fremen: {}}
action: {do: spice-blow, cards: [south-mesa]}
expect: {verdict: legal, position: {this_phase: {nexus: true}}}
---
title: Riding the summoned worm at the end of the phase closes its Nexus
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: spice-blow, cards: [red-chasm]}
  - {do: spice-blow, cards: [south-mesa]}
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: ride, from: basin, to: arrakeen, forces: 2}
  - {do: ally, by: fremen, with: harkonnen}
expect: {verdict: illegal, violates: [nexus.occurs]}
---
title: The Fremen ride a summoned worm before the spice has blown
game: advanced
phase: spice-blow
turn: 3
decks: {spice_discard: [the-great-flat], spice_discard_b: [old-gap]}
board: {the-great-flat: {forces: {fremen: 5}}, basin: {forces: {fremen: 2}}, carthag: {forces: {harkonnen: 3}}}
unanswered: pass
actions:
  - {do: play, by: fremen, card: karama, choices: {fremen.special_karama: {in: basin}}}
  - {do: ride, from: basin, to: arrakeen, forces: 2}
  - {do: spice-blow, cards: [red-chasm]}
expect:
  decisive: {summoned-worm-ride: true}
  readings: {summoned-worm-ride: {after-nexus: {verdict: illegal}}}
  position: {this_phase: {nexus: false}}
---
title: Between the two blows a summoned worm still waits for its Nexus, on that reading
game: advanced
phase: spice-blow
rulings: {summoned-worm-ride: after-nexus}
this_phase: {moment: spice-blow.blown, first_blow_done: true, summoned_worm: basin, worms: [basin]}
board: {basin: {forces: {fremen: 2}}}
action: {do: ride, from: basin, to: arrakeen, forces: 2}
expect: {verdict: illegal, violates: [fremen.special-karama]}
---
title: A drawn worm in the same territory may be ridden meanwhile
game: advanced
phase: spice-blow
rulings: {summoned-worm-ride: after-nexus}
this_phase: {moment: spice-blow.blown, first_blow_done: true, summoned_worm: basin, worms: [basin, basin]}
board: {basin: {forces: {fremen: 2}}}
action: {do: ride, from: basin, to: arrakeen, forces: 1}
expect: {verdict: legal, position: {this_phase: {moment: spice-blow.rides, worms: [basin]}}}
---
title: Before the first blow, a ride by Cunning is on the summoned worm too
game: advanced
phase: spice-blow
this_phase: {moment: spice-blow.cards, summoned_worm: basin, worms: [funeral-plain]}
board: {funeral-plain: {forces: {fremen: 2}}}
action: {do: ride, from: funeral-plain, to: arrakeen, forces: 2}
expect:
  verdict: legal
  position: {this_phase: {moment: spice-blow.cards}}
  readings: {summoned-worm-ride: {after-nexus: {verdict: illegal, violates: [fremen.special-karama]}}}
---
title: A ride after the last Nexus closes that Nexus
game: advanced
phase: spice-blow
this_phase: {moment: spice-blow.last-nexus, done: true, summoned_worm: basin, worms: [funeral-plain]}
board: {funeral-plain: {forces: {fremen: 2}}}
action: {do: ride, from: funeral-plain, to: arrakeen, forces: 2}
expect: {verdict: legal, position: {this_phase: {moment: spice-blow.last-ride}}}
---
title: The Hidden Mobile Stronghold cannot move after Family Atomics
turn: 3
phase: storm
storm: 3
board: {shield-wall/8: {forces: {guild: 1}}, hidden-mobile-stronghold: {within: polar-sink, forces: {ixians: 3}}}
actions:
  - {do: play, by: guild, card: family-atomics}
  - {do: move-stronghold, by: ixians, to: cielago-north/2}
expect: {verdict: illegal, violates: [ixians.mobile-stronghold.movement]}
---
title: CHOAM cannot sell while a battle is unfought
phase: battle
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
board: {carthag: {forces: {choam: 3, guild: 2}}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: CHOAM cannot sell while a faction has its turn to move
phase: shipment-and-movement
this_phase: {acting: guild}
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: CHOAM cannot sell before the storm in a game that keeps the clock
phase: storm
this_phase: {moment: storm.start}
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: A sale is taken to come after the storm where the moment is left out
phase: storm
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
  - {do: end-phase}
expect: {position: {phase: spice-blow, factions: {choam: {spice: 2}}}}
---
title: Nobody ships after CHOAM's sale
phase: shipment-and-movement
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
  - {do: ship, by: guild, to: carthag, forces: 1}
expect: {verdict: illegal, violates: [shipment.order]}
---
title: Nobody revives after CHOAM's sale
phase: revival
factions: {choam: {hand: [baliset]}, guild: {tanks: 2}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
  - {do: revive, by: guild, forces: 1}
expect: {verdict: illegal, violates: [revival.forces]}
---
title: Nobody claims Charity after CHOAM's sale
phase: charity
factions: {choam: {hand: [baliset]}, guild: {spice: 0}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
  - {do: charity, by: guild}
expect: {verdict: illegal, violates: [charity.claim]}
---
title: Ecaz still places an Ambassador after CHOAM's sale, both being at the phase's end
phase: revival
factions: {choam: {spice: 0, hand: [baliset]}, guild: {}}
actions:
  - {do: sell, by: choam, cards: [baliset]}
  - {do: place-ambassador, by: ecaz, token: guild, in: carthag}
expect: {verdict: legal}
---
title: The Voice is too late once Prescience has been used
phase: battle
this_phase: {moment: battle.prescience}
board: {carthag: {forces: {bene-gesserit: 3, atreides: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: duncan-idaho, dial: 0}, bene-gesserit: {leader: alia, dial: 0}}
  choices: {bene-gesserit.voice: {must_not: lasgun}}
expect: {verdict: illegal, violates: [bene-gesserit.voice]}
---
title: The Voice and Prescience come in their order, whichever is written first
board: {carthag: {forces: {bene-gesserit: 3, atreides: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: duncan-idaho, dial: 0}, bene-gesserit: {leader: alia, dial: 0}}
  choices: {atreides.prescience: weapon, bene-gesserit.voice: {must_not: lasgun}}
expect: {cites: [bene-gesserit.voice, atreides.prescience], position: {this_phase: {moment: battle.choice}}}
---
title: A Karama on Prescience is too late once the plans are revealed
phase: battle
this_phase: {moment: battle.reveal}
board: {carthag: {forces: {bene-gesserit: 3, atreides: 3}}}
unanswered: pass
action:
  do: battle
  in: carthag
  aggressor: atreides
  plans: {atreides: {leader: duncan-idaho, dial: 0}, bene-gesserit: {leader: alia, dial: 0}}
  choices: {bene-gesserit.karama: atreides.prescience}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Guild's income has nothing to stop in Revival
phase: revival
factions: {guild: {}}
actions:
  - {do: play, by: emperor, card: karama, cancels: guild.payment}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Voice has nothing to stop where the Bene Gesserit have no battle
phase: battle
factions: {bene-gesserit: {}}
board: {carthag: {forces: {emperor: 2, guild: 2}}}
actions:
  - {do: play, by: emperor, card: karama, cancels: bene-gesserit.voice}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Fremen move has nothing to stop once they have finished
phase: shipment-and-movement
this_phase: {finished: [fremen]}
actions:
  - {do: play, by: emperor, card: karama, cancels: fremen.movement}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on an alliance advantage has nothing to stop without an ally
phase: shipment-and-movement
factions: {guild: {}}
actions:
  - {do: play, by: emperor, card: karama, cancels: guild.alliance-half-price}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Black Market is too late once a card has been sold
game: advanced
phase: bidding
factions: {richese: {}}
unanswered: pass
actions:
  - {do: buy, by: guild, price: 1}
  - {do: play, by: emperor, card: karama, cancels: richese.black-market}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on one Ixian move leaves Hajr's move its two territories
board: {funeral-plain: {forces: {ixians: {elite: 1}}}}
unanswered: pass
actions:
  - {do: move, by: ixians, from: funeral-plain, to: the-greater-flat, forces: {elite: 1}, choices: {guild.karama: ixians.movement}}
  - {do: move, by: ixians, from: funeral-plain, to: the-great-flat, forces: {elite: 1}}
  - {do: play, by: ixians, card: hajr}
  - {do: move, by: ixians, from: the-great-flat, to: habbanya-erg/16, forces: {elite: 1}}
expect: {position: {cancelled: [], board: {habbanya-erg/16: {forces: {ixians: {elite: 1}}}}}}
---
title: Another faction's move does not use up a Karama on the Fremen move
phase: shipment-and-movement
board: {funeral-plain: {forces: {fremen: 3}}, basin: {forces: {guild: 1}}}
actions:
  - {do: play, by: emperor, card: karama, cancels: fremen.movement}
  - {do: move, by: guild, from: basin, to: old-gap/9, forces: 1}
  - {do: move, by: fremen, from: funeral-plain, to: the-greater-flat, forces: 3}
expect: {verdict: illegal, violates: [fremen.movement]}
---
title: A Karama on a capture runs out with the battle, though Harkonnen lost it
game: advanced
phase: battle
board: {carthag: {forces: {harkonnen: 1, emperor: 2}}}
unanswered: pass
actions:
  - {do: play, by: emperor, card: karama, cancels: harkonnen.capture}
  - {do: battle, in: carthag, plans: {harkonnen: {leader: umman-kudu, dial: 0}, emperor: {leader: caid, dial: 0}}}
expect: {result: {winner: emperor}, position: {cancelled: []}}
---
title: CHOAM cannot sell while the order shows factions still to move
phase: shipment-and-movement
order: [guild, choam, emperor]
this_phase: {finished: [guild]}
action: {do: sell, by: choam, cards: [baliset]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: A Karama on the Guild's half price does not undo a shipment already made
actions:
  - {do: ship, by: guild, to: carthag, forces: 2}
  - {do: play, by: emperor, card: karama, cancels: guild.half-price}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Guild that has shipped may yet ship by a Nexus Card, so a Karama on its half price has something to stop
modules: [nexus-cards]
actions:
  - {do: ship, by: guild, to: carthag, forces: 2}
  - {do: play, by: emperor, card: karama, cancels: guild.half-price}
expect: {cites: [card.karama], assumes: [is about to use]}
---
title: No other faction ships twice by a Nexus Card
modules: [nexus-cards]
actions:
  - {do: ship, by: richese, to: carthag, forces: 2}
  - {do: play, by: emperor, card: karama, cancels: richese.no-field}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama has no payment to the Emperor to stop once the bidding is over
phase: bidding
this_phase: {done: true}
factions: {emperor: {}}
action: {do: play, by: guild, card: karama, cancels: emperor.payment}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Guild's price for its ally needs an ally
phase: shipment-and-movement
factions: {guild: {}}
action: {do: play, by: emperor, card: karama, cancels: guild.alliance-half-price}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Guild's own half price comes too late after its shipment, though its ally is still to ship
alliances: [[guild, fremen]]
actions:
  - {do: ship, by: guild, to: carthag, forces: 2}
  - {do: play, by: emperor, card: karama, cancels: guild.half-price}
expect: {verdict: illegal, violates: [card.karama.timing]}
---
title: A Karama on the Sardaukar has something to stop while the case leaves the Emperor's forces out
game: advanced
phase: battle
factions: {emperor: {}}
board: {carthag: {forces: {guild: 2}}}
action: {do: play, by: guild, card: karama, cancels: emperor.sardaukar}
expect: {position: {cancelled: [{rule: emperor.sardaukar, faction: emperor, until: phase}]}}
---
title: A Karama on the Fremen's range outlasts their shipment
board: {sietch-tabr: {forces: {fremen: 3}}}
actions:
  - {do: play, by: guild, card: karama, cancels: fremen.movement}
  - {do: ship, by: fremen, to: the-great-flat, forces: 2}
expect: {position: {cancelled: [{rule: fremen.movement, faction: fremen, until: phase}]}}
---
title: A Karama on the Guild's income outlasts a shipment that pays the Guild nothing
factions: {guild: {}}
actions:
  - {do: play, by: emperor, card: karama, cancels: guild.payment}
  - {do: ship, by: fremen, to: the-great-flat, forces: 2}
expect: {position: {cancelled: [{rule: guild.payment, faction: guild, until: phase}]}}
---
title: CHOAM cannot sell between the two spice blows
game: advanced
phase: spice-blow
this_phase: {first_blow_done: true}
factions: {choam: {hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: Nor between a Thumper and its blow
phase: spice-blow
this_phase: {thumper: true}
factions: {choam: {hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: Nor before the blow, in a game that keeps its Spice Deck
phase: spice-blow
decks: {spice: [red-chasm]}
factions: {choam: {hand: [kulon]}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: Nor while Richese's cache card is still to be auctioned
phase: bidding
this_phase: {cards_left: 0, cache_auction: last}
factions: {choam: {hand: [kulon]}, richese: {}}
action: {do: sell, by: choam, cards: [kulon]}
expect: {verdict: illegal, violates: [choam.card-sales]}
---
title: A Karama on the Fremen move does not undo a move already made
board: {basin: {forces: {fremen: 3}}}
actions:
  - {do: move, by: fremen, from: basin, to: sihaya-ridge}
  - {do: play, by: emperor, card: karama, cancels: fremen.movement}
expect: {verdict: illegal, violates: [card.karama.timing]}

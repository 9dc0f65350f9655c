# The eight Discovery tokens, and the sectors of the six Discovery Spice Cards. What each token does is in the rules,
# as discovery.<id>. The Spice Deck itself, with the Great Maker, is in cards.yaml.
#
# type  the token's back and pool: hiereg (the Fremen may look at it) or smuggler (the Guild may)
# kind  location  stays on the board as a territory inside its parent
#       instant   pays out when revealed and leaves the game
#       kept      is held by the faction that revealed it until used
#
# The token ornithopter has the same id as the Richese Treachery Card; they are different things.

credits:
  - {source: gf9-ecaz-moritani, at: "pp. 12-13", via: audits, covers: "tokens, types and kinds"}
  - {source: gf9-cards, via: audits, covers: "the places on the Spice Cards"}
  - {source: dunebot, covers: "every entry in this file"}
  - {source: treachery-online, covers: "every entry in this file"}

tokens:
  - {id: jacurutu-sietch, name: Jacurutu Sietch, type: hiereg, kind: location, stronghold: true, aliases: [Jacurutu]}
  - {id: cistern, name: Cistern, type: hiereg, kind: location, aliases: []}
  - {id: ecological-testing-station, name: Ecological Testing Station, type: hiereg, kind: location, aliases: [Testing Station]}
  - {id: shrine, name: Shrine, type: hiereg, kind: location, aliases: []}
  - {id: orgiz-processing-station, name: Orgiz Processing Station, type: smuggler, kind: location, aliases: [Orgiz, Processing Station]}
  - {id: treachery-card-stash, name: Treachery Card Stash, type: smuggler, kind: instant, aliases: [Card Stash]}
  - {id: spice-stash, name: Spice Stash, type: smuggler, kind: instant, spice: 7, aliases: []}
  - {id: ornithopter, name: Ornithopter, type: smuggler, kind: kept, aliases: [Ornithopter Token]}

# The same six cards as discovery_cards in cards.yaml, with their sectors and with ids that tell each from the
# base card of the same territory. The spice falls in that territory's usual spice-blow sector, as both engines
# have it; but see the ruling discovery-blow-sector.
spice_cards:
  - {id: hagga-basin-discovery, name: Hagga Basin Discovery, blow: hagga-basin/13, disputed_blow: hagga-basin/12, spice: 6, token: hiereg, token_place: gara-kulon}
  - {id: rock-outcroppings-discovery, name: Rock Outcroppings Discovery, blow: rock-outcroppings/14, disputed_blow: rock-outcroppings/13, spice: 6, token: hiereg, token_place: meridian/1}
  - {id: sihaya-ridge-discovery, name: Sihaya Ridge Discovery, blow: sihaya-ridge, spice: 6, token: hiereg, token_place: cielago-east/3}
  - {id: funeral-plain-discovery, name: Funeral Plain Discovery, blow: funeral-plain, spice: 6, token: smuggler, token_place: pasty-mesa/7}
  - {id: old-gap-discovery, name: Old Gap Discovery, blow: old-gap/10, spice: 6, token: smuggler, token_place: false-wall-west/17}
  - {id: wind-pass-north-discovery, name: Wind Pass North Discovery, blow: wind-pass-north/17, spice: 6, token: smuggler, token_place: plastic-basin/13}

# Discovery tokens, from lying face down to being used up.

vocabularies:
  - {name: DiscoveryPool, noun: type of Discovery token, prefix: POOL_, ids: [{id: hiereg, name: Hiereg}, {id: smuggler, name: Smuggler}]}

columns:
  Discovery:
    - {id: pool, at: type, type: id, of: DiscoveryPool}
    - {id: spice, type: number}
  SpiceCard:
    - {id: found_in, at: token_place, type: id, of: Place}
    - {id: found_pool, at: token, type: id, of: DiscoveryPool}

fields:
  PlaceFacts:
    - {id: later_discoveries, type: list, of: Discovery, repeats: true, doc: "Further face-down Discovery tokens, beside `discovery`."}
    - {id: newly_revealed, type: flag, doc: "This Discovery location is still to offer its free first entry."}
  FactionFacts:
    - {id: ornithopter_token, type: flag, doc: "It keeps the Ornithopter Discovery token."}
  Decks:
    - {id: discoveries_spent, type: list, of: Discovery, doc: "Discovery tokens that have left the game."}
  Terms:
    - {id: discovery, type: id, of: Discovery, doc: "A Discovery token."}

actions:
  - {id: peek, about: "Look at a face-down Discovery token, as the Fremen or the Guild.", fields: [by, in], required: [by, in], judged_by: judge_peek}

questions:
  - {id: discovery, about: "Whether to turn up a Discovery token.", rule: discovery.reveal, words: [reveal, pass], claim: true}
  - {id: chance.discovery, about: "The Discovery token drawn.", rule: discovery.placement, asked_of: chance, value: discovery}

phrases:
  actions:
    peek: |
      example Fremen look at the Discovery token in Gara Kulon
      say look~ at the Discovery token in {in}
      hear (peek~ [at] | look~ at | check~) [a] (discovery [token] | token) <in> {in}
  questions:
    discovery: |
      say reveal~ the Discovery token => reveal
      declines reveal the Discovery token
    chance.discovery: |
      say the Discovery token drawn is {discovery}
  facts:
    discovery: |
      say {place} hides {discovery} => board.$place.discovery=$discovery, modules|=discoveries
      hear [there <is>] {discovery} [<is>] (<at> | face down <at>) => unless $discovery=cistern|shrine|jacurutu-sietch|ecological-testing-station|orgiz-processing-station, board.$spot.discovery=$discovery, modules|=discoveries

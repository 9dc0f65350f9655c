# English as the search reads it, in questions and in the catalogue alike. Endings do not matter: `troop` covers
# `troops`. The names and aliases of the components are known without being listed here.

search:
  # Words that say nothing about which rule is meant.
  fillers: >-
    a able about actual actually allow allowed also am an and any anybody anyone anything anyway are aren as at
    basically be because been being but by came can come correct could couldn d did didn do does doesn doing don
    done during either else even ever exactly explain fine for from get go goes going gone gonna got gotten had happen has
    have having he hello her here hey hi him his how i if im in into is isn it its ive just kind legal let like ll m make made
    may me mean might mine must my myself need of ok okay on onto or our ours permitted please possible quick re really
    rule s shall she should simply so some somebody someone something such supposed t than thank that the their
    theirs them themselves then there these they thing this those though to too try up us use used using ve very want
    wanna was wasn way we went were what whats whatever when whether which while who whom whose why will with work would
    yet you your yours

  # What the rules say, and what players say for it. A phrase is matched word by word, the longest first.
  synonyms:
    force: [troop, unit, army, soldier, guy, dude, men, man, stack, garrison, piece, infantry]
    elite: [star, starred, special force]
    ordinary: [regular, normal, normally, usual, standard, plain]
    ally: [alliance, friend, partner, teammate, team mate, team up, team, buddy]
    opponent: [enemy, foe, rival, opposing, adversary]
    faction: [player, people, house]
    battle: [combat, fight, fought]
    aggressor: [attacker]
    against: [vs, versus]
    give: [gave, given, hand over]
    run out: [ran out]
    rulebook: [rule book, book]
    place: [put, put down, lay]
    flip: [turn into, turn over, convert]
    stay: [remain, stick around]
    return: [go back, goes back, went back, send back, sent back, give back, go home, goes home, send home, sent home]
    immediately: [at once, right away, straight away, instantly]
    other: [another, different]
    all: [every, everything, whole, entire, entirely]
    everyone: [everybody]
    nobody: [no one, noone]
    after: [afterwards]
    before: [prior]
    compulsory: [forced to, obliged, mandatory, required to]
    rounded up: [rounded down]
    tanks: [tleilaxu tanks, graveyard]
    bank: [spice bank]
    tie: [drawn battle, equal, same total, same score, same number, level]
    dial: [wheel]
    win: [won, winner, victor, victory, beat, beaten]
    lose: [lost, loss, loser, defeat, casualty]
    die: [dead, death, dying, kill, slain, perish, wipe, wipe out, destroy, murder]
    survive: [alive, living, survivor]
    safe: [protect, protection, shelter, immune, immunity, save]
    defense: [defence, defend]
    explode: [explosion, blast, blow up, blows up, blew up, blown up, boom, detonate, kaboom]
    traitor: [traiter, turncoat, treason]
    betray: [backstab]
    card: [treachery card, best card]
    worthless: [junk, useless, garbage, trash, dud]
    discard: [throw away, throw out, threw away, toss, dump, ditch, get rid, chuck]
    keep: [kept, retain, hang on]
    hold: [held]
    draw: [drew, drawn]
    take: [took, taken, grab]
    see: [saw, seen, look, peek, view]
    reveal: [tell, told, show, shown, disclose]
    secret: [secretly, hidden, hide, private, privately, unseen]
    choose: [chose, chosen, choice, pick, select, decide]
    refuse: [decline, reject, turn down, say no, said no, refusal]
    stop: [cancel, prevent, block, negate, counter, deny, nullify, shut down, shut off, switch off, turn off, disable]
    advantage: [power, ability, perk]
    special karama: [once per game, once a game]
    spice: [money, cash]
    pay: [paid, payment, cost, price, fee, fare, spend, spent, charge, chip in, fund]
    buy: [bought, purchase, buyer]
    sell: [cash in, sold, sale]
    bid: [auction, bidder]
    collect: [collection, harvest, gather, pick up, picked up, picks up, scoop, collector]
    income: [earn]
    cheap: [cheaper, cheaply, discount]
    half: [halve, halves]
    double: [twice as]
    extra: [additional, bonus, on top]
    limit: [maximum, at most, max, cap, hand size]
    revive: [resurrect, bring back, brings back, brought back, bringing back, respawn, rez, res]
    ship: [deploy, land, shipper, beam]
    cross ship: [crossship, site to site]
    move: [walk, march, travel]
    far: [range, distance, farther, further]
    ride: [rode, ridden, rider]
    enter: [entry, entrant]
    leave: [left, exit]
    border: [adjacent, neighbour, neighbor, neighbouring, next to, touch, adjoin]
    territory: [space, region, area, zone]
    sand: [desert]
    stronghold: [city]
    board: [on the planet, onto the planet, map, arrakis]
    worm: [sandworm, shai hulud, shai, hulud]
    devour: [eat, ate, eaten, swallow]
    capture: [kidnap]
    captive: [prisoner, hostage, captured leader, stolen leader]
    steal: [stole, stolen]
    trigger: [set off, sets off, setting off, go off, goes off, went off, activate]
    advisor: [adviser]
    swap: [exchange, trade, switch]
    break: [broken]
    start: [begin, began, beginning, initial]
    setup: [set up, setting up, sets up]
    end: [finish, final]
    order: [sequence]
    strength: [strong, stronger, worth, value]
    deal: [agreement, promise]
    lend: [lent, loan, borrow]
    occupy: [occupier, occupation, occupant]
    invade: [invader, invasion, raid]
    homeworld: [home world, home planet]
    threshold: [population]
    ornithopter: [thopter, orni, fly, flies]
    atomic: [nuke]
    face dancer: [face dance, facedance, facedancer, fd]
    no field: [nofield]
    sardaukar: [sard, sardaukars, saurdakar]
    fedaykin: [feydakin]
    cyborg: [borg]
    kwisatz: [kwisatz haderach, haderach, kh]
    nexus card: []
    secret ally: []
    stronghold card: []
    tech: [tech token, technology token]
    sneak attack: []
    black market: [blackmarket]
    once around: []
    great maker: []
    charity: [choam charity, welfare]
    mentat pause: [mentat phase]
    dune for three: [dune for 3, three player variant, 3 player variant, three player version]
    storm order: [who goes first, turn order, first player, player order]
    not: [cannot, can t, cant, don t, dont, doesn t, doesnt, didn t, isn t, isnt, didnt, arent, wont, aren t, won t]
    zero: ["0"]
    one: ["1", single]
    two: ["2"]
    three: ["3"]
    four: ["4"]
    five: ["5"]
    six: ["6"]
    seven: ["7", seventh]
    eight: ["8"]
    ten: ["10", tenth]
    first: [1st]
    second: [2nd]
    third: [3rd]
    # Words of a question that is not about the rules of this game, but about strategy, the story, the
    # product, playing it or another game. It gets no answer.
    elsewhere: [
      advice, balanced, beginner, best, easiest, favorite, favourite, fun, good idea, good move, good opening, hardest,
      how do i beat, how to beat, is it smart, is it wise, is it worth, most often, newbie, odds of, overpowered,
      probability, should i ally, should i bid, should i buy, should i usually, strategic, strategy, strongest, tactic,
      teach, tier list, tips for, underpowered, weakest, which is better, win rate, worth buying, worth it,
      actor, actress, author, cinema, director, film, grandfather, herbert, in the books, lore, movie, novel,
      pronounce, sequel, soundtrack, stillsuit, tv, villeneuve, who wrote,
      amazon, artist, artwork, assemble, buy the expansion, buy the game, dollar, ebay, euro, game cost, kickstarter,
      miniature, new edition, new expansion, next expansion, organizer, out of print, paint, rating, reprint, retailer,
      review, second edition, shop, sleeve, spare part, storage,
      app, bgg, discord, download, game night, how many hours, music, pdf, play online, playtime, podcast, snack,
      solo mode, tabletop simulator, video, website, youtube,
      avalon hill, catan, chess, dune ii, imperium, uprising, war for arrakis]
    leader: [best leader, strongest leader, weakest leader]
    # Short names that are more often meant as plain words.
    rich: [wealthy]
    box: []
    basin: []

  # The wider term that a phrase implies.
  kinds: {captive: capture, nexus card: nexus, stronghold card: stronghold, cross ship: ship, special karama: karama, storm order: order}

  # The vocabularies whose names are terms, and the wider term that each implies, which may go `by` one of its keys.
  names:
    - {of: Faction}
    - {of: Leader, kind: leader}
    - {of: Territory, by: kind, kind: {sand: territory, rock: territory, stronghold: stronghold, homeworld: homeworld}}
    - {of: Card, by: category, kind: {worthless: worthless}}
    - {of: Skill}
    - {of: Tech}
    - {of: Discovery}
  rules: Rule
  rulings: Ruling

  # An exception answers only those who name its subject. `rules` is how the ids of a subject's rules begin, and
  # `needs` what they need; a ruling is of the subject of the first rule that it touches.
  subjects:
    - {needs: dune-for-three, only_if_named: true, named_by: [dune for three, variant, kanly, duel, duelist, paul, edric, shaddam, mohiam, liet kynes, arena, silence]}
    - {needs: homeworlds, named_by: [homeworld, planet, threshold, low, high, native, invade, home, caladan, wallach, kaitain, salusa, southern, junction, giedi, tupile, grumman]}
    - {needs: nexus-cards, named_by: [nexus card, nexus, cunning, betrayal, secret ally]}
    - {needs: discoveries, named_by: [discovery, discover, location, hiereg, smuggler, great maker, jacurutu, cistern, testing station, shrine, orgiz, spice stash, card stash]}
    - {needs: tech-tokens, named_by: [tech, axlotl, heighliner, spice production]}
    - {needs: stronghold-cards, named_by: [stronghold card]}
    - {needs: leader-skills, named_by: [skill, bureaucrat, diplomat, killer medic, master of assassins, mentat, planetologist, prana bindu adept, rihani, sandmaster, smuggler, spice banker, suk, swordmaster, warmaster]}
    - {rules: atreides, named_by: [atreides, prescience, kwisatz]}
    - {rules: bene-gesserit, named_by: [bg, advisor, voice, predict, fighter, intrusion]}
    - {rules: emperor, named_by: [emperor, sardaukar]}
    - {rules: fremen, named_by: [fremen, fedaykin, ride]}
    - {rules: guild, named_by: [guild, cross ship]}
    - {rules: harkonnen, named_by: [harkonnen, baron, capture, captive]}
    - {rules: ixians, named_by: [ixians, cyborg, suboid, hms]}
    - {rules: tleilaxu, named_by: [tleilaxu, face dancer, zoal, ghola]}
    - {rules: choam, named_by: [choam, inflation, auditor, audit]}
    - {rules: richese, named_by: [richese, no field, cache, black market, once around, silent]}
    - {rules: ecaz, named_by: [ecaz, ambassador, loyalty]}
    - {rules: moritani, named_by: [moritani, terror, extortion, robbery, sabotage, sneak attack, aftermath, assassinate]}
    - {rules: card.ornithopter, named_by: [card]}
    - {rules: vidal, named_by: [vidal]}
    - {rules: expansion, named_by: [expansion, module]}

  # A question asks for an overview if it has all the terms of one item of `with`, the name of what the overview is about,
  # and no other terms but `words`. An empty item is the name alone. The first that fits is taken. `sources` are
  # for figures that rest on no rule.
  overviews:
    - id: karama
      with: [karama stop, karama table, karama list, karama affect, karama against]
      words: advantage faction all list table
    - id: turn
      with: [order turn, order round, phase order, phase turn, phase round, phase list, step turn, turn structure]
      words: phase play game all list many order step
    - id: phase
      with: [order, step, phase, timing]
      words: phase step order list resolve
    - id: faction
      with: ["", sheet, advantage, overview, summary, start, setup, leader]
      words: faction sheet advantage all list special spice force card many much strength
    - id: leader
      sources: &figures [{source: treachery-online}, {source: dunebot}]
      with: ["", strength, revive, leader, faction, number, against]
      words: leader strength faction much many pay spice number point belong battle against or
    - id: card
      with: ["", card, stop, defense, safe, copy, many, type]
      words: card against defense weapon many deck copy type effect
    - id: territory
      sources: *figures
      with: ["", border, sector, blow, sand, rock, territory]
      words: territory border sector spice blow much many sand rock or stronghold list lie

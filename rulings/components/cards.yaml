# Treachery Cards and the Spice Deck. What each card does is in the rule files.
#
# copies     physical copies in each set that holds the card:
#            base, ix-tleilaxu, choam-richese, richese-cache, ecaz-moritani
# set        the set in which the card first appeared
# category   projectile-weapon, poison-weapon, special-weapon, projectile-defense, poison-defense,
#            special-defense, worthless, leader or special
# slots      where the card can go in a Battle Plan: leader, weapon, defense. Empty: never in a plan.
# attacks    kind of attack when it serves as a weapon; stops: kinds it stops when it serves as a defense
# is_shield  it sets off a Lasgun and protects from Artillery Strike
# winner_keeps  true: the winner of the battle may keep it. false: discarded even by the winner.
#            if-unused: kept only if its owner chose not to use it. Absent: not a battle card.
#            A winner who called a traitor is a separate case; see the battle rules.
# aliases    other spellings that players type; compare as for factions.yaml

credits:
  - {source: gf9-cards, via: dunebot, covers: "names, printed types, keep or discard, copies, Spice Cards"}
  - {source: treachery-online, covers: "the same, checked independently"}
  - {source: landsraad, at: "3.01", covers: "base game cards"}
  - {source: gf9-ix-tleilaxu, at: "p. 4", via: audits, covers: "fourteen cards in that expansion"}
  - {source: guide, covers: "the three Ecaz and Moritani cards; the seven Discovery Spice Cards"}

sets:
  - {id: base, cards: 33}
  - {id: ix-tleilaxu, cards: 14, needs: [ix-tleilaxu-cards]}
  - {id: choam-richese, cards: 2, note: "Reworded Poison Tooth and Artillery Strike. They replace the Ixians and Tleilaxu copies, so a deck never has two of either."}
  - {id: richese-cache, cards: 10, note: "Held apart by Richese and sold from there. Once played they go to the ordinary discard pile."}
  - {id: ecaz-moritani, cards: 3, needs: [ecaz-moritani-cards]}

treachery_cards:
  # Base game
  - {id: crysknife, name: Crysknife, set: base, copies: {base: 1}, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: [Crys]}
  - {id: maula-pistol, name: Maula Pistol, set: base, copies: {base: 1}, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: [Maula]}
  - {id: slip-tip, name: Slip Tip, set: base, copies: {base: 1}, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: []}
  - {id: stunner, name: Stunner, set: base, copies: {base: 1}, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: []}
  - {id: chaumas, name: Chaumas, set: base, copies: {base: 1}, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: []}
  - {id: chaumurky, name: Chaumurky, set: base, copies: {base: 1}, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: []}
  - {id: ellaca-drug, name: Ellaca Drug, set: base, copies: {base: 1}, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: [Ellaca, Elacca Drug]}
  - {id: gom-jabbar, name: Gom Jabbar, set: base, copies: {base: 1}, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: [Gom]}
  - {id: lasgun, name: Lasgun, set: base, copies: {base: 1}, category: special-weapon, slots: [weapon], attacks: [lasgun], winner_keeps: true, aliases: [Lasegun, Laser]}
  - {id: shield, name: Shield, set: base, copies: {base: 4, ix-tleilaxu: 1}, category: projectile-defense, slots: [defense], stops: [projectile], is_shield: true, winner_keeps: true, aliases: []}
  - {id: snooper, name: Snooper, set: base, copies: {base: 4, ix-tleilaxu: 1}, category: poison-defense, slots: [defense], stops: [poison], winner_keeps: true, aliases: []}
  - {id: cheap-hero, name: Cheap Hero, set: base, copies: {base: 3}, category: leader, slots: [leader], strength: 0, winner_keeps: false, aliases: [Cheap Heroine, Hero, CH], note: "One of the three copies has the Cheap Heroine artwork; it plays the same."}
  - {id: baliset, name: Baliset, set: base, copies: {base: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: []}
  - {id: jubba-cloak, name: Jubba Cloak, set: base, copies: {base: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: [Jubba]}
  - {id: kulon, name: Kulon, set: base, copies: {base: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: []}
  - {id: la-la-la, name: "La, La, La", set: base, copies: {base: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: [La La La]}
  - {id: trip-to-gamont, name: Trip to Gamont, set: base, copies: {base: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: [Gamont]}
  - {id: family-atomics, name: Family Atomics, set: base, copies: {base: 1}, category: special, slots: [], aliases: [], note: "Leaves the game once played."}
  - {id: hajr, name: Hajr, set: base, copies: {base: 1}, category: special, slots: [], aliases: []}
  - {id: karama, name: Karama, set: base, copies: {base: 2, richese-cache: 1}, category: special, slots: [], aliases: [Karma]}
  - {id: tleilaxu-ghola, name: Tleilaxu Ghola, set: base, copies: {base: 1}, category: special, slots: [], aliases: [Ghola]}
  - {id: truthtrance, name: Truthtrance, set: base, copies: {base: 2}, category: special, slots: [], aliases: [TT]}
  - {id: weather-control, name: Weather Control, set: base, copies: {base: 1}, category: special, slots: [], aliases: [Weather]}

  # Ixians and Tleilaxu (with one more Shield and one more Snooper, counted above)
  - {id: hunter-seeker, name: Hunter Seeker, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: []}
  - {id: basilia-weapon, name: Basilia Weapon, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: [Basilia]}
  - {id: poison-blade, name: Poison Blade, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special-weapon, slots: [weapon], attacks: [projectile, poison], winner_keeps: true, aliases: [Blade]}
  - {id: poison-tooth, name: Poison Tooth, set: ix-tleilaxu, copies: {ix-tleilaxu: 1, choam-richese: 1}, max_in_deck: 1, category: special-weapon, slots: [weapon], attacks: [poison-tooth], winner_keeps: if-unused, aliases: [Tooth], note: "Its type line also says Poison. It strikes both leaders and a Snooper does not stop it."}
  - {id: artillery-strike, name: Artillery Strike, set: ix-tleilaxu, copies: {ix-tleilaxu: 1, choam-richese: 1}, max_in_deck: 1, category: special-weapon, slots: [weapon], attacks: [artillery], winner_keeps: false, aliases: [Artillery, Arty]}
  - {id: weirding-way, name: Weirding Way, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special-weapon, slots: [weapon, defense], attacks: [projectile], stops: [projectile], winner_keeps: true, aliases: [Weirding, WW], note: "A defense only when the plan holds another weapon. It is not a Shield."}
  - {id: chemistry, name: Chemistry, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special-defense, slots: [weapon, defense], attacks: [poison], stops: [poison, poison-tooth], winner_keeps: true, aliases: [Chem], note: "A weapon only when the plan holds another defense. It is not a Snooper."}
  - {id: shield-snooper, name: Shield Snooper, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special-defense, slots: [defense], stops: [projectile, poison], is_shield: true, winner_keeps: true, aliases: []}
  - {id: kull-wahad, name: Kull Wahad, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: [Kull]}
  - {id: amal, name: Amal, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special, slots: [], aliases: []}
  - {id: harvester, name: Harvester, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special, slots: [], aliases: []}
  - {id: thumper, name: Thumper, set: ix-tleilaxu, copies: {ix-tleilaxu: 1}, category: special, slots: [], aliases: []}

  # The Richese cache (with one Karama, counted above)
  - {id: mirror-weapon, name: Mirror Weapon, set: richese-cache, copies: {richese-cache: 1}, category: special-weapon, slots: [weapon], attacks: [mirror], winner_keeps: false, aliases: [Mirror]}
  - {id: stone-burner, name: Stone Burner, set: richese-cache, copies: {richese-cache: 1}, category: special-weapon, slots: [weapon], attacks: [stone-burner], winner_keeps: false, aliases: [Burner]}
  - {id: portable-snooper, name: Portable Snooper, set: richese-cache, copies: {richese-cache: 1}, category: poison-defense, slots: [defense], stops: [poison], winner_keeps: false, aliases: [Portable], note: "Can also be added after the plans are revealed."}
  - {id: distrans, name: Distrans, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: []}
  - {id: juice-of-sapho, name: Juice of Sapho, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: [Sapho, Juice]}
  - {id: nullentropy-box, name: Nullentropy Box, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: [Nullentropy, Box]}
  - {id: ornithopter, name: Ornithopter, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: [Thopter]}
  - {id: residual-poison, name: Residual Poison, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: [Residual], note: "Not the same card as the Residual Poison of Avalon Hill's The Duel."}
  - {id: semuta-drug, name: Semuta Drug, set: richese-cache, copies: {richese-cache: 1}, category: special, slots: [], aliases: [Semuta]}

  # Ecaz and Moritani
  - {id: harass-and-withdraw, name: Harass & Withdraw, set: ecaz-moritani, copies: {ecaz-moritani: 1}, category: special, slots: [weapon, defense], winner_keeps: false, aliases: [Harass and Withdraw, Harass, "H&W"], note: "Fills a slot but is neither a weapon nor a defense."}
  - {id: reinforcements, name: Reinforcements, set: ecaz-moritani, copies: {ecaz-moritani: 1}, category: special, slots: [weapon, defense], winner_keeps: false, aliases: [], note: "Fills a slot but is neither a weapon nor a defense."}
  - {id: recruits, name: Recruits, set: ecaz-moritani, copies: {ecaz-moritani: 1}, category: special, slots: [], aliases: []}

# What a player may write in place of a card's name: its kind, or that it has not been seen.
stand_ins:
  - {id: poison-weapon, name: Poison weapon, called: a poison weapon, category: poison-weapon, slots: [weapon], attacks: [poison], winner_keeps: true, aliases: [Poison]}
  - {id: projectile-weapon, name: Projectile weapon, called: a projectile weapon, category: projectile-weapon, slots: [weapon], attacks: [projectile], winner_keeps: true, aliases: [Projectile]}
  - {id: poison-defense, name: Poison defense, called: a poison defense, category: poison-defense, slots: [defense], stops: [poison], winner_keeps: true, aliases: [Poison, Poison defence]}
  - {id: projectile-defense, name: Projectile defense, called: a projectile defense, category: projectile-defense, slots: [defense], stops: [projectile], is_shield: true, winner_keeps: true, aliases: [Projectile, Projectile defence]}
  - {id: worthless, name: Worthless Card, called: a Worthless Card, category: worthless, slots: [weapon, defense], winner_keeps: true, aliases: []}
  - {id: unknown, name: Unknown card, called: a card, aliases: []}

# The sector in which each blow lands belongs to the board.
spice_deck:
  base:
    cards: 21
    shai_hulud: 6
    territory_cards:
      - {territory: broken-land, name: Broken Land, spice: 8}
      - {territory: cielago-north, name: Cielago North, spice: 8}
      - {territory: cielago-south, name: Cielago South, spice: 12}
      - {territory: funeral-plain, name: Funeral Plain, spice: 6}
      - {territory: habbanya-erg, name: Habbanya Erg, spice: 8}
      - {territory: habbanya-ridge-flat, name: Habbanya Ridge Flat, spice: 10}
      - {territory: hagga-basin, name: Hagga Basin, spice: 6}
      - {territory: old-gap, name: Old Gap, spice: 6}
      - {territory: red-chasm, name: Red Chasm, spice: 8}
      - {territory: rock-outcroppings, name: Rock Outcroppings, spice: 6}
      - {territory: sihaya-ridge, name: Sihaya Ridge, spice: 6}
      - {territory: south-mesa, name: South Mesa, spice: 10}
      - {territory: the-great-flat, name: The Great Flat, spice: 10}
      - {territory: the-minor-erg, name: The Minor Erg, spice: 8}
      - {territory: wind-pass-north, name: Wind Pass North, spice: 6}
  ix-tleilaxu:
    cards: 1
    special_cards: [{id: sandtrout, name: Sandtrout, copies: 1}]
  ecaz-moritani:
    cards: 7
    needs: [discoveries]
    special_cards: [{id: great-maker, name: Great Maker, copies: 1}]
    discovery_cards:
      - {territory: hagga-basin, spice: 6, token: hiereg, token_territory: gara-kulon}
      - {territory: rock-outcroppings, spice: 6, token: hiereg, token_territory: meridian}
      - {territory: sihaya-ridge, spice: 6, token: hiereg, token_territory: cielago-east}
      - {territory: funeral-plain, spice: 6, token: smuggler, token_territory: pasty-mesa}
      - {territory: old-gap, spice: 6, token: smuggler, token_territory: false-wall-west}
      - {territory: wind-pass-north, spice: 6, token: smuggler, token_territory: plastic-basin}

# The Fremen. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: fremen.setup
    title: The Fremen at the start
    asked:
      - What do the Fremen start with?
      - Where do Fremen troops begin?
      - How much spice do Fremen get at the start?
      - Can I split my ten starting Fremen as I like?
    text: >-
      The Fremen start with 10 forces divided as they like among Sietch Tabr, False Wall South and False Wall West, 10
      in reserves on the far side of Arrakis, 3 spice and 1 Treachery Card. They revive 3 forces free each turn. In the
      Advanced game 3 of the 20 are Fedaykin.
    sources:
      - {source: gf9-base, at: "p. 16", via: dunezone}
      - {source: treachery-online}

  - id: fremen.shipment
    title: Fremen reserves arrive free
    asked:
      - Where can Fremen bring in their reserves?
      - Do Fremen pay to ship?
      - How far from the Great Flat can I deploy?
      - Can Fremen land straight in Sietch Tabr, Habbanya or the Polar Sink?
      - Does the storm on the Great Flat block Fremen reinforcements?
      - How do Fremen get troops onto the board?
      - Which territories are within two of the Great Flat?
    text: >-
      As their shipment, the Fremen bring any number of reserves, for no spice, to one territory no more than two
      territories from the Great Flat. Those are the Great Flat, the Greater Flat, Funeral Plain, Plastic Basin, Wind
      Pass, Bight of the Cliff, Sietch Tabr, Rock Outcroppings, Broken Land, Tsimpo, Hagga Basin, the Polar Sink,
      Wind Pass North, Cielago West, False Wall West and Habbanya Erg. The storm and stronghold limits apply to the
      sector and territory of arrival; nothing that lies between it and the Great Flat matters.
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.05"}
      - {source: treachery-online}

  - id: fremen.reserves
    title: Fremen reserves are already on the planet
    asked:
      - Do Fremen count as shipping from off-planet?
      - Can Fremen pay to ship anywhere like the others?
      - Can the Guild block or get paid for a Fremen deployment?
      - Does BG get an advisor when Fremen bring in troops?
    text: >-
      The Fremen reserves wait on the far side of Arrakis, so their arrival is not a shipment from off-planet. It
      pays the Guild nothing, earns no Spiritual Advisor and cannot be stopped by the Guild's Special Karama. The
      Fremen cannot pay to land beyond their range, except by a cross-shipment that an alliance or a card grants.
    sources:
      - {source: gf9-base, at: "pp. 16, 18", via: audits}
      - {source: gf9-faq, at: "p. 5", via: audits}
      - {source: landsraad, at: "2.04.03"}
      - {source: treachery-online}

  - id: fremen.movement
    title: Fremen move two territories
    asked:
      - How far can Fremen move?
      - Do Fremen move four with ornithopters?
      - Does the Fremen ally also move two spaces?
      - Can Karama slow Fremen to one territory?
    text: >-
      The Fremen range is two territories. With ornithopters it is the usual three, and no more. An ally
      does not share this.
    karama_stops: use
    karama: >-
      This one move is limited to one territory, and may be chosen afresh. Ornithopters are unaffected, and so is a
      second move by Hajr.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.04.06"}
      - {source: treachery-online}

  - id: fremen.revival
    title: Fremen buy revivals only from the Tleilaxu
    asked:
      - Can Fremen pay for extra revivals?
      - How many troops do Fremen get back each turn?
      - Can Fremen revive more than three?
      - Are Fremen limited to their free revivals?
    text: >-
      The Fremen take their 3 free revivals and cannot pay for more forces, unless the Tleilaxu are in the game: then
      they may buy more, up to 5 forces in all (tleilaxu.fremen-revival). Extra revivals from an Emperor ally or a
      Tleilaxu Ghola card are unaffected.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 5", via: audit-entry-timing}
      - {source: audit-entry-timing, at: "Incidental correction"}

  - id: fremen.shai-hulud
    title: Sandworms spare the Fremen
    asked:
      - Do worms eat Fremen?
      - Are Fremen immune to Shai-Hulud?
      - Can Karama make the worm devour the Fremen?
      - A worm shows up on my Fremen, do they and the spice survive?
    text: >-
      A sandworm does not devour Fremen forces in the territory where it appears. It still destroys the spice and
      the other factions' forces there.
    karama_stops: use
    karama: This one worm devours the Fremen forces there, so none are left to ride it. An ally already protected stays safe.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.07"}
      - {source: treachery-online}

  - id: fremen.worm-ride
    title: Riding a sandworm
    asked:
      - How does worm riding work?
      - Where can Fremen ride a worm to?
      - Does riding use up my move?
      - Can I ride into a stronghold or through the storm?
      - Does the worm eat the troops at the destination?
      - Can my ally ride along?
      - Do Fremen ride before or after the Nexus?
      - Can only some of my Fremen ride?
      - Can I ride a worm that appeared where I have no troops?
    text: >-
      When the Nexus is over, some or all of the Fremen forces in the territory where a worm appeared may ride it to
      any one territory, at any distance, free and without using their shipment or move. They cannot ride out of or
      into a sector in the storm, into a stronghold that two other factions occupy, or to where the rule on allies
      forbids them to stay. The worm devours nothing where they arrive, and only Fremen may ride. Each further worm
      in a territory where Fremen remain gives another ride.
    karama: It is played against their survival, when the worm appears (fremen.shai-hulud); they are devoured and do not ride.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "pp. 5, 7", via: audits}
      - {source: landsraad, at: "2.04.08"}
      - {source: treachery-online}

  - id: fremen.special-victory
    title: Fremen special victory
    asked:
      - How do the Fremen win at the end of the game?
      - What are the conditions of the Fremen special win?
      - Who must be out of Tuek's Sietch for Fremen to win?
      - Do the sietches have to be occupied or can they be empty?
      - Does the Fremen ally share the special victory or spoil it?
      - Can Fremen beat the Guild on the last turn?
    text: >-
      If the last turn ends with no winner, the Fremen and their ally win provided that no faction but the Fremen
      occupies Sietch Tabr or Habbanya Sietch, and that none of Atreides, Harkonnen and the Emperor occupies Tuek's
      Sietch. Empty sietches satisfy this and advisors count for nothing, but the Fremen's own ally spoils it like any
      other faction, except that an Ecaz ally may stand beside the Fremen in Sietch Tabr and, by default, in Habbanya
      Sietch. Richese in Tuek's Sietch spoils it too: in the Advanced game by the printed rule, and in the Basic by
      default. It is checked before the Guild's special victory.
    karama: No effect, on the win or on the ally's share in it.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: guide, at: "Occupy"}
      - {source: landsraad, at: "2.04.09"}
      - {source: treachery-online}
      - {source: gf9-choam-richese, at: "p. 6", via: dunezone}
      - {source: gf9-faq, at: "p. 5", via: dunezone}

  - id: fremen.alliance-worms
    title: Protecting an ally from sandworms
    asked:
      - Is the Fremen ally safe from worms?
      - Can Fremen choose to let their partner be eaten?
      - Must Fremen be there to protect an ally from Shai-Hulud?
      - Does Shai-Hulud eat the troops of the Fremen's partner?
    text: >-
      Whenever a worm would devour their ally's forces, the Fremen choose whether those forces are spared. The
      Fremen need no forces in that territory. Spared forces stay where they are and cannot ride.
    karama_stops: use
    karama: This one worm devours the ally's forces.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.10"}
      - {source: treachery-online}

  - id: fremen.alliance-revival
    title: Three free revivals for an ally
    asked:
      - Does the Fremen ally get three free revivals?
      - Are the Fremen's free revivals added to my own?
      - What does allying with Fremen do for my revival?
      - Can Fremen refuse their ally the free revivals?
    text: >-
      If the Fremen wish, their ally revives 3 forces free this turn in place of its own free number. The ally's
      revival limit does not change.
    karama_stops: turn
    karama: The ally has only its own free revival this turn.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.11"}
      - {source: treachery-online}

  - id: fremen.storm-foresight
    title: Foreseeing the storm
    asked:
      - Do Fremen know how far the storm will move?
      - How does the storm deck work in the advanced game?
      - When do Fremen look at the storm card?
      - Can Karama stop Fremen seeing the next storm?
      - Do we still dial the storm with Fremen in the advanced game?
    text: >-
      The first storm is dialed as usual. After each storm the Fremen shuffle all the Storm Cards, numbered 1 to 6,
      draw one, look at it secretly and lay it face down. The next storm moves that many sectors.
    needs: [advanced]
    karama_stops: use
    karama: The Fremen do not see this one card. The storm still moves as it says.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.13"}
      - {source: treachery-online}

  - id: fremen.storm-losses
    title: Half losses in the storm
    asked:
      - Do Fremen die in the storm?
      - How many Fremen survive a storm?
      - Are Fremen storm losses rounded up?
      - Do Fremen lose only half to the storm in the basic game?
    text: >-
      Fremen forces that the storm catches in the open lose half their number, rounded up, and the rest stay where
      they are. The Fremen choose which tokens die. The survivors are not halved again when the storm moves off them
      next turn.
    needs: [advanced]
    karama_stops: use
    karama: The Fremen group that it is played against is lost entirely.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.04.16"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: fremen.storm-shipment
    title: Bringing reserves into the storm
    asked:
      - Can Fremen ship into the storm?
      - Can Fremen move through the storm?
      - What does it cost Fremen to deploy into a storm sector?
      - Do Fremen already in the storm lose more when others arrive?
    text: >-
      Fremen reserves may arrive in a sector under the storm, within their usual range. Half of those arriving,
      rounded up, go to the Tanks; Fremen already there lose nothing more. The Fremen still cannot move or ride into,
      out of or through the storm, nor cross-ship into it.
    needs: [advanced]
    karama_stops: use
    karama: By default the arrival stands and every arriving force is lost; see the ruling karama-on-storm-shipment.
    sources:
      - {source: gf9-base, at: "p. 16", via: audit-entry-timing}
      - {source: gf9-faq, at: "p. 5", via: audit-entry-timing}
      - {source: landsraad, at: "2.04.17"}
      - {source: treachery-online}

  - id: fremen.extra-worms
    title: Placing further sandworms
    asked:
      - Can Fremen place the second worm?
      - Where can additional worms be sent?
      - Does a worm placed by Fremen eat troops?
      - Can I put an extra worm on rock or a stronghold?
      - Two worms came up, do the Fremen choose where the next one goes?
      - Can Fremen ride the worm they placed?
    text: >-
      The first worm of a spice blow appears as usual. The Fremen may put each later worm of that blow in any sand
      territory, where it devours the spice and every force except Fremen and a protected ally, and may be ridden.
      Each of a turn's two blows has its own first worm. Worms set aside on the first turn are not placed.
    needs: [advanced]
    karama_stops: use
    karama: The Fremen do not place this worm, which appears where the first one did. The Nexus still takes place.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.04.15"}
      - {source: treachery-online}

  - id: fremen.fedaykin
    title: Fedaykin
    asked:
      - How strong are Fedaykin?
      - Do Fremen starred tokens count double?
      - Can Fedaykin start on the board?
      - Can Karama make Fedaykin normal?
    text: >-
      Each of the 3 Fedaykin counts as two forces in battle, against every opponent: it adds 2 to the dial and pays
      for 2 of the dialed losses. For everything else, such as shipment, collection and revival, it is one force.
      The Fremen choose at setup how many start on the board.
    needs: [advanced]
    karama_stops: use
    karama: All Fedaykin are ordinary forces in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.18"}
      - {source: treachery-online}

  - id: fremen.fedaykin-revival
    title: One Fedaykin a turn
    asked:
      - How many Fedaykin can I revive per turn?
      - Can a Fedaykin be a free revival?
      - Can I bring back two Fremen stars at once?
    text: >-
      A Fedaykin is revived as one force and may be one of the free revivals. At most one comes back in a turn by
      all means together, the Tleilaxu Ghola card and an Emperor ally's extra revivals included.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-faq, at: "pp. 2-3", via: audits}
      - {source: treachery-online}

  - id: fremen.full-strength
    title: Full strength without spice
    asked:
      - Do Fremen need spice in battle?
      - Do Fremen fight at full strength for free in advanced combat?
      - Can Karama make Fremen pay for their dial?
      - Do Fedaykin need to be supported?
    text: >-
      Fremen forces fight at full strength with no spice to support them: 1 for an ordinary force and 2 for a
      Fedaykin.
    needs: [advanced]
    karama_stops: use
    karama: >-
      In this one battle each Fremen force needs 1 spice or counts half, like anyone's. The card must be played
      before dialing. It does not also cancel the Fedaykin's double strength.
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.04.21"}
      - {source: treachery-online}

  - id: fremen.special-karama
    title: "Special Karama: calling a worm"
    asked:
      - What is the Fremen once-per-game Karama power?
      - Can Fremen summon a worm?
      - Does the Karama worm cause a Nexus?
      - Where and when can Fremen call a worm with Karama?
    text: >-
      Once a game, during a Spice Blow and Nexus phase after the first turn, the Fremen may discard a Karama to make
      a worm appear in any sand territory. No Spice Card is drawn for it. It is a worm like any other: it devours
      spice and unprotected forces, and may be ridden.
      Its Nexus comes at the end of the phase, after the last spice blow.
    needs: [advanced]
    karama: No effect on the summons. The Fremen's survival of that worm can be cancelled as usual.
    sources:
      - {source: gf9-base, at: "p. 14", via: dunezone}
      - {source: gf9-faq, at: "pp. 2-3", via: audits}
      - {source: landsraad, at: "1.14.03"}
      - {source: treachery-online}

rulings:
  - id: fremen-storm-counting
    question: How exactly is half of my forces counted when the storm hits?
    asked:
      - Are Fremen storm losses halved per sector or in total?
      - Does a Fedaykin count as two for storm losses?
      - Does one lone Fremen token survive the storm?
    touches: [fremen.storm-losses, fremen.storm-shipment, fremen.fedaykin, storm.losses]
    gap: >-
      The sheet halves the forces caught, rounding up, without saying whether a territory's sectors are added
      together first. It also doubles Fedaykin for losses, without saying whether that means battle losses alone.
    default: tokens-by-sector
    basis: The storm strikes sector by sector, and both engines count tokens that way.
    readings:
      - id: tokens-by-sector
        text: Each sector of each territory loses half its tokens, rounded up. A Fedaykin is one token.
        held_by: [treachery-online, dunebot]
      - id: tokens-by-territory
        text: All tokens caught in one territory by one storm move are added, then halved and rounded up once.
        held_by: []
      - id: fedaykin-absorb-two
        text: The loss is worked out as in tokens-by-sector, but a Fedaykin given up pays for two of it.
        held_by: []
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: audits, at: "Advanced storms and double spice blow"}

  - id: fremen-storm-shipment-shelter
    question: The storm covers Sietch Tabr. Do reserves that I bring there lose half, although it is sheltered?
    asked:
      - Do Fremen lose half landing in a stronghold under the storm?
      - Is deploying onto stormy rock safe for Fremen?
      - Is Sietch Tabr safe to deploy into during the storm?
    touches: [fremen.storm-shipment, shipment.storm]
    gap: The sheet sets a half loss for arriving in the storm and says nothing of rock or strongholds.
    default: half-loss
    basis: The loss is printed as the price of the permission, with no exception.
    readings:
      - id: half-loss
        text: Half are lost in any sector under the storm, sheltered or not.
        held_by: [treachery-online]
      - id: sheltered-no-loss
        text: They may arrive in a sheltered sector under the storm and lose nothing.
        held_by: []
    sources:
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: landsraad, at: "2.04.17"}

  - id: karama-on-storm-shipment
    question: What does Karama do to Fremen reserves arriving in the storm?
    asked:
      - Do all the Fremen die if their storm landing is Karama'd?
      - Can I take back my storm deployment after a Karama?
      - Can Karama stop Fremen shipping into the storm?
    touches: [fremen.storm-shipment, fremen.storm-losses, card.karama]
    gap: >-
      The Karama table makes the whole group die when the storm advantage is cancelled, and arriving in the storm is
      part of that advantage. The FAQ says that Karama cannot touch the arrival of Fremen reserves.
    default: all-lost
    basis: It honours both texts, since the arrival is not prevented and the loss is not halved.
    readings:
      - id: all-lost
        text: The shipment is used and all the arriving forces go to the Tanks.
        held_by: [treachery-online]
      - id: turned-back
        text: The forces stay in reserve, and the Fremen may choose another destination outside the storm.
        held_by: [landsraad]
      - id: no-effect
        text: Karama cannot be played against it.
        held_by: []
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.04.17"}

  - id: summoned-worm-ride
    question: I summoned a worm with a Karama, and a spice blow is still to come. May I ride it now?
    asked:
      - When can the Fremen ride a Karama worm?
      - Can I ride the worm I called before the spice blow?
      - Does the summoned worm ride wait for the Nexus?
    touches: [fremen.special-karama]
    gap: >-
      A worm is ridden after its Nexus, and the FAQ puts the Nexus of a summoned worm at the end of the phase. It does
      not say whether the ride waits too.
    default: at-once
    basis: The FAQ moves only the Nexus, and the card's worm is otherwise dealt with as it appears.
    readings:
      - {id: at-once, text: "The Fremen may ride it straight away, and its Nexus still comes at the end of the phase."}
      - {id: after-nexus, text: "The ride waits for that Nexus, after the last blow."}
    sources: [{source: gf9-faq, at: "p. 3", via: dunezone}]

  - id: karama-on-extra-worms
    question: Karama stopped me placing one worm, and another is drawn this turn. May I place that one?
    asked:
      - Does Karama stop all Fremen worm placements or just one?
      - Can I place the next worm after a Karama?
      - Does the Karama last for the third worm too?
    touches: [fremen.extra-worms, card.karama]
    gap: The Karama table stops placement for the round. The later FAQ says that any Karama stops a single use.
    default: one-worm
    basis: The FAQ is the later text.
    readings:
      - id: one-worm
        text: Only the one placement is stopped.
        held_by: [gf9-faq, landsraad, treachery-online]
      - id: whole-turn
        text: The Fremen place no further worm this turn.
        held_by: [gf9-ix-tleilaxu, audits]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}

  - id: fremen-victory-richese
    question: Does Richese in Tuek's Sietch spoil the Fremen special victory?
    asked:
      - Does Richese block the Fremen win from Tuek's?
      - Do expansion factions in Tuek's spoil the Fremen victory?
      - Can Fremen win with Richese sitting in Tuek's?
    touches: [fremen.special-victory]
    status: print
    open_in: basic
    gap: >-
      The Fremen sheet is older than the expansions and lists three factions. The CHOAM & Richese rulebook adds Richese,
      but prints that among Richese's Advanced advantages, so the Basic game is left open.
    default: blocks
    basis: >-
      It is printed for the Advanced game. It changes a victory condition that both games share, and all sources but one
      apply it to both.
    readings:
      - id: blocks
        text: Richese in Tuek's Sietch prevents the victory, as Atreides, Harkonnen and the Emperor do.
        held_by: [dunezone, treachery-online, fan-summaries]
      - id: blocks-in-advanced
        text: It prevents the victory in the Advanced Game only.
        held_by: [audits]
      - id: does-not-block
        text: Only the three factions on the Fremen sheet prevent it; the addition of Richese is not played.
        held_by: [gf9-base]
    sources:
      - {source: gf9-choam-richese, at: "p. 6", via: dunezone}
      - {source: gf9-base, at: "p. 16", via: audits}
      - {source: audits, at: "Faction reference, Richese and Fremen"}
      - {source: treachery-online}

  - id: fremen-victory-ecaz-habbanya
    question: My Ecaz ally shares Habbanya Sietch with me. Can I still win the special victory?
    asked:
      - Does Ecaz in Habbanya block the Fremen win?
      - Is the Ecaz exception only for Sietch Tabr?
      - May Ecaz share Habbanya for the Fremen special win?
    touches: [fremen.special-victory, ecaz.occupy.fremen-victory]
    gap: The published exception for an Ecaz ally names Sietch Tabr and says nothing of Habbanya Sietch.
    default: both-sietches
    basis: The victory treats the two sietches alike, and nothing suggests that Occupy works differently in one of them.
    readings:
      - id: sietch-tabr-only
        text: Ecaz in Habbanya Sietch prevents the victory, even beside the Fremen.
        held_by: []
      - id: both-sietches
        text: An Ecaz ally may stand beside the Fremen in either sietch.
        held_by: [treachery-online]
    sources:
      - {source: guide, at: "Occupy"}
      - {source: audits, at: "Faction reference, Fremen"}

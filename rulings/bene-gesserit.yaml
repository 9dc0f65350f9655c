# The Bene Gesserit. Starting spice, forces, free revival and leaders are in components/factions.yaml.
# One ordinary Karama stops one use of one advantage (card.karama); each `karama` line says what that means here.

rules:
  - id: bene-gesserit.setup
    title: The Bene Gesserit at the start
    asked:
      - What do the Bene Gesserit start with?
      - Where does BG begin in the basic game?
      - How much spice do the witches get at the start?
      - How many free revivals does BG get?
    text: >-
      The Bene Gesserit start with 1 force in the Polar Sink, 19 in reserves, 5 spice and 1 Treachery Card. They revive
      1 force free each turn. In the Advanced game the one force starts instead as an advisor, in any territory.
    sources:
      - {source: gf9-base, at: "p. 18", via: dunezone}
      - {source: treachery-online}

  - id: bene-gesserit.prediction
    title: Prediction
    asked:
      - How does the Bene Gesserit prediction work?
      - Does BG steal the win if the predicted faction wins with an ally?
      - Can the witches predict a Guild or Fremen default win?
      - Does the BG's ally share a predicted victory?
      - Can BG predict themselves, and when do they choose?
      - BG guessed the right winner but the wrong turn, does it count?
      - Can BG still win normally if the prediction fails?
      - Can Karama cancel the prediction?
    text: >-
      After seating and before traitors are dealt, the Bene Gesserit secretly name one other faction and one turn.
      If that faction wins on that turn, alone or in any alliance, even one with the Bene Gesserit, then the Bene
      Gesserit alone win in its place. A Fremen or Guild special victory never fulfils the prediction, for that
      faction or for its ally. The Bene Gesserit can also win in the ordinary way.
    karama: No effect.
    sources:
      - {source: gf9-base, at: "p. 18", via: audit-alliance}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.02.03"}
      - {source: treachery-online}

  - id: bene-gesserit.spiritual-advisors
    title: Spiritual Advisors
    asked:
      - When do BG get a free force?
      - Can BG send a token to the Polar Sink every time someone ships?
      - Does a Fremen shipment or a Guild cross-ship give BG a free advisor?
      - Does my ally's shipment let me tag along?
      - Is the free BG token optional, and does it use their shipment?
      - Can Karama stop BG from following a shipment?
    text: >-
      Each time another faction, an ally included, ships from off-planet onto Arrakis, the Bene Gesserit may send 1
      force from their reserves to the Polar Sink. It is free, arrives as a fighter and does not use their own
      shipment. Their own shipments, Fremen arrivals, cross-shipments, shipments to reserves or to a Homeworld, and
      a shipment that was stopped give no such chance. In the Advanced Game the force may go along with the
      shipment instead (bene-gesserit.accompany).
    karama_stops: use
    karama: No force is sent for this shipment, to either destination. The next shipment gives a new chance.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.02.05"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: bene-gesserit.voice
    title: The Voice
    asked:
      - What can I command with the Voice?
      - Can BG forbid all weapons?
      - Does Voice come before or after prescience?
      - Can the Voice dictate my leader or my dial?
      - Can I voice someone to play a worthless card or not to play a lasgun?
      - When exactly must BG use the Voice?
      - Can Karama stop the Voice?
      - Can the witches tell me not to play a shield?
    text: >-
      Once in each of their battles, before plans are made and before Atreides Prescience, the Bene Gesserit may
      order the opponent to play, or not to play, one kind of card. The kinds are poison weapon, projectile weapon,
      poison defense, projectile defense, Worthless Card, Cheap Hero, or one special weapon or defense by name, such
      as the Lasgun. An order cannot cover all weapons or all defenses, and cannot touch the dial, the spice or
      which leader disc is used.
    karama_stops: use
    karama: There is no Voice in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "pp. 18, 23", via: audits}
      - {source: gf9-faq, at: "pp. 4-5, 7", via: audits}
      - {source: landsraad, at: "2.02.06"}
      - {source: treachery-online}

  - id: bene-gesserit.voice-obedience
    title: Obeying the Voice
    asked:
      - What if I am voiced to play a card I do not have?
      - Do I have to obey the Voice?
      - BG voiced me to play a shield but I don't have one, do I have to?
      - Must I tell BG that I cannot comply?
      - Can BG force me to play my Cheap Hero?
      - I hold two cards of the type commanded, who picks?
      - I was told to use a snooper and have none, what do I do?
      - Does the Voice make me play a card when I have no leader?
    text: >-
      A player told not to play a kind may have no card of that kind in the plan. A player told to play a kind must
      include one such card, of their own choosing, if they hold one and can legally play it; the rest of the plan
      is free. One who cannot obey, for want of the card or of any leader or Cheap Hero to carry it, plans as they
      like. An order to play a Cheap Hero puts it in place of a leader; an order against it leaves a player who has
      no available leader fighting without leader or cards.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: landsraad, at: "2.02.06"}
      - {source: treachery-online}

  - id: bene-gesserit.voice-special-cards
    title: The Voice and special battle cards
    asked:
      - Does voicing no projectile stop a lasgun?
      - Must special weapons be named for the Voice?
      - Can Voice force Weirding Way or Chemistry?
      - How does the Voice affect Artillery Strike, Poison Blade or Shield Snooper?
      - Can I dodge a no-poison command by playing a special weapon?
    text: >-
      The Lasgun, Artillery Strike, Stone Burner and Mirror Weapon answer only to their own names. An order to play a
      kind treats Weirding Way as a projectile weapon and Chemistry as a poison defense, and never forces either into
      its second role; an order against a kind looks at the role in which the card is really played. Poison Blade
      answers to both weapon kinds, Shield Snooper to both defense kinds, Poison Tooth to poison weapon and Portable
      Snooper to poison defense. Being made to play Poison Tooth does not oblige its owner to use it.
    sources:
      - {source: gf9-faq, at: "pp. 4-5", via: audits}
      - {source: designers, via: dunezone}
      - {source: audits, at: "Ix battle cards"}
      - {source: treachery-online}

  - id: bene-gesserit.alliance
    title: The Voice for an ally
    asked:
      - Can BG use the Voice in their ally's battle?
      - What does the Bene Gesserit ally get?
      - Do the witches have to be present to voice for a partner?
      - My partner is BG, can my opponent be voiced?
    text: >-
      In a battle that their ally fights, the Bene Gesserit may use the Voice on the ally's opponent, with the usual
      limits. They need no forces there, and it is their decision.
    karama_stops: use
    karama: There is no Voice in this one battle. The card must be played before plans are revealed.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.02.07"}
      - {source: treachery-online}

  - id: bene-gesserit.starting-advisor
    title: The first advisor
    asked:
      - Where does BG put their first token in the advanced game?
      - Can BG start in any territory?
      - Does the starting advisor go down before or after the Fremen set up?
      - Does the BG starting force flip if it is alone?
    text: >-
      Once the Fremen have placed their forces, the Bene Gesserit put their one starting force in any territory, as
      an advisor. It becomes a fighter at once if no other faction is there.
    needs: [advanced]
    karama: No effect; Karama cannot be played during setup.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: landsraad, at: "2.02.08"}
      - {source: dunebot}

  - id: bene-gesserit.charity
    title: Charity whatever their wealth
    asked:
      - Do BG always get charity?
      - Can the Bene Gesserit claim CHOAM charity even when rich?
      - How much free spice do the witches get each turn?
      - Can Karama take away the BG's two spice?
    text: >-
      The Bene Gesserit receive 2 spice of CHOAM Charity every turn, however much they hold. This takes the place of
      the ordinary top-up, so holding 1 spice they end with 3.
    needs: [advanced]
    karama_stops: turn
    karama: >-
      For this turn they are like anyone else, so with 2 or more spice they get nothing, and with less they may be
      brought up to 2.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.02.09"}
      - {source: treachery-online}

  - id: bene-gesserit.worthless-karama
    title: Worthless Cards as Karama
    asked:
      - Can BG play a worthless card as a Karama?
      - Do the Bene Gesserit have a special Karama power?
      - Can a Baliset buy a card or cancel an ability for BG?
      - Can a real Karama cancel a BG worthless card?
      - How many times can the witches use junk as Karama?
    text: >-
      The Bene Gesserit may play any Worthless Card for any ordinary effect of a Karama, and then discard it. They
      may do so any number of times in a game. They have this in place of a once-a-game Special Karama power.
    needs: [advanced]
    karama_stops: use
    karama: That Worthless Card does nothing and is still discarded. Another may be played.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "1.14.06"}
      - {source: treachery-online}

  - id: bene-gesserit.advisors
    title: What advisors are
    asked:
      - What is the difference between advisors and fighters?
      - Do advisors count toward the stronghold limit or block it?
      - Can advisors collect spice or give ornithopters?
      - How does BG coexistence work?
      - Can I attack peaceful advisors?
      - Do advisors hold a stronghold for the win?
      - Do advisors have to fight?
      - Can I ship into a stronghold with one enemy and some BG advisors?
      - What are advisors not allowed to do?
    text: >-
      Each Bene Gesserit force is either a fighter, which is an ordinary force, or an advisor. Advisors never
      battle, collect spice or stronghold income, or count toward holding a stronghold. They do not take one of a
      stronghold's two places, so they block nobody and may enter or cross a stronghold that two other factions
      fill. They neither give ornithopters nor use them, so they move one territory, and they do not qualify for
      playing Family Atomics.
    needs: [advanced]
    karama: No effect on advisors that stay as they are. Sending one, and each flip, can be stopped separately.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: landsraad, at: "2.02.12"}
      - {source: dunebot}

  - id: bene-gesserit.advisor-losses
    title: What kills advisors
    asked:
      - Can advisors be killed?
      - Do advisors die to the storm or a worm?
      - Are advisors safe from a lasgun explosion?
      - Do advisors get hurt by a battle between two other players?
    text: >-
      Advisors go to the Tanks like any other force when caught by the storm, a sandworm, a Lasgun and Shield
      explosion in their territory, or atomics. An ordinary battle between other factions there leaves them unhurt.
      In the Tanks and in reserve a force is neither advisor nor fighter.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: guide, at: "Atomics"}
      - {source: landsraad, at: "2.02.12"}
      - {source: dunebot}

  - id: bene-gesserit.one-stance
    title: One stance in a territory
    asked:
      - Can I have advisors and fighters in the same territory?
      - Can I flip only some of my advisors?
      - What happens when fighters join my advisors?
      - If I move advisors onto my fighters, which side do they show?
    text: >-
      All Bene Gesserit forces in one territory are advisors, or all are fighters, across every sector, and a flip
      turns them all. Forces that ship or move to where the Bene Gesserit already stand take the stance of those who
      were there.
    needs: [advanced]
    sources:
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: landsraad, at: "2.02, Adaptive Force"}
      - {source: treachery-online}

  - id: bene-gesserit.accompany
    title: An advisor goes along with a shipment
    asked:
      - Can my free advisor land with the shipment instead of the Polar Sink?
      - Can an advisor I just sent flip to a fighter this turn?
      - Can BG piggyback into a full stronghold?
      - Which sector does the accompanying advisor go to?
    text: >-
      The free force earned by another faction's shipment may land as an advisor in that shipment's territory and
      sector, in place of going to the Polar Sink. A full stronghold is no obstacle. For the rest of that turn the
      advisors in that territory cannot become fighters unless every other faction's forces have gone from it.
    needs: [advanced]
    karama_stops: use
    karama: No force is sent for this shipment, to either destination. The next shipment gives a new chance.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.02.11"}

  - id: bene-gesserit.shipment
    title: Stance of a paid shipment
    asked:
      - Can BG ship in as advisors with their normal shipment?
      - Do paid Bene Gesserit troops land as fighters?
      - Which side up do I ship my own forces?
      - I already have advisors there, does my paid shipment arrive as advisors?
    text: >-
      The Bene Gesserit's own shipment costs the usual price and lands as fighters, whether or not other factions
      are there, and must respect the stronghold limit. The one exception is a territory where they already have
      advisors: there it lands as advisors.
    needs: [advanced]
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: bene-gesserit.fighters
    title: Stance after a move
    asked:
      - Can advisors flip when they move into an occupied territory?
      - What happens when advisors walk into an empty territory?
      - Can fighters become advisors by moving?
      - Can my advisors stay peaceful when I move them next to another faction?
    text: >-
      Advisors that move into a territory holding other factions' forces, and none of their own, may stay advisors
      or become fighters as they arrive. Advisors that move into an empty territory must become fighters. Fighters
      that move stay fighters, unless they join advisors.
    needs: [advanced]
    karama_stops: use
    karama: Advisors that chose to become fighters stay advisors. The move itself stands.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}
      - {source: landsraad, at: "2.02, Enlistment and Take Up Arms"}
      - {source: treachery-online}

  - id: bene-gesserit.intrusion
    title: Intrusion
    asked:
      - Someone moved in on my fighters, can I flip to advisors?
      - Can BG dodge a battle by going peaceful?
      - When can fighters turn into advisors?
      - Does a worm ride let BG flip?
      - Must BG decide right away whether to coexist when I ship in?
      - Can Karama stop BG flipping to advisors?
    text: >-
      When another faction's forces ship, move or ride a worm into a territory where the Bene Gesserit have
      fighters, the Bene Gesserit may turn all those fighters into advisors. They must decide at once, and each new
      entry gives a new chance, even one that only reinforces. Forces that merely pass through give none, and there
      is no Intrusion in the Polar Sink or on a Homeworld.
    needs: [advanced]
    karama_stops: use
    karama: The fighters stay fighters after this entry. A later entry gives a new chance.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 4", via: audit-entry-timing}
      - {source: guide, at: "Homeworlds"}
      - {source: designers, via: dunezone}
      - {source: treachery-online}
      - {source: dunebot}

  - id: bene-gesserit.declare-battle
    title: Advisors declare for battle
    asked:
      - When can advisors flip to fighters?
      - How do my advisors start a fight?
      - Must BG announce battles before shipping starts?
      - Is it too late to go hostile after someone has shipped?
      - At what point of the turn does BG say where they will fight?
    text: >-
      Each turn, after the Spice Blow and Nexus and before anyone has shipped, the Bene Gesserit may announce any
      territories in which their advisors become fighters. It uses neither their shipment nor their move. Once the
      first shipment is made, the chance has passed for that turn.
    needs: [advanced]
    karama_stops: use
    karama: The advisors of one announced territory stay advisors. By default it cannot be announced again this turn.
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: landsraad, at: "2.02, Wartime"}
      - {source: treachery-online}

  - id: bene-gesserit.flip-limits
    title: Where advisors cannot choose to fight
    asked:
      - Can advisors flip in a stronghold that already has two factions?
      - Can advisors become fighters under the storm?
      - Can I flip to fighters where my ally is?
      - Is there anywhere advisors may not turn into fighters?
    text: >-
      Advisors cannot choose to become fighters in a territory where their ally has forces, in a stronghold that two
      other factions already occupy, or while they stand in the storm.
    needs: [advanced]
    sources:
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: landsraad, at: "2.02, Take Up Arms, Peacetime and Stormed In"}
      - {source: treachery-online}

  - id: bene-gesserit.advisors-alone
    title: Advisors left alone become fighters
    asked:
      - What happens to advisors when everyone else leaves or dies?
      - Do lone advisors automatically become fighters?
      - Both armies wiped each other out, do my advisors take the stronghold?
      - The other faction walked out, are my advisors still advisors?
      - Can there be advisors in the Polar Sink?
    text: >-
      As soon as no other faction has forces in any sector of their territory, advisors turn into fighters, in any
      phase and without a choice. So advisors who outlast both sides of a battle collect spice and hold the
      stronghold that same turn. Bene Gesserit forces in the Polar Sink are always fighters.
    needs: [advanced]
    karama: No effect by default; see the ruling karama-on-forced-flip.
    sources:
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: bene-gesserit.advisors-and-allies
    title: Advisors and their ally
    asked:
      - Can my advisors stay in a territory with my ally?
      - Can I move in where my BG partner only has advisors?
      - Are advisors exempt from the ally restriction?
      - Can BG coexist with their own ally?
    text: >-
      Advisors are not excused from the rule that keeps allies out of each other's territories: where they share one
      with their ally, the two must separate as any allies must. The Polar Sink is exempt as usual. So is an
      alliance with Ecaz, whose shipments advisors may accompany and whose entries allow Intrusion; advisors beside
      Ecaz remain advisors and add nothing to its battles.
    needs: [advanced]
    sources:
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: guide, at: "Occupy"}
      - {source: treachery-online}
      - {source: dunebot}

rulings:
  - id: advisor-accompanies-ally
    question: My ally has shipped. May my free advisor go to the same territory?
    asked:
      - Can BG accompany their own ally's shipment?
      - May my advisor land next to my partner's troops?
      - Must the advisor go to the pole when it is my ally who ships?
    touches: [bene-gesserit.accompany, bene-gesserit.advisors-and-allies, alliance.constraint]
    gap: >-
      The advantage covers any other faction's shipment, and the FAQ makes advisors and their ally separate. Neither
      says whether the advisor may land beside the ally in the first place.
    default: polar-sink-only
    basis: >-
      Allies may not settle in each other's territories, the permission is spelled out for an Ecaz ally as something
      special, and both engines refuse it when set to the publisher's rules.
    readings:
      - id: polar-sink-only
        text: It may go only to the Polar Sink if the ally has forces in the shipment's territory, unless the ally is Ecaz.
        held_by: [treachery-online, dunebot]
      - id: may-accompany
        text: It may land beside the ally. The two are then subject to the usual duty to separate.
        held_by: [audits]
    sources:
      - {source: gf9-base, at: "pp. 12, 18", via: audits}
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: guide, at: "Occupy"}

  - id: advisors-ornithopter-card
    question: >-
      May advisors fly by the Ornithopter card, or by the Ornithopter token?
    asked:
      - Can advisors move three territories with the Ornithopter card?
      - Can Bene Gesserit advisors use the Discovery ornithopter?
      - Does the ban on ornithopters cover the Richese card?
    touches: [card.ornithopter, discovery.ornithopter, bene-gesserit.advisors]
    gap: >-
      Advisors cannot use ornithopters. The card and the token came later, and give a range in their own words.
    default: may-fly
    basis: >-
      The ban is about the ornithopters of Arrakeen and Carthag.
    readings:
      - id: may-fly
        text: >-
          Yes.
      - id: on-foot
        text: >-
          No. They move one territory.
    sources:
      - {source: audits, at: "RICHESE_ORNITHOPTER_ENGINE_AUDIT.md"}

  - id: advisor-joins-fighters
    question: Someone ships to where I have fighters, and I keep them fighters. May my free force go there?
    asked:
      - Can I send the free advisor to where I already have fighters?
      - Does an accompanying force join my fighters?
      - I stayed fighters when they shipped in, do I still get the extra token there?
    touches: [bene-gesserit.accompany, bene-gesserit.one-stance]
    gap: >-
      The free force is sent as an advisor, and a territory cannot hold both stances. The FAQ has arrivals match
      those already there, without saying that this turns a free advisor into a free fighter.
    default: polar-sink-only
    basis: The tournament rules and both engines agree, and the advantage grants an advisor, not a fighter.
    readings:
      - id: polar-sink-only
        text: It may go only to the Polar Sink. Had the fighters first flipped by Intrusion, it could have joined them.
        held_by: [dunezone, landsraad, treachery-online, dunebot]
      - id: joins-as-fighter
        text: It may go there, and lands as a fighter.
        held_by: []
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: gf9-faq, at: "p. 4", via: audits}
      - {source: landsraad, at: "2.02.11"}

  - id: intrusion-by-ally
    question: My own ally enters a territory where I have fighters. May I flip them?
    asked:
      - Does my partner moving in count as intrusion?
      - Can BG flip to advisors when an ally arrives?
      - My ally lands on my fighters, can I go peaceful?
    touches: [bene-gesserit.intrusion, bene-gesserit.advisors-and-allies]
    gap: The advantage speaks of another faction and does not mention allies. Only an Ecaz ally has been ruled on.
    default: any-faction
    basis: The printed words make no exception, and the one published answer, for Ecaz, allows the flip.
    readings:
      - id: any-faction
        text: An ally's entry allows Intrusion like anyone else's. The allies must still separate, unless one is Ecaz.
        held_by: [gf9-base, dunebot]
      - id: not-allies
        text: An ally's entry allows no Intrusion, unless the ally is Ecaz.
        held_by: [landsraad, treachery-online]
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: guide, at: "Occupy"}
      - {source: landsraad, at: "2.02, Intrusion"}

  - id: karama-on-forced-flip
    question: Can Karama keep advisors from becoming fighters when they are alone in a territory?
    asked:
      - Can Karama stop lone advisors from flipping?
      - Is the automatic flip to fighters cancellable?
      - Can I force solitary advisors to stay advisors with a Karama?
    touches: [bene-gesserit.advisors-alone, bene-gesserit.fighters, card.karama]
    gap: >-
      The FAQ lets Karama stop a flip in either direction. It does not say whether that includes a flip that the
      Bene Gesserit do not choose, or how long lone advisors would then last.
    default: chosen-flips-only
    basis: Karama answers an attempt to use an advantage, and a compulsory flip is not attempted.
    readings:
      - id: chosen-flips-only
        text: Karama cannot be played against the flip of advisors who are alone.
        held_by: [landsraad, treachery-online]
      - id: any-flip
        text: It can. They stay advisors for as long as they remain alone in that territory.
        held_by: [audits]
    sources:
      - {source: gf9-faq, at: "pp. 4, 7", via: audits}
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: audits}

  - id: voice-and-combined-cards
    question: Does "no poison weapon" stop a Poison Blade or Poison Tooth, or must I name the card?
    asked:
      - Does voicing no poison cover the Poison Blade?
      - Does no Shield also ban the Shield Snooper?
      - Must BG name the Poison Tooth to forbid it?
    touches: [bene-gesserit.voice, bene-gesserit.voice-special-cards]
    status: print
    gap: >-
      The expansion's rulebook wants special weapons named, and several of its cards are special and also of a kind. The
      later FAQ lets an order by kind reach a card that is of that kind, and keeps names for those of none, such as the
      Lasgun and Artillery Strike.
    default: by-kind
    basis: >-
      It is the FAQ's answer, and a designer has confirmed it. The Portable Snooper is later than the FAQ, and is
      printed as a poison defense.
    readings:
      - id: by-kind
        text: >-
          An order by kind also reaches Poison Blade, Poison Tooth, Shield Snooper, Portable Snooper, Weirding Way
          and Chemistry, each according to what it does.
        held_by: [gf9-faq, designers, audits, treachery-online]
      - id: by-name
        text: Those six cards answer only to their own names. An order by kind neither forbids nor compels them.
        held_by: []
    sources:
      - {source: gf9-faq, at: "pp. 4-5", via: audits}
      - {source: designers, via: dunezone}
      - {source: landsraad, at: "2.02.06"}

  - id: prediction-on-final-count
    question: The last turn ends and the faction I predicted wins only by having the most strongholds. Do I win?
    asked:
      - Does the prediction count on the end-of-game tiebreak?
      - Do BG win if their pick only has the most strongholds on turn 10?
      - Is a tiebreak win enough for the BG prediction?
    touches: [bene-gesserit.prediction]
    gap: >-
      The prediction excludes just the Fremen and Guild special victories. It is silent on the count of strongholds
      that decides a game without either faction.
    default: counts
    basis: That win is not among the printed exclusions.
    readings:
      - id: counts
        text: The prediction is fulfilled, even if the predicted faction only shares first place.
        held_by: [audits, treachery-online]
      - id: stronghold-victory-only
        text: Only a win by reaching the required number of strongholds fulfils it.
        held_by: [landsraad]
    sources:
      - {source: gf9-base, at: "p. 18", via: audits}
      - {source: landsraad, at: "2.02.03"}

  - id: flip-after-karama
    question: A Karama has stopped advisors from declaring for battle. May they declare again that turn?
    asked:
      - Can BG retry a flip that was Karama'd?
      - Does a Karama keep advisors peaceful for the whole turn?
      - Can I announce the same territory twice?
    touches: [bene-gesserit.declare-battle, nexus.bene-gesserit.cunning]
    gap: A Karama stops one use, and nothing limits how often a territory is announced.
    default: not-again
    basis: Announcing costs nothing, so the Karama would otherwise do nothing.
    readings:
      - {id: not-again, text: "Not in that territory.", held_by: [audits]}
      - {id: again, text: "Yes, while there is still time to announce."}
    sources:
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: audits, at: ADVISOR_PREPARATION.md}

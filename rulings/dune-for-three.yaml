# Dune for Three, a fan variant from the Spanish magazine Troll, no. 20 (1989), written for the Avalon Hill edition
# and its expansion The Duel. The duel itself is in kanly.yaml.
#
# The three sides go by the faction ids atreides, harkonnen and guild.
# The six leaders from The Duel, and each side's roster and figures, are in components/extras.yaml.

rules:
  - id: dune-for-three.sides
    title: Three fixed sides
    asked:
      - Who plays what in Dune for Three?
      - Are there alliances in the three-player variant?
      - Are the Bene Gesserit in Dune for Three?
      - Which factions are paired in the three-player variant?
    text: >-
      One player has Atreides together with the Fremen, one has Harkonnen together with the Emperor, and one has the
      Guild. These pairings last the whole game, so a Nexus makes and breaks no alliance. Each side is one faction,
      with one purse, one hand and one turn, whose tokens stand, move and fight together. The Bene Gesserit do not
      play: the first two sides share out their leaders and the Guild takes their tokens.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Introduction"}

  - id: dune-for-three.base-rules
    title: What carries over from the ordinary game
    asked:
      - Which normal rules apply in Dune for Three?
      - Is the three-player variant basic or advanced?
      - Do we pay spice in battle in Dune for Three?
    text: >-
      The ordinary rules hold wherever the variant is silent. Its own powers, including Fedaykin, Sardaukar, the
      Kwisatz Haderach, captures and the new uses of Karama, apply in both the Basic and the Advanced Game. Other
      Advanced rules, such as spice support in battle, apply only if the table is playing Advanced. By default each
      side also keeps those printed advantages of its factions that the variant does not replace.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Introduction; Special powers"}

  - id: dune-for-three.victory
    title: Victory
    asked:
      - How do you win Dune for Three?
      - How many strongholds and turns in the three-player variant?
      - Who wins Dune for Three after turn fifteen?
    text: >-
      At the end of a turn the Atreides or the Harkonnen side wins if it holds all 5 strongholds, and the Guild wins
      if it holds 3. If turn 15 ends with no winner, the Guild wins. There is no Fremen special victory and no
      prediction.
    needs: [dune-for-three]
    karama: No effect.
    sources:
      - {source: dune-for-three, at: "Introduction and its comment"}

  - id: dune-for-three.leaders
    title: Each side's leaders
    asked:
      - Which leaders does each side get in Dune for Three?
      - How strong are Paul, the Baron and Edric?
      - Who gets the Bene Gesserit leaders in the three-player variant?
    text: >-
      The Atreides side has 15: Paul Muad'Dib, Liet Kynes, the five Atreides and five Fremen leaders, Alia, Mother
      Ramallo and Wanna Yueh. The Harkonnen side has 15: Baron Harkonnen, Shaddam IV, Gaius Helen Mohiam, the five
      Harkonnen and five Emperor leaders, Princess Irulan and Margot Lady Fenring. The Guild has 6: Edric and its
      usual five. Paul, Liet Kynes, the Baron, Shaddam, Mohiam and Edric have strength 10, and the others their
      printed strength.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Introduction; Leader chart"}
      - {source: duel, at: "Components", via: duel-summaries}

  - id: dune-for-three.loyal-leaders
    title: Loyal leaders
    asked:
      - Which leaders are loyal in Dune for Three?
      - Can Paul or the Baron be a traitor?
      - Who can never be a traitor in the three-player variant?
    text: >-
      Eight leaders are loyal and can never be traitors: Paul Muad'Dib, Liet Kynes, Lady Jessica, Alia, Baron
      Harkonnen, Shaddam IV, Feyd-Rautha and Beast Rabban. Mohiam and Edric are not among them.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Traitors; Leader chart"}

  - id: dune-for-three.traitors
    title: Choosing traitors
    asked:
      - How many traitors do I keep in Dune for Three?
      - How are traitors drawn in the three-player variant?
      - Does Harkonnen keep five traitors in Dune for Three?
    text: >-
      At setup each side draws 8 at random from the 28 leaders who are not loyal. The Atreides side and the Guild
      keep 2 each as traitors, and the Harkonnen side keeps up to 5.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Traitors; Harkonnen"}

  - id: dune-for-three.leader-places
    title: Leaders have places
    asked:
      - Where do leaders start in Dune for Three?
      - What does it mean to attach a leader to a group?
      - Do I have to write down where my leaders are in the variant?
    text: >-
      Each living leader is off-planet, in the southern hemisphere, or on the map attached to a group of its side's
      forces; a group may have any number. Stilgar, Chani, Otheym, Shadout Mapes, Jamis and Mother Ramallo start in
      the south, and all the others off-planet. Places are written down, and the discs stay off the board.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Movements; Atreides and its first comment"}

  - id: dune-for-three.leader-reassignment
    title: Reassigning leaders
    asked:
      - When can I reassign leaders in Dune for Three?
      - Can I move a leader to another group before a battle?
      - Does reattaching a leader cost anything in the variant?
    text: >-
      Each turn, after its moves, a side may reattach any of its leaders to any of its groups, free and at any
      distance. That is the only time it may do so, so the leaders are fixed before any battle is fought.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Movements and its comment"}

  - id: dune-for-three.leader-travel
    title: Atreides and Fremen leaders leaving the map
    asked:
      - Can Atreides leaders go back off-planet in Dune for Three?
      - Where do revived leaders reappear in the variant?
      - Can Atreides leaders hide in the south in the variant?
    text: >-
      By default a leader of the Atreides side who has come to Arrakis never goes off-planet again, but may withdraw
      to the southern hemisphere. That side's revived leaders reappear in the south.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Atreides and its third comment"}

  - id: dune-for-three.shipment-and-movement
    title: One landing and two moves
    asked:
      - How many moves do I get in Dune for Three?
      - Can I ship twice in the three-player variant?
      - Do we get two moves in the three-player variant?
    text: >-
      In its turn of Shipment and Movement a side may make one shipment and then two moves, each under the usual
      rules.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Movements"}

  - id: dune-for-three.aggressor
    title: The last to enter attacks
    asked:
      - Who is the aggressor in Dune for Three?
      - Who wins ties in the three-player variant?
      - Is the last to enter the attacker in Dune for Three?
    text: >-
      The aggressor in a battle is the side that entered the territory last, whatever the storm order. It therefore
      wins a tie.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: dune-for-three.kanly
    title: A kanly before every battle
    asked:
      - Is there a duel before every battle in Dune for Three?
      - Can I refuse a kanly?
      - When is a kanly fought?
    text: >-
      Every battle is preceded by a kanly, a duel to the death between one leader chosen by each of the two sides.
      Nobody declares it and nobody may refuse it. The third side is not obliged to send a second. Where all three
      sides meet in the territory, a War of Assassins is fought in its place.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: dune-for-three.kanly-result
    title: The battle follows whatever the kanly's result
    asked:
      - Does winning the kanly win the battle?
      - Can the duel's survivor lead the battle?
      - Do we still fight the battle after the duel?
    text: >-
      The kanly neither decides the battle nor changes any total in it, and the battle must still be fought. A leader
      killed in the kanly is dead and so cannot lead; one who survives may.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: dune-for-three.kanly-sisters
    title: No kanly between Bene Gesserit
    asked:
      - Can two Bene Gesserit leaders duel each other?
      - Who counts as a sister for kanly?
      - Can Alia fight Mohiam in a kanly?
    text: >-
      Two Bene Gesserit leaders may not face each other in a kanly. They are Alia, Mother Ramallo, Wanna Yueh,
      Princess Irulan, Margot Lady Fenring, Gaius Helen Mohiam and, by default, Lady Jessica. Paul is not one.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Combat; Leader chart"}

  - id: dune-for-three.battle-leader
    title: Who may lead a battle
    asked:
      - Which leader may fight in Dune for Three?
      - What if no leader is attached to my group in the variant?
      - Can I use a leader from another territory in Dune for Three?
    text: >-
      A side must play one of the leaders attached to its forces in that territory. If it has none there it may play
      a Cheap Hero, which needs no attaching; otherwise it fights without a leader. The Guild is exempt
      (dune-for-three.guild-leaders).
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: dune-for-three.voice
    title: The Voice belongs to leaders
    asked:
      - Who has the Voice in Dune for Three?
      - Can Paul voice a Bene Gesserit leader?
      - Which leaders give the Voice in the three-player variant?
    text: >-
      A side that leads a battle with a Bene Gesserit leader, Lady Jessica or Paul has the Voice in that battle, and
      shows that leader in order to use it. By default the Voice names one of the opponent's available leaders, who
      then must, or must not, be played. It has no hold on a Bene Gesserit leader, unless it is Paul who speaks.
    needs: [dune-for-three]
    karama_stops: use
    karama: There is no Voice in this one battle.
    sources:
      - {source: dune-for-three, at: "Combat; Atreides"}

  - id: dune-for-three.prescience
    title: Paul's Prescience
    asked:
      - Does Paul get both prescience and Voice?
      - Who has prescience in Dune for Three?
      - What does Paul see in a battle?
    text: >-
      When Paul leads a battle his side may use Battle Prescience as well as the Voice, whoever opposes him. By
      default the side has no Battle Prescience under any other leader.
    needs: [dune-for-three]
    karama_stops: use
    karama: Paul loses all his powers for this one battle (dune-for-three.karama-against-paul).
    sources:
      - {source: dune-for-three, at: "Combat; Atreides"}

  - id: dune-for-three.atreides-setup
    title: The Atreides side at the start
    asked:
      - What does the Atreides side start with in Dune for Three?
      - What is the Atreides hand limit in the three-player variant?
      - Where do Atreides and Fremen set up in the variant?
    text: >-
      It has 20 Atreides forces, 10 in Arrakeen and 10 in Carthag, and 20 Fremen forces, of which 10 are in the Fremen
      reserves and 10 are shared as it likes among the three Fremen starting territories (False Wall West, False Wall
      South, Sietch Tabr). It starts with 13 spice and 2 Treachery Cards. Its hand limit is 8.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: dune-for-three.atreides-revival
    title: Atreides side revival
    asked:
      - How many troops does the Atreides side revive in Dune for Three?
      - How many free revivals for Atreides and Fremen in the variant?
      - How many Fedaykin come back a turn in Dune for Three?
    text: >-
      The side revives up to 6 forces a turn, the first 5 free and the sixth at the usual 2 spice. At most 1 of them
      may be a Fedaykin.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: dune-for-three.atreides-become-fremen
    title: Atreides forces return as Fremen
    asked:
      - Do revived Atreides turn into Fremen in Dune for Three?
      - How many Fedaykin can I have in the variant?
      - How far do Fremen tokens move in Dune for Three?
    text: >-
      Every Atreides force that is revived comes back as a Fremen force, until all 40 of the side's tokens are
      Fremen. Up to 6 of its Fremen may be Fedaykin. Fremen forces move two territories when the side holds neither
      Arrakeen nor Carthag, and three by ornithopter when it holds either.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: dune-for-three.spice-prescience
    title: Paul sees the next Spice Card
    asked:
      - Can I see the spice deck when Paul is dead?
      - Who peeks at the next blow in Dune for Three?
      - Must Paul be on the map to see the spice card?
    text: The Atreides side may look at the next Spice Card only while Paul is alive, wherever he is.
    needs: [dune-for-three]
    karama_stops: turn
    karama: The side does not see the card this turn.
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: dune-for-three.kwisatz-haderach
    title: Paul is the Kwisatz Haderach
    asked:
      - When does Paul become a 12?
      - How does the Kwisatz Haderach work in Dune for Three?
      - Can another leader carry the KH in the three-player variant?
    text: >-
      Once the Kwisatz Haderach is active, by default after the side has lost 7 forces in battles, Paul has strength
      12 in every battle and kanly. Any other leader of the side may take it into battle, gaining no strength but
      becoming safe from a traitor call. It is lost only when Paul is killed, and not by an explosion elsewhere.
    needs: [dune-for-three]
    karama_stops: use
    karama: It gives neither strength nor protection in this one battle.
    sources:
      - {source: dune-for-three, at: "Atreides and its fourth comment"}

  - id: dune-for-three.worm-protection
    title: Fremen shelter Atreides from worms
    asked:
      - Do Fremen tokens save Atreides tokens from a worm in Dune for Three?
      - How many Atreides survive a worm in the variant?
      - What does a worm do to a mixed stack in the variant?
    text: >-
      When a worm appears, each Fremen force in the territory saves one Atreides force there. Any Atreides forces
      beyond that number are devoured. This replaces the Fremen's usual protection of an ally.
    needs: [dune-for-three]
    karama_stops: use
    karama: This one worm devours the Atreides forces there.
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: dune-for-three.harkonnen-setup
    title: The Harkonnen side at the start
    asked:
      - What does the Harkonnen side start with in Dune for Three?
      - What is the Harkonnen hand limit in the three-player variant?
      - Where do Harkonnen and the Emperor set up in the variant?
    text: >-
      It has 20 Harkonnen and 20 Emperor forces, the Sardaukar among them. It places 5 of the 40 anywhere on the map
      outside the strongholds, and the other 35 wait off-planet. It starts with 50 spice and 3 Treachery Cards. Its
      hand limit is 12.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: dune-for-three.harkonnen-extra-card
    title: The Harkonnen side's extra card
    asked:
      - Does Harkonnen get a bonus card in Dune for Three?
      - When does the free card stop in the variant?
      - Do I draw two cards per purchase in the three-player variant?
    text: With each Treachery Card that it buys, the side draws another free, unless its hand has reached 12.
    needs: [dune-for-three]
    karama_stops: use
    karama: No extra card comes with this one purchase.
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: dune-for-three.harkonnen-payment
    title: The Harkonnen side is paid for cards
    asked:
      - Who is paid for cards in Dune for Three?
      - Where does auction spice go in the three-player variant?
      - Does the Harkonnen side get the Emperor's card income in the variant?
    text: >-
      What either other side pays for a Treachery Card goes to the Harkonnen side. Its own purchases are paid to the
      Bank.
    needs: [dune-for-three]
    karama_stops: use
    karama: The price of this one card goes to the Bank.
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: dune-for-three.harkonnen-revival
    title: Harkonnen side revival
    asked:
      - How many troops does the Harkonnen side revive in Dune for Three?
      - How many Sardaukar come back a turn in the variant?
      - How many free revivals for Harkonnen in Dune for Three?
    text: >-
      The side revives up to 6 forces a turn, the first 3 free and the rest at the usual 2 spice each. At most 1 of
      them may be a Sardaukar.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: dune-for-three.capture
    title: Capturing the leader who fought
    asked:
      - How does capturing work in Dune for Three?
      - Can Paul be taken prisoner?
      - Can Harkonnen execute a prisoner in the three-player variant?
    text: >-
      When the Harkonnen side wins a battle it may take prisoner the enemy leader who fought in it, if that leader
      lives; even Paul can be taken. This replaces the printed capture, so nothing is drawn at random and no prisoner
      is killed for spice. A prisoner does not fight for the Harkonnen side, unless, by default, it is one of that
      side's traitors.
    needs: [dune-for-three]
    karama_stops: use
    karama: No leader is captured after this one battle.
    sources:
      - {source: dune-for-three, at: "Harkonnen; Atreides, fourth comment"}

  - id: dune-for-three.prisoners
    title: Guarding and freeing prisoners
    asked:
      - How do I rescue a prisoner in Dune for Three?
      - Who guards a prisoner in the variant?
      - What happens when a prisoner's guard is beaten in Dune for Three?
    text: >-
      A prisoner is kept on the planet, guarded by one of its captor's leaders or groups of forces. If that guard is
      attacked and beaten, the prisoner passes to the winner. A leader who so reaches its own side is free again.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: dune-for-three.guild-setup
    title: The Guild at the start
    asked:
      - What does the Guild start with in Dune for Three?
      - What is the Guild's hand limit in the three-player variant?
      - How many troops does the Guild have in the variant?
    text: >-
      The Guild has 40 forces, all off-planet; the 20 Bene Gesserit tokens among them are ordinary Guild forces. It
      starts with 50 spice and 1 Treachery Card. Its hand limit is 6.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Guild"}

  - id: dune-for-three.guild-revival
    title: Guild revival
    asked:
      - How many troops does the Guild revive in Dune for Three?
      - How many free Guild revivals in the variant?
      - What is the Guild's revival limit in Dune for Three?
    text: The Guild revives up to 6 forces a turn, the first 2 free and the rest at the usual 2 spice each.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Guild"}

  - id: dune-for-three.guild-leaders
    title: Guild leaders need no place
    asked:
      - Does the Guild attach its leaders in Dune for Three?
      - Can Edric fight anywhere?
      - Do Guild leaders have places in the variant?
    text: The Guild does not attach its leaders to forces. It picks a leader for each battle as in the ordinary game.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Guild"}

  - id: dune-for-three.guild-buys-leaders
    title: The Guild buys abandoned leaders
    asked:
      - Can the Guild buy stranded leaders in Dune for Three?
      - What does an abandoned leader cost?
      - How does the Guild get more leaders in the variant?
    text: >-
      After a battle outside a stronghold in which the Guild took no part, it may buy any of the leaders abandoned
      there, paying the Bank each one's strength in spice. They then serve the Guild. By default a leader is
      abandoned if it is alive, has not been captured, and its side has no forces left in the territory.
    needs: [dune-for-three]
    karama_stops: use
    karama: The Guild buys no leader after this one battle.
    sources:
      - {source: dune-for-three, at: "Guild; closing remarks"}

  - id: dune-for-three.leader-revival
    title: Reviving leaders
    asked:
      - When can I revive a leader in Dune for Three?
      - Must all fifteen leaders die first in the variant?
      - How few leaders must I have to revive one in Dune for Three?
    text: >-
      The Atreides and Harkonnen sides may revive a leader only while they have 7 or fewer leaders alive; this
      replaces the ordinary wait for all to be dead. The Guild may revive one however many it has. The ordinary price
      and the limit of one leader a turn still apply.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

  - id: dune-for-three.ghola
    title: The Tleilaxu Ghola card
    asked:
      - What does the Ghola card do in Dune for Three?
      - Can I Ghola an enemy leader in the variant?
      - Is a revived enemy leader my prisoner in Dune for Three?
    text: >-
      The card revives one of the player's own leaders free, or an enemy leader for its strength in spice. An enemy
      leader so revived is that player's prisoner. By default the card does not revive forces.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Treachery cards; Atreides, second comment"}

  - id: dune-for-three.residual-poison
    title: Residual Poison
    asked:
      - Who can be hit by Residual Poison in Dune for Three?
      - Is The Duel's Residual Poison the Richese card?
      - Can Residual Poison hit a leader on the map in the variant?
    text: >-
      The Residual Poison card of The Duel, which is not the Richese card of that name, may be put only on a leader
      who is off the map, whether off-planet or in the southern hemisphere. The victim is picked at random among
      such leaders. What the poison then does is left to the table (kanly.unsourced).
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

  - id: dune-for-three.karama-against-paul
    title: Karama silences Paul
    asked:
      - What does Karama do against Paul?
      - Does one Karama cancel all of Muad'Dib's powers?
      - Does Paul still fight after a Karama?
    text: >-
      One Karama cancels all of Paul's powers in one battle: the Voice, Prescience and the Kwisatz Haderach. He
      still fights, at strength 10.
    needs: [dune-for-three]
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

  - id: dune-for-three.karama-paul
    title: Karama shows Paul the whole plan
    asked:
      - Can Paul use Karama to see the whole plan?
      - What is the Atreides Karama power in Dune for Three?
      - Must Paul lead for the Karama look at the plan?
    text: In a battle that Paul leads, his side may discard a Karama to see the opponent's whole Battle Plan.
    needs: [dune-for-three]
    karama: No effect.
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

  - id: dune-for-three.karama-revival
    title: Karama revives an imperial leader
    asked:
      - Can Karama revive Shaddam or Irulan in Dune for Three?
      - What is the Harkonnen side's Karama power in the variant?
      - Can Karama revive the Baron in the three-player variant?
    text: >-
      The Harkonnen side may discard a Karama to revive, free, one of the Emperor's leaders (Shaddam IV or the usual
      five), Princess Irulan or Margot Lady Fenring. It cannot revive a Harkonnen leader or Mohiam this way.
    needs: [dune-for-three]
    karama: No effect.
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

rulings:
  - id: three-inherited-advantages
    question: Does a side keep the printed advantages that the variant never mentions?
    asked:
      - Do I keep my normal faction powers in Dune for Three?
      - Do Fremen abilities cover Atreides tokens in the variant?
      - Does the Guild still ship at half price in Dune for Three?
    touches: [dune-for-three.base-rules, guild.payment, fremen.shipment]
    gap: >-
      The variant lists powers for each side, but not the Guild's income, rates and special shipments, the Fremen's
      arrival, worm riding and storm losses, or the Atreides' look at cards up for bid.
    default: kept
    basis: The variant is played with the ordinary game and leans on rules that it never states, such as what a Fedaykin is.
    readings:
      - id: kept
        text: >-
          Each side keeps them, the Advanced ones only in an Advanced game. Fremen advantages cover only the Fremen
          tokens, and no alliance advantage applies.
        held_by: []
      - id: listed-only
        text: >-
          A side has only what the variant lists. Everyone pays the Bank in full to ship; Fremen still arrive as
          printed and survive worms, but do not ride them.
        held_by: []
    sources:
      - {source: dune-for-three, at: "Introduction; Special powers"}

  - id: three-same-group-twice
    question: May both of my moves be made by the same forces?
    asked:
      - Can one group move twice in Dune for Three?
      - Must the variant's two moves use different troops?
      - Can I chain both moves with one stack in the variant?
    touches: [dune-for-three.shipment-and-movement]
    gap: The rule grants two moves with no restriction. A comment describes moving two groups.
    default: allowed
    basis: The rule itself sets no limit, and the ordinary game's extra move, Hajr, has none.
    readings:
      - {id: allowed, text: "The second move may use any forces, including those just moved.", held_by: []}
      - {id: two-groups, text: "No force may take part in both moves.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Movements and its comment"}

  - id: three-mixed-group-range
    question: How far does a group of Atreides and Fremen tokens move without ornithopters?
    asked:
      - How fast is a mixed stack in Dune for Three?
      - Do Atreides tokens slow Fremen down in the variant?
      - Do Atreides and Fremen together move one or two in the variant?
    touches: [dune-for-three.atreides-become-fremen, fremen.movement, movement.range]
    gap: The variant gives two territories to Fremen tokens and says nothing of mixed groups.
    default: slowest
    basis: The extra range is described as something that a token gains by becoming Fremen.
    readings:
      - {id: slowest, text: "A group with any Atreides token moves one territory.", held_by: []}
      - {id: fremen-lead, text: "A group with any Fremen token moves two territories.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Atreides"}

  - id: three-sardaukar-against-mixed
    question: Do Sardaukar count double against a force of both Atreides and Fremen tokens?
    asked:
      - Are Sardaukar double against a mixed army in Dune for Three?
      - Does one Fremen token cancel Sardaukar in the variant?
      - How strong are Sardaukar in Dune for Three?
    touches: [dune-for-three.base-rules, emperor.sardaukar-against-fremen]
    gap: Sardaukar lose their bonus against the Fremen, who are not a separate opponent in this variant.
    default: any-fremen
    basis: The side is then fighting with Fremen, and the printed weakness asks for nothing more.
    readings:
      - {id: any-fremen, text: "They are ordinary forces if the opponent has any Fremen token in the battle.", held_by: []}
      - {id: only-fremen, text: "They are ordinary forces only if all the opposing tokens are Fremen.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Atreides; Harkonnen"}
      - {source: gf9-base, at: "p. 19", via: dunezone}

  - id: three-duelists
    question: Must my duelist be one of the leaders with my forces in that territory?
    asked:
      - Who can I send to a kanly?
      - Can a Cheap Hero duel?
      - Must the duelist be attached to the group in the battle?
    touches: [dune-for-three.kanly, dune-for-three.kanly-sisters]
    gap: >-
      The battle's leader must be attached there. For the kanly the text only has each side choose a leader, and it
      does not say what happens when no lawful pair exists.
    default: attached
    basis: Leaders have places in this variant, and the kanly belongs to that battle.
    readings:
      - id: attached
        text: >-
          The duelist must be a leader who could lead this battle, and not a Cheap Hero. If no lawful pair exists,
          there is no kanly.
        held_by: []
      - id: any-leader
        text: Any living leader who serves the side may duel, wherever it is. If no lawful pair exists, there is no kanly.
        held_by: []
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: three-voice-commands
    question: Does the Voice command my opponent's leader, or a card as in the ordinary game?
    asked:
      - Does the Voice pick leaders or cards in Dune for Three?
      - Can I voice a weapon in the variant?
      - What can the Voice order in the three-player variant?
    touches: [dune-for-three.voice, bene-gesserit.voice]
    gap: >-
      The translated text has the Voice force or forbid a leader, unless the leader is a Bene Gesserit too. The
      ordinary Voice commands cards and never leaders.
    default: leader
    basis: It is what the variant says.
    readings:
      - id: leader
        text: >-
          It forces or forbids one named leader, and only Paul may name a Bene Gesserit. If the forbidden leader is
          the only one available, the opponent uses a Cheap Hero or none.
        held_by: [dune-for-three]
      - id: card
        text: >-
          It is the ordinary Voice over a card. The order does not bind a plan led by a Bene Gesserit, unless Paul
          gave it.
        held_by: []
    sources:
      - {source: dune-for-three, at: "Combat"}

  - id: three-jessica-sister
    question: Is Lady Jessica a Bene Gesserit leader?
    asked:
      - Does Jessica count as a sister in Dune for Three?
      - Can Jessica be voiced in the variant?
      - Can Jessica duel Irulan?
    touches: [dune-for-three.voice, dune-for-three.kanly-sisters]
    gap: The variant gives her the Voice by name. Her disc is an Atreides one, and the chart marks nobody as Bene Gesserit.
    default: sister
    basis: The variant sets out to follow the novel, in which she is one, and it exempts only Paul from the sisters' limits.
    readings:
      - {id: sister, text: "She is immune to every Voice but Paul's, and cannot duel another Bene Gesserit.", held_by: []}
      - {id: voice-only, text: "She has the Voice, with its usual limit, but may be voiced and may duel anyone.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Combat; Atreides"}

  - id: three-prescience-holder
    question: In which battles does the Atreides side have Battle Prescience?
    asked:
      - Do I have prescience without Paul in Dune for Three?
      - Must Paul lead to ask about the plan?
      - Does Duncan or Stilgar give prescience in the variant?
    touches: [dune-for-three.prescience, atreides.prescience]
    gap: >-
      One passage calls Prescience Paul's. Another gives the Voice to Paul and Jessica on top of Prescience, without
      making clear who has the latter.
    default: paul
    basis: The combat rules and the new use of Karama both treat it as Paul's own power.
    readings:
      - {id: paul, text: "Only in a battle that Paul leads.", held_by: []}
      - {id: paul-or-jessica, text: "In a battle that Paul or Lady Jessica leads.", held_by: []}
      - {id: every-battle, text: "In all of the side's battles, as in the ordinary game.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Combat; Atreides; Treachery cards"}

  - id: three-kwisatz-threshold
    question: Is Paul worth 12 from the start?
    asked:
      - Does Paul start at 10 or 12?
      - Must I lose seven forces first in Dune for Three?
      - Is the Kwisatz active from turn one in the variant?
    touches: [dune-for-three.kwisatz-haderach, atreides.kwisatz-haderach-awakens]
    gap: >-
      The rule keeps the Kwisatz Haderach with Paul at all times. A comment wonders about raising the losses needed
      for it to 14 or 21, which implies that the ordinary 7 are needed.
    default: after-seven
    basis: The comment makes sense only if the ordinary threshold applies, and it does not adopt a higher one.
    readings:
      - id: after-seven
        text: It becomes active once the side has lost 7 forces, Atreides or Fremen, in battles. Until then Paul is a 10.
        held_by: [dune-for-three]
      - {id: from-the-start, text: "It is active from the first turn.", held_by: []}
      - {id: after-fourteen, text: "It becomes active after 14 such losses.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Atreides and its fourth comment"}

  - id: three-leader-travel
    question: Where may a leader of the Atreides side go when it leaves the map?
    asked:
      - Can my leaders withdraw to the south in Dune for Three?
      - Can Paul leave the planet?
      - Do Fremen leaders ever go off-planet in the variant?
    touches: [dune-for-three.leader-travel, dune-for-three.residual-poison]
    gap: >-
      The original rule lets a Fremen leader who has come north leave only for off-planet. One of the authors later
      disowns that and proposes the reverse for the whole side.
    default: south-only
    basis: It is the author's later and considered choice.
    readings:
      - id: south-only
        text: Any leader of the side may withdraw to the south, and none may go off-planet. Revived ones appear in the south.
        held_by: [dune-for-three]
      - id: off-planet-only
        text: A leader who has come north, Fremen or not, leaves the map only for off-planet. Revived ones appear there.
        held_by: []
    sources:
      - {source: dune-for-three, at: "Atreides and its third comment"}

  - id: three-prisoner-service
    question: May the Harkonnen side fight with a prisoner whose Traitor Card it holds?
    asked:
      - Can a prisoner fight for Harkonnen in Dune for Three?
      - Does a captured traitor serve me in the variant?
      - Can I lead with a prisoner in the three-player variant?
    touches: [dune-for-three.capture, dune-for-three.ghola]
    gap: The text denies that a prisoner serves, then adds a garbled aside about the side's traitors.
    default: traitors-serve
    basis: The aside has no purpose unless it is an exception.
    readings:
      - {id: traitors-serve, text: "A prisoner who is one of its captor's traitors serves as the captor's own leader.", held_by: []}
      - {id: never-serve, text: "No prisoner ever fights for its captor.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Harkonnen"}

  - id: three-abandoned-leaders
    question: Which leaders are abandoned after a battle, for the Guild to buy?
    asked:
      - When is a leader abandoned in Dune for Three?
      - Can the Guild buy the winner's stranded leaders?
      - What if my group dies but its leaders live in the variant?
    touches: [dune-for-three.guild-buys-leaders]
    gap: The variant never defines abandonment. A winner, too, can end a battle with no forces.
    default: no-forces-left
    basis: Leaders on the map must be attached to forces, and these have none.
    readings:
      - id: no-forces-left
        text: Every living, uncaptured leader attached there whose side has no forces left there, winner or loser.
        held_by: []
      - {id: losers-only, text: "Only such leaders of a side that did not win.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Guild; closing remarks"}

  - id: three-ghola-forces
    question: Can the Tleilaxu Ghola card still revive 5 forces?
    asked:
      - Does Ghola revive troops in Dune for Three?
      - Is the Ghola card only for leaders in the variant?
      - Can Ghola bring back five tokens in the three-player variant?
    touches: [dune-for-three.ghola]
    gap: The variant gives the card two uses, both for leaders, under a heading that covers changed and added uses alike.
    default: leaders-only
    basis: It restates the old use for a leader and omits the one for forces, and a comment confines gholas to leaders.
    readings:
      - {id: leaders-only, text: "The card revives only a leader.", held_by: [dune-for-three]}
      - {id: forces-too, text: "It may instead revive up to 5 forces free, as printed.", held_by: []}
    sources:
      - {source: dune-for-three, at: "Treachery cards; Atreides, second comment"}

  - id: three-karama-uses
    question: Are the variant's Karama uses limited to once a game, like Special Karama powers?
    asked:
      - Can I use the Karama powers repeatedly in Dune for Three?
      - Are the variant's Karama abilities once per game?
      - Do the usual special Karamas exist in Dune for Three?
    touches: [dune-for-three.karama-paul, dune-for-three.karama-revival, card.karama]
    gap: Two of the new uses resemble the Atreides and Emperor Special Karama powers. The variant sets no limit on them.
    default: unlimited
    basis: They are given as uses of the card, not as powers of a faction.
    readings:
      - id: unlimited
        text: Each is available whenever the side has a Karama. They replace the Atreides and Emperor Special Karama powers.
        held_by: []
      - id: once-a-game
        text: They replace those two powers and count as the side's one Special Karama of the game.
        held_by: []
    sources:
      - {source: dune-for-three, at: "Treachery cards"}

# The Tleilaxu. Starting facts and leaders are in components/factions.yaml.
# One Karama cancels one of the revival advantages below, not all of them together.

rules:
  - id: tleilaxu.setup
    title: The Tleilaxu at the start
    asked:
      - What do the Tleilaxu start with?
      - Does BT begin with troops on the board?
      - How much spice do Tleilaxu get at the start?
      - How many free revivals do Tleilaxu get?
    text: >-
      The Tleilaxu start with all 20 forces in reserves, 5 spice, 1 Treachery Card and 3 Face Dancers in place of a
      traitor. They revive 2 forces free each turn.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 6-7", via: dunezone}
      - {source: treachery-online}

  - id: tleilaxu.face-dancers
    title: Revealing a Face Dancer
    asked:
      - How do Face Dancers work?
      - What happens when the winner's leader is a Face Dancer?
      - Does the winner still count as winning and keep the spice when face danced?
      - Must the Tleilaxu be in the battle to reveal a Face Dancer?
      - Does the face danced leader die, and is anyone paid?
      - Can Karama stop a Face Dancer?
    text: >-
      Once another faction has won a battle, whoever its opponent was, the Tleilaxu may show an unrevealed Face Dancer
      that matches the leader the winner used. The win stands: the winner first takes its losses, keeps or discards
      its cards, and gains any leader bounty and Tech Token. That leader then goes to the Tanks, unless it is there
      already, and nobody is paid for it. Last, the winner's surviving forces go home and the Tleilaxu may take their
      place.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: gf9-faq, at: "pp. 7-8", via: audits}
      - {source: treachery-online}

  - id: tleilaxu.face-dancers.forces
    title: Forces exchanged by a Face Dancer
    asked:
      - Where do my troops go when I am face danced?
      - How many troops can the Tleilaxu swap in, and from where?
      - Do Tleilaxu pay to replace the winner's forces?
      - Are the winner's survivors killed or sent to reserves by a Face Dancer?
    text: >-
      Every force that the winner has left in the territory returns to its reserves; if Ecaz and its ally fought there
      together, the survivors of both return, and any other faction's forces stay. The Tleilaxu may then put into the
      territory up to as many forces as were sent home, or none, drawing on their reserves, on any places on Arrakis,
      or on both. They choose the sector and pay nothing. This is not a shipment or a move, and it sets off no Terror
      token.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: guide, at: "Terror triggers"}
      - {source: gf9-ecaz-moritani, at: "p. 14", via: audits}
      - {source: audit-entry-timing, at: "Applicable evidence"}
      - {source: audits}
      - {source: treachery-online}

  - id: tleilaxu.face-dancers.timing
    title: When a Face Dancer can be revealed
    asked:
      - Which comes first, a traitor or a Face Dancer?
      - Can a dead leader be revealed as a Face Dancer?
      - Does the Kwisatz Haderach protect against Face Dancers?
      - Can Tleilaxu face dance their own ally?
      - Can a Face Dancer be used on the loser or when the Tleilaxu win?
      - Does Harkonnen capture before the Face Dancer?
    text: >-
      Traitors are called first, then the winner is declared and its gains are settled, a Harkonnen capture included,
      and the Face Dancer comes last. It may be revealed on a leader that won by calling a traitor, that died while
      winning, that the Kwisatz Haderach accompanied, or that fought for the Tleilaxu's own ally. It cannot be
      revealed when the Tleilaxu won, when nobody won, or when the winner played no leader or Cheap Hero. On a
      Homeworld other than Tleilax it cannot be revealed at all.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 6, 10", via: audits}
      - {source: guide, at: "Homeworlds"}
      - {source: treachery-online}

  - id: tleilaxu.face-dancers.cards
    title: The three Face Dancer cards
    asked:
      - Do the Tleilaxu get traitors?
      - How many Face Dancers do I have?
      - When do I draw new Face Dancers?
      - Can a revealed Face Dancer be used again?
      - What happens once all three Face Dancers are revealed?
    text: >-
      The Tleilaxu get no traitors and never call one of their own. After the others have chosen their traitors, the
      Traitor Deck is shuffled and the Tleilaxu draw three cards from it as secret Face Dancers. A revealed Face
      Dancer stays face up, cannot be used again and is not replaced singly. As soon as the third is revealed, all
      three are shuffled into the deck and three fresh ones are drawn.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 6-7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: tleilaxu.face-dancers.swap
    title: Changing a Face Dancer
    asked:
      - Can I exchange a Face Dancer I do not like?
      - Can Tleilaxu cycle a Face Dancer in the Mentat Pause?
      - Can I replace a Face Dancer that was already revealed?
    text: >-
      Once in each Mentat Pause the Tleilaxu may give up one unrevealed Face Dancer. It is shuffled into the Traitor
      Deck before its replacement is drawn, so the same card can come back.
    karama_stops: phase
    karama: Stops the change for this Mentat Pause; the Tleilaxu keep the card they had.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 6-7", via: audits}
      - {source: gf9-faq, at: "pp. 7-8", via: audits}
      - {source: dunebot}

  - id: tleilaxu.zoal
    title: Zoal
    asked:
      - How strong is Zoal?
      - What is the X leader worth against a Cheap Hero?
      - How much spice do I get for killing Zoal?
      - Does Zoal copy the KH bonus?
      - What is Zoal's value when there is no opposing leader?
    text: >-
      In battle Zoal is as strong as the number printed on the opposing leader disc, with nothing added for the Kwisatz
      Haderach or a skill; he is worth 0 against a Cheap Hero or no leader. If he is killed in that battle or proves a
      traitor, the same number is the spice paid for him. Reviving him costs 3 spice, which the Tleilaxu do not halve.
      For Moritani's Assassination token and Assassinate Leaders he counts as 3.
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 6-7", via: audits}
      - {source: gf9-faq, at: "pp. 6, 8", via: audits}
      - {source: gf9-choam-richese, at: "pp. 11-12", via: audits}
      - {source: guide, at: "Assassinate Leaders"}
      - {source: treachery-online}

  - id: tleilaxu.unlimited-revival
    title: The Tleilaxu revive without limit
    asked:
      - Do the Tleilaxu have a revival limit?
      - Can Tleilaxu revive several leaders in one turn?
      - Must BT wait for all five leaders to die?
      - Can BT bring back all their dead troops at once?
    text: >-
      In the Revival phase the Tleilaxu may bring back any number of their forces, the first 2 of them free. They may
      also bring back any number of their own leaders, face up or face down, however few are in the Tanks.
    karama_stops: phase
    karama: >-
      Holds force revival to 3 for the Tleilaxu in this Revival phase. The same card also ends any limit that they
      raised to 5 for others.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "pp. 6-8", via: audits}
      - {source: treachery-online}

  - id: tleilaxu.revival-discount
    title: The Tleilaxu revive at half price
    asked:
      - What do Tleilaxu pay for their own revivals?
      - Do BT revive at half cost?
      - How is the Tleilaxu half price rounded?
    text: >-
      The Tleilaxu pay half the usual price, rounded up, for their own revivals, and pay it to the Bank. A force beyond
      the free ones thus costs 1 spice, and a leader half its strength, each leader being rounded separately. Zoal is
      the exception, and costs 3.
    karama_stops: use
    karama: That revival costs the full price. The Tleilaxu may then revive fewer, or none.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "pp. 6-8", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: tleilaxu.revival-income
    title: Revivals are paid to the Tleilaxu
    asked:
      - Who gets the spice for revivals when Tleilaxu are playing?
      - Do I pay the bank or the Tleilaxu to revive?
      - Can Karama stop the Tleilaxu being paid for revivals?
    text: >-
      Whatever another faction pays to revive forces or a leader goes to the Tleilaxu and not to the Bank. That
      includes their ally's reduced price, the price of Duke Vidal, and what the Emperor pays for an ally's extra
      forces.
    karama_stops: use
    karama: >-
      The spice for one revival goes to the Bank instead. The revival still happens, at the same price.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audit-revival}
      - {source: gf9-faq, at: "pp. 6-8", via: audits}
      - {source: audit-revival, at: "Frequency, prices and Tleilaxu"}
      - {source: treachery-online}

  - id: tleilaxu.free-revival-income
    title: Spice for free revivals
    asked:
      - Do Tleilaxu earn anything from free revivals?
      - Do BT get a spice when someone plays the Ghola card?
      - Do Tleilaxu get one spice per faction or per free troop, and for their own?
    text: >-
      The Bank pays the Tleilaxu 1 spice for each faction that takes free revival in a turn, however many forces it
      brings back, and the Tleilaxu count themselves. The Bank also pays them 1 spice whenever a Tleilaxu Ghola card
      is played for a revival, in any phase.
    karama_stops: use
    karama: The Tleilaxu go without the spice for that one revival, which still happens.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "pp. 6-8", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: tleilaxu.revival-limit
    title: Raising a revival limit to five
    asked:
      - Can the Tleilaxu let me revive five?
      - Can BT raise the revival cap for one player only?
      - Do I pay for the extra two when BT lifts my limit?
    text: >-
      The Tleilaxu may let any other faction revive up to 5 forces in this Revival phase instead of 3, and decide for
      each faction separately. The added forces are bought at the usual price; the number of free revivals does not
      grow, and only one Sardaukar or Fedaykin may still return in a turn. The Emperor's 3 extra revivals for an ally
      come on top, making 8 at most. By default the Fremen have the limit of 5 without asking
      (tleilaxu.fremen-revival).
    karama_stops: phase
    karama: >-
      Holds force revival to 3 in this Revival phase, for the Tleilaxu and for every faction whose limit they raised.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "pp. 2, 6-8", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: tleilaxu.fremen-revival
    title: The Fremen may buy revivals
    asked:
      - Can Fremen buy extra revivals with Tleilaxu in the game?
      - What do Fremen pay BT for a fourth and fifth troop?
      - Does the Fremen ban on paid revival hold with BT around?
    text: >-
      With the Tleilaxu in the game, the Fremen may pay for forces beyond their free revivals, at the usual 2 spice
      each, up to 5 forces in all, or 7 under Recruits. By default the Tleilaxu's presence is enough, and they need
      not first raise the Fremen's limit (the ruling fremen-five-revivals).
    karama: >-
      None of its own, but a Karama on the raised limit (tleilaxu.revival-limit) brings the Fremen back to 3.
    sources:
      - {source: gf9-faq, at: "p. 5", via: audit-entry-timing}
      - {source: audit-entry-timing, at: "Incidental correction"}
      - {source: audits}

  - id: tleilaxu.early-revival
    title: Early revival of a leader
    asked:
      - Can I buy a leader back early from the Tleilaxu?
      - Can BT name any price or refuse to revive my leader?
      - Can Tleilaxu sell me a face-down leader?
      - Only one of my leaders is dead, can the Tleilaxu bring him back?
    text: >-
      In the Revival phase, a faction with fewer than five dead leaders may ask the Tleilaxu for one of them, face up
      or face down, or for the Kwisatz Haderach. The Tleilaxu may refuse or name any price, 0 included, and the leader
      returns if that price is paid to them. This uses up the faction's one leader revival for the turn. A leader that
      can be revived in the ordinary way, as Duke Vidal and the Auditor always can, needs no consent and costs its
      ordinary price. For Vidal that is the default of the ruling vidal-negotiated-price.
    karama_stops: use
    karama: That leader cannot be revived early in this Revival phase, and nothing is paid.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "p. 6", via: audit-revival}
      - {source: audit-revival, at: "Frequency, prices and Tleilaxu"}
      - {source: treachery-online}

  - id: tleilaxu.ally-discount
    title: The Tleilaxu's ally revives at half price
    asked:
      - What does the Tleilaxu ally get?
      - Does BT's partner revive at half price?
      - Can Tleilaxu pay for an ally's revivals?
      - Does the Tleilaxu ally's discount cover leaders?
    text: >-
      Unless the Tleilaxu withhold it, their ally revives forces and leaders for half the price, rounded up; the total
      for forces is halved once, and a leader separately. Duke Vidal so costs Ecaz 3 spice instead of 5. The ally pays
      from its own spice, since the Tleilaxu may not pay for it, and its limits do not change. A price agreed for an
      early revival is paid as agreed.
    karama_stops: use
    karama: That revival costs the full price, which is 5 for Duke Vidal. The ally may then revive fewer, or none.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audit-revival}
      - {source: gf9-faq, at: "p. 6", via: audit-revival}
      - {source: audit-revival, at: "Frequency, prices and Tleilaxu"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: tleilaxu.gholas
    title: Gholas
    asked:
      - Can the Tleilaxu revive other players' leaders for themselves?
      - What does a ghola leader cost?
      - How many gholas can BT have?
      - Can BT take the KH or Vidal as a ghola?
      - Can BT steal my dead leader from the tanks?
    text: >-
      In the Revival phase, while the Tleilaxu have fewer than five living leaders, they may revive other factions'
      dead leaders, face up or face down, and use them as their own. Each costs its strength at their discount, so half, rounded up,
      paid to
      the Bank, and they may take several in a turn until they have five. Duke Vidal, the Auditor and the Kwisatz
      Haderach can never be taken.
    needs: [advanced]
    karama_stops: use
    karama: The Tleilaxu cannot take that particular leader this turn and pay nothing; they may take a different one.
    sources:
      - {source: gf9-ix-tleilaxu, at: "pp. 7, 12", via: audits}
      - {source: gf9-faq, at: "pp. 6-8", via: audits}
      - {source: gf9-choam-richese, at: "p. 8", via: audits}
      - {source: audit-revival, at: "Explicit expansion rules"}
      - {source: treachery-online}

  - id: tleilaxu.gholas.custody
    title: A ghola in play
    asked:
      - Can I get my leader back once he is a ghola?
      - Can a ghola be a traitor?
      - Can Harkonnen capture a ghola?
      - Does my leader count as dead while the Tleilaxu use him?
    text: >-
      A ghola fights for the Tleilaxu at its printed strength, and its Traitor Card can still be called against them.
      Its first faction can neither use it nor buy it back while it lives, and counts it as unavailable when deciding
      whether its own leader revival has opened. Harkonnen can capture a ghola, which afterwards goes back to the
      Tleilaxu.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-faq, at: "p. 6", via: audits}
      - {source: gf9-ix-tleilaxu, at: "pp. 7, 10", via: audits}
      - {source: treachery-online}

  - id: tleilaxu.special-karama
    title: Tleilaxu Special Karama
    asked:
      - What is the Tleilaxu once-per-game Karama power?
      - Can BT stop me from reviving?
      - Does the Ghola card still work after the Tleilaxu block my revival?
    text: >-
      Once in the game, during the Revival phase, the Tleilaxu may spend a Karama Card to bar one other faction from
      ordinary revival for the rest of the turn. The bar covers its free and paid forces, the Emperor's extra ones and
      any leader, Duke Vidal included. A revival that is stopped costs nothing, and one already made stands. A
      Tleilaxu Ghola card, or another special effect that revives, still works.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: gf9-faq, at: "p. 3", via: audits}
      - {source: audit-revival, at: "Karama boundary"}
      - {source: treachery-online}

rulings:
  - id: face-dancer-storm
    question: >-
      May a Face Dancer's forces be taken from under the storm, or put under it?
    asked:
      - Can the Tleilaxu pull forces out of the storm for a Face Dancer?
      - Does the storm limit where Face Dancer replacements come from?
      - Can Face Dancer forces be placed in the storm sector?
    touches: [tleilaxu.face-dancers.forces, movement.storm]
    gap: >-
      They come from anywhere on the planet. The storm bars moves and shipments, and this is neither.
    default: anywhere
    basis: >-
      The power says anywhere.
    readings:
      - id: anywhere
        text: >-
          Yes.
      - id: clear-of-storm
        text: >-
          No.
        held_by: [treachery-online]
    sources:
      - {source: dunezone}
      - {source: treachery-online, at: "FaceDanced.cs"}

  - id: dead-ghola-owner
    question: A ghola has been killed again. Whose leader is it now?
    asked:
      - Who revives a ghola that died?
      - Does a dead ghola return to its original owner?
      - Can I revive my leader after he died fighting for BT?
    touches: [tleilaxu.gholas, tleilaxu.gholas.custody, revival.leader]
    gap: >-
      The FAQ forbids selling back a living ghola and lets it return to its first faction by way of the Tanks. It
      does not spell out whether that faction then needs the Tleilaxu's consent.
    default: bought-back
    basis: The rulebook and the FAQ both treat the return of a ghola as a sale, which supposes a willing seller.
    readings:
      - id: bought-back
        text: >-
          It lies in the Tanks as the Tleilaxu's. Its first faction regains it only at a price that the Tleilaxu
          agree to, as an early revival, however many of its leaders are dead. The Tleilaxu may revive it again.
        held_by: [audits]
      - id: returns-home
        text: >-
          It lies in the Tanks as its first faction's, which may revive it under the ordinary rules. The Tleilaxu may
          take it as a ghola again like any other dead leader.
        held_by: [treachery-online]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 10", via: audits}
      - {source: gf9-faq, at: "p. 6", via: audits}
      - {source: treachery-online}

  - id: tleilaxu-sixth-leader
    question: Gholas have brought the Tleilaxu back to five living leaders. May they still revive one of their own?
    asked:
      - Can Tleilaxu have more than five leaders?
      - Can BT revive their own leader when full of gholas?
      - Do gholas count toward the Tleilaxu's five leaders?
    touches: [tleilaxu.unlimited-revival, tleilaxu.gholas]
    gap: >-
      The ceiling of five is printed in the Gholas advantage, while the FAQ puts no limit on reviving the Tleilaxu's
      own leaders. Neither mentions the other.
    default: five-at-most
    basis: Otherwise the ceiling could be dodged by taking the gholas first and their own leaders afterwards.
    readings:
      - {id: five-at-most, text: "No. With five living leaders the Tleilaxu revive no leader in the Revival phase.", held_by: [treachery-online]}
      - {id: own-always, text: "Yes. The ceiling only stops them from taking another ghola.", held_by: []}
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audits}
      - {source: gf9-faq, at: "p. 6", via: audits}
      - {source: treachery-online}

  - id: revival-discount-rounding
    question: Forces and a leader are revived together at the Tleilaxu's half price. Is it rounded once, or for each?
    asked:
      - Is the ally's half price rounded on the total?
      - Are a Cyborg and a leader halved together?
      - Do two odd prices round up twice at the Tleilaxu discount?
    touches: [tleilaxu.ally-discount, tleilaxu.revival-discount]
    gap: The price is halved and rounded up. Only a Cyborg or CHOAM's forces make that of the forces odd.
    default: each-price
    basis: Forces and a leader are separate revivals, each with its own price.
    readings:
      - id: each-price
        text: The forces and the leader are each rounded up.
        held_by: []
      - id: whole-price
        text: The total is rounded up once.
        held_by: [dunezone]
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: dunezone}

  - id: zoal-revival-price
    question: Do the Tleilaxu pay 2 or 3 spice to revive Zoal?
    asked:
      - What does it cost to revive Zoal?
      - Is Zoal's revival halved?
      - How much do BT pay to bring the X leader back?
    touches: [tleilaxu.zoal, tleilaxu.revival-discount]
    status: print
    gap: >-
      Zoal has no printed strength, and the Tleilaxu halve the price of every other leader. The FAQ is asked what he
      costs to revive and answers 3 spice.
    default: flat
    basis: >-
      The answer is about this one leader, whom only the Tleilaxu revive in the ordinary way, and it says nothing of
      halving.
    readings:
      - {id: halved, text: "They pay 2, or 3 if a Karama cancels the discount.", held_by: [audits, treachery-online]}
      - {id: flat, text: "They always pay 3.", held_by: [gf9-faq, dunezone, dunebot]}
    sources:
      - {source: gf9-faq, at: "p. 6", via: dunezone}
      - {source: treachery-online}
      - {source: dunebot}

  - id: karama-on-revival-income
    question: >-
      A Karama stops the Tleilaxu's payment for a revival. Does it also stop their 1 spice for the free revival in it?
    asked:
      - Does one Karama stop all Tleilaxu revival income?
      - Do the Tleilaxu still get 1 spice for a free revival after a Karama?
      - Does it take two Karamas to stop both Tleilaxu payments?
    touches: [tleilaxu.revival-income, tleilaxu.free-revival-income]
    gap: One revival can earn them both, and a Karama stops one use of an advantage.
    default: separate
    basis: The expansion's Karama table lists the two apart.
    readings:
      - {id: separate, text: "No. Each takes a Karama of its own.", held_by: [dunezone]}
      - {id: both, text: "Yes. They earn nothing from that revival.", held_by: [treachery-online]}
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 12", via: dunezone}
      - {source: treachery-online}

  - id: fremen-five-revivals
    question: The Tleilaxu are in the game. May the Fremen revive 5 forces without their leave?
    asked:
      - Do Fremen need Tleilaxu permission to revive five?
      - Can BT refuse the Fremen extra revivals?
      - Is the Fremen limit automatically five with BT playing?
    touches: [tleilaxu.fremen-revival, fremen.revival, tleilaxu.revival-limit]
    gap: >-
      The FAQ lets the Fremen buy revivals in a game with the Tleilaxu, as far as the raised limit of 5. For any other
      faction that limit is the Tleilaxu's to grant or withhold, and the answer, as reported, does not mention a grant.
    default: presence-is-enough
    basis: >-
      Follows the entry-timing audit, whose one condition is that the Tleilaxu are playing. The FAQ's own wording could
      not be checked, and both engines, like the program of the audit's authors, ask for the grant.
    readings:
      - id: presence-is-enough
        text: Yes. The Fremen's limit is 5 in any game with the Tleilaxu, unless a Karama cancels the raised limit.
        held_by: [audit-entry-timing]
      - id: needs-grant
        text: No. Their limit is 3 until the Tleilaxu raise it, as for any faction. They may still pay within that limit.
        held_by: [dunezone, audits, treachery-online, dunebot]
    sources:
      - {source: audit-entry-timing, at: "Incidental correction"}
      - {source: gf9-faq, at: "p. 5", via: audit-entry-timing}
      - {source: dunezone}
      - {source: treachery-online}
      - {source: dunebot}

  - id: face-dancer-own-side
    question: Ecaz wins with the forces of its Tleilaxu ally beside it. May they reveal its leader as a Face Dancer?
    asked:
      - Can the Tleilaxu face dance a battle they shared with Ecaz?
      - Is an Occupy win another faction's win for a Face Dancer?
      - Can I face dance my own side's leader?
    touches: [tleilaxu.face-dancers.timing]
    gap: A Face Dancer follows another faction's win, and this win is the Tleilaxu's as well.
    default: allowed
    basis: Ecaz fought the battle, and a Face Dancer may be revealed on an ally.
    readings:
      - {id: allowed, text: "Yes."}
      - {id: barred, text: "No."}
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: audits, at: ECAZ_OCCUPY_RULES.md}

  - id: occupy-face-dancer
    question: Ecaz and its ally win together, and their leader is a Face Dancer. Whose forces are sent home?
    asked:
      - Does a Face Dancer replace both Ecaz and its ally?
      - Does my ally stay when Ecaz's leader is face danced?
      - How many troops can a Face Dancer swap in against Occupy?
    touches: [tleilaxu.face-dancers.forces]
    gap: The Face Dancer replaces the winner's forces, and is older than a battle that two factions win.
    default: both
    basis: They fight as one side.
    readings:
      - id: both
        text: Those of both.
        held_by: [audits]
      - id: fighter-only
        text: Only those of the faction whose leader it was.
    sources:
      - {source: gf9-ix-tleilaxu, at: "p. 6", via: audits}
      - {source: audits, at: ECAZ_OCCUPY_RULES.md}

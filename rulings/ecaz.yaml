# House Ecaz. Duke Vidal has his own file, and so has the order of reactions to an entry.

rules:
  - id: ecaz.setup
    title: Ecaz at the start
    asked:
      - What does Ecaz start with?
      - Where do Ecaz troops begin?
      - How many free revivals does Ecaz get?
      - Does Ecaz start with Duke Vidal?
      - How much spice does Ecaz begin with?
    text: >-
      Ecaz sets up 6 of its 20 forces in the Imperial Basin and leaves 14 off-planet. It has 12 spice and revives 2
      forces free each turn. Its own leaders are five, with Traitor Cards in the deck only when Ecaz plays.
      Duke Vidal is not among its starting leaders.
    sources:
      - {source: guide, at: "Setup; Ecaz"}
      - {source: gf9-ecaz-moritani, at: "pp. 4, 7", via: audits}
      - {source: treachery-online}

  - id: ecaz.ambassador.supply
    title: The Ambassador supply
    asked:
      - Which Ambassadors does Ecaz start with?
      - Are Ambassador tokens secret or face up?
      - Do we use Ambassadors of factions that are not playing?
      - Is there a Moritani Ambassador?
      - How many Ambassadors are there?
    text: >-
      There are 11 Ambassadors, one for every faction but Moritani. Ecaz starts with its own and 5 drawn at random
      from the other 10, which include those of factions that are not in the game. The tokens in its supply and on
      the board are face up for all to see.
    sources:
      - {source: guide, at: "Ambassadors"}
      - {source: gf9-ecaz-moritani, at: "pp. 4, 7", via: audits}
      - {source: designers, via: dunezone}
      - {source: treachery-online, at: "issue 111"}
      - {source: dunebot}

  - id: ecaz.ambassador.placement
    title: Placing Ambassadors
    asked:
      - When and where can Ecaz place Ambassadors?
      - How much does placing an Ambassador cost?
      - Can I put an Ambassador in the storm or the HMS?
      - Can I move an Ambassador or put two in one stronghold?
      - Does the price go up for each Ambassador?
      - Can Karama stop Ecaz placing Ambassadors?
    text: >-
      At the end of the Revival phase Ecaz may put Ambassadors from its supply into strongholds that are not in the
      storm and have no Ambassador. The first that turn costs 1 spice, the second 2, the third 3 and so on, paid
      by Ecaz to the Bank. Ecaz needs no forces there; other forces or a Terror token are no obstacle, and the Hidden
      Mobile Stronghold is allowed once it is on the map. A placed Ambassador cannot be moved or taken back at will.
    karama_stops: turn
    karama: >-
      Ecaz places no Ambassador for the rest of that turn, and keeps the token and the spice for the placement
      that was stopped. Ambassadors already on the board stay.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 7, 16", via: audits}
      - {source: guide, at: "Turn timing; Karama"}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ecaz.ambassador.trigger
    title: Triggering an Ambassador
    asked:
      - What triggers an Ambassador?
      - Does Ecaz have to trigger the Ambassador?
      - Do advisors or Ecaz's ally set off Ambassadors?
      - Does a faction trigger its own matching Ambassador?
      - Does a zero No-Field trip an Ambassador?
      - How do Ambassadors work?
      - Can Karama stop an Ambassador from triggering?
      - I walked into a stronghold with an Ambassador, what happens?
    text: >-
      When another faction enters a stronghold that holds an Ambassador, Ecaz may trigger it there and then, or
      pass and leave it in place. It cannot be triggered by Ecaz, by Ecaz's ally, by Bene Gesserit advisors or by
      the faction shown on the token. A No-Field counts as an entering force whatever its value. A triggered token
      leaves the board and is set aside as used, except that the Ecaz token goes back to supply and the Bene
      Gesserit token leaves the game.
    karama: No effect. A Karama cannot stop an Ambassador that is already on the board.
    sources:
      - {source: guide, at: "Ambassadors; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 7, 15-16", via: audit-alliance}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ecaz.ambassador.beneficiary
    title: Giving an Ambassador's effect to the ally
    asked:
      - Can Ecaz give an Ambassador's benefit to its ally?
      - Who makes the choices when my partner gets the Ambassador effect?
      - What does the Ecaz ally get?
      - Can my ally take the Ambassador's reward instead of me?
    text: >-
      When it triggers an Ambassador, Ecaz may name its ally to receive the effect in its place. The ally then makes
      the effect's choices and uses its own spice, cards, forces and leaders. The entrant is still the one whose
      cards are looked at, and the token is disposed of as usual.
    karama_stops: use
    karama: It stops that one gift but not the Ambassador, so Ecaz receives the effect itself.
    sources:
      - {source: guide, at: "Ambassadors; Karama"}
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-faq, at: "p. 7", via: audits}
      - {source: dunebot}

  - id: ecaz.ambassador.no-effect
    title: An Ambassador that can do nothing
    asked:
      - Can I trigger an Ambassador just to use it up?
      - What if the Ambassador's effect is impossible?
      - Is an Ambassador spent when there is nothing to discard or revive?
    text: >-
      Ecaz may trigger an Ambassador even if its effect cannot be carried out, as when the beneficiary has no card
      to discard, no room to draw or nothing to revive. Nothing is paid or gained, and the token counts as
      triggered all the same.
    rests_on: engine
    sources:
      - {source: audits, at: "Richese Ambassador; Fremen Ambassador rules"}
      - {source: dunebot}

  - id: ecaz.ambassador.refresh
    title: Drawing five new Ambassadors
    asked:
      - When does Ecaz get new Ambassadors?
      - What happens once all five Ambassadors are used?
      - Must the Ecaz token be used before I redraw?
      - Do used Ambassadors come back?
    text: >-
      When the last of the five random Ambassadors has been triggered and its effect is complete, the used tokens
      are mixed with the undrawn ones and Ecaz draws five at random as its new supply. A triggered Bene Gesserit
      token counts toward the five but never comes back, so later draws are from nine. The Ecaz token has no part
      in this, wherever it is.
    sources:
      - {source: guide, at: "Ambassadors"}
      - {source: gf9-ecaz-moritani, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ecaz.ambassador.destroyed
    title: Ambassadors in storms and explosions
    asked:
      - Does the storm destroy an Ambassador?
      - What happens to an Ambassador in a lasgun explosion or Atomics?
      - Do I get a blown-up Ambassador back?
      - Is an Ambassador in Arrakeen lost after the Shield Wall falls?
    text: >-
      An Ambassador returns to Ecaz's supply when a Lasgun and Shield explode in its stronghold, when Moritani's
      Atomics goes off there, or when the storm sweeps the stronghold while it is exposed (Arrakeen or Carthag
      after the Shield Wall has fallen). In a sheltered stronghold the storm leaves it alone. A returned token has
      not been triggered and may be placed again at the usual price; nothing is refunded.
    sources:
      - {source: guide, at: "Ambassadors"}
      - {source: gf9-ecaz-moritani, at: "p. 7", via: audits}
      - {source: treachery-online}
      - {source: dunebot}

  - id: ecaz.ambassador.ecaz
    title: The Ecaz Ambassador
    asked:
      - What does Ecaz's own Ambassador do?
      - Can I take Vidal and offer an alliance both?
      - Is the Ecaz token reusable?
      - What are my options when the Ecaz Ambassador triggers?
    text: >-
      Ecaz picks one of two effects, never both: it gains Duke Vidal, or it offers the entrant an alliance. The
      first needs Vidal to be alive and neither a captive nor a ghola; the second needs both factions to be
      without an ally. It may not pick one whose condition fails.
      The token then goes back to Ecaz's supply and does not count among the five random ones.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 7-9", via: audit-alliance}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}
      - {source: treachery-online, at: "issue 60"}

  - id: ecaz.ambassador.alliance
    title: An alliance offered by the Ecaz Ambassador
    asked:
      - Can Ecaz form an alliance outside a Nexus?
      - What if I turn down the Ecaz alliance offer?
      - Can Ecaz ally by Ambassador with someone who already has a partner?
      - Does the Ambassador alliance start at once, so that we do not fight?
    text: >-
      The offer goes to the entrant, who alone answers it; it needs no Nexus, breaks no existing alliance and is open
      to any unallied entrant that can trigger the token, Moritani included, wherever Duke Vidal may be. If the
      entrant accepts, the two are openly allied from that moment, so Occupy applies at once, and Ecaz may then lend
      it Vidal. If it refuses, alliances and Vidal stay as they were, and Ecaz cannot take Vidal instead. Allying
      shares no cards or spice, flips no advisors, lifts no bar on flipping them, and leaves a Bene Gesserit
      prediction secret and in force.
    karama: No effect.
    sources:
      - {source: audit-alliance, at: "Source contract; Entry, consent and token commitment"}
      - {source: gf9-ecaz-moritani, at: "pp. 7-9, 16", via: audit-alliance}
      - {source: gf9-base, at: "pp. 12, 18", via: audit-alliance}

  - id: ecaz.ambassador.atreides
    title: The Atreides Ambassador
    asked:
      - What does the Atreides Ambassador do?
      - Which Ambassador shows me the intruder's hand?
      - Do I see all their cards with the Atreides Ambassador?
    text: >-
      The beneficiary looks at all the Treachery Cards that the entrant holds at that moment. Nobody else sees
      them, and no card changes hands.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 7", via: audits}
      - {source: gf9-cards, at: "Atreides Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.bene-gesserit
    title: The Bene Gesserit Ambassador
    asked:
      - What does the BG Ambassador do?
      - Which Ambassadors can the Bene Gesserit token copy?
      - Does the BG Ambassador ever come back?
      - Can the witches' Ambassador copy one in my supply?
    text: >-
      Ecaz names one of the Ambassadors left out of its current draw of five and carries out that token's effect.
      It cannot name the Ecaz token or any of the five, whether in supply, on the board or used. The copied effect
      works even against the faction that it is named for, and the copied token stays where it is. The Bene
      Gesserit token is then out of the game for good.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 7, 15", via: audits}
      - {source: gf9-cards, at: "Bene Gesserit Ambassador", via: dunebot}
      - {source: guide, at: "Ambassadors"}
      - {source: treachery-online}

  - id: ecaz.ambassador.choam
    title: The CHOAM Ambassador
    asked:
      - What does the CHOAM Ambassador do?
      - Which Ambassador lets me sell cards for spice?
      - How many cards can I discard with the CHOAM Ambassador?
    text: >-
      The beneficiary discards as many of its Treachery Cards as it likes, of any kind, and the Bank pays it 3 spice
      a card.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "CHOAM Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.emperor
    title: The Emperor Ambassador
    asked:
      - What does the Emperor Ambassador do?
      - Which Ambassador gives five spice?
      - Who pays the spice for the Emperor Ambassador?
    text: The Bank pays the beneficiary 5 spice, which it may spend at once.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "Emperor Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.fremen
    title: The Fremen Ambassador
    asked:
      - What does the Fremen Ambassador do?
      - How far can the Fremen Ambassador move my troops?
      - Does the Fremen Ambassador use up my move?
      - Can the Fremen Ambassador move troops across the storm?
    text: >-
      The beneficiary moves some or all of its forces from one territory to any territory, however far and with no
      route needed. They may neither leave nor land in a sector under the storm, the limit of two factions in a
      stronghold applies, and only the Ixians can reach the Hidden Mobile Stronghold from anywhere but the territory
      it points at. This is a move and not a shipment, so it may end in the Atomics Aftermath and earns no
      advisor. It is free and leaves the beneficiary's own move for the turn unspent.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "Fremen Ambassador", via: dunebot}
      - {source: audits, at: "Fremen Ambassador rules"}
      - {source: treachery-online}

  - id: ecaz.ambassador.harkonnen
    title: The Harkonnen Ambassador
    asked:
      - What does the Harkonnen Ambassador do?
      - Can an Ambassador look at a traitor or a Face Dancer?
      - Do I choose which traitor the Harkonnen Ambassador shows?
    text: >-
      The beneficiary privately sees one of the entrant's Traitor Cards, picked at random, and the entrant keeps
      it. Against the Tleilaxu the card is one of their unrevealed Face Dancers.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "Harkonnen Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.ixians
    title: The Ixian Ambassador
    asked:
      - What does the Ixian Ambassador do?
      - Can I draw with the Ix Ambassador if my hand is empty?
      - Which Ambassador swaps a card for a new one?
    text: >-
      The beneficiary discards one Treachery Card of its choice and afterwards takes the top card of the deck. With
      no card to discard it draws nothing. The draw is not a purchase.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "Ixian Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.richese
    title: The Richese Ambassador
    asked:
      - What does the Richese Ambassador do?
      - Can I use the Richese Ambassador with a full hand or no spice?
      - Which Ambassador buys a card for three spice?
    text: >-
      The beneficiary pays the Bank 3 of its own spice and draws one Treachery Card. If its hand is
      already at its limit, or it has fewer than 3 spice, it neither pays nor draws.
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: gf9-cards, at: "Richese Ambassador", via: dunebot}
      - {source: treachery-online}

  - id: ecaz.ambassador.guild
    title: The Guild Ambassador
    asked:
      - What does the Guild Ambassador do?
      - Where can the four free troops from the Guild Ambassador go?
      - Does BG get an advisor from the Guild Ambassador?
      - Does the Guild Ambassador use my shipment?
    text: >-
      The beneficiary ships up to 4 forces from its reserves, free, to one sector of any territory that is not
      under the storm; elite forces count as one each, and a No-Field cannot stand in for them. The limit of two
      factions in a stronghold applies, the Atomics Aftermath and the Homeworlds are closed to it, and only the
      Ixians may land in the Hidden Mobile Stronghold. It leaves the beneficiary's own shipment for the turn unspent
      and pays the Guild nothing. In other respects it is a shipment from off-planet, and so earns the Bene Gesserit
      an advisor, unless the forces are their own or are Fremen, who may use it to land beyond their usual range.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 8, 15", via: audits}
      - {source: gf9-cards, at: "Guild Ambassador", via: dunebot}
      - {source: guide, at: "Ambassadors"}
      - {source: audits, at: "Guild Ambassador rules"}

  - id: ecaz.ambassador.tleilaxu
    title: The Tleilaxu Ambassador
    asked:
      - What does the Tleilaxu Ambassador do?
      - Can the BT Ambassador revive a leader early?
      - Which Ambassador revives four troops or a leader?
    text: >-
      At once and at no cost, the beneficiary revives either one of its own leaders or up to 4 of its forces, which
      go to its reserves. The leader can come back however few are in the Tanks. The limit of one Sardaukar or
      Fedaykin revived in a turn still holds. Duke Vidal can be the leader only when Ecaz itself is the beneficiary.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 8-9", via: audits}
      - {source: gf9-cards, at: "Tleilaxu Ambassador", via: dunebot}
      - {source: gf9-faq, at: "p. 2", via: audits}
      - {source: audit-revival, at: "Selected product interpretation"}

  - id: ecaz.occupy
    title: Occupy
    asked:
      - Can Ecaz share a territory with its ally?
      - Do Ecaz and its partner count as one faction in a stronghold?
      - How does Occupy work?
      - Can an enemy enter a stronghold that Ecaz co-occupies?
      - Does Ecaz's ally have to leave a territory they share?
      - What does Karama do to Occupy?
    text: >-
      Ecaz and its ally may enter, and stay in, the same territories, and neither loses forces for being with the
      other. Together they count as one faction toward a stronghold's limit of two, so either may join the other
      there beside one enemy, and one enemy may enter against them both. Each still owns and moves its own forces,
      and they never battle each other. Occupy does not reach the Homeworlds, which are not territories.
    karama_stops: use
    karama: >-
      Played before Battle Plans are made, it stops the two from fighting together in that battle: the faction
      chosen to fight dials only its own forces and the other's add nothing. It never drives forces out of a shared
      territory, alters a division of spice or prevents a win with three shared strongholds.
    sources:
      - {source: guide, at: "Occupy; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 8, 10, 16", via: audits}
      - {source: treachery-online, at: "issues 105, 107"}

  - id: ecaz.occupy.fighter
    title: Who fights for Ecaz and its ally
    asked:
      - Who fights when Ecaz and its ally are both in the battle?
      - Whose leader and cards are used in a joint battle?
      - Who is the aggressor in an Ecaz shared fight?
      - Who makes the battle plan for Ecaz and its partner?
    text: >-
      Where Ecaz and its ally both have fighting forces against an enemy, they fight one battle as one side. After
      the order of battles is settled, Ecaz decides which of the two is the faction that fights. That faction alone
      makes the plan, with its own leader, Treachery Cards and battle powers, and its place in storm order decides
      whether the side wins a tie.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: audits, at: "Ecaz Occupy rules"}

  - id: ecaz.occupy.dial
    title: The strength of a shared battle
    asked:
      - How much do Ecaz troops add to the ally's dial?
      - Do Ecaz forces need spice in a joint battle?
      - Whose forces are dialed when we co-occupy?
      - How is strength counted when Ecaz fights beside its ally?
    text: >-
      Whichever faction fights, the forces dialed are the ally's, at their usual strengths, Fedaykin and Sardaukar
      included. Half of Ecaz's forces in the territory, rounded up, are always added to that dial. In the Advanced
      game Ecaz's half counts in full without spice, and any support that the ally's forces need is paid by the
      faction that fights. Fremen forces need none, even when Ecaz is the one fighting.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "pp. 8, 15", via: audits}
      - {source: treachery-online, at: "issue 78"}

  - id: ecaz.occupy.losses
    title: Losses in a shared battle
    asked:
      - How many Ecaz troops die in a joint battle?
      - What does each ally lose when Ecaz and its partner win or lose together?
      - Does half of Ecaz survive a shared win?
    text: >-
      If the side wins, the ally loses the forces that were dialed, and Ecaz loses the half that it added and keeps
      the other half, rounded down: of 5 forces, 3 die and 2 stay. If the side loses, both factions lose all their
      forces in the battle. A win by calling a traitor costs neither of them anything.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: treachery-online}

  - id: ecaz.occupy.cancelled
    title: A shared battle after a Karama
    asked:
      - What happens in the battle when Occupy is Karama'd?
      - Do both allies still die after Karama on Occupy?
      - Does Ecaz lose troops on a win when Occupy was cancelled?
    text: >-
      When a Karama has stopped Occupy in a battle, the faction that Ecaz chose still fights, dialing and supporting
      its own forces only. On a win it loses what it dialed and its partner loses nothing. On a loss both lose all
      their forces in the battle.
    sources:
      - {source: guide, at: "Karama"}
      - {source: gf9-ecaz-moritani, at: "p. 16", via: audits}
      - {source: audits, at: "Ecaz Occupy rules"}

  - id: ecaz.occupy.cities
    title: Sharing Arrakeen or Carthag
    asked:
      - Do Ecaz and its ally both get ornithopters from a shared city?
      - Do we both collect three when co-occupying Arrakeen?
      - Does Ecaz's partner fly when both sit in Carthag?
    text: >-
      While Ecaz and its ally both stand in Arrakeen or Carthag, each has ornithopters and collects 3 spice a force.
      One that ships in to join the other has both benefits that same turn. Being allied is not enough: a faction
      needs its own forces in the city.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 15", via: audits}

  - id: ecaz.occupy.spice
    title: Dividing desert spice
    asked:
      - How do Ecaz and its ally split a spice blow?
      - Who gets the odd spice when we harvest together?
      - Who collects when Ecaz and its ally share a desert?
    text: >-
      When Ecaz and its ally both collect in one desert territory, they take as much as their forces can carry
      between them, each at its own rate and from its own sector, and split the total in any way they agree on.
      Without agreement each gets half and an odd spice goes to the ally. If only one of them can collect there,
      it keeps all that it takes.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 8", via: audits}
      - {source: audits, at: "Ecaz collection rules"}

  - id: ecaz.occupy.victory
    title: Shared strongholds and victory
    asked:
      - How many strongholds does an Ecaz alliance need to win?
      - Can Ecaz win with three co-occupied strongholds?
      - Does a shared stronghold count twice?
      - Does Ecaz need three or four strongholds with an ally?
    text: >-
      A stronghold shared by Ecaz and its ally counts once for the alliance, and Ecaz is its controller. They win
      with only 3 strongholds if both of them have forces, other than advisors, in each of the three; otherwise
      they need as many as any alliance. Tech Tokens make a stronghold only when one player holds all three, and
      that is never a shared one. A correct Bene Gesserit prediction overrides this win as it does any other by
      strongholds.
    karama: No effect.
    sources:
      - {source: guide, at: "Occupy; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 8, 15-16", via: audits}
      - {source: audit-alliance, at: "Existing alliance rules that still apply"}

  - id: ecaz.occupy.fremen-victory
    title: Ecaz and the Fremen special victory
    asked:
      - Does an Ecaz ally in Sietch Tabr ruin the Fremen win?
      - Can Fremen get their special victory while sharing with Ecaz?
      - Can Ecaz sit in Tabr for the Fremen end-game win?
    text: >-
      Ecaz forces standing with their Fremen ally in Sietch Tabr do not spoil the Fremen special victory. Nothing is
      printed for Habbanya Sietch; by default the same holds there (the ruling fremen-victory-ecaz-habbanya).
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 15", via: audits}
      - {source: treachery-online}

  - id: ecaz.occupy.bene-gesserit
    title: Ecaz allied with the Bene Gesserit
    asked:
      - How do advisors work when BG is allied to Ecaz?
      - Do advisors fight alongside Ecaz?
      - Can BG send an advisor with their Ecaz partner?
    text: >-
      As Ecaz's ally the Bene Gesserit may still send a spiritual advisor with an Ecaz shipment, and may still use
      Intrusion when Ecaz enters a territory where they have fighters. Occupy does not turn advisors into fighters.
      Advisors beside Ecaz take no part in its battle, so Ecaz fights alone and dials its own forces.
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "p. 15", via: audits}

  - id: ecaz.revival
    title: When Ecaz may revive its leaders
    asked:
      - When can Ecaz start reviving leaders?
      - Does Vidal count toward the five dead Ecaz leaders?
      - Must all six Ecaz leaders be dead?
      - Four Ecaz leaders and the Duke are dead, may I revive one?
    text: >-
      Ordinary leader revival opens for Ecaz when five of its six discs, Duke Vidal counted, are in the Tanks, even
      though one leader is still alive. As for any faction, it also opens when none of its own five is left to it
      because all are dead or held by others, but a living captive does not count toward the five in the Tanks.
      Once open it stays open as leaders return, at one leader a turn and the usual price.
    karama: No effect, by default.
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "pp. 8-9", via: audit-revival}
      - {source: gf9-base, at: "pp. 9, 22", via: audit-revival}

  - id: ecaz.revival.cycle
    title: Ecaz leaders who die again
    asked:
      - What happens when an Ecaz leader dies a second time?
      - Does Vidal hold up Ecaz's face-down leaders?
      - Can an Ecaz leader be revived twice in one round of revivals?
    text: >-
      By default (the ruling ecaz-revival-cohort) each of Ecaz's own five leaders can have one ordinary revival in a
      round of revivals. One who has come back in this round, by any means, and dies again lies face down and waits
      for the next round, and one executed by the Harkonnen sits out the first round; the rest stay revivable. Duke
      Vidal's presence in the Tanks can open a round, but his deaths and revivals never count within one. Reviving him
      does not close a round that he helped to open.
    rests_on: inference
    sources:
      - {source: audit-revival, at: "Identity-tracked repeated cohorts"}
      - {source: gf9-base, at: "p. 9", via: audit-revival}

  - id: ecaz.loyalty
    title: Loyalty
    asked:
      - What is Ecaz Loyalty?
      - Why is one Ecaz traitor card face up?
      - Can the loyal Ecaz leader be a Face Dancer?
      - Which Ecaz leader can never be a traitor?
    text: >-
      Before traitors are dealt, one of Ecaz's five Traitor Cards is picked at random and laid face up for the whole
      game. It never enters the deck, so that leader can be nobody's traitor or Face Dancer.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: guide, at: "Ecaz, Advanced; Karama"}
      - {source: gf9-ecaz-moritani, at: "p. 8", via: dunezone}
      - {source: treachery-online}

  - id: ecaz.collection
    title: Income from shared strongholds
    asked:
      - Do Ecaz and its ally both get stronghold income?
      - Who is paid for a co-occupied Carthag?
      - Is the city income split when Ecaz shares the stronghold?
    text: >-
      When Ecaz and its ally share a stronghold that pays income at Spice Collection, each is paid in full by the
      Bank: 2 spice for Arrakeen, 2 for Carthag and 1 for Tuek's Sietch.
    needs: [advanced]
    karama_stops: phase
    karama: >-
      Ecaz gets no income from any shared stronghold in that Spice Collection phase. Its ally is paid as usual, and
      Ecaz still collects desert spice and the income of strongholds that it does not share.
    sources:
      - {source: guide, at: "Ecaz, Advanced"}
      - {source: gf9-ecaz-moritani, at: "pp. 8, 16", via: audits}
      - {source: treachery-online}

  - id: ecaz.special-karama
    title: Ecaz's special Karama power
    asked:
      - What is the Ecaz once-per-game Karama power?
      - How does Ecaz add the difference between the leaders?
      - Can Ecaz use its special Karama with a weapon or defense in the plan?
    text: >-
      Once in the game, after plans are revealed in a battle that Ecaz fights with neither a weapon nor a defense,
      it may spend a Karama to add the gap between the two leader discs to its dial. The gap is the higher printed
      strength less the lower, whichever side has the higher and whether or not the leaders survive; skills and the
      Kwisatz Haderach are left out. There is no gap against Zoal, who copies Ecaz's leader, or when either side has
      no disc. The addition needs no forces or spice and adds nothing to Ecaz's losses.
    needs: [advanced]
    karama: No effect.
    sources:
      - {source: guide, at: "Ecaz, Advanced; Karama"}
      - {source: gf9-ecaz-moritani, at: "p. 4", via: dunezone}
      - {source: treachery-online}
      - {source: audits, at: "Ecaz Occupy rules"}

rulings:
  - id: ambassador-refusal-token
    question: The entrant turned down the Ecaz Ambassador's alliance. Where does the token go?
    asked:
      - Does Ecaz lose its token if the alliance is declined?
      - Is the Ecaz Ambassador spent on a refusal?
      - They said no to my alliance, can I place the Ecaz Ambassador again?
    touches: [ecaz.ambassador.ecaz, ecaz.ambassador.alliance]
    gap: >-
      The token's text sends it back to supply after describing both effects. It does not say whether an offer that
      is refused counts as having used it.
    default: returns-to-supply
    basis: >-
      Selected by the alliance audit: the return does not depend on a yes, and no exception for a refusal is
      printed. The audit notes that the publisher gives no example.
    readings:
      - id: returns-to-supply
        text: The token goes back to supply as the offer is made. After a refusal Ecaz gets nothing, and no refund.
        held_by: [audit-alliance, treachery-online, dunebot]
      - id: stays-in-stronghold
        text: >-
          After a refusal the token stays where it lay, ready for a later entry. Ecaz still gets nothing from this
          one.
        held_by: []
    sources:
      - {source: audit-alliance, at: "Entry, consent and token commitment"}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}

  - id: ecaz-revival-cohort
    question: Ecaz has six discs, and some have died more than once. Which may it revive now?
    asked:
      - Which Ecaz leaders are revivable after repeated deaths?
      - When does a new round of Ecaz leader revival begin?
      - Which face-down Ecaz discs may come back?
    touches: [ecaz.revival, ecaz.revival.cycle, revival.cycle]
    gap: >-
      The base game makes a leader who dies again wait for the other four. The expansion lets revival open with one
      of the five still alive, and lets Vidal come and go freely, without saying how later rounds then run.
    default: identity-tracked
    basis: >-
      Selected by the revival audit as a provisional interpretation. It warns that comparing numbers of deaths goes
      wrong when one leader outlives several rounds.
    readings:
      - id: identity-tracked
        text: >-
          An open round keeps a list of which of the five have returned in it, by whatever means. Any dead one not
          on the list may be revived, including one who dies for the first time while the round is open; one whom
          the Harkonnen executed sits out the first round. When no revivable one is left and the condition for
          opening is met again, a new round starts with an empty list.
        held_by: [audit-revival]
      - id: death-count
        text: >-
          No list is kept. Revival is open for good once five of the six discs have each died at least once, or
          none of the five is left to Ecaz. Among those of the five who have ever died, living or dead, take the
          fewest deaths: only a dead leader with exactly that many may be revived.
        held_by: []
    sources:
      - {source: audit-revival, at: "Identity-tracked repeated cohorts; Threshold versus revival cycles"}
      - {source: gf9-ecaz-moritani, at: "pp. 8-9", via: audit-revival}
      - {source: gf9-base, at: "p. 9", via: audit-revival}

  - id: ecaz-revival-karama
    question: Can a Karama stop Ecaz from reviving Vidal early for 5 spice, or from counting him among the five?
    asked:
      - Can Karama block Vidal's revival?
      - Is Ecaz's five-spice revival cancellable?
      - Does Karama stop Ecaz counting Vidal among its dead?
    touches: [ecaz.revival, vidal.revival, card.karama]
    gap: >-
      The expansion's Karama table has rows for Ambassadors, Occupy, Loyalty and Collection, and none for revival.
      It does not say whether what it leaves out is immune.
    default: not-cancelable
    basis: >-
      The revival audit leaves this open, so the default is this project's own provisional choice. The guide's list
      of what a Karama can do to Ecaz has no such entry, and it says that Ecaz may always pay for Vidal.
    readings:
      - id: not-cancelable
        text: >-
          An ordinary Karama cannot be played against either part. It can still cancel a Tleilaxu discount, and the
          Tleilaxu special power can still forbid the revival.
        held_by: [treachery-online]
      - id: cancelable
        text: >-
          A Karama removes the advantage for that Revival phase. Vidal no longer counts toward opening a round, and
          he can be revived only while ordinary revival is open to Ecaz, at his strength of 6. A round opened on an
          earlier turn stays open. A revival that the Karama rules out costs no spice and leaves the turn's leader
          revival unused.
        held_by: []
    sources:
      - {source: audit-revival, at: "Karama boundary"}
      - {source: gf9-ecaz-moritani, at: "p. 16", via: audit-revival}
      - {source: guide, at: "Duke Vidal; Karama"}

  - id: stopped-occupy-defeat
    question: A Karama stopped Occupy, and the faction that fought alone has lost. Does its partner lose its forces too?
    asked:
      - Karama on Occupy and we lost, do both allies lose their troops?
      - Do Ecaz forces die when its ally loses after a Karama?
      - Does the partner who did not fight survive a lost battle?
    touches: [ecaz.occupy.cancelled]
    gap: >-
      The Karama keeps the partner's forces out of the dial. Nothing says whether it also keeps them out of the defeat.
    default: both-lose
    basis: The two are still one side of one battle, and a beaten side loses everything there.
    readings:
      - {id: both-lose, text: "Both lose all their forces in the battle.", held_by: [audits]}
      - {id: partner-stays, text: "Only the faction that fought loses its forces. Its partner stays, and has its own battle to fight.", held_by: []}
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 16", via: audits}
      - {source: audits, at: "Ecaz Occupy rules"}

  - id: ecaz-karama-no-disc
    question: >-
      What does Ecaz's special Karama add when one side has a Cheap Hero, or no leader?
    asked:
      - Does the Ecaz Karama power work against a Cheap Hero?
      - Is a Cheap Hero a zero for the Ecaz leader difference?
      - What does Ecaz add when the opponent plays no leader?
    touches: [ecaz.special-karama]
    gap: >-
      The power adds the difference between two leader discs, and a Cheap Hero has strength 0 but no disc.
    default: nothing
    basis: >-
      The guide speaks of discs.
    readings:
      - id: nothing
        text: >-
          Nothing.
      - id: counts-as-zero
        text: >-
          The other leader's whole strength.
    sources:
      - {source: guide, at: "Ecaz, Advanced; Karama"}

  - id: ecaz-occupy-rounding
    question: Ecaz has an odd number of forces in a shared battle. Is its half rounded up or down?
    asked:
      - Do Ecaz forces round up or down in a joint fight?
      - With five Ecaz troops, how many are added?
      - Does a single Ecaz token add one and die?
    touches: [ecaz.occupy.dial, ecaz.occupy.losses]
    gap: >-
      The rule on page 8 rounds the addition up and the survivors down. The example on page 15 has five forces lose
      two and keep three, and one printing of it also has them add only two.
    default: round-up
    basis: Selected by the guide, which follows the rule and not the example.
    readings:
      - id: round-up
        text: Ecaz adds half rounded up and loses that many on a win. Five forces add 3, and 2 survive.
        held_by: [dunezone, guide, treachery-online]
      - id: round-down
        text: Ecaz adds half rounded down and loses that many on a win. Five forces add 2, and 3 survive.
        held_by: []
    sources:
      - {source: guide, at: "Occupy"}
      - {source: gf9-ecaz-moritani, at: "pp. 8, 15", via: audits}

  - id: ambassador-copy-pool
    question: May the Bene Gesserit Ambassador copy one of Ecaz's five that is already placed or used?
    asked:
      - Can the BG Ambassador copy a used token?
      - Can the BG Ambassador copy a token on the board?
      - What does not in your supply mean for the BG Ambassador?
    touches: [ecaz.ambassador.bene-gesserit]
    gap: >-
      It copies an Ambassador that was not in Ecaz's supply, which may mean the five drawn or the tokens still in
      hand.
    default: not-drawn
    basis: The past tense points to the draw.
    readings:
      - id: not-drawn
        text: No. It copies only a token left out of the draw.
        held_by: [audits]
      - id: not-in-supply
        text: Yes. Of the five, only those still in the supply are barred.
        held_by: []
    sources:
      - {source: gf9-ecaz-moritani, at: "p. 7", via: audits}
      - {source: audits, at: "Ecaz Ambassadors rules; Ecaz Ambassador effects"}

  - id: ambassador-without-effect
    question: May Ecaz trigger an Ambassador whose effect cannot be carried out?
    asked:
      - Can Ecaz burn an Ambassador that would do nothing?
      - Can Ecaz trigger the Ixian Ambassador with an empty hand?
      - Is a useless Ambassador still spent?
    touches: [ecaz.ambassador.no-effect]
    gap: Ecaz gains by using up its five, and no text says whether an effect must be possible.
    default: spent-anyway
    basis: The rule on triggering asks only for an entry.
    readings:
      - id: spent-anyway
        text: Yes, and the token is used up.
        held_by: [dunebot]
      - id: must-be-possible
        text: No. A token that does nothing stays in its stronghold, untriggered.
        held_by: []
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 7-8", via: audits}
      - {source: audits, at: "Ecaz Ambassadors rules"}
      - {source: dunebot}

  - id: tleilaxu-ambassador-limits
    question: Do the usual limits on revival apply to what the Tleilaxu Ambassador brings back?
    asked:
      - Does the Tleilaxu Ambassador count against my revival limit?
      - Can the Ambassador revive a face-down leader?
      - Do the Tleilaxu get paid for the Ambassador's revival?
    touches: [ecaz.ambassador.tleilaxu, revival.leader, revival.cycle, revival.forces]
    gap: >-
      The token grants one leader or four forces for nothing. It does not mention face-down leaders, the turn's
      revival allowances or the spice that the Tleilaxu earn from free revivals.
    default: independent
    basis: >-
      The revival audit calls the grant independent but does not give its terms, so the default is this project's
      own provisional choice: the token sets no conditions, and it acts outside the Revival phase.
    readings:
      - id: independent
        text: >-
          Any of the beneficiary's dead leaders may return, face up or face down. The effect neither uses nor is
          limited by the turn's ordinary revivals, and it earns the Tleilaxu nothing.
        held_by: [treachery-online, dunebot]
      - id: ordinary-limits
        text: >-
          Only a face-up leader may return, and that is the faction's one leader revival of the turn, so it is
          barred if one has been made. Forces are not limited further. If anything returns, the Bank pays the
          Tleilaxu 1 spice, as for a free revival.
        held_by: []
      - id: forces-count
        text: As the first, but forces that return before the Revival phase count toward that turn's limit.
    sources:
      - {source: gf9-cards, at: "Tleilaxu Ambassador", via: dunebot}
      - {source: audit-revival, at: "Selected product interpretation"}
      - {source: audits, at: TLEILAXU_AMBASSADOR_RULES.md}

  - id: richese-ambassador-purchase
    question: Is the Richese Ambassador's card a purchase, so that the Emperor is paid and the Harkonnen draw twice?
    asked:
      - Does Harkonnen get a bonus card from the Richese Ambassador?
      - Who gets the three spice for the Ambassador's card?
      - Is the Emperor paid for the Richese Ambassador?
    touches: [ecaz.ambassador.richese]
    gap: >-
      The token has spice paid to the Bank for a draw. The Emperor takes what others would pay the Bank for cards
      and the Harkonnen get a second card with each one bought, and neither power mentions the token.
    default: plain-draw
    basis: >-
      The source documents do not take up the case, so the default is this project's own provisional choice: the
      token names the Bank and speaks of drawing, not of buying.
    readings:
      - id: plain-draw
        text: The 3 spice goes to the Bank and exactly one card is drawn, whoever the beneficiary is.
        held_by: [treachery-online, dunebot]
      - id: purchase
        text: >-
          The 3 spice goes to the Emperor if he is in the game and is not the beneficiary. A Harkonnen beneficiary
          also draws its free card if it has room. A Karama can stop either as it would in Bidding.
        held_by: [audits]
    sources:
      - {source: gf9-cards, at: "Richese Ambassador", via: dunebot}
      - {source: audits, at: "Richese Ambassador"}

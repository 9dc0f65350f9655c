# Duke Prad Vidal, the leader whom Ecaz and Moritani compete for.

rules:
  - id: vidal.disc
    title: Duke Vidal
    asked:
      - Who is Duke Vidal?
      - Can Vidal be a traitor or a Face Dancer?
      - Who owns the Duke at the start?
      - How strong is the Duke, and how does he work?
    text: >-
      Duke Prad Vidal is one extra leader disc of strength 6, in play whenever Ecaz or Moritani is. He starts set
      aside, and only the faction that controls him can use him. He has no Traitor Card, so he is never a traitor
      or a Face Dancer. Whoever holds him, he remains an Ecaz disc and never becomes one of a faction's own five.
    sources:
      - {source: guide, at: "Components; Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "pp. 3-4", via: audits}
      - {source: audit-alliance, at: "Duke transfer"}

  - id: vidal.ecaz
    title: Ecaz gains Duke Vidal
    asked:
      - How does Ecaz get Duke Vidal?
      - How long does Ecaz keep Vidal?
      - Can Ecaz take the Duke from Moritani?
      - Does Ecaz hold Vidal from turn to turn?
    text: >-
      Ecaz gains Vidal by triggering its own Ambassador while he is not in the Tanks, a captive or a ghola, taking
      him from aside or from whoever controls him. He stays from turn to turn, until he has led one battle or is lost
      to Moritani. If Ecaz gives that effect to its existing ally, the ally holds him on the same terms,
      except that Moritani never keeps him past the end of the turn.
    karama: No effect.
    sources:
      - {source: guide, at: "Duke Vidal; Ambassadors"}
      - {source: gf9-ecaz-moritani, at: "pp. 7-9", via: audit-alliance}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}
      - {source: audits, at: "Ambassador effects audit"}

  - id: vidal.loan
    title: Lending Duke Vidal to a new ally
    asked:
      - Can Ecaz lend Vidal to its ally?
      - When can I give the Duke to my new partner?
      - How long does the ally have Vidal?
    text: >-
      Straight after an entrant accepts the Ecaz Ambassador's alliance, Ecaz may give it control of Vidal for the
      current turn. He must be alive and neither a captive nor a ghola; if he is not, or Ecaz declines, the alliance
      stands and he stays where he was. Ecaz cannot lend him at any other time. Moritani can still take him from the
      borrower, and that ends the loan for good. The loan changes neither his count of deaths nor any use of him that
      turn.
    karama: No effect.
    sources:
      - {source: audit-alliance, at: "Source contract; Duke transfer"}
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}
      - {source: gf9-ecaz-moritani, at: "pp. 7, 9", via: audits}

  - id: vidal.moritani
    title: Moritani gains Duke Vidal
    asked:
      - How does Moritani get Duke Vidal?
      - Do battles against Ecaz count toward Moritani's two strongholds?
      - Can Moritani take the Duke from Ecaz?
      - When is Moritani given the Duke, and can Karama stop it?
    text: >-
      When the Shipment and Movement phase ends, Moritani gains Vidal, provided he is alive, if it has battles to
      fight in at least 2 different strongholds, the Hidden Mobile Stronghold included. A stronghold does not count if
      Ecaz is in that battle on either side, whoever is chosen to fight, or if Moritani shares it only with advisors
      or its ally. He is taken from aside or from whoever controls him. Moritani can gain him this way on every turn
      that it qualifies, but only once a turn. The Ecaz Nexus Card and an occupation of the Ecaz Homeworld override
      this.
    karama_stops: turn
    karama: >-
      Moritani does not gain him that turn, and he stays where he is. If Moritani already holds him, it keeps him.
    sources:
      - {source: guide, at: "Duke Vidal; Karama"}
      - {source: gf9-ecaz-moritani, at: "pp. 6, 9, 16", via: audits}
      - {source: treachery-online, at: "issue 137"}
      - {source: dunebot}

  - id: vidal.battle
    title: Duke Vidal fights one battle
    asked:
      - Can Vidal fight more than once?
      - What happens to the Duke after a battle?
      - Is Vidal set aside even when he wins?
    text: >-
      Vidal leads a battle like any leader of strength 6. When Ecaz or Moritani has used him once, win or lose and
      even in a win by calling a traitor, he is set aside as that battle ends, unless he was killed or captured. Being
      gained anew does not let him fight again that turn; only a revival by the Tleilaxu Ghola card wipes out his
      earlier use (vidal.revival.ghola).
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "pp. 7, 9", via: audit-alliance}
      - {source: dunebot}
      - {source: audit-revival, at: "Captured return and legal Ghola composition"}

  - id: vidal.turn-end
    title: Duke Vidal at the end of the turn
    asked:
      - Does Moritani keep Vidal if he was not used?
      - Where does the Duke go when the turn ends?
      - Is an unused Vidal set aside each turn?
    text: >-
      At the end of the turn Moritani sets Vidal aside if it still holds him, as does Ecaz if it has him through its
      Nexus Card, and any loan of him runs out. He stays where he is if he is in the Tanks, a captive, held unused
      through the Ecaz Ambassador, or held through an occupation of the Ecaz Homeworld.
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "pp. 6, 9", via: audits}
      - {source: treachery-online}

  - id: vidal.death
    title: Duke Vidal is killed
    asked:
      - What happens when Vidal dies?
      - How much spice for killing the Duke?
      - Can Moritani get Vidal while he is in the tanks?
      - Whose tanks does a dead Vidal go to?
    text: >-
      A killed Vidal goes to the Tanks as an Ecaz leader, whoever held him, and that faction's control ends. He is
      worth 6 spice to anyone who is paid for his death, not the 5 that reviving him costs. Neither the Ecaz
      Ambassador, a loan nor Moritani's battles can bring him out of the Tanks.
    sources:
      - {source: gf9-ecaz-moritani, at: "pp. 3, 8-9", via: dunezone}
      - {source: audit-revival, at: "Explicit expansion rules"}
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: audits, at: "Duke Vidal rules"}

  - id: vidal.capture
    title: Duke Vidal as a captive
    asked:
      - Can Harkonnen capture Duke Vidal?
      - Where does a captured Vidal go afterwards?
      - Can Harkonnen execute the Duke?
    text: >-
      The Harkonnen can capture Vidal like any other leader of the faction that they have beaten, even if he has
      just fought that battle and would be set aside. If they execute him he goes face down to the Tanks as an Ecaz
      leader. If they keep him, he is set aside when a captive would be given back.
    needs: [advanced]
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: gf9-ecaz-moritani, at: "p. 6", via: audits}
      - {source: audit-revival, at: "Captured return and legal Ghola composition"}
      - {source: audits, at: "Duke Vidal rules"}
      - {source: dunebot}

  - id: vidal.revival
    title: Reviving Duke Vidal
    asked:
      - How much does it cost to revive Vidal?
      - Can Ecaz revive the Duke while its other leaders are alive?
      - Is Vidal five spice or six to bring back?
    text: >-
      In the Revival phase Ecaz may revive Vidal for 5 spice, however many leaders are in the Tanks, however often
      he has died and without leave from the Tleilaxu. As their ally it pays 3, or 5 if a Karama cancels the
      discount. The spice goes where any revival payment would, and the Tleilaxu special Karama power can forbid
      this revival like any other. By default it is Ecaz's one leader revival of the turn, and he returns set aside
      and not to Ecaz.
    karama: No effect, by default.
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: audit-revival, at: "Selected product interpretation; Frequency, prices and Tleilaxu"}
      - {source: gf9-ecaz-moritani, at: "pp. 8-9", via: audit-revival}
      - {source: gf9-ix-tleilaxu, at: "p. 7", via: audit-revival}

  - id: vidal.revival.only-ecaz
    title: Only Ecaz revives Duke Vidal
    asked:
      - Can Moritani revive Vidal?
      - Can Tleilaxu make the Duke a ghola?
      - Who can bring Vidal back without Ecaz in the game?
      - Can Ecaz's ally revive the Duke?
    text: >-
      No other faction can revive Vidal, whether by paying, with the Tleilaxu Ghola card, through an Ambassador
      given to Ecaz's ally, or as a Tleilaxu ghola. In a game without Ecaz he stays dead. The only exceptions are
      those printed on the Ecaz Homeworld and Nexus cards.
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "p. 9", via: audit-revival}

  - id: vidal.revival.ghola
    title: Reviving Duke Vidal by card or Ambassador
    asked:
      - Can I use the Ghola card on Vidal?
      - Can the Tleilaxu Ambassador revive the Duke?
      - Can a Ghola'd Vidal fight again this turn?
    text: >-
      Ecaz may revive Vidal with the Tleilaxu Ghola card, which costs no spice and does not use its leader revival
      for the turn, or free with its Tleilaxu Ambassador. He returns to the same place as after a paid revival, with
      his strength and his count of deaths unchanged. A battle that he fought earlier that turn no longer ties him
      to its territory.
    sources:
      - {source: audit-revival, at: "Selected product interpretation; Captured return and legal Ghola composition"}
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "p. 9", via: audits}

rulings:
  - id: vidal-revival-custody
    question: Ecaz has revived Duke Vidal. Does it control him now?
    asked:
      - Who gets Vidal after he is revived?
      - Does the revived Duke go to Ecaz or get set aside?
      - Can Ecaz use Vidal straight after reviving him?
    touches: [vidal.revival, vidal.revival.ghola, vidal.ecaz]
    status: designer
    gap: >-
      The expansion makes Ecaz his only reviver and also says that Ecaz gains him only through its Ambassador. In the
      base game a revived leader is at once his faction's to play. Nothing in print says which prevails.
    default: set-aside
    basis: >-
      A designer has answered so. It is selected by the guide and by the revival audit, which calls it an interpretation
      and not a ruling of the publisher. It keeps the Ambassador as Ecaz's only way to gain him.
    readings:
      - id: set-aside
        text: >-
          However Ecaz revives him, he is alive and set aside. Ecaz must gain him with its Ambassador, or Moritani
          with its battles.
        held_by: [designers, guide, audit-revival, dunebot]
      - id: ecaz-controls
        text: >-
          However Ecaz revives him, it controls him at once, just as if its Ambassador had gained him.
        held_by: [treachery-online]
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: audit-revival, at: "Selected product interpretation; Who controls Duke after revival?"}
      - {source: gf9-ecaz-moritani, at: "p. 9", via: audit-revival}
      - {source: designers, via: dunezone}

  - id: vidal-revival-skill
    question: Ecaz has no Leader Skill, and revives Duke Vidal. May it draw one for him?
    asked:
      - Can Duke Vidal have a skill card?
      - Does reviving Vidal earn a skill draw?
      - Is Vidal one of Ecaz's own leaders for skills?
    touches: [leader-skills.revival]
    gap: The draw is for one of a faction's own leaders. Only Ecaz revives Duke Vidal, but he serves others too.
    default: no-skill
    basis: He comes back set aside, and so is not Ecaz's to train.
    readings:
      - id: no-skill
        text: No.
        held_by: []
      - id: draws-skill
        text: Yes, and the skill goes wherever he does.
        held_by: [treachery-online]
    sources:
      - {source: gf9-choam-richese, at: "p. 9", via: audits}
      - {source: treachery-online}

  - id: vidal-revival-slot
    question: May Ecaz pay for Duke Vidal and for another leader in the same Revival phase?
    asked:
      - Does Vidal use up my one leader revival?
      - Can I revive Vidal and a second leader in one turn?
      - Is Vidal's revival on top of the normal one?
    touches: [vidal.revival, ecaz.revival, revival.leader]
    gap: >-
      A faction revives one leader a turn. The expansion says that Ecaz may always revive Vidal, and is silent on
      whether he is that one.
    default: uses-leader-revival
    basis: >-
      Selected by the revival audit: the expansion changes his price and when he may be revived, and grants no
      second revival.
    readings:
      - id: uses-leader-revival
        text: Paying for Vidal is Ecaz's one leader revival of the turn, so it is Vidal or another leader.
        held_by: [audit-revival]
      - id: extra-revival
        text: Ecaz may pay for Vidal as well as making its one ordinary leader revival, in either order.
        held_by: []
    sources:
      - {source: audit-revival, at: "Frequency, prices and Tleilaxu"}
      - {source: gf9-faq, at: "p. 6", via: audit-revival}

  - id: vidal-to-standing-ally
    question: May Ecaz give its own Ambassador's Duke Vidal to an ally that it already has?
    asked:
      - Can Ecaz's existing ally receive Duke Vidal from the Ambassador?
      - Can Ecaz name its ally as beneficiary for Vidal?
      - Is Vidal only for a brand new ally?
    touches: [vidal.ecaz, ecaz.ambassador.beneficiary]
    gap: >-
      Ecaz may give any Ambassador's effect to its ally, but the only transfer of Duke Vidal in print is the loan to a
      new one.
    default: may-give
    basis: The alliance advantage makes no exception for this token.
    readings:
      - id: may-give
        text: Yes. The ally holds him as Ecaz would.
        held_by: []
      - id: loan-only
        text: No. Ecaz takes him itself, and only a new ally can be lent him.
        held_by: []
    sources:
      - {source: guide, at: "Ambassadors; Duke Vidal"}
      - {source: gf9-ecaz-moritani, at: "pp. 7-8", via: audits}
      - {source: audits, at: "Ecaz Ambassador effects"}

  - id: vidal-loan-origin
    question: Must Ecaz already control Duke Vidal in order to lend him to its new ally?
    asked:
      - Can Ecaz lend Vidal while Moritani has him?
      - Can I lend the Duke when he is set aside?
      - Must Ecaz hold Vidal to lend him?
    touches: [vidal.loan, ecaz.ambassador.alliance]
    gap: >-
      The token lets Ecaz hand over control after the alliance. It neither requires Ecaz to hold him nor says that
      he is fetched from elsewhere.
    default: any-available
    basis: >-
      The alliance audit leaves this open, so the default is this project's own provisional choice. The guide puts
      no condition on the loan, and as gaining him and allying are alternatives, the stricter reading would need
      the token to be triggered twice.
    readings:
      - id: any-available
        text: >-
          Ecaz may lend him whenever it could have gained him: set aside, its own, or held by another faction other
          than as a captive or a ghola.
        held_by: [treachery-online]
      - id: ecaz-must-control
        text: Ecaz may lend him only if it controls him when the alliance is accepted.
        held_by: []
    sources:
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}

  - id: vidal-loan-expiry
    question: The turn ends with Duke Vidal still on loan. Where does he go?
    asked:
      - Does a lent Vidal return to Ecaz?
      - Where does the borrowed Duke go at the end of the turn?
      - Who has Vidal when the loan runs out?
    touches: [vidal.loan, vidal.turn-end]
    gap: The token limits the loan to the turn and names no place for him afterwards.
    default: set-aside
    basis: >-
      The alliance audit leaves this open, so the default is this project's own provisional choice. It is what
      happens when Moritani's turn with him ends, and it gives Ecaz no way to gain both an ally and Vidal from one
      trigger.
    readings:
      - id: set-aside
        text: He is set aside, whoever held him before the loan.
        held_by: [treachery-online, audits]
      - id: returns-to-ecaz
        text: Ecaz controls him, as if it had gained him with its Ambassador, even if it did not hold him before.
        held_by: []
      - id: returns-to-previous
        text: >-
          He goes back to where he was just before the loan: to Ecaz if it held him, and otherwise aside, since
          Moritani would have had to give him up by then.
        held_by: []
    sources:
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}

  - id: vidal-loan-battle-use
    question: The new ally has used Duke Vidal in a battle and he survived. Does it keep him for the rest of the turn?
    asked:
      - Can the ally use a borrowed Vidal in two battles?
      - Does the loan end after one fight?
      - Is a lent Duke set aside after his battle?
    touches: [vidal.loan, vidal.battle]
    gap: >-
      Ecaz and Moritani each hold him for one battle. The loan is measured by the turn, with no word about battles.
    default: one-battle
    basis: >-
      The alliance audit leaves this open, so the default is this project's own provisional choice: a borrower gets
      no more use of him than Ecaz itself would.
    readings:
      - id: one-battle
        text: The loan ends with his first battle, and he is set aside unless killed or captured.
        held_by: [audits, dunebot]
      - id: whole-turn
        text: >-
          The ally keeps him until the loan runs out. Like any leader, he may fight again that turn only in the
          same territory.
        held_by: [treachery-online]
    sources:
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: gf9-ecaz-moritani, at: "pp. 7, 9", via: audit-alliance}

  - id: vidal-loan-alliance-broken
    question: The alliance with Ecaz is broken during the turn of the loan. Does the borrower lose Duke Vidal?
    asked:
      - Do I keep the borrowed Vidal if I leave Ecaz?
      - Does breaking the alliance end the loan?
      - Does Vidal stay with a borrower who defects to Moritani?
    touches: [vidal.loan, moritani.enemy-of-my-enemy]
    gap: >-
      The alliance is what allows the loan, but the token does not say that the loan needs the alliance to last.
    default: lasts-the-turn
    basis: >-
      The alliance audit leaves this open, so the default is this project's own provisional choice: the turn is the
      only limit printed.
    readings:
      - id: lasts-the-turn
        text: The former ally keeps him on the same terms as before.
        held_by: [treachery-online]
      - id: ends-at-once
        text: The loan runs out the moment the alliance ends, and he goes where he would have gone at turn end.
        held_by: []
    sources:
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: gf9-cards, at: "Ecaz Ambassador", via: dunebot}

  - id: vidal-capture-after-battle
    question: >-
      Can the Harkonnen capture Duke Vidal after the one battle that ends his service?
    asked:
      - Can Harkonnen capture Vidal right after he fought them?
      - Is Duke Vidal set aside before the Harkonnen draw a captive?
      - Is Vidal in the capture draw when he just lost?
    touches: [vidal.capture]
    gap: >-
      He is set aside after one battle, and the Harkonnen draw after that same battle. No order is given.
    default: in-the-draw
    basis: >-
      The leader who has just fought is in the draw, and the guide speaks of a captured Vidal.
    readings:
      - id: in-the-draw
        text: >-
          Yes.
        held_by: [audits]
      - id: set-aside-first
        text: >-
          No. He has already been set aside.
    sources:
      - {source: guide, at: Duke Vidal}
      - {source: audits, at: DUKE_VIDAL_RULES.md}

  - id: vidal-captive-takeover
    question: The Harkonnen hold Duke Vidal captive. Can Moritani still take him?
    asked:
      - Can Moritani take Vidal from Harkonnen?
      - Does a captured Duke still go to Moritani?
      - Does Moritani's claim beat Harkonnen's capture of Vidal?
    touches: [vidal.moritani, vidal.capture, harkonnen.capture]
    gap: >-
      The Ecaz Ambassador expressly cannot reach a captive Vidal. Moritani takes him from whoever controls him, and
      it is disputed whether a captor is such a controller.
    default: takes-captive
    basis: >-
      Follows the guide, whose only bar to Moritani is that he is in the Tanks. The alliance audit lists captivity
      as unsettled.
    readings:
      - id: takes-captive
        text: Moritani takes him as from anyone else. His captivity is over and he never returns to the Harkonnen.
        held_by: [guide, audits, dunebot]
      - id: captive-stays
        text: Moritani does not gain him while he is a captive.
        held_by: [treachery-online]
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: audit-alliance, at: "Duke transfer"}
      - {source: gf9-ecaz-moritani, at: "pp. 6, 9", via: audits}

  - id: vidal-negotiated-price
    question: May Ecaz and the Tleilaxu agree on some other price for reviving Duke Vidal?
    asked:
      - Can the Tleilaxu overcharge for Vidal?
      - Is the Duke's revival price negotiable?
      - Can BT give Ecaz the Duke for less?
    touches: [vidal.revival, tleilaxu.early-revival]
    gap: >-
      The Tleilaxu name the price of a leader revived before its time, and Vidal can be revived at any time for 5.
      Nothing says whether their service can still be used for him.
    default: printed-price
    basis: >-
      The revival audit leaves this open, so the default is this project's own provisional choice: a leader who is
      always revivable is never revived early.
    readings:
      - id: printed-price
        text: No. He costs 5, or 3 with the Tleilaxu's discount for an ally.
        held_by: []
      - id: may-negotiate
        text: >-
          Yes, while one to four of Ecaz's discs are dead. Ecaz pays the agreed price to the Tleilaxu as an early
          revival, and may always pay the printed price instead.
        held_by: []
    sources:
      - {source: audit-revival, at: "Frequency, prices and Tleilaxu"}

  - id: vidal-captive-return
    question: The Harkonnen give up a captive Duke Vidal alive. Where does he go?
    asked:
      - Does Ecaz get Vidal back from Harkonnen?
      - Who has the Duke after Harkonnen uses him?
      - Is a released Vidal set aside?
    touches: [vidal.capture]
    gap: A captive goes back to its faction. He is an Ecaz disc, but Ecaz has him only when it gains him.
    default: set-aside
    basis: He is set aside after any other one battle.
    readings:
      - id: set-aside
        text: He is set aside.
      - id: returns-to-ecaz
        text: To Ecaz, if it is playing, as if its Ambassador had gained him.
    sources:
      - {source: guide, at: "Duke Vidal"}
      - {source: gf9-base, at: "p. 17", via: audits}
      - {source: audits, at: DUKE_VIDAL_RULES.md}

  - id: vidal-occupier-battles
    question: >-
      May the Occupier of the Ecaz Homeworld use Duke Vidal in a second battle of the turn, in the same territory?
    asked:
      - Does the Occupier get Vidal for one battle only?
      - Can an invader of Ecaz use the Duke twice in a turn?
      - Is Vidal spent after a battle when Ecaz is occupied?
    touches: [vidal.battle, homeworld.ecaz.occupied]
    gap: The card gives him to the Occupier, and does not say on what terms.
    default: like-any-leader
    basis: It overrides the advantages that limit him to one battle.
    readings:
      - id: like-any-leader
        text: Yes.
      - id: one-battle
        text: No. He fights once a turn.
        held_by: [audits]
    sources:
      - {source: guide, at: "Homeworlds"}
      - {source: audits, at: HOMEWORLD_ECAZ_DUKE.md}

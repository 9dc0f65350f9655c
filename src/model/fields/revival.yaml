# Revival, and Duke Vidal.

fields:
  PhaseFacts:
    - {id: tleilax_began, type: id, of: Threshold, doc: "The side that Tleilax showed as the Revival phase began."}
  TurnFacts:
    - {id: revivals_bought, type: number, max: 99, doc: "How many of the `revived` forces were not free revivals."}
    - {id: revived_extra, type: group, doc: "Forces revived outside the limit, by a card, a power or an ally."}
    - {id: revived_by_emperor, type: number, max: 3, doc: "Extra revivals that its ally the Emperor has paid for."}
    - {id: revived_sent_to, type: id, of: Territory, doc: "Where its High Homeworld has sent forces in the Revival phase."}
    - {id: revived_vidal, type: flag, doc: "Its leader revival was that of Duke Vidal, and no other."}
    - {id: revival_limit_raised, type: flag, doc: "The Tleilaxu, or their Nexus Card, let it revive 5 forces."}
    - {id: free_revival_granted, type: flag, doc: "The Fremen, or their Nexus Card, give it 3 free revivals."}
    - {id: free_revival_denied, type: flag, doc: "La, La, La has taken its free revivals."}
    - {id: revival_barred, type: flag, advanced: true, doc: "The Tleilaxu's special Karama bars it from ordinary revival."}
    - {id: leaders_denied, type: list, of: Leader, doc: "Leaders whom a Karama stopped it from reviving early or as gholas."}
    - {id: kwisatz_haderach_denied, type: flag, advanced: true, doc: "A Karama stopped the Kwisatz Haderach's early revival."}
  Terms:
    - {id: free_forces, key: free, type: group, unknown: true, doc: "Which of the forces are the free revivals; left out, the dearest."}
    - {id: extra_forces, key: extra, type: group, doc: "Further forces, which an Emperor ally pays for."}
    - {id: revive_kwisatz_haderach, key: kwisatz_haderach, type: flag, advanced: true, aliases: [kh], doc: "Revive the Kwisatz Haderach."}
    - {id: new_skill, key: skill, type: id, of: Skill, doc: "A Leader Skill drawn for a revived leader."}

actions:
  - {id: revive, judged_by: judge_revive, fields: [free_forces, extra_forces, revive_kwisatz_haderach]}
  - {id: play, fields: [faction, revive_kwisatz_haderach]}

phases:
  - {id: revival, begins: revival_begins, ends: revival_ends}

plays:
  - {id: card.tleilaxu-ghola, card: tleilaxu-ghola, judged_by: play_tleilaxu_ghola}
  - {id: card.recruits, card: recruits, judged_by: play_recruits}
  - {id: choam.la-la-la, card: la-la-la, judged_by: play_la_la_la}
  - {id: emperor.special-karama, special_karama: emperor, judged_by: play_emperor_karama}
  - {id: tleilaxu.special-karama, special_karama: tleilaxu, judged_by: play_tleilaxu_karama}
  - {id: nexus.ecaz.cunning, judged_by: play_ecaz_cunning}
  - {id: nexus.emperor.secret-ally, judged_by: play_reviving_secret_ally}
  - {id: nexus.fremen.secret-ally, judged_by: play_reviving_secret_ally}
  - {id: nexus.tleilaxu.secret-ally, judged_by: play_reviving_secret_ally}

questions:
  - {id: special_karama, fields: [forces, leader, faction]}
  - {id: loan, only: ecaz, about: "Whether to lend Duke Vidal to the new ally.", rule: vidal.loan, words: [lend, pass], claim: true}
  - {id: revive, about: "What the Tleilaxu Ambassador brings back.", rule: ecaz.ambassador.tleilaxu, fields: [forces, leader, revive_kwisatz_haderach], words: [pass]}
  - {id: vidal_holder, about: "Who takes Duke Vidal for the Occupier of the Ecaz Homeworld: itself, unless it names its ally.", rule: homeworld.ecaz.occupied, value: faction, words: [pass], claim: true, unraised: true}
  - {id: free_revival, only: fremen, about: "The 3 free revivals of the Fremen's ally, which are given unless this says `pass`.", rule: fremen.alliance-revival, words: [grant, pass], claim: true, unraised: true}
  - {id: revival_limit, only: tleilaxu, about: "The Tleilaxu let the reviving faction bring back 5 forces.", rule: tleilaxu.revival-limit, words: [raise, pass], claim: true, unraised: true}
  - {id: revival_discount, only: tleilaxu, about: "The ally's half price, which is given unless this says `pass`.", rule: tleilaxu.ally-discount, words: [grant, pass], claim: true, unraised: true}
  - {id: la_la_la, only: choam, about: "CHOAM discards La, La, La against the free revival being taken.", rule: choam.la-la-la, words: [use, pass], claim: true, unraised: true}
  - {id: free_suboids, only: ixians, about: "The Suboids that High Ix adds to a Cyborg, taken unless this says `pass`.", rule: homeworld.ix.high, words: [use, pass], claim: true, unraised: true}
  - {id: send_revived, about: "Where a High Homeworld sends revived Fedaykin, or the Tleilaxu's free revivals.", rule: homeworld.threshold, fields: [to, forces], words: [pass], claim: true, unraised: true}
  - {id: draw_skills, about: "Whether to draw two skill cards for a revived leader.", rule: leader-skills.revival, words: [draw, pass], claim: true}
  - {id: new_skill, about: "Which of the two skills the revived leader gets.", rule: leader-skills.revival, value: new_skill, secret: true}
  - {id: chance.new_skill, about: "A skill card drawn for a revived leader.", rule: leader-skills.revival, asked_of: chance, value: new_skill}

phrases:
  parts:
    revives: "revive~/rez/res/resurrect~ | bring~/brought/buy~/get~ back"
    untank: "[back] [from/out [of] <tanks> {reply=true}]"
  actions:
    revive: |
      example Emperor revives 2 forces and 1 Sardaukar, with 10 spice
      say revive~ [{forces}]
      say revive~ {forces} and {leader}
      hear <revives> [another] [{forces}] <untank> [in one/a [single] turn/go | at once]
      hear <revives> [{forces} and/+/,/plus] {leader} [early] <untank> [and/+/plus {forces} !<dead>] => leaders.$leader.in_tanks=$reply
      hear <revives> {leader} as a ghola
      hear bring~/brought/buy~/get~ ({forces} | {leader}) back <untank> => leaders.$leader.in_tanks=$reply
      hear ({forces} | {leader}) ((<is>/get/gets) revived [early] | (come/comes back | return/returns) from <tanks>)
      hear want~ ({forces} | {leader}) back <untank> => leaders.$leader.in_tanks=$reply
      hear (take~/pull~/get~/bring~) ({forces} | {leader}) (out of | from) <tanks> => leaders.$leader.in_tanks=true
      hear of [<their>] {n} [{@whose}] [<unit>] <dead> [,] ({forces} <is> revived | {who} <revives> {forces}) => factions.$who.tanks=$n
      hear <revives> {forces} of [<their>] {n} (<dead> [<unit>] | [<unit>] <dead>) => factions.$who.tanks=$n
      hear <revives> all {n} [of <their>] (<dead> [<unit>] | [<unit>] <dead>) => .forces=$n, factions.$who.tanks=$n
      hear pay~ to revive [{forces}] [{leader}]
      hear <revives> <kh> => .kwisatz_haderach=true
      hear (take~/took/use~/get~/claim~/want~) [<their>] {forces} free revival/revivals/revives
      hear <revives> {forces} [for] free => if $forces=1|2|3, if $who=fremen
      hear* revival/revivals [of] [{forces}] !(phase/round) => maybe .by=$who
      hear* (agree~ to let | let~/allow~) {other} [to] revive {leader} [early] => if $who=tleilaxu, factions.$who?={}, ~tleilaxu=yes, .by=$other, $who=$other
      actor
      hear+ [<unit>/amount :] {forces} => unless .forces, unless .leader
      hear+ (and/but (no/not [a] leader | nothing else) | no/not [a] leader) => never .leader
      hear+ (no/not [any] <unit>) => never .forces, if .leader
      hear+ (and/plus/+) {leader} => unless .leader
      counting
      hear+ of them/those
      hear+ (out of | from/of) [<their>] {n} [<unit>] <dead> => if .forces, factions.$who.tanks=$n
      hear+ leader : {leader}
      say+ {leader}
      say+ the Kwisatz Haderach => .kwisatz_haderach=true
      say+ at a price of {price}
      hear+ [early] (for/at | price :) {price} [<spice>] => if .leader, needs ~tleilaxu
      hear* charge~ {other} {price} [<spice>] (to revive | for) {leader} [early] => if $who=tleilaxu, factions.$who?={}, .by=$other
      hear+ for {n} [<spice>] &<end> => if .leader=duke-vidal, if $n=5
      hear+ {who} (charge~/ask~/set~ [a price of] | agree~ to) {price} [<spice>] => if $who=tleilaxu, factions.$who?={}
      hear+ (from/via/through/with) {faction} => if $faction=tleilaxu, if .leader, factions.$faction?={}, ~tleilaxu=yes
      say+ , the free ones being {free_forces}
      say+ , the Emperor paying for {extra_forces}
      hear+ {other} pay~ for {extra_forces} [extra/more] [revival/revivals/<unit>] => if $other=emperor, alliances.$who=$other
      hear* pay~ for ({extra_forces} [extra] revival/revivals for {other} | {other} to revive {extra_forces} [extra] [<unit>]) => if $who=emperor, alliances.$who=$other, .by=$other
      hear+ {extra_forces} [extra] [revival/revivals/<unit>] paid [for] by {other} => if $other=emperor, alliances.$who=$other
      last => $forces=.forces, if $forces->digits, $who=.by, $forces=~tanked.$who, if $forces->special, doubt counts ordinary forces where only special ones are dead; name them, as in `1 Sardaukar`
  questions:
    loan: |
      say lend~ Duke Vidal => lend
      declines lend Duke Vidal
    revive: |
      say bring~ back by the Ambassador [{forces}] [{leader}]
      say bring~ back the Kwisatz Haderach by the Ambassador => answer.kwisatz_haderach=true
      declines bring anyone back
      hear [to] revive~ ({forces} | {leader}) [for free] => if $who=ecaz, if .choices.ecaz:ambassador=trigger
    vidal_holder: |
      say give~ Duke Vidal to {faction}
      declines give Duke Vidal away
    free_revival: |
      say grant~ the free revivals => grant
      declines grant the free revivals
      hear grant~/give~/allow~ [them/him/it] [{n}] free revival/revivals => maybe if $n=3, grant
    revival_limit: |
      say raise~ the revival limit => raise
      declines raise the revival limit
      hear [has/have] (raise~/increase~/lift~) [<their> | {@not_faction}] [revival] limit [to {n}] => maybe if $n=5, raise
      hear (allow~/permit~ it | allow~ {n}) => maybe if $n=5, if .do=revive, if .forces, raise
    revival_discount: |
      say grant~ half price => grant
      declines grant half price
    la_la_la: |
      say use~ La, La, La against the revival => use
      declines use La, La, La against the revival
      hear <uses> la [,] la [,] la [<stops> (it/them/that | {@not_faction} | [<their> | {@not_faction}] [free] revival/revivals/ones)] => needs .do=revive, use
    free_suboids: |
      power the free Suboids
    send_revived: |
      say send~ the revived [{forces}] [to {to}]
      declines send the revived
    draw_skills: |
      say draw~ skill cards => draw
      declines draw skill cards
    new_skill: |
      say keep~ the skill {new_skill}
    chance.new_skill: |
      say the skill drawn is {new_skill}

# Karama, and the action `play`.

actions:
  - {id: play, judged_by: judge_play}

plays:
  - {id: card.karama, card: karama, judged_by: play_karama}

questions:
  - {id: karama_card, about: "The card spent as a Karama, where another card may stand in for one.", rule: card.karama, value: card, secret: true}

phrases:
  parts:
    whether_they_will: "[,] [asking | to ask] whether/if (they/he/she/it will | theyll)"
    stops: "to stop/cancel/block/prevent/negate/counter/deny/nullify | against/on/vs | cancel~/stop~/block~/negate~"
    # The advantages that tables argue over, in their words. Any other is named by its title, in quotes.
    advantage: >-
      [{@not_faction} | <their>] (
      sardaukar [bonus/strength/advantage/ability | double strength] {reply=emperor.sardaukar}
      | fedaykin [bonus/strength/advantage/ability | double strength] {reply=fremen.fedaykin}
      | cyborg/cyborgs [bonus/strength/advantage] {reply=ixians.cyborg-strength}
      | voice {reply=bene-gesserit.voice} | [battle] prescience [in battle] {reply=atreides.prescience}
      | <kh> [bonus] {reply=atreides.kwisatz-haderach}
      | ([free] extra/bonus/free/second [treachery] card [draw] | extra/bonus draw) {reply=harkonnen.extra-card}
      | [leader] capture/capturing [a leader | ability] {reply=harkonnen.capture}
      | [free] [spiritual] advisor/advisors [shipment] {reply=bene-gesserit.spiritual-advisors}
      | (bidding/auction prescience | [from] (seeing | looking/peeking at) card/cards up for bid/auction) {reply=atreides.bidding-prescience}
      | spice [blow] prescience {reply=atreides.spice-prescience}
      | [out of] turn order {reply=guild.turn-order}
      | intrusion {reply=bene-gesserit.intrusion} | occupy [ability/advantage] {reply=ecaz.occupy}
      | (no field | nofield) [shipment/token] {reply=richese.no-field} | inflation {reply=choam.inflation}
      | cross shipment/shipping/ship {reply=guild.cross-shipment} | black market {reply=richese.black-market}
      | enemy of my enemy {reply=moritani.enemy-of-my-enemy} | audit/auditor {reply=choam.audit}
      | terror [token] placement {reply=moritani.terror.placement}
      | <ambassador> placement {reply=ecaz.ambassador.placement}
      | [half] storm losses/protection {reply=fremen.storm-losses}
      | <worm> immunity/protection {reply=fremen.shai-hulud}
      | (full strength | free spice support) {reply=fremen.full-strength}
      ) [ability/advantage/power]
      | (emperor/emperors/emp/emps payment/income | payment to emperor/emp | emperor/emp ([from] being/getting paid | from receiving/collecting payment/spice)) {reply=emperor.payment}
      | (guild/guilds payment/income | payment to guild | guild ([from] being/getting paid | from receiving/collecting payment/spice)) {reply=guild.payment}
      | [guild/guilds] (half price/rate [shipping/shipment] | [shipping] discount) {reply=guild.half-price}
      | fremen/fremens [{@not_number} territory/space] move/movement [bonus/advantage/ability] {reply=fremen.movement}
  questions:
    karama: |
      say play~ a Karama against {rules...}
      declines play a Karama
      hear ((<uses> <karama> [,] <stops> | karama/karamas/karamaed [<stops>]) {rules} | cancel~/stop~/block~ {rules} with/using <karama>)
      hear <uses> <karama> [,] <stops> it/that => if .choices.bene-gesserit:voice, unless .choices.atreides:prescience, answer+=bene-gesserit.voice
      hear {rules} <is>/gets (cancelled/canceled/stopped/blocked/karamaed) (by {who} with/using <karama> | by/with {who} <karama>)
      hear (karama/karamas it/that | cancel~/stop~/block~ it/that with <karama>) => if .choices.bene-gesserit:voice, unless .choices.atreides:prescience, answer+=bene-gesserit.voice
      hear (<uses> <karama> [,] <stops> it/that | karama/karamas it/that | cancel~/stop~/block~ it/that with <karama>) => if .choices.atreides:prescience, unless .choices.bene-gesserit:voice, answer+=atreides.prescience
    karama_card: |
      say spend~ {card} as the Karama
    special_karama: |
      power the special Karama
      say use~ the special Karama [on {faction}] [for {forces}] [for {leader}] [for the card {card}] [in {in}] [to {to}] [by way of {waypoints...}] [taking {card_count} cards] [giving up {cards...}] [to force keeping {must_keep...}] [to force discarding {must_discard...}]
      hear <uses> [<their>] special karama [power] for {card} => unless $card=cheap-hero
      hear <uses> [<their>] special karama [power] to revive [{forces}] [{leader}] [for free] => if $who=emperor, ~special=$who
      hear <uses> [<their>] special karama [power] to call/place/summon/put/send [a] <worm> <in>/<to> {in} => if $who=fremen, ~special=$who
      hear <uses> [<their>] special karama [power] to take/swap/steal {card_count} cards/card from/with {faction} => if $who=harkonnen, ~special=$who
      hear <uses> [<their>] special karama [power] to stop/block/prevent {faction} [from] reviving/revival => if $who=tleilaxu, ~special=$who
      hear <uses> [<their>] special karama [power] to (see | look at) [{not_faction}] [whole/entire] [battle] plan => if $who=atreides, use
      hear (<uses> [<their>] special karama [power] <stops> (it/that/them | shipment) | stop~/block~ (it/that/them | shipment) with/using [<their>] special karama [power]) => if $who=guild, use
    nexus_card: |
      say play~ a Nexus Card on this => use
      declines play a Nexus Card
      say play~ a Nexus Card on this [with {card}] [against {cancels}] [with the No-Field {no_field}]
      hear <uses> [a | <their>] [{@nexus_card}] nexus [card] => use, maybe factions.$who.nexus_card=$nexus_card, modules|=nexus-cards, needs .do=ship|move|battle|revive|buy|bid|ride|storm|spice-blow|charity
  actions:
    play: |
      example Fremen play Tleilaxu Ghola on Stilgar
      say play~ {card} => unless $card->slots=weapon|defense|leader, unless $card=karama|harvester|weather-control|family-atomics|residual-poison|juice-of-sapho
      hear <uses> {card} => if 0.do=play, unless $card->slots=weapon|defense|leader
      hear play~ {card} => if 0.do=play
      hear play~ {card} => if $link=then
      say play~ the Nexus Card of {nexus_card}
      say make~ a play
      hear <uses> {card} => unless $card->slots=weapon|defense|leader, unless $card=karama|harvester|weather-control|family-atomics|residual-poison|juice-of-sapho
      hear <uses> {card} => if $who=choam, if $card->category=worthless, unless 0.do=battle|revive|storm
      hear* !^and [card :] {card} => unless $card->slots=weapon|defense|leader, unless $card=karama, maybe .by=$who
      hear* <uses> <karama> => .by=$who, .card=karama
      hear* {card} <is>/gets played/used by {who} => unless $card->slots=weapon|defense|leader, unless $card=karama|harvester|weather-control|family-atomics|residual-poison|juice-of-sapho, .by=$who
      hear* <uses> [a | <their>] {@nexus_card} nexus [card] => .by=$who, modules|=nexus-cards
      hear* cash~ in {card} => if $card=tleilaxu-ghola|hajr, .by=$who
      hear* (detonate~ | set~ off) [family] atomics => unless $who=moritani, .by=$who, .card=family-atomics
      hear* ghola/gholas [back] {leader} [back] => .by=$who, .card=tleilaxu-ghola
      say+ against {cancels}
      hear+ <stops> {cancels}
      say+ for {leader}
      hear+ (on/for/targeting | to revive/return | to bring back | to get back | revive~ | bring~ back | leader/target :) {leader} [back] [for free]
      hear+ from/out [of] <tanks> [for free] => maybe $leader=.leader, maybe leaders.$leader.in_tanks=true
      hear+ to bring/get {leader} back
      say+ for {forces} => unless .card=weather-control
      hear+ for &({@not_number} <unit>/<special>) {forces}
      hear+ (for | to move [storm/it]) {sectors} [<sectors>] => if .card=weather-control
      hear+ to get/bring/take {forces} (back | &(out/from)) => if .card=tleilaxu-ghola
      hear+ {leader} => if .card=tleilaxu-ghola
      hear* ghola/gholas [back] {forces} [back] => .by=$who, .card=tleilaxu-ghola
      hear* truthtrances/truthtranced {asks} => .by=$who, .card=truthtrance
      hear+ (on/for | to revive/return | to bring/get back | revive~ | bring~ back | <unit> :) {forces} [back] [for free] => if .card=tleilaxu-ghola
      say+ for the Kwisatz Haderach => .kwisatz_haderach=true
      hear+ (on | to revive) <kh> => .kwisatz_haderach=true
      say+ for a move of {sectors} sectors
      say+ , aimed at {faction}
      hear+ on/against {faction} => unless .card=truthtrance
      hear+ (on/against/at/:/> | to ask/question | ask~) {asks} => if .card=truthtrance
      say+ with {with}
      say+ in {in}
      say+ , giving {gives}
      hear+ to give/pass ({gives} to {faction} | {faction} {gives})
      say+ , taking {takes}
      hear+ to take/get/retrieve {takes} [from discard/discards [pile]]
      say+ , asking {asks}
      say+ whether they will play {shown_leader} => .plan.leader=$shown_leader
      say+ whether they will play {must} => .plan.card=$must
      say+ whether their weapon will be {shown_weapon} => .plan.weapon=$shown_weapon
      say+ whether their defense will be {shown_defense} => .plan.defense=$shown_defense
      say+ whether they will dial {shown_dial} => .plan.dial=$shown_dial
      say+ whether they will dial at least {shown_dial} => .plan.dial_at_least=$shown_dial
      say+ whether they will dial at most {shown_dial} => .plan.dial_at_most=$shown_dial
      say+ , with the question {question_text}
      hear+ for (a second | an extra | another) move => if .card=hajr
      hear+ to (move an extra territory | take an extra move | move again/twice | make a second move) => if .card=kulon|hajr
      hear+ <whether_they_will> play/use {shown_leader} => if .card=truthtrance, .plan.leader=$shown_leader
      hear+ <whether_they_will> play/use {must} => if .card=truthtrance, .plan.card=$must
      hear+ <whether_they_will> dial {shown_dial} => if .card=truthtrance, .plan.dial=$shown_dial
      hear+ <whether_they_will> dial (at least {shown_dial} | {shown_dial} or more) => if .card=truthtrance, .plan.dial_at_least=$shown_dial
      hear+ <whether_they_will> dial (at most {shown_dial} | {shown_dial} or less) => if .card=truthtrance, .plan.dial_at_most=$shown_dial
      hear+ {question_text} => if .card=truthtrance
      actor
  facts:
    # With no other action, a special Karama is played by itself.
    special_karama: |
      last => unless .do, $who=~special, .do=play, .by=$who, .card=karama

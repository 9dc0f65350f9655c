# What all phrases share. docs/architecture.md explains how they are written.

vocabularies:
  # What `$variable->trait` can ask. talk/traits.c has the answers.
  - name: Trait
    noun: trait
    ids:
      - one         # the value, unless there are several
      - first       # of the values
      - last
      - counted     # how many values there are
      - faction     # of a leader
      - ally        # of a faction, as far as is known
      - others      # every other faction; of nothing, all of them
      - foe         # of a faction, in the battle
      - sides       # the factions with a plan in the battle
      - leaders     # a faction's five
      - hand_limit
      - slots       # where a card can go in a plan
      - category
      - digits      # the value, if it is a plain number
      - special     # the group, if all of it is special forces
      - cards       # so many unknown cards
      - times       # the value, $m times
      - group       # the forces that $regular, $elite, $advisors, $total and $no_field add up to
      - forces      # the subject's, in a place
      - half        # of those forces, if they are even
      - but         # those forces, less $m
      - territory   # of a place
      - plus        # the value, and $m
      - terrain
      - sector      # of a place that lies in only one
      - ahead       # how far a sector is from $sector, as the storm goes
      - idle        # the scene, if nothing has been said of it
      - places      # where the sentence counts a faction's forces
      - holdings    # the same, with those that it is only said to hold
      - field       # where it counts those of the sides in the battle
      - led         # the side's leader, if this sentence names it
      - undialed    # the sides that have no dial
      - rule        # with that title
      - key         # of KEY=VALUE
      - value

speech:
  # These last from phrase to phrase. One that fills a slot must be put to use by that phrase or a later one.
  remembered:
    - {id: who, type: id, of: Faction}      # the subject
    - {id: place, type: id, of: Place}      # the scene
    - {id: about, type: id, of: Faction}    # the entrant that the next answer is about
    - {id: nth, type: number}               # which time of asking it is for
    - {id: me, type: id, of: Faction}
    - {id: they, type: id, of: Faction}
    - {id: latest, type: id, of: Faction}
    - {id: there, type: id, of: Place}
    - {id: him, type: id, of: Leader}
    - {id: it, type: id, of: Card}
    - {id: link}                            # another action may follow; with `then`, it must
    - {id: stop}                            # a sentence has ended since the last subject
    - {id: main}                            # the subject to go back to after an aside
    - {id: measure}                         # what a bare number counts, as in "and the Emperor has 6"
  # Each field of Terms and of Plan is a variable too. An `inner` one goes into the value of another, and a
  # `denied` one is named without stating anything. Any other that a phrase fills must be in its effects.
  variables:
    - {id: n, type: number}
    - {id: m, type: number, inner: true}
    - {id: other, type: id, of: Faction}
    - {id: whose, type: id, of: Faction, inner: true}    # the owner of the forces named, which must be $faction or $who
    - {id: envoy, type: id, of: Faction, inner: true}
    - {id: mate_of, type: id, of: Faction}
    - {id: mate, type: id, of: Faction, implies: "alliances.$mate_of=$mate"}
    - {id: empty, implies: never board.$empty.forces}
    - {id: spot, type: id, of: Place}
    - {id: territory, type: id, of: Territory}
    - {id: part, type: number, inner: true}              # the sector of the place before it
    - {id: strength, type: number, inner: true}          # that of the leader before it
    - {id: regular, type: number, inner: true}
    - {id: elite, type: number, inner: true}
    - {id: advisors, type: number, inner: true}
    - {id: total, type: number, inner: true}
    - {id: module, type: id, of: Module}
    - {id: game, type: id, of: Game}
    - {id: threshold, type: id, of: Threshold}
    - {id: post, type: id, of: Post}
    - {id: ward, type: id, of: Leader}
    - {id: quoted, type: text}
    - {id: reply, inner: true}
    - {id: not_place, type: id, of: Place, denied: true}
    - {id: not_faction, type: id, of: Faction, denied: true}
    - {id: not_leader, type: id, of: Leader, denied: true}
    - {id: not_card, type: id, of: Card, denied: true}
    - {id: not_number, type: halves, denied: true}
    - {id: no_field, type: id, of: NoField, inner: true}
    - {id: copy, type: id, of: Card, inner: true}
    - {id: title, type: text, inner: true}
    - {id: from, type: id, of: Place}

  # The ways to fill a slot, by its vocabulary or type. `%` is the variable, and `{@%}` the bare name or number.
  values:
    several: "{%} [(, | [,] and/+/plus) !<next_subject> {%}]..."
    Faction: >-
      [{@not_faction} <oops>] ([house] {@%} [player/faction/side] | a/an {@%} player)
      [[,] [\(] (their/his/its {mate_of=$they->first} | my/our {mate_of=$me}) ally {mate=$latest} &<end> [,/\)]] [[,] [\(] <instead> [by/to/with] {@not_faction} &<end> [\)]] [\( [me/us] \)]
      | (they/he/she/them/him/theyre/hes/shes/theyve/theyll | <before_subject> it) {%=$they->one}
      | i/we/me/us/im/ive/weve/ill {%=$me}
      | their/his/its/her ally {%=$who->ally}
      | my/our ally {%=$me->ally}
      | (their/his/its/her {mate_of=$who} | my/our {mate_of=$me}) {@%} ally/allies {mate=$latest}
      | (their/his/its/her {mate_of=$who} | my/our {mate_of=$me} | {@mate_of} | (^ | ^to/with/and) {mate_of=$who}) ally [,] [\(] {@%} [\)] {mate=$latest}
    Place: >-
      [{@not_place} <oops> [to/in/from]] (!{@not_faction} !reserve/reserves {@%} [<sector> | stronghold/territory]
      | {@%} homeworld | ^to/into/onto/on/in/from/> &{@not_faction} {@%} | ^to/into/from/>/: &reserve/reserves {@%})
      [[,] [\(] <instead> [to/in/into/from] {@not_place} !(and/or {@not_place}) [\)]]
      | an empty/unoccupied {@%} {empty=$%} | there {%=$there} | their/his/its/my/our reserves/reserve {%=reserves}
    Territory: "{@%} | there {%=$there->territory}"
    Leader: >-
      [{@not_leader} <oops>] [a/an/their/his/its/my/our] [leader] {@%}
      [\( [strength/str/value/worth | [hes/shes | he/she is] a] [:] {@strength} [strength/str] \) | , strength/worth {@strength} | \( x \)]
      [[,] <instead> {@not_leader} !(and/or {@not_leader})]
      | him/her {%=$him} | (an unknown | ^play/plays/is/of/and a) leader {%=unknown}
    Card: >-
      [[a/an] {@not_card} <oops>] [a/an/another/their/his/its/my/our] !ornithopters/thopters {@%} [card] [[,] <instead> [a/an] {@not_card}] | a card {%=unknown}
    Terror: >-
      [a/an/their/its/his/my] [face down | facedown/hidden] ({@%} [terror] [token] | terror [token] [\(/:] {@%} [\)]
      | [unknown] terror [token] {%=unknown})
    Ambassador: >-
      [a/an/their/its/his/my] (own <ambassador> {envoy=ecaz} | {@envoy} <ambassador> [token] | <ambassador> [token] (\(/:/for/of) {@envoy} [\)])
      {%=$envoy}
    Discovery: "[a/an] {@%} [discovery] [token] | [a/an] [face down] discovery [token] {%=unknown}"
    SpiceCard: "[a/an/another] {@%} [card] | a spice card {%=unknown}"
    StrongholdCard: "{@%} [stronghold] [card]"
    Tech: "{@%} [tech] [token]"
    Skill: "[a/an] {@%} [skill]"
    Phase: "{@%} [phase/round]"
    Lot: "{@%} | richese cache {%=cache} | ordinary auction {%=row}"
    AuctionStyle: "[a/an] {@%} [auction]"
    Post: "{@%} | southern hemisphere {%=south}"
    Rule: "<advantage> {%=$reply} | {title} {%=$title->rule}"
    number: "[{@not_number} <oops>] {@%} [[,] <instead> {@not_number} &<end>] | half a dozen {%=6} | a dozen {%=12}"
    halves: "[{@not_number} <oops>] {@%} [[,] <instead> {@not_number}] | {@m} and a half {%=$m.5} | a half {%=0.5}"
    group: "<group> {%=->group}"

  # A line that starts with one of these names stands for its lines, with the rest of the line for `%`.
  forms:
    # The first three are given to each question by the generator, for its words.
    word: |
      reply % => %
    "no": |
      reply (pass~/no/nope/decline~/skip~/none/nothing | no thanks) => pass
    "yes": |
      reply (yes/yep/yeah/ok/okay/sure | do it) => %
    power: |
      say use~ % => use
      say does/do not use % => pass
      hear <uses> [a/an/their/his/its/my] % [card] => use
      hear <declines> [<uses>] [a/an/their/his/its/my] % [card] => pass
    declines: |
      say does/do not % => pass
    counting: |
      hear+ [,/\(] ({elite} (of them/which/whom/those [are/is/being] | are/is/being) [a] <special> | (including/incl | of which) <elites> [are/is]) => $total=.forces, if $total->digits, .forces:=->group
      hear+ [,/\(] all [of them] <special> => $elite=.forces, if $elite->digits, .forces:=->group
      hear+ (no/without [any] <special> | all regular/regulars/normal | none of them <special>) => $total=.forces, if $total->digits
      hear+ <oops> {forces} &(./\$) => if .forces, .forces:=$forces
    actor: |
      hear+ [by/as/for] {who} &<end> => if .by=$who
      hear+ [by/as/for] {who} &(<end> | :/>/to/from/with | {@not_number} | {@not_place} | {@not_leader}) => maybe $other=.by, unless $other, .by=$who
    caller: |
      say+ , as called by {who} => .by=$who

  # These carry nothing, wherever they stand.
  ignored: >-
    the still just only currently actually really please pls plz simply also legally even now right
    anyway anyways definitely basically merely exactly immediately promptly obviously hypothetically
    straight directly quickly successfully secretly supposedly apparently clearly finally honestly literally
    totally himself herself itself themselves myself
    hey hi hello thanks thx ty lol btw um hmm

  # A slip is mended in the words of these vocabularies' names, and in these words.
  misspelt: [Faction, Leader, Territory, Card, Terror]
  misspelt_words:
    [sardaukar, fedaykin, cyborgs cyborg, suboids suboid, prescience, ambassador, kwisatz, haderach, hulud, advanced, ships,
     moves, attacks, defends, revives revive, bribes, dials, plays, charity, traitor, alliance, allied, aggressor, reserves,
     advisors advisor, sector, storm, spice, forces, troops, weapon, defense, leader, battle, reveals, triggers, collects]

phrases:
  parts:
    end: ",/./;/?/\\-/\\)/\\$/and/but/if/when/while/where/so/then/vs/versus/against/because/since/who/which"
    instead: "[and/but] not | instead of | rather than"
    oops: "[,/./\\-] (sorry | no wait | wait [no] | i mean/meant | oops | make that/it | or rather | scratch that | correction) [,/:/\\-] [i mean/meant | make that/it]"
    before_subject: "^ | ^can/could/may/if/and/but/does/did/will/would/when/while/because/so/then/though/since"
    is: "is/are/am/was/were/being | has/have/had been | is/are already"
    has: "[already] (has/have/had/having/got | has/have got | is/are holding) [already]"
    holds: "<has> | [already] holds/hold/holding/held/owns/own"
    their: "their/his/its/her/my/our"
    uses: "use~/play~/activate~/invoke~/discard~/spend~/spent/throw~/fire~/drop~/pop~/burn~"
    not: "does/do/did/will not | doesnt/dont/didnt/wont | is/are not | isnt/arent"
    declines: >-
      <not> [want to] | choose~/chose/decide~/opt~/elect~ (not to | to not) | decline~/refuse~ [to]
      | pass~ on | skip~/forgo~/waive~
    in: "in/on/at/inside"
    to: "to/into/onto/>/towards | in/on/over/down/back to"
    sector: >-
      [,/;] [in/at] sector/sec/sect/s [:] {@part} | \( [sector/sec/s] [:] {@part} \) | \/ {@part}
      | (\( | , | []) (north/northern {part=north} | east/eastern {part=east} | south/southern {part=south}
      | west/western {part=west} | middle/center/centre/central {part=middle}) sector [\)]
    ambassador: "ambassador/ambassadors/amb/ambo"
    this_turn: "[earlier] this turn/round/phase | earlier"
    tanks: "[tleilaxu] tanks/tank"
    dead: "dead/tanked/killed | in <tanks>"
    kh: "kwisatz haderach | kwisatz/kh"
    # A name that starts a clause of its own is no part of the list before it: "holds Carthag and Tabr has 4 Fremen".
    next_subject: >-
      shield wall stands/got/destroyed/down/gone/breached/broken/nuked/blown/intact/standing/up
      | {@not_place} ((is/was/isnt/has/had/holds/contains/gets) !(it/that/this/there/anyone/he/game) | :/empty/unoccupied/held/occupied | in/under storm)
      | {@not_leader} (is/was/has/leads/plays/uses/attacks/defends/fights/faces/dial~/vs/versus/against | {@not_number})
      | {@not_faction} (is/has/have/had/holds/hold/plays/play/uses/use/ship~/move~/attack~/dial~/revive~/bid~/buy~ | {@not_number})
      | [a/an] {@not_card} is/was !(it/that/this | in [<their>] hand)
    after_faction: "^atreides/harkonnen/hark/emperor/emp/guild/fremen/gesserit/bg/ixians/ix/tleilaxu/bt/choam/richese/ecaz/moritani/ally"
    worm: "worm/sandworm | sand worm | shai hulud"
    spice: "spice/spices/sp"

    unit: >-
      forces/force/troops/troop/tokens/token/men/man/guys/guy/units/unit/dudes/soldiers/soldier/fighters/fighter
      | warriors/pieces/chits | force/troop tokens/token
    more: "[more/additional/other] [of <their>]"
    regulars: >-
      ({regular} [x] | x {regular}) <more> [{@whose}]
      ([regular/normal/ordinary/standard/plain/reg] <unit> | regular/regulars/regs/reg/normal/normals/ordinary | [])
      !(<spice> !: | cards/card/sectors/strongholds/players/*/leaders)
      | {regular} <more> [{@whose}] suboid/suboids/subs/sub {whose=ixians}
      | a/an [single/lone] [{@whose}] ([regular/normal] <unit> | regular | suboid {whose=ixians}) {regular=1}
      | a single/lone {@whose} {regular=1} | a pair of [{@whose}] <unit> {regular=2} | half a dozen [{@whose}] [<unit>] {regular=6}
    special: >-
      sardaukar/sardaukars/sard/sards {whose=emperor} | fedaykin/fedaykins/fed/feds {whose=fremen}
      | cyborg/cyborgs/borg/borgs {whose=ixians} | elite/elites/special/specials/star/stars/starred
    elites: "{elite} * | ({elite} [x] <more> | a/an [single/lone] {elite=1}) [{@whose}] <special> [<unit>]"
    advisors: >-
      ({advisors} <more> | a/an [single/lone] {advisors=1}) [{@whose}] [spiritual]
      advisor/advisors/adviser/advisers {whose=bene-gesserit}
    no_field: >-
      [a/an | <their>] ({no_field} [value] no field | no field [token] [worth/of/:/\(] {no_field} [\)]
      | {no_field} nofield/nf | nofield/nf {no_field} | zero no field {no_field=0} | [hidden/unknown] no field {no_field=unknown}) [token]
    kind: "<regulars> | <elites> | <advisors> | <no_field>"
    group: >-
      {advisors} [<unit>] as advisors/advisers/advisor {whose=bene-gesserit}
      | <kind> &({@not_number} <special>/suboid/suboids/regular/regulars/advisor/advisors) <kind> &(<end> | <to>/<from>/<in>/w/with)
      | <kind> [(and/+/plus/n/,) <kind>] [(and/+/plus/n/,) <kind>] [[,] <instead> {@not_number}]
      | {total} [{@whose}] [<unit>] [,] [\(] (including/incl | of which/whom | counting) <elites> [\)]
      | {total} [{@whose}] [<unit>] ,/\( {elite} (of them/which/whom [are/is/being] | are/being) [a] <special> [\)]

    # Where forces are: somewhere that is named, or else the scene, or else wherever the battle is.
    at: "[each] [stationed/sitting/already] <in> [each of] {place...} [each] {spot=$place} | ([in] there/here | on/in it) {place=$there} {spot=$place}"
    scene: "<at> | {spot=$place} | {spot=*}"

    doing: >-
      shipping/moving/attacking/defending/playing/using/dialing/dialling/reviving/bidding/buying/claiming/riding
      | bribing/giving/placing/flipping/calling/sending/bringing/landing/paying/leading/fighting/collecting/selling
      | revealing/triggering/voicing/offering/spending/taking/putting/dropping/trying/allying/breaking/supporting
      | battling/facing/invading/marching/deploying/walking/harvesting/passing/auctioning/forming/going/coming/committing
    done: >-
      dialed/dialled/played/attacked/used/called/revealed/picked/chosen/committed/voiced/declared/drawn/bought/offered
    # After a subject, "is destroyed" or "does take it" states something, and is no question.
    asking: "how much/many | who/what/whats | (^ | ^and/so/but/then/or) (does/do/is/are/will/would/did/whose/where | which !is/are/was)"
    outcome: >-
      die/dies/survive/survives/lose/loses/lost/killed/kill/kills/get/gets/pay/pays/paid/cost/costs/keep/keeps/owe/owes
      | receive/receives/happen/happens/explode/explodes/left/remain/remains/work/works/count/counts/charged/affected
      | eaten/devoured/destroyed/safe/protected/stop/stops/block/blocks/protect/protects/earn/gain/spend/save/saves/live
      | go/goes/discard/discards/discarded/wiped/hit/caught/hurt/reach/afford/collect/collects/trigger/triggers/apply/applies
      | take/takes/matter/matters/help/helps/beat/beats/cancel/cancels/double/doubled/appear/appears/placed/blow/pick/gather/harvest
    outcome_word: >-
      <outcome> | {faction} | {@not_leader} | [a/an] {@not_card} | <unit> | <spice> | <special>
      | it/that/this/anyone/anything/everyone/everything/each/all/any/a/an/their/his/its/my/for/to/of/do/does/is/are/be
      | will/would/they/he/i/we/them/have/has/side/leader/leaders/card/cards/bonus/extra/free/second/money/payment/price
      | half/full/there/shipment/bank/storm/worm/what/who/and/much/many/up/against/from
      | winner/loser/battle/fight/tanks/out/in/by/or/we/me/our/enough/total/ambassador/terror/wall/else/then/off/blow/need
      | {@not_place} | him/her/tie/ties/on/at/one/anybody/ally/discount/rate/rates/can/it/spent/lying

  joints:
    subjects: |
      hear {who}
      hear faction/player/who [:] {who} => unless .do
      hear faction/player/who/by/actor [:] {who} => if .do, unless .do=battle|storm|collect|victory|spice-blow, .by=$who
      hear i/im/we/were [am/are/play/playing] [playing] [as] {who} => $me=$who
      hear (playing [as] | as | my faction is | my house is) {who} => maybe if $me=$who, $me=$who
      hear i/we/me/us [,] (\( {who} \) | as {who} | :/\- {who}) => $me=$who
      hear i/we , {who} , => $me=$who
      hear (he/she/they/him/her/them/opponent | [my/our] opponent/enemy/friend) (\( {@who} \) | [is/are] playing [as] {@who} | is/are/as/plays/play/: {@who} &<end>)
      hear hes/shes/theyre [playing] [as] {@who}
      hear {who} \( me/us \) => $me=$who
      hear {who} here [,] => maybe if $me=$who, $me=$who
      hear my/our {who=$me}
      hear (my/our | their/his/its) opponent/enemy [is] [,] {who}
      hear [my/our] opponent/enemy => $who=$me->foe
      hear their/his/its {who=$they->one} &(hand/spice/reserves/leader/leaders/traitor/traitors/dial/plan/weapon/defense/defence)
      hear [,] who/which {other=$latest} => maybe $main=$who, $who=$other
      hear [,] which {place=$there} &({@not_faction} holds/hold/occupies/occupy/controls/control) => maybe $main=$who, $place=$place
      hear [,] where/whereas => maybe $main=$who, maybe $place=$there, $link=
      hear [,] which/that [already] {place=$there} &(holds/has/contains/is) => maybe $main=$who, $place=$place
    scenes: |
      hear (in/at/on | territory/location/place/where [:]) {place}
      hear ^ !tuek {place}
      hear !tuek {place} &(:/\(/\-)
      say as to {about} ,
      say on occasion {nth} ,
      hear first time {nth=1}
      hear second time {nth=2}
    marks: |
      hear ,/\) => if $main, $who=$main, $main=, $link=and
      hear , => unless $main, $link=and
      hear ./; => maybe $who=$main, $main=, $link=and, $stop=yes, $measure=
      hear ? => maybe $who=$main, $main=, $link=, $stop=yes, $measure=
      hear \( !({n} \))
      hear \) => unless $main
      hear :/\-/\//+
      hear > &({@leader} | leader/dial)
      hear ^ * !{n}
      hear and/but/so/yet/plus/n => $link=and
      hear [and] (then/next/afterwards | after that | and after that) [,] => $link=then
      hear if/when/while/because/since/though/although/given/assuming/suppose/supposing/say/with/w/as/cuz/cos/whilst => $link=
      hear (for/on/to it/them/him/that | in response/reply/return | back) &<end> => if .choices
      hear ^ after/once => unless .do
      hear ^ (make it/that | what/how about | try) => unless .do, unless .plans
      hear instead &<end> => unless 1.do
      hear (after/on/upon losing/winning/battle/defeat | having lost/won | after battle/win/loss | as winner/loser) => if .do=battle
      hear (given/assuming/suppose/provided that | what if | what about if | lets say | let us say | how about if) => $link=
      hear ok/okay/well/question/q/ruling/scenario/situation/action/order/orders/note/plan/plans/check &(:/,/\-/;)
      hear quick/rules/rule question/check/q/one
      hear (in total | at once | altogether | as well | too | in this case | under/by/per rules | as usual | normally | for reference | fyi) &<end>
      hear [<is>] already &<end>
      hear (by way | for record | for what its worth | to be clear | as it happens | in fact | of course | at moment | so far | for now | at this point | like usual | as always | after all) &<end>
      hear (hi/hello/hey | sorry | help | guys/folks | rules dispute/argument | dispute/argument | settle this | dumb/noob/newbie question) &(,/:/\-/./;)
      hear [it is | its | it was] {who} that/who
      hear <is> one/player/side/faction (that/who | &<doing>)
      hear (this/that/it is/was | thats | this happens) [all] &(<in> {@not_place})
      hear ^, <instead> [to/by/for/from] {@not_faction} &<end> => if $who, unless $who=$not_faction, unless .to=$not_faction
      hear (has/have/had | d/ve) [already] &<done>
      hear [,] and {@not_faction}/they/he/i/we do/does/did [so/it/that] &<end> => if .by
      hear already &(has/have/in/on/at/there/is/are/holds/hold/allied/contains/occupied/sitting/{@not_number})
      hear meanwhile/however/imagine/consider/judge/resolve/verify/confirm
      hear ^ first [,] &{@not_faction} => unless .do
      hear what {who} wants/want/tries/try [to do] is [to]
      hear (nothing else | thats all/it) &(./\$) => if .do=ship|move|ride|bid|buy
      hear ^ ok/okay/alright/cool &\$
      hear [there is | theres | with] no storm [nearby/issues/problem | in way] &<end> => never storm
      hear storm [is] (elsewhere/irrelevant | far away | nowhere near | not nearby/relevant/involved | not a factor) => never storm
      hear (without [using/playing] | no | not using/playing | <not> use/play) [a/any] karama [is] [played/used] &<end> => never .karama, never .choices.$who:karama
      hear (nobody | no one) plays/uses [a] karama => never .karama, never .choices.->others:karama
      say nobody else reacts => unanswered=pass
      hear ((nobody | no one) [else] (reacts/responds/interferes/objects | does anything) | everyone/everybody [else] passes) => unless .do=bid|buy|auction|pass-bid, unanswered=pass
    verbs: |
      hear can/could/may/do/does/did/will/would/should
      hear (is/was [a/this/that] | would [a/this]) &(move/shipment/bid/bribe/revival/shipping/moving/bidding/reviving)
      hear (needs/need/hopes/hope/likes) to
      hear (pays/pay/wants/want/wanted/tries/try/tried/trying/decides/decide/decided/chooses/choose/chose/attempts/attempt/choosing/deciding/wanting/opting) to
      hear (intends/intend/plans/plan/wishes/wish/proposes/propose/elects/elect/opts/opt/going/about | would like | id like | gets/get) to
      hear tries/try/tried/attempts/starts/begins &<doing>
      hear so [that] {who} can/may
      hear wanna/gonna | afford to | manage~ to | go~/goes ahead and | proceed~ to
      hear [is/are/am] (allowed/able/permitted/going/trying/about) to
      hear is/are/am {who} allowed/able/permitted to
      hear be allowed/able/permitted to
      hear legal/allowed/ok/okay/fine/possible &for
      hear is/are/am/was/were &<doing>
      hear (is it | would it be | it is) legal/ok/okay/allowed/possible/fine/valid/permitted (for | to | if | that | &<end>)
      hear to &(come/accompany/get/go/reach/enter/take/put/sell/trade/auction/collect/break/form/reveal/trigger/ship/move/revive/bid/buy/bribe/give/ride/ally/claim/place/play/flip/attack/dial/use/bring/send/land/call)
      hear this turn/round/phase
      hear (again | [a] second time) => if factions.$who.this_turn
      hear again => if leaders.$him.fought_in
      hear both &([a/an] {@not_card} | {@not_leader} | {@not_faction} | {@not_place})
    outcomes: |
      hear [is/was/would that/this/it] [be] [a] [move/plan/shipment/bid] legal/allowed/ok/okay/valid/possible/permitted/legit/fine/correct/kosher/affordable/doable/good [move/play/bid/plan/shipment] [or not] &<end>
      hear (what happens/happened [next/then/here] | what &(?/\$) | how does/would it/that/this (resolve/go/work/end | play out) | whats/what [is] outcome/result/verdict/ruling | result/outcome/verdict | yes or no) &<end>
      hear can/may/could they/he/she/it/i/we [do/afford/make that/this/it/so | reach [it] | get there] &(?/\$)
      hear (can that/this be done | any problem/problems/issue/issues [with that] | is that enough | yes/no \/ yes/no | y \/ n | legal or illegal | what then) &(?/\$/.)
      hear (how much | how many | cost/price/losses | any <spice>/losses/survivors) &(?/\$)
      hear <asking> [<outcome_word>]... <outcome> [<outcome_word>]... &(?/./\$/if/when/with/,/to/;) => ~asked_of|=$faction, needs ~named=$not_card, needs ~named=$not_leader, needs ~named=$not_place
      last => unless .do, ~no_action=yes
      last => unless ~no_action, $faction=~asked_of, factions.$faction?={}
      hear how much [<spice>] does/do/will/would/must {who} [have/need to] pay/spend/owe
      hear (how much [<spice>] | what) does/will/would it cost [for]
      hear (whats/what [is] | how much is) cost/price [for/of]
      hear how much [<spice>] would/will/does &<doing>
      hear cost [{who}] &<end> => if .do=ship|revive|buy, maybe .by=$who
      hear how much [<spice>] [is it/that] for/to
      hear how much [<spice>] [is that/it] &(?/\$)
      hear (does/will/would it/that cost | do/does/would {@not_faction}/they/he/i/we pay | is cost/price) {@not_number} [<spice>] or {@not_number} [<spice>] &(?/\$)
      hear (does/do/will/would/can {@not_faction}/they/he/i/we | is/are {@not_faction}/they able to) (have enough [<spice>] | afford it/that/this) &(?/\$)
    options: |
      hear (where | how many [<unit>] | what/who) can/may/could {who} (ship {reply=ship} | move/go {reply=move} | revive {reply=revive} | dial/play {reply=battle}) [to] &(<end> | with) => ~asker=$who, ~option=$reply
      hear what (can/may/could {who} do | are {who} options) => ~asker=$who
    verbatim: |
      hear {quoted} => .$quoted->key=$quoted->value

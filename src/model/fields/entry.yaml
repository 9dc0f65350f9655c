# Ambassadors and Terror tokens.

fields:
  FactionFacts:
    - {id: terror_waiting, type: record, of: WaitingTerror, rows: 6, only: moritani, doc: "Triggers put off until the entrant's turn ends."}
  WaitingTerror:
    - {id: entrant, type: id, of: Faction, doc: "The faction that entered."}
    - {id: place, type: id, of: Place, doc: "The stronghold that it entered."}
  TurnFacts:
    - {id: grumman_used, type: flag, doc: "Moritani has used High Grumman, to double a Terror token or to sell one."}

actions:
  - {id: place-ambassador, judged_by: judge_place_ambassador}
  - {id: place-terror, fields: [from], judged_by: judge_place_terror}
  - {id: remove-terror, phase: collection, about: "Take a Terror token back for spice, with High Grumman.", fields: [by, terror, in], required: [in], judged_by: judge_remove_terror}
  - {id: add-terror, phase: collection, about: "Add a second Terror token for spice, where High Grumman is read that way.", fields: [by, terror, in], required: [in], judged_by: judge_add_terror}
  - {id: play, fields: [in]}

plays:
  - {id: nexus.moritani.betrayal, judged_by: play_moritani_betrayal}

questions:
  - {id: ambassador, only: ecaz, about: "Whether to trigger an Ambassador.", rule: ecaz.ambassador.trigger, words: [trigger, pass], claim: true}
  - {id: beneficiary, only: ecaz, about: "The ally who receives an Ambassador's effect.", rule: ecaz.ambassador.beneficiary, value: faction, words: [pass], claim: true, unraised: true}
  - {id: terror, only: moritani, about: "What to do with a Terror token when a faction enters.", rule: moritani.terror.trigger, words: [reveal, offer-alliance, pass], claim: true}
  - {id: token, only: moritani, about: "Which Terror token, where two lie together.", rule: moritani.terror.trigger, value: terror, secret: true}
  - {id: robbery, only: moritani, about: "What Robbery takes.", rule: moritani.terror.robbery, words: [spice, card]}
  - {id: table.terror, about: "What a revealed Terror token of unknown face is.", rule: moritani.terror.trigger, asked_of: table, value: terror}
  - {id: advisor, aliases: [adviser], only: bene-gesserit, about: "Where the free force earned by another faction's shipment goes.", rule: bene-gesserit.spiritual-advisors, words: [polar-sink, two-to-polar-sink, accompany, pass], claim: true}
  - {id: intrusion, only: bene-gesserit, about: "Whether fighters become advisors when another faction enters.", rule: bene-gesserit.intrusion, words: [flip, pass], claim: true}
  - {id: offer, only: ecaz, about: "Which effect of the Ecaz Ambassador.", rule: ecaz.ambassador.ecaz, words: [vidal, alliance]}
  - {id: alliance, about: "The entrant's answer to an alliance offered by Ecaz or Moritani.", rule: ecaz.ambassador.alliance, words: [accept, refuse]}
  - {id: copy, only: ecaz, about: "The Ambassador whose effect the Bene Gesserit Ambassador copies.", rule: ecaz.ambassador.bene-gesserit, value: ambassador}
  - {id: send, about: "The forces that the Guild Ambassador or a Sneak Attack brings from reserves.", rule: entry.nested, fields: [to, forces], words: [pass]}
  - {id: relocate, about: "The move that the Fremen Ambassador grants.", rule: ecaz.ambassador.fremen, fields: [from, to, forces, as], words: [pass]}
  - {id: give, only: moritani, about: "The card that Moritani hands to the victim of Sabotage.", rule: moritani.terror.sabotage, value: card, words: [pass]}
  - {id: extortion, about: "Whether to pay Moritani to put Extortion out of the game.", rule: moritani.extortion-return, words: [pay, pass]}
  - {id: special_karama, fields: [faction]}
  - {id: chance.ambassadors, about: "The five Ambassadors drawn.", rule: ecaz.ambassador.refresh, asked_of: chance, value: ambassadors}

phrases:
  parts:
    places: "place~/put~/drop~/set~/tuck~/stick~/lay~/slip~/position~/post~/plant~/hide~/add~/send~/station~/deploy~ [down]"
    springs: "reveal~/trigger~/flip~/activate~/use~/spring~/fire~ | set~ off"
    token: "it | [a | <their>] (terror [token] | token)"
    envoy: "it | [a | <their>] <ambassador> [token]"
    sink: "[to/in/into] [polar] sink"
    spot: "<at> | {spot=$there}"
  actions:
    place-ambassador: |
      example Ecaz places the Emperor Ambassador in Carthag
      say place~ {ambassador} in {in} => .by=$who
      say {ambassador} is placed in {in}
      hear <places>/want~ {ambassador} (<in>/<to> {in} | there {in=$there}) => maybe .by=$who
      hear {ambassador} (goes/go | <is> placed/put) <in>/<to> {in} => maybe .by=$who
      hear* {ambassador} > {in} => maybe .by=$who
    place-terror: |
      example Moritani places the Robbery token in Carthag
      say place~ a Terror token in {in} => .by=$who
      say place~ {terror} in {in} => .by=$who
      say a Terror token is placed in {in}
      say {terror} is placed in {in}
      hear <places>/want~ [another | a second] {terror} (<in>/<to>/under {in} | there {in=$there}) => maybe .by=$who
      hear (move~/relocate~/shift~) ({terror} | it | [<their>] token) [<from>/<in> {from}] <to> {in} => if $who=moritani, .by=$who, maybe board.$from.terror|=$terror
      hear {terror} (goes/go | <is> placed/put) <in>/<to> {in} => maybe .by=$who
      hear* {terror} > {in} => maybe .by=$who
      say+ , from {from}
    remove-terror: |
      example Moritani takes back the Terror token in Carthag
      say take~ back [{terror} from] the stronghold {in} => .by=$who
      say [{terror} from] the stronghold {in} is taken back
      hear (take~ back | remove~) {terror} <in>/<from> {in} => maybe .by=$who
    add-terror: |
      example Moritani adds Sabotage as a second token in Carthag
      say add~ [{terror} as] a second token in {in} => .by=$who
      say a second token [, {terror},] is added in {in}
  questions:
    ambassador: |
      say trigger~ the Ambassador => trigger
      declines trigger the Ambassador
      hear <springs> <envoy> => trigger
      hear (trigger~/activate~) &<end> => trigger
      hear <springs> {ambassador} <spot> => board.$spot.ambassador=$ambassador, trigger
      hear <declines> [<springs>] <envoy> => pass
      hear (<declines> trigger/activate | pass~/decline~ | let~ it be/go/pass | leave~ it [alone] | does nothing | hold~ off) &<end> => pass
    beneficiary: |
      say give~ the effect to {faction}
      declines give the effect away
      hear (for | give~ it/benefit to) {faction} => if .choices.ecaz:ambassador=trigger, alliances.ecaz=$faction
    terror: |
      say reveal~ the Terror token => reveal
      say offer~ an alliance => offer-alliance
      declines reveal the Terror token
      hear <springs> <token> => reveal
      hear (reveal~/trigger~/flip~) &<end> => reveal
      hear <springs> {terror} <spot> => unless $terror=unknown, board.$spot.terror|=$terror, reveal
      hear (offer~/propose~ [{not_faction}] [an] alliance [to {not_faction}] | offer~ to ally | use~ enemy of my enemy) [instead [of revealing [it]]] => offer-alliance
      hear <declines> [<springs>] <token> => pass
      hear (<declines> reveal/trigger | pass~/decline~ | let~ it be/go/pass | leave~ it [alone] | does nothing | hold~ off | stay~ quiet | (leave~/keep~) <token> (hidden | face down)) &<end> => pass
    token: |
      say pick~ the token {terror}
    robbery: |
      say rob~ spice => spice
      say rob~ a card => card
      hear [to] (take~/took/steal~/rob~/choose~/chose/pick~) (half [of] [<their> | {@not_faction}] | [<their>]) <spice> => spice
      hear [to] (take~/took/steal~) half &<end> => spice
      hear [to] (take~/took/draw~/choose~/chose/pick~) [a] [top] [treachery] card [instead] => if .choices.moritani:terror=reveal, card
      hear (for/\() (spice {reply=spice} | [a] card {reply=card}) [\)] => if .choices.moritani:terror=reveal, answer=$reply
    table.terror: |
      say the Terror token turns out to be {terror}
    advisor: |
      say send~ an advisor to the Polar Sink => polar-sink
      say send~ two advisors to the Polar Sink => two-to-polar-sink
      say send~ an advisor along => accompany
      declines send an advisor
      hear (<places>/<ships>/take~) (a/an/{n} | <their>) [free] [spiritual] [advisor/adviser/one/<unit>] [for free] <sink> [for free] => maybe if $n=1, needs .do=ship, unless .by=bene-gesserit, polar-sink
      hear (accompany/accompanies/accompanying [it/them/shipment] | (tag~/come~/go/goes/ride~/follow~) along | follow~ [them] | piggyback~ | hitch~ a ride) [with (a/an/{n}) [advisor/adviser/<unit>]] => maybe if $n=1, if .do=ship, accompany
      hear (<places>/<ships>) (a/an/{n}) [free] [spiritual] [advisor/adviser] (along [with them/it/shipment] | with them/it/shipment | there too | too) => maybe if $n=1, if .do=ship, unless .by=bene-gesserit, accompany
      hear (<declines> (send/ship/place [an/any] [spiritual] advisor/advisors/anyone | accompany/follow | tag/come/go along | advisor) | send~ no advisor/advisors/one | send~ nobody | pass~/decline~ &<end>) => if .do=ship, pass
    intrusion: |
      say flip~ to advisors on the intrusion => flip
      declines flip on the intrusion
      hear (flip~ [them | <their> fighters/forces] [over] [to/into advisors/advisers] | (turn~/switch~/convert~ [them | <their> fighters] to/into | become~ | go/goes) advisors/advisers) => if .do=ship|move|ride, unless .by=bene-gesserit, flip
      hear (<declines> flip | stay~/remain~ [as] fighters) => if .do=ship|move|ride, pass
    offer: |
      say take~ Duke Vidal with the Ambassador => vidal
      say offer~ an alliance with the Ambassador => alliance
      hear [to] (take~/took/gain~/get~/choose~/claim~) [duke] [prad] vidal => vidal, .choices.ecaz:ambassador=trigger
      hear [to] (offer~/propose~ [{not_faction}] [an] alliance | offer~ to ally) => alliance, .choices.ecaz:ambassador=trigger
    alliance: |
      say accept~ the alliance => accept
      say refuse~ the alliance => refuse
      hear (accept~/agree~ | say~ yes) [it/offer] => if .do=ship|move|ride, accept
      hear [,] (which | and) they/he accept~/take~ [it] => $who=.by, accept
      hear [,] (which | but/and) they/he (refuse~/reject~/decline~ [it] | turn~ [it] down) => if .choices.moritani:terror=offer-alliance, $who=.by, refuse
      hear (refuse~/reject~/decline~ [it/offer/alliance] | say~ no | <not> accept [it] | turn~ it down) => if .do=ship|move|ride, unless $who=moritani|ecaz, if .by=$who, refuse
    copy: |
      say copy~ {ambassador}
      hear [to] copy/copies/copying {ambassador}
    send: |
      say send~ in from reserves [{forces}] [to {to}]
      declines send in forces
      hear [to] (send~/bring~/ship~/drop~/sneak~ [in] | with/for) {forces} [in] [<unit>] [from reserve/reserves] &<end> => if $who=moritani, if .choices.moritani:terror=reveal
      hear [to] (send~/ship~) {forces} [for free] <to> {to} [for free] => if $who=ecaz, if .choices.ecaz:ambassador=trigger
    relocate: |
      say use~ the Ambassador's move [with {forces}] [from {from}] [to {to}] [as {as}]
      say use~ the Ambassador's move to take {forces} out of {spot} => answer.from.$spot=$forces
      declines use the Ambassador's move
      hear [to] move~ {forces} from {from} <to> {to} => if $who=ecaz, if .choices.ecaz:ambassador=trigger
    give: |
      say hand~ the victim {card}
      declines hand the victim a card
    extortion: |
      say pay~ off Extortion => pay
      declines pay off Extortion
    chance.ambassadors: |
      say the Ambassadors drawn are {ambassadors...}
  facts:
    terror: |
      say {place} has {terror...} => board.$place.terror+=$terror
      hear [there <is> | theres | [it] [already] has/holds/contains] {terror...} [<is>/sits/lies] [already/hidden/placed/sitting/waiting | face down] (<at> | {spot=$place} | on it {spot=$there}) => board.$spot.terror+=$terror
      hear <holds> {terror...} [already/hidden/placed/sitting | face down] <scene> => if $who=moritani, board.$spot.terror+=$terror
      hear {@other} {terror...} [<is>/sits/lies] [already/hidden/placed/sitting/waiting | face down] (<at> | {spot=$place}) => if $other=moritani, board.$spot.terror+=$terror
      hear (onto/into/on | on top of) {terror} &<end> => if .to, board.$there.terror+=$terror
      hear (onto/into/on | on top of) {ambassador} &<end> => if .to, board.$there.ambassador=$ambassador
      hear (onto/into/on | on top of) {ambassador} <at> => board.$spot.ambassador=$ambassador, .to?=$spot
      hear (onto/into/on | on top of) {terror} <at> => board.$spot.terror+=$terror, .to?=$spot
      hear \( {terror} [there] \) => board.$there.terror+=$terror
      hear (triggering | setting off) {terror} [there] => if .by=$who, board.$there.terror|=$terror, .choices.moritani:terror=reveal
      hear {terror} [there] <is> revealed/triggered => unless $terror=unknown, board.$there.terror|=$terror, .choices.moritani:terror=reveal
      hear (terror [token] | token) <is> revealed/triggered => .choices.moritani:terror=reveal
      hear terror [token] [<in> {place}] (:/is) {terror...} => board.$place.terror+=$terror
      hear terror [token] there (:/is) {terror...} => board.$there.terror+=$terror
    ambassador: |
      say {place} has {ambassador} => board.$place.ambassador=$ambassador
      hear [there <is> | theres | [it] [already] has/holds/contains] {ambassador} [<is>/sits/stands] [already] [sitting/standing/waiting/placed/stationed] (<at> | {spot=$place} | on it {spot=$there}) => board.$spot.ambassador=$ambassador
      hear <holds> {ambassador} [already] [sitting/standing/waiting/placed/stationed] <scene> => if $who=ecaz, board.$spot.ambassador=$ambassador
      hear \( {ambassador} [there] \) => board.$there.ambassador=$ambassador
      hear (triggering | setting off) {ambassador} [there] => if .by=$who, board.$there.ambassador=$ambassador, .choices.ecaz:ambassador=trigger
      hear ({ambassador} [there] {reply=$there} | <ambassador>) [<is>] triggered/triggers/activates => maybe board.$reply.ambassador=$ambassador, .choices.ecaz:ambassador=trigger
      hear <ambassador> [<in> {place}] (:/is) {envoy} => board.$place.ambassador=$envoy
    aftermath: |
      say {place} has the Atomics Aftermath => board.$place.aftermath=true
      hear [there <is>] [atomics] aftermath [token] [<is>] <scene> => board.$spot.aftermath=true

# Shipment and movement.

vocabularies:
  - {name: Flight, noun: use of the Ornithopter card, ids: [one-group, two-groups, undecided]}

fields:
  PhaseFacts:
    - {id: unordered, type: flag, doc: "Factions are taking their turns without a check on the order."}
    - {id: going_first, type: id, of: Faction, doc: "The faction that Juice of Sapho has put first in Shipment and Movement."}
    - {id: going_last, type: id, of: Faction, doc: "The faction that Juice of Sapho has put last in Shipment and Movement."}
    - {id: closed, type: record, of: Closure, rows: 2, doc: "Territories that CHOAM's Baliset has closed to a faction's moves."}
  Closure:
    - {id: faction, type: id, of: Faction, doc: "The faction that may not move in."}
    - {id: territory, type: id, of: Territory, doc: "The territory closed to it."}
  FactionFacts:
    - {id: kept_as_advisors, type: list, of: Territory, only: bene-gesserit, advanced: true, doc: "Territories where a Karama keeps lone advisors from becoming fighters."}
    - {id: last_no_field, type: id, of: NoField, only: richese, doc: "The No-Field token last shipped."}
    - {id: paired_no_field, type: id, of: NoField, only: richese, doc: "The token that the Richese Cunning revealed in that same shipment."}
  TurnFacts:
    - {id: visits, type: record, of: Visit, rows: 4, doc: "Its ally's territories, entered on condition of leaving again."}
    - {id: shipment_stopped, type: flag, doc: "The Guild stopped its shipment from off-planet."}
    - {id: shipped_twice, type: flag, doc: "It has made the extra shipment of the Guild's Nexus Card."}
    - {id: sandmaster_took, type: list, of: Territory, doc: "Territories where its Sandmaster has taken spice."}
    - {id: hajr, type: flag, doc: "It has played Hajr, and has one more move."}
    - {id: flight, type: id, of: Flight, doc: "How it is using the Ornithopter card."}
    - {id: moved, type: record, of: MovedGroup, doc: "The first of the Ornithopter card's two groups."}
  Visit:
    - {id: territory, type: id, of: Territory, doc: "The ally's territory."}
    - {id: had, type: group, doc: "The forces that were there before."}
  MovedGroup:
    - {id: to, type: id, of: Territory, doc: "Where it stopped."}
    - {id: forces, type: group, doc: "Its forces."}
  Terms:
    - {id: no_field, type: id, of: NoField, doc: "A No-Field token's value."}
    - {id: via, type: list, of: Territory, ordered: true, doc: "The territories crossed on the way, where the route matters."}

phases:
  - {id: shipment-and-movement, begins: movement_begins, ends: movement_ends}

actions:
  - {id: ship, judged_by: judge_ship}
  - {id: move, judged_by: judge_move, fields: [via]}
  - {id: ride, judged_by: judge_ride}
  - {id: flip, judged_by: judge_flip}
  - {id: finish, judged_by: judge_finish}
  - {id: play, fields: [faction, in]}
  - {id: enter, phase: storm, about: "Put forces inside a Discovery location as the turn after its reveal begins.", fields: [by, in, forces, from], required: [by, in], judged_by: judge_enter}
  - {id: reveal-no-field, about: "Turn Richese's No-Field token into forces.", fields: [by, in], judged_by: judge_reveal_no_field}

plays:
  - {id: nexus.ecaz.betrayal, judged_by: play_ecaz_betrayal}
  - {id: nexus.fremen.betrayal, judged_by: play_fremen_betrayal}
  - {id: card.juice-of-sapho, card: juice-of-sapho, judged_by: play_juice_of_sapho}
  - {id: choam.baliset, card: baliset, judged_by: play_baliset}
  - {id: choam.kulon, card: kulon, judged_by: play_kulon}
  - {id: card.hajr, card: hajr, judged_by: play_hajr}
  - {id: card.ornithopter, card: ornithopter, judged_by: play_ornithopter}

questions:
  - {id: table.no_field, about: "What a revealed No-Field token of unknown value is worth.", rule: richese.no-field.reveal, asked_of: table, value: no_field}
  - {id: flight, about: "How the Ornithopter card is used. Without an answer, the moves that follow decide.", rule: card.ornithopter, words: [one-group, two-groups], unraised: true}
  - {id: junction, only: guild, about: "The price at which High Junction lets another faction cross-ship.", rule: homeworld.junction.high, words: [half-price, full-price, pass], claim: true, unraised: true}
  - {id: sandmaster, about: "`pass` leaves the spice that a Sandmaster would take on the way.", rule: skill.sandmaster, words: [pass], unraised: true}
  - {id: turn_order, about: "Whether Juice of Sapho puts its player first or last.", rule: card.juice-of-sapho, words: [first, last]}
  - {id: baliset, only: choam, about: "Baliset, played to stop a move into CHOAM's territory.", rule: choam.baliset, words: [use, pass], claim: true, unraised: true}
  - {id: ornithopter, about: "The Ornithopter token, given up for this move.", rule: discovery.ornithopter, words: [use, pass], claim: true, unraised: true}
  - {id: nexus_card, fields: [no_field]}

phrases:
  parts:
    ships: "ship~/land~/drop~/deploy~/beam~/crossship~/xship~/transport~/shp/shps/dump~/airlift~/parachute~ [in/down/on] | cross ship~ | bring~/brought/send~/sent [in/down/on]"
    moves: "move~/march~/walk~/fly/flies/flying/go/goes/advance~/mv/relocate~/shift~/travel~/transfer~/slide~/push~/run~/head~/hop~/mov"
    from: "from/frm | out of | off [of]"
    everyone: "all [of] [<their>] [<unit>] | all of them | everything/everyone/everybody | [<their>] [whole/entire] stack/army/group | <their> <unit>"
    karama: "[a/an | <their>] karama/karma [card]"
    guild_rates: "(at/for) (guild rate/rates/price/prices | half price/cost/rate)"
  actions:
    ship: |
      example Emperor ships 5 to Carthag, storm is in 11
      say ship~ [{forces}] [from {from}] [to {to}]
      hear <ships> [another] [{forces} [reserves/reinforcements]] [in !(<end> | too/as) | down/on | on planet | onto planet/board] !(back/free)
      hear ship~/send~/return~/bring~/take~/pull~/withdraw~/recall~/evacuate~ [{forces}] [back] [<from> {from}] ([back] to [<their>] reserve/reserves | [back] off planet | [back] home) => .to=reserves
      hear ([a] [cross] shipment/shipping [of/is] | make~ a shipment of) [{forces}] &(,/:/\-/;/to/into/from/>/{@who})
      hear {forces} [<is>/get/gets] [being] shipped/landed/dropped
      hear {forces} [be allowed/able to] (land/lands/arrive/arrives/drop/drops | come/comes in/down/on) [in/down] => maybe .by=$whose
      hear <ships> all [of] [<their>] {n} [<unit> in] reserve/reserves => .forces=$n, factions.$who.reserves=$n
      hear <ships> {forces} of [<their>] {n} [<unit> in] reserve/reserves => factions.$who.reserves=$n
      hear* ^ <to> {to} &(,/{@not_faction})
      hear (pull~/take~/lift~) {forces} <from> {from} and (ship~ | cross ship~) them
      hear reinforce~ {to} with {forces}
      hear (it is | its) {forces} [that] {who} <is> shipping/landing
      hear afford {forces} &<to>
      hear* ^ <to> {to} go/goes/come/comes {forces} <from> [<their>] reserve/reserves => maybe .by=$whose
      hear (put~/place~/add~) {forces} [down] &(<in>/<to>) => unless 0.do=battle|revive|play, unless $who=bene-gesserit
      hear (buy~ | pay~ for) a shipment of {forces}
      hear pay~ for {forces} to land/ship
      hear (<uses> <karama> (to | and | so [that] they/it/he/i/we can) | karama) <ships> [{forces}] => .karama=$who, ~karama=yes
      hear use~ {forces} to ship
      hear* {forces} [<from> [<their>] reserve/reserves] <to> {to} => .by=$who, unless .from
      hear+ <to> {to}
      hear+ <to> {@to} {@part} &<end> => if .forces
      hear+ in/on/at {to} => unless .to
      hear+ {to} => unless .to
      hear+ (to/destination/target/territory) : {to}
      hear+ in &(<end> | too/as) => .to?=$there
      hear+ [in] (with/alongside/beside | next to | to join) them/him &<end> => .to?=$there
      hear+ (what/how about | try) {to} &<end>
      hear+ by/via ship/shipment/shipping
      hear+ (to attack/fight/join | joining | on top of) &({@not_number} {@not_faction}) => if .to, $place=.to
      hear+ <from> [<their>] reserve/reserves
      hear+ <from> (off planet/world | offworld | space | orbit) => unless .by=fremen
      hear+ from/origin/source : reserve/reserves
      hear+ (<from> | from/origin/source :) {from} => unless $from=reserves
      hear+ [<unit>/amount/count/number :] {forces} => unless .forces
      say+ , taking {forces} out of {spot} => .from.$spot=$forces
      say+ , the ally paying {ally_pays} spice
      hear+ {ally_pays} [<spice>] (paid by | from) {other} => alliances.$who=$other
      say+ , with a Karama from {karama}
      hear+ [with/using/via | <uses> | by using/playing | thanks to | pay~ with] <karama> [for/on it/shipment] => .karama=$who, ~karama=yes
      hear+ {who} <uses> <karama> (for them/him/it | on [<their>] behalf | to pay/ship/get [<guild_rates> | guild rate/rates | half price]) &<end> => .karama=$who, ~karama=yes
      hear+ [to pay/ship/get] (<guild_rates> | guild rate/rates | half price) => needs ~karama
      hear+ <guild_rates> => if .by=guild
      hear+ <guild_rates> => needs alliances.$who=guild
      counting
      hear+ [,] <instead> {@not_number} &<end> => if .forces, unless .forces=$not_number
      actor
      hear+ (and | but) (<not> move | stay~ put/there | make~ no move) [afterwards]
      last => unless .from, maybe $forces=.forces, unless $forces, lacks does not say how many forces
      last => .to?=$place->idle
      last => $forces=.forces, ~shipped=$forces, $spot=.to, ~landed=$spot
    move: |
      example Atreides moves 4 from Arrakeen to the Old Gap
      say move~ [{forces}] [from {from}] [to {to}]
      hear <moves> [another] [<their>] [{forces} | <everyone>] !(storm/hms/terror)
      hear <moves> (them [all] | those/these [<unit>] | same <unit>) [on] => $forces=~shipped, .forces=$forces
      hear <moves> them [all] => unless ~shipped
      hear <moves> [<their>] ({forces} | <everyone>) [that are] in/at {from} &<to>
      hear <moves> all [of] [<their>] {forces}
      hear of [<their>] {n} [{@whose}] [<unit>] <in> {from} [,] ({forces} <moves> | [{who}] <moves> {forces}) => board.$from.forces.$who=$n
      hear <moves> {forces} of [<their>] {n} [<unit>] (<in>/<from>) {from} => board.$from.forces.$who=$n
      hear {forces} [<is>/get/gets] [being] moved/marched
      hear {forces} [<in>/<from> {from}] <moves> &(<to>/<from>) => unless .do=storm, maybe .by=$whose
      hear (pull~/withdraw~/retreat~/take~/send~) [{forces} | <everyone>] [back] &(<from>) => unless 0.do=battle, unless $who=guild
      hear leave~ {from} with {forces} for {to}
      hear enter~ {to} [with {forces}] &<from>
      hear send~/sent/take~ {forces} <from> {from} => unless $from=reserves, unless $who=guild
      hear (movement [of/is] | move is | [make~] a move of) [{forces}] &(:/\-/;/to/into/from/>/{@who})
      hear <moves> (all/everything/everyone) [of <their> <unit>] (but/except | except for) {m} [<unit>] [<from> {from}] => .from?=$there, $spot=.from, .forces=$spot->forces->but
      hear* [{who} [:]] {forces} [<from>] {from} [,] <to> {to} => unless $from=reserves, .by=$who
      hear+ <to> {to}
      hear+ <to> {@to} {@part} &<end>
      hear+ (to/destination) : {to}
      hear+ there => unless .to, if .from, .to=$there
      hear+ (there | in/back) &(from/out) => .to=$there
      hear+ <from> {spot} [,] where => .from=$spot, $there=$spot, $place=$spot, maybe $main=$who
      hear+ (<from> | from/origin/source :) {from}
      hear+ {from} &<to>
      hear+ [<unit>/amount/count/number :] {forces} => unless .forces, unless .to
      hear+ (<unit>/amount/count/number : {forces} | with {forces} !<at>) => unless .forces
      hear* ^ <from> {from}
      hear* ^ <to> {to} &(<from>/,/{@not_faction})
      hear (with/w) {forces} <moves> !{@not_number}
      hear+ <moves> {forces} => unless .forces, maybe .by=$whose
      hear leave~ {m} [<unit>] [behind/there | in {from}] [,] [and] <moves> (rest/remainder/others | everything/everyone else) => $spot=$who->places, .from=$spot, .forces=$spot->forces->but
      hear <moves> all {n} [of <their>] [<unit>] (<in>/<from>) {from} => .forces=$n, board.$from.forces.$who=$n
      hear <moves> half [of] (them | <their> <unit>) => $spot=$who->places, .from=$spot, .forces=$spot->forces->half
      hear send~/sent/take~ {forces} of them/those => if $who->places
      hear reach~/enter~ {to} &<from>
      hear {forces} <in>/<from> {from} (reach~ | get to | make it to) {to} => maybe .by=$whose
      hear ([{forces}] get | make it) &<from> => maybe .by=$whose
      hear (all | they all) <moves> => if $who->places
      hear+ [and] put~ them <in> {to}
      hear+ [with] all {forces} => unless .forces
      hear* is {from} to {to} a legal/valid move for {forces} => .by=$who
      hear* {from} <to> {to} [,/:] {forces} => maybe .by=$whose, unless $from=reserves
      hear+ of them/those/these
      hear+ (in [with/alongside them/him] | (alongside/beside | next to | to join) them/him) &(<end> | <from>) => .to?=$there
      hear* (using/with/by/via | <has> [access to]) [<their>] ornithopters/thopters => ~flies=$who
      last => $who=~flies, unless $who->holdings=arrakeen|carthag, lacks speaks of ornithopters, and not of what gives them; add `holds Arrakeen` or `holds Carthag`
      hear+ (without/no | <has> no | lack~ | <not> have [any]) ornithopters/thopters => never board.arrakeen.forces.$who, never board.carthag.forces.$who
      counting
      hear+ on foot
      hear+ (to attack/fight/join | joining | on top of) &({@not_number} {@not_faction}) => if .to, $place=.to
      hear+ of {n} [that] they/he/i/we <has> [there] [<in> {from}] => $spot=.from, board.$spot.forces.$who=$n
      hear+ in one move/go/turn
      hear+ leave~ {m} [<unit>] [behind/there] => $spot=.from, .forces=$spot->forces->but
      hear+ leave~ {m} [<unit>] [behind/there] => unless .from, $spot=$who->places, .forces=$spot->forces->but
      say+ , taking {forces} out of {spot} => .from.$spot=$forces
      say+ by way of {via...}
      hear+ via/through/across {via...}
      say+ as {as}
      actor
      hear+ of {forces} => unless .forces
      last => unless .from, $spot=~landed, .from=$spot
      last => unless .from, $who=.by, .from=$who->places
      last => unless .from, if .to, maybe $spot=.from, unless $spot, lacks does not say from where; name the territory that they leave, as in `from Carthag`
      last => $forces=.forces, if $forces->digits, $who=.by, $spot=.from, if $who->places=$spot, if $spot->forces->special, lacks counts ordinary forces where only special ones stand; name them, as in `2 Fedaykin`
    ride: |
      example Fremen ride a worm with 4 from Red Chasm to Arrakeen
      say ride~ a worm [with {forces}] [from {from}] [to {to}] => .by=$who
      say a worm is ridden [by {forces}] [from {from}] [to {to}]
      hear ([{forces}] ride~/rode [on] [a/that/this] [<worm>/it] | <worm> ride~ | wormride~) [:] [with] [{forces} | <everyone>] => maybe .by=$who
      hear use~ [a] <worm> to (carry/move/take/bring {forces} | go/travel/move/get) => maybe .by=$who
      hear (take~/catch~/hop~ on) [a] <worm> [ride] [with {forces}] => maybe .by=$who
      hear ride~/rode [with] {forces} on [a] <worm> => maybe .by=$who
      hear {forces} ride~/rode [a] <worm> {from=$there} &<to> => maybe .by=$who
      hear+ <to> {to}
      hear+ there => .to=$there
      hear+ to : {to}
      hear+ (<from> | from :) {from}
      hear+ {from} &<to>
      hear+ [<unit> : | with [all]] {forces} => unless .forces
      hear+ land~/end~/arrive~ [up] <in> {to}
      hear* [a] <worm> [<turned> | surfaces/surfaced/<is>] <in> {place} => this_phase.worms+=$place->territory, .from?=$place
      say+ , taking {forces} out of {spot} => .from.$spot=$forces
      actor
      last => unless .from, $who=fremen, .from=$who->places
    flip: |
      example Bene Gesserit flip to fighters in Carthag
      say flip~ in {in} [to {as}] => .by=$who
      say the forces in {in} are flipped [to {as}]
      hear flip~/switch~/convert~ [them | [<their>] advisors/advisers/fighters/forces/tokens] [over/back] [<in> {in} | there {in=$there}] [to/into {as}] => maybe .by=$who
      hear flip~/switch~/convert~/turn~ [<their>] advisors/advisers [<in> {in}] [to/into fighters] => maybe .by=$who, .as=fighters
      hear flip~/switch~/convert~/turn~ [<their>] fighters [<in> {in}] [to/into advisors/advisers] => maybe .by=$who, .as=advisors
      hear (go/goes/become~ | declare~ as) {as} [<in> {in}] => if $who=bene-gesserit, .by=$who
      hear flip~/switch~/convert~/turn~ [<their>] {forces} [<in> {in}] [to/into {as}] => .by=$who, board.$there.forces.$who=$forces
      hear [<their>] advisors/advisers [<in> {in}] (flip~ [to/into fighters] | become~ fighters | turn~ into fighters) => maybe .by=$who, .as=fighters
      hear [<their>] fighters [<in> {in}] (flip~ [to/into advisors/advisers] | become~ advisors/advisers) => maybe .by=$who, .as=advisors
      hear+ <in> {in}
      hear+ to/into {as}
      last => .in?=$there
    finish: |
      example Fremen end their turn
      say finish~ shipping and moving
      hear end~/finish~ <their> turn
      hear [<is>] done/finished (with <their> turn | [shipping and] moving | for turn)
      hear (pass~ on | skip~ | finish~) [<their>] (shipment/shipping and movement/moving | movement turn)
    enter: |
      example Guild enters the Cistern with 2 forces
      say go~ inside {in} [with {forces}] [from {from}]
      hear enter~ {in} [with {forces}] [<from> {from}] => if $in->terrain=location
      say+ , taking {forces} out of {spot} => .from.$spot=$forces
    reveal-no-field: |
      example Richese reveals the No-Field in Arrakeen
      say reveal~ the No-Field [in {in}] => .by=$who
      say the No-Field is revealed [in {in}]
      hear reveal~/flip~ [<their>/a] (no field | nofield) [token] [<in> {in}] => maybe .by=$who
      hear reveal~/flip~ it &<end> => if $who=richese, .by=$who
  facts:
    others_forces: |
      hear <ships>/<moves>/<revives> {forces} {faction=$whose} &(<to>/<from>/\$) => if $who, unless $faction=$who, doubt names the forces of another faction
  questions:
    table.no_field: |
      say the No-Field is worth {no_field}
    flight: |
      say fly~ one group => one-group
      say fly~ two groups => two-groups
    junction: |
      say offer~ Junction at half price => half-price
      say offer~ Junction at full price => full-price
      declines offer Junction
    sandmaster: |
      declines take the Sandmaster's spice
    turn_order: |
      say go~ first => first
      say go~ last => last
    baliset: |
      say use~ Baliset against the move => use
      declines use Baliset against the move
      hear <uses> [a] baliset [to stop/block it/them/move | to stop/block {not_faction}] => if .do=move, use
    ornithopter: |
      power the Ornithopter token

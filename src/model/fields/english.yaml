# English words that are never taken for a slip in a name. tests/talk/english.py picks them from a word list.

speech:
  english: >-
    additory advance advancer advances alba alga alias alit aliya amah ambassadors amyl anal apomicts aria armillary
    army arts artsy arum assassinating assassinations astr atomic atomizes attach attacked attacker attacks atty
    audition auditoria auditors auditory bacon bact bade baht bait bald bale balk balkiest ball balliest balm balmiest
    bane bant barn barong barons barony barton baryon bashaw basher basic basidia basil basilica basilican basilicas
    basilisk basing basins basion basis bast baton batt beasts beat beats beaut been beet belt bend benne bens bent
    best bights bigot bine bladed blades blain blame blare blast blat blate blaze blight blind bling blini blink blip
    blued boast bolt bone boron boxy brasilin breast bright broke brokenly broker burger burier burned burners burnet
    burse cadi cain caird calamari cant cape capo caps captaincy captained captains caput cards care cared cark carl
    carp cars cart cast cays chacmas chain chair cham chant chap chaplain chapt chard charm chase chasms cheapo cheat
    cheep chef chemisorb chemists chemo chew chez chiasmas chid chum cisterna cisternae cisterns cittern clem cliffs
    cliffy cloaks clock clonk cont contrail controls cord corridor counts county court crays croak crus cryst cunt
    curd dace dale dames damn damp dams dare date daze defended defender defensed defenses defensive deference
    defiance degression deme denari depressing depressions depressive depressor digression dike dime dinar dinars
    dipterans dishpans dishrags distract distracts distrain distrains distraint distraints distrait distress doctoral
    doctored doctors dome dominical dominie dominies dominion dominium drag dreg drub drugs drum duce dude dukes dune
    dupe dustpans dyke ease easy eats ecologic ecologically economical emperors ergo ergs erst ethological etiological
    exertion extorting extortioner extortive falser falsie fearing feat fedayeen feed feinting fencing fend fending
    fens fern ferrying feud fiat firemen flab flag flak flam flan flap flats flaw flax flay flint flints flinty flit
    float foemen foremen frankest franks frat free freedmen freemen fremd freq freshmen fret from funerals funerary
    funereal gaga gains gaits gala gamone gamp gape gaps garb gars gasp gawp geom geyserite gild glom grater greaser
    greasers greasier greaten greatest greats greet greeter greeters grief groat guilds guile guilt gurneys haar hack
    hacks haik hair haji hajj hale halo halon halos hams hang hank hanks haole harassed harasser harasses hard hards
    hare hares harkened harl harm harms harnesser harp harps hart harts harvested harvesters harvestmen harvests
    haunter haunters hawk hawks headreach heliosphere hemispheres hemispheric hems herb herd here herl herm hern
    heroin heroines heroins heron heros herp hers hider high hims hinter hodden hoke hold holed holes holey holm holp
    hols holt holy home hone hope horse hose housed housel houses hove hums hunger hunker hunted hunters hurter ilea
    impartial imperially imperials imperil imperils imperium ixia jabber jambs jams juba jubbah juiced juicer juices
    juicy junctional junctions kill kines korma kronor kudo kudus kudzu kyles lacer lacy lade lads lager laid laker
    laky lamer landline landmine lands lane lang lank lapser lard lardy lase lased lasers lases lasher later laud
    laver laxer layer lazy leaded leaden leaders leaker leaner leaper leaser leaver leet lend lender lewder lied lief
    lien lies lieu lift lilt lint list lite loader loser lupin lupine lupins maces macula mages maggot makes males
    manes manor maples maps marcs mares marmot mart maser masher masker masseter masted mastered masterly masters
    mastery mater mates matter maul mauls maxes mazes meas mega meridians mesas mesh mess meta miner minors mirrored
    mirrors mister mither moat mobiles mobilize molt moot mopes mora more morn most mothered motherly mothers motile
    mouthier muster naevi olde oldy olid ordn ordo orthopter outcropping pads pail pain painless pall pals pans panty
    paps pard pars partible party pase pash past pasta paste pastry pasts pats patsy patty pawl paws pays pesty peter
    pier piker pilau piper piss pistil pistole pistols piston plaid plains plaint plait plan plasmatic plasmic
    plastics plastid plastids poisoned poisoner poisons poler poplar portables portably portaled portalled porthole
    poss potable potables pourable pram prancers prat prau pray precessing preciser pred preemies premie premiere
    premiered premieres premiers premies premised premises premixed premixes preppier prescient presence pressing
    prettier price pride prim primed primer primes primness primo primp princely princes princesses printers prioress
    prison prize probable proceeding procession processions prod professing progressing projectiles projecting
    projection projective promiser protective protesting provable puss rabbin rack rand read reap reassert recd reck
    recounts recruit recruited recruiter recruiters redd rede redo reds reed refereed referenda referent reinforcement
    rend repetend repp representation representatively representatives reps rept residua residually residuals
    residuary residues residuum resister resp rester retd revered reverence reverenced reverends reverent revering
    reversed reverted rice riches richest richness rick ride ridged ridges ridgy rime rims rimy rind robber robbers
    rocks rocky rocs rook round rubbery ruck rudd rued rune rung runs runt sabotaged sabotages sail salsa saltation
    sank sash satiation scone scooper sedation seeder seekers serine shacking shakeout shied shielded shielder shields
    shine ship shone shoo shook shrike shrines shrink shrinker shrive sick silk siltation sine sing sinh sinks sins
    sisterhoods situation sketch skink skip slacking slap slash sleeker slice slid slim slink slips slit slop smacking
    smash snacking sneaks sneaky sneck snip snook snooker snookers snooped snoopers snoopier snootier snoozer soak
    sock soil solacing solo sone soon soot sooth soothers sough souk souther southerly southerner southernly southerns
    southers space spacings spading spamming spanging spanking spanning sparing sparking sparling sparring spatting
    spawning spaying speak speaking spearing speccing specking spic spica spiced spicer spices spicing spick spics
    spicy spike spile spine spinsterhood spire spite splaying splice splicing spook spraying sprucing stacking
    stallion standout stane staph starlike stationed stationer stations steak stile still stilt stink stir stoke stole
    stoned stoner stones stoney stony stook stope store stove strake striae striation stricken strickle stride strife
    striker strikers strikes stripe strive stroke strongholds stunned stunners subjoins suboxide subsides substage
    sunk swash swink tabor tabs tabu tahr tails tain taken talas tales tali talks tall talus tamis tapis tasting
    tastings taxis teachers teething tell tempting tenting termor terrors testings texting thee them then thew they
    thin thumped till tipi tips toasting toke toked tokens tokes toll toot toothy toots train trap treating trek treks
    trencher trenchers trig trim trine trio tripe trips tron troth trull trumpery trusting trysting tuck tucks tulle
    tuple tusk tusks tweeting twin twisting unbeknown unknowing unknowns unman vanda varies verdin verniers vial vies
    viral viscountcy viscounts viscounty vital wail wale walk wallah walls wally wand wary wast watchers watches wavy
    waxy ways wealthier weaponry weapons wearying weathered weatherly weathers weest weft weighing weirdies well
    wellingtons welt wend went wept wert wether wets whirling whirring wielding wild will winches winds windy wine
    wined wing wink wino wins winy wiredraw wist witched witchery withdrawal withdrawn withdraws withdrew withes
    wordless worthies worthiest worthiness worthlessly wreathed wreathes wrest wretches wynd zarf zeal zonal zool

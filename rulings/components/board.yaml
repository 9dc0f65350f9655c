# The map of Arrakis.
#
# Sectors are numbered 1 to 18 counterclockwise, which is the way the storm travels; 18 is followed by 1.
# Sector 1 is the Storm Start sector. The numbers are this project's convention. Some fan boards call the
# Storm Start sector 18 (or 0), so each of their numbers is one less than ours.
#
# A piece is the part of one territory that lies in one sector, written territory/sector.
# The Polar Sink lies in no sector: its only piece is written polar-sink.
#
# storm: exposed      the storm destroys forces here
#        sheltered    it never does
#        shield-wall  sheltered until Family Atomics destroys the Shield Wall, exposed afterwards
#        never        the storm never covers it
# A sheltered piece under the storm is still closed to shipment and movement.

credits:
  - {source: treachery-online, at: "Shared/Map.cs"}
  - {source: dunebot, at: "Territories.csv, AdjacencyList.json, SpiceCards.csv and the board picture"}

sectors: 18
storm-start: 1
player-circles: [2, 5, 8, 11, 14, 17]

territories:
  - id: arrakeen
    name: Arrakeen
    kind: stronghold
    sectors: [10]
    storm: shield-wall
  - id: arsunt
    name: Arsunt
    kind: sand
    sectors: [11, 12]
    storm: exposed
  - id: basin
    name: Basin
    called: the Basin
    kind: sand
    sectors: [9]
    storm: exposed
  - id: bight-of-the-cliff
    name: Bight of the Cliff
    called: the Bight of the Cliff
    aliases: [Bight]
    kind: sand
    sectors: [14, 15]
    storm: exposed
  - id: broken-land
    name: Broken Land
    called: the Broken Land
    kind: sand
    sectors: [11, 12]
    storm: exposed
    spice-blow: {sector: 12, amount: 8}
  - id: carthag
    name: Carthag
    kind: stronghold
    sectors: [11]
    storm: shield-wall
  - id: cielago-depression
    name: Cielago Depression
    called: the Cielago Depression
    kind: sand
    sectors: [1, 2, 3]
    storm: exposed
  - id: cielago-east
    name: Cielago East
    kind: sand
    sectors: [3, 4]
    storm: exposed
  - id: cielago-north
    name: Cielago North
    kind: sand
    sectors: [1, 2, 3]
    storm: exposed
    spice-blow: {sector: 3, amount: 8}
  - id: cielago-south
    name: Cielago South
    kind: sand
    sectors: [2, 3]
    storm: exposed
    spice-blow: {sector: 2, amount: 12}
  - id: cielago-west
    name: Cielago West
    kind: sand
    sectors: [18, 1]
    storm: exposed
  - id: false-wall-east
    name: False Wall East
    aliases: [FWE]
    kind: rock
    sectors: [5, 6, 7, 8, 9]
    storm: sheltered
  - id: false-wall-south
    name: False Wall South
    aliases: [FWS]
    kind: rock
    sectors: [4, 5]
    storm: sheltered
  - id: false-wall-west
    name: False Wall West
    aliases: [FWW]
    kind: rock
    sectors: [16, 17, 18]
    storm: sheltered
  - id: funeral-plain
    name: Funeral Plain
    called: the Funeral Plain
    kind: sand
    sectors: [15]
    storm: exposed
    spice-blow: {sector: 15, amount: 6}
  - id: gara-kulon
    name: Gara Kulon
    aliases: [Gara]
    kind: sand
    sectors: [8]
    storm: exposed
  - id: habbanya-erg
    name: Habbanya Erg
    aliases: [Hab Erg]
    kind: sand
    sectors: [16, 17]
    storm: exposed
    spice-blow: {sector: 16, amount: 8}
  - id: habbanya-ridge-flat
    name: Habbanya Ridge Flat
    aliases: [Hab Ridge Flat]
    kind: sand
    sectors: [17, 18]
    storm: exposed
    spice-blow: {sector: 18, amount: 10}
  - id: habbanya-sietch
    name: Habbanya Sietch
    aliases: [Habbanya Ridge Sietch, Hab Sietch]
    kind: stronghold
    sectors: [17]
    storm: sheltered
  - id: hagga-basin
    name: Hagga Basin
    called: the Hagga Basin
    aliases: [Hagga]
    kind: sand
    sectors: [12, 13]
    storm: exposed
    spice-blow: {sector: 13, amount: 6}
  - id: harg-pass
    name: Harg Pass
    kind: sand
    sectors: [4, 5]
    storm: exposed
  - id: hole-in-the-rock
    name: Hole in the Rock
    kind: sand
    sectors: [9]
    storm: exposed
  - id: imperial-basin
    name: Imperial Basin
    called: the Imperial Basin
    aliases: [Imp Basin]
    kind: sand
    sectors: [9, 10, 11]
    storm: shield-wall
  - id: meridian
    name: Meridian
    kind: sand
    sectors: [1, 2]
    storm: exposed
  - id: old-gap
    name: Old Gap
    kind: sand
    sectors: [9, 10, 11]
    storm: exposed
    spice-blow: {sector: 10, amount: 6}
  - id: pasty-mesa
    name: Pasty Mesa
    aliases: [Pasty]
    kind: rock
    sectors: [5, 6, 7, 8]
    storm: sheltered
  - id: plastic-basin
    name: Plastic Basin
    called: the Plastic Basin
    kind: rock
    sectors: [12, 13, 14]
    storm: sheltered
  - id: polar-sink
    name: Polar Sink
    called: the Polar Sink
    kind: polar-sink
    sectors: []
    storm: never
  - id: red-chasm
    name: Red Chasm
    kind: sand
    sectors: [7]
    storm: exposed
    spice-blow: {sector: 7, amount: 8}
  - id: rim-wall-west
    name: Rim Wall West
    aliases: [Rim Wall]
    kind: rock
    sectors: [9]
    storm: sheltered
  - id: rock-outcroppings
    name: Rock Outcroppings
    aliases: [Rock Outcrop]
    kind: sand
    sectors: [13, 14]
    storm: exposed
    spice-blow: {sector: 14, amount: 6}
  - id: shield-wall
    name: Shield Wall
    called: the Shield Wall
    kind: rock
    sectors: [8, 9]
    storm: sheltered
  - id: sietch-tabr
    name: Sietch Tabr
    aliases: [Tabr]
    kind: stronghold
    sectors: [14]
    storm: sheltered
  - id: sihaya-ridge
    name: Sihaya Ridge
    aliases: [Sihaya]
    kind: sand
    sectors: [9]
    storm: exposed
    spice-blow: {sector: 9, amount: 6}
  - id: south-mesa
    name: South Mesa
    kind: sand
    sectors: [4, 5, 6]
    storm: exposed
    spice-blow: {sector: 5, amount: 10}
  - id: the-great-flat
    name: The Great Flat
    called: the Great Flat
    kind: sand
    sectors: [15]
    storm: exposed
    spice-blow: {sector: 15, amount: 10}
  - id: the-greater-flat
    name: The Greater Flat
    called: the Greater Flat
    kind: sand
    sectors: [16]
    storm: exposed
  - id: the-minor-erg
    name: The Minor Erg
    called: the Minor Erg
    kind: sand
    sectors: [5, 6, 7, 8]
    storm: exposed
    spice-blow: {sector: 8, amount: 8}
  - id: tsimpo
    name: Tsimpo
    kind: sand
    sectors: [11, 12, 13]
    storm: exposed
  - id: tueks-sietch
    name: Tuek's Sietch
    aliases: [Tuek's, Tuek, Tuek Sietch]
    kind: stronghold
    sectors: [5]
    storm: sheltered
  - id: wind-pass
    name: Wind Pass
    kind: sand
    sectors: [14, 15, 16, 17]
    storm: exposed
  - id: wind-pass-north
    name: Wind Pass North
    kind: sand
    sectors: [17, 18]
    storm: exposed
    spice-blow: {sector: 17, amount: 6}

# The Ixians' stronghold lies within whichever place it points at.
mobile:
  - id: hidden-mobile-stronghold
    name: Hidden Mobile Stronghold
    called: the Hidden Mobile Stronghold
    aliases: [HMS, Mobile Stronghold]
    kind: mobile-stronghold
    storm: never

# Every piece and the pieces it touches, including neighbouring pieces of its own territory.
# The relation is symmetric. Two territories are adjacent when any of their pieces touch.
adjacency:
  arrakeen/10: [imperial-basin/10, old-gap/10, rim-wall-west/9]
  arsunt/11: [arsunt/12, carthag/11, hagga-basin/12, imperial-basin/10, imperial-basin/11, polar-sink]
  arsunt/12: [arsunt/11, hagga-basin/12, hagga-basin/13, polar-sink]
  basin/9: [hole-in-the-rock/9, old-gap/9, rim-wall-west/9, sihaya-ridge/9]
  bight-of-the-cliff/14: [bight-of-the-cliff/15, plastic-basin/14, rock-outcroppings/14, sietch-tabr/14]
  bight-of-the-cliff/15: [bight-of-the-cliff/14, funeral-plain/15]
  broken-land/11: [broken-land/12, old-gap/11, tsimpo/11]
  broken-land/12: [broken-land/11, plastic-basin/12, rock-outcroppings/13, tsimpo/12]
  carthag/11: [arsunt/11, hagga-basin/12, imperial-basin/11, tsimpo/11, tsimpo/12]
  cielago-depression/1: [cielago-depression/2, cielago-north/1, cielago-west/1, meridian/1]
  cielago-depression/2: [cielago-depression/1, cielago-depression/3, cielago-north/2, cielago-south/2, meridian/2]
  cielago-depression/3: [cielago-depression/2, cielago-east/3, cielago-north/3, cielago-south/3]
  cielago-east/3: [cielago-depression/3, cielago-east/4, cielago-north/3, cielago-south/3, false-wall-south/4]
  cielago-east/4: [cielago-east/3, false-wall-south/4, south-mesa/4]
  cielago-north/1: [cielago-depression/1, cielago-north/2, cielago-west/1, cielago-west/18, polar-sink, wind-pass-north/18]
  cielago-north/2: [cielago-depression/2, cielago-north/1, cielago-north/3, polar-sink]
  cielago-north/3: [cielago-depression/3, cielago-east/3, cielago-north/2, false-wall-south/4, harg-pass/4, polar-sink]
  cielago-south/2: [cielago-depression/2, cielago-south/3, meridian/2]
  cielago-south/3: [cielago-depression/3, cielago-east/3, cielago-south/2]
  cielago-west/18: [cielago-north/1, cielago-west/1, false-wall-west/18, habbanya-ridge-flat/18, wind-pass/17, wind-pass-north/18]
  cielago-west/1: [cielago-depression/1, cielago-north/1, cielago-west/18, meridian/1]
  false-wall-east/5: [false-wall-east/6, harg-pass/4, harg-pass/5, polar-sink, the-minor-erg/5]
  false-wall-east/6: [false-wall-east/5, false-wall-east/7, polar-sink, the-minor-erg/6]
  false-wall-east/7: [false-wall-east/6, false-wall-east/8, polar-sink, the-minor-erg/7]
  false-wall-east/8: [false-wall-east/7, false-wall-east/9, polar-sink, shield-wall/8, the-minor-erg/8]
  false-wall-east/9: [false-wall-east/8, imperial-basin/9, polar-sink, shield-wall/9]
  false-wall-south/4: [cielago-east/3, cielago-east/4, cielago-north/3, false-wall-south/5, harg-pass/4, south-mesa/4]
  false-wall-south/5: [false-wall-south/4, harg-pass/5, pasty-mesa/5, south-mesa/5, the-minor-erg/5, tueks-sietch/5]
  false-wall-west/16: [false-wall-west/17, the-greater-flat/16, wind-pass/16]
  false-wall-west/17: [false-wall-west/16, false-wall-west/18, habbanya-erg/17, habbanya-ridge-flat/17, wind-pass/17]
  false-wall-west/18: [cielago-west/18, false-wall-west/17, habbanya-ridge-flat/18]
  funeral-plain/15: [bight-of-the-cliff/15, plastic-basin/14, the-great-flat/15]
  gara-kulon/8: [pasty-mesa/8, shield-wall/8, sihaya-ridge/9]
  habbanya-erg/16: [habbanya-erg/17, habbanya-ridge-flat/17, the-greater-flat/16]
  habbanya-erg/17: [false-wall-west/17, habbanya-erg/16, habbanya-ridge-flat/17]
  habbanya-ridge-flat/17: [false-wall-west/17, habbanya-erg/16, habbanya-erg/17, habbanya-ridge-flat/18, habbanya-sietch/17]
  habbanya-ridge-flat/18: [cielago-west/18, false-wall-west/18, habbanya-ridge-flat/17, habbanya-sietch/17, meridian/1]
  habbanya-sietch/17: [habbanya-ridge-flat/17, habbanya-ridge-flat/18]
  hagga-basin/12: [arsunt/11, arsunt/12, carthag/11, hagga-basin/13, tsimpo/12]
  hagga-basin/13: [arsunt/12, hagga-basin/12, plastic-basin/13, plastic-basin/14, polar-sink, tsimpo/13, wind-pass/14]
  harg-pass/4: [cielago-north/3, false-wall-east/5, false-wall-south/4, harg-pass/5, polar-sink]
  harg-pass/5: [false-wall-east/5, false-wall-south/5, harg-pass/4, the-minor-erg/5]
  hole-in-the-rock/9: [basin/9, imperial-basin/9, rim-wall-west/9, shield-wall/9, sihaya-ridge/9]
  imperial-basin/9: [false-wall-east/9, hole-in-the-rock/9, imperial-basin/10, polar-sink, rim-wall-west/9, shield-wall/9]
  imperial-basin/10: [arrakeen/10, arsunt/11, imperial-basin/9, imperial-basin/11, old-gap/10, polar-sink, rim-wall-west/9]
  imperial-basin/11: [arsunt/11, carthag/11, imperial-basin/10, tsimpo/11]
  meridian/1: [cielago-depression/1, cielago-west/1, habbanya-ridge-flat/18, meridian/2]
  meridian/2: [cielago-depression/2, cielago-south/2, meridian/1]
  old-gap/9: [basin/9, old-gap/10, rim-wall-west/9]
  old-gap/10: [arrakeen/10, imperial-basin/10, old-gap/9, old-gap/11]
  old-gap/11: [broken-land/11, old-gap/10, tsimpo/11]
  pasty-mesa/5: [false-wall-south/5, pasty-mesa/6, south-mesa/5, the-minor-erg/5, tueks-sietch/5]
  pasty-mesa/6: [pasty-mesa/5, pasty-mesa/7, south-mesa/6, the-minor-erg/6]
  pasty-mesa/7: [pasty-mesa/6, pasty-mesa/8, red-chasm/7, the-minor-erg/7]
  pasty-mesa/8: [gara-kulon/8, pasty-mesa/7, shield-wall/8, the-minor-erg/8]
  plastic-basin/12: [broken-land/12, plastic-basin/13, tsimpo/12]
  plastic-basin/13: [hagga-basin/13, plastic-basin/12, plastic-basin/14, rock-outcroppings/13, tsimpo/13]
  plastic-basin/14: [bight-of-the-cliff/14, funeral-plain/15, hagga-basin/13, plastic-basin/13, rock-outcroppings/14, sietch-tabr/14, the-great-flat/15, wind-pass/14]
  polar-sink: [arsunt/11, arsunt/12, cielago-north/1, cielago-north/2, cielago-north/3, false-wall-east/5, false-wall-east/6, false-wall-east/7, false-wall-east/8, false-wall-east/9, hagga-basin/13, harg-pass/4, imperial-basin/9, imperial-basin/10, wind-pass/14, wind-pass/15, wind-pass/16, wind-pass-north/17, wind-pass-north/18]
  red-chasm/7: [pasty-mesa/7, south-mesa/6]
  rim-wall-west/9: [arrakeen/10, basin/9, hole-in-the-rock/9, imperial-basin/9, imperial-basin/10, old-gap/9]
  rock-outcroppings/13: [broken-land/12, plastic-basin/13, rock-outcroppings/14]
  rock-outcroppings/14: [bight-of-the-cliff/14, plastic-basin/14, rock-outcroppings/13, sietch-tabr/14]
  shield-wall/8: [false-wall-east/8, gara-kulon/8, pasty-mesa/8, shield-wall/9, the-minor-erg/8]
  shield-wall/9: [false-wall-east/9, hole-in-the-rock/9, imperial-basin/9, shield-wall/8, sihaya-ridge/9]
  sietch-tabr/14: [bight-of-the-cliff/14, plastic-basin/14, rock-outcroppings/14]
  sihaya-ridge/9: [basin/9, gara-kulon/8, hole-in-the-rock/9, shield-wall/9]
  south-mesa/4: [cielago-east/4, false-wall-south/4, south-mesa/5]
  south-mesa/5: [false-wall-south/5, pasty-mesa/5, south-mesa/4, south-mesa/6, tueks-sietch/5]
  south-mesa/6: [pasty-mesa/6, red-chasm/7, south-mesa/5]
  the-great-flat/15: [funeral-plain/15, plastic-basin/14, the-greater-flat/16, wind-pass/15]
  the-greater-flat/16: [false-wall-west/16, habbanya-erg/16, the-great-flat/15, wind-pass/16]
  the-minor-erg/5: [false-wall-east/5, false-wall-south/5, harg-pass/5, pasty-mesa/5, the-minor-erg/6]
  the-minor-erg/6: [false-wall-east/6, pasty-mesa/6, the-minor-erg/5, the-minor-erg/7]
  the-minor-erg/7: [false-wall-east/7, pasty-mesa/7, the-minor-erg/6, the-minor-erg/8]
  the-minor-erg/8: [false-wall-east/8, pasty-mesa/8, shield-wall/8, the-minor-erg/7]
  tsimpo/11: [broken-land/11, carthag/11, imperial-basin/11, old-gap/11, tsimpo/12]
  tsimpo/12: [broken-land/12, carthag/11, hagga-basin/12, plastic-basin/12, tsimpo/11, tsimpo/13]
  tsimpo/13: [hagga-basin/13, plastic-basin/13, tsimpo/12]
  tueks-sietch/5: [false-wall-south/5, pasty-mesa/5, south-mesa/5]
  wind-pass/14: [hagga-basin/13, plastic-basin/14, polar-sink, wind-pass/15]
  wind-pass/15: [polar-sink, the-great-flat/15, wind-pass/14, wind-pass/16]
  wind-pass/16: [false-wall-west/16, polar-sink, the-greater-flat/16, wind-pass/15, wind-pass/17, wind-pass-north/17]
  wind-pass/17: [cielago-west/18, false-wall-west/17, wind-pass/16, wind-pass-north/17]
  wind-pass-north/17: [polar-sink, wind-pass/16, wind-pass/17, wind-pass-north/18]
  wind-pass-north/18: [cielago-north/1, cielago-west/18, polar-sink, wind-pass-north/17]

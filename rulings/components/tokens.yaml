# The tokens of Ecaz, Moritani and Richese. `rule` is the rule that says what each does.

credits:
  - {source: guide, covers: "Ambassadors and Terror tokens"}
  - {source: treachery-online, covers: "the values of the No-Field tokens"}

# An Ambassador goes by the id of the faction that it shows.
ambassadors:
  - {id: atreides, name: Atreides Ambassador, called: the Atreides Ambassador, faction: atreides, rule: ecaz.ambassador.atreides, aliases: [Atr]}
  - {id: bene-gesserit, name: Bene Gesserit Ambassador, called: the Bene Gesserit Ambassador, faction: bene-gesserit, rule: ecaz.ambassador.bene-gesserit, aliases: [BG]}
  - {id: emperor, name: Emperor Ambassador, called: the Emperor Ambassador, faction: emperor, rule: ecaz.ambassador.emperor, aliases: [Emp]}
  - {id: fremen, name: Fremen Ambassador, called: the Fremen Ambassador, faction: fremen, rule: ecaz.ambassador.fremen}
  - {id: guild, name: Guild Ambassador, called: the Guild Ambassador, faction: guild, rule: ecaz.ambassador.guild, aliases: [Spacing Guild, SG]}
  - {id: harkonnen, name: Harkonnen Ambassador, called: the Harkonnen Ambassador, faction: harkonnen, rule: ecaz.ambassador.harkonnen, aliases: [Hark]}
  - {id: ixians, name: Ixian Ambassador, called: the Ixian Ambassador, faction: ixians, rule: ecaz.ambassador.ixians, aliases: [Ix, Ixian]}
  - {id: tleilaxu, name: Tleilaxu Ambassador, called: the Tleilaxu Ambassador, faction: tleilaxu, rule: ecaz.ambassador.tleilaxu, aliases: [BT, Bene Tleilax]}
  - {id: choam, name: CHOAM Ambassador, called: the CHOAM Ambassador, faction: choam, rule: ecaz.ambassador.choam}
  - {id: richese, name: Richese Ambassador, called: the Richese Ambassador, faction: richese, rule: ecaz.ambassador.richese}
  - {id: ecaz, name: Ecaz Ambassador, called: the Ecaz Ambassador, faction: ecaz, rule: ecaz.ambassador.ecaz}

terror_tokens:
  - {id: assassination, name: Assassination, rule: moritani.terror.assassination}
  - {id: atomics, name: Atomics, rule: moritani.terror.atomics}
  - {id: extortion, name: Extortion, rule: moritani.terror.extortion}
  - {id: robbery, name: Robbery, rule: moritani.terror.robbery}
  - {id: sabotage, name: Sabotage, rule: moritani.terror.sabotage}
  - {id: sneak-attack, name: Sneak Attack, rule: moritani.terror.sneak-attack}

no_fields:
  - {id: "0", value: 0}
  - {id: "3", value: 3}
  - {id: "5", value: 5}

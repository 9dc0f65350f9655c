# The twelve Nexus Cards, each under the id of its faction, with the rules that give its three effects.

credits:
  - {source: guide, covers: "every card"}

nexus_cards:
  - {id: atreides, betrayal: nexus.atreides.betrayal, cunning: nexus.atreides.cunning, secret_ally: nexus.atreides.secret-ally}
  - {id: bene-gesserit, betrayal: nexus.bene-gesserit.betrayal, cunning: nexus.bene-gesserit.cunning, secret_ally: nexus.bene-gesserit.secret-ally}
  - {id: emperor, betrayal: nexus.emperor.betrayal, cunning: nexus.emperor.cunning, secret_ally: nexus.emperor.secret-ally}
  - {id: fremen, betrayal: nexus.fremen.betrayal, cunning: nexus.fremen.cunning, secret_ally: nexus.fremen.secret-ally}
  - {id: guild, betrayal: nexus.guild.betrayal, cunning: nexus.guild.cunning, secret_ally: nexus.guild.secret-ally}
  - {id: harkonnen, betrayal: nexus.harkonnen.betrayal, cunning: nexus.harkonnen.cunning, secret_ally: nexus.harkonnen.secret-ally}
  - {id: ixians, betrayal: nexus.ixians.betrayal, cunning: nexus.ixians.cunning, secret_ally: nexus.ixians.secret-ally}
  - {id: tleilaxu, betrayal: nexus.tleilaxu.betrayal, cunning: nexus.tleilaxu.cunning, secret_ally: nexus.tleilaxu.secret-ally}
  - {id: choam, betrayal: nexus.choam.betrayal, cunning: nexus.choam.cunning, secret_ally: nexus.choam.secret-ally}
  - {id: richese, betrayal: nexus.richese.betrayal, cunning: nexus.richese.cunning, secret_ally: nexus.richese.secret-ally}
  - {id: ecaz, betrayal: nexus.ecaz.betrayal, cunning: nexus.ecaz.cunning, secret_ally: nexus.ecaz.secret-ally}
  - {id: moritani, betrayal: nexus.moritani.betrayal, cunning: nexus.moritani.cunning, secret_ally: nexus.moritani.secret-ally}

title: Atreides and the Fremen ally
this_phase: {nexus: true}   # alliances are made at a Nexus
action: {do: ally, by: atreides, with: fremen}
expect:
  verdict: legal
  position: {alliances: [[atreides, fremen]]}

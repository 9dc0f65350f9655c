title: Atreides leaves the Fremen
alliances: [[atreides, fremen]]
this_phase: {nexus: true}   # alliances are broken at a Nexus
action: {do: break-alliance, by: atreides}
expect:
  verdict: legal
  position: {alliances: []}

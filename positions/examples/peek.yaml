title: The Fremen look at a Discovery token
modules: [discoveries]
board:
  gara-kulon: {discovery: cistern}   # a face-down Hiereg token
action: {do: peek, by: fremen, in: gara-kulon}
expect:
  verdict: legal
  cites: [discovery.peek]

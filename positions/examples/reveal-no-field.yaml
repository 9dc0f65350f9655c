title: Richese reveals a No-Field
board:
  carthag: {forces: {richese: {no_field: 3}}}   # 0, 3, 5 or unknown
action: {do: reveal-no-field}
expect:
  verdict: legal
  position: {board: {carthag: {forces: {richese: 3}}}}

title: Gurney Halleck kills Beast Rabban in the kanly before the battle for Carthag
modules: [dune-for-three]
leaders:
  gurney-halleck: {at: carthag}  # a duelist must be with the forces there
  beast-rabban: {at: carthag}
board:
  carthag: {forces: {atreides: 6, harkonnen: 9}}
action:
  do: kanly
  in: carthag
  choices:
    atreides.duelist: gurney-halleck
    harkonnen.duelist: beast-rabban
    table.died: beast-rabban  # no source gives the card play, so the table fights the duel and reports
expect:
  verdict: legal
  position: {leaders: {beast-rabban: {in_tanks: true}}, this_phase: {kanly_fought: [carthag]}}

# Each draw and choice is a question. `mentat new` answers them all for you.
title: Setting up a game for three
players: [atreides, harkonnen, emperor]
action: {do: set-up}
expect:
  verdict: pending

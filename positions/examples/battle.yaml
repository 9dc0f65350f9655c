title: Feyd-Rautha and 3 against Duncan Idaho and 7
board:
  carthag: {forces: {harkonnen: 6, atreides: 8}}
action:
  do: battle
  in: carthag
  aggressor: harkonnen      # wins a tie
  plans:                    # `dial` is the forces' strength, without the leader
    harkonnen: {leader: feyd-rautha, dial: 3, weapon: chaumas}
    atreides: {leader: duncan-idaho, dial: 7, defense: snooper}
unanswered: pass            # nobody uses an optional power
expect:
  verdict: legal
  result: {winner: harkonnen}

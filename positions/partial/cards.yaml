title: An unknown hand is taken to hold the card that it plays
turn: 3
storm: 4
action: {do: play, by: emperor, card: weather-control, sectors: 3}
expect: {verdict: legal, position: {storm: 7}}
---
title: No hand can hold the only Weather Control while it lies in the discard pile
turn: 3
storm: 4
decks: {treachery_discard: [weather-control]}
action: {do: play, by: emperor, card: weather-control, sectors: 3}
expect: {verdict: illegal, violates: [card.weather-control]}
---
title: Nor while it is on top of the deck
turn: 3
storm: 4
decks: {treachery: [weather-control]}
action: {do: play, by: emperor, card: weather-control, sectors: 3}
expect: {verdict: illegal, violates: [card.weather-control]}

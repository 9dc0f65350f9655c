# Karama, and the action `play`.

actions:
  - {id: play, judged_by: judge_play}

plays:
  - {id: card.karama, card: karama, judged_by: play_karama}

questions:
  - {id: karama_card, about: "The card spent as a Karama, where another card may stand in for one.", rule: card.karama, value: card, secret: true}

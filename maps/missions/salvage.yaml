name: Salvage
kind: mission
about: An empty prototype stands in the middle. Put a Pilot in it, and end a round with it in your zone to win. Sitting in it scores meanwhile.
rounds: 8
scores: {crew: 1, recover: 10}
wins_at: 10
pilots_fight_on: true
prize: Wisp

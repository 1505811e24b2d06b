name: Salvage
kind: mission
about: An empty prototype stands in the middle. Score 1 each round for sitting in it, and 3 more for having it in your zone. The first to lead with 8 wins.
rounds: 8
scores: {crew: 1, recover: 3}
wins_at: 8
pilots_fight_on: true
prize: Wisp

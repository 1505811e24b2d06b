name: Breakthrough
kind: mission
about: Each round, score for each unit in an enemy's zone. The first to lead with 4 wins.
rounds: 6
scores: {advance: 1}
wins_at: 4

name: Control
kind: mission
about: Each round, an objective scores for the team with most units on it. Lead after the last round.
rounds: 6
scores: {hold: 1}

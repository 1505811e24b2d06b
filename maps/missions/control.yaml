name: Control
kind: mission
about: Each round, an objective scores for the team with most units on it. The highest score after the last round wins.
rounds: 6
scores: {hold: 1}

name: Last Stand
kind: mission
about: Score for each enemy put out. Everyone fights on to the last, even on foot.
rounds: 6
scores: {kill: 1}
pilots_fight_on: true

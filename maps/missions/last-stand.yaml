name: Last Stand
kind: mission
about: Score for each enemy put out. A side fights on until its last unit is down.
rounds: 6
scores: {kill: 1}
pilots_fight_on: true

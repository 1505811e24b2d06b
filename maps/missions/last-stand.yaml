name: Last Stand
kind: mission
about: Score for each enemy Jern or Pilot put out. Pilots fight on to the last.
rounds: 6
scores: {kill: 1}
pilots_fight_on: true

name: Headhunt
kind: mission
about: The first unit of each force is its Leader. Put out an enemy Leader to win at once.
rounds: 7
scores: {leader: 1}
wins_at: 1

name: Uplink
kind: mission
about: Pilots on foot hack the terminals. Each scores every round until it is hacked back. The first to lead with 6 wins.
rounds: 7
scores: {hack: 1}
wins_at: 6
pilots_fight_on: true

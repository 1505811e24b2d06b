name: Aces
kind: force
about: One of the best there is, with a scout to find it targets.
units: [Halcyon, Magpie]

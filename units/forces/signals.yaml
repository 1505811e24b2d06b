name: Signals
kind: force
about: Lock-ons, repairs and a drone, in support of one big gun.
units: [Magpie, Sexton, Howitzer]

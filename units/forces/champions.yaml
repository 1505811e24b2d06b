name: Champions
kind: force
about: Two custom Jern that want to be in reach.
units: [Vesper, Anvil]

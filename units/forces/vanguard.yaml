name: Vanguard
kind: force
about: A gun, a rammer and a wall.
units: [Warden, Lancer, Bulwark]

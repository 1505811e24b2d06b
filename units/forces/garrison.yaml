name: Garrison
kind: force
about: Automatic sentries, a siege gun and infantry.
units: [Picket, Picket, Bombard, Sapper, Sapper]

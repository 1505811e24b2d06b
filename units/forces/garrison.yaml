name: Garrison
kind: force
about: Automatic sentries, a siege gun and infantry.
units: [Bombard, Picket, Picket, Sapper, Sapper]

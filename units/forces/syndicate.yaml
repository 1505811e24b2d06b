name: Syndicate
kind: force
about: A trooper, a sniper and a brawler.
units: [Bastion, Kestrel, Ripper]

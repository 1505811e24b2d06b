name: Raiders
kind: force
about: Artillery behind a brawler and a flyer.
units: [Howitzer, Reaver, Harrier]

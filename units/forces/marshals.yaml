name: Marshals
kind: force
about: A gunfighter, a cyborg and a blaster.
units: [Dolores, Ironside, Ember]

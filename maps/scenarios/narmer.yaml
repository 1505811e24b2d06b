name: The Battle of Narmer
kind: scenario
about: Militia on foot hold a plaza against a brood of Accusers. A story can send its conflict here.
map: narmer
mission: control
sides:
  - {name: Militia, zone: South, units: [Ines, Sunil, Marit, Guard]}
  - {name: Hive, zone: North, units: [Accuser Matriarch, Accuser Warrior, Accuser Warrior, Accuser Drone]}

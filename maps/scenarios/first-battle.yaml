name: First Battle
kind: scenario
about: Five minutes with a coach and two targets that do not shoot back.
map: crossroads
mission: last-stand
rounds: 20
sides:
  - {name: Blue, zone: South, units: [{unit: Lancer, at: [24, 42], facing: 270}]}
  - name: Orange
    zone: North
    bot: passive
    units: [{unit: Dummy, at: [24, 22], facing: 90}, {unit: Dummy, at: [16.7, 17.6], facing: 90}]
lessons:
  - title: Walk
    order: walk
    at: [24, 34.4]
    text: The blue area is how far Lancer can walk. Click the marked spot on the road.
  - title: Shoot
    order: attack
    target: Dummy
    text: Point at the Dummy. The right panel adds up the 3d6 roll and gives the exact odds. Click to fire.
  - title: Power
    order: attack
    times: 2
    target: Dummy
    text: That shot took an action, and 2 from the yellow Power pool on the left. You have enough for another. Fire again.
  - title: Boost
    order: boost
    at: [20.5, 28.5]
    text: Press on Lancer, drag an arrow to the marked spot, and let go. A Boost costs Power but no action, and half its speed stays as momentum.
  - title: Recharge
    order: end
    text: End the activation. Half of your Power comes back each round, and whatever you save can pay for a Dodge when a real enemy shoots.
  - title: Ram
    order: ram
    target: Dummy 2
    text: Choose Ram on the left, and point at Dummy 2. Your momentum adds to the blow, and the building is behind it. Click!
  - title: You are ready
    text: That is the game. F1 explains whatever you point at. Finish off the targets, or go on to a real battle.

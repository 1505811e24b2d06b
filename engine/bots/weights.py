"""What the tactician thinks things are worth, in points of damage. They were set by playing greedy."""

POINT = 10.0
"""A victory point."""
STAYING = 0.5
"""How much more a place on an objective is worth for the rounds to come."""
HEADING = 1.0
KILL = 12.0
MINOR = 0.3
"""Of a drone, or a Pilot whose Jern is gone, beside a Jern."""
FINISHING = 0.6
"""The share of a kill that goes to the damage that leads up to it."""
DANGER = 0.15
UNSURE = 0.7
"""An attack that an enemy must first move for, beside one that it has already."""
POWER = 0.25
"""A point that it will have for its next activation."""
SPEED = 0.05
"""An inch of momentum that it will have to deal with."""
RECOIL = 1.0
CLOSING = 0.8
"""The share of its stride that an enemy is likely to use."""
FIRST = 1.0
WAITING = 1.0
DEED = 1.3
HUNTED = 2.5
MIGHT = 0.4
DISLODGING = 0.8
LAST = 1

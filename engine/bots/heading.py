"""Where a unit is going, and what each place on the way there is worth."""

import math
from functools import cached_property, lru_cache

import shapely

from engine.battle.advice import Goal
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, along, between, path_length, resized, rounded, sub
from engine.board.ground import Ground, ground_of, shape_of
from engine.board.heights import doors_open, met_by
from engine.board.paths import Walker
from engine.board.room import Room
from engine.board.table import Base, Terrain
from engine.rules.skirmish.scoring import zones_of

# In points of damage, like all that a bot weighs.
ARRIVED = 5.0
PER_INCH = 0.25
# How far along the way to its goal it points.
STRIDE = 15


def goal_of(rules: Ruleset, state: State, unit: Unit) -> Goal:
    """The nearest goal that no friend is better placed for; failing that, the nearest enemy."""
    friends = [each for each in state.force(unit.side) if each.standing and each.id != unit.id]
    own = rules.goals(state, unit)
    claims = [(unit, goal) for goal in own]
    claims += [(each, goal) for each in friends if own for goal in rules.goals(state, each) if not goal.shared]
    taken: set[object] = set()
    for each, goal in sorted(claims, key=lambda claim: (math.dist(claim[0].at, claim[1].at), claim[0].id)):
        if taken.isdisjoint((each.id, goal.at)):
            if each.id == unit.id:
                return goal
            taken |= {each.id, goal.at}
    enemies = state.enemies(unit.side)
    return Goal(beside(unit, min(enemies, key=unit.gap_to)) if enemies else _search(state, unit))


def beside(unit: Unit, other: Unit) -> Point:
    """The nearest place that touches it."""
    return rounded(add(other.at, resized(sub(unit.at, other.at), unit.radius + other.radius + 0.02)))


def _search(state: State, unit: Unit) -> Point:
    """With no enemy known, a sweep along the zones where they came on."""
    zones = zones_of(state, state.team_of(unit), own=False)
    corners = [corner for zone in zones for corner in zone.outline] or [state.table.centre]
    place = state.force(unit.side).index(unit) + state.turn.round // 4
    return between(corners[place % len(corners)], state.table.centre, 0.25)


@lru_cache(maxsize=8)
def _way(ground: Ground, base: Base, goal: Point) -> tuple[Point, ...]:
    """Round the terrain, since other units will move; or straight, if there is no way."""
    return Walker(ground, base, ()).route_near(goal) or (base.at, goal)


class Heading:
    def __init__(self, state: State, unit: Unit, goal: Goal) -> None:
        self.unit, self.goal = unit, goal
        self.ground = met_by(ground_of(state.table), unit.base)
        self.room = Room(doors_open(self.ground), unit.radius, ())

    @cached_property
    def way(self) -> tuple[Point, ...]:
        if self.has_arrived(self.unit.at):
            return self.unit.at, self.goal.at
        return _way(self.room.ground, self.unit.base, self.goal.at)

    @cached_property
    def _door(self) -> tuple[float, Terrain] | None:
        if self.room.ground is self.ground:
            return None
        line = shapely.LineString((self.unit.at, *self.way))
        doors = (each for each in self.ground.solid_index.within(line, self.unit.radius - 0.1) if each.kind == "door")
        reached = ((line.project(shape_of(door.outline).centroid), door) for door in doors)
        return min(reached, key=lambda each: each[0], default=None)

    @property
    def door(self) -> Terrain | None:
        """The first closed one on the way."""
        return self._door[1] if self._door else None

    @cached_property
    def ahead(self) -> Point:
        return along(self.way, min(STRIDE, max(0, self._door[0] - self.unit.radius - 0.5)) if self._door else STRIDE)

    def has_arrived(self, at: Point) -> bool:
        return math.dist(at, self.goal.at) <= self.goal.radius

    def at_most(self, at: Point) -> float:
        """What `worth` cannot exceed, for less work."""
        return ARRIVED if self.has_arrived(at) else -PER_INCH * math.dist(at, self.way[-1])

    def worth(self, at: Point) -> float:
        """Of standing there, attacks aside."""
        if self.has_arrived(at):
            return ARRIVED
        # By the last bend of the way that is in plain view, so that a dead end does not look like progress.
        bends = range(len(self.way) - 1, 0, -1)
        seen = next((bend for bend in bends if self.room.slides(at, self.way[bend])), 0)
        return -PER_INCH * path_length((at, *self.way[seen:]))

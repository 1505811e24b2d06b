"""Where a unit is going, and what each place on the way there is worth."""

import math
from functools import lru_cache

import shapely

from engine.battle.advice import Goal
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import Point, along, between, path_length
from engine.board.ground import Ground, ground_of, shape_of
from engine.board.heights import doors_open, met_by
from engine.board.paths import Walker
from engine.board.room import Room
from engine.board.table import Base, Terrain
from engine.rules.skirmish.scoring import zones_of

# In points of damage, like all that greedy weighs.
ARRIVED = 5.0
PER_INCH = 0.25
# How far along the way to its goal it points.
STRIDE = 15


def goal_of(rules: Ruleset, state: State, unit: Unit) -> Goal:
    """The nearest goal that no friend is better placed for; failing that, the nearest enemy."""
    friends = [each for each in state.force(unit.side) if each.standing]
    claims = [(each, goal) for each in friends for goal in rules.goals(state, each) if each is unit or not goal.shared]
    taken: set[object] = set()
    for each, goal in sorted(claims, key=lambda claim: (math.dist(claim[0].at, claim[1].at), claim[0].id)):
        if taken.isdisjoint((each.id, goal.at)):
            if each.id == unit.id:
                return goal
            taken |= {each.id, goal.at}
    enemies = state.enemies(unit.side)
    return Goal(min(enemies, key=unit.gap_to).at if enemies else _search(state, unit))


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
        ground = met_by(ground_of(state.table), unit.base)
        self.room = Room(doors_open(ground), unit.radius, ())
        self.way = _way(self.room.ground, unit.base, goal.at)
        self.door: Terrain | None = None
        """The first closed one on the way."""
        self.ahead = along(self.way, STRIDE)
        if self.room.ground is not ground:
            line = shapely.LineString((unit.at, *self.way))
            doors = [piece for piece in ground.solids_within(line, unit.radius - 0.1) if piece.kind == "door"]
            reached = {door: line.project(shape_of(door.outline).centroid) for door in doors}
            if doors:
                self.door = min(doors, key=reached.__getitem__)
                self.ahead = along(self.way, min(STRIDE, max(0, reached[self.door] - unit.radius - 0.5)))

    def has_arrived(self, at: Point) -> bool:
        return math.dist(at, self.goal.at) <= self.goal.radius

    def worth(self, at: Point) -> float:
        """Of standing there, attacks aside."""
        if self.has_arrived(at):
            return ARRIVED
        # By the last bend of the way that is in plain view, so that a dead end does not look like progress.
        bends = range(len(self.way) - 1, 0, -1)
        seen = next((bend for bend in bends if self.room.slides(at, self.way[bend])), 0)
        return -PER_INCH * path_length((at, *self.way[seen:]))

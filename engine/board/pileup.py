"""Every collision that follows from a launch, in pymunk.

A flight lasts one unit of time, so a speed is a distance. A base that is not flying waits where it is, with its
momentum in hand. When it is struck it meets the blow with that momentum, and then slides for one unit of time of its
own: it goes as far as the blow was hard, however late in the flight the blow came.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pymunk

from engine.board.geometry import STILL, Point, add, capped, dot, length, resized, rounded, scaled, sub
from engine.board.ground import Ground
from engine.board.heights import above, level_of, stops
from engine.board.room import Room
from engine.board.table import Base, Terrain
from engine.board.tracks import Collision, Flight, Heft, Track
from engine.board.values import replace

# A step moves a base a tenth of the smallest radius nearby, so nothing can pass through anything.
STEP = 0.1
# Closing more slowly than this is a graze, not a collision.
GRAZE = 0.05
LONGEST = 5
BASE, WALL = 1, 2


class Moment(NamedTuple):
    time: float
    places: dict[str, Point]
    velocities: dict[str, Point]


class Pileup:
    def __init__(
        self,
        ground: Ground,
        bases: Sequence[Base],
        hefts: Mapping[str, Heft],
        launches: Mapping[str, Point],
        rebound: float,
        spent: float,
    ) -> None:
        self.ground = ground
        self.bases = {base.id: base for base in sorted(bases)}
        self.levels = {base.id: level_of(ground, base) for base in bases}
        self.hefts, self.rebound = hefts, rebound
        self.in_hand = {name: hefts[name].momentum for name in self.bases if name not in launches}
        """The momentum of each base that is not moving now."""
        fastest = max(map(length, (*launches.values(), *self.in_hand.values())))
        near = (
            base for base in bases for name in launches if math.dist(base.at, self.bases[name].at) < 2 * fastest + 6
        )
        step = STEP * min(min(base.radius for base in near), 3 * min(base.radius for base in bases))
        self.ticks = max(10, math.ceil(fastest / step))
        self.tick = min(self.ticks - 1, math.ceil(spent * self.ticks))
        # No single blow gives more. A light base pinched between heavy ones would, and could outrun the step.
        self.speed_limit = 3 * fastest * len(launches)

        self.space = pymunk.Space()
        self.space.iterations = 60
        self.space.collision_bias = 1.0  # no pushing apart, which pymunk does too slowly: see _settled
        self.space.on_collision(BASE, BASE, pre_solve=self._bases_touch)
        self.space.on_collision(BASE, WALL, pre_solve=self._wall_touched)
        self.bodies: dict[str, pymunk.Body] = {}
        self.names: dict[pymunk.Shape, str] = {}
        self.walls: dict[pymunk.Shape, Terrain | None] = {}
        self.edges: set[int] = set()

        self.stops_at: dict[str, int] = {}
        self.tracks: dict[str, list[tuple[float, Point]]] = {}
        self.collisions: list[Collision] = []
        self.met: set[frozenset[str]] = set()
        self.touched: set[str] = set()
        self.halted: dict[str, Point] = {}
        self.moments: list[Moment] = []

        for name, vector in sorted(launches.items()):
            self._body(name).velocity = vector
            self.stops_at[name] = self.ticks
            self._set_going(name)
        self._remember()

    def run(self) -> Flight:
        while self.stops_at:
            self.space.step(1 / self.ticks)
            self.tick += 1
            if self.touched:
                self._after_contact()
            for name in [name for name, last in self.stops_at.items() if last <= self.tick]:
                self._stop(name)
        self._remember()
        # A pile-up too tight to untangle ends at its last contact that can be.
        first, *later = self.moments
        for moment in reversed(later):
            if settled := self._settled(moment.places):
                return self._until(moment._replace(places=settled))
        return self._until(first)

    @property
    def now(self) -> float:
        return round(self.tick / self.ticks, 3)

    def _place(self, name: str) -> Point:
        x, y = self.bodies[name].position
        return x, y

    def _body(self, name: str) -> pymunk.Body:
        if name not in self.bodies:
            body = self.bodies[name] = pymunk.Body(self.hefts[name].mass, math.inf)
            body.position = self.bases[name].at
            shape = pymunk.Circle(body, self.bases[name].radius)
            shape.elasticity = math.sqrt(self.rebound)  # pymunk multiplies the two
            shape.collision_type = BASE
            self.names[shape] = name
            self.space.add(body, shape)
        return self.bodies[name]

    def _set_going(self, name: str) -> None:
        """Starts the base's clock, and puts into the Space whatever it could now run into."""
        last = self.stops_at.setdefault(name, min(self.tick + self.ticks, LONGEST * self.ticks))
        at, radius = self._place(name), self.bases[name].radius
        self.tracks.setdefault(name, []).append((self.now, rounded(at)))
        end = add(at, scaled(self.bodies[name].velocity, (last - self.tick) / self.ticks))
        for other in self.bases.values():
            if math.dist(at, other.at) < math.dist(at, end) + 2 * radius + other.radius:
                self._body(other.id)
        ground = self.ground
        for edge in ground.edges_near(at, end, 1.5 * radius).tolist():
            piece = ground.solids[ground.owners[edge]]
            self._wall(edge, tuple(ground.starts[edge]), tuple(ground.ends[edge]), piece)
        width, depth = ground.table.width, ground.table.depth
        corners = ((0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth))
        for side in range(4):
            axis = 1 - side % 2
            low, high = sorted((at[axis], end[axis]))
            if low <= 1.5 * radius or high >= (width, depth)[axis] - 1.5 * radius:
                self._wall(-1 - side, corners[side], corners[(side + 1) % 4], None)

    def _wall(self, edge: int, start: Any, end: Any, piece: Terrain | None) -> None:
        if edge not in self.edges:
            self.edges.add(edge)
            shape = pymunk.Segment(self.space.static_body, start, end, 0)
            shape.collision_type = WALL
            self.walls[shape] = piece
            self.space.add(shape)

    def _bases_touch(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        a, b = (self.names[shape] for shape in arbiter.shapes)
        normal = arbiter.normal
        if (a in self.in_hand and b in self.in_hand) or self._spared(a, b, normal) or self._spared(b, a, -normal):
            return
        toward_b, toward_a = dot(self._velocity(a), normal), -dot(self._velocity(b), normal)
        if toward_a + toward_b > 1e-6 or self.in_hand.keys() & {a, b}:
            self._jolt(a)
        if toward_a + toward_b > GRAZE:
            self._meet(*((a, b) if toward_b >= toward_a else (b, a)), toward_a + toward_b)

    def _velocity(self, name: str) -> Point:
        return self.in_hand.get(name, self.bodies[name].velocity)

    def _spared(self, mover: str, waiter: str, normal: Point) -> bool:
        """Whether a waiting base is left alone. One that is drawing away is not caught: the other pulls up behind."""
        if waiter not in self.in_hand:
            return False
        speed = dot(self.bodies[mover].velocity, normal)
        if GRAZE < speed <= dot(self.in_hand[waiter], normal) + GRAZE and self.touched.isdisjoint(self._huddle(mover)):
            self._meet(mover, waiter, 0)
            for name in self._huddle(mover) & self.stops_at.keys():
                self._stop(name)
            return True
        return speed <= 1e-6

    def _huddle(self, name: str) -> set[str]:
        """The base, and all that rest against it or against each other. A blow passes through them at once."""
        huddle = [name]
        for member in huddle:
            at, radius = self._place(member), self.bases[member].radius + 1e-6
            near = (each for each in self.bodies if math.dist(self._place(each), at) < radius + self.bases[each].radius)
            huddle += [each for each in near if each not in huddle]
        return set(huddle)

    def _jolt(self, name: str) -> None:
        for each in self._huddle(name) - self.touched:
            self.touched.add(each)
            if each in self.in_hand:
                self.bodies[each].velocity = self.in_hand.pop(each)

    def _meet(self, mover: str, struck: str, closing: float) -> None:
        if frozenset((mover, struck)) not in self.met:
            self.met.add(frozenset((mover, struck)))
            rim = resized(sub(self._place(struck), self._place(mover)), self.bases[mover].radius)
            self._collide(add(self._place(mover), rim), mover, struck, closing)

    def _wall_touched(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        circle, wall = arbiter.shapes
        name, piece = self.names[circle], self.walls[wall]
        velocity, contact = self.bodies[name].velocity, arbiter.contact_point_set
        closing = dot(velocity, contact.normal)
        # A wall stops a base dead, where pymunk would let it slide along.
        arbiter.process_collision = False
        in_the_way = piece is None or stops(piece, self.levels[name], self.bases[name].small)
        if closing > GRAZE and in_the_way and name not in self.halted:
            self.touched.add(name)
            late = min(-contact.points[0].distance / closing, 1 / self.ticks)
            self.halted[name] = sub(self._place(name), scaled(velocity, late))
            self._collide(contact.points[0].point_b, name, piece, closing)

    def _collide(self, at: Point, mover: str, struck: str | Terrain | None, closing: float) -> None:
        time = round((self.tick + 1) / self.ticks, 3)
        self.collisions.append(Collision(time, rounded(at), mover, struck, round(closing, 2)))

    def _after_contact(self) -> None:
        for name, at in self.halted.items():
            # It stays stopped, or whatever piled in behind would squeeze it out along the wall.
            body = self.bodies[name]
            body.position, body.velocity = at, STILL
            body.body_type = pymunk.Body.STATIC
            self.space.reindex_shapes_for_body(body)
        for name in sorted(self.touched):
            self.bodies[name].velocity = capped(self.bodies[name].velocity, self.speed_limit)
            self._set_going(name)
            if length(self.bodies[name].velocity) < 1e-3:
                self._stop(name)
        self.touched.clear()
        self.halted.clear()
        self._remember()

    def _stop(self, name: str) -> None:
        body = self.bodies[name]
        self.in_hand[name] = add(STILL, body.velocity)
        body.velocity = STILL
        self.tracks[name].append((self.now, rounded(self._place(name))))
        del self.stops_at[name]

    def _remember(self) -> None:
        places = {name: self._place(name) for name in self.tracks}
        self.moments.append(Moment(self.now, places, {name: add(STILL, self._velocity(name)) for name in places}))

    def _settled(self, places: dict[str, Point]) -> dict[str, Point] | None:
        """Contacts are found a step late, so bases can end a little inside each other. This parts them."""
        bases = {name: replace(base, at=places.get(name, base.at)) for name, base in self.bases.items()}
        for _ in range(3):
            wedged = False
            for name in places:
                base, others = bases[name], (other for other in bases.values() if other.id != name)
                room = Room(above(self.ground, self.levels[name], base.small), base.radius, others)
                # Half a radius is too near to be on the far side of a wall.
                if free := room.around(places[name], [base.radius * share for share in (0.02, 0.05, 0.1, 0.2, 0.45)]):
                    bases[name] = replace(base, at=free)
                else:
                    wedged = True
            if not wedged:
                return {name: bases[name].at for name in places}
        return None

    def _until(self, moment: Moment) -> Flight:
        time, places, velocities = moment
        whole = time == self.now
        tracks = {}
        for name, end in places.items():
            first, *later = self.tracks[name]
            passed = [key for key in (later[:-1] if whole else later) if key[0] < time]
            tracks[name] = (first, *_bends(first, passed), (max(first[0], min(time, later[-1][0])), end))
        return Flight(tracks, velocities, tuple(each for each in self.collisions if each.time <= time))


def _bends(first: tuple[float, Point], keys: list[tuple[float, Point]]) -> Track:
    """Drops the keys that a lasting contact leaves at every step."""
    kept = [first]
    for key in keys:
        if math.dist(key[1], kept[-1][1]) > 0.2 or key[0] - kept[-1][0] > 0.1:
            kept.append(key)
    return tuple(kept[1:])

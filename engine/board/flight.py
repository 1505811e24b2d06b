"""Straight flights and leaps, and where everyone comes down afterwards."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.board.geometry import STILL, Point, add, between, length, rounded, scaled
from engine.board.ground import Ground
from engine.board.heights import above, hill_at, met_by, roof_under
from engine.board.landing import land_at, land_near
from engine.board.room import Room
from engine.board.table import Base
from engine.board.tracks import Flight, Heft
from engine.board.values import replace

# A leap looks for somewhere to land this often, in inches.
LOOK = 0.25
# How long a base takes to drop off an edge, as a share of a flight.
TOPPLE = 0.3


def fly(
    ground: Ground,
    bases: Sequence[Base],
    hefts: Mapping[str, Heft],
    launches: Mapping[str, Point],
    rebound: float,
    spent: float = 0,
) -> Flight:
    """`spent` is the share of the flight that went on getting to where it starts, as a swing does."""
    if flight := _unhindered(ground, bases, launches, spent):
        return _come_down(ground, bases, flight)
    return _collide(ground, tuple(bases), tuple(hefts.items()), tuple(launches.items()), rebound, spent)


# A bot weighs the same crash before each of its commands, and then it happens.
@lru_cache(maxsize=64)
def _collide(
    ground: Ground,
    bases: tuple[Base, ...],
    hefts: tuple[tuple[str, Heft], ...],
    launches: tuple[tuple[str, Point], ...],
    rebound: float,
    spent: float,
) -> Flight:
    # pymunk is not needed for the first frame.
    from engine.board.pileup import Pileup

    return _come_down(ground, bases, Pileup(ground, bases, dict(hefts), dict(launches), rebound, spent).run())


def leap(ground: Ground, bases: Sequence[Base], name: str, vector: Point, clears: float) -> Flight:
    """A flight over all that is low enough, which comes down at the last free spot on its line, or on a roof."""
    base, others = _apart(bases, name)
    ceiling = base.elevation + clears
    air, steps = Room(above(ground, ceiling), base.radius, ()), math.ceil(length(vector) / LOOK)
    down, left = base, STILL
    for step in range(steps, 0, -1):
        end = between(base.at, add(base.at, vector), step / steps)
        if air.slides(base.at, end) and (landed := land_at(ground, base, end, others, ceiling)):
            down, left = landed, vector if step == steps and not roof_under(ground, landed) else STILL
            break
    return Flight({name: ((0.0, base.at), (1.0, down.at))}, {name: left}, elevations={name: down.elevation})


def _apart(bases: Sequence[Base], name: str) -> tuple[Base, list[Base]]:
    return next(base for base in bases if base.id == name), [base for base in bases if base.id != name]


def _unhindered(ground: Ground, bases: Sequence[Base], launches: Mapping[str, Point], spent: float) -> Flight | None:
    """Most flights touch nothing, and need no Space."""
    if len(launches) == 1:
        ((name, vector),) = launches.items()
        base, others = _apart(bases, name)
        room, end = Room(met_by(ground, base), base.radius, others), rounded(add(base.at, scaled(vector, 1 - spent)))
        if room.slides(base.at, end) and room.fits(end):
            return Flight({name: ((round(spent, 3), base.at), (1.0, end))}, dict(launches))
    return None


def _come_down(ground: Ground, bases: Sequence[Base], flight: Flight) -> Flight:
    """A base that started on a roof has flown level. If its centre has left the roof, it now falls."""
    if not any(base.elevation for base in bases if base.id in flight.tracks):
        return replace(flight, elevations={name: hill_at(ground, flight.end(name)) for name in flight.tracks})
    now = {base.id: replace(base, at=flight.end(base.id)) if base.id in flight.tracks else base for base in bases}
    tracks, velocities, falls = dict(flight.tracks), dict(flight.velocities), {}
    for base in sorted(base for base in bases if base.id in tracks):
        flown, others = _apart(list(now.values()), base.id)
        if not roof_under(ground, base):
            now[base.id] = replace(flown, elevation=hill_at(ground, flown.at))
            continue
        down = now[base.id] = land_near(ground, flown, flown.at, others, base.elevation) or base
        *before, (time, _) = tracks[base.id]
        if down.elevation < base.elevation:
            falls[base.id], velocities[base.id] = round(base.elevation - down.elevation, 2), STILL
            tracks[base.id] += ((round(time + TOPPLE, 3), down.at),) * (down.at != flown.at)
        else:
            tracks[base.id] = (*before, (time, down.at))
    elevations = {name: now[name].elevation for name in tracks}
    return replace(flight, tracks=tracks, velocities=velocities, elevations=elevations, falls=falls)

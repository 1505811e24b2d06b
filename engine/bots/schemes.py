"""A whole activation, planned: where to go, and where on the way to attack from."""

import math
from collections.abc import Generator, Iterable
from typing import NamedTuple

from engine.battle.state import Unit
from engine.board.geometry import length
from engine.bots.activation import WORTH_DOING, Move
from engine.bots.trips import Trip, Trips
from engine.bots.volleys import Volley

FLIGHTS_FROM = 2
"""The best walks, that flights are tried from. Once it has begun, it tries the best alone."""
SPEED = 0.05
"""The cost of an inch of momentum that it will have to deal with."""
MOST_WEIGHED = 12
"""The best schemes, whose danger is worked out."""


class Scheme(NamedTuple):
    value: float
    trip: Trip
    firing: Unit
    """At the stop that it attacks from."""
    volley: Volley
    danger: float = 0
    opportunity: float = 0


class Schemer(Trips):
    def schemes(self) -> Generator[None, None, list[Scheme]]:
        """Best first. It pauses often, so that a window can draw."""
        found, promising = list[Scheme](), list[tuple[float, Move]]()
        for move in (None, *self.walks):
            yield
            found += self._daring((*self.on_foot(move), *self.charges(move)))
            if move:
                promising.append((self.fire(move.there, move.there.meters).value + self.mission(move.there), move))
        if self.orders("fly"):
            promising.sort(key=lambda each: -each[0])
            starts = [move for _, move in promising[: 1 if self.unit.used else FLIGHTS_FROM]]
            starts += [move for move in self.walks[:1] if not self.unit.used and move not in starts]
            for move in (None, *starts):
                for trip in self.flights(move, 3 if move else 8):
                    yield
                    found += self._daring([trip])
        found.sort(key=lambda scheme: -scheme.value)
        weighed, best, ceiling = list[Scheme](), -math.inf, self.worths.opportunity * self.worths.usual
        for scheme in found[: MOST_WEIGHED * self.worths.breadth]:
            if scheme.value + ceiling > best:
                yield
                weighed.append(scheme := self.weighed(scheme))
                best = max(best, scheme.value)
                ceiling = max(ceiling, self.worths.opportunity * scheme.opportunity * 1.3)
        # The others are kept in hand, since the best may prove illegal.
        return sorted(weighed, key=lambda scheme: -scheme.value) + found[len(weighed) :]

    def _daring(self, trips: Iterable[Trip]) -> list[Scheme]:
        """As if there were no danger."""
        schemes = []
        for trip in trips:
            end = trip.end
            volleys = [self.fire(stop, end.meters, trip.flies) for stop in trip.stops]
            fired = max(volleys, key=lambda each: each.value)
            value = trip.gain + fired.value + self.mission(end) + self.reserve(0, fired.left)
            value -= (
                SPEED * length(end.momentum)
                + self.worths.company * self.loneliness(end)
                + WORTH_DOING * len(trip.commands)
            )
            schemes.append(Scheme(value, trip, trip.stops[volleys.index(fired)], fired))
        return schemes

    def weighed(self, scheme: Scheme) -> Scheme:
        end, left = scheme.trip.end, scheme.volley.left
        danger, opportunity = self.danger(end, scheme.volley.shots), self.opportunity(end)
        value = (
            scheme.value + self.reserve(danger, left) - self.reserve(0, left) + self.worths.opportunity * opportunity
        )
        return scheme._replace(value=value, danger=danger, opportunity=opportunity)

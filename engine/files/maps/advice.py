"""What would make a legal map a poor one to play on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely

from engine.board.geometry import Point, inches
from engine.board.regions import regions_of
from engine.board.room import TOUCH
from engine.board.table import Table
from engine.files.jern.rules import shipped_rules
from engine.files.maps.shapes import points_of
from engine.rules.forms import Place


def walker_on(table: Table) -> tuple[str, float]:
    """Who fights on it, and the radius of their base."""
    house = shipped_rules().numbers.house
    return ("a Jern", house.jern.base / 2) if table.scale == "jern" else ("a Pilot", house.pilot.base / 2)


class Advice(NamedTuple):
    place: Place
    cause: str
    trapped: tuple[tuple[Point, ...], ...] = ()
    """Where a base would be shut in."""


def warnings_for(table: Table, who: str, radius: float) -> list[Advice]:
    """It shares no shape with the caches, so it may run in a thread of its own."""
    return list(_warnings(table, f"{who}'s {inches(2 * radius)} base", radius))


def _warnings(table: Table, base: str, radius: float) -> Iterator[Advice]:
    if len(table.zones) < 2:
        yield Advice(("zones",), "A battle needs two deployment zones")
    regions = regions_of(table, table.terrain, radius)
    homes: dict[int, set[int]] = {}
    for index, zone in enumerate(table.zones):
        place, shape = ("zones", index), shapely.Polygon(zone.outline)
        centres = shape.buffer(TOUCH - radius)
        own = np.flatnonzero(shapely.intersects(regions, centres)).tolist()
        # To leave is to get the whole base out.
        free = {number for number in own if not shape.buffer(radius).covers(regions[number])}
        if not own:
            yield Advice(place, f"Zone {zone.name} has no room for {base}")
        elif not free:
            yield Advice(place, f"Zone {zone.name} is shut in: {base} cannot leave it", _rims(regions[own], radius))
        else:
            homes[index] = free
            if traps := [
                each for each in regions[sorted({*own} - free)] if each.intersection(centres).area > radius**2
            ]:
                yield Advice(
                    place, f"Part of zone {zone.name} is shut in: {base} cannot leave it", _rims(traps, radius)
                )
            if sum(each.intersection(centres).area > radius**2 for each in regions[sorted(free)]) > 1:
                yield Advice(place, f"Zone {zone.name} is split: {base} cannot walk from one part to another")
    for index, reached in homes.items():
        others = [other for other in homes if other != index and not _overlap(table, index, other)]
        if others and not any(reached & homes[other] for other in others):
            yield Advice(("zones", index), f"From zone {table.zones[index].name}, {base} cannot walk to another zone")
    walked = regions[sorted(set[int]().union(*homes.values()))]
    for index, objective in enumerate(table.objectives if homes else ()):
        if not shapely.dwithin(walked, shapely.Point(objective.at), objective.radius + radius).any():
            yield Advice(("objectives", index), f"From no zone can {base} walk to objective {objective.name}")


def _rims(regions: Any, radius: float) -> tuple[tuple[Point, ...], ...]:
    return tuple(tuple(points_of(region.buffer(radius, quad_segs=2).exterior)) for region in regions[:50])


def _overlap(table: Table, one: int, other: int) -> bool:
    return shapely.Polygon(table.zones[one].outline).intersects(shapely.Polygon(table.zones[other].outline))

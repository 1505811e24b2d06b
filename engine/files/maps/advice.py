"""What would make a legal map a poor one to play on."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from engine.board.geometry import inches
from engine.board.room import TOUCH
from engine.board.table import Table
from engine.files.jern.rules import shipped_rules
from engine.rules.forms import Flaw

SPARE = 0.03
"""A path needs this much more than the base on each side, as a share of its radius."""


def walker_on(table: Table) -> tuple[str, float]:
    """Who fights on it, and the radius of their base."""
    house = shipped_rules().numbers.house
    return ("a Jern", house.jern.base / 2) if table.scale == "jern" else ("a Pilot", house.pilot.base / 2)


def warnings_for(table: Table, who: str, radius: float) -> list[Flaw]:
    """It shares no shape with the caches, so it may run in a thread of its own."""
    return list(_warnings(table, f"{who}'s {inches(2 * radius)} base", radius))


def _warnings(table: Table, base: str, radius: float) -> Iterator[Flaw]:
    if len(table.zones) < 2:
        yield Flaw(("zones",), "A battle needs two deployment zones")
    regions = _regions(table, radius)
    homes: dict[int, set[int]] = {}
    for index, zone in enumerate(table.zones):
        place, shape = ("zones", index), shapely.Polygon(zone.outline)
        centres = shape.buffer(TOUCH - radius)
        own = np.flatnonzero(shapely.intersects(regions, centres)).tolist()
        # To leave is to get the whole base out.
        free = {number for number in own if not shape.buffer(radius).covers(regions[number])}
        if not own:
            yield Flaw(place, f"Zone {zone.name} has no room for {base}")
        elif not free:
            yield Flaw(place, f"Zone {zone.name} is shut in: {base} cannot leave it")
        else:
            homes[index] = free
            if any(regions[number].intersection(centres).area > radius**2 for number in {*own} - free):
                yield Flaw(place, f"Part of zone {zone.name} is shut in: {base} cannot leave it")
    for index, reached in homes.items():
        others = [other for other in homes if other != index and not _overlap(table, index, other)]
        if others and not any(reached & homes[other] for other in others):
            yield Flaw(("zones", index), f"From zone {table.zones[index].name}, {base} cannot walk to another zone")
    walked = regions[sorted(set[int]().union(*homes.values()))]
    for index, objective in enumerate(table.objectives if homes else ()):
        if not shapely.dwithin(walked, shapely.Point(objective.at), objective.radius + radius).any():
            yield Flaw(("objectives", index), f"From no zone can {base} walk to objective {objective.name}")


def _overlap(table: Table, one: int, other: int) -> bool:
    return shapely.Polygon(table.zones[one].outline).intersects(shapely.Polygon(table.zones[other].outline))


def _regions(table: Table, radius: float) -> Any:
    """The parts of the table that a base's centre can walk about in. Doors open, unless they are locked."""
    stops = (piece for piece in table.terrain if piece.solid and (piece.kind != "door" or piece.locked))
    grown = shapely.buffer(
        np.array([shapely.Polygon(each.outline) for each in stops], dtype=object), radius * (1 + SPARE), quad_segs=3
    )
    top = shapely.box(0, 0, table.width, table.depth).buffer(TOUCH - radius, join_style="mitre")
    regions = shapely.get_parts(top.difference(shapely.union_all(grown)))
    return regions[~shapely.is_empty(regions)]

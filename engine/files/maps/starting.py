"""The keys of a map with nothing on it yet."""

from typing import Any

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, inches
from engine.board.table import LARGEST_TABLE
from engine.files.writer import simple


def check_size(size: Point, remedy: str = "") -> None:
    if not (min(size) >= 1 and max(size) <= LARGEST_TABLE):
        sides = " by ".join(map(inches, size))
        raise Complaint(f'the table would be {sides}; each side must be from 1" to {LARGEST_TABLE}"{remedy}')


def bare_map(name: str, size: Point = (48, 48), **more: Any) -> dict[str, Any]:
    """With a zone along each of two edges, so that it can be played at once."""
    width, depth = size = round(size[0], 3), round(size[1], 3)
    deep = round(min(max(7.0, depth / 8), depth / 3), 1)
    zones = [
        {"name": "South", "rect": [0, round(depth - deep, 3), width, deep]},
        {"name": "North", "rect": [0, 0, width, deep]},
    ]
    title = " ".join("".join(each if each.isprintable() else " " for each in name).split())[:54].strip()
    keys: dict[str, Any] = simple({"name": title or "Map", "kind": "map", "size": size, **more, "zones": zones})
    return keys

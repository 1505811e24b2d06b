"""Lengths as people type and read them. Inside, they are inches on the table."""

import math
import re

from engine.battle.complaint import Complaint
from engine.board.geometry import inches
from engine.board.table import Table

_TYPED = re.compile(r"(\d{1,4}(?:[.,]\d{1,3})?|\.\d{1,3})?\s*(?:([½¼¾])|(?<!\d)(\d)/([1-9]))?\s*([a-z\"″”']*)")
_NAMES = {
    "in": ("", '"', "″", "”", "''", "in", "inch", "inches"),
    "cm": ("cm",),
    "mm": ("mm",),
    "yd": ("y", "yd", "yds", "yard", "yards"),
}


def per_inch(unit: str, table: Table) -> float:
    return {"in": 1.0, "cm": 2.54, "mm": 25.4, "yd": table.yards_per_inch}[unit]


def length_told(distance: float, unit: str, table: Table) -> str:
    return inches(distance) if unit == "in" else f"{round(distance * per_inch(unit, table), 1):g} {unit}"


def read_length(text: str, table: Table) -> float:
    found = _TYPED.fullmatch(text.strip().lower())
    unit = next((unit for unit, names in _NAMES.items() if found and found[5] in names), None)
    if not found or not unit or not any(found.groups()[:3]):
        raise Complaint("Type a length, such as 12, 12.5, 12 1/2, 30 cm or 24 yd.")
    part = {"½": 0.5, "¼": 0.25, "¾": 0.75}.get(found[2]) or int(found[3] or 0) / int(found[4] or 1)
    distance = round((float((found[1] or "0").replace(",", ".")) + part) / per_inch(unit, table), 3)
    if distance > 1000:
        raise Complaint('1,000" is the longest.')
    return distance


def read_size(text: str, table: Table) -> float:
    """Of the real table, or of something on it, which people also measure in feet and metres."""
    text = text.strip().lower()
    feet, *rest = re.split(r"ft|feet|foot|(?<!')['’](?!')", text, maxsplit=1)
    if rest:
        return 12 * read_length(feet, table) + (read_length(rest[0], table) if rest[0] else 0)
    if text.endswith("m") and not text.endswith(("cm", "mm")):
        return round(read_length(text[:-1], table) * 100 / 2.54, 3)
    return read_length(text, table)


def stepped(now: float, step: float, by: int) -> float:
    """The next whole number of steps, up or down."""
    return round(step * ((math.floor, math.ceil)[by < 0](round(now / step, 6)) + by), 3)

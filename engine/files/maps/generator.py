"""A map from a seed. Turned half round it is the same, and a Jern fits between any two solid pieces."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import shapely

from engine.board.geometry import Point, add, heading, rounded
from engine.files.maps.editing import Plan, stretched
from engine.files.maps.map_file import TerrainForm
from engine.files.maps.reshaping import mirrored
from engine.files.maps.starting import bare_map
from engine.files.saving import Keys

SIDE, ZONE, GAP = 48, 7, 3.6
LARGEST_SEED = 999_999
PERSON = 0.6
"""A map at Pilot scale is this much smaller, and half as tall."""


class Land(NamedTuple):
    name: str
    ground: str
    tall: tuple[str, ...]
    soft: tuple[str, ...]
    road: float
    """The chance of one."""


LANDS = (
    Land("Town", "grass", ("building",), ("woods", "woods", "rubble", "water"), 0.9),
    Land("Wilds", "grass", ("rock", "rock", "building"), ("woods", "woods", "hill", "water"), 0.3),
    Land("Dunes", "sand", ("rock", "building"), ("hill", "rubble", "hill"), 0.4),
    Land("Tundra", "ice", ("rock", "rock", "building"), ("woods", "rubble", "hill"), 0),
)


def generated(seed: int, scale: str = "jern") -> Keys:
    chance = Random(f"map {seed}")
    land = chance.choice(LANDS)
    flank = (chance.randint(7, 12), 24 + chance.randint(-3, 3))
    places = {"West": flank, "Centre": (24, 24), "East": (SIDE - flank[0], SIDE - flank[1])}
    terrain = [*_roads(chance, land)]
    clear = [shapely.Point(at).buffer(3.2) for at in places.values()]
    roads, soft, solid = list(map(_shape, terrain)), list[Any](), list[Any]()
    wanted = [chance.choice(land.tall) for _ in range(chance.randint(3, 4))] + ["wall"] * chance.randint(1, 2)
    for kind in wanted + [chance.choice(land.soft) for _ in range(chance.randint(2, 4))]:
        blocks = kind not in land.soft
        for _ in range(300):
            pair = (piece := _piece(chance, kind)), mirrored(piece, (SIDE, SIDE))
            one, other = map(_shape, pair)
            keeps = ((solid, GAP if blocks else 0.3), (soft + roads, 0.3), (clear * blocks, 0), ([other], GAP))
            if _within(one, blocks) and all(one.distance(each) > gap for shapes, gap in keeps for each in shapes):
                terrain += pair
                (solid if blocks else soft).extend((one, other))
                break
    about = f"Generated from seed {seed}. It is the same from either end."
    objectives = [{"name": name, "at": at} for name, at in places.items()]
    keys = bare_map(
        f"{land.name} (seed {seed})", about=about, ground=land.ground, terrain=terrain, objectives=objectives
    )
    corners = {
        "South-west": (0, SIDE - ZONE),
        "North-east": (33, 0),
        "South-east": (33, SIDE - ZONE),
        "North-west": (0, 0),
    }
    keys["zones"] += [{"name": name, "rect": [*at, 15, ZONE]} for name, at in corners.items()]
    if scale == "pilot":
        lower = [piece | ({"height": piece["height"] / 2} if "height" in piece else {}) for piece in terrain]
        keys = stretched(keys | {"terrain": lower, "scale": scale, "yards_per_inch": 1}, (SIDE * PERSON, SIDE * PERSON))
    return Plan(keys).tidied()


def _shape(piece: Keys) -> shapely.Polygon:
    return shapely.Polygon(TerrainForm(**piece).outlines[0])


def _within(shape: shapely.Polygon, blocks: bool) -> bool:
    """Solid pieces keep out of the zones, and leave a way along the table's edge."""
    edge, end = (GAP, ZONE + 1) if blocks else (0, ZONE - 2)
    return shapely.box(edge, end, SIDE - edge, SIDE - end).contains(shape)


def _roads(chance: Random, land: Land) -> Iterator[dict[str, Any]]:
    if chance.random() < land.road:
        lean = chance.choice((0, 0, 8, -8, 14, -14))
        ends = ((22 + lean, 0), (26 + lean, 0), (26 - lean, SIDE), (22 - lean, SIDE))
        turned = chance.random() < 0.4
        yield {"kind": "road", "outline": [end[::-1] if turned else end for end in ends]}


def _piece(chance: Random, kind: str) -> dict[str, Any]:
    x, y = chance.randint(2, 88) / 2, chance.randint(12, 48) / 2
    if kind == "wall":
        end = add((x, y), heading(chance.choice((0, 0, 0, 20, -20, 90)), chance.randint(4, 7)))
        return {"kind": kind, "line": [(x, y), _tenths(end)], "thickness": 0.8, "height": 2}
    if kind != "building":
        radius, turn = chance.uniform(2.2, 3.2 if kind == "rock" else 4.4), chance.uniform(0, 40)
        rim = (heading(turn + 40 * step, radius * chance.uniform(0.75, 1.1)) for step in range(9))
        heights = {"rock": chance.randint(4, 8), "hill": 2, "woods": 6}
        tall = {"height": heights[kind]} if kind in heights else {}
        return {"kind": kind, "outline": [_tenths(add((x, y), step)) for step in rim], **tall}
    width, depth, height = chance.randint(8, 14) / 2, chance.randint(8, 12) / 2, chance.randint(5, 9)
    if chance.random() < 0.7:
        return {"kind": kind, "rect": [x, y, width, depth], "height": height}
    ell = ((0, 0), (width + 1, 0), (width + 1, 3.5), (3.5, 3.5), (3.5, depth + 1.5), (0, depth + 1.5))
    return {"kind": kind, "outline": [add((x, y), corner) for corner in ell], "height": height}


def _tenths(point: Point) -> Point:
    return rounded((round(point[0], 1), round(point[1], 1)))

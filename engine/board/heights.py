"""Hills, roofs and the insides of buildings: how high a base stands, and what is in its way up there.

Heights are measured from the table. A hill is a slope, which lifts a base and stops nothing. A base on a roof is
wholly on it.
"""

from functools import lru_cache

from engine.board.geometry import Point
from engine.board.ground import Ground
from engine.board.table import Base, Terrain
from engine.board.values import replace


def hill_at(ground: Ground, point: Point) -> float:
    pieces = ground.pieces_at(point) if ground.hills else ()
    return max((piece.height for piece in pieces if piece.kind == "hill"), default=0.0)


def roof_at(ground: Ground, point: Point, ceiling: float) -> Terrain | None:
    """The highest roof there that is no higher than the ceiling."""
    roofs = (piece for piece in ground.pieces_at(point) if piece.roofed and 0 < piece.height <= ceiling)
    return max(roofs, key=lambda roof: roof.height, default=None)


def roof_under(ground: Ground, base: Base) -> Terrain | None:
    roof = roof_at(ground, base.at, base.elevation) if base.elevation else None
    return roof if roof and roof.height == base.elevation else None


def building_round(ground: Ground, base: Base) -> Terrain | None:
    """The building that a small base is inside."""
    pieces = ground.pieces_at(base.at) if base.small else ()
    return next((piece for piece in pieces if piece.kind == "building" and piece.height > base.elevation), None)


def level_of(ground: Ground, base: Base) -> float:
    """Terrain this high, or lower, passes under the base."""
    return base.elevation if roof_under(ground, base) else 0.0


def stops(piece: Terrain, level: float, small: bool) -> bool:
    return piece.height > level if level else not (small and piece.kind == "building")


def met_by(ground: Ground, base: Base) -> Ground:
    """What stops the base's flight."""
    return above(ground, level_of(ground, base), base.small)


def walked_by(ground: Ground, base: Base) -> Ground:
    """What stops its walk, which the edge of a roof does too."""
    roof = roof_under(ground, base)
    return on_top_of(ground, roof) if roof else above(ground, 0, base.small)


@lru_cache(maxsize=32)
def above(ground: Ground, level: float, small: bool = False) -> Ground:
    if not level and not small:
        return ground
    return Ground(ground.table, [piece for piece in ground.solids if stops(piece, level, small)])


@lru_cache(maxsize=32)
def on_top_of(ground: Ground, roof: Terrain) -> Ground:
    rim = Ground(ground.table, [roof])
    parapets = [
        Terrain(roof.id, "wall", tuple((x, y) for x, y in (start, end, end + out, start + out)), roof.height)
        for start, end, out in zip(rim.starts, rim.ends, rim.normals * 0.05, strict=True)
    ]
    return Ground(ground.table, [*above(ground, roof.height).solids_over(roof), *parapets], roof)


@lru_cache(maxsize=16)
def blinds(ground: Ground) -> Ground:
    """What can hide one base from another."""
    return Ground(ground.table, [*ground.solids, *ground.hills]) if ground.hills else ground


@lru_cache(maxsize=16)
def doors_open(ground: Ground) -> Ground:
    solids = [piece for piece in ground.solids if piece.kind != "door"]
    return ground if len(solids) == len(ground.solids) else Ground(ground.table, solids)


def moved_to(ground: Ground, base: Base, point: Point) -> Base:
    """The base after going there on the level: along its roof, or over the hills."""
    return replace(base, at=point, elevation=level_of(ground, base) or hill_at(ground, point))

"""The terrain on the table: surfaces, hills, woods, buildings, doors and smoke."""

import math
from collections.abc import Callable, Container
from functools import lru_cache, partial
from random import Random
from typing import Any

import pygame
import shapely
from pygame import FRect, Surface

from engine.board.geometry import Point, between
from engine.board.ground import middle_of, shape_of
from engine.board.table import Table, Terrain
from engine.draw.camera import Camera
from engine.draw.ground import LOOKS, paint_ground, paint_stretched
from engine.draw.pen import Pen
from engine.draw.photos import photo
from engine.draw.theme import ALARM, BLACK, GOLD, NIGHT, WHITE, Colour, mix
from engine.draw.tracing import INKS, layout_of, paint_traced

Layers = tuple[tuple[Container[str], Callable[[Pen, Camera, Terrain], None]], ...]

FILLS: dict[str, Colour] = {
    "water": (33, 72, 96),
    "road": (37, 40, 47),
    "rubble": (82, 78, 72),
    "woods": (27, 50, 34),
    "ice": (104, 134, 156),
}
SHORE, ROAD_PAINT = (66, 124, 152), (128, 120, 80)
ROOF, PARAPET, VENT = (76, 84, 98), (112, 121, 137), (104, 114, 130)
CRATE, SMOKE = (150, 122, 78), (196, 202, 212)
MOONLIGHT = (92, 114, 176)
LEAVES = ((40, 88, 52), (50, 104, 58), (62, 116, 62))


def paint_table(pen: Pen, camera: Camera, table: Table) -> None:
    """Wrecks are left to the tokens."""
    with pen.clipped(camera.table_rect):
        if picture := photo(table.picture, camera.table_rect.w * pen.scale):
            paint_stretched(pen, camera, picture)
        else:
            paint_ground(pen, camera, table)
        seen = FRect(*(v / pen.scale for v in pen.surface.get_clip())).inflate(camera.zoom * 2, camera.zoom * 2)
        pieces, thin = layout_of(table).in_view(camera.to_table(seen.topleft), camera.to_table(seen.bottomright))
        pieces.sort(key=lambda piece: piece.height * (piece.kind not in FILLS))
        earth = LOOKS[table.setting].high
        layers: Layers = (
            (("hill",), partial(_hill, earth=earth)),
            (("drop",), _drop),
            (FILLS, _surface),
            (("road",), _planks if table.setting == "roof" else _road_paint),
            (("woods",), _trees),
            (("rock",), partial(_rock, earth=earth)),
            (("building", "wall"), _solid),
        )
        _paint_layers(pen, camera, pieces, ((("rubble",), _surface), (INKS, paint_traced)) if picture else layers)
        layout_of(table).paint_thin(
            pen, camera, thin, INKS["wall"] if picture else mix(PARAPET, WHITE, 0.3), bool(picture)
        )
        _paint_layers(pen, camera, pieces, ((("door",), _door), (("smoke",), _smoke)))
        if table.darkness:
            light = mix(WHITE, MOONLIGHT, min(1, table.darkness / 6))
            pen.surface.fill(light, pen.surface.get_clip(), pygame.BLEND_RGB_MULT)
        for piece in pieces:
            if piece.kind in ("building", "wall", "door", "rock", "hill"):
                _marks(pen, camera, piece, table)


def _paint_layers(pen: Pen, camera: Camera, pieces: list[Terrain], layers: Layers) -> None:
    for kinds, paint in layers:
        for piece in pieces:
            if piece.kind in kinds:
                paint(pen, camera, piece)


@lru_cache(maxsize=256)
def _seams(outline: tuple[Point, ...]) -> list[Any]:
    shape = shape_of(outline)
    left, top, right, bottom = shape.bounds
    lines = [((left + n / 2, top), (left + n / 2, bottom)) for n in range(int(2 * (right - left)) + 1)]
    return [
        shapely.get_coordinates(seam).tolist()
        for seam in shapely.get_parts(shape.intersection(shapely.MultiLineString(lines)))
    ]


def _planks(pen: Pen, camera: Camera, piece: Terrain) -> None:
    """What a road is, up on a roof."""
    pen.polygon(camera.all_to_screen(piece.outline), mix(CRATE, BLACK, 0.2))
    for seam in _seams(piece.outline):
        pen.path(camera.all_to_screen(seam), mix(CRATE, BLACK, 0.55))


def _drop(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline = camera.all_to_screen(piece.outline)
    pen.polygon(outline, (66, 42, 36))
    for inset, shade in ((0.25, (38, 27, 28)), (0.55, (10, 10, 15))):
        for depth in _inset(piece.outline, inset):
            pen.polygon(camera.all_to_screen(depth), shade)
    for lamp in camera.all_to_screen(_scatter(piece.outline, 0.9, 0.7)):
        pen.disc(lamp, max(1, camera.zoom * 0.05), mix(GOLD, BLACK, 0.45))
    pen.path([*outline, outline[0]], PARAPET, max(1, camera.zoom * 0.12))


def _surface(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline, zoom = camera.all_to_screen(piece.outline), camera.zoom
    pen.polygon(outline, FILLS[piece.kind])
    if piece.kind == "water":
        pen.path([*outline, outline[0]], SHORE, zoom * 0.14)
        for x, y in camera.all_to_screen(_scatter(piece.outline, 2.2, 1)):
            pen.line((x - zoom * 0.45, y), (x + zoom * 0.45, y), mix(FILLS["water"], SHORE, 0.45))
    elif piece.kind == "ice":
        for x, y in camera.all_to_screen(_scatter(piece.outline, 2, 0.8)):
            pen.line((x - zoom * 0.4, y + zoom * 0.3), (x + zoom * 0.4, y - zoom * 0.3), mix(FILLS["ice"], WHITE, 0.4))
    elif piece.kind == "rubble":
        for number, at in enumerate(camera.all_to_screen(_scatter(piece.outline, 0.8, 0.3))):
            pen.fill(FRect(at, (zoom * 0.3, zoom * 0.22)), PARAPET if number % 2 else NIGHT)


def _road_paint(pen: Pen, camera: Camera, piece: Terrain) -> None:
    if len(piece.outline) == 4:
        a, b, c, d = camera.all_to_screen(piece.outline)
        ends = ((a, b), (c, d)) if math.dist(a, b) < math.dist(b, c) else ((b, c), (d, a))
        if math.dist(*ends[0]) * 2 < math.dist(ends[0][0], ends[1][0]):
            pen.dashes([between(*end, 0.5) for end in ends], ROAD_PAINT, 1, camera.zoom * 0.7, camera.zoom * 0.8)


@lru_cache(maxsize=4096)
def _scatter(outline: tuple[Point, ...], spacing: float, inset: float) -> tuple[Point, ...]:
    """Places for trees, ripples and vents: always the same for the same outline."""
    shape, chance = shape_of(outline).buffer(-inset), Random(str(outline))
    if shape.is_empty:
        return ()
    left, top, right, bottom = shape.bounds
    spacing = max(spacing, math.sqrt((right - left) * (bottom - top) / 300))
    points = [
        (left + (column + chance.uniform(0.1, 0.9)) * spacing, top + (row + chance.uniform(0.1, 0.9)) * spacing)
        for row in range(math.ceil((bottom - top) / spacing))
        for column in range(math.ceil((right - left) / spacing))
    ]
    chance.shuffle(points)
    return tuple(point for point in points if shapely.contains_xy(shape, *point))


@lru_cache(maxsize=24)
def _tree(radius: int, leaf: Colour) -> Surface:
    picture = Surface((radius * 2 + 2, radius * 2 + 2), pygame.SRCALPHA)
    picture.fill((*mix(leaf, BLACK, 0.4), 0))
    for shift, size, colour in (
        (0, 1, mix(leaf, BLACK, 0.4)),
        (0.1, 0.82, leaf),
        (0.28, 0.44, mix(leaf, (170, 210, 120), 0.2)),
    ):
        centre = radius + 1 - shift * radius
        pygame.draw.aacircle(picture, colour, (centre, centre), size * radius)
    return picture


def _trees(pen: Pen, camera: Camera, piece: Terrain) -> None:
    for number, at in enumerate(camera.all_to_screen(_scatter(piece.outline, 0.95, 0.3))):
        pen.sprite(_tree(pen.px(camera.zoom * (0.62 + 0.1 * (number % 3))), LEAVES[number % 3]), at)


def _solid(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline, zoom = camera.all_to_screen(piece.outline), camera.zoom
    pen.polygon(outline, CRATE if piece.height < 1 else PARAPET)
    for roof in _inset(piece.outline, 0.2) if piece.height >= 1 else ():
        pen.polygon(camera.all_to_screen(roof), mix(ROOF, PARAPET, min(0.5, piece.height / 30)))
    if piece.kind == "building":
        for at in camera.all_to_screen(_scatter(piece.outline, 1.5, 1.1)[:3]):
            vent = FRect(at, (zoom * 0.85, zoom * 0.55)).move(-zoom * 0.5, -zoom * 0.4)
            pen.fill(vent.move(zoom * 0.1, zoom * 0.1), mix(ROOF, BLACK, 0.2))
            pen.fill(vent, mix(VENT, WHITE, 0.1))


def _hill(pen: Pen, camera: Camera, piece: Terrain, earth: Colour) -> None:
    for step, inset in enumerate((0, 0.5, 1.2, 2.2)):
        for ring in map(camera.all_to_screen, _inset(piece.outline, inset)):
            pen.polygon(ring, mix(earth, BLACK, 0.36 - 0.1 * step))
            pen.path(ring, mix(earth, WHITE, 0.12))


def _rock(pen: Pen, camera: Camera, piece: Terrain, earth: Colour) -> None:
    stone, zoom = mix(earth, (96, 98, 106), 0.6), camera.zoom
    pen.polygon(camera.all_to_screen(piece.outline), mix(stone, BLACK, 0.45))
    for ring in map(camera.all_to_screen, _inset(piece.outline, 0.3)):
        pen.polygon(ring, mix(stone, WHITE, min(0.2, piece.height / 60)))
        pen.path(ring, mix(stone, WHITE, 0.3))
    for x, y in camera.all_to_screen(_scatter(piece.outline, 1.7, 0.9)):
        pen.path([(x - zoom * 0.4, y), (x, y + zoom * 0.2), (x + zoom * 0.3, y - zoom * 0.2)], mix(stone, BLACK, 0.3))


def _door(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline, colour = camera.all_to_screen(piece.outline), ALARM if piece.locked else GOLD
    if piece.open:
        pen.dashes([*outline, outline[0]], mix(colour, NIGHT, 0.3), 1, 3, 3)
        return
    pen.polygon(outline, mix(colour, NIGHT, 0.25))
    if piece.locked:
        x, y = camera.to_screen(middle_of(piece))
        pen.disc((x, y), 8, NIGHT)
        pen.ring((x, y - 2), 3.2, WHITE, 1.2)
        pen.fill(FRect(x - 4, y - 1, 8, 5.5), WHITE)


def _smoke(pen: Pen, camera: Camera, piece: Terrain) -> None:
    pen.wash([camera.all_to_screen(piece.outline)], SMOKE, 70)
    for at in camera.all_to_screen(_scatter(piece.outline, 1.1, 0.4)):
        pen.sprite(_tree(pen.px(camera.zoom * 0.9), SMOKE), at, 70)


def _marks(pen: Pen, camera: Camera, piece: Terrain, table: Table) -> None:
    """Its height; and cracks and what is left of its Health, once it is damaged."""
    spot = _label_spot(piece.outline)
    # Yards take more room to write, so low cover shows its own only close up.
    if camera.zoom > (28 if table.in_yards and not piece.roofed else 8) and spot and piece.kind != "door":
        pen.label(table.told(piece.height), camera.to_screen(spot), 11, (224, 230, 240))
    if piece.damage and piece.health:
        spots = camera.all_to_screen(_scatter(piece.outline, 0.9, 0.2))
        for x, y in spots[: math.ceil(len(spots) * 0.6 * min(1, piece.damage / piece.health))]:
            step = camera.zoom * 0.22
            pen.path(
                [(x - 2 * step, y - step), (x - step / 2, y + step / 2), (x, y - step), (x + step, y + step)], NIGHT
            )
        pen.tag(
            f"{piece.life} / {piece.health}",
            camera.to_screen((middle_of(piece)[0], shape_of(piece.outline).bounds[1])),
            GOLD,
            10,
        )


@lru_cache(maxsize=4096)
def _inset(outline: tuple[Point, ...], by: float) -> tuple[tuple[Point, ...], ...]:
    inner = shape_of(outline).buffer(-by, join_style="mitre")
    return tuple(tuple(part.exterior.coords) for part in shapely.get_parts(inner) if not part.is_empty)


@lru_cache(maxsize=4096)
def _label_spot(outline: tuple[Point, ...]) -> Point | None:
    """A roof's lower right corner, or the middle of something too thin for that."""
    shape = shape_of(outline)
    inner = shape.buffer(-0.95, join_style="mitre")
    spots = shapely.get_coordinates(shape.point_on_surface() if inner.is_empty else inner)
    x, y = max(spots.tolist(), key=sum)
    return (x, y) if shape.area > 2 and shape.area > 0.25 * shape.length else None

"""The table top: ground, water, roads, woods and buildings."""

import math
from dataclasses import replace
from functools import lru_cache
from random import Random

import pygame
import shapely
from pygame import FRect, Rect, Surface

from engine.board.geometry import Point, add, between, inches, scaled
from engine.board.ground import shape_of
from engine.board.table import Table, Terrain
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.theme import BLACK, NIGHT, WHITE, Colour, mix

TEXTURE = 960
GRASS = (47, 56, 43)
FILLS: dict[str, Colour] = {"water": (33, 72, 96), "road": (37, 40, 47), "rubble": (82, 78, 72), "woods": (27, 50, 34)}
SHORE, ROAD_PAINT = (66, 124, 152), (128, 120, 80)
ROOF, PARAPET, VENT = (76, 84, 98), (112, 121, 137), (104, 114, 130)
LEAVES = ((40, 88, 52), (50, 104, 58), (62, 116, 62))


def paint_table(pen: Pen, camera: Camera, table: Table) -> None:
    """Wrecks are left to the tokens, so that a kill does not repaint the ground."""
    table = replace(table, terrain=tuple(piece for piece in table.terrain if piece.kind != "wreck"))
    with pen.clipped(camera.table_rect):
        _paint_ground(pen, camera, table)
        seen = FRect(*(v / pen.scale for v in pen.surface.get_clip())).inflate(camera.zoom * 2, camera.zoom * 2)
        pieces = []
        for piece in table.terrain:
            left, top, right, bottom = shape_of(piece.outline).bounds
            if seen.colliderect(camera.to_screen((left, top)), scaled((right - left, bottom - top), camera.zoom)):
                pieces.append(piece)
        for kinds, paint in (
            (FILLS, _surface),
            (("road",), _road_paint),
            (("woods",), _trees),
            (("building", "wall"), _solid),
        ):
            for piece in pieces:
                if piece.kind in kinds:
                    paint(pen, camera, piece)


def _paint_ground(pen: Pen, camera: Camera, table: Table) -> None:
    texture, whole = _texture(table), pen.pixels(camera.table_rect)
    shown = whole.clip(pen.surface.get_clip())
    if shown:
        # Only the part in view is scaled; the whole table, close up, would be many times the window.
        ratio = texture.width / whole.w
        left, top = int((shown.x - whole.x) * ratio), int((shown.y - whole.y) * ratio)
        crop = Rect(left, top, shown.w * ratio + 1, shown.h * ratio + 1).clip(texture.get_rect())
        if crop:
            pygame.transform.scale(texture.subsurface(crop), shown.size, pen.surface.subsurface(shown))


@lru_cache(maxsize=4)
def _texture(table: Table) -> Surface:
    """Mottled ground and soft shadows: all that may be blurred, so that it can be stretched to any zoom."""
    per_inch, chance = TEXTURE / max(table.width, table.depth) / 2, Random(table.name)
    size = (max(2, round(table.width * per_inch)), max(2, round(table.depth * per_inch)))
    ground = Surface(size, depth=32)
    ground.fill(GRASS)
    for cell, tint in ((6, (26, 22, 18)), (2, (15, 16, 12)), (0.6, (11, 12, 9)), (0.22, (8, 8, 7))):
        cells = (min(size[0], int(table.width / cell) + 2), min(size[1], int(table.depth / cell) + 2))
        noise = pygame.image.frombytes(chance.randbytes(cells[0] * cells[1]), cells, "P")
        noise.set_palette([mix(BLACK, tint, shade / 255) for shade in range(256)])
        layer = Surface(cells, depth=32)
        layer.blit(noise)
        ground.blit(pygame.transform.smoothscale(layer, size), special_flags=pygame.BLEND_RGB_ADD)

    shade = Surface(size, depth=32)
    shade.fill(WHITE)
    for piece in table.terrain:
        if piece.height:
            fall = scaled((0.13, 0.11), min(piece.height, 10))
            for share in (0.35, 0.7, 1):
                outline = [scaled(add(corner, scaled(fall, share)), per_inch) for corner in piece.outline]
                pygame.draw.polygon(shade, (112, 116, 128), outline)
    ground.blit(pygame.transform.box_blur(shade, 3), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(ground, scaled(size, 2))


def _surface(pen: Pen, camera: Camera, piece: Terrain) -> None:
    outline, zoom = camera.all_to_screen(piece.outline), camera.zoom
    pen.polygon(outline, FILLS[piece.kind])
    if piece.kind == "water":
        pen.path([*outline, outline[0]], SHORE, zoom * 0.14)
        for x, y in camera.all_to_screen(_scatter(piece.outline, 2.2, 1)):
            pen.line((x - zoom * 0.45, y), (x + zoom * 0.45, y), mix(FILLS["water"], SHORE, 0.45))
    elif piece.kind == "rubble":
        for number, at in enumerate(camera.all_to_screen(_scatter(piece.outline, 0.8, 0.3))):
            pen.fill(FRect(at, (zoom * 0.3, zoom * 0.22)), PARAPET if number % 2 else NIGHT)


def _road_paint(pen: Pen, camera: Camera, piece: Terrain) -> None:
    if len(piece.outline) == 4:
        a, b, c, d = camera.all_to_screen(piece.outline)
        ends = ((a, b), (c, d)) if math.dist(a, b) < math.dist(b, c) else ((b, c), (d, a))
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
    pen.polygon(outline, PARAPET)
    for roof in _roofs(piece.outline):
        pen.polygon(camera.all_to_screen(roof), mix(ROOF, PARAPET, min(0.5, piece.height / 30)))
    if piece.kind == "building":
        for at in camera.all_to_screen(_scatter(piece.outline, 1.5, 1.1)[:3]):
            vent = FRect(at, (zoom * 0.85, zoom * 0.55)).move(-zoom * 0.5, -zoom * 0.4)
            pen.fill(vent.move(zoom * 0.1, zoom * 0.1), mix(ROOF, BLACK, 0.2))
            pen.fill(vent, mix(VENT, WHITE, 0.1))
    if zoom > 8 and (spot := _label_spot(piece.outline)):
        pen.text(inches(piece.height), camera.to_screen(spot), 11, (214, 221, 232), "SemiBold", "center")


@lru_cache(maxsize=4096)
def _roofs(outline: tuple[Point, ...]) -> tuple[tuple[Point, ...], ...]:
    inner = shape_of(outline).buffer(-0.2, join_style="mitre")
    return tuple(tuple(part.exterior.coords) for part in shapely.get_parts(inner) if not part.is_empty)


@lru_cache(maxsize=4096)
def _label_spot(outline: tuple[Point, ...]) -> Point | None:
    """A roof's lower right corner, or the middle of something too thin for that."""
    shape = shape_of(outline)
    inner = shape.buffer(-0.95, join_style="mitre")
    spots = shapely.get_coordinates(shape.point_on_surface() if inner.is_empty else inner)
    x, y = max(spots.tolist(), key=sum)
    return (x, y) if shape.area > 2 else None

"""The bare table top, and the shadows on it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.board.geometry import Point, add, scaled
from engine.board.table import Setting, Table
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.theme import BLACK, WHITE, Colour, mix

TEXTURE = 960
# Each layer of mottling: the size of its cells in inches, and its share of the tint.
GRAIN = ((6, 1), (2, 0.65), (0.6, 0.5), (0.22, 0.35))


class Look(NamedTuple):
    base: Colour
    tint: Colour
    high: Colour
    """Of its hills and rocks."""
    plates: float = 0
    """The size of its floor panels, if it has any."""


LOOKS: dict[Setting, Look] = {
    "grass": Look((47, 56, 43), (24, 23, 18), (104, 118, 78)),
    "sand": Look((78, 64, 46), (26, 21, 15), (158, 128, 88)),
    "ice": Look((70, 88, 102), (22, 24, 25), (168, 182, 194)),
    "vacuum": Look((17, 19, 30), (7, 7, 12), (96, 96, 112), 6),
    "indoors": Look((46, 52, 60), (6, 7, 7), (110, 118, 130), 2),
    "roof": Look((54, 51, 52), (26, 22, 17), (124, 120, 118), 4),
}


def paint_ground(pen: Pen, camera: Camera, table: Table) -> None:
    casters = tuple(
        (each.outline, each.height) for each in table.terrain if each.kind not in ("wreck", "smoke", "door")
    )
    texture = _shadowed(table.name, (table.width, table.depth), table.setting, casters)
    paint_stretched(pen, camera, texture)
    look = LOOKS[table.setting]
    if look.plates and look.plates * camera.zoom > 8:
        seam = mix(look.base, WHITE, 0.11)
        for step in range(1, int(max(table.width, table.depth) / look.plates) + 1):
            at = step * look.plates
            for ends in (((at, 0.0), (at, table.depth)), ((0.0, at), (table.width, at))):
                pen.path(camera.all_to_screen(ends), seam)


def paint_stretched(pen: Pen, camera: Camera, picture: Surface) -> None:
    """A picture of the whole table. Only the part in view is scaled: all of it, close up, would dwarf the window."""
    whole = pen.pixels(camera.table_rect)
    shown = whole.clip(pen.surface.get_clip())
    across, down = picture.width / max(1, whole.w), picture.height / max(1, whole.h)
    left, top = int((shown.x - whole.x) * across), int((shown.y - whole.y) * down)
    crop = Rect(left, top, shown.w * across + 1, shown.h * down + 1).clip(picture.get_rect())
    if shown and crop and picture.get_flags() & pygame.SRCALPHA:
        pen.surface.blit(pygame.transform.scale(picture.subsurface(crop), shown.size), shown)
    elif shown and crop:
        pygame.transform.scale(picture.subsurface(crop), shown.size, pen.surface.subsurface(shown))


@lru_cache(maxsize=8)
def _mottled(name: str, inches: Point, setting: Setting) -> Surface:
    per_inch, chance, look = TEXTURE / max(inches) / 2, Random(name), LOOKS[setting]
    size = (max(2, round(inches[0] * per_inch)), max(2, round(inches[1] * per_inch)))
    ground = Surface(size, depth=32)
    ground.fill(look.base)
    for cell, share in GRAIN:
        cells = (min(size[0], int(inches[0] / cell) + 2), min(size[1], int(inches[1] / cell) + 2))
        noise = pygame.image.frombytes(chance.randbytes(cells[0] * cells[1]), cells, "P")
        noise.set_palette([mix(BLACK, look.tint, share * shade / 255) for shade in range(256)])
        layer = Surface(cells, depth=32)
        layer.blit(noise)
        ground.blit(pygame.transform.smoothscale(layer, size), special_flags=pygame.BLEND_RGB_ADD)
    for _ in range({"ice": 46, "vacuum": 260}.get(setting, 0)):
        at = (chance.uniform(0, size[0]), chance.uniform(0, size[1]))
        if setting == "vacuum":
            ground.set_at((int(at[0]), int(at[1])), mix(look.base, WHITE, chance.uniform(0.2, 0.9)))
        else:
            crack = [at := add(at, (chance.uniform(4, 22), chance.uniform(-16, 12))) for _ in range(4)]
            pygame.draw.aalines(ground, mix(look.base, WHITE, 0.36), False, crack)
    return ground


# As many as a replay rehearses.
@lru_cache(maxsize=8)
def _shadowed(
    name: str, inches: Point, setting: Setting, casters: tuple[tuple[tuple[Point, ...], float], ...]
) -> Surface:
    """All that may be blurred, so that it can be stretched to any zoom."""
    ground = _mottled(name, inches, setting).copy()
    shade, per_inch = Surface(ground.size, depth=32), ground.width / inches[0]
    shade.fill(WHITE)
    for outline, height in casters:
        fall = scaled((0.13, 0.11), min(height, 10))
        for share in (0.35, 0.7, 1) if height else ():
            pygame.draw.polygon(
                shade, (112, 116, 128), [scaled(add(at, scaled(fall, share)), per_inch) for at in outline]
            )
    ground.blit(pygame.transform.box_blur(shade, 3), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(ground, scaled(ground.size, 2))

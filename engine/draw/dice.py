"""Dice faces."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from engine.board.geometry import Point
from engine.draw.lettering import lettered
from engine.draw.pen import Pen
from engine.draw.theme import NIGHT, Colour, mix

_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@lru_cache(maxsize=256)
def _face(face: int, pixels: int, colour: Colour) -> Surface:
    large = Surface((120, 120), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=26)
    for pip in _PIPS.get(face, ()):
        pygame.draw.circle(large, NIGHT, (30 + pip % 3 * 30, 30 + pip // 3 * 30), 12)
    return pygame.transform.smoothscale(large, (pixels, pixels))


@lru_cache(maxsize=64)
def _pyramid(face: int, pixels: int, colour: Colour) -> Surface:
    """A d4 has a numeral, and no pips."""
    large = Surface((120, 120), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, [(54, 4), (66, 4), (120, 104), (113, 114), (7, 114), (0, 104)])
    numeral = lettered(str(face), 70, "Bold", NIGHT, None)
    large.blit(numeral, numeral.get_rect(center=(60, 76)))
    return pygame.transform.smoothscale(large, (pixels, pixels))


def row_width(count: int, size: float) -> float:
    return count * size * 1.15


def paint_dice(
    pen: Pen,
    faces: Sequence[int],
    left: Point,
    size: float,
    colour: Colour,
    spin: float = 0,
    blank: int = 0,
    sides: int = 6,
) -> None:
    """A blank face counts as nothing, so it is dimmed."""
    for number, face in enumerate(faces):
        picture = (_pyramid if sides == 4 else _face)(
            face, pen.px(size), mix(colour, NIGHT, 0.6) if face == blank else colour
        )
        if spin:
            picture = pygame.transform.rotozoom(picture, spin * (260 + 70 * number) * (-1) ** number, 1)
        pen.sprite(picture, (left[0] + row_width(number, size) + size / 2, left[1]))

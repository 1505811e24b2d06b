"""A shape for each side, wherever its colour would otherwise be all that told it."""

from functools import lru_cache

import pygame
from pygame import Surface

from engine.battle.state import State
from engine.board.geometry import Point, add, heading
from engine.draw import theme
from engine.draw.pen import Pen

SHAPES = ((16, 0.8), (3, 1.15), (4, 1.05), (4, 1.1))
"""By seat: its corners and its size. A disc, a triangle, a square and a diamond."""
LARGE = 64


@lru_cache(maxsize=64)
def _emblem(seat: int, colour: theme.Colour, pixels: int) -> Surface:
    (corners, size), large = SHAPES[seat], Surface((LARGE, LARGE), pygame.SRCALPHA)
    angles = [360 * (corner + 0.5 * (seat < 3)) / corners + 90 for corner in range(corners)]
    for ink, radius in ((theme.NIGHT, 20 * size + 8), (colour, 20 * size)):
        pygame.draw.polygon(large, ink, [add((LARGE / 2, LARGE / 2), heading(angle, radius)) for angle in angles])
    return pygame.transform.smoothscale(large, (pixels, pixels))


def paint_emblem(pen: Pen, state: State, side: str | None, at: Point, size: float = 13) -> None:
    if side:
        pen.sprite(_emblem(state.seat(side), theme.side_colour(state, side), pen.px(size)), at)


def paint_team(pen: Pen, state: State, team: str, right: Point) -> float:
    """Its sides' emblems, leftwards from there. Returns their width."""
    sides = state.teams()[team]
    for number, side in enumerate(reversed(sides)):
        paint_emblem(pen, state, side, add(right, (-8 - 11 * number, 0)))
    return 11 * len(sides)

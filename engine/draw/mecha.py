"""A unit's figure on its base, as a picture of any size and facing."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from engine.battle.state import Figure
from engine.draw.figures import layers_of
from engine.draw.svg import INK, glow, hex_of, keel
from engine.draw.theme import NIGHT, Colour, mix

REACH = 76
"""How far from the centre the longest gun goes."""
# A person is drawn this much larger than its base would have it, to be made out at a glance.
LIFE_SIZE = 1.25
WRECKED = (120, 116, 112)


def _base(colour: Colour, seat: int, upright: bool) -> str:
    """Each side's rim is broken differently, so that colour is not the only way to tell them apart."""
    dashes = ("none", "19 6", "62 13", "6 6.5")[seat]
    base = (
        f'<circle r="50" fill="{hex_of(mix(NIGHT, colour, 0.1))}"/>'
        f'<circle r="47.7" fill="none" stroke="{hex_of(colour)}" stroke-width="4.6" stroke-dasharray="{dashes}"/>'
    )
    return (
        f'<g transform="scale({1 / LIFE_SIZE})">{base}</g>'
        if upright
        else base + glow(keel(hex_of(colour), (66, 0), (48, 12)))
    )


@lru_cache(maxsize=64)
def _master(figure: Figure, colour: Colour, seat: int, pixels: int) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * REACH}" height="{2 * REACH}">'
        f'<g transform="translate({REACH},{REACH})" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round">'
        f"{_base(colour, seat, figure.upright)}{''.join(layers_of(figure, colour))}</g></svg>"
    )
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (pixels, pixels))
    # In the window's own byte order, which pygame blends several times faster.
    picture = pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")
    if colour == WRECKED:
        # Not transform.grayscale, which spoils every other pixel's alpha on ARM in pygame-ce 2.5.9.
        picture.fill((116, 102, 84), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((22, 19, 17), special_flags=pygame.BLEND_RGB_ADD)
    return picture


@lru_cache(maxsize=128)
def mecha(figure: Figure, colour: Colour, seat: int, radius: int, facing: int) -> Surface:
    """For a base of this many pixels. Turned from a drawing a little larger, so that zooming draws few."""
    wanted, pixels = min(2 * REACH * radius / 50 * (LIFE_SIZE if figure.upright else 1), 1200), 48
    while pixels < wanted * 1.15:
        pixels = pixels * 3 // 2
    master = _master(figure, colour, seat, pixels)
    if figure.upright:
        # It stays upright and looks left or right, until it falls.
        master, facing = pygame.transform.flip(master, 90 < facing < 270, False), 80 * (colour == WRECKED)
    return pygame.transform.rotozoom(master, -facing, wanted / pixels)

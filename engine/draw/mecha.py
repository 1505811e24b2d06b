"""A unit's figure on its base, as a picture of any size and facing."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from engine.battle.paints import PAINTS
from engine.battle.state import Figure
from engine.board.values import replace
from engine.draw.figures import layers_of
from engine.draw.photos import medallion
from engine.draw.svg import INK, PLATE, glow, hex_of, keel
from engine.draw.theme import NIGHT, Colour, mix

REACH = 76
"""How far from the centre the longest gun goes."""
# A person is drawn this much larger than its base would have it, to be made out at a glance.
LIFE_SIZE = 1.25
FACE = 0.84
"""A photo's share of the base."""
LARGE = 44
"""A radius in pixels, from which few tokens are in view at once, and each takes much memory."""
WRECKED = (120, 116, 112)


def _base(figure: Figure, colour: Colour, seat: int) -> str:
    """Each side's rim is broken differently, so that colour is not the only way to tell them apart."""
    dashes = ("none", "19 6", "62 13", "6 6.5")[seat]
    # Under its own paint or photo, the rim is all that shows its side.
    rim = 9 if figure.paint or figure.photo else 4.6
    base = (
        f'<circle r="50" fill="{hex_of(mix(NIGHT, colour, 0.3 if figure.paint else 0.1))}"/>'
        f'<circle r="{50 - rim / 2}" fill="none" stroke="{hex_of(colour)}" stroke-width="{rim}" '
        f'stroke-dasharray="{dashes}"/>'
    )
    if figure.upright:
        return base if figure.photo else f'<g transform="scale({1 / LIFE_SIZE})">{base}</g>'
    return base + glow(keel(hex_of(colour), (66, 0), (48, 12)))


def _body(figure: Figure, colour: Colour) -> str:
    if figure.photo:
        return ""
    if figure.paint not in PAINTS or colour == WRECKED:
        return "".join(layers_of(figure, colour))
    main, plates = PAINTS[figure.paint]
    return "".join(layers_of(figure, main)).replace(PLATE, hex_of(plates))


@lru_cache(maxsize=128)
def _master(figure: Figure, colour: Colour, seat: int, pixels: int) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * REACH}" height="{2 * REACH}">'
        f'<g transform="translate({REACH},{REACH})" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round">'
        f"{_base(figure, colour, seat)}{_body(figure, colour)}</g></svg>"
    )
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (pixels, pixels))
    # In the window's own byte order, which pygame blends several times faster.
    picture = pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")
    if colour == WRECKED:
        _scorch(picture)
    return picture


def _scorch(picture: Surface) -> None:
    # Not transform.grayscale, which spoils every other pixel's alpha on ARM in pygame-ce 2.5.9.
    picture.fill((116, 102, 84), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((22, 19, 17), special_flags=pygame.BLEND_RGB_ADD)


def _sizes(figure: Figure, radius: float) -> tuple[float, int]:
    """Of its picture, and of the drawing that that is made from."""
    wanted, pixels = min(2 * REACH * radius / 50 * (LIFE_SIZE if figure.upright and not figure.photo else 1), 1200), 48
    while pixels < wanted * 1.15:
        pixels = pixels * 3 // 2
    return wanted, pixels


def prepare(figure: Figure, colour: Colour, seat: int, radius: float) -> None:
    """Draws it now, and not in the middle of a zoom."""
    _master(figure, colour, seat, _sizes(figure, radius)[1])


def mecha(figure: Figure, colour: Colour, seat: int, radius: int, facing: int) -> Surface:
    """For a base of this many pixels."""
    return (_small if radius < LARGE else _large)(figure, colour, seat, radius, facing)


def _turned(figure: Figure, colour: Colour, seat: int, radius: int, facing: int) -> Surface:
    """From a drawing a little larger, so that zooming draws few."""
    face = medallion(figure.photo, max(2, round(min(radius, 390) * FACE))) if figure.photo else None
    figure = figure if face else replace(figure, photo="")
    wanted, pixels = _sizes(figure, radius)
    master = _master(figure, colour, seat, pixels)
    if figure.upright:
        # It stays upright and looks left or right, until it falls.
        master, facing = pygame.transform.flip(master, 90 < facing < 270, False), 80 * (colour == WRECKED)
    token = pygame.transform.rotozoom(master, -facing, wanted / pixels)
    if face:
        # The photo stays upright while its base turns.
        if colour == WRECKED:
            _scorch(face := face.copy())
        token.blit(face, face.get_rect(center=token.get_rect().center))
    return token


_small, _large = (lru_cache(maxsize=most)(_turned) for most in (128, 20))

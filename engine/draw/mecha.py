"""A Jern from above, facing east, assembled from its build. Its base has a radius of 50."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

from engine.battle.state import Figure
from engine.draw.theme import BLACK, NIGHT, WHITE, Colour, mix

REACH = 76
"""How far from the centre the longest gun goes."""
FRAME, GUN, STEEL, PLATE, INK = "#39414f", "#6f7a8c", "#b4bdcb", "#eef1f6", "#0a0d12"
WRECKED = (120, 116, 112)


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _plate(fill: str, *points: tuple[float, float]) -> str:
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" fill="{fill}"/>'


def _keel(fill: str, *half: tuple[float, float]) -> str:
    """A plate that is the same on both sides of the centre line."""
    return _plate(fill, *half, *((x, -y) for x, y in reversed(half)))


def _bar(fill: str, x: float, y: float, length: float, width: float, rounding: float = 1.5) -> str:
    return f'<rect x="{x}" y="{y - width / 2}" width="{length}" height="{width}" rx="{rounding}" fill="{fill}"/>'


def _glow(shape: str, opacity: float = 1) -> str:
    return f'<g stroke="none" opacity="{opacity}">{shape}</g>'


def _both(shape: str) -> str:
    return f'{shape}<g transform="scale(1,-1)">{shape}</g>'


def _body(figure: Figure, colour: Colour) -> list[str]:
    paint, light, dark = _hex(colour), _hex(mix(colour, WHITE, 0.4)), _hex(mix(colour, BLACK, 0.38))
    bulk, speed, parts = figure.bulk, figure.speed, figure.parts
    chest, span, deep = 14 + 5 * bulk, 35 + 10 * bulk, 11 + 7 * bulk
    arm, sweep = (chest + span) / 2 + 2, 11 * speed
    layers = [
        _plate(STEEL, (4, 4), (25, 4), (31, 7), (31, 13), (25, 17), (4, 17)),
        _plate(dark, (22, 4.5), (25, 4), (31, 7), (31, 13), (25, 17), (22, 17)),
        _plate(STEEL, (0, -4), (18, -4), (24, -7), (24, -13), (18, -17), (0, -17)),
    ]
    if "wings" in parts:
        wing = _plate(PLATE, (-14, 8), (-19, 32), (-46, 56), (-37, 30), (-31, 8))
        layers.append(_both(wing + _plate(paint, (-30, 42), (-46, 56), (-39, 36))))
    for y in (7.0, 17.0)[: 1 + (speed > 0.55)]:
        flame = _plate("#8fe3ff", (-32, y - 3), (-38 - 11 * speed, y), (-32, y + 3))
        layers.append(_both(_glow(flame, 0.9) + _plate(GUN, (-18, y - 3), (-33, y - 5), (-33, y + 5), (-18, y + 3))))
    layers += [
        _keel(FRAME, (-8, 15), (-22, 14), (-26, 8)),
        _both(_bar(PLATE, 0, arm, 27, 10 + 2 * bulk, 3) + _bar(FRAME, 25, arm, 9, 9, 3)),
    ]
    if "rifle" in parts:
        layers += [_bar(STEEL, 44, arm, 18, 3.6), _bar(GUN, 16, arm, 32, 8), _bar(FRAME, 28, arm + 6, 7, 7)]
    if "blade" in parts:
        edge = ((36, -arm - 3), (70, -arm + 9), (36, -arm + 4))
        halo = ((33, -arm - 6.5), (62, -arm + 1), (74, -arm + 10.5), (58, -arm + 11), (33, -arm + 7))
        layers += [_glow(_plate("#ff5fc8", *halo), 0.7), _glow(_plate("#fff0fb", *edge)), _bar(GUN, 30, -arm, 7, 9)]
    if bulk > 0.85:
        layers.append(_plate(dark, (27, -arm - 16), (38, -arm - 11), (42, -arm + 2), (39, -arm + 15), (31, -arm + 17)))
    shoulder = (
        (deep, chest - 2),
        (deep - sweep / 3, span - 7),
        (deep * 0.45 - sweep, span),
        (-deep * 0.7 - sweep, span + sweep / 3),
        (-deep, span - 8),
        (-deep, chest - 2),
    )
    stripe = (
        (deep * 0.55, chest + 3),
        (deep * 0.5 - sweep / 3, span - 9),
        (deep * 0.1 - sweep / 2, span - 6),
        (deep * 0.1, chest + 3),
    )
    layers += [
        _keel(PLATE, (19, 7), (12, chest), (-11, chest), (-16, 8)),
        _keel(dark, (21, 4.5), (15, 11), (8, 8)),
        _both(_plate(paint, *shoulder) + _glow(_plate(light, *stripe))),
    ]
    if "cannon" in parts:
        y = chest + 7
        layers += [_bar(STEEL, 16, y, 50, 7), _bar(GUN, -26, y, 50, 13, 3), _bar(FRAME, 58, y, 11, 11)]
        layers += [_glow(_bar("#8fe3ff", x, y, 3.5, 9)) for x in (-2, 5, 12)]
    if "missiles" in parts:
        layers += [_bar("#ff6b5e", 6, -arm + step, 10, 5.5, 2.7) for step in (-6.5, 0, 6.5)]
        layers += [_bar(GUN, -14, -arm, 24, 22, 2), _glow(_bar(FRAME, -9, -arm, 3, 18) + _bar(FRAME, -2, -arm, 3, 18))]
    if figure.sensors > 0.5:
        layers.append(
            f'<circle cx="-17" cy="-15" r="9" fill="{STEEL}"/><circle cx="-17" cy="-15" r="3" fill="#7dffb5"/>'
        )
    return [
        *layers,
        _keel(paint, (12, 3.5), (7, 8.5), (-5, 8.5), (-9, 4)),
        _glow(_keel("#d8fff0", (11, 3), (7, 6.5), (5, 5.5), (7.5, 1))),
        _both(_plate("#ffd95e", (4, 0), (-3, 14 + 7 * figure.sensors), (-1, 1))),
    ]


def _base(colour: Colour, seat: int) -> str:
    """Each side's rim is broken differently, so that colour is not the only way to tell them apart."""
    dashes = ("none", "19 6", "62 13", "6 6.5")[seat]
    return (
        f'<circle r="50" fill="{_hex(mix(NIGHT, colour, 0.1))}"/>'
        f'<circle r="47.7" fill="none" stroke="{_hex(colour)}" stroke-width="4.6" stroke-dasharray="{dashes}"/>'
        + _glow(_keel(_hex(colour), (66, 0), (48, 12)))
    )


@lru_cache(maxsize=64)
def _master(figure: Figure, colour: Colour, seat: int, pixels: int) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * REACH}" height="{2 * REACH}">'
        f'<g transform="translate({REACH},{REACH})" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round">'
        f"{_base(colour, seat)}{''.join(_body(figure, colour))}</g></svg>"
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
    wanted, pixels = min(2 * REACH * radius / 50, 1200), 48
    while pixels < wanted * 1.15:
        pixels = pixels * 3 // 2
    return pygame.transform.rotozoom(_master(figure, colour, seat, pixels), -facing, wanted / pixels)

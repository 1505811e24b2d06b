"""The album's pictures as surfaces. One that cannot be read is simply not drawn."""

import io
import math
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from engine.battle import album

if TYPE_CHECKING:
    from PIL.Image import Image

STRIP = 64


def surface_of(image: "Image") -> Surface:
    """In the window's own format."""
    surface = Surface(image.size, depth=32)
    # A strip at a time, since the whole would be held twice more on its way.
    for top in range(0, image.height, STRIP):
        strip = image.crop((0, top, image.width, min(top + STRIP, image.height)))
        surface.get_buffer().write(strip.tobytes("raw", "BGRX"), top * surface.get_pitch())
    return surface


def _header(name: str) -> "Image | None":
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(album.picture(name)), formats=["JPEG"])
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    return image if max(image.size) <= album.LONGEST_SIDE else None


@lru_cache(maxsize=256)
def _size(name: str) -> tuple[int, int] | None:
    image = _header(name)
    return image.size if image else None


def _decoded(name: str, factor: int) -> Surface | None:
    """A JPEG can be read at a half, a quarter or an eighth of its size, for far less than the whole."""
    if not (image := _header(name)):
        return None
    try:
        image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))
        return surface_of(image if image.mode == "RGB" else image.convert("RGB"))
    except (OSError, ValueError, SyntaxError):
        return None


_reduced = lru_cache(maxsize=8)(_decoded)


def prepare(name: str) -> None:
    """Now, and not in the middle of a zoom."""
    for factor in (1, 2, 4) if name and album.picture(name) else ():
        _reduced(name, factor)


def photo(name: str, width: float) -> Surface | None:
    """At the size nearest to this many pixels across."""
    size = _size(name) if name and album.picture(name) else None
    return size and _reduced(name, 2 ** min(3, max(0, int(math.log2(size[0] / max(1, width)) + 0.35))))


@lru_cache(maxsize=64)
def medallion(name: str, radius: int) -> Surface | None:
    """The middle of it, cut round."""
    if not album.picture(name) or max(_size(name) or (0,)) > album.TOKEN_SIDE or not (picture := _decoded(name, 1)):
        return None
    side = min(picture.size)
    square = picture.subsurface(pygame.Rect(0, 0, side, side).move_to(center=picture.get_rect().center))
    return rounded_off(pygame.transform.smoothscale(square, (2 * radius, 2 * radius)))


def rounded_off(square: Surface) -> Surface:
    disc, cut = (Surface(square.size, pygame.SRCALPHA) for _ in range(2))
    disc.blit(square)
    cut.fill((255, 255, 255, 0))
    pygame.draw.aacircle(cut, (255, 255, 255), cut.get_rect().center, square.width / 2 - 1)
    disc.blit(cut, special_flags=pygame.BLEND_RGBA_MIN)
    return disc

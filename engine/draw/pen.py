"""Smooth shapes and text in interface units. The one UI scale is applied here and nowhere else."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from engine.board.geometry import Point, add, bearing, between, circle, heading, sub
from engine.draw.lettering import Weight, breadth, fitted, font, lettered, outlined, shrunk, wrapped
from engine.draw.theme import NIGHT, TEXT, Colour

Anchor = Literal["midleft", "center", "midright"]
LEADING = 1.4
SMALLEST_HEADING = 13
_RIM = circle((0, 0), 1, 56)


@lru_cache(maxsize=512)
def _corners(radius: int, fill: Colour, edge: Colour, width: int) -> Surface:
    """A disc whose quarters are a box's corners. pygame's own rounded corners are jagged."""
    large = Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*edge, 0))
    centre = large.get_rect().center
    pygame.draw.circle(large, edge, centre, radius * 4)
    pygame.draw.circle(large, fill, centre, (radius - width) * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


@lru_cache(maxsize=512)
def _chip(size: tuple[int, int], radius: int, fill: Colour) -> Surface:
    """A small box in one piece, since a gauge or a chart draws dozens."""
    chip = Surface((size[0] * 4, size[1] * 4), pygame.SRCALPHA)
    chip.fill((*fill, 0))
    pygame.draw.rect(chip, fill, chip.get_rect(), border_radius=radius * 4)
    return pygame.transform.smoothscale(chip, size)


def _faded(picture: Surface, opacity: int) -> Surface:
    """Three times quicker to make and draw than to use `set_alpha`."""
    faded = picture.copy()
    faded.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


class Pen:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale

    @property
    def bounds(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def px(self, size: float) -> int:
        return max(1, round(size * self.scale))

    def at(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def pixels(self, rect: FRect) -> Rect:
        left, top, right, bottom = (round(v * self.scale) for v in (rect.left, rect.top, rect.right, rect.bottom))
        return Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self._fill(self.pixels(rect), colour)

    def _fill(self, rect: Rect, colour: Colour) -> None:
        # Surface.fill moves a rectangle that starts off the surface instead of cutting it.
        self.surface.fill(colour, rect.clip(self.surface.get_clip()))

    def box(self, rect: FRect, fill: Colour, radius: float = 8, edge: Colour | None = None, width: float = 1) -> None:
        area = self.pixels(rect)
        r, w = min(self.px(radius), area.w // 2, area.h // 2), self.px(width) if edge else 0
        if r < 1:
            self._fill(area, fill)
            return
        if not edge and area.w * area.h < 900:
            self.surface.blit(_chip(area.size, r, fill), area)
            return
        disc = _corners(r, fill, edge or fill, w)
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            self.surface.blit(disc, (area.x + x * (area.w - r), area.y + y * (area.h - r)), (x * r, y * r, r, r))
        self._fill(area.inflate(0, -2 * r), fill)
        for top in (area.top, area.bottom - r):
            self._fill(Rect(area.x + r, top, area.w - 2 * r, r), fill)
        if edge:
            for top, left in ((area.top, area.left), (area.bottom - w, area.right - w)):
                self._fill(Rect(area.x + r, top, area.w - 2 * r, w), edge)
                self._fill(Rect(left, area.y + r, w, area.h - 2 * r), edge)

    def frame(self, rect: FRect, colour: Colour, width: float) -> None:
        """A border just outside the rectangle."""
        area, w = self.pixels(rect), self.px(width)
        for top, left in ((area.top - w, area.left - w), (area.bottom, area.right)):
            self._fill(Rect(area.x - w, top, area.w + 2 * w, w), colour)
            self._fill(Rect(left, area.y, w, area.h), colour)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 14,
        colour: Colour = TEXT,
        weight: Weight = "Regular",
        anchor: Anchor = "midleft",
        width: float | None = None,
    ) -> float:
        """Returns the width drawn. A heading shrinks to fit its width, and what still does not is cut."""
        # Small capitals would run into one word.
        text = text.replace(" ", "  ") if size < 11 and text.isupper() else text
        pixels, room = self.px(size), None if width is None else self.px(width)
        if room and size > SMALLEST_HEADING and weight != "Regular":
            pixels = shrunk(text, pixels, self.px(max(SMALLEST_HEADING, size * 0.7)), weight, room)
        picture, (x, y) = lettered(text, pixels, weight, colour, room), self.at(at)
        area = self.surface.blit(picture, picture.get_rect(**{anchor: (round(x), round(y))}))
        if room and fitted(text, pixels, weight, room) != fitted(text, pixels, weight, None):
            self.was_cut(text, area)
        return picture.width / self.scale

    def was_cut(self, text: str, area: Rect) -> None:
        pass

    def label(self, text: str, centre: Point, size: float, colour: Colour, width: float | None = None) -> None:
        """Words on the table."""
        self.sprite(outlined(text, self.px(size), colour, None if width is None else self.px(width)), centre)

    def measure(self, text: str, size: float, weight: Weight = "Regular") -> float:
        return breadth(text, self.px(size), weight) / self.scale

    def span(self, text: str) -> int:
        """Of a button's words. It is the same at every scale, so that a layout made from it is too."""
        return math.ceil(font(52, "SemiBold").size(fitted(text, 52, "SemiBold", None))[0] / 4) + 2

    def lines(self, text: str, size: float, width: float) -> tuple[str, ...]:
        return wrapped(text, self.px(size), "Regular", self.px(width))

    def paragraph(self, text: str, at: Point, width: float, size: float, colour: Colour) -> float:
        """Draws down from the top left, and returns the height."""
        lines = self.lines(text, size, width)
        for number, line in enumerate(lines):
            self.text(line, (at[0], at[1] + (number + 0.5) * size * LEADING), size, colour, width=width)
        return len(lines) * size * LEADING

    def tag(self, text: str, at: Point, colour: Colour = TEXT, size: float = 12, fill: Colour = NIGHT) -> None:
        rect = FRect(0, 0, min(self.measure(text, size, "SemiBold"), size * 14) + size * 1.1, size * 1.6)
        rect.center = at
        self.box(rect, fill, size)
        self.text(text, at, size, colour, "SemiBold", "center", size * 14)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, self.at(centre), radius * self.scale)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float = 1) -> None:
        pygame.draw.aacircle(self.surface, colour, self.at(centre), radius * self.scale, self.px(width))

    def dashed_ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        (x, y), size, thick = self.at(centre), radius * self.scale, self.px(width)
        for (a, b), (c, d) in zip(_RIM[::2], _RIM[1::2], strict=True):
            pygame.draw.aaline(self.surface, colour, (x + a * size, y + b * size), (x + c * size, y + d * size), thick)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        seen = self.surface.get_clip().inflate(40, 40)
        a, b = self.at(start), self.at(end)
        if seen.clipline(a, b):
            pygame.draw.aaline(self.surface, colour, a, b, self.px(width))

    def path(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        for start, end in pairwise(points):
            self.line(start, end, colour, width)

    def dashes(self, points: Sequence[Point], colour: Colour, width: float, dash: float, gap: float) -> None:
        seen, dash, pitch = FRect(self.surface.get_clip().inflate(40, 40)), dash * self.scale, (dash + gap) * self.scale
        thick = self.px(width)
        for start, end in pairwise(map(self.at, points)):
            # Close up, most of a line is out of view.
            shown, span = [math.dist(start, point) for point in seen.clipline(start, end)], math.dist(start, end)
            for step in range(int(min(shown) / pitch), math.ceil(min(max(shown), span) / pitch)) if shown else ():
                near, far = step * pitch / span, min(1, (step * pitch + dash) / span)
                pygame.draw.aaline(self.surface, colour, between(start, end, near), between(start, end, far), thick)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        pixels = [self.at(point) for point in points]
        pygame.draw.polygon(self.surface, colour, pixels)
        pygame.draw.aalines(self.surface, colour, True, pixels)

    def arrowhead(self, start: Point, tip: Point, colour: Colour, size: float) -> None:
        angle = bearing(sub(start, tip))
        self.polygon([tip, add(tip, heading(angle - 28, size)), add(tip, heading(angle + 28, size))], colour)

    def wash(self, rings: Sequence[Sequence[Point]], colour: Colour, opacity: int) -> None:
        """A see-through area: an outline, then its holes."""
        outlines = [[self.at(point) for point in ring] for ring in rings]
        xs, ys = zip(*outlines[0], strict=True)
        area = Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2).clip(self.surface.get_clip())
        layer = Surface(area.size, pygame.SRCALPHA)
        for number, outline in enumerate(outlines):
            pygame.draw.polygon(layer, (*colour, 0 if number else opacity), [sub(p, area.topleft) for p in outline])
        self.surface.blit(layer, area)

    def sprite(self, picture: Surface, centre: Point, opacity: int = 255) -> None:
        x, y = self.at(centre)
        picture = picture if opacity == 255 else _faded(picture, opacity)
        self.surface.blit(picture, picture.get_rect(center=(round(x), round(y))))

"""Rings on the table: range bands, and a blast's template."""

from collections.abc import Sequence
from itertools import pairwise

from engine.battle.preview import Band
from engine.board.geometry import Point, add, bearing, circle, heading, scaled, sub
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen

CORNERS = 96
# The outer rings of a template are too weak to be worth filling or naming.
STRONG = 4


def _rim(camera: Camera, band: Band) -> list[Point]:
    rim = camera.all_to_screen(circle(band.at, band.radius, CORNERS))
    return [*rim, rim[0]]


def paint_bands(pen: Pen, camera: Camera, bands: Sequence[Band]) -> None:
    """Each is named just outside itself, on the side towards the middle of the table."""
    for band in bands:
        pen.path(_rim(camera, band), (168, 176, 150))
    for band in bands:
        inwards = bearing(sub(scaled(camera.size, 0.5), band.at))
        for turn in (-32, 32)[: 1 + bool(bands[1:])]:
            at = add(camera.to_screen(band.at), heading(inwards + turn, band.radius * camera.zoom + 12))
            pen.label(band.label, at, 12, theme.GOLD)


def paint_template(pen: Pen, camera: Camera, template: Sequence[Band]) -> None:
    for ring, band in enumerate(template):
        if ring < STRONG:
            pen.wash([_rim(camera, band)], theme.ALARM, 50 if not ring else 22)
        if ring < STRONG or band is template[-1]:
            pen.path(_rim(camera, band), theme.ALARM)
    for ring, (inner, band) in enumerate(pairwise(template[:STRONG])):
        at = add(band.at, heading(200 + 35 * ring, (inner.radius + band.radius) / 2))
        if (band.radius - inner.radius) * camera.zoom > 11:
            pen.label(band.label, camera.to_screen(at), 10, theme.TEXT)

"""A preview on the table: the path, the line of fire, and where everyone would end up."""

import math

from pygame import FRect

from engine.battle.preview import Ghost, Preview
from engine.battle.state import State
from engine.board.geometry import between, circle
from engine.board.values import replace
from engine.draw import theme
from engine.draw.bands import paint_template
from engine.draw.camera import Camera
from engine.draw.labels import least_covered
from engine.draw.pen import Pen
from engine.draw.tokens import paint_token, token_radius


def paint_under(pen: Pen, camera: Camera, state: State, preview: Preview) -> None:
    paint_template(pen, camera, preview.template)
    if preview.outline:
        rim = tuple(camera.all_to_screen(preview.outline))
        pen.wash([rim], theme.WHITE, 50)
        pen.path([*rim, rim[0]], theme.WHITE, 2)
    if preview.line:
        pen.dashes(camera.all_to_screen(preview.line[:2]), theme.WHITE, 2, 8, 5)
    for ghost in preview.ghosts:
        path = camera.all_to_screen(ghost.path)
        if ghost.unlucky:
            pen.dashes(path, _colour(state, ghost), 1, 4, 4)
        else:
            pen.path(path, _colour(state, ghost), 4 if ghost.flies else 2)


def paint_over(pen: Pen, camera: Camera, state: State, preview: Preview) -> None:
    for ghost in preview.ghosts:
        unit = replace(state.units[ghost.unit], facing=ghost.facing)
        at, radius = camera.to_screen(ghost.path[-1]), token_radius(camera, unit)
        if not (ghost.unlucky and preview.impacts):
            paint_token(pen, state, unit, at, radius, 75 if ghost.unlucky else 150)
        pen.ring(at, radius + 1, _colour(state, ghost))
        before = next((each for each in reversed(camera.all_to_screen(ghost.path)) if math.dist(each, at) > 8), None)
        if ghost.flies and before and not ghost.unlucky:
            pen.line(
                between(at, before, min(1, radius / math.dist(at, before))),
                between(at, before, 6 / math.dist(at, before)),
                _colour(state, ghost),
                4,
            )
            pen.arrowhead(before, at, _colour(state, ghost), 14)
    for tail, head, words in preview.arrows:
        start, tip = camera.all_to_screen((tail, head))
        pen.dashes([start, tip], theme.GOLD, 1.5, 5, 3)
        pen.arrowhead(start, tip, theme.GOLD, 8)
        if math.dist(start, tip) > 64 and not preview.impacts:
            pen.tag(words, between(start, tip, 0.5), theme.GOLD, 10)
    for ghost in preview.ghosts:
        if ghost.caption:
            x, y = camera.to_screen(ghost.path[-1])
            rise, (dx, dy) = state.units[ghost.unit].radius * camera.zoom + 14, ghost.path[0]
            upright = abs(ghost.path[-1][1] - dy) > abs(ghost.path[-1][0] - dx)
            # The two outcomes of a roll lie along one line, so their captions go on different sides of it.
            beside = (x + rise + 22, y) if upright else (x, y + rise)
            above = (x, y + rise) if upright and ghost.path[-1][1] > dy else (x, y - rise)
            pen.tag(ghost.caption, beside if ghost.unlucky else above, theme.SOFT if ghost.unlucky else theme.TEXT)
    stars = [FRect(0, 0, 16, 16).move_to(center=camera.to_screen(impact.at)) for impact in preview.impacts]
    taken = list(stars)
    for impact, star in zip(preview.impacts, stars, strict=True):
        colour = theme.SOFT if impact.unlucky else theme.GOLD
        outer, inner = circle(star.center, 8 if impact.unlucky else 11, 16), circle(star.center, 4, 16)
        pen.polygon([(outer if step % 2 else inner)[step] for step in range(16)], colour)
        if impact.label and not impact.unlucky:
            tag, near = FRect(0, 0, pen.measure(impact.label, 12) + 14, 20), star.inflate(8, 8)
            sides = (
                {"midleft": near.midright},
                {"midright": near.midleft},
                {"midbottom": near.midtop},
                {"midtop": near.midbottom},
            )
            taken.append(least_covered([tag.move_to(**side) for side in sides], taken))
            pen.tag(impact.label, taken[-1].center, colour)
    if preview.line and preview.line[2]:
        start, end = camera.all_to_screen(preview.line[:2])
        if math.dist(start, end) > 110:
            pen.tag(preview.line[2], between(start, end, 0.5), size=13)


def _colour(state: State, ghost: Ghost) -> theme.Colour:
    colour = theme.side_colour(state, state.units[ghost.unit].side)
    return theme.SOFT if ghost.unlucky else theme.mix(colour, theme.WHITE, 0.35)

"""Shots, impacts and explosions, each at a share of its course from 0 to 1."""

import math

from engine.battle.events import Strike
from engine.board.geometry import Point, add, bearing, between, circle, heading, sub
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.theme import mix

BEAM, BLADE = (120, 220, 255), (255, 95, 200)


def paint_burst(pen: Pen, at: Point, radius: float, share: float) -> None:
    if not 0 <= share < 1:
        return
    size, colour = radius * (0.3 + 0.7 * math.sqrt(share)), mix(theme.GOLD, (220, 70, 30), share)
    pen.wash([circle(at, size * 0.85, 24)], colour, round(200 * (1 - share)))
    pen.disc(at, max(0.5, size * 0.45 * (1 - share)), theme.WHITE)
    for spark in range(11):
        angle, far = spark * 137.5, size * (0.95 + 0.13 * (spark % 4))
        pen.line(add(at, heading(angle, far * (0.55 + 0.4 * share))), add(at, heading(angle, far)), colour, 2)


def paint_strike(pen: Pen, camera: Camera, strike: Strike, share: float) -> None:
    start, end = camera.all_to_screen((strike.start, strike.end))
    angle, inch = bearing(sub(end, start)), camera.zoom * strike.size
    start = add(start, heading(angle, 1.8 * inch))
    if not strike.hit:
        end = add(add(end, heading(angle + 90, 2.2 * inch)), heading(angle, 2 * inch))
    flown = min(1.0, share / 0.6)
    if strike.style == "beam":
        width = inch * 0.55 * math.sin(math.pi * share)
        for part, colour in ((1, BEAM), (0.4, theme.WHITE)):
            pen.line(start, between(start, end, min(1, share * 4)), colour, width * part)
    elif strike.style == "bullets":
        for tracer in range(5):
            if 0 < (head := share * 2 - tracer * 0.18) < 1:
                pen.line(between(start, end, max(0, head - 0.1)), between(start, end, head), theme.GOLD, 2)
    elif strike.style == "missile" and flown < 1:
        for side in (-90, 90):
            trail = [
                add(between(start, end, t), heading(angle + side, 2.2 * inch * math.sin(math.pi * t)))
                for t in (max(0, flown - step * 0.04) for step in range(8))
            ]
            pen.path(trail, theme.SOFT, 2)
            pen.disc(trail[0], 3.5, theme.GOLD)
    elif strike.style == "flame":
        for puff in range(7):
            if 0 < (head := share * 1.8 - puff * 0.12) < 1:
                pen.disc(between(start, end, head), inch * (0.2 + 0.6 * head), mix(theme.GOLD, theme.ALARM, head))
    elif strike.style == "line":
        pen.line(start, between(start, end, flown), theme.TEXT, 2)
        pen.arrowhead(start, between(start, end, max(0.01, flown)), theme.TEXT, 10)
    elif strike.style == "signal":
        pen.dashes([start, between(start, end, flown)], theme.VIOLET, 2, 3, 5)
        pen.ring(end, inch * (4 - 2.3 * share), theme.VIOLET, 2)
        return
    elif strike.style in ("blade", "fist"):
        origin = camera.to_screen(strike.start)
        reach = math.dist(origin, camera.to_screen(strike.end)) * (0.85 if strike.hit else 0.55)
        arc = [add(origin, heading(angle - 45 + 90 * max(0, flown - step * 0.07), reach)) for step in range(9)]
        pen.path(arc, BLADE if strike.style == "blade" else theme.WHITE, 5 * (1 - share) + 1)
    if strike.hit:
        paint_burst(pen, end, max(strike.blast * camera.zoom, 1.6 * inch), (share - 0.5) * 2)
    elif share > 0.4:
        pen.tag("miss", add(camera.to_screen(strike.end), (0, -2.4 * inch)), theme.SOFT, 14)

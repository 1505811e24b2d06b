"""Units and objectives on the table."""

from collections.abc import Container, Iterator, Sequence
from functools import reduce
from itertools import islice

from pygame import FRect

from engine.battle.state import Figure, State, Unit
from engine.board.geometry import STILL, Point, add, circle, resized, scaled
from engine.board.values import replace
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.labels import least_covered, paint_labels
from engine.draw.mecha import WRECKED, mecha, prepare
from engine.draw.pen import Pen
from engine.draw.theme import mix

# Until the table is zoomed, a Pilot is drawn larger than its base, so that it can be seen and clicked.
SMALLEST = 9
NAMED = 3
"""Pixels to the inch, below which a table is only a thumbnail."""
MOST_PREPARED = 80


def token_radius(camera: Camera, unit: Unit) -> float:
    return min(max(unit.radius * camera.zoom, SMALLEST), 400)


def _look(state: State, unit: Unit) -> tuple[Figure, theme.Colour, int]:
    colour, seat = theme.side_colour(state, unit.side), state.seat(unit.side) if unit.side else 0
    colour = WRECKED if unit.status == "out" else mix(colour, theme.FAINT, 0.7) if unit.status == "idle" else colour
    return unit.profile.figure, colour, seat


def paint_token(pen: Pen, state: State, unit: Unit, at: Point, radius: float, opacity: int = 255) -> None:
    pen.sprite(mecha(*_look(state, unit), pen.px(radius), round(unit.facing) % 360), at, opacity)


def preparing(pen: Pen, camera: Camera, state: State) -> Iterator[None]:
    """Each unit's drawings for the first few steps of a zoom, one at a time."""
    looks = {_look(state, unit): unit for unit in state.units.values() if not unit.carrier}
    wanted = ((look, unit, camera.zoomed(1.4**step, (0, 0))) for step in range(5) for look, unit in looks.items())
    for look, unit, closer in islice(wanted, MOST_PREPARED):
        prepare(*look, pen.px(token_radius(closer, unit)))
        yield


def paint_portrait(pen: Pen, state: State, unit: Unit, at: Point, radius: float, opacity: int = 255) -> None:
    paint_token(
        pen, state, replace(unit, facing=270), at, radius * (0.8 if unit.profile.figure.upright else 1), opacity
    )


def paint_units(
    pen: Pen,
    camera: Camera,
    state: State,
    units: Sequence[Unit] | None = None,
    hushed: Container[str] = (),
    tags: Sequence[FRect] = (),
) -> None:
    """`units` stands in for the state's own while something moves. The `hushed` get no label, and the others'
    keep clear of the `tags`.
    """
    shown = [
        (unit, at, radius)
        for unit in (state.units.values() if units is None else units)
        if not unit.carrier and unit.status not in ("reserve", "removed") and not unit.unseen
        for at, radius in [(camera.to_screen(unit.at), token_radius(camera, unit))]
        if FRect(camera.view).inflate(radius * 4 + 80, radius * 4 + 80).collidepoint(at)
    ]
    for unit, at, radius in sorted(shown, key=lambda each: (each[0].present, each[0].elevation, -each[0].radius)):
        if unit.standing and not state.outcome:
            _paint_drift(pen, camera, state, unit)
        if unit.id == state.turn.unit:
            pen.ring(at, radius + 5, theme.WHITE, 1.6)
        if state.has_acted(unit):
            pen.disc(at, radius, theme.NIGHT)
        faded = state.has_acted(unit) or (unit.status == "out" and unit.profile.figure.shape != "jern")
        if unit.hidden and not state.outcome:
            pen.dashes([*circle(at, radius + 2, 8), add(at, (radius + 2, 0))], theme.VIOLET, 2, 5, 4)
        paint_token(pen, state, unit, at, radius * (1 + min(0.3, unit.elevation / 40)), 175 if faded else 255)
    present = [each for each in shown if each[0].present]
    bare = [FRect(0, 0, 2 * size, 2 * size).move_to(center=at) for unit, at, size in present if unit.id in hushed]
    paint_labels(pen, FRect(camera.view), state, [each for each in present if each[0].id not in hushed], [*tags, *bare])


def _paint_drift(pen: Pen, camera: Camera, state: State, unit: Unit) -> None:
    if unit.momentum != STILL:
        colour, edge = theme.side_colour(state, unit.side), add(unit.at, resized(unit.momentum, unit.radius))
        start, tip = camera.all_to_screen((edge, add(edge, unit.momentum)))
        pen.dashes([start, tip], colour, 2, 3, 4)
        pen.arrowhead(start, tip, colour, 9)


def paint_objectives(pen: Pen, camera: Camera, state: State, holders: Sequence[str | None] = ()) -> None:
    for number, objective in enumerate(state.table.objectives):
        holder = holders[number] if holders else objective.owner
        colour = theme.side_colour(state, holder) if holder else theme.GOLD
        at, size = camera.to_screen(objective.at), min(12.0, max(6.0, camera.zoom * 0.5))
        radius = objective.radius * camera.zoom
        if not FRect(camera.view).inflate(2 * radius, 2 * radius).collidepoint(at):
            continue
        pen.dashed_ring(at, radius, mix(colour, theme.NIGHT, 0.25), 2 if holder else 1)
        if objective.terminal:
            screen = FRect(0, 0, 2.2 * size, 1.7 * size).move_to(center=at)
            pen.box(screen, theme.NIGHT, 3, colour, 2)
            pen.path([add(at, (x * size, y * size)) for x, y in ((-0.5, -0.35), (0, 0), (-0.5, 0.35))], colour, 1.5)
        else:
            pen.polygon(circle(at, size + 1.5, 4), theme.NIGHT)
            pen.polygon(circle(at, size, 4), colour)
        if holder and camera.zoom * pen.scale > NAMED:
            # A unit's own label is most often under it.
            units = [
                FRect(x - 30, y - 24, 60, 80) for x, y in camera.all_to_screen(each.at for each in state.present())
            ]
            ways = ((0, -radius), (0, radius), (-radius - 36, 0), (radius + 36, 0))
            place = least_covered([FRect(0, 0, 76, 14).move_to(center=add(at, way)) for way in ways], units)
            pen.label(f"{holder} holds", place.center, 11, colour, 140)


def paint_markers(pen: Pen, camera: Camera, state: State) -> None:
    for marker in state.markers:
        x, y = camera.to_screen(marker.at)
        pen.line((x, y), (x, y - 14), theme.GOLD, 2)
        pen.disc((x, y), 3, theme.GOLD)
        lines = pen.lines(marker.words, 12, 150)
        card = FRect(0, 0, max((pen.measure(line, 12) for line in lines), default=0) + 12, 16 * len(lines) + 4)
        card.w, card.midbottom = min(card.w, 164), (x, y - 12)
        card = card.move_to(centerx=x).clamp(FRect(camera.view)) if FRect(camera.view).collidepoint(x, y) else card
        pen.box(card, theme.GOLD, 4)
        for number, line in enumerate(lines):
            pen.text(
                line, (card.centerx, card.y + 10 + 16 * number), 12, theme.NIGHT, anchor="center", width=card.w - 6
            )


def paint_zones(pen: Pen, camera: Camera, state: State) -> None:
    """A bare map's first two; otherwise each side's, until the first round or for as long as it matters."""
    for zone in state.table.zones if state.units else state.table.zones[:2]:
        owners = [side.name for side in state.sides if side.zone == zone.name]
        if (owners and (zone.goal or not state.turn.round)) or not state.units:
            colour = theme.side_colour(state, owners[0] if owners else None)
            outline = camera.all_to_screen(zone.outline)
            pen.wash([outline], colour, 30)
            pen.dashes([*outline, outline[0]], colour, 1, 8, 6)
            if owners and camera.zoom * pen.scale > NAMED:
                x, y = scaled(reduce(add, outline), 1 / len(outline))
                pen.label(f"{' + '.join(owners)}'s zone", (x, y), 12, mix(colour, theme.WHITE, 0.35), 260)

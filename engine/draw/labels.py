"""Each unit's life bar, name and conditions, placed where they hide least."""

from collections.abc import Sequence

from pygame import FRect

from engine.battle.modifiers import score_of
from engine.battle.state import State, Unit
from engine.battle.wording import signed
from engine.board.geometry import STILL, Point, add, inches, length, resized
from engine.draw import theme
from engine.draw.emblems import paint_emblem
from engine.draw.pen import Pen

WIDEST, BAR, LINE = 150, 36, 14


def least_covered(places: Sequence[FRect], taken: Sequence[FRect]) -> FRect:
    """The first of the places that overlap least."""

    def covered(place: FRect) -> int:
        return round(sum((shared := place.clip(taken[n])).w * shared.h for n in place.collidelistall(taken)))

    return min(places, key=covered)


def _packed(notes: Sequence[str]) -> list[str]:
    """Short notes share a line."""
    lines: list[str] = []
    for note in notes:
        lines[-1:] = [f"{lines[-1]}, {note}"] if lines and len(lines[-1] + note) < 17 else [*lines[-1:], note]
    return lines


def paint_labels(
    pen: Pen, view: FRect, state: State, tokens: Sequence[tuple[Unit, Point, float]], tags: Sequence[FRect]
) -> None:
    taken = [FRect(x - radius, y - radius, 2 * radius, 2 * radius) for _, (x, y), radius in tokens]
    taken += tags
    for unit, at, radius in tokens:
        if unit.profile.figure.upright:
            taken.append(FRect(at[0] - radius / 2, at[1] - 1.8 * radius, radius, radius))
        if unit.momentum != STILL:
            arrow = resized(unit.momentum, radius + min(40, length(unit.momentum) * radius / unit.radius) / 2)
            taken.append(FRect(0, 0, 24, 24).move_to(center=add(at, arrow)))
    for unit, (x, y), radius in tokens:
        facts = (
            (unit.status == "idle", "Empty"),
            (unit.hidden, "Hidden"),
            (unit.modifiers, f"ruled {signed(score_of(unit.modifiers))}"),
            (unit.elevation, f"{state.table.told(unit.elevation)} up"),
            (unit.momentum != STILL, f"drifts {inches(length(unit.momentum))}"),
        )
        notes = [*unit.conditions, *(words for true, words in facts if true)]
        lines = [(unit.name + " ✓" * state.has_acted(unit), 12, theme.TEXT)]
        lines += [(line, 11, theme.GOLD) for line in _packed(notes) if not state.outcome]
        width = min(WIDEST, max(BAR + 6, *(pen.measure(text, size, "SemiBold") for text, size, _ in lines)))
        box, gap = FRect(0, 0, width + 6, 8 + LINE * len(lines)), radius + 5
        places = [
            box.move_to(midtop=(x, y + gap)),
            box.move_to(midbottom=(x, y - gap - radius * 0.7 * unit.profile.figure.upright)),
            box.move_to(midleft=(x + gap, y)),
            box.move_to(midright=(x - gap, y)),
            box.move_to(topleft=(x, y + gap)),
            box.move_to(topright=(x, y + gap)),
        ]
        if view.collidepoint(x, y):
            places = [place.clamp(view) for place in places]
        taken.append(box := least_covered(places, taken))

        # Beside a unit, each line keeps to that end of the label.
        lean = (box.right <= x) - (box.left >= x)
        bar = FRect(box.centerx + lean * (width - BAR - 6) / 2 - BAR / 2 + 4, box.y + 1, BAR, 5)
        pen.box(bar.inflate(2, 2), theme.NIGHT, 3)
        pen.box(bar.move_to(w=max(2, BAR * unit.life_share)), theme.life_colour(unit.life_share), 2)
        paint_emblem(pen, state, unit.side, (bar.x - 6, bar.centery))
        spare = [gauge for gauge in unit.profile.gauges if gauge.kept and unit.meters.get(gauge.meter)]
        for number, gauge in enumerate(spare, 1):
            share = min(1, unit.meters[gauge.meter] / max(1, gauge.full))
            pen.fill(FRect(bar.x, bar.y - 3 * number - 1, BAR * share, 2), theme.TONES[gauge.tone])
        for number, (text, size, colour) in enumerate(lines):
            shift = lean and lean * max(0, width - pen.measure(text, size, "SemiBold")) / 2
            pen.label(text, (box.centerx + shift, box.y + 15 + LINE * number), size, colour, WIDEST)

"""A unit's name, stats and gauges."""

import math
from collections.abc import Mapping, Sequence

from pygame import FRect

from engine.battle.state import Gauge, State, Unit
from engine.battle.wording import listed, plain
from engine.draw import theme
from engine.draw.pen import LEADING
from engine.ui.gui import Gui

# Past this many points a gauge is one bar, since its segments could not be told apart.
MOST_SEGMENTS = 40


def life_told(unit: Unit) -> str:
    if unit.unseen:
        return "hidden"
    out = listed(unit.conditions) or ("wrecked" if unit.profile.figure.shape in ("jern", "drone") else "down")
    return out if unit.status == "out" else f"{plain(unit.life)} / {unit.full_life:g}"


def _gauge_rows(state: State, unit: Unit) -> list[Sequence[Gauge]]:
    gauges = unit.profile.gauges
    # What is spent within an activation means nothing outside one.
    rest = [gauge for gauge in gauges[2:] if gauge.kept or unit.id == state.turn.unit]
    return [row for row in (gauges[:1], gauges[1:2], rest) if row]


def card_height(state: State, unit: Unit, roomy: bool) -> float:
    return 104 + 30 * roomy + (32 + 6 * roomy) * len(_gauge_rows(state, unit))


def paint_card(gui: Gui, area: FRect, state: State, unit: Unit, spends: Mapping[str, float], roomy: bool) -> None:
    air = 6 * roomy
    gui.text(unit.name, (area.x, area.y + 12 + air / 2), 22, weight="Bold", width=area.w - 90)
    gui.text(
        unit.side,
        (area.right, area.y + 13 + air / 2),
        13,
        theme.side_colour(state, unit.side),
        "SemiBold",
        "midright",
        84,
    )
    gui.text(unit.profile.summary, (area.x, area.y + 36 + air), 12, theme.SOFT, width=area.w)

    gui.about("card", FRect(area.x, area.y + 26 + air, area.w, 20))
    y, stats = area.y + 50 + 2 * air, unit.profile.stats
    for number, (label, value) in enumerate(stats):
        step = (area.w + 4) / len(stats)
        box = FRect(area.x + number * step, y, step - 4, 44 + 2 * air)
        gui.box(box, theme.WELL)
        gui.about(label, box)
        gui.text(str(value), (box.centerx, box.centery - 7), 19 + air / 2, weight="Bold", anchor="center")
        gui.text(label.upper(), (box.centerx, box.centery + 13), 9, theme.SOFT, "SemiBold", "center", box.w)

    y += 50 + 3 * air
    for row in _gauge_rows(state, unit):
        step = (area.w + 14) / len(row)
        for number, gauge in enumerate(row):
            _paint_gauge(gui, FRect(area.x + number * step, y, step - 14, 28), gauge, unit, spends.get(gauge.meter, 0))
        y += 32 + air


def paint_gear(gui: Gui, area: FRect, rows: tuple[tuple[str, str], ...]) -> float:
    """Each in full while there is room, and then a line each, or else only the names. Returns where it ends."""
    y, pitch = area.y, min(22, area.h / max(1, len(rows)))
    if pitch < 15:
        return y + gui.paragraph(", ".join(name for name, _ in rows), area.topleft, area.w, 12, theme.SOFT)
    spare = area.h - pitch * len(rows)
    for name, text in rows:
        taken = 6 + gui.text(name, (area.x, y + 9), 13, weight="SemiBold", width=area.w)
        more = len(gui.lines(text, 12, area.w)) * 12 * LEADING
        if gui.measure(text, 12) > area.w - taken and more <= spare:
            y, spare = y + gui.paragraph(text, (area.x, y + 17), area.w, 12, theme.SOFT), spare - more
        else:
            gui.text(text, (area.x + taken, y + 9), 12, theme.SOFT, width=area.w - taken)
        y += pitch
    return y


def _paint_gauge(gui: Gui, area: FRect, gauge: Gauge, unit: Unit, spend: float) -> None:
    value, full, colour = unit.meters.get(gauge.meter, 0), max(gauge.full, 0.01), theme.TONES[gauge.tone]
    colour = theme.life_colour(unit.life_share) if gauge is unit.profile.gauges[0] else colour
    gui.about(gauge.label, area)
    figure = f"{plain(round(value, 1))} / {round(gauge.full, 1):g}"
    taken = gui.text(figure, (area.right, area.y + 8), 13, weight="SemiBold", anchor="midright")
    gui.text(gauge.label, (area.x, area.y + 8), 13, theme.SOFT, width=area.w - taken - 4)
    each = 1 if full <= MOST_SEGMENTS else full
    per_point = (area.w + 2) / full
    layers = ((full, theme.RAISED), (value, theme.mix(colour, theme.PANEL, 0.6)), (value - spend, colour))
    for segment in range(math.ceil(full / each)):
        low = segment * each
        # Where two layers end alike, only the upper is drawn.
        for upto, ink in {min(upto, low + each, full): ink for upto, ink in layers}.items():
            if (width := (upto - low) * per_point - 2) > 0:
                gui.box(FRect(area.x + low * per_point, area.y + 19, width, 9), ink, 2)

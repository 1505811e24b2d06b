"""F1: the rules for whatever is under the pointer."""

import math
from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect

from engine.battle.advice import Rule
from engine.battle.preview import Order, Preview
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.draw import theme
from engine.draw.pen import LEADING
from engine.ui.gui import Action, Gui, Spot

TEXT = 13.5


def rules_for(topics: Iterable[str], rules: Sequence[Rule]) -> list[Rule]:
    """In the order of the topics, each one's own rule first."""
    found = []
    for topic in map(str.lower, topics):
        found += [rule for rule in rules if rule.topic.lower() == topic]
        found += [rule for rule in rules if topic in map(str.lower, rule.about)]
    return list(dict.fromkeys(found))


def order_topics(order: Order, preview: Preview | None) -> Iterator[str]:
    yield from (order.topic, order.command.name)
    # The first row is the stat that is rolled against.
    yield from (label.split(":")[0] for label, _ in (preview.rows[1:] if preview else ()))


def unit_topics(unit: Unit) -> Iterator[str]:
    yield from unit.conditions
    yield from ["Empty"] * (unit.status == "idle") + ["on foot"] * unit.small
    yield from (name for name, _ in unit.profile.gear)
    yield "unit"


def place_topics(state: State, point: Point) -> Iterator[str]:
    ground = ground_of(state.table)
    for objective in state.table.objectives:
        if math.dist(point, objective.at) <= objective.radius:
            yield "terminal" if objective.terminal else "objective"
    pieces = ground.pieces_at(point, 0.1)
    yield from (piece.kind for piece in reversed(pieces))
    if not pieces:
        yield ground.surface_at(point)


def height_of(gui: Gui, rule: Rule, width: float) -> float:
    return 32 + len(gui.lines(rule.text, TEXT, width)) * TEXT * LEADING


def paint_rule(gui: Gui, at: Point, width: float, rule: Rule) -> None:
    x, y = at
    taken = gui.text(rule.topic, (x, y + 10), 14, weight="SemiBold", width=width - 90)
    colour = {"published": theme.GOOD, "attested": theme.SKY}.get(rule.standing, theme.GOLD)
    gui.text(rule.standing.upper(), (x + taken + 10, y + 11), 10, colour, "SemiBold")
    gui.paragraph(rule.text, (x, y + 22), width, TEXT, theme.SOFT)


def paint_explanation(gui: Gui, table: FRect, about: Point, rules: Sequence[Rule], close: Action, more: Action) -> None:
    """As many of the rules as fit, beside the place that was asked about."""
    width, height = min(430, table.w - 24), 60.0
    shown: list[Rule] = []
    for rule in rules:
        if not shown or height + height_of(gui, rule, width - 32) < table.h * 0.85:
            shown.append(rule)
            height += height_of(gui, rule, width - 32)
    rect = FRect(0, about[1] - 30, width, height)
    rect.x = about[0] + 30 if about[0] < table.centerx else about[0] - 30 - width
    rect.clamp_ip(table.inflate(-16, -16))
    gui.spot(Spot("explanation", rect, close))
    gui.box(rect, theme.PANEL, 10, theme.SOFT)
    y = rect.y + 12
    for rule in shown:
        paint_rule(gui, (rect.x + 16, y), width - 32, rule)
        y += height_of(gui, rule, width - 32)
    gui.text("Click or Esc closes this.", (rect.x + 16, rect.bottom - 28), 12, theme.FAINT)
    gui.button("All rules and controls", FRect(rect.right - 186, rect.bottom - 44, 170, 32), more, size=13)

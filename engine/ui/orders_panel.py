"""The buttons for what the side to play can do."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from engine.battle.preview import Order
from engine.draw import theme
from engine.ui.gui import Gui
from engine.ui.scroll import Scroll

GAP = 4
SHORTEST, TALLEST = 40, 60
NUMBERS = "1234567890"


def spot_name(order: Order) -> str:
    command = order.command
    parts = ("order", order.label, command.target, command.piece, command.option)
    return "proceed" if order.role == "proceed" else " ".join(filter(None, parts))


def keyed(orders: Sequence[Order]) -> list[tuple[str, Order]]:
    """Each with its key: the numbered ones, then the lettered ones."""
    buttons = sorted((order for order in orders if order.role != "proceed"), key=lambda order: bool(order.key))
    return [(order.key or NUMBERS[n : n + 1], order) for n, order in enumerate(buttons)]


def _rows(numbered: int, lettered: int, room: int) -> Iterator[int]:
    """How many buttons go in each row. The first ones get a row each, as far as there is room."""
    across = 2 if numbered + math.ceil(lettered / 2) < room else 3
    small = math.ceil(lettered / across)
    pairs = min(numbered // 2, max(0, numbered + small - room))
    yield from [1] * (numbered - 2 * pairs) + [2] * pairs + [across] * small


def paint_orders(
    gui: Gui,
    area: FRect,
    orders: Sequence[Order],
    lit: Order | None,
    accent: theme.Colour,
    scroll: Scroll,
    click: Callable[[Order], None],
    taught: str = "",
) -> None:
    """`taught` names a command whose buttons a lesson points to."""
    buttons = keyed(orders)
    for order in orders:
        if order.role == "proceed":
            rect = FRect(area.x, area.bottom - 38, area.w, 38)
            only_choice = all(each.refusal or each.role not in ("attack", "walk") for _, each in buttons)
            colour = theme.GOLD if order.command.name == taught else accent if only_choice else None
            gui.button(f"{order.label} · Enter", rect, partial(click, order), colour, name=spot_name(order))
            area = FRect(area.x, area.y, area.w, area.h - 38 - GAP)

    lettered = sum(bool(order.key) for _, order in buttons)
    rows = list(_rows(len(buttons) - lettered, lettered, int((area.h + GAP) // SHORTEST)))
    pitch = min(TALLEST, max(SHORTEST, (area.h + GAP) / max(1, len(rows))))
    places = ((row, column, across) for row, across in enumerate(rows) for column in range(across))
    scroll.watch(gui, "orders", area, len(rows) * pitch - GAP - 0.01)
    with gui.clipped(area):
        for (key, order), (row, column, across) in zip(buttons, places, strict=False):
            step = (area.w + GAP) / across
            rect = FRect(area.x + column * step, area.y + row * pitch - scroll.offset, step - GAP, pitch - GAP)
            pointed_out = order.command.name == taught and not order.refusal
            colour = theme.GOLD if pointed_out else accent
            gui.choice(spot_name(order), rect, partial(click, order), order == lit or pointed_out, colour)
            _paint_order(gui, rect, order, key.upper(), across)


def _paint_order(gui: Gui, rect: FRect, order: Order, key: str, across: int) -> None:
    ink, spread = theme.FAINT if order.refusal else theme.TEXT, min(10, rect.h * 0.21)
    top, bottom, wide, right = rect.centery - spread, rect.centery + spread + 0.5, across == 1, rect.right - 6
    badge = FRect(rect.x + 8, rect.centery - 10, 20, 20) if wide else FRect(rect.x + 5, top - 7, 14, 14)
    if key:
        gui.box(badge, theme.RAISED, badge.w / 4)
        gui.text(key, badge.center, 11 if wide else 9.5, theme.SOFT, "SemiBold", "center")
    x = badge.right + (9 if wide else 4)
    cost = theme.FAINT if order.refusal else theme.GOLD if order.role != "activate" else theme.GOOD
    price = order.cost if wide else re.sub(r" (\w)\w{3,}$", r"\1", order.cost)
    taken = gui.text(price, (right, top), 11, cost, "SemiBold", "midright") if price else 0
    gui.text(order.label, (x, top), 14 if wide else 13, ink, "SemiBold", width=right - x - taken)
    x = x if wide else badge.x + 1
    gui.text(order.refusal or order.detail, (x, bottom), 11.5 if wide else 11, theme.SOFT, width=right - x + 3)

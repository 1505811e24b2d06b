"""The buttons for what the side to play can do."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from engine.battle.preview import Order
from engine.draw import theme
from engine.ui.gui import Gui, Scroll

GAP = 5
NUMBERS = "1234567890"


def spot_name(order: Order) -> str:
    return "proceed" if order.role == "proceed" else f"order {order.label} {order.command.target or ''}".strip()


def keyed(orders: Sequence[Order]) -> list[tuple[str, Order]]:
    """Each with its key: the numbered ones, which have a row each, then the lettered ones, two to a row."""
    buttons = sorted((order for order in orders if order.role != "proceed"), key=lambda order: bool(order.key))
    return [(order.key or NUMBERS[n : n + 1], order) for n, order in enumerate(buttons)]


def paint_orders(
    gui: Gui,
    area: FRect,
    orders: Sequence[Order],
    lit: Order | None,
    accent: theme.Colour,
    scroll: Scroll,
    click: Callable[[Order], None],
) -> None:
    buttons = keyed(orders)
    for order in orders:
        if order.role == "proceed":
            rect = FRect(area.x, area.bottom - 38, area.w, 38)
            only_choice = all(each.refusal or each.role in ("face", "fly") for _, each in buttons)
            label = f"{order.label} · Enter"
            gui.button(label, rect, partial(click, order), accent if only_choice else None, name=spot_name(order))
            area = FRect(area.x, area.y, area.w, area.h - 38 - GAP)

    wide = sum(not order.key for _, order in buttons)
    rows = wide + math.ceil((len(buttons) - wide) / 2)
    pitch = min(60, max(42, area.h / max(1, rows)))
    scroll.watch(gui, "orders", area, rows * pitch - GAP)
    with gui.clipped(area):
        for number, (key, order) in enumerate(buttons):
            row, column = (number, 0) if number < wide else divmod(number + wide, 2)
            width = area.w if number < wide else (area.w - GAP) / 2
            rect = FRect(area.x + column * (width + GAP), area.y + row * pitch - scroll.offset, width, pitch - GAP)
            gui.choice(spot_name(order), rect, partial(click, order), order == lit, accent)
            _paint_order(gui, rect, order, key.upper(), number < wide)


def _paint_order(gui: Gui, rect: FRect, order: Order, key: str, wide: bool) -> None:
    ink, spread = theme.FAINT if order.refusal else theme.TEXT, min(10, rect.h * 0.21)
    top, bottom, x = rect.centery - spread, rect.centery + spread + 0.5, rect.x + 9
    if wide:
        badge = FRect(rect.x + 8, rect.centery - 10, 20, 20)
        gui.box(badge, theme.RAISED, 5)
        gui.text(key, badge.center, 11, theme.SOFT, "SemiBold", "center")
        x = badge.right + 9
    elif key:
        gui.text(key, (rect.right - 8, bottom), 10, theme.FAINT, "SemiBold", "midright")
    cost = theme.FAINT if order.refusal else theme.GOLD if order.role != "activate" else theme.GOOD
    taken = gui.text(order.cost, (rect.right - 8, top), 11, cost, "SemiBold", "midright")
    gui.text(order.label, (x, top), 14, ink, "SemiBold", width=rect.right - x - taken - 12)
    room = rect.right - x - (6 if wide else 16)
    gui.text(order.refusal or order.detail, (x, bottom), 11.5, theme.SOFT, width=room)

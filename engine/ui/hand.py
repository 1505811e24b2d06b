"""The order that the player has picked up, and what the pointer is asking about it."""

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.preview import Order, Preview
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.board.values import Value
from engine.ui.options import Options, Prospect
from engine.ui.orders_panel import spot_name


class Focus(Value, frozen=True):
    order: Order | None = None
    prospect: Prospect | None = None
    unit: Unit | None = None

    @property
    def preview(self) -> Preview | None:
        return self.prospect.preview if self.prospect else None


class Hand:
    def __init__(self) -> None:
        self.put_away()

    def put_away(self) -> None:
        self.chosen: Order | None = None
        self.target: str | None = None
        """For an order that takes a unit and then a place."""

    @property
    def order(self) -> Order | None:
        return self.chosen.at(self.target) if self.chosen and self.target else self.chosen

    def choose(self, options: Options, order: Order) -> Command | None:
        """Picks the order up, or puts it down; or returns its command, if that lacks nothing."""
        if order.refusal and order.command not in options.scenery_only:
            raise Complaint(f"{order.label}: {order.refusal}")
        if order.aim == "none":
            return order.command
        self.chosen = None if order == self.chosen else order
        self.target = order.targets[0] if order.aim == "unit, then point" and len(order.targets) == 1 else None
        return None

    def take(self, unit: Unit) -> bool:
        """Whether the order was waiting for that unit."""
        order = self.order
        if order and order.aim == "unit, then point" and unit.id in order.targets:
            self.target = unit.id
            return True
        return False

    def pull(self, options: Options, unit: Unit) -> bool:
        """Whether a drag that starts on the unit draws an arrow."""
        if self.take(unit):
            return True
        if self.order and self.order.aim == "point":
            return unit.id in (options.state.turn.unit, self.target)
        if unit.id != options.state.turn.unit or options.arrow is None:
            return False
        self.choose(options, options.arrow)
        return True

    def focus(self, options: Options, hover: str, point: Point | None, unit: Unit | None) -> Focus:
        for order in options.orders:
            if hover == spot_name(order):
                return Focus(order, options.on_button(order), options.state.units.get(order.command.target or ""))
        prospect = options.under_pointer(self.order, point, unit)
        return Focus(prospect.order if prospect else self.order, prospect, unit)

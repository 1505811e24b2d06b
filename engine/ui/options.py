"""What the side to play could do now, and what a click would do."""

import math
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order, Preview
from engine.battle.ruleset import Forecast, Ruleset, forecast, orders_in
from engine.battle.state import State, Unit
from engine.board.geometry import Point
from engine.board.ground import ground_of
from engine.board.heights import roof_at
from engine.board.values import replace


class Prospect(Struct, frozen=True, dict=True):
    """An order with all that it needs, and either its plan or why not."""

    order: Order
    command: Command
    plan: Forecast | None = None
    refusal: Refusal | None = None

    @cached_property
    def preview(self) -> Preview:
        if self.plan:
            return self.plan.preview()
        return Preview(self.order.label, notes=(f"{self.refusal}.", *filter(None, [self.order.help])))


class Options:
    def __init__(self, rules: Ruleset, state: State) -> None:
        self.rules, self.state = rules, state
        self._prospects: dict[Command, Prospect] = {}
        self._last: Prospect | None = None
        self.scenery_only: set[Command] = set()
        """Of the orders that have no unit to hit, but can still be aimed at terrain."""
        self.orders = [self._with_targets_checked(order) for order in orders_in(rules, state)]

    def of_role(self, *roles: str) -> list[Order]:
        return [order for order in self.orders if order.role in roles]

    def prospect(self, order: Order, target: str | None = None) -> Prospect:
        command = order.at(target).command if target else order.command
        if command not in self._prospects:
            self._prospects[command] = self._planned(order, command)
        return self._prospects[command]

    def at(self, order: Order, point: Point) -> Prospect:
        command = self.rules.aimed(self.state, order, point)
        if self._last is None or self._last.command != command:
            self._last = self._planned(order, command)
        return self._last

    def targets(self, order: Order) -> list[Prospect]:
        return [prospect for name in order.targets if (prospect := self.prospect(order, name)).plan]

    def best(self, prospects: Sequence[Prospect]) -> Prospect:
        """The most damage to the target, less damage to friends. If none is legal, the first, for its reason.

        An attack that moves the attacker, such as a ram, is never picked over one that does not.
        """
        state, team = self.state, self.state.team_to_play

        def worth(prospect: Prospect) -> tuple[bool, bool, float]:
            if prospect.plan is None:
                return False, False, 0
            harm = prospect.plan.harm()
            own = sum(mean for name, mean in harm.items() if state.team_of(state.units[name]) == team)
            stays = all(ghost.unit != state.turn.unit for ghost in prospect.preview.ghosts)
            return True, stays, harm.get(prospect.command.target or "", 0) - own + prospect.plan.promise()

        return max(prospects, key=worth)

    @cached_property
    def default(self) -> Order | None:
        """What a click on open ground does when no order has been chosen."""
        return next((order for order in self.of_role("deploy", "walk") if not order.refusal), None)

    @cached_property
    def arrow(self) -> Order | None:
        """What dragging from the active unit does: the flight that every unit has."""
        return next((order for order in self.of_role("fly") if order.key), None)

    def under_pointer(self, chosen: Order | None, point: Point | None, unit: Unit | None) -> Prospect | None:
        if chosen:
            return self._aimed(chosen, point, unit)
        if unit:
            for order in self.of_role("activate", "support"):
                if order.command.target == unit.id:
                    return self.prospect(order)
            # An empty Jern may be the prize, so only a chosen weapon shoots at one.
            attacks = [order for order in self.of_role("attack") if order.aim == "unit"]
            hostile = unit in self.state.enemies(self.state.turn.side)
            return self.best([self.prospect(order, unit.id) for order in attacks]) if attacks and hostile else None
        if point is None:
            return None
        shut = [piece.id for piece in ground_of(self.state.table).pieces_at(point, 0.1) if piece.solid]
        if fixtures := [self.prospect(order) for order in self.orders if order.command.piece in shut]:
            return self.best(fixtures)
        return self._climb(point) or (self.at(self.default, point) if self.default else None)

    def _climb(self, point: Point) -> Prospect | None:
        """Onto the roof that is pointed at, unless the unit would rather walk in under it."""
        for order in self.of_role("climb"):
            unit, roof = self.state.acting, roof_at(ground_of(self.state.table), point, math.inf)
            if roof and not (order.refusal or unit.small) and (prospect := self.at(order, point)).plan:
                there = prospect.plan.arrival()
                if there and there.elevation == roof.height and math.dist(there.at, point) < 3 * unit.radius:
                    return prospect
        return None

    def _aimed(self, order: Order, point: Point | None, unit: Unit | None) -> Prospect | None:
        if order.aim == "point":
            return self.at(order, point) if point else None
        if unit:
            return self.prospect(order, unit.id) if unit.id in order.targets and order.aim == "unit" else None
        prospect = self.at(order, point) if point and order.demolishes else None
        return prospect if prospect and prospect.command.piece else None

    def on_button(self, order: Order) -> Prospect | None:
        if order.refusal:
            return Prospect(
                order, order.command, refusal=Refusal("unavailable", order.refusal.removesuffix(f" · {order.detail}"))
            )
        if order.aim == "unit":
            return self.best(self.targets(order))
        return self.prospect(order) if order.aim == "none" else None

    def _planned(self, order: Order, command: Command) -> Prospect:
        try:
            return Prospect(order, command, forecast(self.rules, self.state, command))
        except Refusal as refusal:
            return Prospect(order, command, refusal=refusal)

    def _with_targets_checked(self, order: Order) -> Order:
        if order.refusal or order.aim != "unit" or self.targets(order):
            return order
        refusals = [refusal for name in order.targets if (refusal := self.prospect(order, name).refusal)]
        near = [refusal.reason for refusal in refusals if refusal.name != "out-of-range"]
        if order.demolishes:
            self.scenery_only.add(order.command)
            order = replace(order, help=f"{order.help} Choose it anyway to aim at a building, a wall or a door.")
        return replace(order, refusal=near[0] if near else f"No target · {order.detail}")

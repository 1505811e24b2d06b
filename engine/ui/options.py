"""What the side to play could do now, and what a click would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Order, Preview
from engine.battle.ruleset import Plan, Ruleset
from engine.battle.state import State, Unit
from engine.board.geometry import Point


@dataclass(frozen=True)
class Prospect:
    """An order with all that it needs, and either its plan or why not."""

    order: Order
    command: Command
    plan: Plan | None = None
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
        self.enemies = state.enemies(state.turn.side)
        self.orders = [self._with_targets_checked(order) for order in rules.orders(state)]

    def of_role(self, *roles: str) -> list[Order]:
        return [order for order in self.orders if order.role in roles]

    def prospect(self, order: Order, target: Unit | None = None) -> Prospect:
        command = replace(order.command, target=target.id) if target else order.command
        if command not in self._prospects:
            self._prospects[command] = self._planned(order, command)
        return self._prospects[command]

    def at(self, order: Order, point: Point) -> Prospect:
        command = self.rules.aimed(self.state, order, point)
        if self._last is None or self._last.command != command:
            self._last = self._planned(order, command)
        return self._last

    def targets(self, order: Order) -> list[Prospect]:
        return [prospect for enemy in self.enemies if (prospect := self.prospect(order, enemy)).plan]

    def best(self, prospects: Sequence[Prospect]) -> Prospect:
        """The most damage to the target, less damage to friends. If none is legal, the first, for its reason.

        An attack that moves the attacker, such as a ram, is never picked over one that does not.
        """

        def worth(prospect: Prospect) -> tuple[bool, bool, float]:
            harm, units = prospect.plan.harm() if prospect.plan else {}, self.state.units
            own = sum(mean for name, mean in harm.items() if units[name].side == self.state.turn.side)
            stays = all(ghost.unit != self.state.turn.unit for ghost in prospect.preview.ghosts)
            return prospect.plan is not None, stays, harm.get(prospect.command.target or "", 0) - own

        return max(prospects, key=worth)

    @cached_property
    def default(self) -> Order | None:
        """What a click on open ground does when no order has been chosen."""
        return next((order for order in self.of_role("deploy", "walk") if not order.refusal), None)

    def under_pointer(self, chosen: Order | None, point: Point | None, unit: Unit | None) -> Prospect | None:
        if chosen and chosen.aim == "point":
            return self.at(chosen, point) if point else None
        if unit in self.enemies and unit and (attacks := [chosen] if chosen else self.of_role("attack")):
            return self.best([self.prospect(order, unit) for order in attacks])
        if unit:
            return next((self.prospect(o) for o in self.of_role("activate") if o.command.target == unit.id), None)
        return self.at(self.default, point) if point and self.default and not chosen else None

    def on_button(self, order: Order) -> Prospect | None:
        if order.refusal:
            return Prospect(order, order.command, refusal=Refusal("unavailable", order.refusal))
        if order.aim == "enemy":
            return self.best(self.targets(order))
        return self.prospect(order) if order.aim == "none" else None

    def _planned(self, order: Order, command: Command) -> Prospect:
        try:
            return Prospect(order, command, self.rules.plan(self.state, command))
        except Refusal as refusal:
            return Prospect(order, command, refusal=refusal)

    def _with_targets_checked(self, order: Order) -> Order:
        if order.refusal or order.aim != "enemy" or self.targets(order):
            return order
        refusals = [refusal for enemy in self.enemies if (refusal := self.prospect(order, enemy).refusal)]
        near = [refusal.reason for refusal in refusals if refusal.name != "out-of-range"]
        return replace(order, refusal=near[0] if near else f"No target · {order.detail}")

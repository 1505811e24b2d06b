"""What one trait costs and gives: levels, pro rata, L1 and L+, and TAP."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.battle.wording import listed, plural, signed
from engine.rules.jags.numbers import Buying
from engine.rules.jags.tables import LEVEL, half_up
from engine.rules.jags.traits import Delivery, Level, Trait
from engine.rules.jags.unit_file import Purchase

_GAINS = {
    "dp": "DP",
    "adp": "ADP",
    "field": "Power Field",
    "reduction": "Damage Reduction",
    "pen_defense": "PEN Defense",
}


@dataclass(frozen=True)
class Bought:
    trait: Trait
    index: int
    """Its place in the file."""
    name: str
    at_l1: int
    at_plus: int
    """The AP spent at each rate."""
    armed: bool
    tap: int
    tap_column: int

    def _rates(self) -> Iterator[tuple[str, Level, int]]:
        for label, level, spent in (("L1", self.trait.l1, self.at_l1), ("L+", self.trait.level, self.at_plus)):
            if level and spent:
                yield label, level, spent

    @property
    def cost(self) -> int:
        return self.at_l1 + self.at_plus + self.trait.cost + self.tap

    @property
    def a_cost(self) -> int:
        shares = (
            Fraction(spent * (level.cost if level.a_cost is None else level.a_cost), level.cost)
            for _, level, spent in self._rates()
        )
        return half_up(sum(shares))

    @cached_property
    def gains(self) -> dict[str, int]:
        exact = {key: Fraction(value) for key, value in self.trait.gives}
        for _, level, spent in self._rates():
            for key, value in level.gives(self.armed).items():
                exact[key] += Fraction(value * spent, level.cost)
        return {key: half_up(value) for key, value in exact.items()}

    @property
    def raises_base_damage(self) -> bool:
        return self.gains["str"] > 0 or self.gains["bld"] > 0

    def stacks_on(self, attack: Delivery) -> bool:
        if self.raises_base_damage and not attack.shoots:
            return True
        return self.adds_to(attack)

    def adds_to(self, attack: Delivery) -> bool:
        adds = self.trait.adds_to
        return adds is not None and adds.ranged == attack.shoots and adds.type in (None, attack.type)

    def working(self) -> str:
        """How its cost was reached."""
        parts = [
            f"{spent} at the {label} rate "
            f"({plural(half_up(Fraction(100 * spent, level.cost)) / 100, 'level')} of {level.cost})"
            for label, level, spent in self._rates()
        ]
        parts += [f"{self.trait.cost} fixed"] * bool(self.trait.cost)
        parts += [f"{self.tap} TAP (the {self.tap_column} AP column)"] * bool(self.trait.tap)
        version = ("armed, " if self.armed else "unarmed, ") * self.trait.has_versions
        return version + (" + ".join(parts) or "free")

    def effect(self) -> str:
        return gains_told(self.trait, self.gains)


def gains_told(trait: Trait, gains: Mapping[str, int]) -> str:
    def told(key: str, value: int) -> str:
        if key == "night_vision":
            return f"ignores {value} darkness"
        if key == "damage_mod":
            return f"{signed(value)} to damage rolls against it"
        if key == "damage" and trait.attack:
            return f"{value} {trait.attack.type}" + " + Base Damage" * (not trait.attack.shoots)
        if key == "damage" and (adds := trait.adds_to):
            return listed((f"+{value} to", "ranged" if adds.ranged else "hand-to-hand", adds.type, "attacks"), " ")
        return f"{signed(value)} {_GAINS.get(key, key.upper())}"

    return listed(told(key, value) for key, value in gains.items() if value)


def tap_cost(table: Sequence[int], total: int, rules: Buying) -> tuple[int, int]:
    """The cost, and the total AP of the column that gives it."""
    column = max(1, (total + LEVEL // 2 - (rules.tap_tie == "lower")) // LEVEL)
    if column <= len(table) or not rules.tap_grows_past_table:
        column = min(column, len(table))
        return table[column - 1], column * LEVEL
    last_step = table[-1] - (table[-2] if table[1:] else 0)
    return max(0, table[-1] + last_step * (column - len(table))), column * LEVEL


def buy(trait: Trait, index: int, order: Purchase, total: int, armed: bool, rules: Buying) -> tuple[Bought, list[str]]:
    """`armed` is the version to take if the order names none. Also returns what is wrong with the order."""
    faults, at_l1, at_plus = [], 0, 0
    tap, column = tap_cost(trait.tap, total, rules) if trait.tap else (0, 0)
    if order.l1 and not trait.l1:
        faults.append(f"{trait.name} has no L1 version")
    if order.called and not trait.attack:
        faults.append(f"'called' names an attack, and {trait.name} is not one")
    if trait.level:
        first = trait.l1.cost if trait.l1 and order.l1 is not False else 0
        whole = (first or trait.level.cost) + ((order.levels or 1) - 1) * trait.level.cost
        spent = order.ap or whole
        at_l1, at_plus = min(spent, first), max(0, spent - first)
        if order.levels and spent != whole:
            faults.append(
                f"{plural(order.levels, 'level')} of {trait.name} is {whole} AP, not {spent}; give one of them"
            )
    elif order.levels not in (None, 1) or order.ap not in (None, trait.cost + tap):
        faults.append(f"{trait.name} has no levels: it is bought once, for {trait.cost + tap} AP")
    version = armed if order.armed is None else order.armed
    return Bought(trait, index, order.called or trait.name, at_l1, at_plus, version, tap, column), faults

"""How dice become damage."""

import math
from fractions import Fraction
from functools import lru_cache

from engine.battle.dice import Dice
from engine.battle.odds import Spread, d6
from engine.board.values import Value

NO_CHANCE = Fraction(0)


class Damage(Value, frozen=True):
    dice: Dice
    soak: int = 0
    least: int = 0
    factor: float = 1
    """Before soak, rounded down."""
    share: float = 1
    """What a reaction lets through after soak, rounded up."""

    def of(self, rolled: int) -> int:
        return math.ceil(max(self.least, math.floor(rolled * self.factor) - self.soak) * self.share)

    def spread(self, critical: Fraction = NO_CHANCE) -> Spread:
        """`critical` is the chance that the dice count as their maximum."""
        return _spread(self, critical.as_integer_ratio())

    def __str__(self) -> str:
        return self._sum(str(self.dice))

    def told(self, rolled: int) -> str:
        lost, unguarded = self.of(rolled), math.floor(rolled * self.factor) - self.soak
        if unguarded < self.least or not lost:
            return f"{self._sum(str(rolled))}, " + (f"at least {lost} damage" if lost else "no damage")
        steps = dict.fromkeys((self._sum(str(rolled)), str(unguarded)))
        return " = ".join(steps) + f", cut to {lost}" * (lost != unguarded) + " damage"

    def _sum(self, rolled: str) -> str:
        return rolled + f" × {self.factor:g}" * (self.factor != 1) + f" − {self.soak} soak" * (self.soak > 0)


@lru_cache(maxsize=4096)
def _spread(damage: Damage, ratio: tuple[int, int]) -> Spread:
    """A Fraction is slow to hash."""
    critical = Fraction(*ratio)
    plain = d6(damage.dice.count).map(lambda rolled: damage.of(rolled + damage.dice.plus))
    return Spread.mix([(critical, Spread.always(damage.of(damage.dice.most))), (1 - critical, plain)])

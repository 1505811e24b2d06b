"""The best set of attacks that a unit's actions and Power will pay for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.battle.reckoning import Prospect, affords, less

LONGEST = 6
Valued = tuple[float, Prospect]


class Volley(NamedTuple):
    value: float
    shots: tuple[Prospect, ...]
    left: Mapping[str, float]

    @property
    def budget(self) -> Mapping[str, float]:
        """What it started with."""
        meters = self.left
        for shot in self.shots:
            meters = less(meters, {meter: -cost for meter, cost in shot.spends.items()})
        return meters


def best_first(options: list[Valued]) -> list[Valued]:
    return sorted(options, key=lambda option: -option[0])


def volley(options: Sequence[Valued], meters: Mapping[str, float]) -> Volley:
    """The options are best first. It tries doing without the dearest, which may leave enough for two others."""
    best = Volley(0, (), meters)
    for first, (_, opening) in enumerate(options[:3]):
        if not affords(meters, opening.spends):
            continue
        value, shots, left, standing = 0.0, list[Prospect](), meters, dict[str | None, float]()
        for worth, shot in options[first:]:
            while worth > 0 and len(shots) < LONGEST and affords(left, shot.spends):
                # An earlier shot may finish the target, though this one can then often go elsewhere.
                share = standing.get(shot.command.target, 1.0)
                standing[shot.command.target] = share * (1 - shot.destroys / 2)
                value, left = value + worth * share, less(left, shot.spends)
                shots.append(shot)
                if not shot.repeats:
                    break
        if value > best.value:
            best = Volley(value, tuple(shots), left)
    return best

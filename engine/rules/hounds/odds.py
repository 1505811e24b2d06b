"""Exact odds. Ties can go on for ever, so they are followed until what is left is far under a billionth."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from engine.rules.hounds.numbers import SHIFTS, SIDES

NEGLIGIBLE = 1e-14
TIES = 22
"""Each is a chance in four at most."""
SAFE = 40
"""The chance of losing this much Power in one contest is far under a billionth."""
FALLS = list(SHIFTS.values()).count(-1) / SIDES
Odds = tuple[tuple[float, float], ...]
"""For each roller, its chance of winning and of falling into limbo."""
Tied = tuple[tuple[int, int], ...]
"""Those still rolling, each with its Power."""


class Roller(NamedTuple):
    adds: int
    power: int | None
    """None for mortals, whom the dice cannot harm."""
    adds_power: bool = False
    """Its Power is part of what it adds, so a die changes the next."""

    @property
    def stake(self) -> int:
        return SAFE if self.power is None else min(self.power, SAFE)


def _tidy(wins: Sequence[float], limbo: Sequence[float]) -> Odds:
    """So that an eighth is an eighth, and shows as the same percentage every time."""
    return tuple((round(float(won), 10), round(float(fell), 10)) for won, fell in zip(wins, limbo, strict=True))


@lru_cache(maxsize=256)
def one_roll(rollers: tuple[Roller, ...]) -> Odds:
    """With the ties that it may take."""
    wins, limbo = [0.0] * len(rollers), [0.0] * len(rollers)
    states: dict[Tied, float] = {tuple(enumerate(roller.stake for roller in rollers)): 1}
    while states:
        later: dict[Tied, float] = defaultdict(float)
        for tied, chance in states.items():
            adds = [rollers[n].adds + (power - rollers[n].stake) * rollers[n].adds_power for n, power in tied]
            alone, ties = _throw(tuple(each - max(adds) for each in adds))
            for (number, power), share in zip(tied, alone, strict=True):
                wins[number] += chance * share
                limbo[number] += chance * FALLS * (power == 1)
            for shifts, share in ties:
                able = tuple([(tied[n][0], tied[n][1] + shift) for n, shift in shifts if tied[n][1] + shift > 0])
                if able[1:]:
                    later[able] += chance * share
                elif able:
                    wins[able[0][0]] += chance * share
        states = {tied: chance for tied, chance in later.items() if chance > NEGLIGIBLE}
    return _tidy(wins, limbo)


@lru_cache(maxsize=1024)
def _throw(adds: tuple[int, ...]) -> tuple[list[float], list[tuple[Tied, float]]]:
    """Each one's chance of being highest alone; and each way to tie, with what it does to their Power.

    The best of them adds 0.
    """
    alone, ties = [0.0] * len(adds), defaultdict[Tied, float](float)
    for total in SHIFTS:
        faces = {number: total - each for number, each in enumerate(adds) if total - each <= SIDES}
        for highest in (each for count in range(len(faces)) for each in combinations(faces, count + 1)):
            share = prod((1 if number in highest else face - 1) / SIDES for number, face in faces.items())
            if not highest[1:]:
                alone[highest[0]] += share
            elif share:
                ties[tuple((number, SHIFTS[faces[number]]) for number in highest)] += share
    return alone, list(ties.items())


@lru_cache(maxsize=64)
def to_the_end(rollers: tuple[Roller, Roller], wanted: tuple[int, int], later: tuple[int, int]) -> Odds:
    """Of two who still want so many wins. `later` is what each adds after the next roll."""
    import numpy as np

    # For each score, the chance of coming to it with each pair of Powers. A row and a column stand for limbo.
    shape = tuple(roller.stake + sum(wanted) + TIES for roller in rollers)
    grids = defaultdict[tuple[int, ...], np.ndarray](lambda: np.zeros(shape))
    grids[0, 0][rollers[0].stake, rollers[1].stake] = 1
    wins, limbo = [0.0, 0.0], [0.0, 0.0]

    def thrown(grid: np.ndarray, faces: Sequence[tuple[int, ...]]) -> np.ndarray:
        after = np.zeros(shape)
        for down, across in ((SHIFTS[first], SHIFTS[second]) for first, second in faces):
            after[1 + down : shape[0] - 1 + down, 1 + across : shape[1] - 1 + across] += grid[1:-1, 1:-1]
        return after / SIDES**2

    def count(grid: np.ndarray, victor: int | None) -> None:
        """With no victor, whoever is left alone wins."""
        for number, own in enumerate((grid, grid.T)):
            limbo[number] += own[0].sum()
            wins[number] += own[1:, 0].sum() if victor is None else own.sum() * (victor == number)

    for score in product(*map(range, wanted)):
        adds = later if any(score) else (rollers[0].adds, rollers[1].adds)
        leads = {faces: faces[0] + adds[0] - faces[1] - adds[1] for faces in product(SHIFTS, repeat=2)}
        tying = grid = grids[score]
        for _ in range(TIES):
            count(tying := thrown(tying, [faces for faces, lead in leads.items() if not lead]), None)
            grid = grid + tying
        for number, sign in enumerate((1, -1)):
            after = thrown(grid, [faces for faces, lead in leads.items() if lead * sign > 0])
            count(after, number if score[number] + 1 == wanted[number] else None)
            grids[score[0] + 1 - number, score[1] + number] += after
    return _tidy(wins, limbo)

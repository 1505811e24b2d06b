"""What a point and a loss do to a team's chance of winning, beside a kill.

It is a sketch of the rounds to come, with no table: each unit has the same chance of a kill, and of an objective.
"""

import math
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np

from engine.board.ground import Floats

LARGEST_FORCE, LONGEST = 6, 6
"""Larger forces are scaled down, and later rounds left out."""
LEADS = np.arange(-20, 21)
OBJECTIVES = 3
KILLING, HOLDING = 0.2, 0.6
"""One unit's chances in a round."""
LINGERING = 0.3
"""The chance that an objective stays as it is held, in each of the next two rounds."""
LEAST = 0.02
"""Of a change in the chance, so that a battle which is as good as over is still played sensibly."""


class Stakes(NamedTuple):
    point: float
    """An objective held as this round ends."""
    loss: float


def stakes(ours: int, theirs: int, lead: float, held: float, rounds_left: int) -> Stakes:
    """`held` is what this round would add to the lead, as things stand."""
    scale = min(1, LARGEST_FORCE / max(ours, theirs))
    ours, theirs = math.ceil(ours * scale), math.ceil(theirs * scale)
    lasts = 1 + LINGERING * min(2, rounds_left)
    chance, lead = partial(_mid_round, min(LONGEST, rounds_left)), lead + held * lasts
    now = chance(ours, theirs, lead + 0.5)
    kill = chance(ours, theirs - 1, lead + 0.5) - now + LEAST
    point = lasts * (chance(ours, theirs, lead + 1) - chance(ours, theirs, lead))
    return Stakes(point / kill, (now - chance(ours - 1, theirs, lead + 0.5) + LEAST) / kill)


@lru_cache(maxsize=1024)
def _mid_round(rounds_left: int, ours: int, theirs: int, lead: float) -> float:
    to_come = 0.4 if rounds_left else 0.2
    chances = (1 - to_come) * _chances(ours, theirs, rounds_left) + to_come * _chances(ours, theirs, rounds_left + 1)
    # Rounded, so that the last bit of a sum cannot turn a choice on another machine.
    return round(float(np.interp(lead, LEADS, chances)), 6)


@cache
def _chances(ours: int, theirs: int, rounds: int) -> Floats:
    """Of a win, for each lead."""
    if not (ours and theirs):
        return np.full(len(LEADS), 0.5 if ours == theirs else float(ours > 0))
    if not rounds:
        return np.where(LEADS == 0, ours**2 / (ours**2 + theirs**2), LEADS > 0)
    chances = np.zeros(len(LEADS))
    for lost, likely in enumerate(_losses(ours, theirs)):
        for killed, also in enumerate(_losses(theirs, ours)):
            chances += likely * also * _scored(ours - lost, theirs - killed, rounds - 1)
    return chances


@cache
def _scored(ours: int, theirs: int, rounds: int) -> Floats:
    """The same, just before a round is scored."""
    holding = HOLDING * min(1, (OBJECTIVES + 1) / max(1, ours + theirs))
    gains, losses = (_binomial(min(OBJECTIVES, count), holding) for count in (ours, theirs))
    padded = np.pad(_chances(ours, theirs, rounds), (len(losses) - 1, len(gains) - 1), mode="edge")
    return np.correlate(padded, np.convolve(gains, losses[::-1])).astype(float)


def _losses(force: int, foes: int) -> list[float]:
    most = min(2, force, foes)
    return _binomial(most, min(0.9, KILLING * foes / most))


def _binomial(count: int, chance: float) -> list[float]:
    return [math.comb(count, hits) * chance**hits * (1 - chance) ** (count - hits) for hits in range(count + 1)]

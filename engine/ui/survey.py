"""What a unit sees and where its enemies threaten, as a tint over the table."""

import time
from collections import Counter
from collections.abc import Generator
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.field import Mask, eyes_of, field_of
from engine.board.geometry import Point
from engine.board.ground import Ground, ground_of
from engine.board.heights import moved_to, walked_by
from engine.board.paths import Walker
from engine.board.reach import furthest
from engine.board.table import Base
from engine.board.values import Value
from engine.draw import theme

# How many places round the edge of its walk an enemy is supposed to go to.
STANDPOINTS = 8
# Opacities. Each enemy that threatens a place adds its own.
DARK, STRONG, PALE, DEEPEST = 145, 52, 22, 150
LEAST, EACH = 0.0025, 0.0001
"""Seconds of work in a frame; and for each unit, so that a large battle's survey is not long in coming."""


class Survey(Value, frozen=True):
    tint: Surface
    views: tuple[tuple[str, str], ...]
    """How well it sees each enemy."""
    legend: tuple[str, ...]


class Surveyor:
    """Works a survey out a slice of each frame at a time. The last one stays up meanwhile, if nothing has moved."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._asked: tuple[object, ...] = (None,)
        self._steps: Generator[None, None, Survey] | None = None
        self._done: Survey | None = None
        self._shown: Survey | None = None
        self._slice = LEAST

    @property
    def busy(self) -> bool:
        return bool(self._steps or self._done)

    def of(self, state: State, unit: Unit, sight: bool, threat: bool, only: Unit | None) -> Survey | None:
        """`only` leaves the other enemies out of the threat."""
        if self._asked != (asked := (state, unit.id, sight, threat, only)):
            shown = self._shown if self._asked[0] == state else None
            self._asked, self._shown, self._done = asked, shown, None
            self._steps = _surveying(self.rules, state, unit, sight, threat, only)
            self._slice = max(LEAST, EACH * len(state.present()))
        return self._shown

    def work(self) -> None:
        """Painting the tint takes a frame of its own."""
        self._shown, self._done, until = self._done or self._shown, None, time.perf_counter() + self._slice
        try:
            while self._steps and time.perf_counter() < until:
                next(self._steps)
        except StopIteration as stop:
            self._steps, self._done = None, stop.value


def _surveying(
    rules: Ruleset, state: State, unit: Unit, sight: bool, threat: bool, only: Unit | None
) -> Generator[None, None, Survey]:
    ground, enemies = ground_of(state.table), state.enemies(unit.side) if unit.side else []
    field, views, legend = field_of(ground), [], []
    seen, red = field.nothing() | (not sight), np.zeros(field.floor.shape, dtype=np.intp)
    if sight:
        height = Counter([each.height for each in enemies] or [unit.height]).most_common(1)[0][0]
        for eye in eyes_of(unit.base):
            yield
            seen |= field.seen_from(eye, height)
        for enemy in enemies:
            yield
            views.append((enemy.id, rules.view(state, unit, enemy)))
        legend.append(f"Dark: where {unit.name} would not see something {state.table.told(height)} tall")
    if threat:
        for enemy in [only] if only else enemies:
            yield
            danger = rules.threat(state, enemy)
            reach = enemy.radius + danger.reach + unit.radius
            later = now = _hits(ground, enemy.base, unit.height, reach)
            yield
            for place in _standpoints(ground, enemy.base, danger.move) if danger.move else ():
                yield
                later = later | _hits(ground, moved_to(ground, enemy.base, place), unit.height, reach)
            red += np.maximum(STRONG * now, PALE * later) * (2 if only else 1)
        who = f"{only.name} could attack {unit.name}" if only else f"enemies could attack {unit.name}, deeper for more"
        legend.append(f"Red: where {who}. Paler: after moving")
    yield
    pixels = _tints().take(seen * (DEEPEST + 1) + np.minimum(red, DEEPEST), axis=0)
    tint = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "BGRA")
    return Survey(pygame.transform.smoothscale_by(tint, 4), tuple(views), tuple(legend))


@lru_cache(maxsize=1)
def _tints() -> NDArray[np.uint8]:
    """A pixel for each depth of red in the dark, and then for each in sight."""
    dark, red = np.repeat([DARK, 0], DEEPEST + 1), np.tile(np.arange(DEEPEST + 1), 2)
    opacity = dark + red - dark * red / 255
    colour = np.multiply.outer(red / np.maximum(opacity, 1), theme.ALARM[::-1])
    return np.column_stack([colour, opacity]).astype(np.uint8)


# Few units move from one survey to the next.
@lru_cache(maxsize=300)
def _hits(ground: Ground, base: Base, height: float, reach: float) -> Mask:
    return field_of(ground).seen_from(base, height, reach)


@lru_cache(maxsize=64)
def _standpoints(ground: Ground, base: Base, move: float) -> list[Point]:
    return furthest(Walker(walked_by(ground, base), base, ()), move, STANDPOINTS)

"""What a unit sees and where its enemies threaten, as a tint over the table."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from engine.battle.advice import Threat
from engine.battle.ruleset import Ruleset
from engine.battle.state import State, Unit
from engine.board.field import Mask, field_of
from engine.board.geometry import along, path_length
from engine.board.ground import Ground, ground_of
from engine.board.heights import moved_to, walked_by
from engine.board.paths import Walker
from engine.board.reach import reachable
from engine.board.table import Base
from engine.draw import theme

# How many places round the edge of its walk an enemy is supposed to go to.
STANDPOINTS = 8
# Opacities. Each enemy that threatens a place adds its own.
DARK, STRONG, PALE, DEEPEST = 145, 52, 22, 150


@dataclass(frozen=True, slots=True)
class Survey:
    tint: Surface
    views: tuple[tuple[str, str], ...]
    """How well it sees each enemy."""
    legend: tuple[str, ...]


def survey(rules: Ruleset, state: State, unit: Unit, sight: bool, threat: bool, only: Unit | None = None) -> Survey:
    """`only` leaves the other enemies out of the threat."""
    ground, enemies = ground_of(state.table), state.enemies(unit.side) if unit.side else []
    field, legend = field_of(ground), []
    dark, red = np.zeros(field.floor.shape), np.zeros(field.floor.shape)
    if sight:
        height = Counter([each.height for each in enemies] or [unit.height]).most_common(1)[0][0]
        dark[~field.seen_by(unit.base, height)] = DARK
        legend.append(f"Dark: where {unit.name} would not see something {state.table.told(height)} tall")
    if threat:
        for enemy in [only] if only else enemies:
            now, later = _threatened(ground, enemy.base, rules.threat(state, enemy), unit.radius, unit.height)
            red = np.minimum(DEEPEST, red + np.maximum(STRONG * now, PALE * later) * (2 if only else 1))
        who = f"{only.name} could attack {unit.name}" if only else f"enemies could attack {unit.name}, deeper for more"
        legend.append(f"Red: where {who}. Paler: after moving")
    opacity = dark + red - dark * red / 255
    colour = np.multiply.outer(red / np.maximum(opacity, 1), theme.ALARM[::-1])
    pixels = np.dstack([colour, opacity]).astype(np.uint8)
    tint = pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "BGRA")
    views = tuple((enemy.id, rules.view(state, unit, enemy)) for enemy in enemies if sight)
    return Survey(pygame.transform.smoothscale_by(tint, 4), views, tuple(legend))


@lru_cache(maxsize=128)
def _threatened(ground: Ground, base: Base, threat: Threat, radius: float, height: float) -> tuple[Mask, Mask]:
    """Where it could hit a base of this size from where it stands, and after a walk."""
    field, reach = field_of(ground), base.radius + threat.reach + radius
    later = now = field.seen_from(base, [base.at], height, reach)
    if threat.move:
        rim = reachable(Walker(walked_by(ground, base), base, ()), threat.move)[0]
        for step in range(STANDPOINTS):
            there = moved_to(ground, base, along(rim, path_length(rim) * step / STANDPOINTS))
            later = later | field.seen_from(there, [there.at], height, reach)
    return now, later

"""The request that a rule makes for dice, the roll that answers it, and the seeded dice."""

import hashlib
from typing import Annotated

from msgspec import Meta

from engine.board.values import Value

DiceCount = Annotated[int, Meta(ge=0, le=200)]
MOST_SIDES = 200
"""A card is drawn as a die with a side for each in the deck."""

Pips = Annotated[int, Meta(ge=0, le=6)]
Sides = Annotated[int, Meta(ge=1, le=MOST_SIDES)]
Faces = Annotated[tuple[Pips, ...], Meta(max_length=200)]
Seeded = Annotated[tuple[Annotated[int, Meta(ge=0, le=MOST_SIDES)], ...], Meta(max_length=200)]
"""Faces, or the place of a card in its deck."""
Chance = Annotated[float, Meta(ge=0, le=1)]
Score = Annotated[int, Meta(ge=-(10**6), le=10**6)]


class Modifier(Value, frozen=True, omit_defaults=True):
    label: str
    value: Score
    once: bool = False
    """A referee's, which one roll uses up."""


class DiceRequest(Value, frozen=True, omit_defaults=True):
    label: str
    side: str
    count: DiceCount
    blank: Pips = 0
    """A face that counts as nothing."""
    modifiers: tuple[Modifier, ...] = ()
    """For a test, the parts of its score."""
    chance: Chance | None = None
    note: str = ""
    """What the dice are for, for whoever has to roll them."""
    unit: str | None = None
    """Whose roll it is, if not the active unit's."""
    sides: Sides = 6

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    @property
    def notation(self) -> str:
        return f"{self.count}d{self.sides}"

    @property
    def score(self) -> int | None:
        return sum(each.value for each in self.modifiers) if self.modifiers else None

    @property
    def totals(self) -> range:
        worth = [face * (face != self.blank) for face in self.faces]
        return range(self.count * min(worth), self.count * max(worth) + 1)


class Roll(Value, frozen=True, omit_defaults=True):
    label: str
    faces: Faces = ()
    score: Score | None = None
    """What a test had to roll; None for damage."""
    passed: bool | None = None
    modifiers: tuple[Modifier, ...] = ()
    blank: Pips = 0
    verdict: str = ""
    """For a roll that is read by its margin, and not as passed or failed."""
    side: str = ""
    chance: Chance | None = None
    critical: bool = False
    typed: bool = False
    """It was rolled on the real table."""
    summed: tuple[DiceCount, Score] | None = None
    """How many dice and their total, where only that was typed."""
    sides: Sides = 6

    @classmethod
    def of(cls, request: DiceRequest, faces: Faces, typed: bool = False, total: int | None = None) -> "Roll":
        return cls(
            request.label,
            faces,
            request.score,
            modifiers=request.modifiers,
            blank=request.blank,
            side=request.side,
            chance=request.chance,
            typed=typed,
            summed=None if total is None else (request.count, total),
            sides=request.sides,
        )

    @property
    def count(self) -> int:
        return self.summed[0] if self.summed else len(self.faces)

    @property
    def total(self) -> int:
        return self.summed[1] if self.summed else sum(face for face in self.faces if face != self.blank)

    @property
    def shown(self) -> str:
        return f"{self.count}d{self.sides} = {self.total}" if self.summed else " ".join(map(str, self.faces))


def seeded_faces(seed: int, rolled: int, request: DiceRequest) -> Faces:
    """The nth die of a battle depends on the seed and n alone, so reloading cannot change it."""
    digests = (hashlib.sha256(f"{seed}:{rolled + n}".encode()).digest() for n in range(request.count))
    return tuple(int.from_bytes(digest) % request.sides + 1 for digest in digests)

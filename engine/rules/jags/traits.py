"""The schema of an Archetype Trait."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from engine.board.values import replace
from engine.rules.forms import Bonus, Count, Divisor, Form, Name, Names, Sentence, fold, one_of
from engine.rules.jags.numbers import House, Yards
from engine.rules.jags.tables import LEVEL, DamageType

Points = Annotated[int, Field(ge=0, le=1000)]
Kind = Annotated[DamageType, one_of("damage type", ("IMP", "PEN"))]
Look = Annotated[str, one_of("look", ("pistol", "rifle", "blaster", "visor", "blade", "claws", "club", "fist"))]


class Gains(Form):
    str: Bonus = 0
    bld: Bonus = 0
    con: Bonus = 0
    cor: Bonus = 0
    rea: Bonus = 0
    agi: Bonus = 0
    res: Bonus = 0
    mem: Bonus = 0
    wil: Bonus = 0
    damage: Count = 0
    dp: Count = 0
    adp: Count = 0
    field: Count = 0
    reduction: Count = 0
    pen_defense: Count = 0
    night_vision: Count = 0
    damage_mod: Bonus = 0
    """To damage rolls against the character, while it has its AGI bonus."""


class Level(Gains):
    cost: Divisor = LEVEL
    a_cost: Count | None = None
    """Its whole cost, if left out."""
    armed: Gains | None = None
    unarmed: Gains | None = None

    def gives(self, armed: bool) -> dict[str, int]:
        version = (self.armed if armed else self.unarmed) or Gains()
        return {key: getattr(self, key) + value for key, value in version}


class Delivery(Form):
    """How an attack reaches its target."""

    type: Kind
    ranged: bool = False
    range: Yards | None = None
    """The yards for each -1. Giving it makes the attack a ranged one."""
    explosive: bool = False
    aim: Count = 0
    skill: Name | None = None
    look: Look | None = None

    @property
    def shoots(self) -> bool:
        return self.ranged or self.range is not None


class AddsTo(Form):
    ranged: bool
    type: Kind | None = None


class Trait(Form):
    name: Name
    aliases: Names = Field(default_factory=list)
    about: Sentence = ""
    cost: Points = 0
    tap: Annotated[list[Points], Field(max_length=50)] = Field(default_factory=list)
    """For characters on 8 AP, 16 AP and so on."""
    gives: Gains = Gains()
    """Once, for the fixed and TAP costs."""
    l1: Level | None = None
    level: Level | None = None
    attack: Delivery | None = None
    adds_to: AddsTo | None = None

    @property
    def has_versions(self) -> bool:
        return any(each and (each.armed or each.unarmed) for each in (self.l1, self.level))

    def faults(self) -> Iterator[str]:
        parts = [each for each in (self.gives, self.l1, self.level) if each]
        parts += [each for level in (self.l1, self.level) if level for each in (level.armed, level.unarmed) if each]
        if self.l1 and not self.level:
            yield f"{self.name} has an 'l1', so it needs a 'level' for the L+ rate"
        if self.attack and self.adds_to:
            yield f"{self.name} is either an 'attack' or 'adds_to' others, not both"
        if any(part.damage for part in parts) != bool(self.attack or self.adds_to):
            yield f"{self.name} needs both 'damage' and an 'attack' or 'adds_to' to say what deals it, or neither"
        if any(each and (each.a_cost or 0) > each.cost for each in (self.l1, self.level)):
            yield f"a level of {self.name} has an A-Cost above its cost"
        if self.attack and self.attack.explosive and not self.attack.shoots:
            yield f"{self.name} is explosive, so it needs a 'range'"


Traits = Annotated[list[Trait], Field(max_length=2000)]


@dataclass(frozen=True)
class Shelf:
    """The house rules and the traits in force."""

    house: House
    traits: tuple[Trait, ...] = ()
    published: frozenset[str] = frozenset()
    packs: tuple[str, ...] = ()

    @cached_property
    def _by_name(self) -> dict[str, Trait]:
        aliased = {fold(name): trait for trait in self.traits for name in trait.aliases}
        return aliased | {fold(trait.name): trait for trait in self.traits}

    def find(self, name: str) -> Trait | None:
        return self._by_name.get(fold(name))

    def with_traits(self, traits: Sequence[Trait]) -> "Shelf":
        """One with the name of an earlier one takes its place, and is no longer the published one."""
        merged = {fold(trait.name): trait for trait in (*self.traits, *traits)}
        published = self.published - {fold(trait.name) for trait in traits}
        return replace(self, traits=tuple(merged.values()), published=published)

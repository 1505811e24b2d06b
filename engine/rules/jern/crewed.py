"""A sheet as it plays now: under the house rules, at the map's scale, with its Pilot's help and its conditions."""

import math
from dataclasses import dataclass
from functools import cached_property

from engine.battle.dice import Dice
from engine.battle.events import StrikeStyle
from engine.battle.modifiers import nonzero
from engine.battle.throws import Modifier
from engine.battle.wording import listed
from engine.board.values import Value
from engine.rules.jern.catalogue import Item
from engine.rules.jern.describe import range_told, traits
from engine.rules.jern.effects import HITS, Activation, Condition, Guard, WeaponEffect
from engine.rules.jern.numbers import House
from engine.rules.jern.sheet import Sheet, gain

PUNCH, DODGE = "Punch", "Dodge"
_STYLES: dict[str | None, StrikeStyle] = {
    "cannon": "beam",
    "missiles": "missile",
    "blade": "blade",
    "lance": "blade",
    "flamer": "flame",
    "harpoon": "line",
}


class Weapon(Value, frozen=True):
    name: str
    dice: Dice
    """With the published melee dice added, for a melee weapon."""
    style: StrikeStyle
    draw: int
    effect: WeaponEffect
    scale: float
    short: float
    long: float
    """For a melee weapon, both are its reach."""

    @property
    def ranged(self) -> bool:
        return self.effect.range is not None

    def describe(self) -> str:
        return listed((self.dice, range_told(self.effect, self.scale), *traits(self.effect, self.scale)), " · ")


@dataclass(frozen=True, eq=False)
class Crewed:
    sheet: Sheet
    house: House
    pilot_down: bool = False
    small: bool = False
    """It is Pilot-sized, on a Jern-scale map."""
    conditions: tuple[Condition, ...] = ()
    ruled: tuple[Modifier, ...] = ()

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """A Pilot brings what is bought for both into any Jern."""
        pilot = self.sheet.pilot
        brought = (item for item in (pilot.items if pilot else ()) if item.is_shared)
        return tuple({item.name: item for item in (*self.sheet.items, *brought)}.values())

    def with_use(self, use: str) -> list[Item]:
        return self._by_use.get(use, [])

    @cached_property
    def _by_use(self) -> dict[str | None, list[Item]]:
        return {each.use: [item for item in self.items if item.use == each.use] for each in self.items}

    @cached_property
    def scale(self) -> float:
        return self.house.pilots.small.distances if self.small else 1

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        armed = (self._weapon(item.name, item.weapon, item.draw, item.look) for item in self.items if item.weapon)
        return *armed, self._weapon(PUNCH, WeaponEffect.model_construct(damage=Dice(0)), 0, None)

    def _weapon(self, name: str, effect: WeaponEffect, draw: int, look: str | None) -> Weapon:
        dice = Dice(effect.damage.count + (0 if effect.range else self.sheet.melee_dice), effect.damage.plus)
        reach = max(effect.reach, self.house.attacks.melee_reach)
        short, long = (each * self.scale for each in effect.range) if effect.range else (reach, reach)
        style = _STYLES.get(look, "bullets" if effect.range else "fist")
        return Weapon(name, dice, style, draw, effect, self.scale, short, long)

    @cached_property
    def reactions(self) -> tuple[Item, ...]:
        rules = self.house.reactions
        roll = Activation.model_construct(stat="thrust", bonus=rules.dodge_bonus)
        guard = Guard.model_construct(against=HITS, takes=rules.dodge_takes)
        dodge = Item.model_construct(
            name=DODGE, owner="either", points=0, draw=rules.dodge_draw, roll=roll, guard=guard
        )
        return dodge, *self.with_use("guard"), *self.with_use("overwatch")

    def pilot_bonus(self, stat: str) -> int:
        pilot, pilots = self.sheet.pilot, self.house.pilots
        if pilot is None:
            return 0
        rank = pilot.stats[stat]
        if self.pilot_down or rank < pilots.poor_below:
            return pilots.poor
        return pilots.ace if rank >= pilots.ace_from else pilots.good if rank >= pilots.good_from else 0

    def test(self, stat: str, *modifiers: tuple[str, int], roll: str = "") -> tuple[Modifier, ...]:
        """`roll` names the kind of roll, for gear that helps it."""
        helps = ((item.name, getattr(item.rolls, roll)) for item in self.items if roll and item.rolls)
        own = Modifier(stat.title(), self.sheet.stats[stat])
        # A Pilot's Power and Armor go to recharge and soak instead.
        pilot = 0 if stat in ("power", "armor") else self.pilot_bonus(stat)
        return own, *nonzero(("Pilot", pilot), *modifiers, *helps), *self.ruled

    def activation(self, item: Item, roll: str = "") -> tuple[Modifier, ...]:
        """Empty for an item that always works."""
        return self.test(item.roll.stat, (item.name, item.roll.bonus), roll=roll) if item.roll else ()

    @cached_property
    def boost_test(self) -> tuple[Modifier, ...]:
        return self.test("thrust", ("Boost", self.house.momentum.boost_bonus), roll="boost")

    @cached_property
    def ram_test(self) -> tuple[Modifier, ...]:
        return self.test("thrust", ("Ram", self.house.momentum.ram_bonus), roll="ram")

    @property
    def hack_test(self) -> tuple[Modifier, ...]:
        return self.test("systems", ("Hack", self.house.pilots.hack_bonus), roll="hack")

    def eject_test(self, jern: Sheet) -> tuple[Modifier, ...]:
        seat = ((item.name, item.rolls.eject) for item in jern.gear if item.rolls and item.owner != "both")
        return *self.test("systems", ("Eject", self.house.pilots.eject_bonus), roll="eject"), *nonzero(*seat)

    def ignores(self, what: str) -> bool:
        return any(what in item.ignores for item in self.items)

    def gain(self, what: str) -> int:
        if what not in self._gains:
            self._gains[what] = gain(self.items, what) + sum(getattr(each, what, 0) for each in self.conditions)
        return self._gains[what]

    @cached_property
    def _gains(self) -> dict[str, int]:
        return {}

    @cached_property
    def _soak(self) -> int:
        armor = self.sheet.stats["armor"] // self.house.attacks.armor_per_soak
        return min(self.house.attacks.most_soak, armor + self.pilot_bonus("armor")) + self.gain("soak")

    def soak(self, pierce: int = 0) -> int:
        return max(0, self._soak - pierce)

    @cached_property
    def recharge(self) -> int:
        share = math.ceil(self.sheet.stats["power"] * self.house.recharge)
        return max(0, share + self.pilot_bonus("power") + self.gain("recharge"))

    def recharged(self, pool: float) -> float:
        return min(self.sheet.stats["power"], pool + self.recharge)

    @cached_property
    def held_by(self) -> str:
        """The condition that lets it do nothing but end its activation."""
        return next((condition.name for condition in self.conditions if not condition.acts), "")

    @cached_property
    def actions(self) -> int:
        if self.held_by:
            return 0
        return max(1, max(1, self.sheet.stats["systems"] // self.house.systems_per_action) + self.gain("actions"))

    @cached_property
    def move(self) -> float:
        if self.held_by:
            return 0.0
        return max(0.0, self.sheet.move + sum(condition.move for condition in self.conditions)) * self.scale

    @cached_property
    def top_speed(self) -> float:
        return self.sheet.stats["thrust"] * self.scale

    @cached_property
    def mass(self) -> float:
        mass = max(1, self.sheet.stats["power"] + self.sheet.stats["armor"] + self.gain("mass"))
        return mass * self.house.pilots.small.mass if self.small else mass

    def dealt_to(self, small: bool) -> float:
        """The share of its damage that something of that size takes, before soak."""
        rules = self.house.pilots.small
        return 1 if small == self.small else rules.takes if small else rules.deals

"""Gear and maneuvers: data, made from a small set of effects."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated

from pydantic import Field

from engine.rules.forms import Count, Flaw, Form, Name, Place, Sentence, fold, one_of, unknown
from engine.rules.jern import effects
from engine.rules.jern.effects import Condition
from engine.rules.skirmish.conditions import AIMED, LEADER, PRIZE

LOOKS = ("rifle", "cannon", "blade", "missiles", "wings", "hammer", "lance", "shield", "flamer", "harpoon", "dish")
ACCUSER_LOOKS = ("four arms", "six arms")
ORDERS = ("jump", "shove", "throw", "drift_shot", "swing", "apply", "restore", "smoke", "drone", "hack", "lockpick")
USES = ("weapon", "guard", "overwatch", *ORDERS)
"""An item does one of these at most, so that its draw and its roll can mean only one thing."""
BUILT_IN = (
    "Punch", "Ram", "Walk", "Aim", "Boost", "Brake", "Turn", "Climb", "Dodge", "Dismount", "Eject", "Hack",
    "No reaction", "Auto from now on",
)  # fmt: skip


class Item(Form):
    name: Name
    owner: Annotated[str, one_of("owner", ("jern", "pilot", "either", "both")), Field(alias="for")]
    points: Annotated[int, Field(ge=-1000, le=10_000)]
    text: Sentence = ""
    look: Annotated[str, one_of("look", LOOKS + ACCUSER_LOOKS)] | None = None
    needs: effects.Stats | None = None
    raises: effects.Raises | None = None
    rolls: effects.Rolls | None = None
    ignores: effects.Ignores = ()

    draw: Count = 0
    roll: effects.Activation | None = None
    action: bool | None = None
    uses: Annotated[Count, Field(ge=1)] | None = None
    weapon: effects.WeaponEffect | None = None
    guard: effects.Guard | None = None
    overwatch: effects.Shooting | None = None
    jump: effects.Jump | None = None
    shove: effects.Launch | None = None
    throw: effects.Launch | None = None
    drift_shot: effects.Shooting | None = None
    swing: effects.Swing | None = None
    apply: effects.Apply | None = None
    restore: effects.Restore | None = None
    smoke: effects.Smoke | None = None
    drone: effects.Drone | None = None
    hack: effects.Hack | None = None
    lockpick: effects.Switch | None = None

    def slips(self) -> Iterator[tuple[str, str]]:
        """Keys that do not go together, each with its cause."""
        uses = [use for use in USES if getattr(self, use)]
        extras = [key for key in ("roll", "uses", "action") if getattr(self, key) is not None]
        if len(uses) > 1:
            yield uses[1], f"{self.name} has both {uses[0]} and {uses[1]}; make them two items"
        elif self.weapon and extras:
            yield extras[0], f"a weapon takes no '{extras[0]}': it has accuracy and shots, and takes an action"
        elif not uses and (key := next(iter(extras), "draw" * bool(self.draw))):
            yield key, f"{self.name} has '{key}', but nothing to use it for, such as shove"
        elif not (uses or self.raises or self.rolls or self.ignores or self.text):
            yield "name", f"{self.name} does nothing; give it an effect, or 'text' for a rule that you apply yourselves"
        elif self.action and self.use not in ORDERS:
            yield "action", "a reaction takes no action"
        elif self.drone and self.uses:
            yield "uses", "a drone is launched once; for more, make an item for each"
        elif self.apply and (self.apply.to == "self") != (self.apply.range is None):
            yield "apply", "give a 'range' for a friend or an enemy, and none for self"

    @cached_property
    def use(self) -> str | None:
        return next((use for use in USES if getattr(self, use)), None)

    @property
    def is_shared(self) -> bool:
        """Bought by either half of a pair, it works for both."""
        return self.owner == "both" and not self.drone

    @property
    def takes_action(self) -> bool:
        return self.use in ORDERS and self.use not in ("jump", "swing") if self.action is None else self.action

    @cached_property
    def condition(self) -> Condition | None:
        """Unless it says otherwise, it lasts long enough to matter: through its bearer's next activation, or if it is
        its user's own, through everyone else's."""
        condition = self.apply.condition if self.apply else self.weapon.inflicts if self.weapon else None
        own = self.apply is not None and self.apply.to == "self"
        return condition and condition.model_copy(update={"until": condition.until or ("start" if own else "end")})


Items = Annotated[list[Item], Field(max_length=2000)]


class Catalogue(Form):
    kind: Name
    items: Items

    @cached_property
    def _by_name(self) -> dict[str, Item]:
        return {fold(item.name): item for item in self.items}

    def find(self, name: str) -> Item | None:
        return self._by_name.get(fold(name))

    def unknown(self, name: str) -> str:
        return unknown("gear or maneuver", name, (item.name for item in self.items))

    def with_items(self, items: Iterable[Item]) -> "Catalogue":
        """Each replaces the one of its name, or is added."""
        merged = self._by_name | {fold(item.name): item for item in items}
        return Catalogue.model_construct(kind=self.kind, items=list(merged.values()))

    def flaws(self, items: list[Item]) -> Iterator[Flaw]:
        """Of one file's items, which are in this catalogue."""
        seen = set(map(fold, BUILT_IN))
        conditions: dict[str, list[Item]] = {}
        for item in self.items:
            if item.condition:
                conditions.setdefault(item.condition.name, []).append(item)
        carried = {fold(name) for item in self.items if item.drone for name in item.drone.gear}
        for index, item in enumerate(items):
            place: Place = ("items", index)
            if fold(item.name) in seen:
                yield Flaw((*place, "name"), f"there is already something called {item.name}")
            seen.add(fold(item.name))
            yield from (Flaw((*place, key), cause, ("items",)) for key, cause in item.slips())
            if condition := item.condition:
                other = next((each for each in conditions.get(condition.name, ()) if each.condition != condition), None)
                if other or condition.name in (AIMED, LEADER, PRIZE) or condition.name.endswith(" jammed"):
                    where = f"on {other.name}" if other else "in the rules"
                    yield Flaw((*place, item.use or ""), f"{condition.name} means something else {where}; rename it")
            for number, name in enumerate(item.drone.gear if item.drone else ()):
                if not self.find(name):
                    yield Flaw((*place, "drone", "gear", number), self.unknown(name), ("items",))
            if item.drone and fold(item.name) in carried:
                yield Flaw((*place, "drone"), f"a drone carries {item.name}, and cannot launch another drone")

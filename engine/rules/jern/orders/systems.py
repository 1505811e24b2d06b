"""Gear that helps or hinders without a hit: conditions such as a lock-on, repairs, and smoke."""

import math

from engine.battle.commands import Command, Refusal
from engine.battle.events import Call, Change, Event, Strike
from engine.battle.odds import d6
from engine.battle.preview import Headline, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Tone, Unit
from engine.battle.wording import listed
from engine.board.geometry import Point, add, capped, circle, inches, rounded, sub
from engine.board.table import Terrain
from engine.board.values import replace
from engine.rules.jern import conditions, effects, rolls
from engine.rules.jern.blows import shown
from engine.rules.jern.catalogue import ACCUSER_LOOKS
from engine.rules.jern.describe import condition_told, lasting
from engine.rules.jern.orders.intent import Effect, Maneuver
from engine.rules.jern.strike import check_range
from engine.rules.skirmish.bearings import check_sight


class Signal(Maneuver[Effect]):
    """Gear that is used on a unit in sight, or on its own user."""

    role = "support"
    range: float | None
    """None for its user alone."""

    def ready(self) -> None:
        self.aims = "none" if self.range is None else "unit"
        super().ready()
        if self.range is None:
            self.aim()

    def aim(self) -> None:
        self.target = self.unit if self.range is None else self.one_of(self.targets(), f"who {self.label} is for")
        if self.target is not self.unit and self.range is not None:
            check_range(self.label, self.range * self.crewed.scale, self.unit.gap_to(self.target), self.target.name)
            check_sight(self.state, self.unit, self.target)

    def shown(self, *notes: str, headlines: tuple[Headline, ...] = ()) -> Preview:
        unit, target = self.unit, self.target
        return replace(
            self.described(self.label if target is unit else f"{self.label} → {target.name}", *notes),
            headlines=(self.headline("to work"), *headlines),
            line=None if target is unit else (unit.at, target.at, inches(unit.gap_to(target))),
        )

    def resolve(self, scene: Scene) -> Steps:
        unit, target = self.unit, self.target
        title = f"{unit.name} uses {self.label}" + f" on {target.name}" * (target is not unit)
        if (yield from self.attempt(scene, title)):
            if target is not unit:
                scene.emit(Event("signal", strike=Strike("signal", unit.at, target.at, True)))
            yield from self.work(scene, scene.state.units[target.id])

    def work(self, scene: Scene, target: Unit) -> Steps:
        raise NotImplementedError


class Apply(Signal[effects.Apply]):
    name = use = "apply"

    def prepare(self) -> None:
        super().prepare()
        self.condition = self.item.condition or self.effect.condition
        self.range = self.effect.range

    def targets(self) -> list[Unit]:
        units = {"enemy": self.state.enemies(self.unit.side), "friend": self.state.friends(self.unit)}
        return [each for each in units.get(self.effect.to, []) if not self.effect.humans or self._is_human(each)]

    def _is_human(self, unit: Unit) -> bool:
        return self.book.kind(unit) == "pilot" and not {*ACCUSER_LOOKS} & {*unit.profile.figure.parts}

    def aim(self) -> None:
        super().aim()
        if self.condition.name in self.target.conditions:
            raise Refusal("already", f"{self.target.name} is already {self.condition.name}")

    def promise(self) -> float:
        worth = conditions.worth(self.condition) * (-1 if self.effect.to == "enemy" else 1)
        return self.chance * worth * min(1, self.target.life / 10) - self.draw / 4

    def preview(self) -> Preview:
        condition, own = self.condition, self.target is self.unit
        return self.shown(
            f"{self.target.name} is {condition.name} {lasting(condition, own)}: {condition_told(condition)}."
        )

    def work(self, scene: Scene, target: Unit) -> Steps:
        scene.emit(conditions.afflicted(self.book, scene.state, target, self.condition))
        yield from ()


class Restore(Signal[effects.Restore]):
    name = use = "restore"

    def prepare(self) -> None:
        super().prepare()
        self.range = self.effect.range

    def targets(self) -> list[Unit]:
        """A Pilot mends Pilots, and a machine mends machines."""
        on_foot = self.book.kind(self.unit) == "pilot"
        return [
            each for each in (self.unit, *self.state.friends(self.unit)) if (self.book.kind(each) == "pilot") == on_foot
        ]

    def aim(self) -> None:
        super().aim()
        target, dice = self.target, self.effect.health
        pool = target.meters["pool"] - self.draw * (target is self.unit)
        self.pool = min(self.effect.pool, self.book.sheets[target.id].stats["power"] - pool)
        self.hurt = int(target.full_life - target.life)
        self.mean = float(d6(dice.count).map(lambda rolled: self._mended(rolled + dice.plus)).mean) if dice else 0
        if not self.pool and not self.mean:
            raise Refusal("no-need", f"{target.name} needs nothing")

    def _mended(self, rolled: int) -> int:
        return min(self.hurt, max(0, rolled))

    def promise(self) -> float:
        return self.chance * (self.mean + self.pool - self.effect.pool / 2) - self.draw / 4

    def preview(self) -> Preview:
        target, dice = self.target, self.effect.health
        gains: tuple[tuple[float, str, Tone], ...] = ((self.mean, "mean Health", "good"), (self.pool, "Power", "power"))
        return self.shown(
            f"It restores {dice}, up to the {self.hurt} that {target.name} has lost." if dice else "",
            headlines=tuple(Headline(f"+{round(gain, 1):g}", label, tone) for gain, label, tone in gains if gain),
        )

    def work(self, scene: Scene, target: Unit) -> Steps:
        dice = self.effect.health
        roll = yield from rolls.roll_damage(
            self.label, self.unit.side, dice.count if dice else 0, f"{target.name} regains {dice}."
        )
        mended = self._mended(roll.total + dice.plus) if dice else 0
        gained = listed((dice and f"{mended} Health", self.pool and f"{self.pool:g} Power"), " and ")
        change = Change({"health": target.life + mended, "pool": target.meters["pool"] + self.pool})
        event = Event("restore", f"{target.name} regains {gained}", "", target.side, self.unit.id, shown(roll))
        scene.emit(replace(event, calls=(Call(target.at, f"+{gained}", "good"),), units={target.id: change}))


class Smoke(Maneuver[effects.Smoke]):
    name, use, role, aims = "smoke", "smoke", "support", "point"

    def prepare(self) -> None:
        super().prepare()
        self.range = self.effect.range * self.crewed.scale + self.unit.radius

    def pointed(self, pointer: Point) -> Command:
        return super().pointed(add(self.unit.at, capped(sub(pointer, self.unit.at), self.range)))

    def aim(self) -> None:
        at, rules, turn = self.point(), self.house.terrain, self.state.turn
        if math.dist(at, self.unit.at) > self.range + 0.01:
            raise Refusal("out-of-range", f"{self.label} reaches {inches(self.range - self.unit.radius)}")
        outline = tuple(map(rounded, circle(at, self.effect.radius * self.crewed.scale, 16)))
        name = f"{self.label} of {self.unit.id}, round {turn.round}"
        self.cloud = Terrain(name, "smoke", outline, rules.smoke_height, 0, until=turn.round + rules.smoke_rounds)

    def promise(self) -> float:
        """It is worth most to the one who stands in it, hurt."""
        return (1 - self.unit.life_share) * 3 * (math.dist(self.point(), self.unit.at) < self.unit.radius)

    def preview(self) -> Preview:
        note = f"Light cover for all that is in it or behind it, until round {self.cloud.until} ends."
        return replace(self.described(self.label, note), outline=self.cloud.outline)

    def resolve(self, scene: Scene) -> Steps:
        if (yield from self.attempt(scene, f"{self.unit.name} lays smoke")):
            scene.emit(Event("smoke", terrain=(self.cloud,)))

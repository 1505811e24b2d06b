"""The Drift Shot: a Boost with a shot in the middle of it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, Motion
from engine.battle.modifiers import summed
from engine.battle.odds import percent
from engine.battle.preview import Case, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.board.geometry import STILL, add, inches, rounded, scaled
from engine.board.heights import moved_to
from engine.board.values import replace
from engine.rules.jern import effects
from engine.rules.jern.book import Book
from engine.rules.jern.collisions import Crash
from engine.rules.jern.crewed import Weapon
from engine.rules.jern.orders.intent import Maneuver
from engine.rules.jern.orders.momentum import Boost
from engine.rules.jern.readiness import check_weapon, weapon_called
from engine.rules.jern.shot import Shot
from engine.rules.jern.strike import headlines_of
from engine.rules.skirmish.conditions import unaimed

# Where it may shoot from, as shares of the flight up to its first collision.
CHANCES = (0.2, 0.4, 0.6, 0.8, 0.98)


class Opening(NamedTuple):
    time: float
    shot: Shot


def suits(weapon: Weapon) -> bool:
    """A shot that moved anyone would change the flight that it is taken in."""
    effect = weapon.effect
    return weapon.ranged and not (effect.blast or effect.knockback or effect.pull or effect.recoil or effect.braced)


class DriftShot(Boost, Maneuver[effects.Shooting]):
    name, role, use, aims, key = "drift shot", "attack", "drift_shot", "unit, then point", ""
    verb = "takes a Drift Shot"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        weapons = list(filter(suits, book.crewed(state, state.acting).weapons))
        return [replace(command, option=weapon.name) for command in super().offered(book, state) for weapon in weapons]

    def prepare(self) -> None:
        super().prepare()
        self.weapon = weapon_called(self.crewed, self.command.option)
        self.draw += self.weapon.draw
        self.detail = self.weapon.name
        if not suits(self.weapon):
            raise Refusal("no-weapon", f"{self.weapon.name} cannot be fired in flight")

    def ready(self) -> None:
        super().ready()
        check_weapon(self.state, self.unit, self.weapon)
        if not self.targets():
            raise Refusal("no-target", "No enemy in range")

    def targets(self) -> list[Unit]:
        return [foe for foe in self.foes() if self.unit.gap_to(foe) <= self.weapon.long + self.crewed.top_speed]

    def paid(self, passed: bool = True) -> dict[str, float]:
        # The weapon is paid for if it is fired.
        return super().paid(passed) | {"pool": self.unit.meters["pool"] - self.draw + self.weapon.draw}

    def aim(self) -> None:
        self.target = self.foe()
        super().aim()
        self.openings = {True: self._opening(self.passed, True), False: None}
        if not self.openings[True]:
            raise Refusal("no-shot", f"No shot at {self.target.name} along that flight")
        self.openings[False] = self._opening(self.failed, False)

    def _opening(self, crash: Crash, passed: bool) -> Opening | None:
        unit, openings = replace(self.unit, conditions=unaimed(self.unit)), []
        clear = min((each.time for each in crash.flight.collisions), default=1.05) - 0.05
        for time in (round(max(0, clear) * share, 3) for share in CHANCES):
            at = rounded(add(unit.at, scaled(self.boosted(passed), time)))
            there = unit.placed(moved_to(self.ground, unit.base, at))
            try:
                shot = Shot(
                    self.book,
                    self.state.supposing(there),
                    there,
                    self.weapon,
                    self.target,
                    (self.label, self.effect.modifier),
                )
            except Refusal:
                continue
            openings.append(Opening(time, shot))
        return max(openings, key=lambda opening: (opening.shot.score, -abs(opening.time - 0.5)), default=None)

    def _shots(self) -> list[tuple[float, Shot]]:
        chances = {True: self.chance, False: 1 - self.chance}
        return [(chances[passed], opening.shot) for passed, opening in self.openings.items() if opening]

    def harm(self) -> Mapping[str, float]:
        harm, name = dict(super().harm()), self.target.id
        return harm | {name: harm.get(name, 0) + sum(chance * shot.harm()[name] for chance, shot in self._shots())}

    def cases(self) -> tuple[Case, ...]:
        def with_shot(case: Case, opening: Opening | None) -> Case:
            line = (f"No shot at {self.target.name}", "")
            if opening:
                shot = opening.shot
                line = (f"Shot: {summed(shot.modifiers)}", f"{percent(shot.hit)} · {shot.damage(self.target)}")
            return replace(case, lines=(line, *case.lines))

        return tuple(map(with_shot, super().cases(), self.openings.values()))

    def preview(self) -> Preview:
        figures = [(chance, shot.odds().figures()) for chance, shot in self._shots()]
        overall = {
            key: sum(chance * each[key] for chance, each in figures) for key in ("hit", "mean_damage", "destroy")
        }
        shot = self._shots()[0][1]
        return replace(
            super().preview(),
            title=f"{self.label} → {self.target.name}",
            headlines=headlines_of(overall),
            line=(shot.unit.at, self.target.at, inches(shot.distance)),
        )

    def travel(self, scene: Scene, crash: Crash) -> Steps:
        unit, opening = self.unit, self.openings[crash is self.passed]
        if opening:
            there = opening.shot.unit
            motion = Motion(unit.id, ((0.0, unit.at), (opening.time, there.at)), "fly")
            scene.emit(
                Event(
                    "flight",
                    motions=(motion,),
                    units={unit.id: Change(at=there.at, elevation=there.elevation, momentum=STILL)},
                )
            )
            yield from opening.shot.fire(scene)
        yield from crash.resolve(scene, f"{unit.name} flies {crash.flown(unit.id)}", opening.time if opening else 0)

"""Boost, Jump, Brake and Ram, and the drift that ends an activation."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event, Modifier, Roll
from engine.battle.odds import percent
from engine.battle.preview import Headline, Preview, plural
from engine.battle.ruleset import Scene, Steps
from engine.board.flight import leap
from engine.board.geometry import (
    STILL,
    Point,
    add,
    bearing,
    capped,
    dot,
    inches,
    length,
    path_length,
    resized,
    scaled,
    sub,
)
from engine.rules.jern import rolls
from engine.rules.jern.attack import headlines
from engine.rules.jern.collisions import Crash, launch, settled
from engine.rules.jern.intent import Act, aim_note
from engine.rules.jern.rounds import end_activation, name_of
from engine.rules.jern.strike import Odds
from engine.rules.jern.wounds import clear_up

FLOWN = "flight"
STANDING = "The 3d6 roll is published. Momentum is a house rule."


class Flying(Act):
    def check_not_flown(self) -> None:
        if FLOWN in self.unit.used:
            raise Refusal("has-flown", "Has flown")

    def crash(self, momentum: Point, facing: float) -> Crash:
        unit = replace(self.unit, facing=facing)
        return Crash(self.book, self.state, launch(self.book, self.state, {unit.id: momentum}), unit)

    def boosted(self, vector: Point) -> Point:
        return capped(add(self.unit.momentum, vector), self.sheet.stats["thrust"])

    def flown(self, crash: Crash) -> str:
        return inches(path_length(crash.path(self.unit.id)))

    def rolled(self, kind: str, title: str, detail: str, roll: Roll) -> Event:
        change = Change(self.paid(), used=(*self.unit.used, FLOWN))
        return replace(self.event(kind, title, f"{rolls.told(roll)}: {detail}", change), rolls=(roll,))


class Boost(Flying):
    verb = "boosts"

    def ready(self) -> None:
        self.draw = self.cost()
        self.check_not_flown()
        super().ready()

    def cost(self) -> int:
        return self.house.momentum.boost_draw

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.crewed.test("thrust", ("Boost", self.house.momentum.boost_bonus))

    def aim(self) -> None:
        self.vector = self.command.vector or STILL
        if length(self.vector) < 0.1:
            raise Refusal("no-direction", "Point to where it should fly")
        if length(self.vector) > self.sheet.move + 0.01:
            raise Refusal("too-far", f"A boost adds {inches(self.sheet.move)} at most")

    @cached_property
    def passed(self) -> Crash:
        return self.crash(self.boosted(self.vector), bearing(self.vector))

    @cached_property
    def failed(self) -> Crash:
        return self.crash(self.boosted(scaled(self.vector, self.house.momentum.failed_boost)), bearing(self.vector))

    def harm(self) -> Mapping[str, float]:
        chance = float(rolls.chance(rolls.score_of(self.modifiers)))
        return self.failed.harm(1 - chance, self.passed.harm(chance))

    def preview(self) -> Preview:
        passed, failed, kept = self.passed, self.failed, length(self.passed.kept(self.unit.id))
        after = f"It keeps {inches(kept)} of momentum for its next flight." if kept else "It comes to a stop."
        return Preview(
            f"{self.unit.name} {self.verb}",
            (
                Headline(percent(rolls.chance(rolls.score_of(self.modifiers))), "to pass", "good"),
                Headline(self.flown(passed), "if passed", "move"),
                Headline(self.flown(failed), "if failed"),
            ),
            rolls.rows(self.modifiers),
            rolls.total_row(self.modifiers),
            (*passed.notes(), *failed.notes("If failed, "), after, *aim_note(self.unit)),
            spends=self.spends(),
            ghosts=failed.ghosts("if failed", unlucky=True) + passed.ghosts(self.flown(passed)),
            impacts=passed.impacts(),
            standing=STANDING,
        )

    def resolve(self, scene: Scene) -> Steps:
        name = self.unit.name
        roll = yield from rolls.roll_against("Boost", self.unit.side, self.modifiers)
        crash = self.passed if roll.passed else self.failed
        scene.emit(self.rolled("boost", f"{name} {self.verb}", "full thrust" if roll.passed else "it sputters", roll))
        yield from crash.resolve(scene, f"{name} flies {self.flown(crash)}")
        clear_up(self.book, scene)


class Jump(Boost):
    verb = "jumps"

    def ready(self) -> None:
        if self.sheet.jump_draw is None:
            raise Refusal("no-gear", "Needs gear that can jump")
        super().ready()

    def cost(self) -> int:
        return super().cost() + (self.sheet.jump_draw or 0)

    def crash(self, momentum: Point, facing: float) -> Crash:
        flight = leap(self.ground, self.state.bases(), self.unit.id, momentum)
        return Crash(self.book, self.state, flight, replace(self.unit, facing=facing), leaps=True)


class Ram(Flying):
    takes_action = True

    def ready(self) -> None:
        self.draw = self.house.momentum.ram_draw
        self.check_not_flown()
        super().ready()

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.crewed.test("thrust", ("Ram", self.house.momentum.ram_bonus))

    def aim(self) -> None:
        unit, target = self.unit, self.enemy()
        # The fastest flight straight at the target that a full boost can make of the momentum in hand.
        toward = resized(sub(target.at, unit.at), 1)
        ahead = dot(unit.momentum, toward)
        spare = self.sheet.move**2 - (length(unit.momentum) ** 2 - ahead**2)
        if spare < 0 or ahead + math.sqrt(spare) <= 0:
            raise Refusal("off-course", f"Momentum carries it past {target.name}; Brake first")
        speed = min(ahead + math.sqrt(spare), self.sheet.stats["thrust"])
        short = Refusal(
            "out-of-range", f"{target.name} is {inches(unit.gap_to(target))} away; a Ram flies {inches(speed)}"
        )
        if unit.gap_to(target) > speed:
            raise short
        self.target, self.failed = target, self.crash(scaled(toward, speed), bearing(toward))
        if not self.failed.flight.collisions:
            raise short
        self.contact = self.failed.flight.collisions[0]
        if self.contact.struck != target.id:
            raise Refusal("blocked", f"It would hit {name_of(self.contact.struck)} first")
        self.passed = self.failed.succeeding()
        self.chance = float(rolls.chance(rolls.score_of(self.modifiers)))

    def harm(self) -> Mapping[str, float]:
        return self.failed.harm(1 - self.chance, self.passed.harm(self.chance))

    def preview(self) -> Preview:
        unit, target, passed = self.unit, self.target, self.passed
        odds = Odds(self.modifiers, passed.damage_to(target), target.life, self.failed.damage_to(target))
        risk = Odds(self.modifiers, passed.damage_to(unit), unit.life, self.failed.damage_to(unit)).figures()
        plain = f"Closing at {inches(self.contact.closing)}: if failed, {passed.dice(self.contact)}d6 to both."
        notes = [*passed.notes(), plain]
        if risk["destroy"]:
            notes.append(f"{percent(risk['destroy'])} to wreck {unit.name} itself.")
        return Preview(
            f"Ram → {target.name}",
            headlines(odds),
            rolls.rows(self.modifiers),
            rolls.total_row(self.modifiers),
            tuple(notes),
            odds.damage,
            target.life,
            self.spends(),
            ghosts=passed.ghosts(),
            impacts=passed.impacts(),
            standing=STANDING,
        )

    def resolve(self, scene: Scene) -> Steps:
        name = self.unit.name
        roll = yield from rolls.roll_against("Ram", self.unit.side, self.modifiers)
        detail = "a square hit" if roll.passed else "a plain collision"
        scene.emit(self.rolled("ram", f"{name} rams {self.target.name}", detail, roll))
        crash = self.passed if roll.passed else self.failed
        yield from crash.resolve(scene, f"{name} closes at {inches(self.contact.closing)}")
        clear_up(self.book, scene)


class Brake(Flying):
    draw = 1

    def ready(self) -> None:
        self.check_not_flown()
        speed = length(self.unit.momentum)
        if not speed:
            raise Refusal("no-momentum", "No momentum")
        super().ready()
        slowed = max(0.0, speed - self.house.momentum.brake_per_power)
        self.left = settled(self.book, resized(self.unit.momentum, slowed))

    def preview(self) -> Preview:
        drift = self.crash(self.left, self.unit.facing) if self.left != STILL else None
        return Preview(
            f"{self.unit.name} brakes",
            (
                Headline(inches(length(self.unit.momentum)), "before"),
                Headline(inches(length(self.left)), "after", "move"),
            ),
            notes=tuple(drift.notes()) if drift else ("It will not drift.",),
            spends=self.spends(),
            ghosts=drift.ghosts(f"drifts {self.flown(drift)}") if drift else (),
            standing="Momentum is a house rule.",
        )

    def events(self) -> list[Event]:
        detail = f"{inches(length(self.left))} of momentum left" if self.left != STILL else "comes to a stop"
        return [self.event("brake", f"{self.unit.name} brakes", detail, Change(self.paid(), momentum=self.left))]


class End(Flying):
    @cached_property
    def drift(self) -> Crash | None:
        unit = self.unit
        return None if FLOWN in unit.used or unit.momentum == STILL else self.crash(unit.momentum, unit.facing)

    def harm(self) -> Mapping[str, float]:
        return self.drift.harm() if self.drift else {}

    def preview(self) -> Preview:
        unit, drift, meters = self.unit, self.drift, self.unit.meters
        notes = [
            f"Unused: {plural(meters['actions'], 'action')} and {inches(meters['move'])} of move.",
            f"It regains up to {self.crewed.recharge} Power when it next activates.",
        ]
        if drift:
            notes = [f"It first drifts {self.flown(drift)}, unless it brakes.", *drift.notes(), *aim_note(unit), *notes]
        return Preview(
            f"End {unit.name}'s activation",
            notes=tuple(notes),
            ghosts=drift.ghosts(f"drifts {self.flown(drift)}") if drift else (),
            impacts=drift.impacts() if drift else (),
            standing="Activations and momentum are house rules.",
        )

    def resolve(self, scene: Scene) -> Steps:
        if self.drift:
            yield from self.drift.resolve(scene, f"{self.unit.name} drifts {self.flown(self.drift)}")
            clear_up(self.book, scene)
        if scene.state.active:
            end_activation(self.book, scene)

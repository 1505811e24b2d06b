"""Boost, Jump and Brake, and the drift that ends an activation."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.odds import percent
from engine.battle.preview import Aim, Case, Headline, Order, Preview, Role
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.battle.wording import plural
from engine.board.flight import leap
from engine.board.geometry import STILL, Point, add, bearing, capped, inches, length, resized, rounded, scaled, sub
from engine.board.values import replace
from engine.rules.jern import effects, overwatch, reactions, rolls
from engine.rules.jern.aftermath import clear_up
from engine.rules.jern.blows import harm_of
from engine.rules.jern.collisions import Crash, launch, settled
from engine.rules.jern.orders.intent import Act, Maneuver
from engine.rules.jern.readiness import FLOWN
from engine.rules.jern.turns import end_activation

SKY_HIGH = 1000


class Flying(Act):
    topic = "Momentum"

    def crash(self, momentum: Point, facing: float) -> Crash:
        unit = replace(self.unit, facing=facing)
        return Crash(self.book, self.state, launch(self.book, self.state, {unit.id: momentum}), unit)

    def drift(self, momentum: Point) -> Crash | None:
        return self.crash(momentum, self.unit.facing) if self.drifts(momentum) else None

    def with_drift(self, preview: Preview, drift: Crash | None) -> Preview:
        if drift is None:
            return preview
        ghosts = preview.ghosts + drift.ghosts(f"drifts {drift.flown(self.unit.id)}")
        return replace(preview, cases=(drift.case("Its drift"),), ghosts=ghosts, impacts=drift.impacts())

    def after_flight(self, scene: Scene) -> Steps:
        yield from clear_up(self.book, scene)
        yield from overwatch.after_moving(self.book, scene, self.unit.id)


class Rolled(Flying):
    """The activation's flight, which goes one way on a passed roll and another on a failed one."""

    flies = True
    verb, verdicts = "boosts", ("full thrust", "it sputters")

    @property
    def passed(self) -> Crash:
        raise NotImplementedError

    @property
    def failed(self) -> Crash:
        raise NotImplementedError

    def harm(self) -> Mapping[str, float]:
        return harm_of(self.failed.blows, 1 - self.chance, harm_of(self.passed.blows, self.chance))

    def arrival(self) -> Unit:
        return replace(self.having_paid(self.passed.arrival(self.unit.id)), used=self.marks())

    def cases(self) -> tuple[Case, ...]:
        chance = rolls.chance_of(self.modifiers)
        return (
            self.passed.case(f"Passed · {percent(chance)}", "good"),
            self.failed.case(f"Failed · {percent(1 - chance)}", "harm"),
        )

    def preview(self) -> Preview:
        name, passed, failed = self.unit.id, self.passed, self.failed
        watched = overwatch.warnings(self.book, self.state, passed.landed(name))
        return replace(
            self.described(f"{self.unit.name} {self.verb}", *watched, self.aim_note()),
            headlines=(
                self.headline("to pass"),
                Headline(passed.flown(name), "if passed", "move"),
                Headline(failed.flown(name), "if failed"),
            ),
            cases=self.cases(),
            ghosts=failed.ghosts("if failed", unlucky=True) + passed.ghosts(passed.flown(name)),
            impacts=failed.impacts(unlucky=True) + passed.impacts(),
        )

    def resolve(self, scene: Scene) -> Steps:
        name = self.unit.name
        crash = self.passed if (yield from self.attempt(scene, f"{name} {self.verb}", self.verdicts)) else self.failed
        yield from self.travel(scene, crash)
        yield from self.after_flight(scene)

    def travel(self, scene: Scene, crash: Crash) -> Steps:
        yield from crash.resolve(scene, f"{self.unit.name} flies {crash.flown(self.unit.id)}")


class Boost(Rolled):
    name, label, key = "boost", "Boost", "b"
    role: ClassVar[Role] = "fly"
    aims: Aim = "point"

    def prepare(self) -> None:
        super().prepare()
        rules = self.house.momentum
        self.draw += rules.boost_draw
        self.modifiers = self.modifiers or self.crewed.boost_test
        self.left = self.crewed.move

    def order(self) -> Order:
        self.detail = self.detail or rolls.in_brief(self.modifiers)
        self.help = f"Add up to {inches(self.left)} of momentum, then fly. Once an activation; takes no action."
        return super().order()

    def pointed(self, pointer: Point) -> Command:
        vector = capped(sub(sub(pointer, self.unit.at), self.unit.momentum), self.crewed.move)
        return replace(self.command, vector=rounded(vector))

    def aim(self) -> None:
        self.vector = self.command.vector or STILL
        if length(self.vector) < 0.1:
            raise Refusal("no-direction", "Point to where it should fly")
        if length(self.vector) > self.crewed.move + 0.01:
            raise Refusal("too-far", f"A boost adds {inches(self.crewed.move)} at most")

    def boosted(self, passed: bool) -> Point:
        share = 1 if passed else self.house.momentum.failed_boost
        return capped(add(self.unit.momentum, scaled(self.vector, share)), self.crewed.top_speed)

    @cached_property
    def passed(self) -> Crash:
        return self.crash(self.boosted(True), bearing(self.vector))

    @cached_property
    def failed(self) -> Crash:
        return self.crash(self.boosted(False), bearing(self.vector))

    def preview(self) -> Preview:
        at, drifted = self.unit.at, add(self.unit.at, self.unit.momentum)
        parts = ((at, drifted, "momentum"), (drifted, add(drifted, self.vector), "boost"))
        return replace(super().preview(), arrows=parts if self.unit.momentum != STILL else ())


class Jump(Boost, Maneuver[effects.Jump]):
    name, use, key = "jump", "jump", "j"

    def prepare(self) -> None:
        super().prepare()
        self.label, self.verb = ("Fly", "takes off") if self.effect.clears is None else ("Jump", "jumps")
        if self.item != self.crewed.with_use("jump")[0]:
            self.label, self.key = self.item.name, ""

    def ready(self) -> None:
        if self.state.table.setting == "indoors":
            raise Refusal("indoors", "Not indoors")
        super().ready()

    def aim(self) -> None:
        super().aim()
        if self.passed.flight.end(self.unit.id) == self.unit.at and self.boosted(True) != STILL:
            raise Refusal("no-room", "There is nowhere to land that way")

    def crash(self, momentum: Point, facing: float) -> Crash:
        clears = SKY_HIGH if self.effect.clears is None else self.effect.clears * self.crewed.scale
        flight = leap(self.ground, self.state.bases(), self.unit.id, momentum, clears)
        return Crash(self.book, self.state, flight, replace(self.unit, facing=facing), leaper=self.unit.id)

    def preview(self) -> Preview:
        preview, landed = super().preview(), self.passed.landed(self.unit.id)
        short = length(sub(landed.at, add(self.unit.at, self.boosted(True)))) > 0.1
        if short and landed.elevation <= self.unit.elevation:
            return replace(preview, notes=("With no room to land there, it comes down short.", *preview.notes))
        return preview


class Brake(Flying):
    name, role, label, key = "brake", "brake", "Brake", "k"
    draw, help = 1, "Shed momentum before a flight."

    def prepare(self) -> None:
        self.sheds = max(0.5, self.house.momentum.brake_per_power + self.crewed.gain("braking")) * self.crewed.scale
        self.detail = f"Cancels {inches(self.sheds)}"

    def ready(self) -> None:
        if FLOWN in self.unit.used:
            raise Refusal("has-flown", "Has flown")
        if self.unit.momentum == STILL:
            raise Refusal("no-momentum", "No momentum")
        super().ready()

    def aim(self) -> None:
        self.speed = length(self.unit.momentum)
        self.kept = settled(self.book, resized(self.unit.momentum, max(0.0, self.speed - self.sheds)))

    def arrival(self) -> Unit:
        return replace(self.having_paid(self.unit), momentum=self.kept)

    def preview(self) -> Preview:
        preview = self.described(f"{self.unit.name} brakes", "It will not drift." * (self.kept == STILL))
        headlines = (Headline(inches(self.speed), "before"), Headline(inches(length(self.kept)), "after", "move"))
        return self.with_drift(replace(preview, headlines=headlines), self.drift(self.kept))

    def events(self) -> list[Event]:
        detail = f"{inches(length(self.kept))} of momentum left" if self.kept != STILL else "comes to a stop"
        return [self.event("brake", f"{self.unit.name} brakes", detail, Change(self.paid(), momentum=self.kept))]


class End(Flying):
    name, role, topic = "end", "proceed", "Activation"

    def prepare(self) -> None:
        drifts = self.drifts(self.unit.momentum)
        self.label = f"Drift {inches(length(self.unit.momentum))} and end" if drifts else "End activation"

    def aim(self) -> None:
        self.drifting = self.drift(self.unit.momentum)

    def harm(self) -> Mapping[str, float]:
        return harm_of(self.drifting.blows) if self.drifting else {}

    def arrival(self) -> Unit:
        return self.drifting.arrival(self.unit.id) if self.drifting else self.unit

    def preview(self) -> Preview:
        unit, meters = self.unit, self.unit.meters
        able = [item.name for item in reactions.available(self.book, self.state, unit, "guard")]
        able += dict.fromkeys(item.name for item, _ in overwatch.ready(self.book, self.state, unit))
        preview = self.described(
            f"End {unit.name}'s activation",
            f"It first drifts, unless it brakes. {self.aim_note()}" if self.drifting else "",
            f"Unused: {plural(meters['actions'], 'action')} and {inches(meters['move'])} of move.",
            f"Its {meters['pool']:g} Power left pays for {' or '.join(able) or 'no reaction'}.",
            f"It regains up to {self.crewed.recharge} Power when it next activates.",
        )
        return self.with_drift(preview, self.drifting)

    def resolve(self, scene: Scene) -> Steps:
        if self.drifting:
            yield from self.drifting.resolve(scene, f"{self.unit.name} drifts {self.drifting.flown(self.unit.id)}")
            yield from self.after_flight(scene)
        if scene.state.active:
            end_activation(self.book, scene)

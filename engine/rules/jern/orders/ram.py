"""The Ram."""

import math
from functools import cached_property, partial

from engine.battle.commands import Command, Refusal
from engine.battle.preview import Preview, Tape
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.board.geometry import STILL, Point, bearing, inches, resized, scaled, sub
from engine.board.ground import middle_of
from engine.board.table import Terrain
from engine.board.tracks import Collision, Flight
from engine.board.values import replace
from engine.rules.jern import reactions, rolls
from engine.rules.jern.aftermath import clear_up
from engine.rules.jern.blows import called, total
from engine.rules.jern.collapse import collapse_notes
from engine.rules.jern.collisions import Crash, ram_speed
from engine.rules.jern.cover import mark_on
from engine.rules.jern.orders.momentum import Rolled
from engine.rules.jern.strike import Odds
from engine.rules.skirmish.bearings import check_level, name_of

# Of a typed closing speed.
FASTEST = 100


class Ram(Rolled):
    name, role, label, aims, topic = "ram", "attack", "Ram", "unit", "Ram"
    takes_action = demolishes = True
    verdicts = ("a square hit", "a plain collision")
    help = "Boost straight into an enemy for the collision and melee dice, and knock it back. Takes an action."

    def prepare(self) -> None:
        rules = self.house.momentum
        self.draw, self.modifiers = rules.ram_draw, self.crewed.ram_test
        self.detail = rolls.in_brief(self.modifiers)

    def targets(self) -> list[Unit]:
        return self.foes()

    def pointed(self, pointer: Point) -> Command:
        return self.piece_pointed(pointer)

    def aim(self) -> None:
        unit = self.unit
        target = self.target = self.victim()
        self.go_for(target)
        self.verb = f"rams {target.name}"
        if (measured := self.command.measured) and measured.closing is not None:
            self._at_speed(measured.closing)
            return
        mark = target.base if isinstance(target, Unit) else mark_on(self.state, unit, target)
        toward, gap = resized(sub(mark.at, unit.at), 1), math.dist(unit.at, mark.at) - unit.radius - mark.radius
        if not (speed := ram_speed(self.crewed, unit.momentum, toward)):
            raise Refusal("off-course", f"Momentum carries it past {target.name}; Brake first")
        short = Refusal("out-of-range", f"{called(target)} is {inches(gap)} away; a Ram flies {inches(speed)}")
        if round(gap, 2) > speed:
            raise short
        if mark.elevation > unit.elevation:
            check_level(self.state, unit, mark, self.reach)
        self._plain = self.crash(scaled(toward, speed), bearing(toward))
        if not self._plain.flight.collisions:
            raise short
        self.contact = self._plain.flight.collisions[0]
        met = (self.contact.mover, self.contact.struck)
        if met not in ((unit.id, target), (unit.id, target.id), (target.id, unit.id)):
            raise Refusal("blocked", f"It would hit {name_of(self.contact.struck)} first")
        if not self.contact.closing:
            raise Refusal("no-contact", f"{target.name} is drifting away too fast")

    def tape(self) -> Tape:
        return Tape("closing")

    def _at_speed(self, closing: float) -> None:
        """The collision alone. No token moves, and the rammer comes to a stop."""
        unit, target = self.unit, self.target
        if not 0 < closing <= FASTEST:
            raise Refusal("no-contact", f"Type a closing speed above 0, and up to {inches(FASTEST)}")
        struck, at = (target.id, target.at) if isinstance(target, Unit) else (target, middle_of(target))
        self.contact = Collision(0.0, at, unit.id, struck, closing)
        track = ((0.0, unit.at), (0.1, unit.at))
        flight = Flight({unit.id: track}, {unit.id: STILL}, (self.contact,), {unit.id: unit.elevation})
        self._plain = Crash(self.book, self.state, flight, unit)

    def after_flight(self, scene: Scene) -> Steps:
        yield from clear_up(self.book, scene) if self.command.measured else super().after_flight(scene)

    @property
    def failed(self) -> Crash:
        return self._plain

    @cached_property
    def passed(self) -> Crash:
        return replace(self._plain, rammed=True)

    def preview(self) -> Preview:
        target, passed = self.target, self.passed
        odds = Odds(self.modifiers, total(passed.blows, target), target.life, total(self.failed.blows, target))
        if isinstance(target, Terrain):
            notes = collapse_notes(self.book, self.state, target)
        else:
            notes = reactions.warnings(self.book, self.state, target, "rams", partial(passed.damage_if, target))
        closing = f"Closing at {inches(self.contact.closing)}. {called(target)} has {target.life:g} Health."
        return replace(
            self.described(f"Ram → {target.name}", closing, *notes),
            headlines=odds.headlines(),
            cases=self.cases(),
            damage=odds.damage,
            lethal=target.life,
            ghosts=passed.ghosts(),
            impacts=passed.impacts(),
            outline=target.outline if isinstance(target, Terrain) else (),
        )

    def travel(self, scene: Scene, crash: Crash) -> Steps:
        yield from crash.resolve(scene, f"{self.unit.name} closes at {inches(self.contact.closing)}")

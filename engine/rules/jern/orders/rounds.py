"""Deployment, initiative, and picking a unit to activate."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, Modifier
from engine.battle.odds import percent
from engine.battle.preview import Ghost, Preview, signed
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import State, Status, Turn, Unit
from engine.board.geometry import Point, bearing, rounded, sub
from engine.board.ground import Ground
from engine.board.heights import hill_at
from engine.board.room import Room, centres_in, closest_in, holds, widened
from engine.board.table import Base
from engine.rules.jern import rolls
from engine.rules.jern.book import Book
from engine.rules.jern.conditions import outlasting
from engine.rules.jern.cover import check_free
from engine.rules.jern.describe import listed
from engine.rules.jern.orders.intent import Intent
from engine.rules.jern.turns import ACT, CHOOSE, DEPLOY, INITIATIVE, PICK, after_deploying, waiting


@lru_cache(maxsize=8)
def _with_room(ground: Ground, zone: tuple[Point, ...], radius: float, bases: tuple[Base, ...]) -> tuple[Point, ...]:
    """A zone that is full grows a base at a time, so that deployment can always be finished."""
    room, outline, table = Room(ground, radius, bases), zone, ground.table
    for steps in range(1, int(max(table.width, table.depth) / radius)):
        if next(room.spots_in(outline), None):
            break
        outline = widened(zone, 2 * radius * steps)
    return outline


class Chosen(Intent):
    """A command about one of the side's own units."""

    status: Status

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        return (Command(cls.name, unit.id) for unit in waiting(state, state.turn.side, cls.status))

    def prepare(self) -> None:
        side = self.state.turn.side
        units = {unit.id: unit for unit in waiting(self.state, side, self.status)}
        if self.command.target not in units:
            raise Refusal("not-yours", f"Choose one of {side}'s units that has yet to {self.name}")
        self.unit = units[self.command.target]
        self.label = self.unit.name
        self.detail = listed(item.name for item in self.book.sheets[self.unit.id].items) or "Bare fists"

    def gear(self) -> Iterator[str]:
        return (f"{name}: {text}" for name, text in self.unit.profile.gear)


class Deploy(Chosen):
    name, phase, role, status = "deploy", DEPLOY, "deploy", "reserve"
    aims, topic = "point", "Deployment"

    def zone(self) -> tuple[Point, ...]:
        state = self.state
        outline = next(zone.outline for zone in state.table.zones if zone.name == state.side(self.unit.side).zone)
        return _with_room(self.ground, outline, self.unit.radius, state.bases())

    def area(self) -> Sequence[Sequence[Point]]:
        return [self.zone()]

    def pointed(self, pointer: Point) -> Command:
        pointer = closest_in(centres_in(self.zone(), self.unit.radius), pointer)
        pointer = Room(self.ground, self.unit.radius, self.state.bases()).nearest(pointer) or pointer
        return replace(self.command, point=rounded(pointer))

    def aim(self) -> None:
        state, unit, point = self.state, self.unit, self.point()
        if not holds(self.zone(), point, unit.radius):
            raise Refusal("outside-zone", f"The whole base must be inside {unit.side}'s zone")
        check_free(Room(self.ground, unit.radius, state.bases()), point)
        self.facing = round(bearing(sub(state.table.centre, point)), 1)

    def preview(self) -> Preview:
        return Preview(
            f"Deploy {self.unit.name}",
            notes=("Click to place it. Sides take turns, a unit at a time.", *self.gear()),
            ghosts=(Ghost(self.unit.id, (self.point(),), self.facing, self.unit.name),),
            standing="Deployment is a house rule.",
        )

    def events(self) -> list[Event]:
        unit, point = self.unit, self.point()
        turn = after_deploying(self.state.supposing(replace(unit, status="ready")), unit.side)
        change = Change(status="ready", at=point, facing=self.facing, elevation=hill_at(self.ground, point))
        return [Event("deploy", f"{unit.name} deploys", "", unit.side, unit.id, units={unit.id: change}, turn=turn)]


class Initiative(Intent):
    name, phase, role = "initiative", INITIATIVE, "proceed"
    label, topic = "Roll initiative", "Initiative"

    def aim(self) -> None:
        self.tests = {
            side.name: max(map(self._test, units), key=rolls.score_of)
            for side in self.state.sides
            if (units := [unit for unit in self.state.force(side.name) if unit.standing])
        }

    def _test(self, unit: Unit) -> tuple[Modifier, ...]:
        systems, *rest = self.book.crewed(self.state, unit).test("systems", roll="initiative")
        return Modifier(f"{unit.name}'s Systems", systems.value), *rest

    def preview(self) -> Preview:
        lines: list[tuple[str, str]] = []
        for side, test in self.tests.items():
            score = rolls.score_of(test)
            lines += [*rolls.rows(test), (f"{side} rolls against", f"{score} ({percent(rolls.chance(score))})")]
        return Preview(
            f"Round {self.state.turn.round}: initiative",
            rows=tuple(lines),
            notes=("The best margin chooses who starts. Ties roll again.",),
            standing="Initiative is a house rule.",
        )

    def resolve(self, scene: Scene) -> Steps:
        contenders = list(self.tests)
        while len(contenders) > 1:
            results = {}
            for side in contenders:
                roll = yield from rolls.roll_against("Initiative", side, self.tests[side])
                margin = rolls.score_of(roll.modifiers) - sum(roll.faces)
                results[side] = (roll.passed, margin)
                detail = f"{rolls.told(roll)} · margin {signed(margin)} · {rolls.summed(roll.modifiers)}"
                scene.emit(Event("initiative", f"{side} rolls initiative", detail, side, rolls=(roll,)))
            contenders = [side for side in contenders if results[side] == max(results.values())]
        winner, turn = contenders[0], Turn(CHOOSE, contenders[0], self.state.turn.round)
        scene.emit(Event("initiative", f"{winner} wins the initiative", side=winner, turn=turn))


class Start(Intent):
    name, phase, role, topic = "start", CHOOSE, "choose", "Initiative"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        sides = sorted((side.name for side in state.sides), key=lambda side: side != state.turn.side)
        return (Command(cls.name, side) for side in sides if waiting(state, side, "ready"))

    def prepare(self) -> None:
        self.first = self.command.target or ""
        if not self.first or not waiting(self.state, self.first, "ready"):
            raise Refusal("no-side", "Choose a side that has a unit standing")
        self.label = f"{self.first} starts"
        self.detail = "Take the first activation" if self.first == self.state.turn.side else "Let them commit first"

    def preview(self) -> Preview:
        return Preview(
            f"{self.first} starts the round",
            notes=("Starting gets the first shot. Waiting gets the last move onto the objectives.",),
            standing="Initiative is a house rule.",
        )

    def events(self) -> list[Event]:
        number = self.state.turn.round
        return [
            Event("round", f"Round {number}: {self.first} starts", side=self.first, turn=Turn(PICK, self.first, number))
        ]


class Activate(Chosen):
    name, phase, role, status, topic = "activate", PICK, "activate", "ready", "Activation"

    def cost(self) -> str:
        return f"{self.unit.life:g} Health"

    def aim(self) -> None:
        self.conditions = outlasting(self.book, self.unit, "start")
        crewed = self.book.crewed(self.state, replace(self.unit, conditions=self.conditions))
        pool = crewed.recharged(self.unit.meters["pool"])
        self.meters = {"pool": pool, "move": crewed.move, "actions": crewed.actions}
        self.meters |= {"flew": 0, "reacted": 0, "acted": self.state.turn.round}
        self.regained = pool - self.unit.meters["pool"]

    def preview(self) -> Preview:
        return Preview(
            f"Activate {self.unit.name}",
            notes=(f"It will have {self.meters['pool']:g} Power.", *self.gear()),
            standing="Activations are house rules.",
        )

    def events(self) -> list[Event]:
        unit = self.unit
        return [
            Event(
                "activate",
                f"{unit.name} activates",
                f"regains {self.regained:g} Power" if self.regained else "",
                unit.side,
                unit.id,
                units={unit.id: Change(self.meters, conditions=self.conditions, used=())},
                turn=replace(self.state.turn, phase=ACT, unit=unit.id),
            )
        ]

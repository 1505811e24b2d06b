"""Deployment, initiative, whose turn it is, objectives and victory."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event, Modifier
from engine.battle.odds import percent
from engine.battle.preview import Ghost, Preview, plural, signed
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import Outcome, State, Status, Turn, Unit
from engine.board.geometry import Point, bearing, sub
from engine.board.ground import Ground, ground_of
from engine.board.room import Room, holds, widened
from engine.board.table import Base, Objective, Terrain
from engine.rules.jern import rolls
from engine.rules.jern.book import Book
from engine.rules.jern.intent import ACT, CHOOSE, DEPLOY, INITIATIVE, PICK, Intent


def opening_turn(first_side: str) -> Turn:
    return Turn(DEPLOY, first_side)


def waiting(state: State, side: str, status: Status) -> list[Unit]:
    return [unit for unit in state.force(side) if unit.status == status]


def next_side(state: State, after: str, status: Status) -> str | None:
    """The next side round the table that has such a unit; a side with none passes."""
    seat, sides = state.seat(after), state.sides
    in_turn = (sides[(seat + step) % len(sides)].name for step in range(1, len(sides) + 1))
    return next((side for side in in_turn if waiting(state, side, status)), None)


def zone_of(state: State, unit: Unit) -> tuple[Point, ...]:
    outline = next(zone.outline for zone in state.table.zones if zone.name == state.side(unit.side).zone)
    return _with_room(ground_of(state.table), outline, unit.radius, state.bases())


@lru_cache(maxsize=8)
def _with_room(ground: Ground, zone: tuple[Point, ...], radius: float, bases: tuple[Base, ...]) -> tuple[Point, ...]:
    """A zone that is full grows a base at a time, so that deployment can always be finished."""
    room, outline, table = Room(ground, radius, bases), zone, ground.table
    for steps in range(1, int(max(table.width, table.depth) / radius)):
        if next(room.spots_in(outline), None):
            break
        outline = widened(zone, 2 * radius * steps)
    return outline


def check_free(room: Room, point: Point) -> None:
    if not room.on_table(point):
        raise Refusal("off-table", "The base must stay on the table")
    if obstacle := room.obstacle(point):
        raise Refusal("occupied", f"No room: {name_of(obstacle)} is in the way")


def name_of(obstacle: Base | Terrain | str | None) -> str:
    if isinstance(obstacle, Terrain):
        return obstacle.kind if obstacle.kind == "woods" else f"a {obstacle.kind}"
    return obstacle.id if isinstance(obstacle, Base) else obstacle or "the table's edge"


class Chosen(Intent):
    """A command about one of the side's own units."""

    status: Status

    def ready(self) -> None:
        side = self.state.turn.side
        units = {unit.id: unit for unit in waiting(self.state, side, self.status)}
        if self.command.target not in units:
            raise Refusal("not-yours", f"Choose one of {side}'s units that has yet to {self.command.name}")
        self.unit = units[self.command.target]

    def gear(self) -> Iterator[str]:
        return (f"{name}: {text}" for name, text in self.unit.profile.gear)


class Deploy(Chosen):
    phase, status = DEPLOY, "reserve"

    def aim(self) -> None:
        state, unit, point = self.state, self.unit, self.point()
        if not holds(zone_of(state, unit), point, unit.radius):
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
        unit, state = self.unit, self.state
        side = next_side(state.supposing(replace(unit, status="ready")), unit.side, "reserve")
        turn = Turn(DEPLOY, side) if side else Turn(INITIATIVE, state.sides[0].name, 1)
        change = Change(status="ready", at=self.point(), facing=self.facing)
        return [Event("deploy", f"{unit.name} deploys", "", unit.side, unit.id, units={unit.id: change}, turn=turn)]


class Initiative(Intent):
    phase = INITIATIVE

    def ready(self) -> None:
        self.tests = {
            side.name: max(map(self._test, units), key=rolls.score_of)
            for side in self.state.sides
            if (units := [unit for unit in self.state.force(side.name) if unit.standing])
        }

    def _test(self, unit: Unit) -> tuple[Modifier, ...]:
        crewed = self.book.crewed(self.state, unit)
        pilot = crewed.sheet.pilot
        # By name, so that what is bought once for both counts once.
        items = {each.label: each.value for each in crewed.sheet.initiative + (pilot.initiative if pilot else ())}
        systems, *rest = crewed.test("systems", *items.items())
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
                parts = ", ".join(" ".join(row) for row in rolls.rows(roll.modifiers))
                detail = f"{rolls.told(roll)} · margin {signed(margin)} · {parts}"
                scene.emit(Event("initiative", f"{side} rolls initiative", detail, side, rolls=(roll,)))
            contenders = [side for side in contenders if results[side] == max(results.values())]
        winner, turn = contenders[0], Turn(CHOOSE, contenders[0], self.state.turn.round)
        scene.emit(Event("initiative", f"{winner} wins the initiative", side=winner, turn=turn))


class Start(Intent):
    phase = CHOOSE

    def ready(self) -> None:
        self.first = self.command.target or ""
        if not waiting(self.state, self.first, "ready"):
            raise Refusal("no-side", "Choose a side that has a unit standing")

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
    phase, status = PICK, "ready"

    def aim(self) -> None:
        crewed = self.book.crewed(self.state, self.unit)
        sheet = crewed.sheet
        pool = min(sheet.stats["power"], self.unit.meters["pool"] + crewed.recharge)
        self.meters = {"pool": pool, "move": sheet.move, "actions": sheet.actions, "flew": 0.0}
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
                units={unit.id: Change(self.meters, used=())},
                turn=replace(self.state.turn, phase=ACT, unit=unit.id),
            )
        ]


def on_objective(unit: Unit, objective: Objective) -> bool:
    return math.dist(unit.at, objective.at) <= objective.radius + unit.radius


def holder(state: State, objective: Objective) -> str | None:
    present = Counter(unit.side for unit in state.standing() if on_objective(unit, objective)).most_common(2)
    return present[0][0] if present and (len(present) == 1 or present[0][1] > present[1][1]) else None


def after_harm(book: Book, scene: Scene) -> None:
    """Ends the battle if one team is left, or the activation if its unit is not."""
    state = scene.state
    left = {state.side(unit.side).team: unit.side for unit in state.standing()}
    if len(left) <= 1:
        winner = next(iter(left.values()), None)
        _finish(scene, Outcome(winner, "Every enemy Jern is wrecked" if winner else "Every Jern is wrecked"))
    elif state.active and not state.active.standing:
        end_activation(book, scene)


def end_activation(book: Book, scene: Scene) -> None:
    state, turn = scene.state, scene.state.turn
    if state.active and state.active.standing:
        scene.emit(Event("end", units={state.active.id: Change(status="done")}))
    if side := next_side(scene.state, turn.side, "ready"):
        scene.emit(Event("turn", turn=Turn(PICK, side, turn.round)))
        return
    if state.table.objectives:
        scene.emit(_scoring(book, state))
    if turn.round >= state.last_round:
        _finish(scene, _on_points(scene.state))
    else:
        fresh = {unit.id: Change(status="ready") for unit in state.standing()}
        scene.emit(Event("turn", units=fresh, turn=Turn(INITIATIVE, state.standing()[0].side, turn.round + 1)))


def _scoring(book: Book, state: State) -> Event:
    held = Counter(holder(state, objective) for objective in state.table.objectives)
    names = [side.name for side in state.sides]
    return Event(
        "score",
        f"Round {state.turn.round} ends",
        " · ".join(f"{side} holds {held[side]}" for side in names),
        scores={side: state.scores.get(side, 0) + held[side] * book.house.objective_points for side in names},
    )


def _on_points(state: State) -> Outcome:
    def standings() -> Iterator[tuple[int, float, str]]:
        for side in state.sides:
            force = state.force(side.name)
            full = sum(unit.full_life for unit in force)
            if any(unit.standing for unit in force):
                yield state.scores.get(side.name, 0), sum(unit.life for unit in force) / full, side.name

    first, second, *_ = sorted(standings(), reverse=True)
    if first[0] > second[0]:
        return Outcome(first[2], f"{plural(first[0], 'objective point')} to {second[0]} after the last round")
    if first[1] > second[1]:
        return Outcome(first[2], f"Level on objectives, with more Health left: {first[1]:.0%} to {second[1]:.0%}")
    return Outcome(None, "Level on objectives and on Health")


def _finish(scene: Scene, outcome: Outcome) -> None:
    turn = replace(scene.state.turn, phase="over", unit=None)
    scene.emit(Event("victory", outcome.verdict, outcome.reason, outcome.winner, turn=turn, outcome=outcome))

"""Initiative, and picking a unit to activate."""

from collections.abc import Iterable

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.modifiers import itemised, score_of, summed
from engine.battle.odds import percent
from engine.battle.preview import Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Turn, Unit
from engine.battle.throws import Modifier
from engine.battle.wording import signed
from engine.board.values import replace
from engine.rules.jern import rolls
from engine.rules.jern.book import Book
from engine.rules.jern.turns import CHOOSE, PICK, at_the_start
from engine.rules.skirmish.deployment import Chosen
from engine.rules.skirmish.intent import Intent
from engine.rules.skirmish.turns import ACT, INITIATIVE, waiting


class Initiative(Intent[Book]):
    name, phase, role = "initiative", INITIATIVE, "proceed"
    label, topic = "Roll initiative", "Initiative"

    def aim(self) -> None:
        self.tests = {
            side.name: max(map(self._test, units), key=score_of)
            for side in self.state.sides
            if (units := [unit for unit in self.state.force(side.name) if unit.standing])
        }

    def _test(self, unit: Unit) -> tuple[Modifier, ...]:
        systems, *rest = self.book.crewed(self.state, unit).test("systems", roll="initiative")
        return Modifier(f"{unit.name}'s Systems", systems.value), *rest

    def preview(self) -> Preview:
        lines: list[tuple[str, str]] = []
        for side, test in self.tests.items():
            score = score_of(test)
            lines += [*itemised(test), (f"{side} rolls against", f"{score} ({percent(rolls.chance(score))})")]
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
                margin = score_of(roll.modifiers) - roll.total
                results[side] = (roll.passed, margin)
                detail = f"{rolls.told(roll)} · margin {signed(margin)} · {summed(roll.modifiers)}"
                scene.emit(Event("initiative", f"{side} rolls initiative", detail, side, rolls=(roll,)))
            contenders = [side for side in contenders if results[side] == max(results.values())]
        winner, turn = contenders[0], Turn(CHOOSE, contenders[0], self.state.turn.round)
        scene.emit(Event("initiative", f"{winner} wins the initiative", side=winner, turn=turn))


class Start(Intent[Book]):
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


class Activate(Chosen[Book]):
    name, phase, role, status, topic = "activate", PICK, "activate", "ready", "Activation"

    def cost(self) -> str:
        return f"{self.unit.life:g} Health"

    def aim(self) -> None:
        self.conditions, self.meters = at_the_start(self.book, self.state, self.unit)
        self.regained = self.meters["pool"] - self.unit.meters["pool"]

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

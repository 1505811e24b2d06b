"""Steps, full moves, climbs, and forcing a door."""

from collections.abc import Iterable

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.modifiers import itemised, score_of
from engine.battle.odds import percent
from engine.battle.preview import Band, Headline, Order, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State
from engine.battle.throws import Modifier
from engine.board.geometry import Point, path_length, yards
from engine.board.values import replace
from engine.rules.jags import die
from engine.rules.jags.action import Action
from engine.rules.jags.book import Book
from engine.rules.jags.rounds import MOVED, STEPPED
from engine.rules.jags.tables import FULL_MOVE, RUNNING_MOVE, STEP, STEP_YARDS, opposed
from engine.rules.skirmish.doors import AtDoor, doors_in_reach
from engine.rules.skirmish.walking import Climbing, Walking


class Stride(Action, Walking[Book]):
    verb: str

    def preview(self) -> Preview:
        left = self.unit.meters["rea"] - self.rea
        return Preview(
            f"{self.unit.name} {self.verb}",
            (
                Headline(f"{self.length * self.state.table.yards_per_inch:.1f}", "yards", "move"),
                Headline(str(self.rea), "REA", "power"),
                Headline(f"{left:g}", "REA left"),
            ),
            self.views(),
            notes=(self.help, *self.notes()),
            spends=self.spends(),
            ghosts=(self.ghost(),),
            standing="The REA costs are published. A full move's length, sight and cover are house rules.",
        )

    def events(self) -> list[Event]:
        event = self.moved(f"{self.unit.name} {self.verb} {self.state.table.told(self.length)}")
        return [replace(event, detail=self.cost())]


class TakeStep(Stride):
    name = mark = STEPPED
    label, key, verb, rea, topic = "Step", "s", "steps", STEP, "Moving"
    detail, help = yards(STEP_YARDS), f"A step is up to {yards(STEP_YARDS)}."

    def prepare(self) -> None:
        self.left = STEP_YARDS / self.state.table.yards_per_inch


class FullMove(Stride):
    name = mark = MOVED
    label, key, verb, topic = "Move", "w", "moves", "Moving"

    def prepare(self) -> None:
        most = self.sheet.move(self.house)
        self.left, self.detail = most / self.state.table.yards_per_inch, yards(most)
        self.rea = RUNNING_MOVE if self.unit.meters["running"] else FULL_MOVE
        self.help = (
            f"A full move is up to {yards(most)}, for {FULL_MOVE} REA, or {RUNNING_MOVE} after moving last round."
        )

    def ready(self) -> None:
        if self.unit.meters["moves"] >= self.house.moving.moves_a_round:
            raise Refusal("no-time", "No time for another")
        super().ready()

    def order(self) -> Order:
        edge = Band(self.unit.at, STEP_YARDS / self.state.table.yards_per_inch, f"{self.rea} REA")
        return replace(super().order(), bands=(edge,) * (self.rea > STEP))

    def pointed(self, pointer: Point) -> Command:
        """A step, where that gets there for less."""
        near = 0 < path_length(self.route(pointer)) * self.state.table.yards_per_inch <= STEP_YARDS
        command = super().pointed(pointer)
        return replace(command, name=STEPPED) if near and self.rea > STEP else command

    def paid(self, passed: bool = True) -> dict[str, float]:
        return super().paid() | {"moves": self.unit.meters["moves"] + 1}


class Climb(Action, Climbing[Book]):
    mark = "climb"

    def prepare(self) -> None:
        rules = self.house.moving
        self.rea, self.most = rules.climb_cost, rules.climb_yards / self.state.table.yards_per_inch
        self.detail, self.help = yards(rules.climb_yards), "Climb onto a roof right beside it, or down from one."

    def events(self) -> list[Event]:
        return [self.moved(self.deed)]


class ForceDoor(Action, AtDoor[Book]):
    name, label = "force door", "Force door"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        return (Command(cls.name, piece=door.id) for door in doors_in_reach(book, state) if door.locked)

    def prepare(self) -> None:
        super().prepare()
        strength, lock = self.sheet.stats["str"], self.house.moving.door_strength
        opposing = Modifier(f"STR {strength} opposes the lock's {lock}", opposed(strength, lock))
        self.rea, self.test = self.house.moving.force_cost, (opposing, *self.unit.modifiers)
        self.score = score_of(self.test)
        self.detail = f"Roll {self.score} · {percent(die.chance(self.score))}"

    def ready(self) -> None:
        if not self.door.locked:
            raise Refusal("not-locked", "It is not locked")
        super().ready()

    def preview(self) -> Preview:
        return replace(
            self.described(self.label),
            headlines=(Headline(percent(die.chance(self.score)), "to open", "good"),),
            rows=itemised(self.test),
            total=die.total_row(self.test),
            outline=self.door.outline,
        )

    def resolve(self, scene: Scene) -> Steps:
        roll = yield from die.roll(self.label, self.unit.side, self.test)
        title = f"{self.unit.name} {'forces' if roll.passed else 'fails to force'} a door"
        event = self.event("door", title, die.told(roll), Change(self.paid()))
        scene.emit(
            replace(event, rolls=(roll,), terrain=(replace(self.door, open=True, locked=False),) * bool(roll.passed))
        )

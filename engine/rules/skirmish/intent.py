"""What the plans for all commands share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from engine.battle.commands import UNMEASURED, Command, Measured, Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Aim, Order, Preview, Role, Tape
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.board.geometry import Point, rounded
from engine.board.ground import ground_of
from engine.board.values import replace
from engine.rules.skirmish.book import B
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.turns import ACT


class Intent(Generic[B]):
    """A command being worked out. `prepare` looks up what it names, `ready` checks what its button can know, and
    `aim` checks the rest. Each raises Refusal."""

    name: ClassVar[str]
    phase: ClassVar[str | None]
    """None for any."""
    role: ClassVar[Role]
    aims: Aim = "none"
    label = detail = help = key = topic = ""
    demolishes = False
    left = 0.0
    """The furthest that it may go, in inches."""

    def __init__(self, book: B, state: State, command: Command) -> None:
        self.book, self.state, self.command = book, state, command
        self.ground = ground_of(state.table)
        self.prepare()

    @classmethod
    def offered(cls, book: B, state: State) -> Iterable[Command]:
        """The commands that get a button."""
        return [Command(cls.name)]

    @classmethod
    def has_a_use(cls, state: State) -> bool:
        """False spares a bot from working it out."""
        return True

    def prepare(self) -> None:
        pass

    def ready(self) -> None:
        pass

    def aim(self) -> None:
        pass

    def cost(self) -> str:
        return ""

    def tape(self) -> Tape | None:
        return None

    def check_measured(self) -> None:
        if (measured := self.command.measured) is None:
            return
        if (tape := self.tape()) is None:
            raise Refusal("not-measured", f"{self.label} cannot be ruled from the tape")
        reading = getattr(measured, tape.measures)
        known = measured.cover in (None, *tape.covers) and {*measured.facts} <= {*tape.facts}
        allowed = Measured(cover=measured.cover, facts=measured.facts if reading is not None else ())
        if not known or measured != replace(allowed, **{tape.measures: reading}) or measured == UNMEASURED:
            raise Refusal(
                "not-measured", f"Type the {'range' if tape.covers else 'closing speed'} that the tape showed"
            )

    def targets(self) -> list[Unit]:
        return []

    def order(self) -> Order:
        refusal = None
        try:
            self.ready()
        except Refusal as refused:
            refusal = refused.reason
        return Order(
            self.command, self.role, self.label, self.detail, self.aims, self.cost(), refusal, self.help, self.key,
            () if refusal else self._named(), self.demolishes, self.topic or self.label, tape=self.tape(),
        )  # fmt: skip

    def option(self) -> Order | None:
        try:
            self.ready()
        except Refusal:
            return None
        return Order(
            self.command, self.role, self.label, "", self.aims, targets=self._named(), demolishes=self.demolishes,
            spends=self.spends(), reach=self.left,
        )  # fmt: skip

    def _named(self) -> tuple[str, ...]:
        return () if self.aims == "none" else tuple([unit.id for unit in self.targets()])

    def spends(self) -> dict[str, float]:
        return {}

    def pointed(self, pointer: Point) -> Command:
        """The command for the legal place nearest to the pointer."""
        return replace(self.command, point=rounded(pointer))

    def route(self, pointer: Point) -> Sequence[Point]:
        return ()

    def area(self) -> Sequence[Sequence[Point]]:
        return ()

    def preview(self) -> Preview:
        raise NotImplementedError

    def harm(self) -> Mapping[str, float]:
        return {}

    def promise(self) -> float:
        return 0

    def arrival(self) -> Unit | None:
        return None

    def events(self) -> list[Event]:
        """All that comes of a command that asks for nothing."""
        raise NotImplementedError

    def resolve(self, scene: Scene) -> Steps:
        for event in self.events():
            scene.emit(event)
        yield from ()

    def point(self) -> Point:
        if self.command.point is None:
            raise Refusal("no-place", "Choose a place on the table")
        return self.command.point


class Deed(Intent[B]):
    """Something that the active unit does."""

    phase = ACT

    def __init__(self, book: B, state: State, command: Command) -> None:
        self.unit, self.reach = state.acting, book.reach(state)
        super().__init__(book, state, command)

    def paid(self, passed: bool = True) -> dict[str, float]:
        meters = self.unit.meters
        return {name: max(0.0, round(meters[name] - cost, 2)) for name, cost in self.spends().items() if cost}

    def having_paid(self, unit: Unit) -> Unit:
        """For the active unit, as the order would leave it."""
        return replace(unit, meters={**unit.meters, **self.paid()})

    def foes(self) -> list[Unit]:
        """Enemies, and empty Jern that are not the team's own."""
        state = self.state
        allies = [side.name for side in state.sides if side.team == state.team_of(self.unit)]
        return [unit for unit in state.present() if unit.side not in allies]

    def _is_foe(self, unit: Unit) -> bool:
        return unit.present and self.state.team_of(unit) != self.state.team_of(self.unit)

    def foe(self) -> Unit:
        unit = self.state.units.get(self.command.target or "")
        return self.one_of([unit] if unit and self._is_foe(unit) else [])

    def one_of(self, units: Iterable[Unit], what: str = "an enemy that is still standing") -> Unit:
        for unit in units:
            if unit.id == self.command.target:
                return unit
        raise Refusal("no-target", f"Choose {what}")

    def event(self, kind: str, title: str, detail: str, change: Change) -> Event:
        unit = self.unit
        return Event(kind, title, detail, unit.side, unit.id, units={unit.id: change})

    def described(self, title: str, *notes: str) -> Preview:
        """A preview with this order's cost."""
        standing = f"{self.topic or self.label}: house rule."
        return Preview(title, notes=tuple(filter(None, notes)), spends=self.spends(), standing=standing)

    def aim_note(self) -> str:
        return "Moving loses the Aim." if AIMED in self.unit.conditions else ""

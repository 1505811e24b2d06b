"""What the plans for all of Jern's commands share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change, Event, Modifier
from engine.battle.preview import Aim, Order, Preview, Role, plural
from engine.battle.ruleset import Asking, Scene, Steps
from engine.battle.state import State, Unit
from engine.board.geometry import STILL, Point, rounded
from engine.board.ground import ground_of
from engine.board.table import Terrain
from engine.rules.jern import rolls
from engine.rules.jern.blows import shown
from engine.rules.jern.book import Book, one_more_use, uses_left
from engine.rules.jern.catalogue import AIMED
from engine.rules.jern.describe import in_full
from engine.rules.jern.shot import FLOWN
from engine.rules.jern.strike import ON_FOOT
from engine.rules.jern.turns import ACT

Effect = TypeVar("Effect")


class Intent:
    """A command being worked out. `prepare` looks up what it names, `ready` checks what its button can know, and
    `aim` checks the rest. Each raises Refusal."""

    name: ClassVar[str]
    phase: ClassVar[str | None]
    """None for any."""
    role: ClassVar[Role]
    aims: Aim = "none"
    label = detail = help = key = topic = ""
    demolishes = False

    def __init__(self, book: Book, state: State, command: Command) -> None:
        self.book, self.state, self.command = book, state, command
        self.house = book.house
        self.ground = ground_of(state.table)
        self.prepare()

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        """The commands that get a button."""
        return [Command(cls.name)]

    def prepare(self) -> None:
        pass

    def ready(self) -> None:
        pass

    def aim(self) -> None:
        pass

    def cost(self) -> str:
        return ""

    def targets(self) -> list[Unit]:
        return []

    def order(self) -> Order:
        refusal = None
        try:
            self.ready()
        except Refusal as refused:
            refusal = refused.reason
        targets = () if refusal else tuple(unit.id for unit in self.targets())
        return Order(
            self.command, self.role, self.label, self.detail, self.aims, self.cost(), refusal, self.help, self.key,
            targets, self.demolishes, self.topic or self.label,
        )  # fmt: skip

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


class Act(Intent):
    """Something that the active unit does."""

    phase = ACT
    draw = 0
    takes_action = False
    flies = False
    """It is the activation's one flight."""
    modifiers: tuple[Modifier, ...] = ()
    """Of its roll, if it has one."""

    def __init__(self, book: Book, state: State, command: Command) -> None:
        self.unit = state.units[state.turn.unit or ""]
        self.crewed = book.crewed(state, self.unit)
        self.reach = book.house.attacks.melee_reach
        super().__init__(book, state, command)

    def ready(self) -> None:
        meters = self.unit.meters
        if self.flies and FLOWN in self.unit.used:
            raise Refusal("has-flown", "Has flown")
        if self.takes_action and meters["actions"] < 1:
            raise Refusal("no-actions", "No actions left")
        if meters["pool"] < self.draw:
            raise Refusal("no-power", f"Needs {self.draw} Power; {meters['pool']:g} left")

    def cost(self) -> str:
        return f"{self.draw} Power" if self.draw else ""

    def spends(self) -> dict[str, float]:
        return {"pool": self.draw, "actions": int(self.takes_action)}

    def paid(self, passed: bool = True) -> dict[str, float]:
        meters = self.unit.meters
        return {name: max(0.0, round(meters[name] - cost, 2)) for name, cost in self.spends().items() if cost}

    def marks(self) -> tuple[str, ...]:
        """What the unit has used once this is done."""
        return self.unit.used + (FLOWN,) * self.flies

    def drifts(self, momentum: Point) -> bool:
        """Whether the unit would fly that momentum as its activation ends."""
        return FLOWN not in self.unit.used and momentum != STILL

    @property
    def chance(self) -> float:
        return float(rolls.chance_of(self.modifiers))

    def attempt(self, scene: Scene, title: str, verdicts: tuple[str, str] = ("it works", "it fails")) -> Asking[bool]:
        """Pays, and makes the roll if there is one."""
        roll = (yield from rolls.roll_against(self.label, self.unit.side, self.modifiers)) if self.modifiers else None
        passed = roll is None or bool(roll.passed)
        detail = f"{rolls.told(roll)}: {verdicts[not passed]}" if roll else ""
        event = self.event(self.name, title, detail, Change(self.paid(passed), used=self.marks()))
        scene.emit(replace(event, rolls=shown(roll)))
        return passed

    def foes(self) -> list[Unit]:
        """Enemies, and empty Jern that are not the team's own."""
        return list(filter(self._is_foe, self.state.present()))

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

    def victim(self) -> Unit | Terrain:
        if self.command.piece is None:
            return self.foe()
        piece = self.state.table.piece(self.command.piece)
        if piece is None or not piece.solid or not piece.life:
            raise Refusal("no-target", "Nothing can harm that")
        return piece

    def go_for(self, target: Unit | Terrain) -> None:
        """A Pilot on foot is as hard to ram or to grab as to shoot."""
        if self.modifiers and isinstance(target, Unit) and target.small and not self.unit.small:
            self.modifiers += rolls.nonzero((ON_FOOT, self.house.pilots.small.attacked))

    def piece_pointed(self, pointer: Point) -> Command:
        solids = [piece for piece in self.ground.pieces_at(pointer, 0.25) if piece.solid]
        top = max(solids, key=lambda piece: (piece.life > 0, piece.kind == "door", piece.height), default=None)
        return replace(self.command, piece=top.id if top else None)

    def event(self, kind: str, title: str, detail: str, change: Change) -> Event:
        unit = self.unit
        return Event(kind, title, detail, unit.side, unit.id, units={unit.id: change})

    def rolled_for(self, title: str, *notes: str) -> Preview:
        """A preview with this order's roll and cost."""
        published = "The 3d6 roll is published. " * bool(self.modifiers)
        return Preview(
            title,
            rows=rolls.rows(self.modifiers),
            total=rolls.total_row(self.modifiers) if self.modifiers else None,
            notes=tuple(filter(None, notes)),
            spends=self.spends(),
            standing=f"{published}{self.topic or self.label}: house rule.",
        )

    def aim_note(self) -> str:
        return "Moving loses the Aim." if AIMED in self.unit.conditions else ""


class Maneuver(Act, Generic[Effect]):
    """An order that comes from an item. Each item works once in an activation."""

    use: ClassVar[str]

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        items = book.crewed(state, state.units[state.turn.unit or ""]).with_use(cls.use)
        return [Command(cls.name, item=item.name) for item in items]

    def prepare(self) -> None:
        items = [item for item in self.crewed.with_use(self.use) if self.command.item in (None, item.name)]
        if not items:
            raise Refusal("no-gear", f"{self.unit.name} has no {self.command.item or 'gear for that'}")
        item = self.item = items[0]
        self.effect: Effect = getattr(item, self.use)
        self.draw, self.takes_action, self.modifiers = item.draw, item.takes_action, self.crewed.activation(item)
        self.label, self.topic, self.left = item.name, item.name, uses_left(self.unit, item.name, item.uses)

    def order(self) -> Order:
        left = f" · {plural(self.left, 'use')}" if self.left else ""
        detail = self.detail or rolls.in_brief(self.modifiers) + left
        return replace(super().order(), detail=detail, help=in_full(self.item, self.crewed.scale))

    def ready(self) -> None:
        if self.left == 0:
            raise Refusal("used-up", "Used up")
        if self.item.name in self.unit.used and not self.flies:
            raise Refusal("item-used", "Used this activation")
        super().ready()

    def paid(self, passed: bool = True) -> dict[str, float]:
        return super().paid() | (one_more_use(self.unit, self.item.name, self.item.uses) if passed else {})

    def marks(self) -> tuple[str, ...]:
        return *super().marks(), self.item.name

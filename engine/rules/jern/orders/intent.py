"""What all of a Jern's or a Pilot's orders share."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from engine.battle.commands import Command, Refusal
from engine.battle.events import Change
from engine.battle.modifiers import itemised, nonzero
from engine.battle.odds import percent
from engine.battle.preview import Headline, Order, Preview
from engine.battle.ruleset import Asking
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.throws import Modifier
from engine.battle.wording import plural
from engine.board.geometry import STILL, Point
from engine.board.table import Terrain
from engine.board.values import replace
from engine.rules.jern import rolls
from engine.rules.jern.blows import shown
from engine.rules.jern.book import Book, one_more_use, uses_left
from engine.rules.jern.describe import in_full
from engine.rules.jern.readiness import FLOWN
from engine.rules.jern.strike import ON_FOOT
from engine.rules.skirmish.intent import Deed

Effect = TypeVar("Effect")


class Act(Deed[Book]):
    draw = 0
    takes_action = False
    flies = False
    """It is the activation's one flight."""
    modifiers: tuple[Modifier, ...] = ()
    """Of its roll, if it has one."""

    def __init__(self, book: Book, state: State, command: Command) -> None:
        self.crewed, self.house = book.crewed(state, state.acting), book.house
        super().__init__(book, state, command)

    def ready(self) -> None:
        meters = self.unit.meters
        if self.crewed.held_by and self.role != "proceed":
            raise Refusal("held", self.crewed.held_by)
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

    def marks(self) -> tuple[str, ...]:
        """What the unit has used once this is done."""
        return self.unit.used + (FLOWN,) * self.flies

    def drifts(self, momentum: Point) -> bool:
        """Whether the unit would fly that momentum as its activation ends."""
        return FLOWN not in self.unit.used and momentum != STILL

    @property
    def chance(self) -> float:
        return float(rolls.chance_of(self.modifiers))

    def headline(self, label: str) -> Headline:
        """The chance of its roll."""
        return Headline(percent(self.chance), label, "good")

    def attempt(self, scene: Scene, title: str, verdicts: tuple[str, str] = ("it works", "it fails")) -> Asking[bool]:
        """Pays, and makes the roll if there is one."""
        roll = (yield from rolls.roll_against(self.label, self.unit.side, self.modifiers)) if self.modifiers else None
        passed = roll is None or bool(roll.passed)
        detail = f"{rolls.told(roll)}: {verdicts[not passed]}" if roll else ""
        event = self.event(self.name, title, detail, Change(self.paid(passed), used=self.marks()))
        scene.emit(replace(event, rolls=shown(roll)))
        return passed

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
            self.modifiers += nonzero((ON_FOOT, self.house.pilots.small.attacked))

    def piece_pointed(self, pointer: Point) -> Command:
        solids = [piece for piece in self.ground.pieces_at(pointer, 0.25) if piece.solid]
        top = max(solids, key=lambda piece: (piece.life > 0, piece.kind == "door", piece.height), default=None)
        return replace(self.command, piece=top.id if top else None)

    def described(self, title: str, *notes: str) -> Preview:
        preview = super().described(title, *notes)
        if not self.modifiers:
            return preview
        rows, total = itemised(self.modifiers), rolls.total_row(self.modifiers)
        return replace(preview, rows=rows, total=total, standing=f"The 3d6 roll is published. {preview.standing}")


class Maneuver(Act, Generic[Effect]):
    """An order that comes from an item. Each item works once in an activation."""

    use: ClassVar[str]

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        items = book.crewed(state, state.acting).with_use(cls.use)
        return [Command(cls.name, item=item.name) for item in items]

    def prepare(self) -> None:
        items = [item for item in self.crewed.with_use(self.use) if self.command.item in (None, item.name)]
        if not items:
            raise Refusal("no-gear", f"{self.unit.name} has no {self.command.item or 'gear for that'}")
        item = self.item = items[0]
        self.effect: Effect = getattr(item, self.use)
        self.draw, self.takes_action, self.modifiers = item.draw, item.takes_action, self.crewed.activation(item)
        self.label, self.topic, self.uses = item.name, item.name, uses_left(self.unit, item.name, item.uses)

    def order(self) -> Order:
        left = f" · {plural(self.uses, 'use')}" if self.uses else ""
        detail = self.detail or rolls.in_brief(self.modifiers) + left
        return replace(super().order(), detail=detail, help=in_full(self.item, self.crewed.scale))

    def ready(self) -> None:
        if self.uses == 0:
            raise Refusal("used-up", "Used up")
        if self.item.name in self.unit.used and not self.flies:
            raise Refusal("item-used", "Used this activation")
        super().ready()

    def paid(self, passed: bool = True) -> dict[str, float]:
        return super().paid() | (one_more_use(self.unit, self.item.name, self.item.uses) if passed else {})

    def marks(self) -> tuple[str, ...]:
        return *super().marks(), self.item.name

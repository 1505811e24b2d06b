"""The rulings that only a story has."""

from pydantic import ValidationError

from engine.battle.commands import Refusal
from engine.battle.events import RULING, Change, Event
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.story import FRAMES
from engine.rules.hounds.book import check_room, joining
from engine.rules.hounds.deed import Deed
from engine.rules.hounds.persona import build
from engine.rules.hounds.power import cast_die, holding, in_deck, spending
from engine.rules.hounds.unit_file import PersonaForm


class RuleCard(Deed):
    """Gives a card from the deck or, with a number below 0, takes one back."""

    def prepare(self) -> None:
        self.unit, self.card = self.persona(self.command.target), self.command.item or ""
        self.takes = (self.command.number or 0) < 0
        if self.takes and self.card not in self.story.hand(self.unit.id):
            raise Refusal("no-card", f"{self.unit.name} holds no {self.card}")
        if not self.takes and self.card not in in_deck(self.book, self.state):
            raise Refusal("no-card", f"The deck has no {self.card} left")

    def happen(self, scene: Scene) -> None:
        unit, card = self.unit, self.card
        if self.takes:
            scene.emit(spending(self.state, Event(RULING, f"{unit.name} gives back {card}"), unit, card))
        else:
            hand = (*self.story.hand(unit.id), card)
            scene.emit(holding(self.state, Event(RULING, f"{unit.name} is given {card}"), unit, hand))


class RuleDie(Deed):
    """A die that nobody opposes."""

    def prepare(self) -> None:
        self.frame = self.named_frame()
        self.unit = self.present(self.command.target, self.frame)

    def resolve(self, scene: Scene) -> Steps:
        unit = self.unit
        scene.emit(Event(RULING, f"{unit.name} is called to roll in the {FRAMES[self.frame].name}", "", unit.side))
        yield from cast_die(self.book, scene, unit.id, self.frame, unit.modifiers)


class Join(Deed):
    """A new Persona, from its file's keys; or one that left, as it was."""

    def prepare(self) -> None:
        recruit, gone = self.command.recruit, self.state.units.get(self.command.target or "")
        if gone and gone.status == "removed":
            check_room(self.state)
            self.event = Event(RULING, f"{gone.name} is back", "", gone.side, units={gone.id: Change(status="ready")})
            return
        try:
            persona, flaws = build(PersonaForm.model_validate(recruit and recruit.sheet))
        except ValidationError as error:
            raise Refusal("no-sheet", "That is not a Persona") from error
        if flaws:
            raise Refusal("illegal", flaws[0].cause)
        unit = joining(self.state, persona)
        self.event = Event(RULING, f"{unit.name} joins the {unit.side}", "", unit.side, arrivals=(unit,))

    def happen(self, scene: Scene) -> None:
        scene.emit(self.event)


class Leave(Deed):
    def prepare(self) -> None:
        self.unit = self.member(self.command.target)

    def happen(self, scene: Scene) -> None:
        event = Event(RULING, f"{self.unit.name} leaves the story", units={self.unit.id: Change(status="removed")})
        scene.emit(holding(self.state, event, self.unit, ()))

"""What a character's orders share: they are paid for in REA."""

from engine.battle.commands import Command, Refusal
from engine.battle.state import State
from engine.rules.jags.book import Book
from engine.rules.skirmish.intent import Deed


class Action(Deed[Book]):
    rea = 0

    def __init__(self, book: Book, state: State, command: Command) -> None:
        self.sheet, self.house = book.sheets[state.acting.id], book.house
        super().__init__(book, state, command)

    def ready(self) -> None:
        if (left := self.unit.meters["rea"]) < self.rea:
            raise Refusal("no-rea", f"Needs {self.rea} REA; {left:g} left")

    def cost(self) -> str:
        return f"{self.rea} REA" if self.rea else ""

    def spends(self) -> dict[str, float]:
        return {"rea": self.rea}

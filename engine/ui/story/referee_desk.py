"""The referee's hand on a story: Power, Hieroglyphs, modifiers and the cast."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.referee import REWIND
from engine.battle.rulings import ONCE
from engine.battle.state import Recruit, Unit
from engine.battle.story import FRAMES, Frame
from engine.battle.telling import RULE_CARD, RULE_DIE, RULE_JOIN, RULE_LEAVE, cast_of, power_of
from engine.battle.wording import signed
from engine.board.values import replace
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.story.desk import StoryDesk

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen


class RefereeDesk(StoryDesk):
    title = "Referee"

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen)
        self.give, self.amount, self.chosen = screen.give, 1, screen.chosen

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        self.chosen = unit.id

    def move_power(self, unit: Unit, frame: Frame, by: int) -> None:
        self.screen.undoing.nudge(unit.id, frame, power_of(unit, frame) + by)

    def add(self) -> None:
        from engine.files.game import load_sheet
        from engine.files.library import Library
        from engine.files.stories import PERSONA
        from engine.ui.hangar.roster import ChooseScreen, Roster

        library, host = Library(), self.screen.host

        def take(path: Path) -> None:
            self.give(Command(RULE_JOIN, recruit=Recruit("", load_sheet(path, library, (PERSONA,)).form.written())))

        roster = Roster(library, [PERSONA])
        roster.paths = [path for path in roster.paths if library.name_of(path) not in self.state.units]
        if not roster.paths:
            raise Complaint("Every Persona that you have is in this story. Build another in the Hangar first.")
        host.push(ChooseScreen(host, "Who joins the story?", roster, take))

    def fill(self, column: Column) -> None:
        column.button("Undo past the last roll", partial(self.give, Command(REWIND)))
        unit = min(cast_of(self.state), key=lambda each: each.id != self.chosen, default=None)
        column.pills(self.personas("unit", unit.id if unit else None, partial(setattr, self, "chosen")))
        if unit:
            self._fill_persona(column, unit)
        column.heading("The cast")
        gone = (each for each in self.state.units.values() if each.status == "removed")
        column.pills(
            [
                Pill("Add a Persona…", self.add, name="Join"),
                *(
                    [Pill(f"{unit.name} leaves", partial(self.give, Command(RULE_LEAVE, unit.id)), name="Leave")]
                    if unit
                    else ()
                ),
                *(Pill(f"{each.name} comes back", partial(self.give, Command(RULE_JOIN, each.id))) for each in gone),
            ]
        )

    def _fill_persona(self, column: Column, unit: Unit) -> None:
        def step_amount(by: int) -> None:
            self.amount += by * (1 + (self.amount + by == 0))

        for frame, each in FRAMES.items():
            column.stepper(f"{each.name} Power", str(power_of(unit, frame)), partial(self.move_power, unit, frame))
        for card in self.rules.deck:
            column.stepper(card, str(self.story.hand(unit.id).count(card)), partial(self._deal, unit, card))
        column.stepper("A modifier", signed(self.amount), step_amount)
        modifier = Command("rule modifier", unit.id, number=self.amount)
        pills = [
            Pill("To the next roll", partial(self.give, replace(modifier, option=ONCE))),
            Pill("To every roll", partial(self.give, modifier)),
        ]
        if here := self.story.frame:
            pills.append(Pill("Roll a d4", partial(self.give, Command(RULE_DIE, unit.id, option=here))))
        column.pills(pills)
        column.pills(
            Pill(
                f"× {each.label} {signed(each.value)}",
                partial(self.give, Command("rule lift", unit.id, number=n)),
                True,
                f"lift {n}",
                theme.VIOLET,
            )
            for n, each in enumerate(unit.modifiers)
        )

    def _deal(self, unit: Unit, card: str, by: int) -> None:
        self.give(Command(RULE_CARD, unit.id, card, number=by))

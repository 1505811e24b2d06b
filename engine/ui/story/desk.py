"""What a story's desks share: a command that is filled in, with its outlook shown as it is."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.commands import Command, Refusal
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, Frame, Story
from engine.battle.telling import Outlook, cast_of
from engine.draw import theme
from engine.draw.ages import COLOURS
from engine.draw.theme import Colour
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.passage import Passage

if TYPE_CHECKING:
    from engine.ui.story.story_screen import StoryScreen


class StoryDesk(Desk):
    verb = ""
    """Of the button at its foot, if it has one."""

    def __init__(self, screen: "StoryScreen") -> None:
        super().__init__(screen.close_desk)
        self.screen, self.rules = screen, screen.battle.rules
        self.fields: list[Entry] = []
        """In the order that Tab visits them."""

    @property
    def state(self) -> State:
        return self.screen.shown

    @property
    def story(self) -> Story:
        return self.screen.moment.story

    def command(self) -> Command | None:
        return None

    def outlook(self) -> Outlook | str | None:
        """Or the reason why it cannot be done."""
        try:
            return self.rules.outlook(self.state, command) if (command := self.command()) else None
        except Refusal as refusal:
            return refusal.reason

    def submit(self) -> None:
        if command := self.command():
            self.screen.give(command)

    def pick(self, unit: Unit, frame: Frame | None) -> None:
        """A click on a Persona, or on its Power in a Time Frame."""

    def next_field(self) -> None:
        if self.fields:
            self.focus = self.fields[
                (self.fields.index(self.focus) + 1) % len(self.fields) if self.focus in self.fields else 0
            ]

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"tab": self.next_field}

    def passage(self, column: Column, name: str, passage: Passage, hint: str, lines: int = 3) -> None:
        wake = None if passage is self.focus else partial(setattr, self, "focus", passage)
        passage.paint(
            column.gui, name, column.take(passage.height(column.gui, column.area.w, lines, 8)), hint=hint, wake=wake
        )

    def personas(
        self, prefix: str, chosen: str | None, choose: Callable[[str], object], units: Iterable[Unit] | None = None
    ) -> list[Pill]:
        return [
            Pill(
                unit.name,
                partial(choose, unit.id),
                unit.id == chosen,
                f"{prefix} {unit.id}",
                theme.side_colour(self.state, unit.side),
            )
            for unit in (cast_of(self.state) if units is None else units)
        ]

    def frames(
        self, chosen: Frame, choose: Callable[[Frame], object], label: Callable[[Frame], str] = lambda frame: ""
    ) -> list[Pill]:
        return [
            Pill(each.name + label(frame), partial(choose, frame), frame == chosen, f"frame {frame}", COLOURS[frame])
            for frame, each in FRAMES.items()
        ]

    def paint(self, gui: Gui, rect: FRect, accent: Colour = theme.GOLD) -> None:
        super().paint(gui, rect.move_to(h=rect.h - 48 * bool(self.verb)), accent)
        if self.verb:
            button, refused = FRect(rect.x, rect.bottom - 40, rect.w, 40), isinstance(self.outlook(), str)
            gui.button(f"{self.verb} · Enter", button, self.submit, None if refused else accent, refused, "Go", 15)

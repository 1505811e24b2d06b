"""Makes a GIF of a replay, a little in each frame so that the window stays alive."""

import time
from collections.abc import Generator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.files.atomic import writing
from engine.files.shelf import export_path
from engine.ui.column import Column
from engine.ui.desks.desk import Desk
from engine.ui.desktop import show_file

if TYPE_CHECKING:
    from engine.ui.replay_screen import ReplayScreen

WORK = 0.03
"""Seconds of it in one frame."""


class SharingDesk(Desk):
    title = "Share"

    def __init__(self, screen: "ReplayScreen") -> None:
        super().__init__(self._close)
        self.screen = screen
        self.done, self.made = 0.0, ""
        self._film: Generator[None, None, None] | None = None

    @property
    def filming(self) -> bool:
        return self._film is not None

    def _close(self) -> None:
        self.stop()
        self.screen.close_desk()

    def stop(self) -> None:
        if self._film:
            self._film.close()
        self._film = None

    def start(self, steps: range, part: str = "") -> None:
        if not steps:
            raise Complaint("There is nothing in that part to show.")
        self.done, self.made, self._film = 0, "", self._filming(steps, part)

    def _filming(self, steps: range, part: str) -> Generator[None, None, None]:
        from engine.draw.film import SIZE, SPEED, film

        history = self.screen.history
        path = export_path(self.screen.record.path, f"{part}.gif")
        with writing(path, make_folder=True) as file:
            for done in film(file, history, steps, SIZE, SPEED, self.screen.public):
                self.done = done / len(steps)
                yield
        self.made = str(path)

    def work(self) -> None:
        film, until, self._film = self._film, time.monotonic() + WORK, None
        for _ in film or ():
            if time.monotonic() > until:
                self._film = film
                return

    def fill(self, column: Column) -> None:
        screen, gui = self.screen, column.gui
        history, number = screen.history, screen.history.states[screen.at].turn.round
        column.heading("The battle itself")
        column.note("This one file is all that a friend needs. They can drop it on their window.")
        column.note(str(screen.record.path or "It has not been saved."), theme.TEXT)
        if screen.record.path:
            column.button("Show its folder", partial(show_file, screen.record.path.parent))
        column.heading("A GIF of")
        if self.filming:
            bar = column.take(14)
            gui.box(bar, theme.RAISED, 7)
            gui.box(bar.move_to(w=max(14, bar.w * self.done)), theme.GOLD, 7)
            column.button(f"Stop · {self.done:.0%}", self.stop)
            return
        column.button("The whole battle", partial(self.start, range(len(history.steps))))
        column.button(
            f"Round {number}" if number else "Deployment",
            lambda: self.start(history.round(number), f" round {number}"),
            name="This round",
        )
        column.button(
            "From here to the end", partial(self.start, range(screen.at, len(history.steps)), f" from {screen.at}")
        )
        if self.made:
            column.note(f"Saved as {self.made}", theme.GOOD)
            column.button("Open it", partial(show_file, Path(self.made)))

"""What every screen is, and what it may ask of the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pygame import FRect

from engine.draw import theme
from engine.ui.gui import Action, Gui

if TYPE_CHECKING:
    from engine.battle.record import Record
    from engine.files.lineups import Seat
    from engine.play.battle import Battle
    from engine.ui.broadcast import Broadcast
    from engine.ui.players_window import PlayersWindow

TOP = 48


class Host(Protocol):
    """The ways from one screen to another."""

    gui: Gui
    players: "PlayersWindow | None"

    def switch_players_window(self) -> None: ...

    def push(self, screen: "Screen") -> None: ...
    def back(self) -> None: ...
    def title(self) -> None: ...
    def set_up(self, carried: "Sequence[Seat]" = (), use_packs: bool = True, game: str = "jern") -> None: ...
    def learn(self) -> None: ...
    def browse(self) -> None: ...
    def resume(self, path: Path) -> None: ...
    def begin(self, battle: "Battle") -> None: ...

    def watch(self, record: "Record") -> None: ...

    def report(self, record: "Record") -> None: ...
    def say(self, message: str) -> None: ...
    def quit(self) -> None: ...


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def moving(self) -> bool:
        """While this is false, the window sleeps until there is input."""
        return False

    def tick(self, seconds: float) -> None:
        pass

    def draw(self, gui: Gui) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        self.host.back()

    def check_leaving(self) -> None:
        """Raises Complaint, once, if leaving would lose something."""

    def broadcast(self) -> "Broadcast | None":
        """What the players' window shows."""
        return None

    def typed(self, text: str) -> None:
        pass

    def keys(self) -> dict[str, Action]:
        """Shortcuts, by pygame's name for the key, with 'ctrl+' and 'shift+' before it."""
        return {"escape": self.leave}


class Page(Screen):
    """A screen with a heading, a way back, and its content in a column."""

    heading = ""
    widest = 1180

    def draw(self, gui: Gui) -> None:
        gui.panel("page", gui.bounds, object(), lambda: self._paint(gui))

    def _paint(self, gui: Gui) -> None:
        bounds = gui.bounds
        gui.fill(FRect(0, 0, bounds.w, TOP), theme.PANEL)
        gui.button("‹ Back", FRect(12, 8, 84, 32), self.leave, name="Back")
        gui.text(self.heading, (112, TOP / 2), 16, weight="Bold")
        area = FRect(0, 0, min(self.widest, bounds.w - 48), min(760, bounds.h - TOP - 40))
        area.center = (bounds.centerx, (bounds.h + TOP) / 2)
        self.content(gui, area)

    def content(self, gui: Gui, area: FRect) -> None:
        raise NotImplementedError

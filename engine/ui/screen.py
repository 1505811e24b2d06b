"""What every screen is, and what it may ask of the window."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pygame import FRect

from engine.board.geometry import Point
from engine.draw import theme
from engine.files.settings import Settings
from engine.ui.gui import Action, Gui

if TYPE_CHECKING:
    from engine.battle.record import Record
    from engine.files.lineups import Seat
    from engine.files.work import Work
    from engine.play.driver import Driver
    from engine.play.trial import Trial
    from engine.reports.sparring import Spar
    from engine.ui.broadcast import Broadcast
    from engine.ui.cursor import Cursor
    from engine.ui.players_window import PlayersWindow
    from engine.ui.setup_screen import SetupScreen
    from engine.ui.sound.speaker import Speaker

TOP = 48


class Host(Protocol):
    """The ways from one screen to another."""

    gui: Gui
    message: str
    settings: Settings
    speaker: "Speaker"
    cursor: "Cursor"
    players: "PlayersWindow | None"
    trials: "list[Trial]"
    """A test of each build that has had one, oldest first. One may still be going on."""
    spars: "dict[str, Spar]"
    """The opponent that each game's builder was last set to."""

    @property
    def screen(self) -> "Screen": ...

    def switch_players_window(self) -> None: ...
    def adjust(self, **settings: object) -> None: ...
    def sound(self, name: str) -> None: ...
    def largest_scale(self) -> float: ...
    def show_settings(self) -> None: ...

    def push(self, screen: "Screen") -> None: ...
    def back(self) -> None: ...
    def title(self) -> None: ...
    def set_up(self, carried: "Sequence[Seat]" = (), use_packs: bool = True, game: str = "jern") -> None: ...
    def learn(self) -> None: ...
    def stories(self, path: Path | None = None) -> None: ...
    def back_to_story(self, errand: str) -> None: ...
    def browse(self) -> None: ...
    def resume(self, path: Path) -> None: ...
    def begin(self, battle: "Driver[Any]") -> None: ...
    def reopen(self, battle: "Driver[Any]") -> None: ...

    def watch(self, record: "Record") -> None: ...

    def report(self, record: "Record") -> None: ...
    def hangar(self) -> None: ...
    def maps(self) -> None: ...
    def work_on(self, work: "Work", saved: Callable[[Path], None] | None = None) -> None: ...
    def recover(self, spare: Path) -> None: ...
    def edit(self, path: Path) -> None: ...
    def take_file(self, path: Path) -> None: ...
    def setting_up(self, game: str | None = None) -> "SetupScreen": ...
    def say(self, message: str) -> None: ...
    def quit(self) -> None: ...


class Screen:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.seen: dict[Path, object] = {}
        """The files that it watches, as they were at the last look."""
        self.deleted_here: list[tuple[Path, Path]] = []
        """Where each file now is, and where it was."""
        self.chores: Iterator[object] = iter(())
        """Each makes something ready before it is wanted. The window does one in any turn that draws nothing."""

    def watched(self) -> Iterable[Path]:
        return ()

    def files_changed(self, changed: list[Path]) -> None:
        pass

    def catch_up(self) -> None:
        """With anything that has happened elsewhere, once it is open."""

    def take_file(self, path: Path) -> bool:
        """Whether it has a use of its own for a file that was dropped on it."""
        return False

    @property
    def moving(self) -> bool:
        """While this is false, the window sleeps until there is input."""
        return False

    def tick(self, seconds: float) -> None:
        pass

    def draw(self, gui: Gui) -> None:
        raise NotImplementedError

    def message_foot(self, bounds: FRect) -> Point:
        """Where a message covers least."""
        return bounds.centerx, bounds.h - 94

    def leave(self) -> None:
        self.host.back()

    def check_leaving(self) -> None:
        """Raises Complaint, once, if leaving would lose something."""

    def broadcast(self) -> "Broadcast | None":
        """What the players' window shows."""
        return None

    def in_play(self) -> "Driver[Any] | None":
        return None

    @property
    def takes_enter(self) -> bool:
        """From the button that usually has it."""
        return False

    def tab_stops(self) -> Iterable[Point]:
        """Where Tab stops, before it goes on to the buttons."""
        return ()

    def stepped(self, pointer: Point | None, by: Point) -> Point | None:
        """Where an arrow key takes the cursor, if not to the next button."""
        return None

    def typed(self, text: str) -> None:
        pass

    def keys(self) -> dict[str, Action]:
        """Shortcuts, by pygame's name for the key, with 'ctrl+' and 'shift+' before it."""
        return {"escape": self.leave} | ({"ctrl+z": self.undelete} if self.deleted_here else {})

    def undelete(self) -> None:
        from engine.files.shelf import restore

        path = restore(*self.deleted_here.pop())
        self.files_changed([path])
        self.host.say(f"{path.name} is back.")


class TopButton(NamedTuple):
    label: str
    click: Action
    chief: bool = False
    dimmed: bool = False
    name: str = ""


class Page(Screen):
    """A screen with a heading, a way back, and its content in a column."""

    heading = ""
    widest = 1180

    def draw(self, gui: Gui) -> None:
        gui.panel("page", gui.bounds, object(), lambda: self._paint(gui))

    def _paint(self, gui: Gui) -> None:
        bounds = gui.bounds
        self.paint_top(gui)
        area = FRect(0, 0, min(self.widest, bounds.w - 48), min(760, bounds.h - TOP - 40))
        area.center = (bounds.centerx, (bounds.h + TOP) / 2)
        self.content(gui, area)

    def commands(self) -> Iterable[TopButton]:
        return ()

    def paint_top(self, gui: Gui) -> None:
        x = gui.bounds.w - 12
        gui.fill(FRect(0, 0, gui.bounds.w, TOP), theme.PANEL)
        gui.button("‹ Back", FRect(12, 8, 84, 32), self.leave, name="Back")
        for each in reversed(list(self.commands())):
            width = gui.span(each.label) + 22
            accent = theme.GOLD if each.chief else None
            gui.button(each.label, FRect(x - width, 8, width, 32), each.click, accent, each.dimmed, each.name, 13)
            x -= width + 6
        gui.text(self.heading, (112, TOP / 2), 16, weight="Bold", width=x - 120)

    def content(self, gui: Gui, area: FRect) -> None:
        raise NotImplementedError

"""The stack of screens. Each is imported when it is first wanted, so that the title needs no rules or physics."""

import gc
import importlib
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.ui.screen import Host, Screen

if TYPE_CHECKING:
    from engine.battle.record import Record
    from engine.files.lineups import Seat
    from engine.play.battle import Battle


class Router(Host):
    def __init__(self) -> None:
        self.screens: list[Screen] = []

    @abstractmethod
    def repaint(self) -> None: ...

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def warm_up(self) -> None:
        """Loads the rest while the player reads the first screen, and spares the collector from looking at it."""
        for name in ("engine.ui.setup_screen", "engine.ui.battle_screen", "portalocker"):
            importlib.import_module(name)
        gc.freeze()

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.repaint()

    def back(self) -> None:
        self.screens.pop()
        if self.screens:
            self.repaint()
        else:
            self.title()

    def check_leaving(self) -> None:
        for screen in self.screens:
            screen.check_leaving()

    def title(self) -> None:
        from engine.ui.title_screen import TitleScreen

        self.check_leaving()
        self.screens.clear()
        self.push(TitleScreen(self))

    def set_up(self, carried: "Sequence[Seat]" = (), use_packs: bool = True, game: str = "jern") -> None:
        from engine.ui.setup_screen import SetupScreen

        self.push(SetupScreen(self, carried, use_packs, game))

    def learn(self) -> None:
        from engine.play.battle import first_battle

        self.begin(first_battle())

    def browse(self) -> None:
        from engine.ui.battles_screen import BattlesScreen

        self.push(BattlesScreen(self))

    def begin(self, battle: "Battle") -> None:
        """Saves it first; or, where that fails, asks for another place."""
        from engine.ui.battle_screen import BattleScreen

        self.check_leaving()
        screen = BattleScreen(self, battle)
        if not battle.journal:
            screen.keeper.safely(battle.autosave)
        self.screens.clear()
        self.push(screen)
        self.say(battle.notice)

    def resume(self, path: Path) -> None:
        from engine.play.battle import Battle

        self.begin(Battle.resume(path))

    def watch(self, record: "Record") -> None:
        from engine.battle.fog import onlooker
        from engine.ui.replay_screen import ReplayScreen

        self.push(ReplayScreen(self, record, 0, True, onlooker(record.history.state)))
        self.say(record.notice)

    def report(self, record: "Record") -> None:
        from engine.ui.report_screen import ReportScreen

        self.push(ReportScreen(self, record))
        self.say(record.notice)

    def take_file(self, path: Path) -> None:
        """One that was dropped on the window."""
        from engine.battle.record import read_record

        self.watch(read_record(path))

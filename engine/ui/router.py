"""The stack of screens. Each is imported when it is first wanted, so that the title needs no rules or physics."""

import gc
import importlib
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from engine.ui.screen import Host, Screen

if TYPE_CHECKING:
    from engine.battle.history import History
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
        for name in ("setup_screen", "battle_screen"):
            importlib.import_module(f"engine.ui.{name}")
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

    def title(self) -> None:
        from engine.ui.title_screen import TitleScreen

        self.screens.clear()
        self.push(TitleScreen(self))

    def set_up(self, carried: "Sequence[Seat]" = (), use_packs: bool = True, game: str = "jern") -> None:
        from engine.ui.setup_screen import SetupScreen

        self.push(SetupScreen(self, carried, use_packs, game))

    def learn(self) -> None:
        from engine.play.battle import first_battle

        battle = first_battle()
        battle.autosave()
        self.fight(battle)

    def browse(self) -> None:
        from engine.ui.battles_screen import BattlesScreen

        self.push(BattlesScreen(self))

    def fight(self, battle: "Battle") -> None:
        from engine.ui.battle_screen import BattleScreen

        self.screens.clear()
        self.push(BattleScreen(self, battle))
        self.say(battle.notice)

    def resume(self, path: Path) -> None:
        from engine.play.battle import Battle

        self.fight(Battle.resume(path))

    def watch(self, history: "History", at: int = 0, playing: bool = True) -> None:
        from engine.ui.replay_screen import ReplayScreen

        self.push(ReplayScreen(self, history, at, playing))

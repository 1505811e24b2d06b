"""The stack of screens. Each is imported when it is first wanted, so that the title needs no rules or physics."""

import gc
import importlib
from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.battle.complaint import Complaint
from engine.files.places import PICTURES, SUFFIXES, VTT, stamp_of
from engine.ui.screen import Host, Screen

if TYPE_CHECKING:
    from engine.battle.record import Record
    from engine.files.lineups import Seat
    from engine.files.work import Work
    from engine.play.driver import Driver
    from engine.ui.battle_screen import BattleScreen
    from engine.ui.setup_screen import SetupScreen
    from engine.ui.story.story_screen import StoryScreen


class Router(Host):
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.spars, self.trials = {}, []

    @abstractmethod
    def repaint(self) -> None: ...

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def warm_up(self) -> None:
        """Loads the rest while the player reads the first screen, and spares the collector from looking at it."""
        for name in ("setup_screen", "battle_screen", "replay_screen", "result_screen"):
            importlib.import_module(f"engine.ui.{name}")
        for name in ("portalocker", "engine.board.pileup"):
            importlib.import_module(name)
        gc.freeze()
        # Often enough that no one collection holds up a frame.
        gc.set_threshold(10_000)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        screen.seen = {path: stamp_of(path) for path in screen.watched()}
        self.repaint()

    def look_again(self) -> None:
        """Tells the screen of any file of its that has changed."""
        screen = self.screen
        before, screen.seen = screen.seen, {path: stamp_of(path) for path in screen.watched()}
        if before != screen.seen:
            self.repaint()
            try:
                screen.files_changed([path for path, stamp in screen.seen.items() if before.get(path) != stamp])
            except Complaint as complaint:
                self.say(str(complaint))

    def back(self) -> None:
        self.screens.pop()
        if self.screens:
            self.repaint()
            self.look_again()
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

    def show_settings(self) -> None:
        from engine.ui.settings_screen import SettingsScreen

        if isinstance(self.screen, SettingsScreen):
            self.back()
        else:
            self.push(SettingsScreen(self))

    def learn(self) -> None:
        from engine.play.battle import first_battle

        self.begin(first_battle())

    def browse(self) -> None:
        from engine.ui.battles_screen import BattlesScreen

        self.push(BattlesScreen(self))

    def stories(self, path: Path | None = None) -> None:
        from engine.ui.story.stories_screen import StoriesScreen

        self.push(StoriesScreen(self, path))

    def back_to_story(self, errand: str) -> None:
        from engine.play.tale import story_for

        self.resume(story_for(errand))

    def begin(self, battle: "Driver[Any]") -> None:
        """Saves it first; or, where that fails, asks for another place."""
        self.check_leaving()
        self.reopen(battle)

    def reopen(self, battle: "Driver[Any]") -> None:
        screen = self._screen_for(battle)
        if not battle.journal:
            screen.keeper.safely(battle.autosave)
        self.screens.clear()
        self.push(screen)
        self.say(battle.notice)
        screen.catch_up()

    def _screen_for(self, battle: Any) -> "BattleScreen | StoryScreen":
        if battle.state.story:
            from engine.ui.story.story_screen import StoryScreen

            return StoryScreen(self, battle)
        from engine.ui.battle_screen import BattleScreen

        return BattleScreen(self, battle)

    def resume(self, path: Path) -> None:
        from engine.play.driver import resumed

        self.begin(resumed(path))

    def watch(self, record: "Record") -> None:
        if record.setup.start.story:
            from engine.ui.story.replay import StoryReplay

            self.push(StoryReplay(self, record, 0, True))
        else:
            from engine.battle.fog import onlooker
            from engine.ui.replay_screen import ReplayScreen

            self.push(ReplayScreen(self, record, 0, True, onlooker(record.history.state)))
        self.say(record.notice)

    def report(self, record: "Record") -> None:
        if record.setup.start.story:
            from engine.ui.story.view import offer_chronicle

            offer_chronicle(self, record.history, record.path)
        else:
            from engine.ui.report_screen import ReportScreen

            self.push(ReportScreen(self, record))
        self.say(record.notice)

    def hangar(self) -> None:
        from engine.ui.hangar.hangar_screen import HangarScreen

        self.push(HangarScreen(self))

    def maps(self) -> None:
        from engine.ui.editor.maps_screen import MapsScreen

        self.push(MapsScreen(self))

    def work_on(self, work: "Work", saved: Callable[[Path], None] | None = None) -> None:
        if work.subject == "map":
            from engine.ui.editor.editor_screen import EditorScreen

            self.push(EditorScreen(self, work))
        else:
            from engine.ui.hangar.bench_screen import BenchScreen

            self.push(BenchScreen(self, work, saved))
        self.say(work.notice)
        if work.source and work.source.own and not work.unsaved:
            self._offer_kept(work.source.file, saved)

    def _offer_kept(self, file: str, saved: Callable[[Path], None] | None) -> None:
        from engine.files.unsaved import unsaved_work
        from engine.files.work import recovered
        from engine.ui.dialog import Dialog
        from engine.ui.workshop import Workshop

        def go_on(spare: Path) -> None:
            work = recovered(spare)
            self.screens.pop()
            self.work_on(work, saved)

        in_hand = [screen.work.spare for screen in self.screens if isinstance(screen, Workshop)]
        if kept := next((each for each in unsaved_work() if each.file == file and each.spare not in in_hand), None):
            answers, words = [("Go on with them", lambda: go_on(kept.spare))], "They were kept from last time."
            self.push(Dialog(self, f"{kept.name} has unsaved changes", words, answers, "Use the saved one"))

    def recover(self, spare: Path) -> None:
        from engine.files.work import recovered

        self.work_on(recovered(spare))

    def edit(self, path: Path) -> None:
        from engine.ui.opening import edit

        edit(self, path)

    def take_file(self, path: Path) -> None:
        """One that was dropped on the window."""
        if self.screen.take_file(path):
            return
        if path.suffix.lower() in (*SUFFIXES, *PICTURES, *VTT):
            from engine.ui.opening import take

            take(self, path)
        else:
            from engine.battle.record import read_record

            self.watch(read_record(path))

    def setting_up(self, game: str | None = None) -> "SetupScreen":
        """Goes back to the battle that is being set up, or starts on one."""
        from engine.ui.setup_screen import SetupScreen

        screen = next((each for each in reversed(self.screens) if isinstance(each, SetupScreen)), None)
        if screen is None:
            self.push(screen := SetupScreen(self, (), True, game or "jern"))
        while self.screen is not screen:
            self.back()
        if game not in (None, screen.game):
            screen.show_game(game or "")
        return screen

"""A force in the Hangar, which is saved as it is changed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.board.values import replace
from engine.draw import theme
from engine.files.filing import save_force
from engine.files.forces import Absentee, Force, salvaged
from engine.files.library import Library
from engine.files.places import is_shipped
from engine.files.problems import BadFile
from engine.ui.deleting import offer_delete
from engine.ui.dialog import Asking
from engine.ui.gui import Action
from engine.ui.hangar.force_screen import ForceScreen
from engine.ui.screen import Host, TopButton


class FiledForce(ForceScreen):
    def __init__(self, host: Host, library: Library, game: str, force: Force) -> None:
        super().__init__(host, library, game, "", theme.SKY, force, lambda force: None)
        self.past: list[Force] = []
        self._show(force, None)

    @classmethod
    def open(cls, host: Host, library: Library, path: Path) -> None:
        screen = cls(host, library, library.game_of(path), Force(()))
        screen.load(path)
        host.push(screen)

    def _show(self, force: Force, path: Path | None) -> None:
        self.force, self.path = force, path
        own = "saved as you change it" if force.size else "add a unit, and it is saved"
        self.heading = f"{force.name} · {'a change makes your own copy' if path and is_shipped(path) else own}"

    def load(self, path: Path) -> None:
        force, document = salvaged(path, self.library)
        if path != self.path:
            self.past.clear()
        self._show(force, path)
        try:
            document.finish(mending=True)
        except BadFile as bad:
            self.host.say("\n".join(each.brief for each in bad.problems[:3]))

    def mend(self, absentee: Absentee) -> Action | None:
        return partial(self.edit, absentee.path) if absentee.path else None

    def become(self, force: Force) -> None:
        before = self.force
        self._file(force)
        self.past.append(before)

    def _file(self, force: Force) -> None:
        """A file cannot hold an empty force, so it keeps its last unit until there is another."""
        own = self.path if self.path and not is_shipped(self.path) else None
        force = replace(force, name=self.library.free_name(force.name, "force", but=own))
        self._show(force, save_force(force, self.library, own) if force.size else self.path)
        self._look()

    def undo(self) -> None:
        if not self.past:
            raise Complaint("There is nothing to undo.")
        self._file(self.past[-1])
        self.past.pop()

    def files_changed(self, changed: list[Path]) -> None:
        self._look()
        if self.path and self.path.exists() and self.force.size:
            self.load(self.path)

    def watched(self) -> list[Path]:
        return [*super().watched(), *filter(None, [self.path])]

    def rename(self) -> None:
        def submit(name: str) -> None:
            self.become(replace(self.force, name=name))

        self.host.push(Asking(self.host, "Name this force", self.force.name, submit))

    def fight(self) -> None:
        force = self.members()
        self.host.setting_up(self.game).use_force(force)

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"ctrl+z": self.undo}

    def commands(self) -> Iterator[TopButton]:
        yield TopButton("Undo", self.undo, dimmed=not self.past)
        yield TopButton("Rename", self.rename)
        if (path := self.path) and not is_shipped(path):
            yield TopButton("Delete", lambda: offer_delete(self.host, path, self.library, self.leave))
        yield from super().commands()

    def foot(self) -> tuple[tuple[str, Action], tuple[str, Action]]:
        return ("Done", self.leave), ("Fight with it", self.fight)

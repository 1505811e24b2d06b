"""What the builder and the map editor share: undo, saving, and not losing work."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from engine.files.library import Library
from engine.files.work import Work
from engine.ui.dialog import Dialog
from engine.ui.gui import Action
from engine.ui.screen import Host, Page, TopButton

KEPT = "Until you save, your work is kept aside, and survives closing the window or a crash."


class Workshop(Page):
    def __init__(self, host: Host, work: Work) -> None:
        super().__init__(host)
        self.work, self.library = work, Library()

    def save(self, copying: bool = False) -> Path:
        raise NotImplementedError

    def reopen(self, path: Path) -> Work:
        raise NotImplementedError

    def show_help(self) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        self.work.undo()

    def say_saved(self, words: str, path: Path) -> None:
        self.host.say("\n".join((words, *self.work.told(), str(path))))

    def ask_save(self) -> None:
        self.save()

    def standing(self) -> str:
        source = self.work.source
        if source and not source.own:
            return "a copy, not saved yet"
        return "not saved" if self.work.unsaved or not (source and source.keys) else "saved"

    def leave(self) -> None:
        def after(action: Action) -> None:
            action()
            self.close()

        if self.work.unsaved:
            answers = (
                ("Save", partial(after, self.save)),
                ("Keep for later", self.close),
                ("Discard", partial(after, self.work.drop)),
            )
            words = "Work that is kept for later waits on the title screen."
            self.host.push(Dialog(self.host, "This is not saved", words, answers))
        else:
            self.close()

    def close(self) -> None:
        if self.host.screen is self:
            self.host.back()

    def watched(self) -> Iterable[Path]:
        return [*(source.path for source in self.work.files()), *self.library.packs()]

    def files_changed(self, changed: list[Path]) -> None:
        self.library.refresh()
        if told := self.work.catch_up(self.reopen):
            self.host.say(told)

    def keys(self) -> dict[str, Action]:
        redo = self.work.redo
        shortcuts = {"ctrl+z": self.undo, "ctrl+y": redo, "ctrl+shift+z": redo, "f1": self.show_help}
        return super().keys() | shortcuts | {"ctrl+s": self.ask_save}

    def commands(self) -> Iterator[TopButton]:
        yield TopButton("Undo", self.undo, dimmed=not self.work.past[1:])
        yield TopButton("Redo", self.work.redo, dimmed=not self.work.future)
        yield TopButton("Help F1", self.show_help, name="Help")
        if (source := self.work.source) and source.own and source.keys:
            yield TopButton("Save a copy", lambda: self.save(copying=True))

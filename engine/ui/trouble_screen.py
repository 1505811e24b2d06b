"""After a fault of the program's own. It draws nothing of the screen that met it, which may meet it again."""

from pygame import FRect

from engine.draw import theme
from engine.files.error_log import NAME, log_error
from engine.files.places import saved
from engine.ui.desktop import show_file
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Screen

WIDTH = 620


class TroubleScreen(Screen):
    def __init__(self, host: Host, error: Exception, screens: list[Screen]) -> None:
        super().__init__(host)
        self.where = log_error(error)
        self.playing = next(filter(None, (screen.in_play() for screen in screens)), None)

    def leave(self) -> None:
        """A battle gets a new screen, since the old one may be half way through a change."""
        if self.playing:
            self.host.reopen(self.playing)
        else:
            self.host.back()

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"return": self.leave}

    def _kept(self) -> str:
        if self.playing is None:
            return "Nothing that was saved is harmed, and unsaved work in the Hangar or the editor is kept."
        noun = self.playing.state.noun
        if self.playing.journal:
            return f"Your {noun} is saved up to its last order, and Carry on takes it up from there."
        return f"Your {noun} is not on disk, but Carry on takes it up from its last order."

    def draw(self, gui: Gui) -> None:
        gui.fill(gui.bounds, theme.NIGHT)
        parts = (f"That was Jern Table's fault, and not yours. {self._kept()}", self.where)
        height = 118 + sum(20 * len(gui.lines(part, 14, WIDTH - 32)) + 10 for part in parts)
        area = gui.card(FRect(0, 0, WIDTH, height).move_to(center=(gui.bounds.centerx, gui.bounds.h * 0.44)))
        gui.text("Something went wrong", (area.x, area.y + 16), 22, weight="Bold")
        y = area.y + 42
        for part, ink in zip(parts, (theme.TEXT, theme.SOFT), strict=True):
            y += gui.paragraph(part, (area.x, y), area.w, 14, ink) + 10
        gui.buttons(
            FRect(area.x, area.bottom - 40, area.w, 38),
            ("Carry on", self.leave),
            ("Open the log", lambda: show_file(saved(NAME))),
            ("Title screen", self.host.title),
        )

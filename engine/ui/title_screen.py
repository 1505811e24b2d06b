"""The first screen."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.state import Figure
from engine.board.geometry import add, heading
from engine.draw import theme
from engine.draw.lettering import abridged
from engine.draw.mecha import mecha
from engine.files.places import saved
from engine.files.saves import saved_battles, unfinished
from engine.files.unsaved import unsaved_work
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Screen

CREDIT = (
    "An unofficial aid. Jernwerks and its P.A.T.H.S system are by Jernwerks. "
    "JAGS is by Marco Chacon, and Jackals & Hounds by adgboss. Our own house rules are marked wherever they apply."
)


class TitleScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.files_changed([])

    def watched(self) -> Iterable[Path]:
        return saved("unsaved"), saved("battles")

    def files_changed(self, changed: list[Path]) -> None:
        self.unfinished, self.unsaved = next(unfinished(), None), unsaved_work()
        self.newcomer = not (self.unfinished or saved_battles())

    def menu(self) -> list[tuple[str, str, Action]]:
        host = self.host
        menu: list[tuple[str, str, Action]] = [
            ("New battle", "Jern or JAGS, for two to four people or bots", host.set_up),
            ("Story", "Jackals & Hounds: one tale in three ages", host.stories),
            ("Hangar", "Build units and forces, and print their sheets", host.hangar),
            ("Maps", "Draw one, import one, or photograph your table", host.maps),
            ("Saved battles", "Watch one again, or carry on with it", host.browse),
        ]
        menu.insert(0 if self.newcomer else -1, ("Learn to play", "A guided first battle, in five minutes", host.learn))
        for work in self.unsaved[:1]:
            more = f" · {len(self.unsaved) - 1} more in Hangar or Maps" * bool(self.unsaved[1:])
            menu.insert(0, ("Unsaved work", f"{abridged(work.name, 26)}{more}", partial(host.recover, work.spare)))
        if self.unfinished:
            path, title, played = self.unfinished
            menu.insert(0, ("Continue", f"{title} · {played}", partial(host.resume, path)))
        return menu

    def keys(self) -> dict[str, Action]:
        return {"return": self.menu()[0][2]}

    def draw(self, gui: Gui) -> None:
        bounds = gui.bounds
        side = FRect(0, 0, max(500, bounds.w * 0.36), bounds.h)
        scene = FRect(side.right, 0, bounds.w - side.w, bounds.h)
        gui.panel("menu", side, None, lambda: self._paint_menu(gui, side))
        gui.panel("scene", scene, None, lambda: _paint_scene(gui, scene))

    def _paint_menu(self, gui: Gui, side: FRect) -> None:
        gui.fill(side, theme.PANEL)
        x, width, y = side.centerx - 190, 380, side.centery - 304
        gui.text("Jern Table", (x - 2, y), 56, weight="Bold")
        gui.text("A battle map for the Jernwerks mecha game", (x, y + 50), 17, theme.SOFT)
        menu = self.menu()
        pitch = min(74, 444 / len(menu))
        for number, (label, detail, action) in enumerate(menu):
            rect = FRect(x, y + 84 + number * pitch, width, pitch - 7)
            gui.choice(label, rect, action, number == 0)
            gui.text(label, (x + 20, rect.centery - 10), 18, weight="SemiBold")
            gui.text(detail, (x + 20, rect.centery + 12), 13, theme.SOFT, width=width - 40)
        row = FRect(x, y + 84 + len(menu) * pitch, width / 2 - 4, 38)
        gui.pill("Settings", "Settings", row, self.host.show_settings, False, bright=True)
        gui.pill("Quit", "Quit", row.move_to(right=x + width), self.host.quit, False, bright=True)
        gui.paragraph(CREDIT, (x, side.bottom - 18 - 17 * len(gui.lines(CREDIT, 12, width))), width, 12, theme.FAINT)


def _paint_scene(gui: Gui, scene: FRect) -> None:
    """Two Jern squaring up over range rings."""
    radius = min(scene.w, scene.h) * 0.17
    blue, orange = (add(scene.center, heading(140, side * radius * 1.75)) for side in (1, -1))
    for ring in range(1, 8):
        gui.ring(blue, radius * (0.7 + 0.75 * ring), theme.mix(theme.NIGHT, theme.SKY, 0.24 - 0.027 * ring))
    gui.dashes([blue, orange], theme.SOFT, 2, 10, 8)
    gui.sprite(mecha(Figure(0.6, 0.6, 0.3, ("cannon", "blade")), theme.SKY, 0, gui.px(radius), 320), blue)
    gui.sprite(mecha(Figure(0.4, 0.9, 0.8, ("rifle", "wings", "missiles")), theme.HARM, 1, gui.px(radius), 140), orange)

"""Every map, to change or to fight on, and the ways to make another."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.board.geometry import yards
from engine.draw.lettering import abridged
from engine.draw.picture import bare
from engine.files.library import Library
from engine.files.maps.drafting import new_map
from engine.files.maps.generator import LARGEST_SEED, generated
from engine.files.maps.map_file import load_map
from engine.files.maps.starting import bare_map
from engine.files.places import PICTURES, SUFFIXES, VTT, is_shipped, saved
from engine.files.unsaved import unsaved_work
from engine.ui.browse_screen import BrowseScreen
from engine.ui.deleting import offer_delete
from engine.ui.dialog import Asking
from engine.ui.gui import Gui
from engine.ui.picker_screen import Pick, PickerScreen
from engine.ui.screen import Host, TopButton


class MapsScreen(PickerScreen):
    def __init__(self, host: Host, choose: Callable[[Path], None] | None = None, now: str = "") -> None:
        """With nothing to choose one for, a click opens it in the editor."""
        self.choose = choose
        super().__init__(host, "Choose a map" if choose else "Maps", Library(), "map", self._load, now)

    def _load(self, path: Path) -> Pick:
        table = load_map(path)
        size, scale = f'{table.width:g}" × {table.depth:g}"', f"{table.scale.title()} scale"
        facts = f"{size} · {scale} · {yards(table.yards_per_inch)} an inch"
        return Pick(table.name, facts, table.about, partial(self.choose or self.host.edit, path), bare(table))

    def take(self, pick: Pick) -> None:
        if self.choose:
            super().take(pick)
        else:
            pick.take()

    def watched(self) -> Iterable[Path]:
        return [*super().watched(), saved("unsaved")]

    def files_changed(self, changed: list[Path]) -> None:
        super().files_changed(changed)
        self.unsaved = [work for work in unsaved_work() if work.subject == "map"]

    def browse(self, heading: str, suffixes: tuple[str, ...]) -> None:
        self.host.push(BrowseScreen(self.host, heading, suffixes, self.host.take_file))

    def generate(self) -> None:
        def submit(text: str) -> None:
            if not (text.isdecimal() and int(text) <= LARGEST_SEED):
                raise Complaint(f"A seed is a whole number from 0 to {LARGEST_SEED}.")
            self.host.work_on(new_map(generated(int(text))))

        note = "The same seed always gives the same map, and it is the same from either end."
        self.host.push(
            Asking(self.host, "Its seed", str(Random().randint(1, 9999)), submit, lambda text: ("Generate", note), 8)
        )

    def commands(self) -> Iterator[TopButton]:
        host = self.host
        for work in self.unsaved[:2]:
            yield TopButton(f"Unsaved: {abridged(work.name, 16)}", partial(host.recover, work.spare))
        yield TopButton("Generate one…", self.generate, name="Generate")
        yield TopButton(
            "Import a VTT file…",
            partial(self.browse, "Choose a Universal VTT file, or a map", VTT + SUFFIXES),
            name="Import",
        )
        yield TopButton("From a photo…", partial(self.browse, "Choose a photo of your table", PICTURES), name="Photo")
        yield TopButton("+ New map", lambda: host.work_on(new_map(bare_map("My map"))), True, name="New map")

    def paint_extras(self, gui: Gui, rect: FRect, path: Path) -> None:
        host, x = self.host, rect.right - 12
        buttons = {"Edit": partial(host.edit, path)}
        if not self.choose:
            buttons["Play"] = partial(self.play, path)
        if not is_shipped(path):
            buttons["Delete"] = partial(offer_delete, host, path, self.library, partial(self.files_changed, []))
        for label, click in buttons.items():
            width = gui.span(label) + 10
            gui.button(
                label, FRect(x - width, rect.bottom - 40, width, 28), click, name=f"{label} {path.stem}", size=12
            )
            x -= width + 4

    def play(self, path: Path) -> None:
        load_map(path)
        self.host.setting_up().use_map(path)

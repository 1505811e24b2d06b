"""How the window looks, moves and sounds. Each choice takes effect at once, and is kept."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.draw import theme
from engine.files.places import saved
from engine.ui.column import Pill
from engine.ui.desktop import show_file
from engine.ui.display import SMALLEST
from engine.ui.gui import Gui
from engine.ui.screen import Page

SCALES = (100, 125, 150, 175, 200)
VOLUMES = {"Quiet": 40, "Medium": 70, "Loud": 100}
PACES = {"Slow": 0.5, "Usual": 1.0, "Brisk": 2.0, "Fast": 4.0}
ROW, CHOICES = 84, 470


class Row(NamedTuple):
    title: str
    about: str
    choices: Iterable[Pill]


class SettingsScreen(Page):
    heading = "Settings"
    widest = 940

    def _choices(self, setting: str, values: dict[str, object]) -> Iterator[Pill]:
        for label, value in values.items():
            chosen = getattr(self.host.settings, setting) == value
            yield Pill(label, partial(self.host.adjust, **{setting: value}), chosen)

    def set_scale(self, scale: int) -> None:
        self.host.adjust(scale=scale)
        if self._too_large(scale):
            raise Complaint(f"{self._needs(scale)}, and takes effect once the window is that large.")

    def _too_large(self, scale: int) -> bool:
        return scale > 100 * self.host.largest_scale() + 0.5

    def _needs(self, scale: int) -> str:
        width, height = (side * scale // 100 for side in SMALLEST)
        return f"{scale}% needs {width} × {height}"

    def set_volume(self, volume: int) -> None:
        self.host.adjust(volume=volume, muted=False)
        self.host.sound("dice")

    def rows(self) -> Iterator[Row]:
        host, settings = self.host, self.host.settings
        scales = (Pill(f"{each}%", partial(self.set_scale, each), settings.scale == each) for each in SCALES)
        room = f"{host.largest_scale():.0%}"
        yield Row(
            "Interface size",
            f"It is {room} for now. {self._needs(settings.scale)}."
            if settings.scale and self._too_large(settings.scale)
            else f"Auto grows with the window. This one has room for {room}.",
            (*self._choices("scale", {"Auto": None}), *scales),
        )
        yield Row("Display", "F11 switches.", self._choices("full_screen", {"Window": False, "Full screen": True}))
        volumes = (
            Pill(label, partial(self.set_volume, each), not settings.muted and settings.volume == each)
            for label, each in VOLUMES.items()
        )
        heard = host.speaker.working or settings.muted
        yield Row(
            "Sound",
            "Dice, steps and shots. Ctrl+M mutes." if heard else "There is no audio device, so all is silent.",
            (*self._choices("muted", {"Muted": True}), *volumes),
        )
        yield Row(
            "Motion",
            "Reduced shows each roll, shot and move as a still.",
            self._choices("reduced_motion", {"Full": False, "Reduced": True}),
        )
        yield Row("Pace", "How long a battle dwells on each order.", self._choices("pace", {**PACES}))
        yield Row("Your files", str(saved()), [Pill("Open the folder", _show_folder, bright=True)])

    def content(self, gui: Gui, area: FRect) -> None:
        rows = list(self.rows())
        area = gui.card(area.move_to(h=ROW * len(rows) + 24).move_to(centery=area.centery - 10)).inflate(-16, 0)
        for number, row in enumerate(rows):
            y, choices = area.y + (number + 0.5) * ROW, list(row.choices)
            if number:
                gui.fill(FRect(area.x, y - ROW / 2, area.w, 1), theme.LINE)
            gui.text(row.title, (area.x, y - 11), 16, weight="SemiBold")
            gui.text(row.about, (area.x, y + 12), 13, theme.SOFT, width=area.w - CHOICES - 16)
            step = (CHOICES + 6) / len(choices)
            for place, pill in enumerate(choices):
                rect = FRect(area.right - CHOICES + place * step, y - 19, step - 6, 38)
                gui.pill(pill.label, "✓ " * pill.chosen + pill.label, rect, pill.click, pill.chosen, bright=pill.bright)


def _show_folder() -> None:
    if not saved().is_dir():
        raise Complaint("Nothing has been saved yet.")
    show_file(saved())

"""The layout that a story in play and its replay share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.history import History
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, GM, Frame
from engine.battle.telling import called
from engine.board.values import Value
from engine.draw import theme
from engine.draw.ages import COLOURS
from engine.files.atomic import write
from engine.files.shelf import export_path
from engine.reports.chronicle import as_page, as_text
from engine.reports.story_lines import Line
from engine.ui.chronicle import Chronicle
from engine.ui.desktop import show_file
from engine.ui.dialog import Dialog
from engine.ui.gui import Gui
from engine.ui.screen import TOP, Host, Screen
from engine.ui.story import spotlight
from engine.ui.story.frames import PERSONA, TALLEST, FramesPanel, wanted_height
from engine.ui.story.moment import Moment
from engine.ui.story.told import ToldPanel
from engine.ui.timeline import Timeline

BOTTOM, MARGIN, SPOTLIGHT = 66, 10, 172
TUMBLE = 0.45
"""Seconds."""


class Layout(Value, frozen=True):
    """Each part with its margins, so that together they cover the window."""

    top: FRect
    frames: FRect
    spotlight: FRect
    actions: FRect
    right: FRect
    bottom: FRect

    @classmethod
    def of(cls, bounds: FRect, state: State, actions: float) -> "Layout":
        wide, tall = round(bounds.w - min(480, max(400, bounds.w * 0.29))), round(bounds.h - TOP - BOTTOM)
        upper = round(min(tall - actions - SPOTLIGHT - MARGIN, wanted_height(state, TALLEST) + MARGIN))
        return cls(
            FRect(0, 0, bounds.w, TOP),
            FRect(0, TOP, wide, upper),
            FRect(0, TOP + upper, wide, tall - upper - actions),
            FRect(0, TOP + tall - actions, wide, actions),
            FRect(wide, TOP, bounds.w - wide, tall),
            FRect(0, TOP + tall, bounds.w, bounds.h - TOP - tall),
        )


def within(part: FRect, foot: float = 0) -> FRect:
    return FRect(
        part.x + MARGIN * (not part.x), part.y + MARGIN, part.w - MARGIN * (1 + (not part.x)), part.h - MARGIN - foot
    )


def offer_chronicle(host: Host, history: History, record: Path | None) -> None:
    def export(ending: str, made: Callable[[], bytes]) -> None:
        write(path := export_path(record, ending), made())
        host.push(Dialog(host, "The chronicle is ready", str(path), [("Open it", partial(show_file, path))], "Close"))

    answers = [
        ("A web page", partial(export, ".html", partial(as_page, history))),
        ("Plain text", partial(export, ".txt", lambda: as_text(history).encode())),
    ]
    host.push(Dialog(host, "Export the chronicle", "The whole story so far, in one file to read or print.", answers))


class StoryView(Screen):
    def __init__(self, host: Host, history: History, at: int, scrubs: bool) -> None:
        super().__init__(host)
        self.history, self.moment = history, Moment(history, at)
        self.frames, self.told, self.timeline = FramesPanel(), ToldPanel(), Timeline(scrubs)
        self.marks = Chronicle(history, None)
        self.chosen = GM
        """Whose voice the next passage is in, and who is offered first for a deed."""
        self.tumbling = 0.0

    @property
    def shown(self) -> State:
        return self.moment.state

    @property
    def moving(self) -> bool:
        return self.tumbling > 0

    def tick(self, seconds: float) -> None:
        self.tumbling = max(0.0, self.tumbling - seconds)

    def show(self, at: int, tumbles: bool = False) -> None:
        self.moment = Moment(self.history, at)
        rolled = tumbles and bool(self.history.steps[at - 1].dice)
        self.tumbling = TUMBLE * (rolled and not self.host.settings.reduced_motion)
        if rolled:
            self.host.sound("dice")
        if self.chosen not in self.shown.units or self.shown.units[self.chosen].status == "removed":
            self.chosen = GM

    def choose(self, unit: Unit, frame: Frame | None) -> None:
        self.chosen = GM if self.chosen == unit.id else unit.id

    def choose_card(self, unit: Unit, card: str) -> None:
        self.choose(unit, None)

    def draw_frames(self, gui: Gui, layout: Layout, lead: str = "") -> None:
        gui.panel("top", layout.top, self.moment, partial(self._paint_top, gui, layout.top, lead))
        paint = partial(
            self.frames.paint, gui, within(layout.frames), self.moment, self.chosen, self.choose, self.choose_card
        )
        gui.panel("frames", layout.frames, (self.moment, self.chosen, self.frames.scroll.offset), paint)

    def _paint_top(self, gui: Gui, rect: FRect, lead: str) -> None:
        state, story = self.shown, self.moment.story
        gui.fill(rect, theme.PANEL)
        pill = FRect(0, 0, 400, 34).move_to(center=rect.center)
        gui.text(state.title, (20, rect.centery), 16, weight="Bold", width=pill.x - 40)
        words = state.progress
        if story.frame and not state.outcome:
            words += f" · the {FRAMES[story.frame].name} · {called(state, story.holder, 'the GM')} holds it"
        gui.box(pill, COLOURS[story.frame] if story.frame else theme.SOFT, 17)
        gui.text(lead + words, pill.center, 15, theme.NIGHT, "Bold", "center", pill.w - 20)
        gui.text("Jackals & Hounds, by adgboss", (rect.right - 20, rect.centery), 13, theme.SOFT, anchor="midright")

    def draw_spotlight(
        self, gui: Gui, part: FRect, shows: object, paint: Callable[[FRect], object] | None, foot: float = 0
    ) -> None:
        """`paint` is for anything but the scene. The card of a Persona that is pointed at comes before either."""
        state = self.shown
        unit = state.units.get(gui.hover.removeprefix(PERSONA)) if gui.hover.startswith(PERSONA) else None

        def whole() -> None:
            area = gui.card(card := within(part, foot))
            with gui.clipped(card.inflate(-2, -8)):
                if unit:
                    spotlight.paint_persona(gui, area, state, unit)
                elif paint:
                    paint(area)
                else:
                    spotlight.paint_scene(gui, area, self.moment, self.tumbling / TUMBLE)

        gui.panel("spotlight", part, (self.moment, unit, shows, self.tumbling), whole)

    def paint_told(self, gui: Gui, area: FRect, note: str, click: Callable[[Line], object]) -> None:
        gui.text("THE STORY SO FAR", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold")
        gui.text(note, (area.right, area.y + 8), 10.5, theme.FAINT, anchor="midright")
        area = FRect(area.x, area.y + 20, area.w, area.h - 20)
        if not self.moment.lines:
            gui.text("All that is told, and every die, will show here.", (area.x, area.y + 14), 12.5, theme.FAINT)
        self.told.paint(gui, area, self.shown, self.moment.lines, click)

    def paint_timeline(self, gui: Gui, bar: FRect, seek: Callable[[int], object]) -> None:
        gui.fill(bar, theme.PANEL)
        self.marks.catch_up()
        self.timeline.paint(gui, FRect(12, bar.y + 2, bar.w - 24, 30), self.marks, self.moment.at, seek)

"""Beginning a story: one from a file or a blank one, with any cast. And going on with one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.story import FRAMES
from engine.battle.wording import listed, one_line, plural
from engine.board.values import replace
from engine.draw import theme
from engine.draw.ages import COLOURS, paint_skyline
from engine.files.builds import new_unit
from engine.files.game import game_named
from engine.files.library import Library
from engine.files.places import own_files, own_first
from engine.files.saves import unfinished
from engine.files.stories import PERSONA, RULES, Plot, load_plot
from engine.play.driver import fresh_seed
from engine.play.tale import Tale
from engine.ui.column import Column
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.hangar.roster import Roster, paint_details, paint_pair
from engine.ui.passage import Passage
from engine.ui.screen import Host, Page, TopButton
from engine.ui.scroll import Scroll

ROW, LONGEST_ABOUT = 52, 500
BLANK = "A story of your own"
PITCH = (
    "Immortal Personas contend in three ages at once: Hounds for the players, and Jackals for the GM. You tell the "
    "story; the laptop rolls the dice and keeps everyone's Power."
)


class StoriesScreen(Page):
    heading, widest = "Jackals & Hounds, a story game by adgboss", 1400

    def __init__(self, host: Host, path: Path | None = None) -> None:
        super().__init__(host)
        self.library, self.scrolls = Library(), (Scroll(), Scroll())
        self.roster = Roster(self.library, [PERSONA])
        self.files_changed([])
        self.pick(None)
        with suppress(Complaint):
            self.pick(path or self.paths[0])

    def watched(self) -> Iterable[Path]:
        return own_files()

    def files_changed(self, changed: list[Path]) -> None:
        self.library.refresh()
        self.roster.look()
        self.paths = sorted(self.library.paths("story"), key=own_first)
        self.going_on = list(unfinished(RULES))

    def pick(self, path: Path | None) -> None:
        self.plot = load_plot(path, self.library) if path else Plot("Our story")
        self.path, self.name, self.about = path, Entry(self.plot.title), Passage(LONGEST_ABOUT)
        self.field: Entry = self.name
        self.about.start_with(self.plot.about)

    def switch(self, path: Path) -> None:
        entrant, _, problem = self.roster.listed(path)
        if entrant is None or problem:
            raise Complaint(problem)
        cast = self.plot.cast
        kept = tuple(each for each in cast if each.name != entrant.sheet.name)
        self.plot = replace(self.plot, cast=kept if entrant.sheet in cast else (*kept, entrant.sheet))

    def build(self) -> None:
        def enlist(path: Path) -> None:
            self.files_changed([])
            self.switch(path)

        self.host.work_on(new_unit(game_named(RULES).blanks), enlist)

    def start(self) -> None:
        title = one_line(self.name.text) or self.plot.title
        self.host.begin(
            Tale.new(replace(self.plot, title=title, about=one_line(self.about.text)), fresh_seed(), self.library)
        )

    def typed(self, text: str) -> None:
        self.field.type(text)

    def keys(self) -> dict[str, Action]:
        return super().keys() | self.field.keys() | {"return": self.start, "tab": self.next_field}

    def next_field(self) -> None:
        self.field = self.about if self.field is self.name else self.name

    def commands(self) -> Iterator[TopButton]:
        yield TopButton("Build a Persona", self.build)

    def content(self, gui: Gui, area: FRect) -> None:
        left, right = FRect(area.x, area.y, 270, area.h), FRect(area.right - 380, area.y, 380, area.h)
        self._paint_stories(gui, gui.card(left))
        pointed = self._paint_cast(gui, gui.card(right))
        middle = gui.card(FRect(left.right + 12, area.y, right.x - left.right - 24, area.h))
        if pointed and (card := self.roster.listed(pointed).card):
            paint_details(gui, middle, card, theme.SKY)
        else:
            self._paint_plot(gui, middle)

    def _paint_stories(self, gui: Gui, area: FRect) -> None:
        def row(
            name: str, title: str, detail: str, click: Action, chosen: bool, accent: theme.Colour = theme.SKY
        ) -> None:
            gui.choice(name, rect := column.take(ROW - 5), click, chosen, accent)
            gui.text(title, (rect.x + 10, rect.centery - 9), 14, weight="SemiBold", width=rect.w - 16)
            gui.text(detail, (rect.x + 10, rect.centery + 10), 12, theme.SOFT, width=rect.w - 16)

        scroll, length = self.scrolls[0], ROW * (len(self.paths) + len(self.going_on) + 2)
        scroll.watch(gui, "stories", area, length)
        with gui.clipped(area):
            column = Column(gui, area.move(0, -scroll.offset))
            if self.going_on:
                column.heading("Go on with", theme.GOLD)
            for number, (path, title, played) in enumerate(self.going_on):
                row(
                    f"continue {number}",
                    title,
                    f"Last played {played}",
                    partial(self.host.resume, path),
                    True,
                    theme.GOLD,
                )
            column.heading("Begin a new one")
            for path in self.paths:
                row(
                    f"story {path.stem}",
                    self.library.name_of(path),
                    "A cast, and scenes to start from",
                    partial(self.pick, path),
                    path == self.path,
                )
            row("story blank", BLANK, "Choose its cast on the right", partial(self.pick, None), self.path is None)

    def _paint_plot(self, gui: Gui, area: FRect) -> None:
        column = Column(gui, area)
        banner, step = column.take(96), (area.w + 6) / len(FRAMES)
        for number, (frame, each) in enumerate(FRAMES.items()):
            rect, ground = (
                FRect(banner.x + number * step, banner.y, step - 6, banner.h),
                theme.mix(theme.WELL, COLOURS[frame], 0.1),
            )
            gui.box(rect, ground)
            paint_skyline(gui, FRect(rect.x, rect.y + 30, rect.w - 8, rect.h - 30), frame, ground, 0.7)
            gui.text(
                f"{each.name} · {each.place}", (rect.x + 10, rect.y + 16), 13, COLOURS[frame], "Bold", width=rect.w - 14
            )
        column.note(PITCH, size=13)
        column.heading("Title")
        self.name.paint(gui, "Title", column.take(42), 20, wake=None if self.field is self.name else self.next_field)
        premise, wake = (
            column.take(self.about.height(gui, area.w, 2, 7)),
            None if self.field is self.about else self.next_field,
        )
        self.about.paint(gui, "Premise", premise, hint="What is it about?", wake=wake)
        with gui.clipped(area):
            if self.plot.scenes:
                column.heading("Scenes that are ready, to use or not")
            for scene in self.plot.scenes:
                column.note(f"{scene.name}, in the {scene.frame.title()}: {scene.conflict}", COLOURS[scene.frame], 13)

    def _paint_cast(self, gui: Gui, area: FRect) -> Path | None:
        """Returns the one that is pointed at."""
        cast, pointed = self.plot.cast, None
        sides = [each.form.side.title() for each in cast]
        told = listed(plural(sides.count(side), side) for side in sorted({*sides})) or "click those who play"
        gui.text(f"THE CAST: {told.upper()}", (area.x, area.y + 8), 10.5, theme.SOFT, "SemiBold", width=area.w)
        button, ready = FRect(area.x, area.bottom - 46, area.w, 46), len(cast) > 1
        gui.button(
            "Begin a new story · Enter", button, self.start, theme.GOLD if ready else None, not ready, "Begin", 16
        )
        rows, paths, scroll = FRect(area.x, area.y + 24, area.w, area.h - 80), self.roster.paths, self.scrolls[1]
        with scroll.rows(gui, "personas", rows, len(paths), ROW) as shown:
            for number, rect in shown:
                path = paths[number]
                entrant, card, _ = self.roster.listed(path)
                plays, name = entrant is not None and entrant.sheet in cast, f"cast {path.stem}"
                colour = theme.HARM if card and "jackal" in card.profile.figure.parts else theme.SKY
                gui.choice(name, rect, partial(self.switch, path), plays, colour)
                pointed = path if gui.hover == name else pointed
                gui.text("✓ Plays" * plays, (rect.right - 10, rect.centery), 12.5, colour, "SemiBold", "midright")
                if card:
                    paint_pair(gui, rect.move_to(w=rect.w - 64), card, colour, 0)
                else:
                    gui.text(
                        f"{path.name} cannot be read", (rect.x + 10, rect.centery), 12, theme.ALARM, width=rect.w - 16
                    )
        return pointed

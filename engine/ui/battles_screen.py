"""The library of saved battles."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from engine.battle.complaint import Complaint
from engine.battle.fog import NOBODY, view_of
from engine.battle.record import HUMAN, read_record
from engine.battle.referee import BRANCH
from engine.battle.state import Side, State
from engine.battle.wording import listed
from engine.draw import theme
from engine.draw.ages import paint_skyline
from engine.draw.pen import Pen
from engine.draw.theme import Colour
from engine.files import shelf
from engine.files.places import DELETED, saved
from engine.files.saves import SUFFIX, last_played, saved_battles
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page
from engine.ui.scroll import Scroll
from engine.ui.still import Still

ROW = 112
PICTURE = (100, ROW - 20)
KEPT = 60
"""Summaries, each of which holds a picture."""


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    detail: str
    state: State | None = None
    """None if it cannot be read."""
    sides: tuple[tuple[str, Colour], ...] = ()
    still: Still = field(default_factory=Still)


def _summary(path: Path) -> Summary:
    try:
        record, played = read_record(path), last_played(path)
    except (Complaint, OSError) as error:
        return Summary(path.name.removesuffix(DELETED), str(error).removeprefix(f"{path}:").lstrip("0123456789: "))
    state, name = view_of(record.history.state, NOBODY), shelf.given_name(path)
    branched = any(step.command.name == BRANCH for step in record.history.steps)
    facts = (name and state.title, played, branched and "played on from another", record.damaged_at and "damaged")
    bots = {side: " (bot)" * (player != HUMAN) for side, player in record.seating.players.items()}

    def told(side: Side) -> str:
        if state.story:
            return f"{side.name}: {listed(unit.name for unit in state.force(side.name))}"
        return f"{side.name}{bots.get(side.name, '')} {state.scores.get(side.team, 0)}"

    sides = tuple((told(side), theme.side_colour(state, side.name)) for side in state.sides)
    return Summary(name or state.title, listed(facts, " · "), state, sides)


class BattlesScreen(Page):
    heading = "Saved battles"
    widest = 1100

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.scroll, self.name = Scroll(), Entry()
        self.renaming: Path | None = None
        self.doomed: Path | None = None
        """One more click deletes it for good."""
        self.just_deleted: Path | None = None
        self._summaries: dict[Path, Summary] = {}
        self.show(deleted=False)

    def show(self, deleted: bool) -> None:
        self.deleted, self.scroll.offset = deleted, 0
        self._look()

    def _look(self) -> None:
        self.paths, self.in_bin = saved_battles(self.deleted), len(saved_battles(deleted=True))
        self.renaming = self.doomed = None
        self._summaries.clear()
        self.chores = map(self._prepare, self.paths[:KEPT])

    def _summary_of(self, path: Path) -> Summary:
        if path not in self._summaries:
            self._summaries = dict(list(self._summaries.items())[-KEPT:]) | {path: _summary(path)}
        return self._summaries[path]

    def _prepare(self, path: Path) -> None:
        if (state := (summary := self._summary_of(path)).state) and not state.story:
            unseen = Pen(Surface((1, 1), depth=32), self.host.gui.scale)
            summary.still.draw(unseen, FRect((0, 0), PICTURE), state, labels=False)

    def start_renaming(self, path: Path) -> None:
        self.renaming, self.name = path, Entry(self._summary_of(path).title.removesuffix(SUFFIX)[:60])

    def rename(self) -> None:
        if self.renaming:
            shelf.rename(self.renaming, self.name.text)
            self._look()

    def delete(self, path: Path) -> None:
        self.just_deleted = shelf.delete(path)
        self._look()
        self.host.say("Deleted. Ctrl+Z brings it back, and so does Restore under Deleted.")

    def restore(self, path: Path | None) -> None:
        if path:
            shelf.restore(path)
            self.just_deleted = None
            self._look()

    def destroy(self, path: Path) -> None:
        if self.doomed == path:
            shelf.destroy(path)
            self.just_deleted = None
            self._look()
        else:
            self.doomed = path

    def typed(self, text: str) -> None:
        if self.renaming:
            self.name.type(text)

    def keys(self) -> dict[str, Action]:
        if self.renaming:
            return self.name.keys() | {"return": self.rename, "escape": partial(setattr, self, "renaming", None)}
        return super().keys() | {"ctrl+z": partial(self.restore, self.just_deleted)}

    def content(self, gui: Gui, area: FRect) -> None:
        gui.pill("Battles", "Battles", FRect(area.x, area.y, 110, 32), partial(self.show, False), not self.deleted)
        gui.pill(
            "Deleted",
            f"Deleted ({self.in_bin})",
            FRect(area.x + 116, area.y, 130, 32),
            partial(self.show, True),
            self.deleted,
        )
        gui.text(
            "To watch a friend's battle, drop its file on this window.",
            (area.right, area.y + 16),
            13,
            theme.SOFT,
            anchor="midright",
        )
        gui.text(f"Kept in {saved('battles')}", (area.x, area.bottom - 6), 12, theme.FAINT, width=area.w)
        area = FRect(area.x, area.y + 42, area.w, area.h - 66)
        if not self.paths:
            words = (
                "Nothing has been deleted." if self.deleted else "No battles yet. Each is saved here as you play it."
            )
            gui.text(words, area.center, 16, theme.SOFT, anchor="center")
        with self.scroll.rows(gui, "battles", area, len(self.paths), ROW, 8) as shown:
            for number, rect in shown:
                self._paint_row(gui, rect, number)

    def _paint_row(self, gui: Gui, rect: FRect, number: int) -> None:
        path = self.paths[number]
        summary, area = self._summary_of(path), gui.card(rect)
        state, x, width = summary.state, area.x + 104, area.w - 500
        if state:
            picture = FRect((rect.x + 8, rect.y + 6), PICTURE)
            if state.story:
                paint_skyline(gui, picture.inflate(0, -28), state.story.frame or "past", theme.PANEL, 0.8)
            else:
                summary.still.draw(gui, picture, state, labels=False)
            gui.text(
                state.progress,
                (area.right, area.y + 14),
                15,
                theme.side_colour(state, state.winner),
                "Bold",
                "midright",
                320,
            )
        if path == self.renaming:
            self.name.paint(gui, "name", FRect(x, area.y - 4, width - 90, 34))
            gui.button("Save", FRect(x + width - 84, area.y - 4, 70, 34), self.rename, theme.GOLD)
        else:
            gui.text(summary.title, (x, area.y + 14), 17, weight="SemiBold", width=width)
        gui.text(summary.detail, (x, area.y + 68), 12.5, theme.SOFT, width=width if state else area.w - 280)
        for words, colour in summary.sides:
            x += 16 + gui.text(words, (x, area.y + 44), 14, colour, width=width / len(summary.sides) - 16)
        x = area.right
        for label, action, accent in reversed(list(self._actions(path, state))):
            wide = gui.span(label) + 20
            gui.button(
                label, FRect(x - wide, area.bottom - 34, wide, 34), action, accent, name=f"{label} {number}", size=13
            )
            x -= wide + 6

    def _actions(self, path: Path, state: State | None) -> Iterator[tuple[str, Action, Colour | None]]:
        if self.deleted:
            yield "Restore", partial(self.restore, path), theme.GOLD
            sure = self.doomed == path
            yield (
                "Yes, for good" if sure else "Delete for good",
                partial(self.destroy, path),
                theme.ALARM if sure else None,
            )
            return
        if state and not state.outcome:
            yield "Continue", partial(self.host.resume, path), theme.GOLD
        if state:
            yield "Watch", lambda: self.host.watch(read_record(path)), None
            yield "Chronicle" if state.story else "Report", lambda: self.host.report(read_record(path)), None
        yield "Rename", partial(self.start_renaming, path), None
        yield "Delete", partial(self.delete, path), None

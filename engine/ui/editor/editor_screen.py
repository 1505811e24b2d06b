"""The map editor."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.advice import Rule
from engine.battle.complaint import Complaint
from engine.battle.wording import capitalised
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.lettering import abridged
from engine.files.maps.advice import Advice, walker_on, warnings_for
from engine.files.maps.drafting import open_map, save_map
from engine.files.maps.editing import Plan, Thing, stretched
from engine.files.maps.map_file import flaws_of
from engine.files.maps.reshaping import moved
from engine.files.places import PICTURES
from engine.files.saving import Keys
from engine.files.work import Leaf, Work
from engine.rules.skirmish.entrant import numbered
from engine.ui.browse_screen import BrowseScreen
from engine.ui.column import Column
from engine.ui.cursor import WAYS
from engine.ui.dialog import Asking
from engine.ui.editor.canvas import Canvas
from engine.ui.editor.forms import Forms
from engine.ui.editor.toolbox import DOES, paint_tools
from engine.ui.editor.tools import GRID, SELECT, Tools
from engine.ui.gui import Action, Gui, Spot
from engine.ui.help_screen import HelpScreen
from engine.ui.screen import TOP, Host, TopButton
from engine.ui.scroll import Scroll
from engine.ui.workshop import KEPT, Workshop

LEFT, RIGHT = 252, 300
HOW = (
    ("Draw", "A kind, a shape, then the table"),
    ("End a line or an outline", "Enter, or right click"),
    ("Take back a point", "Backspace"),
    ("Choose, move, reshape", "Select, then click or drag"),
    ("Add a corner", "Drag the dot on an edge"),
    ("Take out a corner", "Right click it"),
    ("Nudge, copy, delete", "Arrow keys, Ctrl+D, Delete"),
    ("Back to Select", "Esc"),
    ("Pan", "Drag open ground, or middle drag"),
    ("Zoom", "Scroll, or + and −; F fits the table"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ("Save", "Ctrl+S"),
)
# On a map with thousands of walls, finding who is shut in takes longer than a frame.
_ADVISER = ThreadPoolExecutor(1)


class EditorScreen(Workshop):
    def __init__(self, host: Host, work: Work) -> None:
        super().__init__(host, work)
        self._plan = Plan(work.leaves[0].keys)
        self.view, self.tools, self.forms = Canvas(self._plan.table), Tools(self), Forms(self)
        self.scrolls = {name: Scroll() for name in ("tools", "form", "warnings")}
        self.warnings: list[Advice] = []
        self._advice: Future[list[Advice]] | None = None
        self.checked = False
        self._check()

    @property
    def plan(self) -> Plan:
        self._catch_up()
        return self._plan

    def _catch_up(self) -> None:
        """With an undo, a save or a change from outside."""
        if (keys := self.work.leaves[0].keys) is not self._plan.keys:
            self._show(Plan(keys, self._plan))

    def _show(self, plan: Plan) -> None:
        chosen, before, self._plan = self.tools.chosen, self._plan, plan
        # After an undo, its number may be another thing's.
        if chosen and len(plan.keys.get(chosen.part, ())) != len(before.keys.get(chosen.part, ())):
            self.tools.chosen, self.tools.pulled = None, None
        self._check()

    def _check(self) -> None:
        table = self._plan.table
        self.flaws = list(dict.fromkeys(Advice(each.place, each.cause) for each in flaws_of(table)))
        if self._advice:
            self._advice.cancel()
        self._advice = _ADVISER.submit(warnings_for, table, *walker_on(table))

    @property
    def moving(self) -> bool:
        return self._advice is not None and self._advice.done()

    def tick(self, seconds: float) -> None:
        self.advised()

    def advised(self) -> None:
        """Waits for the warnings."""
        if self._advice:
            self.warnings, self._advice, self.checked = self._advice.result(), None, True

    def become(self, keys: Keys, run: object = None) -> None:
        """Raises Complaint, and then nothing has changed."""
        if keys != self.plan.keys:
            self._show(Plan(keys, self.plan))
            self.work.become((Leaf(keys, self.work.leaves[0].slot),), run)

    def _chosen(self) -> Thing:
        self._catch_up()
        if not self.tools.chosen:
            raise Complaint("Choose something first: Select, then click it.")
        return self.tools.chosen

    def change(self, keys: Keys | None, run: object = None) -> None:
        self.become(self.plan.with_changed(self._chosen(), keys), run)

    def delete(self) -> None:
        if self.tools.points:
            self.tools.points.pop()
        else:
            self.change(None)

    def copy(self, keys: Keys) -> None:
        part = self._chosen().part
        if "name" in keys:
            taken = [each["name"].lower() for each in self.plan.keys[part]]
            keys = {**keys, "name": next(name for name in numbered(keys["name"][:54]) if name.lower() not in taken)}
        self.become(self.plan.with_door(keys) if keys.get("kind") == "door" else self.plan.with_added(part, keys))
        self.tools.chosen = Thing(part, len(self.plan.keys[part]) - 1)

    def reorder(self, place: int) -> None:
        part, number = self._chosen()
        things = list(self.plan.keys[part])
        things.insert(place, things.pop(number))
        self.become(self.plan.with_part(part, things))
        self.tools.chosen = Thing(part, min(place, len(things) - 1))

    def nudge(self, way: Point) -> None:
        step = GRID if self.tools.snaps else 0.1
        self.change(moved(self.plan.at(chosen := self._chosen()), (way[0] * step, way[1] * step)), chosen)

    def undo(self) -> None:
        if self.tools.points:
            self.tools.points.pop()
        else:
            super().undo()

    def escape(self) -> None:
        tools = self.tools
        if tools.points or tools.pulled:
            tools.points, tools.pulled = [], None
        elif tools.tool != SELECT:
            tools.take(SELECT)
        else:
            tools.chosen = None

    def choose_photo(self) -> None:
        self.host.push(BrowseScreen(self.host, "Choose a photo of your table", PICTURES, self.take_file))

    def take_file(self, path: Path) -> bool:
        from engine.ui.editor.corners_screen import CornersScreen

        def use(picture: str, size: Point) -> None:
            self.become(Plan(stretched(self.plan.keys, size)).with_head(picture=picture))
            self.tools.snaps = False

        if takes := path.suffix.lower() in PICTURES:
            self.host.push(CornersScreen(self.host, path, self.plan.form.size, use))
        return takes

    def save(self, copying: bool = False) -> Path:
        path = save_map(self.work, self.library, copying)
        broken = " It cannot be played on until what is in red is mended." * bool(self.flaws)
        self.say_saved(f"{self.plan.form.name} is saved.{broken}", path)
        return path

    def ask_save(self) -> None:
        def submit(name: str) -> None:
            self.become(self.plan.with_head(name=name))
            self.save()

        if self.work.source:
            self.save()
        else:
            self.host.push(Asking(self.host, "Name this map", self.plan.form.name, submit, lambda name: ("Save", "")))

    def play(self, scenario: bool = False) -> None:
        self._catch_up()
        if self.flaws:
            raise Complaint(f"Mend this first: {self.flaws[0].cause}.")
        if len(self.plan.form.zones) < 2:
            raise Complaint("A battle needs two deployment zones. Draw them with Zone.")
        source = self.work.source
        path = source.path if source and source.keys and not (self.work.unsaved or source.changed) else self.save()
        self.host.setting_up().use_map(path)
        if scenario:
            self.host.say(f"{self.host.message}\nChoose its mission and its forces, then click Save scenario.".strip())

    def reopen(self, path: Path) -> Work:
        return open_map(path)

    def show_help(self) -> None:
        rules = [Rule(kind.title(), text, "house") for kind, text in DOES.items()]
        self.host.push(HelpScreen(self.host, rules, HOW, KEPT))

    def keys(self) -> dict[str, Action]:
        tools = self.tools
        nudges = {key: partial(self.nudge, way) for key, way in WAYS.items() if tools.chosen and tools.tool == SELECT}
        own: dict[str, Action] = {
            "escape": self.escape,
            "return": tools.finish,
            "delete": self.delete,
            "backspace": self.delete,
            "ctrl+d": lambda: self.copy(moved(self.plan.at(self._chosen()), (1, 1))),
            "right click": lambda: tools.back(self.view.pointed(self.host.gui)),
        }
        return super().keys() | self.view.keys() | nudges | own

    def commands(self) -> Iterator[TopButton]:
        yield from super().commands()
        yield TopButton("Fit F", partial(self.view.zoom, 0), name="Fit")
        yield TopButton("Save map", self.ask_save, name="Save")
        yield TopButton("Make a scenario", partial(self.play, True))
        yield TopButton("Play on it", self.play, True)

    def draw(self, gui: Gui) -> None:
        bounds, plan, tools, work = gui.bounds, self.plan, self.tools, self.work
        self.heading = f"{abridged(plan.form.name, 28)} · {self.standing()}"
        top = FRect(0, 0, bounds.w, TOP)
        gui.panel("top", top, (self.heading, len(work.past), len(work.future)), partial(self.paint_top, gui))
        left, right = FRect(0, TOP, LEFT, bounds.h - TOP), FRect(bounds.w - RIGHT, TOP, RIGHT, bounds.h - TOP)
        offsets = [(scroll.offset, scroll.length) for scroll in self.scrolls.values()]
        gui.panel("tools", left, (tools.tool, tools.shape, tools.snaps, offsets), partial(self._paint_left, gui, left))
        gui.panel(
            "form",
            right,
            (plan, tools.chosen, self.warnings, self.checked, offsets),
            partial(self._paint_right, gui, right),
        )
        self.view.place(FRect(LEFT, TOP, right.x - LEFT, left.h))
        self.view.draw(gui, tools, self.warnings)

    def _scrolled(self, gui: Gui, name: str, card: FRect, fill: Callable[[Column], object]) -> None:
        self.scrolls[name].form(gui, name, gui.card(card).inflate(6, 0), fill)

    def _paint_left(self, gui: Gui, rect: FRect) -> None:
        self._scrolled(gui, "tools", rect.inflate(-10, -20).move(5, 0), partial(paint_tools, self))

    def _paint_right(self, gui: Gui, rect: FRect) -> None:
        rect, chosen = rect.inflate(-10, -20).move(-5, 0), self.tools.chosen
        foot = min(150, 24 + max(20, self.scrolls["warnings"].length))
        fill = partial(self.forms.paint_thing, thing=chosen) if chosen else self.forms.paint_table
        self._scrolled(gui, "form", rect.move_to(h=rect.h - foot - 8), fill)
        self._scrolled(gui, "warnings", FRect(rect.x, rect.bottom - foot, rect.w, foot), self._paint_warnings)

    def _paint_warnings(self, column: Column) -> None:
        for number, flaw in enumerate((self.flaws + self.warnings)[:20]):
            top = column.y
            column.note(f"{capitalised(flaw.cause)}.", theme.ALARM if flaw in self.flaws else theme.GOLD)
            if flaw.place[1:] and self.plan.has(thing := Thing(str(flaw.place[0]), int(flaw.place[1]))):
                rect = FRect(column.area.x, top, column.area.w, column.y - top)
                column.gui.spot(Spot(f"warning {number}", rect, partial(setattr, self.tools, "chosen", thing)))
        if self.flaws:
            column.note("Click a line to choose what it is about.", size=11)
        elif not (self.checked or self.warnings):
            column.note("Checking the ways across…", theme.FAINT)
        elif not self.warnings:
            column.note(f"✓ {walker_on(self.plan.table)[0].title()} can walk out of every zone.", theme.GOOD)

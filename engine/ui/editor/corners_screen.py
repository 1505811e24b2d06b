"""Finding the table in a photo: its four corners, and its size."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, add, inches
from engine.board.table import LARGEST_TABLE, Table
from engine.draw import theme
from engine.draw.photos import surface_of
from engine.files.maps.drafting import new_map
from engine.files.maps.photo import in_order, straightened
from engine.files.maps.starting import bare_map, check_size
from engine.files.pictures import kept, opened
from engine.ui.column import Column, Pill
from engine.ui.dialog import Asking
from engine.ui.gui import Action, Gui, Spot
from engine.ui.lengths import read_size, stepped
from engine.ui.photo_view import PhotoView
from engine.ui.screen import Host, Page

GRIP, LOUPE = 18, 130


def from_photo(host: Host, path: Path) -> None:
    def start(picture: str, size: Point) -> None:
        work = new_map(bare_map("My table", size, picture=picture)).unsettle()
        work.notice = "Now trace the terrain: choose a kind and a shape on the left, and draw over the photo."
        host.work_on(work)

    host.push(CornersScreen(host, path, (48, 48), start))


class CornersScreen(Page):
    heading = "A photo of your table"
    widest = 1560

    def __init__(self, host: Host, path: Path, size: Point, take: Callable[[str, Point], object]) -> None:
        super().__init__(host)
        self.view, self.size, self.take = PhotoView(opened(path)), size, take
        self.corners: list[Point] = []
        self.turns = 0
        self.held: int | None = None
        self._preview: tuple[object, Surface] = (None, Surface((0, 0)))

    def _pointed(self) -> Point:
        """A corner may be a little outside the photo."""
        gui = self.host.gui
        return self.view.to_photo(FRect(gui.pointer, (0, 0)).clamp(self.area).topleft)

    def _nearest(self, pointer: Point) -> tuple[float, int]:
        return min(
            ((math.dist(pointer, self.view.to_screen(at)), n) for n, at in enumerate(self.corners)),
            default=(math.inf, 0),
        )

    def click(self) -> None:
        away, number = self._nearest(self.host.gui.pointer)
        if away <= GRIP or len(self.corners) == 4:
            self.corners[number] = self._pointed()
        else:
            self.corners.append(self._pointed())

    def drag(self, by: Point) -> None:
        if self.held is None:
            away, self.held = self._nearest(self.host.gui.pressed_at)
            if away > GRIP and len(self.corners) < 4:
                self.held = len(self.corners)
                self.corners.append(self._pointed())
        self.corners[self.held] = self._pointed()

    def whole(self) -> None:
        """For a picture that is already from above."""
        width, height = self.view.image.size
        self.corners, self.turns = [(0, 0), (width, 0), (width, height), (0, height)], 0
        longest = max(self.size) / max(width, height)
        self.size = max(1, round(width * longest, 1)), max(1, round(height * longest, 1))

    def ordered(self) -> list[Point]:
        if len(self.corners) < 4:
            raise Complaint("Click the table's four corners first.")
        ring = in_order(self.corners)
        return ring[-self.turns % 4 :] + ring[: -self.turns % 4]

    def turn(self) -> None:
        self.turns, self.size = self.turns + 1, (self.size[1], self.size[0])

    def resize(self, side: int, to: float) -> None:
        size = (to, self.size[1]) if side == 0 else (self.size[0], to)
        check_size(size)
        self.size = size

    def step(self, side: int, by: int) -> None:
        self.resize(side, min(LARGEST_TABLE, max(6, stepped(self.size[side], 6, by))))

    def ask(self, side: int, label: str) -> None:
        def submit(text: str) -> None:
            self.resize(side, read_size(text, Table("", *self.size)))

        self.host.push(Asking(self.host, f"The table's {label.lower()}", inches(self.size[side]), submit, longest=12))

    def finish(self) -> None:
        picture = kept(straightened(self.view.image, self.ordered(), self.size))
        self.host.back()
        self.take(picture, self.size)

    def keys(self) -> dict[str, Action]:
        back = ("ctrl+z", "backspace", "right click") if self.corners and self.held is None else ()
        return super().keys() | {"return": self.finish} | dict.fromkeys(back, self.corners.pop)

    def content(self, gui: Gui, area: FRect) -> None:
        view, self.area = self.view, FRect(area.x, area.y, area.w - 312, area.h)
        self.held = self.held if gui.dragging else None
        view.draw(gui, self.area.inflate(-48, -48))
        over = gui.spot(Spot("photo", self.area.copy(), self.click, self.drag, live=True))
        ring, problem = self.corners, ""
        try:
            ring = self.ordered() if len(ring) == 4 else ring
        except Complaint as complaint:
            problem = str(complaint)
        points = [view.to_screen(at) for at in ring]
        for colour, width in ((theme.NIGHT, 4), (theme.ALARM if problem else theme.GOLD, 2)):
            gui.path(points + points[:1] * (len(points) == 4), colour, width)
            for at in points:
                gui.ring(at, 8 + width / 2, colour, width)
        self._paint_side(Column(gui, gui.card(FRect(area.right - 300, area.y, 300, area.h))), problem)
        if over or self.held is not None:
            self._paint_loupe(gui)

    def _paint_loupe(self, gui: Gui) -> None:
        x, y = gui.pointer
        rect = (
            FRect(0, 0, LOUPE, LOUPE)
            .move_to(center=(x + 100 * (1 if x < self.area.centerx else -1), y))
            .clamp(self.area)
        )
        gui.sprite(self.view.cut(self._pointed(), LOUPE / 3 / self.view.zoom, gui.px(LOUPE)), rect.center)
        gui.frame(rect, theme.GOLD, 2)
        for way in ((14, 0), (0, 14)):
            gui.line(add(rect.center, way), add(rect.center, (-way[0], -way[1])), theme.GOLD)

    def _paint_side(self, column: Column, problem: str) -> None:
        count, gui = len(self.corners), column.gui
        column.line("Click the table's four corners" if count < 4 else "Drag a corner to adjust it", 15)
        column.note(
            problem or (f"In any order. {count} of 4 so far." if count < 4 else "Then give its real size."),
            theme.ALARM if problem else theme.SOFT,
        )
        column.pills([Pill("Use the whole picture", self.whole), Pill("Clear", self.corners.clear)])
        column.heading("The real table")
        for side, label in enumerate(("Width", "Depth")):
            column.stepper(label, inches(self.size[side]), partial(self.step, side), partial(self.ask, side, label))
        ready = count == 4 and not problem
        rect = column.take(min(column.area.w, column.area.bottom - column.y - 84))
        gui.box(rect, theme.WELL)
        if ready:
            gui.sprite(self._straight(gui.px(min(rect.size))), rect.center)
        column.button("Turn it a quarter", self.turn, dimmed=not ready)
        column.button("Make the map · Enter", self.finish, theme.GOLD, dimmed=not ready)

    def _straight(self, pixels: int) -> Surface:
        if self._preview[0] != (shows := (self.ordered(), self.size, pixels)):
            picture = surface_of(straightened(self.view.image, *shows))
            self._preview = shows, pygame.transform.smoothscale_by(picture, pixels / max(picture.size))
        return self._preview[1]

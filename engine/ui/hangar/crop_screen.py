"""Choosing the part of a photo that becomes a token."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.album import TOKEN_SIDE
from engine.board.geometry import Point, circle
from engine.draw import theme
from engine.draw.photos import rounded_off
from engine.files.pictures import kept, opened
from engine.ui.column import Column
from engine.ui.gui import Action, Gui, Spot
from engine.ui.photo_view import PhotoView
from engine.ui.screen import Host, Page


class CropScreen(Page):
    heading = "A photo as its token"

    def __init__(self, host: Host, path: Path, take: Callable[[str], object]) -> None:
        super().__init__(host)
        self.view, self.take = PhotoView(opened(path, 2000)), take
        width, height = self.view.image.size
        self.centre, self.radius = (width / 2, height / 2), min(width, height) * 0.4

    def place(self, centre: Point, factor: float = 1) -> None:
        width, height = self.view.image.size
        radius = self.radius = min(max(self.radius * factor, min(width, height) / 30), min(width, height) / 2)
        self.centre = min(max(centre[0], radius), width - radius), min(max(centre[1], radius), height - radius)

    def resize(self, notches: float) -> None:
        self.place(self.centre, 1.1 ** max(-8, min(8, notches)))

    def finish(self) -> None:
        (x, y), radius = self.centre, self.radius
        width, height = self.view.image.size
        box = (max(0, x - radius), max(0, y - radius), min(width, x + radius), min(height, y + radius))
        name = kept(self.view.image.resize((TOKEN_SIDE, TOKEN_SIDE), box=box))
        self.host.back()
        self.take(name)

    def keys(self) -> dict[str, Action]:
        sizes = {key: partial(self.resize, by) for key, by in (("+", 1), ("=", 1), ("-", -1))}
        return super().keys() | sizes | {"return": self.finish}

    def content(self, gui: Gui, area: FRect) -> None:
        view = self.view

        def follow(by: object = None) -> None:
            self.place(view.to_photo(gui.pointer))

        view.draw(gui, FRect(area.x, area.y, area.w - 292, area.h))
        gui.spot(Spot("photo", view.rect.copy(), follow, follow, self.resize))
        at, radius, rect = view.to_screen(self.centre), self.radius * view.zoom, view.rect
        gui.wash(
            [(rect.topleft, rect.topright, rect.bottomright, rect.bottomleft), circle(at, radius, 64)], theme.NIGHT, 150
        )
        gui.ring(at, radius, theme.GOLD, 2)
        column = Column(gui, gui.card(FRect(area.right - 280, area.y, 280, area.h)))
        column.note("Drag the ring over your model. Scroll, or press + and −, to size it.", theme.TEXT, 14)
        middle = column.take(190).center
        gui.disc(middle, 86, theme.SKY)
        gui.sprite(rounded_off(view.cut(self.centre, 2 * self.radius, 2 * gui.px(74))), middle)
        column.stepper("Ring", f"{200 * self.radius / min(view.image.size):.0f}%", self.resize)
        column.button("Use it · Enter", self.finish, theme.GOLD)

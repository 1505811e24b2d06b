"""A photo, fitted into part of the window."""

import pygame
from PIL.Image import Image
from pygame import FRect, Surface

from engine.board.geometry import Point, add, scaled, sub
from engine.draw.photos import surface_of
from engine.ui.gui import Gui


class PhotoView:
    def __init__(self, image: Image) -> None:
        self.image, self.whole = image, surface_of(image)
        self.rect, self._fitted = FRect(0, 0, 1, 1), Surface((0, 0))

    @property
    def zoom(self) -> float:
        return self.rect.w / self.image.width

    def draw(self, gui: Gui, area: FRect) -> None:
        zoom = min(area.w / self.image.width, area.h / self.image.height)
        self.rect = FRect((0, 0), scaled(self.image.size, zoom)).move_to(center=area.center)
        pixels = gui.pixels(self.rect)
        if self._fitted.size != pixels.size:
            self._fitted = pygame.transform.smoothscale(self.whole, pixels.size)
        gui.surface.blit(self._fitted, pixels)

    def to_screen(self, point: Point) -> Point:
        return add(self.rect.topleft, scaled(point, self.zoom))

    def to_photo(self, point: Point) -> Point:
        return scaled(sub(point, self.rect.topleft), 1 / self.zoom)

    def cut(self, centre: Point, side: float, pixels: int) -> Surface:
        """A square of it, at another size."""
        square = Surface((max(2, round(side)),) * 2, depth=32)
        square.blit(self.whole, sub((side / 2, side / 2), centre))
        return pygame.transform.smoothscale(square, (pixels, pixels))

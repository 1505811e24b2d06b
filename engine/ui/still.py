"""A picture of a table on a screen that is not about to change it."""

from pygame import FRect, Surface

from engine.battle.state import State
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.pen import Pen
from engine.draw.picture import paint_state


class Still:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = Surface((0, 0))

    def draw(self, pen: Pen, rect: FRect, state: State, labels: bool = True) -> None:
        # Its size must not waver as it scrolls, or it would be painted again.
        area = pen.pixels(rect).move_to(size=(pen.px(rect.w), pen.px(rect.h)))
        if self._shows != (area.size, state):
            self._shows, self._picture = (area.size, state), Surface(area.size, 0, pen.surface)
            self._picture.fill(theme.NIGHT)
            own = Pen(self._picture, pen.scale * (1 if labels else 0.5))
            paint_state(own, Camera.fitting(state.table, own.bounds), state, labels)
        pen.surface.blit(self._picture, area)

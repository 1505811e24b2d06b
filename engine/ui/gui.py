"""A screen draws itself afresh each frame, and says as it goes which places answer the pointer."""

from collections.abc import Callable

from msgspec import Struct
from pygame import FRect, Rect, Surface

from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.pen import Pen

Action = Callable[[], object]
NOWHERE = (-1.0, -1.0)


class Spot(Struct):
    name: str
    rect: FRect
    click: Action | None = None
    drag: Callable[[Point], object] | None = None
    """Given how far the pointer has just moved."""
    scroll: Callable[[float], object] | None = None
    live: bool = False
    """What is drawn depends on just where in it the pointer is."""
    drop: Action | None = None
    """Called as a drag ends."""
    topic: str = ""
    """Such a spot only tells F1 what is drawn there."""


class Gui(Pen):
    def __init__(self, surface: Surface, scale: float) -> None:
        super().__init__(surface, scale)
        self.pointer: Point = NOWHERE
        self.hover = ""
        self.enter_taken = False
        """It does something else just now, so no button may claim it."""
        self.dragging = False
        self.pressed_at: Point = NOWHERE
        self.pressed_with = 0
        """The mouse button."""
        self.spots: list[Spot] = []
        self.unsettled = False
        """Something learnt its own size by being drawn, so the frame must be drawn again."""
        self.cuts: list[tuple[Rect, str]] = []
        """Each text that did not fit, and where it is in pixels."""
        self._panels: dict[str, tuple[object, list[Spot], list[tuple[Rect, str]]]] = {}
        self._covered: list[tuple[Surface, Rect]] = []

    def begin(self) -> None:
        """A frame starts from the last one, less whatever was drawn over its panels."""
        self.surface.blits(self._covered[::-1], doreturn=False)
        self.spots, self.cuts, self._covered, self.unsettled = [], [], [], False

    def cover(self, rect: FRect) -> None:
        """Something is about to be drawn over the panels there."""
        if area := self.pixels(rect).clip(self.surface.get_rect()):
            self._covered.append((self.surface.subsurface(area).copy(), area))

    def was_cut(self, text: str, area: Rect) -> None:
        self.cuts.append((area, text))

    def cut_at(self, point: Point) -> str:
        return next((text for area, text in reversed(self.cuts) if area.collidepoint(self.at(point))), "")

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(point) and not spot.topic), None)

    def update_hover(self) -> bool:
        """Returns whether it has changed."""
        spot = self.spot_at(self.pointer)
        before, self.hover = self.hover, spot.name if spot else ""
        return before != self.hover

    def topics_at(self, point: Point) -> list[str]:
        return [spot.topic for spot in self.spots if spot.topic and spot.rect.collidepoint(point)]

    def about(self, topic: str, rect: FRect) -> None:
        self.spot(Spot(f"about {topic}", rect, topic=topic))

    def spot(self, spot: Spot) -> bool:
        """Returns whether the pointer is on it."""
        spot.rect = spot.rect.clip(FRect(*(value / self.scale for value in self.surface.get_clip())))
        self.spots.append(spot)
        return self.hover == spot.name and spot.rect.collidepoint(self.pointer)

    def forget(self, panel: str = "") -> None:
        """One panel, or all, must be painted afresh."""
        self._panels = {name: shown for name, shown in self._panels.items() if panel and name != panel}

    def panel(self, name: str, rect: FRect, shows: object, paint: Action) -> None:
        """Paints a part of the window, unless it already shows the same."""
        shown, spots, cuts = self._panels.get(name, (None, [], []))
        wanted = (tuple(rect), self.hover if rect.collidepoint(self.pointer) else "", self.enter_taken, shows)
        if wanted == shown:
            self.spots += spots
            self.cuts += cuts
            return
        first, first_cut = len(self.spots), len(self.cuts)
        with self.clipped(rect):
            self.fill(rect, theme.NIGHT)
            paint()
        self._panels[name] = wanted, self.spots[first:], self.cuts[first_cut:]

    def card(self, rect: FRect) -> FRect:
        """Returns the space inside."""
        self.box(rect, theme.PANEL, 10, theme.LINE)
        return rect.inflate(-32, -24)

    def button(
        self,
        label: str,
        rect: FRect,
        click: Action,
        accent: theme.Colour | None = None,
        dimmed: bool = False,
        name: str = "",
        size: float = 14,
    ) -> None:
        """A dimmed button still answers a click, to say why it cannot be used."""
        hovered = self.spot(Spot(name or label, rect, click))
        fill = theme.mix(accent or (theme.PANEL if dimmed else theme.RAISED), theme.WHITE, 0.1 * hovered)
        self.box(rect, fill, 8, theme.LINE if dimmed else None)
        ink = theme.NIGHT if accent else theme.FAINT if dimmed else theme.TEXT
        label = label.removesuffix(" · Enter") if self.enter_taken else label
        self.text(label, rect.center, size, ink, "SemiBold", "center", max(rect.w - 8, 14))

    def buttons(self, row: FRect, *buttons: tuple[str, Action]) -> None:
        """Side by side, with the first as the one to take."""
        step = (row.w + 8) / len(buttons)
        for number, (label, click) in enumerate(buttons):
            self.button(label, row.move_to(x=row.x + number * step, w=step - 8), click, None if number else theme.GOLD)

    def choice(self, name: str, rect: FRect, click: Action, chosen: bool, accent: theme.Colour = theme.SKY) -> None:
        """The background of one option among several."""
        hovered = self.spot(Spot(name, rect, click))
        fill = theme.mix(theme.WELL, accent, 0.24) if chosen else theme.mix(theme.WELL, theme.WHITE, 0.06 * hovered)
        self.box(rect, fill, 8, accent if chosen else theme.FAINT if hovered else theme.LINE)

    def pill(
        self,
        name: str,
        label: str,
        rect: FRect,
        click: Action,
        chosen: bool,
        accent: theme.Colour = theme.SKY,
        bright: bool = False,
    ) -> None:
        self.choice(name, rect, click, chosen, accent)
        self.text(
            label, rect.center, 13, theme.TEXT if chosen or bright else theme.SOFT, "SemiBold", "center", rect.w - 8
        )

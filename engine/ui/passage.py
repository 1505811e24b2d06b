"""A paragraph being typed."""

from bisect import bisect_left, bisect_right
from functools import partial

from pygame import FRect

from engine.draw import theme
from engine.draw.lettering import line_starts, width_of
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui, Spot

SIZE, LINE, PADDING = 14, 20, 8


class Passage(Entry):
    def __init__(self, longest: int) -> None:
        super().__init__("", longest)
        self._starts: tuple[int, ...] = (0,)
        self.past: list[tuple[str, str]] = []
        self.future: list[tuple[str, str]] = []
        self._rubbing = False

    def start_with(self, text: str) -> None:
        self.text, self.selected, self.past, self.future = text, False, [], []

    def _mark(self, anew: bool, rubbing: bool) -> None:
        """A word undoes as one, and so does a run of rubbing out."""
        if anew or self.selected or self.future or not self.past or rubbing != self._rubbing:
            self.past.append((self.before, self.after))
        self.future, self._rubbing = [], rubbing

    def undo(self, redoing: bool = False) -> None:
        source, target = (self.future, self.past) if redoing else (self.past, self.future)
        if source:
            target.append((self.before, self.after))
            (self.before, self.after), self.selected = source.pop(), False

    def rub_out(self, forwards: bool = False) -> None:
        if self.text and not self.selected:
            self._mark(False, rubbing=True)
        super().rub_out(forwards)

    def type(self, text: str) -> None:
        self._mark(len(text) != 1 or text == " ", rubbing=False)
        super().type(text)

    def _line(self) -> int:
        return bisect_right(self._starts, len(self.before)) - 1

    def _step(self, by: int) -> None:
        starts, line = (*self._starts, len(self.text) + 1), self._line()
        if 0 <= line + by < len(self._starts):
            self.go_to(min(starts[line + by] + len(self.before) - starts[line], starts[line + by + 1] - 1))

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"up": partial(self._step, -1), "down": partial(self._step, 1)}

    def height(self, gui: Gui, width: float, least: int, most: int) -> float:
        """For all of its lines, within those limits."""
        self._starts = line_starts(self.text, gui.px(SIZE), gui.px(width - 24))
        return min(most, max(least, len(self._starts))) * LINE + 2 * PADDING

    def paint(
        self, gui: Gui, name: str, rect: FRect, size: float = SIZE, hint: str = "", wake: Action | None = None
    ) -> None:
        """In a rectangle of the height that it asked for."""
        inside, text, caret = rect.inflate(-20, -2 * PADDING), self.text, self._line()
        room = round(inside.h / LINE)
        self._first = first = max(0, caret - room + 1, min(self._first, caret, len(self._starts) - room))
        spans = list(zip(self._starts, (*self._starts[1:], len(text)), strict=True))[first : first + room]

        def across(start: int, end: int) -> float:
            return width_of(text[start:end], gui.px(SIZE)) / gui.scale

        def click() -> None:
            start, end = spans[min(len(spans) - 1, max(0, int((gui.pointer[1] - inside.y) / LINE)))]
            places, x = range(start, end - (end < len(text))), gui.pointer[0] - inside.x
            self.go_to(start + bisect_left(places, x, key=lambda n: (across(start, n) + across(start, n + 1)) / 2))
            if wake:
                wake()

        gui.spot(Spot(name, rect, click))
        gui.box(rect, theme.WELL, 8, theme.FAINT if wake else theme.GOLD)
        if not text:
            gui.paragraph(hint, (inside.x + 4, inside.y), inside.w - 4, SIZE, theme.FAINT)
        for row, (start, end) in enumerate(spans):
            y = inside.y + row * LINE
            if self.selected and not wake:
                gui.fill(FRect(inside.x, y, across(start, end), LINE), theme.mix(theme.WELL, theme.SKY, 0.4))
            elif not wake and first + row == caret:
                gui.fill(FRect(inside.x + across(start, len(self.before)), y + 1, 1.5, LINE - 2), theme.GOLD)
            gui.text(text[start:end], (inside.x, y + LINE / 2), SIZE)

"""The controls of the players' window, which has none of its own."""

from functools import partial

from engine.board.geometry import Point, add, inches, scaled
from engine.board.table import Table
from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.entry import Entry
from engine.ui.gui import Action
from engine.ui.lengths import read_length
from engine.ui.players_window import PlayersWindow
from engine.ui.screen import Host

MOVES = {"← West": (-1, 0), "↑ North": (0, -1), "↓ South": (0, 1), "East →": (1, 0)}


class ScreeningDesk(Desk):
    title, holds_bots = "Players' window", False

    def __init__(self, close: Action, host: Host, table: Table) -> None:
        super().__init__(self._close)
        self.host, self.table, self._leave = host, table, close
        self.length = Entry(longest=16)
        self.stride = 6.0
        if not host.players:
            host.switch_players_window()

    def _close(self) -> None:
        if self.host.players:
            self.host.players.calibrating = False
        self._leave()

    def start_calibrating(self, window: PlayersWindow) -> None:
        window.calibrating, self.focus = True, self.length

    def submit(self) -> None:
        if (window := self.host.players) and window.calibrating:
            window.calibrate(read_length(self.length.text, self.table))
            self.focus = None

    def size(self, window: PlayersWindow, true: bool) -> None:
        if true and not window.pixels_per_inch:
            self.start_calibrating(window)
        else:
            window.true_size, window.calibrating, self.focus = true, False, None

    def move(self, window: PlayersWindow, way: Point) -> None:
        (x, y), (across, down) = add(window.shift, scaled(way, self.stride)), self.table.centre
        window.shift = min(max(x, -across), across), min(max(y, -down), down)

    def fill(self, column: Column) -> None:
        window = self.host.players
        column.note("The table alone, for a TV or a projector. Drag it to that screen. It never shows a hidden unit.")
        column.button(
            "Close it" if window else "Open it", self.host.switch_players_window, None if window else theme.GOLD
        )
        if window is None:
            self.focus = None
            return
        column.pills([Pill("Full screen", window.switch_full_screen, window.full_screen)])
        column.heading("Size")
        column.pills(
            Pill(label, partial(self.size, window, true), true == window.true_size)
            for label, true in (("Whole table", False), ("True size", True))
        )
        if window.calibrating:
            column.note("Put a tape on the bar in the players' window, and type its length.", theme.GOLD)
            self.entry(column, "bar", self.length, "inches, or add cm", 16)
            column.button("Set the size · Enter", self.submit, theme.GOLD)
            return
        column.button("Calibrate", partial(self.start_calibrating, window))
        if window.true_size and window.pixels_per_inch:
            across, down = (inches(each / window.pixels_per_inch) for each in window.window.get_surface().size)
            column.note(f"{window.pixels_per_inch:.1f} pixels to the inch, so it shows {across} × {down} of the table.")
            column.heading("Move the view")
            column.pills(Pill(label, partial(self.move, window, way)) for label, way in MOVES.items())
            column.pills(
                Pill(f"by {inches(each)}", partial(setattr, self, "stride", each), each == self.stride)
                for each in (0.2, 1, 6)
            )

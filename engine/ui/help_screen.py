"""The controls, and the rules in brief with their standing."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from engine.battle.advice import Rule
from engine.draw import theme
from engine.ui.explain import height_of, paint_rule
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page, TopButton
from engine.ui.scroll import Scroll

CONTROLS = (
    ("Best attack", "Click an enemy"),
    ("Any other order", "Its button or key, then the table"),
    ("Put an order away", "Its button again, right click or Esc"),
    ("End a unit's turn", "Its button, or Enter"),
    ("Point without a mouse", "Tab or the arrows, then Enter"),
    ("See a unit's card", "Point at it, or at its portrait"),
    ("Sight, and enemy threat", "V and X"),
    ("What the tactician would do", "I"),
    ("Standing orders for reactions", "O"),
    ("The rule for anything", "Point at it, and press F1"),
    ("Skip an animation", "Click, or Space"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y; back to the last roll"),
    ("Pan", "Drag the table, or Ctrl and the arrows"),
    ("Zoom", "Scroll, or + and −; F fits the table"),
    ("Look back, or play on from there", "Click the timeline or the log"),
    ("Ruler, templates, grid, notes", "R"),
    ("Attack at a range that you type", "M"),
    ("Referee mode", "G"),
    ("Real dice, or a bot for a side", "The Bots button, or Ctrl+D"),
    ("A window for a TV", "P"),
    ("Back to the title screen", "Ctrl+W"),
)


SAVING = "Every order is saved as you give it. Close the window whenever you like, and choose Continue later."


class HelpScreen(Page):
    heading = "Help"

    def __init__(self, host: Host, rules: Sequence[Rule], controls: Sequence[tuple[str, str]], foot: str = "") -> None:
        super().__init__(host)
        self.rules, self.controls, self.scroll = rules, controls, Scroll()
        self.foot = foot

    def commands(self) -> Iterator[TopButton]:
        yield TopButton("Settings F10", self.host.show_settings, name="Settings")

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"f1": self.host.back}

    def content(self, gui: Gui, area: FRect) -> None:
        left = gui.card(FRect(area.x, area.y, 440, area.h))
        gui.text("Controls", (left.x, left.y + 14), 18, weight="Bold")
        for number, (what, how) in enumerate(self.controls):
            y = left.y + 46 + number * min(30, (left.h - 96) / len(self.controls))
            gui.text(what, (left.x, y), 14, weight="SemiBold")
            gui.text(how, (left.right, y), 13.5, theme.SOFT, anchor="midright")
        gui.paragraph(self.foot, (left.x, left.bottom - 44), left.w, 13.5, theme.SOFT)

        right = gui.card(FRect(area.x + 456, area.y, area.w - 456, area.h))
        gui.text("Rules", (right.x, right.y + 14), 18, weight="Bold")
        words = "Published rules are the authors'. House rules are ours."
        words += " Attested ones are from fan tools." * any(rule.standing == "attested" for rule in self.rules)
        gui.text(words, (right.right, right.y + 15), 12.5, theme.SOFT, anchor="midright")
        right = FRect(right.x, right.y + 38, right.w, right.h - 38)
        heights = [height_of(gui, rule, right.w) for rule in self.rules]
        self.scroll.watch(gui, "rules", right, sum(heights))
        y = right.y - self.scroll.offset
        with gui.clipped(right):
            for rule, height in zip(self.rules, heights, strict=True):
                if right.y - height < y < right.bottom:
                    paint_rule(gui, (right.x, y), right.w, rule)
                y += height

"""The controls, and the rules in brief with their standing."""

from collections.abc import Sequence

from pygame import FRect

from engine.battle.ruleset import Rule
from engine.draw import theme
from engine.ui.gui import Action, Gui
from engine.ui.screen import Host, Page

CONTROLS = (
    ("Activate a unit", "Click it"),
    ("Walk", "Click the ground"),
    ("Best attack", "Click an enemy"),
    ("Any other order", "Its button or key, then the table"),
    ("Put an order away", "Its button again, right click or Esc"),
    ("End the activation", "Its button, or Enter"),
    ("See a unit's card", "Point at it, or at its portrait"),
    ("Skip an animation", "Click, or Space"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y; back to the last roll"),
    ("Pan", "Drag the table, or the arrow keys"),
    ("Zoom", "Scroll, or + and −; F fits the table"),
    ("Look back", "Click the timeline"),
)


class HelpScreen(Page):
    heading = "Help"

    def __init__(self, host: Host, rules: Sequence[Rule]) -> None:
        super().__init__(host)
        self.rules = rules

    def keys(self) -> dict[str, Action]:
        return super().keys() | {"f1": self.host.back}

    def content(self, gui: Gui, area: FRect) -> None:
        left = gui.card(FRect(area.x, area.y, 440, area.h))
        gui.text("Controls", (left.x, left.y + 14), 18, weight="Bold")
        for number, (what, how) in enumerate(CONTROLS):
            y = left.y + 56 + number * 36
            gui.text(what, (left.x, y), 14, weight="SemiBold")
            gui.text(how, (left.right, y), 13.5, theme.SOFT, anchor="midright")
        words = "Every order is saved as you give it. Close the window whenever you like, and choose Continue later."
        gui.paragraph(words, (left.x, left.bottom - 44), left.w, 13.5, theme.SOFT)

        right = gui.card(FRect(area.x + 456, area.y, area.w - 456, area.h))
        gui.text("Rules", (right.x, right.y + 14), 18, weight="Bold")
        words = "Published rules are the authors'. House rules are ours."
        gui.text(words, (right.right, right.y + 15), 12.5, theme.SOFT, anchor="midright")
        y = right.y + 44
        for rule in self.rules:
            x = right.x + gui.text(rule.topic, (right.x, y + 10), 14, weight="SemiBold") + 10
            gui.text(
                rule.standing.upper(),
                (x, y + 11),
                10,
                theme.GOOD if rule.standing == "published" else theme.GOLD,
                "SemiBold",
            )
            y += min(34, area.h / 24) + gui.paragraph(rule.text, (right.x, y + 22), right.w, 13.5, theme.SOFT)

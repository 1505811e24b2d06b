"""One unit in the builder: its name, its points, its dials, what it has bought, and the rules that it breaks."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.wording import one_line, stopped
from engine.draw import theme
from engine.draw.mecha import mecha
from engine.rules.bench import Bench, Build, Dial
from engine.ui.dialog import Asking
from engine.ui.entry import Entry
from engine.ui.gui import Gui, Spot
from engine.ui.hangar.spar_panel import Maybe
from engine.ui.scroll import Scroll

if TYPE_CHECKING:
    from engine.ui.hangar.bench_screen import BenchScreen

DIAL, NARROWEST, HEAD, BOUGHT = 48, 82, 22, 40


class PartPanel:
    def __init__(self, screen: "BenchScreen", index: int) -> None:
        self.screen, self.index = screen, index
        self.name, self.scroll, self.flaws = Entry(longest=54), Scroll(), Scroll()
        self._named = ""
        self.wanted = ""
        """A purchase to scroll to."""

    def show_name(self, name: str) -> None:
        if name != self._named:
            self._named = self.name.text = name
            self.name.selected = True

    def rename(self) -> None:
        """While the field is empty, it keeps the name that it had."""
        if name := one_line(self.name.text):
            self._named = name
            self.screen.set(self.index, self.name, name=name)

    def paint(self, gui: Gui, area: FRect, bench: Bench) -> None:
        self.prefix = f"{bench.title} " * bool(self.index)
        top = self._paint_head(gui, area, bench)
        lines = [(stopped(flaw), theme.ALARM) for flaw in bench.flaws] + [
            (note, theme.GOLD) for note in (*bench.notes, *self.screen.sharers(self.index))
        ]
        lines += [("✓ It breaks no rule.", theme.GOOD)] * (not bench.flaws)
        height = sum(len(gui.lines(text, 12, area.w)) * 17 + 3 for text, _ in lines)
        foot = FRect(area.x, area.bottom - min(height, 150), area.w, min(height, 150))
        self._paint_dials(gui, FRect(area.x, top, area.w, foot.y - 6 - top), bench)
        self.flaws.watch(gui, f"{self.prefix}flaws", foot, height)
        with gui.clipped(foot):
            y = foot.y + 2 - self.flaws.offset
            for text, ink in lines:
                y += 3 + gui.paragraph(text, (area.x, y), area.w, 12, ink)

    def _paint_head(self, gui: Gui, area: FRect, bench: Bench) -> float:
        screen, token, x = self.screen, FRect(area.x, area.y, 66, 78), area.x + 72
        gui.choice(f"{self.prefix}Photo", token, partial(screen.choose_photo, self.index), False)
        radius = 24 if bench.figure.photo else 16 if bench.figure.upright else 19
        gui.sprite(mecha(bench.figure, theme.SKY, 0, gui.px(radius), 270), (token.centerx, token.y + 34))
        gui.text("Photo…", (token.centerx, token.bottom - 10), 10.5, theme.SOFT, "SemiBold", "center")
        gui.text(bench.title.upper(), (x, area.y + 6), 10.5, theme.SOFT, "SemiBold")
        if self.index:
            gui.button(
                "Another…", FRect(area.right - 76, area.y - 4, 76, 20), screen.rider_menu, name="Another Pilot", size=11
            )
        wake = None if screen.field is self.name else partial(screen.focus, self.name)
        self.name.paint(gui, f"{self.prefix}Name", FRect(x, area.y + 18, area.right - x, 32), 15, self._named, wake)
        spare, ink = bench.budget - bench.spent, theme.ALARM if bench.spent > bench.budget else theme.GOOD
        gui.text(f"{bench.spent} of {bench.budget} {screen.game.points}", (x, area.y + 62), 14, ink, "Bold")
        gui.text(
            f"{abs(spare)} {'over' if spare < 0 else 'left'}",
            (area.right, area.y + 62),
            12,
            theme.SOFT,
            anchor="midright",
        )
        bar = FRect(x, area.y + 73, area.right - x, 5)
        gui.box(bar, theme.RAISED, 2)
        if bench.spent > 0:
            gui.box(bar.move_to(w=bar.w * min(1, bench.spent / max(1, bench.budget))), ink, 2)
        lines = bench.derived.splitlines()
        for number, line in enumerate(lines):
            gui.text(line, (area.x, area.y + 94 + 17 * number), 12, theme.SOFT if number else theme.TEXT, width=area.w)
        return area.y + 88 + 17 * max(len(each.derived.splitlines()) for each in screen.benches)

    def _paint_dials(self, gui: Gui, area: FRect, bench: Bench) -> None:
        fit = min(5, int((area.w + 6) / (NARROWEST + 6)))
        # Five stats look better as three and two than as four and one.
        most = max(map(len, bench.basics.values()))
        across = math.ceil(most / math.ceil(most / fit))
        groups = [(HEAD, dials) for dials in bench.basics.values()] + [(BOUGHT, each[1:]) for each in bench.bought]
        heights = [head + DIAL * math.ceil(len(dials) / across) for head, dials in groups]
        names = [*bench.basics, *(each[0].label for each in bench.bought)]
        # One with nothing to adjust is not worth moving the stats for.
        if self.wanted in names and groups[names.index(self.wanted)][1]:
            self.scroll.offset = max(self.scroll.offset, sum(heights[: names.index(self.wanted) + 1]) - area.h)
        self.wanted = ""
        self.scroll.watch(gui, f"{self.prefix}dials", area, sum(heights))
        y = area.y - self.scroll.offset
        with gui.clipped(area):
            for heading, dials in bench.basics.items():
                gui.text(heading, (area.x, y + 12), 10.5, theme.SOFT, "SemiBold")
                y = self._paint_row(gui, FRect(area.x, y + HEAD, area.w, 0), across, "", dials)
            for head, *rest in bench.bought:
                gui.fill(FRect(area.x, y + 1, area.w, 1), theme.RAISED)
                gui.text(head.label, (area.x, y + 13), 13.5, weight="SemiBold", width=area.w - 34)
                gui.text(head.detail, (area.x, y + 30), 11.5, theme.SOFT, width=area.w - 32)
                if head.without:
                    button = FRect(area.right - 26, y + 9, 26, 24)
                    self._button(
                        gui, "×", button, f"remove {head.label}", head.without, f"Without {head.label}", head.detail
                    )
                y = self._paint_row(gui, FRect(area.x, y + BOUGHT, area.w, 0), across, f"{head.label} ", rest)

    def _paint_row(self, gui: Gui, area: FRect, across: int, owner: str, dials: Sequence[Dial]) -> float:
        """Returns where it ends."""
        step = (area.w + 6) / across
        for number, dial in enumerate(dials):
            rect = FRect(area.x + number % across * step, area.y + number // across * DIAL, step - 6, DIAL - 4)
            name, worded = owner + dial.label, not dial.value[0].isdigit()
            if dial.flips:
                flip = partial(self.screen.change, self.index, dial.more)
                gui.choice(self.prefix + name, rect, flip, dial.value == "On")
                self._point(gui, name, dial.more, f"{name}, the other way")
            else:
                gui.box(rect, theme.WELL)
            if dial.typed:
                gui.spot(Spot(self.prefix + name, rect, partial(self._ask, name, dial)))
            label = f"{dial.label} {dial.detail}".strip()
            gui.text(
                label,
                (rect.centerx, rect.y + 11),
                10.5,
                theme.GOLD if dial.detail else theme.SOFT,
                "SemiBold",
                "center",
                rect.w - 36 * (worded and not dial.flips),
            )
            gui.text(
                dial.value,
                (rect.centerx, rect.y + 31),
                13 if worded else 15 if len(dial.value) < 4 else 12,
                theme.TEXT,
                "SemiBold",
                "center",
                rect.w - 48 * (not worded),
            )
            for sign, side, keys in (("−", -1, dial.less), ("+", 1, dial.more)) if not dial.flips else ():
                button = FRect(0, rect.y + 2, 17, 19) if worded else FRect(0, rect.y + 20, 22, 22)
                button.centerx = rect.centerx + side * (rect.w - button.w - 4) / 2
                mark = sign if dial.typed else {"−": "‹", "+": "›"}[sign]
                title = f"{name} {'up' if side > 0 else 'down'}" if dial.typed else f"Another {dial.label.lower()}"
                self._button(gui, mark, button, f"{name} {sign}", keys, title)
        return area.y + math.ceil(len(dials) / across) * DIAL

    def _button(
        self, gui: Gui, label: str, rect: FRect, name: str, keys: Build | None, title: str, text: str = ""
    ) -> None:
        screen = self.screen
        gui.button(label, rect, partial(screen.change, self.index, keys), None, not keys, self.prefix + name, 12)
        self._point(gui, name, keys, title, text)

    def _point(self, gui: Gui, name: str, keys: Build | None, title: str, text: str = "") -> None:
        if keys and gui.hover == self.prefix + name:
            self.screen.maybe = Maybe(self.prefix + title, text, self.screen.supposing(self.index, keys))

    def _ask(self, name: str, dial: Dial) -> None:
        def submit(text: str) -> None:
            try:
                number = float(text.replace("−", "-").replace(",", ".").rstrip('" yd'))
            except ValueError as error:
                raise Complaint("Type a number.") from error
            keys = dial.typed(number) if dial.typed and abs(number) < 10**6 else None
            if keys is None:
                raise Complaint(f"{name} cannot be {text}.")
            self.screen.change(self.index, keys)

        host = self.screen.host
        host.push(Asking(host, name, dial.value * (not dial.value[0].isalpha()), submit, longest=10))

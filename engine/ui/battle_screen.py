"""A battle in play."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.battle.commands import Command, Refusal
from engine.battle.complaint import Complaint
from engine.battle.preview import Order, Preview
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.draw import theme
from engine.play.battle import Battle
from engine.ui import orders_panel
from engine.ui.gui import Action, Gui, Scroll, Spot
from engine.ui.guidance import guidance
from engine.ui.help_screen import HelpScreen
from engine.ui.options import Options, Prospect
from engine.ui.preview_panel import height_of, paint_preview
from engine.ui.result_screen import ResultScreen
from engine.ui.screen import Host
from engine.ui.table_screen import MARGIN, PORTRAIT, Layout, TableScreen
from engine.ui.table_view import TABLE, Marks
from engine.ui.timeline import paint_timeline
from engine.ui.unit_card import paint_card

SMALLEST_LOG = 110


@dataclass(frozen=True, slots=True)
class Focus:
    """What the pointer is asking about."""

    order: Order | None = None
    prospect: Prospect | None = None
    unit: Unit | None = None

    @property
    def preview(self) -> Preview | None:
        return self.prospect.preview if self.prospect else None


class BattleScreen(TableScreen):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host, battle.history, len(battle.history.steps))
        self.battle = battle
        self.chosen: Order | None = None
        self.scroll = Scroll()
        self.halted = False
        """A bot's command could not be given, and waits for a click to be tried again."""
        self.result_due = False
        self._options: Options | None = None

    @property
    def bots_turn(self) -> bool:
        return self.battle.bot_for(self.battle.state) is not None

    @property
    def options(self) -> Options | None:
        """None while nobody can give an order."""
        state = self.battle.state
        if self.stage.queue or self.bots_turn or state.outcome:
            return None
        if self._options is None or self._options.state is not state:
            self._options = Options(self.battle.rules, state)
        return self._options

    @property
    def moving(self) -> bool:
        return bool(self.stage.queue or self.stage.banner or self.result_due or (self.bots_turn and not self.halted))

    def tick(self, seconds: float) -> None:
        self.stage.tick(seconds)
        if self.stage.queue:
            return
        if self.result_due:
            self.show_result()
        elif self.bots_turn and not self.halted:
            self._bot_step()

    def _bot_step(self) -> None:
        self.halted = True
        self.stage.play(self.battle.push_bot().events)
        self.halted = False
        self._changed()

    def give(self, command: Command) -> None:
        self.stage.play(self.battle.push(command).events)
        self._changed()

    def _changed(self) -> None:
        state = self.battle.state
        self.chosen, self.result_due = None, state.outcome is not None
        if state.active:
            self.view.camera = self.view.camera.showing(state.active.at)

    def skip(self) -> None:
        """To the end of the animation, and of a bot's activation."""
        self.stage.skip()
        side = self.battle.state.turn.side
        while self.bots_turn and self.battle.state.turn.side == side:
            self._bot_step()
            self.stage.skip()

    def undo(self) -> None:
        self.battle.undo()
        self.cut_to(len(self.history.steps))
        self._changed()

    def redo(self) -> None:
        self.battle.redo()
        self.cut_to(len(self.history.steps))
        self._changed()

    def show_result(self) -> None:
        self.result_due = False
        self.host.push(ResultScreen(self.host, self.battle))

    def show_help(self) -> None:
        self.host.push(HelpScreen(self.host, self.battle.rules.summary()))

    def choose(self, order: Order) -> None:
        if order.refusal:
            raise Complaint(f"{order.label}: {order.refusal}")
        if order.aim == "none":
            self.give(order.command)
        else:
            self.chosen = None if order == self.chosen else order

    def put_away(self) -> None:
        self.chosen = None

    def click(self, gui: Gui) -> None:
        if self.options is None:
            self.skip()
            return
        focus = self.focus(gui)
        if focus.prospect and focus.prospect.refusal and gui.hover == TABLE:
            return  # the reason is already beside the pointer
        if focus.prospect:
            self.give(focus.prospect.command)
        elif focus.unit:
            self._activate_instead(focus.unit)
        elif self.chosen:
            raise Complaint(f"{self.chosen.label} needs a target. Click an enemy, or put the order away.")

    def _activate_instead(self, unit: Unit) -> None:
        """Until the active unit does something, a click on another takes the activation over."""
        if self.history.steps and self.battle.state.active not in (None, unit) and not self.history.states[-2].active:
            for order in self.battle.rules.orders(self.history.states[-2]):
                if order.role == "activate" and order.command.target == unit.id:
                    self.undo()
                    self.give(order.command)

    def keys(self) -> dict[str, Action]:
        keys = self.view.keys() | {
            "ctrl+z": self.undo,
            "ctrl+y": self.redo,
            "ctrl+shift+z": self.redo,
            "f1": self.show_help,
            "space": self.skip,
            "return": self.skip,
            "escape": self.put_away,
            "right click": self.put_away,
        }
        if options := self.options:
            proceed = [("return", order) for order in options.of_role("proceed")]
            keyed = orders_panel.keyed(options.orders) + proceed
            keys |= {key: partial(self.choose, order) for key, order in keyed if key}
        return keys

    def focus(self, gui: Gui) -> Focus:
        options, unit = self.options, self.unit_pointed_at(gui)
        if options is None:
            return Focus(unit=unit)
        for order in options.orders:
            if gui.hover == orders_panel.spot_name(order):
                return Focus(order, options.on_button(order), options.state.units.get(order.command.target or ""))
        prospect = options.under_pointer(self.chosen, self.view.pointed(gui), unit)
        return Focus(prospect.order if prospect else self.chosen, prospect, unit)

    def draw(self, gui: Gui) -> None:
        layout = self.lay_out(gui)
        state, options, focus, click = self.stage.state, self.options, self.focus(gui), partial(self.click, gui)
        self.view.draw(gui, self.stage, self._marks(focus, self.view.pointed(gui)), click)
        gui.panel("top", layout.top, state, lambda: self.paint_top(gui, layout.top, self._whose_turn(), click))

        spends = focus.preview.spends if focus.preview else {}
        lit = self.chosen or (focus.order if focus.prospect and focus.prospect.plan else None)
        lit = lit or (options.default if options else None)
        carded = self._carded(focus, lit)
        left = (state, options, lit, spends, carded, self.scroll.offset)
        gui.panel("left", layout.left, left, lambda: self._paint_left(gui, layout, carded, lit, spends))
        self._draw_right(gui, layout, focus, carded)
        bottom = (self.battle.state, len(self.history.undone))
        gui.panel("bottom", layout.bottom, bottom, lambda: self._paint_bottom(gui, layout))

    def _whose_turn(self) -> str:
        state = self.stage.state
        if state.outcome:
            return state.outcome.verdict
        who = state.turn.side + " (bot)" * bool(self.battle.bot_for(state))
        return f"{who} {self.battle.rules.prompt(state)}" + (f" · {state.active.name}" if state.active else "")

    def _marks(self, focus: Focus, point: Point | None) -> Marks:
        options, banner, state = self.options, self._whose_turn(), self.stage.state
        holders = [self.battle.rules.holder(state, number) for number in range(len(state.table.objectives))]
        if options is None:
            return Marks(holders=holders, banner=banner)
        order, prospect = focus.order, focus.prospect
        shown = self.chosen or options.default
        aiming = next((each for each in (order, self.chosen) if each and each.aim == "enemy"), None)
        targets = options.targets(aiming) if aiming and not aiming.refusal else []
        return Marks(
            self.battle.rules.area(options.state, shown) if shown else (),
            holders,
            [each.command.target or "" for each in options.of_role("activate")],
            [(each.command.target or "", each.preview.headlines[0].value) for each in targets if each is not prospect],
            focus.preview,
            str(prospect.refusal) if prospect and prospect.refusal else "",
            banner,
            self.battle.rules.route(options.state, order, point) if prospect and order and point else (),
        )

    def _carded(self, focus: Focus, lit: Order | None) -> Unit | None:
        """Whose card is on the left: the active unit's, or that of the one about to be chosen."""
        state = self.stage.state
        if state.active or self.options is None:
            return state.active
        candidates = [order.command.target for order in self.options.of_role("deploy", "activate")]
        wanted = (focus.unit.id if focus.unit else None, lit.command.target if lit else None, *candidates)
        return next((state.units[name] for name in wanted if name and name in candidates), None)

    def _paint_left(
        self, gui: Gui, layout: Layout, unit: Unit | None, lit: Order | None, spends: Mapping[str, float]
    ) -> None:
        state, options, area = self.stage.state, self.options, gui.card(layout.left_card)
        if unit:
            y = paint_card(gui, area, state, unit, spends, layout.roomy)
        else:
            y = self.paint_forces(gui, FRect(area.x, area.y, area.w, area.h - 130))
        below = FRect(area.x - 6, y, area.w + 12, area.bottom - y)
        last = FRect(below.x, below.bottom - 38, below.w, 38)
        accent = theme.side_colour(state, state.turn.side)
        if options:
            orders_panel.paint_orders(gui, below, options.orders, lit, accent, self.scroll, self.choose)
        elif state.outcome:
            gui.button("See the result", last, self.show_result, theme.GOLD)
        else:
            gui.spot(Spot("busy", below, self.skip))
            gui.button("Skip ahead · Space", last, self.skip, dimmed=True, name="Skip")

    def _draw_right(self, gui: Gui, layout: Layout, focus: Focus, carded: Unit | None) -> None:
        card, state, options = layout.right_card, self.stage.state, self.options
        preview, inspected = focus.preview, None
        # The unit on the left needs no second card, unless its portrait is asked for its gear.
        wants_card = focus.unit != carded or (preview is None and gui.hover.startswith(PORTRAIT))
        if focus.unit and wants_card and not (preview and preview.headlines):
            inspected = focus.unit
        elif preview is None and options:
            preview = guidance(options, focus.order, self._whose_turn())
        elif preview is None:
            preview = Preview(self._whose_turn(), notes=() if state.outcome else ("A click skips ahead.",))
        needed = height_of(gui, preview, card.w - 32) + 24 if preview and not inspected else 0
        upper = FRect(card.topleft, (card.w, min(max(needed, min(420, card.h * 0.6)), card.h - SMALLEST_LOG)))
        lower = FRect(card.x, upper.bottom + MARGIN, card.w, card.h - upper.h - MARGIN)
        right = layout.right

        def paint_upper() -> None:
            area = gui.card(upper)
            with gui.clipped(upper.inflate(-2, -8)):
                if inspected:
                    self.paint_unit(gui, area, inspected, roomy=False)
                elif preview:
                    paint_preview(gui, area, preview)

        split = FRect(right.topleft, (right.w, upper.bottom + MARGIN / 2 - right.y))
        gui.panel("preview", split, (state, inspected or preview), paint_upper)
        rest = FRect(split.bottomleft, (right.w, right.h - split.h))
        shows = (state, self.log.scroll.offset)
        gui.panel("log", rest, shows, lambda: self.log.paint(gui, lower, state, self.stage.log))

    def _paint_bottom(self, gui: Gui, layout: Layout) -> None:
        bar, y = layout.bottom, layout.bottom.centery - 16
        gui.fill(bar, theme.PANEL)
        gui.button("Menu", FRect(12, y, 64, 32), self.host.title, size=13)
        for label, x, act, check in (
            ("Undo", 82, self.undo, self.battle.undo_depth),
            ("Redo", 192, self.redo, self.history.check_redo),
        ):
            key = "Ctrl+Z" if label == "Undo" else "Ctrl+Y"
            gui.button(f"{label} {key}", FRect(x, y, 104, 32), act, dimmed=_refused(check), name=label, size=13)
        review = partial(self.host.watch, self.history, playing=False)
        paint_timeline(gui, layout.timeline, self.history, len(self.history.steps), review, scrubs=False)
        gui.button("Help F1", FRect(bar.right - 88, y, 76, 32), self.show_help, name="Help", size=13)
        self.paint_zoom_buttons(gui, bar.right - 100, y)
        if self.battle.journal:
            gui.text("✓ Saved", (bar.right - 230, bar.centery), 13, theme.SOFT, anchor="midright")


def _refused(check: Action) -> bool:
    try:
        check()
    except Refusal:
        return True
    return False

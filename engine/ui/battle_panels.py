"""How a battle in play is shown: the marks on the table, and the panels round it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.commands import Refusal
from engine.battle.preview import Order, Preview
from engine.battle.state import Unit
from engine.draw import theme
from engine.ui import coach, orders_panel
from engine.ui.explain import paint_explanation
from engine.ui.gui import Action, Gui, Scroll, Spot
from engine.ui.guidance import guidance
from engine.ui.hand import Focus
from engine.ui.preview_panel import height_of, paint_preview
from engine.ui.survey import Survey, survey
from engine.ui.table_screen import MARGIN, PORTRAIT, Layout
from engine.ui.table_view import Marks, Pull
from engine.ui.timeline import paint_timeline
from engine.ui.unit_card import paint_card

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen

SMALLEST_LOG = 76


class BattlePanels:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen, self.battle, self.stage = screen, screen.battle, screen.stage
        self.scroll = Scroll()
        self._surveyed: tuple[object, Survey | None] = (None, None)

    def draw(self, gui: Gui) -> None:
        screen, state, layout = self.screen, self.stage.state, self.screen.lay_out(gui)
        options, focus, click = screen.options, screen.focus(gui), partial(screen.click, gui)
        lessons = self.battle.setup.lessons
        told = coach.advice(lessons, screen.history, options) if lessons else None
        lit = screen.hand.chosen or (focus.order if focus.prospect and focus.prospect.plan else None)
        lit = lit or (options.default if options else None)
        carded = self._carded(focus, lit)

        pull = Pull(screen.pull, partial(screen.let_go, gui))
        screen.view.draw(gui, self.stage, self._marks(gui, focus, carded, told), click, pull)
        with gui.clipped(layout.table):
            if told:
                coach.paint_coach(gui, layout.table, told, screen.host.set_up)
            if screen.explained:
                paint_explanation(gui, layout.table, *screen.explained, screen.put_away, screen.show_help)
        gui.panel("top", layout.top, state, lambda: screen.paint_top(gui, layout.top, self._whose_turn(), click))

        spends, taught = focus.preview.spends if focus.preview else {}, told.order if told else ""
        left = (state, options, lit, spends, carded, self.scroll.offset, taught)
        gui.panel("left", layout.left, left, lambda: self._paint_left(gui, layout, carded, lit, spends, taught))
        self._draw_right(gui, layout, focus, carded)
        bottom = (self.battle.state, len(screen.history.undone), sorted(screen.surveys))
        gui.panel("bottom", layout.bottom, bottom, lambda: self._paint_bottom(gui, layout))

    def _whose_turn(self) -> str:
        state = self.stage.state
        if state.outcome:
            return state.outcome.verdict
        who, unit = state.turn.side + " (bot)" * bool(self.battle.bot_for(state)), state.in_question
        return f"{who} {self.battle.rules.prompt(state)}" + (f" · {unit.name}" if unit else "")

    def _marks(self, gui: Gui, focus: Focus, carded: Unit | None, told: coach.Advice | None) -> Marks:
        screen, rules, state = self.screen, self.battle.rules, self.stage.state
        holders = [rules.holder(state, number) for number in range(len(state.table.objectives))]
        options, point = screen.options, screen.view.pointed(gui)
        if options is None:
            return Marks(holders=holders, banner=self._whose_turn())
        order, prospect, held = focus.order, focus.prospect, screen.hand.order
        shown = held or options.default
        aiming = next((each for each in (order, held) if each and each.aim in ("unit", "unit, then point")), None)
        targets = options.targets(aiming) if aiming and aiming.aim == "unit" else []
        rings = [each.command.target for each in options.of_role("activate")]
        rings += [each.command.target for each in targets]
        rings += aiming.targets if aiming and aiming.aim != "unit" else [screen.hand.target]
        question, lesson = state.question, told.lesson if told and told.ready else None
        pointed_out = state.units.get(question.unit if question else (lesson and lesson.target) or "")
        pointed_out = pointed_out if pointed_out and pointed_out.present else None
        return Marks(
            rules.area(options.state, shown)
            if shown and not (order and order.role == "attack" and order.bands)
            else (),
            holders,
            [name for name in rings if name],
            [(each.command.target or "", each.preview.headlines[0].value) for each in targets if each is not prospect],
            focus.preview or (options.prospect(options.orders[0]).preview if question else None),
            f"{prospect.order.label}: {prospect.refusal}" if prospect and prospect.refusal else "",
            "" if told else self._whose_turn(),
            rules.route(options.state, order, point) if prospect and order and point and not question else (),
            self._survey(focus.unit or carded, prospect is not None and order is not None and order.role == "attack"),
            (pointed_out.at, pointed_out.radius) if pointed_out else (lesson.at, 1) if lesson and lesson.at else None,
            f"{question.title}. {question.side}, choose on the left." if question else "",
            next((each.bands for each in (order, shown) if each), ()),
        )

    def _survey(self, unit: Unit | None, attacking: bool) -> Survey | None:
        """Of the unit under the pointer, unless the pointer is there to attack it."""
        state, wanted = self.stage.state, self.screen.surveys
        unit, only = (state.active, unit if unit != state.active else None) if attacking else (unit, None)
        unit = next((each for each in (unit, *state.force(state.turn.side)) if each and each.present), None)
        if not wanted or unit is None:
            return None
        key = (state, unit.id, only, sorted(wanted))
        if self._surveyed[0] != key:
            self._surveyed = key, survey(self.battle.rules, state, unit, "Sight" in wanted, "Threat" in wanted, only)
        return self._surveyed[1]

    def _carded(self, focus: Focus, lit: Order | None) -> Unit | None:
        """Whose card is on the left: the one that acts or reacts, or the one about to be chosen."""
        state, options = self.stage.state, self.screen.options
        if state.active or options is None:
            return state.in_question
        candidates = [order.command.target for order in options.of_role("deploy", "activate")]
        wanted = (focus.unit.id if focus.unit else None, lit.command.target if lit else None, *candidates)
        return next((state.units[name] for name in wanted if name and name in candidates), None)

    def _paint_left(
        self, gui: Gui, layout: Layout, unit: Unit | None, lit: Order | None, spends: Mapping[str, float], taught: str
    ) -> None:
        screen, state, options, area = self.screen, self.stage.state, self.screen.options, gui.card(layout.left_card)
        if unit:
            y = paint_card(gui, area, state, unit, spends, layout.roomy)
        else:
            y = screen.paint_forces(
                gui, FRect(area.x, area.y, area.w, area.h - 20 - 44 * len(options.orders if options else "-"))
            )
        below = FRect(area.x - 6, y, area.w + 12, area.bottom - y)
        last = FRect(below.x, below.bottom - 38, below.w, 38)
        accent = theme.side_colour(state, state.turn.side)
        if options:
            orders_panel.paint_orders(gui, below, options.orders, lit, accent, self.scroll, screen.choose, taught)
        elif state.outcome:
            gui.button("See the result", last, screen.show_result, theme.GOLD)
        else:
            gui.spot(Spot("busy", below, screen.skip))
            gui.button("Skip ahead · Space", last, screen.skip, dimmed=True, name="Skip")

    def _draw_right(self, gui: Gui, layout: Layout, focus: Focus, carded: Unit | None) -> None:
        screen, card, state, options = self.screen, layout.right_card, self.stage.state, self.screen.options
        preview, inspected = focus.preview, None
        # The unit on the left needs no second card, unless it is asked for its gear.
        wants_card = focus.unit != carded or (
            preview is None and (gui.hover.startswith(PORTRAIT) or not screen.hand.order)
        )
        wants_card &= not state.question or gui.hover.startswith(PORTRAIT)
        if focus.unit and wants_card and not (preview and (preview.headlines or preview.ghosts or preview.line)):
            inspected = focus.unit
        elif preview is None and options:
            preview = guidance(options, focus.order, self._whose_turn())
        elif preview is None:
            preview = Preview(self._whose_turn(), notes=() if state.outcome else ("A click skips ahead.",))
        if inspected:
            needed = min(card.h * 0.8, 230 + 36 * len(inspected.profile.gear))
        else:
            needed = height_of(gui, preview, card.w - 32) + 24 if preview else 0
        upper = FRect(card.topleft, (card.w, min(max(needed, min(420, card.h * 0.6)), card.h - SMALLEST_LOG)))
        lower = FRect(card.x, upper.bottom + MARGIN, card.w, card.h - upper.h - MARGIN)
        right = layout.right

        def paint_upper() -> None:
            area = gui.card(upper)
            with gui.clipped(upper.inflate(-2, -8)):
                if inspected:
                    screen.paint_unit(gui, area, inspected, roomy=False)
                elif preview:
                    paint_preview(gui, area, preview)

        split = FRect(right.topleft, (right.w, upper.bottom + MARGIN / 2 - right.y))
        gui.panel("preview", split, (state, inspected or preview), paint_upper)
        rest = FRect(split.bottomleft, (right.w, right.h - split.h))
        shows = (state, len(self.stage.log), screen.log.scroll.offset)
        gui.panel("log", rest, shows, lambda: screen.log.paint(gui, lower, state, self.stage.log))

    def _paint_bottom(self, gui: Gui, layout: Layout) -> None:
        screen, history, bar, y = self.screen, self.screen.history, layout.bottom, layout.bottom.centery - 16
        gui.fill(bar, theme.PANEL)
        gui.button("Menu", FRect(12, y, 60, 32), screen.host.title, size=13)
        for label, x, act, check in (
            ("Undo", 78, screen.undo, self.battle.undo_depth),
            ("Redo", 140, screen.redo, history.check_redo),
        ):
            gui.button(label, FRect(x, y, 56, 32), act, dimmed=_refused(check), size=13)
        for name, key, rect in (("Sight", "V", FRect(210, y, 72, 32)), ("Threat", "X", FRect(288, y, 80, 32))):
            lit = theme.GOLD if name in screen.surveys else None
            gui.button(f"{name} {key}", rect, partial(screen.toggle, name), lit, name=name, size=13)
            gui.about(name, rect)
        gui.button("Reactions O", rect := FRect(374, y, 100, 32), screen.show_habits, name="Reactions", size=13)
        gui.about("Reactions", rect)
        review, line = partial(screen.host.watch, history, playing=False), layout.timeline
        line = FRect(max(line.x, 500), line.y, line.right - max(line.x, 500), line.h)
        paint_timeline(gui, line, history, len(history.steps), review, scrubs=False)
        gui.button("Help F1", FRect(bar.right - 88, y, 76, 32), screen.show_help, name="Help", size=13)
        screen.paint_zoom_buttons(gui, bar.right - 100, y)
        if self.battle.journal:
            gui.text("✓ Saved", (bar.right - 230, bar.centery), 13, theme.SOFT, anchor="midright")


def _refused(check: Action) -> bool:
    try:
        check()
    except Refusal:
        return True
    return False

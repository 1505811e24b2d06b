"""How a battle in play is shown: the marks on the table, and the panels round it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.preview import Order, Preview
from engine.battle.state import Unit
from engine.draw import theme
from engine.reports.placings import Placing
from engine.ui import coach, orders_panel
from engine.ui.button_bar import ButtonBar
from engine.ui.desks.hint import HintDesk
from engine.ui.desks.measuring import MeasuringDesk
from engine.ui.desks.referee import RefereeDesk
from engine.ui.desks.seating import SeatingDesk
from engine.ui.desks.tape import TapeDesk
from engine.ui.explain import paint_explanation
from engine.ui.gui import Gui, Spot
from engine.ui.guidance import guidance
from engine.ui.hand import Focus
from engine.ui.models import card_for, paint_placings
from engine.ui.preview_panel import height_of, paint_preview
from engine.ui.scroll import Scroll
from engine.ui.survey import Survey, Surveyor
from engine.ui.table_screen import MARGIN, PORTRAIT, Layout
from engine.ui.table_view import Marks, Pull
from engine.ui.timeline import Timeline
from engine.ui.unit_card import card_height, paint_card

if TYPE_CHECKING:
    from engine.ui.battle_screen import BattleScreen

SMALLEST_LOG = 76


class BattlePanels:
    def __init__(self, screen: "BattleScreen") -> None:
        self.screen, self.battle, self.stage = screen, screen.battle, screen.stage
        self.scroll, self.timeline = Scroll(), Timeline(scrubs=False)
        self.previewed: Preview | None = None
        self.surveyor = Surveyor(self.battle.rules)

    def draw(self, gui: Gui) -> None:
        screen, state, layout = self.screen, self.stage.state, self.screen.lay_out(gui)
        desk = screen.desk
        options, focus, click = None if desk else screen.options, screen.focus(gui), partial(screen.click, gui)
        lessons = self.battle.setup.lessons
        told = coach.advice(lessons, screen.history, options) if lessons and not desk else None
        lit = screen.hand.chosen or (focus.order if focus.prospect and focus.prospect.plan else None)
        lit = lit or (options.default if options else None)
        carded = self._carded(focus, lit)

        pull = Pull(screen.pull, partial(screen.let_go, gui))
        marks = screen.measured(gui, self._marks(gui, focus, carded, told))
        self.previewed = marks.preview
        screen.view.draw(gui, self.stage, marks, click, pull)
        with gui.clipped(layout.table):
            if told:
                coach.paint_coach(gui, layout.table, told, screen.host.set_up)
            if screen.explained:
                paint_explanation(gui, layout.table, *screen.explained, screen.put_away, screen.show_help)
        words = self._whose_turn()
        gui.panel("top", layout.top, (state, words), lambda: screen.paint_top(gui, layout.top, words, click))

        # Rounded, so that the panel is not painted again for less than a pixel.
        spends = {meter: round(spent, 1) for meter, spent in focus.preview.spends.items()} if focus.preview else {}
        taught = told.order if told else ""
        if desk:
            gui.forget("card")
            gui.panel("left", layout.left, object(), lambda: desk.paint(gui, layout.left_card))
        else:
            self._draw_left(gui, layout, carded, lit, spends, taught)
        self._draw_right(gui, layout, focus, None if desk else carded, marks.preview if desk else focus.preview)
        battle, saved = self.battle, screen.keeper.is_saved
        bottom = (
            battle.state,
            screen.at,
            len(screen.history.undone),
            sorted(screen.surveys),
            type(desk),
            battle.seating,
            saved,
            self.stage.viewer,
        )
        gui.panel("bottom", layout.bottom, bottom, lambda: self._paint_bottom(gui, layout))

    def _whose_turn(self) -> str:
        state = self.stage.state
        if state.outcome:
            return state.outcome.verdict
        if state.question and state.question.ruling:
            return "The referee to rule"
        who, unit = state.turn.side + " (bot)" * bool(self.battle.bot_for(state)), state.unit_to_play
        return f"{who} {self.battle.rules.prompt(state)}" + (f" · {unit.name}" if unit else "")

    def _marks(self, gui: Gui, focus: Focus, carded: Unit | None, told: coach.Advice | None) -> Marks:
        screen, rules, state = self.screen, self.battle.rules, self.stage.state
        holders = [rules.holder(state, number) for number in range(len(state.table.objectives))]
        options, point = screen.options, screen.view.pointed(gui)
        if desk := screen.desk:
            return Marks(
                holders=holders,
                rings=desk.rings(),
                preview=desk.preview(point, focus.unit),
                survey=self._survey(focus.unit or carded, False),
            )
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
        pointed_out = state.units.get((question.unit if question else lesson and lesson.target) or "")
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
            f"{question.title}. {'Referee' if question.ruling else question.side}, choose on the left."
            if question
            else "",
            next((each.bands for each in (order, shown) if each), ()),
        )

    def _survey(self, unit: Unit | None, attacking: bool) -> Survey | None:
        """Of the unit under the pointer, unless the pointer is there to attack it."""
        state, wanted = self.stage.state, self.screen.surveys
        unit, only = (state.active, unit if unit != state.active else None) if attacking else (unit, None)
        unit = next((each for each in (unit, *state.force(state.turn.side)) if each and each.present), None)
        if not wanted or unit is None:
            return None
        return self.surveyor.of(state, unit, "Sight" in wanted, "Threat" in wanted, only)

    def _carded(self, focus: Focus, lit: Order | None) -> Unit | None:
        """Whose card is on the left: the one that acts or reacts, or the one about to be chosen."""
        state, options = self.stage.state, self.screen.options
        if state.active or options is None:
            return state.in_question
        candidates = [order.command.target for order in options.of_role("deploy", "activate")]
        wanted = (focus.unit.id if focus.unit else None, lit.command.target if lit else None, *candidates)
        return next((state.units[name] for name in wanted if name and name in candidates), None)

    def _draw_left(
        self, gui: Gui, layout: Layout, unit: Unit | None, lit: Order | None, spends: Mapping[str, float], taught: str
    ) -> None:
        """As two panels, since what a walk would spend changes the card at every move of the pointer."""
        state, lower, card = self.stage.state, layout.left.copy(), layout.left_card
        if unit:
            upper = lower.move_to(h=card.y + 10 + card_height(state, unit, layout.roomy) - lower.y)
            lower = FRect(upper.bottomleft, (lower.w, lower.h - upper.h))
            shows = (state, unit, spends, layout.roomy)
            gui.panel("card", upper, shows, lambda: paint_card(gui, gui.card(card), state, unit, spends, layout.roomy))
        else:
            gui.forget("card")
        orders = (state, self.screen.options, lit, unit, self.scroll.offset, taught)
        gui.panel("left", lower, orders, partial(self._paint_orders, gui, layout, unit, lit, taught))

    def _paint_orders(self, gui: Gui, layout: Layout, unit: Unit | None, lit: Order | None, taught: str) -> None:
        screen, state, options, area = self.screen, self.stage.state, self.screen.options, gui.card(layout.left_card)
        if unit:
            y = area.y + card_height(state, unit, layout.roomy)
        else:
            y = screen.paint_forces(gui, area.move_to(h=area.h - 20 - 44 * (len(options.orders) if options else 1)))
        below = FRect(area.x - 6, y, area.w + 12, area.bottom - y)
        last = FRect(below.x, below.bottom - 38, below.w, 38)
        accent = theme.side_colour(state, state.turn.side)
        if options:
            orders_panel.paint_orders(gui, below, options.orders, lit, accent, self.scroll, screen.choose, taught)
        elif state.outcome:
            gui.button("See the result", last, screen.show_result, theme.GOLD)
        else:
            gui.spot(Spot("busy", below, screen.skip))
            gui.button("Skip ahead · Space", last, screen.skip, name="Skip")

    def _draw_right(self, gui: Gui, layout: Layout, focus: Focus, carded: Unit | None, preview: Preview | None) -> None:
        screen, card, state, options = self.screen, layout.right_card, self.stage.state, self.screen.options
        inspected = None
        # The unit on the left needs no second card, unless it is asked for its gear.
        wants_card = focus.unit != carded or (
            preview is None and (gui.hover.startswith(PORTRAIT) or not screen.hand.order)
        )
        wants_card &= not state.question or gui.hover.startswith(PORTRAIT)
        if focus.unit and wants_card and not (preview and (preview.headlines or preview.ghosts or preview.line)):
            inspected = focus.unit
        elif preview is None and screen.desk:
            preview = Preview(
                self._whose_turn(), notes=("The battle waits for the panel on the left.",) * screen.desk.holds_bots
            )
        elif preview is None and options:
            preview = guidance(options, focus.order, self._whose_turn())
        elif preview is None:
            preview = Preview(self._whose_turn(), notes=() if state.outcome else ("A click skips ahead.",))
        if inspected:
            needed = min(card.h * 0.8, 230 + 36 * len(inspected.profile.gear))
        else:
            needed = height_of(gui, preview, card.w - 32) + 24 if preview else 0
        placings = [] if self.stage.queue else screen.models.listed(self.battle)
        least = 0 if screen.desk or placings else min(420, card.h * 0.6)
        upper = FRect(card.topleft, (card.w, round(min(max(needed, least), card.h - SMALLEST_LOG))))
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
        # It keeps to the foot, so that its button stays put while the card above comes and goes.
        listing = card_for(card.move_to(h=card.h * 0.55), len(placings)).move_to(bottom=card.bottom)
        if placings and listing.y >= lower.y:
            place = FRect(rest.x, listing.y - 2, rest.w, rest.bottom - listing.y + 2)
            gui.panel("models", place, placings, partial(self._paint_placings, gui, listing, placings))
            rest.h, lower.h = place.y - rest.y, listing.y - MARGIN - lower.y
        else:
            gui.forget("models")
        if lower.h > 40:
            screen.draw_log(gui, rest, lower, screen.review, ahead=False)
        else:
            gui.panel("log", rest, None, lambda: None)

    def _paint_placings(self, gui: Gui, area: FRect, placings: Sequence[Placing]) -> None:
        shown = paint_placings(gui, area, self.stage.state, placings)
        done = partial(self.screen.models.tick_off, shown)
        gui.button("Done" if shown == placings else "Next", FRect(area.right - 62, area.y + 7, 54, 24), done, size=12)

    def _paint_bottom(self, gui: Gui, layout: Layout) -> None:
        screen, battle, desk = self.screen, self.battle, self.screen.desk
        gui.fill(layout.bottom, theme.PANEL)
        self.timeline.paint(gui, layout.timeline, screen.chronicle(self.stage.viewer), screen.at, screen.review)
        bar = ButtonBar(gui, layout.bottom)
        bar.button("‹ Title", screen.leave, "Menu")
        if battle.setup.errand:
            bar.button("Story", partial(screen.host.back_to_story, battle.setup.errand), lit=theme.VIOLET)
        bar.button("Undo", screen.undoing.undo, dimmed=not screen.undoing.can_undo)
        bar.button("Redo", screen.undoing.redo, dimmed=not screen.undoing.can_redo)
        bar.gap()
        for name, key in (("Sight", "V"), ("Threat", "X")):
            bar.keyed(name, key, partial(screen.toggle, name), name in screen.surveys)
        bar.keyed("Hint", "I", screen.show_hint, isinstance(desk, HintDesk))
        bar.keyed("Reactions", "O", screen.show_habits)
        bar.gap()
        real = len({*battle.seating.typed} & {side.name for side in battle.state.sides})
        dice = "real" if real == len(battle.state.sides) else "mixed" if real else "rolled"
        bar.keyed("Ruler", "R", partial(screen.show_ruler, screen.give), isinstance(desk, MeasuringDesk))
        bar.keyed("Tape", "M", screen.show_tape, isinstance(desk, TapeDesk))
        bar.keyed("Referee", "G", screen.show_referee, isinstance(desk, RefereeDesk))
        bar.button(
            f"Bots · dice: {dice}", screen.show_seating, "Dice", theme.GOLD if isinstance(desk, SeatingDesk) else None
        )
        screen.add_screening_button(bar)
        bar = ButtonBar(gui, layout.bottom, leftwards=True)
        bar.settings(screen.host.show_settings)
        bar.keyed("Help", "F1", screen.show_help)
        screen.add_zoom_buttons(bar)
        saved = screen.keeper.is_saved
        bar.button("✓ Saved" if saved else "Not saved", screen.show_saving, "Saved", None if saved else theme.ALARM)

"""A battle in play: what clicks, keys and the passing of time do to it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.battle.advice import Rule
from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.fog import NOBODY, is_fogged, view_of
from engine.battle.preview import Order
from engine.battle.questions import ANSWER
from engine.battle.referee import ASIDES, PEEK, is_ruling
from engine.battle.resolve import Step
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add
from engine.play.battle import Battle
from engine.ui import bearings, explain, orders_panel
from engine.ui.battle_panels import BattlePanels
from engine.ui.broadcast import Broadcast, live
from engine.ui.desks.desk import Desk
from engine.ui.desks.dice import RealDice
from engine.ui.desks.hint import HintDesk
from engine.ui.desks.referee import RefereeDesk
from engine.ui.desks.saving import SavingDesk
from engine.ui.desks.seating import SeatingDesk
from engine.ui.desks.tape import TapeDesk
from engine.ui.gui import Action, Gui
from engine.ui.habits_screen import HabitsScreen
from engine.ui.hand import Focus, Hand
from engine.ui.help_screen import CONTROLS, SAVING, HelpScreen
from engine.ui.keeper import Keeper
from engine.ui.models import Models
from engine.ui.opponents import Opponents
from engine.ui.options import Options
from engine.ui.screen import Host
from engine.ui.table_screen import TableScreen
from engine.ui.undoing import Undoing
from engine.ui.veil import Veil, is_open_business
from engine.ui.viewport import TABLE


class BattleScreen(TableScreen):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host, battle.history, len(battle.history.steps), NOBODY)
        self.battle = battle
        self.veil, self.models, self.undoing = Veil(), Models(self.at), Undoing(self)
        self.keeper = Keeper(battle, lambda change: setattr(self, "opened", SavingDesk(self, change)))
        self.hand = Hand()
        self.panels = BattlePanels(self)
        self.halted = False
        """A bot's command could not be given, and waits for a click to be tried again."""
        self.opponents = Opponents(self)
        self.result_due = False
        self.surveys: set[str] = set()
        self.explained: tuple[Point, list[Rule]] | None = None
        self._options: tuple[State, Options] | None = None
        self.real_dice = RealDice(self)
        self._parked: Desk | None = None
        """The referee's desk, while a question is answered."""
        self._at_rest()

    @property
    def shown(self) -> State:
        return self.stage.state

    @property
    def bots_turn(self) -> bool:
        return self.battle.bot_for(self.battle.state) is not None

    @property
    def bot_may_go(self) -> bool:
        return self.bots_turn and not self.halted and not (self.desk and self.desk.holds_bots)

    @property
    def options(self) -> Options | None:
        """None while nobody can give an order."""
        state, rules = self.battle.state, self.battle.rules
        if self.stage.queue or self.bots_turn or state.outcome or self.veil.awaited:
            return None
        if self._options is None or self._options[0] is not state:
            known = view_of(state, state.team_to_play)
            # Initiative counts hidden units, but only by what is on their cards.
            whole = known is not state and not state.question and is_open_business(rules, state)
            self._options = state, Options(rules, state if whole else known)
        return self._options[1]

    @property
    def desk(self) -> Desk | None:
        return self.opened or (None if self.stage.queue else self.real_dice.desk())

    @property
    def refereeing(self) -> bool:
        return isinstance(self.opened or self._parked, RefereeDesk)

    @property
    def moving(self) -> bool:
        thinking = self.bot_may_go or self._hint_due or self.panels.surveyor.busy
        return bool(self.stage.queue or self.stage.banner or self.result_due or thinking)

    @property
    def _hint_due(self) -> HintDesk | None:
        return self.opened if isinstance(self.opened, HintDesk) and not self.opened.advice else None

    def tick(self, seconds: float) -> None:
        self.animate(seconds * self.host.settings.pace)
        self.cues.follow(self.stage)
        if self._hint_due:
            self._hint_due.think(seconds)
        self.opponents.run(seconds)
        self.panels.surveyor.work()
        if not self.stage.queue:
            self._at_rest()
            if self.result_due:
                self.show_result()

    def draw(self, gui: Gui) -> None:
        if self.veil.awaited:
            self.veil.paint(gui, self.stage.state, self.lift_veil, self.leave)
        else:
            self.panels.draw(gui)

    def broadcast(self) -> Broadcast:
        return live(super().broadcast(), self.battle, self.stage.viewer, self.panels.previewed, self.models)

    def give_for_bot(self, command: Command) -> None:
        self._at_rest()
        self.halted = True
        self.keeper.safely(lambda: self._play(self.battle.push(command)))

    def give(self, command: Command) -> None:
        def push() -> None:
            at = self.at
            step = self.battle.push(command)
            if command.name not in (ANSWER, *ASIDES):
                self.models.stand_at(at)
            self._play(step)

        self.explained = None
        # So that Enter ends the activation again; but a desk's button may be wanted twice.
        if not self.opened:
            self.host.cursor.put_away()
        self.stage.skip()
        self.keeper.safely(push)

    def _play(self, step: Step) -> None:
        self.stage.play(step.events)
        if (is_ruling(step.command) or step.command.name in ASIDES) and not any(event.rolls for event in step.events):
            self.stage.skip()
        self._changed()

    def _changed(self) -> None:
        state, self.halted = self.battle.state, False
        self.hand.put_away()
        self.result_due = state.outcome is not None
        self.opponents.hurried *= self.bots_turn
        if isinstance(self.opened, TapeDesk | HintDesk):
            self.opened = None
        elif isinstance(self.opened, RefereeDesk) and state.question:
            self._parked, self.opened = self.opened, None
        elif self._parked and not state.question:
            self._parked, self.opened = None, self.opened or self._parked
        if (unit := view_of(state, self.stage.viewer).in_question) and unit.present:
            self.view.camera = self.view.camera.showing(unit.at)
        if not self.stage.queue:
            self._at_rest()

    def _at_rest(self) -> None:
        self.veil.peeking &= self.refereeing
        self.veil.follow(self.battle)
        if self.stage.viewer not in (self.veil.viewer, NOBODY) and is_fogged(self.battle.state):
            self._put_secrets_away()
        self.stage.viewer = self.veil.viewer

    def _put_secrets_away(self) -> None:
        """The ruler and the camera remember where the last side was looking."""
        self.measure.clear()
        self.view.zoom(0)

    def lift_veil(self) -> None:
        self.veil.lift()
        self._at_rest()

    def close_desk(self) -> None:
        self.opened, self.halted = None, self.halted and isinstance(self.opened, SavingDesk)
        if not self.stage.queue:
            self._at_rest()

    def skip(self) -> None:
        """To the end of the animation, and of a bot's activation."""
        self.stage.skip()
        self.halted = False
        self.opponents.hurry()
        self._at_rest()

    def cut_after(self, change: Action) -> None:
        def cut() -> None:
            try:
                change()
            finally:
                self.stage.show(self.battle.state)
                self.models.stand_at(self.at)
            self._changed()

        self.keeper.safely(cut)

    def peek(self) -> None:
        if not self.veil.peeking:
            self.give(Command(PEEK))
        self.veil.peeking = not self.veil.peeking
        self._at_rest()

    def show_referee(self) -> None:
        self._parked = None
        self.switch_desk(RefereeDesk, lambda: RefereeDesk(self))

    def show_seating(self) -> None:
        self.switch_desk(SeatingDesk, lambda: SeatingDesk(self))

    def show_saving(self) -> None:
        self.switch_desk(SavingDesk, lambda: SavingDesk(self))

    def show_tape(self) -> None:
        def make() -> TapeDesk:
            self.stage.skip()
            self._at_rest()
            if self.options is None:
                raise Complaint("The tape is for an attack, in a person's turn.")
            return TapeDesk(self, self.options, self.hand.chosen)

        self.switch_desk(TapeDesk, make)

    def show_hint(self) -> None:
        def make() -> HintDesk:
            self.stage.skip()
            self._at_rest()
            state = self.battle.state
            if self.options is None or (state.question and state.question.for_people):
                raise Complaint("The battle is over." if state.outcome else "A Hint is for when you have a choice.")
            return HintDesk(self, self.options)

        self.switch_desk(HintDesk, make)

    def review(self, at: int) -> None:
        from engine.ui.replay_screen import ReplayScreen

        self.host.push(ReplayScreen(self.host, self.battle.so_far(), at, False, self.stage.viewer))

    def in_play(self) -> Battle:
        return self.battle

    def check_leaving(self) -> None:
        self.keeper.check_leaving()

    def leave(self) -> None:
        self.host.title()

    def show_result(self) -> None:
        from engine.ui.result_screen import ResultScreen

        self.result_due = False
        self.host.sound("result")
        self.host.push(ResultScreen(self.host, self.battle))

    def show_help(self) -> None:
        self.explained = None
        rules = self.battle.rules
        self.host.push(HelpScreen(self.host, rules.summary(), (*rules.controls(), *CONTROLS), SAVING))

    def show_habits(self) -> None:
        state = self.battle.state
        if state.question or state.outcome:
            raise Complaint("The battle is over." if state.outcome else "Answer this one first.")

        def give(command: Command) -> None:
            self.cut_after(partial(self.battle.push, command))
            if isinstance(self.opened, SavingDesk):
                self.host.back()
                raise Complaint(str(self.keeper.failed))

        self.close_desk()
        self.host.push(HabitsScreen(self.host, self.battle, self.stage.viewer, give))

    def toggle(self, survey: str) -> None:
        self.surveys ^= {survey}

    def explain(self) -> None:
        """With nothing new under the pointer, it opens the whole of the help."""
        gui = self.host.gui
        rules = explain.rules_for(self._topics(gui), self.battle.rules.summary())
        if rules and not (self.explained and self.explained[1] == rules):
            self.explained = gui.pointer, rules
        else:
            self.show_help()

    def _topics(self, gui: Gui) -> Iterator[str]:
        focus, point = self.focus(gui), self.view.pointed(gui)
        yield from gui.topics_at(gui.pointer)
        ordered = focus.prospect and (self.hand.order or focus.prospect.order.role not in ("walk", "activate"))
        if focus.order and (ordered or gui.hover == orders_panel.spot_name(focus.order)):
            yield from explain.order_topics(focus.order, focus.preview)
        if focus.unit:
            yield from focus.unit.conditions if ordered else explain.unit_topics(focus.unit)
        elif point:
            yield from explain.place_topics(self.stage.state, point)

    def choose(self, order: Order) -> None:
        self.explained = None
        if (options := self.options) and (command := self.hand.choose(options, order)):
            self.give(command)
        elif self.host.cursor.button():
            self.host.cursor.put_away()

    @property
    def takes_enter(self) -> bool:
        return self.hand.order is not None and not self.desk

    def tab_stops(self) -> Iterator[Point]:
        if not self.veil.awaited:
            camera = self.view.camera
            places = bearings.stops(self.shown, None if self.desk else self.options, self.hand.order)
            yield from filter(FRect(camera.view).collidepoint, camera.all_to_screen(places))

    def stepped(self, pointer: Point | None, by: Point) -> Point | None:
        options = None if self.desk else self.options
        if self.veil.awaited or (options and options.orders == options.of_role("proceed", "choose", "answer")):
            return None
        start = (
            self.view.camera.to_table(pointer) if pointer else bearings.home(self.shown, self.options, self.hand.order)
        )
        return self.view.bring_into_view(add(start, by))

    def put_away(self) -> None:
        if self.explained:
            self.explained = None
        else:
            self.hand.put_away()

    def focus(self, gui: Gui) -> Focus:
        options, unit = self.options, self.unit_pointed_at(gui)
        if self.desk:
            return Focus(unit=unit)
        return self.hand.focus(options, gui.hover, self.view.pointed(gui), unit) if options else Focus(unit=unit)

    def click(self, gui: Gui) -> None:
        if self.explained:
            self.explained = None
            return
        if self.desk:
            self.click_for_desk(gui)
            return
        if self.options is None:
            self.skip()
            return
        focus, order = self.focus(gui), self.hand.order
        if focus.prospect and focus.prospect.refusal and gui.hover == TABLE:
            return  # the reason is already beside the pointer
        if focus.prospect:
            self.give(focus.prospect.command)
        elif order and not (focus.unit and self.hand.take(focus.unit)):
            raise Complaint(f"{order.label} needs a target. Click a ringed unit, or press Esc to put it away.")
        elif focus.unit and not order:
            self._activate_instead(focus.unit)

    def pull(self, point: Point, unit: Unit | None) -> bool:
        if self.desk:
            return self.desk.grab(point, unit)
        return self.options is not None and unit is not None and self.hand.pull(self.options, unit)

    def let_go(self, gui: Gui) -> None:
        """An arrow that is let go back on its own base is taken back."""
        if self.desk:
            self.click_for_desk(gui)
            return
        focus = self.focus(gui)
        taken_back = focus.unit is not None and focus.unit.id == self.battle.state.turn.unit
        if self.hand.order and focus.prospect and gui.hover == TABLE and not taken_back:
            self.hand.put_away()
            self.give(focus.prospect.command)
        self.hand.put_away()

    def _activate_instead(self, unit: Unit) -> None:
        """Until the active unit does something, a click on another takes the activation over."""
        if self.history.steps and self.battle.state.active not in (None, unit) and not self.history.states[-2].active:
            for order in self.battle.rules.orders(self.history.states[-2]):
                if order.role == "activate" and order.command.target == unit.id:
                    self.undoing.undo()
                    self.give(order.command)

    def typed(self, text: str) -> None:
        # Dice that are typed ahead of the animation are not lost.
        if (question := self.battle.state.question) and question.dice and text.isdigit() and not self.opened:
            self.skip()
        if not self.veil.awaited:
            super().typed(text)

    def keys(self) -> dict[str, Action]:
        if self.veil.awaited:
            return {"y": self.lift_veil}
        keys: dict[str, Action] = {
            **self.view.keys(),
            "ctrl+z": self.undoing.undo,
            "ctrl+y": self.undoing.redo,
            "ctrl+shift+z": self.undoing.redo,
            "f1": self.explain,
            "v": partial(self.toggle, "Sight"),
            "x": partial(self.toggle, "Threat"),
            "o": self.show_habits,
            "r": partial(self.show_ruler, self.give),
            "m": self.show_tape,
            "i": self.show_hint,
            "g": self.show_referee,
            "ctrl+d": self.show_seating,
            "p": self.show_screening,
            "ctrl+s": self.show_saving,
            "ctrl+w": self.leave,
            "space": self.skip,
            "return": self.skip,
            "escape": self.put_away,
            "right click": self.put_away,
        }
        if not self.desk and (options := self.options):
            proceed = [("return", order) for order in options.of_role("proceed")]
            keyed = orders_panel.keyed(options.orders) + proceed
            keys |= {key: partial(self.choose, order) for key, order in keyed if key}
            # With an order in hand, Enter must not throw the activation away.
            keys |= {"return": partial(self.host.cursor.tab, self, 1)} if self.hand.order else {}
        return self.with_desk(keys)

"""A battle in play: what clicks, keys and the passing of time do to it."""

from collections.abc import Iterator
from functools import partial

from engine.battle.advice import Rule
from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.preview import Order
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.play.battle import Battle
from engine.ui import explain, orders_panel
from engine.ui.battle_panels import BattlePanels
from engine.ui.gui import Action, Gui
from engine.ui.habits_screen import HabitsScreen
from engine.ui.hand import Focus, Hand
from engine.ui.help_screen import CONTROLS, SAVING, HelpScreen
from engine.ui.options import Options
from engine.ui.result_screen import ResultScreen
from engine.ui.screen import Host
from engine.ui.table_screen import TableScreen
from engine.ui.table_view import TABLE


class BattleScreen(TableScreen):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host, battle.history, len(battle.history.steps))
        self.battle = battle
        self.hand = Hand()
        self.panels = BattlePanels(self)
        self.halted = False
        """A bot's command could not be given, and waits for a click to be tried again."""
        self.result_due = False
        self.surveys: set[str] = set()
        self.explained: tuple[Point, list[Rule]] | None = None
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

    def draw(self, gui: Gui) -> None:
        self.panels.draw(gui)

    def _bot_step(self) -> None:
        self.halted = True
        self.stage.play(self.battle.push_bot().events)
        self.halted = False
        self._changed()

    def give(self, command: Command) -> None:
        self.explained = None
        self.stage.play(self.battle.push(command).events)
        self._changed()

    def _changed(self) -> None:
        state = self.battle.state
        self.hand.put_away()
        self.result_due = state.outcome is not None
        if unit := state.in_question:
            self.view.camera = self.view.camera.showing(unit.at)

    def skip(self) -> None:
        """To the end of the animation, and of a bot's activation."""
        self.stage.skip()
        side = self.battle.state.turn.side
        while self.bots_turn and self.battle.state.turn.side == side:
            self._bot_step()
            self.stage.skip()

    def undo(self) -> None:
        self.battle.undo()
        self._cut()

    def redo(self) -> None:
        self.battle.redo()
        self._cut()

    def _cut(self) -> None:
        self.cut_to(len(self.history.steps))
        self._changed()

    def show_result(self) -> None:
        self.result_due = False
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
            self.battle.push(command)
            self._cut()

        self.host.push(HabitsScreen(self.host, self.battle, give))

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

    def put_away(self) -> None:
        if self.explained:
            self.explained = None
        else:
            self.hand.put_away()

    def focus(self, gui: Gui) -> Focus:
        options, unit = self.options, self.unit_pointed_at(gui)
        return self.hand.focus(options, gui.hover, self.view.pointed(gui), unit) if options else Focus(unit=unit)

    def click(self, gui: Gui) -> None:
        if self.explained:
            self.explained = None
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

    def pull(self, unit: Unit) -> bool:
        return self.options is not None and self.hand.pull(self.options, unit)

    def let_go(self, gui: Gui) -> None:
        """An arrow that is let go back on its own base is taken back."""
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
                    self.undo()
                    self.give(order.command)

    def keys(self) -> dict[str, Action]:
        keys: dict[str, Action] = {
            **self.view.keys(),
            "ctrl+z": self.undo,
            "ctrl+y": self.redo,
            "ctrl+shift+z": self.redo,
            "f1": self.explain,
            "v": partial(self.toggle, "Sight"),
            "x": partial(self.toggle, "Threat"),
            "o": self.show_habits,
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

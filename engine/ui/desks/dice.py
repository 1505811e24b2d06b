"""Asks for real dice."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.commands import Command, Refusal
from engine.battle.modifiers import itemised
from engine.battle.odds import percent
from engine.battle.preview import Headline, Preview
from engine.battle.record import Seating
from engine.battle.referee import REWIND
from engine.battle.state import State, Unit
from engine.battle.story import GM
from engine.battle.table_dice import ROLL_FOR_ME, read_dice, typed_roll
from engine.battle.telling import called
from engine.battle.throws import DiceRequest
from engine.battle.wording import listed, plain
from engine.board.geometry import Point
from engine.draw import theme
from engine.draw.dice import paint_dice
from engine.draw.theme import Colour
from engine.ui.column import Column, Pill
from engine.ui.desks.desk import Desk
from engine.ui.entry import Entry

if TYPE_CHECKING:
    from engine.ui.playing import Playing


class DiceDesk(Desk):
    digits_only = True

    def __init__(self, screen: "Playing", request: DiceRequest) -> None:
        super().__init__(screen.undoing.take_order_back)
        self.screen, self.request = screen, request
        state = screen.shown
        self.title = f"{called(state, request.unit or GM) if state.story else request.side}, roll {request.notation}"
        self.focus = self.dice = Entry(longest=400)

    def submit(self) -> None:
        try:
            command = read_dice(self.request, self.dice.text)
        except Refusal:
            self.dice.selected = bool(self.dice.text)
            raise
        self.screen.give(command)

    def escape(self) -> None:
        if self.dice.text:
            self.dice.text = ""
        else:
            self.close()

    def press(self, face: int) -> None:
        self.dice.type(f"{face} ")

    def reading(self) -> tuple[str, Colour]:
        try:
            roll = typed_roll(self.request, read_dice(self.request, self.dice.text))
        except Refusal as refusal:
            so_far = [each for each in self.dice.text if each in map(str, self.request.faces)]
            if so_far and len(so_far) == len("".join(self.dice.text.split())) < self.request.count:
                return f"{' + '.join(so_far)}, and {self.request.count - len(so_far)} more to type", theme.SOFT
            return refusal.reason, theme.ALARM if self.dice.text else theme.SOFT
        faces = " + ".join(str(face * (face != roll.blank)) for face in roll.faces)
        return f"{faces} = {roll.total}" if roll.faces[1:] else f"A total of {roll.total}", theme.GOOD

    def preview(self, point: Point | None, unit: Unit | None) -> Preview:
        request, score = self.request, self.request.score
        return Preview(
            request.label,
            (Headline(plain(score), "or less"), Headline(percent(request.chance or 0), "to pass", "good"))
            if score is not None
            else (Headline(request.notation, "to roll", "power"),),
            itemised(request.modifiers),
            notes=tuple(filter(None, [request.note])),
        )

    def fill(self, column: Column) -> None:
        request, gui, unit = self.request, column.gui, self.screen.shown.unit_to_play
        column.note(listed((unit and unit.name, request.label), " · "), theme.TEXT, 14)
        if request.score is not None:
            column.line(f"Needs {plain(request.score)} or less", 24, theme.GOOD)
        column.note(listed((request.note, request.blank and f"Each {request.blank} counts as 0."), " "))
        example = [2 + face * 3 % 4 for face in range(request.count)]
        hint = f"{listed(example, ' ')}, or {sum(example)}" if 1 < request.count < 9 else ""
        self.entry(column, "dice", self.dice, hint, 22)
        column.note(*self.reading(), 13)
        row = column.take(44)
        for face in request.faces:
            rect = FRect(row.x + (face - 1) * row.w / request.sides, row.y, row.w / request.sides - 4, row.h)
            gui.choice(f"face {face}", rect, partial(self.press, face), False)
            paint_dice(
                gui, [face], (rect.centerx - 15, rect.centery), 30, theme.TEXT, blank=request.blank, sides=request.sides
            )
        column.pills([Pill("Clear", partial(setattr, self.dice, "text", ""))])
        column.button("Use these dice · Enter", self.submit, theme.GOLD)
        column.button("Roll this one for me", partial(self.screen.give, ROLL_FOR_ME))
        if self.screen.undoing.since_typed:
            column.heading("Typed the last one wrong?")
            # After the referee's undo, the key undoes that.
            key = " · Ctrl+Z" * (self.screen.battle.history.steps[-1].command != Command(REWIND))
            column.button(f"Type it again{key}", self.screen.undoing.step_back)


class RealDice:
    """Who rolls their own, and the desk that asks them."""

    def __init__(self, screen: "Playing") -> None:
        self.screen = screen
        self._asking: tuple[State, DiceDesk] | None = None

    def desk(self) -> DiceDesk | None:
        """The same one for as long as the question stands, so that what is typed stays."""
        state = self.screen.battle.state
        if not (state.question and state.question.dice):
            return None
        if self._asking is None or self._asking[0] is not state:
            self._asking = state, DiceDesk(self.screen, state.question.dice)
        return self._asking[1]

    def seat(self, seating: Seating) -> None:
        screen, battle = self.screen, self.screen.battle
        if seating != battle.seating:
            screen.cut_after(partial(battle.seat, seating))
        question = battle.state.question
        if question and question.dice and question.side not in battle.seating.typed:
            screen.give(ROLL_FOR_ME)

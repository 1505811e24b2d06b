"""Real dice: asking for them, and reading what is typed."""

import re

from engine.battle.commands import Command, Refusal
from engine.battle.questions import ANSWER
from engine.battle.state import Choice, Question, State
from engine.battle.throws import DiceRequest, Roll

ROLL_FOR_ME = Command(ANSWER, item="Roll for me")


def asking_for(request: DiceRequest, state: State) -> Question:
    choice = Choice(str(ROLL_FOR_ME.item), "The program rolls this one", "Real dice")
    return Question(request.side, request.unit or state.turn.unit, request.label, (choice,), dice=request)


def typed_roll(request: DiceRequest, command: Command) -> Roll:
    """Raises Refusal for what those dice cannot show."""
    faces, total, totals = command.faces, command.number, request.totals
    if command != Command(ANSWER, faces=faces, number=total) or bool(faces) == (total is not None):
        raise Refusal("not-now", f"Not now: {request.side} has to roll first")
    if total is not None and total not in totals:
        raise Refusal("impossible", f"The total must be from {totals[0]} to {totals[-1]}, not {total}")
    if faces and len(faces) != request.count:
        raise Refusal("impossible", f"That is {_dice(len(faces))}; roll {request.count}")
    for face in faces:
        if face not in request.faces:
            raise Refusal("impossible", f"A die cannot show {face}")
    return Roll.of(request, faces, True, total)


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def read_dice(request: DiceRequest, text: str) -> Command:
    """'345' or '3 4 5' is faces, and '12' or '=12' a total. Raises Refusal."""
    text = text.strip()
    if not re.fullmatch(r"=\s*[0-9]{1,4}|[0-9][0-9\s,+.]*", text):
        raise Refusal("impossible", f"Type {'the face' if request.count == 1 else 'the faces, or their total'}")
    digits = re.sub(r"\D", "", text)
    # Dice made for a game with a blank face show it as 0.
    faces = tuple(int(digit) or request.blank for digit in digits)
    whole = text == digits and len(digits) <= len(str(request.totals[-1]))
    if text[0] == "=" or (whole and (len(faces) != request.count or not {*faces} <= {*request.faces})):
        command = Command(ANSWER, number=int(digits))
    elif whole and request.count > 1 and int(digits) in request.totals:
        apart = " ".join(digits)
        raise Refusal("ambiguous", f"Type {apart} for those faces, or ={digits} for that total")
    else:
        command = Command(ANSWER, faces=faces)
    typed_roll(request, command)
    return command

"""The referee's commands about units, rolls and the score. They work alike in every game."""

import re

from engine.battle.commands import Command, Measured, Refusal
from engine.battle.dice import MOST_DICE, Dice
from engine.battle.events import RULING, Change, Event
from engine.battle.fog import revealing
from engine.battle.modifiers import nonzero, score_of, summed
from engine.battle.ruleset import Asking, Ruleset, Steps
from engine.battle.scene import Scene
from engine.battle.state import Choice, Criticals, Question, State, Unit
from engine.battle.throws import DiceRequest, Modifier, Roll
from engine.battle.wording import listed, one_line, plain, plural, signed
from engine.board.values import replace

LARGEST_MODIFIER, MOST_MODIFIERS, MOST_CONDITIONS, LONGEST_LABEL = 50, 8, 12, 40
ONCE = "once"
_CALL = re.compile(r"(.*?)\s*(?:([+\-−–])\s*(\d{1,2}))?")


def ruling(title: str, detail: str = "", unit: Unit | None = None, change: Change | None = None) -> Event:
    side = (unit.side or None) if unit else None
    return Event(RULING, title, detail, side, units={unit.id: change} if unit and change else {})


def from_the_table(state: State, measured: Measured) -> Event:
    told = (
        measured.distance is not None and f"range {state.table.told(measured.distance)}",
        measured.closing is not None and f"closing speed {state.table.told(measured.closing)}",
        measured.cover and f"cover: {measured.cover.lower()}",
        *(fact.lower() for fact in measured.facts),
    )
    return ruling("Measured on the table", listed(told, " · "), state.active)


def subject(state: State, command: Command) -> Unit:
    unit = state.units.get(command.target or "")
    if unit is None:
        raise Refusal("no-target", "Choose a unit first")
    return unit


def _in_play(state: State, command: Command) -> Unit:
    unit = subject(state, command)
    if unit.status in ("out", "removed"):
        raise Refusal("out", f"{unit.name} is out of the battle; put it back on the table first")
    return unit


def _label(command: Command, what: str) -> str:
    label = one_line(command.item)
    if not 0 < len(label) <= LONGEST_LABEL:
        raise Refusal("no-name", f"Name the {what}, in {LONGEST_LABEL} letters at most")
    return label


def set_meter(state: State, command: Command) -> Event:
    unit, value = _in_play(state, command), command.number
    gauge = next((each for each in unit.profile.gauges if each.meter == command.item), None)
    if gauge is None or value is None:
        raise Refusal("no-meter", f"Choose one of {unit.name}'s meters, and a number")
    if not gauge.least <= value <= gauge.full:
        raise Refusal("out-of-range", f"{unit.name}'s {gauge.label} runs from {plain(gauge.least)} to {gauge.full:g}")
    was = f"it was {plain(unit.meters[gauge.meter])}"
    return ruling(f"{unit.name}'s {gauge.label} is {plain(value)}", was, unit, Change({gauge.meter: value}))


def switch_condition(state: State, command: Command) -> Event:
    unit, name = _in_play(state, command), _label(command, "condition")
    if name in unit.conditions:
        left = tuple(each for each in unit.conditions if each != name)
        return ruling(f"{unit.name} loses a condition", name, unit, Change(conditions=left))
    if len(unit.conditions) >= MOST_CONDITIONS:
        raise Refusal("too-many", f"{MOST_CONDITIONS} conditions is the most")
    return ruling(f"{unit.name} gains a condition", name, unit, Change(conditions=(*unit.conditions, name)))


def add_modifier(state: State, command: Command) -> Event:
    unit, value, once = _in_play(state, command), command.number or 0, command.option == ONCE
    if not 0 < abs(value) <= LARGEST_MODIFIER or len(unit.modifiers) >= MOST_MODIFIERS:
        raise Refusal("out-of-range", f"A unit takes {MOST_MODIFIERS} modifiers, each of 1 to {LARGEST_MODIFIER}")
    label = _label(command, "reason") if command.item else ""
    change = Change(modifiers=(*unit.modifiers, Modifier(listed(("Ruling", label), ": "), value, once)))
    return ruling(f"{unit.name} gets {signed(value)} to its {'next roll' if once else 'rolls'}", label, unit, change)


def lift_modifier(state: State, command: Command) -> Event:
    unit, place = subject(state, command), command.number
    if place is None or not 0 <= place < len(unit.modifiers):
        raise Refusal("no-modifier", f"{unit.name} has no such modifier")
    change = Change(modifiers=unit.modifiers[:place] + unit.modifiers[place + 1 :])
    return ruling(f"{unit.name} loses its {signed(unit.modifiers[place].value)}", "", unit, change)


def switch_acted(state: State, command: Command) -> Event:
    unit = _in_play(state, command)
    if not unit.standing or unit.id == state.turn.unit or not state.turn.round:
        raise Refusal("not-now", f"{unit.name} is not waiting for a turn, and has not finished one")
    waits = unit.status == "ready"
    title = f"{unit.name} {'has had its turn' if waits else 'may act again'}"
    return ruling(title, "", unit, Change(status="done" if waits else "ready"))


def switch_hidden(state: State, command: Command) -> Event:
    unit = _in_play(state, command)
    if unit.hidden:
        return replace(revealing(state, unit, ""), kind=RULING, actor=None)
    if unit.carrier or not unit.side:
        raise Refusal("cannot-hide", f"{unit.name} cannot hide on its own")
    changes = {each.id: Change(hidden=True) for each in (unit, *state.riders(unit))}
    return replace(ruling(f"{unit.name} is hidden", "", unit), units=changes)


def set_score(state: State, command: Command) -> Event:
    team, points = command.target or "", command.number
    if team not in state.teams() or points is None or not 0 <= points <= 9999:
        raise Refusal("out-of-range", "Choose a team, and from 0 to 9,999 points")
    title = f"{state.standings()[team][0]} has {plural(points, 'point')}"
    return Event(RULING, title, f"it had {state.scores.get(team, 0)}", team, scores={**state.scores, team: points})


CRITICALS: dict[Criticals, str] = {"": "By the rules", "criticals": "Ask on a critical", "hits": "Ask on every hit"}


def set_criticals(_state: State, command: Command) -> Event:
    for asked, words in CRITICALS.items():
        if asked == (command.option or ""):
            return Event(RULING, f"Criticals: {words.lower()}", criticals=asked)
    raise Refusal("unknown", "Criticals cannot be settled that way")


def is_critical(scene: Scene, unit: Unit, title: str, natural: bool, by_rules: bool, effect: str) -> Asking[bool]:
    """As the rules have it, unless the referee wants to be asked. `natural` is whether the dice made it a question."""
    asked = scene.state.criticals
    if not asked or (asked == "criticals" and not natural):
        return by_rules
    choices = [
        Choice(name, "As the rules have it" if critical == by_rules else "Overrule", "Rulings", notes=(note,))
        for name, critical, note in (("Critical", True, effect), ("Not critical", False, "It counts as any other."))
    ]
    answer: str = yield Question(scene.state.turn.side, unit.id, title, tuple(choices), ruling=True)
    detail = f"the dice gave: {title[0].lower()}{title[1:]}"
    scene.emit(Event(RULING, f"Ruled {answer.lower()}", detail, unit.side or None, unit.id))
    return answer == "Critical"


def call_roll(rules: Ruleset, scene: Scene, command: Command) -> Steps:
    """'Systems -2', a bare score such as '12', or dice such as '2d6+1'."""
    state, text = scene.state, _label(command, "roll")
    unit = subject(state, command) if command.target else None
    side, who = unit.side if unit and unit.side else state.turn.side, unit.name if unit else "The referee"
    found = _CALL.fullmatch(text)
    name, bonus = (found[1], int(found[3] or 0) * (1 if found[2] == "+" else -1)) if found else (text, 0)
    if dice := re.fullmatch(r"(?i)(\d{0,2})\s*d6", name):
        count = int(dice[1] or 1)
        if not 0 < count <= MOST_DICE:
            raise Refusal("out-of-range", f"Call for 1 to {MOST_DICE} dice")
        roll: Roll = yield DiceRequest(str(Dice(count, bonus)), side, count, unit=command.target)
        title, detail = f"{who} rolls {roll.label}: {plain(roll.total + bonus)}", ""
    else:
        modifiers = _called(rules, state, unit, name) + nonzero(("Ruling", bonus))
        roll = yield from rules.check(modifiers[0].label, side, modifiers, command.target)
        title = f"{who} {'passes' if roll.passed else 'fails'}: {listed((roll.label, bonus and signed(bonus)), ' ')}"
        margin = signed(score_of(modifiers) - roll.total)
        detail = f"{roll.total} against {plain(score_of(modifiers))}, margin {margin} · {summed(modifiers)}"
    scene.emit(Event(RULING, title, detail, side, unit.id if unit else None, (roll,)))


def _called(rules: Ruleset, state: State, unit: Unit | None, name: str) -> tuple[Modifier, ...]:
    if re.fullmatch(r"[0-9]{1,2}", name):
        return Modifier("Score", int(name)), *(unit.modifiers if unit else ())
    if unit is None:
        raise Refusal("no-target", "Choose who rolls first, or call a score such as 12, or dice such as 2d6")
    checks, typed = rules.checks(state, unit), name.casefold().replace("armour", "armor")
    meant = [each for each in checks if each.casefold() == typed]
    meant = meant or [each for each in checks if typed and each.casefold().startswith(typed)]
    if len(meant) != 1:
        raise Refusal("no-stat", f"Call one of {listed(meant or checks)}; a score such as 12; or dice such as 2d6")
    return checks[meant[0]]

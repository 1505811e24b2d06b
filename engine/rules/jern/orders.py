"""The buttons that Jern offers in each phase, before any is checked."""

from collections.abc import Iterator

from engine.battle.commands import Command
from engine.battle.odds import percent
from engine.battle.preview import Order, plural, signed
from engine.battle.state import State, Unit
from engine.board.geometry import STILL, inches, length
from engine.rules.jern import rolls
from engine.rules.jern.book import Book, jammed, shots
from engine.rules.jern.intent import CHOOSE, DEPLOY, INITIATIVE, PICK
from engine.rules.jern.momentum import FLOWN
from engine.rules.jern.rounds import waiting


def offered(book: Book, state: State) -> Iterator[Order]:
    turn = state.turn
    if state.active:
        yield from _attacks(book, state, state.active)
        yield from _maneuvers(book, state, state.active)
    elif turn.phase == DEPLOY:
        for unit in waiting(state, turn.side, "reserve"):
            yield Order(Command("deploy", unit.id), "deploy", unit.name, _arms(book, unit), "point")
    elif turn.phase == INITIATIVE:
        yield Order(Command("initiative"), "proceed", "Roll initiative", "")
    elif turn.phase == CHOOSE:
        for side in sorted((side.name for side in state.sides), key=lambda side: side != turn.side):
            if waiting(state, side, "ready"):
                detail = "Take the first activation" if side == turn.side else "Let them commit first"
                yield Order(Command("start", side), "choose", f"{side} starts", detail)
    elif turn.phase == PICK:
        for unit in waiting(state, turn.side, "ready"):
            health = f"{unit.life:g} Health"
            yield Order(Command("activate", unit.id), "activate", unit.name, _arms(book, unit), cost=health)


def _arms(book: Book, unit: Unit) -> str:
    return ", ".join(item.name for item in book.sheets[unit.id].gear) or "Bare fists"


def _power(draw: int) -> str:
    return f"{draw} Power" if draw else ""


def _chance(book: Book, state: State, unit: Unit, bonus: int) -> str:
    score = rolls.score_of(book.crewed(state, unit).test("thrust", ("", bonus)))
    return f"Roll {score} · {percent(rolls.chance(score))}"


def _attacks(book: Book, state: State, unit: Unit) -> Iterator[Order]:
    for weapon in book.sheets[unit.id].weapons:
        if jammed(weapon) in unit.conditions:
            yield Order(Command("unjam", item=weapon.name), "repair", f"Clear {weapon.name}", "Jammed · 1 action")
            continue
        detail = weapon.describe()
        if weapon.shots:
            detail += f" · {plural(unit.meters[shots(weapon)], 'shot')}"
        command, text = Command("attack", item=weapon.name), f"{detail}. Takes an action."
        yield Order(command, "attack", weapon.name, detail, "enemy", _power(weapon.draw), help=text)
    rules = book.house.momentum
    yield Order(
        Command("ram"),
        "attack",
        "Ram",
        f"{_chance(book, state, unit, rules.ram_bonus)} · boosts {inches(book.sheets[unit.id].move)}",
        "enemy",
        _power(rules.ram_draw),
        help="Boost straight into an enemy for the collision and melee dice, and knock it back. Takes an action.",
    )


def _maneuvers(book: Book, state: State, unit: Unit) -> Iterator[Order]:
    sheet, rules = book.sheets[unit.id], book.house.momentum
    left = f"{inches(unit.meters['move'])} left"
    yield Order(Command("walk"), "walk", "Walk", left, "point", help="Walk in any number of legs.", key="w")
    yield Order(Command("aim"), "prepare", "Aim", f"{signed(book.house.attacks.aimed)} next attack", key="a")
    chance, draw = _chance(book, state, unit, rules.boost_bonus), _power(rules.boost_draw)
    text = f"Add up to {inches(sheet.move)} of momentum, then fly. Once an activation; takes no action."
    yield Order(Command("boost"), "fly", "Boost", chance, "point", draw, help=text, key="b")
    detail, text = f"Cancels {inches(rules.brake_per_power)}", "Shed momentum before a flight."
    yield Order(Command("brake"), "brake", "Brake", detail, cost=_power(1), help=text, key="k")
    yield Order(Command("face"), "face", "Turn", "Free", "point", help="Face any way, to guard the rear.", key="t")
    if sheet.jump_draw is not None:
        text = "A boost over terrain and other Jern, which comes down on the last free spot of its line."
        draw = _power(rules.boost_draw + sheet.jump_draw)
        yield Order(Command("jump"), "fly", "Jump", chance, "point", draw, help=text, key="j")
    drifts = FLOWN not in unit.used and unit.momentum != STILL
    label = f"Drift {inches(length(unit.momentum))} and end" if drifts else "End activation"
    yield Order(Command("end"), "proceed", label, "")

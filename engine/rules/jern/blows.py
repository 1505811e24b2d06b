"""Damage on its way to a unit or a piece of terrain."""

from collections.abc import Iterable, Iterator, Mapping

from engine.battle.dice import Dice
from engine.battle.events import Call, Change, Event
from engine.battle.odds import Spread, percent
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.throws import Roll
from engine.board.geometry import inches
from engine.board.ground import middle_of
from engine.board.table import Terrain
from engine.board.values import Value, replace
from engine.rules.jern import rolls
from engine.rules.jern.book import Book
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.damage import Damage
from engine.rules.jern.strike import NOTHING

Victim = Unit | Terrain
# However hard the blow.
MOST_DICE = 100


class Blow(Value, frozen=True):
    victim: Victim
    damage: Damage
    cause: str
    """To follow the victim's name: 'crashes into a wall'."""
    word: str
    """The same in one word."""


def called(victim: Victim) -> str:
    return victim.name if isinstance(victim, Unit) else f"The {victim.kind}"


def knock(book: Book, state: State, victim: Victim, dice: int, factor: float = 1) -> Damage:
    """A collision or a fall, which may deal nothing."""
    if isinstance(victim, Unit):
        return bruise(book.crewed(state, victim), dice, factor)
    return Damage(Dice(min(MOST_DICE, dice)), book.house.terrain.soak, 0, factor)


def bruise(crewed: Crewed, dice: int, factor: float = 1) -> Damage:
    return Damage(Dice(min(MOST_DICE, dice)), max(0, crewed.soak() + crewed.gain("padding")), 0, factor)


def fall(book: Book, state: State, unit: Unit, height: float) -> Iterator[Blow]:
    dice = int(height // book.house.momentum.fall_per_die)
    if dice and not book.crewed(state, unit).ignores("falls"):
        yield Blow(unit, knock(book, state, unit, dice), f"falls {inches(height)}", "fall")


def total(blows: Iterable[Blow], victim: Victim) -> Spread:
    return sum((blow.damage.spread() for blow in blows if _key(blow.victim) == _key(victim)), NOTHING)


def harm_of(blows: Iterable[Blow], weight: float = 1, onto: Mapping[str, float] | None = None) -> dict[str, float]:
    """Mean damage to units, times the chance that these blows fall, added to what is known already."""
    harm = dict(onto or {})
    for blow in blows:
        if isinstance(blow.victim, Unit):
            harm[blow.victim.id] = harm.get(blow.victim.id, 0) + weight * float(blow.damage.spread().mean)
    return harm


def lines_of(blows: Iterable[Blow]) -> tuple[tuple[str, str], ...]:
    """For each victim: its dice, its mean damage, and its chance of being destroyed."""
    by_victim: dict[object, list[Blow]] = {}
    for blow in blows:
        by_victim.setdefault(_key(blow.victim), []).append(blow)
    lines = []
    for own in by_victim.values():
        victim, spread = own[0].victim, total(own, own[0].victim)
        dice = " + ".join(f"{blow.damage.dice} {blow.word}" for blow in own)
        lethal = spread.at_least(victim.life)
        odds = f"{float(spread.mean):.1f} mean" + f" · {percent(lethal)} destroyed" * (lethal > 0)
        lines.append((f"{called(victim)}: {dice}, soak {own[0].damage.soak}" + " each" * bool(own[1:]), odds))
    return tuple(lines)


def _key(victim: Victim) -> object:
    return type(victim), victim.id


def wound(scene: Scene, victim: Victim, lost: int, event: Event) -> None:
    """Emits the event, with the loss in it."""
    state = scene.state
    if isinstance(victim, Unit):
        now = state.units[victim.id]
        change = Change({"health": max(0.0, now.life - lost)})
        scene.emit(replace(event, side=now.side or None, damage={now.id: lost}, units={now.id: change}))
    elif piece := state.table.piece(victim.id):
        call = Call(middle_of(piece), f"−{lost}" if lost else "soaked", "harm")
        scene.emit(replace(event, terrain=(replace(piece, damage=piece.damage + lost),), calls=(call,)))


def suffer(scene: Scene, blow: Blow, actor: Unit | None, kind: str = "collision") -> Steps:
    victim, dice = blow.victim, blow.damage.dice
    side = (victim.side if isinstance(victim, Unit) else "") or scene.state.turn.side
    roll = yield from rolls.roll_damage(
        kind.title(), side, dice.count, f"{called(victim)} {blow.cause}: {blow.damage}."
    )
    rolled = roll.total + dice.plus
    event = Event(
        kind, f"{called(victim)} {blow.cause}", blow.damage.told(rolled), None, actor.id if actor else None, shown(roll)
    )
    causes = {"ram": "Ram", "shock": "Ram", "critical": "Cockpit hit", "shove": "Shove", "throw": "Throw"}
    cause = causes.get(blow.word, "Collision" if kind == "collision" else "Fall")
    wound(scene, victim, blow.damage.of(rolled), replace(event, cause=cause))


def shown(roll: Roll | None) -> tuple[Roll, ...]:
    return (roll,) if roll and roll.count else ()

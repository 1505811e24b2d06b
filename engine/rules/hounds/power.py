"""Power as it moves: a die's consequence, the Hieroglyph that it may draw, limbo, and being lost."""

from collections import Counter
from collections.abc import Iterable

from engine.battle.events import Change, Event
from engine.battle.modifiers import score_of
from engine.battle.ruleset import Asking, Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.story import FRAMES, GM, Frame
from engine.battle.telling import MORTALS, is_lost, power_of, story_of
from engine.battle.throws import DiceRequest, Modifier, Roll
from engine.battle.wording import listed, plain, signed
from engine.board.values import replace
from engine.rules.hounds.book import Book
from engine.rules.hounds.numbers import DRAWS, HIGHEST_POWER, SHIFTS, SIDES
from engine.rules.hounds.persona import COMPANION


def moved(unit: Unit, frame: Frame, by: int) -> tuple[str, dict[str, Change]]:
    """In words, and as an event's changes."""
    was, name = power_of(unit, frame), FRAMES[frame].name
    now = min(HIGHEST_POWER, was + by)
    words = f"{name} Power {was} → {now}" if now != was else f"{name} Power stays {was}"
    return words, {unit.id: Change({frame: float(now)})} if now != was else {}


def emit_moving(scene: Scene, event: Event, unit: Unit, frame: Frame, by: int) -> None:
    words, changes = moved(scene.state.units[unit.id], frame, by)
    scene.emit(
        replace(event, detail=listed((event.detail, words), " · "), side=unit.side, actor=unit.id, units=changes)
    )
    if by < 0 and not power_of(scene.state.units[unit.id], frame):
        title = f"{unit.name} falls into limbo in the {FRAMES[frame].name}"
        scene.emit(Event("limbo", title, "until another Persona summons them", unit.side, unit.id))


def sum_told(adds: Iterable[Modifier]) -> str:
    return listed(f"{each.label} {signed(each.value)}" for each in adds)


def cast_die(
    book: Book, scene: Scene, who: str, frame: Frame, adds: tuple[Modifier, ...], again: bool = False
) -> Asking[int]:
    """One d4, with all that comes of it. Returns the total."""
    unit = scene.state.units.get(who)
    name, side = (unit.name, unit.side) if unit else (MORTALS, scene.state.sides[-1].name)
    note = f"It adds {sum_told(adds)}." if adds else "It adds nothing."
    label = listed((not unit and name, "Re-roll after a tie" if again else f"In the {FRAMES[frame].name}"), " · ")
    roll: Roll = yield DiceRequest(label, side, 1, note=note, unit=who or None, sides=SIDES)
    total = roll.total + score_of(adds)
    title = f"{name} {'re-' * again}roll{'s' * bool(unit)} {plain(total)}"
    shown = replace(roll, faces=(roll.total,), summed=None, modifiers=adds)
    event = Event("die", title, listed((f"d{SIDES} {roll.total}", sum_told(adds))), rolls=(shown,))
    if unit is None:
        scene.emit(event)
        return total
    emit_moving(scene, event, unit, frame, SHIFTS[roll.total])
    if roll.total == DRAWS:
        yield from _draw(book, scene, unit)
    return total


def in_deck(book: Book, state: State) -> list[str]:
    """A card that is played goes back, so the deck is all that is in nobody's hand."""
    held = Counter(card for hand in story_of(state).hands.values() for card in hand)
    return [card.name for card in book.deck for _ in range(card.count - held[card.name])]


def holding(state: State, event: Event, unit: Unit, hand: Iterable[str]) -> Event:
    story = story_of(state)
    hands = {name: cards for name, cards in {**story.hands, unit.id: tuple(sorted(hand))}.items() if cards}
    return replace(event, side=unit.side, actor=unit.id, story=replace(story, hands=hands))


def spending(state: State, event: Event, unit: Unit, card: str) -> Event:
    hand = list(story_of(state).hand(unit.id))
    hand.remove(card)
    return holding(state, event, unit, hand)


def _draw(book: Book, scene: Scene, unit: Unit) -> Steps:
    if not (deck := in_deck(book, scene.state)):
        scene.emit(Event("draw", f"{unit.name} draws nothing", "every Hieroglyph is in a hand", unit.side, unit.id))
        return
    # It is no side's roll, so it is never asked of a player with real dice.
    roll: Roll = yield DiceRequest("Hieroglyph", "", 1, sides=len(deck))
    card, hand = deck[roll.total - 1], story_of(scene.state).hand(unit.id)
    scene.emit(holding(scene.state, Event("draw", f"{unit.name} draws {card}"), unit, (*hand, card)))


def is_present(state: State, who: str, frame: Frame) -> bool:
    return who == GM or (state.units[who].status != "removed" and power_of(state.units[who], frame) > 0)


def settle_personas(scene: Scene) -> None:
    for unit in scene.state.units.values():
        if unit.standing and is_lost(unit):
            companion = dict(unit.profile.gear).get(COMPANION)
            detail = f"no Power is left in any Time Frame. The Horus Companion{f', {companion},' * bool(companion)}"
            event = Event(
                "lost", f"{unit.name} is lost", f"{detail} turns mundane", units={unit.id: Change(status="idle")}
            )
            scene.emit(holding(scene.state, event, unit, ()))
        elif unit.status == "idle" and not is_lost(unit):
            changes = {unit.id: Change(status="ready")}
            scene.emit(Event("found", f"{unit.name} is lost no longer", "", unit.side, unit.id, units=changes))
    story = story_of(scene.state)
    if story.frame and not is_present(scene.state, story.holder, story.frame):
        detail = f"{scene.state.units[story.holder].name} is no longer in it"
        scene.emit(Event("holder", "The scene passes to the GM", detail, story=replace(story, holder=GM)))

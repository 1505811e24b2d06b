"""A hit that has landed: armor's save, the damage, the wound and its effect."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.battle.events import Call, Change, Event
from engine.battle.ruleset import Asking, Steps
from engine.battle.rulings import is_critical
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.battle.throws import Modifier, Roll
from engine.battle.wording import listed, plain, signed
from engine.board.values import replace
from engine.rules.jags import die, tables
from engine.rules.jags.book import FIELD_DOWN, FIELD_UP, Book, swapped, with_hurt
from engine.rules.jags.harm import Blow, Body
from engine.rules.jags.tables import (
    COLUMNS,
    DAZED,
    FIELD_ROUNDS,
    LEAST_DP,
    NO_EFFECT,
    STUNNED,
    WOUNDS,
    column,
)
from engine.rules.skirmish import scoring


class Struck(NamedTuple):
    unit: Unit
    blow: Blow
    body: Body


def land(book: Book, scene: Scene, attacker: Unit, weapon: str, struck: Sequence[Struck], margin: int) -> Steps:
    """One damage roll serves for everyone in a blast."""
    saved = []
    for each in struck:
        saved.append((yield from _save(scene, each)))
    roll = yield from die.roll("Damage", attacker.side, note=f"Higher hurts {struck[0].unit.name} more.")
    bonus = margin * book.house.attacks.damage_adds_margin
    for each in saved:
        lost = _damage(scene, attacker, weapon, each, roll, bonus, shown=each is saved[0])
        if wound := each.body.wound(lost):
            yield from _wound(book, scene, attacker, each, wound, lost)


def _save(scene: Scene, struck: Struck) -> Asking[Struck]:
    unit, blow, body = struck
    score = blow.save(body)
    if score is None:
        return struck
    opposing = f"PEN Defense {body.pen_defense} opposes {blow.base} damage"
    # Nobody is asked to roll what is certain.
    roll = (
        (yield from die.roll("Armor save", unit.side, (Modifier(opposing, score),), unit.id))
        if 0 < die.chance(score) < 1
        else None
    )
    holds = roll.passed if roll else die.chance(score) == 1
    title = f"{unit.name}'s {'field' if body.field else 'armor'} {'blunts the hit' if holds else 'is pierced'}"
    rolled = f"{roll.total} against {score}" if roll else "no roll needed"
    detail = f"{opposing} · {rolled}: {'PEN becomes IMP' if holds else 'still PEN'}"
    scene.emit(Event("save", title, detail, unit.side, unit.id, (roll,) if roll else ()))
    return struck._replace(blow=blow.blunted()) if holds else struck


def _damage(scene: Scene, attacker: Unit, weapon: str, struck: Struck, roll: Roll, bonus: int, shown: bool) -> int:
    """Returns the DP lost."""
    unit, blow, body = scene.state.units[struck.unit.id], struck.blow, struck.body
    result = roll.total + bonus + body.damage_mod
    taken = body.absorbs(points := blow.damage(result))
    added = listed((bonus and f"+ {bonus} margin", body.damage_mod and f"{signed(body.damage_mod)} Evasive"), " ")
    looked_up = f"in the table's “{COLUMNS[blow.type][column(result, blow.type)]}” column, {blow.base} {blow.type}"
    places = zip(("off the field", "stopped by armor", "off ADP", "off DP"), taken, strict=True)
    detail = listed(
        (
            f"Rolled {roll.total}{added and ' '}{added}" + f" = {plain(result)}" * bool(added),
            f"{looked_up}{f' at 1/{2**blow.halvings} for the distance' * bool(blow.halvings)} deals {points}",
            taken.dp < points and listed(f"{count} {where}" for where, count in places if count),
        ),
        " · ",
    )
    meters = {"dp": max(LEAST_DP, unit.life - taken.dp), "adp": body.adp - taken.adp, "field": body.field - taken.field}
    unit = replace(unit, conditions=with_hurt(unit, body.dp, body.taken + taken.dp))
    fell = 0 < body.field == taken.field
    if fell:
        meters["recovers"] = scene.state.turn.round + FIELD_ROUNDS
        unit = replace(unit, conditions=swapped(unit, [FIELD_UP], FIELD_DOWN))
    lost = taken.dp + taken.adp
    on_field = bool(taken.field) and not lost
    scene.emit(
        Event(
            "damage",
            f"{unit.name}'s field takes {taken.field}" if on_field else f"{unit.name} takes {lost}",
            detail + f" · the field is down until round {meters.get('recovers')}" * fell,
            None,
            attacker.id,
            (roll,) * shown,
            damage={unit.id: lost + taken.field},
            cause=weapon,
            units={unit.id: Change(meters, conditions=unit.conditions)},
        )
    )
    return taken.dp


def _wound(book: Book, scene: Scene, attacker: Unit, struck: Struck, wound: str, lost: int) -> Steps:
    unit, body, rules = scene.state.units[struck.unit.id], struck.body, book.house.wounds
    _, major, critical = WOUNDS
    worst, asked = wound == critical, f"{wound} wound on {unit.name}"
    is_worst = yield from is_critical(scene, unit, asked, worst, worst, "It is rolled for as a Critical wound.")
    wound = critical if is_worst else major if worst else wound
    roll = yield from die.roll(f"{wound} wound", unit.side, (Modifier(rules.roll.upper(), body.toughness),), unit.id)
    effect = tables.effect(wound, die.margin(roll))
    roll = replace(roll, verdict=effect, critical=is_worst)
    change, out = Change(), body.is_out(effect)
    if out:
        change = Change(status="out", conditions=(effect,))
    elif effect != NO_EFFECT:
        owed = max(unit.meters["owed"], rules.stunned_loses if effect == STUNNED else rules.dazed_loses)
        change = Change({"owed": owed}, conditions=swapped(unit, (), effect))
    follows = {
        STUNNED: f"{rules.stunned_loses} REA less next round",
        DAZED: f"{rules.dazed_loses} REA less next round, and {signed(rules.dazed)} until it recovers",
    }
    state = tables.condition(body.dp, body.taken + lost * body.judged_after)
    detail = listed(
        (
            f"Lost {lost} DP at once, while {state}",
            f"{rules.roll.upper()} roll {die.told(roll)}",
            "out of the fight" if out else follows.get(effect),
        ),
        " · ",
    )
    title, calls = f"{unit.name}'s {wound} wound: {effect}", (Call(unit.at, effect, "harm" if out else "action"),)
    scene.emit(Event("wound", title, detail, unit.side, unit.id, (roll,), calls=calls, units={unit.id: change}))
    if out:
        scoring.felled(book, scene, unit, attacker)

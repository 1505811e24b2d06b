"""Whether a weapon can fire, and the marks that an activation leaves on a unit which decide that."""

from engine.battle.commands import Refusal
from engine.battle.state import State, Unit
from engine.rules.jern.book import jammed, uses_left
from engine.rules.jern.crewed import Crewed, Weapon

MOVED, FLOWN = "moved", "flown"
_FIRED = "attack "


def fired(weapon: Weapon) -> str:
    return _FIRED + weapon.name


def has_fired(unit: Unit) -> bool:
    return any(mark.startswith(_FIRED) for mark in unit.used)


def weapon_called(crewed: Crewed, name: str | None) -> Weapon:
    for weapon in crewed.weapons:
        if weapon.name == name:
            return weapon
    raise Refusal("no-weapon", f"{crewed.sheet.name} has no {name}")


def weapon_bar(unit: Unit, weapon: Weapon, acting: bool) -> tuple[str, str] | None:
    """The refusal that keeps it from firing."""
    if unit.conditions and jammed(weapon.name) in unit.conditions:
        return "jammed", "Jammed"
    if weapon.effect.shots and uses_left(unit, weapon.name, weapon.effect.shots) == 0:
        return "no-shots", "No shots left"
    if acting and unit.used:
        if not weapon.effect.rapid and fired(weapon) in unit.used:
            return "weapon-used", "Has attacked this activation"
        if weapon.effect.braced and (MOVED in unit.used or FLOWN in unit.used):
            return "has-moved", "Fires only before moving"
    return None


def check_weapon(state: State, unit: Unit, weapon: Weapon) -> None:
    if bar := weapon_bar(unit, weapon, unit.id == state.turn.unit):
        raise Refusal(*bar)

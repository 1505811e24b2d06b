"""What an item does, in words made from its effects, so that a group's own gear explains itself too."""

from collections.abc import Iterator

from engine.battle.wording import capitalised, listed, plural, signed
from engine.board.geometry import inches
from engine.rules.jern.catalogue import Item
from engine.rules.jern.effects import HITS, Condition, WeaponEffect

_RAISED = {
    "melee_dice": "melee dice",
    "ram_dice": "dice on a Ram",
    "padding": "soak against collisions and falls",
    "braking": "inches to each Brake",
    "soak": "soak",
    "recharge": "recharge",
    "actions": "actions",
    "mass": "mass",
}
_IGNORED = {"engaged": "enemies in reach", "target flew": "a target's flight"}
_CONDITION = {
    "attacks": "its attacks",
    "attacked": "attacks on it",
    "soak": "soak",
    "move": "Move",
    "actions": "actions",
    "recharge": "recharge",
}


def describe(item: Item, scale: float = 1) -> str:
    """`scale` shortens its distances."""
    return listed((*_passive(item), *_use(item, scale), item.uses and f"{plural(item.uses, 'use')} a battle"), "; ")


def cost_told(item: Item) -> str:
    return listed((item.takes_action and "an action", item.draw and f"{item.draw} Power"))


def terms(item: Item) -> str:
    """What using it takes."""
    return listed((cost_told(item), item.roll and f"roll {item.roll}"))


def in_full(item: Item, scale: float = 1) -> str:
    sentences = (describe(item, scale), terms(item) and f"Takes {terms(item)}", item.text.rstrip("."))
    return " ".join(f"{capitalised(text)}." for text in sentences if text)


def condition_told(condition: Condition) -> str:
    changes = (f"{words} {signed(value)}" for key, words in _CONDITION.items() if (value := getattr(condition, key)))
    return (
        listed((*changes, not condition.acts and "no orders", not condition.reacts and "no reactions")) or "no effect"
    )


def lasting(condition: Condition, own: bool = False) -> str:
    return (
        "for this activation"
        if own and condition.until == "end"
        else f"until its next activation {condition.until or 'end'}s"
    )


def traits(weapon: WeaponEffect, scale: float = 1) -> Iterator[object]:
    """All but its dice and its range."""
    yield weapon.pierce and f"pierce {weapon.pierce}"
    yield weapon.rapid and "rapid"
    yield weapon.blast and f"{inches(weapon.blast * scale)} blast"
    yield weapon.knockback and f"knocks back {inches(weapon.knockback * scale)}"
    yield weapon.pull and f"pulls {inches(weapon.pull * scale)}"
    yield weapon.drains and f"drains {weapon.drains} Power"
    yield weapon.anti_jern and "anti-Jern"
    yield weapon.accuracy and f"accuracy {signed(weapon.accuracy)}"
    yield weapon.recoil and f"{inches(weapon.recoil * scale)} recoil"
    yield weapon.siege and "siege"
    yield weapon.braced and "only before moving"
    yield weapon.indirect and "a friend's sight will do"
    yield _ignoring(weapon.ignores)
    yield weapon.inflicts and f"leaves it {weapon.inflicts.name} ({condition_told(weapon.inflicts)})"


def range_told(weapon: WeaponEffect, scale: float = 1) -> str:
    if weapon.range:
        return " / ".join(inches(each * scale) for each in weapon.range)
    return f"melee to {inches(weapon.reach)}" if weapon.reach else "melee"


def _ignoring(things: tuple[str, ...]) -> str:
    return f"ignores {' and '.join(_IGNORED.get(thing, thing) for thing in things)}" if things else ""


def _passive(item: Item) -> Iterator[object]:
    yield listed(f"{_RAISED.get(key, key.title())} {signed(gain)}" for key, gain in item.raises or () if gain)
    yield listed(f"{key} rolls {signed(bonus)}" for key, bonus in item.rolls or () if bonus)
    yield _ignoring(item.ignores)


def _use(item: Item, scale: float) -> Iterator[str]:
    def far(distance: float) -> str:
        return inches(distance * scale)

    if weapon := item.weapon:
        extra = listed(
            (weapon.damage.count and f"+{weapon.damage.count}d6", weapon.damage.plus and f"{weapon.damage.plus:+}"), ""
        )
        dice = weapon.damage if weapon.range else f"the melee dice {extra}".strip()
        shots = weapon.shots and plural(weapon.shots, "shot")
        yield listed(
            (dice, (weapon.range or weapon.reach) and range_told(weapon, scale), *traits(weapon, scale), shots)
        )
    if guard := item.guard:
        effect = f"takes {guard.takes:.0%} of the damage from" if guard.takes else "cancels"
        against = "any hit or ram" if set(guard.against) == set(HITS) else " or ".join(guard.against)
        yield f"reaction: {effect} {against}"
    if item.overwatch:
        yield f"reaction: a shot at {signed(item.overwatch.modifier)} at an enemy that ends a move in short range"
    if item.jump:
        over = "anything" if item.jump.clears is None else f"anything up to {far(item.jump.clears)} high"
        yield f"a Boost over {over}, which can land on a roof"
    if item.swing:
        yield f"swings round a corner within {far(item.swing.line)}, then flies on, for up to Thrust inches in all"
    if item.drift_shot:
        yield f"a Boost with a shot at {signed(item.drift_shot.modifier)} from the best point of the flight"
    if launch := item.shove or item.throw:
        way = f"{far(launch.distance)} straight back" if item.shove else f"up to {far(launch.distance)} any way"
        yield listed((f"sends an enemy in reach {way}", launch.damage and f"for {launch.damage}"))
    if (apply := item.apply) and (condition := item.condition):
        who = {"self": "it", "friend": "a friend", "enemy": "an enemy"}[apply.to] + " human on foot" * apply.humans
        within = "" if apply.range is None else f" in sight within {far(apply.range)}"
        told = f"{lasting(condition, apply.to == 'self')}: {condition_told(condition)}"
        yield f"{who}{within} is {condition.name} {told}"
    if restore := item.restore:
        what = listed(
            (restore.health and f"{restore.health} Health", restore.pool and f"{restore.pool} Power"), " and "
        )
        yield f"restores {what}" + (f" to itself or a friend within {far(restore.range)}" if restore.range else "")
    if item.smoke:
        yield f"lays smoke {far(2 * item.smoke.radius)} across, within {far(item.smoke.range)}"
    if item.drone:
        yield f"launches a drone with {listed(item.drone.gear) or 'no gear'}"
    if item.hack:
        yield f"hacks a terminal from {far(item.hack.range)} outside its ring, even from the cockpit"
    if item.lockpick:
        yield "opens a locked door"

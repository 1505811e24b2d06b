"""One attack with one weapon on the table, whether it is an order, an Overwatch or a Drift Shot."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, partial

from engine.battle.commands import BLAST, UNMEASURED, Measured, Refusal
from engine.battle.dice import Dice
from engine.battle.events import Call, Change, Event, Strike
from engine.battle.modifiers import itemised, score_of
from engine.battle.odds import Spread
from engine.battle.preview import Band, Preview, Tape
from engine.battle.ruleset import Asking, Steps
from engine.battle.rulings import is_critical
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.throws import Roll
from engine.board.geometry import Point, add, bearing, capped, inches, resized, sub
from engine.board.sight import Sight
from engine.board.table import Terrain
from engine.board.values import replace
from engine.rules.jern import reactions, rolls
from engine.rules.jern.blows import Blow, Victim, called, harm_of, shown, suffer, total, wound
from engine.rules.jern.book import Book, jammed, one_more_use
from engine.rules.jern.collapse import collapse_blows, collapse_notes
from engine.rules.jern.collisions import Crash, launch, settled
from engine.rules.jern.conditions import afflicted
from engine.rules.jern.cover import best_spotter, cover_of, is_behind, is_engaged, mark_on
from engine.rules.jern.crewed import PUNCH, Weapon
from engine.rules.jern.damage import Damage
from engine.rules.jern.describe import condition_told, lasting
from engine.rules.jern.readiness import fired
from engine.rules.jern.strike import (
    ABOVE,
    ENGAGED,
    REAR,
    STANDING,
    Circumstances,
    Odds,
    check_range,
    critical_share,
    damage_to,
    modifiers,
)
from engine.rules.skirmish.bearings import check_level, height_apart, name_of, sight_of
from engine.rules.skirmish.conditions import AIMED, unaimed

COVERS = {"None": None, "Light": "light", "Heavy": "heavy"}


def tape_for(weapon: Weapon) -> Tape:
    return Tape(
        "distance", tuple(COVERS), (REAR, ABOVE, *[ENGAGED] * weapon.ranged, *[BLAST] * bool(weapon.effect.blast))
    )


def promise_of(weapon: Weapon) -> float:
    """Of a hit."""
    return 2 * bool(weapon.effect.inflicts) + weapon.effect.drains / 2


class Shot:
    """Raises Refusal if it cannot reach its target."""

    def __init__(
        self,
        book: Book,
        state: State,
        unit: Unit,
        weapon: Weapon,
        target: Victim,
        *extra: tuple[str, int],
        measured: Measured = UNMEASURED,
    ):
        self.book, self.state, self.unit, self.weapon, self.target = book, state, unit, weapon, target
        self.mark = mark = target.base if isinstance(target, Unit) else mark_on(state, unit, target)
        self.distance = max(0.0, round(math.dist(unit.at, mark.at) - unit.radius - mark.radius, 2))
        self.measured, self.by_tape = measured, measured.distance is not None
        if measured.distance is not None:
            self.distance = measured.distance
        check_range(weapon.name, weapon.long, self.distance, called(target))
        if not weapon.ranged and not self.by_tape:
            check_level(self.state, unit, mark, weapon.long)
        self.spotter, seen = self._view()
        self.crewed, victim = book.crewed(state, unit), book.crewed(state, target) if isinstance(target, Unit) else None
        self.modifiers = modifiers(self.crewed, weapon, victim, self._circumstances(seen), *extra)
        self.score = score_of(self.modifiers)
        self.hit = float(rolls.chance(self.score))

    def _view(self) -> tuple[Unit, Sight]:
        unit, state, name = self.unit, self.state, called(self.target)
        own = sight_of(state, unit, self.mark) if self.measured == UNMEASURED else Sight(0)
        if not own.blocked:
            return unit, own
        if not self.weapon.effect.indirect:
            raise Refusal("no-sight", f"{name} is out of sight behind {name_of(own.behind)}")
        if not (view := best_spotter(state, unit, self.mark)):
            raise Refusal("no-sight", f"No friend can see {name}")
        return view

    def _circumstances(self, seen: Sight) -> Circumstances:
        unit, target, reach = self.unit, self.target, self.book.house.attacks.melee_reach
        engaged = is_engaged(unit, self.state.enemies(unit.side), reach)
        given = Circumstances(self.distance, aimed=AIMED in unit.conditions, engaged=engaged)
        facts, ruled = self.measured.facts, self.measured.cover
        given = replace(given, engaged=ENGAGED in facts) if self.by_tape else given
        if isinstance(target, Terrain):
            return given
        cover, cover_from = (COVERS[ruled], "ruled") if ruled else cover_of(seen, self.book.house)
        given = replace(
            given,
            cover=cover,
            cover_from=cover_from,
            target_flew=target.meters["flew"],
            from_rear=is_behind(unit, target),
            above_by=unit.elevation - target.elevation,
        )
        if self.by_tape:
            return replace(given, from_rear=REAR in facts, above_by=math.inf if ABOVE in facts else 0)
        return given

    @property
    def kind(self) -> str:
        return "blasts" if self.weapon.effect.blast else "shots" if self.weapon.ranged else "melee"

    @property
    def blast(self) -> float:
        """From the target's centre."""
        blast = self.weapon.effect.blast * self.weapon.scale
        return blast and self.mark.radius + blast

    @cached_property
    def caught(self) -> list[Victim]:
        """The target, then everyone in the blast."""
        mark, blast = self.mark, self.blast * (not self.by_tape or BLAST in self.measured.facts)

        def in_blast(unit: Unit) -> bool:
            near = round(math.dist(unit.at, mark.at) - unit.radius, 2) <= blast
            return near and height_apart(unit.base, mark) <= blast and unit.base != mark

        return [self.target, *filter(in_blast, self.state.present() if blast else ())]

    def damage(self, victim: Victim) -> Damage:
        return damage_to(
            self.crewed, self.weapon, self.book.crewed(self.state, victim) if isinstance(victim, Unit) else None
        )

    def _push(self, unit: Unit) -> Point:
        source = self.unit.at if unit is self.target else self.mark.at
        return add(unit.momentum, resized(sub(unit.at, source), self._push_size(unit)))

    def _push_size(self, unit: Unit) -> float:
        """A Pilot's weapon moves a Jern as little as it hurts it."""
        effect = self.weapon.effect
        return (effect.knockback - effect.pull) * self.weapon.scale * min(1, self.damage(unit).factor)

    @cached_property
    def knock(self) -> Crash | None:
        effect = self.weapon.effect
        pushed = [each for each in self.caught if isinstance(each, Unit)] if effect.knockback or effect.pull else []
        launches = {each.id: self._push(each) for each in pushed}
        if self.by_tape or not launches:
            return None
        return Crash(self.book, self.state, launch(self.book, self.state, launches))

    def damage_if(self, share: float, critical: bool | None = None) -> Spread:
        """To the target, on a hit of which this share gets through. `critical` is None until the dice are seen."""
        chance = critical_share(self.book.house, self.score) if critical is None else Fraction(critical)
        direct = replace(self.damage(self.target), share=share).spread(chance)
        return direct + total(self.knock.blows, self.target) if self.knock and share else direct

    def harm(self) -> dict[str, float]:
        critical = critical_share(self.book.house, self.score)
        units = (each for each in self.caught if isinstance(each, Unit))
        harm = {each.id: self.hit * float(self.damage(each).spread(critical).mean) for each in units}
        if isinstance(self.target, Terrain):
            falls = self.hit * float(self.damage_if(1).at_least(self.target.life))
            harm = harm_of(collapse_blows(self.book, self.state, self.target), falls, harm)
        return harm_of(self.knock.blows, self.hit, harm) if self.knock else harm

    def promise(self) -> float:
        return self.hit * promise_of(self.weapon) if isinstance(self.target, Unit) else 0

    def odds(self) -> Odds:
        return Odds(self.modifiers, self.damage_if(1), self.target.life)

    def preview(self) -> Preview:
        target, knock, odds = self.target, self.knock, self.odds()
        return Preview(
            f"{self.weapon.name} → {target.name}",
            odds.headlines(),
            itemised(self.modifiers),
            rolls.total_row(self.modifiers),
            tuple(self._notes()),
            (knock.case("On a hit"),) if knock else (),
            odds.damage,
            target.life,
            line=(self.unit.at, self.mark.at, inches(self.distance)),
            ghosts=knock.ghosts() if knock else (),
            impacts=knock.impacts() if knock else (),
            template=(Band(self.mark.at, self.blast, ""),) if self.blast else (),
            outline=target.outline if isinstance(target, Terrain) else (),
            standing=STANDING,
        )

    def _notes(self) -> Iterator[str]:
        target, effect = self.target, self.weapon.effect
        yield f"Damage {self.damage(target)}. {called(target)} has {target.life:g} Health."
        if self.spotter is not self.unit:
            yield f"{self.spotter.name} spots for it."
        if others := self.caught[1:]:
            yield f"The blast also hits {', '.join(each.name for each in others)}."
        yield from filter(None, [self._by_hand()])
        if effect.recoil:
            yield f"Recoil adds {inches(effect.recoil * self.weapon.scale)} of momentum, backwards."
        if isinstance(target, Terrain):
            yield from collapse_notes(self.book, self.state, target)
            return
        if effect.drains:
            yield f"A hit drains {effect.drains} Power."
        if condition := effect.inflicts:
            yield f"A hit leaves it {condition.name} {lasting(condition)}: {condition_told(condition)}."
        yield from reactions.warnings(self.book, self.state, target, self.kind, self.damage_if)

    def _by_hand(self) -> str:
        """The push that no token is given."""
        effect, target = self.weapon.effect, self.target
        if not (self.by_tape and isinstance(target, Unit) and effect.knockback != effect.pull):
            return ""
        push = self._push_size(target)
        return f"On a hit, move {target.name} {inches(abs(push))} {'away' if push > 0 else 'closer'} by hand."

    def fire(self, scene: Scene, actions: int = 0) -> Steps:
        """Pays for the shot and resolves it. What it destroys is left for the caller to clear up."""
        unit, weapon, effect = scene.state.units[self.unit.id], self.weapon, self.weapon.effect
        roll = yield from rolls.roll_against(weapon.name, unit.side, self.modifiers, unit.id)
        roll = replace(roll, critical=(yield from self._is_critical(scene, roll)))
        jams = roll.critical and not roll.passed
        meters = {"pool": unit.meters["pool"] - weapon.draw, "actions": unit.meters["actions"] - actions}
        recoil = add(unit.momentum, resized(sub(unit.at, self.mark.at), effect.recoil * weapon.scale))
        change = Change(
            meters | one_more_use(unit, weapon.name, effect.shots),
            facing=bearing(sub(self.mark.at, unit.at)),
            momentum=settled(self.book, capped(recoil, self.crewed.top_speed)) if effect.recoil else None,
            conditions=unaimed(unit) + (jammed(weapon.name),) * jams,
            used=(*unit.used, fired(weapon)),
        )
        title = f"{unit.name} {'hits' if roll.passed else 'misses'} {self.target.name}"
        detail = f"{weapon.name} · {rolls.told(roll)}{': it jams' * jams}"
        strike = Strike(weapon.style, unit.at, self.mark.at, bool(roll.passed), self.blast)
        scene.emit(Event("attack", title, detail, unit.side, unit.id, (roll,), strike, units={unit.id: change}))
        if not roll.passed:
            return
        share, critical = 1.0, roll.critical
        if isinstance(self.target, Unit):
            known = partial(self.damage_if, critical=critical)
            share = yield from reactions.defend(self.book, scene, self.target.id, unit, self.kind, known)
        if share:
            yield from self._hit(scene, critical, share)

    def _is_critical(self, scene: Scene, roll: Roll) -> Asking[bool]:
        if not roll.passed and (roll.total != rolls.WORST or self.weapon.name == PUNCH):
            return False
        natural, title = roll.total in (rolls.BEST, rolls.WORST), rolls.told(roll).capitalize()
        effect = "The damage dice count as their maximum." if roll.passed else "The weapon jams."
        by_rules = natural and self.book.house.attacks.criticals
        return (yield from is_critical(scene, self.unit, title, natural, by_rules, effect))

    def _hit(self, scene: Scene, critical: bool, share: float) -> Steps:
        dice, unit, rules = self.weapon.dice, self.unit, self.book.house.attacks
        roll = yield from rolls.roll_damage(
            "Damage",
            unit.side,
            0 if critical else dice.count,
            f"{called(self.target)} takes {self.damage(self.target)}.",
        )
        rolled = dice.most if critical else roll.total + dice.plus
        for each in self.caught:
            direct = each is self.target
            damage = replace(self.damage(each), share=share if direct else 1)
            lost, detail = damage.of(rolled), f"{'critical' if critical else dice}: {damage.told(rolled)}"
            event = Event(
                "damage", f"{called(each)} takes {lost}", detail, None, unit.id, shown(roll) if direct else ()
            )
            wound(scene, each, lost, replace(event, cause=self.weapon.name))
            if isinstance(each, Unit):
                self._afflict(scene, scene.state.units[each.id])
        pilot = self.book.pilot_of(scene.state, self.target) if isinstance(self.target, Unit) else None
        if critical and pilot and rules.critical_pilot_dice:
            blow = Blow(pilot, Damage(Dice(rules.critical_pilot_dice)), "is hit in the cockpit", "critical")
            yield from suffer(scene, blow, unit, "critical")
        if words := self._by_hand():
            scene.emit(Event("knock", "Knock-back", words.removeprefix("On a hit, "), unit.side))
        if self.knock:
            yield from self.knock.resolve(scene, "The line pulls" if self.weapon.effect.pull else "Knock-back")

    def _afflict(self, scene: Scene, unit: Unit) -> None:
        effect = self.weapon.effect
        if unit.life > 0 and (drained := min(unit.meters["pool"], effect.drains)):
            change = Change({"pool": unit.meters["pool"] - drained})
            title, calls = f"{unit.name} loses {drained:g} Power", (Call(unit.at, f"−{drained:g} Power", "power"),)
            scene.emit(Event("condition", title, "", unit.side or None, units={unit.id: change}, calls=calls))
        if effect.inflicts and unit.life > 0:
            scene.emit(afflicted(self.book, scene.state, unit, effect.inflicts))

"""A bot's what-ifs in Jern. Scores and damage come from the functions that a shot uses; only pushes are guessed."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from engine.battle.commands import Command
from engine.battle.modifiers import score_of
from engine.battle.odds import Spread
from engine.battle.reckoning import Manner, Prospect, Worths
from engine.battle.state import State, Unit
from engine.board.geometry import Point, add, dot, heading, resized, scaled, sub
from engine.board.heights import met_by
from engine.board.room import Room
from engine.board.values import replace
from engine.rules.jern import rolls
from engine.rules.jern.blows import bruise
from engine.rules.jern.book import Book
from engine.rules.jern.collisions import dice_at, ram_dice, ram_speed
from engine.rules.jern.cover import best_spotter, cover_of, is_behind, is_engaged
from engine.rules.jern.crewed import Crewed, Weapon
from engine.rules.jern.damage import Damage
from engine.rules.jern.orders.attack import Attack
from engine.rules.jern.orders.drift_shot import DriftShot, suits
from engine.rules.jern.orders.pushes import Shove, Throw
from engine.rules.jern.orders.ram import Ram
from engine.rules.jern.readiness import FLOWN, MOVED, has_fired, weapon_bar
from engine.rules.jern.shot import promise_of
from engine.rules.jern.strike import Circumstances, critical_share, damage_to, modifiers
from engine.rules.jern.turns import at_the_start
from engine.rules.skirmish.bearings import height_apart
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.reckoning import Reckoning

Guns = tuple[tuple[int, Prospect], ...]
"""Each with the number of its weapon."""

WORTHS = Worths(
    point=9, heading=0.8, kill=13, finishing=11, minor=0.18, promise=1.2, danger=0.19, unsure=0.58, opportunity=0.17,
    company=0.035, thrift=0.3, deploying=0.08, ambush=0.18, exposure=0.5, power=0.2, dislodging=0.75, deed=1.4,
    first=10, waiting=1.6, stalling=4, pressing=0.75, behind=0.14, usual=12, foresight=0.35, strongest=0.4,
    denied=0.45, last=1.55, sooner=0.3,
)  # fmt: skip


class JernReckoning(Reckoning[Book]):
    MOVED = MOVED
    worths = WORTHS

    def __init__(self, book: Book, state: State) -> None:
        super().__init__(book, state)
        self.rules = book.house.attacks
        self._crews: dict[object, Crewed] = {}
        self._foes: dict[str, list[Unit]] = {}

    def _crewed(self, unit: Unit) -> Crewed:
        if (key := (unit.id, unit.conditions)) not in self._crews:
            self._crews[key] = self.book.crewed(self.state, unit)
        return self._crews[key]

    def attacks(self, unit: Unit, target: Unit, nearer: float = 0) -> Sequence[Prospect]:
        crewed, victim, gap = self._crewed(unit), self._crewed(target), unit.gap_to(target)
        found = self._shots(unit, target, crewed, victim, max(0.0, gap - nearer), nearer)
        if gap <= crewed.top_speed + nearer and FLOWN not in unit.used:
            found += self._ram(unit, target, crewed, victim, nearer)
        return found

    def at_best(self, unit: Unit, target: Unit, nearer: float) -> Sequence[Prospect]:
        crewed, victim, gap = self._crewed(unit), self._crewed(target), max(0.0, unit.gap_to(target) - nearer)
        limits, found = _limits(crewed), list[Prospect]()
        if gap <= limits[-1]:
            rear = is_behind(unit, target) or abs(dot(heading(target.facing), sub(unit.at, target.at))) < nearer
            given = Circumstances(limits[bisect_left(limits, gap)], None, "", False, self._flew(target), rear)
            guns = _guns(crewed, victim, given, target.id, target.life)
            found = [each for number, each in guns if not weapon_bar(unit, crewed.weapons[number], True)]
        if gap <= crewed.top_speed and FLOWN not in unit.used:
            found += self._ram(unit, target, crewed, victim, nearer)
        return found

    def _flew(self, unit: Unit) -> float:
        return unit.meters["flew"] // self.rules.flight_step * self.rules.flight_step

    def can_attack(self, unit: Unit) -> bool:
        return unit.meters["actions"] >= 1

    def fires_in_flight(self, unit: Unit) -> bool:
        return bool(self._crewed(unit).with_use(DriftShot.use))

    def can_push(self, unit: Unit) -> bool:
        crewed, reach = self._crewed(unit), self.rules.melee_reach
        able = crewed.with_use(Shove.use) or crewed.with_use(Throw.use)
        return bool(able) and any(unit.gap_to(each) <= reach for each in self.state.enemies(unit.side))

    def _shots(
        self, unit: Unit, target: Unit, crewed: Crewed, victim: Crewed, gap: float, nearer: float
    ) -> list[Prospect]:
        limits, rules, weapons = _limits(crewed), self.rules, crewed.weapons
        if gap > limits[-1]:
            return []
        seen, spotted = self.seen(unit, target, nearer), False
        if seen.hidden == 1:
            if not (_lobs(crewed) and (view := best_spotter(self.state, unit, target.base))):
                return []
            seen, spotted = view[1], True
        if unit.side not in self._foes:
            self._foes[unit.side] = self.state.enemies(unit.side)
        # Rounded to where the modifiers change, so that few cases need working out.
        given = Circumstances(
            limits[bisect_left(limits, gap)],
            cover_of(seen, self.book.house)[0],
            "",
            AIMED in unit.conditions,
            self._flew(target),
            is_behind(unit, target),
            rules.above_by * (unit.elevation - target.elevation >= rules.above_by),
            not nearer and is_engaged(unit, self._foes[unit.side], rules.melee_reach),
        )
        apart = 0 if unit.elevation == target.elevation else height_apart(unit.base, target.base)
        return [
            prospect
            for number, prospect in _guns(crewed, victim, given, target.id, target.life)
            if not weapon_bar(unit, weapon := weapons[number], True)
            and (weapon.effect.indirect or not spotted)
            and (apart < weapon.long or weapon.ranged)
        ]

    def _ram(self, unit: Unit, target: Unit, crewed: Crewed, victim: Crewed, nearer: float) -> Iterator[Prospect]:
        toward, house = resized(sub(target.at, unit.at), 1), self.book.house
        gap = math.dist(unit.at, target.at) - unit.radius - target.radius
        speed, walk = ram_speed(crewed, unit.momentum, toward), min(nearer, crewed.move)
        closing = speed - dot(target.momentum, toward)
        if not speed or gap - walk > speed or closing <= 0 or height_apart(unit.base, target.base):
            return
        contact = add(unit.at, scaled(toward, max(0.0, gap - 0.01)))
        if not nearer and gap > 0.01 and not self._room(unit, target).slides(unit.at, contact):
            return
        # What the collision passes on is thrown against whatever is behind the target.
        passed_on = (1 + house.momentum.rebound) * closing * crewed.mass / (crewed.mass + victim.mass)
        slide: Point = add(target.momentum, scaled(toward, passed_on))
        behind = dice_at(house, math.hypot(*slide))
        if behind and self._room(target, unit).slides(target.at, add(target.at, slide)):
            behind = 0
        ram = _rammed(crewed, victim, dice_at(house, closing), behind, target.id, target.life, unit.life)
        yield replace(ram, ends=contact, knocks=None if behind else add(target.at, slide))

    def _room(self, unit: Unit, other: Unit) -> Room:
        others = [base for base in self.bases if base.id != unit.id and base.id != other.id]
        return Room(met_by(self.ground, unit.base), unit.radius, others)

    def readied(self, unit: Unit) -> Unit:
        conditions, meters = at_the_start(self.book, self.state, unit)
        return replace(unit, conditions=conditions, meters={**unit.meters, **meters}, used=())

    def stride(self, unit: Unit) -> float:
        return self._crewed(unit).move * (2 if self.book.house.momentum.boost_draw <= unit.meters["pool"] else 1)

    def after_closing(self, unit: Unit) -> Mapping[str, float]:
        return unit.meters

    def has_opened_fire(self, unit: Unit) -> bool:
        return has_fired(unit)

    def guard(self, unit: Unit, meters: Mapping[str, float]) -> float:
        return next((saves for saves, draw in _guards(self._crewed(unit)) if draw <= meters["pool"]), 0)

    def carries(self, unit: Unit, meters: Mapping[str, float]) -> float:
        return self._crewed(unit).recharged(meters["pool"])


@lru_cache(maxsize=1024)
def _limits(crewed: Crewed) -> list[float]:
    return sorted({limit for weapon in crewed.weapons for limit in (weapon.short, weapon.long)})


@lru_cache(maxsize=1024)
def _lobs(crewed: Crewed) -> bool:
    return any(weapon.effect.indirect for weapon in crewed.weapons)


@lru_cache(maxsize=1024)
def _guards(crewed: Crewed) -> list[tuple[float, int]]:
    """What each saves of a shot, and its draw, best first."""
    return sorted(
        (
            (float(rolls.chance_of(crewed.activation(item))) * (1 - item.guard.takes), item.draw)
            for item in crewed.reactions
            if item.guard and "shots" in item.guard.against
        ),
        reverse=True,
    )


@lru_cache(maxsize=2**15)
def _guns(crewed: Crewed, victim: Crewed, given: Circumstances, target: str, life: float) -> Guns:
    guns = []
    for number, command, spends, hit, damage, manner in _scored(crewed, victim, given, target):
        weapon, (harm, lethal) = crewed.weapons[number], damage.up_to(life)
        promise, repeats = hit * promise_of(weapon), weapon.effect.rapid and manner != "in flight"
        guns.append((number, Prospect(command, spends, hit, hit * harm, hit * lethal, promise, repeats, manner)))
    return tuple(guns)


@lru_cache(maxsize=2**14)
def _scored(
    crewed: Crewed, victim: Crewed, given: Circumstances, target: str
) -> list[tuple[int, Command, dict[str, float], float, Spread, Manner]]:
    def odds(weapon: Weapon, *extra: tuple[str, int]) -> tuple[float, Spread]:
        score = score_of(modifiers(crewed, weapon, victim, given, *extra))
        return float(rolls.chance(score)), damage_to(crewed, weapon, victim).spread(critical_share(crewed.house, score))

    found: list[tuple[int, Command, dict[str, float], float, Spread, Manner]] = []
    for number, weapon in enumerate(crewed.weapons):
        if given.distance <= weapon.long:
            effect, command = weapon.effect, Command(Attack.name, target, weapon.name)
            manner: Manner = "rough" if effect.blast or effect.knockback or effect.pull else "plain"
            found.append((number, command, {"pool": weapon.draw, "actions": 1}, *odds(weapon), manner))
            for item in crewed.with_use(DriftShot.use)[:1] if suits(weapon) else ():
                command = Command(DriftShot.name, target, item.name, option=weapon.name)
                spends: dict[str, float] = {"pool": weapon.draw + item.draw, "actions": item.takes_action}
                extra = (item.name, item.drift_shot.modifier if item.drift_shot else 0)
                found.append((number, command, spends, *odds(weapon, extra), "in flight"))
    return found


@lru_cache(maxsize=2**13)
def _rammed(crewed: Crewed, victim: Crewed, dice: int, behind: int, target: str, life: float, own: float) -> Prospect:
    house, dealt, back = crewed.house, crewed.dealt_to(victim.small), victim.dealt_to(crewed.small)
    hit = float(rolls.chance(score_of(crewed.ram_test) + house.pilots.small.attacked * (victim.small > crewed.small)))
    harm = lethal = recoil = fatal = 0.0
    for chance, (given, taken) in ((hit, ram_dice(crewed, dice)), (1 - hit, (dice, dice))):
        mean, kills = _both(bruise(victim, given, dealt), bruise(victim, behind)).up_to(life)
        harm, lethal = harm + chance * mean, lethal + chance * kills
        hurt = bruise(crewed, taken, back).spread()
        recoil, fatal = recoil + chance * float(hurt.mean), fatal + chance * hurt.up_to(own)[1]
    spends = {"pool": house.momentum.ram_draw, "actions": 1}
    return Prospect(Command(Ram.name, target), spends, hit, harm, lethal, manner="charge", recoil=recoil, fatal=fatal)


@lru_cache(maxsize=2**11)
def _both(first: Damage, second: Damage) -> Spread:
    return first.spread() + second.spread()

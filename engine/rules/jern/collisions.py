"""What a flight means under the house rules: who ends where, with what momentum, and who is hurt."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.battle.dice import Dice
from engine.battle.events import Change, Event, Motion
from engine.battle.odds import Spread
from engine.battle.preview import Ghost
from engine.battle.ruleset import Scene, Steps
from engine.battle.state import State, Unit
from engine.board.flight import Collision, Flight, fly
from engine.board.geometry import STILL, Point, add, capped, inches, length, path_length, rounded, scaled
from engine.board.ground import ground_of
from engine.rules.jern import rolls
from engine.rules.jern.book import Book
from engine.rules.jern.intent import unaimed
from engine.rules.jern.rounds import name_of
from engine.rules.jern.strike import after_soak, soaked
from engine.rules.jern.wounds import sum_told, wounded


@dataclass(frozen=True, slots=True)
class Blow:
    unit: Unit
    dice: int
    soak: int
    cause: str

    @property
    def damage(self) -> Spread:
        return soaked(Dice(self.dice), self.soak, 0)


def launch(book: Book, state: State, launches: Mapping[str, Point]) -> Flight:
    masses = {unit.id: book.sheets[unit.id].health for unit in state.standing()}
    return fly(ground_of(state.table), state.bases(), masses, launches, book.house.momentum.rebound)


@dataclass(frozen=True)
class Crash:
    """A flight and all that follows from it."""

    book: Book
    state: State
    flight: Flight
    flyer: Unit | None = None
    """Whose own flight this is, if anyone's, facing as it will."""
    rammed: bool = False
    """The first collision is a ram that succeeded."""
    leaps: bool = False

    def dice(self, collision: Collision) -> int:
        return int(collision.closing // self.book.house.momentum.speed_per_die)

    def blows(self) -> Iterator[Blow]:
        return (blow for collision in self.flight.collisions for blow in self._blows_of(collision))

    def _blows_of(self, collision: Collision) -> list[Blow]:
        mover, dice = self.state.units[collision.mover], self.dice(collision)
        hits = [(mover, dice, f"hits {name_of(collision.struck)}")]
        if isinstance(collision.struck, str):
            struck = self.state.units[collision.struck]
            hits.append((struck, dice, f"is hit by {mover.name}"))
            if self.rammed and collision is self.flight.collisions[0]:
                hits = [
                    (struck, dice + self.book.sheets[mover.id].melee_dice, f"is rammed by {mover.name}"),
                    (mover, math.floor(dice * self.book.house.momentum.rammer_takes), "takes the shock"),
                ]
        return [Blow(unit, count, self.book.crewed(self.state, unit).soak(), why) for unit, count, why in hits if count]

    def damage_to(self, unit: Unit) -> Spread:
        return sum((blow.damage for blow in self.blows() if blow.unit.id == unit.id), Spread.always(0))

    def harm(self, weight: float = 1, onto: Mapping[str, float] | None = None) -> dict[str, float]:
        """Mean damage, times the chance that this flight is the one, added to what is known already."""
        harm = dict(onto or {})
        for blow in self.blows():
            harm[blow.unit.id] = harm.get(blow.unit.id, 0) + weight * float(blow.damage.mean)
        return harm

    def path(self, name: str) -> tuple[Point, ...]:
        return tuple(at for _, at in self.flight.tracks[name])

    def kept(self, name: str) -> Point:
        """The unit's momentum afterwards."""
        rules = self.book.house.momentum
        keeps = getattr(rules.keeps, ground_of(self.state.table).surface_at(self.flight.end(name)))
        momentum = scaled(self.flight.velocities[name], keeps)
        if not self._is_flyer(name):
            momentum = add(momentum, self.state.units[name].momentum)
        return settled(self.book, capped(momentum, self.book.sheets[name].stats["thrust"]))

    def ghosts(self, caption: str = "", unlucky: bool = False) -> tuple[Ghost, ...]:
        return tuple(
            Ghost(name, self.path(name), self._facing(name), caption if self._is_flyer(name) else "", unlucky)
            for name in self.flight.tracks
        )

    def impacts(self) -> tuple[tuple[Point, str], ...]:
        """Each with the most dice that it deals to anyone."""
        return tuple(
            (each.at, f"{blows[0].dice}d6" if (blows := self._blows_of(each)) else "")
            for each in self.flight.collisions
        )

    def notes(self, lead: str = "") -> Iterator[str]:
        for collision in self.flight.collisions:
            blows = self._blows_of(collision)
            yield from (f"{lead}{blow.unit.name} {blow.cause}: {blow.dice}d6 − {blow.soak} soak." for blow in blows)
            if not blows:
                yield f"{lead}{collision.mover} bumps {name_of(collision.struck)}, too slowly to hurt."
        if self.leaps and self.flyer and self.flight.velocities[self.flyer.id] == STILL:
            yield f"{lead}{self.flyer.name} has no room to land there, and comes down short."

    def resolve(self, scene: Scene, title: str) -> Steps:
        actor = self.flyer or scene.state.active
        changes, motions = {}, []
        for name, track in self.flight.tracks.items():
            own = self._is_flyer(name)
            changes[name] = Change(
                {"flew": round(path_length(self.path(name)), 2)} if own else None,
                at=self.flight.end(name),
                facing=self._facing(name),
                momentum=self.kept(name),
                conditions=unaimed(scene.state.units[name]),
            )
            motions.append(Motion(name, track, "leap" if self.leaps else "fly" if own else "slide"))
        scene.emit(
            Event(
                "flight",
                title,
                " · ".join(self._told()),
                actor.side if actor else None,
                actor.id if actor else None,
                motions=tuple(motions),
                impacts=tuple((each.time, each.at) for each in self.flight.collisions),
                units=changes,
            )
        )
        for blow in self.blows():
            unit = blow.unit
            roll = yield from rolls.roll_damage("Collision", unit.side, blow.dice)
            damage = {unit.id: after_soak(sum(roll.faces), blow.soak, 0)}
            scene.emit(
                Event(
                    "collision",
                    f"{unit.name} {blow.cause}",
                    sum_told(sum(roll.faces), blow.soak, damage[unit.id]),
                    unit.side,
                    actor.id if actor else None,
                    (roll,),
                    damage=damage,
                    units=wounded(scene.state, damage),
                )
            )

    def succeeding(self) -> "Crash":
        return replace(self, rammed=True)

    def _told(self) -> Iterator[str]:
        for name in self.flight.tracks:
            if not self._is_flyer(name):
                yield f"{name} slides {inches(path_length(self.path(name)))}"
            elif self.kept(name) == STILL:
                yield "comes to a stop"
            else:
                yield f"keeps {inches(length(self.kept(name)))} of momentum"

    def _is_flyer(self, name: str) -> bool:
        return self.flyer is not None and self.flyer.id == name

    def _facing(self, name: str) -> float:
        return (self.flyer if self.flyer and self._is_flyer(name) else self.state.units[name]).facing


def settled(book: Book, momentum: Point) -> Point:
    return rounded(momentum) if round(length(momentum), 2) >= book.house.momentum.stops_under else STILL

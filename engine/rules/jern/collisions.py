"""What a flight means under the house rules: who ends where, with what momentum, and who is hurt."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from engine.battle.events import Change, Event, Motion, MotionStyle
from engine.battle.odds import Spread
from engine.battle.preview import Case, Ghost, Impact
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Tone, Unit
from engine.board.flight import fly
from engine.board.geometry import STILL, Point, capped, dot, inches, length, path_length, rounded, scaled
from engine.board.ground import ground_of
from engine.board.tracks import Collision, Flight, Heft, Track
from engine.board.values import replace
from engine.rules.jern import reactions
from engine.rules.jern.blows import Blow, Victim, fall, knock, lines_of, suffer, total
from engine.rules.jern.book import Book
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.numbers import House
from engine.rules.skirmish.bearings import name_of
from engine.rules.skirmish.conditions import unaimed


def launch(book: Book, state: State, launches: Mapping[str, Point], spent: float = 0) -> Flight:
    hefts = {unit.id: Heft(book.crewed(state, unit).mass, unit.momentum) for unit in state.present()}
    return fly(ground_of(state.table), state.bases(), hefts, launches, book.house.momentum.rebound, spent)


def settled(book: Book, momentum: Point) -> Point:
    return rounded(momentum) if round(length(momentum), 2) >= book.house.momentum.stops_under else STILL


def dice_at(house: House, closing: float) -> int:
    return int(closing // house.momentum.speed_per_die)


def ram_dice(rammer: Crewed, dice: int) -> tuple[int, int]:
    """What a square hit makes of a collision's dice, for the target and for the rammer. It is never fewer."""
    rules = rammer.house.momentum
    dealt = max(dice, min(rules.most_ram_dice, dice + rammer.sheet.melee_dice)) + rammer.gain("ram_dice")
    return dealt, math.floor(dice * rules.rammer_takes)


def ram_speed(rammer: Crewed, momentum: Point, toward: Point) -> float:
    """The fastest flight that way that a full boost can make of the momentum in hand; 0 if there is none."""
    ahead = dot(momentum, toward)
    spare = rammer.move**2 - (length(momentum) ** 2 - ahead**2)
    return max(0.0, min(ahead + math.sqrt(spare), rammer.top_speed)) if spare >= 0 else 0.0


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
    leaper: str = ""
    """Who goes through the air."""
    anchor: tuple[float, Point] | None = None
    extra: tuple[Blow, ...] = ()

    def dice(self, collision: Collision) -> int:
        return dice_at(self.book.house, collision.closing)

    @cached_property
    def blows(self) -> list[Blow]:
        units = self.state.units
        struck = (blow for collision in self.flight.collisions for blow in self._blows_of(collision))
        fallen = (
            blow for name, drop in self.flight.falls.items() for blow in fall(self.book, self.state, units[name], drop)
        )
        return [*self.extra, *struck, *fallen]

    def _blows_of(self, collision: Collision) -> list[Blow]:
        book, state, dice = self.book, self.state, self.dice(collision)
        mover = state.units[collision.mover]
        struck = state.units[collision.struck] if isinstance(collision.struck, str) else collision.struck
        # Head on, the faster of the two is the board's mover, but a flight belongs to its flyer.
        if isinstance(struck, Unit) and self._is_flyer(struck.id):
            mover, struck = struck, mover
        crewed, small = book.crewed(state, mover), isinstance(struck, Unit) and struck.small
        back = book.crewed(state, struck).dealt_to(mover.small) if isinstance(struck, Unit) else 1
        word = "crash" if isinstance(struck, Unit) else struck.kind if struck else "edge"
        hits: list[tuple[Victim | None, int, float, str, str]] = [
            (mover, dice, back, f"crashes into {struck.name if struck else name_of(None)}", word),
            (struck, dice, crewed.dealt_to(small), f"is hit by {mover.name}", "crash"),
        ]
        if self.rammed and collision is self.flight.collisions[0]:
            ram, shock = ram_dice(crewed, dice)
            hits = [
                (struck, ram, crewed.dealt_to(small), f"is rammed by {mover.name}", "ram"),
                (mover, shock, back, "takes the shock", "shock"),
            ]
        return [
            Blow(victim, knock(book, state, victim, count, factor), cause, word)
            for victim, count, factor, cause, word in hits
            if victim and victim.life > 0 and count > 0
        ]

    def path(self, name: str) -> tuple[Point, ...]:
        return tuple(at for _, at in self.flight.tracks[name])

    def flown(self, name: str) -> str:
        """Someone who is thrown is first swung round, which does not count."""
        return inches(path_length(self.path(name)[name == self.leaper and not self._is_flyer(name) :]))

    def kept(self, name: str) -> Point:
        """The unit's momentum afterwards."""
        state = self.state
        keeps = getattr(self.book.house.momentum.keeps, ground_of(state.table).surface_at(self.flight.end(name)))
        top_speed = self.book.crewed(state, state.units[name]).top_speed
        return settled(self.book, capped(scaled(self.flight.velocities[name], keeps), top_speed))

    def landed(self, name: str) -> Unit:
        unit = self.state.units[name]
        return replace(
            unit, at=self.flight.end(name), elevation=self.flight.elevations[name], facing=self._facing(name)
        )

    def arrival(self, name: str) -> Unit:
        unit = self.landed(name)
        meters = {**unit.meters, "flew": round(path_length(self.path(name)), 2)}
        return replace(unit, momentum=self.kept(name), meters=meters, conditions=unaimed(unit))

    def ghosts(self, caption: str = "", unlucky: bool = False) -> tuple[Ghost, ...]:
        return tuple(
            Ghost(name, self.path(name), self._facing(name), caption if self._is_flyer(name) else "", unlucky, True)
            for name in self.flight.tracks
        )

    def impacts(self, unlucky: bool = False) -> tuple[Impact, ...]:
        """Each collision with the most dice that it deals to anyone, and each fall."""
        return (
            *(
                Impact(each.at, str(blows[0].damage.dice) if (blows := self._blows_of(each)) else "", unlucky)
                for each in self.flight.collisions
            ),
            *(
                Impact(self.flight.end(name), f"falls {inches(drop)}", unlucky)
                for name, drop in self.flight.falls.items()
            ),
        )

    def case(self, title: str, tone: Tone = "plain") -> Case:
        lines = lines_of(self.blows)
        if not lines and self.flight.collisions:
            first = self.flight.collisions[0]
            lines = ((f"{first.mover} bumps {name_of(first.struck)}, too slowly to hurt", ""),)
        name = self.flyer.id if self.flyer else next(iter(self.flight.tracks))
        moves = f"flies {self.flown(name)}, {self._after(name)}" if self.flyer else f"{name} slides {self.flown(name)}"
        return Case(title, moves, tone, lines)

    def damage_if(self, victim: Victim, share: float) -> Spread:
        return total((self._guarded(blow, share) for blow in self.blows), victim)

    def _guarded(self, blow: Blow, share: float) -> Blow:
        return replace(blow, damage=replace(blow.damage, share=share)) if blow.word == "ram" else blow

    def resolve(self, scene: Scene, title: str, since: float = 0) -> Steps:
        """`since` is how much of the flight has been shown already."""
        actor = self.flyer or scene.state.active
        changes, motions = {}, []
        for name, track in self.flight.tracks.items():
            own, landed = self._is_flyer(name), self.landed(name)
            changes[name] = Change(
                {"flew": round(path_length(self.path(name)), 2)} if own else None,
                at=landed.at,
                facing=landed.facing if own else None,
                elevation=landed.elevation,
                momentum=self.kept(name),
                conditions=unaimed(scene.state.units[name]),
            )
            rest = _from(since, scene.state.units[name].at, track)
            style: MotionStyle = "leap" if name == self.leaper else "fly" if own else "slide"
            motions.append(Motion(name, rest, style, self.anchor if own else None))
        scene.emit(
            Event(
                "flight",
                title,
                " · ".join(self._told()),
                (actor.side or None) if actor else None,
                actor.id if actor else None,
                motions=tuple(motions),
                impacts=tuple((round(max(0, each.time - since), 3), each.at) for each in self.flight.collisions),
                units=changes,
            )
        )
        for blow in self.blows:
            share = 1.0
            if blow.word == "ram" and isinstance(victim := blow.victim, Unit) and actor:
                rammer = scene.state.units[actor.id]
                share = yield from reactions.defend(
                    self.book, scene, victim.id, rammer, "rams", partial(self.damage_if, victim)
                )
            if share:
                yield from suffer(
                    scene, self._guarded(blow, share), actor, "fall" if blow.word == "fall" else "collision"
                )

    def _after(self, name: str) -> str:
        kept, height = self.kept(name), self.flight.elevations[name]
        if height > self.state.units[name].elevation and name == self.leaper:
            return f"lands {inches(height)} up"
        return f"keeps {inches(length(kept))}" if kept != STILL else "stops"

    def _told(self) -> Iterator[str]:
        for name in self.flight.tracks:
            if self._is_flyer(name):
                yield self._after(name)
            elif path_length(self.path(name)) >= 0.05:
                yield f"{name} slides {self.flown(name)}"

    def _is_flyer(self, name: str) -> bool:
        return self.flyer is not None and self.flyer.id == name

    def _facing(self, name: str) -> float:
        return (self.flyer if self.flyer and self._is_flyer(name) else self.state.units[name]).facing


def _from(since: float, at: Point, track: Track) -> Track:
    later = tuple((round(time - since, 3), point) for time, point in track if time >= since)
    return later if len(later) == len(track) else ((0.0, at), *later)
